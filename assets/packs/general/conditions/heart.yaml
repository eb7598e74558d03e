# Model-written; not reviewed by clinicians.
category: Heart and vessels
conditions:
  myocardial_infarction:
    name: Myocardial infarction
    synonyms: Acute myocardial infarction; Heart attack; MI; AMI; STEMI; NSTEMI; ST-elevation myocardial infarction;
      Non-ST-elevation myocardial infarction; Coronary thrombosis; Acute MI; Cardiac infarction; ST-segment elevation
      myocardial infarction; Non-ST-segment elevation myocardial infarction; Myocardial infarct; ST-elevation acute
      coronary syndrome; Acute coronary occlusion
    broader: Acute coronary syndrome; ACS; Ischemic heart disease; Coronary artery disease; Coronary heart disease;
      Myocardial ischemia; Acute myocardial ischemia
    includes: Inferior myocardial infarction; Anterior myocardial infarction; Posterior myocardial infarction; Right
      ventricular infarction
    icd10: I21.9
    also_coded: I21 I22
    subcategory: Coronary disease
    prevalence: 0.005
    age: 18y-110y
    peak: 48y-95y
    female_share: 0.38
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: An older adult with vascular risk factors has heavy central chest pain that does not ease with rest and
      spreads to the arm or jaw, with sweating, nausea and breathlessness. The old and those with diabetes may only be
      breathless, sick or faint.
    presents: chest_pain dyspnea epigastric_pain syncope
    findings:
      always: troponin_high
      usually: chest_pain central_chest_pain chest_pressure ecg_abnormal sudden_onset echo_wall_motion
        imaging_coronary_stenosis
      often: chest_pain_to_arm_or_jaw arm_radiation persistent_chest_pain chest_pain_at_rest sweating dyspnea nausea
        severe_pain ecg_st_elevation ecg_ischemia history_hypertension history_hyperlipidemia ever_smoked
        chest_tightness overweight constant_pain pressure_pain
      sometimes: jaw_radiation shoulder_radiation neck_radiation vomiting history_diabetes smoker family_heart_disease
        pallor anxiety lightheadedness tachycardia exertional_chest_pain fatigue epigastric_pain high_blood_pressure
        general_weakness ecg_q_waves on_statin dizziness worse_with_exertion sedentary obesity history_coronary_disease
        dull_pain malaise rest_pain
      occasionally: syncope hypotension bradycardia indigestion palpitations basal_crackles sense_of_doom cocaine_use
        fourth_heart_sound jaw_pain confusion cardiac_arrest_signs wakes_from_sleep arm_numbness arm_pain shoulder_pain
        back_radiation cold_extremities presyncope heartburn history_mi on_antiplatelet on_nitrate
        history_peripheral_arterial_disease history_kidney_disease stress burning_pain upper_back_pain neck_pain
      against: pleuritic_chest_pain reproducible_chest_pain positional_chest_pain
    tell_apart:
      unstable_angina: Troponin rises and falls.
      pericarditis: The pain does not change with breathing or posture, and ST changes are regional.
      aortic_dissection: The pain builds over minutes, and pulses are equal.
    tests: ECG within ten minutes, repeated; Serial troponin; Chest X-ray
    treatment: Aspirin, monitoring and pain relief; oxygen only under 90%. For ST elevation, angioplasty within two
      hours, or else thrombolysis; otherwise heparin or fondaparinux and early angiography. A second antiplatelet by the
      local pathway. No nitrate in hypotension or right ventricular infarction, or after a PDE5 inhibitor. Consider
      aortic dissection before giving antithrombotics.
    drug_classes: antiplatelet anticoagulant nitrate opioid statin beta_blocker
    refer: By emergency ambulance now.
    return_if: Any further chest pain, breathlessness or faint.
    exclude_by: Serial ECGs and serial high-sensitivity troponin within a validated pathway.
    not_excluded_by: One normal ECG, one early troponin, chest wall tenderness or relief by an antacid.
    complications: acute_pulmonary_edema heart_failure ventricular_tachycardia heart_block pericarditis cardiac_arrest
      mitral_regurgitation
    caused_by: stable_angina unstable_angina
  unstable_angina:
    name: Unstable angina
    synonyms: Unstable angina pectoris; Crescendo angina; Preinfarction angina; Rest angina; Accelerating angina;
      Intermediate coronary syndrome
    broader: Acute coronary syndrome; ACS; Angina; Ischemic heart disease; Coronary artery disease; Coronary heart
      disease; Myocardial ischemia; Angina pectoris; Non-ST-elevation acute coronary syndrome; NSTE-ACS
    icd10: I20.0
    also_coded: I24.9 I25.110
    subcategory: Coronary disease
    prevalence: 0.002
    age: 25y-110y
    peak: 50y-90y
    female_share: 0.4
    onset: either
    duration: 15min-6w
    urgency: emergency
    picture: Pressing chest pain that used to come only with effort now comes with less and less, or at rest, lasts
      longer and responds less to nitrate. Troponin stays normal.
    presents: chest_pain
    findings:
      always: chest_pain
      usually: chest_pressure central_chest_pain chest_pain_at_rest exertional_chest_pain recurrent_episodes
        imaging_coronary_stenosis
      often: crescendo_angina progressive_course history_coronary_disease chest_pain_to_arm_or_jaw dyspnea
        history_hypertension history_hyperlipidemia ever_smoked ecg_ischemia chest_tightness episodes_lasting_minutes
        chest_pain_relieved_by_nitrate worse_with_exertion pressure_pain intermittent_pain rest_pain
        pain_worse_with_activity
      sometimes: sweating nausea history_diabetes family_heart_disease on_nitrate on_antiplatelet on_statin
        chest_pain_relieved_by_rest arm_radiation jaw_radiation fatigue wakes_from_sleep overweight exertional_dyspnea
        smoker history_mi high_blood_pressure better_with_rest pain_better_with_rest neck_radiation shoulder_radiation
        severe_pain persistent_chest_pain obesity heavy_smoking sedentary anxiety dull_pain dizziness
        reduced_exercise_tolerance pain_worse_on_walking
      occasionally: palpitations lightheadedness epigastric_pain indigestion history_peripheral_arterial_disease
        arm_numbness
      against: troponin_high ecg_st_elevation pleuritic_chest_pain reproducible_chest_pain
    tell_apart:
      stable_angina: The pain is new, worsening or comes at rest.
      myocardial_infarction: Serial troponin is normal.
    tests: ECG, repeated with pain; Serial troponin
    treatment: Aspirin, nitrate, monitoring and risk assessment for anticoagulation and angiography.
    drug_classes: antiplatelet anticoagulant nitrate beta_blocker statin
    refer: To the emergency department now.
    return_if: Any pain at rest.
    exclude_by: Serial ECGs and troponin with a low risk score, and coronary imaging if the story is typical.
    not_excluded_by: Normal troponin or a normal ECG between pains.
    complications: myocardial_infarction
    caused_by: stable_angina
  stable_angina:
    name: Stable angina
    synonyms: Angina; Angina pectoris; Stable angina pectoris; Exertional angina; Chronic stable angina; Chronic
      coronary syndrome; Stable ischemic heart disease; Effort angina; Angina of effort; Stable coronary artery
      disease; Typical angina; Classic angina; Exertional angina pectoris
    broader: Coronary artery disease; Ischemic heart disease; Coronary heart disease; Myocardial ischemia; CAD; IHD
    icd10: I25.119 I20.89 I20.9
    also_coded: I25.10
    subcategory: Coronary disease
    prevalence: 0.003
    age: 28y-110y
    peak: 50y-85y
    female_share: 0.42
    onset: gradual
    duration: 5min-3y
    urgency: routine
    picture: For weeks or months a tight central chest discomfort has come predictably on hills or stairs, in the cold
      or with emotion, and has gone within minutes of stopping. There is none at rest.
    presents: chest_pain exertional_dyspnea
    findings:
      always: chest_pain
      usually: exertional_chest_pain chest_pain_relieved_by_rest chest_pressure central_chest_pain recurrent_episodes
        worse_with_exertion better_with_rest stress_test_positive imaging_coronary_stenosis
      often: episodes_lasting_minutes chest_tightness exertional_dyspnea history_hypertension history_hyperlipidemia
        ever_smoked chest_pain_to_arm_or_jaw overweight cholesterol_high pain_worse_on_walking pain_better_with_rest
        pain_worse_with_activity pressure_pain intermittent_pain
      sometimes: chest_pain_relieved_by_nitrate history_diabetes family_heart_disease worse_with_cold worse_with_stress
        fatigue reduced_exercise_tolerance arm_radiation jaw_radiation history_coronary_disease sedentary
        high_blood_pressure smoker heavy_smoking sweating neck_radiation shoulder_radiation obesity dull_pain
        resolved_spontaneously well_between_episodes on_statin on_antiplatelet
      occasionally: nausea lightheadedness on_nitrate worse_after_eating history_mi history_peripheral_arterial_disease
        burning_pain palpitations indigestion arm_pain jaw_pain throat_radiation
      against: chest_pain_at_rest troponin_high pleuritic_chest_pain crescendo_angina fever reproducible_chest_pain
    known_as: history_coronary_disease
    tell_apart:
      unstable_angina: The threshold is steady and rest always relieves it.
      gerd: Effort, not food or posture, brings it on.
    tests: ECG; Blood count, lipids and HbA1c; CT coronary angiography or stress imaging
    treatment: Short-acting nitrate, a beta blocker or calcium channel blocker, aspirin, a statin and risk factor
      control.
    drug_classes: nitrate beta_blocker calcium_channel_blocker antiplatelet statin
    refer: To a chest pain clinic within two weeks.
    return_if: Pain at rest, with less effort, or for over ten minutes needs an ambulance.
    complications: unstable_angina myocardial_infarction
    caused_by: hyperlipidemia hypertension
  vasospastic_angina:
    name: Vasospastic angina
    synonyms: Prinzmetal angina; Variant angina; Coronary vasospasm; Coronary artery spasm; Prinzmetal's variant
      angina; Coronary spasm; Coronary artery vasospasm; Variant angina pectoris
    broader: Angina; Angina pectoris; Ischemic heart disease
    icd10: I20.1
    subcategory: Coronary disease
    prevalence: rare
    age: 18y-90y
    peak: 35y-65y
    female_share: 0.45
    onset: sudden
    duration: 10min-6mo
    urgency: urgent
    picture: A smoker has attacks of pressing chest pain at rest, at night or in the early morning, that last minutes
      and yield quickly to nitrate. Exercise is tolerated well. ST elevation comes and goes with the pain.
    presents: chest_pain
    findings:
      always: chest_pain
      usually: chest_pain_at_rest chest_pressure recurrent_episodes episodes_lasting_minutes normal_coronary_arteries
        ever_smoked
      often: worse_at_night wakes_from_sleep smoker chest_pain_relieved_by_nitrate ecg_st_elevation
        resolved_spontaneously central_chest_pain chest_tightness night_pain well_between_episodes pressure_pain
        intermittent_pain rest_pain
      sometimes: chest_pain_to_arm_or_jaw sweating palpitations history_migraine cocaine_use dyspnea worse_in_morning
        nausea lightheadedness worse_with_cold worse_with_stress severe_pain arm_radiation jaw_radiation stress
        anxiety
      occasionally: syncope on_triptan raynaud_color_change alcohol_binge stimulant_drug_use cannabis_use on_nitrate
      against: exertional_chest_pain troponin_high pleuritic_chest_pain
    tell_apart:
      unstable_angina: Effort does not provoke it and the arteries are unobstructed.
    tests: ECG during pain; Serial troponin; Coronary angiography
    treatment: Treat as a coronary syndrome until excluded. Stop smoking and stimulants; calcium channel blocker and
      nitrate. Avoid nonselective beta blockers.
    drug_classes: calcium_channel_blocker nitrate
    refer: To cardiology the same day; now if in pain.
    return_if: Lasting pain or a faint.
    complications: myocardial_infarction
  heart_failure:
    name: Heart failure
    synonyms: Congestive heart failure; CHF; Cardiac failure; Congestive cardiac failure; Chronic heart failure;
      Decompensated heart failure; Acute decompensated heart failure; Heart failure exacerbation; CHF exacerbation;
      Left ventricular failure; Heart failure with reduced ejection fraction; Heart failure with preserved ejection
      fraction; Left heart failure; Left-sided heart failure; Biventricular failure; HFrEF; HFpEF; Acute on chronic
      heart failure; Congestive heart failure exacerbation; Decompensated congestive heart failure; CCF; ADHF
    includes: Systolic heart failure; Diastolic heart failure; Ischemic cardiomyopathy
    icd10: I50.9
    also_coded: I11.0 I13.0 I50
    subcategory: Heart failure and heart muscle
    prevalence: 0.008
    age: 1y-110y
    peak: 60y-100y
    female_share: 0.48
    onset: gradual
    duration: 2d-1y
    urgency: urgent
    emergency_if: hypoxia dyspnea_at_rest respiratory_distress hypotension xray_pulmonary_edema syncope
    picture: An older person with hypertension or past infarction is more and more breathless on effort, sleeps on
      several pillows and wakes gasping. Both ankles swell, weight rises and they are tired. The neck veins are full
      and
      the lung bases crackle.
    presents: dyspnea bilateral_leg_swelling fatigue
    findings:
      always: dyspnea bnp_high
      usually: exertional_dyspnea bilateral_leg_swelling fatigue progressive_course history_hypertension
        history_heart_disease
      often: orthopnea paroxysmal_nocturnal_dyspnea pitting_edema ankle_swelling basal_crackles raised_jvp weight_gain
        reduced_exercise_tolerance history_coronary_disease history_heart_failure xray_cardiomegaly xray_pulmonary_edema
        echo_reduced_ef on_diuretic cough worse_lying_down dry_cough chronic_dyspnea worse_with_exertion
        echo_diastolic_dysfunction
      sometimes: third_heart_sound displaced_apex history_mi history_diabetes history_atrial_fibrillation night_cough
        nocturia tachycardia tachypnea hypoxia xray_pleural_effusion hepatomegaly heart_murmur dyspnea_at_rest
        ever_smoked overweight on_raas_blocker on_beta_blocker general_weakness appetite_loss palpitations
        high_blood_pressure history_hyperlipidemia foot_swelling worse_at_night cold_extremities wakes_from_sleep
        heavy_smoking obesity history_valve_disease lightheadedness chest_tightness productive_cough clear_sputum
        history_kidney_disease history_copd on_statin prolonged_fatigue echo_regurgitation heart_complaint
      occasionally: wheeze missed_medication high_salt_diet ascites abdominal_distension frothy_sputum creatinine_high
        respiratory_distress oliguria history_radiotherapy on_chemotherapy heavy_alcohol_use early_satiety nausea
        cyanosis confusion chest_pain recent_mi ruq_pain bloating insomnia on_nsaid history_sleep_apnea irregular_pulse
      against: fever purulent_sputum
    known_as: history_heart_failure
    tell_apart:
      copd: There is orthopnea, edema and a raised natriuretic peptide.
      chronic_venous_insufficiency: The patient is breathless and the neck veins are full.
    tests: Natriuretic peptide; ECG; Chest X-ray; Blood count, kidney and thyroid tests; Echocardiogram
    treatment: A loop diuretic for congestion, and treat the trigger. With reduced ejection fraction, a
      renin-angiotensin inhibitor, beta blocker once stable, aldosterone antagonist and SGLT2 inhibitor.
    drug_classes: diuretic ace_inhibitor beta_blocker sglt2_inhibitor
    refer: The same day if breathless at rest; otherwise for prompt echocardiography.
    return_if: Breathless at rest, rapid weight gain, chest pain or a faint.
    complications: acute_pulmonary_edema pleural_effusion atrial_fibrillation acute_kidney_injury
    caused_by: myocardial_infarction hypertension dilated_cardiomyopathy aortic_stenosis mitral_regurgitation
  acute_pulmonary_edema:
    name: Acute pulmonary edema
    synonyms: Pulmonary edema; Cardiogenic pulmonary edema; Flash pulmonary edema; Acute left ventricular failure;
      Acute heart failure; Acute cardiogenic pulmonary edema; Acute left heart failure; Acute LVF
    broader: Heart failure; Congestive heart failure; Cardiac failure; Acute decompensated heart failure
    icd10: I50.1 J81.0
    subcategory: Heart failure and heart muscle
    prevalence: 0.0015
    age: 15y-110y
    peak: 60y-100y
    female_share: 0.48
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: A patient with heart disease becomes severely breathless within hours, often at night, and cannot lie
      down.
      They are sweaty and frightened, cough up pink froth and have crackles over both lungs and a low saturation.
    presents: dyspnea
    findings:
      always: dyspnea xray_pulmonary_edema bnp_high
      usually: dyspnea_at_rest orthopnea tachypnea hypoxia basal_crackles tachycardia respiratory_distress
        history_heart_disease history_hypertension
      often: sudden_dyspnea sweating cough history_heart_failure bilateral_leg_swelling raised_jvp high_blood_pressure
        paroxysmal_nocturnal_dyspnea xray_cardiomegaly history_coronary_disease severe_hypoxia worse_lying_down
        progressive_course
      sometimes: frothy_sputum wheeze third_heart_sound anxiety cyanosis cannot_speak_sentences chest_pain pallor
        missed_medication severe_hypertension history_kidney_disease on_diuretic wakes_from_sleep
        feeling_of_suffocation history_pulmonary_edema agitation history_mi history_diabetes dry_cough palpitations
        cold_extremities rapid_progression fatigue chest_tightness weight_gain ankle_swelling
        history_atrial_fibrillation history_valve_disease history_hyperlipidemia ever_smoked exertional_dyspnea
      occasionally: recent_mi dialysis confusion high_salt_diet hemoptysis sense_of_doom oliguria
      against: high_fever purulent_sputum
    tell_apart:
      pneumonia: Crackles are bilateral, with orthopnea and no fever.
    tests: Oxygen saturation and blood gas; ECG and troponin; Chest X-ray or lung ultrasound
    treatment: Sit upright, with oxygen and intravenous furosemide. A nitrate if the systolic pressure is over 110 mmHg,
      and noninvasive ventilation if distress or hypoxia persists.
    drug_classes: diuretic nitrate
    refer: To the emergency department now.
    return_if: Any return of breathlessness.
    exclude_by: Clear lungs on ultrasound or X-ray with a low natriuretic peptide.
    not_excluded_by: No ankle edema, or wheeze.
    complications: cardiac_arrest
    caused_by: heart_failure myocardial_infarction hypertensive_emergency
  dilated_cardiomyopathy:
    name: Dilated cardiomyopathy
    synonyms: DCM; Congestive cardiomyopathy; Idiopathic dilated cardiomyopathy; Nonischemic dilated cardiomyopathy;
      Dilated myocardiopathy
    broader: Cardiomyopathy; Heart failure
    includes: Alcoholic cardiomyopathy
    icd10: I42.0
    also_coded: I42.9
    subcategory: Heart failure and heart muscle
    prevalence: 0.0002
    age: 1mo-100y
    peak: 25y-60y
    female_share: 0.33
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A younger adult without coronary disease slowly becomes breathless and tired, with swollen legs. There may
      be heavy drinking, chemotherapy or an affected relative. The heart is large and pumps weakly.
    presents: dyspnea fatigue bilateral_leg_swelling
    findings:
      always: echo_reduced_ef
      usually: exertional_dyspnea fatigue xray_cardiomegaly bnp_high progressive_course
      often: orthopnea bilateral_leg_swelling displaced_apex third_heart_sound raised_jvp basal_crackles
        paroxysmal_nocturnal_dyspnea normal_coronary_arteries reduced_exercise_tolerance ankle_swelling
        family_heart_disease worse_with_exertion chronic_dyspnea echo_regurgitation
      sometimes: palpitations heavy_alcohol_use pansystolic_murmur tachycardia recent_viral_illness cough weight_gain
        lightheadedness chest_pain family_cardiomyopathy general_weakness dry_cough night_cough pitting_edema
        prolonged_fatigue
      occasionally: on_chemotherapy postpartum syncope family_sudden_death cocaine_use abdominal_distension
        appetite_loss stimulant_drug_use presyncope irregular_palpitations
      against: history_mi fever
    tell_apart:
      heart_failure: The ventricle is dilated without coronary, valve or hypertensive disease.
    tests: ECG; Natriuretic peptide; Echocardiogram; Thyroid and iron tests
    treatment: Treat as heart failure, stop alcohol and screen relatives.
    drug_classes: diuretic ace_inhibitor beta_blocker
    refer: To cardiology promptly.
    return_if: Breathless at rest, palpitations or a faint.
    complications: heart_failure ventricular_tachycardia atrial_fibrillation
    caused_by: myocarditis
  hypertrophic_cardiomyopathy:
    name: Hypertrophic cardiomyopathy
    synonyms: HCM; HOCM; Hypertrophic obstructive cardiomyopathy; Idiopathic hypertrophic subaortic stenosis;
      Asymmetric septal hypertrophy; Obstructive hypertrophic cardiomyopathy; IHSS; Hypertrophic myocardiopathy;
      Hypertrophic subaortic stenosis
    broader: Cardiomyopathy
    icd10: I42.2 I42.1
    subcategory: Heart failure and heart muscle
    prevalence: 0.0002
    age: 1y-95y
    peak: 13y-50y
    female_share: 0.4
    onset: either
    duration: 10min-5y
    urgency: urgent
    picture: A young person is breathless, has chest pain or faints during sport. A relative died suddenly when young.
      A
      systolic murmur grows louder on standing or straining.
    presents: syncope dyspnea chest_pain palpitations heart_murmur
    findings:
      always: echo_septal_hypertrophy
      usually: ecg_lvh heart_murmur
      often: exertional_dyspnea ejection_murmur murmur_louder_on_valsalva family_sudden_death exertional_syncope
        palpitations worse_with_exertion family_heart_disease dizziness lightheadedness echo_diastolic_dysfunction
      sometimes: exertional_chest_pain presyncope athlete sports_activity fourth_heart_sound fatigue
        syncope_without_warning ecg_q_waves chest_pressure chest_tightness chest_pain_relieved_by_rest better_with_rest
        pain_better_with_rest reduced_exercise_tolerance recurrent_episodes rapid_recovery sudden_onset
        family_cardiomyopathy well_between_episodes chronic_dyspnea
      occasionally: cardiac_arrest_signs orthopnea paroxysmal_nocturnal_dyspnea irregular_palpitations asymptomatic
      against: fever slow_rising_pulse
    tell_apart:
      aortic_stenosis: The murmur grows with straining and the pulse is brisk.
      vasovagal_syncope: The faint comes during effort.
    tests: ECG; Echocardiogram; Ambulatory ECG
    treatment: Stop hard exercise until assessed. Beta blocker, assessment for a defibrillator and family screening.
    drug_classes: beta_blocker
    refer: To cardiology; the same day after a faint.
    return_if: A faint or sustained palpitations.
    exclude_by: A normal ECG and echocardiogram.
    not_excluded_by: No murmur at rest, or athletic fitness.
    complications: ventricular_tachycardia cardiac_arrest atrial_fibrillation heart_failure
  myocarditis:
    name: Myocarditis
    synonyms: Acute myocarditis; Viral myocarditis; Myopericarditis; Acute viral myocarditis; Inflammatory
      cardiomyopathy; Perimyocarditis
    broader: Inflammatory heart disease
    includes: Fulminant myocarditis
    icd10: I40.9
    subcategory: Heart failure and heart muscle
    prevalence: 0.0002
    age: 0d-90y
    peak: 13y-45y
    female_share: 0.3
    onset: either
    duration: 6h-3w
    urgency: emergency
    picture: A week or two after a viral illness a young person has chest pain, breathlessness, palpitations and
      unusual
      tiredness. The pulse is faster than the fever explains and troponin is raised.
    presents: chest_pain dyspnea palpitations fatigue
    findings:
      usually: troponin_high chest_pain dyspnea fatigue recent_viral_illness ecg_abnormal crp_high tachycardia
        normal_coronary_arteries
      often: palpitations fever exertional_dyspnea echo_reduced_ef bnp_high malaise myalgia
      sometimes: sharp_chest_pain pleuritic_chest_pain orthopnea third_heart_sound basal_crackles
        bilateral_leg_swelling ecg_diffuse_st_elevation tachypnea xray_cardiomegaly lightheadedness flu_like_illness
        raised_jvp general_weakness reduced_exercise_tolerance skipped_beats central_chest_pain chest_pressure
        chest_tightness presyncope chest_pain_at_rest low_grade_fever sore_throat headache dull_pain
        worse_with_exertion ecg_st_elevation
      occasionally: syncope hypotension recent_vaccination poor_feeding hepatomegaly sweating joint_pain
        recent_gut_infection history_covid ankle_swelling chills nausea appetite_loss chest_pain_lying_down
      against: history_coronary_disease purulent_sputum
    tell_apart:
      pericarditis: Troponin is raised, with heart failure or arrhythmia.
      myocardial_infarction: The patient is young, after a virus, with clear arteries.
    tests: ECG; Troponin and CRP; Echocardiogram; Cardiac MRI
    treatment: Monitor, treat heart failure and arrhythmia, and avoid sport for months.
    drug_classes: diuretic ace_inhibitor
    refer: To hospital now.
    return_if: Breathlessness, palpitations or a faint.
    exclude_by: Normal serial troponin, ECG and echocardiogram; MRI if doubt remains.
    not_excluded_by: Youth or a normal chest X-ray.
    complications: dilated_cardiomyopathy heart_failure ventricular_tachycardia heart_block
  takotsubo_cardiomyopathy:
    name: Takotsubo cardiomyopathy
    synonyms: Stress cardiomyopathy; Broken heart syndrome; Takotsubo syndrome; Apical ballooning syndrome;
      Stress-induced cardiomyopathy; Tako-tsubo cardiomyopathy; Takotsubo
    broader: Cardiomyopathy
    icd10: I51.81
    subcategory: Heart failure and heart muscle
    prevalence: rare
    age: 25y-110y
    peak: 55y-85y
    female_share: 0.9
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: Soon after a bereavement or a fright an older woman has chest pain and breathlessness like an infarct, but
      her arteries are clear and the apex balloons.
    presents: chest_pain dyspnea
    findings:
      always: troponin_high normal_coronary_arteries
      usually: chest_pain echo_apical_ballooning echo_reduced_ef sudden_onset bnp_high stress
      often: dyspnea chest_pressure ecg_st_elevation ecg_ischemia life_event postmenopausal central_chest_pain
      sometimes: bereavement sweating palpitations ecg_long_qt anxiety tachycardia nausea lightheadedness
        chest_tightness history_anxiety history_depression history_hypertension persistent_chest_pain
        chest_pain_to_arm_or_jaw
      occasionally: syncope hypotension recent_surgery
      against: pleuritic_chest_pain fever
    tell_apart:
      myocardial_infarction: Only angiography and ventricular imaging tell them apart.
    tests: ECG and troponin; Coronary angiography; Echocardiogram
    treatment: Treat as infarction until excluded; then monitoring and supportive care.
    drug_classes: beta_blocker ace_inhibitor
    refer: To the emergency department now.
    return_if: Chest pain, breathlessness or a faint.
    exclude_by: Normal ventricular wall motion on imaging during the acute illness.
    not_excluded_by: Unobstructed coronary arteries, a small troponin rise or the lack of a stressful trigger.
    complications: acute_pulmonary_edema
  pericarditis:
    name: Pericarditis
    synonyms: Acute pericarditis; Viral pericarditis; Idiopathic pericarditis; Acute viral pericarditis; Acute
      idiopathic pericarditis; Acute benign pericarditis; Inflammation of the pericardium
    broader: Pericardial disease
    includes: Dressler syndrome; Uremic pericarditis; Recurrent pericarditis
    icd10: I30.9
    subcategory: Pericardium and heart infection
    prevalence: uncommon
    age: 3y-100y
    peak: 16y-60y
    female_share: 0.35
    onset: either
    duration: 3h-2w
    urgency: urgent
    picture: After a viral illness comes sharp central chest pain, worse on breathing in and lying flat and eased by
      sitting forward. It may spread to the shoulder. There is slight fever, a rub and widespread ST elevation.
    presents: chest_pain
    findings:
      always: chest_pain
      usually: sharp_chest_pain pleuritic_chest_pain positional_chest_pain chest_pain_lying_down crp_high
        central_chest_pain
      often: pain_better_leaning_forward recent_viral_illness pericardial_rub ecg_diffuse_st_elevation fever
        echo_pericardial_effusion esr_high constant_pain
      sometimes: dyspnea tachycardia low_grade_fever shoulder_radiation neck_radiation malaise fatigue myalgia
        pain_worse_on_coughing history_pericarditis sudden_onset wbc_high severe_pain chest_pain_to_arm_or_jaw
        back_radiation persistent_chest_pain cough flu_like_illness chest_pain_at_rest anxiety ecg_st_elevation
      occasionally: recent_mi history_lupus history_kidney_disease dry_cough palpitations troponin_high dialysis
        history_autoimmune sweating chills runny_nose sore_throat nausea recent_vaccination
        history_rheumatoid_arthritis history_radiotherapy dull_pain chest_pain_on_movement
      against: chest_pain_relieved_by_rest reproducible_chest_pain hypoxia
    tell_apart:
      myocardial_infarction: Pain changes with posture and ST elevation is widespread.
      pulmonary_embolism: Sitting forward eases it and oxygen is normal.
    tests: ECG; Troponin and CRP; Chest X-ray; Echocardiogram
    treatment: An NSAID with colchicine, and rest from sport.
    drug_classes: nsaid colchicine
    refer: The same day; admit for fever, effusion, raised troponin or anticoagulation.
    return_if: Breathless or faint.
    complications: cardiac_tamponade constrictive_pericarditis
    caused_by: myocardial_infarction systemic_lupus_erythematosus
  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: Pericardial tamponade; Tamponade; Pericardial effusion with tamponade; Acute cardiac tamponade
    broader: Pericardial effusion; Pericardial disease; Obstructive shock
    icd10: I31.4
    subcategory: Pericardium and heart infection
    prevalence: rare
    age: 1y-110y
    peak: 30y-85y
    female_share: 0.48
    onset: either
    duration: 30min-2w
    urgency: emergency
    picture: A patient with cancer, pericarditis, kidney failure or a chest wound is breathless and faint, with a fast
      pulse, low pressure, full neck veins, quiet heart sounds and clear lungs.
    presents: dyspnea chest_pain hypotension syncope
    findings:
      always: echo_pericardial_effusion
      usually: dyspnea tachycardia raised_jvp pulsus_paradoxus tachypnea
      often: hypotension muffled_heart_sounds ecg_low_voltage xray_cardiomegaly chest_pain
      sometimes: history_cancer lightheadedness orthopnea fatigue weak_pulse cold_extremities chest_injury
        history_pericarditis recent_surgery dyspnea_at_rest progressive_course anxiety sweating general_weakness
        chest_pressure presyncope exertional_dyspnea metastatic_cancer
      occasionally: syncope recent_mi dialysis pericardial_rub confusion road_accident history_kidney_disease hypoxia
        bilateral_leg_swelling cough palpitations recent_viral_illness history_lupus on_anticoagulant oliguria
        positional_chest_pain penetrating_injury
      against: basal_crackles high_blood_pressure hyperresonance
    tell_apart:
      tension_pneumothorax: Breath sounds are equal.
      heart_failure: The lungs are clear.
    tests: Bedside echocardiogram; ECG
    treatment: Urgent drainage. Avoid diuretics and nitrates.
    refer: To the emergency department now.
    return_if: Breathless or faint again.
    exclude_by: An echocardiogram without a compressing effusion.
    not_excluded_by: Normal blood pressure or heart size.
    complications: cardiac_arrest
    caused_by: pericarditis aortic_dissection lung_cancer
  constrictive_pericarditis:
    name: Constrictive pericarditis
    synonyms: Pericardial constriction; Chronic constrictive pericarditis
    broader: Pericarditis; Pericardial disease
    icd10: I31.1
    subcategory: Pericardium and heart infection
    prevalence: 0.00003
    age: 10y-100y
    peak: 40y-80y
    female_share: 0.35
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Years after heart surgery, radiotherapy or tuberculosis, the legs and abdomen swell and effort is tiring.
      The neck veins rise on breathing in, and the lungs are clear.
    presents: dyspnea bilateral_leg_swelling abdominal_distension
    findings:
      usually: raised_jvp bilateral_leg_swelling exertional_dyspnea fatigue
      often: ascites hepatomegaly abdominal_distension pitting_edema progressive_course worse_with_exertion
        chronic_dyspnea
      sometimes: history_pericarditis history_radiotherapy history_tuberculosis pulsus_paradoxus ecg_low_voltage
        xray_pleural_effusion weight_gain early_satiety orthopnea reduced_exercise_tolerance appetite_loss
        ankle_swelling
      occasionally: ruq_pain history_coronary_disease muscle_wasting
      against: echo_reduced_ef xray_pulmonary_edema
    tell_apart:
      cirrhosis: The neck veins are full.
    tests: Echocardiogram; CT or MRI of the heart
    treatment: Diuretics, then pericardiectomy.
    drug_classes: diuretic
    refer: To cardiology.
    return_if: More swelling or breathlessness.
    caused_by: pericarditis tuberculosis
  infective_endocarditis:
    name: Infective endocarditis
    synonyms: Endocarditis; Bacterial endocarditis; Subacute bacterial endocarditis; Acute bacterial endocarditis;
      Infectious endocarditis; Acute infective endocarditis; Subacute infective endocarditis; SBE
    includes: Prosthetic valve endocarditis; Tricuspid valve endocarditis
    icd10: I33.0
    subcategory: Pericardium and heart infection
    prevalence: 0.0003
    age: 1y-110y
    peak: 25y-85y
    female_share: 0.35
    onset: either
    duration: 3d-2mo
    urgency: emergency
    picture: Someone with a damaged or artificial valve, or who injects drugs, has weeks of fever, sweats, tiredness
      and
      weight loss. There is a new murmur and perhaps splinter hemorrhages or an embolus.
    presents: fever fatigue dyspnea
    findings:
      always: fever crp_high
      usually: heart_murmur blood_culture_positive echo_vegetation fatigue malaise esr_high
      often: chills night_sweats new_murmur prolonged_fever appetite_loss tachycardia wbc_high hemoglobin_low
        history_valve_disease echo_regurgitation
      sometimes: endocarditis_stigmata injecting_drug_use prosthetic_valve weight_loss dyspnea joint_pain myalgia
        pansystolic_murmur petechiae urine_blood recent_dental_procedure rigors back_pain splenomegaly headache
        recurrent_fever general_weakness low_grade_fever cough chest_pain sweating exertional_dyspnea high_fever
        flu_like_illness recent_tooth_extraction
      occasionally: early_diastolic_murmur focal_deficit retinal_hemorrhages cardiac_device intravenous_line
        history_rheumatic_fever history_congenital_heart_disease clubbing poor_dentition finger_pain finger_rash
        palm_rash hematuria palpitations confusion luq_pain dialysis history_diabetes no_response_to_antibiotics
        bilateral_leg_swelling nausea pleuritic_chest_pain
      against: runny_nose sneezing
    tell_apart:
      influenza: Fever persists, with a murmur or a valve at risk.
    tests: Three sets of blood cultures before antibiotics; Echocardiogram; Blood count, CRP and urinalysis; ECG
    treatment: Three sets of blood cultures, then intravenous vancomycin with ceftriaxone, or amoxicillin with
      gentamicin, by local guidance; then four to six weeks by culture. Surgery for heart failure, abscess or emboli.
    drug_classes: penicillin aminoglycoside antibiotic cephalosporin
    refer: Admit now.
    return_if: Fever, breathlessness or any weakness.
    exclude_by: Negative cultures taken off antibiotics and a negative echocardiogram, transesophageal if risk is high.
    not_excluded_by: No murmur, or one normal transthoracic scan.
    complications: sepsis ischemic_stroke heart_failure aortic_regurgitation brain_abscess
  rheumatic_fever:
    name: Rheumatic fever
    synonyms: Acute rheumatic fever
    includes: Rheumatic carditis
    icd10: I00 I01.9
    subcategory: Pericardium and heart infection
    prevalence: rare
    age: 3y-45y
    peak: 5y-16y
    female_share: 0.5
    onset: either
    duration: 2d-4w
    urgency: urgent
    picture: Two to four weeks after a sore throat a child has fever and painful large joints, one after another. There
      may be a new murmur, ring-shaped rash, nodules or jerky movements.
    presents: joint_pain fever chorea
    findings:
      usually: fever joint_pain migratory_joint_pain recent_strep_throat aso_high esr_high crp_high
      often: joint_swelling heart_murmur knee_pain fatigue tachycardia pansystolic_murmur multiple_joint_pain
        ankle_pain malaise
      sometimes: chorea chest_pain dyspnea sore_throat immigrant annular_rash new_murmur knee_swelling ankle_swelling
        rash palpitations hot_swollen_joint joint_warmth limp crowded_living appetite_loss exertional_dyspnea
      occasionally: skin_lump ecg_heart_block pericardial_rub epistaxis abdominal_pain third_heart_sound
        bilateral_leg_swelling elbow_pain wrist_pain wrist_swelling elbow_swelling history_rheumatic_fever
      against: purulent_joint_fluid
    tell_apart:
      septic_arthritis: The arthritis moves from joint to joint.
    tests: Throat swab and streptococcal antibodies; ESR and CRP; ECG and echocardiogram
    treatment: Penicillin, an anti-inflammatory and long-term prophylaxis.
    drug_classes: penicillin nsaid
    refer: To hospital the same day.
    return_if: Breathlessness or abnormal movements.
    complications: mitral_stenosis mitral_regurgitation
    caused_by: streptococcal_pharyngitis
  atrial_fibrillation:
    name: Atrial fibrillation
    synonyms: AF; AFib; Paroxysmal atrial fibrillation; Atrial fibrillation with rapid ventricular response; A-fib;
      New-onset atrial fibrillation; Fast AF; Auricular fibrillation; AF with RVR
    broader: Arrhythmia; Cardiac arrhythmia; Tachyarrhythmia; Supraventricular arrhythmia
    includes: Persistent atrial fibrillation; Permanent atrial fibrillation
    icd10: I48.91
    also_coded: I48.0 I48.1 I48.2
    subcategory: Heart rhythm
    prevalence: 0.005
    age: 16y-110y
    peak: 58y-95y
    female_share: 0.45
    onset: either
    duration: 1h-6mo
    urgency: urgent
    emergency_if: marked_tachycardia hypotension chest_pain syncope
    picture: An older person notices a fast, uneven heartbeat, with breathlessness, tiredness or light-headedness. The
      pulse is irregularly irregular and the ECG has no P waves.
    presents: palpitations dyspnea fatigue dizziness irregular_pulse
    findings:
      always: ecg_atrial_fibrillation
      usually: palpitations irregular_pulse irregularly_irregular_pulse tachycardia
      often: irregular_palpitations dyspnea fatigue history_hypertension lightheadedness exertional_dyspnea sudden_onset
        recurrent_episodes
      sometimes: chest_pain reduced_exercise_tolerance history_coronary_disease history_heart_failure history_diabetes
        history_atrial_fibrillation marked_tachycardia alcohol_use overweight general_weakness anxiety
        history_valve_disease presyncope chest_tightness dizziness skipped_beats abrupt_palpitations obesity
        history_hyperlipidemia ever_smoked worse_with_exertion heart_complaint
      occasionally: alcohol_binge history_hyperthyroidism history_sleep_apnea syncope high_caffeine_intake asymptomatic
        sweating bilateral_leg_swelling history_stroke heavy_alcohol_use history_copd history_mi polyuria
        on_anticoagulant stress
      against: stops_with_vagal_maneuver regular_palpitations
    known_as: history_atrial_fibrillation
    tell_apart:
      supraventricular_tachycardia: The rhythm is irregular.
      ectopic_beats: The irregularity is sustained, without P waves.
    tests: ECG; Electrolytes, blood count and TSH; Echocardiogram
    treatment: Cardiovert if unstable. Otherwise a beta blocker, or diltiazem if the ejection fraction is normal, to a
      resting rate under 110. A direct oral anticoagulant for a CHA2DS2-VASc of 2 or more in men or 3 in women, and
      consider it one point lower; warfarin with a mechanical valve or mitral stenosis. Treat triggers. No AV nodal
      blocker if the ECG shows pre-excitation.
    drug_classes: beta_blocker calcium_channel_blocker anticoagulant
    refer: Now if unstable, very fast or of recent onset.
    return_if: Faint, chest pain, breathlessness or signs of stroke.
    complications: ischemic_stroke heart_failure acute_limb_ischemia mesenteric_ischemia transient_ischemic_attack
    caused_by: hyperthyroidism mitral_stenosis hypertension
  atrial_flutter:
    name: Atrial flutter
    synonyms: Typical atrial flutter; Auricular flutter
    broader: Arrhythmia; Cardiac arrhythmia; Tachyarrhythmia; Supraventricular arrhythmia
    icd10: I48.92
    subcategory: Heart rhythm
    prevalence: 0.0005
    age: 16y-110y
    peak: 58y-90y
    female_share: 0.3
    onset: sudden
    duration: 1h-3w
    urgency: urgent
    emergency_if: marked_tachycardia hypotension chest_pain syncope
    picture: An older person with heart or lung disease has a steady fast heartbeat near 150 and is breathless and
      tired. The ECG has a sawtooth baseline.
    presents: palpitations dyspnea
    findings:
      always: ecg_flutter
      usually: palpitations tachycardia
      often: dyspnea fatigue regular_palpitations marked_tachycardia lightheadedness history_hypertension
        history_heart_disease
      sometimes: chest_pain history_copd reduced_exercise_tolerance ecg_narrow_tachycardia exertional_dyspnea
        sudden_onset presyncope history_atrial_fibrillation history_heart_failure history_coronary_disease
        general_weakness obesity anxiety
      occasionally: syncope history_valve_disease history_sleep_apnea heavy_alcohol_use bilateral_leg_swelling
        on_antiarrhythmic
      against: stops_with_vagal_maneuver irregularly_irregular_pulse
    tell_apart:
      atrial_fibrillation: The pulse is regular, with flutter waves.
    tests: ECG; Electrolytes and TSH; Echocardiogram
    treatment: Rate control or cardioversion, stroke prevention and ablation.
    drug_classes: beta_blocker anticoagulant
    refer: To hospital the same day.
    return_if: Faint, chest pain or signs of stroke.
    complications: ischemic_stroke heart_failure
  supraventricular_tachycardia:
    name: Supraventricular tachycardia
    synonyms: SVT; PSVT; Paroxysmal supraventricular tachycardia; AVNRT; Atrioventricular nodal reentrant tachycardia;
      Paroxysmal atrial tachycardia; Paroxysmal SVT; AV nodal reentrant tachycardia; AV nodal re-entry tachycardia;
      Atrioventricular nodal reentry tachycardia
    broader: Arrhythmia; Cardiac arrhythmia; Tachyarrhythmia; Narrow complex tachycardia; Supraventricular arrhythmia
    includes: Atrioventricular reentrant tachycardia; Atrial tachycardia
    icd10: I47.10
    subcategory: Heart rhythm
    prevalence: 0.0015
    age: 0d-110y
    peak: 15y-65y
    female_share: 0.65
    onset: sudden
    duration: 5min-3y
    urgency: urgent
    emergency_if: marked_tachycardia hypotension chest_pain syncope
    picture: A very fast regular heartbeat switches on in an instant, with pounding in the neck, light-headedness and
      breathlessness, and stops as abruptly, sometimes with straining. It has happened before.
    presents: palpitations
    findings:
      always: palpitations
      usually: abrupt_palpitations sudden_onset ecg_narrow_tachycardia tachycardia marked_tachycardia
      often: regular_palpitations recurrent_episodes lightheadedness dyspnea anxiety episodes_lasting_minutes
        resolved_spontaneously
      sometimes: stops_with_vagal_maneuver chest_pain chest_tightness presyncope sweating high_caffeine_intake fatigue
        stress well_between_episodes general_weakness history_arrhythmia
      occasionally: syncope hypotension poor_feeding stimulant_drug_use energy_drink_use polyuria nausea alcohol_use
        shakiness pallor history_anxiety sleep_deprivation pregnant
      against: irregularly_irregular_pulse fever
    tell_apart:
      panic_disorder: The racing starts and stops in one beat and precedes the fear.
      atrial_fibrillation: The rhythm is regular.
    tests: ECG in and after an attack; Electrolytes and TSH; Ambulatory ECG
    treatment: Cardioversion if unstable. Otherwise modified Valsalva, then adenosine with a defibrillator at hand, but
      not in severe asthma or for an irregular broad rhythm. Ablation if recurrent.
    drug_classes: antiarrhythmic beta_blocker calcium_channel_blocker
    refer: Now if ongoing; otherwise to cardiology.
    return_if: An attack that persists, a faint or chest pain.
    caused_by: wolff_parkinson_white_syndrome
  wolff_parkinson_white_syndrome:
    name: Wolff-Parkinson-White syndrome
    synonyms: WPW; WPW syndrome; Pre-excitation syndrome; Ventricular pre-excitation; Wolff-Parkinson-White;
      Preexcitation syndrome
    broader: Arrhythmia; Cardiac arrhythmia; Tachyarrhythmia
    icd10: I45.6
    subcategory: Heart rhythm
    prevalence: rare
    age: 0d-80y
    peak: 10y-40y
    female_share: 0.4
    onset: sudden
    duration: 10min-2y
    urgency: urgent
    picture: A young person has abrupt attacks of a racing heart, sometimes with a faint. Between attacks the ECG shows
      a short PR interval and a slurred upstroke.
    presents: palpitations syncope
    findings:
      always: ecg_delta_wave
      usually: palpitations recurrent_episodes abrupt_palpitations
      often: lightheadedness sudden_onset tachycardia
      sometimes: syncope dyspnea chest_pain ecg_narrow_tachycardia marked_tachycardia ecg_wide_qrs presyncope
        regular_palpitations episodes_lasting_minutes worse_with_exertion anxiety well_between_episodes
        resolved_spontaneously fatigue
      occasionally: sweating stops_with_vagal_maneuver irregular_palpitations exertional_syncope family_sudden_death
      against: fever
    tell_apart:
      supraventricular_tachycardia: The resting ECG shows a delta wave.
    tests: ECG; Electrophysiology study
    treatment: Ablation. Avoid AV nodal blockers in pre-excited atrial fibrillation.
    drug_classes: antiarrhythmic
    refer: To cardiology; now if tachycardic or after a faint.
    return_if: A faint or a lasting attack.
    complications: supraventricular_tachycardia cardiac_arrest
  ventricular_tachycardia:
    name: Ventricular tachycardia
    synonyms: VT; V-tach; Sustained ventricular tachycardia; Monomorphic ventricular tachycardia
    broader: Arrhythmia; Ventricular arrhythmia; Cardiac arrhythmia; Tachyarrhythmia; Wide complex tachycardia; Broad
      complex tachycardia
    includes: Polymorphic ventricular tachycardia
    icd10: I47.20
    subcategory: Heart rhythm
    prevalence: 0.0003
    age: 5y-110y
    peak: 50y-90y
    female_share: 0.25
    onset: sudden
    duration: 2min-1d
    urgency: emergency
    picture: A patient with a scarred or failing heart has sudden rapid palpitations and nearly or wholly passes out.
      The ECG shows a fast broad rhythm.
    presents: palpitations syncope presyncope
    findings:
      always: ecg_wide_tachycardia
      usually: palpitations sudden_onset marked_tachycardia history_heart_disease lightheadedness
      often: history_mi dyspnea presyncope hypotension syncope sweating
      sometimes: chest_pain history_heart_failure syncope_without_warning pallor cardiac_device echo_reduced_ef
        potassium_low regular_palpitations abrupt_palpitations history_hypertension chest_tightness chest_pressure
        general_weakness anxiety on_beta_blocker on_diuretic recurrent_episodes
      occasionally: nausea family_sudden_death confusion
      against: stops_with_vagal_maneuver vasovagal_trigger
    tell_apart:
      supraventricular_tachycardia: Complexes are broad, or the heart is diseased.
    tests: ECG and monitoring; Potassium, magnesium and troponin
    treatment: Defibrillate if pulseless, and cardiovert if unstable; otherwise amiodarone or procainamide. Magnesium,
      and neither of those, for torsades de pointes. Correct electrolytes.
    drug_classes: antiarrhythmic
    refer: To the emergency department now.
    return_if: Palpitations or a faint.
    exclude_by: A rhythm recording during symptoms, with assessment of heart structure.
    not_excluded_by: Normal blood pressure, or a normal ECG afterwards.
    complications: cardiac_arrest
    caused_by: myocardial_infarction dilated_cardiomyopathy long_qt_syndrome
  heart_block:
    name: Heart block
    synonyms: Atrioventricular block; AV block; Complete heart block; Third-degree atrioventricular block;
      Third-degree heart block; Second-degree atrioventricular block; Stokes-Adams attack; Third-degree AV block;
      Second-degree heart block; Complete atrioventricular block; Complete AV block; High-grade AV block; Third-degree
      complete AV block; Complete third-degree heart block
    broader: Bradyarrhythmia; Arrhythmia; Cardiac arrhythmia; Bradycardia; Conduction disorder
    includes: Mobitz type II block; Mobitz type I block; Wenckebach block; Second-degree AV block
    icd10: I44.2 I44.1
    subcategory: Heart rhythm
    prevalence: 0.0006
    age: 0d-110y
    peak: 65y-100y
    female_share: 0.45
    onset: either
    duration: 10min-1mo
    urgency: emergency
    picture: An older person is tired, dizzy and breathless, or drops without warning and recovers quickly. The pulse
      is
      very slow and P waves are not conducted.
    presents: syncope dizziness fatigue bradycardia
    findings:
      always: ecg_heart_block
      usually: bradycardia
      often: syncope lightheadedness fatigue exertional_dyspnea presyncope history_hypertension
      sometimes: syncope_without_warning rapid_recovery hypotension history_coronary_disease on_beta_blocker
        general_weakness fall recurrent_episodes ecg_wide_qrs reduced_exercise_tolerance pallor sudden_onset
        skipped_beats history_mi history_diabetes brief_episodes worse_with_exertion slow_heartbeat_felt
      occasionally: chest_pain confusion on_digoxin on_calcium_channel_blocker recent_mi recurrent_falls
        history_valve_disease tick_bite bilateral_leg_swelling
      against: tachycardia vasovagal_trigger postictal_state
    tell_apart:
      vasovagal_syncope: There is no trigger or warning and the ECG is abnormal.
    tests: ECG and monitoring; Potassium, troponin and TSH; Review of drugs
    treatment: Stop slowing drugs; atropine and temporary pacing if unstable; a pacemaker.
    drug_classes: anticholinergic
    refer: To the emergency department now.
    return_if: Any faint.
    exclude_by: Normal conduction recorded during symptoms.
    not_excluded_by: One normal ECG.
    complications: cardiac_arrest
    caused_by: myocardial_infarction digoxin_toxicity lyme_disease
  sick_sinus_syndrome:
    name: Sick sinus syndrome
    synonyms: Sinus node dysfunction; Tachy-brady syndrome; Tachycardia-bradycardia syndrome; Sinus node disease;
      Sinoatrial node dysfunction; Bradycardia-tachycardia syndrome
    broader: Bradyarrhythmia; Arrhythmia; Cardiac arrhythmia; Bradycardia
    icd10: I49.5
    subcategory: Heart rhythm
    prevalence: 0.0003
    age: 30y-110y
    peak: 68y-100y
    female_share: 0.5
    onset: either
    duration: 1d-1y
    urgency: urgent
    picture: An older person has spells of dizziness or fainting, a slow pulse that fails to rise with effort, and
      sometimes bouts of racing.
    presents: dizziness syncope fatigue palpitations
    findings:
      usually: bradycardia ecg_sinus_pauses lightheadedness recurrent_episodes
      often: fatigue syncope presyncope palpitations history_hypertension
      sometimes: history_atrial_fibrillation exertional_dyspnea reduced_exercise_tolerance fall syncope_without_warning
        general_weakness history_coronary_disease irregular_palpitations rapid_recovery brief_episodes skipped_beats
        slow_heartbeat_felt
      occasionally: confusion memory_loss chest_pain on_beta_blocker recurrent_falls
      against: vertigo postictal_state
    tell_apart:
      heart_block: Pauses lack P waves.
    tests: ECG; Ambulatory ECG; TSH and drug review
    treatment: Stop slowing drugs; a pacemaker if symptomatic.
    refer: To cardiology; the same day after a faint.
    return_if: A faint or injury.
  long_qt_syndrome:
    name: Long QT syndrome
    synonyms: LQTS; Prolonged QT syndrome; Congenital long QT syndrome
    broader: Arrhythmia; Cardiac arrhythmia; Channelopathy
    includes: Romano-Ward syndrome; Acquired long QT syndrome; Drug-induced long QT syndrome
    icd10: I45.81
    subcategory: Heart rhythm
    prevalence: rare
    age: 0d-100y
    peak: 6y-45y
    female_share: 0.6
    onset: sudden
    duration: 2min-1y
    urgency: emergency
    picture: A young person faints without warning during swimming, exercise or a fright, or after a new drug. A
      relative died suddenly. The heart is structurally normal.
    presents: syncope palpitations seizure
    findings:
      usually: syncope sudden_onset ecg_long_qt
      often: syncope_without_warning palpitations rapid_recovery family_sudden_death recurrent_episodes
      sometimes: exertional_syncope presyncope new_medication seizure potassium_low syncope_on_startle
        well_between_episodes lightheadedness
      occasionally: on_macrolide on_antipsychotic swimming hearing_loss magnesium_low ecg_wide_tachycardia on_ssri
        on_antiemetic on_antiarrhythmic worse_with_stress cardiac_arrest_signs
      against: postictal_state heart_murmur
    tell_apart:
      epilepsy: Recovery is quick and the QT interval is long.
    tests: ECG; Potassium, magnesium and calcium
    treatment: Stop QT-prolonging drugs and correct electrolytes; beta blocker if inherited.
    drug_classes: beta_blocker
    refer: For monitoring now after a faint.
    return_if: A faint or palpitations.
    exclude_by: Normal QTc on repeated ECGs, with specialist assessment after a faint on exertion or a sudden death in
      the family.
    not_excluded_by: One normal ECG or a normal echocardiogram.
    complications: ventricular_tachycardia cardiac_arrest
  ectopic_beats:
    name: Ectopic beats
    synonyms: Premature ventricular contractions; PVCs; Premature atrial contractions; Extrasystoles; Ventricular
      ectopics; Premature ventricular complexes; Premature beats; Ventricular premature beats; Ventricular
      extrasystoles; Atrial ectopics; Premature atrial complexes; Ventricular ectopy
    broader: Arrhythmia; Cardiac arrhythmia
    icd10: I49.3 I49.1
    subcategory: Heart rhythm
    prevalence: 0.003
    age: 5y-110y
    peak: 20y-75y
    female_share: 0.55
    onset: either
    duration: 1d-1y
    urgency: routine
    picture: A well person feels a skipped beat and a thump, mostly at rest or in bed and after coffee, stress or poor
      sleep. It goes with exercise and never causes a faint.
    presents: palpitations
    findings:
      always: palpitations
      usually: skipped_beats ecg_ectopics recurrent_episodes
      often: brief_episodes high_caffeine_intake stress palpitations_at_rest
      sometimes: anxiety irregular_pulse worse_at_night sleep_deprivation alcohol_use irregular_palpitations
        well_between_episodes worse_with_stress fatigue smoker history_anxiety worse_lying_down insomnia
      occasionally: lightheadedness energy_drink_use worse_with_alcohol on_decongestant chest_pain
      against: syncope marked_tachycardia exertional_chest_pain dyspnea
    tell_apart:
      atrial_fibrillation: Single early beats interrupt a normal rhythm.
    tests: ECG; Electrolytes, blood count and TSH; Ambulatory ECG if frequent
    treatment: Reassure and cut stimulants and alcohol.
    refer: If frequent, exertional, or with heart disease or sudden death in the family.
    return_if: A faint, chest pain or sustained racing.
  cardiac_arrest:
    name: Cardiac arrest
    synonyms: Sudden cardiac arrest; Cardiopulmonary arrest; Sudden cardiac death; Cardiorespiratory arrest;
      Circulatory arrest
    includes: Ventricular fibrillation; Asystole; Pulseless electrical activity
    icd10: I46.9
    subcategory: Heart rhythm
    prevalence: 0.0002
    age: 0d-110y
    peak: 50y-95y
    female_share: 0.35
    onset: sudden
    duration: 1min-2h
    urgency: emergency
    picture: The patient collapses, does not respond, is not breathing normally and has no pulse.
    presents: cardiac_arrest_signs coma
    findings:
      always: cardiac_arrest_signs coma sudden_onset
      often: apnea cyanosis history_heart_disease syncope lactate_high
      sometimes: chest_pain dyspnea ecg_wide_tachycardia dilated_pupils pallor history_coronary_disease history_mi
        history_heart_failure history_hypertension history_diabetes ever_smoked
      occasionally: seizure family_sudden_death palpitations
      against: rapid_recovery
    tell_apart:
      vasovagal_syncope: There is no pulse and no recovery.
    tests: Rhythm check; Blood gas, potassium and glucose; ECG once circulation returns
    treatment: Chest compressions, defibrillation and advanced life support; treat reversible causes.
    drug_classes: antiarrhythmic
    refer: Call the resuscitation team or an ambulance now.
    return_if: Any collapse.
    exclude_by: A responsive patient, or normal breathing with a definite central pulse.
    not_excluded_by: Gasping, brief jerking or an organized rhythm on the monitor.
    caused_by: myocardial_infarction ventricular_tachycardia pulmonary_embolism
  vasovagal_syncope:
    name: Vasovagal syncope
    synonyms: Simple faint; Vasovagal episode; Vasovagal attack; Neurocardiogenic syncope; Reflex syncope; Neurally
      mediated syncope; Situational syncope; Vasovagal faint; Vasodepressor syncope; Vasovagal reaction; Common faint
    broader: Syncope; Fainting; Transient loss of consciousness
    includes: Micturition syncope; Cough syncope
    icd10: R55
    subcategory: Faints and blood pressure
    prevalence: 0.005
    age: 3y-110y
    peak: 12y-50y
    female_share: 0.6
    onset: sudden
    duration: 1min-2d
    urgency: routine
    picture: While standing long, in heat, or with pain or the sight of blood, a person feels hot, sick and
      light-headed, goes pale and sweaty, and faints for seconds. They come round quickly and clear-headed.
    presents: syncope presyncope
    findings:
      usually: vasovagal_trigger syncope_prodrome rapid_recovery lightheadedness syncope
      often: nausea sweating pallor presyncope resolved_spontaneously sudden_onset dizziness
      sometimes: prolonged_standing blurred_vision recurrent_episodes fatigue stress skipped_meals general_weakness
        fall postural_symptoms anxiety vision_loss faintness_eased_by_lying brief_episodes well_between_episodes
      occasionally: myoclonus tinnitus bradycardia heat_exposure low_fluid_intake palpitations vomiting yawning
        headache flushing head_injury pregnant dehydration
      against: exertional_syncope syncope_without_warning postictal_state tongue_biting chest_pain ecg_abnormal
        obtundation
    tell_apart:
      epilepsy: There is a trigger and no confusion afterwards.
      heart_block: There is a warning and the ECG is normal.
    tests: ECG; Lying and standing pressure; Glucose; Pregnancy test
    treatment: Explain; fluids, avoid triggers and lie down at the first warning.
    refer: If exertional, lying, without warning, or the ECG is abnormal.
    return_if: A faint with effort, palpitations or injury.
  orthostatic_hypotension:
    name: Orthostatic hypotension
    synonyms: Postural hypotension; Orthostatic syncope; Postural syncope; Orthostasis
    broader: Hypotension; Orthostatic intolerance
    icd10: I95.1
    subcategory: Faints and blood pressure
    prevalence: 0.003
    age: 10y-110y
    peak: 60y-100y
    female_share: 0.52
    onset: either
    duration: 1d-6mo
    urgency: routine
    picture: An older person on blood pressure tablets is light-headed or faints just after standing up, and is better
      on sitting. The pressure falls on standing.
    presents: dizziness syncope fall
    findings:
      always: postural_symptoms postural_drop
      usually: lightheadedness recurrent_episodes
      often: presyncope history_hypertension brief_episodes faintness_eased_by_lying
      sometimes: syncope fall on_diuretic on_alpha_blocker on_raas_blocker on_beta_blocker new_medication
        blurred_vision general_weakness dehydration history_diabetes rapid_recovery fatigue worse_in_morning
        low_fluid_intake unsteadiness syncope_prodrome on_calcium_channel_blocker well_between_episodes
        resolved_spontaneously
      occasionally: history_parkinson on_tricyclic hypotension palpitations nausea neck_pain on_antipsychotic
        on_nitrate on_dopaminergic on_ssri recurrent_falls immobility worse_after_eating vision_loss
        poor_concentration
      against: vertigo chest_pain melena
    tell_apart:
      benign_paroxysmal_positional_vertigo: Standing brings it on, not turning in bed.
    tests: Lying and standing pressure; ECG; Blood count and electrolytes
    treatment: Review drugs, give fluids, rise slowly and use compression.
    refer: If persistent or with neurological signs.
    return_if: Falls, black stools or chest pain.
    caused_by: dehydration parkinson_disease
  postural_tachycardia_syndrome:
    name: Postural tachycardia syndrome
    synonyms: POTS; Postural orthostatic tachycardia syndrome
    broader: Dysautonomia; Orthostatic intolerance
    icd10: G90.A
    subcategory: Faints and blood pressure
    prevalence: 0.0003
    age: 10y-60y
    peak: 14y-40y
    female_share: 0.85
    onset: gradual
    duration: 3mo-3y
    urgency: routine
    picture: A young woman has months of light-headedness, racing heart and fog whenever upright, relieved by lying.
      The
      pulse rises by 30 on standing without a fall in pressure.
    presents: dizziness palpitations fatigue
    findings:
      always: postural_tachycardia postural_symptoms
      usually: lightheadedness palpitations fatigue faintness_eased_by_lying
      often: presyncope poor_concentration reduced_exercise_tolerance headache recurrent_episodes tachycardia
        general_weakness
      sometimes: syncope nausea shakiness recent_viral_illness worse_with_heat blurred_vision joint_hypermobility
        anxiety dyspnea chest_pain history_covid sweating insomnia bloating history_migraine prolonged_fatigue
        cold_extremities worse_in_morning
      occasionally: mottling prolonged_standing
      against: postural_drop fever
    tell_apart:
      orthostatic_hypotension: Pressure holds while the pulse rises.
    tests: Ten-minute standing test; ECG; Blood count and TSH
    treatment: Fluids, salt, compression and graded exercise.
    drug_classes: beta_blocker
    refer: If disabling.
    return_if: Faints with effort.
  hypertension:
    name: Hypertension
    synonyms: Essential hypertension; Primary hypertension; High blood pressure; Arterial hypertension; HTN; Systemic
      hypertension; Chronic hypertension; Idiopathic hypertension; Primary essential hypertension; Systemic arterial
      hypertension
    includes: Uncontrolled hypertension; Resistant hypertension; Isolated systolic hypertension; Hypertensive urgency
    icd10: I10
    also_coded: I11.9 I16.0 R03.0
    subcategory: Faints and blood pressure
    prevalence: 0.012
    age: 10y-110y
    peak: 40y-85y
    female_share: 0.48
    onset: gradual
    duration: 1w-5y
    urgency: routine
    picture: Raised pressure is found at a check and confirmed on repeat readings. Most feel well; some have mild
      headache. Overweight and a family history are common.
    presents: high_blood_pressure headache
    findings:
      always: high_blood_pressure
      often: asymptomatic overweight family_hypertension history_hypertension
      sometimes: headache obesity sedentary high_salt_diet ever_smoked alcohol_use history_hyperlipidemia
        history_diabetes uncontrolled_hypertension stress dizziness retinal_vessel_changes
      occasionally: ecg_lvh epistaxis african_ancestry missed_medication severe_hypertension fatigue morning_headache
        occiput_pain blurred_vision palpitations tinnitus history_sleep_apnea family_heart_disease family_stroke
        heavy_alcohol_use on_nsaid snoring history_kidney_disease
      against: papilledema confusion late_pregnancy fever
    known_as: history_hypertension
    tell_apart:
      hypertensive_emergency: No organ is acutely damaged.
    tests: Home or ambulatory readings; Kidney tests, urine albumin, HbA1c and lipids; ECG
    treatment: Less salt and alcohol, weight loss and exercise. Drugs for a confirmed 160/100, or from 140/90 with organ
      damage, diabetes or raised cardiovascular risk (130/80 in US guidance). Start an ACE inhibitor or angiotensin
      receptor blocker, amlodipine or a thiazide-like diuretic.
    drug_classes: ace_inhibitor calcium_channel_blocker diuretic
    refer: If young, resistant or with organ damage.
    return_if: Severe headache, chest pain, or changed vision.
    complications: hypertensive_emergency heart_failure ischemic_stroke chronic_kidney_disease
  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: Malignant hypertension; Accelerated hypertension; Hypertensive encephalopathy; Accelerated-phase
      hypertension; Malignant-phase hypertension
    broader: Hypertensive crisis; Hypertension; Severe hypertension
    icd10: I16.1
    subcategory: Faints and blood pressure
    prevalence: 0.0005
    age: 10y-110y
    peak: 40y-80y
    female_share: 0.45
    onset: either
    duration: 1h-1w
    urgency: emergency
    picture: A patient who has missed their tablets has a pressure above 180/120 with headache, blurred vision,
      confusion, chest pain or breathlessness, and damage to the retina or kidneys.
    presents: headache severe_hypertension confusion visual_disturbance dyspnea
    findings:
      always: severe_hypertension
      usually: history_hypertension headache
      often: blurred_vision missed_medication uncontrolled_hypertension retinal_hemorrhages creatinine_high
        urine_protein severe_headache
      sometimes: confusion nausea vomiting chest_pain dyspnea papilledema dizziness ecg_lvh history_kidney_disease
        urine_blood anxiety obesity ever_smoked history_diabetes african_ancestry occiput_pain throbbing_headache
        retinal_vessel_changes
      occasionally: seizure cocaine_use epistaxis focal_deficit reduced_consciousness oliguria palpitations hematuria
      against: fever late_pregnancy
    tell_apart:
      hypertension: There is acute damage to brain, eye, heart or kidney.
    tests: Fundoscopy; ECG and troponin; Creatinine and urinalysis; Head CT if neurological signs
    treatment: Intravenous labetalol or nicardipine, lowering the mean pressure by no more than a quarter in the first
      hour. Stroke and aortic dissection have their own targets.
    drug_classes: beta_blocker calcium_channel_blocker nitrate
    refer: To the emergency department now.
    return_if: Headache, changed vision or chest pain.
    exclude_by: No acute organ damage on examination, fundoscopy, ECG and kidney tests.
    not_excluded_by: Feeling fairly well.
    complications: intracerebral_hemorrhage acute_pulmonary_edema aortic_dissection acute_kidney_injury
    caused_by: hypertension pheochromocytoma
  aortic_stenosis:
    name: Aortic stenosis
    synonyms: Aortic valve stenosis; Calcific aortic stenosis; Aortic valvular stenosis; Severe aortic stenosis;
      Valvular aortic stenosis; Degenerative aortic stenosis
    broader: Valvular heart disease; Aortic valve disease
    icd10: I35.0
    subcategory: Valves and congenital heart disease
    prevalence: uncommon
    age: 1y-110y
    peak: 65y-95y
    female_share: 0.43
    onset: gradual
    duration: 2w-2y
    urgency: urgent
    picture: An older person has breathlessness, chest tightness or faints on exertion. A harsh systolic murmur spreads
      to the neck and the pulse rises slowly.
    presents: dyspnea syncope chest_pain heart_murmur
    findings:
      always: ejection_murmur echo_aortic_stenosis
      usually: exertional_dyspnea
      often: slow_rising_pulse ecg_lvh fatigue reduced_exercise_tolerance progressive_course lightheadedness
        history_hypertension worse_with_exertion exertional_chest_pain chronic_dyspnea
      sometimes: exertional_syncope presyncope fourth_heart_sound orthopnea history_hyperlipidemia dizziness
        chest_tightness chest_pressure chest_pain_relieved_by_rest better_with_rest history_valve_disease palpitations
        bilateral_leg_swelling syncope ever_smoked history_coronary_disease
      occasionally: weak_pulse paroxysmal_nocturnal_dyspnea history_rheumatic_fever ankle_swelling history_diabetes
      against: murmur_louder_on_valsalva collapsing_pulse fever
    tell_apart:
      hypertrophic_cardiomyopathy: The murmur reaches the carotids and softens on straining.
    tests: Echocardiogram; ECG
    treatment: Valve replacement once symptomatic; take care with vasodilators.
    refer: To cardiology urgently if symptomatic.
    return_if: A faint, chest pain or breathlessness at rest.
    complications: heart_failure infective_endocarditis
  aortic_regurgitation:
    name: Aortic regurgitation
    synonyms: Aortic insufficiency; Aortic valve regurgitation; Aortic incompetence; Aortic valve insufficiency; Aortic
      valve incompetence; Chronic aortic regurgitation
    broader: Valvular heart disease; Aortic valve disease
    icd10: I35.1
    subcategory: Valves and congenital heart disease
    prevalence: 0.0002
    age: 5y-110y
    peak: 40y-85y
    female_share: 0.35
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Slowly growing breathlessness and a pounding heartbeat, with a bounding pulse, wide pulse pressure and an
      early diastolic murmur.
    presents: dyspnea palpitations heart_murmur
    findings:
      always: early_diastolic_murmur echo_regurgitation
      usually: collapsing_pulse exertional_dyspnea
      often: displaced_apex fatigue palpitations xray_cardiomegaly worse_with_exertion chronic_dyspnea
      sometimes: orthopnea chest_pain ecg_lvh high_blood_pressure reduced_exercise_tolerance progressive_course
        paroxysmal_nocturnal_dyspnea third_heart_sound history_valve_disease lightheadedness history_hypertension
        bilateral_leg_swelling asymptomatic
      occasionally: history_marfan history_rheumatic_fever history_aortic_aneurysm exertional_chest_pain sweating
      against: slow_rising_pulse
    tell_apart:
      mitral_stenosis: The murmur is early and blowing, with a bounding pulse.
    tests: Echocardiogram; ECG
    treatment: Control pressure; surgery for symptoms or a dilating ventricle.
    drug_classes: ace_inhibitor
    refer: To cardiology; now if acute.
    return_if: Sudden breathlessness, chest pain or fever.
    complications: heart_failure
    caused_by: infective_endocarditis aortic_dissection
  mitral_regurgitation:
    name: Mitral regurgitation
    synonyms: Mitral insufficiency; Mitral valve regurgitation; Mitral incompetence; Mitral valve insufficiency; Mitral
      valve incompetence; Chronic mitral regurgitation
    broader: Valvular heart disease; Mitral valve disease
    icd10: I34.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.0005
    age: 5y-110y
    peak: 50y-90y
    female_share: 0.5
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: Tiredness and breathlessness on effort, with a murmur throughout systole at the apex that spreads to the
      armpit.
    presents: dyspnea fatigue heart_murmur
    findings:
      always: pansystolic_murmur echo_regurgitation
      usually: exertional_dyspnea
      often: fatigue displaced_apex reduced_exercise_tolerance worse_with_exertion chronic_dyspnea
      sometimes: palpitations orthopnea third_heart_sound ecg_atrial_fibrillation history_mi basal_crackles
        bilateral_leg_swelling xray_cardiomegaly history_rheumatic_fever progressive_course paroxysmal_nocturnal_dyspnea
        history_valve_disease cough history_hypertension history_atrial_fibrillation irregular_palpitations
        ankle_swelling general_weakness asymptomatic prolonged_fatigue
      occasionally: lightheadedness chest_pain
      against: slow_rising_pulse fever
    tell_apart:
      aortic_stenosis: The murmur is apical and spreads to the axilla.
    tests: Echocardiogram; ECG
    treatment: Treat heart failure; repair the valve if severe.
    drug_classes: diuretic ace_inhibitor
    refer: To cardiology; now if acute.
    return_if: Breathless at rest, or fever.
    complications: heart_failure atrial_fibrillation
    caused_by: mitral_valve_prolapse myocardial_infarction
  mitral_stenosis:
    name: Mitral stenosis
    synonyms: Mitral valve stenosis; Rheumatic mitral stenosis
    broader: Valvular heart disease; Rheumatic heart disease; Mitral valve disease
    icd10: I05.0
    subcategory: Valves and congenital heart disease
    prevalence: rare
    age: 10y-100y
    peak: 28y-70y
    female_share: 0.72
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Years after rheumatic fever a woman grows breathless, often first in pregnancy or with atrial
      fibrillation.
      There is an opening snap and a diastolic rumble.
    presents: dyspnea palpitations hemoptysis
    findings:
      usually: diastolic_rumble exertional_dyspnea
      often: history_rheumatic_fever fatigue orthopnea palpitations ecg_atrial_fibrillation immigrant
        progressive_course worse_with_exertion chronic_dyspnea
      sometimes: hemoptysis paroxysmal_nocturnal_dyspnea loud_p2 irregular_pulse cough basal_crackles
        bilateral_leg_swelling reduced_exercise_tolerance irregular_palpitations chest_pain
        history_atrial_fibrillation history_valve_disease face_redness
      occasionally: hoarseness pregnant malar_rash recurrent_chest_infections history_stroke
      against: displaced_apex
    tell_apart:
      mitral_regurgitation: The murmur is diastolic.
    tests: Echocardiogram; ECG
    treatment: Diuretic, rate control, warfarin if in fibrillation, and valvotomy.
    drug_classes: diuretic beta_blocker anticoagulant
    refer: To cardiology.
    return_if: Breathless at rest, or signs of stroke.
    complications: atrial_fibrillation pulmonary_hypertension ischemic_stroke
    caused_by: rheumatic_fever
  mitral_valve_prolapse:
    name: Mitral valve prolapse
    synonyms: MVP; Barlow syndrome; Floppy mitral valve; Mitral prolapse; Click-murmur syndrome
    broader: Valvular heart disease; Mitral valve disease
    icd10: I34.1
    subcategory: Valves and congenital heart disease
    prevalence: 0.0002
    age: 8y-90y
    peak: 18y-50y
    female_share: 0.62
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: A slim young adult has palpitations or fleeting chest pains, or no symptoms, and a mid-systolic click with
      a late murmur.
    presents: palpitations chest_pain heart_murmur
    findings:
      usually: midsystolic_click heart_murmur
      often: palpitations echo_regurgitation
      sometimes: chest_pain anxiety fatigue lightheadedness tall_thin_build asymptomatic dyspnea sharp_chest_pain
        skipped_beats recurrent_episodes joint_hypermobility pansystolic_murmur
      occasionally: spinal_curve history_marfan presyncope postural_symptoms panic_attacks family_heart_disease
      against: fever
    tell_apart:
      ectopic_beats: There is a click.
    tests: Echocardiogram; ECG
    treatment: Reassure and follow any regurgitation.
    drug_classes: beta_blocker
    refer: If there is regurgitation or a faint.
    return_if: Breathlessness, a faint or lasting fever.
    complications: mitral_regurgitation
  ventricular_septal_defect:
    name: Ventricular septal defect
    synonyms: VSD; Interventricular septal defect
    broader: Congenital heart disease; Acyanotic congenital heart disease
    icd10: Q21.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.0006
    age: 0d-60y
    peak: 2w-1y
    female_share: 0.5
    onset: gradual
    duration: 3d-6mo
    urgency: urgent
    picture: At a few weeks old a baby breathes fast, sweats and tires with feeds and gains weight poorly. A harsh
      murmur fills systole at the left sternal edge.
    presents: heart_murmur poor_feeding failure_to_thrive dyspnea
    findings:
      always: pansystolic_murmur
      often: tires_with_feeds poor_feeding failure_to_thrive tachypnea
      sometimes: sweating hepatomegaly tachycardia xray_cardiomegaly recurrent_chest_infections asymptomatic dyspnea
        respiratory_distress irritability fatigue
      occasionally: history_down_syndrome pallor cough premature_birth loud_p2
      against: cyanosis fever
    tell_apart:
      bronchiolitis: There is a murmur and poor growth without a cold.
    tests: Echocardiogram; Oxygen saturation; Growth chart
    treatment: Small defects close; diuretics, feeding support and surgery for large ones.
    drug_classes: diuretic
    refer: To pediatric cardiology; the same day if feeding poorly.
    return_if: Fast breathing, blueness or poor feeding.
    complications: heart_failure pulmonary_hypertension
  atrial_septal_defect:
    name: Atrial septal defect
    synonyms: ASD; Interatrial septal defect
    broader: Congenital heart disease; Acyanotic congenital heart disease
    includes: Ostium secundum defect
    icd10: Q21.10
    subcategory: Valves and congenital heart disease
    prevalence: rare
    age: 0d-80y
    peak: 2y-45y
    female_share: 0.65
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: A well child or mildly breathless adult has a soft systolic murmur and a widely, fixedly split second
      sound.
    presents: heart_murmur dyspnea
    findings:
      usually: fixed_split_s2 ejection_murmur
      often: exertional_dyspnea fatigue asymptomatic
      sometimes: palpitations ecg_right_strain recurrent_chest_infections reduced_exercise_tolerance xray_cardiomegaly
        loud_p2 echo_pulmonary_pressure_high progressive_course worse_with_exertion chronic_dyspnea
      occasionally: history_atrial_fibrillation history_stroke bilateral_leg_swelling failure_to_thrive
        history_down_syndrome
      against: cyanosis
    tell_apart:
      ventricular_septal_defect: The second sound is fixedly split.
    tests: Echocardiogram; ECG
    treatment: Closure if the right heart is enlarged.
    refer: To cardiology.
    return_if: Breathlessness, palpitations or signs of stroke.
    complications: pulmonary_hypertension atrial_fibrillation
  patent_ductus_arteriosus:
    name: Patent ductus arteriosus
    synonyms: PDA; Persistent ductus arteriosus; Patent arterial duct
    broader: Congenital heart disease; Acyanotic congenital heart disease
    icd10: Q25.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.0002
    age: 0d-50y
    peak: 1d-1y
    female_share: 0.65
    onset: gradual
    duration: 1d-1y
    urgency: urgent
    picture: A baby, often premature, has a continuous murmur below the left clavicle and bounding pulses, and may feed
      poorly.
    presents: heart_murmur poor_feeding dyspnea
    findings:
      usually: machinery_murmur
      often: collapsing_pulse premature_birth tachypnea poor_feeding
      sometimes: failure_to_thrive tachycardia tires_with_feeds xray_cardiomegaly sweating dyspnea hepatomegaly
        respiratory_distress recurrent_chest_infections asymptomatic
      occasionally: apnea irritability
      against: fever
    tell_apart:
      ventricular_septal_defect: The murmur continues through diastole.
    tests: Echocardiogram
    treatment: Closure by drug in the preterm, or by catheter.
    drug_classes: nsaid
    refer: To pediatric cardiology.
    return_if: Fast breathing or poor feeding.
    complications: heart_failure
  tetralogy_of_fallot:
    name: Tetralogy of Fallot
    synonyms: Fallot tetralogy; TOF
    broader: Cyanotic congenital heart disease; Congenital heart disease
    icd10: Q21.3
    subcategory: Valves and congenital heart disease
    prevalence: rare
    age: 0d-20y
    peak: 0d-2y
    female_share: 0.45
    onset: either
    duration: 1h-1y
    urgency: emergency
    picture: An infant turns blue with crying or feeding; an older child squats to recover. There is a harsh systolic
      murmur and oxygen helps little.
    presents: cyanosis heart_murmur
    findings:
      usually: cyanosis ejection_murmur hypoxia
      often: cyanotic_spells failure_to_thrive tires_with_feeds dyspnea
      sometimes: clubbing tachypnea irritability hemoglobin_high ecg_right_strain syncope poor_feeding fatigue
        exertional_dyspnea recurrent_episodes present_since_birth reduced_exercise_tolerance
      occasionally: floppy_infant history_down_syndrome developmental_delay excessive_crying
      against: fever wheeze
    tell_apart:
      ventricular_septal_defect: The child is blue.
    tests: Oxygen saturation; Echocardiogram
    treatment: For a spell, knees to chest, oxygen, calm and fluids. Surgical repair.
    drug_classes: opioid beta_blocker
    refer: To pediatric cardiology now.
    return_if: Any blue spell.
    exclude_by: Normal oxygen saturation in the right hand and a foot, and a normal echocardiogram.
    not_excluded_by: A pink baby between spells, or a murmur that fades during one.
  coarctation_of_aorta:
    name: Coarctation of the aorta
    synonyms: Aortic coarctation; Coarctation
    broader: Congenital heart disease
    icd10: Q25.1
    subcategory: Valves and congenital heart disease
    prevalence: 0.00005
    age: 0d-60y
    peak: 2d-30y
    female_share: 0.37
    onset: either
    duration: 1d-3y
    urgency: urgent
    picture: A young person has high pressure in the arms, weak delayed femoral pulses and tired legs. A newborn may
      collapse as the duct closes.
    presents: high_blood_pressure headache poor_feeding heart_murmur
    findings:
      usually: radiofemoral_delay high_blood_pressure heart_murmur
      often: pulse_deficit absent_limb_pulses
      sometimes: headache claudication cold_extremities epistaxis ecg_lvh poor_feeding tachypnea leg_pain asymptomatic
        reduced_exercise_tolerance exertional_dyspnea pain_worse_with_activity fatigue
      occasionally: lightheadedness leg_weakness failure_to_thrive pallor history_valve_disease webbed_neck
        hepatomegaly
      against: fever
    tell_apart:
      hypertension: Leg pulses are weak and late.
    tests: Pressure in all four limbs; Echocardiogram
    treatment: Repair or stent; prostaglandin for a collapsed newborn.
    drug_classes: beta_blocker
    refer: To cardiology; now in an infant.
    return_if: Chest pain, severe headache or poor feeding.
    complications: heart_failure aortic_dissection
  aortic_dissection:
    name: Aortic dissection
    synonyms: Acute aortic dissection; Thoracic aortic dissection; Dissecting aortic aneurysm; Dissection of the aorta;
      Dissecting aneurysm of the aorta; Acute thoracic aortic dissection
    broader: Acute aortic syndrome
    includes: Type A aortic dissection; Type B aortic dissection
    icd10: I71.00
    subcategory: Arteries
    prevalence: 0.0003
    age: 15y-110y
    peak: 50y-85y
    female_share: 0.35
    onset: sudden
    duration: 10min-2d
    urgency: emergency
    picture: A hypertensive patient has abrupt, severe, tearing chest or back pain that is worst at its start. Pulses
      or
      pressures may differ between arms, with a faint, a deficit or a new diastolic murmur.
    presents: chest_pain back_pain abdominal_pain syncope
    findings:
      always: ct_aortic_dissection d_dimer_high
      usually: sudden_onset severe_pain chest_pain history_hypertension
      often: tearing_pain chest_pain_to_back upper_back_pain sharp_chest_pain high_blood_pressure
        xray_wide_mediastinum pulse_deficit sweating ever_smoked tachycardia central_chest_pain back_radiation
      sometimes: early_diastolic_murmur abdominal_pain syncope hypotension dyspnea severe_hypertension nausea
        focal_deficit uncontrolled_hypertension pallor presyncope lightheadedness leg_numbness back_pain vomiting
        anxiety constant_pain persistent_chest_pain history_hyperlipidemia smoker upper_back_radiation
      occasionally: history_marfan cocaine_use history_aortic_aneurysm family_aortic_disease cold_pale_limb
        tall_thin_build leg_weakness leg_pain heavy_lifting road_accident neck_radiation jaw_radiation
        missed_medication hoarseness sense_of_doom arm_numbness lower_back_pain history_valve_disease confusion
        ecg_st_elevation
      against: gradual_onset reproducible_chest_pain fever
    tell_apart:
      myocardial_infarction: Pain is maximal at once and goes to the back, with unequal pulses.
    tests: Pressure in both arms; ECG; CT aortography
    treatment: Analgesia, and intravenous labetalol or esmolol unless in shock, to a pulse near 60 and a systolic
      pressure of 100 to 120 mmHg. An emergency surgical opinion. Withhold anticoagulants and thrombolysis.
    drug_classes: beta_blocker opioid
    refer: To the emergency department now.
    return_if: Any new chest or back pain.
    exclude_by: CT aortography, or a low risk score with a negative D-dimer.
    not_excluded_by: Equal pulses, a normal X-ray, pain that has eased, or a D-dimer or risk score alone.
    complications: cardiac_tamponade ischemic_stroke aortic_regurgitation acute_limb_ischemia
    caused_by: hypertension
  ruptured_aortic_aneurysm:
    name: Ruptured abdominal aortic aneurysm
    synonyms: Ruptured AAA; Leaking abdominal aortic aneurysm; Ruptured aortic aneurysm; Abdominal aortic aneurysm
      rupture; AAA rupture; Leaking AAA; Aortic aneurysm rupture
    broader: Abdominal aortic aneurysm; Aortic aneurysm
    icd10: I71.30
    subcategory: Arteries
    prevalence: 0.0003
    age: 45y-110y
    peak: 65y-92y
    female_share: 0.22
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: An older smoker has sudden severe abdominal, back or flank pain and collapses. He is pale and sweaty with
      low pressure and a pulsating abdominal mass.
    presents: abdominal_pain back_pain flank_pain syncope
    findings:
      always: imaging_aortic_aneurysm
      usually: sudden_onset severe_pain abdominal_pain ever_smoked tachycardia
      often: back_pain hypotension pulsatile_abdominal_mass history_hypertension pallor sweating abdominal_tenderness
        severe_abdominal_pain abdominal_pain_to_back lightheadedness hemoglobin_low back_radiation smoker
      sometimes: flank_pain syncope history_aortic_aneurysm nausea vomiting history_coronary_disease groin_radiation
        abdominal_distension history_hyperlipidemia presyncope lower_back_pain sudden_abdominal_pain constant_pain
        heavy_smoking general_weakness
      occasionally: tearing_pain cold_extremities history_peripheral_arterial_disease family_aortic_disease confusion
      against: fever diarrhea
    tell_apart:
      kidney_stones: The patient is older, with a first attack, faintness or a pulsating mass.
    tests: Bedside ultrasound; CT if stable; Crossmatch
    treatment: Large lines, blood, permissive hypotension and immediate repair.
    drug_classes: opioid
    refer: To vascular surgery now.
    return_if: Any new abdominal or back pain.
    exclude_by: An aorta of normal width on ultrasound or CT.
    not_excluded_by: Normal pressure, no palpable mass or blood in the urine.
    complications: cardiac_arrest
    caused_by: abdominal_aortic_aneurysm
  abdominal_aortic_aneurysm:
    name: Abdominal aortic aneurysm
    synonyms: AAA; Unruptured abdominal aortic aneurysm; Aneurysm of the abdominal aorta; Infrarenal aortic aneurysm
    broader: Aortic aneurysm
    icd10: I71.40
    subcategory: Arteries
    prevalence: 0.0004
    age: 40y-110y
    peak: 62y-90y
    female_share: 0.2
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    picture: An older man who has smoked has a pulsation in the abdomen, found by chance or with a dull ache in the
      belly or back.
    presents: pulsatile_abdominal_mass abdominal_pain back_pain
    findings:
      always: imaging_aortic_aneurysm
      usually: ever_smoked pulsatile_abdominal_mass
      often: history_hypertension asymptomatic history_hyperlipidemia
      sometimes: abdominal_pain lower_back_pain dull_pain arterial_bruit history_coronary_disease
        family_aortic_disease throbbing_pain back_pain heavy_smoking periumbilical_pain
        history_peripheral_arterial_disease constant_pain abdominal_pain_to_back smoker
      occasionally: flank_pain early_satiety history_copd epigastric_pain
      against: hypotension fever
    known_as: history_aortic_aneurysm
    tell_apart:
      ruptured_aortic_aneurysm: There is no sudden pain or shock.
    tests: Abdominal ultrasound
    treatment: Stop smoking and treat risk factors; repair if large, growing or painful.
    drug_classes: statin antiplatelet
    refer: To vascular surgery; now if painful or tender.
    return_if: Sudden pain or a faint needs an ambulance.
    complications: ruptured_aortic_aneurysm
  peripheral_arterial_disease:
    name: Peripheral arterial disease
    synonyms: Peripheral artery disease; PAD; Peripheral vascular disease; Intermittent claudication; Chronic limb
      ischemia; Peripheral arterial occlusive disease; Claudication; Arteriosclerosis obliterans; Lower extremity
      arterial disease; Peripheral artery occlusive disease; PAOD; Vascular claudication; Chronic arterial
      insufficiency; Atherosclerosis obliterans; Lower limb atherosclerosis; Chronic lower limb ischemia
    broader: Atherosclerosis
    includes: Critical limb ischemia; Chronic limb-threatening ischemia; Leriche syndrome
    icd10: I73.9 I70.219
    subcategory: Arteries
    prevalence: 0.002
    age: 30y-110y
    peak: 55y-90y
    female_share: 0.4
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A smoker or diabetic gets cramping calf pain after a fixed walking distance, gone within minutes of
      standing still. The feet are cool and hairless with weak pulses.
    presents: leg_pain claudication
    findings:
      always: low_abpi
      usually: leg_pain claudication calf_pain pain_worse_on_walking pain_better_with_rest absent_limb_pulses
        ever_smoked
      often: cramping_pain history_hypertension history_hyperlipidemia history_diabetes smoker trophic_leg_changes
        progressive_course cold_extremities worse_with_exertion better_with_rest pain_worse_with_activity
        heavy_smoking intermittent_pain recurrent_episodes
      sometimes: history_coronary_disease arterial_bruit thigh_pain buttock_pain foot_pain erectile_difficulty
        foot_numbness ischemic_rest_pain slow_healing muscle_cramps leg_numbness dull_pain heavy_legs on_statin
        overweight reduced_exercise_tolerance sedentary family_heart_disease
      occasionally: foot_ulcer gangrene leg_ulcer toe_ulcer night_pain leg_weakness non_healing_sore history_stroke
        history_mi history_kidney_disease nail_change cold_pale_limb
      against: neurogenic_claudication unilateral_leg_swelling
    known_as: history_peripheral_arterial_disease
    tell_apart:
      lumbar_spinal_stenosis: Standing still relieves it and pulses are weak.
    tests: Ankle-brachial index; Lipids and HbA1c; Duplex ultrasound
    treatment: Stop smoking, supervised walking, antiplatelet, statin and foot care.
    drug_classes: antiplatelet statin
    refer: To vascular surgery; urgently for rest pain or ulcers.
    return_if: A cold, pale or numb foot, or an ulcer.
    complications: acute_limb_ischemia
  acute_limb_ischemia:
    name: Acute limb ischemia
    synonyms: Acute arterial occlusion; Acute ischemic limb; Peripheral arterial embolism; Acute leg ischemia; Acute
      lower limb ischemia; Acute peripheral arterial occlusion; Acute arterial embolism of the limb
    broader: Limb ischemia; Arterial occlusion
    includes: Femoral artery embolism
    icd10: I74.3
    subcategory: Arteries
    prevalence: 0.0003
    age: 20y-110y
    peak: 60y-95y
    female_share: 0.48
    onset: sudden
    duration: 30min-3d
    urgency: emergency
    picture: A leg suddenly becomes painful, pale, cold and pulseless, then numb and weak, in a patient with atrial
      fibrillation or arterial disease.
    presents: leg_pain cold_pale_limb arm_pain
    findings:
      always: absent_limb_pulses limb_pain
      usually: cold_pale_limb sudden_onset leg_pain severe_pain low_abpi
      often: leg_numbness foot_pain history_atrial_fibrillation ever_smoked history_hypertension cold_extremities
        pallor foot_numbness
      sometimes: leg_weakness mottling history_peripheral_arterial_disease irregular_pulse claudication
        slow_capillary_refill history_diabetes rest_pain calf_pain constant_pain history_coronary_disease
        history_hyperlipidemia
      occasionally: arm_pain recent_mi missed_medication palpitations arm_numbness foot_weakness history_stroke
        history_mi history_aortic_aneurysm
      against: leg_warmth unilateral_leg_swelling fever
    tell_apart:
      deep_vein_thrombosis: The limb is cold and pulseless, not warm and swollen.
    tests: Handheld Doppler; ECG; CT angiography
    treatment: Heparin, analgesia and immediate revascularization.
    drug_classes: anticoagulant opioid
    refer: To vascular surgery now.
    return_if: Pain, coldness or numbness returns.
    exclude_by: Normal pulses and Doppler pressures in the limb.
    not_excluded_by: Preserved movement or feeling.
    complications: compartment_syndrome
    caused_by: atrial_fibrillation peripheral_arterial_disease
  thromboangiitis_obliterans:
    name: Thromboangiitis obliterans
    synonyms: Buerger disease; Winiwarter-Buerger disease
    icd10: I73.1
    subcategory: Arteries
    prevalence: 0.00002
    age: 17y-60y
    peak: 25y-45y
    female_share: 0.2
    onset: gradual
    duration: 2w-2y
    urgency: urgent
    picture: A young heavy smoker has pain in the feet or hands, with ulcers or black tips of the digits.
    presents: foot_pain finger_pain gangrene
    findings:
      always: smoker
      usually: limb_pain absent_limb_pulses
      often: foot_pain claudication toe_ulcer finger_ulcer ischemic_rest_pain raynaud_color_change gangrene
        heavy_smoking finger_pain toe_pain cold_extremities
      sometimes: tender_venous_cord worse_with_cold foot_numbness hand_numbness burning_pain night_pain
        non_healing_sore
      occasionally: cannabis_use
      against: history_diabetes
    tell_apart:
      peripheral_arterial_disease: The patient is young and the hands are involved.
    tests: Arterial imaging; Glucose and autoimmune tests
    treatment: Stop all tobacco; wound care.
    drug_classes: calcium_channel_blocker
    refer: To vascular surgery.
    return_if: Blackening or infection.
  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: DVT; Deep venous thrombosis; Deep venous thrombosis of the leg; Lower limb deep vein thrombosis; Deep
      vein thrombosis of the leg; Lower extremity deep vein thrombosis; Acute deep vein thrombosis; Deep vein clot;
      Phlebothrombosis
    broader: Venous thromboembolism; Venous thrombosis; VTE
    includes: Iliofemoral thrombosis; Calf vein thrombosis
    icd10: I82.409
    also_coded: I82.4
    subcategory: Veins and lymphatics
    prevalence: 0.0025
    age: 10y-110y
    peak: 35y-90y
    female_share: 0.52
    onset: either
    duration: 12h-2w
    urgency: urgent
    picture: One calf becomes swollen, aching, warm and tender over days, after surgery, immobility or a long journey,
      or with cancer, pregnancy or estrogen.
    presents: leg_swelling leg_pain
    findings:
      always: d_dimer_high ultrasound_dvt
      usually: unilateral_leg_swelling leg_pain calf_pain calf_swelling calf_tenderness
      often: leg_warmth leg_redness pitting_edema leg_tenderness
      sometimes: recent_surgery immobility long_journey history_cancer history_vte on_estrogen homans_sign obesity
        pain_worse_on_walking recent_hospital_stay thigh_swelling smoker cramping_pain dull_pain calf_redness
        calf_warmth ankle_swelling heavy_legs constant_pain progressive_course pain_worse_on_standing
      occasionally: pregnant postpartum family_vte history_thrombophilia low_grade_fever recent_fracture thigh_pain
        pressure_pain history_heart_failure visible_varicose_veins on_chemotherapy recent_travel foot_swelling
        throbbing_pain prolonged_sitting
      against: bilateral_leg_swelling high_fever pop_at_injury
    tell_apart:
      cellulitis: Swelling and deep tenderness outweigh redness and fever.
    tests: Wells score; D-dimer; Compression ultrasound
    treatment: Apixaban or rivaroxaban for at least three months, starting before the scan if it is delayed.
      Low-molecular-weight heparin in pregnancy.
    drug_classes: anticoagulant
    refer: For a scan the same day; now if breathless or with chest pain.
    return_if: Breathlessness, chest pain or bleeding.
    exclude_by: A low Wells score with a negative D-dimer, or negative ultrasound, repeated if only proximal.
    not_excluded_by: A negative Homans sign or no risk factor.
    complications: pulmonary_embolism chronic_venous_insufficiency
  superficial_thrombophlebitis:
    name: Superficial thrombophlebitis
    synonyms: Superficial vein thrombosis; Phlebitis; Superficial phlebitis; Superficial venous thrombosis; Superficial
      venous thrombophlebitis
    broader: Thrombophlebitis; Venous thrombosis
    icd10: I80.00
    subcategory: Veins and lymphatics
    prevalence: uncommon
    age: 15y-110y
    peak: 40y-85y
    female_share: 0.62
    onset: either
    duration: 1d-2w
    urgency: routine
    picture: A tender, red, firm cord appears along a varicose vein or a cannula site, with little swelling of the
      limb.
    presents: leg_pain tender_venous_cord leg_redness
    findings:
      always: tender_venous_cord
      usually: leg_pain leg_redness leg_tenderness
      often: visible_varicose_veins leg_warmth skin_induration
      sometimes: leg_swelling intravenous_line calf_pain obesity arm_pain burning_pain calf_redness thigh_pain
        thigh_redness red_streaks leg_lump pain_worse_on_touch pain_worse_on_walking calf_tenderness painful_skin_lump
        thigh_tenderness
      occasionally: leg_itch low_grade_fever pregnant history_vte on_estrogen history_cancer immobility leg_injury
        arm_redness prolonged_standing injecting_drug_use knee_pain
      against: high_fever ultrasound_dvt
    tell_apart:
      cellulitis: Redness follows a palpable vein.
    tests: Duplex ultrasound if in the leg
    treatment: NSAID and compression; anticoagulate if long or near the deep veins.
    drug_classes: nsaid anticoagulant
    refer: If above the knee or extensive.
    return_if: Swelling of the leg or breathlessness.
    complications: deep_vein_thrombosis
    caused_by: varicose_veins
  varicose_veins:
    name: Varicose veins
    synonyms: Varicosities; Varicose veins of the legs; Varicosis; Lower limb varicose veins
    broader: Chronic venous disease
    icd10: I83.90
    subcategory: Veins and lymphatics
    prevalence: 0.002
    age: 15y-110y
    peak: 35y-80y
    female_share: 0.68
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Bulging twisted leg veins ache and feel heavy after standing, and ease with the feet up.
    presents: visible_varicose_veins leg_pain heavy_legs
    findings:
      always: visible_varicose_veins
      often: heavy_legs leg_pain prolonged_standing dull_pain worse_in_evening pain_worse_on_standing
        swelling_better_with_elevation family_varicose_veins
      sometimes: ankle_swelling leg_itch multiparous overweight muscle_cramps calf_pain pressure_pain burning_pain
        bilateral_leg_swelling obesity throbbing_pain progressive_course
      occasionally: pregnant urge_to_move_legs venous_skin_changes history_vte
      against: fever absent_limb_pulses
    tell_apart:
      chronic_venous_insufficiency: There is no lasting edema or skin change.
    tests: Standing examination; Duplex ultrasound before treatment
    treatment: Exercise, elevation and compression; ablation if troublesome.
    refer: For symptoms, bleeding or skin change.
    return_if: Bleeding, an ulcer or a painful swollen leg.
    complications: superficial_thrombophlebitis chronic_venous_insufficiency
  chronic_venous_insufficiency:
    name: Chronic venous insufficiency
    synonyms: Venous insufficiency; Venous stasis; Chronic venous stasis; Venous hypertension; Venous stasis disease;
      Chronic venous hypertension
    broader: Chronic venous disease
    includes: Post-thrombotic syndrome
    icd10: I87.2
    subcategory: Veins and lymphatics
    prevalence: 0.003
    age: 22y-110y
    peak: 50y-95y
    female_share: 0.6
    onset: gradual
    duration: 1mo-15y
    urgency: routine
    picture: The legs are heavy and swell by evening, and go down overnight. The skin above the ankles turns brown and
      itchy. Breathing is normal.
    presents: leg_swelling heavy_legs leg_pain
    findings:
      always: leg_swelling
      usually: bilateral_leg_swelling ankle_swelling
      often: heavy_legs swelling_better_with_elevation visible_varicose_veins venous_skin_changes pitting_edema
        worse_in_evening leg_pain overweight prolonged_standing gaiter_skin_change
      sometimes: leg_itch history_vte muscle_cramps dull_pain gaiter_ulcer skin_darkening leg_ulcer
        unilateral_leg_swelling burning_pain pain_worse_on_standing obesity leg_redness multiparous
        family_varicose_veins sedentary progressive_course history_hypertension foot_swelling dry_skin
        skin_discoloration
      occasionally: skin_induration urge_to_move_legs prolonged_sitting leg_rash
      against: orthopnea raised_jvp fever dyspnea
    tell_apart:
      heart_failure: There is no breathlessness or raised venous pressure.
    tests: Duplex ultrasound; Ankle-brachial index before compression
    treatment: Compression, elevation, walking and emollients.
    refer: For skin damage or failed treatment.
    return_if: An ulcer, redness with fever or sudden swelling.
    complications: venous_leg_ulcer stasis_dermatitis cellulitis
    caused_by: varicose_veins deep_vein_thrombosis
  venous_leg_ulcer:
    name: Venous leg ulcer
    synonyms: Venous ulcer; Venous stasis ulcer; Stasis ulcer; Varicose ulcer; Venous insufficiency ulcer;
      Gravitational ulcer; Chronic venous ulcer
    broader: Leg ulcer; Chronic venous insufficiency; Chronic venous disease
    icd10: I83.009
    subcategory: Veins and lymphatics
    prevalence: uncommon
    age: 30y-110y
    peak: 60y-95y
    female_share: 0.6
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A shallow wet ulcer above the inner ankle fails to heal, in a swollen, stained leg with good pulses.
    presents: leg_ulcer
    findings:
      always: leg_ulcer
      usually: gaiter_ulcer leg_swelling venous_skin_changes
      often: visible_varicose_veins non_healing_sore ankle_ulcer leg_pain heavy_legs overweight
      sometimes: history_vte leg_itch pitting_edema shin_ulcer bilateral_leg_swelling slow_healing burning_pain
        prolonged_standing weeping_rash obesity dull_pain mild_pain swelling_better_with_elevation worse_in_evening
        ankle_swelling skin_darkening leg_redness ankle_pain ankle_rash
      occasionally: leg_injury immobility
      against: absent_limb_pulses low_abpi fever
    tell_apart:
      peripheral_arterial_disease: Pulses are present and elevation helps.
    tests: Ankle-brachial index; Duplex ultrasound; Glucose
    treatment: Compression bandaging and dressings.
    refer: To a vascular service if unhealed at two weeks.
    return_if: Spreading redness or fever.
    complications: cellulitis
    caused_by: chronic_venous_insufficiency
  lymphedema:
    name: Lymphedema
    synonyms: Lymphatic edema; Secondary lymphedema; Lymphostasis
    includes: Primary lymphedema
    icd10: I89.0
    subcategory: Veins and lymphatics
    prevalence: 0.0005
    age: 0d-110y
    peak: 40y-85y
    female_share: 0.75
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A limb slowly becomes heavy and firmly swollen, down to the digits, often after node surgery or
      radiotherapy. It pits little.
    presents: limb_swelling
    findings:
      always: limb_swelling
      usually: non_pitting_edema gradual_onset
      often: lymph_node_surgery history_cancer arm_swelling unilateral_leg_swelling history_radiotherapy
        progressive_course
      sometimes: heavy_legs obesity foot_swelling hand_swelling skin_induration pitting_edema bilateral_leg_swelling
        dull_pain on_chemotherapy
      occasionally: rings_tight reduced_joint_movement recurrent_infections arm_pain
      against: fever orthopnea sudden_onset
    tell_apart:
      deep_vein_thrombosis: The swelling is slow, painless and firm.
    tests: Ultrasound to exclude thrombosis; Look for recurrent cancer
    treatment: Compression, exercise and skin care.
    refer: To a lymphedema service.
    return_if: Redness, fever or rapid swelling.
    complications: cellulitis
  localized_edema:
    name: Dependent edema
    synonyms: Localized edema; Gravitational edema; Drug-induced edema
    broader: Peripheral edema; Edema
    icd10: R60.0
    subcategory: Veins and lymphatics
    prevalence: 0.0015
    age: 12y-110y
    peak: 45y-95y
    female_share: 0.62
    onset: gradual
    duration: 2d-6mo
    urgency: routine
    picture: Both ankles swell painlessly with sitting, heat or a new drug such as amlodipine. Heart, liver and kidneys
      are normal.
    presents: leg_swelling
    findings:
      always: leg_swelling
      usually: bilateral_leg_swelling ankle_swelling pitting_edema
      often: foot_swelling swelling_better_with_elevation worse_in_evening on_calcium_channel_blocker
      sometimes: new_medication immobility overweight weight_gain on_nsaid prolonged_standing history_hypertension
        on_corticosteroid prolonged_sitting sedentary heavy_legs obesity leg_pain
      occasionally: long_journey heat_exposure high_salt_diet hot_humid_weather worse_with_heat pregnant
      against: dyspnea raised_jvp heavy_proteinuria calf_tenderness fever orthopnea
    tell_apart:
      heart_failure: There is no breathlessness and the natriuretic peptide is normal.
    tests: Review of drugs; Urine protein, kidney and liver tests
    treatment: Change the drug, walk, elevate and compress.
    refer: If unexplained or one-sided.
    return_if: Breathlessness or one painful leg.
  cor_pulmonale:
    name: Cor pulmonale
    synonyms: Pulmonary heart disease; Chronic cor pulmonale; Right heart failure due to lung disease
    broader: Right heart failure; Right-sided heart failure; Heart failure
    icd10: I27.81
    subcategory: Heart failure and heart muscle
    prevalence: 0.0003
    age: 25y-110y
    peak: 55y-88y
    female_share: 0.45
    onset: gradual
    duration: 1w-1y
    urgency: urgent
    picture: Someone with long-standing lung disease and low oxygen develops swollen legs, full neck veins and a tender
      liver, and is more breathless and tired.
    presents: bilateral_leg_swelling dyspnea
    findings:
      usually: dyspnea bilateral_leg_swelling history_lung_disease exertional_dyspnea raised_jvp hypoxia fatigue
        ever_smoked echo_pulmonary_pressure_high
      often: history_copd pitting_edema chronic_cough heavy_smoking hepatomegaly cyanosis loud_p2 ecg_right_strain
        progressive_course chronic_dyspnea ankle_swelling worse_with_exertion
      sometimes: home_oxygen wheeze productive_cough weight_gain ruq_pain abdominal_distension history_sleep_apnea
        hemoglobin_high reduced_exercise_tolerance lightheadedness ascites appetite_loss on_bronchodilator
      occasionally: exertional_syncope chest_pain history_vte history_interstitial_lung_disease
      against: xray_pulmonary_edema echo_reduced_ef fever
    tell_apart:
      heart_failure: The lungs are diseased but not wet, and the left ventricle is normal.
    tests: Oxygen saturation and blood gas; ECG; Echocardiogram; Chest X-ray
    treatment: Treat the lung disease, give controlled oxygen and use a diuretic with care.
    drug_classes: diuretic
    refer: To a respiratory clinic; today if more hypoxic or drowsy.
    return_if: More breathless, drowsy or faint.
    caused_by: copd pulmonary_hypertension
  innocent_murmur:
    name: Innocent heart murmur
    synonyms: Innocent murmur; Still murmur; Functional heart murmur; Benign flow murmur; Physiologic murmur; Benign
      heart murmur; Functional murmur; Flow murmur
    broader: Heart murmur
    includes: Venous hum
    icd10: R01.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.001
    age: 0d-30y
    peak: 2y-10y
    female_share: 0.5
    onset: gradual
    duration: 1d-1y
    urgency: routine
    picture: A soft short systolic murmur is heard by chance in a well child who grows and plays normally. It changes
      with posture.
    presents: heart_murmur
    findings:
      always: heart_murmur
      usually: asymptomatic ejection_murmur
      often: vibratory_murmur
      occasionally: fever recent_viral_illness
      against: cyanosis failure_to_thrive dyspnea syncope fixed_split_s2 pansystolic_murmur early_diastolic_murmur
        radiofemoral_delay ecg_abnormal poor_feeding hypoxia tires_with_feeds exertional_chest_pain
    tell_apart:
      atrial_septal_defect: The second sound splits normally.
    tests: Femoral pulses, oxygen saturation and growth; Listen again when well
    treatment: Explain; no restriction is needed.
    refer: Under one year of age, or if the murmur is loud, harsh or diastolic, or there are symptoms.
    return_if: Breathlessness, blueness, a faint or poor feeding.
  transposition_of_great_arteries:
    name: Transposition of the great arteries
    synonyms: Transposition of the great vessels; d-TGA; Complete transposition of the great arteries
    broader: Cyanotic congenital heart disease; Congenital heart disease
    icd10: Q20.3
    subcategory: Valves and congenital heart disease
    prevalence: 0.0003
    age: 0d-3mo
    peak: 0d-7d
    female_share: 0.35
    onset: either
    duration: 10min-3d
    urgency: emergency
    picture: In the first day or two a term baby is deeply blue and breathes fast with little effort. Oxygen makes no
      difference.
    presents: cyanosis tachypnea
    findings:
      always: cyanosis hypoxia
      usually: severe_hypoxia tachypnea
      often: present_since_birth poor_feeding tachycardia
      sometimes: heart_murmur xray_cardiomegaly lethargy lactate_high loud_p2
      occasionally: tires_with_feeds sweating
      against: fever wheeze
    tell_apart:
      neonatal_respiratory_distress_syndrome: The baby is mature, with clear lungs, and stays blue on oxygen.
    tests: Oxygen saturation in the right hand and a foot; Echocardiogram; Blood gas and glucose
    treatment: Prostaglandin to keep the duct open, with airway support ready; then septostomy and surgery.
    refer: To the neonatal and cardiac teams now.
    return_if: Blueness or poor feeding.
    exclude_by: An echocardiogram.
    not_excluded_by: No murmur, or a normal antenatal scan.
  pericardial_effusion:
    name: Pericardial effusion
    synonyms: Pericardial effusion without tamponade; Fluid around the heart
    includes: Malignant pericardial effusion; Uremic pericardial effusion
    icd10: I31.39
    subcategory: Pericardium and heart infection
    prevalence: 0.0001
    age: 0d-110y
    peak: 35y-85y
    female_share: 0.5
    onset: gradual
    duration: 3d-3mo
    urgency: urgent
    picture: Breathlessness and a dull fullness in the chest build up in a patient with cancer, kidney failure or a
      recent infection, or a large heart is seen on an X-ray. The blood pressure is normal.
    presents: dyspnea chest_pain
    findings:
      always: echo_pericardial_effusion
      usually: xray_cardiomegaly
      often: dyspnea fatigue
      sometimes: chest_pain ecg_low_voltage muffled_heart_sounds history_cancer tachycardia cough orthopnea
      occasionally: history_kidney_disease history_hypothyroidism history_autoimmune recent_viral_illness
      against: hypotension pulsus_paradoxus
    tell_apart:
      cardiac_tamponade: The pressure is normal, and no chamber collapses on the echocardiogram.
    tests: Echocardiogram; ECG; CRP, kidney function and TSH; Tests for cancer and tuberculosis if it is large
    treatment: Treat the cause. Drain it if it is large, infected or compressing.
    refer: To cardiology today.
    return_if: Faintness or worse breathlessness.
