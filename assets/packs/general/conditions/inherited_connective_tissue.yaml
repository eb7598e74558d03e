# Model-written; not reviewed by clinicians.
category: Rheumatology
conditions:
  marfan_syndrome:
    name: Marfan syndrome
    synonyms: Marfan's syndrome; Marfan disease
    broader: Inherited connective tissue disorder
    icd10: Q87.40
    subcategory: Connective tissue disease
    prevalence: very_rare
    age: 0d-65y
    peak: 8y-30y
    female_share: 0.48
    onset: gradual
    duration: 1d-20y
    urgency: routine
    emergency_if: chest_pain syncope
    picture: A very tall, thin young person has long fingers, a sunken chest, dislocated lenses and a wide aortic
      root.
    presents: tall_thin_build long_limbs blurred_vision
    findings:
      usually: tall_thin_build long_limbs history_marfan
      often: chest_wall_deformity lens_dislocation joint_hypermobility spinal_curve history_myopia
        imaging_aortic_aneurysm heart_murmur
      sometimes: blurred_vision midsystolic_click early_diastolic_murmur family_sudden_death family_aortic_disease
        flat_foot history_pneumothorax
      against: learning_difficulty
    tell_apart:
      homocystinuria: Intellect is normal and the lens moves upward.
    tests: Echocardiogram; Slit lamp; FBN1 testing
    treatment: A beta blocker or angiotensin blocker, yearly aortic imaging and no contact sport.
    drug_classes: beta_blocker ace_inhibitor
    refer: To cardiology and genetics.
    return_if: Sudden chest or back pain, breathlessness or loss of vision.
  ehlers_danlos_syndrome:
    name: Ehlers-Danlos syndrome
    synonyms: Cutis hyperelastica
    broader: Inherited connective tissue disorder
    includes: Classical Ehlers-Danlos syndrome; Vascular Ehlers-Danlos syndrome
    icd10: Q79.60
    subcategory: Connective tissue disease
    prevalence: 0.000008
    age: 0d-70y
    peak: 4y-35y
    female_share: 0.58
    onset: gradual
    duration: 1mo-30y
    urgency: routine
    picture: The skin stretches, tears and scars like paper, the joints are loose and bruises come easily.
    presents: easy_bruising joint_hypermobility
    findings:
      usually: stretchy_skin joint_hypermobility easy_bruising
      often: slow_healing skin_scarring joint_out_of_place thin_skin joint_pain history_marfan
      sometimes: midsystolic_click history_hernia spinal_curve family_aortic_disease
    tell_apart:
      hypermobility_syndrome: The skin is very stretchy and fragile.
    tests: Collagen gene panel; Echocardiogram
    treatment: Protect skin and joints, with vascular surveillance in the vascular type.
    refer: To genetics.
    return_if: Sudden chest, abdominal or head pain.
  osteogenesis_imperfecta:
    name: Osteogenesis imperfecta
    synonyms: Brittle bone disease; Lobstein disease
    broader: Inherited connective tissue disorder
    icd10: Q78.0
    subcategory: Connective tissue disease
    prevalence: very_rare
    age: 0d-60y
    peak: 0d-12y
    female_share: 0.5
    onset: either
    duration: 1h-15y
    urgency: urgent
    picture: A child breaks bones with little force and has blue sclerae, poor teeth and later deafness.
    presents: repeated_fractures bone_pain
    findings:
      usually: repeated_fractures blue_sclerae xray_fracture
      often: short_stature joint_hypermobility bone_pain bone_deformity low_bone_density_scan
      sometimes: hearing_loss poor_dentition bowed_legs easy_bruising spinal_curve
    tell_apart:
      child_physical_abuse: There are blue sclerae, thin bones and affected relatives.
    tests: Skeletal survey; Collagen gene testing; Calcium, phosphate and vitamin D
    treatment: Fracture care, physiotherapy and a bisphosphonate.
    drug_classes: bisphosphonate
    refer: To a bone specialist and genetics.
    return_if: New limb pain or swelling.
  achondroplasia:
    name: Achondroplasia
    synonyms: Achondroplastic dwarfism
    broader: Skeletal dysplasia
    icd10: Q77.4
    subcategory: Connective tissue disease
    prevalence: 0.000006
    age: 0d-40y
    peak: 0d-3y
    female_share: 0.5
    onset: gradual
    duration: 1d-10y
    urgency: routine
    picture: A child has short upper arms and thighs, a normal trunk and a large head with a prominent forehead.
    presents: short_stature
    findings:
      always: short_stature
      usually: short_limbs large_head frontal_bossing present_since_birth
      often: bowed_legs dysmorphic_face floppy_infant
      sometimes: snoring history_ear_infections apnea
    tell_apart:
      growth_hormone_deficiency: The limbs are short out of proportion.
    tests: Skeletal X-rays; FGFR3 testing; MRI of the foramen magnum
    treatment: Surveillance for cord compression and sleep apnea.
    refer: To genetics and a skeletal clinic.
    return_if: Apnea, weakness or a fast-growing head.
  homocystinuria:
    name: Homocystinuria
    synonyms: Cystathionine beta-synthase deficiency; Classical homocystinuria
    broader: Inborn error of metabolism
    icd10: E72.11
    subcategory: Connective tissue disease
    prevalence: 0.000002
    age: 1y-45y
    peak: 4y-20y
    female_share: 0.5
    onset: gradual
    duration: 1d-15y
    urgency: routine
    picture: A tall, fair child with learning difficulty has lenses displaced downward and early blood clots.
    presents: lens_dislocation developmental_delay blurred_vision
    findings:
      always: homocysteine_high
      usually: lens_dislocation tall_thin_build
      often: long_limbs learning_difficulty developmental_delay history_myopia blurred_vision fair_skin
        chest_wall_deformity
      sometimes: history_vte hemiparesis spinal_curve low_bone_density_scan
    tell_apart:
      marfan_syndrome: There are clots and learning difficulty, and the lens moves down.
    tests: Plasma homocysteine and methionine
    treatment: Pyridoxine, folate, B12 and a low-methionine diet.
    refer: To metabolic medicine.
    return_if: Leg swelling, chest pain or weakness.
  mixed_connective_tissue_disease:
    name: Mixed connective tissue disease
    synonyms: MCTD; Sharp syndrome
    broader: Connective tissue disease
    icd10: M35.1
    subcategory: Inflammatory arthritis
    prevalence: 0.000008
    age: 8y-85y
    peak: 20y-50y
    female_share: 0.88
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: A young woman has Raynaud attacks, puffy fingers, arthritis and muscle weakness.
    presents: joint_pain raynaud_color_change
    findings:
      always: rnp_antibodies ana_positive
      usually: raynaud_color_change joint_pain hand_swelling fatigue
      often: proximal_weakness ck_high myalgia heartburn
      sometimes: skin_tightening exertional_dyspnea malar_rash dysphagia
    tell_apart:
      systemic_lupus_erythematosus: Features of sclerosis and myositis overlap, with anti-RNP.
    tests: ANA and extractable antigens; CK; Lung function and echocardiogram
    treatment: Hydroxychloroquine, with steroids for myositis or serositis.
    drug_classes: antimalarial corticosteroid
    refer: To rheumatology.
    return_if: Breathlessness.
  drug_induced_lupus:
    name: Drug-induced lupus
    synonyms: Drug-induced lupus erythematosus
    broader: Lupus erythematosus
    icd10: M32.0
    subcategory: Inflammatory arthritis
    prevalence: 0.000008
    age: 12y-100y
    peak: 45y-80y
    female_share: 0.52
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: Months into a new drug there are fever, joint pain and pleurisy, with the kidneys spared.
    presents: joint_pain fever
    findings:
      always: ana_positive
      usually: histone_antibodies joint_pain fatigue
      often: myalgia fever pleuritic_chest_pain new_medication
      sometimes: rash on_other_antihypertensive on_antiarrhythmic on_antituberculous xray_pleural_effusion
      against: red_cell_casts complement_low
    tell_apart:
      systemic_lupus_erythematosus: It follows a drug and spares kidney and brain.
    tests: ANA, antihistone and anti-DNA antibodies; Urinalysis
    treatment: Stop the drug, and give an NSAID or a short steroid course.
    drug_classes: nsaid corticosteroid
    refer: To rheumatology.
    return_if: Chest pain or breathlessness.
  microscopic_polyangiitis:
    name: Microscopic polyangiitis
    synonyms: Microscopic polyarteritis
    broader: ANCA-associated vasculitis
    icd10: M31.7
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.000008
    age: 10y-100y
    peak: 50y-80y
    female_share: 0.48
    onset: gradual
    duration: 1w-4mo
    urgency: urgent
    emergency_if: hemoptysis hypoxia oliguria
    picture: An older adult has weeks of malaise, then failing kidneys, purpura and bleeding into the lungs, with a
      normal nose.
    presents: fatigue hematuria hemoptysis
    findings:
      always: anca_positive
      usually: creatinine_high urine_blood urine_protein fatigue crp_high
      often: red_cell_casts weight_loss fever hematuria joint_pain
      sometimes: hemoptysis palpable_purpura foot_drop dyspnea xray_bilateral_infiltrates
      against: saddle_nose xray_cavity history_asthma
    tell_apart:
      granulomatosis_with_polyangiitis: The nose and sinuses are spared, and the antibody is to MPO.
    tests: ANCA; Urine microscopy and creatinine; Chest CT; Kidney biopsy
    treatment: Steroids with rituximab or cyclophosphamide.
    drug_classes: corticosteroid immunosuppressant
    refer: To nephrology the same day.
    return_if: Coughing blood or less urine.
    exclude_by: Normal urine and kidney function with a negative ANCA, or a biopsy.
    not_excluded_by: A negative ANCA alone.
  cryoglobulinemic_vasculitis:
    name: Cryoglobulinemic vasculitis
    synonyms: Mixed cryoglobulinemia; Cryoglobulinemia; Essential mixed cryoglobulinemia
    broader: Small vessel vasculitis
    icd10: D89.1
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.000005
    age: 20y-95y
    peak: 45y-70y
    female_share: 0.6
    onset: gradual
    duration: 2w-2y
    urgency: urgent
    picture: A patient with hepatitis C has crops of purpura on the legs, joint pain and weakness.
    presents: palpable_purpura joint_pain
    findings:
      always: cryoglobulins
      usually: palpable_purpura joint_pain complement_low hepatitis_c_positive fatigue leg_rash
      often: rheumatoid_antibodies stocking_numbness history_viral_hepatitis
      sometimes: urine_blood urine_protein raynaud_color_change injecting_drug_use transaminases_high
    tell_apart:
      iga_vasculitis: C4 is low and hepatitis C is present.
    tests: Cryoglobulins kept warm; Complement; Hepatitis C; Urinalysis
    treatment: Treat any hepatitis C. Rituximab for organ disease, after screening for hepatitis B.
    drug_classes: antiviral immunosuppressant
    refer: To rheumatology.
    return_if: Black toes or less urine.
  inclusion_body_myositis:
    name: Inclusion body myositis
    synonyms: Sporadic inclusion body myositis
    broader: Inflammatory myopathy
    icd10: G72.41
    subcategory: Connective tissue disease
    prevalence: 0.000005
    age: 40y-100y
    peak: 55y-80y
    female_share: 0.33
    onset: gradual
    duration: 1y-10y
    urgency: routine
    picture: Over years an older man's knees buckle and his grip fails, without pain.
    presents: weakness recurrent_falls
    findings:
      always: weakness
      usually: finger_flexor_weakness muscle_wasting leg_weakness weak_grip progressive_course ck_high
      often: recurrent_falls proximal_weakness dysphagia
      sometimes: foot_drop
      against: fasciculations rash
    tell_apart:
      polymyositis: The finger flexors are weak, and steroids do not help.
    tests: CK; EMG; Muscle biopsy
    treatment: Exercise, fall prevention and swallowing care.
    refer: To neurology.
    return_if: Choking or falls.
