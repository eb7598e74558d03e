# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  ischemic_stroke:
    name: Ischaemic stroke
    synonyms: Ischemic stroke; Acute ischemic stroke; Cerebral infarction; Cerebral infarct; Brain infarction; Acute
      cerebral infarction; Ischemic cerebrovascular accident; Ischemic CVA; Ischemic brain infarct; Acute ischemic
      cerebrovascular accident; Cerebral ischemic stroke; Ischemic cerebral infarction
    broader: Stroke; Acute stroke; Cerebrovascular accident; CVA; Cerebral stroke; Cerebrovascular disease
    includes: Embolic stroke; Middle cerebral artery stroke; Lacunar stroke; Cardioembolic stroke; Thrombotic stroke;
      Lacunar infarct; Anterior circulation stroke; Middle cerebral artery infarction
    icd10: I63.9
    also_coded: I63
    subcategory: Stroke
    prevalence: 0.004
    age: 1y-110y
    peak: 55y-95y
    female_share: 0.48
    onset: sudden
    duration: 15min-3d
    urgency: emergency
    picture: An older person suddenly has a drooping face, a weak or numb arm and leg on one side, or slurred or
      muddled speech, and it does not pass. It is usually painless. High blood pressure, atrial fibrillation, diabetes
      and smoking are common.
    presents: hemiparesis facial_droop speech_disturbance weakness numbness vision_loss confusion
    findings:
      always: imaging_brain_infarct
      usually: sudden_onset focal_deficit hemiparesis speech_disturbance arm_weakness history_hypertension
      often: facial_droop dysarthria leg_weakness numbness high_blood_pressure gait_disturbance
      sometimes: aphasia hemisensory_loss confusion history_atrial_fibrillation history_diabetes
        history_high_cholesterol smoker history_stroke visual_field_loss neglect headache dizziness face_numbness
        arm_numbness fall babinski_sign unsteadiness hand_weakness drop_arm history_coronary_disease obesity ataxia
        constant_symptoms ever_smoked cholesterol_high imaging_small_vessel_disease imaging_carotid_stenosis
      occasionally: dysphagia reduced_consciousness irregular_pulse family_stroke sudden_vision_loss blurred_vision
        drooling vomiting urinary_incontinence weak_grip general_weakness on_anticoagulant missed_medication
        tongue_deviation obtundation
      against: deficit_resolved glucose_low fever forehead_weakness imaging_brain_hemorrhage resolved_spontaneously
    tell_apart:
      transient_ischemic_attack: The deficit is still present.
      intracerebral_hemorrhage: Headache, vomiting and drowsiness are less usual; only imaging is sure.
    tests: Glucose; Time last known well; Immediate CT with angiography; ECG
    treatment: Thrombolysis within 4.5 hours, or thrombectomy up to 24 hours, if eligible; imaging may extend the
      window for thrombolysis. Aspirin only once bleeding is excluded, and not for a day after thrombolysis. Nothing
      by mouth until swallowing is checked. With atrial fibrillation, an anticoagulant replaces the antiplatelet after
      a delay that the stroke team sets by the size of the infarct, usually two days to two weeks.
    drug_classes: thrombolytic antiplatelet statin anticoagulant
    refer: By ambulance to a stroke centre now.
    return_if: Any new weakness, or speech or visual trouble.
    exclude_by: Specialist assessment with diffusion-weighted MRI.
    not_excluded_by: A normal early CT, or a negative face-arm-speech test.
  posterior_circulation_stroke:
    name: Posterior circulation stroke
    synonyms: Cerebellar stroke; Cerebellar infarction; Brainstem stroke; Vertebrobasilar stroke; Posterior circulation
      infarct; Cerebellar infarct; Brainstem infarction; Vertebrobasilar infarction; POCS
    broader: Stroke; Ischemic stroke; Cerebrovascular accident; Central vertigo; Cerebral stroke; Cerebrovascular
      disease; Acute stroke; CVA
    includes: Lateral medullary syndrome; Wallenberg syndrome; Basilar artery occlusion
    icd10: I63.50 G46.4
    subcategory: Stroke
    prevalence: 0.0006
    age: 15y-110y
    peak: 55y-90y
    female_share: 0.42
    onset: sudden
    duration: 15min-3d
    urgency: emergency
    picture: Someone with vascular risk suddenly has continuous vertigo and vomiting and cannot stand or walk unaided.
      Double vision, slurred speech, trouble swallowing, a clumsy limb, a numb face or pain at the back of the head
      may accompany it.
    presents: dizziness vertigo unsteadiness diplopia speech_disturbance
    findings:
      usually: sudden_onset unsteadiness dizziness imaging_brain_infarct
      often: vertigo ataxia nausea vomiting dysarthria nystagmus central_nystagmus history_hypertension headache
        constant_vertigo high_blood_pressure focal_deficit
      sometimes: diplopia dysphagia face_numbness occiput_pain visual_field_loss hemiparesis history_diabetes
        history_atrial_fibrillation smoker history_high_cholesterol history_stroke facial_droop blurred_vision numbness
        fall constant_symptoms ever_smoked history_coronary_disease
      occasionally: horner_syndrome hiccups hoarseness reduced_consciousness neck_pain ptosis weak_grip confusion
        hearing_loss tongue_deviation obtundation
      against: head_impulse_abnormal brief_vertigo
    tell_apart:
      vestibular_neuritis: Cannot stand unaided, or has central eye signs or any other neurological sign.
    tests: Glucose; Gait and HINTS examination; CT with angiography, then MRI; ECG
    treatment: Reperfusion if eligible, and antiplatelet treatment once bleeding is excluded. With atrial
      fibrillation, an anticoagulant replaces the antiplatelet after a delay that the stroke team sets by the size of
      the infarct, usually two days to two weeks.
    drug_classes: thrombolytic antiplatelet statin anticoagulant
    refer: By ambulance to a stroke centre now.
    return_if: Drowsiness, or any new neurological symptom.
    exclude_by: A peripheral HINTS pattern in trained hands, or a normal MRI after 48 hours.
    not_excluded_by: A normal CT, an early MRI or a negative face-arm-speech test.
  transient_ischemic_attack:
    name: Transient ischaemic attack
    synonyms: Transient ischemic attack; TIA; Mini-stroke; Transient cerebral ischemia; Ministroke; Transient cerebral
      ischemic attack
    broader: Cerebrovascular disease
    includes: Amaurosis fugax
    icd10: G45.9
    subcategory: Stroke
    prevalence: 0.002
    age: 20y-110y
    peak: 55y-90y
    female_share: 0.48
    onset: sudden
    duration: 2min-2w
    urgency: emergency
    picture: An older person with vascular risk suddenly had one-sided weakness or numbness, speech trouble or loss of
      vision in one eye. It lasted minutes, rarely over an hour, and has gone completely. The examination is now
      normal.
    presents: hemiparesis facial_droop speech_disturbance weakness numbness transient_vision_loss vision_loss
    findings:
      always: deficit_resolved
      usually: sudden_onset focal_deficit
      often: hemiparesis speech_disturbance arm_weakness history_hypertension dysarthria numbness
        history_high_cholesterol episodes_lasting_minutes
      sometimes: facial_droop aphasia hemisensory_loss leg_weakness transient_vision_loss history_diabetes smoker
        history_atrial_fibrillation history_stroke dizziness recurrent_episodes high_blood_pressure arm_numbness
        hand_weakness face_numbness history_coronary_disease obesity drop_arm ever_smoked cholesterol_high
        imaging_small_vessel_disease imaging_carotid_stenosis general_weakness
      occasionally: curtain_over_vision monocular_vision_loss diplopia unsteadiness confusion carotid_bruit
        blurred_vision vision_loss painless_vision_loss sudden_vision_loss weak_grip vertigo hand_numbness
        gait_disturbance family_stroke headache sensory_disturbance
      against: seizure fever syncope glucose_low obtundation
    tell_apart:
      ischemic_stroke: Every symptom has gone.
      migraine: Function is lost all at once, rather than tingling or shimmering that spreads.
    tests: Glucose; ECG; MRI of the brain; Carotid imaging; Lipids
    treatment: Aspirin at once if fully recovered and bleeding is not suspected; image first if anticoagulated. With
      atrial fibrillation, an anticoagulant replaces the antiplatelet as soon as imaging excludes bleeding. Statin,
      and no driving.
    drug_classes: antiplatelet statin anticoagulant
    refer: For stroke assessment today.
    return_if: Call an ambulance if any symptom returns.
    exclude_by: A stroke specialist's assessment that finds another cause.
    not_excluded_by: A normal examination, CT or MRI, or a low risk score.
    complications: ischemic_stroke
  intracerebral_hemorrhage:
    name: Intracerebral haemorrhage
    synonyms: Intracerebral hemorrhage; Hemorrhagic stroke; Cerebral hemorrhage; Intraparenchymal hemorrhage; ICH;
      Intracerebral bleed; Intracerebral hematoma; Spontaneous intracerebral hemorrhage; Hypertensive intracerebral
      hemorrhage
    broader: Stroke; Intracranial hemorrhage; Cerebrovascular accident; Brain hemorrhage; Cerebral stroke; Acute
      stroke; CVA; Cerebrovascular disease; Intracranial bleed
    includes: Cerebellar hemorrhage; Pontine hemorrhage
    icd10: I61.9
    also_coded: I61 I62.9
    subcategory: Stroke
    prevalence: 0.0005
    age: 1y-110y
    peak: 50y-90y
    female_share: 0.45
    onset: sudden
    duration: 15min-1d
    urgency: emergency
    picture: A person with high blood pressure or on an anticoagulant suddenly develops one-sided weakness with
      headache and vomiting, and grows drowsier over minutes to hours. The blood pressure is often very high.
    presents: hemiparesis headache reduced_consciousness speech_disturbance confusion
    findings:
      always: imaging_brain_hemorrhage
      usually: sudden_onset focal_deficit hemiparesis history_hypertension high_blood_pressure
      often: headache vomiting nausea reduced_consciousness severe_hypertension speech_disturbance facial_droop
        confusion severe_headache sudden_headache arm_weakness leg_weakness imaging_mass_effect
      sometimes: on_anticoagulant coma dysarthria aphasia heavy_alcohol_use neglect progressive_course
        missed_medication numbness dizziness uncontrolled_hypertension rapid_progression fall on_antiplatelet smoker
        obtundation
      occasionally: seizure fixed_pupil thunderclap_headache ataxia history_atrial_fibrillation unsteadiness cocaine_use
      against: deficit_resolved
    tell_apart:
      ischemic_stroke: Early headache, vomiting and falling consciousness; only imaging is sure.
    tests: Glucose; Immediate CT of the head; Clotting and platelets
    treatment: Protect the airway and reverse anticoagulation. For a systolic pressure of 150 to 220 mmHg, lower it
      smoothly toward 140 with labetalol or nicardipine.
    drug_classes: beta_blocker calcium_channel_blocker
    refer: By ambulance to a stroke centre now.
    return_if: Any headache, drowsiness or new weakness.
    exclude_by: A CT of the head without blood.
    not_excluded_by: No headache, or normal alertness.
  subarachnoid_hemorrhage:
    name: Subarachnoid haemorrhage
    synonyms: Subarachnoid hemorrhage; SAH; Ruptured cerebral aneurysm; Ruptured berry aneurysm; Aneurysmal
      subarachnoid hemorrhage; Subarachnoid bleed; Spontaneous subarachnoid hemorrhage; Ruptured intracranial aneurysm;
      Sub-arachnoid hemorrhage; Ruptured brain aneurysm
    broader: Intracranial hemorrhage; Brain hemorrhage; Stroke; Intracranial bleed
    icd10: I60.9
    subcategory: Stroke
    prevalence: 0.0003
    age: 5y-110y
    peak: 35y-70y
    female_share: 0.6
    onset: sudden
    duration: 5min-1w
    urgency: emergency
    picture: The worst headache of the patient's life strikes within seconds, often at the back of the head and during
      effort or sex. Vomiting, a brief collapse, dislike of light and a stiff neck follow. The patient may look well
      or be deeply drowsy.
    presents: headache reduced_consciousness
    findings:
      always: headache imaging_subarachnoid_blood
      usually: thunderclap_headache sudden_headache severe_headache sudden_onset severe_pain nausea
      often: vomiting neck_stiffness photophobia occiput_pain neck_pain history_hypertension smoker
        high_blood_pressure
      sometimes: syncope reduced_consciousness confusion meningism activity_headache blurred_vision bilateral_headache
        dizziness lethargy constant_pain obtundation
      occasionally: seizure family_brain_aneurysm history_brain_aneurysm diplopia ptosis fixed_pupil focal_deficit
        coma heavy_lifting cocaine_use heavy_alcohol_use agitation back_pain strenuous_exercise family_stroke sweating
        phonophobia sex_headache
      against: gradual_onset high_fever
    tell_apart:
      migraine: Peaks within a minute and is unlike any earlier headache.
    tests: Immediate CT of the head; Lumbar puncture or CT angiography if CT is negative after six hours
    treatment: Analgesia, blood pressure control and nimodipine, with early repair of the aneurysm.
    drug_classes: calcium_channel_blocker paracetamol antiemetic
    refer: By ambulance now.
    return_if: Any further sudden headache.
    exclude_by: A normal, expertly read CT within six hours in an intact patient; later, also a lumbar puncture or CT
      angiogram.
    not_excluded_by: A normal examination, or relief with painkillers.
  cervical_artery_dissection:
    name: Cervical artery dissection
    synonyms: Carotid artery dissection; Vertebral artery dissection; Carotid dissection; Internal carotid artery
      dissection; Vertebral dissection; Cervicocephalic arterial dissection
    broader: Arterial dissection
    icd10: I77.71 I77.74
    subcategory: Stroke
    prevalence: 0.00006
    age: 10y-85y
    peak: 30y-55y
    female_share: 0.45
    onset: sudden
    duration: 1h-2w
    urgency: emergency
    picture: A young or middle-aged adult has new, unusual pain on one side of the neck and head, often after
      manipulation or a minor strain. A drooping lid with a small pupil, whooshing in the ear, vertigo or a stroke
      follows in hours or days.
    presents: neck_pain headache focal_deficit vertigo
    findings:
      usually: headache neck_pain sudden_onset
      often: unilateral_headache neck_manipulation focal_deficit severe_headache
      sometimes: horner_syndrome ptosis pinpoint_pupils neck_injury vertigo unsteadiness hemiparesis
        speech_disturbance pulsatile_tinnitus face_pain occiput_pain nausea imaging_brain_infarct constant_pain
        dizziness history_migraine numbness deficit_resolved temple_pain
      occasionally: transient_vision_loss thunderclap_headache diplopia sports_activity dysarthria hand_numbness
        arm_weakness
      against: fever
    tell_apart:
      cervicogenic_headache: New and abrupt, with Horner's syndrome or any neurological symptom.
    tests: CT or MR angiography of the head and neck
    treatment: Antithrombotic treatment chosen by the stroke team; reperfusion for stroke.
    drug_classes: antiplatelet anticoagulant
    refer: To the emergency department now.
    return_if: Any weakness, vertigo, or speech or visual trouble.
    exclude_by: Normal CT or MR angiography of the neck.
    not_excluded_by: A normal plain CT or examination.
    complications: ischemic_stroke posterior_circulation_stroke

  cerebral_venous_thrombosis:
    name: Cerebral venous thrombosis
    synonyms: Cerebral venous sinus thrombosis; Dural sinus thrombosis; Venous sinus thrombosis; Sagittal sinus
      thrombosis; CVST; Dural venous sinus thrombosis; Cerebral sinus thrombosis; Cerebral vein thrombosis; Cerebral
      sinovenous thrombosis; CVT; Intracranial venous thrombosis; Intracranial sinus thrombosis
    broader: Stroke
    includes: Transverse sinus thrombosis
    icd10: I67.6
    subcategory: Stroke
    prevalence: 0.00005
    age: 0y-90y
    peak: 18y-50y
    female_share: 0.75
    onset: either
    duration: 1d-4w
    urgency: emergency
    picture: A young woman who is pregnant, newly delivered or on estrogen has a severe headache that builds over days
      and is worse lying down. Vomiting, blurred vision, a seizure or weakness follows. The optic discs may be swollen.
    presents: headache seizure focal_deficit
    findings:
      always: headache imaging_sinus_thrombosis
      usually: severe_headache progressive_headache d_dimer_high
      often: nausea vomiting seizure papilledema on_estrogen blurred_vision focal_deficit constant_pain severe_pain
      sometimes: postpartum pregnant morning_headache straining_headache hemiparesis confusion diplopia
        reduced_consciousness obesity photophobia worse_lying_down arm_weakness
      occasionally: history_vte history_cancer thunderclap_headache aphasia family_vte history_thrombophilia
        dehydration pulsatile_tinnitus obtundation
    tell_apart:
      idiopathic_intracranial_hypertension: Faster course with clotting risk, seizures or deficits; venography decides.
    tests: CT or MR venography; Blood count and clotting; Pregnancy test
    treatment: Anticoagulate with heparin, and treat seizures.
    drug_classes: anticoagulant anticonvulsant
    refer: To the emergency department now.
    return_if: Worse headache, failing vision or a seizure.
    exclude_by: Normal CT or MR venography.
    not_excluded_by: A normal plain CT or D-dimer.

  concussion:
    name: Concussion
    synonyms: Mild traumatic brain injury; Mild TBI; Cerebral concussion; Brain concussion; Commotio cerebri; mTBI;
      Minor traumatic brain injury
    broader: Head injury; Traumatic brain injury; Minor head injury; Mild head injury
    includes: Sports-related concussion
    icd10: S06.0X0A S06.0X9A
    subcategory: Head injury
    prevalence: 0.004
    age: 0y-110y
    peak: 5y-45y
    female_share: 0.42
    onset: sudden
    duration: 10min-2w
    urgency: urgent
    emergency_if: on_anticoagulant persistent_vomiting seizure
    picture: After a blow to the head in sport, a fall or a crash, the patient was dazed or briefly unconscious and
      may not recall it. Headache, dizziness, nausea, fogginess and dislike of light follow, and slowly improve. There
      are no focal signs.
    presents: head_injury headache dizziness confusion
    requires: head_injury road_accident fall direct_blow
    findings:
      always: head_injury
      usually: headache
      often: dizziness nausea confusion poor_concentration amnesia fatigue sports_activity fall
      sometimes: syncope photophobia phonophobia blurred_vision vomiting unsteadiness memory_loss irritability
        road_accident direct_blow neck_pain insomnia lethargy reduced_consciousness repeats_questions lightheadedness
        scalp_swelling mental_slowing accident
      occasionally: tinnitus anxiety mood_swings deficit_resolved tearfulness assault
      against: focal_deficit fixed_pupil coma skull_fracture_signs imaging_subdural imaging_epidural obtundation
    tell_apart:
      epidural_hematoma: Symptoms are steady or improving, and the patient stays alert.
    tests: Glasgow Coma Scale, pupils and neck; CT by a head injury rule, and if anticoagulated
    treatment: One or two days of relative rest with someone watching, then a graded return. No contact sport until
      cleared.
    drug_classes: paracetamol
    refer: To the emergency department for lost consciousness, amnesia, vomiting or anticoagulants.
    return_if: Worse headache, repeated vomiting, drowsiness, weakness or a seizure.
    complications: post_concussion_syndrome
  post_concussion_syndrome:
    name: Post-concussion syndrome
    synonyms: Postconcussional syndrome; Postconcussive syndrome; Persistent post-concussive symptoms; Post-traumatic
      headache; Postconcussion syndrome; Post-concussive syndrome; Post-concussional syndrome
    broader: Traumatic brain injury
    icd10: F07.81
    also_coded: G44.3
    subcategory: Head injury
    prevalence: 0.0005
    age: 5y-100y
    peak: 12y-60y
    female_share: 0.55
    onset: either
    duration: 2w-1y
    urgency: routine
    picture: Weeks after a mild head injury the patient still has headaches, dizziness, tiredness and poor
      concentration, sleeps badly and is irritable. Screens, light and noise make it worse. Symptoms are not
      progressing
      and the examination is normal.
    presents: headache dizziness poor_concentration
    requires: head_injury road_accident
    findings:
      always: head_injury
      usually: headache poor_concentration fatigue
      often: dizziness irritability insomnia memory_loss photophobia phonophobia
      sometimes: anxiety low_mood daily_headache blurred_vision nausea road_accident sports_activity neck_pain
        mood_swings performance_decline mental_slowing fall unsteadiness
      occasionally: tinnitus personality_change
      against: focal_deficit reduced_consciousness obtundation
    tell_apart:
      subdural_hematoma: Stable, with no drowsiness or focal signs.
    tests: Neurological, balance and mood assessment; Imaging if worsening
    treatment: Explain, increase activity in steps, and treat headache, sleep and mood.
    drug_classes: paracetamol tricyclic
    refer: To a concussion service if it lasts beyond a month.
    return_if: Worsening headache, drowsiness or weakness.

  subdural_hematoma:
    name: Subdural haematoma
    synonyms: Subdural hematoma; Subdural hemorrhage; Chronic subdural hematoma; Acute subdural hematoma; SDH; Subdural
      bleed; Chronic subdural hemorrhage
    broader: Intracranial hemorrhage; Traumatic brain injury; Head injury; Intracranial hematoma; Intracranial bleed
    icd10: S06.5X0A I62.00
    subcategory: Head injury
    prevalence: 0.0006
    age: 0y-110y
    peak: 60y-100y
    female_share: 0.38
    onset: either
    duration: 1h-3mo
    urgency: emergency
    picture: An older person, often on an anticoagulant or a heavy drinker, has days or weeks of headache, fluctuating
      confusion, sleepiness and unsteadiness after a fall that may be forgotten. One side may be weak. After a major
      blow the decline takes hours.
    presents: headache confusion reduced_consciousness head_injury unsteadiness hemiparesis
    findings:
      always: imaging_subdural
      usually: headache confusion head_injury
      often: fall reduced_consciousness unsteadiness progressive_course on_anticoagulant focal_deficit
        progressive_headache imaging_mass_effect
      sometimes: hemiparesis fluctuating_cognition memory_loss personality_change heavy_alcohol_use on_antiplatelet
        vomiting nausea speech_disturbance lethargy recurrent_falls history_atrial_fibrillation dizziness
        gait_disturbance fluctuating_course weakness direct_blow gradual_onset daytime_sleepiness dull_pain
        leg_weakness history_hypertension obtundation
      occasionally: seizure fixed_pupil road_accident urinary_incontinence apathy coma
      against: fever
    tell_apart:
      alzheimer_disease: The decline takes weeks, with headache, drowsiness or a fall.
    tests: CT of the head; Clotting and platelets; Glucose
    treatment: Reverse anticoagulation; neurosurgical drainage if large or symptomatic.
    refer: To the emergency department now.
    return_if: More headache, drowsiness or weakness.
    exclude_by: A normal CT of the head, repeated if symptoms develop later.
    not_excluded_by: No remembered injury, or a normal examination.
  epidural_hematoma:
    name: Extradural haematoma
    synonyms: Epidural hematoma; Extradural hematoma; Epidural hemorrhage; Extradural hemorrhage; EDH; Acute epidural
      hematoma; Extradural bleed
    broader: Intracranial hemorrhage; Traumatic brain injury; Head injury; Intracranial hematoma; Intracranial bleed
    icd10: S06.4X0A
    subcategory: Head injury
    prevalence: 0.00012
    age: 0y-90y
    peak: 8y-45y
    female_share: 0.25
    onset: sudden
    duration: 15min-1d
    urgency: emergency
    picture: A young person is struck on the side of the head, is briefly knocked out, and seems to recover. Within
      hours come worsening headache, vomiting and drowsiness, then one dilated pupil and weakness of the opposite side.
    presents: head_injury headache reduced_consciousness
    requires: head_injury road_accident fall direct_blow high_energy_trauma
    findings:
      always: head_injury imaging_epidural
      usually: headache reduced_consciousness
      often: lucid_interval vomiting confusion syncope progressive_headache severe_headache temple_injury nausea
        progressive_course imaging_mass_effect obtundation
      sometimes: fixed_pupil hemiparesis coma skull_fracture_signs bradycardia high_blood_pressure road_accident
        sports_activity fall direct_blow scalp_swelling rapid_progression amnesia dizziness agitation dilated_pupils
      occasionally: seizure
    tell_apart:
      concussion: Consciousness falls, or headache and vomiting worsen, after the injury.
    tests: Immediate CT of the head and neck; Glasgow Coma Scale and pupils
    treatment: Protect the airway and neck, raise the head, and evacuate the clot urgently.
    refer: By ambulance to neurosurgery now.
    return_if: Any drowsiness, vomiting or worse headache.
    exclude_by: A normal CT of the head.
    not_excluded_by: Seeming well soon after the blow, or a normal skull X-ray.
  cavernous_sinus_thrombosis:
    name: Cavernous sinus thrombosis
    synonyms: Septic cavernous sinus thrombosis; Cavernous sinus thrombophlebitis
    broader: Cerebral venous thrombosis; Cerebral venous sinus thrombosis
    icd10: G08
    subcategory: Stroke
    prevalence: very_rare
    age: 0y-100y
    peak: 10y-55y
    female_share: 0.48
    onset: either
    duration: 1d-10d
    urgency: emergency
    picture: Days after a facial boil or sinusitis come fever, severe headache and a swollen bulging eye that cannot
      move, then the other eye.
    presents: headache eye_swelling diplopia fever
    findings:
      always: headache
      usually: fever proptosis ophthalmoplegia eyelid_swelling chemosis imaging_sinus_thrombosis
      often: diplopia ptosis eye_pain severe_headache history_sinusitis
      sometimes: face_numbness vision_loss confusion vomiting painful_skin_lump papilledema
    tell_apart:
      orbital_cellulitis: Both eyes or several cranial nerves are involved.
    tests: Contrast MRI or CT venography; Blood cultures
    treatment: Intravenous antibiotics at once, drainage of the source, and anticoagulation on specialist advice.
    drug_classes: antibiotic cephalosporin anticoagulant
    refer: By ambulance now.
    return_if: Any drowsiness or loss of vision.
    exclude_by: Normal contrast MRI with venography.
    not_excluded_by: A normal plain CT.
  skull_fracture:
    name: Skull fracture
    synonyms: Fractured skull; Basilar skull fracture; Base of skull fracture; Cranial fracture; Fracture of the skull;
      Basal skull fracture; Skull base fracture
    broader: Head injury; Fracture
    includes: Depressed skull fracture
    icd10: S02.91XA S02.109A
    subcategory: Head injury
    prevalence: 0.0015
    age: 0y-110y
    peak: 1y-80y
    female_share: 0.3
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: After a hard blow to the head there is a boggy scalp, bruising around the eyes or behind the ear, or
      blood or clear fluid from the ear or nose.
    presents: head_injury headache
    requires: head_injury road_accident fall high_energy_trauma
    findings:
      always: head_injury
      usually: headache skull_fracture_signs xray_fracture
      often: scalp_swelling vomiting syncope confusion fall high_energy_trauma
      sometimes: ear_bleeding clear_nasal_discharge hearing_loss reduced_consciousness amnesia road_accident epistaxis
        nausea dizziness ear_discharge direct_blow runny_nose wound_bleeding broken_bone
      occasionally: facial_droop seizure obtundation
    tell_apart:
      concussion: There are signs of a break.
    tests: CT of the head and neck; Glasgow Coma Scale
    treatment: Protect the airway and neck, and reverse anticoagulation. No tubes through the nose.
    drug_classes: paracetamol
    refer: By ambulance now.
    return_if: Drowsiness, fever or leaking fluid.
    exclude_by: A normal thin-slice CT.
    not_excluded_by: A normal X-ray, or no bruising in the first day.
  minor_head_injury:
    name: Minor head injury without concussion
    synonyms: Minor head injury; Closed head injury; Minor head trauma; Mild head injury; Minor closed head injury;
      Blunt head injury
    broader: Head injury; Head trauma
    icd10: S09.90XA
    also_coded: S09.8 S09.9
    subcategory: Head injury
    prevalence: 0.1
    age: 0d-110y
    peak: 0d-110y
    female_share: 0.48
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    emergency_if: on_anticoagulant
    picture: After a fall or knock to the head the patient is fully alert, remembers it all and has at most a bump and a
      mild headache. The neurological examination is normal.
    presents: head_injury
    requires: head_injury
    findings:
      often: fall headache
      sometimes: direct_blow scalp_swelling scalp_hematoma assault accident
      occasionally: road_accident neck_pain dizziness on_anticoagulant skin_graze vomiting alcohol_use laceration
      against: focal_deficit amnesia confusion seizure skull_fracture_signs reduced_consciousness imaging_subdural
        imaging_epidural persistent_vomiting obtundation
    tell_apart:
      concussion: There is no amnesia, fogginess or lasting dizziness.
      subdural_hematoma: The patient stays alert, and a CT, if a rule calls for one, is normal.
    tests: Glasgow Coma Scale, pupils and the neck; A head injury rule (Canadian, NICE or PECARN); CT if on an
      anticoagulant or the rule is positive
    treatment: Simple pain relief, written advice and an adult to watch for a day. In an infant, consider whether the
      story fits.
    drug_classes: paracetamol
    refer: To the emergency department if on a blood thinner, or for any loss of consciousness, vomiting or amnesia.
    return_if: Worsening headache, vomiting, drowsiness, confusion, a fit, weakness or fluid from the nose or ear.
  unruptured_brain_aneurysm:
    name: Unruptured brain aneurysm
    synonyms: Unruptured intracranial aneurysm; Unruptured cerebral aneurysm
    broader: Intracranial aneurysm; Cerebral aneurysm; Brain aneurysm
    icd10: I67.1
    subcategory: Stroke
    prevalence: 0.00005
    age: 15y-100y
    peak: 40y-75y
    female_share: 0.7
    onset: gradual
    duration: 1d-2y
    urgency: urgent
    picture: An aneurysm is found on a scan done for another reason, or presses on a nerve and causes pain behind one
      eye, a drooping lid or double vision.
    presents: headache diplopia asymptomatic history_brain_aneurysm
    findings:
      usually: history_brain_aneurysm
      often: headache asymptomatic history_hypertension smoker
      sometimes: family_brain_aneurysm dizziness
      occasionally: diplopia ptosis pain_behind_eye dilated_pupils visual_field_loss
      against: thunderclap_headache meningism imaging_subarachnoid_blood
    tell_apart:
      subarachnoid_hemorrhage: There has been no sudden headache, and the scan shows no blood.
    tests: CT or MR angiography
    treatment: Control blood pressure and stop smoking. Coil, clip or watch, by size and site.
    refer: To neurosurgery; now for a new third nerve palsy.
    return_if: A sudden severe headache, a drooping lid, double vision or collapse.
