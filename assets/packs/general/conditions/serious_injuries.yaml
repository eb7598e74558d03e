# Model-written; not reviewed by clinicians.
category: Injuries
conditions:
  hip_dislocation:
    name: Hip dislocation
    synonyms: Dislocated hip; Dislocation of the hip; Traumatic hip dislocation
    broader: Joint dislocation
    includes: Posterior hip dislocation; Anterior hip dislocation; Prosthetic hip dislocation
    icd10: S73.006A
    subcategory: Fractures and dislocations
    prevalence: 0.00006
    age: 5y-110y
    peak: 16y-88y
    female_share: 0.45
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: After a crash, or a twist on a replaced hip, the leg is short, flexed and turned in, and cannot be moved.
    presents: hip_pain
    findings:
      always: hip_pain xray_dislocation
      usually: leg_turned_in cannot_bear_weight severe_pain reduced_joint_movement injury
      often: road_accident joint_prosthesis joint_out_of_place high_energy_trauma
      sometimes: fall pop_at_injury leg_numbness knee_injury
      occasionally: foot_drop
    tell_apart:
      hip_fracture: The leg is turned in, not out.
    tests: Pelvic X-ray; Sciatic nerve and pulse check; CT after reduction
    treatment: Analgesia and reduction under sedation within six hours.
    drug_classes: opioid
    refer: To the emergency department now.
    return_if: Numbness, foot weakness or increasing hip pain.
    exclude_by: X-rays of the hip in two views.
    not_excluded_by: A leg that is not turned in.
  calcaneal_fracture:
    name: Calcaneal fracture
    synonyms: Calcaneus fracture; Heel bone fracture; Fracture of the calcaneus; Os calcis fracture
    broader: Foot fracture
    icd10: S92.009A
    subcategory: Fractures and dislocations
    prevalence: 0.0005
    age: 8y-100y
    peak: 20y-60y
    female_share: 0.28
    onset: sudden
    duration: 30min-5d
    urgency: urgent
    picture: After landing on the feet from a height the heel is swollen, wide and too painful to stand on.
    presents: heel_pain foot_pain
    requires: injury fall
    findings:
      always: foot_pain xray_fracture
      usually: heel_pain cannot_bear_weight fall_from_height foot_swelling bony_tenderness foot_injury
      often: high_energy_trauma heel_tenderness foot_bruising severe_pain ankle_swelling
      sometimes: back_pain road_accident
    tell_apart:
      ankle_sprain: Squeezing the heel hurts and the sole is bruised.
    tests: Lateral and axial heel X-rays; CT; Examine the spine
    treatment: Splint, elevate, give analgesia and keep weight off it.
    drug_classes: paracetamol opioid
    refer: To orthopedics the same day.
    return_if: Rising pain, numbness or blistering skin.
  lisfranc_injury:
    name: Lisfranc injury
    synonyms: Lisfranc fracture; Tarsometatarsal joint injury; Lisfranc fracture-dislocation
    broader: Foot injury
    icd10: S93.326A
    subcategory: Fractures and dislocations
    prevalence: 0.0002
    age: 10y-90y
    peak: 18y-50y
    female_share: 0.4
    onset: sudden
    duration: 1h-2w
    urgency: urgent
    picture: After a twist on a pointed foot the midfoot swells, the sole bruises and standing on tiptoe is
      impossible.
    presents: foot_pain
    requires: injury fall
    findings:
      always: foot_pain
      usually: foot_injury foot_swelling cannot_bear_weight foot_tenderness
      often: sole_bruising twisting_injury xray_fracture severe_pain
      sometimes: sports_activity road_accident xray_dislocation
    tell_apart:
      foot_sprain: The sole is bruised and weight-bearing films show a gap between the first two metatarsals.
    tests: Weight-bearing foot X-rays; CT or MRI
    treatment: Splint and keep weight off it. Unstable injuries need fixation.
    drug_classes: paracetamol
    refer: To orthopedics the same day.
    return_if: Rising pain or numb toes.
  jersey_finger:
    name: Jersey finger
    synonyms: Flexor digitorum profundus avulsion; Flexor digitorum profundus rupture; Rugby finger
    broader: Flexor tendon injury
    icd10: S66.109A
    subcategory: Sprains and strains
    prevalence: 0.00002
    age: 10y-80y
    peak: 14y-40y
    female_share: 0.2
    onset: sudden
    duration: 1h-2w
    urgency: urgent
    picture: A finger is pulled straight while gripping a shirt, and its tip can no longer be bent.
    presents: finger_pain
    findings:
      always: finger_injury
      usually: cannot_flex_fingertip finger_pain finger_swelling sports_activity finger_tenderness
      often: pop_at_injury weak_grip
      sometimes: palm_tenderness finger_bruising xray_fracture
    tell_apart:
      mallet_finger: The tip straightens but will not bend.
    tests: Test the end joint alone; Finger X-ray
    treatment: Splint in slight flexion. The tendon needs repair within about a week.
    drug_classes: paracetamol
    refer: To hand surgery within a day or two.
    return_if: The finger turns cold or numb.
  central_cord_syndrome:
    name: Central cord syndrome
    synonyms: Central cervical cord syndrome; Acute traumatic central cord syndrome; Central spinal cord syndrome
    broader: Spinal cord injury
    icd10: S14.129A
    subcategory: Serious injuries
    prevalence: 0.000025
    age: 12y-110y
    peak: 55y-88y
    female_share: 0.3
    onset: sudden
    duration: 30min-3d
    urgency: emergency
    picture: An older person falls on the face and has weak, burning hands, with the legs much less affected.
    presents: arm_weakness hand_weakness neck_pain
    findings:
      usually: arms_weaker_than_legs arm_weakness hand_numbness neck_pain injury
      often: hand_weakness fall neck_hyperextension imaging_spinal_stenosis burning_pain dissociated_sensory_loss
        imaging_cord_compression
      sometimes: road_accident urinary_retention hyperreflexia head_injury
      against: facial_droop aphasia
    tell_apart:
      ischemic_stroke: Both arms are weak after an injury, and the face is spared.
    tests: CT and MRI of the cervical spine; Bladder scan
    treatment: Immobilize the neck and maintain blood pressure. Decompress if the cord is compressed.
    refer: To the emergency department now.
    return_if: More weakness or trouble breathing.
    exclude_by: MRI of the cervical spine with a normal examination.
    not_excluded_by: A CT without fracture.
  traumatic_spinal_cord_injury:
    name: Traumatic spinal cord injury
    synonyms: Acute spinal cord injury; Spinal cord injury; Spinal cord trauma
    includes: Neurogenic shock; Spinal shock; Spinal cord transection
    icd10: S14.109A S24.109A
    subcategory: Serious injuries
    prevalence: 0.00015
    age: 0d-110y
    peak: 16y-70y
    female_share: 0.22
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: After a crash, dive or fall the limbs below one level are limp and numb, sometimes with a slow pulse and
      low pressure.
    presents: weakness numbness
    requires: injury fall road_accident
    findings:
      always: weakness
      usually: bilateral_leg_weakness sensory_level numbness spinal_tenderness xray_fracture
      often: hyporeflexia neck_pain back_pain urinary_retention reduced_anal_tone road_accident fall_from_height
      sometimes: hypotension bradycardia prolonged_erection
    tell_apart:
      cervical_spine_fracture: Power and sensation are lost below a level.
    tests: CT of the whole spine; MRI; Serial neurological examination
    treatment: Restrict spinal motion, support breathing and blood pressure, and catheterize.
    refer: To the emergency department now.
    return_if: Rising weakness or breathlessness.
    exclude_by: A normal examination when alert, or MRI.
    not_excluded_by: Normal plain X-rays.
  brown_sequard_syndrome:
    name: Brown-Séquard syndrome
    synonyms: Spinal cord hemisection; Hemicord syndrome
    broader: Spinal cord injury
    icd10: G83.81
    subcategory: Serious injuries
    prevalence: 0.000003
    age: 5y-100y
    peak: 16y-55y
    female_share: 0.25
    onset: either
    duration: 30min-4w
    urgency: emergency
    picture: One leg is weak and has lost position sense, while the other cannot feel pain or heat, often after a stab
      to the back.
    presents: leg_weakness numbness
    findings:
      always: leg_weakness
      usually: dissociated_sensory_loss proprioception_loss numbness sensory_level
      often: crossed_cord_signs penetrating_injury back_injury babinski_sign
      sometimes: hyperreflexia neck_pain horner_syndrome
      against: facial_droop
    tell_apart:
      ischemic_stroke: Pain sense is lost on the side that is not weak.
    tests: MRI of the spine; CT after injury
    treatment: Protect the spine and treat the cause.
    refer: To the emergency department now.
    return_if: More weakness or bladder trouble.
    exclude_by: A normal neurological examination, or MRI of the spine.
    not_excluded_by: A normal X-ray or CT.
  diffuse_axonal_injury:
    name: Diffuse axonal injury
    synonyms: Traumatic axonal injury; Shearing brain injury; DAI
    broader: Traumatic brain injury
    icd10: S06.2X9A
    subcategory: Serious injuries
    prevalence: 0.0001
    age: 0d-100y
    peak: 15y-50y
    female_share: 0.28
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: A patient is deeply unconscious from the moment of a high-speed crash, though the CT shows little.
    presents: reduced_consciousness
    requires: injury road_accident fall
    findings:
      always: reduced_consciousness
      usually: coma head_injury road_accident high_energy_trauma mri_brain_abnormal obtundation
      often: mechanical_ventilation
      sometimes: babinski_sign seizure imaging_brain_hemorrhage
      against: lucid_interval imaging_epidural
    tell_apart:
      epidural_hematoma: There is no lucid interval and no clot to explain the coma.
    tests: CT of the head; MRI
    treatment: Protect the airway and avoid hypoxia, hypotension and raised intracranial pressure.
    refer: To the emergency department now.
    return_if: Any fall in responsiveness.
    exclude_by: Prompt and full return of consciousness, or MRI.
    not_excluded_by: A normal CT of the head.
  cerebral_contusion:
    name: Cerebral contusion
    synonyms: Brain contusion; Hemorrhagic cerebral contusion; Cortical contusion
    broader: Traumatic brain injury
    includes: Traumatic subarachnoid hemorrhage
    icd10: S06.339A
    also_coded: S06.6
    subcategory: Serious injuries
    prevalence: 0.0015
    age: 0d-110y
    peak: 18y-90y
    female_share: 0.38
    onset: sudden
    duration: 20min-3d
    urgency: emergency
    picture: After a blow to the head there are headache, vomiting and lasting confusion, and CT shows blood in or
      over the brain.
    presents: head_injury confusion headache
    requires: head_injury fall road_accident
    findings:
      always: head_injury ct_head_abnormal
      usually: headache imaging_brain_hemorrhage
      often: confusion reduced_consciousness amnesia vomiting fall scalp_hematoma
      sometimes: road_accident agitation on_anticoagulant imaging_subarachnoid_blood focal_deficit obtundation
      occasionally: seizure coma
    tell_apart:
      concussion: CT shows bruising of the frontal or temporal lobes.
    tests: CT of the head, repeated if worse; Clotting tests
    treatment: Neurological observation, reversal of anticoagulants and control of intracranial pressure.
    refer: To the emergency department now.
    return_if: Drowsiness, vomiting, weakness or a seizure.
    exclude_by: CT of the head.
    not_excluded_by: A normal first examination.
  blunt_cardiac_injury:
    name: Blunt cardiac injury
    synonyms: Cardiac contusion; Myocardial contusion
    broader: Chest trauma
    icd10: S26.91XA
    subcategory: Serious injuries
    prevalence: 0.0001
    age: 5y-100y
    peak: 18y-75y
    female_share: 0.33
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: After a blow to the breastbone there is a fast or irregular pulse, or low pressure that fluid does not
      correct.
    presents: chest_pain
    requires: injury road_accident
    findings:
      usually: chest_injury chest_pain tachycardia road_accident ecg_abnormal troponin_high
      often: chest_bruising chest_tenderness seatbelt_mark irregular_pulse
      sometimes: hypotension ecg_ectopics echo_wall_motion palpitations dyspnea raised_jvp
    tell_apart:
      chest_wall_contusion: The ECG or troponin is abnormal.
    tests: ECG; Troponin; Echocardiogram
    treatment: Monitor the rhythm for a day or two and support the circulation.
    refer: To the emergency department now.
    return_if: Palpitations, fainting or breathlessness.
    exclude_by: A normal ECG together with a normal troponin.
    not_excluded_by: A normal chest X-ray.
  traumatic_aortic_injury:
    name: Traumatic aortic injury
    synonyms: Traumatic aortic rupture; Aortic transection; Blunt thoracic aortic injury
    broader: Chest trauma
    icd10: S25.00XA
    subcategory: Serious injuries
    prevalence: 0.00004
    age: 10y-100y
    peak: 18y-65y
    female_share: 0.27
    onset: sudden
    duration: 10min-12h
    urgency: emergency
    picture: After violent deceleration there is chest or back pain, a wide mediastinum and often shock.
    presents: chest_pain back_pain
    requires: injury road_accident fall
    findings:
      usually: high_energy_trauma road_accident xray_wide_mediastinum chest_pain tachycardia chest_injury
      often: hypotension back_pain dyspnea
      sometimes: pulse_deficit xray_pleural_effusion fall_from_height tracheal_deviation
      occasionally: hoarseness
    tell_apart:
      hemothorax: The mediastinum is wide and the aortic outline is lost.
    tests: CT aortogram; Crossmatch
    treatment: Give blood and arrange urgent repair. Lower pulse and pressure only if there is no shock or brain
      injury.
    drug_classes: beta_blocker
    refer: To the emergency department now.
    return_if: Any new pain or faintness.
    exclude_by: CT angiography of the chest.
    not_excluded_by: A normal chest X-ray.
  liver_laceration:
    name: Liver laceration
    synonyms: Hepatic laceration; Liver trauma; Traumatic liver injury; Hepatic trauma
    broader: Abdominal trauma
    includes: Liver hematoma
    icd10: S36.113A
    subcategory: Serious injuries
    prevalence: 0.0002
    age: 0d-100y
    peak: 10y-55y
    female_share: 0.35
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: After a blow to the right lower ribs there is right upper abdominal pain with signs of blood loss.
    presents: abdominal_pain
    requires: injury road_accident fall
    findings:
      usually: abdominal_pain ruq_pain abdomen_injury ruq_tenderness transaminases_high tachycardia
        trauma_ultrasound_abnormal
      often: road_accident hypotension hemoglobin_low
      sometimes: shoulder_tip_pain abdomen_bruising peritonism pallor penetrating_injury
    tell_apart:
      splenic_rupture: The pain and the injury are on the right.
    tests: Trauma ultrasound; Contrast CT if stable; Crossmatch
    treatment: Give blood, then observe, embolize or operate according to stability.
    drug_classes: tranexamic_acid
    refer: To the emergency department now.
    return_if: Faintness, more pain or jaundice.
    exclude_by: Contrast CT of the abdomen.
    not_excluded_by: A normal ultrasound or first hemoglobin.
  renal_trauma:
    name: Renal trauma
    synonyms: Kidney laceration; Renal laceration; Traumatic kidney injury
    broader: Abdominal trauma
    includes: Renal contusion
    icd10: S37.009A
    subcategory: Serious injuries
    prevalence: 0.0002
    age: 1y-100y
    peak: 12y-50y
    female_share: 0.25
    onset: sudden
    duration: 30min-3d
    urgency: emergency
    picture: A blow to the loin is followed by flank pain and blood in the urine.
    presents: flank_pain hematuria
    requires: injury road_accident fall
    findings:
      usually: flank_pain hematuria urine_blood flank_tenderness flank_injury
      often: flank_bruising direct_blow
      sometimes: road_accident sports_activity tachycardia abdominal_pain hemoglobin_low
      occasionally: hypotension
    tell_apart:
      back_contusion: There is blood in the urine.
    tests: Urinalysis; Contrast CT with delayed images
    treatment: Rest and serial hemoglobin. Embolize or operate for continued bleeding.
    drug_classes: paracetamol
    refer: To the emergency department now.
    return_if: Heavier bleeding, fever or faintness.
    exclude_by: Contrast CT with delayed images.
    not_excluded_by: No blood in the urine, or a normal bedside ultrasound.
  urethral_injury:
    name: Urethral injury
    synonyms: Urethral trauma; Urethral rupture; Urethral disruption
    includes: Posterior urethral injury; Bulbar urethral injury
    icd10: S37.30XA
    subcategory: Serious injuries
    prevalence: 0.00005
    age: 2y-100y
    peak: 15y-60y
    female_share: 0.04
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: After a pelvic fracture or a fall astride there is blood at the meatus and the bladder cannot be emptied.
    presents: urinary_retention hematuria pelvic_pain
    requires: injury road_accident fall
    findings:
      usually: blood_at_meatus urinary_retention
      often: perineum_bruising pelvic_pain palpable_bladder hematuria road_accident xray_fracture
      sometimes: scrotal_swelling perineum_pain suprapubic_pain
    tell_apart:
      bladder_rupture: There is blood at the meatus and the bladder is full.
    tests: Retrograde urethrogram; Pelvic imaging
    treatment: Avoid blind catheterization. Drain the bladder suprapubically if needed.
    refer: To the emergency department now.
    return_if: A weak stream or fever.
    exclude_by: A retrograde urethrogram.
    not_excluded_by: No blood at the meatus, or a normal rectal examination.
  bladder_rupture:
    name: Bladder rupture
    synonyms: Ruptured bladder; Traumatic bladder injury; Bladder perforation
    broader: Abdominal trauma
    includes: Intraperitoneal bladder rupture; Extraperitoneal bladder rupture
    icd10: S37.29XA
    subcategory: Serious injuries
    prevalence: 0.00004
    age: 2y-100y
    peak: 18y-60y
    female_share: 0.3
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: After a pelvic fracture or a blow to a full bladder there is lower abdominal pain and a little, very
      bloody urine.
    presents: abdominal_pain hematuria
    requires: injury road_accident fall recent_surgery
    findings:
      always: hematuria
      usually: abdominal_pain suprapubic_pain suprapubic_tenderness
      often: voiding_difficulty road_accident xray_fracture pelvic_free_fluid
      sometimes: abdominal_distension peritonism creatinine_high alcohol_binge
      against: palpable_bladder
    tell_apart:
      urethral_injury: A catheter passes easily and drains blood.
    tests: CT cystogram; Creatinine
    treatment: Catheter drainage, with repair of an intraperitoneal tear.
    refer: To the emergency department now.
    return_if: Fever or a blocked catheter.
    exclude_by: A cystogram with the bladder filled through a catheter.
    not_excluded_by: A routine CT, or passing some urine.
  diaphragmatic_rupture:
    name: Diaphragmatic rupture
    synonyms: Traumatic diaphragmatic hernia; Ruptured diaphragm; Traumatic diaphragmatic injury
    icd10: S27.808A
    subcategory: Serious injuries
    prevalence: 0.000005
    age: 2y-100y
    peak: 18y-60y
    female_share: 0.25
    onset: either
    duration: 30min-1y
    urgency: emergency
    picture: After a crush or stab, sometimes long after, there is breathlessness with bowel in the left chest.
    presents: dyspnea chest_pain abdominal_pain
    findings:
      usually: dyspnea injury xray_chest_abnormal unilateral_reduced_breath_sounds
      often: bowel_sounds_in_chest road_accident chest_pain abdominal_pain tachypnea
      sometimes: shoulder_tip_pain vomiting penetrating_injury tracheal_deviation
    tell_apart:
      hemothorax: The stomach or its tube lies above the diaphragm.
    tests: Chest X-ray with a gastric tube; CT
    treatment: Decompress the stomach and repair surgically.
    refer: To the emergency department now.
    return_if: Vomiting or more breathlessness.
    exclude_by: Laparoscopy or thoracoscopy, if suspicion stays after CT.
    not_excluded_by: A normal chest X-ray.
  hair_tourniquet_syndrome:
    name: Hair tourniquet syndrome
    synonyms: Hair tourniquet; Hair-thread tourniquet syndrome; Toe tourniquet syndrome
    icd10: S90.446A
    subcategory: Wounds
    prevalence: rare
    age: 0d-6y
    peak: 2w-8mo
    female_share: 0.48
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A baby cries without pause, and one toe is red and swollen beyond a tight groove.
    presents: excessive_crying toe_swelling
    findings:
      usually: hair_around_digit excessive_crying toe_swelling toe_redness irritability
      often: toe_tenderness
      sometimes: finger_swelling poor_feeding
      occasionally: penis_swelling
      against: fever
    tell_apart:
      infantile_colic: One digit is swollen beyond a sharp line.
    tests: Inspect every digit and the genitals
    treatment: Unwind or cut the strand completely. Depilatory cream works only on hair, and only on unbroken skin.
    refer: Remove it now, with a surgeon if it is buried.
    return_if: The digit stays swollen or turns dark.
    exclude_by: Inspection of every digit and the genitals, under magnification.
    not_excluded_by: No hair to be seen in a deep groove.
  strangulation_injury:
    name: Strangulation injury
    synonyms: Non-fatal strangulation; Asphyxiation by strangulation
    broader: Asphyxia
    includes: Near-hanging
    icd10: T71.193A T71.162A
    subcategory: Wounds
    prevalence: 0.3
    age: 0d-100y
    peak: 15y-55y
    female_share: 0.62
    onset: sudden
    duration: 10min-4d
    urgency: emergency
    picture: After pressure on the neck there is neck pain, a hoarse voice and pinpoint bleeding in the face and eyes.
    presents: neck_pain airway_or_neck_compression
    requires: airway_or_neck_compression
    findings:
      always: airway_or_neck_compression
      usually: neck_pain
      often: assault neck_bruising sore_throat hoarseness neck_tenderness
      sometimes: petechiae syncope odynophagia dyspnea blood_patch_eye suicidal_intent
      occasionally: stridor
    tell_apart:
      neck_strain: The neck was compressed.
    tests: CT angiography of the neck; Laryngoscopy; Safety and suicide risk assessment
    treatment: Watch the airway, which can swell hours later, and protect the cervical spine after hanging. Document
      injuries, assess suicide risk and make a safety plan.
    drug_classes: paracetamol
    refer: To the emergency department now.
    return_if: Noisy breathing, weakness or speech trouble.
