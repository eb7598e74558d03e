# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  rem_sleep_behavior_disorder:
    name: REM sleep behavior disorder
    synonyms: Rapid eye movement sleep behavior disorder; RBD
    broader: Parasomnia
    icd10: G47.52
    subcategory: Sleep
    prevalence: 0.0001
    age: 18y-100y
    peak: 55y-82y
    female_share: 0.25
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: An older man shouts, punches and kicks in the later part of the night. He wakes quickly and recalls a
      dream of being attacked that matches the movements.
    presents: dream_enactment nightmares
    findings:
      always: dream_enactment
      usually: nightmares recurrent_episodes worse_at_night
      often: well_between_episodes
      sometimes: smell_loss constipation on_ssri fall history_parkinson daytime_sleepiness wakes_from_sleep injury
      occasionally: snoring postural_symptoms insomnia
      against: tongue_biting postictal_state
    tell_apart:
      night_terrors: It comes late in the night in an adult, who recalls the dream.
      parkinson_disease: There is no slowness or rigidity yet.
    tests: History from the bed partner; Video polysomnography; Examination for parkinsonism
    treatment: Make the bedroom safe, review antidepressants, and consider melatonin or clonazepam.
    drug_classes: benzodiazepine
    refer: To a sleep clinic or neurology.
    return_if: Injury, tremor, slowness or memory decline.
  sleepwalking:
    name: Sleepwalking
    synonyms: Somnambulism; Sleepwalking disorder
    broader: Parasomnia; Non-REM parasomnia
    icd10: F51.3
    subcategory: Sleep
    prevalence: 0.0003
    age: 2y-70y
    peak: 4y-14y
    female_share: 0.48
    onset: either
    duration: 1w-5y
    urgency: routine
    picture: An hour or two after falling asleep a child gets up and wanders, glassy-eyed and hard to wake, then
      settles and remembers nothing.
    presents: walking_in_sleep
    findings:
      always: walking_in_sleep
      usually: recurrent_episodes well_between_episodes worse_at_night
      often: amnesia episodes_lasting_minutes sleep_deprivation
      sometimes: stress confusion snoring reduced_consciousness
      occasionally: bedwetting daytime_sleepiness on_benzodiazepine
      against: tongue_biting generalized_seizure obtundation
    tell_apart:
      night_terrors: The child wanders calmly without screaming.
      focal_epilepsy: Episodes are long, varied and early in the night.
    tests: History and home video; Sleep study if injurious, stereotyped or of adult onset
    treatment: Secure doors, windows and stairs, keep regular sleep, guide back to bed and review sedatives.
    refer: To a sleep clinic if dangerous or persistent.
    return_if: Injury, jerking or daytime episodes.
  delayed_sleep_phase_disorder:
    name: Delayed sleep phase disorder
    synonyms: Delayed sleep phase syndrome; Delayed sleep-wake phase disorder
    broader: Circadian rhythm sleep disorder; Circadian rhythm disorder
    icd10: G47.21
    subcategory: Sleep
    prevalence: 0.0005
    age: 10y-50y
    peak: 13y-25y
    female_share: 0.45
    onset: gradual
    duration: 3mo-6y
    urgency: routine
    picture: A teenager cannot fall asleep until the small hours and cannot get up for school. Left to their own hours
      in the holidays, they sleep soundly and wake refreshed.
    presents: insomnia daytime_sleepiness fatigue
    findings:
      always: sleep_onset_difficulty
      usually: daytime_sleepiness sleep_deprivation late_sleep_schedule
      often: fatigue worse_in_morning performance_decline poor_concentration prolonged_screen_use
      sometimes: irritability high_caffeine_intake low_mood hypersomnia unrefreshing_sleep
      occasionally: history_adhd morning_headache
      against: early_waking cataplexy anhedonia snoring
    tell_apart:
      insomnia_disorder: Sleep is normal when it can start and end late.
    tests: Two-week sleep diary or actigraphy; Screening for depression
    treatment: A fixed waking time, morning light, dim evenings and timed melatonin.
    refer: To a sleep clinic if school or work is failing.
    return_if: Low mood, or sleepiness while driving.
  nightmare_disorder:
    name: Nightmare disorder
    synonyms: Dream anxiety disorder
    broader: Parasomnia
    icd10: F51.5
    subcategory: Sleep
    prevalence: 0.0002
    age: 3y-90y
    peak: 5y-30y
    female_share: 0.58
    onset: either
    duration: 1mo-5y
    urgency: routine
    picture: Frightening dreams wake a child or young adult in the second half of the night. The patient is at once
      alert, can be comforted, tells the dream in detail and dreads going back to sleep.
    presents: nightmares
    findings:
      always: nightmares
      usually: recurrent_episodes wakes_from_sleep
      often: insomnia anxiety stress worse_at_night fatigue
      sometimes: sweating palpitations daytime_sleepiness irritability poor_concentration life_event
      occasionally: on_beta_blocker on_ssri
      against: amnesia flashbacks dream_enactment hypervigilance
    tell_apart:
      night_terrors: It comes late in the night, with full waking and recall of the dream.
      post_traumatic_stress_disorder: There are no flashbacks, avoidance or hypervigilance by day.
    tests: Sleep diary; Ask about trauma, medicines and alcohol
    treatment: Reassure, keep regular sleep and review medicines. Imagery rehearsal therapy if it persists.
    refer: To psychology or a sleep clinic if it persists.
    return_if: Injury in sleep, flashbacks or low mood.
  shift_work_disorder:
    name: Shift work disorder
    synonyms: Shift work sleep disorder
    broader: Circadian rhythm sleep disorder
    icd10: G47.26
    subcategory: Sleep
    prevalence: 0.004
    age: 16y-72y
    peak: 22y-60y
    female_share: 0.5
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Since starting night or rotating shifts a worker sleeps briefly and badly by day and fights sleep at work.
      Sleep returns to normal on holiday.
    presents: insomnia daytime_sleepiness fatigue
    requires: shift_work
    findings:
      always: shift_work
      usually: insomnia fatigue daytime_sleepiness
      often: sleep_onset_difficulty poor_concentration irritability unrefreshing_sleep sleep_deprivation
        high_caffeine_intake
      sometimes: headache performance_decline low_mood
      occasionally: indigestion road_accident
      against: cataplexy choking_in_sleep anhedonia
    tell_apart:
      insomnia_disorder: It follows the roster and clears on holiday.
      obstructive_sleep_apnea: There is no loud snoring or witnessed apnoea.
    tests: Sleep diary with the roster for two weeks; Screen for sleep apnoea and depression
    treatment: A dark, quiet bedroom, planned naps, timed light and caffeine, and a forward-rotating roster. No driving
      when sleepy.
    refer: To occupational health, or a sleep clinic if it persists.
    return_if: Falling asleep at the wheel or at work.
