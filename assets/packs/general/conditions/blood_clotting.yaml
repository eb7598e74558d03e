# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  immune_thrombocytopenia:
    name: Immune thrombocytopenia
    synonyms: ITP; Immune thrombocytopenic purpura; Idiopathic thrombocytopenic purpura; Autoimmune thrombocytopenia;
      Primary immune thrombocytopenia; Autoimmune thrombocytopenic purpura; Idiopathic thrombocytopenia; Acute ITP;
      Werlhof disease; Primary immune thrombocytopenic purpura
    broader: Thrombocytopenia; Platelet disorder; Bleeding disorder
    icd10: D69.3
    subcategory: Bleeding and clotting
    prevalence: 0.0003
    age: 3mo-100y
    peak: 2y-60y
    female_share: 0.58
    onset: either
    duration: 1d-2mo
    urgency: urgent
    picture: An otherwise well child after a virus, or an adult, has new bruises, pinpoint spots and nose or gum
      bleeding. Only the platelets are low.
    presents: easy_bruising petechiae epistaxis rash
    findings:
      always: platelets_low
      usually: petechiae easy_bruising non_blanching_rash bruising
      often: epistaxis bleeding_gums recent_viral_illness leg_rash
      sometimes: heavy_periods prolonged_bleeding fatigue leg_bruising sudden_onset mouth_bleeding
      occasionally: history_autoimmune recent_vaccination hematuria mouth_blisters arm_bruising history_lupus
        rectal_bleeding
      against: fever splenomegaly lymphadenopathy bone_pain weight_loss smear_blasts smear_schistocytes inr_high
        ill_appearance
    tell_apart:
      acute_lymphoblastic_leukemia: The patient is well, with no nodes and otherwise normal counts.
    tests: Blood count and smear; Clotting screen; HIV and hepatitis C tests in adults
    treatment: Observation if bleeding is slight; otherwise a corticosteroid or immunoglobulin. Avoid NSAIDs and
      contact
      sports.
    drug_classes: corticosteroid
    refer: To hematology or pediatrics today.
    return_if: Headache, head injury or bleeding that will not stop.
  thrombotic_thrombocytopenic_purpura:
    name: Thrombotic thrombocytopenic purpura
    synonyms: TTP; Moschcowitz syndrome; Acquired TTP
    broader: Thrombotic microangiopathy; Microangiopathic hemolytic anemia
    icd10: M31.19
    subcategory: Bleeding and clotting
    prevalence: 0.00003
    age: 8y-95y
    peak: 22y-58y
    female_share: 0.7
    onset: either
    duration: 1d-2w
    urgency: emergency
    picture: An adult has days of headache, confusion or passing neurological deficits, with bruising, pallor and
      sometimes fever. Platelets are very low and red cells fragmented.
    presents: confusion petechiae fatigue headache
    findings:
      always: platelets_low hemoglobin_low smear_schistocytes ldh_high
      usually: fatigue bilirubin_high haptoglobin_low reticulocytes_high
      often: confusion headache petechiae easy_bruising creatinine_high pallor fever
      sometimes: jaundice focal_deficit abdominal_pain dark_urine seizure nausea urine_blood troponin_high vomiting
        general_weakness bleeding_gums
      occasionally: pregnant visual_disturbance speech_disturbance history_hiv
      against: inr_high fibrinogen_low coombs_positive
    tell_apart:
      disseminated_intravascular_coagulation: Clotting times are normal.
    tests: Blood count and smear; LDH, creatinine and clotting; ADAMTS13 before plasma is given
    treatment: Emergency plasma exchange and a corticosteroid. Avoid platelet transfusion unless bleeding threatens
      life.
    drug_classes: corticosteroid
    refer: To hematology now.
    return_if: Headache, confusion or bruising.
    exclude_by: A normal platelet count, or ADAMTS13 activity that is not severely low.
    not_excluded_by: Absence of fever, kidney injury or neurological signs.
  hemolytic_uremic_syndrome:
    name: Hemolytic uremic syndrome
    synonyms: HUS; Shiga toxin hemolytic uremic syndrome; STEC-HUS; Typical hemolytic uremic syndrome
    broader: Thrombotic microangiopathy; Microangiopathic hemolytic anemia
    includes: Atypical hemolytic uremic syndrome
    icd10: D59.31
    subcategory: Bleeding and clotting
    prevalence: 0.00008
    age: 3mo-95y
    peak: 9mo-8y
    female_share: 0.52
    onset: either
    duration: 2d-2w
    urgency: emergency
    picture: About a week after bloody diarrhea a young child becomes pale, listless and puffy and passes little urine.
    presents: pallor oliguria bloody_diarrhea lethargy
    findings:
      always: hemoglobin_low platelets_low creatinine_high smear_schistocytes
      usually: diarrhea bloody_diarrhea pallor oliguria ldh_high urine_blood
      often: lethargy abdominal_pain vomiting recent_gut_infection high_blood_pressure fatigue
      sometimes: undercooked_food petechiae easy_bruising hematuria face_swelling jaundice irritability
        farm_animal_contact fever nausea dark_urine eyelid_swelling appetite_loss fewer_wet_diapers
      occasionally: seizure confusion bilateral_leg_swelling animal_contact unpasteurized_dairy suspect_food
        leg_bruising
      against: inr_high coombs_positive
    tell_apart:
      bacterial_gastroenteritis: Pallor and low urine output appear as the diarrhea eases.
    tests: Blood count and smear; Creatinine and electrolytes; Stool Shiga toxin
    treatment: Careful fluids, transfusion and dialysis as needed. Avoid antimotility drugs, NSAIDs and, usually,
      antibiotics.
    refer: To hospital now.
    return_if: Less urine, pallor or drowsiness.
    exclude_by: Normal blood count and creatinine, repeated through the second week.
    not_excluded_by: Normal tests early in the diarrhea.
    complications: acute_kidney_injury
    caused_by: bacterial_gastroenteritis
  disseminated_intravascular_coagulation:
    name: Disseminated intravascular coagulation
    synonyms: DIC; Consumptive coagulopathy; Disseminated intravascular coagulopathy; Consumption coagulopathy;
      Defibrination syndrome
    broader: Coagulopathy
    icd10: D65
    subcategory: Bleeding and clotting
    prevalence: 0.00006
    age: 0d-110y
    peak: 20y-88y
    female_share: 0.5
    onset: either
    duration: 2h-3d
    urgency: emergency
    picture: A patient very ill with sepsis, injury, cancer or an obstetric emergency oozes from puncture sites and
      bruises widely, while organs fail.
    presents: bleeding_tendency non_blanching_rash
    findings:
      always: platelets_low d_dimer_high
      usually: inr_high aptt_high fibrinogen_low bleeding_tendency ill_appearance tachycardia
      often: oozing_from_puncture_sites petechiae smear_schistocytes hypotension fever hemoglobin_low creatinine_high
        bruising easy_bruising
      sometimes: confusion history_cancer recent_infection hematuria postpartum high_energy_trauma dyspnea gangrene
        bleeding_gums epistaxis non_blanching_rash recent_hospital_stay oliguria
      occasionally: melena skin_necrosis jaundice
    tell_apart:
      thrombotic_thrombocytopenic_purpura: Clotting times are long and fibrinogen is low.
    tests: Blood count and smear; Clotting times, fibrinogen and D-dimer, repeated
    treatment: Treat the cause; give platelets, plasma and fibrinogen for bleeding.
    refer: To critical care now.
    return_if: Any bleeding.
    exclude_by: Normal platelets, clotting times and fibrinogen on repeated testing.
    not_excluded_by: One normal fibrinogen, which rises in sepsis and pregnancy.
    caused_by: sepsis placental_abruption acute_myeloid_leukemia
  hemophilia:
    name: Hemophilia
    synonyms: Hemophilia A; Hemophilia B; Factor VIII deficiency; Factor IX deficiency; Christmas disease
    broader: Bleeding disorder; Coagulopathy; Coagulation disorder
    icd10: D66 D67
    subcategory: Bleeding and clotting
    prevalence: 0.00008
    age: 0d-85y
    peak: 6mo-20y
    female_share: 0.03
    onset: either
    duration: 3h-2y
    urgency: urgent
    picture: A boy bleeds into joints or muscles after little injury, bruises deeply and bled long after circumcision
      or
      dental work. Men on his mother's side are affected.
    presents: joint_swelling easy_bruising prolonged_bleeding
    findings:
      always: aptt_high
      usually: easy_bruising prolonged_bleeding hemarthrosis
      often: joint_swelling joint_pain family_bleeding_disorder knee_swelling recurrent_episodes knee_pain
      sometimes: reduced_joint_movement limp epistaxis hematuria recent_dental_procedure bleeding_gums
        recent_tooth_extraction joint_warmth ankle_swelling elbow_swelling leg_bruising fall present_since_birth
        cannot_bear_weight hot_swollen_joint knee_warmth
      occasionally: knee_injury hemoglobin_low abdominal_pain umbilical_stump_bleeding
      against: platelets_low inr_high petechiae fever
    known_as: history_bleeding_disorder
    tell_apart:
      von_willebrand_disease: Bleeding is into joints and muscles.
    tests: Blood count and clotting screen; Factor VIII and IX and von Willebrand assays; Brain CT after any head
      injury
    treatment: Factor replacement at once for a bleed, before imaging. Avoid NSAIDs and intramuscular injections.
    drug_classes: tranexamic_acid
    refer: To a hemophilia center; now for any bleed or head injury.
    return_if: Head injury, headache or a swollen joint or limb.
  von_willebrand_disease:
    name: Von Willebrand disease
    synonyms: VWD; Von Willebrand factor deficiency
    broader: Bleeding disorder; Coagulopathy; Coagulation disorder
    icd10: D68.00
    subcategory: Bleeding and clotting
    prevalence: 0.0003
    age: 6mo-85y
    peak: 8y-38y
    female_share: 0.68
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: There is a lifelong tendency to nosebleeds, bruises, heavy periods and long bleeding after dental work,
      shared by relatives.
    presents: easy_bruising heavy_periods epistaxis prolonged_bleeding
    findings:
      usually: easy_bruising prolonged_bleeding family_bleeding_disorder heavy_periods
      often: epistaxis bleeding_gums aptt_high recurrent_episodes present_since_birth
      sometimes: hemoglobin_low ferritin_low fatigue recent_dental_procedure recent_tooth_extraction limb_bruising
        history_anemia
      occasionally: petechiae pallor lightheadedness rectal_bleeding on_iron on_nsaid
      against: platelets_low inr_high fever splenomegaly
    tell_apart:
      immune_thrombocytopenia: It is lifelong, with a normal platelet count.
    tests: Blood count, ferritin and clotting screen; Von Willebrand antigen and activity, and factor VIII
    treatment: Tranexamic acid, desmopressin or concentrate for bleeds and procedures. Avoid NSAIDs.
    drug_classes: tranexamic_acid
    refer: To hematology.
    return_if: Bleeding that will not stop, or head injury.
    complications: iron_deficiency_anemia
  vitamin_k_deficiency:
    name: Vitamin K deficiency bleeding
    synonyms: Vitamin K deficiency; Hemorrhagic disease of the newborn; VKDB
    broader: Coagulopathy; Bleeding disorder; Vitamin deficiency
    icd10: P53 E56.1
    subcategory: Bleeding and clotting
    prevalence: 0.00005
    age: 0d-100y
    peak: 1d-3mo
    female_share: 0.47
    onset: either
    duration: 3h-1w
    urgency: emergency
    picture: A breastfed baby who had no vitamin K at birth, or an adult with malabsorption, bruises and bleeds from
      the
      gut, navel or puncture sites.
    presents: bleeding_tendency easy_bruising rectal_bleeding
    findings:
      always: inr_high
      usually: bleeding_tendency aptt_high
      often: easy_bruising prolonged_bleeding oozing_from_puncture_sites no_vitamin_k_at_birth
      sometimes: melena rectal_bleeding pallor jaundice lethargy on_antibiotic umbilical_stump_bleeding breastfeeding
      occasionally: seizure bulging_fontanelle steatorrhea epistaxis hematemesis bleeding_gums hematuria poor_diet
      against: platelets_low fibrinogen_low
    tell_apart:
      hemophilia: The prothrombin time is long.
    tests: Clotting screen and blood count; Liver tests; Brain imaging if drowsy
    treatment: Vitamin K at once, with clotting factors for serious bleeding.
    refer: To hospital now.
    return_if: Any bleeding or drowsiness.
    exclude_by: A normal prothrombin time.
    not_excluded_by: A well-looking baby, or only a small first bleed.
  heparin_induced_thrombocytopenia:
    name: Heparin-induced thrombocytopenia
    synonyms: HIT; Heparin-induced thrombocytopenia and thrombosis; HITT
    broader: Thrombocytopenia; Drug-induced thrombocytopenia
    icd10: D75.829
    subcategory: Bleeding and clotting
    prevalence: 0.01
    age: 10y-105y
    peak: 50y-88y
    female_share: 0.56
    onset: either
    duration: 1d-7d
    urgency: emergency
    picture: Five to ten days after heparin was started the platelet count halves, and a new clot appears rather than
      bleeding.
    presents: platelets_low unilateral_leg_swelling dyspnea
    requires: recent_heparin
    findings:
      always: platelets_low
      usually: recent_hospital_stay
      often: recent_surgery ultrasound_dvt unilateral_leg_swelling d_dimer_high
      sometimes: dyspnea calf_pain skin_necrosis cold_pale_limb calf_swelling leg_pain on_anticoagulant
        ct_pulmonary_embolus
      occasionally: pleuritic_chest_pain fever chills focal_deficit
      against: petechiae
    tell_apart:
      immune_thrombocytopenia: It follows heparin and causes clots.
    tests: 4Ts score; Platelet factor 4 antibodies; Leg ultrasound
    treatment: Stop all heparin and start a non-heparin anticoagulant. No warfarin until platelets recover.
    drug_classes: anticoagulant
    refer: To hematology now.
    return_if: A painful limb or breathlessness.
    exclude_by: A low 4Ts score, or a negative platelet factor 4 immunoassay.
    not_excluded_by: A platelet count that has halved but is still in the normal range.
    complications: deep_vein_thrombosis pulmonary_embolism
  over_anticoagulation:
    name: Bleeding from over-anticoagulation
    synonyms: Over-anticoagulation; Warfarin toxicity; Supratherapeutic INR; Anticoagulant-induced coagulopathy;
      Warfarin overdose; Overanticoagulation; Excessive anticoagulation; Warfarin-induced coagulopathy;
      Anticoagulant-related bleeding; Anticoagulant overdose
    broader: Coagulopathy; Adverse drug reaction; Bleeding disorder
    icd10: D68.32 R79.1 T45.515A
    subcategory: Bleeding and clotting
    prevalence: 0.015
    age: 10y-110y
    peak: 60y-98y
    female_share: 0.5
    onset: either
    duration: 3h-2w
    urgency: urgent
    picture: A patient on an anticoagulant bruises widely or bleeds from the nose, gums or urine, often after a new
      antibiotic or as the kidneys worsen.
    presents: easy_bruising epistaxis bleeding_gums hematuria bleeding_tendency
    requires: on_anticoagulant
    findings:
      usually: inr_high bleeding_tendency bruising
      often: easy_bruising new_medication history_atrial_fibrillation
      sometimes: epistaxis bleeding_gums hematuria on_antibiotic prolonged_bleeding hemoglobin_low on_antiplatelet
        on_nsaid history_kidney_disease aptt_high history_vte prosthetic_valve
      occasionally: melena rectal_bleeding heavy_alcohol_use on_macrolide on_antifungal fatigue pallor lightheadedness
        hemoptysis
      against: fever platelets_low
    tell_apart:
      immune_thrombocytopenia: Platelets are normal, and an anticoagulant is taken.
    tests: INR, blood count and creatinine; Head CT after any head injury or new headache
    treatment: Withhold the drug and review interactions. Vitamin K for warfarin, and a reversal agent for major
      bleeding. Look for a local cause too. With a mechanical valve, take specialist advice before reversing for minor
      bleeding.
    refer: Now for major bleeding, headache or head injury; otherwise test today.
    return_if: Black stools, headache, faintness or bleeding that will not stop.
    exclude_by: An INR in range on warfarin, or a drug-specific assay for a direct anticoagulant.
    not_excluded_by: A normal INR on a direct oral anticoagulant. Serious bleeding also occurs with an INR in range.
    complications: upper_gi_bleeding intracerebral_hemorrhage
