# Model-written; not reviewed by clinicians.
category: Poisoning and environment
conditions:
  heat_exhaustion:
    name: Heat exhaustion
    synonyms: Heat prostration; Exertional heat exhaustion
    broader: Heat illness; Heat-related illness
    icd10: T67.5XXA
    subcategory: Heat and cold
    prevalence: 0.0006
    age: 3mo-110y
    peak: 12y-85y
    female_share: 0.42
    onset: either
    duration: 1h-2d
    urgency: urgent
    picture: After work or exercise in the heat a patient is weak, dizzy, sick and sweating heavily, with headache and
      cramps but a clear mind.
    presents: lightheadedness fatigue headache nausea
    findings:
      always: heat_exposure
      usually: sweating fatigue lightheadedness tachycardia
      often: headache nausea general_weakness muscle_cramps dehydration polydipsia fever strenuous_exercise
        hot_humid_weather
      sometimes: vomiting syncope outdoor_work low_fluid_intake postural_drop pallor dry_mouth sun_exposure presyncope
        feeling_hot
      occasionally: dark_urine flushing
      against: confusion seizure coma obtundation
    tell_apart:
      heat_stroke: Thinking is normal.
    tests: Core temperature; Glucose, sodium, creatinine and creatine kinase if marked
    treatment: Rest in a cool place, active cooling and fluids with salt.
    refer: Now if confused or no better in half an hour.
    return_if: Confusion, vomiting or dark urine.
    complications: heat_stroke
  heat_stroke:
    name: Heat stroke
    synonyms: Heatstroke; Exertional heat stroke; Sunstroke; Classic heat stroke; Heat hyperpyrexia
    broader: Heat illness; Heat-related illness; Hyperthermia
    includes: Non-exertional heat stroke; Nonexertional heat stroke
    icd10: T67.01XA
    subcategory: Heat and cold
    prevalence: 0.00012
    age: 0d-110y
    peak: 15y-92y
    female_share: 0.38
    onset: either
    duration: 20min-24h
    urgency: emergency
    picture: An athlete in the heat, or an old person in a heat wave, collapses or becomes confused with a core
      temperature around forty degrees or more.
    presents: confusion fever reduced_consciousness syncope
    findings:
      always: heat_exposure fever high_fever
      usually: confusion tachycardia tachypnea
      often: hot_dry_skin reduced_consciousness strenuous_exercise hypotension ck_high creatinine_high
        transaminases_high dehydration hot_humid_weather obtundation
      sometimes: seizure vomiting headache syncope sweating flushing ataxia agitation outdoor_work on_anticholinergic
        dizziness nausea general_weakness coma dysarthria
      occasionally: on_diuretic lives_alone
    tell_apart:
      heat_exhaustion: The brain is affected.
    tests: Rectal temperature and glucose; Electrolytes, creatine kinase, liver tests and clotting
    treatment: Cool at once, by cold-water immersion if possible, and give fluids. Antipyretics do not help.
    refer: By emergency ambulance, cooling first.
    return_if: Dark urine, jaundice or confusion.
    exclude_by: Normal thinking with a core temperature below forty degrees before cooling.
    not_excluded_by: Sweating, or a lower reading from the mouth, ear or skin.
    complications: acute_kidney_injury disseminated_intravascular_coagulation
    caused_by: heat_exhaustion
  accidental_hypothermia:
    name: Hypothermia
    synonyms: Accidental hypothermia; Environmental hypothermia; Exposure hypothermia
    broader: Cold injury
    icd10: T68.XXXA
    subcategory: Heat and cold
    prevalence: 0.0002
    age: 0d-110y
    peak: 45y-98y
    female_share: 0.42
    onset: either
    duration: 1h-2d
    urgency: emergency
    picture: Someone found outdoors or on a cold floor is cold to the touch, slurred and drowsy, with a slow pulse.
      Shivering stops as it worsens.
    presents: hypothermia confusion reduced_consciousness
    findings:
      always: hypothermia
      usually: cold_exposure confusion cold_extremities
      often: bradycardia reduced_consciousness chills dysarthria pallor ecg_abnormal
      sometimes: hypotension bradypnea ataxia long_lie heavy_alcohol_use homeless lives_alone hyporeflexia submersion
        lethargy fall unsteadiness mental_slowing cyanosis obtundation
      occasionally: history_hypothyroidism history_dementia
      against: fever
    tell_apart:
      sepsis: Exposure explains it; suspect infection if rewarming is slow.
    tests: Core temperature and glucose; ECG; Electrolytes, creatine kinase and thyroid tests
    treatment: Handle gently, remove wet clothes and rewarm actively, with monitoring. Prolong resuscitation until
      warm.
    refer: By emergency ambulance now.
    return_if: Confusion or drowsiness.
    exclude_by: A core temperature of 35 degrees or more on a low-reading thermometer.
    not_excluded_by: No shivering, or being found indoors.
    complications: cardiac_arrest frostbite
  frostbite:
    name: Frostbite
    synonyms: Freezing cold injury
    broader: Cold injury
    icd10: T33.90XA
    subcategory: Heat and cold
    prevalence: 0.00008
    age: 1y-100y
    peak: 16y-65y
    female_share: 0.25
    onset: either
    duration: 1h-3d
    urgency: emergency
    picture: After freezing cold, fingers, toes, nose or ears are numb, white and hard, then painful and blistered as
      they thaw.
    presents: frozen_skin numbness
    findings:
      always: cold_exposure
      usually: frozen_skin numbness
      often: finger_numbness toe_numbness blisters finger_pain toe_pain cold_extremities
      sometimes: skin_necrosis homeless hypothermia finger_swelling high_altitude pallor throbbing_pain burning_pain
        toe_swelling raynaud_color_change
      occasionally: smoker heavy_alcohol_use
    tell_apart:
      chilblains: The tissue froze, and is hard and numb.
    tests: Core temperature; Perfusion imaging if deep
    treatment: Rewarm in warm water once refreezing is impossible; do not rub. Pain relief and tetanus cover. Deep
      injury needs early specialist treatment.
    drug_classes: nsaid opioid
    refer: To the emergency department now.
    return_if: Pus, fever or blackening.
    exclude_by: Normal color, feeling and capillary refill after rewarming, with no blisters over the next two days.
    not_excluded_by: Little pain, or a mild look before thawing.
  chilblains:
    name: Chilblains
    synonyms: Pernio; Perniosis; Erythema pernio
    broader: Cold injury
    icd10: T69.1XXA
    subcategory: Heat and cold
    prevalence: 0.0004
    age: 3y-100y
    peak: 12y-60y
    female_share: 0.7
    onset: gradual
    duration: 2d-4w
    urgency: self_care
    picture: In cold damp weather, itchy burning red-purple swellings appear on the toes or fingers and fade over a few
      weeks.
    presents: toe_rash toe_pain toe_itch finger_rash
    findings:
      usually: cold_exposure toe_redness worse_with_cold
      often: toe_itch toe_pain toe_swelling toe_rash burning_pain
      sometimes: finger_rash finger_swelling papules seasonal_pattern raynaud_color_change underweight toe_lump
        recurrent_episodes finger_itch finger_redness finger_pain worse_with_heat painful_skin_lump
      occasionally: blisters smoker
      against: fever absent_limb_pulses
    tell_apart:
      frostbite: The skin never froze, and it itches.
    tests: Pulses; Blood count and autoantibodies if persistent
    treatment: Keep warm and dry and avoid smoking; nifedipine if severe.
    drug_classes: calcium_channel_blocker
    refer: If it ulcerates or persists in warm weather.
    return_if: Ulcers or pus.
  acute_mountain_sickness:
    name: Acute mountain sickness
    synonyms: Altitude sickness; Mountain sickness; Acute altitude sickness
    broader: Altitude illness; High-altitude illness
    icd10: T70.29XA
    subcategory: Altitude, water and electricity
    prevalence: 0.25
    age: 1y-90y
    peak: 12y-68y
    female_share: 0.5
    onset: gradual
    duration: 4h-3d
    urgency: urgent
    picture: Within a day of going high there is headache with nausea, tiredness and poor sleep, like a hangover.
    presents: headache nausea
    requires: high_altitude
    findings:
      always: headache
      usually: fatigue nausea
      often: dizziness appetite_loss insomnia recent_travel lightheadedness
      sometimes: vomiting exertional_dyspnea throbbing_headache general_weakness malaise irritability
      occasionally: palpitations
      against: ataxia confusion dyspnea_at_rest fever
    tell_apart:
      high_altitude_cerebral_edema: Walking and thinking are normal.
    tests: Heel-to-toe walking; Oxygen saturation
    treatment: Go no higher, rest and take simple pain relief; acetazolamide may help. Descend if worse.
    drug_classes: paracetamol nsaid antiemetic
    refer: Descend if no better in a day.
    return_if: Unsteady, confused or breathless at rest.
    complications: high_altitude_cerebral_edema high_altitude_pulmonary_edema
  high_altitude_pulmonary_edema:
    name: High-altitude pulmonary edema
    synonyms: HAPE; HAPO
    broader: Altitude illness; High-altitude illness; Non-cardiogenic pulmonary edema
    icd10: T70.29XA
    subcategory: Altitude, water and electricity
    prevalence: 0.04
    age: 2y-90y
    peak: 14y-62y
    female_share: 0.3
    onset: gradual
    duration: 6h-4d
    urgency: emergency
    picture: Two to four days after a fast ascent a climber lags behind, coughs and becomes breathless at rest and
      blue.
    presents: dyspnea cough
    requires: high_altitude
    findings:
      always: dyspnea hypoxia
      usually: cough crackles tachycardia tachypnea dyspnea_at_rest fatigue xray_bilateral_infiltrates
      often: cyanosis headache chest_tightness reduced_exercise_tolerance exertional_dyspnea dry_cough
      sometimes: frothy_sputum low_grade_fever orthopnea general_weakness nausea chest_congestion
      occasionally: hemoptysis wheeze
    tell_apart:
      pneumonia: It follows ascent and improves quickly with oxygen.
    tests: Oxygen saturation; Chest X-ray or ultrasound
    treatment: Oxygen and descent with little effort; nifedipine if these are delayed.
    drug_classes: calcium_channel_blocker
    refer: Evacuate now.
    return_if: Any breathlessness at rest.
    exclude_by: No breathlessness at rest, with a saturation usual for the altitude.
    not_excluded_by: A clear chest, or no headache.
  high_altitude_cerebral_edema:
    name: High-altitude cerebral edema
    synonyms: HACE; HACO
    broader: Altitude illness; High-altitude illness; Cerebral edema
    icd10: T70.29XA
    subcategory: Altitude, water and electricity
    prevalence: 0.015
    age: 2y-90y
    peak: 16y-62y
    female_share: 0.35
    onset: gradual
    duration: 4h-3d
    urgency: emergency
    picture: At high altitude, headache and vomiting progress to staggering, confusion and drowsiness.
    presents: confusion unsteadiness headache
    requires: high_altitude
    findings:
      usually: ataxia confusion headache unsteadiness
      often: vomiting reduced_consciousness lethargy hypoxia severe_headache nausea fatigue
      sometimes: papilledema hallucinations dyspnea personality_change dysarthria obtundation
      occasionally: coma seizure
    tell_apart:
      acute_mountain_sickness: There is ataxia or altered thinking.
    tests: Glucose, temperature and oxygen saturation, without delaying descent
    treatment: Immediate descent, oxygen and dexamethasone.
    drug_classes: corticosteroid
    refer: Evacuate now.
    return_if: Any unsteadiness or confusion.
    exclude_by: Normal thinking and heel-to-toe walking.
    not_excluded_by: No headache.
  decompression_sickness:
    name: Decompression sickness
    synonyms: The bends; Caisson disease; Diver's disease
    broader: Decompression illness; Diving injury
    icd10: T70.3XXA
    subcategory: Altitude, water and electricity
    prevalence: 0.1
    age: 10y-85y
    peak: 20y-60y
    female_share: 0.25
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: Within hours of a dive there is deep joint pain, tingling, weakness, vertigo or a marbled rash.
    presents: joint_pain numbness weakness dizziness
    requires: recent_dive
    findings:
      often: joint_pain numbness fatigue shoulder_pain
      sometimes: weakness dizziness vertigo headache rash itch mottling dyspnea elbow_pain unsteadiness dull_pain
        knee_pain nausea hand_numbness
      occasionally: urinary_retention confusion chest_pain cough bilateral_leg_weakness
      against: fever
    tell_apart:
      ischemic_stroke: Symptoms begin within hours of a dive, often with deep joint pain or a mottled rash.
    tests: Neurological examination; Chest X-ray for pneumothorax
    treatment: High-concentration oxygen, fluids and recompression.
    refer: Now, with a diving medicine service.
    return_if: Any symptom returns; do not fly.
    exclude_by: Assessment by a diving physician.
    not_excluded_by: A dive within the tables, normal imaging or improvement on oxygen.
  drowning:
    name: Drowning
    synonyms: Near-drowning; Non-fatal drowning; Submersion injury; Nonfatal drowning
    icd10: T75.1XXA
    subcategory: Altitude, water and electricity
    prevalence: 0.5
    age: 0d-100y
    peak: 1y-45y
    female_share: 0.3
    onset: sudden
    duration: 5min-8h
    urgency: emergency
    picture: After being pulled from water the patient coughs, is breathless or is unresponsive.
    presents: dyspnea cough reduced_consciousness
    requires: submersion
    findings:
      usually: cough dyspnea hypoxia tachypnea
      often: crackles reduced_consciousness vomiting xray_bilateral_infiltrates hypothermia obtundation
      sometimes: cyanosis frothy_sputum cardiac_arrest_signs coma apnea syncope chest_pain wheeze confusion
      occasionally: alcohol_use history_epilepsy
    tell_apart:
      aspiration_pneumonia: Breathlessness follows submersion within minutes or hours, before any fever.
    tests: Oxygen saturation, temperature and glucose; Blood gas and chest X-ray; ECG
    treatment: Rescue breaths first, oxygen and rewarming. Observe for several hours, and look for a cause.
    refer: To the emergency department now.
    return_if: Cough, fever or breathlessness.
    exclude_by: Normal breathing, chest sounds and saturation through four to eight hours of observation.
    not_excluded_by: An early normal X-ray.
    complications: acute_respiratory_distress_syndrome accidental_hypothermia
  electrical_injury:
    name: Electrical injury
    synonyms: Electric shock; Electrocution; Electrical burn; Electrical trauma
    includes: Lightning injury
    icd10: T75.4XXA
    subcategory: Altitude, water and electricity
    prevalence: 0.5
    age: 6mo-100y
    peak: 2y-60y
    female_share: 0.22
    onset: sudden
    duration: 5min-24h
    urgency: emergency
    picture: After an electric shock there are small deep burns, tingling and muscle pain, and sometimes palpitations
      or
      collapse.
    presents: electric_shock burn_injury
    requires: electric_shock
    findings:
      often: burn_injury numbness myalgia hand_pain
      sometimes: palpitations syncope chest_pain ck_high ecg_abnormal fall arm_pain muscle_spasm weakness headache
        arm_numbness hand_numbness
      occasionally: dark_urine cardiac_arrest_signs confusion amnesia dyspnea
    tell_apart:
      rhabdomyolysis: There was contact with a current, often with entry and exit burns.
    tests: ECG; Creatine kinase, creatinine and urine if high voltage or symptomatic
    treatment: Cut the power first. Monitoring, fluids and burn care; deep damage can far exceed what shows.
    drug_classes: paracetamol
    refer: To the emergency department now.
    return_if: Palpitations, dark urine or a swollen limb.
    exclude_by: After low voltage, no symptoms or loss of consciousness and a normal ECG. High voltage needs admission.
    not_excluded_by: Small skin burns.
    complications: cardiac_arrest acute_kidney_injury
  smoke_inhalation:
    name: Smoke inhalation injury
    synonyms: Smoke inhalation; Inhalation injury; Inhalational injury; Inhalation burn
    icd10: T59.811A
    subcategory: Poisoning
    prevalence: 0.00008
    age: 0d-110y
    peak: 5y-85y
    female_share: 0.42
    onset: sudden
    duration: 10min-24h
    urgency: emergency
    picture: After a fire in a closed space there is cough, hoarseness and breathlessness, with soot in the nose or
      mouth.
    presents: dyspnea cough
    findings:
      always: smoke_exposure
      usually: cough dyspnea
      often: soot_in_airway hoarseness burn_injury carboxyhemoglobin_high tachypnea sore_throat headache
      sometimes: wheeze stridor confusion hypoxia lactate_high dizziness nausea chest_tightness productive_cough
        eye_redness environmental_exposure
      occasionally: reduced_consciousness
    tell_apart:
      carbon_monoxide_poisoning: There is soot in the airway, a hoarse voice or burns to the face. The two often occur
        together.
    tests: Airway inspection; Blood gas with carboxyhemoglobin and lactate; Chest X-ray
    treatment: High-flow oxygen and early intubation if the airway is swelling. Hydroxocobalamin if cyanide is
      suspected.
    drug_classes: bronchodilator
    refer: To the emergency department now.
    return_if: Hoarseness or breathlessness.
    exclude_by: Normal voice, airway, breathing and carboxyhemoglobin after observation.
    not_excluded_by: Normal pulse oximetry or an early clear X-ray.
    complications: carbon_monoxide_poisoning acute_respiratory_distress_syndrome
