# Model-written; not reviewed by clinicians.
category: Hormones and metabolism
conditions:
  neuroblastoma:
    name: Neuroblastoma
    broader: Childhood cancer; Cancer
    includes: Adrenal neuroblastoma
    icd10: C74.90
    subcategory: Adrenal and pituitary
    prevalence: 0.00003
    age: 0d-15y
    peak: 2mo-5y
    female_share: 0.47
    onset: gradual
    duration: 1w-4mo
    urgency: urgent
    picture: A pale, miserable young child loses weight and has a hard, irregular abdominal mass that crosses
      the midline, sometimes with bone pain or bruising round the eyes.
    presents: abdominal_mass abdominal_distension bone_pain weight_loss
    findings:
      usually: abdominal_mass metanephrines_high adrenal_mass_imaging
      often: abdominal_distension weight_loss irritability pallor fatigue appetite_loss abdominal_pain hemoglobin_low
      sometimes: fever bone_pain limp face_bruising high_blood_pressure constipation hepatomegaly failure_to_thrive
      occasionally: proptosis horner_syndrome myoclonus ataxia watery_diarrhea bilateral_leg_weakness
      against: hematuria
    tell_apart:
      wilms_tumor: The child is ill, and the mass is irregular, calcified and crosses the midline.
    tests: Abdominal ultrasound; Urine catecholamine metabolites; Blood count
    treatment: Staging, then surgery and chemotherapy according to risk.
    drug_classes: chemotherapy
    refer: To pediatric oncology within two days.
    return_if: Leg weakness, retention or breathing trouble.
    exclude_by: Imaging of the abdomen and chest with urine catecholamine metabolites.
    not_excluded_by: A normal blood count.
  toxic_nodular_goiter:
    name: Toxic nodular goiter
    synonyms: Toxic multinodular goiter; Plummer disease; Hyperfunctioning multinodular goiter
    broader: Hyperthyroidism; Thyrotoxicosis
    includes: Toxic adenoma; Toxic thyroid nodule; Autonomous thyroid nodule
    icd10: E05.20
    subcategory: Thyroid
    prevalence: 0.00015
    age: 20y-105y
    peak: 55y-88y
    female_share: 0.8
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: An older woman with a longstanding lumpy thyroid slowly loses weight and has palpitations or atrial
      fibrillation, without eye disease.
    presents: palpitations weight_loss neck_lump
    findings:
      always: tsh_low
      usually: thyroid_nodule goiter free_t4_high weight_loss palpitations gradual_onset
      often: heat_intolerance tachycardia tremor fatigue neck_lump neck_swelling sweating anxiety
      sometimes: irregular_pulse ecg_atrial_fibrillation insomnia dysphagia exertional_dyspnea warm_moist_skin
        weight_loss_despite_eating irregular_palpitations irritability general_weakness
      occasionally: recent_contrast history_osteoporosis diarrhea apathy globus
      against: proptosis thyroid_antibodies thyroid_tenderness on_thyroxine
    tell_apart:
      graves_disease: The gland is nodular, with focal uptake and no eye disease.
    tests: TSH, free T4 and T3; Receptor antibodies; Uptake scan; ECG
    treatment: A beta blocker and an antithyroid drug, then radioiodine or surgery.
    drug_classes: beta_blocker antithyroid
    refer: To endocrinology.
    return_if: Fever, confusion, stridor, or sore throat on treatment.
    complications: atrial_fibrillation thyroid_storm
  congenital_hypothyroidism:
    name: Congenital hypothyroidism
    synonyms: Neonatal hypothyroidism; Cretinism
    broader: Hypothyroidism
    includes: Thyroid dysgenesis
    icd10: E03.1
    subcategory: Thyroid
    prevalence: 0.00008
    age: 0d-3y
    peak: 1w-6mo
    female_share: 0.65
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: An unscreened baby is sleepy, floppy and constipated and feeds slowly, with lasting jaundice, a hoarse
      cry, a large tongue and an umbilical hernia.
    presents: poor_feeding lethargy constipation jaundice
    findings:
      always: tsh_high
      usually: free_t4_low lethargy poor_feeding constipation
      often: jaundice floppy_infant tongue_swelling hoarseness dry_skin umbilicus_lump coarse_features hypersomnia
      sometimes: developmental_delay mottling hypothermia abdominal_distension failure_to_thrive face_swelling
        immigrant hyporeflexia history_hernia
      occasionally: goiter bradycardia
      against: fever diarrhea
    tell_apart:
      neonatal_jaundice: Jaundice lasts, with constipation, low tone and a large tongue.
    tests: TSH and free T4; Split bilirubin
    treatment: Start levothyroxine at once, without waiting for imaging.
    drug_classes: thyroxine
    refer: To pediatrics the same day.
    return_if: Poor feeding or hard to wake.
    exclude_by: Serum TSH with free T4.
    not_excluded_by: A normal TSH screen, which misses central disease.
  constitutional_growth_delay:
    name: Constitutional delay of growth and puberty
    synonyms: Constitutional growth delay; Constitutional delay of puberty; Constitutional delay
    broader: Delayed puberty; Short stature
    icd10: E30.0
    subcategory: Growth and sex hormones
    prevalence: 0.0004
    age: 3y-19y
    peak: 12y-16y
    female_share: 0.25
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A healthy teenager is shorter and less developed than classmates but grows steadily. A parent was
      also late, and bone age is delayed.
    presents: short_stature delayed_puberty
    findings:
      usually: short_stature delayed_puberty gradual_onset
      often: small_testes reduced_body_hair testosterone_low family_late_puberty
      sometimes: primary_amenorrhea underweight asymptomatic
      occasionally: low_mood anxiety social_withdrawal athlete
      against: fsh_high smell_loss headache weight_loss chronic_diarrhea webbed_neck visual_field_loss tsh_high
    tell_apart:
      male_hypogonadism: Growth is steady, smell is normal, and a parent matured late.
    tests: Growth chart and pubertal stage; Bone age; LH, FSH and sex hormones; Thyroid and celiac tests
    treatment: Explain, and review growth twice a year. A short course of sex hormone if distressed.
    refer: To pediatric endocrinology if growth slows or puberty does not start.
    return_if: Headache, visual change or weight loss.
  acute_intermittent_porphyria:
    name: Acute intermittent porphyria
    synonyms: AIP; Porphobilinogen deaminase deficiency; Swedish porphyria; Hydroxymethylbilane synthase deficiency
    broader: Porphyria; Acute porphyria; Acute hepatic porphyria
    icd10: E80.21
    subcategory: Metabolism and nutrition
    prevalence: 0.00002
    age: 12y-75y
    peak: 18y-45y
    female_share: 0.82
    onset: either
    duration: 12h-2w
    urgency: emergency
    picture: A young woman has attacks of severe abdominal pain with a soft abdomen, vomiting, constipation, agitation
      and weakness, after a new drug, fasting or alcohol. Her urine darkens on standing.
    presents: abdominal_pain confusion general_weakness
    findings:
      always: abdominal_pain
      usually: severe_abdominal_pain diffuse_abdominal_pain tachycardia nausea dark_urine recurrent_episodes
      often: vomiting constipation anxiety high_blood_pressure sodium_low general_weakness new_medication
        recurrent_abdominal_pain abdominal_pain_out_of_proportion
      sometimes: confusion hallucinations agitation proximal_weakness numbness back_pain insomnia skipped_meals
        on_anticonvulsant on_estrogen hyporeflexia alcohol_use
      occasionally: seizure paranoia on_sulfonamide
      against: peritonism photosensitive_rash high_fever
    tell_apart:
      bowel_obstruction: Imaging is unrevealing, with mental or nerve symptoms and a low sodium.
    tests: Urine porphobilinogen, shielded from light; Sodium; Pregnancy test
    treatment: Stop triggers and check every drug for safety. Opioid pain relief, carbohydrate and intravenous
      hemin.
    drug_classes: opioid
    refer: Admit now.
    return_if: Weakness, breathing trouble or seizure.
    exclude_by: Normal urine porphobilinogen during symptoms.
    not_excluded_by: Normal imaging or urine color.
  alcoholic_ketoacidosis:
    name: Alcoholic ketoacidosis
    synonyms: Alcoholic ketosis; Alcohol-induced ketoacidosis
    broader: Ketoacidosis; Metabolic acidosis
    icd10: E87.29
    subcategory: Metabolism and nutrition
    prevalence: 0.0015
    age: 18y-90y
    peak: 30y-62y
    female_share: 0.4
    onset: gradual
    duration: 12h-4d
    urgency: emergency
    picture: A heavy drinker ends a binge with a day or two of vomiting and no food, and is dry and breathing
      fast, with ketones and a normal or low glucose.
    presents: vomiting abdominal_pain
    requires: heavy_alcohol_use alcohol_binge
    findings:
      always: heavy_alcohol_use anion_gap_high ketones_high
      usually: vomiting nausea abdominal_pain alcohol_binge reduced_intake tachycardia bicarbonate_low dehydration
      often: tachypnea alcohol_cessation ph_low urine_ketones epigastric_pain poor_diet persistent_vomiting
        lactate_high general_weakness diffuse_abdominal_pain appetite_loss
      sometimes: kussmaul_breathing fruity_breath glucose_low dyspnea tremor potassium_low magnesium_low dizziness
      occasionally: confusion hypotension
      against: glucose_very_high fever peritonism
    tell_apart:
      diabetic_ketoacidosis: Glucose is low or near normal after a binge and starvation.
    tests: Glucose, blood ketones and gas; Electrolytes, magnesium and phosphate; Lipase; Osmolar gap
    treatment: Thiamine, then dextrose with saline; never delay glucose in hypoglycemia. Replace electrolytes
      and treat withdrawal.
    refer: To the emergency department now.
    return_if: Vomiting or confusion.
    exclude_by: A normal blood ketone level and anion gap.
    not_excluded_by: A weak urine ketone test or a normal pH.
    caused_by: alcohol_use_disorder
  refeeding_syndrome:
    name: Refeeding syndrome
    synonyms: Refeeding hypophosphatemia
    broader: Electrolyte disturbance
    icd10: E83.39
    subcategory: Metabolism and nutrition
    prevalence: 0.00003
    age: 1y-105y
    peak: 14y-85y
    female_share: 0.62
    onset: either
    duration: 6h-6d
    urgency: emergency
    picture: Within days of feeding a starved patient come weakness, swelling, breathlessness, confusion or arrhythmia,
      as phosphate, potassium and magnesium fall.
    presents: general_weakness confusion dyspnea bilateral_leg_swelling
    findings:
      always: phosphate_low
      usually: underweight general_weakness potassium_low magnesium_low weight_loss recent_hospital_stay
      often: history_eating_disorder bilateral_leg_swelling tachycardia confusion reduced_intake poor_diet cachexia
        fatigue
      sometimes: dyspnea palpitations heavy_alcohol_use numbness myalgia ecg_long_qt food_restriction ck_high
        hyporeflexia
      occasionally: seizure basal_crackles
      against: fever
    tell_apart:
      hypokalemia: It follows renewed feeding, and phosphate falls most.
    tests: Phosphate, potassium, magnesium and glucose; ECG
    treatment: Give thiamine, replace electrolytes and slow the feeding, with heart and fluid monitoring.
    refer: Admit now.
    return_if: Weakness, swelling or palpitations.
    exclude_by: Daily electrolytes through the first week of feeding.
    not_excluded_by: Normal values before feeding.
    caused_by: anorexia_nervosa protein_energy_malnutrition
  pellagra:
    name: Pellagra
    synonyms: Niacin deficiency; Vitamin B3 deficiency; Nicotinic acid deficiency
    broader: Vitamin deficiency; Malnutrition
    icd10: E52
    subcategory: Metabolism and nutrition
    prevalence: very_rare
    age: 3y-100y
    peak: 35y-75y
    female_share: 0.42
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A malnourished drinker has a dark, scaly rash on sun-exposed skin, diarrhea, a raw tongue and a failing
      mind.
    presents: rash diarrhea confusion
    findings:
      usually: rash photosensitive_rash poor_diet skin_darkening scaly_rash
      often: diarrhea chronic_diarrhea heavy_alcohol_use glossitis confusion memory_loss weight_loss hand_rash
        neck_rash irritability fatigue well_demarcated_rash
      sometimes: angular_cheilitis low_mood insomnia homeless underweight skin_peeling appetite_loss
      occasionally: on_antituberculous hallucinations history_gastric_surgery
      against: fever
    tell_apart:
      systemic_lupus_erythematosus: Malnutrition, diarrhea and a quick response to niacin.
    tests: Diet history; Blood count and other vitamin levels; Response to treatment
    treatment: Nicotinamide with thiamine and other B vitamins, food and sun protection.
    refer: Admit if confused or dehydrated.
    return_if: Confusion or unable to eat.
    caused_by: alcohol_use_disorder carcinoid_syndrome
  protein_energy_malnutrition:
    name: Protein-energy malnutrition
    synonyms: Protein-calorie malnutrition
    broader: Malnutrition; Nutritional deficiency; Undernutrition
    includes: Severe acute malnutrition; Kwashiorkor; Marasmus
    icd10: E46
    subcategory: Metabolism and nutrition
    prevalence: 0.00008
    age: 1mo-110y
    peak: 6mo-95y
    female_share: 0.52
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A child or frail adult who has had too little food is wasted, weak and listless, sometimes with swollen
      feet, a pot belly, peeling skin and thin hair.
    presents: weight_loss failure_to_thrive general_weakness generalized_edema
    findings:
      usually: poor_diet underweight weight_loss reduced_intake muscle_loss fatigue
      often: general_weakness cachexia albumin_low hemoglobin_low failure_to_thrive apathy dry_skin brittle_hair
        lethargy
      sometimes: bilateral_leg_swelling pitting_edema abdominal_distension irritability diarrhea recurrent_infections
        skin_peeling hepatomegaly frailty immigrant slow_healing lives_alone hair_loss foot_swelling appetite_loss
        short_stature
      occasionally: hypothermia glucose_low bradycardia
      against: heavy_proteinuria body_image_disturbance
    tell_apart:
      nephrotic_syndrome: The diet is poor, muscle is wasted and the urine has no protein.
    tests: Weight, height and arm circumference; Glucose, electrolytes and phosphate; Blood count; Search for
      infection and a cause
    treatment: Treat hypoglycemia, cold and infection, then feed gradually with vitamins, watching for refeeding
      syndrome. Assess food access and safeguarding.
    refer: Admit if severe, swollen or not eating; otherwise to a dietitian.
    return_if: Drowsy, cold, feverish or more swollen.
