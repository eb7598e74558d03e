# Model-written; not reviewed by clinicians.
category: Bones and joints
conditions:
  osteoid_osteoma:
    name: Osteoid osteoma
    broader: Benign bone tumor
    icd10: D16.9
    subcategory: Bone tumors
    prevalence: very_rare
    age: 4y-45y
    peak: 10y-24y
    female_share: 0.28
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A teenager has pain at one spot in the leg, worst at night and abolished by an NSAID.
    presents: bone_pain leg_pain
    findings:
      usually: night_pain pain_better_with_nsaid bone_nidus bone_pain leg_pain
      often: thigh_pain bony_tenderness
      sometimes: shin_pain limp back_pain spinal_curve
      against: fever weight_loss
    tell_apart:
      osteosarcoma: The lesion is small and benign-looking, and NSAIDs relieve it.
    tests: X-ray; Thin-section CT
    treatment: NSAIDs or radiofrequency ablation.
    drug_classes: nsaid
    refer: To orthopedics.
    return_if: Swelling or weight loss.
  osteochondroma:
    name: Osteochondroma
    synonyms: Osteocartilaginous exostosis
    broader: Benign bone tumor
    includes: Hereditary multiple exostoses
    icd10: D16.9
    subcategory: Bone tumors
    prevalence: 0.00002
    age: 3y-50y
    peak: 10y-20y
    female_share: 0.38
    onset: gradual
    duration: 1mo-4y
    urgency: routine
    picture: A teenager has a hard, painless lump fixed to the bone near the knee.
    presents: leg_lump knee_lump
    findings:
      usually: bony_stalk lump leg_lump
      often: knee_lump asymptomatic slow_growing_lesion
      sometimes: knee_pain shoulder_lump
      against: night_pain fever bone_destruction_imaging
    tell_apart:
      osteosarcoma: It is painless and continuous with the marrow.
    tests: X-ray
    treatment: Observe, and excise if it causes trouble.
    refer: To orthopedics.
    return_if: It grows or hurts after growth ends.
  giant_cell_tumor_of_bone:
    name: Giant cell tumor of bone
    synonyms: Osteoclastoma
    broader: Bone tumor
    icd10: D48.0
    subcategory: Bone tumors
    prevalence: 0.000004
    age: 14y-65y
    peak: 20y-40y
    female_share: 0.56
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A young adult has growing pain and swelling at the knee or wrist, with a bubbly hole at the bone's end.
    presents: knee_pain bone_pain
    findings:
      usually: soap_bubble_lesion lytic_bone_lesions bone_pain
      often: knee_pain knee_swelling reduced_joint_movement bony_tenderness progressive_course
      sometimes: wrist_pain xray_fracture
      against: fever
    tell_apart:
      osteosarcoma: It reaches the joint surface after growth has ended.
    tests: X-ray; MRI; Biopsy
    treatment: Curettage, with denosumab in selected cases.
    refer: To a bone tumor center.
    return_if: Sudden pain.
  chondrosarcoma:
    name: Chondrosarcoma
    synonyms: Chondrogenic sarcoma
    broader: Bone cancer
    icd10: C41.9
    subcategory: Bone tumors
    prevalence: 0.000004
    age: 20y-95y
    peak: 45y-75y
    female_share: 0.42
    onset: gradual
    duration: 3mo-3y
    urgency: urgent
    picture: An older adult has a deep, slowly worsening ache and a mass in the pelvis, hip or shoulder.
    presents: bone_pain hip_pain
    findings:
      usually: bone_pain cartilage_matrix bone_destruction_imaging progressive_course
      often: night_pain hip_pain lump lytic_bone_lesions
      sometimes: shoulder_pain pelvic_pain
      against: fever
    tell_apart:
      bone_metastases: It is solitary, with a cartilage matrix.
    tests: X-ray; MRI and CT; Biopsy at a sarcoma center
    treatment: Wide resection.
    refer: To a sarcoma center urgently.
    return_if: Sudden pain.
    exclude_by: MRI, with review at a sarcoma center.
    not_excluded_by: Slow growth.
  wrist_tendinitis:
    name: Wrist tendinitis
    synonyms: Wrist tendinopathy; Wrist tendonitis; Tenosynovitis of the wrist
    broader: Tendinitis
    includes: Flexor carpi radialis tendinitis; Extensor carpi ulnaris tendinitis; Intersection syndrome
    icd10: M77.8
    subcategory: Hand
    prevalence: 0.0003
    age: 12y-85y
    peak: 22y-58y
    female_share: 0.58
    onset: gradual
    duration: 4d-4mo
    urgency: self_care
    picture: Repeated use brings pain along one wrist tendon, worse against resistance.
    presents: wrist_pain
    findings:
      always: wrist_pain
      usually: repetitive_use wrist_tenderness pain_worse_with_activity
      often: pain_on_gripping pain_better_with_rest
      sometimes: wrist_swelling forearm_pain manual_work sports_activity
      against: fall_on_hand median_numbness fever radial_wrist_pain
    tell_apart:
      de_quervain_tenosynovitis: The tenderness is away from the radial styloid.
    tests: Examination; Ultrasound if it persists
    treatment: Relative rest, a splint and a topical NSAID.
    drug_classes: nsaid
    refer: To hand therapy after six weeks.
    return_if: Redness, fever or numbness.
  scheuermann_disease:
    name: Scheuermann disease
    synonyms: Scheuermann kyphosis; Juvenile kyphosis
    broader: Kyphosis
    icd10: M42.00
    subcategory: Children's bones and joints
    prevalence: 0.00004
    age: 9y-30y
    peak: 12y-17y
    female_share: 0.38
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: A teenager has an aching, rounded upper back that does not straighten.
    presents: back_pain rigid_round_back
    findings:
      always: rigid_round_back
      usually: back_pain upper_back_pain
      often: height_loss growth_spurt pain_worse_on_sitting reduced_spinal_mobility spinal_curve
      sometimes: pain_worse_with_activity
      against: fever night_pain leg_weakness
    tell_apart:
      scoliosis: The curve is forward, with wedged vertebrae.
    tests: Standing lateral spine X-ray
    treatment: Exercises, with a brace for a large curve during growth.
    drug_classes: paracetamol
    refer: To orthopedics.
    return_if: Weakness or night pain.
  osteochondritis_dissecans:
    name: Osteochondritis dissecans
    synonyms: Osteochondrosis dissecans
    icd10: M93.20
    subcategory: Children's bones and joints
    prevalence: 0.00004
    age: 8y-40y
    peak: 11y-19y
    female_share: 0.3
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: A young athlete has vague knee pain and swelling after sport, and later catching.
    presents: knee_pain
    findings:
      usually: knee_pain osteochondral_fragment pain_worse_with_activity sports_activity
      often: knee_swelling knee_locking joint_clicking
      sometimes: limp joint_giving_way elbow_pain
      against: fever pop_at_injury
    tell_apart:
      meniscal_tear: There was no twist, and the X-ray shows a bony defect.
    tests: X-ray with a tunnel view; MRI
    treatment: Rest from impact, with surgery for an unstable fragment.
    drug_classes: paracetamol
    refer: To orthopedics.
    return_if: The joint locks.
  clubfoot:
    name: Clubfoot
    synonyms: Congenital talipes equinovarus; Talipes equinovarus; Talipes
    icd10: Q66.00
    subcategory: Children's bones and joints
    prevalence: 0.00006
    age: 0d-3y
    peak: 0d-1mo
    female_share: 0.33
    onset: gradual
    duration: 1h-3mo
    urgency: routine
    picture: A newborn's foot points down and inward and cannot be brought straight.
    presents: foot_deformity
    findings:
      always: foot_deformity
      usually: foot_turned_in_at_birth present_since_birth
      often: reduced_joint_movement high_arches
      sometimes: oligohydramnios muscle_wasting breech_birth
      against: fever foot_pain
    tell_apart:
      myelomeningocele: The spine and leg movements are normal.
    tests: Examine hips and spine
    treatment: Serial casting, then bracing.
    refer: To pediatric orthopedics within weeks.
    return_if: Toes change color in a cast.
  congenital_muscular_torticollis:
    name: Congenital muscular torticollis
    synonyms: Congenital torticollis; Sternomastoid tumor of infancy; Fibromatosis colli
    icd10: Q68.0
    subcategory: Children's bones and joints
    prevalence: 0.00015
    age: 0d-2y
    peak: 2w-4mo
    female_share: 0.42
    onset: gradual
    duration: 1w-4mo
    urgency: routine
    picture: A baby always tilts the head one way, and may have a firm lump in the neck muscle.
    presents: head_tilt_in_infant neck_lump
    findings:
      usually: head_tilt_in_infant neck_stiffness
      often: neck_lump present_since_birth
      sometimes: breech_birth assisted_birth infant_hip_instability
      against: fever lethargy lymphadenopathy
    tell_apart:
      cervical_lymphadenitis: The lump is in the muscle and not tender.
    tests: Examine hips and eyes; Ultrasound if in doubt
    treatment: Stretching and positioning.
    refer: To pediatric physiotherapy.
    return_if: No improvement in two months.
  lumbar_spondylosis:
    name: Lumbar spondylosis
    synonyms: Lumbar degenerative disc disease; Degenerative disc disease of the lumbar spine; Lumbar osteoarthritis
    broader: Degenerative disc disease; Spondylosis; Chronic low back pain
    includes: Discogenic back pain; Lumbar facet arthropathy; Lumbar facet syndrome
    icd10: M47.816 M51.369
    subcategory: Back and neck
    prevalence: 0.0008
    age: 25y-105y
    peak: 48y-80y
    female_share: 0.52
    onset: gradual
    duration: 3mo-15y
    urgency: routine
    picture: An older adult has years of low backache and brief stiffness, with worn discs and facets and normal
      nerves.
    presents: back_pain lower_back_pain
    findings:
      always: back_pain imaging_disc_degeneration
      usually: lower_back_pain long_standing_pain gradual_onset
      often: pain_worse_with_activity pain_on_back_extension reduced_spinal_mobility history_back_problems
        brief_stiffness
      sometimes: buttock_pain obesity
      against: fever straight_leg_raise_positive leg_weakness
    tell_apart:
      mechanical_back_pain: It is chronic, with marked wear on imaging.
    tests: Neurological examination; Imaging only if it would change care
    treatment: Exercise, weight control and short NSAID courses.
    drug_classes: nsaid
    refer: To physiotherapy or a spine clinic.
    return_if: Leg weakness, bladder trouble or fever.
  glenoid_labral_tear:
    name: Glenoid labral tear
    synonyms: Shoulder labral tear; Labral tear of the shoulder
    includes: SLAP tear; Bankart lesion
    icd10: S43.439A
    subcategory: Shoulder and arm
    prevalence: 0.00008
    age: 13y-70y
    peak: 18y-45y
    female_share: 0.25
    onset: either
    duration: 2w-1y
    urgency: routine
    picture: A thrower has deep shoulder pain with clicking and catching overhead.
    presents: shoulder_pain
    findings:
      always: shoulder_pain
      usually: labral_tear_on_imaging
      often: joint_clicking pain_on_raising_arm sports_activity shoulder_injury
      sometimes: apprehension_sign joint_giving_way fall_on_hand repetitive_use
      against: drop_arm shoulder_global_restriction
    tell_apart:
      rotator_cuff_tendinopathy: The pain is deep, with catching.
    tests: MR arthrogram
    treatment: Rehabilitation, with repair if it fails.
    drug_classes: nsaid
    refer: To orthopedics.
    return_if: The shoulder slips out.
  acromioclavicular_osteoarthritis:
    name: Acromioclavicular osteoarthritis
    synonyms: Acromioclavicular joint arthritis; AC joint arthritis; Acromioclavicular arthrosis; AC joint arthrosis
    icd10: M19.019
    subcategory: Shoulder and arm
    prevalence: 0.00012
    age: 25y-100y
    peak: 42y-72y
    female_share: 0.38
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: The top of the shoulder aches at one spot, worst on reaching across the body.
    presents: shoulder_pain
    findings:
      always: shoulder_pain
      usually: top_of_shoulder_pain cross_body_pain xray_osteoarthritis
      often: pain_lying_on_side pain_on_raising_arm heavy_lifting
      sometimes: bony_joint_enlargement joint_crepitus
      against: drop_arm shoulder_global_restriction
    tell_apart:
      rotator_cuff_tendinopathy: The tenderness is on the joint itself.
    tests: X-ray; Diagnostic injection
    treatment: Modify activity, with an NSAID or injection.
    drug_classes: nsaid corticosteroid
    refer: To orthopedics if it persists.
    return_if: Swelling or fever.
  posterior_cruciate_ligament_tear:
    name: Posterior cruciate ligament tear
    synonyms: PCL tear; Posterior cruciate ligament injury; PCL injury; PCL rupture
    broader: Knee ligament injury
    icd10: S83.529A
    subcategory: Hip and knee
    prevalence: 0.00003
    age: 12y-75y
    peak: 18y-42y
    female_share: 0.25
    onset: sudden
    duration: 1h-2mo
    urgency: routine
    picture: After a blow to the front of the bent knee, the shin sags backward.
    presents: knee_pain
    findings:
      always: knee_injury
      usually: knee_pain posterior_drawer knee_swelling
      often: direct_blow imaging_ligament_tear
      sometimes: road_accident sports_activity joint_giving_way limp
      against: knee_locking
    tell_apart:
      acl_tear: The tibia moves backward, not forward.
    tests: Posterior drawer and pulses; X-ray; MRI
    treatment: A brace and quadriceps rehabilitation.
    drug_classes: nsaid
    refer: To orthopedics.
    return_if: A cold or numb foot.
  hammer_toe:
    name: Hammer toe
    synonyms: Hammertoe; Hammer toe deformity
    broader: Toe deformity
    includes: Claw toe; Mallet toe
    icd10: M20.40
    subcategory: Lower leg and foot
    prevalence: 0.00012
    age: 15y-105y
    peak: 50y-82y
    female_share: 0.75
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A lesser toe has buckled, and its knuckle rubs on the shoe.
    presents: toe_pain toe_deformity
    findings:
      always: toe_deformity
      usually: toe_pain bent_toe
      often: hard_skin_on_foot tight_footwear bunion_deformity pain_worse_on_walking
      sometimes: forefoot_pain history_diabetes
      against: fever toe_injury
    tell_apart:
      corn_or_callus: The toe itself is deformed.
    tests: Examination; Standing X-ray before surgery
    treatment: Roomy shoes and pads, with surgery if it stays painful.
    refer: To podiatry.
    return_if: The skin breaks.
