# FHIR's codes, in the reader's terms.
interpretations: {h: high, hh: high, hu: high, ">": high, high: high, l: low, ll: low, lu: low, "<": low, low: low,
  n: normal, normal: normal, a: abnormal, aa: abnormal, abnormal: abnormal}
units:  # UCUM
  Cel: °C
  "[degF]": °F
  mm[Hg]: mmHg
  "[lb_av]": lb
  "[in_i]": in
  "[IU]/L": U/L
  m[IU]/L: mIU/L
  m[IU]/mL: mIU/mL
  u[IU]/mL: mIU/L
  10*3/uL: 10^9/L
  "[pH]": ""
  "1": ""
  score: ""
  ratio: ""
names:  # of observations that come without a LOINC code
  body temperature: temperature
  diastolic blood pressure: diastolic
  oxygen saturation in arterial blood: saturation
  glasgow coma score total: gcs
  body weight: weight
  body height: height
critical: [hh, ll, aa]  # interpretations
# Labels that are also given to a value of urine, of another fluid or of a fetus.
ambiguous_labels: [glucose, glu, gluc, sodium, na, potassium, k, chloride, cl, creatinine, creat, cr, urea, calcium, ca,
  magnesium, phosphate, albumin, bilirubin, urate, uric acid, amylase, ldh, lactate, osmolality, ph, ketones, hemoglobin,
  haemoglobin, hb, hgb, wbc, wbcs, leukocytes, white cells, white blood cells, neutrophils, lymphocytes, eosinophils,
  heart rate, hr]
# LOINC codes, beyond those in measures.psv, that are of the patient's own blood or heart. From memory.
own_codes: [1558-6, 2340-8, 2341-6, 14743-9, 14771-0, 32016-8, 39480-9, 39481-7, 41651-1, 41652-9, 51596-5,  # glucose
  32717-1, 39791-9, 77139-4,  # sodium
  32713-0, 39789-3, 77142-8,  # potassium
  59826-8, 77140-2,  # creatinine
  20509-6, 30313-1, 30350-3,  # haemoglobin
  804-5, 14118-4, 40443-4, 76282-3]  # white cells, lactate, heart rate
