# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  measles:
    name: Measles
    synonyms: Rubeola; Morbilli; Measles virus infection
    broader: Viral exanthem
    icd10: B05.9
    subcategory: Childhood fevers and rashes
    prevalence: 0.0002
    age: 2mo-70y
    peak: 9mo-15y
    female_share: 0.5
    onset: gradual
    duration: 2d-9d
    urgency: urgent
    picture: An unvaccinated, miserable child has days of high fever, cough, runny nose and red eyes, then a blotchy
      rash that starts at the hairline and spreads down.
    presents: fever rash
    findings:
      always: fever rash
      usually: cough runny_nose bilateral_red_eyes maculopapular_rash rash_from_face_downward high_fever unvaccinated
        malaise face_rash
      often: koplik_spots widespread_rash recent_travel sick_contact irritability appetite_loss red_rash watery_eyes
        spreading_rash
      sometimes: photophobia diarrhea lymphadenopathy sore_throat trunk_rash eye_redness fatigue dry_cough
      occasionally: vomiting ear_pain
      against: blisters
    tell_apart:
      rubella: The child is much sicker, with cough and red eyes.
      kawasaki_disease: Cough and coryza are marked, and the rash descends.
    tests: Measles PCR and IgM
    treatment: Airborne isolation, fluids, an antipyretic and vitamin A. Notify public health and protect contacts.
    drug_classes: paracetamol
    refer: Same day, phoning ahead, for infants, pregnancy, weak immunity or complications.
    return_if: Breathless, drowsy, a seizure or not drinking.
    complications: pneumonia acute_otitis_media encephalitis
  rubella:
    name: Rubella
    synonyms: German measles; Three-day measles; Rubella virus infection
    broader: Viral exanthem
    icd10: B06.9
    subcategory: Childhood fevers and rashes
    prevalence: 0.00004
    age: 3mo-60y
    peak: 3y-30y
    female_share: 0.5
    onset: gradual
    duration: 1d-6d
    urgency: routine
    picture: An unvaccinated person is mildly unwell, with a fine pink rash that moves down from the face and tender
      glands behind the ears. Women often have sore joints.
    presents: rash fever
    findings:
      always: rash
      usually: maculopapular_rash lymphadenopathy posterior_cervical_lymphadenopathy unvaccinated
        rash_from_face_downward fever
      often: low_grade_fever malaise face_rash
      sometimes: joint_pain bilateral_red_eyes sore_throat headache runny_nose palatal_petechiae recent_travel
        immigrant trunk_rash red_rash spreading_rash tender_lymphadenopathy sick_contact widespread_rash knee_pain
        pink_lesions
      occasionally: itchy_rash tropical_travel
      against: high_fever koplik_spots
    tell_apart:
      measles: The illness is mild, with nodes behind the ears.
    tests: Rubella IgM and PCR; Pregnancy test
    treatment: Symptom relief. Stay away from pregnant people. Notify public health.
    drug_classes: paracetamol
    refer: Urgently if pregnant.
    return_if: Bruising, severe headache or drowsiness.
  mumps:
    name: Mumps
    synonyms: Epidemic parotitis; Mumps parotitis; Viral parotitis; Mumps virus infection; Infectious parotitis
    broader: Parotitis
    icd10: B26.9
    subcategory: Childhood fevers and rashes
    prevalence: 0.00015
    age: 1y-70y
    peak: 4y-25y
    female_share: 0.48
    onset: gradual
    duration: 1d-8d
    urgency: routine
    picture: After a day or two of fever and headache, the glands in front of the ears swell and hurt on chewing,
      usually on both sides.
    presents: parotid_swelling face_swelling fever
    findings:
      always: parotid_swelling
      usually: fever face_swelling malaise parotid_pain
      often: unvaccinated headache myalgia jaw_pain jaw_pain_on_chewing ear_pain sick_contact appetite_loss
        parotid_tenderness
      sometimes: testicular_pain crowded_living dry_mouth neck_swelling ear_swelling jaw_swelling cheek_swelling
        low_grade_fever fatigue odynophagia chills
      occasionally: scrotal_swelling dysphagia abdominal_pain neck_stiffness submandibular_swelling
      against: salivary_duct_pus
    tell_apart:
      sialadenitis: Both sides swell and the duct gives no pus.
    tests: Buccal swab PCR and IgM
    treatment: Fluids and pain relief; stay home for five days. Notify public health.
    drug_classes: paracetamol nsaid
    refer: For meningism, deafness, or testicular or abdominal pain.
    return_if: Stiff neck, testicular pain, hearing loss or vomiting.
    complications: viral_meningitis acute_pancreatitis
  chickenpox:
    name: Chickenpox
    synonyms: Varicella; Primary varicella infection; Chicken pox; Varicella infection
    broader: Varicella-zoster virus infection; Viral exanthem
    icd10: B01.9
    subcategory: Childhood fevers and rashes
    prevalence: 0.005
    age: 0d-80y
    peak: 1y-10y
    female_share: 0.5
    onset: either
    duration: 1d-7d
    urgency: self_care
    picture: A mildly feverish child breaks out in crops of very itchy spots on the trunk, face and scalp that turn to
      blisters and crust, so that all stages are seen together.
    presents: rash blisters fever
    findings:
      always: rash
      usually: blisters itchy_rash fever lesions_at_different_stages widespread_rash trunk_rash
      often: chickenpox_contact face_rash malaise spreading_rash papules red_rash unvaccinated appetite_loss
        weeping_rash
      sometimes: scalp_rash headache mouth_ulcer daycare irritability fatigue low_grade_fever sick_contact abdomen_rash
        back_rash limb_rash excoriations
      occasionally: sore_throat runny_nose myalgia
      against: dermatomal_rash history_chickenpox
    tell_apart:
      hand_foot_and_mouth_disease: Spots itch and center on the trunk.
      impetigo: Crops are widespread, with fever.
    tests: None usually; Swab PCR if unsure
    treatment: Paracetamol and itch relief; avoid ibuprofen and aspirin. Aciclovir for adults and those at risk. Stay
      home until crusted.
    drug_classes: paracetamol antihistamine antiviral
    refer: Same day in pregnancy, newborns or weak immunity. Adults need a decision on antivirals within a day of the
      rash.
    return_if: Hot painful skin, returning fever, breathlessness, unsteadiness or drowsiness.
    complications: cellulitis pneumonia encephalitis herpes_zoster
  roseola:
    name: Roseola
    synonyms: Roseola infantum; Exanthem subitum; Sixth disease; Human herpesvirus 6 infection; Exanthema subitum;
      Three-day fever; HHV-6 infection; Sudden exanthem; Roseola subitum
    broader: Viral exanthem
    icd10: B08.20
    subcategory: Childhood fevers and rashes
    prevalence: 0.006
    age: 2mo-5y
    peak: 6mo-2y
    female_share: 0.5
    onset: sudden
    duration: 2d-7d
    urgency: self_care
    picture: A baby has three or four days of high fever yet seems fairly well; as the fever ends, pink spots appear
      on the trunk.
    presents: fever rash
    findings:
      always: fever
      usually: high_fever rash rash_after_fever_settles maculopapular_rash trunk_rash
      often: irritability appetite_loss red_rash pink_lesions
      sometimes: runny_nose cervical_lymphadenopathy diarrhea eyelid_swelling daycare cough neck_rash abdomen_rash
        back_rash
      occasionally: seizure excessive_crying poor_feeding
      against: itchy_rash blisters non_blanching_rash ill_appearance
    tell_apart:
      measles: The rash comes as the fever goes, and the child is well.
    tests: Urine test while fever has no source
    treatment: Fluids and an antipyretic for distress.
    drug_classes: paracetamol
    refer: If ill-looking or fever passes five days.
    return_if: A seizure, drowsiness or spots that do not fade.
    complications: febrile_seizure
  erythema_infectiosum:
    name: Erythema infectiosum
    synonyms: Fifth disease; Slapped cheek syndrome; Slapped cheek disease; Parvovirus B19 infection; Slapped cheek;
      Parvovirus infection; 5th disease; Megaloerythema
    broader: Viral exanthem
    icd10: B08.3
    subcategory: Childhood fevers and rashes
    prevalence: 0.002
    age: 6mo-65y
    peak: 3y-12y
    female_share: 0.52
    onset: either
    duration: 1d-2w
    urgency: self_care
    picture: Days after a mild cold, a well child has bright red cheeks and then a lacy rash on the limbs. Adults get
      sore small joints.
    presents: rash joint_pain
    findings:
      always: rash
      usually: slapped_cheeks face_rash lacy_rash red_rash
      often: low_grade_fever fever recent_viral_illness arm_rash trunk_rash cheek_redness
      sometimes: runny_nose headache joint_pain sick_contact itchy_rash malaise sore_throat daycare leg_rash
        maculopapular_rash pink_lesions thigh_rash
      occasionally: fatigue myalgia
      against: high_fever blisters ill_appearance
    tell_apart:
      scarlet_fever: The child is well and the rash is smooth and lacy.
    tests: Parvovirus serology in pregnancy, blood disorders or weak immunity
    treatment: Reassurance. No longer contagious once the rash appears.
    drug_classes: paracetamol
    refer: If pregnant, immunosuppressed or with a hemolytic anemia.
    return_if: Pallor or breathlessness.
  hand_foot_and_mouth_disease:
    name: Hand, foot and mouth disease
    synonyms: HFMD; Hand-foot-and-mouth disease; Enteroviral vesicular stomatitis with exanthem; Hand, foot and mouth;
      Hand-foot-mouth disease; Hand, foot and mouth syndrome
    broader: Coxsackievirus infection; Enterovirus infection; Viral exanthem
    icd10: B08.4
    subcategory: Childhood fevers and rashes
    prevalence: 0.009
    age: 1mo-60y
    peak: 6mo-6y
    female_share: 0.48
    onset: either
    duration: 1d-7d
    urgency: self_care
    picture: A young child with mild fever refuses food because of mouth sores, and has small blisters on the palms,
      soles and buttocks.
    presents: rash mouth_ulcer fever
    findings:
      always: rash
      usually: fever mouth_ulcer hand_foot_blisters hand_rash foot_rash blisters
      often: palm_rash sole_rash mouth_blisters mouth_pain sore_throat reduced_intake appetite_loss daycare sick_contact
        irritability low_grade_fever tongue_ulcer
      sometimes: drooling buttock_rash malaise poor_feeding red_rash odynophagia lip_rash papules
      occasionally: diarrhea vomiting runny_nose itchy_rash leg_rash
    tell_apart:
      chickenpox: Spots keep to the hands, feet and mouth.
      herpangina: The skin is involved.
    tests: None; assess hydration
    treatment: Cool fluids, pain relief and hand washing.
    drug_classes: paracetamol nsaid
    refer: For dehydration or neurological signs.
    return_if: Not drinking, little urine, drowsiness or jerks.
    complications: dehydration
  herpangina:
    name: Herpangina
    synonyms: Enteroviral vesicular pharyngitis
    broader: Coxsackievirus infection; Enterovirus infection
    icd10: B08.5
    subcategory: Childhood fevers and rashes
    prevalence: 0.002
    age: 3mo-35y
    peak: 1y-8y
    female_share: 0.5
    onset: sudden
    duration: 1d-6d
    urgency: self_care
    picture: In summer a child has sudden fever and will not swallow, with a few small blisters and ulcers on the soft
      palate and tonsillar pillars only.
    presents: fever sore_throat mouth_ulcer
    findings:
      always: fever
      usually: sore_throat mouth_blisters mouth_ulcer reduced_intake
      often: high_fever throat_redness throat_ulcer drooling irritability odynophagia appetite_loss
      sometimes: headache vomiting daycare sick_contact dysphagia poor_feeding tonsil_ulcer malaise
      occasionally: abdominal_pain neck_pain
      against: hand_foot_blisters gum_swelling tonsillar_exudate
    tell_apart:
      herpetic_gingivostomatitis: Ulcers lie at the back and spare the gums.
    tests: None; assess hydration
    treatment: Cool fluids and pain relief.
    drug_classes: paracetamol nsaid
    refer: For dehydration.
    return_if: Not drinking, little urine or drowsiness.
  scarlet_fever:
    name: Scarlet fever
    synonyms: Scarlatina
    broader: Group A streptococcal infection; Streptococcal infection
    icd10: A38.9
    subcategory: Childhood fevers and rashes
    prevalence: 0.002
    age: 9mo-50y
    peak: 3y-10y
    female_share: 0.5
    onset: sudden
    duration: 1d-6d
    urgency: urgent
    picture: A day or two into a sore throat and fever, a fine rough red rash covers the trunk and deepens in the
      creases, with flushed cheeks and a strawberry tongue.
    presents: rash sore_throat fever
    findings:
      always: rash fever
      usually: sore_throat sandpaper_rash red_rash throat_redness strep_test_positive trunk_rash
      often: strawberry_tongue cervical_lymphadenopathy tonsillar_exudate tonsil_swelling headache widespread_rash
        flushing high_fever odynophagia chest_rash
      sometimes: vomiting abdominal_pain palatal_petechiae skin_peeling sick_contact malaise dysphagia nausea
        skin_fold_rash face_redness axilla_rash groin_rash tongue_redness neck_rash chills appetite_loss
        tender_lymphadenopathy
      occasionally: itchy_rash
      against: cough bilateral_red_eyes blisters
    tell_apart:
      kawasaki_disease: The eyes are clear, and fever yields to penicillin.
    tests: Rapid strep test or throat culture
    treatment: A full course of penicillin or amoxicillin; a macrolide if allergic.
    drug_classes: penicillin macrolide paracetamol
    refer: If toxic or unable to drink.
    return_if: Lasting fever, limb pain, dark urine or drowsiness.
    complications: rheumatic_fever peritonsillar_abscess
    caused_by: streptococcal_pharyngitis
  kawasaki_disease:
    name: Kawasaki disease
    synonyms: Mucocutaneous lymph node syndrome; Kawasaki syndrome
    broader: Vasculitis
    includes: Incomplete Kawasaki disease
    icd10: M30.3
    subcategory: Childhood fevers and rashes
    prevalence: 0.0005
    age: 1mo-14y
    peak: 6mo-5y
    female_share: 0.4
    onset: either
    duration: 4d-2w
    urgency: emergency
    picture: A very irritable young child has had high fever for five days, with red eyes without discharge, cracked
      red lips, a rash, swollen hands and feet and a large neck gland.
    presents: fever rash
    findings:
      always: fever
      usually: high_fever bilateral_red_eyes red_cracked_lips rash irritability red_swollen_hands_feet crp_high esr_high
        prolonged_fever
      often: strawberry_tongue cervical_lymphadenopathy maculopapular_rash no_response_to_antibiotics wbc_high
        platelets_high trunk_rash
      sometimes: skin_peeling vomiting diarrhea joint_pain urine_leukocytes transaminases_high abdominal_pain
        hand_swelling foot_swelling lip_redness appetite_loss red_rash widespread_rash neck_lump lethargy tongue_redness
      against: tonsillar_exudate sticky_eye blisters
    tell_apart:
      scarlet_fever: The eyes are red and antibiotics do not help.
      measles: Hands and feet swell and cough is slight.
    tests: CRP, ESR, blood count, liver tests and urinalysis; Echocardiogram
    treatment: Intravenous immunoglobulin and aspirin, within ten days of onset.
    drug_classes: antiplatelet corticosteroid
    refer: To pediatrics now.
    return_if: Fever for five days, or its return after treatment.
    exclude_by: Fever resolving with another proven cause, or low inflammatory markers on pediatric review.
    not_excluded_by: Too few classic signs, above all in infants, or a normal early echocardiogram.
  viral_exanthem:
    name: Nonspecific viral exanthem
    synonyms: Viral rash; Viral exanthem; Viral exanthema; Non-specific viral rash
    broader: Viral infection
    icd10: B09
    subcategory: Childhood fevers and rashes
    prevalence: 0.008
    age: 1mo-60y
    peak: 6mo-10y
    female_share: 0.5
    onset: either
    duration: 1d-7d
    urgency: self_care
    picture: A child with a cold or mild fever, otherwise well, has scattered pink spots that fade on pressure and
      clear in days.
    presents: rash
    findings:
      always: rash
      usually: maculopapular_rash trunk_rash red_rash
      often: fever widespread_rash runny_nose recent_viral_illness low_grade_fever pink_lesions limb_rash
      sometimes: cough sick_contact sore_throat diarrhea irritability daycare itchy_rash face_rash malaise appetite_loss
        nasal_congestion
      occasionally: headache vomiting lymphadenopathy
      against: non_blanching_rash ill_appearance blisters mucosal_erosions new_medication koplik_spots sandpaper_rash
    tell_apart:
      measles: The child is well and vaccinated, with clear eyes.
    tests: Check that the rash blanches
    treatment: Fluids and reassurance.
    drug_classes: paracetamol
    refer: If ill-looking, or fever passes five days.
    return_if: Spots that do not fade, drowsiness or poor drinking.
  diphtheria:
    name: Diphtheria
    synonyms: Respiratory diphtheria; Pharyngeal diphtheria; Corynebacterium diphtheriae infection
    icd10: A36.0
    subcategory: Childhood fevers and rashes
    prevalence: 0.000005
    age: 3mo-100y
    peak: 2y-40y
    female_share: 0.5
    onset: gradual
    duration: 2d-8d
    urgency: emergency
    picture: An unvaccinated traveler has a sore throat with a gray membrane that bleeds when scraped, and a thickly
      swollen neck.
    presents: sore_throat neck_swelling
    findings:
      always: sore_throat
      usually: throat_membrane unvaccinated fever cervical_lymphadenopathy malaise
      often: neck_swelling dysphagia low_grade_fever recent_travel hoarseness odynophagia
      sometimes: stridor immigrant halitosis nasal_speech dyspnea
    tell_apart:
      infectious_mononucleosis: The membrane adheres and spreads beyond the tonsils.
    tests: Culture and toxin testing, warning the laboratory; ECG
    treatment: Isolate, protect the airway, and give antitoxin with a macrolide or penicillin. Notify public health.
    drug_classes: macrolide penicillin
    refer: To hospital now.
    return_if: Noisy breathing, palpitations or weakness.
    exclude_by: A negative throat culture or toxin PCR taken before antibiotics. Isolate and treat first.
    not_excluded_by: Past vaccination or little fever.
    complications: myocarditis
