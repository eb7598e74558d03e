# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  cholera:
    name: Cholera
    synonyms: Vibrio cholerae infection; Asiatic cholera
    broader: Infectious diarrhea; Gastroenteritis
    icd10: A00.9
    subcategory: Travel infections
    prevalence: very_rare
    age: 6mo-100y
    peak: 2y-65y
    female_share: 0.5
    onset: sudden
    duration: 2h-4d
    urgency: emergency
    picture: After unsafe water in an outbreak area, painless, profuse diarrhea like rice water causes cramps
      and severe dehydration within hours.
    presents: diarrhea vomiting dehydration
    findings:
      always: diarrhea watery_diarrhea
      usually: rice_water_stool dehydration vomiting sudden_onset untreated_water recent_travel tropical_travel
        stool_pathogen
      often: muscle_cramps sunken_eyes reduced_skin_turgor dry_mucous_membranes tachycardia hypotension polydipsia
        oliguria potassium_low bicarbonate_low lethargy
      sometimes: sick_contact travel_south_asia travel_africa weak_pulse crowded_living suspect_food
      occasionally: glucose_low
      against: fever bloody_diarrhea severe_abdominal_pain
    tell_apart:
      travelers_diarrhea: Liters of painless, pale stool cause shock within hours.
    tests: Electrolytes and glucose; Stool culture or rapid test
    treatment: Rapid oral or intravenous rehydration, then an antibiotic if severe. Notify public health.
    drug_classes: tetracycline macrolide
    refer: Admit now.
    return_if: Unable to drink, drowsy or little urine.
    exclude_by: Stool culture or PCR, while rehydrating.
    not_excluded_by: A negative rapid test.
    complications: dehydration hypokalemia acute_kidney_injury
  cryptosporidiosis:
    name: Cryptosporidiosis
    synonyms: Cryptosporidium infection; Cryptosporidium enteritis
    broader: Infectious diarrhea; Gastroenteritis; Parasitic infection
    icd10: A07.2
    subcategory: Parasites
    prevalence: 0.00015
    age: 3mo-100y
    peak: 1y-45y
    female_share: 0.5
    onset: either
    duration: 3d-2mo
    urgency: routine
    picture: A week after a swimming pool or farm visit, watery diarrhea and cramps begin and last a fortnight.
      In advanced HIV it is profuse and does not stop.
    presents: diarrhea abdominal_cramps
    findings:
      always: diarrhea
      usually: watery_diarrhea abdominal_cramps abdominal_pain stool_parasites
      often: nausea appetite_loss weight_loss fatigue
      sometimes: vomiting low_grade_fever fever swimming farm_animal_contact untreated_water daycare history_hiv
        immunosuppressed chronic_diarrhea dehydration sick_contact recent_travel
      occasionally: freshwater_exposure ruq_pain
      against: bloody_diarrhea
    tell_apart:
      giardiasis: The stool is watery rather than greasy, with acid-fast oocysts.
    tests: Stool antigen or PCR; Electrolytes; HIV test if prolonged
    treatment: Fluids, nitazoxanide if persistent, and restoring immunity. No swimming for two weeks after recovery.
    refer: Admit if dehydrated; to a specialist if immunosuppressed.
    return_if: Unable to drink, or jaundice.
  ascariasis:
    name: Ascariasis
    synonyms: Ascaris lumbricoides infection; Roundworm infection; Ascaris infection
    broader: Helminth infection; Intestinal worms; Parasitic infection
    icd10: B77.9
    subcategory: Parasites
    prevalence: 0.00004
    age: 1y-90y
    peak: 2y-15y
    female_share: 0.5
    onset: gradual
    duration: 3d-6mo
    urgency: routine
    picture: A child from a place with poor sanitation has vague colic and a swollen belly, or passes a worm as
      long as a pencil. Cough and wheeze may come first.
    presents: abdominal_pain worms_seen cough
    findings:
      usually: stool_parasites abdominal_pain
      often: worms_seen eosinophils_high immigrant tropical_travel abdominal_distension appetite_loss nausea rural_home
      sometimes: cough wheeze vomiting failure_to_thrive weight_loss diarrhea untreated_water bloating recent_travel
      occasionally: obstipation bilious_vomiting jaundice hives fever
      against: night_anal_itch
    tell_apart:
      pinworm_infection: The worm is large, and there is colic rather than night itch.
    tests: Stool microscopy; Blood count; Imaging if obstructed
    treatment: A benzimidazole, with hygiene advice; not in the first trimester. Obstruction needs hospital care.
    drug_classes: anthelmintic
    refer: To surgery now for obstruction or jaundice.
    return_if: Green vomit, severe pain or jaundice.
    complications: bowel_obstruction cholangitis
  hookworm_infection:
    name: Hookworm infection
    synonyms: Hookworm disease; Hookworm
    broader: Helminth infection; Intestinal worms; Parasitic infection
    includes: Ancylostomiasis; Necatoriasis
    icd10: B76.9
    subcategory: Parasites
    prevalence: 0.00003
    age: 1y-90y
    peak: 5y-55y
    female_share: 0.5
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: Someone who walked barefoot in the tropics had an itchy foot rash, then vague upper abdominal pain,
      and now has iron deficiency with eosinophilia.
    presents: fatigue abdominal_pain pallor
    findings:
      usually: stool_parasites fatigue hemoglobin_low eosinophils_high ferritin_low mcv_low
      often: pallor tropical_travel immigrant abdominal_pain rural_home fecal_occult_blood general_weakness
      sometimes: epigastric_pain exertional_dyspnea diarrhea farm_work pica foot_itch foot_rash cough weight_loss
        failure_to_thrive albumin_low
      occasionally: koilonychia bilateral_leg_swelling melena
      against: high_fever
    tell_apart:
      iron_deficiency_anemia: Barefoot tropical exposure, eosinophilia and eggs in the stool.
    tests: Stool microscopy; Blood count and ferritin
    treatment: A benzimidazole and iron. Wear shoes. In pregnancy, defer the benzimidazole past the first trimester.
    drug_classes: anthelmintic iron
    refer: If anemia is severe or persists.
    return_if: Breathless at rest or faint.
    complications: iron_deficiency_anemia
  trichinellosis:
    name: Trichinellosis
    synonyms: Trichinosis; Trichinella infection
    broader: Helminth infection; Parasitic infection
    icd10: B75
    subcategory: Parasites
    prevalence: 0.000005
    age: 2y-90y
    peak: 18y-60y
    female_share: 0.4
    onset: gradual
    duration: 3d-5w
    urgency: urgent
    picture: Weeks after undercooked game or pork, and a bout of diarrhea, come fever, severe muscle pain and
      swollen eyelids, with marked eosinophilia.
    presents: myalgia fever eyelid_swelling
    findings:
      always: eosinophils_high
      usually: myalgia fever undercooked_food eyelid_swelling ck_high
      often: face_swelling diarrhea general_weakness headache fatigue abdominal_pain wbc_high suspect_food
      sometimes: eye_redness rash nausea vomiting sick_contact endocarditis_stigmata
      occasionally: chest_pain dyspnea confusion
    tell_apart:
      polymyositis: Wild meat, swollen eyelids and eosinophilia.
    tests: Eosinophils and CK; Trichinella serology; ECG and troponin
    treatment: A benzimidazole, with a corticosteroid if severe. Notify public health.
    drug_classes: anthelmintic corticosteroid
    refer: To infectious diseases the same day.
    return_if: Chest pain, breathlessness or confusion.
    complications: myocarditis
  hydatid_disease:
    name: Hydatid disease
    synonyms: Cystic echinococcosis; Hydatid cyst; Echinococcus granulosus infection; Hydatidosis
    broader: Helminth infection; Parasitic infection; Echinococcosis
    includes: Hepatic hydatid cyst
    icd10: B67.90
    subcategory: Parasites
    prevalence: 0.00002
    age: 3y-95y
    peak: 20y-62y
    female_share: 0.52
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Someone raised among sheep and dogs has a slowly growing fullness under the right ribs. Imaging shows
      a liver cyst with daughter cysts.
    presents: ruq_pain abdominal_mass cough
    findings:
      usually: liver_lesion farm_animal_contact animal_contact gradual_onset
      often: ruq_pain abdominal_pain hepatomegaly dull_pain immigrant rural_home farm_work
      sometimes: abdominal_mass eosinophils_high nausea early_satiety cough xray_lung_mass asymptomatic weight_loss
      occasionally: jaundice hives hemoptysis fever chest_pain
      against: rigors
    tell_apart:
      liver_abscess: The patient is well, and the cyst has daughter cysts or a calcified wall.
    tests: Ultrasound and CT; Echinococcus serology
    treatment: Albendazole with specialist drainage or surgery. Unplanned puncture risks anaphylaxis.
    drug_classes: anthelmintic
    refer: To a liver or tropical unit.
    return_if: Sudden pain, hives, wheeze, fever or jaundice.
    complications: anaphylaxis
  q_fever:
    name: Q fever
    synonyms: Coxiella burnetii infection; Query fever; Coxiellosis
    broader: Zoonosis
    icd10: A78
    subcategory: Infections from animals and ticks
    prevalence: 0.00002
    age: 3y-95y
    peak: 28y-68y
    female_share: 0.28
    onset: sudden
    duration: 2d-3w
    urgency: urgent
    picture: Weeks after being near sheep, goats or cattle giving birth, an adult has high fever, severe headache
      and sweats, with mild pneumonia or hepatitis.
    presents: fever headache cough
    findings:
      always: fever
      usually: farm_animal_contact headache fatigue myalgia high_fever chills transaminases_high animal_contact
      often: severe_headache sweating farm_work cough dry_cough flu_like_illness rural_home night_sweats
      sometimes: xray_consolidation hepatomegaly platelets_low nausea joint_pain prolonged_fever pain_behind_eye
        chest_pain weight_loss
      occasionally: unpasteurized_dairy jaundice history_valve_disease
      against: rash blood_culture_positive
    tell_apart:
      brucellosis: It starts abruptly, with severe headache and pneumonia or hepatitis.
    tests: Coxiella PCR and paired serology; Liver tests; Chest X-ray; Echocardiogram
    treatment: Doxycycline; specialist care in pregnancy or valve disease.
    drug_classes: tetracycline
    refer: To infectious diseases.
    return_if: Breathlessness, or fever that lasts or returns.
    complications: infective_endocarditis
  babesiosis:
    name: Babesiosis
    synonyms: Babesia infection; Piroplasmosis
    broader: Tick-borne disease; Parasitic infection
    includes: Babesia microti infection
    icd10: B60.00
    subcategory: Infections from animals and ticks
    prevalence: 0.00002
    age: 1mo-100y
    peak: 48y-85y
    female_share: 0.36
    onset: gradual
    duration: 3d-4w
    urgency: urgent
    picture: In summer, after tick exposure in the northeastern United States, an older or asplenic adult has
      fever, sweats and fatigue with hemolysis and low platelets.
    presents: fever fatigue
    findings:
      usually: fever fatigue chills hemoglobin_low platelets_low ldh_high outdoor_exposure haptoglobin_low
      often: sweating myalgia headache tick_bite transaminases_high bilirubin_high appetite_loss reticulocytes_high
        malaise
      sometimes: dark_urine jaundice splenomegaly asplenia joint_pain nausea dry_cough pallor travel_north_america
      occasionally: dyspnea recent_transfusion
      against: rash
    tell_apart:
      malaria: Tick exposure without tropical travel, and tetrads on the smear.
    tests: Blood smear and Babesia PCR; Blood count and hemolysis tests; Lyme and Anaplasma tests
    treatment: Atovaquone with azithromycin. Exchange transfusion if severe.
    drug_classes: antimalarial macrolide
    refer: Admit if asplenic, immunosuppressed or hemolyzing.
    return_if: Breathless, jaundiced or confused.
  cytomegalovirus_infection:
    name: Cytomegalovirus infection
    synonyms: CMV infection; Cytomegalovirus disease; CMV
    broader: Viral infection; Mononucleosis syndrome
    includes: Cytomegalovirus mononucleosis; CMV mononucleosis
    icd10: B25.9 B27.10
    subcategory: Systemic viral infections
    prevalence: 0.00015
    age: 1y-90y
    peak: 20y-50y
    female_share: 0.52
    onset: gradual
    duration: 1w-6w
    urgency: routine
    picture: An adult has weeks of fever and fatigue with atypical lymphocytes and mild hepatitis, but little
      sore throat. After a transplant it also attacks the gut, lungs or retina.
    presents: fever fatigue
    findings:
      usually: fever fatigue malaise transaminases_high atypical_lymphocytes
      often: prolonged_fever myalgia headache lymphocytes_high night_sweats appetite_loss
      sometimes: splenomegaly lymphadenopathy sore_throat immunosuppressed history_transplant diarrhea cough
        platelets_low weight_loss sweating
      occasionally: rash wbc_low floaters dyspnea hepatomegaly daycare
      against: monospot_positive tonsillar_exudate
    tell_apart:
      infectious_mononucleosis: Fever dominates, the throat is quiet and the heterophile test is negative.
    tests: Blood count and film; Liver tests; CMV serology or PCR; EBV, HIV and pregnancy tests
    treatment: Rest and fluids. An antiviral for the immunosuppressed or for organ disease.
    drug_classes: antiviral paracetamol
    refer: The same day if immunosuppressed; promptly if pregnant.
    return_if: Visual change, breathlessness or bloody diarrhea.
  scrub_typhus:
    name: Scrub typhus
    synonyms: Tsutsugamushi disease; Orientia tsutsugamushi infection; Bush typhus; Mite-borne typhus
    broader: Rickettsial infection; Typhus
    icd10: A75.3
    subcategory: Travel infections
    prevalence: very_rare
    age: 1y-95y
    peak: 15y-70y
    female_share: 0.5
    onset: sudden
    duration: 3d-3w
    urgency: urgent
    picture: After time in rural Asia there is fever, headache and aching, with swollen nodes and a painless black
      scab in a skin fold.
    presents: fever headache
    findings:
      always: fever
      usually: headache myalgia recent_travel transaminases_high outdoor_exposure tropical_travel high_fever chills
      often: eschar lymphadenopathy platelets_low travel_southeast_asia travel_south_asia cough
      sometimes: maculopapular_rash rash eye_redness vomiting splenomegaly insect_bite farm_work dyspnea abdominal_pain
      occasionally: confusion hearing_loss jaundice
      against: malaria_test_positive
    tell_apart:
      dengue: An eschar with enlarged nodes, and a fast response to doxycycline.
    tests: Search the skin for an eschar; PCR and serology; Malaria test; Blood count and liver tests
    treatment: Doxycycline or azithromycin on suspicion.
    drug_classes: tetracycline macrolide
    refer: To hospital the same day.
    return_if: Breathless, confused or less urine.
  visceral_leishmaniasis:
    name: Visceral leishmaniasis
    synonyms: Kala-azar; Black fever; Dumdum fever
    broader: Leishmaniasis; Parasitic infection
    includes: Leishmania donovani infection
    icd10: B55.0
    subcategory: Travel infections
    prevalence: 0.000005
    age: 6mo-90y
    peak: 2y-50y
    female_share: 0.38
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: Months after living in East Africa, South Asia, Brazil or the Mediterranean, there is lasting fever
      and wasting with a huge spleen and pancytopenia.
    presents: fever weight_loss abdominal_distension
    findings:
      always: fever splenomegaly
      usually: prolonged_fever weight_loss pancytopenia hemoglobin_low fatigue pallor hepatomegaly
      often: abdominal_distension immigrant tropical_travel appetite_loss recurrent_fever night_sweats wbc_low
        platelets_low albumin_low
      sometimes: skin_darkening lymphadenopathy luq_pain travel_south_asia travel_africa insect_bite epistaxis
      occasionally: history_hiv diarrhea
      against: malaria_test_positive
    tell_apart:
      malaria: Months of wasting with a huge spleen and negative malaria films.
    tests: Blood count; rK39 serology; Marrow microscopy and PCR; HIV and malaria tests
    treatment: Liposomal amphotericin under specialist care.
    drug_classes: antifungal
    refer: To a tropical unit within a day.
    return_if: Bleeding or high fever.
  surgical_site_infection:
    name: Surgical site infection
    synonyms: Postoperative wound infection; Surgical wound infection; Incisional infection
    broader: Wound infection; Postoperative infection
    icd10: T81.41XA
    subcategory: Severe bacterial infections
    prevalence: 0.02
    age: 0d-110y
    peak: 18y-88y
    female_share: 0.52
    onset: gradual
    duration: 12h-2w
    urgency: urgent
    picture: Several days after an operation the wound grows more painful, red, hot and swollen, and leaks pus,
      often with fever.
    presents: skin_pus redness fever pain
    requires: recent_surgery
    findings:
      always: recent_surgery
      usually: redness tenderness swelling warmth skin_pus pain
      often: fever spreading_redness skin_induration wbc_high crp_high progressive_course recent_hospital_stay
        skin_break low_grade_fever postoperative_problem
      sometimes: malaise chills fluctuance history_diabetes obesity smoker tachycardia slow_healing abdominal_pain
        throbbing_pain skin_infection imaging_fluid_collection
      occasionally: history_cesarean immunosuppressed red_streaks
      against: skin_necrosis
    tell_apart:
      cellulitis: It is centered on a recent incision.
    tests: Wound examination and culture of pus; Blood count and CRP; Imaging if deep infection is possible
    treatment: Open and drain the wound. For spreading redness or systemic illness, flucloxacillin or cefazolin, with
      gram-negative and anaerobic cover after bowel or pelvic surgery.
    drug_classes: penicillin cephalosporin
    refer: To the surgical team the same day; now for sepsis or pain out of proportion.
    return_if: Fast-spreading redness, rigors or a wound that opens.
    complications: sepsis necrotizing_fasciitis incisional_hernia
  familial_mediterranean_fever:
    name: Familial Mediterranean fever
    synonyms: FMF; Familial paroxysmal polyserositis; Recurrent polyserositis
    broader: Periodic fever syndrome; Autoinflammatory disease
    icd10: M04.1
    subcategory: Childhood fevers and rashes
    prevalence: 0.00003
    age: 1y-65y
    peak: 4y-28y
    female_share: 0.47
    onset: sudden
    duration: 6h-15y
    urgency: urgent
    picture: A young person of Turkish, Armenian, Arab or Jewish descent has repeated attacks of fever with abdominal,
      chest or joint pain, which clear in one to three days.
    presents: fever abdominal_pain chest_pain joint_pain
    findings:
      always: fever recurrent_episodes
      usually: recurrent_fever abdominal_pain recurrent_abdominal_pain well_between_episodes
        mediterranean_or_asian_ancestry crp_high resolved_spontaneously
      often: severe_abdominal_pain diffuse_abdominal_pain pleuritic_chest_pain joint_pain abdominal_tenderness
        wbc_high peritonism
      sometimes: joint_swelling history_appendectomy myalgia vomiting constipation leg_rash
      occasionally: urine_protein testicular_pain splenomegaly
      against: tonsillar_exudate
    tell_apart:
      appendicitis: Identical attacks have cleared by themselves many times.
    tests: CRP in and between attacks; Urine protein; MEFV gene test; Imaging if an attack differs
    treatment: Lifelong colchicine to prevent attacks and amyloidosis, and an NSAID in attacks.
    drug_classes: colchicine nsaid
    refer: To rheumatology; to surgery if peritonism is new or unexplained.
    return_if: An attack that differs or lasts over three days.
  omphalitis:
    name: Omphalitis
    synonyms: Neonatal omphalitis; Umbilical stump infection; Umbilical cord infection
    broader: Neonatal infection
    icd10: P38.9
    subcategory: Severe bacterial infections
    prevalence: 0.002
    age: 0d-2mo
    peak: 3d-2w
    female_share: 0.47
    onset: gradual
    duration: 6h-4d
    urgency: emergency
    picture: In the first two weeks, the skin round the cord stump becomes red, swollen and tender, with foul
      pus, and the baby may become septic.
    presents: umbilicus_redness skin_pus fever
    findings:
      always: umbilicus_redness
      usually: skin_pus umbilicus_swelling
      often: umbilicus_tenderness spreading_redness skin_induration irritability wbc_high crp_high
      sometimes: fever poor_feeding lethargy excessive_crying premature_birth tachycardia
      occasionally: abdominal_distension skin_necrosis hypothermia wound_bleeding perinatal_infection_risk
    tell_apart:
      neonatal_sepsis: Redness and pus are centered on the stump.
    tests: Cultures of pus and blood; Blood count and CRP; Full sepsis screen if unwell
    treatment: Intravenous antibiotics against staphylococci and gram-negative rods. Urgent surgery for necrosis.
    drug_classes: penicillin aminoglycoside
    refer: Admit now.
    return_if: Spreading redness, fever or poor feeding.
    exclude_by: Repeated examination showing no redness, swelling or tenderness round the stump.
    not_excluded_by: A normal temperature.
    complications: neonatal_sepsis necrotizing_fasciitis
  pfapa_syndrome:
    name: PFAPA syndrome
    synonyms: PFAPA; Periodic fever, aphthous stomatitis, pharyngitis and adenitis; Marshall periodic fever
    broader: Periodic fever syndrome; Autoinflammatory disease
    icd10: M04.8
    subcategory: Childhood fevers and rashes
    prevalence: 0.0002
    age: 6mo-16y
    peak: 1y-6y
    female_share: 0.44
    onset: sudden
    duration: 1d-4y
    urgency: routine
    picture: A thriving young child has high fever every three to six weeks, like clockwork, with a sore throat,
      mouth ulcers and neck nodes, and no cold symptoms.
    presents: recurrent_fever fever sore_throat
    findings:
      always: fever recurrent_fever recurrent_episodes
      usually: high_fever well_between_episodes sore_throat cervical_lymphadenopathy throat_redness crp_high
      often: mouth_ulcer recurrent_mouth_ulcers tonsillar_exudate no_response_to_antibiotics resolved_spontaneously
        wbc_high
      sometimes: abdominal_pain headache malaise chills odynophagia history_tonsillitis tender_lymphadenopathy
      occasionally: joint_pain vomiting
      against: cough runny_nose strep_test_positive failure_to_thrive neutrophils_low sick_contact
    tell_apart:
      streptococcal_pharyngitis: Attacks are regular, swabs are negative and antibiotics do nothing.
    tests: Fever diary; Throat swab; Blood count and CRP in and between attacks
    treatment: Antipyretics. One dose of corticosteroid ends an attack; tonsillectomy often cures.
    drug_classes: corticosteroid nsaid
    refer: To pediatrics.
    return_if: An attack that differs, or poor growth.
  multisystem_inflammatory_syndrome:
    name: Multisystem inflammatory syndrome in children
    synonyms: MIS-C; PIMS-TS; Pediatric inflammatory multisystem syndrome
    broader: Hyperinflammatory syndrome
    icd10: M35.81
    subcategory: Childhood fevers and rashes
    prevalence: very_rare
    age: 3mo-21y
    peak: 5y-14y
    female_share: 0.4
    onset: gradual
    duration: 2d-10d
    urgency: emergency
    picture: Weeks after COVID-19, a school-age child has persistent fever, abdominal pain, rash and red eyes,
      and may slide into shock with a weak heart.
    presents: fever abdominal_pain rash
    findings:
      always: fever crp_high
      usually: high_fever abdominal_pain tachycardia history_covid bnp_high d_dimer_high ferritin_high lymphocytes_low
      often: vomiting diarrhea rash bilateral_red_eyes hypotension troponin_high echo_reduced_ef lethargy platelets_low
        headache covid_contact ill_appearance
      sometimes: red_cracked_lips red_swollen_hands_feet dyspnea cervical_lymphadenopathy strawberry_tongue
      occasionally: confusion chest_pain
      against: blood_culture_positive
    tell_apart:
      kawasaki_disease: The child is older, with gut symptoms, shock and low platelets.
    tests: Blood count, CRP and ferritin; Troponin and BNP; ECG and echocardiogram; Cultures; SARS-CoV-2 serology
    treatment: Careful fluids, and antibiotics until sepsis is excluded. Immunoglobulin, corticosteroid and aspirin
      under specialist care.
    drug_classes: corticosteroid antiplatelet antibiotic
    refer: Admit now.
    return_if: Faint, breathless or drowsy.
    exclude_by: Normal inflammatory markers on repeated testing.
    not_excluded_by: A negative SARS-CoV-2 swab.
    caused_by: covid_19
