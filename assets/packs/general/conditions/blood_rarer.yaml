# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  waldenstrom_macroglobulinemia:
    name: Waldenstrom macroglobulinemia
    synonyms: Waldenstrom's macroglobulinemia; Waldenstrom disease; Primary macroglobulinemia
    broader: Lymphoma; Non-Hodgkin lymphoma; Blood cancer; Lymphoplasmacytic lymphoma
    icd10: C88.00
    subcategory: Blood cancers
    prevalence: 0.00002
    age: 35y-110y
    peak: 60y-88y
    female_share: 0.38
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: An older man has fatigue, nosebleeds, headache, blurred vision and numb feet, with large nodes or
      spleen and an IgM paraprotein.
    presents: fatigue blurred_vision epistaxis headache
    findings:
      always: paraprotein
      usually: fatigue hemoglobin_low esr_high gradual_onset
      often: weight_loss general_weakness pallor
      sometimes: blurred_vision headache epistaxis dizziness lymphadenopathy splenomegaly hepatomegaly
        stocking_numbness night_sweats bleeding_gums retinal_hemorrhages
      occasionally: raynaud_color_change confusion tinnitus easy_bruising
      against: lytic_bone_lesions calcium_high bone_pain
    tell_apart:
      multiple_myeloma: The paraprotein is IgM, with large nodes or spleen and no bone lesions.
    tests: Blood count; Electrophoresis and immunoglobulins; Plasma viscosity; Fundoscopy; Marrow biopsy
    treatment: Plasma exchange for hyperviscosity, before transfusion. Chemoimmunotherapy if there are symptoms.
    drug_classes: chemotherapy
    refer: To hematology; now for visual or neurological symptoms.
    return_if: Blurred vision, confusion or bleeding.
  tumor_lysis_syndrome:
    name: Tumor lysis syndrome
    synonyms: TLS; Acute tumor lysis
    broader: Oncologic emergency
    icd10: E88.3
    subcategory: Blood cancers
    prevalence: 0.0004
    age: 1y-100y
    peak: 3y-78y
    female_share: 0.42
    onset: either
    duration: 3h-5d
    urgency: emergency
    picture: Within days of starting treatment for leukemia or lymphoma there is vomiting, weakness, cramps and
      little urine, with high potassium, phosphate and urate and low calcium.
    presents: oliguria vomiting general_weakness muscle_cramps
    requires: history_cancer on_chemotherapy
    findings:
      always: history_cancer urate_high
      usually: on_chemotherapy history_blood_cancer potassium_high phosphate_high creatinine_high calcium_low
        ldh_high
      often: nausea vomiting oliguria lethargy general_weakness muscle_cramps new_medication
      sometimes: palpitations tetany ecg_peaked_t_waves confusion flank_pain diarrhea appetite_loss fatigue numbness
      occasionally: seizure syncope hematuria mouth_numbness
      against: calcium_high
    tell_apart:
      acute_kidney_injury: It follows cancer treatment, with very high urate and phosphate.
    tests: Potassium, phosphate, calcium, urate and creatinine; ECG
    treatment: Intravenous fluids, urgent treatment of hyperkalemia, and rasburicase unless G6PD deficient. Dialysis
      if refractory.
    refer: Admit now.
    return_if: Less urine, palpitations or cramps.
    exclude_by: Serial electrolytes, urate and creatinine through the first week.
    not_excluded_by: One normal early set of results.
    complications: acute_kidney_injury hyperkalemia hypocalcemia
    caused_by: acute_lymphoblastic_leukemia acute_myeloid_leukemia non_hodgkin_lymphoma
  common_variable_immunodeficiency:
    name: Common variable immunodeficiency
    synonyms: CVID; Common variable immune deficiency; Acquired hypogammaglobulinemia
    broader: Primary immunodeficiency; Immunodeficiency; Hypogammaglobulinemia; Antibody deficiency
    icd10: D83.9
    subcategory: Immune deficiency
    prevalence: 0.00003
    age: 4y-80y
    peak: 15y-45y
    female_share: 0.53
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A young adult has had years of sinus, ear and chest infections, often with chronic diarrhea or autoimmune
      disease. Immunoglobulins are low and vaccines do not take.
    presents: recurrent_infections recurrent_chest_infections cough diarrhea
    findings:
      always: recurrent_infections
      usually: recurrent_chest_infections history_sinusitis history_pneumonia
      often: cough productive_cough fatigue history_ear_infections chronic_cough recurrent_episodes
      sometimes: chronic_diarrhea diarrhea splenomegaly lymphadenopathy ct_bronchiectasis history_autoimmune
        weight_loss fever purulent_nasal_discharge
      occasionally: platelets_low stool_parasites joint_pain
      against: hiv_test_positive sweat_test_positive
    tell_apart:
      bronchiectasis: Infections strike several sites, and immunoglobulins are low.
    tests: Immunoglobulins; Vaccine antibody responses; HIV test; Chest CT
    treatment: Immunoglobulin replacement and prompt antibiotics. Avoid live vaccines.
    drug_classes: antibiotic
    refer: To immunology.
    return_if: Fever or breathlessness.
    complications: bronchiectasis pneumonia giardiasis
  hemolytic_disease_of_newborn:
    name: Hemolytic disease of the newborn
    synonyms: Hemolytic disease of the fetus and newborn; Erythroblastosis fetalis; HDN; Alloimmune hemolytic disease
      of the newborn; Isoimmune hemolytic disease
    broader: Neonatal jaundice; Hemolytic anemia
    includes: Rh incompatibility; ABO incompatibility of the newborn; Rhesus disease
    icd10: P55.9
    subcategory: Anemias
    prevalence: 0.002
    age: 0d-2mo
    peak: 0d-3d
    female_share: 0.5
    onset: either
    duration: 1h-1w
    urgency: emergency
    picture: A baby turns yellow in the first day of life and is pale, with a fast-rising bilirubin. The mother
      is rhesus negative or group O.
    presents: jaundice pallor
    findings:
      always: jaundice bilirubin_high
      usually: coombs_positive reticulocytes_high hemoglobin_low blood_group_incompatibility
      often: pallor present_since_birth rapid_progression
      sometimes: splenomegaly hepatomegaly lethargy poor_feeding smear_spherocytes tachycardia ldh_high
      occasionally: generalized_edema high_pitched_cry floppy_infant ascites respiratory_distress
      against: pale_stools fever
    tell_apart:
      neonatal_jaundice: It starts in the first day, with anemia and a positive antiglobulin test.
    tests: Serum bilirubin now; Blood groups of mother and baby; Direct antiglobulin test; Blood count and
      reticulocytes
    treatment: Intensive phototherapy, and exchange transfusion at the threshold. Watch for late anemia.
    refer: To the neonatal team now.
    return_if: Sleepy, arching, pale or feeding poorly.
    exclude_by: Serial bilirubin with blood groups, an antiglobulin test and a blood count.
    not_excluded_by: Judging the color by eye, or a negative antiglobulin test alone.
  senile_purpura:
    name: Senile purpura
    synonyms: Actinic purpura; Solar purpura; Bateman purpura
    broader: Purpura
    icd10: D69.2
    subcategory: Bleeding and clotting
    prevalence: 0.0007
    age: 50y-110y
    peak: 70y-100y
    female_share: 0.52
    onset: either
    duration: 2d-5y
    urgency: self_care
    picture: A well older person keeps getting flat, dark purple patches on the thin skin of the forearms and backs of
      the hands after slight knocks. They fade in a few weeks. There is no bleeding elsewhere.
    presents: easy_bruising bruising
    findings:
      always: bruising
      usually: easy_bruising arm_bruising forearm_bruising thin_skin recurrent_episodes
      often: hand_bruising non_blanching_rash sun_exposure
      sometimes: on_antiplatelet on_corticosteroid on_anticoagulant fair_skin skin_darkening leg_bruising
      occasionally: on_inhaled_steroid outdoor_work skin_break
      against: bleeding_gums epistaxis petechiae platelets_low fever weight_loss palpable_purpura
    tell_apart:
      immune_thrombocytopenia: Only sun-damaged skin is affected, and the platelet count is normal.
      over_anticoagulation: There is no bleeding from the gums, nose or urine.
    tests: Blood count and clotting if there is bruising elsewhere or any bleeding
    treatment: Reassurance, emollients, long sleeves and sun protection. Review steroids and antiplatelet drugs.
    refer: Only if the blood count or clotting is abnormal.
    return_if: Bruises on the trunk, bleeding from the gums or nose, fever or tiredness.
  splenic_sequestration_crisis:
    name: Splenic sequestration crisis
    synonyms: Acute splenic sequestration; Splenic sequestration
    broader: Sickle cell crisis
    icd10: D57.02
    subcategory: Anemias
    prevalence: 0.01
    age: 2mo-60y
    peak: 5mo-5y
    female_share: 0.48
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: A young child with sickle cell disease becomes very pale, weak and listless within hours. The belly is
      swollen, with a large, tender spleen, and the pulse is fast.
    presents: pallor lethargy abdominal_pain abdominal_distension
    requires: history_sickle_cell
    findings:
      always: splenomegaly hemoglobin_low
      usually: pallor tachycardia reticulocytes_high platelets_low lethargy
      often: abdominal_pain luq_pain abdominal_distension general_weakness tachypnea irritability african_ancestry
      sometimes: fever hypotension recent_viral_illness poor_feeding jaundice cold_extremities vomiting
      occasionally: syncope dyspnea
      against: asplenia reticulocytes_low
    tell_apart:
      sickle_cell_disease: The spleen has grown quickly and the hemoglobin is well below its usual level.
    tests: Blood count with reticulocytes; Crossmatch; Blood culture if there is fever
    treatment: Restore the circulation with fluid and prompt transfusion in small portions. Correct the hemoglobin only
      partly, as trapped cells return to the blood. Antibiotics if there is fever.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Pallor, listlessness or a growing spleen, as it often recurs.
    exclude_by: Spleen size and hemoglobin at their usual values for the patient, on repeated checks.
    not_excluded_by: A normal blood pressure, no pain, or an older age, especially in HbSC disease.
    caused_by: sickle_cell_disease
