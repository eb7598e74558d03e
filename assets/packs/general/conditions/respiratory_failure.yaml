# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  acute_respiratory_failure:
    name: Acute respiratory failure
    synonyms: Acute hypoxic respiratory failure; Acute hypoxemic respiratory failure; Respiratory failure
    includes: Acute hypercapnic respiratory failure; Acute on chronic respiratory failure
    icd10: J96.00 J96.01 J96.02
    subcategory: Breathing control
    prevalence: 0.0002
    age: 0d-110y
    peak: 58y-90y
    female_share: 0.5
    onset: either
    duration: 1h-5d
    urgency: emergency
    picture: Breathing can no longer keep up oxygen or clear carbon dioxide, and the cause is not yet clear.
    presents: dyspnea hypoxia
    findings:
      always: hypoxia
      usually: dyspnea respiratory_distress tachypnea severe_hypoxia
      often: pco2_high ph_low tachycardia history_lung_disease
      sometimes: confusion reduced_consciousness cyanosis mechanical_ventilation home_oxygen
    tell_apart:
      copd_exacerbation: The gases show failure, and no single cause stands out.
    tests: Blood gas; Chest X-ray; ECG
    treatment: Titrated oxygen and ventilatory support, while the cause is found and treated.
    refer: To the emergency department now.
    return_if: More breathlessness or drowsiness.
