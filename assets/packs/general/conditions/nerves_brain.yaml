# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  epilepsy:
    name: Epilepsy
    synonyms: Epileptic seizure; Seizure disorder; Generalized tonic-clonic seizure; Tonic-clonic seizure; Grand mal
      seizure; Generalized seizure; Epileptic fit; Generalized tonic-clonic epilepsy; Grand mal epilepsy; GTCS
    broader: Seizure; Convulsion; Generalized epilepsy
    includes: First unprovoked seizure; Breakthrough seizure
    icd10: G40.909 R56.9
    also_coded: G40.3 G40.4 G40.8
    subcategory: Seizures
    prevalence: 0.002
    age: 0y-110y
    peak: 3y-75y
    female_share: 0.48
    onset: sudden
    duration: 1min-2y
    urgency: urgent
    picture: The patient suddenly loses consciousness, stiffens and jerks for a minute or two, and may bite the side
      of the tongue or wet themselves. Afterwards they are confused, sleepy and aching, with no memory of it. Missed
      tablets, alcohol or lost sleep may precede it.
    presents: seizure syncope
    known_as: history_epilepsy
    findings:
      always: seizure
      usually: generalized_seizure postictal_state sudden_onset
      often: syncope confusion amnesia tongue_biting urinary_incontinence history_epilepsy recurrent_episodes
        eeg_epileptiform
      sometimes: headache aura fatigue myalgia reduced_consciousness sleep_deprivation missed_medication
        on_anticonvulsant fall myoclonus drooling resolved_spontaneously episodes_lasting_minutes deficit_resolved
        lethargy stiffness family_epilepsy cyanosis well_between_episodes
      occasionally: history_stroke history_febrile_seizure fecal_incontinence head_injury alcohol_binge tongue_pain
        vomiting alcohol_use apnea nausea obtundation
      against: fever glucose_low functional_signs
    tell_apart:
      vasovagal_syncope: Rhythmic jerking, a bitten tongue and slow recovery.
    tests: Glucose; ECG; Sodium and calcium; Pregnancy test; EEG and MRI
    treatment: Keep the patient safe and on their side; midazolam or lorazepam at five minutes. Advise on driving and
      water. Long-term drugs, often lamotrigine or levetiracetam, on specialist advice.
    drug_classes: benzodiazepine anticonvulsant
    refer: Same-day assessment for a first seizure, then neurology within two weeks.
    return_if: A seizure over five minutes, another seizure, or slow recovery.
    complications: status_epilepticus
  focal_epilepsy:
    name: Focal epilepsy
    synonyms: Focal seizure; Partial seizure; Complex partial seizure; Focal impaired awareness seizure; Temporal lobe
      epilepsy; Partial epilepsy; Focal onset seizure; Localization-related epilepsy; Focal aware seizure; Simple
      partial seizure; Focal seizure with impaired awareness; Psychomotor seizure; Complex focal seizure; Focal
      dyscognitive seizure
    broader: Epilepsy; Seizure; Seizure disorder
    includes: Frontal lobe epilepsy; Jacksonian seizure; Temporal lobe seizure
    icd10: G40.209 G40.109
    subcategory: Seizures
    prevalence: 0.0003
    age: 1y-110y
    peak: 8y-75y
    female_share: 0.5
    onset: sudden
    duration: 1min-5y
    urgency: urgent
    picture: Brief, identical spells begin with a rising feeling in the stomach, déjà vu or an odd smell. The patient
      stares, smacks the lips or fumbles for a minute or two, then is muddled and recalls little. Others have jerking
      that spreads along one limb.
    presents: seizure staring_spells focal_seizure_features confusion
    findings:
      usually: focal_seizure_features recurrent_episodes seizure
      often: staring_spells aura postictal_state amnesia confusion eeg_epileptiform sudden_onset
      sometimes: history_febrile_seizure history_epilepsy deficit_resolved anxiety fatigue headache
        generalized_seizure episodes_lasting_minutes resolved_spontaneously well_between_episodes lethargy nausea
        brief_episodes speech_disturbance memory_loss family_epilepsy myoclonus
      occasionally: history_stroke numbness hemiparesis head_injury hallucinations tics depersonalization
        panic_attacks dizziness palpitations on_anticonvulsant taste_change
      against: fever
    tell_apart:
      absence_epilepsy: Spells have a warning, last over half a minute and leave confusion.
    tests: Witness account or video; EEG; MRI of the brain; ECG
    treatment: Lamotrigine or levetiracetam on specialist advice. No driving.
    drug_classes: anticonvulsant
    refer: To neurology within two weeks.
    return_if: A convulsion, a spell over five minutes, or lasting weakness.
  absence_epilepsy:
    name: Absence epilepsy
    synonyms: Absence seizures; Absence seizure; Childhood absence epilepsy; Petit mal; Petit mal epilepsy; Petit mal
      seizure; Typical absence seizures
    broader: Epilepsy; Seizure; Generalized epilepsy; Seizure disorder
    includes: Juvenile absence epilepsy
    icd10: G40.A09
    subcategory: Seizures
    prevalence: 0.0003
    age: 2y-25y
    peak: 4y-12y
    female_share: 0.6
    onset: sudden
    duration: 1min-2y
    urgency: routine
    picture: A schoolchild stops and stares for about ten seconds many times a day, perhaps with fluttering eyelids,
      cannot be interrupted, and then carries on as if nothing happened. Teachers report daydreaming and falling
      grades.
    presents: staring_spells poor_concentration
    findings:
      always: staring_spells eeg_epileptiform
      usually: recurrent_episodes brief_episodes
      often: poor_concentration performance_decline amnesia well_between_episodes resolved_spontaneously
        rapid_recovery
      sometimes: family_epilepsy focal_seizure_features seizure deficit_resolved sudden_onset disorganization
      occasionally: history_febrile_seizure hyperventilation coma memory_loss
      against: postictal_state fever fall tongue_biting
    tell_apart:
      adhd: Spells start and stop abruptly, and touch does not interrupt them.
    tests: EEG with hyperventilation
    treatment: Ethosuximide on specialist advice. Supervise swimming and cycling.
    drug_classes: anticonvulsant
    refer: To paediatric neurology.
    return_if: A convulsion or a long spell of confusion.
  status_epilepticus:
    name: Status epilepticus
    synonyms: Convulsive status epilepticus; Prolonged seizure; Generalized convulsive status epilepticus
    broader: Seizure
    includes: Nonconvulsive status epilepticus
    icd10: G40.901
    subcategory: Seizures
    prevalence: 0.0002
    age: 0y-110y
    peak: 0y-80y
    female_share: 0.48
    onset: sudden
    duration: 5min-3h
    urgency: emergency
    picture: A convulsion goes on for more than five minutes, or seizures follow one another without recovery between
      them. The patient is unresponsive and may be blue. Missed epilepsy tablets, alcohol withdrawal, infection or a
      brain injury often lies behind it.
    presents: seizure
    findings:
      always: seizure prolonged_seizure
      usually: generalized_seizure reduced_consciousness obtundation
      often: history_epilepsy coma tachycardia lactate_high on_anticonvulsant urinary_incontinence sudden_onset
        postictal_state
      sometimes: missed_medication tongue_biting hypoxia cyanosis fever heavy_alcohol_use history_stroke drooling
        confusion syncope stiffness tachypnea
      occasionally: vomiting head_injury apnea alcohol_cessation
    tell_apart:
      epilepsy: The seizure does not stop by itself within five minutes.
    tests: Glucose at once; Electrolytes and drug levels; Pregnancy test; CT and EEG
    treatment: Airway, oxygen and a glucose check. At five minutes, lorazepam or midazolam, repeated once; then
      intravenous levetiracetam, phenytoin or valproate; then anesthesia if it continues. Magnesium for eclampsia.
    drug_classes: benzodiazepine anticonvulsant
    refer: By ambulance now.
    return_if: Any further seizure.
    exclude_by: Return to normal alertness, or an EEG without seizure activity.
    not_excluded_by: The end of jerking in a patient who stays unresponsive.

  febrile_seizure:
    name: Febrile seizure
    synonyms: Febrile convulsion; Simple febrile seizure; Febrile fit; Simple febrile convulsion; Fever fit
    broader: Seizure; Convulsion
    includes: Complex febrile seizure
    icd10: R56.00
    subcategory: Seizures
    prevalence: 0.003
    age: 5mo-6y
    peak: 6mo-3y
    female_share: 0.45
    onset: sudden
    duration: 1min-2d
    urgency: urgent
    picture: A toddler with a fast-rising fever from a minor infection goes stiff and jerks all over for a few
      minutes. The child is sleepy for a short while and back to normal within the hour, with a supple neck and no
      rash.
    presents: seizure
    findings:
      always: seizure fever
      usually: generalized_seizure high_fever
      often: postictal_state runny_nose cough deficit_resolved sudden_onset
      sometimes: family_epilepsy history_febrile_seizure irritability recent_viral_illness syncope ear_pulling
        cyanosis lethargy reduced_consciousness resolved_spontaneously episodes_lasting_minutes stiffness drooling
        sore_throat rapid_recovery coma nasal_congestion reduced_intake obtundation
      occasionally: recent_vaccination vomiting diarrhea urinary_incontinence ear_pain apnea daycare sick_contact rash
      against: meningism bulging_fontanelle non_blanching_rash focal_deficit prolonged_fever
    tell_apart:
      bacterial_meningitis: The child recovers fully within an hour.
    tests: Glucose; Find the source of fever; Lumbar puncture if meningitis is possible
    treatment: Recovery position, and buccal or nasal midazolam, or rectal diazepam, at five minutes. Antipyretics give
      comfort but do not prevent seizures.
    drug_classes: paracetamol benzodiazepine
    refer: Same-day paediatric assessment for a first, focal, long or repeated seizure.
    return_if: Another seizure, drowsiness, a stiff neck or a rash.
  functional_neurological_disorder:
    name: Functional neurological disorder
    synonyms: Conversion disorder; Functional neurological symptom disorder; Psychogenic nonepileptic seizures;
      Dissociative seizures; Functional seizures; PNES; FND; Non-epileptic attack disorder; Psychogenic non-epileptic
      seizures; Pseudoseizures; Dissociative neurological symptom disorder; Conversion reaction; Conversion hysteria;
      Dissociative motor disorder
    broader: Somatic symptom and related disorder; Somatoform disorder
    includes: Functional weakness
    icd10: F44.4 F44.5
    subcategory: Functional
    prevalence: 0.0004
    age: 8y-85y
    peak: 15y-50y
    female_share: 0.73
    onset: either
    duration: 10min-2y
    urgency: routine
    picture: Weakness, numbness, tremor or seizure-like attacks start abruptly, often at a time of stress. The signs
      vary and ease with distraction. Attacks are long, wax and wane, and occur with the eyes closed. The symptoms are
      real and involuntary.
    presents: weakness seizure numbness tremor gait_disturbance
    findings:
      usually: functional_signs
      often: stress weakness sudden_onset fatigue history_anxiety history_depression
      sometimes: seizure numbness tremor gait_disturbance psychological_trauma life_event leg_weakness
        depersonalization speech_disturbance recurrent_episodes anxiety headache hemiparesis arm_weakness
        hemisensory_loss arm_numbness bilateral_leg_weakness dizziness amnesia poor_concentration fluctuating_course
        pain insomnia worse_with_stress syncope tearfulness
      occasionally: vision_loss bereavement dysarthria flat_affect sudden_vision_loss hoarseness history_ibs
        history_fibromyalgia history_migraine prolonged_seizure generalized_seizure joint_giving_way panic_attacks
      against: babinski_sign eeg_epileptiform imaging_brain_infarct tongue_biting postictal_state
    tell_apart:
      epilepsy: Eyes are closed, movements wax and wane, and EEG during an attack is normal.
    tests: Examination for positive functional signs; Video EEG or MRI as needed
    treatment: Explain the diagnosis from its positive signs. Physiotherapy and psychological therapy.
    refer: To neurology; treat a first sudden deficit as a stroke.
    return_if: New or different symptoms, or an injury.
  delirium:
    name: Delirium
    synonyms: Acute confusional state; Acute confusion; Acute brain syndrome; Acute delirium; Acute organic brain
      syndrome
    broader: Encephalopathy; Altered mental status
    includes: Hypoactive delirium; Hyperactive delirium; Postoperative delirium
    icd10: F05 R41.0
    also_coded: G93.4
    subcategory: Cognition
    prevalence: 0.003
    age: 10y-110y
    peak: 70y-105y
    female_share: 0.52
    onset: either
    duration: 2h-2w
    urgency: emergency
    picture: A frail or older person becomes confused over hours or days. Attention wanders and alertness fluctuates,
      worse at night, with drowsiness or agitation and sometimes visions. An infection, operation, new drug, retention
      or dehydration has usually set it off.
    presents: confusion agitation reduced_consciousness
    findings:
      always: confusion
      usually: fluctuating_cognition poor_concentration
      often: agitation reduced_consciousness sudden_onset history_dementia insomnia personality_change
      sometimes: visual_hallucinations paranoia disorganized_speech recent_surgery recent_hospital_stay new_medication
        care_home_resident fever recent_infection memory_loss aggression lethargy on_opioid on_anticholinergic fall
        hallucinations fluctuating_course worse_at_night tachycardia reduced_intake history_diabetes dehydration
        daytime_sleepiness appetite_loss delusions functional_decline frailty history_hypertension apathy anxiety
        behavior_disturbance general_weakness
      occasionally: on_benzodiazepine urinary_retention constipation urinary_incontinence dysuria tremor
        history_kidney_disease unsteadiness speech_disturbance history_stroke history_parkinson mental_health_concern
      against: hemiparesis
    tell_apart:
      alzheimer_disease: Starts over days, with poor attention and fluctuating alertness.
    tests: Glucose, oxygen and vital signs; 4AT; Blood count, electrolytes and calcium; Review drugs; Bladder scan
    treatment: Find and treat the cause. Reorient, hydrate and relieve pain; sedate only for danger.
    drug_classes: antipsychotic
    refer: For hospital assessment now, unless a minor cause is clear and care is at hand.
    return_if: More drowsy, not drinking, or unsafe.
    exclude_by: Normal attention on testing, with an informant who confirms the usual state.
    not_excluded_by: A lucid spell, or known dementia.
  alzheimer_disease:
    name: Alzheimer's disease
    synonyms: Alzheimer disease; Alzheimer dementia; Alzheimer's dementia; Dementia of the Alzheimer type;
      Alzheimer's; Alzheimer-type dementia; Dementia due to Alzheimer disease; Major neurocognitive disorder due to
      Alzheimer disease; Senile dementia of the Alzheimer type
    broader: Dementia; Major neurocognitive disorder; Cognitive impairment; Neurodegenerative disease
    icd10: G30.9
    also_coded: G30 F03
    subcategory: Cognition
    prevalence: 0.004
    age: 40y-110y
    peak: 68y-100y
    female_share: 0.62
    onset: gradual
    duration: 6mo-8y
    urgency: routine
    picture: Over a year or more the family notices that an older person forgets recent events, repeats questions,
      loses things and searches for words. Later they get lost and cannot manage money or cooking. They are alert,
      walk normally and make light of it.
    presents: memory_loss confusion
    known_as: history_dementia
    findings:
      always: memory_loss
      usually: gradual_onset progressive_course daily_function_decline imaging_brain_atrophy
      often: repeats_questions gets_lost confusion aphasia
      sometimes: personality_change apathy family_dementia irritability social_withdrawal low_mood poor_concentration
        self_neglect agitation anxiety performance_decline history_hypertension mood_swings speech_disturbance
        lives_alone functional_decline history_diabetes history_hyperlipidemia behavior_disturbance apraxia
        on_dementia_drug
      occasionally: paranoia insomnia weight_loss aggression delusions urinary_incontinence anhedonia hallucinations
        appetite_loss fall
      against: sudden_onset reduced_consciousness focal_deficit fever
    tell_apart:
      vascular_dementia: A smooth decline led by memory, with normal gait.
      delirium: Months of decline with normal alertness.
    tests: Cognitive test and an informant's account; Blood count, B12, TSH and calcium; Brain imaging
    treatment: A cholinesterase inhibitor or memantine. Support carers, review driving and stop anticholinergic drugs.
    refer: To a memory clinic.
    return_if: A sudden worsening, or risk at home.
  vascular_dementia:
    name: Vascular dementia
    synonyms: Multi-infarct dementia; Vascular cognitive impairment; Vascular neurocognitive disorder;
      Arteriosclerotic dementia; Major vascular neurocognitive disorder; Dementia due to cerebrovascular disease
    broader: Dementia; Major neurocognitive disorder; Cognitive impairment
    includes: Binswanger disease; Post-stroke dementia
    icd10: F01.50
    subcategory: Cognition
    prevalence: uncommon
    age: 45y-110y
    peak: 65y-95y
    female_share: 0.45
    onset: either
    duration: 3mo-6y
    urgency: routine
    picture: An older person with high blood pressure, diabetes or past strokes declines in steps. Thinking and
      planning are slow, mood is labile, and walking and bladder control fail early. There may be focal signs.
    presents: memory_loss confusion
    findings:
      usually: memory_loss history_hypertension daily_function_decline imaging_brain_infarct
        imaging_small_vessel_disease
      often: stepwise_decline history_stroke gait_disturbance confusion poor_concentration progressive_course
        focal_deficit mental_slowing unsteadiness ever_smoked imaging_brain_atrophy
      sometimes: history_diabetes history_high_cholesterol smoker history_atrial_fibrillation apathy mood_swings
        low_mood urinary_incontinence personality_change psychomotor_slowing recurrent_falls speech_disturbance
        gets_lost shuffling_gait urinary_urgency tearfulness irritability history_coronary_disease gradual_onset
        disorganization aphasia fall functional_decline
      occasionally: hemiparesis dysarthria repeats_questions fluctuating_cognition
      against: fever
    tell_apart:
      alzheimer_disease: Declines in steps, with strokes and early trouble walking.
    tests: Cognitive test; MRI of the brain; Blood pressure, ECG, glucose, lipids, B12 and TSH
    treatment: Treat vascular risk, and support the patient and carers.
    drug_classes: statin antiplatelet
    refer: To a memory clinic.
    return_if: Any sudden decline or weakness.
  lewy_body_dementia:
    name: Dementia with Lewy bodies
    synonyms: Lewy body dementia; Lewy body disease; DLB; Diffuse Lewy body disease; LBD; Dementia due to Lewy bodies;
      Dementia with diffuse Lewy bodies; Major neurocognitive disorder with Lewy bodies; Cortical Lewy body disease
    broader: Dementia; Major neurocognitive disorder; Cognitive impairment; Neurodegenerative disease
    icd10: G31.83
    subcategory: Cognition
    prevalence: 0.0005
    age: 50y-110y
    peak: 65y-90y
    female_share: 0.38
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: An older person's alertness and thinking vary markedly from day to day. They see well-formed people or
      animals, act out dreams, and become slow and stiff, with falls. Antipsychotic drugs make them much worse.
    presents: memory_loss confusion visual_hallucinations
    findings:
      usually: visual_hallucinations fluctuating_cognition memory_loss gradual_onset progressive_course
      often: bradykinesia rigidity dream_enactment confusion shuffling_gait recurrent_falls daily_function_decline
        poor_concentration imaging_brain_atrophy
      sometimes: tremor staring_spells delusions hypersomnia constipation low_mood syncope gets_lost stiffness
        gait_disturbance daytime_sleepiness smell_loss masked_face unsteadiness fall postural_symptoms anxiety apathy
        paranoia fluctuating_course nightmares rest_tremor on_dementia_drug
      occasionally: urinary_incontinence auditory_hallucinations insomnia
      against: fever
    tell_apart:
      parkinson_disease: Cognition fails before, or within a year of, the movement disorder.
    tests: Cognitive test; Blood tests for reversible causes; Brain imaging; Dopamine transporter scan
    treatment: A cholinesterase inhibitor. Avoid antipsychotics, which can cause severe reactions.
    refer: To a memory clinic.
    return_if: Sudden worsening, falls or distressing visions.
  frontotemporal_dementia:
    name: Frontotemporal dementia
    synonyms: Pick disease; Pick's disease; Frontotemporal lobar degeneration; Behavioral variant frontotemporal
      dementia; FTD; Fronto-temporal dementia; Frontal lobe dementia; Behavioural variant frontotemporal dementia;
      bvFTD; Frontotemporal neurocognitive disorder; Frontotemporal degeneration
    broader: Dementia; Major neurocognitive disorder; Cognitive impairment; Neurodegenerative disease
    includes: Primary progressive aphasia
    icd10: G31.09
    subcategory: Cognition
    prevalence: 0.00015
    age: 35y-95y
    peak: 50y-70y
    female_share: 0.45
    onset: gradual
    duration: 6mo-6y
    urgency: routine
    picture: A person in late middle age slowly changes in character, becoming tactless, impulsive or apathetic, with
      rituals and a craving for sweet food. They lack insight. Language may dwindle, while memory and finding the way
      are at first preserved.
    presents: personality_change aphasia memory_loss
    findings:
      usually: personality_change disinhibition gradual_onset progressive_course imaging_brain_atrophy
      often: apathy reckless_behavior self_neglect performance_decline increased_appetite aphasia daily_function_decline
        memory_loss
      sometimes: repetitive_behavior compulsions family_dementia weight_gain flat_affect aggression social_withdrawal
        irritability poor_concentration speech_disturbance mood_swings binge_eating anhedonia agitation
      occasionally: conduct_problems urinary_incontinence low_mood life_event
      against: fever sudden_onset
    tell_apart:
      alzheimer_disease: Behaviour changes first, at a younger age.
    tests: An informant's account; Tests of executive function; MRI of the brain
    treatment: Support carers, structure the day and protect finances. An SSRI may help behaviour.
    drug_classes: ssri
    refer: To a cognitive neurology clinic.
    return_if: Danger to self or others, or choking.
  normal_pressure_hydrocephalus:
    name: Normal pressure hydrocephalus
    synonyms: NPH; Hakim syndrome; Idiopathic normal pressure hydrocephalus; Hakim-Adams syndrome; Normotensive
      hydrocephalus; Chronic adult hydrocephalus
    broader: Hydrocephalus; Dementia; Communicating hydrocephalus
    icd10: G91.2
    subcategory: Spinal fluid
    prevalence: 0.0002
    age: 45y-110y
    peak: 65y-90y
    female_share: 0.45
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: An older person first develops a slow, wide, shuffling walk, as if the feet were stuck to the floor, with
      falls. Urinary urgency and incontinence and slowed, forgetful thinking follow over months.
    presents: gait_disturbance memory_loss urinary_incontinence
    findings:
      always: gait_disturbance imaging_large_ventricles
      usually: urinary_incontinence memory_loss shuffling_gait unsteadiness gradual_onset progressive_course
      often: recurrent_falls urinary_urgency apathy
      sometimes: confusion psychomotor_slowing poor_concentration urinary_frequency daily_function_decline
        bradykinesia fall mental_slowing urge_leakage history_hypertension nocturia personality_change
      occasionally: leg_weakness
      against: rest_tremor papilledema
    tell_apart:
      parkinson_disease: The gait is wide, the arms are spared and incontinence comes early.
    tests: CT or MRI of the brain; Timed walk before and after removing spinal fluid
    treatment: A ventricular shunt in those who respond to drainage.
    refer: To neurology or neurosurgery.
    return_if: Falls, or a sudden decline.

  wernicke_encephalopathy:
    name: Wernicke's encephalopathy
    synonyms: Wernicke encephalopathy; Wernicke-Korsakoff syndrome; Wernicke disease; Acute Wernicke encephalopathy;
      Thiamine deficiency encephalopathy; Gayet-Wernicke encephalopathy
    broader: Thiamine deficiency; Encephalopathy; Vitamin B1 deficiency
    icd10: E51.2
    subcategory: Cognition
    prevalence: 0.00015
    age: 12y-100y
    peak: 35y-70y
    female_share: 0.35
    onset: either
    duration: 6h-3w
    urgency: emergency
    picture: A heavy drinker, or someone malnourished by vomiting or weight-loss surgery, becomes confused and
      apathetic
      over days, walks unsteadily and has jerky or limited eye movements. Few show all three. Memory gaps may be filled
      with invention.
    presents: confusion unsteadiness diplopia memory_loss
    findings:
      usually: confusion heavy_alcohol_use unsteadiness
      often: ataxia nystagmus memory_loss ophthalmoplegia weight_loss poor_diet reduced_intake gait_disturbance
      sometimes: diplopia confabulation apathy reduced_consciousness persistent_vomiting self_neglect
        stocking_numbness underweight vomiting lethargy appetite_loss poor_concentration dizziness blurred_vision fall
      occasionally: history_gastric_surgery hypothermia hypotension homeless dysarthria ptosis tachycardia pregnant
    tell_apart:
      alcohol_withdrawal: Eye signs and ataxia, rather than tremor and sweating.
    tests: Glucose; Magnesium and electrolytes; Treat without waiting for tests
    treatment: High-dose intravenous thiamine at once, before or with glucose. Replace magnesium.
    refer: To the emergency department now.
    return_if: More confusion or unsteadiness.
    exclude_by: No test excludes it in time; treat on suspicion.
    not_excluded_by: The lack of the full triad, or a normal CT or MRI.

  transient_global_amnesia:
    name: Transient global amnesia
    synonyms: TGA
    broader: Amnesia
    icd10: G45.4
    subcategory: Cognition
    prevalence: rare
    age: 35y-95y
    peak: 50y-75y
    female_share: 0.52
    onset: sudden
    duration: 30min-1d
    urgency: emergency
    picture: A middle-aged or older person suddenly cannot lay down new memories and asks the same questions again and
      again, often after effort, cold water or emotion. They are alert and know who they are. It clears within a day,
      leaving a gap.
    presents: amnesia memory_loss confusion
    findings:
      usually: amnesia sudden_onset repeats_questions memory_loss
      often: deficit_resolved confusion anxiety
      sometimes: stress history_migraine headache swimming nausea strenuous_exercise resolved_spontaneously dizziness
        history_hypertension
      occasionally: cold_exposure heavy_lifting
      against: focal_deficit seizure reduced_consciousness head_injury fever obtundation
    tell_apart:
      transient_ischemic_attack: Only memory is affected.
    tests: Glucose; Neurological examination; MRI or EEG if atypical
    treatment: Observe until it clears, and reassure.
    refer: To the emergency department, to exclude stroke and seizure.
    return_if: It recurs, or weakness or speech trouble appears.
    exclude_by: Normal forming of new memories during the attack. Focal signs, clouded consciousness or amnesia beyond
      a day need another cause.
    not_excluded_by: A normal CT or early MRI, or a normal examination after recovery.

  parkinson_disease:
    name: Parkinson's disease
    synonyms: Parkinson disease; Parkinsons disease; Idiopathic Parkinson's disease; Paralysis agitans; Parkinson's;
      Primary parkinsonism; Idiopathic parkinsonism
    broader: Parkinsonism; Movement disorder; Neurodegenerative disease
    icd10: G20.A1
    also_coded: G20
    subcategory: Movement
    prevalence: 0.0012
    age: 30y-110y
    peak: 58y-88y
    female_share: 0.38
    onset: gradual
    duration: 3mo-6y
    urgency: routine
    picture: Over a year or so one hand develops a tremor at rest, and movements become slow and stiff. The patient
      shuffles with a stoop, writes smaller, speaks softly and shows little expression. Constipation, loss of smell
      and acting out dreams often came first.
    presents: tremor bradykinesia gait_disturbance stiffness
    known_as: history_parkinson
    findings:
      usually: tremor rest_tremor bradykinesia rigidity gradual_onset progressive_course
      often: shuffling_gait masked_face micrographia stiffness unsteadiness constipation gait_disturbance
        unilateral_tremor
      sometimes: smell_loss dream_enactment recurrent_falls low_mood fatigue drooling insomnia weak_grip
        speech_disturbance arm_stiffness leg_stiffness fall general_weakness psychomotor_slowing action_tremor
        urinary_urgency anxiety apathy hand_weakness
      occasionally: memory_loss dysphagia postural_symptoms shoulder_pain family_tremor dysarthria muscle_cramps
        family_dementia family_parkinson foot_drop
      against: sudden_onset on_antipsychotic
    tell_apart:
      essential_tremor: The tremor is one-sided and at rest, with slowness.
    tests: Examination for slowness and rigidity; Review dopamine-blocking drugs
    treatment: Levodopa on specialist advice, with exercise and physiotherapy. Never stop it abruptly.
    drug_classes: dopaminergic
    refer: To neurology before treatment.
    return_if: Falls, choking or hallucinations.
  essential_tremor:
    name: Essential tremor
    synonyms: Benign essential tremor; Familial tremor; Benign familial tremor; Familial essential tremor
    broader: Movement disorder; Action tremor
    icd10: G25.0
    subcategory: Movement
    prevalence: 0.0012
    age: 10y-110y
    peak: 40y-85y
    female_share: 0.5
    onset: gradual
    duration: 6mo-20y
    urgency: routine
    picture: Both hands have shaken for years when holding a cup, writing or eating, and are still at rest. Stress and
      caffeine worsen it and a little alcohol eases it. The head or voice may shake, and a parent often had the same.
    presents: tremor
    findings:
      always: tremor
      usually: action_tremor gradual_onset
      often: family_tremor tremor_eased_by_alcohol progressive_course
      sometimes: head_tremor stress anxiety worse_with_stress alcohol_use high_caffeine_intake daily_function_decline
        weak_grip worse_with_exertion
      occasionally: unsteadiness social_anxiety hearing_loss unilateral_tremor
      against: bradykinesia rigidity rest_tremor weight_loss shuffling_gait heat_intolerance
    tell_apart:
      parkinson_disease: Both hands shake in use, without slowness.
    tests: Spiral drawing and examination; TSH; Review drugs and caffeine
    treatment: Propranolol or primidone if it interferes with life.
    drug_classes: beta_blocker anticonvulsant
    refer: To neurology if disabling or atypical.
    return_if: Slowness, stiffness or unsteadiness.
  huntington_disease:
    name: Huntington's disease
    synonyms: Huntington disease; Huntington chorea; Huntington's chorea; Hereditary chorea
    broader: Movement disorder; Chorea; Neurodegenerative disease
    icd10: G10
    subcategory: Movement
    prevalence: 0.00003
    age: 10y-85y
    peak: 30y-55y
    female_share: 0.5
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A middle-aged adult becomes irritable, low or impulsive, then develops fidgety, dance-like movements and
      slowly failing thinking. A parent had a similar illness.
    presents: chorea personality_change memory_loss
    findings:
      always: chorea
      usually: family_chorea personality_change progressive_course gradual_onset
      often: irritability low_mood memory_loss unsteadiness poor_concentration imaging_brain_atrophy
      sometimes: dysarthria aggression weight_loss ataxia apathy family_dementia performance_decline dysphagia agitation
        gait_disturbance daily_function_decline reckless_behavior
      occasionally: hallucinations delusions suicidal_thoughts
    tell_apart:
      frontotemporal_dementia: Chorea, and an affected parent.
    tests: Genetic test after counselling; MRI of the brain; Review drugs
    treatment: Treat chorea and mood, and support the family.
    drug_classes: antipsychotic ssri
    refer: To neurology and clinical genetics.
    return_if: Suicidal thoughts, choking or falls.
  restless_legs_syndrome:
    name: Restless legs syndrome
    synonyms: Restless leg syndrome; Willis-Ekbom disease; RLS; Restless legs
    broader: Sleep disorder; Movement disorder
    icd10: G25.81
    subcategory: Movement
    prevalence: uncommon
    age: 6y-110y
    peak: 35y-80y
    female_share: 0.65
    onset: gradual
    duration: 4w-10y
    urgency: routine
    picture: On sitting or lying in the evening, a creeping discomfort deep in both legs brings an irresistible urge
      to move them. Walking relieves it at once. Sleep is broken. Low iron, pregnancy and kidney disease make it more
      likely.
    presents: urge_to_move_legs insomnia leg_pain
    findings:
      always: urge_to_move_legs
      usually: worse_at_night insomnia
      often: fatigue sleep_onset_difficulty pain_better_with_activity leg_pain worse_in_evening recurrent_episodes
      sometimes: ferritin_low leg_numbness agitation on_ssri daytime_sleepiness rest_pain muscle_cramps history_anemia
        high_caffeine_intake poor_concentration worse_lying_down wakes_from_sleep irritability calf_pain night_pain
        unrefreshing_sleep
      occasionally: pregnant history_kidney_disease heavy_periods leg_itch myoclonus low_mood on_antihistamine
      against: weakness leg_swelling
    tell_apart:
      peripheral_neuropathy: Comes only at rest, and movement relieves it.
    tests: Ferritin and transferrin saturation; Kidney function; Review drugs
    treatment: Replace iron and cut caffeine and provoking drugs. A gabapentinoid if severe.
    drug_classes: iron anticonvulsant dopaminergic
    refer: To a sleep clinic if treatment fails.
    return_if: Symptoms start earlier in the day on treatment.
  tic_disorder:
    name: Provisional tic disorder
    synonyms: Transient tic disorder; Transient tics; Simple tics of childhood
    broader: Movement disorder; Neurodevelopmental disorder; Tic disorder
    includes: Chronic motor tic disorder
    icd10: F95.0
    subcategory: Movement
    prevalence: 0.0006
    age: 3y-50y
    peak: 5y-14y
    female_share: 0.23
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A schoolchild blinks, grimaces, shrugs, sniffs or grunts over and over. An urge precedes each movement,
      which can be held back briefly. The movements wax and wane and increase with stress or excitement.
    presents: tics
    findings:
      always: tics
      often: recurrent_episodes stress worse_with_stress fluctuating_course
      sometimes: hyperactivity poor_concentration anxiety chorea throat_clearing brief_episodes vocal_tics
      occasionally: history_adhd compulsions myoclonus cough life_event obsessions fatigue
      against: reduced_consciousness fever
    tell_apart:
      focal_epilepsy: The child is aware and can suppress the movements.
    tests: Observation or video; Screen for ADHD and obsessions
    treatment: Explain to the family and school. Habit reversal therapy if troublesome.
    refer: To paediatrics if painful or disabling.
    return_if: Sudden onset with fever, or loss of skills.
  narcolepsy:
    name: Narcolepsy
    synonyms: Narcolepsy with cataplexy; Narcolepsy type 1; Gelineau syndrome
    broader: Sleep disorder; Hypersomnia
    includes: Narcolepsy type 2
    icd10: G47.419 G47.411
    subcategory: Sleep
    prevalence: rare
    age: 5y-70y
    peak: 12y-45y
    female_share: 0.5
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: A young person falls asleep irresistibly by day despite enough sleep at night, and wakes refreshed from
      short naps. Laughter may make the knees buckle. There are vivid visions or paralysis on falling asleep or
      waking.
    presents: daytime_sleepiness sleep_attacks cataplexy
    findings:
      always: daytime_sleepiness
      usually: sleep_attacks
      often: cataplexy sleep_paralysis fatigue hypersomnia recurrent_episodes
      sometimes: hallucinations insomnia poor_concentration performance_decline weight_gain obesity nightmares
        low_mood memory_loss unrefreshing_sleep weakness brief_episodes joint_giving_way
      occasionally: road_accident fall irritability headache
    tell_apart:
      obstructive_sleep_apnea: Cataplexy and refreshing naps, without loud snoring.
    tests: Sleep diary; Polysomnography with a multiple sleep latency test
    treatment: Planned naps and a wake-promoting drug. No driving until controlled.
    drug_classes: stimulant
    refer: To a sleep clinic.
    return_if: Sleep while driving or at dangerous work.
  multiple_sclerosis:
    name: Multiple sclerosis
    synonyms: MS; Relapsing-remitting multiple sclerosis; Disseminated sclerosis; Multiple sclerosis relapse;
      Encephalomyelitis disseminata; RRMS; MS relapse
    broader: Demyelinating disease
    includes: Primary progressive multiple sclerosis; Secondary progressive multiple sclerosis
    icd10: G35.D G35.A
    also_coded: G35
    subcategory: Demyelination
    prevalence: 0.0005
    age: 10y-75y
    peak: 20y-45y
    female_share: 0.72
    onset: gradual
    duration: 2d-5y
    urgency: urgent
    picture: A young adult, usually a woman, has separate episodes of numbness, weakness, unsteadiness, double vision
      or painful loss of sight in one eye. Each builds over days and fades over weeks. Fatigue and bladder urgency are
      common, and heat worsens everything.
    presents: numbness weakness visual_disturbance unsteadiness
    known_as: history_multiple_sclerosis
    findings:
      always: imaging_demyelination
      usually: numbness fatigue
      often: weakness previous_neuro_episode unsteadiness blurred_vision leg_numbness leg_weakness recurrent_episodes
        hyperreflexia uhthoff_phenomenon focal_deficit gait_disturbance
      sometimes: monocular_vision_loss eye_movement_pain diplopia lhermitte_sign urinary_urgency urinary_incontinence
        spasticity ataxia arm_numbness dizziness babinski_sign nystagmus history_multiple_sclerosis poor_concentration
        hemiparesis bilateral_leg_weakness arm_weakness hand_numbness foot_numbness worse_with_heat vision_loss
        resolved_spontaneously eye_pain hemisensory_loss urinary_frequency progressive_course sensory_level
        sensory_disturbance
      occasionally: action_tremor dysarthria vertigo face_numbness low_mood central_nystagmus color_vision_loss
        constipation muscle_spasm ascending_weakness memory_loss erectile_difficulty tremor pain ever_smoked headache
        stiffness weak_grip foot_drop
      against: fever hyporeflexia
    tell_apart:
      ischemic_stroke: Builds over days in a young person, with earlier episodes elsewhere.
    tests: MRI of the brain and cord; Spinal fluid; B12 and TSH; Urine test in a relapse
    treatment: High-dose steroid for a disabling relapse once infection is excluded. Disease-modifying treatment by a
      specialist.
    drug_classes: corticosteroid immunosuppressant
    refer: To neurology promptly.
    return_if: Cannot walk or pass urine, or vision falls.
    complications: optic_neuritis
  cerebral_palsy:
    name: Cerebral palsy
    synonyms: Spastic cerebral palsy; Little disease; Infantile cerebral palsy
    broader: Neurodevelopmental disorder
    includes: Spastic diplegia; Dyskinetic cerebral palsy
    icd10: G80.9
    subcategory: Development
    prevalence: 0.0003
    age: 3mo-18y
    peak: 6mo-3y
    female_share: 0.43
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An infant, often born very early or after a difficult birth, is late to sit and walk. The limbs are
      floppy at first and then stiff, with crossed legs, tiptoeing or an early hand preference. Skills are delayed but
      not lost.
    presents: developmental_delay gait_disturbance spasticity
    findings:
      always: developmental_delay
      usually: spasticity hyperreflexia
      often: gait_disturbance stiffness weakness poor_feeding premature_birth present_since_birth
      sometimes: hypotonia hemiparesis speech_delay seizure drooling strabismus clonus leg_stiffness ataxia
        unsteadiness gowers_sign failure_to_thrive
      occasionally: dystonic_posturing constipation chorea recurrent_falls
      against: fever progressive_course
    tell_apart:
      duchenne_muscular_dystrophy: Tone and reflexes are raised, and there is no decline.
    tests: Developmental and motor examination; MRI of the brain; Hearing and vision
    treatment: Early physiotherapy, feeding and communication support, and treatment of spasticity.
    refer: To a child development team.
    return_if: Loss of skills, seizures or choking.
  tourette_syndrome:
    name: Tourette syndrome
    synonyms: Tourette disorder; Gilles de la Tourette syndrome; Tourette's; Tourette disease
    broader: Tic disorder; Movement disorder; Neurodevelopmental disorder
    icd10: F95.2
    subcategory: Movement
    prevalence: 0.0004
    age: 4y-60y
    peak: 6y-16y
    female_share: 0.22
    onset: gradual
    duration: 1y-15y
    urgency: routine
    picture: For over a year a child has had changing motor tics such as blinking and shrugging, with sniffs, grunts
      or words. They can be held back briefly and worsen with stress.
    presents: tics
    findings:
      always: tics vocal_tics
      often: recurrent_episodes worse_with_stress history_adhd fluctuating_course obsessions throat_clearing
      sometimes: hyperactivity poor_concentration compulsions anxiety chorea performance_decline stress
      occasionally: myoclonus aggression insomnia cough social_withdrawal fatigue
      against: reduced_consciousness fever sudden_onset
    tell_apart:
      tic_disorder: Both motor and vocal tics have lasted over a year.
    tests: Observation or video; Screen for ADHD and obsessions
    treatment: Explanation and behavioral therapy; medicine from a specialist if disabling.
    drug_classes: antipsychotic
    refer: To pediatrics or neurology if troublesome.
    return_if: Tics cause pain, injury or low mood.
  drug_induced_parkinsonism:
    name: Drug-induced parkinsonism
    synonyms: Neuroleptic-induced parkinsonism; Antipsychotic-induced parkinsonism; Medication-induced parkinsonism;
      Pseudoparkinsonism
    broader: Parkinsonism; Secondary parkinsonism; Extrapyramidal side effects; Drug-induced movement disorder
    icd10: G21.19
    subcategory: Movement
    prevalence: 0.004
    age: 12y-110y
    peak: 30y-90y
    female_share: 0.58
    onset: gradual
    duration: 1w-6mo
    urgency: routine
    picture: Weeks after starting an antipsychotic or antiemetic, both sides become slow and stiff, with a blank face
      and sometimes tremor.
    presents: tremor bradykinesia stiffness gait_disturbance
    requires: on_antipsychotic on_antiemetic
    findings:
      usually: bradykinesia rigidity on_antipsychotic
      often: tremor rest_tremor shuffling_gait masked_face stiffness new_medication gradual_onset
      sometimes: on_antiemetic drooling history_schizophrenia fall micrographia mental_slowing flat_affect
        unsteadiness action_tremor speech_disturbance
      occasionally: orofacial_dyskinesia history_bipolar history_dementia fatigue unilateral_tremor
      against: fever smell_loss
    tell_apart:
      parkinson_disease: It is symmetrical and follows the drug.
    tests: Review drugs; Temperature and CK if rigid or unwell
    treatment: Reduce or change the drug with its prescriber.
    drug_classes: anticholinergic
    refer: To neurology if it outlasts the drug by months.
    return_if: Fever, confusion or trouble swallowing.
  mild_cognitive_impairment:
    name: Mild cognitive impairment
    synonyms: MCI; Mild neurocognitive disorder; Minor neurocognitive disorder
    broader: Cognitive impairment
    includes: Amnestic mild cognitive impairment
    icd10: G31.84
    subcategory: Cognition
    prevalence: 0.0012
    age: 45y-110y
    peak: 62y-90y
    female_share: 0.52
    onset: gradual
    duration: 4mo-4y
    urgency: routine
    picture: An older person forgets names and appointments more than before, notices it, and still runs their life
      unaided.
    presents: memory_loss
    findings:
      always: memory_loss
      usually: gradual_onset
      often: poor_concentration imaging_brain_atrophy
      sometimes: anxiety aphasia repeats_questions progressive_course family_dementia history_hypertension low_mood
        insomnia mental_slowing history_hyperlipidemia history_diabetes
      occasionally: irritability apathy
      against: daily_function_decline gets_lost hallucinations reduced_consciousness personality_change
    tell_apart:
      alzheimer_disease: Daily life is still managed without help.
    tests: Cognitive test; Blood count, B12 and TSH; Review mood, hearing and drugs
    treatment: Exercise, treat vascular risk and deafness, and stop anticholinergic drugs. Review yearly.
    refer: To a memory clinic if it progresses.
    return_if: Trouble with money, driving or daily tasks.
  korsakoff_syndrome:
    name: Korsakoff syndrome
    synonyms: Korsakoff psychosis; Korsakoff amnesia; Alcohol amnestic disorder; Korsakov syndrome; Korsakoff amnestic
      syndrome; Alcoholic Korsakoff syndrome
    broader: Amnesia; Thiamine deficiency; Wernicke-Korsakoff syndrome; Alcohol-related brain damage
    icd10: F10.26 F04
    subcategory: Cognition
    prevalence: 0.00005
    age: 25y-95y
    peak: 45y-70y
    female_share: 0.3
    onset: gradual
    duration: 3w-5y
    urgency: urgent
    picture: An alert long-term heavy drinker cannot hold new memories and fills the gaps with invented stories.
    presents: memory_loss confusion
    findings:
      always: memory_loss
      usually: heavy_alcohol_use confabulation amnesia
      often: apathy confusion unsteadiness daily_function_decline
      sometimes: repeats_questions self_neglect stocking_numbness nystagmus poor_diet gait_disturbance ataxia
        flat_affect personality_change gets_lost
      occasionally: alcohol_cessation weight_loss
      against: reduced_consciousness fever
    tell_apart:
      wernicke_encephalopathy: The patient is alert and the loss is lasting.
    tests: Cognitive test; Glucose, magnesium, B12 and liver tests; Brain imaging
    treatment: Thiamine by injection first, abstinence and supported care.
    refer: To hospital if it is new; otherwise to a memory service.
    return_if: Drowsiness, double vision or unsteadiness.
  juvenile_myoclonic_epilepsy:
    name: Juvenile myoclonic epilepsy
    synonyms: JME; Janz syndrome; Impulsive petit mal
    broader: Epilepsy; Generalized epilepsy; Seizure disorder; Seizure; Myoclonic epilepsy; Idiopathic generalized
      epilepsy
    icd10: G40.B09
    subcategory: Seizures
    prevalence: 0.0001
    age: 8y-45y
    peak: 12y-22y
    female_share: 0.57
    onset: sudden
    duration: 1min-3y
    urgency: urgent
    picture: A teenager's arms jerk soon after waking, so that things are dropped. A convulsion follows a short night
      or alcohol.
    presents: myoclonus seizure
    findings:
      always: myoclonus
      usually: seizure generalized_seizure worse_in_morning recurrent_episodes eeg_epileptiform
      often: sleep_deprivation postictal_state brief_episodes well_between_episodes sudden_onset
      sometimes: family_epilepsy staring_spells weak_grip alcohol_use tongue_biting syncope ataxia
      occasionally: urinary_incontinence alcohol_binge tremor stress episodes_lasting_minutes
      against: fever focal_deficit
    tell_apart:
      epilepsy: There are brief morning jerks while awake.
    tests: EEG after a short night; Glucose; ECG
    treatment: Regular sleep, and an anticonvulsant chosen by a specialist. Carbamazepine and phenytoin can worsen it.
      Avoid valproate and topiramate if pregnancy is possible. No driving.
    drug_classes: anticonvulsant
    refer: To neurology within two weeks.
    return_if: A seizure over five minutes, or repeated seizures.
  infantile_spasms:
    name: Infantile spasms
    synonyms: West syndrome; Infantile epileptic spasms syndrome; Epileptic spasms; Salaam attacks
    broader: Epilepsy; Seizure
    icd10: G40.822
    subcategory: Seizures
    prevalence: 0.0002
    age: 1mo-2y
    peak: 3mo-10mo
    female_share: 0.42
    onset: sudden
    duration: 2d-2mo
    urgency: urgent
    picture: A baby has runs of sudden brief bends of the neck and trunk with the arms flung out, often on waking, and
      stops gaining skills.
    presents: infantile_spasm_clusters seizure developmental_delay
    findings:
      usually: infantile_spasm_clusters recurrent_episodes eeg_epileptiform
      often: developmental_delay seizure myoclonus brief_episodes irritability
      sometimes: excessive_crying poor_social_interaction pale_skin_patches drawing_up_legs stiffness worse_in_morning
        poor_feeding
      occasionally: premature_birth floppy_infant staring_spells episodes_lasting_minutes
      against: fever
    tell_apart:
      infantile_colic: The movements are identical, come in runs, and development stalls.
    tests: Video of an attack; EEG within a day or two; MRI of the brain
    treatment: Hormonal treatment or vigabatrin from a specialist, without delay.
    drug_classes: corticosteroid anticonvulsant
    refer: To pediatrics the same day.
    return_if: A long seizure, or drowsiness.
    exclude_by: A normal EEG that includes sleep and a typical attack.
    not_excluded_by: Normal development, a normal examination or a short waking EEG.
  breath_holding_spells:
    name: Breath-holding spells
    synonyms: Breath-holding attacks; Breath-holding episode
    includes: Cyanotic breath-holding spell; Pallid breath-holding spell; Reflex anoxic seizure
    icd10: R06.89
    subcategory: Seizures
    prevalence: 0.0006
    age: 3mo-7y
    peak: 6mo-3y
    female_share: 0.48
    onset: sudden
    duration: 1min-1y
    urgency: routine
    picture: A toddler who is hurt or thwarted cries, stops breathing, turns blue or pale and goes limp, then is well
      within a minute.
    presents: breath_holding_after_crying syncope cyanosis apnea
    findings:
      usually: breath_holding_after_crying recurrent_episodes
      often: cyanosis syncope apnea excessive_crying rapid_recovery resolved_spontaneously well_between_episodes
        brief_episodes
      sometimes: pallor floppy_infant aggression seizure ferritin_low stiffness
      occasionally: excess_cow_milk coma fall
      against: fever postictal_state developmental_delay
    tell_apart:
      epilepsy: An upset always comes first, and recovery is quick.
    tests: ECG; Blood count and ferritin
    treatment: Lay the child on their side and reassure. Treat iron deficiency.
    drug_classes: iron
    refer: If unprovoked, prolonged or the ECG is abnormal.
    return_if: An attack in sleep or exercise, or slow recovery.
  night_terrors:
    name: Night terrors
    synonyms: Sleep terrors; Sleep terror disorder; Pavor nocturnus
    broader: Parasomnia; Sleep disorder
    icd10: F51.4
    subcategory: Sleep
    prevalence: 0.0005
    age: 1y-40y
    peak: 3y-9y
    female_share: 0.47
    onset: sudden
    duration: 1w-1y
    urgency: self_care
    picture: Early in the night a child sits up screaming, sweaty and inconsolable, settles in minutes and recalls
      nothing next day.
    presents: sleep_terror_episode nightmares
    findings:
      always: sleep_terror_episode
      usually: recurrent_episodes worse_at_night
      often: amnesia sweating excessive_crying episodes_lasting_minutes well_between_episodes wakes_from_sleep
      sometimes: nightmares palpitations agitation sleep_deprivation confusion anxiety tachycardia tachypnea
        resolved_spontaneously stress panic_attacks reduced_consciousness
      occasionally: snoring walking_in_sleep insomnia
      against: fever tongue_biting obtundation
    tell_apart:
      focal_epilepsy: There is one attack early in the night, without stiffening.
    tests: Sleep diary or video
    treatment: Keep the child safe without waking them, and keep regular bedtimes.
    refer: If frequent, violent or with snoring.
    return_if: Jerking, injury or daytime attacks.
  enhanced_physiologic_tremor:
    name: Enhanced physiologic tremor
    synonyms: Exaggerated physiological tremor
    broader: Physiologic tremor
    includes: Drug-induced tremor; Caffeine-induced tremor
    icd10: R25.1 G25.1
    subcategory: Movement
    prevalence: 0.0004
    age: 10y-95y
    peak: 16y-60y
    female_share: 0.52
    onset: either
    duration: 3d-6mo
    urgency: routine
    picture: A fine, fast shake of both outstretched hands comes with coffee, stress, lack of sleep or a medicine such
      as salbutamol, and goes when the cause does.
    presents: tremor
    findings:
      always: tremor
      usually: action_tremor
      often: high_caffeine_intake stress anxiety worse_with_stress
      sometimes: new_medication on_bronchodilator on_ssri sleep_deprivation palpitations fluctuating_course
      occasionally: on_lithium on_anticonvulsant on_stimulant on_corticosteroid insomnia
      against: rest_tremor bradykinesia head_tremor weight_loss heat_intolerance ataxia alcohol_cessation
    tell_apart:
      essential_tremor: It is recent, has a cause and does not progress.
      hyperthyroidism: Weight is steady, and TSH is normal.
    tests: Review of medicines, caffeine and alcohol; TSH; Glucose; Lithium level if the patient takes it
    treatment: Remove or reduce the cause and reassure. Propranolol if it is troublesome and there is no asthma.
    drug_classes: beta_blocker
    refer: To neurology if it persists or is one-sided.
    return_if: Tremor at rest, slowness, unsteadiness or weight loss.
