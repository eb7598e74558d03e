# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  third_nerve_palsy:
    name: Third nerve palsy
    synonyms: Oculomotor nerve palsy; Oculomotor palsy; Third cranial nerve palsy; Cranial nerve III palsy
    broader: Cranial nerve palsy
    icd10: H49.00
    subcategory: Cranial nerves
    prevalence: 0.00008
    age: 5y-110y
    peak: 50y-85y
    female_share: 0.5
    onset: sudden
    duration: 2h-2w
    urgency: emergency
    picture: One eyelid droops, and when it is lifted there is double vision, with the eye turned down and out.
      Diabetes or hypertension is the usual cause, but a large pupil or headache may mean an aneurysm.
    presents: diplopia ptosis
    findings:
      always: ophthalmoplegia
      usually: ptosis diplopia sudden_onset
      often: strabismus pain_behind_eye headache history_diabetes history_hypertension
      sometimes: dilated_pupils fixed_pupil blurred_vision history_hyperlipidemia ever_smoked eye_pain
      occasionally: head_injury history_brain_aneurysm
      against: fatigable_weakness proptosis fever hemiparesis
    tell_apart:
      myasthenia_gravis: The weakness is fixed and keeps to one nerve.
      sixth_nerve_palsy: The lid droops and the eye turns out.
    tests: Pupils and eye movements; Immediate CT or MR angiography; Glucose, ESR and CRP
    treatment: Exclude an aneurysm and giant cell arteritis. For a microvascular palsy, patch the eye and treat
      vascular risks. No driving.
    refer: To the emergency department now.
    return_if: Severe headache, a widening pupil or drowsiness needs an ambulance.
    exclude_by: Full eye movements, lids and pupils; an aneurysm is excluded only by angiography.
    not_excluded_by: A normal pupil or a normal plain CT does not exclude an aneurysm.
    caused_by: type_2_diabetes giant_cell_arteritis
  sixth_nerve_palsy:
    name: Sixth nerve palsy
    synonyms: Abducens nerve palsy; Abducens palsy; Lateral rectus palsy; Sixth cranial nerve palsy; Cranial nerve VI
      palsy
    broader: Cranial nerve palsy
    icd10: H49.20
    subcategory: Cranial nerves
    prevalence: 0.0001
    age: 1y-110y
    peak: 50y-85y
    female_share: 0.48
    onset: sudden
    duration: 4h-3w
    urgency: urgent
    picture: Images appear side by side, further apart in the distance and on looking to one side. One eye will not
      turn outward. Closing either eye restores single vision.
    presents: diplopia
    findings:
      always: ophthalmoplegia
      usually: diplopia strabismus sudden_onset
      often: history_hypertension history_diabetes
      sometimes: headache pain_behind_eye blurred_vision history_hyperlipidemia dizziness eye_pain
      occasionally: head_injury papilledema recent_viral_illness history_cancer unsteadiness nausea
      against: ptosis dilated_pupils proptosis fatigable_weakness hemiparesis
    tell_apart:
      third_nerve_palsy: The lid and pupil are normal, and only abduction fails.
      myasthenia_gravis: The deficit does not vary or tire.
    tests: Cranial nerves and optic discs; Blood pressure, glucose, ESR and CRP; Brain MRI
    treatment: Find the cause, including raised intracranial pressure and, over 50, giant cell arteritis. A patch or
      prism relieves double vision. No driving.
    refer: To ophthalmology or neurology the same day; now for a child, papilledema or other signs.
    return_if: Headache, vomiting, weakness or a drooping lid.
    caused_by: type_2_diabetes idiopathic_intracranial_hypertension brain_tumor
  syringomyelia:
    name: Syringomyelia
    synonyms: Syrinx; Syringohydromyelia
    includes: Hydromyelia
    icd10: G95.0
    subcategory: Spinal cord
    prevalence: 0.00002
    age: 5y-80y
    peak: 20y-50y
    female_share: 0.5
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A young adult slowly loses pain and temperature sense over the shoulders and arms, burning the hands
      without noticing. Touch is spared. The hands waste and the legs may stiffen.
    presents: arm_numbness hand_numbness hand_weakness neck_pain
    findings:
      usually: progressive_course arm_numbness
      often: hand_numbness hand_weakness muscle_wasting weak_grip neck_pain hyporeflexia shoulder_pain
      sometimes: burn_injury straining_headache spinal_curve spasticity hyperreflexia burning_pain shoulder_numbness
        gait_disturbance road_accident
      occasionally: horner_syndrome fasciculations urinary_urgency
      against: sudden_onset fever
    tell_apart:
      cervical_myelopathy: Pain and temperature are lost in a cape pattern with touch preserved.
      amyotrophic_lateral_sclerosis: Sensation is lost.
    tests: Sensory examination by modality; MRI of the spine and craniocervical junction
    treatment: Treat the cause, often by decompressing a Chiari malformation. Protect numb skin.
    refer: To neurosurgery.
    return_if: Quickly worsening weakness, or trouble with swallowing or the bladder.
  progressive_supranuclear_palsy:
    name: Progressive supranuclear palsy
    synonyms: PSP; Steele-Richardson-Olszewski syndrome
    broader: Atypical parkinsonism; Parkinson-plus syndrome
    icd10: G23.1
    subcategory: Movement
    prevalence: 0.00003
    age: 40y-100y
    peak: 60y-82y
    female_share: 0.46
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: An older adult falls backward repeatedly, stands stiffly upright with a staring face, and cannot look
      down. Speech, swallowing and drive decline, and levodopa does little.
    presents: recurrent_falls unsteadiness
    findings:
      always: progressive_course
      usually: recurrent_falls unsteadiness ophthalmoplegia bradykinesia rigidity
      often: dysarthria dysphagia masked_face apathy personality_change mental_slowing
      sometimes: blurred_vision diplopia neck_stiffness memory_loss photophobia on_dopaminergic
      occasionally: disinhibition urinary_incontinence
      against: rest_tremor visual_hallucinations sudden_onset
    tell_apart:
      parkinson_disease: Falls and vertical gaze palsy come early, and stiffness is axial and symmetric.
    tests: Vertical eye movements; Brain MRI; Swallowing assessment
    treatment: A levodopa trial, fall prevention, speech and swallowing therapy and advance care planning.
    drug_classes: dopaminergic
    refer: To a movement disorder clinic.
    return_if: Choking, chest infection or an injury from a fall.
  multiple_system_atrophy:
    name: Multiple system atrophy
    synonyms: MSA; Shy-Drager syndrome; Multisystem atrophy
    broader: Atypical parkinsonism; Parkinson-plus syndrome
    icd10: G90.3
    subcategory: Movement
    prevalence: 0.00002
    age: 35y-90y
    peak: 52y-72y
    female_share: 0.46
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: In late middle age, faintness on standing and failure of the bladder and erections come with slowness or
      clumsy gait. It advances quickly and responds poorly to levodopa.
    presents: unsteadiness postural_symptoms bradykinesia
    findings:
      always: progressive_course
      usually: postural_drop postural_symptoms bradykinesia rigidity unsteadiness dream_enactment
      often: urinary_incontinence erectile_difficulty ataxia dysarthria constipation recurrent_falls
        incomplete_bladder_emptying
      sometimes: syncope dysphagia stridor action_tremor hyperreflexia cold_extremities on_dopaminergic nystagmus
      occasionally: rest_tremor
      against: visual_hallucinations memory_loss sudden_onset
    tell_apart:
      parkinson_disease: Autonomic failure is early and severe, with cerebellar signs.
      lewy_body_dementia: Thinking is preserved.
    tests: Lying and standing blood pressure; Residual bladder volume; Brain MRI
    treatment: Treat postural hypotension and the bladder, try levodopa, and support speech and mobility.
    drug_classes: dopaminergic
    refer: To a movement disorder clinic.
    return_if: Noisy breathing at night, choking or retention of urine.
  creutzfeldt_jakob_disease:
    name: Creutzfeldt-Jakob disease
    synonyms: CJD; Subacute spongiform encephalopathy; Jakob-Creutzfeldt disease
    broader: Prion disease; Rapidly progressive dementia
    includes: Sporadic Creutzfeldt-Jakob disease
    icd10: A81.00
    subcategory: Cognition
    prevalence: very_rare
    age: 18y-95y
    peak: 55y-80y
    female_share: 0.5
    onset: gradual
    duration: 3w-8mo
    urgency: urgent
    picture: Memory, behavior and balance collapse over weeks to a few months, with sudden jerks set off by noise.
    presents: memory_loss confusion unsteadiness personality_change
    findings:
      always: progressive_course
      usually: memory_loss rapid_progression myoclonus ataxia confusion daily_function_decline
      often: personality_change unsteadiness visual_disturbance rigidity aphasia
      sometimes: visual_hallucinations insomnia apathy dysarthria hyperreflexia anxiety eeg_epileptiform
      occasionally: seizure
      against: fever csf_pleocytosis
    tell_apart:
      alzheimer_disease: Decline takes weeks, with jerks and ataxia.
      encephalitis: There is no fever, and the spinal fluid has no cells.
    tests: Diffusion-weighted brain MRI; EEG; Spinal fluid RT-QuIC; Tests for autoimmune, infectious and metabolic
      causes
    treatment: Exclude treatable causes, then palliate. Tell infection control and public health.
    drug_classes: benzodiazepine
    refer: To neurology urgently.
    return_if: Seizures, choking or unsafe care at home.
  cervical_dystonia:
    name: Cervical dystonia
    synonyms: Spasmodic torticollis
    broader: Focal dystonia; Dystonia
    icd10: G24.3
    subcategory: Movement
    prevalence: 0.00007
    age: 18y-90y
    peak: 35y-65y
    female_share: 0.68
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Over months the head pulls or jerks to one side against the patient's will, with an aching neck. Touching
      the chin eases it, and it stops in sleep.
    presents: neck_pain dystonic_posturing head_tremor
    findings:
      usually: dystonic_posturing neck_pain muscle_spasm gradual_onset
      often: head_tremor neck_stiffness worse_with_stress progressive_course
      sometimes: shoulder_pain headache social_anxiety action_tremor worse_in_evening
      occasionally: family_tremor
      against: fever sudden_onset recent_injected_antiemetic_or_sedative oculogyric_crisis
    tell_apart:
      acute_dystonia: It develops over months without a new drug.
      essential_tremor: The head is pulled into a posture, and a touch relieves it.
    tests: Neurological examination; Drug history; Copper studies and MRI if young or with other signs
    treatment: Botulinum toxin injections and physiotherapy.
    drug_classes: anticholinergic
    refer: To a movement disorder clinic.
    return_if: Weakness, or trouble swallowing after injections.
  chronic_inflammatory_demyelinating_polyneuropathy:
    name: Chronic inflammatory demyelinating polyneuropathy
    synonyms: CIDP; Chronic inflammatory demyelinating polyradiculoneuropathy
    broader: Polyneuropathy
    icd10: G61.81
    subcategory: Peripheral nerves
    prevalence: 0.00003
    age: 5y-95y
    peak: 40y-75y
    female_share: 0.36
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: For more than eight weeks both legs and then the arms weaken, at the hips as well as the feet, with
      tingling, poor balance and lost reflexes.
    presents: bilateral_leg_weakness stocking_numbness unsteadiness
    findings:
      always: hyporeflexia
      usually: bilateral_leg_weakness progressive_course stocking_numbness proximal_weakness csf_protein_high
        nerve_conduction_abnormal
      often: unsteadiness proprioception_loss weak_grip hand_numbness fatigue arm_weakness
      sometimes: foot_drop recurrent_falls ascending_weakness muscle_wasting fluctuating_course history_diabetes
      occasionally: action_tremor paraprotein
      against: hyperreflexia babinski_sign sensory_level fever sudden_onset
    tell_apart:
      guillain_barre_syndrome: It progresses for more than eight weeks.
      peripheral_neuropathy: Weakness is marked and proximal too.
    tests: Nerve conduction studies; Spinal fluid protein; Paraprotein screen, glucose and B12
    treatment: Immunoglobulin, corticosteroids or plasma exchange, with rehabilitation.
    drug_classes: corticosteroid
    refer: To neurology within weeks.
    return_if: Rapid weakening, or trouble breathing or swallowing.
  neuralgic_amyotrophy:
    name: Neuralgic amyotrophy
    synonyms: Parsonage-Turner syndrome; Brachial neuritis; Acute brachial plexus neuritis
    broader: Brachial plexopathy
    icd10: G54.5
    subcategory: Peripheral nerves
    prevalence: 0.0001
    age: 10y-90y
    peak: 25y-60y
    female_share: 0.33
    onset: sudden
    duration: 2d-2mo
    urgency: routine
    picture: Severe unprovoked pain in one shoulder keeps the patient awake for a week or two. As it fades the arm is
      weak, muscles waste and the shoulder blade sticks out.
    presents: shoulder_pain arm_weakness
    findings:
      usually: shoulder_pain severe_pain arm_weakness sudden_onset night_pain
      often: muscle_wasting shoulder_weakness constant_pain arm_pain recent_viral_illness arm_numbness
        scapular_winging
      sometimes: recent_vaccination recent_surgery strenuous_exercise burning_pain neck_pain drop_arm hemiparesis
        insomnia
      occasionally: weak_grip hyporeflexia dyspnea
      against: shoulder_global_restriction neck_pain_on_movement fever hyperreflexia
    tell_apart:
      cervical_radiculopathy: Neck movement does not change the pain, and weakness crosses roots.
      rotator_cuff_tear: There was no injury, and weakness follows the pain.
    tests: Examination for scapular winging; Electromyography; Neck MRI if in doubt
    treatment: Strong pain relief, early corticosteroid in selected cases, and physiotherapy.
    drug_classes: nsaid opioid corticosteroid
    refer: To neurology.
    return_if: Breathlessness, or weakness of the legs.
  neurofibromatosis_type_1:
    name: Neurofibromatosis type 1
    synonyms: NF1; Von Recklinghausen disease; Neurofibromatosis type I; Neurofibromatosis 1; Peripheral
      neurofibromatosis; Von Recklinghausen neurofibromatosis
    broader: Neurofibromatosis
    icd10: Q85.01
    subcategory: Development
    prevalence: 0.00004
    age: 0y-70y
    peak: 1y-25y
    female_share: 0.5
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: A child has six or more flat coffee-colored patches and freckles in the armpits. Soft skin nodules appear
      from puberty, and a parent often has the same.
    presents: cafe_au_lait_patches skin_lump
    findings:
      always: cafe_au_lait_patches
      usually: pigmented_lesion
      often: skin_lump soft_mobile_lump present_since_birth slow_growing_lesion
      sometimes: developmental_delay spinal_curve large_head short_stature poor_concentration headache
      occasionally: seizure gradual_vision_loss high_blood_pressure bowed_legs early_puberty_signs
      against: fever
    tell_apart:
      lipoma: The lumps are many and come with brown patches and armpit freckles.
    tests: Whole-skin examination; Slit lamp and vision; Blood pressure; Genetic testing
    treatment: Yearly review of vision, growth, spine, blood pressure and learning, with genetic counseling.
    refer: To genetics and pediatrics or neurology.
    return_if: A lump grows fast or hurts, or vision or strength changes.
