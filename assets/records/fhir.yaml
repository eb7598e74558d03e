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
