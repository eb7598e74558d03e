# Headings, by what stands under them. A heading is followed by a colon, or stands alone on its line.
sections:
  complaint: chief complaint; chief complaints; chief concern; presenting complaint; presenting problem; cc; pc; complaint;
    reason for visit; reason for attendance; reason for consultation; reason for referral; primary symptom; main symptom
  present: history of present illness; history of presenting complaint; history of presenting illness; present illness; hpi;
    hpc; hopc; history; hx; subjective; s; symptoms; secondary symptoms; associated symptoms; presentation; triage note; situation;
    interval history; narrative; update; addendum; progress
  review: review of systems; review of symptoms; systems review; systemic enquiry; systems enquiry; ros
  past: past medical history; past history; medical history; past surgical history; surgical history; previous history; pmh; pmhx;
    psh; pshx; phx; background; bg; comorbidities; problem list; past psychiatric history; previous medical history;
    active problem list; patient active problem list; problem list/past medical history; procedure/surgical history
  family: family history; family medical history; family hx; fam hx; fh; fhx; fmh
  social: social history; shx/fhx; fhx/shx; sh/fh; fh/sh; social hx; social; sh; shx; habits; lifestyle; sexual history; travel history; occupational history;
    obstetric history; gynecological history; gynaecological history; menstrual history; birth history
  drugs: medications; medication; current medications; home medications; medication history; drug history; meds; dh; dhx;
    regular medications; current meds
  allergies: allergies; allergy; drug allergies; allergy history; all
  exam: physical examination; physical exam; examination; exam; on examination; o/e; oe; pe; objective; o; vitals; vital signs;
    vs; obs; observations; findings; vitals reviewed
  tests: results; investigations; labs; lab; lab results; laboratory results; laboratory studies; bloods; imaging; tests;
    test results; ix; data
  assessment: assessment and plan; assessment & plan; assessment/plan; assessment; impression; imp; impression and plan; a/p; a&p;
    plan; diagnosis; dx; ddx; differential; differential diagnosis; differentials; working diagnosis; provisional diagnosis;
    final diagnosis; discharge diagnosis; management; management plan; treatment plan; instructions; disposition;
    adv; recommendations; recommendation; advice; safety net; safety netting; mdm; medical decision making; follow-up; follow up

# Regular expressions for the whole of a heading that is not listed above. The first that fits counts.
keywords:
  allergies: '(?:(?:known|drug|medication|food|other) )*(?:allerg(?:y|ies)|adverse reactions)(?:(?: and | & | ?/ ?| to )[a-z ]+)?'
  drugs: '(?:(?:current|home|regular|repeat|acute|active|outpatient|inpatient|discharge|admission|prn|scheduled|present|other|prior to admission) )*(?:medications?|medicines|meds|prescriptions)(?: ?\(s\)| list| (?:at|on|prior to|upon) [a-z ]+)?'
  social: '(?:family (?:and |& )?social|social(?: and |/)family|personal(?: and social)?|substance (?:ab)?use) history'
  family: 'family \w+ history'
  past: '(?:past|previous|prior) [a-z/& ]+ history|(?:past |previous )?(?:surgeries|operations)|(?:active|significant past|past) problems|(?:patient )?active problem list|(?:secondary|other) diagnos[ie]s|(?:co)?morbid conditions|(?:coronary|cardiac) risk factors|axis iii|(?:medical|psychiatric|surgical) problems'
  review: '(?:review of (?:the )?system|systems? review)\w*(?: \(\w+\))?'
  complaint: 'reason for (?:the )?(?:consult|admission|call|evaluation|presentation|exam(?:ination)?)|indications?(?: for \w+)?|presenting (?:complaints|problems|symptoms)'
  present: '(?:brief|clinical|interim) history|history of (?:the )?(?:present|current)\w* \w+|(?:brief )?(?:history and )?(?:hospital|ed|clinical) course[a-z ]*|course(?: in (?:the )?hospital)?|(?:clinical |case )summary|identifying data|signs and symptoms|chief compliant'
  procedure: '(?:description of (?:the )?(?:procedure|operation)|(?:procedure|operation) (?:in detail|details?|note)|operative (?:note|technique|procedure)|technique(?: of procedure)?|ana?esthesia|procedure (?:description|preparation)|operative procedure in detail|informed consent|premedication)'
  exam: '(?:clinical|general|mental status|clinical/physical) exam(?:ination)?|physical (?:findings|exam(?:ination)? (?:on|at) \w+)|(?:triage|ed|ed triage|last|recent) vital(?:s| signs)'
  tests: '(?:(?:pertinent|recent|admission) )?(?:lab|labs|laboratory|diagnostic|imaging|radiology)(?: (?:data|studies|findings|values|tests|results|evaluation))?|blood (?:results|tests)|studies|pathology|(?:significant )?labs? and x-?rays?|(?:angiographic|major) findings|technique and findings|stress ecg results|myocardial perfusion imaging|diagnostic findings|gross description|nerve conduction studies|needle emg|2-d m-mode|doppler|x-rays'
  assessment: '(?:discharge|final|differential) diagnoses|(?:clinical|diagnostic) impression|impression/plan|(?:discharge|patient|post ?procedure) instructions|assessment and (?:recommendations?|evaluation)|return precautions|(?:mammography|patient) information|plans|followup'

# Regular expressions. Under a heading of drugs, a sentence after the first belongs to the list if it has one of these.
prescription:
  - '\d ?(?:mg|mcg|µg|micrograms?|g|ml|units?|iu|meq|puffs?|drops?|tabs?|tablets?)\b(?!/d?l)'
  - '\b(?:prn|p\.r\.n|as (?:needed|required)|when required|daily|nightly|od|bd|tds|qds|nocte|mane|[bt]\.?i\.?d|q\.?i\.?d|qhs|q\d+h|inhaler|tablets?|capsules?|cream|patch)\b'

# These open their section without a colon.
bare: pmh; pmhx; fhx; shx; dhx; o/e; oe; fh; sh; dh; pc; meds; plan; imp; adv; subjective; objective; on examination; on physical examination; physical examination shows; examination shows;
  physical examination reveals; examination reveals; on exam; on physical exam; hpi; hpc; ddx

# These also open their section in the middle of a sentence, as when a note has lost its line breaks.
inner: pmh; pmhx; fhx; shx; dhx; fh; sh; dh; hpc; o/e; oe
# After one of these, or before one of those, a heading without a colon is an ordinary word: "no FH of stroke", "plan was to".
no_heading_after: "no; nil; any; a; of; and; or; with; significant; strong; positive; relevant; known; other; in; per; his; her; &; +"
no_heading_before: of; was; is; to; for; had; has; given; taken; not

# In a note with all of these letters as headings, they mean this.
sbar: {s: present, b: present, a: exam, r: assessment}

# Regular expressions. A sentence that starts with one ends a past, family, social or drug history that began in mid-line,
# or a plan that had no colon.
back_to_today:
  - '(?:(?:(?:s?he |pt |patient )?is )?having|now|today|tonight|this (?:morning|am|evening)|presents|presented|presenting|c/o|p/w|complains|brought|biba?|attends|comes in|looks|appears|alert|afeb\w*|apyrexial|febrile|exam|obs|vitals)\b'
  - '(?:t|temp|bp|hr|p|pulse|rr|sats?|spo2|gcs)\s?[:=]?\s?\d'
  - '(?:[34]\d\.\d|\d{2,3}/\d{2,3})(?![\d/])'

# One that starts like this introduces the patient and the visit, and ends any list of history, drugs or allergies.
opens_the_visit: '(?:[a-z.'' ]{0,40} is an? |an? )?\d{1,3}[ -]?(?:y\.?o\.?|y/o|(?:year|yr)s?[ -]old|[mf]\b)[^\n]{0,120}?\b(?:here (?:today|for|with)|presents|presenting|comes in|p/w|c/o)\b'

# One that starts like this tells what happened since, and ends any assessment or plan.
after_a_plan: '(?:(?:s?he |pt |patient )?(?:is )?(?:now|later|then) (?:c/o|complain\w+|has|having|reports|developed|became)|addendum|update|called back|called to see|atsp)\b'

# After the technique of a scan or an operation, these headings stand over what it showed.
of_a_procedure: findings narrative
# Where a line shortly before starts like this, the findings are those of a report, and its impression is its result.
report: '^\W{0,3}(?:(?:exam(?:ination)?|study|procedure): ?)?(?:ct|cta|ctpa|mri?|cxr|xr|x-?ray|chest (?:x-?ray|radiograph)|ultrasound|uss|echo(?:cardiogram)?)\b(?![^.\n]{0,80}\b(?:clear|normal|nad|neg|pending|show))[^.:\n]{0,80}[.:]?\s*(?:$|findings|narrative)'
of_a_report: impression imp
# So is an impression with no findings over it, if the text shortly before it ends like this.
compared: '\bcomparisons?:(?:(?!impression)[\s\S])*impression\W*$'
# In a note with a Subjective heading, these single letters are headings too.
soap: {a: assessment, p: assessment}

# In a transcript, the clinician's words from here on are the assessment.
spoken_assessment: assessment and plan; my assessment; my impression; my plan; the plan is; your diagnosis; for your first problem;
  i'll prescribe; going to prescribe; gon na prescribe; gonna prescribe; we'll put you on; gon na put you

# A clinician's turn with no punctuation is divided before each of these.
spoken_breaks: okay; alright; on your; do you; did you; have you; are you; were you; and any; does that; does it; you do have; you have;
  otherwise; what about; how about

speakers:
  clinician: doctor; dr; doc; physician; clinician; provider; nurse; gp; interviewer; q; question; d
  patient: patient; pt; patient_guest; parent; mother; father; mum; mom; carer; caller; a; answer; p
# Before one of these bones, maybe with its side, "#" is a fracture and no bullet.
bones: nof; neck of femur; femur; hip; radius; distal radius; ulna; humerus; tibia; fibula; scaphoid; clavicle; rib; wrist; ankle; pelvis
sides: l; r; lt; rt; left; right

# These also show the role when a name follows them.
clinicians_titles: doctor; dr; nurse

# A full stop after one of these does not end the sentence.
abbreviations: lt; rt; abdo; ant; inf; lat; bilat; gen;
  dr; mr; mrs; ms; vs; approx; e.g; i.e; y.o; y; st; pt; hx; abd; temp; resp; h; c; e; s; wt; yr; yrs; b.i.d; t.i.d; p.o

# These end a sentence as often as not: "no temp. cough". They go on only if they open it, or before a number or one of those words.
closing_abbreviations: hx; abd; abdo; temp; resp; wt; yr; yrs
after_an_abbreviation: of; old; ago; back; hx; history; pain; pains; ache; tenderness; tender; discomfort; distension; distention; distended; cramps;
  cramping; bloating; swelling; mass; wall; soft; exam; surgery; guarding; rigidity; xr; xray; ct; uss; rate; distress; effort; failure; arrest;
  infection; symptoms; sx; tract; depression; loss; gain; bearing; stable; normal; is; was; at; up; down; spike; spikes; and; or

# Only these go on before a word that starts with a capital.
titles: lt; rt; dr; mr; mrs; ms; st; vs

# A clinician's turn that starts with one of these is a question, with or without its mark.
questions: any; does that; do you; did you; does it; does he; does she; does the; are you; have you; has he; has she; is it; is there; is the;
  were you; what about; how about; how long; where is; when did
question_openers: and; so; okay; ok; um; uh; now; alright
