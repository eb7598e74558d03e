# Clinical scores. Model-written from memory of the sources named, and not reviewed by clinicians.
#
# An expression is Python's syntax over these names, any of which may be unknown: an analyte (its latest value, in the
# first unit of reading/measures.psv), a finding (true or false), `age`, `female`, or one of `terms`.
# `first(a, b)` is the first that is known. `considered('id', ...)` says whether one of these conditions is among the
# five likeliest or cannot-miss. `known(a, b)` says whether all are known. `count(...)` is how many are true so far.
# `suspected('id')` is considered and not yet confirmed. `baseline('analyte')` is the patient's usual value.
#
# offered   when the score is shown unasked. Scores are listed in this file's order, so those for today's decision come first
# in_words  a letter quotes its meaning, because its number alone says nothing
# items     each with its `points`: the first expression that holds gives them
# formula   in place of items; `unit`, or `unit_of` the analyte whose unit as given it takes
# means     the first that holds of `value` and, for items, `top`, the most points of one item
# notes     each that holds is added

terms:
  urea_level: first(urea, bun * 0.357)
  on_oxygen: first(oxygen_flow > 0, fio2 > 21, on_supplemental_oxygen)
  altered_mind: first(confusion or reduced_consciousness or gcs < 15, gcs < 15, confusion)
  adult: first(age >= 16, True)
  vital_signs_given: count(known(pulse), known(breathing), known(systolic), known(saturation), known(temperature))
  clot_signs: unilateral_leg_swelling or calf_swelling or calf_tenderness
  vascular_disease: history_coronary_disease or history_peripheral_arterial_disease
  ideal_weight: (45.5 if female else 50) + 2.3 * (height / 2.54 - 60)
  body_mass: weight / (height / 100) ** 2
  dosing_weight: first(min(weight, ideal_weight) if body_mass < 25 else ideal_weight + 0.4 * (weight - ideal_weight), weight)
  creatinine_ratio: creatinine / (0.7 if female else 0.9)
  gap: sodium - chloride - bicarbonate
  winter: 1.5 * bicarbonate + 8  # the pCO2 that a metabolic acidosis should bring
  metabolic_acidosis: ph < 7.35 and bicarbonate < 22

scores:
  news2:
    name: NEWS2
    aliases: NEWS; National Early Warning Score; early warning score
    source: Royal College of Physicians, National Early Warning Score 2, 2017
    offered: adult and vital_signs_given >= 2 and not first(pregnant, False)
    items:
      Respiratory rate: {breathing <= 8 or breathing >= 25: 3, breathing >= 21: 2, breathing <= 11: 1}
      Oxygen saturation: {saturation <= 91: 3, saturation <= 93: 2, saturation <= 95: 1}
      Supplemental oxygen: {on_oxygen: 2}
      Systolic pressure: {systolic <= 90 or systolic >= 220: 3, systolic <= 100: 2, systolic <= 110: 1}
      Pulse: {pulse <= 40 or pulse >= 131: 3, pulse >= 111: 2, pulse >= 91 or pulse <= 50: 1}
      New confusion, or not alert: {altered_mind: 3}
      Temperature: {temperature <= 35: 3, temperature >= 39.1: 2, temperature >= 38.1 or temperature <= 36: 1}
    means:
      value >= 7: "High risk: emergency assessment, with continuous monitoring."
      value >= 5: "Medium risk: urgent review, and observations at least hourly."
      top >= 3: "One sign is extreme: urgent review, and observations at least hourly."
      "True": Low risk.
    notes:
      history_copd: This uses saturation scale 1. Scale 2 is for confirmed hypercapnic failure.
      not adult or pregnant: It is not for children, or for pregnancy.
  qsofa:
    name: qSOFA
    aliases: quick SOFA
    source: Singer et al., Sepsis-3, JAMA 2016
    offered: adult and vital_signs_given >= 2 and considered('sepsis', 'neutropenic_sepsis', 'pneumonia', 'pyelonephritis', 'cellulitis', 'cholangitis')
    items:
      Respiratory rate 22 or more: {breathing >= 22: 1}
      Systolic pressure 100 or less: {systolic <= 100: 1}
      Altered mental state: {altered_mind: 1}
    means:
      value >= 2: With infection, the risk of death or of a long stay in intensive care is high.
      "True": Not at high risk by this score, which does not exclude sepsis.
  wells_pe:
    name: Wells score for pulmonary embolism
    aliases: Wells; Wells PE; Wells score
    source: Wells et al., Thrombosis and Haemostasis 2000
    offered: adult and suspected('pulmonary_embolism')
    items:
      Signs of deep vein thrombosis: {"first(clot_signs, unilateral_leg_swelling, calf_swelling)": 3}
      Embolism is the likeliest diagnosis, or as likely: {embolism_judged_likeliest: 3}
      Pulse over 100: {"first(pulse > 100, tachycardia)": 1.5}
      Immobile for 3 days, or surgery within 4 weeks: {immobility or recent_surgery: 1.5}
      Previous thrombosis or embolism: {history_vte: 1.5}
      Haemoptysis: {hemoptysis: 1}
      Cancer, treated within 6 months or palliative: {history_cancer: 1}
    means:
      value > 4: "Embolism is likely: image, without waiting for a D-dimer."
      "True": "Embolism is unlikely: a normal D-dimer excludes it."
    notes:
      pregnant: It is not validated in pregnancy.
  wells_dvt:
    name: Wells score for deep vein thrombosis
    aliases: Wells; Wells DVT; Wells score
    source: Wells et al., New England Journal of Medicine 2003
    offered: adult and suspected('deep_vein_thrombosis')
    items:
      Active cancer: {history_cancer: 1}
      Paralysis, paresis or a cast of the leg: {leg_weakness or crush_or_cast: 1}
      In bed for 3 days, or major surgery within 12 weeks: {immobility or recent_surgery: 1}
      Tender along the deep veins: {calf_tenderness: 1}
      Whole leg swollen: {whole_leg_swelling: 1}
      Calf 3 cm larger than the other: {calf_swelling: 1}
      Pitting oedema of that leg alone: {"pitting_edema and not first(bilateral_leg_swelling, False)": 1}
      Collateral superficial veins: {collateral_leg_veins: 1}
      Previous deep vein thrombosis: {history_vte: 1}
      Another diagnosis is at least as likely: {thrombosis_alternative_likely: -2}
    means:
      value >= 2: "Thrombosis is likely: get an ultrasound scan."
      "True": "Thrombosis is unlikely: a normal D-dimer excludes it."
  perc:
    name: PERC
    aliases: PERC rule; pulmonary embolism rule-out criteria
    source: Kline et al., Journal of Thrombosis and Haemostasis 2004
    offered: adult and suspected('pulmonary_embolism') and first(age < 50, True)
    items:
      Age 50 or over: {age >= 50: 1}
      Pulse 100 or more: {pulse >= 100: 1}
      Saturation under 95%: {saturation < 95: 1}
      One leg swollen: {"first(unilateral_leg_swelling or calf_swelling, unilateral_leg_swelling, calf_swelling)": 1}
      Haemoptysis: {hemoptysis: 1}
      Surgery or major injury within 4 weeks: {recent_surgery or high_energy_trauma: 1}
      Previous thrombosis or embolism: {history_vte: 1}
      Oestrogen: {on_estrogen: 1}
    means:
      value >= 1: This rule cannot exclude embolism.
      "True": If you put the chance of embolism under 15%, no test is needed.
    notes:
      pregnant: It is not validated in pregnancy.
  heart:
    name: HEART score
    aliases: HEART
    source: Six et al., Netherlands Heart Journal 2008
    offered: adult and chest_pain and considered('myocardial_infarction', 'unstable_angina', 'stable_angina') and not first(ecg_st_elevation, False)
    items:
      History: {story_highly_cardiac: 2, story_moderately_cardiac: 1}
      ECG: {ecg_ischemia or ecg_st_elevation: 2, ecg_abnormal: 1}
      Age: {age >= 65: 2, age >= 45: 1}
      Risk factors:
        vascular_disease or history_stroke: 2
        at_least(3, history_hypertension, history_hyperlipidemia, history_diabetes, obesity, smoker, family_heart_disease): 2
        at_least(1, history_hypertension, history_hyperlipidemia, history_diabetes, obesity, smoker, family_heart_disease): 1
      Troponin: {"troponin_high and times_limit('troponin') > 3": 2, troponin_high: 1}
    means:
      value >= 7: "High risk of a major cardiac event within six weeks: early invasive care."
      value >= 4: "Moderate risk: admit for observation and serial troponin."
      "True": Low risk of a major cardiac event within six weeks.
    notes:
      troponin_high or ecg_ischemia or ecg_st_elevation: A raised troponin or an ischaemic ECG needs action whatever the score.
  curb_65:
    name: CURB-65
    aliases: CURB; CURB65
    source: Lim et al., Thorax 2003
    offered: adult and (considered('pneumonia', 'atypical_pneumonia', 'aspiration_pneumonia') or xray_consolidation)
    items:
      Confusion: {altered_mind: 1}
      Urea over 7 mmol/L: {"first(urea > 7, bun > 19)": 1}
      Respiratory rate 30 or more: {breathing >= 30: 1}
      Systolic pressure under 90, or diastolic 60 or less: {systolic < 90 or diastolic <= 60: 1}
      Age 65 or over: {age >= 65: 1}
    means:
      value >= 3: "Severe pneumonia: admit, and consider intensive care."
      value >= 2: "Moderate: consider admission."
      "True": Low severity. Home treatment may suit, if oxygenation and circumstances allow.
  glasgow_blatchford:
    name: Glasgow-Blatchford score
    aliases: Blatchford; Glasgow Blatchford; GBS score
    source: Blatchford et al., Lancet 2000
    offered: adult and (hematemesis or melena or coffee_ground_vomit)
    items:
      Urea: {urea_level >= 25: 6, urea_level >= 10: 4, urea_level >= 8: 3, urea_level >= 6.5: 2}
      Haemoglobin: {hemoglobin < 10: 6, hemoglobin < 12 and not female: 3, hemoglobin < 12 or (hemoglobin < 13 and not female): 1}
      Systolic pressure: {systolic < 90: 3, systolic < 100: 2, systolic < 110: 1}
      Pulse 100 or more: {pulse >= 100: 1}
      Melaena: {melena: 1}
      Syncope: {syncope: 2}
      Liver disease: {history_liver_disease: 2}
      Heart failure: {history_heart_failure: 2}
    means:
      value >= 2: "Not low risk: admit for endoscopy."
      "True": "Very low risk: outpatient care may suit."
  centor:
    name: Centor score, with McIsaac's ages
    aliases: Centor; McIsaac; modified Centor
    source: McIsaac et al., Canadian Medical Association Journal 1998
    offered: sore_throat and first(age >= 3, True) and considered('streptococcal_pharyngitis', 'viral_pharyngitis', 'recurrent_tonsillitis', 'infectious_mononucleosis', 'peritonsillar_abscess')
    items:
      Temperature over 38 °C: {"first(temperature > 38, fever)": 1}
      No cough: {not cough: 1}
      Tender or swollen front neck nodes: {cervical_lymphadenopathy: 1}
      Tonsillar swelling or exudate: {tonsillar_exudate or tonsil_swelling: 1}
      Age: {age < 15: 1, age >= 45: -1}
    means:
      value >= 4: "About half have streptococcal infection: test, or treat by local policy."
      value >= 2: Streptococcal infection is possible. Test before treating.
      "True": "Streptococcal infection is unlikely: no test and no antibiotic."
  alvarado:
    name: Alvarado score
    aliases: Alvarado; MANTRELS
    source: Alvarado, Annals of Emergency Medicine 1986
    offered: abdominal_pain and suspected('appendicitis')
    items:
      Pain that moved to the right lower quadrant: {pain_migrating_to_rlq: 1}
      Loss of appetite: {appetite_loss: 1}
      Nausea or vomiting: {nausea or vomiting: 1}
      Right lower quadrant tenderness: {rlq_tenderness: 2}
      Rebound tenderness: {peritonism: 1}
      Temperature 37.3 °C or more: {"first(temperature >= 37.3, fever)": 1}
      White cells over 10: {"first(wbc > 10, wbc_high)": 2}
      Neutrophils over 75%: {"first(neutrophil_share > 75, neutrophils / wbc > 0.75, neutrophils_high)": 1}
    means:
      value >= 7: "Appendicitis is probable: ask for a surgical opinion."
      value >= 5: "Appendicitis is possible: observe or image."
      "True": Appendicitis is unlikely.
  ottawa_ankle:
    name: Ottawa ankle rules
    aliases: Ottawa; Ottawa ankle; Ottawa rules
    source: Stiell et al., JAMA 1993
    in_words: true
    offered: first(age >= 6, True) and (ankle_injury or ankle_inversion or considered('ankle_sprain', 'ankle_fracture') and injury)
    items:
      Bone tenderness at the back edge or tip of a malleolus: {bony_tenderness: 1}
      Tender navicular or base of the fifth metatarsal: {fifth_metatarsal_or_navicular_tenderness: 1}
      Cannot take four steps: {cannot_bear_weight: 1}
    means:
      value >= 1: X-ray the ankle or the foot, whichever hurts.
      "True": No X-ray is needed, if the patient is sober and feels the foot normally.
  canadian_ct_head:
    name: Canadian CT head rule
    aliases: Canadian CT; Canadian head rule; CT head rule
    source: Stiell et al., Lancet 2001
    in_words: true
    offered: adult and head_injury and not known(ct_head_abnormal) and not known(imaging_brain_hemorrhage)
    items:
      GCS under 15: {gcs < 15: 1}
      Suspected open or depressed fracture: {open_or_depressed_skull_injury: 1}
      Signs of a basal skull fracture: {skull_fracture_signs: 1}
      Vomiting, twice or more: {vomiting: 1}
      Age 65 or over: {age >= 65: 1}
      Amnesia for 30 minutes or more before the injury: {amnesia: 1}
      Dangerous mechanism: {high_energy_trauma: 1}
    means:
      on_anticoagulant or history_bleeding_disorder or seizure or gcs < 13: "Scan. The rule does not apply, because of a bleeding risk, a seizure or a GCS under 13."
      not adult: The rule is not for children.
      value >= 1: Get a CT of the head.
      "True": No CT is needed by this rule, unless there is an anticoagulant, a bleeding disorder or a seizure.
  cha2ds2_vasc:
    name: CHA₂DS₂-VASc
    aliases: CHA2DS2-VASc; CHADSVASc; CHADS-VASc; CHADS2; CHADS; stroke risk
    source: Lip et al., Chest 2010
    offered: &fibrillation adult and (history_atrial_fibrillation or ecg_atrial_fibrillation or ecg_flutter)
    items:
      Heart failure: {history_heart_failure: 1}
      Hypertension: {history_hypertension: 1}
      Age: {age >= 75: 2, age >= 65: 1}
      Diabetes: {history_diabetes: 1}
      Stroke, TIA or thromboembolism: {history_stroke or history_vte: 2}
      Vascular disease: {vascular_disease: 1}
      Female: {female: 1}
    means:
      value - count(female) >= 2: Anticoagulation is recommended, once the risk of bleeding is weighed.
      value - count(female) >= 1: Consider anticoagulation.
      "True": "Low risk of stroke: no anticoagulation for this alone."
    notes:
      head_injury or melena or hematemesis or rectal_bleeding or imaging_brain_hemorrhage: This is long-term advice. Bleeding or a head injury now comes first.
      (hemiparesis or speech_disturbance or facial_droop) and not first(history_stroke, False): If today's symptoms are a stroke or a TIA, add 2, and scan before any anticoagulant.
  has_bled:
    name: HAS-BLED
    aliases: HASBLED; bleeding risk
    source: Pisters et al., Chest 2010
    offered: *fibrillation
    items:
      Systolic pressure over 160: {systolic > 160: 1}
      Dialysis, or creatinine over 200 µmol/L: {"first(dialysis or creatinine > 2.26, creatinine > 2.26, history_kidney_disease and None)": 1}
      Cirrhosis, or marked liver dysfunction: {"history_cirrhosis or first(bilirubin > 42 and (alt > 120 or ast > 120), False)": 1}
      Stroke: {history_stroke: 1}
      Major bleeding, or a tendency to bleed: {history_major_bleeding or history_bleeding_disorder: 1}
      Labile INR: {labile_inr: 1}
      Age over 65: {age > 65: 1}
      An antiplatelet or an NSAID: {on_antiplatelet or on_nsaid: 1}
      Eight or more drinks a week: {"first(alcohol_a_week >= 8, heavy_alcohol_use)": 1}
    means:
      value >= 3: "High risk of major bleeding: correct what can be corrected, and review early. It is no reason by itself to withhold anticoagulation."
      "True": Low to moderate risk of major bleeding.
  anion_gap:
    name: Anion gap
    aliases: the gap; her gap; his gap; AG
    source: Sodium less chloride and bicarbonate, without potassium
    offered: known(gap)
    formula: gap
    unit: mmol/L
    means:
      value > 12: "Raised, by a limit of 12. Think of lactate, ketones, kidney failure and poisons. Your laboratory's limit may differ."
      value < 3: Low. Think of a low albumin, a paraprotein or an error.
      "True": Not raised.
    notes:
      albumin < 35: A low albumin hides a gap. Add 2.5 for each 10 g/L under 40.
  corrected_calcium:
    name: Calcium corrected for albumin
    aliases: corrected calcium; adjusted calcium; corrected Ca; adjusted Ca
    source: Payne et al., British Medical Journal 1973
    offered: known(calcium, albumin)
    formula: calcium + 0.02 * (40 - albumin)
    unit_of: calcium
    means:
      value > 2.6: High.
      value < 2.12: Low.
      "True": In the usual range.
    notes:
      "True": The correction is rough. An ionised calcium is better.
  corrected_sodium:
    name: Sodium corrected for glucose
    aliases: corrected sodium; corrected Na; true sodium
    source: Hillier et al., American Journal of Medicine 1999
    offered: known(sodium) and glucose > 7.8
    formula: sodium + 0.024 * (glucose * 18.016 - 100)
    unit: mmol/L
    means:
      value > 145: "High: there is a deficit of water."
      value < 135: Low, beyond what the glucose explains.
      "True": In the usual range.
  creatinine_clearance:
    name: Creatinine clearance
    aliases: CrCl; Cockcroft-Gault; Cockcroft
    source: Cockcroft and Gault, Nephron 1976
    offered: adult and known(creatinine, weight, age, female)
    formula: (140 - age) * dosing_weight * (0.85 if female else 1) / (72 * creatinine)
    unit: mL/min
    means:
      value < 30: "Severely reduced: many drugs need another dose, or avoiding."
      value < 60: "Reduced: check the doses of drugs that the kidney clears."
      "True": 60 or more.
    notes:
      known(height): It uses the ideal weight, the actual if that is less, or an adjusted one from a BMI of 25.
      "True": It holds only while the creatinine is steady.
  egfr:
    name: eGFR
    aliases: GFR; CKD-EPI; kidney function
    source: Inker et al., CKD-EPI, New England Journal of Medicine 2021
    offered: age >= 18 and known(creatinine, female)
    formula: 142 * creatinine_ratio ** (-1.2 if creatinine_ratio > 1 else -0.241 if female else -0.302) * 0.9938 ** age * (1.012 if female else 1)
    unit: mL/min/1.73 m²
    means:
      value < 15: In the range of kidney failure (G5).
      value < 30: Severely reduced (G4).
      value < 60: Moderately reduced (G3).
      value < 90: Mildly reduced (G2).
      "True": Normal (G1).
    notes:
      "True": It holds only while the creatinine is steady.
  aki_stage:
    name: Creatinine against its baseline
    aliases: AKI stage; stage of AKI; KDIGO; KDIGO stage
    source: KDIGO guideline for acute kidney injury, 2012
    in_words: true
    offered: adult and creatinine / baseline('creatinine') >= 1.5
    formula: creatinine / baseline('creatinine')
    unit: times
    means:
      value >= 3 or (value >= 1.5 and creatinine >= 4): Acute kidney injury of stage 3, if the rise is recent.
      value >= 2: Acute kidney injury of stage 2, if the rise is recent.
      value >= 1.5: Acute kidney injury of stage 1, if the rise is recent.
      "True": Under 1.5 times. A rise of 26 µmol/L (0.3 mg/dL) within 48 hours is still stage 1.
    notes:
      "True": A low urine output or dialysis can make the stage higher.
  blood_gas:
    name: Blood gas
    aliases: gas; ABG; VBG; acid-base; acid base status
    source: The usual bedside rules, with Winter's formula (Albert et al., Annals of Internal Medicine 1967)
    in_words: true
    offered: known(ph, pco2, bicarbonate)
    formula: ph + 0 * pco2 * bicarbonate  # its value is the pH, and it needs all three
    unit: pH
    means:
      metabolic_acidosis and pco2 > 45: Mixed metabolic and respiratory acidosis.
      metabolic_acidosis and pco2 > winter + 4: Metabolic acidosis, with less respiratory compensation than expected.
      metabolic_acidosis and pco2 < winter - 4: Metabolic acidosis, with a respiratory alkalosis as well.
      metabolic_acidosis: Metabolic acidosis with respiratory compensation.
      ph < 7.35 and pco2 > 45 and bicarbonate > 26 + (pco2 - 40) / 10: Respiratory acidosis with metabolic compensation, so at least partly chronic.
      ph < 7.35 and pco2 > 45: Acute respiratory acidosis.
      ph > 7.45 and bicarbonate > 26 and pco2 < 35: Mixed metabolic and respiratory alkalosis.
      ph > 7.45 and bicarbonate > 26: Metabolic alkalosis.
      ph > 7.45 and pco2 < 35: Respiratory alkalosis.
      ph < 7.35 or ph > 7.45: The pH does not fit the other two values. Check the sample.
      pco2 > 45 and bicarbonate > 26: A compensated respiratory acidosis, or a compensated metabolic alkalosis.
      pco2 < 35 and bicarbonate < 22: A compensated metabolic acidosis, a compensated respiratory alkalosis, or both.
      "True": No clear disturbance of acid and base.
    notes:
      bicarbonate < 22 and gap > 12: The anion gap is raised.
      metabolic_acidosis and gap <= 12: The anion gap is normal.
      bicarbonate < 22 and lactate >= 4: The lactate makes this a lactic acidosis.
      bicarbonate < 22 and ketones >= 3: The ketones make this a ketoacidosis.
      po2 < 60: The oxygen is low enough to be respiratory failure.
      "True": The limits are arterial. In venous blood the pCO2 is about 5 mmHg (0.7 kPa) higher, and the pH 0.03 lower.
