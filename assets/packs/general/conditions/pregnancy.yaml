# Model-written; not reviewed by clinicians.
category: Pregnancy and birth
conditions:
  early_pregnancy_state:
    name: Early pregnancy
    synonyms: Pregnancy; Intrauterine pregnancy; Normal pregnancy; Normal early pregnancy; First-trimester pregnancy;
      Early intrauterine pregnancy; Normal intrauterine pregnancy
    icd10: Z34.90 Z32.01
    subcategory: Early pregnancy
    prevalence: 0.25
    age: 11y-54y
    peak: 17y-41y
    female_share: 1
    onset: gradual
    duration: 3d-3mo
    urgency: routine
    picture: A sexually active woman has missed a period and is tired and queasy, with tender breasts and frequent
      urination, but no pain or bleeding.
    presents: missed_period nausea fatigue
    requires: pregnant
    findings:
      always: missed_period pregnancy_test_positive sexually_active
      usually: nausea fatigue breast_tenderness
      often: unprotected_sex morning_nausea urinary_frequency vomiting breast_pain early_pregnancy
      sometimes: food_aversions bloating enlarged_uterus lightheadedness weight_gain breast_swelling appetite_loss
        bilateral_breast_pain antenatal_check
      occasionally: constipation mood_swings abdominal_cramps heartburn headache increased_appetite vaginal_bleeding
        taste_change hypersomnia pregnancy_concern
      against: late_pregnancy heavy_vaginal_bleeding one_sided_pelvic_pain fever empty_uterus_on_scan
    tell_apart:
      ectopic_pregnancy: There is no pain or bleeding, and a scan shows it in the uterus.
    tests: Pregnancy test; Ultrasound for dating, or at once for pain or bleeding
    treatment: Discuss her wishes. If continuing, folic acid, a review of medicines, and no alcohol or smoking.
    refer: For prenatal care, or the service she chooses.
    return_if: Pain, bleeding, faintness or inability to keep fluids down.
  ectopic_pregnancy:
    name: Ectopic pregnancy
    synonyms: Ectopic; Tubal pregnancy; Extrauterine pregnancy; Tubal ectopic pregnancy; Ectopic gestation; Unruptured ectopic
      pregnancy; Eccyesis; Extrauterine gestation; Tubal gestation
    broader: Bleeding in early pregnancy
    includes: Interstitial pregnancy; Heterotopic pregnancy
    icd10: O00.90
    subcategory: Early pregnancy
    prevalence: 0.04
    age: 11y-54y
    peak: 18y-42y
    female_share: 1
    onset: either
    duration: 1h-10d
    urgency: emergency
    picture: Six to eight weeks after her last period a woman has pain on one side of the pelvis and light bleeding.
      Shoulder-tip pain, faintness or shock mean rupture. She may not know that she is pregnant.
    presents: lower_abdomen_pain pelvic_pain vaginal_bleeding syncope
    requires: pregnant
    findings:
      always: pregnancy_test_positive empty_uterus_on_scan abdominal_pain sexually_active
      usually: lower_abdomen_pain missed_period vaginal_bleeding one_sided_pelvic_pain lower_abdomen_tenderness
      often: adnexa_tenderness adnexal_mass cervical_motion_tenderness pelvic_free_fluid early_pregnancy nausea
        sharp_pain unprotected_sex sudden_abdominal_pain pelvic_pain
      sometimes: lightheadedness shoulder_tip_pain tachycardia peritonism history_pid history_sti
        severe_abdominal_pain rlq_pain llq_pain pallor breast_tenderness hemoglobin_low abdominal_cramps dizziness
        progressive_course
      occasionally: syncope hypotension history_ectopic intrauterine_device fertility_treatment vomiting diarrhea
        smoker history_endometriosis infertility presyncope painful_defecation history_abdominal_surgery
      against: late_pregnancy fever passed_tissue open_cervix
    tell_apart:
      miscarriage: Pain is one-sided and outweighs the bleeding, and the uterus is empty.
    tests: Pregnancy test and serum hCG; Transvaginal ultrasound; Blood count, group and Rh type
    treatment: Resuscitation and surgery if ruptured or unstable; otherwise surgery, methotrexate or observation under
      gynecology. Anti-D by local guidance.
    drug_classes: methotrexate
    refer: To gynecology now.
    return_if: Worse pain, shoulder pain or faintness needs an ambulance.
    exclude_by: A negative pregnancy test, or a pregnancy seen in the uterus with normal adnexa.
    not_excluded_by: Contraception, a recent bleed, a low hCG level or a scan that shows nothing.
    complications: ruptured_ectopic_pregnancy
    caused_by: pelvic_inflammatory_disease
  miscarriage:
    name: Miscarriage
    synonyms: Spontaneous abortion; Early pregnancy loss; Spontaneous miscarriage; Pregnancy loss; First-trimester
      miscarriage; Spontaneous pregnancy loss; Early miscarriage
    broader: Abortion; Bleeding in early pregnancy
    includes: Incomplete miscarriage; Incomplete abortion; Inevitable abortion; Missed miscarriage; Missed abortion;
      Complete miscarriage; Complete abortion; Inevitable miscarriage; Anembryonic pregnancy
    icd10: O03.9 O02.1
    also_coded: O03.4
    subcategory: Early pregnancy
    prevalence: 0.07
    age: 11y-54y
    peak: 18y-45y
    female_share: 1
    onset: either
    duration: 2h-7d
    urgency: urgent
    emergency_if: heavy_vaginal_bleeding hypotension fever
    picture: In the first months of pregnancy bleeding becomes heavier, with central cramps and clots or tissue. The
      cervix may be open.
    presents: vaginal_bleeding lower_abdomen_pain
    requires: pregnant
    findings:
      always: vaginal_bleeding pregnancy_test_positive
      usually: early_pregnancy abdominal_cramps lower_abdomen_pain absent_fetal_heartbeat
      often: heavy_vaginal_bleeding passed_tissue open_cervix missed_period pelvic_pain
      sometimes: lower_back_pain history_miscarriage lightheadedness empty_uterus_on_scan suprapubic_pain
        progressive_course cramping_pain severe_abdominal_pain pregnancy_concern
      occasionally: tachycardia hemoglobin_low nausea smoker fatigue
      against: late_pregnancy fever adnexal_mass shoulder_tip_pain
    tell_apart:
      threatened_miscarriage: The cervix is open, tissue has passed or there is no heartbeat.
      ectopic_pregnancy: The pregnancy was seen in the uterus.
    tests: Transvaginal ultrasound; Serum hCG; Blood count and Rh type
    treatment: Expectant, medical or surgical care as she prefers, with pain relief and support. Anti-D by local
      guidance.
    drug_classes: paracetamol uterotonic
    refer: To an early pregnancy service within a day; now for heavy bleeding or severe pain.
    return_if: Soaking two pads an hour, fever or faintness.
    complications: endometritis
  threatened_miscarriage:
    name: Threatened miscarriage
    synonyms: Threatened abortion; Threatened pregnancy loss; Threatened spontaneous abortion
    broader: Bleeding in early pregnancy
    icd10: O20.0
    also_coded: O20.8 O20.9
    subcategory: Early pregnancy
    prevalence: 0.06
    age: 11y-54y
    peak: 18y-43y
    female_share: 1
    onset: either
    duration: 2h-7d
    urgency: urgent
    picture: There is light bleeding in early pregnancy with little pain. The cervix is closed and the fetal heart is
      beating.
    presents: vaginal_bleeding
    requires: pregnant
    findings:
      always: vaginal_bleeding pregnancy_test_positive
      usually: early_pregnancy
      often: abdominal_cramps mild_pain missed_period painless_vaginal_bleeding
      sometimes: nausea lower_back_pain history_miscarriage lower_abdomen_pain breast_tenderness pelvic_pain anxiety
        pregnancy_concern
      occasionally: fatigue fertility_treatment postcoital_bleeding
      against: late_pregnancy open_cervix passed_tissue absent_fetal_heartbeat empty_uterus_on_scan
        heavy_vaginal_bleeding
    tell_apart:
      ectopic_pregnancy: A scan shows a live pregnancy in the uterus.
    tests: Transvaginal ultrasound; Rh type
    treatment: Explanation and follow-up; vaginal progesterone if she has miscarried before.
    drug_classes: progestogen
    refer: To an early pregnancy service within a day.
    return_if: Heavier bleeding, pain or faintness.
    complications: miscarriage
  molar_pregnancy:
    name: Molar pregnancy
    synonyms: Hydatidiform mole; Hydatid mole; Vesicular mole; Molar gestation
    broader: Gestational trophoblastic disease
    includes: Complete mole; Partial mole; Complete hydatidiform mole
    icd10: O01.9
    subcategory: Early pregnancy
    prevalence: 0.001
    age: 11y-56y
    peak: 15y-48y
    female_share: 1
    onset: gradual
    duration: 2d-6w
    urgency: urgent
    picture: Early pregnancy brings bleeding, severe vomiting and a uterus too large for the dates, with a very high
      hCG and no fetus.
    presents: vaginal_bleeding vomiting
    requires: pregnant
    findings:
      always: pregnancy_test_positive
      usually: vaginal_bleeding early_pregnancy absent_fetal_heartbeat nausea
      often: uterus_large_for_dates vomiting missed_period grape_like_tissue enlarged_uterus
      sometimes: persistent_vomiting high_blood_pressure tsh_low adnexal_mass pelvic_pressure hemoglobin_low
        tachycardia lower_abdomen_pain painless_vaginal_bleeding passed_tissue fatigue
      occasionally: dehydration palpitations heat_intolerance abdominal_distension tremor history_miscarriage headache
      against: late_pregnancy
    tell_apart:
      miscarriage: The hCG is very high, and the uterus is full of small cysts.
    tests: Ultrasound; Serum hCG; Blood count, Rh type and thyroid tests
    treatment: Suction evacuation, then hCG follow-up with contraception.
    refer: To gynecology today.
    return_if: Heavy bleeding or breathlessness.
  hyperemesis_gravidarum:
    name: Hyperemesis gravidarum
    synonyms: Severe vomiting of pregnancy; Hyperemesis; Pernicious vomiting of pregnancy
    broader: Nausea and vomiting of pregnancy
    icd10: O21.1 O21.0
    subcategory: Early pregnancy
    prevalence: 0.03
    age: 11y-54y
    peak: 17y-40y
    female_share: 1
    onset: gradual
    duration: 3d-6w
    urgency: urgent
    picture: In the first trimester she vomits many times a day, cannot keep fluids down, loses weight and is
      dehydrated, without pain or fever.
    presents: vomiting nausea
    requires: pregnant
    findings:
      always: vomiting nausea
      usually: persistent_vomiting early_pregnancy dehydration urine_ketones weight_loss reduced_intake
      often: fatigue lightheadedness tachycardia dry_mucous_membranes first_pregnancy general_weakness appetite_loss
        postural_symptoms
      sometimes: potassium_low oliguria sodium_low food_aversions tsh_low missed_period postural_drop dark_urine
        retching dizziness morning_nausea
      occasionally: multiple_pregnancy headache constipation heartburn drooling history_migraine presyncope
      against: fever diarrhea abdominal_tenderness late_pregnancy
    tell_apart:
      morning_sickness: She is dehydrated and losing weight.
    tests: Weight; Electrolytes and glucose; Urine dipstick; Ultrasound for twins or a mole
    treatment: Doxylamine with pyridoxine, cyclizine or promethazine, then metoclopramide or ondansetron. Saline with
      potassium, thiamine before any glucose, and clot prevention if admitted.
    drug_classes: antiemetic antihistamine
    refer: Today for intravenous fluids.
    return_if: No fluids kept down, confusion or blood in the vomit.
    complications: wernicke_encephalopathy mallory_weiss_tear
  morning_sickness:
    name: Nausea and vomiting of pregnancy
    synonyms: Morning sickness; Pregnancy sickness; Nausea and vomiting in pregnancy; Emesis gravidarum; NVP
    icd10: O21.9
    subcategory: Early pregnancy
    prevalence: 0.05
    age: 11y-54y
    peak: 17y-41y
    female_share: 1
    onset: gradual
    duration: 3d-2mo
    urgency: self_care
    picture: A woman known to be in early pregnancy feels sick and sometimes vomits, but drinks enough and keeps her
      weight.
    presents: nausea vomiting
    requires: pregnant
    findings:
      always: nausea
      usually: early_pregnancy vomiting
      often: morning_nausea food_aversions fatigue
      sometimes: appetite_loss breast_tenderness heartburn first_pregnancy missed_period retching worse_in_morning
        pregnancy_concern
      occasionally: taste_change lightheadedness motion_sickness
      against: dehydration weight_loss urine_ketones fever abdominal_pain late_pregnancy
    tell_apart:
      hyperemesis_gravidarum: Hydration and weight are kept.
    tests: Weight and hydration
    treatment: Small frequent meals, ginger, and doxylamine with pyridoxine, or cyclizine, if needed.
    drug_classes: antihistamine
    refer: If fluids cannot be kept down.
    return_if: Little urine, weight loss or pain.
    complications: hyperemesis_gravidarum
  preeclampsia:
    name: Preeclampsia
    synonyms: Pre-eclampsia; Pre-eclamptic toxemia; Toxemia of pregnancy; Preeclamptic toxemia
    broader: Hypertensive disorder of pregnancy
    includes: Preeclampsia with severe features; Severe preeclampsia; Severe pre-eclampsia; Postpartum preeclampsia;
      Superimposed preeclampsia
    icd10: O14.90
    subcategory: Later pregnancy
    prevalence: 0.025
    age: 11y-55y
    peak: 16y-45y
    female_share: 1
    onset: either
    duration: 6h-2w
    urgency: emergency
    picture: After twenty weeks, or just after birth, blood pressure rises with protein in the urine. Headache,
      flashing lights, upper abdominal pain and a swollen face warn of severe disease.
    presents: headache high_blood_pressure visual_disturbance face_swelling upper_abdomen_pain abdominal_pain
      bilateral_leg_swelling
    requires: pregnant postpartum
    findings:
      always: high_blood_pressure pregnant
      usually: late_pregnancy urine_protein
      often: headache bilateral_leg_swelling first_pregnancy visual_disturbance severe_hypertension
      sometimes: face_swelling hand_swelling blurred_vision epigastric_pain ruq_pain hyperreflexia nausea obesity
        history_hypertension transaminases_high urate_high flashes severe_headache vomiting abdominal_pain
        ankle_swelling pitting_edema upper_abdomen_pain generalized_edema weight_gain constant_pain
      occasionally: postpartum clonus history_preeclampsia multiple_pregnancy platelets_low creatinine_high dyspnea
        oliguria severe_abdominal_pain reduced_fetal_movement history_diabetes rings_tight frothy_urine
        throbbing_headache malaise history_kidney_disease fertility_treatment dizziness
      against: early_pregnancy seizure fever
    tell_apart:
      gestational_hypertension: There is proteinuria or organ damage.
    tests: Repeated blood pressure; Urine protein-creatinine ratio; Platelets, creatinine and liver tests; Fetal
      assessment
    treatment: Labetalol or nifedipine from 140/90, and urgently at 160/110. Magnesium sulfate if severe. Plan the
      birth, by 37 weeks.
    drug_classes: beta_blocker calcium_channel_blocker magnesium
    refer: To the maternity unit now.
    return_if: Headache, changed vision, upper abdominal pain or fewer movements.
    exclude_by: Normal repeated blood pressure, urine protein and blood tests.
    not_excluded_by: Absence of swelling or proteinuria, or having already given birth.
    complications: eclampsia hellp_syndrome placental_abruption
  eclampsia:
    name: Eclampsia
    synonyms: Eclamptic seizure; Eclamptic fit; Eclamptic convulsion
    broader: Hypertensive disorder of pregnancy
    includes: Postpartum eclampsia
    icd10: O15.9
    subcategory: Later pregnancy
    prevalence: 0.001
    age: 11y-55y
    peak: 15y-44y
    female_share: 1
    onset: sudden
    duration: 5min-12h
    urgency: emergency
    picture: A woman in late pregnancy or just after birth has a generalized seizure, often after headache and visual
      symptoms, with raised blood pressure.
    presents: seizure
    requires: pregnant postpartum
    findings:
      always: seizure
      usually: generalized_seizure high_blood_pressure urine_protein late_pregnancy headache
      often: severe_hypertension visual_disturbance hyperreflexia postictal_state confusion bilateral_leg_swelling
        first_pregnancy reduced_consciousness severe_headache blurred_vision
      sometimes: postpartum clonus epigastric_pain face_swelling platelets_low transaminases_high history_preeclampsia
        tongue_biting nausea vomiting hand_swelling obtundation
      occasionally: multiple_pregnancy history_hypertension
      against: history_epilepsy early_pregnancy fever
    tell_apart:
      epilepsy: It is a first seizure, with hypertension or proteinuria.
    tests: Glucose and blood pressure; Platelets, creatinine and liver tests; Urine protein; Fetal monitoring
    treatment: Airway, left lateral position and magnesium sulfate. Labetalol, nifedipine or hydralazine at 160/110, and
      deliver once stable.
    drug_classes: magnesium beta_blocker
    refer: Obstetric emergency now.
    return_if: Any headache, changed vision or seizure.
    exclude_by: Obstetric assessment that finds another cause; treat as eclampsia until then.
    not_excluded_by: One normal blood pressure or absent proteinuria.
    complications: intracerebral_hemorrhage
    caused_by: preeclampsia
  hellp_syndrome:
    name: HELLP syndrome
    synonyms: HELLP; Hemolysis, elevated liver enzymes and low platelets; Hemolysis, elevated liver enzymes, low
      platelet count syndrome
    broader: Hypertensive disorder of pregnancy
    icd10: O14.20
    subcategory: Later pregnancy
    prevalence: 0.002
    age: 11y-55y
    peak: 20y-45y
    female_share: 1
    onset: either
    duration: 4h-5d
    urgency: emergency
    picture: Late in pregnancy she has right upper abdominal pain, vomiting and malaise, with hemolysis, raised liver
      enzymes and low platelets.
    presents: ruq_pain epigastric_pain vomiting headache
    requires: pregnant postpartum
    findings:
      always: platelets_low transaminases_high ldh_high
      usually: late_pregnancy high_blood_pressure urine_protein upper_abdomen_pain malaise
      often: ruq_pain epigastric_pain ruq_tenderness nausea vomiting headache smear_schistocytes hemoglobin_low
        bilirubin_high
      sometimes: postpartum visual_disturbance bilateral_leg_swelling fatigue history_preeclampsia face_swelling
        blurred_vision
      occasionally: jaundice easy_bruising bleeding_gums dark_urine shoulder_tip_pain
      against: early_pregnancy
    tell_apart:
      preeclampsia: Hemolysis, low platelets and liver injury come together.
    tests: Blood count and smear; Liver tests, LDH and clotting; Fetal monitoring
    treatment: Stabilize, give magnesium sulfate, control blood pressure and deliver.
    drug_classes: magnesium beta_blocker
    refer: To the maternity unit now.
    return_if: Upper abdominal pain or bleeding.
    exclude_by: Normal platelets, liver enzymes and LDH, repeated if symptoms persist.
    not_excluded_by: Normal blood pressure.
    complications: disseminated_intravascular_coagulation placental_abruption
    caused_by: preeclampsia
  gestational_hypertension:
    name: Gestational hypertension
    synonyms: Pregnancy-induced hypertension; PIH; Transient hypertension of pregnancy
    broader: Hypertensive disorder of pregnancy
    icd10: O13.9
    subcategory: Later pregnancy
    prevalence: 0.015
    age: 11y-55y
    peak: 18y-45y
    female_share: 1
    onset: gradual
    duration: 1d-4w
    urgency: urgent
    picture: Blood pressure is newly raised after twenty weeks in a woman who feels well and has no proteinuria.
    presents: high_blood_pressure
    requires: pregnant
    findings:
      always: high_blood_pressure late_pregnancy
      often: asymptomatic first_pregnancy overweight
      sometimes: bilateral_leg_swelling family_hypertension obesity ankle_swelling
      occasionally: headache multiple_pregnancy history_preeclampsia history_diabetes
      against: urine_protein platelets_low transaminases_high visual_disturbance early_pregnancy history_hypertension
    tell_apart:
      preeclampsia: Urine and blood tests are normal.
    tests: Repeated blood pressure; Urine protein; Platelets, creatinine and liver tests; Growth scan
    treatment: Labetalol or nifedipine if the pressure stays at 140/90 or more, with close monitoring.
    drug_classes: beta_blocker calcium_channel_blocker
    refer: To the maternity unit today.
    return_if: Headache, changed vision or upper abdominal pain.
    complications: preeclampsia
  gestational_diabetes:
    name: Gestational diabetes
    synonyms: Gestational diabetes mellitus; GDM; Pregnancy-induced diabetes
    broader: Diabetes in pregnancy; Diabetes mellitus
    icd10: O24.419
    subcategory: Later pregnancy
    prevalence: 0.015
    age: 12y-55y
    peak: 25y-45y
    female_share: 1
    onset: gradual
    duration: 1w-2mo
    urgency: routine
    picture: Glucose is first found to be high in the second half of pregnancy, usually on screening, in a woman who is
      overweight or has diabetes in the family.
    presents: glucose_high polydipsia polyuria fatigue
    requires: pregnant
    findings:
      always: glucose_high
      usually: late_pregnancy overweight
      often: family_diabetes asymptomatic urine_glucose obesity
      sometimes: uterus_large_for_dates polydipsia polyuria fatigue history_pcos urinary_frequency history_large_baby
        history_prediabetes mediterranean_or_asian_ancestry weight_gain nocturia
      occasionally: recurrent_thrush blurred_vision dry_mouth increased_appetite
      against: ketones_high weight_loss history_type_1_diabetes
    tell_apart:
      type_2_diabetes: Glucose was normal before the pregnancy and rises in its second half.
    tests: Oral glucose tolerance test; Growth scan
    treatment: Diet, activity and glucose monitoring, then insulin or metformin. Retest after the birth.
    drug_classes: insulin metformin
    refer: To the diabetes in pregnancy clinic within a week.
    return_if: Vomiting or fewer movements.
    complications: preeclampsia
  placental_abruption:
    name: Placental abruption
    synonyms: Abruptio placentae; Abruption; Abruption of the placenta; Abruptio placenta; Premature separation of the
      placenta; Placenta abruptio; Placental detachment; Premature placental separation; Premature detachment of the
      placenta
    broader: Antepartum hemorrhage
    includes: Concealed abruption
    icd10: O45.90
    subcategory: Later pregnancy
    prevalence: 0.006
    age: 11y-55y
    peak: 18y-45y
    female_share: 1
    onset: sudden
    duration: 15min-12h
    urgency: emergency
    picture: In late pregnancy there is sudden constant abdominal pain, usually with dark bleeding. The uterus is hard
      and tender, and the fetus may be distressed.
    presents: vaginal_bleeding abdominal_pain
    requires: pregnant
    findings:
      always: late_pregnancy
      usually: vaginal_bleeding abdominal_pain uterus_tenderness sudden_onset
      often: rigid_uterus contractions fetal_distress severe_abdominal_pain constant_pain tachycardia
        sudden_abdominal_pain
      sometimes: back_pain reduced_fetal_movement high_blood_pressure history_hypertension smoker hypotension
        fibrinogen_low lightheadedness multiparous pallor lower_abdomen_pain
      occasionally: cocaine_use abdomen_injury road_accident history_preeclampsia fall multiple_pregnancy nausea
      against: painless_vaginal_bleeding low_placenta early_pregnancy
    tell_apart:
      placenta_previa: It is painful, and the uterus is tense.
    tests: Continuous fetal monitoring; Blood count, clotting, fibrinogen and crossmatch; Ultrasound for placental site
    treatment: Resuscitate, and deliver urgently if mother or fetus is compromised. Anti-D if Rh negative.
    refer: Obstetric emergency now.
    return_if: Any bleeding, pain or fewer movements.
    exclude_by: Obstetric assessment with prolonged fetal monitoring.
    not_excluded_by: A normal ultrasound or no visible bleeding.
    complications: disseminated_intravascular_coagulation postpartum_hemorrhage
    caused_by: preeclampsia
  placenta_previa:
    name: Placenta previa
    synonyms: Placenta praevia; Low-lying placenta; Placenta previa with bleeding
    broader: Antepartum hemorrhage
    includes: Complete placenta previa
    icd10: O44.10
    subcategory: Later pregnancy
    prevalence: 0.005
    age: 12y-55y
    peak: 24y-46y
    female_share: 1
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: Late in pregnancy there is sudden painless bright red bleeding, with a soft uterus, often after an earlier
      cesarean.
    presents: vaginal_bleeding
    requires: pregnant
    findings:
      always: vaginal_bleeding late_pregnancy low_placenta
      usually: painless_vaginal_bleeding
      often: history_cesarean multiparous sudden_onset
      sometimes: heavy_vaginal_bleeding postcoital_bleeding recurrent_episodes tachycardia smoker contractions
      occasionally: fertility_treatment multiple_pregnancy lightheadedness history_miscarriage
      against: rigid_uterus uterus_tenderness severe_abdominal_pain early_pregnancy
    tell_apart:
      placental_abruption: It is painless, and the uterus is soft.
    tests: No digital vaginal examination; Ultrasound; Blood count and crossmatch; Fetal monitoring
    treatment: Resuscitate and admit; cesarean birth. Anti-D if Rh negative.
    refer: Obstetric emergency now.
    return_if: Any bleeding or contractions.
    exclude_by: Ultrasound showing the placenta clear of the cervix.
    not_excluded_by: Bleeding that is slight or has stopped.
    complications: postpartum_hemorrhage
  uterine_rupture:
    name: Uterine rupture
    synonyms: Ruptured uterus; Rupture of the uterus; Uterine scar rupture
    icd10: O71.1
    subcategory: Later pregnancy
    prevalence: 0.0004
    age: 14y-55y
    peak: 22y-45y
    female_share: 1
    onset: sudden
    duration: 5min-4h
    urgency: emergency
    picture: In labor after an earlier cesarean, there is sudden severe constant pain, contractions stop, the fetal
      heart slows and the mother becomes shocked.
    presents: abdominal_pain vaginal_bleeding
    requires: pregnant
    findings:
      always: late_pregnancy
      usually: history_cesarean fetal_distress severe_abdominal_pain sudden_abdominal_pain tachycardia contractions
      often: vaginal_bleeding hypotension abdominal_tenderness multiparous
      sometimes: shoulder_tip_pain prolonged_labor peritonism hematuria tearing_pain pallor presyncope constant_pain
        reduced_fetal_movement
      occasionally: history_fibroids
      against: early_pregnancy first_pregnancy
    tell_apart:
      placental_abruption: There is a uterine scar, and the presenting part recedes.
    tests: Fetal monitoring; Crossmatch, without delaying surgery
    treatment: Resuscitation and immediate laparotomy.
    refer: Obstetric emergency now.
    return_if: Any severe pain.
    exclude_by: Laparotomy when it is suspected; a normal fetal heart trace makes it unlikely.
    not_excluded_by: No vaginal bleeding, or a normal ultrasound.
  preterm_labor:
    name: Preterm labor
    synonyms: Premature labor; Threatened preterm labor; Preterm labour; Premature labour; Threatened preterm labour;
      Pre-term labor
    broader: Labor; Labour
    icd10: O60.00
    subcategory: Later pregnancy
    prevalence: 0.02
    age: 11y-55y
    peak: 16y-44y
    female_share: 1
    onset: either
    duration: 1h-2d
    urgency: emergency
    picture: Before thirty-seven weeks there are regular painful tightenings, with backache, pelvic pressure or a show,
      and the cervix is changing.
    presents: contractions abdominal_pain
    requires: pregnant
    findings:
      always: late_pregnancy contractions
      usually: regular_contractions abdominal_cramps open_cervix
      often: pelvic_pressure lower_back_pain lower_abdomen_pain intermittent_pain
      sometimes: bloody_show vaginal_discharge fluid_leak_vaginal vaginal_bleeding multiple_pregnancy
        history_preterm_delivery smoker pregnancy_concern
      occasionally: history_uti diarrhea
      against: early_pregnancy rigid_uterus term_pregnancy
    tell_apart:
      placental_abruption: The uterus relaxes between pains.
    tests: Confirm gestation; Speculum examination; Cervical length or fibronectin; Urine culture; Fetal monitoring
    treatment: By gestation, corticosteroids, brief tocolysis, magnesium sulfate and streptococcal prophylaxis.
    drug_classes: corticosteroid calcium_channel_blocker magnesium penicillin
    refer: To the maternity unit now.
    return_if: Tightenings, fluid or blood.
    exclude_by: A closed, long cervix on repeat assessment, or a negative fibronectin test.
    not_excluded_by: Mild or irregular pains.
  prelabor_rupture_of_membranes:
    name: Prelabor rupture of membranes
    synonyms: Premature rupture of membranes; PROM; Preterm prelabor rupture of membranes; PPROM; Prelabour rupture of
      membranes; Preterm premature rupture of membranes; Preterm prelabour rupture of membranes; Premature rupture of
      the membranes
    broader: Rupture of membranes
    icd10: O42.90
    subcategory: Later pregnancy
    prevalence: 0.015
    age: 11y-55y
    peak: 16y-44y
    female_share: 1
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: There is a gush and then a steady trickle of clear fluid from the vagina before contractions start.
    presents: fluid_leak_vaginal
    requires: pregnant
    findings:
      always: fluid_leak_vaginal late_pregnancy
      often: sudden_onset vaginal_ph_high vaginal_discharge term_pregnancy
      sometimes: contractions pelvic_pressure smoker clear_vaginal_discharge
      occasionally: history_preterm_delivery multiple_pregnancy history_uti bloody_show vaginal_bleeding
      against: fever uterus_tenderness regular_contractions
    tell_apart:
      chorioamnionitis: There is no fever or uterine tenderness.
    tests: Sterile speculum examination, avoiding a digital one; Amniotic fluid test; Temperature and fetal monitoring
    treatment: At term, induction or brief waiting. Before term, antibiotics, corticosteroids and close watch.
    drug_classes: macrolide corticosteroid
    refer: To the maternity unit now.
    return_if: Fever, colored fluid or fewer movements.
    exclude_by: No pooling on sterile speculum examination with a negative amniotic fluid protein test, repeated if
      leaking continues.
    not_excluded_by: A dry pad, the lack of contractions or a normal fluid volume on ultrasound.
    complications: chorioamnionitis preterm_labor
  chorioamnionitis:
    name: Chorioamnionitis
    synonyms: Intra-amniotic infection; Intraamniotic infection; Amnionitis; Acute chorioamnionitis
    broader: Intrauterine infection
    icd10: O41.1290
    subcategory: Later pregnancy
    prevalence: 0.003
    age: 11y-55y
    peak: 16y-44y
    female_share: 1
    onset: either
    duration: 3h-3d
    urgency: emergency
    picture: After the waters have broken she develops fever, a fast pulse, a tender uterus and foul fluid, and the
      fetal heart is fast.
    presents: fever abdominal_pain
    requires: pregnant
    findings:
      always: fever late_pregnancy
      usually: fluid_leak_vaginal tachycardia wbc_high crp_high
      often: uterus_tenderness fetal_distress abdominal_pain contractions lower_abdomen_pain
      sometimes: malodorous_vaginal_discharge purulent_vaginal_discharge prolonged_labor chills malaise
        reduced_fetal_movement constant_pain
      occasionally: palpitations sweating
    tell_apart:
      pyelonephritis: The uterus is tender, not the flank.
    tests: Blood count, cultures and lactate; Fetal monitoring
    treatment: Intravenous ampicillin with gentamicin, and delivery.
    drug_classes: penicillin aminoglycoside paracetamol
    refer: To the maternity unit now.
    return_if: Fever after the birth.
    exclude_by: Serial maternal and fetal observations that stay normal, with another source found.
    not_excluded_by: Intact membranes or a single normal temperature.
    complications: sepsis endometritis
    caused_by: prelabor_rupture_of_membranes
  cholestasis_of_pregnancy:
    name: Intrahepatic cholestasis of pregnancy
    synonyms: Obstetric cholestasis; Cholestasis of pregnancy; Cholestatic jaundice of pregnancy; Pregnancy cholestasis
    icd10: O26.649
    subcategory: Later pregnancy
    prevalence: 0.005
    age: 12y-55y
    peak: 20y-44y
    female_share: 1
    onset: gradual
    duration: 3d-4w
    urgency: urgent
    picture: In the third trimester there is intense itch without a rash, worst on the palms and soles and at night.
    presents: itch
    requires: pregnant
    findings:
      always: itch late_pregnancy
      usually: generalized_itch palm_itch sole_itch night_itch transaminases_high
      often: excoriations insomnia worse_at_night
      sometimes: dark_urine bilirubin_high multiple_pregnancy fatigue
      occasionally: jaundice pale_stools nausea appetite_loss history_gallstones
      against: fever hives blisters high_blood_pressure
    tell_apart:
      scabies: There is no rash except scratches.
    tests: Bile acids and liver tests, repeated if itch persists
    treatment: Emollients, ursodeoxycholic acid in some, and birth timed by the bile acid level.
    drug_classes: antihistamine
    refer: To the maternity unit within a day.
    return_if: Fewer movements or jaundice.
  acute_fatty_liver_of_pregnancy:
    name: Acute fatty liver of pregnancy
    synonyms: AFLP
    icd10: O26.619
    subcategory: Later pregnancy
    prevalence: 0.0002
    age: 13y-55y
    peak: 19y-44y
    female_share: 1
    onset: gradual
    duration: 2d-2w
    urgency: emergency
    picture: Near term, days of vomiting, upper abdominal pain and thirst lead to jaundice, low glucose, poor clotting
      and confusion.
    presents: vomiting jaundice abdominal_pain
    requires: pregnant postpartum
    findings:
      always: transaminases_high bilirubin_high late_pregnancy
      usually: nausea vomiting inr_high malaise creatinine_high wbc_high
      often: jaundice upper_abdomen_pain glucose_low ammonia_high fibrinogen_low appetite_loss fatigue
      sometimes: confusion polydipsia high_blood_pressure platelets_low multiple_pregnancy polyuria headache
        first_pregnancy ruq_pain epigastric_pain
    tell_apart:
      hellp_syndrome: Glucose is low and clotting fails early.
    tests: Glucose; Liver tests, clotting and creatinine; Fetal monitoring
    treatment: Correct glucose and clotting, and deliver promptly with critical care.
    refer: Obstetric emergency now.
    return_if: Drowsiness or bleeding.
    exclude_by: Normal liver tests, glucose and clotting.
    not_excluded_by: A normal ultrasound or blood pressure.
    complications: disseminated_intravascular_coagulation
  postpartum_hemorrhage:
    name: Postpartum hemorrhage
    synonyms: PPH; Post-partum hemorrhage; Primary postpartum hemorrhage; Postpartum bleeding
    broader: Obstetric hemorrhage
    includes: Uterine atony; Secondary postpartum hemorrhage; Atonic postpartum hemorrhage
    icd10: O72.1 O72.2
    also_coded: O72
    subcategory: After birth
    prevalence: 0.03
    age: 11y-55y
    peak: 17y-45y
    female_share: 1
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: After birth there is heavy bleeding with clots, a soft poorly contracted uterus, pallor and a rising
      pulse.
    presents: vaginal_bleeding
    requires: postpartum
    findings:
      always: vaginal_bleeding heavy_vaginal_bleeding
      usually: boggy_uterus tachycardia hemoglobin_low
      often: lightheadedness pallor hypotension enlarged_uterus
      sometimes: prolonged_labor multiparous multiple_pregnancy passed_tissue abdominal_cramps sweating
        history_large_baby general_weakness presyncope history_cesarean
      occasionally: palpitations
    tell_apart:
      endometritis: Bleeding leads, without fever.
    tests: Measure the loss; Blood count, clotting and crossmatch; Examine for tone, tears and retained tissue
    treatment: Call for help, massage the uterus, and give oxytocin, then other uterotonics, with tranexamic acid within
      three hours. Transfuse and stop the source.
    drug_classes: uterotonic tranexamic_acid
    refer: Obstetric emergency now.
    return_if: Soaking a pad an hour, or faintness.
    exclude_by: Measured normal loss with a firm uterus and stable vital signs.
    not_excluded_by: Normal blood pressure or an early hemoglobin.
    complications: disseminated_intravascular_coagulation
  endometritis:
    name: Postpartum endometritis
    synonyms: Endometritis; Puerperal endometritis; Endomyometritis; Postabortal endometritis; Post-partum
      endometritis; Postnatal endometritis; Acute endometritis
    broader: Puerperal infection; Puerperal sepsis; Postpartum infection
    icd10: O86.12
    subcategory: After birth
    prevalence: 0.03
    age: 11y-55y
    peak: 17y-45y
    female_share: 1
    onset: gradual
    duration: 12h-7d
    urgency: emergency
    picture: Days after a birth, especially a cesarean, or after a uterine procedure, there is fever, low abdominal
      pain, a tender uterus and foul discharge.
    presents: fever lower_abdomen_pain vaginal_discharge
    requires: postpartum recent_uterine_procedure
    findings:
      usually: postpartum fever lower_abdomen_pain uterus_tenderness wbc_high crp_high
      often: malodorous_vaginal_discharge history_cesarean tachycardia chills vaginal_bleeding malaise pelvic_pain
      sometimes: prolonged_labor purulent_vaginal_discharge boggy_uterus recent_surgery headache fatigue
        progressive_course high_fever
      occasionally: appetite_loss rigors
    tell_apart:
      mastitis: The uterus is tender and the breasts are normal.
    tests: Blood count, cultures and lactate; Urine culture; Ultrasound for retained tissue
    treatment: Prompt intravenous clindamycin with gentamicin, and removal of retained tissue.
    drug_classes: antibiotic aminoglycoside
    refer: To the maternity unit now.
    return_if: Faintness, heavy bleeding or persisting fever.
    exclude_by: A non-tender uterus with normal lochia and observations, and another source found.
    not_excluded_by: No fever, or a normal ultrasound.
    complications: sepsis postpartum_hemorrhage
  peripartum_cardiomyopathy:
    name: Peripartum cardiomyopathy
    synonyms: Postpartum cardiomyopathy; PPCM; Pregnancy-associated cardiomyopathy
    broader: Cardiomyopathy; Heart failure; Dilated cardiomyopathy
    icd10: O90.3
    subcategory: After birth
    prevalence: 0.001
    age: 13y-55y
    peak: 24y-45y
    female_share: 1
    onset: gradual
    duration: 3d-6w
    urgency: emergency
    picture: In the last month of pregnancy or the months after, she becomes breathless on effort and lying flat, with
      a night cough and swollen legs.
    presents: dyspnea bilateral_leg_swelling
    requires: postpartum late_pregnancy
    findings:
      always: dyspnea echo_reduced_ef bnp_high
      usually: postpartum orthopnea bilateral_leg_swelling fatigue exertional_dyspnea tachycardia
      often: paroxysmal_nocturnal_dyspnea basal_crackles raised_jvp cough third_heart_sound xray_cardiomegaly
        xray_pulmonary_edema ankle_swelling
      sometimes: palpitations history_preeclampsia african_ancestry hypoxia night_cough dry_cough weight_gain
        multiparous history_hypertension
      occasionally: multiple_pregnancy chest_pain
    tell_apart:
      pulmonary_embolism: There is orthopnea, and the left ventricle is weak.
    tests: ECG; Natriuretic peptide; Echocardiogram
    treatment: Diuretics and heart failure treatment, with thought of anticoagulation. No ACE inhibitor until after the
      birth.
    drug_classes: diuretic beta_blocker ace_inhibitor anticoagulant
    refer: To hospital now.
    return_if: More breathless or faint.
    exclude_by: A normal echocardiogram.
    not_excluded_by: A normal ECG, or swelling put down to pregnancy.
    complications: acute_pulmonary_edema
  ruptured_ectopic_pregnancy:
    name: Ruptured ectopic pregnancy
    synonyms: Ruptured tubal pregnancy; Tubal rupture; Ruptured ectopic; Ectopic pregnancy rupture; Ruptured tubal
      ectopic pregnancy
    broader: Ectopic pregnancy; Acute abdomen; Tubal pregnancy
    icd10: O00.109
    subcategory: Early pregnancy
    prevalence: 0.008
    age: 11y-54y
    peak: 18y-42y
    female_share: 1
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: A woman whose period is late has sudden severe lower abdominal pain, felt also at the shoulder tip, and
      faints. She is pale and clammy, with a fast pulse and a tender, guarded abdomen.
    presents: abdominal_pain lower_abdomen_pain syncope vaginal_bleeding
    requires: pregnant
    findings:
      always: abdominal_pain pregnancy_test_positive pelvic_free_fluid empty_uterus_on_scan
      usually: severe_abdominal_pain sudden_abdominal_pain lower_abdomen_pain missed_period tachycardia lightheadedness
        abdominal_tenderness
      often: vaginal_bleeding hypotension pallor peritonism shoulder_tip_pain one_sided_pelvic_pain syncope nausea
        hemoglobin_low cervical_motion_tenderness early_pregnancy sharp_pain
      sometimes: sweating vomiting abdominal_pain_to_shoulder diffuse_abdominal_pain history_pid history_sti
        general_weakness abdominal_distension unprotected_sex
      occasionally: history_ectopic intrauterine_device
      against: late_pregnancy fever
    tell_apart:
      ruptured_ovarian_cyst: The pregnancy test is positive.
    tests: Pregnancy test; Bedside ultrasound; Blood count and crossmatch
    treatment: Resuscitate, transfuse and operate at once. Anti-D by local guidance.
    refer: To gynecology and the operating room now.
    return_if: Pain, faintness or fever.
    exclude_by: A negative pregnancy test, or a pregnancy in the uterus with no free fluid.
    not_excluded_by: A normal pulse or hemoglobin, or no vaginal bleeding.
    caused_by: ectopic_pregnancy
  septic_abortion:
    name: Septic miscarriage
    synonyms: Septic abortion; Infected miscarriage; Post-abortion sepsis; Septic incomplete abortion
    broader: Miscarriage; Abortion
    icd10: O03.37 O03.87 O04.87
    subcategory: Early pregnancy
    prevalence: 0.002
    age: 11y-54y
    peak: 16y-43y
    female_share: 1
    onset: either
    duration: 12h-10d
    urgency: emergency
    picture: During or after a miscarriage or termination, a woman has fever, chills, lower abdominal pain, bleeding
      and a foul discharge, with a tender womb.
    presents: fever lower_abdomen_pain vaginal_bleeding
    requires: pregnant recent_uterine_procedure
    findings:
      usually: fever lower_abdomen_pain vaginal_bleeding uterus_tenderness tachycardia wbc_high
      often: malodorous_vaginal_discharge chills recent_uterine_procedure open_cervix early_pregnancy abdominal_cramps
        malaise
      sometimes: hypotension passed_tissue purulent_vaginal_discharge vomiting high_fever rigors progressive_course
        lightheadedness pelvic_pain history_miscarriage
      against: late_pregnancy
    tell_apart:
      miscarriage: There is fever, with a tender uterus.
    tests: Cultures and lactate; Ultrasound; Blood count, clotting and Rh type
    treatment: Intravenous ampicillin, gentamicin and clindamycin or metronidazole, with fluids and prompt evacuation of
      the uterus. Anti-D by local guidance.
    drug_classes: antibiotic aminoglycoside penicillin
    refer: To gynecology now.
    return_if: Fever, bleeding or faintness.
    exclude_by: A non-tender, empty uterus with normal observations and another source found.
    not_excluded_by: No fever at one reading.
    complications: sepsis
  term_labor:
    name: Labor at term
    synonyms: Normal labor; Term labor; Spontaneous labor; Labour at term; Normal labour; Term labour; Spontaneous
      labour; Active labor; Active labour; Onset of labor
    broader: Labor; Labour
    icd10: O80
    subcategory: Later pregnancy
    prevalence: 0.03
    age: 11y-55y
    peak: 17y-44y
    female_share: 1
    onset: gradual
    duration: 1h-2d
    urgency: urgent
    picture: Near her due date a woman has regular, painful tightenings that grow stronger and closer, with backache, a
      show or broken waters. The womb relaxes between them and the baby moves normally.
    presents: contractions abdominal_pain
    requires: pregnant
    findings:
      always: late_pregnancy term_pregnancy contractions
      usually: regular_contractions open_cervix
      often: abdominal_cramps lower_back_pain bloody_show pelvic_pressure intermittent_pain progressive_course
        lower_abdomen_pain
      sometimes: fluid_leak_vaginal nausea first_pregnancy back_radiation
      against: early_pregnancy fever rigid_uterus heavy_vaginal_bleeding fetal_distress
    tell_apart:
      preterm_labor: She is at least 37 weeks pregnant.
    tests: Confirm gestation; Maternal observations and fetal heart; Presentation
    treatment: Support, pain relief and monitoring by the maternity team.
    refer: To the maternity unit; now for bleeding, green waters, fewer movements or an urge to push.
    return_if: Bleeding, constant pain or fewer movements.
