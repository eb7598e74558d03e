# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  small_intestinal_bacterial_overgrowth:
    name: Small intestinal bacterial overgrowth
    synonyms: SIBO; Small bowel bacterial overgrowth; Bacterial overgrowth syndrome; Intestinal bacterial overgrowth
    broader: Malabsorption; Bacterial overgrowth
    includes: Blind loop syndrome
    icd10: K63.8219
    subcategory: Bowel
    prevalence: 0.0002
    age: 5y-105y
    peak: 40y-82y
    female_share: 0.62
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: After bowel surgery, or with diabetes or scleroderma, there are months of bloating, wind and loose
      stools, sometimes with weight loss and a low vitamin B12.
    presents: bloating diarrhea abdominal_pain
    findings:
      usually: bloating flatulence diarrhea chronic_diarrhea
      often: abdominal_pain abdominal_distension worse_after_eating history_abdominal_surgery fatigue abdominal_cramps
      sometimes: weight_loss steatorrhea b12_low folate_high history_diabetes on_ppi history_gastric_surgery belching
        nausea foul_stool mcv_high
      occasionally: history_ileal_resection skin_tightening constipation history_autoimmune history_ibs history_ibd
        loud_bowel_noises
      against: fever bloody_diarrhea celiac_serology
    tell_apart:
      irritable_bowel_syndrome: There is a cause of stasis, malabsorption or a positive breath test.
    tests: Glucose breath test; Blood count, B12 and folate; Celiac serology
    treatment: A course of a gut antibiotic. Correct deficiencies and the cause.
    drug_classes: antibiotic
    refer: To gastroenterology.
    return_if: Bleeding or continuing weight loss.
    complications: vitamin_b12_deficiency
    caused_by: systemic_sclerosis crohn_disease
  bile_acid_diarrhea:
    name: Bile acid diarrhea
    synonyms: Bile acid malabsorption; Bile salt malabsorption; Bile salt diarrhea
    broader: Chronic diarrhea; Malabsorption
    includes: Postcholecystectomy diarrhea
    icd10: K90.89
    subcategory: Bowel
    prevalence: 0.0002
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.65
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Since removal of the gallbladder or ileum there is urgent, watery, yellow diarrhea, worst after fatty
      meals, with steady weight.
    presents: diarrhea fecal_urgency
    findings:
      always: diarrhea
      usually: chronic_diarrhea watery_diarrhea fecal_urgency
      often: history_cholecystectomy history_abdominal_surgery worse_after_eating abdominal_cramps bloating
        abdominal_pain flatulence
      sometimes: fecal_incontinence nocturnal_diarrhea history_ileal_resection history_ibd worse_in_morning overweight
        history_ibs pain_after_fatty_food
      occasionally: steatorrhea history_radiotherapy b12_low
      against: fever bloody_diarrhea weight_loss constipation calprotectin_high
    tell_apart:
      irritable_bowel_syndrome: Stools are always watery, often since surgery, and a sequestrant stops them.
    tests: SeHCAT scan or serum C4; Celiac serology; Fecal calprotectin
    treatment: A bile acid sequestrant, taken apart from other drugs, and a lower-fat diet.
    refer: To gastroenterology for testing.
    return_if: Bleeding or weight loss.
    caused_by: crohn_disease
  dumping_syndrome:
    name: Dumping syndrome
    synonyms: Rapid gastric emptying; Postgastrectomy dumping
    broader: Postgastrectomy syndrome
    includes: Early dumping syndrome; Late dumping syndrome
    icd10: K91.1
    subcategory: Stomach and duodenum
    prevalence: 0.01
    age: 15y-95y
    peak: 30y-70y
    female_share: 0.65
    onset: either
    duration: 1w-2y
    urgency: routine
    picture: After stomach or weight-loss surgery, meals, especially sweet ones, bring cramps, diarrhea, flushing,
      palpitations and faintness within half an hour, or hypoglycemia later.
    presents: diarrhea abdominal_cramps lightheadedness palpitations
    requires: history_gastric_surgery
    findings:
      always: history_gastric_surgery
      usually: worse_after_eating recurrent_episodes diarrhea abdominal_cramps nausea abdominal_pain
        history_abdominal_surgery
      often: sweating palpitations lightheadedness flushing bloating abdominal_pain_after_eating dizziness fatigue
        onset_soon_after_food
      sometimes: weight_loss tremor tachycardia glucose_low loud_bowel_noises vomiting recent_surgery relieved_by_sugar
      occasionally: syncope confusion
      against: fever bloody_diarrhea
    tell_apart:
      carcinoid_syndrome: Attacks follow meals and began after gastric surgery.
    tests: Glucose during symptoms; Modified glucose tolerance test
    treatment: Small, frequent meals rich in protein and fiber, without simple sugars, and drinks between meals.
    refer: To a dietitian and the surgical team.
    return_if: Faints, confusion or severe pain.
    complications: hypoglycemia
  pill_esophagitis:
    name: Pill esophagitis
    synonyms: Pill-induced esophagitis; Medication-induced esophagitis; Drug-induced esophagitis
    broader: Esophagitis
    icd10: K20.80
    subcategory: Esophagus
    prevalence: 0.00015
    age: 10y-105y
    peak: 18y-80y
    female_share: 0.68
    onset: sudden
    duration: 6h-2w
    urgency: routine
    picture: Hours or days after taking doxycycline, a bisphosphonate or a similar tablet with little water at
      bedtime, there is sudden pain behind the breastbone on every swallow.
    presents: esophageal_pain_on_swallowing chest_pain dysphagia
    findings:
      usually: esophageal_pain_on_swallowing chest_pain central_chest_pain new_medication odynophagia
      often: dysphagia sudden_onset burning_pain on_tetracycline heartburn chest_pain_after_eating on_antibiotic
        ulcer_on_endoscopy
      sometimes: on_bisphosphonate on_nsaid on_iron history_acne wakes_from_sleep food_sticking reduced_intake
        epigastric_pain history_osteoporosis sharp_chest_pain
      occasionally: hematemesis
      against: fever exertional_chest_pain oral_white_patches
    tell_apart:
      gerd: It starts abruptly with a new tablet, and swallowing itself hurts.
    tests: Drug history; ECG if the pain could be cardiac; Endoscopy if severe or lasting over a week
    treatment: Stop or change the drug, and suppress acid briefly. Take tablets upright with plenty of water.
    drug_classes: ppi
    refer: For endoscopy if bleeding or unable to swallow.
    return_if: Unable to drink, bleeding or fever.
    complications: esophageal_stricture
  proctalgia_fugax:
    name: Proctalgia fugax
    synonyms: Fleeting rectal pain
    broader: Proctalgia; Functional anorectal pain
    icd10: K59.4
    subcategory: Anus and rectum
    prevalence: 0.0002
    age: 12y-90y
    peak: 30y-60y
    female_share: 0.6
    onset: sudden
    duration: 1min-5y
    urgency: self_care
    picture: A well adult has rare, sudden, severe cramps in the rectum that last seconds to minutes, often at
      night, and leave nothing behind.
    presents: anal_pain
    findings:
      always: anal_pain
      usually: recurrent_episodes sudden_onset well_between_episodes resolved_spontaneously severe_pain
        intermittent_pain
      often: brief_episodes episodes_lasting_minutes cramping_pain sharp_pain wakes_from_sleep night_pain
      sometimes: stress history_ibs history_anxiety tenesmus
      occasionally: sweating presyncope
      against: rectal_bleeding fever anal_lump painful_defecation anal_tear weight_loss constant_pain
    tell_apart:
      anal_fissure: The pain is unrelated to passing stool, and there is no bleeding.
    tests: Rectal examination; Proctoscopy if atypical
    treatment: Explanation, warm baths and relaxation.
    refer: If frequent, prolonged or with bleeding.
    return_if: Bleeding, fever, a lump or constant pain.
  anal_cancer:
    name: Anal cancer
    synonyms: Anal carcinoma; Anal squamous cell carcinoma; Carcinoma of the anus; Anal canal cancer
    broader: Gastrointestinal cancer; Cancer
    icd10: C21.0
    subcategory: Anus and rectum
    prevalence: 0.00004
    age: 25y-110y
    peak: 52y-82y
    female_share: 0.63
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An older adult, often with HPV disease or HIV, has months of anal bleeding, pain or itch with a hard,
      growing lump or ulcer that was taken for piles.
    presents: rectal_bleeding anal_pain anal_lump
    findings:
      usually: anal_lump rectal_bleeding progressive_course
      often: anal_pain blood_on_wiping ever_smoked painful_defecation
      sometimes: anal_itch anal_discharge inguinal_lymphadenopathy weight_loss tenesmus bowel_habit_change
        non_healing_sore history_hiv sex_between_men history_sti fecal_incontinence
      occasionally: narrow_stools abnormal_smear genital_warty_growths immunosuppressed
      against: fever
    tell_apart:
      hemorrhoids: The lump is hard or ulcerated and keeps growing.
    tests: Rectal and groin examination; Anoscopy with biopsy; HIV test; Pelvic MRI
    treatment: Chemoradiotherapy after staging.
    drug_classes: chemotherapy
    refer: By the urgent cancer pathway.
    return_if: Heavy bleeding or inability to pass stool.
    exclude_by: Anoscopy with biopsy of any lesion.
    not_excluded_by: The presence of hemorrhoids.
  angiodysplasia:
    name: Angiodysplasia
    synonyms: Gastrointestinal angiodysplasia; Intestinal angioectasia; Vascular ectasia of the colon
    broader: Gastrointestinal bleeding; Lower gastrointestinal bleeding
    includes: Colonic angiodysplasia; Angiodysplasia of the colon
    icd10: K55.21
    subcategory: Bowel
    prevalence: rare
    age: 35y-110y
    peak: 65y-92y
    female_share: 0.5
    onset: either
    duration: 1d-1y
    urgency: urgent
    picture: An elderly patient, often with aortic stenosis or kidney failure, has repeated painless, modest bleeds
      from the bowel or an iron deficiency that keeps returning.
    presents: rectal_bleeding melena fatigue
    findings:
      usually: hemoglobin_low fecal_occult_blood recurrent_episodes
      often: rectal_bleeding painless_rectal_bleeding fatigue pallor ferritin_low mcv_low history_anemia
        gi_bleeding_reported
      sometimes: melena exertional_dyspnea history_kidney_disease history_valve_disease ejection_murmur on_anticoagulant
        on_antiplatelet lightheadedness
      occasionally: dialysis heavy_rectal_bleeding history_bleeding_disorder
      against: abdominal_pain fever weight_loss
    tell_apart:
      diverticular_bleeding: Bleeds are smaller and recurrent, with iron deficiency.
    tests: Blood count and ferritin; Colonoscopy and gastroscopy; Capsule endoscopy
    treatment: Iron or transfusion, endoscopic ablation and review of antithrombotics.
    drug_classes: iron
    refer: To gastroenterology; now if bleeding actively.
    return_if: Heavy bleeding or faintness.
    complications: iron_deficiency_anemia
    caused_by: aortic_stenosis
  colonic_pseudo_obstruction:
    name: Acute colonic pseudo-obstruction
    synonyms: Ogilvie syndrome; Ogilvie's syndrome; Colonic pseudo-obstruction; Acute colonic ileus
    broader: Intestinal pseudo-obstruction
    icd10: K59.81
    subcategory: Acute abdomen
    prevalence: 0.00006
    age: 18y-110y
    peak: 62y-95y
    female_share: 0.4
    onset: gradual
    duration: 1d-10d
    urgency: emergency
    picture: A frail inpatient, after surgery or severe illness and often on opioids, develops a hugely distended,
      drum-like abdomen with little pain. The colon is dilated without a blockage.
    presents: abdominal_distension constipation abdominal_pain
    findings:
      always: abdominal_distension dilated_bowel_loops
      usually: recent_hospital_stay constipation abdominal_pain immobility bloating
      often: recent_surgery on_opioid nausea obstipation vomiting potassium_low frailty diffuse_abdominal_pain
      sometimes: recent_fracture on_anticholinergic care_home_resident diarrhea reduced_bowel_sounds history_parkinson
      occasionally: dyspnea history_cesarean
      against: peritonism coffee_bean_sign
    tell_apart:
      large_bowel_obstruction: CT shows gas to the rectum and no obstructing lesion.
    tests: Abdominal CT; Electrolytes and magnesium; C. difficile toxin
    treatment: Bowel rest, correct electrolytes and stop opioids and anticholinergics. Monitored neostigmine or
      decompression if it persists, once CT has excluded obstruction and perforation.
    refer: To surgery now.
    return_if: Worse pain or fever.
    exclude_by: Abdominal CT.
    not_excluded_by: Passing some stool or gas.
    complications: perforated_viscus
  pancreatic_pseudocyst:
    name: Pancreatic pseudocyst
    synonyms: Pseudocyst of the pancreas
    broader: Pancreatic cyst; Pancreatic fluid collection
    icd10: K86.3
    subcategory: Pancreas
    prevalence: 0.008
    age: 5y-95y
    peak: 35y-65y
    female_share: 0.3
    onset: gradual
    duration: 1w-3mo
    urgency: urgent
    picture: A month or more after pancreatitis, upper abdominal pain persists or returns, with early fullness,
      vomiting and a smooth mass.
    presents: epigastric_pain abdominal_mass early_satiety vomiting
    requires: history_pancreatitis
    findings:
      always: history_pancreatitis
      usually: abdominal_pain epigastric_pain pancreatic_mass imaging_fluid_collection
      often: early_satiety nausea abdominal_mass heavy_alcohol_use lipase_high abdominal_pain_to_back vomiting
        recent_hospital_stay dull_pain abdominal_tenderness bloating
      sometimes: weight_loss appetite_loss abdominal_distension history_gallstones back_radiation upper_abdomen_swelling
        constant_pain
      occasionally: jaundice fever direct_blow
    tell_apart:
      acute_pancreatitis: It builds weeks after the attack, with a walled collection on imaging.
    tests: Contrast CT or MRI; Lipase; Liver tests
    treatment: Observe if quiet. Drain endoscopically if painful, obstructing or infected.
    refer: To a pancreatic team.
    return_if: Fever, sudden pain, bleeding or jaundice.
    caused_by: acute_pancreatitis chronic_pancreatitis
  zollinger_ellison_syndrome:
    name: Zollinger-Ellison syndrome
    synonyms: Gastrinoma; Gastrin-secreting tumor
    broader: Neuroendocrine tumor
    icd10: E16.4
    subcategory: Stomach and duodenum
    prevalence: very_rare
    age: 10y-90y
    peak: 28y-60y
    female_share: 0.45
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Ulcers are multiple, lie beyond the duodenal bulb or keep returning despite treatment, and come with
      heartburn and chronic diarrhea.
    presents: epigastric_pain diarrhea heartburn
    findings:
      usually: abdominal_pain epigastric_pain ulcer_on_endoscopy diarrhea chronic_diarrhea history_peptic_ulcer
        on_ppi
      often: heartburn burning_abdominal_pain recurrent_abdominal_pain weight_loss history_gerd
      sometimes: steatorrhea nausea vomiting melena night_abdominal_pain calcium_high pancreatic_mass
      occasionally: history_kidney_stones hematemesis history_pituitary_disease
      against: h_pylori_positive on_nsaid fever
    tell_apart:
      peptic_ulcer_disease: Ulcers resist treatment and come with diarrhea and a very high gastrin.
    tests: Fasting gastrin with gastric pH; Endoscopy; Calcium; Somatostatin receptor imaging
    treatment: Strong acid suppression, never stopped abruptly for testing, and resection of the tumor.
    drug_classes: ppi
    refer: To gastroenterology.
    return_if: Black stools, vomiting blood or sudden pain.
    complications: peptic_ulcer_disease
  whipple_disease:
    name: Whipple disease
    synonyms: Whipple's disease; Tropheryma whipplei infection; Intestinal lipodystrophy
    broader: Malabsorption
    icd10: K90.81
    subcategory: Bowel
    prevalence: 0.000004
    age: 20y-90y
    peak: 42y-68y
    female_share: 0.2
    onset: gradual
    duration: 2mo-6y
    urgency: routine
    picture: A middle-aged man with years of flitting joint pain develops fatty diarrhea, weight loss, fever and
      swollen nodes, and sometimes memory loss.
    presents: diarrhea weight_loss joint_pain
    findings:
      usually: weight_loss diarrhea chronic_diarrhea joint_pain multiple_joint_pain hemoglobin_low
      often: migratory_joint_pain abdominal_pain steatorrhea lymphadenopathy fever fatigue albumin_low skin_darkening
        crp_high
      sometimes: memory_loss confusion bloating heart_murmur
      occasionally: ophthalmoplegia myoclonus ataxia chronic_cough
      against: celiac_serology
    tell_apart:
      celiac_disease: Joint pain came years earlier, with fever, nodes or neurological signs.
    tests: Duodenal biopsy with PAS stain and PCR; Spinal fluid PCR
    treatment: Prolonged antibiotics that reach the brain.
    drug_classes: cephalosporin sulfonamide
    refer: To gastroenterology and infectious diseases.
    return_if: Confusion, fever or breathlessness.
  hepatorenal_syndrome:
    name: Hepatorenal syndrome
    synonyms: HRS; Hepatorenal failure
    broader: Acute kidney injury; Renal failure
    icd10: K76.7
    subcategory: Liver
    prevalence: 0.002
    age: 18y-100y
    peak: 45y-75y
    female_share: 0.35
    onset: gradual
    duration: 1d-3w
    urgency: emergency
    picture: A patient with cirrhosis and ascites passes less and less urine, often after infection or a bleed.
      Creatinine rises despite albumin and stopping diuretics, with bland urine.
    presents: oliguria abdominal_distension confusion
    requires: history_liver_disease ascites
    findings:
      always: creatinine_high history_liver_disease
      usually: history_cirrhosis ascites oliguria jaundice abdominal_distension bilirubin_high urea_high albumin_low
        inr_high
      often: sodium_low heavy_alcohol_use fatigue confusion hypotension bilateral_leg_swelling liver_stigmata
        on_diuretic
      sometimes: asterixis nausea recent_infection
      occasionally: melena hematemesis
      against: granular_casts heavy_proteinuria hydronephrosis
    tell_apart:
      acute_kidney_injury: There is cirrhosis with ascites, and volume replacement does not help.
    tests: Creatinine and electrolytes; Urine sodium and microscopy; Ascitic tap and cultures; Kidney ultrasound
    treatment: Stop diuretics and nephrotoxins, and treat infection. Albumin with a vasoconstrictor, and transplant
      assessment.
    refer: Admit now.
    return_if: Less urine, drowsiness or bleeding.
    exclude_by: A creatinine at baseline, or one that recovers with volume.
    not_excluded_by: A creatinine in the normal range in a wasted patient.
    caused_by: cirrhosis spontaneous_bacterial_peritonitis alcoholic_hepatitis
  toddlers_diarrhea:
    name: Toddler's diarrhea
    synonyms: Chronic nonspecific diarrhea of childhood; Functional diarrhea of childhood; Toddler diarrhea
    broader: Functional diarrhea; Chronic diarrhea
    icd10: K59.1
    subcategory: Children's gut
    prevalence: uncommon
    age: 6mo-6y
    peak: 1y-4y
    female_share: 0.42
    onset: gradual
    duration: 3w-1y
    urgency: self_care
    picture: A thriving, lively toddler who drinks a lot of juice passes several loose stools a day with bits
      of vegetable in them, and none at night.
    presents: diarrhea
    findings:
      always: diarrhea
      usually: chronic_diarrhea
      often: watery_diarrhea fluctuating_course gradual_onset undigested_food_in_stool high_juice_intake
      sometimes: mucus_in_stool foul_stool flatulence diaper_area_rash worse_after_eating low_fiber_diet
      occasionally: recent_gut_infection bloating
      against: failure_to_thrive weight_loss fever bloody_diarrhea nocturnal_diarrhea vomiting dehydration
        abdominal_pain lethargy celiac_serology
    tell_apart:
      celiac_disease: Growth, mood and appetite are normal.
    tests: Growth chart; Celiac serology and stool for Giardia if in doubt
    treatment: Cut juice and excess drinks, and give enough fat and fiber.
    refer: If growth falters.
    return_if: Blood, weight loss, fever or stools at night.
  esophageal_atresia:
    name: Esophageal atresia
    synonyms: Congenital atresia of the esophagus
    broader: Congenital esophageal anomaly
    includes: Tracheoesophageal fistula; Esophageal atresia with tracheoesophageal fistula; Congenital
      tracheoesophageal fistula
    icd10: Q39.1 Q39.0
    subcategory: Children's gut
    prevalence: 0.0003
    age: 0d-3mo
    peak: 0d-2d
    female_share: 0.42
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: A newborn froths and drools, and coughs, chokes and turns blue with the first feed. A tube will not
      pass into the stomach.
    presents: drooling choking_episode cough_with_eating respiratory_distress
    findings:
      usually: drooling cough_with_eating choking_episode present_since_birth poor_feeding
      often: cyanosis respiratory_distress cough regurgitation tachypnea spitting_up uterus_large_for_dates
      sometimes: abdominal_distension premature_birth crackles hypoxia vomiting heart_murmur xray_consolidation
      occasionally: apnea recurrent_chest_infections
      against: bilious_vomiting fever
    tell_apart:
      infant_reflux: Choking starts with the first feed, and a gastric tube will not pass.
    tests: Try to pass a gastric tube, then X-ray; Echocardiogram; Kidney ultrasound
    treatment: No feeds. Suction the pouch, raise the head and give intravenous fluid until repair.
    refer: To neonatal surgery now.
    return_if: Choking or blue spells.
    exclude_by: A tube seen in the stomach on X-ray; an isolated fistula needs a contrast study or bronchoscopy.
    not_excluded_by: A normal antenatal scan or gas in the stomach.
    complications: aspiration_pneumonia
  duodenal_atresia:
    name: Duodenal atresia
    synonyms: Congenital duodenal obstruction
    broader: Intestinal atresia; Neonatal intestinal obstruction
    includes: Duodenal web; Congenital duodenal stenosis
    icd10: Q41.0
    subcategory: Children's gut
    prevalence: 0.0002
    age: 0d-2mo
    peak: 0d-2d
    female_share: 0.5
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A newborn, often with Down syndrome, vomits bile from the first feeds, with a flat lower abdomen.
      The X-ray shows a double bubble.
    presents: vomiting bilious_vomiting
    findings:
      always: vomiting
      usually: bilious_vomiting present_since_birth vomiting_after_eating poor_feeding persistent_vomiting
      often: premature_birth dehydration uterus_large_for_dates
      sometimes: history_down_syndrome delayed_meconium jaundice epigastrium_swelling fewer_wet_diapers heart_murmur
        chloride_low abdominal_distension
      occasionally: weight_loss floppy_infant
      against: fever diarrhea rectal_bleeding peritonism olive_mass
    tell_apart:
      midgut_volvulus: Vomiting starts on the first day, with no gas beyond a double bubble.
    tests: Abdominal X-ray; Urgent contrast study if there is distal gas; Electrolytes; Echocardiogram
    treatment: No feeds, gastric drainage and intravenous fluid, then repair. Treat green vomit as volvulus until
      shown otherwise.
    refer: To neonatal surgery now.
    return_if: Green vomit.
    exclude_by: An upper gastrointestinal contrast study.
    not_excluded_by: Passing meconium, or vomit without bile.
  reye_syndrome:
    name: Reye syndrome
    synonyms: Reye's syndrome
    broader: Encephalopathy
    icd10: G93.7
    subcategory: Liver
    prevalence: 0.000003
    age: 3mo-19y
    peak: 4y-14y
    female_share: 0.5
    onset: sudden
    duration: 6h-4d
    urgency: emergency
    picture: A child given aspirin for influenza or chickenpox begins to recover, then vomits relentlessly and
      becomes confused and drowsy, with a large liver and no jaundice.
    presents: vomiting confusion lethargy
    findings:
      always: vomiting transaminases_high
      usually: recent_viral_illness persistent_vomiting confusion lethargy ammonia_high on_antiplatelet inr_high
      often: hepatomegaly reduced_consciousness irritability glucose_low agitation biphasic_course rapid_progression
      sometimes: seizure coma hyperventilation hyperreflexia papilledema on_nsaid fatty_liver_on_imaging obtundation
      occasionally: history_chickenpox
      against: jaundice csf_pleocytosis meningism
    tell_apart:
      encephalitis: Ammonia and transaminases are high after aspirin, and the spinal fluid has no cells.
    tests: Glucose; Ammonia, liver tests and INR; Salicylate level; Metabolic screen; Brain imaging
    treatment: Stop aspirin. Intensive care with glucose and control of brain swelling and clotting.
    refer: To pediatric intensive care now.
    return_if: Vomiting or drowsiness.
    exclude_by: Normal ammonia and transaminases.
    not_excluded_by: The lack of jaundice or fever.
    caused_by: influenza chickenpox
