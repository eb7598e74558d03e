# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  migraine:
    name: Migraine
    synonyms: Migraine headache; Migraine without aura; Common migraine; Acute migraine; Migraine attack; Episodic
      migraine; Migraine headache without aura; Migrainous headache
    broader: Primary headache; Headache disorder; Primary headache disorder
    includes: Chronic migraine; Menstrual migraine; Status migrainosus
    icd10: G43.909 G43.009
    also_coded: G43.0 G43.7 G43.9
    subcategory: Headache
    prevalence: 0.012
    age: 4y-90y
    peak: 12y-50y
    female_share: 0.74
    onset: either
    duration: 2h-10y
    urgency: routine
    picture: Repeated attacks of throbbing, often one-sided headache last hours to three days, with nausea and dislike
      of light and noise. The patient lies still in a dark room. Some see spreading zigzags first. Periods, stress and
      lost sleep set it off, and relatives have it too.
    presents: headache visual_aura
    known_as: history_migraine
    findings:
      always: headache
      usually: throbbing_headache photophobia nausea recurrent_headache recurrent_episodes
      often: unilateral_headache severe_headache phonophobia activity_headache dark_room_relief family_migraine
        history_migraine visual_disturbance throbbing_pain severe_pain
      sometimes: vomiting blurred_vision headache_trigger stress sleep_deprivation temple_pain forehead_pain
        pain_behind_eye dizziness fatigue neck_pain well_between_episodes appetite_loss worse_with_stress
        pain_worse_on_movement irritability premenstrual_symptoms on_nsaid on_paracetamol bilateral_headache
        poor_concentration eye_pain sudden_onset food_aversions
      occasionally: numbness on_estrogen on_triptan motion_sickness speech_disturbance morning_headache aura
        visual_aura flashes watery_eyes nasal_congestion pallor allodynia vertigo history_anxiety history_depression
        lightheadedness insomnia neck_stiffness daily_headache occiput_pain
      against: fever thunderclap_headache meningism papilledema reduced_consciousness obtundation
    tell_apart:
      tension_headache: Throbs, worsens with activity, and brings nausea or dislike of light.
      subarachnoid_hemorrhage: Builds over an hour or more and resembles earlier attacks.
      migraine_with_aura: No visual, sensory or speech symptoms come before the pain.
    tests: Neurological examination and fundi; Blood pressure; Headache diary
    treatment: An NSAID or sumatriptan early in the attack, with metoclopramide or prochlorperazine; no triptan in
      vascular disease. For four or more days a month, offer propranolol, amitriptyline or topiramate (not if pregnancy
      is possible).
    drug_classes: nsaid paracetamol triptan antiemetic
    refer: To neurology if prevention fails or the aura is atypical.
    return_if: A sudden or different headache, fever, weakness, or aura for over an hour.
  tension_headache:
    name: Tension-type headache
    synonyms: Tension headache; Stress headache; Muscle contraction headache; Episodic tension-type headache; Chronic
      tension-type headache; TTH; Muscle tension headache
    broader: Primary headache; Headache disorder; Primary headache disorder
    icd10: G44.209
    subcategory: Headache
    prevalence: 0.012
    age: 5y-100y
    peak: 15y-55y
    female_share: 0.58
    onset: gradual
    duration: 1h-5y
    urgency: self_care
    picture: A dull, pressing ache on both sides of the head feels like a tight band and builds through a stressful
      day. It is mild or moderate, does not stop daily activity, and comes without vomiting or visual symptoms. The
      neck and shoulders may be tight.
    presents: headache
    findings:
      always: headache
      usually: band_headache bilateral_headache
      often: stress recurrent_headache recurrent_episodes dull_pain forehead_pain gradual_onset pressure_pain
        mild_pain worse_with_stress
      sometimes: neck_pain occiput_pain temple_pain muscle_tension daily_headache sleep_deprivation insomnia fatigue
        anxiety prolonged_screen_use scalp_tenderness worse_in_evening constant_pain on_paracetamol on_nsaid
        pain_better_with_nsaid pain_better_with_rest shoulder_pain neck_tenderness poor_concentration
      occasionally: neck_stiffness history_depression phonophobia photophobia low_mood bruxism irritability dizziness
        history_anxiety high_caffeine_intake morning_headache family_migraine
      against: vomiting fever visual_aura focal_deficit thunderclap_headache papilledema nausea unilateral_headache
        activity_headache obtundation
    tell_apart:
      migraine: Presses on both sides, without nausea, and activity does not worsen it.
    tests: Neurological examination; Blood pressure; Headache diary
    treatment: Simple analgesia on few days a month, with regular sleep and exercise. Amitriptyline if chronic.
    drug_classes: paracetamol nsaid tricyclic
    refer: Only if the pattern changes or signs appear.
    return_if: A sudden or worsening headache, vomiting, fever or weakness.
  cluster_headache:
    name: Cluster headache
    synonyms: Cluster headaches; Horton headache; Migrainous neuralgia; Episodic cluster headache; Histamine
      cephalalgia; Horton syndrome; Histamine headache; Horton cephalalgia
    broader: Trigeminal autonomic cephalalgia; Primary headache; Headache disorder; Primary headache disorder
    includes: Chronic cluster headache
    icd10: G44.009
    subcategory: Headache
    prevalence: 0.0005
    age: 12y-90y
    peak: 20y-50y
    female_share: 0.25
    onset: sudden
    duration: 15min-5y
    urgency: urgent
    picture: Excruciating pain around one eye lasts 15 minutes to three hours and returns at the same hour, often at
      night, for weeks. That eye is red and waters, the lid droops and the nostril runs. The patient, often a man who
      smokes, paces about.
    presents: headache eye_pain
    findings:
      always: headache
      usually: unilateral_headache severe_headache pain_behind_eye watery_eyes recurrent_headache recurrent_episodes
        severe_pain
      often: eye_redness runny_nose nasal_congestion clustered_attacks restless_with_pain night_headache temple_pain
        smoker sharp_pain agitation daily_headache sudden_onset eye_pain night_pain wakes_from_sleep worse_at_night
        severe_eye_pain episodes_lasting_minutes well_between_episodes
      sometimes: ptosis eyelid_swelling pinpoint_pupils sweating flushing headache_trigger alcohol_use photophobia
        nausea sudden_headache unilateral_red_eye face_pain worse_with_alcohol burning_pain forehead_pain
        seasonal_pattern insomnia
      occasionally: family_cluster_headache throbbing_headache phonophobia toothache
      against: fever bilateral_headache vision_loss
    tell_apart:
      migraine: Attacks are short, come daily in bouts, and make the patient restless.
      angle_closure_glaucoma: Vision and the cornea are normal, and attacks end by themselves.
    tests: Neurological and eye examination; MRI of the brain for a first bout
    treatment: High-flow oxygen or an injected or nasal triptan for attacks. Verapamil for prevention, after an ECG.
    drug_classes: triptan calcium_channel_blocker corticosteroid
    refer: To neurology for a first bout.
    return_if: Vision falls, the pain becomes constant, or suicidal thoughts arise.
  medication_overuse_headache:
    name: Medication-overuse headache
    synonyms: Rebound headache; Analgesic overuse headache; Analgesic rebound headache; Drug-induced headache; MOH;
      Medication misuse headache; Analgesic-induced headache
    broader: Chronic daily headache; Secondary headache; Headache disorder
    icd10: G44.40
    subcategory: Headache
    prevalence: uncommon
    age: 10y-100y
    peak: 25y-60y
    female_share: 0.75
    onset: gradual
    duration: 4w-5y
    urgency: routine
    picture: Someone with long-standing migraine or tension headaches now has a dull headache almost every day, often
      on
      waking. Painkillers or triptans are taken on most days, help less and less, and the headache comes back as each
      dose wears off.
    presents: headache
    findings:
      always: headache frequent_analgesic_use
      usually: daily_headache
      often: history_migraine bilateral_headache morning_headache dull_pain progressive_headache on_nsaid
        on_paracetamol recurrent_headache constant_pain
      sometimes: on_triptan on_opioid nausea insomnia anxiety irritability poor_concentration fatigue stress
        band_headache throbbing_headache photophobia history_depression low_mood high_caffeine_intake neck_pain
        worse_in_morning
      occasionally: memory_loss
      against: fever focal_deficit papilledema
    tell_apart:
      tension_headache: Headaches became daily as the use of painkillers rose.
    tests: Headache and medicine diary; Neurological examination and fundi
    treatment: Stop the overused drug, tapering opioids, and warn of a brief worsening. Start prevention for the
      original headache.
    drug_classes: tricyclic
    refer: To a headache clinic if opioids are involved or withdrawal fails.
    return_if: Vomiting, weakness or a change in vision.

  cervicogenic_headache:
    name: Cervicogenic headache
    synonyms: Cervical headache; Neck-related headache
    broader: Secondary headache
    icd10: G44.86
    subcategory: Headache
    prevalence: uncommon
    age: 15y-100y
    peak: 30y-65y
    female_share: 0.6
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: A steady ache starts in the neck and spreads over the back of the head to the forehead, always on the same
      side. Turning the neck or holding one posture brings it on. The neck is stiff, sometimes after a whiplash injury.
    presents: headache neck_pain
    findings:
      always: headache
      usually: neck_pain occiput_pain neck_movement_headache unilateral_headache
      often: neck_stiffness neck_pain_on_movement neck_tenderness dull_pain recurrent_headache head_radiation
      sometimes: shoulder_pain neck_injury prolonged_screen_use dizziness history_osteoarthritis forehead_pain
        temple_pain pain_behind_eye constant_pain pain_worse_on_movement muscle_tension forehead_radiation
      occasionally: arm_pain road_accident nausea neck_pain_to_arm
      against: fever vomiting visual_aura
    tell_apart:
      tension_headache: Stays on one side and is reproduced by moving the neck.
    tests: Neck movement and neurological examination
    treatment: Physiotherapy and neck exercises, with short courses of simple analgesia.
    drug_classes: nsaid paracetamol
    refer: To physiotherapy, or a pain clinic if it persists.
    return_if: Weakness, unsteadiness, fever or a sudden headache.

  low_pressure_headache:
    name: Low spinal fluid pressure headache
    synonyms: Post-dural puncture headache; Post-lumbar puncture headache; Spinal headache; Intracranial hypotension;
      Spontaneous intracranial hypotension; Low-pressure headache; CSF leak headache; Postdural puncture headache; PDPH
    broader: Secondary headache
    icd10: G97.1 G96.810
    subcategory: Headache
    prevalence: 0.00006
    age: 10y-90y
    peak: 18y-50y
    female_share: 0.7
    onset: either
    duration: 6h-4w
    urgency: urgent
    picture: A day or two after a lumbar puncture, spinal or epidural, a headache comes on within minutes of sitting or
      standing and goes on lying flat. The neck aches, and there may be nausea or muffled hearing. Sometimes no needle
      was involved.
    presents: headache
    findings:
      always: headache postural_headache
      usually: recent_lumbar_puncture
      often: neck_pain nausea occiput_pain bilateral_headache neck_stiffness severe_headache postpartum
      sometimes: tinnitus photophobia dizziness vomiting forehead_pain throbbing_headache dull_pain straining_headache
        ear_fullness phonophobia postural_symptoms
      occasionally: diplopia hearing_loss blurred_vision back_pain
      against: fever
    tell_apart:
      bacterial_meningitis: No fever, and lying flat abolishes the pain.
    tests: Temperature, blood pressure and neurological examination; Contrast MRI if there was no puncture
    treatment: Rest, fluids, caffeine and analgesia. An epidural blood patch if it persists.
    drug_classes: paracetamol nsaid
    refer: To anaesthetics or neurology within a day.
    return_if: Fever, a seizure, or headache that no longer eases lying down.

  idiopathic_intracranial_hypertension:
    name: Idiopathic intracranial hypertension
    synonyms: Pseudotumor cerebri; Benign intracranial hypertension; IIH; Pseudotumor cerebri syndrome; Primary
      intracranial hypertension
    broader: Raised intracranial pressure; Intracranial hypertension
    icd10: G93.2
    subcategory: Headache
    prevalence: 0.0002
    age: 6y-65y
    peak: 16y-42y
    female_share: 0.9
    onset: gradual
    duration: 1w-1y
    urgency: urgent
    picture: A young woman with obesity has weeks of daily headache, worse on waking, lying or straining. She hears
      whooshing in time with her pulse, and her vision greys out for seconds on bending. Both optic discs are swollen.
      Acne treatment can provoke it.
    presents: headache visual_disturbance
    findings:
      always: headache papilledema csf_pressure_high
      usually: obesity visual_disturbance
      often: daily_headache morning_headache pulsatile_tinnitus transient_vision_loss blurred_vision nausea
        bilateral_headache straining_headache weight_gain progressive_headache
      sometimes: diplopia vomiting visual_field_loss throbbing_headache pain_behind_eye photophobia on_tetracycline
        on_retinoid on_estrogen ophthalmoplegia neck_pain dizziness worse_lying_down tinnitus night_headache
        vision_loss severe_headache
      occasionally: history_pcos history_acne back_pain
      against: fever hemiparesis confusion imaging_brain_mass
    tell_apart:
      migraine: Daily and postural, with swollen discs, visual grey-outs and pulsatile tinnitus.
    tests: Fundi and visual fields; MRI with venography; Then lumbar puncture with opening pressure
    treatment: Weight loss and acetazolamide. Stop tetracyclines and retinoids.
    drug_classes: diuretic
    refer: To neurology and ophthalmology the same day.
    return_if: Any loss of vision.
  trigeminal_neuralgia:
    name: Trigeminal neuralgia
    synonyms: Tic douloureux; Classical trigeminal neuralgia; Trifacial neuralgia; Fothergill disease
    broader: Facial neuralgia; Neuropathic pain; Cranial neuralgia
    icd10: G50.0
    subcategory: Cranial nerves
    prevalence: 0.0005
    age: 20y-110y
    peak: 50y-80y
    female_share: 0.62
    onset: sudden
    duration: 2d-3y
    urgency: routine
    picture: Electric-shock pains lasting seconds shoot through one cheek or the jaw many times a day. Light touch, a
      breeze, talking, chewing or brushing the teeth sets them off. Between the stabs the patient is well, and the
      face feels and moves normally.
    presents: face_pain jaw_pain
    findings:
      always: face_pain
      usually: shock_like_face_pain face_trigger_zone severe_pain recurrent_episodes sharp_pain shooting_pain
      often: cheek_pain jaw_pain sudden_onset brief_episodes well_between_episodes intermittent_pain pain_worse_on_touch
      sometimes: toothache jaw_pain_on_chewing allodynia anxiety burning_pain worse_after_eating worse_with_cold
        episodes_lasting_minutes reduced_intake history_hypertension nerve_pain
      occasionally: history_multiple_sclerosis weight_loss headache lip_pain gum_pain forehead_pain ear_pain watery_eyes
        insomnia
      against: fever face_swelling facial_droop rash face_numbness constant_pain
    tell_apart:
      dental_abscess: Pain lasts seconds, follows light touch, and the teeth are sound.
    tests: Cranial nerve and dental examination; MRI of the brain
    treatment: Carbamazepine or oxcarbazepine, with checks of sodium and blood count.
    drug_classes: anticonvulsant
    refer: To neurology if young, numb or not controlled.
    return_if: Unable to eat or drink, facial numbness, or a rash on treatment.
  bell_palsy:
    name: Bell's palsy
    synonyms: Bell palsy; Bells palsy; Idiopathic facial palsy; Idiopathic facial nerve paralysis; Idiopathic facial
      paralysis; Idiopathic facial nerve palsy; Acute idiopathic peripheral facial palsy
    broader: Facial nerve palsy; Facial palsy; Facial paralysis; Lower motor neuron facial palsy; Peripheral facial
      palsy; Seventh nerve palsy; Facial nerve paralysis
    icd10: G51.0
    subcategory: Cranial nerves
    prevalence: 0.0007
    age: 2y-100y
    peak: 15y-65y
    female_share: 0.5
    onset: either
    duration: 2h-2w
    urgency: urgent
    picture: One whole side of the face droops over hours or on waking. The eye will not close, the forehead does not
      wrinkle and drinks dribble. There may be an ache behind the ear, altered taste and loud hearing. The limbs are
      normal.
    presents: facial_droop
    findings:
      always: facial_droop
      usually: forehead_weakness
      often: drooling sudden_onset taste_change ear_pain
      sometimes: mastoid_pain phonophobia dry_eyes watery_eyes face_numbness recent_viral_illness dysarthria ptosis
        dry_mouth face_pain jaw_pain gritty_eye progressive_course speech_disturbance
      occasionally: pregnant history_diabetes headache postpartum history_hypertension cold_exposure eye_redness
        blurred_vision stress
      against: aphasia ear_vesicles diplopia ataxia fever arm_weakness leg_weakness hemiparesis
    tell_apart:
      ischemic_stroke: The forehead and eye closure are weak too, and limbs and language are normal.
      ramsay_hunt_syndrome: No blisters in the ear, severe pain or hearing loss.
    tests: Cranial nerve and limb examination; Look in the ear and mouth; Lyme serology if exposed
    treatment: Prednisolone within 72 hours. Lubricate the eye and tape it at night.
    drug_classes: corticosteroid antiviral
    refer: To ophthalmology for an exposed cornea, and ENT if not improving at three weeks.
    return_if: A red or painful eye, ear blisters, or limb weakness.
  bacterial_meningitis:
    name: Bacterial meningitis
    synonyms: Acute bacterial meningitis; Pyogenic meningitis; Purulent meningitis; Septic meningitis; Acute pyogenic
      meningitis
    broader: Meningitis; Central nervous system infection; Acute meningitis
    includes: Meningococcal meningitis; Pneumococcal meningitis; Listeria meningitis; Haemophilus meningitis
    icd10: G00.9 A39.0
    subcategory: Infection
    prevalence: 0.0003
    age: 0y-110y
    peak: 0y-70y
    female_share: 0.48
    onset: either
    duration: 4h-4d
    urgency: emergency
    picture: Fever, severe headache and a stiff neck come on over hours, with vomiting, dislike of light and
      increasing drowsiness or confusion. A rash may not fade under pressure. An infant is irritable or floppy, feeds
      poorly and may have a bulging fontanelle.
    presents: fever headache confusion neck_stiffness reduced_consciousness seizure
    findings:
      always: fever csf_pleocytosis
      usually: headache neck_stiffness csf_bacterial csf_protein_high crp_high wbc_high
      often: meningism photophobia vomiting nausea confusion reduced_consciousness high_fever severe_headache lethargy
        tachycardia ill_appearance neck_pain blood_culture_positive severe_pain
      sometimes: seizure non_blanching_rash petechiae irritability poor_feeding chills myalgia crowded_living
        recent_viral_illness malaise rash progressive_course appetite_loss rigors agitation fatigue
        persistent_vomiting obtundation
      occasionally: bulging_fontanelle hypotension unvaccinated immunosuppressed focal_deficit history_csf_shunt
        ear_pain back_pain unsteadiness history_diabetes sick_contact phonophobia high_pitched_cry sore_throat
        history_ear_infections history_sinusitis heavy_alcohol_use asplenia thunderclap_headache
    tell_apart:
      viral_meningitis: The patient is very ill, with altered consciousness, shock or purpura.
    tests: Blood cultures, glucose and lactate; Lumbar puncture if safe; CT first for focal signs or reduced
      consciousness
    treatment: Intravenous ceftriaxone at once (cefotaxime in newborns), without waiting for a scan or lumbar puncture,
      with dexamethasone beyond early infancy. Add vancomycin where pneumococci may be resistant, and Listeria cover at
      the extremes of age, in pregnancy or immunosuppression.
    drug_classes: antibiotic cephalosporin penicillin corticosteroid
    refer: By ambulance now; do not delay antibiotics for tests.
    return_if: Any drowsiness, rash or seizure.
    exclude_by: Normal spinal fluid.
    not_excluded_by: A supple neck, no rash, a normal CT or normal blood tests, above all in infants and the old.
    complications: sepsis
  viral_meningitis:
    name: Viral meningitis
    synonyms: Aseptic meningitis; Lymphocytic meningitis; Acute viral meningitis; Acute aseptic meningitis
    broader: Meningitis; Central nervous system infection; Acute meningitis
    includes: Enteroviral meningitis
    icd10: A87.9
    subcategory: Infection
    prevalence: 0.0003
    age: 0y-90y
    peak: 1y-40y
    female_share: 0.5
    onset: either
    duration: 12h-1w
    urgency: emergency
    picture: A child or young adult has a day or two of fever, headache, a stiff neck and dislike of light, often
      after a cold or stomach upset. The patient is uncomfortable but fully alert, with no purpura or focal signs.
    presents: headache fever neck_stiffness
    findings:
      always: headache csf_pleocytosis
      usually: fever neck_stiffness photophobia
      often: nausea vomiting malaise myalgia recent_viral_illness meningism severe_headache neck_pain fatigue
      sometimes: sick_contact sore_throat diarrhea rash lethargy irritability bilateral_headache csf_protein_high
        chills appetite_loss low_grade_fever runny_nose forehead_pain constant_pain straining_headache
      occasionally: phonophobia back_pain pain_behind_eye abdominal_pain cough
      against: csf_bacterial coma focal_deficit hypotension non_blanching_rash obtundation
    tell_apart:
      bacterial_meningitis: Alert and stable, with lymphocytes and normal glucose in the spinal fluid.
    tests: Lumbar puncture with viral PCR; Blood count, CRP and cultures; HIV test
    treatment: Treat as bacterial until spinal fluid shows otherwise, then fluids and analgesia.
    drug_classes: paracetamol nsaid
    refer: To the emergency department now.
    return_if: Drowsiness, confusion, a rash or a seizure.
    exclude_by: A normal spinal fluid cell count with negative viral PCR.
    not_excluded_by: The lack of neck stiffness, or a normal CT, blood count or CRP.
  encephalitis:
    name: Encephalitis
    synonyms: Viral encephalitis; Meningoencephalitis; Acute encephalitis; Acute viral encephalitis
    broader: Central nervous system infection
    includes: Herpes simplex encephalitis; Herpes encephalitis; HSV encephalitis; Anti-NMDA receptor encephalitis;
      West Nile encephalitis
    icd10: G04.90 B00.4 A86
    subcategory: Infection
    prevalence: rare
    age: 0y-110y
    peak: 1y-80y
    female_share: 0.5
    onset: either
    duration: 12h-2w
    urgency: emergency
    picture: Over a few days, fever and headache give way to confusion, odd behaviour, trouble with words or memory,
      and seizures. The patient becomes drowsy. The neck is often only slightly stiff.
    presents: confusion fever seizure personality_change headache reduced_consciousness
    findings:
      usually: fever confusion headache csf_pleocytosis csf_protein_high
      often: seizure personality_change reduced_consciousness lethargy vomiting nausea
      sometimes: aphasia memory_loss hallucinations focal_deficit neck_stiffness photophobia agitation
        flu_like_illness focal_seizure_features generalized_seizure eeg_epileptiform malaise irritability
        speech_disturbance high_fever progressive_course recent_viral_illness disorganized_speech fatigue myalgia
        obtundation
      occasionally: mosquito_bites immunosuppressed hemiparesis ataxia delusions aggression unsteadiness tremor
        tick_bite
      against: csf_bacterial
    tell_apart:
      bacterial_meningitis: Changed behaviour, language and seizures outweigh neck stiffness.
    tests: Glucose; Lumbar puncture with herpes PCR; MRI of the brain; EEG; HIV test
    treatment: Intravenous aciclovir at once, with antibiotics until bacterial meningitis is excluded. Control
      seizures.
    drug_classes: antiviral anticonvulsant cephalosporin
    refer: By ambulance now.
    return_if: Any further confusion or seizure.
    exclude_by: Normal spinal fluid with negative PCR, repeated if taken early, and a normal MRI.
    not_excluded_by: A normal CT, or no fever when seen.
  brain_abscess:
    name: Brain abscess
    synonyms: Cerebral abscess; Intracranial abscess; Pyogenic brain abscess; Abscess of the brain; Intracerebral
      abscess
    broader: Central nervous system infection; Space-occupying lesion
    includes: Cerebellar abscess
    icd10: G06.0
    subcategory: Infection
    prevalence: 0.00003
    age: 0y-100y
    peak: 10y-65y
    female_share: 0.35
    onset: gradual
    duration: 3d-4w
    urgency: emergency
    picture: A localised headache worsens over a week or two, with vomiting, drowsiness, a seizure or weakness on one
      side. Only half have fever. It follows ear, sinus or dental infection, endocarditis or head surgery, or arises
      in immunosuppression.
    presents: headache fever seizure focal_deficit confusion
    findings:
      always: imaging_brain_mass
      usually: headache ring_enhancing_lesions imaging_fluid_collection
      often: fever progressive_headache focal_deficit confusion vomiting nausea crp_high severe_headache
        imaging_mass_effect
      sometimes: seizure hemiparesis reduced_consciousness papilledema history_sinusitis history_ear_infections
        immunosuppressed unilateral_headache neck_stiffness aphasia
      occasionally: poor_dentition injecting_drug_use history_hiv ear_discharge obtundation
    tell_apart:
      brain_tumor: Evolves over days, with fever or a source of infection.
    tests: Contrast CT or MRI; Blood cultures; HIV test; No lumbar puncture
    treatment: Neurosurgical drainage with intravenous ceftriaxone and metronidazole.
    drug_classes: antibiotic cephalosporin metronidazole
    refer: To neurosurgery now.
    return_if: Drowsiness, weakness or a seizure.
    exclude_by: A normal contrast MRI of the brain.
    not_excluded_by: No fever, normal blood tests or a CT without contrast.
  brain_tumor:
    name: Brain tumour
    synonyms: Brain tumor; Intracranial tumor; Brain neoplasm; Intracranial neoplasm; Brain cancer; Cerebral tumor;
      Cerebral neoplasm; Primary brain tumor; Tumor of the brain
    broader: Space-occupying lesion; Intracranial mass; Raised intracranial pressure
    includes: Glioma; Glioblastoma; Astrocytoma; Glioblastoma multiforme
    icd10: D49.6 C71.9
    subcategory: Tumours
    prevalence: 0.0003
    age: 0y-110y
    peak: 40y-80y
    female_share: 0.47
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A new headache worsens over weeks, is worst on waking or coughing, and brings vomiting. There may be a
      first seizure, a change in personality, or slowly increasing weakness, speech or visual trouble. A child becomes
      clumsy and vomits in the morning.
    presents: headache seizure focal_deficit personality_change confusion unsteadiness
    findings:
      always: imaging_brain_mass
      usually: headache progressive_course
      often: progressive_headache morning_headache nausea vomiting focal_deficit gradual_onset imaging_mass_effect
      sometimes: seizure personality_change straining_headache night_headache daily_headache hemiparesis
        blurred_vision papilledema memory_loss confusion unsteadiness ataxia aphasia history_cancer fatigue dizziness
        irritability lethargy weakness speech_disturbance poor_concentration wakes_from_sleep worse_in_morning
        dull_pain visual_disturbance weak_grip arm_weakness pain_worse_on_coughing pain_worse_on_bending
        morning_nausea ring_enhancing_lesions
      occasionally: diplopia visual_field_loss weight_loss reduced_consciousness focal_seizure_features numbness
        projectile_vomiting generalized_seizure apathy low_mood facial_droop appetite_loss gait_disturbance
      against: fever
    tell_apart:
      migraine: New and steadily worsening, with a seizure or lasting deficit.
    tests: Neurological examination and fundi; Contrast MRI of the brain
    treatment: Dexamethasone for symptomatic swelling and treatment of seizures, on specialist advice.
    drug_classes: corticosteroid anticonvulsant
    refer: Urgent imaging; the same day for swollen discs, drowsiness or a seizure.
    return_if: Drowsiness, repeated vomiting, a seizure or new weakness.
    exclude_by: A normal contrast MRI of the brain.
    not_excluded_by: Normal optic discs or a normal examination.
  hydrocephalus:
    name: Hydrocephalus
    synonyms: Obstructive hydrocephalus; Acute hydrocephalus; Non-communicating hydrocephalus
    broader: Raised intracranial pressure
    includes: Shunt malfunction; Blocked shunt; Congenital hydrocephalus; Aqueductal stenosis
    icd10: G91.9
    subcategory: Spinal fluid
    prevalence: 0.00006
    age: 0y-90y
    peak: 0y-15y
    female_share: 0.45
    onset: either
    duration: 6h-3mo
    urgency: emergency
    picture: An infant's head grows too fast, with a tense fontanelle, downcast eyes, vomiting and irritability. An
      older child or adult, often with a shunt, has morning headache, vomiting, unsteadiness and increasing
      drowsiness.
    presents: vomiting headache large_head reduced_consciousness irritability
    findings:
      always: imaging_large_ventricles
      usually: vomiting
      often: headache large_head bulging_fontanelle irritability lethargy history_csf_shunt reduced_consciousness
        poor_feeding
      sometimes: morning_headache papilledema unsteadiness ophthalmoplegia developmental_delay seizure diplopia nausea
        high_pitched_cry projectile_vomiting premature_birth hypersomnia obtundation
      occasionally: bradycardia
      against: diarrhea
    tell_apart:
      bacterial_meningitis: No fever, and a growing head or a shunt.
    tests: Head circumference; CT or MRI, or ultrasound in an infant; Shunt X-rays
    treatment: Neurosurgical drainage or shunt revision.
    refer: To neurosurgery now.
    return_if: Vomiting, headache or drowsiness.
    exclude_by: Imaging compared with earlier scans, and neurosurgical review if there is a shunt.
    not_excluded_by: Normal optic discs, or a shunt valve that pumps.
  migraine_with_aura:
    name: Migraine with aura
    synonyms: Classic migraine; Classical migraine; Migraine with visual aura; Migraine with typical aura; Migraine
      headache with aura
    broader: Migraine; Migraine headache; Primary headache; Headache disorder; Primary headache disorder
    includes: Hemiplegic migraine; Migraine with brainstem aura
    icd10: G43.109
    subcategory: Headache
    prevalence: 0.002
    age: 5y-90y
    peak: 12y-50y
    female_share: 0.72
    onset: either
    duration: 20min-10y
    urgency: routine
    picture: Zigzags, flashing lights, a blind spot or creeping tingling build over minutes and clear within an hour.
      A throbbing headache with nausea and dislike of light follows. It has happened before.
    presents: headache visual_aura visual_disturbance
    findings:
      always: headache aura
      usually: visual_disturbance visual_aura throbbing_headache photophobia nausea recurrent_headache
        recurrent_episodes
      often: flashes unilateral_headache severe_headache severe_pain phonophobia dark_room_relief family_migraine
        history_migraine activity_headache blurred_vision episodes_lasting_minutes throbbing_pain
      sometimes: vomiting numbness central_vision_loss headache_trigger stress sleep_deprivation dizziness fatigue
        temple_pain pain_behind_eye resolved_spontaneously on_estrogen well_between_episodes hand_numbness
        lip_numbness visual_field_loss deficit_resolved food_aversions
      occasionally: speech_disturbance face_numbness arm_numbness hemisensory_loss transient_vision_loss neck_pain
        aphasia distorted_vision ascending_weakness
      against: fever thunderclap_headache meningism papilledema reduced_consciousness obtundation
    tell_apart:
      transient_ischemic_attack: Symptoms are bright or tingling, and spread over minutes.
      migraine: An aura comes before the pain.
    tests: Neurological examination and fundi; Blood pressure; Imaging for a first aura after fifty or any weakness
    treatment: An NSAID or a triptan when the pain starts, with an antiemetic. No combined hormonal contraception, and
      no triptan in vascular disease or with a motor or brainstem aura.
    drug_classes: nsaid paracetamol triptan antiemetic
    refer: Now for weakness, double vision or an aura lasting over an hour.
    return_if: A sudden severe headache, or an aura that does not clear.
  occipital_neuralgia:
    name: Occipital neuralgia
    synonyms: Arnold neuralgia; Greater occipital neuralgia; C2 neuralgia
    broader: Neuropathic pain
    icd10: M54.81
    subcategory: Headache
    prevalence: 0.0002
    age: 15y-100y
    peak: 35y-70y
    female_share: 0.65
    onset: sudden
    duration: 3d-2y
    urgency: routine
    picture: Stabs of electric pain shoot from the base of the skull over one side of the scalp, which is sore to
      brush or lie on.
    presents: headache occiput_pain
    findings:
      always: headache occiput_pain
      usually: shooting_pain unilateral_headache recurrent_episodes
      often: sharp_pain scalp_tenderness occiput_tenderness neck_pain brief_episodes severe_pain scalp_pain
      sometimes: allodynia scalp_numbness pain_behind_eye neck_movement_headache burning_pain intermittent_pain
        pain_worse_on_touch neck_stiffness
      occasionally: neck_injury dizziness photophobia
      against: fever vomiting focal_deficit
    tell_apart:
      cervicogenic_headache: The pain comes in brief shocks.
    tests: Neurological examination; ESR if over fifty
    treatment: Heat and neck exercises; a nerve block or a drug for nerve pain.
    drug_classes: nsaid tricyclic anticonvulsant
    refer: To a pain clinic if it persists.
    return_if: Weakness, unsteadiness or a sudden severe headache.
