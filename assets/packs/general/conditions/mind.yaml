# Model-written; not reviewed by clinicians.
category: Mental health
conditions:
  depression:
    name: Major depressive disorder
    synonyms: Depression; Major depression; Depressive episode; Clinical depression; MDD; Unipolar depression;
      Depressive disorder; Major depressive episode; Unipolar major depression; Depressive illness; Major unipolar
      depression; Unipolar depressive disorder
    broader: Mood disorder; Affective disorder
    includes: Recurrent depressive disorder; Seasonal affective disorder; Psychotic depression
    icd10: F32.9 F33.9
    also_coded: F32 F33
    subcategory: Mood
    prevalence: 0.013
    age: 8y-110y
    peak: 16y-70y
    female_share: 0.64
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: For weeks mood has been low most of the day and nothing gives pleasure, with poor sleep, tiredness,
      changed appetite, guilt and trouble concentrating.
    presents: low_mood fatigue insomnia anhedonia
    known_as: history_depression
    findings:
      always: low_mood
      usually: anhedonia fatigue insomnia poor_concentration
      often: worthlessness hopelessness appetite_loss social_withdrawal tearfulness early_waking anxiety
        suicidal_thoughts performance_decline apathy stress history_depression
      sometimes: weight_loss weight_gain hypersomnia psychomotor_slowing irritability life_event family_depression
        low_libido memory_loss self_neglect prolonged_fatigue agitation general_weakness flat_affect unrefreshing_sleep
        sleep_onset_difficulty gradual_onset reduced_intake history_anxiety lethargy excessive_worry
        mental_health_concern
      occasionally: self_harm suicidal_intent heavy_alcohol_use headache increased_appetite myalgia back_pain
        constipation bereavement lives_alone mood_swings daytime_sleepiness alcohol_use mental_slowing
      against: elevated_mood reduced_sleep_need tsh_high fever
    tell_apart:
      bipolar_disorder: There has never been a high period.
      adjustment_disorder: Symptoms are pervasive, with loss of pleasure and worth.
      hypothyroidism: TSH is normal.
    tests: Ask directly about suicide and past mania; PHQ-9; Blood count and TSH
    treatment: Psychological therapy and activity. If moderate or severe, an SSRI such as sertraline (fluoxetine under
      18), with early review in the young. A safety plan.
    drug_classes: ssri
    refer: Now for suicidal intent, psychosis or self-neglect.
    return_if: Thoughts of suicide, agitation or a high mood.
    complications: suicidal_crisis
  persistent_depressive_disorder:
    name: Persistent depressive disorder
    synonyms: Dysthymia; Dysthymic disorder; Chronic depression
    broader: Depression; Mood disorder; Depressive disorder
    icd10: F34.1
    subcategory: Mood
    prevalence: 0.001
    age: 10y-100y
    peak: 20y-65y
    female_share: 0.62
    onset: gradual
    duration: 2y-15y
    urgency: routine
    picture: For over two years mood has been mildly low on most days, with low energy and self-esteem, though life
      goes on.
    presents: low_mood fatigue
    findings:
      always: low_mood
      usually: fatigue worthlessness
      often: poor_concentration hopelessness insomnia appetite_loss gradual_onset constant_symptoms
      sometimes: anhedonia hypersomnia social_withdrawal prolonged_fatigue anxiety irritability apathy
        family_depression tearfulness increased_appetite history_depression performance_decline stress
      occasionally: suicidal_thoughts weight_gain
      against: elevated_mood
    tell_apart:
      depression: It is milder and has lasted years.
    tests: PHQ-9 and suicide risk; TSH
    treatment: Psychological therapy with an antidepressant.
    drug_classes: ssri
    refer: If treatment fails.
    return_if: Thoughts of suicide.
  postpartum_depression:
    name: Postpartum depression
    synonyms: Postnatal depression; Perinatal depression; Post-partum depression; Peripartum depression; Post-natal
      depression; Puerperal depression
    broader: Depression; Mood disorder; Depressive disorder
    icd10: F53.0
    subcategory: Mood
    prevalence: 0.05
    age: 13y-55y
    peak: 18y-42y
    female_share: 1
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: Weeks after giving birth a mother is low, tearful and anxious, cannot sleep even when the baby does, and
      feels a failure or distant from the child.
    presents: low_mood tearfulness anxiety
    requires: postpartum
    findings:
      always: low_mood
      usually: anhedonia fatigue tearfulness insomnia
      often: worthlessness poor_bonding anxiety irritability appetite_loss poor_concentration history_depression
      sometimes: suicidal_thoughts hopelessness social_withdrawal apathy mood_swings excessive_worry breastfeeding
        stress weight_loss first_pregnancy family_depression sleep_deprivation
      occasionally: thoughts_of_harming_others obsessions panic_attacks
      against: delusions hallucinations elevated_mood
    tell_apart:
      postpartum_psychosis: Contact with reality is kept.
    tests: Edinburgh scale; Ask about harm to self and baby; Blood count and TSH
    treatment: Support, psychological therapy and, if moderate or severe, sertraline, which suits breastfeeding.
    drug_classes: ssri
    refer: Now for thoughts of harm or psychosis.
    return_if: Thoughts of harm, confusion or strange beliefs.
  postpartum_psychosis:
    name: Postpartum psychosis
    synonyms: Puerperal psychosis; Postnatal psychosis; Post-partum psychosis
    broader: Psychosis; Psychotic disorder
    icd10: F53.1
    subcategory: Mood
    prevalence: 0.002
    age: 13y-55y
    peak: 18y-42y
    female_share: 1
    onset: sudden
    duration: 1d-2w
    urgency: emergency
    picture: Within two weeks of birth a mother stops sleeping and becomes perplexed, elated or terrified, with
      strange beliefs about the baby.
    presents: delusions confusion agitation
    requires: postpartum
    findings:
      usually: delusions insomnia agitation mood_swings
      often: hallucinations paranoia confusion disorganized_speech reduced_sleep_need personality_change
        auditory_hallucinations anxiety sudden_onset irritability
      sometimes: history_bipolar thoughts_of_harming_others elevated_mood suicidal_thoughts family_bipolar
        pressured_speech racing_thoughts grandiosity low_mood first_pregnancy poor_bonding
      against: fever
    tell_apart:
      postpartum_depression: There are delusions or confusion.
    tests: Vital signs, glucose, blood count and TSH; Exclude sepsis and eclampsia
    treatment: Do not leave her alone with the baby. Admit, with antipsychotic treatment.
    drug_classes: antipsychotic
    refer: For emergency psychiatric assessment.
    return_if: Any relapse or thought of harm.
    exclude_by: Same-day specialist assessment with an account from the family.
    not_excluded_by: A lucid spell.
  bipolar_disorder:
    name: Bipolar disorder
    synonyms: Manic episode; Mania; Bipolar affective disorder; Bipolar I disorder; Manic depression; Acute mania;
      Manic-depressive illness; Bipolar mania; Bipolar disorder type I; Bipolar 1 disorder; Manic-depressive disorder;
      Manic-depressive psychosis
    broader: Mood disorder; Affective disorder
    includes: Bipolar II disorder; Hypomania; Bipolar depression
    icd10: F31.9 F30.9
    also_coded: F30 F31
    subcategory: Mood
    prevalence: 0.001
    age: 12y-90y
    peak: 18y-45y
    female_share: 0.5
    onset: either
    duration: 4d-5y
    urgency: urgent
    picture: For days the patient has hardly slept yet is full of energy, talks fast, has grand plans and spends
      recklessly. There have been depressions before.
    presents: elevated_mood agitation insomnia reckless_behavior mood_swings
    known_as: history_bipolar
    findings:
      usually: elevated_mood reduced_sleep_need increased_energy pressured_speech racing_thoughts
      often: grandiosity reckless_behavior irritability history_depression mood_swings agitation poor_concentration
        insomnia
      sometimes: delusions history_bipolar family_bipolar aggression low_mood disinhibition missed_medication on_ssri
        paranoia hyperactivity personality_change disorganized_speech anhedonia recurrent_episodes performance_decline
        family_depression anxiety anger behavior_disturbance mental_health_concern
      occasionally: hallucinations weight_loss recreational_drug_use suicidal_thoughts fatigue hypersomnia
        heavy_alcohol_use problem_gambling
      against: fever reduced_consciousness
    tell_apart:
      schizophrenia: Mood and energy lead, in episodes.
      hyperthyroidism: There is grandiosity and TSH is normal.
    tests: Risk assessment and collateral history; Drug screen, TSH and pregnancy test
    treatment: Stop antidepressants. An antipsychotic for mania; lithium for prevention. Avoid valproate if pregnancy
      is possible.
    drug_classes: antipsychotic lithium
    refer: Same day for mania.
    return_if: Dangerous behavior or thoughts of suicide.
  suicidal_crisis:
    name: Suicidal crisis
    synonyms: Suicidal ideation; Acute suicidality; Suicidal behavior; Suicidality; Suicidal behaviour; Suicidal
      thoughts
    includes: Suicide attempt
    icd10: R45.851
    subcategory: Mood
    prevalence: 0.001
    age: 9y-110y
    peak: 14y-60y
    female_share: 0.52
    onset: either
    duration: 1h-3w
    urgency: emergency
    picture: The patient wants to die and has thought how, may have the means or has made preparations, often after a
      loss or while drinking.
    presents: suicidal_thoughts suicidal_intent self_harm
    findings:
      always: suicidal_thoughts
      usually: suicidal_intent hopelessness low_mood
      often: self_harm history_depression life_event worthlessness insomnia stress anhedonia
      sometimes: overdose heavy_alcohol_use agitation lives_alone social_withdrawal anxiety tearfulness alcohol_use
        appetite_loss psychological_trauma mental_health_concern high_suicide_risk
      occasionally: recreational_drug_use bereavement hallucinations delusions
    tell_apart:
      depression: There is intent, a plan or an act, which needs care now whatever the cause.
    tests: Ask about plan, means and past attempts; Paracetamol level and ECG if overdose is possible
    treatment: Stay with the patient, remove means, treat injury, and make a safety plan together.
    refer: For emergency mental health assessment.
    return_if: Any return of intent; give a crisis number.
    exclude_by: A full psychosocial assessment with collateral history; risk is never wholly excluded.
    not_excluded_by: A low risk score, a promise or sudden calm.
    caused_by: depression bipolar_disorder borderline_personality_disorder
  adjustment_disorder:
    name: Adjustment disorder
    synonyms: Adjustment reaction; Stress reaction; Situational depression
    broader: Stress-related disorder
    includes: Adjustment disorder with depressed mood; Adjustment disorder with anxiety
    icd10: F43.20
    also_coded: F43.2 F43.9
    subcategory: Stress and trauma
    prevalence: 0.004
    age: 6y-105y
    peak: 16y-65y
    female_share: 0.6
    onset: either
    duration: 1w-4mo
    urgency: routine
    picture: Since a divorce, job loss or move the patient has been tearful, worried and sleeping badly, but can still
      enjoy some things.
    presents: low_mood anxiety stress insomnia
    findings:
      always: stress
      usually: life_event low_mood anxiety
      often: insomnia tearfulness poor_concentration irritability performance_decline excessive_worry
      sometimes: fatigue social_withdrawal appetite_loss headache sleep_onset_difficulty hopelessness mood_swings
        worse_with_stress mental_health_concern history_depression
      occasionally: palpitations anhedonia suicidal_thoughts behavior_disturbance
      against: psychomotor_slowing delusions flashbacks
    tell_apart:
      depression: It follows a stressor and falls short of a full episode.
    tests: Ask about suicide and alcohol; PHQ-9
    treatment: Support, problem solving and brief therapy.
    refer: If severe or lasting over six months.
    return_if: Hopelessness or thoughts of suicide.
  grief_reaction:
    name: Grief reaction
    synonyms: Bereavement reaction; Normal grief; Uncomplicated bereavement; Grief; Normal bereavement; Bereavement;
      Acute grief; Normal grief reaction; Uncomplicated grief
    icd10: Z63.4
    subcategory: Stress and trauma
    prevalence: 0.0015
    age: 5y-110y
    peak: 18y-92y
    female_share: 0.62
    onset: either
    duration: 3d-1y
    urgency: routine
    picture: Since a death, sadness and longing come in waves, with poor sleep and appetite. Self-worth is kept.
    presents: low_mood tearfulness insomnia
    findings:
      always: bereavement
      usually: low_mood tearfulness
      often: insomnia appetite_loss poor_concentration
      sometimes: fatigue social_withdrawal anxiety anhedonia weight_loss reduced_intake irritability lives_alone
        stress apathy
      occasionally: hallucinations auditory_hallucinations chest_tightness visual_hallucinations
      against: worthlessness suicidal_intent psychomotor_slowing
    tell_apart:
      depression: Pain comes in waves and centers on the loss.
    tests: Ask about suicide and support
    treatment: Listening and bereavement support.
    refer: If disabling after six to twelve months.
    return_if: Thoughts of suicide or self-neglect.
  post_traumatic_stress_disorder:
    name: Post-traumatic stress disorder
    synonyms: PTSD; Posttraumatic stress disorder; Post-traumatic stress syndrome
    broader: Trauma-related disorder; Stress-related disorder
    includes: Complex PTSD
    icd10: F43.10
    subcategory: Stress and trauma
    prevalence: 0.0018
    age: 5y-100y
    peak: 18y-60y
    female_share: 0.62
    onset: either
    duration: 1mo-10y
    urgency: routine
    picture: Months after a terrifying event the patient relives it in flashbacks and nightmares, avoids reminders and
      is always on guard.
    presents: flashbacks nightmares anxiety insomnia
    findings:
      always: psychological_trauma
      usually: flashbacks nightmares hypervigilance avoids_reminders insomnia anxiety
      often: irritability poor_concentration social_withdrawal low_mood anhedonia
      sometimes: panic_attacks heavy_alcohol_use depersonalization suicidal_thoughts road_accident palpitations
        aggression flat_affect worthlessness sweating fatigue agitation performance_decline wakes_from_sleep
        alcohol_use stress sleep_onset_difficulty tearfulness
      occasionally: headache tremor recreational_drug_use agoraphobic_avoidance
    tell_apart:
      acute_stress_disorder: It has lasted over a month.
    tests: Trauma questionnaire; Ask about suicide, alcohol and present safety
    treatment: Trauma-focused therapy; an SSRI if preferred. Avoid benzodiazepines.
    drug_classes: ssri
    refer: For trauma-focused therapy.
    return_if: Thoughts of suicide.
  acute_stress_disorder:
    name: Acute stress disorder
    synonyms: Acute stress reaction
    broader: Trauma-related disorder; Stress-related disorder
    icd10: F43.0
    subcategory: Stress and trauma
    prevalence: 0.0006
    age: 5y-100y
    peak: 16y-60y
    female_share: 0.6
    onset: sudden
    duration: 2d-4w
    urgency: routine
    picture: In the days after a terrifying event the patient is dazed, jumpy and sleepless, and keeps reliving it.
    presents: anxiety flashbacks insomnia
    findings:
      always: psychological_trauma
      usually: anxiety flashbacks insomnia hypervigilance
      often: nightmares avoids_reminders depersonalization poor_concentration
      sometimes: road_accident irritability palpitations sweating tremor tearfulness flat_affect panic_attacks
        low_mood amnesia social_withdrawal agitation performance_decline
      occasionally: confusion headache appetite_loss
    tell_apart:
      post_traumatic_stress_disorder: It has lasted under a month.
    tests: Ask about injury, safety and suicide
    treatment: Practical support and review in a month; trauma-focused therapy if severe.
    refer: If severe or lasting.
    return_if: Thoughts of suicide.
    complications: post_traumatic_stress_disorder
  generalized_anxiety_disorder:
    name: Generalized anxiety disorder
    synonyms: GAD; Generalized anxiety; General anxiety disorder; Anxiety neurosis
    broader: Anxiety disorder; Anxiety
    icd10: F41.1
    also_coded: F41.8 F41.9
    subcategory: Anxiety
    prevalence: 0.008
    age: 7y-105y
    peak: 18y-62y
    female_share: 0.66
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: For months the patient has worried uncontrollably about many things, and is tense, tired, irritable and
      sleeping badly.
    presents: anxiety excessive_worry insomnia
    known_as: history_anxiety
    findings:
      always: anxiety excessive_worry
      usually: insomnia
      often: muscle_tension fatigue poor_concentration irritability stress agitation sleep_onset_difficulty
      sometimes: palpitations headache sweating tremor low_mood nausea history_anxiety family_anxiety dizziness
        chest_tightness performance_decline myalgia dyspnea dry_mouth unrefreshing_sleep worse_with_stress neck_pain
        abdominal_pain racing_thoughts shoulder_pain
      occasionally: diarrhea history_ibs panic_attacks appetite_loss urinary_frequency numbness high_caffeine_intake
        indigestion history_depression tearfulness memory_loss chest_pain mental_health_concern
      against: weight_loss tsh_low fever
    tell_apart:
      panic_disorder: Worry is constant and not in attacks.
      hyperthyroidism: Weight and TSH are normal.
    tests: GAD-7; TSH; Ask about caffeine, alcohol, mood and suicide
    treatment: Cognitive behavioral therapy, or an SSRI such as sertraline or escitalopram. Avoid long-term
      benzodiazepines.
    drug_classes: ssri
    refer: If disabling or not responding.
    return_if: Thoughts of suicide.
  panic_disorder:
    name: Panic disorder
    synonyms: Panic attack; Panic attacks; Anxiety attack; Episodic paroxysmal anxiety; Acute panic attack; Panic
      disorder without agoraphobia
    broader: Anxiety disorder; Anxiety
    icd10: F41.0
    subcategory: Anxiety
    prevalence: 0.004
    age: 10y-85y
    peak: 17y-48y
    female_share: 0.68
    onset: sudden
    duration: 10min-1y
    urgency: routine
    picture: Out of the blue come surges of terror with a pounding heart, breathlessness, tingling and fear of dying,
      which peak in minutes and pass. The patient dreads the next.
    presents: panic_attacks palpitations dyspnea chest_pain anxiety
    findings:
      usually: anxiety panic_attacks palpitations dyspnea recurrent_episodes sudden_onset
      often: fear_of_dying sweating tremor dizziness chest_tightness chest_pain episodes_lasting_minutes
        anticipatory_anxiety numbness sense_of_doom hyperventilation tachycardia stress well_between_episodes
        resolved_spontaneously
      sometimes: depersonalization nausea agoraphobic_avoidance history_anxiety throat_tightness hand_numbness
        lip_numbness lightheadedness family_anxiety abrupt_palpitations chills presyncope finger_numbness dry_mouth
        globus flushing hot_flashes excessive_worry insomnia sudden_dyspnea episodic_dyspnea sweaty_palms
      occasionally: abdominal_pain headache high_caffeine_intake
      against: hypoxia fever syncope troponin_high ecg_abnormal wheeze
    tell_apart:
      supraventricular_tachycardia: The pulse builds and fades, and the ECG is normal.
      pulmonary_embolism: Attacks pass fully and oxygen is normal.
    tests: ECG, oxygen saturation, glucose and TSH; Exclude heart and lung causes in a first attack
    treatment: Explanation and slow breathing; cognitive behavioral therapy or an SSRI.
    drug_classes: ssri
    refer: If disabling or not responding.
    return_if: Fainting, pain on effort or an attack that is different.
    complications: agoraphobia
  agoraphobia:
    name: Agoraphobia
    broader: Anxiety disorder; Phobia; Phobic disorder
    icd10: F40.00
    subcategory: Anxiety
    prevalence: 0.0005
    age: 12y-90y
    peak: 20y-55y
    female_share: 0.72
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: The patient avoids crowds, buses and going out alone for fear of being unable to escape.
    presents: agoraphobic_avoidance anxiety
    findings:
      always: agoraphobic_avoidance anxiety
      often: panic_attacks anticipatory_anxiety social_withdrawal
      sometimes: palpitations low_mood dizziness sweating tremor dyspnea history_anxiety fear_of_dying
        performance_decline nausea
      occasionally: chest_tightness depersonalization
    tell_apart:
      social_anxiety_disorder: The fear is of being trapped, not judged.
    tests: Ask about mood and alcohol
    treatment: Graded exposure therapy; an SSRI.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Thoughts of suicide.
  social_anxiety_disorder:
    name: Social anxiety disorder
    synonyms: Social phobia; Social anxiety
    broader: Anxiety disorder; Phobia; Phobic disorder
    icd10: F40.10
    subcategory: Anxiety
    prevalence: 0.001
    age: 7y-75y
    peak: 13y-35y
    female_share: 0.56
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A young person dreads being watched or judged, blushes and shakes in company and avoids it.
    presents: social_anxiety anxiety
    findings:
      always: social_anxiety anxiety
      often: social_withdrawal sweating tremor palpitations flushing anticipatory_anxiety
      sometimes: performance_decline low_mood panic_attacks alcohol_use worthlessness nausea dry_mouth excessive_worry
        head_tremor family_anxiety sweaty_palms
      occasionally: insomnia poor_social_interaction dyspnea dizziness
    tell_apart:
      panic_disorder: Only social situations provoke it.
    tests: Ask about mood and alcohol
    treatment: Cognitive behavioral therapy; an SSRI.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Thoughts of suicide.
  specific_phobia:
    name: Specific phobia
    synonyms: Simple phobia; Isolated phobia
    broader: Anxiety disorder; Phobia; Phobic disorder
    includes: Claustrophobia; Acrophobia; Needle phobia
    icd10: F40.298
    subcategory: Anxiety
    prevalence: 0.0004
    age: 4y-90y
    peak: 8y-50y
    female_share: 0.66
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: One thing, such as needles, flying or spiders, brings instant fear and is avoided.
    presents: specific_fear anxiety
    findings:
      always: specific_fear anxiety
      often: palpitations sweating anticipatory_anxiety
      sometimes: panic_attacks presyncope tremor dyspnea nausea dizziness chest_tightness well_between_episodes
        recurrent_episodes sweaty_palms
      occasionally: syncope insomnia
    tell_apart:
      panic_disorder: There is always the same trigger.
    tests: None
    treatment: Graded exposure therapy.
    refer: If it limits life or medical care.
    return_if: Avoidance spreads.
  obsessive_compulsive_disorder:
    name: Obsessive-compulsive disorder
    synonyms: OCD; Obsessive-compulsive neurosis; Obsessional neurosis
    icd10: F42.9
    subcategory: Anxiety
    prevalence: 0.0009
    age: 5y-85y
    peak: 12y-40y
    female_share: 0.53
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Unwanted thoughts of dirt or harm drive hours of washing, checking or counting that the patient knows are
      excessive.
    presents: obsessions compulsions anxiety
    findings:
      always: obsessions compulsions
      usually: anxiety
      often: performance_decline
      sometimes: low_mood insomnia social_withdrawal dry_skin excessive_worry stress poor_concentration cracked_skin
        worse_with_stress worthlessness perfectionism family_anxiety irritability
      occasionally: tics fatigue hand_rash history_depression
      against: hallucinations
    tell_apart:
      generalized_anxiety_disorder: There are rituals.
    tests: Ask about time lost, mood and suicide
    treatment: Exposure and response prevention; an SSRI.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Thoughts of suicide.
  illness_anxiety_disorder:
    name: Illness anxiety disorder
    synonyms: Hypochondriasis; Health anxiety; Hypochondria; Hypochondriacal disorder; Health anxiety disorder;
      Hypochondriacal neurosis
    broader: Somatoform disorder; Somatic symptom and related disorder
    icd10: F45.21
    subcategory: Anxiety
    prevalence: 0.0006
    age: 12y-90y
    peak: 22y-60y
    female_share: 0.53
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: Despite normal tests and few symptoms, the patient is sure of a serious disease and keeps checking and
      asking.
    presents: health_anxiety anxiety
    findings:
      always: health_anxiety anxiety
      often: excessive_worry
      sometimes: insomnia stress low_mood compulsions history_anxiety performance_decline poor_concentration
        family_cancer
      occasionally: palpitations panic_attacks bereavement headache fatigue lump
      against: weight_loss fever
    tell_apart:
      somatic_symptom_disorder: Fear, not symptoms, is the burden.
    tests: One careful assessment; Avoid repeated tests
    treatment: Planned visits with one clinician, and cognitive behavioral therapy.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Any new objective sign.
  somatic_symptom_disorder:
    name: Somatic symptom disorder
    synonyms: Somatization disorder; Bodily distress disorder; Somatization; Briquet syndrome
    broader: Somatoform disorder; Somatic symptom and related disorder
    icd10: F45.1
    subcategory: Anxiety
    prevalence: 0.0008
    age: 10y-85y
    peak: 20y-55y
    female_share: 0.75
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: For years several bodily symptoms have taken up much of the patient's thought and time, with many
      unrevealing tests.
    presents: health_anxiety pain fatigue
    findings:
      usually: health_anxiety anxiety pain fatigue
      often: headache abdominal_pain stress low_mood worse_with_stress prolonged_fatigue
      sometimes: dizziness nausea back_pain bloating history_depression numbness excessive_worry performance_decline
        insomnia myalgia joint_pain chest_pain palpitations history_anxiety psychological_trauma limb_pain
      occasionally: dyspnea history_ibs general_weakness
      against: weight_loss fever crp_high
    tell_apart:
      illness_anxiety_disorder: Symptoms themselves are distressing.
    tests: Review past records; Test only for new signs
    treatment: Regular visits aimed at function, and cognitive behavioral therapy.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Any new objective sign.
  schizophrenia:
    name: Schizophrenia
    synonyms: Paranoid schizophrenia; Schizophrenic disorder; Schizophrenic psychosis; First-episode schizophrenia;
      Dementia praecox
    broader: Psychosis; Psychotic disorder; First-episode psychosis; Schizophrenia spectrum disorder
    includes: Catatonic schizophrenia
    icd10: F20.9
    also_coded: F20
    subcategory: Psychosis
    prevalence: 0.0008
    age: 12y-85y
    peak: 17y-38y
    female_share: 0.4
    onset: gradual
    duration: 1mo-5y
    urgency: urgent
    picture: Over months a young adult withdraws, neglects themselves, hears voices and believes they are watched or
      controlled, while fully awake and oriented.
    presents: hallucinations delusions paranoia
    known_as: history_schizophrenia
    findings:
      usually: delusions hallucinations auditory_hallucinations paranoia social_withdrawal
      often: disorganized_speech flat_affect self_neglect performance_decline apathy
      sometimes: insomnia agitation cannabis_use family_schizophrenia history_schizophrenia poor_concentration
        missed_medication personality_change anxiety irritability aggression anhedonia gradual_onset
        behavior_disturbance mental_health_concern
      occasionally: visual_hallucinations low_mood suicidal_thoughts smoker grandiosity
      against: fever reduced_consciousness fluctuating_cognition elevated_mood
    tell_apart:
      delirium: Attention and orientation are normal.
      substance_induced_psychosis: It persists without drugs.
    tests: Risk assessment; Drug screen, blood count, glucose, calcium and TSH; ECG
    treatment: An antipsychotic under specialist care, with psychological and family support.
    drug_classes: antipsychotic
    refer: Urgently to psychiatry; now if there is danger.
    return_if: Commanding voices, thoughts of harm, or fever with rigidity.
  substance_induced_psychosis:
    name: Substance-induced psychosis
    synonyms: Drug-induced psychosis; Cannabis-induced psychosis; Stimulant psychosis; Substance-induced psychotic
      disorder; Drug-induced psychotic disorder
    broader: Psychosis; Psychotic disorder
    includes: Methamphetamine-induced psychosis; Steroid psychosis
    icd10: F19.959
    subcategory: Psychosis
    prevalence: 0.0004
    age: 12y-75y
    peak: 16y-42y
    female_share: 0.28
    onset: sudden
    duration: 3h-2w
    urgency: emergency
    picture: During heavy use of stimulants or cannabis the patient becomes suspicious and agitated and hallucinates.
    presents: paranoia hallucinations agitation
    findings:
      always: recreational_drug_use
      usually: paranoia delusions hallucinations agitation
      often: stimulant_drug_use cannabis_use insomnia tachycardia auditory_hallucinations anxiety sudden_onset
      sometimes: tactile_hallucinations visual_hallucinations dilated_pupils aggression sweating disorganized_speech
        personality_change sleep_deprivation cocaine_use irritability
      occasionally: weight_loss grandiosity excoriations
    tell_apart:
      schizophrenia: It clears with abstinence.
    tests: Vital signs, glucose, ECG and CK; Drug screen
    treatment: A quiet safe place; a benzodiazepine or antipsychotic if needed.
    drug_classes: benzodiazepine antipsychotic
    refer: For emergency assessment.
    return_if: Symptoms that outlast the drug.
    exclude_by: A history, confirmed by others, of no drug, medicine or withdrawal near the onset, or psychosis lasting
      well beyond a month of abstinence.
    not_excluded_by: A negative urine drug screen, which misses many synthetic drugs.
  delusional_disorder:
    name: Delusional disorder
    synonyms: Persistent delusional disorder; Paranoid disorder
    broader: Psychosis; Psychotic disorder
    includes: Delusional parasitosis; Erotomania
    icd10: F22
    subcategory: Psychosis
    prevalence: 0.00008
    age: 18y-100y
    peak: 38y-75y
    female_share: 0.55
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: One fixed false belief, of persecution, jealousy or infestation, persists in someone who otherwise
      functions well.
    presents: delusions paranoia
    findings:
      always: delusions
      usually: paranoia
      often: gradual_onset
      sometimes: irritability social_withdrawal anxiety insomnia aggression low_mood
      occasionally: lives_alone tactile_hallucinations hearing_loss family_schizophrenia
      against: auditory_hallucinations disorganized_speech flat_affect confusion
    tell_apart:
      schizophrenia: There are no voices or disorganization.
    tests: Risk to others; Cognitive screen and drug screen
    treatment: Build trust; an antipsychotic.
    drug_classes: antipsychotic
    refer: To psychiatry.
    return_if: Threats or plans of harm.
  anorexia_nervosa:
    name: Anorexia nervosa
    synonyms: Restrictive eating disorder
    broader: Eating disorder
    includes: Restricting type anorexia nervosa; Binge-purge type anorexia nervosa
    icd10: F50.00
    subcategory: Eating
    prevalence: 0.0007
    age: 8y-65y
    peak: 13y-25y
    female_share: 0.91
    onset: gradual
    duration: 2mo-2y
    urgency: urgent
    picture: A very thin teenager restricts food, exercises hard and fears fat. Periods have stopped, and she is cold
      with a slow pulse.
    presents: weight_loss food_restriction missed_period
    known_as: history_eating_disorder
    findings:
      always: food_restriction weight_loss
      usually: underweight body_image_disturbance
      often: missed_period excessive_exercise bradycardia cold_intolerance fatigue dizziness hypotension
      sometimes: lanugo constipation hair_loss dry_skin purging low_mood anxiety potassium_low syncope
        social_withdrawal appetite_loss irregular_periods general_weakness nail_change pallor cold_extremities
        on_laxative skipped_meals irritability poor_concentration perfectionism postural_symptoms reduced_intake
        insomnia
      occasionally: abdominal_pain bloating
      against: overweight fever
    tell_apart:
      bulimia_nervosa: Weight is low.
      hyperthyroidism: The loss is intended and the pulse slow.
    tests: Weight, pulse, postural pressure and temperature; ECG; Electrolytes, phosphate and glucose
    treatment: Supervised refeeding with phosphate monitoring, and family or individual therapy.
    refer: Promptly to an eating disorder service; admit if physically unstable.
    return_if: Fainting, palpitations or thoughts of suicide.
    complications: hypokalemia osteoporosis
  bulimia_nervosa:
    name: Bulimia nervosa
    synonyms: Bulimia
    broader: Eating disorder
    icd10: F50.2
    subcategory: Eating
    prevalence: 0.0007
    age: 11y-65y
    peak: 15y-32y
    female_share: 0.9
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A young woman of normal weight binges in secret and then vomits or takes laxatives. Teeth are worn and
      cheeks puffy.
    presents: binge_eating purging
    findings:
      always: binge_eating
      usually: purging body_image_disturbance
      often: purging_signs vomiting low_mood worthlessness food_restriction
      sometimes: parotid_swelling potassium_low on_laxative irregular_periods excessive_exercise sore_throat heartburn
        fatigue weight_gain anxiety abdominal_pain bloating tooth_sensitivity stress
      occasionally: weight_loss dizziness poor_dentition self_harm face_swelling constipation history_depression
      against: underweight
    tell_apart:
      anorexia_nervosa: Weight is normal.
      binge_eating_disorder: There is purging.
    tests: Electrolytes; ECG
    treatment: Cognitive behavioral therapy; fluoxetine may help; dental care.
    drug_classes: ssri
    refer: To an eating disorder service.
    return_if: Palpitations, fainting or vomiting blood.
    complications: hypokalemia mallory_weiss_tear
  binge_eating_disorder:
    name: Binge eating disorder
    synonyms: Compulsive overeating
    broader: Eating disorder
    icd10: F50.81
    subcategory: Eating
    prevalence: 0.0005
    age: 11y-80y
    peak: 20y-55y
    female_share: 0.65
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: Large amounts are eaten quickly and alone, with loss of control and shame, and no purging.
    presents: binge_eating weight_gain
    findings:
      always: binge_eating
      usually: overweight weight_gain
      often: low_mood worthlessness stress obesity
      sometimes: increased_appetite anxiety body_image_disturbance history_depression worse_with_stress
        recurrent_episodes social_withdrawal
      occasionally: bloating insomnia history_diabetes
      against: purging underweight
    tell_apart:
      bulimia_nervosa: There is no purging.
    tests: HbA1c and lipids; Mood screen
    treatment: Guided self-help or cognitive behavioral therapy.
    refer: To an eating disorder service.
    return_if: Purging or thoughts of suicide.
  alcohol_use_disorder:
    name: Alcohol use disorder
    synonyms: Alcohol dependence; Alcoholism; Alcohol abuse; Alcohol addiction; Alcohol dependence syndrome; Chronic
      alcoholism; Alcohol misuse; Harmful alcohol use
    broader: Substance use disorder; Substance abuse
    icd10: F10.20
    also_coded: F10.10 F10.2
    subcategory: Addiction
    prevalence: 0.002
    age: 13y-100y
    peak: 25y-65y
    female_share: 0.3
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: Drinking has grown beyond control and goes on despite harm to work, family or health, with morning
      shakes.
    presents: heavy_alcohol_use substance_craving
    findings:
      always: heavy_alcohol_use
      usually: substance_craving
      often: insomnia ggt_high performance_decline low_mood anxiety mcv_high
      sometimes: tremor transaminases_high amnesia smells_of_alcohol high_blood_pressure indigestion fall irritability
        fatigue heartburn nausea sweating memory_loss life_event stress smoker appetite_loss
      occasionally: history_depression erectile_difficulty weight_loss aggression
    tell_apart:
      depression: Mood lifts after weeks without alcohol.
    tests: AUDIT; Blood count and liver tests; Fibrosis assessment
    treatment: Planned withdrawal, never abrupt if dependent; thiamine; therapy and relapse prevention.
    refer: To an alcohol service; admit for past seizures or delirium.
    return_if: Confusion, a seizure, jaundice or vomiting blood.
    complications: alcohol_withdrawal cirrhosis wernicke_encephalopathy acute_pancreatitis
  opioid_use_disorder:
    name: Opioid use disorder
    synonyms: Opioid dependence; Opioid addiction; Heroin addiction; Opiate dependence; Opiate addiction; Opioid abuse
    broader: Substance use disorder; Substance abuse
    icd10: F11.20
    also_coded: F11.1 F11.2 F11.9
    subcategory: Addiction
    prevalence: 0.0006
    age: 13y-90y
    peak: 20y-55y
    female_share: 0.38
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: Ever more opioid is needed, with craving, early refills or injecting, and sickness on stopping.
    presents: opioid_misuse substance_craving
    findings:
      always: opioid_misuse
      usually: substance_craving
      often: on_opioid injecting_drug_use performance_decline constipation
      sometimes: pinpoint_pupils low_mood social_withdrawal insomnia anxiety back_pain fatigue irritability
        daytime_sleepiness life_event
      occasionally: weight_loss low_libido overdose sweating
    tell_apart:
      depression: Life is organized round the drug.
    tests: Drug screen; HIV and hepatitis tests
    treatment: Buprenorphine or methadone, support and take-home naloxone.
    drug_classes: opioid
    refer: To an addiction service.
    return_if: Overdose, fever or back pain.
  borderline_personality_disorder:
    name: Borderline personality disorder
    synonyms: Emotionally unstable personality disorder; EUPD; Borderline personality
    broader: Personality disorder; Cluster B personality disorder
    icd10: F60.3
    subcategory: Personality and sleep
    prevalence: 0.0007
    age: 14y-70y
    peak: 18y-40y
    female_share: 0.72
    onset: gradual
    duration: 1y-15y
    urgency: routine
    picture: Since adolescence moods have swung within hours, with stormy relationships, fear of being left, impulsive
      acts and self-harm.
    presents: mood_swings self_harm unstable_relationships
    findings:
      usually: unstable_relationships mood_swings self_harm reckless_behavior
      often: suicidal_thoughts aggression low_mood irritability psychological_trauma
      sometimes: depersonalization recreational_drug_use anxiety worthlessness overdose suicidal_intent
        history_depression life_event heavy_alcohol_use insomnia anger
      occasionally: paranoia binge_eating
      against: reduced_sleep_need
    tell_apart:
      bipolar_disorder: Moods last hours and follow events.
    tests: Risk assessment
    treatment: Dialectical behavior therapy and a crisis plan.
    refer: To mental health services; now for suicidal intent.
    return_if: Rising self-harm or suicidal intent.
  insomnia_disorder:
    name: Insomnia disorder
    synonyms: Insomnia; Chronic insomnia; Primary insomnia; Chronic insomnia disorder; Psychophysiological insomnia
    broader: Sleep disorder
    icd10: G47.00 F51.01
    subcategory: Personality and sleep
    prevalence: 0.003
    age: 8y-110y
    peak: 28y-80y
    female_share: 0.6
    onset: gradual
    duration: 3w-10y
    urgency: routine
    picture: For months sleep will not come or stay despite the chance, leaving the patient tired and dreading
      bedtime.
    presents: insomnia
    findings:
      always: insomnia
      usually: sleep_onset_difficulty fatigue
      often: poor_concentration irritability stress unrefreshing_sleep
      sometimes: early_waking high_caffeine_intake shift_work anxiety daytime_sleepiness headache low_mood memory_loss
        excessive_worry performance_decline wakes_from_sleep sleep_deprivation
      occasionally: prolonged_screen_use racing_thoughts on_benzodiazepine alcohol_use
      against: anhedonia choking_in_sleep urge_to_move_legs
    tell_apart:
      depression: Interest and self-worth are kept.
    tests: Sleep diary; Screen for apnea, restless legs and mood
    treatment: Cognitive behavioral therapy for insomnia. Avoid long-term hypnotics.
    refer: If another sleep disorder is suspected.
    return_if: Low mood or sleepiness when driving.
  adhd:
    name: Attention deficit hyperactivity disorder
    synonyms: ADHD; Attention deficit disorder; Hyperkinetic disorder; Hyperkinetic syndrome
    broader: Neurodevelopmental disorder
    icd10: F90.9
    also_coded: F90
    subcategory: Development and behavior
    prevalence: 0.003
    age: 4y-60y
    peak: 6y-17y
    female_share: 0.3
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: Since early childhood, at home and at school, the child cannot sit still or attend, loses things and
      interrupts.
    presents: poor_concentration hyperactivity performance_decline
    known_as: history_adhd
    findings:
      always: poor_concentration
      usually: hyperactivity disorganization performance_decline
      often: reckless_behavior
      sometimes: irritability insomnia defiance memory_loss agitation aggression mood_swings family_adhd
        behavior_disturbance learning_difficulty
      occasionally: anxiety tics pressured_speech worthlessness
      against: hearing_loss staring_spells
    tell_apart:
      absence_epilepsy: Lapses can be interrupted.
    tests: Rating scales from home and school; Hearing, vision and sleep
    treatment: Parent training and school support; a stimulant under a specialist.
    drug_classes: stimulant
    refer: For specialist assessment.
    return_if: Weight loss, fainting or low mood on treatment.
  autism:
    name: Autism spectrum disorder
    synonyms: Autism; Asperger syndrome; Autistic disorder; Autistic spectrum disorder; Childhood autism; Autism
      spectrum condition
    broader: Neurodevelopmental disorder; Pervasive developmental disorder
    icd10: F84.0
    subcategory: Development and behavior
    prevalence: 0.002
    age: 1y-60y
    peak: 2y-10y
    female_share: 0.24
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A young child makes little eye contact, is late to talk and point, plays alone in repetitive ways and is
      upset by change.
    presents: poor_social_interaction speech_delay repetitive_behavior
    findings:
      always: poor_social_interaction
      usually: repetitive_behavior
      often: speech_delay developmental_delay
      sometimes: aggression hyperactivity insomnia social_withdrawal anxiety irritability present_since_birth
        performance_decline poor_concentration phonophobia learning_difficulty
      occasionally: constipation poor_diet food_aversions self_harm
    tell_apart:
      otitis_media_with_effusion: Hearing is normal and gesture is lacking too.
    tests: Hearing test; Developmental assessment
    treatment: Communication and educational support for child and family.
    refer: For specialist assessment.
    return_if: Loss of skills or seizures.
  oppositional_defiant_disorder:
    name: Oppositional defiant disorder
    synonyms: Oppositional disorder
    broader: Disruptive behavior disorder; Disruptive behaviour disorder
    icd10: F91.3
    subcategory: Development and behavior
    prevalence: 0.0008
    age: 3y-18y
    peak: 5y-14y
    female_share: 0.35
    onset: gradual
    duration: 6mo-4y
    urgency: routine
    picture: For over six months a child has argued, defied adults and lost their temper far more than peers.
    presents: defiance aggression
    findings:
      always: defiance
      usually: irritability aggression
      often: performance_decline
      sometimes: hyperactivity history_adhd mood_swings poor_concentration stress reckless_behavior anger
        behavior_disturbance
      occasionally: low_mood anxiety life_event
    tell_apart:
      adhd: Refusal is deliberate.
    tests: Reports from home and school; Ask about maltreatment and learning
    treatment: Parent training and school support.
    refer: To child mental health services.
    return_if: Danger to self or others.
  schizoaffective_disorder:
    name: Schizoaffective disorder
    synonyms: Schizo-affective disorder; Schizoaffective psychosis
    broader: Psychosis; Psychotic disorder; Schizophrenia spectrum disorder
    icd10: F25.9
    also_coded: F25
    subcategory: Psychosis
    prevalence: 0.00008
    age: 14y-80y
    peak: 20y-45y
    female_share: 0.58
    onset: gradual
    duration: 2mo-10y
    urgency: urgent
    picture: Spells of depression or mania come with voices or delusions, which also go on for weeks when mood is
      normal.
    presents: hallucinations delusions low_mood
    findings:
      usually: delusions hallucinations auditory_hallucinations low_mood
      often: paranoia social_withdrawal insomnia anhedonia history_depression performance_decline
      sometimes: elevated_mood disorganized_speech suicidal_thoughts pressured_speech reduced_sleep_need worthlessness
        mental_health_concern behavior_disturbance
      occasionally: aggression anxiety
      against: fever reduced_consciousness
    tell_apart:
      schizophrenia: Major mood episodes fill most of the illness.
    tests: Risk assessment and collateral history; Drug screen and TSH
    treatment: An antipsychotic, with treatment of mood, under specialist care.
    drug_classes: antipsychotic lithium ssri
    refer: Urgently to psychiatry.
    return_if: Thoughts of harm, or self-neglect.
  brief_psychotic_disorder:
    name: Brief psychotic disorder
    synonyms: Acute and transient psychotic disorder; Brief reactive psychosis; Acute transient psychosis; Brief
      psychotic episode
    broader: Psychosis; Psychotic disorder; Acute psychosis; First-episode psychosis
    icd10: F23
    subcategory: Psychosis
    prevalence: 0.0001
    age: 13y-75y
    peak: 18y-45y
    female_share: 0.62
    onset: sudden
    duration: 1d-1mo
    urgency: emergency
    picture: Within days, often after a shock, a previously well person develops delusions, voices or muddled speech,
      without drugs.
    presents: delusions hallucinations paranoia personality_change
    findings:
      usually: delusions hallucinations
      often: sudden_onset paranoia auditory_hallucinations disorganized_speech life_event agitation insomnia
        personality_change
      sometimes: mood_swings bereavement anxiety
      against: fever reduced_consciousness recreational_drug_use
    tell_apart:
      schizophrenia: It has lasted under a month, without earlier decline.
    tests: Vital signs, glucose, blood count, calcium and TSH; Drug screen; Neurological examination; Pregnancy test
    treatment: A safe calm place and a short course of antipsychotic.
    drug_classes: antipsychotic benzodiazepine
    refer: For emergency assessment.
    return_if: Thoughts of harm, fever or seizures.
    exclude_by: No psychosis on repeated mental state examination and collateral history, or a drug, medical or mood
      disorder that explains it.
    not_excluded_by: A calm, coherent interval or the lack of a stressor.
  conduct_disorder:
    name: Conduct disorder
    synonyms: Conduct-dissocial disorder
    broader: Disruptive behavior disorder; Disruptive behaviour disorder
    icd10: F91.9
    subcategory: Development and behavior
    prevalence: 0.0005
    age: 5y-18y
    peak: 10y-17y
    female_share: 0.27
    onset: gradual
    duration: 6mo-6y
    urgency: routine
    picture: A young person repeatedly fights, steals, destroys things, hurts animals or stays out, with little
      remorse.
    presents: conduct_problems aggression defiance
    findings:
      always: conduct_problems
      usually: aggression
      often: defiance performance_decline reckless_behavior
      sometimes: recreational_drug_use history_adhd irritability psychological_trauma hyperactivity alcohol_use smoker
        anger behavior_disturbance
      occasionally: poor_concentration incarceration low_mood
      against: hallucinations
    tell_apart:
      oppositional_defiant_disorder: Other people's rights are violated.
    tests: Reports from home and school; Ask about maltreatment, drugs and mood
    treatment: Parent training and family-based programs.
    refer: To child mental health services.
    return_if: Danger to self or others.
  antisocial_personality_disorder:
    name: Antisocial personality disorder
    synonyms: Dissocial personality disorder; ASPD; Sociopathic personality disorder
    broader: Personality disorder; Cluster B personality disorder
    icd10: F60.2
    subcategory: Personality and sleep
    prevalence: 0.00015
    age: 18y-75y
    peak: 18y-45y
    female_share: 0.22
    onset: gradual
    duration: 2y-25y
    urgency: routine
    picture: Since adolescence an adult has lied, fought and broken the law, without remorse.
    presents: conduct_problems aggression
    findings:
      usually: conduct_problems aggression reckless_behavior
      often: incarceration recreational_drug_use heavy_alcohol_use irritability
      sometimes: unstable_relationships performance_decline defiance life_event
      occasionally: history_adhd psychological_trauma
      against: hallucinations reduced_sleep_need
    tell_apart:
      bipolar_disorder: The pattern is lifelong, not in episodes.
    tests: Risk assessment; Ask about alcohol, drugs and mood
    treatment: Structured psychological programs and treatment of addiction.
    refer: To mental health services.
    return_if: Thoughts of harming self or others.
  separation_anxiety_disorder:
    name: Separation anxiety disorder
    synonyms: Separation anxiety; Childhood separation anxiety
    broader: Anxiety disorder
    icd10: F93.0
    subcategory: Anxiety
    prevalence: 0.0006
    age: 3y-18y
    peak: 5y-11y
    female_share: 0.55
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A child dreads leaving a parent, fears harm will come to them, and has stomach aches on school mornings.
    presents: separation_distress anxiety abdominal_pain
    findings:
      always: separation_distress
      often: abdominal_pain nightmares tearfulness performance_decline insomnia excessive_worry
      sometimes: headache nausea life_event aggression irritability stress
      occasionally: vomiting family_anxiety
      against: fever weight_loss
    tell_apart:
      social_anxiety_disorder: The child is at ease anywhere with the parent.
    tests: Ask about bullying and home life
    treatment: Cognitive behavioral therapy with the parents, and a graded return to school.
    refer: If school is being missed.
    return_if: Weight loss, night pain or low mood.
  body_dysmorphic_disorder:
    name: Body dysmorphic disorder
    synonyms: Dysmorphophobia; BDD; Body dysmorphia
    includes: Muscle dysmorphia
    icd10: F45.22
    subcategory: Anxiety
    prevalence: 0.0002
    age: 11y-70y
    peak: 15y-35y
    female_share: 0.6
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: Hours a day go on checking and hiding a flaw that others can barely see.
    presents: appearance_preoccupation anxiety
    findings:
      always: appearance_preoccupation
      often: anxiety social_withdrawal low_mood compulsions
      sometimes: social_anxiety suicidal_thoughts worthlessness performance_decline obsessions body_image_disturbance
        excoriations agoraphobic_avoidance
      occasionally: insomnia
      against: underweight
    tell_apart:
      anorexia_nervosa: The concern is not weight.
    tests: Ask about suicide
    treatment: Cognitive behavioral therapy and an SSRI. Avoid cosmetic procedures.
    drug_classes: ssri
    refer: For psychological therapy.
    return_if: Thoughts of self-harm.
  baby_blues:
    name: Postpartum blues
    synonyms: Baby blues; Maternity blues; Postnatal blues; Post-partum blues
    icd10: O90.6
    subcategory: Mood
    prevalence: 0.03
    age: 13y-55y
    peak: 18y-42y
    female_share: 1
    onset: either
    duration: 1d-12d
    urgency: self_care
    picture: A few days after birth a mother is weepy and up and down, but cares for and enjoys the baby.
    presents: tearfulness low_mood mood_swings
    requires: postpartum
    findings:
      usually: tearfulness mood_swings
      often: low_mood irritability anxiety fatigue insomnia
      sometimes: poor_concentration stress first_pregnancy breastfeeding sleep_deprivation fluctuating_course
      occasionally: appetite_loss headache
      against: suicidal_thoughts anhedonia delusions hallucinations fever
    tell_apart:
      postpartum_depression: It is mild and clears within two weeks.
    tests: Ask about harm to self and baby; Review at two weeks
    treatment: Reassurance, sleep and practical help.
    refer: If it lasts over two weeks.
    return_if: Hopelessness, strange ideas or thoughts of harm.
  acute_psychosis:
    name: Psychosis of undetermined cause
    synonyms: First-episode psychosis; Unspecified psychosis; Psychosis not otherwise specified; Unspecified psychotic
      disorder; First episode of psychosis
    broader: Psychosis; Psychotic disorder; Acute psychosis
    icd10: F29
    subcategory: Psychosis
    prevalence: 0.0008
    age: 12y-100y
    peak: 16y-50y
    female_share: 0.45
    onset: either
    duration: 1d-6mo
    urgency: emergency
    picture: The patient hears voices, holds false beliefs or behaves bizarrely, and is often brought by family or
      police. They are awake and oriented, and it is too early to say whether a drug, a mood disorder or schizophrenia
      lies behind it.
    presents: hallucinations delusions paranoia agitation
    findings:
      usually: delusions
      often: auditory_hallucinations paranoia agitation personality_change
      sometimes: disorganized_speech insomnia aggression social_withdrawal anxiety cannabis_use self_neglect
        behavior_disturbance mental_health_concern
      occasionally: suicidal_thoughts visual_hallucinations family_schizophrenia
      against: fever fluctuating_cognition reduced_consciousness focal_deficit seizure history_schizophrenia
    tell_apart:
      schizophrenia: It has not yet lasted six months, or the history is unknown.
      delirium: Attention and orientation are normal.
    tests: Vital signs, glucose and neurological examination; Drug screen, blood count, electrolytes, calcium and TSH;
      Collateral history and risk assessment
    treatment: A calm, safe setting. Exclude a medical cause, and offer an oral antipsychotic or benzodiazepine for
      distress.
    drug_classes: antipsychotic benzodiazepine
    refer: To psychiatry today.
    return_if: Thoughts of harm to self or others, not eating or drinking, fever or confusion.
