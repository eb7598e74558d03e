# Model-written; not reviewed by clinicians.
category: Mental health
conditions:
  schizoid_personality_disorder:
    name: Schizoid personality disorder
    synonyms: Schizoid personality
    broader: Personality disorder
    icd10: F60.1
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 16y-90y
    peak: 20y-55y
    female_share: 0.35
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: A lifelong loner is emotionally cool, wants no company and is untroubled by it.
    presents: social_withdrawal prefers_solitude
    findings:
      always: prefers_solitude
      usually: no_close_friends social_withdrawal flat_affect
      often: lives_alone poor_social_interaction
      sometimes: present_since_birth low_libido anhedonia
      against: hallucinations delusions magical_thinking fears_rejection
    tell_apart:
      avoidant_personality_disorder: Solitude is preferred, not feared.
    tests: Psychiatric and developmental history
    treatment: Supportive psychotherapy if wanted.
    refer: To mental health services if distressed.
    return_if: Low mood or odd beliefs.
  schizotypal_personality_disorder:
    name: Schizotypal personality disorder
    synonyms: Schizotypal disorder; Schizotypal personality
    broader: Personality disorder
    icd10: F21
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 15y-90y
    peak: 18y-50y
    female_share: 0.42
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: An eccentric, isolated person has magical beliefs and odd speech, without frank psychosis.
    presents: magical_thinking social_withdrawal
    findings:
      usually: magical_thinking eccentric_manner no_close_friends social_withdrawal
      often: social_anxiety paranoia flat_affect
      sometimes: delusions family_schizophrenia lives_alone prefers_solitude
      against: auditory_hallucinations
    tell_apart:
      schizophrenia: The oddness is lifelong, with no sustained delusions or hallucinations.
    tests: Psychiatric history; Drug screen
    treatment: Psychotherapy and social skills training.
    refer: To psychiatry.
    return_if: Voices, fixed beliefs or self-neglect.
  paranoid_personality_disorder:
    name: Paranoid personality disorder
    synonyms: Paranoid personality
    broader: Personality disorder
    icd10: F60.0
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 17y-95y
    peak: 25y-60y
    female_share: 0.4
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: For all adult life the patient has suspected others' motives, taken offence and borne grudges.
    presents: distrusts_others paranoia
    findings:
      always: distrusts_others
      usually: paranoia
      often: anger no_close_friends hypervigilance poor_insight
      sometimes: unstable_relationships social_withdrawal
      against: hallucinations disorganized_speech magical_thinking
    tell_apart:
      delusional_disorder: The distrust is general, with no single fixed delusion.
    tests: Psychiatric and collateral history
    treatment: A consistent, open relationship and psychotherapy.
    refer: To mental health services.
    return_if: Threats or fixed false beliefs.
  avoidant_personality_disorder:
    name: Avoidant personality disorder
    synonyms: Anxious personality disorder; Avoidant personality
    broader: Personality disorder
    icd10: F60.6
    subcategory: Personality and sleep
    prevalence: 0.00003
    age: 16y-90y
    peak: 18y-45y
    female_share: 0.55
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: The patient longs for company but has always avoided it, feeling inferior and sure of rejection.
    presents: fears_rejection social_withdrawal anxiety
    findings:
      always: fears_rejection
      usually: social_withdrawal no_close_friends social_anxiety
      often: anxiety worthlessness
      sometimes: low_mood lives_alone present_since_birth
      against: prefers_solitude delusions
    tell_apart:
      social_anxiety_disorder: A sense of inferiority pervades all relationships.
    tests: Psychiatric history; Depression screen
    treatment: Cognitive behavioral therapy.
    refer: To psychological therapy.
    return_if: Low mood or suicidal thoughts.
  dependent_personality_disorder:
    name: Dependent personality disorder
    synonyms: Dependent personality
    broader: Personality disorder
    icd10: F60.7
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 17y-90y
    peak: 20y-55y
    female_share: 0.65
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: The patient leaves every decision to someone else and will bear anything so as not to be left.
    presents: relies_on_others anxiety
    findings:
      always: relies_on_others
      often: anxiety separation_distress worthlessness
      sometimes: low_mood life_event abuse_concern fears_rejection tearfulness
      against: self_harm anger
    tell_apart:
      borderline_personality_disorder: The response to loss is submission, not rage.
    tests: Psychiatric history; Ask about abuse
    treatment: Psychotherapy that builds independence.
    refer: To psychological therapy.
    return_if: Abuse or suicidal thoughts.
  narcissistic_personality_disorder:
    name: Narcissistic personality disorder
    synonyms: Narcissistic personality
    broader: Personality disorder
    icd10: F60.81
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 17y-90y
    peak: 22y-60y
    female_share: 0.3
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: The patient has always felt special, expects admiration, uses others and is enraged by criticism.
    presents: entitlement anger
    findings:
      always: entitlement
      usually: grandiosity
      often: anger unstable_relationships poor_insight
      sometimes: disinhibition low_mood life_event attention_seeking
      against: reduced_sleep_need pressured_speech
    tell_apart:
      bipolar_disorder: The grandiosity is lifelong, with normal sleep and energy.
    tests: Psychiatric and collateral history
    treatment: Psychotherapy.
    refer: To psychological therapy.
    return_if: Depression after a setback.
  histrionic_personality_disorder:
    name: Histrionic personality disorder
    synonyms: Histrionic personality
    broader: Personality disorder
    icd10: F60.4
    subcategory: Personality and sleep
    prevalence: 0.000015
    age: 17y-90y
    peak: 20y-50y
    female_share: 0.7
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: The patient must be the center of attention, with showy, shallow and fast-changing emotions.
    presents: attention_seeking mood_swings
    findings:
      always: attention_seeking
      often: mood_swings unstable_relationships tearfulness
      sometimes: anxiety low_mood appearance_preoccupation
      against: self_harm reduced_sleep_need social_withdrawal
    tell_apart:
      borderline_personality_disorder: There is no self-harm or chronic emptiness.
    tests: Psychiatric history
    treatment: Psychotherapy with clear boundaries.
    refer: To psychological therapy.
    return_if: Low mood or suicidal thoughts.
  advanced_sleep_phase_disorder:
    name: Advanced sleep phase disorder
    synonyms: Advanced sleep-wake phase disorder; Advanced sleep phase syndrome
    broader: Circadian rhythm sleep disorder
    icd10: G47.22
    subcategory: Personality and sleep
    prevalence: 0.00002
    age: 20y-105y
    peak: 60y-88y
    female_share: 0.5
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: An older person falls asleep in the early evening and wakes, rested, long before dawn.
    presents: early_waking insomnia
    findings:
      always: early_sleep_schedule early_waking
      often: insomnia
      sometimes: daytime_sleepiness fatigue worse_in_evening
      against: low_mood anhedonia sleep_onset_difficulty snoring
    tell_apart:
      depression: Total sleep and mood are normal.
    tests: Sleep diary
    treatment: Bright light in the evening and a gradually later bedtime.
    refer: To a sleep clinic if it persists.
    return_if: Low mood or sleepiness at the wheel.
  dissociative_amnesia:
    name: Dissociative amnesia
    synonyms: Psychogenic amnesia; Functional amnesia
    broader: Dissociative disorder
    includes: Dissociative fugue; Dissociative amnesia with dissociative fugue
    icd10: F44.0 F44.1
    subcategory: Stress and trauma
    prevalence: very_rare
    age: 10y-85y
    peak: 18y-50y
    female_share: 0.6
    onset: sudden
    duration: 2h-2mo
    urgency: urgent
    picture: After severe stress an alert person cannot recall who they are or a stretch of their life, and may have
      travelled far.
    presents: memory_loss amnesia
    findings:
      always: memory_loss
      usually: autobiographical_amnesia amnesia
      often: psychological_trauma life_event stress
      sometimes: gets_lost depersonalization confusion low_mood
      against: head_injury focal_deficit repeats_questions
    tell_apart:
      transient_global_amnesia: Identity is lost while new learning is intact.
    tests: Neurological examination; Glucose and drug screen; Brain imaging if in doubt
    treatment: Ensure safety, then offer psychotherapy.
    refer: To psychiatry once physical causes are excluded.
    return_if: Suicidal thoughts as memory returns.
  dissociative_identity_disorder:
    name: Dissociative identity disorder
    synonyms: Multiple personality disorder
    broader: Dissociative disorder
    icd10: F44.81
    subcategory: Stress and trauma
    prevalence: 0.000005
    age: 10y-80y
    peak: 18y-45y
    female_share: 0.85
    onset: gradual
    duration: 6mo-30y
    urgency: routine
    picture: A survivor of childhood abuse loses stretches of time, in which others meet a different personality.
    presents: memory_loss alternate_identities
    findings:
      usually: alternate_identities memory_loss amnesia psychological_trauma depersonalization
      often: low_mood self_harm flashbacks recurrent_episodes
      sometimes: auditory_hallucinations headache
    tell_apart:
      borderline_personality_disorder: There are distinct identities with gaps in memory.
    tests: Psychiatric assessment; Suicide risk
    treatment: Long-term trauma-focused psychotherapy.
    refer: To psychiatry.
    return_if: Self-harm or suicidal thoughts.
  factitious_disorder:
    name: Factitious disorder
    synonyms: Munchausen syndrome; Factitious disorder imposed on self
    includes: Factitious hypoglycemia; Dermatitis artefacta
    icd10: F68.10
    subcategory: Anxiety
    prevalence: 0.000015
    age: 12y-85y
    peak: 20y-50y
    female_share: 0.68
    onset: either
    duration: 1d-10y
    urgency: urgent
    picture: Illness is faked or produced, with no outward reward, often by someone with medical knowledge and many
      admissions.
    presents: self_induced_illness many_unrevealing_admissions recurrent_episodes
    findings:
      usually: self_induced_illness recurrent_episodes many_unrevealing_admissions
      often: healthcare_worker recent_hospital_stay
      sometimes: glucose_low abdominal_pain slow_healing fever history_depression history_abdominal_surgery
      against: external_incentive
    tell_apart:
      malingering: The only gain is the sick role.
    tests: Earlier records; Targeted tests such as insulin with C-peptide
    treatment: Treat real harm, avoid needless procedures and discuss it without blame.
    refer: To liaison psychiatry.
    return_if: Self-harm or serious induced illness.
  factitious_disorder_imposed_on_another:
    name: Factitious disorder imposed on another
    synonyms: Munchausen syndrome by proxy; Medical child abuse; Fabricated or induced illness; Factitious disorder by
      proxy
    icd10: F68.A
    subcategory: Anxiety
    prevalence: 0.000008
    age: 0d-16y
    peak: 3mo-7y
    female_share: 0.5
    onset: either
    duration: 1w-5y
    urgency: emergency
    picture: A child has repeated unexplained illness that only one caregiver sees and that stops when they are apart.
    presents: recurrent_episodes only_with_caregiver
    findings:
      usually: recurrent_episodes many_unrevealing_admissions only_with_caregiver
      often: self_induced_illness inconsistent_injury_story abuse_concern
      sometimes: vomiting diarrhea seizure apnea glucose_low failure_to_thrive
    tell_apart:
      child_physical_abuse: The harm is presented as disease.
    tests: Review of all records; Toxicology; Observation apart from the caregiver
    treatment: Make the child safe and stop needless tests.
    refer: To the child protection team now, before the child leaves.
    return_if: Any further episode.
  malingering:
    name: Malingering
    synonyms: Feigned illness; Simulation of illness
    icd10: Z76.5
    subcategory: Anxiety
    prevalence: 0.00004
    age: 12y-85y
    peak: 18y-55y
    female_share: 0.35
    onset: either
    duration: 1d-1y
    urgency: routine
    picture: Symptoms that do not fit the examination are presented for a plain reward, and vanish when unobserved.
    presents: external_incentive
    findings:
      always: external_incentive
      often: functional_signs pain paperwork_request
      sometimes: back_pain incarceration prescription_request weakness anger many_unrevealing_admissions
    tell_apart:
      functional_neurological_disorder: The symptoms are produced on purpose, for gain.
    tests: A full examination and earlier records; Tests only as indicated
    treatment: Exclude disease, record the inconsistencies neutrally and address the underlying need.
    refer: To mental health or addiction services if needed.
    return_if: New or objective signs.
  selective_mutism:
    name: Selective mutism
    synonyms: Elective mutism
    icd10: F94.0
    subcategory: Anxiety
    prevalence: 0.00004
    age: 3y-16y
    peak: 4y-9y
    female_share: 0.62
    onset: gradual
    duration: 1mo-4y
    urgency: routine
    picture: A child who chatters at home has not spoken at school for months.
    presents: silent_in_some_settings
    findings:
      always: silent_in_some_settings
      usually: social_anxiety
      often: anxiety performance_decline
      sometimes: separation_distress family_anxiety social_withdrawal
      against: repetitive_behavior developmental_delay hearing_loss
    tell_apart:
      autism: Speech and play are normal at home.
    tests: Hearing and language assessment
    treatment: Graded behavioral therapy with the school.
    refer: To child psychology.
    return_if: Speech is lost at home too.
  cyclothymic_disorder:
    name: Cyclothymic disorder
    synonyms: Cyclothymia
    broader: Mood disorder
    icd10: F34.0
    subcategory: Mood
    prevalence: 0.00003
    age: 12y-80y
    peak: 16y-40y
    female_share: 0.52
    onset: gradual
    duration: 2y-20y
    urgency: routine
    picture: For years, days of buoyant energy have alternated with days of gloom, never severe enough to disable.
    presents: mood_swings low_mood
    findings:
      always: mood_swings
      usually: mild_highs_and_lows low_mood increased_energy recurrent_episodes
      often: elevated_mood reduced_sleep_need fatigue
      sometimes: irritability family_bipolar
      against: delusions hallucinations suicidal_intent
    tell_apart:
      bipolar_disorder: No spell amounts to mania or major depression.
    tests: Mood diary; TSH
    treatment: Psychotherapy and regular routines. Consider a mood stabilizer.
    refer: To psychiatry.
    return_if: Sleepless elation or suicidal thoughts.
  schizophreniform_disorder:
    name: Schizophreniform disorder
    synonyms: Schizophreniform psychosis
    broader: Psychotic disorder
    icd10: F20.81
    subcategory: Psychosis
    prevalence: 0.00003
    age: 13y-60y
    peak: 17y-32y
    female_share: 0.42
    onset: gradual
    duration: 1mo-6mo
    urgency: urgent
    picture: Voices, delusions and disorganization have lasted more than a month but less than six.
    presents: hallucinations delusions paranoia
    findings:
      usually: delusions auditory_hallucinations hallucinations paranoia social_withdrawal
      often: disorganized_speech flat_affect performance_decline self_neglect
      sometimes: insomnia family_schizophrenia
      against: elevated_mood history_schizophrenia stimulant_drug_use
    tell_apart:
      schizophrenia: The whole illness has lasted under six months.
    tests: Drug screen; TSH and metabolic tests; Risk assessment
    treatment: An antipsychotic with early psychosis support.
    drug_classes: antipsychotic
    refer: To psychiatry urgently.
    return_if: Danger to self or others.
  catatonic_syndrome:
    name: Catatonic syndrome
    synonyms: Catatonia; Catatonic state
    includes: Malignant catatonia
    icd10: F06.1
    subcategory: Psychosis
    prevalence: very_rare
    age: 10y-100y
    peak: 18y-70y
    female_share: 0.52
    onset: either
    duration: 1d-4w
    urgency: emergency
    picture: A patient with a mood or psychotic illness stops speaking, moving and eating, and holds odd postures.
    presents: catatonia reduced_intake
    findings:
      always: catatonia
      usually: reduced_intake psychomotor_slowing
      often: rigidity staring_spells history_depression social_withdrawal
      sometimes: history_bipolar history_schizophrenia dehydration agitation
      occasionally: fever ck_high
    tell_apart:
      neuroleptic_malignant_syndrome: There is posturing and echoing, and lorazepam relieves it.
    tests: Lorazepam challenge; CK and electrolytes; EEG and brain imaging
    treatment: Lorazepam, hydration and clot prevention. Hold antipsychotics. Electroconvulsive therapy if it fails.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Fever or refusal to drink.
  kleptomania:
    name: Kleptomania
    synonyms: Compulsive stealing; Pathological stealing
    broader: Impulse control disorder
    icd10: F63.2
    subcategory: Development and behavior
    prevalence: 0.000005
    age: 10y-80y
    peak: 16y-45y
    female_share: 0.72
    onset: gradual
    duration: 2mo-20y
    urgency: routine
    picture: Tension builds until something unneeded is stolen, with relief and then shame.
    presents: urge_to_steal
    findings:
      always: urge_to_steal
      usually: recurrent_episodes
      often: anxiety worthlessness low_mood
      sometimes: conduct_problems compulsions stress binge_eating
      against: aggression elevated_mood
    tell_apart:
      conduct_disorder: The thefts bring no gain and cause remorse.
    tests: Psychiatric history
    treatment: Cognitive behavioral therapy.
    refer: To psychiatry.
    return_if: Low mood or suicidal thoughts.
  intermittent_explosive_disorder:
    name: Intermittent explosive disorder
    broader: Impulse control disorder
    icd10: F63.81
    subcategory: Development and behavior
    prevalence: 0.00003
    age: 6y-70y
    peak: 14y-40y
    female_share: 0.3
    onset: either
    duration: 3mo-20y
    urgency: routine
    picture: Brief unplanned rages follow trivial provocation, with remorse and normal mood between them.
    presents: anger aggression
    findings:
      always: anger
      usually: explosive_outbursts aggression recurrent_episodes well_between_episodes
      often: irritability brief_episodes
      sometimes: worthlessness punched_something
      against: elevated_mood delusions
    tell_apart:
      antisocial_personality_disorder: The outbursts are impulsive and regretted.
    tests: Psychiatric and substance history; Risk to others
    treatment: Cognitive behavioral therapy, with an SSRI if needed.
    drug_classes: ssri
    refer: To mental health services.
    return_if: Risk of harming someone.
  hoarding_disorder:
    name: Hoarding disorder
    synonyms: Compulsive hoarding
    icd10: F42.3
    subcategory: Development and behavior
    prevalence: 0.000015
    age: 14y-100y
    peak: 45y-80y
    female_share: 0.55
    onset: gradual
    duration: 1y-40y
    urgency: routine
    picture: Rooms are unusable because nothing can be thrown away.
    presents: hoarding
    findings:
      always: hoarding
      often: anxiety social_withdrawal lives_alone poor_insight
      sometimes: self_neglect low_mood fall compulsions
      against: delusions
    tell_apart:
      obsessive_compulsive_disorder: Keeping things feels right, not intrusive.
    tests: Home safety and cognitive assessment
    treatment: Cognitive behavioral therapy and practical help.
    refer: To mental health and social services.
    return_if: Falls or a fire risk.
  intellectual_disability:
    name: Intellectual disability
    synonyms: Intellectual developmental disorder; Mental retardation
    includes: Global developmental delay
    icd10: F79
    subcategory: Development and behavior
    prevalence: 0.00015
    age: 1y-60y
    peak: 2y-12y
    female_share: 0.4
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A child is behind in reasoning, language and self-care alike, and has never lost skills.
    presents: developmental_delay learning_difficulty
    findings:
      usually: developmental_delay learning_difficulty speech_delay
      often: low_iq present_since_birth
      sometimes: behavior_disturbance poor_concentration seizure premature_birth
      against: loss_of_skills repetitive_behavior
    tell_apart:
      autism: Social interest matches the child's general level.
    tests: Cognitive and adaptive testing; Hearing and vision; Microarray and fragile X
    treatment: Educational and family support.
    refer: To developmental pediatrics.
    return_if: Loss of skills or seizures.
  specific_learning_disorder:
    name: Specific learning disorder
    synonyms: Specific learning disability; Learning disorder
    includes: Dyslexia; Dyscalculia
    icd10: F81.9 F81.0
    subcategory: Development and behavior
    prevalence: 0.00015
    age: 5y-30y
    peak: 7y-13y
    female_share: 0.38
    onset: gradual
    duration: 6mo-8y
    urgency: routine
    picture: A bright child struggles with reading or sums alone.
    presents: trouble_reading learning_difficulty
    findings:
      usually: trouble_reading learning_difficulty
      often: performance_decline
      sometimes: poor_concentration anxiety speech_delay worthlessness
      against: low_iq hyperactivity hearing_loss
    tell_apart:
      adhd: The trouble is confined to one academic skill.
    tests: Educational testing; Hearing and vision
    treatment: Structured teaching and school accommodations.
    refer: To educational psychology.
    return_if: Low mood or school refusal.
  encopresis:
    name: Encopresis
    synonyms: Functional fecal incontinence; Retentive fecal incontinence; Fecal soiling of childhood
    icd10: F98.1
    subcategory: Development and behavior
    prevalence: 0.00015
    age: 4y-17y
    peak: 4y-10y
    female_share: 0.28
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A toilet-trained child soils the underwear, usually around withheld hard stool.
    presents: fecal_incontinence
    findings:
      always: fecal_incontinence
      usually: constipation stool_withholding
      often: hard_stools fecal_loading abdominal_pain
      sometimes: bedwetting life_event painful_defecation
      against: delayed_meconium leg_weakness
    tell_apart:
      functional_constipation: Soiling is the main problem.
    tests: Abdominal, spinal and neurological examination
    treatment: Clear the stool, then daily laxative and scheduled sitting, without blame.
    drug_classes: laxative
    refer: To pediatrics if it persists.
    return_if: Leg weakness or vomiting.
  disruptive_mood_dysregulation_disorder:
    name: Disruptive mood dysregulation disorder
    synonyms: DMDD
    icd10: F34.81
    subcategory: Development and behavior
    prevalence: 0.00005
    age: 6y-18y
    peak: 7y-12y
    female_share: 0.3
    onset: gradual
    duration: 1y-6y
    urgency: routine
    picture: A child has severe rages several times a week and is angry between them, at home and at school.
    presents: irritability anger
    findings:
      always: irritability
      usually: anger explosive_outbursts constant_symptoms
      often: aggression performance_decline low_mood
      sometimes: defiance history_adhd
      against: elevated_mood reduced_sleep_need
    tell_apart:
      oppositional_defiant_disorder: The mood is irritable between outbursts.
    tests: History from home and school
    treatment: Parent training and cognitive behavioral therapy.
    refer: To child psychiatry.
    return_if: Danger to self or others.
  reactive_attachment_disorder:
    name: Reactive attachment disorder
    synonyms: RAD of childhood; Inhibited attachment disorder
    broader: Attachment disorder
    icd10: F94.1
    subcategory: Development and behavior
    prevalence: 0.000015
    age: 9mo-12y
    peak: 1y-5y
    female_share: 0.5
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: A neglected young child is withdrawn and neither seeks nor accepts comfort.
    presents: social_withdrawal early_neglect
    findings:
      always: early_neglect
      usually: social_withdrawal poor_social_interaction
      often: flat_affect irritability hypervigilance
      sometimes: developmental_delay failure_to_thrive aggression
      against: repetitive_behavior
    tell_apart:
      autism: There was severe neglect, and no restricted interests.
    tests: Developmental and safeguarding assessment
    treatment: A stable caregiver, with caregiver-child therapy.
    refer: To child mental health services.
    return_if: Concerns about safety.
  intimate_partner_violence:
    name: Intimate partner violence
    synonyms: Domestic violence; Domestic abuse; Partner abuse; Spousal abuse
    icd10: T74.11XA
    subcategory: Stress and trauma
    prevalence: 0.0002
    age: 14y-95y
    peak: 18y-48y
    female_share: 0.85
    onset: either
    duration: 1h-5y
    urgency: urgent
    emergency_if: airway_or_neck_compression
    picture: Injuries of different ages, or vague ill health, come with a controlling partner and a story that does
      not fit.
    presents: assault bruising abuse_concern
    findings:
      usually: abuse_concern
      often: partner_violence assault bruising anxiety face_injury partner_control
      sometimes: inconsistent_injury_story low_mood insomnia headache pregnant airway_or_neck_compression
    tell_apart:
      contusion: The injuries were inflicted by a partner.
    tests: Ask in private; Danger assessment; Examine and record injuries
    treatment: See the patient alone. Treat injuries, ask about strangulation, weapons and children at home, make a
      safety plan and offer advocacy.
    drug_classes: paracetamol
    refer: To a domestic abuse service, with consent.
    return_if: Any threat or injury.
  prolonged_grief_disorder:
    name: Prolonged grief disorder
    synonyms: Complicated grief; Persistent complex bereavement disorder; Pathological grief
    icd10: F43.81
    subcategory: Stress and trauma
    prevalence: 0.00005
    age: 12y-105y
    peak: 45y-85y
    female_share: 0.7
    onset: gradual
    duration: 1y-6y
    urgency: routine
    picture: More than a year after a death, yearning still fills each day and life has not resumed.
    presents: bereavement low_mood
    requires: bereavement
    findings:
      always: bereavement
      usually: low_mood tearfulness social_withdrawal
      often: avoids_reminders insomnia hopelessness daily_function_decline
      sometimes: anger suicidal_thoughts
      against: psychomotor_slowing
    tell_apart:
      depression: The distress centers on longing for the dead person.
    tests: Depression and suicide risk assessment
    treatment: Grief-focused psychotherapy.
    refer: To psychological therapy.
    return_if: Suicidal thoughts.
