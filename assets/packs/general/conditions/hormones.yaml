# Model-written; not reviewed by clinicians.
category: Hormones and metabolism
conditions:
  type_2_diabetes:
    name: Type 2 diabetes mellitus
    synonyms: Type 2 diabetes; T2DM; Diabetes mellitus type 2; Non-insulin-dependent diabetes; Adult-onset diabetes;
      Type II diabetes; Diabetes type 2; Diabetes mellitus type II; NIDDM; Type II diabetes mellitus;
      Non-insulin-dependent diabetes mellitus; DM2; T2D; New-onset type 2 diabetes
    broader: Diabetes mellitus; Diabetes
    icd10: E11.9 E11.65
    also_coded: E11.8 R73.9
    subcategory: Diabetes
    prevalence: 0.006
    age: 10y-110y
    peak: 40y-80y
    female_share: 0.47
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: An overweight adult has months of thirst, passing much urine by day and night, tiredness and blurred
      vision, with thrush or cuts that heal slowly.
    presents: polydipsia polyuria fatigue blurred_vision urinary_frequency nocturia
    known_as: history_type_2_diabetes
    findings:
      always: glucose_high hba1c_high
      usually: polydipsia polyuria fatigue overweight
      often: nocturia urinary_frequency obesity blurred_vision family_diabetes history_hypertension urine_glucose
        sedentary
      sometimes: weight_loss increased_appetite slow_healing recurrent_thrush acanthosis_nigricans stocking_numbness
        foot_numbness dry_mouth history_hyperlipidemia history_prediabetes recurrent_infections general_weakness
        central_obesity prolonged_fatigue
      occasionally: erectile_difficulty history_pcos on_corticosteroid vulval_itch itch hand_numbness weight_gain
        history_large_baby daytime_sleepiness history_uti recurrent_boils penis_itch dry_skin headache
        poor_concentration muscle_cramps skin_darkening mediterranean_or_asian_ancestry high_blood_pressure nausea
      against: ketones_high kussmaul_breathing
    tell_apart:
      type_1_diabetes: Onset is slow, with excess weight and no ketones.
    tests: HbA1c or fasting glucose; Ketones if unwell or losing weight; Kidney function, urine albumin and lipids;
      Foot and eye checks
    treatment: Diet, activity and weight loss, with metformin unless the eGFR is under 30. An SGLT2 inhibitor or GLP-1
      agonist for heart or kidney disease or obesity. The usual HbA1c target is 7% (53 mmol/mol) or less, and looser in
      frailty.
    drug_classes: metformin sglt2_inhibitor glp1_agonist statin
    refer: Same day for ketones, dehydration or very high glucose.
    return_if: Vomiting, drowsiness or a foot wound.
    complications: hyperosmolar_hyperglycemic_state peripheral_neuropathy diabetic_retinopathy diabetic_foot_ulcer
      chronic_kidney_disease
  type_1_diabetes:
    name: Type 1 diabetes mellitus
    synonyms: Type 1 diabetes; T1DM; Diabetes mellitus type 1; Insulin-dependent diabetes; Juvenile diabetes; Type I
      diabetes; Diabetes type 1; Diabetes mellitus type I; IDDM; Type I diabetes mellitus; Insulin-dependent diabetes
      mellitus; Juvenile-onset diabetes; T1D; New-onset type 1 diabetes; Autoimmune diabetes
    broader: Diabetes mellitus; Diabetes
    icd10: E10.9 E10.65
    subcategory: Diabetes
    prevalence: 0.0007
    age: 6mo-75y
    peak: 4y-28y
    female_share: 0.47
    onset: gradual
    duration: 1w-2mo
    urgency: urgent
    picture: Over a few weeks a slim child or young adult drinks and urinates constantly, loses weight despite eating
      and is tired. A dry child may wet the bed again.
    presents: polydipsia polyuria weight_loss fatigue
    known_as: history_type_1_diabetes
    findings:
      always: glucose_high polydipsia polyuria
      usually: weight_loss fatigue urine_glucose hba1c_high
      often: nocturia increased_appetite weight_loss_despite_eating urinary_frequency urine_ketones glucose_very_high
      sometimes: bedwetting blurred_vision dry_mouth irritability family_autoimmune family_diabetes recurrent_thrush
        lethargy ketones_high general_weakness
      occasionally: abdominal_pain nausea recent_viral_illness history_autoimmune family_thyroid_disease
        history_celiac muscle_cramps poor_concentration slow_healing headache dehydration
      against: obesity kussmaul_breathing
    tell_apart:
      type_2_diabetes: Onset is quick, with weight loss and ketones.
      diabetic_ketoacidosis: There is no vomiting or acidosis.
    tests: Finger-prick glucose and ketones now; Blood gas if ketones are raised; Islet antibodies
    treatment: Start insulin the same day, with education.
    drug_classes: insulin
    refer: To a diabetes team today.
    return_if: Vomiting, abdominal pain, deep breathing or drowsiness.
    exclude_by: A normal glucose taken during symptoms.
    not_excluded_by: A normal HbA1c, adult age or excess weight.
    complications: diabetic_ketoacidosis hypoglycemia
  diabetic_ketoacidosis:
    name: Diabetic ketoacidosis
    synonyms: DKA; Diabetic acidosis; Diabetic keto-acidosis
    broader: Ketoacidosis; Hyperglycemic crisis; Hyperglycemic emergency; Metabolic acidosis
    includes: Euglycemic diabetic ketoacidosis
    icd10: E10.10 E11.10
    also_coded: E13.1
    subcategory: Diabetes
    prevalence: 0.0008
    age: 6mo-100y
    peak: 6y-50y
    female_share: 0.5
    onset: either
    duration: 6h-2w
    urgency: emergency
    picture: After days of thirst and heavy urination, or missed insulin or an infection, come vomiting, abdominal
      pain, deep fast breathing and drowsiness. The patient is dry and the breath smells fruity.
    presents: vomiting abdominal_pain polydipsia confusion dyspnea
    findings:
      always: glucose_high ketones_high urine_ketones bicarbonate_low ph_low anion_gap_high
      usually: nausea vomiting polydipsia polyuria dehydration tachycardia tachypnea history_diabetes fatigue
        glucose_very_high urine_glucose
      often: abdominal_pain kussmaul_breathing fruity_breath history_type_1_diabetes on_insulin weight_loss lethargy
        dry_mucous_membranes general_weakness
      sometimes: missed_insulin confusion reduced_consciousness recent_infection dyspnea hypotension potassium_high
        sodium_low wbc_high blurred_vision urinary_frequency diffuse_abdominal_pain appetite_loss dry_mouth nocturia
        headache dizziness poor_diabetes_control
      occasionally: on_sglt2_inhibitor fever bedwetting increased_appetite muscle_cramps family_diabetes palpitations
        obtundation
    tell_apart:
      viral_gastroenteritis: Urine is plentiful despite dehydration, and ketones are high.
      hyperosmolar_hyperglycemic_state: There is ketosis with acidosis.
    tests: Glucose and blood ketones; Venous gas; Electrolytes; ECG; Search for infection
    treatment: Intravenous saline, then an insulin infusion with potassium replacement. Check potassium first, and hold
      insulin while it is low. Add glucose as the level falls, and continue insulin until ketosis clears. Treat the
      trigger.
    drug_classes: insulin
    refer: By emergency ambulance now.
    return_if: Vomiting or raised ketones.
    exclude_by: Normal blood ketones, or normal pH and bicarbonate.
    not_excluded_by: Near-normal glucose on an SGLT2 inhibitor or in pregnancy, or no known diabetes.
    complications: acute_kidney_injury hypokalemia
    caused_by: type_1_diabetes type_2_diabetes
  hyperosmolar_hyperglycemic_state:
    name: Hyperosmolar hyperglycemic state
    synonyms: HHS; Hyperosmolar nonketotic coma; HONK; Hyperosmolar hyperglycemic syndrome; Hyperglycemic hyperosmolar
      state; Hyperglycemic hyperosmolar syndrome; Hyperosmolar hyperglycemic nonketotic syndrome; Hyperosmolar
      non-ketotic state; HHNS; Hyperosmolar hyperglycemic coma; Hyperglycemic hyperosmolar nonketotic coma;
      Hyperglycemic hyperosmolar non-ketotic coma; Nonketotic hyperosmolar syndrome; Diabetic hyperosmolar coma
    broader: Hyperglycemic crisis; Hyperglycemic emergency
    icd10: E11.00
    subcategory: Diabetes
    prevalence: 0.0003
    age: 14y-110y
    peak: 60y-95y
    female_share: 0.5
    onset: gradual
    duration: 2d-2w
    urgency: emergency
    picture: An older person with type 2 diabetes becomes thirsty, very dry and confused over days, often with an
      infection. Glucose is extreme, without much ketosis.
    presents: confusion polydipsia lethargy
    findings:
      always: glucose_high glucose_very_high dehydration
      usually: confusion history_diabetes history_type_2_diabetes polyuria polydipsia dry_mucous_membranes tachycardia
        creatinine_high urea_high
      often: lethargy reduced_consciousness general_weakness recent_infection hypotension reduced_skin_turgor
        dry_mouth fatigue
      sometimes: sodium_high missed_medication care_home_resident weight_loss on_diuretic fever blurred_vision
        on_metformin low_fluid_intake poor_diabetes_control urinary_frequency progressive_course obtundation
      occasionally: seizure focal_deficit on_corticosteroid nausea muscle_cramps dizziness
      against: kussmaul_breathing fruity_breath
    tell_apart:
      diabetic_ketoacidosis: Ketones and pH are near normal.
    tests: Glucose, ketones and blood gas; Electrolytes and osmolality; Search for infection or infarction
    treatment: Gradual rehydration with saline, then low-rate insulin, potassium and clot prevention.
    drug_classes: insulin anticoagulant
    refer: By emergency ambulance now.
    return_if: Confusion or persistently high readings.
    exclude_by: Glucose and osmolality below the diagnostic range.
    not_excluded_by: No ketones or no known diabetes.
    complications: acute_kidney_injury
    caused_by: type_2_diabetes
  hypoglycemia:
    name: Hypoglycemia
    synonyms: Low blood sugar; Hypoglycemic episode; Insulin reaction; Low blood glucose; Hypoglycemic attack;
      Symptomatic hypoglycemia
    includes: Drug-induced hypoglycemia; Insulin-induced hypoglycemia; Sulfonylurea-induced hypoglycemia; Hypoglycemic
      coma; Reactive hypoglycemia
    icd10: E16.2 E11.649
    subcategory: Diabetes
    prevalence: 0.0012
    age: 0d-110y
    peak: 15y-90y
    female_share: 0.5
    onset: sudden
    duration: 5min-6h
    urgency: emergency
    picture: Someone on insulin or a sulfonylurea who missed a meal becomes shaky, sweaty and hungry, then confused or
      drowsy. Sugar puts it right in minutes.
    presents: confusion sweating tremor dizziness reduced_consciousness
    findings:
      always: glucose_low
      usually: history_diabetes sweating relieved_by_sugar sudden_onset
      often: on_insulin tremor confusion palpitations dizziness skipped_meals increased_appetite tachycardia
        general_weakness lightheadedness history_type_2_diabetes
      sometimes: on_sulfonylurea anxiety pallor reduced_consciousness blurred_vision irritability headache dysarthria
        strenuous_exercise alcohol_use history_kidney_disease nausea fatigue lethargy history_type_1_diabetes
        recurrent_episodes poor_concentration presyncope on_metformin hypoglycemia_symptoms obtundation
      occasionally: seizure syncope focal_deficit aggression coma lip_numbness hemiparesis new_medication
        on_beta_blocker unsteadiness
      against: glucose_high
    tell_apart:
      ischemic_stroke: Glucose is low and the deficit clears with it.
      panic_disorder: Glucose is low during the attack.
    tests: Finger-prick glucose now; Kidney function; Insulin, C-peptide and cortisol if not diabetic
    treatment: Treat under 4 mmol/L (70 mg/dL). Fast sugar by mouth if awake, otherwise intravenous glucose or glucagon;
      then starch and a repeat test. Admit after a sulfonylurea or long-acting insulin, as it recurs. Review drugs and
      driving.
    refer: Admit for a sulfonylurea, long-acting insulin, incomplete recovery or no clear cause.
    return_if: Another episode.
    exclude_by: A normal glucose during symptoms.
    not_excluded_by: A normal glucose after eating, or no warning symptoms.
    caused_by: type_1_diabetes insulinoma
  insulinoma:
    name: Insulinoma
    synonyms: Insulin-secreting tumor; Pancreatic insulinoma; Beta cell tumor; Insulin-producing tumor; Beta cell
      adenoma
    broader: Pancreatic neuroendocrine tumor; Islet cell tumor
    icd10: D13.7
    subcategory: Diabetes
    prevalence: very_rare
    age: 10y-90y
    peak: 30y-65y
    female_share: 0.58
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: Someone without diabetes has repeated spells of confusion and sweating when fasting or exercising,
      relieved by food, and has gained weight.
    presents: confusion sweating tremor
    findings:
      always: glucose_low recurrent_episodes
      usually: relieved_by_sugar confusion sweating
      often: tremor palpitations weight_gain increased_appetite worse_in_morning skipped_meals dizziness blurred_vision
        pancreatic_mass
      sometimes: seizure syncope lightheadedness general_weakness
      against: history_diabetes on_insulin
    tell_apart:
      hypoglycemia: No drug explains it, and C-peptide is high.
    tests: Glucose, insulin, C-peptide and sulfonylurea screen in a supervised fast
    treatment: Frequent meals, no driving, and surgical removal.
    refer: Urgently to endocrinology.
    return_if: Any collapse or seizure.
  diabetic_foot_ulcer:
    name: Diabetic foot ulcer
    synonyms: Diabetic foot infection; Neuropathic foot ulcer; Diabetic foot; Diabetic ulcer; Infected diabetic foot
      ulcer
    broader: Foot ulcer
    icd10: E11.621
    subcategory: Diabetes
    prevalence: 0.0009
    age: 20y-110y
    peak: 50y-88y
    female_share: 0.35
    onset: gradual
    duration: 4d-3mo
    urgency: urgent
    picture: Someone with long-standing diabetes and numb feet finds a painless sore under the forefoot or a toe that
      does not heal, and may be red or smell.
    presents: foot_ulcer
    findings:
      always: history_diabetes foot_ulcer
      usually: stocking_numbness hba1c_high foot_numbness
      often: poor_diabetes_control slow_healing foot_swelling foot_redness skin_pus non_healing_sore
        history_type_2_diabetes history_diabetic_complications
      sometimes: absent_limb_pulses history_peripheral_arterial_disease fever spreading_redness foot_pain
        tight_footwear gangrene on_insulin on_metformin smoker hard_skin_on_foot history_hypertension foot_warmth
      occasionally: history_kidney_disease foot_injury
    tell_apart:
      venous_leg_ulcer: It lies on a pressure point of a numb foot.
    tests: Pulses and sensation; Probe to bone; X-ray; CRP and deep culture if infected
    treatment: Take weight off it, debride and dress; antibiotics if infected; control glucose.
    drug_classes: antibiotic penicillin
    refer: To a foot team within a day; now for fever, gangrene or ischemia.
    return_if: Spreading redness, fever or black skin.
    complications: osteomyelitis cellulitis sepsis
    caused_by: type_2_diabetes peripheral_neuropathy
  hypothyroidism:
    name: Hypothyroidism
    synonyms: Underactive thyroid; Primary hypothyroidism; Myxedema; Thyroid hormone deficiency; Overt hypothyroidism;
      Thyroid underactivity
    broader: Thyroid disease; Thyroid disorder
    includes: Subclinical hypothyroidism; Iatrogenic hypothyroidism
    icd10: E03.9
    subcategory: Thyroid
    prevalence: 0.0035
    age: 0d-110y
    peak: 30y-80y
    female_share: 0.83
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Over months a woman grows tired, cold, constipated and heavier, with dry skin, thinning hair, heavy
      periods and slowed thinking.
    presents: fatigue weight_gain cold_intolerance constipation hair_loss
    known_as: history_hypothyroidism
    findings:
      always: tsh_high
      usually: fatigue weight_gain cold_intolerance dry_skin free_t4_low thyroid_antibodies
      often: constipation hair_loss low_mood mental_slowing poor_concentration prolonged_fatigue
      sometimes: goiter heavy_periods irregular_periods brittle_hair bradycardia slow_reflexes hoarseness
        face_swelling myalgia muscle_cramps memory_loss family_thyroid_disease history_autoimmune cholesterol_high
        hypersomnia general_weakness lethargy eyelid_swelling daytime_sleepiness progressive_course
        difficulty_losing_weight
      occasionally: on_lithium history_thyroid_surgery postpartum non_pitting_edema infertility sodium_low
        appetite_loss joint_pain bilateral_leg_swelling low_libido median_numbness snoring pallor exertional_dyspnea
        nail_change headache history_hyperthyroidism neck_irradiation on_antiarrhythmic birth_in_past_year
        hair_shedding history_hyperlipidemia cold_extremities
      against: weight_loss heat_intolerance tachycardia tsh_low
    tell_apart:
      depression: Cold intolerance, dry skin and a high TSH.
      iron_deficiency_anemia: Weight rises and the pulse is slow.
    tests: TSH and free T4; Thyroid peroxidase antibodies
    treatment: Levothyroxine, started low in the old or with heart disease, and adjusted by TSH.
    drug_classes: thyroxine
    refer: In pregnancy, childhood or suspected pituitary disease.
    return_if: Drowsiness, chest pain or palpitations.
    complications: myxedema_coma
  hyperthyroidism:
    name: Hyperthyroidism
    synonyms: Thyrotoxicosis; Overactive thyroid; Primary hyperthyroidism; Thyroid overactivity; Overt hyperthyroidism
    broader: Thyroid disease; Thyroid disorder
    includes: Subclinical hyperthyroidism
    icd10: E05.90
    subcategory: Thyroid
    prevalence: 0.0012
    age: 3y-110y
    peak: 25y-75y
    female_share: 0.82
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: Over weeks or months an adult loses weight despite a good appetite, and feels hot, sweaty, shaky and on
      edge, with a racing heart, poor sleep and frequent stools. An older person may have only weight loss or an
      irregular pulse.
    presents: weight_loss palpitations heat_intolerance anxiety tremor
    known_as: history_hyperthyroidism
    findings:
      always: tsh_low free_t4_high
      usually: weight_loss palpitations heat_intolerance tachycardia tremor
      often: sweating anxiety goiter increased_appetite weight_loss_despite_eating insomnia fatigue irritability
        warm_moist_skin
      sometimes: diarrhea lid_lag light_periods irregular_periods hyperreflexia proximal_weakness hair_loss
        family_thyroid_disease neck_swelling exertional_dyspnea action_tremor thyroid_antibodies general_weakness
        agitation mood_swings thyroid_nodule bowel_habit_change feeling_hot
      occasionally: ecg_atrial_fibrillation missed_period poor_concentration irregular_pulse proptosis polydipsia itch
        history_autoimmune on_antiarrhythmic on_thyroxine smoker irregular_palpitations flushing low_libido
      against: cold_intolerance bradycardia tsh_high thyroid_tenderness
    tell_apart:
      generalized_anxiety_disorder: Weight falls, heat is not tolerated and TSH is suppressed.
      subacute_thyroiditis: The gland is not tender.
    tests: TSH, free T4 and T3; TSH receptor antibodies; ECG; Pregnancy test
    treatment: A beta blocker for symptoms, and an antithyroid drug once thyroiditis is excluded; radioiodine or
      surgery later.
    drug_classes: beta_blocker antithyroid
    refer: To endocrinology; urgently in pregnancy or with eye disease or arrhythmia.
    return_if: Fever or confusion; sore throat on an antithyroid drug needs a blood count that day.
    complications: thyroid_storm atrial_fibrillation osteoporosis
  thyroid_storm:
    name: Thyroid storm
    synonyms: Thyrotoxic crisis; Thyroid crisis; Thyrotoxic storm; Hyperthyroid crisis
    broader: Thyrotoxicosis; Hyperthyroidism
    icd10: E05.91
    subcategory: Thyroid
    prevalence: 0.00003
    age: 8y-100y
    peak: 20y-65y
    female_share: 0.76
    onset: sudden
    duration: 6h-5d
    urgency: emergency
    picture: After infection, surgery or stopping treatment, someone with an overactive thyroid has high fever, a very
      fast pulse, agitation and diarrhea.
    presents: fever palpitations agitation confusion
    findings:
      always: tachycardia tsh_low free_t4_high
      usually: fever marked_tachycardia agitation sweating palpitations tremor high_fever
      often: confusion history_hyperthyroidism goiter diarrhea vomiting weight_loss ecg_atrial_fibrillation dyspnea
        heat_intolerance
      sometimes: proptosis missed_medication recent_infection recent_surgery jaundice abdominal_pain
    tell_apart:
      sepsis: There is goiter, eye signs or known thyroid disease; both may be present.
    tests: TSH and free T4; ECG; Glucose, liver tests and cultures
    treatment: A beta blocker with care in heart failure, a thionamide, iodine an hour later, hydrocortisone and
      cooling. No aspirin.
    drug_classes: beta_blocker antithyroid corticosteroid
    refer: To intensive care now.
    return_if: Fever or confusion.
    exclude_by: Normal thyroid hormones.
    not_excluded_by: Only modestly raised hormones.
    caused_by: hyperthyroidism
  myxedema_coma:
    name: Myxedema coma
    synonyms: Myxedema crisis; Decompensated hypothyroidism; Hypothyroid coma; Hypothyroid crisis
    broader: Hypothyroidism
    icd10: E03.5
    subcategory: Thyroid
    prevalence: 0.00002
    age: 25y-110y
    peak: 62y-95y
    female_share: 0.8
    onset: gradual
    duration: 1d-3w
    urgency: emergency
    picture: In winter an older woman with untreated hypothyroidism is found cold, puffy and drowsy, with a slow pulse
      and slow breathing.
    presents: reduced_consciousness confusion hypothermia
    findings:
      always: free_t4_low
      usually: hypothermia reduced_consciousness bradycardia tsh_high confusion lethargy
      often: history_hypothyroidism hypotension sodium_low bradypnea dry_skin face_swelling slow_reflexes
        non_pitting_edema obtundation
      sometimes: missed_medication glucose_low cold_exposure recent_infection constipation pco2_high
      against: tachycardia
    tell_apart:
      sepsis: The pulse is slow, with puffy dry skin.
    tests: TSH, free T4 and cortisol; Glucose, sodium and blood gas; Cultures
    treatment: Hydrocortisone, then intravenous thyroid hormone; passive warming and ventilation.
    drug_classes: corticosteroid thyroxine
    refer: To intensive care now.
    return_if: Drowsiness.
    exclude_by: A normal free T4.
    not_excluded_by: A normal TSH in pituitary disease, or a patient who is still awake.
    caused_by: hypothyroidism
  subacute_thyroiditis:
    name: Subacute thyroiditis
    synonyms: De Quervain thyroiditis; Subacute granulomatous thyroiditis; Viral thyroiditis; Granulomatous
      thyroiditis; Giant cell thyroiditis; Painful subacute thyroiditis; Subacute de Quervain thyroiditis; Subacute
      viral thyroiditis
    broader: Thyroiditis; Thyroid disease
    icd10: E06.1
    subcategory: Thyroid
    prevalence: 0.00015
    age: 12y-85y
    peak: 30y-55y
    female_share: 0.8
    onset: gradual
    duration: 5d-6w
    urgency: routine
    picture: Weeks after a cold the front of the neck is painful and tender, with pain up to the jaw, mild fever and
      palpitations.
    presents: neck_pain sore_throat palpitations
    findings:
      usually: neck_pain thyroid_pain thyroid_tenderness esr_high tsh_low free_t4_high fatigue
      often: recent_viral_illness fever goiter palpitations malaise tachycardia
      sometimes: jaw_radiation ear_pain sore_throat heat_intolerance tremor weight_loss sweating dysphagia myalgia
        ear_radiation neck_pain_on_movement low_grade_fever neck_swelling anxiety
      occasionally: insomnia irritability headache hoarseness jaw_pain
      against: proptosis
    tell_apart:
      hyperthyroidism: The gland is tender, ESR high and uptake low.
    tests: TSH, free T4, ESR and CRP; Repeat thyroid tests in six weeks
    treatment: An NSAID, or a corticosteroid if severe; a beta blocker. No antithyroid drug.
    drug_classes: nsaid corticosteroid beta_blocker
    refer: If severe or unsure.
    return_if: High fever, a red swelling or later sluggishness.
    complications: hypothyroidism
  thyroid_nodule_benign:
    name: Benign thyroid nodule or goiter
    synonyms: Thyroid nodule; Multinodular goiter; Nontoxic goiter; Colloid nodule; Thyroid adenoma; Simple goiter;
      Benign thyroid nodule; Multinodular goitre; Non-toxic goitre; Simple goitre; Nodular goiter; Colloid goiter;
      Euthyroid goiter; Nontoxic multinodular goiter
    broader: Goiter; Thyroid disease; Goitre
    icd10: E04.1 E04.2
    subcategory: Thyroid
    prevalence: 0.001
    age: 10y-110y
    peak: 30y-80y
    female_share: 0.8
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: A painless swelling low in the front of the neck moves on swallowing and has hardly changed in months.
    presents: neck_lump neck_swelling goiter thyroid_nodule
    findings:
      usually: thyroid_nodule neck_lump
      often: goiter neck_swelling
      sometimes: globus dysphagia family_thyroid_disease slow_growing_lesion progressive_course hard_neck_lump
        asymptomatic
      occasionally: neck_pain cough
      against: persistent_hoarseness cervical_lymphadenopathy fever weight_loss
    tell_apart:
      thyroid_cancer: It is soft and mobile, with benign ultrasound features.
    tests: TSH; Ultrasound, with needle biopsy by risk
    treatment: Observation; surgery for pressure symptoms.
    refer: For ultrasound assessment.
    return_if: Fast growth, hoarseness or noisy breathing.
  thyroid_cancer:
    name: Thyroid cancer
    synonyms: Thyroid carcinoma; Cancer of the thyroid; Carcinoma of the thyroid; Thyroid malignancy
    broader: Thyroid neoplasm
    includes: Papillary thyroid carcinoma; Papillary thyroid cancer; Follicular thyroid carcinoma
    icd10: C73
    subcategory: Thyroid
    prevalence: 0.00018
    age: 8y-110y
    peak: 28y-70y
    female_share: 0.74
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A firm painless lump in the thyroid grows, sometimes with neck glands or hoarseness. Thyroid function is
      normal.
    presents: neck_lump thyroid_nodule
    findings:
      always: thyroid_nodule
      usually: neck_lump
      often: hard_neck_lump progressive_course cervical_lymphadenopathy
      sometimes: hoarseness dysphagia neck_irradiation painless_lymphadenopathy family_thyroid_disease neck_swelling
        persistent_hoarseness
      occasionally: food_sticking history_radiotherapy family_cancer neck_pain dyspnea cough weight_loss
      against: fever tsh_low
    tell_apart:
      thyroid_nodule_benign: It is hard, fixed or growing, with nodes or hoarseness.
    tests: TSH; Ultrasound and needle biopsy
    treatment: Surgery, with radioiodine by risk.
    refer: On the suspected cancer pathway.
    return_if: Noisy breathing or fast growth.
    exclude_by: Benign ultrasound features, or benign cytology of a suspicious nodule.
    not_excluded_by: Normal thyroid function, slow growth or an inadequate needle sample.
  adrenal_insufficiency:
    name: Adrenal insufficiency
    synonyms: Addison disease; Primary adrenal insufficiency; Hypoadrenalism; Adrenocortical insufficiency; Chronic
      adrenal insufficiency; Primary adrenocortical insufficiency; Hypocortisolism; Adrenal failure
    includes: Secondary adrenal insufficiency; Autoimmune adrenalitis
    icd10: E27.1 E27.40
    subcategory: Adrenal and pituitary
    prevalence: 0.0001
    age: 1y-100y
    peak: 22y-60y
    female_share: 0.63
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: For months there has been exhaustion, weight loss, nausea and dizziness on standing, with a craving for
      salt and darkening of the skin and gums.
    presents: fatigue weight_loss dizziness general_weakness skin_darkening
    known_as: history_adrenal_insufficiency
    findings:
      always: fatigue cortisol_low
      usually: weight_loss appetite_loss general_weakness skin_darkening sodium_low
      often: nausea postural_symptoms postural_drop hypotension salt_craving potassium_high dizziness abdominal_pain
        prolonged_fatigue progressive_course
      sometimes: vomiting myalgia joint_pain history_autoimmune glucose_low low_mood depigmented_patches
        stopped_corticosteroid diarrhea history_thyroid_disease lightheadedness
      occasionally: syncope muscle_cramps irritability low_libido irregular_periods reduced_body_hair
        family_autoimmune history_type_1_diabetes history_tuberculosis headache poor_concentration constipation
      against: weight_gain high_blood_pressure
    tell_apart:
      depression: Blood pressure and sodium are low and the skin darker.
    tests: Morning cortisol and ACTH; ACTH stimulation test; Electrolytes and glucose
    treatment: Hydrocortisone and fludrocortisone, sick-day rules and an emergency injection kit.
    drug_classes: corticosteroid
    refer: Urgently to endocrinology; now if vomiting or hypotensive.
    return_if: Vomiting, faintness or fever.
    complications: adrenal_crisis
  adrenal_crisis:
    name: Adrenal crisis
    synonyms: Addisonian crisis; Acute adrenal insufficiency; Acute adrenal crisis; Addison crisis; Acute
      adrenocortical insufficiency; Acute adrenal failure
    broader: Adrenal insufficiency
    icd10: E27.2
    subcategory: Adrenal and pituitary
    prevalence: 0.00007
    age: 0d-110y
    peak: 20y-80y
    female_share: 0.58
    onset: sudden
    duration: 3h-4d
    urgency: emergency
    picture: Someone who depends on steroids, or has stopped them, collapses during an illness with vomiting,
      abdominal pain and low blood pressure that fluids hardly lift.
    presents: hypotension vomiting abdominal_pain confusion
    findings:
      always: cortisol_low
      usually: hypotension vomiting general_weakness nausea sodium_low tachycardia fatigue
      often: abdominal_pain confusion dehydration potassium_high history_adrenal_insufficiency recent_infection fever
        dizziness postural_symptoms lethargy
      sometimes: stopped_corticosteroid on_corticosteroid glucose_low skin_darkening weight_loss syncope diarrhea
        reduced_consciousness recent_gut_infection missed_medication appetite_loss history_autoimmune
      occasionally: back_pain leg_pain salt_craving recent_surgery obtundation
    tell_apart:
      sepsis: There is steroid use or pigmentation, with low sodium and glucose; treat both.
    tests: Glucose and electrolytes; Cortisol, without delaying treatment; Cultures
    treatment: Parenteral hydrocortisone at once, with saline and glucose.
    drug_classes: corticosteroid
    refer: By emergency ambulance now.
    return_if: Unable to keep steroids down.
    exclude_by: A clearly high cortisol during the illness, taken before any hydrocortisone.
    not_excluded_by: Normal sodium or potassium.
    caused_by: adrenal_insufficiency
  cushing_syndrome:
    name: Cushing syndrome
    synonyms: Hypercortisolism; Cushing's syndrome; Hyperadrenocorticism; Glucocorticoid excess; Hypercorticism
    includes: Cushing disease; Iatrogenic Cushing syndrome; Ectopic ACTH syndrome
    icd10: E24.9
    subcategory: Adrenal and pituitary
    prevalence: 0.0001
    age: 3y-90y
    peak: 25y-58y
    female_share: 0.75
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Weight gathers on the trunk and face while the limbs thin, with wide purple stretch marks, easy bruising,
      weak thighs and new high blood pressure or diabetes.
    presents: weight_gain fatigue proximal_weakness irregular_periods
    findings:
      usually: weight_gain central_obesity moon_face high_blood_pressure cortisol_high
      often: purple_striae easy_bruising proximal_weakness thin_skin fatigue glucose_high hirsutism irregular_periods
        history_hypertension on_corticosteroid obesity
      sometimes: low_mood muscle_loss history_acne insomnia potassium_low slow_healing low_libido
        history_fragility_fracture pituitary_mass_imaging adrenal_mass_imaging plethora mood_swings face_rash
        face_swelling history_type_2_diabetes muscle_wasting general_weakness irritability missed_period face_redness
        hair_loss anxiety
      occasionally: headache back_pain polyuria recurrent_infections polydipsia bilateral_leg_swelling
        poor_concentration history_osteoporosis increased_appetite erectile_difficulty
      against: weight_loss
    tell_apart:
      hypothyroidism: Skin is thin and bruised, with striae and hypertension.
    tests: Review steroid use; Dexamethasone suppression, late salivary or 24-hour urine cortisol; Then ACTH
    treatment: Taper any steroid slowly, never abruptly; otherwise remove the source.
    refer: To endocrinology.
    return_if: Fever, leg swelling or severe mood change.
    complications: osteoporosis type_2_diabetes hypertension
  pheochromocytoma:
    name: Pheochromocytoma
    synonyms: Catecholamine-secreting tumor; Adrenal paraganglioma; Adrenal pheochromocytoma; Chromaffin cell tumor
    broader: Adrenal tumor; Secondary hypertension; Neuroendocrine tumor
    icd10: D35.00
    subcategory: Adrenal and pituitary
    prevalence: 0.00005
    age: 6y-90y
    peak: 28y-62y
    female_share: 0.52
    onset: sudden
    duration: 15min-2y
    urgency: urgent
    picture: Spells of pounding headache, sweating and palpitations with pallor come out of the blue, with very high
      blood pressure.
    presents: headache palpitations sweating high_blood_pressure
    findings:
      always: metanephrines_high
      usually: high_blood_pressure headache palpitations sweating recurrent_episodes adrenergic_spells
        adrenal_mass_imaging
      often: anxiety tachycardia pallor tremor severe_hypertension resistant_hypertension episodes_lasting_minutes
        history_hypertension recurrent_headache
      sometimes: weight_loss nausea chest_pain glucose_high postural_drop sense_of_doom throbbing_headache
        severe_headache well_between_episodes fatigue dizziness panic_attacks
      occasionally: flushing dyspnea abdominal_pain constipation blurred_vision heat_intolerance
    tell_apart:
      panic_disorder: Pressure surges, with pallor and headache.
    tests: Plasma or urine metanephrines; Then adrenal imaging
    treatment: Alpha blockade before any beta blocker, then surgery.
    drug_classes: alpha_blocker
    refer: Urgently to endocrinology.
    return_if: Chest pain, severe headache or breathlessness.
    complications: hypertensive_emergency
  primary_aldosteronism:
    name: Primary aldosteronism
    synonyms: Conn syndrome; Primary hyperaldosteronism; Aldosterone-producing adenoma; Conn disease
    broader: Hyperaldosteronism; Secondary hypertension
    includes: Bilateral adrenal hyperplasia; Aldosteronoma; Aldosterone-secreting adenoma; Conn adenoma
    icd10: E26.09 E26.01
    subcategory: Adrenal and pituitary
    prevalence: 0.0002
    age: 15y-90y
    peak: 30y-62y
    female_share: 0.5
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Blood pressure stays high on several drugs, with low potassium, cramps and weakness.
    presents: high_blood_pressure general_weakness muscle_cramps headache fatigue
    findings:
      always: high_blood_pressure aldosterone_ratio_high
      usually: resistant_hypertension history_hypertension
      often: potassium_low fatigue adrenal_mass_imaging bicarbonate_high on_calcium_channel_blocker on_raas_blocker
      sometimes: muscle_cramps general_weakness headache polyuria nocturia polydipsia palpitations family_hypertension
        uncontrolled_hypertension on_diuretic
      occasionally: ph_high numbness family_stroke history_sleep_apnea constipation
    tell_apart:
      hypertension: Potassium is low or three drugs fail.
    tests: Aldosterone to renin ratio; Electrolytes
    treatment: Spironolactone, or surgery for one-sided disease.
    drug_classes: diuretic
    refer: To endocrinology.
    return_if: Marked weakness or palpitations.
    complications: hypokalemia
  acromegaly:
    name: Acromegaly
    synonyms: Growth hormone excess; Somatotroph adenoma; Growth hormone-secreting pituitary adenoma; Somatotropinoma;
      GH-secreting adenoma
    broader: Pituitary adenoma; Pituitary tumor
    icd10: E22.0
    subcategory: Adrenal and pituitary
    prevalence: 0.00003
    age: 15y-90y
    peak: 30y-60y
    female_share: 0.5
    onset: gradual
    duration: 1y-10y
    urgency: routine
    picture: Over years rings and shoes stop fitting and the face coarsens, with sweating, headache, snoring and aching
      joints.
    presents: enlarging_hands_feet headache joint_pain
    findings:
      always: igf1_high
      usually: enlarging_hands_feet coarse_features pituitary_mass_imaging
      often: rings_tight sweating headache joint_pain snoring high_blood_pressure fatigue
      sometimes: median_numbness glucose_high visual_field_loss tongue_swelling low_libido irregular_periods oily_skin
        history_hypertension history_diabetes hoarseness daytime_sleepiness hand_numbness progressive_course
      occasionally: erectile_difficulty hand_swelling weight_gain polydipsia polyuria history_sleep_apnea
        blurred_vision back_pain
    tell_apart:
      hypothyroidism: Bones enlarge and the skin is sweaty.
    tests: IGF-1; Glucose suppression test; Pituitary MRI and visual fields
    treatment: Pituitary surgery, then drugs if needed.
    refer: To endocrinology.
    return_if: Sudden headache or loss of vision.
    complications: carpal_tunnel_syndrome obstructive_sleep_apnea type_2_diabetes
  prolactinoma:
    name: Prolactinoma
    synonyms: Prolactin-secreting pituitary adenoma; Lactotroph adenoma; Pituitary prolactinoma; Prolactin-secreting
      adenoma; Prolactin-producing adenoma; Prolactin-secreting tumor
    broader: Pituitary adenoma; Hyperprolactinemia; Pituitary tumor
    includes: Microprolactinoma; Macroprolactinoma
    icd10: D35.2 E22.1
    subcategory: Adrenal and pituitary
    prevalence: 0.00025
    age: 12y-85y
    peak: 20y-48y
    female_share: 0.8
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: A woman who is not pregnant stops having periods and leaks milk; a man loses libido. A large tumor brings
      headache and loss of side vision.
    presents: galactorrhea missed_period irregular_periods low_libido infertility headache
    findings:
      always: prolactin_high
      usually: pituitary_mass_imaging galactorrhea
      often: missed_period irregular_periods headache low_libido infertility
      sometimes: visual_field_loss erectile_difficulty vaginal_dryness fatigue blurred_vision weight_gain
        visual_disturbance
      occasionally: dyspareunia male_breast_enlargement breast_tenderness hirsutism low_mood light_periods
      against: pregnancy_test_positive on_antipsychotic
    tell_apart:
      hypothyroidism: TSH is normal and prolactin markedly high.
    tests: Pregnancy test; Prolactin and TSH; Drug review; Pituitary MRI
    treatment: A dopamine agonist.
    drug_classes: dopaminergic
    refer: To endocrinology; urgently for visual loss.
    return_if: Sudden headache or visual change.
    complications: pituitary_apoplexy hypopituitarism
  hypopituitarism:
    name: Hypopituitarism
    synonyms: Panhypopituitarism; Pituitary insufficiency; Anterior pituitary failure; Pituitary failure
    icd10: E23.0
    subcategory: Adrenal and pituitary
    prevalence: 0.00004
    age: 1y-100y
    peak: 25y-70y
    female_share: 0.55
    onset: gradual
    duration: 2mo-3y
    urgency: urgent
    picture: After pituitary disease, head injury or a severe bleed at childbirth come tiredness, pallor, cold
      intolerance, lost periods or libido and thinning body hair.
    presents: fatigue missed_period low_libido
    findings:
      usually: fatigue low_libido cortisol_low free_t4_low
      often: missed_period cold_intolerance reduced_body_hair pallor general_weakness pituitary_mass_imaging
        testosterone_low
      sometimes: postpartum history_pituitary_disease headache visual_field_loss sodium_low hypotension
        postural_symptoms dry_skin erectile_difficulty
      occasionally: on_checkpoint_inhibitor
      against: skin_darkening tsh_high
    tell_apart:
      hypothyroidism: Free T4 is low without a raised TSH.
    tests: Morning cortisol, free T4, TSH, sex hormones, prolactin and IGF-1; Pituitary MRI
    treatment: Replace cortisol before thyroxine, then sex hormones.
    drug_classes: corticosteroid thyroxine
    refer: Urgently to endocrinology.
    return_if: Vomiting or collapse.
    complications: adrenal_crisis
  pituitary_apoplexy:
    name: Pituitary apoplexy
    synonyms: Pituitary hemorrhage; Pituitary infarction; Pituitary tumor apoplexy
    icd10: E23.6
    subcategory: Adrenal and pituitary
    prevalence: very_rare
    age: 15y-100y
    peak: 35y-75y
    female_share: 0.4
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A sudden severe headache behind the eyes comes with vomiting, double vision or lost side vision, and
      sometimes collapse.
    presents: headache visual_disturbance diplopia
    findings:
      always: headache pituitary_mass_imaging
      usually: sudden_headache severe_headache visual_disturbance
      often: thunderclap_headache vomiting visual_field_loss diplopia ophthalmoplegia cortisol_low
      sometimes: ptosis hypotension history_pituitary_disease reduced_consciousness sodium_low neck_stiffness
    tell_apart:
      subarachnoid_hemorrhage: Visual fields or eye movements are affected, with a mass in the sella.
    tests: Pituitary MRI; Cortisol and electrolytes; Visual fields
    treatment: Hydrocortisone at once, and neurosurgical review.
    drug_classes: corticosteroid
    refer: To the emergency department now.
    return_if: Worse vision or drowsiness.
    exclude_by: Pituitary MRI.
    not_excluded_by: A normal CT of the head.
    complications: adrenal_crisis hypopituitarism
  diabetes_insipidus:
    name: Diabetes insipidus
    synonyms: Arginine vasopressin deficiency; Arginine vasopressin resistance; Central diabetes insipidus;
      Nephrogenic diabetes insipidus
    includes: Cranial diabetes insipidus; Lithium-induced diabetes insipidus; Vasopressin deficiency; Neurogenic
      diabetes insipidus
    icd10: E23.2 N25.1
    subcategory: Adrenal and pituitary
    prevalence: 0.00005
    age: 0d-100y
    peak: 10y-65y
    female_share: 0.5
    onset: either
    duration: 1w-6mo
    urgency: urgent
    picture: Liters of pale urine are passed day and night, with a craving for cold water. Glucose is normal.
    presents: polyuria polydipsia
    findings:
      always: polyuria polydipsia dilute_urine
      usually: nocturia
      often: sodium_high urinary_frequency fatigue
      sometimes: on_lithium head_injury history_pituitary_disease dehydration dry_mouth headache insomnia
      occasionally: weight_loss confusion history_bipolar dry_skin constipation lightheadedness bedwetting
      against: glucose_high urine_glucose
    tell_apart:
      type_2_diabetes: Glucose is normal and urine dilute.
    tests: Glucose, calcium and electrolytes; Serum and urine osmolality; Supervised water deprivation or copeptin test
    treatment: Free access to water; desmopressin if central; review lithium.
    refer: To endocrinology; now if unable to drink.
    return_if: Confusion or vomiting.
    complications: hypernatremia
  male_hypogonadism:
    name: Male hypogonadism
    synonyms: Testosterone deficiency; Low testosterone; Androgen deficiency; Testosterone deficiency syndrome;
      Hypogonadism in men
    broader: Hypogonadism
    includes: Late-onset hypogonadism
    icd10: E29.1
    subcategory: Growth and sex hormones
    prevalence: 0.0006
    age: 14y-100y
    peak: 40y-80y
    female_share: 0
    onset: gradual
    duration: 3mo-3y
    urgency: routine
    picture: A man has lost desire and morning erections, and is tired, with less muscle and body hair.
    presents: low_libido erectile_difficulty fatigue
    findings:
      always: testosterone_low
      usually: low_libido fatigue erectile_difficulty
      often: muscle_loss low_mood obesity
      sometimes: reduced_body_hair small_testes male_breast_enlargement infertility hot_flashes poor_concentration
        weight_gain on_opioid irritability insomnia general_weakness central_obesity history_type_2_diabetes anhedonia
        sexual_concern
      occasionally: history_osteoporosis history_undescended_testis night_sweats
    tell_apart:
      depression: Morning testosterone is low twice.
    tests: Two morning testosterone levels; LH, FSH, prolactin and ferritin
    treatment: Treat the cause and excess weight; testosterone if confirmed and fertility is not wanted.
    refer: To endocrinology.
    return_if: Headache or visual change.
  turner_syndrome:
    name: Turner syndrome
    synonyms: Monosomy X; Ullrich-Turner syndrome; 45,X syndrome; 45,XO; X monosomy
    broader: Gonadal dysgenesis; Sex chromosome disorder
    icd10: Q96.9
    subcategory: Growth and sex hormones
    prevalence: 0.00007
    age: 0d-45y
    peak: 5y-19y
    female_share: 1
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A short girl has not entered puberty or had a period; the neck may be webbed and the chest broad.
    presents: short_stature primary_amenorrhea delayed_puberty
    findings:
      always: short_stature
      usually: fsh_high delayed_puberty
      often: primary_amenorrhea webbed_neck missed_period
      sometimes: history_congenital_heart_disease history_ear_infections radiofemoral_delay infertility
        high_blood_pressure hearing_loss
      occasionally: hand_swelling foot_swelling history_hypothyroidism many_moles spinal_curve failure_to_thrive
    tell_apart:
      hypothyroidism: FSH is high and the karyotype abnormal.
    tests: Karyotype; FSH and TSH; Echocardiogram and kidney ultrasound
    treatment: Growth hormone, then estrogen, with heart surveillance.
    drug_classes: estrogen
    refer: To pediatric endocrinology.
    return_if: Chest or back pain.
    complications: coarctation_of_aorta aortic_dissection
  precocious_puberty:
    name: Precocious puberty
    synonyms: Central precocious puberty; Early puberty; Sexual precocity; Pubertas praecox
    includes: Peripheral precocious puberty
    icd10: E30.1
    subcategory: Growth and sex hormones
    prevalence: 0.0002
    age: 1y-9y
    peak: 4y-8y
    female_share: 0.88
    onset: gradual
    duration: 2mo-1y
    urgency: routine
    picture: A girl under eight or a boy under nine develops breasts or larger testes and pubic hair, and shoots up in
      height.
    presents: early_puberty_signs
    findings:
      always: early_puberty_signs
      sometimes: overweight vaginal_bleeding mood_swings oily_skin history_acne breast_swelling breast_tenderness
        breast_lump irritability progressive_course
      occasionally: headache cafe_au_lait_patches vaginal_discharge history_radiotherapy
      against: short_stature
    tell_apart:
      brain_tumor: There are no neurological signs; image boys and young girls.
    tests: Bone age; LH, FSH and sex hormones; Brain MRI if central
    treatment: A GnRH analog if central and progressing.
    refer: To pediatric endocrinology.
    return_if: Headache or visual change.
  graves_disease:
    name: Graves disease
    synonyms: Toxic diffuse goiter; Basedow disease; Autoimmune hyperthyroidism; Graves hyperthyroidism; Graves
      thyrotoxicosis; Diffuse toxic goiter; Diffuse toxic goitre; Exophthalmic goiter; Graves-Basedow disease
    broader: Hyperthyroidism; Thyrotoxicosis; Overactive thyroid; Thyroid disease; Autoimmune thyroid disease
    icd10: E05.00
    subcategory: Thyroid
    prevalence: 0.0006
    age: 3y-100y
    peak: 18y-55y
    female_share: 0.85
    onset: gradual
    duration: 3w-1y
    urgency: routine
    picture: A young woman loses weight despite eating well, and is hot, sweaty, shaky and anxious, with a racing
      heart. The thyroid is smoothly enlarged, and the eyes may stare, bulge or feel gritty.
    presents: weight_loss palpitations heat_intolerance anxiety tremor proptosis
    findings:
      always: tsh_low free_t4_high thyroid_antibodies
      usually: weight_loss palpitations heat_intolerance tachycardia tremor goiter
      often: sweating anxiety increased_appetite weight_loss_despite_eating insomnia fatigue irritability
        warm_moist_skin proptosis lid_lag
      sometimes: diarrhea light_periods irregular_periods hyperreflexia proximal_weakness hair_loss
        family_thyroid_disease gritty_eye exertional_dyspnea action_tremor history_autoimmune general_weakness smoker
        neck_swelling agitation mood_swings family_autoimmune bowel_habit_change
      occasionally: diplopia eyelid_swelling watery_eyes eye_redness non_pitting_edema missed_period postpartum
        polydipsia itch poor_concentration pain_behind_eye photophobia stress
      against: cold_intolerance bradycardia tsh_high thyroid_tenderness thyroid_nodule
    tell_apart:
      hyperthyroidism: Eye signs, a smooth goiter or receptor antibodies show the cause.
    tests: TSH, free T4 and T3; TSH receptor antibodies; ECG; Pregnancy test
    treatment: A beta blocker and an antithyroid drug; radioiodine or surgery later. Stop smoking. Use propylthiouracil
      in early pregnancy. No radioiodine in pregnancy, breastfeeding or active eye disease.
    drug_classes: beta_blocker antithyroid
    refer: To endocrinology; urgently in pregnancy or with eye disease or arrhythmia.
    return_if: Fever or sore throat on treatment, confusion or failing sight.
    complications: thyroid_storm atrial_fibrillation
  hashimoto_thyroiditis:
    name: Hashimoto thyroiditis
    synonyms: Hashimoto disease; Chronic lymphocytic thyroiditis; Autoimmune thyroiditis; Autoimmune hypothyroidism;
      Chronic autoimmune thyroiditis; Hashimoto hypothyroidism; Struma lymphomatosa; Lymphadenoid goiter; Chronic
      Hashimoto thyroiditis
    broader: Hypothyroidism; Underactive thyroid; Thyroiditis; Thyroid disease; Autoimmune thyroid disease; Primary
      hypothyroidism
    icd10: E06.3
    subcategory: Thyroid
    prevalence: 0.0008
    age: 5y-100y
    peak: 25y-62y
    female_share: 0.88
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: A woman with autoimmune disease in herself or her family has a firm, painless swelling of the thyroid, and
      has slowly become tired, cold, heavier and constipated.
    presents: fatigue goiter weight_gain neck_swelling
    findings:
      always: thyroid_antibodies
      usually: tsh_high fatigue goiter
      often: weight_gain cold_intolerance dry_skin constipation hair_loss family_thyroid_disease free_t4_low low_mood
        neck_swelling prolonged_fatigue
      sometimes: history_autoimmune family_autoimmune poor_concentration mental_slowing heavy_periods
        irregular_periods myalgia hoarseness face_swelling globus bradycardia slow_reflexes brittle_hair memory_loss
        hair_shedding
      occasionally: history_type_1_diabetes history_celiac depigmented_patches dysphagia joint_pain muscle_cramps
        infertility difficulty_losing_weight hypersomnia
      against: thyroid_tenderness weight_loss fever
    tell_apart:
      hypothyroidism: A firm goiter or thyroid antibodies show the cause.
    tests: TSH and free T4; Thyroid peroxidase antibodies
    treatment: Levothyroxine if hypothyroid; otherwise a yearly TSH.
    drug_classes: thyroxine
    refer: In pregnancy, or for a nodule or a growing goiter.
    return_if: Fast neck swelling, drowsiness or pregnancy.
  postpartum_thyroiditis:
    name: Postpartum thyroiditis
    synonyms: Post-partum thyroiditis; Postnatal thyroiditis; Postpartum thyroid dysfunction
    broader: Thyroiditis; Painless thyroiditis; Thyroid disease
    icd10: O90.5
    subcategory: Thyroid
    prevalence: 0.004
    age: 14y-52y
    peak: 20y-43y
    female_share: 1
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: Some months after giving birth a woman has a few weeks of palpitations, anxiety and feeling hot, and then
      becomes tired, cold and low. The thyroid is slightly large and painless.
    presents: fatigue palpitations anxiety
    requires: birth_in_past_year
    findings:
      usually: fatigue thyroid_antibodies
      often: palpitations anxiety irritability heat_intolerance goiter tsh_low weight_loss breastfeeding postpartum
      sometimes: tremor insomnia low_mood cold_intolerance weight_gain tsh_high hair_loss dry_skin tachycardia
        history_type_1_diabetes sweating poor_concentration constipation family_thyroid_disease
      against: thyroid_tenderness proptosis fever
    tell_apart:
      graves_disease: It is mild and passes, without eye signs or receptor antibodies.
    tests: TSH and free T4, repeated; Thyroid peroxidase antibodies; TSH receptor antibodies if overactive
    treatment: A beta blocker while overactive and levothyroxine if symptomatic and underactive. No antithyroid drug.
    drug_classes: beta_blocker thyroxine
    refer: If Graves disease is possible.
    return_if: Low mood or worsening palpitations.
  congenital_adrenal_hyperplasia:
    name: Congenital adrenal hyperplasia
    synonyms: CAH; 21-hydroxylase deficiency; Adrenogenital syndrome; Salt-wasting congenital adrenal hyperplasia;
      Classic congenital adrenal hyperplasia
    icd10: E25.0
    subcategory: Adrenal and pituitary
    prevalence: 0.0001
    age: 0d-30y
    peak: 5d-6w
    female_share: 0.5
    onset: gradual
    duration: 1d-1mo
    urgency: emergency
    picture: In the second week of life a baby vomits, feeds poorly, loses weight and becomes dry and limp. A girl has
      atypical genitals; a boy looks normal or has a dark scrotum.
    presents: vomiting poor_feeding ambiguous_genitalia lethargy
    findings:
      usually: sodium_low potassium_high vomiting poor_feeding dehydration
      often: ambiguous_genitalia lethargy weight_loss failure_to_thrive hypotension cortisol_low
      sometimes: glucose_low skin_darkening early_puberty_signs floppy_infant irritability
      occasionally: hirsutism family_sudden_death diarrhea
      against: fever
    tell_apart:
      pyloric_stenosis: Potassium is high, with acidosis.
    tests: Glucose, electrolytes and blood gas; 17-hydroxyprogesterone before steroids if it causes no delay
    treatment: Saline, glucose and hydrocortisone at once; then lifelong replacement.
    drug_classes: corticosteroid
    refer: To pediatrics now.
    return_if: Vomiting, fever or drowsiness.
    exclude_by: A normal 17-hydroxyprogesterone, with normal electrolytes and glucose.
    not_excluded_by: Normal genitals in a boy, normal electrolytes in the first week, or a normal newborn screen.
    complications: adrenal_crisis
  klinefelter_syndrome:
    name: Klinefelter syndrome
    synonyms: XXY syndrome; 47,XXY; 47,XXY syndrome; Seminiferous tubule dysgenesis
    broader: Hypogonadism; Primary hypogonadism; Male hypogonadism; Sex chromosome disorder
    icd10: Q98.4
    subcategory: Growth and sex hormones
    prevalence: 0.00008
    age: 10y-70y
    peak: 15y-38y
    female_share: 0
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A tall young man with long legs, little beard and some breast tissue cannot father a child. The testes are
      small and firm.
    presents: infertility male_breast_enlargement delayed_puberty low_libido
    findings:
      always: small_testes fsh_high
      usually: testosterone_low infertility
      often: tall_thin_build male_breast_enlargement reduced_body_hair low_libido
      sometimes: delayed_puberty erectile_difficulty fatigue muscle_loss speech_delay breast_swelling
      occasionally: history_undescended_testis low_mood history_osteoporosis central_obesity
    tell_apart:
      male_hypogonadism: It dates from puberty, with tall stature and very small testes.
    tests: Morning testosterone, LH and FSH; Karyotype; Semen analysis
    treatment: Fertility advice first, then testosterone.
    refer: To endocrinology.
    return_if: A breast lump.
  drug_induced_hyperprolactinemia:
    name: Drug-induced hyperprolactinemia
    synonyms: Medication-induced hyperprolactinemia
    broader: Hyperprolactinemia
    includes: Antipsychotic-induced hyperprolactinemia; Drug-induced galactorrhea
    icd10: E22.1
    subcategory: Adrenal and pituitary
    prevalence: 0.005
    age: 10y-80y
    peak: 18y-48y
    female_share: 0.8
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: Weeks to months after starting an antipsychotic, metoclopramide or domperidone, milk leaks from both
      breasts, periods become scarce and desire fades.
    presents: galactorrhea missed_period irregular_periods low_libido male_breast_enlargement
    requires: on_antipsychotic on_antiemetic
    findings:
      always: prolactin_high
      usually: on_antipsychotic
      often: galactorrhea missed_period irregular_periods low_libido new_medication history_schizophrenia
      sometimes: on_antiemetic breast_tenderness breast_swelling weight_gain erectile_difficulty history_bipolar
      occasionally: male_breast_enlargement infertility vaginal_dryness
      against: pregnancy_test_positive visual_field_loss pituitary_mass_imaging bloody_nipple_discharge
    tell_apart:
      prolactinoma: It began after the drug, and prolactin falls when the drug is changed.
    tests: Pregnancy test; Prolactin, TSH and creatinine; Pituitary MRI if prolactin is very high or the timing does
      not fit
    treatment: With the prescriber, lower the dose or change to a prolactin-sparing drug. Do not stop an antipsychotic
      abruptly.
    refer: To the prescriber; to endocrinology if prolactin stays high.
    return_if: Headache or loss of side vision.
