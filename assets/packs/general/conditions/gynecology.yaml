# Model-written; not reviewed by clinicians.
category: Gynecology
conditions:
  primary_dysmenorrhea:
    name: Primary dysmenorrhea
    synonyms: Period pain; Menstrual cramps; Painful periods; Spasmodic dysmenorrhea; Primary menstrual pain
    broader: Dysmenorrhea
    icd10: N94.6 N94.4
    subcategory: Periods
    prevalence: 0.008
    age: 9y-50y
    peak: 13y-26y
    female_share: 1
    onset: either
    duration: 1d-5y
    urgency: self_care
    picture: Since soon after her periods began, a young woman has had low cramps for the first two or three days of
      each one, and is well in between.
    presents: painful_periods pelvic_pain lower_abdomen_pain
    findings:
      always: painful_periods
      usually: lower_abdomen_pain abdominal_cramps recurrent_episodes
      often: pelvic_pain lower_back_pain nausea well_between_episodes pain_better_with_nsaid cramping_pain
      sometimes: headache diarrhea fatigue heavy_periods vomiting bloating thigh_radiation dizziness severe_pain
        suprapubic_pain back_radiation abdominal_pain_to_back on_nsaid first_pregnancy premenstrual_symptoms
      occasionally: irritability early_menarche smoker breast_tenderness presyncope sweating
      against: fever deep_dyspareunia missed_period intermenstrual_bleeding adnexal_mass pregnant vaginal_discharge
    tell_apart:
      endometriosis: Pain is confined to the first days of bleeding and responds to an NSAID.
    tests: None if typical; Pregnancy and infection tests if sexually active
    treatment: An NSAID from the first sign, heat, and hormonal contraception if wanted.
    drug_classes: nsaid estrogen
    refer: If no better after three to six months.
    return_if: Pain between periods, fever or a missed period.
  endometriosis:
    name: Endometriosis
    synonyms: Pelvic endometriosis; Endometriosis externa
    includes: Endometrioma; Chocolate cyst; Deep infiltrating endometriosis
    icd10: N80.9
    subcategory: Pelvic pain
    prevalence: 0.004
    age: 12y-55y
    peak: 20y-42y
    female_share: 1
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Periods have become more and more painful, with pelvic pain that starts days before, deep pain during sex,
      pain on opening the bowels and trouble conceiving.
    presents: painful_periods pelvic_pain dyspareunia infertility
    known_as: history_endometriosis
    findings:
      usually: painful_periods pelvic_pain recurrent_episodes
      often: deep_dyspareunia dyspareunia progressive_course infertility painful_defecation fatigue heavy_periods
        lower_abdomen_pain recurrent_abdominal_pain
      sometimes: lower_back_pain uterosacral_nodules bloating adnexal_mass dysuria intermenstrual_bleeding
        pelvis_tenderness ca125_high severe_pain abdominal_cramps premenstrual_symptoms first_pregnancy nausea
        intermittent_pain on_nsaid family_endometriosis severe_abdominal_pain
      occasionally: rectal_bleeding diarrhea constipation irregular_periods early_menarche postcoital_bleeding
        urinary_frequency hematuria low_mood thigh_radiation back_radiation
      against: fever postmenopausal
    tell_apart:
      adenomyosis: The uterus is of normal size, and sex and defecation hurt.
      pelvic_inflammatory_disease: The pain follows the cycle, without fever or discharge.
    tests: Pelvic examination; Transvaginal ultrasound, which may be normal; Laparoscopy if needed
    treatment: An NSAID with hormonal suppression; surgery for persistent pain or infertility.
    drug_classes: nsaid estrogen progestogen
    refer: To gynecology if severe, persistent or trying to conceive.
    return_if: Sudden severe pain.
  adenomyosis:
    name: Adenomyosis
    synonyms: Uterine adenomyosis; Adenomyosis of the uterus; Adenomyosis uteri; Endometriosis interna
    icd10: N80.03
    subcategory: Periods
    prevalence: 0.0012
    age: 20y-56y
    peak: 35y-50y
    female_share: 1
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: A woman in her forties who has had children has increasingly heavy and painful periods, and an evenly
      enlarged, soft, tender uterus.
    presents: painful_periods heavy_periods pelvic_pain
    findings:
      usually: painful_periods heavy_periods enlarged_uterus multiparous
      often: pelvic_pain uterus_tenderness progressive_course
      sometimes: dyspareunia hemoglobin_low history_cesarean fatigue pelvic_pressure boggy_uterus abdominal_cramps
        recurrent_abdominal_pain lower_back_pain bloating intermenstrual_bleeding deep_dyspareunia lower_abdomen_pain
        severe_pain
      occasionally: infertility recent_uterine_procedure history_endometriosis history_fibroids history_anemia
        irregular_periods
      against: fever postmenopausal
    tell_apart:
      uterine_fibroids: The uterus is smooth and tender.
    tests: Transvaginal ultrasound or MRI; Blood count; Pregnancy test
    treatment: A levonorgestrel intrauterine device, an NSAID or tranexamic acid; hysterectomy if these fail.
    drug_classes: progestogen nsaid tranexamic_acid
    refer: To gynecology if not controlled.
    return_if: Flooding or faintness.
    complications: iron_deficiency_anemia
  uterine_fibroids:
    name: Uterine fibroids
    synonyms: Fibroids; Uterine leiomyoma; Leiomyoma; Uterine myoma; Fibroid uterus; Uterine fibroid; Uterine
      leiomyomata; Myoma; Leiomyoma of the uterus; Fibromyoma; Leiomyomata; Uterine fibromyoma; Leiomyomata uteri
    includes: Submucosal fibroid
    icd10: D25.9
    subcategory: Periods
    prevalence: 0.004
    age: 18y-65y
    peak: 32y-52y
    female_share: 1
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Periods have become heavy and long, with clots, pelvic pressure and frequent urination. The uterus is
      firm, large and irregular.
    presents: heavy_periods pelvic_pressure pelvic_pain vaginal_bleeding abdominal_distension
    known_as: history_fibroids
    findings:
      usually: heavy_periods enlarged_uterus
      often: pelvic_pressure painful_periods hemoglobin_low fatigue pelvic_pain african_ancestry progressive_course
      sometimes: urinary_frequency abdominal_mass abdominal_distension constipation intermenstrual_bleeding
        infertility dyspareunia lower_back_pain pallor history_fibroids ferritin_low bloating irregular_periods
        heavy_vaginal_bleeding history_anemia family_fibroids overweight dull_pain
      occasionally: lightheadedness exertional_dyspnea first_pregnancy early_menarche weight_gain history_miscarriage
        nocturia incomplete_bladder_emptying deep_dyspareunia palpitations
      against: fever pregnancy_test_positive
    tell_apart:
      adenomyosis: The uterus is lumpy and not tender.
    tests: Pelvic ultrasound; Blood count and ferritin; Pregnancy test
    treatment: Tranexamic acid or hormonal treatment, and iron. Embolization or surgery for large or resistant ones.
    drug_classes: tranexamic_acid progestogen nsaid iron
    refer: To gynecology if large, or growing after the menopause.
    return_if: Flooding, faintness or acute pain.
    complications: iron_deficiency_anemia
  abnormal_uterine_bleeding:
    name: Dysfunctional uterine bleeding
    synonyms: Anovulatory bleeding; Ovulatory dysfunction; Heavy menstrual bleeding; Menorrhagia; DUB; Anovulatory
      uterine bleeding; Anovulatory dysfunctional uterine bleeding
    broader: Abnormal uterine bleeding
    icd10: N93.9 N93.8 N92.0
    subcategory: Periods
    prevalence: 0.006
    age: 9y-56y
    peak: 12y-52y
    female_share: 1
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: Periods are heavy, long or unpredictable, most often in the first or last years of menstruation, with a
      normal pelvis and a negative pregnancy test.
    presents: heavy_periods irregular_periods vaginal_bleeding
    findings:
      usually: heavy_periods
      often: irregular_periods vaginal_bleeding fatigue
      sometimes: hemoglobin_low ferritin_low intermenstrual_bleeding obesity heavy_vaginal_bleeding lightheadedness
        painless_vaginal_bleeding on_progestogen recurrent_episodes
      occasionally: pallor stress abdominal_cramps history_pcos missed_period history_thyroid_disease history_anemia
        exertional_dyspnea
      against: pregnant enlarged_uterus postmenopausal fever easy_bruising
    tell_apart:
      endometrial_cancer: Sampling is benign; sample over forty-five or with risk factors.
    tests: Pregnancy test; Blood count and ferritin; Clotting tests if heavy since the first period; Ultrasound or
      sampling by risk
    treatment: A levonorgestrel intrauterine device, tranexamic acid, an NSAID or hormonal contraception, with iron.
    drug_classes: progestogen tranexamic_acid nsaid estrogen iron
    refer: To gynecology if persistent; now if unstable.
    return_if: Soaking a pad an hour, or faintness.
    complications: iron_deficiency_anemia
  endometrial_polyp:
    name: Endometrial polyp
    synonyms: Uterine polyp
    icd10: N84.0
    subcategory: Periods
    prevalence: 0.001
    age: 20y-90y
    peak: 38y-62y
    female_share: 1
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: Light painless bleeding comes between periods or after the menopause, with a uterus of normal size.
    presents: intermenstrual_bleeding vaginal_bleeding heavy_periods
    findings:
      usually: vaginal_bleeding intermenstrual_bleeding
      often: heavy_periods thick_endometrium painless_vaginal_bleeding
      sometimes: postmenopausal_bleeding postcoital_bleeding infertility obesity history_hypertension
        irregular_periods recurrent_episodes postmenopausal
      occasionally: on_tamoxifen on_estrogen vaginal_discharge abdominal_cramps
      against: fever weight_loss pregnant
    tell_apart:
      endometrial_cancer: Only histology tells them apart.
    tests: Pregnancy test; Transvaginal ultrasound; Hysteroscopy
    treatment: Hysteroscopic removal, with histology.
    refer: To gynecology; urgently after the menopause.
    return_if: Heavy bleeding.
  premenstrual_syndrome:
    name: Premenstrual syndrome
    synonyms: PMS; Premenstrual tension; Premenstrual tension syndrome; PMT
    broader: Premenstrual disorder
    icd10: N94.3
    subcategory: Periods
    prevalence: 0.003
    age: 11y-54y
    peak: 20y-45y
    female_share: 1
    onset: gradual
    duration: 5d-8y
    urgency: routine
    picture: In the week or two before each period she is irritable, tearful and bloated, with tender breasts, and it
      all lifts when bleeding starts.
    presents: premenstrual_symptoms irritability mood_swings bloating
    findings:
      always: premenstrual_symptoms
      usually: irritability mood_swings bloating recurrent_episodes
      often: low_mood anxiety fatigue breast_tenderness breast_pain well_between_episodes tearfulness headache
      sometimes: increased_appetite insomnia poor_concentration weight_gain cyclical_breast_symptoms abdominal_cramps
        breast_swelling painful_periods lower_back_pain stress
      occasionally: nausea history_acne myalgia constipation history_depression hypersomnia bilateral_leg_swelling
      against: postmenopausal pregnant missed_period
    tell_apart:
      depression: Symptoms come only in the days before a period, and clear after it starts.
    tests: A symptom diary over two cycles
    treatment: Exercise, sleep and cognitive therapy; a combined pill or an SSRI if marked.
    drug_classes: ssri estrogen
    refer: If severe despite treatment.
    return_if: Thoughts of self-harm.
  polycystic_ovary_syndrome:
    name: Polycystic ovary syndrome
    synonyms: PCOS; Polycystic ovarian syndrome; Stein-Leventhal syndrome; Polycystic ovarian disease; PCOD; Polycystic
      ovaries; Polycystic ovary disease; Hyperandrogenic anovulation
    icd10: E28.2
    subcategory: Reproductive hormones
    prevalence: 0.004
    age: 12y-50y
    peak: 16y-36y
    female_share: 1
    onset: gradual
    duration: 4mo-10y
    urgency: routine
    picture: A young woman has long had infrequent periods, with unwanted hair, acne, weight gain or trouble
      conceiving.
    presents: irregular_periods missed_period hirsutism infertility weight_gain
    known_as: history_pcos
    findings:
      usually: irregular_periods hirsutism overweight polycystic_ovaries_on_scan
      often: obesity weight_gain missed_period history_acne infertility gradual_onset
      sometimes: acanthosis_nigricans comedones oily_skin hair_loss family_diabetes glucose_high heavy_periods
        central_obesity pustules light_periods difficulty_losing_weight family_pcos first_pregnancy
        patterned_hair_loss fatigue face_rash
      occasionally: history_prediabetes low_mood anxiety mood_swings skin_darkening intermenstrual_bleeding
        pelvic_pain snoring
      against: pregnancy_test_positive fsh_high purple_striae galactorrhea hot_flashes
    tell_apart:
      hypothalamic_amenorrhea: There are signs of androgen excess, and weight is not low.
    tests: Pregnancy test; Testosterone, TSH, prolactin and 17-hydroxyprogesterone; HbA1c and lipids; Ultrasound in
      adults if needed
    treatment: Weight management, a combined pill or cyclical progestogen, and metformin; ovulation induction for
      fertility.
    drug_classes: estrogen progestogen metformin
    refer: For infertility; urgently for rapid virilization.
    return_if: No period for over three months.
    complications: endometrial_cancer
  hypothalamic_amenorrhea:
    name: Functional hypothalamic amenorrhea
    synonyms: Hypothalamic amenorrhea; Exercise-induced amenorrhea; Athletic amenorrhea; Stress-induced amenorrhea;
      Weight-related amenorrhea
    broader: Secondary amenorrhea; Amenorrhea; Hypogonadotropic hypogonadism
    icd10: N91.1
    subcategory: Reproductive hormones
    prevalence: 0.0008
    age: 13y-45y
    peak: 15y-32y
    female_share: 1
    onset: gradual
    duration: 3mo-2y
    urgency: routine
    picture: Periods stop in a lean young woman who trains hard, eats little or is under strain.
    presents: missed_period
    findings:
      always: missed_period
      often: weight_loss underweight excessive_exercise athlete stress food_restriction irregular_periods
        running_or_training
      sometimes: fatigue cold_intolerance infertility bradycardia low_bone_density_scan vaginal_dryness light_periods
        strenuous_exercise anxiety
      occasionally: recent_fracture history_eating_disorder low_libido vegetarian_diet hair_loss insomnia low_mood
        constipation
      against: pregnancy_test_positive hirsutism fsh_high galactorrhea obesity
    tell_apart:
      primary_ovarian_insufficiency: FSH is low or normal, without flushes.
    tests: Pregnancy test; FSH, estradiol, prolactin and TSH; Screen for an eating disorder; Bone density
    treatment: Restore energy intake, reduce training and address stress.
    refer: If it lasts six months or an eating disorder is likely.
    return_if: Faints, headaches or changed vision.
  menopause:
    name: Menopause
    synonyms: Perimenopause; Menopausal symptoms; Menopausal transition; Climacteric; Menopausal syndrome;
      Perimenopausal symptoms; Climacteric syndrome; Menopausal vasomotor symptoms; Natural menopause
    icd10: N95.1
    subcategory: Reproductive hormones
    prevalence: 0.012
    age: 40y-65y
    peak: 45y-56y
    female_share: 1
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: Around fifty, periods become irregular or stop, with hot flushes, night sweats, broken sleep, changeable
      mood and vaginal dryness.
    presents: hot_flashes irregular_periods night_sweats missed_period
    findings:
      usually: hot_flashes irregular_periods night_sweats fsh_high
      often: insomnia missed_period vaginal_dryness mood_swings irritability fatigue sweating
      sometimes: low_libido poor_concentration dyspareunia weight_gain anxiety low_mood palpitations joint_pain flushing
        postmenopausal headache heat_intolerance light_periods memory_loss wakes_from_sleep feeling_hot
      occasionally: urinary_frequency heavy_periods dry_skin myalgia hair_loss urinary_urgency dizziness
        breast_tenderness tearfulness
      against: fever weight_loss pregnancy_test_positive tsh_low
    tell_apart:
      hyperthyroidism: Heat comes in brief flushes, without weight loss or tremor.
    tests: None if typical over forty-five; Pregnancy test or TSH if in doubt
    treatment: Hormone therapy after discussing risk, with a progestogen if there is a uterus; non-hormonal options
      otherwise. Contraception is still needed at first.
    drug_classes: estrogen progestogen ssri
    refer: If hormone therapy is unsuitable or fails.
    return_if: Any bleeding after a year without periods.
    complications: atrophic_vaginitis
  primary_ovarian_insufficiency:
    name: Primary ovarian insufficiency
    synonyms: Premature ovarian failure; Premature ovarian insufficiency; Premature menopause; POI; Primary ovarian
      failure; POF; Early ovarian failure
    broader: Secondary amenorrhea; Hypergonadotropic hypogonadism; Amenorrhea
    icd10: E28.39
    subcategory: Reproductive hormones
    prevalence: 0.0004
    age: 13y-41y
    peak: 26y-40y
    female_share: 1
    onset: gradual
    duration: 4mo-2y
    urgency: routine
    picture: Before forty, periods become scarce and stop, with hot flushes, dryness and infertility.
    presents: missed_period hot_flashes infertility irregular_periods
    findings:
      always: fsh_high
      usually: missed_period irregular_periods hot_flashes
      often: night_sweats vaginal_dryness infertility
      sometimes: dyspareunia insomnia low_libido history_autoimmune mood_swings history_radiotherapy low_mood
        irritability fatigue history_thyroid_disease poor_concentration light_periods
      occasionally: on_chemotherapy history_cancer family_autoimmune anxiety dry_skin
      against: pregnancy_test_positive hirsutism
    tell_apart:
      polycystic_ovary_syndrome: There are flushes, and FSH is high.
    tests: Pregnancy test; FSH, repeated; TSH and prolactin; Karyotype and fragile X testing
    treatment: Hormone replacement until the usual age of menopause, and fertility counseling.
    drug_classes: estrogen progestogen
    refer: To gynecology.
    return_if: Unexpected bleeding.
  ovarian_cyst:
    name: Ovarian cyst
    synonyms: Functional ovarian cyst; Benign ovarian cyst; Follicular cyst; Corpus luteum cyst; Simple ovarian cyst;
      Cyst of the ovary
    broader: Adnexal mass
    includes: Ovarian cystadenoma
    icd10: N83.209
    subcategory: Pelvic pain
    prevalence: 0.002
    age: 10y-85y
    peak: 18y-48y
    female_share: 1
    onset: gradual
    duration: 3d-4mo
    urgency: routine
    picture: There is a dull ache or fullness on one side of the pelvis, with a smooth mobile mass beside the uterus.
    presents: pelvic_pain lower_abdomen_pain
    findings:
      always: adnexal_mass imaging_ovarian_cyst
      usually: pelvic_pain one_sided_pelvic_pain
      often: dull_pain bloating pelvic_pressure adnexa_tenderness
      sometimes: dyspareunia irregular_periods intermittent_pain history_ovarian_cyst urinary_frequency rlq_pain
        llq_pain recurrent_abdominal_pain recurrent_episodes lower_back_pain painful_periods mild_pain deep_dyspareunia
      occasionally: nausea abdominal_distension intermenstrual_bleeding constipation early_satiety
      against: fever pregnancy_test_positive weight_loss ascites peritonism
    known_as: history_ovarian_cyst
    tell_apart:
      ovarian_cancer: The cyst is simple, without ascites.
    tests: Pregnancy test; Pelvic ultrasound; CA-125 after the menopause
    treatment: Pain relief and a repeat scan; surgery if large, complex or persistent.
    drug_classes: nsaid
    refer: To gynecology if complex, large or after the menopause.
    return_if: Sudden severe pain or vomiting.
    complications: ovarian_torsion ruptured_ovarian_cyst
  ruptured_ovarian_cyst:
    name: Ruptured ovarian cyst
    synonyms: Ovarian cyst rupture; Hemorrhagic ovarian cyst; Ruptured corpus luteum; Rupture of an ovarian cyst;
      Ruptured corpus luteum cyst; Ruptured hemorrhagic cyst; Burst ovarian cyst
    broader: Ovarian cyst
    icd10: N83.209
    subcategory: Pelvic pain
    prevalence: 0.0015
    age: 11y-55y
    peak: 17y-40y
    female_share: 1
    onset: sudden
    duration: 1h-2d
    urgency: urgent
    picture: A young woman has sudden sharp pain on one side of the pelvis, often during sex or exercise, worst at the
      start. She is not pregnant or febrile.
    presents: pelvic_pain lower_abdomen_pain abdominal_pain
    findings:
      always: lower_abdomen_pain
      usually: sudden_abdominal_pain one_sided_pelvic_pain pelvic_free_fluid lower_abdomen_tenderness sharp_pain
      often: adnexa_tenderness nausea severe_pain rlq_pain sexually_active severe_abdominal_pain pelvic_pain
        imaging_ovarian_cyst
      sometimes: llq_pain peritonism history_ovarian_cyst vaginal_bleeding adnexal_mass strenuous_exercise midcycle_pain
        vomiting dyspareunia abdominal_pain_on_movement
      occasionally: shoulder_tip_pain tachycardia lightheadedness hemoglobin_low on_anticoagulant bloating presyncope
        lower_back_pain
      against: fever pregnancy_test_positive absent_gonadal_flow
    tell_apart:
      ectopic_pregnancy: The pregnancy test is negative.
      ovarian_torsion: Pain eases with time, and the ovary is not swollen.
    tests: Pregnancy test; Pelvic ultrasound; Blood count
    treatment: Pain relief and observation; laparoscopy for continuing bleeding.
    drug_classes: paracetamol opioid
    refer: Today; now if faint or on an anticoagulant.
    return_if: Worse pain, faintness or fever.
    caused_by: ovarian_cyst
  ovarian_torsion:
    name: Ovarian torsion
    synonyms: Adnexal torsion; Twisted ovary; Torsion of the ovary; Ovary torsion; Ovarian cyst torsion; Torsion of an
      ovarian cyst; Twisted ovarian cyst; Tubo-ovarian torsion
    icd10: N83.519
    subcategory: Pelvic pain
    prevalence: 0.0006
    age: 1y-85y
    peak: 13y-42y
    female_share: 1
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: Sudden severe pain on one side of the pelvis, sometimes in waves, comes with vomiting. There is a tender
      mass beside the uterus.
    presents: pelvic_pain lower_abdomen_pain abdominal_pain
    findings:
      always: lower_abdomen_pain
      usually: one_sided_pelvic_pain sudden_abdominal_pain severe_abdominal_pain nausea vomiting adnexal_mass
        adnexa_tenderness lower_abdomen_tenderness
      often: absent_gonadal_flow rlq_pain sharp_pain tachycardia pelvic_pain severe_pain imaging_ovarian_cyst
      sometimes: history_ovarian_cyst llq_pain intermittent_pain peritonism pelvic_free_fluid flank_pain
        strenuous_exercise wbc_high abdominal_cramps recurrent_episodes
      occasionally: history_one_ovary_removed fertility_treatment low_grade_fever history_pcos groin_radiation writhing_in_pain flank_radiation
        back_radiation pregnant sweating appetite_loss
      against: vaginal_discharge diarrhea
    tell_apart:
      appendicitis: Pain and vomiting start together and suddenly, with an enlarged ovary.
    tests: Pregnancy test; Pelvic ultrasound with Doppler
    treatment: Pain relief and emergency laparoscopy.
    drug_classes: opioid antiemetic
    refer: To gynecology now.
    return_if: Any return of sudden pain.
    exclude_by: Laparoscopy; ovaries of normal size and appearance make it unlikely.
    not_excluded_by: Normal Doppler flow, or pain that comes and goes.
    caused_by: ovarian_cyst
  mittelschmerz:
    name: Mittelschmerz
    synonyms: Ovulation pain; Ovulatory pain; Mid-cycle pain; Midcycle pain
    icd10: N94.0
    subcategory: Pelvic pain
    prevalence: 0.001
    age: 11y-50y
    peak: 14y-35y
    female_share: 1
    onset: sudden
    duration: 1h-2y
    urgency: self_care
    picture: About two weeks before a period there is mild pain on one side of the pelvis for hours, as in earlier
      cycles.
    presents: pelvic_pain lower_abdomen_pain
    findings:
      always: midcycle_pain lower_abdomen_pain
      usually: one_sided_pelvic_pain
      often: mild_pain recurrent_episodes well_between_episodes resolved_spontaneously
      sometimes: rlq_pain llq_pain intermenstrual_bleeding adnexa_tenderness sharp_pain sudden_abdominal_pain
        lower_abdomen_tenderness pelvic_free_fluid dull_pain abdominal_cramps pelvic_pain
      occasionally: nausea clear_vaginal_discharge bloating
      against: fever vomiting peritonism pregnancy_test_positive on_estrogen missed_period
    tell_apart:
      appendicitis: It is mild, mid-cycle and settles, with normal appetite.
    tests: Pregnancy test
    treatment: Reassurance and simple pain relief.
    drug_classes: nsaid
    refer: Not usually needed.
    return_if: Pain is severe or lasts over two days, or fever or vomiting.
  pelvic_inflammatory_disease:
    name: Pelvic inflammatory disease
    synonyms: PID; Salpingitis; Acute salpingitis; Adnexitis; Acute pelvic inflammatory disease; Salpingo-oophoritis;
      Upper genital tract infection; Acute PID
    broader: Pelvic infection
    includes: Fitz-Hugh-Curtis syndrome
    icd10: N73.9 N73.0
    subcategory: Pelvic pain
    prevalence: 0.004
    age: 12y-60y
    peak: 16y-35y
    female_share: 1
    onset: gradual
    duration: 2d-3w
    urgency: urgent
    picture: A sexually active young woman has days of pain across the lower abdomen, with discharge, deep pain during
      sex, irregular bleeding and sometimes fever. Moving the cervix hurts.
    presents: pelvic_pain lower_abdomen_pain vaginal_discharge
    findings:
      always: lower_abdomen_pain sexually_active
      usually: pelvic_pain cervical_motion_tenderness adnexa_tenderness vaginal_discharge lower_abdomen_tenderness
      often: fever purulent_vaginal_discharge dyspareunia unprotected_sex new_sexual_partner uterus_tenderness
        crp_high wbc_high deep_dyspareunia
      sometimes: intermenstrual_bleeding postcoital_bleeding dysuria nausea history_sti chlamydia_test_positive
        gonorrhea_test_positive malodorous_vaginal_discharge chills friable_cervix vomiting peritonism malaise
        dull_pain constant_pain lower_back_pain low_grade_fever fatigue progressive_course
      occasionally: ruq_pain intrauterine_device history_pid recent_uterine_procedure heavy_periods painful_periods
        urinary_frequency partner_with_sti douching abdominal_pain_on_movement appetite_loss irregular_periods
      against: pregnancy_test_positive
    tell_apart:
      appendicitis: Pain is on both sides, with discharge and cervical tenderness.
      ectopic_pregnancy: The pregnancy test is negative.
    tests: Pregnancy test; Chlamydia and gonorrhea tests; HIV and syphilis tests; CRP; Ultrasound if severe
    treatment: On suspicion, one injection of ceftriaxone, then two weeks of doxycycline with metronidazole. Treat
      partners.
    drug_classes: cephalosporin tetracycline metronidazole
    refer: To hospital if pregnant, severely ill or with a mass.
    return_if: No better in three days.
    complications: tubo_ovarian_abscess ectopic_pregnancy
    caused_by: chlamydia gonorrhea
  tubo_ovarian_abscess:
    name: Tubo-ovarian abscess
    synonyms: TOA; Pyosalpinx; Tuboovarian abscess
    broader: Pelvic inflammatory disease; Pelvic abscess
    icd10: N70.93
    subcategory: Pelvic pain
    prevalence: 0.0003
    age: 13y-70y
    peak: 20y-45y
    female_share: 1
    onset: gradual
    duration: 3d-3w
    urgency: emergency
    picture: Pelvic infection is accompanied by high fever, marked one-sided pain and a tender mass, or fails to
      respond to antibiotics.
    presents: pelvic_pain fever lower_abdomen_pain
    findings:
      always: pelvic_pain adnexal_mass crp_high
      usually: fever adnexa_tenderness wbc_high cervical_motion_tenderness sexually_active imaging_fluid_collection
      often: one_sided_pelvic_pain vaginal_discharge chills tachycardia nausea high_fever history_pid ill_appearance
        severe_abdominal_pain progressive_course malaise
      sometimes: peritonism vomiting intrauterine_device no_response_to_antibiotics history_sti
        purulent_vaginal_discharge malodorous_vaginal_discharge rigors on_antibiotic new_sexual_partner unprotected_sex
        dyspareunia
      occasionally: vaginal_bleeding history_diabetes
    tell_apart:
      pelvic_inflammatory_disease: Imaging shows a complex mass.
    tests: Pregnancy test; Ultrasound or CT; Cultures and lactate
    treatment: Intravenous ceftriaxone with doxycycline and metronidazole, and drainage if large or not responding in
      two to three days.
    drug_classes: cephalosporin tetracycline metronidazole
    refer: To gynecology now.
    return_if: Fever or pain returns.
    exclude_by: Pelvic ultrasound or CT.
    not_excluded_by: No fever, or no mass felt on examination.
    complications: sepsis
    caused_by: pelvic_inflammatory_disease
  vulvovaginal_candidiasis:
    name: Vulvovaginal candidiasis
    synonyms: Vaginal thrush; Vaginal yeast infection; Candida vaginitis; Vaginal candidiasis; Candidal vulvovaginitis;
      Vulvovaginal thrush; Candidal vaginitis; Vaginal candidosis; Vulvovaginal candidosis; Candida vulvovaginitis;
      Yeast vaginitis; Monilial vaginitis; Vaginal candida
    broader: Vaginitis; Vulvovaginitis; Candidiasis; Yeast infection; Vaginal infection
    icd10: B37.31
    subcategory: Vulva and vagina
    prevalence: 0.014
    age: 10y-100y
    peak: 17y-50y
    female_share: 1
    onset: gradual
    duration: 1d-2w
    urgency: self_care
    picture: The vulva is intensely itchy, red and sore, with a thick white odorless discharge, often after antibiotics
      or in pregnancy or diabetes.
    presents: vulval_itch vaginal_discharge vulval_soreness
    findings:
      always: vulval_itch
      usually: vaginal_discharge curdy_discharge vulva_redness
      often: vulval_soreness
      sometimes: dysuria dyspareunia on_antibiotic vulva_swelling recurrent_thrush burning_pain superficial_dyspareunia
        recurrent_episodes sexually_active female_genital_complaint
      occasionally: history_diabetes pregnant on_sglt2_inhibitor on_estrogen on_corticosteroid immunosuppressed douching
        cracked_skin vulva_rash
      against: fishy_odor vaginal_ph_high fever pelvic_pain clue_cells
    tell_apart:
      bacterial_vaginosis: It itches, does not smell, and the pH is normal.
    tests: Vaginal pH and microscopy; Culture and glucose if recurrent
    treatment: Vaginal clotrimazole or oral fluconazole; topical only in pregnancy.
    drug_classes: antifungal
    refer: If it keeps recurring.
    return_if: No better in a week, or pelvic pain or fever.
  bacterial_vaginosis:
    name: Bacterial vaginosis
    synonyms: BV; Gardnerella vaginitis; Gardnerella vaginosis; Nonspecific vaginitis; Anaerobic vaginosis
    broader: Vaginitis; Vaginal infection
    icd10: N76.0
    subcategory: Vulva and vagina
    prevalence: 0.01
    age: 12y-75y
    peak: 17y-48y
    female_share: 1
    onset: gradual
    duration: 3d-2mo
    urgency: routine
    picture: There is a thin gray-white discharge with a fishy smell, stronger after sex, and little or no itch or
      soreness.
    presents: vaginal_discharge fishy_odor
    findings:
      always: vaginal_discharge vaginal_ph_high clue_cells
      usually: fishy_odor malodorous_vaginal_discharge thin_gray_discharge sexually_active
      sometimes: new_sexual_partner douching unprotected_sex recurrent_episodes female_genital_complaint
      occasionally: vulval_itch intrauterine_device dysuria smoker dyspareunia pregnant on_antibiotic vulval_soreness
        history_sti
      against: fever pelvic_pain vulva_redness curdy_discharge cervical_motion_tenderness
    tell_apart:
      trichomoniasis: The vulva and cervix are not inflamed.
    tests: Vaginal pH and microscopy; Sexual health tests by risk
    treatment: Metronidazole or vaginal clindamycin; no douching.
    drug_classes: metronidazole
    refer: If it keeps recurring.
    return_if: Pelvic pain or fever.
  atrophic_vaginitis:
    name: Atrophic vaginitis
    synonyms: Genitourinary syndrome of menopause; Vulvovaginal atrophy; Vaginal atrophy; Urogenital atrophy; Senile
      vaginitis; Postmenopausal atrophic vaginitis; Atrophic vulvovaginitis
    broader: Vaginitis
    icd10: N95.2
    subcategory: Vulva and vagina
    prevalence: 0.004
    age: 35y-110y
    peak: 53y-88y
    female_share: 1
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: After the menopause the vagina is dry and sore, sex hurts and there may be spotting or urinary urgency.
      The
      lining is thin and pale.
    presents: vaginal_dryness dyspareunia vulval_soreness postmenopausal_bleeding vulval_itch
    findings:
      always: postmenopausal vaginal_atrophy
      usually: vaginal_dryness dyspareunia
      often: vulval_soreness vulval_itch vaginal_ph_high
      sometimes: dysuria urinary_urgency postmenopausal_bleeding postcoital_bleeding history_uti vaginal_discharge
        urinary_frequency hot_flashes burning_pain superficial_dyspareunia low_libido
      occasionally: history_breast_cancer on_tamoxifen urinary_incontinence nocturia history_hysterectomy
      against: fever thick_endometrium vulval_white_patches
    tell_apart:
      endometrial_cancer: The endometrium is thin; any bleeding must be investigated.
    tests: Examination; Ultrasound if there is bleeding
    treatment: Vaginal estrogen, moisturizers and lubricants. Seek advice first after breast cancer.
    refer: Urgently for any bleeding.
    return_if: Bleeding, a lump or an ulcer.
    complications: cystitis
    caused_by: menopause
  lichen_sclerosus:
    name: Lichen sclerosus
    synonyms: Vulvar lichen sclerosus; Lichen sclerosus et atrophicus; Vulval lichen sclerosus; Lichen sclerosis
    broader: Vulvar dermatosis
    icd10: L90.0 N90.4
    subcategory: Vulva and vagina
    prevalence: 0.0008
    age: 3y-105y
    peak: 50y-85y
    female_share: 0.92
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An older woman has months of vulval itch, worse at night, with thin white crinkled skin around the vulva
      and anus that splits easily.
    presents: vulval_itch vulval_soreness vulval_white_patches genitals_itch
    findings:
      usually: vulval_itch vulval_white_patches postmenopausal
      often: vulval_soreness dyspareunia pale_skin_patches
      sometimes: anal_itch dysuria night_itch cracked_skin history_autoimmune painful_defecation skin_scarring
        history_thyroid_disease superficial_dyspareunia thin_skin burning_pain vulva_rash worse_at_night
      occasionally: on_antifungal anal_tear tight_foreskin vulva_bruising constipation
      against: vaginal_discharge fever
    tell_apart:
      atrophic_vaginitis: The outer skin is white and scarred, and the vagina is spared.
    tests: Examination; Biopsy of any thick or ulcerated area
    treatment: A very potent topical corticosteroid and emollients, with yearly review.
    drug_classes: topical_steroid
    refer: If uncertain or resistant; urgently for a lump or ulcer.
    return_if: A lump or a sore that does not heal.
    complications: vulvar_cancer
  bartholin_abscess:
    name: Bartholin cyst or abscess
    synonyms: Bartholin abscess; Bartholin cyst; Bartholin gland abscess; Bartholin gland cyst; Bartholinitis;
      Bartholin's cyst; Bartholin duct cyst
    icd10: N75.1 N75.0
    subcategory: Vulva and vagina
    prevalence: 0.001
    age: 13y-70y
    peak: 18y-40y
    female_share: 1
    onset: gradual
    duration: 2d-2w
    urgency: urgent
    picture: A tender swelling grows over days on one side of the vaginal opening, and makes sitting, walking and sex
      painful.
    presents: labial_lump vulva_pain vulva_swelling
    findings:
      always: labial_lump
      usually: vulva_swelling vulva_pain vulva_tenderness
      often: fluctuance vulva_redness dyspareunia pain_worse_on_sitting pain_worse_on_walking
      sometimes: fever sexually_active skin_pus throbbing_pain progressive_course painful_skin_lump severe_pain
      occasionally: recurrent_episodes malaise chills history_sti vaginal_discharge
      against: genital_blisters
    tell_apart:
      genital_herpes: There is one deep swelling, without blisters.
    tests: Examination; Swab; Biopsy if over forty
    treatment: Warm baths for a small cyst; drainage with a catheter or marsupialization for an abscess.
    drug_classes: paracetamol antibiotic
    refer: To gynecology today for an abscess.
    return_if: Fever or spreading redness.
  pelvic_organ_prolapse:
    name: Pelvic organ prolapse
    synonyms: Uterine prolapse; Vaginal prolapse; Uterovaginal prolapse; Genital prolapse; Urogenital prolapse;
      Genitourinary prolapse; Prolapse of the uterus
    includes: Cystocele; Rectocele; Enterocele; Vaginal vault prolapse
    icd10: N81.9 N81.4
    subcategory: Vulva and vagina
    prevalence: 0.003
    age: 22y-110y
    peak: 52y-88y
    female_share: 1
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An older woman who has had children feels a dragging bulge in the vagina, worse on standing and by
      evening, with trouble emptying the bladder or bowel.
    presents: vaginal_bulge pelvic_pressure
    findings:
      always: vaginal_bulge
      usually: pelvic_pressure multiparous postmenopausal
      often: stress_leakage incomplete_bladder_emptying urinary_incontinence overweight
      sometimes: constipation urinary_frequency lower_back_pain dyspareunia worse_in_evening history_hysterectomy
        lump_on_straining heavy_lifting pain_worse_on_standing voiding_difficulty vulva_lump urinary_urgency
        worse_with_exertion
      occasionally: chronic_cough vaginal_bleeding history_uti history_large_baby weak_stream vaginal_discharge
        pelvic_pain
      against: fever
    tell_apart:
      stress_incontinence: There is a dragging bulge that grows on standing or straining.
    tests: Speculum examination while straining; Urine dipstick and residual volume
    treatment: Pelvic floor training, treatment of constipation, a pessary or surgery.
    refer: To gynecology if troublesome.
    return_if: Unable to pass urine, or bleeding.
    complications: urinary_retention
  cervical_cancer:
    name: Cervical cancer
    synonyms: Carcinoma of the cervix; Cervical carcinoma; Cancer of the cervix; Cervix cancer; Invasive cervical
      cancer; Carcinoma of the uterine cervix
    broader: Gynecologic cancer
    includes: Squamous cell carcinoma of the cervix; Cervical adenocarcinoma
    icd10: C53.9
    subcategory: Gynecological cancers
    prevalence: 0.0003
    age: 19y-100y
    peak: 30y-65y
    female_share: 1
    onset: gradual
    duration: 1mo-9mo
    urgency: urgent
    picture: A woman who has missed screening bleeds after sex or between periods and has a watery or foul discharge.
      The cervix is irregular and bleeds on touch.
    presents: postcoital_bleeding vaginal_bleeding vaginal_discharge
    findings:
      usually: vaginal_bleeding cervical_lesion postcoital_bleeding abnormal_smear
      often: intermenstrual_bleeding vaginal_discharge friable_cervix ever_smoked
      sometimes: pelvic_pain malodorous_vaginal_discharge dyspareunia weight_loss postmenopausal_bleeding history_sti
        lower_back_pain fatigue hemoglobin_low smoker multiparous dull_pain heavy_periods
      occasionally: hydronephrosis history_hiv new_sexual_partner thin_gray_discharge appetite_loss on_estrogen
        unilateral_leg_swelling hematuria immunosuppressed unprotected_sex
    tell_apart:
      cervical_ectropion: The cervix has a mass or ulcer.
    tests: Speculum examination; Colposcopy and biopsy; Pregnancy and infection tests
    treatment: Surgery or chemoradiotherapy by stage.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway, without waiting for a smear. It is not excluded by a normal smear.
    return_if: Heavy bleeding.
    exclude_by: Colposcopy with biopsy.
    not_excluded_by: A normal smear.
  cervical_ectropion:
    name: Cervical ectropion
    synonyms: Cervical ectopy; Cervical erosion; Cervical eversion; Ectropion of the cervix
    icd10: N86
    subcategory: Vulva and vagina
    prevalence: 0.001
    age: 14y-50y
    peak: 17y-35y
    female_share: 1
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A young woman on the pill or pregnant has painless spotting after sex and more clear discharge. A smooth
      red ring surrounds the cervical opening.
    presents: postcoital_bleeding vaginal_discharge
    findings:
      usually: postcoital_bleeding sexually_active
      often: on_estrogen vaginal_discharge friable_cervix painless_vaginal_bleeding
      sometimes: intermenstrual_bleeding pregnant clear_vaginal_discharge recurrent_episodes
      occasionally: dyspareunia
      against: pelvic_pain fever weight_loss chlamydia_test_positive abnormal_smear malodorous_vaginal_discharge
    tell_apart:
      chlamydia: Swabs are negative.
    tests: Speculum examination; Chlamydia and gonorrhea tests; Screening if due; Pregnancy test
    treatment: None needed; a change of contraception or cautery if troublesome.
    refer: For colposcopy if bleeding persists or the cervix looks suspicious.
    return_if: Heavier bleeding or pain.
  endometrial_cancer:
    name: Endometrial cancer
    synonyms: Endometrial carcinoma; Uterine cancer; Endometrial adenocarcinoma; Womb cancer; Carcinoma of the
      endometrium; Cancer of the endometrium; Cancer of the uterus; Uterine carcinoma
    broader: Gynecologic cancer
    icd10: C54.1
    subcategory: Gynecological cancers
    prevalence: 0.001
    age: 28y-105y
    peak: 54y-82y
    female_share: 1
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: Years after her last period, a woman, often obese or diabetic, has painless vaginal bleeding.
    presents: postmenopausal_bleeding vaginal_bleeding
    findings:
      always: vaginal_bleeding thick_endometrium
      usually: postmenopausal_bleeding postmenopausal overweight
      often: obesity history_hypertension painless_vaginal_bleeding
      sometimes: history_diabetes vaginal_discharge enlarged_uterus pelvic_pain hemoglobin_low first_pregnancy
        recurrent_episodes history_type_2_diabetes fatigue family_cancer
      occasionally: weight_loss history_pcos on_estrogen intermenstrual_bleeding family_bowel_cancer heavy_periods
        early_menarche on_tamoxifen history_breast_cancer infertility pelvic_pressure bloating
      against: history_hysterectomy
    tell_apart:
      atrophic_vaginitis: The endometrium is thick.
    tests: Transvaginal ultrasound; Endometrial biopsy or hysteroscopy
    treatment: Hysterectomy with removal of the tubes and ovaries, and further treatment by stage.
    refer: On the urgent cancer pathway. It is not excluded by a normal smear, visible atrophy or bleeding that stops.
    return_if: Heavy or repeated bleeding.
    exclude_by: A thin endometrium after one bleed, or hysteroscopy with biopsy if bleeding recurs.
    not_excluded_by: A normal smear, visible atrophy or bleeding that stops.
  ovarian_cancer:
    name: Ovarian cancer
    synonyms: Ovarian carcinoma; Epithelial ovarian cancer; Carcinoma of the ovary; Cancer of the ovary; Ovarian
      malignancy; Malignant ovarian tumor
    broader: Ovarian tumor; Gynecologic cancer; Ovarian neoplasm
    includes: Serous ovarian carcinoma
    icd10: C56.9
    subcategory: Gynecological cancers
    prevalence: 0.0006
    age: 15y-105y
    peak: 50y-82y
    female_share: 1
    onset: gradual
    duration: 1mo-9mo
    urgency: urgent
    picture: A woman over fifty has new persistent bloating, a growing abdomen, early fullness, pelvic discomfort and
      urinary frequency.
    presents: bloating abdominal_distension pelvic_pain abdominal_pain
    findings:
      usually: bloating abdominal_distension adnexal_mass ca125_high postmenopausal progressive_course
      often: early_satiety pelvic_pain abdominal_pain ascites fatigue appetite_loss weight_loss
      sometimes: urinary_frequency urinary_urgency constipation bowel_habit_change family_breast_ovarian_cancer
        abdominal_mass pelvic_pressure indigestion back_pain nausea first_pregnancy recurrent_abdominal_pain
        family_cancer dull_pain
      occasionally: postmenopausal_bleeding dyspnea xray_pleural_effusion weight_gain history_breast_cancer
        history_endometriosis infertility dyspareunia early_menarche diarrhea
    tell_apart:
      irritable_bowel_syndrome: The symptoms are new after fifty, and present most days.
    tests: Abdominal and pelvic examination; CA-125; Pelvic ultrasound, then CT
    treatment: Surgery and chemotherapy, with genetic testing.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway. It is not excluded by a normal pelvic examination, smear or CA-125 alone.
    return_if: Vomiting, breathlessness or a swollen leg.
    complications: bowel_obstruction deep_vein_thrombosis
    exclude_by: Normal pelvic imaging with a normal CA-125, repeated if symptoms persist.
    not_excluded_by: A normal pelvic examination, smear or CA-125 alone.
  vulvar_cancer:
    name: Vulvar cancer
    synonyms: Vulval cancer; Vulvar carcinoma; Squamous cell carcinoma of the vulva; Vulval carcinoma; Carcinoma of the
      vulva; Cancer of the vulva
    broader: Gynecologic cancer
    icd10: C51.9
    subcategory: Gynecological cancers
    prevalence: 0.0001
    age: 30y-110y
    peak: 62y-92y
    female_share: 1
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An older woman with long-standing vulval itch has a lump or ulcer there that does not heal and may bleed.
    presents: vulval_itch labial_lump genital_ulcer
    findings:
      usually: vulval_itch postmenopausal labial_lump
      often: genital_ulcer vulval_soreness non_healing_sore bleeding_lesion
      sometimes: vulval_white_patches inguinal_lymphadenopathy dysuria ever_smoked vaginal_bleeding groin_lump
        burning_pain progressive_course painful_skin_lump
      occasionally: abnormal_smear genital_warty_growths vaginal_discharge weight_loss dyspareunia
    tell_apart:
      lichen_sclerosus: There is a raised or ulcerated area.
    tests: Examination with groin nodes; Biopsy
    treatment: Excision, with node assessment.
    refer: On the urgent cancer pathway.
    return_if: Heavy bleeding.
    exclude_by: A benign biopsy of each persistent lump or ulcer.
    not_excluded_by: Known lichen sclerosus, a normal cervical smear or some relief from creams.
    caused_by: lichen_sclerosus
  imperforate_hymen:
    name: Imperforate hymen
    synonyms: Hymenal atresia; Imperforate hymen with hematocolpos
    icd10: Q52.3
    subcategory: Periods
    prevalence: 0.00008
    age: 9y-20y
    peak: 12y-16y
    female_share: 1
    onset: gradual
    duration: 1w-1y
    urgency: urgent
    picture: A teenager with normal breast development has never had a period but has monthly lower abdominal pain, and
      now pelvic fullness or trouble passing urine.
    presents: primary_amenorrhea lower_abdomen_pain
    findings:
      always: primary_amenorrhea bulging_hymen
      usually: lower_abdomen_pain recurrent_episodes
      often: abdominal_mass abdominal_cramps pelvic_pressure lower_abdomen_tenderness intermittent_pain
        recurrent_abdominal_pain progressive_course
      sometimes: urinary_retention constipation lower_back_pain voiding_difficulty lower_abdomen_swelling
        abdominal_distension
      against: delayed_puberty fever
    tell_apart:
      turner_syndrome: Puberty is otherwise normal, with monthly pain.
    tests: Inspection; Pelvic ultrasound; Pregnancy test
    treatment: Surgical opening; no needle drainage.
    refer: Promptly to gynecology.
    return_if: Unable to pass urine, or fever.
  asherman_syndrome:
    name: Asherman syndrome
    synonyms: Intrauterine adhesions; Uterine synechiae; Intrauterine synechiae; Uterine adhesions
    broader: Secondary amenorrhea
    icd10: N85.6
    subcategory: Periods
    prevalence: 0.0001
    age: 17y-52y
    peak: 25y-42y
    female_share: 1
    onset: gradual
    duration: 3mo-3y
    urgency: routine
    picture: After a curettage or a womb infection, periods become scanty or stop, sometimes with monthly cramps, and
      she cannot conceive.
    presents: missed_period light_periods infertility
    findings:
      usually: recent_uterine_procedure missed_period
      often: infertility light_periods history_miscarriage
      sometimes: pelvic_pain abdominal_cramps painful_periods irregular_periods recurrent_abdominal_pain
      occasionally: history_cesarean history_pid vaginal_bleeding
      against: hot_flashes fsh_high pregnancy_test_positive galactorrhea
    tell_apart:
      primary_ovarian_insufficiency: Hormones are normal, after a uterine procedure.
    tests: Pregnancy test; FSH, TSH and prolactin; Hysteroscopy
    treatment: Hysteroscopic division of the adhesions.
    refer: To gynecology.
    return_if: Severe pelvic pain.
  vaginismus:
    name: Vaginismus
    synonyms: Genito-pelvic pain/penetration disorder
    broader: Sexual dysfunction
    icd10: N94.2 F52.5
    subcategory: Vulva and vagina
    prevalence: 0.0004
    age: 14y-70y
    peak: 18y-38y
    female_share: 1
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A young woman finds penetration painful or impossible because the vagina tightens against her will. She
      dreads sex, tampons and examinations. The vulva looks normal.
    presents: dyspareunia penetration_difficulty
    findings:
      always: dyspareunia
      usually: penetration_difficulty
      often: anxiety vulval_soreness superficial_dyspareunia
      sometimes: psychological_trauma low_libido stress burning_pain
      occasionally: infertility history_anxiety
      against: vaginal_discharge fever vaginal_bleeding
    tell_apart:
      endometriosis: Pain is at entry, with muscle tightening.
    tests: Gentle examination at her pace; Ask about abuse in private
    treatment: Pelvic floor physiotherapy, graded trainers and psychosexual therapy.
    refer: To a psychosexual service.
    return_if: Bleeding, sores or discharge.
  premenstrual_dysphoric_disorder:
    name: Premenstrual dysphoric disorder
    synonyms: PMDD; Late luteal phase dysphoric disorder
    broader: Premenstrual syndrome; Premenstrual disorder
    icd10: F32.81
    subcategory: Periods
    prevalence: 0.0004
    age: 12y-54y
    peak: 20y-45y
    female_share: 1
    onset: gradual
    duration: 1w-8y
    urgency: routine
    picture: In the week before each period a woman is so depressed, angry or hopeless that work and relationships
      suffer. Within days of bleeding she is herself again.
    presents: premenstrual_symptoms low_mood irritability
    findings:
      always: premenstrual_symptoms
      usually: low_mood irritability mood_swings recurrent_episodes anxiety
      often: tearfulness hopelessness anhedonia poor_concentration fatigue performance_decline well_between_episodes
        bloating insomnia
      sometimes: suicidal_thoughts increased_appetite breast_tenderness history_depression social_withdrawal
        aggression headache hypersomnia breast_pain worthlessness
      occasionally: panic_attacks history_anxiety family_depression
      against: postmenopausal pregnant
    tell_apart:
      depression: It clears fully after each period.
    tests: A daily diary over two cycles; Ask about suicide
    treatment: An SSRI, continuous or before periods, a combined pill or cognitive therapy.
    drug_classes: ssri estrogen
    refer: If treatment fails; today for suicidal thoughts.
    return_if: Thoughts of self-harm.
  cervicitis:
    name: Cervicitis
    synonyms: Acute cervicitis; Mucopurulent cervicitis; Endocervicitis
    includes: Nonspecific cervicitis
    icd10: N72
    subcategory: Vulva and vagina
    prevalence: 0.001
    age: 13y-70y
    peak: 17y-38y
    female_share: 1
    onset: gradual
    duration: 4d-2mo
    urgency: routine
    picture: A sexually active woman has a yellowish vaginal discharge, spotting after sex or between periods and
      discomfort during sex, without fever. The cervix is red and bleeds on touch, and moving it does not hurt.
    presents: vaginal_discharge postcoital_bleeding intermenstrual_bleeding
    findings:
      always: sexually_active
      usually: vaginal_discharge friable_cervix
      often: purulent_vaginal_discharge postcoital_bleeding dyspareunia unprotected_sex new_sexual_partner
      sometimes: intermenstrual_bleeding dysuria history_sti malodorous_vaginal_discharge vulval_soreness
        chlamydia_test_positive
      occasionally: pelvic_pain pelvic_pressure vulval_itch douching gonorrhea_test_positive
      against: fever cervical_motion_tenderness adnexa_tenderness weight_loss cervical_lesion
    tell_apart:
      pelvic_inflammatory_disease: There is no fever, and no tenderness of the uterus or adnexa.
      cervical_ectropion: The discharge is purulent, and there is a risk of sexual infection.
    tests: Speculum and bimanual examination; Swabs for chlamydia, gonorrhea and trichomonas; Pregnancy test; HIV and
      syphilis serology
    treatment: Doxycycline, or azithromycin in pregnancy, if sexual infection is likely or follow-up uncertain. Add
      ceftriaxone if gonorrhea is likely. Treat partners, with no sex until both are treated.
    drug_classes: tetracycline macrolide cephalosporin
    refer: To a sexual health clinic; for colposcopy if bleeding persists or the cervix looks suspicious.
    return_if: Fever, pelvic pain, or bleeding that goes on after treatment.
    complications: pelvic_inflammatory_disease
    caused_by: chlamydia gonorrhea trichomoniasis genital_herpes
  cervical_polyp:
    name: Cervical polyp
    synonyms: Polyp of the cervix
    includes: Endocervical polyp
    icd10: N84.1
    subcategory: Vulva and vagina
    prevalence: 0.0004
    age: 18y-85y
    peak: 38y-58y
    female_share: 1
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A well woman in midlife has slight, painless spotting after sex or between periods. A small, soft, red
      growth on a stalk comes out of the opening of the cervix.
    presents: postcoital_bleeding intermenstrual_bleeding vaginal_discharge
    findings:
      usually: vaginal_bleeding cervical_lesion
      often: postcoital_bleeding intermenstrual_bleeding painless_vaginal_bleeding multiparous
      sometimes: vaginal_discharge stalked_growth recurrent_episodes asymptomatic
      occasionally: postmenopausal_bleeding heavy_periods pregnant
      against: weight_loss fever pelvic_pain
    tell_apart:
      cervical_cancer: The growth is smooth, soft and stalked, and its histology is benign.
    tests: Speculum examination; Cervical screening if due; Histology of the polyp
    treatment: Removal by twisting, deferred in pregnancy.
    refer: To gynecology if large or broad-based, and urgently for bleeding after the menopause or a suspicious cervix.
    return_if: Bleeding goes on after removal.
  contraceptive_breakthrough_bleeding:
    name: Unscheduled bleeding on hormonal contraception
    synonyms: Breakthrough bleeding; Contraceptive-related bleeding
    broader: Abnormal uterine bleeding
    icd10: N92.1
    subcategory: Periods
    prevalence: 0.008
    age: 13y-55y
    peak: 16y-42y
    female_share: 1
    onset: gradual
    duration: 3d-6mo
    urgency: routine
    picture: In the first months of a pill, implant, injection or hormonal coil, or after missed pills, a well woman
      has light, painless, unpredictable spotting.
    presents: intermenstrual_bleeding vaginal_bleeding irregular_periods
    requires: on_estrogen on_progestogen intrauterine_device
    findings:
      always: vaginal_bleeding
      usually: intermenstrual_bleeding painless_vaginal_bleeding sexually_active
      often: on_progestogen on_estrogen irregular_periods new_medication recurrent_episodes
      sometimes: intrauterine_device missed_medication smoker
      occasionally: breast_tenderness abdominal_cramps nausea on_anticonvulsant
      against: pregnancy_test_positive fever dyspareunia purulent_vaginal_discharge weight_loss postmenopausal
    tell_apart:
      chlamydia: It began with the method or with missed pills, and swabs are negative.
    tests: Pregnancy test; Chlamydia test; Speculum examination if it lasts over three months or follows sex
    treatment: Check missed pills and interacting drugs. Reassure for the first three months, then change the pill or
      the method.
    refer: To gynecology if it persists, sooner from 45 or with risks for endometrial cancer.
    return_if: Pain, heavy bleeding, bleeding after sex or a positive pregnancy test.
  physiological_vaginal_discharge:
    name: Physiological vaginal discharge
    synonyms: Physiological leukorrhea; Normal vaginal discharge
    icd10: N89.8
    subcategory: Vulva and vagina
    prevalence: 0.001
    age: 9y-55y
    peak: 13y-38y
    female_share: 1
    onset: gradual
    duration: 1w-2y
    urgency: self_care
    picture: A well girl or woman has a clear or white discharge that varies through the cycle, with no smell, itch,
      soreness or bleeding.
    presents: vaginal_discharge
    findings:
      always: vaginal_discharge
      often: clear_vaginal_discharge recurrent_episodes
      sometimes: on_estrogen pregnant
      occasionally: douching anxiety
      against: malodorous_vaginal_discharge vulval_itch vulval_soreness purulent_vaginal_discharge curdy_discharge
        vaginal_bleeding pelvic_pain dysuria dyspareunia fever vaginal_ph_high
    tell_apart:
      bacterial_vaginosis: There is no odor, and the pH is normal.
    tests: Vaginal pH; Swabs if there is a risk of sexual infection
    treatment: Explanation. Avoid douching and scented washes.
    refer: Not needed.
    return_if: Odor, itch, pain or bleeding, or a watery leak in pregnancy.
  ovarian_hyperstimulation_syndrome:
    name: Ovarian hyperstimulation syndrome
    synonyms: OHSS; Ovarian hyperstimulation
    icd10: N98.1
    subcategory: Reproductive hormones
    prevalence: 0.02
    age: 18y-48y
    peak: 24y-39y
    female_share: 1
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: Within days to two weeks of a trigger injection or egg collection, the abdomen swells and aches, with
      nausea and a rapid gain in weight. In severe cases she is breathless and passes little urine.
    presents: abdominal_distension bloating abdominal_pain dyspnea
    requires: fertility_treatment
    findings:
      always: fertility_treatment
      usually: abdominal_distension bloating abdominal_pain nausea adnexal_mass pelvic_free_fluid
      often: weight_gain vomiting ascites lower_abdomen_pain infertility
      sometimes: dyspnea oliguria history_pcos diarrhea hemoglobin_high tachycardia pregnancy_test_positive
        albumin_low wbc_high
      occasionally: xray_pleural_effusion bilateral_leg_swelling sodium_low
      against: high_fever peritonism
    tell_apart:
      ovarian_torsion: Swelling builds over days, without sudden, one-sided pain.
    tests: Weight and girth; Blood count with hematocrit, electrolytes, creatinine and albumin; hCG; Pelvic ultrasound
    treatment: Drink to thirst, with paracetamol and an antiemetic. Avoid NSAIDs and diuretics. Admit severe cases for
      fluids, heparin prophylaxis and drainage of tense ascites.
    drug_classes: paracetamol antiemetic anticoagulant
    refer: To her fertility unit today; to hospital now if breathless, vomiting persistently or passing little urine.
    return_if: Breathlessness, less urine, sudden pain or a swollen leg.
    exclude_by: Ovaries that are not enlarged and no free fluid on ultrasound, with a normal hematocrit.
    not_excluded_by: A negative pregnancy test, or having been well in the first week after egg collection.
    complications: deep_vein_thrombosis pulmonary_embolism ovarian_torsion
