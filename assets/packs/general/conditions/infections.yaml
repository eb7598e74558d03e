# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  influenza:
    name: Influenza
    synonyms: Flu; Seasonal influenza; Influenza A; Influenza B; The flu; Grippe; Influenza virus infection; Seasonal
      flu; Acute influenza; Influenza infection
    broader: Viral respiratory infection; Influenza-like illness; Viral infection; Respiratory tract infection
    includes: H1N1 influenza
    icd10: J11.1 J10.1
    also_coded: J09 J10 J11
    subcategory: Systemic viral infections
    prevalence: 0.014
    age: 0d-110y
    peak: 2y-70y
    female_share: 0.52
    onset: sudden
    duration: 12h-7d
    urgency: routine
    emergency_if: hypoxia confusion hypotension
    picture: Within a day a well person is put to bed by fever, chills, aching muscles, headache and exhaustion, with
      a dry cough and sore throat. Others nearby have been ill, usually in winter.
    presents: fever cough myalgia flu_like_illness
    findings:
      always: fever
      usually: cough myalgia fatigue malaise headache chills sudden_onset influenza_test_positive
      often: dry_cough sore_throat runny_nose nasal_congestion high_fever sick_contact appetite_loss general_weakness
        sweating flu_like_illness
      sometimes: unvaccinated joint_pain rigors nausea tachycardia throat_redness productive_cough pain_behind_eye
        back_pain lethargy eye_redness watery_eyes feeling_hot
      occasionally: vomiting diarrhea dyspnea cervical_lymphadenopathy sneezing dizziness chest_pain photophobia
        eye_pain abdominal_pain odynophagia hoarseness ear_pain history_asthma disabling_fatigue
      against: focal_crackles xray_consolidation tonsillar_exudate meningism covid_test_positive
    tell_apart:
      common_cold: Onset is abrupt, with high fever, aches and prostration.
      covid_19: Only a test separates them reliably; smell is usually kept.
      pneumonia: Breathing rate, oxygen and chest sounds are normal.
    tests: Oxygen saturation; Influenza and COVID-19 swab if it would change care
    treatment: Rest, fluids and an antipyretic. Oseltamivir, best within 48 hours, for the pregnant, very young, old,
      chronically ill or severely ill. No aspirin in children.
    drug_classes: paracetamol nsaid antiviral
    refer: Same day for breathlessness, low oxygen, confusion or dehydration.
    return_if: Breathless, confused, not drinking, or fever returns after improving.
    complications: pneumonia acute_otitis_media acute_sinusitis myocarditis
  covid_19:
    name: COVID-19
    synonyms: COVID; SARS-CoV-2 infection; Coronavirus disease 2019; Coronavirus infection; COVID-19 infection;
      Coronavirus; Acute COVID-19; COVID infection; SARS-CoV-2; COVID19
    broader: Viral respiratory infection; Viral infection; Respiratory tract infection
    includes: COVID-19 pneumonia
    icd10: U07.1
    subcategory: Systemic viral infections
    prevalence: 0.009
    age: 0d-110y
    peak: 15y-85y
    female_share: 0.5
    onset: either
    duration: 1d-12d
    urgency: routine
    emergency_if: hypoxia confusion hypotension
    picture: A few days after a contact come sore throat, dry cough, fever, headache and marked tiredness. Smell or
      taste may go. A minority become breathless in the second week.
    presents: cough fever sore_throat smell_loss dyspnea
    findings:
      always: covid_test_positive
      usually: cough fatigue fever
      often: dry_cough headache myalgia sore_throat malaise nasal_congestion runny_nose sick_contact chills smell_loss
        dyspnea
      sometimes: taste_change covid_contact diarrhea nausea appetite_loss chest_tightness lymphocytes_low unvaccinated
        flu_like_illness general_weakness crp_high sudden_onset low_grade_fever high_fever exertional_dyspnea joint_pain
        productive_cough sneezing common_cold_symptoms
      occasionally: hypoxia xray_bilateral_infiltrates crackles tachypnea recent_travel hoarseness chest_pain
        confusion vomiting abdominal_pain dizziness eye_redness odynophagia obesity rash xray_consolidation
      against: tonsillar_exudate influenza_test_positive
    tell_apart:
      influenza: Smell or taste is lost, or the test is positive.
      common_cold: Fever, aches and tiredness are greater.
    tests: SARS-CoV-2 antigen test or PCR; Oxygen saturation; Chest X-ray if breathless
    treatment: Rest, fluids and an antipyretic. Nirmatrelvir-ritonavir within five days for those at high risk, checking
      interactions. Oxygen and dexamethasone only if hypoxic.
    drug_classes: paracetamol antiviral corticosteroid
    refer: Same day for breathlessness or low oxygen.
    return_if: Breathless, chest pain, confused or unable to drink.
    complications: pneumonia pulmonary_embolism myocarditis long_covid
  long_covid:
    name: Post-COVID-19 condition
    synonyms: Long COVID; Post-COVID syndrome; Post-acute sequelae of COVID-19; PASC; Post-acute COVID-19 syndrome;
      Long-haul COVID; Post-COVID condition
    broader: Post-viral syndrome
    icd10: U09.9
    subcategory: Systemic viral infections
    prevalence: 0.0006
    age: 8y-100y
    peak: 25y-65y
    female_share: 0.65
    onset: gradual
    duration: 6w-2y
    urgency: routine
    picture: Months after COVID-19, tiredness, breathlessness and foggy thinking persist and flare after effort.
      Routine tests are normal.
    presents: fatigue dyspnea poor_concentration
    findings:
      always: history_covid fatigue
      usually: prolonged_fatigue
      often: poor_concentration post_exertional_malaise exertional_dyspnea dyspnea reduced_exercise_tolerance myalgia
        headache fluctuating_course
      sometimes: smell_loss taste_change palpitations insomnia memory_loss cough chest_tightness dizziness anxiety
        low_mood joint_pain unrefreshing_sleep postural_symptoms chest_pain
      occasionally: postural_tachycardia numbness tinnitus hair_shedding
      against: fever weight_loss hypoxia
    tell_apart:
      chronic_fatigue_syndrome: It dates from COVID-19, often with breathlessness or altered smell.
    tests: Blood count, CRP, thyroid, kidney and liver tests; ECG; Chest X-ray if breathless
    treatment: Explanation, pacing, rehabilitation fitted to tolerance, and treatment of sleep and mood.
    refer: To a rehabilitation service if daily life is limited.
    return_if: Chest pain, fainting, worsening breathlessness or weight loss.
    caused_by: covid_19
  chronic_fatigue_syndrome:
    name: Chronic fatigue syndrome
    synonyms: Myalgic encephalomyelitis; ME/CFS; CFS; Systemic exertion intolerance disease; Myalgic
      encephalomyelitis/chronic fatigue syndrome; CFS/ME; Myalgic encephalopathy
    broader: Post-viral syndrome
    icd10: G93.32
    subcategory: Systemic viral infections
    prevalence: 0.0007
    age: 8y-85y
    peak: 15y-55y
    female_share: 0.75
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: For many months exhaustion has cut activity by half. Small efforts bring a crash a day later, sleep does
      not refresh and thinking is foggy. Examination and tests are normal.
    presents: fatigue
    findings:
      always: fatigue prolonged_fatigue
      usually: post_exertional_malaise unrefreshing_sleep poor_concentration
      often: myalgia headache reduced_exercise_tolerance performance_decline memory_loss malaise general_weakness
      sometimes: recent_viral_illness sore_throat joint_pain tender_lymphadenopathy postural_symptoms dizziness insomnia
        hypersomnia low_mood stress anxiety
      occasionally: palpitations nausea photophobia history_ibs flu_like_illness
      against: weight_loss fever crp_high hemoglobin_low tsh_high joint_swelling
    tell_apart:
      depression: Interest is kept, and effort makes things worse a day later.
      fibromyalgia: Exhaustion, not pain, leads.
    tests: Blood count, ferritin, CRP, thyroid, kidney and liver tests, calcium, HbA1c, CK and celiac serology
    treatment: Energy management within the patient's limits, support at work or school, and treatment of sleep and
      pain.
    refer: To a specialist service after three months, sooner for children.
    return_if: Weight loss, fever or any new focal symptom.
  infectious_mononucleosis:
    name: Infectious mononucleosis
    synonyms: Glandular fever; Mono; Mononucleosis; Epstein-Barr virus infection; EBV infection; Kissing disease; EBV
      mononucleosis; Acute infectious mononucleosis; Epstein-Barr virus mononucleosis; Pfeiffer disease
    broader: Viral infection
    icd10: B27.90
    subcategory: Systemic viral infections
    prevalence: 0.003
    age: 1y-65y
    peak: 14y-25y
    female_share: 0.5
    onset: gradual
    duration: 4d-4w
    urgency: routine
    picture: A teenager or young adult has had a week or two of bad sore throat, fever and deep tiredness, with large
      coated tonsils and swollen glands at the back of the neck. The spleen may be felt.
    presents: sore_throat fatigue fever lymphadenopathy
    findings:
      usually: sore_throat fatigue fever lymphadenopathy cervical_lymphadenopathy malaise monospot_positive
        atypical_lymphocytes lymphocytes_high tonsil_swelling
      often: posterior_cervical_lymphadenopathy tonsillar_exudate splenomegaly headache myalgia throat_redness
        appetite_loss transaminases_high tender_lymphadenopathy odynophagia
      sometimes: palatal_petechiae dysphagia severe_sore_throat hepatomegaly luq_pain sick_contact
        generalized_lymphadenopathy no_response_to_antibiotics nausea chills low_grade_fever prolonged_fever
        neck_swelling neck_pain general_weakness hypersomnia prolonged_fatigue high_fever
      occasionally: rash_after_amoxicillin maculopapular_rash eyelid_swelling jaundice night_sweats new_sexual_partner
        abdominal_pain weight_loss halitosis muffled_voice cough snoring crowded_living sweating
      against: runny_nose strep_test_positive
    tell_apart:
      streptococcal_pharyngitis: It lasts over a week, with posterior nodes, fatigue or a large spleen.
      acute_hiv_infection: Tonsils are coated, and HIV tests are negative.
    tests: Blood count and film; Heterophile antibody or EBV serology; Liver tests; HIV test if at risk
    treatment: Fluids and pain relief. Avoid amoxicillin, alcohol, and contact sport for at least a month.
    drug_classes: paracetamol nsaid
    refer: Now for airway narrowing, inability to drink or abdominal pain.
    return_if: Trouble breathing or swallowing, or sudden pain in the left upper abdomen.
    complications: splenic_rupture peritonsillar_abscess
  acute_hiv_infection:
    name: Acute HIV infection
    synonyms: Acute retroviral syndrome; Primary HIV infection; HIV seroconversion illness; Acute HIV; HIV
      seroconversion; Acute HIV syndrome; Early HIV infection; Acute seroconversion illness
    broader: HIV infection; HIV; Human immunodeficiency virus infection
    icd10: B20
    subcategory: Systemic viral infections
    prevalence: 0.0002
    age: 13y-90y
    peak: 18y-50y
    female_share: 0.22
    onset: either
    duration: 3d-5w
    urgency: urgent
    picture: Two to four weeks after unprotected sex or a shared needle come fever, sore throat, swollen glands, aches
      and a pink rash on the trunk, sometimes with mouth ulcers and diarrhea.
    presents: fever sore_throat rash lymphadenopathy
    findings:
      usually: fever fatigue lymphadenopathy unprotected_sex hiv_test_positive malaise
      often: sore_throat rash maculopapular_rash myalgia headache night_sweats generalized_lymphadenopathy
        new_sexual_partner sex_between_men flu_like_illness cervical_lymphadenopathy
      sometimes: mouth_ulcer diarrhea weight_loss joint_pain nausea injecting_drug_use history_sti trunk_rash
        platelets_low wbc_low prolonged_fever odynophagia axillary_lymphadenopathy
      occasionally: genital_ulcer partner_with_hiv oral_white_patches blood_exposure chills appetite_loss vomiting
      against: monospot_positive runny_nose
    tell_apart:
      infectious_mononucleosis: There is a recent exposure, with rash, ulcers or diarrhea and little exudate.
    tests: HIV antigen and antibody test with HIV RNA; Syphilis, hepatitis and other sexual health tests
    treatment: Start antiretroviral treatment promptly. Partner notification; no unprotected sex meanwhile.
    drug_classes: antiretroviral
    refer: To an HIV service within days.
    return_if: Severe headache, neck stiffness or breathlessness.
    complications: advanced_hiv_disease viral_meningitis
  advanced_hiv_disease:
    name: Advanced HIV disease
    synonyms: AIDS; Acquired immunodeficiency syndrome; HIV/AIDS; Chronic HIV infection; Symptomatic HIV infection;
      Advanced HIV infection; Acquired immune deficiency syndrome; Late-stage HIV infection
    broader: HIV infection; HIV; Human immunodeficiency virus infection
    icd10: B20
    subcategory: Systemic viral infections
    prevalence: 0.0002
    age: 2mo-95y
    peak: 25y-60y
    female_share: 0.3
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: Over months an adult loses weight, with sweats, loose stools, swollen glands, thrush in the mouth and one
      infection after another.
    presents: weight_loss fever fatigue diarrhea recurrent_infections
    findings:
      always: hiv_test_positive
      usually: weight_loss fatigue lymphocytes_low
      often: fever night_sweats lymphadenopathy generalized_lymphadenopathy oral_white_patches recurrent_infections
        diarrhea unprotected_sex appetite_loss hemoglobin_low malaise
      sometimes: chronic_diarrhea prolonged_fever cough sex_between_men injecting_drug_use history_sti history_shingles
        history_hiv dysphagia rash cachexia platelets_low recurrent_thrush new_sexual_partner watery_diarrhea
        prolonged_fatigue general_weakness no_response_to_antibiotics maculopapular_rash nausea mouth_ulcer odynophagia
        recurrent_fever cervical_lymphadenopathy
      occasionally: dyspnea recurrent_chest_infections recent_transfusion memory_loss history_tuberculosis
    known_as: history_hiv
    tell_apart:
      tuberculosis: Thrush and varied infections occur; test for both.
    tests: HIV test, CD4 count and viral load; Tuberculosis screen; Cryptococcal antigen if CD4 is low
    treatment: Look for opportunistic infection, then antiretroviral treatment and pneumocystis prophylaxis.
    drug_classes: antiretroviral sulfonamide
    refer: Urgently to an HIV service.
    return_if: Breathless, headache, confusion or change in vision.
    complications: tuberculosis oral_candidiasis pneumonia
    caused_by: acute_hiv_infection
  sepsis:
    name: Sepsis
    synonyms: Septic shock; Septicemia; Severe sepsis; Blood poisoning; Bacterial sepsis; Sepsis syndrome; Systemic
      sepsis
    broader: Severe infection
    includes: Urosepsis; Gram-negative sepsis
    icd10: A41.9 R65.21
    also_coded: A40 A41
    subcategory: Severe bacterial infections
    prevalence: 0.003
    age: 1mo-110y
    peak: 55y-100y
    female_share: 0.48
    onset: either
    duration: 4h-5d
    urgency: emergency
    picture: Someone with an infection becomes rapidly and severely ill, with fast breathing and pulse, low blood
      pressure, confusion and little urine. The old and immunosuppressed may have no fever.
    presents: fever confusion hypotension malaise lethargy
    findings:
      usually: fever tachycardia tachypnea ill_appearance lactate_high crp_high wbc_high malaise procalcitonin_high
      often: hypotension confusion chills rigors high_fever lethargy general_weakness oliguria creatinine_high
        blood_culture_positive rapid_progression reduced_intake neutrophils_high
      sometimes: reduced_consciousness mottling slow_capillary_refill cold_extremities dyspnea hypoxia cough dysuria
        vomiting recent_infection history_diabetes immunosuppressed recent_surgery recent_hospital_stay
        urinary_catheter care_home_resident platelets_low sweating abdominal_pain urine_leukocytes appetite_loss
        fatigue nausea dehydration
      occasionally: hypothermia intravenous_line asplenia postpartum spreading_redness diarrhea wbc_low flank_pain
        crackles productive_cough fall myalgia lightheadedness functional_decline obtundation
    tell_apart:
      influenza: Blood pressure, mental state, urine output or lactate is abnormal.
      adrenal_crisis: There is a source of infection; the two can coexist.
    tests: Vital signs and early warning score; Lactate and blood gas; Blood cultures; Blood count, kidney, liver and
      clotting tests; Urine culture and chest X-ray
    treatment: Cultures, then intravenous antibiotics within the hour if shocked or at high risk, such as
      piperacillin-tazobactam or ceftriaxone, by source and local guidance. Crystalloid for hypotension or a lactate
      over 2 mmol/L, oxygen and source control. Norepinephrine if the mean pressure stays under 65 mmHg.
    drug_classes: antibiotic penicillin cephalosporin aminoglycoside
    refer: By emergency ambulance now.
    return_if: Confusion, fast breathing, mottled skin or little urine.
    exclude_by: Repeatedly normal vital signs and mental state, with normal lactate and organ function.
    not_excluded_by: No fever, a normal white count, one normal blood pressure or negative cultures.
    complications: acute_kidney_injury delirium
    caused_by: pneumonia pyelonephritis cellulitis cholangitis
  neutropenic_sepsis:
    name: Neutropenic sepsis
    synonyms: Febrile neutropenia; Neutropenic fever; Fever with neutropenia; Chemotherapy-induced febrile neutropenia
    broader: Sepsis
    icd10: D70.9 A41.9
    subcategory: Severe bacterial infections
    prevalence: 0.04
    age: 0d-110y
    peak: 2y-85y
    female_share: 0.5
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: One to three weeks after chemotherapy, or on a drug that suppresses the marrow, a patient has fever or
      just feels unwell. There may be no sign of a source.
    presents: fever malaise chills
    requires: on_chemotherapy neutrophils_low on_antithyroid on_methotrexate history_blood_cancer
    findings:
      always: neutrophils_low fever
      usually: on_chemotherapy history_cancer wbc_low malaise crp_high
      often: chills tachycardia fatigue rigors intravenous_line
      sometimes: hypotension sore_throat mouth_ulcer cough diarrhea tachypnea pancytopenia history_blood_cancer
        blood_culture_positive lactate_high
      occasionally: confusion on_antithyroid on_methotrexate hypothermia anal_pain
      against: neutrophils_high
    tell_apart:
      sepsis: Neutrophils are very low, so local signs are faint.
    tests: Blood count now; Peripheral and line cultures; Lactate, kidney and liver tests
    treatment: Intravenous piperacillin-tazobactam, cefepime or meropenem within the hour for a temperature of 38 °C or
      any sign of sepsis, without waiting for the count. No rectal examination.
    drug_classes: antibiotic penicillin
    refer: To the emergency department or oncology unit now.
    return_if: Any fever or shivering during chemotherapy.
    exclude_by: A neutrophil count above the neutropenic range today.
    not_excluded_by: Looking well, a normal count last week, or no fever after an antipyretic or steroid.
  neonatal_sepsis:
    name: Neonatal sepsis
    synonyms: Sepsis of the newborn; Serious bacterial infection of the young infant; Sepsis neonatorum; Newborn
      sepsis; Neonatal septicemia
    broader: Sepsis
    includes: Early-onset neonatal sepsis; Late-onset neonatal sepsis; Group B streptococcal sepsis
    icd10: P36.9
    subcategory: Severe bacterial infections
    prevalence: 0.012
    age: 0d-3mo
    peak: 0d-2mo
    female_share: 0.45
    onset: either
    duration: 2h-3d
    urgency: emergency
    picture: A baby under three months feeds poorly and is sleepy, floppy or irritable, with a high or low
      temperature, grunting or pauses in breathing.
    presents: fever poor_feeding lethargy irritability
    findings:
      usually: poor_feeding lethargy crp_high
      often: fever irritability tachypnea tachycardia ill_appearance respiratory_distress blood_culture_positive
        perinatal_infection_risk
      sometimes: hypothermia floppy_infant apnea mottling slow_capillary_refill jaundice vomiting premature_birth
        fewer_wet_diapers pallor glucose_low reduced_consciousness
      occasionally: seizure bulging_fontanelle abdominal_distension cyanosis high_pitched_cry rash diarrhea
        prolonged_labor
    tell_apart:
      bronchiolitis: The baby is ill out of proportion to any cold.
    tests: Glucose; Blood and urine cultures; Blood count and CRP; Lumbar puncture when stable
    treatment: Intravenous benzylpenicillin or ampicillin with gentamicin within the hour, and cefotaxime if meningitis
      is possible. Warmth, glucose and fluid. Add aciclovir if herpes is possible.
    drug_classes: penicillin aminoglycoside cephalosporin antiviral
    refer: By emergency ambulance now.
    return_if: Any fever, poor feeding or unusual sleepiness.
    exclude_by: Hospital assessment with cultures, inflammatory markers and observation.
    not_excluded_by: Looking well, a normal temperature or a cold in the family.
    complications: bacterial_meningitis
  meningococcal_sepsis:
    name: Meningococcal sepsis
    synonyms: Meningococcemia; Meningococcal septicemia; Invasive meningococcal disease; Acute meningococcemia;
      Meningococcal septic shock; Fulminant meningococcemia
    broader: Sepsis; Meningococcal disease; Meningococcal infection
    includes: Waterhouse-Friderichsen syndrome
    icd10: A39.2 A39.4
    subcategory: Severe bacterial infections
    prevalence: 0.00008
    age: 0d-100y
    peak: 3mo-24y
    female_share: 0.48
    onset: sudden
    duration: 3h-2d
    urgency: emergency
    picture: Over hours a feverish child or student develops limb pain, cold hands and feet, and purple spots that do
      not fade under pressure, then drowsiness and shock.
    presents: fever rash lethargy
    findings:
      always: fever
      usually: non_blanching_rash rash ill_appearance tachycardia rapid_progression lethargy lactate_high
      often: petechiae high_fever vomiting headache cold_extremities hypotension slow_capillary_refill myalgia tachypnea
        blood_culture_positive spreading_rash
      sometimes: leg_pain neck_stiffness confusion reduced_consciousness mottling photophobia crowded_living
        unvaccinated platelets_low inr_high irritability flu_like_illness palpable_purpura leg_rash pallor chills
        joint_pain
      occasionally: asplenia sore_throat seizure diarrhea abdominal_pain recent_viral_illness obtundation
    tell_apart:
      iga_vasculitis: The child is feverish and ill, and the rash spreads by the hour.
      bacterial_meningitis: Shock and purpura lead.
    tests: Blood culture and meningococcal PCR; Lactate, glucose, blood count and clotting
    treatment: Parenteral ceftriaxone or benzylpenicillin at once, never delaying transfer. Resuscitate. Notify public
      health and protect contacts.
    drug_classes: cephalosporin penicillin
    refer: By emergency ambulance now.
    return_if: A spot that does not fade, drowsiness or cold limbs with fever.
    exclude_by: Senior assessment, observation, and negative culture and PCR.
    not_excluded_by: No rash, a blanching rash or a supple neck early on.
    complications: bacterial_meningitis adrenal_crisis
  toxic_shock_syndrome:
    name: Toxic shock syndrome
    synonyms: TSS; Staphylococcal toxic shock syndrome; Streptococcal toxic shock syndrome; Toxic shock
    includes: Menstrual toxic shock syndrome
    icd10: A48.3
    subcategory: Severe bacterial infections
    prevalence: 0.00004
    age: 1mo-100y
    peak: 13y-45y
    female_share: 0.75
    onset: sudden
    duration: 6h-4d
    urgency: emergency
    picture: High fever, vomiting, diarrhea and a sunburn-like rash lead quickly to low blood pressure, during tampon
      use or after a wound, burn or nasal packing. Palms peel later.
    presents: fever rash hypotension vomiting
    findings:
      always: fever
      usually: high_fever hypotension rash erythroderma tachycardia ill_appearance myalgia red_rash widespread_rash
      often: tampon_use vomiting diarrhea confusion dizziness headache creatinine_high ck_high platelets_low
        rapid_progression
      sometimes: skin_peeling bilateral_red_eyes strawberry_tongue sore_throat skin_break recent_surgery postpartum
        transaminases_high palm_rash
    tell_apart:
      meningococcal_sepsis: The rash is a diffuse blanching redness.
      scarlet_fever: There is shock and organ failure.
    tests: Blood and wound or vaginal cultures; Lactate, CK, kidney, liver and clotting tests
    treatment: Remove the tampon or packing, drain any focus, resuscitate, and give intravenous antibiotics including
      clindamycin.
    drug_classes: antibiotic penicillin
    refer: By emergency ambulance now.
    return_if: Fever with rash or faintness.
    exclude_by: Sustained normal blood pressure and organ function, with no retained material or infected wound.
    not_excluded_by: Negative blood cultures or a clean-looking wound.
  necrotizing_fasciitis:
    name: Necrotizing fasciitis
    synonyms: Necrotizing soft tissue infection; Flesh-eating disease; NSTI; Flesh-eating bacterial infection
    broader: Skin and soft tissue infection
    icd10: M72.6
    subcategory: Severe bacterial infections
    prevalence: 0.00008
    age: 1mo-110y
    peak: 40y-85y
    female_share: 0.4
    onset: either
    duration: 6h-4d
    urgency: emergency
    picture: A swollen red limb or perineum hurts far more than it looks and worsens by the hour. The patient is
      toxic; the skin turns dusky, blisters or crackles.
    presents: severe_pain spreading_redness fever leg_pain
    findings:
      usually: severe_pain swelling redness pain_out_of_proportion_to_skin rapid_progression fever tachycardia
        ill_appearance spreading_redness wbc_high crp_high tenderness
      often: skin_necrosis bullae skin_break history_diabetes skin_induration leg_pain leg_swelling lactate_high
        warmth malaise chills gas_in_tissues
      sometimes: hypotension subcutaneous_emphysema confusion sodium_low ck_high injecting_drug_use recent_surgery
        no_response_to_antibiotics immunosuppressed perineum_pain obesity vomiting high_fever leg_redness
      occasionally: heavy_alcohol_use numbness
    tell_apart:
      cellulitis: Pain is extreme and goes beyond the redness, and the patient is toxic.
    tests: Surgical exploration, not delayed for imaging; Lactate, blood count, CRP, CK and cultures
    treatment: Emergency debridement, resuscitation and broad intravenous antibiotics including clindamycin.
    drug_classes: antibiotic penicillin opioid
    refer: To a surgeon now.
    return_if: Pain or redness that spreads by the hour.
    exclude_by: Surgical exploration showing healthy fascia.
    not_excluded_by: No fever, little skin change, no gas on imaging or a low risk score.
    complications: sepsis toxic_shock_syndrome
    caused_by: cellulitis
  tetanus:
    name: Tetanus
    synonyms: Lockjaw; Generalized tetanus; Clostridium tetani infection
    includes: Neonatal tetanus
    icd10: A35
    subcategory: Severe bacterial infections
    prevalence: very_rare
    age: 0d-110y
    peak: 30y-90y
    female_share: 0.42
    onset: gradual
    duration: 1d-10d
    urgency: emergency
    picture: Days after a dirty wound, an unvaccinated person cannot open the jaw, then has a rigid neck and back and
      painful spasms set off by noise, while fully awake.
    presents: trismus muscle_spasm dysphagia
    findings:
      always: trismus
      usually: muscle_spasm lockjaw_spasms skin_break unvaccinated neck_stiffness jaw_stiffness
      often: dysphagia puncture_wound sweating tachycardia back_pain
      sometimes: fever rigid_abdomen injecting_drug_use farm_work dyspnea high_blood_pressure muscle_cramps
        back_stiffness neck_pain
      against: confusion
    tell_apart:
      acute_dystonia: There is a wound and no dopamine-blocking drug.
    tests: Clinical diagnosis; Calcium and CK
    treatment: Airway care in a quiet room, tetanus immune globulin, debridement, metronidazole and a benzodiazepine.
      Vaccinate.
    drug_classes: metronidazole benzodiazepine
    refer: To intensive care now.
    return_if: Jaw stiffness or spasms after a wound.
    exclude_by: A jaw that opens freely and no spasms under observation, or another proven cause.
    not_excluded_by: No wound found, a negative culture or past vaccination.
  botulism:
    name: Botulism
    synonyms: Foodborne botulism; Infant botulism; Wound botulism; Botulinum poisoning; Clostridium botulinum
      intoxication
    icd10: A05.1 A48.51
    subcategory: Severe bacterial infections
    prevalence: very_rare
    age: 0d-100y
    peak: 1mo-70y
    female_share: 0.48
    onset: either
    duration: 12h-6d
    urgency: emergency
    picture: After home-preserved food or injecting drugs, an alert person without fever gets double vision, drooping
      lids and slurred speech, then weakness that descends. An infant is constipated and floppy.
    presents: diplopia dysphagia weakness floppy_infant
    findings:
      usually: weakness ptosis dysphagia dysarthria blurred_vision
      often: diplopia dry_mouth dilated_pupils home_canned_food constipation dyspnea ophthalmoplegia nausea
        progressive_course
      sometimes: vomiting hyporeflexia floppy_infant poor_feeding injecting_drug_use weak_cough
      against: fever numbness confusion ascending_weakness
    tell_apart:
      guillain_barre_syndrome: Weakness descends from the eyes and sensation is normal.
      myasthenia_gravis: Pupils are affected and the mouth is dry.
    tests: Vital capacity, repeated; Toxin assay of serum, stool and food
    treatment: Antitoxin on suspicion, and ventilation if needed. Notify public health.
    refer: To the emergency department now.
    return_if: Any trouble breathing or swallowing.
    exclude_by: Normal cranial nerves and strength on repeated examination, or another proven cause.
    not_excluded_by: Normal imaging, spinal fluid or pupils; do not wait for the toxin assay.
  lyme_disease:
    name: Lyme disease
    synonyms: Lyme borreliosis; Erythema migrans; Early Lyme disease; Borreliosis; Lyme; Borrelia burgdorferi
      infection; Erythema chronicum migrans; Early localized Lyme disease
    broader: Tick-borne infection; Tick-borne disease
    includes: Lyme arthritis; Neuroborreliosis; Lyme carditis
    icd10: A69.20
    subcategory: Infections from animals and ticks
    prevalence: 0.0008
    age: 1y-100y
    peak: 5y-75y
    female_share: 0.48
    onset: gradual
    duration: 2d-2mo
    urgency: routine
    picture: Days to weeks after time in woods or long grass, a red patch expands to a large ring that barely itches,
      with tiredness, headache and aches. Later there may be facial palsy, heart block or a swollen knee.
    presents: rash fatigue fever joint_pain
    findings:
      usually: rash erythema_migrans outdoor_exposure red_rash
      often: tick_bite fatigue headache myalgia joint_pain annular_rash spreading_rash fever lyme_serology_positive
        malaise redness spreading_redness
      sometimes: chills lymphadenopathy neck_stiffness flu_like_illness insect_bite target_lesions trunk_rash leg_rash
        thigh_rash low_grade_fever neck_pain large_skin_lesions
      occasionally: facial_droop knee_swelling ecg_heart_block migratory_joint_pain numbness palpitations joint_swelling
        knee_rash itchy_rash sweating poor_concentration
      against: scaly_rash cough runny_nose
    tell_apart:
      tinea_corporis: The ring grows over days and has no scale.
      cellulitis: It is hardly tender and clears centrally.
    tests: None for a typical rash; Otherwise two-tier serology, repeated if early; ECG for palpitations or faintness
    treatment: Doxycycline, or amoxicillin where that is unsuitable.
    drug_classes: tetracycline penicillin
    refer: Same day for heart, nerve or eye involvement.
    return_if: Facial weakness, faintness, bad headache or a swollen joint.
    complications: heart_block
  rocky_mountain_spotted_fever:
    name: Rocky Mountain spotted fever
    synonyms: RMSF; Spotted fever rickettsiosis; Rickettsia rickettsii infection
    broader: Rickettsial infection; Tick-borne infection; Tick-borne disease; Rickettsiosis
    icd10: A77.0
    subcategory: Infections from animals and ticks
    prevalence: 0.00003
    age: 6mo-100y
    peak: 4y-70y
    female_share: 0.42
    onset: sudden
    duration: 2d-10d
    urgency: emergency
    picture: In the tick season, high fever, severe headache and aches are followed by spots that begin at the wrists
      and ankles, reach the palms and soles, and turn petechial.
    presents: fever headache rash
    findings:
      always: fever
      usually: headache rash myalgia outdoor_exposure high_fever
      often: tick_bite rash_from_wrists_ankles petechiae palm_rash maculopapular_rash nausea vomiting platelets_low
        sodium_low transaminases_high severe_headache
      sometimes: abdominal_pain confusion sole_rash bilateral_red_eyes chills malaise fatigue
      occasionally: eschar
    tell_apart:
      meningococcal_sepsis: The rash comes after several days; treat for both if unsure.
    tests: Blood count, sodium and liver tests; Rickettsial PCR and paired serology
    treatment: Doxycycline on suspicion at any age, without waiting for tests.
    drug_classes: tetracycline
    refer: To hospital now.
    return_if: Confusion, breathlessness or spreading spots.
    exclude_by: Another proven cause, or no rise in paired serology. Treat first.
    not_excluded_by: No rash, no remembered tick or negative early serology.
  cat_scratch_disease:
    name: Cat scratch disease
    synonyms: Cat scratch fever; Bartonella henselae infection; Cat-scratch lymphadenitis; Benign lymphoreticulosis;
      Bartonella lymphadenitis
    broader: Bartonellosis
    icd10: A28.1
    subcategory: Infections from animals and ticks
    prevalence: 0.00015
    age: 1y-90y
    peak: 3y-25y
    female_share: 0.5
    onset: gradual
    duration: 5d-6w
    urgency: routine
    picture: Weeks after a kitten's scratch left a small bump, the glands draining that spot become large and tender,
      with mild fever.
    presents: lymphadenopathy fever axilla_lump
    findings:
      always: lymphadenopathy
      usually: cat_contact tender_lymphadenopathy cat_scratch
      often: axillary_lymphadenopathy papules fever malaise fatigue
      sometimes: cervical_lymphadenopathy axilla_lump headache appetite_loss inguinal_lymphadenopathy low_grade_fever
        hand_rash arm_rash axilla_tenderness painful_skin_lump skin_break neck_lump
      against: generalized_lymphadenopathy
    tell_apart:
      cervical_lymphadenitis: It is slower and follows contact with a cat.
    tests: Bartonella serology; Biopsy if the node persists
    treatment: Usually settles alone. Azithromycin for large nodes or weak immunity.
    drug_classes: macrolide paracetamol
    refer: If nodes persist or the eye or liver is involved.
    return_if: Lasting fever, visual change or a discharging node.
  leptospirosis:
    name: Leptospirosis
    synonyms: Weil disease; Leptospira infection; Weil syndrome
    broader: Zoonosis
    icd10: A27.9
    subcategory: Infections from animals and ticks
    prevalence: 0.00003
    age: 3y-90y
    peak: 18y-60y
    female_share: 0.25
    onset: sudden
    duration: 2d-12d
    urgency: urgent
    picture: A week or two after flood water, a river or rats come fever, headache, very sore calves and red eyes
      without discharge. Jaundice and kidney failure may follow.
    presents: fever myalgia jaundice headache
    findings:
      always: fever
      usually: myalgia headache freshwater_exposure chills
      often: calf_pain bilateral_red_eyes high_fever nausea vomiting creatinine_high transaminases_high
        tropical_travel ck_high platelets_low
      sometimes: jaundice rodent_contact farm_work oliguria abdominal_pain cough biphasic_course photophobia
      occasionally: hemoptysis meningism
    tell_apart:
      dengue: Eyes are suffused, calves tender and the kidneys affected.
    tests: Leptospira PCR and serology; Kidney and liver tests, CK; Malaria test after travel
    treatment: Doxycycline, or intravenous penicillin or ceftriaxone if severe.
    drug_classes: tetracycline penicillin cephalosporin
    refer: Same day; admit for jaundice, kidney injury or breathlessness.
    return_if: Yellow skin, little urine or coughing blood.
    complications: acute_kidney_injury
  brucellosis:
    name: Brucellosis
    synonyms: Undulant fever; Malta fever; Brucella infection
    broader: Zoonosis
    icd10: A23.9
    subcategory: Infections from animals and ticks
    prevalence: 0.00002
    age: 2y-95y
    peak: 15y-65y
    female_share: 0.38
    onset: gradual
    duration: 1w-4mo
    urgency: urgent
    picture: After raw milk or work with livestock, fever comes and goes for weeks with drenching sweats, joint and
      back pain and weight loss.
    presents: fever joint_pain night_sweats
    findings:
      always: fever
      usually: night_sweats fatigue joint_pain prolonged_fever
      often: unpasteurized_dairy farm_animal_contact recurrent_fever back_pain myalgia weight_loss headache
        recent_travel chills blood_culture_positive
      sometimes: splenomegaly hepatomegaly lymphadenopathy transaminases_high wbc_low farm_work
      occasionally: testicular_pain
    tell_apart:
      tuberculosis: There is raw dairy or livestock exposure, and joints are involved.
    tests: Brucella serology; Blood cultures, warning the laboratory
    treatment: Weeks of doxycycline with an aminoglycoside or rifampicin.
    drug_classes: tetracycline aminoglycoside
    refer: To infectious diseases.
    return_if: Worsening back pain, breathlessness or relapse.
  rabies:
    name: Rabies
    synonyms: Rabies encephalitis; Rabies virus infection; Human rabies
    icd10: A82.9
    subcategory: Infections from animals and ticks
    prevalence: 0.000002
    age: 1y-100y
    peak: 5y-60y
    female_share: 0.4
    onset: gradual
    duration: 1d-10d
    urgency: emergency
    picture: Weeks or months after a dog or bat bite, tingling at the site and fever give way to agitation and throat
      spasms at the sight of water.
    presents: agitation hydrophobia confusion
    findings:
      usually: animal_bite hydrophobia agitation fever dysphagia confusion
      often: drooling numbness hallucinations recent_travel headache muscle_spasm anxiety
      sometimes: seizure ascending_weakness
    tell_apart:
      tetanus: The mind is affected, and muscles relax between spasms.
    tests: PCR of saliva and a neck skin biopsy; Serum and spinal fluid antibody
    treatment: Isolation and intensive or palliative care. Prophylaxis for contacts. Only prophylaxis before symptoms
      prevents it.
    drug_classes: benzodiazepine
    refer: To hospital and public health now.
    return_if: Any bite by a possibly rabid animal needs care that day.
    exclude_by: Negative specialist tests on several kinds of sample, or another proven cause.
    not_excluded_by: No remembered bite, or one negative sample.
  malaria:
    name: Malaria
    synonyms: Falciparum malaria; Plasmodium falciparum malaria; Vivax malaria; Plasmodium infection; Acute malaria;
      Malarial fever; Paludism
    broader: Parasitic infection
    includes: Cerebral malaria; Plasmodium vivax malaria; Severe malaria
    icd10: B54 B50.9
    subcategory: Travel infections
    prevalence: 0.0003
    age: 0d-100y
    peak: 5y-65y
    female_share: 0.42
    onset: sudden
    duration: 1d-3w
    urgency: emergency
    picture: A week to months after a stay in the tropics, usually Africa, come bouts of fever with shaking chills and
      sweats, headache and aches. Platelets are low; jaundice or confusion means severe disease.
    presents: fever rigors headache
    findings:
      always: fever recent_travel malaria_test_positive
      usually: tropical_travel chills headache high_fever malaise fatigue platelets_low
      often: travel_africa rigors sweating myalgia recurrent_fever no_malaria_prophylaxis mosquito_bites nausea vomiting
        hemoglobin_low bilirubin_high tachycardia
      sometimes: splenomegaly jaundice diarrhea abdominal_pain pallor travel_south_asia joint_pain dark_urine cough
        general_weakness appetite_loss immigrant recurrent_episodes flu_like_illness
      occasionally: confusion seizure glucose_low travel_southeast_asia travel_latin_america hepatomegaly back_pain
      against: rash lymphadenopathy
    tell_apart:
      dengue: There is no rash, and onset may be over two weeks after return.
      influenza: The patient has been in a malarial area.
    tests: Thick and thin films with a rapid test, today; Blood count, glucose, lactate, kidney and liver tests
    treatment: Artemisinin combination treatment; intravenous artesunate if severe. Check G6PD before treating liver
      stages.
    drug_classes: antimalarial paracetamol
    refer: To hospital now.
    return_if: Drowsy, jaundiced, vomiting, or fever returns.
    exclude_by: Three negative films over two to three days.
    not_excluded_by: One negative test, prophylaxis, or no fever when seen.
  dengue:
    name: Dengue
    synonyms: Dengue fever; Breakbone fever; Dengue virus infection; Dengue infection; Classic dengue fever
    broader: Arboviral infection; Viral infection
    includes: Dengue hemorrhagic fever; Severe dengue
    icd10: A90 A91
    subcategory: Travel infections
    prevalence: 0.0002
    age: 1mo-100y
    peak: 8y-60y
    female_share: 0.5
    onset: sudden
    duration: 1d-8d
    urgency: urgent
    picture: Within two weeks of the tropics come sudden high fever, pain behind the eyes and severe aching of muscles
      and bones, then a rash. Bleeding or abdominal pain as the fever falls is a warning.
    presents: fever headache myalgia rash
    findings:
      always: fever recent_travel dengue_test_positive
      usually: tropical_travel high_fever headache myalgia joint_pain platelets_low wbc_low fatigue
      often: pain_behind_eye rash maculopapular_rash mosquito_bites nausea travel_southeast_asia transaminases_high
        chills
      sometimes: travel_latin_america travel_south_asia vomiting petechiae bleeding_gums epistaxis abdominal_pain
        bone_pain flushing malaise appetite_loss general_weakness back_pain eye_pain easy_bruising severe_headache
        trunk_rash eye_movement_pain red_rash
      occasionally: hypotension hemoglobin_high biphasic_course diarrhea sore_throat itchy_rash taste_change
      against: wbc_high malaria_test_positive
    tell_apart:
      malaria: Rash and low white count occur; malaria must still be tested for.
      chikungunya: Platelets fall and joints do not swell.
    tests: Dengue NS1 or PCR, IgM later; Daily blood count and hematocrit; Malaria test
    treatment: Fluids and paracetamol. No NSAID or aspirin. Watch closely as the fever falls.
    drug_classes: paracetamol
    refer: Admit for abdominal pain, vomiting, bleeding, lethargy, pregnancy or rising hematocrit.
    return_if: Abdominal pain, vomiting, bleeding or faintness.
    exclude_by: A negative NS1 or PCR in the first days, or negative IgM later, with stable platelets and hematocrit.
    not_excluded_by: A falling fever, which is when shock begins.
  chikungunya:
    name: Chikungunya
    synonyms: Chikungunya fever; Chikungunya virus disease; Chikungunya virus infection
    broader: Arboviral infection; Viral infection
    icd10: A92.0
    subcategory: Travel infections
    prevalence: 0.00004
    age: 1mo-100y
    peak: 15y-70y
    female_share: 0.55
    onset: sudden
    duration: 1d-4w
    urgency: routine
    picture: Days after mosquito bites in the tropics, fever comes with crippling pain and swelling of the hands,
      wrists and feet on both sides, and a rash. Joint pain outlasts the fever.
    presents: fever joint_pain
    findings:
      always: joint_pain recent_travel
      usually: fever tropical_travel multiple_joint_pain high_fever
      often: symmetric_small_joint_pain joint_swelling rash maculopapular_rash mosquito_bites myalgia headache fatigue
        severe_pain
      sometimes: travel_south_asia travel_latin_america bilateral_red_eyes morning_stiffness travel_southeast_asia
        travel_africa hand_pain wrist_pain ankle_pain malaise wbc_low
      occasionally: platelets_low transaminases_high
    tell_apart:
      dengue: Joints are swollen and platelets near normal.
    tests: Chikungunya PCR or IgM; Dengue, Zika and malaria tests
    treatment: Fluids and paracetamol; an NSAID only once dengue is excluded.
    drug_classes: paracetamol
    refer: For lasting arthritis, or in pregnancy, infancy or old age.
    return_if: Bleeding, confusion or breathlessness.
  typhoid_fever:
    name: Typhoid fever
    synonyms: Enteric fever; Typhoid; Salmonella Typhi infection; Typhus abdominalis
    broader: Salmonella infection
    includes: Paratyphoid fever
    icd10: A01.00
    subcategory: Travel infections
    prevalence: 0.00008
    age: 6mo-100y
    peak: 4y-45y
    female_share: 0.48
    onset: gradual
    duration: 4d-3w
    urgency: urgent
    picture: After travel, usually to South Asia, fever climbs day by day with headache, abdominal pain and
      constipation or diarrhea. The pulse may be slow for the fever, with faint pink spots on the trunk.
    presents: fever abdominal_pain
    findings:
      always: fever
      usually: recent_travel tropical_travel headache malaise high_fever appetite_loss blood_culture_positive
      often: abdominal_pain travel_south_asia stepwise_fever diarrhea prolonged_fever chills transaminases_high fatigue
      sometimes: constipation rose_spots splenomegaly hepatomegaly dry_cough untreated_water suspect_food wbc_low
        bradycardia vomiting myalgia nausea general_weakness rash unvaccinated diffuse_abdominal_pain
        abdominal_distension
      occasionally: confusion weight_loss
    tell_apart:
      malaria: Fever builds steadily with gut symptoms, and films are negative.
    tests: Blood cultures; Stool culture; Blood count and liver tests; Malaria test
    treatment: Azithromycin or ceftriaxone, guided by resistance where it was caught. Notify public health.
    drug_classes: macrolide cephalosporin
    refer: Same day to infectious diseases.
    return_if: Severe abdominal pain, blood in the stool or confusion.
    complications: perforated_viscus sepsis
  ebola:
    name: Ebola virus disease
    synonyms: Ebola; Ebola hemorrhagic fever; EVD; Ebola virus infection
    broader: Viral hemorrhagic fever
    icd10: A98.4
    subcategory: Travel infections
    prevalence: 0.000001
    age: 0d-110y
    peak: 15y-60y
    female_share: 0.5
    onset: sudden
    duration: 1d-12d
    urgency: emergency
    picture: Within three weeks of contact with the sick or dead in an outbreak area come fever, weakness and aches,
      then profuse vomiting and diarrhea, and sometimes bleeding.
    presents: fever diarrhea vomiting
    findings:
      always: fever travel_africa
      usually: travel_ebola_region ebola_contact fatigue general_weakness diarrhea vomiting headache
      often: myalgia abdominal_pain appetite_loss transaminases_high platelets_low
      sometimes: bleeding_tendency sore_throat bilateral_red_eyes rash hiccups confusion hypotension healthcare_worker
        dyspnea cough
    tell_apart:
      malaria: There was contact in an outbreak area; test for both.
    tests: Isolate before any sampling; Ebola PCR through public health; Malaria test
    treatment: Strict isolation and protective equipment, fluids and electrolytes, and monoclonal antibody treatment.
    refer: Isolate and call infection control and public health now.
    return_if: Any fever within 21 days of exposure; phone first.
    exclude_by: A negative PCR at least 72 hours after symptoms began, or no exposure in the 21 days before they did.
    not_excluded_by: No bleeding, an earlier negative PCR or a positive malaria test.
  chagas_disease:
    name: Chagas disease
    synonyms: Chagas; American trypanosomiasis; Trypanosoma cruzi infection
    icd10: B57.1 B57.2
    subcategory: Travel infections
    prevalence: very_rare
    age: 0d-100y
    peak: 5y-65y
    female_share: 0.5
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: Someone from rural Latin America has fever, swollen glands and one puffy eyelid after a bug bite, or
      decades later has heart block, heart failure or a dilated gullet or colon.
    presents: fever eyelid_swelling dyspnea palpitations dysphagia
    findings:
      usually: travel_latin_america fatigue
      often: triatomine_exposure fever immigrant ecg_abnormal
      sometimes: eyelid_swelling lymphadenopathy myalgia headache hepatomegaly splenomegaly dyspnea palpitations
        dysphagia constipation ecg_heart_block echo_reduced_ef bilateral_leg_swelling appetite_loss
    tell_apart:
      dilated_cardiomyopathy: The patient has lived in rural Latin America and serology is positive.
    tests: Blood film or PCR if acute; Two serological tests if chronic; ECG and echocardiogram
    treatment: Benznidazole or nifurtimox under a specialist, and treatment of heart and gut disease.
    refer: To infectious diseases, and cardiology if the ECG is abnormal.
    return_if: Fainting, palpitations or breathlessness.
    complications: dilated_cardiomyopathy heart_block achalasia
  schistosomiasis:
    name: Schistosomiasis
    synonyms: Bilharzia; Katayama fever; Urinary schistosomiasis; Bilharziasis; Schistosoma infection; Snail fever
    broader: Parasitic infection; Helminth infection
    icd10: B65.9
    subcategory: Travel infections
    prevalence: 0.00002
    age: 3y-90y
    peak: 8y-45y
    female_share: 0.4
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: Weeks after swimming in an African lake come fever, cough and hives with eosinophilia; months later,
      blood in the urine or stool.
    presents: hematuria fever abdominal_pain
    findings:
      usually: freshwater_exposure travel_africa eosinophils_high
      often: hematuria fatigue
      sometimes: fever cough hives abdominal_pain diarrhea dysuria hepatomegaly splenomegaly immigrant stool_parasites
        hemoglobin_low
    tell_apart:
      malaria: Eosinophils are high after fresh water exposure.
    tests: Serology; Urine and stool for eggs; Blood count
    treatment: Praziquantel, repeated after an acute illness, with a corticosteroid for severe acute symptoms.
    drug_classes: anthelmintic
    refer: To infectious diseases.
    return_if: Leg weakness, seizure or continued bleeding.
  zika:
    name: Zika virus disease
    synonyms: Zika; Zika fever; Zika virus infection
    broader: Arboviral infection
    icd10: A92.5
    subcategory: Travel infections
    prevalence: 0.00001
    age: 1mo-100y
    peak: 15y-60y
    female_share: 0.58
    onset: either
    duration: 1d-8d
    urgency: routine
    picture: Within two weeks of the tropics come an itchy rash, red eyes without pus, aching small joints and little
      fever.
    presents: rash fever joint_pain
    findings:
      always: recent_travel
      usually: rash maculopapular_rash tropical_travel
      often: itchy_rash low_grade_fever fever bilateral_red_eyes joint_pain headache myalgia mosquito_bites
        travel_latin_america fatigue
      sometimes: pain_behind_eye hand_swelling lymphadenopathy
      against: high_fever platelets_low
    tell_apart:
      dengue: Fever is slight, the eyes are red and platelets normal.
    tests: Zika and dengue PCR, IgM later; Pregnancy test; Malaria test if febrile
    treatment: Fluids and paracetamol, with no NSAID until dengue is excluded. Avoid conception and unprotected sex for
      the advised months.
    drug_classes: paracetamol
    refer: Promptly to fetal medicine if pregnant.
    return_if: Weakness, tingling or bleeding.
    complications: guillain_barre_syndrome
  toxoplasmosis:
    name: Toxoplasmosis
    synonyms: Toxoplasma gondii infection; Acquired toxoplasmosis; Toxoplasmic lymphadenitis; Toxoplasma infection;
      Acute toxoplasmosis
    broader: Parasitic infection
    icd10: B58.9
    subcategory: Infections from animals and ticks
    prevalence: 0.00005
    age: 1y-90y
    peak: 12y-45y
    female_share: 0.55
    onset: gradual
    duration: 1w-3mo
    urgency: routine
    picture: After contact with cat litter or undercooked meat, painless neck glands enlarge for weeks, with tiredness
      and slight fever but little sore throat.
    presents: lymphadenopathy fatigue neck_lump
    findings:
      always: lymphadenopathy
      usually: cervical_lymphadenopathy
      often: fatigue malaise cat_contact painless_lymphadenopathy posterior_cervical_lymphadenopathy low_grade_fever
      sometimes: myalgia headache undercooked_food sore_throat atypical_lymphocytes neck_lump
      occasionally: blurred_vision floaters
      against: monospot_positive tonsillar_exudate weight_loss
    tell_apart:
      infectious_mononucleosis: The throat is hardly sore, and tests for Epstein-Barr virus are negative.
    tests: Toxoplasma IgM and IgG; Blood count; HIV and pregnancy tests
    treatment: None if otherwise healthy. Specialist treatment in pregnancy, eye disease or weak immunity.
    refer: Promptly if pregnant, immunosuppressed or with changed vision; for biopsy if a node persists.
    return_if: Changed vision, headache or growing nodes.
  mpox:
    name: Mpox
    synonyms: Monkeypox; Monkeypox virus infection; Monkey pox
    broader: Viral infection; Orthopoxvirus infection
    icd10: B04
    subcategory: Systemic viral infections
    prevalence: 0.00002
    age: 0d-90y
    peak: 20y-50y
    female_share: 0.1
    onset: gradual
    duration: 2d-3w
    urgency: urgent
    picture: One to three weeks after close or sexual contact, fever and swollen glands come with firm, painful,
      dimpled pustules, often on the genitals or anus.
    presents: rash genital_ulcer fever anal_pain
    findings:
      always: rash
      usually: pustules lymphadenopathy sex_between_men new_sexual_partner
      often: fever painful_rash umbilicated_papules blisters myalgia headache fatigue inguinal_lymphadenopathy
        unprotected_sex genitals_rash
      sometimes: anal_pain genital_ulcer sore_throat mouth_ulcer face_rash palm_rash history_hiv
      occasionally: travel_africa
    tell_apart:
      chickenpox: Lesions are deep and painful, with enlarged nodes.
    tests: PCR of a lesion; HIV, syphilis and herpes tests
    treatment: Isolation, pain relief and skin care. Notify public health, and offer contacts vaccination.
    drug_classes: paracetamol
    refer: To infectious diseases or sexual health today, phoning ahead.
    return_if: Eye symptoms, or trouble swallowing or passing urine.
  ehrlichiosis:
    name: Ehrlichiosis and anaplasmosis
    synonyms: Ehrlichiosis; Anaplasmosis; Human granulocytic anaplasmosis; Human monocytic ehrlichiosis; Human
      ehrlichiosis; Human granulocytic ehrlichiosis
    broader: Tick-borne infection; Rickettsial infection; Tick-borne disease
    icd10: A77.40 A79.82
    subcategory: Infections from animals and ticks
    prevalence: 0.00003
    age: 1y-100y
    peak: 40y-80y
    female_share: 0.42
    onset: either
    duration: 2d-10d
    urgency: urgent
    picture: A week or two after a tick bite come fever, headache and aches, usually without a rash. White cells and
      platelets are low and liver enzymes raised.
    presents: fever headache myalgia
    findings:
      always: fever
      usually: headache myalgia malaise outdoor_exposure platelets_low transaminases_high
      often: tick_bite wbc_low chills nausea fatigue high_fever
      sometimes: vomiting joint_pain confusion cough diarrhea
      occasionally: rash
      against: wbc_high runny_nose erythema_migrans
    tell_apart:
      rocky_mountain_spotted_fever: There is usually no rash, and the white count is low.
    tests: Blood count, smear and liver tests; PCR and paired serology
    treatment: Doxycycline on suspicion at any age, without waiting for tests.
    drug_classes: tetracycline
    refer: The same day; admit if old, immunosuppressed or confused.
    return_if: Confusion, breathlessness, or fever after two days of treatment.
    exclude_by: Another proven cause, or no rise in paired serology. Treat while waiting.
    not_excluded_by: No tick bite or rash, a normal smear or negative early serology.
