# Model-written; not reviewed by clinicians.
category: Kidney and urology
conditions:
  cystitis:
    name: Acute cystitis
    synonyms: Cystitis; Lower urinary tract infection; Bladder infection; Uncomplicated urinary tract infection; Acute
      uncomplicated cystitis; Lower UTI; Simple cystitis; Bacterial cystitis; Uncomplicated UTI; Uncomplicated
      cystitis; Acute bacterial cystitis; Acute simple cystitis; Acute lower urinary tract infection; Simple UTI
    broader: Urinary tract infection; UTI; Urine infection
    includes: Recurrent cystitis; Hemorrhagic cystitis
    icd10: N39.0 N30.00 N30.90
    also_coded: N30.8 N30.9
    subcategory: Urinary infections
    prevalence: 0.025
    age: 3mo-110y
    peak: 16y-90y
    female_share: 0.88
    onset: either
    duration: 12h-10d
    urgency: routine
    picture: For a day or a few days it has burned to pass urine, which is passed often and urgently and may be cloudy
      or bloody, with low abdominal discomfort but no fever or flank pain.
    presents: dysuria urinary_frequency hematuria suprapubic_pain
    findings:
      always: urinary_symptoms urine_leukocytes urine_culture_positive
      usually: dysuria urinary_frequency urinary_urgency
      often: suprapubic_pain lower_abdomen_pain cloudy_urine urine_nitrites urine_blood history_uti sexually_active
        burning_pain suprapubic_tenderness
      sometimes: hematuria nocturia incomplete_bladder_emptying malaise pelvic_pressure dark_urine
        small_frequent_voids recurrent_episodes
      occasionally: urinary_incontinence new_sexual_partner history_diabetes urinary_catheter pregnant lower_back_pain
        bedwetting confusion low_grade_fever nausea abdominal_cramps postmenopausal low_fluid_intake fatigue chills
        headache urge_leakage voiding_difficulty
      against: high_fever rigors flank_pain flank_tenderness vaginal_discharge vomiting
    tell_apart:
      pyelonephritis: There is no fever, flank pain or vomiting.
      chlamydia: Frequency and urgency come on quickly, without discharge.
    tests: Urine dipstick; Culture in men, children, pregnancy, recurrence or failed treatment; Pregnancy test if
      possible
    treatment: A short course of nitrofurantoin (if eGFR is 45 or more), trimethoprim or fosfomycin, by local
      resistance; a week in men and in pregnancy. Fluids and pain relief.
    drug_classes: nitrofurantoin sulfonamide paracetamol
    refer: For recurrent infection, infection in a man or infant, or blood that persists.
    return_if: Fever, flank pain, vomiting, or no better in two days.
    complications: pyelonephritis
  pyelonephritis:
    name: Acute pyelonephritis
    synonyms: Pyelonephritis; Kidney infection; Upper urinary tract infection; Febrile urinary tract infection; Acute
      kidney infection; Acute bacterial pyelonephritis; Acute uncomplicated pyelonephritis; Upper UTI; Renal infection;
      Febrile UTI
    broader: Urinary tract infection; UTI
    icd10: N12 N10
    also_coded: N15.9
    subcategory: Urinary infections
    prevalence: 0.005
    age: 2y-110y
    peak: 16y-85y
    female_share: 0.8
    onset: either
    duration: 12h-10d
    urgency: urgent
    emergency_if: hypotension confusion pregnant persistent_vomiting
    picture: Fever, shaking chills, one-sided flank pain and vomiting come on over a day or two, often after burning
      and frequency. The flank is tender.
    presents: fever flank_pain dysuria vomiting
    findings:
      always: urine_leukocytes urine_culture_positive
      usually: fever flank_pain flank_tenderness urinary_symptoms wbc_high crp_high
      often: dysuria urinary_frequency chills nausea vomiting high_fever back_pain tachycardia urine_nitrites
        urine_blood malaise urinary_urgency abdominal_pain imaging_perinephric_stranding
      sometimes: rigors cloudy_urine hematuria history_uti suprapubic_pain appetite_loss fatigue ill_appearance
        white_cell_casts history_diabetes sexually_active constant_pain dull_pain lower_back_pain general_weakness
        myalgia headache sweating lower_abdomen_pain severe_pain
      occasionally: pregnant urinary_catheter confusion hypotension history_kidney_stones creatinine_high
        blood_culture_positive dark_urine diarrhea nocturia lightheadedness groin_radiation
    tell_apart:
      kidney_stones: There is fever, and the pain is steady.
      cystitis: There is fever or flank pain.
    tests: Urine dipstick and culture; Blood count, CRP and creatinine; Pregnancy test; Imaging if obstruction is
      possible
    treatment: Cefalexin or ciprofloxacin by mouth, or intravenous ceftriaxone if vomiting, pregnant or septic, then by
      culture. Nitrofurantoin does not reach the kidney. Fluids and pain relief.
    drug_classes: cephalosporin fluoroquinolone paracetamol
    refer: To hospital if septic, vomiting, pregnant or possibly obstructed.
    return_if: Vomiting, faint, or still febrile after two days.
    complications: sepsis acute_kidney_injury
    caused_by: cystitis kidney_stones
  infant_urinary_tract_infection:
    name: Urinary tract infection in an infant
    synonyms: Infant UTI; Pediatric urinary tract infection; Urinary tract infection in infancy; Childhood urinary
      tract infection; Pediatric UTI
    broader: Urinary tract infection; UTI
    icd10: N39.0 P39.3
    subcategory: Urinary infections
    prevalence: 0.008
    age: 0d-3y
    peak: 14d-2y
    female_share: 0.62
    onset: either
    duration: 12h-6d
    urgency: urgent
    picture: A baby has fever with no cough, cold or rash, and is irritable, feeds poorly or vomits. The urine may
      smell.
    presents: fever vomiting poor_feeding irritability
    findings:
      always: urine_leukocytes urine_culture_positive
      usually: fever
      often: irritability poor_feeding high_fever vomiting urine_nitrites crp_high wbc_high tachycardia
      sometimes: cloudy_urine lethargy excessive_crying uncircumcised abdominal_pain history_uti fewer_wet_diapers
        dysuria
      occasionally: failure_to_thrive jaundice diarrhea hydronephrosis hematuria
      against: cough runny_nose rash red_eardrum
    tell_apart:
      viral_gastroenteritis: Fever and vomiting come without much diarrhea.
    tests: Clean-catch or catheter urine for microscopy and culture; Full sepsis assessment under three months; Kidney
      ultrasound by age and course
    treatment: After a urine sample, cefalexin by mouth, or intravenous cefotaxime or ceftriaxone if under three months
      or unwell. No ceftriaxone in newborns.
    drug_classes: cephalosporin paracetamol
    refer: To hospital now if under three months or unwell.
    return_if: Drowsy, not feeding, or still febrile after two days.
    complications: sepsis
  obstructive_pyelonephritis:
    name: Infected obstructed kidney
    synonyms: Obstructive pyelonephritis; Pyonephrosis; Infected ureteric stone; Infected hydronephrosis; Obstructed
      infected kidney; Infected obstructing stone; Acute obstructive pyelonephritis
    broader: Urinary tract infection; Complicated urinary tract infection; Pyelonephritis
    icd10: N13.6
    subcategory: Urinary infections
    prevalence: 0.0003
    age: 5y-110y
    peak: 35y-85y
    female_share: 0.58
    onset: either
    duration: 6h-4d
    urgency: emergency
    picture: Severe loin-to-groin pain is joined by fever and rigors, and the patient quickly becomes septic.
    presents: flank_pain fever
    findings:
      always: hydronephrosis urine_leukocytes
      usually: fever flank_pain flank_tenderness tachycardia urinary_stone_on_imaging wbc_high crp_high urine_blood
      often: rigors colicky_flank_pain loin_to_groin_pain vomiting history_kidney_stones creatinine_high severe_pain
        ill_appearance high_fever urine_nitrites nausea chills groin_radiation cramping_pain
        imaging_perinephric_stranding
      sometimes: hypotension dysuria confusion history_diabetes lactate_high hematuria oliguria cloudy_urine
        urinary_frequency malaise lightheadedness sweating
    tell_apart:
      pyelonephritis: Imaging shows a blocked kidney.
    tests: Urgent CT or ultrasound; Urine and blood cultures; Creatinine and lactate
    treatment: Intravenous piperacillin-tazobactam or ceftriaxone, fluids and emergency drainage by stent or
      nephrostomy.
    drug_classes: cephalosporin aminoglycoside penicillin
    refer: To urology now.
    return_if: Any fever with a known stone.
    exclude_by: Imaging that shows no obstruction.
    not_excluded_by: A clean urine sample, since the blocked side may not drain.
    complications: sepsis acute_kidney_injury
    caused_by: kidney_stones
  kidney_stones:
    name: Kidney stones
    synonyms: Nephrolithiasis; Urolithiasis; Renal colic; Ureteric colic; Ureteral stone; Ureterolithiasis; Renal
      calculus; Ureteric calculus; Kidney stone; Renal stones; Urinary calculi; Urinary stones; Ureteric stone;
      Ureteral calculus; Renal calculi; Ureteral colic; Renal stone disease; Kidney stone disease; Ureteral calculi;
      Ureteric calculi; Urinary tract stone; Acute renal colic; Renal lithiasis; Urinary calculus; Urinary stone
      disease
    includes: Calcium oxalate stone; Uric acid stone; Staghorn calculus
    icd10: N20.0 N20.1 N23
    also_coded: N13.2 N20
    subcategory: Stones and obstruction
    prevalence: 0.006
    age: 3y-100y
    peak: 22y-65y
    female_share: 0.36
    onset: sudden
    duration: 1h-1w
    urgency: urgent
    emergency_if: fever rigors oliguria
    picture: Sudden severe pain in one flank comes in waves and spreads to the groin. The patient cannot lie still,
      feels sick and has blood in the urine, without fever.
    presents: flank_pain abdominal_pain hematuria back_pain
    known_as: history_kidney_stones
    findings:
      always: urinary_stone_on_imaging
      usually: flank_pain severe_pain sudden_onset urine_blood nausea colicky_flank_pain
      often: loin_to_groin_pain vomiting writhing_in_pain flank_tenderness hydronephrosis hematuria intermittent_pain
        abdominal_pain groin_radiation sharp_pain cramping_pain restless_with_pain
      sometimes: history_kidney_stones back_pain urinary_frequency urinary_urgency dysuria sweating tachycardia
        low_fluid_intake family_kidney_stones lower_abdomen_pain genitals_radiation severe_abdominal_pain
        sudden_abdominal_pain recurrent_episodes wakes_from_sleep lower_abdomen_radiation lower_back_pain
        imaging_perinephric_stranding kidney_complaint
      occasionally: testicular_pain history_gout calcium_high creatinine_high dark_urine outdoor_work rlq_pain llq_pain
        obesity chills small_frequent_voids cloudy_urine heat_exposure dehydration penis_pain groin_pain oliguria
        appetite_loss
      against: fever peritonism hypotension
    tell_apart:
      ruptured_aortic_aneurysm: The aorta is normal; image it in a first attack over fifty.
      pyelonephritis: The pain comes in waves, without fever.
    tests: Urine dipstick; Creatinine and calcium; Pregnancy test; Non-contrast CT, or ultrasound in children and
      pregnancy
    treatment: An NSAID such as diclofenac or ketorolac first, with an antiemetic. Stones under 5 mm usually pass;
      tamsulosin may help a distal one of 5 to 10 mm.
    drug_classes: nsaid opioid antiemetic alpha_blocker
    refer: Now for fever, a single kidney, kidney injury or uncontrolled pain.
    return_if: Fever, no urine or persistent vomiting.
    complications: obstructive_pyelonephritis acute_kidney_injury
  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: AKI; Acute renal failure; Acute kidney failure; Acute renal injury; Acute renal insufficiency; Acute
      renal impairment
    broader: Renal failure; Kidney failure
    includes: Prerenal azotemia; Prerenal acute kidney injury; Postrenal acute kidney injury; Prerenal failure
    icd10: N17.9
    subcategory: Kidney failure
    prevalence: 0.002
    age: 0d-110y
    peak: 60y-100y
    female_share: 0.46
    onset: either
    duration: 1d-10d
    urgency: emergency
    picture: After days of vomiting, diarrhea, infection or poor drinking, often on diuretics, an ACE inhibitor or an
      NSAID, an older patient passes little urine and is weak, sick or muddled. Creatinine has risen.
    presents: oliguria fatigue confusion vomiting creatinine_high
    findings:
      always: creatinine_high
      usually: urea_high oliguria
      often: dehydration fatigue nausea reduced_intake general_weakness potassium_high dry_mucous_membranes
        history_hypertension on_raas_blocker on_diuretic
      sometimes: vomiting diarrhea confusion on_nsaid hypotension tachycardia history_kidney_disease history_diabetes
        bilateral_leg_swelling bicarbonate_low dark_urine lethargy postural_symptoms appetite_loss low_fluid_intake
        recent_gut_infection recent_infection dizziness polydipsia abdominal_pain
      occasionally: dyspnea hydronephrosis history_heart_failure recent_surgery recent_contrast new_medication
        muscle_cramps itch history_bph
    tell_apart:
      chronic_kidney_disease: Creatinine was recently lower, and the kidneys are of normal size.
    tests: Creatinine against baseline, potassium and bicarbonate; Urine dipstick; Bladder scan and kidney ultrasound;
      ECG
    treatment: Restore the circulation, relieve obstruction, treat infection and high potassium, and hold drugs that
      harm the kidney.
    refer: To hospital now if severe, unexplained or with high potassium or fluid overload.
    return_if: Less urine, breathless or drowsy.
    exclude_by: A creatinine at its baseline, repeated if the insult is recent.
    not_excluded_by: Normal urine output, or a creatinine in the normal range in a frail patient.
    complications: acute_pulmonary_edema
    caused_by: dehydration sepsis urinary_retention
  acute_tubular_necrosis:
    name: Acute tubular necrosis
    synonyms: ATN; Acute tubular injury
    broader: Acute kidney injury; Acute renal failure; Intrinsic acute kidney injury
    includes: Ischemic acute tubular necrosis; Contrast-induced nephropathy
    icd10: N17.0
    subcategory: Kidney failure
    prevalence: 0.0002
    age: 1mo-110y
    peak: 45y-90y
    female_share: 0.42
    onset: either
    duration: 1d-10d
    urgency: emergency
    picture: Days after shock, major surgery, contrast or a toxic drug, urine output falls and creatinine keeps rising
      despite fluids. The urine holds muddy brown casts.
    presents: oliguria creatinine_high
    findings:
      always: creatinine_high
      usually: oliguria granular_casts urea_high recent_hospital_stay
      often: potassium_high recent_surgery hypotension bicarbonate_low fatigue
      sometimes: recent_contrast on_aminoglycoside on_nsaid nausea bilateral_leg_swelling confusion recent_infection
        dark_urine
      against: red_cell_casts hydronephrosis
    tell_apart:
      acute_kidney_injury: Fluids do not reverse it, and there are granular casts.
    tests: Urine microscopy and sodium; Electrolytes; Kidney ultrasound
    treatment: Careful fluid balance, no nephrotoxins, and dialysis if needed.
    refer: To the kidney team now.
    return_if: Breathless or drowsy.
    exclude_by: A creatinine that stays at baseline on repeat testing, or returns there promptly with fluid.
    not_excluded_by: A normal urine output, one early creatinine or the lack of casts.
    caused_by: sepsis
  acute_interstitial_nephritis:
    name: Acute interstitial nephritis
    synonyms: AIN; Acute tubulointerstitial nephritis; Allergic interstitial nephritis; Interstitial nephritis;
      Drug-induced interstitial nephritis; Tubulointerstitial nephritis; Acute allergic interstitial nephritis;
      Immunoallergic nephritis; Acute allergic nephritis
    broader: Acute kidney injury; Acute renal failure
    icd10: N10
    subcategory: Kidney failure
    prevalence: 0.00008
    age: 3y-105y
    peak: 35y-85y
    female_share: 0.52
    onset: gradual
    duration: 3d-6w
    urgency: urgent
    picture: Days to weeks after starting an antibiotic, NSAID or proton pump inhibitor, creatinine rises, sometimes
      with fever, rash and aching joints. The urine has white cells but is sterile.
    presents: creatinine_high malaise rash oliguria
    findings:
      always: creatinine_high
      usually: new_medication urine_leukocytes urine_protein
      often: on_antibiotic malaise white_cell_casts urine_blood urea_high
      sometimes: fever rash maculopapular_rash eosinophils_high joint_pain on_nsaid on_ppi oliguria flank_pain nausea
        on_penicillin itchy_rash bilateral_flank_pain low_grade_fever
      occasionally: hematuria fatigue
      against: urine_culture_positive
    tell_apart:
      pyelonephritis: The urine is sterile, and a drug was started.
    tests: Creatinine; Urine microscopy and culture; Eosinophils; Biopsy if it does not recover
    treatment: Stop the drug; a corticosteroid on specialist advice.
    drug_classes: corticosteroid
    refer: To the kidney team today.
    return_if: Less urine or swelling.
  chronic_kidney_disease:
    name: Chronic kidney disease
    synonyms: CKD; Chronic renal failure; Chronic renal insufficiency; Uremia; Chronic kidney failure; Chronic renal
      disease; Chronic renal impairment; Chronic kidney insufficiency
    broader: Renal failure; Kidney failure; Kidney disease
    includes: End-stage renal disease; End-stage kidney disease; ESRD; Hypertensive nephrosclerosis
    icd10: N18.9
    also_coded: N18 I12
    subcategory: Kidney failure
    prevalence: 0.002
    age: 1y-110y
    peak: 55y-95y
    female_share: 0.5
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Someone with long-standing diabetes or hypertension has months of tiredness, poor appetite, itch, swollen
      ankles and night-time urination, or is found to have a persistently raised creatinine.
    presents: fatigue bilateral_leg_swelling generalized_itch creatinine_high nausea
    known_as: history_kidney_disease
    findings:
      always: creatinine_high
      usually: history_hypertension urea_high urine_protein fatigue gradual_onset
      often: history_diabetes high_blood_pressure hemoglobin_low bilateral_leg_swelling nocturia small_kidneys pth_high
        appetite_loss
      sometimes: generalized_itch nausea frothy_urine muscle_cramps pallor potassium_high phosphate_high calcium_low
        history_kidney_disease dyspnea bicarbonate_low pitting_edema poor_concentration oliguria general_weakness
        vomiting eyelid_swelling ankle_swelling history_diabetic_complications kidney_complaint
      occasionally: taste_change weight_loss urge_to_move_legs on_nsaid family_kidney_disease confusion asterixis
        insomnia halitosis hiccups bad_taste polyuria
    tell_apart:
      acute_kidney_injury: Creatinine has been raised for over three months.
    tests: Creatinine, repeated; Urine albumin-creatinine ratio; Blood count, electrolytes and bone profile; Kidney
      ultrasound
    treatment: Control blood pressure and diabetes, with an ACE inhibitor and SGLT2 inhibitor when indicated, and a
      statin. Avoid NSAIDs.
    drug_classes: ace_inhibitor sglt2_inhibitor statin
    refer: To a kidney clinic if advanced, falling fast or heavily proteinuric; today for uremic symptoms.
    return_if: Vomiting, breathless, drowsy or passing less urine.
    complications: acute_kidney_injury anemia_of_chronic_disease
    caused_by: hypertension polycystic_kidney_disease
  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: Nephrosis
    broader: Glomerular disease
    icd10: N04.9
    subcategory: Glomerular disease
    prevalence: 0.0002
    age: 12y-100y
    peak: 25y-75y
    female_share: 0.42
    onset: gradual
    duration: 3d-4mo
    urgency: urgent
    picture: An adult's legs and eyelids swell over weeks, with weight gain and frothy urine. There is heavy
      proteinuria and a low albumin.
    presents: bilateral_leg_swelling generalized_edema frothy_urine
    known_as: history_nephrotic_syndrome
    findings:
      always: urine_protein heavy_proteinuria albumin_low
      usually: bilateral_leg_swelling pitting_edema cholesterol_high weight_gain
      often: frothy_urine eyelid_swelling generalized_edema fatigue face_swelling ankle_swelling
      sometimes: ascites high_blood_pressure dyspnea history_diabetes creatinine_high abdominal_distension urine_blood
        appetite_loss oliguria worse_in_morning eye_swelling
      occasionally: history_lupus on_nsaid history_viral_hepatitis xray_pleural_effusion scrotal_swelling
        hand_swelling exertional_dyspnea history_vte pallor
      against: raised_jvp red_cell_casts
    tell_apart:
      heart_failure: The face swells, the neck veins are flat and proteinuria is heavy.
    tests: Urine protein-creatinine ratio; Albumin, creatinine and lipids; Glucose, autoimmune, viral and paraprotein
      screen; Biopsy
    treatment: Salt restriction, a loop diuretic and an ACE inhibitor, with treatment of the cause and review of clot
      risk.
    drug_classes: diuretic ace_inhibitor
    refer: Urgently to the kidney team.
    return_if: One swollen leg, chest pain or fever.
    complications: deep_vein_thrombosis pulmonary_embolism chronic_kidney_disease
  minimal_change_disease:
    name: Minimal change disease
    synonyms: Minimal change nephrotic syndrome; Childhood nephrotic syndrome; Lipoid nephrosis; Minimal change
      nephropathy; Nil disease; Minimal change glomerulopathy; Steroid-sensitive nephrotic syndrome; Minimal change
      glomerulonephritis; Minimal lesion nephropathy
    broader: Nephrotic syndrome; Glomerular disease
    icd10: N04.0
    subcategory: Glomerular disease
    prevalence: 0.0003
    age: 6mo-80y
    peak: 2y-9y
    female_share: 0.35
    onset: gradual
    duration: 3d-4w
    urgency: urgent
    picture: A young child has puffy eyes in the morning, often after a cold, then swollen legs and belly and frothy
      urine. Blood pressure is normal.
    presents: eyelid_swelling face_swelling generalized_edema bilateral_leg_swelling
    findings:
      always: urine_protein heavy_proteinuria albumin_low
      usually: eyelid_swelling bilateral_leg_swelling pitting_edema cholesterol_high weight_gain face_swelling
      often: frothy_urine generalized_edema recent_viral_illness abdominal_distension fatigue eye_swelling
      sometimes: ascites scrotal_swelling oliguria worse_in_morning abdominal_pain irritability ankle_swelling
        appetite_loss
      occasionally: history_blood_cancer on_nsaid history_eczema history_asthma diarrhea pallor
      against: hematuria high_blood_pressure red_cell_casts itch
    tell_apart:
      post_streptococcal_glomerulonephritis: The urine is not bloody, and blood pressure is normal.
    tests: Urine dipstick and protein-creatinine ratio; Albumin and creatinine; Blood pressure
    treatment: A corticosteroid under a pediatrician, with a low-salt diet.
    drug_classes: corticosteroid
    refer: To pediatrics today.
    return_if: Fever, abdominal pain or cold hands and feet.
    complications: spontaneous_bacterial_peritonitis
  post_streptococcal_glomerulonephritis:
    name: Post-streptococcal glomerulonephritis
    synonyms: PSGN; Poststreptococcal glomerulonephritis; Post-infectious glomerulonephritis; Acute poststreptococcal
      glomerulonephritis; Acute post-streptococcal glomerulonephritis; Postinfectious glomerulonephritis; Post-strep
      glomerulonephritis; APSGN
    broader: Glomerulonephritis; Acute glomerulonephritis; Nephritic syndrome; Acute nephritic syndrome; Glomerular
      disease
    icd10: N00.9
    subcategory: Glomerular disease
    prevalence: 0.0002
    age: 2y-85y
    peak: 4y-14y
    female_share: 0.36
    onset: either
    duration: 1d-2w
    urgency: urgent
    picture: One to four weeks after a sore throat or skin infection, a child passes scanty cola-colored urine and has
      a puffy face and raised blood pressure.
    presents: hematuria dark_urine eyelid_swelling face_swelling
    findings:
      always: urine_blood complement_low
      usually: urine_protein high_blood_pressure cola_urine eyelid_swelling red_cell_casts aso_high recent_infection
      often: recent_strep_throat hematuria oliguria face_swelling bilateral_leg_swelling creatinine_high eye_swelling
      sometimes: headache malaise fatigue weight_gain honey_crusts sore_throat flank_pain ankle_swelling nausea
        appetite_loss worse_in_morning
      occasionally: frothy_urine dyspnea
      against: dysuria
    tell_apart:
      iga_nephropathy: It follows the infection by weeks, and complement is low.
    tests: Urine microscopy; Blood pressure; Creatinine and potassium; C3 and streptococcal antibodies
    treatment: Salt and fluid restriction, a diuretic, blood pressure control and eradication of the streptococcus.
    drug_classes: diuretic penicillin
    refer: To hospital today.
    return_if: Headache, seizure, breathlessness or less urine.
    complications: acute_kidney_injury hypertensive_emergency
    caused_by: streptococcal_pharyngitis impetigo
  iga_nephropathy:
    name: IgA nephropathy
    synonyms: Berger disease; IgA nephritis; Immunoglobulin A nephropathy; IgA glomerulonephritis; Synpharyngitic
      glomerulonephritis; IgAN; Mesangial IgA nephropathy; Mesangial IgA glomerulonephritis
    broader: Glomerulonephritis; Glomerular disease
    icd10: N02.B9
    subcategory: Glomerular disease
    prevalence: 0.00015
    age: 4y-80y
    peak: 14y-38y
    female_share: 0.33
    onset: either
    duration: 1d-1y
    urgency: urgent
    picture: A young adult passes red or brown urine within a day or two of a sore throat or cold, and may have done so
      before. Microscopic blood persists in between.
    presents: hematuria dark_urine
    findings:
      always: urine_blood
      usually: hematuria urine_protein painless_hematuria
      often: hematuria_with_sore_throat recent_viral_illness sore_throat recurrent_episodes cola_urine red_cell_casts
      sometimes: high_blood_pressure flank_pain creatinine_high low_grade_fever runny_nose fever frothy_urine
        dull_pain bilateral_flank_pain
      occasionally: strenuous_exercise cervical_lymphadenopathy
      against: dysuria complement_low urine_culture_positive
    tell_apart:
      post_streptococcal_glomerulonephritis: Blood appears during the infection, and complement is normal.
    tests: Urine microscopy and protein; Creatinine; Blood pressure; Biopsy
    treatment: Blood pressure and proteinuria control with an ACE inhibitor, and follow-up.
    drug_classes: ace_inhibitor
    refer: To a kidney clinic; today if creatinine is rising.
    return_if: Swelling or less urine.
    complications: chronic_kidney_disease
  anti_gbm_disease:
    name: Anti-glomerular basement membrane disease
    synonyms: Goodpasture syndrome; Goodpasture disease; Anti-GBM disease; Anti-GBM nephritis; Anti-GBM
      glomerulonephritis
    broader: Rapidly progressive glomerulonephritis; Glomerulonephritis; Pulmonary-renal syndrome
    icd10: M31.0
    subcategory: Glomerular disease
    prevalence: very_rare
    age: 10y-90y
    peak: 18y-70y
    female_share: 0.42
    onset: either
    duration: 3d-6w
    urgency: emergency
    picture: Over days or weeks a smoker coughs blood, becomes breathless and passes dark urine, with rapidly failing
      kidneys.
    presents: hemoptysis hematuria dyspnea
    findings:
      always: urine_blood creatinine_high
      usually: urine_protein red_cell_casts hemoglobin_low fatigue
      often: hemoptysis dyspnea cough hematuria xray_bilateral_infiltrates smoker oliguria dark_urine
      sometimes: high_blood_pressure bilateral_leg_swelling crackles anca_positive hypoxia
    tell_apart:
      pneumonia: There is blood and protein in the urine, with rising creatinine.
    tests: Urine microscopy; Creatinine; Anti-GBM antibody and ANCA; Chest imaging; Biopsy
    treatment: Plasma exchange, a corticosteroid and cyclophosphamide.
    drug_classes: corticosteroid immunosuppressant
    refer: To the kidney team now.
    return_if: Coughing blood or less urine.
    exclude_by: Negative anti-GBM antibodies with bland urine, or a kidney biopsy.
    not_excluded_by: No hemoptysis, or a positive ANCA.
    complications: acute_kidney_injury
  polycystic_kidney_disease:
    name: Polycystic kidney disease
    synonyms: Autosomal dominant polycystic kidney disease; ADPKD; PKD; Adult polycystic kidney disease; Polycystic
      kidneys; Polycystic renal disease
    broader: Cystic kidney disease
    icd10: Q61.2
    subcategory: Kidney failure
    prevalence: 0.00015
    age: 8y-90y
    peak: 28y-58y
    female_share: 0.5
    onset: gradual
    duration: 1w-10y
    urgency: routine
    picture: An adult whose parent had kidney failure has early hypertension, flank ache and bouts of blood in the
      urine. Both kidneys are large.
    presents: flank_pain hematuria high_blood_pressure
    findings:
      always: renal_cysts
      usually: family_kidney_disease high_blood_pressure
      often: flank_pain history_hypertension hematuria creatinine_high abdominal_mass urine_blood
      sometimes: abdominal_pain history_uti history_kidney_stones abdominal_distension family_brain_aneurysm headache
        nocturia hepatomegaly bilateral_flank_pain dull_pain intermittent_pain fatigue back_pain urinary_frequency
      occasionally: nausea early_satiety polyuria dysuria bloating
    tell_apart:
      renal_cell_carcinoma: Both kidneys are cystic, and it runs in the family.
    tests: Kidney ultrasound; Creatinine and urine dipstick; Blood pressure
    treatment: Blood pressure control, good hydration, family screening and disease-slowing treatment if progressing.
    drug_classes: ace_inhibitor
    refer: To a kidney clinic.
    return_if: Sudden severe headache, fever or severe flank pain.
    complications: chronic_kidney_disease subarachnoid_hemorrhage
  renal_artery_stenosis:
    name: Renal artery stenosis
    synonyms: Renovascular hypertension; Renovascular disease; Renal arterial stenosis
    broader: Secondary hypertension
    includes: Atherosclerotic renal artery stenosis; Renal fibromuscular dysplasia
    icd10: I70.1 I15.0
    subcategory: Kidney failure
    prevalence: 0.00015
    age: 12y-100y
    peak: 25y-82y
    female_share: 0.5
    onset: gradual
    duration: 1w-5y
    urgency: routine
    picture: Blood pressure resists several drugs, in an older patient with arterial disease or a young woman. There
      may be an abdominal bruit, or a jump in creatinine on an ACE inhibitor.
    presents: high_blood_pressure headache resistant_hypertension
    findings:
      always: high_blood_pressure
      usually: resistant_hypertension history_hypertension
      often: arterial_bruit creatinine_high severe_hypertension ever_smoked on_raas_blocker history_hyperlipidemia
        uncontrolled_hypertension
      sometimes: history_peripheral_arterial_disease history_coronary_disease headache potassium_low small_kidneys
        history_pulmonary_edema
      occasionally: dyspnea sudden_dyspnea bilateral_leg_swelling claudication
    tell_apart:
      hypertension: It is abrupt or resistant, with a bruit or unequal kidneys.
    tests: Creatinine and potassium; Duplex ultrasound or CT angiography
    treatment: Blood pressure and vascular risk control; angioplasty in selected patients. Monitor creatinine closely
      on an ACE inhibitor.
    drug_classes: calcium_channel_blocker statin
    refer: To a kidney or hypertension clinic.
    return_if: Sudden breathlessness.
    complications: chronic_kidney_disease acute_pulmonary_edema
  renal_cell_carcinoma:
    name: Renal cell carcinoma
    synonyms: RCC; Kidney cancer; Renal cancer; Hypernephroma; Renal carcinoma; Renal cell cancer; Renal
      adenocarcinoma; Grawitz tumor; Carcinoma of the kidney
    broader: Kidney tumor; Renal tumor; Malignant neoplasm of the kidney
    includes: Clear cell renal carcinoma
    icd10: C64.9
    subcategory: Urinary cancers
    prevalence: 0.0003
    age: 20y-105y
    peak: 52y-82y
    female_share: 0.36
    onset: gradual
    duration: 1w-9mo
    urgency: urgent
    picture: An older smoker has painless blood in the urine, a dull flank ache or a mass, sometimes with weight loss
      and fever. Many are found by chance on a scan.
    presents: hematuria flank_pain weight_loss abdominal_mass
    findings:
      always: renal_mass
      usually: urine_blood
      often: hematuria painless_hematuria flank_pain ever_smoked weight_loss fatigue history_hypertension
      sometimes: abdominal_mass flank_lump fever night_sweats hemoglobin_low obesity appetite_loss calcium_high
        dull_pain heavy_smoking
      occasionally: hemoglobin_high bag_of_worms bone_pain back_pain scrotal_swelling urine_clots cough malaise
        constant_pain bilateral_leg_swelling family_cancer
      against: dysuria
    tell_apart:
      bladder_cancer: There is flank pain or a mass in the kidney.
    tests: Urine dipstick; Blood count, creatinine and calcium; Contrast CT
    treatment: Partial or radical nephrectomy; systemic treatment if spread.
    refer: On the urgent cancer pathway.
    return_if: Clots or inability to pass urine.
    exclude_by: No mass on contrast CT or MRI of the kidneys.
    not_excluded_by: No blood in the urine, normal kidney function or a normal ultrasound.
  wilms_tumor:
    name: Wilms tumor
    synonyms: Nephroblastoma; Renal embryoma
    broader: Kidney tumor; Renal tumor
    icd10: C64.9
    subcategory: Urinary cancers
    prevalence: 0.00006
    age: 1mo-14y
    peak: 1y-5y
    female_share: 0.52
    onset: gradual
    duration: 1d-2mo
    urgency: urgent
    picture: A parent feels a smooth firm mass on one side of the belly of a preschool child who seems well. There may
      be blood in the urine or high blood pressure.
    presents: abdominal_mass abdominal_distension hematuria
    findings:
      always: renal_mass
      usually: abdominal_mass
      often: abdominal_distension abdominal_pain flank_lump
      sometimes: hematuria high_blood_pressure fever urine_blood appetite_loss constipation hemoglobin_low
      occasionally: weight_loss vomiting pallor fatigue painless_hematuria irritability
    tell_apart:
      functional_constipation: The mass is smooth, lies in the flank and stays after stooling.
    tests: Abdominal ultrasound; Blood pressure; Urine dipstick and catecholamines
    treatment: Surgery and chemotherapy at a children's cancer center. Avoid repeated palpation.
    drug_classes: chemotherapy
    refer: To pediatrics within two days.
    return_if: Sudden pain or pallor.
    exclude_by: Normal kidneys on ultrasound.
    not_excluded_by: A child who seems well, or normal urine.
  diabetic_nephropathy:
    name: Diabetic nephropathy
    synonyms: Diabetic kidney disease; Diabetic glomerulosclerosis; DKD; Diabetic renal disease; Kimmelstiel-Wilson
      disease
    broader: Chronic kidney disease; Glomerular disease; Kidney disease
    icd10: E11.21
    subcategory: Glomerular disease
    prevalence: 0.004
    age: 18y-100y
    peak: 48y-82y
    female_share: 0.44
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: After many years of diabetes, usually with high blood pressure and eye damage, the urine turns foamy and
      the ankles and eyelids swell, with growing tiredness.
    presents: bilateral_leg_swelling frothy_urine generalized_edema fatigue urine_protein
    requires: history_diabetes hba1c_high
    findings:
      always: history_diabetes urine_protein
      usually: history_hypertension hba1c_high
      often: history_diabetic_complications bilateral_leg_swelling frothy_urine fatigue creatinine_high
        poor_diabetes_control high_blood_pressure pitting_edema
      sometimes: generalized_edema eyelid_swelling nocturia weight_gain on_insulin stocking_numbness heavy_proteinuria
        albumin_low appetite_loss nausea itch
      against: hematuria red_cell_casts fever
    tell_apart:
      nephrotic_syndrome: Diabetes is long-standing, with retinopathy and a slow course.
    tests: Urine albumin-creatinine ratio; Creatinine and HbA1c; Eye examination
    treatment: An ACE inhibitor or angiotensin receptor blocker, but not in pregnancy, with control of glucose,
      pressure and lipids. Add an SGLT2 inhibitor in type 2 diabetes only.
    drug_classes: ace_inhibitor sglt2_inhibitor statin
    refer: For a fast decline, heavy proteinuria or blood in the urine.
    return_if: Breathlessness or little urine.
    caused_by: type_2_diabetes type_1_diabetes
