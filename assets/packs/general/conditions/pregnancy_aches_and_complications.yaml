# Model-written; not reviewed by clinicians.
category: Pregnancy and birth
conditions:
  pelvic_girdle_pain:
    name: Pelvic girdle pain of pregnancy
    synonyms: Pelvic girdle pain; Symphysis pubis dysfunction; Pregnancy-related pelvic girdle pain
    icd10: O26.719
    subcategory: Later pregnancy
    prevalence: 0.02
    age: 13y-52y
    peak: 20y-42y
    female_share: 1
    onset: gradual
    duration: 3d-4mo
    urgency: routine
    picture: In later pregnancy the pubic bone and the back of the pelvis hurt on walking, climbing stairs, turning in
      bed or parting the legs. Rest helps, and the baby moves normally.
    presents: pelvic_pain lower_back_pain groin_pain hip_pain
    requires: pregnant postpartum
    findings:
      usually: pregnant pelvic_pain pain_worse_on_walking pain_worse_on_movement late_pregnancy
      often: lower_back_pain groin_pain pain_better_with_rest suprapubic_pain pain_worse_on_standing
        pain_worse_with_activity
      sometimes: buttock_pain hip_pain thigh_radiation joint_clicking multiparous gait_disturbance bony_tenderness
        history_back_problems abdominal_pain_on_movement
      occasionally: limp night_pain
      against: vaginal_bleeding regular_contractions fever dysuria fluid_leak_vaginal
    tell_apart:
      preterm_labor: The pain follows movement and does not come in waves.
    tests: Examination of the pelvic joints and uterus; Urinalysis; Fetal heart
    treatment: Physiotherapy, a support belt, keeping the knees together when turning, and paracetamol.
    drug_classes: paracetamol
    refer: To physiotherapy.
    return_if: Tightenings, bleeding, leaking fluid, fever, leg weakness or fewer fetal movements.
  round_ligament_pain:
    name: Round ligament pain
    synonyms: Round ligament syndrome; Round ligament pain of pregnancy
    icd10: O26.899
    subcategory: Later pregnancy
    prevalence: 0.012
    age: 13y-52y
    peak: 18y-42y
    female_share: 1
    onset: sudden
    duration: 1h-4w
    urgency: routine
    picture: In the second trimester, seconds of sharp pulling pain catch one side of the lower abdomen or groin on
      standing up, rolling over or sneezing. She is well in between.
    presents: lower_abdomen_pain groin_pain pelvic_pain
    requires: pregnant
    findings:
      always: pregnant
      usually: lower_abdomen_pain sharp_pain pain_worse_on_movement intermittent_pain brief_episodes
      often: groin_pain rlq_pain pulling_pain pain_worse_on_coughing pain_better_with_rest well_between_episodes
      sometimes: llq_pain groin_radiation one_sided_pelvic_pain first_pregnancy mild_pain pain_worse_on_standing
        abdominal_pain_on_movement pregnancy_concern
      against: vaginal_bleeding fever vomiting contractions peritonism constant_pain dysuria syncope hypotension
    tell_apart:
      appendicitis: The pain lasts seconds, with no fever or persisting tenderness.
      ectopic_pregnancy: A scan has shown the pregnancy in the uterus.
    tests: Abdominal examination; Urinalysis; Fetal heart, and confirm that the pregnancy is intrauterine
    treatment: Once other causes are excluded, slow changes of position, warmth and a support band.
    drug_classes: paracetamol
    refer: To the maternity unit the same day if there is any doubt.
    return_if: Pain that persists, bleeding, fever, tightenings or faintness.
  false_labor:
    name: Braxton Hicks contractions
    synonyms: False labor; Braxton-Hicks; Practice contractions
    icd10: O47.9
    subcategory: Later pregnancy
    prevalence: 0.015
    age: 13y-52y
    peak: 18y-42y
    female_share: 1
    onset: either
    duration: 1h-3w
    urgency: urgent
    picture: Late in pregnancy the womb tightens irregularly and mildly. The tightenings do not grow closer or
      stronger, fade with rest or a drink, and leave the cervix unchanged.
    presents: contractions abdominal_pain
    requires: pregnant
    findings:
      always: pregnant contractions
      usually: late_pregnancy intermittent_pain irregular_contractions
      often: mild_pain abdominal_cramps lower_abdomen_pain better_with_rest term_pregnancy resolved_spontaneously
      sometimes: first_pregnancy low_fluid_intake pelvic_pressure worse_in_evening worse_with_exertion
      occasionally: lower_back_pain
      against: regular_contractions open_cervix bloody_show fluid_leak_vaginal vaginal_bleeding severe_pain fever
        early_pregnancy reduced_fetal_movement
    tell_apart:
      term_labor: Contractions stay irregular and the cervix does not change.
      preterm_labor: The cervix stays long and closed.
    tests: Fetal heart and contraction monitoring; Cervical assessment; Urinalysis
    treatment: Rest, fluids and reassurance once labor is excluded.
    refer: To the maternity unit now if before 37 weeks or in doubt.
    return_if: Regular painful contractions, leaking fluid, bleeding or fewer fetal movements.
  retained_products_of_conception:
    name: Retained products of conception
    synonyms: RPOC; Retained placental tissue; Retained placental fragments
    icd10: O73.1
    subcategory: After birth
    prevalence: 0.006
    age: 13y-52y
    peak: 18y-42y
    female_share: 1
    onset: either
    duration: 1d-6w
    urgency: urgent
    picture: Bleeding stays heavy or returns with clots and cramps in the weeks after a birth, miscarriage or
      termination. The uterus is bulky and the cervix may be open.
    presents: vaginal_bleeding pelvic_pain
    requires: postpartum recent_uterine_procedure history_miscarriage
    findings:
      always: vaginal_bleeding
      usually: thick_endometrium
      often: postpartum heavy_vaginal_bleeding pelvic_pain abdominal_cramps enlarged_uterus recent_uterine_procedure
        pregnancy_test_positive
      sometimes: passed_tissue open_cervix uterus_tenderness history_miscarriage fever malodorous_vaginal_discharge
        hemoglobin_low fatigue boggy_uterus
      occasionally: lightheadedness tachycardia
    tell_apart:
      endometritis: Bleeding outweighs fever, and ultrasound shows tissue in the cavity.
      postpartum_hemorrhage: Bleeding drags on for days or weeks with tissue on the scan.
    tests: Pelvic ultrasound with Doppler; Blood count and group; hCG; Swabs
    treatment: Resuscitate if bleeding is heavy. Medical or surgical evacuation, with antibiotics for infection.
    drug_classes: uterotonic antibiotic
    refer: To gynecology the same day; by ambulance if bleeding heavily.
    return_if: Soaking a pad an hour, fever or faintness.
    exclude_by: Pelvic ultrasound showing an empty cavity, with falling hCG.
    not_excluded_by: A closed cervix or a placenta recorded as complete.
    complications: endometritis postpartum_hemorrhage
    caused_by: miscarriage
  amniotic_fluid_embolism:
    name: Amniotic fluid embolism
    synonyms: AFE; Anaphylactoid syndrome of pregnancy
    icd10: O88.12
    subcategory: After birth
    prevalence: 0.0001
    age: 13y-52y
    peak: 22y-45y
    female_share: 1
    onset: sudden
    duration: 2min-4h
    urgency: emergency
    picture: During labor or minutes after delivery a woman suddenly becomes agitated, breathless and blue, then
      collapses. Bleeding from the womb and drip sites follows.
    presents: dyspnea hypotension reduced_consciousness
    requires: pregnant postpartum
    findings:
      always: sudden_onset hypotension
      usually: dyspnea hypoxia tachycardia fibrinogen_low inr_high
      often: postpartum term_pregnancy regular_contractions cyanosis reduced_consciousness cardiac_arrest_signs
        oozing_from_puncture_sites heavy_vaginal_bleeding fetal_distress platelets_low respiratory_distress
      sometimes: seizure agitation sense_of_doom confusion crackles multiparous obtundation
      occasionally: chills cough
      against: fever gradual_onset early_pregnancy
    tell_apart:
      pulmonary_embolism: Collapse comes at delivery and clotting fails.
      postpartum_hemorrhage: Hypoxia and shock come before the bleeding.
    tests: Oxygen saturation and blood gas; Clotting, fibrinogen and crossmatch; Bedside echocardiogram
    treatment: Resuscitate with the uterus displaced to the left, give oxygen and blood products, and deliver at once
      in cardiac arrest.
    drug_classes: tranexamic_acid uterotonic
    refer: Obstetric, anesthetic and intensive care teams now.
    return_if: Any further breathlessness or bleeding.
    exclude_by: Another cause for the collapse, with repeatedly normal clotting and oxygenation.
    not_excluded_by: A normal chest X-ray or one early clotting screen.
    complications: disseminated_intravascular_coagulation cardiac_arrest
  intrauterine_fetal_death:
    name: Intrauterine fetal death
    synonyms: Stillbirth; Intrauterine fetal demise; Fetal demise; IUFD
    icd10: O36.4XX0
    subcategory: Later pregnancy
    prevalence: 0.001
    age: 13y-52y
    peak: 18y-45y
    female_share: 1
    onset: either
    duration: 6h-1w
    urgency: emergency
    picture: In the second half of pregnancy the baby's movements lessen and then stop. No heartbeat is found.
    presents: reduced_fetal_movement
    requires: pregnant
    findings:
      always: pregnant absent_fetal_heartbeat
      usually: reduced_fetal_movement late_pregnancy
      sometimes: history_hypertension history_diabetes smoker obesity vaginal_bleeding abdominal_cramps
        first_pregnancy history_miscarriage
      occasionally: multiple_pregnancy contractions fluid_leak_vaginal history_preeclampsia fertility_treatment
      against: early_pregnancy
    tell_apart:
      placental_abruption: The uterus is soft and painless.
      miscarriage: The pregnancy is past 20 weeks.
    tests: Immediate ultrasound of the fetal heart; Blood pressure and urine protein; Blood count, clotting and
      Kleihauer test
    treatment: Senior obstetric care, a planned birth, anti-D if rhesus negative, and bereavement support.
    refer: To the maternity unit now for any loss of fetal movement.
    return_if: Bleeding, pain or fever.
    exclude_by: Fetal heart activity on ultrasound; reduced movement still needs monitoring.
    not_excluded_by: A heartbeat heard on a home Doppler, which may be the mother's.
    caused_by: placental_abruption preeclampsia cholestasis_of_pregnancy
  polymorphic_eruption_of_pregnancy:
    name: Polymorphic eruption of pregnancy
    synonyms: PUPPP; Pruritic urticarial papules and plaques of pregnancy; Toxemic rash of pregnancy
    broader: Dermatosis of pregnancy
    icd10: O26.86
    subcategory: Later pregnancy
    prevalence: 0.004
    age: 13y-52y
    peak: 18y-42y
    female_share: 1
    onset: gradual
    duration: 2d-4w
    urgency: routine
    picture: Late in a first pregnancy, very itchy red bumps start in the stretch marks, spare the navel and spread to
      the thighs and buttocks.
    presents: itchy_rash
    requires: pregnant postpartum
    findings:
      always: itchy_rash
      usually: pregnant late_pregnancy abdomen_rash papules red_rash first_pregnancy
      often: plaques hives intensely_itchy_rash thigh_rash spreading_rash raised_rash
      sometimes: buttock_rash arm_rash multiple_pregnancy insomnia excoriations postpartum purple_striae
      occasionally: target_lesions
      against: bullae jaundice fever face_rash mucosal_erosions
    tell_apart:
      cholestasis_of_pregnancy: There is a true rash, and the palms and soles are spared.
    tests: Skin examination; Bile acids and liver tests if itch extends beyond the rash; Biopsy if it blisters
    treatment: Emollients, a topical steroid and an antihistamine. It clears after delivery.
    drug_classes: topical_steroid antihistamine
    refer: To dermatology if it blisters or involves the navel.
    return_if: Blisters, itchy palms and soles, jaundice or fewer fetal movements.
  urinary_infection_in_pregnancy:
    name: Urinary infection in pregnancy
    synonyms: UTI in pregnancy; Urinary tract infection in pregnancy; Cystitis in pregnancy
    broader: Urinary tract infection; UTI
    includes: Asymptomatic bacteriuria in pregnancy
    icd10: O23.40
    also_coded: O23.1 O23.3 O23.4
    subcategory: Later pregnancy
    prevalence: 0.03
    age: 12y-55y
    peak: 17y-42y
    female_share: 1
    onset: either
    duration: 12h-2w
    urgency: urgent
    picture: A pregnant woman has burning, frequency or a low ache, with white cells or nitrites in the urine.
    presents: dysuria urinary_frequency lower_abdomen_pain
    requires: pregnant
    findings:
      usually: urine_leukocytes urine_culture_positive
      often: dysuria urinary_frequency lower_abdomen_pain urine_nitrites
      sometimes: suprapubic_pain urinary_urgency back_pain cloudy_urine
      occasionally: hematuria nausea
      against: high_fever regular_contractions vaginal_bleeding
    tell_apart:
      pyelonephritis: There is no fever or flank tenderness.
    tests: Urinalysis and culture, repeated after treatment; Fetal heart
    treatment: Culture, then seven days of nitrofurantoin (not at term) or cefalexin. Avoid trimethoprim in the first
      trimester.
    drug_classes: cephalosporin nitrofurantoin
    refer: To obstetrics today for fever, flank pain or contractions.
    return_if: Fever, flank pain, vomiting, tightenings or bleeding.
  decreased_fetal_movement:
    name: Reduced fetal movements
    synonyms: Decreased fetal movement; Diminished fetal movements
    icd10: O36.8190
    also_coded: O36.81
    subcategory: Later pregnancy
    prevalence: 0.015
    age: 12y-55y
    peak: 18y-42y
    female_share: 1
    onset: either
    duration: 2h-3d
    urgency: emergency
    picture: In the second half of pregnancy the baby is felt to move less than usual. The heartbeat is present, and
      there is no pain or bleeding.
    presents: reduced_fetal_movement
    requires: pregnant
    findings:
      always: reduced_fetal_movement
      usually: late_pregnancy
      sometimes: anxiety
      against: absent_fetal_heartbeat vaginal_bleeding rigid_uterus
    tell_apart:
      intrauterine_fetal_death: The fetal heart is heard.
    tests: Fetal heart, then cardiotocography; Ultrasound for growth and fluid; Blood pressure and urine
    treatment: Assess at once, and never wait until the next day. Consider delivery at term or if it recurs.
    refer: To the maternity unit now.
    return_if: Any further reduction in movements, pain or bleeding.
