# Model-written; not reviewed by clinicians.
category: Injuries
conditions:
  ankle_sprain:
    name: Ankle sprain
    synonyms: Sprained ankle; Lateral ankle sprain; Ankle ligament injury; Inversion ankle sprain; Lateral ligament
      sprain of the ankle; Anterior talofibular ligament sprain; Acute ankle sprain; Twisted ankle
    broader: Sprain; Ankle injury
    includes: High ankle sprain
    icd10: S93.409A
    subcategory: Sprains and strains
    prevalence: 0.006
    age: 4y-100y
    peak: 12y-45y
    female_share: 0.5
    onset: sudden
    duration: 30min-7d
    urgency: self_care
    picture: The foot rolled inward, and the outer ankle is swollen and bruised. The patient can walk and the bones
      are not tender.
    presents: ankle_pain ankle_injury
    findings:
      always: ankle_pain ankle_injury
      usually: ankle_inversion ankle_swelling twisting_injury ankle_tenderness
      often: ankle_bruising sports_activity limp pain_worse_on_walking sudden_onset
      sometimes: fall pop_at_injury cannot_bear_weight immediate_swelling reduced_joint_movement pain_worse_on_movement
        foot_pain gait_disturbance sprain ankle_laxity accident
      occasionally: joint_giving_way history_joint_injury medial_ankle_pain
      against: xray_fracture deformity bony_tenderness fever
    tell_apart:
      ankle_fracture: The malleoli are not tender and four steps are possible.
    tests: Ottawa ankle rules; X-ray if they are met
    treatment: Ice, support, early walking and balance exercises.
    drug_classes: nsaid paracetamol
    refer: If unstable or no better in six weeks.
    return_if: Unable to walk after five days.
  muscle_strain:
    name: Muscle strain
    synonyms: Pulled muscle; Muscle tear; Strained muscle; Muscular strain
    broader: Soft tissue injury
    includes: Quadriceps strain; Gastrocnemius tear; Hamstring strain; Calf strain; Groin strain
    icd10: S76.919A S86.919A T14.8XXA
    also_coded: S76.0 S76.1 S76.2 S76.3 S86.1 S86.8 S86.9
    subcategory: Sprains and strains
    prevalence: 0.004
    age: 8y-95y
    peak: 15y-55y
    female_share: 0.4
    onset: sudden
    duration: 1h-2w
    urgency: self_care
    picture: During a sprint or lift a muscle suddenly hurt, and is tender and sore to stretch.
    presents: thigh_pain calf_pain groin_pain limb_pain
    findings:
      usually: limb_pain pain_worse_on_movement tenderness sudden_onset
      often: sports_activity sprint_injury thigh_pain strenuous_exercise pain_better_with_rest
      sometimes: calf_pain groin_pain bruising swelling limp heavy_lifting muscle_spasm pop_at_injury sharp_pain
        pain_worse_on_walking pain_worse_with_activity thigh_tenderness calf_tenderness stiffness athlete thigh_injury
        sprain hip_pain knee_pain
      against: fever bony_tenderness achilles_gap dark_urine
    tell_apart:
      deep_vein_thrombosis: It began at a moment of effort, and the leg is not swollen.
    tests: None; ultrasound for a gap or a swollen calf
    treatment: Relative rest, ice and graded loading.
    drug_classes: nsaid paracetamol
    refer: For a gap or marked weakness.
    return_if: Increasing swelling, numbness or breathlessness.
  whiplash:
    name: Whiplash injury
    synonyms: Whiplash; Whiplash-associated disorder; Cervical acceleration-deceleration injury; Whiplash syndrome;
      Whiplash neck injury
    broader: Neck sprain; Neck injury
    icd10: S16.1XXA S13.4XXA
    subcategory: Sprains and strains
    prevalence: 0.0015
    age: 6y-100y
    peak: 18y-60y
    female_share: 0.58
    onset: either
    duration: 2h-3w
    urgency: routine
    picture: Hours after a rear-end collision the neck stiffens and aches, with headache and normal limbs.
    presents: neck_pain
    findings:
      always: neck_pain
      usually: road_accident neck_stiffness neck_pain_on_movement
      often: headache shoulder_pain neck_tenderness muscle_spasm neck_injury
      sometimes: dizziness upper_back_pain shoulder_stiffness occiput_pain reduced_joint_movement insomnia
        lower_back_pain fatigue direct_blow pain_worse_on_movement sprain
      occasionally: poor_concentration arm_numbness anxiety
      against: weakness xray_fracture spinal_tenderness obtundation
    tell_apart:
      cervical_spine_fracture: The midline is not tender and the neck turns.
    tests: Canadian C-spine rule; CT if it is met
    treatment: Keep moving, with simple pain relief and no collar.
    drug_classes: nsaid paracetamol
    refer: For neurological signs.
    return_if: Weakness, numbness or severe headache.
  acl_tear:
    name: Anterior cruciate ligament tear
    synonyms: ACL tear; ACL rupture; ACL injury; Anterior cruciate ligament injury; Anterior cruciate ligament rupture;
      Torn ACL; Ruptured anterior cruciate ligament
    broader: Knee ligament injury; Knee injury; Cruciate ligament injury
    icd10: S83.519A
    subcategory: Sprains and strains
    prevalence: 0.0008
    age: 10y-70y
    peak: 15y-40y
    female_share: 0.48
    onset: sudden
    duration: 30min-3w
    urgency: urgent
    picture: On pivoting or landing the knee popped, swelled within hours and now gives way.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain knee_injury imaging_ligament_tear
      usually: twisting_injury pop_at_injury immediate_swelling knee_swelling knee_laxity joint_giving_way
        sports_activity
      often: cannot_bear_weight reduced_joint_movement sudden_onset
      sometimes: limp severe_pain fall athlete direct_blow pain_worse_on_walking imaging_meniscal_tear
      occasionally: knee_locking
      against: fever
    tell_apart:
      meniscal_tear: Swelling is immediate and the knee lax.
    tests: Lachman test; X-ray; MRI
    treatment: Ice, crutches and rehabilitation; reconstruction for instability.
    drug_classes: nsaid paracetamol
    refer: To a knee clinic within two weeks; now if locked or pulseless.
    return_if: Locking, numbness or a cold foot.
  meniscal_tear:
    name: Meniscal tear
    synonyms: Meniscus tear; Torn meniscus; Meniscal injury; Medial meniscus tear; Medial meniscal tear; Meniscus
      injury; Torn knee cartilage
    broader: Knee injury
    includes: Lateral meniscal tear; Bucket-handle tear; Degenerative meniscal tear
    icd10: S83.209A
    also_coded: M23.2 M23.3
    subcategory: Sprains and strains
    prevalence: 0.0018
    age: 12y-90y
    peak: 18y-62y
    female_share: 0.35
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: After a twist on a bent knee it swelled by next day, and now hurts at the joint line and catches or
      locks.
    presents: knee_pain
    findings:
      always: knee_pain imaging_meniscal_tear
      usually: joint_line_tenderness twisting_injury knee_swelling
      often: knee_locking joint_clicking knee_injury knee_pain_stairs_squatting sports_activity reduced_joint_movement
        medial_knee_pain joint_pain_with_use pain_worse_on_movement sudden_onset
      sometimes: joint_giving_way pop_at_injury limp lateral_knee_pain pain_worse_on_walking kneeling_or_leaning
        knee_stiffness manual_work sharp_pain intermittent_pain
      against: fever knee_laxity
    tell_apart:
      acl_tear: Swelling is delayed and the knee stable.
    tests: McMurray or Thessaly test; MRI if it persists
    treatment: Rehabilitation and pain relief.
    drug_classes: nsaid
    refer: Urgently if locked; otherwise after six weeks.
    return_if: The knee will not straighten.
  achilles_rupture:
    name: Achilles tendon rupture
    synonyms: Ruptured Achilles tendon; Achilles tendon tear; Torn Achilles tendon; Rupture of the Achilles tendon;
      Calcaneal tendon rupture
    broader: Tendon rupture; Achilles tendon injury
    icd10: S86.019A
    subcategory: Sprains and strains
    prevalence: 0.0003
    age: 16y-90y
    peak: 30y-58y
    female_share: 0.2
    onset: sudden
    duration: 30min-7d
    urgency: urgent
    picture: Pushing off in sport, the patient felt a kick and a snap behind the ankle and cannot stand on tiptoe.
    presents: achilles_pain calf_pain ankle_pain
    findings:
      usually: achilles_gap pop_at_injury achilles_pain sudden_onset sports_activity
      often: limp calf_pain ankle_pain ankle_swelling sprint_injury heel_pain pain_worse_on_walking sharp_pain
      sometimes: bruising cannot_bear_weight foot_weakness calf_swelling ankle_injury
      occasionally: on_fluoroquinolone on_corticosteroid
    tell_apart:
      muscle_strain: Squeezing the calf does not move the foot.
    tests: Calf squeeze test; Ultrasound
    treatment: Splint with toes pointed; assess clot risk.
    drug_classes: paracetamol
    refer: To orthopedics today.
    return_if: Calf swelling or breathlessness.
  shoulder_dislocation:
    name: Shoulder dislocation
    synonyms: Dislocated shoulder; Anterior shoulder dislocation; Glenohumeral dislocation; Dislocation of the
      shoulder; Anterior glenohumeral dislocation
    broader: Dislocation; Shoulder injury
    includes: Posterior shoulder dislocation
    icd10: S43.006A
    subcategory: Fractures and dislocations
    prevalence: 0.0005
    age: 12y-100y
    peak: 16y-40y
    female_share: 0.28
    onset: sudden
    duration: 15min-1d
    urgency: emergency
    picture: After a fall or tackle the shoulder looks squared off, and the arm is held still in great pain.
    presents: shoulder_pain shoulder_injury
    findings:
      always: shoulder_pain
      usually: joint_out_of_place shoulder_deformity shoulder_injury severe_pain reduced_joint_movement xray_dislocation
      often: fall sports_activity not_using_arm pain_worse_on_movement sudden_onset
      sometimes: arm_numbness pop_at_injury history_joint_injury direct_blow recurrent_episodes fall_on_hand drop_arm
        apprehension_sign accident
      occasionally: joint_hypermobility seizure
    tell_apart:
      clavicle_fracture: The socket is empty.
    tests: Axillary nerve and pulses; X-rays before and after reduction
    treatment: Pain relief, prompt reduction and a sling.
    drug_classes: opioid nsaid
    refer: To the emergency department now.
    return_if: Numbness or lasting weakness.
    exclude_by: X-rays in two planes, including an axillary or scapular view, with the humeral head in the socket.
    not_excluded_by: A normal frontal X-ray or outline, which can miss a posterior dislocation.
    complications: rotator_cuff_tear
  pulled_elbow:
    name: Pulled elbow
    synonyms: Nursemaid's elbow; Radial head subluxation; Subluxation of the radial head; Annular ligament
      displacement; Painful pronation; Babysitter's elbow
    icd10: S53.033A
    subcategory: Fractures and dislocations
    prevalence: 0.002
    age: 5mo-7y
    peak: 1y-4y
    female_share: 0.58
    onset: sudden
    duration: 15min-1d
    urgency: urgent
    picture: After a tug on the hand a toddler lets the arm hang and will not use it. Nothing is swollen.
    presents: not_using_arm arm_pain excessive_crying arm_pulled
    findings:
      always: not_using_arm
      usually: arm_pulled
      often: elbow_pain arm_pain excessive_crying sudden_onset painful_forearm_rotation pain_worse_on_movement
      sometimes: wrist_pain irritability reduced_joint_movement forearm_pain
      occasionally: recurrent_episodes
      against: swelling deformity bruising fever
    tell_apart:
      supracondylar_fracture: There was no fall and there is no swelling.
    tests: None if typical
    treatment: Reduce by turning the palm down; use returns in minutes.
    drug_classes: paracetamol
    refer: For X-ray if reduction fails.
    return_if: Still not using the arm.
  supracondylar_fracture:
    name: Supracondylar fracture of the humerus
    synonyms: Supracondylar fracture; Supracondylar humerus fracture; Supracondylar humeral fracture
    broader: Elbow fracture; Fracture; Humerus fracture
    icd10: S42.413A
    subcategory: Fractures and dislocations
    prevalence: 0.0007
    age: 1y-15y
    peak: 4y-9y
    female_share: 0.45
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: A child fell on an outstretched hand and has a swollen elbow they will not move.
    presents: elbow_pain arm_injury
    findings:
      always: elbow_pain xray_fracture
      usually: fall elbow_swelling fall_on_hand bony_tenderness reduced_joint_movement
      often: elbow_deformity not_using_arm severe_pain arm_injury elbow_injury elbow_tenderness pain_worse_on_movement
        immediate_swelling
      sometimes: bruising hand_numbness excessive_crying sports_activity broken_bone accident
    tell_apart:
      pulled_elbow: There was a fall and the elbow is swollen.
    tests: Pulses and nerves of the hand; X-ray
    treatment: Splint as it lies; pain relief; pinning if displaced.
    drug_classes: paracetamol opioid
    refer: To orthopedics now.
    return_if: Rising pain or a cold, numb hand.
    exclude_by: Normal front and true lateral X-rays with no fat pad sign.
    not_excluded_by: A warm hand, or little swelling early on.
    complications: compartment_syndrome
  distal_radius_fracture:
    name: Distal radius fracture
    synonyms: Colles fracture; Broken wrist; Distal radial fracture; Fracture of the distal radius
    broader: Wrist fracture; Fracture; Radius fracture; Forearm fracture
    includes: Smith fracture; Buckle fracture of the radius
    icd10: S52.509A
    subcategory: Fractures and dislocations
    prevalence: 0.002
    age: 2y-110y
    peak: 6y-88y
    female_share: 0.62
    onset: sudden
    duration: 15min-3d
    urgency: urgent
    picture: After a fall on the outstretched hand, the wrist is swollen, tender over the bone and may be bent.
    presents: wrist_pain wrist_injury
    findings:
      always: wrist_pain xray_fracture
      usually: fall fall_on_hand wrist_swelling bony_tenderness wrist_injury reduced_joint_movement
      often: wrist_deformity bruising severe_pain sudden_onset wrist_tenderness pain_worse_on_movement
        immediate_swelling
      sometimes: history_osteoporosis hand_numbness pop_at_injury weak_grip painful_forearm_rotation pain_on_gripping
        sports_activity postmenopausal broken_bone accident
    tell_apart:
      scaphoid_fracture: The end of the radius is tender.
    tests: X-ray; Median nerve and circulation
    treatment: Pain relief, reduction if displaced, and a splint. Assess bone health in older adults.
    drug_classes: paracetamol nsaid
    refer: Today; now if open, deformed or numb.
    return_if: Rising pain or numb fingers.
  scaphoid_fracture:
    name: Scaphoid fracture
    synonyms: Fractured scaphoid; Fracture of the scaphoid; Carpal navicular fracture; Scaphoid bone fracture
    broader: Wrist fracture; Carpal fracture; Fracture
    icd10: S62.009A
    also_coded: S62.1
    subcategory: Fractures and dislocations
    prevalence: 0.0005
    age: 9y-80y
    peak: 15y-38y
    female_share: 0.28
    onset: sudden
    duration: 1h-3w
    urgency: urgent
    picture: A young adult fell on the hand and has pain at the base of the thumb, with little swelling.
    presents: wrist_pain
    findings:
      always: wrist_pain snuffbox_tenderness
      usually: fall_on_hand radial_wrist_pain wrist_injury xray_fracture
      often: pain_on_gripping wrist_swelling sports_activity reduced_joint_movement pain_worse_on_movement
      sometimes: thumb_pain weak_grip dull_pain broken_bone
      occasionally: bruising
      against: deformity
    tell_apart:
      de_quervain_tenosynovitis: It began with a fall.
    tests: Scaphoid X-rays; MRI or repeat films if normal
    treatment: Splint even if the first X-ray is normal.
    drug_classes: paracetamol
    refer: To a fracture clinic.
    return_if: Lasting pain.
  clavicle_fracture:
    name: Clavicle fracture
    synonyms: Broken collarbone; Fractured clavicle; Clavicular fracture; Collarbone fracture; Fracture of the clavicle
    broader: Fracture; Shoulder fracture
    icd10: S42.009A
    subcategory: Fractures and dislocations
    prevalence: 0.0006
    age: 0d-100y
    peak: 4y-35y
    female_share: 0.3
    onset: sudden
    duration: 15min-3d
    urgency: urgent
    picture: After a fall onto the shoulder there is a tender lump on the collarbone, and the arm is supported by the
      other hand.
    presents: shoulder_pain shoulder_injury
    findings:
      always: xray_fracture
      usually: shoulder_pain fall bony_tenderness shoulder_injury pain_on_raising_arm collarbone_pain
      often: deformity swelling bruising sports_activity severe_pain pain_worse_on_movement reduced_joint_movement
        shoulder_tenderness bony_step
      sometimes: road_accident direct_blow pop_at_injury not_using_arm shoulder_lump shoulder_deformity
        shoulder_swelling fall_on_hand joint_crepitus broken_bone accident
    tell_apart:
      shoulder_dislocation: The collarbone is tender and the joint in place.
    tests: X-ray; Skin, breathing, nerves and pulses
    treatment: A sling and pain relief.
    drug_classes: paracetamol nsaid
    refer: Now if the skin is tented or there is nerve or vessel injury.
    return_if: Breathlessness or numbness.
  ankle_fracture:
    name: Ankle fracture
    synonyms: Broken ankle; Malleolar fracture; Fractured ankle; Fracture of the ankle
    broader: Fracture; Ankle injury
    includes: Lateral malleolus fracture; Bimalleolar fracture; Distal fibula fracture
    icd10: S82.899A
    also_coded: S82.5 S82.6 S82.8
    subcategory: Fractures and dislocations
    prevalence: 0.0013
    age: 4y-105y
    peak: 15y-78y
    female_share: 0.55
    onset: sudden
    duration: 15min-3d
    urgency: urgent
    picture: After a twist or fall the ankle swells at once, will not take weight and is tender on the bone.
    presents: ankle_pain ankle_injury
    findings:
      always: ankle_pain xray_fracture ankle_injury
      usually: ankle_swelling cannot_bear_weight bony_tenderness
      often: twisting_injury fall ankle_bruising severe_pain ankle_inversion immediate_swelling ankle_tenderness
        reduced_joint_movement pain_worse_on_movement
      sometimes: ankle_deformity pop_at_injury medial_ankle_pain sports_activity broken_bone accident
      occasionally: history_osteoporosis
    tell_apart:
      ankle_sprain: The bone is tender or walking impossible.
    tests: X-ray; Pulses, skin and the upper fibula
    treatment: Reduce any deformity at once; splint, elevate and assess clot risk.
    drug_classes: paracetamol opioid
    refer: Today; now if deformed or open.
    return_if: Rising pain, numbness or calf swelling.
  hip_fracture:
    name: Hip fracture
    synonyms: Fractured neck of femur; Femoral neck fracture; Proximal femoral fracture; Intertrochanteric fracture;
      Broken hip; Neck of femur fracture; Fractured hip; Fracture of the femoral neck; Proximal femur fracture; NOF
      fracture
    broader: Fracture; Femur fracture
    includes: Subtrochanteric fracture
    icd10: S72.009A
    also_coded: S72.0 S72.1 S72.2
    subcategory: Fractures and dislocations
    prevalence: 0.003
    age: 30y-110y
    peak: 72y-102y
    female_share: 0.72
    onset: sudden
    duration: 30min-4d
    urgency: emergency
    picture: An elderly person fell and cannot stand, with groin pain and a leg that lies short and turned out.
    presents: hip_pain fall cannot_bear_weight
    findings:
      always: hip_pain xray_fracture
      usually: fall cannot_bear_weight pain_on_passive_movement
      often: leg_shortened_rotated groin_pain severe_pain history_osteoporosis hip_tenderness frailty hip_injury
      sometimes: history_dementia long_lie bruising care_home_resident thigh_pain gait_disturbance broken_bone accident
    tell_apart:
      hip_osteoarthritis: Pain began with a fall and prevents standing.
    tests: Hip X-rays; MRI if normal and pain persists; Blood count, kidney tests and ECG
    treatment: Pain relief with a nerve block, early surgery, and a search for why they fell.
    drug_classes: paracetamol opioid
    refer: By ambulance now.
    return_if: Unable to bear weight.
    exclude_by: A normal MRI.
    not_excluded_by: A normal X-ray or being able to walk.
    complications: delirium deep_vein_thrombosis
    caused_by: osteoporosis
  rib_fracture:
    name: Rib fracture
    synonyms: Broken rib; Fractured rib; Spontaneous rib fracture; Cough fracture; Cracked rib; Fracture of the rib
    broader: Chest wall injury; Fracture; Chest injury
    includes: Flail chest
    icd10: S22.39XA
    also_coded: S22.3 S22.4
    subcategory: Fractures and dislocations
    prevalence: 0.001
    age: 8y-110y
    peak: 35y-90y
    female_share: 0.45
    onset: sudden
    duration: 1h-2w
    urgency: urgent
    picture: After a blow, fall or violent cough, one spot on the ribs hurts sharply with each breath and is very
      tender.
    presents: chest_pain chest_wall_pain
    findings:
      always: chest_pain
      usually: pleuritic_chest_pain chest_wall_tenderness reproducible_chest_pain chest_wall_pain chest_pain_on_movement
        sharp_chest_pain pain_worse_on_coughing
      often: chest_injury fall bony_tenderness xray_fracture shallow_breathing severe_pain
      sometimes: direct_blow bruising cough dyspnea history_osteoporosis road_accident well_localized_pain
        pain_lying_on_side chest_bruising pop_at_injury insomnia sports_activity broken_bone accident
      occasionally: heavy_alcohol_use assault back_pain flank_pain
      against: fever
    tell_apart:
      pneumothorax: Breath sounds are equal; both may be present.
    tests: Oxygen saturation; Chest X-ray; CT in the old or after major force
    treatment: Enough pain relief to breathe deeply and cough. No strapping.
    drug_classes: paracetamol nsaid opioid
    refer: Admit for several ribs, old age, lung disease or low oxygen.
    return_if: Breathlessness, fever or abdominal pain.
    complications: pneumothorax pneumonia splenic_rupture
  cervical_spine_fracture:
    name: Cervical spine fracture
    synonyms: Broken neck; Cervical fracture; C-spine fracture; Cervical vertebral fracture
    broader: Cervical spine injury; Spinal injury; Spinal fracture; Vertebral fracture; Fracture
    includes: Odontoid fracture; Hangman fracture; Jefferson fracture
    icd10: S12.9XXA
    subcategory: Fractures and dislocations
    prevalence: 0.0001
    age: 2y-110y
    peak: 18y-92y
    female_share: 0.38
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: After a crash or dive, or a simple fall in old age, the midline of the neck hurts, perhaps with tingling
      or weak limbs.
    presents: neck_pain
    findings:
      always: neck_pain xray_fracture
      usually: spinal_tenderness neck_injury
      often: high_energy_trauma fall road_accident head_injury severe_pain neck_pain_on_movement neck_stiffness
        neck_tenderness sudden_onset
      sometimes: arm_numbness arm_weakness bilateral_leg_weakness hand_numbness headache broken_bone
      occasionally: sports_activity
    tell_apart:
      whiplash: There is midline tenderness, a deficit or a dangerous mechanism.
    tests: CT of the cervical spine; MRI for neurological signs
    treatment: Restrict spinal movement, protect the airway and relieve pain.
    drug_classes: opioid
    refer: By emergency ambulance now.
    return_if: Weakness or numbness.
    exclude_by: A validated clinical rule in an alert patient, or a normal CT with normal neurology.
    not_excluded_by: Walking after the injury or a normal plain X-ray.
  splenic_rupture:
    name: Splenic rupture
    synonyms: Ruptured spleen; Splenic injury; Splenic laceration; Rupture of the spleen; Splenic trauma; Traumatic
      splenic rupture
    broader: Blunt abdominal trauma
    icd10: S36.09XA
    subcategory: Serious injuries
    prevalence: 0.00007
    age: 2y-100y
    peak: 12y-55y
    female_share: 0.3
    onset: sudden
    duration: 20min-3d
    urgency: emergency
    picture: After a blow to the left side, or in glandular fever, there is left upper abdominal and shoulder tip pain
      with a fast pulse and faintness.
    presents: abdominal_pain luq_pain
    findings:
      always: abdominal_pain
      usually: luq_pain luq_tenderness abdomen_injury tachycardia
      often: shoulder_tip_pain hypotension pallor road_accident direct_blow peritonism lightheadedness hemoglobin_low
      sometimes: syncope abdominal_distension splenomegaly fall shoulder_pain sweating nausea sports_activity presyncope
        postural_symptoms chest_injury progressive_course seatbelt_mark
      occasionally: monospot_positive
    tell_apart:
      rib_fracture: The abdomen is tender or the circulation affected.
    tests: Bedside ultrasound; Contrast CT if stable; Crossmatch
    treatment: Blood, reversal of anticoagulants, and embolization or surgery.
    refer: By emergency ambulance now.
    return_if: Faintness or increasing pain.
    exclude_by: A normal contrast CT.
    not_excluded_by: Normal blood pressure, hemoglobin or bedside ultrasound.
  compartment_syndrome:
    name: Acute compartment syndrome
    synonyms: Compartment syndrome; Acute limb compartment syndrome; Acute extremity compartment syndrome
    icd10: T79.A0XA
    subcategory: Serious injuries
    prevalence: 0.00007
    age: 2y-95y
    peak: 14y-50y
    female_share: 0.22
    onset: either
    duration: 2h-2d
    urgency: emergency
    picture: Hours after a fracture, crush or tight cast, pain keeps rising despite opioids and is agonizing when the
      toes or fingers are stretched. The limb is tense.
    presents: limb_pain severe_pain
    findings:
      always: limb_pain severe_pain
      usually: pain_out_of_proportion tense_compartment pain_on_passive_movement limb_swelling leg_pain
      often: recent_fracture crush_or_cast numbness progressive_course ck_high injury
      sometimes: limb_weakness forearm_pain high_energy_trauma foot_numbness calf_pain shin_pain rapid_progression
        pressure_pain on_opioid
      occasionally: absent_limb_pulses
    tell_apart:
      deep_vein_thrombosis: Pain is extreme on passive stretch.
    tests: Repeated examination; Compartment pressure; CK
    treatment: Split casts and dressings, keep the limb at heart level, and perform emergency fasciotomy.
    drug_classes: opioid
    refer: To a surgeon now.
    return_if: Rising pain or numbness in a cast.
    exclude_by: Serial senior examination or normal pressures.
    not_excluded_by: Normal pulses and capillary refill.
    complications: rhabdomyolysis
  rhabdomyolysis:
    name: Rhabdomyolysis
    synonyms: Rhabdo; Exertional rhabdomyolysis; Acute rhabdomyolysis
    includes: Statin-induced rhabdomyolysis; Traumatic rhabdomyolysis
    icd10: M62.82
    subcategory: Serious injuries
    prevalence: 0.0002
    age: 3y-110y
    peak: 18y-85y
    female_share: 0.32
    onset: either
    duration: 6h-5d
    urgency: emergency
    picture: After extreme exercise, a long lie or a drug, muscles are very sore and weak and urine is the color of
      cola.
    presents: myalgia dark_urine general_weakness
    findings:
      always: ck_high
      usually: myalgia urine_blood
      often: dark_urine cola_urine general_weakness creatinine_high extreme_exertion transaminases_high
        strenuous_exercise
      sometimes: long_lie on_statin potassium_high oliguria limb_swelling nausea dehydration crush_or_cast
        stimulant_drug_use heat_exposure fatigue thigh_pain severe_pain malaise vomiting stiffness leg_weakness
      occasionally: hot_humid_weather heavy_alcohol_use confusion
    tell_apart:
      muscle_strain: Urine is dark and CK very high.
    tests: CK, potassium, calcium and creatinine; ECG; Urinalysis
    treatment: Generous intravenous fluid; stop the cause; treat high potassium. No NSAID.
    refer: To hospital now.
    return_if: Little urine, or a tense painful limb.
    exclude_by: A normal CK, repeated if the insult was within twelve hours.
    not_excluded_by: Clear urine, or no muscle pain.
    complications: acute_kidney_injury hyperkalemia compartment_syndrome
  child_physical_abuse:
    name: Suspected physical child abuse
    synonyms: Non-accidental injury; Child abuse; Physical child abuse; Nonaccidental trauma; Non-accidental trauma;
      Child physical abuse; Battered child syndrome; Inflicted injury
    broader: Child maltreatment
    includes: Abusive head trauma; Shaken baby syndrome
    icd10: T76.12XA
    subcategory: Serious injuries
    prevalence: 0.0004
    age: 0d-17y
    peak: 1mo-4y
    female_share: 0.45
    onset: either
    duration: 1h-1mo
    urgency: emergency
    picture: A young child has bruises, burns or fractures that the story or their stage of development does not
      explain, or is brought late.
    presents: bruising injury irritability
    findings:
      usually: inconsistent_injury_story bruising injury
      often: xray_fracture irritability abuse_concern
      sometimes: burn_injury retinal_hemorrhages imaging_subdural lethargy vomiting failure_to_thrive not_using_arm
        seizure fall face_bruising chest_bruising excessive_crying poor_feeding
      against: platelets_low
    tell_apart:
      rickets: Bone chemistry is normal; bleeding and bone disorders must be tested for.
    tests: Full examination with a body map; Skeletal survey, head CT and eye examination in infants; Blood count and
      clotting
    treatment: Treat injuries, record words exactly, and keep the child and siblings safe.
    refer: To a senior pediatrician and child protection today.
    return_if: Do not discharge until a safe plan is agreed.
    exclude_by: A senior pediatric and safeguarding assessment.
    not_excluded_by: A plausible carer, or no visible bruise.
  thermal_burn:
    name: Burn
    synonyms: Thermal burn; Scald; Burn injury; Thermal injury; Skin burn
    includes: Partial-thickness burn; Second-degree burn; Full-thickness burn
    icd10: T30.0
    also_coded: T20 T21 T22 T23 T24 T25
    subcategory: Wounds and burns
    prevalence: 0.0015
    age: 0d-110y
    peak: 1y-60y
    female_share: 0.48
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: Skin touched by hot liquid, flame or metal is red, painful and blistered; a deep burn is white and numb.
    presents: burn_injury
    findings:
      always: burn_injury
      usually: pain redness
      often: blisters swelling burning_pain
      sometimes: skin_peeling severe_pain hand_injury arm_injury painful_rash weeping_rash tenderness
      occasionally: bullae skin_necrosis
      against: fever
    tell_apart:
      cellulitis: It began with heat.
    tests: Depth and area; Airway and carbon monoxide after a fire
    treatment: Cool under running water for twenty minutes, cover, relieve pain and check tetanus cover. Fluids if
      large.
    drug_classes: paracetamol nsaid opioid
    refer: Now if deep, large, circumferential, chemical, electrical, inhaled, or on face, hands or genitals.
    return_if: Fever, rash, spreading redness, or not healed in two weeks.
    complications: cellulitis toxic_shock_syndrome
  laceration:
    name: Laceration
    synonyms: Skin laceration; Incised wound; Cut wound; Lacerated wound
    broader: Wound
    includes: Laceration of the trunk
    icd10: T14.8XXA
    also_coded: S11 S21 S31
    subcategory: Wounds and burns
    prevalence: 0.0015
    age: 6mo-110y
    peak: 2y-70y
    female_share: 0.36
    onset: sudden
    duration: 5min-1d
    urgency: urgent
    picture: A sharp edge or fall has opened the skin, which bleeds and gapes.
    presents: skin_break wound_bleeding
    findings:
      always: skin_break
      usually: wound_bleeding injury pain laceration
      sometimes: fall hand_injury finger_injury head_injury leg_injury swelling tenderness manual_work trunk_injury
        assault
      occasionally: numbness bruising penetrating_injury
      against: fever spreading_redness
    tell_apart:
      bite_wound: No teeth were involved.
    tests: Tendons, nerves and pulses beyond it; X-ray for glass
    treatment: Pressure, irrigation and closure; check tetanus cover.
    drug_classes: paracetamol
    refer: For tendon, nerve, vessel or joint injury.
    return_if: Redness, pus, numbness or weakness.
    complications: cellulitis
  bite_wound:
    name: Animal bite
    synonyms: Dog bite; Cat bite; Bite wound; Mammalian bite; Animal bite wound; Bite injury
    broader: Wound
    includes: Human bite
    icd10: T14.8XXA W54.0XXA
    subcategory: Wounds and burns
    prevalence: 0.001
    age: 6mo-105y
    peak: 3y-65y
    female_share: 0.5
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: A dog or cat has left punctures or a tear, often on the hand, which may redden and swell within a day.
    presents: animal_bite
    findings:
      always: animal_bite
      usually: skin_break pain
      often: puncture_wound swelling redness hand_injury animal_contact tenderness
      sometimes: wound_bleeding skin_pus bruising hand_pain hand_swelling cat_contact leg_injury
      occasionally: spreading_redness fever
    tell_apart:
      laceration: Teeth made it, so infection is likely.
    tests: Explore for tendon and joint injury; Assess tetanus and rabies risk
    treatment: Irrigate well. Amoxicillin-clavulanate for cat, hand, deep or infected bites. Tetanus and rabies
      prophylaxis as needed.
    drug_classes: penicillin tetracycline
    refer: For hand, face or joint wounds, or possible rabies.
    return_if: Spreading redness or fever.
    complications: cellulitis
  contusion:
    name: Contusion
    synonyms: Bruise; Soft tissue contusion
    broader: Soft tissue injury
    includes: Muscle contusion
    icd10: T14.8XXA
    subcategory: Wounds and burns
    prevalence: 0.0015
    age: 9mo-110y
    peak: 4y-85y
    female_share: 0.48
    onset: sudden
    duration: 30min-10d
    urgency: self_care
    picture: After a knock the spot is bruised, swollen and sore, but the part works normally.
    presents: bruising injury
    findings:
      always: injury
      usually: bruising pain tenderness
      often: direct_blow swelling fall limb_injury limb_pain limb_bruising
      sometimes: sports_activity pain_worse_on_movement lump stiffness limp limb_swelling skin_discoloration
      occasionally: on_anticoagulant assault accident
      against: deformity xray_fracture cannot_bear_weight petechiae
    tell_apart:
      stress_fracture: It followed one blow and is improving.
    tests: X-ray only for bony tenderness or lost function
    treatment: Ice, elevation and gentle use.
    drug_classes: paracetamol
    refer: If anticoagulated with a large swelling.
    return_if: Rising pain, numbness or unexplained bruises.
  snakebite_envenoming:
    name: Snakebite envenoming
    synonyms: Snake envenomation; Venomous snakebite; Snakebite; Snake bite; Snake envenoming; Snakebite envenomation
    broader: Envenomation
    icd10: T63.001A
    subcategory: Wounds and burns
    prevalence: 0.00005
    age: 1y-100y
    peak: 8y-60y
    female_share: 0.3
    onset: sudden
    duration: 15min-1d
    urgency: emergency
    picture: After a snake bite the limb swells and bruises upward from two punctures, or the patient vomits, bleeds
      or develops drooping lids.
    presents: snake_bite
    findings:
      always: snake_bite
      usually: pain swelling puncture_wound
      often: bruising nausea outdoor_exposure limb_swelling severe_pain
      sometimes: vomiting inr_high hypotension bleeding_tendency ptosis ck_high spreading_redness farm_work dizziness
        burning_pain sweating
      occasionally: bleeding_gums blisters abdominal_pain numbness
    tell_apart:
      bite_wound: Swelling advances quickly or there are systemic signs.
    tests: Clotting, platelets, CK and creatinine, repeated; Mark the edge of swelling; ECG
    treatment: Keep the patient and limb still, remove rings, and do not cut, suck or apply a tourniquet. Antivenom on
      poison center advice. No NSAID.
    drug_classes: paracetamol
    refer: By emergency ambulance now.
    return_if: Bleeding, weakness, or fever and rash after antivenom.
    exclude_by: No swelling, paralysis or clotting change over a day of observation.
    not_excluded_by: Faint fang marks, or normal first blood tests.
    complications: compartment_syndrome
  collateral_ligament_sprain:
    name: Medial collateral ligament sprain
    synonyms: MCL sprain; MCL tear; Medial collateral ligament injury; Medial collateral ligament tear; MCL injury;
      Tibial collateral ligament sprain
    broader: Knee ligament injury; Knee sprain; Sprain; Knee injury; Collateral ligament injury
    icd10: S83.419A
    subcategory: Sprains and strains
    prevalence: 0.0008
    age: 10y-80y
    peak: 15y-45y
    female_share: 0.38
    onset: sudden
    duration: 30min-3w
    urgency: routine
    picture: After a blow to the outer knee or a twist, the inner side is sore and feels loose, with little swelling.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain knee_injury
      usually: medial_knee_pain knee_tenderness sports_activity imaging_ligament_tear
      often: direct_blow twisting_injury limp knee_swelling knee_laxity
      sometimes: joint_giving_way bruising pop_at_injury pain_worse_on_walking knee_stiffness sprain
      against: fever knee_locking
    tell_apart:
      acl_tear: The pain is on the inner side and swelling is slight.
    tests: Valgus stress test; X-ray by the Ottawa knee rule
    treatment: Ice, a hinged brace and early exercises.
    drug_classes: nsaid paracetamol
    refer: If clearly lax or locked.
    return_if: Giving way or locking.
  patellar_dislocation:
    name: Patellar dislocation
    synonyms: Dislocated kneecap; Patella dislocation; Dislocated patella; Kneecap dislocation; Lateral patellar
      dislocation
    broader: Dislocation; Knee injury
    icd10: S83.006A
    subcategory: Fractures and dislocations
    prevalence: 0.0003
    age: 8y-55y
    peak: 12y-25y
    female_share: 0.58
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: On a twist the kneecap jumps to the outer side and the knee gives way; it may slip back on straightening.
    presents: knee_pain knee_injury
    findings:
      always: knee_pain
      usually: joint_out_of_place knee_injury knee_swelling xray_dislocation
      often: twisting_injury knee_deformity joint_giving_way cannot_bear_weight sports_activity anterior_knee_pain
        pop_at_injury medial_knee_pain
      sometimes: joint_hypermobility history_joint_injury fall immediate_swelling recurrent_episodes apprehension_sign
      against: fever
    tell_apart:
      acl_tear: The kneecap was seen or felt to move.
    tests: X-ray after reduction; Pulses
    treatment: Pain relief, reduction by straightening, a brief splint and physiotherapy.
    drug_classes: nsaid paracetamol
    refer: Now if still displaced; otherwise to a knee clinic.
    return_if: Locking, or a cold or numb foot.
  wrist_sprain:
    name: Wrist sprain
    synonyms: Sprained wrist; Wrist ligament sprain
    broader: Sprain; Wrist injury
    icd10: S63.509A
    subcategory: Sprains and strains
    prevalence: 0.0015
    age: 5y-90y
    peak: 12y-50y
    female_share: 0.5
    onset: sudden
    duration: 30min-10d
    urgency: self_care
    picture: After a twist or fall the wrist is sore and a little swollen, but moves, with no tender bone.
    presents: wrist_pain wrist_injury
    findings:
      always: wrist_pain
      usually: wrist_injury pain_worse_on_movement
      often: wrist_swelling fall_on_hand sports_activity wrist_tenderness
      sometimes: bruising pain_on_gripping twisting_injury reduced_joint_movement mild_pain pain_better_with_rest
        weak_grip sprain accident
      occasionally: hand_pain
      against: deformity snuffbox_tenderness xray_fracture bony_tenderness
    tell_apart:
      scaphoid_fracture: The snuffbox is not tender.
    tests: X-ray for any bony or snuffbox tenderness
    treatment: Ice, a brief splint and early movement. Snuffbox tenderness needs a splint and further imaging even if
      the X-ray is normal.
    drug_classes: nsaid paracetamol
    refer: If still painful at two weeks.
    return_if: Lasting pain, clicking or numbness.
  acromioclavicular_injury:
    name: Acromioclavicular joint injury
    synonyms: Shoulder separation; AC joint sprain; Acromioclavicular dislocation; AC joint injury; AC joint
      separation; Acromioclavicular joint separation; Acromioclavicular joint sprain; Acromioclavicular joint
      dislocation; Separated shoulder
    broader: Shoulder injury; Sprain
    icd10: S43.50XA
    also_coded: S43.1
    subcategory: Sprains and strains
    prevalence: 0.0004
    age: 12y-80y
    peak: 16y-42y
    female_share: 0.18
    onset: sudden
    duration: 30min-2w
    urgency: urgent
    picture: After landing on the point of the shoulder there is a tender step on top of it, and reaching across
      hurts.
    presents: shoulder_pain shoulder_injury
    findings:
      always: shoulder_pain shoulder_injury
      usually: shoulder_tenderness top_of_shoulder_pain
      often: fall sports_activity direct_blow shoulder_swelling pain_on_raising_arm pain_worse_on_movement
        collarbone_pain bony_step
      sometimes: shoulder_deformity shoulder_lump bruising pain_lying_on_side reduced_joint_movement well_localized_pain
      against: xray_fracture
    tell_apart:
      clavicle_fracture: The tenderness is at the outer tip.
    tests: X-ray
    treatment: A sling, ice and early movement.
    drug_classes: nsaid paracetamol
    refer: For marked displacement.
    return_if: Numbness or tented skin.
  proximal_humerus_fracture:
    name: Proximal humerus fracture
    synonyms: Fractured neck of humerus; Humeral neck fracture; Proximal humeral fracture; Fracture of the proximal
      humerus
    broader: Shoulder fracture; Humerus fracture; Fracture
    includes: Surgical neck of humerus fracture
    icd10: S42.209A
    subcategory: Fractures and dislocations
    prevalence: 0.0007
    age: 5y-110y
    peak: 45y-95y
    female_share: 0.72
    onset: sudden
    duration: 30min-5d
    urgency: urgent
    picture: After a fall an older person cradles the arm, with a swollen shoulder and bruising that tracks down to
      the elbow.
    presents: shoulder_pain shoulder_injury arm_pain
    findings:
      always: shoulder_pain xray_fracture
      usually: fall shoulder_injury reduced_joint_movement bony_tenderness shoulder_swelling
      often: bruising severe_pain drop_arm not_using_arm upper_arm_pain fall_on_hand pain_worse_on_movement
        shoulder_tenderness arm_bruising
      sometimes: history_osteoporosis shoulder_deformity arm_numbness joint_crepitus road_accident broken_bone accident
      against: fever
    tell_apart:
      shoulder_dislocation: The shoulder keeps its round shape.
    tests: X-rays in two planes; Axillary nerve and pulses
    treatment: Pain relief and a sling, with early movement. Assess falls and bone health.
    drug_classes: paracetamol opioid
    refer: Today; now if dislocated, open or numb.
    return_if: A cold, numb or weak hand.
  radial_head_fracture:
    name: Radial head fracture
    synonyms: Fractured radial head; Fracture of the radial head
    broader: Elbow fracture; Fracture; Radius fracture
    icd10: S52.123A
    subcategory: Fractures and dislocations
    prevalence: 0.0004
    age: 10y-95y
    peak: 20y-60y
    female_share: 0.55
    onset: sudden
    duration: 30min-7d
    urgency: urgent
    picture: After a fall on the hand the outer elbow hurts, and it will not straighten or turn fully.
    presents: elbow_pain
    findings:
      always: elbow_pain
      usually: fall_on_hand reduced_joint_movement xray_fracture elbow_tenderness painful_forearm_rotation
      often: elbow_swelling outer_elbow_pain elbow_injury bony_tenderness pain_worse_on_movement
      sometimes: forearm_pain bruising wrist_pain elbow_stiffness sports_activity broken_bone
      against: fever
    tell_apart:
      lateral_epicondylitis: It follows a fall.
    tests: X-ray, looking for fat pads; Examine the wrist
    treatment: A sling for a few days, then movement.
    drug_classes: paracetamol nsaid
    refer: To a fracture clinic; today if displaced or blocked.
    return_if: Numbness or locking.
  metacarpal_fracture:
    name: Metacarpal fracture
    synonyms: Boxer's fracture; Fractured metacarpal
    broader: Hand fracture; Fracture
    includes: Fifth metacarpal fracture; Bennett fracture
    icd10: S62.309A
    also_coded: S62.2 S62.9
    subcategory: Fractures and dislocations
    prevalence: 0.0007
    age: 6y-95y
    peak: 14y-40y
    female_share: 0.2
    onset: sudden
    duration: 30min-7d
    urgency: urgent
    picture: After a punch or blow the back of the hand is swollen and tender, and a knuckle has sunk.
    presents: hand_pain hand_injury
    findings:
      always: hand_pain hand_injury xray_fracture
      usually: hand_swelling bony_tenderness
      often: punched_something bruising direct_blow reduced_joint_movement hand_bruising hand_tenderness
      sometimes: hand_deformity finger_joint_pain skin_break weak_grip finger_joint_swelling pain_on_gripping
        alcohol_use broken_bone finger_pain finger_swelling accident
      occasionally: assault wrist_pain
      against: fever
    tell_apart:
      contusion: One bone is tender along its length.
    tests: X-ray; Check finger rotation and look for a tooth wound
    treatment: Strapping or a splint. A wound over the knuckle needs washout and antibiotics.
    drug_classes: paracetamol nsaid
    refer: Today if rotated or open.
    return_if: Redness, fever or crossing fingers.
  mallet_finger:
    name: Mallet finger
    synonyms: Baseball finger; Mallet injury; Mallet deformity; Drop finger
    broader: Finger injury; Extensor tendon injury
    icd10: M20.019
    subcategory: Sprains and strains
    prevalence: 0.0002
    age: 8y-95y
    peak: 18y-60y
    female_share: 0.38
    onset: sudden
    duration: 30min-3w
    urgency: urgent
    picture: After a stub on its end, the fingertip droops and cannot be lifted.
    presents: finger_injury finger_pain drooping_fingertip
    findings:
      always: drooping_fingertip
      usually: finger_injury
      often: finger_pain finger_swelling sports_activity reduced_joint_movement sudden_onset finger_tenderness
      sometimes: bruising xray_fracture direct_blow mild_pain finger_joint_pain
      against: fever
    tell_apart:
      trigger_finger: The end joint droops after an injury.
    tests: X-ray
    treatment: Splint the tip straight, without a break, for six to eight weeks.
    drug_classes: paracetamol
    refer: To a hand clinic.
    return_if: Sore skin under the splint.
  metatarsal_fracture:
    name: Metatarsal fracture
    synonyms: Fifth metatarsal fracture; Fractured metatarsal
    broader: Foot fracture; Fracture
    includes: Jones fracture
    icd10: S92.309A
    subcategory: Fractures and dislocations
    prevalence: 0.0007
    age: 4y-100y
    peak: 15y-70y
    female_share: 0.55
    onset: sudden
    duration: 30min-7d
    urgency: urgent
    picture: After a twist or a dropped weight the foot is swollen and bruised, with one tender bone, and walking
      hurts.
    presents: foot_pain foot_injury
    findings:
      always: foot_pain xray_fracture
      usually: foot_injury foot_swelling bony_tenderness pain_worse_on_walking
      often: foot_bruising cannot_bear_weight twisting_injury limp foot_tenderness
      sometimes: ankle_inversion direct_blow fall forefoot_pain pop_at_injury sports_activity broken_bone toe_pain
        toe_swelling accident
      against: fever
    tell_apart:
      ankle_sprain: The tenderness is in the foot.
    tests: X-ray by the Ottawa foot rule
    treatment: A stiff shoe or boot, ice and elevation. No weight bearing until reviewed for a Jones fracture or a
      suspected Lisfranc injury.
    drug_classes: paracetamol nsaid
    refer: To a fracture clinic; today for midfoot widening or bruising of the sole.
    return_if: Growing pain or numbness.
  tibial_fracture:
    name: Tibial shaft fracture
    synonyms: Tibia fracture; Fractured tibia; Tibial fracture; Fracture of the tibia; Broken shin
    broader: Leg fracture; Fracture
    includes: Toddler's fracture
    icd10: S82.209A
    also_coded: S82.1 S82.2 S82.3 S82.4 S82.9
    subcategory: Fractures and dislocations
    prevalence: 0.003
    age: 9mo-100y
    peak: 2y-50y
    female_share: 0.33
    onset: sudden
    duration: 10min-2d
    urgency: emergency
    picture: After a kick, crash or twisting fall the shin is very painful and swollen, and takes no weight.
    presents: leg_pain leg_injury cannot_bear_weight
    requires: injury fall
    findings:
      always: leg_pain xray_fracture
      usually: leg_injury shin_pain cannot_bear_weight bony_tenderness leg_swelling
      often: severe_pain leg_deformity fall direct_blow bruising shin_injury shin_swelling shin_tenderness
      sometimes: road_accident sports_activity pop_at_injury skin_break broken_bone knee_pain ankle_pain accident
      against: fever
    tell_apart:
      contusion: No weight can be borne.
    tests: X-ray including knee and ankle; Repeated checks of pulses, sensation and compartments
    treatment: Pain relief and a splint; antibiotics at once if open. Consider abuse in a child who does not yet walk.
    drug_classes: opioid paracetamol cephalosporin
    refer: To orthopedics now.
    return_if: Growing pain or numbness.
    exclude_by: Normal X-rays in two planes, repeated in a toddler who still limps.
    not_excluded_by: No deformity.
    complications: compartment_syndrome
  pelvic_fracture:
    name: Pelvic fracture
    synonyms: Fractured pelvis; Pelvic ring fracture; Pelvis fracture; Fracture of the pelvis; Broken pelvis
    broader: Fracture
    includes: Pubic ramus fracture; Open book fracture
    icd10: S32.9XXA
    also_coded: S32.5
    subcategory: Serious injuries
    prevalence: 0.002
    age: 5y-110y
    peak: 20y-98y
    female_share: 0.58
    onset: sudden
    duration: 15min-5d
    urgency: emergency
    picture: After a crash, or a simple fall in old age, the groin or pelvis hurts and standing is impossible.
      Bleeding can be hidden.
    presents: pelvic_pain hip_pain groin_pain cannot_bear_weight
    requires: fall road_accident high_energy_trauma injury
    findings:
      always: xray_fracture
      usually: pelvic_pain cannot_bear_weight
      often: groin_pain hip_pain fall road_accident high_energy_trauma severe_pain bony_tenderness
      sometimes: lower_back_pain bruising tachycardia hypotension hematuria history_osteoporosis buttock_pain
        pain_worse_on_movement lightheadedness broken_bone
      occasionally: urinary_retention scrotum_bruising
      against: leg_shortened_rotated fever
    tell_apart:
      hip_fracture: The leg is not shortened and rolls without much pain.
    tests: Vital signs; Pelvic X-ray and CT; Blood count and crossmatch
    treatment: A pelvic binder, blood and early tranexamic acid if unstable; pain relief. Do not rock the pelvis, and
      take advice before a catheter if there is blood at the meatus.
    drug_classes: opioid tranexamic_acid
    refer: By ambulance now.
    return_if: Faintness or trouble passing urine.
    exclude_by: A normal CT, or MRI in the frail.
    not_excluded_by: A normal X-ray or blood pressure.
  thoracolumbar_fracture:
    name: Traumatic thoracolumbar fracture
    synonyms: Burst fracture; Thoracolumbar spine fracture
    broader: Vertebral fracture; Spinal fracture; Spinal injury; Fracture
    includes: Lumbar spine fracture; Thoracic spine fracture; Chance fracture
    icd10: S32.009A S22.009A
    subcategory: Serious injuries
    prevalence: 0.0015
    age: 5y-100y
    peak: 16y-65y
    female_share: 0.32
    onset: sudden
    duration: 10min-1w
    urgency: emergency
    picture: After a fall from a height or a crash there is severe midline back pain, with or without weak or numb
      legs.
    presents: back_pain
    requires: fall road_accident high_energy_trauma back_injury
    findings:
      always: back_pain xray_fracture
      usually: spinal_tenderness severe_pain back_pain_on_movement
      often: high_energy_trauma fall road_accident back_injury sudden_onset lower_back_pain
      sometimes: leg_weakness leg_numbness bruising cannot_bear_weight upper_back_pain broken_bone accident
      occasionally: urinary_retention heel_pain
      against: fever
    tell_apart:
      mechanical_back_pain: There was major force, and the midline is tender.
    tests: Leg and perineal neurology; CT of the spine
    treatment: Restrict spinal movement and relieve pain.
    drug_classes: opioid paracetamol
    refer: By ambulance now.
    return_if: Weakness, numbness or bladder trouble.
    exclude_by: A normal CT with normal neurology.
    not_excluded_by: Walking after the injury, or a normal X-ray.
