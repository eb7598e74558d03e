# Model-written; not reviewed by clinicians.
category: Bones and joints
conditions:
  mechanical_back_pain:
    name: Mechanical low back pain
    synonyms: Nonspecific low back pain; Lumbar strain; Low back strain; Lumbago; Back strain; Musculoskeletal back
      pain; Lumbar sprain; Mechanical back pain; Lumbosacral strain; Lumbar muscle strain; Acute lumbar strain;
      Non-specific low back pain; Musculoskeletal low back pain; Simple back pain; Acute mechanical low back pain;
      Lower back strain; Lumbosacral sprain; Nonspecific back pain
    broader: Low back pain; Back pain; Muscle strain; Acute low back pain; Chronic low back pain; Lower back pain
    icd10: M54.50 S39.012A
    also_coded: M54.5 M54.6 M54.8 M54.9 M62.830 M51.3 S33.5 S39.0
    subcategory: Back and neck
    prevalence: 0.025
    age: 10y-110y
    peak: 22y-70y
    female_share: 0.52
    onset: either
    duration: 6h-6mo
    urgency: self_care
    picture: After lifting or twisting, the lower back aches and is stiff, worse with movement and better at rest. The
      legs, bladder and general health are normal.
    presents: lower_back_pain back_pain
    findings:
      always: back_pain lower_back_pain
      usually: back_pain_on_movement pain_worse_on_movement
      often: pain_better_with_rest muscle_spasm back_stiffness lower_back_tenderness pain_worse_on_bending
        reduced_spinal_mobility dull_pain sudden_onset back_pain_on_sitting pain_worse_on_standing heavy_lifting
        imaging_disc_degeneration
      sometimes: history_back_problems manual_work buttock_radiation overweight sedentary twisting_injury
        pain_better_with_nsaid sharp_pain pain_worse_on_lifting pain_worse_on_walking severe_pain injury
        strenuous_exercise buttock_pain constant_pain on_nsaid recurrent_episodes smoker pain_worse_with_activity
        gradual_onset mild_pain intermittent_pain back_complaint long_standing_pain
      occasionally: thigh_radiation sports_activity fall morning_stiffness gait_disturbance insomnia
        pain_on_back_extension pain_worse_on_coughing stress fatigue leg_pain accident road_accident
      against: fever weight_loss saddle_anesthesia urinary_retention leg_weakness straight_leg_raise_positive dysuria
    tell_apart:
      lumbar_radiculopathy: Pain stays above the knee, with no numbness.
      axial_spondyloarthritis: Rest eases it.
    tests: Ask about red flags and examine the legs; No imaging without them
    treatment: Stay active, with heat, a short course of NSAID and exercises.
    drug_classes: nsaid
    refer: For red flags, or no progress in six weeks.
    return_if: Numb saddle, bladder or bowel change, weak legs, fever or weight loss.
  lumbar_radiculopathy:
    name: Lumbar radiculopathy
    synonyms: Sciatica; Lumbar disc herniation; Herniated lumbar disc; Prolapsed intervertebral disc; Slipped disc;
      Herniated disc; Lumbosacral radiculopathy; Lumbar disc prolapse; Disc herniation; Disc prolapse; Herniated
      nucleus pulposus; Lumbar disk herniation; Herniated disk; Lumbar nerve root compression; Lumbar radicular pain;
      Lumbar disc herniation with radiculopathy; Prolapsed lumbar disc; Intervertebral disc herniation; Lumbar
      radiculitis; Lumbosciatica; Lumbosacral disc herniation; Lumbar herniated nucleus pulposus; Lumbosacral
      radiculitis
    broader: Radiculopathy; Intervertebral disc disorder; Disc disease
    includes: L5 radiculopathy; S1 radiculopathy
    icd10: M54.16 M51.16
    also_coded: M54.3 M54.4 M54.17 M51.1 M51.2
    subcategory: Back and neck
    prevalence: 0.006
    age: 14y-100y
    peak: 28y-62y
    female_share: 0.45
    onset: either
    duration: 2d-6mo
    urgency: routine
    picture: Shooting pain runs from the low back through one buttock to below the knee, with tingling in the foot,
      worse on sitting or coughing.
    presents: back_pain leg_pain sciatic_pain
    findings:
      usually: sciatic_pain back_pain lower_back_pain leg_radiation leg_pain straight_leg_raise_positive
        disc_herniation_imaging
      often: leg_numbness shooting_pain back_pain_on_coughing back_pain_on_sitting heavy_lifting buttock_pain
        back_pain_on_movement foot_numbness pain_worse_on_bending pain_worse_on_sitting imaging_disc_degeneration
      sometimes: leg_weakness hyporeflexia history_back_problems severe_pain burning_pain manual_work foot_radiation
        thigh_radiation toe_numbness sharp_pain sudden_onset pain_worse_on_standing pain_worse_on_walking
        pain_better_with_rest limp muscle_spasm foot_weakness hemiparesis calf_pain gait_disturbance progressive_course
        buttock_radiation pain_worse_on_coughing overweight smoker insomnia pain_worse_on_lifting toe_radiation
        calf_radiation nerve_pain imaging_spinal_stenosis hip_pain
      occasionally: foot_drop night_pain
      against: fever saddle_anesthesia urinary_retention weight_loss
    tell_apart:
      cauda_equina_syndrome: One leg is affected, with normal bladder and saddle sensation.
      lumbar_spinal_stenosis: Sitting worsens it.
    tests: Leg power, reflexes and sensation; MRI for red flags or after six weeks
    treatment: Stay active, with an NSAID and physiotherapy.
    drug_classes: nsaid
    refer: Now for cauda equina symptoms or progressive weakness.
    return_if: Numb saddle, bladder change, or symptoms in both legs.
    complications: cauda_equina_syndrome
  lumbar_spinal_stenosis:
    name: Lumbar spinal stenosis
    synonyms: Spinal stenosis; Neurogenic claudication; Lumbar canal stenosis; Lumbar stenosis; Spinal canal stenosis;
      Degenerative lumbar spinal stenosis; Pseudoclaudication
    icd10: M48.062
    subcategory: Back and neck
    prevalence: 0.0015
    age: 35y-110y
    peak: 60y-88y
    female_share: 0.52
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: An older adult's buttocks and legs ache and go numb on standing or walking, and ease on sitting or
      leaning on a cart. Foot pulses are normal.
    presents: leg_pain back_pain
    findings:
      always: imaging_spinal_stenosis
      usually: neurogenic_claudication back_pain lower_back_pain leg_pain pain_worse_on_walking
        imaging_disc_degeneration
      often: leg_numbness buttock_pain pain_worse_on_standing leg_radiation pain_better_with_rest progressive_course
        gradual_onset
      sometimes: leg_weakness heavy_legs history_osteoarthritis gait_disturbance hyporeflexia claudication calf_pain
        thigh_pain bilateral_leg_weakness sciatic_pain cramping_pain foot_numbness unsteadiness history_back_problems
        history_diabetes overweight stocking_numbness pain_on_back_extension history_hypertension buttock_radiation
        long_standing_pain
      against: absent_limb_pulses back_pain_on_sitting fever
    tell_apart:
      peripheral_arterial_disease: Bending forward relieves it and pulses are present.
    tests: Leg neurology and pulses; MRI if surgery is considered
    treatment: Exercise and pain relief; decompression if disabling.
    drug_classes: paracetamol nsaid
    refer: If walking is much limited.
    return_if: Bladder change or weak legs.
  spondylolysis:
    name: Spondylolysis
    synonyms: Pars defect; Pars stress fracture; Lumbar spondylolysis; Pars interarticularis defect; Pars
      interarticularis fracture
    icd10: M43.06
    subcategory: Back and neck
    prevalence: 0.0004
    age: 7y-40y
    peak: 11y-20y
    female_share: 0.42
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: A teenage gymnast or bowler has low back pain on arching backward that eases with rest.
    presents: lower_back_pain
    findings:
      always: lower_back_pain
      usually: athlete sports_activity pain_worse_with_activity pain_on_back_extension
      often: pain_better_with_rest spinal_tenderness back_pain_on_movement gradual_onset running_or_training
        lower_back_tenderness
      sometimes: buttock_radiation xray_fracture growth_spurt dull_pain muscle_spasm well_localized_pain back_stiffness
      against: fever night_pain leg_weakness
    tell_apart:
      mechanical_back_pain: It persists in a young athlete, on extension.
    tests: X-ray, then MRI
    treatment: Rest from sport, then core rehabilitation.
    drug_classes: nsaid
    refer: To sports medicine.
    return_if: Night pain or leg weakness.
  scoliosis:
    name: Idiopathic scoliosis
    synonyms: Scoliosis; Adolescent idiopathic scoliosis
    broader: Spinal deformity
    icd10: M41.129
    subcategory: Back and neck
    prevalence: 0.0006
    age: 3y-25y
    peak: 10y-16y
    female_share: 0.8
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: A growing girl has uneven shoulders or waist, and a rib hump on bending forward, with little pain.
    presents: spinal_curve
    findings:
      always: spinal_curve
      often: growth_spurt asymptomatic gradual_onset
      sometimes: back_pain back_deformity progressive_course upper_back_pain mild_pain
      occasionally: lower_back_pain
      against: night_pain fever leg_weakness
    tell_apart:
      mechanical_back_pain: A curve is seen on bending forward.
    tests: Forward bend test; Standing spine X-ray
    treatment: Observation, bracing or surgery by angle and growth left.
    refer: To spinal orthopedics.
    return_if: Pain at night or weakness.
  vertebral_compression_fracture:
    name: Vertebral compression fracture
    synonyms: Osteoporotic vertebral fracture; Spinal compression fracture; Vertebral crush fracture; Osteoporotic
      compression fracture; Osteoporotic vertebral compression fracture; Vertebral wedge fracture; Compression
      fracture; Vertebral collapse
    broader: Vertebral fracture; Fragility fracture; Osteoporotic fracture; Spinal fracture; Fracture
    icd10: M80.08XA
    subcategory: Back and neck
    prevalence: 0.0014
    age: 35y-110y
    peak: 65y-98y
    female_share: 0.76
    onset: sudden
    duration: 6h-6w
    urgency: urgent
    picture: An older woman has sudden sharp pain in the mid or low back after bending or a small fall, tender over
      one vertebra.
    presents: back_pain
    findings:
      always: back_pain xray_fracture
      usually: spinal_tenderness sudden_onset back_pain_on_movement
      often: history_osteoporosis severe_pain height_loss fall upper_back_pain lower_back_pain postmenopausal
        low_bone_density_scan
      sometimes: on_corticosteroid heavy_lifting history_fragility_fracture pain_worse_on_standing sharp_pain
        pain_better_with_rest pain_worse_on_walking smoker well_localized_pain chest_wall_radiation underweight
        on_bisphosphonate back_injury pain_worse_on_lifting chest_wall_pain pain_worse_on_movement broken_bone
      occasionally: pain_worse_on_coughing constipation insomnia
      against: fever leg_weakness
    tell_apart:
      bone_metastases: Pain eases lying down and there is no cancer or weight loss.
    tests: Spine X-ray; Calcium, blood count and myeloma screen; MRI for neurological signs
    treatment: Pain relief, early movement and treatment of osteoporosis.
    drug_classes: paracetamol opioid bisphosphonate
    refer: Now for neurological signs.
    return_if: Weak legs or bladder change.
    caused_by: osteoporosis
  neck_strain:
    name: Mechanical neck pain
    synonyms: Neck strain; Cervical strain; Acute torticollis; Wry neck; Nonspecific neck pain; Non-specific neck pain;
      Cervical muscle strain; Musculoskeletal neck pain; Neck muscle strain
    broader: Neck pain; Muscle strain; Cervicalgia
    icd10: M54.2 S16.1XXA
    also_coded: M43.6 S13.9
    subcategory: Back and neck
    prevalence: 0.006
    age: 5y-100y
    peak: 20y-60y
    female_share: 0.57
    onset: either
    duration: 6h-4w
    urgency: self_care
    picture: After sleeping awkwardly or long hours at a desk, one side of the neck is sore and will not turn.
    presents: neck_pain neck_stiffness
    findings:
      always: neck_pain
      usually: neck_pain_on_movement neck_stiffness
      often: neck_tenderness muscle_spasm shoulder_radiation
      sometimes: headache prolonged_screen_use stress shoulder_pain heavy_lifting muscle_tension upper_back_pain
        dull_pain worse_in_morning reduced_joint_movement sudden_onset occiput_pain upper_back_radiation
        reduced_spinal_mobility sedentary pain_better_with_nsaid pain_better_with_rest mild_pain pain_worse_on_movement
        neck_complaint
      against: fever meningism arm_weakness arm_numbness road_accident
    tell_apart:
      cervical_radiculopathy: The arm is normal.
    tests: Arm and leg neurology; No imaging without red flags
    treatment: Keep moving, with heat and simple pain relief.
    drug_classes: nsaid paracetamol
    refer: For neurological signs.
    return_if: Fever, weakness, clumsiness or severe headache.
  cervical_spondylosis:
    name: Cervical spondylosis
    synonyms: Cervical osteoarthritis; Degenerative cervical disc disease; Cervical degenerative disc disease;
      Osteoarthritis of the cervical spine; Neck arthritis
    broader: Osteoarthritis; Spondylosis
    icd10: M47.812
    subcategory: Back and neck
    prevalence: 0.002
    age: 32y-110y
    peak: 50y-85y
    female_share: 0.52
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An older adult's neck has long been stiff and aching, grinds on turning and gives headaches at the back.
    presents: neck_pain
    findings:
      always: neck_pain
      usually: neck_stiffness neck_pain_on_movement xray_osteoarthritis imaging_disc_degeneration
      often: joint_crepitus reduced_spinal_mobility shoulder_radiation gradual_onset imaging_spinal_stenosis
      sometimes: occiput_pain history_osteoarthritis arm_numbness headache shoulder_pain dull_pain morning_stiffness
        progressive_course worse_in_evening manual_work reduced_joint_movement pain_better_with_rest neck_tenderness
        muscle_spasm
      occasionally: dizziness hand_numbness
      against: fever hyperreflexia
    tell_apart:
      cervical_myelopathy: Hands and gait are normal.
    tests: Neurological examination
    treatment: Exercises and simple pain relief.
    drug_classes: paracetamol nsaid
    refer: For neurological signs.
    return_if: Clumsy hands or unsteady walking.
    complications: cervical_radiculopathy cervical_myelopathy
  cervical_radiculopathy:
    name: Cervical radiculopathy
    synonyms: Cervical disc herniation; Pinched nerve in the neck; Cervical nerve root compression; Cervical disc
      prolapse; Herniated cervical disc; Cervical disk herniation; Cervical radicular pain; Cervical radiculitis
    broader: Radiculopathy
    includes: C6 radiculopathy; C7 radiculopathy
    icd10: M54.12
    subcategory: Back and neck
    prevalence: 0.002
    age: 20y-100y
    peak: 38y-65y
    female_share: 0.45
    onset: either
    duration: 4d-3mo
    urgency: routine
    picture: Pain shoots from the neck down one arm, with tingling in certain fingers, worse on turning the head.
    presents: neck_pain arm_pain arm_numbness
    findings:
      usually: neck_pain neck_pain_to_arm arm_numbness arm_pain disc_herniation_imaging
      often: neck_pain_on_movement finger_numbness shooting_pain shoulder_pain neck_stiffness arm_radiation
        hand_numbness imaging_spinal_stenosis imaging_disc_degeneration
      sometimes: arm_weakness hyporeflexia weak_grip burning_pain median_numbness ulnar_numbness shoulder_radiation
        upper_back_pain sharp_pain hemiparesis hand_weakness night_pain thumb_numbness finger_radiation hand_radiation
        insomnia manual_work smoker nerve_pain
      occasionally: headache heavy_lifting pain_worse_on_coughing
      against: fever hyperreflexia gait_disturbance
    tell_apart:
      carpal_tunnel_syndrome: Pain starts in the neck and neck movement provokes it.
    tests: Arm neurology and Spurling test; MRI if weak or not settling
    treatment: Activity, an NSAID and physiotherapy.
    drug_classes: nsaid
    refer: For weakness, or no progress in six weeks.
    return_if: Clumsy hands, unsteadiness or bladder change.
  costochondritis:
    name: Costochondritis
    synonyms: Costosternal syndrome; Costal chondritis; Costosternal chondrodynia
    broader: Chest wall pain; Musculoskeletal chest pain; Chest wall syndrome
    includes: Tietze syndrome
    icd10: M94.0
    subcategory: Chest wall
    prevalence: 0.005
    age: 8y-100y
    peak: 15y-55y
    female_share: 0.6
    onset: either
    duration: 1d-6w
    urgency: self_care
    picture: Sharp pain beside the breastbone is worse on moving or breathing deeply, and pressing the spot reproduces
      it. The patient is otherwise well.
    presents: chest_pain
    findings:
      always: chest_pain reproducible_chest_pain
      usually: sharp_chest_pain chest_wall_tenderness chest_pain_on_movement
      often: pleuritic_chest_pain chest_wall_pain pain_worse_on_movement
      sometimes: heavy_lifting strenuous_exercise recent_viral_illness cough central_chest_pain pain_better_with_nsaid
        pain_worse_on_coughing dull_pain intermittent_pain anxiety
      against: fever dyspnea sweating troponin_high ecg_abnormal hypoxia tachycardia
    tell_apart:
      myocardial_infarction: ECG and troponin are normal; tenderness alone does not exclude it.
      pulmonary_embolism: There is no breathlessness, fast pulse or risk factor.
    tests: Vital signs; ECG in adults or with any risk
    treatment: Reassurance, heat and an NSAID.
    drug_classes: nsaid paracetamol
    refer: If a heart or lung cause cannot be excluded.
    return_if: Breathlessness, sweating, faintness or pain on effort.
  septic_arthritis:
    name: Septic arthritis
    synonyms: Bacterial arthritis; Infectious arthritis; Pyogenic arthritis; Septic joint; Acute septic arthritis;
      Suppurative arthritis; Acute bacterial arthritis
    broader: Joint infection; Arthritis
    includes: Septic arthritis of the knee; Septic arthritis of the hip; Prosthetic joint infection
    icd10: M00.9
    subcategory: Bone and joint infection
    prevalence: 0.0003
    age: 0d-110y
    peak: 1y-88y
    female_share: 0.42
    onset: sudden
    duration: 12h-7d
    urgency: emergency
    picture: One joint, often the knee or a child's hip, becomes hot, swollen and too painful to move, usually with
      fever.
    presents: joint_pain joint_swelling limp fever
    findings:
      always: joint_pain crp_high purulent_joint_fluid
      usually: hot_swollen_joint joint_swelling reduced_joint_movement pain_on_passive_movement fever severe_pain
        esr_high joint_warmth
      often: cannot_bear_weight knee_pain knee_swelling joint_redness wbc_high malaise blood_culture_positive
        tachycardia knee_warmth joint_tenderness
      sometimes: hip_pain chills limp joint_prosthesis history_diabetes history_rheumatoid_arthritis immunosuppressed
        skin_break ill_appearance knee_redness high_fever sudden_onset pain_worse_on_movement appetite_loss rigors
        rapid_progression on_immunosuppressant history_osteoarthritis recent_joint_injection
      occasionally: injecting_drug_use recent_surgery shoulder_pain ankle_pain history_gout
    tell_apart:
      gout: Gram stain or culture is positive; only aspiration separates them.
      transient_synovitis: The child is feverish and will not bear weight.
    tests: Joint aspiration before antibiotics; Blood cultures, blood count and CRP
    treatment: Aspirate, then intravenous flucloxacillin or cefazolin, with vancomycin where MRSA is likely and
      ceftriaxone for gram-negative or gonococcal risk. Drain the joint.
    drug_classes: antibiotic penicillin cephalosporin
    refer: To orthopedics now.
    return_if: A hot joint or fever.
    exclude_by: Joint fluid with a low cell count and negative culture.
    not_excluded_by: No fever, normal blood tests, a negative Gram stain or crystals.
    complications: sepsis osteomyelitis
  osteomyelitis:
    name: Osteomyelitis
    synonyms: Bone infection; Acute osteomyelitis; Bacterial osteomyelitis
    includes: Chronic osteomyelitis; Acute hematogenous osteomyelitis; Brodie abscess
    icd10: M86.9
    subcategory: Bone and joint infection
    prevalence: 0.00025
    age: 0d-110y
    peak: 2y-80y
    female_share: 0.36
    onset: gradual
    duration: 3d-6w
    urgency: urgent
    picture: One spot in a bone hurts constantly and is very tender, with fever. A child limps; an adult has diabetes,
      a wound or metalwork.
    presents: bone_pain limp fever leg_pain
    findings:
      usually: bone_pain bony_tenderness fever crp_high esr_high bone_destruction_imaging
      often: leg_pain swelling warmth redness limp wbc_high constant_pain malaise
      sometimes: cannot_bear_weight history_diabetes foot_ulcer skin_break night_pain blood_culture_positive skin_pus
        chills leg_swelling leg_redness shin_pain foot_pain injury lethargy high_fever severe_pain progressive_course
        wakes_from_sleep fatigue appetite_loss shin_tenderness well_localized_pain knee_pain no_response_to_antibiotics
        foot_swelling non_healing_sore slow_healing
      occasionally: history_sickle_cell injecting_drug_use recent_fracture
    tell_apart:
      septic_arthritis: Tenderness is over bone and the joint moves.
    tests: CRP, ESR and blood cultures; X-ray, then MRI; Bone culture
    treatment: Weeks of antibiotics guided by culture, and surgery for pus or dead bone.
    drug_classes: antibiotic penicillin cephalosporin
    refer: To orthopedics today.
    return_if: Fever or spreading swelling.
    exclude_by: A normal MRI.
    not_excluded_by: A normal early X-ray or white count.
    complications: sepsis
  vertebral_osteomyelitis:
    name: Vertebral osteomyelitis
    synonyms: Discitis; Spondylodiscitis; Diskitis; Spinal osteomyelitis; Pyogenic spondylitis; Infectious
      spondylodiscitis
    broader: Spinal infection; Osteomyelitis
    icd10: M46.20 M46.40
    subcategory: Bone and joint infection
    prevalence: 0.0001
    age: 1y-110y
    peak: 50y-88y
    female_share: 0.38
    onset: gradual
    duration: 1w-3mo
    urgency: emergency
    picture: Back pain grows over weeks, is there at rest and at night, and one vertebra is tender. Fever may be
      absent.
    presents: back_pain fever
    findings:
      always: back_pain crp_high esr_high
      usually: spinal_tenderness constant_pain progressive_course bone_destruction_imaging
      often: fever night_pain blood_culture_positive malaise lower_back_pain rest_pain severe_pain
      sometimes: injecting_drug_use history_diabetes recent_infection immunosuppressed night_sweats weight_loss
        recent_surgery wbc_high appetite_loss chills fatigue back_pain_on_movement wakes_from_sleep recent_hospital_stay
      occasionally: dialysis intravenous_line leg_weakness
    tell_apart:
      mechanical_back_pain: Rest does not help and CRP is high.
    tests: CRP, ESR and blood cultures; Contrast MRI of the spine
    treatment: Cultures or biopsy first if stable, then weeks of antibiotics.
    drug_classes: antibiotic
    refer: To hospital today.
    return_if: Leg weakness or bladder change.
    exclude_by: A normal contrast MRI.
    not_excluded_by: No fever or a normal X-ray.
    complications: spinal_epidural_abscess
    caused_by: infective_endocarditis
  bone_metastases:
    name: Bone metastases
    synonyms: Metastatic bone disease; Spinal metastases; Skeletal metastases; Bone metastasis; Bony metastases;
      Secondary bone cancer
    broader: Metastatic cancer
    includes: Vertebral metastases
    icd10: C79.51
    subcategory: Bone tumors
    prevalence: 0.0004
    age: 18y-110y
    peak: 55y-88y
    female_share: 0.5
    onset: gradual
    duration: 2w-4mo
    urgency: urgent
    picture: An older adult, often with past breast, prostate or lung cancer, has worsening back or limb pain that
      wakes them and does not ease with rest.
    presents: back_pain bone_pain
    findings:
      usually: bone_pain history_cancer night_pain progressive_course back_pain bone_destruction_imaging constant_pain
      often: weight_loss fatigue spinal_tenderness alp_high bony_tenderness lytic_bone_lesions appetite_loss rest_pain
        dull_pain
      sometimes: calcium_high hip_pain hemoglobin_low psa_high xray_fracture wakes_from_sleep chest_wall_pain
        upper_back_pain lower_back_pain ever_smoked
      occasionally: constipation
      against: pain_better_with_rest
    tell_apart:
      mechanical_back_pain: Pain is progressive and nocturnal, with cancer or weight loss.
    tests: Calcium, alkaline phosphatase, blood count, PSA and myeloma screen; MRI or bone scan
    treatment: Pain relief, radiotherapy, a bone-protecting drug and cancer treatment.
    drug_classes: opioid bisphosphonate
    refer: Urgently to oncology; now for neurological signs.
    return_if: Leg weakness, bladder change or confusion.
    complications: spinal_cord_compression hypercalcemia
    exclude_by: MRI of the painful region.
    not_excluded_by: A normal X-ray.
  osteosarcoma:
    name: Osteosarcoma
    synonyms: Osteogenic sarcoma
    broader: Bone cancer; Bone sarcoma; Bone tumor
    icd10: C41.9
    subcategory: Bone tumors
    prevalence: 0.00006
    age: 4y-85y
    peak: 10y-22y
    female_share: 0.42
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A teenager has weeks of worsening pain near the knee, at night too, and then a firm swelling.
    presents: bone_pain knee_pain leg_pain
    findings:
      always: bone_destruction_imaging
      usually: bone_pain progressive_course leg_pain bony_tenderness
      often: night_pain knee_pain leg_lump leg_swelling limp alp_high
      sometimes: thigh_pain weight_loss ldh_high thigh_swelling thigh_tenderness lytic_bone_lesions constant_pain injury
        sports_activity warmth leg_redness wakes_from_sleep knee_swelling rest_pain dull_pain reduced_joint_movement
      occasionally: upper_arm_pain shoulder_pain
      against: fever
    tell_apart:
      osgood_schlatter_disease: Pain continues at rest and at night.
      ewing_sarcoma: It lies at the end of the bone, without fever.
    tests: X-ray within two days; MRI; Biopsy at a sarcoma center
    treatment: Chemotherapy and surgery.
    drug_classes: chemotherapy
    refer: Urgently to a sarcoma center.
    return_if: Sudden severe pain.
    exclude_by: A normal X-ray with pain that resolves, or a normal MRI if it persists.
    not_excluded_by: A recent injury, normal blood tests or one normal early X-ray.
  ewing_sarcoma:
    name: Ewing sarcoma
    synonyms: Ewing tumor
    broader: Bone cancer; Bone sarcoma; Bone tumor
    icd10: C41.9
    subcategory: Bone tumors
    prevalence: 0.00003
    age: 2y-40y
    peak: 8y-20y
    female_share: 0.4
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A child or teenager has a painful swelling in the shaft of a long bone or the pelvis, sometimes with
      fever and weight loss.
    presents: bone_pain leg_pain
    findings:
      always: bone_destruction_imaging
      usually: bone_pain swelling progressive_course
      often: night_pain leg_pain lump esr_high limp bony_tenderness leg_swelling
      sometimes: fever weight_loss fatigue thigh_pain hip_pain ldh_high thigh_swelling thigh_tenderness
        lytic_bone_lesions constant_pain injury sports_activity warmth leg_redness
    tell_apart:
      osteomyelitis: There is a soft tissue mass; biopsy decides.
    tests: X-ray within two days; MRI; Biopsy at a sarcoma center
    treatment: Chemotherapy with surgery or radiotherapy.
    drug_classes: chemotherapy
    refer: Urgently to a sarcoma center.
    return_if: Sudden severe pain or weakness.
    exclude_by: A normal MRI of the painful site, or a biopsy at a sarcoma center.
    not_excluded_by: A recent injury, a normal X-ray, or fever that suggests infection.
  transient_synovitis:
    name: Transient synovitis
    synonyms: Irritable hip; Toxic synovitis; Transient synovitis of the hip; Transient hip synovitis; Coxitis fugax
    icd10: M67.359
    subcategory: Children's bones and joints
    prevalence: 0.002
    age: 1y-13y
    peak: 3y-9y
    female_share: 0.32
    onset: sudden
    duration: 12h-7d
    urgency: urgent
    picture: A week after a cold, a well child limps with pain in the hip or thigh but will still walk.
    presents: limp hip_pain
    findings:
      usually: limp hip_pain hip_rotation_limited
      often: recent_viral_illness thigh_pain groin_pain pain_worse_on_walking sudden_onset
      sometimes: knee_pain low_grade_fever cannot_bear_weight pain_better_with_nsaid runny_nose worse_in_morning
      occasionally: sore_throat cough
      against: high_fever ill_appearance crp_high wbc_high
    tell_apart:
      septic_arthritis: The child bears weight, without fever or raised markers.
    tests: Temperature; Blood count, CRP and ultrasound if in doubt
    treatment: Rest and an NSAID, with review in two days.
    drug_classes: nsaid
    refer: Same day if under three, feverish or not bearing weight.
    return_if: Fever, or a limp beyond a week.
  perthes_disease:
    name: Perthes disease
    synonyms: Legg-Calvé-Perthes disease; Legg-Perthes disease; Idiopathic avascular necrosis of the femoral head in
      children; Coxa plana; Legg-Calve-Perthes syndrome
    broader: Osteochondrosis
    icd10: M91.10
    subcategory: Children's bones and joints
    prevalence: 0.00025
    age: 2y-14y
    peak: 4y-9y
    female_share: 0.2
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: A small boy has limped for weeks, with a mild ache in the hip or knee after play and a stiff hip.
    presents: limp hip_pain knee_pain
    findings:
      always: limp femoral_head_abnormal
      usually: hip_pain hip_rotation_limited
      often: knee_pain groin_pain thigh_pain pain_worse_with_activity gradual_onset recurrent_episodes
        pain_better_with_rest
      sometimes: short_stature muscle_wasting hip_stiffness passive_smoking mild_pain worse_with_exertion
      against: fever crp_high
    tell_apart:
      transient_synovitis: It lasts weeks.
    tests: Pelvic X-ray with frog-leg view; MRI if normal
    treatment: Limit impact and keep the hip moving; surgery for some.
    drug_classes: nsaid
    refer: To pediatric orthopedics within days.
    return_if: Fever or refusal to walk.
  slipped_capital_femoral_epiphysis:
    name: Slipped capital femoral epiphysis
    synonyms: SCFE; Slipped upper femoral epiphysis; SUFE; Slipped femoral epiphysis; Slipped femoral capital
      epiphysis; Femoral epiphysiolysis; Epiphysiolysis of the femoral head
    icd10: M93.003
    subcategory: Children's bones and joints
    prevalence: 0.0003
    age: 7y-18y
    peak: 10y-15y
    female_share: 0.38
    onset: gradual
    duration: 3d-4mo
    urgency: emergency
    picture: An overweight adolescent limps with an ache in the groin, thigh or only the knee. The leg turns outward.
    presents: limp hip_pain knee_pain
    findings:
      always: epiphysis_slipped
      usually: limp hip_pain hip_rotation_limited overweight leg_turned_out
      often: obesity knee_pain thigh_pain groin_pain pain_worse_with_activity dull_pain gradual_onset
        pain_worse_on_walking
      sometimes: cannot_bear_weight leg_shortened_rotated growth_spurt pain_better_with_rest
      occasionally: history_hypothyroidism
      against: fever knee_swelling
    tell_apart:
      perthes_disease: The child is older and heavy.
    tests: X-rays of both hips, with a lateral view
    treatment: No weight bearing; surgical pinning.
    drug_classes: paracetamol
    refer: To orthopedics now, without walking.
    return_if: Pain in the other hip.
    exclude_by: Normal front and lateral hip X-rays, and MRI if suspicion stays.
    not_excluded_by: A normal front view, or pain only in the knee.
    complications: avascular_necrosis
  developmental_hip_dysplasia:
    name: Developmental dysplasia of the hip
    synonyms: DDH; Congenital hip dislocation; Hip dysplasia; Congenital dislocation of the hip; Congenital hip
      dysplasia
    icd10: Q65.89
    subcategory: Children's bones and joints
    prevalence: 0.001
    age: 0d-5y
    peak: 0d-18mo
    female_share: 0.83
    onset: gradual
    duration: 1d-1y
    urgency: routine
    picture: A baby girl, often born breech, has a hip that clunks or will not spread, with uneven creases. A toddler
      has a painless limp.
    presents: infant_hip_instability limp
    findings:
      usually: infant_hip_instability
      often: reduced_joint_movement present_since_birth
      sometimes: limp breech_birth joint_clicking hip_rotation_limited asymptomatic gait_disturbance
      occasionally: leg_shortened_rotated
      against: fever pain
    tell_apart:
      septic_arthritis: It is painless and the baby is well.
    tests: Hip ultrasound, or X-ray after about five months
    treatment: A harness when found early; otherwise reduction.
    refer: Promptly to pediatric orthopedics.
    return_if: The leg stops moving in the harness.
  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    synonyms: Tibial tubercle apophysitis; Tibial tuberosity apophysitis; Osgood-Schlatter syndrome; Osgood-Schlatter
    broader: Apophysitis; Osteochondrosis
    icd10: M92.529
    subcategory: Children's bones and joints
    prevalence: 0.003
    age: 8y-18y
    peak: 10y-15y
    female_share: 0.38
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: A sporty, growing child has pain and a tender bump just below the kneecap after running and jumping.
    presents: knee_pain
    findings:
      always: knee_pain tibial_tuberosity_pain
      usually: sports_activity pain_worse_with_activity anterior_knee_pain
      often: pain_better_with_rest knee_lump running_or_training athlete knee_tenderness growth_spurt
      sometimes: knee_swelling knee_pain_stairs_squatting limp patellar_tendon_pain joint_pain_with_use
        kneeling_or_leaning gradual_onset
      against: fever night_pain knee_locking
    tell_apart:
      patellofemoral_pain: The tibial tubercle is tender.
    tests: Examine the hip too; X-ray only if atypical
    treatment: Ease the load, with ice and stretching.
    drug_classes: nsaid
    refer: If it persists after growth.
    return_if: Pain at night or at rest.
  growing_pains:
    name: Growing pains
    synonyms: Benign nocturnal limb pains of childhood
    icd10: R29.898
    subcategory: Children's bones and joints
    prevalence: 0.002
    age: 2y-14y
    peak: 3y-11y
    female_share: 0.5
    onset: gradual
    duration: 1mo-2y
    urgency: self_care
    picture: A well child wakes with aching in both shins or calves, is eased by rubbing and runs normally next
      morning.
    presents: leg_pain
    findings:
      always: leg_pain
      usually: night_pain recurrent_episodes well_between_episodes worse_at_night
      often: calf_pain shin_pain wakes_from_sleep worse_in_evening thigh_pain dull_pain
      sometimes: knee_pain sports_activity cramping_pain
      occasionally: headache abdominal_pain
      against: limp joint_swelling fever weight_loss morning_stiffness bony_tenderness pallor
    tell_apart:
      osteosarcoma: Both legs hurt, never by day, and examination is normal.
    tests: None if typical; Blood count and X-ray otherwise
    treatment: Reassurance, massage and warmth.
    drug_classes: paracetamol
    refer: If one-sided or with any abnormal sign.
    return_if: Limp, swelling, fever or bruising.
  chest_wall_strain:
    name: Chest wall muscle strain
    synonyms: Intercostal muscle strain; Pectoral muscle strain; Chest wall strain; Intercostal strain; Pulled chest
      muscle; Chest muscle strain
    broader: Musculoskeletal chest pain; Chest wall pain; Muscle strain
    icd10: S29.011A
    also_coded: S29.0
    subcategory: Chest wall
    prevalence: 0.0015
    age: 8y-100y
    peak: 16y-60y
    female_share: 0.45
    onset: either
    duration: 3h-3w
    urgency: self_care
    picture: After lifting, sport or hard coughing, one area of the chest hurts on twisting, reaching or a deep
      breath, and is sore to press.
    presents: chest_pain
    findings:
      always: chest_pain
      usually: chest_pain_on_movement reproducible_chest_pain chest_wall_tenderness chest_wall_pain
      often: heavy_lifting strenuous_exercise sharp_chest_pain pleuritic_chest_pain pain_worse_on_movement
      sometimes: pain_worse_on_coughing cough sports_activity pain_better_with_rest pain_better_with_nsaid manual_work
        sudden_onset sprain back_pain
      against: fever dyspnea sweating troponin_high ecg_abnormal hypoxia tachycardia
    tell_apart:
      costochondritis: It follows a strain and lies away from the breastbone.
    tests: Vital signs; ECG in adults or with any risk
    treatment: Relative rest, heat and pain relief.
    drug_classes: nsaid paracetamol
    refer: If a heart or lung cause cannot be excluded.
    return_if: Breathlessness, fainting or pressing pain.
  coccydynia:
    name: Coccydynia
    synonyms: Coccygodynia; Tailbone pain; Coccygeal pain; Coccyalgia
    icd10: M53.3
    subcategory: Back and neck
    prevalence: 0.0005
    age: 12y-95y
    peak: 25y-60y
    female_share: 0.8
    onset: either
    duration: 1w-1y
    urgency: self_care
    picture: The tailbone hurts on sitting and on rising, often after a fall or childbirth.
    presents: coccyx_pain
    findings:
      always: coccyx_pain
      usually: pain_worse_on_sitting coccyx_tenderness
      often: fall well_localized_pain
      sometimes: postpartum obesity painful_defecation buttock_pain lower_back_pain sharp_pain dull_pain
        pain_worse_on_standing sedentary back_pain_on_sitting
      occasionally: dyspareunia
      against: fever skin_pus weight_loss
    tell_apart:
      pilonidal_disease: There is no swelling or pit.
    tests: Examine the skin; Imaging if it lasts over two months
    treatment: A wedge cushion, pain relief and soft stools.
    drug_classes: nsaid
    refer: If it persists.
    return_if: Numbness, night pain or bleeding.
  spondylolisthesis:
    name: Spondylolisthesis
    synonyms: Lumbar spondylolisthesis; Vertebral slip
    includes: Degenerative spondylolisthesis; Isthmic spondylolisthesis
    icd10: M43.16
    subcategory: Back and neck
    prevalence: 0.0002
    age: 8y-100y
    peak: 14y-80y
    female_share: 0.62
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Low back pain is worse on standing and arching back and eased by sitting, with tight hamstrings and
      sometimes a step in the spine.
    presents: back_pain
    findings:
      always: lower_back_pain imaging_vertebral_slip
      often: pain_worse_on_standing pain_worse_with_activity pain_better_with_rest buttock_pain back_pain_on_movement
        gradual_onset pain_on_back_extension
      sometimes: sciatic_pain neurogenic_claudication leg_numbness athlete muscle_spasm back_deformity gait_disturbance
        spinal_step buttock_radiation thigh_radiation back_stiffness history_back_problems pain_worse_on_walking
        pain_worse_on_movement
      against: fever weight_loss
    tell_apart:
      mechanical_back_pain: Arching back hurts, and X-ray shows a slip.
    tests: Standing lateral X-ray; MRI for leg symptoms
    treatment: Trunk strengthening and pain relief; fusion for some.
    drug_classes: nsaid
    refer: For weakness, or a child with a slip.
    return_if: Bladder trouble or saddle numbness.
  sever_disease:
    name: Sever disease
    synonyms: Calcaneal apophysitis; Apophysitis of the calcaneus; Calcaneal epiphysitis
    broader: Apophysitis; Osteochondrosis
    icd10: M92.60
    subcategory: Children's bones and joints
    prevalence: 0.0015
    age: 6y-16y
    peak: 8y-13y
    female_share: 0.38
    onset: gradual
    duration: 2w-6mo
    urgency: self_care
    picture: A sporty child's heel hurts during and after running, and on squeezing its sides.
    presents: heel_pain
    findings:
      always: heel_pain
      usually: sports_activity pain_worse_with_activity heel_tenderness
      often: pain_better_with_rest limp running_or_training achilles_pain athlete growth_spurt gradual_onset
        pain_worse_on_walking
      sometimes: flat_foot
      occasionally: overweight
      against: fever night_pain swelling
    tell_apart:
      plantar_fasciitis: The child is still growing.
    tests: X-ray only if atypical
    treatment: Less load, heel cups and calf stretches.
    drug_classes: nsaid
    refer: If no better in two months.
    return_if: Night pain, swelling or fever.
  soft_tissue_sarcoma:
    name: Soft tissue sarcoma
    broader: Sarcoma
    icd10: C49.9
    subcategory: Bone tumors
    prevalence: 0.00004
    age: 1y-105y
    peak: 40y-85y
    female_share: 0.46
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A deep, firm lump, most often in the thigh, keeps growing over months and becomes larger than a golf ball.
      It is usually painless at first.
    presents: lump swelling
    findings:
      always: lump
      usually: progressive_course limb_lump
      often: thigh_lump swelling slow_growing_lesion gradual_onset
      sometimes: pain arm_lump buttock_lump back_lump limb_swelling
      occasionally: weight_loss night_pain fatigue history_radiotherapy numbness
      against: fever soft_mobile_lump central_punctum skin_pus
    tell_apart:
      lipoma: The lump is firm, deep, growing or larger than 5 cm.
    tests: Urgent ultrasound, then MRI; Core biopsy at a sarcoma center
    treatment: Planned wide excision, often with radiotherapy. Do not excise it before imaging.
    refer: Urgently to a sarcoma service.
    return_if: Faster growth, pain or breathlessness.
    exclude_by: A clearly benign lump on ultrasound or MRI, or a benign core biopsy that agrees with the imaging.
    not_excluded_by: No pain, a small size, a recent knock or normal blood tests.
