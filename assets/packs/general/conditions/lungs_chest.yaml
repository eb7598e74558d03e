# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  pulmonary_embolism:
    name: Pulmonary embolism
    synonyms: PE; Pulmonary embolus; Pulmonary thromboembolism; Acute pulmonary embolism; Lung embolism; Blood clot in
      the lung; Pulmonary emboli; Pulmonary artery embolism; Acute pulmonary thromboembolism; Pulmonary arterial
      thromboembolism
    broader: Venous thromboembolism; VTE
    includes: Massive pulmonary embolism; Saddle embolus; Pulmonary infarction
    icd10: I26.99
    subcategory: Pulmonary vessels
    prevalence: 0.002
    age: 12y-110y
    peak: 28y-88y
    female_share: 0.53
    onset: sudden
    duration: 30min-2w
    urgency: emergency
    picture: An adult becomes breathless over minutes or hours, with sharp chest pain on breathing in and a fast pulse,
      often after an operation, a long journey or days in bed. One calf may be swollen. The chest sounds clear.
    presents: dyspnea chest_pain hemoptysis syncope
    findings:
      always: d_dimer_high ct_pulmonary_embolus
      usually: dyspnea sudden_onset
      often: chest_pain pleuritic_chest_pain tachycardia tachypnea hypoxia sudden_dyspnea sharp_chest_pain
        exertional_dyspnea ultrasound_dvt
      sometimes: unilateral_leg_swelling calf_pain calf_swelling calf_tenderness recent_surgery immobility history_vte
        history_cancer cough ecg_right_strain troponin_high on_estrogen long_journey obesity lightheadedness anxiety
        dyspnea_at_rest recent_hospital_stay palpitations dry_cough ever_smoked leg_pain presyncope fatigue
        pain_worse_on_coughing worse_with_exertion chest_wall_pain smoker xray_consolidation
      occasionally: hemoptysis syncope hypotension low_grade_fever pregnant postpartum history_thrombophilia
        family_vte raised_jvp loud_p2 recent_fracture sweating pleural_rub recent_travel chest_tightness fever
        on_chemotherapy metastatic_cancer central_chest_pain upper_back_pain wheeze prolonged_sitting
      against: purulent_sputum high_fever
    tell_apart:
      pneumothorax: Breath sounds are equal, and the X-ray shows no air in the pleural space.
      pneumonia: There is little fever or sputum, and the X-ray does not explain the low oxygen.
    tests: Oxygen saturation; ECG; Chest X-ray; Wells score, then D-dimer or CT pulmonary angiography
    treatment: Oxygen if hypoxic. Apixaban or rivaroxaban, starting before imaging if that is delayed;
      low-molecular-weight heparin in pregnancy. For shock (systolic pressure staying under 90 mmHg), unfractionated
      heparin and thrombolysis.
    drug_classes: anticoagulant thrombolytic
    refer: To the emergency department now.
    return_if: More breathless, faint, or bleeding on treatment.
    exclude_by: A low or intermediate clinical probability with a negative D-dimer, or a negative CT pulmonary
      angiogram.
    not_excluded_by: A normal X-ray, ECG or oxygen saturation.
    complications: pulmonary_hypertension cardiac_arrest
    caused_by: deep_vein_thrombosis
  pulmonary_hypertension:
    name: Pulmonary hypertension
    synonyms: Pulmonary arterial hypertension; PAH; Idiopathic pulmonary arterial hypertension; Primary pulmonary
      hypertension; Pulmonary artery hypertension
    includes: Chronic thromboembolic pulmonary hypertension
    icd10: I27.20 I27.0
    subcategory: Pulmonary vessels
    prevalence: 0.0002
    age: 1y-100y
    peak: 28y-75y
    female_share: 0.68
    onset: gradual
    duration: 2mo-3y
    urgency: urgent
    picture: Breathlessness and tiredness on effort worsen over months with clear lungs, and later come faintness on
      exertion and swollen ankles. The second heart sound is loud.
    presents: dyspnea fatigue syncope
    findings:
      always: dyspnea echo_pulmonary_pressure_high
      usually: exertional_dyspnea fatigue progressive_course loud_p2 chronic_dyspnea ecg_right_strain
      often: bilateral_leg_swelling raised_jvp bnp_high reduced_exercise_tolerance hypoxia worse_with_exertion
      sometimes: exertional_chest_pain exertional_syncope syncope presyncope palpitations pansystolic_murmur
        hepatomegaly history_vte history_autoimmune history_lung_disease xray_cardiomegaly lightheadedness chest_pain
        ankle_swelling chest_pressure general_weakness prolonged_fatigue
      occasionally: raynaud_color_change ascites cyanosis history_congenital_heart_disease dry_cough hoarseness
        no_relief_with_bronchodilator abdominal_distension history_hiv history_sleep_apnea skin_tightening
      against: fever xray_pulmonary_edema echo_reduced_ef
    tell_apart:
      heart_failure: The lungs are dry and the left ventricle normal.
    tests: Echocardiogram; ECG and natriuretic peptide; Lung function; Ventilation-perfusion scan
    treatment: Treat the cause, with diuretics and oxygen as needed. Pulmonary vasodilators only after catheterization
      at a specialist center.
    drug_classes: diuretic
    refer: Promptly to a specialist; today after a faint.
    return_if: Faint, chest pain or more swelling.
    caused_by: copd pulmonary_embolism
  pneumothorax:
    name: Spontaneous pneumothorax
    synonyms: Pneumothorax; Collapsed lung; Primary spontaneous pneumothorax; Secondary spontaneous pneumothorax;
      Simple pneumothorax; PTX
    includes: Traumatic pneumothorax; Iatrogenic pneumothorax
    icd10: J93.9 J93.11
    subcategory: Pleura
    prevalence: 0.0008
    age: 0d-100y
    peak: 15y-40y
    female_share: 0.23
    onset: sudden
    duration: 15min-3d
    urgency: emergency
    picture: A tall thin young smoker, or someone with lung disease, has sudden sharp pain on one side of the chest and
      is breathless. That side is quiet and resonant.
    presents: chest_pain dyspnea
    findings:
      always: xray_pneumothorax
      usually: chest_pain pleuritic_chest_pain dyspnea sudden_onset sharp_chest_pain unilateral_reduced_breath_sounds
        sudden_dyspnea
      often: hyperresonance tachycardia tachypnea smoker tall_thin_build ever_smoked
      sometimes: dry_cough hypoxia history_pneumothorax history_copd shoulder_radiation chest_pain_at_rest severe_pain
        chest_tightness anxiety constant_pain pain_worse_on_coughing exertional_dyspnea chest_wall_pain
      occasionally: subcutaneous_emphysema history_marfan history_asthma cannabis_use chest_injury family_pneumothorax
        back_radiation heavy_lifting palpitations vaping shoulder_pain upper_back_pain history_cystic_fibrosis
        penetrating_injury
      against: fever hypotension tracheal_deviation purulent_sputum
    tell_apart:
      tension_pneumothorax: Blood pressure is normal and the trachea central.
      pulmonary_embolism: One side is quiet and resonant.
    tests: Oxygen saturation; Chest X-ray or ultrasound
    treatment: Observation if symptoms are slight and vital signs normal; otherwise aspiration or a chest drain. Admit
      those with lung disease, and decompress tension at once. No flying until resolved, and no diving.
    drug_classes: paracetamol
    refer: To the emergency department now.
    return_if: More breathless or new pain.
    exclude_by: An erect chest X-ray or lung ultrasound, with CT if doubt remains.
    not_excluded_by: Normal oxygen saturation, equal breath sounds or a supine X-ray.
    complications: tension_pneumothorax
    caused_by: copd
  tension_pneumothorax:
    name: Tension pneumothorax
    synonyms: Valvular pneumothorax
    broader: Pneumothorax; Obstructive shock
    icd10: J93.0
    subcategory: Pleura
    prevalence: 0.00012
    age: 0d-110y
    peak: 16y-70y
    female_share: 0.25
    onset: sudden
    duration: 5min-6h
    urgency: emergency
    picture: After a chest injury, on a ventilator or with lung disease, a patient rapidly becomes very breathless and
      shocked. One side is silent and resonant, the neck veins are full and the trachea is pushed away.
    presents: dyspnea chest_pain
    findings:
      always: dyspnea unilateral_reduced_breath_sounds xray_pneumothorax
      usually: tachycardia tachypnea hypoxia respiratory_distress chest_pain hyperresonance sudden_onset hypotension
        sudden_dyspnea
      often: tracheal_deviation raised_jvp chest_injury pleuritic_chest_pain rapid_progression
      sometimes: cyanosis subcutaneous_emphysema road_accident agitation sweating history_copd high_energy_trauma
        reduced_consciousness
      occasionally: penetrating_injury
      against: fever
    tell_apart:
      cardiac_tamponade: One side of the chest is silent and resonant.
    tests: "A clinical diagnosis: do not wait for an X-ray; Bedside ultrasound if at hand"
    treatment: Oxygen and immediate needle or finger decompression, then a chest drain.
    refer: Resuscitate now.
    return_if: Any new breathlessness.
    exclude_by: Lung sliding on both sides on ultrasound, or chest imaging in a stable patient.
    not_excluded_by: A central trachea or flat neck veins.
    complications: cardiac_arrest
    caused_by: pneumothorax rib_fracture
  pneumomediastinum:
    name: Pneumomediastinum
    synonyms: Spontaneous pneumomediastinum; Mediastinal emphysema; Hamman syndrome
    icd10: J98.2
    subcategory: Pleura
    prevalence: 0.00005
    age: 3y-90y
    peak: 14y-35y
    female_share: 0.25
    onset: sudden
    duration: 1h-3d
    urgency: urgent
    picture: After hard coughing, straining or inhaling a drug, a young adult has sudden central chest and neck pain,
      with crackling under the skin of the neck.
    presents: chest_pain dyspnea neck_pain
    findings:
      always: xray_pneumomediastinum
      usually: chest_pain sudden_onset central_chest_pain
      often: dyspnea subcutaneous_emphysema neck_pain pleuritic_chest_pain cough
      sometimes: dysphagia history_asthma neck_swelling sore_throat hoarseness cannabis_use cocaine_use vomiting
        tachycardia sharp_chest_pain neck_radiation esophageal_pain_on_swallowing
      occasionally: paroxysmal_cough vaping heavy_lifting strenuous_exercise
      against: fever hypotension xray_pleural_effusion
    tell_apart:
      esophageal_rupture: The patient looks well, without fever or effusion.
    tests: Chest X-ray; CT with oral contrast if it followed vomiting
    treatment: Rest, pain relief and observation once the esophagus is known to be intact.
    drug_classes: paracetamol
    refer: To hospital today.
    return_if: Fever, worse pain or breathlessness.
    complications: pneumothorax
    caused_by: asthma_exacerbation
  pleural_effusion:
    name: Pleural effusion
    synonyms: Fluid on the lung; Hydrothorax; Pleural fluid collection
    includes: Malignant pleural effusion; Parapneumonic effusion
    icd10: J90
    subcategory: Pleura
    prevalence: 0.0007
    age: 1y-110y
    peak: 50y-90y
    female_share: 0.48
    onset: gradual
    duration: 4d-3mo
    urgency: urgent
    picture: Breathlessness builds over days or weeks with a dry cough and a heavy or sharp pain on one side. The lung
      base is stony dull and quiet.
    presents: dyspnea chest_pain cough
    findings:
      always: xray_pleural_effusion
      usually: dyspnea dull_percussion unilateral_reduced_breath_sounds exertional_dyspnea progressive_course
      often: cough dry_cough chest_pain pleuritic_chest_pain fatigue worse_with_exertion
      sometimes: history_cancer history_heart_failure weight_loss orthopnea hypoxia tachypnea recent_pneumonia fever
        chest_pressure dull_pain ever_smoked reduced_exercise_tolerance appetite_loss chest_tightness lower_chest_pain
      occasionally: history_cirrhosis tracheal_deviation pleural_rub history_rheumatoid_arthritis history_lung_cancer
        history_kidney_disease asbestos_exposure night_sweats metastatic_cancer
      against: hyperresonance
    tell_apart:
      pneumonia: The base is stony dull and silent, without bronchial breathing.
    tests: Chest X-ray and ultrasound; Pleural fluid protein, LDH, pH, cytology and culture; Chest CT
    treatment: Find and treat the cause; drain for symptoms or infection.
    refer: Today if breathless or febrile; otherwise urgently to a respiratory clinic.
    return_if: Fever or more breathlessness.
    complications: empyema
    caused_by: heart_failure pneumonia lung_cancer tuberculosis mesothelioma
  pleurisy:
    name: Viral pleurisy
    synonyms: Pleurisy; Pleuritis; Pleurodynia; Bornholm disease; Viral pleuritis; Acute pleurisy; Dry pleurisy; Acute
      pleuritis
    icd10: R09.1 B33.0
    subcategory: Pleura
    prevalence: 0.001
    age: 5y-95y
    peak: 16y-55y
    female_share: 0.5
    onset: either
    duration: 1d-10d
    urgency: urgent
    picture: During or after a viral illness there is a sharp pain on one side of the chest with each breath or cough,
      sometimes with a rub. Oxygen and the X-ray are normal.
    presents: chest_pain
    findings:
      always: chest_pain pleuritic_chest_pain
      usually: sharp_chest_pain
      often: recent_viral_illness dry_cough cough pain_worse_on_coughing low_grade_fever pleural_rub
      sometimes: dyspnea malaise myalgia shallow_breathing sore_throat runny_nose crp_high fatigue headache
        sudden_onset chest_pain_on_movement flu_like_illness chest_wall_pain lower_chest_pain
      occasionally: sick_contact chills shoulder_radiation nasal_congestion pain_better_with_nsaid
      against: hypoxia xray_consolidation unilateral_leg_swelling hemoptysis troponin_high d_dimer_high
    tell_apart:
      pulmonary_embolism: Vital signs are normal, and embolism has been excluded by a validated rule.
    tests: Oxygen saturation; Chest X-ray; ECG; Clinical probability of embolism, with D-dimer if needed
    treatment: An anti-inflammatory drug, once dangerous causes are excluded.
    drug_classes: nsaid
    refer: Today if embolism, pneumothorax or pneumonia cannot be excluded.
    return_if: Breathless, coughing blood or high fever.
  lung_cancer:
    name: Lung cancer
    synonyms: Bronchogenic carcinoma; Bronchial carcinoma; Lung carcinoma; Carcinoma of the lung; Pulmonary neoplasm;
      Cancer of the lung; Bronchial cancer; Lung malignancy; Primary lung cancer; Bronchogenic cancer; Carcinoma of
      the bronchus; Pulmonary carcinoma; Malignant lung tumor; Malignant neoplasm of the lung; Pulmonary malignancy
    broader: Lung tumor; Lung neoplasm; Pulmonary neoplasia
    includes: Non-small cell lung cancer; NSCLC; Small cell lung cancer; Lung adenocarcinoma; Squamous cell carcinoma
      of the lung; Small cell lung carcinoma; Non-small cell lung carcinoma
    icd10: C34.90
    subcategory: Lung cancers
    prevalence: 0.0015
    age: 25y-110y
    peak: 55y-88y
    female_share: 0.46
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: An older smoker has a new or changed cough for weeks, with blood in the sputum, breathlessness, chest
      ache,
      tiredness and weight loss, or a chest infection that does not clear.
    presents: cough hemoptysis dyspnea weight_loss chest_pain
    findings:
      always: xray_lung_mass
      usually: ever_smoked heavy_smoking cough chronic_cough weight_loss gradual_onset
      often: dyspnea hemoptysis fatigue appetite_loss chest_pain smoker progressive_course ex_smoker exertional_dyspnea
      sometimes: history_copd clubbing productive_cough recurrent_chest_infections no_response_to_antibiotics
        xray_pleural_effusion xray_hilar_lymphadenopathy bone_pain unilateral_reduced_breath_sounds hoarseness
        platelets_high xray_atelectasis dry_cough general_weakness dull_pain malaise changed_cough worse_with_exertion
        chronic_dyspnea prolonged_fatigue small_lung_nodule xray_consolidation
      occasionally: supraclavicular_lymphadenopathy focal_wheeze horner_syndrome svc_signs shoulder_pain sodium_low
        calcium_high asbestos_exposure family_lung_cancer night_sweats cachexia dysphagia wheeze fever back_pain
        headache pleuritic_chest_pain face_swelling persistent_hoarseness recent_pneumonia passive_smoking
        mineral_dust_exposure biomass_smoke_exposure
    known_as: history_lung_cancer
    tell_apart:
      copd: There is blood, weight loss or a change in the cough.
      tuberculosis: There is little fever, and imaging shows a mass.
    tests: Chest X-ray, which can miss it; Contrast CT of the chest; Blood count, sodium and calcium; Biopsy
    treatment: Staging, then surgery, radiotherapy or systemic treatment. Help to stop smoking, and control of
      symptoms.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway.
    return_if: Heavy bleeding, facial swelling, stridor, or back pain with weak legs needs emergency care.
    complications: pleural_effusion superior_vena_cava_syndrome spinal_cord_compression pulmonary_embolism
    exclude_by: Chest CT, with bronchoscopy for persisting hemoptysis.
    not_excluded_by: A normal chest X-ray.
  mesothelioma:
    name: Pleural mesothelioma
    synonyms: Mesothelioma; Malignant mesothelioma; Malignant pleural mesothelioma; Mesothelioma of the pleura
    broader: Pleural malignancy; Asbestos-related disease
    icd10: C45.0
    subcategory: Lung cancers
    prevalence: 0.0001
    age: 35y-105y
    peak: 62y-88y
    female_share: 0.18
    onset: gradual
    duration: 1mo-9mo
    urgency: urgent
    picture: Decades after work with asbestos, an older man has a constant dull ache in one side of the chest,
      breathlessness and weight loss, with an effusion and thickened pleura.
    presents: dyspnea chest_pain
    findings:
      usually: asbestos_exposure dyspnea chest_pain xray_pleural_effusion xray_pleural_thickening dull_percussion
        unilateral_reduced_breath_sounds progressive_course
      often: weight_loss fatigue cough exertional_dyspnea dull_pain appetite_loss
      sometimes: night_sweats construction_work dry_cough pleuritic_chest_pain night_pain chest_wall_pain
        constant_pain ever_smoked sweating general_weakness worse_with_exertion chronic_dyspnea
      occasionally: clubbing chest_wall_lump fever shoulder_pain hoarseness
    tell_apart:
      lung_cancer: The disease lines the pleura, without a lung mass.
    tests: Chest X-ray and contrast CT; Pleural biopsy
    treatment: Control of fluid and pain, with immunotherapy or chemotherapy. Record the occupational history.
    drug_classes: opioid chemotherapy
    refer: On the urgent cancer pathway.
    return_if: More breathless or uncontrolled pain.
    exclude_by: Benign pleural biopsies, with CT and follow-up.
    not_excluded_by: Negative fluid cytology, or no remembered asbestos exposure.
    complications: pleural_effusion
  superior_vena_cava_syndrome:
    name: Superior vena cava syndrome
    synonyms: Superior vena cava obstruction; SVC syndrome; SVCO; SVC obstruction; Superior vena caval obstruction
    icd10: I87.1
    subcategory: Lung cancers
    prevalence: 0.00005
    age: 5y-100y
    peak: 50y-80y
    female_share: 0.42
    onset: gradual
    duration: 3d-2mo
    urgency: emergency
    picture: The face, neck and arms swell over days or weeks, worse on bending or lying, with breathlessness and
      distended veins on the neck and chest.
    presents: face_swelling dyspnea
    findings:
      usually: svc_signs face_swelling dyspnea raised_jvp xray_chest_abnormal
      often: neck_swelling arm_swelling cough ever_smoked plethora xray_lung_mass xray_wide_mediastinum history_cancer
      sometimes: headache worse_lying_down weight_loss hoarseness orthopnea intravenous_line dizziness
        worse_in_morning heavy_smoking face_redness history_lung_cancer eyelid_swelling fatigue chest_pain
      occasionally: stridor dysphagia confusion history_blood_cancer cardiac_device blurred_vision
    tell_apart:
      angioedema: The swelling builds over days, with distended veins.
    tests: Contrast CT of the chest; Biopsy before treatment when stable
    treatment: Sit up and give oxygen. Stenting, and treatment of the tumor or clot.
    drug_classes: corticosteroid anticoagulant
    refer: To hospital now.
    return_if: Stridor, confusion or worse swelling.
    exclude_by: A patent superior vena cava on contrast CT.
    not_excluded_by: A normal chest X-ray.
    caused_by: lung_cancer non_hodgkin_lymphoma
  idiopathic_pulmonary_fibrosis:
    name: Idiopathic pulmonary fibrosis
    synonyms: IPF; Cryptogenic fibrosing alveolitis; Usual interstitial pneumonia; Idiopathic fibrosing alveolitis
    broader: Pulmonary fibrosis; Interstitial lung disease; ILD; Restrictive lung disease; Diffuse parenchymal lung
      disease; Lung fibrosis; Idiopathic interstitial pneumonia
    icd10: J84.112
    subcategory: Interstitial disease
    prevalence: 0.0005
    age: 35y-105y
    peak: 60y-88y
    female_share: 0.32
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: An older adult has had slowly worsening breathlessness on effort and a dry cough for many months, with
      fine
      crackles at both bases and clubbed fingers.
    presents: dyspnea cough
    findings:
      always: dyspnea xray_fibrosis
      usually: exertional_dyspnea chronic_dyspnea dry_cough cough progressive_course basal_crackles velcro_crackles
        spirometry_restrictive gradual_onset chronic_cough
      often: clubbing ever_smoked fatigue hypoxia reduced_exercise_tolerance worse_with_exertion
      sometimes: weight_loss history_gerd tachypnea ex_smoker no_relief_with_bronchodilator
      occasionally: cyanosis loud_p2 appetite_loss chest_tightness no_response_to_antibiotics heartburn clear_sputum
      against: fever wheeze orthopnea purulent_sputum
    known_as: history_interstitial_lung_disease
    tell_apart:
      heart_failure: The crackles are dry, with clubbing and no orthopnea or edema.
    tests: High-resolution chest CT; Lung function with gas transfer; Autoantibodies; Review of drugs and exposures
    treatment: Antifibrotic drugs, rehabilitation and oxygen, with early thought of transplant or palliative care.
    refer: To an interstitial lung disease clinic.
    return_if: Breathing worsens over days.
    complications: pulmonary_hypertension lung_cancer
  hypersensitivity_pneumonitis:
    name: Hypersensitivity pneumonitis
    synonyms: Extrinsic allergic alveolitis; Bird fancier's lung; Farmer's lung; Allergic alveolitis; Pigeon breeder's
      lung; Hypersensitivity pneumonia
    broader: Interstitial lung disease; ILD
    icd10: J67.9
    subcategory: Interstitial disease
    prevalence: 0.0001
    age: 8y-95y
    peak: 35y-72y
    female_share: 0.52
    onset: either
    duration: 6h-2y
    urgency: routine
    picture: Someone who keeps birds or handles moldy hay has cough, breathlessness and flu-like spells some hours
      after
      exposure, and is better when away.
    presents: dyspnea cough
    findings:
      always: dyspnea
      usually: cough bird_or_mold_exposure dry_cough crackles exertional_dyspnea xray_bilateral_infiltrates
        spirometry_restrictive
      often: fatigue fever recurrent_episodes malaise better_away_from_work worse_with_exertion
      sometimes: farm_work chills weight_loss chest_tightness hypoxia xray_fibrosis myalgia better_away_from_home
        animal_contact flu_like_illness progressive_course chronic_cough chronic_dyspnea low_grade_fever
      occasionally: clubbing wheeze headache appetite_loss no_response_to_antibiotics
    tell_apart:
      asthma: There are crackles and fever, with restriction and lung shadows.
    tests: High-resolution chest CT; Lung function; Specific IgG; Lavage
    treatment: Remove the exposure; a corticosteroid if severe.
    drug_classes: corticosteroid
    refer: To a respiratory clinic; today if hypoxic.
    return_if: Breathless at rest.
  asbestosis:
    name: Asbestosis
    synonyms: Pulmonary asbestosis
    broader: Pneumoconiosis; Interstitial lung disease; Pulmonary fibrosis; Occupational lung disease; Asbestos-related
      disease
    icd10: J61
    subcategory: Interstitial disease
    prevalence: 0.0001
    age: 38y-105y
    peak: 60y-88y
    female_share: 0.07
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: Decades after work in shipyards, insulation or building, breathlessness on effort slowly worsens, with
      basal crackles and pleural plaques.
    presents: dyspnea cough
    findings:
      always: asbestos_exposure dyspnea
      usually: exertional_dyspnea chronic_dyspnea basal_crackles xray_fibrosis xray_pleural_thickening
        spirometry_restrictive progressive_course
      often: dry_cough cough clubbing velcro_crackles ever_smoked construction_work chronic_cough
        reduced_exercise_tolerance worse_with_exertion
      sometimes: fatigue chest_tightness hypoxia manual_work
      occasionally: chest_pain weight_loss
      against: fever
    tell_apart:
      idiopathic_pulmonary_fibrosis: There was heavy asbestos exposure, and there are plaques.
    tests: High-resolution chest CT; Lung function
    treatment: Stopping smoking, vaccination, rehabilitation and oxygen. Record the occupational history.
    refer: To a respiratory clinic.
    return_if: Chest pain, blood in the sputum or weight loss.
    complications: lung_cancer mesothelioma
  silicosis:
    name: Silicosis
    synonyms: Pulmonary silicosis; Silica pneumoconiosis; Grinder's disease
    broader: Pneumoconiosis; Interstitial lung disease; Occupational lung disease; Pulmonary fibrosis
    icd10: J62.8
    subcategory: Interstitial disease
    prevalence: 0.00006
    age: 20y-100y
    peak: 38y-78y
    female_share: 0.06
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A miner, stonecutter or sandblaster has slowly increasing breathlessness and cough, with small nodules in
      the upper lungs.
    presents: dyspnea cough
    findings:
      always: mineral_dust_exposure xray_chest_abnormal
      usually: dyspnea exertional_dyspnea cough xray_upper_lobe_disease progressive_course chronic_dyspnea
        silica_exposure
      often: dry_cough chronic_cough xray_fibrosis xray_hilar_lymphadenopathy spirometry_restrictive fatigue
        worse_with_exertion
      sometimes: crackles weight_loss construction_work ever_smoked productive_cough reduced_exercise_tolerance
      occasionally: chest_pain history_tuberculosis
      against: fever
    tell_apart:
      sarcoidosis: There are years of exposure to stone dust.
    tests: Chest X-ray and CT; Lung function; Tests for tuberculosis
    treatment: End the exposure, stop smoking and screen for tuberculosis.
    refer: To an occupational lung clinic.
    return_if: Fever, sweats or blood in the sputum.
    complications: tuberculosis lung_cancer
  sarcoidosis:
    name: Sarcoidosis
    synonyms: Sarcoid; Pulmonary sarcoidosis; Besnier-Boeck-Schaumann disease; Boeck sarcoid
    broader: Granulomatous disease
    includes: Lofgren syndrome; Heerfordt syndrome
    icd10: D86.9 D86.0
    subcategory: Interstitial disease
    prevalence: 0.0003
    age: 10y-90y
    peak: 25y-58y
    female_share: 0.57
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A young or middle-aged adult has months of dry cough, breathlessness and tiredness, perhaps with tender
      red
      lumps on the shins, aching ankles or a red eye. Both hila are enlarged.
    presents: cough dyspnea fatigue tender_shin_nodules
    findings:
      always: noncaseating_granulomas
      usually: xray_hilar_lymphadenopathy fatigue
      often: cough dry_cough dyspnea exertional_dyspnea chronic_cough african_ancestry esr_high
      sometimes: tender_shin_nodules joint_pain weight_loss fever night_sweats lymphadenopathy chest_pain eye_redness
        rash calcium_high xray_bilateral_infiltrates spirometry_restrictive blurred_vision ankle_swelling malaise
        ankle_pain chest_tightness chronic_dyspnea low_grade_fever multiple_joint_pain worse_with_exertion
        prolonged_fatigue
      occasionally: parotid_swelling facial_droop ecg_heart_block splenomegaly hepatomegaly plaques eye_pain
        photophobia wheeze palpitations appetite_loss myalgia dry_mouth history_kidney_stones general_weakness
        no_response_to_antibiotics
      against: tuberculosis_test_positive clubbing
    known_as: history_sarcoidosis
    tell_apart:
      tuberculosis: The nodes are symmetrical, and the granulomas sterile and non-caseating.
    tests: Chest X-ray; Calcium, kidney and liver tests; ECG; Eye examination; Biopsy
    treatment: Observation when mild; a corticosteroid when an organ is threatened.
    drug_classes: corticosteroid nsaid
    refer: To a respiratory clinic; today for eye, heart or nerve involvement.
    return_if: Faint, palpitations or changed vision.
    complications: anterior_uveitis erythema_nodosum heart_block
  acute_respiratory_distress_syndrome:
    name: Acute respiratory distress syndrome
    synonyms: ARDS; Adult respiratory distress syndrome; Non-cardiogenic pulmonary edema; Acute lung injury; Shock
      lung; Noncardiogenic pulmonary edema
    broader: Acute respiratory failure; Respiratory failure
    icd10: J80
    subcategory: Interstitial disease
    prevalence: 0.00012
    age: 1mo-110y
    peak: 30y-85y
    female_share: 0.42
    onset: either
    duration: 3h-5d
    urgency: emergency
    picture: Within days of sepsis, pneumonia, pancreatitis or major injury, a patient becomes severely breathless and
      stays hypoxic on oxygen, with shadowing of both lungs and a normal heart.
    presents: dyspnea
    findings:
      always: dyspnea hypoxia tachypnea xray_bilateral_infiltrates
      usually: severe_hypoxia respiratory_distress crackles tachycardia rapid_progression dyspnea_at_rest
      often: fever recent_hospital_stay recent_infection cyanosis basal_crackles
      sometimes: recent_pneumonia hypotension confusion aspiration_event high_energy_trauma history_pancreatitis
        recent_transfusion cough recent_surgery
      against: echo_reduced_ef raised_jvp xray_cardiomegaly
    tell_apart:
      acute_pulmonary_edema: The heart is normal and there is no fluid overload.
    tests: Blood gas; Chest X-ray; Echocardiogram; Cultures
    treatment: Oxygen, lung-protective ventilation, prone positioning and treatment of the cause.
    refer: To intensive care now.
    return_if: Any new breathlessness.
    exclude_by: Normal oxygenation, or no bilateral opacities on chest imaging.
    not_excluded_by: An early clear X-ray.
    caused_by: sepsis pneumonia acute_pancreatitis
  hemothorax:
    name: Hemothorax
    synonyms: Traumatic hemothorax; Blood in the pleural space
    broader: Chest injury; Chest trauma
    includes: Massive hemothorax; Hemopneumothorax
    icd10: S27.1XXA J94.2
    subcategory: Pleura
    prevalence: 0.0001
    age: 1y-110y
    peak: 18y-85y
    female_share: 0.3
    onset: sudden
    duration: 15min-5d
    urgency: emergency
    picture: After a blow or wound to the chest the patient is breathless and pale with a fast pulse, and one side is
      dull and quiet.
    presents: dyspnea chest_pain
    findings:
      always: xray_pleural_effusion
      usually: chest_injury chest_pain dyspnea unilateral_reduced_breath_sounds dull_percussion tachycardia tachypnea
      often: pleuritic_chest_pain hypoxia hemoglobin_low xray_fracture chest_tenderness chest_wall_injury
      sometimes: hypotension pallor road_accident fall high_energy_trauma on_anticoagulant chest_bruising
        lightheadedness penetrating_injury
      against: fever hyperresonance
    tell_apart:
      pneumothorax: The quiet side is dull, with signs of blood loss.
    tests: Bedside ultrasound and chest X-ray; CT if stable; Blood count, clotting and crossmatch
    treatment: Oxygen, blood and a chest drain; reverse anticoagulation. Surgery for heavy or continued bleeding.
    drug_classes: opioid tranexamic_acid
    refer: To the emergency department now.
    return_if: More breathless or faint.
    exclude_by: No pleural fluid on ultrasound or CT.
    not_excluded_by: A supine X-ray or a normal first hemoglobin.
    caused_by: rib_fracture
  atelectasis:
    name: Postoperative atelectasis
    synonyms: Atelectasis; Pulmonary atelectasis; Post-operative atelectasis; Basal atelectasis; Lung atelectasis
    icd10: J98.11
    subcategory: Pleura
    prevalence: 0.008
    age: 1y-110y
    peak: 45y-90y
    female_share: 0.48
    onset: either
    duration: 4h-3d
    urgency: urgent
    picture: In the first days after chest or abdominal surgery the patient breathes shallowly and oxygen is a little
      low, with quiet lung bases.
    presents: dyspnea hypoxia cough
    requires: recent_surgery
    findings:
      usually: xray_atelectasis hypoxia reduced_breath_sounds recent_hospital_stay
      often: dyspnea tachypnea shallow_breathing crackles
      sometimes: cough tachycardia dull_percussion ever_smoked obesity on_opioid immobility
      occasionally: low_grade_fever
      against: high_fever purulent_sputum unilateral_leg_swelling hemoptysis hypotension sudden_dyspnea
        pleuritic_chest_pain
    tell_apart:
      pulmonary_embolism: The X-ray explains the low oxygen, and it improves with deep breathing.
    tests: Oxygen saturation; Chest X-ray; Assess for embolism and pneumonia
    treatment: Pain relief, sitting up, walking, deep breathing and oxygen as needed.
    drug_classes: paracetamol
    refer: To the surgical team today; now if oxygen is low.
    return_if: Fever, chest pain or more breathlessness.
    complications: pneumonia
