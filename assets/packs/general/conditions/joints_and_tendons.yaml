# Model-written; not reviewed by clinicians.
category: Bones and joints
conditions:
  shoulder_osteoarthritis:
    name: Shoulder osteoarthritis
    synonyms: Glenohumeral osteoarthritis; Osteoarthritis of the shoulder
    broader: Osteoarthritis; Degenerative joint disease; Glenohumeral arthritis
    icd10: M19.019
    subcategory: Shoulder and arm
    prevalence: 0.0008
    age: 38y-110y
    peak: 60y-90y
    female_share: 0.55
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: An older adult has years of deep shoulder ache with grinding and a slow loss of rotation.
    presents: shoulder_pain
    findings:
      always: shoulder_pain xray_osteoarthritis
      usually: gradual_onset reduced_joint_movement joint_pain_with_use progressive_course
      often: joint_crepitus shoulder_stiffness night_pain pain_on_raising_arm shoulder_global_restriction
        history_osteoarthritis dull_pain
      sometimes: brief_stiffness manual_work history_joint_injury pain_lying_on_side pain_better_with_rest
        morning_stiffness
      occasionally: muscle_wasting top_of_shoulder_pain
      against: fever hot_swollen_joint sudden_onset prolonged_morning_stiffness
    tell_apart:
      adhesive_capsulitis: It advances over years, with crepitus and an abnormal X-ray.
      rotator_cuff_tendinopathy: Passive rotation is limited.
    tests: Active and passive movement; Shoulder X-ray
    treatment: Exercise therapy, pain relief, an injection, and joint replacement if severe.
    drug_classes: nsaid paracetamol
    refer: To orthopedics if sleep or daily tasks suffer.
    return_if: A hot swollen joint or sudden weakness.
  sacroiliac_joint_dysfunction:
    name: Sacroiliac joint dysfunction
    synonyms: Sacroiliac joint pain; SI joint dysfunction; Sacroiliac joint syndrome
    broader: Low back pain
    includes: Sacroiliac strain
    icd10: M53.3
    subcategory: Back and neck
    prevalence: 0.0005
    age: 15y-90y
    peak: 25y-60y
    female_share: 0.65
    onset: either
    duration: 1w-2y
    urgency: routine
    picture: Pain lies just below the belt on one side, where the patient points with a finger. It spreads to the
      buttock and is worse on stairs, rising from a chair and turning in bed.
    presents: lower_back_pain buttock_pain
    findings:
      usually: lower_back_pain pain_worse_on_movement buttock_pain sacroiliac_sign
      often: pain_worse_on_standing pain_worse_on_sitting lower_back_tenderness pain_worse_on_walking
        well_localized_pain
      sometimes: thigh_radiation groin_pain hip_pain postpartum fall pain_lying_on_side pain_worse_with_activity
        back_pain_on_movement buttock_radiation sharp_pain pain_on_back_extension back_pain_on_sitting
      occasionally: joint_hypermobility limp
      against: fever prolonged_morning_stiffness leg_weakness straight_leg_raise_positive sacroiliitis_imaging
        saddle_anesthesia
    tell_apart:
      axial_spondyloarthritis: Load worsens it, with no long morning stiffness.
      mechanical_back_pain: Pain is below the fifth lumbar vertebra, and joint provocation tests reproduce it.
    tests: Sacroiliac provocation tests; Neurological examination of the legs
    treatment: Stabilizing exercises, a short course of NSAID and an injection if it persists.
    drug_classes: nsaid
    refer: To physiotherapy.
    return_if: Fever, leg weakness or bladder change.
  piriformis_syndrome:
    name: Piriformis syndrome
    synonyms: Piriformis muscle syndrome
    broader: Deep gluteal syndrome
    icd10: G57.00
    subcategory: Hip and knee
    prevalence: 0.0004
    age: 15y-85y
    peak: 28y-58y
    female_share: 0.62
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: Deep pain in one buttock grows with sitting and runs down the back of the thigh. The back itself moves
      freely.
    presents: buttock_pain sciatic_pain
    findings:
      always: buttock_pain
      usually: pain_worse_on_sitting buttock_tenderness
      often: sciatic_pain thigh_radiation leg_numbness running_or_training back_pain_on_sitting
      sometimes: hip_pain sedentary burning_pain shooting_pain pain_better_with_activity
      occasionally: fall limp straight_leg_raise_positive
      against: back_pain_on_coughing foot_drop saddle_anesthesia hyporeflexia fever urinary_retention
    tell_apart:
      lumbar_radiculopathy: Pain starts in the buttock and is reproduced by stretching the hip rotators, with no root
        signs.
    tests: Hip flexion, adduction and internal rotation test; Neurological examination of the legs
    treatment: Stretching and strengthening, breaks from sitting and a short course of NSAID.
    drug_classes: nsaid
    refer: To physiotherapy.
    return_if: Leg weakness, saddle numbness or bladder change.
  femoroacetabular_impingement:
    name: Femoroacetabular impingement
    synonyms: FAI; Hip impingement; Femoroacetabular impingement syndrome
    icd10: M25.859
    subcategory: Hip and knee
    prevalence: 0.0004
    age: 12y-58y
    peak: 17y-40y
    female_share: 0.45
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: An active young adult has pinching groin pain on squatting, twisting or sitting low, sometimes with a
      click.
    presents: groin_pain hip_pain
    findings:
      usually: groin_pain hip_pain hip_rotation_limited pain_worse_with_activity gradual_onset
      often: sports_activity athlete pain_worse_on_sitting joint_clicking hip_stiffness sharp_pain labral_sign
      sometimes: pain_better_with_rest running_or_training buttock_pain thigh_radiation
      occasionally: limp
      against: fever cannot_bear_weight reducible_lump
    tell_apart:
      hip_osteoarthritis: The patient is young and the joint space is preserved.
      stress_fracture: Deep flexion hurts more than impact.
    tests: Flexion, adduction and internal rotation test; Pelvic and lateral hip X-rays; MRI for the labrum
    treatment: Modify activity and strengthen the hip. Arthroscopy if that fails.
    drug_classes: nsaid
    refer: To physiotherapy, then orthopedics.
    return_if: Night pain or inability to bear weight.
  metatarsalgia:
    name: Metatarsalgia
    synonyms: Mechanical metatarsalgia
    includes: Primary metatarsalgia
    icd10: M77.40
    subcategory: Lower leg and foot
    prevalence: 0.001
    age: 14y-95y
    peak: 35y-75y
    female_share: 0.68
    onset: gradual
    duration: 1w-1y
    urgency: self_care
    picture: The ball of the foot aches on standing and walking, as if bruised, most when barefoot or in heels. Callus
      lies under the tender metatarsal heads.
    presents: forefoot_pain foot_pain
    findings:
      always: forefoot_pain
      usually: pain_worse_on_walking pain_better_with_rest gradual_onset
      often: pain_worse_on_standing foot_tenderness hard_skin_on_foot tight_footwear
      sometimes: running_or_training overweight prolonged_standing high_arches bunion_deformity burning_pain
      occasionally: limp
      against: toe_numbness hot_swollen_joint fever foot_swelling
    tell_apart:
      morton_neuroma: Tenderness is under the bones, with no tingling in the toes.
      stress_fracture: There is no swelling or tenderness on top of the shaft.
    tests: Foot examination; Standing X-ray if it persists
    treatment: Cushioned low shoes, a metatarsal pad, calf stretches and less impact.
    drug_classes: nsaid
    refer: To podiatry if it persists.
    return_if: Swelling, an ulcer or inability to bear weight.
  posterior_tibial_tendon_dysfunction:
    name: Posterior tibial tendon dysfunction
    synonyms: Tibialis posterior tendinopathy; Posterior tibial tendinitis; PTTD
    broader: Adult-acquired flatfoot
    icd10: M76.829
    subcategory: Lower leg and foot
    prevalence: 0.0004
    age: 18y-95y
    peak: 45y-75y
    female_share: 0.75
    onset: gradual
    duration: 3w-3y
    urgency: routine
    picture: An overweight middle-aged woman has pain and swelling behind the inner ankle, and the arch slowly
      flattens. She cannot rise onto the toes of that foot.
    presents: ankle_pain foot_pain
    findings:
      usually: ankle_pain pain_worse_on_walking gradual_onset medial_ankle_pain
      often: foot_pain ankle_swelling ankle_tenderness foot_deformity overweight pain_worse_on_standing
        progressive_course flat_foot
      sometimes: pain_better_with_rest history_hypertension history_diabetes limp prolonged_standing
        running_or_training
      occasionally: history_rheumatoid_arthritis
      against: ankle_inversion fever foot_numbness first_step_heel_pain
    tell_apart:
      plantar_fasciitis: Pain is behind the inner ankle and grows with walking.
      tarsal_tunnel_syndrome: There is no tingling of the sole.
    tests: Single-leg heel rise; Standing X-rays; Ultrasound or MRI
    treatment: An arch support or boot, graded strengthening and weight loss.
    drug_classes: nsaid
    refer: To podiatry or a foot surgeon if the arch is falling.
    return_if: A hot, swollen foot, above all with diabetes.
  calcific_tendinitis:
    name: Calcific tendinitis of the shoulder
    synonyms: Calcific tendonitis; Calcific rotator cuff tendinopathy
    broader: Rotator cuff disease
    icd10: M75.30
    subcategory: Shoulder and arm
    prevalence: 0.0003
    age: 25y-80y
    peak: 35y-60y
    female_share: 0.65
    onset: sudden
    duration: 1d-3w
    urgency: routine
    picture: Without an injury, one shoulder becomes extremely painful over a day or two. The patient cannot sleep and
      holds the arm still, but is otherwise well.
    presents: shoulder_pain
    findings:
      always: shoulder_pain
      usually: severe_pain pain_on_raising_arm reduced_joint_movement night_pain shoulder_tenderness
      often: sudden_onset rest_pain constant_pain pain_worse_on_movement insomnia pain_lying_on_side
      sometimes: upper_arm_radiation history_diabetes not_using_arm history_thyroid_disease
      occasionally: shoulder_warmth shoulder_swelling
      against: fever injury arm_numbness
    tell_apart:
      rotator_cuff_tendinopathy: The pain is abrupt, extreme and present at rest, and the X-ray shows a deposit.
      septic_arthritis: The patient is well and has no fever.
    tests: Temperature; Shoulder X-ray or ultrasound
    treatment: An NSAID and a short rest in a sling, then exercises. A subacromial steroid injection if severe.
    drug_classes: nsaid corticosteroid
    refer: For needling or shock-wave treatment if it persists.
    return_if: Fever, or a hot, swollen shoulder.
  hallux_rigidus:
    name: Hallux rigidus
    synonyms: Osteoarthritis of the big toe; First metatarsophalangeal osteoarthritis
    broader: Osteoarthritis
    icd10: M20.20
    subcategory: Lower leg and foot
    prevalence: 0.0005
    age: 25y-100y
    peak: 45y-80y
    female_share: 0.6
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: Over years the joint at the base of the big toe becomes stiff and hurts on pushing off. A bony ridge forms
      on top, and the toe no longer bends upward.
    presents: big_toe_pain big_toe_stiffness
    findings:
      always: big_toe_pain xray_osteoarthritis
      usually: big_toe_stiffness reduced_joint_movement pain_worse_on_walking gradual_onset joint_pain_with_use
      often: big_toe_lump progressive_course pain_better_with_rest
      sometimes: big_toe_swelling joint_crepitus tight_footwear history_osteoarthritis bony_joint_enlargement limp
      occasionally: history_joint_injury
      against: hot_swollen_joint fever sudden_onset
    tell_apart:
      gout: The pain is slow and mechanical, without red, hot attacks.
      hallux_valgus: The toe is straight but stiff, and the bump is on top.
    tests: Upward movement of the toe; Standing X-ray if surgery is considered
    treatment: Stiff or rocker-soled shoes with a deep toe box, and a topical NSAID.
    drug_classes: nsaid
    refer: To a foot surgeon if walking stays limited.
    return_if: A sudden hot, red, swollen joint.
