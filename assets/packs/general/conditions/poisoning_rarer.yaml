# Model-written; not reviewed by clinicians.
category: Poisoning and environment
conditions:
  cannabis_intoxication:
    name: Cannabis intoxication
    synonyms: Marijuana intoxication; Cannabis toxicity; THC intoxication; Cannabis poisoning
    broader: Drug intoxication; Poisoning
    icd10: F12.929
    subcategory: Poisoning
    prevalence: 0.0004
    age: 6mo-85y
    peak: 14y-35y
    female_share: 0.4
    onset: sudden
    duration: 15min-1d
    urgency: urgent
    picture: After smoking or eating cannabis there are red eyes, a dry mouth, a fast pulse and slowed thinking,
      with laughter or panic. A small child becomes floppy and drowsy.
    presents: anxiety palpitations confusion lethargy
    findings:
      always: cannabis_use
      usually: tachycardia eye_redness recreational_drug_use
      often: dry_mouth anxiety increased_appetite poor_concentration palpitations dizziness bilateral_red_eyes
        mental_slowing
      sometimes: paranoia elevated_mood lethargy confusion nausea vomiting unsteadiness depersonalization dysarthria
        dilated_pupils panic_attacks tremor
      occasionally: hallucinations reduced_consciousness chest_pain agitation
      against: fever pinpoint_pupils focal_deficit
    tell_apart:
      panic_disorder: It follows the drug, with red eyes and slowed thinking.
    tests: Glucose; ECG if chest pain; Urine drug screen in a child
    treatment: Quiet observation and reassurance. A benzodiazepine for severe agitation in an adult. Watch a child's
      breathing, and assess safeguarding.
    drug_classes: benzodiazepine
    refer: Any child, or anyone drowsy or psychotic, to the emergency department.
    return_if: Hard to wake, chest pain or lasting paranoia.
  amatoxin_poisoning:
    name: Amatoxin mushroom poisoning
    synonyms: Amanita phalloides poisoning; Death cap poisoning; Amatoxin poisoning; Amanita poisoning
    broader: Mushroom poisoning; Poisoning
    icd10: T62.0X1A
    subcategory: Poisoning
    prevalence: 0.000005
    age: 1y-100y
    peak: 20y-75y
    female_share: 0.5
    onset: sudden
    duration: 3h-5d
    urgency: emergency
    picture: Six to twenty-four hours after a meal of wild mushrooms come violent vomiting and watery diarrhea.
      A day of seeming recovery is followed by liver failure.
    presents: vomiting diarrhea abdominal_pain jaundice
    findings:
      always: ate_wild_mushrooms
      usually: vomiting diarrhea watery_diarrhea abdominal_pain nausea transaminases_high abdominal_cramps
      often: dehydration transaminases_very_high inr_high biphasic_course jaundice bilirubin_high outdoor_exposure
        tachycardia creatinine_high
      sometimes: confusion ruq_pain glucose_low hypotension oliguria sick_contact
      occasionally: bloody_diarrhea asterixis
      against: fever
    tell_apart:
      food_poisoning: Symptoms start over six hours after wild mushrooms, and liver tests rise.
    tests: Serial liver tests, INR, glucose and creatinine; Identification of the mushroom
    treatment: Call a poison center. Fluids, activated charcoal, acetylcysteine and silibinin, and early contact
      with a transplant unit.
    refer: Admit now, with all who shared the meal.
    return_if: Jaundice, drowsiness or bleeding.
    exclude_by: Liver tests and INR that stay normal for three days after the meal.
    not_excluded_by: Feeling better, or normal early tests.
    complications: acute_liver_failure
  neonatal_abstinence_syndrome:
    name: Neonatal abstinence syndrome
    synonyms: Neonatal drug withdrawal; Neonatal withdrawal syndrome
    broader: Drug withdrawal
    includes: Neonatal opioid withdrawal syndrome; NOWS
    icd10: P96.1
    subcategory: Poisoning
    prevalence: 0.002
    age: 0d-6w
    peak: 1d-6d
    female_share: 0.47
    onset: gradual
    duration: 3h-1w
    urgency: urgent
    picture: Days after birth to a mother who took opioids, a baby is jittery, stiff and sleepless, with a shrill
      cry, sneezing, poor feeding and loose stools.
    presents: irritability tremor excessive_crying poor_feeding
    findings:
      usually: irritability tremor high_pitched_cry excessive_crying poor_feeding
      often: sneezing diarrhea sweating yawning insomnia tachypnea hyperreflexia rigidity opioid_misuse
      sometimes: vomiting fever nasal_congestion mottling weight_loss excoriations tachycardia myoclonus
        premature_birth
      occasionally: seizure
      against: floppy_infant bulging_fontanelle glucose_low lethargy
    tell_apart:
      neonatal_sepsis: The baby is overalert and stiff, after exposure to drugs in pregnancy.
    tests: Glucose and calcium; Sepsis screen if in doubt; Structured withdrawal assessment
    treatment: Rooming-in, swaddling and frequent feeds, with an opioid taper if these fail. Avoid naloxone. Support
      the family.
    drug_classes: opioid
    refer: To the neonatal team the same day.
    return_if: Seizure, fever or poor feeding.
