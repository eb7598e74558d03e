# Units of time, in days.
units:
  0.0000116: second; seconds; sec; secs
  0.000694: minute; minutes; min; mins
  0.04167: hour; hours; hr; hrs; h
  1: day; days; d; night; nights
  7: week; weeks; wk; wks; w
  14: fortnight
  30.44: month; months; mo; mos; mth; mths
  365.25: year; years; yr; yrs; y
  3652.5: decade; decades

# "3/7" is three days.
fractions: {"24": 0.04167, "7": 1, "52": 7, "12": 30.44}

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, half: 0.5, couple: 2, few: 3, several: 4, many: 6}

# Days since a named time. A weekday is taken as three days ago.
named:
  0.2: this morning; this afternoon; this evening; tonight; today; earlier today; lunchtime; since breakfast; since waking
  0.5: last night; overnight; yesterday evening; last evening
  1: yesterday
  2: day before yesterday
  3: monday; tuesday; wednesday; thursday; friday; saturday; sunday; weekend
  7: last week
  30: last month
  120: chronic; chronically
  365: last year; longstanding; long-standing

before:
  for: for; x; over; past; last; previous; since; duration; onset; of; during
  lasting: lasts; lasting; lasted; takes; within
  never: sleeps; slept; sleeping; works; every; q; ex; born; per; each; times; once; twice; aged; age; after; at; in; next; until; by
after:
  for: history; duration; of; now; long
  ago: ago; earlier; prior; before; back; previously
  never: old; after; later; pregnant; gestation; gestational; postpartum; post; per; daily; weekly; o; flight; drive; journey; trip; course
# A regular expression. A dated stay is an earlier one only if the note goes on to this.
this_visit: '\b(?:today|tonight|now|this (?:morning|time|admission)|presents|re-?presents|attends|returns)\b'
# With no other length of illness, it is the time since one of these.
starts_illness: injury; fall; sprint_injury; arm_pulled; animal_bite
hedges: "about; between; around; approximately; approx; nearly; almost; roughly; some; more; than; least; just; only; like; maybe; up; to; ~; >; :"
# Near one of these, "6/12" is not six months.
not_months: va; vision; acuity; eye; eyes; pinhole; left; right; l; r; on; since; from; date; dated; dob; lmp; due; old; aged; age; at; score; review; seen; in; op; postoperative; cycle
# After a unit, these make it an age.
of_age: of age; / o

# Classes of single words that the forms of a length of time ask about.
classes: {a: a an, the: the, of: of, had: had, half: half, day: day, night: night nights, today: today, last: last, since: since,
  for: for x, for_or_last: for last, through: since for over, within: for over in since during, spans: for past last since x,
  starts: since started began onset, introduces: ", with after", history: history, ago: ago, after: after,
  range: to or and, per: x /, rate: / times to, each: each every, how_often: each every most}
