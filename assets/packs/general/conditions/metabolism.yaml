# Model-written; not reviewed by clinicians.
category: Hormones and metabolism
conditions:
  dehydration:
    name: Dehydration
    synonyms: Volume depletion; Hypovolemia; Fluid depletion; Acute dehydration
    icd10: E86.0
    subcategory: Fluid and electrolytes
    prevalence: 0.002
    age: 0d-110y
    peak: 6mo-100y
    female_share: 0.52
    onset: gradual
    duration: 6h-5d
    urgency: urgent
    emergency_if: hypotension confusion reduced_consciousness
    picture: After fluid loss, heat or poor drinking, the patient is thirsty, weak and dizzy on standing, with a dry
      mouth and little dark urine.
    presents: dizziness general_weakness oliguria lethargy
    findings:
      always: dehydration
      usually: dry_mucous_membranes oliguria
      often: low_fluid_intake polydipsia dry_mouth dark_urine tachycardia postural_symptoms dizziness fatigue urea_high
        reduced_skin_turgor general_weakness lightheadedness reduced_intake
      sometimes: vomiting diarrhea headache heat_exposure sunken_eyes lethargy hypotension confusion on_diuretic
        creatinine_high sodium_high muscle_cramps nausea strenuous_exercise
      occasionally: constipation palpitations syncope dry_skin fever abdominal_pain
      against: raised_jvp polyuria
    tell_apart:
      sepsis: It corrects promptly with fluid, and there is no infection.
    tests: Weight and postural blood pressure; Electrolytes, creatinine and glucose
    treatment: Oral rehydration, or intravenous fluid if severe. Pause diuretics and drugs that harm the kidney. Find
      the cause.
    refer: Now for shock, confusion or inability to drink.
    return_if: No urine for eight hours, or drowsiness.
    complications: acute_kidney_injury hypernatremia
    caused_by: viral_gastroenteritis
  hyponatremia:
    name: Hyponatremia
    synonyms: Low sodium; Symptomatic hyponatremia; Low serum sodium
    broader: Electrolyte disturbance; Electrolyte imbalance
    includes: Thiazide-induced hyponatremia; Water intoxication
    icd10: E87.1
    subcategory: Fluid and electrolytes
    prevalence: 0.0009
    age: 0d-110y
    peak: 60y-100y
    female_share: 0.62
    onset: gradual
    duration: 1d-3w
    urgency: urgent
    emergency_if: confusion seizure reduced_consciousness
    picture: An older person on a thiazide or antidepressant becomes nauseated, unsteady and muddled, with headache; a
      steep fall causes seizures.
    presents: confusion nausea general_weakness seizure
    findings:
      always: sodium_low
      often: confusion nausea fatigue headache on_diuretic general_weakness lethargy
      sometimes: vomiting unsteadiness fall muscle_cramps on_ssri dizziness history_heart_failure poor_concentration
        appetite_loss reduced_consciousness
      occasionally: seizure heavy_alcohol_use extreme_exertion polydipsia diarrhea on_anticonvulsant irritability
        history_cirrhosis new_medication dyspnea abdominal_pain obtundation
    tell_apart:
      siadh: Fluid is lost or overloaded, or a diuretic explains it.
    tests: Serum and urine osmolality, urine sodium; Glucose, TSH and cortisol; Volume status
    treatment: Stop the cause and treat by volume status. Hypertonic saline for seizure or coma. Limit the daily rise.
    refer: Now for neurological symptoms or a very low level.
    return_if: Confusion, vomiting or a seizure.
    exclude_by: A normal serum sodium.
    not_excluded_by: A normal neurological examination.
    complications: delirium
    caused_by: siadh adrenal_insufficiency heart_failure
  siadh:
    name: Syndrome of inappropriate antidiuresis
    synonyms: SIADH; Syndrome of inappropriate antidiuretic hormone secretion; SIAD; Syndrome of inappropriate ADH
      secretion; Syndrome of inappropriate antidiuretic hormone; Inappropriate ADH secretion; Schwartz-Bartter
      syndrome; Inappropriate antidiuretic hormone secretion; Inappropriate antidiuresis
    broader: Hyponatremia
    icd10: E22.2
    subcategory: Fluid and electrolytes
    prevalence: 0.0003
    age: 1mo-110y
    peak: 55y-95y
    female_share: 0.52
    onset: gradual
    duration: 3d-2mo
    urgency: urgent
    picture: A patient with lung or brain disease or a new drug is nauseated and muddled. Sodium is low and urine
      concentrated, with neither edema nor dehydration.
    presents: confusion nausea lethargy
    findings:
      always: sodium_low concentrated_urine
      often: confusion nausea headache fatigue lethargy urate_low urea_low
      sometimes: on_ssri on_anticonvulsant history_lung_cancer xray_lung_mass ever_smoked recent_pneumonia head_injury
        muscle_cramps poor_concentration appetite_loss unsteadiness general_weakness vomiting
      occasionally: seizure reduced_consciousness fall
      against: dehydration pitting_edema hypotension
    tell_apart:
      adrenal_insufficiency: Cortisol and blood pressure are normal.
    tests: Paired osmolality and urine sodium; Cortisol and TSH; Chest imaging
    treatment: Restrict fluid and remove the cause; correct slowly.
    refer: Now for neurological symptoms; otherwise to find the cause.
    return_if: Drowsiness or a seizure.
    caused_by: lung_cancer pneumonia
  hypernatremia:
    name: Hypernatremia
    synonyms: High sodium; High serum sodium
    broader: Electrolyte disturbance; Electrolyte imbalance
    includes: Hypernatremic dehydration
    icd10: E87.0
    subcategory: Fluid and electrolytes
    prevalence: 0.0002
    age: 0d-110y
    peak: 72y-105y
    female_share: 0.55
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: A dependent older person or infant who cannot get water becomes dry, drowsy and confused.
    presents: confusion lethargy
    findings:
      always: sodium_high
      usually: dehydration lethargy dry_mucous_membranes
      often: confusion low_fluid_intake history_dementia care_home_resident urea_high general_weakness
      sometimes: polydipsia fever diarrhea irritability reduced_consciousness immobility oliguria reduced_intake
        dry_mouth frailty
      occasionally: myoclonus seizure heat_exposure on_diuretic vomiting on_lithium
    tell_apart:
      hyperosmolar_hyperglycemic_state: Glucose is not extreme.
    tests: Electrolytes, glucose and calcium; Urine osmolality
    treatment: Restore circulation, then replace water gradually with frequent checks.
    refer: To hospital now.
    return_if: Drowsiness or poor drinking.
    exclude_by: A normal serum sodium, corrected for a high glucose.
    not_excluded_by: The lack of thirst, or a normal blood pressure and skin turgor.
    caused_by: dehydration diabetes_insipidus
  hyperkalemia:
    name: Hyperkalemia
    synonyms: High potassium; High serum potassium; Hyperpotassemia
    broader: Electrolyte disturbance; Electrolyte imbalance
    icd10: E87.5
    subcategory: Fluid and electrolytes
    prevalence: 0.0005
    age: 0d-110y
    peak: 55y-95y
    female_share: 0.42
    onset: either
    duration: 2h-7d
    urgency: emergency
    picture: Someone with kidney disease, or on drugs that retain potassium, feels weak or has palpitations or a slow
      pulse. T waves are peaked.
    presents: general_weakness palpitations potassium_high
    findings:
      always: potassium_high
      usually: creatinine_high history_kidney_disease
      often: general_weakness on_raas_blocker ecg_peaked_t_waves fatigue history_diabetes
      sometimes: palpitations bradycardia ecg_wide_qrs dialysis nausea numbness on_nsaid on_diuretic bicarbonate_low
        bilateral_leg_weakness history_heart_failure history_hypertension missed_dialysis on_potassium
      occasionally: syncope heavy_legs skipped_beats hand_numbness muscle_cramps oliguria dyspnea on_sulfonamide
        ecg_st_elevation
    tell_apart:
      hypokalemia: T waves are tall and kidney function poor.
    tests: ECG now; Repeat potassium on a blood gas; Creatinine and glucose
    treatment: Treat at once for 6.5 mmol/L or more, or any ECG change. Intravenous calcium for ECG change, insulin with
      glucose, and salbutamol; stop the cause; dialysis if refractory. Monitor the heart, and recheck glucose and
      potassium for hours after insulin.
    drug_classes: insulin bronchodilator
    refer: Now for ECG change or a markedly high level.
    return_if: Weakness, palpitations or faintness.
    exclude_by: A normal potassium.
    not_excluded_by: A normal ECG or no symptoms.
    complications: cardiac_arrest
    caused_by: acute_kidney_injury chronic_kidney_disease
  hypokalemia:
    name: Hypokalemia
    synonyms: Low potassium; Low serum potassium; Hypopotassemia
    broader: Electrolyte disturbance; Electrolyte imbalance
    icd10: E87.6
    subcategory: Fluid and electrolytes
    prevalence: 0.0005
    age: 0d-110y
    peak: 25y-90y
    female_share: 0.6
    onset: gradual
    duration: 1d-4w
    urgency: urgent
    picture: After diuretics, vomiting or diarrhea come weakness, cramps and palpitations.
    presents: general_weakness muscle_cramps palpitations
    findings:
      always: potassium_low
      usually: general_weakness
      often: muscle_cramps fatigue on_diuretic ecg_u_waves magnesium_low
      sometimes: palpitations vomiting diarrhea constipation bilateral_leg_weakness hyporeflexia on_laxative
        bicarbonate_high ecg_long_qt myalgia history_hypertension abdominal_pain
      occasionally: numbness polyuria purging skipped_beats heavy_alcohol_use bloating dizziness nausea
    tell_apart:
      guillain_barre_syndrome: Potassium is low, and strength returns with it.
    tests: ECG; Potassium, magnesium and bicarbonate
    treatment: Replace potassium and magnesium, and treat the loss.
    refer: Now for paralysis, arrhythmia or a very low level.
    return_if: Palpitations or worsening weakness.
    complications: ventricular_tachycardia
  hypercalcemia:
    name: Hypercalcemia
    synonyms: High calcium; High serum calcium
    broader: Electrolyte disturbance; Electrolyte imbalance
    includes: Hypercalcemia of malignancy; Hypercalcemic crisis; Milk-alkali syndrome
    icd10: E83.52
    subcategory: Calcium and bone
    prevalence: 0.0003
    age: 1y-110y
    peak: 52y-90y
    female_share: 0.52
    onset: gradual
    duration: 4d-2mo
    urgency: urgent
    emergency_if: confusion reduced_consciousness
    picture: A patient, often with cancer, becomes thirsty, constipated, nauseated and confused, and passes much urine.
    presents: confusion constipation polydipsia nausea
    findings:
      always: calcium_high
      usually: fatigue
      often: constipation polydipsia polyuria nausea confusion history_cancer appetite_loss dehydration pth_low
        general_weakness lethargy
      sometimes: abdominal_pain bone_pain vomiting weight_loss creatinine_high metastatic_cancer
      occasionally: low_mood history_kidney_stones history_breast_cancer history_lung_cancer reduced_consciousness
        nocturia on_diuretic history_sarcoidosis dry_mouth
    tell_apart:
      primary_hyperparathyroidism: It is quick and severe, with suppressed PTH.
    tests: Adjusted calcium, PTH and creatinine; ECG; Myeloma screen and chest imaging
    treatment: Intravenous saline, then a bisphosphonate. Stop thiazides, calcium and vitamin D.
    drug_classes: bisphosphonate
    refer: Now for confusion, dehydration or a very high level.
    return_if: Drowsiness or vomiting.
    complications: acute_kidney_injury delirium
    caused_by: primary_hyperparathyroidism lung_cancer sarcoidosis
  primary_hyperparathyroidism:
    name: Primary hyperparathyroidism
    synonyms: PHPT
    broader: Hyperparathyroidism; Hypercalcemia
    includes: Parathyroid adenoma; Parathyroid hyperplasia
    icd10: E21.0
    subcategory: Calcium and bone
    prevalence: 0.0004
    age: 12y-110y
    peak: 48y-82y
    female_share: 0.75
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: An older woman has vague tiredness, low mood, constipation and aching bones, or kidney stones. Calcium is
      high and PTH is not suppressed.
    presents: fatigue bone_pain constipation calcium_high polyuria polydipsia
    findings:
      always: calcium_high pth_high
      often: fatigue phosphate_low constipation bone_pain history_kidney_stones low_bone_density_scan
      sometimes: low_mood polyuria polydipsia abdominal_pain poor_concentration general_weakness nausea alp_high
        joint_pain history_osteoporosis appetite_loss myalgia back_pain nocturia prolonged_fatigue postmenopausal
        history_hypertension
      occasionally: history_fragility_fracture memory_loss flank_pain history_peptic_ulcer insomnia anxiety
        irritability heartburn on_lithium hematuria urinary_frequency
      against: pth_low
    tell_apart:
      hypercalcemia: PTH is raised and the course is slow.
    tests: Calcium, PTH, vitamin D and creatinine; Urine calcium; Bone density
    treatment: Good hydration; parathyroid surgery if symptomatic or with organ damage.
    refer: To endocrinology.
    return_if: Confusion, vomiting or flank pain.
    complications: kidney_stones osteoporosis
  hypocalcemia:
    name: Hypocalcemia
    synonyms: Low calcium; Hypocalcemic tetany; Low serum calcium
    broader: Electrolyte disturbance; Electrolyte imbalance
    icd10: E83.51
    subcategory: Calcium and bone
    prevalence: 0.00015
    age: 0d-110y
    peak: 25y-80y
    female_share: 0.65
    onset: either
    duration: 6h-2mo
    urgency: urgent
    picture: Often after neck surgery, the lips and fingers tingle and the hands cramp into spasm.
    presents: numbness muscle_cramps tetany
    findings:
      always: calcium_low
      usually: numbness muscle_cramps tetany
      often: lip_numbness hand_numbness history_thyroid_surgery pth_low phosphate_high ecg_long_qt muscle_spasm
        finger_numbness mouth_numbness
      sometimes: recent_surgery fatigue anxiety magnesium_low vitamin_d_low hyperreflexia foot_numbness
        limb_and_perioral_tingling fasciculations irritability
      occasionally: seizure stridor palpitations confusion dry_skin history_kidney_disease history_gastric_surgery
    tell_apart:
      panic_disorder: Calcium is low, and it persists with calm breathing.
    tests: Calcium, magnesium, phosphate, PTH and vitamin D; ECG
    treatment: Intravenous calcium if symptomatic; otherwise oral calcium and vitamin D. Correct magnesium.
    refer: Now for tetany, seizure or a long QT.
    return_if: Spasms or noisy breathing.
    complications: laryngospasm
  osteoporosis:
    name: Osteoporosis
    synonyms: Postmenopausal osteoporosis; Primary osteoporosis
    broader: Low bone density; Metabolic bone disease
    includes: Senile osteoporosis; Glucocorticoid-induced osteoporosis
    icd10: M81.0
    subcategory: Calcium and bone
    prevalence: 0.0012
    age: 25y-110y
    peak: 60y-95y
    female_share: 0.8
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: An older woman has lost height and become stooped, or broke a bone in a slight fall. It is painless until
      something breaks.
    presents: height_loss history_fragility_fracture back_pain
    findings:
      always: low_bone_density_scan
      usually: postmenopausal
      often: height_loss history_fragility_fracture back_pain
      sometimes: family_osteoporosis on_corticosteroid underweight ever_smoked sedentary vitamin_d_low recent_fracture
        early_menopause upper_back_pain lower_back_pain fall
      occasionally: heavy_alcohol_use history_rheumatoid_arthritis little_sunlight history_hyperthyroidism
        history_celiac
      against: calcium_high fever
    known_as: history_osteoporosis
    tell_apart:
      osteomalacia: Calcium, phosphate and alkaline phosphatase are normal.
    tests: Bone density scan and fracture risk score; Calcium, vitamin D, kidney and thyroid tests
    treatment: Exercise, fall prevention, calcium and vitamin D, and a bisphosphonate by risk.
    drug_classes: bisphosphonate
    refer: If young, or fracturing on treatment.
    return_if: Sudden back, hip or thigh pain.
    complications: vertebral_compression_fracture hip_fracture
  osteomalacia:
    name: Vitamin D deficiency
    synonyms: Osteomalacia; Hypovitaminosis D; Nutritional osteomalacia
    broader: Vitamin deficiency; Metabolic bone disease
    icd10: E55.9 M83.9
    subcategory: Calcium and bone
    prevalence: 0.001
    age: 10y-110y
    peak: 20y-88y
    female_share: 0.66
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: Someone who gets little sun has aching bones, tiredness and trouble with stairs or rising from a chair.
    presents: bone_pain fatigue myalgia
    findings:
      always: vitamin_d_low
      usually: fatigue
      often: bone_pain little_sunlight myalgia proximal_weakness alp_high pth_high
      sometimes: back_pain bony_tenderness calcium_low phosphate_low muscle_cramps low_mood history_celiac
        gait_disturbance general_weakness hip_pain lower_back_pain leg_pain bilateral_leg_weakness joint_pain
        prolonged_fatigue immigrant widespread_pain
      occasionally: chest_wall_pain shin_pain vegetarian_diet african_ancestry mediterranean_or_asian_ancestry
        history_gastric_surgery on_anticonvulsant hair_loss history_fragility_fracture obesity
      against: joint_swelling esr_high
    tell_apart:
      polymyalgia_rheumatica: Inflammatory markers are normal.
    tests: Vitamin D, calcium, phosphate, alkaline phosphatase and PTH
    treatment: Vitamin D loading and maintenance, with enough calcium.
    refer: For malabsorption, kidney disease or fractures.
    return_if: Spasms or focal bone pain.
    complications: hypocalcemia
  rickets:
    name: Rickets
    synonyms: Nutritional rickets; Vitamin D deficiency rickets; Rachitis
    broader: Vitamin D deficiency; Metabolic bone disease
    icd10: E55.0
    subcategory: Calcium and bone
    prevalence: 0.00012
    age: 2mo-16y
    peak: 6mo-3y
    female_share: 0.48
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: A toddler breastfed without vitamins is late to walk and small, with bowed legs and thick wrists.
    presents: bowed_legs failure_to_thrive developmental_delay
    findings:
      usually: bowed_legs vitamin_d_low alp_high
      often: little_sunlight failure_to_thrive wrist_swelling frontal_bossing phosphate_low short_stature bone_pain
        pth_high
      sometimes: developmental_delay calcium_low hypotonia irritability african_ancestry gait_disturbance breastfeeding
        leg_pain bone_deformity
      occasionally: poor_dentition seizure immigrant vegetarian_diet
    tell_apart:
      child_physical_abuse: Bone chemistry and growth plates are abnormal.
    tests: Calcium, phosphate, alkaline phosphatase, PTH and vitamin D; Wrist or knee X-ray
    treatment: Vitamin D and calcium.
    refer: To pediatrics; now for low calcium.
    return_if: Spasms, a seizure or breathlessness.
  paget_disease_of_bone:
    name: Paget disease of bone
    synonyms: Osteitis deformans; Paget disease of the bone; Paget bone disease; Osseous Paget disease
    broader: Metabolic bone disease
    icd10: M88.9
    subcategory: Calcium and bone
    prevalence: 0.0001
    age: 40y-110y
    peak: 60y-92y
    female_share: 0.42
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: An older adult has a deep constant ache in the pelvis, thigh or skull, with a bowed warm bone or deafness.
      Only alkaline phosphatase is raised.
    presents: bone_pain alp_high hearing_loss back_pain
    findings:
      always: alp_high
      usually: bone_pain
      often: constant_pain dull_pain
      sometimes: hearing_loss bowed_legs large_head hip_pain back_pain night_pain headache leg_warmth lower_back_pain
        leg_pain shin_pain rest_pain gradual_hearing_loss bone_deformity
      occasionally: xray_fracture sensorineural_loss enlarging_hands_feet tinnitus limp
      against: calcium_high ggt_high weight_loss
    tell_apart:
      bone_metastases: Bone is enlarged and calcium normal.
    tests: Alkaline phosphatase, calcium and liver tests; X-ray and bone scan
    treatment: A bisphosphonate for pain.
    drug_classes: bisphosphonate paracetamol
    refer: To a bone specialist.
    return_if: Suddenly worse pain or swelling.
  hyperlipidemia:
    name: Hyperlipidemia
    synonyms: Hypercholesterolemia; Dyslipidemia; High cholesterol; Hyperlipoproteinemia; Raised cholesterol
    broader: Lipid disorder
    includes: Familial hypercholesterolemia; Hypertriglyceridemia; Mixed hyperlipidemia
    icd10: E78.5
    also_coded: E78
    subcategory: Metabolism and nutrition
    prevalence: 0.002
    age: 2y-110y
    peak: 35y-78y
    female_share: 0.48
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A blood test in someone without symptoms shows high cholesterol. Inherited forms give tendon lumps and
      early heart attacks in the family.
    presents: cholesterol_high xanthomas
    findings:
      always: cholesterol_high
      often: triglycerides_high overweight asymptomatic family_hyperlipidemia family_heart_disease
      sometimes: xanthomas high_fat_diet sedentary history_hypertension history_diabetes smoker poor_diet
        routine_checkup
      occasionally: heel_lump eyelid_rash eyelid_lump history_hypothyroidism alcohol_use
    known_as: history_hyperlipidemia
    tell_apart:
      hypothyroidism: TSH is normal.
    tests: Lipid profile; HbA1c, TSH, liver and kidney tests; Cardiovascular risk score
    treatment: Diet, activity and a statin by risk.
    drug_classes: statin
    refer: For a suspected familial form or very high triglycerides.
    return_if: Chest pain, or muscle pain on treatment.
    complications: stable_angina acute_pancreatitis
  metabolic_syndrome:
    name: Metabolic syndrome
    synonyms: Insulin resistance syndrome; Metabolic syndrome X; Dysmetabolic syndrome
    broader: Insulin resistance
    icd10: E88.810
    subcategory: Metabolism and nutrition
    prevalence: 0.001
    age: 10y-95y
    peak: 35y-70y
    female_share: 0.5
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A sedentary adult has a large waist with mildly raised blood pressure, glucose and triglycerides.
    presents: weight_gain obesity
    findings:
      always: overweight
      usually: obesity central_obesity triglycerides_high high_blood_pressure glucose_high
      often: weight_gain sedentary family_diabetes history_hypertension
      sometimes: acanthosis_nigricans fatigue snoring fatty_liver_on_imaging history_prediabetes asymptomatic
        poor_diet difficulty_losing_weight history_hyperlipidemia high_fat_diet
      occasionally: history_pcos history_gout on_antipsychotic
      against: purple_striae weight_loss
    tell_apart:
      cushing_syndrome: There is no bruising, thin skin or weakness.
    tests: Waist and blood pressure; HbA1c, lipids and liver tests
    treatment: Supported weight loss and activity; treat each risk factor.
    drug_classes: statin glp1_agonist
    refer: To weight management.
    return_if: Thirst or chest pain.
    complications: type_2_diabetes fatty_liver_disease
  hemochromatosis:
    name: Hemochromatosis
    synonyms: Hereditary hemochromatosis; Bronze diabetes; Genetic hemochromatosis; Primary hemochromatosis; HFE
      hemochromatosis; Idiopathic hemochromatosis
    broader: Iron overload
    icd10: E83.110
    subcategory: Metabolism and nutrition
    prevalence: 0.00015
    age: 18y-95y
    peak: 40y-68y
    female_share: 0.28
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A middle-aged man is tired, with aching knuckles, lost libido and bronzed skin, and has abnormal liver
      tests or diabetes.
    presents: fatigue joint_pain erectile_difficulty skin_darkening
    findings:
      always: ferritin_high
      usually: fatigue
      often: joint_pain transaminases_high skin_darkening finger_joint_pain low_libido hepatomegaly general_weakness
        prolonged_fatigue
      sometimes: erectile_difficulty glucose_high history_diabetes family_liver_disease abdominal_pain small_testes
        polyuria finger_pain hand_pain ruq_pain
      occasionally: polydipsia palpitations weight_loss missed_period reduced_body_hair low_mood knee_pain
        history_liver_disease exertional_dyspnea
      against: hemoglobin_low
    tell_apart:
      fatty_liver_disease: Transferrin saturation is high.
    tests: Ferritin and transferrin saturation; HFE genotype; Liver tests
    treatment: Regular venesection; avoid iron and alcohol; test relatives.
    refer: To hepatology or hematology.
    return_if: Jaundice, swelling or breathlessness.
    complications: cirrhosis dilated_cardiomyopathy
  scurvy:
    name: Scurvy
    synonyms: Vitamin C deficiency; Ascorbic acid deficiency; Scorbutus
    broader: Malnutrition; Vitamin deficiency
    icd10: E54
    subcategory: Metabolism and nutrition
    prevalence: 0.00002
    age: 6mo-110y
    peak: 3y-85y
    female_share: 0.42
    onset: gradual
    duration: 1mo-6mo
    urgency: routine
    picture: After months without fruit or vegetables come tiredness, swollen bleeding gums, bruised aching legs and
      tiny bleeds round coiled hairs.
    presents: easy_bruising bleeding_gums fatigue
    findings:
      usually: poor_diet fatigue easy_bruising bleeding_gums
      often: petechiae gum_swelling leg_pain joint_pain slow_healing hemoglobin_low follicular_rash
      sometimes: heavy_alcohol_use loose_teeth limp lives_alone
      against: platelets_low inr_high
    tell_apart:
      iga_vasculitis: The gums bleed and the diet is poor.
    tests: Vitamin C level; Blood count and clotting
    treatment: Vitamin C and dietary help.
    refer: To a dietitian.
    return_if: Heavy bleeding.
  carcinoid_syndrome:
    name: Carcinoid syndrome
    synonyms: Malignant carcinoid syndrome
    broader: Carcinoid tumor; Neuroendocrine tumor
    icd10: E34.0
    subcategory: Metabolism and nutrition
    prevalence: 0.00002
    age: 20y-100y
    peak: 48y-78y
    female_share: 0.5
    onset: gradual
    duration: 3mo-3y
    urgency: urgent
    picture: Spells of dry facial flushing, set off by alcohol or food, come with watery diarrhea and sometimes
      wheeze.
    presents: flushing diarrhea
    findings:
      usually: flushing diarrhea chronic_diarrhea recurrent_episodes liver_lesion
      often: watery_diarrhea abdominal_cramps weight_loss flushing_triggers
      sometimes: wheeze palpitations heart_murmur hepatomegaly telangiectasia
    tell_apart:
      irritable_bowel_syndrome: There is flushing and weight loss.
    tests: Urine 5-HIAA; CT; Echocardiogram
    treatment: A somatostatin analog and treatment of the tumor.
    refer: Urgently to a neuroendocrine service.
    return_if: Severe flushing with faintness or wheeze.
  hypomagnesemia:
    name: Hypomagnesemia
    synonyms: Magnesium deficiency; Low magnesium
    broader: Electrolyte disturbance
    icd10: E83.42
    subcategory: Fluid and electrolytes
    prevalence: 0.0001
    age: 0d-110y
    peak: 45y-88y
    female_share: 0.52
    onset: gradual
    duration: 2d-3mo
    urgency: urgent
    picture: Someone on a long-term proton pump inhibitor or diuretic, or with heavy drinking or chronic diarrhea, has
      cramps, twitching, tremor and palpitations. Low potassium or calcium resists replacement.
    presents: muscle_cramps general_weakness tremor palpitations
    findings:
      always: magnesium_low
      often: muscle_cramps general_weakness fatigue potassium_low calcium_low on_ppi
      sometimes: tremor fasciculations numbness palpitations on_diuretic heavy_alcohol_use diarrhea nausea
        appetite_loss ecg_long_qt hyperreflexia
      occasionally: tetany seizure confusion on_chemotherapy history_diabetes
    tell_apart:
      hypokalemia: There is tremor or twitching, and potassium stays low until magnesium is replaced.
    tests: Magnesium, potassium, calcium and creatinine; ECG
    treatment: Oral magnesium, or intravenous if severe or with arrhythmia or seizure. Use less in kidney failure.
      Review the drug or loss that caused it.
    drug_classes: magnesium
    refer: To the emergency department for arrhythmia, tetany, seizure or a very low level.
    return_if: Palpitations, fainting, spasms or a fit.
  obesity_disorder:
    name: Obesity
    synonyms: Morbid obesity; Severe obesity; Simple obesity; Exogenous obesity
    icd10: E66.9 E66.01
    also_coded: E66.0 E66.8
    subcategory: Metabolism and nutrition
    prevalence: 0.0015
    age: 2y-95y
    peak: 20y-65y
    female_share: 0.65
    onset: gradual
    duration: 6mo-30y
    urgency: routine
    picture: Weight has risen over years despite diets, and the patient asks for help with it. There are no signs of a
      hormonal cause.
    presents: weight_gain difficulty_losing_weight
    findings:
      always: obesity
      often: weight_gain difficulty_losing_weight sedentary
      sometimes: snoring history_hypertension history_type_2_diabetes poor_diet knee_pain exertional_dyspnea
      against: purple_striae tsh_high pitting_edema weight_loss
    tell_apart:
      hypothyroidism: The TSH is normal.
      cushing_syndrome: There is no bruising, muscle weakness or purple striae.
    tests: Body mass index, waist and blood pressure; HbA1c, lipids, liver tests and TSH; Screening for sleep apnea
    treatment: A supported program of diet and activity. Consider a GLP-1 agonist or bariatric surgery.
    drug_classes: glp1_agonist
    refer: To a weight management service.
    return_if: Thirst, daytime sleepiness, or rapid gain with swelling.
