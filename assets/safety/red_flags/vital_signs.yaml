# Model-written, and not reviewed by clinicians. README.md explains the keys.
# Thresholds marked NEWS2 are the values that score 3 in the National Early Warning Score 2 (Royal College of
# Physicians, 2017), checked against a public copy of its chart. Children's limits are in assets/reading/ranges.psv.

cardiac_arrest:
  name: Cardiac arrest or apnoea
  urgency: immediate
  when: [cardiac_arrest_signs]
  do: resuscitate

slow_breathing:
  name: Slow breathing
  urgency: immediate
  when: [bradypnea]
  unless: breathing>8
  do: protect_airway oxygen
  source: NEWS2

slow_breathing_child:
  name: Slow breathing
  urgency: emergency
  when: [bradypnea, reduced_consciousness lethargy overdose hypoxia]
  do: protect_airway oxygen

shock:
  name: Low blood pressure
  urgency: immediate
  when: [systolic<80]
  over_years: 12
  do: access ecg
  source: From memory

low_pressure:
  name: Low blood pressure
  urgency: emergency
  when: [hypotension]
  unless: systolic>90
  do: access ecg
  source: NEWS2

borderline_pressure:
  name: Low blood pressure
  urgency: emergency
  when: [hypotension, pulse>=110 confusion reduced_consciousness hypoxia mottling slow_capillary_refill melena hematemesis lactate_high]
  do: access
  source: "Systolic 100 or less as in qSOFA, from memory"

falling_pressure:
  name: Falling blood pressure
  urgency: emergency
  when: [systolic.fall>=40, systolic<=105]
  do: access repeat_vital_signs
  source: "NICE NG51 on sepsis, from memory"

poor_perfusion:
  name: Poor perfusion
  urgency: emergency
  when: [mottling slow_capillary_refill, tachycardia fever hypothermia lethargy confusion]
  do: access

very_fast_pulse:
  name: Very fast pulse
  urgency: emergency
  when: [marked_tachycardia ecg_wide_tachycardia]
  do: ecg monitor

fast_pulse_adult:
  name: Very fast pulse
  urgency: emergency
  when: [pulse>=131]
  over_years: 16
  do: ecg monitor
  source: NEWS2

very_slow_pulse:
  name: Very slow pulse
  urgency: emergency
  when: [pulse<=40]
  unless: athlete
  suspect: heart_block
  do: ecg monitor
  source: NEWS2

slow_pulse_symptoms:
  name: Slow pulse with symptoms
  urgency: emergency
  when: [bradycardia ecg_heart_block, syncope presyncope confusion dyspnea chest_pain]
  unless: pulse>=50
  suspect: heart_block
  do: ecg monitor
  source: "Under 50, as in Advanced Cardiac Life Support, from memory"

rising_pulse:
  name: Rising pulse
  urgency: urgent
  when: [pulse.rise>=30, tachycardia]
  do: repeat_vital_signs
  source: From memory

profound_hypoxia:
  name: Very low oxygen
  urgency: immediate
  when: [saturation<80]
  do: oxygen
  source: From memory

very_low_oxygen:
  name: Very low oxygen
  urgency: emergency
  when: [severe_hypoxia cyanosis]
  unless: history_copd
  do: oxygen

very_low_oxygen_copd:
  name: Very low oxygen
  urgency: emergency
  when: [saturation<88 cyanosis po2<55]
  do: oxygen
  source: "The British Thoracic Society's target of 88 to 92% in COPD, from memory"

low_oxygen_labored:
  name: Low oxygen with laboured breathing
  urgency: emergency
  when: [hypoxia, breathing>=25 respiratory_distress pulse>=115 confusion]
  over_years: 12
  do: oxygen
  source: NEWS2

low_oxygen_labored_child:
  name: Low oxygen with laboured breathing
  urgency: emergency
  when: [hypoxia, tachypnea respiratory_distress tachycardia lethargy]
  under_years: 12
  do: oxygen

low_oxygen:
  name: Low oxygen
  urgency: urgent
  when: [hypoxia]
  unless: history_copd home_oxygen saturation>=93
  do: oxygen repeat_vital_signs
  source: "92% or less, as in NICE NG51, from memory"

low_oxygen_copd:
  name: Low oxygen
  urgency: urgent
  when: [hypoxia, dyspnea increased_sputum fever severe_hypoxia]
  under_days: 21
  do: oxygen repeat_vital_signs

falling_oxygen:
  name: Falling oxygen saturation
  urgency: emergency
  when: [saturation.fall>=5, saturation<=92]
  do: oxygen
  source: From memory

very_fast_breathing:
  name: Very fast breathing
  urgency: emergency
  when: [breathing>=30]
  over_years: 12
  do: oxygen
  source: "CURB-65, from memory"

cannot_speak:
  name: Too breathless to speak
  urgency: emergency
  when: [cannot_speak_sentences]
  do: oxygen

labored_breathing:
  name: Laboured breathing
  urgency: urgent
  when: [respiratory_distress dyspnea_at_rest tachypnea]
  unless: breathing<25
  do: repeat_vital_signs
  source: NEWS2

severe_asthma:
  name: Severe asthma attack
  urgency: emergency
  when: [wheeze history_asthma, peak_flow<200 breathing>=25 saturation<92, dyspnea wheeze]
  over_years: 12
  suspect: asthma_exacerbation
  unless: history_copd history_heart_failure
  do: bronchodilator
  source: "The British guideline on asthma, from memory"

hyperthermia:
  name: Very high temperature
  urgency: emergency
  when: [temperature>=41]
  do: cool sepsis
  source: "Manchester Triage, from memory"

severe_hypothermia:
  name: Very low body temperature
  urgency: emergency
  when: [temperature<34]
  do: warm ecg glucose
  source: From memory

hypothermia:
  name: Low body temperature
  urgency: urgent
  when: [hypothermia]
  do: repeat_vital_signs
  source: NEWS2

sepsis_organ:
  name: Possible sepsis
  urgency: emergency
  when: [fever rigors hypothermia, confusion reduced_consciousness lactate_high hypotension]
  suspect: sepsis
  do: sepsis

sepsis_vital_signs:
  name: Possible sepsis
  urgency: emergency
  when: [fever rigors hypothermia, tachypnea, tachycardia]
  over_years: 12
  unless: breathing<22
  suspect: sepsis
  do: sepsis
  source: "22 breaths a minute as in qSOFA, from memory"

confusion_vital_signs:
  name: Confusion with abnormal vital signs
  urgency: emergency
  when: [confusion, tachypnea tachycardia hypoxia]
  do: glucose

coma:
  name: Coma
  urgency: immediate
  when: [coma gcs<=8]
  source: From memory
  under_days: 30
  do: protect_airway glucose

reduced_consciousness:
  name: Reduced consciousness
  urgency: emergency
  when: [reduced_consciousness, confusion vomiting headache head_injury overdose seizure tachycardia tachypnea gcs<=13]
  under_days: 30
  do: protect_airway glucose
  source: From memory

falling_consciousness:
  name: Falling consciousness
  urgency: emergency
  when: [gcs.fall>=2]
  do: protect_airway glucose ct_head
  source: "NICE NG232 on head injury, from memory"

new_drowsiness:
  name: Reduced consciousness
  urgency: emergency
  when: [reduced_consciousness]
  under_days: 3
  do: protect_airway glucose

acute_confusion:
  name: New confusion or drowsiness
  urgency: emergency
  when: [confusion]
  unless: memory_loss history_dementia
  under_days: 3
  foremost: true
  do: glucose

new_confusion:
  name: New confusion or drowsiness
  urgency: urgent
  when: [confusion reduced_consciousness]
  unless: memory_loss
  under_days: 30
  do: glucose
  foremost: true

hypertension_symptoms:
  name: Severe hypertension with symptoms
  urgency: emergency
  when: [severe_hypertension, confusion chest_pain dyspnea vision_loss papilledema seizure focal_deficit]
  suspect: hypertensive_emergency
  do: ecg

extreme_hypertension:
  name: Severe hypertension
  urgency: urgent
  when: [systolic>=200 diastolic>=120]
  source: "Between NICE NG136's 180/120 (from memory) and NEWS2's 220"

earlier_critical:
  name: A vital sign was critical earlier
  urgency: urgent
  when: [systolic.worst<85 saturation.worst<88 gcs.worst<13 glucose.worst<3]
  do: repeat_vital_signs
  source: From memory
