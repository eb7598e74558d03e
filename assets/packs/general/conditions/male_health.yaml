# Model-written; not reviewed by clinicians.
category: Kidney and urology
conditions:
  premature_ejaculation:
    name: Premature ejaculation
    synonyms: Early ejaculation; Rapid ejaculation
    broader: Ejaculatory dysfunction; Sexual dysfunction
    icd10: F52.4
    subcategory: Male genital
    prevalence: 0.0003
    age: 16y-80y
    peak: 18y-50y
    female_share: 0
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: A man nearly always ejaculates within a minute or two of penetration, cannot delay it, and is distressed
      or avoids sex.
    presents: early_ejaculation
    findings:
      always: early_ejaculation
      usually: sexually_active
      often: anxiety stress
      sometimes: erectile_difficulty low_mood new_sexual_partner anticipatory_anxiety low_libido sexual_concern
      occasionally: history_anxiety history_hyperthyroidism perineum_pain
      against: urethral_discharge hematospermia
    tell_apart:
      erectile_dysfunction: The erection holds until ejaculation.
    tests: Sexual history and genital examination; Thyroid tests or prostate examination if newly acquired
    treatment: Stop-start training, a topical anesthetic or an SSRI. Treat erectile difficulty first.
    drug_classes: ssri
    refer: To psychosexual therapy if it persists.
    return_if: Pain, blood in the semen or low mood.
  penile_fracture:
    name: Penile fracture
    synonyms: Fractured penis; Fracture of the penis; Rupture of the tunica albuginea
    broader: Penile injury
    icd10: S39.840A
    subcategory: Male genital
    prevalence: 0.00002
    age: 15y-80y
    peak: 20y-55y
    female_share: 0
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: The erect penis bends during sex with a crack and sharp pain. The erection is lost at once, and the shaft
      swells purple and bends to one side.
    presents: penis_pain penis_swelling penis_injury
    findings:
      always: sudden_onset
      usually: penis_pain penis_swelling penis_bruising pop_at_injury penis_injury sexually_active
      often: immediate_swelling severe_pain penis_tenderness
      sometimes: hematuria scrotal_swelling erectile_difficulty
      occasionally: urinary_retention voiding_difficulty
      against: prolonged_erection fever
    tell_apart:
      priapism: The erection vanished at the moment of injury.
      peyronie_disease: The bend is sudden, with bruising.
    tests: Examination; Urinalysis; Ultrasound if unsure; Urethrogram for blood at the meatus
    treatment: Pain relief and surgical repair within a day. Do not pass a catheter blindly if there is blood at the
      meatus.
    drug_classes: paracetamol opioid
    refer: To urology now.
    return_if: Unable to pass urine.
    exclude_by: Surgical exploration, or an intact tunica on MRI or expert ultrasound.
    not_excluded_by: Mild pain or being able to pass urine.
    complications: erectile_dysfunction
  penile_cancer:
    name: Penile cancer
    synonyms: Carcinoma of the penis; Penile carcinoma; Squamous cell carcinoma of the penis
    broader: Cancer
    icd10: C60.9
    subcategory: Urinary cancers
    prevalence: 0.00004
    age: 30y-110y
    peak: 55y-90y
    female_share: 0
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: An older uncircumcised man has a growing lump or sore on the glans or foreskin that does not heal, and may
      bleed or smell. Groin nodes may be hard.
    presents: penis_lump genital_ulcer
    findings:
      usually: penis_lump uncircumcised progressive_course
      often: non_healing_sore painless_genital_ulcer tight_foreskin inguinal_lymphadenopathy ever_smoked
        bleeding_lesion slow_growing_lesion
      sometimes: penis_redness penis_pain genital_warty_growths skin_induration no_response_to_antibiotics history_sti
      occasionally: weight_loss dysuria
      against: fever genital_blisters
    tell_apart:
      primary_syphilis: The lesion grows for months and serology is negative.
      balanitis: There is a firm mass or ulcer that persists after treatment.
    tests: Examination of the glans and groins; Biopsy; Syphilis and HIV tests
    treatment: Organ-sparing surgery where possible, with staging of the groin nodes.
    refer: To urology on the suspected cancer pathway.
    return_if: Bleeding or difficulty passing urine.
    exclude_by: Biopsy of any persistent lesion, with the whole glans seen.
    not_excluded_by: The lack of pain, or partial improvement with a cream.
  bladder_stone:
    name: Bladder stone
    synonyms: Bladder calculus; Bladder calculi; Vesical calculus; Cystolithiasis
    broader: Urolithiasis
    icd10: N21.0
    subcategory: Stones and obstruction
    prevalence: 0.0002
    age: 3y-110y
    peak: 55y-90y
    female_share: 0.15
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: An older man who empties his bladder poorly has suprapubic pain and blood at the end of voiding, worse
      with jolting. The stream stops suddenly and restarts when he shifts position.
    presents: dysuria hematuria suprapubic_pain voiding_difficulty
    findings:
      usually: urinary_stone_on_imaging urine_blood urinary_frequency
      often: dysuria hematuria suprapubic_pain voiding_difficulty history_bph weak_stream urinary_urgency history_uti
      sometimes: penis_pain pain_worse_on_movement incomplete_bladder_emptying nocturia urinary_catheter
        history_kidney_stones enlarged_prostate urine_leukocytes terminal_hematuria
      occasionally: urinary_retention
      against: flank_pain weight_loss
    tell_apart:
      bladder_cancer: Bleeding is painful and imaging shows a mobile stone.
      kidney_stones: The pain is suprapubic and tied to voiding.
    tests: Urinalysis and culture; Bladder ultrasound with residual volume; Cystoscopy
    treatment: Endoscopic removal, and treatment of the outflow obstruction and any infection.
    drug_classes: paracetamol
    refer: To urology; visible blood also needs cancer excluded.
    return_if: Fever or inability to pass urine.
    complications: urinary_retention
    caused_by: benign_prostatic_hyperplasia
  benign_hematospermia:
    name: Benign hematospermia
    synonyms: Idiopathic hematospermia
    broader: Hematospermia; Hemospermia
    icd10: R36.1
    subcategory: Male genital
    prevalence: 0.0002
    age: 15y-90y
    peak: 25y-55y
    female_share: 0
    onset: sudden
    duration: 1d-2mo
    urgency: routine
    picture: A well man is alarmed to see red or brown blood in his semen once or a few times. It does not hurt, and
      his urine is clear.
    presents: hematospermia
    findings:
      always: hematospermia
      usually: sexually_active
      sometimes: anxiety recurrent_episodes resolved_spontaneously urinary_catheter
      occasionally: on_anticoagulant history_hypertension perineum_injury painful_ejaculation
      against: fever weight_loss hematuria dysuria hard_prostate psa_high testis_lump
    tell_apart:
      prostate_cancer: A younger man with a normal prostate and PSA, in whom it clears within weeks.
      chronic_prostatitis: There is no pelvic pain and no urinary symptom.
    tests: Blood pressure; Examination of the testes and prostate; Urinalysis; Tests for sexual infections; PSA over 40
    treatment: Reassurance. It usually clears within a few weeks.
    refer: To urology if it persists or recurs, or over 40 with an abnormal prostate or PSA.
    return_if: It goes on beyond a month, or there is blood in the urine, pain or a lump.
