# Model-written, and not reviewed by clinicians. red_flags/README.md explains `when` and `unless`.

# What decides urgency, and so is asked first. Until it is answered, the urgency is provisional.
# With `choose: one`, knowing any of the findings shows that the check was done.
checks:
  - id: vital_signs
    text: Is any vital sign abnormal?
    text_for_the_rest: Are any of the other vital signs abnormal?
    why: Vital signs decide how urgent this is.
    findings: fever tachycardia hypotension tachypnea hypoxia
    when: [dyspnea chest_pain palpitations syncope presyncope fever rigors confusion reduced_consciousness lethargy abdominal_pain flank_pain vomiting hematemesis melena rectal_bleeding hemoptysis seizure overdose poor_feeding general_weakness wheeze stridor barking_cough hives heavy_vaginal_bleeding]
  - id: pregnancy_test
    why: Until a test is negative, an ectopic pregnancy is possible.
    findings: pregnancy_test_positive
    when: [may_be_pregnant, abdominal_pain vaginal_bleeding missed_period syncope shoulder_tip_pain flank_pain]
    unless: pregnant
  - id: glucose
    text: Is the bedside glucose low or high?
    why: An abnormal glucose can explain this, and is treated at once.
    choose: one
    findings: glucose_low glucose_high
    when: [confusion reduced_consciousness seizure hemiparesis aphasia kussmaul_breathing polydipsia]
  - id: ecg
    text: What does the ECG show?
    why: An ECG decides how urgent this is.
    choose: one
    findings: ecg_st_elevation ecg_ischemia ecg_atrial_fibrillation ecg_narrow_tachycardia ecg_wide_tachycardia ecg_heart_block
    when: [chest_pain syncope palpitations]
  - id: headache_onset
    why: A headache that peaks within minutes may be a bleed.
    choose: one
    text: Did the headache start suddenly, or peak within a minute?
    findings: sudden_headache thunderclap_headache
    when: [headache]
    unless: gradual_onset -sudden_onset recurrent_headache history_migraine head_injury fever cough runny_nose sore_throat
    over_years: 12
    under_days: 7
    foremost: true
  - id: cauda_equina
    text: Any numbness between the legs, or loss of bladder or bowel control?
    why: Compression of the cauda equina needs surgery within hours.
    choose: one
    findings: saddle_anesthesia urinary_retention urinary_incontinence fecal_incontinence
    when: [back_pain, sciatic_pain leg_weakness leg_numbness history_cancer]
    foremost: true
  - id: blanching
    why: With fever, a rash that does not blanch may be meningococcal.
    findings: non_blanching_rash
    when: [rash, fever]
    under_days: 3
    foremost: true
  - id: anticoagulant
    why: On an anticoagulant, even a slight head injury needs a scan.
    findings: on_anticoagulant
    when: [head_injury]
    over_years: 60
    under_days: 30
    foremost: true
  - id: suicide_risk
    why: The risk of suicide decides how urgent this is.
    findings: suicidal_thoughts
    when: [low_mood hopelessness self_harm overdose delusions]

# Asked when the case names no complaint but a `vague` one.
opening:
  text: What is the main problem, and when did it start?
  why: There is no particular complaint to go on yet.
  findings: chest_pain dyspnea abdominal_pain headache fever cough vomiting diarrhea dizziness urinary_symptoms rash low_mood
  vague: malaise ill_appearance pain functional_decline
  unless: routine_checkup prescription_request paperwork_request feels_well asymptomatic antenatal_check wound_check suture_removal

# Questions that the case has as good as answered, or that make no sense for this patient. A rule with no `when` goes by age.
moot:
  - {findings: sudden_onset gradual_onset, when: [sudden_onset gradual_onset sudden_headache sudden_hearing_loss sudden_vision_loss sudden_testicular_pain overdose swallowed_object]}
  - {findings: sudden_onset gradual_onset, when: [asymptomatic feels_well]}
  - {findings: sudden_onset gradual_onset, when: [needlestick_injury syncope fluid_leak_vaginal prescription_request sudden_abdominal_pain]}
  - {findings: severe_headache severe_pain, when: [thunderclap_headache]}
  - {findings: pain_out_of_proportion_to_skin abdominal_pain_out_of_proportion, when: [pain_out_of_proportion]}
  - {findings: sharp_chest_pain, when: [pleuritic_chest_pain]}
  - {findings: nausea, when: [vomiting]}
  - {findings: calf_pain leg_pain, when: [calf_tenderness]}
  - {findings: eye_injury, when: [eye_chemical_splash]}
  - {findings: bilateral_leg_swelling, when: [unilateral_leg_swelling]}
  - {findings: history_cancer, when: [on_chemotherapy]}
  - {findings: pregnant late_pregnancy early_pregnancy missed_period, when: [postpartum]}
  - {findings: missed_period, when: [pregnant]}
  - {findings: back_radiation chest_pain_to_back, when: [back_pain back_radiation chest_pain_to_back]}
  - {findings: jaw_claudication, when: [jaw_pain_on_chewing]}
  - {findings: testicular_pain, when: [testis_tenderness]}
  - {findings: severe_pain, when: [tearing_pain pain_out_of_proportion_to_skin tense_compartment]}
  - {findings: unilateral_leg_swelling, when: [hand_swelling, animal_bite hand_injury]}
  - {findings: breastfeeding, under_years: 11}
  - {findings: present_since_birth, under_years: 1}
  - {findings: suicidal_thoughts suicidal_intent history_depression hopelessness self_harm history_anxiety, under_years: 6}
  - {findings: poor_feeding fewer_wet_diapers, over_years: 5}

# Reasons for a visit, and words too broad to put as a question. "Did it begin suddenly?" asks about the onset.
never_asked: >-
  routine_checkup prescription_request paperwork_request antenatal_check wound_check suture_removal feels_well
  asymptomatic long_standing_pain urinary_symptoms malaise infection_reported abnormal_test_referral
  limb_pain limb_swelling limb_injury trunk_pain gradual_onset

# "Is the pain sharp?" needs a pain.
only_after_its_parent: >-
  sharp_pain dull_pain burning_pain throbbing_pain cramping_pain shooting_pain tearing_pain pressure_pain severe_pain
  mild_pain constant_pain intermittent_pain pain_out_of_proportion pain_worse_on_movement pain_worse_with_activity
  pain_worse_on_walking pain_worse_on_coughing pain_worse_on_bending pain_worse_on_lifting pain_worse_on_sitting
  pain_worse_on_standing pain_worse_on_touch pain_better_with_rest pain_better_with_activity pain_better_with_nsaid
  night_pain rest_pain
