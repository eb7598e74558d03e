# Each presenting complaint's short `list` of what must not be missed, whatever the ranking, and what to `do` first.
# Model-written, and not reviewed by clinicians. red_flags/README.md explains the other keys.
# The complaint has `at_least` that urgency while an entry of its list is open.
# A condition that the patient's age or sex rules out, or that the pack lacks, is passed over.

# Chest
- {name: Chest pain in an adult, when: [chest_pain], over_years: 30, under_days: 30, at_least: urgent, list: myocardial_infarction pulmonary_embolism, do: ecg troponin}
- {name: New chest pain with no ECG yet, when: [chest_pain], over_years: 40, under_days: 3, unless: ecg_abnormal -ecg_abnormal injury reproducible_chest_pain chest_tenderness chest_wall_pain dermatomal_rash cough, at_least: emergency, list: myocardial_infarction, do: ecg troponin}
- {name: New chest tightness after 40, when: [chest_tightness], over_years: 40, under_days: 7, unless: wheeze cough fever history_asthma, at_least: urgent, list: myocardial_infarction unstable_angina, do: ecg troponin}
- {name: Chest pain in a young patient, when: [chest_pain], over_years: 12, under_years: 30, under_days: 14, list: pneumothorax pulmonary_embolism, do: ecg}
- {name: Chest pain with a risk of infarction, when: [chest_pain, cocaine_use history_diabetes history_coronary_disease], under_days: 30, at_least: urgent, list: myocardial_infarction, do: ecg troponin}
- {name: Chest pain that may be aortic, when: [chest_pain, sudden_onset severe_pain chest_pain_to_back back_pain history_marfan focal_deficit pulse_deficit], over_years: 16, under_days: 14, at_least: urgent, list: aortic_dissection}
- {name: Sudden pain in the jaw or throat or upper back, when: [jaw_pain throat_pain sore_throat upper_back_pain, sudden_onset], over_years: 45, under_days: 3, unless: injury fever tooth_pain, at_least: urgent, list: aortic_dissection myocardial_infarction, do: ecg troponin}
- {name: Breathlessness in an adult, when: [dyspnea], over_years: 16, under_days: 14, list: pulmonary_embolism, do: ecg chest_xray}
- {name: Breathlessness in an older adult, when: [dyspnea], over_years: 55, under_days: 14, list: myocardial_infarction, do: ecg}
- {name: Sudden breathlessness, when: [sudden_dyspnea unilateral_reduced_breath_sounds], under_days: 7, at_least: urgent, list: pneumothorax, do: chest_xray}
- {name: Coughing blood, when: [hemoptysis], over_years: 35, chronic: true, list: pulmonary_embolism lung_cancer, do: chest_xray}
- {name: Choking in a child, when: [choking_episode], under_years: 8, at_least: urgent, list: foreign_body_aspiration}
- {name: Stridor, when: [stridor], under_days: 14, list: epiglottitis foreign_body_aspiration}
- {name: A faint in an older adult, when: [syncope], over_years: 45, under_days: 14, at_least: urgent, list: heart_block ventricular_tachycardia myocardial_infarction, do: ecg}
- {name: A faint that may be cardiac, when: [exertional_syncope syncope_without_warning family_sudden_death, syncope], under_years: 45, list: long_qt_syndrome hypertrophic_cardiomyopathy, do: ecg}
- {name: Palpitations with a danger sign, when: [palpitations, syncope presyncope history_heart_disease], list: ventricular_tachycardia, do: ecg}

# Abdomen and pelvis
- {name: Abdominal pain or bleeding where pregnancy is possible, when: [lower_abdomen_pain pelvic_pain vaginal_bleeding shoulder_tip_pain, may_be_pregnant -pregnancy_test_positive], under_days: 30, unless: late_pregnancy postpartum, list: ectopic_pregnancy, do: pregnancy_test}
- {name: Bleeding after a missed period, when: [vaginal_bleeding, missed_period, may_be_pregnant], under_days: 14, unless: late_pregnancy postpartum, at_least: urgent, list: ectopic_pregnancy, do: pregnancy_test}
- {name: Abdominal pain or a faint where pregnancy is possible, when: [abdominal_pain syncope, may_be_pregnant], sex: female, under_days: 14, unless: late_pregnancy postpartum upper_abdomen_pain, list: ectopic_pregnancy, do: pregnancy_test}
- {name: Severe new abdominal pain, when: [severe_abdominal_pain], over_years: 12, under_days: 3, at_least: urgent, list: perforated_viscus}
- {name: One-sided pelvic pain, when: [one_sided_pelvic_pain rlq_pain llq_pain], sex: female, under_years: 50, under_days: 7, at_least: urgent, list: ovarian_torsion}
- {name: Right lower or central abdominal pain, when: [rlq_pain periumbilical_pain pain_migrating_to_rlq], under_days: 7, at_least: urgent, list: appendicitis, do: examine_abdomen}
- {name: Abdominal pain in a young patient, when: [abdominal_pain], over_years: 3, under_years: 50, under_days: 5, unless: upper_abdomen_pain llq_pain, list: appendicitis}
- {name: Lower abdominal pain in a boy before the testes are examined, when: [lower_abdomen_pain groin_pain sudden_abdominal_pain], sex: male, under_years: 25, under_days: 3, unless: -high_riding_testis -scrotal_swelling, at_least: urgent, list: testicular_torsion, do: examine_testes}
- {name: Testicular pain, when: [testicular_pain], under_years: 45, under_days: 7, at_least: urgent, list: testicular_torsion}
- {name: Upper abdominal pain in an older adult, when: [epigastric_pain], over_years: 45, under_days: 7, list: myocardial_infarction acute_pancreatitis, do: ecg}
- {name: Abdominal pain in an older adult, when: [abdominal_pain], over_years: 60, under_days: 7, list: bowel_obstruction ruptured_aortic_aneurysm}
- {name: Abdominal pain with a risk of embolism, when: [abdominal_pain, history_atrial_fibrillation ecg_atrial_fibrillation abdominal_pain_out_of_proportion history_peripheral_arterial_disease], over_years: 45, under_days: 7, list: mesenteric_ischemia}
- {name: Flank or sudden back pain in an older adult, when: [flank_pain back_pain, flank_pain sudden_onset syncope], over_years: 60, under_days: 7, unless: injury, at_least: urgent, list: ruptured_aortic_aneurysm}
- {name: Flank pain with fever, when: [flank_pain, fever rigors], under_days: 14, at_least: urgent, list: obstructive_pyelonephritis, do: urine_culture}
- {name: Jaundice or right upper pain with fever, when: [jaundice ruq_pain, fever rigors], over_years: 12, at_least: urgent, list: cholangitis}
- {name: Vomiting in diabetes, when: [vomiting abdominal_pain, history_type_1_diabetes on_sglt2_inhibitor glucose_very_high polydipsia], under_days: 14, at_least: urgent, list: diabetic_ketoacidosis, do: glucose ketones}
- {name: Vomiting blood or black stools, when: [hematemesis melena], list: upper_gi_bleeding}
- {name: Abdominal pain with a fast pulse in heavy drinking, when: [abdominal_pain vomiting, heavy_alcohol_use history_cirrhosis, tachycardia hypotension], under_days: 7, list: upper_gi_bleeding acute_pancreatitis}
- {name: Difficulty swallowing with weight loss, when: [dysphagia, weight_loss progressive_dysphagia], over_years: 50, chronic: true, list: esophageal_cancer}
- {name: Bowel symptoms with weight loss or iron deficiency after 50, when: [bowel_habit_change diarrhea rectal_bleeding, weight_loss ferritin_low], over_years: 50, chronic: true, unless: fever vomiting, at_least: urgent, list: colorectal_cancer}
- {name: Urinary symptoms with fever, when: [dysuria urinary_frequency, fever rigors], under_days: 14, at_least: urgent, list: obstructive_pyelonephritis, do: urine_culture}
- {name: Bleeding after the menopause, when: [postmenopausal_bleeding], at_least: urgent, list: endometrial_cancer}
- {name: A painful hernia, when: [groin_lump history_hernia, groin_tenderness groin_pain, vomiting], under_days: 7, at_least: urgent, list: strangulated_hernia, do: surgeon}
- {name: Bleeding in liver disease, when: [hematemesis melena, history_cirrhosis history_liver_disease heavy_alcohol_use], list: variceal_bleeding}
- {name: Green vomit in an infant, when: [bilious_vomiting], under_years: 2, at_least: urgent, list: midgut_volvulus}
- {name: Bouts of pain in a small child, when: [drawing_up_legs currant_jelly_stool abdominal_pain], over_years: 0.25, under_years: 3, under_days: 7, list: intussusception}
- {name: Pain or bleeding in late pregnancy, when: [abdominal_pain vaginal_bleeding, late_pregnancy], at_least: urgent, list: placental_abruption preterm_labor}
- {name: Headache or upper abdominal pain in late pregnancy or after birth, when: [headache upper_abdomen_pain visual_disturbance, late_pregnancy postpartum], at_least: urgent, list: preeclampsia}

# Head and nerves
- {name: A sudden or severe new headache, when: [sudden_headache severe_headache], over_years: 12, under_days: 14, unless: recurrent_headache head_injury, list: subarachnoid_hemorrhage}
- {name: Headache with fever, when: [headache, fever], under_days: 14, unless: cough runny_nose sore_throat, at_least: urgent, list: bacterial_meningitis}
- {name: A new headache after 50, when: [headache jaw_claudication], over_years: 50, under_days: 90, unless: recurrent_headache head_injury, list: giant_cell_arteritis}
- {name: A focal deficit, when: [focal_deficit hemiparesis hemisensory_loss facial_droop aphasia dysarthria], over_years: 16, under_days: 14, unless: forehead_weakness, at_least: urgent, list: ischemic_stroke intracerebral_hemorrhage, do: glucose}
- {name: New dizziness or unsteadiness in an older adult, when: [vertigo unsteadiness ataxia], over_years: 50, under_days: 7, unless: dix_hallpike_positive, list: posterior_circulation_stroke}
- {name: New confusion or drowsiness, when: [confusion reduced_consciousness], under_days: 14, list: hypoglycemia sepsis, do: glucose}
- {name: New confusion in an older adult, when: [confusion reduced_consciousness], over_years: 60, under_days: 14, list: ischemic_stroke}
- {name: Confusion or a seizure with fever, when: [confusion seizure, fever], over_years: 6, under_days: 14, list: bacterial_meningitis encephalitis}
- {name: Head injury in an older adult, when: [head_injury], over_years: 65, under_days: 60, at_least: urgent, list: subdural_hematoma cervical_spine_fracture}
- {name: Back pain with a history of cancer, when: [back_pain, history_cancer], under_days: 90, list: spinal_cord_compression}
- {name: Failing legs with a history of cancer, when: [leg_weakness heavy_legs, history_cancer, back_pain neck_pain chest_pain], under_days: 30, at_least: urgent, list: spinal_cord_compression}
- {name: Back pain with fever or injecting, when: [back_pain, fever injecting_drug_use], over_years: 12, unless: flank_pain dysuria cough myalgia, list: spinal_epidural_abscess}
- {name: Back pain with a change in the bladder or legs, when: [back_pain sciatic_pain, urinary_retention urinary_incontinence voiding_difficulty leg_weakness], under_days: 60, list: cauda_equina_syndrome}
- {name: Thoughts of suicide or self-harm, when: [suicidal_thoughts self_harm], chronic: true, list: suicidal_crisis}
- {name: Psychotic symptoms, when: [delusions hallucinations paranoia], over_years: 12, under_years: 65, under_days: 30, list: acute_psychosis}
- {name: An overdose, when: [overdose], list: paracetamol_poisoning}
- {name: An overdose that may have been meant, when: [overdose], over_years: 10, list: paracetamol_poisoning, do: intent}

# Eyes, ears and throat
- {name: New deafness in one ear, when: [unilateral_hearing_loss], under_days: 7, unless: earwax ear_pain ear_discharge gradual_hearing_loss gradual_onset runny_nose, at_least: urgent, list: sudden_sensorineural_hearing_loss, do: sudden_deafness}
- {name: A painful red eye in an older adult, when: [eye_pain, eye_redness halos vomiting], over_years: 45, under_days: 7, unless: eye_injury, list: angle_closure_glaucoma}
- {name: A painful eye with contact lenses, when: [eye_pain eye_redness, contact_lens_use], at_least: urgent, list: bacterial_keratitis}
- {name: New flashes or floaters, when: [flashes floaters curtain_over_vision], under_days: 30, unless: visual_aura, at_least: urgent, list: retinal_detachment}
- {name: Loss of vision after 50, when: [sudden_vision_loss transient_vision_loss monocular_vision_loss], over_years: 50, under_days: 14, at_least: urgent, list: giant_cell_arteritis retinal_artery_occlusion}
- {name: A sore throat with a danger sign, when: [sore_throat, trismus muffled_voice drooling], at_least: urgent, list: peritonsillar_abscess epiglottitis}

# Fever, limbs and injuries
- {name: Fever in a frail patient, when: [fever rigors], over_years: 65, under_days: 14, at_least: urgent, list: sepsis}
- {name: Abnormal vital signs in an ill older adult, when: [general_weakness dyspnea lethargy malaise vomiting, fever hypotension hypothermia pulse>=110 temperature<36], over_years: 45, under_days: 14, list: sepsis}
- {name: New weakness or poor intake in an older adult, when: [general_weakness reduced_intake oliguria dehydration], over_years: 60, under_days: 14, list: acute_kidney_injury}
- {name: Acute illness in kidney disease, when: [dyspnea vomiting diarrhea general_weakness confusion hypotension flank_pain abnormal_test_referral, history_kidney_disease], under_days: 14, unless: dialysis, list: acute_kidney_injury}
- {name: Acute illness on dialysis, when: [dyspnea general_weakness confusion syncope palpitations chest_pain bradycardia, dialysis], under_days: 14, list: hyperkalemia, do: ecg}
- {name: A seizure, when: [seizure], under_days: 3, unless: history_epilepsy fever, list: hypoglycemia, do: glucose}
- {name: A raised creatinine in an ill patient, when: [creatinine_high, potassium_high confusion vomiting diarrhea fever hypotension oliguria], unless: dialysis, list: acute_kidney_injury}
- {name: Swelling of the lips or tongue, when: [lip_swelling tongue_swelling], under_days: 3, at_least: urgent, list: angioedema}
- {name: Back pain after a fall in an older adult, when: [back_pain back_injury, fall road_accident accident], over_years: 65, under_days: 30, list: thoracolumbar_fracture}
- {name: Fever in a small child for five days, when: [prolonged_fever], under_years: 6, list: kawasaki_disease}
- {name: Fever with a risk of endocarditis, when: [fever, injecting_drug_use prosthetic_valve new_murmur], at_least: urgent, list: infective_endocarditis}
- {name: A hot swollen joint, when: [hot_swollen_joint], under_days: 21, at_least: urgent, list: septic_arthritis}
- {name: A limping child with fever, when: [limp cannot_bear_weight hip_pain, fever], under_years: 16, at_least: urgent, list: septic_arthritis}
- {name: One swollen or painful calf, when: [unilateral_leg_swelling calf_swelling calf_pain], over_years: 16, under_days: 30, unless: claudication bilateral_leg_swelling, list: deep_vein_thrombosis}
- {name: One swollen calf with no injury, when: [unilateral_leg_swelling calf_swelling], over_years: 16, under_days: 14, unless: injury bilateral_leg_swelling, at_least: urgent, list: deep_vein_thrombosis}
- {name: Skin infection with a danger sign, when: [spreading_redness skin_infection, severe_pain pain_out_of_proportion_to_skin hypotension skin_necrosis bullae], list: necrotizing_fasciitis}
- {name: A bite to the hand, when: [animal_bite, hand_injury hand_swelling hand_redness finger_injury finger_swelling], under_days: 14, at_least: urgent, list: flexor_tenosynovitis, do: bite}
- {name: A foot ulcer in diabetes, when: [foot_ulcer, history_diabetes], under_days: 30, at_least: urgent, list: osteomyelitis, do: diabetic_foot}
- {name: Hip pain after a fall in an older adult, when: [hip_pain hip_injury leg_shortened_rotated, fall injury cannot_bear_weight], over_years: 60, under_days: 30, at_least: urgent, list: hip_fracture}
- {name: A penetrating chest injury, when: [penetrating_injury, chest_injury chest_pain dyspnea], list: tension_pneumothorax hemothorax cardiac_tamponade}
- {name: A blow to the abdomen, when: [abdomen_injury seatbelt_mark], under_days: 14, at_least: urgent, list: splenic_rupture}
- {name: Pelvic pain after a hard impact, when: [pelvic_pain hip_pain, high_energy_trauma], under_days: 7, list: pelvic_fracture}
- {name: Neck pain after a hard impact, when: [neck_pain neck_injury, high_energy_trauma road_accident], under_days: 7, list: cervical_spine_fracture}
- {name: An injury in a baby who cannot yet move about, when: [bruising broken_bone burn_injury], under_years: 0.6, at_least: urgent, list: child_physical_abuse}
