# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  progressive_multifocal_leukoencephalopathy:
    name: Progressive multifocal leukoencephalopathy
    synonyms: PML; JC virus encephalitis
    icd10: A81.2
    subcategory: Infection
    prevalence: 0.000003
    age: 12y-90y
    peak: 30y-65y
    female_share: 0.42
    onset: gradual
    duration: 2w-4mo
    urgency: urgent
    picture: An immunosuppressed patient steadily loses strength, speech or sight over weeks, without fever.
    presents: weakness confusion visual_field_loss
    findings:
      always: mri_brain_abnormal
      usually: immunosuppressed progressive_course focal_deficit jc_virus_lesions imaging_demyelination
      often: history_hiv hemiparesis confusion ataxia speech_disturbance weakness
      sometimes: visual_field_loss on_immunosuppressant history_multiple_sclerosis seizure
      against: fever imaging_mass_effect
    tell_apart:
      cerebral_toxoplasmosis: The lesions neither enhance nor swell.
    tests: MRI; JC virus PCR of spinal fluid; HIV test
    treatment: Restore immunity by treating HIV or stopping the causal drug.
    drug_classes: antiretroviral
    refer: To neurology urgently.
    return_if: Seizures or drowsiness.
  subacute_sclerosing_panencephalitis:
    name: Subacute sclerosing panencephalitis
    synonyms: SSPE; Dawson encephalitis
    icd10: A81.1
    subcategory: Infection
    prevalence: 0.0000007
    age: 3y-30y
    peak: 6y-16y
    female_share: 0.3
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: Years after measles a child's schoolwork and behavior decline, and regular jerks begin.
    presents: myoclonus personality_change
    findings:
      usually: myoclonus performance_decline personality_change progressive_course eeg_epileptiform
      often: past_measles unvaccinated memory_loss seizure ataxia
      sometimes: immigrant vision_loss
      against: fever
    tell_apart:
      juvenile_myoclonic_epilepsy: The intellect is failing.
    tests: EEG; Measles antibodies in spinal fluid; MRI
    treatment: Seizure control and supportive care.
    drug_classes: anticonvulsant
    refer: To pediatric neurology urgently.
    return_if: Seizures or choking.
  autoimmune_encephalitis:
    name: Autoimmune encephalitis
    synonyms: Immune-mediated encephalitis
    broader: Encephalitis
    includes: Anti-NMDA receptor encephalitis; Limbic encephalitis; Paraneoplastic encephalitis
    icd10: G04.81
    subcategory: Infection
    prevalence: 0.000005
    age: 1y-85y
    peak: 14y-40y
    female_share: 0.72
    onset: gradual
    duration: 5d-2mo
    urgency: emergency
    picture: Over weeks a young woman becomes psychotic and forgetful, then has seizures and odd mouth movements.
    presents: confusion seizure hallucinations
    findings:
      usually: personality_change memory_loss seizure confusion neuronal_antibodies csf_pleocytosis
      often: agitation hallucinations orofacial_dyskinesia paranoia speech_disturbance insomnia
      sometimes: adnexal_mass catatonia fever tachycardia
    tell_apart:
      acute_psychosis: There are seizures, movements or autonomic signs.
    tests: MRI, EEG and spinal fluid with antibodies; Search for a tumor
    treatment: Acyclovir until herpes is excluded, then steroids and immunoglobulin. Remove any tumor.
    drug_classes: corticosteroid antiviral
    refer: To the emergency department now.
    return_if: Seizures or drowsiness.
    exclude_by: Specialist review of the MRI, EEG and spinal fluid antibodies.
    not_excluded_by: A normal MRI or negative serum antibodies.
  neuromyelitis_optica:
    name: Neuromyelitis optica
    synonyms: Neuromyelitis optica spectrum disorder; Devic disease; NMOSD
    icd10: G36.0
    subcategory: Demyelination
    prevalence: 0.000003
    age: 4y-85y
    peak: 28y-55y
    female_share: 0.88
    onset: either
    duration: 2d-4w
    urgency: emergency
    picture: Severe optic neuritis and a long myelitis strike together or in turn, sometimes after intractable
      hiccups.
    presents: vision_loss bilateral_leg_weakness
    findings:
      usually: long_cord_lesion aquaporin_4_antibody
      often: vision_loss eye_movement_pain bilateral_leg_weakness sensory_level urinary_retention
        previous_neuro_episode numbness
      sometimes: hiccups persistent_vomiting history_autoimmune csf_pleocytosis
    tell_apart:
      multiple_sclerosis: The cord lesion spans three segments and the brain is nearly normal.
    tests: MRI of cord, orbits and brain; Aquaporin-4 and MOG antibodies
    treatment: High-dose steroids and early plasma exchange, then relapse prevention.
    drug_classes: corticosteroid immunosuppressant
    refer: To the emergency department now.
    return_if: New weakness or visual loss.
    exclude_by: Contrast MRI of cord and orbits, with aquaporin-4 antibodies.
    not_excluded_by: A normal MRI of the brain.
  acute_disseminated_encephalomyelitis:
    name: Acute disseminated encephalomyelitis
    synonyms: ADEM; Postinfectious encephalomyelitis
    icd10: G04.00
    subcategory: Demyelination
    prevalence: 0.000006
    age: 6mo-60y
    peak: 3y-12y
    female_share: 0.45
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: A week or two after an infection a child becomes drowsy and unsteady, with scattered neurological signs.
    presents: confusion weakness ataxia
    findings:
      always: imaging_demyelination
      usually: confusion recent_viral_illness lethargy
      often: ataxia weakness headache fever hyperreflexia csf_pleocytosis
      sometimes: seizure vision_loss vomiting recent_vaccination
      against: previous_neuro_episode
    tell_apart:
      multiple_sclerosis: It is one episode, with encephalopathy.
    tests: MRI; Spinal fluid; MOG antibody
    treatment: High-dose steroids, covering infection until excluded.
    drug_classes: corticosteroid antiviral
    refer: To the emergency department now.
    return_if: Drowsiness or seizures.
    exclude_by: MRI of brain and cord, repeated if symptoms progress.
    not_excluded_by: A normal CT or normal spinal fluid.
  osmotic_demyelination_syndrome:
    name: Osmotic demyelination syndrome
    synonyms: Central pontine myelinolysis; Osmotic myelinolysis
    icd10: G37.2
    subcategory: Demyelination
    prevalence: 0.000002
    age: 12y-95y
    peak: 35y-68y
    female_share: 0.45
    onset: gradual
    duration: 1d-10d
    urgency: emergency
    picture: Days after a low sodium is corrected quickly, speech, swallowing and all four limbs fail.
    presents: dysarthria weakness
    findings:
      usually: sodium_corrected_fast dysarthria dysphagia weakness recent_hospital_stay mri_brain_abnormal
      often: heavy_alcohol_use sodium_low hyperreflexia confusion bilateral_leg_weakness
      sometimes: babinski_sign ophthalmoplegia poor_diet
    tell_apart:
      posterior_circulation_stroke: It follows a rise in sodium and is symmetrical.
    tests: Review of sodium values; MRI, repeated if normal
    treatment: Supportive care. Relower sodium if the rise is recent.
    refer: To the emergency department now.
    return_if: Choking or breathlessness.
    exclude_by: A normal MRI some weeks after the onset.
    not_excluded_by: A normal early MRI, or a sodium that is now normal.
  anterior_spinal_artery_syndrome:
    name: Anterior spinal artery syndrome
    synonyms: Anterior cord syndrome; Spinal cord infarction; Anterior spinal artery occlusion; Spinal stroke
    icd10: G95.11
    subcategory: Stroke
    prevalence: 0.000004
    age: 10y-100y
    peak: 55y-80y
    female_share: 0.4
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: Sudden back pain and paralysis of both legs come with loss of pain sense but normal position sense.
    presents: bilateral_leg_weakness
    findings:
      always: bilateral_leg_weakness
      usually: sudden_onset dissociated_sensory_loss sensory_level urinary_retention hyporeflexia
      often: back_pain aortic_surgery recent_surgery history_aortic_aneurysm
      sometimes: hypotension history_hypertension
      against: proprioception_loss fever
    tell_apart:
      spinal_cord_compression: It is abrupt, and vibration sense is kept.
    tests: Emergency MRI of the spine; CT of the aorta
    treatment: Support the blood pressure, and drain spinal fluid after aortic surgery. An antiplatelet only once cord
      compression, hematoma and aortic dissection are excluded.
    drug_classes: antiplatelet
    refer: To the emergency department now.
    return_if: Rising weakness.
    exclude_by: Diffusion MRI of the cord, repeated if normal at first.
    not_excluded_by: A normal CT or early MRI.
  cerebral_arteriovenous_malformation:
    name: Cerebral arteriovenous malformation
    synonyms: Brain arteriovenous malformation; Cerebral AVM; Brain AVM; Intracranial arteriovenous malformation
    broader: Arteriovenous malformation
    includes: Dural arteriovenous fistula; Cerebral cavernous malformation
    icd10: Q28.2
    subcategory: Stroke
    prevalence: 0.000012
    age: 0d-85y
    peak: 15y-48y
    female_share: 0.48
    onset: either
    duration: 30min-2y
    urgency: urgent
    emergency_if: imaging_brain_hemorrhage thunderclap_headache focal_deficit reduced_consciousness
    picture: A young adult has a seizure, one-sided headaches or a brain hemorrhage without hypertension.
    presents: headache seizure
    findings:
      usually: vessel_tangle head_angiogram_abnormal mri_brain_abnormal
      often: headache seizure imaging_brain_hemorrhage focal_deficit
      sometimes: pulsatile_tinnitus sudden_headache focal_seizure_features hemiparesis vomiting
      against: fever
    tell_apart:
      brain_tumor: Imaging shows flow voids and feeding vessels.
    tests: MRI; Catheter angiography
    treatment: Control seizures, and consider surgery, embolization or radiosurgery.
    drug_classes: anticonvulsant
    refer: To neurosurgery, at once if it has bled.
    return_if: Sudden headache or weakness.
    exclude_by: MRI with angiography, and catheter angiography after a bleed.
    not_excluded_by: A normal CT without contrast.
  moyamoya_disease:
    name: Moyamoya disease
    synonyms: Moyamoya; Moyamoya syndrome
    icd10: I67.5
    subcategory: Stroke
    prevalence: 0.000002
    age: 1y-65y
    peak: 5y-45y
    female_share: 0.65
    onset: either
    duration: 10min-2y
    urgency: urgent
    emergency_if: focal_deficit imaging_brain_hemorrhage
    picture: A child or young adult has repeated strokes or brief weakness, often brought on by crying or
      overbreathing.
    presents: hemiparesis headache
    findings:
      usually: moyamoya_vessels head_angiogram_abnormal focal_deficit recurrent_episodes
      often: hemiparesis imaging_brain_infarct headache deficit_resolved imaging_carotid_stenosis
      sometimes: seizure mediterranean_or_asian_ancestry imaging_brain_hemorrhage history_sickle_cell
    tell_apart:
      ischemic_stroke: The patient is young, with both terminal carotids narrowed.
    tests: MR or catheter angiography; Perfusion imaging
    treatment: Aspirin, good hydration and surgical revascularization.
    drug_classes: antiplatelet
    refer: To neurosurgery urgently.
    return_if: Any new weakness.
  posterior_reversible_encephalopathy_syndrome:
    name: Posterior reversible encephalopathy syndrome
    synonyms: PRES; Reversible posterior leukoencephalopathy syndrome; RPLS
    icd10: I67.83
    subcategory: Stroke
    prevalence: 0.000006
    age: 3y-90y
    peak: 25y-62y
    female_share: 0.68
    onset: either
    duration: 3h-4d
    urgency: emergency
    picture: Headache, visual loss, confusion and seizures come with a surge in pressure or a transplant drug.
    presents: seizure headache confusion
    findings:
      usually: posterior_brain_edema seizure high_blood_pressure confusion
      often: headache visual_disturbance severe_hypertension vision_loss
      sometimes: on_immunosuppressant history_kidney_disease history_transplant on_chemotherapy postpartum
      against: fever
    tell_apart:
      posterior_circulation_stroke: The edema is symmetrical and reversible.
    tests: MRI; Kidney tests and urinalysis; Drug levels
    treatment: Lower pressure gradually, treat seizures and stop the trigger. In pregnancy or after birth, treat as
      eclampsia with magnesium.
    drug_classes: anticonvulsant calcium_channel_blocker
    refer: To the emergency department now.
    return_if: Seizures or visual loss.
    exclude_by: MRI of the brain.
    not_excluded_by: A normal CT or blood pressure.
  reversible_cerebral_vasoconstriction_syndrome:
    name: Reversible cerebral vasoconstriction syndrome
    synonyms: RCVS; Call-Fleming syndrome
    icd10: I67.841
    subcategory: Stroke
    prevalence: 0.000006
    age: 14y-78y
    peak: 32y-58y
    female_share: 0.75
    onset: sudden
    duration: 1h-3w
    urgency: emergency
    picture: Several explosive headaches strike within days, set off by sex, straining or a drug.
    presents: headache thunderclap_headache
    findings:
      always: headache
      usually: thunderclap_headache repeated_thunderclaps recurrent_episodes head_angiogram_abnormal
      often: nausea photophobia high_blood_pressure
      sometimes: sex_headache postpartum on_ssri cannabis_use on_decongestant focal_deficit
    tell_apart:
      subarachnoid_hemorrhage: The headaches recur, with no aneurysm.
    tests: CT and angiography; MRI
    treatment: Exclude an aneurysmal bleed first. Stop vasoactive drugs, rest and consider nimodipine. Avoid triptans
      and steroids.
    drug_classes: calcium_channel_blocker
    refer: To the emergency department now.
    return_if: Weakness or a seizure.
    exclude_by: Normal angiography, repeated after two or three weeks.
    not_excluded_by: A normal CT, lumbar puncture or first angiogram.
  meningioma:
    name: Meningioma
    synonyms: Intracranial meningioma
    broader: Brain tumor; Meningeal tumor
    icd10: D32.0
    subcategory: Tumours
    prevalence: 0.00003
    age: 15y-100y
    peak: 48y-80y
    female_share: 0.7
    onset: gradual
    duration: 1mo-4y
    urgency: urgent
    emergency_if: reduced_consciousness seizure papilledema
    picture: An older woman has slowly growing headache, seizures or weakness from a mass on the brain's lining.
    presents: headache seizure
    findings:
      always: imaging_brain_mass
      usually: dural_based_mass
      often: headache gradual_onset progressive_course
      sometimes: seizure personality_change hemiparesis leg_weakness vision_loss smell_loss asymptomatic
        imaging_mass_effect
      against: fever weight_loss
    tell_apart:
      brain_tumor: The mass is outside the brain, with a dural tail.
    tests: Contrast MRI
    treatment: Observe if small and silent, otherwise surgery or radiosurgery.
    drug_classes: corticosteroid anticonvulsant
    refer: To neurosurgery.
    return_if: Seizures, weakness or drowsiness.
  brain_metastases:
    name: Brain metastases
    synonyms: Cerebral metastases; Metastatic brain tumor; Secondary brain cancer; Intracranial metastases
    broader: Brain tumor
    icd10: C79.31
    subcategory: Tumours
    prevalence: 0.00004
    age: 15y-100y
    peak: 50y-78y
    female_share: 0.5
    onset: gradual
    duration: 3d-2mo
    urgency: urgent
    emergency_if: reduced_consciousness seizure papilledema imaging_mass_effect
    picture: A patient with cancer has weeks of headache, weakness, confusion or a first seizure.
    presents: headache seizure confusion hemiparesis
    findings:
      always: imaging_brain_mass
      usually: history_cancer multiple_brain_masses
      often: headache focal_deficit imaging_mass_effect progressive_course confusion ever_smoked
      sometimes: seizure hemiparesis ataxia vomiting weight_loss history_lung_cancer history_breast_cancer
        ring_enhancing_lesions
      against: fever
    tell_apart:
      brain_tumor: There are several lesions and a known or likely primary.
    tests: Contrast MRI; CT of chest, abdomen and pelvis
    treatment: Dexamethasone for edema, then radiosurgery, surgery or systemic treatment.
    drug_classes: corticosteroid anticonvulsant
    refer: To oncology the same day.
    return_if: Drowsiness or seizures.
    exclude_by: Contrast MRI of the brain.
    not_excluded_by: A normal CT without contrast.
  medulloblastoma:
    name: Medulloblastoma
    synonyms: Cerebellar medulloblastoma
    broader: Posterior fossa tumor; Brain tumor
    icd10: C71.6
    subcategory: Tumours
    prevalence: 0.000006
    age: 3mo-40y
    peak: 3y-9y
    female_share: 0.38
    onset: gradual
    duration: 2w-3mo
    urgency: emergency
    picture: A young child has weeks of morning headache and vomiting, and starts to stagger.
    presents: headache vomiting unsteadiness
    findings:
      always: imaging_brain_mass
      usually: cerebellar_mass vomiting headache ataxia unsteadiness
      often: morning_headache papilledema imaging_large_ventricles lethargy
      sometimes: diplopia nystagmus recurrent_falls
      against: fever diarrhea
    tell_apart:
      migraine: There is ataxia and steady worsening.
    tests: MRI of brain and spine
    treatment: Relieve hydrocephalus, then surgery, radiotherapy and chemotherapy.
    drug_classes: corticosteroid
    refer: To the emergency department now.
    return_if: Drowsiness.
    exclude_by: MRI of the brain.
    not_excluded_by: Normal optic discs.
  pineal_tumor:
    name: Pineal tumor
    synonyms: Pinealoma; Pineal region tumor; Pineal gland tumor
    broader: Brain tumor
    includes: Pineal germinoma
    icd10: D44.5
    subcategory: Tumours
    prevalence: 0.000002
    age: 1y-60y
    peak: 8y-22y
    female_share: 0.25
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    emergency_if: reduced_consciousness papilledema imaging_large_ventricles
    picture: A teenage boy has headache and vomiting and cannot look upward.
    presents: headache diplopia
    findings:
      always: imaging_brain_mass
      usually: upgaze_palsy headache imaging_large_ventricles
      often: vomiting papilledema diplopia
      sometimes: early_puberty_signs ataxia polyuria nystagmus
    tell_apart:
      brain_tumor: Upgaze and the pupils are affected.
    tests: MRI; AFP and hCG in blood and spinal fluid
    treatment: Relieve hydrocephalus, then treat by tumor type.
    drug_classes: corticosteroid
    refer: To neurosurgery urgently.
    return_if: Drowsiness.
    exclude_by: MRI of the brain.
    not_excluded_by: Normal tumor markers.
  von_hippel_lindau_disease:
    name: Von Hippel-Lindau disease
    synonyms: Von Hippel-Lindau syndrome; VHL
    icd10: Q85.83
    subcategory: Tumours
    prevalence: 0.000002
    age: 5y-70y
    peak: 18y-42y
    female_share: 0.5
    onset: gradual
    duration: 1mo-3y
    urgency: urgent
    picture: A young adult has vascular tumors of the cerebellum and retina, with kidney or adrenal tumors in the
      family.
    presents: headache unsteadiness vision_loss
    findings:
      usually: retinal_hemangioblastoma
      often: cerebellar_mass headache ataxia unsteadiness renal_mass renal_cysts family_cancer
      sometimes: vision_loss hemoglobin_high high_blood_pressure metanephrines_high hematuria
    tell_apart:
      polycystic_kidney_disease: There are solid tumors in kidney, brain and eye.
    tests: MRI of brain, spine and abdomen; Eye examination; Metanephrines; VHL testing
    treatment: Lifelong surveillance and timely removal of tumors.
    refer: To genetics and neurosurgery.
    return_if: Headache, visual loss or blood in the urine.
  neurofibromatosis_type_2:
    name: Neurofibromatosis type 2
    synonyms: NF2; NF2-related schwannomatosis; Central neurofibromatosis
    broader: Neurofibromatosis
    icd10: Q85.02
    subcategory: Tumours
    prevalence: 0.000002
    age: 5y-60y
    peak: 16y-32y
    female_share: 0.5
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A young adult slowly loses hearing in both ears, with tinnitus and imbalance.
    presents: hearing_loss tinnitus
    findings:
      usually: bilateral_acoustic_tumors hearing_loss sensorineural_loss tinnitus
      often: bilateral_hearing_loss unsteadiness lens_opacity family_hearing_loss
      sometimes: dural_based_mass skin_lump facial_droop cafe_au_lait_patches
    tell_apart:
      vestibular_schwannoma: The tumors are bilateral and early.
    tests: MRI of brain and spine; Audiometry; NF2 testing
    treatment: Surveillance, with hearing-preserving treatment.
    refer: To a specialist center.
    return_if: Weakness or headache.
  corticobasal_degeneration:
    name: Corticobasal degeneration
    synonyms: Corticobasal syndrome; Corticobasal ganglionic degeneration
    broader: Atypical parkinsonism
    icd10: G31.85
    subcategory: Movement
    prevalence: 0.000003
    age: 45y-90y
    peak: 58y-76y
    female_share: 0.52
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: One arm becomes stiff, jerky and useless and seems to act by itself, and levodopa does not help.
    presents: rigidity apraxia
    findings:
      usually: rigidity apraxia bradykinesia progressive_course
      often: alien_limb dystonic_posturing myoclonus gait_disturbance
      sometimes: aphasia recurrent_falls memory_loss imaging_brain_atrophy
      against: rest_tremor
    tell_apart:
      parkinson_disease: There is apraxia and myoclonus, without response to levodopa.
    tests: MRI; Levodopa trial
    treatment: Therapy, and botulinum toxin for dystonia.
    drug_classes: dopaminergic
    refer: To neurology.
    return_if: Falls or choking.
  sydenham_chorea:
    name: Sydenham chorea
    synonyms: Rheumatic chorea; Chorea minor; St Vitus dance
    icd10: I02.9
    subcategory: Movement
    prevalence: 0.000005
    age: 3y-25y
    peak: 6y-14y
    female_share: 0.68
    onset: gradual
    duration: 1w-3mo
    urgency: urgent
    picture: Months after a sore throat a schoolgirl becomes fidgety, clumsy and tearful, with dancing movements.
    presents: chorea
    findings:
      always: chorea
      often: mood_swings recent_strep_throat aso_high performance_decline heart_murmur dysarthria
      sometimes: weak_grip gait_disturbance compulsions joint_pain
      against: fever family_chorea
    tell_apart:
      tic_disorder: The movements flow at random and cannot be held back.
    tests: Streptococcal serology; Echocardiogram
    treatment: Penicillin and long-term prophylaxis. An anticonvulsant if disabling, avoiding valproate if pregnancy
      is possible.
    drug_classes: penicillin anticonvulsant
    refer: To pediatrics and cardiology.
    return_if: Breathlessness.
  acute_cerebellar_ataxia:
    name: Acute cerebellar ataxia
    synonyms: Post-infectious cerebellar ataxia; Postviral cerebellitis
    includes: Acute cerebellitis
    icd10: G11.9
    subcategory: Movement
    prevalence: 0.000015
    age: 1y-18y
    peak: 2y-6y
    female_share: 0.45
    onset: sudden
    duration: 6h-1w
    urgency: urgent
    emergency_if: reduced_consciousness papilledema neck_stiffness
    picture: A week or two after chickenpox or a cold an alert toddler suddenly cannot walk straight.
    presents: unsteadiness
    findings:
      always: ataxia
      usually: unsteadiness gait_disturbance recent_viral_illness
      often: dysarthria nystagmus action_tremor
      sometimes: vomiting history_chickenpox
      against: fever reduced_consciousness papilledema hyporeflexia
    tell_apart:
      medulloblastoma: It is abrupt, without headache or papilledema.
    tests: Drug screen and glucose; MRI if atypical
    treatment: Exclude poisoning, a posterior fossa mass and infection of the brain, then observe. Most recover within
      weeks.
    refer: To pediatrics the same day.
    return_if: Headache, drowsiness or weakness.
  hemifacial_spasm:
    name: Hemifacial spasm
    synonyms: Clonic hemifacial spasm; Facial hemispasm
    icd10: G51.39
    subcategory: Cranial nerves
    prevalence: 0.000015
    age: 20y-95y
    peak: 45y-72y
    female_share: 0.65
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Painless twitching starts round one eye and spreads to the cheek and mouth on that side.
    presents: one_sided_face_twitch eyelid_twitch
    findings:
      usually: one_sided_face_twitch eyelid_twitch recurrent_episodes
      often: fasciculations worse_with_stress progressive_course brief_episodes muscle_spasm
      sometimes: facial_droop tinnitus
      against: face_pain reduced_consciousness
    tell_apart:
      tic_disorder: It is one-sided, cannot be suppressed and persists in sleep.
    tests: MRI of the facial nerve
    treatment: Botulinum toxin, or microvascular decompression.
    refer: To neurology.
    return_if: Facial weakness or hearing loss.
  fourth_nerve_palsy:
    name: Fourth nerve palsy
    synonyms: Trochlear nerve palsy; Superior oblique palsy; Fourth cranial nerve palsy
    broader: Cranial nerve palsy
    icd10: H49.10
    subcategory: Cranial nerves
    prevalence: 0.000012
    age: 1y-100y
    peak: 20y-78y
    female_share: 0.4
    onset: sudden
    duration: 1d-3mo
    urgency: urgent
    picture: Double vision, one image above the other, is worst on looking down, and the head tilts away.
    presents: diplopia
    findings:
      always: diplopia
      usually: vertical_diplopia
      often: sudden_onset strabismus ophthalmoplegia
      sometimes: head_injury history_diabetes history_hypertension
      against: ptosis dilated_pupils
    tell_apart:
      third_nerve_palsy: The lid and pupil are normal.
    tests: Three-step test; Glucose and pressure; MRI if not isolated
    treatment: Prisms or a patch. Most recover in months.
    refer: To ophthalmology.
    return_if: Headache or other weakness.
  phantom_limb_pain:
    name: Phantom limb pain
    synonyms: Phantom limb syndrome; Phantom pain
    icd10: G54.6
    subcategory: Peripheral nerves
    prevalence: 0.000025
    age: 5y-100y
    peak: 30y-78y
    female_share: 0.3
    onset: either
    duration: 1w-10y
    urgency: routine
    picture: Burning or shooting pain is felt in a limb that has been amputated.
    presents: missing_limb_pain pain
    findings:
      always: past_amputation pain
      usually: missing_limb_pain
      often: burning_pain shooting_pain intermittent_pain nerve_pain leg_pain
      sometimes: history_diabetes insomnia numbness
      against: fever skin_pus
    tell_apart:
      wound_infection: The stump is healthy.
    tests: Examine the stump and prosthesis
    treatment: Mirror therapy, with a gabapentinoid or tricyclic.
    drug_classes: anticonvulsant tricyclic
    refer: To a pain or amputee clinic.
    return_if: A red or broken stump.
  brachial_plexus_injury:
    name: Brachial plexus injury
    synonyms: Traumatic brachial plexopathy; Brachial plexus palsy
    broader: Brachial plexopathy
    includes: Burner or stinger
    icd10: S14.3XXA
    subcategory: Peripheral nerves
    prevalence: 0.00008
    age: 5y-90y
    peak: 15y-45y
    female_share: 0.18
    onset: sudden
    duration: 10min-3mo
    urgency: urgent
    picture: After the shoulder is forced away from the neck, the arm burns and is weak and numb.
    presents: arm_weakness arm_numbness
    requires: injury road_accident fall
    findings:
      always: arm_weakness
      usually: arm_numbness shoulder_injury
      often: burning_pain hyporeflexia road_accident arm_pain shoulder_weakness
      sometimes: sports_activity horner_syndrome muscle_wasting
      against: bilateral_leg_weakness
    tell_apart:
      cervical_radiculopathy: Several roots are involved, after traction.
    tests: Cervical and shoulder imaging; MRI; EMG after three weeks
    treatment: Exclude injury of the cervical spine and the subclavian vessels. Protect the limb, treat nerve pain and
      keep joints moving.
    drug_classes: anticonvulsant
    refer: Emergency assessment after a fresh injury, then a nerve surgeon early.
    return_if: Weakness in another limb.
  primary_exertional_or_sexual_headache:
    name: Primary exertional or sexual headache
    synonyms: Primary exercise headache; Primary exertional headache; Primary headache associated with sexual
      activity; Coital headache; Orgasmic headache; Benign exertional headache
    includes: Primary thunderclap headache; Primary cough headache
    icd10: G44.84 G44.82 G44.53
    subcategory: Headache
    prevalence: 0.00004
    age: 12y-70y
    peak: 20y-48y
    female_share: 0.35
    onset: sudden
    duration: 5min-3mo
    urgency: urgent
    emergency_if: thunderclap_headache sudden_headache neck_stiffness focal_deficit
    picture: A throbbing headache comes only with hard exercise or orgasm, and scans of the brain and its vessels are
      normal.
    presents: headache
    findings:
      always: headache
      usually: recurrent_episodes well_between_episodes worse_with_exertion
      often: sex_headache sudden_headache throbbing_headache bilateral_headache strenuous_exercise
      sometimes: history_migraine thunderclap_headache
      against: neck_stiffness focal_deficit vomiting ct_head_abnormal
    tell_apart:
      subarachnoid_hemorrhage: Attacks recur alike, and bleeding has been excluded.
    tests: CT and angiography after a first attack
    treatment: Exclude a bleed first. Then warm up gradually, with indomethacin or a beta blocker.
    drug_classes: nsaid beta_blocker
    refer: Emergency assessment for a first or explosive attack.
    return_if: A worse attack, a stiff neck or weakness.
  paroxysmal_hemicrania:
    name: Paroxysmal hemicrania
    synonyms: Chronic paroxysmal hemicrania
    broader: Trigeminal autonomic cephalalgia
    icd10: G44.039
    subcategory: Headache
    prevalence: 0.000005
    age: 10y-85y
    peak: 25y-55y
    female_share: 0.6
    onset: sudden
    duration: 1w-3y
    urgency: routine
    picture: Many short, severe attacks round one eye come each day, with tearing, and stop entirely on indomethacin.
    presents: headache
    findings:
      always: headache unilateral_headache
      usually: indomethacin_response watery_eyes severe_headache episodes_lasting_minutes pain_behind_eye
        recurrent_episodes
      often: eye_redness nasal_congestion daily_headache
      sometimes: ptosis restless_with_pain
    tell_apart:
      cluster_headache: Attacks are shorter and more frequent, and respond to indomethacin.
    tests: MRI with pituitary views; Indomethacin trial
    treatment: Indomethacin with stomach protection.
    drug_classes: nsaid ppi
    refer: To neurology.
    return_if: The pattern changes.
  self_limited_epilepsy_with_centrotemporal_spikes:
    name: Self-limited epilepsy with centrotemporal spikes
    synonyms: Benign rolandic epilepsy; Rolandic epilepsy; Benign epilepsy with centrotemporal spikes; BECTS
    broader: Focal epilepsy; Epilepsy
    icd10: G40.009
    subcategory: Seizures
    prevalence: 0.00003
    age: 3y-14y
    peak: 6y-10y
    female_share: 0.4
    onset: sudden
    duration: 1min-1y
    urgency: routine
    picture: A healthy child wakes with one side of the face twitching, drooling and unable to speak.
    presents: seizure one_sided_face_twitch
    findings:
      usually: seizure centrotemporal_spikes worse_at_night drooling
      often: one_sided_face_twitch speech_disturbance focal_seizure_features wakes_from_sleep brief_episodes
      sometimes: face_numbness generalized_seizure
      against: developmental_delay fever
    tell_apart:
      focal_epilepsy: It arises from sleep in a normal child, with a typical EEG.
    tests: Sleep EEG
    treatment: Often none. It remits by mid-adolescence.
    drug_classes: anticonvulsant
    refer: To pediatric neurology.
    return_if: A seizure over five minutes.
  lennox_gastaut_syndrome:
    name: Lennox-Gastaut syndrome
    synonyms: Lennox syndrome
    broader: Epileptic encephalopathy; Epilepsy
    icd10: G40.812
    subcategory: Seizures
    prevalence: 0.000005
    age: 1y-30y
    peak: 3y-8y
    female_share: 0.42
    onset: gradual
    duration: 2mo-8y
    urgency: urgent
    picture: A delayed child has daily stiffening, staring and dropping seizures that resist drugs.
    presents: seizure
    findings:
      always: seizure developmental_delay
      usually: drop_attacks_with_seizures eeg_epileptiform recurrent_episodes
      often: staring_spells recurrent_falls learning_difficulty on_anticonvulsant
      sometimes: infantile_spasm_clusters myoclonus
    tell_apart:
      absence_epilepsy: There are several seizure types, with delay.
    tests: EEG; MRI; Genetic tests
    treatment: Specialist drug combinations, a ketogenic diet and head protection.
    drug_classes: anticonvulsant
    refer: To pediatric neurology.
    return_if: A prolonged seizure.
  idiopathic_hypersomnia:
    name: Idiopathic hypersomnia
    synonyms: Primary hypersomnia; Hypersomnolence disorder
    icd10: G47.11
    subcategory: Sleep
    prevalence: 0.000015
    age: 10y-65y
    peak: 16y-35y
    female_share: 0.68
    onset: gradual
    duration: 3mo-15y
    urgency: routine
    picture: Despite ten hours of sleep the patient is sleepy all day, and long naps do not refresh.
    presents: daytime_sleepiness hypersomnia
    findings:
      always: daytime_sleepiness
      usually: hypersomnia unrefreshing_sleep
      often: fatigue poor_concentration worse_in_morning
      sometimes: performance_decline headache
      against: cataplexy snoring low_mood sleep_deprivation
    tell_apart:
      narcolepsy: There is no cataplexy, and naps are long and unrefreshing.
    tests: Sleep diary; Polysomnography with latency testing
    treatment: Modafinil and advice on driving.
    drug_classes: stimulant
    refer: To a sleep clinic.
    return_if: Sleepiness at the wheel.
