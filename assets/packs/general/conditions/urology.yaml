# Model-written; not reviewed by clinicians.
category: Kidney and urology
conditions:
  bladder_cancer:
    name: Bladder cancer
    synonyms: Urothelial carcinoma; Transitional cell carcinoma of the bladder; Bladder carcinoma; Carcinoma of the
      bladder; Urinary bladder cancer; Bladder neoplasm; Cancer of the bladder; Urothelial carcinoma of the bladder;
      Transitional cell carcinoma; Bladder malignancy
    broader: Bladder tumor; Urinary tract cancer
    icd10: C67.9
    subcategory: Urinary cancers
    prevalence: 0.0008
    age: 25y-110y
    peak: 58y-90y
    female_share: 0.25
    onset: either
    duration: 2d-6mo
    urgency: urgent
    picture: An older smoker passes visible blood in the urine without pain, on and off, sometimes with clots or with
      frequency that antibiotics do not cure.
    presents: hematuria
    findings:
      always: urine_blood hematuria
      usually: painless_hematuria ever_smoked
      often: recurrent_episodes heavy_smoking
      sometimes: urinary_frequency urinary_urgency dysuria dye_exposure chemical_exposure weight_loss hemoglobin_low
        nocturia fatigue urine_clots
      occasionally: no_response_to_antibiotics urinary_retention pelvic_pain hydronephrosis history_radiotherapy
        appetite_loss weak_stream suprapubic_pain back_pain flank_pain history_uti
      against: fever red_cell_casts urine_culture_positive
    tell_apart:
      cystitis: The bleeding is painless, and the urine sterile.
    tests: Urine culture; Cystoscopy; CT urography; Blood count and creatinine
    treatment: Resection through the urethra, then treatment by stage. Stopping smoking.
    refer: On the urgent cancer pathway, even if on an anticoagulant. It is not excluded by bleeding that stops, a
      normal ultrasound or negative cytology.
    return_if: Clots, inability to pass urine or faintness.
    complications: urinary_retention
    exclude_by: Cystoscopy with imaging of the upper tracts.
    not_excluded_by: Bleeding that stops, a normal ultrasound or negative cytology.
  benign_prostatic_hyperplasia:
    name: Benign prostatic hyperplasia
    synonyms: BPH; Benign prostatic hypertrophy; Benign prostatic enlargement; Enlarged prostate; Prostatic
      hyperplasia; Prostate enlargement; Prostatic hypertrophy; Benign prostate hyperplasia; Benign prostate
      enlargement; Benign prostatic obstruction; Prostatism; Prostatic adenoma; Nodular prostatic hyperplasia
    broader: Bladder outlet obstruction
    icd10: N40.1
    also_coded: N40
    subcategory: Prostate
    prevalence: 0.01
    age: 38y-110y
    peak: 55y-90y
    female_share: 0
    onset: gradual
    duration: 2mo-6y
    urgency: routine
    picture: An older man has a slowly weakening stream, with hesitancy, dribbling, incomplete emptying and getting up
      at night. The prostate is smooth and large.
    presents: voiding_difficulty nocturia urinary_frequency
    known_as: history_bph
    findings:
      always: urinary_symptoms enlarged_prostate
      usually: weak_stream nocturia urinary_frequency voiding_difficulty hesitancy gradual_onset
      often: incomplete_bladder_emptying terminal_dribbling urinary_urgency progressive_course
      sometimes: psa_high history_bph urge_leakage wakes_from_sleep small_frequent_voids erectile_difficulty
        worse_at_night
      occasionally: hematuria urinary_retention history_uti palpable_bladder on_alpha_blocker dysuria split_stream
        insomnia fatigue suprapubic_pain obesity male_genital_complaint polyuria
      against: hard_prostate fever weight_loss bone_pain tender_prostate
    tell_apart:
      prostate_cancer: The gland is smooth and rubbery, and PSA fits its size.
    tests: Rectal examination; Urine dipstick; Bladder diary and residual volume; Creatinine, and PSA after discussion
    treatment: Less evening fluid and caffeine, an alpha blocker such as tamsulosin, and finasteride for a large gland.
    drug_classes: alpha_blocker
    refer: To urology for retention, blood, infection, kidney damage or failed treatment.
    return_if: Unable to pass urine.
    complications: urinary_retention cystitis
  prostate_cancer:
    name: Prostate cancer
    synonyms: Prostatic adenocarcinoma; Carcinoma of the prostate; Prostatic carcinoma; Adenocarcinoma of the prostate;
      Prostatic cancer; Cancer of the prostate; Prostate carcinoma; Prostate adenocarcinoma; Prostatic malignancy
    includes: Metastatic prostate cancer
    icd10: C61
    subcategory: Urinary cancers
    prevalence: 0.002
    age: 38y-110y
    peak: 60y-90y
    female_share: 0
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: An older man has urinary symptoms or a raised PSA, and a hard irregular prostate. Back or bone pain and
      weight loss mean spread.
    presents: voiding_difficulty nocturia back_pain psa_high
    findings:
      always: psa_high
      usually: hard_prostate
      often: nocturia urinary_frequency weak_stream hesitancy voiding_difficulty enlarged_prostate progressive_course
      sometimes: back_pain bone_pain weight_loss fatigue family_prostate_cancer african_ancestry erectile_difficulty
        hematuria alp_high incomplete_bladder_emptying night_pain lower_back_pain terminal_dribbling appetite_loss
      occasionally: hematospermia urinary_retention hemoglobin_low hip_pain pelvic_pain constant_pain family_cancer
      against: fever tender_prostate
    tell_apart:
      benign_prostatic_hyperplasia: The gland is hard or nodular, or PSA is high for its size.
    tests: PSA; Rectal examination; Prostate MRI, then biopsy
    treatment: Surveillance, surgery, radiotherapy or androgen deprivation, by risk and stage.
    refer: On the urgent cancer pathway.
    return_if: Back pain with weak legs, or inability to pass urine, needs emergency care.
    exclude_by: A low PSA with a normal prostate, or specialist assessment with MRI and biopsy as needed.
    not_excluded_by: No urinary symptoms, or a normal rectal examination or PSA alone.
    complications: spinal_cord_compression urinary_retention
  acute_prostatitis:
    name: Acute bacterial prostatitis
    synonyms: Acute prostatitis; Acute infectious prostatitis
    broader: Prostatitis; Urinary tract infection; Bacterial prostatitis
    icd10: N41.0
    also_coded: N41.9
    subcategory: Prostate
    prevalence: 0.001
    age: 16y-105y
    peak: 28y-78y
    female_share: 0
    onset: either
    duration: 1d-7d
    urgency: urgent
    picture: A man has fever and chills, burning and frequency, perineal pain and a poor stream. The prostate is
      swollen and very tender.
    presents: fever dysuria perineum_pain
    findings:
      always: tender_prostate urine_leukocytes
      usually: fever dysuria urinary_frequency urine_culture_positive wbc_high crp_high
      often: perineum_pain chills urinary_urgency voiding_difficulty malaise enlarged_prostate psa_high pelvic_pain
        weak_stream
      sometimes: lower_back_pain myalgia suprapubic_pain painful_ejaculation urinary_retention cloudy_urine rigors
        history_bph tachycardia hesitancy nocturia incomplete_bladder_emptying lower_abdomen_pain fatigue high_fever
        anal_pain flu_like_illness pain_worse_on_sitting scrotum_pain
      occasionally: hematuria urinary_catheter painful_defecation testicular_pain nausea urethral_discharge
        unprotected_sex penis_pain hematospermia terminal_dribbling history_diabetes history_uti sweating headache
    tell_apart:
      cystitis: There is fever and a tender prostate.
    tests: Urine culture; Gentle rectal examination, without massage; Bladder scan; Tests for sexually transmitted
      infection
    treatment: Two to four weeks of ciprofloxacin, or trimethoprim with or without sulfamethoxazole, then by culture.
      Pain relief.
    drug_classes: fluoroquinolone sulfonamide paracetamol
    refer: To hospital if septic or in retention.
    return_if: Unable to pass urine, or no better in two days.
    complications: urinary_retention sepsis
  chronic_prostatitis:
    name: Chronic prostatitis
    synonyms: Chronic pelvic pain syndrome; CP/CPPS; Prostatodynia; Chronic nonbacterial prostatitis; Chronic
      prostatitis/chronic pelvic pain syndrome; Chronic abacterial prostatitis; CPPS; Chronic non-bacterial
      prostatitis; Nonbacterial prostatitis
    broader: Prostatitis
    includes: Chronic bacterial prostatitis
    icd10: N41.1
    subcategory: Prostate
    prevalence: 0.0015
    age: 17y-90y
    peak: 28y-60y
    female_share: 0
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: A man has months of fluctuating ache in the perineum, penis or testes, with frequency and pain on
      ejaculation, but no fever.
    presents: perineum_pain pelvic_pain dysuria
    findings:
      usually: perineum_pain urinary_symptoms
      often: pelvic_pain painful_ejaculation urinary_frequency dysuria testicular_pain tender_prostate
        fluctuating_course
      sometimes: penis_pain suprapubic_pain lower_back_pain erectile_difficulty hesitancy pain_worse_on_sitting stress
        no_response_to_antibiotics urinary_urgency history_uti weak_stream incomplete_bladder_emptying nocturia
        dull_pain anxiety groin_pain recurrent_episodes terminal_dribbling
      occasionally: anal_pain hematospermia low_mood fatigue early_ejaculation history_ibs low_libido
      against: fever hard_prostate
    tell_apart:
      acute_prostatitis: It has lasted months, without fever.
    tests: Urine culture; Tests for sexually transmitted infection; Rectal examination
    treatment: Explanation, pain relief, pelvic floor therapy and an alpha blocker. Antibiotics for proven infection.
    drug_classes: nsaid alpha_blocker
    refer: To urology if severe or persistent.
    return_if: Fever or blood in the urine.
  urinary_retention:
    name: Acute urinary retention
    synonyms: Urinary retention; Retention of urine; AUR; Acute retention of urine
    broader: Bladder outlet obstruction
    includes: Postoperative urinary retention; Clot retention
    icd10: R33.9
    subcategory: Stones and obstruction
    prevalence: 0.002
    age: 2y-110y
    peak: 60y-95y
    female_share: 0.1
    onset: sudden
    duration: 3h-3d
    urgency: emergency
    picture: An older man has been unable to pass urine for hours, and has increasing low abdominal pain with a tense
      tender bladder.
    presents: urinary_retention suprapubic_pain
    findings:
      always: urinary_retention
      usually: palpable_bladder suprapubic_pain lower_abdomen_pain suprapubic_tenderness voiding_difficulty
      often: history_bph enlarged_prostate weak_stream hesitancy nocturia oliguria
      sometimes: constipation on_anticholinergic recent_surgery abdominal_distension creatinine_high agitation
        urinary_urgency severe_pain incomplete_bladder_emptying sudden_onset progressive_course terminal_dribbling
        urinary_frequency
      occasionally: on_opioid on_antihistamine on_decongestant confusion hydronephrosis urinary_incontinence
        history_uti alcohol_use on_tricyclic new_medication nausea sweating on_alpha_blocker
      against: saddle_anesthesia
    tell_apart:
      cauda_equina_syndrome: It is painful, and perineal sensation and leg power are normal.
    tests: Bladder scan; Creatinine; Urine culture; Rectal and neurological examination
    treatment: Catheterize, record the volume and watch for diuresis. Treat the trigger, and start an alpha blocker in
      men.
    drug_classes: alpha_blocker
    refer: For catheterization now.
    return_if: The catheter stops draining, or fever.
    exclude_by: A bladder scan or catheter that finds little urine.
    not_excluded_by: Passing small amounts, or no pain in an old or neurological patient.
    complications: acute_kidney_injury
    caused_by: benign_prostatic_hyperplasia urethral_stricture
  urethral_stricture:
    name: Urethral stricture
    synonyms: Urethral stenosis; Urethral stricture disease; Stricture of the urethra
    broader: Bladder outlet obstruction
    icd10: N35.919
    subcategory: Stones and obstruction
    prevalence: 0.0003
    age: 5y-100y
    peak: 25y-75y
    female_share: 0.03
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: A man with an earlier catheter, urethral infection or straddle injury has a thin, spraying stream and has
      to strain.
    presents: voiding_difficulty
    findings:
      always: voiding_difficulty
      usually: weak_stream incomplete_bladder_emptying progressive_course
      often: split_stream terminal_dribbling hesitancy urinary_frequency
      sometimes: history_sti urinary_catheter history_uti dysuria perineum_injury urinary_retention
      occasionally: nocturia hematuria urinary_urgency painful_ejaculation
      against: enlarged_prostate fever
    tell_apart:
      benign_prostatic_hyperplasia: The prostate is normal, and the urethra was injured or infected.
    tests: Flow rate and residual volume; Urethroscopy or urethrogram
    treatment: Dilation, urethrotomy or urethroplasty.
    refer: To urology.
    return_if: Unable to pass urine.
    complications: urinary_retention
  overactive_bladder:
    name: Overactive bladder
    synonyms: OAB; Urge incontinence; Urgency urinary incontinence; Detrusor overactivity; Detrusor instability; Urge
      urinary incontinence; Overactive bladder syndrome; Urgency incontinence; Unstable bladder; Irritable bladder
    broader: Urinary incontinence
    icd10: N32.81 N39.41
    subcategory: Bladder function
    prevalence: 0.004
    age: 5y-110y
    peak: 45y-90y
    female_share: 0.68
    onset: gradual
    duration: 2mo-6y
    urgency: routine
    picture: For months there has been a sudden need to pass urine, often by day and night, with leaks on the way to
      the toilet. It does not hurt, and the urine is clear.
    presents: urinary_urgency urinary_incontinence urinary_frequency
    findings:
      always: urinary_urgency
      usually: urinary_frequency nocturia urge_leakage urinary_incontinence
      often: gradual_onset
      sometimes: high_caffeine_intake obesity postmenopausal multiparous wakes_from_sleep small_frequent_voids
      occasionally: history_stroke history_multiple_sclerosis on_diuretic stress_leakage anxiety insomnia bedwetting
        history_diabetes constipation history_parkinson fatigue
      against: dysuria hematuria urine_leukocytes fever palpable_bladder polydipsia
    tell_apart:
      stress_incontinence: Leaks follow an urge, not a cough.
    tests: Urine dipstick; Bladder diary; Residual volume; Glucose
    treatment: Bladder training and less caffeine, then an antimuscarinic or a beta-3 agonist.
    drug_classes: anticholinergic
    refer: For blood, pain, poor emptying or failed treatment.
    return_if: Blood in the urine, or leg weakness.
  stress_incontinence:
    name: Stress urinary incontinence
    synonyms: Stress incontinence; SUI; Genuine stress incontinence; Urinary stress incontinence; Urodynamic stress
      incontinence
    broader: Urinary incontinence
    icd10: N39.3
    subcategory: Bladder function
    prevalence: 0.004
    age: 16y-110y
    peak: 35y-80y
    female_share: 0.95
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A woman who has borne children leaks small amounts of urine when she coughs, laughs, lifts or runs, with
      no urge and no leaks at night.
    presents: urinary_incontinence
    findings:
      always: urinary_incontinence stress_leakage
      usually: multiparous
      often: overweight postmenopausal gradual_onset
      sometimes: obesity vaginal_bulge postpartum chronic_cough constipation history_hysterectomy vaginal_atrophy
        pelvic_pressure worse_with_exertion
      occasionally: smoker urinary_frequency urinary_urgency heavy_lifting strenuous_exercise pregnant
      against: dysuria hematuria urine_leukocytes palpable_bladder
    tell_apart:
      overactive_bladder: Leaks come with effort, without warning.
    tests: Urine dipstick; Cough test and pelvic examination; Bladder diary
    treatment: Three months of supervised pelvic floor training and weight loss; then a pessary or surgery.
    refer: To a continence service.
    return_if: Blood in the urine, or constant leaking.
  interstitial_cystitis:
    name: Interstitial cystitis
    synonyms: Bladder pain syndrome; Painful bladder syndrome; Interstitial cystitis/bladder pain syndrome; IC/BPS;
      Chronic interstitial cystitis
    icd10: N30.10
    subcategory: Bladder function
    prevalence: 0.0006
    age: 15y-90y
    peak: 28y-62y
    female_share: 0.88
    onset: gradual
    duration: 6w-5y
    urgency: routine
    picture: For months the bladder has hurt as it fills and eased on emptying, with frequent voiding day and night.
      Cultures are sterile and antibiotics do not help.
    presents: suprapubic_pain pelvic_pain urinary_frequency
    findings:
      always: urinary_frequency
      usually: pain_on_bladder_filling suprapubic_pain urinary_urgency nocturia pelvic_pain
      often: dyspareunia no_response_to_antibiotics fluctuating_course suprapubic_tenderness
      sometimes: dysuria history_ibs history_fibromyalgia worse_with_stress history_uti small_frequent_voids
        pelvic_pressure spicy_food_trigger recurrent_episodes burning_pain incomplete_bladder_emptying history_anxiety
        lower_abdomen_pain
      occasionally: history_endometriosis history_depression fatigue lower_back_pain insomnia
      against: fever urine_culture_positive urine_nitrites
    tell_apart:
      cystitis: It lasts months, with sterile urine.
    tests: Urine dipstick and culture; Bladder diary; Cystoscopy if there is blood or risk of cancer
    treatment: Avoid triggers; pelvic floor therapy and drugs for chronic pain.
    drug_classes: tricyclic
    refer: To urology.
    return_if: Fever or blood in the urine.
  nocturnal_enuresis:
    name: Nocturnal enuresis
    synonyms: Primary nocturnal enuresis; Bedwetting; Enuresis; Bed-wetting; Primary enuresis; Monosymptomatic enuresis
    includes: Secondary nocturnal enuresis
    icd10: N39.44
    subcategory: Bladder function
    prevalence: 0.004
    age: 4y-20y
    peak: 5y-11y
    female_share: 0.35
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: A healthy school-age child wets the bed and has never been reliably dry at night, but is dry by day and
      grows normally.
    presents: bedwetting
    findings:
      always: bedwetting
      often: worse_at_night recurrent_episodes family_bedwetting deep_sleeper
      sometimes: constipation stress snoring history_adhd
      occasionally: urinary_urgency anxiety urinary_incontinence
      against: polydipsia weight_loss dysuria urine_glucose fever
    tell_apart:
      cystitis: There is no pain or daytime frequency.
    tests: Fluid and voiding diary; Urine dipstick for glucose and infection at once if it is new
    treatment: Reassurance, regular drinks and toileting, and treatment of constipation; then an alarm or desmopressin
      with evening fluid restriction.
    refer: For daytime symptoms or failed treatment.
    return_if: Thirst, weight loss or pain on passing urine.
  testicular_torsion:
    name: Testicular torsion
    synonyms: Torsion of the testis; Spermatic cord torsion; Twisted testicle; Testis torsion; Torsion of the testicle;
      Torsion of the spermatic cord; Acute testicular torsion; Torted testis
    broader: Acute scrotum
    includes: Intermittent testicular torsion
    icd10: N44.00
    subcategory: Male genital
    prevalence: 0.0012
    age: 0d-60y
    peak: 11y-22y
    female_share: 0
    onset: sudden
    duration: 30min-24h
    urgency: emergency
    picture: A teenage boy has sudden severe pain in one testis or the lower abdomen, often waking him, and vomits. The
      testis is high, swollen and very tender.
    presents: testicular_pain lower_abdomen_pain scrotal_swelling
    findings:
      always: testicular_pain testis_tenderness absent_gonadal_flow
      usually: sudden_testicular_pain severe_pain scrotal_swelling absent_cremasteric_reflex nausea sudden_onset
      often: high_riding_testis vomiting testis_swelling
      sometimes: lower_abdomen_pain scrotum_redness wakes_from_sleep groin_pain sports_activity tachycardia sharp_pain
        constant_pain groin_radiation
      occasionally: history_undescended_testis recurrent_episodes scrotum_injury sweating low_grade_fever
        testis_redness llq_pain rlq_pain
      against: dysuria fever urethral_discharge prehn_sign urine_leukocytes
    tell_apart:
      epididymitis: Onset is abrupt, with vomiting and no urinary symptoms.
    tests: Immediate surgical opinion; Doppler ultrasound only if it causes no delay
    treatment: Pain relief and immediate exploration, with fixation of both testes. Do not wait for a scan when
      suspicion is high.
    drug_classes: opioid
    refer: "To a surgeon now: the testis is lost within hours."
    return_if: Any sudden testicular pain, even if it passes.
    exclude_by: Surgical exploration, or normal Doppler flow when suspicion is low.
    not_excluded_by: A present cremasteric reflex, easing pain, white cells in the urine, or Doppler flow when the
      story is typical.
  testicular_appendage_torsion:
    name: Torsion of a testicular appendage
    synonyms: Torsion of the appendix testis; Torted hydatid of Morgagni; Appendix testis torsion; Torsion of the
      hydatid of Morgagni; Torsion of testicular appendix
    broader: Acute scrotum
    icd10: N44.03
    subcategory: Male genital
    prevalence: 0.0008
    age: 2y-20y
    peak: 7y-13y
    female_share: 0
    onset: either
    duration: 6h-3d
    urgency: emergency
    picture: A boy before puberty has a day or two of moderate pain at the top of one testis, where a blue dot may
      show.
      He does not vomit, and the testis lies normally.
    presents: testicular_pain
    findings:
      always: testicular_pain
      usually: testis_tenderness
      often: scrotal_swelling gradual_onset scrotum_redness
      sometimes: blue_dot_sign sudden_testicular_pain mild_pain scrotum_lump pain_worse_with_activity testis_swelling
      occasionally: sports_activity groin_pain nausea
      against: vomiting high_riding_testis absent_cremasteric_reflex absent_gonadal_flow fever dysuria
    tell_apart:
      testicular_torsion: Tenderness is confined to the upper pole, and blood flow is normal.
    tests: Surgical opinion; Doppler ultrasound
    treatment: Rest and pain relief once testicular torsion is excluded.
    drug_classes: nsaid
    refer: To a surgeon now, to exclude testicular torsion.
    return_if: Worse pain or vomiting.
    exclude_by: Surgical exploration, or expert ultrasound showing another cause. Testicular torsion must be excluded
      first.
    not_excluded_by: The lack of a blue dot, or a normal cremasteric reflex.
  epididymitis:
    name: Epididymitis
    synonyms: Epididymo-orchitis; Acute epididymitis; Epididymoorchitis; Acute epididymo-orchitis; Bacterial
      epididymitis; Acute bacterial epididymitis
    broader: Acute scrotum; Scrotal infection
    includes: Chlamydial epididymitis
    icd10: N45.1 N45.3
    subcategory: Male genital
    prevalence: 0.003
    age: 5y-105y
    peak: 18y-70y
    female_share: 0
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: One side of the scrotum becomes painful, swollen and warm over days, tender behind the testis, with
      burning on urination or a discharge.
    presents: testicular_pain scrotal_swelling
    findings:
      always: testicular_pain testis_tenderness
      usually: scrotal_swelling gradual_onset
      often: dysuria scrotum_redness prehn_sign urine_leukocytes fever sexually_active scrotum_warmth crp_high
        progressive_course testis_swelling
      sometimes: urethral_discharge urinary_frequency unprotected_sex new_sexual_partner chlamydia_test_positive
        groin_pain chills urine_culture_positive urinary_urgency dull_pain scrotal_heaviness low_grade_fever malaise
        groin_radiation testis_lump testis_redness male_genital_complaint
      occasionally: history_bph urinary_catheter gonorrhea_test_positive lower_abdomen_pain hematuria nausea history_sti
        history_uti hematospermia painful_ejaculation cloudy_urine severe_pain
      against: absent_cremasteric_reflex high_riding_testis absent_gonadal_flow
    tell_apart:
      testicular_torsion: It builds over days, with urinary symptoms and preserved blood flow.
    tests: Exclude torsion first; Urine culture; Chlamydia and gonorrhea tests; Doppler ultrasound
    treatment: Ceftriaxone with doxycycline if it may be sexually transmitted; levofloxacin or ofloxacin for enteric
      organisms. Scrotal support and partner treatment.
    drug_classes: cephalosporin tetracycline fluoroquinolone nsaid
    refer: Now if torsion is possible or the patient is septic.
    return_if: No better in three days, or a lump remains.
    caused_by: chlamydia gonorrhea
  hydrocele:
    name: Hydrocele
    synonyms: Hydrocele testis; Testicular hydrocele; Scrotal hydrocele
    includes: Communicating hydrocele
    icd10: N43.3
    subcategory: Male genital
    prevalence: 0.0015
    age: 0d-105y
    peak: 0d-80y
    female_share: 0
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: One side of the scrotum has a soft, smooth, painless swelling that surrounds the testis and glows with a
      light. One can get above it.
    presents: scrotal_swelling
    findings:
      always: scrotal_swelling transilluminates
      usually: painless_scrotal_swelling gradual_onset
      often: testis_swelling
      sometimes: scrotal_heaviness present_since_birth progressive_course fluctuating_course scrotum_lump
        soft_scrotal_swelling
      occasionally: dull_pain mild_pain scrotum_injury worse_in_evening premature_birth
      against: fever testis_tenderness hard_testicular_lump scrotum_redness
    tell_apart:
      inguinal_hernia: One can get above it, and it has no cough impulse.
    tests: Transillumination; Ultrasound if the testis cannot be felt
    treatment: Observation, since most in infants resolve; surgery if troublesome.
    refer: If it lasts beyond infancy or is large; urgent ultrasound if new in a young man.
    return_if: Pain or rapid growth.
  varicocele:
    name: Varicocele
    synonyms: Scrotal varices; Varicocoele; Testicular varicocele; Left varicocele
    icd10: I86.1
    subcategory: Male genital
    prevalence: 0.0012
    age: 10y-85y
    peak: 14y-38y
    female_share: 0
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A young man has a dragging ache and a soft swelling like a bag of worms above the left testis, worse on
      standing and gone on lying down.
    presents: scrotal_swelling testicular_pain infertility
    findings:
      always: bag_of_worms
      usually: scrotal_swelling
      often: scrotal_heaviness testicular_pain dull_pain painless_scrotal_swelling
      sometimes: pain_worse_on_standing infertility lump_on_straining small_testes worse_in_evening scrotum_lump
        better_with_rest pain_worse_with_activity pain_better_with_rest reducible_lump soft_scrotal_swelling mild_pain
        pulling_pain testis_swelling prolonged_standing
      occasionally: groin_pain worse_with_heat
      against: fever transilluminates hard_testicular_lump
    tell_apart:
      hydrocele: It empties on lying down and does not transilluminate.
    tests: Examination standing and lying; Ultrasound; Semen analysis if fertility is a concern
    treatment: Support and reassurance; repair for pain, a small testis or infertility.
    refer: Urgently if sudden, only right-sided or not emptying on lying down.
    return_if: Blood in the urine or a hard lump.
  epididymal_cyst:
    name: Epididymal cyst
    synonyms: Spermatocele
    icd10: N50.3 N43.40
    subcategory: Male genital
    prevalence: 0.001
    age: 12y-95y
    peak: 30y-65y
    female_share: 0
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: A man finds a smooth, round, painless lump above and behind the testis and separate from it.
    presents: scrotum_lump scrotal_swelling
    findings:
      usually: scrotum_lump painless_scrotal_swelling scrotal_swelling transilluminates
      often: testis_lump gradual_onset lump_separate_from_testis
      sometimes: scrotal_heaviness soft_mobile_lump soft_scrotal_swelling asymptomatic testis_swelling
      occasionally: dull_pain mild_pain testicular_pain progressive_course
      against: hard_testicular_lump fever weight_loss
    tell_apart:
      testicular_cancer: The lump is separate from the testis.
    tests: Scrotal ultrasound if there is any doubt
    treatment: Reassurance; excision if troublesome.
    refer: If large or painful.
    return_if: It grows or hardens.
  testicular_cancer:
    name: Testicular cancer
    synonyms: Testicular germ cell tumor; Testicular carcinoma; Testicular tumor; Cancer of the testis; Testis cancer;
      Testicular malignancy; Testicular neoplasm; Carcinoma of the testis; Germ cell tumor of the testis
    includes: Seminoma; Nonseminomatous germ cell tumor; Testicular teratoma
    icd10: C62.90
    subcategory: Urinary cancers
    prevalence: 0.0004
    age: 1y-85y
    peak: 18y-42y
    female_share: 0
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: A young man notices a firm painless lump in one testis, or that it is larger and heavy. It does not
      transilluminate.
    presents: testis_lump scrotal_swelling
    findings:
      usually: hard_testicular_lump testis_lump painless_scrotal_swelling scrotal_swelling
      often: scrotal_heaviness afp_high ldh_high progressive_course testis_swelling
      sometimes: testicular_pain history_undescended_testis dull_pain
      occasionally: back_pain male_breast_enlargement weight_loss cough supraclavicular_lymphadenopathy infertility
        lower_abdomen_pain groin_pain fatigue scrotum_injury dyspnea
      against: transilluminates fever dysuria lump_separate_from_testis
    tell_apart:
      epididymal_cyst: The lump is hard and within the testis.
    tests: Scrotal ultrasound; AFP, hCG and LDH
    treatment: Inguinal orchiectomy after offering sperm banking, then treatment by stage.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway. It is not excluded by normal tumor markers, or the presence of pain.
    return_if: Breathlessness or back pain.
    exclude_by: Scrotal ultrasound.
    not_excluded_by: Normal tumor markers, or the presence of pain.
  undescended_testis:
    name: Undescended testis
    synonyms: Cryptorchidism; Undescended testicle; Undescended testes; Cryptorchism; Maldescended testis
    icd10: Q53.9
    subcategory: Male genital
    prevalence: 0.002
    age: 0d-18y
    peak: 0d-2y
    female_share: 0
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: One testis of a well baby boy cannot be felt in the scrotum or brought down into it.
    presents: empty_scrotum
    findings:
      always: empty_scrotum
      often: present_since_birth asymptomatic
      sometimes: premature_birth groin_lump
      occasionally: small_testes history_hernia groin_swelling infertility history_down_syndrome
      against: testicular_pain fever
    known_as: history_undescended_testis
    tell_apart:
      inguinal_hernia: The scrotum on that side is empty.
    tests: Examination with warm hands; Urgent endocrine assessment if neither testis is felt
    treatment: Orchiopexy between six and eighteen months.
    refer: To a pediatric surgeon by six months; within a day if neither testis is felt in a newborn.
    return_if: A painful groin lump.
    complications: testicular_torsion testicular_cancer
  balanitis:
    name: Balanitis
    synonyms: Balanoposthitis; Candidal balanitis; Inflammation of the glans
    includes: Circinate balanitis
    icd10: N48.1
    subcategory: Male genital
    prevalence: 0.002
    age: 6mo-105y
    peak: 2y-70y
    female_share: 0
    onset: gradual
    duration: 1d-3w
    urgency: routine
    picture: The head of the penis and the foreskin are red, sore and itchy, sometimes with discharge under the
      foreskin.
    presents: penis_redness penis_pain penis_itch penis_rash
    findings:
      usually: penis_redness uncircumcised penis_pain
      often: penis_itch penis_swelling penis_rash foreskin_discharge
      sometimes: dysuria tight_foreskin history_diabetes urethral_discharge burning_pain penis_tenderness
        recurrent_episodes male_genital_complaint
      occasionally: on_sglt2_inhibitor on_antibiotic dyspareunia poor_diabetes_control skin_contact_exposure
        unprotected_sex
      against: fever genital_ulcer
    tell_apart:
      genital_herpes: There are no blisters or ulcers.
    tests: Glucose; Swab and sexual health tests if persistent
    treatment: Gentle washing without soap, and an antifungal or mild corticosteroid cream.
    drug_classes: antifungal topical_steroid
    refer: If a patch persists, to exclude cancer.
    return_if: Unable to pass urine, or spreading redness.
    complications: phimosis
  phimosis:
    name: Phimosis
    synonyms: Tight foreskin; Non-retractile foreskin
    icd10: N47.1
    subcategory: Male genital
    prevalence: 0.001
    age: 2y-100y
    peak: 4y-30y
    female_share: 0
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: The foreskin cannot be drawn back, and may balloon on urination, crack or hurt with erections.
    presents: tight_foreskin
    findings:
      always: tight_foreskin
      usually: uncircumcised
      sometimes: penis_pain dysuria weak_stream penis_redness history_uti dyspareunia painful_erection
        progressive_course
      occasionally: split_stream terminal_dribbling history_diabetes foreskin_discharge penis_itch penis_swelling
      against: trapped_foreskin fever
    tell_apart:
      paraphimosis: The foreskin lies forward, without acute swelling.
    tests: Examination for scarring; Glucose in adults
    treatment: "It is normal in young boys: never force it. A corticosteroid cream if troublesome, and circumcision if
      scarred."
    drug_classes: topical_steroid
    refer: For scarring or repeated infection.
    return_if: The foreskin sticks behind the head, or urine will not pass.
    complications: paraphimosis balanitis
  paraphimosis:
    name: Paraphimosis
    synonyms: Trapped foreskin
    icd10: N47.2
    subcategory: Male genital
    prevalence: 0.0002
    age: 1y-110y
    peak: 8y-90y
    female_share: 0
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: A drawn-back foreskin is stuck behind the head of the penis, which is swollen and painful, often after
      catheterization.
    presents: penis_pain penis_swelling
    findings:
      always: trapped_foreskin penis_swelling
      usually: penis_pain uncircumcised
      sometimes: urinary_catheter tight_foreskin penis_redness voiding_difficulty severe_pain progressive_course
        penis_tenderness
      occasionally: sexually_active urinary_retention
    tell_apart:
      balanitis: A tight band of foreskin lies behind the glans.
    tests: Examination, looking also for a hair or ring
    treatment: Pain relief, compression and immediate manual reduction; a dorsal slit if that fails.
    refer: To urology now if it will not reduce.
    return_if: It recurs or the glans darkens.
    exclude_by: A foreskin that lies forward over the glans.
    not_excluded_by: Little pain in a confused or catheterized patient.
    caused_by: phimosis
  priapism:
    name: Priapism
    synonyms: Ischemic priapism; Low-flow priapism; Acute priapism
    includes: Stuttering priapism; Non-ischemic priapism
    icd10: N48.30
    subcategory: Male genital
    prevalence: 0.00006
    age: 3y-90y
    peak: 15y-55y
    female_share: 0
    onset: sudden
    duration: 3h-2d
    urgency: emergency
    picture: A rigid painful erection has lasted over four hours, in a man with sickle cell disease or after a drug.
    presents: prolonged_erection penis_pain
    findings:
      always: prolonged_erection
      usually: penis_pain
      often: painful_erection
      sometimes: history_sickle_cell on_pde5_inhibitor on_antipsychotic cocaine_use new_medication severe_pain
        recurrent_episodes wakes_from_sleep penis_swelling
      occasionally: voiding_difficulty history_blood_cancer alcohol_binge perineum_injury
    tell_apart:
      paraphimosis: The shaft is rigid, and the foreskin is not trapped behind the glans.
    tests: Cavernosal blood gas; Blood count and sickle screen
    treatment: Pain relief, aspiration and an intracavernosal vasoconstrictor.
    drug_classes: opioid
    refer: To urology now.
    return_if: Any erection over two hours.
    exclude_by: Full detumescence, or a cavernosal blood gas that is not ischemic.
    not_excluded_by: Little pain early on.
    complications: erectile_dysfunction
    caused_by: sickle_cell_disease
  erectile_dysfunction:
    name: Erectile dysfunction
    synonyms: Impotence; Male erectile disorder; Erectile disorder; Male impotence
    broader: Sexual dysfunction
    includes: Psychogenic erectile dysfunction; Vasculogenic erectile dysfunction
    icd10: N52.9
    subcategory: Male genital
    prevalence: 0.004
    age: 17y-100y
    peak: 45y-78y
    female_share: 0
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: A man cannot get or keep an erection. A slow onset with vascular risk factors suggests a physical cause; a
      sudden one with normal morning erections a psychological one.
    presents: erectile_difficulty
    findings:
      always: erectile_difficulty
      often: gradual_onset history_hypertension ever_smoked overweight
      sometimes: history_diabetes history_hyperlipidemia stress anxiety low_libido on_ssri on_beta_blocker
        history_coronary_disease low_mood alcohol_use progressive_course fatigue history_depression sexual_concern
      occasionally: on_diuretic history_bph early_ejaculation sedentary heavy_alcohol_use
        history_peripheral_arterial_disease
    tell_apart:
      peyronie_disease: Erections are weak but straight and painless, with no plaque.
    tests: Blood pressure, HbA1c and lipids; Morning testosterone; Review of medicines
    treatment: Treat vascular risk, and offer a PDE5 inhibitor and counseling.
    drug_classes: pde5_inhibitor
    refer: If young, hormonally abnormal or not responding.
    return_if: Chest pain with sex, or an erection over four hours.
  peyronie_disease:
    name: Peyronie disease
    synonyms: Induratio penis plastica; Penile fibromatosis
    icd10: N48.6
    subcategory: Male genital
    prevalence: 0.0003
    age: 20y-90y
    peak: 45y-70y
    female_share: 0
    onset: gradual
    duration: 2mo-2y
    urgency: routine
    picture: A middle-aged man's erection has become bent and at first painful, with a firm plaque in the shaft.
    presents: curved_erection penis_pain
    findings:
      always: curved_erection
      often: penis_lump penis_pain erectile_difficulty progressive_course painful_erection
      sometimes: history_diabetes penis_injury dyspareunia
      occasionally: palm_cord anxiety low_mood smoker
    tell_apart:
      erectile_dysfunction: The erect penis bends, and a plaque can be felt.
    tests: Examination; Ultrasound if in doubt
    treatment: Pain relief while active; traction, injection or surgery once stable.
    drug_classes: nsaid
    refer: To urology if it hinders sex.
    return_if: A growing lump or ulcer.
    complications: erectile_dysfunction
  overflow_incontinence:
    name: Overflow incontinence
    synonyms: Overflow urinary incontinence; Chronic urinary retention; Retention with overflow; Chronic retention with
      overflow
    broader: Urinary incontinence
    icd10: N39.490
    subcategory: Bladder function
    prevalence: 0.0005
    age: 20y-110y
    peak: 60y-92y
    female_share: 0.35
    onset: gradual
    duration: 2w-3y
    urgency: urgent
    picture: An older person with a large prostate, diabetes or a drug that relaxes the bladder dribbles urine
      constantly, day and night. The stream is weak, and the bladder never feels empty and is painlessly full.
    presents: urinary_incontinence
    findings:
      always: urinary_incontinence
      usually: continuous_leakage palpable_bladder incomplete_bladder_emptying
      often: weak_stream nocturia urinary_frequency hesitancy terminal_dribbling
      sometimes: history_diabetes history_bph on_anticholinergic on_antihistamine stress_leakage bedwetting history_uti
        constipation creatinine_high enlarged_prostate stocking_numbness multiparous postmenopausal constant_symptoms
        progressive_course
      occasionally: history_diabetic_complications history_multiple_sclerosis vaginal_bulge
      against: fever
    tell_apart:
      stress_incontinence: Leaking is constant and the residual volume is high.
    tests: Bladder scan; Creatinine and glucose; Neurological and rectal examination
    treatment: Drain the bladder, stop causative drugs and treat obstruction. Avoid antimuscarinics.
    drug_classes: alpha_blocker
    refer: To urology; now with kidney injury, back pain or leg weakness.
    return_if: No urine, fever or numbness.
    caused_by: benign_prostatic_hyperplasia
  mixed_incontinence:
    name: Mixed urinary incontinence
    synonyms: Mixed incontinence; Mixed stress and urge incontinence
    broader: Urinary incontinence
    icd10: N39.46
    subcategory: Bladder function
    prevalence: 0.0012
    age: 20y-110y
    peak: 50y-88y
    female_share: 0.94
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A woman past childbearing leaks urine both when she coughs, laughs or exercises and after a sudden urge,
      before she can reach the toilet.
    presents: urinary_incontinence
    findings:
      always: urinary_incontinence stress_leakage urge_leakage urinary_urgency
      usually: multiparous
      often: urinary_frequency nocturia overweight postmenopausal
      sometimes: obesity high_caffeine_intake vaginal_bulge smoker constipation
      against: dysuria hematuria palpable_bladder fever
    tell_apart:
      stress_incontinence: Urine also escapes after a sudden urge.
    tests: Urine dipstick; Bladder diary; Cough test and residual volume
    treatment: Pelvic floor and bladder training and weight loss; then treat the more troublesome kind.
    drug_classes: anticholinergic
    refer: To a continence service.
    return_if: Blood, pain or poor emptying.
  orchitis:
    name: Orchitis
    synonyms: Viral orchitis; Acute orchitis; Inflammation of the testis
    broader: Acute scrotum; Scrotal infection
    includes: Mumps orchitis
    icd10: N45.2
    subcategory: Male genital
    prevalence: 0.0002
    age: 5y-90y
    peak: 14y-40y
    female_share: 0
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: Some days after fever and swollen cheeks, a young man has a swollen, very tender testis, with fever,
      headache and nausea but no urinary symptoms.
    presents: testicular_pain scrotal_swelling
    findings:
      always: testicular_pain testis_tenderness
      usually: scrotal_swelling fever testis_swelling
      often: parotid_swelling recent_viral_illness malaise scrotum_redness unvaccinated
      sometimes: headache nausea myalgia chills fatigue gradual_onset sick_contact scrotum_warmth scrotal_heaviness
        face_swelling cheek_swelling testis_redness
      occasionally: vomiting lower_abdomen_pain groin_pain crowded_living
      against: dysuria urethral_discharge absent_gonadal_flow
    tell_apart:
      epididymitis: It follows parotid swelling, with clear urine.
    tests: Exclude torsion first; Urine and sexual health tests; Mumps PCR
    treatment: Rest, scrotal support and pain relief; antibiotics if a bacterial cause is possible.
    drug_classes: nsaid
    refer: Now if torsion is possible.
    return_if: Sudden worse pain or spreading redness.
    caused_by: mumps
