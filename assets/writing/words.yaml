# The words that the templates beside this file are filled with. Model-written, and not reviewed by clinicians.
person:
  adult: {male: man, female: woman, unknown: patient}
  child: {male: boy, female: girl, unknown: child}

# Signs that, without a number, are part of the history more often than of the examination.
reported: [fever, high_fever, low_grade_fever]

# Findings that describe another symptom: those of one table of the vocabulary, and those whose names open so.
qualifiers:
  table: course.psv
  openings: [Pain spreading, Getting better]

# Findings that only say how long another has lasted. A text gives the duration itself.
durations: [chronic_cough, chronic_diarrhea, persistent_chest_pain, persistent_hoarseness, persistent_sore_throat]

# A time that the note gave by name is written after "since", unless it is one of these.
named_times:
  today: since earlier today
  overnight: since last night
  weekend: since the weekend
  day before yesterday: since the day before yesterday
  chronic: of long standing
  chronically: of long standing
  longstanding: of long standing
  long-standing: of long standing
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
rough_counts: {few: a few, couple: a couple, several: several, many: many}

# A whole clause by which the note says that the patient takes nothing. `regular` limits that to regular drugs.
no_drugs:
  - >-
    (?:(?:s?he|pt|patient) )?(?:is |currently )*(?:(?:takes|taking|on) no|no|nil|denies(?: taking)?|not (?:on|taking)|(?:does not|doesn.t) take)
    (?:any )?(?:(?P<regular>reg(?:ular)?|daily|repeat|prescribed|prescription) |current |home )?(?:medications?|medicines?|meds|tablets)(?: or allergies)?
  - >-
    (?:(?P<regular>regular) |current |home )?(?:medications?|medicines|meds|dhx?|drug history) ?[:-]?
    (?:none|nil)(?P<only_regular> reg(?:ular)?)?
# In a sentence with one of these, such a clause is about someone else, or is advice.
not_own_drugs: '\b(?:mother|father|mum|mom|dad|wife|husband|partner|sister|brother|son|daughter|plan|advised?|until|if)\b'

# Events that, with their kinds, keep their own time, and are the complaint of a patient with no symptom.
mishaps: [injury, animal_bite, overdose]

# The clinician's answers to a score's items, which are no part of the patient's history.
judgements: [embolism_judged_likeliest, thrombosis_alternative_likely, story_moderately_cardiac, story_highly_cardiac]

# A side goes before a name that ends in one of these, and in brackets after any other.
sided: [pain, swelling, tenderness, weakness, numbness, tingling, redness, injury, stiffness, lump]
sides: {left: left, right: right, both: bilateral}

# A name that opens with one of these cannot follow "no".
not_nouns: >-
  looks sits feels gets hears wakes repeats avoids needs comes sees tires cannot unable worse better hard drinking
  eating stops wants walks sleeps smells seeks screams pulls paces coughs bleeds belches acts always

not_results: [height, pack_years, alcohol_a_week, alcohol_a_day]

# Values that are given with the vital signs.
bedside: [oxygen_flow, fio2, gcs, pain_score, weight]
reworded:
  oxygen flow none (air): on air
  none (air): on air
  oxygen flow: on oxygen at

# The first word of a test's name, and what it becomes when the finding is absent.
opposite: {abnormal: normal, positive: negative}

# What settles a finding on which the urgency waits.
checks:
  fever: temperature
  tachycardia: pulse
  hypotension: blood pressure
  hypoxia: oxygen saturation
  tachypnea: respiratory rate
  glucose_low: glucose
  glucose_high: glucose
  ecg_abnormal: ECG
  ecg_st_elevation: ECG
  pregnant: pregnancy test
  pregnancy_test_positive: pregnancy test

# A leaflet never breaks the news of these, given as ICD-10 prefixes: tumors, HIV and sexual infections, mental and
# degenerative illness, pregnancy, inborn conditions and abuse.
told_in_person: [C, D0, D3, D4, A5, A60, A63, B20, F, G1, G2, G30, G31, G35, O, Q, Z3, T74, T76]

# With one of these, the advice gives a crisis line.
crisis_line: [suicidal_thoughts, self_harm, low_mood, hopelessness, overdose]

plain:
  abdomen: belly
  abdominal: belly
  bilious: green
  convulsion: fit
  dehydration: signs of drying out (very thirsty, hardly peeing)
  distension: swelling of the belly
  epinephrine: adrenaline (epinephrine)
  facial: face
  febrile: feverish
  floaters: spots floating in your sight
  hallucinations: seeing or hearing things that are not there
  jaundice: yellow skin or eyes
  jaundiced: yellow skin or eyes
  lesions: spots
  localized pain: pain that settles in one spot
  neurological: nerve or brain
  pallor: pale skin
  palpitations: a racing or pounding heart
  pelvic pain: pain low in the belly
  photophobia: light hurting the eyes
  psychosis: losing touch with what is real
  pustules: pus-filled spots
  recurs: comes back
  retention: being unable to pee
  rigidity: stiffness
  rigors: shaking chills
  saddle numbness: numbness between the legs
  sputum: phlegm
  stools: stools (poo)
  stridor: noisy breathing in
  tinnitus: ringing in the ears
  ulcerates: breaks open
  ulceration: an open sore
  vertigo: a spinning feeling
  visual change: a change in your sight
  visual loss: loss of sight
