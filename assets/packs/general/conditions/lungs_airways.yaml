# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  asthma:
    name: Asthma
    synonyms: Bronchial asthma; Allergic asthma; Reactive airway disease; Chronic asthma; Extrinsic asthma; Asthma
      bronchiale; Atopic asthma
    broader: Obstructive lung disease; Obstructive airway disease
    includes: Cough-variant asthma; Exercise-induced asthma; Occupational asthma; Exercise-induced bronchoconstriction
    icd10: J45.909
    also_coded: J45.20 J45.30 J45.40 J45.50 J45.99
    subcategory: Airways
    prevalence: 0.012
    age: 1y-100y
    peak: 4y-50y
    female_share: 0.54
    onset: either
    duration: 2w-5y
    urgency: routine
    picture: For weeks or months there have been spells of wheeze, dry cough, chest tightness and breathlessness, worse
      at night and with exercise, cold air, dust or pets. There is often hay fever or eczema, and breathing is normal
      in
      between.
    presents: wheeze cough dyspnea chest_tightness
    findings:
      usually: cough dyspnea episodic_dyspnea recurrent_episodes relief_with_bronchodilator wheeze
      often: dry_cough night_cough chest_tightness exertional_cough_or_wheeze allergen_trigger
        history_allergic_rhinitis family_asthma chronic_cough worse_at_night well_between_episodes
        spirometry_obstructive exertional_dyspnea worse_with_exertion
      sometimes: history_asthma history_eczema atopy worse_with_cold wakes_from_sleep seasonal_pattern
        eosinophils_high prolonged_expiration on_bronchodilator passive_smoking worse_in_morning
        family_allergic_rhinitis family_eczema sports_activity recent_viral_illness fatigue reduced_exercise_tolerance
        history_gerd overweight chronic_dyspnea
      occasionally: better_away_from_work clear_sputum nasal_polyps_seen chemical_exposure animal_contact runny_nose
        sneezing productive_cough worse_with_stress cough_on_talking paroxysmal_cough smoker nasal_congestion
        chest_pain
      against: fever clubbing hemoptysis weight_loss crackles heavy_smoking
    known_as: history_asthma
    tell_apart:
      copd: Symptoms vary from day to day, and the obstruction reverses.
      asthma_exacerbation: The usual pattern, without worsening over hours or days.
    tests: Spirometry with reversibility; Exhaled nitric oxide or blood eosinophils; Peak flow diary
    treatment: An inhaled corticosteroid, best with formoterol as the reliever from 12 years of age; never a
      short-acting reliever alone. Check technique, avoid triggers and give a written action plan.
    drug_classes: inhaled_steroid bronchodilator
    refer: If the diagnosis is doubtful, work is the cause, or control stays poor.
    return_if: The reliever lasts under four hours, or talking or walking is hard.
    complications: asthma_exacerbation
  asthma_exacerbation:
    name: Acute asthma exacerbation
    synonyms: Asthma exacerbation; Asthma attack; Acute asthma; Acute severe asthma; Status asthmaticus; Acute
      bronchospasm; Asthma flare; Exacerbation of asthma; Acute exacerbation of asthma; Acute asthma attack; Asthmatic
      attack; Acute exacerbation of bronchial asthma; Severe asthma exacerbation; Asthma flare-up
    broader: Asthma; Bronchospasm; Bronchial asthma
    includes: Life-threatening asthma
    icd10: J45.901
    also_coded: J45.21 J45.31 J45.41 J45.51 J45.902
    subcategory: Airways
    prevalence: 0.01
    age: 1y-100y
    peak: 3y-55y
    female_share: 0.54
    onset: either
    duration: 1h-7d
    urgency: urgent
    emergency_if: hypoxia respiratory_distress cannot_speak_sentences confusion reduced_consciousness cyanosis
      no_relief_with_bronchodilator dyspnea_at_rest pco2_high
    picture: Someone with asthma becomes more wheezy, tight and breathless over hours or days, after a cold or contact
      with an allergen, and the reliever no longer lasts. Wheeze is heard all over the chest.
    presents: dyspnea wheeze cough chest_tightness
    findings:
      always: dyspnea wheeze
      usually: history_asthma cough on_bronchodilator tachypnea
      often: chest_tightness increased_inhaler_use dry_cough night_cough tachycardia respiratory_distress
        prolonged_expiration recent_viral_illness relief_with_bronchodilator on_inhaled_steroid progressive_course
        dyspnea_at_rest spirometry_obstructive
      sometimes: cannot_speak_sentences hypoxia allergen_trigger history_allergic_rhinitis history_eczema family_asthma
        runny_nose sudden_dyspnea worse_at_night missed_medication reduced_breath_sounds episodic_dyspnea
        xray_hyperinflation frequent_asthma_attacks atopy exertional_dyspnea anxiety wakes_from_sleep nasal_congestion
        worse_with_cold fatigue sick_contact exertional_cough_or_wheeze recurrent_episodes
      occasionally: pulsus_paradoxus recent_asthma_admission cyanosis on_beta_blocker on_nsaid low_grade_fever
        productive_cough sore_throat chest_pain clear_sputum passive_smoking animal_contact
        no_relief_with_bronchodilator breathing_complaint
      against: high_fever xray_consolidation stridor hives
    tell_apart:
      anaphylaxis: There are no hives, swelling or low blood pressure.
      pneumonia: Wheeze is widespread, without high fever or focal crackles.
    tests: Oxygen saturation; Peak flow; Blood gas and chest X-ray if severe
    treatment: Repeated salbutamol (albuterol), early prednisolone, and oxygen to 94-98%. Add ipratropium when severe
      (peak flow half of best or less, or unable to finish sentences), and intravenous magnesium if that fails.
    drug_classes: bronchodilator corticosteroid inhaled_steroid
    refer: By ambulance if unable to finish a sentence, hypoxic, drowsy, silent-chested or not responding.
    return_if: The reliever is needed more often than every four hours.
    exclude_by: Normal peak flow, oxygen saturation and work of breathing.
    not_excluded_by: Absent wheeze or a normal carbon dioxide level, both of which occur in the worst attacks.
    complications: pneumothorax pneumomediastinum
    caused_by: asthma common_cold
  copd:
    name: Chronic obstructive pulmonary disease
    synonyms: COPD; Chronic obstructive airways disease; COAD; Chronic obstructive lung disease; Emphysema; Chronic
      bronchitis; Pulmonary emphysema; Stable COPD
    broader: Obstructive lung disease; Chronic lung disease; Chronic airflow obstruction; Obstructive airway disease
    icd10: J44.9 J43.9 J42
    subcategory: Airways
    prevalence: 0.008
    age: 32y-110y
    peak: 52y-88y
    female_share: 0.46
    onset: gradual
    duration: 2mo-15y
    urgency: routine
    picture: A long-term smoker has become slowly more breathless on effort over months or years, with a daily morning
      cough, phlegm, wheeze and winter chest infections.
    presents: dyspnea cough
    findings:
      always: ever_smoked spirometry_obstructive
      usually: dyspnea exertional_dyspnea cough chronic_cough heavy_smoking progressive_course chronic_dyspnea
        gradual_onset
      often: productive_cough wheeze smoker ex_smoker clear_sputum morning_cough reduced_breath_sounds
        prolonged_expiration xray_hyperinflation reduced_exercise_tolerance fatigue worse_with_exertion
      sometimes: barrel_chest recurrent_chest_infections hyperresonance weight_loss chest_tightness hypoxia rhonchi
        history_copd on_bronchodilator tachypnea pco2_high exertional_cough_or_wheeze recurrent_episodes
        seasonal_pattern increased_sputum purulent_sputum worse_with_cold history_hypertension
      occasionally: cyanosis bilateral_leg_swelling mineral_dust_exposure hemoglobin_high chest_pain appetite_loss
        orthopnea morning_headache history_asthma chemical_exposure night_cough no_relief_with_bronchodilator
        biomass_smoke_exposure
      against: fever clubbing sudden_onset
    known_as: history_copd
    tell_apart:
      asthma: Breathlessness is steady and progressive, and the obstruction persists after a bronchodilator.
      heart_failure: There is no orthopnea, and the natriuretic peptide is normal.
    tests: Spirometry after a bronchodilator; Chest X-ray; Blood count; Alpha-1 antitrypsin level
    treatment: Stopping smoking, pulmonary rehabilitation, vaccination and long-acting bronchodilators. Add an inhaled
      corticosteroid for repeated flares with eosinophilia.
    drug_classes: bronchodilator inhaled_steroid
    refer: For low oxygen, rapid decline, early onset or blood in the sputum.
    return_if: More breathless, or the sputum changes or holds blood.
    complications: copd_exacerbation pulmonary_hypertension pneumothorax
    caused_by: alpha_1_antitrypsin_deficiency
  copd_exacerbation:
    name: COPD exacerbation
    synonyms: Acute exacerbation of COPD; AECOPD; Exacerbation of chronic obstructive pulmonary disease; Infective
      exacerbation of COPD; COPD flare; Acute exacerbation of chronic bronchitis; Acute COPD exacerbation; Exacerbation
      of COPD; Acute exacerbation of chronic obstructive pulmonary disease; Chronic obstructive pulmonary disease
      exacerbation; COPD flare-up; IECOPD; COPD with acute exacerbation
    broader: COPD; Chronic obstructive pulmonary disease; Chronic bronchitis; Obstructive lung disease
    icd10: J44.1
    also_coded: J44.0
    subcategory: Airways
    prevalence: 0.009
    age: 35y-110y
    peak: 55y-90y
    female_share: 0.48
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    emergency_if: hypoxia respiratory_distress cannot_speak_sentences confusion reduced_consciousness cyanosis
      dyspnea_at_rest ph_low
    picture: An older smoker with chronic lung disease has had a few days of worse breathlessness, wheeze and cough,
      with more sputum that has turned yellow or green.
    presents: dyspnea cough wheeze
    findings:
      always: dyspnea ever_smoked
      usually: history_copd cough productive_cough wheeze increased_sputum on_bronchodilator heavy_smoking
      often: purulent_sputum tachypnea hypoxia increased_inhaler_use prolonged_expiration reduced_breath_sounds
        exertional_dyspnea respiratory_distress progressive_course smoker xray_hyperinflation tachycardia chronic_cough
      sometimes: recent_viral_illness chest_tightness fever pco2_high rhonchi home_oxygen dyspnea_at_rest fatigue
        barrel_chest on_inhaled_steroid recent_copd_flare severe_copd ph_low runny_nose recurrent_episodes morning_cough
        clear_sputum exertional_cough_or_wheeze ex_smoker chronic_dyspnea cannot_speak_sentences low_grade_fever malaise
        reduced_exercise_tolerance general_weakness sick_contact night_cough worse_with_exertion history_hypertension
      occasionally: confusion cyanosis reduced_consciousness bilateral_leg_swelling sore_throat orthopnea chest_pain
        chills appetite_loss nasal_congestion no_relief_with_bronchodilator changed_cough breathing_complaint
      against: xray_consolidation xray_pulmonary_edema
    tell_apart:
      pneumonia: The X-ray shows no consolidation.
      pulmonary_embolism: Sputum and wheeze have increased.
    tests: Oxygen saturation; Chest X-ray; Blood gas; ECG; Blood count and CRP
    treatment: Salbutamol (albuterol) with ipratropium, five days of prednisolone, and amoxicillin or doxycycline for
      purulent sputum. Controlled oxygen to 88-92%, and non-invasive ventilation if the pH stays under 7.35 with a
      raised carbon dioxide.
    drug_classes: bronchodilator corticosteroid penicillin tetracycline
    refer: To hospital if hypoxic, confused, breathless at rest or not coping.
    return_if: More breathless, drowsy, or no better in two days.
    exclude_by: Usual oxygen saturation, breathing effort and alertness, with a blood gas if any has changed.
    not_excluded_by: A good saturation on oxygen, which can hide a rising carbon dioxide level.
    complications: pneumonia pneumothorax
    caused_by: copd
  alpha_1_antitrypsin_deficiency:
    name: Alpha-1 antitrypsin deficiency
    synonyms: AATD; A1AT deficiency; Alpha-1 proteinase inhibitor deficiency; AAT deficiency; Alpha1-antitrypsin
      deficiency; Alpha-1 antiprotease deficiency
    icd10: E88.01
    subcategory: Airways
    prevalence: 0.00004
    age: 15y-85y
    peak: 30y-55y
    female_share: 0.48
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A youngish adult who has smoked little or not at all has slowly worsening breathlessness and wheeze, with
      emphysema at the lung bases. Lung or liver disease runs in the family.
    presents: dyspnea cough
    findings:
      always: antitrypsin_low
      usually: dyspnea exertional_dyspnea chronic_dyspnea spirometry_obstructive xray_hyperinflation progressive_course
      often: cough wheeze chronic_cough productive_cough ever_smoked reduced_breath_sounds worse_with_exertion
      sometimes: family_liver_disease transaminases_high barrel_chest recurrent_chest_infections history_asthma
        history_liver_disease fatigue chest_tightness reduced_exercise_tolerance
      occasionally: jaundice hepatomegaly liver_stigmata weight_loss no_relief_with_bronchodilator
        history_neonatal_jaundice
    tell_apart:
      copd: Onset is early and out of proportion to smoking, and the liver may be involved.
    tests: Alpha-1 antitrypsin level and genotype; Spirometry; Liver tests
    treatment: No smoking, treatment as for COPD, and testing of relatives.
    drug_classes: bronchodilator
    refer: To a respiratory clinic.
    return_if: More breathless or jaundiced.
    complications: copd cirrhosis bronchiectasis
  bronchiectasis:
    name: Bronchiectasis
    synonyms: Non-cystic fibrosis bronchiectasis; Non-CF bronchiectasis
    broader: Chronic suppurative lung disease
    includes: Bronchiectasis exacerbation
    icd10: J47.9
    subcategory: Airways
    prevalence: 0.0008
    age: 2y-110y
    peak: 45y-85y
    female_share: 0.6
    onset: gradual
    duration: 2mo-20y
    urgency: routine
    picture: For years there has been a daily cough with large amounts of discolored sputum, sometimes streaked with
      blood, and one chest infection after another. Coarse crackles persist.
    presents: cough hemoptysis dyspnea
    findings:
      always: cough ct_bronchiectasis
      usually: productive_cough chronic_cough purulent_sputum recurrent_chest_infections copious_sputum crackles
      often: dyspnea fatigue exertional_dyspnea spirometry_obstructive recurrent_episodes
      sometimes: hemoptysis wheeze foul_sputum rhonchi history_pneumonia history_bronchiectasis history_sinusitis
        morning_cough fever weight_loss basal_crackles history_pertussis increased_sputum history_copd history_asthma
        chronic_dyspnea worse_with_exertion
      occasionally: clubbing history_tuberculosis history_cystic_fibrosis history_rheumatoid_arthritis
        pleuritic_chest_pain immunosuppressed halitosis on_antibiotic chest_pain mucus_plugs postnasal_drip
        nasal_congestion history_gerd malaise
      against: dry_cough
    known_as: history_bronchiectasis
    tell_apart:
      copd: Sputum is copious and purulent every day, often in someone who never smoked.
    tests: High-resolution chest CT; Sputum culture including mycobacteria; Immunoglobulins and Aspergillus serology
    treatment: Daily airway clearance, vaccination and culture-guided antibiotics for flares.
    drug_classes: penicillin macrolide
    refer: To a respiratory clinic.
    return_if: Fever, more breathlessness or more than streaks of blood.
    complications: pneumonia
    caused_by: cystic_fibrosis tuberculosis
  cystic_fibrosis:
    name: Cystic fibrosis
    synonyms: CF; Mucoviscidosis
    icd10: E84.9
    subcategory: Children's lungs
    prevalence: 0.0001
    age: 0d-50y
    peak: 1mo-12y
    female_share: 0.5
    onset: gradual
    duration: 1mo-10y
    urgency: urgent
    picture: A child has a persistent wet cough and repeated chest infections, passes bulky greasy stools and gains
      weight poorly despite eating well. The skin tastes salty.
    presents: cough failure_to_thrive recurrent_chest_infections diarrhea
    findings:
      always: sweat_test_positive
      usually: cough chronic_cough recurrent_chest_infections failure_to_thrive productive_cough steatorrhea
      often: foul_stool diarrhea wheeze purulent_sputum crackles underweight ct_bronchiectasis dyspnea chronic_diarrhea
      sometimes: salty_skin clubbing nasal_polyps_seen history_sinusitis delayed_meconium family_cystic_fibrosis
        abdominal_distension short_stature increased_appetite weight_loss present_since_birth fatigue abdominal_pain
        nasal_congestion
      occasionally: rectal_protrusion infertility hemoptysis history_pancreatitis constipation flatulence bloating
        mucus_plugs
    known_as: history_cystic_fibrosis
    tell_apart:
      asthma: The cough is wet, and growth and stools are abnormal.
    tests: Sweat chloride; CFTR genotype; Fecal elastase; Sputum culture
    treatment: Airway clearance, pancreatic enzymes, nutrition, prompt antibiotics and CFTR modulators at a specialist
      center.
    drug_classes: antibiotic
    refer: Promptly to a cystic fibrosis center.
    return_if: Fast breathing, fever, dehydration or a swollen abdomen.
    complications: bronchiectasis pneumonia
  bronchiolitis:
    name: Bronchiolitis
    synonyms: Acute bronchiolitis; RSV bronchiolitis; Viral bronchiolitis; Acute viral bronchiolitis; Respiratory
      syncytial virus bronchiolitis; Infant bronchiolitis
    broader: Lower respiratory tract infection; Respiratory syncytial virus infection; RSV infection; Viral respiratory
      infection
    icd10: J21.9 J21.0
    subcategory: Children's lungs
    prevalence: 0.04
    age: 7d-2.5y
    peak: 1mo-14mo
    female_share: 0.43
    onset: gradual
    duration: 1d-8d
    urgency: urgent
    emergency_if: hypoxia respiratory_distress apnea
    picture: An infant has a runny nose for two or three days and then a cough, fast labored breathing and poor
      feeding,
      with wheeze and fine crackles all over the chest and little fever.
    presents: cough dyspnea wheeze poor_feeding
    findings:
      always: cough
      usually: runny_nose wheeze tachypnea dyspnea respiratory_distress
      often: crackles poor_feeding fever low_grade_fever nasal_congestion sick_contact recent_viral_illness irritability
        tachycardia progressive_course
      sometimes: hypoxia fewer_wet_diapers daycare premature_birth passive_smoking xray_hyperinflation chest_congestion
        reduced_intake rhonchi sneezing common_cold_symptoms
      occasionally: apnea cyanosis post_tussive_vomiting lethargy dehydration vomiting diarrhea
      against: barking_cough stridor whoop relief_with_bronchodilator
    tell_apart:
      pneumonia: Fever is low and the chest signs are widespread.
      viral_induced_wheeze: The child is usually under a year, with crackles and a slower onset.
    tests: Oxygen saturation; Assess feeding and hydration; No routine X-ray or blood tests
    treatment: Small frequent feeds, nasal saline, and oxygen or tube feeding if needed. Bronchodilators,
      corticosteroids and antibiotics do not help.
    refer: To hospital for apnea, low oxygen, marked recession or under half of usual feeds; sooner if premature or
      under three months.
    return_if: Pauses in breathing, blue lips, grunting, exhaustion or a dry diaper for twelve hours.
  viral_induced_wheeze:
    name: Viral-induced wheeze
    synonyms: Viral wheeze; Episodic viral wheeze; Preschool wheeze; Wheezy bronchitis; Virus-induced wheezing;
      Viral-associated wheeze
    icd10: J98.01 R06.2
    subcategory: Children's lungs
    prevalence: 0.012
    age: 9mo-7y
    peak: 14mo-5y
    female_share: 0.42
    onset: either
    duration: 6h-4d
    urgency: urgent
    emergency_if: hypoxia respiratory_distress cannot_speak_sentences confusion reduced_consciousness cyanosis
    picture: A preschool child wheezes and breathes fast a day or so into a cold, responds to an inhaler, and has no
      symptoms between colds.
    presents: wheeze cough dyspnea
    findings:
      always: wheeze
      usually: cough runny_nose dyspnea tachypnea recent_viral_illness relief_with_bronchodilator
      often: respiratory_distress recurrent_episodes well_between_episodes low_grade_fever fever nasal_congestion
        tachycardia
      sometimes: daycare passive_smoking sick_contact hypoxia reduced_intake prolonged_expiration night_cough dry_cough
        sneezing on_bronchodilator common_cold_symptoms
      occasionally: premature_birth history_eczema family_asthma post_tussive_vomiting irritability
      against: history_asthma focal_crackles stridor allergen_trigger choking_episode
    tell_apart:
      asthma: Wheeze comes only with colds.
    tests: Oxygen saturation; Response to a bronchodilator
    treatment: Salbutamol (albuterol) through a spacer, and oxygen if the saturation is under 92%.
    drug_classes: bronchodilator
    refer: To hospital for low oxygen, marked effort or a poor response.
    return_if: The inhaler is needed more often than every four hours, or the child is drowsy.
    caused_by: common_cold
  foreign_body_aspiration:
    name: Foreign body aspiration
    synonyms: Inhaled foreign body; Airway foreign body; Bronchial foreign body; Aspirated foreign body; Foreign body
      inhalation; Aspiration of a foreign body; Tracheobronchial foreign body; Foreign body airway obstruction
    broader: Airway obstruction; Choking; Foreign body
    icd10: T17.908A T17.508A
    subcategory: Children's lungs
    prevalence: 0.0007
    age: 4mo-110y
    peak: 9mo-4y
    female_share: 0.4
    onset: sudden
    duration: 5min-3w
    urgency: emergency
    picture: A well toddler suddenly chokes and coughs while eating nuts or playing with small toys, and then has a
      cough, with wheeze or reduced air entry on one side.
    presents: cough choking_episode dyspnea wheeze stridor
    findings:
      usually: cough choking_episode sudden_onset
      often: wheeze focal_wheeze unilateral_reduced_breath_sounds dyspnea sudden_dyspnea tachypnea xray_hyperinflation
        respiratory_distress foreign_body
      sometimes: stridor hypoxia xray_atelectasis aspiration_event paroxysmal_cough cyanosis hyperresonance dry_cough
      occasionally: fever drooling hoarseness recurrent_chest_infections hemoptysis no_response_to_antibiotics dysphagia
        face_redness vomiting
      against: runny_nose relief_with_bronchodilator
    tell_apart:
      asthma_exacerbation: It began in a moment, and the signs are one-sided.
    tests: Oxygen saturation; Inspiratory and expiratory chest X-rays; Bronchoscopy
    treatment: Back blows and thrusts if the cough is ineffective (chest thrusts in infants). Otherwise keep calm and
      upright for bronchoscopic removal. No blind finger sweeps.
    refer: To the emergency department now.
    return_if: Persisting cough, wheeze or fever after choking.
    exclude_by: Bronchoscopy when the story is convincing.
    not_excluded_by: A normal X-ray or a symptom-free interval.
    complications: pneumonia lung_abscess
  neonatal_respiratory_distress_syndrome:
    name: Neonatal respiratory distress syndrome
    synonyms: Respiratory distress syndrome of the newborn; Hyaline membrane disease; Surfactant deficiency; Infant
      respiratory distress syndrome; Neonatal RDS; NRDS; Surfactant deficiency disorder; Respiratory distress syndrome
      of prematurity; Idiopathic respiratory distress syndrome
    broader: Respiratory distress syndrome
    icd10: P22.0
    subcategory: Children's lungs
    prevalence: 0.004
    age: 0d-5d
    peak: 0d-2d
    female_share: 0.42
    onset: either
    duration: 10min-2d
    urgency: emergency
    picture: Within hours of a premature birth a baby breathes fast with grunting, flaring and recession, and needs
      more
      and more oxygen.
    presents: respiratory_distress tachypnea cyanosis
    findings:
      always: respiratory_distress tachypnea
      usually: premature_birth hypoxia xray_bilateral_infiltrates dyspnea
      often: cyanosis progressive_course reduced_breath_sounds present_since_birth tachycardia pco2_high
      sometimes: apnea poor_feeding lethargy history_cesarean severe_hypoxia
      against: fever meconium_stained_fluid
    tell_apart:
      transient_tachypnea_of_newborn: The baby is preterm and worsens over the first two days.
    tests: Oxygen saturation; Chest X-ray; Blood gas, glucose and culture
    treatment: Warmth, continuous positive airway pressure and surfactant, with antibiotics until sepsis is excluded.
    drug_classes: penicillin aminoglycoside
    refer: To the neonatal team now.
    return_if: Any fast breathing, pauses or blue color.
    exclude_by: Normal breathing and saturation in air over the first hours, or a clear chest X-ray.
    not_excluded_by: Birth near term.
    complications: pneumothorax
  transient_tachypnea_of_newborn:
    name: Transient tachypnea of the newborn
    synonyms: TTN; Wet lung; Transient neonatal tachypnea; Retained fetal lung fluid
    icd10: P22.1
    subcategory: Children's lungs
    prevalence: 0.004
    age: 0d-4d
    peak: 0d-1d
    female_share: 0.42
    onset: either
    duration: 10min-2d
    urgency: emergency
    picture: A baby born at or near term, often by cesarean section, breathes fast from the first hours, needs little
      oxygen and recovers within three days.
    presents: tachypnea respiratory_distress
    findings:
      always: tachypnea
      usually: respiratory_distress
      often: present_since_birth history_cesarean dyspnea xray_hyperinflation xray_chest_abnormal
      sometimes: hypoxia cyanosis poor_feeding premature_birth crackles
      occasionally: maternal_asthma
      against: fever severe_hypoxia hypotension meconium_stained_fluid
    tell_apart:
      neonatal_respiratory_distress_syndrome: The baby is mature and improves steadily.
    tests: Oxygen saturation; Chest X-ray; Glucose and sepsis screen
    treatment: Observation, oxygen and feeding support, while infection and heart disease are excluded.
    refer: To the neonatal team now.
    return_if: Fast breathing, poor feeding or blue color.
    exclude_by: Normal breathing and saturation through the first six hours. Distress that worsens or outlasts three
      days needs another cause.
    not_excluded_by: A normal saturation, or a vaginal birth at term.
  obstructive_sleep_apnea:
    name: Obstructive sleep apnea
    synonyms: OSA; Obstructive sleep apnea syndrome; OSAS; Obstructive sleep apnea-hypopnea syndrome; OSAHS;
      Obstructive sleep apnea/hypopnea; Sleep apnea-hypopnea syndrome
    broader: Sleep apnea; Sleep-disordered breathing; Sleep disorder; Sleep apnea syndrome
    icd10: G47.33
    subcategory: Breathing control
    prevalence: 0.004
    age: 2y-100y
    peak: 35y-70y
    female_share: 0.33
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: An overweight adult snores loudly, is seen to stop breathing or gasp in sleep, wakes unrefreshed with a
      headache and dozes off by day. In children the tonsils are large.
    presents: daytime_sleepiness snoring fatigue apnea
    findings:
      always: snoring
      usually: daytime_sleepiness fatigue overweight unrefreshing_sleep
      often: obesity apnea choking_in_sleep large_neck history_hypertension poor_concentration high_blood_pressure
        prolonged_fatigue
      sometimes: morning_headache nocturia irritability dry_mouth insomnia weight_gain alcohol_use history_diabetes
        mouth_breathing tonsil_swelling wakes_from_sleep low_mood headache paroxysmal_nocturnal_dyspnea memory_loss
        smoker history_hyperlipidemia sedentary
      occasionally: resistant_hypertension erectile_difficulty history_atrial_fibrillation sleep_attacks road_accident
        night_sweats low_libido heartburn sore_throat palpitations nasal_congestion history_hypothyroidism
        history_depression
      against: cataplexy weight_loss
    known_as: history_sleep_apnea
    tell_apart:
      narcolepsy: There is snoring with pauses, and no cataplexy.
    tests: Sleepiness and STOP-Bang scores; Home sleep study or polysomnography; Bicarbonate and thyroid tests
    treatment: Weight loss, less alcohol and sedation, and CPAP or a mandibular device. No driving while sleepy.
      Adenotonsillectomy in children.
    refer: To a sleep clinic, quickly for professional drivers.
    return_if: Sleepy at the wheel, or swollen ankles.
    complications: hypertension atrial_fibrillation pulmonary_hypertension
  obesity_hypoventilation_syndrome:
    name: Obesity hypoventilation syndrome
    synonyms: OHS; Pickwickian syndrome; Obesity hypoventilation
    broader: Sleep-disordered breathing; Hypoventilation syndrome
    icd10: E66.2
    subcategory: Breathing control
    prevalence: 0.0002
    age: 16y-90y
    peak: 40y-70y
    female_share: 0.5
    onset: gradual
    duration: 1mo-5y
    urgency: urgent
    picture: A severely obese adult is sleepy and breathless, with morning headaches, swollen ankles, low oxygen and a
      raised carbon dioxide level while awake.
    presents: daytime_sleepiness dyspnea fatigue
    findings:
      always: obesity pco2_high
      usually: daytime_sleepiness snoring dyspnea hypoxia bicarbonate_high fatigue exertional_dyspnea
      often: morning_headache bilateral_leg_swelling large_neck apnea history_hypertension spirometry_restrictive
        worse_with_exertion chronic_dyspnea
      sometimes: hemoglobin_high history_sleep_apnea cyanosis raised_jvp shallow_breathing confusion
        unrefreshing_sleep poor_concentration history_diabetes choking_in_sleep reduced_exercise_tolerance weight_gain
      occasionally: low_mood orthopnea
    tell_apart:
      obstructive_sleep_apnea: Carbon dioxide is raised by day.
    tests: Blood gas; Bicarbonate; Sleep study; Spirometry
    treatment: Positive airway pressure and substantial weight loss. Avoid sedatives and uncontrolled oxygen.
    refer: Promptly to a respiratory clinic, and now if drowsy or acidotic.
    return_if: Confused or hard to wake.
    complications: pulmonary_hypertension
  hyperventilation_syndrome:
    name: Hyperventilation syndrome
    synonyms: Dysfunctional breathing; Breathing pattern disorder; Psychogenic hyperventilation; Acute
      hyperventilation; Anxiety-related hyperventilation
    icd10: F45.8 R06.4
    subcategory: Breathing control
    prevalence: 0.0008
    age: 8y-80y
    peak: 15y-45y
    female_share: 0.7
    onset: either
    duration: 10min-1y
    urgency: routine
    picture: A stressed young adult feels unable to get a full breath, sighs or breathes fast, and becomes light-headed
      with tingling fingers and lips. Oxygen and the chest are normal.
    presents: dyspnea hyperventilation lightheadedness
    findings:
      usually: dyspnea hyperventilation lightheadedness anxiety numbness pco2_low
      often: tachypnea chest_tightness hand_numbness limb_and_perioral_tingling stress recurrent_episodes ph_high
        palpitations
      sometimes: tetany history_anxiety worse_with_stress dyspnea_at_rest yawning tachycardia chest_pain sudden_onset
        episodic_dyspnea fatigue presyncope feeling_of_suffocation muscle_cramps lip_numbness finger_numbness
      occasionally: dry_mouth shakiness throat_tightness blurred_vision life_event
      against: hypoxia fever wheeze crackles bicarbonate_low
    tell_apart:
      panic_disorder: Breathlessness leads, without surges of intense fear.
      pulmonary_embolism: Oxygen is normal and there are no clot risks; exclude it first when in doubt.
    tests: Oxygen saturation; ECG; Glucose; Blood gas if in doubt
    treatment: Once physical causes are excluded, explanation and breathing retraining. No paper-bag rebreathing.
    refer: To a respiratory physiotherapist if it recurs.
    return_if: Chest pain, faint or breathlessness that persists.
