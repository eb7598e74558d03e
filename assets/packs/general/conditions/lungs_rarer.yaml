# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  vocal_cord_dysfunction:
    name: Vocal cord dysfunction
    synonyms: Inducible laryngeal obstruction; Paradoxical vocal fold motion; Paradoxical vocal cord movement
    broader: Upper airway obstruction
    includes: Exercise-induced laryngeal obstruction
    icd10: J38.3
    subcategory: Breathing control
    prevalence: 0.00015
    age: 8y-80y
    peak: 13y-42y
    female_share: 0.75
    onset: sudden
    duration: 5min-2y
    urgency: routine
    picture: A young woman or athlete has abrupt attacks of throat tightness and noisy breathing in, set off by
      effort, smells or stress. Inhalers do not help, and it stops within minutes.
    presents: dyspnea stridor throat_tightness wheeze
    findings:
      always: dyspnea
      usually: episodic_dyspnea throat_tightness recurrent_episodes stridor well_between_episodes sudden_onset
      often: wheeze exertional_dyspnea anxiety on_bronchodilator episodes_lasting_minutes hoarseness cough
        chest_tightness better_with_rest no_relief_with_bronchodilator worse_with_exertion
      sometimes: athlete history_asthma stress history_gerd globus history_anxiety lightheadedness
        resolved_spontaneously exertional_cough_or_wheeze sports_activity
      occasionally: postnasal_drip perfectionism throat_clearing allergen_trigger
      against: hypoxia fever relief_with_bronchodilator spirometry_obstructive hives
    tell_apart:
      asthma: The trouble is in the throat and on breathing in, and bronchodilators fail.
    tests: Spirometry with a flow-volume loop; Laryngoscopy during symptoms
    treatment: Breathing retraining with a speech therapist. Treat reflux and rhinitis.
    refer: To an airway or voice clinic.
    return_if: Blue lips, swelling, or an attack that does not settle.
  fat_embolism:
    name: Fat embolism syndrome
    synonyms: Fat embolism; Fat embolus; Pulmonary fat embolism
    broader: Embolism
    icd10: T79.1XXA
    subcategory: Pulmonary vessels
    prevalence: 0.0008
    age: 10y-100y
    peak: 16y-50y
    female_share: 0.3
    onset: either
    duration: 1h-3d
    urgency: emergency
    picture: One to three days after a long-bone or pelvic fracture, a patient becomes breathless and confused,
      with petechiae on the chest, armpits and conjunctivae.
    presents: dyspnea confusion petechiae
    requires: recent_fracture high_energy_trauma recent_surgery
    findings:
      always: recent_fracture
      usually: dyspnea hypoxia tachypnea tachycardia confusion xray_fracture recent_hospital_stay
      often: petechiae non_blanching_rash fever recent_surgery road_accident high_energy_trauma
        xray_bilateral_infiltrates platelets_low hemoglobin_low agitation reduced_consciousness respiratory_distress
      sometimes: crackles retinal_hemorrhages immobility chest_rash axilla_rash obtundation
      occasionally: seizure focal_deficit
      against: ct_pulmonary_embolus
    tell_apart:
      pulmonary_embolism: It comes earlier after the fracture, with confusion and petechiae.
    tests: Blood gas; Chest X-ray; Blood count; CT pulmonary angiography; Brain MRI
    treatment: Oxygen, ventilation if needed, and early fixation of the fracture.
    refer: To critical care now.
    return_if: Any breathlessness or confusion.
    exclude_by: Repeated examination and oxygen readings over three days; no test excludes it.
    not_excluded_by: A normal early X-ray or the lack of a rash.
    complications: acute_respiratory_distress_syndrome
    caused_by: tibial_fracture pelvic_fracture hip_fracture
  coccidioidomycosis:
    name: Coccidioidomycosis
    synonyms: Valley fever; San Joaquin Valley fever; Desert rheumatism; Coccidioides infection; Coccidioides immitis
      infection
    broader: Fungal pneumonia; Fungal infection
    icd10: B38.9
    subcategory: Lung infections
    prevalence: 0.00004
    age: 1y-100y
    peak: 20y-75y
    female_share: 0.45
    onset: gradual
    duration: 5d-3mo
    urgency: urgent
    picture: Weeks after breathing desert dust in the American Southwest, an adult has cough, fever, chest pain
      and deep fatigue, often with aching joints and tender shin nodules. Antibiotics fail.
    presents: cough fever fatigue chest_pain
    findings:
      usually: cough fever fatigue xray_chest_abnormal
      often: chest_pain pleuritic_chest_pain joint_pain recent_travel travel_north_america night_sweats
        no_response_to_antibiotics xray_consolidation dyspnea myalgia outdoor_exposure dry_cough
      sometimes: tender_shin_nodules eosinophils_high headache weight_loss xray_hilar_lymphadenopathy construction_work
        rash
      occasionally: xray_cavity hemoptysis immunosuppressed
    tell_apart:
      pneumonia: Desert exposure, joint pain, shin nodules and eosinophilia.
    tests: Chest X-ray; Coccidioides serology; Blood count
    treatment: Observe mild illness. An azole for severe illness or those at risk of spread; specialist choice
      in pregnancy.
    drug_classes: antifungal
    refer: To infectious diseases if severe, pregnant or immunosuppressed.
    return_if: Lasting headache, breathlessness, or new skin or bone lesions.
  aspergilloma:
    name: Aspergilloma
    synonyms: Pulmonary aspergilloma; Pulmonary fungus ball
    broader: Aspergillosis; Pulmonary aspergillosis; Fungal infection
    includes: Chronic pulmonary aspergillosis
    icd10: B44.1
    subcategory: Lung infections
    prevalence: 0.00002
    age: 15y-100y
    peak: 40y-78y
    female_share: 0.35
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    picture: A patient with an old lung cavity from tuberculosis or sarcoid coughs blood repeatedly. Imaging shows
      a mobile ball capped by a crescent of air.
    presents: hemoptysis cough
    findings:
      always: xray_cavity
      usually: hemoptysis cough xray_upper_lobe_disease history_lung_disease
      often: history_tuberculosis chronic_cough recurrent_episodes fatigue weight_loss productive_cough xray_lung_mass
      sometimes: dyspnea history_copd chest_pain ever_smoked history_sarcoidosis
      occasionally: fever clubbing night_sweats
      against: tuberculosis_test_positive
    tell_apart:
      tuberculosis: A mobile mass lies in an old cavity, and sputum has no mycobacteria.
    tests: Chest CT; Aspergillus IgG; Sputum for fungi and mycobacteria
    treatment: Resection if fit, or a long course of an azole. Embolization for heavy bleeding.
    drug_classes: antifungal
    refer: To a chest clinic; now for heavy bleeding.
    return_if: More than streaks of blood, or breathlessness.
    caused_by: tuberculosis sarcoidosis
  invasive_aspergillosis:
    name: Invasive aspergillosis
    synonyms: Invasive pulmonary aspergillosis; Angioinvasive aspergillosis
    broader: Aspergillosis; Fungal pneumonia; Fungal infection
    icd10: B44.0
    subcategory: Lung infections
    prevalence: 0.00002
    age: 1y-100y
    peak: 30y-78y
    female_share: 0.42
    onset: gradual
    duration: 2d-4w
    urgency: emergency
    picture: A patient with prolonged neutropenia or a transplant has fever despite antibiotics, pleuritic pain
      and bloody sputum. CT shows nodules with a halo.
    presents: fever cough hemoptysis dyspnea
    findings:
      always: immunosuppressed
      usually: fever cough no_response_to_antibiotics xray_chest_abnormal
      often: neutrophils_low on_chemotherapy history_blood_cancer dyspnea pleuritic_chest_pain chest_pain hemoptysis
        xray_lung_mass on_corticosteroid recent_hospital_stay
      sometimes: history_transplant xray_cavity hypoxia crackles xray_consolidation
      occasionally: sinus_pressure seizure
      against: blood_culture_positive
    tell_apart:
      neutropenic_sepsis: Fever outlasts broad antibiotics, with lung nodules and galactomannan.
    tests: Chest CT; Galactomannan; Bronchoalveolar lavage
    treatment: Start a mold-active azole on suspicion, checking interactions, and keep antibacterial cover in
      neutropenia.
    drug_classes: antifungal
    refer: Admit now.
    return_if: Coughing blood, breathlessness or confusion.
    exclude_by: Chest CT with lavage culture and galactomannan.
    not_excluded_by: A normal X-ray or negative blood cultures.
  radiation_pneumonitis:
    name: Radiation pneumonitis
    synonyms: Radiation-induced lung injury; Radiation lung disease
    broader: Pneumonitis; Interstitial lung disease
    icd10: J70.0
    subcategory: Interstitial disease
    prevalence: 0.004
    age: 10y-100y
    peak: 50y-82y
    female_share: 0.55
    onset: gradual
    duration: 5d-3mo
    urgency: urgent
    picture: One to six months after radiotherapy to the chest, dry cough and breathlessness build up, with low
      fever. The shadowing follows the treated field.
    presents: dyspnea cough
    requires: history_radiotherapy
    findings:
      always: history_radiotherapy history_cancer
      usually: dyspnea cough dry_cough exertional_dyspnea xray_chest_abnormal gradual_onset
      often: fatigue progressive_course crackles history_lung_cancer xray_consolidation worse_with_exertion
      sometimes: low_grade_fever fever pleuritic_chest_pain chest_pain hypoxia no_response_to_antibiotics
        on_chemotherapy spirometry_restrictive
      occasionally: pleural_rub weight_loss
      against: purulent_sputum rigors
    tell_apart:
      pneumonia: The opacity has straight edges that match the radiation field.
    tests: Oxygen saturation; Chest CT, with angiography if embolism is possible; Sputum culture
    treatment: A slowly tapered corticosteroid once infection is excluded.
    drug_classes: corticosteroid
    refer: To the oncology team the same day.
    return_if: More breathless, or high fever.
  coal_workers_pneumoconiosis:
    name: Coal workers' pneumoconiosis
    synonyms: Black lung disease; Black lung; Coal miner's lung; Coal miner's pneumoconiosis; Coal pneumoconiosis
    broader: Pneumoconiosis; Occupational lung disease; Interstitial lung disease
    includes: Anthracosis
    icd10: J60
    subcategory: Interstitial disease
    prevalence: 0.004
    age: 30y-105y
    peak: 55y-85y
    female_share: 0.02
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: After decades in coal mines, a man has slowly worsening breathlessness and cough, sometimes with
      black sputum. Small round opacities fill the upper zones.
    presents: exertional_dyspnea cough
    requires: coal_dust_exposure mineral_dust_exposure
    findings:
      always: mineral_dust_exposure coal_dust_exposure
      usually: dyspnea exertional_dyspnea cough chronic_dyspnea chronic_cough xray_upper_lobe_disease
        progressive_course
      often: productive_cough ever_smoked xray_fibrosis manual_work spirometry_restrictive fatigue worse_with_exertion
      sometimes: wheeze crackles spirometry_obstructive chest_tightness hypoxia black_sputum
      occasionally: bilateral_leg_swelling xray_lung_mass history_rheumatoid_arthritis
      against: fever
    tell_apart:
      silicosis: The dust was coal, and eggshell calcification of nodes is unusual.
    tests: Chest X-ray and CT; Spirometry with gas transfer
    treatment: End dust exposure and smoking. Vaccines, rehabilitation and oxygen if hypoxic.
    refer: To an occupational lung clinic.
    return_if: Fever, weight loss or coughing blood.
  psittacosis:
    name: Psittacosis
    synonyms: Parrot fever; Ornithosis; Chlamydia psittaci infection
    broader: Atypical pneumonia; Pneumonia; Zoonosis
    icd10: A70
    subcategory: Lung infections
    prevalence: very_rare
    age: 5y-100y
    peak: 30y-70y
    female_share: 0.48
    onset: either
    duration: 2d-3w
    urgency: urgent
    picture: One or two weeks after contact with a sick parrot or poultry, there is fever, severe headache and
      a dry cough, with more on the X-ray than the chest suggests.
    presents: fever cough headache
    findings:
      always: fever
      usually: bird_or_mold_exposure cough dry_cough headache myalgia chills xray_consolidation animal_contact
      often: high_fever severe_headache malaise dyspnea crackles transaminases_high flu_like_illness sweating
      sometimes: splenomegaly photophobia diarrhea sore_throat chest_pain
      occasionally: confusion epistaxis rash
    tell_apart:
      hypersensitivity_pneumonitis: One feverish illness with severe headache, rather than breathlessness at each
        exposure.
    tests: Chest X-ray; Respiratory PCR for Chlamydia psittaci; Paired serology
    treatment: A tetracycline, or a macrolide in pregnancy. Notify public health.
    drug_classes: tetracycline macrolide
    refer: Admit if hypoxic, confused or pregnant.
    return_if: Breathless or confused.
  brief_resolved_unexplained_event:
    name: Brief resolved unexplained event
    synonyms: BRUE
    broader: Infant apnea; Apparent life-threatening event; ALTE
    icd10: R68.13
    subcategory: Children's lungs
    prevalence: uncommon
    age: 0d-1y
    peak: 1w-6mo
    female_share: 0.48
    onset: sudden
    duration: 1min-1d
    urgency: urgent
    picture: A baby suddenly stops breathing, turns pale or blue, or goes limp for under a minute, then is entirely
      normal. History and examination find no cause.
    presents: apnea cyanosis floppy_infant
    findings:
      always: resolved_spontaneously
      usually: sudden_onset apnea brief_episodes rapid_recovery
      often: cyanosis pallor floppy_infant
      sometimes: reduced_consciousness premature_birth spitting_up
      occasionally: recurrent_episodes passive_smoking staring_spells
      against: fever cough respiratory_distress ill_appearance bulging_fontanelle bruising hypoxia heart_murmur
        poor_feeding postictal_state
    tell_apart:
      infant_reflux: No choking or regurgitation explains the event.
    tests: Full examination, including for injury; Brief oximetry; ECG; Pertussis test if exposed
    treatment: Observe, and teach resuscitation and safe sleep. Investigate unless every low-risk criterion is
      met.
    refer: To pediatrics the same day; admit if under two months, premature, recurrent, over a minute or resuscitated,
      or if there is any concern about injury.
    return_if: Another event, fever or poor feeding.
  meconium_aspiration_syndrome:
    name: Meconium aspiration syndrome
    synonyms: Meconium aspiration; Neonatal aspiration of meconium
    broader: Neonatal respiratory distress
    icd10: P24.01
    subcategory: Children's lungs
    prevalence: 0.002
    age: 0d-4d
    peak: 0d-1d
    female_share: 0.45
    onset: sudden
    duration: 5min-2d
    urgency: emergency
    picture: A term or overdue baby born through green fluid after fetal distress struggles to breathe from birth,
      with a barrel chest and stained skin.
    presents: respiratory_distress tachypnea cyanosis
    findings:
      always: respiratory_distress meconium_stained_fluid
      usually: tachypnea hypoxia present_since_birth dyspnea xray_bilateral_infiltrates
      often: cyanosis fetal_distress crackles rhonchi xray_hyperinflation barrel_chest floppy_infant term_pregnancy
      sometimes: prolonged_labor ph_low echo_pulmonary_pressure_high xray_atelectasis severe_hypoxia history_cesarean
      occasionally: xray_pneumothorax seizure
      against: premature_birth
    tell_apart:
      transient_tachypnea_of_newborn: The fluid was stained, and the X-ray has coarse patches.
    tests: Oximetry before and after the duct; Blood gas; Chest X-ray; Blood culture
    treatment: Oxygen and ventilation as needed, with antibiotics until sepsis is excluded. Surfactant or nitric
      oxide if severe.
    drug_classes: penicillin aminoglycoside
    refer: To neonatal intensive care now.
    return_if: Fast breathing or blue color.
    exclude_by: Normal breathing and saturation through the first day.
    not_excluded_by: A vigorous cry at birth.
    complications: pneumothorax
  congenital_diaphragmatic_hernia:
    name: Congenital diaphragmatic hernia
    synonyms: CDH
    broader: Diaphragmatic hernia
    includes: Bochdalek hernia
    icd10: Q79.0
    subcategory: Children's lungs
    prevalence: 0.0003
    age: 0d-1y
    peak: 0d-2d
    female_share: 0.42
    onset: sudden
    duration: 5min-3d
    urgency: emergency
    picture: A newborn is blue and distressed, with a hollow abdomen, no breath sounds on the left and heart sounds
      on the right.
    presents: respiratory_distress cyanosis tachypnea
    findings:
      always: xray_chest_abnormal
      usually: respiratory_distress tachypnea cyanosis hypoxia present_since_birth unilateral_reduced_breath_sounds
        dyspnea bowel_sounds_in_chest
      often: barrel_chest tachycardia tracheal_deviation echo_pulmonary_pressure_high severe_hypoxia
      sometimes: ph_low poor_feeding displaced_apex
      occasionally: vomiting failure_to_thrive
      against: abdominal_distension fever
    tell_apart:
      pneumothorax: The abdomen is hollow, and the X-ray shows bowel in the chest.
    tests: Chest X-ray with a gastric tube in place; Blood gas; Echocardiogram
    treatment: Intubate, avoiding mask ventilation, and decompress the stomach. Repair once stable.
    refer: To neonatal intensive care and surgery now.
    return_if: Breathing trouble or green vomit.
    exclude_by: A chest X-ray with a gastric tube in place.
    not_excluded_by: A normal antenatal scan.
  upper_airway_cough_syndrome:
    name: Upper airway cough syndrome
    synonyms: Postnasal drip syndrome; UACS; Postnasal drip cough
    broader: Chronic cough
    icd10: R09.82
    subcategory: Airways
    prevalence: 0.002
    age: 4y-100y
    peak: 18y-70y
    female_share: 0.58
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: A well adult has coughed for weeks or months, feels mucus running down the back of the throat and keeps
      clearing it. The cough is worse on lying down. The chest is clear.
    presents: cough throat_clearing
    findings:
      always: cough
      usually: chronic_cough postnasal_drip throat_clearing
      often: dry_cough nasal_congestion runny_nose night_cough
      sometimes: history_allergic_rhinitis history_sinusitis worse_lying_down morning_cough clear_sputum globus
        hoarseness throat_itch sore_throat sneezing recent_viral_illness
      occasionally: halitosis sinus_pressure cough_on_talking no_response_to_antibiotics no_relief_with_bronchodilator
      against: fever wheeze dyspnea hemoptysis weight_loss crackles xray_chest_abnormal
    tell_apart:
      asthma: There is no wheeze or breathlessness, and spirometry is normal.
      post_infectious_cough: The drip and throat clearing persist, and the cough is not fading.
      allergic_rhinitis: Cough is the complaint, with few symptoms in the nose or eyes.
    tests: Examination of the nose and throat; Chest X-ray if the cough has lasted eight weeks; Spirometry
    treatment: Saline rinses and a steroid nasal spray, with an antihistamine if there is allergy. Review in a month.
    drug_classes: inhaled_steroid antihistamine
    refer: To a chest or ENT clinic if the cough persists despite treatment.
    return_if: Blood in the sputum, weight loss, fever or breathlessness.
    caused_by: allergic_rhinitis nonallergic_rhinitis chronic_sinusitis
  protracted_bacterial_bronchitis:
    name: Protracted bacterial bronchitis
    synonyms: Persistent bacterial bronchitis; PBB
    broader: Chronic cough
    icd10: J41.1
    subcategory: Airways
    prevalence: 0.0007
    age: 4mo-14y
    peak: 10mo-6y
    female_share: 0.42
    onset: gradual
    duration: 4w-1y
    urgency: routine
    picture: A thriving young child has had a wet, rattly cough every day for more than four weeks, without fever.
      Inhalers have not helped.
    presents: cough
    findings:
      always: cough productive_cough chronic_cough
      often: chest_congestion daycare night_cough rhonchi recent_viral_illness
      sometimes: wheeze no_relief_with_bronchodilator morning_cough purulent_sputum runny_nose passive_smoking
        recurrent_episodes
      occasionally: fatigue post_tussive_vomiting exertional_cough_or_wheeze
      against: fever dry_cough failure_to_thrive clubbing hypoxia choking_episode steatorrhea
    tell_apart:
      asthma: The cough is wet and daily, and bronchodilators do not help.
      cystic_fibrosis: Growth and stools are normal.
      bronchiectasis: There is no clubbing, and the cough clears with one long course of antibiotics.
    tests: Growth chart; Chest X-ray; Sputum culture and spirometry if the child can manage them
    treatment: Amoxicillin-clavulanate for two weeks, and for four if the cough has not cleared.
    drug_classes: penicillin
    refer: To a pediatric chest clinic if four weeks of treatment fail, or with more than three episodes a year.
    return_if: Fast breathing, fever, poor growth or blood in the sputum.
    complications: bronchiectasis
  pulmonary_contusion:
    name: Pulmonary contusion
    synonyms: Lung contusion; Bruised lung
    broader: Chest injury
    icd10: S27.329A
    subcategory: Pleura
    prevalence: 0.002
    age: 0d-110y
    peak: 15y-70y
    female_share: 0.3
    onset: either
    duration: 30min-3d
    urgency: emergency
    picture: In the hours after a crash, a fall from a height or a hard blow to the chest, breathing becomes steadily
      faster and harder and the oxygen level falls. There may be a little blood in the sputum.
    presents: dyspnea chest_pain hemoptysis
    requires: chest_injury high_energy_trauma road_accident
    findings:
      usually: chest_injury dyspnea chest_pain tachypnea hypoxia xray_chest_abnormal
      often: road_accident high_energy_trauma chest_tenderness chest_bruising crackles tachycardia xray_fracture
        progressive_course pleuritic_chest_pain xray_consolidation
      sometimes: cough hemoptysis reduced_breath_sounds respiratory_distress fall direct_blow
      occasionally: cyanosis wheeze
      against: hyperresonance tracheal_deviation high_fever
    tell_apart:
      rib_fracture: The oxygen level falls, and imaging shows patchy shadowing under the injury.
      hemothorax: There are crackles, without a dull base or signs of blood loss.
    tests: Oxygen saturation; Chest X-ray; CT of the chest; Blood gas
    treatment: Oxygen, good pain relief and chest physiotherapy. Avoid excess fluid. Support ventilation if it fails.
    drug_classes: paracetamol opioid
    refer: To the emergency department now.
    return_if: More breathless, fever, or more blood in the sputum.
    exclude_by: Clear lungs on CT of the chest.
    not_excluded_by: A normal X-ray or oxygen saturation in the first hours, or unbroken ribs, especially in a child.
    complications: acute_respiratory_distress_syndrome pneumonia
  precordial_catch_syndrome:
    name: Precordial catch syndrome
    synonyms: Texidor twinge; Precordial catch
    broader: Chest wall pain
    icd10: R07.2
    subcategory: Pleura
    prevalence: 0.0005
    age: 5y-40y
    peak: 7y-20y
    female_share: 0.5
    onset: sudden
    duration: 1min-2y
    urgency: self_care
    picture: A well child or teenager has sudden needle-like pains at one small spot on the left of the chest, at rest.
      Breathing in makes it worse. It is gone within seconds or a few minutes.
    presents: chest_pain
    findings:
      always: chest_pain sharp_chest_pain
      usually: pleuritic_chest_pain sudden_onset recurrent_episodes chest_pain_at_rest resolved_spontaneously
        well_between_episodes intermittent_pain
      often: brief_episodes episodes_lasting_minutes well_localized_pain stabbing_pain
      sometimes: shallow_breathing anxiety chest_wall_pain
      against: exertional_chest_pain reproducible_chest_pain persistent_chest_pain fever cough syncope palpitations
        dyspnea
    tell_apart:
      costochondritis: The pain lasts moments, and the chest wall is not tender.
      pneumothorax: The pain goes completely, and there is no breathlessness.
    tests: None if the history is typical and the examination is normal
    treatment: Explanation and reassurance. Sitting up straight or one slow deep breath may end an attack.
    refer: Only if there is pain on exertion, fainting or a family history of sudden death.
    return_if: Pain that persists or comes with exercise, breathlessness or fainting.
