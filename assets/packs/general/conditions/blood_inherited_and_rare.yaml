# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  glanzmann_thrombasthenia:
    name: Glanzmann thrombasthenia
    synonyms: Glanzmann disease; Glycoprotein IIb/IIIa deficiency
    broader: Platelet function disorder
    icd10: D69.1
    subcategory: Bleeding and clotting
    prevalence: 0.000002
    age: 0d-50y
    peak: 1y-16y
    female_share: 0.55
    onset: either
    duration: 1d-15y
    urgency: urgent
    emergency_if: head_injury hypotension
    picture: Nose, gum and skin bleeding since infancy, with a normal platelet count and normal clotting times.
    presents: epistaxis easy_bruising bleeding_gums
    findings:
      always: platelet_aggregation_abnormal
      usually: easy_bruising epistaxis prolonged_bleeding
      often: bleeding_gums petechiae heavy_periods present_since_birth
      sometimes: related_parents hemoglobin_low family_bleeding_disorder
      against: platelets_low aptt_high giant_platelets
    tell_apart:
      von_willebrand_disease: Platelets aggregate with ristocetin and nothing else.
    tests: Blood count and film; Platelet aggregometry
    treatment: Pressure and tranexamic acid, with platelets or factor VIIa for severe bleeding. Avoid NSAIDs.
    drug_classes: tranexamic_acid
    refer: To hematology.
    return_if: Bleeding that does not stop.
  bernard_soulier_syndrome:
    name: Bernard-Soulier syndrome
    synonyms: Glycoprotein Ib deficiency; Hemorrhagiparous thrombocytic dystrophy
    broader: Platelet function disorder
    icd10: D69.1
    subcategory: Bleeding and clotting
    prevalence: 0.0000003
    age: 0d-50y
    peak: 1y-20y
    female_share: 0.55
    onset: either
    duration: 1d-15y
    urgency: urgent
    emergency_if: head_injury hypotension
    picture: Lifelong mucosal bleeding comes with a mildly low count of giant platelets.
    presents: epistaxis easy_bruising
    findings:
      always: giant_platelets
      usually: platelets_low platelet_aggregation_abnormal easy_bruising epistaxis prolonged_bleeding
      often: bleeding_gums heavy_periods petechiae
      sometimes: related_parents family_bleeding_disorder
      against: aptt_high
    tell_apart:
      immune_thrombocytopenia: It is lifelong, and ristocetin does not aggregate the platelets.
    tests: Blood film; Platelet aggregometry; Flow cytometry
    treatment: Tranexamic acid, with platelets for severe bleeding.
    drug_classes: tranexamic_acid
    refer: To hematology.
    return_if: Bleeding that does not stop.
  hereditary_hemorrhagic_telangiectasia:
    name: Hereditary hemorrhagic telangiectasia
    synonyms: Osler-Weber-Rendu syndrome; Osler-Weber-Rendu disease; Rendu-Osler-Weber disease; HHT
    icd10: I78.0
    subcategory: Bleeding and clotting
    prevalence: very_rare
    age: 4y-90y
    peak: 15y-60y
    female_share: 0.52
    onset: gradual
    duration: 1mo-30y
    urgency: routine
    picture: Nosebleeds run in the family, with red spots on the lips, tongue and fingers and iron deficiency.
    presents: epistaxis fatigue
    findings:
      always: epistaxis
      usually: mucosal_telangiectasia recurrent_episodes family_bleeding_disorder
      often: hemoglobin_low ferritin_low fatigue
      sometimes: melena exertional_dyspnea hypoxia clubbing hemoptysis
      against: platelets_low
    tell_apart:
      anterior_epistaxis: There are telangiectases and affected relatives.
    tests: Blood count and ferritin; Bubble echocardiogram; Brain MRI
    treatment: Iron, nasal moisturizing and tranexamic acid. Embolize lung malformations.
    drug_classes: iron tranexamic_acid
    refer: To a specialist center.
    return_if: Breathlessness, black stools or stroke symptoms.
  sideroblastic_anemia:
    name: Sideroblastic anemia
    synonyms: Sideroachrestic anemia
    broader: Anemia
    includes: X-linked sideroblastic anemia
    icd10: D64.3
    subcategory: Anemias
    prevalence: 0.000006
    age: 1y-100y
    peak: 30y-80y
    female_share: 0.38
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A small-celled anemia comes with high iron stores, often with alcohol or isoniazid.
    presents: fatigue pallor
    findings:
      always: hemoglobin_low smear_dysplasia
      usually: fatigue ferritin_high pallor
      often: mcv_low smear_stippling exertional_dyspnea
      sometimes: heavy_alcohol_use on_antituberculous no_response_to_iron splenomegaly
      against: ferritin_low
    tell_apart:
      iron_deficiency_anemia: Iron and ferritin are high.
    tests: Iron studies; Film; Lead and copper; Marrow with iron stain
    treatment: Remove the cause and try pyridoxine. Do not give iron.
    refer: To hematology.
    return_if: Breathlessness or chest pain.
  fanconi_anemia:
    name: Fanconi anemia
    synonyms: Fanconi pancytopenia
    broader: Inherited bone marrow failure
    icd10: D61.03
    subcategory: Anemias
    prevalence: 0.0000008
    age: 0d-35y
    peak: 4y-12y
    female_share: 0.45
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: A short child with odd thumbs and brown patches slowly loses all three blood cell lines.
    presents: fatigue easy_bruising
    findings:
      usually: pancytopenia hemoglobin_low platelets_low short_stature marrow_hypocellular
      often: thumb_anomaly cafe_au_lait_patches mcv_high easy_bruising fatigue pallor
      sometimes: microcephaly recurrent_infections epistaxis pale_skin_patches
    tell_apart:
      aplastic_anemia: There are short stature, skin and thumb anomalies.
    tests: Chromosome breakage test; Marrow biopsy
    treatment: Transfusion support, transplant and cancer surveillance.
    refer: To hematology.
    return_if: Fever or bleeding.
  diamond_blackfan_anemia:
    name: Diamond-Blackfan anemia
    synonyms: Congenital pure red cell aplasia; Congenital hypoplastic anemia
    broader: Inherited bone marrow failure
    icd10: D61.01
    subcategory: Anemias
    prevalence: 0.000003
    age: 0d-5y
    peak: 1mo-1y
    female_share: 0.5
    onset: gradual
    duration: 1w-4mo
    urgency: urgent
    picture: A young baby is very pale, with large red cells, no reticulocytes and normal white cells and platelets.
    presents: pallor poor_feeding
    findings:
      always: hemoglobin_low reticulocytes_low
      usually: pallor mcv_high
      often: poor_feeding thumb_anomaly dysmorphic_face tachycardia
      sometimes: short_stature cleft_palate webbed_neck
      against: platelets_low jaundice
    tell_apart:
      fanconi_anemia: Only red cells are affected, in infancy.
    tests: Reticulocytes; Red cell adenosine deaminase; Marrow
    treatment: Transfusion, then steroids.
    drug_classes: corticosteroid
    refer: To pediatric hematology.
    return_if: Breathlessness or lethargy.
  transient_aplastic_crisis:
    name: Transient aplastic crisis
    synonyms: Aplastic crisis; Parvovirus aplastic crisis
    icd10: D60.1
    subcategory: Anemias
    prevalence: 0.000006
    age: 6mo-60y
    peak: 3y-18y
    female_share: 0.5
    onset: either
    duration: 1d-10d
    urgency: emergency
    picture: A child with a hemolytic anemia becomes suddenly pale after a mild fever, and the reticulocytes vanish.
    presents: pallor fatigue
    findings:
      always: hemoglobin_low reticulocytes_low
      usually: pallor fatigue tachycardia history_sickle_cell
      often: fever recent_viral_illness dyspnea history_anemia
      sometimes: headache heart_murmur
      against: splenomegaly platelets_low
    tell_apart:
      splenic_sequestration_crisis: Reticulocytes are absent and the spleen has not grown.
    tests: Blood count with reticulocytes; Parvovirus PCR; Crossmatch
    treatment: Transfuse as needed, and isolate from pregnant contacts.
    refer: To the emergency department now.
    return_if: Breathlessness or faintness.
    exclude_by: A reticulocyte count that is raised as usual, with the hemoglobin at its baseline.
    not_excluded_by: No rash.
  plummer_vinson_syndrome:
    name: Plummer-Vinson syndrome
    synonyms: Paterson-Brown-Kelly syndrome; Sideropenic dysphagia; Paterson-Kelly syndrome
    icd10: D50.1
    subcategory: Anemias
    prevalence: 0.000004
    age: 15y-90y
    peak: 35y-70y
    female_share: 0.88
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An iron-deficient woman with a smooth tongue finds that solids catch high in the throat.
    presents: dysphagia fatigue
    findings:
      always: dysphagia hemoglobin_low
      usually: esophageal_web ferritin_low mcv_low fatigue glossitis
      often: koilonychia angular_cheilitis pallor food_sticking
      sometimes: heavy_periods pica
    tell_apart:
      iron_deficiency_anemia: A web causes dysphagia.
    tests: Iron studies; Barium swallow; Endoscopy
    treatment: Iron, dilation and surveillance for cancer.
    drug_classes: iron
    refer: To gastroenterology.
    return_if: Weight loss or worse swallowing.
  hemophagocytic_lymphohistiocytosis:
    name: Hemophagocytic lymphohistiocytosis
    synonyms: HLH; Hemophagocytic syndrome
    includes: Macrophage activation syndrome
    icd10: D76.1
    subcategory: Marrow disorders
    prevalence: 0.000003
    age: 0d-90y
    peak: 1mo-60y
    female_share: 0.45
    onset: gradual
    duration: 5d-6w
    urgency: emergency
    picture: Unremitting fever comes with a large spleen, falling counts and an extremely high ferritin.
    presents: fever
    findings:
      always: fever ferritin_high
      usually: splenomegaly platelets_low hemoglobin_low prolonged_fever triglycerides_high transaminases_high
        hemophagocytosis
      often: pancytopenia fibrinogen_low hepatomegaly no_response_to_antibiotics
      sometimes: jaundice confusion lymphadenopathy
    tell_apart:
      sepsis: Ferritin and triglycerides are very high and fibrinogen is low.
    tests: Ferritin, triglycerides and fibrinogen; Marrow; Search for infection and lymphoma
    treatment: Treat the trigger, with dexamethasone and often etoposide.
    drug_classes: corticosteroid chemotherapy
    refer: To the emergency department now.
    return_if: Fever or bleeding.
    exclude_by: A normal ferritin and blood count, repeated if the fever persists.
    not_excluded_by: A marrow without hemophagocytosis.
  monoclonal_gammopathy_of_undetermined_significance:
    name: Monoclonal gammopathy of undetermined significance
    synonyms: MGUS; Benign monoclonal gammopathy
    broader: Plasma cell disorder
    icd10: D47.2
    subcategory: Marrow disorders
    prevalence: 0.00006
    age: 35y-110y
    peak: 60y-90y
    female_share: 0.45
    onset: gradual
    duration: 1w-10y
    urgency: routine
    picture: A small paraprotein is found by chance, with normal calcium, kidneys, blood count and bones.
    presents: paraprotein abnormal_test_referral
    findings:
      always: paraprotein
      usually: asymptomatic
      often: abnormal_test_referral routine_checkup
      sometimes: esr_high
      occasionally: stocking_numbness
      against: lytic_bone_lesions calcium_high hemoglobin_low creatinine_high bone_pain
    tell_apart:
      multiple_myeloma: There is no organ damage and under 10% plasma cells.
    tests: Electrophoresis and free light chains; Blood count, calcium and creatinine
    treatment: No treatment, with periodic blood tests.
    refer: To hematology unless low risk.
    return_if: Bone pain, tiredness or weight loss.
  hairy_cell_leukemia:
    name: Hairy cell leukemia
    synonyms: Leukemic reticuloendotheliosis
    broader: Leukemia
    icd10: C91.40
    subcategory: Marrow disorders
    prevalence: 0.000003
    age: 25y-95y
    peak: 45y-70y
    female_share: 0.2
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A middle-aged man has a huge spleen and low counts without enlarged nodes.
    presents: fatigue splenomegaly
    findings:
      always: hairy_cells
      usually: splenomegaly pancytopenia fatigue platelets_low hemoglobin_low
      often: early_satiety luq_pain neutrophils_low
      sometimes: recurrent_infections easy_bruising weight_loss
      against: lymphadenopathy
    tell_apart:
      chronic_lymphocytic_leukemia: The counts are low and the nodes are normal.
    tests: Blood film; Flow cytometry; Marrow biopsy with BRAF
    treatment: Cladribine when symptomatic.
    drug_classes: chemotherapy
    refer: To hematology.
    return_if: Fever or sudden left-sided pain.
  systemic_amyloidosis:
    name: Systemic amyloidosis
    synonyms: Amyloidosis
    includes: AL amyloidosis; AA amyloidosis; Primary amyloidosis; Transthyretin amyloidosis
    icd10: E85.9
    subcategory: Marrow disorders
    prevalence: 0.000006
    age: 25y-100y
    peak: 55y-82y
    female_share: 0.4
    onset: gradual
    duration: 2mo-2y
    urgency: urgent
    picture: An older adult has swollen legs from a leaky kidney and a stiff heart, with a big tongue and bruised
      eyelids.
    presents: bilateral_leg_swelling fatigue dyspnea
    findings:
      always: amyloid_on_biopsy
      usually: fatigue bilateral_leg_swelling urine_protein
      often: heavy_proteinuria paraprotein dyspnea weight_loss ecg_low_voltage bnp_high echo_diastolic_dysfunction
      sometimes: coarse_features easy_bruising hepatomegaly median_numbness stocking_numbness postural_drop
        history_rheumatoid_arthritis
    tell_apart:
      nephrotic_syndrome: The heart, nerves and tongue are involved too.
    tests: Free light chains and immunofixation; Echocardiogram; Biopsy with Congo red
    treatment: Type the amyloid and treat its source, with careful diuresis.
    drug_classes: diuretic chemotherapy
    refer: To hematology urgently.
    return_if: Fainting or breathlessness.
  mastocytosis:
    name: Mastocytosis
    synonyms: Mast cell disease
    includes: Urticaria pigmentosa; Mastocytoma; Systemic mastocytosis; Cutaneous mastocytosis
    icd10: D47.09 D47.01
    subcategory: Marrow disorders
    prevalence: 0.000012
    age: 0d-85y
    peak: 1mo-45y
    female_share: 0.5
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: Brown spots swell and itch when rubbed, sometimes with attacks of flushing, cramps and faintness.
    presents: rash flushing
    findings:
      usually: rash darier_sign itchy_rash
      often: flushing pigmented_lesion tryptase_high hives recurrent_episodes papules
      sometimes: diarrhea abdominal_cramps blisters presyncope history_anaphylaxis
    tell_apart:
      chronic_urticaria: The lesions are fixed and brown.
    tests: Serum tryptase; Skin biopsy; KIT testing in adults
    treatment: Antihistamines, avoidance of triggers and an epinephrine injector if at risk.
    drug_classes: antihistamine epinephrine
    refer: To dermatology or hematology.
    return_if: Faintness or trouble breathing.
  langerhans_cell_histiocytosis:
    name: Langerhans cell histiocytosis
    synonyms: Histiocytosis X; LCH
    includes: Eosinophilic granuloma; Letterer-Siwe disease; Hand-Schuller-Christian disease
    icd10: C96.6
    subcategory: Marrow disorders
    prevalence: 0.000005
    age: 0d-60y
    peak: 3mo-10y
    female_share: 0.4
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A child has a painful punched-out skull lesion, a stubborn scalp and diaper rash or great thirst.
    presents: bone_pain rash scalp_swelling
    findings:
      always: langerhans_cells
      usually: lytic_bone_lesions
      often: bone_pain rash scalp_swelling
      sometimes: seborrheic_distribution diaper_area_rash petechiae polyuria polydipsia ear_discharge lymphadenopathy
        hepatomegaly proptosis
    tell_apart:
      seborrheic_dermatitis: The rash is purpuric and resists treatment, with bone lesions.
    tests: Biopsy; Skeletal imaging; Blood count, liver tests and urine osmolality
    treatment: Local treatment for one site, chemotherapy for several.
    drug_classes: chemotherapy corticosteroid
    refer: To pediatric oncology.
    return_if: Great thirst, fever or pallor.
  leukemoid_reaction:
    name: Leukemoid reaction
    synonyms: Reactive leukocytosis; Neutrophilic leukemoid reaction
    icd10: D72.823
    subcategory: Marrow disorders
    prevalence: 0.000005
    age: 0d-105y
    peak: 30y-85y
    female_share: 0.5
    onset: either
    duration: 1d-3w
    urgency: urgent
    picture: A severe infection drives the white count above 50, with toxic neutrophils and no blasts.
    presents: fever wbc_high
    findings:
      always: wbc_high neutrophils_high
      usually: fever toxic_neutrophils crp_high
      often: recent_infection tachycardia
      sometimes: on_corticosteroid history_cancer cough
      against: philadelphia_chromosome smear_blasts splenomegaly
    tell_apart:
      chronic_myeloid_leukemia: There is a cause, no basophilia and no BCR-ABL1.
    tests: Blood film; Cultures; BCR-ABL1 if it persists
    treatment: Treat the cause and repeat the count.
    refer: To hematology if it persists.
    return_if: Fever or bruising.
  drug_induced_agranulocytosis:
    name: Drug-induced agranulocytosis
    synonyms: Drug-induced neutropenia
    broader: Neutropenia; Agranulocytosis
    icd10: D70.2
    subcategory: Marrow disorders
    prevalence: 0.000012
    age: 5y-100y
    peak: 30y-80y
    female_share: 0.65
    onset: sudden
    duration: 1d-7d
    urgency: emergency
    picture: Weeks into an antithyroid drug or clozapine there is sudden fever with a sore, ulcerated throat.
    presents: fever sore_throat
    findings:
      always: neutrophils_low wbc_low
      usually: fever sore_throat
      often: mouth_ulcer on_antithyroid new_medication chills malaise
      sometimes: on_clozapine on_sulfonamide on_anticonvulsant history_hyperthyroidism
      against: platelets_low on_chemotherapy
    tell_apart:
      streptococcal_pharyngitis: The neutrophils are absent.
    tests: Urgent blood count; Cultures
    treatment: Stop the drug and give broad antibiotics at once if febrile.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Any fever.
    exclude_by: A normal neutrophil count.
    not_excluded_by: A normal count last week.
