# Model-written; not reviewed by clinicians.
category: Pregnancy and birth
conditions:
  vasa_previa:
    name: Vasa previa
    synonyms: Vasa praevia; Ruptured vasa previa
    broader: Antepartum hemorrhage
    icd10: O69.4XX0
    subcategory: Later pregnancy
    prevalence: 0.00015
    age: 14y-52y
    peak: 25y-42y
    female_share: 1
    onset: sudden
    duration: 5min-3h
    urgency: emergency
    picture: Painless bleeding starts as the waters break, and the fetal heart collapses while the mother is well.
    presents: vaginal_bleeding
    requires: pregnant
    findings:
      always: vaginal_bleeding late_pregnancy
      usually: bleeding_at_membrane_rupture fetal_distress fluid_leak_vaginal painless_vaginal_bleeding
      often: contractions
      sometimes: fertility_treatment low_placenta multiple_pregnancy
      against: rigid_uterus hypotension
    tell_apart:
      placenta_previa: The blood is fetal, so the baby deteriorates at once.
    tests: Fetal heart monitoring; Antenatal Doppler
    treatment: Immediate cesarean, with blood ready for the baby.
    refer: Obstetric emergency now.
    return_if: Any bleeding.
    exclude_by: Transvaginal color Doppler. Never delay delivery for it if the fetal heart is abnormal.
    not_excluded_by: A well mother or a small bleed.
  umbilical_cord_prolapse:
    name: Umbilical cord prolapse
    synonyms: Cord prolapse; Prolapsed umbilical cord
    icd10: O69.0XX0
    subcategory: Later pregnancy
    prevalence: 0.0003
    age: 14y-52y
    peak: 20y-40y
    female_share: 1
    onset: sudden
    duration: 2min-2h
    urgency: emergency
    picture: The waters break, the fetal heart slows abruptly and the cord can be felt in the vagina.
    presents: fluid_leak_vaginal fetal_distress
    requires: pregnant
    findings:
      always: late_pregnancy
      usually: cord_felt fetal_distress fluid_leak_vaginal sudden_onset
      often: contractions
      sometimes: breech_birth multiple_pregnancy uterus_large_for_dates vaginal_bulge
      against: vaginal_bleeding
    tell_apart:
      placental_abruption: There is no pain or bleeding, and the cord is felt.
    tests: Vaginal examination; Fetal heart
    treatment: Lift the presenting part, use the knee-chest position and deliver at once. Handle the cord as little as
      possible, and do not push it back.
    refer: Obstetric emergency now.
    return_if: Anything is felt in the vagina.
    exclude_by: No cord on vaginal examination, with a normal fetal heart trace.
    not_excluded_by: No cord to be seen at the vulva.
  cervical_insufficiency:
    name: Cervical insufficiency
    synonyms: Cervical incompetence; Incompetent cervix
    icd10: O34.30
    subcategory: Later pregnancy
    prevalence: 0.0012
    age: 14y-52y
    peak: 20y-40y
    female_share: 1
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: In mid-pregnancy the cervix opens without pain, often after an earlier loss at the same stage.
    presents: pelvic_pressure vaginal_discharge
    requires: pregnant
    findings:
      usually: short_cervix open_cervix pelvic_pressure
      often: history_miscarriage history_preterm_delivery vaginal_discharge
      sometimes: vaginal_bleeding abnormal_smear back_pain
      against: regular_contractions fever
    tell_apart:
      preterm_labor: There are no contractions.
    tests: Speculum; Transvaginal cervical length
    treatment: Cerclage or vaginal progesterone, once labor, infection and ruptured membranes are excluded.
    drug_classes: progestogen
    refer: To obstetrics now.
    return_if: Leaking, bleeding or contractions.
    exclude_by: A closed cervix of normal length on transvaginal ultrasound.
    not_excluded_by: The absence of pain.
  placenta_accreta_spectrum:
    name: Placenta accreta spectrum
    synonyms: Placenta accreta; Morbidly adherent placenta; Abnormally invasive placenta
    includes: Placenta increta; Placenta percreta
    icd10: O43.219
    subcategory: After birth
    prevalence: 0.0003
    age: 16y-52y
    peak: 28y-43y
    female_share: 1
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: After earlier cesareans the placenta will not separate, and attempts to remove it cause torrential
      bleeding.
    presents: vaginal_bleeding placenta_will_not_separate
    requires: pregnant postpartum
    findings:
      usually: placenta_will_not_separate history_cesarean vaginal_bleeding
      often: heavy_vaginal_bleeding low_placenta postpartum multiparous late_pregnancy
      sometimes: hypotension tachycardia recent_uterine_procedure
      occasionally: hematuria
    tell_apart:
      postpartum_hemorrhage: The placenta has no plane of separation.
    tests: Ultrasound or MRI before birth; Crossmatch
    treatment: Do not pull. Transfuse, and usually perform hysterectomy in a specialist center.
    drug_classes: tranexamic_acid
    refer: Obstetric emergency now.
    return_if: Any bleeding.
    exclude_by: A placenta that separates whole.
    not_excluded_by: A normal antenatal ultrasound.
  uterine_inversion:
    name: Uterine inversion
    synonyms: Inversion of the uterus; Inverted uterus; Puerperal uterine inversion
    icd10: O71.2
    subcategory: After birth
    prevalence: rare
    age: 14y-52y
    peak: 20y-40y
    female_share: 1
    onset: sudden
    duration: 2min-3h
    urgency: emergency
    picture: As the placenta is delivered there is pain, bleeding and shock, with a mass in the vagina and no fundus.
    presents: vaginal_bleeding
    requires: postpartum pregnant
    findings:
      always: vaginal_bleeding
      usually: fundus_not_felt postpartum heavy_vaginal_bleeding hypotension vaginal_bulge
      often: abdominal_pain severe_pain tachycardia
      sometimes: bradycardia placenta_will_not_separate
      against: boggy_uterus
    tell_apart:
      postpartum_hemorrhage: The fundus cannot be felt.
    tests: Examination; Crossmatch
    treatment: Stop uterotonics, leave the placenta attached, replace the uterus at once and resuscitate. Give a
      uterotonic only once it is back in place.
    drug_classes: uterotonic
    refer: Obstetric emergency now.
    return_if: Heavy bleeding.
    exclude_by: A fundus of normal shape and place, with no mass on vaginal examination.
    not_excluded_by: Little visible bleeding.
  septic_pelvic_thrombophlebitis:
    name: Septic pelvic thrombophlebitis
    synonyms: Puerperal ovarian vein thrombosis; Postpartum ovarian vein thrombophlebitis
    icd10: O86.81
    subcategory: After birth
    prevalence: 0.0003
    age: 14y-52y
    peak: 20y-40y
    female_share: 1
    onset: gradual
    duration: 3d-3w
    urgency: urgent
    picture: Spiking fever continues after a birth despite good antibiotics, with no abscess.
    presents: fever
    requires: postpartum
    findings:
      always: fever postpartum
      usually: no_response_to_antibiotics wbc_high
      often: history_cesarean chills pelvic_pain tachycardia
      sometimes: rlq_pain flank_pain
      against: urine_culture_positive breast_redness
    tell_apart:
      endometritis: Fever persists after days of antibiotics.
    tests: Contrast CT or MRI; Blood cultures
    treatment: Continue antibiotics and add anticoagulation.
    drug_classes: antibiotic anticoagulant
    refer: To obstetrics the same day.
    return_if: Breathlessness.
