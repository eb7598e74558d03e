# Model-written, and not reviewed by clinicians. README.md explains the keys.
# "ARUP" is ARUP Laboratories' Critical Values List (revision 26, April 2017), and "Starling" is Starling Physicians'
# published list of critical results. A site's own laboratory may differ.

potassium_high:
  name: Dangerous potassium
  urgency: emergency
  when: [potassium>6.1 ecg_peaked_t_waves]
  suspect: hyperkalemia
  confirms: hyperkalemia
  do: ecg monitor hyperkalemia
  source: ARUP

potassium_raised:
  name: Raised potassium
  urgency: urgent
  when: [potassium>=6]
  do: ecg
  source: Starling

potassium_rising:
  name: Rising potassium
  urgency: urgent
  when: [potassium.rise>=1, potassium>=5.5]
  do: ecg
  source: From memory

potassium_low:
  name: Dangerous potassium
  urgency: emergency
  when: [potassium<2.5]
  confirms: hypokalemia
  do: ecg monitor replace_electrolyte
  source: "Severe hypokalaemia, from memory"

potassium_lowish:
  name: Low potassium
  urgency: urgent
  when: [potassium<3]
  do: ecg
  source: ARUP

sodium_low:
  name: Dangerous sodium
  urgency: emergency
  when: [sodium<120]
  confirms: hyponatremia
  do: sodium
  source: ARUP

sodium_high:
  name: Dangerous sodium
  urgency: emergency
  when: [sodium>160]
  confirms: hypernatremia
  do: sodium
  source: ARUP

sodium_symptoms:
  name: Dangerous sodium
  urgency: emergency
  when: [sodium<=126 sodium>=155, confusion seizure reduced_consciousness vomiting]
  do: sodium
  source: Starling

sodium_marked:
  name: Markedly abnormal sodium
  urgency: urgent
  when: [sodium<=126 sodium>=155]
  source: Starling

calcium_high:
  name: Dangerous calcium
  urgency: emergency
  when: [calcium>3.24 adjusted_calcium>3.24 ionized_calcium>1.58]
  confirms: hypercalcemia
  do: ecg hypercalcemia
  source: "ARUP (13 mg/dL)"

calcium_raised:
  name: High calcium
  urgency: urgent
  when: [calcium>=3 adjusted_calcium>=3]
  source: "Moderate hypercalcaemia, from memory"

calcium_low:
  name: Dangerous calcium
  urgency: emergency
  when: [calcium<=1.75 adjusted_calcium<=1.75 ionized_calcium<0.78]
  do: ecg monitor replace_electrolyte
  source: "Starling (7 mg/dL); ionised, ARUP"

magnesium:
  name: Dangerous magnesium
  urgency: emergency
  when: [magnesium<0.41]
  do: ecg monitor replace_electrolyte
  source: "ARUP (1 mg/dL)"

glucose_low:
  name: Low glucose
  urgency: emergency
  when: [glucose<3.3 glucose_low]
  unless: glucose>=3.3
  suspect: hypoglycemia
  confirms: hypoglycemia
  do: give_glucose
  source: "ARUP (60 mg/dL at the bedside)"

glucose_low_symptoms:
  name: Low glucose
  urgency: emergency
  when: [glucose_low, confusion reduced_consciousness seizure sweating on_insulin on_sulfonylurea]
  suspect: hypoglycemia
  do: give_glucose

glucose_critical:
  name: Dangerous glucose
  urgency: emergency
  when: [glucose>=27.7]
  suspect: diabetic_ketoacidosis hyperosmolar_hyperglycemic_state
  do: ketones access
  source: "Starling (500 mg/dL)"

diabetic_crisis:
  name: Possible diabetic crisis
  urgency: emergency
  when: [glucose_very_high ketones_high kussmaul_breathing fruity_breath, vomiting confusion reduced_consciousness tachypnea abdominal_pain lethargy]
  suspect: diabetic_ketoacidosis
  do: ketones access
  foremost: true

ketones:
  name: Possible diabetic crisis
  urgency: emergency
  when: [ketones>=3, history_diabetes glucose_high on_sglt2_inhibitor]
  suspect: diabetic_ketoacidosis
  do: gas access
  source: "Joint British Diabetes Societies, from memory"

glucose_high:
  name: Very high glucose
  urgency: urgent
  when: [glucose_very_high]
  unless: glucose<20
  do: ketones
  source: From memory

hemoglobin:
  name: Dangerously low haemoglobin
  urgency: emergency
  when: [hemoglobin<7]
  do: bleeding
  source: ARUP; Starling

hemoglobin_falling:
  name: Falling haemoglobin
  urgency: urgent
  when: [hemoglobin.fall>=2, hemoglobin<10]
  do: bleeding
  source: "The 2 g/dL of major bleeding (ISTH), from memory"

platelets:
  name: Dangerously low platelets
  urgency: emergency
  when: [platelets<=20]
  do: platelets
  source: Starling

platelets_bleeding:
  name: Low platelets with bleeding
  urgency: emergency
  when: [platelets<50, melena hematemesis rectal_bleeding head_injury confusion]
  do: platelets bleeding
  source: From memory

neutropenia:
  name: Severe neutropenia
  urgency: urgent
  when: [neutrophils<0.5 wbc<=1]
  do: repeat_vital_signs
  source: "White cells, Starling; neutrophils, from memory"

blasts:
  name: Possible acute leukaemia
  urgency: emergency
  when: [smear_blasts wbc>=100]
  suspect: acute_myeloid_leukemia acute_lymphoblastic_leukemia
  do: platelets
  source: "Blasts, Starling; hyperleukocytosis, from memory"

inr_bleeding:
  name: Raised INR with bleeding
  urgency: emergency
  when: [inr>=5, bleeding melena hematemesis rectal_bleeding hematuria epistaxis head_injury headache]
  do: reverse bleeding
  source: ARUP

inr_extreme:
  name: Dangerous INR
  urgency: emergency
  when: [inr>=8]
  do: reverse
  source: "British National Formulary, from memory"

inr:
  name: High INR
  urgency: urgent
  when: [inr>=5]
  source: ARUP

ph:
  name: Dangerous acidosis or alkalosis
  urgency: emergency
  when: [ph<=7.25 ph>=7.6 bicarbonate<10]
  do: access monitor
  source: ARUP

carbon_dioxide:
  name: Ventilatory failure
  urgency: emergency
  when: [pco2>=60, ph<7.35 reduced_consciousness confusion]
  do: oxygen
  source: ARUP

lactate:
  name: High lactate
  urgency: emergency
  when: [lactate>=4]
  do: access
  source: "Surviving Sepsis Campaign, from memory"

creatinine_rising:
  name: Rising creatinine
  urgency: urgent
  when: [creatinine.ratio>=1.5, creatinine_high]
  suspect: acute_kidney_injury
  do: kidney
  source: "KDIGO stage 1, from memory"

creatinine_tripled:
  name: Rising creatinine
  urgency: emergency
  when: [creatinine.ratio>=3, creatinine_high]
  unless: dialysis
  suspect: acute_kidney_injury
  do: kidney
  source: "KDIGO stage 3, from memory"

creatinine:
  name: Kidney failure
  urgency: urgent
  when: [creatinine>=6]
  unless: dialysis
  do: kidney
  source: Starling

infarction:
  name: ST elevation
  urgency: immediate
  when: [ecg_st_elevation, troponin_high]
  unless: ecg_diffuse_st_elevation normal_coronary_arteries
  confirms: myocardial_infarction
  do: reperfusion monitor

st_elevation:
  name: ST elevation
  urgency: immediate
  when: [ecg_st_elevation]
  suspect: myocardial_infarction
  do: reperfusion monitor

troponin:
  name: Possible acute coronary syndrome
  urgency: emergency
  when: [troponin_high crescendo_angina]
  suspect: myocardial_infarction
  do: ecg monitor

long_qt:
  name: Very long QT interval
  urgency: urgent
  when: [qtc>=500]
  do: monitor
  source: From memory
