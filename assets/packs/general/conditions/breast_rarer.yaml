# Model-written; not reviewed by clinicians.
category: Breast
conditions:
  phyllodes_tumor:
    name: Phyllodes tumor
    synonyms: Cystosarcoma phyllodes; Phyllodes tumor of the breast
    broader: Breast tumor
    icd10: D48.60
    subcategory: Breast lumps
    prevalence: very_rare
    age: 14y-85y
    peak: 38y-55y
    female_share: 0.99
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A woman in her forties has a large, smooth, mobile breast lump that is growing fast.
    presents: breast_lump
    findings:
      always: breast_lump
      usually: rapid_growth mobile_breast_lump painless_breast_lump leaflike_histology
      often: breast_swelling
      sometimes: breast_skin_change suspicious_mammogram
      against: axillary_lymphadenopathy nipple_discharge
    tell_apart:
      fibroadenoma: It is larger, later and fast-growing.
    tests: Ultrasound and mammography; Core biopsy
    treatment: Wide excision.
    refer: To a breast clinic urgently.
    return_if: It regrows.
  galactocele:
    name: Galactocele
    synonyms: Lactocele; Milk cyst
    icd10: N64.89
    subcategory: Breast lumps
    prevalence: 0.0015
    age: 15y-50y
    peak: 22y-40y
    female_share: 1
    onset: gradual
    duration: 1w-3mo
    urgency: routine
    picture: A smooth, painless breast lump appears during or after breastfeeding.
    presents: breast_lump
    requires: breastfeeding birth_in_past_year postpartum
    findings:
      always: breast_lump
      usually: painless_breast_lump mobile_breast_lump breastfeeding
      often: birth_in_past_year fluctuance
      sometimes: galactorrhea
      against: fever breast_redness hard_breast_lump
    tell_apart:
      breast_abscess: There is no pain, redness or fever.
    tests: Ultrasound; Aspiration
    treatment: Observe or aspirate.
    refer: To a breast clinic if it persists.
    return_if: Redness or fever.
