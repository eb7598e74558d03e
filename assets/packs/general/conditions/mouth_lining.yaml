# Model-written; not reviewed by clinicians.
category: Mouth and teeth
conditions:
  burning_mouth_syndrome:
    name: Burning mouth syndrome
    synonyms: Glossodynia; Stomatodynia; Glossopyrosis
    icd10: K14.6
    subcategory: Lining of the mouth
    prevalence: 0.0002
    age: 28y-95y
    peak: 50y-75y
    female_share: 0.85
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: A woman past the menopause has daily scalding of the tongue and lips that builds through the day and eases
      with eating. The mouth looks normal.
    presents: tongue_pain mouth_pain
    findings:
      always: mouth_pain
      usually: tongue_pain burning_pain
      often: dry_mouth taste_change bad_taste postmenopausal worse_in_evening anxiety
      sometimes: lip_pain stress low_mood history_anxiety history_depression tongue_numbness
      occasionally: dentures insomnia
      against: mouth_ulcer oral_white_patches glossitis fever
    tell_apart:
      oral_candidiasis: The lining looks normal.
      vitamin_b12_deficiency: The tongue is not smooth and blood tests are normal.
    tests: Oral examination and Candida swab; Blood count, ferritin, B12, folate, glucose and TSH
    treatment: Explain, avoid irritants, and consider cognitive therapy or a neuropathic pain drug.
    drug_classes: tricyclic
    refer: To oral medicine if it persists.
    return_if: An ulcer, patch, lump or numb area appears.
  oral_leukoplakia:
    name: Oral leukoplakia
    synonyms: Leukoplakia of the oral mucosa
    broader: Leukoplakia
    icd10: K13.21
    subcategory: Lining of the mouth
    prevalence: 0.0002
    age: 22y-100y
    peak: 45y-80y
    female_share: 0.3
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A tobacco user has a painless white patch on the cheek, tongue or floor of the mouth that has been there
      for months and cannot be rubbed off.
    presents: oral_white_patches
    findings:
      always: oral_white_patches
      usually: ever_smoked
      often: smoker alcohol_use asymptomatic slow_growing_lesion
      sometimes: chewing_tobacco heavy_alcohol_use heavy_smoking poor_dentition dentures ridged_tongue_edge
      occasionally: mouth_pain
      against: plaques_wipe_off fever nonhealing_mouth_ulcer hard_neck_lump
    tell_apart:
      oral_candidiasis: The patch does not wipe off.
      oral_cancer: It is flat and soft, and biopsy shows no invasion.
    tests: Examination of the mouth and neck; Biopsy
    treatment: Stop tobacco, betel and alcohol. Excise dysplasia and keep under review.
    refer: To oral surgery within two weeks.
    return_if: The patch reddens, thickens, ulcerates or bleeds.
    complications: oral_cancer
  oral_mucocele:
    name: Oral mucocele
    synonyms: Mucous cyst of the lip; Mucus extravasation cyst; Mucous retention cyst of the mouth
    broader: Mucocele
    icd10: K11.6
    subcategory: Jaw and salivary glands
    prevalence: 0.0003
    age: 2y-80y
    peak: 8y-30y
    female_share: 0.5
    onset: either
    duration: 4d-4mo
    urgency: routine
    picture: A soft, painless, bluish dome appears inside the lower lip after a bite. It bursts and refills.
    presents: lip_lump mouth_lump inner_lip_cyst
    findings:
      usually: inner_lip_cyst
      often: mouth_blisters lip_swelling fluctuating_course recurrent_episodes soft_mobile_lump lip_lump
      sometimes: lip_injury fluctuance asymptomatic mouth_lump
      occasionally: floor_of_mouth_swelling mild_pain
      against: fever severe_pain mouth_ulcer cervical_lymphadenopathy
    tell_apart:
      herpes_labialis: It is a single painless swelling inside the lip that lasts weeks.
    tests: Inspection and palpation
    treatment: Avoid biting it. Many resolve; excise one that persists.
    refer: To oral surgery if it persists or lies in the floor of the mouth.
    return_if: It hardens, ulcerates or hinders swallowing.
  geographic_tongue:
    name: Geographic tongue
    synonyms: Benign migratory glossitis; Erythema migrans linguae
    broader: Glossitis
    icd10: K14.1
    subcategory: Lining of the mouth
    prevalence: 0.0003
    age: 1y-85y
    peak: 5y-45y
    female_share: 0.58
    onset: either
    duration: 1w-3y
    urgency: self_care
    picture: Smooth red patches with wavy white borders move about the tongue from day to day. They may sting with
      spicy or acid food.
    presents: glossitis tongue_pain tongue_redness migrating_tongue_patches
    findings:
      usually: glossitis tongue_redness migrating_tongue_patches
      often: recurrent_episodes fluctuating_course oral_white_patches tongue_pain tongue_rash
      sometimes: burning_pain asymptomatic spicy_food_trigger worse_with_stress atopy
      occasionally: history_psoriasis taste_change
      against: fever plaques_wipe_off nonhealing_mouth_ulcer weight_loss
    tell_apart:
      oral_candidiasis: The patches migrate and nothing wipes off.
      oral_leukoplakia: The pattern changes within days.
    tests: Inspection; Blood count, ferritin and B12 if the whole tongue is smooth
    treatment: Reassure, and avoid foods that sting.
    refer: To oral medicine if a patch stays fixed.
    return_if: A patch or ulcer stays in one place for three weeks.
  necrotizing_ulcerative_gingivitis:
    name: Acute necrotizing ulcerative gingivitis
    synonyms: ANUG; Trench mouth; Vincent gingivitis; Necrotizing gingivitis; Acute ulcerative gingivitis
    broader: Gingivitis
    icd10: A69.1
    subcategory: Teeth and gums
    prevalence: 0.0001
    age: 8y-70y
    peak: 16y-35y
    female_share: 0.42
    onset: sudden
    duration: 1d-2w
    urgency: urgent
    picture: A run-down young smoker suddenly has very painful, bleeding gums and foul breath. The gum between the
      teeth is ulcerated and gray.
    presents: gum_pain bleeding_gums
    findings:
      always: gum_pain
      usually: bleeding_gums halitosis smoker poor_dentition
      often: bad_taste mouth_ulcer severe_pain stress gum_swelling gum_ulcer
      sometimes: fever malaise cervical_lymphadenopathy poor_diet reduced_intake taste_change fatigue low_grade_fever
        gum_redness
      occasionally: history_hiv immunosuppressed drooling
      against: mouth_blisters lip_blisters
    tell_apart:
      periodontal_disease: It is sudden and very painful, with punched-out papillae.
      herpetic_gingivostomatitis: Ulcers keep to the gum margin, with no vesicles.
    tests: Oral examination; Blood count and HIV test if severe or recurrent
    treatment: Dental cleaning, antiseptic mouthwash, pain relief and metronidazole. Stop smoking.
    drug_classes: metronidazole paracetamol
    refer: To a dentist within a day.
    return_if: Facial swelling, fever or inability to drink.
