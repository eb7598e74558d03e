# Model-written; not reviewed by clinicians.
category: Mouth and teeth
conditions:
  oral_lichen_planus:
    name: Oral lichen planus
    synonyms: Lichen planus of the mouth
    broader: Lichen planus; Mucosal lichen planus
    icd10: L43.8
    subcategory: Lining of the mouth
    prevalence: 0.00004
    age: 18y-95y
    peak: 45y-72y
    female_share: 0.7
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Both cheeks have lacy white lines inside, with raw areas that sting with spicy food.
    presents: oral_white_patches mouth_pain
    findings:
      usually: oral_white_patches lacy_mouth_streaks
      often: mouth_pain burning_pain mouth_ulcer spicy_food_trigger
      sometimes: purple_flat_papules bleeding_gums hepatitis_c_positive
      against: plaques_wipe_off
    tell_apart:
      oral_candidiasis: The lines are symmetrical and do not wipe off.
    tests: Biopsy; Drug review
    treatment: A topical steroid and regular checks.
    drug_classes: topical_steroid
    refer: To oral medicine.
    return_if: An ulcer lasts three weeks.
  oral_hairy_leukoplakia:
    name: Oral hairy leukoplakia
    synonyms: Hairy leukoplakia
    icd10: K13.3
    subcategory: Lining of the mouth
    prevalence: 0.000005
    age: 12y-85y
    peak: 25y-55y
    female_share: 0.22
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: An immunosuppressed patient has painless white ridges along the sides of the tongue.
    presents: oral_white_patches
    findings:
      always: oral_white_patches
      usually: ridged_tongue_edge immunosuppressed history_hiv
      often: asymptomatic
      sometimes: weight_loss lymphadenopathy history_transplant
      against: plaques_wipe_off mouth_pain
    tell_apart:
      oral_candidiasis: It does not scrape off.
    tests: HIV test and CD4 count
    treatment: Test for HIV, and treat the immune deficiency.
    drug_classes: antiretroviral
    refer: To an HIV clinic.
    return_if: Fever or weight loss.
  torus_palatinus:
    name: Torus palatinus
    synonyms: Palatal torus; Palatal exostosis
    icd10: M27.0
    subcategory: Lining of the mouth
    prevalence: 0.00002
    age: 12y-100y
    peak: 25y-65y
    female_share: 0.67
    onset: gradual
    duration: 6mo-30y
    urgency: self_care
    picture: A bone-hard, painless lump has long sat in the middle of the palate.
    presents: bony_palate_lump mouth_lump
    findings:
      usually: bony_palate_lump mouth_lump asymptomatic
      often: slow_growing_lesion
      sometimes: dentures bruxism mediterranean_or_asian_ancestry
      against: mouth_bleeding weight_loss rapid_growth
    tell_apart:
      oral_cancer: It is bony, midline and covered by normal lining.
    tests: Examination
    treatment: Reassure. Remove only if it hinders a denture.
    refer: To a dentist if troublesome.
    return_if: It ulcerates or grows.
