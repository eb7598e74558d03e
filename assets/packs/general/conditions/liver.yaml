# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  biliary_colic:
    name: Biliary colic
    synonyms: Symptomatic cholelithiasis; Cholelithiasis; Gallstones; Symptomatic gallstones; Gallbladder stones;
      Gallstone colic; Gallbladder colic; Gallbladder attack; Cholecystolithiasis; Gall stones; Biliary pain
    broader: Gallstone disease; Gallbladder disease
    icd10: K80.20
    subcategory: Gallbladder and bile ducts
    prevalence: 0.003
    age: 10y-110y
    peak: 30y-70y
    female_share: 0.7
    onset: sudden
    duration: 30min-2y
    urgency: routine
    picture: An overweight woman has attacks of steady, gripping pain under the right ribs or in the upper abdomen
      after rich meals, spreading to the right shoulder blade, with nausea. Each lasts up to a few hours and goes
      completely. There is no fever.
    presents: ruq_pain epigastric_pain abdominal_pain
    known_as: history_gallstones
    findings:
      always: abdominal_pain gallstones_on_imaging
      usually: ruq_pain nausea abdominal_pain_after_eating recurrent_episodes
      often: pain_after_fatty_food abdominal_pain_to_shoulder epigastric_pain vomiting obesity recurrent_abdominal_pain
        abdominal_cramps severe_abdominal_pain intermittent_pain well_between_episodes overweight
      sometimes: abdominal_pain_to_back bloating indigestion night_abdominal_pain ruq_tenderness multiparous
        family_gallstones belching sudden_abdominal_pain constant_pain history_gallstones high_fat_diet dull_pain
        sharp_pain resolved_spontaneously history_hyperlipidemia shoulder_radiation upper_back_radiation back_radiation
      occasionally: on_estrogen sweating flatulence postpartum heartburn weight_loss history_gastric_surgery chest_pain
        pregnant appetite_loss history_diabetes on_glp1_agonist flank_radiation back_pain
      against: fever jaundice murphy_sign wbc_high peritonism
    tell_apart:
      cholecystitis: Pain ends within six hours, without fever.
    tests: Ultrasound; Liver tests and lipase
    treatment: An NSAID for attacks, less fat, and elective cholecystectomy.
    drug_classes: nsaid antiemetic
    refer: To surgery, routinely.
    return_if: Pain lasts over six hours, or fever or jaundice appears.
    complications: cholecystitis acute_pancreatitis choledocholithiasis
  cholecystitis:
    name: Acute cholecystitis
    synonyms: Cholecystitis; Calculous cholecystitis; Acute calculous cholecystitis; Gallbladder inflammation; Acute
      gallstone cholecystitis
    broader: Gallstone disease; Gallbladder disease
    includes: Acalculous cholecystitis; Gangrenous cholecystitis; Empyema of the gallbladder
    icd10: K81.0 K80.00
    also_coded: K80.1 K81
    subcategory: Gallbladder and bile ducts
    prevalence: 0.0018
    age: 10y-110y
    peak: 35y-80y
    female_share: 0.63
    onset: either
    duration: 6h-6d
    urgency: emergency
    picture: Severe, constant pain under the right ribs starts after a fatty meal and lasts many hours, spreading to
      the right shoulder, with fever and vomiting. Pressing there stops the breath. Shorter attacks have often come
      before.
    presents: ruq_pain abdominal_pain epigastric_pain
    findings:
      always: abdominal_pain
      usually: ruq_pain ruq_tenderness murphy_sign nausea gallstones_on_imaging gallbladder_wall_thickening wbc_high
        crp_high
      often: fever vomiting pain_after_fatty_food abdominal_pain_to_shoulder severe_abdominal_pain appetite_loss obesity
        abdominal_pain_after_eating history_gallstones constant_pain low_grade_fever
      sometimes: epigastric_pain chills peritonism tachycardia abdominal_pain_to_back alp_high
        abdominal_pain_on_movement recurrent_episodes sharp_pain pain_worse_on_coughing progressive_course
        recurrent_abdominal_pain multiparous malaise sudden_onset bloating pleuritic_chest_pain shoulder_radiation
        upper_back_radiation back_radiation
      occasionally: jaundice palpable_gallbladder sweating history_diabetes abdominal_cramps indigestion belching
        family_gallstones history_hyperlipidemia fatigue shoulder_tip_pain night_abdominal_pain back_pain
      against: history_cholecystectomy
    tell_apart:
      biliary_colic: Pain lasts over six hours, with fever and tenderness.
      cholangitis: Jaundice is absent or slight.
    tests: Ultrasound; Blood count, CRP, liver tests and lipase
    treatment: Fluids, analgesia, amoxicillin-clavulanate or ceftriaxone with metronidazole, and cholecystectomy within
      a week.
    drug_classes: antibiotic nsaid opioid penicillin cephalosporin metronidazole
    refer: To surgery now.
    return_if: Jaundice, rigors or worse pain.
    exclude_by: Ultrasound, with CT or a HIDA scan if doubt remains.
    not_excluded_by: No fever, or normal liver tests.
    complications: sepsis
    caused_by: biliary_colic
  choledocholithiasis:
    name: Choledocholithiasis
    synonyms: Common bile duct stone; Bile duct stones; CBD stone; Common duct stone; Bile duct calculus; Common bile
      duct calculi
    broader: Gallstone disease; Obstructive jaundice; Biliary obstruction
    icd10: K80.50
    subcategory: Gallbladder and bile ducts
    prevalence: 0.0004
    age: 12y-110y
    peak: 40y-85y
    female_share: 0.6
    onset: either
    duration: 6h-4w
    urgency: urgent
    emergency_if: fever rigors
    picture: Someone with gallstones has prolonged attacks of right upper abdominal pain and nausea, then turns yellow,
      with dark urine, pale stools and itching. There is no fever. The jaundice may wax and wane.
    presents: ruq_pain jaundice abdominal_pain
    findings:
      usually: abdominal_pain ruq_pain jaundice bilirubin_high alp_high ggt_high dilated_bile_duct
      often: dark_urine pale_stools nausea vomiting history_gallstones gallstones_on_imaging transaminases_high
        epigastric_pain ruq_tenderness
      sometimes: itch pain_after_fatty_food abdominal_pain_to_back abdominal_pain_to_shoulder history_cholecystectomy
        obesity recurrent_episodes abdominal_cramps intermittent_pain severe_abdominal_pain generalized_itch
        appetite_loss abdominal_pain_after_eating recurrent_abdominal_pain cola_urine fatigue back_radiation
      against: fever painless_jaundice
    tell_apart:
      cholangitis: There is no fever or sepsis.
      pancreatic_cancer: The jaundice is painful.
    tests: Liver tests and lipase; Ultrasound; MRCP
    treatment: Analgesia, ERCP and later cholecystectomy.
    drug_classes: opioid
    refer: To hospital the same day.
    return_if: Fever, rigors or confusion.
    complications: cholangitis acute_pancreatitis
  cholangitis:
    name: Acute cholangitis
    synonyms: Ascending cholangitis; Cholangitis; Biliary sepsis; Bacterial cholangitis; Acute ascending cholangitis;
      Acute bacterial cholangitis; Suppurative cholangitis
    broader: Biliary infection
    icd10: K83.09
    subcategory: Gallbladder and bile ducts
    prevalence: 0.0003
    age: 12y-110y
    peak: 55y-92y
    female_share: 0.52
    onset: either
    duration: 4h-5d
    urgency: emergency
    picture: An older person with gallstones or a recent bile duct procedure has high fever with shaking chills, right
      upper abdominal pain and yellow eyes. The urine is dark. In severe cases they are confused, with low blood
      pressure.
    presents: fever ruq_pain jaundice abdominal_pain
    findings:
      usually: fever abdominal_pain ruq_pain jaundice bilirubin_high alp_high wbc_high crp_high dilated_bile_duct
        ruq_tenderness
      often: rigors chills high_fever nausea vomiting dark_urine history_gallstones tachycardia transaminases_high
        ggt_high malaise blood_culture_positive
      sometimes: confusion hypotension pale_stools itch appetite_loss epigastric_pain ill_appearance fatigue
        history_cholecystectomy sweating general_weakness lethargy
      occasionally: recent_endoscopy abdominal_pain_to_shoulder abdominal_pain_to_back history_diabetes
        recurrent_abdominal_pain
    tell_apart:
      cholecystitis: There is jaundice, with rigors and dilated ducts.
    tests: Blood cultures, liver tests and lactate; Ultrasound or CT
    treatment: Fluids, piperacillin-tazobactam or ceftriaxone with metronidazole at once, and biliary drainage within a
      day or two; at once if shocked.
    drug_classes: antibiotic penicillin cephalosporin metronidazole
    refer: To the emergency department now.
    return_if: Fever or jaundice returns.
    exclude_by: Normal liver tests and ducts on imaging.
    not_excluded_by: Lack of the full triad of fever, pain and jaundice.
    complications: sepsis
    caused_by: choledocholithiasis
  acute_pancreatitis:
    name: Acute pancreatitis
    synonyms: Pancreatitis; Acute inflammation of the pancreas
    broader: Acute abdomen
    includes: Gallstone pancreatitis; Alcoholic pancreatitis; Acute alcoholic pancreatitis; Biliary pancreatitis;
      Necrotizing pancreatitis; Acute biliary pancreatitis; Hypertriglyceridemic pancreatitis
    icd10: K85.90
    also_coded: K85
    subcategory: Pancreas
    prevalence: 0.0013
    age: 3y-110y
    peak: 30y-75y
    female_share: 0.46
    onset: sudden
    duration: 2h-5d
    urgency: emergency
    picture: After heavy drinking, or in someone with gallstones, severe and constant upper abdominal pain builds
      quickly and bores through to the back. Sitting forward eases it. There is repeated vomiting, a fast pulse and
      marked upper abdominal tenderness.
    presents: epigastric_pain abdominal_pain vomiting
    findings:
      always: abdominal_pain lipase_high
      usually: epigastric_pain severe_abdominal_pain nausea vomiting epigastrium_tenderness
        imaging_pancreatic_inflammation
      often: abdominal_pain_to_back heavy_alcohol_use abdominal_pain_better_forward tachycardia appetite_loss wbc_high
        sudden_abdominal_pain crp_high sudden_onset constant_pain back_radiation
      sometimes: history_gallstones gallstones_on_imaging fever abdominal_distension peritonism
        abdominal_pain_after_eating history_pancreatitis reduced_bowel_sounds sweating luq_pain persistent_vomiting
        triglycerides_high pain_after_fatty_food alcohol_binge ruq_pain sharp_pain bloating worse_lying_down obesity
        dehydration progressive_course history_hyperlipidemia alcohol_use smoker abdominal_pain_on_movement retching
        low_grade_fever
      occasionally: jaundice hypotension cullen_sign recent_endoscopy calcium_low dyspnea periumbilical_pain
        on_glp1_agonist history_diabetes abdominal_pain_to_shoulder diarrhea bilious_vomiting diffuse_abdominal_pain
        chills
    tell_apart:
      cholecystitis: Pain is central and goes to the back, with lipase over three times normal.
    tests: Lipase; Liver tests, calcium and triglycerides; Ultrasound; ECG
    treatment: Fluids, analgesia and early feeding; treat the cause. No preventive antibiotics.
    drug_classes: opioid antiemetic
    refer: To the emergency department now.
    return_if: Fever, breathlessness or more pain.
    exclude_by: A normal lipase, with a normal CT if the pain is typical or the patient comes late.
    not_excluded_by: A normal amylase or ultrasound.
    complications: chronic_pancreatitis
  chronic_pancreatitis:
    name: Chronic pancreatitis
    synonyms: Chronic calcific pancreatitis; Chronic relapsing pancreatitis
    broader: Pancreatitis
    includes: Chronic alcoholic pancreatitis
    icd10: K86.1 K86.0
    subcategory: Pancreas
    prevalence: 0.0002
    age: 12y-100y
    peak: 38y-68y
    female_share: 0.3
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: A long-term heavy drinker has had months or years of upper abdominal pain going to the back, worse after
      eating. He has lost weight, passes greasy, foul stools that are hard to flush, and may have developed diabetes.
    presents: epigastric_pain abdominal_pain steatorrhea weight_loss diarrhea
    findings:
      usually: abdominal_pain epigastric_pain recurrent_abdominal_pain heavy_alcohol_use weight_loss
        pancreatic_calcification
      often: abdominal_pain_to_back steatorrhea history_pancreatitis abdominal_pain_after_eating smoker nausea
        diarrhea foul_stool intermittent_pain recurrent_episodes back_radiation
      sometimes: chronic_diarrhea history_diabetes glucose_high bloating abdominal_pain_better_forward appetite_loss
        vomiting epigastrium_tenderness fatigue dull_pain flatulence back_pain luq_pain severe_abdominal_pain
        worse_with_alcohol pain_after_fatty_food burning_abdominal_pain
      occasionally: jaundice pale_stools new_onset_diabetes on_opioid polydipsia
      against: fever
    tell_apart:
      pancreatic_cancer: Pain has recurred for years, with calcification.
    tests: CT of the pancreas; Fecal elastase; HbA1c
    treatment: Stop alcohol and smoking; enzyme replacement and stepped analgesia.
    drug_classes: paracetamol
    refer: To gastroenterology.
    return_if: Jaundice, severe pain or faster weight loss.
    caused_by: acute_pancreatitis
  pancreatic_cancer:
    name: Pancreatic cancer
    synonyms: Pancreatic neoplasm; Pancreatic adenocarcinoma; Pancreatic carcinoma; Cancer of the pancreas; Pancreatic
      ductal adenocarcinoma; Carcinoma of the pancreas; Adenocarcinoma of the pancreas; Pancreas cancer; Pancreatic
      malignancy; PDAC; Exocrine pancreatic cancer; Malignant neoplasm of the pancreas
    broader: Gastrointestinal cancer; Pancreatic tumor
    includes: Carcinoma of the head of the pancreas; Pancreatic head cancer
    icd10: C25.9 C25.0
    subcategory: Pancreas
    prevalence: 0.0003
    age: 30y-110y
    peak: 58y-88y
    female_share: 0.48
    onset: gradual
    duration: 2w-8mo
    urgency: urgent
    picture: An older adult loses weight and appetite, and turns steadily yellow, with dark urine, pale stools and
      itching but little pain. Others have a dull upper abdominal ache going to the back, worse at night, or newly
      found diabetes.
    presents: jaundice weight_loss abdominal_pain epigastric_pain
    findings:
      always: pancreatic_mass
      usually: weight_loss appetite_loss fatigue
      often: jaundice painless_jaundice abdominal_pain epigastric_pain dark_urine pale_stools abdominal_pain_to_back
        bilirubin_high alp_high dilated_bile_duct nausea smoker progressive_course
      sometimes: itch back_pain palpable_gallbladder steatorrhea history_diabetes glucose_high early_satiety diarrhea
        recurrent_abdominal_pain dull_pain constant_pain generalized_itch general_weakness alcohol_use
        new_onset_diabetes ever_smoked night_pain bloating back_radiation
      occasionally: vomiting low_mood history_pancreatitis abdominal_mass history_vte hepatomegaly
        family_pancreatic_cancer abdominal_pain_better_forward indigestion worse_lying_down night_abdominal_pain
        abdominal_pain_after_eating constipation ruq_pain obesity
      against: fever
    tell_apart:
      choledocholithiasis: Jaundice is painless and progressive, with weight loss.
    tests: Pancreatic-protocol CT; Liver tests and glucose
    treatment: Staging, biliary drainage if needed, and specialist treatment.
    drug_classes: opioid
    refer: On the urgent cancer pathway; the same day if jaundiced. It is not excluded by a normal ultrasound or CA
      19-9.
    return_if: Fever, vomiting or a swollen leg.
    exclude_by: Pancreatic-protocol CT or endoscopic ultrasound.
    not_excluded_by: A normal ultrasound or CA 19-9.
  hepatitis_a:
    name: Hepatitis A
    synonyms: Acute hepatitis A; Hepatitis A infection; HAV infection; Viral hepatitis A; Infectious hepatitis;
      Hepatitis A virus infection; Acute viral hepatitis A; Hep A
    broader: Viral hepatitis; Acute viral hepatitis; Hepatitis; Acute hepatitis
    icd10: B15.9
    subcategory: Liver
    prevalence: 0.0002
    age: 1y-100y
    peak: 5y-45y
    female_share: 0.47
    onset: gradual
    duration: 3d-4w
    urgency: urgent
    picture: About a month after travel or doubtful food, a young person has fever, tiredness, nausea and no appetite.
      Days later the urine darkens, the stools pale and the eyes turn yellow. The liver is tender and a little
      enlarged.
    presents: jaundice nausea fatigue abdominal_pain fever
    findings:
      always: transaminases_high hepatitis_a_igm
      usually: jaundice dark_urine fatigue nausea appetite_loss malaise transaminases_very_high bilirubin_high
      often: fever vomiting abdominal_pain ruq_pain recent_travel tropical_travel hepatomegaly pale_stools
        ruq_tenderness
      sometimes: suspect_food itch diarrhea myalgia joint_pain sick_contact unvaccinated headache untreated_water
        low_grade_fever flu_like_illness cola_urine general_weakness prolonged_fever
      occasionally: sex_between_men daycare splenomegaly weight_loss chills rash constipation homeless
        travel_south_asia travel_africa travel_latin_america food_aversions undercooked_food
    tell_apart:
      hepatitis_b: Exposure was to food or water, and onset was abrupt.
    tests: Liver tests and INR; Hepatitis serology
    treatment: Rest, fluids and no alcohol; notify, and vaccinate contacts.
    drug_classes: antiemetic
    refer: To hospital if INR is raised or vomiting persists.
    return_if: Confusion, drowsiness or bleeding.
  hepatitis_b:
    name: Hepatitis B
    synonyms: Acute hepatitis B; Hepatitis B infection; HBV infection; Viral hepatitis B; Hepatitis B virus infection;
      Acute viral hepatitis B; Hep B; Serum hepatitis
    broader: Viral hepatitis; Acute viral hepatitis; Hepatitis; Acute hepatitis
    includes: Chronic hepatitis B
    icd10: B16.9
    subcategory: Liver
    prevalence: 0.00015
    age: 0d-100y
    peak: 20y-55y
    female_share: 0.38
    onset: gradual
    duration: 5d-6mo
    urgency: urgent
    picture: Two or three months after unprotected sex, shared needles or a tattoo, an unvaccinated adult grows tired
      and nauseated, sometimes with aching joints and a rash. Dark urine, yellow eyes and an ache under the right ribs
      follow.
    presents: jaundice fatigue nausea abdominal_pain
    findings:
      always: transaminases_high hepatitis_b_antigen
      usually: fatigue appetite_loss nausea jaundice bilirubin_high transaminases_very_high
      often: dark_urine malaise ruq_pain abdominal_pain unprotected_sex new_sexual_partner hepatomegaly ruq_tenderness
      sometimes: injecting_drug_use blood_exposure fever joint_pain vomiting pale_stools sex_between_men unvaccinated
        itch myalgia low_grade_fever cola_urine general_weakness
      occasionally: rash weight_loss healthcare_worker immigrant recent_transfusion hives partner_with_sti history_sti
        headache diarrhea family_liver_disease
    tell_apart:
      hepatitis_a: Exposure was sexual or to blood, months before.
    tests: Liver tests and INR; Hepatitis and HIV serology
    treatment: Supportive care; antivirals if severe or chronic; vaccinate contacts.
    drug_classes: antiviral
    refer: To hepatology; to hospital if INR is raised.
    return_if: Confusion or bleeding.
    complications: cirrhosis
  hepatitis_c:
    name: Hepatitis C
    synonyms: Chronic hepatitis C; HCV infection; Hepatitis C infection; Viral hepatitis C; Hepatitis C virus
      infection; Hep C; Chronic HCV infection
    broader: Viral hepatitis; Hepatitis; Chronic hepatitis
    includes: Acute hepatitis C
    icd10: B18.2
    subcategory: Liver
    prevalence: 0.0002
    age: 5y-100y
    peak: 28y-70y
    female_share: 0.38
    onset: gradual
    duration: 1mo-15y
    urgency: routine
    picture: An adult who once injected drugs or had a transfusion long ago has lasting tiredness, vague aches and mild
      discomfort under the right ribs, or no complaint at all. Liver enzymes are persistently a little raised.
    presents: fatigue transaminases_high jaundice
    findings:
      always: hepatitis_c_positive
      usually: transaminases_high fatigue
      often: injecting_drug_use malaise
      sometimes: blood_exposure joint_pain ruq_pain nausea appetite_loss hepatomegaly myalgia poor_concentration
        asymptomatic recreational_drug_use
      occasionally: jaundice dark_urine itch palpable_purpura weight_loss history_hiv recent_transfusion incarceration
        low_mood sex_between_men dry_eyes general_weakness
    tell_apart:
      fatty_liver_disease: There was exposure to blood, and viral RNA is found.
    tests: Hepatitis C antibody and RNA; Hepatitis B and HIV tests; Fibrosis score
    treatment: Direct-acting antivirals and no alcohol.
    drug_classes: antiviral
    refer: For antiviral treatment.
    return_if: Jaundice, swelling or bleeding.
    complications: cirrhosis
  alcoholic_hepatitis:
    name: Alcoholic hepatitis
    synonyms: Alcohol-associated hepatitis; Acute alcoholic hepatitis; Alcohol-related hepatitis; Alcoholic
      steatohepatitis; Alcohol-induced hepatitis
    broader: Alcoholic liver disease; Hepatitis; Alcohol-related liver disease
    icd10: K70.10
    subcategory: Liver
    prevalence: 0.0002
    age: 18y-90y
    peak: 35y-62y
    female_share: 0.36
    onset: gradual
    duration: 4d-2mo
    urgency: emergency
    picture: After years of heavy drinking, recently heavier still, an adult turns yellow over a few weeks, with loss
      of
      appetite, a slight fever and an enlarged, tender liver. The abdomen may fill with fluid, and the muscles are
      wasted.
    presents: jaundice abdominal_pain
    findings:
      always: heavy_alcohol_use bilirubin_high transaminases_high
      usually: jaundice hepatomegaly appetite_loss ggt_high fatigue
      often: ruq_pain abdominal_pain ruq_tenderness nausea fever ascites dark_urine inr_high wbc_high mcv_high
        liver_stigmata malaise
      sometimes: vomiting weight_loss confusion tachycardia tremor abdominal_distension low_grade_fever
        general_weakness muscle_loss bilateral_leg_swelling easy_bruising itch reduced_intake
      occasionally: asterixis pale_stools diarrhea
      against: transaminases_very_high
    tell_apart:
      cirrhosis: Jaundice is new, with fever and a tender liver.
    tests: Liver tests, INR and creatinine; Cultures; Ultrasound
    treatment: Abstinence with withdrawal care, thiamine and nutrition; steroids if severe.
    drug_classes: corticosteroid benzodiazepine
    refer: To hospital now.
    return_if: Confusion, bleeding or fever.
    exclude_by: A normal bilirubin and AST, or a liver biopsy showing another cause.
    not_excluded_by: Only modestly raised transaminases, or having stopped drinking in recent weeks.
    complications: cirrhosis hepatic_encephalopathy
  cirrhosis:
    name: Cirrhosis
    synonyms: Liver cirrhosis; Cirrhosis of the liver; Hepatic cirrhosis; Decompensated cirrhosis; Decompensated liver
      disease; Cirrhotic liver disease; End-stage liver disease
    broader: Chronic liver disease; Liver disease
    includes: Alcoholic cirrhosis; Alcoholic liver cirrhosis; Cirrhosis with ascites; Alcohol-related cirrhosis
    icd10: K74.60 K70.30
    subcategory: Liver
    prevalence: 0.0007
    age: 10y-100y
    peak: 45y-75y
    female_share: 0.37
    onset: gradual
    duration: 2w-3y
    urgency: urgent
    picture: A person with years of heavy drinking, viral hepatitis or obesity grows tired and wasted while the belly
      and ankles swell. The eyes are yellow, the skin bruises and itches, the palms are red and spidery veins dot the
      chest.
    presents: abdominal_distension jaundice fatigue leg_swelling
    known_as: history_cirrhosis
    findings:
      usually: fatigue abdominal_distension albumin_low platelets_low
      often: ascites jaundice heavy_alcohol_use liver_stigmata leg_swelling appetite_loss bilirubin_high inr_high
        transaminases_high splenomegaly bruising bilateral_leg_swelling easy_bruising general_weakness
        progressive_course
      sometimes: history_viral_hepatitis itch weight_loss weight_gain dark_urine muscle_loss male_breast_enlargement
        hepatomegaly nausea abdominal_pain ankle_swelling sodium_low pitting_edema generalized_itch bloating
        history_type_2_diabetes muscle_cramps obesity
      occasionally: confusion dyspnea injecting_drug_use melena small_testes hematemesis erectile_difficulty
        low_libido asterixis insomnia epistaxis bleeding_gums early_satiety ruq_pain poor_concentration pale_stools
    tell_apart:
      heart_failure: Neck veins are flat, with skin signs of liver disease.
    tests: Liver tests, INR, albumin and platelets; Ultrasound; Tap any new ascites
    treatment: Treat the cause; limit salt and give spironolactone for ascites; avoid NSAIDs.
    drug_classes: diuretic beta_blocker
    refer: To hepatology; to hospital if decompensated.
    return_if: Confusion, bleeding, fever or abdominal pain.
    complications: variceal_bleeding hepatic_encephalopathy spontaneous_bacterial_peritonitis hepatocellular_carcinoma
  hepatic_encephalopathy:
    name: Hepatic encephalopathy
    synonyms: Portosystemic encephalopathy; Hepatic coma; Portal-systemic encephalopathy; Liver encephalopathy
    broader: Encephalopathy; Metabolic encephalopathy
    icd10: K76.82
    subcategory: Liver
    prevalence: 0.0002
    age: 10y-100y
    peak: 45y-75y
    female_share: 0.38
    onset: either
    duration: 6h-2w
    urgency: emergency
    picture: Someone with advanced liver disease becomes muddled and drowsy, sleeping by day and waking at night, after
      constipation, a bleed, infection or sedatives. The outstretched hands flap. They are often yellow, with a swollen
      abdomen.
    presents: confusion reduced_consciousness
    findings:
      always: confusion
      usually: history_cirrhosis asterixis ammonia_high
      often: reduced_consciousness jaundice ascites heavy_alcohol_use lethargy liver_stigmata personality_change
        inr_high bilirubin_high
      sometimes: constipation hypersomnia dysarthria missed_medication melena tremor insomnia on_diuretic
        abdominal_distension fluctuating_cognition irritability poor_concentration history_viral_hepatitis on_laxative
        memory_loss fatigue mental_slowing bilateral_leg_swelling obtundation
      occasionally: on_benzodiazepine fever coma halitosis ataxia agitation recent_infection on_opioid
      against: hemiparesis
    tell_apart:
      alcohol_withdrawal: The patient is drowsy with a flap, not agitated and sweating.
    tests: Glucose and electrolytes; Infection screen with ascitic tap; CT of the head if in doubt
    treatment: Treat the trigger and give lactulose, with rifaximin if it recurs.
    drug_classes: laxative antibiotic
    refer: To the emergency department now.
    return_if: More drowsy, feverish or bleeding.
    exclude_by: Normal liver function, or another cause with a normal ammonia.
    not_excluded_by: A single ammonia level alone.
    caused_by: cirrhosis
  spontaneous_bacterial_peritonitis:
    name: Spontaneous bacterial peritonitis
    synonyms: SBP; Infected ascites; Primary peritonitis
    broader: Peritonitis
    icd10: K65.2
    subcategory: Liver
    prevalence: 0.0001
    age: 2y-100y
    peak: 45y-75y
    female_share: 0.36
    onset: gradual
    duration: 8h-1w
    urgency: emergency
    picture: A patient with liver disease and fluid in the belly develops fever and diffuse abdominal pain, or simply
      becomes confused and weaker. The abdomen is swollen and tender but seldom rigid, and kidney function worsens.
    presents: abdominal_pain fever confusion abdominal_distension
    findings:
      always: ascites abdominal_distension
      usually: history_cirrhosis fever abdominal_pain abdominal_tenderness
      often: diffuse_abdominal_pain confusion jaundice heavy_alcohol_use wbc_high tachycardia
      sometimes: chills nausea vomiting diarrhea creatinine_high hypotension peritonism liver_stigmata malaise
        lethargy appetite_loss fatigue bilateral_leg_swelling on_diuretic history_viral_hepatitis
        reduced_consciousness
      occasionally: hypothermia oliguria on_ppi
    tell_apart:
      perforated_viscus: There is ascites, without free air or rigidity.
    tests: Ascitic neutrophil count and culture; Blood cultures; Creatinine
    treatment: Cefotaxime or ceftriaxone, with albumin, for 250 or more neutrophils per mm³ of ascites.
    drug_classes: cephalosporin
    refer: To the emergency department now.
    return_if: Fever, pain or confusion.
    exclude_by: Ascitic neutrophils under 250 per cubic millimeter.
    not_excluded_by: No fever or tenderness.
    complications: sepsis
    caused_by: cirrhosis
  fatty_liver_disease:
    name: Fatty liver disease
    synonyms: Nonalcoholic fatty liver disease; NAFLD; MASLD; Hepatic steatosis; Metabolic dysfunction-associated
      steatotic liver disease; Non-alcoholic fatty liver disease; Fatty liver; Steatotic liver disease; MAFLD;
      Metabolic-associated fatty liver disease
    broader: Chronic liver disease; Liver disease
    includes: NASH; Nonalcoholic steatohepatitis; Non-alcoholic steatohepatitis; Metabolic dysfunction-associated
      steatohepatitis
    icd10: K76.0 K75.81
    subcategory: Liver
    prevalence: uncommon
    age: 8y-100y
    peak: 35y-70y
    female_share: 0.46
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: An overweight adult with diabetes or high lipids, who drinks little, is found to have mildly raised liver
      enzymes or a bright liver on a scan. There is at most tiredness and a dull fullness under the right ribs.
    presents: transaminases_high fatigue ruq_pain fatty_liver_on_imaging
    findings:
      always: fatty_liver_on_imaging
      usually: obesity transaminases_high
      often: history_type_2_diabetes fatigue triglycerides_high history_hypertension hepatomegaly ggt_high
        history_hyperlipidemia asymptomatic
      sometimes: ruq_pain central_obesity sedentary dull_pain high_fat_diet poor_diet history_prediabetes weight_gain
        malaise
      occasionally: acanthosis_nigricans snoring bloating history_pcos
      against: jaundice fever heavy_alcohol_use
    tell_apart:
      hepatitis_c: Metabolic risks are present and serology is negative.
    tests: Liver tests and FIB-4 score; Viral serology and ferritin; Ultrasound
    treatment: Weight loss, exercise and control of glucose and lipids.
    drug_classes: glp1_agonist statin
    refer: If the fibrosis score is raised.
    return_if: Jaundice or swelling.
    complications: cirrhosis
  autoimmune_hepatitis:
    name: Autoimmune hepatitis
    synonyms: AIH; Autoimmune chronic active hepatitis; Lupoid hepatitis
    broader: Hepatitis; Autoimmune liver disease; Chronic hepatitis
    icd10: K75.4
    subcategory: Liver
    prevalence: 0.00004
    age: 3y-95y
    peak: 15y-65y
    female_share: 0.78
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: A woman with thyroid or other autoimmune disease has weeks of tiredness, aching joints and nausea, then
      yellow eyes. Liver enzymes are high, yet she drinks little, takes no culprit drug and has negative viral tests.
    presents: fatigue jaundice
    findings:
      always: transaminases_high
      usually: fatigue smooth_muscle_antibody ana_positive
      often: jaundice joint_pain appetite_loss history_autoimmune hepatomegaly bilirubin_high nausea
      sometimes: ruq_pain dark_urine itch missed_period transaminases_very_high history_thyroid_disease weight_loss
      occasionally: liver_stigmata fever
    tell_apart:
      hepatitis_b: Viral serology is negative, with autoantibodies.
    tests: Liver tests and INR; Autoantibodies and IgG; Liver biopsy
    treatment: Specialist-led steroids and azathioprine.
    drug_classes: corticosteroid immunosuppressant
    refer: To hepatology promptly.
    return_if: Confusion or bleeding.
    complications: cirrhosis
  primary_biliary_cholangitis:
    name: Primary biliary cholangitis
    synonyms: Primary biliary cirrhosis; PBC; Chronic nonsuppurative destructive cholangitis
    broader: Cholestatic liver disease; Autoimmune liver disease; Chronic liver disease
    icd10: K74.3
    subcategory: Liver
    prevalence: 0.00005
    age: 22y-95y
    peak: 40y-68y
    female_share: 0.9
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: A middle-aged woman has months of deep tiredness and itching all over without a rash, worse at night. Her
      eyes and mouth are dry. Alkaline phosphatase is raised, and jaundice comes only late.
    presents: itch fatigue jaundice
    findings:
      always: alp_high antimitochondrial_antibody
      usually: fatigue itch ggt_high
      often: generalized_itch cholesterol_high history_autoimmune
      sometimes: dry_eyes dry_mouth jaundice hepatomegaly skin_darkening excoriations ruq_pain night_itch xanthomas
        history_thyroid_disease history_hyperlipidemia hypersomnia palm_itch sole_itch
      occasionally: joint_pain steatorrhea dark_urine family_autoimmune history_osteoporosis raynaud_color_change
        weight_loss
      against: fever dilated_bile_duct
    tell_apart:
      primary_sclerosing_cholangitis: Ducts look normal and mitochondrial antibodies are present.
    tests: Liver tests; Antimitochondrial antibody; Ultrasound
    treatment: Ursodeoxycholic acid, with cholestyramine for itch.
    refer: To hepatology.
    return_if: Jaundice, swelling or bleeding.
    complications: cirrhosis
  primary_sclerosing_cholangitis:
    name: Primary sclerosing cholangitis
    synonyms: PSC; Sclerosing cholangitis
    broader: Cholestatic liver disease; Chronic liver disease
    icd10: K83.01
    subcategory: Gallbladder and bile ducts
    prevalence: 0.00003
    age: 8y-90y
    peak: 25y-55y
    female_share: 0.35
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: A youngish man with long-standing colitis develops tiredness, itching and bouts of jaundice with
      discomfort
      under the right ribs. Alkaline phosphatase is raised, and imaging shows bile ducts narrowed and widened like
      beads.
    presents: itch fatigue jaundice
    known_as: history_sclerosing_cholangitis
    findings:
      always: alp_high bile_duct_beading
      usually: history_ibd fatigue ggt_high
      often: itch jaundice bilirubin_high ruq_pain anca_positive
      sometimes: generalized_itch weight_loss hepatomegaly dark_urine fever pale_stools
      occasionally: diarrhea
    tell_apart:
      primary_biliary_cholangitis: There is colitis, and the ducts are beaded.
    tests: Liver tests; MRCP; Colonoscopy
    treatment: Treat itch and dominant strictures, with cancer surveillance.
    refer: To hepatology.
    return_if: Fever, deeper jaundice or weight loss.
    complications: cirrhosis cholangitis
  hepatocellular_carcinoma:
    name: Hepatocellular carcinoma
    synonyms: HCC; Hepatoma; Primary liver cancer; Hepatocellular cancer; Liver cell carcinoma; Hepatocarcinoma
    broader: Liver cancer; Liver tumor
    icd10: C22.0
    subcategory: Liver
    prevalence: 0.00008
    age: 18y-110y
    peak: 52y-82y
    female_share: 0.25
    onset: gradual
    duration: 3w-9mo
    urgency: urgent
    picture: A man with known liver scarring or viral hepatitis starts to lose weight, with a dull ache and a hard mass
      under the right ribs. Previously stable disease worsens, with new jaundice or fluid in the abdomen.
    presents: ruq_pain weight_loss jaundice abdominal_distension abdominal_pain
    findings:
      always: liver_lesion
      usually: history_cirrhosis weight_loss
      often: ruq_pain abdominal_pain history_viral_hepatitis afp_high hepatomegaly fatigue appetite_loss ascites
        alp_high
      sometimes: jaundice early_satiety abdominal_mass heavy_alcohol_use liver_stigmata abdominal_distension nausea
        dull_pain general_weakness ruq_lump immigrant
      occasionally: fever
    tell_apart:
      cirrhosis: There is new pain, weight loss and a liver mass.
    tests: Ultrasound and alpha-fetoprotein; Multiphase CT or MRI
    treatment: Staging and specialist treatment.
    refer: On the urgent cancer pathway. It is not excluded by a normal alpha-fetoprotein.
    return_if: Sudden pain, bleeding or confusion.
    caused_by: cirrhosis
    exclude_by: Multiphase CT or MRI.
    not_excluded_by: A normal alpha-fetoprotein.
  liver_abscess:
    name: Liver abscess
    synonyms: Hepatic abscess; Abscess of the liver
    broader: Intra-abdominal abscess
    includes: Pyogenic liver abscess; Amebic liver abscess
    icd10: K75.0 A06.4
    subcategory: Liver
    prevalence: 0.00005
    age: 2y-100y
    peak: 25y-75y
    female_share: 0.3
    onset: gradual
    duration: 3d-6w
    urgency: emergency
    picture: For a week or more there have been swinging fevers, sweats and a constant ache under the right ribs that
      reaches the shoulder, with weight loss and a tender, enlarged liver. It follows tropical travel, diabetes or a
      biliary infection.
    presents: fever ruq_pain abdominal_pain
    findings:
      always: liver_lesion
      usually: fever ruq_pain abdominal_pain wbc_high crp_high alp_high ruq_tenderness imaging_fluid_collection
      often: chills hepatomegaly malaise appetite_loss night_sweats prolonged_fever
      sometimes: tropical_travel weight_loss history_diabetes nausea abdominal_pain_to_shoulder jaundice diarrhea rigors
        vomiting fatigue sweating high_fever cough recurrent_fever constant_pain
      occasionally: history_gallstones history_diverticulosis pleuritic_chest_pain shoulder_tip_pain heavy_alcohol_use
    tell_apart:
      cholecystitis: Fever has lasted longer, with a liver lesion.
    tests: Ultrasound or CT; Blood cultures; Amebic serology
    treatment: Antibiotics including metronidazole, and drainage.
    drug_classes: cephalosporin metronidazole
    refer: To hospital now.
    return_if: Fever or pain returns.
    exclude_by: Contrast CT, or a normal ultrasound when suspicion is low.
    not_excluded_by: Normal liver tests or negative blood cultures.
    complications: sepsis
  gilbert_syndrome:
    name: Gilbert syndrome
    synonyms: Gilbert's syndrome; Gilbert disease; Gilbert-Meulengracht syndrome; Familial nonhemolytic jaundice;
      Constitutional hyperbilirubinemia
    broader: Unconjugated hyperbilirubinemia
    icd10: E80.4
    subcategory: Liver
    prevalence: 0.0002
    age: 10y-80y
    peak: 15y-35y
    female_share: 0.3
    onset: either
    duration: 1d-5y
    urgency: self_care
    picture: A healthy young adult's eyes turn faintly yellow during fasting, a cold, exams or hard exercise, and clear
      within days. Urine and stools look normal. Bilirubin alone is slightly raised, with normal enzymes and blood
      count.
    presents: jaundice bilirubin_high
    findings:
      always: bilirubin_high
      usually: jaundice jaundice_with_stress
      often: recurrent_episodes painless_jaundice stress
      sometimes: recent_viral_illness skipped_meals fatigue dehydration strenuous_exercise asymptomatic
        resolved_spontaneously well_between_episodes
      occasionally: extreme_exertion alcohol_binge nausea
      against: dark_urine pale_stools transaminases_high alp_high hepatomegaly hemoglobin_low itch
    tell_apart:
      hepatitis_a: Enzymes are normal and the patient is well.
    tests: Split bilirubin and liver enzymes; Blood count and reticulocytes
    treatment: Reassurance.
    refer: Not needed.
    return_if: Dark urine, pain or deeper jaundice.
  wilson_disease:
    name: Wilson disease
    synonyms: Wilson's disease; Hepatolenticular degeneration; Copper storage disease
    icd10: E83.01
    subcategory: Liver
    prevalence: very_rare
    age: 3y-60y
    peak: 8y-35y
    female_share: 0.48
    onset: gradual
    duration: 1mo-3y
    urgency: urgent
    picture: A teenager or young adult with unexplained liver trouble develops tremor, slurred speech, clumsiness and a
      change in mood or school work. Brown rings edge the corneas. A sibling may have had liver disease.
    presents: tremor jaundice personality_change dysarthria
    findings:
      always: ceruloplasmin_low
      usually: transaminases_high kayser_fleischer_rings
      often: tremor dysarthria personality_change jaundice fatigue hepatomegaly
      sometimes: performance_decline low_mood ataxia drooling rigidity family_liver_disease splenomegaly hemoglobin_low
        irritability
      occasionally: ascites dysphagia
    tell_apart:
      autoimmune_hepatitis: Movement or behavior changes too, and ceruloplasmin is low.
    tests: Ceruloplasmin and 24-hour urine copper; Slit-lamp examination
    treatment: Copper chelation or zinc; screen siblings.
    refer: To hepatology promptly.
    return_if: Jaundice or confusion.
    complications: cirrhosis
  acute_liver_failure:
    name: Acute liver failure
    synonyms: Fulminant hepatic failure; Fulminant liver failure; Acute hepatic failure; Fulminant hepatitis; Fulminant
      hepatic necrosis; ALF
    broader: Liver failure; Hepatic failure
    icd10: K72.00
    subcategory: Liver
    prevalence: 0.00005
    age: 0d-100y
    peak: 18y-60y
    female_share: 0.6
    onset: either
    duration: 12h-4w
    urgency: emergency
    picture: Someone with no known liver disease has days of nausea, vomiting and right upper abdominal pain, turns
      yellow, and becomes confused and drowsy. It often follows too much paracetamol, a new drug or hepatitis.
    presents: confusion jaundice reduced_consciousness vomiting
    findings:
      always: inr_high transaminases_high
      usually: confusion jaundice nausea bilirubin_high transaminases_very_high fatigue
      often: vomiting reduced_consciousness ruq_pain on_paracetamol asterixis appetite_loss ammonia_high
        general_weakness progressive_course
      sometimes: paracetamol_overdose_taken frequent_analgesic_use agitation glucose_low easy_bruising dark_urine
        creatinine_high new_medication lactate_high ruq_tenderness obtundation
      occasionally: recreational_drug_use epistaxis fever bleeding_gums
      against: history_cirrhosis
    tell_apart:
      hepatic_encephalopathy: The liver was healthy until days or weeks ago.
    tests: INR, glucose and liver tests; Paracetamol level; Blood gas, ammonia and creatinine; Viral serology and
      pregnancy test
    treatment: Acetylcysteine without waiting for the level, glucose, airway care and no sedatives.
    refer: To intensive care now, with a call to a transplant center.
    return_if: Drowsiness, bleeding or jaundice.
    exclude_by: A normal INR and liver enzymes.
    not_excluded_by: No jaundice yet, or an undetectable paracetamol level.
    caused_by: paracetamol_poisoning hepatitis_b
  drug_induced_liver_injury:
    name: Drug-induced liver injury
    synonyms: DILI; Drug-induced hepatitis; Drug hepatotoxicity; Toxic hepatitis; Drug-induced hepatotoxicity;
      Drug-induced liver disease; Medication-induced liver injury
    broader: Hepatitis; Acute hepatitis; Adverse drug reaction; Liver injury
    includes: Drug-induced cholestasis; Isoniazid hepatitis
    icd10: K71.9
    subcategory: Liver
    prevalence: 0.0001
    age: 2y-110y
    peak: 35y-80y
    female_share: 0.56
    onset: gradual
    duration: 3d-2mo
    urgency: urgent
    picture: Days to months after starting an antibiotic, a tuberculosis drug, an anticonvulsant or a supplement, an
      adult feels tired and sick, with dark urine, itch and yellow eyes.
    presents: jaundice nausea fatigue transaminases_high
    findings:
      always: transaminases_high
      usually: new_medication fatigue
      often: jaundice nausea appetite_loss dark_urine bilirubin_high alp_high
      sometimes: itch ruq_pain on_antibiotic on_antituberculous pale_stools vomiting on_penicillin
        liver_toxic_supplement malaise generalized_itch painless_jaundice recent_infection
      occasionally: on_anticonvulsant on_statin on_methotrexate rash fever eosinophils_high on_nsaid on_paracetamol
        on_antifungal on_nitrofurantoin joint_pain
      against: dilated_bile_duct paracetamol_overdose_taken
    tell_apart:
      hepatitis_a: It follows a new drug, and serology is negative.
    tests: Liver tests and INR; Viral and autoimmune serology; Ultrasound; Paracetamol level
    treatment: Stop the suspect drug and repeat the tests.
    refer: Today if jaundiced or the INR is raised.
    return_if: Confusion, bleeding or vomiting.
    complications: acute_liver_failure
  cholangiocarcinoma:
    name: Cholangiocarcinoma
    synonyms: Bile duct cancer; Bile duct carcinoma; Carcinoma of the bile duct; Cholangiocellular carcinoma
    broader: Biliary tract cancer; Obstructive jaundice
    includes: Klatskin tumor; Intrahepatic cholangiocarcinoma
    icd10: C22.1 C24.0
    subcategory: Gallbladder and bile ducts
    prevalence: 0.00005
    age: 25y-110y
    peak: 58y-88y
    female_share: 0.45
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: An older adult becomes steadily more yellow and very itchy, with pale stools, dark urine, weight loss and
      at most a dull ache under the right ribs.
    presents: jaundice itch weight_loss
    findings:
      usually: jaundice bilirubin_high alp_high dilated_bile_duct dark_urine
      often: itch pale_stools painless_jaundice weight_loss fatigue appetite_loss ruq_pain generalized_itch
      sometimes: hepatomegaly liver_lesion dull_pain nausea history_sclerosing_cholangitis progressive_course
      occasionally: history_ibd fever palpable_gallbladder night_sweats history_cirrhosis history_viral_hepatitis
      against: pancreatic_mass
    tell_apart:
      pancreatic_cancer: Itch comes early, and the pancreas is normal on imaging.
    tests: Liver tests; CT and MRCP
    treatment: Staging, biliary drainage and specialist treatment.
    refer: On the urgent cancer pathway; the same day if jaundiced.
    return_if: Fever or rigors.
    exclude_by: Normal ducts and liver on contrast CT and MRCP; any stricture needs tissue and specialist review.
    not_excluded_by: No mass on ultrasound, a normal CA 19-9 or negative brushings.
    complications: cholangitis
  budd_chiari_syndrome:
    name: Budd-Chiari syndrome
    synonyms: Hepatic vein thrombosis; Hepatic venous outflow obstruction; Hepatic vein occlusion
    icd10: I82.0
    subcategory: Liver
    prevalence: 0.00001
    age: 8y-90y
    peak: 22y-52y
    female_share: 0.62
    onset: either
    duration: 3d-6mo
    urgency: emergency
    picture: A young adult with a clotting tendency, a blood disorder or on estrogen has right upper abdominal pain, a
      large tender liver and quickly growing abdominal fluid.
    presents: abdominal_distension ruq_pain
    findings:
      usually: ascites hepatomegaly ruq_pain transaminases_high
      often: ruq_tenderness bilateral_leg_swelling splenomegaly
      sometimes: jaundice on_estrogen history_thrombophilia hemoglobin_high history_vte nausea
      occasionally: postpartum
      against: raised_jvp
    tell_apart:
      cirrhosis: Fluid gathers fast, with a large painful liver.
    tests: Doppler ultrasound; Liver tests and INR; Clotting and JAK2 tests
    treatment: Anticoagulation and diuretics; stenting or a shunt if needed. Look for varices and treat them.
    drug_classes: anticoagulant diuretic
    refer: To a liver unit now.
    return_if: Confusion or bleeding.
    exclude_by: Open hepatic veins and vena cava on expert Doppler ultrasound, or on contrast CT or MRI.
    not_excluded_by: Near-normal liver tests, or an ultrasound without Doppler.
  liver_metastases:
    name: Liver metastases
    synonyms: Hepatic metastases; Secondary liver cancer; Metastatic liver disease
    broader: Metastatic cancer
    icd10: C78.7
    subcategory: Liver
    prevalence: 0.0001
    age: 20y-110y
    peak: 55y-88y
    female_share: 0.48
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: An older person, often treated before for bowel, breast or lung cancer, loses weight and appetite and has
      a dull ache under the right ribs. The liver is large, hard and knobbly. Jaundice comes late.
    presents: ruq_pain weight_loss jaundice abdominal_distension fatigue
    findings:
      always: liver_lesion
      usually: history_cancer weight_loss fatigue appetite_loss alp_high ggt_high
      often: ruq_pain hepatomegaly transaminases_high progressive_course dull_pain nausea hemoglobin_low
      sometimes: jaundice ascites abdominal_distension early_satiety night_sweats ruq_lump bilirubin_high cachexia
        dark_urine constant_pain recurrent_abdominal_pain
      occasionally: fever itch abdominal_pain_to_shoulder bilateral_leg_swelling bowel_habit_change
      against: history_cirrhosis
    tell_apart:
      hepatocellular_carcinoma: A cancer elsewhere and several masses in a liver without cirrhosis.
    tests: Liver tests and calcium; Ultrasound; CT of the chest, abdomen and pelvis; Biopsy if the primary is unknown
    treatment: Relieve pain and nausea. Systemic treatment, resection or palliative care according to the primary.
    refer: Urgently to oncology or a suspected-cancer pathway.
    return_if: Jaundice, confusion, fever or uncontrolled pain.
    exclude_by: Contrast CT or MRI of the liver.
    not_excluded_by: Normal liver tests, a normal ultrasound or no known cancer.
