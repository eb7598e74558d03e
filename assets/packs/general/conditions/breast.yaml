# Model-written; not reviewed by clinicians.
category: Breast
conditions:
  breast_cancer:
    name: Breast cancer
    synonyms: Breast carcinoma; Carcinoma of the breast; Invasive breast cancer; Cancer of the breast; Breast
      malignancy; Mammary carcinoma; Malignant breast tumor; Malignant neoplasm of the breast
    broader: Breast neoplasm; Breast tumor
    includes: Invasive ductal carcinoma; Invasive lobular carcinoma; Infiltrating ductal carcinoma; Ductal carcinoma in
      situ
    icd10: C50.919
    also_coded: C50
    subcategory: Breast lumps
    prevalence: 0.002
    age: 20y-110y
    peak: 45y-88y
    female_share: 0.99
    onset: gradual
    duration: 1w-1y
    urgency: urgent
    picture: A woman finds a hard, irregular, painless lump in one breast, perhaps with dimpled skin, a drawn-in nipple
      or a lump in the armpit.
    presents: breast_lump breast_skin_change nipple_discharge
    findings:
      always: suspicious_mammogram breast_lump
      usually: hard_breast_lump painless_breast_lump
      often: postmenopausal progressive_course
      sometimes: breast_skin_change axillary_lymphadenopathy family_breast_ovarian_cancer axilla_lump first_pregnancy
        family_cancer overweight
      occasionally: bloody_nipple_discharge weight_loss bone_pain on_estrogen breast_pain early_menarche
        breast_redness nipple_discharge breast_swelling breast_ulcer fatigue history_breast_cancer alcohol_use
        mobile_breast_lump back_pain appetite_loss
      against: fever cyclical_breast_symptoms
    tell_apart:
      fibroadenoma: The lump is hard, irregular or tethered.
    tests: Examination, mammography or ultrasound, and core biopsy
    treatment: Surgery, radiotherapy and drug treatment by stage and receptors.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway. It is not excluded by a normal mammogram when there is a lump, youth or pain.
    return_if: Back pain, breathlessness or a changing lump.
    complications: spinal_cord_compression pleural_effusion lymphedema
    exclude_by: Examination, imaging and biopsy that agree.
    not_excluded_by: A normal mammogram when there is a lump, youth or pain.
  paget_disease_of_breast:
    name: Paget disease of the breast
    synonyms: Paget disease of the nipple; Mammary Paget disease; Paget carcinoma of the nipple; Paget nipple disease
    broader: Breast cancer
    icd10: C50.019
    subcategory: Breast lumps
    prevalence: 0.00005
    age: 28y-105y
    peak: 50y-82y
    female_share: 0.99
    onset: gradual
    duration: 2mo-2y
    urgency: urgent
    picture: One nipple has been red, scaly and itchy for months, spreading to the areola, and creams have not healed
      it.
    presents: nipple_rash nipple_itch nipple_discharge nipple_redness
    findings:
      always: nipple_rash
      often: nipple_itch scaly_rash nipple_redness suspicious_mammogram postmenopausal nipple_discharge itchy_rash
        weeping_rash progressive_course
      sometimes: breast_lump bloody_nipple_discharge nipple_ulcer breast_skin_change on_topical_steroid nipple_pain
        burning_pain
      occasionally: axillary_lymphadenopathy family_breast_ovarian_cancer
    tell_apart:
      atopic_dermatitis: It is on one side and starts on the nipple itself.
    tests: Punch biopsy; Mammography
    treatment: Surgery, with treatment of any underlying cancer.
    refer: On the urgent cancer pathway.
    return_if: A lump appears.
    exclude_by: A benign full-thickness biopsy of the nipple, with breast imaging.
    not_excluded_by: No lump, a normal mammogram or some improvement with steroid cream.
  fibroadenoma:
    name: Fibroadenoma
    synonyms: Breast fibroadenoma; Fibroadenoma of the breast; Breast mouse
    broader: Benign breast lump; Benign breast disease; Benign breast tumor
    includes: Giant fibroadenoma
    icd10: D24.9
    subcategory: Breast lumps
    prevalence: 0.003
    age: 11y-60y
    peak: 15y-35y
    female_share: 1
    onset: gradual
    duration: 1d-2y
    urgency: routine
    picture: A young woman finds a single lump in one breast by chance. It is painless, smooth, firm and rubbery, and
      moves freely. The skin and nipple are normal, there are no enlarged nodes, and she is otherwise well.
    presents: breast_lump
    findings:
      always: breast_lump
      usually: mobile_breast_lump painless_breast_lump
      sometimes: slow_growing_lesion on_estrogen
      occasionally: breast_tenderness cyclical_breast_symptoms breast_pain premenstrual_symptoms pregnant
        family_breast_ovarian_cancer
      against: hard_breast_lump breast_skin_change axillary_lymphadenopathy nipple_discharge fever
        suspicious_mammogram weight_loss breast_redness
    tell_apart:
      breast_cancer: It is smooth and mobile, with benign imaging.
    tests: Ultrasound; Core biopsy by age and appearance
    treatment: Reassurance once confirmed; excision if large or growing.
    refer: To a breast clinic; urgently from thirty years.
    return_if: It grows or changes.
  fibrocystic_breast_change:
    name: Fibrocystic breast change
    synonyms: Fibrocystic breast disease; Fibrocystic changes; Cyclical mastalgia; Fibroadenosis; Fibrocystic disease
      of the breast; Fibrocystic breasts; Fibrocystic disease; Fibrocystic mastopathy; Cyclic mastalgia
    broader: Benign breast disease; Mastalgia
    icd10: N60.19 N64.4
    subcategory: Breast lumps
    prevalence: 0.004
    age: 14y-58y
    peak: 27y-50y
    female_share: 1
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Both breasts are lumpy, heavy and tender before each period, and settle afterward.
    presents: breast_pain breast_lump
    findings:
      usually: breast_pain cyclical_breast_symptoms lumpy_breasts breast_tenderness
      often: breast_lump recurrent_episodes breast_swelling premenstrual_symptoms bilateral_breast_pain
      sometimes: mobile_breast_lump high_caffeine_intake dull_pain pressure_pain well_between_episodes breast_complaint
      occasionally: nipple_discharge colored_nipple_discharge axilla_pain
      against: hard_breast_lump breast_skin_change fever axillary_lymphadenopathy postmenopausal weight_loss
        breast_redness bloody_nipple_discharge
    tell_apart:
      breast_cancer: It is on both sides and varies with the cycle.
    tests: Examination after a period; Pregnancy test; Imaging of any distinct lump
    treatment: Reassurance, a supportive bra and a topical NSAID.
    drug_classes: nsaid
    refer: For a lump that persists.
    return_if: A distinct lump, or a change in the skin or nipple.
  breast_cyst:
    name: Breast cyst
    synonyms: Simple breast cyst; Cyst of the breast
    broader: Benign breast lump; Benign breast disease
    icd10: N60.09
    subcategory: Breast lumps
    prevalence: 0.002
    age: 20y-70y
    peak: 36y-54y
    female_share: 1
    onset: either
    duration: 2d-3mo
    urgency: routine
    picture: A woman in her forties notices a smooth, round, sometimes tender lump that appeared quickly.
    presents: breast_lump
    findings:
      always: breast_lump
      usually: mobile_breast_lump
      often: breast_tenderness breast_pain
      sometimes: cyclical_breast_symptoms sudden_onset fluctuance premenstrual_symptoms painless_breast_lump
        recurrent_episodes
      occasionally: lumpy_breasts on_estrogen nipple_discharge
      against: breast_skin_change fever axillary_lymphadenopathy suspicious_mammogram weight_loss breast_redness
    tell_apart:
      fibroadenoma: Ultrasound shows fluid.
    tests: Ultrasound, with mammography over forty
    treatment: Aspiration if troublesome.
    refer: Urgently to a breast clinic, as any new lump from thirty years.
    return_if: It refills or changes.
  intraductal_papilloma:
    name: Intraductal papilloma
    synonyms: Duct papilloma; Intraductal papilloma of the breast; Ductal papilloma; Breast papilloma
    broader: Benign breast disease
    icd10: D24.9
    subcategory: Breast lumps
    prevalence: 0.0003
    age: 18y-85y
    peak: 35y-56y
    female_share: 1
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: Bloody or clear fluid leaks by itself from one duct of one nipple, usually without a lump.
    presents: nipple_discharge
    findings:
      always: nipple_discharge
      usually: bloody_nipple_discharge
      sometimes: breast_lump recurrent_episodes
      occasionally: breast_pain nipple_pain painless_breast_lump mobile_breast_lump
      against: fever breast_skin_change axillary_lymphadenopathy galactorrhea weight_loss breast_redness
    tell_apart:
      breast_cancer: Imaging and histology are benign.
    tests: Ultrasound and mammography; Biopsy
    treatment: Excision of the duct.
    refer: Urgently to a breast clinic.
    return_if: A lump appears.
  mastitis:
    name: Mastitis
    synonyms: Lactational mastitis; Puerperal mastitis; Acute mastitis; Lactation mastitis; Postpartum mastitis;
      Infective mastitis
    broader: Breast infection
    includes: Periductal mastitis
    icd10: N61.0 O91.23
    subcategory: Breast infection
    prevalence: 0.003
    age: 13y-75y
    peak: 20y-42y
    female_share: 1
    onset: either
    duration: 12h-5d
    urgency: urgent
    picture: A breastfeeding woman has a hot, red, painful wedge in one breast, with fever and aching.
    presents: breast_pain breast_redness fever
    findings:
      always: breast_pain breast_tenderness
      usually: breastfeeding breast_redness fever postpartum breast_swelling breast_warmth
      often: malaise chills myalgia cracked_nipple flu_like_illness fatigue
      sometimes: breast_lump skin_induration axillary_lymphadenopathy tachycardia nipple_pain headache breast_rash
        burning_pain throbbing_pain high_fever breast_complaint
      occasionally: bilateral_breast_pain rigors nausea nipple_discharge smoker axilla_lump
      against: fluctuance
    tell_apart:
      breast_abscess: There is no fluctuant lump.
      breast_cancer: It settles with treatment; redness that does not needs a biopsy.
    tests: Examination; Milk culture if severe or recurrent; Ultrasound if a lump persists
    treatment: Keep feeding as usual, with cold packs and pain relief. Flucloxacillin, dicloxacillin or cefalexin if
      unwell or no better in a day.
    drug_classes: nsaid paracetamol penicillin
    refer: If septic or an abscess forms; urgently if it does not resolve.
    return_if: No better in two days, or a lump.
    complications: breast_abscess
  breast_abscess:
    name: Breast abscess
    synonyms: Lactational breast abscess; Subareolar abscess; Abscess of the breast; Mammary abscess
    broader: Breast infection; Abscess
    icd10: N61.1
    subcategory: Breast infection
    prevalence: 0.0005
    age: 13y-85y
    peak: 20y-48y
    female_share: 0.99
    onset: gradual
    duration: 4d-3w
    urgency: urgent
    picture: A painful red breast develops a tender fluctuant lump, and fever persists despite antibiotics.
    presents: breast_pain breast_lump
    findings:
      always: breast_pain breast_lump breast_tenderness
      usually: breast_redness fluctuance breast_swelling imaging_fluid_collection
      often: fever breastfeeding postpartum no_response_to_antibiotics breast_warmth wbc_high chills progressive_course
      sometimes: smoker nipple_discharge axillary_lymphadenopathy malaise throbbing_pain severe_pain on_antibiotic
        cracked_nipple painful_skin_lump skin_pus fatigue
      occasionally: history_diabetes recurrent_fever breast_skin_change obesity
    tell_apart:
      mastitis: There is a collection of pus.
    tests: Ultrasound; Culture of the pus
    treatment: Aspiration or drainage with antibiotics; feeding can continue.
    drug_classes: penicillin paracetamol
    refer: To a breast surgeon today.
    return_if: Fever, or the lump returns.
    caused_by: mastitis
  gynecomastia:
    name: Gynecomastia
    synonyms: Male breast enlargement
    includes: Pubertal gynecomastia; Drug-induced gynecomastia
    icd10: N62
    subcategory: Breast lumps
    prevalence: 0.001
    age: 9y-100y
    peak: 12y-75y
    female_share: 0
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A teenage boy or older man has a rubbery, sometimes tender disc of tissue centered behind one or both
      nipples.
    presents: male_breast_enlargement breast_lump breast_swelling breast_pain breast_tenderness
    findings:
      always: male_breast_enlargement
      often: breast_tenderness breast_swelling breast_lump breast_pain
      sometimes: overweight new_medication on_diuretic bilateral_breast_pain nipple_pain mobile_breast_lump
      occasionally: history_liver_disease cannabis_use testosterone_low small_testes heavy_alcohol_use
        history_heart_failure low_libido erectile_difficulty on_antipsychotic history_kidney_disease
      against: hard_breast_lump bloody_nipple_discharge breast_skin_change
    tell_apart:
      breast_cancer: The tissue is soft and centered on the nipple.
    tests: Examine the testes and review drugs; Liver, thyroid and sex hormone tests with hCG if unexplained
    treatment: Reassurance in puberty; otherwise remove the cause.
    refer: Urgently for a hard or off-center lump, or a testicular mass.
    return_if: Rapid growth or discharge.
  breast_engorgement:
    name: Breast engorgement
    synonyms: Postpartum breast engorgement; Engorged breasts; Lactational engorgement
    icd10: O92.79
    subcategory: Breast infection
    prevalence: 0.03
    age: 13y-52y
    peak: 18y-43y
    female_share: 1
    onset: gradual
    duration: 4h-4d
    urgency: self_care
    picture: A few days after birth, or when feeds are missed, both breasts become full, hard, heavy and painful, and
      the baby struggles to latch. There is no red patch, and the mother is not ill.
    presents: breast_pain breast_swelling
    requires: postpartum breastfeeding
    findings:
      always: breast_swelling
      usually: breast_pain bilateral_breast_pain postpartum breastfeeding breast_tenderness
      sometimes: breast_warmth pressure_pain dull_pain nipple_pain throbbing_pain fatigue first_pregnancy
      occasionally: low_grade_fever cracked_nipple lumpy_breasts axilla_swelling
      against: high_fever rigors fluctuance
    tell_apart:
      mastitis: Both breasts are full, without a red wedge or illness.
    tests: Examination; Watch a feed
    treatment: Feed on demand with help to latch, express only for comfort, and use cold packs and pain relief.
    drug_classes: paracetamol nsaid
    refer: To a feeding specialist.
    return_if: Fever, a red patch or a baby who feeds poorly.
    complications: mastitis
  mammary_duct_ectasia:
    name: Mammary duct ectasia
    synonyms: Duct ectasia; Breast duct ectasia; Ductal ectasia
    broader: Benign breast disease
    icd10: N60.49
    subcategory: Breast lumps
    prevalence: 0.0003
    age: 25y-90y
    peak: 45y-65y
    female_share: 1
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: A woman around the menopause, often a smoker, has thick green or creamy discharge from the nipple, with
      tenderness behind it and sometimes a slit-like inturning.
    presents: nipple_discharge
    findings:
      always: nipple_discharge
      usually: colored_nipple_discharge
      often: smoker breast_pain
      sometimes: breast_skin_change breast_lump breast_tenderness nipple_redness postmenopausal nipple_pain
        recurrent_episodes mild_pain
      occasionally: bloody_nipple_discharge nipple_itch
      against: fever weight_loss
    tell_apart:
      intraductal_papilloma: The discharge is thick and colored, from several ducts.
    tests: Mammography and ultrasound
    treatment: Reassurance and no smoking; duct excision if troublesome.
    refer: To a breast clinic, urgently if one-sided after fifty.
    return_if: A lump, blood or redness.
  breast_fat_necrosis:
    name: Fat necrosis of the breast
    synonyms: Breast fat necrosis; Fat necrosis; Traumatic fat necrosis
    broader: Benign breast lump; Benign breast disease
    icd10: N64.1
    subcategory: Breast lumps
    prevalence: 0.0001
    age: 18y-100y
    peak: 40y-70y
    female_share: 1
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: Weeks after a blow, a seat-belt injury or breast surgery, a firm, irregular lump appears where the bruise
      was, and does not grow.
    presents: breast_lump
    findings:
      always: breast_lump
      often: breast_injury hard_breast_lump painless_breast_lump breast_bruising
      sometimes: breast_skin_change breast_tenderness obesity recent_surgery road_accident history_radiotherapy
      occasionally: history_breast_cancer breast_pain breast_redness fall
      against: axillary_lymphadenopathy weight_loss fever
    tell_apart:
      breast_cancer: It follows an injury, but only imaging and biopsy can tell.
    tests: Mammography, ultrasound and core biopsy
    treatment: Reassurance once confirmed.
    refer: Urgently to a breast clinic.
    return_if: The lump grows.
  inflammatory_breast_cancer:
    name: Inflammatory breast cancer
    synonyms: Inflammatory breast carcinoma; Inflammatory carcinoma of the breast; Mastitis carcinomatosa
    broader: Breast cancer; Breast carcinoma
    icd10: C50.919
    subcategory: Breast lumps
    prevalence: 0.00008
    age: 20y-100y
    peak: 40y-72y
    female_share: 1
    onset: gradual
    duration: 2w-4mo
    urgency: urgent
    picture: Over weeks one breast becomes large, red, warm and heavy, with thick, pitted skin and nodes in the armpit.
      There is no fever, and antibiotics have not helped.
    presents: breast_swelling breast_redness breast_skin_change breast_pain
    findings:
      usually: breast_redness breast_swelling breast_skin_change progressive_course
      often: breast_warmth axillary_lymphadenopathy breast_pain no_response_to_antibiotics breast_lump
        suspicious_mammogram
      sometimes: breast_itch breast_tenderness obesity axilla_lump rapid_progression on_antibiotic fatigue
        skin_induration
      occasionally: weight_loss family_breast_ovarian_cancer nipple_discharge
      against: fever fluctuance
    tell_apart:
      mastitis: There is no fever, and antibiotics fail.
    tests: Mammography and ultrasound; Core and skin biopsy
    treatment: Chemotherapy first, then surgery and radiotherapy.
    drug_classes: chemotherapy
    refer: On the urgent cancer pathway.
    return_if: Fever or breathlessness.
    exclude_by: Complete resolution on treatment, or benign breast imaging with core and skin biopsy.
    not_excluded_by: No lump, a normal mammogram, breastfeeding or a partial response to antibiotics.
  blocked_milk_duct:
    name: Blocked milk duct
    synonyms: Plugged duct; Clogged milk duct
    icd10: O92.79
    subcategory: Breast lumps
    prevalence: 0.015
    age: 14y-52y
    peak: 20y-42y
    female_share: 1
    onset: gradual
    duration: 6h-4d
    urgency: self_care
    picture: A nursing mother who feels well has a tender, firm lump in one breast after a missed feed. It softens
      after feeding, and there is no fever or spreading redness.
    presents: breast_lump breast_pain
    requires: breastfeeding postpartum
    findings:
      always: breastfeeding
      usually: breast_lump breast_pain breast_tenderness
      often: postpartum mild_pain
      sometimes: breast_swelling nipple_pain recurrent_episodes
      occasionally: breast_redness cracked_nipple
      against: fever chills myalgia flu_like_illness fluctuance bilateral_breast_pain
    tell_apart:
      mastitis: She feels well, with no fever or hot, red wedge.
    tests: Examination; Ultrasound if the lump persists
    treatment: Feed on demand without extra pumping. Cold packs and ibuprofen. Avoid deep massage and tight bras.
    drug_classes: nsaid
    refer: For help with feeding; to a breast clinic if the lump lasts more than a week.
    return_if: Fever, redness or a lump that stays.
    complications: mastitis
