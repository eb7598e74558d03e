# Model-written; not reviewed by clinicians.
category: Injuries
conditions:
  knee_extensor_rupture:
    name: Quadriceps or patellar tendon rupture
    synonyms: Knee extensor mechanism rupture
    broader: Tendon rupture
    includes: Quadriceps tendon rupture; Patellar tendon rupture
    icd10: S76.119A
    subcategory: Sprains and strains
    prevalence: 0.0001
    age: 14y-95y
    peak: 30y-72y
    female_share: 0.15
    onset: sudden
    duration: 30min-1w
    urgency: urgent
    picture: On a stumble or landing the knee pops and gives way. The patient cannot straighten it or lift the straight
      leg, and a gap is felt above or below the kneecap.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain sudden_onset
      usually: knee_swelling knee_injury cannot_bear_weight pop_at_injury reduced_joint_movement knee_extension_lost
      often: joint_giving_way fall leg_weakness anterior_knee_pain immediate_swelling knee_deformity
      sometimes: sports_activity knee_bruising history_diabetes obesity thigh_pain
      occasionally: on_fluoroquinolone on_corticosteroid history_kidney_disease
      against: fever gradual_onset
    tell_apart:
      acl_tear: Active straightening is lost and there is a gap in the tendon.
    tests: Active straight-leg raise; Knee X-ray; Ultrasound
    treatment: Splint straight, relieve pain and repair a complete tear early.
    drug_classes: paracetamol
    refer: To orthopedics the same day.
    return_if: Calf swelling or breathlessness.
  biceps_tendon_rupture:
    name: Biceps tendon rupture
    synonyms: Biceps rupture; Torn biceps
    broader: Tendon rupture
    includes: Distal biceps rupture; Ruptured long head of biceps
    icd10: S46.219A S46.119A
    subcategory: Sprains and strains
    prevalence: 0.00015
    age: 22y-95y
    peak: 40y-75y
    female_share: 0.12
    onset: sudden
    duration: 1h-2w
    urgency: urgent
    picture: While lifting, a man feels a snap at the shoulder or elbow. The muscle bunches into a ball, the arm
      bruises and turning the palm up is weak.
    presents: upper_arm_pain shoulder_pain elbow_pain upper_arm_lump
    findings:
      always: sudden_onset
      usually: pop_at_injury heavy_lifting arm_pain
      often: upper_arm_pain upper_arm_lump arm_bruising arm_weakness shoulder_pain upper_arm_swelling arm_deformity
        bunched_biceps
      sometimes: elbow_pain pain_worse_on_lifting manual_work smoker sharp_pain front_of_shoulder_pain
        painful_forearm_rotation
      occasionally: on_corticosteroid on_fluoroquinolone
      against: fever arm_numbness gradual_onset
    tell_apart:
      biceps_tendinopathy: There was a snap, and the muscle has changed shape.
    tests: Hook test and supination strength; Ultrasound or MRI
    treatment: A sling and pain relief. A tear at the elbow needs early repair; one at the shoulder usually needs only
      physiotherapy.
    drug_classes: nsaid
    refer: To orthopedics within days for a tear at the elbow.
    return_if: Numbness or tense swelling of the forearm.
  skiers_thumb:
    name: Ulnar collateral ligament injury of the thumb
    synonyms: Skier's thumb; Gamekeeper's thumb; Thumb ulnar collateral ligament tear
    broader: Thumb sprain
    icd10: S63.649A
    subcategory: Sprains and strains
    prevalence: 0.0003
    age: 9y-80y
    peak: 15y-50y
    female_share: 0.4
    onset: sudden
    duration: 1h-3w
    urgency: urgent
    picture: The thumb is forced away from the hand by a ski pole, ball or fall. Its base is swollen and tender on the
      web side, and pinch is weak.
    presents: thumb_pain thumb_injury
    findings:
      always: thumb_pain
      usually: thumb_injury thumb_swelling thumb_tenderness sudden_onset pain_on_gripping imaging_ligament_tear
      often: sports_activity weak_grip fall_on_hand thumb_bruising
      sometimes: reduced_joint_movement joint_giving_way pop_at_injury radial_wrist_pain fall
      occasionally: xray_fracture
      against: snuffbox_tenderness fever
    tell_apart:
      scaphoid_fracture: Tenderness is at the thumb's knuckle, not in the snuffbox.
    tests: Thumb X-ray; Valgus stress test; Ultrasound
    treatment: A thumb spica splint. A complete or displaced tear needs repair.
    drug_classes: nsaid
    refer: To a hand clinic within a week.
    return_if: Pinch stays weak or the thumb feels loose.
  finger_fracture:
    name: Finger fracture
    synonyms: Broken finger; Fractured finger; Phalangeal fracture of the hand
    broader: Hand fracture
    icd10: S62.609A
    also_coded: S62.5
    subcategory: Fractures and dislocations
    prevalence: 0.0015
    age: 1y-100y
    peak: 8y-55y
    female_share: 0.36
    onset: sudden
    duration: 15min-1w
    urgency: urgent
    picture: A finger is jammed, twisted or crushed. It is swollen, bruised and tender over the bone, and may be
      crooked or cross its neighbor in a fist.
    presents: finger_pain finger_injury
    findings:
      always: finger_pain xray_fracture
      usually: finger_injury finger_swelling bony_tenderness sudden_onset finger_tenderness reduced_joint_movement
      often: finger_bruising direct_blow sports_activity pain_worse_on_movement
      sometimes: finger_deformity fall crush_or_cast immediate_swelling throbbing_pain pop_at_injury broken_bone
        accident
      occasionally: skin_break finger_numbness laceration
      against: fever gradual_onset
    tell_apart:
      mallet_finger: The tip can be straightened actively.
      metacarpal_fracture: Tenderness is beyond the knuckle.
    tests: Check rotation, tendons and sensation; Finger X-rays
    treatment: Remove rings, elevate, and buddy-strap or splint. Reduce displacement.
    drug_classes: paracetamol nsaid
    refer: To hand surgery if open, rotated, displaced or into a joint.
    return_if: A numb, cold or crooked finger.
  toe_fracture:
    name: Toe fracture
    synonyms: Broken toe; Fractured toe; Phalangeal fracture of the foot
    broader: Foot fracture
    icd10: S92.919A
    also_coded: S92.4 S92.5
    subcategory: Fractures and dislocations
    prevalence: 0.001
    age: 2y-100y
    peak: 12y-65y
    female_share: 0.55
    onset: sudden
    duration: 30min-10d
    urgency: routine
    picture: A toe is stubbed or something drops on it. It is swollen, purple and tender over the bone, and shoes hurt.
    presents: toe_pain toe_injury
    findings:
      always: toe_pain xray_fracture
      usually: toe_injury toe_swelling toe_bruising sudden_onset pain_worse_on_walking toe_tenderness
      often: direct_blow bony_tenderness limp throbbing_pain
      sometimes: big_toe_pain toe_deformity reduced_joint_movement pop_at_injury broken_bone accident
      occasionally: cannot_bear_weight skin_break
      against: fever gradual_onset
    tell_apart:
      gout: It began with a blow and is bruised.
      metatarsal_fracture: Tenderness keeps to the toe.
    tests: Check alignment, skin and nail; X-ray for the big toe, deformity or a wound
    treatment: Buddy strapping, a stiff-soled shoe and elevation.
    drug_classes: paracetamol nsaid
    refer: To a fracture clinic the same day if open or displaced, and soon for the big toe.
    return_if: Redness, numbness or pain beyond six weeks.
  subungual_hematoma:
    name: Subungual hematoma
    synonyms: Blood under the nail
    broader: Nail injury
    includes: Runner's toe
    icd10: S60.10XA S90.229A
    subcategory: Wounds
    prevalence: 0.0004
    age: 1y-95y
    peak: 8y-60y
    female_share: 0.38
    onset: sudden
    duration: 30min-2w
    urgency: routine
    picture: After a crush or repeated knocks, dark blood collects under a nail and throbs.
    presents: nail_pain finger_pain toe_pain nail_change
    findings:
      usually: nail_change nail_pain throbbing_pain sudden_onset nail_bruising
      often: direct_blow finger_injury finger_pain nail_injury
      sometimes: toe_pain toe_injury severe_pain finger_swelling crush_or_cast running_or_training tight_footwear
        thumb_injury thumb_pain
      occasionally: xray_fracture on_anticoagulant
      against: fever skin_pus
    tell_apart:
      melanoma: It follows an injury and grows out with the nail.
      paronychia: There is blood under the plate and no pus at the fold.
    tests: Check the nail fold and extension of the tip; X-ray after a heavy crush
    treatment: Trephine the nail within two days if painful, and elevate.
    drug_classes: paracetamol
    refer: To hand surgery if the nail is displaced; to dermatology if the mark does not grow out.
    return_if: Pus, fever or pigment spreading onto the skin.
  finger_sprain:
    name: Finger sprain
    synonyms: Jammed finger; Sprained finger
    broader: Hand injury
    icd10: S63.619A
    subcategory: Sprains and strains
    prevalence: 0.001
    age: 5y-85y
    peak: 10y-40y
    female_share: 0.42
    onset: sudden
    duration: 30min-3w
    urgency: self_care
    picture: A ball or a fall bends a finger back or sideways. The middle joint is swollen, sore and stiff, but the
      finger is straight and still moves.
    presents: finger_pain finger_injury
    findings:
      always: finger_pain
      usually: finger_injury finger_swelling pain_worse_on_movement
      often: sports_activity finger_stiffness finger_joint_swelling finger_joint_pain finger_tenderness
      sometimes: finger_bruising reduced_joint_movement mild_pain pain_on_gripping fall direct_blow joint_stiffness
        sprain
      occasionally: pop_at_injury
      against: finger_deformity xray_fracture drooping_fingertip fever
    tell_apart:
      finger_fracture: The finger is straight and not rotated, and the bone itself is not tender.
      mallet_finger: The fingertip can be actively straightened.
    tests: Test each tendon and the stability of the joint; X-ray if there is bony tenderness or marked swelling
    treatment: Ice, strapping to the next finger and early movement.
    drug_classes: nsaid
    refer: To a hand clinic if the joint is unstable or cannot be actively straightened.
    return_if: The finger starts to bend out of shape, or is no better in three weeks.
  patellar_fracture:
    name: Patellar fracture
    synonyms: Fracture of the patella; Broken kneecap
    broader: Knee fracture
    icd10: S82.009A
    subcategory: Fractures and dislocations
    prevalence: 0.00015
    age: 8y-105y
    peak: 20y-82y
    female_share: 0.55
    onset: sudden
    duration: 15min-4d
    urgency: urgent
    picture: After a fall straight onto the knee or a blow from a dashboard, the front of the knee swells quickly. The
      kneecap is very tender, and lifting the straight leg is painful or impossible.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain xray_fracture
      usually: knee_injury knee_swelling anterior_knee_pain fall bony_tenderness reduced_joint_movement
      often: direct_blow cannot_bear_weight knee_bruising severe_pain immediate_swelling knee_extension_lost
        knee_tenderness
      sometimes: skin_break road_accident pop_at_injury limp broken_bone
      occasionally: history_osteoporosis
      against: fever twisting_injury
    tell_apart:
      knee_extensor_rupture: The knee took a direct blow, and the tenderness or gap is in the bone.
      contusion: There is an effusion, and the straight leg cannot be lifted without severe pain.
    tests: Active straight-leg raise; Knee X-ray with a lateral view
    treatment: Splint straight and relieve pain. Surgery if displaced or if active straightening is lost.
    drug_classes: paracetamol
    refer: To orthopedics the same day.
    return_if: Calf swelling or breathlessness.
  forearm_fracture:
    name: Forearm shaft fracture
    synonyms: Broken forearm
    broader: Arm fracture
    includes: Fracture of the radius and ulna; Both-bone forearm fracture
    icd10: S52.90XA
    also_coded: S52.2 S52.3 S52.6
    subcategory: Fractures and dislocations
    prevalence: 0.0005
    age: 1y-100y
    peak: 4y-15y
    female_share: 0.36
    onset: sudden
    duration: 15min-2d
    urgency: urgent
    picture: After a fall on the hand or a blow, the middle of the forearm is painful, swollen and often bent. The
      patient cradles it and cannot turn the palm up.
    presents: forearm_pain arm_injury
    findings:
      always: forearm_pain xray_fracture
      usually: fall forearm_swelling bony_tenderness painful_forearm_rotation arm_injury
      often: fall_on_hand forearm_deformity severe_pain not_using_arm forearm_tenderness pain_worse_on_movement
      sometimes: direct_blow sports_activity pop_at_injury bruising excessive_crying broken_bone wrist_pain wrist_injury
        accident
      occasionally: hand_numbness skin_break road_accident
      against: fever
    tell_apart:
      distal_radius_fracture: The tenderness and bend are in the middle of the forearm.
      supracondylar_fracture: The elbow is not swollen.
    tests: Pulses, sensation and finger movement; X-ray of the whole forearm, including the elbow and wrist
    treatment: Splint and relieve pain. Reduction and a cast in most children, and fixation in most adults. If it is
      open, intravenous antibiotics at once and tetanus cover.
    drug_classes: paracetamol opioid antibiotic
    refer: To the emergency department now if bent, open or numb; otherwise for an X-ray today.
    return_if: Rising pain, tight swelling or numb fingers.
  elbow_dislocation:
    name: Elbow dislocation
    synonyms: Dislocated elbow
    broader: Joint dislocation
    icd10: S53.106A
    subcategory: Fractures and dislocations
    prevalence: 0.0001
    age: 6y-95y
    peak: 10y-40y
    female_share: 0.42
    onset: sudden
    duration: 10min-12h
    urgency: emergency
    picture: After a fall on the hand the elbow is severely painful, swollen and out of shape, with its point sticking
      out behind. It is held half bent and cannot move.
    presents: elbow_pain elbow_injury
    findings:
      always: elbow_pain
      usually: elbow_deformity fall fall_on_hand severe_pain reduced_joint_movement elbow_swelling elbow_injury
        xray_dislocation
      often: joint_out_of_place sports_activity not_using_arm immediate_swelling
      sometimes: pop_at_injury xray_fracture hand_numbness ulnar_numbness
      occasionally: absent_limb_pulses
      against: fever
    tell_apart:
      supracondylar_fracture: The patient is older, and the point of the elbow is out of line with the epicondyles.
      radial_head_fracture: The elbow is visibly out of shape and locked.
    tests: Pulses and nerve function before and after reduction; Elbow X-ray
    treatment: Pain relief and prompt reduction, then a brief splint and early movement.
    drug_classes: opioid
    refer: To the emergency department now.
    return_if: A cold or numb hand, or rising forearm pain.
    exclude_by: Frontal and true lateral X-rays with the ulna and the radial head in line with the humerus.
    not_excluded_by: A frontal X-ray alone, or a normal outline under swelling. The joint may have slipped back by
      itself.
  knee_sprain:
    name: Knee sprain
    synonyms: Sprained knee; Knee strain; Twisted knee; Soft tissue injury of the knee
    broader: Sprain; Knee injury
    includes: Lateral collateral ligament sprain; Posterior cruciate ligament sprain
    icd10: S83.90XA
    also_coded: S83.5 S83.8 S83.9
    subcategory: Sprains and strains
    prevalence: 0.0013
    age: 6y-95y
    peak: 12y-60y
    female_share: 0.5
    onset: sudden
    duration: 1h-2w
    urgency: routine
    picture: The knee is twisted and is sore and a little swollen by the next day. It takes weight, does not lock and is
      stable.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain
      usually: knee_injury
      often: twisting_injury knee_swelling knee_tenderness pain_worse_on_movement
      sometimes: fall sports_activity limp lateral_knee_pain sprain accident
      against: xray_fracture knee_locking immediate_swelling deformity fever knee_extension_lost
    tell_apart:
      acl_tear: There was no pop or swelling within hours, and the Lachman test is firm.
      meniscal_tear: It does not lock, and the joint line is not tender.
    tests: Ottawa knee rule; Ligaments and menisci, again when the swelling is down
    treatment: Ice, compression, pain relief and early movement.
    drug_classes: nsaid paracetamol
    refer: To orthopedics if it locks or gives way.
    return_if: Locking, giving way, a swollen calf or no better in two weeks.
  foot_sprain:
    name: Foot sprain
    synonyms: Sprained foot; Midfoot sprain; Foot strain
    broader: Sprain; Foot injury
    includes: Turf toe; Toe sprain
    icd10: S93.609A
    also_coded: S93.5 S93.6 S96.9
    subcategory: Sprains and strains
    prevalence: 0.0008
    age: 5y-95y
    peak: 10y-60y
    female_share: 0.58
    onset: sudden
    duration: 1h-2w
    urgency: routine
    picture: The foot is twisted and hurts along its top or outer side. It takes weight, and the sole is not bruised.
    presents: foot_pain foot_injury
    findings:
      always: foot_pain
      usually: foot_injury
      often: twisting_injury foot_swelling foot_tenderness pain_worse_on_walking
      sometimes: limp fall sports_activity foot_bruising sprain ankle_pain toe_pain accident
      against: xray_fracture deformity sole_bruising fever
    tell_apart:
      metatarsal_fracture: The base of the fifth metatarsal and the navicular are not tender, or the X-ray is normal.
    tests: Ottawa foot rule; Standing X-rays if the midfoot is tender, for a Lisfranc injury
    treatment: Ice, a firm shoe and weight as tolerated.
    drug_classes: nsaid paracetamol
    refer: To orthopedics for bruising of the sole or a wide midfoot.
    return_if: Being unable to walk after five days, or bruising of the sole.
  shoulder_sprain:
    name: Shoulder sprain or strain
    synonyms: Shoulder strain; Shoulder sprain; Sprained shoulder; Shoulder muscle strain; Rotator cuff strain; Soft
      tissue injury of the shoulder
    broader: Sprain; Muscle strain; Shoulder injury
    includes: Trapezius strain
    icd10: S46.919A S43.409A
    also_coded: S43.4 S46.0 S46.8 S46.9
    subcategory: Sprains and strains
    prevalence: 0.0013
    age: 8y-95y
    peak: 18y-65y
    female_share: 0.45
    onset: sudden
    duration: 1h-2w
    urgency: routine
    picture: The shoulder is wrenched in lifting, a pull or a fall. It hurts to move, but has its shape and its
      strength.
    presents: shoulder_pain shoulder_injury
    findings:
      always: shoulder_pain
      usually: pain_worse_on_movement
      often: shoulder_injury shoulder_tenderness pain_on_raising_arm
      sometimes: heavy_lifting fall road_accident sports_activity neck_pain manual_work sprain
      occasionally: accident
      against: xray_fracture deformity drop_arm joint_out_of_place fever chest_pain
    tell_apart:
      rotator_cuff_tear: The arm can be held up against resistance.
    tests: Range and cuff strength; X-ray after a fall
    treatment: Pain relief and early movement, with a sling for a day or two at most.
    drug_classes: nsaid paracetamol
    refer: For ultrasound if the arm cannot be raised after two weeks.
    return_if: Weakness, numbness, chest pain or breathlessness.
  finger_dislocation:
    name: Finger dislocation
    synonyms: Dislocated finger; Interphalangeal joint dislocation; PIP joint dislocation
    broader: Dislocation
    includes: Thumb dislocation
    icd10: S63.259A
    also_coded: S63.1 S63.2
    subcategory: Fractures and dislocations
    prevalence: 0.0002
    age: 6y-95y
    peak: 14y-55y
    female_share: 0.3
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: A ball or fall bends a finger back, and it stays crooked at a joint and will not move.
    presents: finger_injury finger_pain finger_deformity
    findings:
      always: finger_injury finger_pain
      usually: finger_deformity finger_swelling joint_out_of_place reduced_joint_movement xray_dislocation
      often: sports_activity
      sometimes: fall direct_blow
      against: fever
    tell_apart:
      finger_fracture: The bend is at a joint, and the X-ray shows the bones whole.
    tests: X-rays before and after reduction; Tendons and stability
    treatment: Remove rings, reduce under a ring block and strap to its neighbor.
    drug_classes: paracetamol
    refer: To hand surgery if it is open, unstable or will not reduce.
    return_if: Numbness, a cold finger or a joint that will not straighten.
  humeral_shaft_fracture:
    name: Fracture of the humeral shaft
    synonyms: Humeral shaft fracture; Midshaft humerus fracture
    broader: Humerus fracture; Broken arm; Fracture
    icd10: S42.309A
    also_coded: S42.3
    subcategory: Fractures and dislocations
    prevalence: 0.00015
    age: 0d-110y
    peak: 20y-90y
    female_share: 0.55
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: After a fall or a twist the upper arm is swollen, bent and unusable. The wrist may drop.
    presents: upper_arm_pain arm_injury
    findings:
      always: upper_arm_pain xray_fracture arm_injury
      usually: upper_arm_swelling bony_tenderness not_using_arm
      often: fall arm_deformity severe_pain
      sometimes: upper_arm_bruising wrist_drop road_accident history_osteoporosis broken_bone
    tell_apart:
      proximal_humerus_fracture: The tenderness is halfway down the arm.
    tests: Radial nerve and pulses; X-rays including shoulder and elbow
    treatment: Pain relief and a splint or brace. Consider abuse in a small child, and a tumor after slight force.
    drug_classes: paracetamol opioid
    refer: To orthopedics today.
    return_if: Numbness, a dropped wrist or a cold hand.
  femoral_shaft_fracture:
    name: Fracture of the femoral shaft
    synonyms: Femoral shaft fracture; Midshaft femur fracture
    broader: Femur fracture; Broken leg; Fracture
    includes: Distal femur fracture; Periprosthetic femur fracture
    icd10: S72.309A S72.409A
    also_coded: S72.3 S72.4 S72.9
    subcategory: Fractures and dislocations
    prevalence: 0.00015
    age: 0d-110y
    peak: 15y-95y
    female_share: 0.5
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: After a crash, or a fall in the frail, the thigh is swollen, short and bent, and the leg cannot be moved.
    presents: thigh_pain leg_injury
    findings:
      always: thigh_pain xray_fracture cannot_bear_weight leg_injury
      usually: thigh_swelling severe_pain leg_deformity
      often: high_energy_trauma fall road_accident
      sometimes: tachycardia leg_shortened_rotated history_osteoporosis joint_prosthesis broken_bone
      occasionally: hypotension on_bisphosphonate
    tell_apart:
      hip_fracture: The swelling and tenderness are in the thigh rather than the groin.
    tests: Trauma survey; Pulses and sensation; X-rays including hip and knee; Blood count and cross-match
    treatment: A nerve block and traction splint, and replace lost blood. Consider abuse in a child who does not yet
      walk.
    drug_classes: opioid
    refer: To orthopedics now.
    return_if: Breathlessness, confusion or a numb, cold foot.
  facial_fracture:
    name: Fracture of the cheek or midface
    synonyms: Zygomatic fracture; Zygoma fracture; Cheekbone fracture; Maxillary fracture; Midface fracture;
      Zygomaticomaxillary complex fracture
    broader: Facial fracture; Facial bone fracture; Fracture
    includes: Le Fort fracture
    icd10: S02.402A S02.92XA
    also_coded: S02.4 S02.8
    subcategory: Fractures and dislocations
    prevalence: 0.0002
    age: 3y-110y
    peak: 16y-85y
    female_share: 0.3
    onset: sudden
    duration: 20min-1w
    urgency: urgent
    picture: After a punch or fall the cheek is swollen, flat and numb, with a step in the bone below the eye.
    presents: face_injury face_pain face_swelling
    findings:
      always: face_injury xray_fracture
      usually: face_pain face_swelling face_bruising bony_tenderness
      often: direct_blow face_numbness eyelid_bruising bony_step
      sometimes: fall epistaxis trismus face_deformity malocclusion blood_patch_eye diplopia broken_bone assault
    tell_apart:
      orbital_fracture: The cheek is flattened or the bite altered.
    tests: Airway, sight and eye movements; CT of the face; A head injury rule, and the neck
    treatment: Ice, pain relief and a soft diet. No nose blowing.
    drug_classes: paracetamol
    refer: To maxillofacial surgery; now for a mobile midface or a change in sight.
    return_if: Loss of sight, a bulging or painful eye, or clear fluid from the nose.
