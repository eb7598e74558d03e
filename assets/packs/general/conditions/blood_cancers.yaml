# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  acute_lymphoblastic_leukemia:
    name: Acute lymphoblastic leukemia
    synonyms: ALL; Acute lymphocytic leukemia; Acute lymphoid leukemia; Acute lymphatic leukemia
    broader: Leukemia; Acute leukemia; Blood cancer; Hematologic malignancy; Lymphoid leukemia
    includes: B-cell acute lymphoblastic leukemia; T-cell acute lymphoblastic leukemia
    icd10: C91.00
    subcategory: Blood cancers
    prevalence: 0.0002
    age: 1mo-95y
    peak: 2y-12y
    female_share: 0.44
    onset: gradual
    duration: 1w-2mo
    urgency: emergency
    picture: Over a few weeks a child becomes pale and tired, with fevers, bruises, bone pain or a limp, and enlarged
      nodes, liver and spleen.
    presents: fatigue fever easy_bruising bone_pain pallor
    findings:
      always: smear_blasts
      usually: fatigue pallor hemoglobin_low platelets_low ldh_high
      often: fever easy_bruising petechiae bone_pain lymphadenopathy splenomegaly hepatomegaly wbc_high neutrophils_low
        appetite_loss lethargy bruising
      sometimes: limp leg_pain weight_loss recurrent_infections epistaxis bleeding_gums pancytopenia night_sweats
        night_pain generalized_lymphadenopathy irritability lymphocytes_high malaise general_weakness
        cervical_lymphadenopathy joint_pain recurrent_fever prolonged_fever leg_bruising exertional_dyspnea
      occasionally: history_down_syndrome xray_wide_mediastinum abdominal_pain abdominal_distension headache neck_lump
        wakes_from_sleep cannot_bear_weight back_pain
    tell_apart:
      immune_thrombocytopenia: The child is unwell, with anemia, nodes or bone pain.
    tests: Blood count and smear today; Clotting, urate, potassium and creatinine; Chest X-ray; Marrow examination
    treatment: Hydration, transfusion and treatment of infection, then chemotherapy. No corticosteroid before
      diagnosis.
    drug_classes: chemotherapy
    refer: To hematology or pediatrics now.
    return_if: Any fever or bleeding.
    exclude_by: A normal blood count and smear, with marrow examination if suspicion persists.
    not_excluded_by: A normal white cell count.
    complications: neutropenic_sepsis
  acute_myeloid_leukemia:
    name: Acute myeloid leukemia
    synonyms: AML; Acute myelogenous leukemia; Acute myeloblastic leukemia; Acute myelocytic leukemia; Acute
      nonlymphocytic leukemia
    broader: Leukemia; Acute leukemia; Blood cancer; Hematologic malignancy; Myeloid leukemia
    includes: Acute promyelocytic leukemia
    icd10: C92.00
    subcategory: Blood cancers
    prevalence: 0.00015
    age: 0d-105y
    peak: 42y-86y
    female_share: 0.45
    onset: gradual
    duration: 1w-3mo
    urgency: emergency
    picture: An adult has a few weeks of worsening tiredness and breathlessness, with infections, bruising and bleeding
      gums.
    presents: fatigue fever easy_bruising
    findings:
      always: smear_blasts hemoglobin_low
      usually: fatigue pallor platelets_low ldh_high
      often: fever easy_bruising petechiae bleeding_gums exertional_dyspnea wbc_high neutrophils_low general_weakness
        malaise bruising
      sometimes: recurrent_infections weight_loss epistaxis pancytopenia bone_pain night_sweats splenomegaly
        gum_swelling sore_throat appetite_loss lightheadedness prolonged_fever leg_bruising no_response_to_antibiotics
        history_cancer dizziness worse_with_exertion
      occasionally: inr_high fibrinogen_low on_chemotherapy lymphadenopathy early_satiety headache heavy_periods
        palpitations mouth_ulcer history_radiotherapy chemical_exposure recurrent_fever chills
    tell_apart:
      aplastic_anemia: There are blasts in the blood or marrow.
    tests: Blood count and smear today; Clotting and fibrinogen; Urate and electrolytes; Marrow examination
    treatment: Transfusion and treatment of infection, then chemotherapy. Suspected promyelocytic leukemia needs
      tretinoin at once.
    drug_classes: chemotherapy
    refer: To hematology now.
    return_if: Any fever or bleeding.
    exclude_by: A normal blood count and smear.
    not_excluded_by: A normal white cell count.
    complications: neutropenic_sepsis disseminated_intravascular_coagulation
    caused_by: myelodysplastic_syndrome
  chronic_lymphocytic_leukemia:
    name: Chronic lymphocytic leukemia
    synonyms: CLL; Chronic lymphatic leukemia; Small lymphocytic lymphoma; Chronic lymphoid leukemia; B-cell chronic
      lymphocytic leukemia
    broader: Leukemia; Blood cancer; Hematologic malignancy; Chronic leukemia; Lymphoproliferative disorder; Lymphoid
      leukemia
    icd10: C91.10
    subcategory: Blood cancers
    prevalence: 0.0003
    age: 32y-110y
    peak: 60y-88y
    female_share: 0.38
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: An older adult has a persistently high lymphocyte count, often found by chance, with painless rubbery
      nodes
      and tiredness.
    presents: lymphadenopathy fatigue lymphocytes_high
    findings:
      always: lymphocytes_high wbc_high
      usually: smear_smudge_cells
      often: painless_lymphadenopathy generalized_lymphadenopathy fatigue splenomegaly asymptomatic
        cervical_lymphadenopathy
      sometimes: recurrent_infections weight_loss night_sweats hemoglobin_low platelets_low hepatomegaly early_satiety
        inguinal_lymphadenopathy axillary_lymphadenopathy neck_lump axilla_lump malaise prolonged_fatigue
      occasionally: easy_bruising fever pallor exertional_dyspnea recurrent_chest_infections history_shingles luq_pain
        groin_lump appetite_loss
      against: smear_blasts
    tell_apart:
      non_hodgkin_lymphoma: The blood holds many clonal lymphocytes.
    tests: Blood count and smear; Flow cytometry
    treatment: Observation and non-live vaccines until symptomatic; then targeted treatment.
    drug_classes: chemotherapy
    refer: To hematology.
    return_if: Fever, fast-growing nodes or sudden pallor.
    exclude_by: No clone on flow cytometry, with biopsy of any persistent node.
    not_excluded_by: Feeling well, or no enlarged nodes.
    complications: autoimmune_hemolytic_anemia
  chronic_myeloid_leukemia:
    name: Chronic myeloid leukemia
    synonyms: CML; Chronic myelogenous leukemia; Chronic granulocytic leukemia; Chronic myelocytic leukemia
    broader: Leukemia; Myeloproliferative neoplasm; Blood cancer; Hematologic malignancy; Chronic leukemia; Myeloid
      leukemia; Myeloproliferative disorder
    icd10: C92.10
    subcategory: Blood cancers
    prevalence: 0.00008
    age: 8y-100y
    peak: 40y-76y
    female_share: 0.42
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A middle-aged adult is tired, sweats and loses weight, with fullness under the left ribs from a large
      spleen and a very high white count.
    presents: fatigue weight_loss luq_pain
    findings:
      always: wbc_high neutrophils_high philadelphia_chromosome
      usually: fatigue splenomegaly
      often: weight_loss night_sweats early_satiety hemoglobin_low platelets_high ldh_high malaise
      sometimes: luq_pain urate_high pallor easy_bruising bone_pain asymptomatic hepatomegaly abdominal_distension
        fever low_grade_fever bloating appetite_loss exertional_dyspnea general_weakness prolonged_fatigue
      occasionally: epistaxis prolonged_fever history_gout history_radiotherapy
      against: lymphadenopathy
    tell_apart:
      myelofibrosis: BCR-ABL1 is present.
    tests: Blood count and smear; BCR-ABL1 test
    treatment: A tyrosine kinase inhibitor.
    drug_classes: chemotherapy
    refer: Urgently to hematology.
    return_if: Changed vision, breathlessness or a prolonged erection.
    exclude_by: A normal blood count and film, or a negative BCR-ABL1 test.
    not_excluded_by: Feeling well, or a spleen that cannot be felt.
  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    synonyms: Hodgkin disease; Classical Hodgkin lymphoma; Hodgkin's lymphoma
    broader: Lymphoma; Blood cancer; Hematologic malignancy; Lymphoproliferative disorder
    includes: Nodular sclerosis Hodgkin lymphoma
    icd10: C81.90
    subcategory: Blood cancers
    prevalence: 0.0002
    age: 4y-95y
    peak: 15y-38y
    female_share: 0.45
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A young adult has a painless rubbery lump in the neck that has grown for weeks, sometimes with drenching
      sweats, fever, weight loss and itch.
    presents: lymphadenopathy neck_lump night_sweats
    findings:
      always: lymphadenopathy reed_sternberg_cells
      usually: painless_lymphadenopathy cervical_lymphadenopathy neck_lump
      often: night_sweats weight_loss fever fatigue supraclavicular_lymphadenopathy xray_wide_mediastinum esr_high
        progressive_course
      sometimes: generalized_itch cough axillary_lymphadenopathy recurrent_fever splenomegaly hemoglobin_low dyspnea
        xray_hilar_lymphadenopathy ldh_high neck_swelling axilla_lump appetite_loss prolonged_fever dry_cough malaise
        low_grade_fever prolonged_fatigue
      occasionally: alcohol_induced_node_pain eosinophils_high chest_pain inguinal_lymphadenopathy chest_pressure
        pallor no_response_to_antibiotics history_hiv
      against: tender_lymphadenopathy sore_throat
    tell_apart:
      non_hodgkin_lymphoma: The patient is young, with neighboring nodes in the neck and chest; biopsy decides.
    tests: Blood count, ESR and LDH; HIV test; Chest X-ray; Excision biopsy
    treatment: Chemotherapy, sometimes with radiotherapy, after discussing fertility.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway.
    return_if: Breathlessness or facial swelling.
    exclude_by: Nodes that resolve fully, or a benign excision biopsy.
    not_excluded_by: A normal blood count, no fever or sweats, or a negative fine-needle sample.
    complications: superior_vena_cava_syndrome
  non_hodgkin_lymphoma:
    name: Non-Hodgkin lymphoma
    synonyms: NHL; Non-Hodgkin disease
    broader: Lymphoma; Blood cancer; Hematologic malignancy; Lymphoproliferative disorder
    includes: Diffuse large B-cell lymphoma; Follicular lymphoma; B-cell lymphoma; Burkitt lymphoma; Mantle cell
      lymphoma; T-cell lymphoma; MALT lymphoma
    icd10: C85.90
    subcategory: Blood cancers
    prevalence: 0.0005
    age: 2y-110y
    peak: 50y-86y
    female_share: 0.45
    onset: gradual
    duration: 3w-9mo
    urgency: urgent
    picture: An older adult has painless enlarging nodes at several sites, with tiredness and sometimes sweats, fever,
      weight loss or an abdominal mass.
    presents: lymphadenopathy neck_lump weight_loss night_sweats
    findings:
      usually: lymphadenopathy painless_lymphadenopathy
      often: fatigue weight_loss night_sweats cervical_lymphadenopathy generalized_lymphadenopathy ldh_high
        progressive_course neck_lump
      sometimes: fever splenomegaly axillary_lymphadenopathy inguinal_lymphadenopathy abdominal_pain abdominal_mass
        hemoglobin_low appetite_loss hepatomegaly early_satiety neck_swelling axilla_lump groin_lump prolonged_fatigue
        malaise prolonged_fever recurrent_fever low_grade_fever general_weakness supraclavicular_lymphadenopathy
      occasionally: history_hiv immunosuppressed generalized_itch history_autoimmune xray_wide_mediastinum chest_pain
        cough dyspnea abdominal_distension bloating on_methotrexate history_rheumatoid_arthritis history_transplant
        pallor back_pain
      against: reed_sternberg_cells tender_lymphadenopathy
    tell_apart:
      tuberculosis: Biopsy shows lymphoma, not granulomas.
    tests: Blood count, LDH and calcium; HIV and hepatitis tests; Node biopsy; CT
    treatment: By subtype, from observation to immunochemotherapy. Avoid corticosteroids before biopsy if possible.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway.
    return_if: Breathlessness, facial swelling or weak legs.
    exclude_by: Nodes that resolve fully, or a benign excision or core biopsy.
    not_excluded_by: A normal blood count or LDH, nodes that wax and wane, or a negative fine-needle sample.
    complications: superior_vena_cava_syndrome spinal_cord_compression
  multiple_myeloma:
    name: Multiple myeloma
    synonyms: Myeloma; Plasma cell myeloma; Kahler disease; Myelomatosis
    broader: Plasma cell neoplasm; Blood cancer; Hematologic malignancy; Plasma cell dyscrasia; Monoclonal gammopathy
    icd10: C90.00
    subcategory: Blood cancers
    prevalence: 0.0003
    age: 30y-110y
    peak: 58y-88y
    female_share: 0.43
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An older adult has months of persistent back or rib pain and tiredness, with anemia, high calcium, kidney
      impairment or repeated infections.
    presents: back_pain bone_pain fatigue
    findings:
      always: paraprotein
      usually: bone_pain hemoglobin_low lytic_bone_lesions esr_high fatigue
      often: back_pain creatinine_high weight_loss pallor bony_tenderness urine_protein general_weakness
      sometimes: calcium_high recurrent_infections night_pain xray_fracture spinal_tenderness constipation polydipsia
        height_loss chest_wall_pain lower_back_pain exertional_dyspnea prolonged_fatigue appetite_loss nausea
        recent_fracture pain_worse_on_movement upper_back_pain progressive_course constant_pain malaise
      occasionally: confusion numbness frothy_urine polyuria recurrent_chest_infections easy_bruising abdominal_pain
        history_fragility_fracture hip_pain history_anemia history_pneumonia african_ancestry bilateral_leg_swelling
      against: lymphadenopathy
    tell_apart:
      prostate_cancer: The bone lesions are lytic, with a paraprotein.
    tests: Blood count, calcium and creatinine; Serum electrophoresis and free light chains; Whole-body imaging and
      marrow biopsy
    treatment: Hydration, pain relief without NSAIDs, bone protection and combination treatment.
    drug_classes: chemotherapy corticosteroid bisphosphonate
    refer: Urgently to hematology; today for kidney injury or high calcium.
    return_if: Weak legs, confusion or fever.
    exclude_by: Normal serum electrophoresis with immunofixation and free light chains; marrow biopsy if there are
      lytic lesions.
    not_excluded_by: Normal electrophoresis alone, or a normal ESR, X-ray or isotope bone scan.
    complications: spinal_cord_compression acute_kidney_injury
  myelodysplastic_syndrome:
    name: Myelodysplastic syndrome
    synonyms: MDS; Myelodysplasia; Myelodysplastic neoplasm
    broader: Bone marrow failure; Hematologic malignancy; Myeloid neoplasm
    icd10: D46.9
    subcategory: Marrow disorders
    prevalence: 0.00015
    age: 25y-110y
    peak: 66y-92y
    female_share: 0.4
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: An old person is slowly more tired and breathless, with large red cells and low counts despite normal B12
      and folate.
    presents: fatigue dyspnea easy_bruising
    findings:
      always: hemoglobin_low smear_dysplasia
      usually: fatigue pallor mcv_high
      often: exertional_dyspnea platelets_low neutrophils_low reticulocytes_low general_weakness prolonged_fatigue
      sometimes: pancytopenia easy_bruising recurrent_infections history_cancer history_radiotherapy lightheadedness
        petechiae history_anemia weight_loss appetite_loss asymptomatic worse_with_exertion chronic_dyspnea
      occasionally: epistaxis bleeding_gums palpitations fever on_chemotherapy no_response_to_iron chemical_exposure
      against: b12_low folate_low lymphadenopathy
    tell_apart:
      vitamin_b12_deficiency: Vitamin levels are normal.
    tests: Blood count and smear; B12, folate and copper; Marrow examination
    treatment: Transfusion and growth factors, with further treatment by risk.
    refer: Promptly to hematology.
    return_if: Fever or bleeding.
    complications: acute_myeloid_leukemia
  myelofibrosis:
    name: Myelofibrosis
    synonyms: Primary myelofibrosis; Idiopathic myelofibrosis; Agnogenic myeloid metaplasia; Myelofibrosis with
      myeloid metaplasia; Chronic idiopathic myelofibrosis
    broader: Myeloproliferative neoplasm; Myeloproliferative disorder
    icd10: D47.4
    subcategory: Marrow disorders
    prevalence: 0.00003
    age: 28y-100y
    peak: 58y-85y
    female_share: 0.42
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: An older adult is exhausted and losing weight, with sweats, early fullness, anemia and a huge spleen.
    presents: fatigue weight_loss early_satiety
    findings:
      always: splenomegaly
      usually: fatigue hemoglobin_low ldh_high
      often: weight_loss night_sweats early_satiety jak2_mutation hepatomegaly pallor luq_pain prolonged_fatigue
      sometimes: bone_pain generalized_itch platelets_low easy_bruising low_grade_fever abdominal_distension
        exertional_dyspnea general_weakness appetite_loss
      occasionally: history_gout
      against: philadelphia_chromosome
    tell_apart:
      chronic_myeloid_leukemia: There are teardrop cells and a fibrotic marrow.
    tests: Blood count and smear; Mutation tests; Marrow biopsy
    treatment: Transfusion, a JAK inhibitor or transplantation.
    refer: Promptly to hematology.
    return_if: Fever, bleeding or abdominal pain.
    complications: acute_myeloid_leukemia
  essential_thrombocythemia:
    name: Essential thrombocythemia
    synonyms: Essential thrombocytosis; Primary thrombocythemia; Primary thrombocytosis; Idiopathic thrombocythemia;
      Hemorrhagic thrombocythemia
    broader: Myeloproliferative neoplasm; Thrombocytosis; Myeloproliferative disorder
    icd10: D47.3
    subcategory: Marrow disorders
    prevalence: 0.00008
    age: 15y-100y
    peak: 45y-80y
    female_share: 0.62
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: The platelet count stays high without inflammation or iron deficiency, sometimes with headaches, burning
      red hands and feet, or a clot.
    presents: platelets_high headache erythromelalgia
    findings:
      always: platelets_high
      often: jak2_mutation asymptomatic headache fatigue
      sometimes: erythromelalgia dizziness splenomegaly visual_disturbance history_vte easy_bruising numbness
        blurred_vision burning_pain
      occasionally: finger_pain toe_pain poor_concentration epistaxis foot_pain hand_pain history_stroke
        history_miscarriage itch tinnitus foot_redness hand_redness
      against: ferritin_low crp_high hemoglobin_high
    tell_apart:
      polycythemia_vera: The hematocrit is normal.
    tests: Repeat count and smear; Ferritin and CRP; JAK2, CALR and MPL tests
    treatment: Low-dose aspirin for most, and cytoreduction for high risk.
    drug_classes: antiplatelet chemotherapy
    refer: To hematology.
    return_if: Signs of a stroke, clot or bleeding.
    complications: ischemic_stroke myelofibrosis
