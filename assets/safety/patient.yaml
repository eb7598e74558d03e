# Model-written, and not reviewed by clinicians.

# Unknown pregnancy is possible pregnancy.
pregnancy:
  ages: [11, 55]
  tests: pregnant pregnancy_test_positive
  not_with: history_hysterectomy postmenopausal

# A value this close to the patient's stated baseline, in its analyte's first unit, raises no red flag.
usual_within:
  pulse: 6
  systolic: 8
  breathing: 2
  saturation: 2
  hemoglobin: 0.8
  platelets: 3
  sodium: 2
  creatinine: 0.3
  pco2: 5
  gcs: 0

# Patterns near a note's start that tell what kind of visit it is. Their weights are fitted, and no red flag heeds them.
kinds_of_visit:
  a planned visit: follow[- ]?up|f/u|recheck|check[- ]?up|review(?! of)|annual|routine|clinic|office|referred|referral|returns|establish
  an emergency visit: emergency room|emergency department|(?-i:E[DR])|a&e|ambulance|EMS|paramedics?|911|999|BIBA|triage

# Patterns near a note's start that tell how an old complaint is going. One that is `acutely_worse` counts as new.
course:
  acutely_worse: >-
    (?<!no )(?<!not )(?<!any )\b(?:(?:suddenly|acutely) (?:much )?(?:worse|severe)|now (?:also |even )?at rest|worse (?:today|tonight|overnight|since (?:yesterday|last night|this morning)))\b
  unchanged: \b(?:unchanged|no change|no worse|(?<!not )stable|same as (?:ever|always|usual))\b
  reviewed: \b(?:annual|yearly|routine|monthly) (?:\w+ )?(?:review|check|visit|follow[- ]?up)
  breathing_as_usual: >-
    \b(?:(?:breathless\w*|SOB\w*|breathing|dyspno?ea)[^.,;]{0,30} (?:as usual|unchanged|at (?:his|her|their) baseline)|usual (?:breathlessness|SOB|dyspno?ea)|COPD,? (?:review,? )?at (?:his |her |their )?baseline(?=[.,;]|$))
  changed: (?<!no )\b(?:worse\w*|increas\w+|more|new|now|not|but|until|since|today|tonight|days?|hours?|present\w+|ambulance|exacerbation)\b

# What these illnesses always cause is not new, if the breathing is said to be as usual and nothing else is wrong.
usual_with:
  history_copd: dyspnea exertional_dyspnea worse_with_exertion cough productive_cough wheeze hypoxia

# Reasons for a visit, and facts about a patient, that tell of no illness.
no_complaint: >-
  asymptomatic feels_well routine_checkup prescription_request paperwork_request antenatal_check wound_check
  suture_removal athlete dialysis ever_smoked smoker ex_smoker heavy_smoking passive_smoking vaping sedentary

# Results that a treatment explains, as ranges in each analyte's first unit. They are not news, but red flags heed them.
expected_with:
  on_anticoagulant: {inr: [1, 4], prothrombin: [10, 45]}
  dialysis:
    creatinine: [1, 15]
    urea: [2, 35]
    bun: [5, 100]
    egfr: [1, 30]
    phosphate: [0.8, 2.5]
    hemoglobin: [9, 14]
    hematocrit: [27, 42]

# Hours matter in these, and they are often missed when they present oddly. They reach the cannot-miss list more easily.
time_critical: >-
  myocardial_infarction unstable_angina pulmonary_embolism aortic_dissection ruptured_aortic_aneurysm pneumothorax
  ischemic_stroke posterior_circulation_stroke intracerebral_hemorrhage subarachnoid_hemorrhage subdural_hematoma
  sepsis bacterial_meningitis anaphylaxis diabetic_ketoacidosis hyperkalemia
  appendicitis bowel_obstruction mesenteric_ischemia perforated_viscus upper_gi_bleeding
  ectopic_pregnancy testicular_torsion ovarian_torsion

# Words such as "heart attack" are read as history. Given as the complaint, they mean this emergency.
as_the_complaint:
  history_stroke: ischemic_stroke
  history_mi: myocardial_infarction
  history_high_cord_injury: traumatic_spinal_cord_injury

# These are emergencies in some patients only because they need a test. Once it is normal, they are urgent.
emergency_until_normal:
  minor_head_injury: ct_head_abnormal
  concussion: ct_head_abnormal

# How a clinician words a suspicion, as patterns. What is left of a working diagnosis must be a condition's name.
suspicion:
  hedge: >-
    \?|\b(?:query|(?:most |very )?(?<!less )likely|probabl[ey]|possibl[ey]|presumed|suspect(?:ed)?|suspicious for|concern(?:ing|ed)? for|r/o|rule out|looks like|consistent with|c/w|could be|may be|I think)\b
  queried: (?:(?<![\w?])\?+|\b(?:r/o|query) )(?=[a-z])
  set_aside: \b(?:unlikely|less likely|doubt\w*|resolved|ruled out|excluded|treated|stable|old|healed|remission)\b
  filler: ^(?:(?:this is|it is|it's|an?|acute|early)\s+)+
  between: '[,;.]|\b(?:vs|versus|or|with|due to|secondary to)\b'

# A suspected cancer needs a referral and not a bed, unless it is one of these ICD-10 groups or comes with any of these.
cancer_referral:
  not_for: C70 C71 C72 C79 C90 C91 C92 C93 C94 C95
  not_with: >-
    jaundice stridor dyspnea vomiting melena hematemesis fever confusion focal_deficit seizure syncope dehydration
    severe_pain urinary_retention leg_weakness tachycardia hypotension tachypnea hypoxia
    drooling heavy_vaginal_bleeding heavy_rectal_bleeding urine_clots presyncope hemoglobin<8

# Nobody misses these, so the ranking alone does not put them on the cannot-miss list.
obvious: cardiac_arrest jaw_dislocation shoulder_dislocation elbow_dislocation minor_head_injury concussion

# The ranking alone lists these only with one of their findings, or once they are a real contender.
listed_only_with:
  sickle_cell_disease: history_sickle_cell
  acute_chest_syndrome: history_sickle_cell
  snakebite_envenoming: snake_bite
  traumatic_hyphema: injury
  anti_gbm_disease: hemoptysis creatinine_high oliguria
  empyema: fever cough recent_pneumonia
  postpartum_hemorrhage: vaginal_bleeding tachycardia hypotension presyncope syncope pallor
  hemothorax: injury on_anticoagulant
  catheter_related_bloodstream_infection: intravenous_line dialysis

# A condition's tests, as patterns of the packs' words, that are no first action once this finding or analyte is known.
done_if_known:
  ecg_abnormal: ECG|ECG now
  xray_chest_abnormal: Chest X-ray|Chest X-ray or ultrasound
  ct_head_abnormal: CT of the head|Immediate CT of the head
  saturation: Oxygen saturation
  glucose: Glucose
  ketones: Glucose and blood ketones
  repeat_troponin_high: Serial troponin
  mri_cauda_equina_compression: Emergency MRI of the lumbar spine

# A result that could be any of several forms of one condition confirms the plainest of them.
plainest_form:
  xray_pneumothorax: pneumothorax
  ultrasound_dvt: deep_vein_thrombosis
  free_abdominal_air: perforated_viscus
  imaging_sinus_thrombosis: cerebral_venous_thrombosis
