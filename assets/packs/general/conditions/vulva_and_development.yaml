# Model-written; not reviewed by clinicians.
category: Gynecology
conditions:
  vulvodynia:
    name: Vulvodynia
    synonyms: Vulval pain syndrome
    includes: Vestibulodynia; Provoked vestibulodynia; Vulvar vestibulitis
    icd10: N94.819
    subcategory: Vulva and vagina
    prevalence: 0.0005
    age: 14y-85y
    peak: 18y-50y
    female_share: 1
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: For months a woman has had burning or rawness at the vaginal entrance, brought on by sex, tampons or
      sitting. The skin looks normal, and thrush treatments have not helped.
    presents: vulval_soreness dyspareunia
    findings:
      always: vulval_soreness
      usually: dyspareunia burning_pain pain_worse_on_touch
      often: vulva_tenderness penetration_difficulty pain_worse_on_sitting sexually_active superficial_dyspareunia
      sometimes: anxiety low_mood low_libido allodynia sharp_pain recurrent_thrush on_antifungal history_ibs
      occasionally: dysuria vulval_itch history_fibromyalgia tampon_use history_anxiety stress
      against: vaginal_discharge genital_ulcer vulval_white_patches fever
    tell_apart:
      vaginismus: Light touch of the vestibule burns, even without attempted penetration.
      lichen_sclerosus: The skin looks normal.
    tests: Inspection and cotton-swab test; Swabs for thrush and herpes
    treatment: Emollients, avoidance of irritants, topical anesthetic, pelvic floor physiotherapy and psychosexual
      therapy. A tricyclic for unprovoked pain.
    drug_classes: tricyclic
    refer: To a vulval clinic if it persists.
    return_if: An ulcer, lump or skin change appears.
  vaginal_foreign_body:
    name: Vaginal foreign body
    synonyms: Retained vaginal foreign body; Foreign body in vagina
    includes: Retained tampon; Forgotten tampon
    icd10: T19.2XXA
    subcategory: Vulva and vagina
    prevalence: 0.0003
    age: 2y-95y
    peak: 4y-48y
    female_share: 1
    onset: gradual
    duration: 2d-6w
    urgency: urgent
    picture: A very offensive brown or bloody discharge develops in the days after a period, or in a young girl. A
      tampon, condom, pessary or wad of tissue is found in the vagina.
    presents: vaginal_discharge vaginal_bleeding
    findings:
      usually: vaginal_discharge malodorous_vaginal_discharge inserted_foreign_body
      often: tampon_use purulent_vaginal_discharge vaginal_bleeding foreign_body
      sometimes: intermenstrual_bleeding pelvic_pain vulval_soreness pelvic_pressure vulval_itch
        no_response_to_antibiotics
      occasionally: dysuria dyspareunia low_grade_fever
      against: curdy_discharge cervical_motion_tenderness high_fever
    tell_apart:
      bacterial_vaginosis: The smell is putrid, the discharge is blood-stained and the object is seen.
      toxic_shock_syndrome: There is no fever, rash or low blood pressure.
    tests: Speculum examination in an adult; Temperature and blood pressure
    treatment: Remove the object. A child needs a gentle specialist examination and a thought for abuse. A button
      battery must come out at once.
    refer: To gynecology for a child, or if removal fails.
    return_if: Fever, rash, vomiting or faintness needs emergency care.
    complications: toxic_shock_syndrome
  prepubertal_vulvovaginitis:
    name: Prepubertal vulvovaginitis
    synonyms: Childhood vulvovaginitis; Pediatric vulvovaginitis; Nonspecific vulvovaginitis
    broader: Vulvovaginitis; Vulvitis
    icd10: N76.0
    subcategory: Vulva and vagina
    prevalence: 0.003
    age: 1y-12y
    peak: 2y-8y
    female_share: 1
    onset: gradual
    duration: 2d-2mo
    urgency: routine
    picture: A well young girl has a red, sore, itchy vulva that stings when she passes urine, sometimes with a little
      discharge. Bubble baths and wiping habits contribute.
    presents: vulval_soreness vulval_itch vaginal_discharge dysuria genitals_pain genitals_itch
    findings:
      usually: vulval_soreness vulva_redness
      often: vulval_itch vaginal_discharge dysuria
      sometimes: skin_contact_exposure recurrent_episodes malodorous_vaginal_discharge excoriations swimming
        burning_pain douching purulent_vaginal_discharge
      occasionally: recent_viral_illness urinary_frequency constipation
      against: fever vaginal_bleeding urine_nitrites vulval_white_patches
    tell_apart:
      cystitis: The vulva is red, and urine stings on the skin.
      pinworm_infection: The itch is not mainly anal or at night.
    tests: External inspection; Urinalysis; Swab if discharge is heavy
    treatment: Plain water washing, a barrier ointment, loose cotton underwear and wiping from front to back. Treat a
      cultured pathogen. Consider abuse if anything suggests it.
    refer: To pediatrics for bleeding, persistence or any safeguarding concern.
    return_if: Bleeding, fever or offensive discharge.
