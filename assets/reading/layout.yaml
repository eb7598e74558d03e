# How notes are laid out. Lists are divided by semicolons. Under `patterns` stand regular expressions; both ignore case.

# What a character became on its way through another program, and what it was.
garbled: {"â€™": "'", "â€˜": "'", "â€œ": '"', "â€“": "–", "â€”": "—", "â€¢": "•", "Â°": "°", "Âµ": "µ", "Â ": " ", "_x000D_": ""}

# What a table's column holds, by its heading.
columns:
  name: test; tests; test name; component; analyte; parameter; investigation; name; lab; labs; recent labs; item; measure;
    measurement; observation; observations; obs; vital; vitals; vital sign; vital signs; symptom; symptoms; question; finding;
    description; event name; code term; term; assay; sign; feature; red flag; red flags; condition; history
  value: result; results; value; values; your value; reading; level; answer; response; result value; event result
  unit: unit; units; uom
  range: range; ranges; ref; ref range; ref. range; reference; reference range; reference ranges; reference interval; ref interval;
    normal; normal range; normal values; standard range; latest ref rng; latest ref rng & units; ref range & units;
    latest reference range & units; ref rng; limits; range/units
  low: low; lower; lower limit; normal low; ref low; min
  high: high; upper; upper limit; normal high; ref high; max
  flag: flag; flags; abn; abnormal; abnormality; h/l; interpretation; indicator
  time: date; time; date/time; date and time; date & time; datetime; collected; collection date; taken; when; day
  comment: comment; comments; note; notes; details; remarks
  unwanted: status; performed by; resulting lab; loinc; code; method; recorded by; signed; initials
  posture: lying; supine; sitting; standing; left; right; left arm; right arm
  present: "yes; y; present; positive"
  absent: "no; n; absent; negative; denies; denied"
  unknown: unknown; unsure; not sure; don't know; n/a; na; not asked; not assessed; declined
  drugs: medication; medications; medication name; medicine; drug; drug name; drugs
  allergies: allergen; allergens; allergy; allergies; substance

# A table of drugs or allergies has one of these among its other headings.
list_columns: dose; dosage; strength; sig; frequency; route; directions; instructions; quantity; indication; reaction; reactions; severity

# Headings that give a time in words, the earliest first.
occasions:
  - baseline; usual
  - previous; prev; prior; previous result; previous value; last result; earlier; before; pre; yesterday
  - admission; on admission; arrival; on arrival; triage; initial; first
  - current; current result; today; result; value
  - repeat; recheck; after; post; latest; most recent; now

# A laboratory's marks. "!" and "A" give no direction.
flags:
  HH: hh; h!; h*; critical high; critically high; ↑↑
  LL: ll; l!; l*; critical low; critically low; ↓↓
  H: h; hi; high; above range; above high reference limit; ↑; ▲
  L: l; lo; low; below range; below low reference limit; ↓; ▼
  A: a; aa; abn; abnormal; crit; critical
  "!": "!; !!; *; **"

# In a row with one of these names, an "L" is litres.
in_litres: o2; oxygen; o2 flow; oxygen flow; o2 therapy; o2 device; o2 delivery

# Where columns are only one space apart, these words belong to the heading before them.
heading_endings: rate; sat; sats; saturation; pressure; count; score; ox; refill; src; source

# A line that ends with one of these goes on in the next.
line_goes_on: and; or; of; the; a; an; with; without; for; any; denies; his; has; is; was; nor; by; at; from; but
# So does one that ends with one of these, if the next starts with a small letter.
line_may_go_on: in; on; to; denied; her; had; have; not; that; never; were; are; reports
# A line that starts with one of these goes on from the last.
line_goes_back: and; or; nor; of

# A speaker whose label starts with one of these is a person, of whichever role.
people: mr; mrs; ms; miss; mx; speaker; spk; participant; person; voice

patterns:
  number: '(?:[<>≤≥]=? ?)?[-−]?\d+(?:[.,]\d+)*(?: ?/ ?\d+)?(?![\d+])'
  worded_value: '(?:not detected|non-?reactive|detected|reactive|positive|negative|pos|neg|trace|nil|small|moderate|large)\b|[1-4]\+|\+{1,4}'
  range: '-?\d+(?:[.,]\d+)* ?(?:[-–—]|to) ?\+?\d+(?:[.,]\d+)*'
  range_label: '(?:ref(?:erence)?\.?(?: range)?|normal(?: range)?|range|nr):? ?'
  unit: '(?:[x×*] ?)?10(?:[\^*e]\d{1,2}|[³⁶⁹]|¹²|(?:3|6|9|12)(?=/[uµμm]?l)) ?/ ?\w+|% ?(?:on )?\d\d? ?l(?:/min|pm)?\b|%|(?:[°º]|deg(?:rees)? ?)[cf]?|(?:(?<=[0349]\d\.\d )|(?<=[0349]\d\.\d))[cf]\b|[a-zµμ]{0,7}/[a-zµμ][\w./²]*|(?:bpm|mm ?hg|kpa|fl|pg|kg|lbs?|cm|secs?|seconds|s|ms|ratio)\b'
  no_value: '-{1,3}|[–—]|n/a|pending|not done'
  date: '\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d\d(?:\d\d)?|\d\d?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[ -](?:\d{4}|\d\d)(?![:\d]))?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?(?:, \d{4})?'
  clock: '\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?(?: (?:[ecmp][sd]t|gmt|bst|utc))?|\d\d? ?[ap]m'
  # These are times only in a heading, or in a column of times: "3/4", "0800", "Day 2", "6 h", "2 d ago".
  short_date: '[0-3]?\d/[0-3]?\d'
  short_clock: '(?:[01]\d|2[0-3])[0-5]\d'
  counted_time: '(?:day|hour|week) ?\d+|\d+ ?(?:min|h|hr|hour|d|day|wk|week|mo|month|yr|year)s?(?: ago)?'
  specimen_caption: '(?:urine|urinalysis|csf|dipstick|ua)\b[a-z ,]{0,25}'
  empty_box: '[☐❏❑]|\[[ _]{0,3}\]|\( {1,3}\)'
  ticked_box: '[☒☑✓✔✅⊠]|\[ ?[x✓✔*] ?\]|\( ?x ?\)'
  tick: '[x✗✘✓✔√●■•*+y1]|yes'
  mail_field: '(?:from|sent|to|cc|bcc|date|importance|reply-to|attachments):'
  mail_subject: 'subject: *(?:(?:re|fwd?): *)*'
  mail_mark: '[-_ ]*(?:original message|forwarded message|begin forwarded message:)[-_ ]*|on .{6,120} wrote:|sent from my \w+'

# A template's own words, which say nothing about the patient. Only what the pattern matches is set aside.
boilerplate:
  a risk assessment:
    - '\b(?:vte|dvt|falls?|pressure (?:ulcer|sore|injury)|bleeding|malnutrition) (?:risk )?(?:assessment|screen(?:ing)?|precautions|bundle|protocol)\b(?:[: -]{1,3}(?:completed?|done|in place|yes|no)\b)?'
    - '\b(?:vte|dvt|falls?|pressure (?:ulcer|sore|injury)|bleeding|aspiration) risk(?: score| level)?(?: ?[:=-] ?| is | )(?:low|medium|moderate|high|yes|no|\d+)\b'
    - '\b(?:vte|dvt|gi|stress ulcer) (?:ppx|prophylaxis|prophy)\b:?'
    - '\b(?:seizure|aspiration|suicide) precautions\b'
    - '\b(?:sepsis|stroke|delirium|depression) screen(?:ing)?(?: tool)?[: ]{1,2}(?:completed?|done)\b'
  a field that was not filled in:
    - '(?:^|(?<=[.;] ))[a-z][a-z /''-]{1,60}[:?]? {0,9}(?:[(\[]?\b(?:yes ?/ ?no|y ?/ ?n)[)\]]?[:?]?|(?<=[:? ])(?:\*{3}|_{3,}|\{[^{}]{1,80}\}))[ .]*$'
    - '[(\[]\b(?:yes ?/ ?no|y ?/ ?n)[)\]]'
  a laboratory's guide to its result:
    - '^(?:interpretation|interpretive data|comments?):? {1,9}(?:[<>≤≥]=? ?\d|\d[\d.]* ?[-–] ?\d[\d.]*(?![\d.]| ?(?:day|week|month|year|hour|time))).*'
    - '^ {0,20}(?:pre-?diabetes|diabetes|increased risk for diabetes): {0,9}(?:[<>≤≥]=? ?[\d.]+|\d\.\d ?%? ?[-–] ?\d\.\d|4\d ?[-–] ?4\d)(?: ?%| mmol/mol)? *$'
  a record number:
    - '\b(?:mrn|urn|nhi|(?:nhs|hospital|hosp|unit|record) (?:no|number))[ .:#]{1,4}[a-z]{0,3}\d{4,12}\b'
  a standard notice:
    - '\b(?:this|the information in this) (?:e-?mail|message|communication|fax)\b[^.]{0,80}\b(?:confidential|privileged|intended (?:only|solely))[^.]{0,300}\.?'
    - '\bif you (?:are not the intended|have received this (?:e-?mail|message|communication))[^.]{0,300}\.?'
    - '\b(?:this|portions of this) (?:note|document|chart|record) (?:was|were|may have been|has been) (?:\w+ ){1,3}(?:using|with|by) [^.]{0,30}(?:dictation|voice|speech)[^.]{0,200}\.?'
    - '^page \d+ of \d+$'
