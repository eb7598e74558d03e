# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  acute_bronchitis:
    name: Acute bronchitis
    synonyms: Chest cold; Viral bronchitis; Tracheobronchitis; Acute viral bronchitis; Acute tracheobronchitis; Acute
      infective bronchitis
    broader: Bronchitis; Lower respiratory tract infection; Chest infection; Respiratory tract infection
    icd10: J20.9 J40
    also_coded: J20 J22
    subcategory: Lung infections
    prevalence: 0.025
    age: 1y-110y
    peak: 12y-75y
    female_share: 0.56
    onset: gradual
    duration: 2d-3w
    urgency: self_care
    picture: After a cold, a cough goes on for one to three weeks, often with phlegm and a sore chest. The patient is
      not very unwell, vital signs are normal and the chest has no focal signs.
    presents: cough
    findings:
      always: cough
      usually: productive_cough
      often: recent_viral_illness purulent_sputum runny_nose sore_throat fatigue malaise dry_cough chest_congestion
      sometimes: wheeze rhonchi low_grade_fever fever chest_pain clear_sputum headache nasal_congestion night_cough
        smoker sick_contact dyspnea myalgia chest_tightness pain_worse_on_coughing central_chest_pain ever_smoked
        paroxysmal_cough chest_wall_pain sneezing common_cold_symptoms
      occasionally: hoarseness hemoptysis chills pleuritic_chest_pain burning_pain exertional_dyspnea postnasal_drip
        appetite_loss insomnia
      against: high_fever hypoxia tachypnea focal_crackles xray_consolidation consolidation_signs weight_loss
    tell_apart:
      pneumonia: Vital signs are normal and there are no focal chest signs.
      common_cold: Cough dominates and outlasts the nasal symptoms.
    tests: None if vital signs and chest are normal; CRP or chest X-ray if pneumonia is possible
    treatment: Fluids, honey (over one year of age) and simple pain relief. The cough takes about three weeks;
      antibiotics rarely help.
    drug_classes: paracetamol
    refer: Not usually needed.
    return_if: Breathless, high fever, blood in the sputum, or cough beyond three weeks.
    complications: pneumonia post_infectious_cough
    caused_by: common_cold influenza
  post_infectious_cough:
    name: Post-infectious cough
    synonyms: Post-viral cough; Postviral cough syndrome; Postinfectious cough; Postviral cough; Post-viral cough
      syndrome
    broader: Subacute cough
    icd10: R05.2
    subcategory: Lung infections
    prevalence: 0.004
    age: 1y-100y
    peak: 10y-70y
    female_share: 0.58
    onset: gradual
    duration: 3w-8w
    urgency: self_care
    picture: A dry tickly cough lingers for three to eight weeks after a cold has cleared, in someone who is otherwise
      well.
    presents: cough
    findings:
      always: cough
      usually: dry_cough recent_viral_illness
      often: chronic_cough night_cough
      sometimes: throat_clearing postnasal_drip worse_with_cold paroxysmal_cough no_response_to_antibiotics
        cough_on_talking fatigue
      occasionally: clear_sputum chest_wall_pain hoarseness throat_itch
      against: fever weight_loss hemoptysis dyspnea night_sweats whoop xray_chest_abnormal crackles
    tell_apart:
      pertussis: There are no whoops or vomiting after coughing.
    tests: Chest X-ray if over eight weeks, or sooner in an older smoker
    treatment: Explanation and time; avoid smoke.
    refer: If it lasts over eight weeks.
    return_if: Blood, breathlessness, fever or weight loss.
    caused_by: common_cold acute_bronchitis
  pneumonia:
    name: Pneumonia
    synonyms: Community-acquired pneumonia; CAP; Bacterial pneumonia; Lobar pneumonia; Bronchopneumonia;
      Community-acquired bacterial pneumonia; Lung infection; Acute pneumonia; Typical pneumonia; Acute bacterial
      pneumonia; Bronchial pneumonia
    broader: Lower respiratory tract infection; Chest infection; Respiratory tract infection
    includes: Pneumococcal pneumonia; Hospital-acquired pneumonia; Viral pneumonia; Right lower lobe pneumonia;
      Klebsiella pneumonia; Staphylococcal pneumonia
    icd10: J18.9 J15.9 J13
    also_coded: J12 J14 J15 J16.8 J18
    subcategory: Lung infections
    prevalence: 0.014
    age: 0d-110y
    peak: 1y-100y
    female_share: 0.48
    onset: either
    duration: 1d-2w
    urgency: urgent
    emergency_if: hypoxia respiratory_distress confusion hypotension
    picture: Over a few days there is fever, a cough with colored sputum, breathlessness and pain on breathing in, with
      crackles over one part of the lung. The old may only be confused or weak, and children may only breathe fast.
    presents: cough fever dyspnea chest_pain confusion
    findings:
      always: xray_consolidation
      usually: cough fever dyspnea productive_cough crackles crp_high wbc_high fatigue
      often: purulent_sputum focal_crackles tachypnea tachycardia chills pleuritic_chest_pain chest_pain malaise hypoxia
        high_fever appetite_loss consolidation_signs neutrophils_high procalcitonin_high ever_smoked
      sometimes: rigors dull_percussion unilateral_reduced_breath_sounds myalgia sweating recent_viral_illness confusion
        respiratory_distress history_copd xray_pleural_effusion general_weakness headache rhonchi lethargy
        ill_appearance progressive_course sharp_chest_pain sudden_onset exertional_dyspnea dry_cough smoker
        history_diabetes sick_contact nausea lower_chest_pain
      occasionally: rusty_sputum hemoptysis vomiting abdominal_pain hypotension immunosuppressed heavy_alcohol_use
        biphasic_course poor_feeding recent_hospital_stay care_home_resident blood_culture_positive night_sweats wheeze
        diarrhea nasal_congestion
    tell_apart:
      acute_bronchitis: Vital signs are abnormal or there are focal chest signs.
      pulmonary_embolism: Fever and purulent sputum lead, with consolidation.
    tests: Oxygen saturation; Chest X-ray; Blood count, CRP and urea; Severity score such as CURB-65; Cultures if
      severe
    treatment: Amoxicillin if mild, or doxycycline or a macrolide if allergic. If moderate or severe (CURB-65 of 2 or
      more), a beta-lactam such as amoxicillin-clavulanate or ceftriaxone with a macrolide, within four hours. Follow
      local guidance. Fluids, and oxygen to 94-98% (88-92% if at risk of hypercapnia).
    drug_classes: penicillin macrolide tetracycline paracetamol cephalosporin
    refer: To hospital for low oxygen, confusion, fast breathing, low blood pressure or frailty.
    return_if: More breathless, confused, or no better in three days.
    exclude_by: Normal vital signs and chest examination, or clear chest imaging.
    not_excluded_by: Absence of fever in the old, or one early X-ray.
    complications: sepsis empyema lung_abscess pleural_effusion acute_respiratory_distress_syndrome
    caused_by: influenza
  atypical_pneumonia:
    name: Atypical pneumonia
    synonyms: Mycoplasma pneumonia; Walking pneumonia; Mycoplasma pneumoniae infection; Mycoplasmal pneumonia; Primary
      atypical pneumonia; Mycoplasma pneumoniae pneumonia
    broader: Pneumonia; Community-acquired pneumonia; Lower respiratory tract infection; Chest infection
    includes: Chlamydial pneumonia; Psittacosis
    icd10: J15.7 J16.0
    subcategory: Lung infections
    prevalence: 0.002
    age: 3y-90y
    peak: 6y-38y
    female_share: 0.5
    onset: gradual
    duration: 4d-3w
    urgency: urgent
    picture: A schoolchild or young adult has a week or two of headache, tiredness, mild fever and a nagging dry cough.
      The X-ray looks worse than the patient.
    presents: cough fever
    findings:
      always: cough
      usually: fever dry_cough malaise fatigue gradual_onset xray_chest_abnormal
      often: headache low_grade_fever sore_throat crackles xray_bilateral_infiltrates myalgia sick_contact crp_high
        dyspnea
      sometimes: xray_consolidation chills wheeze crowded_living chest_pain no_response_to_antibiotics
        productive_cough runny_nose prolonged_fever exertional_dyspnea chronic_cough appetite_loss paroxysmal_cough
        night_cough recent_viral_illness progressive_course
      occasionally: ear_pain target_lesions rash coombs_positive bird_or_mold_exposure diarrhea joint_pain hoarseness
        nausea clear_sputum pleuritic_chest_pain
      against: rusty_sputum hypotension
    tell_apart:
      pneumonia: The onset is slow, the cough dry and the patient still up and about.
    tests: Chest X-ray; Oxygen saturation; Respiratory PCR
    treatment: A macrolide or doxycycline, with rest and fluids.
    drug_classes: macrolide tetracycline
    refer: To hospital if hypoxic, or with mouth ulcers and rash.
    return_if: Breathless, or no better in three days.
    complications: erythema_multiforme autoimmune_hemolytic_anemia
  legionnaires_disease:
    name: Legionnaires' disease
    synonyms: Legionella pneumonia; Legionellosis; Legionella infection; Legionella pneumophila pneumonia;
      Legionnaires pneumonia
    broader: Pneumonia; Atypical pneumonia; Community-acquired pneumonia
    icd10: A48.1
    subcategory: Lung infections
    prevalence: 0.00015
    age: 15y-110y
    peak: 48y-85y
    female_share: 0.3
    onset: either
    duration: 2d-10d
    urgency: emergency
    picture: An older smoker, recently in a hotel or near a spa or cooling system, has high fever, cough and
      breathlessness with diarrhea, headache or confusion and a low sodium.
    presents: fever cough dyspnea confusion
    findings:
      always: fever xray_chest_abnormal crp_high
      usually: cough high_fever dyspnea xray_consolidation crackles
      often: diarrhea sodium_low myalgia headache confusion transaminases_high dry_cough ever_smoked hypoxia chills
        water_aerosol_exposure recent_travel tachypnea wbc_high
      sometimes: vomiting abdominal_pain immunosuppressed no_response_to_antibiotics xray_bilateral_infiltrates
        creatinine_high ck_high nausea fatigue malaise appetite_loss productive_cough rigors hot_tub_or_shaving
        watery_diarrhea history_diabetes smoker general_weakness pleuritic_chest_pain history_copd
    tell_apart:
      pneumonia: Diarrhea, confusion and low sodium follow exposure to water aerosols.
    tests: Urinary Legionella antigen; Sputum PCR; Chest X-ray; Sodium, kidney and liver tests
    treatment: A fluoroquinolone or macrolide, with oxygen and fluids. Notify public health.
    drug_classes: fluoroquinolone macrolide
    refer: To hospital now.
    return_if: More breathless or confused.
    exclude_by: Clear chest imaging, or a negative Legionella PCR on sputum.
    not_excluded_by: A negative urinary antigen, which detects only serogroup 1.
    complications: sepsis acute_kidney_injury
  aspiration_pneumonia:
    name: Aspiration pneumonia
    synonyms: Aspiration pneumonitis; Inhalation pneumonia
    broader: Pneumonia; Lower respiratory tract infection; Chest infection
    includes: Mendelson syndrome
    icd10: J69.0
    subcategory: Lung infections
    prevalence: 0.002
    age: 0d-110y
    peak: 68y-105y
    female_share: 0.43
    onset: either
    duration: 3h-10d
    urgency: emergency
    picture: Someone who swallows badly after a stroke or with dementia, or who vomited while drowsy, develops cough,
      fever and low oxygen, with crackles at the right base.
    presents: cough dyspnea fever confusion
    findings:
      always: xray_consolidation
      usually: cough fever dyspnea crackles tachypnea hypoxia wbc_high crp_high
      often: dysphagia cough_with_eating aspiration_event productive_cough focal_crackles confusion tachycardia
        purulent_sputum
      sometimes: history_stroke history_dementia care_home_resident vomiting reduced_consciousness heavy_alcohol_use
        foul_sputum poor_dentition choking_episode immobility frailty rhonchi lethargy malaise appetite_loss fatigue
        general_weakness recurrent_chest_infections
      occasionally: history_parkinson seizure history_gerd pleuritic_chest_pain alcohol_binge on_benzodiazepine chills
    tell_apart:
      pneumonia: Swallowing or consciousness was impaired, and a dependent lobe is affected.
    tests: Oxygen saturation; Chest X-ray; Blood count and CRP; Swallow assessment
    treatment: Oxygen, upright positioning and mouth care. Amoxicillin-clavulanate or ceftriaxone if infection is
      established. Review swallowing and sedatives.
    drug_classes: penicillin cephalosporin
    refer: To hospital now, in line with the patient's goals of care.
    return_if: More breathless or drowsy.
    exclude_by: Normal oxygen saturation and breathing, with clear chest imaging on repeat.
    not_excluded_by: No witnessed choking, no fever or an early clear X-ray.
    complications: lung_abscess empyema sepsis
    caused_by: ischemic_stroke
  pneumocystis_pneumonia:
    name: Pneumocystis pneumonia
    synonyms: PCP; PJP; Pneumocystis jirovecii pneumonia; Pneumocystis carinii pneumonia; Pneumocystosis; Pneumocystis
      jiroveci pneumonia
    broader: Pneumonia; Opportunistic infection; Fungal pneumonia
    icd10: B59
    subcategory: Lung infections
    prevalence: 0.0001
    age: 2mo-100y
    peak: 25y-70y
    female_share: 0.3
    onset: gradual
    duration: 5d-6w
    urgency: emergency
    picture: A patient with HIV or on immune-suppressing drugs has weeks of dry cough, fever and increasing
      breathlessness. Oxygen falls on walking, though the chest sounds nearly clear.
    presents: dyspnea cough fever
    findings:
      always: dyspnea
      usually: cough dry_cough fever immunosuppressed exertional_dyspnea hypoxia xray_bilateral_infiltrates ldh_high
        progressive_course tachypnea
      often: history_hiv weight_loss fatigue lymphocytes_low tachycardia hiv_test_positive worse_with_exertion
      sometimes: oral_white_patches on_corticosteroid night_sweats crackles on_immunosuppressant sex_between_men
        history_transplant missed_medication prolonged_fever chronic_cough chest_tightness unprotected_sex chills
        malaise xray_consolidation
      occasionally: injecting_drug_use on_chemotherapy chest_pain diarrhea appetite_loss no_response_to_antibiotics
      against: purulent_sputum xray_pleural_effusion
    tell_apart:
      pneumonia: The course is weeks, the cough dry and the shadowing diffuse.
    tests: Oxygen saturation on walking; Chest CT; Induced sputum or lavage PCR; Beta-D-glucan; HIV test
    treatment: Co-trimoxazole, with a corticosteroid if hypoxic.
    drug_classes: sulfonamide corticosteroid
    refer: To hospital now.
    return_if: More breathless, or a rash on treatment.
    exclude_by: A normal chest CT or negative lavage PCR.
    not_excluded_by: A clear chest or a normal X-ray.
    complications: pneumothorax
  lung_abscess:
    name: Lung abscess
    synonyms: Pulmonary abscess; Abscess of the lung
    broader: Lung infection
    icd10: J85.2
    subcategory: Lung infections
    prevalence: 0.00008
    age: 2y-100y
    peak: 40y-75y
    female_share: 0.28
    onset: gradual
    duration: 1w-2mo
    urgency: urgent
    picture: A heavy drinker with bad teeth has weeks of fever, sweats and weight loss, and coughs up foul-smelling
      sputum. The X-ray shows a cavity with a fluid level.
    presents: cough fever
    findings:
      always: cough xray_cavity
      usually: fever productive_cough purulent_sputum wbc_high crp_high imaging_fluid_collection
      often: foul_sputum night_sweats weight_loss poor_dentition heavy_alcohol_use malaise halitosis crackles
        prolonged_fever copious_sputum fatigue appetite_loss chronic_cough xray_consolidation
      sometimes: hemoptysis pleuritic_chest_pain aspiration_event recent_pneumonia dyspnea clubbing chills smoker
        dysphagia bad_taste chest_pain no_response_to_antibiotics
      occasionally: history_diabetes alcohol_binge injecting_drug_use seizure
    tell_apart:
      tuberculosis: The sputum is putrid and the cavity holds fluid.
    tests: Chest X-ray and CT; Sputum and blood cultures; Tests for tuberculosis
    treatment: Weeks of antibiotics that cover anaerobes; drainage or bronchoscopy if it fails to clear.
    drug_classes: penicillin metronidazole
    refer: To hospital today.
    return_if: Coughing blood or more breathless.
    complications: empyema
    caused_by: aspiration_pneumonia
  empyema:
    name: Pleural empyema
    synonyms: Empyema; Empyema thoracis; Pyothorax; Complicated parapneumonic effusion; Thoracic empyema; Purulent
      pleurisy
    broader: Pleural infection; Pleural effusion
    icd10: J86.9
    subcategory: Pleura
    prevalence: 0.00015
    age: 3mo-110y
    peak: 3y-85y
    female_share: 0.35
    onset: gradual
    duration: 5d-4w
    urgency: emergency
    picture: Fever and pleuritic pain persist or return despite antibiotics for pneumonia, and one lung base is stony
      dull and quiet.
    presents: fever chest_pain dyspnea
    findings:
      always: xray_pleural_effusion crp_high
      usually: fever dyspnea cough pleuritic_chest_pain dull_percussion unilateral_reduced_breath_sounds wbc_high
        loculated_effusion imaging_fluid_collection
      often: recent_pneumonia no_response_to_antibiotics prolonged_fever malaise productive_cough tachycardia
        tachypnea chills chest_pain xray_consolidation
      sometimes: night_sweats weight_loss heavy_alcohol_use history_diabetes hypoxia on_antibiotic chest_injury
        appetite_loss fatigue biphasic_course rigors sweating purulent_sputum recurrent_fever history_pneumonia
        lower_chest_pain
    tell_apart:
      pleural_effusion: Fever persists and the fluid is acidic or purulent.
    tests: Chest X-ray and ultrasound; Pleural fluid pH, glucose and culture; Blood cultures
    treatment: Chest drainage and prolonged antibiotics; surgery if loculated.
    drug_classes: penicillin metronidazole
    refer: To hospital now.
    return_if: Fever or breathlessness returns.
    exclude_by: No pleural fluid on ultrasound, or clear fluid with a normal pH and glucose.
    not_excluded_by: A negative culture after antibiotics.
    complications: sepsis
    caused_by: pneumonia
  tuberculosis:
    name: Pulmonary tuberculosis
    synonyms: Tuberculosis; TB; Pulmonary TB; Active tuberculosis; Reactivation tuberculosis; Active pulmonary
      tuberculosis; Phthisis; Lung tuberculosis; Mycobacterium tuberculosis infection; Post-primary tuberculosis;
      Tuberculosis of the lung
    broader: Mycobacterial infection
    includes: Miliary tuberculosis; Tuberculous pleurisy
    icd10: A15.0
    subcategory: Lung infections
    prevalence: 0.0005
    age: 2mo-110y
    peak: 18y-70y
    female_share: 0.4
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: For weeks there has been a cough, sometimes with blood, with fevers, drenching night sweats and weight
      loss, in someone from a high-burden country, with a contact, or with weak immunity.
    presents: cough hemoptysis fever weight_loss night_sweats
    findings:
      always: tuberculosis_test_positive xray_chest_abnormal
      usually: cough chronic_cough weight_loss fever night_sweats fatigue productive_cough xray_upper_lobe_disease
        gradual_onset
      often: hemoptysis appetite_loss low_grade_fever xray_cavity immigrant prolonged_fever esr_high malaise
        xray_consolidation
      sometimes: tuberculosis_contact dyspnea chest_pain crackles lymphadenopathy recent_travel
        no_response_to_antibiotics history_hiv immunosuppressed xray_hilar_lymphadenopathy hemoglobin_low underweight
        purulent_sputum recurrent_fever chills general_weakness pleuritic_chest_pain dry_cough ever_smoked
        tropical_travel prolonged_fatigue
      occasionally: homeless incarceration heavy_alcohol_use history_tuberculosis xray_pleural_effusion
        travel_south_asia travel_africa healthcare_worker history_diabetes crowded_living injecting_drug_use
        on_immunosuppressant on_corticosteroid cachexia hoarseness travel_southeast_asia
      against: sudden_onset
    tell_apart:
      lung_cancer: Fever and sweats are prominent, with exposure and positive sputum.
      pneumonia: It has lasted weeks, with weight loss.
    tests: Chest X-ray; Sputum for rapid PCR, smear and culture; HIV test; A negative skin test or interferon assay
      does not exclude it
    treatment: Airborne precautions, then multidrug treatment for at least several months under a specialist. Notify
      public health and trace contacts.
    drug_classes: antituberculous
    refer: Urgently to the tuberculosis service.
    return_if: Coughing much blood; jaundice or changed vision on treatment.
    complications: bronchiectasis pleural_effusion
    exclude_by: Chest imaging with negative sputum PCR and cultures.
    not_excluded_by: A negative skin test, interferon assay or smear.
  pertussis:
    name: Pertussis
    synonyms: Whooping cough; Bordetella pertussis infection; Hundred-day cough; Pertussis infection
    icd10: A37.90
    subcategory: Lung infections
    prevalence: 0.0007
    age: 7d-100y
    peak: 1mo-45y
    female_share: 0.53
    onset: gradual
    duration: 1w-10w
    urgency: urgent
    picture: A mild cold gives way to weeks of violent coughing fits that end in a whoop or vomiting, with little fever
      and a clear chest between fits. Young infants may just stop breathing.
    presents: cough apnea
    findings:
      always: cough
      usually: paroxysmal_cough dry_cough
      often: whoop post_tussive_vomiting night_cough recent_viral_illness runny_nose chronic_cough lymphocytes_high
        well_between_episodes vomiting
      sometimes: unvaccinated sick_contact pertussis_contact low_grade_fever cyanosis wbc_high fatigue sneezing
        dyspnea face_redness worse_at_night insomnia wakes_from_sleep
      occasionally: apnea blood_patch_eye syncope chest_wall_pain nasal_congestion watery_eyes urinary_incontinence
        sore_throat no_response_to_antibiotics retching
      against: high_fever wheeze crackles
    tell_apart:
      acute_bronchitis: The cough comes in fits with whooping or vomiting.
    tests: Nasopharyngeal PCR in the first three weeks; Serology later; Blood count in infants
    treatment: A macrolide if within three weeks of onset. Notify public health, and protect infant and pregnant
      contacts.
    drug_classes: macrolide
    refer: Admit infants under six months and anyone with apnea or blue spells.
    return_if: Pauses in breathing, blue spells or poor feeding.
    complications: pneumonia rib_fracture
  allergic_bronchopulmonary_aspergillosis:
    name: Allergic bronchopulmonary aspergillosis
    synonyms: ABPA
    broader: Aspergillosis; Allergic bronchopulmonary mycosis
    icd10: B44.81
    subcategory: Lung infections
    prevalence: 0.00005
    age: 6y-90y
    peak: 20y-60y
    female_share: 0.5
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: Asthma or cystic fibrosis becomes hard to control, with brown plugs of sputum, shifting lung shadows and
      high eosinophils.
    presents: cough wheeze dyspnea
    findings:
      usually: history_asthma cough wheeze productive_cough eosinophils_high dyspnea xray_chest_abnormal
        ct_bronchiectasis
      often: recurrent_episodes increased_inhaler_use chronic_cough malaise on_inhaled_steroid mucus_plugs
        on_bronchodilator
      sometimes: rusty_sputum fever hemoptysis history_cystic_fibrosis weight_loss no_response_to_antibiotics
        low_grade_fever fatigue on_corticosteroid atopy no_relief_with_bronchodilator
      occasionally: bird_or_mold_exposure pleuritic_chest_pain
    tell_apart:
      asthma: There are lung shadows and a very high IgE.
    tests: Total and Aspergillus-specific IgE; Eosinophils; Chest CT
    treatment: A systemic corticosteroid or an azole, under a specialist.
    drug_classes: corticosteroid antifungal
    refer: To a respiratory clinic.
    return_if: Coughing blood or more breathless.
    complications: bronchiectasis
    caused_by: asthma cystic_fibrosis
  histoplasmosis:
    name: Histoplasmosis
    synonyms: Pulmonary histoplasmosis; Histoplasma capsulatum infection; Acute pulmonary histoplasmosis; Darling
      disease
    broader: Fungal pneumonia; Fungal infection; Endemic mycosis
    includes: Disseminated histoplasmosis
    icd10: B39.9
    subcategory: Lung infections
    prevalence: 0.00003
    age: 2y-100y
    peak: 15y-65y
    female_share: 0.38
    onset: gradual
    duration: 5d-3mo
    urgency: urgent
    picture: Weeks after disturbing bird or bat droppings come fever, dry cough, chest ache and tiredness, with
      enlarged hilar nodes. With weak immunity it spreads.
    presents: cough fever dyspnea
    findings:
      usually: fever cough fatigue xray_chest_abnormal
      often: dry_cough bird_or_mold_exposure xray_hilar_lymphadenopathy chest_pain headache myalgia dyspnea chills
      sometimes: weight_loss night_sweats outdoor_exposure immunosuppressed no_response_to_antibiotics joint_pain
        recent_travel
      occasionally: tender_shin_nodules mouth_ulcer splenomegaly pancytopenia history_hiv
      against: tuberculosis_test_positive
    tell_apart:
      tuberculosis: There was exposure to droppings or caves, and tests for tuberculosis are negative.
    tests: Chest X-ray; Histoplasma antigen and serology; HIV and tuberculosis tests
    treatment: Mild disease clears alone. Itraconazole if it persists, and amphotericin if severe or disseminated.
    drug_classes: antifungal
    refer: To infectious diseases; today if hypoxic or immunosuppressed.
    return_if: More breathless, or fever that persists.
