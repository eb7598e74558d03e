# Model-written; not reviewed by clinicians.
category: Poisoning and environment
conditions:
  paracetamol_poisoning:
    name: Paracetamol poisoning
    synonyms: Acetaminophen poisoning; Acetaminophen overdose; Paracetamol overdose; Acetaminophen toxicity;
      Paracetamol toxicity; Tylenol overdose; Acetaminophen intoxication; APAP overdose; Acetaminophen hepatotoxicity;
      Paracetamol hepatotoxicity
    broader: Drug overdose; Poisoning
    icd10: T39.1X1A T39.1X2A
    subcategory: Poisoning
    prevalence: 0.0008
    age: 6mo-100y
    peak: 13y-48y
    female_share: 0.63
    onset: sudden
    duration: 30min-4d
    urgency: emergency
    picture: After too many painkiller tablets, at once or over days, there is at first nothing or only nausea, then
      right upper abdominal pain and jaundice from the second day.
    presents: overdose vomiting ruq_pain jaundice
    findings:
      usually: overdose paracetamol_overdose_taken on_paracetamol nausea drug_level_high
      often: vomiting suicidal_thoughts history_depression abdominal_pain transaminases_high self_harm
      sometimes: ruq_pain ruq_tenderness transaminases_very_high inr_high asymptomatic alcohol_use life_event malaise
        suicidal_intent appetite_loss low_mood sweating pallor
      occasionally: jaundice confusion glucose_low creatinine_high lactate_high heavy_alcohol_use
      against: fever
    tell_apart:
      salicylate_poisoning: There is no tinnitus or overbreathing.
    tests: Paracetamol level at four hours or later; Liver tests, INR and creatinine; Glucose and blood gas; Salicylate
      level and ECG
    treatment: Acetylcysteine by nomogram, or at once if late, staggered or of unknown timing. The nomogram is
      unreliable for modified-release tablets, so take poisons advice. Charcoal if early. Assess suicide risk.
    refer: To the emergency department now, with poison center advice.
    return_if: Vomiting, abdominal pain, jaundice or thoughts of self-harm.
    exclude_by: A correctly timed level below the treatment line after a single ingestion of immediate-release tablets,
      with normal liver tests.
    not_excluded_by: Feeling well, early normal liver tests, or a level before four hours.
  salicylate_poisoning:
    name: Salicylate poisoning
    synonyms: Aspirin overdose; Aspirin poisoning; Salicylate toxicity; Salicylism; Aspirin toxicity; Salicylate
      overdose; Salicylate intoxication; Acetylsalicylic acid poisoning
    broader: Drug overdose; Poisoning
    icd10: T39.011A
    subcategory: Poisoning
    prevalence: 0.00008
    age: 6mo-105y
    peak: 14y-80y
    female_share: 0.6
    onset: either
    duration: 1h-3d
    urgency: emergency
    picture: After too much aspirin there is vomiting, ringing in the ears, sweating and deep fast breathing, then
      fever
      and confusion.
    presents: overdose tinnitus vomiting confusion
    findings:
      always: drug_level_high
      usually: salicylate_overdose_taken overdose tachypnea nausea vomiting tinnitus pco2_low anion_gap_high
        bicarbonate_low
      often: hyperventilation sweating tachycardia confusion on_antiplatelet
      sometimes: fever agitation dizziness abdominal_pain hearing_loss ph_high suicidal_thoughts history_depression
        dyspnea epigastric_pain lethargy kussmaul_breathing
    tell_apart:
      sepsis: There is tinnitus, with respiratory alkalosis and a raised anion gap.
    tests: Serial salicylate levels; Blood gas, potassium and glucose; Paracetamol level
    treatment: Charcoal, fluids, glucose and bicarbonate with potassium; dialysis if severe. Intubation is hazardous.
    refer: To the emergency department now, with poison center advice.
    return_if: Tinnitus, fast breathing or confusion.
    exclude_by: Serial low or falling levels with a normal blood gas.
    not_excluded_by: One early level or a normal pH.
  opioid_overdose:
    name: Opioid overdose
    synonyms: Opioid toxicity; Opioid poisoning; Opioid intoxication; Heroin overdose; Opiate overdose; Opiate
      toxicity; Opiate poisoning; Opiate intoxication; Narcotic overdose; Opioid toxidrome
    broader: Drug overdose; Poisoning
    includes: Fentanyl overdose; Methadone overdose; Morphine overdose
    icd10: T40.2X1A
    also_coded: T40.0 T40.1 T40.2 T40.3 T40.4 T40.6
    subcategory: Poisoning
    prevalence: 0.0008
    age: 0d-105y
    peak: 18y-62y
    female_share: 0.36
    onset: sudden
    duration: 10min-8h
    urgency: emergency
    picture: A patient is found drowsy or unresponsive, breathing slowly, with pinpoint pupils.
    presents: reduced_consciousness overdose
    findings:
      always: reduced_consciousness response_to_naloxone
      usually: pinpoint_pupils bradypnea hypoxia obtundation
      often: opioid_misuse on_opioid coma overdose shallow_breathing injecting_drug_use pco2_high adverse_drug_effect
      sometimes: cyanosis hypotension bradycardia hypothermia reduced_bowel_sounds on_benzodiazepine hyporeflexia
        snoring apnea vomiting recreational_drug_use confusion dysarthria
      occasionally: incarceration pallor
      against: dilated_pupils tachypnea agitation fever
    tell_apart:
      sedative_overdose: The pupils are pinpoint, and naloxone works.
    tests: Breathing rate, oxygen saturation and glucose; Blood gas; ECG and paracetamol level
    treatment: Open the airway, ventilate and titrate naloxone to breathing. Observe for relapse, much longer after
      methadone or a slow-release opioid. Offer take-home naloxone and addiction care.
    refer: By emergency ambulance now.
    return_if: Drowsiness returns.
    exclude_by: Normal alertness and breathing after observation.
    not_excluded_by: Normal pupils, a negative urine screen, or being awake while naloxone is still acting.
    complications: aspiration_pneumonia cardiac_arrest
  sedative_overdose:
    name: Benzodiazepine overdose
    synonyms: Sedative overdose; Benzodiazepine toxicity; Benzodiazepine poisoning; Sedative-hypnotic overdose;
      Benzodiazepine intoxication; Sedative toxicity; Sedative-hypnotic toxicity
    broader: Drug overdose; Poisoning
    includes: Zolpidem overdose
    icd10: T42.4X1A
    subcategory: Poisoning
    prevalence: 0.0004
    age: 6mo-105y
    peak: 18y-70y
    female_share: 0.58
    onset: sudden
    duration: 30min-12h
    urgency: emergency
    picture: After sleeping tablets or tranquilizers a patient is drowsy, slurred and unsteady, with normal pupils and
      nearly normal vital signs.
    presents: reduced_consciousness overdose
    findings:
      usually: reduced_consciousness overdose sedative_overdose_taken on_benzodiazepine
      often: dysarthria ataxia confusion history_depression history_anxiety unsteadiness lethargy obtundation
      sometimes: suicidal_thoughts alcohol_use hyporeflexia coma nystagmus bradypnea hypotension amnesia life_event
        suicidal_intent
      against: pinpoint_pupils fever seizure response_to_naloxone
    tell_apart:
      opioid_overdose: Pupils are normal and breathing is mostly preserved.
    tests: Glucose; ECG; Paracetamol level; Blood gas
    treatment: Airway care and observation. Flumazenil can cause seizures and is not routine. Assess suicide risk.
    refer: To the emergency department now.
    return_if: Drowsiness or thoughts of self-harm.
    exclude_by: Normal alertness and breathing after observation.
    not_excluded_by: A negative urine screen.
    complications: aspiration_pneumonia
  tricyclic_overdose:
    name: Tricyclic antidepressant overdose
    synonyms: Tricyclic overdose; TCA overdose; Tricyclic antidepressant poisoning; Amitriptyline overdose; Tricyclic
      toxicity; Tricyclic antidepressant toxicity; TCA toxicity; Tricyclic poisoning; TCA poisoning
    broader: Drug overdose; Poisoning; Antidepressant overdose
    icd10: T43.011A
    subcategory: Poisoning
    prevalence: 0.0001
    age: 6mo-100y
    peak: 16y-62y
    female_share: 0.6
    onset: sudden
    duration: 30min-8h
    urgency: emergency
    picture: Within hours of an antidepressant overdose the patient is drowsy, dry and tachycardic with large pupils,
      then has seizures, low blood pressure and a broad QRS.
    presents: overdose reduced_consciousness seizure
    findings:
      usually: overdose on_tricyclic tricyclic_overdose_taken tachycardia reduced_consciousness ecg_wide_qrs
        history_depression
      often: dilated_pupils dry_mouth confusion hypotension hot_dry_skin ecg_long_qt obtundation
      sometimes: seizure urinary_retention reduced_bowel_sounds coma ph_low suicidal_thoughts ecg_wide_tachycardia
        flushing agitation blurred_vision palpitations suicidal_intent
      against: sweating pinpoint_pupils
    tell_apart:
      anticholinergic_toxicity: The QRS is broad and blood pressure falls.
    tests: ECG, repeated, with monitoring; Blood gas; Paracetamol level
    treatment: Airway care, sodium bicarbonate for a broad QRS or hypotension, and a benzodiazepine for seizures.
    drug_classes: benzodiazepine
    refer: To the emergency department now, with poison center advice.
    return_if: Palpitations or thoughts of self-harm.
    exclude_by: No symptoms and normal ECGs through six hours of monitoring.
    not_excluded_by: Looking well on arrival.
    complications: ventricular_tachycardia cardiac_arrest
  anticholinergic_toxicity:
    name: Anticholinergic toxicity
    synonyms: Anticholinergic syndrome; Anticholinergic poisoning; Anticholinergic toxidrome; Antimuscarinic toxicity;
      Anticholinergic overdose; Anticholinergic delirium
    broader: Poisoning
    includes: Diphenhydramine overdose; Atropine poisoning
    icd10: T44.3X1A
    subcategory: Poisoning
    prevalence: 0.00008
    age: 6mo-105y
    peak: 14y-85y
    female_share: 0.52
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: After an antihistamine, a bladder drug or a wild plant the patient is muddled and plucking at things, hot,
      flushed and dry, with large pupils and a full bladder.
    presents: confusion agitation
    findings:
      usually: confusion dilated_pupils tachycardia dry_mouth hot_dry_skin
      often: agitation flushing urinary_retention reduced_bowel_sounds fever blurred_vision visual_hallucinations
        on_antihistamine on_anticholinergic overdose
      sometimes: new_medication dysarthria face_redness dry_skin voiding_difficulty reduced_consciousness palpitations
      occasionally: seizure constipation
      against: sweating pinpoint_pupils diarrhea clonus
    tell_apart:
      stimulant_toxicity: The skin is dry and the bowel quiet.
    tests: ECG; Temperature and glucose; Bladder scan; Paracetamol level
    treatment: Stop the drug, cool, catheterize and sedate with a benzodiazepine. Physostigmine on expert advice.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Confusion or retention.
    exclude_by: Normal thinking, pulse, temperature and ECG after observation.
    not_excluded_by: A negative urine screen.
    complications: delirium urinary_retention
  stimulant_toxicity:
    name: Stimulant toxicity
    synonyms: Cocaine toxicity; Cocaine intoxication; Amphetamine toxicity; Methamphetamine intoxication;
      Sympathomimetic toxidrome; MDMA toxicity; Sympathomimetic toxicity; Stimulant intoxication; Stimulant overdose
    broader: Drug overdose; Poisoning
    includes: Cocaine overdose; Amphetamine intoxication; Methamphetamine toxicity
    icd10: T40.5X1A T43.621A
    subcategory: Poisoning
    prevalence: 0.0004
    age: 11y-75y
    peak: 17y-45y
    female_share: 0.3
    onset: sudden
    duration: 20min-12h
    urgency: emergency
    picture: After cocaine or an amphetamine a young adult is agitated, sweating and suspicious, with large pupils, a
      racing pulse, high blood pressure and perhaps chest pain.
    presents: agitation palpitations chest_pain
    findings:
      always: tachycardia
      usually: stimulant_drug_use agitation dilated_pupils high_blood_pressure sweating
      often: cocaine_use palpitations anxiety chest_pain paranoia fever tremor recreational_drug_use
      sometimes: hallucinations aggression confusion ck_high headache insomnia bruxism chest_tightness dyspnea nausea
        dry_mouth alcohol_use
      occasionally: seizure sodium_low
      against: pinpoint_pupils bradycardia
    tell_apart:
      anticholinergic_toxicity: The skin is wet.
    tests: Temperature and glucose; ECG and troponin; Creatine kinase, sodium and creatinine
    treatment: A benzodiazepine, rapid cooling and fluids. Avoid beta blockers acutely.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Chest pain, headache or dark urine.
    exclude_by: Normal temperature, pulse, pressure, thinking and ECG after observation.
    not_excluded_by: Denial of use or a negative urine screen.
    complications: myocardial_infarction intracerebral_hemorrhage aortic_dissection
  alcohol_intoxication:
    name: Alcohol intoxication
    synonyms: Acute alcohol intoxication; Alcohol poisoning; Ethanol intoxication; Drunkenness; Acute alcohol
      poisoning; Ethanol poisoning; Acute ethanol intoxication; Alcohol overdose; Inebriation
    icd10: F10.929
    also_coded: F10.12 F10.22 F10.92
    subcategory: Poisoning
    prevalence: 0.002
    age: 10y-95y
    peak: 16y-60y
    female_share: 0.34
    onset: sudden
    duration: 30min-10h
    urgency: urgent
    picture: After heavy drinking a patient smells of alcohol and is slurred, unsteady, vomiting or drowsy, and
      improves
      hour by hour.
    presents: reduced_consciousness confusion vomiting
    findings:
      always: alcohol_use
      usually: alcohol_binge smells_of_alcohol dysarthria unsteadiness
      often: vomiting confusion reduced_consciousness ataxia nausea heavy_alcohol_use
      sometimes: nystagmus aggression disinhibition amnesia tachycardia fall flushing dizziness lethargy obtundation
      occasionally: coma mood_swings tearfulness head_injury mental_health_concern
      against: fever hemiparesis alcohol_cessation
    tell_apart:
      subdural_hematoma: There is no head injury, and the patient steadily wakes.
    tests: Glucose; Look for injury; Repeated conscious level; Head CT if injured or not improving
    treatment: Recovery position, observation and thiamine if dependent. Brief advice once sober.
    refer: To the emergency department if drowsy, injured or a child.
    return_if: Hard to wake, headache or repeated vomiting.
    complications: aspiration_pneumonia
  toxic_alcohol_poisoning:
    name: Toxic alcohol poisoning
    synonyms: Methanol poisoning; Ethylene glycol poisoning; Antifreeze poisoning; Toxic alcohol ingestion
    broader: Poisoning
    includes: Methanol toxicity; Ethylene glycol toxicity
    icd10: T51.1X1A T52.8X1A
    subcategory: Poisoning
    prevalence: 0.00003
    age: 1y-95y
    peak: 20y-62y
    female_share: 0.28
    onset: sudden
    duration: 2h-3d
    urgency: emergency
    picture: Hours after antifreeze or illicit spirits, apparent drunkenness gives way to vomiting, deep breathing and
      either blurred vision or kidney failure.
    presents: confusion vomiting blurred_vision
    findings:
      usually: toxic_alcohol_ingestion anion_gap_high ph_low bicarbonate_low confusion tachypnea
      often: vomiting reduced_consciousness heavy_alcohol_use blurred_vision creatinine_high kussmaul_breathing
        abdominal_pain
      sometimes: vision_loss headache flank_pain calcium_low ataxia seizure oliguria obtundation
    tell_apart:
      alcohol_intoxication: There is a severe anion gap acidosis.
    tests: Blood gas, anion gap and osmolal gap; Ethanol and toxic alcohol levels; Creatinine and calcium
    treatment: Fomepizole or ethanol on suspicion, bicarbonate and dialysis.
    refer: To the emergency department now, with poison center advice.
    return_if: Changed vision or less urine.
    exclude_by: Undetectable levels, or serial normal blood gases on poison center advice.
    not_excluded_by: A normal osmolal gap or an early normal anion gap.
    complications: acute_kidney_injury
  carbon_monoxide_poisoning:
    name: Carbon monoxide poisoning
    synonyms: CO poisoning; Carbon monoxide toxicity; Carbon monoxide intoxication; CO toxicity; CO intoxication;
      Carboxyhemoglobinemia
    broader: Poisoning
    icd10: T58.91XA
    subcategory: Poisoning
    prevalence: 0.0002
    age: 0d-110y
    peak: 5y-80y
    female_share: 0.52
    onset: either
    duration: 1h-4w
    urgency: emergency
    picture: Several people in one home have headache, nausea, dizziness and muddled thinking without fever, worse with
      the heating on and better outdoors.
    presents: headache dizziness confusion nausea
    findings:
      always: carboxyhemoglobin_high
      usually: headache combustion_exposure dizziness
      often: nausea fatigue household_headaches better_away_from_home confusion general_weakness
      sometimes: vomiting reduced_consciousness dyspnea tachycardia poor_concentration smoke_exposure lactate_high
        syncope malaise dull_pain sick_contact lethargy environmental_exposure
      occasionally: chest_pain seizure blurred_vision palpitations flu_like_illness memory_loss unsteadiness
        obtundation
      against: fever diarrhea
    tell_apart:
      migraine: Others are affected, and it clears away from the building.
    tests: Carboxyhemoglobin by co-oximetry; ECG and troponin; Lactate; Pregnancy test
    treatment: Leave the source and give high-flow oxygen. Discuss hyperbaric oxygen if severe or pregnant. No return
      until the appliance is checked.
    refer: To the emergency department now, with the rest of the household.
    return_if: Trouble with memory or balance in the next weeks.
    exclude_by: A normal carboxyhemoglobin soon after exposure, with a check of the source.
    not_excluded_by: Normal pulse oximetry, or a normal level after hours away or on oxygen.
  organophosphate_poisoning:
    name: Organophosphate poisoning
    synonyms: Cholinergic toxicity; Cholinergic toxidrome; Organophosphate toxicity; Insecticide poisoning;
      Organophosphorus poisoning; Organophosphate intoxication; Cholinesterase inhibitor poisoning
    broader: Pesticide poisoning; Poisoning
    includes: Carbamate poisoning; Nerve agent poisoning
    icd10: T60.0X1A
    subcategory: Poisoning
    prevalence: 0.00003
    age: 6mo-95y
    peak: 15y-60y
    female_share: 0.32
    onset: sudden
    duration: 20min-24h
    urgency: emergency
    picture: After contact with insecticide a farm worker is drenched in sweat, drooling, vomiting and wheezing, with
      tiny pupils, twitching and a slow pulse.
    presents: dyspnea vomiting confusion drooling
    findings:
      usually: pesticide_exposure pinpoint_pupils sweating drooling vomiting
      often: diarrhea watery_eyes bronchorrhea wheeze dyspnea bradycardia fasciculations farm_work confusion
        abdominal_cramps
      sometimes: urinary_incontinence general_weakness seizure blurred_vision hypoxia reduced_consciousness
      occasionally: obtundation
      against: dry_mouth dilated_pupils
    tell_apart:
      opioid_overdose: The patient is wet with secretions, and twitching.
    tests: Treat without waiting for tests; Cholinesterase activity; ECG and blood gas
    treatment: Protect staff and decontaminate. Oxygen, atropine until the chest is dry, pralidoxime and a
      benzodiazepine for seizures.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Weakness or breathlessness over the next days.
    exclude_by: No secretions, small pupils or weakness through a day of observation.
    not_excluded_by: A fast pulse, or a cholinesterase in the normal range.
  lead_poisoning:
    name: Lead poisoning
    synonyms: Lead toxicity; Plumbism; Lead intoxication; Saturnism; Chronic lead poisoning
    broader: Heavy metal poisoning; Poisoning
    icd10: T56.0X1A
    subcategory: Poisoning
    prevalence: 0.00006
    age: 6mo-85y
    peak: 1y-50y
    female_share: 0.38
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: A child in an old house, or an adult who works with lead, has colic, constipation, irritability and
      anemia,
      with slowed development or a weak wrist.
    presents: abdominal_pain fatigue irritability developmental_delay
    findings:
      usually: lead_exposure hemoglobin_low
      often: abdominal_pain constipation fatigue irritability mcv_low smear_stippling headache appetite_loss
      sometimes: pica developmental_delay poor_concentration memory_loss wrist_drop pallor vomiting joint_pain
        numbness abdominal_cramps nausea myalgia weight_loss
      occasionally: taste_change bad_taste insomnia construction_work
      against: fever
    tell_apart:
      iron_deficiency_anemia: There is colic or nerve damage, and a source of lead.
    tests: Venous blood lead; Blood count, smear and ferritin
    treatment: Remove the source and notify public health; chelation for high levels.
    refer: To a toxicologist; now for drowsiness or seizures.
    return_if: Vomiting, drowsiness or seizure.
  iron_poisoning:
    name: Iron poisoning
    synonyms: Iron overdose; Iron toxicity; Acute iron poisoning; Iron intoxication
    broader: Drug overdose; Poisoning
    icd10: T45.4X1A
    subcategory: Poisoning
    prevalence: 0.00003
    age: 6mo-70y
    peak: 1y-25y
    female_share: 0.58
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: After swallowing iron tablets a toddler vomits and has bloody diarrhea, may seem to recover, and then
      becomes shocked and acidotic.
    presents: overdose vomiting
    findings:
      usually: overdose on_iron vomiting abdominal_pain
      often: diarrhea hematemesis melena anion_gap_high lethargy tachycardia
      sometimes: hypotension biphasic_course transaminases_high ph_low
    tell_apart:
      viral_gastroenteritis: Tablets were within reach, and there is blood or acidosis.
    tests: Serum iron at four to six hours; Blood gas and glucose; Abdominal X-ray
    treatment: Fluids, bowel irrigation and deferoxamine if severe. Charcoal does not work.
    refer: To the emergency department now, with poison center advice.
    return_if: Vomiting, even weeks later.
    exclude_by: No symptoms for six hours, with a low iron level at four to six hours and no acidosis.
    not_excluded_by: Improvement after the first vomiting, or a clear X-ray.
  caustic_ingestion:
    name: Caustic ingestion
    synonyms: Corrosive ingestion; Corrosive poisoning; Caustic esophageal injury; Corrosive injury of the esophagus;
      Caustic poisoning; Corrosive esophagitis
    broader: Poisoning
    includes: Alkali ingestion; Acid ingestion
    icd10: T54.91XA
    subcategory: Poisoning
    prevalence: 0.00008
    age: 6mo-95y
    peak: 1y-5y
    female_share: 0.45
    onset: sudden
    duration: 10min-12h
    urgency: emergency
    picture: After swallowing a cleaner or a button battery, a child drools, cries and will not swallow, and may have
      mouth burns.
    presents: drooling dysphagia mouth_pain vomiting
    findings:
      always: caustic_ingestion_history
      often: drooling dysphagia mouth_pain vomiting sore_throat mouth_ulcer
      sometimes: chest_pain lip_swelling abdominal_pain hoarseness stridor hematemesis excessive_crying reduced_intake
        burning_pain oral_white_patches
      occasionally: dyspnea cough suicidal_intent
    tell_apart:
      epiglottitis: Pain and drooling begin straight after a swallowed chemical, with burns in the mouth.
    tests: Airway assessment; X-ray at once if a battery is possible; Endoscopy within a day
    treatment: Protect the airway. Do not induce vomiting, neutralize or give charcoal. A battery in the esophagus
      needs
      immediate removal.
    refer: To the emergency department now.
    return_if: Trouble swallowing, chest pain or vomiting blood.
    exclude_by: Normal swallowing under observation, with endoscopy for any symptom and an X-ray if a battery is
      possible.
    not_excluded_by: No burns in the mouth.
    complications: esophageal_stricture esophageal_rupture
  beta_blocker_overdose:
    name: Beta blocker or calcium channel blocker poisoning
    synonyms: Beta blocker overdose; Beta blocker toxicity; Calcium channel blocker overdose; Calcium channel blocker
      toxicity; Beta blocker poisoning; Calcium channel blocker poisoning
    broader: Drug overdose; Poisoning
    icd10: T44.7X1A T46.1X1A
    subcategory: Poisoning
    prevalence: 0.00005
    age: 6mo-105y
    peak: 20y-85y
    female_share: 0.55
    onset: sudden
    duration: 30min-18h
    urgency: emergency
    picture: After too many heart tablets the pulse is slow and the blood pressure low, with faintness or drowsiness.
    presents: overdose lightheadedness reduced_consciousness
    findings:
      usually: bradycardia hypotension overdose
      often: on_beta_blocker on_calcium_channel_blocker lightheadedness ecg_heart_block reduced_consciousness
      sometimes: glucose_low glucose_high syncope confusion lactate_high history_depression cold_extremities
        general_weakness nausea vomiting fatigue history_hypertension suicidal_thoughts obtundation
      occasionally: dyspnea seizure
      against: tachycardia fever
    tell_apart:
      digoxin_toxicity: Shock leads, without visual symptoms.
    tests: ECG and monitoring; Glucose, potassium and lactate
    treatment: Fluids, atropine, calcium, high-dose insulin with glucose, glucagon and vasopressors, on expert advice.
    drug_classes: insulin
    refer: To the emergency department now, even if well.
    return_if: Faintness.
    exclude_by: Normal pulse, pressure and ECG through monitoring, for a day after a slow-release drug.
    not_excluded_by: Looking well in the first hours.
    complications: cardiac_arrest
  scombroid_poisoning:
    name: Scombroid poisoning
    synonyms: Scombroid food poisoning; Histamine fish poisoning; Scombroid; Scombrotoxin poisoning; Scombroid fish
      poisoning; Histamine poisoning; Scombrotoxism
    broader: Fish poisoning; Foodborne illness
    icd10: T61.11XA
    subcategory: Poisoning
    prevalence: 0.00008
    age: 2y-100y
    peak: 15y-70y
    female_share: 0.5
    onset: sudden
    duration: 10min-8h
    urgency: urgent
    picture: Within an hour of eating tuna or mackerel, the face and chest flush, with a pounding headache,
      palpitations
      and diarrhea. Others who ate it are also ill.
    presents: flushing rash headache
    findings:
      always: dark_fish_meal
      usually: flushing onset_soon_after_food sudden_onset headache
      often: palpitations nausea diarrhea red_rash tachycardia abdominal_cramps face_redness throbbing_headache
      sometimes: sweating dizziness itch vomiting sick_contact taste_change
      occasionally: wheeze dyspnea
      against: fever stridor
    tell_apart:
      anaphylaxis: There is flushing without wheals or swelling, and fellow diners are affected.
    tests: Vital signs; Tryptase if allergy is possible
    treatment: An antihistamine and fluids; epinephrine if breathing or circulation is affected. Report the food.
    drug_classes: antihistamine
    refer: Now for wheeze or low blood pressure.
    return_if: Breathlessness or faintness.
  ciguatera_poisoning:
    name: Ciguatera poisoning
    synonyms: Ciguatera; Ciguatera fish poisoning; Ciguatoxin poisoning
    broader: Fish poisoning; Foodborne illness
    icd10: T61.01XA
    subcategory: Poisoning
    prevalence: 0.00002
    age: 2y-100y
    peak: 15y-70y
    female_share: 0.5
    onset: sudden
    duration: 3h-3w
    urgency: urgent
    picture: Hours after eating a reef fish there is vomiting and diarrhea, then tingling lips and limbs, and cold
      things feel hot.
    presents: numbness vomiting diarrhea
    findings:
      always: reef_fish_meal
      usually: numbness diarrhea temperature_reversal
      often: vomiting nausea abdominal_pain itch myalgia tropical_travel limb_and_perioral_tingling general_weakness
      sometimes: bradycardia dizziness headache hypotension
      against: fever
    tell_apart:
      scombroid_poisoning: Nerve symptoms lead, without flushing.
    tests: ECG; Electrolytes
    treatment: Fluids and relief of symptoms; avoid alcohol and reef fish for months.
    drug_classes: antiemetic antihistamine
    refer: Now for a slow pulse or weakness.
    return_if: Faintness or breathlessness.
  methemoglobinemia:
    name: Methemoglobinemia
    synonyms: Acquired methemoglobinemia; Toxic methemoglobinemia; Drug-induced methemoglobinemia; Methemoglobin
      toxicity
    broader: Poisoning; Dyshemoglobinemia
    icd10: D74.8
    subcategory: Poisoning
    prevalence: 0.00001
    age: 0d-100y
    peak: 1mo-70y
    female_share: 0.5
    onset: sudden
    duration: 15min-3d
    urgency: emergency
    picture: After dapsone, a local anesthetic spray or nitrites, the patient is gray-blue with a saturation near 85%
      that oxygen does not raise. The blood looks brown.
    presents: cyanosis dyspnea
    findings:
      always: cyanosis hypoxia
      often: dyspnea headache tachycardia fatigue lightheadedness new_medication
      sometimes: on_sulfonamide recent_endoscopy confusion recreational_drug_use anxiety
      against: crackles wheeze fever xray_chest_abnormal
    tell_apart:
      pulmonary_embolism: The arterial oxygen tension is normal despite the color.
    tests: Blood gas with co-oximetry; G6PD status; ECG
    treatment: Stop the cause and give oxygen. Methylene blue if symptomatic or the level is high, but not in G6PD
      deficiency, where it causes hemolysis. Take poisons advice then, in pregnancy or on serotonergic drugs.
    refer: To the emergency department now.
    return_if: Blueness returns.
    exclude_by: A normal methemoglobin level on co-oximetry.
    not_excluded_by: A normal arterial oxygen tension.
  drug_overdose:
    name: Overdose of mixed or other drugs
    synonyms: Mixed overdose; Mixed drug overdose; Polypharmacy overdose; Polydrug overdose; Overdose of an unknown drug
    broader: Drug overdose; Overdose; Poisoning; Deliberate self-poisoning
    includes: Ibuprofen overdose; SSRI overdose; Antipsychotic overdose
    icd10: T50.902A T50.901A
    also_coded: T50.9 T39.3 T43.2 T43.5 T45.0
    subcategory: Poisoning
    prevalence: 0.2
    age: 6mo-110y
    peak: 13y-55y
    female_share: 0.6
    onset: sudden
    duration: 15min-1d
    urgency: emergency
    picture: The patient has swallowed too many tablets, of several kinds or of an unknown one, on purpose or by
      mistake. They may be well, sick or drowsy, without a clear toxidrome.
    presents: overdose reduced_consciousness
    requires: overdose
    findings:
      often: suicidal_thoughts history_depression
      sometimes: vomiting nausea lethargy reduced_consciousness tachycardia self_harm alcohol_use low_mood
      occasionally: confusion abdominal_pain seizure ecg_long_qt agitation obtundation
    tell_apart:
      paracetamol_poisoning: The timed paracetamol level is below the treatment line.
    tests: What, how much and when; Glucose and ECG; Paracetamol and salicylate levels; Blood gas, electrolytes and
      liver tests
    treatment: Support airway and circulation, and call the poison center. Consider charcoal within an hour. Assess the
      risk of suicide before discharge.
    refer: To the emergency department now.
    return_if: Vomiting, drowsiness, palpitations, a fit, or thoughts of self-harm.
