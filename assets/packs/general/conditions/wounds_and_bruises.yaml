# Model-written; not reviewed by clinicians.
category: Injuries
conditions:
  head_contusion:
    name: Bruise of the face or scalp
    synonyms: Facial contusion; Scalp contusion; Scalp hematoma; Forehead contusion; Head contusion; Forehead hematoma
    broader: Contusion; Bruise; Soft tissue injury
    includes: Black eye; Periorbital contusion; Facial abrasion; Lip contusion; Nasal contusion
    icd10: S00.83XA S00.03XA
    also_coded: S00.0 S00.1 S00.2 S00.3 S00.5 S00.8 S00.9
    subcategory: Bruises
    prevalence: 0.003
    age: 6mo-110y
    peak: 1y-95y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: A fall or blow leaves a tender lump, bruise or graze on the face or scalp. The patient is alert, and sight,
      bite and the facial bones are normal.
    presents: face_injury head_injury face_bruising scalp_swelling
    findings:
      always: injury
      usually: head_injury
      often: face_injury fall direct_blow face_pain face_swelling face_bruising
      sometimes: scalp_swelling forehead_swelling headache eyelid_bruising forehead_injury scalp_hematoma head_bruising
      occasionally: on_anticoagulant skin_graze road_accident assault accident laceration
      against: xray_fracture fever confusion focal_deficit skull_fracture_signs diplopia malocclusion obtundation
    tell_apart:
      facial_fracture: There is no step, numb cheek, double vision or altered bite.
    tests: Facial bones, eyes, teeth and nasal septum; A head injury rule
    treatment: Ice, simple pain relief and head injury advice.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Worsening headache, vomiting, drowsiness or a change in vision.
  chest_wall_contusion:
    name: Chest wall contusion
    synonyms: Rib contusion; Bruised ribs; Chest contusion; Contusion of the chest wall
    broader: Contusion; Bruise; Soft tissue injury
    includes: Sternal contusion; Seat-belt bruise of the chest
    icd10: S20.219A
    also_coded: S20 S29.9
    subcategory: Bruises
    prevalence: 0.0015
    age: 6mo-110y
    peak: 15y-90y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: After a fall or blow one area of the ribs is sore on breathing, coughing and pressing. Breath sounds and
      oxygen are normal.
    presents: chest_injury chest_pain
    findings:
      always: injury
      usually: chest_injury chest_pain chest_wall_tenderness
      often: fall direct_blow pleuritic_chest_pain chest_wall_pain reproducible_chest_pain chest_pain_on_movement
      sometimes: chest_bruising pain_worse_on_coughing seatbelt_mark back_pain
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever hypoxia subcutaneous_emphysema unilateral_reduced_breath_sounds xray_pneumothorax
    tell_apart:
      rib_fracture: There is no crepitus or point tenderness, and imaging shows no break.
    tests: Oxygen saturation and breath sounds; Chest X-ray if breathless, old or hit hard; ECG after a blow to the
      sternum
    treatment: Enough pain relief to breathe deeply and cough. Do not strap the chest.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Breathlessness, fever, coughing blood or abdominal pain.
  back_contusion:
    name: Bruise of the back, buttock or abdominal wall
    synonyms: Back contusion; Lower back contusion; Buttock contusion; Lumbar contusion
    broader: Contusion; Bruise; Soft tissue injury
    includes: Abdominal wall contusion; Flank contusion; Sacral contusion
    icd10: S30.0XXA
    also_coded: S30.0 S30.1 S30.8 S39.9
    subcategory: Bruises
    prevalence: 0.0007
    age: 6mo-110y
    peak: 10y-90y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: After a fall onto the back or buttocks the area is bruised and sore. The patient walks, the spine is not
      tender in the midline and the urine is clear.
    presents: back_injury lower_back_pain buttock_pain
    findings:
      always: injury
      usually: back_pain fall
      often: back_injury lower_back_pain back_tenderness
      sometimes: back_bruising buttock_pain direct_blow coccyx_pain flank_pain buttock_bruising
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever hematuria leg_weakness hypotension peritonism saddle_anesthesia
    tell_apart:
      vertebral_compression_fracture: There is no midline bony tenderness, or imaging is normal.
    tests: Spine, abdomen and leg neurology; Urinalysis; Imaging for midline tenderness or in the old
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Blood in the urine, abdominal pain, faintness, leg weakness or trouble passing urine.
  shoulder_contusion:
    name: Bruise of the shoulder or upper arm
    synonyms: Shoulder contusion; Upper arm contusion; Bruised shoulder
    broader: Contusion; Bruise; Soft tissue injury
    includes: Shoulder abrasion
    icd10: S40.019A S40.029A
    also_coded: S40 S49.9
    subcategory: Bruises
    prevalence: 0.0007
    age: 6mo-110y
    peak: 10y-90y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: After a fall or blow the shoulder is sore and bruised, but keeps its shape and can be raised.
    presents: shoulder_injury shoulder_pain upper_arm_pain
    findings:
      always: injury
      usually: shoulder_pain
      often: shoulder_injury fall direct_blow shoulder_tenderness
      sometimes: shoulder_bruising upper_arm_pain upper_arm_bruising pain_on_raising_arm
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever deformity drop_arm joint_out_of_place
    tell_apart:
      proximal_humerus_fracture: The arm can be raised, and the X-ray is normal.
    tests: Movement, pulses and sensation; X-ray for bony tenderness
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Pain or swelling that increases, numbness, or no better in a week.
  elbow_contusion:
    name: Bruise of the elbow or forearm
    synonyms: Elbow contusion; Forearm contusion; Bruised elbow
    broader: Contusion; Bruise; Soft tissue injury
    includes: Elbow abrasion; Forearm abrasion
    icd10: S50.00XA S50.10XA
    also_coded: S50 S59.9
    subcategory: Bruises
    prevalence: 0.0008
    age: 6mo-110y
    peak: 5y-85y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: A knock leaves the elbow or forearm tender and bruised. The elbow straightens fully and the forearm turns.
    presents: elbow_injury elbow_pain forearm_pain
    findings:
      always: injury
      usually: arm_pain arm_injury
      often: elbow_pain elbow_injury fall direct_blow
      sometimes: elbow_swelling forearm_pain forearm_injury elbow_bruising forearm_bruising elbow_tenderness
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever deformity painful_forearm_rotation tense_compartment
    tell_apart:
      radial_head_fracture: The elbow extends fully, and there is no fat pad sign.
    tests: Elbow extension test; X-ray if it cannot be straightened
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Pain or swelling that increases, numbness, or no better in a week.
  hand_contusion:
    name: Bruise of the hand, wrist or finger
    synonyms: Hand contusion; Finger contusion; Wrist contusion; Bruised hand; Thumb contusion
    broader: Contusion; Bruise; Soft tissue injury
    includes: Hand abrasion; Finger abrasion
    icd10: S60.229A S60.00XA
    also_coded: S60.0 S60.2 S60.5 S60.9 S69.9
    subcategory: Bruises
    prevalence: 0.0018
    age: 6mo-110y
    peak: 5y-70y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: The hand is struck or shut in something, and is swollen and sore. The fingers line up and make a fist.
    presents: hand_injury hand_pain finger_pain
    findings:
      always: injury
      usually: hand_pain hand_injury
      often: direct_blow hand_swelling finger_injury finger_pain hand_tenderness
      sometimes: hand_bruising finger_swelling punched_something fall wrist_pain crush_or_cast
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever deformity snuffbox_tenderness
    tell_apart:
      metacarpal_fracture: The knuckles are level, no finger rotates and the X-ray is normal.
    tests: Rotation, tendons and sensation; X-ray for bony tenderness
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Pain or swelling that increases, numbness, or no better in a week.
  hip_contusion:
    name: Bruise of the hip or thigh
    synonyms: Hip contusion; Thigh contusion; Bruised hip; Hip pointer; Quadriceps contusion
    broader: Contusion; Bruise; Soft tissue injury
    includes: Thigh hematoma
    icd10: S70.00XA S70.10XA
    also_coded: S70 S79.9
    subcategory: Bruises
    prevalence: 0.0008
    age: 6mo-110y
    peak: 12y-100y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: After a fall on the side or a blow to the thigh it is tender and bruised, but the patient can walk and the
      leg rolls without pain.
    presents: hip_injury hip_pain thigh_pain
    findings:
      always: injury
      usually: hip_pain fall
      often: hip_injury hip_tenderness
      sometimes: hip_bruising thigh_pain thigh_bruising direct_blow limp lateral_hip_pain
      occasionally: on_anticoagulant skin_graze road_accident assault accident
      against: xray_fracture fever leg_shortened_rotated cannot_bear_weight tense_compartment
    tell_apart:
      hip_fracture: The patient bears weight; if not, a normal X-ray is not enough and an MRI is needed.
    tests: Walking and hip rotation; X-ray of pelvis and hip; MRI or CT if unable to bear weight
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Being unable to walk, groin pain, or a tense, swelling thigh.
  knee_contusion:
    name: Bruise of the knee or lower leg
    synonyms: Knee contusion; Lower leg contusion; Shin contusion; Bruised knee; Leg contusion
    broader: Contusion; Bruise; Soft tissue injury
    includes: Knee abrasion; Pretibial hematoma
    icd10: S80.00XA S80.10XA
    also_coded: S80 S89.9
    subcategory: Bruises
    prevalence: 0.002
    age: 6mo-110y
    peak: 5y-90y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: A fall onto the knee or a knock to the shin leaves it bruised and sore. The patient walks, lifts the
      straight leg and has a stable knee.
    presents: knee_injury knee_pain leg_injury
    findings:
      always: injury
      usually: leg_injury leg_pain
      often: knee_pain knee_injury fall direct_blow knee_tenderness
      sometimes: knee_swelling knee_bruising shin_pain shin_bruising limp skin_graze
      occasionally: on_anticoagulant road_accident assault accident
      against: xray_fracture fever deformity knee_laxity knee_locking knee_extension_lost cannot_bear_weight
        twisting_injury
    tell_apart:
      patellar_fracture: The straight leg can be raised, and the X-ray is normal.
    tests: Ottawa knee rule; Straight-leg raise and ligaments
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Pain or swelling that increases, numbness, or no better in a week.
  foot_contusion:
    name: Bruise of the foot, ankle or toe
    synonyms: Foot contusion; Toe contusion; Bruised foot; Ankle contusion; Stubbed toe; Bruised toe
    broader: Contusion; Bruise; Soft tissue injury
    includes: Heel bruise; Foot abrasion
    icd10: S90.30XA S90.129A
    also_coded: S90.0 S90.1 S90.3 S90.8
    subcategory: Bruises
    prevalence: 0.0013
    age: 6mo-110y
    peak: 5y-75y
    female_share: 0.5
    onset: sudden
    duration: 20min-10d
    urgency: routine
    picture: Something falls on the foot, or a toe is stubbed. It is bruised and swollen, but straight, and takes
      weight.
    presents: foot_injury foot_pain toe_pain
    findings:
      always: injury
      usually: foot_pain foot_injury
      often: direct_blow foot_swelling foot_bruising foot_tenderness
      sometimes: toe_pain toe_injury toe_bruising limp
      occasionally: on_anticoagulant skin_graze road_accident assault accident toe_swelling
      against: xray_fracture fever deformity cannot_bear_weight ankle_inversion twisting_injury
    tell_apart:
      metatarsal_fracture: There is no point tenderness over a bone, or the X-ray is normal.
    tests: Ottawa foot rule; X-ray for bony tenderness
    treatment: Ice, simple pain relief and early gentle use.
    drug_classes: paracetamol nsaid
    refer: Not needed unless a fracture or deeper injury is suspected.
    return_if: Pain or swelling that increases, numbness, or no better in a week.
  facial_laceration:
    name: Laceration of the face
    synonyms: Facial laceration; Forehead laceration; Chin laceration; Lip laceration; Eyebrow laceration; Cheek
      laceration
    broader: Laceration; Wound; Open wound
    includes: Ear laceration; Eyelid laceration; Tongue laceration
    icd10: S01.81XA S01.511A
    also_coded: S01.1 S01.2 S01.3 S01.4 S01.5 S01.8 S01.9
    subcategory: Wounds and burns
    prevalence: 0.12
    age: 6mo-110y
    peak: 1y-90y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: A fall or blow splits the skin of the forehead, brow, lip or chin. The patient is alert, and the teeth and
      bite are normal.
    presents: skin_break wound_bleeding face_injury
    requires: skin_break
    findings:
      always: skin_break face_injury
      usually: laceration
      often: wound_bleeding fall head_injury
      sometimes: direct_blow forehead_injury lip_injury face_pain face_swelling jaw_injury
      occasionally: assault accident
      against: fever spreading_redness skin_pus animal_bite confusion malocclusion obtundation
    tell_apart:
      facial_fracture: The bones are not tender, and the bite and eye movements are normal.
    tests: Depth, facial nerve, teeth and bite; A head injury rule
    treatment: Irrigate and close with glue, strips or fine sutures, lining up the lip border exactly. Check tetanus
      cover.
    drug_classes: paracetamol
    refer: To a specialist if it crosses the lid margin, tear duct, lip border or a nerve.
    return_if: Redness, pus, fever, numbness or the wound opening.
  scalp_laceration:
    name: Laceration of the scalp
    synonyms: Scalp laceration; Scalp wound; Head laceration
    broader: Laceration; Wound; Open wound
    includes: Occipital laceration
    icd10: S01.01XA
    also_coded: S01.0
    subcategory: Wounds and burns
    prevalence: 0.05
    age: 6mo-110y
    peak: 1y-95y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: A blow to the head splits the scalp, which bleeds freely. The patient is alert, and no step is felt in the
      skull.
    presents: skin_break wound_bleeding head_injury scalp_injury
    requires: skin_break
    findings:
      always: skin_break head_injury
      usually: laceration
      often: wound_bleeding scalp_injury fall
      sometimes: direct_blow headache scalp_swelling alcohol_use scalp_hematoma
      occasionally: assault accident
      against: fever spreading_redness skin_pus animal_bite confusion skull_fracture_signs focal_deficit obtundation
    tell_apart:
      skull_fracture: The bone beneath is smooth, and a CT, if needed, is normal.
    tests: Exploration of the wound; A head injury rule, and the neck
    treatment: Press, irrigate, and close with staples, sutures or glue. Check tetanus cover.
    drug_classes: paracetamol
    refer: To the emergency department if on a blood thinner or knocked out.
    return_if: Headache, vomiting, drowsiness, or redness and pus.
  hand_laceration:
    name: Laceration of the hand or finger
    synonyms: Finger laceration; Hand laceration; Thumb laceration; Cut finger; Palm laceration
    broader: Laceration; Wound; Open wound
    includes: Wrist laceration; Tendon laceration of the hand; Puncture wound of the hand
    icd10: S61.219A S61.419A
    also_coded: S61 S66.1 S66.3
    subcategory: Wounds and burns
    prevalence: 0.2
    age: 6mo-110y
    peak: 10y-70y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: A knife, glass or tool cuts a finger or the hand. Movement and feeling beyond the cut need testing.
    presents: skin_break wound_bleeding hand_injury finger_injury
    requires: skin_break
    findings:
      always: skin_break hand_injury
      usually: laceration
      often: wound_bleeding finger_injury
      sometimes: thumb_injury finger_pain hand_pain manual_work palm_injury
      occasionally: tendon_function_lost deep_wound assault accident
      against: fever spreading_redness skin_pus animal_bite xray_fracture
    tell_apart:
      fingertip_injury: The nail, bone and pulp are intact.
    tests: Each tendon against resistance, sensation and capillary refill; X-ray for glass
    treatment: Numb, irrigate, explore and close. Leave a wound from a tooth open, and give antibiotics for it. Check
      tetanus cover.
    drug_classes: paracetamol
    refer: To hand surgery for a tendon, nerve, artery or joint injury.
    return_if: Redness, pus, fever, numbness or the wound opening.
  arm_laceration:
    name: Laceration of the arm
    synonyms: Forearm laceration; Arm laceration; Elbow laceration; Upper arm laceration
    broader: Laceration; Wound; Open wound
    includes: Skin tear of the arm
    icd10: S51.819A S41.119A
    also_coded: S41 S51
    subcategory: Wounds and burns
    prevalence: 0.045
    age: 6mo-110y
    peak: 10y-90y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: Glass, metal or a fall cuts the forearm or elbow, or tears thin old skin. The hand moves and feels
      normally.
    presents: skin_break wound_bleeding arm_injury forearm_injury
    requires: skin_break
    findings:
      always: skin_break arm_injury
      usually: laceration
      often: wound_bleeding forearm_injury
      sometimes: fall elbow_injury arm_pain self_harm upper_arm_injury
      occasionally: assault accident
      against: fever spreading_redness skin_pus animal_bite hand_injury xray_fracture
    tell_apart:
      hand_laceration: The wound is above the wrist.
    tests: Tendons, nerves and pulses below it; X-ray for glass; Whether it was self-inflicted
    treatment: Irrigate, explore and close. Lay a skin tear back and hold it with a non-stick dressing. Check tetanus
      cover.
    drug_classes: paracetamol
    refer: To surgery for a tendon, nerve or artery injury.
    return_if: Redness, pus, fever, numbness or the wound opening.
  leg_laceration:
    name: Laceration of the leg
    synonyms: Leg laceration; Lower leg laceration; Knee laceration; Pretibial laceration; Shin laceration
    broader: Laceration; Wound; Open wound
    includes: Thigh laceration; Skin tear of the leg
    icd10: S81.819A S81.019A
    also_coded: S71 S81
    subcategory: Wounds and burns
    prevalence: 0.06
    age: 6mo-110y
    peak: 5y-95y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: The shin, knee or thigh is cut in a fall or on an edge. The patient walks, and the foot is warm with normal
      feeling.
    presents: skin_break wound_bleeding leg_injury
    requires: skin_break
    findings:
      always: skin_break leg_injury
      usually: laceration
      often: wound_bleeding fall
      sometimes: shin_injury knee_injury leg_pain thigh_injury calf_injury
      occasionally: assault accident
      against: fever spreading_redness skin_pus animal_bite foot_injury xray_fracture
    tell_apart:
      tibial_fracture: The patient bears weight and the bone is not tender.
    tests: Depth, and whether a joint is entered; Pulses and sensation; X-ray for a foreign body
    treatment: Irrigate and close. Use strips rather than sutures on a thin shin, and elevate. Check tetanus cover.
    drug_classes: paracetamol
    refer: To surgery for an open joint or a dead flap.
    return_if: Redness, pus, fever, numbness or the wound opening.
  foot_wound:
    name: Cut or puncture of the foot
    synonyms: Foot laceration; Puncture wound of the foot; Toe laceration; Plantar puncture wound
    broader: Laceration; Wound; Open wound
    includes: Ankle laceration; Toenail avulsion
    icd10: S91.319A S91.339A
    also_coded: S91
    subcategory: Wounds and burns
    prevalence: 0.05
    age: 6mo-110y
    peak: 3y-70y
    female_share: 0.38
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: The patient treads on a nail or glass, or cuts a toe. It hurts to walk on.
    presents: skin_break wound_bleeding foot_injury puncture_wound
    requires: skin_break
    findings:
      always: skin_break foot_injury
      usually: laceration
      often: wound_bleeding puncture_wound foot_pain
      sometimes: toe_injury sole_pain limp
      against: fever spreading_redness skin_pus animal_bite xray_fracture
    tell_apart:
      skin_foreign_body: Nothing is left in the wound.
    tests: Tendons and sensation; X-ray or ultrasound for a foreign body
    treatment: Clean well. Close a clean cut and leave a puncture open. Consider antibiotics in diabetes or for a
      puncture through a shoe. Check tetanus cover.
    drug_classes: paracetamol
    refer: To surgery if it is deep, or over a joint of the forefoot.
    return_if: Redness, pus, fever, numbness or the wound opening.
  abrasion:
    name: Abrasion
    synonyms: Skin abrasion; Road rash; Multiple abrasions; Superficial abrasion; Grazed skin
    broader: Wound
    icd10: T14.8XXA
    subcategory: Wounds and burns
    prevalence: 0.04
    age: 6mo-110y
    peak: 2y-50y
    female_share: 0.45
    onset: sudden
    duration: 10min-4d
    urgency: self_care
    picture: A fall or scrape takes off the top layer of skin, which stings and oozes but does not gape.
    presents: skin_graze
    requires: skin_break
    findings:
      always: skin_graze
      often: fall pain injury
      sometimes: bruising road_accident sports_activity
      against: fever skin_pus deformity xray_fracture
    tell_apart:
      laceration: The edges do not part.
    tests: Inspection for grit and for deeper injury
    treatment: Wash out all grit and cover with a moist dressing. Check tetanus cover.
    drug_classes: paracetamol
    refer: Not needed unless it is large or deeply ingrained.
    return_if: Spreading redness, pus or fever.
  skin_foreign_body:
    name: Foreign body in the skin
    synonyms: Soft tissue foreign body; Retained splinter; Embedded foreign body; Splinter in the skin
    broader: Foreign body
    includes: Embedded fish hook; Embedded earring
    icd10: S60.459A S90.859A M79.5
    subcategory: Wounds and burns
    prevalence: 0.0005
    age: 1y-100y
    peak: 4y-65y
    female_share: 0.42
    onset: sudden
    duration: 20min-3w
    urgency: routine
    picture: A splinter, thorn, hook or piece of glass is stuck in a hand or foot, and pricks when pressed.
    presents: embedded_object
    findings:
      always: embedded_object
      often: pain puncture_wound tenderness foreign_body
      sometimes: finger_injury foot_injury swelling redness
      against: fever
    tell_apart:
      wound_infection: Something is seen or felt in the wound.
    tests: X-ray for glass or metal; Ultrasound for wood
    treatment: Remove it under local anesthetic and irrigate. Check tetanus cover.
    refer: To surgery if it is deep or near a tendon, nerve or joint.
    return_if: Redness, pus, or a feeling that some is left.
  fingertip_injury:
    name: Crushed or amputated fingertip
    synonyms: Fingertip amputation; Fingertip crush injury; Partial fingertip amputation; Fingertip avulsion
    includes: Nail bed laceration
    icd10: S68.119A S67.10XA
    also_coded: S67.0 S67.1 S68.0 S68.1 S68.6
    subcategory: Wounds and burns
    prevalence: 0.0004
    age: 6mo-100y
    peak: 1y-65y
    female_share: 0.3
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    picture: A door, saw or press crushes or takes off the end of a finger, with a torn nail and sometimes exposed bone.
    presents: finger_injury
    findings:
      always: finger_injury
      usually: finger_pain skin_break wound_bleeding
      often: nail_injury crush_or_cast traumatic_amputation
      sometimes: nail_bruising xray_fracture manual_work finger_swelling
      against: fever
    tell_apart:
      subungual_hematoma: The nail or pulp is torn or missing.
    tests: X-ray; Whether bone is exposed; Flexion and extension of the tip
    treatment: A ring block, irrigation and a non-stick dressing. Keep an amputated part in damp gauze in a bag on ice.
      Check tetanus cover.
    drug_classes: paracetamol cephalosporin
    refer: To hand surgery today for exposed bone or a torn nail bed.
    return_if: Pus, fever or a blackening tip.
  sexual_assault:
    name: Sexual assault
    synonyms: Rape; Sexual abuse; Alleged sexual assault; Suspected sexual abuse
    icd10: T74.21XA T76.21XA
    also_coded: T74.2 T76.2 Z04.4
    subcategory: Assault
    prevalence: 0.6
    age: 0d-110y
    peak: 13y-40y
    female_share: 0.9
    onset: sudden
    duration: 30min-2w
    urgency: emergency
    picture: The patient tells of sexual contact without consent, or woke with signs of it. Often there is no visible
      injury.
    presents: sexual_assault_reported
    requires: sexual_assault_reported
    findings:
      sometimes: anxiety tearfulness bruising pelvic_pain assault
      occasionally: amnesia vaginal_bleeding anal_pain alcohol_use
    tell_apart:
      sti_exposure: There was no consent.
    tests: Injuries, including strangulation; Forensic examination, with consent; Pregnancy test; Tests for sexually
      transmitted infections
    treatment: Ensure safety and privacy. Offer emergency contraception, HIV prophylaxis within 72 hours, hepatitis B
      vaccine and antibiotics. Follow the safeguarding procedure for a child or vulnerable adult.
    drug_classes: antiretroviral progestogen
    refer: To a sexual assault service now.
    return_if: Pain, bleeding, trouble breathing or swallowing, feeling unsafe, or thoughts of self-harm.
