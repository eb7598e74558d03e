# Model-written; not reviewed by clinicians.
category: Rheumatology
conditions:
  gout:
    name: Gout
    synonyms: Gouty arthritis; Acute gout; Podagra; Gout flare; Acute gouty arthritis; Gout attack; Acute gout flare;
      Acute gouty attack; Urate arthropathy
    broader: Crystal arthritis; Arthritis; Crystal arthropathy; Inflammatory arthritis
    includes: Tophaceous gout
    icd10: M10.9
    also_coded: M10 M1A
    subcategory: Crystal arthritis
    prevalence: 0.005
    age: 18y-110y
    peak: 40y-82y
    female_share: 0.2
    onset: sudden
    duration: 6h-10d
    urgency: urgent
    picture: Overnight the base of the big toe, or an ankle or knee, becomes red, hot, swollen and too tender for a
      sheet, often after beer or a rich meal.
    presents: joint_pain big_toe_pain joint_swelling foot_pain
    known_as: history_gout
    findings:
      always: joint_pain urate_crystals
      usually: joint_swelling hot_swollen_joint joint_redness severe_pain sudden_onset exquisite_joint_tenderness
        urate_high joint_warmth
      often: big_toe_pain big_toe_swelling big_toe_redness alcohol_use overweight history_hypertension history_gout
        recurrent_episodes crp_high purine_rich_intake joint_tenderness big_toe_warmth toe_pain
      sometimes: on_diuretic foot_pain knee_pain ankle_pain tophi history_kidney_disease heavy_alcohol_use
        wakes_from_sleep cannot_bear_weight family_gout limp night_pain foot_swelling knee_swelling ankle_swelling
        obesity history_diabetes history_hyperlipidemia pain_worse_on_walking throbbing_pain reduced_joint_movement
        pain_worse_on_touch knee_redness knee_warmth ankle_redness ankle_warmth foot_redness gait_disturbance on_nsaid
        worse_at_night pain_better_with_nsaid high_fat_diet
      occasionally: fever wrist_pain elbow_pain malaise skin_peeling allodynia toe_swelling finger_pain hand_pain
    tell_apart:
      septic_arthritis: Crystals are seen and culture is negative.
      pseudogout: The big toe is involved and urate is high.
    tests: Aspirate if infection is possible; Urate, repeated after the attack; Kidney function
    treatment: An NSAID, colchicine or prednisolone. Offer allopurinol for repeated attacks, tophi or kidney disease, to
      a urate under 6 mg/dL (360 µmol/L).
    drug_classes: nsaid colchicine corticosteroid allopurinol
    refer: Now if infection is possible.
    return_if: Fever, or no better in two days.
  pseudogout:
    name: Pseudogout
    synonyms: Calcium pyrophosphate deposition disease; CPPD; Acute CPP crystal arthritis; Acute calcium pyrophosphate
      arthritis; Calcium pyrophosphate arthritis; Pyrophosphate arthropathy; Pseudo-gout; Calcium pyrophosphate
      dihydrate deposition disease; Calcium pyrophosphate crystal arthritis; Calcium pyrophosphate arthropathy
    broader: Crystal arthritis; Arthritis; Crystal arthropathy; Inflammatory arthritis
    icd10: M11.20
    subcategory: Crystal arthritis
    prevalence: 0.0008
    age: 45y-110y
    peak: 70y-98y
    female_share: 0.55
    onset: sudden
    duration: 12h-10d
    urgency: urgent
    picture: An elderly person's knee or wrist becomes hot and swollen, often during another illness or after surgery.
    presents: joint_pain joint_swelling knee_pain
    findings:
      always: joint_pain joint_swelling cpp_crystals
      usually: hot_swollen_joint knee_pain knee_swelling crp_high
      often: reduced_joint_movement history_osteoarthritis sudden_onset joint_warmth joint_redness severe_pain
        joint_tenderness knee_warmth
      sometimes: wrist_pain wrist_swelling fever recent_surgery recurrent_episodes recent_infection cannot_bear_weight
        recent_hospital_stay knee_redness limp
      occasionally: shoulder_pain ankle_pain on_diuretic calcium_high
      against: big_toe_pain urate_crystals
    tell_apart:
      septic_arthritis: Crystals are seen and culture is negative.
    tests: Aspiration with culture; X-ray; Calcium, magnesium and ferritin if young
    treatment: Aspiration and steroid injection once infection is excluded, or colchicine or an oral corticosteroid.
    drug_classes: colchicine corticosteroid nsaid
    refer: Now if infection is possible.
    return_if: Fever or worsening.
  rheumatoid_arthritis:
    name: Rheumatoid arthritis
    synonyms: RA; Rheumatoid disease; Early rheumatoid arthritis; Rheumatoid arthritis flare
    broader: Inflammatory arthritis; Arthritis; Inflammatory polyarthritis
    includes: Seropositive rheumatoid arthritis; Seronegative rheumatoid arthritis; Felty syndrome
    icd10: M06.9
    subcategory: Inflammatory arthritis
    prevalence: 0.0014
    age: 16y-105y
    peak: 32y-72y
    female_share: 0.73
    onset: gradual
    duration: 4w-3y
    urgency: routine
    picture: For weeks the knuckles, wrists and feet on both sides have been painful and swollen, and stiff for over
      an hour each morning, with tiredness.
    presents: joint_pain joint_swelling hand_pain
    known_as: history_rheumatoid_arthritis
    findings:
      always: joint_pain
      usually: symmetric_small_joint_pain multiple_joint_pain joint_swelling morning_stiffness
        prolonged_morning_stiffness finger_joint_pain hand_pain rheumatoid_antibodies crp_high esr_high
      often: fatigue wrist_pain finger_joint_swelling pain_better_with_activity weak_grip joint_tenderness
        joint_warmth xray_erosions gradual_onset hand_swelling joint_stiffness wrist_swelling worse_in_morning
        progressive_course finger_pain
      sometimes: foot_pain rheumatoid_deformity weight_loss low_grade_fever hemoglobin_low ever_smoked
        family_autoimmune knee_pain malaise dry_eyes reduced_joint_movement appetite_loss myalgia shoulder_pain
        ankle_pain knee_swelling finger_swelling joint_redness pain_better_with_nsaid
      occasionally: swelling_behind_knee hand_numbness elbow_pain dry_mouth
      against: brief_stiffness
    tell_apart:
      hand_osteoarthritis: Swelling is soft and stiffness long.
      systemic_lupus_erythematosus: There is no rash or organ disease, and joints erode.
    tests: Rheumatoid factor and anti-CCP; CRP, ESR and blood count; X-rays of hands and feet
    treatment: An NSAID while waiting; early methotrexate with a bridging corticosteroid under a specialist.
    drug_classes: nsaid methotrexate corticosteroid
    refer: Promptly to rheumatology, even with normal tests.
    return_if: One hot joint, fever, or breathlessness on treatment.
  psoriatic_arthritis:
    name: Psoriatic arthritis
    synonyms: PsA; Psoriatic arthropathy; Arthropathic psoriasis; Arthritis psoriatica
    broader: Spondyloarthritis; Inflammatory arthritis; Arthritis; Seronegative spondyloarthropathy
    icd10: L40.50
    subcategory: Inflammatory arthritis
    prevalence: 0.0005
    age: 12y-90y
    peak: 30y-60y
    female_share: 0.5
    onset: gradual
    duration: 3w-3y
    urgency: routine
    picture: Someone with psoriasis or pitted nails has a few stiff swollen joints, often the fingertip joints, a
      sausage toe or heel pain.
    presents: joint_pain joint_swelling
    findings:
      always: joint_pain
      usually: history_psoriasis joint_swelling morning_stiffness
      often: nail_pitting dactylitis finger_joint_pain prolonged_morning_stiffness multiple_joint_pain silvery_scale
        scaly_rash fatigue crp_high nail_change finger_swelling finger_pain finger_joint_swelling joint_tenderness
        rash
      sometimes: heel_pain back_pain family_psoriasis knee_pain xray_erosions knee_swelling finger_redness toe_swelling
        elbow_rash scalp_rash dandruff red_rash plaques reduced_joint_movement joint_warmth pain_better_with_activity
        ankle_pain achilles_pain lower_back_pain thick_discolored_nail
      occasionally: eye_redness
      against: rheumatoid_antibodies
    tell_apart:
      rheumatoid_arthritis: It is asymmetric, with skin or nail disease.
    tests: CRP, rheumatoid factor and anti-CCP; X-rays
    treatment: An NSAID, then methotrexate or a biologic.
    drug_classes: nsaid methotrexate
    refer: Promptly to rheumatology.
    return_if: A red painful eye or a hot joint.
    caused_by: psoriasis
  axial_spondyloarthritis:
    name: Ankylosing spondylitis
    synonyms: Axial spondyloarthritis; Bechterew disease; Marie-Strumpell disease; axSpA; Ankylosing spondyloarthritis
    broader: Spondyloarthritis; Inflammatory back pain; Seronegative spondyloarthropathy; Spondyloarthropathy;
      Inflammatory arthritis
    includes: Non-radiographic axial spondyloarthritis
    icd10: M45.9
    subcategory: Inflammatory arthritis
    prevalence: 0.0006
    age: 12y-70y
    peak: 18y-42y
    female_share: 0.33
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A young adult has months of low back and buttock pain that wakes them late in the night, is stiff for an
      hour on rising and improves with exercise.
    presents: back_pain back_stiffness
    known_as: history_spondyloarthritis
    findings:
      always: back_pain
      usually: lower_back_pain morning_stiffness prolonged_morning_stiffness pain_better_with_activity back_stiffness
        hla_b27 sacroiliitis_imaging
      often: buttock_pain night_pain pain_better_with_nsaid reduced_spinal_mobility fatigue crp_high esr_high
        gradual_onset worse_in_morning progressive_course
      sometimes: heel_pain hip_pain family_spondyloarthritis unilateral_red_eye neck_pain wakes_from_sleep dull_pain
        rest_pain joint_pain sacroiliac_sign
      occasionally: history_ibd history_psoriasis eye_pain chest_wall_pain weight_loss achilles_pain shoulder_pain
      against: pain_better_with_rest fever
    tell_apart:
      mechanical_back_pain: Exercise helps and rest does not.
    tests: CRP and HLA-B27; X-ray or MRI of the sacroiliac joints
    treatment: Exercise and a regular NSAID; a biologic if that fails.
    drug_classes: nsaid
    refer: To rheumatology.
    return_if: A red painful eye, or spinal pain after a fall.
    complications: anterior_uveitis
  reactive_arthritis:
    name: Reactive arthritis
    synonyms: Reiter syndrome; Reiter disease; Post-infectious arthritis
    broader: Spondyloarthritis; Inflammatory arthritis; Arthritis; Seronegative spondyloarthropathy
    includes: Sexually acquired reactive arthritis
    icd10: M02.30
    subcategory: Inflammatory arthritis
    prevalence: 0.00025
    age: 5y-75y
    peak: 18y-42y
    female_share: 0.3
    onset: either
    duration: 3d-2mo
    urgency: urgent
    picture: Weeks after diarrhea or urethritis, a young adult has a swollen knee or ankle and heel pain, with red
      eyes or burning urine.
    presents: joint_pain joint_swelling
    findings:
      always: joint_pain
      usually: joint_swelling knee_pain crp_high
      often: recent_gut_infection eye_redness dysuria ankle_pain knee_swelling hla_b27 multiple_joint_pain
        recent_infection esr_high
      sometimes: heel_pain urethral_discharge new_sexual_partner history_sti dactylitis back_pain fever mouth_ulcer
        sole_rash chlamydia_test_positive morning_stiffness bilateral_red_eyes ankle_swelling achilles_pain diarrhea
        unprotected_sex malaise fatigue reduced_joint_movement joint_redness joint_warmth eye_pain gritty_eye
        low_grade_fever
      occasionally: penis_rash recent_travel
      against: rheumatoid_antibodies
    tell_apart:
      septic_arthritis: Joint fluid is sterile.
    tests: Joint aspiration; Chlamydia and gonorrhea tests; Stool culture; CRP
    treatment: An NSAID; treat any chlamydia; steroid injection once infection is excluded.
    drug_classes: nsaid tetracycline
    refer: To rheumatology; same day for a hot joint or painful eye.
    return_if: Fever, eye pain or blurred vision.
  juvenile_idiopathic_arthritis:
    name: Juvenile idiopathic arthritis
    synonyms: JIA; Juvenile rheumatoid arthritis; Juvenile chronic arthritis; Juvenile arthritis; JRA
    broader: Inflammatory arthritis; Arthritis
    includes: Systemic juvenile idiopathic arthritis; Oligoarticular juvenile idiopathic arthritis
    icd10: M08.90
    subcategory: Inflammatory arthritis
    prevalence: 0.0003
    age: 6mo-17y
    peak: 2y-14y
    female_share: 0.68
    onset: gradual
    duration: 6w-1y
    urgency: urgent
    picture: For over six weeks a child has had a swollen knee or other joints and limps in the morning. One form
      brings daily fever and a fleeting pink rash.
    presents: joint_swelling limp joint_pain
    findings:
      always: joint_swelling
      usually: joint_pain morning_stiffness
      often: limp knee_swelling knee_pain reduced_joint_movement ana_positive esr_high joint_warmth fatigue
        multiple_joint_pain worse_in_morning gradual_onset
      sometimes: fever recurrent_fever fleeting_rash lymphadenopathy hemoglobin_low rash ankle_swelling appetite_loss
        weight_loss pain_better_with_activity ankle_pain wrist_swelling finger_joint_swelling irritability
        family_autoimmune
      occasionally: eye_redness blurred_vision
      against: platelets_low
    tell_apart:
      septic_arthritis: It is slow and the child walks.
      growing_pains: Joints swell and are stiff in the morning.
    tests: Blood count and film, ESR and ANA; Slit-lamp examination
    treatment: An NSAID, then joint injection or methotrexate.
    drug_classes: nsaid methotrexate
    refer: Promptly to pediatric rheumatology.
    return_if: Fever, bruising, night pain or visual change.
    complications: anterior_uveitis
  adult_still_disease:
    name: Adult-onset Still disease
    synonyms: Adult Still disease; AOSD; Still disease in adults
    broader: Autoinflammatory disease
    icd10: M06.1
    subcategory: Inflammatory arthritis
    prevalence: very_rare
    age: 16y-80y
    peak: 18y-45y
    female_share: 0.58
    onset: either
    duration: 2w-3mo
    urgency: urgent
    picture: Each evening a high fever comes with a salmon-pink rash, with sore throat and joint pain. Ferritin is
      very high and cultures negative.
    presents: fever joint_pain rash
    findings:
      always: fever joint_pain ferritin_high crp_high
      usually: high_fever recurrent_fever prolonged_fever rash fleeting_rash sore_throat wbc_high
      often: myalgia lymphadenopathy splenomegaly transaminases_high joint_swelling
      against: ana_positive rheumatoid_antibodies
    tell_apart:
      infective_endocarditis: Cultures are negative and the rash comes with the fever.
    tests: Blood count, ferritin and liver tests; Cultures and imaging to exclude infection and lymphoma
    treatment: A corticosteroid or cytokine blocker under a specialist.
    drug_classes: corticosteroid nsaid
    refer: Urgently to rheumatology.
    return_if: Constant fever, bleeding or confusion.
  systemic_lupus_erythematosus:
    name: Systemic lupus erythematosus
    synonyms: SLE; Lupus; Systemic lupus; Disseminated lupus erythematosus; Lupus flare
    broader: Connective tissue disease; Lupus erythematosus
    includes: Lupus nephritis
    icd10: M32.9
    subcategory: Connective tissue disease
    prevalence: 0.0004
    age: 6y-90y
    peak: 16y-50y
    female_share: 0.9
    onset: gradual
    duration: 3w-3y
    urgency: urgent
    picture: A young woman has months of tiredness, aching hands and a rash across the cheeks after sun, with mouth
      ulcers, hair loss, fever or pleuritic pain.
    presents: joint_pain rash fatigue fever
    known_as: history_lupus
    findings:
      always: ana_positive
      usually: fatigue joint_pain rash lupus_antibodies multiple_joint_pain esr_high
      often: complement_low malar_rash photosensitive_rash fever mouth_ulcer hair_loss symmetric_small_joint_pain
        joint_swelling hemoglobin_low urine_protein wbc_low myalgia face_rash red_rash malaise prolonged_fatigue
      sometimes: pleuritic_chest_pain raynaud_color_change weight_loss platelets_low lymphadenopathy morning_stiffness
        bilateral_leg_swelling urine_blood family_autoimmune african_ancestry headache dyspnea hand_pain wrist_pain
        finger_joint_pain knee_pain low_grade_fever cheek_rash appetite_loss chest_pain creatinine_high
        recurrent_mouth_ulcers nose_rash sun_exposure recurrent_fever
      occasionally: seizure history_miscarriage livedo frothy_urine dry_eyes low_mood
    tell_apart:
      rheumatoid_arthritis: Skin, blood or kidneys are involved.
      rosacea: There are systemic symptoms and no pustules.
    tests: ANA, anti-dsDNA and complement; Blood count and creatinine; Urinalysis and urine protein
    treatment: Sun protection and hydroxychloroquine; corticosteroid and immunosuppression by organ.
    drug_classes: antimalarial corticosteroid immunosuppressant
    refer: Promptly to rheumatology; same day for kidney, brain, heart or lung disease.
    return_if: Fever, swelling, chest pain or confusion.
    complications: pericarditis antiphospholipid_syndrome nephrotic_syndrome
  antiphospholipid_syndrome:
    name: Antiphospholipid syndrome
    synonyms: APS; Hughes syndrome; Antiphospholipid antibody syndrome; Anti-phospholipid syndrome; Anticardiolipin
      syndrome; APLS
    broader: Thrombophilia; Hypercoagulable state
    icd10: D68.61
    subcategory: Connective tissue disease
    prevalence: 0.00005
    age: 12y-80y
    peak: 20y-50y
    female_share: 0.8
    onset: either
    duration: 1w-5y
    urgency: urgent
    picture: A young woman has had clots or repeated miscarriages, with a net-like mottling of the legs.
    presents: history_miscarriage history_vte livedo
    findings:
      always: antiphospholipid_antibodies
      often: history_miscarriage history_vte aptt_high
      sometimes: livedo platelets_low history_lupus history_stroke unilateral_leg_swelling history_migraine
        history_preeclampsia
      occasionally: raynaud_color_change headache leg_ulcer
    tell_apart:
      systemic_lupus_erythematosus: Clots and pregnancy loss occur without inflammation.
    tests: Antiphospholipid antibodies, twice, twelve weeks apart
    treatment: Warfarin after a clot; aspirin and heparin in pregnancy. Avoid estrogen.
    drug_classes: anticoagulant antiplatelet
    refer: To hematology or rheumatology.
    return_if: Leg swelling, breathlessness or weakness.
    complications: deep_vein_thrombosis pulmonary_embolism ischemic_stroke
  sjogren_syndrome:
    name: Sjogren syndrome
    synonyms: Sjögren's disease; Sjögren's syndrome; Sicca syndrome; Primary Sjogren syndrome; Sjogren's; Sjoegren
      syndrome
    broader: Connective tissue disease
    icd10: M35.00
    subcategory: Connective tissue disease
    prevalence: 0.0003
    age: 16y-100y
    peak: 40y-70y
    female_share: 0.92
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A middle-aged woman has gritty dry eyes and needs water to swallow dry food, with tiredness, aching
      joints and new tooth decay.
    presents: dry_eyes dry_mouth fatigue
    findings:
      always: dry_mouth dry_eyes
      usually: fatigue gritty_eye ro_la_antibodies ana_positive
      often: joint_pain poor_dentition esr_high gradual_onset
      sometimes: parotid_swelling dysphagia vaginal_dryness raynaud_color_change dry_skin history_autoimmune dry_cough
        myalgia history_hypothyroidism eye_redness rheumatoid_antibodies prolonged_fatigue
      occasionally: numbness lymphadenopathy
    tell_apart:
      dry_eye_disease: The mouth is dry too, with antibodies.
    tests: Anti-Ro and ANA; Schirmer test; Drug review
    treatment: Tear and saliva substitutes, and dental care.
    refer: To rheumatology.
    return_if: A lasting gland swelling, sweats or weight loss.
  systemic_sclerosis:
    name: Systemic sclerosis
    synonyms: Scleroderma; Progressive systemic sclerosis; Systemic scleroderma
    broader: Connective tissue disease
    includes: CREST syndrome; Limited cutaneous systemic sclerosis; Diffuse cutaneous systemic sclerosis
    icd10: M34.9
    subcategory: Connective tissue disease
    prevalence: 0.00008
    age: 14y-95y
    peak: 35y-65y
    female_share: 0.82
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A woman with fingers that blanch in the cold develops puffy, then tight shiny skin of the hands and face,
      with heartburn and breathlessness.
    presents: skin_tightening raynaud_color_change
    findings:
      always: raynaud_color_change ana_positive
      usually: skin_tightening scleroderma_antibodies heartburn
      often: dysphagia finger_swelling telangiectasia joint_pain fatigue exertional_dyspnea finger_ulcer
        worse_with_cold
      sometimes: dry_cough velcro_crackles weight_loss high_blood_pressure food_sticking finger_stiffness hand_swelling
        finger_pain skin_darkening itch
      occasionally: bloating diarrhea
    tell_apart:
      raynaud_phenomenon: Skin thickens and nail-fold vessels are abnormal.
    tests: ANA and specific antibodies; Blood pressure and creatinine; Lung function and echocardiogram
    treatment: Warmth, a calcium channel blocker and acid suppression; organ-directed immunosuppression. Avoid
      high-dose steroid.
    drug_classes: calcium_channel_blocker ppi immunosuppressant
    refer: Promptly to rheumatology.
    return_if: A sudden rise in blood pressure, breathlessness or a black fingertip.
    complications: pulmonary_hypertension
  raynaud_phenomenon:
    name: Raynaud phenomenon
    synonyms: Raynaud disease; Primary Raynaud phenomenon; Raynaud syndrome; Raynaud's; Primary Raynaud disease
    includes: Secondary Raynaud phenomenon
    icd10: I73.00
    subcategory: Connective tissue disease
    prevalence: 0.001
    age: 8y-85y
    peak: 15y-40y
    female_share: 0.78
    onset: either
    duration: 1mo-5y
    urgency: self_care
    picture: In the cold, the fingers of both hands go white, blue, then red, with numbness, and recover on warming.
    presents: raynaud_color_change finger_numbness finger_pain
    findings:
      always: raynaud_color_change
      usually: worse_with_cold recurrent_episodes
      often: finger_numbness finger_pain cold_extremities episodes_lasting_minutes
      sometimes: worse_with_stress smoker toe_numbness seasonal_pattern well_between_episodes throbbing_pain
        finger_redness
      occasionally: on_beta_blocker history_migraine
      against: finger_ulcer skin_tightening ana_positive joint_swelling
    tell_apart:
      systemic_sclerosis: Skin, nail folds and ANA are normal.
    tests: ANA, blood count and nail-fold examination
    treatment: Keep warm and stop smoking; nifedipine if needed.
    drug_classes: calcium_channel_blocker
    refer: For late onset, one-sided attacks or ulcers.
    return_if: A sore or a finger that stays discolored.
  dermatomyositis:
    name: Dermatomyositis
    broader: Inflammatory myopathy; Myositis; Idiopathic inflammatory myopathy; Connective tissue disease
    includes: Juvenile dermatomyositis
    icd10: M33.10
    subcategory: Connective tissue disease
    prevalence: 0.00004
    age: 3y-95y
    peak: 35y-70y
    female_share: 0.68
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: Over weeks stairs and combing hair become hard, with a violet rash on the eyelids and knuckles.
    presents: proximal_weakness rash
    findings:
      always: rash
      usually: proximal_weakness heliotrope_rash ck_high fatigue progressive_course
      often: myalgia photosensitive_rash ana_positive myositis_antibodies eyelid_swelling
      sometimes: dysphagia joint_pain weight_loss exertional_dyspnea history_cancer
      against: numbness
    tell_apart:
      polymyositis: There is a rash.
    tests: CK and myositis antibodies; MRI or biopsy; Cancer and lung screening
    treatment: A corticosteroid with an immunosuppressant; sun protection.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to rheumatology.
    return_if: Trouble swallowing or breathing.
  polymyositis:
    name: Polymyositis
    broader: Inflammatory myopathy; Myositis; Idiopathic inflammatory myopathy; Connective tissue disease
    icd10: M33.20
    subcategory: Connective tissue disease
    prevalence: 0.00003
    age: 18y-95y
    peak: 38y-70y
    female_share: 0.66
    onset: gradual
    duration: 1mo-9mo
    urgency: urgent
    picture: Over months the thighs and shoulders weaken on both sides, with little pain and no rash.
    presents: proximal_weakness
    findings:
      always: proximal_weakness ck_high
      usually: progressive_course fatigue
      often: myalgia esr_high myositis_antibodies gradual_onset general_weakness transaminases_high
      sometimes: dysphagia joint_pain exertional_dyspnea weight_loss neck_weakness ana_positive raynaud_color_change
      occasionally: recurrent_falls low_grade_fever
      against: rash numbness ptosis
    tell_apart:
      polymyalgia_rheumatica: There is true weakness and CK is high.
    tests: CK, TSH and myositis antibodies; Drug review; Electromyography and biopsy
    treatment: A corticosteroid with an immunosuppressant.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to rheumatology.
    return_if: Trouble swallowing or breathing.
  fibromyalgia:
    name: Fibromyalgia
    synonyms: Fibromyalgia syndrome; Fibrositis; Primary fibromyalgia
    broader: Chronic widespread pain; Chronic pain syndrome
    icd10: M79.7
    subcategory: Widespread pain
    prevalence: 0.002
    age: 12y-90y
    peak: 28y-60y
    female_share: 0.85
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: For months everything has ached, with exhaustion, unrefreshing sleep and foggy thinking. Muscles are
      tender, joints are not swollen and tests are normal.
    presents: widespread_pain myalgia fatigue
    known_as: history_fibromyalgia
    findings:
      always: widespread_pain
      usually: fatigue myalgia unrefreshing_sleep tender_points long_standing_pain
      often: poor_concentration insomnia headache joint_pain morning_stiffness low_mood anxiety prolonged_fatigue
        back_pain
      sometimes: history_ibs history_depression numbness worse_with_stress neck_pain memory_loss stress shoulder_pain
        stiffness constant_pain hip_pain hand_numbness arm_pain leg_pain history_migraine
      occasionally: dizziness abdominal_pain allodynia
      against: joint_swelling fever crp_high esr_high ck_high weight_loss
    tell_apart:
      polymyalgia_rheumatica: The patient is younger and markers are normal.
    tests: Blood count, CRP, TSH, CK and calcium
    treatment: Explanation, graded exercise and psychological therapy; amitriptyline or duloxetine. Avoid opioids.
    drug_classes: tricyclic ssri
    refer: If the diagnosis is in doubt or disability severe.
    return_if: Joint swelling, fever or weight loss.
  hypermobility_syndrome:
    name: Hypermobile Ehlers-Danlos syndrome
    synonyms: Joint hypermobility syndrome; Hypermobility spectrum disorder; Benign joint hypermobility syndrome; hEDS;
      Ehlers-Danlos syndrome type III
    broader: Ehlers-Danlos syndrome
    icd10: Q79.62 M35.7
    subcategory: Widespread pain
    prevalence: 0.0003
    age: 4y-70y
    peak: 12y-40y
    female_share: 0.82
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A very flexible young person has aching joints that sprain or slip out, and tires easily.
    presents: joint_pain joint_hypermobility
    findings:
      always: joint_hypermobility
      usually: joint_pain multiple_joint_pain
      often: fatigue joint_giving_way easy_bruising joint_clicking pain_worse_with_activity history_joint_injury
      sometimes: joint_out_of_place postural_symptoms widespread_pain present_since_birth back_pain recurrent_episodes
        anxiety history_ibs thin_skin flat_foot lightheadedness ankle_inversion joint_pain_with_use
      against: crp_high joint_swelling
    tell_apart:
      fibromyalgia: Joints are lax and unstable.
    tests: Beighton score; Echocardiogram for Marfan features
    treatment: Strengthening and pacing.
    drug_classes: paracetamol
    refer: To genetics for vascular or Marfan features.
    return_if: Sudden chest or abdominal pain.
  polymyalgia_rheumatica:
    name: Polymyalgia rheumatica
    synonyms: PMR
    icd10: M35.3
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.001
    age: 50y-110y
    peak: 65y-88y
    female_share: 0.68
    onset: either
    duration: 2w-6mo
    urgency: routine
    picture: An older adult's shoulders and hips ache and are so stiff each morning that dressing or turning in bed is
      hard. Strength is normal and ESR high.
    presents: shoulder_pain girdle_pain myalgia
    known_as: history_polymyalgia
    findings:
      always: esr_high crp_high
      usually: girdle_pain shoulder_pain morning_stiffness prolonged_morning_stiffness shoulder_stiffness
      often: hip_pain fatigue myalgia neck_pain pain_on_raising_arm malaise hip_stiffness worse_in_morning
      sometimes: weight_loss low_grade_fever appetite_loss low_mood night_pain hemoglobin_low thigh_pain
        proximal_weakness pain_better_with_activity neck_stiffness upper_arm_pain general_weakness insomnia buttock_pain
        thigh_stiffness
      against: ck_high rheumatoid_antibodies
    tell_apart:
      polymyositis: Pain, not weakness, limits movement.
      giant_cell_arteritis: There is no headache, jaw pain or visual symptom.
    tests: ESR and CRP; Blood count, CK, TSH, calcium, rheumatoid factor and protein electrophoresis
    treatment: A low-dose corticosteroid, tapered slowly, with bone protection.
    drug_classes: corticosteroid bisphosphonate
    refer: If atypical or not better in a week.
    return_if: Headache, jaw pain or any visual change, the same day.
    complications: giant_cell_arteritis
  giant_cell_arteritis:
    name: Giant cell arteritis
    synonyms: Temporal arteritis; GCA; Cranial arteritis; Horton arteritis; Giant cell temporal arteritis; Horton
      disease
    broader: Large vessel vasculitis; Vasculitis
    icd10: M31.6
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.0004
    age: 50y-110y
    peak: 66y-90y
    female_share: 0.7
    onset: either
    duration: 3d-2mo
    urgency: emergency
    picture: An older adult has a new headache at the temple, a scalp tender to the comb and jaw ache on chewing.
      Sight may be lost suddenly.
    presents: headache vision_loss jaw_claudication
    findings:
      always: esr_high crp_high
      usually: headache temple_pain
      often: scalp_tenderness jaw_claudication temporal_artery_abnormal unilateral_headache fatigue malaise
        girdle_pain weight_loss visual_disturbance temple_tenderness
      sometimes: fever vision_loss transient_vision_loss monocular_vision_loss blurred_vision history_polymyalgia
        appetite_loss platelets_high hemoglobin_low morning_stiffness jaw_pain jaw_pain_on_chewing shoulder_pain
        myalgia severe_headache throbbing_headache low_grade_fever sudden_vision_loss shoulder_stiffness constant_pain
      occasionally: diplopia night_sweats painless_vision_loss tongue_pain
    tell_apart:
      tension_headache: It is new after fifty, with raised markers.
    tests: ESR, CRP and platelets now; Temporal artery ultrasound or biopsy
    treatment: High-dose prednisolone at once, before confirmation; intravenous methylprednisolone if sight is affected.
    drug_classes: corticosteroid
    refer: Same day; to ophthalmology now for any visual symptom.
    return_if: Any change in vision.
    exclude_by: Normal ESR and CRP with low suspicion; otherwise ultrasound or biopsy and specialist review.
    not_excluded_by: A normal-feeling artery, one normal marker or no headache.
    complications: retinal_artery_occlusion
    caused_by: polymyalgia_rheumatica
  takayasu_arteritis:
    name: Takayasu arteritis
    synonyms: Pulseless disease; Takayasu disease; Aortic arch syndrome
    broader: Large vessel vasculitis; Vasculitis
    icd10: M31.4
    subcategory: Vasculitis and polymyalgia
    prevalence: very_rare
    age: 8y-55y
    peak: 15y-40y
    female_share: 0.88
    onset: gradual
    duration: 2mo-2y
    urgency: urgent
    picture: A young woman has months of malaise, then arms that ache with use, weak pulses and unequal blood
      pressures.
    presents: arm_pain fatigue dizziness
    findings:
      usually: pulse_deficit arterial_bruit esr_high fatigue
      often: arm_pain high_blood_pressure dizziness absent_limb_pulses headache
      sometimes: fever weight_loss joint_pain claudication visual_disturbance night_sweats
    tell_apart:
      coarctation_of_aorta: Inflammatory markers are high.
    tests: Pressure in both arms; ESR and CRP; MR or CT angiography
    treatment: A corticosteroid with an immunosuppressant.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to rheumatology.
    return_if: Weakness, chest pain or visual loss.
  granulomatosis_with_polyangiitis:
    name: Granulomatosis with polyangiitis
    synonyms: Wegener granulomatosis; GPA; Wegener disease; Wegener vasculitis; Wegener syndrome
    broader: ANCA-associated vasculitis; Vasculitis; Small vessel vasculitis
    icd10: M31.30
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.00005
    age: 10y-95y
    peak: 40y-72y
    female_share: 0.47
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: Sinusitis with bloody crusts does not respond to antibiotics; then come cough with blood, weight loss and
      blood and protein in the urine.
    presents: nasal_congestion hemoptysis epistaxis fatigue
    findings:
      always: anca_positive crp_high
      usually: fatigue urine_blood nasal_congestion xray_chest_abnormal
      often: epistaxis saddle_nose cough hemoptysis fever weight_loss joint_pain creatinine_high urine_protein
        sinus_pressure no_response_to_antibiotics dyspnea
      sometimes: xray_cavity red_cell_casts hearing_loss palpable_purpura eye_redness hematuria night_sweats
    tell_apart:
      anti_gbm_disease: The nose and sinuses are involved.
    tests: Urinalysis and creatinine today; ANCA; Chest CT; Biopsy
    treatment: A corticosteroid with rituximab or cyclophosphamide.
    drug_classes: corticosteroid immunosuppressant
    refer: Same day for kidney or lung involvement.
    return_if: Coughing blood, breathlessness or little urine.
    exclude_by: A normal urinalysis, creatinine and chest CT with a negative ANCA; biopsy if suspicion stays.
    not_excluded_by: A negative ANCA alone.
    complications: acute_kidney_injury
  eosinophilic_granulomatosis:
    name: Eosinophilic granulomatosis with polyangiitis
    synonyms: Churg-Strauss syndrome; EGPA; Allergic granulomatous angiitis; Churg-Strauss vasculitis; Churg-Strauss
      disease; Allergic granulomatosis
    broader: ANCA-associated vasculitis; Vasculitis; Small vessel vasculitis
    icd10: M30.1
    subcategory: Vasculitis and polymyalgia
    prevalence: very_rare
    age: 14y-85y
    peak: 35y-62y
    female_share: 0.5
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An adult with late, difficult asthma and nasal polyps develops a foot drop, purpura and very high
      eosinophils.
    presents: wheeze numbness rash
    findings:
      always: eosinophils_high history_asthma
      usually: wheeze dyspnea history_sinusitis crp_high
      often: numbness foot_drop palpable_purpura weight_loss fever xray_bilateral_infiltrates anca_positive
        nasal_polyps_seen joint_pain rash
    tell_apart:
      asthma: Nerves, skin or heart are involved.
    tests: Eosinophils and ANCA; Urinalysis; Troponin, ECG and chest CT
    treatment: A corticosteroid, with immunosuppression if severe.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to rheumatology.
    return_if: Chest pain, weakness or breathlessness.
  polyarteritis_nodosa:
    name: Polyarteritis nodosa
    synonyms: Periarteritis nodosa; Classic polyarteritis nodosa; Panarteritis nodosa; Kussmaul-Maier disease
    broader: Vasculitis; Medium vessel vasculitis
    icd10: M30.0
    subcategory: Vasculitis and polymyalgia
    prevalence: very_rare
    age: 5y-90y
    peak: 40y-65y
    female_share: 0.38
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: Fever and weight loss come with patchy nerve palsies, mottled skin, abdominal pain after meals and new
      hypertension. The lungs are spared.
    presents: fever weight_loss numbness abdominal_pain
    findings:
      usually: weight_loss esr_high myalgia fatigue numbness
      often: fever livedo foot_drop abdominal_pain high_blood_pressure joint_pain
      sometimes: testicular_pain leg_ulcer creatinine_high hepatitis_b_antigen palpable_purpura
      against: anca_positive hemoptysis
    tell_apart:
      granulomatosis_with_polyangiitis: ANCA is negative and the airways are spared.
    tests: CRP, creatinine, ANCA and hepatitis B; Biopsy or angiography
    treatment: A corticosteroid with immunosuppression; treat hepatitis B.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to rheumatology.
    return_if: Severe abdominal pain or weakness.
  iga_vasculitis:
    name: IgA vasculitis
    synonyms: Henoch-Schönlein purpura; Henoch-Schonlein purpura; HSP; Anaphylactoid purpura; Immunoglobulin A
      vasculitis; Schonlein-Henoch purpura; Henoch-Schoenlein purpura; Rheumatoid purpura; Henoch-Schonlein vasculitis
    broader: Vasculitis; Small vessel vasculitis
    icd10: D69.0
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.0006
    age: 1y-80y
    peak: 3y-10y
    female_share: 0.42
    onset: either
    duration: 1d-2w
    urgency: urgent
    picture: After a cold, a fairly well child has raised purple spots on the legs and buttocks, with sore ankles or
      knees and colicky abdominal pain.
    presents: rash abdominal_pain joint_pain
    findings:
      always: rash non_blanching_rash palpable_purpura
      usually: leg_rash joint_pain
      often: buttock_rash abdominal_pain recent_viral_illness urine_blood joint_swelling red_rash
      sometimes: urine_protein hematuria vomiting low_grade_fever ankle_pain knee_pain abdominal_cramps limp
        ankle_swelling spreading_rash malaise nausea recent_strep_throat
      occasionally: rectal_bleeding scrotal_swelling
      against: platelets_low high_fever ill_appearance
    tell_apart:
      meningococcal_sepsis: The child is well, without high fever.
    tests: Urinalysis and blood pressure, repeated for six months; Platelets and creatinine
    treatment: Rest and pain relief; a corticosteroid for severe abdominal pain.
    drug_classes: paracetamol corticosteroid
    refer: Same day to pediatrics.
    return_if: Severe abdominal pain, bloody stool, dark urine or swelling.
    complications: intussusception
  behcet_disease:
    name: Behcet disease
    synonyms: Behçet's disease; Behçet syndrome; Adamantiades-Behcet disease; Behcet's
    broader: Vasculitis
    icd10: M35.2
    subcategory: Vasculitis and polymyalgia
    prevalence: 0.00003
    age: 10y-70y
    peak: 20y-42y
    female_share: 0.48
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A young adult has repeated painful mouth and genital ulcers, with red painful eyes and tender shin lumps.
    presents: mouth_ulcer genital_ulcer
    findings:
      always: mouth_ulcer recurrent_mouth_ulcers
      usually: genital_ulcer painful_genital_ulcer recurrent_episodes
      often: eye_redness joint_pain tender_shin_nodules pustules mediterranean_or_asian_ancestry blurred_vision
      sometimes: eye_pain history_vte fatigue headache
    tell_apart:
      aphthous_ulcers: Genitals, eyes or skin are involved.
    tests: Herpes swab; Eye examination; CRP
    treatment: Topical steroid and colchicine; immunosuppression for eye, vessel or brain disease.
    drug_classes: topical_steroid colchicine immunosuppressant
    refer: To rheumatology; same day for eye symptoms.
    return_if: Visual change, headache or a swollen leg.
    complications: anterior_uveitis deep_vein_thrombosis
  viral_arthritis:
    name: Viral arthritis
    synonyms: Acute viral arthritis; Viral polyarthritis; Viral arthropathy; Virus-associated arthritis
    broader: Arthritis
    includes: Parvovirus arthritis; Rubella arthritis
    icd10: M01.X9
    subcategory: Inflammatory arthritis
    prevalence: 0.0004
    age: 5y-80y
    peak: 20y-50y
    female_share: 0.7
    onset: sudden
    duration: 2d-5w
    urgency: routine
    picture: With or just after a feverish illness or rash, often caught from a child, the hands, wrists and knees
      ache and stiffen for a few weeks.
    presents: joint_pain
    findings:
      always: joint_pain
      usually: multiple_joint_pain
      often: symmetric_small_joint_pain recent_viral_illness morning_stiffness joint_swelling fatigue rash hand_pain
        sick_contact sudden_onset joint_stiffness finger_joint_pain
      sometimes: fever knee_pain wrist_pain myalgia lacy_rash low_grade_fever hand_swelling ankle_pain malaise headache
        wrist_swelling knee_swelling red_rash
      occasionally: sore_throat daycare slapped_cheeks
      against: xray_erosions
    tell_apart:
      rheumatoid_arthritis: It began abruptly and has lasted under six weeks.
    tests: Blood count and CRP; Parvovirus, hepatitis and HIV tests; Pregnancy test
    treatment: Paracetamol or an NSAID, with review at six weeks. No NSAID in pregnancy or while dengue is possible.
    drug_classes: nsaid paracetamol
    refer: If it lasts over six weeks, or in pregnancy.
    return_if: One hot joint, or breathlessness.
