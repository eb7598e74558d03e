# FHIR's codes, in the reader's terms.
interpretations: {h: high, hh: high, hu: high, ">": high, high: high, l: low, ll: low, lu: low, "<": low, low: low,
  n: normal, normal: normal, a: abnormal, aa: abnormal, abnormal: abnormal}
units:  # UCUM
  Cel: °C
  "[degF]": °F
  mm[Hg]: mmHg
  "[lb_av]": lb
  "[in_i]": in
  "[IU]/L": U/L
  m[IU]/L: mIU/L
  m[IU]/mL: mIU/mL
  u[IU]/mL: mIU/L
  10*3/uL: 10^9/L
  x10E3/uL: 10^9/L
  10E3/uL: 10^9/L
  "[pH]": ""
  "1": ""
  score: ""
  ratio: ""
conversions:  # of units that charts use and notes do not
  weight: {"[oz_av]": &ounces {times: 0.02835, unit: kg}, oz: *ounces}
  qtc: {s: {times: 1000, unit: ms}}
  ketones: {mg/dL: {times: 0.096, unit: mmol/L}}  # as beta-hydroxybutyrate
verdicts:  # the whole of a laboratory's value
  positive: [positive, pos, detected, reactive, presumptive positive, repeatedly reactive]
  negative: [negative, neg, not detected, none detected, undetected, non reactive, nonreactive, not reactive,
    presumptive negative]
  unclear: [equivocal, indeterminate, inconclusive, invalid, pending, in process, not done, not performed]
assays:  # as the reader knows them, with a pattern of a laboratory's labels
  HBsAg: '(?i)\b(hep(atitis)? b( virus)?|hbv) surface (ag|antigen)\b'
  HCV antibody: '(?i)\b(hep(atitis)? c( virus)?|hcv) (ab|antibody)\b'
  HIV test: '(?i)\bhiv.*\b(ag|ab|antigen|antibod\w+|screen)\b'
  Treponemal test: '(?i)\b(syphilis|treponema pallidum)\b'
  Chlamydia trachomatis: '(?i)^(?!.*(gono|\bgc\b)).*\b(chlamydia|c\.?) trachomatis\b'
  Neisseria gonorrhoeae: '(?i)^(?!.*(chlam|trachom)).*\bgonorrhoeae\b'
  C diff toxin: '(?i)\bdiff(icile)? toxins?\b(?! (b )?gene)'
  Monospot: '(?i)\b(mono(nucleosis)? (screen|test)|heterophile)\b'
  Rapid strep: '(?i)\bstrep a (ag|antigen|pcr|naat)\b'
  Influenza test: '(?i)^(?!.*(sars|covid|rsv)).*\b(influenza|flu)( virus)? [ab]\b(?! ab)'
  Malaria test: '(?i)\bmalaria (ag|antigen|smear|screen)\b'
immunity_tests: '(?i)\b(igg|immunity|immune status)\b'  # in a label, which then keeps its own name
names:  # of observations that come without a LOINC code
  body temperature: temperature
  diastolic blood pressure: diastolic
  oxygen saturation in arterial blood: saturation
  glasgow coma score total: gcs
  body weight: weight
  body height: height
  invasive systolic blood pressure: systolic
  invasive diastolic blood pressure: diastolic
  systolic arterial pressure: systolic
  diastolic arterial pressure: diastolic
  peripheral oxygen saturation: saturation
  pulse rate: pulse
label_qualifiers: [poc, poct, point of care, bedside, istat, i stat, peripheral, apical, monitored, oral, tympanic, axillary,
  rectal, temporal, temporal artery, cuff]  # before or after a name. They say how it was measured, and not what
critical: [hh, ll, aa]  # interpretations
urine_qualifiers: [ua, ur, urine, u]  # after a label and a comma
report_sections: [impression, impressions, narrative, conclusion, findings]  # labels of an Observation that is part of a report
scans: '(?i)\b(ct\w{0,2}|mr[iav]?|c?xr|x-?ray|radiograph|uss?|ultrasound|duplex|doppler)\b'  # in a report's name
report_names:  # as the reader knows them, with a pattern of an EHR's names
  CT angiogram chest: '(?i)^(?!.*\b(abd|aort|coronary))(?=.*\b(chest|thorax)\b)(?=.*\b(cta|ct angio\w*|pe protocol)\b)'
point_words:  # patterns, in a point of a conclusion
  normal: ["no", not, normal, negative, unremarkable, clear, nad, otherwise]
  no_result: ['non-?diagnostic', 'limit\w+', suboptimal, 'evaluat\w+', 'assess\w*', 'previous\w*', prior, history,
    'resol\w+', old, 'recommend\w*', suggest, consider, 'correlat\w+', indication]
spoilt_specimen: [hemoly, haemoly, clotted, clump, contaminat, lipemi, lipaemi]  # stems, in a result's comment
# Labels that are also given to a value of urine, of another fluid or of a fetus.
ambiguous_labels: [glucose, glu, gluc, sodium, na, potassium, k, chloride, cl, creatinine, creat, cr, urea, calcium, ca,
  magnesium, phosphate, albumin, bilirubin, urate, uric acid, amylase, ldh, lactate, osmolality, ph, ketones, hemoglobin,
  haemoglobin, hb, hgb, wbc, wbcs, leukocytes, white cells, white blood cells, neutrophils, lymphocytes, eosinophils,
  heart rate, hr]
# LOINC codes, beyond those in measures.psv, that are of the patient's own blood or heart.
# From memory; each one's analyte, though not its specimen, was checked against a copy of LOINC's table.
own_codes: [1558-6, 2340-8, 2341-6, 14743-9, 14771-0, 32016-8, 39480-9, 39481-7, 41651-1, 41652-9, 51596-5,  # glucose
  32717-1, 39791-9, 77139-4,  # sodium
  32713-0, 39789-3, 77142-8,  # potassium
  59826-8, 77140-2,  # creatinine
  20509-6, 30313-1, 30350-3,  # haemoglobin
  804-5, 14118-4, 40443-4, 76282-3]  # white cells, lactate, heart rate
# A CDA section's LOINC code, under the heading that the reader knows, in the order in which they are read.
sections:
  Chief complaint: [10154-3, 29299-5, 46239-0, 42349-1]
  History of present illness: [10164-2, 61150-9, 8648-8]
  History: []
  Review of systems: [10187-3]
  Past medical history: [11348-0, 11450-4, 47519-4, 10167-5]
  Social history: [29762-2]
  Medications: [10160-0, 10183-2, 75311-1, 42346-7, 29549-3]
  Allergies: [48765-2]
  Examination: [29545-1, 10210-3, 61149-1, 10184-0]
  Vital signs: [8716-3]
  Results: [30954-2, 11493-4, 18782-3, 19005-8, "121070", "121072"]  # the last two are DICOM's
  Assessment: [51848-0, 51847-2, 11535-2, 78375-3, 46241-6, 42347-5]
  Plan: [18776-5, 69730-0, 8653-8, 61146-7]
  Family history: [10157-6]
# Payers, advance directives, immunisations and the list of other encounters, whose diseases would be read as today's.
unread_sections: [48768-6, 42348-3, 11369-6, 46240-8]

# Each list from here on has LOINC or SNOMED CT codes, which are from memory, and whole names in lower-case words.
# Observations that are read through `answers`. Read as words, "Smoking status: never" would be a smoker.
statuses:
  smoking: [72166-2, 11367-0, 229819007, tobacco smoking status, tobacco smoking status nhis, smoking status]
  pregnancy: [82810-3, 11449-6, pregnancy status]
  gestational_age: [11884-4, 11885-1, 18185-9, 49051-6, 57714-8, gestational age, estimated gestational age]
  due_date: [11778-8, 11779-6, estimated date of delivery, estimated delivery date, edd]
  suicide_item: [44260-8, phq 9 item 9, thoughts that you would be better off dead or of hurting yourself in some way]
  # The Columbia screen (C-SSRS), of the last month. These five codes agree with public implementations of it.
  # Each item is apart, so that one's "no" does not undo another's "yes".
  wish_to_be_dead: [93246-7, wish to be dead, have you wished you were dead or wished you could go to sleep and not wake up]
  suicidal_thoughts: [93247-5, have you actually had any thoughts of killing yourself]
  suicide_method: [93248-3, have you been thinking about how you might do this]
  suicidal_intent: [93249-1, have you had these thoughts and had some intention of acting on them]
  suicide_plan: [93250-9, have you started to work out or worked out the details of how to kill yourself]
answers:  # under the sentence that is read
  smoking:
    Current smoker: [449868002, 428041000124106, 77176002, 428071000124103, 428061000124105, 65568007, smoker,
      current smoker, current every day smoker, current some day smoker, smokes tobacco daily, every day, some days]
    Ex-smoker: [8517006, former smoker, ex smoker, former]
    Never smoked tobacco: [266919005, never smoker, never smoked, never smoked tobacco, never]
    Non-smoker: [8392000, non smoker]
  pregnancy:
    Pregnant: [77386006, LA15173-0, pregnant, patient currently pregnant, "yes"]
    Not pregnant: [60001007, LA26683-5, not pregnant, "no"]
  suicide_item:
    "Suicidal thoughts (PHQ-9)": [LA6569-3, LA6570-1, LA6571-9, several days, more than half the days, nearly every day,
      1, 2, 3]
    # This is no denial for the case: a clinician who asks may hear otherwise.
    "PHQ-9's last item scored 0": [LA6568-5, not at all, 0]
  wish_to_be_dead: &thoughts {"Suicidal thoughts, on screening": &yes [LA33-6, 373066001, "yes"]}
  suicidal_thoughts: *thoughts
  suicide_method: *thoughts
  suicidal_intent: &intent {"Suicidal intent, on screening": *yes}
  suicide_plan: *intent
# Any other answer to a question whose label has one of these is not read, but gives a card if it is alarming.
alarming_questions: '(?i)suicid|ssrs|kill(ing)? (your|him|her|them)sel|end your life|self.?harm'
alarming_answers: '(?i)^(yes|positive|high|moderate|imminent)\b'
days_in: {wk: 7, w: 7, week: 7, weeks: 7, d: 1, day: 1, days: 1}
pregnancy_problems: [72892002, 77386006, normal pregnancy, pregnancy, pregnant]
births: [66348005, 11466000, 177184002, childbirth, cesarean section, caesarean section, cesarean delivery,
  vaginal delivery, spontaneous vaginal delivery, normal delivery procedure]
pregnancy_losses: [17369002, 57797005, miscarriage, complete miscarriage, spontaneous abortion, complete spontaneous abortion,
  termination of pregnancy, induced termination of pregnancy, surgical termination of pregnancy,
  evacuation of retained products of conception]
# Diagnoses that state a fact, with patterns of their ICD-10 codes without the dot, and of the names of uncoded ones.
visit_diagnoses:
  standing:  # long-term drugs, personal and family history, allergies, devices, grafts, HIV status, habits and chemotherapy
    codes: 'Z(79|8\d|9\d|21|68|72|511)'
    names: '^(long.term|(personal |family )?(history|hx) of|h/o|s/p|status post|presence of|acquired absence|dependence on)\b|anticoagula(ted|tion)$|transplant (status|recipient)'
  weeks: {codes: 'Z3A(0[89]|[1-3]\d|4[0-2])', names: '^(\d\d?) weeks (of )?(gestation|pregnant)'}
  pregnancy:
    codes: 'Z(3A|331|333|34|35|321|3201)|O09'
    names: '^((normal|intrauterine|incidental|high.risk|(first|second|third) trimester) )?pregnan(t|cy)$|supervision of .*pregnancy'
  complication:
    codes: 'O([1-4]\d|9[89A])'
    names: '^(?!.*\b(history|hx|h/o|previous|prior)\b).*\b(trimester|antepartum|(in|during|affecting|complicating) pregnancy)\b'
  not_pregnant: 'puerper|post-?partum|postnatal|childbirth|delivered'
  pregnancy_words: '(?i),? (in )?(the )?\w+ trimester|,? antepartum| (in|of|during|affecting|complicating) pregnancy'
  loss: {codes: 'O0[0134]|O02[01]|Z332', names: '^(complete|incomplete|missed|spontaneous) (miscarriage|abortion)'}
  birth: {codes: 'Z37|O8[0-4]', names: '^(single live ?birth|outcome of delivery)'}
coma_parts:
  eye: [9267-6, glasgow coma score eye opening, gcs eye, gcs eye opening]
  verbal: [9270-0, glasgow coma score verbal, gcs verbal, gcs verbal response]
  motor: [9268-4, glasgow coma score motor, gcs motor, gcs motor response]
drug_levels:  # which are read when high, under the name that the reader knows
  Lithium: [14334-7, 3719-2, lithium]
  Digoxin: [10535-3, 14698-5, digoxin]
  Paracetamol: [3298-7, 14581-3, paracetamol, acetaminophen]
  Salicylate: [4024-6, 14909-6, salicylate, salicylates]
# A visit's diagnosis that is only a complaint, where neither an ICD-10 code nor a name in the vocabulary says so.
symptoms: [chest pain, abdominal pain, pelvic pain, flank pain, back pain, headache, shortness of breath, dyspnea, dyspnoea,
  cough, hemoptysis, haemoptysis, palpitations, syncope, syncope and collapse, dizziness, fever, vomiting, nausea and vomiting,
  diarrhea, diarrhoea, hematemesis, haematemesis, melena, melaena, jaundice, hematuria, haematuria, vaginal bleeding,
  weakness, confusion, altered mental status, leg swelling, weight loss, suicidal ideation]
# Procedures other than operations that are read for six weeks, under the name that the reader knows.
treatments:
  Chemotherapy: [367336001, 703423002, 266719004, 315601005, chemotherapy, chemotherapy infusion, chemotherapy administration]
# Results that come as a bare code.
qualifiers:
  positive: [10828004, LA6576-8]
  negative: [260385009, LA6577-6]
  detected: [260373001, LA11882-0]
  not detected: [260415000, LA11883-8]
# Kinds of document that are written for the patient, and list symptoms that the patient does not have.
handouts: [69730-0, 74213-0, 8653-8, 34895-3, instructions, patient instructions, discharge instructions,
  patient education, education note, after visit summary, 59284-0, consent form, consent, informed consent]
last_period: [8665-2, 21840007, last menstrual period, last menstrual period start date, date of last menstrual period, lmp]
# Read even when they are filed as a survey.
complaints: [8661-1, 10154-3, 29299-5, chief complaint, presenting complaint, reason for visit]
# In the label of a flowsheet's row that is about care, and whose other words name what the patient may not have.
form_words: [precaution, precautions, protocol, pathway, bundle, education, teaching, risk, prevention, prophylaxis]
row_names:  # as the reader knows them
  Confusion: [confusion assessment method, confusion assessment method cam, cam icu]
no_results: [n a, na, not applicable, see comment, see comments, see note, see notes, see below]  # in place of a value
negative_history: [260385009, negative, negative history, no history]  # the result of a relative's condition
# Every kind of resource that is on neither list is counted in a notice.
read_kinds: [Patient, Encounter, Observation, DiagnosticReport, DocumentReference, Binary, Specimen, Condition, Device,
  Medication, MedicationRequest, MedicationStatement, MedicationAdministration, MedicationDispense, AllergyIntolerance,
  Procedure, FamilyMemberHistory]
set_aside_kinds:
  who and where: [Practitioner, PractitionerRole, Organization, Location, CareTeam, RelatedPerson, Person, Endpoint,
    HealthcareService]
  payment and administration: [Coverage, Claim, ClaimResponse, ExplanationOfBenefit, Account, Consent, Appointment, Schedule,
    Slot, EpisodeOfCare, SupplyDelivery]
  about the data: [Provenance, AuditEvent, OperationOutcome, MessageHeader, List, Questionnaire]
  plans, which are no findings: [CarePlan, Goal, ServiceRequest, Task, NutritionOrder, DeviceRequest]
goal_words: [target, goal, predicted]  # in the label of a number that was not measured
baselines: [creatinine]  # analytes whose usual value is taken from the year before the visit
