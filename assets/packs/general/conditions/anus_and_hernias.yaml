# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  inguinal_hernia:
    name: Inguinal hernia
    synonyms: Reducible inguinal hernia; Uncomplicated inguinal hernia
    broader: Hernia; Abdominal wall hernia; Groin hernia
    includes: Indirect inguinal hernia; Direct inguinal hernia; Inguinoscrotal hernia
    icd10: K40.90
    subcategory: Hernias
    prevalence: 0.0025
    age: 0d-110y
    peak: 25y-85y
    female_share: 0.1
    onset: gradual
    duration: 3d-3y
    urgency: routine
    picture: A man notices a soft bulge in the groin that appears on standing, coughing or lifting and goes back when
      he lies down. It drags or aches by the end of the day, and may reach into the scrotum.
    presents: groin_lump groin_swelling groin_pain scrotal_swelling
    known_as: history_hernia
    findings:
      usually: groin_lump reducible_lump lump_on_straining
      often: groin_pain groin_swelling heavy_lifting scrotal_heaviness
      sometimes: scrotal_swelling lower_abdomen_pain dull_pain pain_worse_on_coughing pain_worse_on_lifting
        pain_worse_on_standing manual_work scrotum_lump pain_better_with_rest pain_worse_with_activity
        progressive_course mild_pain intermittent_pain groin_tenderness pulling_pain
      occasionally: chronic_cough constipation testicular_pain obesity smoker worse_in_evening ever_smoked
        history_hernia history_bph premature_birth burning_pain sudden_onset strenuous_exercise llq_pain rlq_pain
        genitals_radiation history_copd testis_swelling
      against: fever vomiting transilluminates
    tell_apart:
      strangulated_hernia: It goes back and is not tender.
      hydrocele: It has a cough impulse and does not transilluminate.
    tests: Examine standing; Ultrasound if unclear
    treatment: Elective repair if it causes symptoms.
    refer: To surgery; promptly in infants and women.
    return_if: The lump is stuck or painful, or vomiting begins.
    complications: strangulated_hernia
  strangulated_hernia:
    name: Incarcerated or strangulated hernia
    synonyms: Strangulated hernia; Incarcerated hernia; Incarcerated inguinal hernia; Strangulated inguinal hernia;
      Strangulated femoral hernia; Obstructed hernia; Hernia strangulation; Hernia incarceration; Irreducible hernia
    broader: Hernia; Complicated hernia; Bowel obstruction
    includes: Richter hernia; Incarcerated femoral hernia; Incarcerated umbilical hernia; Strangulated umbilical hernia
    icd10: K40.30 K46.0
    subcategory: Hernias
    prevalence: 0.0003
    age: 0d-110y
    peak: 50y-92y
    female_share: 0.35
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A lump in the groin or at the navel that used to go back is suddenly stuck, hard and very painful, often
      after straining. Vomiting, cramps and a swollen belly follow, and the skin over it may redden.
    presents: groin_pain groin_lump abdominal_pain vomiting
    findings:
      always: irreducible_lump
      usually: groin_lump groin_pain nausea
      often: vomiting abdominal_pain history_hernia groin_tenderness severe_pain groin_swelling tachycardia
        sudden_onset constant_pain
      sometimes: abdominal_distension obstipation constipation groin_redness scrotal_swelling heavy_lifting fever
        wbc_high dilated_bowel_loops abdominal_cramps bilious_vomiting severe_abdominal_pain appetite_loss
        progressive_course lower_abdomen_pain bloating persistent_vomiting reducible_lump
      occasionally: umbilicus_lump lactate_high chronic_cough obesity history_abdominal_surgery
        lump_below_groin_crease scrotum_pain
    tell_apart:
      inguinal_hernia: It is tender and will not go back.
    tests: Examine all hernia sites; Lactate and blood count; CT if in doubt
    treatment: Nothing by mouth, fluids, analgesia and urgent repair.
    drug_classes: opioid
    refer: To surgery now.
    return_if: The lump or vomiting returns.
    exclude_by: A soft, fully reducible hernia, or imaging.
    not_excluded_by: A normal lactate, or no lump seen in an obese patient.
    complications: bowel_obstruction
    caused_by: inguinal_hernia
  umbilical_hernia:
    name: Umbilical hernia
    synonyms: Paraumbilical hernia; Belly button hernia
    broader: Hernia; Ventral hernia; Abdominal wall hernia
    icd10: K42.9
    subcategory: Hernias
    prevalence: 0.0008
    age: 0d-110y
    peak: 0d-70y
    female_share: 0.5
    onset: gradual
    duration: 1w-5y
    urgency: routine
    picture: A soft bulge at the navel stands out on crying, coughing or straining and flattens on lying down or gentle
      pressure. It is painless in babies. Adults, often overweight or after pregnancies, may feel a dragging ache.
    presents: umbilicus_lump abdominal_mass umbilicus_swelling
    findings:
      usually: umbilicus_lump reducible_lump lump_on_straining
      often: umbilicus_swelling
      sometimes: obesity periumbilical_pain multiparous heavy_lifting overweight mild_pain dull_pain
        progressive_course asymptomatic
      occasionally: ascites pregnant postpartum chronic_cough constipation premature_birth pain_worse_on_lifting
        pain_worse_on_coughing history_abdominal_surgery
      against: fever vomiting
    tell_apart:
      strangulated_hernia: It is soft and goes back.
    tests: Examination
    treatment: Most close by five years of age; repair in adults with symptoms.
    refer: To surgery if it persists or hurts.
    return_if: It is stuck, discolored or painful.
    complications: strangulated_hernia
  hemorrhoids:
    name: Hemorrhoids
    synonyms: Piles; Haemorrhoids; Hemorrhoidal disease; Symptomatic hemorrhoids; Bleeding hemorrhoids
    includes: Internal hemorrhoids; Prolapsed hemorrhoids
    icd10: K64.9 K64.5
    also_coded: K64
    subcategory: Anus and rectum
    prevalence: 0.005
    age: 12y-110y
    peak: 28y-70y
    female_share: 0.5
    onset: either
    duration: 1d-2y
    urgency: self_care
    picture: Bright red blood appears on the paper or drips into the bowl after straining at stool, usually without
      pain. The anus itches, and a soft lump may come down. A clot in one causes a suddenly tender, purple swelling.
    presents: rectal_bleeding anal_lump anal_itch anal_pain
    known_as: history_hemorrhoids
    findings:
      usually: rectal_bleeding blood_on_wiping
      often: painless_rectal_bleeding anal_lump anal_itch constipation hard_stools
      sometimes: anal_pain rectal_protrusion painful_defecation tenesmus sedentary obesity low_fiber_diet
        recurrent_episodes multiparous burning_pain pain_worse_on_sitting history_hemorrhoids mild_pain anal_complaint
      occasionally: pregnant postpartum mucus_in_stool heavy_lifting anal_discharge hemoglobin_low low_fluid_intake
        diarrhea fecal_incontinence anus_redness
      against: weight_loss fever abdominal_pain melena
    tell_apart:
      anal_fissure: Bleeding is mostly painless.
      colorectal_cancer: Blood coats the stool, and habit and weight are unchanged.
    tests: Rectal examination and anoscopy; Blood count; Bowel investigation if older or with alarm features
    treatment: Fiber, fluids, no straining and a short topical course; banding if persistent.
    drug_classes: laxative topical_steroid
    refer: If persistent, prolapsed or acutely thrombosed.
    return_if: Heavy bleeding, dark stools or changed habit.
  anal_fissure:
    name: Anal fissure
    synonyms: Fissure in ano; Anal tear; Fissure of the anus; Acute anal fissure
    includes: Chronic anal fissure
    icd10: K60.2
    subcategory: Anus and rectum
    prevalence: 0.002
    age: 1mo-100y
    peak: 15y-50y
    female_share: 0.52
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: Since passing a hard stool, each bowel movement brings a sharp, tearing anal pain that burns on for an
      hour or more, with a streak of bright blood on the paper. Fear of the pain worsens the constipation.
    presents: anal_pain painful_defecation rectal_bleeding
    findings:
      usually: anal_pain painful_defecation anal_tear rectal_bleeding blood_on_wiping
      often: constipation hard_stools sharp_pain
      sometimes: anal_itch burning_pain severe_pain stool_withholding tearing_pain low_fiber_diet anus_tenderness
        recurrent_episodes anal_complaint
      occasionally: postpartum anal_lump history_ibd pregnant diarrhea low_fluid_intake pain_worse_on_sitting on_opioid
        on_iron throbbing_pain
      against: fever weight_loss painless_rectal_bleeding
    tell_apart:
      hemorrhoids: Sharp pain comes with each stool.
    tests: Gentle inspection
    treatment: Soften the stool, and use warm baths and a topical nitrate or calcium blocker.
    drug_classes: laxative nitrate calcium_channel_blocker
    refer: If unhealed after eight weeks, or off the midline.
    return_if: Fever, swelling or pus.
  perianal_abscess:
    name: Perianal abscess
    synonyms: Anorectal abscess; Anal abscess; Perirectal abscess
    broader: Abscess
    includes: Ischiorectal abscess; Intersphincteric abscess
    icd10: K61.0
    also_coded: K61
    subcategory: Anus and rectum
    prevalence: 0.0007
    age: 1mo-100y
    peak: 20y-60y
    female_share: 0.32
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: Over a few days constant, throbbing pain builds beside the anus until sitting is hard. There is a red,
      hot, tender swelling, sometimes with fever or a leak of pus. Diabetes and bowel inflammation make it likelier.
    presents: anal_pain anal_lump
    findings:
      always: anal_pain
      usually: anal_lump anus_tenderness imaging_fluid_collection
      often: anus_redness fluctuance fever painful_defecation severe_pain wbc_high throbbing_pain pain_worse_on_sitting
        constant_pain progressive_course
      sometimes: anal_discharge chills history_diabetes malaise buttock_pain constipation anus_warmth buttock_swelling
        skin_pus wakes_from_sleep night_pain smoker painful_skin_lump pain_worse_on_walking fatigue
      occasionally: history_ibd immunosuppressed urinary_retention obesity history_anal_abscess sweating rectal_bleeding
    tell_apart:
      hemorrhoids: Pain is constant and increasing, with redness or fever.
    tests: Examination; Glucose; Imaging if deep
    treatment: Incision and drainage; antibiotics for cellulitis, diabetes or immunosuppression.
    drug_classes: antibiotic paracetamol
    refer: To surgery the same day.
    return_if: Spreading redness, fever or lasting discharge.
  femoral_hernia:
    name: Femoral hernia
    synonyms: Crural hernia
    broader: Hernia; Groin hernia; Abdominal wall hernia
    icd10: K41.90
    subcategory: Hernias
    prevalence: 0.0002
    age: 15y-110y
    peak: 55y-90y
    female_share: 0.82
    onset: gradual
    duration: 3d-2y
    urgency: urgent
    picture: An older woman has a small, firm lump at the top of the inner thigh, just below the groin crease. It aches
      on standing or straining and often will not go back fully.
    presents: groin_lump groin_pain
    findings:
      usually: groin_lump lump_below_groin_crease
      often: groin_pain lump_on_straining groin_swelling multiparous
      sometimes: reducible_lump irreducible_lump constipation heavy_lifting thigh_lump dull_pain
        pain_worse_on_standing pain_worse_on_lifting underweight mild_pain pulling_pain
      occasionally: chronic_cough nausea lower_abdomen_pain thigh_pain history_hernia weight_loss
      against: fever
    tell_apart:
      inguinal_hernia: The lump lies below and lateral to the pubic tubercle.
    tests: Examination; Ultrasound
    treatment: Early repair, as it often strangulates.
    refer: Promptly to surgery; now if tender.
    return_if: Pain, vomiting or a hard lump.
    complications: strangulated_hernia
  incisional_hernia:
    name: Incisional hernia
    synonyms: Incisional ventral hernia; Postoperative hernia
    broader: Hernia; Ventral hernia; Abdominal wall hernia
    icd10: K43.2
    also_coded: K43.9
    subcategory: Hernias
    prevalence: 0.0004
    age: 10y-110y
    peak: 45y-82y
    female_share: 0.55
    onset: gradual
    duration: 2w-5y
    urgency: routine
    picture: Months or years after an abdominal operation, a soft bulge grows under the scar. It stands out on coughing
      or sitting up, flattens on lying down and may drag.
    presents: abdominal_mass lump_at_scar abdominal_distension
    findings:
      always: history_abdominal_surgery
      usually: lump_at_scar abdominal_mass lump_on_straining reducible_lump
      often: obesity
      sometimes: abdominal_pain dull_pain heavy_lifting smoker history_diabetes progressive_course mild_pain
        pain_worse_on_lifting pain_worse_on_coughing abdominal_distension
      occasionally: chronic_cough constipation history_cesarean umbilicus_lump nausea on_corticosteroid
      against: fever vomiting
    tell_apart:
      umbilical_hernia: It lies under a scar.
    tests: Examination; Ultrasound or CT
    treatment: Weight loss and no smoking, then mesh repair if troublesome.
    refer: To surgery.
    return_if: It is stuck or painful, or vomiting begins.
    complications: strangulated_hernia
  thrombosed_hemorrhoid:
    name: Thrombosed hemorrhoid
    synonyms: Thrombosed external hemorrhoid; Perianal hematoma; Thrombosed pile; Perianal thrombosis; Acute
      hemorrhoidal thrombosis; External hemorrhoid thrombosis
    broader: Hemorrhoids; External hemorrhoids
    icd10: K64.5
    subcategory: Anus and rectum
    prevalence: 0.0008
    age: 14y-100y
    peak: 25y-60y
    female_share: 0.48
    onset: sudden
    duration: 6h-1w
    urgency: routine
    picture: After straining, lifting or childbirth, a very painful, tense purple lump appears suddenly at the edge of
      the anus. Sitting hurts. There is no fever.
    presents: anal_pain anal_lump
    findings:
      always: anal_pain anal_lump
      usually: purple_anal_lump anus_tenderness
      often: sudden_onset severe_pain painful_defecation constipation pain_worse_on_sitting hard_stools constant_pain
      sometimes: blood_on_wiping history_hemorrhoids heavy_lifting throbbing_pain pain_worse_on_walking anal_itch
        sedentary
      occasionally: pregnant postpartum diarrhea long_journey strenuous_exercise
      against: fever
    tell_apart:
      perianal_abscess: The lump is purple and came suddenly, without fever.
    tests: Inspection
    treatment: Analgesia, stool softeners and warm baths; excision helps in the first three days.
    drug_classes: laxative paracetamol
    refer: The same day if early and severe.
    return_if: Fever, spreading redness or heavy bleeding.
  anal_fistula:
    name: Anal fistula
    synonyms: Fistula in ano; Perianal fistula; Anorectal fistula
    icd10: K60.30
    subcategory: Anus and rectum
    prevalence: 0.0003
    age: 1y-100y
    peak: 25y-58y
    female_share: 0.3
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: Since an abscess by the anus, a small opening keeps leaking pus that stains the underwear. Pain and
      swelling build up and ease when it drains.
    presents: anal_discharge anal_pain
    findings:
      always: anal_discharge
      often: anal_pain recurrent_episodes anal_itch anal_lump skin_pus history_anal_abscess
      sometimes: recurrent_boils painful_defecation blood_on_wiping anus_redness history_ibd pain_worse_on_sitting
        anus_tenderness smoker throbbing_pain
      occasionally: fever history_diabetes fecal_incontinence non_healing_sore
    tell_apart:
      perianal_abscess: It drains on and off for weeks.
    tests: Examination; Pelvic MRI if complex; Calprotectin if there are bowel symptoms
    treatment: Surgery that spares the sphincter.
    refer: To colorectal surgery.
    return_if: Fever or a painful swelling.
    caused_by: perianal_abscess crohn_disease
  pilonidal_disease:
    name: Pilonidal disease
    synonyms: Pilonidal sinus; Pilonidal cyst; Pilonidal abscess; Pilonidal sinus disease; Sacrococcygeal pilonidal
      disease
    icd10: L05.91 L05.01
    subcategory: Anus and rectum
    prevalence: 0.0008
    age: 11y-65y
    peak: 16y-35y
    female_share: 0.25
    onset: either
    duration: 2d-1y
    urgency: urgent
    picture: A hairy young man who sits a lot has a painful red swelling at the top of the cleft of the buttocks, which
      may leak pus or blood from small pits and keeps coming back.
    presents: natal_cleft_sinus coccyx_pain buttock_pain
    findings:
      usually: natal_cleft_sinus coccyx_pain
      often: coccyx_swelling coccyx_lump skin_pus pain_worse_on_sitting coccyx_tenderness fluctuance coccyx_redness
      sometimes: recurrent_episodes sedentary overweight buttock_pain painful_skin_lump lower_back_pain throbbing_pain
        progressive_course buttock_swelling skin_infection
      occasionally: fever smoker bleeding_lesion recurrent_boils malaise
      against: painful_defecation
    tell_apart:
      perianal_abscess: It lies over the tailbone, away from the anus.
    tests: Examination
    treatment: Drain an abscess; hair removal and hygiene, and surgery if it recurs.
    drug_classes: paracetamol antibiotic
    refer: To surgery, the same day for an abscess.
    return_if: Fever or spreading redness.
  rectal_prolapse:
    name: Rectal prolapse
    synonyms: Prolapse of the rectum; Rectal procidentia; Full-thickness rectal prolapse; Prolapsed rectum
    icd10: K62.3
    subcategory: Anus and rectum
    prevalence: 0.0002
    age: 6mo-110y
    peak: 62y-95y
    female_share: 0.82
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: An elderly woman who has long strained at stool feels a red, ringed mass come out of the anus and has to
      push it back. Mucus, a little blood and stool leak.
    presents: rectal_protrusion anal_lump fecal_incontinence
    findings:
      always: rectal_protrusion
      often: fecal_incontinence mucus_in_stool constipation hard_stools rectal_bleeding tenesmus multiparous
        reducible_lump lump_on_straining
      sometimes: anal_pain reduced_anal_tone vaginal_bulge urinary_incontinence history_hysterectomy
        progressive_course blood_on_wiping anal_discharge fecal_urgency
      occasionally: anal_itch diarrhea pelvic_pressure history_dementia
      against: fever
    tell_apart:
      hemorrhoids: The mass has circular folds, and continence is poor.
    tests: Examination while straining; Colonoscopy in adults; Sweat test if it recurs in a child
    treatment: Reduce it gently and treat constipation; surgery in adults.
    drug_classes: laxative
    refer: To colorectal surgery; now if it will not go back.
    return_if: It is stuck or turns dark.
  pruritus_ani:
    name: Pruritus ani
    synonyms: Idiopathic pruritus ani; Primary pruritus ani; Anal pruritus
    includes: Perianal dermatitis
    icd10: L29.0
    subcategory: Anus and rectum
    prevalence: 0.0006
    age: 12y-100y
    peak: 30y-65y
    female_share: 0.3
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: An adult has itched around the anus for months, most after opening the bowels and in bed. Scratching and
      hard wiping make it worse. The skin is red, scratched or thickened, with no lump.
    presents: anal_itch
    findings:
      always: anal_itch
      often: night_anal_itch anus_redness excoriations night_itch
      sometimes: burning_pain anal_pain lichenification high_caffeine_intake insomnia skin_contact_exposure anus_rash
        blood_on_wiping
      occasionally: fecal_incontinence diarrhea history_eczema history_psoriasis history_diabetes spicy_food_trigger
        obesity
      against: anal_lump worms_seen itchy_contact fever weight_loss
    tell_apart:
      pinworm_infection: An adult with months of itch, no worms seen and nobody else itching.
      hemorrhoids: Itch is the whole complaint, with no lump and no bleeding into the bowl.
    tests: Inspection and rectal examination; Tape test if worms are possible; Glucose; Biopsy of a persistent lesion
    treatment: Wash with water and pat dry, stop wipes and scented products, bulk the stool and use a barrier
      ointment. A short course of mild topical steroid.
    drug_classes: topical_steroid
    refer: If there is a lump, an ulcer or bleeding, or no response in six weeks.
    return_if: Bleeding, a lump or a change in bowel habit.
  proctitis:
    name: Infectious proctitis
    synonyms: Sexually transmitted proctitis; Acute proctitis
    broader: Proctitis
    includes: Gonococcal proctitis; Chlamydial proctitis; Herpes proctitis
    icd10: K62.89
    subcategory: Anus and rectum
    prevalence: 0.0002
    age: 15y-85y
    peak: 20y-48y
    female_share: 0.15
    onset: either
    duration: 2d-4w
    urgency: urgent
    picture: Days or weeks after receptive anal sex, an adult has rectal pain, a constant urge to open the bowels, and
      mucus, pus or blood from the anus.
    presents: anal_pain anal_discharge tenesmus rectal_bleeding
    findings:
      usually: anal_pain unprotected_sex sex_between_men
      often: anal_discharge tenesmus rectal_bleeding mucus_in_stool painful_defecation new_sexual_partner
      sometimes: fecal_urgency anal_itch constipation history_sti history_hiv fever inguinal_lymphadenopathy
        gonorrhea_test_positive chlamydia_test_positive anus_tenderness
      occasionally: anus_ulcer diarrhea lower_abdomen_pain urethral_discharge partner_with_sti
      against: weight_loss chronic_diarrhea
    tell_apart:
      ulcerative_colitis: A short history after anal sex, with rectal pain and pus, and formed stools.
      anal_fissure: There is discharge and a constant urge, and the pain does not only follow a stool.
    tests: Proctoscopy; Rectal swabs for gonorrhea, chlamydia, herpes and mpox; Syphilis and HIV tests
    treatment: Ceftriaxone and doxycycline, with an antiviral if there are painful ulcers. Continue doxycycline for
      three weeks if lymphogranuloma venereum is likely. Treat partners.
    drug_classes: cephalosporin tetracycline antiviral
    refer: To a sexual health clinic within a day or two.
    return_if: Fever, severe pain, trouble passing urine, or no improvement in a week.
