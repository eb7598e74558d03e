# Model-written; not reviewed by clinicians.
category: Blood
conditions:
  severe_combined_immunodeficiency:
    name: Severe combined immunodeficiency
    synonyms: SCID; Severe combined immune deficiency
    broader: Primary immunodeficiency
    includes: Adenosine deaminase deficiency
    icd10: D81.9
    subcategory: Immune deficiency
    prevalence: 0.000008
    age: 0d-2y
    peak: 1mo-8mo
    female_share: 0.3
    onset: gradual
    duration: 2w-6mo
    urgency: emergency
    picture: A young baby has stubborn thrush, diarrhea and pneumonia, and is not growing.
    presents: recurrent_infections failure_to_thrive
    findings:
      usually: recurrent_infections failure_to_thrive lymphocytes_low absent_thymus immunoglobulins_low
      often: chronic_diarrhea oral_white_patches recurrent_chest_infections recurrent_thrush
        absent_tonsils_and_b_cells fever cough b_cells_absent
      sometimes: rash related_parents
      against: lymphadenopathy
    tell_apart:
      x_linked_agammaglobulinemia: It starts earlier, with fungal and viral infections and few lymphocytes.
    tests: Lymphocyte count and subsets; Immunoglobulins; HIV PCR
    treatment: Isolate, give immunoglobulin and prophylaxis, and avoid live vaccines until transplant.
    drug_classes: sulfonamide antifungal
    refer: Immunology now.
    return_if: Any fever or fast breathing.
    exclude_by: Normal numbers of T cells, with naive cells among them.
    not_excluded_by: A normal total white count.
  x_linked_agammaglobulinemia:
    name: X-linked agammaglobulinemia
    synonyms: Bruton agammaglobulinemia; Bruton disease; XLA; Congenital agammaglobulinemia
    broader: Primary immunodeficiency
    icd10: D80.0
    subcategory: Immune deficiency
    prevalence: 0.000006
    age: 4mo-20y
    peak: 6mo-4y
    female_share: 0
    onset: gradual
    duration: 1mo-4y
    urgency: urgent
    emergency_if: fever
    picture: From six months a boy has one bacterial ear or chest infection after another, and no tonsils.
    presents: recurrent_infections
    findings:
      always: immunoglobulins_low b_cells_absent
      usually: recurrent_infections recurrent_chest_infections history_ear_infections absent_tonsils_and_b_cells
      often: history_sinusitis fever cough iga_low
      sometimes: chronic_diarrhea failure_to_thrive
      against: lymphadenopathy tonsil_swelling
    tell_apart:
      common_variable_immunodeficiency: It starts in infancy, and B cells are absent.
    tests: Immunoglobulins; B-cell count; BTK testing
    treatment: Immunoglobulin replacement and prompt antibiotics. Avoid live vaccines.
    drug_classes: antibiotic
    refer: To immunology.
    return_if: Fever or cough.
  selective_iga_deficiency:
    name: Selective IgA deficiency
    synonyms: IgA deficiency; Selective immunoglobulin A deficiency
    broader: Primary immunodeficiency
    icd10: D80.2
    subcategory: Immune deficiency
    prevalence: 0.00002
    age: 2y-80y
    peak: 4y-35y
    female_share: 0.5
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: An otherwise well person has frequent sinus and gut infections, allergies or a severe reaction to blood.
    presents: recurrent_infections
    findings:
      always: iga_low
      usually: recurrent_infections
      often: history_sinusitis recurrent_chest_infections history_ear_infections
      sometimes: chronic_diarrhea history_asthma history_celiac history_anaphylaxis recent_transfusion history_eczema
    tell_apart:
      common_variable_immunodeficiency: IgG and IgM are normal.
    tests: Immunoglobulins; IgG-based celiac tests
    treatment: Treat infections, and warn before transfusion.
    drug_classes: antibiotic
    refer: To immunology if infections are frequent.
    return_if: Fever or cough.
  chronic_granulomatous_disease:
    name: Chronic granulomatous disease
    synonyms: CGD; Chronic granulomatous disease of childhood
    broader: Primary immunodeficiency
    icd10: D71.8
    subcategory: Immune deficiency
    prevalence: 0.000005
    age: 1mo-30y
    peak: 6mo-6y
    female_share: 0.15
    onset: gradual
    duration: 1mo-6y
    urgency: urgent
    emergency_if: fever
    picture: A boy has repeated abscesses of skin, nodes, lung and liver from staphylococci and molds.
    presents: recurrent_infections recurrent_boils
    findings:
      always: oxidative_burst_absent
      usually: recurrent_infections recurrent_boils
      often: recurrent_chest_infections lymphadenopathy fever catalase_positive_infection failure_to_thrive
      sometimes: hepatomegaly noncaseating_granulomas liver_lesion chronic_diarrhea
      against: immunoglobulins_low neutrophils_low
    tell_apart:
      leukocyte_adhesion_deficiency: Pus forms, and the oxidative burst is absent.
    tests: Dihydrorhodamine test; Cultures
    treatment: Co-trimoxazole and itraconazole prophylaxis, and consider transplant.
    drug_classes: sulfonamide antifungal
    refer: To immunology.
    return_if: Any fever.
  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    synonyms: Eczema-thrombocytopenia-immunodeficiency syndrome
    broader: Primary immunodeficiency
    icd10: D82.0
    subcategory: Immune deficiency
    prevalence: 0.000003
    age: 0d-20y
    peak: 2mo-4y
    female_share: 0
    onset: gradual
    duration: 1mo-4y
    urgency: urgent
    emergency_if: fever head_injury
    picture: A baby boy has eczema, bleeding from few and small platelets, and repeated infections.
    presents: recurrent_infections petechiae rash
    findings:
      always: platelets_low
      usually: recurrent_infections history_eczema petechiae rash
      often: itchy_rash history_ear_infections easy_bruising ige_high recurrent_chest_infections
      sometimes: bloody_diarrhea epistaxis prolonged_bleeding
    tell_apart:
      immune_thrombocytopenia: The platelets are small, with eczema and infections.
    tests: Platelet count and size; Immunoglobulins; WAS gene testing
    treatment: Immunoglobulin, prophylaxis and stem cell transplant.
    drug_classes: antibiotic
    refer: To immunology.
    return_if: Bleeding, head injury or fever.
  hyper_ige_syndrome:
    name: Hyper-IgE syndrome
    synonyms: Job syndrome; Hyperimmunoglobulin E syndrome
    broader: Primary immunodeficiency
    icd10: D82.4
    subcategory: Immune deficiency
    prevalence: 0.000002
    age: 0d-40y
    peak: 1y-15y
    female_share: 0.5
    onset: gradual
    duration: 3mo-15y
    urgency: routine
    picture: A child with eczema has cold boils, pneumonias, a coarse face and baby teeth that never fall out.
    presents: recurrent_boils recurrent_infections
    findings:
      always: ige_high
      usually: recurrent_boils history_eczema eosinophils_high recurrent_infections
      often: recurrent_chest_infections retained_baby_teeth coarse_features itchy_rash
      sometimes: repeated_fractures spinal_curve recurrent_thrush
    tell_apart:
      atopic_dermatitis: There are deep abscesses and dental and bone changes.
    tests: IgE and eosinophils; STAT3 testing; Chest imaging
    treatment: Antistaphylococcal prophylaxis and skin care.
    drug_classes: antibiotic
    refer: To immunology.
    return_if: Cough or a new swelling.
  leukocyte_adhesion_deficiency:
    name: Leukocyte adhesion deficiency
    synonyms: Leukocyte adhesion deficiency type 1; LAD type 1; CD18 deficiency
    broader: Primary immunodeficiency
    icd10: D72.0
    subcategory: Immune deficiency
    prevalence: 0.000002
    age: 0d-15y
    peak: 2w-2y
    female_share: 0.5
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    emergency_if: fever
    picture: The cord separates late, and infections form no pus despite a very high neutrophil count.
    presents: recurrent_infections
    findings:
      always: neutrophils_high wbc_high
      usually: delayed_cord_separation recurrent_infections
      often: slow_healing fever skin_infection umbilicus_redness
      sometimes: bleeding_gums related_parents failure_to_thrive
      against: skin_pus
    tell_apart:
      chronic_granulomatous_disease: There is no pus, and the cord separated late.
    tests: Blood count; Flow cytometry for CD18
    treatment: Prompt antibiotics and stem cell transplant.
    drug_classes: antibiotic
    refer: To immunology urgently.
    return_if: Any fever.
  chediak_higashi_syndrome:
    name: Chédiak-Higashi syndrome
    synonyms: Chediak-Higashi disease
    broader: Primary immunodeficiency
    icd10: E70.330
    subcategory: Immune deficiency
    prevalence: 0.000001
    age: 0d-25y
    peak: 6mo-7y
    female_share: 0.5
    onset: gradual
    duration: 1mo-6y
    urgency: urgent
    emergency_if: fever
    picture: A silver-haired, very fair child has repeated skin and chest infections and bruises easily.
    presents: recurrent_infections
    findings:
      always: giant_granules
      usually: partial_albinism recurrent_infections
      often: neutrophils_low easy_bruising photophobia nystagmus recurrent_boils fair_skin
      sometimes: splenomegaly pancytopenia stocking_numbness
    tell_apart:
      chronic_granulomatous_disease: There is albinism, with giant granules.
    tests: Blood film; LYST testing
    treatment: Antibiotics and stem cell transplant.
    drug_classes: antibiotic
    refer: To immunology.
    return_if: Fever or bleeding.
  ataxia_telangiectasia:
    name: Ataxia-telangiectasia
    synonyms: Louis-Bar syndrome
    broader: Primary immunodeficiency; Hereditary ataxia
    icd10: G11.3
    subcategory: Immune deficiency
    prevalence: 0.000003
    age: 9mo-25y
    peak: 2y-9y
    female_share: 0.5
    onset: gradual
    duration: 3mo-8y
    urgency: routine
    picture: A toddler grows more unsteady, then gets red vessels in the eyes and repeated chest infections.
    presents: unsteadiness recurrent_infections
    findings:
      always: ataxia
      usually: unsteadiness eye_telangiectasia afp_high progressive_course
      often: recurrent_infections recurrent_chest_infections iga_low dysarthria gait_disturbance
      sometimes: nystagmus lymphocytes_low chorea
    tell_apart:
      friedreich_ataxia: It starts in early childhood, with telangiectasia and infections.
    tests: AFP; Immunoglobulins; ATM testing
    treatment: Treat infections, avoid needless radiation and watch for lymphoma.
    drug_classes: antibiotic
    refer: To neurology and immunology.
    return_if: Fever, lumps or weight loss.
