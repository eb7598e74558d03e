# Model-written; not reviewed by clinicians.
category: Gynecology
conditions:
  choriocarcinoma:
    name: Choriocarcinoma
    synonyms: Gestational choriocarcinoma; Chorionepithelioma
    broader: Gestational trophoblastic disease; Gestational trophoblastic neoplasia
    icd10: C58
    subcategory: Gynecological cancers
    prevalence: 0.000003
    age: 14y-56y
    peak: 20y-42y
    female_share: 1
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: Bleeding continues months after a mole or birth, with a high hCG and sometimes blood in the sputum.
    presents: vaginal_bleeding hemoptysis
    findings:
      always: pregnancy_test_positive
      usually: hcg_persistently_high vaginal_bleeding enlarged_uterus
      often: birth_in_past_year history_miscarriage
      sometimes: hemoptysis dyspnea xray_lung_mass headache tsh_low
    tell_apart:
      retained_products_of_conception: HCG is very high or rising, with metastases.
    tests: Quantitative hCG; Pelvic ultrasound; Chest imaging
    treatment: Chemotherapy according to risk score. Do not biopsy deposits, which bleed heavily.
    drug_classes: methotrexate chemotherapy
    refer: To a trophoblastic disease center urgently.
    return_if: Heavy bleeding or headache.
    exclude_by: A negative serum hCG.
    not_excluded_by: A normal pelvic ultrasound or curettage.
  granulosa_cell_tumor:
    name: Granulosa cell tumor
    synonyms: Granulosa cell tumor of the ovary; Ovarian granulosa cell tumor
    broader: Ovarian tumor
    icd10: D39.10
    subcategory: Gynecological cancers
    prevalence: 0.000003
    age: 2y-90y
    peak: 45y-62y
    female_share: 1
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An ovarian mass makes estrogen, causing bleeding after the menopause or puberty in a small girl.
    presents: vaginal_bleeding adnexal_mass
    findings:
      always: adnexal_mass
      usually: inhibin_high vaginal_bleeding
      often: thick_endometrium postmenopausal_bleeding breast_tenderness abdominal_distension
      sometimes: early_puberty_signs pelvic_pain irregular_periods
    tell_apart:
      ovarian_cancer: There are signs of estrogen excess.
    tests: Ultrasound; Inhibin and estradiol; Endometrial biopsy
    treatment: Surgical removal and long follow-up.
    refer: To gynecological oncology.
    return_if: Sudden pelvic pain.
  ovarian_teratoma:
    name: Ovarian teratoma
    synonyms: Dermoid cyst of the ovary; Mature cystic teratoma; Ovarian dermoid cyst
    broader: Ovarian tumor
    includes: Immature teratoma; Struma ovarii
    icd10: D27.9
    subcategory: Pelvic pain
    prevalence: 0.00005
    age: 5y-70y
    peak: 15y-38y
    female_share: 1
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: A young woman has a slow-growing ovarian mass containing fat, hair or teeth.
    presents: adnexal_mass pelvic_pain
    findings:
      always: adnexal_mass
      usually: ovarian_mass_with_fat imaging_ovarian_cyst
      often: asymptomatic pelvic_pain pelvic_pressure
      sometimes: one_sided_pelvic_pain abdominal_distension
      against: ascites fever pregnancy_test_positive
    tell_apart:
      ovarian_cyst: It contains fat and calcification and does not resolve.
    tests: Ultrasound; Tumor markers if solid
    treatment: Cystectomy if large or symptomatic.
    refer: To gynecology.
    return_if: Sudden severe pain.
  meigs_syndrome:
    name: Meigs syndrome
    synonyms: Demons-Meigs syndrome
    includes: Ovarian fibroma
    icd10: D27.9
    subcategory: Pelvic pain
    prevalence: 0.000002
    age: 20y-90y
    peak: 45y-68y
    female_share: 1
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A solid benign ovarian tumor comes with ascites and a pleural effusion, which vanish when it is removed.
    presents: abdominal_distension dyspnea
    findings:
      always: adnexal_mass ascites xray_pleural_effusion
      usually: abdominal_distension
      often: dyspnea pelvic_pressure ca125_high postmenopausal
      sometimes: cough
      against: cachexia
    tell_apart:
      ovarian_cancer: The fluid has no malignant cells and the tumor is a fibroma.
    tests: Ultrasound and CT; Fluid cytology; Histology
    treatment: Remove the tumor.
    refer: To gynecological oncology.
    return_if: More breathlessness.
  rectovaginal_fistula:
    name: Rectovaginal fistula
    includes: Anovaginal fistula
    icd10: N82.3
    subcategory: Vulva and vagina
    prevalence: 0.000008
    age: 15y-95y
    peak: 22y-65y
    female_share: 1
    onset: gradual
    duration: 1w-1y
    urgency: routine
    picture: After a bad tear at birth, or with Crohn disease, gas and stool pass through the vagina.
    presents: vaginal_discharge stool_from_vagina
    findings:
      usually: stool_from_vagina vaginal_discharge malodorous_vaginal_discharge
      often: birth_in_past_year fecal_incontinence
      sometimes: history_ibd history_radiotherapy dyspareunia prolonged_labor history_uti
      against: fever
    tell_apart:
      bacterial_vaginosis: The discharge is fecal.
    tests: Speculum and rectal examination; MRI
    treatment: Skin care and surgical repair once inflammation settles.
    refer: To colorectal surgery or urogynecology.
    return_if: Fever or pain.
  vesicovaginal_fistula:
    name: Vesicovaginal fistula
    synonyms: Bladder-vaginal fistula
    broader: Urogenital fistula
    icd10: N82.0
    subcategory: Vulva and vagina
    prevalence: 0.000006
    age: 14y-95y
    peak: 22y-62y
    female_share: 1
    onset: either
    duration: 3d-1y
    urgency: routine
    picture: Urine leaks from the vagina day and night after a hysterectomy or obstructed labor.
    presents: urinary_incontinence
    findings:
      always: urinary_incontinence
      usually: continuous_leakage
      often: clear_vaginal_discharge history_hysterectomy recent_surgery
      sometimes: prolonged_labor history_radiotherapy vulval_soreness history_uti
      against: urge_leakage
    tell_apart:
      stress_incontinence: The leak is constant.
    tests: Dye test; Cystoscopy; CT urogram
    treatment: Catheter drainage if early, otherwise repair.
    refer: To urogynecology.
    return_if: Fever or flank pain.
  cervical_dysplasia:
    name: Cervical dysplasia
    synonyms: Cervical intraepithelial neoplasia; CIN; Cervical squamous intraepithelial lesion
    broader: Abnormal cervical smear
    includes: High-grade squamous intraepithelial lesion; Low-grade squamous intraepithelial lesion
    icd10: N87.9
    subcategory: Gynecological cancers
    prevalence: 0.0004
    age: 16y-75y
    peak: 24y-42y
    female_share: 1
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: A well woman has an abnormal smear or a high-risk HPV test.
    presents: abnormal_smear
    findings:
      always: abnormal_smear
      usually: asymptomatic
      often: sexually_active routine_checkup
      sometimes: smoker history_sti abnormal_test_referral
      occasionally: postcoital_bleeding
      against: weight_loss pelvic_pain
    tell_apart:
      cervical_cancer: Biopsy shows no invasion.
    tests: HPV test; Colposcopy with biopsy
    treatment: Surveillance for low grade, and excision for high grade.
    refer: To colposcopy.
    return_if: Bleeding after sex.
