# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  guillain_barre_syndrome:
    name: Guillain-Barré syndrome
    synonyms: Guillain-Barre syndrome; GBS; Acute inflammatory demyelinating polyneuropathy; AIDP; Acute inflammatory
      demyelinating polyradiculoneuropathy; Guillain-Barre; Landry-Guillain-Barre syndrome; Acute inflammatory
      polyneuropathy; Acute idiopathic polyneuritis; Acute polyradiculoneuritis; Acute inflammatory
      polyradiculoneuropathy; Acute polyradiculoneuropathy
    broader: Polyneuropathy; Peripheral neuropathy
    includes: Miller Fisher syndrome
    icd10: G61.0
    subcategory: Nerve and muscle
    prevalence: 0.00012
    age: 1y-100y
    peak: 15y-75y
    female_share: 0.42
    onset: gradual
    duration: 1d-4w
    urgency: emergency
    picture: One to three weeks after diarrhoea or a cold, tingling starts in the feet and weakness climbs both legs
      over days to reach the arms, face and breathing. The back often aches. Reflexes are lost and there is no fever.
    presents: weakness numbness gait_disturbance
    findings:
      always: weakness hyporeflexia
      usually: bilateral_leg_weakness ascending_weakness numbness progressive_course gait_disturbance recent_infection
        csf_protein_high nerve_conduction_abnormal
      often: stocking_numbness arm_weakness hand_numbness recent_gut_infection recent_viral_illness back_pain leg_pain
        foot_numbness leg_numbness
      sometimes: facial_droop dyspnea dysphagia unsteadiness fatigue tachycardia diarrhea proximal_weakness
        hand_weakness myalgia toe_numbness fall finger_numbness weak_grip bilateral_limb_weakness rapid_progression
        general_weakness weak_cough
      occasionally: diplopia dysarthria recent_vaccination urinary_retention constipation palpitations foot_drop
      against: hyperreflexia sensory_level fever babinski_sign
    tell_apart:
      spinal_cord_compression: Reflexes are lost, with no sensory level or early bladder trouble.
    tests: Forced vital capacity; ECG; Lumbar puncture; Nerve conduction; Potassium
    treatment: Monitor breathing and heart rhythm. Intravenous immunoglobulin or plasma exchange.
    refer: To the emergency department now.
    return_if: Breathlessness, trouble swallowing or spreading weakness.
    exclude_by: Neurological review with preserved reflexes and no progression, or another proven cause.
    not_excluded_by: Normal oxygen saturation, or normal spinal fluid and nerve conduction in the first week.
  myasthenia_gravis:
    name: Myasthenia gravis
    synonyms: Myasthenia; Ocular myasthenia; MG; Generalized myasthenia gravis; Autoimmune myasthenia gravis; Ocular
      myasthenia gravis
    broader: Neuromuscular junction disorder
    icd10: G70.00
    subcategory: Nerve and muscle
    prevalence: 0.00018
    age: 2y-100y
    peak: 20y-78y
    female_share: 0.56
    onset: gradual
    duration: 1w-2y
    urgency: urgent
    picture: Drooping eyelids and double vision worsen through the day and improve with rest. Chewing, swallowing,
      speech and the shoulders and hips tire with use. Sensation, pupils and reflexes are normal. Infection can bring
      on breathing failure.
    presents: ptosis diplopia weakness dysphagia speech_disturbance
    known_as: history_myasthenia
    findings:
      usually: fatigable_weakness ptosis diplopia weakness acetylcholine_antibody
      often: dysphagia fatigue proximal_weakness dysarthria arm_weakness worse_in_evening better_with_rest
      sometimes: nasal_speech leg_weakness dyspnea ophthalmoplegia blurred_vision facial_droop history_myasthenia
        neck_weakness jaw_fatigue general_weakness fluctuating_course worse_with_exertion recurrent_episodes
      occasionally: history_autoimmune history_thyroid_disease hoarseness cough_with_eating jaw_claudication weak_grip
        weight_loss history_hypothyroidism
      against: numbness fixed_pupil hyporeflexia
    tell_apart:
      amyotrophic_lateral_sclerosis: The eyes are affected, and strength returns with rest.
    tests: Acetylcholine receptor antibodies; Repetitive nerve stimulation; Vital capacity; CT of the thymus
    treatment: Pyridostigmine, then immunosuppression by a specialist. Avoid aminoglycosides, fluoroquinolones and
      magnesium.
    drug_classes: corticosteroid immunosuppressant
    refer: To neurology promptly; now if swallowing or breathing is weak.
    return_if: Breathlessness, choking or a weak cough.
    complications: myasthenic_crisis
  amyotrophic_lateral_sclerosis:
    name: Motor neurone disease
    synonyms: Amyotrophic lateral sclerosis; ALS; Motor neuron disease; MND; Lou Gehrig disease
    broader: Neurodegenerative disease
    includes: Progressive bulbar palsy
    icd10: G12.21
    subcategory: Nerve and muscle
    prevalence: rare
    age: 25y-100y
    peak: 50y-80y
    female_share: 0.42
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: Painless weakness begins in one hand or foot, or with slurred speech, and spreads steadily over months.
      Muscles waste, twitch and cramp, yet reflexes are brisk. Sensation, eye movements and the bladder are spared.
    presents: weakness dysarthria dysphagia gait_disturbance
    findings:
      always: weakness progressive_course
      usually: muscle_wasting fasciculations hyperreflexia gradual_onset
      often: weak_grip muscle_cramps dysarthria dysphagia leg_weakness arm_weakness weight_loss gait_disturbance
        hand_weakness
      sometimes: foot_drop spasticity babinski_sign dyspnea drooling nasal_speech fatigue recurrent_falls mood_swings
        hemiparesis cough_with_eating foot_weakness stiffness ataxia muscle_loss choking_episode fall weak_cough
      occasionally: hoarseness dysphagia_to_liquids
      against: numbness diplopia ptosis urinary_incontinence
    tell_apart:
      cervical_myelopathy: No sensory loss, and speech or swallowing may be affected.
    tests: Electromyography; MRI of the brain and neck; CK, B12 and TSH
    treatment: Riluzole, with breathing, nutrition and communication support.
    refer: To neurology without delay.
    return_if: Breathlessness, morning headache or choking.
  duchenne_muscular_dystrophy:
    name: Duchenne muscular dystrophy
    synonyms: DMD; Duchenne dystrophy; Pseudohypertrophic muscular dystrophy
    broader: Muscular dystrophy; Myopathy; Dystrophinopathy
    icd10: G71.01
    subcategory: Nerve and muscle
    prevalence: rare
    age: 1y-20y
    peak: 2y-7y
    female_share: 0.01
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A young boy who walked late waddles, falls often and cannot run or climb stairs like his friends. He
      pushes
      on his thighs to get up from the floor, and his calves look large.
    presents: weakness gait_disturbance developmental_delay recurrent_falls
    findings:
      always: ck_high
      usually: gowers_sign proximal_weakness gait_disturbance bilateral_leg_weakness progressive_course
      often: developmental_delay recurrent_falls calf_swelling gradual_onset
      sometimes: speech_delay fatigue hyporeflexia calf_pain ataxia unsteadiness fall reduced_exercise_tolerance
      occasionally: muscle_cramps spinal_curve
      against: numbness
    tell_apart:
      cerebral_palsy: Weakness increases, with large calves and a very high CK.
    tests: CK; Genetic test; Echocardiogram
    treatment: Steroids, physiotherapy, and heart and lung care by a specialist team.
    drug_classes: corticosteroid
    refer: To paediatric neurology promptly.
    return_if: Breathing trouble or a fracture.

  peripheral_neuropathy:
    name: Peripheral neuropathy
    synonyms: Polyneuropathy; Peripheral polyneuropathy; Distal symmetric polyneuropathy; Distal sensory
      polyneuropathy; Length-dependent neuropathy; Sensorimotor polyneuropathy; Peripheral neuritis
    broader: Neuropathy; Neuropathic pain
    includes: Alcoholic neuropathy; Chemotherapy-induced neuropathy; Small fiber neuropathy
    icd10: G62.9
    subcategory: Peripheral nerves
    prevalence: 0.0015
    age: 15y-110y
    peak: 50y-85y
    female_share: 0.45
    onset: gradual
    duration: 4w-8y
    urgency: routine
    picture: Numbness, tingling and burning start in the toes of both feet and creep upward over months, worse at
      night. Balance is poor in the dark and ankle jerks are lost. Diabetes, alcohol and chemotherapy are the usual
      causes.
    presents: numbness foot_pain
    findings:
      always: numbness
      usually: stocking_numbness foot_numbness gradual_onset hyporeflexia nerve_conduction_abnormal
      often: burning_pain foot_pain worse_at_night proprioception_loss progressive_course leg_numbness toe_numbness
      sometimes: unsteadiness hand_numbness allodynia heavy_alcohol_use leg_pain insomnia history_diabetes
        on_chemotherapy leg_weakness shooting_pain night_pain finger_numbness sole_numbness alcohol_use muscle_cramps
        ascending_weakness shin_numbness nerve_pain sensory_disturbance
      occasionally: foot_ulcer foot_drop history_kidney_disease muscle_wasting poor_diabetes_control hba1c_high
        on_metformin recurrent_falls weak_grip poor_diet history_hypothyroidism history_cancer
      against: hyperreflexia sudden_onset
    tell_apart:
      guillain_barre_syndrome: Takes months and is mainly sensory.
      diabetic_neuropathy: There is no long-standing diabetes, or another cause such as alcohol or chemotherapy.
    tests: Foot examination with a monofilament; HbA1c, B12, TSH and kidney function; Protein electrophoresis
    treatment: Treat the cause and protect the feet. Duloxetine, amitriptyline or a gabapentinoid for pain.
    drug_classes: ssri tricyclic anticonvulsant
    refer: To neurology if rapid, asymmetric or mainly motor.
    return_if: A foot ulcer, a hot swollen foot, or weakness.
  carpal_tunnel_syndrome:
    name: Carpal tunnel syndrome
    synonyms: CTS; Carpal tunnel; Median nerve entrapment; Median neuropathy at the wrist; Median nerve compression;
      Median nerve compression at the wrist
    broader: Entrapment neuropathy; Mononeuropathy; Median neuropathy
    icd10: G56.00
    subcategory: Peripheral nerves
    prevalence: 0.004
    age: 15y-100y
    peak: 35y-70y
    female_share: 0.7
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: Tingling and numbness of the thumb, index and middle fingers wake the patient at night and ease on
      shaking the hand. Driving or holding a phone brings it on. Later the grip weakens and things are dropped.
    presents: hand_numbness hand_pain wrist_pain
    findings:
      always: hand_numbness
      usually: median_numbness night_hand_tingling phalen_tinel_positive finger_numbness nerve_conduction_abnormal
      often: wrist_pain hand_pain weak_grip repetitive_use worse_at_night gradual_onset night_pain wakes_from_sleep
        thumb_numbness hand_weakness
      sometimes: forearm_pain obesity muscle_wasting prolonged_screen_use history_diabetes burning_pain finger_pain
        thumb_pain pain_on_gripping manual_work intermittent_pain recurrent_episodes progressive_course arm_radiation
        worse_in_morning overweight sensory_disturbance hand_complaint
      occasionally: pregnant history_hypothyroidism history_rheumatoid_arthritis hemiparesis hand_swelling ataxia
        insomnia arm_numbness arm_pain stiffness
      against: ulnar_numbness neck_pain_to_arm
    tell_apart:
      ulnar_neuropathy: The little finger is spared.
    tests: Phalen and Tinel tests, and thumb strength; Nerve conduction if in doubt
    treatment: A night splint, then a steroid injection or surgical release.
    drug_classes: corticosteroid
    refer: To hand surgery for wasting, constant numbness or failed treatment.
    return_if: Constant numbness or a weak thumb.
  ulnar_neuropathy:
    name: Ulnar neuropathy
    synonyms: Cubital tunnel syndrome; Ulnar nerve entrapment; Ulnar nerve palsy; Ulnar nerve compression; Ulnar
      neuropathy at the elbow; Ulnar neuritis; Ulnar nerve entrapment at the elbow; Ulnar entrapment neuropathy; Tardy
      ulnar palsy
    broader: Entrapment neuropathy; Mononeuropathy
    includes: Guyon canal syndrome
    icd10: G56.20
    subcategory: Peripheral nerves
    prevalence: 0.0008
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.4
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: The little and ring fingers tingle and go numb, most when the elbow is bent or leant on. The inner elbow
      may ache. Later the hand becomes clumsy and its small muscles waste.
    presents: hand_numbness hand_weakness elbow_pain
    findings:
      always: hand_numbness ulnar_numbness
      usually: finger_numbness nerve_conduction_abnormal
      often: weak_grip elbow_pain limb_compression gradual_onset hand_weakness
      sometimes: inner_elbow_pain night_hand_tingling muscle_wasting repetitive_use phalen_tinel_positive forearm_pain
        progressive_course worse_at_night hand_pain forearm_numbness manual_work
      occasionally: hemiparesis elbow_injury history_diabetes ataxia long_journey elbow_numbness
      against: median_numbness
    tell_apart:
      carpal_tunnel_syndrome: The little finger is numb.
    tests: Hand strength and sensation; Nerve conduction
    treatment: Avoid leaning on or bending the elbow for long; splint it at night.
    refer: To hand surgery for weakness or wasting.
    return_if: The hand weakens or claws.
  radial_nerve_palsy:
    name: Radial nerve palsy
    synonyms: Saturday night palsy; Radial neuropathy; Radial nerve injury; Radial nerve compression; Radial palsy
    broader: Entrapment neuropathy; Mononeuropathy
    icd10: G56.30
    subcategory: Peripheral nerves
    prevalence: rare
    age: 10y-100y
    peak: 20y-65y
    female_share: 0.3
    onset: sudden
    duration: 1h-4w
    urgency: urgent
    picture: The patient wakes unable to lift the wrist or straighten the fingers, after sleeping heavily on the arm
      or breaking the upper arm. The back of the hand is numb. The face, speech and leg are normal.
    presents: wrist_drop hand_weakness
    findings:
      always: wrist_drop
      usually: hand_weakness limb_compression wrist_weakness
      often: hand_numbness weak_grip sudden_onset alcohol_use hemiparesis
      sometimes: heavy_alcohol_use upper_arm_injury forearm_numbness thumb_numbness arm_weakness alcohol_binge
        finger_weakness median_numbness
      against: facial_droop speech_disturbance leg_weakness hemisensory_loss
    tell_apart:
      ischemic_stroke: Only the extensors are weak, and grip returns when the wrist is supported.
    tests: Full neurological examination; X-ray after injury
    treatment: A wrist splint and physiotherapy; most recover within three months.
    refer: Now if stroke is possible or there is a fracture.
    return_if: Weakness spreads, or speech changes.
  peroneal_nerve_palsy:
    name: Common peroneal nerve palsy
    synonyms: Peroneal neuropathy; Fibular neuropathy; Peroneal nerve injury; Common fibular nerve palsy; Common
      peroneal neuropathy; Common peroneal nerve injury; Fibular nerve palsy; Peroneal nerve entrapment
    broader: Entrapment neuropathy; Mononeuropathy
    icd10: G57.30
    subcategory: Peripheral nerves
    prevalence: rare
    age: 10y-100y
    peak: 25y-75y
    female_share: 0.4
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: One foot slaps or catches when walking, after long leg crossing, squatting, a cast or weight loss. The
      outer shin and top of the foot are numb. There is little pain and the back is normal.
    presents: foot_drop gait_disturbance foot_numbness
    findings:
      always: foot_drop
      often: foot_numbness limb_compression gait_disturbance shin_numbness foot_weakness hemiparesis leg_weakness
        leg_numbness
      sometimes: weight_loss knee_injury crush_or_cast history_diabetes recurrent_falls ankle_weakness sudden_onset
      occasionally: immobility recent_surgery food_restriction kneeling_or_leaning
      against: back_pain hyperreflexia
    tell_apart:
      peripheral_neuropathy: One leg only, with weakness ahead of numbness.
    tests: Ankle strength, including inversion; Nerve conduction; Glucose
    treatment: Relieve the pressure, and give an ankle splint and physiotherapy.
    refer: To neurology if unexplained or not improving.
    return_if: Back pain with bladder trouble, or spreading weakness.
  meralgia_paresthetica:
    name: Meralgia paraesthetica
    synonyms: Meralgia paresthetica; Lateral femoral cutaneous nerve entrapment; Lateral femoral cutaneous neuropathy;
      Bernhardt-Roth syndrome
    broader: Entrapment neuropathy; Mononeuropathy
    icd10: G57.10
    subcategory: Peripheral nerves
    prevalence: 0.0004
    age: 15y-95y
    peak: 30y-65y
    female_share: 0.48
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: A patch on the outer thigh burns, tingles or feels numb, worse on standing and walking. Weight gain,
      pregnancy or a tight belt often precedes it. Strength and reflexes are normal.
    presents: thigh_numbness thigh_pain
    findings:
      always: outer_thigh_numbness
      usually: thigh_numbness
      often: thigh_pain burning_pain obesity pain_worse_on_standing pain_worse_on_walking
      sometimes: limb_compression weight_gain allodynia history_diabetes prolonged_standing pregnant gradual_onset
        pain_better_with_rest
      against: weakness hyporeflexia
    tell_apart:
      peripheral_neuropathy: One patch of the thigh, with normal feet.
    tests: Map the sensory loss, and check strength and reflexes
    treatment: Loose clothing and weight loss; a local injection if it persists.
    drug_classes: nsaid anticonvulsant
    refer: Only if persistent or weak.
    return_if: Leg weakness or bladder trouble.

  postherpetic_neuralgia:
    name: Postherpetic neuralgia
    synonyms: Post-herpetic neuralgia; PHN; Post-shingles pain; Post-zoster neuralgia; Postherpetic pain
    broader: Neuropathic pain
    icd10: B02.29
    subcategory: Peripheral nerves
    prevalence: 0.0007
    age: 30y-110y
    peak: 60y-95y
    female_share: 0.57
    onset: gradual
    duration: 4w-3y
    urgency: routine
    picture: Months after shingles has healed, the same strip of skin on one side still burns, stabs or itches. Even
      clothing hurts it. Sleep and mood suffer.
    presents: pain
    requires: history_shingles dermatomal_rash
    findings:
      always: history_shingles pain
      usually: burning_pain allodynia
      often: numbness sharp_pain chest_wall_pain insomnia
      sometimes: itch skin_scarring face_pain back_pain low_mood dermatomal_rash shooting_pain constant_pain chest_pain
        severe_pain pain_worse_on_touch fatigue worse_at_night nerve_pain
      occasionally: history_diabetes immunosuppressed abdominal_pain forehead_pain blisters
      against: fever
    tell_apart:
      trigeminal_neuralgia: Constant burning where the rash was.
    tests: Examine the skin and sensation
    treatment: Lidocaine or capsaicin on the skin, a gabapentinoid or amitriptyline.
    drug_classes: anticonvulsant tricyclic
    refer: To a pain clinic if uncontrolled.
    return_if: A new rash, weakness or low mood.
  complex_regional_pain_syndrome:
    name: Complex regional pain syndrome
    synonyms: CRPS; Reflex sympathetic dystrophy; Causalgia; Sudeck atrophy; Algodystrophy; RSD
    broader: Neuropathic pain
    icd10: G90.50
    subcategory: Peripheral nerves
    prevalence: 0.0002
    age: 8y-95y
    peak: 35y-70y
    female_share: 0.75
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: Weeks after a fracture, sprain or operation, a hand or foot burns far more than the injury explains. Light
      touch is unbearable. The part is swollen and stiff, and differs from the other in colour, warmth and sweating.
    presents: limb_pain
    findings:
      always: limb_pain
      usually: allodynia burning_pain limb_swelling severe_pain
      often: recent_fracture injury stiffness hand_pain foot_pain limb_redness warmth reduced_joint_movement
        constant_pain pain_out_of_proportion pain_worse_on_touch pain_worse_on_movement
      sometimes: recent_surgery sweating weakness nail_change crush_or_cast numbness hand_swelling foot_swelling
        wrist_pain mottling cold_extremities insomnia raynaud_color_change hand_redness finger_stiffness
      occasionally: tremor anxiety low_mood
      against: fever
    tell_apart:
      peripheral_neuropathy: One limb after injury, with swelling and colour change.
    tests: Budapest criteria; Exclude infection, clot and an unhealed fracture
    treatment: Early graded movement and desensitisation, with drugs for nerve pain.
    drug_classes: nsaid anticonvulsant tricyclic
    refer: To a pain clinic and physiotherapy early.
    return_if: Fever, skin breakdown or rapid swelling.

  cauda_equina_syndrome:
    name: Cauda equina syndrome
    synonyms: Cauda equina compression; Cauda equina; CES; Acute cauda equina syndrome; Compression of the cauda equina
    broader: Spinal nerve root compression
    icd10: G83.4
    subcategory: Spinal cord
    prevalence: 0.00015
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.48
    onset: either
    duration: 3h-2w
    urgency: emergency
    picture: Low back pain with sciatica, often in both legs, is joined by numbness between the legs and trouble
      starting, feeling or holding urine. The legs may weaken, and bowel control or erection may fail.
    presents: back_pain urinary_retention leg_weakness saddle_anesthesia urinary_incontinence
    findings:
      always: back_pain imaging_cord_compression
      usually: lower_back_pain saddle_anesthesia sciatic_pain leg_numbness leg_weakness
      often: urinary_retention urinary_incontinence voiding_difficulty bilateral_leg_weakness reduced_anal_tone
        hyporeflexia severe_pain leg_pain history_back_problems leg_radiation buttock_pain
      sometimes: fecal_incontinence heavy_lifting gait_disturbance constipation erectile_difficulty foot_drop
        straight_leg_raise_positive palpable_bladder incomplete_bladder_emptying foot_numbness progressive_course
        sudden_onset shooting_pain hesitancy foot_weakness
      occasionally: hemiparesis history_cancer obesity weak_stream
      against: hyperreflexia
    tell_apart:
      spinal_cord_compression: Saddle numbness with lost, rather than brisk, reflexes.
    tests: Emergency MRI of the lumbar spine; Perianal sensation; Bladder scan after voiding
    treatment: Urgent surgical decompression, with analgesia and a catheter for retention.
    drug_classes: paracetamol opioid
    refer: To a spinal unit now.
    return_if: Any change in bladder, bowel or saddle sensation.
    exclude_by: An MRI without compression.
    not_excluded_by: Normal anal tone, a small residual volume or a normal X-ray.
  spinal_cord_compression:
    name: Spinal cord compression
    synonyms: Metastatic spinal cord compression; Malignant spinal cord compression; Cord compression; Compressive
      myelopathy; Acute spinal cord compression; MSCC; Epidural spinal cord compression; Neoplastic spinal cord
      compression
    broader: Myelopathy
    icd10: G95.20
    subcategory: Spinal cord
    prevalence: 0.00015
    age: 1y-110y
    peak: 50y-85y
    female_share: 0.42
    onset: either
    duration: 1d-3mo
    urgency: emergency
    picture: Someone with cancer has weeks of worsening back pain, often in the upper back, at night and on coughing,
      like a band round the trunk. Then both legs become weak, numb and unsteady, and the bladder fails.
    presents: back_pain leg_weakness gait_disturbance
    findings:
      always: imaging_cord_compression
      usually: back_pain bilateral_leg_weakness history_cancer progressive_course gait_disturbance
      often: upper_back_pain leg_numbness sensory_level night_pain spinal_tenderness hyperreflexia babinski_sign
        urinary_retention severe_pain constant_pain
      sometimes: weight_loss urinary_incontinence back_pain_on_coughing constipation fecal_incontinence unsteadiness
        lower_back_pain spasticity voiding_difficulty fall chest_pain worse_lying_down metastatic_cancer fatigue
      occasionally: neck_pain saddle_anesthesia arm_weakness
    tell_apart:
      cauda_equina_syndrome: A sensory level on the trunk, and brisk reflexes.
    tests: Emergency MRI of the whole spine; Bladder scan; Calcium
    treatment: Dexamethasone if malignant, spinal precautions, and urgent surgery or radiotherapy.
    drug_classes: corticosteroid opioid
    refer: To hospital now.
    return_if: Any leg weakness, or bladder or bowel change.
    exclude_by: An MRI of the whole spine without compression.
    not_excluded_by: A normal X-ray, or being able to walk.

  spinal_epidural_abscess:
    name: Spinal epidural abscess
    synonyms: Epidural abscess; Spinal abscess; Spinal extradural abscess; Epidural spinal abscess
    broader: Spinal infection
    icd10: G06.1
    subcategory: Spinal cord
    prevalence: 0.00006
    age: 1y-100y
    peak: 35y-75y
    female_share: 0.38
    onset: gradual
    duration: 2d-4w
    urgency: emergency
    picture: Severe, localised back pain worsens over days in someone who injects drugs, has diabetes or has had a
      spinal procedure. Fever is present in only half. Root pain, leg weakness and urinary retention follow.
    presents: back_pain fever leg_weakness neck_pain
    findings:
      always: back_pain crp_high esr_high
      usually: spinal_tenderness severe_pain imaging_cord_compression progressive_course imaging_fluid_collection
      often: fever leg_weakness injecting_drug_use wbc_high blood_culture_positive lower_back_pain night_pain
        constant_pain
      sometimes: history_diabetes chills leg_numbness urinary_retention bilateral_leg_weakness recent_lumbar_puncture
        immunosuppressed sciatic_pain malaise urinary_incontinence upper_back_pain neck_pain night_sweats sweating
        voiding_difficulty gait_disturbance
      occasionally: painful_skin_lump heavy_alcohol_use dialysis recent_surgery saddle_anesthesia
    tell_apart:
      spinal_cord_compression: Fever or a source of bacteraemia, with a high CRP.
    tests: Emergency contrast MRI of the whole spine; CRP and ESR; Blood cultures
    treatment: Surgical drainage and intravenous antibiotics that cover staphylococci.
    drug_classes: antibiotic cephalosporin
    refer: To a spinal unit now.
    return_if: Weakness, numbness or bladder change.
    exclude_by: A normal contrast MRI of the whole spine.
    not_excluded_by: No fever, a normal white count or a normal X-ray.

  cervical_myelopathy:
    name: Degenerative cervical myelopathy
    synonyms: Cervical myelopathy; Cervical spondylotic myelopathy; Cervical cord compression; Spondylotic myelopathy;
      Cervical spondylosis with myelopathy; Cervical stenosis with myelopathy; Compressive cervical myelopathy
    broader: Myelopathy
    icd10: M47.12
    subcategory: Spinal cord
    prevalence: 0.0003
    age: 30y-105y
    peak: 50y-85y
    female_share: 0.38
    onset: gradual
    duration: 2mo-4y
    urgency: urgent
    picture: Over months both hands become numb and clumsy, so buttons and writing are hard, and walking grows stiff
      and
      unsteady. The neck may ache. Reflexes are brisk, and bladder urgency comes late.
    presents: hand_numbness gait_disturbance weakness neck_pain
    findings:
      always: imaging_cord_compression imaging_spinal_stenosis
      usually: hand_numbness weak_grip unsteadiness hyperreflexia gradual_onset progressive_course
      often: neck_pain neck_stiffness babinski_sign leg_weakness arm_weakness gait_disturbance imaging_disc_degeneration
      sometimes: spasticity lhermitte_sign urinary_urgency recurrent_falls neck_pain_to_arm muscle_wasting
        proprioception_loss ataxia leg_stiffness arm_numbness leg_numbness finger_numbness bilateral_leg_weakness
        arm_pain
      occasionally: urinary_incontinence history_osteoarthritis
      against: dysarthria
    tell_apart:
      carpal_tunnel_syndrome: Gait is affected and reflexes are brisk.
    tests: Reflexes and gait; MRI of the neck; B12
    treatment: Surgical decompression if moderate or progressing. Avoid neck manipulation.
    drug_classes: paracetamol
    refer: To a spinal surgeon urgently.
    return_if: Rapid weakening, falls or bladder trouble.

  transverse_myelitis:
    name: Transverse myelitis
    synonyms: Acute transverse myelitis; Myelitis; Idiopathic transverse myelitis; Acute myelitis
    broader: Myelopathy; Demyelinating disease
    icd10: G37.3
    subcategory: Spinal cord
    prevalence: 0.00003
    age: 1y-90y
    peak: 10y-50y
    female_share: 0.58
    onset: either
    duration: 4h-3w
    urgency: emergency
    picture: Over hours or days both legs become weak and numb up to a level on the trunk, with a tight band there and
      early trouble passing urine. It may follow an infection. Imaging shows an inflamed cord and no compression.
    presents: leg_weakness numbness urinary_retention
    findings:
      usually: bilateral_leg_weakness sensory_level leg_numbness gait_disturbance
      often: urinary_retention back_pain recent_infection hyperreflexia babinski_sign csf_pleocytosis
        progressive_course
      sometimes: urinary_incontinence constipation ascending_weakness arm_weakness lhermitte_sign
        imaging_demyelination
    tell_apart:
      guillain_barre_syndrome: A sensory level and early bladder failure.
    tests: Emergency contrast MRI of the spine; Lumbar puncture; Aquaporin-4 and MOG antibodies
    treatment: High-dose intravenous steroid once compression is excluded.
    drug_classes: corticosteroid
    refer: To hospital now.
    return_if: Rising weakness or breathlessness.
    exclude_by: A normal contrast MRI of the whole spine, with neurological review.
    not_excluded_by: A normal CT or X-ray, or normal reflexes early on.
  diabetic_neuropathy:
    name: Diabetic neuropathy
    synonyms: Diabetic peripheral neuropathy; Diabetic polyneuropathy; Diabetic sensorimotor polyneuropathy; Painful
      diabetic neuropathy; Diabetic distal symmetric polyneuropathy; Diabetic sensory neuropathy
    broader: Peripheral neuropathy; Polyneuropathy; Neuropathy; Neuropathic pain
    icd10: E11.42
    subcategory: Peripheral nerves
    prevalence: 0.012
    age: 15y-110y
    peak: 45y-85y
    female_share: 0.45
    onset: gradual
    duration: 4w-8y
    urgency: routine
    picture: After years of diabetes both feet burn, tingle and go numb, worse at night and slowly creeping up like
      socks.
    presents: numbness foot_pain
    requires: history_diabetes hba1c_high glucose_high
    findings:
      always: numbness history_diabetes
      usually: stocking_numbness foot_numbness gradual_onset hyporeflexia hba1c_high nerve_conduction_abnormal
      often: burning_pain foot_pain worse_at_night proprioception_loss progressive_course poor_diabetes_control
        on_metformin leg_numbness toe_numbness history_hypertension
      sometimes: unsteadiness hand_numbness allodynia leg_pain night_pain insomnia shooting_pain on_insulin
        history_diabetic_complications obesity history_hyperlipidemia sole_numbness muscle_cramps ascending_weakness
        shin_numbness nerve_pain
      occasionally: foot_ulcer erectile_difficulty muscle_wasting postural_symptoms finger_numbness slow_healing
        recurrent_falls dry_skin polydipsia
      against: hyperreflexia sudden_onset
    tell_apart:
      peripheral_neuropathy: Diabetes is long-standing and no other cause is found.
      peripheral_arterial_disease: The pulses are present and walking does not bring it on.
    tests: Foot examination with a monofilament; HbA1c; B12, TSH and kidney function
    treatment: Improve glucose control and check the feet daily. Duloxetine, amitriptyline or a gabapentinoid for
      pain.
    drug_classes: ssri tricyclic anticonvulsant
    refer: To a foot service; within a day for an ulcer or a hot swollen foot.
    return_if: A wound, color change or swelling of the foot.
    complications: diabetic_foot_ulcer
    caused_by: type_2_diabetes type_1_diabetes
  thoracic_outlet_syndrome:
    name: Thoracic outlet syndrome
    synonyms: Neurogenic thoracic outlet syndrome; Thoracic outlet compression; TOS
    broader: Entrapment neuropathy
    includes: Cervical rib syndrome; Scalenus anterior syndrome
    icd10: G54.0
    subcategory: Peripheral nerves
    prevalence: 0.00015
    age: 12y-75y
    peak: 20y-48y
    female_share: 0.72
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: The arm aches and tingles down its inner side when held overhead or carrying, with pain above the
      collarbone.
    presents: arm_pain arm_numbness
    findings:
      usually: arm_pain arm_numbness arm_symptoms_when_raised
      often: ulnar_numbness neck_pain shoulder_pain repetitive_use pain_on_raising_arm hand_numbness
      sometimes: weak_grip arm_weakness cold_extremities headache muscle_wasting sports_activity manual_work dull_pain
        arm_radiation
      occasionally: neck_injury arm_swelling
      against: fever
    tell_apart:
      cervical_radiculopathy: Raising the arm, not turning the neck, brings it on.
    tests: Pulses and arm neurology; Neck and chest X-ray; Nerve conduction
    treatment: Physiotherapy for posture and the shoulder girdle.
    drug_classes: nsaid
    refer: Now for a swollen, blue or cold arm; promptly for wasting.
    return_if: Arm swelling, color change or weakness.
  tarsal_tunnel_syndrome:
    name: Tarsal tunnel syndrome
    synonyms: Posterior tibial nerve entrapment; Posterior tibial neuralgia; Tibial nerve entrapment
    broader: Entrapment neuropathy
    icd10: G57.50
    subcategory: Peripheral nerves
    prevalence: 0.00015
    age: 14y-90y
    peak: 30y-65y
    female_share: 0.58
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: One sole burns and tingles from the inner ankle forward, worse after standing and at night.
    presents: foot_pain foot_numbness
    findings:
      usually: foot_pain foot_numbness burning_pain
      often: sole_pain sole_numbness ankle_pain phalen_tinel_positive pain_worse_on_standing pain_worse_on_walking
      sometimes: night_pain heel_pain ankle_injury toe_numbness pain_better_with_rest prolonged_standing shooting_pain
        worse_at_night obesity
      against: back_pain fever
    tell_apart:
      plantar_fasciitis: There is tingling, and use worsens it.
    tests: Tap behind the inner ankle; Nerve conduction; Glucose
    treatment: Arch support and less load; injection or release if it persists.
    drug_classes: nsaid
    refer: If weak or not settling.
    return_if: Spreading numbness or weakness.
  lambert_eaton_syndrome:
    name: Lambert-Eaton myasthenic syndrome
    synonyms: Lambert-Eaton syndrome; LEMS; Eaton-Lambert syndrome
    broader: Neuromuscular junction disorder; Paraneoplastic syndrome
    icd10: G70.80
    subcategory: Nerve and muscle
    prevalence: very_rare
    age: 20y-95y
    peak: 50y-75y
    female_share: 0.4
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A smoker's thighs grow weak, with a dry mouth and absent reflexes. Strength picks up briefly with effort.
    presents: weakness gait_disturbance
    findings:
      always: weakness proximal_weakness
      usually: hyporeflexia dry_mouth bilateral_leg_weakness ever_smoked
      often: strength_improves_with_use fatigue constipation erectile_difficulty weight_loss gait_disturbance
      sometimes: ptosis diplopia cough xray_lung_mass history_lung_cancer postural_symptoms
      against: numbness hyperreflexia
    tell_apart:
      myasthenia_gravis: It starts in the legs, with lost reflexes and a dry mouth.
    tests: Calcium channel antibodies; Repetitive nerve stimulation; CT of the chest
    treatment: Treat any cancer; amifampridine from a specialist.
    refer: Urgently to neurology.
    return_if: Trouble breathing or swallowing.
  myotonic_dystrophy:
    name: Myotonic dystrophy
    synonyms: Steinert disease; Dystrophia myotonica; Myotonic muscular dystrophy; Myotonic dystrophy type 1
    broader: Muscular dystrophy; Myopathy
    icd10: G71.11
    subcategory: Nerve and muscle
    prevalence: 0.00003
    age: 5y-75y
    peak: 15y-45y
    female_share: 0.5
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A young adult cannot let go of a grip, and has weak hands and ankles, a long thin face, early balding and
      cataracts. It runs in the family.
    presents: myotonia weakness
    findings:
      usually: myotonia weakness progressive_course
      often: muscle_wasting weak_grip ptosis daytime_sleepiness patterned_hair_loss lens_opacity stiffness
      sometimes: foot_drop dysphagia dysarthria infertility small_testes ecg_heart_block myalgia
      against: numbness
    tell_apart:
      amyotrophic_lateral_sclerosis: Muscles are slow to relax and reflexes are not brisk.
    tests: Genetic test; ECG; Glucose; Eye examination
    treatment: Yearly heart and breathing checks, aids and genetic counselling. Warn anesthetists.
    refer: To neurology and cardiology.
    return_if: Fainting, palpitations or breathlessness.
  charcot_marie_tooth_disease:
    name: Charcot-Marie-Tooth disease
    synonyms: Hereditary motor and sensory neuropathy; Peroneal muscular atrophy; CMT; HMSN; Charcot-Marie-Tooth
    broader: Peripheral neuropathy; Hereditary neuropathy
    icd10: G60.0
    subcategory: Peripheral nerves
    prevalence: 0.00004
    age: 3y-75y
    peak: 8y-35y
    female_share: 0.48
    onset: gradual
    duration: 1y-20y
    urgency: routine
    picture: Since youth the ankles have turned and the feet have caught, with high arches and thin calves. A parent
      has the same feet.
    presents: gait_disturbance weakness foot_drop high_arches
    findings:
      usually: high_arches hyporeflexia foot_drop gait_disturbance muscle_wasting gradual_onset
        nerve_conduction_abnormal
      often: stocking_numbness bilateral_leg_weakness recurrent_falls progressive_course
      sometimes: weak_grip ataxia spinal_curve ankle_inversion thickened_nerves
      against: hyperreflexia sudden_onset
    tell_apart:
      peripheral_neuropathy: It begins young, with high arches and affected relatives.
    tests: Nerve conduction; Genetic test
    treatment: Physiotherapy, ankle splints and foot care.
    refer: To neurology.
    return_if: Rapid worsening, or foot sores.
  nocturnal_leg_cramps:
    name: Nocturnal leg cramps
    synonyms: Night cramps; Idiopathic leg cramps; Nocturnal cramps; Sleep-related leg cramps; Nocturnal calf cramps
    broader: Muscle cramps; Leg cramps
    icd10: G47.62
    subcategory: Nerve and muscle
    prevalence: 0.0008
    age: 15y-110y
    peak: 50y-90y
    female_share: 0.56
    onset: sudden
    duration: 2w-5y
    urgency: self_care
    picture: A calf or foot knots painfully in bed for a few minutes and is eased by stretching. The legs are normal
      by day.
    presents: muscle_cramps calf_pain
    findings:
      always: muscle_cramps
      usually: worse_at_night calf_pain recurrent_episodes
      often: wakes_from_sleep night_pain cramping_pain episodes_lasting_minutes muscle_spasm sudden_onset
        well_between_episodes
      sometimes: insomnia on_diuretic foot_pain pregnant severe_pain pain_better_with_activity resolved_spontaneously
      occasionally: on_statin thigh_pain prolonged_standing low_fluid_intake
      against: leg_swelling weakness claudication
    tell_apart:
      restless_legs_syndrome: The muscle hardens painfully.
    tests: Pulses and leg neurology; Review drugs; Electrolytes if on a diuretic
    treatment: Stretch the calves before bed. Quinine is not advised routinely.
    refer: If there is weakness or wasting.
    return_if: A swollen calf, or pain on walking.
  myasthenic_crisis:
    name: Myasthenic crisis
    synonyms: Myasthenia gravis crisis; Myasthenic exacerbation; Acute exacerbation of myasthenia gravis; Impending
      myasthenic crisis
    icd10: G70.01
    subcategory: Nerve and muscle
    prevalence: 0.08
    age: 2y-100y
    peak: 20y-85y
    female_share: 0.55
    onset: either
    duration: 6h-2w
    urgency: emergency
    picture: A patient with myasthenia weakens over days, often after an infection or a new drug. The voice is nasal,
      drinks cause choking, the cough is feeble and breathing is shallow. Oxygen saturation stays normal until very
      late.
    presents: dyspnea dysphagia weakness
    requires: history_myasthenia fatigable_weakness
    findings:
      always: history_myasthenia
      usually: dyspnea dysphagia weakness
      often: weak_cough ptosis fatigable_weakness cough_with_eating dysarthria tachypnea shallow_breathing
      sometimes: nasal_speech diplopia orthopnea neck_weakness recent_infection choking_episode cannot_speak_sentences
        pco2_high drooling dysphagia_to_liquids
      occasionally: on_fluoroquinolone on_macrolide on_beta_blocker missed_medication hypoxia
      against: wheeze pinpoint_pupils
    tell_apart:
      myasthenia_gravis: Breathing, coughing or swallowing is failing.
    tests: Vital capacity and inspiratory pressure, repeated; Blood gas; Chest X-ray and a search for infection; Review
      of new medicines
    treatment: Nothing by mouth. Ventilate early for a falling vital capacity. Give immunoglobulin or plasma exchange,
      treat the trigger and stop drugs that worsen myasthenia.
    refer: To intensive care and neurology now.
    return_if: Any breathlessness, choking or weak cough.
    exclude_by: A normal, stable vital capacity on repeated measurement, with a safe swallow.
    not_excluded_by: A normal oxygen saturation or blood gas.
