# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  iron_deficiency_anemia:
    name: Iron deficiency anemia
    synonyms: IDA; Iron deficiency; Iron-deficiency anemia; Sideropenic anemia; Anemia due to iron deficiency;
      Hypoferric anemia; Ferropenic anemia
    broader: Anemia; Microcytic anemia; Hypochromic anemia; Nutritional anemia; Microcytic hypochromic anemia
    icd10: D50.9
    also_coded: D50
    subcategory: Anemias
    prevalence: 0.009
    age: 5mo-110y
    peak: 1y-88y
    female_share: 0.75
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: Tiredness, breathlessness on effort and pallor have crept on over months, with heavy periods, a poor diet
      or slow bleeding from the gut. There may be a craving for ice.
    presents: fatigue dyspnea pallor lightheadedness
    findings:
      always: hemoglobin_low ferritin_low
      usually: fatigue mcv_low pallor gradual_onset
      often: exertional_dyspnea lightheadedness general_weakness heavy_periods reduced_exercise_tolerance dizziness
        prolonged_fatigue
      sometimes: palpitations headache pica tachycardia hair_loss poor_concentration vegetarian_diet poor_diet
        platelets_high cold_intolerance history_anemia fecal_occult_blood nail_change cold_extremities malaise
        worse_with_exertion chronic_dyspnea
      occasionally: koilonychia glossitis angular_cheilitis urge_to_move_legs melena on_nsaid excess_cow_milk pregnant
        blood_donor history_gastric_surgery ejection_murmur tongue_pain appetite_loss irritability tinnitus presyncope
        chest_pain dysphagia history_peptic_ulcer postpartum hair_shedding brittle_hair on_antiplatelet
        on_anticoagulant history_celiac history_fibroids low_mood on_ppi weight_loss postural_symptoms insomnia
        history_ibd
      against: mcv_high jaundice ferritin_high fever
    tell_apart:
      thalassemia: Ferritin is low.
    tests: Blood count and ferritin; Celiac serology; Endoscopy in men and after the menopause
    treatment: Oral iron until three months after the count is normal, or intravenous iron. Find the cause.
    drug_classes: iron
    refer: On the urgent cancer pathway in older adults; today if severe or bleeding.
    return_if: Black stools, chest pain or faintness.
    caused_by: uterine_fibroids abnormal_uterine_bleeding colorectal_cancer celiac_disease peptic_ulcer_disease
  anemia_of_chronic_disease:
    name: Anemia of chronic disease
    synonyms: Anemia of inflammation; Anemia of chronic inflammation; Anemia of chronic disorders; Anemia of chronic
      illness
    broader: Anemia; Normocytic anemia
    icd10: D63.8
    subcategory: Anemias
    prevalence: 0.0012
    age: 2y-110y
    peak: 55y-95y
    female_share: 0.55
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A patient with long-standing inflammation, cancer or kidney disease is tired and mildly anemic, with
      normal
      or high ferritin.
    presents: fatigue pallor dyspnea
    findings:
      always: hemoglobin_low
      usually: fatigue crp_high esr_high
      often: pallor ferritin_high exertional_dyspnea general_weakness reticulocytes_low prolonged_fatigue
      sometimes: history_rheumatoid_arthritis history_kidney_disease history_cancer mcv_low history_autoimmune
        history_ibd creatinine_high reduced_exercise_tolerance lightheadedness joint_pain malaise history_diabetes
        appetite_loss worse_with_exertion
      occasionally: no_response_to_iron history_lupus history_heart_failure weight_loss palpitations headache
      against: ferritin_low mcv_high reticulocytes_high
    tell_apart:
      iron_deficiency_anemia: Iron stores are not low.
    tests: Blood count and reticulocytes; Ferritin and transferrin saturation; CRP, creatinine, B12 and folate
    treatment: Treat the underlying disease and any added deficiency.
    refer: If unexplained or severe.
    return_if: Breathlessness, chest pain or bleeding.
    caused_by: chronic_kidney_disease
  vitamin_b12_deficiency:
    name: Vitamin B12 deficiency
    synonyms: B12 deficiency; Cobalamin deficiency; Pernicious anemia; Vitamin B12 deficiency anemia; Cobalamin
      deficiency anemia; Addisonian anemia; B12 deficiency anemia; Hypocobalaminemia; Cyanocobalamin deficiency
    broader: Anemia; Megaloblastic anemia; Macrocytic anemia; Nutritional anemia; Vitamin deficiency
    includes: Subacute combined degeneration of the cord; Biermer anemia; Addison-Biermer anemia
    icd10: D51.9 D51.0 E53.8
    subcategory: Anemias
    prevalence: 0.002
    age: 4mo-110y
    peak: 30y-90y
    female_share: 0.6
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: Months of tiredness come with tingling feet, unsteadiness, a sore smooth tongue or poor memory, in a vegan
      or someone with autoimmune disease, stomach surgery or long metformin use.
    presents: fatigue numbness unsteadiness
    findings:
      always: b12_low
      usually: fatigue mcv_high hemoglobin_low gradual_onset
      often: numbness pallor stocking_numbness glossitis smear_hypersegmented general_weakness
        intrinsic_factor_antibodies foot_numbness
      sometimes: unsteadiness proprioception_loss memory_loss exertional_dyspnea vegetarian_diet on_metformin on_ppi
        history_autoimmune low_mood poor_concentration tongue_pain hand_numbness ldh_high history_hypothyroidism
        lightheadedness tongue_redness leg_numbness appetite_loss weight_loss palpitations prolonged_fatigue
        history_gastric_surgery headache
      occasionally: jaundice pancytopenia babinski_sign hyporeflexia mouth_ulcer ataxia tongue_swelling
        history_ileal_resection history_ibd history_celiac diarrhea nausea bloating wbc_low platelets_low irritability
        confusion depigmented_patches leg_weakness angular_cheilitis heavy_alcohol_use family_autoimmune
        blurred_vision fall history_anemia poor_diet tinnitus constipation
      against: mcv_low
    tell_apart:
      folate_deficiency: There are nerve symptoms, and B12 is low.
    tests: Blood count and smear; B12 and folate; Methylmalonic acid if borderline; Intrinsic factor antibodies
    treatment: Vitamin B12, by injection without delay if nerves are affected. Never give folate alone first.
    refer: Promptly for nerve symptoms, pregnancy or severe anemia.
    return_if: Worse numbness or walking.
    complications: peripheral_neuropathy
  folate_deficiency:
    name: Folate deficiency
    synonyms: Folic acid deficiency; Folate deficiency anemia; Folic acid deficiency anemia; Vitamin B9 deficiency
    broader: Anemia; Megaloblastic anemia; Macrocytic anemia; Nutritional anemia; Vitamin deficiency
    icd10: D52.9
    subcategory: Anemias
    prevalence: 0.0005
    age: 6mo-110y
    peak: 25y-90y
    female_share: 0.55
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: Someone who eats poorly, drinks heavily or takes an antifolate drug is tired and pale with a sore tongue
      and large red cells, but no nerve signs.
    presents: fatigue pallor
    findings:
      always: folate_low
      usually: fatigue mcv_high hemoglobin_low pallor
      often: poor_diet heavy_alcohol_use smear_hypersegmented exertional_dyspnea glossitis
      sometimes: mouth_ulcer general_weakness on_methotrexate on_anticonvulsant diarrhea weight_loss tongue_pain
        tongue_redness appetite_loss lightheadedness palpitations irritability poor_concentration headache
        worse_with_exertion prolonged_fatigue
      occasionally: pregnant history_celiac low_mood angular_cheilitis history_ibd jaundice
      against: proprioception_loss b12_low
    tell_apart:
      vitamin_b12_deficiency: B12 and the nerves are normal.
    tests: Blood count; Folate and B12; Celiac serology
    treatment: Folic acid once B12 deficiency is excluded or treated, and a better diet.
    refer: If unexplained or severe.
    return_if: Numbness or breathlessness.
  thalassemia:
    name: Thalassemia trait
    synonyms: Thalassemia minor; Beta thalassemia trait; Alpha thalassemia trait; Beta thalassemia minor; Thalassemia
      carrier state
    broader: Thalassemia; Microcytic anemia; Anemia; Hemoglobinopathy
    icd10: D56.3
    subcategory: Anemias
    prevalence: 0.0005
    age: 6mo-100y
    peak: 3y-45y
    female_share: 0.52
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A well or mildly tired person of Mediterranean, Asian or African descent has very small red cells, normal
      iron stores and no response to iron.
    presents: fatigue hemoglobin_low
    findings:
      always: mcv_low
      usually: hemoglobin_low mediterranean_or_asian_ancestry
      often: smear_target_cells family_anemia asymptomatic fatigue
      sometimes: pallor on_iron history_anemia african_ancestry smear_stippling no_response_to_iron
      occasionally: exertional_dyspnea lightheadedness splenomegaly
      against: ferritin_low
    known_as: history_thalassemia
    tell_apart:
      iron_deficiency_anemia: Ferritin is normal and the red cell count high.
    tests: Blood count and ferritin; Hemoglobin analysis; Partner testing
    treatment: No treatment, and no iron unless deficient. Genetic counseling.
    refer: Before or early in pregnancy.
    return_if: Worse tiredness.
  thalassemia_major:
    name: Beta thalassemia major
    synonyms: Thalassemia major; Cooley anemia; Transfusion-dependent thalassemia; Homozygous beta thalassemia;
      Mediterranean anemia
    broader: Thalassemia; Beta thalassemia; Anemia; Hemoglobinopathy; Hemolytic anemia
    icd10: D56.1
    subcategory: Anemias
    prevalence: 0.00003
    age: 3mo-30y
    peak: 5mo-3y
    female_share: 0.5
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: From about six months an infant becomes very pale and grows poorly, with a large spleen and liver and
      later
      a prominent forehead.
    presents: pallor failure_to_thrive
    findings:
      always: hemoglobin_low mcv_low pallor
      usually: splenomegaly hepatomegaly failure_to_thrive mediterranean_or_asian_ancestry smear_target_cells
      often: jaundice frontal_bossing irritability family_anemia poor_feeding fatigue abdominal_distension
      against: ferritin_low
    tell_apart:
      iron_deficiency_anemia: The spleen is large and iron stores are not low.
    tests: Blood count and smear; Hemoglobin analysis
    treatment: Regular transfusion with iron chelation; transplantation for some.
    refer: To pediatric hematology today.
    return_if: Fever or breathlessness.
  sickle_cell_disease:
    name: Sickle cell pain crisis
    synonyms: Sickle cell crisis; Vaso-occlusive crisis; Sickle cell disease; Sickle cell anemia; Vaso-occlusive
      episode; Sickle cell vaso-occlusive crisis; Painful crisis of sickle cell disease; Sickle cell painful crisis;
      Acute sickle cell crisis; Sickle crisis; Vaso-occlusive pain crisis; HbSS disease; Drepanocytosis; Hemoglobin SS
      disease
    broader: Hemolytic anemia; Hemoglobinopathy; Anemia
    icd10: D57.00 D57.1
    also_coded: D57.2
    subcategory: Anemias
    prevalence: 0.0006
    age: 4mo-75y
    peak: 1y-38y
    female_share: 0.5
    onset: either
    duration: 2h-5d
    urgency: emergency
    picture: A person with sickle cell disease has severe deep pain in the back, limbs or chest after cold, infection
      or
      dehydration. An infant may first present with swollen painful hands and feet.
    presents: bone_pain back_pain limb_pain chest_pain abdominal_pain
    findings:
      always: hemoglobin_low pain
      usually: history_sickle_cell african_ancestry severe_pain smear_sickle_cells reticulocytes_high bone_pain
      often: back_pain leg_pain arm_pain recurrent_episodes bilirubin_high ldh_high tachycardia pallor wbc_high
        family_anemia
      sometimes: jaundice chest_pain abdominal_pain joint_pain low_grade_fever dehydration recent_infection fatigue
        bony_tenderness fever hand_pain foot_pain thigh_pain lower_back_pain present_since_birth
      occasionally: dactylitis_in_infancy cold_exposure splenomegaly prolonged_erection hand_swelling foot_swelling
        red_swollen_hands_feet excessive_crying joint_swelling dyspnea history_gallstones asplenia on_opioid
        strenuous_exercise
    known_as: history_sickle_cell
    tell_apart:
      acute_chest_syndrome: Oxygen and the chest X-ray are normal.
    tests: Oxygen saturation; Blood count and reticulocytes; Cultures and chest X-ray for fever or chest symptoms
    treatment: Strong pain relief within thirty minutes, hydration, warmth and incentive spirometry. Antibiotics for
      fever.
    drug_classes: opioid nsaid paracetamol
    refer: To hospital now, with the hematology team.
    return_if: Fever, chest pain, breathlessness, weakness or increasing pallor.
    exclude_by: Hemoglobin electrophoresis or HPLC. In a known patient no test excludes a painful crisis.
    not_excluded_by: A negative solubility test in infancy, a recent transfusion, or normal vital signs and hemoglobin
      during pain.
    complications: acute_chest_syndrome ischemic_stroke priapism osteomyelitis
  acute_chest_syndrome:
    name: Acute chest syndrome
    synonyms: Sickle chest syndrome; Sickle cell chest crisis
    broader: Sickle cell disease
    icd10: D57.01
    subcategory: Anemias
    prevalence: 0.06
    age: 6mo-75y
    peak: 2y-40y
    female_share: 0.48
    onset: either
    duration: 4h-4d
    urgency: emergency
    picture: A patient with sickle cell disease develops chest pain, fever, cough and falling oxygen, with a new shadow
      on the X-ray.
    presents: chest_pain dyspnea fever cough
    requires: history_sickle_cell
    findings:
      always: xray_consolidation hemoglobin_low
      usually: fever chest_pain dyspnea hypoxia tachypnea cough
      often: crackles tachycardia pleuritic_chest_pain bone_pain wbc_high african_ancestry
      sometimes: wheeze xray_bilateral_infiltrates respiratory_distress back_pain limb_pain productive_cough
        severe_pain chills recent_hospital_stay fatigue
      occasionally: jaundice pallor history_asthma abdominal_pain
    tell_apart:
      pneumonia: In sickle cell disease, any new infiltrate with symptoms is treated as this.
    tests: Oxygen saturation and blood gas; Chest X-ray; Blood count, crossmatch and cultures
    treatment: Oxygen, pain relief, antibiotics, careful fluids and early transfusion.
    drug_classes: opioid cephalosporin macrolide
    refer: To hospital now, with hematology and critical care.
    return_if: Any breathlessness.
    exclude_by: Normal oxygen and chest imaging on repeated review.
    not_excluded_by: A normal first X-ray.
    caused_by: sickle_cell_disease
  g6pd_deficiency:
    name: G6PD deficiency
    synonyms: Glucose-6-phosphate dehydrogenase deficiency; Favism; G6PD deficiency hemolysis; G6PD deficiency anemia
    broader: Hemolytic anemia; Anemia
    icd10: D55.0
    subcategory: Anemias
    prevalence: 0.00015
    age: 0d-90y
    peak: 1y-45y
    female_share: 0.12
    onset: sudden
    duration: 12h-5d
    urgency: emergency
    picture: A day or two after fava beans, an oxidant drug or an infection, a boy or man turns pale and yellow and
      passes dark urine.
    presents: jaundice dark_urine fatigue pallor
    findings:
      always: hemoglobin_low bilirubin_high
      usually: jaundice dark_urine fatigue pallor reticulocytes_high ldh_high haptoglobin_low
      often: oxidant_exposure smear_bite_cells new_medication african_ancestry mediterranean_or_asian_ancestry
        tachycardia
      sometimes: back_pain abdominal_pain on_sulfonamide on_antimalarial on_nitrofurantoin recent_infection dyspnea
        family_anemia cola_urine general_weakness history_neonatal_jaundice lightheadedness palpitations malaise
      occasionally: fever nausea hematuria headache vomiting splenomegaly
      against: coombs_positive pale_stools
    known_as: history_g6pd_deficiency
    tell_apart:
      autoimmune_hemolytic_anemia: There is a trigger, and the antiglobulin test is negative.
    tests: Blood count, smear and reticulocytes; Bilirubin and creatinine; G6PD assay, repeated after recovery
    treatment: Stop the trigger, hydrate and transfuse if severe. Give a list of what to avoid.
    refer: To hospital now during hemolysis.
    return_if: Dark urine, pallor or breathlessness.
    exclude_by: A normal quantitative G6PD assay about three months after hemolysis or transfusion.
    not_excluded_by: A normal assay during an attack, a normal screening test in a woman, or a normal first hemoglobin.
    complications: acute_kidney_injury
  hereditary_spherocytosis:
    name: Hereditary spherocytosis
    synonyms: Congenital spherocytosis; Minkowski-Chauffard syndrome; Spherocytosis
    broader: Hemolytic anemia; Anemia
    icd10: D58.0
    subcategory: Anemias
    prevalence: 0.00006
    age: 0d-80y
    peak: 1y-28y
    female_share: 0.5
    onset: gradual
    duration: 1w-10y
    urgency: routine
    picture: A child or young adult has mild anemia, bouts of jaundice and a large spleen. Relatives have had early
      gallstones or a splenectomy.
    presents: jaundice pallor fatigue
    findings:
      always: smear_spherocytes reticulocytes_high
      usually: hemoglobin_low splenomegaly bilirubin_high family_anemia
      often: jaundice pallor fatigue ldh_high recurrent_episodes history_neonatal_jaundice
      sometimes: history_gallstones gallstones_on_imaging recent_viral_illness history_anemia present_since_birth
        luq_pain dark_urine exertional_dyspnea
      occasionally: ruq_pain history_cholecystectomy jaundice_with_stress
      against: coombs_positive
    tell_apart:
      autoimmune_hemolytic_anemia: It is familial, and the antiglobulin test is negative.
    tests: Blood count, smear and reticulocytes; Antiglobulin test; EMA binding test
    treatment: Folic acid; splenectomy after vaccination if severe.
    refer: To hematology.
    return_if: Sudden pallor or abdominal pain.
    complications: biliary_colic
  autoimmune_hemolytic_anemia:
    name: Autoimmune hemolytic anemia
    synonyms: AIHA; Warm autoimmune hemolytic anemia; Immune hemolytic anemia; Autoimmune hemolysis; Coombs-positive
      hemolytic anemia
    broader: Hemolytic anemia; Anemia
    includes: Cold agglutinin disease
    icd10: D59.10
    subcategory: Anemias
    prevalence: 0.00008
    age: 6mo-105y
    peak: 35y-85y
    female_share: 0.6
    onset: either
    duration: 3d-2mo
    urgency: urgent
    picture: Over days or weeks an adult becomes tired, breathless, pale and slightly yellow, with dark urine and a
      palpable spleen.
    presents: fatigue jaundice dyspnea pallor
    findings:
      always: hemoglobin_low coombs_positive
      usually: fatigue pallor reticulocytes_high ldh_high bilirubin_high haptoglobin_low smear_spherocytes
      often: jaundice exertional_dyspnea dark_urine splenomegaly tachycardia general_weakness
      sometimes: palpitations lightheadedness history_lupus history_blood_cancer new_medication mcv_high
        recent_infection history_autoimmune headache worse_with_exertion
      occasionally: fever chest_pain back_pain raynaud_color_change
      against: pale_stools
    tell_apart:
      hereditary_spherocytosis: It is new, and the antiglobulin test is positive.
    tests: Blood count, smear and reticulocytes; Bilirubin, LDH and haptoglobin; Direct antiglobulin test
    treatment: A corticosteroid and folic acid, transfusion if needed, and a search for the cause.
    drug_classes: corticosteroid
    refer: To hematology today.
    return_if: Chest pain, breathlessness or faintness.
    caused_by: chronic_lymphocytic_leukemia systemic_lupus_erythematosus
  aplastic_anemia:
    name: Aplastic anemia
    synonyms: Acquired aplastic anemia; Bone marrow aplasia; Idiopathic aplastic anemia; Medullary aplasia
    broader: Bone marrow failure; Anemia; Pancytopenia
    icd10: D61.9
    subcategory: Anemias
    prevalence: 0.00003
    age: 1y-100y
    peak: 12y-75y
    female_share: 0.5
    onset: gradual
    duration: 2w-3mo
    urgency: emergency
    picture: Weeks of tiredness and pallor come with bruising, bleeding gums and infections, but no enlarged nodes or
      spleen. All three blood counts are low.
    presents: fatigue easy_bruising fever
    findings:
      always: pancytopenia hemoglobin_low platelets_low marrow_hypocellular reticulocytes_low
      usually: fatigue pallor easy_bruising neutrophils_low wbc_low
      often: petechiae bleeding_gums exertional_dyspnea epistaxis
      sometimes: fever recurrent_infections new_medication heavy_periods mouth_ulcer recent_viral_illness
        general_weakness lightheadedness palpitations worse_with_exertion
      against: splenomegaly lymphadenopathy smear_blasts bone_pain
    tell_apart:
      acute_myeloid_leukemia: The marrow is empty, without blasts.
    tests: Blood count, smear and reticulocytes; B12 and folate; Marrow biopsy
    treatment: Stop possible causes, transfuse and treat infection; then immunosuppression or transplantation.
    drug_classes: immunosuppressant
    refer: To hematology now.
    return_if: Any fever or bleeding.
    exclude_by: A normal blood count.
    not_excluded_by: Looking well, or no bruising.
    complications: neutropenic_sepsis
  polycythemia_vera:
    name: Polycythemia vera
    synonyms: Polycythemia rubra vera; Primary polycythemia; Vaquez disease; PRV
    broader: Polycythemia; Myeloproliferative neoplasm; Myeloproliferative disorder; Erythrocytosis
    icd10: D45
    subcategory: Marrow disorders
    prevalence: 0.00012
    age: 20y-100y
    peak: 50y-82y
    female_share: 0.43
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: An older adult with a ruddy face has headaches, dizziness and itching after a hot bath, a large spleen and
      a high hematocrit.
    presents: headache itch fatigue dizziness
    findings:
      always: hemoglobin_high jak2_mutation
      often: aquagenic_itch plethora headache fatigue splenomegaly platelets_high wbc_high dizziness
        high_blood_pressure generalized_itch
      sometimes: erythromelalgia blurred_vision history_vte night_sweats history_gout early_satiety tinnitus
        urate_high face_redness burning_pain general_weakness history_hypertension prolonged_fatigue
      occasionally: epistaxis weight_loss luq_pain poor_concentration history_stroke eye_redness easy_bruising
        numbness bleeding_gums foot_redness hand_redness
      against: hypoxia hemoglobin_low
    tell_apart:
      essential_thrombocythemia: The hematocrit is high.
    tests: Blood count; JAK2 mutation; Erythropoietin level; Oxygen saturation
    treatment: Venesection and low-dose aspirin, with cytoreduction for high risk.
    drug_classes: antiplatelet chemotherapy
    refer: Promptly to hematology.
    return_if: Signs of a stroke or clot.
    complications: deep_vein_thrombosis ischemic_stroke myelofibrosis
  anemia:
    name: Anemia
    synonyms: Symptomatic anemia; Anemia of undetermined cause
    icd10: D64.9
    subcategory: Anemias
    prevalence: 0.001
    age: 0d-110y
    peak: 15y-95y
    female_share: 0.6
    onset: gradual
    duration: 1w-6mo
    urgency: routine
    emergency_if: chest_pain syncope dyspnea_at_rest
    picture: The patient is pale, tired, light-headed and breathless on effort, with a low hemoglobin whose cause is
      not
      yet clear, sometimes with kidney disease or on an anticoagulant.
    presents: fatigue dyspnea pallor lightheadedness
    findings:
      always: hemoglobin_low
      usually: fatigue pallor
      often: exertional_dyspnea lightheadedness general_weakness history_anemia tachycardia
      sometimes: palpitations headache presyncope on_anticoagulant history_kidney_disease poor_diet family_anemia melena
        cold_extremities cold_intolerance poor_concentration reduced_exercise_tolerance postural_symptoms heavy_periods
        worse_with_exertion prolonged_fatigue
      occasionally: exertional_chest_pain ejection_murmur underweight tinnitus appetite_loss abdominal_pain
      against: ferritin_low b12_low folate_low
    known_as: history_anemia
    tell_apart:
      iron_deficiency_anemia: Iron stores are not low; look further for the cause.
    tests: Blood count, smear and reticulocytes; Ferritin, B12 and folate; Creatinine, CRP and hemolysis tests
    treatment: Find and treat the cause; transfuse if severe or unstable.
    refer: Today if severe, bleeding or with other low counts; to hematology if unexplained.
    return_if: Chest pain, faintness or black stools.
  paroxysmal_nocturnal_hemoglobinuria:
    name: Paroxysmal nocturnal hemoglobinuria
    synonyms: PNH; Marchiafava-Micheli syndrome
    broader: Hemolytic anemia; Anemia
    icd10: D59.5
    subcategory: Anemias
    prevalence: very_rare
    age: 8y-95y
    peak: 22y-58y
    female_share: 0.5
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    picture: A young adult is tired and pale, with spells of red or dark urine on waking, often after an infection.
      There may be abdominal pain or a clot in an unusual vein.
    presents: fatigue dark_urine hematuria
    findings:
      always: ldh_high hemoglobin_low
      usually: fatigue haptoglobin_low reticulocytes_high urine_blood
      often: pallor dark_urine morning_dark_urine exertional_dyspnea abdominal_pain recurrent_episodes bilirubin_high
        headache hematuria worse_in_morning
      sometimes: jaundice pancytopenia history_vte dysphagia erectile_difficulty recent_infection easy_bruising
        worse_at_night ferritin_low
      against: coombs_positive red_cell_casts dysuria
    tell_apart:
      iga_nephropathy: The dipstick shows blood but microscopy few red cells, and there is hemolysis.
    tests: Blood count, reticulocytes, LDH and antiglobulin test; Urine microscopy; Flow cytometry
    treatment: A complement inhibitor after meningococcal vaccination, with folic acid and transfusion. Anticoagulate
      any clot.
    refer: Promptly to hematology.
    return_if: Severe abdominal pain or headache, a swollen limb or fever.
    complications: deep_vein_thrombosis aplastic_anemia
