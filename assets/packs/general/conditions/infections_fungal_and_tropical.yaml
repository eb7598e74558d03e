# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  sporotrichosis:
    name: Sporotrichosis
    synonyms: Rose gardener's disease; Sporothrix schenckii infection; Lymphocutaneous sporotrichosis
    icd10: B42.9
    subcategory: Fungal infections
    prevalence: 0.000006
    age: 3y-95y
    peak: 20y-65y
    female_share: 0.4
    onset: gradual
    duration: 2w-4mo
    urgency: routine
    picture: Weeks after a thorn prick a painless nodule ulcerates, and others follow in a line up the arm.
    presents: skin_lump
    findings:
      usually: nodules_along_lymphatics skin_lump thorn_or_garden
      often: outdoor_work ulcer puncture_wound hand_lump forearm_lump no_response_to_antibiotics non_healing_sore
      sometimes: cat_contact red_streaks
      against: fever
    tell_apart:
      acute_lymphangitis: It is slow, nodular and nearly painless.
    tests: Biopsy with fungal and mycobacterial culture
    treatment: Itraconazole for several months.
    drug_classes: antifungal
    refer: To dermatology or infectious diseases.
    return_if: Joint pain or cough.
  blastomycosis:
    name: Blastomycosis
    synonyms: Blastomyces dermatitidis infection; North American blastomycosis; Gilchrist disease
    icd10: B40.9
    subcategory: Fungal infections
    prevalence: 0.000003
    age: 3y-90y
    peak: 25y-62y
    female_share: 0.33
    onset: gradual
    duration: 2w-4mo
    urgency: urgent
    picture: An outdoorsman has a pneumonia that antibiotics do not clear, with warty skin sores and bone pain.
    presents: cough skin_lump fever
    findings:
      usually: cough broad_based_yeast xray_chest_abnormal fever
      often: weight_loss night_sweats outdoor_exposure no_response_to_antibiotics warty_lesion skin_lump
        xray_consolidation
      sometimes: bone_pain non_healing_sore hemoptysis xray_lung_mass
    tell_apart:
      tuberculosis: There are warty skin lesions and budding yeast.
    tests: Sputum or tissue microscopy and culture; Urine antigen; Chest imaging
    treatment: Itraconazole, or amphotericin if severe.
    drug_classes: antifungal
    refer: To infectious diseases.
    return_if: Breathlessness or headache.
  mucormycosis:
    name: Mucormycosis
    synonyms: Zygomycosis
    includes: Pulmonary mucormycosis; Cutaneous mucormycosis; Rhinocerebral mucormycosis; Rhino-orbital-cerebral
      mucormycosis
    icd10: B46.5
    subcategory: Fungal infections
    prevalence: 0.000003
    age: 1y-95y
    peak: 35y-70y
    female_share: 0.38
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: A patient in ketoacidosis or neutropenia has facial pain, a swollen eye and black tissue in the nose.
    presents: face_pain fever face_swelling
    findings:
      usually: black_nasal_eschar face_pain fever history_diabetes nonseptate_hyphae
      often: face_swelling headache glucose_high proptosis immunosuppressed imaging_sinus_opacity skin_necrosis
      sometimes: ophthalmoplegia vision_loss ketones_high epistaxis neutrophils_low
    tell_apart:
      orbital_cellulitis: There is necrosis in a diabetic or immunosuppressed host.
    tests: Nasal endoscopy with biopsy; CT or MRI; Glucose and gas
    treatment: Liposomal amphotericin and urgent debridement, with correction of acidosis.
    drug_classes: antifungal
    refer: To the emergency department now.
    return_if: Any visual change.
    exclude_by: Nasal endoscopy with biopsy.
    not_excluded_by: A CT that shows only sinusitis.
  cryptococcal_meningitis:
    name: Cryptococcal meningitis
    synonyms: Cryptococcal meningoencephalitis; Cerebral cryptococcosis
    broader: Fungal meningitis; Cryptococcosis
    icd10: B45.1
    subcategory: Fungal infections
    prevalence: 0.000005
    age: 5y-90y
    peak: 25y-58y
    female_share: 0.3
    onset: gradual
    duration: 5d-6w
    urgency: emergency
    picture: A patient with advanced HIV has weeks of worsening headache and fever, with little neck stiffness.
    presents: headache fever
    findings:
      always: cryptococcal_test
      usually: headache fever history_hiv csf_pressure_high immunosuppressed
      often: confusion vomiting csf_pleocytosis progressive_headache
      sometimes: neck_stiffness papilledema diplopia umbilicated_papules
    tell_apart:
      tuberculous_meningitis: The antigen test is positive.
    tests: Cryptococcal antigen; CT, then lumbar puncture with pressure
    treatment: Amphotericin with flucytosine, and repeated drainage of spinal fluid. Avoid steroids, and defer
      starting antiretrovirals for four to six weeks.
    drug_classes: antifungal
    refer: To the emergency department now.
    return_if: Worse headache or vision.
    exclude_by: Negative cryptococcal antigen and culture of spinal fluid.
    not_excluded_by: A supple neck, a normal cell count or a negative India ink stain.
  tuberculous_meningitis:
    name: Tuberculous meningitis
    synonyms: TB meningitis; Meningeal tuberculosis; Tubercular meningitis
    broader: Meningitis
    icd10: A17.0
    subcategory: Severe bacterial infections
    prevalence: 0.000004
    age: 3mo-95y
    peak: 1y-55y
    female_share: 0.45
    onset: gradual
    duration: 1w-8w
    urgency: emergency
    picture: Weeks of fever and headache lead to drowsiness and cranial nerve palsies.
    presents: headache fever confusion
    findings:
      usually: headache fever csf_pleocytosis csf_protein_high neck_stiffness
      often: confusion vomiting weight_loss basal_meningeal_enhancement immigrant sodium_low prolonged_fever
      sometimes: diplopia history_hiv tuberculosis_contact imaging_large_ventricles night_sweats seizure obtundation
    tell_apart:
      bacterial_meningitis: It builds over weeks, with lymphocytes and low glucose.
    tests: Lumbar puncture with TB PCR and culture; MRI; Chest X-ray; HIV test
    treatment: Four antituberculous drugs with dexamethasone, without waiting for culture.
    drug_classes: antituberculous corticosteroid
    refer: To the emergency department now.
    return_if: Drowsiness or visual change.
    exclude_by: Normal spinal fluid, repeated if suspicion stays.
    not_excluded_by: A negative smear, PCR or skin test, or a normal chest X-ray.
  tuberculous_lymphadenitis:
    name: Tuberculous lymphadenitis
    synonyms: Scrofula; Lymph node tuberculosis; Tuberculous cervical lymphadenitis
    broader: Extrapulmonary tuberculosis
    icd10: A18.2
    subcategory: Severe bacterial infections
    prevalence: very_rare
    age: 1y-90y
    peak: 15y-45y
    female_share: 0.58
    onset: gradual
    duration: 3w-8mo
    urgency: urgent
    picture: Painless matted neck nodes enlarge over months, soften and may drain.
    presents: neck_lump lymphadenopathy
    findings:
      always: lymphadenopathy
      usually: cervical_lymphadenopathy neck_lump painless_lymphadenopathy tuberculosis_test_positive
      often: immigrant weight_loss night_sweats no_response_to_antibiotics
      sometimes: fever fluctuance tuberculosis_contact history_hiv
    tell_apart:
      hodgkin_lymphoma: The nodes are matted and caseate.
    tests: Aspiration or biopsy with PCR and culture; Chest X-ray; HIV test
    treatment: Standard antituberculous treatment.
    drug_classes: antituberculous
    refer: To a tuberculosis clinic.
    return_if: Cough or jaundice.
  spinal_tuberculosis:
    name: Spinal tuberculosis
    synonyms: Pott disease; Tuberculous spondylitis; Pott's disease
    broader: Extrapulmonary tuberculosis
    icd10: A18.01
    subcategory: Severe bacterial infections
    prevalence: 0.000004
    age: 2y-90y
    peak: 20y-60y
    female_share: 0.45
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    emergency_if: leg_weakness urinary_retention sensory_level
    picture: Months of back pain, sweats and weight loss end in a sharp kyphosis or weak legs.
    presents: back_pain
    findings:
      always: back_pain
      usually: spinal_tenderness bone_destruction_imaging esr_high tuberculosis_test_positive
      often: weight_loss night_sweats fever immigrant night_pain
      sometimes: bilateral_leg_weakness psoas_collection spinal_curve history_tuberculosis
    tell_apart:
      vertebral_osteomyelitis: It is slow and thoracic, with a large cold abscess.
    tests: MRI; Biopsy with PCR and culture; Chest X-ray
    treatment: Prolonged antituberculous treatment, with surgery for compression.
    drug_classes: antituberculous
    refer: To spinal and tuberculosis teams urgently.
    return_if: Leg weakness or bladder trouble.
    exclude_by: MRI of the spine.
    not_excluded_by: A normal X-ray of spine or chest, or no fever.
  gas_gangrene:
    name: Gas gangrene
    synonyms: Clostridial myonecrosis; Clostridium perfringens myonecrosis
    icd10: A48.0
    subcategory: Severe bacterial infections
    prevalence: 0.000002
    age: 2y-100y
    peak: 20y-75y
    female_share: 0.33
    onset: sudden
    duration: 3h-3d
    urgency: emergency
    picture: A deep, dirty wound becomes agonizing within hours, with bronze skin, dark blisters and crackling.
    presents: pain swelling
    findings:
      usually: severe_pain pain swelling gas_in_tissues tachycardia fever skin_break
      often: subcutaneous_emphysema bullae skin_necrosis pain_out_of_proportion rapid_progression ck_high
      sometimes: hypotension deep_wound jaundice
    tell_apart:
      necrotizing_fasciitis: There is gas within dead muscle.
    tests: Surgical exploration; Gram stain; CK and lactate
    treatment: Immediate debridement, with penicillin and clindamycin.
    drug_classes: penicillin antibiotic
    refer: To the emergency department now.
    return_if: Any spread.
    exclude_by: Surgical exploration.
    not_excluded_by: No crepitus, or no gas on an X-ray.
  fournier_gangrene:
    name: Fournier gangrene
    synonyms: Fournier's gangrene; Necrotizing fasciitis of the perineum; Perineal necrotizing fasciitis
    broader: Necrotizing soft tissue infection; Necrotizing fasciitis
    icd10: N49.3
    subcategory: Severe bacterial infections
    prevalence: 0.000008
    age: 16y-100y
    peak: 48y-78y
    female_share: 0.1
    onset: gradual
    duration: 12h-6d
    urgency: emergency
    picture: A diabetic man has severe pain and fast-spreading swelling of the scrotum and perineum, and is septic.
    presents: scrotal_swelling perineum_pain
    findings:
      usually: scrotal_swelling fever severe_pain scrotum_redness wbc_high tachycardia
      often: perineum_pain history_diabetes skin_necrosis subcutaneous_emphysema gas_in_tissues rapid_progression
      sometimes: hypotension heavy_alcohol_use on_sglt2_inhibitor
    tell_apart:
      epididymitis: The skin is dusky or crackles, and the patient is toxic.
    tests: Surgical review without delay; Lactate and cultures; CT only if stable
    treatment: Resuscitation, broad antibiotics and immediate debridement.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Any spread.
    exclude_by: Surgical exploration.
    not_excluded_by: Normal-looking skin.
  catheter_related_bloodstream_infection:
    name: Catheter-related bloodstream infection
    synonyms: Central line-associated bloodstream infection; CLABSI; Central line infection; Line sepsis; CRBSI
    icd10: T80.211A
    subcategory: Severe bacterial infections
    prevalence: 0.00004
    age: 0d-105y
    peak: 35y-80y
    female_share: 0.47
    onset: sudden
    duration: 3h-5d
    urgency: emergency
    picture: A patient with a central line has fever and rigors with no other source.
    presents: fever rigors
    findings:
      always: intravenous_line fever
      usually: blood_culture_positive chills
      often: rigors line_site_inflamed tachycardia wbc_high recent_hospital_stay
      sometimes: dialysis on_chemotherapy hypotension
      against: cough dysuria
    tell_apart:
      infective_endocarditis: Cultures from the line turn positive first, and the valves are clear.
    tests: Paired line and peripheral cultures; Lactate; Echocardiogram for staphylococci
    treatment: Empirical antibiotics, and removal of the line if septic or with a virulent organism.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Fever or back pain.
    exclude_by: Negative paired cultures taken before antibiotics.
    not_excluded_by: A clean exit site.
  listeriosis:
    name: Listeriosis
    synonyms: Listeria infection; Listeria monocytogenes infection
    icd10: A32.9
    subcategory: Severe bacterial infections
    prevalence: 0.000004
    age: 0d-105y
    peak: 25y-88y
    female_share: 0.6
    onset: gradual
    duration: 1d-10d
    urgency: emergency
    picture: A pregnant, old or immunosuppressed person has fever and aches after soft cheese or deli meat.
    presents: fever
    findings:
      always: fever
      usually: blood_culture_positive
      often: myalgia deli_food headache chills pregnant immunosuppressed
      sometimes: diarrhea unpasteurized_dairy confusion neck_stiffness back_pain contractions
    tell_apart:
      influenza: There is a risky food and host, without cough.
    tests: Blood cultures; Lumbar puncture if neurological
    treatment: Intravenous ampicillin. Cephalosporins do not work.
    drug_classes: penicillin aminoglycoside
    refer: To the emergency department now.
    return_if: Headache or reduced fetal movement.
    exclude_by: Negative cultures of blood, and of spinal fluid if there are neurological signs.
    not_excluded_by: A negative Gram stain or stool culture.
  actinomycosis:
    name: Actinomycosis
    synonyms: Actinomyces infection; Lumpy jaw
    includes: Cervicofacial actinomycosis
    icd10: A42.9
    subcategory: Severe bacterial infections
    prevalence: 0.000003
    age: 5y-90y
    peak: 25y-62y
    female_share: 0.33
    onset: gradual
    duration: 3w-8mo
    urgency: routine
    picture: After dental work a woody lump on the jaw grows slowly and drains yellow grains.
    presents: jaw_swelling jaw_lump
    findings:
      usually: sulfur_granules jaw_swelling jaw_lump
      often: poor_dentition recent_tooth_extraction skin_induration skin_pus
      sometimes: trismus low_grade_fever history_diabetes
      occasionally: intrauterine_device
      against: lymphadenopathy
    tell_apart:
      dental_abscess: It is slow and hard, with several sinuses.
    tests: Anaerobic culture and histology; CT
    treatment: Months of penicillin, with drainage.
    drug_classes: penicillin
    refer: To oral surgery or infectious diseases.
    return_if: Trouble swallowing.
  nocardiosis:
    name: Nocardiosis
    synonyms: Nocardia infection
    includes: Pulmonary nocardiosis
    icd10: A43.9
    subcategory: Severe bacterial infections
    prevalence: 0.000002
    age: 5y-95y
    peak: 40y-75y
    female_share: 0.33
    onset: gradual
    duration: 2w-3mo
    urgency: urgent
    picture: An immunosuppressed patient has a slow cavitating pneumonia, with abscesses in the brain or skin.
    presents: cough fever
    findings:
      usually: cough fever immunosuppressed branching_acid_fast_rods xray_chest_abnormal
      often: xray_cavity weight_loss on_corticosteroid night_sweats xray_consolidation
      sometimes: ring_enhancing_lesions headache skin_lump history_transplant seizure
    tell_apart:
      tuberculosis: The rods branch, and the brain is often involved.
    tests: Modified acid-fast stain and culture; Chest CT; Brain MRI
    treatment: Prolonged co-trimoxazole, with a second drug if severe.
    drug_classes: sulfonamide
    refer: To infectious diseases urgently.
    return_if: Headache or weakness.
  lemierre_syndrome:
    name: Lemierre syndrome
    synonyms: Septic jugular thrombophlebitis; Postanginal sepsis; Lemierre disease
    icd10: I80.8
    subcategory: Severe bacterial infections
    prevalence: 0.000004
    age: 8y-60y
    peak: 15y-28y
    female_share: 0.45
    onset: gradual
    duration: 4d-2w
    urgency: emergency
    picture: A week after a sore throat a young adult has rigors, a tender swollen side of the neck and pleuritic
      pain.
    presents: fever sore_throat neck_pain
    findings:
      always: fever
      usually: sore_throat neck_pain rigors jugular_thrombosis crp_high
      often: neck_swelling neck_tenderness pleuritic_chest_pain dyspnea blood_culture_positive ill_appearance
      sometimes: xray_cavity platelets_low trismus
    tell_apart:
      peritonsillar_abscess: There is tenderness along the jugular vein, with lung emboli.
    tests: Contrast CT of neck and chest; Blood cultures
    treatment: Prolonged antibiotics that cover anaerobes.
    drug_classes: penicillin metronidazole
    refer: To the emergency department now.
    return_if: Breathlessness or headache.
    exclude_by: Contrast CT of the neck, with negative blood cultures.
    not_excluded_by: A throat that has healed, or a normal ultrasound.
  acute_mediastinitis:
    name: Acute mediastinitis
    synonyms: Mediastinitis
    includes: Descending necrotizing mediastinitis; Deep sternal wound infection
    icd10: J98.51
    subcategory: Severe bacterial infections
    prevalence: 0.000004
    age: 5y-100y
    peak: 45y-80y
    female_share: 0.35
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: After heart surgery or a neck infection there is fever and severe chest pain, with a draining or unstable
      sternum.
    presents: chest_pain fever
    findings:
      usually: fever chest_pain tachycardia wbc_high recent_surgery
      often: sternal_wound_unstable xray_wide_mediastinum skin_pus dyspnea
      sometimes: xray_pneumomediastinum dysphagia neck_swelling subcutaneous_emphysema history_diabetes
    tell_apart:
      surgical_site_infection: The infection lies behind the sternum and the patient is septic.
    tests: Contrast CT; Cultures
    treatment: Broad antibiotics and urgent surgical drainage.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Fever or wound discharge.
    exclude_by: Contrast CT of neck and chest, or exploration soon after a sternotomy.
    not_excluded_by: A normal chest X-ray or a clean wound.
  psoas_abscess:
    name: Psoas abscess
    synonyms: Iliopsoas abscess
    icd10: K68.12
    subcategory: Severe bacterial infections
    prevalence: 0.000006
    age: 1y-100y
    peak: 25y-70y
    female_share: 0.38
    onset: gradual
    duration: 4d-6w
    urgency: urgent
    emergency_if: hypotension confusion leg_weakness
    picture: There is fever with back or groin pain and a limp, and the hip is held bent.
    presents: back_pain fever hip_pain
    findings:
      usually: psoas_collection fever back_pain crp_high wbc_high
      often: hip_pain limp flank_pain appendix_signs groin_pain
      sometimes: history_diabetes history_ibd injecting_drug_use weight_loss
    tell_apart:
      septic_arthritis: Extension hurts, but the flexed hip rotates freely.
    tests: Contrast CT; Blood cultures
    treatment: Drainage and antibiotics.
    drug_classes: antibiotic
    refer: Admit the same day.
    return_if: Leg weakness or fever.
    exclude_by: Contrast CT or MRI.
    not_excluded_by: A normal ultrasound.
  splenic_abscess:
    name: Splenic abscess
    synonyms: Abscess of the spleen
    icd10: D73.3
    subcategory: Severe bacterial infections
    prevalence: 0.000002
    age: 2y-95y
    peak: 30y-70y
    female_share: 0.38
    onset: gradual
    duration: 4d-5w
    urgency: emergency
    picture: Fever and left upper abdominal pain follow endocarditis or another bloodstream infection.
    presents: fever luq_pain
    findings:
      always: fever
      usually: luq_pain wbc_high imaging_fluid_collection luq_tenderness
      often: splenomegaly chills blood_culture_positive
      sometimes: xray_pleural_effusion shoulder_tip_pain heart_murmur injecting_drug_use pleuritic_chest_pain
    tell_apart:
      pyelonephritis: The spleen is tender and the urine clear.
    tests: Contrast CT; Blood cultures; Echocardiogram
    treatment: Antibiotics with drainage or splenectomy.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Sudden pain or faintness.
    exclude_by: Contrast CT of the abdomen.
    not_excluded_by: A spleen that cannot be felt.
  tularemia:
    name: Tularemia
    synonyms: Rabbit fever; Francisella tularensis infection
    includes: Ulceroglandular tularemia
    icd10: A21.9
    subcategory: Infections from animals and ticks
    prevalence: 0.000002
    age: 1y-90y
    peak: 8y-65y
    female_share: 0.3
    onset: sudden
    duration: 2d-3w
    urgency: urgent
    picture: After a tick bite or skinning a rabbit there is fever, an ulcer and large tender nodes above it.
    presents: fever lymphadenopathy
    findings:
      usually: fever tender_lymphadenopathy lymphadenopathy ulcer
      often: rabbit_contact tick_bite chills headache outdoor_exposure axillary_lymphadenopathy
      sometimes: eschar no_response_to_antibiotics cough
    tell_apart:
      cat_scratch_disease: There is an ulcer and high fever after rabbits or ticks.
    tests: Serology; PCR; Warn the laboratory before culture
    treatment: Gentamicin, ciprofloxacin or doxycycline.
    drug_classes: aminoglycoside fluoroquinolone tetracycline
    refer: To infectious diseases the same day.
    return_if: Breathlessness.
  plague:
    name: Plague
    synonyms: Yersinia pestis infection
    includes: Pneumonic plague; Bubonic plague
    icd10: A20.9
    subcategory: Infections from animals and ticks
    prevalence: 0.0000005
    age: 1y-90y
    peak: 10y-60y
    female_share: 0.42
    onset: sudden
    duration: 1d-6d
    urgency: emergency
    picture: Days after flea bites in an endemic area there is abrupt fever and an exquisitely tender swollen node.
    presents: fever lymphadenopathy
    findings:
      always: fever
      usually: tender_lymphadenopathy lymphadenopathy chills ill_appearance
      often: inguinal_lymphadenopathy rodent_contact flea_or_louse_bites headache high_fever
      sometimes: hypotension gangrene hemoptysis
    tell_apart:
      tularemia: It is faster, with no ulcer.
    tests: Node aspirate and blood cultures; Chest X-ray
    treatment: Isolate, notify and give gentamicin or a fluoroquinolone at once.
    drug_classes: aminoglycoside fluoroquinolone
    refer: To the emergency department now.
    return_if: Cough or bleeding.
    exclude_by: Negative cultures and PCR. Do not wait to treat.
    not_excluded_by: No bubo.
  anthrax:
    name: Anthrax
    synonyms: Bacillus anthracis infection
    includes: Cutaneous anthrax; Inhalation anthrax
    icd10: A22.9
    subcategory: Infections from animals and ticks
    prevalence: 0.0000005
    age: 5y-90y
    peak: 20y-60y
    female_share: 0.25
    onset: gradual
    duration: 2d-10d
    urgency: emergency
    picture: A worker with hides has a painless black ulcer in a wide swelling, or fever with a wide mediastinum.
    presents: eschar fever
    findings:
      usually: eschar swelling
      often: hides_or_wool farm_animal_contact fever lymphadenopathy blisters malaise
      sometimes: xray_wide_mediastinum dyspnea xray_pleural_effusion
      against: skin_pus
    tell_apart:
      spider_envenomation: It is painless, with much edema.
    tests: Gram stain, culture and PCR; Chest imaging
    treatment: Notify and give ciprofloxacin or doxycycline, with more drugs and antitoxin if systemic.
    drug_classes: fluoroquinolone tetracycline
    refer: To the emergency department now.
    return_if: Breathlessness or headache.
    exclude_by: Negative cultures and PCR taken before antibiotics.
    not_excluded_by: A painless lesion or no fever.
  mediterranean_spotted_fever:
    name: Mediterranean spotted fever
    synonyms: Boutonneuse fever; Rickettsia conorii infection
    broader: Rickettsiosis
    includes: African tick bite fever
    icd10: A77.1
    subcategory: Infections from animals and ticks
    prevalence: 0.000004
    age: 1y-95y
    peak: 8y-70y
    female_share: 0.42
    onset: sudden
    duration: 2d-10d
    urgency: urgent
    emergency_if: hypotension confusion
    picture: In summer, fever and headache come with a black scab at a tick bite and a rash that reaches palms and
      soles.
    presents: fever rash
    findings:
      always: fever
      usually: eschar maculopapular_rash rash headache myalgia
      often: palm_rash sole_rash tick_bite animal_contact
      sometimes: platelets_low transaminases_high recent_travel
    tell_apart:
      rocky_mountain_spotted_fever: There is an eschar, after exposure round the Mediterranean or in Africa.
    tests: Eschar PCR; Serology
    treatment: Doxycycline without waiting for tests.
    drug_classes: tetracycline
    refer: Admit if unwell.
    return_if: Confusion or purpura.
  typhus:
    name: Typhus
    synonyms: Typhus fever
    broader: Rickettsiosis
    includes: Murine typhus; Epidemic typhus; Endemic typhus
    icd10: A75.9
    subcategory: Infections from animals and ticks
    prevalence: 0.000003
    age: 2y-90y
    peak: 15y-60y
    female_share: 0.45
    onset: sudden
    duration: 3d-2w
    urgency: urgent
    emergency_if: hypotension confusion
    picture: Fever and severe headache after flea or louse bites are followed by a rash that spreads out from the
      trunk.
    presents: fever headache
    findings:
      always: fever
      usually: headache myalgia transaminases_high
      often: rash trunk_rash chills flea_or_louse_bites platelets_low
      sometimes: rodent_contact homeless cat_contact confusion
      against: eschar palm_rash
    tell_apart:
      rocky_mountain_spotted_fever: The rash starts on the trunk and spares the palms.
    tests: Serology; PCR; Blood count and liver tests
    treatment: Doxycycline without waiting for tests, and control of fleas or lice.
    drug_classes: tetracycline
    refer: Admit if unwell.
    return_if: Confusion or breathlessness.
  hantavirus_infection:
    name: Hantavirus infection
    synonyms: Hantavirus disease
    includes: Hantavirus pulmonary syndrome; Hemorrhagic fever with renal syndrome
    icd10: B33.4 A98.5
    subcategory: Infections from animals and ticks
    prevalence: 0.000001
    age: 5y-85y
    peak: 20y-58y
    female_share: 0.35
    onset: sudden
    duration: 2d-8d
    urgency: emergency
    picture: Weeks after sweeping out mouse droppings, fever and aches turn abruptly to lung edema or kidney failure.
    presents: fever dyspnea
    findings:
      always: fever
      usually: rodent_contact myalgia platelets_low
      often: dyspnea xray_bilateral_infiltrates hypoxia hemoglobin_high hypotension headache vomiting
      sometimes: creatinine_high back_pain
      against: runny_nose
    tell_apart:
      influenza: The platelets fall and the hematocrit rises, after rodent exposure.
    tests: Blood count and film; Serology; Chest X-ray
    treatment: Early intensive care with cautious fluids.
    refer: To the emergency department now.
    return_if: Breathlessness or less urine.
    exclude_by: Negative IgM, with a platelet count that stays normal.
    not_excluded_by: A clear early chest X-ray.
  leprosy:
    name: Leprosy
    synonyms: Hansen disease; Mycobacterium leprae infection
    includes: Tuberculoid leprosy; Lepromatous leprosy
    icd10: A30.9
    subcategory: Travel infections
    prevalence: 0.000002
    age: 4y-90y
    peak: 20y-60y
    female_share: 0.38
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A person from an endemic country has pale patches with no feeling, and thickened nerves.
    presents: rash numbness
    findings:
      usually: numb_skin_patch rash numbness
      often: pale_skin_patches plaques immigrant tropical_travel thickened_nerves
      sometimes: skin_lump ulnar_numbness muscle_wasting hair_loss nasal_congestion leonine_face
      against: itchy_rash
    tell_apart:
      pityriasis_versicolor: The patches are numb.
    tests: Skin biopsy; Slit-skin smear
    treatment: Multidrug therapy after a G6PD test, with care of numb hands and feet. Prompt steroids for neuritis.
    drug_classes: antituberculous
    refer: To a leprosy specialist.
    return_if: New nerve pain or weakness.
  cutaneous_leishmaniasis:
    name: Cutaneous leishmaniasis
    synonyms: Oriental sore; Aleppo boil; Baghdad boil
    broader: Leishmaniasis
    includes: Mucocutaneous leishmaniasis
    icd10: B55.1
    subcategory: Travel infections
    prevalence: 0.000005
    age: 1y-90y
    peak: 15y-50y
    female_share: 0.38
    onset: gradual
    duration: 3w-8mo
    urgency: routine
    picture: Weeks after travel a bite on exposed skin becomes a painless ulcer with a raised rim.
    presents: non_healing_sore ulcer
    findings:
      usually: non_healing_sore ulcer recent_travel
      often: tropical_travel sandfly_bites insect_bite no_response_to_antibiotics skin_lump slow_growing_lesion
      sometimes: travel_latin_america lymphadenopathy
      against: fever severe_pain
    tell_apart:
      pyoderma_gangrenosum: It is painless and follows travel.
    tests: Biopsy with PCR for the species
    treatment: Local or systemic treatment according to species.
    drug_classes: antifungal
    refer: To tropical medicine.
    return_if: Nasal blockage or bleeding.
  yellow_fever:
    name: Yellow fever
    synonyms: Yellow fever virus infection
    broader: Viral hemorrhagic fever
    icd10: A95.9
    subcategory: Travel infections
    prevalence: 0.0000005
    age: 1y-90y
    peak: 18y-60y
    female_share: 0.3
    onset: sudden
    duration: 2d-10d
    urgency: emergency
    picture: An unvaccinated traveller's fever remits, then returns with jaundice and bleeding.
    presents: fever jaundice
    findings:
      always: fever
      usually: tropical_travel myalgia headache transaminases_very_high
      often: jaundice unvaccinated mosquito_bites biphasic_course platelets_low vomiting
      sometimes: hematemesis bradycardia creatinine_high
    tell_apart:
      malaria: The films are negative and transaminases are very high.
    tests: Malaria tests; PCR and IgM; Liver tests and clotting
    treatment: Supportive intensive care, and notify.
    refer: To the emergency department now.
    return_if: Bleeding or drowsiness.
    exclude_by: Negative PCR and IgM.
    not_excluded_by: A day or two of improvement.
  neurocysticercosis:
    name: Neurocysticercosis
    synonyms: Cerebral cysticercosis
    broader: Cysticercosis
    icd10: B69.0
    subcategory: Parasites
    prevalence: 0.000008
    age: 3y-85y
    peak: 18y-50y
    female_share: 0.47
    onset: either
    duration: 10min-1y
    urgency: urgent
    emergency_if: reduced_consciousness papilledema
    picture: An adult from an endemic region has a first seizure, with cysts or calcified dots in the brain.
    presents: seizure headache
    findings:
      usually: seizure brain_cysts immigrant
      often: brain_calcifications headache travel_latin_america focal_seizure_features imaging_brain_mass
      sometimes: undercooked_food imaging_large_ventricles eosinophils_high
      against: fever
    tell_apart:
      brain_tumor: The lesions are small cysts, some calcified.
    tests: CT and MRI; Serology; Fundoscopy
    treatment: Control seizures, then albendazole with steroids for live cysts. Give no antiparasitic with raised
      intracranial pressure or a cyst in the eye.
    drug_classes: anticonvulsant anthelmintic corticosteroid
    refer: To neurology urgently.
    return_if: Headache with vomiting.
  cerebral_toxoplasmosis:
    name: Cerebral toxoplasmosis
    synonyms: Toxoplasma encephalitis; Toxoplasmic encephalitis; CNS toxoplasmosis
    icd10: B58.2
    subcategory: Parasites
    prevalence: 0.000004
    age: 10y-85y
    peak: 25y-55y
    female_share: 0.33
    onset: gradual
    duration: 3d-4w
    urgency: emergency
    picture: A patient with advanced HIV has headache, confusion and weakness, with several ring-enhancing lesions.
    presents: headache confusion seizure
    findings:
      always: imaging_brain_mass
      usually: history_hiv ring_enhancing_lesions headache immunosuppressed
      often: confusion fever hemiparesis seizure
      sometimes: missed_medication oral_white_patches
    tell_apart:
      progressive_multifocal_leukoencephalopathy: The lesions enhance and swell.
    tests: Contrast MRI; Toxoplasma IgG; CD4 count
    treatment: Pyrimethamine, sulfadiazine and folinic acid. Biopsy if there is no response.
    drug_classes: sulfonamide
    refer: To the emergency department now.
    return_if: Drowsiness or seizures.
    exclude_by: Contrast MRI of the brain.
    not_excluded_by: Negative IgM, or a normal CT without contrast.
  strongyloidiasis:
    name: Strongyloidiasis
    synonyms: Strongyloides infection; Strongyloides stercoralis infection
    includes: Strongyloides hyperinfection
    icd10: B78.9
    subcategory: Parasites
    prevalence: 0.000006
    age: 2y-95y
    peak: 25y-70y
    female_share: 0.42
    onset: gradual
    duration: 2w-20y
    urgency: routine
    picture: Years after living in the tropics there is eosinophilia, vague gut upset and a fast-moving itchy track.
    presents: abdominal_pain diarrhea rash
    findings:
      usually: eosinophils_high
      often: larvae_in_stool abdominal_pain diarrhea immigrant tropical_travel rash
      sometimes: creeping_track hives cough wheeze on_corticosteroid bloating
    tell_apart:
      hookworm_infection: It persists for decades, with larvae and not eggs in the stool.
    tests: Serology; Stool microscopy
    treatment: Ivermectin, before any steroid. Exclude Loa loa first after a stay in West or Central Africa.
    drug_classes: anthelmintic
    refer: To infectious diseases, urgently if immunosuppressed.
    return_if: Fever or breathlessness.
  tapeworm_infection:
    name: Tapeworm infection
    synonyms: Taeniasis; Intestinal tapeworm; Cestode infection
    includes: Diphyllobothriasis; Taenia saginata infection
    icd10: B68.9
    subcategory: Parasites
    prevalence: 0.000006
    age: 2y-90y
    peak: 12y-55y
    female_share: 0.5
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: Flat, moving white segments are passed by someone who eats raw meat or fish.
    presents: worms_seen abdominal_pain
    findings:
      usually: tapeworm_segments worms_seen stool_parasites undercooked_food
      often: abdominal_pain
      sometimes: nausea weight_loss anal_itch eosinophils_high recent_travel
      occasionally: b12_low
      against: fever
    tell_apart:
      pinworm_infection: The pieces are flat and broad.
    tests: Stool microscopy; B12
    treatment: Praziquantel or niclosamide. If pork tapeworm is possible, exclude brain cysts before praziquantel.
    drug_classes: anthelmintic
    refer: To infectious diseases for pork tapeworm.
    return_if: Seizures or headache.
  lymphatic_filariasis:
    name: Lymphatic filariasis
    synonyms: Wuchereria bancrofti infection; Bancroftian filariasis
    broader: Filariasis
    icd10: B74.0
    subcategory: Parasites
    prevalence: 0.0000015
    age: 5y-90y
    peak: 20y-60y
    female_share: 0.35
    onset: gradual
    duration: 2mo-15y
    urgency: routine
    picture: A long-term resident of the tropics has bouts of fever with tender nodes, and then a huge leg or scrotum.
    presents: unilateral_leg_swelling scrotal_swelling
    findings:
      usually: unilateral_leg_swelling immigrant microfilariae
      often: non_pitting_edema eosinophils_high scrotal_swelling tropical_travel inguinal_lymphadenopathy
      sometimes: recurrent_fever mosquito_bites skin_induration
    tell_apart:
      lymphedema: There is tropical residence with eosinophilia.
    tests: Filarial antigen; Night blood film
    treatment: Diethylcarbamazine or doxycycline, with limb care. Exclude onchocerciasis and loiasis before
      diethylcarbamazine.
    drug_classes: anthelmintic tetracycline
    refer: To tropical medicine.
    return_if: A hot red limb.
  hepatitis_e:
    name: Hepatitis E
    synonyms: Acute hepatitis E; HEV infection; Hepatitis E virus infection
    broader: Viral hepatitis
    icd10: B17.2
    subcategory: Systemic viral infections
    prevalence: very_rare
    age: 3y-95y
    peak: 18y-68y
    female_share: 0.42
    onset: gradual
    duration: 3d-4w
    urgency: urgent
    emergency_if: confusion reduced_consciousness
    picture: An acute hepatitis follows dirty water or undercooked pork, and is dangerous in pregnancy.
    presents: jaundice fatigue
    findings:
      always: transaminases_high
      usually: jaundice transaminases_very_high fatigue nausea dark_urine
      often: appetite_loss fever recent_travel ruq_pain
      sometimes: untreated_water travel_south_asia pregnant undercooked_food
      against: hepatitis_a_igm hepatitis_b_antigen
    tell_apart:
      hepatitis_a: Hepatitis A IgM is negative.
    tests: Hepatitis E IgM and RNA; INR
    treatment: Supportive care, in hospital if pregnant.
    refer: Same-day care if pregnant or the INR is raised.
    return_if: Confusion or bleeding.
  poliomyelitis:
    name: Poliomyelitis
    synonyms: Polio; Paralytic poliomyelitis; Acute anterior poliomyelitis
    broader: Acute flaccid paralysis
    icd10: A80.9
    subcategory: Systemic viral infections
    prevalence: 0.0000005
    age: 2mo-60y
    peak: 6mo-10y
    female_share: 0.45
    onset: sudden
    duration: 1d-2w
    urgency: emergency
    picture: After a fever an unvaccinated child has a floppy, weak leg with normal feeling.
    presents: leg_weakness fever
    findings:
      always: weakness
      usually: leg_weakness hyporeflexia fever unvaccinated csf_pleocytosis
      often: myalgia neck_stiffness recent_travel headache
      sometimes: fasciculations dysphagia
      against: numbness sensory_level
    tell_apart:
      guillain_barre_syndrome: It is asymmetric and febrile, with cells in the spinal fluid.
    tests: Stool PCR; Spinal fluid; MRI
    treatment: Isolate, notify and support breathing.
    refer: To the emergency department now.
    return_if: Trouble breathing or swallowing.
    exclude_by: Two negative stool samples taken a day apart, within two weeks of the onset.
    not_excluded_by: A negative PCR of spinal fluid.
