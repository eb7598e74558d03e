# How the patient's drugs are set against their findings. Model-written, and not reviewed by clinicians.
notice: >-
  This lists well-known side effects of the drugs that were read. It is not an interaction checker, it checks no dose,
  and a drug that it does not name can still be the cause.

# A drug that causes diarrhea does not thereby cause bloody diarrhea. With one of these, the wider finding is not blamed on it.
point_elsewhere: >-
  bloody_diarrhea rice_water_stool productive_cough hemoptysis thunderclap_headache sudden_headache hematemesis
  bilious_vomiting feculent_vomiting dermatomal_rash non_blanching_rash focal_wheeze exertional_syncope
  unilateral_leg_swelling unilateral_hearing_loss patchy_hair_loss

# The findings that say that the drug within their words was stopped.
stopped: antidepressant_cessation sedative_cessation opioid_cessation stopped_corticosteroid

# Beside a drug's name, these say that little of it reaches the rest of the body.
local_forms: [cream, ointment, gel, topical, shampoo, lotion, ear drops]
absorbed_anyway: [estradiol]

# The reader's span may start with these, which are no part of a name.
lead_ins: "on take takes taking uses using started given a an her his their medications include"

# Findings whose own names do not read well after "can cause".
as_effect:
  ct_pulmonary_embolus: pulmonary embolism
  fall: falls
  high_blood_pressure: raised blood pressure
  melena: melena
  postural_symptoms: dizziness on standing
  reduced_consciousness: drowsiness
  ultrasound_dvt: deep vein thrombosis
  urinary_retention: urinary retention
  xray_fibrosis: lung fibrosis

recent_days: 90
high_load: 3
