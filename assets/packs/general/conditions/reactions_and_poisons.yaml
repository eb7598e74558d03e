# Model-written; not reviewed by clinicians.
category: Allergy and drug reactions
conditions:
  febrile_non_hemolytic_transfusion_reaction:
    name: Febrile non-hemolytic transfusion reaction
    synonyms: Febrile nonhemolytic transfusion reaction; FNHTR; Febrile transfusion reaction
    broader: Transfusion reaction
    icd10: R50.84
    subcategory: Drug reactions
    prevalence: 0.02
    age: 0d-110y
    peak: 15y-88y
    female_share: 0.55
    onset: sudden
    duration: 15min-6h
    urgency: urgent
    emergency_if: hypotension dyspnea high_fever dark_urine
    picture: Within hours of a transfusion there are fever and chills, with normal pressure, breathing and urine.
    presents: fever chills
    requires: recent_transfusion
    findings:
      always: recent_transfusion fever
      usually: chills
      often: malaise rigors tachycardia
      sometimes: headache flushing nausea
      against: hypotension dark_urine coombs_positive hypoxia flank_pain
    tell_apart:
      transfusion_reaction: There is no hemolysis, pain or shock.
    tests: Recheck the unit; Antiglobulin test and hemolysis screen; Cultures if the fever is high
    treatment: Stop the transfusion until hemolysis and sepsis are excluded, and give an antipyretic.
    drug_classes: paracetamol
    refer: Tell the blood bank now.
    return_if: Dark urine, breathlessness or faintness.
  transfusion_related_acute_lung_injury:
    name: Transfusion-related acute lung injury
    synonyms: TRALI
    broader: Transfusion reaction
    icd10: J95.84
    subcategory: Drug reactions
    prevalence: 0.0025
    age: 0d-110y
    peak: 20y-85y
    female_share: 0.5
    onset: sudden
    duration: 15min-6h
    urgency: emergency
    picture: Within six hours of a transfusion there is sudden hypoxia with white lungs, fever and low pressure,
      without overload.
    presents: dyspnea
    requires: recent_transfusion
    findings:
      always: recent_transfusion dyspnea hypoxia xray_bilateral_infiltrates
      usually: tachypnea tachycardia crackles
      often: fever hypotension respiratory_distress
      sometimes: frothy_sputum cyanosis
      against: raised_jvp bnp_high high_blood_pressure
    tell_apart:
      transfusion_associated_circulatory_overload: The pressure is low and the neck veins are flat.
    tests: Chest X-ray; Blood gas; BNP
    treatment: Stop the transfusion and support breathing. Tell the blood bank.
    refer: Critical care review now.
    return_if: More breathlessness.
    exclude_by: Normal oxygenation and a clear chest X-ray six hours after the transfusion.
    not_excluded_by: The absence of fever.
  transfusion_associated_circulatory_overload:
    name: Transfusion-associated circulatory overload
    synonyms: TACO
    broader: Transfusion reaction
    icd10: E87.71
    subcategory: Drug reactions
    prevalence: 0.01
    age: 0d-110y
    peak: 65y-95y
    female_share: 0.54
    onset: sudden
    duration: 30min-12h
    urgency: emergency
    picture: A frail or cardiac patient becomes breathless and hypertensive after several units of blood.
    presents: dyspnea
    requires: recent_transfusion
    findings:
      always: recent_transfusion dyspnea
      usually: crackles hypoxia bnp_high xray_pulmonary_edema high_blood_pressure
      often: raised_jvp orthopnea tachycardia history_heart_failure
      sometimes: third_heart_sound history_kidney_disease bilateral_leg_swelling
      against: hypotension fever
    tell_apart:
      transfusion_related_acute_lung_injury: The pressure and neck veins are up, and diuretics help.
    tests: Chest X-ray; BNP; ECG
    treatment: Stop the transfusion, sit the patient up, and give oxygen and a diuretic.
    drug_classes: diuretic
    refer: Emergency review now.
    return_if: More breathlessness.
    exclude_by: No pulmonary edema on imaging, with a normal BNP.
    not_excluded_by: A small transfused volume.
  delayed_hemolytic_transfusion_reaction:
    name: Delayed hemolytic transfusion reaction
    synonyms: DHTR; Delayed transfusion reaction
    broader: Transfusion reaction
    icd10: T80.911A
    subcategory: Drug reactions
    prevalence: 0.0025
    age: 1y-110y
    peak: 15y-80y
    female_share: 0.6
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: A week or so after a transfusion there are jaundice, low fever and an unexpected fall in hemoglobin.
    presents: jaundice fatigue fever
    requires: recent_transfusion
    findings:
      always: recent_transfusion
      usually: hemoglobin_low coombs_positive bilirubin_high ldh_high fatigue
      often: jaundice fever dark_urine haptoglobin_low
      sometimes: history_sickle_cell pallor back_pain
      against: hypotension
    tell_apart:
      transfusion_reaction: It begins days after the transfusion.
    tests: Antiglobulin test and antibody screen; Hemolysis screen; Creatinine
    treatment: Supportive care, and antigen-negative blood in future.
    refer: To hematology the same day.
    return_if: Breathlessness or less urine.
  malignant_hyperthermia:
    name: Malignant hyperthermia
    synonyms: Malignant hyperpyrexia
    icd10: T88.3XXA
    subcategory: Drug reactions
    prevalence: 0.000001
    age: 3mo-90y
    peak: 3y-45y
    female_share: 0.35
    onset: sudden
    duration: 5min-6h
    urgency: emergency
    picture: During or just after anesthesia the carbon dioxide climbs, the jaw and body stiffen and the temperature
      soars.
    presents: fever rigidity
    findings:
      usually: volatile_anesthetic end_tidal_co2_high tachycardia fever rigidity ck_high recent_surgery
      often: high_fever trismus ph_low potassium_high tachypnea
      sometimes: dark_urine sweating mottling
    tell_apart:
      neuroleptic_malignant_syndrome: It follows an anesthetic within minutes to hours.
    tests: Blood gas; Potassium and CK; Core temperature
    treatment: Stop the trigger, give dantrolene and oxygen, cool and treat hyperkalemia.
    refer: Critical care now.
    return_if: Stiffness, fever or dark urine recurs.
    exclude_by: A normal end-tidal carbon dioxide, blood gas and muscle tone. Do not wait to treat.
    not_excluded_by: A normal temperature, or uneventful earlier anesthetics.
  fixed_drug_eruption:
    name: Fixed drug eruption
    synonyms: Fixed drug reaction; Fixed drug rash
    broader: Cutaneous drug reaction
    icd10: L27.1
    subcategory: Drug reactions
    prevalence: 0.00006
    age: 1y-100y
    peak: 15y-70y
    female_share: 0.5
    onset: sudden
    duration: 6h-3w
    urgency: routine
    picture: Hours after a medicine a round dusky patch appears, in the same place each time, and leaves a brown
      stain.
    presents: rash
    findings:
      always: rash
      usually: dusky_round_patch well_demarcated_rash recurs_at_same_spot
      often: new_medication on_nsaid on_antibiotic skin_darkening itchy_rash recurrent_episodes
      sometimes: bullae genitals_rash lip_rash burning_pain
      against: fever
    tell_apart:
      erythema_multiforme: One or a few patches return at the same site with the same drug.
    tests: Drug history, including occasional medicines
    treatment: Stop and avoid the drug. A topical steroid eases it.
    drug_classes: topical_steroid
    refer: To dermatology if the drug is unclear.
    return_if: Widespread blisters, fever or mouth sores.
  acute_generalized_exanthematous_pustulosis:
    name: Acute generalized exanthematous pustulosis
    synonyms: AGEP; Pustular drug eruption; Toxic pustuloderma
    broader: Cutaneous drug reaction
    icd10: L53.0
    subcategory: Drug reactions
    prevalence: 0.000008
    age: 1y-100y
    peak: 30y-80y
    female_share: 0.6
    onset: sudden
    duration: 1d-10d
    urgency: urgent
    picture: A day or two into an antibiotic, fever comes with red skin covered in tiny pustules, starting in the
      folds.
    presents: rash fever
    findings:
      always: rash pustules
      usually: sheets_of_pustules fever new_medication widespread_rash red_rash neutrophils_high
      often: on_antibiotic skin_fold_rash itchy_rash
      sometimes: face_swelling skin_peeling
      against: mucosal_erosions
    tell_apart:
      dress_syndrome: It starts within days, with pustules and neutrophilia.
    tests: Blood count, liver and kidney tests; Skin biopsy
    treatment: Stop the drug, and use emollients and a topical steroid.
    drug_classes: topical_steroid
    refer: To dermatology the same day.
    return_if: Blisters, mouth sores or faintness.
  osteonecrosis_of_the_jaw:
    name: Osteonecrosis of the jaw
    synonyms: Medication-related osteonecrosis of the jaw; Bisphosphonate-related osteonecrosis of the jaw; MRONJ; Jaw
      osteonecrosis
    icd10: M87.180
    subcategory: Drug reactions
    prevalence: very_rare
    age: 30y-105y
    peak: 55y-88y
    female_share: 0.68
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: In a patient on a bone drug a tooth socket never heals, and bare bone shows through the gum.
    presents: jaw_pain toothache
    findings:
      usually: exposed_jaw_bone jaw_pain on_bisphosphonate
      often: recent_tooth_extraction history_cancer history_osteoporosis jaw_swelling
      sometimes: loose_teeth halitosis toothache lip_numbness
    tell_apart:
      dry_socket: Bone stays exposed for over eight weeks.
    tests: Dental X-ray or CT
    treatment: Antiseptic rinses, antibiotics if infected, and review of the bone drug.
    drug_classes: antibiotic
    refer: To oral surgery.
    return_if: Fever or spreading swelling.
