# Model-written, and not reviewed by clinicians.

# Unknown pregnancy is possible pregnancy.
pregnancy:
  ages: [11, 55]
  tests: pregnant pregnancy_test_positive
  not_with: history_hysterectomy postmenopausal

# A value this close to the patient's stated baseline, in its analyte's first unit, raises no red flag.
usual_within:
  pulse: 6
  systolic: 8
  breathing: 2
  saturation: 2
  hemoglobin: 0.8
  platelets: 3
  sodium: 2
  creatinine: 0.3
  pco2: 5
  gcs: 0
