# Model-written; not reviewed by clinicians.
category: Non-specific and minor
conditions:
  nonspecific_abdominal_pain:
    name: Non-specific abdominal pain
    synonyms: Nonspecific abdominal pain; NSAP; Undifferentiated abdominal pain; Abdominal pain of unknown cause; Benign
      abdominal pain; Unspecified abdominal pain
    includes: Non-specific pelvic pain; Non-specific flank pain
    icd10: R10.9
    also_coded: R10
    subcategory: No cause found
    prevalence: 0.012
    age: 3y-110y
    peak: 12y-55y
    female_share: 0.65
    onset: either
    duration: 2h-2w
    urgency: routine
    picture: Mild or moderate abdominal pain that wanders or is already settling, in a patient who looks well and is
      eating. The abdomen is soft, and vital signs, urine, pregnancy test and blood tests are normal.
    presents: abdominal_pain flank_pain pelvic_pain
    findings:
      always: abdominal_pain
      often: lower_abdomen_pain nausea intermittent_pain
      sometimes: upper_abdomen_pain epigastric_pain rlq_pain diffuse_abdominal_pain abdominal_cramps mild_pain dull_pain
        abdominal_tenderness symptoms_settling vomiting pelvic_pain
      occasionally: llq_pain ruq_pain luq_pain periumbilical_pain flank_pain bloating diarrhea constipation back_pain
        recurrent_abdominal_pain resolved_spontaneously anxiety
      against: fever peritonism hypotension weight_loss jaundice rectal_bleeding melena abdominal_mass wbc_high crp_high
        lipase_high lactate_high pregnancy_test_positive pain_migrating_to_rlq murphy_sign
    tell_apart:
      appendicitis: The pain is not moving or worsening, there is no guarding, and inflammatory markers stay normal.
      ectopic_pregnancy: The pregnancy test is negative.
    tests: Vital signs and abdominal examination, repeated; Urinalysis; Pregnancy test; Blood count, CRP, liver tests
      and lipase; ECG and a low threshold for CT over fifty
    treatment: This is a diagnosis of exclusion, and least safe in the old. Give simple pain relief and fluids, and
      examine again within a day if the pain goes on.
    drug_classes: paracetamol
    refer: To surgery if the pain localizes or worsens, or at a second visit for the same pain.
    return_if: Pain that worsens, moves to one place or lasts beyond a day or two; fever, repeated vomiting, faintness,
      or blood in vomit or stool.
  nonspecific_chest_pain:
    name: Non-specific chest pain
    synonyms: Nonspecific chest pain; Non-cardiac chest pain; Noncardiac chest pain; Atypical chest pain; Chest pain of
      unknown cause; Unspecified chest pain
    icd10: R07.89 R07.9
    also_coded: R07.1 R07.8
    subcategory: No cause found
    prevalence: 0.008
    age: 8y-110y
    peak: 20y-65y
    female_share: 0.55
    onset: either
    duration: 10min-2w
    urgency: urgent
    picture: Fleeting or nagging chest pain with no relation to effort, in a patient who looks well. Vital signs, ECG,
      troponin and chest X-ray are normal, and nothing points to the lungs, gullet or chest wall.
    presents: chest_pain
    findings:
      always: chest_pain
      often: intermittent_pain sharp_chest_pain
      sometimes: chest_tightness chest_pain_at_rest central_chest_pain dyspnea anxiety stress brief_episodes
        resolved_spontaneously symptoms_settling mild_pain
      occasionally: palpitations dizziness nausea pleuritic_chest_pain arm_numbness reproducible_chest_pain arm_pain
      against: troponin_high ecg_st_elevation ecg_ischemia exertional_chest_pain hypoxia hypotension fever syncope
        hemoptysis xray_chest_abnormal unilateral_leg_swelling tearing_pain chest_pressure
    tell_apart:
      myocardial_infarction: Serial ECGs and troponin are normal.
      costochondritis: Pressing on the chest does not bring the pain on.
    tests: ECG; Serial troponin with a risk score; Chest X-ray; Wells score and PERC, then D-dimer if needed
    treatment: "This is a diagnosis of exclusion: first rule out coronary, aortic and pulmonary causes. Then explain,
      give simple pain relief and review the risk factors."
    drug_classes: paracetamol
    refer: For coronary testing if the risk score is not low or the pain recurs on effort.
    return_if: Pain that lasts over fifteen minutes, comes on effort or spreads to the arm, jaw or back; breathlessness,
      sweating or fainting.
  nonspecific_headache:
    name: Non-specific headache
    synonyms: Nonspecific headache; Benign headache; Headache of unknown cause; Unspecified headache
    broader: Primary headache
    icd10: R51.9
    also_coded: R51
    subcategory: No cause found
    prevalence: 0.004
    age: 4y-110y
    peak: 15y-60y
    female_share: 0.65
    onset: either
    duration: 2h-2w
    urgency: routine
    picture: A headache that came on gradually, fits no named pattern and has no warning feature. The patient is alert
      and afebrile with a normal neurological examination, and improves with simple treatment.
    presents: headache
    findings:
      always: headache
      sometimes: nausea dizziness dull_pain gradual_onset fatigue stress symptoms_settling forehead_pain
      occasionally: photophobia vomiting neck_pain blurred_vision sleep_deprivation low_fluid_intake severe_headache
        history_migraine
      against: thunderclap_headache fever meningism focal_deficit papilledema confusion seizure progressive_headache
        jaw_claudication head_injury obtundation
    tell_apart:
      migraine: There is no pattern of repeated throbbing attacks with sensitivity to light and sound.
      subarachnoid_hemorrhage: It built up slowly.
    tests: Blood pressure, neurological examination and fundoscopy; ESR and CRP over fifty; Imaging only for a warning
      feature
    treatment: Simple pain relief, fluids and rest. Keep a headache diary if it recurs.
    drug_classes: paracetamol nsaid
    refer: To neurology if it persists or changes.
    return_if: A sudden or worst-ever headache, fever, stiff neck, drowsiness, weakness, or a change in vision or
      speech.
  nonspecific_dizziness:
    name: Non-specific dizziness
    synonyms: Nonspecific dizziness; Multifactorial dizziness; Dizziness of unknown cause; Non-specific lightheadedness
    icd10: R42
    subcategory: No cause found
    prevalence: 0.003
    age: 10y-110y
    peak: 25y-85y
    female_share: 0.62
    onset: either
    duration: 30min-4w
    urgency: routine
    picture: A vague lightheaded or woozy feeling without spinning or fainting. Gait, eye movements, lying and standing
      pressure, glucose and ECG are normal.
    presents: dizziness lightheadedness
    findings:
      always: dizziness
      often: lightheadedness
      sometimes: nausea fatigue general_weakness headache anxiety symptoms_settling recurrent_episodes
      occasionally: low_fluid_intake skipped_meals blurred_vision new_medication stress unsteadiness vomiting
      against: focal_deficit nystagmus ataxia syncope postural_drop chest_pain melena hypotension fever hemoglobin_low
        glucose_low
    tell_apart:
      orthostatic_hypotension: The pressure holds on standing.
      posterior_circulation_stroke: Gait, eye movements and speech are normal.
    tests: Lying and standing blood pressure; Glucose; ECG; Gait and eye movements; Blood count and electrolytes;
      Pregnancy test
    treatment: Review the medicines, and encourage fluids and regular meals. Avoid driving while dizzy.
    refer: To a falls or balance clinic if it persists.
    return_if: Fainting, palpitations, chest pain, severe headache, double vision, slurred speech or being unable to
      walk.
  nonspecific_vomiting:
    name: Non-specific nausea and vomiting
    synonyms: Nonspecific vomiting; Self-limiting vomiting; Vomiting of unknown cause; Nonspecific nausea and vomiting
    icd10: R11.2 R11.10
    also_coded: R11.0
    subcategory: No cause found
    prevalence: 0.003
    age: 3mo-110y
    peak: 1y-50y
    female_share: 0.6
    onset: either
    duration: 2h-4d
    urgency: routine
    picture: A few hours or days of nausea and vomiting without diarrhea or much pain. The abdomen is soft, the patient
      is alert, and fluids stay down after an antiemetic.
    presents: vomiting nausea
    findings:
      usually: vomiting nausea
      sometimes: appetite_loss abdominal_pain symptoms_settling reduced_intake
      occasionally: headache dizziness fatigue dehydration sick_contact
      against: bilious_vomiting hematemesis peritonism abdominal_distension severe_headache confusion
        pregnancy_test_positive glucose_very_high diarrhea chest_pain
    tell_apart:
      viral_gastroenteritis: There is no diarrhea.
      bowel_obstruction: The abdomen is flat and soft, and wind is passed.
    tests: Hydration and abdominal examination; Glucose and ketones; Pregnancy test; Electrolytes if prolonged; ECG in
      the old or diabetic
    treatment: An antiemetic and a trial of oral fluids. Review the medicines.
    drug_classes: antiemetic
    refer: To hospital if fluids do not stay down.
    return_if: Green or bloody vomit, abdominal pain or swelling, headache, drowsiness, little urine, or vomiting beyond
      two days.
  nonspecific_joint_pain:
    name: Non-specific joint pain
    synonyms: Nonspecific joint pain; Nonspecific arthralgia; Mechanical joint pain; Non-specific knee pain;
      Non-specific shoulder pain; Non-specific hip pain; Musculoskeletal joint pain
    icd10: M25.569 M25.519 M25.50
    also_coded: M25.5 M25.4 M25.6
    subcategory: Aches without a cause
    prevalence: 0.007
    age: 5y-110y
    peak: 20y-75y
    female_share: 0.57
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: One joint aches with use, after a minor knock, unusual activity or nothing at all. It is not hot or much
      swollen, moves fully and bears weight, and an X-ray is normal.
    presents: knee_pain shoulder_pain hip_pain ankle_pain wrist_pain elbow_pain joint_pain
    findings:
      usually: joint_pain
      often: pain_worse_on_movement
      sometimes: knee_pain shoulder_pain hip_pain tenderness pain_worse_with_activity mild_pain
      occasionally: ankle_pain wrist_pain elbow_pain joint_swelling fall repetitive_use stiffness limp leg_pain accident
      against: fever hot_swollen_joint deformity xray_fracture prolonged_morning_stiffness cannot_bear_weight
        weight_loss crp_high knee_locking
    tell_apart:
      septic_arthritis: The joint is cool and moves freely, and there is no fever.
      knee_osteoarthritis: The pain is recent, without crepitus or bony enlargement.
    tests: Examination of the joint and the one above; X-ray after injury or if it persists; CRP if warm or swollen
    treatment: Relative rest, simple pain relief and a gradual return to activity.
    drug_classes: paracetamol nsaid
    refer: To physiotherapy if no better in four to six weeks.
    return_if: A hot or swollen joint, fever, pain at night, or being unable to bear weight.
  nonspecific_limb_pain:
    name: Non-specific limb or muscle pain
    synonyms: Nonspecific limb pain; Musculoskeletal limb pain; Non-specific leg pain; Non-specific arm pain;
      Non-specific foot pain; Nonspecific myalgia; Musculoskeletal leg pain
    broader: Musculoskeletal pain
    icd10: M79.606 M79.603 M79.10
    also_coded: M79.6 M79.1
    subcategory: Aches without a cause
    prevalence: 0.005
    age: 3y-110y
    peak: 20y-75y
    female_share: 0.57
    onset: either
    duration: 6h-2mo
    urgency: routine
    picture: An arm, leg or foot aches without a clear injury. There is no swelling, redness or weakness, the pulses are
      present and the muscles are soft.
    presents: leg_pain arm_pain foot_pain hand_pain myalgia
    findings:
      usually: limb_pain
      often: leg_pain
      sometimes: arm_pain foot_pain myalgia tenderness pain_worse_on_movement dull_pain mild_pain
      occasionally: hand_pain calf_pain thigh_pain finger_pain toe_pain muscle_cramps strenuous_exercise
        prolonged_standing back_pain arm_complaint leg_complaint hand_complaint foot_complaint
      against: fever unilateral_leg_swelling absent_limb_pulses cold_pale_limb spreading_redness deformity xray_fracture
        ultrasound_dvt ck_high focal_deficit
    tell_apart:
      deep_vein_thrombosis: The leg is not swollen, and the D-dimer or ultrasound is negative.
      muscle_strain: No single movement brought it on.
    tests: Pulses, sensation and calf size; Wells score for leg pain; X-ray for bony tenderness; CK if on a statin or
      after exertion
    treatment: Simple pain relief, and staying active.
    drug_classes: paracetamol nsaid
    refer: To physiotherapy if it persists.
    return_if: Swelling, redness, a cold or numb limb, weakness, dark urine, chest pain or breathlessness.
  chronic_pain_syndrome:
    name: Chronic pain
    synonyms: Chronic pain syndrome; Chronic primary pain; Persistent pain; Chronic pain flare; Acute on chronic pain
    icd10: G89.29 G89.4
    also_coded: G89.2
    subcategory: Aches without a cause
    prevalence: 0.002
    age: 14y-110y
    peak: 35y-75y
    female_share: 0.58
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: Pain that has lasted for months or years and has been investigated flares in its usual place and with its
      usual character, often when medicines run out. Sleep, mood and activity suffer, and there is no new sign.
    presents: long_standing_pain back_pain pain
    findings:
      always: pain
      usually: long_standing_pain
      often: back_pain on_opioid
      sometimes: leg_pain neck_pain joint_pain insomnia low_mood history_depression history_back_problems
        prescription_request missed_medication widespread_pain fatigue
      occasionally: lower_back_pain hip_pain knee_pain abdominal_pain
      against: fever weight_loss focal_deficit saddle_anesthesia crp_high
    tell_apart:
      fibromyalgia: The pain keeps to one region.
      bone_metastases: The pain is the same as ever, without weight loss or a history of cancer.
    tests: Examination for any new sign; Review of earlier investigations and of prescriptions; Screening for depression
    treatment: "Follow the agreed pain plan: pacing, exercise, and psychological support. Avoid starting or raising
      opioids."
    drug_classes: paracetamol nsaid
    refer: To the usual prescriber or a pain clinic.
    return_if: Pain that is new in place or kind, fever, weakness, or loss of bladder or bowel control.
  nonspecific_palpitations:
    name: Benign palpitations
    synonyms: Nonspecific palpitations; Non-specific palpitations; Palpitations of unknown cause; Cardiac awareness
    icd10: R00.2
    subcategory: No cause found
    prevalence: 0.0015
    age: 10y-110y
    peak: 18y-65y
    female_share: 0.62
    onset: either
    duration: 5min-3mo
    urgency: routine
    picture: The heart is felt pounding or racing for a while, often at rest, with stress or after caffeine. There is no
      faint or chest pain, and the ECG shows sinus rhythm.
    presents: palpitations
    findings:
      always: palpitations
      sometimes: anxiety stress high_caffeine_intake palpitations_at_rest recurrent_episodes resolved_spontaneously
        lightheadedness brief_episodes chest_pain irregular_palpitations
      occasionally: dyspnea chest_tightness tachycardia sleep_deprivation
      against: syncope ecg_abnormal irregularly_irregular_pulse marked_tachycardia family_sudden_death heart_murmur
        tsh_low hemoglobin_low
    tell_apart:
      supraventricular_tachycardia: It starts and fades gradually, and a tracing during symptoms shows sinus rhythm.
    tests: ECG; Blood count, electrolytes and TSH; Ambulatory ECG if it recurs
    treatment: Explain, and cut down caffeine, alcohol and stimulants.
    refer: To cardiology for fainting, palpitations on effort, heart disease or a sudden death in the family.
    return_if: Fainting, chest pain, breathlessness, or a fast beat that does not stop.
  nonspecific_fatigue:
    name: Non-specific fatigue
    synonyms: Nonspecific fatigue; Tired all the time; Fatigue of unknown cause; Non-specific generalized weakness;
      Non-specific malaise
    icd10: R53.83 R53.1
    also_coded: R53.8
    subcategory: No cause found
    prevalence: 0.002
    age: 10y-110y
    peak: 20y-85y
    female_share: 0.62
    onset: gradual
    duration: 2d-6mo
    urgency: routine
    picture: Tiredness or a feeling of weakness with normal strength, steady weight and a normal examination. Sleep,
      work or worry often play a part, and screening blood tests are normal.
    presents: fatigue general_weakness malaise
    findings:
      usually: fatigue
      often: general_weakness
      sometimes: malaise stress sleep_deprivation dizziness insomnia
      occasionally: shift_work poor_concentration appetite_loss recent_viral_illness headache gait_disturbance nausea
        dyspnea
      against: fever weight_loss night_sweats lymphadenopathy focal_deficit hemoglobin_low tsh_high glucose_high
        sodium_low confusion anhedonia
    tell_apart:
      depression: Interest and enjoyment are kept.
      hypothyroidism: The TSH is normal.
    tests: Blood count, ferritin, electrolytes, calcium, glucose, liver tests and TSH; Screening for depression and
      sleep apnea; ECG and urinalysis in the old
    treatment: Attend to sleep, activity and stress, review the medicines, and see again in a month.
    refer: For further tests if it lasts beyond three months or new symptoms appear.
    return_if: Weight loss, fever, breathlessness, bleeding, falls or true weakness of a limb.
  viral_illness:
    name: Viral illness
    synonyms: Viral syndrome; Acute viral syndrome; Nonspecific viral illness; Non-specific viral infection; Acute viral
      illness; Systemic viral illness; Unspecified viral infection
    broader: Viral infection
    includes: Enterovirus infection; Adenovirus infection
    icd10: B34.9
    also_coded: B34 B97.8
    subcategory: Minor fevers
    prevalence: 0.01
    age: 2mo-110y
    peak: 6mo-45y
    female_share: 0.52
    onset: either
    duration: 12h-10d
    urgency: self_care
    picture: "A few days of fever, aches and tiredness with a little of everything: headache, sore throat, cough, nausea
      or loose stools. The patient is alert and drinking, and no one organ stands out."
    presents: fever myalgia malaise flu_like_illness
    findings:
      usually: fever
      often: myalgia headache fatigue malaise cough
      sometimes: sore_throat runny_nose nasal_congestion nausea vomiting chills appetite_loss sick_contact
        flu_like_illness common_cold_symptoms
      occasionally: diarrhea abdominal_pain dizziness rash irritability cervical_lymphadenopathy symptoms_settling
        dyspnea
      against: hypotension hypoxia confusion meningism non_blanching_rash focal_crackles prolonged_fever tropical_travel
        neutrophils_low dysuria lactate_high
    tell_apart:
      influenza: It is milder and less abrupt, or the swab is negative.
      sepsis: The patient looks well, and the vital signs settle with the fever.
    tests: Vital signs and a search for a focus; Influenza and COVID-19 swabs if they would change care; Urinalysis in a
      young child
    treatment: Fluids, rest and an antipyretic. Antibiotics do not help.
    drug_classes: paracetamol nsaid
    refer: To hospital if under three months old, immunosuppressed, back from the tropics or looking ill.
    return_if: Fever beyond five days, a rash that does not fade on pressure, stiff neck, drowsiness, breathlessness or
      little urine.
  fever_without_source:
    name: Fever without a source
    synonyms: Fever without source; Fever without a focus; Fever without localizing signs; Acute undifferentiated fever;
      Acute febrile illness
    icd10: R50.9
    subcategory: Minor fevers
    prevalence: 0.003
    age: 0d-110y
    peak: 1mo-4y
    female_share: 0.48
    onset: either
    duration: 4h-5d
    urgency: urgent
    picture: A fever of a few days, most often in an infant or toddler, with nothing in the history or examination to
      explain it. The patient looks well between the peaks.
    presents: fever
    findings:
      always: fever
      sometimes: high_fever irritability reduced_intake tachycardia
      occasionally: vomiting chills fatigue excessive_crying recent_vaccination poor_feeding nasal_congestion headache
      against: red_eardrum tonsillar_exudate focal_crackles meningism non_blanching_rash hypotension urine_nitrites
        spreading_redness cough
    tell_apart:
      infant_urinary_tract_infection: The urine is clear.
      viral_illness: There are no aches, cold symptoms or sick contacts.
    tests: Full examination, undressed; Urinalysis and culture; Blood count, CRP and cultures if under three months,
      unvaccinated or ill; Malaria test after travel
    treatment: Fluids and an antipyretic, with review in a day or two. Under one month, or if ill, take cultures and
      give antibiotics.
    drug_classes: paracetamol
    refer: To hospital now if under three months old, immunosuppressed or looking ill.
    return_if: Drowsiness, a rash that does not fade, fast breathing, a fit, fewer wet diapers, or fever beyond five
      days.
  no_acute_problem:
    name: No acute problem
    synonyms: Well adult; Well child; Well baby; Normal examination; Routine health check; Well-child visit; Worried
      well; No acute illness; Healthy child; Healthy adult
    includes: Repeat prescription; Medication refill; Medical clearance; Preoperative assessment
    icd10: Z00.00 Z00.129 Z76.0
    also_coded: Z00 Z01 Z02 Z11.5 Z12 Z13 Z23 Z71.1
    subcategory: No illness
    prevalence: 0.01
    age: 0d-110y
    peak: 0d-110y
    female_share: 0.55
    onset: either
    duration: 0d-10y
    urgency: routine
    picture: The patient feels well and has come for a check-up, a prescription, a vaccination or a form. There is no
      new symptom, and the examination is normal.
    presents: routine_checkup prescription_request paperwork_request feels_well asymptomatic
    findings:
      often: routine_checkup feels_well
      sometimes: prescription_request asymptomatic
      occasionally: paperwork_request
      against: pain fever dyspnea vomiting weight_loss syncope confusion cough rash
    tell_apart:
      hypertension: The blood pressure is normal, or at its target on treatment.
    tests: Blood pressure and weight; The screening and drug monitoring that are due
    treatment: Review the medicines, and bring vaccinations and screening up to date.
    refer: Not needed.
    return_if: Any new symptom, or a side-effect of a medicine.
  accidental_fall:
    name: Fall without serious injury
    synonyms: Mechanical fall; Accidental fall; Simple fall; Multifactorial falls; Ground-level fall without injury
    icd10: R29.6 Z04.3
    subcategory: No illness
    prevalence: 0.0012
    age: 1y-110y
    peak: 68y-100y
    female_share: 0.6
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: An older person trips or slips, remembers the whole fall and has no more than soreness. They can stand and
      walk as before, and no illness is found behind it.
    presents: fall recurrent_falls
    findings:
      always: fall
      often: accident
      sometimes: recurrent_falls frailty unsteadiness general_weakness history_dementia care_home_resident
      occasionally: bruising lives_alone skin_graze head_injury
      against: syncope xray_fracture cannot_bear_weight focal_deficit fever chest_pain deformity obtundation
    tell_apart:
      hip_fracture: The patient walks, and rotating the hip does not hurt.
      orthostatic_hypotension: There was a trip, with no lightheadedness on standing.
    tests: Head-to-toe examination and a walk; Lying and standing blood pressure; ECG and glucose; CT of the head after
      a head strike on an anticoagulant
    treatment: Review medicines, vision, footwear and the home. Offer strength and balance training, and assess bone
      health.
    drug_classes: paracetamol
    refer: To a falls service after a second fall, or if unsteady.
    return_if: Headache, drowsiness, vomiting, new pain on walking, a blackout or another fall.
  collision_without_injury:
    name: Road accident without serious injury
    synonyms: Examination after a road accident; Motor vehicle collision without injury; Minor motor vehicle collision
    icd10: Z04.1
    subcategory: No illness
    prevalence: 0.08
    age: 0d-110y
    peak: 5y-65y
    female_share: 0.55
    onset: sudden
    duration: 10min-3d
    urgency: routine
    picture: A restrained occupant walks away from a low-speed collision and comes to be checked. There is at most some
      general soreness, with normal vital signs and no bony or abdominal tenderness.
    presents: road_accident
    requires: road_accident
    findings:
      sometimes: myalgia feels_well anxiety mild_pain
      occasionally: headache back_pain neck_pain shoulder_pain
      against: xray_fracture spinal_tenderness abdominal_tenderness hypotension confusion focal_deficit dyspnea
        obtundation
    tell_apart:
      whiplash: The neck is painless and moves freely.
    tests: Primary and secondary survey; A cervical spine rule; Fetal monitoring in later pregnancy
    treatment: Simple pain relief and normal activity. Stiffness often peaks on the second day.
    drug_classes: paracetamol nsaid
    refer: To a trauma service after a high-speed crash, an ejection or a seat-belt bruise.
    return_if: Headache, vomiting, neck pain, tingling, abdominal or chest pain, or breathlessness.
  sti_exposure:
    name: Contact with a sexually transmitted infection
    synonyms: STI exposure; STD exposure; STI contact; Exposure to a sexually transmitted infection
    icd10: Z20.2 Z11.3
    subcategory: No illness
    prevalence: 0.015
    age: 13y-90y
    peak: 16y-40y
    female_share: 0.45
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: A person without symptoms asks for tests because a partner has an infection, or after unprotected sex.
    presents: partner_with_sti unprotected_sex
    requires: partner_with_sti unprotected_sex new_sexual_partner
    findings:
      usually: partner_with_sti
      often: unprotected_sex sexually_active
      sometimes: new_sexual_partner feels_well asymptomatic history_sti
      against: urethral_discharge genital_ulcer fever pelvic_pain dysuria vaginal_discharge
    tell_apart:
      chlamydia: There are no symptoms and no positive test yet.
    tests: Chlamydia and gonorrhea tests from each exposed site; HIV and syphilis tests, repeated after the window
      period; Pregnancy test
    treatment: Treat for the partner's infection. Offer HIV prophylaxis within 72 hours of a risky exposure, and
      emergency contraception.
    drug_classes: tetracycline cephalosporin
    refer: To a sexual health clinic.
    return_if: Discharge, sores, rash, fever, or pelvic or testicular pain.
  needlestick_exposure:
    name: Exposure to blood or body fluid
    synonyms: Needlestick injury; Sharps injury; Occupational blood exposure; Body fluid exposure
    icd10: Z77.21
    subcategory: No illness
    prevalence: 0.03
    age: 2y-90y
    peak: 20y-60y
    female_share: 0.65
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: A health worker is pricked by a used needle, or splashed in the eye or mouth with blood, and is otherwise
      well.
    presents: blood_exposure
    requires: blood_exposure
    findings:
      often: healthcare_worker puncture_wound
      sometimes: finger_injury anxiety
      against: fever jaundice
    tell_apart:
      hand_laceration: The wound is trivial; the risk is of infection from the source.
    tests: HIV, hepatitis B and hepatitis C tests of the source and the patient; Hepatitis B immunity
    treatment: Wash the site. Start HIV prophylaxis within hours if the risk is significant, and give hepatitis B
      vaccine or immunoglobulin if not immune.
    drug_classes: antiretroviral
    refer: To occupational health the same day.
    return_if: Fever, rash, sore throat or jaundice in the next months.
  routine_pregnancy_care:
    name: Normal later pregnancy
    synonyms: Routine antenatal care; Routine prenatal care; Uncomplicated pregnancy; Routine prenatal visit
    broader: Normal pregnancy
    icd10: Z34.80 Z34.00
    also_coded: Z34.0 Z34.8 O09
    subcategory: No illness
    prevalence: 0.03
    age: 12y-55y
    peak: 18y-42y
    female_share: 1
    onset: gradual
    duration: 0d-9mo
    urgency: routine
    picture: A pregnant woman comes for a planned visit. The baby moves well, and her pressure, urine and the size of
      the womb are as expected.
    presents: antenatal_check routine_checkup
    requires: pregnant
    findings:
      usually: antenatal_check
      often: late_pregnancy feels_well
      sometimes: routine_checkup pregnancy_concern
      occasionally: fatigue heartburn back_pain
      against: vaginal_bleeding high_blood_pressure urine_protein reduced_fetal_movement fluid_leak_vaginal
        regular_contractions fever abdominal_pain headache
    tell_apart:
      preeclampsia: Pressure and urine are normal.
    tests: Blood pressure and urinalysis; Fundal height and fetal heart; The screening due at this gestation
    treatment: Continue antenatal care, supplements and vaccinations.
    refer: To obstetrics if any check is abnormal.
    return_if: Bleeding, leaking fluid, contractions, fewer movements, severe headache or a change in vision.
