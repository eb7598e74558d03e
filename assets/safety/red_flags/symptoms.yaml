# Model-written, and not reviewed by clinicians. README.md explains the keys.
# Of two flags that are as grave, the earlier gives the reason, so the more specific comes first.

airway:
  name: Threatened airway
  urgency: immediate
  when: [stridor soot_in_airway tripod_position floor_of_mouth_swelling tracheal_deviation]
  unless: barking_cough
  under_days: 14
  do: airway

stridor:
  name: Stridor
  urgency: urgent
  when: [stridor]
  chronic: true

drooling:
  name: Sore throat with drooling
  urgency: emergency
  when: [sore_throat, drooling]
  suspect: epiglottitis
  do: airway

anaphylaxis:
  name: Possible anaphylaxis
  urgency: immediate
  when: [hives lip_swelling tongue_swelling, dyspnea wheeze throat_tightness syncope hoarseness hypotension]
  under_days: 3
  suspect: anaphylaxis
  do: adrenaline

swollen_tongue:
  name: Swelling of the tongue
  urgency: emergency
  when: [tongue_swelling]
  under_days: 2
  suspect: angioedema anaphylaxis
  do: airway angioedema
  foremost: true

strangulation:
  name: Hanging or strangulation
  urgency: emergency
  when: [airway_or_neck_compression]
  suspect: strangulation_injury
  do: strangulation
  foremost: true

neuromuscular:
  name: Weak breathing muscles
  urgency: emergency
  when: [history_myasthenia ascending_weakness, dyspnea weak_cough choking_episode]
  do: vital_capacity

ascending_weakness:
  name: Weakness that climbs
  urgency: emergency
  when: [ascending_weakness, weakness general_weakness hyporeflexia]
  under_days: 28
  suspect: guillain_barre_syndrome
  do: vital_capacity

infant_fever:
  name: Fever or low temperature in a young infant
  urgency: emergency
  when: [fever hypothermia]
  under_years: 0.25
  suspect: neonatal_sepsis bacterial_meningitis
  do: pediatric sepsis
  source: "NICE NG143, from memory"

older_infant_fever:
  name: Fever in an infant
  urgency: urgent
  when: [fever]
  under_years: 0.5

unwell_infant:
  name: An unwell infant
  urgency: emergency
  when: [floppy_infant bulging_fontanelle high_pitched_cry apnea bilious_vomiting]
  under_years: 2
  do: pediatric glucose

unwell_young_infant:
  name: An unwell young infant
  urgency: emergency
  when: [poor_feeding, lethargy floppy_infant tachypnea fewer_wet_diapers temperature<36]
  under_years: 0.25
  suspect: neonatal_sepsis
  do: pediatric glucose sepsis
  source: "Under 36 degrees as in NICE NG51, from memory"

neutropenic_fever:
  name: Fever with weakened immunity
  urgency: emergency
  when: [fever rigors, on_chemotherapy neutrophils_low]
  suspect: neutropenic_sepsis
  do: sepsis blood_count

asplenic_fever:
  name: Fever with weakened immunity
  urgency: emergency
  when: [fever rigors, asplenia history_transplant history_sickle_cell]
  suspect: sepsis
  do: sepsis

frail_fever:
  name: Fever with a fast pulse and new decline in an older adult
  urgency: emergency
  when: [fever rigors, tachycardia, functional_decline general_weakness fall lethargy]
  over_years: 75
  suspect: sepsis
  do: sepsis

agranulocytosis:
  name: Possible agranulocytosis
  urgency: emergency
  when: [fever rigors sore_throat, on_clozapine on_antithyroid]
  unless: neutrophils>=1.5
  suspect: neutropenic_sepsis
  do: blood_count hold_marrow_drug

immunosuppressed_fever:
  name: Fever with weakened immunity
  urgency: urgent
  when: [fever rigors, immunosuppressed on_immunosuppressant on_methotrexate history_hiv]
  do: blood_count

adrenal_crisis:
  name: Possible adrenal crisis
  urgency: emergency
  when: [history_adrenal_insufficiency stopped_corticosteroid, vomiting hypotension confusion]
  suspect: adrenal_crisis
  do: hydrocortisone access glucose

tropical_fever:
  name: Fever after tropical travel
  urgency: urgent
  when: [fever rigors, tropical_travel]
  suspect: malaria
  do: malaria

purpuric_fever:
  name: Fever with a non-blanching rash
  urgency: emergency
  when: [fever, non_blanching_rash]
  suspect: meningococcal_sepsis
  do: meningitis

purpuric_illness:
  name: Acute illness with a non-blanching rash
  urgency: emergency
  when: [non_blanching_rash, flu_like_illness rigors cold_extremities lethargy ill_appearance neck_stiffness]
  unless: fever
  under_days: 3
  suspect: meningococcal_sepsis
  do: meningitis blood_count

meningism:
  name: Fever with a stiff neck
  urgency: emergency
  when: [fever, meningism]
  suspect: bacterial_meningitis
  do: meningitis

stiff_neck:
  name: Fever with a stiff neck
  urgency: emergency
  when: [fever, neck_stiffness, headache photophobia vomiting]
  suspect: bacterial_meningitis
  do: meningitis

headache_with_stiff_neck:
  name: New headache with a stiff neck
  urgency: urgent
  when: [neck_stiffness, headache]
  unless: fever injury recurrent_headache
  under_days: 7
  foremost: true
  suspect: bacterial_meningitis subarachnoid_hemorrhage
  do: repeat_vital_signs

sudden_deficit:
  name: Sudden focal deficit
  urgency: emergency
  when: [hemiparesis hemisensory_loss aphasia dysarthria neglect ataxia visual_field_loss, sudden_onset]
  under_days: 7
  suspect: ischemic_stroke intracerebral_hemorrhage
  do: glucose stroke

new_deficit:
  name: Focal deficit
  urgency: emergency
  when: [hemiparesis aphasia neglect dysarthria focal_deficit]
  under_days: 3
  suspect: ischemic_stroke intracerebral_hemorrhage
  do: glucose stroke

central_vertigo:
  name: Vertigo with central eye signs
  urgency: emergency
  when: [vertigo dizziness unsteadiness, central_nystagmus]
  under_days: 7
  suspect: posterior_circulation_stroke
  do: glucose stroke

brainstem_vertigo:
  name: Vertigo with a brainstem symptom
  urgency: emergency
  when: [vertigo, diplopia dysphagia facial_droop hemisensory_loss]
  under_days: 3
  suspect: posterior_circulation_stroke
  do: glucose stroke
  foremost: true

blocked_shunt:
  name: Possible blocked shunt
  urgency: emergency
  when: [headache vomiting lethargy reduced_consciousness seizure, history_csf_shunt]
  under_days: 7
  suspect: hydrocephalus
  do: neurosurgeon ct_head
  foremost: true

dysreflexia:
  name: Possible autonomic dysreflexia
  urgency: emergency
  when: [headache sweating flushing catheter_problem systolic>=150, history_high_cord_injury]
  unless: systolic<120
  under_days: 3
  do: dysreflexia
  source: "Systolic 150 as in the Consortium for Spinal Cord Medicine's guideline, from memory"

deficit:
  name: Focal deficit
  urgency: urgent
  when: [hemiparesis aphasia neglect]
  under_days: 30

thunderclap:
  name: Thunderclap headache
  urgency: emergency
  when: [thunderclap_headache]
  suspect: subarachnoid_hemorrhage
  do: ct_head

sudden_severe_headache:
  name: Thunderclap headache
  urgency: emergency
  when: [sudden_headache, severe_headache]
  unless: recurrent_headache
  suspect: subarachnoid_hemorrhage
  do: ct_head

sudden_headache:
  name: Sudden headache with a danger sign
  urgency: emergency
  when: [sudden_headache, heavy_lifting extreme_exertion sex_headache straining_headache neck_stiffness vomiting]
  unless: recurrent_headache
  under_days: 14
  suspect: subarachnoid_hemorrhage
  do: ct_head
  source: "After the Ottawa subarachnoid haemorrhage rule, from memory"

prolonged_seizure:
  name: Prolonged seizure
  urgency: immediate
  when: [prolonged_seizure]
  suspect: status_epilepticus
  do: protect_airway seizure glucose
  foremost: true

seizure:
  name: Seizure
  urgency: urgent
  when: [seizure]
  unless: history_epilepsy staring_spells on_anticonvulsant
  under_days: 14
  do: glucose ecg
  foremost: true

head_injury_anticoagulant:
  name: Head injury on an anticoagulant
  urgency: emergency
  when: [head_injury, on_anticoagulant history_bleeding_disorder]
  unless: -ct_head_abnormal
  suspect: subdural_hematoma
  do: ct_head
  source: "NICE NG232, from memory"

head_injury_observation:
  name: Head injury that needs observation despite a normal CT
  urgency: urgent
  when: [head_injury, -ct_head_abnormal, on_anticoagulant history_bleeding_disorder persistent_vomiting confusion]
  under_days: 30
  do: repeat_vital_signs
  source: "NICE NG232, from memory"

head_injury_unscanned:
  name: Head injury with a danger sign
  urgency: emergency
  when: [head_injury, persistent_vomiting confusion]
  unless: -ct_head_abnormal
  under_days: 30
  suspect: subdural_hematoma epidural_hematoma
  do: ct_head
  source: "NICE NG232, from memory"

head_injury:
  name: Head injury with a danger sign
  urgency: emergency
  when: [head_injury, seizure skull_fracture_signs focal_deficit lucid_interval]
  under_days: 30
  suspect: subdural_hematoma epidural_hematoma
  do: ct_head
  source: "NICE NG232, from memory"

malignant_cord_compression:
  name: Possible cord or cauda equina compression
  urgency: emergency
  when: [back_pain neck_pain sciatic_pain, saddle_anesthesia urinary_retention fecal_incontinence bilateral_leg_weakness reduced_anal_tone sensory_level, history_cancer]
  suspect: spinal_cord_compression
  do: whole_spine

cord_compression:
  name: Possible cord or cauda equina compression
  urgency: emergency
  when: [back_pain sciatic_pain, saddle_anesthesia urinary_retention fecal_incontinence bilateral_leg_weakness reduced_anal_tone sensory_level]
  suspect: cauda_equina_syndrome
  do: spine

bad_back_new_deficit:
  name: Possible cord or cauda equina compression
  urgency: emergency
  when: [urinary_retention saddle_anesthesia bilateral_leg_weakness, history_back_problems]
  under_days: 7
  suspect: cauda_equina_syndrome
  do: spine
  foremost: true

saddle_numbness:
  name: Possible cord or cauda equina compression
  urgency: emergency
  when: [saddle_anesthesia reduced_anal_tone, urinary_retention urinary_incontinence fecal_incontinence leg_numbness leg_weakness]
  suspect: cauda_equina_syndrome
  do: spine

spinal_infection:
  name: Back pain and fever with a risk of spinal infection
  urgency: emergency
  when: [back_pain neck_pain, fever rigors, injecting_drug_use leg_weakness]
  suspect: spinal_epidural_abscess
  do: spine
  foremost: true

eye_after_surgery:
  name: Pain and failing sight in an operated eye
  urgency: emergency
  when: [eye_pain, vision_loss, recent_eye_surgery history_cataract_surgery]
  under_days: 14
  suspect: endophthalmitis
  do: eye
  foremost: true

vision_loss:
  name: Sudden loss of vision
  urgency: emergency
  when: [sudden_vision_loss curtain_over_vision]
  suspect: retinal_detachment retinal_artery_occlusion
  do: eye

angle_closure:
  name: Possible acute glaucoma
  urgency: emergency
  when: [eye_pain, eye_redness, halos vomiting]
  over_years: 40
  under_days: 3
  suspect: angle_closure_glaucoma
  do: eye
  foremost: true

arteritis_vision:
  name: Possible giant cell arteritis affecting sight
  urgency: emergency
  when: [vision_loss transient_vision_loss diplopia, jaw_claudication temporal_artery_abnormal scalp_tenderness temple_pain]
  over_years: 50
  under_days: 14
  suspect: giant_cell_arteritis
  do: arteritis eye

swollen_disc:
  name: Swollen optic disc
  urgency: urgent
  when: [papilledema]
  chronic: true
  suspect: brain_tumor cerebral_venous_thrombosis
  do: swollen_disc

zoster_eye:
  name: Shingles near the eye
  urgency: urgent
  when: [dermatomal_rash, forehead_rash nose_rash eye_redness eye_pain]
  under_days: 14
  suspect: herpes_zoster_ophthalmicus

sudden_deafness:
  name: Sudden loss of hearing
  urgency: urgent
  when: [sudden_hearing_loss]
  unless: earwax
  under_days: 30
  suspect: sudden_sensorineural_hearing_loss
  do: sudden_deafness

chemical_eye:
  name: Chemical in the eye
  urgency: emergency
  when: [eye_chemical_splash]
  do: irrigate eye

chemical_skin:
  name: Corrosive on the skin
  urgency: urgent
  when: [skin_chemical_splash]
  under_days: 2
  do: wash_skin
  foremost: true

tearing_pain:
  name: Tearing pain
  urgency: emergency
  when: [tearing_pain, chest_pain back_pain abdominal_pain]
  suspect: aortic_dissection
  do: aorta

pain_with_deficit:
  name: Sudden chest or back pain with a weak or cold limb
  urgency: emergency
  when: [chest_pain upper_back_pain, sudden_onset, leg_weakness arm_weakness cold_pale_limb pulse_deficit]
  under_days: 3
  suspect: aortic_dissection
  do: aorta
  foremost: true

pain_with_weak_aorta:
  name: Sudden or severe pain with a weak aorta
  urgency: emergency
  when: [chest_pain back_pain abdominal_pain, sudden_onset severe_pain, history_marfan]
  under_days: 14
  suspect: aortic_dissection
  do: aorta
  source: "After the aortic dissection detection risk score, from memory"

wide_mediastinum:
  name: Chest or back pain with a wide mediastinum
  urgency: emergency
  when: [xray_wide_mediastinum, chest_pain back_pain]
  suspect: aortic_dissection
  do: aorta

coronary_pain:
  name: Possible acute coronary syndrome
  urgency: emergency
  when: [chest_pain, sweating chest_pain_to_arm_or_jaw ecg_ischemia]
  over_years: 30
  under_days: 14
  unless: chest_pain_relieved_by_rest
  suspect: myocardial_infarction
  do: ecg troponin aspirin
  foremost: true

coronary_tightness:
  name: Possible acute coronary syndrome
  urgency: emergency
  when: [chest_tightness, sweating ecg_ischemia]
  over_years: 40
  under_days: 3
  unless: wheeze fever
  suspect: myocardial_infarction
  do: ecg troponin aspirin
  foremost: true

embolism:
  name: Chest symptoms with a swollen leg and a fast pulse or low oxygen
  urgency: emergency
  when: [pleuritic_chest_pain hemoptysis dyspnea, unilateral_leg_swelling, tachycardia hypoxia]
  unless: -ct_pulmonary_embolus
  under_days: 14
  suspect: pulmonary_embolism
  do: embolism ecg
  foremost: true

torn_esophagus:
  name: Chest pain and air under the skin after vomiting
  urgency: emergency
  when: [subcutaneous_emphysema, vomiting retching, chest_pain epigastric_pain neck_pain]
  suspect: esophageal_rupture
  do: surgeon sepsis

missed_dialysis:
  name: Illness after missed dialysis
  urgency: emergency
  when: [general_weakness bradycardia dyspnea palpitations syncope chest_pain, missed_dialysis]
  suspect: hyperkalemia
  do: ecg potassium monitor

faint_danger:
  name: Faint with a danger sign
  urgency: emergency
  when: [syncope, chest_pain dyspnea abdominal_pain melena sudden_headache]
  under_days: 7
  do: ecg monitor
  foremost: true

faint_exertion:
  name: Faint on exertion or without warning
  urgency: urgent
  when: [exertional_syncope syncope_without_warning]
  do: ecg

limb:
  name: Threatened limb
  urgency: emergency
  when: [cold_pale_limb]
  do: vascular

compartment:
  name: Possible compartment syndrome
  urgency: emergency
  when: [tense_compartment]
  suspect: compartment_syndrome
  do: compartment

pain_in_cast:
  name: Possible compartment syndrome
  urgency: emergency
  when: [crush_or_cast, limb_pain, severe_pain progressive_course]
  under_days: 14
  unless: finger_injury toe_injury
  suspect: compartment_syndrome
  do: compartment

numb_in_cast:
  name: Possible compartment syndrome
  urgency: emergency
  when: [crush_or_cast, pain, limb_numbness, severe_pain progressive_course on_opioid]
  under_days: 14
  unless: finger_injury toe_injury
  suspect: compartment_syndrome
  do: compartment

deep_infection:
  name: Pain beyond what the skin shows
  urgency: emergency
  when: [pain_out_of_proportion_to_skin]
  suspect: necrotizing_fasciitis
  do: surgeon sepsis

spreading_infection:
  name: Pain beyond what the skin shows
  urgency: emergency
  when: [pain_out_of_proportion skin_necrosis, spreading_redness skin_infection, fever tachycardia hypotension]
  suspect: necrotizing_fasciitis
  do: surgeon sepsis

injection_injury:
  name: High-pressure injection injury
  urgency: emergency
  when: [high_pressure_injection]
  under_days: 7
  do: injection_injury

fight_bite:
  name: A wound from a punch
  urgency: urgent
  when: [punched_something, skin_break]
  under_days: 14
  suspect: septic_arthritis
  do: fight_bite

acute_abdomen:
  name: Acute abdomen
  urgency: emergency
  when: [rigid_abdomen free_abdominal_air feculent_vomiting irreducible_lump]
  do: surgeon access

leak_after_surgery:
  name: Abdominal trouble and abnormal vital signs after surgery
  urgency: emergency
  when: [abdominal_pain abdominal_distension, recent_surgery, tachycardia hypotension, fever peritonism ecg_atrial_fibrillation vomiting]
  suspect: perforated_viscus sepsis
  do: surgeon access
  foremost: true

pain_after_bypass:
  name: Severe abdominal pain after gastric surgery
  urgency: emergency
  when: [severe_abdominal_pain, history_gastric_surgery]
  under_days: 3
  suspect: bowel_obstruction
  do: surgeon
  foremost: true

missed_insulin:
  name: Illness after missed insulin
  urgency: emergency
  when: [vomiting abdominal_pain dyspnea lethargy, missed_insulin]
  unless: -glucose_high
  suspect: diabetic_ketoacidosis
  do: glucose ketones
  foremost: true

childhood_ketoacidosis:
  name: Vomiting in a child with signs of diabetes
  urgency: emergency
  when: [vomiting kussmaul_breathing, polyuria polydipsia bedwetting, weight_loss kussmaul_breathing lethargy]
  unless: -glucose_high
  under_years: 18
  suspect: diabetic_ketoacidosis
  do: glucose ketones

childhood_diabetes:
  name: New diabetes in a child
  urgency: urgent
  when: [glucose>=11.1, polyuria polydipsia bedwetting weight_loss]
  unless: history_diabetes
  under_years: 18
  suspect: diabetic_ketoacidosis
  do: ketones child_diabetes
  source: "11.1 mmol/L as in NICE NG18, from memory"

septic_joint:
  name: A hot swollen joint with fever
  urgency: emergency
  when: [hot_swollen_joint, fever rigors]
  under_days: 21
  suspect: septic_arthritis
  do: aspirate
  foremost: true

febrile_limp:
  name: A feverish child who will not bear weight
  urgency: emergency
  when: [cannot_bear_weight, fever]
  under_years: 16
  suspect: septic_arthritis
  do: pediatric

bowel_ischemia:
  name: Severe abdominal pain with a risk of embolism
  urgency: emergency
  when: [severe_abdominal_pain abdominal_pain_out_of_proportion, history_atrial_fibrillation ecg_atrial_fibrillation]
  over_years: 50
  under_days: 3
  suspect: mesenteric_ischemia
  do: gas surgeon
  foremost: true

biliary_sepsis:
  name: Fever with right upper pain or jaundice
  urgency: emergency
  when: [ruq_pain jaundice, fever rigors]
  under_days: 7
  foremost: true
  suspect: cholangitis
  do: sepsis

peritonism:
  name: Guarding or rebound
  urgency: urgent
  when: [peritonism]
  do: surgeon

aneurysm:
  name: Possible leaking aneurysm
  urgency: emergency
  when: [abdominal_pain back_pain flank_pain syncope, pulsatile_abdominal_mass history_aortic_aneurysm]
  under_days: 14
  suspect: ruptured_aortic_aneurysm
  do: vascular bleeding
  foremost: true

pain_with_faintness:
  name: Possible leaking aneurysm
  urgency: emergency
  when: [flank_pain abdominal_pain back_pain, presyncope syncope, flank_pain sudden_onset severe_pain hypotension]
  over_years: 60
  under_days: 3
  suspect: ruptured_aortic_aneurysm
  do: aorta_scan access
  foremost: true

hematemesis:
  name: Major bleeding
  urgency: emergency
  when: [hematemesis heavy_rectal_bleeding]
  do: bleeding

unstable_bleeding:
  name: Major bleeding
  urgency: emergency
  when: [melena heavy_vaginal_bleeding, tachycardia presyncope syncope on_anticoagulant]
  do: bleeding

melena:
  name: Black stools or coughing blood
  urgency: urgent
  when: [melena hemoptysis]
  chronic: true

tonsil_bleed:
  name: Bleeding after tonsillectomy
  urgency: emergency
  when: [recent_tonsillectomy, bleeding operation_site_bleeding hemoptysis hematemesis]
  suspect: post_tonsillectomy_bleeding
  do: ent_bleed bleeding

surgical_bleed_unstable:
  name: Bleeding after surgery
  urgency: emergency
  when: [operation_site_bleeding, tachycardia hypotension presyncope on_anticoagulant neck_swelling]
  do: operating_team bleeding

neck_hematoma:
  name: Neck swelling after surgery
  urgency: emergency
  when: [neck_swelling, recent_surgery, history_thyroid_surgery throat_tightness dyspnea dysphagia]
  under_days: 3
  do: airway neck_wound

tingling_after_thyroidectomy:
  name: Tingling or spasms after thyroid surgery
  urgency: emergency
  when: [mouth_numbness hand_numbness tetany, history_thyroid_surgery, recent_surgery]
  suspect: hypocalcemia
  do: calcium ecg

surgical_bleed:
  name: Bleeding after surgery
  urgency: urgent
  when: [operation_site_bleeding]
  do: operating_team

testis:
  name: Sudden testicular pain
  urgency: emergency
  when: [sudden_testicular_pain high_riding_testis absent_cremasteric_reflex]
  suspect: testicular_torsion
  do: testis

referred_torsion:
  name: Groin pain with vomiting in a boy
  urgency: emergency
  when: [groin_pain testicular_pain, vomiting]
  unless: -high_riding_testis
  sex: male
  under_years: 25
  under_days: 3
  suspect: testicular_torsion
  do: examine_testes

priapism:
  name: Prolonged erection
  urgency: emergency
  when: [prolonged_erection]
  suspect: priapism
  do: testis

pregnancy_pain:
  name: Pain or bleeding in pregnancy
  urgency: urgent
  when: [pregnant, abdominal_pain vaginal_bleeding fluid_leak_vaginal]

preterm_labor:
  name: Contractions or broken waters before 37 weeks
  urgency: emergency
  when: [regular_contractions fluid_leak_vaginal, late_pregnancy, -term_pregnancy]
  unless: postpartum
  suspect: preterm_labor
  do: obstetric preterm

fetal_movement:
  name: Reduced fetal movement
  urgency: emergency
  when: [reduced_fetal_movement]
  do: obstetric

ectopic:
  name: Pain and bleeding in pregnancy
  urgency: emergency
  when: [pregnant missed_period, abdominal_pain, vaginal_bleeding shoulder_tip_pain presyncope syncope tachycardia]
  suspect: ectopic_pregnancy
  do: bleeding pelvic_scan

ectopic_bleed:
  name: Signs of internal bleeding in early pregnancy
  urgency: emergency
  when: [early_pregnancy missed_period pregnancy_test_positive, vaginal_bleeding, shoulder_tip_pain presyncope syncope postural_symptoms]
  unless: late_pregnancy -pregnancy_test_positive
  suspect: ectopic_pregnancy
  do: bleeding pregnancy_test pelvic_scan

ectopic_shoulder:
  name: Signs of internal bleeding in early pregnancy
  urgency: emergency
  when: [shoulder_tip_pain, early_pregnancy missed_period pregnancy_test_positive]
  unless: late_pregnancy -pregnancy_test_positive
  suspect: ectopic_pregnancy
  do: bleeding pregnancy_test pelvic_scan

ectopic_untested:
  name: Signs of internal bleeding with pregnancy not excluded
  urgency: emergency
  when: [shoulder_tip_pain, lower_abdomen_pain, may_be_pregnant, dizziness presyncope syncope tachycardia]
  unless: late_pregnancy pregnant pregnancy_test_positive
  under_days: 7
  suspect: ruptured_ectopic_pregnancy
  do: bleeding pregnancy_test pelvic_scan

ectopic_pain:
  name: One-sided pain in early pregnancy
  urgency: emergency
  when: [pregnant pregnancy_test_positive, rlq_pain llq_pain one_sided_pelvic_pain]
  unless: late_pregnancy
  suspect: ectopic_pregnancy
  do: pelvic_scan

late_bleeding:
  name: Bleeding in late pregnancy
  urgency: emergency
  when: [late_pregnancy, vaginal_bleeding rigid_uterus fetal_distress]
  suspect: placental_abruption placenta_previa
  do: obstetric bleeding

possible_pregnancy:
  name: Lower abdominal pain with pregnancy not excluded
  urgency: urgent
  when: [lower_abdomen_pain, may_be_pregnant, vaginal_bleeding missed_period shoulder_tip_pain presyncope one_sided_pelvic_pain]
  under_days: 30
  do: pregnancy_test

pregnancy_pressure:
  name: Severe hypertension in pregnancy
  urgency: emergency
  when: [pregnant postpartum, systolic>=160 diastolic>=110 severe_hypertension]
  suspect: preeclampsia
  do: obstetric preeclampsia
  source: "NICE NG133 and ACOG, from memory"

preeclampsia:
  name: Possible pre-eclampsia
  urgency: emergency
  when: [late_pregnancy postpartum, high_blood_pressure, headache visual_disturbance upper_abdomen_pain confusion urine_protein]
  suspect: preeclampsia
  do: obstetric preeclampsia

pregnancy_raised_pressure:
  name: Raised pressure in pregnancy
  urgency: urgent
  when: [late_pregnancy, high_blood_pressure]
  suspect: preeclampsia
  source: "140/90 as in NICE NG133, from memory"

eclampsia:
  name: Seizure in or after pregnancy
  urgency: immediate
  when: [pregnant postpartum, seizure]
  suspect: eclampsia
  do: protect_airway obstetric
  foremost: true

pregnancy_fever:
  name: Fever in or after pregnancy
  urgency: urgent
  when: [pregnant postpartum, fever]

postpartum_psychosis:
  name: Psychosis after childbirth
  urgency: emergency
  when: [delusions hallucinations paranoia, postpartum]
  suspect: postpartum_psychosis
  do: mother_and_baby

suicidal_intent:
  name: Suicidal intent or risk to others
  urgency: emergency
  when: [suicidal_intent thoughts_of_harming_others]
  do: one_to_one

suicidal_thoughts:
  name: Suicidal thoughts
  urgency: urgent
  when: [suicidal_thoughts]
  chronic: true
  do: risk_assessment

starvation:
  name: Dangerous starvation
  urgency: emergency
  when: [food_restriction history_eating_disorder, bmi<13 pulse<40 potassium<3]
  do: ecg glucose
  source: "Medical Emergencies in Eating Disorders (Royal College of Psychiatrists), from memory"

battery:
  name: Swallowed battery or magnets
  urgency: emergency
  when: [swallowed_battery swallowed_magnets]
  suspect: button_battery_ingestion
  do: battery

sulfonylurea_overdose:
  name: Overdose of a drug that lowers glucose
  urgency: emergency
  when: [overdose, on_sulfonylurea on_insulin]
  suspect: hypoglycemia
  do: glucose watch_glucose
  foremost: true

overdose:
  name: Overdose or poisoning
  urgency: emergency
  when: [overdose toxic_alcohol_ingestion]
  do: poison glucose ecg
  foremost: true

caustic:
  name: Swallowed a corrosive
  urgency: emergency
  when: [caustic_ingestion_history]
  unless: swallowed_battery
  do: caustic
  foremost: true

needlestick:
  name: Needlestick injury
  urgency: urgent
  when: [needlestick_injury]
  under_days: 3
  do: prophylaxis
  foremost: true

carbon_monoxide:
  name: Possible carbon monoxide poisoning
  urgency: emergency
  when: [headache dizziness confusion nausea, household_headaches]
  unless: fever cough runny_nose sore_throat diarrhea
  suspect: carbon_monoxide_poisoning
  do: carbon_monoxide

snakebite:
  name: Snake bite
  urgency: emergency
  when: [snake_bite]
  under_days: 3
  suspect: snakebite_envenoming
  do: snakebite
  foremost: true

electric_shock:
  name: Electrical injury
  urgency: urgent
  when: [electric_shock]
  under_days: 3
  suspect: electrical_injury
  do: ecg
  foremost: true

electrical_injury:
  name: Electrical injury
  urgency: emergency
  when: [electric_shock, burn_injury syncope chest_pain palpitations confusion]
  under_days: 3
  suspect: electrical_injury
  do: ecg monitor
  foremost: true

large_burn:
  name: Large burn
  urgency: emergency
  when: [burn_area>=10]
  do: burn
  source: "The American Burn Association's referral criteria, from memory"

penetrating_injury:
  name: Penetrating injury
  urgency: emergency
  when: [penetrating_injury, chest_injury abdomen_injury neck_injury back_injury dyspnea hypotension tachycardia]
  do: trauma bleeding

major_trauma:
  name: High-energy injury
  urgency: emergency
  when: [high_energy_trauma, pelvic_pain abdominal_pain abdomen_injury chest_pain chest_injury neck_pain head_injury dyspnea hypotension tachycardia]
  under_days: 2
  do: trauma
  foremost: true

amputation:
  name: Major injury
  urgency: emergency
  when: [traumatic_amputation]
  unless: finger_injury toe_injury
  do: trauma
  foremost: true

skin_detachment:
  name: Skin coming away
  urgency: emergency
  when: [skin_detachment]
  suspect: stevens_johnson_syndrome
  do: access

drug_eruption:
  name: Rash with raw mucosa
  urgency: emergency
  when: [rash, mucosal_erosions mouth_blisters mouth_ulcer, painful_rash bullae eye_pain, new_medication on_anticonvulsant on_allopurinol on_sulfonamide]
  under_days: 28
  suspect: stevens_johnson_syndrome
  do: stop_culprit

abuse:
  name: Possible non-accidental injury
  urgency: urgent
  when: [inconsistent_injury_story]
  do: safeguard
