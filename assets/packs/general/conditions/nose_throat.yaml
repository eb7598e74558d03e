# Model-written; not reviewed by clinicians.
category: Ear, nose and throat
conditions:
  common_cold:
    name: Common cold
    synonyms: Upper respiratory tract infection; Upper respiratory infection; URTI; URI; Viral upper respiratory tract
      infection; Viral upper respiratory infection; Acute nasopharyngitis; Viral rhinitis; Acute coryza; Head cold;
      Acute viral rhinitis; Rhinopharyngitis; Acute upper respiratory infection; Viral URI; Viral URTI; Coryza; Acute
      viral nasopharyngitis; Nasopharyngitis; Acute upper respiratory tract infection; Acute rhinitis; Acute viral
      upper respiratory infection
    broader: Viral respiratory infection; Viral infection; Respiratory tract infection; Viral illness
    includes: Rhinovirus infection
    icd10: J06.9 J00
    also_coded: J06 J98.8
    subcategory: Colds and throat infections
    prevalence: 0.05
    age: 0d-110y
    peak: 3mo-65y
    female_share: 0.52
    onset: gradual
    duration: 1d-10d
    urgency: self_care
    picture: A scratchy throat is followed by sneezing, a runny blocked nose and a cough. The patient is only mildly
      unwell and improves within ten days.
    presents: runny_nose nasal_congestion cough sore_throat
    findings:
      usually: runny_nose nasal_congestion cough sore_throat
      often: sneezing malaise fatigue headache sick_contact clear_nasal_discharge dry_cough fever common_cold_symptoms
      sometimes: low_grade_fever postnasal_drip throat_redness productive_cough hoarseness myalgia watery_eyes
        sinus_pressure appetite_loss itchy_nose_or_throat
      occasionally: ear_fullness daycare cervical_lymphadenopathy purulent_nasal_discharge chills smell_loss
        irritability poor_feeding ear_pain taste_change globus odynophagia mild_pain sinus_pain eye_redness insomnia
        vomiting
      against: high_fever dyspnea tonsillar_exudate focal_crackles hypoxia ill_appearance
    tell_apart:
      influenza: Onset is gradual and nasal symptoms lead.
      allergic_rhinitis: The throat is sore, nothing itches, and it is over in days.
      acute_sinusitis: It improves within ten days without facial pain.
    tests: None
    treatment: Fluids, saline for the nose, pain relief, and honey over one year of age. No antibiotic; no cough
      mixtures for young children.
    drug_classes: paracetamol nsaid
    refer: Not needed.
    return_if: Breathless, fever over three days, worse after improving, or no better in ten days.
    complications: acute_otitis_media acute_sinusitis acute_bronchitis asthma_exacerbation
  viral_pharyngitis:
    name: Viral pharyngitis
    synonyms: Viral sore throat; Viral tonsillitis; Viral throat infection; Acute viral pharyngitis; Acute viral
      tonsillitis; Non-streptococcal pharyngitis; Viral pharyngotonsillitis
    broader: Pharyngitis; Acute pharyngitis; Tonsillitis; Acute tonsillitis; Sore throat; Throat infection;
      Pharyngotonsillitis
    icd10: J02.9
    also_coded: J02.8 J03.8 J03.90
    subcategory: Colds and throat infections
    prevalence: 0.018
    age: 6mo-110y
    peak: 3y-50y
    female_share: 0.53
    onset: gradual
    duration: 1d-7d
    urgency: self_care
    picture: A sore red throat that hurts on swallowing comes with a little cough, runny nose or hoarseness and at
      most a mild fever.
    presents: sore_throat
    findings:
      always: sore_throat
      usually: throat_redness odynophagia
      often: cough runny_nose fever malaise low_grade_fever sick_contact headache fatigue
      sometimes: nasal_congestion hoarseness cervical_lymphadenopathy tonsil_swelling dysphagia myalgia sneezing
        dry_cough tender_lymphadenopathy appetite_loss severe_sore_throat throat_complaint
      occasionally: tonsillar_exudate bilateral_red_eyes mouth_ulcer ear_pain chills watery_eyes diarrhea nausea
        postnasal_drip halitosis reduced_intake vomiting abdominal_pain neck_pain history_tonsillitis high_fever
      against: strep_test_positive trismus drooling stridor
    tell_apart:
      streptococcal_pharyngitis: There is cough or coryza and no exudate.
      common_cold: The throat is the main complaint.
    tests: Centor or FeverPAIN score; Strep test only if the score is high
    treatment: Fluids and pain relief. No antibiotic.
    drug_classes: paracetamol nsaid
    refer: Not needed.
    return_if: Unable to swallow or open the mouth, noisy breathing, or no better in a week.
  streptococcal_pharyngitis:
    name: Streptococcal pharyngitis
    synonyms: Strep throat; Streptococcal tonsillitis; Group A streptococcal pharyngitis; Bacterial tonsillitis;
      Bacterial pharyngitis; Streptococcal sore throat; Strep pharyngitis; Acute follicular tonsillitis; Group A strep
      pharyngitis; GAS pharyngitis; Acute streptococcal pharyngitis; Streptococcal tonsillopharyngitis; Acute bacterial
      tonsillitis; Strep tonsillitis; Group A beta-hemolytic streptococcal pharyngitis; Streptococcal throat infection
    broader: Pharyngitis; Acute pharyngitis; Tonsillitis; Acute tonsillitis; Sore throat; Throat infection;
      Pharyngotonsillitis; Streptococcal infection
    icd10: J02.0 J03.00
    subcategory: Colds and throat infections
    prevalence: 0.012
    age: 1y-80y
    peak: 4y-30y
    female_share: 0.52
    onset: sudden
    duration: 1d-6d
    urgency: routine
    picture: A school child or young adult suddenly has a very sore throat and fever, with swollen coated tonsils and
      tender glands under the jaw, but no cough or cold.
    presents: sore_throat fever
    findings:
      always: sore_throat
      usually: fever throat_redness tonsil_swelling cervical_lymphadenopathy tender_lymphadenopathy strep_test_positive
        tonsillar_exudate odynophagia
      often: headache dysphagia severe_sore_throat sudden_onset malaise sick_contact high_fever appetite_loss
      sometimes: palatal_petechiae abdominal_pain nausea vomiting chills halitosis ear_pain myalgia fatigue wbc_high
        reduced_intake neck_pain history_tonsillitis
      occasionally: muffled_voice neck_swelling rash sandpaper_rash daycare ear_radiation strawberry_tongue
        general_weakness irritability nasal_congestion
      against: cough runny_nose hoarseness mouth_ulcer splenomegaly
    tell_apart:
      viral_pharyngitis: Fever, exudate and tender nodes come without cough.
      infectious_mononucleosis: It is brief and the nodes are anterior.
    tests: Centor or FeverPAIN score; Rapid strep test or throat culture
    treatment: Pain relief, and penicillin or amoxicillin if confirmed or highly likely; a cephalosporin or macrolide
      if allergic.
    drug_classes: penicillin cephalosporin macrolide paracetamol nsaid
    refer: Now for trismus, drooling or stridor; routinely for frequent attacks.
    return_if: One-sided swelling, unable to drink, or no better in three days.
    complications: peritonsillar_abscess scarlet_fever rheumatic_fever
  peritonsillar_abscess:
    name: Peritonsillar abscess
    synonyms: Quinsy; Peri-tonsillar abscess; Paratonsillar abscess
    broader: Deep neck infection; Deep neck space infection
    icd10: J36
    subcategory: Colds and throat infections
    prevalence: 0.0007
    age: 5y-90y
    peak: 14y-40y
    female_share: 0.47
    onset: gradual
    duration: 2d-8d
    urgency: emergency
    picture: A sore throat becomes severe on one side, with earache, a thick voice, drooling and difficulty opening
      the mouth. One tonsil bulges and pushes the uvula across.
    presents: sore_throat dysphagia
    findings:
      always: sore_throat odynophagia
      usually: severe_sore_throat unilateral_sore_throat fever dysphagia muffled_voice trismus uvula_deviation
        tonsil_swelling cervical_lymphadenopathy imaging_fluid_collection
      often: drooling ear_pain halitosis progressive_course tender_lymphadenopathy tonsillar_exudate malaise wbc_high
        throat_redness
      sometimes: neck_pain neck_swelling smoker recent_strep_throat no_response_to_antibiotics ear_radiation chills
        high_fever reduced_intake headache jaw_pain history_tonsillitis fatigue
      occasionally: dehydration neck_stiffness rigors
      against: cough
    tell_apart:
      streptococcal_pharyngitis: Swelling is one-sided, with trismus.
      epiglottitis: The swelling can be seen through the mouth.
    tests: Airway assessment; Needle aspiration or ultrasound; CT if deeper spread is suspected
    treatment: Drainage, with amoxicillin-clavulanate or penicillin and metronidazole (clindamycin if allergic), fluids
      and pain relief.
    drug_classes: penicillin metronidazole corticosteroid paracetamol
    refer: To ear, nose and throat now.
    return_if: Trouble breathing, neck swelling or stiffness.
    exclude_by: Full mouth opening with a central uvula and no bulge of the palate; aspiration or imaging if in doubt.
    not_excluded_by: Recent antibiotics, or no fever.
    complications: retropharyngeal_abscess sepsis
    caused_by: streptococcal_pharyngitis
  retropharyngeal_abscess:
    name: Retropharyngeal abscess
    synonyms: Retropharyngeal infection; Retropharyngeal space abscess
    broader: Deep neck infection; Deep neck space abscess; Deep neck space infection
    icd10: J39.0
    subcategory: Colds and throat infections
    prevalence: 0.0001
    age: 2mo-90y
    peak: 1y-6y
    female_share: 0.42
    onset: gradual
    duration: 2d-7d
    urgency: emergency
    picture: After a cold, a feverish young child will not eat or look upward, drools and holds the neck stiff.
    presents: fever sore_throat neck_pain drooling
    findings:
      always: imaging_retropharyngeal
      usually: fever sore_throat neck_pain neck_stiffness dysphagia neck_extension_pain wbc_high odynophagia
        imaging_fluid_collection
      often: drooling muffled_voice cervical_lymphadenopathy neck_swelling reduced_intake recent_viral_illness
        ill_appearance high_fever
      sometimes: stridor trismus irritability dyspnea poor_feeding
      occasionally: swallowed_bone snoring lethargy
    tell_apart:
      epiglottitis: It builds over days and the neck is stiff.
      bacterial_meningitis: Extension, not flexion, hurts, and swallowing is hard.
    tests: Contrast CT of the neck once the airway is safe; Blood count and cultures
    treatment: Protect the airway, give intravenous antibiotics, and drain if large.
    drug_classes: penicillin cephalosporin metronidazole
    refer: To ear, nose and throat now.
    return_if: Noisy breathing or drooling.
    exclude_by: Contrast CT of the neck.
    not_excluded_by: A normal-looking throat.
    complications: sepsis
  epiglottitis:
    name: Epiglottitis
    synonyms: Acute epiglottitis; Supraglottitis; Acute supraglottitis; Bacterial epiglottitis
    broader: Upper airway obstruction
    icd10: J05.10
    subcategory: Larynx
    prevalence: 0.00015
    age: 3mo-100y
    peak: 2y-65y
    female_share: 0.42
    onset: sudden
    duration: 3h-3d
    urgency: emergency
    picture: Over hours a feverish patient gets a throat too sore to swallow, drools, speaks thickly and sits forward
      to breathe. There is little cough and the mouth looks almost normal.
    presents: sore_throat stridor dysphagia dyspnea
    findings:
      usually: sore_throat severe_sore_throat fever dysphagia drooling muffled_voice rapid_progression xray_thumb_sign
        odynophagia
      often: stridor dyspnea tripod_position high_fever ill_appearance respiratory_distress tachycardia wbc_high
        sudden_onset reduced_intake
      sometimes: unvaccinated hoarseness neck_tenderness agitation tachypnea history_diabetes irritability anxiety
        appetite_loss lethargy neck_pain cervical_lymphadenopathy severe_pain
      occasionally: cyanosis hypoxia smoker chills
      against: barking_cough runny_nose
    tell_apart:
      croup: The patient is toxic and drooling, with no bark.
    tests: Laryngoscopy only where the airway can be secured; Blood cultures afterwards
    treatment: Keep upright and calm; do not examine a child's throat. Senior airway help, oxygen, then intravenous
      ceftriaxone.
    drug_classes: cephalosporin corticosteroid
    refer: By emergency ambulance now.
    return_if: Drooling or noisy breathing.
    exclude_by: A normal epiglottis seen at laryngoscopy.
    not_excluded_by: A normal throat, no stridor, vaccination or a normal X-ray.
  croup:
    name: Croup
    synonyms: Laryngotracheobronchitis; Viral croup; Acute laryngotracheitis; Acute laryngotracheobronchitis;
      Laryngotracheitis; Viral laryngotracheobronchitis; Subglottic laryngitis
    includes: Spasmodic croup
    icd10: J05.0
    subcategory: Larynx
    prevalence: 0.01
    age: 3mo-10y
    peak: 6mo-4y
    female_share: 0.4
    onset: either
    duration: 4h-4d
    urgency: urgent
    emergency_if: hypoxia respiratory_distress lethargy
    picture: A toddler with a cold wakes at night with a seal-like bark, a hoarse cry and a harsh noise on breathing
      in, worse when upset.
    presents: cough stridor barking_cough
    findings:
      always: cough barking_cough
      usually: hoarseness stridor worse_at_night
      often: fever runny_nose low_grade_fever recent_viral_illness nasal_congestion night_cough dyspnea
        xray_steeple_sign dry_cough
      sometimes: respiratory_distress tachypnea sick_contact irritability daycare sudden_onset paroxysmal_cough
        poor_feeding fatigue wakes_from_sleep agitation sore_throat common_cold_symptoms
      occasionally: wheeze lethargy appetite_loss high_fever
      against: drooling tripod_position choking_episode
    tell_apart:
      epiglottitis: The child barks, swallows and is not toxic.
      bronchiolitis: The noise is on breathing in.
    tests: Severity by stridor at rest and retractions; Oxygen saturation
    treatment: Keep calm. One dose of dexamethasone; nebulized epinephrine if severe.
    drug_classes: corticosteroid
    refer: To hospital for stridor at rest, retractions or age under six months.
    return_if: Stridor at rest, drooling, pallor or drowsiness.
  laryngitis:
    name: Acute laryngitis
    synonyms: Laryngitis; Viral laryngitis; Acute viral laryngitis; Infectious laryngitis
    icd10: J04.0
    subcategory: Larynx
    prevalence: 0.004
    age: 3y-110y
    peak: 18y-65y
    female_share: 0.58
    onset: either
    duration: 1d-3w
    urgency: self_care
    picture: With a cold or after shouting, the voice goes hoarse or is lost, with a dry tickly cough and a raw
      throat.
    presents: hoarseness
    findings:
      always: hoarseness
      often: sore_throat cough dry_cough recent_viral_illness voice_overuse throat_clearing
      sometimes: runny_nose low_grade_fever nasal_congestion malaise smoker globus throat_redness productive_cough fever
        fatigue odynophagia breathy_voice
      occasionally: persistent_hoarseness heartburn dysphagia headache sick_contact
      against: stridor weight_loss drooling
    tell_apart:
      laryngeal_cancer: It clears within three weeks.
    tests: None; laryngoscopy if it lasts over three weeks
    treatment: Voice rest, fluids, humid air and no smoking.
    drug_classes: paracetamol
    refer: If hoarse beyond three weeks.
    return_if: Noisy breathing, trouble swallowing or a neck lump.
  vocal_cord_nodules:
    name: Vocal cord nodules
    synonyms: Vocal fold nodules; Singer's nodules; Vocal nodules
    broader: Benign vocal cord lesion
    icd10: J38.2
    subcategory: Larynx
    prevalence: 0.0005
    age: 4y-85y
    peak: 18y-55y
    female_share: 0.7
    onset: gradual
    duration: 3w-1y
    urgency: routine
    picture: A teacher or singer has a husky voice for months that tires through the day, without pain.
    presents: hoarseness
    findings:
      always: hoarseness vocal_cord_lesion
      usually: persistent_hoarseness voice_overuse
      often: breathy_voice better_with_rest
      sometimes: throat_clearing worse_in_evening globus history_gerd gradual_onset
      occasionally: sore_throat neck_pain smoker
      against: weight_loss dysphagia hard_neck_lump fever
    tell_apart:
      laryngeal_cancer: The voice is overused, and laryngoscopy shows paired smooth swellings.
    tests: Laryngoscopy
    treatment: Voice therapy and voice care.
    refer: For laryngoscopy.
    return_if: Trouble swallowing or breathing, or a neck lump.
  laryngospasm:
    name: Laryngospasm
    synonyms: Laryngeal spasm; Paroxysmal laryngospasm
    icd10: J38.5
    subcategory: Larynx
    prevalence: 0.00015
    age: 1mo-100y
    peak: 25y-70y
    female_share: 0.55
    onset: sudden
    duration: 1min-3mo
    urgency: urgent
    picture: Without warning, often from sleep or after a cough, the throat shuts. For under a minute the patient
      cannot speak and crows on breathing in, then recovers fully.
    presents: stridor dyspnea sudden_throat_closure
    findings:
      usually: sudden_throat_closure stridor dyspnea brief_episodes resolved_spontaneously sudden_onset
      often: recurrent_episodes throat_tightness history_gerd wakes_from_sleep anxiety choking_episode
        well_between_episodes
      sometimes: cough hoarseness recent_viral_illness heartburn episodes_lasting_minutes feeling_of_suffocation
        choking_in_sleep
      against: fever hives
    tell_apart:
      anaphylaxis: It ends within minutes, without rash, swelling or low pressure.
    tests: Laryngoscopy; Calcium
    treatment: Slow breathing through the nose during attacks; treat reflux.
    drug_classes: ppi
    refer: Now if stridor persists; otherwise to ear, nose and throat.
    return_if: An attack that does not pass, or fainting.
    caused_by: gerd hypocalcemia
  laryngomalacia:
    name: Laryngomalacia
    synonyms: Congenital laryngeal stridor
    icd10: Q31.5
    subcategory: Larynx
    prevalence: 0.002
    age: 0d-2y
    peak: 2w-8mo
    female_share: 0.4
    onset: gradual
    duration: 1w-6mo
    urgency: routine
    picture: A thriving baby has squeaked on breathing in since the first weeks, more when feeding, crying or lying on
      the back.
    presents: stridor
    findings:
      always: stridor
      often: worse_lying_down present_since_birth spitting_up
      sometimes: poor_feeding cough_with_eating worse_after_eating
      occasionally: failure_to_thrive respiratory_distress apnea snoring tires_with_feeds premature_birth
      against: fever barking_cough hoarseness
    tell_apart:
      croup: It is long-standing, with a normal cry and no fever.
    tests: Flexible laryngoscopy; Growth chart
    treatment: Observation and upright feeding; most outgrow it by two years.
    refer: To ear, nose and throat; urgently for apnea or poor growth.
    return_if: Blue spells, pauses in breathing or poor feeding.
  laryngeal_cancer:
    name: Laryngeal cancer
    synonyms: Laryngeal carcinoma; Cancer of the larynx; Squamous cell carcinoma of the larynx; Carcinoma of the
      larynx; Larynx cancer; Laryngeal squamous cell carcinoma
    broader: Head and neck cancer; Throat cancer
    includes: Glottic cancer; Vocal cord cancer
    icd10: C32.9
    subcategory: Head and neck cancers
    prevalence: 0.00025
    age: 30y-110y
    peak: 55y-85y
    female_share: 0.2
    onset: gradual
    duration: 3w-9mo
    urgency: urgent
    picture: An older smoker and drinker has been steadily more hoarse for weeks, and later has painful swallowing,
      earache or a neck lump.
    presents: hoarseness dysphagia neck_lump
    findings:
      usually: hoarseness persistent_hoarseness ever_smoked heavy_smoking vocal_cord_lesion progressive_course
      often: smoker heavy_alcohol_use weight_loss dysphagia sore_throat alcohol_use
      sometimes: neck_lump hard_neck_lump ear_pain cough globus cervical_lymphadenopathy odynophagia
        persistent_sore_throat ear_radiation fatigue chronic_cough
      occasionally: stridor hemoptysis dyspnea halitosis breathy_voice appetite_loss history_gerd throat_clearing
      against: fever
    tell_apart:
      laryngitis: Hoarseness lasts beyond three weeks.
    tests: Laryngoscopy and biopsy; CT of neck and chest
    treatment: Radiotherapy or surgery by stage. Stop smoking.
    refer: On the suspected cancer pathway; now for stridor.
    return_if: Noisy breathing or inability to swallow.
    exclude_by: Laryngoscopy, with biopsy of any lesion.
    not_excluded_by: A normal mouth or chest X-ray.
  oropharyngeal_cancer:
    name: Oropharyngeal cancer
    synonyms: Tonsil cancer; Oropharyngeal squamous cell carcinoma; Tonsillar carcinoma; Oropharyngeal carcinoma;
      Cancer of the oropharynx; Tonsillar cancer
    broader: Head and neck cancer; Throat cancer
    includes: Tongue base cancer
    icd10: C10.9 C09.9
    subcategory: Head and neck cancers
    prevalence: 0.00018
    age: 28y-110y
    peak: 48y-78y
    female_share: 0.22
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A middle-aged adult has a painless hard neck lump or a one-sided sore throat with earache that has not
      gone in weeks. One tonsil is larger.
    presents: neck_lump sore_throat dysphagia
    findings:
      usually: neck_lump cervical_lymphadenopathy
      often: hard_neck_lump painless_lymphadenopathy sore_throat unilateral_sore_throat dysphagia ear_pain ever_smoked
        weight_loss tonsil_swelling odynophagia persistent_sore_throat
      sometimes: heavy_alcohol_use no_response_to_antibiotics globus muffled_voice throat_ulcer ear_radiation
        heavy_smoking alcohol_use progressive_course
      occasionally: hemoptysis halitosis trismus hoarseness fatigue
      against: fever
    tell_apart:
      peritonsillar_abscess: It has lasted weeks without fever.
    tests: Endoscopy; Ultrasound and needle biopsy of the node
    treatment: Surgery or chemoradiotherapy by stage.
    refer: On the suspected cancer pathway.
    return_if: Bleeding, or trouble breathing or swallowing.
    exclude_by: Normal endoscopy and imaging, with biopsy of any neck node or suspect tonsil.
    not_excluded_by: Never having smoked, a normal-looking throat or a cystic neck lump.
  nasopharyngeal_cancer:
    name: Nasopharyngeal carcinoma
    synonyms: Nasopharyngeal cancer; Cancer of the nasopharynx; Carcinoma of the nasopharynx; Cavum carcinoma
    broader: Head and neck cancer
    icd10: C11.9
    subcategory: Head and neck cancers
    prevalence: 0.00003
    age: 12y-100y
    peak: 35y-70y
    female_share: 0.28
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An adult, often of southern Chinese descent, has a painless upper neck lump, one blocked ear and a
      blocked nose with blood-stained discharge.
    presents: neck_lump nasal_congestion hearing_loss epistaxis
    findings:
      usually: neck_lump cervical_lymphadenopathy
      often: unilateral_nasal_blockage epistaxis unilateral_hearing_loss ear_fullness middle_ear_effusion
        painless_lymphadenopathy hard_neck_lump mediterranean_or_asian_ancestry
      sometimes: headache tinnitus weight_loss diplopia face_numbness ever_smoked
    tell_apart:
      otitis_media_with_effusion: An adult has fluid in one ear, with a node or bleeding.
    tests: Nasendoscopy and biopsy; MRI
    treatment: Radiotherapy, with chemotherapy by stage.
    refer: On the suspected cancer pathway.
    return_if: Double vision or heavy bleeding.
    exclude_by: A normal nasopharynx at endoscopy, with MRI or biopsy if doubt remains.
    not_excluded_by: A normal-looking nose and throat, or youth.
  acute_sinusitis:
    name: Acute sinusitis
    synonyms: Acute rhinosinusitis; Acute bacterial sinusitis; Acute bacterial rhinosinusitis; Sinus infection; Acute
      maxillary sinusitis; Bacterial sinusitis; Acute viral rhinosinusitis; Acute viral sinusitis; ABRS
    broader: Sinusitis; Rhinosinusitis
    includes: Acute frontal sinusitis; Acute ethmoid sinusitis
    icd10: J01.90
    also_coded: J01
    subcategory: Nose and sinuses
    prevalence: 0.013
    age: 1y-110y
    peak: 15y-70y
    female_share: 0.6
    onset: gradual
    duration: 5d-4w
    urgency: routine
    picture: A cold drags past ten days or worsens again, with a blocked nose, thick colored discharge and pressure in
      the cheeks or forehead that is worse on bending.
    presents: face_pain nasal_congestion headache sinus_pressure
    findings:
      usually: nasal_congestion purulent_nasal_discharge sinus_pressure face_pain headache runny_nose sinus_tenderness
      often: recent_viral_illness face_pain_on_bending postnasal_drip fever cough smell_loss forehead_pain sinus_pain
        fatigue imaging_sinus_opacity face_tenderness pressure_pain
      sometimes: double_sickening toothache cheek_pain halitosis ear_fullness history_allergic_rhinitis
        history_sinusitis sore_throat low_grade_fever malaise worse_in_morning productive_cough pain_behind_eye
        pain_worse_on_bending taste_change throbbing_pain progressive_course dull_pain common_cold_symptoms
      occasionally: ear_pain face_swelling nasal_speech sneezing smoker night_cough history_asthma chills
        nasal_polyps_seen septal_deviation_seen bad_taste eyelid_swelling
    tell_apart:
      common_cold: It lasts over ten days or relapses, with facial pain.
      migraine: There is pus from the nose.
    tests: None; CT only for suspected complications
    treatment: Saline rinses, pain relief and a nasal steroid. Amoxicillin, with or without clavulanate, if severe or
      not improving after ten days.
    drug_classes: paracetamol nsaid penicillin tetracycline
    refer: Now for eye swelling, double vision, severe headache or confusion.
    return_if: Swelling round the eye, visual change or stiff neck.
    complications: orbital_cellulitis brain_abscess chronic_sinusitis
    caused_by: common_cold
  chronic_sinusitis:
    name: Chronic sinusitis
    synonyms: Chronic rhinosinusitis; CRS; Chronic rhinosinusitis without nasal polyps; Chronic sinus infection
    broader: Sinusitis; Rhinosinusitis
    includes: Chronic maxillary sinusitis
    icd10: J32.9
    also_coded: J32
    subcategory: Nose and sinuses
    prevalence: 0.003
    age: 5y-110y
    peak: 25y-70y
    female_share: 0.53
    onset: gradual
    duration: 3mo-3y
    urgency: routine
    picture: For over three months the nose has been blocked, with thick discharge down the throat, dull facial
      pressure and a poor sense of smell.
    presents: nasal_congestion sinus_pressure postnasal_drip
    findings:
      always: nasal_congestion
      usually: chronic_nasal_congestion sinus_pressure postnasal_drip imaging_sinus_opacity runny_nose
      often: purulent_nasal_discharge smell_loss headache face_pain history_sinusitis history_allergic_rhinitis fatigue
      sometimes: cough history_asthma nasal_polyps_seen halitosis no_response_to_antibiotics sinus_tenderness
        ear_fullness septal_deviation_seen forehead_pain taste_change face_pain_on_bending throat_clearing
        mouth_breathing recurrent_episodes chronic_cough pressure_pain night_cough smoker cheek_pain sinus_pain
        productive_cough
      occasionally: toothache snoring sore_throat bad_taste insomnia ear_pain allergy_nsaid sneezing
      against: high_fever
    tell_apart:
      allergic_rhinitis: Discharge is thick, with pressure and little itch.
    tests: Nasal endoscopy; CT of the sinuses if treatment fails
    treatment: Daily saline rinses and a nasal steroid for three months.
    drug_classes: inhaled_steroid
    refer: If treatment fails; urgently for one-sided blockage or bleeding.
    return_if: Eye swelling, double vision or severe headache.
    complications: nasal_polyps
  nasal_polyps:
    name: Nasal polyps
    synonyms: Nasal polyposis; Chronic rhinosinusitis with nasal polyps; Sinonasal polyposis; Nasal polypi; CRSwNP
    icd10: J33.9
    subcategory: Nose and sinuses
    prevalence: 0.0008
    age: 8y-100y
    peak: 30y-70y
    female_share: 0.38
    onset: gradual
    duration: 3mo-3y
    urgency: routine
    picture: An adult, often with asthma, has both nostrils always blocked and has lost the sense of smell. Pale,
      painless swellings are seen in the nose.
    presents: nasal_congestion smell_loss
    findings:
      always: nasal_congestion nasal_polyps_seen
      usually: chronic_nasal_congestion smell_loss
      often: runny_nose postnasal_drip history_asthma mouth_breathing snoring taste_change history_sinusitis
      sometimes: allergy_nsaid history_allergic_rhinitis sinus_pressure sneezing progressive_course nasal_speech
        headache clear_nasal_discharge
      occasionally: wheeze insomnia history_cystic_fibrosis
      against: fever
    tell_apart:
      chronic_sinusitis: Blockage and lost smell lead, and polyps are seen.
    tests: Nasal endoscopy; Sweat test in a child
    treatment: A nasal steroid and saline; a short oral course if severe.
    drug_classes: inhaled_steroid corticosteroid
    refer: If treatment fails; urgently if one-sided.
    return_if: Bleeding or visual change.
  allergic_rhinitis:
    name: Allergic rhinitis
    synonyms: Hay fever; Seasonal allergic rhinitis; Perennial allergic rhinitis; Seasonal allergies; Allergic
      sinusitis; Allergic rhinoconjunctivitis; Pollinosis; Hayfever; Nasal allergy; Atopic rhinitis; Pollen allergy
    broader: Rhinitis
    icd10: J30.9
    also_coded: J30.1 J30.2 J30.8
    subcategory: Nose and sinuses
    prevalence: 0.012
    age: 1y-100y
    peak: 6y-50y
    female_share: 0.5
    onset: either
    duration: 5d-10y
    urgency: self_care
    picture: Each spring, or around pets or dust, come bouts of sneezing, a clear running itchy nose and itchy watery
      eyes, without fever.
    presents: sneezing runny_nose nasal_congestion
    known_as: history_allergic_rhinitis
    findings:
      usually: sneezing runny_nose nasal_congestion clear_nasal_discharge
      often: eye_itch watery_eyes seasonal_symptoms allergen_trigger boggy_turbinates postnasal_drip recurrent_episodes
        history_allergic_rhinitis itchy_nose_or_throat
      sometimes: history_asthma history_eczema family_allergic_rhinitis bilateral_red_eyes cough fatigue throat_clearing
        chronic_nasal_congestion mouth_breathing on_antihistamine eye_redness smell_loss worse_in_morning family_asthma
        cat_contact animal_contact dry_cough headache atopy mouth_itch nose_complaint allergic_reaction
      occasionally: sinus_pressure snoring ear_fullness insomnia sore_throat eyelid_swelling wheeze worse_at_night
        ear_itch outdoor_exposure poor_concentration irritability
      against: fever purulent_nasal_discharge myalgia
    tell_apart:
      common_cold: Nose and eyes itch, and it lasts or recurs with exposure.
    tests: None usually; Skin prick or specific IgE tests
    treatment: Avoid triggers; nasal fluticasone or mometasone, and cetirizine or loratadine.
    drug_classes: antihistamine inhaled_steroid
    refer: If uncontrolled, for immunotherapy.
    return_if: Wheeze, or one-sided blockage or bleeding.
    complications: chronic_sinusitis
  nonallergic_rhinitis:
    name: Nonallergic rhinitis
    synonyms: Vasomotor rhinitis; Non-allergic rhinitis; Idiopathic rhinitis; Perennial nonallergic rhinitis
    broader: Rhinitis; Chronic rhinitis
    includes: Gustatory rhinitis
    icd10: J30.0
    also_coded: J34.3
    subcategory: Nose and sinuses
    prevalence: 0.0015
    age: 10y-110y
    peak: 30y-80y
    female_share: 0.62
    onset: gradual
    duration: 2mo-3y
    urgency: self_care
    picture: All year the nose runs or blocks with cold air, scents, smoke or food, without itching.
    presents: runny_nose nasal_congestion
    findings:
      usually: runny_nose nasal_congestion clear_nasal_discharge irritant_nasal_trigger
      often: postnasal_drip chronic_nasal_congestion worse_with_cold
      sometimes: sneezing throat_clearing nasal_spray_overuse boggy_turbinates spicy_food_trigger recurrent_episodes
      occasionally: cough headache sinus_pressure on_antihistamine smoker pregnant
      against: fever eye_itch nose_itch
    tell_apart:
      allergic_rhinitis: Irritants provoke it and nothing itches.
    tests: Allergy tests if unsure
    treatment: Saline, and a nasal antihistamine, steroid or ipratropium. Stop decongestant sprays.
    drug_classes: antihistamine inhaled_steroid
    refer: If one-sided or not responding.
    return_if: Bleeding, or clear fluid from one side after injury.
  anterior_epistaxis:
    name: Epistaxis
    synonyms: Nosebleed; Anterior epistaxis; Nose bleed; Nasal hemorrhage; Nasal bleeding; Anterior nosebleed
    icd10: R04.0
    subcategory: Nose and sinuses
    prevalence: 0.003
    age: 1y-110y
    peak: 3y-90y
    female_share: 0.46
    onset: sudden
    duration: 10min-3mo
    urgency: routine
    picture: Blood runs from one nostril after picking, a cold or dry air, and stops with pressure. There is no
      bleeding elsewhere.
    presents: epistaxis
    findings:
      always: epistaxis
      often: recurrent_episodes nose_picking sudden_onset
      sometimes: on_anticoagulant on_antiplatelet history_hypertension recent_viral_illness history_allergic_rhinitis
        high_blood_pressure resolved_spontaneously episodes_lasting_minutes
      occasionally: nose_injury nasal_congestion lightheadedness on_nsaid cocaine_use blood_down_throat runny_nose
        sneezing on_inhaled_steroid
      against: petechiae easy_bruising weight_loss platelets_low
    tell_apart:
      nasopharyngeal_cancer: A bleeding point is seen on the front of the septum, with no blockage or node.
    tests: Look for the bleeding point; Blood count and clotting if heavy, recurrent or anticoagulated
    treatment: Lean forward and pinch the soft nose for fifteen minutes; then cautery or packing. Emollient
      afterwards.
    refer: Now if it will not stop, is posterior or causes faintness.
    return_if: Bleeding beyond twenty minutes, or bruising elsewhere.
  nasal_foreign_body:
    name: Nasal foreign body
    synonyms: Foreign body in the nose; Intranasal foreign body; Foreign body in the nostril
    broader: Foreign body
    icd10: T17.1XXA
    subcategory: Nose and sinuses
    prevalence: 0.0012
    age: 9mo-14y
    peak: 2y-6y
    female_share: 0.5
    onset: either
    duration: 1h-4w
    urgency: urgent
    picture: A small child has foul, sometimes bloody discharge from one nostril, or was seen pushing something in.
    presents: foul_nasal_discharge object_in_nose_or_ear runny_nose
    findings:
      usually: foul_nasal_discharge unilateral_nasal_blockage
      often: object_in_nose_or_ear purulent_nasal_discharge runny_nose foreign_body
      sometimes: epistaxis halitosis nose_pain sneezing no_response_to_antibiotics nose_complaint
      occasionally: daycare mouth_breathing irritability
      against: fever
    tell_apart:
      acute_sinusitis: Only one side runs, and it smells.
    tests: Look with a light; X-ray if a battery or magnet is possible
    treatment: A parent's puff into the mouth, or removal under direct vision.
    refer: Now for a battery or magnets; otherwise if one attempt fails.
    return_if: Choking, cough or fever.
  adenotonsillar_hypertrophy:
    name: Adenotonsillar hypertrophy
    synonyms: Adenoid hypertrophy; Enlarged adenoids; Tonsillar hypertrophy; Adenoidal hypertrophy; Enlarged tonsils
      and adenoids; Hypertrophy of the tonsils and adenoids
    icd10: J35.3 J35.2
    subcategory: Nose and sinuses
    prevalence: 0.002
    age: 1y-16y
    peak: 2y-8y
    female_share: 0.46
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: A young child always breathes through the mouth, snores loudly and sleeps restlessly.
    presents: snoring mouth_breathing nasal_congestion
    findings:
      usually: snoring mouth_breathing nasal_congestion tonsil_swelling
      often: chronic_nasal_congestion nasal_speech history_ear_infections worse_at_night
      sometimes: apnea daytime_sleepiness hearing_loss runny_nose poor_concentration bedwetting history_tonsillitis
        choking_in_sleep recurrent_infections unrefreshing_sleep
      occasionally: dysphagia halitosis irritability hyperactivity failure_to_thrive muffled_voice
      against: fever
    tell_apart:
      allergic_rhinitis: Snoring leads, without itch or sneezing.
    tests: Nasal endoscopy; Hearing test; Sleep study for pauses
    treatment: A trial of nasal steroid; surgery for sleep apnea.
    drug_classes: inhaled_steroid
    refer: For pauses in breathing or poor hearing.
    return_if: Struggling to breathe in sleep.
    complications: obstructive_sleep_apnea otitis_media_with_effusion
  cervical_lymphadenitis:
    name: Cervical lymphadenitis
    synonyms: Acute lymphadenitis; Cervical adenitis; Reactive cervical lymphadenopathy; Acute cervical lymphadenitis;
      Bacterial cervical lymphadenitis; Suppurative cervical lymphadenitis
    broader: Lymphadenitis; Reactive lymphadenopathy
    icd10: L04.0
    subcategory: Neck lumps
    prevalence: 0.002
    age: 1mo-90y
    peak: 1y-25y
    female_share: 0.5
    onset: either
    duration: 2d-2w
    urgency: routine
    picture: After a throat, tooth or scalp infection, a gland in the neck is swollen and tender, sometimes with fever
      and red skin.
    presents: neck_lump lymphadenopathy neck_swelling
    findings:
      always: cervical_lymphadenopathy
      usually: tender_lymphadenopathy neck_lump
      often: fever neck_pain neck_swelling recent_viral_illness neck_tenderness painful_skin_lump
      sometimes: sore_throat neck_redness wbc_high malaise fluctuance neck_warmth odynophagia recent_strep_throat
        submandibular_swelling
      occasionally: toothache neck_stiffness reduced_intake irritability high_fever
      against: weight_loss night_sweats hard_neck_lump supraclavicular_lymphadenopathy generalized_lymphadenopathy
        painless_lymphadenopathy
    tell_apart:
      kawasaki_disease: The eyes, lips and skin are normal.
    tests: Examine throat, teeth and scalp; Ultrasound and blood count if large or lasting
    treatment: Observe small reactive nodes. An antistaphylococcal antibiotic for a hot one-sided node.
    drug_classes: penicillin cephalosporin paracetamol
    refer: For an abscess, or a node that lasts over four weeks.
    return_if: Growth, trouble swallowing, sweats or weight loss.
  thyroglossal_cyst:
    name: Thyroglossal duct cyst
    synonyms: Thyroglossal cyst; Thyroglossal tract cyst
    broader: Congenital neck cyst
    icd10: Q89.2
    subcategory: Neck lumps
    prevalence: 0.0001
    age: 3mo-70y
    peak: 2y-25y
    female_share: 0.5
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: A young person has a smooth painless lump in the midline of the neck that rises when the tongue is put
      out.
    presents: neck_lump
    findings:
      always: neck_lump midline_neck_lump
      often: hard_neck_lump
      sometimes: recent_viral_illness neck_swelling neck_tenderness painless_lymphadenopathy slow_growing_lesion
        soft_mobile_lump
      occasionally: dysphagia globus neck_redness recurrent_episodes
      against: weight_loss
    tell_apart:
      thyroid_nodule_benign: It lies higher and moves with the tongue.
    tests: Neck ultrasound, confirming a normal thyroid; TSH
    treatment: Planned excision; antibiotics if infected.
    refer: Routinely to ear, nose and throat.
    return_if: Pain, redness or fast growth.
  globus_pharyngeus:
    name: Globus pharyngeus
    synonyms: Globus sensation; Globus hystericus; Globus; Globus syndrome; Globus pharyngis
    icd10: R09.A2 F45.8
    subcategory: Larynx
    prevalence: 0.001
    age: 12y-100y
    peak: 30y-65y
    female_share: 0.62
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A painless feeling of a lump in the throat comes and goes, is worse with stress and eases while eating.
      Food goes down normally.
    presents: globus
    findings:
      always: globus
      often: throat_clearing stress anxiety throat_tightness worse_with_stress
      sometimes: heartburn history_gerd postnasal_drip history_anxiety recurrent_episodes life_event health_anxiety
        throat_complaint
      occasionally: dysphagia low_mood
      against: weight_loss food_sticking persistent_hoarseness neck_lump fever odynophagia
    tell_apart:
      esophageal_cancer: Food never sticks and weight is steady.
    tests: Examine the neck and mouth; Laryngoscopy if it persists
    treatment: Explanation, less throat clearing, and treatment of any reflux.
    drug_classes: ppi
    refer: For pain, true dysphagia, hoarseness or one-sided symptoms.
    return_if: Food sticking or weight loss.
  deviated_nasal_septum:
    name: Deviated nasal septum
    synonyms: Septal deviation; Nasal septal deviation; Deviated septum; Nasal septum deviation
    icd10: J34.2
    subcategory: Nose and sinuses
    prevalence: 0.0007
    age: 8y-95y
    peak: 16y-55y
    female_share: 0.38
    onset: gradual
    duration: 6mo-20y
    urgency: routine
    picture: One nostril has been blocked for years, often since a blow, with snoring and no itch or sneezing.
    presents: nasal_congestion
    findings:
      always: nasal_congestion septal_deviation_seen
      usually: unilateral_nasal_blockage chronic_nasal_congestion
      often: snoring mouth_breathing nose_injury
      sometimes: epistaxis history_sinusitis headache smell_loss worse_at_night dry_mouth constant_symptoms
      occasionally: worse_with_exertion postnasal_drip insomnia
      against: fever itchy_nose_or_throat sneezing
    tell_apart:
      nasal_polyps: One side is blocked and smell is kept.
    tests: Look in the nose
    treatment: Saline and a trial of nasal steroid; septoplasty if troublesome.
    drug_classes: inhaled_steroid
    refer: If troublesome; urgently if new with bleeding.
    return_if: Bleeding, or facial pain or swelling.
  nasal_fracture:
    name: Nasal fracture
    synonyms: Broken nose; Nasal bone fracture; Fractured nose; Fractured nasal bones
    broader: Facial fracture; Fracture; Nasal injury
    icd10: S02.2XXA
    subcategory: Nose and sinuses
    prevalence: 0.004
    age: 1y-105y
    peak: 12y-45y
    female_share: 0.3
    onset: sudden
    duration: 10min-7d
    urgency: urgent
    picture: After a blow the nose bleeds and is swollen, tender, blocked and perhaps crooked.
    presents: nose_injury nose_pain epistaxis
    requires: nose_injury face_injury direct_blow fall head_injury
    findings:
      usually: nose_injury nose_pain nose_swelling epistaxis
      often: nasal_congestion direct_blow nose_tenderness deformity bruising
      sometimes: sports_activity eyelid_bruising septal_deviation_seen fall pop_at_injury face_pain nose_bruising
        broken_bone assault accident
      occasionally: headache alcohol_use road_accident skin_graze laceration nose_complaint
      against: fever
    tell_apart:
      anterior_epistaxis: There was a blow, and the bridge is tender.
    tests: Look for a septal hematoma; Check the eyes, bite and neck
    treatment: Ice and pain relief; review the shape within a week.
    drug_classes: paracetamol
    refer: Now for a septal hematoma or clear fluid; within a week if crooked.
    return_if: Growing blockage, fever or clear fluid.
  rhinitis_medicamentosa:
    name: Rhinitis medicamentosa
    synonyms: Rebound nasal congestion; Rebound rhinitis; Rebound congestion; Decongestant-induced rhinitis
    broader: Rhinitis; Nonallergic rhinitis; Drug-induced rhinitis
    icd10: J31.0
    subcategory: Nose and sinuses
    prevalence: 0.005
    age: 10y-95y
    peak: 20y-60y
    female_share: 0.52
    onset: gradual
    duration: 2w-2y
    urgency: self_care
    picture: The nose blocks ever sooner after each dose of a decongestant spray that has been used for weeks.
    presents: nasal_congestion
    requires: nasal_spray_overuse on_decongestant
    findings:
      always: nasal_congestion
      usually: nasal_spray_overuse on_decongestant
      often: chronic_nasal_congestion progressive_course
      sometimes: mouth_breathing insomnia epistaxis recent_viral_illness boggy_turbinates constant_symptoms
        worse_at_night history_allergic_rhinitis
      occasionally: headache smell_loss snoring
      against: fever itchy_nose_or_throat sore_throat
    tell_apart:
      allergic_rhinitis: Blockage stands alone and follows the spray.
    tests: Look in the nose
    treatment: Stop the spray, with a nasal steroid and saline.
    drug_classes: inhaled_steroid
    refer: If it persists.
    return_if: One-sided blockage or bleeding.
  laryngopharyngeal_reflux:
    name: Laryngopharyngeal reflux
    synonyms: Reflux laryngitis; Silent reflux; LPR; Extraesophageal reflux; Laryngopharyngeal reflux disease
    broader: Chronic laryngitis; Laryngitis; Gastroesophageal reflux disease
    icd10: K21.9 J37.0
    subcategory: Larynx
    prevalence: 0.0008
    age: 14y-100y
    peak: 30y-70y
    female_share: 0.55
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: For months there is morning hoarseness, throat clearing, a lump feeling and a tickly cough, with or
      without heartburn.
    presents: hoarseness throat_clearing globus cough
    findings:
      usually: throat_clearing hoarseness
      often: globus cough persistent_hoarseness heartburn worse_in_morning history_gerd dry_cough
      sometimes: sore_throat postnasal_drip regurgitation bad_taste chronic_cough overweight worse_after_eating
        worse_lying_down persistent_sore_throat
      occasionally: high_caffeine_intake dysphagia halitosis smoker obesity
      against: fever weight_loss neck_lump
    tell_apart:
      laryngeal_cancer: It varies from day to day, and laryngoscopy shows no growth.
    tests: Laryngoscopy if hoarse over three weeks
    treatment: Earlier, smaller meals, weight loss and an alginate; acid suppression if there is heartburn.
    drug_classes: antacid ppi
    refer: For laryngoscopy if hoarseness persists.
    return_if: Trouble swallowing, a neck lump or weight loss.
  bacterial_tracheitis:
    name: Bacterial tracheitis
    synonyms: Bacterial croup; Membranous croup; Acute bacterial tracheitis; Membranous laryngotracheobronchitis;
      Pseudomembranous croup
    broader: Tracheitis
    icd10: J04.10
    subcategory: Larynx
    prevalence: 0.00005
    age: 3mo-16y
    peak: 1y-8y
    female_share: 0.42
    onset: either
    duration: 12h-6d
    urgency: emergency
    picture: A child with croup or a cold turns toxic, with high fever, stridor and thick sputum, and does not respond
      to croup treatment.
    presents: stridor fever cough
    findings:
      usually: stridor high_fever cough ill_appearance respiratory_distress recent_viral_illness
      often: barking_cough hoarseness purulent_sputum biphasic_course wbc_high dyspnea rapid_progression tachypnea
      sometimes: hypoxia lethargy neck_pain runny_nose sore_throat
      occasionally: odynophagia
      against: drooling
    tell_apart:
      croup: The child is toxic and epinephrine does not help.
    tests: Endoscopy where the airway can be secured; Cultures
    treatment: Keep calm, with oxygen and senior airway help; then intravenous antibiotics that cover staphylococci.
    drug_classes: antibiotic cephalosporin
    refer: By emergency ambulance now.
    return_if: Any noisy or labored breathing.
    exclude_by: Endoscopy, or a full and lasting response to croup treatment.
    not_excluded_by: A normal X-ray.
  branchial_cyst:
    name: Branchial cleft cyst
    synonyms: Branchial cyst; Lateral cervical cyst; Second branchial cleft cyst
    broader: Congenital neck cyst
    icd10: Q18.0
    subcategory: Neck lumps
    prevalence: 0.0001
    age: 1y-55y
    peak: 10y-35y
    female_share: 0.5
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: A smooth soft lump appears at the front edge of the sternomastoid in a young person, often after a cold.
    presents: neck_lump neck_swelling
    findings:
      always: neck_lump
      usually: lateral_neck_cyst
      often: recent_viral_illness neck_swelling painless_lymphadenopathy
      sometimes: fluctuance soft_mobile_lump neck_tenderness recurrent_episodes slow_growing_lesion
      occasionally: dysphagia neck_redness
      against: weight_loss night_sweats midline_neck_lump
    tell_apart:
      thyroglossal_cyst: It lies to one side and does not rise with the tongue.
    tests: Ultrasound and needle sample
    treatment: Planned excision; antibiotics if infected.
    refer: To ear, nose and throat; as suspected cancer over forty.
    return_if: Redness, fast growth or trouble swallowing.
  recurrent_tonsillitis:
    name: Recurrent or chronic tonsillitis
    synonyms: Chronic tonsillitis; Recurrent tonsillitis; Recurrent acute tonsillitis; Chronic adenotonsillitis;
      Recurrent streptococcal tonsillitis
    icd10: J35.01 J03.91
    subcategory: Colds and throat infections
    prevalence: 0.0005
    age: 2y-60y
    peak: 4y-30y
    female_share: 0.6
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: Many bouts of tonsillitis a year cost school or work. Between them the tonsils stay large and pitted.
    presents: sore_throat history_tonsillitis
    findings:
      always: history_tonsillitis
      usually: sore_throat recurrent_episodes tonsil_swelling
      sometimes: halitosis snoring tonsil_concretions cervical_lymphadenopathy recurrent_infections
      against: weight_loss trismus
    tell_apart:
      streptococcal_pharyngitis: The complaint is the number of attacks rather than today's.
    tests: A record of the attacks; Throat culture during one
    treatment: Treat each attack. Consider tonsillectomy after seven in a year, five a year for two years or three a
      year for three.
    drug_classes: paracetamol
    refer: To ENT.
    return_if: Trouble swallowing or breathing, or one tonsil growing.
  reactive_lymphadenopathy:
    name: Reactive lymph node
    synonyms: Reactive lymphadenopathy; Reactive lymph nodes; Benign lymphadenopathy; Reactive adenopathy
    broader: Lymphadenopathy
    icd10: R59.0
    also_coded: R59
    subcategory: Neck lumps
    prevalence: 0.0008
    age: 3mo-90y
    peak: 2y-35y
    female_share: 0.52
    onset: either
    duration: 2d-6w
    urgency: routine
    picture: A small, mobile, slightly tender node appears in the neck, armpit or groin during or after a nearby
      infection, and shrinks over a few weeks.
    presents: lymphadenopathy neck_lump
    findings:
      always: lymphadenopathy
      usually: cervical_lymphadenopathy
      often: neck_lump tender_lymphadenopathy recent_viral_illness
      sometimes: sore_throat soft_mobile_lump neck_pain
      occasionally: axillary_lymphadenopathy inguinal_lymphadenopathy recent_vaccination fever
      against: weight_loss night_sweats supraclavicular_lymphadenopathy hard_neck_lump splenomegaly fluctuance
        high_fever
    tell_apart:
      hodgkin_lymphoma: The node is under two centimeters and shrinking, without sweats or weight loss.
    tests: The area that it drains, the other nodes and the spleen; Blood count and ultrasound if it lasts
    treatment: Watch, and measure again in three to four weeks.
    refer: For biopsy if it is hard, above the collarbone, growing or still there at six weeks.
    return_if: Growth, redness, fever, night sweats or weight loss.
