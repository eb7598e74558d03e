# Model-written; not reviewed by clinicians.
category: Allergy and drug reactions
conditions:
  anaphylaxis:
    name: Anaphylaxis
    synonyms: Anaphylactic reaction; Anaphylactic shock; Severe allergic reaction; Acute anaphylaxis; Systemic
      anaphylaxis
    broader: Allergic reaction; Hypersensitivity reaction; Acute allergic reaction; Type I hypersensitivity reaction
    includes: Food-induced anaphylaxis; Drug-induced anaphylaxis; Insect sting anaphylaxis
    icd10: T78.2XXA
    subcategory: Allergy
    prevalence: 0.0012
    age: 1mo-105y
    peak: 1y-65y
    female_share: 0.53
    onset: sudden
    duration: 5min-4h
    urgency: emergency
    picture: Within minutes of a food, drug or sting there are hives and swelling, with a tight throat, wheeze,
      vomiting
      or collapse.
    presents: dyspnea hives lip_swelling throat_tightness syncope
    findings:
      usually: sudden_onset allergen_exposure hives dyspnea itch tachycardia
      often: wheeze lip_swelling face_swelling throat_tightness flushing hypotension onset_soon_after_food
        lightheadedness rapid_progression tachypnea history_food_allergy widespread_rash allergic_reaction
      sometimes: tongue_swelling stridor hoarseness vomiting nausea abdominal_cramps insect_sting history_anaphylaxis
        history_asthma chest_tightness hypoxia new_medication sense_of_doom dysphagia eyelid_swelling cough
        respiratory_distress presyncope throat_swelling palpitations anxiety abdominal_pain red_rash sweating
        history_allergic_rhinitis trunk_rash
      occasionally: syncope diarrhea on_antibiotic recent_contrast history_eczema pallor on_nsaid confusion
      against: fever
    tell_apart:
      urticaria: The airway, breathing or circulation is involved.
      asthma_exacerbation: There is a trigger, with hives, swelling or low blood pressure.
    tests: Treat first; Tryptase soon after, and at baseline
    treatment: Intramuscular epinephrine at once, repeated after five minutes if needed. Lie flat, or sit if breathing
      is hard, and never stand; pregnant patients lie on the left side. Oxygen and fluids. Observe, and supply
      auto-injectors. Antihistamines treat only the skin.
    drug_classes: epinephrine antihistamine bronchodilator
    refer: By emergency ambulance now; later to an allergy clinic.
    return_if: "Any return of symptoms: use the auto-injector and call an ambulance."
    exclude_by: No airway, breathing, circulatory or severe gut symptoms during observation.
    not_excluded_by: Absence of a rash, or a normal tryptase.
    complications: cardiac_arrest
    caused_by: food_allergy
  food_allergy:
    name: Food allergy
    synonyms: IgE-mediated food allergy; Allergic reaction to food; Food hypersensitivity; Food allergic reaction
    broader: Allergic reaction
    includes: Peanut allergy; Nut allergy; Egg allergy; Shellfish allergy
    icd10: T78.19XA Z91.018
    subcategory: Allergy
    prevalence: 0.0015
    age: 3mo-85y
    peak: 6mo-25y
    female_share: 0.5
    onset: sudden
    duration: 10min-1y
    urgency: urgent
    picture: Minutes after a particular food there is an itchy mouth, hives, lip swelling or vomiting, each time it is
      eaten, with normal breathing and circulation.
    presents: hives lip_swelling vomiting itch
    findings:
      usually: onset_soon_after_food allergen_exposure hives itch sudden_onset
      often: lip_swelling history_eczema recurrent_episodes mouth_itch itchy_rash allergic_reaction
      sometimes: vomiting face_swelling abdominal_pain history_asthma history_allergic_rhinitis flushing
        history_food_allergy diarrhea resolved_spontaneously nausea red_rash eyelid_swelling abdominal_cramps
        well_between_episodes face_rash family_asthma lip_numbness on_antihistamine
      occasionally: throat_tightness runny_nose sneezing cough
      against: fever hypotension stridor wheeze
    known_as: history_food_allergy
    tell_apart:
      anaphylaxis: The airway, breathing and circulation are unaffected.
    tests: Skin prick or specific IgE for the suspected food
    treatment: An antihistamine, avoidance and a written plan, with epinephrine auto-injectors if at risk.
    drug_classes: antihistamine
    refer: To an allergy clinic.
    return_if: Throat tightness, wheeze or faintness needs epinephrine and an ambulance.
    complications: anaphylaxis
  angioedema:
    name: Angioedema
    synonyms: ACE inhibitor angioedema; Angioneurotic edema; Quincke edema; Drug-induced angioedema; ACE
      inhibitor-induced angioedema; Acute angioedema
    includes: Allergic angioedema; Idiopathic angioedema
    icd10: T78.3XXA
    subcategory: Allergy
    prevalence: 0.0007
    age: 1y-105y
    peak: 35y-82y
    female_share: 0.55
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: The lips, tongue or eyelids swell over hours without pain and often without itch, typically in someone on
      an ACE inhibitor, even after years.
    presents: lip_swelling tongue_swelling face_swelling
    findings:
      usually: lip_swelling face_swelling sudden_onset
      often: on_ace_inhibitor tongue_swelling history_hypertension eyelid_swelling
      sometimes: throat_tightness dysphagia muffled_voice african_ancestry on_nsaid new_medication recurrent_episodes
        hives dyspnea lip_numbness throat_swelling resolved_spontaneously allergic_reaction
      occasionally: stridor drooling hoarseness itch dysarthria allergen_exposure abdominal_pain
      against: fever hypotension wheeze
    tell_apart:
      anaphylaxis: There is no wheeze or shock.
      hereditary_angioedema: It starts in later life, usually on a drug.
    tests: Airway assessment; C4 if recurrent without hives
    treatment: Watch and secure the airway early. Stop an ACE inhibitor for good. Treat as anaphylaxis if in doubt.
    drug_classes: antihistamine corticosteroid
    refer: Now if the tongue, throat or voice is involved.
    return_if: Any swelling in the mouth or throat.
    exclude_by: A normal voice, tongue and throat, with swelling receding under observation.
    not_excluded_by: Normal oxygen saturation.
  hereditary_angioedema:
    name: Hereditary angioedema
    synonyms: HAE; C1 inhibitor deficiency; C1 esterase inhibitor deficiency; Hereditary angioneurotic edema;
      Hereditary C1 inhibitor deficiency
    broader: Angioedema
    icd10: D84.1
    subcategory: Allergy
    prevalence: 0.00003
    age: 2y-85y
    peak: 8y-40y
    female_share: 0.58
    onset: either
    duration: 4h-5y
    urgency: emergency
    picture: Since youth there have been attacks of swelling of the face or limbs, or severe abdominal colic, lasting
      days, without hives or help from antihistamines. Relatives have the same.
    presents: face_swelling lip_swelling abdominal_pain hand_swelling
    findings:
      always: recurrent_episodes complement_low
      usually: face_swelling well_between_episodes
      often: lip_swelling hand_swelling abdominal_pain vomiting recurrent_abdominal_pain family_angioedema
      sometimes: throat_tightness tongue_swelling recent_dental_procedure on_estrogen stress hoarseness
      against: hives itch fever
    tell_apart:
      angioedema: It is familial, starts young and involves the gut.
    tests: C4; C1 inhibitor level and function
    treatment: C1 inhibitor or icatibant, with early airway care. Avoid ACE inhibitors and estrogens.
    refer: Now during an attack of the face or throat; to immunology.
    return_if: Any throat swelling.
    exclude_by: Normal C4 and C1 inhibitor level and function. During an attack, a normal voice and throat under
      observation.
    not_excluded_by: No family history.
  drug_eruption:
    name: Drug eruption
    synonyms: Morbilliform drug eruption; Drug rash; Exanthematous drug eruption; Maculopapular drug eruption; Allergic
      drug rash; Drug exanthem; Drug-induced rash; Dermatitis medicamentosa; Morbilliform drug rash
    broader: Drug allergy; Adverse drug reaction; Drug reaction; Cutaneous adverse drug reaction; Drug hypersensitivity
    icd10: L27.0
    subcategory: Drug reactions
    prevalence: 0.002
    age: 1mo-110y
    peak: 5y-85y
    female_share: 0.57
    onset: gradual
    duration: 1d-10d
    urgency: routine
    picture: One to two weeks into a new drug, an itchy red blotchy rash spreads symmetrically from the trunk. The
      patient is well, and the mouth and eyes are spared.
    presents: rash
    findings:
      always: rash
      usually: new_medication maculopapular_rash widespread_rash itchy_rash red_rash trunk_rash
      often: on_antibiotic spreading_rash on_penicillin chest_rash back_rash symptoms_since_new_medicine
      sometimes: rash_after_amoxicillin on_sulfonamide low_grade_fever eosinophils_high allergy_drug arm_rash leg_rash
        papules recent_infection thigh_rash allergic_reaction adverse_drug_effect
      occasionally: on_anticonvulsant on_allopurinol malaise on_nsaid on_cephalosporin hives
      against: mucosal_erosions skin_detachment blisters high_fever face_swelling
    tell_apart:
      dress_syndrome: There is no high fever, facial swelling or organ involvement.
    tests: Drug timeline; Blood count, liver and kidney tests if febrile or extensive
    treatment: Stop the likely drug and record the reaction. Emollient, a topical corticosteroid and an antihistamine.
    drug_classes: antihistamine topical_steroid
    refer: Now for blisters, skin pain, mouth ulcers or fever.
    return_if: Blisters, sore mouth or eyes, fever or a swollen face.
  stevens_johnson_syndrome:
    name: Stevens-Johnson syndrome and toxic epidermal necrolysis
    synonyms: Stevens-Johnson syndrome; Toxic epidermal necrolysis; SJS; SJS/TEN; Lyell syndrome; Epidermal necrolysis;
      Stevens-Johnson syndrome/toxic epidermal necrolysis
    broader: Drug reaction; Severe cutaneous adverse reaction; Adverse drug reaction
    icd10: L51.1 L51.2
    subcategory: Drug reactions
    prevalence: 0.00005
    age: 6mo-105y
    peak: 10y-80y
    female_share: 0.56
    onset: either
    duration: 1d-8d
    urgency: emergency
    picture: Within weeks of a new drug, fever and a sore throat are followed by a painful dusky rash that blisters and
      peels, with raw lips, mouth and eyes.
    presents: rash blisters mouth_ulcer fever
    findings:
      always: rash mucosal_erosions
      usually: new_medication fever blisters skin_detachment painful_rash widespread_rash mouth_ulcer malaise
      often: eye_redness sore_throat target_lesions skin_peeling ill_appearance tachycardia spreading_rash bullae
        red_rash trunk_rash face_rash bilateral_red_eyes
      sometimes: on_anticonvulsant on_sulfonamide on_allopurinol on_antibiotic flu_like_illness dysphagia
        genital_ulcer dysuria eye_pain reduced_intake lip_blisters cough myalgia gritty_eye
      occasionally: on_nsaid photophobia history_hiv
    tell_apart:
      erythema_multiforme: It follows a drug, starts on the trunk and the skin detaches.
    tests: Extent of detachment; Blood count, electrolytes, urea and glucose; Skin biopsy; Eye examination
    treatment: Stop the drug at once. Fluids, warmth, pain relief and wound and eye care in a burn or critical care
      unit.
    drug_classes: opioid
    refer: To hospital now.
    return_if: Any rash with a sore mouth or eyes; never take the drug again.
    exclude_by: No skin pain, blisters or mucosal lesions on repeated review.
    not_excluded_by: A mild-looking early rash.
    complications: sepsis
  dress_syndrome:
    name: DRESS syndrome
    synonyms: Drug reaction with eosinophilia and systemic symptoms; Drug hypersensitivity syndrome; Drug-induced
      hypersensitivity syndrome; Drug rash with eosinophilia and systemic symptoms; DIHS
    broader: Drug reaction; Severe cutaneous adverse reaction; Adverse drug reaction
    includes: Anticonvulsant hypersensitivity syndrome
    icd10: D72.12
    subcategory: Drug reactions
    prevalence: 0.00004
    age: 1y-105y
    peak: 20y-78y
    female_share: 0.54
    onset: gradual
    duration: 3d-3w
    urgency: emergency
    picture: Two to eight weeks into an anticonvulsant, allopurinol or a sulfonamide, there is fever, a widespread
      rash,
      a swollen face, enlarged nodes and hepatitis.
    presents: rash fever
    findings:
      always: rash
      usually: fever new_medication widespread_rash maculopapular_rash eosinophils_high transaminases_high
        face_swelling lymphadenopathy
      often: on_anticonvulsant atypical_lymphocytes malaise itchy_rash
      sometimes: on_allopurinol on_sulfonamide creatinine_high erythroderma hepatomegaly
      against: skin_detachment
    tell_apart:
      drug_eruption: It starts later, with fever and organ damage.
    tests: Blood count and smear; Liver and kidney tests; ECG and troponin
    treatment: Stop the drug; a systemic corticosteroid for organ involvement.
    drug_classes: corticosteroid topical_steroid
    refer: To hospital now.
    return_if: Fever, jaundice or breathlessness.
    exclude_by: No fever, with normal eosinophils, liver and kidney tests on repeat.
    not_excluded_by: Normal eosinophils at first.
  serum_sickness:
    name: Serum sickness
    synonyms: Serum sickness-like reaction
    broader: Drug reaction; Type III hypersensitivity reaction; Adverse drug reaction
    icd10: T80.69XA
    subcategory: Drug reactions
    prevalence: 0.00006
    age: 6mo-90y
    peak: 1y-50y
    female_share: 0.52
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: One to two weeks after an antibiotic, antivenom or antibody treatment there is fever, a hive-like rash and
      painful swollen joints.
    presents: rash joint_pain fever
    findings:
      always: rash
      usually: joint_pain fever new_medication hives
      often: joint_swelling on_antibiotic malaise itchy_rash multiple_joint_pain
      sometimes: lymphadenopathy on_cephalosporin complement_low urine_protein face_swelling annular_rash myalgia
        on_penicillin recent_infection widespread_rash hand_swelling knee_pain ankle_pain wrist_pain knee_swelling
        ankle_swelling
      occasionally: headache cannot_bear_weight
      against: mucosal_erosions
    tell_apart:
      urticaria: There is fever and joint pain.
    tests: Blood count, creatinine and complement; Urine dipstick
    treatment: Stop the drug; an antihistamine and NSAID, or a corticosteroid if severe.
    drug_classes: antihistamine nsaid corticosteroid
    refer: Today if unwell.
    return_if: Blisters, dark urine or breathlessness.
  ace_inhibitor_cough:
    name: ACE inhibitor cough
    synonyms: ACE inhibitor-induced cough; Drug-induced cough; Angiotensin-converting enzyme inhibitor cough; ACE
      inhibitor-related cough; ACEI cough
    broader: Adverse drug reaction
    icd10: T46.4X5A R05.3
    subcategory: Drug reactions
    prevalence: 0.012
    age: 18y-110y
    peak: 42y-88y
    female_share: 0.62
    onset: gradual
    duration: 2w-9mo
    urgency: routine
    picture: Since starting a blood pressure tablet there has been a persistent dry tickly cough, with a clear chest
      and
      nothing else wrong.
    presents: cough
    requires: on_ace_inhibitor
    findings:
      always: cough dry_cough
      usually: chronic_cough history_hypertension
      often: new_medication symptoms_since_new_medicine
      sometimes: night_cough throat_clearing insomnia paroxysmal_cough throat_itch history_diabetes
        no_response_to_antibiotics sore_throat constant_symptoms
      occasionally: hoarseness history_heart_failure
      against: fever dyspnea productive_cough wheeze weight_loss hemoptysis xray_chest_abnormal
    tell_apart:
      asthma: There is no wheeze, and it stops off the drug.
    tests: Chest X-ray if it persists or the patient has smoked
    treatment: Change to an angiotensin receptor blocker; the cough takes weeks to go.
    drug_classes: ace_inhibitor
    refer: If it persists after the change.
    return_if: Blood, breathlessness or lip swelling.
  serotonin_syndrome:
    name: Serotonin syndrome
    synonyms: Serotonin toxicity; Serotonergic syndrome; Serotonin toxidrome
    broader: Drug reaction; Adverse drug reaction; Drug toxicity
    icd10: G90.81
    subcategory: Drug reactions
    prevalence: 0.0001
    age: 5y-100y
    peak: 18y-72y
    female_share: 0.58
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: Within hours of adding or increasing a serotonergic drug the patient is agitated, sweating and tremulous,
      with clonus, brisk reflexes, large pupils and diarrhea.
    presents: agitation confusion tremor fever
    findings:
      usually: on_ssri clonus hyperreflexia agitation tachycardia sweating tremor
      often: serotonergic_combination new_medication fever dilated_pupils confusion high_blood_pressure diarrhea
        myoclonus history_depression
      sometimes: overdose active_bowel_sounds rigidity on_opioid flushing anxiety ck_high nausea on_triptan
        palpitations chills vomiting headache insomnia fasciculations
      occasionally: seizure
      against: hyporeflexia hot_dry_skin
    tell_apart:
      neuroleptic_malignant_syndrome: Onset is within hours, with clonus.
    tests: Temperature; Creatine kinase and creatinine; ECG
    treatment: Stop serotonergic drugs, sedate with a benzodiazepine and cool. Critical care for high fever or
      rigidity.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Fever, stiffness or confusion.
    exclude_by: No clonus, tremor or hyperreflexia on repeated examination.
    not_excluded_by: A normal temperature or ordinary doses.
  neuroleptic_malignant_syndrome:
    name: Neuroleptic malignant syndrome
    synonyms: NMS; Malignant neuroleptic syndrome
    broader: Drug reaction; Adverse drug reaction
    icd10: G21.0
    subcategory: Drug reactions
    prevalence: 0.003
    age: 8y-100y
    peak: 18y-72y
    female_share: 0.38
    onset: gradual
    duration: 1d-7d
    urgency: emergency
    picture: Over days on an antipsychotic, or after stopping levodopa, the patient becomes rigid, febrile and
      confused,
      with sweating and a swinging pulse and blood pressure.
    presents: fever confusion rigidity
    requires: on_antipsychotic on_dopaminergic on_antiemetic
    findings:
      always: fever rigidity ck_high
      usually: on_antipsychotic confusion tachycardia sweating lead_pipe_rigidity high_fever wbc_high
      often: new_medication history_schizophrenia high_blood_pressure reduced_consciousness tremor tachypnea stiffness
      sometimes: creatinine_high dysphagia agitation dark_urine speech_disturbance bradykinesia drooling
        urinary_incontinence obtundation
      against: clonus hyperreflexia
    tell_apart:
      serotonin_syndrome: Onset takes days, with rigidity and no clonus.
    tests: Creatine kinase, creatinine and blood count; Tests for infection
    treatment: Stop the antipsychotic or restart levodopa. Cool, hydrate and give a benzodiazepine, in critical care.
    drug_classes: benzodiazepine
    refer: To the emergency department now.
    return_if: Fever or stiffness.
    exclude_by: Normal tone, temperature and creatine kinase.
    not_excluded_by: A long-standing or low dose.
    complications: acute_kidney_injury
  acute_dystonia:
    name: Acute dystonic reaction
    synonyms: Acute dystonia; Drug-induced dystonia; Oculogyric crisis; Acute dystonic reactions; Dystonic reaction;
      Acute drug-induced dystonia; Neuroleptic-induced acute dystonia
    broader: Extrapyramidal side effect; Drug reaction; Dystonia; Drug-induced movement disorder
    icd10: G24.02
    subcategory: Drug reactions
    prevalence: 0.0002
    age: 1y-85y
    peak: 10y-40y
    female_share: 0.45
    onset: sudden
    duration: 20min-24h
    urgency: emergency
    picture: Hours or days after an antipsychotic or antiemetic, the neck twists, the jaw clamps, the tongue protrudes
      or the eyes roll up, while the patient stays alert.
    presents: dystonic_posturing muscle_spasm neck_stiffness
    findings:
      usually: dystonic_posturing muscle_spasm new_medication sudden_onset
      often: on_antipsychotic on_antiemetic oculogyric_crisis neck_stiffness neck_pain symptoms_since_new_medicine
      sometimes: involuntary_tongue_protrusion trismus dysarthria anxiety recent_injected_antiemetic_or_sedative
        history_schizophrenia dysphagia jaw_pain drooling jaw_stiffness bruxism adverse_drug_effect
      occasionally: stridor cocaine_use recent_gut_infection
      against: fever confusion reduced_consciousness
    tell_apart:
      focal_epilepsy: The posture is sustained, with full awareness, after a dopamine blocker.
    tests: Drug history; Airway assessment; Calcium if in doubt
    treatment: Injected procyclidine, benztropine or diphenhydramine, then a few days by mouth. Stop the cause.
    drug_classes: anticholinergic
    refer: For treatment now.
    return_if: Spasms return, or trouble breathing.
    exclude_by: A full drug history with no dopamine blocker or other trigger in recent days, and another cause for the
      spasm.
    not_excluded_by: Spasms that come and go, or a single ordinary dose of the drug.
  tardive_dyskinesia:
    name: Tardive dyskinesia
    synonyms: Neuroleptic-induced tardive dyskinesia
    broader: Extrapyramidal side effect; Drug reaction; Drug-induced movement disorder; Dyskinesia
    icd10: G24.01
    subcategory: Drug reactions
    prevalence: 0.005
    age: 15y-105y
    peak: 45y-85y
    female_share: 0.58
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: After months or years on an antipsychotic or metoclopramide, there are repeated chewing, lip-smacking and
      tongue movements.
    presents: chorea involuntary_tongue_protrusion orofacial_dyskinesia
    requires: on_antipsychotic on_antiemetic
    findings:
      usually: on_antipsychotic gradual_onset orofacial_dyskinesia
      often: history_schizophrenia chorea involuntary_tongue_protrusion
      sometimes: history_bipolar dysarthria tics focal_seizure_features
      occasionally: agitation dysphagia history_depression
      against: fever family_chorea
    tell_apart:
      huntington_disease: It centers on the mouth and follows a dopamine blocker.
    tests: An involuntary movement scale; Review of medicines
    treatment: Review the drug with the prescriber, without stopping abruptly; consider a VMAT2 inhibitor.
    refer: To psychiatry or neurology.
    return_if: Trouble swallowing.
  lithium_toxicity:
    name: Lithium toxicity
    synonyms: Lithium poisoning; Lithium intoxication; Lithium overdose
    broader: Drug toxicity; Poisoning
    icd10: T56.891A
    subcategory: Drug reactions
    prevalence: 0.04
    age: 12y-100y
    peak: 30y-82y
    female_share: 0.58
    onset: gradual
    duration: 1d-2w
    urgency: emergency
    picture: A patient on lithium who is dehydrated or has started a diuretic, ACE inhibitor or NSAID develops
      vomiting,
      coarse tremor, unsteadiness and confusion.
    presents: tremor confusion vomiting unsteadiness
    requires: on_lithium
    findings:
      always: drug_level_high
      usually: tremor history_bipolar confusion
      often: ataxia nausea vomiting diarrhea dysarthria creatinine_high hyperreflexia lethargy unsteadiness
      sometimes: on_diuretic on_nsaid on_raas_blocker dehydration polyuria myoclonus nystagmus new_medication
        reduced_consciousness general_weakness polydipsia dizziness fatigue
      occasionally: seizure overdose blurred_vision fasciculations history_kidney_disease
    tell_apart:
      serotonin_syndrome: Ataxia leads, and the lithium level is high.
    tests: Serial lithium levels; Creatinine, sodium and calcium; ECG
    treatment: Stop lithium and interacting drugs, give saline, and dialyze if severe.
    refer: To the emergency department now.
    return_if: Tremor, vomiting or unsteadiness.
    exclude_by: A low level in a patient without neurological signs.
    not_excluded_by: A level in the usual range during long-term use.
  digoxin_toxicity:
    name: Digoxin toxicity
    synonyms: Digitalis toxicity; Digoxin poisoning; Digitalis poisoning; Digoxin overdose; Digitalis intoxication;
      Cardiac glycoside toxicity; Digoxin intoxication
    broader: Drug toxicity; Poisoning
    icd10: T46.0X1A
    subcategory: Drug reactions
    prevalence: 0.02
    age: 1mo-110y
    peak: 68y-98y
    female_share: 0.6
    onset: gradual
    duration: 1d-3w
    urgency: emergency
    picture: An old patient on digoxin, with worsening kidneys, goes off food, vomits and is confused, with blurred or
      yellow vision and a slow or irregular pulse.
    presents: nausea confusion visual_disturbance fatigue
    requires: on_digoxin
    findings:
      always: drug_level_high
      usually: nausea appetite_loss ecg_abnormal fatigue
      often: vomiting bradycardia confusion history_atrial_fibrillation history_heart_failure creatinine_high
        on_diuretic ecg_ectopics visual_disturbance
      sometimes: yellow_vision blurred_vision halos ecg_heart_block potassium_high potassium_low palpitations diarrhea
        dizziness abdominal_pain on_antiarrhythmic general_weakness history_kidney_disease lethargy new_medication
      occasionally: on_macrolide syncope headache weight_loss
    tell_apart:
      sick_sinus_syndrome: There are gut and visual symptoms, on digoxin.
    tests: ECG; Digoxin level at least six hours after a dose; Potassium, magnesium and creatinine
    treatment: Stop digoxin and correct electrolytes; antibody fragments for dangerous rhythms or high potassium.
    refer: To the emergency department now.
    return_if: Faintness, vomiting or changed vision.
    exclude_by: A low level at least six hours after a dose, with normal potassium and ECG.
    not_excluded_by: A level in the usual range, above all with low potassium or magnesium.
    complications: heart_block ventricular_tachycardia
  transfusion_reaction:
    name: Acute hemolytic transfusion reaction
    synonyms: Hemolytic transfusion reaction; ABO incompatibility reaction; ABO-incompatible transfusion; AHTR; Acute
      hemolytic reaction; Acute intravascular hemolytic transfusion reaction
    broader: Transfusion reaction
    icd10: T80.910A
    subcategory: Drug reactions
    prevalence: 0.003
    age: 0d-110y
    peak: 20y-88y
    female_share: 0.52
    onset: sudden
    duration: 5min-24h
    urgency: emergency
    picture: Soon after a transfusion starts there are fever, chills, flank pain, dark urine and falling blood
      pressure.
    presents: fever flank_pain dyspnea
    requires: recent_transfusion
    findings:
      usually: fever chills tachycardia coombs_positive ldh_high sudden_onset
      often: flank_pain dark_urine hypotension dyspnea bilirubin_high
      sometimes: sense_of_doom chest_pain oliguria oozing_from_puncture_sites nausea rigors back_pain flushing anxiety
        burning_pain hematuria
      occasionally: vomiting headache jaundice
    tell_apart:
      anaphylaxis: There is fever and hemolysis, without hives.
    tests: Recheck identity and the unit; Antiglobulin test and hemolysis screen; Clotting, creatinine and cultures
    treatment: Stop the transfusion, give saline and support the circulation. Tell the blood bank.
    refer: Emergency review now.
    return_if: Jaundice or dark urine in the next two weeks.
    exclude_by: Correct identity checks, a negative antiglobulin test and no hemolysis.
    not_excluded_by: Fever as the only sign.
    complications: acute_kidney_injury disseminated_intravascular_coagulation
  alcohol_withdrawal:
    name: Alcohol withdrawal
    synonyms: Alcohol withdrawal syndrome; Acute alcohol withdrawal; Ethanol withdrawal; Acute alcohol withdrawal
      syndrome
    broader: Substance withdrawal
    includes: Alcohol withdrawal seizure
    icd10: F10.239
    subcategory: Withdrawal
    prevalence: 0.0015
    age: 15y-95y
    peak: 28y-65y
    female_share: 0.27
    onset: either
    duration: 6h-3d
    urgency: urgent
    emergency_if: seizure hallucinations confusion
    picture: Six hours to two days after a heavy drinker's last drink there are shakes, sweats, anxiety, nausea,
      sleeplessness and a fast pulse, and sometimes a seizure.
    presents: tremor anxiety sweating seizure agitation
    findings:
      always: heavy_alcohol_use
      usually: alcohol_cessation tremor sweating anxiety tachycardia
      often: nausea insomnia agitation high_blood_pressure headache irritability ggt_high
      sometimes: vomiting palpitations seizure substance_craving hallucinations transaminases_high mcv_high
        magnesium_low recent_hospital_stay hyperreflexia appetite_loss retching
      occasionally: low_grade_fever diarrhea
      against: bradycardia
    tell_apart:
      delirium_tremens: The patient is oriented.
    tests: Withdrawal score; Glucose, electrolytes and magnesium; Liver tests
    treatment: Chlordiazepoxide or diazepam by symptom score (lorazepam in liver failure), thiamine and fluids, then
      help to stay off alcohol.
    drug_classes: benzodiazepine
    refer: Admit if severe, or with a seizure now or in past withdrawal.
    return_if: Confusion, hallucinations or a seizure.
    complications: delirium_tremens wernicke_encephalopathy
  delirium_tremens:
    name: Delirium tremens
    synonyms: Alcohol withdrawal delirium; DTs; Alcoholic delirium
    broader: Alcohol withdrawal; Delirium
    icd10: F10.231
    subcategory: Withdrawal
    prevalence: 0.0002
    age: 18y-95y
    peak: 35y-68y
    female_share: 0.22
    onset: either
    duration: 6h-4d
    urgency: emergency
    picture: Two to four days after the last drink, often in hospital, a heavy drinker is disoriented, terrified and
      seeing things, with coarse tremor, drenching sweats and fever.
    presents: confusion agitation hallucinations
    findings:
      always: heavy_alcohol_use confusion
      usually: alcohol_cessation agitation tremor sweating tachycardia visual_hallucinations high_blood_pressure
      often: fever insomnia recent_hospital_stay fluctuating_cognition
      sometimes: tactile_hallucinations seizure recent_surgery magnesium_low dilated_pupils paranoia anxiety
        aggression nausea vomiting auditory_hallucinations
    tell_apart:
      hepatic_encephalopathy: The patient is overactive and sweating, without a flap.
    tests: Glucose, electrolytes and magnesium; Search for infection and head injury
    treatment: Titrated lorazepam or diazepam, parenteral thiamine and fluids, with close monitoring.
    drug_classes: benzodiazepine
    refer: To hospital now.
    return_if: Confusion or a seizure.
    exclude_by: Normal attention and orientation through the days after the last drink.
    not_excluded_by: No tremor after sedation, or alcohol still in the blood.
    complications: wernicke_encephalopathy
    caused_by: alcohol_withdrawal
  opioid_withdrawal:
    name: Opioid withdrawal
    synonyms: Opiate withdrawal; Heroin withdrawal; Opioid withdrawal syndrome; Narcotic withdrawal; Acute opioid
      withdrawal
    broader: Drug withdrawal; Substance withdrawal
    icd10: F11.23
    subcategory: Withdrawal
    prevalence: 0.0005
    age: 13y-90y
    peak: 20y-55y
    female_share: 0.38
    onset: either
    duration: 8h-5d
    urgency: urgent
    picture: A day or so after the last opioid there are aches, cramps, diarrhea, yawning, streaming eyes and nose,
      gooseflesh and large pupils, with a clear mind.
    presents: myalgia vomiting diarrhea agitation
    findings:
      usually: opioid_cessation opioid_misuse myalgia sweating anxiety dilated_pupils nausea
      often: yawning runny_nose watery_eyes diarrhea abdominal_cramps vomiting insomnia agitation substance_craving
        tachycardia chills on_opioid
      sometimes: injecting_drug_use tremor high_blood_pressure irritability joint_pain sneezing back_pain
        muscle_cramps urge_to_move_legs flu_like_illness missed_medication
      against: confusion seizure pinpoint_pupils high_fever
    tell_apart:
      viral_gastroenteritis: There is yawning, tearing and large pupils.
    tests: Withdrawal score; Electrolytes; Pregnancy test and blood-borne virus tests
    treatment: Buprenorphine or methadone, relief of symptoms and take-home naloxone. Warn of lost tolerance.
    drug_classes: opioid antiemetic
    refer: Promptly to addiction services; today if pregnant.
    return_if: Dehydration or fever.
  benzodiazepine_withdrawal:
    name: Benzodiazepine withdrawal
    synonyms: Sedative withdrawal; Sedative-hypnotic withdrawal; Benzodiazepine withdrawal syndrome
    broader: Drug withdrawal; Substance withdrawal
    icd10: F13.239
    subcategory: Withdrawal
    prevalence: 0.00015
    age: 14y-100y
    peak: 25y-75y
    female_share: 0.56
    onset: either
    duration: 1d-2w
    urgency: urgent
    picture: Days after stopping a long-used tranquilizer there is anxiety, insomnia, tremor and oversensitivity to
      light and sound, and sometimes a seizure.
    presents: anxiety insomnia tremor seizure
    findings:
      usually: sedative_cessation on_benzodiazepine anxiety insomnia tremor
      often: sweating agitation tachycardia irritability history_anxiety missed_medication palpitations
      sometimes: nausea depersonalization phonophobia seizure hallucinations confusion headache panic_attacks
        poor_concentration photophobia fasciculations dizziness muscle_tension numbness
    tell_apart:
      alcohol_withdrawal: A sedative was stopped, not alcohol.
    tests: Drug history; Glucose and electrolytes
    treatment: Restart a long-acting benzodiazepine and taper slowly.
    drug_classes: benzodiazepine
    refer: Now for a seizure or confusion.
    return_if: A seizure or hallucinations.
  antidepressant_discontinuation:
    name: Antidepressant discontinuation syndrome
    synonyms: SSRI discontinuation syndrome; SSRI withdrawal; Antidepressant withdrawal
    broader: Drug withdrawal
    icd10: T43.205A
    subcategory: Withdrawal
    prevalence: 0.003
    age: 12y-100y
    peak: 18y-70y
    female_share: 0.66
    onset: either
    duration: 1d-3w
    urgency: routine
    picture: Days after stopping or missing an antidepressant there is dizziness, nausea, irritability, vivid dreams
      and
      electric-shock sensations.
    presents: dizziness nausea anxiety
    requires: antidepressant_cessation on_ssri on_tricyclic
    findings:
      usually: missed_medication on_ssri dizziness antidepressant_cessation
      often: nausea irritability anxiety insomnia headache numbness flu_like_illness brain_zaps history_depression
      sometimes: nightmares sweating fatigue tearfulness mood_swings unsteadiness poor_concentration agitation
        low_mood tremor vertigo
      occasionally: diarrhea
      against: fever clonus
    tell_apart:
      serotonin_syndrome: The drug was stopped, not increased.
    tests: Drug history; Review of mood and suicide risk
    treatment: Restart and taper gradually.
    drug_classes: ssri
    refer: If severe or prolonged.
    return_if: Low mood or thoughts of self-harm.
  statin_myopathy:
    name: Statin myopathy
    synonyms: Statin-induced myopathy; Statin myalgia; Statin-associated muscle symptoms; Statin-induced myalgia;
      Statin-associated myopathy; Statin-related myopathy
    broader: Drug-induced myopathy; Adverse drug reaction; Myopathy
    includes: Statin-induced myositis
    icd10: G72.0
    subcategory: Drug reactions
    prevalence: 0.003
    age: 18y-105y
    peak: 50y-88y
    female_share: 0.55
    onset: gradual
    duration: 1w-6mo
    urgency: routine
    picture: Weeks after a statin is started or increased, the thighs, calves and shoulders ache on both sides,
      sometimes with cramps or weakness.
    presents: myalgia leg_pain proximal_weakness
    requires: on_statin
    findings:
      always: myalgia
      usually: history_hyperlipidemia
      often: new_medication thigh_pain leg_pain fatigue symptoms_since_new_medicine
      sometimes: muscle_cramps proximal_weakness ck_high calf_pain shoulder_pain general_weakness stiffness
        history_coronary_disease history_hypertension heavy_legs cramping_pain pain_worse_with_activity
      occasionally: on_macrolide history_hypothyroidism dark_urine night_pain history_diabetes
      against: fever esr_high rash joint_swelling numbness
    tell_apart:
      polymyalgia_rheumatica: Inflammatory markers are normal, without long morning stiffness.
    tests: Creatine kinase, creatinine and TSH; Review of interacting drugs
    treatment: Pause the statin; once settled, try a lower dose or another one. Do not restart it after rhabdomyolysis
      without specialist advice.
    refer: Today for dark urine or a very high creatine kinase; if weakness persists off the drug.
    return_if: Dark urine or weakness.
    complications: rhabdomyolysis
  akathisia:
    name: Akathisia
    synonyms: Drug-induced akathisia; Antipsychotic-induced akathisia; Acute akathisia; Neuroleptic-induced akathisia
    broader: Extrapyramidal side effect; Drug reaction; Drug-induced movement disorder
    icd10: G25.71
    subcategory: Drug reactions
    prevalence: 0.006
    age: 8y-100y
    peak: 18y-65y
    female_share: 0.5
    onset: either
    duration: 2h-6w
    urgency: urgent
    picture: Days after an antipsychotic or antiemetic is started or increased, the patient feels unbearably restless
      and paces, rocks and cannot sit still.
    presents: agitation urge_to_move_legs anxiety
    requires: on_antipsychotic on_antiemetic
    findings:
      usually: agitation new_medication on_antipsychotic
      often: urge_to_move_legs anxiety insomnia history_schizophrenia irritability hyperactivity
        symptoms_since_new_medicine
      sometimes: on_antiemetic history_bipolar adverse_drug_effect
      occasionally: suicidal_thoughts tremor on_ssri poor_concentration
      against: fever confusion clonus
    tell_apart:
      restless_legs_syndrome: It lasts all day and follows a dopamine blocker.
    tests: Drug timeline; Ask about suicidal thoughts
    treatment: Reduce or change the drug with the prescriber; propranolol may help.
    drug_classes: beta_blocker
    refer: To the prescriber within a day.
    return_if: Fever, stiffness or thoughts of self-harm.
  metformin_intolerance:
    name: Metformin side-effect
    synonyms: Metformin-induced diarrhea; Metformin intolerance; Metformin-associated diarrhea; Gastrointestinal
      side-effects of metformin
    broader: Drug-induced diarrhea; Adverse drug effect
    icd10: K52.1 T38.3X5A
    subcategory: Drug reactions
    prevalence: 0.02
    age: 10y-110y
    peak: 35y-80y
    female_share: 0.55
    onset: either
    duration: 2d-1y
    urgency: routine
    picture: Loose stools, wind and nausea begin after metformin is started or raised. There is no blood, fever or
      weight loss.
    presents: diarrhea nausea
    requires: on_metformin
    findings:
      always: diarrhea
      often: new_medication symptoms_since_new_medicine chronic_diarrhea history_type_2_diabetes watery_diarrhea
      sometimes: nausea bloating flatulence abdominal_cramps fecal_urgency adverse_drug_effect
      occasionally: taste_change appetite_loss
      against: fever rectal_bleeding weight_loss nocturnal_diarrhea fecal_occult_blood calprotectin_high lactate_high
    tell_apart:
      colorectal_cancer: It began with the drug and stops without it, with no bleeding or anemia.
    tests: A trial off the drug; Kidney function; Blood count, celiac serology and a fecal immunochemical test if it
      persists
    treatment: Lower the dose, take it with food or change to the slow-release form. Pause it while dehydrated.
    refer: For bowel investigation if it goes on after stopping.
    return_if: Blood in the stool, weight loss, dehydration or fast breathing.
  adverse_drug_effect:
    name: Side-effect of a medicine
    synonyms: Medication side effect; Adverse drug effect; Adverse drug reaction; Drug side-effect; Medication
      intolerance; Adverse effect of medication
    includes: Drug-induced nausea; Drug-induced dizziness
    icd10: T50.905A T88.7XXA
    also_coded: T88.7
    subcategory: Drug reactions
    prevalence: 0.015
    age: 0d-110y
    peak: 25y-90y
    female_share: 0.6
    onset: either
    duration: 2h-2mo
    urgency: routine
    picture: Nausea, dizziness, drowsiness or headache begins within days of starting or raising a medicine, and eases
      when it is stopped. The examination is normal.
    presents: nausea dizziness fatigue symptoms_since_new_medicine
    requires: new_medication symptoms_since_new_medicine
    findings:
      often: nausea symptoms_since_new_medicine adverse_drug_effect
      sometimes: dizziness fatigue vomiting headache lightheadedness
      occasionally: diarrhea insomnia palpitations tremor dry_mouth daytime_sleepiness abdominal_pain on_ssri
        on_glp1_agonist on_opioid on_antibiotic
      against: fever mucosal_erosions clonus jaundice hypotension focal_deficit
    tell_apart:
      serotonin_syndrome: There is no clonus, fever or agitation.
      drug_eruption: There is no rash.
    tests: The dates of each medicine against the symptoms; Interactions; Electrolytes, kidney and liver tests, and a
      drug level where there is one
    treatment: Lower, pause or replace the medicine if that is safe, and record the reaction.
    refer: To the prescriber.
    return_if: Rash, swelling of the face, fever, fainting, confusion or yellow skin.
  opioid_induced_constipation:
    name: Opioid-induced constipation
    synonyms: Opioid constipation; Narcotic-induced constipation
    broader: Constipation; Drug-induced constipation
    icd10: K59.03
    subcategory: Drug reactions
    prevalence: 0.02
    age: 2y-110y
    peak: 40y-90y
    female_share: 0.58
    onset: gradual
    duration: 3d-6mo
    urgency: routine
    picture: Stools become hard and infrequent after an opioid is started, with straining and bloating. Wind is still
      passed.
    presents: constipation abdominal_pain
    requires: on_opioid opioid_misuse
    findings:
      always: constipation
      usually: on_opioid
      often: hard_stools bloating abdominal_pain
      sometimes: nausea new_medication symptoms_since_new_medicine recent_surgery fecal_loading
      against: fever peritonism bilious_vomiting obstipation
    tell_apart:
      bowel_obstruction: Wind is passed and there is no vomiting.
    tests: Abdominal and rectal examination
    treatment: A stimulant with an osmotic laxative, and the lowest dose of opioid. Avoid bulking agents.
    drug_classes: laxative
    refer: To hospital for vomiting or distension.
    return_if: Vomiting, severe pain, a swollen abdomen or no wind.
  allergic_reaction:
    name: Acute allergic reaction
    synonyms: Mild allergic reaction; Generalized allergic reaction; Acute hypersensitivity reaction; Allergic reaction
      of unknown cause
    broader: Allergic reaction
    icd10: T78.40XA
    also_coded: T78.4
    subcategory: Allergy
    prevalence: 0.0025
    age: 1mo-110y
    peak: 2y-60y
    female_share: 0.58
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: Itching, a blotchy rash and some puffiness of the face come on soon after a new food, product or medicine,
      or with no known trigger. Voice, breathing and blood pressure are normal.
    presents: rash itch face_swelling allergen_exposure
    findings:
      usually: itch rash
      often: allergen_exposure hives itchy_rash sudden_onset allergic_reaction
      sometimes: face_swelling lip_swelling eyelid_swelling widespread_rash redness
      occasionally: new_medication throat_tightness history_food_allergy insect_sting watery_eyes dyspnea
      against: hypotension stridor wheeze hypoxia fever mucosal_erosions syncope
    tell_apart:
      anaphylaxis: Airway, breathing and circulation are unaffected.
      urticaria: There is a likely trigger, with swelling or flushing beyond the wheals.
    tests: Airway, chest and blood pressure, repeated over a few hours
    treatment: Remove the trigger and give a non-sedating antihistamine. Give epinephrine at once if the airway,
      breathing or circulation is affected.
    drug_classes: antihistamine
    refer: To an allergy clinic if it recurs, or a food or drug is suspected.
    return_if: Swelling of the tongue or throat, wheeze, vomiting or faintness.
