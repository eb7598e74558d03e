# Model-written; not reviewed by clinicians.
category: Poisoning and environment
conditions:
  cyanide_poisoning:
    name: Cyanide poisoning
    synonyms: Cyanide toxicity; Cyanide intoxication
    icd10: T65.0X1A
    subcategory: Poisoning
    prevalence: 0.000003
    age: 0d-110y
    peak: 18y-75y
    female_share: 0.38
    onset: sudden
    duration: 5min-2d
    urgency: emergency
    picture: After a house fire or a nitroprusside infusion there is coma and shock with a very high lactate despite
      good oxygen levels.
    presents: confusion reduced_consciousness dyspnea
    findings:
      always: lactate_high
      usually: reduced_consciousness anion_gap_high ph_low cyanide_clue
      often: smoke_exposure confusion headache tachypnea hypotension dyspnea obtundation
      sometimes: seizure flushing soot_in_airway vomiting
      against: cyanosis
    tell_apart:
      carbon_monoxide_poisoning: Lactate is very high and stays so on oxygen.
    tests: Blood gas with lactate and co-oximetry
    treatment: Give oxygen and hydroxocobalamin without waiting for a level.
    refer: To the emergency department now.
    return_if: Confusion or movement problems.
    exclude_by: A normal lactate in a patient who stays well.
    not_excluded_by: A normal oxygen saturation, or no odor.
  arsenic_poisoning:
    name: Arsenic poisoning
    synonyms: Arsenic toxicity; Arsenicosis; Arsenic intoxication
    broader: Heavy metal poisoning
    icd10: T57.0X1A
    subcategory: Poisoning
    prevalence: 0.000001
    age: 1y-100y
    peak: 20y-65y
    female_share: 0.35
    onset: either
    duration: 2h-2y
    urgency: urgent
    emergency_if: hypotension confusion ecg_long_qt
    picture: Vomiting and watery diarrhea are followed by burning feet, mottled skin and thick palms.
    presents: diarrhea numbness vomiting
    findings:
      usually: numbness arsenic_clue stocking_numbness
      often: vomiting diarrhea abdominal_pain skin_darkening nail_white_bands burning_pain
      sometimes: ecg_long_qt weakness pancytopenia pesticide_exposure hypotension
    tell_apart:
      lead_poisoning: The neuropathy is painful and sensory, with skin changes.
    tests: Urine arsenic; ECG; Blood count
    treatment: End the exposure, give fluids and chelate if symptomatic.
    refer: Call a poison center today.
    return_if: Weakness or palpitations.
  spider_envenomation:
    name: Spider envenomation
    synonyms: Spider bite; Venomous spider bite; Araneism
    includes: Black widow spider bite; Brown recluse spider bite; Latrodectism; Loxoscelism
    icd10: T63.301A
    subcategory: Poisoning
    prevalence: 0.00006
    age: 6mo-100y
    peak: 10y-65y
    female_share: 0.48
    onset: sudden
    duration: 30min-7d
    urgency: urgent
    emergency_if: muscle_cramps rigid_abdomen dyspnea dark_urine
    picture: A bite in a shed or woodpile leads to severe cramps and sweating, or to a blister that turns black.
    presents: spider_bite pain skin_necrosis
    findings:
      usually: insect_bite spider_bite pain redness
      often: swelling outdoor_exposure
      sometimes: muscle_cramps abdominal_pain sweating skin_necrosis blisters high_blood_pressure nausea
      occasionally: rigid_abdomen fever
    tell_apart:
      skin_abscess: A spider was seen, and there is no pus.
    tests: Blood count, CK and urinalysis if unwell
    treatment: Clean the wound, update tetanus cover and relieve pain and spasm. Antivenom for severe widow bites.
    drug_classes: paracetamol benzodiazepine
    refer: Emergency care for cramps or systemic illness.
    return_if: Spreading blackness, dark urine or fever.
  scorpion_envenomation:
    name: Scorpion envenomation
    synonyms: Scorpion sting; Scorpionism
    icd10: T63.2X1A
    subcategory: Poisoning
    prevalence: 0.6
    age: 0d-110y
    peak: 1y-65y
    female_share: 0.5
    onset: sudden
    duration: 10min-1d
    urgency: urgent
    emergency_if: drooling agitation fasciculations nystagmus dyspnea
    picture: A sting causes intense pain and tingling with little to see, and in children jerking, drooling and roving
      eyes.
    presents: scorpion_sting pain
    requires: scorpion_sting
    findings:
      always: scorpion_sting
      usually: pain
      often: numbness severe_pain
      sometimes: tachycardia agitation sweating drooling high_blood_pressure
      occasionally: nystagmus fasciculations vomiting
    tell_apart:
      insect_bite_reaction: Tapping the site is very painful, with little swelling.
    tests: Observation; ECG if unwell
    treatment: Analgesia, with airway care and antivenom for systemic signs.
    drug_classes: paracetamol benzodiazepine
    refer: Emergency care for a child or any systemic sign.
    return_if: Drooling, jerking or trouble breathing.
  phencyclidine_intoxication:
    name: Phencyclidine intoxication
    synonyms: PCP intoxication; Phencyclidine toxicity; Phencyclidine poisoning
    broader: Drug intoxication
    icd10: F16.129
    subcategory: Poisoning
    prevalence: 0.000015
    age: 12y-70y
    peak: 16y-40y
    female_share: 0.28
    onset: sudden
    duration: 20min-1d
    urgency: emergency
    picture: A young person is violent, seems to feel no pain and has jerking eyes and high blood pressure.
    presents: agitation aggression confusion
    findings:
      usually: agitation aggression nystagmus tachycardia high_blood_pressure
      often: dissociative_drug_use confusion hallucinations ataxia
      sometimes: rigidity paranoia ck_high fever
      occasionally: seizure
    tell_apart:
      stimulant_toxicity: There is vertical or rotary nystagmus.
    tests: Glucose; CK; Temperature; Drug screen
    treatment: A quiet room and benzodiazepine sedation.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Dark urine or lasting psychosis.
  vitamin_a_toxicity:
    name: Vitamin A toxicity
    synonyms: Hypervitaminosis A; Vitamin A poisoning
    icd10: E67.0
    subcategory: Poisoning
    prevalence: 0.000002
    age: 3mo-95y
    peak: 15y-60y
    female_share: 0.6
    onset: gradual
    duration: 2d-1y
    urgency: urgent
    picture: Someone taking large doses of supplements has headache, dry peeling skin, hair loss and bone pain.
    presents: headache dry_skin
    findings:
      usually: vitamin_a_excess headache dry_skin
      often: hair_loss nausea bone_pain papilledema transaminases_high
      sometimes: blurred_vision hepatomegaly calcium_high skin_peeling
    tell_apart:
      idiopathic_intracranial_hypertension: There is a source of vitamin A, with skin and liver changes.
    tests: Serum retinol; Liver tests and calcium; Fundoscopy
    treatment: Stop the supplement.
    refer: Same-day eye review if there is papilledema.
    return_if: Worse vision or vomiting.
  hallucinogen_intoxication:
    name: Hallucinogen intoxication
    synonyms: Psychedelic intoxication; Hallucinogen toxicity
    broader: Drug intoxication
    includes: LSD intoxication; Psilocybin intoxication
    icd10: F16.929
    subcategory: Poisoning
    prevalence: 0.00002
    age: 12y-65y
    peak: 16y-30y
    female_share: 0.32
    onset: sudden
    duration: 30min-14h
    urgency: urgent
    emergency_if: high_fever seizure reduced_consciousness
    picture: An alert young person with wide pupils sees colors and patterns and may panic.
    presents: hallucinations anxiety
    findings:
      usually: visual_hallucinations hallucinations dilated_pupils hallucinogen_use tachycardia
      often: anxiety depersonalization sweating
      sometimes: paranoia agitation high_blood_pressure nausea
      against: nystagmus hot_dry_skin
    tell_apart:
      phencyclidine_intoxication: There is no nystagmus or violence.
    tests: Glucose and temperature; ECG
    treatment: A calm room and reassurance, with a benzodiazepine if needed.
    drug_classes: benzodiazepine
    refer: Observe until it clears.
    return_if: Symptoms last over a day.
  inhalant_intoxication:
    name: Inhalant intoxication
    synonyms: Solvent intoxication
    broader: Drug intoxication; Inhalant abuse; Volatile substance abuse
    icd10: F18.129
    subcategory: Poisoning
    prevalence: very_rare
    age: 8y-50y
    peak: 12y-18y
    female_share: 0.35
    onset: sudden
    duration: 10min-6h
    urgency: urgent
    emergency_if: syncope palpitations reduced_consciousness
    picture: A teenager seems briefly drunk, smells of chemicals and has a rash round the nose and mouth.
    presents: confusion dizziness
    findings:
      usually: solvent_use confusion
      often: dysarthria ataxia dizziness elevated_mood face_rash lethargy resolved_spontaneously
      sometimes: nystagmus headache performance_decline potassium_low
      against: smells_of_alcohol
    tell_apart:
      alcohol_intoxication: It clears within the hour, with no alcohol.
    tests: ECG; Electrolytes and liver tests
    treatment: Fresh air, calm observation and counseling.
    refer: Emergency care for collapse or palpitations.
    return_if: Fainting or weakness.
