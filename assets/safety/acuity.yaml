# How vital signs enter the acuity model. Run `dxpilot-eval train` after a change.
# `over` and `under`: the values between which each fitted step rises, in the analyte's first unit.
# `usual_at_age`: a child's value is shifted by its distance from the last entry (rounded medians, from memory).
# `in_words`: the value that stands for a finding given without a number, the gravest first.
pulse:
  over: [90, 105, 120, 140]
  under: [58, 48, 38]
  usual_at_age: {0: 140, 1: 128, 3: 112, 6: 98, 12: 84, 16: 80}
  in_words: {marked_tachycardia: 145, tachycardia: 112, bradycardia: 48}
breathing:
  over: [20, 24, 30]
  usual_at_age: {0: 42, 1: 32, 3: 24, 6: 21, 12: 18, 16: 17}
  in_words: {tachypnea: 25}
systolic:
  over: [170, 200, 230]
  under: [112, 100, 88, 75]
  usual_at_age: {0: 80, 1: 95, 6: 102, 12: 112, 16: 122}
  in_words: {hypotension: 86, severe_hypertension: 195}
saturation:
  under: [96, 93, 90, 84]
  in_words: {severe_hypoxia: 86, hypoxia: 91}
temperature:
  over: [37.5, 38.5, 39.8]
  under: [35.9, 34.9]
  in_words: {high_fever: 39.4, hypothermia: 34.8}
