# Model-written; not reviewed by clinicians.
category: Bones and joints
conditions:
  knee_osteoarthritis:
    name: Knee osteoarthritis
    synonyms: Osteoarthritis of the knee; Gonarthrosis; Knee OA; Degenerative arthritis of the knee; Knee
      osteoarthrosis; Knee arthrosis; Degenerative joint disease of the knee
    broader: Osteoarthritis; OA; Degenerative joint disease; Arthritis; Osteoarthrosis; Degenerative arthritis
    icd10: M17.9
    also_coded: M17 M19.9
    subcategory: Joints
    prevalence: 0.009
    age: 30y-110y
    peak: 52y-90y
    female_share: 0.6
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: For months or years an older, often heavy adult's knee has ached on walking and stairs and eased with
      rest, with brief stiffness and creaking.
    presents: knee_pain joint_pain
    findings:
      always: knee_pain xray_osteoarthritis
      usually: joint_pain_with_use knee_stiffness pain_worse_with_activity gradual_onset overweight
      often: brief_stiffness joint_crepitus reduced_joint_movement pain_better_with_rest morning_stiffness
        progressive_course pain_worse_on_walking knee_pain_stairs_squatting knee_swelling joint_line_tenderness obesity
        pain_worse_on_movement
      sometimes: bony_joint_enlargement limp history_joint_injury history_osteoarthritis pain_better_with_nsaid
        worse_in_evening joint_giving_way medial_knee_pain dull_pain gait_disturbance knee_tenderness
        pain_worse_on_standing multiple_joint_pain joint_clicking long_standing_pain imaging_meniscal_tear
      occasionally: night_pain knee_deformity hip_pain hand_pain knee_locking manual_work recent_joint_injection
        leg_complaint
      against: fever prolonged_morning_stiffness hot_swollen_joint crp_high weight_loss
    tell_apart:
      rheumatoid_arthritis: Stiffness is brief and swelling bony.
      meniscal_tear: It came on slowly, without a twist or locking.
    tests: None if typical; Weight-bearing X-ray before surgery
    treatment: Strengthening exercise, weight loss and a topical NSAID; an oral NSAID or injection for flares.
    drug_classes: nsaid
    refer: For joint replacement when life is much limited.
    return_if: A hot swollen joint or rapid worsening.
  hip_osteoarthritis:
    name: Hip osteoarthritis
    synonyms: Osteoarthritis of the hip; Coxarthrosis; Hip OA; Degenerative arthritis of the hip; Hip osteoarthrosis;
      Degenerative joint disease of the hip
    broader: Osteoarthritis; OA; Degenerative joint disease; Arthritis; Osteoarthrosis; Degenerative arthritis
    icd10: M16.9
    also_coded: M16
    subcategory: Joints
    prevalence: 0.0035
    age: 30y-110y
    peak: 55y-90y
    female_share: 0.57
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: An older adult has slowly increasing groin pain on walking, and finds socks and shoes hard to put on. The
      hip will not turn inward.
    presents: hip_pain groin_pain
    findings:
      always: hip_pain xray_osteoarthritis
      usually: joint_pain_with_use hip_stiffness hip_rotation_limited pain_worse_with_activity pain_worse_on_walking
        gradual_onset
      often: groin_pain brief_stiffness reduced_joint_movement pain_better_with_rest morning_stiffness
        progressive_course limp overweight
      sometimes: thigh_radiation knee_pain buttock_pain night_pain history_osteoarthritis joint_crepitus
        pain_better_with_nsaid dull_pain gait_disturbance pain_worse_on_movement thigh_pain obesity knee_radiation
        worse_in_morning long_standing_pain
      against: fever prolonged_morning_stiffness hot_swollen_joint crp_high weight_loss
    tell_apart:
      greater_trochanteric_pain: Pain is in the groin and rotation is limited.
    tests: None if typical; Weight-bearing X-ray before surgery
    treatment: Strengthening exercise, weight loss and a stick; an NSAID or injection for flares.
    drug_classes: nsaid
    refer: For joint replacement when life is much limited.
    return_if: A hot swollen joint or rapid worsening.
  hand_osteoarthritis:
    name: Hand osteoarthritis
    synonyms: Osteoarthritis of the hand; Nodal osteoarthritis; Hand OA; Osteoarthritis of the fingers; Hand
      osteoarthrosis
    broader: Osteoarthritis; OA; Degenerative joint disease; Arthritis; Osteoarthrosis; Degenerative arthritis
    includes: Thumb base osteoarthritis; Erosive osteoarthritis
    icd10: M19.049 M15.1
    subcategory: Joints
    prevalence: 0.0025
    age: 35y-110y
    peak: 52y-88y
    female_share: 0.74
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: An older woman's end finger joints and thumb bases ache with use and have grown hard knobs. Stiffness
      passes in minutes.
    presents: hand_pain finger_joint_pain thumb_pain
    findings:
      always: hand_pain xray_osteoarthritis
      usually: finger_joint_pain bony_joint_enlargement joint_pain_with_use joint_stiffness gradual_onset
      often: thumb_pain brief_stiffness pain_on_gripping multiple_joint_pain morning_stiffness weak_grip
        pain_worse_with_activity finger_pain finger_stiffness thumb_grind_sign
      sometimes: finger_joint_swelling history_osteoarthritis manual_work joint_crepitus knee_pain pain_better_with_rest
        finger_deformity finger_lump symmetric_small_joint_pain worse_in_evening radial_wrist_pain repetitive_use
      against: fever prolonged_morning_stiffness crp_high rheumatoid_antibodies
    tell_apart:
      rheumatoid_arthritis: Swelling is bony, spares the knuckles and wrists, and stiffness is brief.
    tests: None if typical; CRP and X-ray if inflammation is suspected
    treatment: Hand exercises, a thumb splint and a topical NSAID.
    drug_classes: nsaid
    refer: For disabling thumb base pain.
    return_if: A hot swollen joint.
  avascular_necrosis:
    name: Avascular necrosis of the hip
    synonyms: Osteonecrosis of the femoral head; Avascular necrosis; Osteonecrosis; AVN; Avascular necrosis of the
      femoral head; Aseptic necrosis of the femoral head; Hip osteonecrosis; Femoral head osteonecrosis; Aseptic
      necrosis; Ischemic necrosis of the femoral head
    icd10: M87.059
    subcategory: Joints
    prevalence: 0.00015
    age: 14y-90y
    peak: 28y-58y
    female_share: 0.35
    onset: gradual
    duration: 3w-9mo
    urgency: urgent
    picture: A younger adult on steroids, drinking heavily or with sickle cell disease has increasing groin pain on
      weight bearing.
    presents: hip_pain groin_pain
    findings:
      always: hip_pain femoral_head_abnormal
      usually: groin_pain pain_worse_on_walking progressive_course
      often: on_corticosteroid limp hip_rotation_limited gradual_onset rest_pain joint_pain_with_use
      sometimes: heavy_alcohol_use history_sickle_cell history_lupus night_pain buttock_pain thigh_radiation
        hip_stiffness dull_pain smoker history_joint_injury
      against: fever
    tell_apart:
      hip_osteoarthritis: The patient is young, with a risk factor.
    tests: X-ray; MRI of both hips
    treatment: Protected weight bearing and surgical review.
    drug_classes: paracetamol nsaid
    refer: Promptly to orthopedics.
    return_if: Unable to bear weight.
  rotator_cuff_tendinopathy:
    name: Rotator cuff tendinopathy
    synonyms: Subacromial impingement; Shoulder impingement syndrome; Rotator cuff tendinitis; Subacromial pain
      syndrome; Subacromial bursitis; Supraspinatus tendinitis; Rotator cuff tendonitis; Subacromial impingement
      syndrome; Shoulder impingement; Rotator cuff impingement; Rotator cuff syndrome; Supraspinatus tendinopathy;
      Painful arc syndrome
    broader: Rotator cuff disease; Rotator cuff injury; Tendinopathy
    icd10: M75.40
    subcategory: Shoulder and arm
    prevalence: 0.006
    age: 15y-100y
    peak: 35y-70y
    female_share: 0.5
    onset: gradual
    duration: 2w-9mo
    urgency: routine
    picture: The outer shoulder hurts on reaching overhead and on lying on it. Strength and passive movement are kept.
    presents: shoulder_pain
    findings:
      always: shoulder_pain
      usually: pain_on_raising_arm
      often: pain_lying_on_side night_pain repetitive_use shoulder_tenderness pain_worse_with_activity gradual_onset
        pain_worse_on_movement joint_pain_with_use
      sometimes: sports_activity manual_work upper_arm_pain reduced_joint_movement shoulder_weakness dull_pain
        pain_worse_on_lifting insomnia arm_radiation front_of_shoulder_pain upper_arm_radiation wakes_from_sleep
        pain_better_with_rest history_diabetes imaging_cuff_tear
      occasionally: joint_clicking shoulder_stiffness hemiparesis top_of_shoulder_pain
      against: shoulder_global_restriction drop_arm fever arm_numbness
    tell_apart:
      adhesive_capsulitis: Passive movement is full.
      rotator_cuff_tear: Strength is normal.
    tests: Examination; Ultrasound if not improving
    treatment: Modify activity, with exercises and an NSAID; consider an injection.
    drug_classes: nsaid
    refer: After three months without progress.
    return_if: Sudden weakness or a hot joint.
  rotator_cuff_tear:
    name: Rotator cuff tear
    synonyms: Torn rotator cuff; Supraspinatus tear; Rotator cuff rupture; Supraspinatus tendon tear; Full-thickness
      rotator cuff tear
    broader: Rotator cuff disease; Rotator cuff injury; Shoulder injury
    icd10: M75.100
    subcategory: Shoulder and arm
    prevalence: 0.0014
    age: 20y-105y
    peak: 52y-85y
    female_share: 0.42
    onset: either
    duration: 1d-6mo
    urgency: routine
    picture: After a fall or a heave, an older adult's shoulder hurts at night and the arm cannot be held up, though
      it can be lifted for them.
    presents: shoulder_pain shoulder_weakness
    findings:
      always: shoulder_pain imaging_cuff_tear
      usually: shoulder_weakness pain_on_raising_arm
      often: drop_arm night_pain pain_lying_on_side reduced_joint_movement shoulder_injury pain_worse_on_movement
        joint_pain_with_use arm_weakness
      sometimes: fall heavy_lifting pop_at_injury manual_work muscle_wasting shoulder_tenderness hemiparesis
        repetitive_use shoulder_stiffness gradual_onset front_of_shoulder_pain wakes_from_sleep sudden_onset smoker
      occasionally: joint_crepitus tearing_pain
      against: shoulder_global_restriction fever
    tell_apart:
      rotator_cuff_tendinopathy: There is true weakness.
    tests: X-ray; Ultrasound or MRI
    treatment: Pain relief and physiotherapy; early repair of an acute tear.
    drug_classes: nsaid paracetamol
    refer: Within two weeks for weakness after injury.
    return_if: Numbness or increasing weakness.
  adhesive_capsulitis:
    name: Frozen shoulder
    synonyms: Adhesive capsulitis; Adhesive capsulitis of the shoulder; Frozen shoulder syndrome; Retractile
      capsulitis
    icd10: M75.00
    subcategory: Shoulder and arm
    prevalence: 0.0018
    age: 30y-85y
    peak: 42y-65y
    female_share: 0.62
    onset: gradual
    duration: 1mo-18mo
    urgency: routine
    picture: Over months a shoulder becomes painful at night and then so stiff that neither patient nor examiner can
      turn it outward.
    presents: shoulder_pain shoulder_stiffness
    findings:
      always: shoulder_pain
      usually: shoulder_stiffness shoulder_global_restriction reduced_joint_movement progressive_course
      often: night_pain pain_on_raising_arm pain_on_passive_movement pain_lying_on_side gradual_onset
        pain_worse_on_movement joint_pain_with_use history_diabetes
      sometimes: history_thyroid_disease insomnia dull_pain shoulder_tenderness severe_pain daily_function_decline
        pain_worse_with_activity constant_pain wakes_from_sleep upper_arm_radiation pain_better_with_rest
      occasionally: immobility shoulder_injury
      against: fever joint_swelling
    tell_apart:
      rotator_cuff_tendinopathy: Passive outward rotation is lost.
    tests: X-ray to exclude arthritis; HbA1c
    treatment: Pain relief, a steroid injection and stretching.
    drug_classes: nsaid corticosteroid
    refer: After three to six months without progress.
    return_if: Fever or swelling.
  lateral_epicondylitis:
    name: Lateral epicondylitis
    synonyms: Tennis elbow; Lateral elbow tendinopathy; Lateral epicondylalgia; Lateral epicondylosis; Common extensor
      tendinopathy
    broader: Epicondylitis; Tendinopathy
    icd10: M77.10
    subcategory: Shoulder and arm
    prevalence: 0.0028
    age: 16y-85y
    peak: 35y-58y
    female_share: 0.5
    onset: gradual
    duration: 2w-6mo
    urgency: self_care
    picture: The outer elbow hurts on gripping or lifting after repeated use of the wrist.
    presents: elbow_pain
    findings:
      always: elbow_pain outer_elbow_pain
      usually: pain_on_gripping repetitive_use elbow_tenderness
      often: forearm_radiation pain_worse_with_activity gradual_onset pain_worse_on_movement joint_pain_with_use
        pain_worse_on_lifting
      sometimes: weak_grip sports_activity manual_work pain_better_with_rest forearm_pain
      against: joint_swelling fever hand_numbness
    tell_apart:
      medial_epicondylitis: Resisted wrist extension hurts.
    tests: None
    treatment: Ease the load, with strengthening and a topical NSAID.
    drug_classes: nsaid
    refer: After six months.
    return_if: Swelling, locking or numbness.
  medial_epicondylitis:
    name: Medial epicondylitis
    synonyms: Golfer's elbow; Medial epicondylalgia; Medial elbow tendinopathy
    broader: Epicondylitis; Tendinopathy
    icd10: M77.00
    subcategory: Shoulder and arm
    prevalence: 0.0007
    age: 14y-85y
    peak: 35y-60y
    female_share: 0.5
    onset: gradual
    duration: 2w-6mo
    urgency: self_care
    picture: The inner elbow hurts on gripping or bending the wrist after golf, throwing or manual work.
    presents: elbow_pain
    findings:
      always: elbow_pain inner_elbow_pain
      usually: pain_on_gripping repetitive_use elbow_tenderness
      often: sports_activity forearm_radiation gradual_onset pain_worse_on_movement joint_pain_with_use
      sometimes: weak_grip ulnar_numbness pain_better_with_rest forearm_pain pain_worse_on_lifting
      against: joint_swelling fever
    tell_apart:
      lateral_epicondylitis: Resisted wrist flexion hurts.
    tests: Check the ulnar nerve
    treatment: Ease the load, with strengthening and a topical NSAID.
    drug_classes: nsaid
    refer: After six months.
    return_if: Numbness or weakness of the hand.
  olecranon_bursitis:
    name: Olecranon bursitis
    synonyms: Student's elbow; Elbow bursitis; Miner's elbow
    broader: Bursitis
    includes: Septic olecranon bursitis
    icd10: M70.20
    subcategory: Shoulder and arm
    prevalence: 0.0008
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.2
    onset: either
    duration: 2d-6w
    urgency: routine
    picture: A soft egg-like swelling sits on the point of the elbow, which still moves freely.
    presents: elbow_swelling
    findings:
      always: elbow_swelling swelling_over_bursa
      often: elbow_pain kneeling_or_leaning elbow_lump elbow_tenderness
      sometimes: elbow_redness elbow_warmth direct_blow history_gout fluctuance manual_work mild_pain elbow_injury
        soft_mobile_lump
      occasionally: skin_break fever history_rheumatoid_arthritis
      against: pain_on_passive_movement
    tell_apart:
      septic_arthritis: The joint moves without pain.
    tests: Aspirate if hot or red
    treatment: Padding, compression and an NSAID; antibiotics if infected.
    drug_classes: nsaid
    refer: Same day if infected with fever.
    return_if: Redness, heat or fever.
  de_quervain_tenosynovitis:
    name: De Quervain tenosynovitis
    synonyms: De Quervain tendinopathy; Radial styloid tenosynovitis; De Quervain disease; De Quervain syndrome; De
      Quervain tendinitis; De Quervain stenosing tenosynovitis
    broader: Tenosynovitis
    icd10: M65.4
    subcategory: Hand
    prevalence: 0.001
    age: 14y-90y
    peak: 25y-58y
    female_share: 0.8
    onset: gradual
    duration: 1w-4mo
    urgency: routine
    picture: The thumb side of the wrist hurts on gripping or lifting a baby.
    presents: wrist_pain thumb_pain
    findings:
      always: wrist_pain radial_wrist_pain
      usually: pain_on_gripping repetitive_use
      often: thumb_pain wrist_tenderness gradual_onset pain_worse_on_movement joint_pain_with_use
      sometimes: wrist_swelling postpartum pain_better_with_rest forearm_pain pain_worse_on_lifting weak_grip sharp_pain
        breastfeeding thumb_radiation forearm_radiation
      against: fall_on_hand hand_numbness
    tell_apart:
      scaphoid_fracture: There was no fall.
    tests: Finkelstein test
    treatment: A thumb splint, an NSAID and a steroid injection.
    drug_classes: nsaid
    refer: If injection fails.
    return_if: Redness or numbness.
  trigger_finger:
    name: Trigger finger
    synonyms: Stenosing flexor tenosynovitis; Trigger thumb; Stenosing tenosynovitis; Trigger digit
    broader: Tenosynovitis
    icd10: M65.30
    subcategory: Hand
    prevalence: 0.001
    age: 1y-100y
    peak: 45y-72y
    female_share: 0.68
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: A finger catches when bent and snaps straight, worst in the morning, with a tender nodule at its base.
    presents: finger_locking finger_pain
    findings:
      always: finger_locking
      often: finger_pain finger_stiffness worse_in_morning joint_clicking gradual_onset palm_tenderness
      sometimes: palm_lump history_diabetes repetitive_use pain_on_gripping palm_pain thumb_pain reduced_joint_movement
        manual_work
      occasionally: history_rheumatoid_arthritis
      against: fever
    tell_apart:
      dupuytren_contracture: The finger snaps and can be straightened.
    tests: None
    treatment: A splint or steroid injection.
    refer: If locked or recurrent.
    return_if: Redness or swelling of the finger.
  dupuytren_contracture:
    name: Dupuytren contracture
    synonyms: Dupuytren disease; Palmar fibromatosis; Palmar fascial fibromatosis
    icd10: M72.0
    subcategory: Hand
    prevalence: 0.0006
    age: 28y-100y
    peak: 55y-82y
    female_share: 0.2
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A painless cord in the palm slowly pulls the ring or little finger down.
    presents: palm_cord palm_lump finger_deformity
    findings:
      always: palm_cord
      often: palm_lump finger_deformity progressive_course finger_stiffness gradual_onset reduced_joint_movement
      sometimes: history_diabetes heavy_alcohol_use manual_work smoker alcohol_use slow_growing_lesion
      occasionally: history_epilepsy
      against: finger_locking joint_swelling
    tell_apart:
      trigger_finger: The bend is fixed.
    tests: Tabletop test
    treatment: Observation, then needle or surgical release.
    refer: When the hand cannot lie flat.
    return_if: Loss of function.
  ganglion_cyst:
    name: Ganglion cyst
    synonyms: Wrist ganglion; Ganglion; Ganglion of the wrist; Bible cyst
    icd10: M67.40
    subcategory: Hand
    prevalence: 0.0012
    age: 6y-90y
    peak: 18y-48y
    female_share: 0.7
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: A smooth, firm lump on the back of the wrist changes in size and lets light through.
    presents: wrist_lump
    findings:
      usually: wrist_lump wrist_cyst
      often: skin_lump
      sometimes: wrist_pain transilluminates fluctuating_course repetitive_use soft_mobile_lump wrist_swelling
        slow_growing_lesion mild_pain pain_worse_on_movement dull_pain
      occasionally: finger_lump foot_lump weak_grip
      against: fever redness
    tell_apart:
      lipoma: It lies over a joint and transilluminates.
    tests: None; ultrasound if unsure
    treatment: Observation; aspiration or excision if troublesome.
    refer: If painful, solid or growing.
    return_if: Fast growth or numbness.
  greater_trochanteric_pain:
    name: Greater trochanteric pain syndrome
    synonyms: Trochanteric bursitis; Gluteal tendinopathy; Hip bursitis; GTPS; Greater trochanteric bursitis;
      Trochanteric pain syndrome
    broader: Bursitis
    icd10: M70.60
    subcategory: Hip and knee
    prevalence: 0.002
    age: 18y-100y
    peak: 42y-72y
    female_share: 0.78
    onset: gradual
    duration: 2w-9mo
    urgency: routine
    picture: The outer hip hurts to lie on and on stairs, and is tender over the bone. The joint turns freely.
    presents: hip_pain
    findings:
      always: hip_pain lateral_hip_pain
      usually: pain_lying_on_side hip_tenderness
      often: pain_worse_on_walking night_pain thigh_radiation gradual_onset pain_worse_with_activity
      sometimes: overweight running_or_training limp pain_worse_on_standing pain_worse_on_sitting wakes_from_sleep
        buttock_pain lower_back_pain dull_pain joint_pain_with_use pain_worse_on_touch
      against: hip_rotation_limited groin_pain fever
    tell_apart:
      hip_osteoarthritis: Pain is lateral and rotation full.
    tests: None
    treatment: Gluteal strengthening and an NSAID; consider an injection.
    drug_classes: nsaid
    refer: After three months without progress.
    return_if: Unable to bear weight.
  patellofemoral_pain:
    name: Patellofemoral pain syndrome
    synonyms: Runner's knee; Chondromalacia patellae; Patellofemoral syndrome; PFPS; Anterior knee pain syndrome;
      Patellofemoral dysfunction
    icd10: M22.2X9
    subcategory: Hip and knee
    prevalence: 0.004
    age: 10y-60y
    peak: 13y-35y
    female_share: 0.65
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: A young active person aches around the kneecap on stairs, squatting and long sitting, without swelling.
    presents: knee_pain
    findings:
      always: knee_pain
      usually: anterior_knee_pain knee_pain_stairs_squatting
      often: running_or_training pain_worse_with_activity pain_worse_on_sitting joint_crepitus dull_pain gradual_onset
        joint_pain_with_use
      sometimes: sports_activity joint_clicking pain_better_with_rest athlete pain_better_with_nsaid
      occasionally: joint_giving_way flat_foot
      against: knee_swelling knee_locking fever twisting_injury
    tell_apart:
      meniscal_tear: There is no twist, swelling or locking.
    tests: None; examine the hip in adolescents
    treatment: Ease the load, and strengthen the hip and thigh.
    drug_classes: nsaid
    refer: To physiotherapy.
    return_if: Swelling, locking or night pain.
  prepatellar_bursitis:
    name: Prepatellar bursitis
    synonyms: Housemaid's knee; Pre-patellar bursitis; Carpet layer's knee
    broader: Bursitis; Knee bursitis
    icd10: M70.40
    subcategory: Hip and knee
    prevalence: 0.0006
    age: 10y-95y
    peak: 30y-65y
    female_share: 0.25
    onset: either
    duration: 2d-4w
    urgency: routine
    picture: Someone who kneels for work has a soft swelling in front of the kneecap.
    presents: knee_swelling knee_pain
    findings:
      always: knee_swelling swelling_over_bursa
      usually: kneeling_or_leaning knee_pain
      often: anterior_knee_pain knee_tenderness knee_lump fluctuance
      sometimes: knee_redness knee_warmth manual_work direct_blow mild_pain pain_worse_on_bending
        knee_pain_stairs_squatting
      occasionally: skin_break history_gout fever
      against: pain_on_passive_movement
    tell_apart:
      septic_arthritis: Swelling lies in front of a joint that moves.
    tests: Aspirate if hot or red
    treatment: Avoid kneeling; ice and an NSAID; antibiotics if infected.
    drug_classes: nsaid
    refer: Same day if infected with fever.
    return_if: Redness, heat or fever.
  baker_cyst:
    name: Baker cyst
    synonyms: Popliteal cyst; Popliteal synovial cyst
    includes: Ruptured Baker cyst
    icd10: M71.20
    subcategory: Hip and knee
    prevalence: 0.0007
    age: 4y-100y
    peak: 45y-78y
    female_share: 0.55
    onset: gradual
    duration: 3d-6mo
    urgency: routine
    picture: There is a tight swelling behind an arthritic knee; if it bursts, the calf suddenly hurts and swells.
    presents: swelling_behind_knee knee_pain calf_pain
    findings:
      usually: swelling_behind_knee knee_pain
      often: knee_stiffness history_osteoarthritis knee_lump
      sometimes: calf_pain calf_swelling history_rheumatoid_arthritis reduced_joint_movement knee_swelling
        pain_worse_on_bending pain_worse_on_standing history_joint_injury fluctuating_course soft_mobile_lump
      against: fever ultrasound_dvt
    tell_apart:
      deep_vein_thrombosis: Ultrasound shows a cyst and open veins.
    tests: Ultrasound
    treatment: Treat the knee; aspiration and injection if troublesome.
    drug_classes: nsaid
    refer: Same day for a swollen calf.
    return_if: Calf swelling or breathlessness.
    caused_by: knee_osteoarthritis
  shin_splints:
    name: Medial tibial stress syndrome
    synonyms: Shin splints; MTSS; Tibial periostitis
    icd10: S86.899A
    subcategory: Lower leg and foot
    prevalence: 0.0008
    age: 10y-65y
    peak: 14y-35y
    female_share: 0.55
    onset: gradual
    duration: 1w-3mo
    urgency: self_care
    picture: After more running, a long stretch of the inner shin aches with exercise and settles at rest.
    presents: shin_pain
    findings:
      always: shin_pain
      usually: running_or_training pain_worse_with_activity pain_better_with_rest
      often: shin_tenderness athlete dull_pain gradual_onset sports_activity
      sometimes: flat_foot pain_better_with_activity pain_worse_on_walking
      occasionally: shin_swelling overweight
      against: night_pain fever calf_swelling numbness
    tell_apart:
      stress_fracture: Tenderness is spread along the bone.
    tests: MRI if tenderness is focal
    treatment: Cut the load and return gradually.
    drug_classes: nsaid
    refer: If no better with rest.
    return_if: Pain on walking or at night.
  stress_fracture:
    name: Stress fracture
    synonyms: March fracture; Fatigue fracture; Metatarsal stress fracture; Tibial stress fracture; Bone stress
      fracture
    broader: Fracture; Bone stress injury
    icd10: M84.30XA
    subcategory: Lower leg and foot
    prevalence: 0.0006
    age: 10y-90y
    peak: 15y-45y
    female_share: 0.6
    onset: gradual
    duration: 1w-2mo
    urgency: routine
    picture: After a jump in training, one spot in the foot or shin hurts earlier in each run and now on walking.
    presents: foot_pain shin_pain
    findings:
      usually: running_or_training bony_tenderness pain_worse_with_activity pain_worse_on_walking progressive_course
      often: foot_pain shin_pain pain_better_with_rest athlete forefoot_pain well_localized_pain gradual_onset
        foot_tenderness
      sometimes: foot_swelling limp xray_fracture underweight missed_period sports_activity rest_pain night_pain
      occasionally: history_osteoporosis groin_pain heel_pain
      against: fever
    tell_apart:
      shin_splints: One point is tender.
    tests: X-ray, often normal early; MRI
    treatment: Off-load for six weeks; review diet, periods and bone health.
    drug_classes: paracetamol
    refer: Urgently for hip, navicular, front of shin or fifth metatarsal.
    return_if: Groin pain or inability to walk.
  achilles_tendinopathy:
    name: Achilles tendinopathy
    synonyms: Achilles tendinitis; Achilles tendonitis; Achilles tendinosis
    broader: Tendinopathy
    includes: Insertional Achilles tendinopathy
    icd10: M76.60
    subcategory: Lower leg and foot
    prevalence: 0.0015
    age: 12y-90y
    peak: 28y-62y
    female_share: 0.42
    onset: gradual
    duration: 2w-6mo
    urgency: self_care
    picture: The tendon above the heel is stiff in the morning, sore after running, and thick and tender.
    presents: achilles_pain heel_pain
    findings:
      always: achilles_pain
      usually: heel_pain pain_worse_with_activity
      often: running_or_training morning_stiffness heel_tenderness gradual_onset athlete pain_better_with_rest
        worse_in_morning
      sometimes: heel_swelling sports_activity ankle_pain first_step_heel_pain pain_better_with_activity
        pain_worse_on_walking overweight heel_lump ankle_stiffness
      occasionally: on_fluoroquinolone
      against: achilles_gap pop_at_injury
    tell_apart:
      achilles_rupture: Squeezing the calf moves the foot.
    tests: Calf squeeze test
    treatment: Graded calf loading. Stop any fluoroquinolone; no steroid injection.
    drug_classes: paracetamol nsaid
    refer: After three months without progress.
    return_if: A sudden snap.
    complications: achilles_rupture
  plantar_fasciitis:
    name: Plantar fasciitis
    synonyms: Plantar fasciopathy; Plantar heel pain; Plantar fasciosis; Policeman's heel; Plantar fascial pain
    icd10: M72.2
    subcategory: Lower leg and foot
    prevalence: 0.0035
    age: 14y-95y
    peak: 35y-65y
    female_share: 0.6
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: The underside of the heel stabs with the first steps of the morning, eases with walking and returns after
      long standing.
    presents: heel_pain foot_pain
    findings:
      always: heel_pain foot_pain
      usually: first_step_heel_pain heel_tenderness worse_in_morning
      often: sole_pain overweight prolonged_standing sharp_pain pain_worse_on_walking gradual_onset
        pain_worse_on_standing
      sometimes: running_or_training pain_better_with_rest obesity pain_worse_with_activity morning_stiffness flat_foot
        pain_better_with_activity worse_in_evening stabbing_pain
      occasionally: limp
      against: fever foot_numbness foot_swelling
    tell_apart:
      stress_fracture: It is worst on first steps, and squeezing the heel does not hurt.
    tests: None
    treatment: Stretching, supportive shoes and weight loss.
    drug_classes: nsaid
    refer: After six months.
    return_if: Swelling, numbness or night pain.
  morton_neuroma:
    name: Morton neuroma
    synonyms: Interdigital neuroma; Morton metatarsalgia; Intermetatarsal neuroma; Plantar digital neuroma;
      Intermetatarsal plantar neuroma; Interdigital plantar neuroma; Plantar interdigital neuroma; Interdigital
      neuralgia
    broader: Metatarsalgia
    icd10: G57.60
    subcategory: Lower leg and foot
    prevalence: 0.0006
    age: 18y-90y
    peak: 40y-65y
    female_share: 0.8
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: Burning in the ball of the foot shoots to the third and fourth toes, like walking on a pebble, and eases
      with the shoe off.
    presents: forefoot_pain foot_pain
    findings:
      always: forefoot_pain foot_pain
      often: toe_numbness burning_pain tight_footwear pain_worse_on_walking shooting_pain gradual_onset toe_radiation
        pain_better_with_rest
      sometimes: toe_pain sharp_pain intermittent_pain pain_worse_on_standing running_or_training foot_tenderness
      against: foot_swelling fever
    tell_apart:
      stress_fracture: The web space is tender and the toes tingle.
    tests: Forefoot squeeze; Ultrasound
    treatment: Wide shoes and a pad; injection if needed.
    drug_classes: nsaid
    refer: After three months.
    return_if: Swelling or an ulcer.
  hallux_valgus:
    name: Hallux valgus
    synonyms: Bunion; Hallux abducto valgus; Bunion deformity
    icd10: M20.10
    subcategory: Lower leg and foot
    prevalence: 0.0009
    age: 12y-105y
    peak: 42y-80y
    female_share: 0.82
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: The big toe has drifted outward over years, leaving a bump that rubs in shoes.
    presents: bunion_deformity big_toe_pain
    findings:
      always: bunion_deformity
      usually: big_toe_pain
      often: tight_footwear pain_worse_on_walking progressive_course gradual_onset toe_deformity big_toe_lump
      sometimes: big_toe_redness hard_skin_on_foot forefoot_pain flat_foot big_toe_swelling
      against: hot_swollen_joint
    tell_apart:
      gout: It is slow, without attacks.
    tests: Standing X-ray before surgery
    treatment: Wide shoes and pads.
    drug_classes: paracetamol
    refer: For lasting pain.
    return_if: Broken skin.
  iliotibial_band_syndrome:
    name: Iliotibial band syndrome
    synonyms: ITB syndrome; Iliotibial band friction syndrome; IT band syndrome; ITBS; Iliotibial tract syndrome
    icd10: M76.30
    subcategory: Hip and knee
    prevalence: 0.0006
    age: 13y-70y
    peak: 18y-48y
    female_share: 0.52
    onset: gradual
    duration: 1w-6mo
    urgency: self_care
    picture: A runner or cyclist gets pain on the outer knee at the same distance each time, worse downhill.
    presents: knee_pain
    findings:
      always: knee_pain
      usually: lateral_knee_pain running_or_training pain_worse_with_activity
      often: athlete pain_better_with_rest knee_tenderness joint_pain_with_use gradual_onset
      sometimes: burning_pain sharp_pain knee_pain_stairs_squatting thigh_radiation
      occasionally: joint_clicking
      against: knee_swelling knee_locking fever
    tell_apart:
      meniscal_tear: There is no twist, swelling or locking.
    tests: None
    treatment: Cut the distance and strengthen the hip.
    drug_classes: nsaid
    refer: To physiotherapy.
    return_if: Swelling or locking.
  pes_anserine_bursitis:
    name: Pes anserine bursitis
    synonyms: Anserine bursitis; Pes anserinus pain syndrome; Pes anserinus bursitis
    broader: Bursitis; Knee bursitis
    icd10: M70.50
    subcategory: Hip and knee
    prevalence: 0.0004
    age: 15y-95y
    peak: 45y-75y
    female_share: 0.75
    onset: gradual
    duration: 1w-6mo
    urgency: self_care
    picture: The inner shin just below the knee is tender, and hurts on stairs and at night.
    presents: knee_pain
    findings:
      always: knee_pain
      usually: medial_knee_pain knee_tenderness
      often: knee_pain_stairs_squatting obesity history_osteoarthritis gradual_onset pain_worse_with_activity
      sometimes: night_pain history_diabetes running_or_training knee_swelling well_localized_pain pain_lying_on_side
      against: knee_locking fever joint_line_tenderness
    tell_apart:
      knee_osteoarthritis: The tender spot is below the joint line.
    tests: X-ray if arthritis or fracture is possible
    treatment: Ice, strengthening and weight loss; an injection if needed.
    drug_classes: nsaid
    refer: If it persists.
    return_if: Redness, fever or inability to walk.
  patellar_tendinopathy:
    name: Patellar tendinopathy
    synonyms: Jumper's knee; Patellar tendinitis; Patellar tendonitis; Patellar tendinosis
    broader: Tendinopathy
    icd10: M76.50
    subcategory: Hip and knee
    prevalence: 0.0007
    age: 14y-60y
    peak: 17y-35y
    female_share: 0.3
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: A jumping athlete has pain at the lower tip of the kneecap on take-off and landing.
    presents: knee_pain
    findings:
      always: knee_pain
      usually: patellar_tendon_pain anterior_knee_pain sports_activity pain_worse_with_activity
      often: athlete knee_tenderness running_or_training knee_pain_stairs_squatting pain_better_with_rest gradual_onset
        well_localized_pain
      sometimes: pain_better_with_activity tibial_tuberosity_pain dull_pain
      against: knee_locking fever
    tell_apart:
      patellofemoral_pain: One spot on the tendon is tender.
    tests: Check that the straight leg can be raised
    treatment: Less jumping, and graded loading. No steroid injection.
    drug_classes: nsaid
    refer: To physiotherapy.
    return_if: A snap, or inability to straighten the knee.
  biceps_tendinopathy:
    name: Biceps tendinopathy
    synonyms: Bicipital tendinitis; Biceps tendinitis; Biceps tendonitis; Bicipital tendonitis; Long head of biceps
      tendinopathy; Bicipital tenosynovitis
    broader: Tendinopathy
    icd10: M75.20
    subcategory: Shoulder and arm
    prevalence: 0.0004
    age: 16y-90y
    peak: 30y-65y
    female_share: 0.42
    onset: gradual
    duration: 2w-6mo
    urgency: self_care
    picture: The front of the shoulder aches on lifting and pulling, with a tender groove at the top of the arm.
    presents: shoulder_pain
    findings:
      always: shoulder_pain
      usually: shoulder_tenderness pain_worse_on_lifting front_of_shoulder_pain
      often: upper_arm_pain repetitive_use pain_on_raising_arm heavy_lifting gradual_onset pain_worse_with_activity
      sometimes: night_pain joint_clicking sports_activity upper_arm_radiation dull_pain pain_better_with_rest athlete
      against: fever shoulder_global_restriction
    tell_apart:
      rotator_cuff_tendinopathy: The pain is at the front, on resisted elbow bending.
    tests: Ultrasound if not improving
    treatment: Less load, exercises and an NSAID.
    drug_classes: nsaid
    refer: After three months without progress.
    return_if: A snap with a bulge in the arm.
  flexor_tenosynovitis:
    name: Pyogenic flexor tenosynovitis
    synonyms: Flexor sheath infection; Infectious flexor tenosynovitis; Suppurative flexor tenosynovitis; Flexor tendon
      sheath infection; Septic flexor tenosynovitis
    broader: Hand infection; Tenosynovitis
    icd10: M65.149
    subcategory: Hand
    prevalence: 0.00005
    age: 2y-100y
    peak: 20y-65y
    female_share: 0.35
    onset: either
    duration: 12h-5d
    urgency: emergency
    picture: Days after a prick or bite a whole finger is swollen, held bent, and agony to straighten.
    presents: finger_pain finger_swelling
    findings:
      always: finger_pain finger_swelling
      usually: pain_on_passive_movement finger_tenderness skin_break finger_redness flexor_sheath_signs
      often: puncture_wound severe_pain dactylitis reduced_joint_movement throbbing_pain finger_warmth
        progressive_course
      sometimes: fever animal_bite history_diabetes malaise palm_pain
      occasionally: red_streaks
    tell_apart:
      paronychia: The whole finger is involved.
    tests: X-ray; Blood count and CRP
    treatment: Intravenous antibiotics, elevation and surgical washout; check tetanus cover.
    drug_classes: antibiotic cephalosporin
    refer: To a hand surgeon now.
    return_if: More pain or swelling.
    exclude_by: Painless full extension with no tenderness along the sheath.
    not_excluded_by: No fever, or normal blood tests.
  charcot_foot:
    name: Charcot foot
    synonyms: Charcot neuroarthropathy; Charcot arthropathy; Neuropathic arthropathy; Diabetic arthropathy; Charcot
      joint; Diabetic Charcot foot; Diabetic neuroarthropathy; Acute Charcot foot
    icd10: M14.679
    subcategory: Lower leg and foot
    prevalence: 0.0006
    age: 25y-100y
    peak: 45y-75y
    female_share: 0.42
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: A numb diabetic foot is hot, red and swollen with little pain and no wound. Later the arch collapses.
    presents: foot_swelling foot_deformity
    requires: history_diabetes stocking_numbness
    findings:
      always: foot_swelling
      usually: foot_warmth history_diabetes stocking_numbness
      often: foot_redness foot_deformity foot_pain ankle_swelling poor_diabetes_control
      sometimes: foot_injury xray_fracture foot_ulcer flat_foot no_response_to_antibiotics mild_pain
        history_diabetic_complications overweight rocker_bottom_feet
      against: fever
    tell_apart:
      cellulitis: There is no fever, and the redness fades on raising the foot.
    tests: Weight-bearing X-ray, then MRI; CRP
    treatment: No weight bearing, then a total contact cast.
    refer: To a diabetic foot service within a day.
    return_if: A wound or fever.
    exclude_by: A normal MRI of the foot.
    not_excluded_by: Little pain, no injury, or a normal X-ray or CRP.
