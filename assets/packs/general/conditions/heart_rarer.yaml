# Model-written; not reviewed by clinicians.
category: Heart and vessels
conditions:
  brugada_syndrome:
    name: Brugada syndrome
    synonyms: Brugada disease
    broader: Cardiac channelopathy; Arrhythmia; Cardiac syncope
    icd10: I49.8
    subcategory: Heart rhythm
    prevalence: 0.00003
    age: 1y-85y
    peak: 25y-55y
    female_share: 0.15
    onset: sudden
    duration: 1min-1y
    urgency: emergency
    picture: A young man faints without warning at rest or during a fever, or gasps in his sleep. A relative died
      suddenly. The ECG shows coved ST elevation in the right chest leads.
    presents: syncope palpitations cardiac_arrest_signs
    findings:
      usually: syncope ecg_abnormal ecg_st_elevation sudden_onset
      often: syncope_without_warning family_sudden_death rapid_recovery well_between_episodes
      sometimes: palpitations recurrent_episodes worse_at_night fever cardiac_arrest_signs presyncope
        mediterranean_or_asian_ancestry
      occasionally: seizure alcohol_binge ecg_wide_tachycardia
      against: exertional_syncope troponin_high heart_murmur exertional_chest_pain
    tell_apart:
      vasovagal_syncope: The faint comes at rest without warning, and the ECG is abnormal in V1 and V2.
    tests: ECG with high right chest leads; Electrolytes; Echocardiogram
    treatment: Monitor the rhythm, treat fever promptly and avoid sodium channel blockers. An implanted defibrillator
      after arrest or arrhythmic syncope.
    drug_classes: paracetamol
    refer: To the emergency department now after a faint.
    return_if: Any faint, palpitations or fever.
    exclude_by: Specialist assessment with high-lead ECGs and drug provocation.
    not_excluded_by: One normal ECG.
    complications: cardiac_arrest
  restrictive_cardiomyopathy:
    name: Restrictive cardiomyopathy
    synonyms: Restrictive myocardial disease
    broader: Cardiomyopathy; Diastolic heart failure
    includes: Infiltrative cardiomyopathy; Cardiac amyloidosis
    icd10: I42.5
    subcategory: Heart failure and heart muscle
    prevalence: 0.00006
    age: 5y-110y
    peak: 55y-90y
    female_share: 0.35
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: An older adult has months of breathlessness with marked leg and abdominal swelling and full neck
      veins. The ventricles are stiff and the atria large, with a preserved ejection fraction.
    presents: exertional_dyspnea bilateral_leg_swelling fatigue
    findings:
      always: bnp_high
      usually: dyspnea exertional_dyspnea fatigue bilateral_leg_swelling raised_jvp pitting_edema progressive_course
      often: reduced_exercise_tolerance hepatomegaly ascites ecg_low_voltage orthopnea abdominal_distension
        worse_with_exertion chronic_dyspnea echo_diastolic_dysfunction
      sometimes: history_atrial_fibrillation fourth_heart_sound third_heart_sound postural_symptoms basal_crackles
        palpitations median_numbness history_amyloidosis lightheadedness general_weakness weight_loss
      occasionally: syncope history_sarcoidosis history_radiotherapy paraprotein ecg_heart_block easy_bruising
        stocking_numbness paroxysmal_nocturnal_dyspnea early_satiety
      against: fever
    tell_apart:
      constrictive_pericarditis: The pericardium is normal, BNP is high and the atria are very large.
    tests: ECG; BNP; Echocardiogram; Serum free light chains and iron studies; Cardiac MRI
    treatment: Cautious diuresis, and treatment of the cause, such as amyloid, sarcoid or iron overload.
    drug_classes: diuretic
    refer: Promptly to cardiology.
    return_if: Breathless at rest, or faint.
    complications: heart_failure
    caused_by: sarcoidosis hemochromatosis
  atrial_myxoma:
    name: Atrial myxoma
    synonyms: Cardiac myxoma
    broader: Cardiac tumor; Cardiac myxoma
    includes: Left atrial myxoma
    icd10: D15.1
    subcategory: Valves and congenital heart disease
    prevalence: very_rare
    age: 10y-90y
    peak: 30y-65y
    female_share: 0.68
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A middle-aged woman has breathlessness and faints that vary with posture, with low fever and weight
      loss, or an unexplained embolic stroke. There is a diastolic rumble and a plop.
    presents: dyspnea syncope fatigue focal_deficit
    findings:
      usually: dyspnea exertional_dyspnea
      often: heart_murmur diastolic_rumble fatigue esr_high palpitations dizziness
      sometimes: fever low_grade_fever weight_loss syncope orthopnea postural_symptoms focal_deficit hemoglobin_low
        malaise paroxysmal_nocturnal_dyspnea
      occasionally: joint_pain night_sweats cold_pale_limb clubbing
      against: blood_culture_positive
    tell_apart:
      mitral_stenosis: Symptoms and murmur change with posture, and echocardiography shows a mobile mass.
    tests: Echocardiogram; ECG; Blood count, ESR and blood cultures
    treatment: Prompt surgical excision.
    refer: To cardiology within a day.
    return_if: Faint, weakness, speech trouble or a cold limb.
    complications: ischemic_stroke
  tricuspid_regurgitation:
    name: Tricuspid regurgitation
    synonyms: Tricuspid insufficiency; Tricuspid incompetence; Tricuspid valve regurgitation
    broader: Valvular heart disease; Tricuspid valve disease
    icd10: I36.1 I07.1
    subcategory: Valves and congenital heart disease
    prevalence: rare
    age: 10y-110y
    peak: 60y-95y
    female_share: 0.6
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: An older adult with atrial fibrillation or lung or left heart disease has swollen legs and abdomen
      and pulsing neck veins. A systolic murmur at the lower left sternal edge grows on inspiration.
    presents: bilateral_leg_swelling fatigue exertional_dyspnea abdominal_distension
    findings:
      always: echo_regurgitation
      usually: heart_murmur pansystolic_murmur raised_jvp bilateral_leg_swelling fatigue pitting_edema
      often: hepatomegaly dyspnea exertional_dyspnea history_atrial_fibrillation echo_pulmonary_pressure_high
        abdominal_distension murmur_louder_on_inspiration
      sometimes: ascites ruq_pain early_satiety cardiac_device history_heart_failure weight_gain history_valve_disease
        bloating ankle_swelling reduced_exercise_tolerance palpitations appetite_loss worse_with_exertion
        chronic_dyspnea
      occasionally: injecting_drug_use jaundice history_rheumatic_fever
    tell_apart:
      mitral_regurgitation: The murmur grows on inspiration, the liver pulsates and the lungs are clear.
    tests: Echocardiogram; ECG; Liver and kidney tests
    treatment: Diuretics and treatment of the cause. Valve repair if severe.
    drug_classes: diuretic
    refer: To cardiology.
    return_if: Fever, rapid swelling or breathlessness at rest.
    caused_by: pulmonary_hypertension infective_endocarditis carcinoid_syndrome
  thoracic_aortic_aneurysm:
    name: Thoracic aortic aneurysm
    synonyms: Aneurysm of the thoracic aorta
    broader: Aortic aneurysm
    includes: Ascending aortic aneurysm; Aortic arch aneurysm
    icd10: I71.20
    subcategory: Arteries
    prevalence: 0.00007
    age: 15y-110y
    peak: 58y-88y
    female_share: 0.38
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    picture: An older smoker with hypertension has a deep ache in the chest or upper back, or hoarseness, cough
      or trouble swallowing. Often it is found as a wide mediastinum on an X-ray.
    presents: chest_pain upper_back_pain hoarseness asymptomatic
    findings:
      always: imaging_aortic_aneurysm
      usually: history_hypertension xray_wide_mediastinum
      often: ever_smoked chest_pain dull_pain gradual_onset asymptomatic history_hyperlipidemia
      sometimes: upper_back_pain back_pain hoarseness cough dyspnea dysphagia early_diastolic_murmur
        family_aortic_disease chest_pain_to_back
      occasionally: history_marfan stridor syphilis_serology history_aortic_aneurysm history_valve_disease
        food_sticking
      against: fever tearing_pain
    tell_apart:
      aortic_dissection: Symptoms are slow and dull, and CT shows no intimal flap.
    tests: CT angiography; Echocardiogram
    treatment: Control blood pressure, stop smoking and watch the size. Repair if large, growing or causing symptoms.
    drug_classes: beta_blocker statin
    refer: To an aortic surgeon; now if there is pain.
    return_if: Sudden chest or back pain, faint or coughing blood.
    exclude_by: CT or MR angiography.
    not_excluded_by: A normal chest X-ray.
    complications: aortic_dissection aortic_regurgitation
  subclavian_steal_syndrome:
    name: Subclavian steal syndrome
    synonyms: Subclavian steal
    broader: Vertebrobasilar insufficiency
    includes: Subclavian artery stenosis
    icd10: G45.8
    subcategory: Arteries
    prevalence: 0.00003
    age: 25y-110y
    peak: 55y-82y
    female_share: 0.42
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: An older smoker becomes dizzy, with blurred vision, when working with one arm, which tires and aches.
      The pulse and blood pressure are lower in that arm.
    presents: dizziness arm_pain presyncope vertigo
    findings:
      always: pulse_deficit
      usually: dizziness recurrent_episodes worse_with_exertion ever_smoked arterial_bruit
      often: arm_pain vertigo lightheadedness arm_weakness better_with_rest history_hypertension history_hyperlipidemia
        arm_symptoms_when_raised episodes_lasting_minutes
      sometimes: arm_numbness blurred_vision diplopia syncope presyncope unsteadiness
        history_peripheral_arterial_disease history_diabetes cold_extremities
      occasionally: tinnitus
      against: fever
    tell_apart:
      transient_ischemic_attack: Attacks follow use of one arm, whose blood pressure is lower.
    tests: Blood pressure in both arms; Duplex of the subclavian and vertebral arteries
    treatment: Antiplatelet, statin and stopping smoking. Stenting or bypass for disabling symptoms.
    drug_classes: antiplatelet statin
    refer: To vascular surgery.
    return_if: Lasting weakness, imbalance or speech trouble, or a cold hand.
  dressler_syndrome:
    name: Dressler syndrome
    synonyms: Dressler's syndrome; Post-myocardial infarction syndrome; Postinfarction pericarditis syndrome
    broader: Pericarditis; Post-cardiac injury syndrome
    includes: Postpericardiotomy syndrome
    icd10: I24.1 I97.0
    subcategory: Pericardium and heart infection
    prevalence: 0.0005
    age: 5y-100y
    peak: 45y-80y
    female_share: 0.38
    onset: either
    duration: 6h-2w
    urgency: urgent
    picture: Weeks after a heart attack or heart surgery there is fever and sharp chest pain, worse on breathing
      and lying flat, with a rub and small effusions.
    presents: chest_pain fever
    requires: recent_mi history_mi recent_surgery
    findings:
      always: chest_pain
      usually: pleuritic_chest_pain sharp_chest_pain crp_high fever history_mi recent_mi echo_pericardial_effusion
        esr_high
      often: positional_chest_pain pain_better_leaning_forward chest_pain_lying_down pericardial_rub malaise dyspnea
        low_grade_fever xray_pleural_effusion recent_surgery recent_hospital_stay wbc_high on_antiplatelet
      sometimes: ecg_diffuse_st_elevation shoulder_radiation tachycardia dry_cough fatigue myalgia central_chest_pain
        history_coronary_disease pain_worse_on_coughing
      occasionally: joint_pain appetite_loss chills
      against: exertional_chest_pain
    tell_apart:
      pericarditis: It follows infarction or heart surgery by one to several weeks.
    tests: ECG; Troponin; CRP; Echocardiogram; Chest X-ray
    treatment: Aspirin with colchicine and stomach protection, once new infarction and embolism are excluded.
      Avoid other NSAIDs after infarction.
    drug_classes: antiplatelet colchicine ppi
    refer: To cardiology the same day.
    return_if: Breathless, faint or crushing pain.
    complications: cardiac_tamponade
    caused_by: myocardial_infarction
  cholesterol_embolism:
    name: Cholesterol embolism
    synonyms: Cholesterol embolization syndrome; Atheroembolism; Cholesterol crystal embolism; Cholesterol emboli
      syndrome; Atheroembolic disease
    broader: Arterial embolism
    includes: Blue toe syndrome; Atheroembolic renal disease
    icd10: I75.89
    subcategory: Arteries
    prevalence: 0.00003
    age: 45y-110y
    peak: 62y-88y
    female_share: 0.25
    onset: either
    duration: 1d-6w
    urgency: urgent
    picture: Days or weeks after an arterial catheter, an older man has painful blue toes with palpable pulses,
      a net-like rash on the legs and failing kidneys.
    presents: toe_pain foot_pain livedo oliguria
    findings:
      usually: creatinine_high recent_contrast history_hypertension ever_smoked
      often: livedo toe_pain foot_pain cyanosis eosinophils_high history_coronary_disease history_hyperlipidemia
        recent_hospital_stay esr_high
      sometimes: gangrene recent_surgery on_anticoagulant complement_low abdominal_pain myalgia oliguria
        history_aortic_aneurysm history_diabetes non_blanching_rash fever
      occasionally: transient_vision_loss weight_loss
      against: absent_limb_pulses
    tell_apart:
      acute_limb_ischemia: The foot pulses are present, and the damage is patchy.
    tests: Creatinine and urinalysis; Eosinophils and complement; Fundoscopy; Skin or kidney biopsy
    treatment: Statin, pain relief, wound care and kidney support. Avoid more arterial instrumentation, and review
      anticoagulation.
    drug_classes: statin
    refer: To hospital the same day.
    return_if: Black toes, abdominal pain or less urine.
    complications: acute_kidney_injury
  carotid_sinus_syndrome:
    name: Carotid sinus syndrome
    synonyms: Carotid sinus hypersensitivity; Carotid sinus syncope; Carotid hypersensitivity syndrome; Hypersensitive
      carotid sinus syndrome; Carotid sinus hypersensitivity syndrome
    broader: Reflex syncope; Syncope
    icd10: G90.01
    subcategory: Faints and blood pressure
    prevalence: rare
    age: 40y-110y
    peak: 65y-92y
    female_share: 0.3
    onset: sudden
    duration: 1min-1y
    urgency: urgent
    picture: An older man blacks out or falls on turning his head, shaving or wearing a tight collar, and recovers
      at once.
    presents: syncope presyncope recurrent_falls dizziness
    findings:
      usually: syncope recurrent_episodes rapid_recovery sudden_onset well_between_episodes
      often: dizziness lightheadedness presyncope syncope_without_warning fall brief_episodes history_hypertension
        ecg_sinus_pauses syncope_on_neck_pressure
      sometimes: recurrent_falls history_coronary_disease pallor bradycardia
      occasionally: neck_irradiation head_injury
      against: postictal_state chest_pain exertional_syncope ecg_heart_block
    tell_apart:
      sick_sinus_syndrome: Pressure on the neck provokes the pause.
    tests: ECG; Lying and standing blood pressure; Monitored carotid massage, unless there is a bruit or recent
      stroke
    treatment: Avoid neck pressure and review drugs that slow the heart. A pacemaker for recurrent pauses. No
      driving until assessed.
    refer: To a syncope clinic promptly.
    return_if: Another faint or an injury.
  upper_extremity_deep_vein_thrombosis:
    name: Deep vein thrombosis of the arm
    synonyms: Upper extremity deep vein thrombosis; Upper limb DVT
    broader: Venous thromboembolism
    includes: Axillary vein thrombosis; Subclavian vein thrombosis; Paget-Schroetter syndrome; Effort thrombosis;
      Catheter-related thrombosis
    icd10: I82.629
    subcategory: Veins and lymphatics
    prevalence: 0.00015
    age: 10y-110y
    peak: 18y-80y
    female_share: 0.48
    onset: either
    duration: 6h-2w
    urgency: urgent
    picture: One whole arm becomes swollen, heavy and bluish over a day or two, with prominent veins at the shoulder.
      The patient has a central line, a pacemaker or cancer, or is young and has done hard overhead exercise.
    presents: arm_swelling arm_pain
    findings:
      always: ultrasound_dvt d_dimer_high
      usually: arm_swelling
      often: arm_pain intravenous_line history_cancer hand_swelling
      sometimes: arm_redness arm_warmth shoulder_pain dull_pain pressure_pain on_chemotherapy recent_hospital_stay
        recent_surgery strenuous_exercise athlete
      occasionally: cardiac_device on_estrogen history_vte history_thrombophilia arm_numbness neck_swelling
        heavy_lifting svc_signs rings_tight
      against: high_fever absent_limb_pulses skin_pus
    tell_apart:
      lymphedema: The swelling came over hours or days, and the surface veins are full.
      cellulitis: The whole arm is swollen, without fever or a spreading red edge.
    tests: Duplex ultrasound of the arm and neck veins; Blood count, kidney function and clotting
    treatment: Anticoagulate for at least three months and raise the arm. A working line that is needed can stay.
    drug_classes: anticoagulant
    refer: For ultrasound today, and to a vascular surgeon if it followed effort or the swelling is severe.
    return_if: Breathlessness, chest pain, a swollen face or bleeding on treatment.
    exclude_by: A low clinical probability with a negative D-dimer, or a negative duplex ultrasound, followed by a
      repeat scan or venography if suspicion stays high.
    not_excluded_by: One normal ultrasound when the clot may lie behind the collarbone, or no risk factor.
    complications: pulmonary_embolism
  lipedema:
    name: Lipedema
    synonyms: Lipoedema; Painful fat syndrome
    icd10: E88.2
    subcategory: Veins and lymphatics
    prevalence: 0.0002
    age: 11y-95y
    peak: 20y-60y
    female_share: 0.99
    onset: gradual
    duration: 6mo-30y
    urgency: routine
    picture: A woman's hips and legs have been large, heavy and tender since puberty or a pregnancy, out of proportion
      to her upper body. The feet are spared, she bruises easily, and dieting makes no difference to the legs.
    presents: bilateral_leg_swelling leg_pain heavy_legs
    findings:
      always: bilateral_leg_swelling
      usually: feet_spared_by_swelling leg_pain leg_tenderness heavy_legs overweight non_pitting_edema
      often: easy_bruising obesity pain_worse_on_touch thigh_swelling progressive_course
      sometimes: leg_bruising visible_varicose_veins fatigue knee_pain joint_hypermobility worse_in_evening low_mood
      against: foot_swelling unilateral_leg_swelling dyspnea fever
    tell_apart:
      lymphedema: Both legs are alike and tender, and the feet are spared.
      chronic_venous_insufficiency: The tissue does not pit or go down overnight, and the skin is not stained.
    tests: Clinical examination; Venous duplex, and thyroid, kidney and liver tests if another cause is possible
    treatment: Compression garments, low-impact exercise, weight management and skin care.
    refer: To a lymphedema service if pain or size limits walking.
    return_if: One leg swells suddenly, or becomes red and hot.
    complications: lymphedema
