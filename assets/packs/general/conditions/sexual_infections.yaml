# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  chlamydia:
    name: Chlamydia
    synonyms: Chlamydia infection; Chlamydia trachomatis infection; Chlamydial urethritis; Chlamydial cervicitis;
      Genital chlamydia; Chlamydial infection; Genital chlamydial infection; Chlamydia trachomatis; Urogenital
      chlamydia
    broader: Sexually transmitted infection; STI; Urethritis; Cervicitis; Sexually transmitted disease; STD
    icd10: A56.00 A74.9
    subcategory: Sexually transmitted infections
    prevalence: 0.006
    age: 12y-80y
    peak: 16y-30y
    female_share: 0.57
    onset: gradual
    duration: 3d-6w
    urgency: routine
    picture: Weeks after sex with a new partner there is mild burning on urination and a thin discharge, or bleeding
      after sex. Many have no symptoms.
    presents: dysuria vaginal_discharge urethral_discharge postcoital_bleeding
    findings:
      always: sexually_active chlamydia_test_positive
      usually: unprotected_sex
      often: new_sexual_partner dysuria vaginal_discharge urethral_discharge urine_leukocytes
      sometimes: postcoital_bleeding intermenstrual_bleeding friable_cervix partner_with_sti history_sti dyspareunia
        purulent_vaginal_discharge asymptomatic lower_abdomen_pain urinary_frequency thin_urethral_discharge
        pelvic_pain
      occasionally: testicular_pain penis_itch sex_between_men vulval_itch anal_discharge malodorous_vaginal_discharge
      against: fever urine_nitrites urine_culture_positive
    tell_apart:
      gonorrhea: The discharge is scanty and slower to come; only a test is sure.
    tests: Nucleic acid test of urine or swabs from exposed sites; Gonorrhea, HIV and syphilis tests; Pregnancy test
    treatment: Doxycycline, or azithromycin in pregnancy. Treat partners, with no sex for a week.
    drug_classes: tetracycline macrolide
    refer: To a sexual health service for partner notification.
    return_if: Pelvic or testicular pain, or fever.
    complications: pelvic_inflammatory_disease epididymitis
  gonorrhea:
    name: Gonorrhea
    synonyms: Gonococcal infection; Gonococcal urethritis; Gonococcal cervicitis; Neisseria gonorrhoeae infection;
      Neisseria gonorrhoeae; Gonorrheal urethritis; Urogenital gonorrhea; Acute gonococcal urethritis
    broader: Sexually transmitted infection; STI; Urethritis; Cervicitis; Sexually transmitted disease; STD
    icd10: A54.00 A54.9
    subcategory: Sexually transmitted infections
    prevalence: 0.0025
    age: 12y-80y
    peak: 17y-38y
    female_share: 0.33
    onset: either
    duration: 1d-2w
    urgency: urgent
    picture: Within a week of unprotected sex there is a thick yellow-green discharge and burning on urination.
    presents: urethral_discharge dysuria vaginal_discharge
    findings:
      always: sexually_active gonorrhea_test_positive
      usually: unprotected_sex dysuria urethral_discharge
      often: purulent_urethral_discharge new_sexual_partner urine_leukocytes
      sometimes: purulent_vaginal_discharge sex_between_men history_sti partner_with_sti friable_cervix
        chlamydia_test_positive vaginal_discharge urinary_frequency
      occasionally: sore_throat anal_discharge testicular_pain intermenstrual_bleeding lower_abdomen_pain
        penis_redness postcoital_bleeding dyspareunia penis_pain anal_pain inguinal_lymphadenopathy
        thin_urethral_discharge
      against: urine_nitrites
    tell_apart:
      chlamydia: The discharge is profuse and purulent.
    tests: Nucleic acid test and culture from exposed sites; Chlamydia, HIV and syphilis tests
    treatment: Ceftriaxone by injection, covering chlamydia unless excluded. Treat partners.
    drug_classes: cephalosporin tetracycline
    refer: To a sexual health service.
    return_if: Persisting symptoms, pelvic pain, a hot joint or rash.
    complications: pelvic_inflammatory_disease epididymitis septic_arthritis
  trichomoniasis:
    name: Trichomoniasis
    synonyms: Trichomonas vaginalis infection; Trichomonas vaginitis; Trichomonal vaginitis; Trichomonas infection;
      Trichomonas; Vaginal trichomoniasis
    broader: Sexually transmitted infection; Vaginitis; STI; Sexually transmitted disease
    icd10: A59.01
    subcategory: Sexually transmitted infections
    prevalence: 0.0015
    age: 13y-80y
    peak: 18y-48y
    female_share: 0.92
    onset: gradual
    duration: 3d-4w
    urgency: routine
    picture: There is a frothy yellow-green smelly discharge, with a sore itchy vulva and burning on urination.
    presents: vaginal_discharge vulval_itch
    findings:
      always: sexually_active trichomonads
      usually: vaginal_discharge vaginal_ph_high malodorous_vaginal_discharge unprotected_sex
      often: frothy_vaginal_discharge purulent_vaginal_discharge vulval_itch vulval_soreness dysuria dyspareunia
        new_sexual_partner vulva_redness
      sometimes: strawberry_cervix postcoital_bleeding history_sti fishy_odor urinary_frequency burning_pain
      occasionally: lower_abdomen_pain partner_with_sti urethral_discharge vulva_swelling
      against: fever curdy_discharge
    tell_apart:
      bacterial_vaginosis: The vulva and cervix are inflamed.
    tests: Nucleic acid test or wet mount; Tests for other sexually transmitted infections
    treatment: Metronidazole for patient and partners.
    drug_classes: metronidazole
    refer: To a sexual health service if it persists.
    return_if: Pelvic pain or fever.
  genital_herpes:
    name: Genital herpes
    synonyms: Genital herpes simplex; Herpes genitalis; Genital HSV infection; Genital herpes simplex virus infection;
      Anogenital herpes; Primary genital herpes; Herpes simplex genitalis
    broader: Herpes simplex infection; Sexually transmitted infection; Herpes simplex; STI; Sexually transmitted
      disease; Herpes simplex virus infection
    includes: Recurrent genital herpes; HSV-2 infection
    icd10: A60.00
    subcategory: Sexually transmitted infections
    prevalence: 0.002
    age: 12y-90y
    peak: 17y-42y
    female_share: 0.62
    onset: either
    duration: 1d-10d
    urgency: urgent
    picture: Tingling is followed by a crop of painful genital blisters that break into shallow ulcers, with stinging
      urination, tender groin nodes and, the first time, fever.
    presents: genital_ulcer genital_blisters genitals_pain dysuria
    findings:
      always: sexually_active
      usually: painful_genital_ulcer genital_ulcer genital_blisters genitals_pain
      often: dysuria inguinal_lymphadenopathy tender_lymphadenopathy grouped_vesicles new_sexual_partner
        unprotected_sex burning_pain painful_rash
      sometimes: fever malaise myalgia headache recurrent_episodes genitals_itch pain_before_rash vulval_soreness
        vaginal_discharge flu_like_illness genitals_redness genitals_numbness fatigue dyspareunia
      occasionally: urinary_retention partner_with_sti history_sti stress
      against: painless_genital_ulcer
    tell_apart:
      primary_syphilis: The ulcers are many and painful.
    tests: PCR swab of a lesion; Syphilis and HIV tests
    treatment: Aciclovir or valaciclovir within five days of onset, pain relief and saline bathing. No sex until healed.
    drug_classes: antiviral paracetamol
    refer: Today if pregnant, immunosuppressed or unable to pass urine.
    return_if: Retention, severe headache or a stiff neck.
    complications: viral_meningitis urinary_retention
  genital_warts:
    name: Genital warts
    synonyms: Anogenital warts; Condylomata acuminata; Condyloma acuminatum; Venereal warts; Condyloma acuminata
    broader: Human papillomavirus infection; Sexually transmitted infection; HPV infection; STI; Sexually transmitted
      disease
    icd10: A63.0
    subcategory: Sexually transmitted infections
    prevalence: 0.0015
    age: 12y-85y
    peak: 17y-36y
    female_share: 0.47
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: Soft, painless, flesh-colored, cauliflower-like growths have appeared on the genitals or around the anus.
    presents: genital_warty_growths genitals_lump
    findings:
      always: genital_warty_growths sexually_active
      often: warty_lesion genitals_lump unprotected_sex papules new_sexual_partner genitals_rash
      sometimes: genitals_itch anal_lump history_sti progressive_course smoker
      occasionally: bleeding_lesion anal_itch dyspareunia immunosuppressed
      against: fever genital_ulcer genital_blisters
    tell_apart:
      molluscum_contagiosum: The surface is rough, without a central dimple.
    tests: Examination; Tests for other sexually transmitted infections; Biopsy if atypical
    treatment: Freezing, or podophyllotoxin or imiquimod, both avoided in pregnancy.
    refer: To a sexual health service if extensive, internal or in pregnancy.
    return_if: Bleeding or ulceration.
  primary_syphilis:
    name: Primary syphilis
    synonyms: Syphilitic chancre; Chancre; Primary chancre; Hard chancre
    broader: Syphilis; Sexually transmitted infection; Early syphilis; Treponema pallidum infection; STI; Sexually
      transmitted disease
    icd10: A51.0
    subcategory: Sexually transmitted infections
    prevalence: 0.0004
    age: 13y-85y
    peak: 20y-50y
    female_share: 0.2
    onset: gradual
    duration: 3d-5w
    urgency: urgent
    picture: About three weeks after sex a single firm, clean, painless ulcer appears on the genitals, with rubbery
      groin nodes.
    presents: genital_ulcer
    findings:
      always: sexually_active genital_ulcer
      usually: painless_genital_ulcer syphilis_serology unprotected_sex inguinal_lymphadenopathy
      often: new_sexual_partner sex_between_men painless_lymphadenopathy
      sometimes: history_sti history_hiv skin_induration penis_ulcer groin_lump
      occasionally: partner_with_sti mouth_ulcer anus_ulcer
      against: genital_blisters fever painful_genital_ulcer
    tell_apart:
      genital_herpes: The ulcer is single, firm and painless.
    tests: Syphilis serology, repeated if negative; PCR of the ulcer; HIV and pregnancy tests
    treatment: Benzathine penicillin, partner notification and follow-up serology.
    drug_classes: penicillin
    refer: Promptly to a sexual health service; today in pregnancy.
    return_if: Rash, or changed vision or hearing.
    complications: secondary_syphilis
  secondary_syphilis:
    name: Secondary syphilis
    synonyms: Secondary-stage syphilis; Secondary lues; Syphilis secundaria
    broader: Syphilis; Sexually transmitted infection; Early syphilis; Treponema pallidum infection; STI; Sexually
      transmitted disease
    icd10: A51.39
    subcategory: Sexually transmitted infections
    prevalence: 0.0003
    age: 13y-85y
    peak: 20y-52y
    female_share: 0.22
    onset: gradual
    duration: 5d-2mo
    urgency: urgent
    picture: Weeks after a painless sore, a non-itchy rash covers the trunk, palms and soles, with malaise, mild fever
      and enlarged nodes.
    presents: rash
    findings:
      always: rash syphilis_serology sexually_active
      usually: widespread_rash maculopapular_rash palm_rash sole_rash lymphadenopathy unprotected_sex
      often: generalized_lymphadenopathy malaise fever sex_between_men new_sexual_partner trunk_rash fatigue
        low_grade_fever red_rash
      sometimes: sore_throat headache mouth_ulcer painless_genital_ulcer patchy_hair_loss genital_warty_growths
        history_hiv myalgia history_sti genital_ulcer hair_loss appetite_loss
      occasionally: weight_loss joint_pain oral_white_patches
      against: itchy_rash blisters herald_patch
    tell_apart:
      pityriasis_rosea: The palms and soles are involved, with enlarged nodes.
    tests: Syphilis serology; HIV and pregnancy tests; Eye, ear and nerve examination
    treatment: Benzathine penicillin, partner notification and follow-up serology.
    drug_classes: penicillin
    refer: Promptly to a sexual health service; today for pregnancy or eye, ear or nerve symptoms.
    return_if: Changed vision or hearing, or headache.
    caused_by: primary_syphilis
  chancroid:
    name: Chancroid
    synonyms: Haemophilus ducreyi infection; Soft chancre; Ulcus molle
    broader: Sexually transmitted infection; STI; Sexually transmitted disease
    icd10: A57
    subcategory: Sexually transmitted infections
    prevalence: very_rare
    age: 13y-80y
    peak: 18y-45y
    female_share: 0.2
    onset: either
    duration: 3d-3w
    urgency: urgent
    picture: After sex in a tropical country there are deep, ragged, very painful genital ulcers with pus, and a tender
      swollen groin node.
    presents: genital_ulcer
    findings:
      always: painful_genital_ulcer sexually_active
      usually: unprotected_sex
      often: inguinal_lymphadenopathy tender_lymphadenopathy tropical_travel new_sexual_partner skin_pus penis_ulcer
      sometimes: fluctuance bleeding_lesion groin_lump undermined_ulcer
      occasionally: dysuria dyspareunia history_hiv
      against: genital_blisters
    tell_apart:
      genital_herpes: The ulcers are deep and purulent, without blisters.
    tests: PCR or culture; Herpes, syphilis and HIV tests
    treatment: Azithromycin or ceftriaxone, and treatment of partners.
    drug_classes: macrolide cephalosporin
    refer: To a sexual health service.
    return_if: No better in a week.
  nongonococcal_urethritis:
    name: Nongonococcal urethritis
    synonyms: Non-specific urethritis; Non-gonococcal urethritis; NGU; Nonspecific urethritis; NSU
    broader: Urethritis; Sexually transmitted infection; STI; Sexually transmitted disease
    includes: Mycoplasma genitalium urethritis
    icd10: N34.1
    also_coded: N34.2
    subcategory: Sexually transmitted infections
    prevalence: 0.001
    age: 13y-80y
    peak: 18y-40y
    female_share: 0
    onset: gradual
    duration: 2d-4w
    urgency: routine
    picture: A week or more after sex with a new partner, a man has stinging on passing urine, an itchy urethra and a
      little clear or cloudy discharge, mostly in the morning.
    presents: dysuria urethral_discharge
    findings:
      always: sexually_active
      usually: dysuria urethral_discharge unprotected_sex urine_leukocytes
      often: new_sexual_partner penis_itch thin_urethral_discharge
      sometimes: penis_pain urinary_frequency history_sti chlamydia_test_positive
      occasionally: purulent_urethral_discharge worse_in_morning partner_with_sti testicular_pain
      against: fever gonorrhea_test_positive urine_nitrites
    tell_apart:
      gonorrhea: The discharge is scant and clear.
    tests: First-catch urine for chlamydia, gonorrhea and Mycoplasma genitalium; HIV and syphilis tests
    treatment: Doxycycline, treatment of partners and no sex for a week.
    drug_classes: tetracycline
    refer: To a sexual health service.
    return_if: Testicular pain, or symptoms that persist.
    complications: epididymitis
  disseminated_gonococcal_infection:
    name: Disseminated gonococcal infection
    synonyms: DGI; Arthritis-dermatitis syndrome; Disseminated gonorrhea; Gonococcal arthritis; Gonococcemia;
      Gonococcal septic arthritis
    broader: Gonococcal infection; Gonorrhea; Sexually transmitted infection
    icd10: A54.86 A54.42
    subcategory: Sexually transmitted infections
    prevalence: 0.00005
    age: 13y-75y
    peak: 16y-40y
    female_share: 0.55
    onset: either
    duration: 1d-2w
    urgency: emergency
    picture: A sexually active young adult has fever and joint pains that move about, with swollen, painful tendons at
      the wrist or ankle and a few painless pustules on the hands and feet.
    presents: joint_pain fever rash
    findings:
      always: sexually_active joint_pain
      usually: rash gonorrhea_test_positive unprotected_sex
      often: fever migratory_joint_pain multiple_joint_pain pustules wrist_pain knee_pain joint_swelling chills
        malaise new_sexual_partner hand_rash
      sometimes: hot_swollen_joint wrist_swelling ankle_pain palm_rash joint_redness joint_tenderness finger_pain
        finger_swelling leg_rash hand_swelling pain_worse_on_movement
      occasionally: dysuria vaginal_discharge urethral_discharge sore_throat
    tell_apart:
      reactive_arthritis: There are pustules and tendon inflammation with fever.
    tests: Gonorrhea tests from all exposed sites; Blood cultures; Joint aspiration; HIV and syphilis tests
    treatment: Parenteral ceftriaxone, cover for chlamydia and treatment of partners.
    drug_classes: cephalosporin tetracycline
    refer: To hospital now.
    return_if: A hot joint, headache or breathlessness.
    exclude_by: Negative tests from the genitals, throat and rectum and negative blood and joint cultures, with another
      cause found.
    not_excluded_by: No genital symptoms or fever, or sterile blood or joint fluid.
    caused_by: gonorrhea
