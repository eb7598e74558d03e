# Model-written; not reviewed by clinicians.
category: Mental health
conditions:
  cannabis_use_disorder:
    name: Cannabis use disorder
    synonyms: Cannabis dependence; Marijuana dependence; Cannabis abuse; Cannabis addiction
    broader: Substance use disorder
    icd10: F12.20
    also_coded: F12.1
    subcategory: Addiction
    prevalence: 0.015
    age: 12y-75y
    peak: 15y-35y
    female_share: 0.3
    onset: gradual
    duration: 3mo-15y
    urgency: routine
    picture: A young person uses cannabis daily, cannot cut down and is drifting out of study or work. Stopping brings
      irritability, poor sleep and loss of appetite.
    presents: cannabis_use substance_craving apathy poor_concentration
    requires: cannabis_use
    findings:
      always: cannabis_use
      usually: substance_craving
      often: performance_decline apathy poor_concentration irritability insomnia anxiety smoker
      sometimes: social_withdrawal memory_loss low_mood bilateral_red_eyes increased_appetite cough alcohol_use
        fatigue
      occasionally: paranoia nightmares appetite_loss
      against: delusions persistent_vomiting
    tell_apart:
      depression: Loss of drive tracks heavy use.
      substance_induced_psychosis: There are no fixed delusions or hallucinations.
    tests: History of use; Screening for depression, psychosis and other drugs
    treatment: Motivational interviewing, cognitive behavioral therapy and a planned reduction.
    refer: To a drug service.
    return_if: Paranoia, voices, persistent vomiting or suicidal thoughts.
    complications: cannabinoid_hyperemesis substance_induced_psychosis
  stimulant_use_disorder:
    name: Stimulant use disorder
    synonyms: Stimulant dependence; Stimulant addiction
    broader: Substance use disorder
    includes: Cocaine use disorder; Cocaine dependence; Methamphetamine use disorder; Amphetamine dependence; Cocaine
      addiction
    icd10: F14.20 F15.20
    also_coded: F14.1 F15.1
    subcategory: Addiction
    prevalence: 0.0003
    age: 14y-70y
    peak: 20y-45y
    female_share: 0.32
    onset: gradual
    duration: 2mo-12y
    urgency: routine
    picture: Binges of cocaine or amphetamine bring sleepless, driven days, followed by crashes of exhaustion, low mood
      and craving. Weight, money and work are lost.
    presents: stimulant_drug_use substance_craving low_mood insomnia
    findings:
      always: stimulant_drug_use
      usually: substance_craving
      often: cocaine_use weight_loss insomnia irritability mood_swings low_mood performance_decline anxiety alcohol_use
      sometimes: paranoia hypersomnia fatigue agitation reckless_behavior poor_dentition excoriations epistaxis
        palpitations appetite_loss
      occasionally: suicidal_thoughts injecting_drug_use dilated_pupils hallucinations chest_pain behavior_disturbance
        mental_health_concern
    tell_apart:
      bipolar_disorder: Highs and lows follow use and last days.
      stimulant_toxicity: There is no acute overheating, chest pain or delirium.
    tests: History of use and suicide risk; Blood pressure and ECG; Urine drug screen and blood-borne virus tests
    treatment: Contingency management, cognitive behavioral therapy and harm reduction.
    refer: To a drug service.
    return_if: Chest pain, a seizure, psychosis or suicidal thoughts need emergency care.
    complications: stimulant_toxicity substance_induced_psychosis
  seasonal_affective_disorder:
    name: Seasonal affective disorder
    synonyms: Winter depression; Seasonal depression; Major depressive disorder with seasonal pattern
    broader: Depression; Depressive disorder; Mood disorder
    icd10: F33.9
    subcategory: Mood
    prevalence: 0.03
    age: 12y-80y
    peak: 18y-45y
    female_share: 0.75
    onset: gradual
    duration: 2w-5mo
    urgency: routine
    picture: Each autumn mood and energy sink, with oversleeping, craving for starch and weight gain. It lifts fully in
      spring.
    presents: low_mood fatigue hypersomnia
    requires: seasonal_pattern
    findings:
      always: seasonal_pattern
      usually: low_mood fatigue hypersomnia recurrent_episodes anhedonia
      often: increased_appetite weight_gain poor_concentration social_withdrawal little_sunlight well_between_episodes
      sometimes: irritability family_depression history_depression tearfulness performance_decline low_libido
      occasionally: suicidal_thoughts hopelessness
      against: weight_loss elevated_mood
    tell_apart:
      depression: Episodes begin and end with the season, for two years or more.
      hypothyroidism: It remits each spring and TSH is normal.
    tests: Depression questionnaire, suicide risk and past mania; TSH and blood count
    treatment: Morning light, outdoor activity, cognitive behavioral therapy or an SSRI.
    drug_classes: ssri
    refer: To mental health services if severe or bipolar.
    return_if: Suicidal thoughts or an unusually high mood.
  obsessive_compulsive_personality_disorder:
    name: Obsessive-compulsive personality disorder
    synonyms: OCPD; Anankastic personality disorder
    broader: Personality disorder
    icd10: F60.5
    subcategory: Personality and sleep
    prevalence: 0.0001
    age: 18y-80y
    peak: 22y-55y
    female_share: 0.42
    onset: gradual
    duration: 2y-30y
    urgency: routine
    picture: A lifelong perfectionist is so taken up with lists, rules and control that tasks go unfinished and
      relationships suffer. The patient thinks these standards are right.
    presents: perfectionism stress
    findings:
      always: perfectionism
      often: stress irritability
      sometimes: anxiety performance_decline excessive_worry unstable_relationships low_mood insomnia muscle_tension
        social_withdrawal
      occasionally: history_eating_disorder
      against: obsessions compulsions delusions reckless_behavior sudden_onset
    tell_apart:
      obsessive_compulsive_disorder: There are no unwanted intrusive thoughts or rituals, and the traits feel right.
    tests: Developmental and collateral history; Screening for depression, anxiety and autism
    treatment: Cognitive or psychodynamic therapy.
    refer: To psychological therapy.
    return_if: Low mood or suicidal thoughts.
  trichotillomania:
    name: Trichotillomania
    synonyms: Hair-pulling disorder; Compulsive hair pulling
    icd10: F63.3
    subcategory: Anxiety
    prevalence: 0.0002
    age: 3y-65y
    peak: 9y-25y
    female_share: 0.8
    onset: gradual
    duration: 1mo-8y
    urgency: routine
    picture: A child or young woman has oddly shaped thin patches with hairs broken at different lengths on a healthy
      scalp. She pulls when tense or absorbed, and may hide it.
    presents: hair_loss patchy_hair_loss hair_pulling
    findings:
      always: hair_loss
      usually: patchy_hair_loss broken_hairs hair_pulling
      often: stress anxiety worse_with_stress compulsions
      sometimes: nail_biting repetitive_behavior low_mood social_withdrawal life_event history_anxiety
      occasionally: excoriations abdominal_pain
      against: scaly_rash skin_fungus_seen nail_pitting
    tell_apart:
      alopecia_areata: Patches are irregular and stubbly, never smooth.
      tinea_capitis: There is no scale or swollen node.
    tests: Scalp examination and dermoscopy; Fungal culture if scaly; Screening for anxiety and depression
    treatment: Habit reversal training, without blame.
    refer: To psychological therapy.
    return_if: Abdominal pain or vomiting, which may mean swallowed hair.
  depersonalization_derealization_disorder:
    name: Depersonalization-derealization disorder
    synonyms: Depersonalization disorder; Depersonalization/derealization disorder
    broader: Dissociative disorder
    includes: Derealization disorder
    icd10: F48.1
    subcategory: Stress and trauma
    prevalence: 0.0001
    age: 12y-60y
    peak: 15y-30y
    female_share: 0.5
    onset: either
    duration: 1mo-8y
    urgency: routine
    picture: A young adult persistently feels detached from self or surroundings, as if in a dream, while knowing that
      this is only a feeling.
    presents: depersonalization
    findings:
      always: depersonalization
      often: anxiety stress poor_concentration worse_with_stress constant_symptoms
      sometimes: low_mood psychological_trauma cannabis_use panic_attacks recurrent_episodes health_anxiety
        flat_affect fear_of_dying
      occasionally: lightheadedness insomnia numbness
      against: delusions hallucinations seizure amnesia
    tell_apart:
      panic_disorder: Detachment persists outside attacks.
      focal_epilepsy: It lasts hours or longer with full awareness.
    tests: Mental state and drug history; EEG if episodes are brief and stereotyped
    treatment: Explanation, grounding and cognitive behavioral therapy. Avoid cannabis.
    refer: To psychological therapy.
    return_if: Blackouts, voices or suicidal thoughts.
  tobacco_use_disorder:
    name: Tobacco use disorder
    synonyms: Nicotine dependence; Tobacco dependence; Nicotine addiction
    broader: Substance use disorder
    includes: Nicotine withdrawal
    icd10: F17.200
    subcategory: Addiction
    prevalence: 0.001
    age: 12y-95y
    peak: 20y-65y
    female_share: 0.45
    onset: gradual
    duration: 6mo-40y
    urgency: routine
    picture: A daily smoker asks for help to stop. The first cigarette comes soon after waking, and each attempt to quit
      has ended in craving, irritability and relapse.
    presents: wants_to_quit_smoking substance_craving
    findings:
      always: smoker
      usually: wants_to_quit_smoking substance_craving
      often: heavy_smoking irritability
      sometimes: anxiety insomnia poor_concentration stress morning_cough alcohol_use vaping
      occasionally: increased_appetite low_mood exertional_dyspnea
      against: hemoptysis weight_loss fever
    tell_apart:
      copd: There is no persistent breathlessness, and spirometry is normal.
    tests: Cigarettes a day and time to the first; Exhaled carbon monoxide; Spirometry if there are chest symptoms
    treatment: Agree a quit date, with behavioural support and varenicline or combined nicotine replacement. No
      varenicline in pregnancy or under 18.
    refer: To a stop-smoking service.
    return_if: Relapse, low mood, coughing blood or a cough lasting over three weeks.
  gambling_disorder:
    name: Gambling disorder
    synonyms: Pathological gambling; Compulsive gambling; Gambling addiction
    icd10: F63.0
    subcategory: Addiction
    prevalence: 0.0001
    age: 14y-85y
    peak: 20y-50y
    female_share: 0.27
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A man bets ever larger sums, chases his losses and lies about his debts. He is restless when he tries to
      stop, sleeps badly and is low in mood.
    presents: problem_gambling low_mood anxiety insomnia
    findings:
      always: problem_gambling
      often: life_event stress low_mood anxiety insomnia irritability worthlessness substance_craving
      sometimes: performance_decline suicidal_thoughts heavy_alcohol_use smoker poor_concentration agitation
      occasionally: on_dopaminergic conduct_problems
      against: elevated_mood reduced_sleep_need pressured_speech
    tell_apart:
      bipolar_disorder: The gambling goes on in a normal or low mood, with a normal need for sleep.
    tests: Problem Gambling Severity Index; Ask about suicide, alcohol and mania; Review dopamine agonists and aripiprazole
    treatment: Cognitive behavioural therapy, self-exclusion and blocking of payments, and debt advice.
    refer: To a gambling treatment service.
    return_if: Thoughts of suicide.
  polysubstance_use:
    name: Polysubstance use disorder
    synonyms: Polysubstance abuse; Polysubstance dependence; Polydrug use; Multiple drug misuse
    broader: Substance use disorder; Drug abuse; Substance abuse
    icd10: F19.10 F19.20
    also_coded: F19.1 F19.2
    subcategory: Addiction
    prevalence: 0.02
    age: 12y-85y
    peak: 18y-55y
    female_share: 0.35
    onset: gradual
    duration: 1w-20y
    urgency: routine
    picture: A person who uses several drugs asks for help to stop, or is brought in after using. Work, housing and
      health have suffered.
    presents: recreational_drug_use substance_craving
    requires: recreational_drug_use
    findings:
      often: substance_craving heavy_alcohol_use opioid_misuse stimulant_drug_use cannabis_use
      sometimes: injecting_drug_use anxiety low_mood homeless insomnia agitation
      against: fever focal_deficit
    tell_apart:
      opioid_use_disorder: No one drug dominates.
    tests: What is used, how and when last; Signs of withdrawal; HIV and hepatitis tests; Suicide risk
    treatment: Treat withdrawal, offer naloxone and clean equipment, and start treatment for each dependence.
    refer: To an addiction service.
    return_if: Fever, a fit, chest pain, confusion or thoughts of suicide.
