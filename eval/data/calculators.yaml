# MedCalc-Bench's calculators and entities, in our terms. A key is the start of the name, in lower case.
scores:
  creatinine clearance: creatinine_clearance
  ckd-epi: egfr
  cha2ds2: cha2ds2_vasc
  calcium correction: corrected_calcium
  wells' criteria for pulmonary: wells_pe
  wells' criteria for dvt: wells_dvt
  heart score: heart
  centor: centor
  has-bled: has_bled
  sodium correction: corrected_sodium
  glasgow-blatchford: glasgow_blatchford
  anion gap: anion_gap
  curb-65: curb_65
  perc rule: perc
analytes: {weight: weight, height: height, creatinine: creatinine, calcium: calcium, albumin: albumin, heart rate: pulse,
  temperature: temperature, glucose: glucose, sodium: sodium, blood urea: bun, hemoglobin: hemoglobin, systolic: systolic,
  diastolic: diastolic, chloride: chloride, bicarbonate: bicarbonate, respiratory: breathing, o₂: saturation,
  number of alcoholic: alcohol_a_week}
units: {degrees celsius: °C, degrees fahreinheit: °F}
findings:  # for an entity that is true, or for a value in words
  stroke: history_stroke
  transient: history_stroke
  clinical signs and symptoms of deep: calf_tenderness
  pulmonary embolism is: embolism_judged_likeliest
  active cancer: history_cancer
  malignancy: history_cancer
  bedridden: immobility
  immobilization: immobility
  major surgery: recent_surgery
  surgery in: recent_surgery
  recent surgery: recent_surgery
  localized tenderness: calf_tenderness
  paralysis: leg_weakness
  alternative: thrombosis_alternative_likely
  collateral: collateral_leg_veins
  pitting: pitting_edema
  hypertension: history_hypertension
  diabetes: history_diabetes
  smoking: smoker
  atherosclerotic: history_coronary_disease
  vascular: history_coronary_disease
  hypercholesterolemia: history_hyperlipidemia
  parent: family_heart_disease
  medication usage: on_nsaid
  labile: labile_inr
  renal: dialysis
  prior major: history_major_bleeding
  liver: history_cirrhosis
  hepatic: history_liver_disease
  recent syncope: syncope
  cardiac failure: history_heart_failure
  congestive: history_heart_failure
  melena: melena
  confusion: confusion
  previously: history_vte
  thromboembolism: history_vte
  unilateral: unilateral_leg_swelling
  hormone: on_estrogen
  hemoptysis: hemoptysis
  calf swelling: calf_swelling
  entire leg: whole_leg_swelling
  obesity: obesity
  tender/swollen: cervical_lymphadenopathy
  exudate: tonsillar_exudate
  highly: story_highly_cardiac
  moderately: story_moderately_cardiac
  non-specific: ecg_abnormal
  significant st: ecg_ischemia
  between the normal: troponin_high
  greater than three: troponin_high
# Entities that stand for a value: [the start of its name or its words, the score, the analyte, a value that meets it].
values:
  - [hypertension, has_bled, systolic, 170]
  - [between the normal, heart, troponin, 2]  # as multiples of an upper limit of 1
  - [greater than three, heart, troponin, 4]
