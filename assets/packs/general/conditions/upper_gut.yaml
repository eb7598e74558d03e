# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  gerd:
    name: Gastroesophageal reflux disease
    synonyms: GERD; GORD; Gastro-oesophageal reflux disease; Acid reflux; Gastroesophageal reflux; Reflux esophagitis;
      Esophageal reflux; Reflux disease; Gastro-esophageal reflux; Acid reflux disease; Peptic esophagitis
    broader: Reflux; Dyspepsia
    includes: Erosive esophagitis; Non-erosive reflux disease
    icd10: K21.9 K21.00
    also_coded: K20.9
    subcategory: Esophagus
    prevalence: 0.015
    age: 2y-110y
    peak: 25y-75y
    female_share: 0.5
    onset: gradual
    duration: 3d-5y
    urgency: routine
    picture: Burning rises behind the breastbone after meals, on bending or in bed, with a sour taste in the mouth.
      Antacids help. It comes and goes over months, often in someone overweight, and may bring a night cough or a
      hoarse voice.
    presents: heartburn regurgitation chest_pain epigastric_pain indigestion cough hoarseness
    known_as: history_gerd
    findings:
      usually: heartburn
      often: reflux_when_lying chest_pain_after_eating relieved_by_antacid chest_pain burning_pain obesity
        recurrent_episodes regurgitation central_chest_pain worse_after_eating worse_lying_down overweight
      sometimes: epigastric_pain burning_abdominal_pain abdominal_pain_after_eating indigestion belching nausea
        bloating cough dry_cough spicy_food_trigger smoker alcohol_use worse_at_night throat_clearing
        history_hiatal_hernia high_caffeine_intake on_antacid intermittent_pain night_cough bad_taste wakes_from_sleep
        chest_pain_lying_down hoarseness globus worse_with_alcohol night_pain
      occasionally: sore_throat dysphagia chronic_cough pregnant halitosis vomiting early_satiety high_fat_diet stress
        weight_gain history_asthma wheeze on_nsaid food_sticking hiccups insomnia pain_worse_on_bending
        pain_after_fatty_food esophageal_pain_on_swallowing
      against: fever weight_loss melena exertional_chest_pain
    tell_apart:
      stable_angina: Meals and lying down bring it on, not effort.
      peptic_ulcer_disease: The burning rises into the chest, with regurgitation.
    tests: None if typical; ECG if the pain could be cardiac; Endoscopy for dysphagia, bleeding or weight loss
    treatment: Weight loss, smaller and earlier evening meals, and a trial of a proton pump inhibitor.
    drug_classes: ppi antacid
    refer: For endoscopy with alarm features or no response.
    return_if: Food sticks, weight falls, stools turn black or effort brings on the pain.
    complications: esophageal_stricture
  peptic_ulcer_disease:
    name: Peptic ulcer disease
    synonyms: Peptic ulcer; PUD; Stomach ulcer; Gastroduodenal ulcer; Peptic ulceration; Gastroduodenal ulcer disease
    broader: Acid peptic disease
    includes: Duodenal ulcer; Gastric ulcer; Helicobacter pylori ulcer; NSAID-induced ulcer; Duodenal ulcer disease
    icd10: K27.9 K26.9 K25.9
    subcategory: Stomach and duodenum
    prevalence: 0.003
    age: 8y-110y
    peak: 30y-80y
    female_share: 0.45
    onset: gradual
    duration: 3d-2y
    urgency: routine
    picture: For weeks an adult has had burning or gnawing pain in the upper middle abdomen, tied to meals and
      sometimes waking them at night. Food or antacids may ease it. Many take anti-inflammatory painkillers or smoke.
      Stools may have turned black.
    presents: epigastric_pain abdominal_pain indigestion melena
    known_as: history_peptic_ulcer
    findings:
      always: ulcer_on_endoscopy
      usually: abdominal_pain epigastric_pain
      often: burning_abdominal_pain hunger_pain night_abdominal_pain relieved_by_antacid on_nsaid nausea indigestion
        epigastrium_tenderness h_pylori_positive smoker recurrent_abdominal_pain burning_pain intermittent_pain
        abdominal_pain_after_eating recurrent_episodes
      sometimes: bloating early_satiety belching heartburn vomiting appetite_loss weight_loss melena alcohol_use
        on_antiplatelet hemoglobin_low fecal_occult_blood stress dull_pain wakes_from_sleep history_peptic_ulcer
        on_antacid spicy_food_trigger high_caffeine_intake fatigue abdominal_cramps reduced_intake
      occasionally: hematemesis abdominal_pain_to_back on_corticosteroid severe_abdominal_pain pallor ruq_pain
        luq_pain sharp_pain regurgitation lightheadedness heavy_alcohol_use onset_soon_after_food
      against: fever jaundice diarrhea
    tell_apart:
      gastritis: Pain recurs for weeks, wakes the patient and changes with food.
      biliary_colic: Pain is burning, daily and eased by antacids.
    tests: H. pylori breath or stool test; Blood count; Endoscopy if older or with alarm features
    treatment: Stop NSAIDs and give a proton pump inhibitor for four to eight weeks. Eradicate H. pylori if found, with
      bismuth quadruple therapy or amoxicillin and clarithromycin, by local resistance.
    drug_classes: ppi penicillin macrolide metronidazole
    refer: For endoscopy with anemia, weight loss or persistent symptoms.
    return_if: Vomiting blood, black stools or sudden severe pain.
    complications: upper_gi_bleeding perforated_peptic_ulcer gastric_outlet_obstruction
  gastritis:
    name: Gastritis
    synonyms: Acute gastritis; Erosive gastritis; Chronic gastritis; Acute erosive gastritis; Inflammation of the
      stomach
    includes: Helicobacter pylori gastritis; NSAID gastritis; Alcoholic gastritis; Gastropathy; H. pylori gastritis;
      NSAID-induced gastritis; Atrophic gastritis
    icd10: K29.70 K29.00
    also_coded: K29
    subcategory: Stomach and duodenum
    prevalence: 0.005
    age: 5y-110y
    peak: 20y-70y
    female_share: 0.52
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: Days of burning or aching in the upper middle abdomen, with nausea, bloating and little appetite, follow a
      course of anti-inflammatory painkillers, heavy drinking or spicy meals. Eating makes it worse and antacids help.
      The upper abdomen is mildly tender.
    presents: epigastric_pain abdominal_pain nausea indigestion
    findings:
      usually: abdominal_pain epigastric_pain
      often: nausea burning_abdominal_pain indigestion abdominal_pain_after_eating epigastrium_tenderness on_nsaid
        bloating appetite_loss h_pylori_positive
      sometimes: vomiting belching early_satiety heartburn relieved_by_antacid alcohol_use heavy_alcohol_use
        spicy_food_trigger stress smoker burning_pain dull_pain alcohol_binge hunger_pain high_caffeine_intake
      occasionally: hematemesis melena on_antiplatelet coffee_ground_vomit hiccups on_corticosteroid luq_pain fatigue
        night_abdominal_pain abdominal_cramps regurgitation bad_taste sharp_pain halitosis diarrhea chest_pain
      against: fever peritonism jaundice lipase_high
    tell_apart:
      peptic_ulcer_disease: The history is short and follows an irritant, without night pain.
      acute_pancreatitis: Pain is milder and lipase is normal.
    tests: H. pylori test; Blood count and lipase if severe; ECG in older patients
    treatment: Stop NSAIDs and alcohol, and give a short course of a proton pump inhibitor.
    drug_classes: ppi antacid
    refer: For endoscopy if it persists or with alarm features.
    return_if: Blood in vomit, black stools or worse pain.
  functional_dyspepsia:
    name: Functional dyspepsia
    synonyms: Non-ulcer dyspepsia; Dyspepsia; Indigestion; Postprandial distress syndrome; Nonulcer dyspepsia; Nervous
      dyspepsia; Idiopathic dyspepsia
    broader: Functional gastrointestinal disorder
    includes: Epigastric pain syndrome
    icd10: K30
    subcategory: Stomach and duodenum
    prevalence: 0.003
    age: 8y-100y
    peak: 18y-60y
    female_share: 0.62
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: For months an otherwise well adult has felt uncomfortably full after ordinary meals, with upper abdominal
      discomfort, belching and mild nausea. It is worse under stress and does not change with bowel movements. Weight
      is steady and tests are normal.
    presents: indigestion epigastric_pain early_satiety bloating abdominal_pain
    findings:
      usually: indigestion epigastric_pain abdominal_pain
      often: early_satiety bloating belching nausea abdominal_pain_after_eating recurrent_abdominal_pain stress
      sometimes: burning_abdominal_pain anxiety history_anxiety heartburn history_ibs spicy_food_trigger
        intermittent_pain worse_with_stress pain_after_fatty_food dull_pain high_caffeine_intake on_ppi
        recurrent_episodes fluctuating_course
      occasionally: appetite_loss epigastrium_tenderness vomiting history_depression hunger_pain fatigue insomnia
        flatulence regurgitation smoker relieved_by_antacid recent_gut_infection
      against: weight_loss melena dysphagia fever hemoglobin_low ulcer_on_endoscopy
    tell_apart:
      peptic_ulcer_disease: Fullness dominates, with no night pain or bleeding.
    tests: H. pylori test; Blood count; Endoscopy if over 55 to 60
    treatment: Explain, advise small meals and try acid suppression, then a low-dose tricyclic.
    drug_classes: ppi tricyclic
    refer: With alarm features or failed treatment.
    return_if: Weight loss, vomiting or trouble swallowing.
  upper_gi_bleeding:
    name: Upper gastrointestinal bleeding
    synonyms: Upper GI bleed; Upper gastrointestinal hemorrhage; UGIB; Upper GI bleeding; Upper gastrointestinal bleed;
      Acute upper gastrointestinal bleeding; Upper GI hemorrhage; Acute upper GI bleed; Acute upper gastrointestinal
      hemorrhage; Nonvariceal upper gastrointestinal bleeding
    broader: Gastrointestinal bleeding; GI bleed; Gastrointestinal hemorrhage
    includes: Bleeding peptic ulcer; Bleeding duodenal ulcer; Bleeding gastric ulcer; Peptic ulcer bleeding; Peptic
      ulcer hemorrhage; Dieulafoy lesion
    icd10: K92.2 K27.4
    also_coded: K92.0 K92.1
    subcategory: Stomach and duodenum
    prevalence: uncommon
    age: 1y-110y
    peak: 45y-95y
    female_share: 0.42
    onset: either
    duration: 1h-1w
    urgency: emergency
    picture: An older adult taking aspirin, anti-inflammatories or a blood thinner passes black, sticky stools or
      vomits blood or material like coffee grounds. They feel weak and faint on standing, and look pale with a fast
      pulse. Upper abdominal pain may have come first.
    presents: melena hematemesis syncope lightheadedness
    findings:
      usually: melena hemoglobin_low fecal_occult_blood
      often: hematemesis vomiting coffee_ground_vomit lightheadedness fatigue pallor tachycardia urea_high on_nsaid
        epigastric_pain nausea ulcer_on_endoscopy general_weakness dizziness gi_bleeding_reported
      sometimes: hypotension syncope on_antiplatelet on_anticoagulant history_peptic_ulcer heavy_alcohol_use dyspnea
        sweating postural_symptoms presyncope palpitations indigestion
      occasionally: heavy_rectal_bleeding confusion on_corticosteroid on_ssri diarrhea
      against: fever
    tell_apart:
      variceal_bleeding: There is no sign or history of liver disease.
      mallory_weiss_tear: Melena or shock is present, without retching first.
    tests: Blood count, urea, clotting and crossmatch; Glasgow-Blatchford score; Endoscopy within a day
    treatment: Resuscitate, and transfuse for shock or a hemoglobin under 7 g/dL (8 with heart disease). Review
      antithrombotics and give a proton pump inhibitor. Endoscopy within 24 hours, unless the Glasgow-Blatchford score
      is 0 or 1.
    drug_classes: ppi
    refer: To the emergency department now.
    return_if: Any more blood, black stool or faintness.
    exclude_by: Stable vital signs, serial hemoglobin and urea, and endoscopy if doubt remains.
    not_excluded_by: A normal first hemoglobin, or a normal pulse on a beta blocker.
    caused_by: peptic_ulcer_disease
  variceal_bleeding:
    name: Variceal bleeding
    synonyms: Bleeding esophageal varices; Esophageal varices; Variceal hemorrhage; Oesophageal variceal bleed;
      Ruptured esophageal varices; Esophageal variceal bleeding; Esophageal variceal hemorrhage; Variceal bleed; Acute
      variceal bleeding; Bleeding varices
    broader: Upper gastrointestinal bleeding; Gastrointestinal bleeding; Upper GI bleed; Portal hypertension
    includes: Gastric variceal bleeding
    icd10: I85.11 I85.01
    subcategory: Esophagus
    prevalence: 0.0002
    age: 5y-100y
    peak: 40y-70y
    female_share: 0.33
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: A person with long-standing liver disease or heavy drinking suddenly vomits a large amount of fresh blood,
      with little pain. They are pale, faint and fast-pulsed, and may be yellow, with a swollen belly and spidery veins
      on the chest.
    presents: hematemesis melena
    findings:
      usually: hematemesis vomiting history_cirrhosis hemoglobin_low tachycardia
      often: melena heavy_alcohol_use hypotension lightheadedness pallor jaundice ascites liver_stigmata splenomegaly
        platelets_low inr_high sudden_onset gi_bleeding_reported
      sometimes: history_viral_hepatitis confusion syncope nausea fatigue abdominal_distension coffee_ground_vomit
        general_weakness bilateral_leg_swelling sweating dizziness
      occasionally: heavy_rectal_bleeding
    tell_apart:
      mallory_weiss_tear: Bleeding is large, with signs of liver disease.
    tests: Blood count, clotting, liver tests and crossmatch; Urgent endoscopy
    treatment: Resuscitate, transfusing to a hemoglobin of 7 to 8 g/dL. Terlipressin or octreotide, with ceftriaxone,
      and band the varices within 12 hours.
    drug_classes: cephalosporin
    refer: To the emergency department now.
    return_if: Any more bleeding or confusion.
    exclude_by: Upper endoscopy.
    not_excluded_by: Bleeding that has paused, or a normal first hemoglobin.
    caused_by: cirrhosis
  mallory_weiss_tear:
    name: Mallory-Weiss tear
    synonyms: Mallory-Weiss syndrome; Gastroesophageal laceration; Mallory-Weiss laceration; Mallory-Weiss lesion
    broader: Upper gastrointestinal bleeding; Gastrointestinal bleeding; Upper GI bleed
    icd10: K22.6
    subcategory: Esophagus
    prevalence: 0.0003
    age: 5y-100y
    peak: 18y-55y
    female_share: 0.35
    onset: sudden
    duration: 15min-2d
    urgency: urgent
    picture: After several bouts of forceful retching, often following a drinking binge, streaks or a small amount of
      bright blood appear in the vomit. The patient looks fairly well, with steady blood pressure and at most mild
      upper abdominal soreness.
    presents: hematemesis vomiting
    findings:
      always: hematemesis vomiting
      usually: retching nausea
      often: heavy_alcohol_use alcohol_use persistent_vomiting epigastric_pain alcohol_binge
      sometimes: lightheadedness melena tachycardia epigastrium_tenderness
      occasionally: pregnant purging chest_pain hypotension coffee_ground_vomit
      against: fever
    tell_apart:
      esophageal_rupture: There is no severe chest pain or air under the skin.
    tests: Blood count and urea; Endoscopy if bleeding goes on
    treatment: Control vomiting and suppress acid; most heal alone.
    drug_classes: antiemetic ppi
    refer: For same-day assessment.
    return_if: More blood, black stools, faintness or chest pain.
  esophageal_rupture:
    name: Esophageal rupture
    synonyms: Boerhaave syndrome; Boerhaave; Esophageal perforation; Spontaneous esophageal rupture; Ruptured
      esophagus; Perforated esophagus; Spontaneous esophageal perforation; Effort rupture of the esophagus;
      Perforation of the esophagus
    icd10: K22.3
    subcategory: Esophagus
    prevalence: 0.00003
    age: 10y-110y
    peak: 40y-75y
    female_share: 0.22
    onset: sudden
    duration: 15min-2d
    urgency: emergency
    picture: Straight after violent vomiting, often following a heavy meal and alcohol, a middle-aged man has
      excruciating lower chest and upper abdominal pain going through to the back. He is breathless and very ill. The
      skin of the neck may crackle.
    presents: chest_pain epigastric_pain vomiting
    findings:
      usually: chest_pain vomiting retching chest_pain_after_vomiting sudden_onset severe_pain tachycardia
      often: dyspnea epigastric_pain heavy_alcohol_use tachypnea subcutaneous_emphysema central_chest_pain nausea
        wbc_high alcohol_binge persistent_vomiting
      sometimes: fever dysphagia back_radiation hypotension sweating hematemesis pleuritic_chest_pain recent_endoscopy
        xray_pneumomediastinum xray_pleural_effusion ill_appearance
      occasionally: neck_pain hoarseness
    tell_apart:
      mallory_weiss_tear: Severe pain and toxicity dominate, with little blood.
      myocardial_infarction: Vomiting came before the pain.
    tests: CT of the chest with oral contrast; Chest X-ray; ECG
    treatment: Nothing by mouth, fluids, broad antibiotics and urgent repair.
    drug_classes: antibiotic ppi opioid
    refer: To a surgical center now.
    return_if: Fever, breathlessness or more pain.
    exclude_by: CT with oral contrast, or a contrast swallow.
    not_excluded_by: A normal early X-ray, or no air under the skin.
    complications: sepsis
  achalasia:
    name: Achalasia
    synonyms: Achalasia cardia; Esophageal achalasia; Cardiospasm; Achalasia of the cardia; Primary achalasia
    broader: Esophageal motility disorder
    icd10: K22.0
    subcategory: Esophagus
    prevalence: 0.00008
    age: 8y-100y
    peak: 25y-65y
    female_share: 0.5
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Over months or years both food and drink have come to stick behind the breastbone. Bland, undigested food
      comes back, especially in bed, causing a night cough. The patient eats slowly, has lost some weight and gains
      nothing from acid suppression.
    presents: dysphagia regurgitation
    findings:
      always: dysphagia
      usually: food_sticking dysphagia_to_liquids regurgitation birds_beak_esophagus
      often: undigested_food_regurgitation progressive_dysphagia weight_loss chest_pain heartburn
      sometimes: cough chest_pain_after_eating vomiting halitosis night_cough worse_lying_down progressive_course
        cough_with_eating
      occasionally: hiccups recurrent_chest_infections on_ppi globus esophageal_pain_on_swallowing
      against: fever
    tell_apart:
      esophageal_cancer: Liquids stuck from the start, and the course is long.
    tests: Endoscopy; Barium swallow; Manometry
    treatment: Pneumatic dilation or myotomy.
    refer: To gastroenterology.
    return_if: Unable to swallow liquids, or fever with cough.
  esophageal_cancer:
    name: Esophageal cancer
    synonyms: Esophageal carcinoma; Carcinoma of the esophagus; Cancer of the esophagus; Esophageal neoplasm; Esophagus
      cancer; Esophageal malignancy
    broader: Gastrointestinal cancer
    includes: Esophageal adenocarcinoma; Esophageal squamous cell carcinoma; Squamous cell carcinoma of the esophagus;
      Adenocarcinoma of the esophagus
    icd10: C15.9
    subcategory: Esophagus
    prevalence: 0.0002
    age: 30y-110y
    peak: 55y-85y
    female_share: 0.25
    onset: gradual
    duration: 3w-9mo
    urgency: urgent
    picture: An older man who smokes, drinks or has had years of heartburn finds that meat and bread stick, then softer
      food and finally drinks. It worsens steadily over a few months, and he loses much weight. The voice may become
      hoarse.
    presents: dysphagia weight_loss
    findings:
      always: dysphagia
      usually: food_sticking progressive_dysphagia weight_loss progressive_course
      often: smoker history_gerd appetite_loss fatigue regurgitation alcohol_use ever_smoked
      sometimes: heavy_alcohol_use dysphagia_to_liquids chest_pain heartburn hemoglobin_low vomiting ex_smoker cough
        heavy_smoking esophageal_pain_on_swallowing epigastric_pain pallor
      occasionally: hoarseness melena hematemesis lymphadenopathy hiccups back_pain halitosis
    tell_apart:
      esophageal_stricture: It progresses within months, with marked weight loss.
    tests: Urgent endoscopy with biopsy; Blood count
    treatment: Nutritional support, staging and specialist treatment.
    refer: On the urgent cancer pathway. It is not excluded by relief from acid suppression, or normal blood tests.
    return_if: Unable to swallow fluids, or bleeding.
    exclude_by: Endoscopy with biopsy.
    not_excluded_by: Relief from acid suppression, or normal blood tests.
  esophageal_stricture:
    name: Esophageal stricture
    synonyms: Peptic stricture; Benign esophageal stricture; Peptic esophageal stricture; Esophageal stenosis
    includes: Schatzki ring; Esophageal ring; Esophageal web
    icd10: K22.2
    subcategory: Esophagus
    prevalence: 0.0002
    age: 10y-110y
    peak: 50y-85y
    female_share: 0.45
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: After years of heartburn, an older adult notices that bread and meat stick behind the breastbone and must
      be washed down. Drinks pass easily. It has changed only slowly, appetite is good and weight is much the same.
    presents: dysphagia
    findings:
      always: dysphagia
      usually: food_sticking history_gerd
      often: heartburn progressive_dysphagia regurgitation
      sometimes: food_impaction chest_pain on_ppi progressive_course esophageal_pain_on_swallowing
        history_hiatal_hernia on_antacid
      occasionally: weight_loss on_bisphosphonate cough on_nsaid history_radiotherapy vomiting
      against: dysphagia_to_liquids fever
    tell_apart:
      esophageal_cancer: The course is slow and weight is kept.
    tests: Endoscopy with biopsy
    treatment: Dilation and long-term acid suppression.
    drug_classes: ppi
    refer: For prompt endoscopy.
    return_if: Food is stuck or saliva cannot be swallowed.
    caused_by: gerd
  eosinophilic_esophagitis:
    name: Eosinophilic esophagitis
    synonyms: EoE; Allergic esophagitis
    broader: Esophagitis
    icd10: K20.0
    subcategory: Esophagus
    prevalence: 0.00015
    age: 1y-80y
    peak: 12y-45y
    female_share: 0.27
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A young man with asthma, eczema or hay fever has had solid food catch in his chest on and off for years.
      He
      chews at length and drinks with every mouthful. A piece of meat has at times become completely stuck.
    presents: dysphagia heartburn
    findings:
      usually: dysphagia food_sticking
      often: food_impaction history_asthma history_allergic_rhinitis heartburn recurrent_episodes
        intermittent_dysphagia
      sometimes: history_eczema chest_pain eosinophils_high regurgitation vomiting history_food_allergy atopy on_ppi
        family_asthma
      occasionally: abdominal_pain esophageal_pain_on_swallowing nausea failure_to_thrive globus
      against: dysphagia_to_liquids fever
    tell_apart:
      esophageal_stricture: The patient is young and atopic.
    tests: Endoscopy with biopsies
    treatment: A proton pump inhibitor, swallowed topical steroid or an elimination diet.
    drug_classes: ppi inhaled_steroid
    refer: To gastroenterology.
    return_if: Food is stuck.
  zenker_diverticulum:
    name: Zenker diverticulum
    synonyms: Pharyngeal pouch; Zenker's diverticulum; Hypopharyngeal diverticulum; Pharyngoesophageal diverticulum;
      Cricopharyngeal diverticulum; Posterior pharyngeal diverticulum
    broader: Esophageal diverticulum
    icd10: K22.5
    subcategory: Esophagus
    prevalence: 0.00005
    age: 40y-110y
    peak: 65y-95y
    female_share: 0.35
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: An elderly person feels food catch in the throat and brings up undigested mouthfuls hours later. The
      breath
      is foul, the neck gurgles on swallowing, and there is coughing after meals or at night, sometimes with repeated
      chest infections.
    presents: dysphagia regurgitation halitosis
    findings:
      usually: dysphagia regurgitation undigested_food_regurgitation
      often: halitosis neck_gurgling cough food_sticking globus
      sometimes: weight_loss neck_lump hoarseness cough_with_eating night_cough choking_episode history_pneumonia
        recurrent_chest_infections progressive_course throat_clearing
      occasionally: bad_taste dysphagia_to_liquids
      against: fever
    tell_apart:
      achalasia: Food catches in the neck, with gurgling and foul breath.
    tests: Barium swallow
    treatment: Endoscopic or open myotomy if troublesome.
    refer: To an ear, nose and throat surgeon.
    return_if: Fever with cough, or weight loss.
  gastric_cancer:
    name: Gastric cancer
    synonyms: Stomach cancer; Gastric carcinoma; Gastric adenocarcinoma; Cancer of the stomach; Carcinoma of the
      stomach; Gastric neoplasm; Stomach carcinoma; Adenocarcinoma of the stomach; Gastric malignancy
    broader: Gastrointestinal cancer
    includes: Linitis plastica
    icd10: C16.9
    subcategory: Stomach and duodenum
    prevalence: 0.00015
    age: 25y-110y
    peak: 58y-88y
    female_share: 0.35
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: An older adult has new, persistent upper abdominal discomfort, fills up after a few mouthfuls and has lost
      appetite and weight. They are tired and pale. There may be vomiting, black stools or a hard node above the left
      collarbone.
    presents: epigastric_pain weight_loss early_satiety indigestion abdominal_pain
    findings:
      usually: weight_loss abdominal_pain appetite_loss
      often: epigastric_pain early_satiety indigestion fatigue nausea hemoglobin_low h_pylori_positive
        fecal_occult_blood recurrent_abdominal_pain progressive_course
      sometimes: vomiting melena dysphagia pallor smoker abdominal_mass bloating history_peptic_ulcer constant_pain
        dull_pain history_anemia ferritin_low general_weakness abdominal_pain_after_eating family_cancer ever_smoked
      occasionally: lymphadenopathy hematemesis ascites acanthosis_nigricans history_gastric_surgery
        supraclavicular_lymphadenopathy exertional_dyspnea heartburn belching food_aversions night_sweats
        mediterranean_or_asian_ancestry
    tell_apart:
      peptic_ulcer_disease: Weight loss and early fullness are progressive.
    tests: Urgent endoscopy with biopsy; Blood count
    treatment: Staging and specialist treatment.
    refer: On the urgent cancer pathway. It is not excluded by relief from acid suppression.
    return_if: Bleeding or persistent vomiting.
    exclude_by: Endoscopy with biopsy.
    not_excluded_by: Relief from acid suppression.
  gastroparesis:
    name: Gastroparesis
    synonyms: Diabetic gastroparesis; Delayed gastric emptying; Gastric stasis; Gastric paresis
    includes: Idiopathic gastroparesis
    icd10: K31.84
    subcategory: Stomach and duodenum
    prevalence: 0.0002
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.68
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Someone with long-standing, poorly controlled diabetes feels full after a few bites, stays bloated and
      nauseated after meals, and vomits food eaten hours earlier. Blood sugars swing unpredictably, and the feet are
      often numb.
    presents: nausea vomiting early_satiety bloating
    findings:
      usually: nausea early_satiety vomiting
      often: bloating history_diabetes vomiting_after_eating epigastric_pain poor_diabetes_control hba1c_high
        vomiting_old_food
      sometimes: weight_loss appetite_loss belching heartburn on_opioid on_glp1_agonist stocking_numbness
        undigested_food_regurgitation history_diabetic_complications on_insulin abdominal_distension indigestion
        recurrent_episodes abdominal_pain_after_eating history_type_1_diabetes fatigue
      occasionally: succussion_splash constipation glucose_low regurgitation history_gastric_surgery
      against: fever
    tell_apart:
      functional_dyspepsia: Old food is vomited, usually with diabetes.
    tests: Endoscopy to exclude obstruction; Gastric emptying study; HbA1c
    treatment: Small low-fat meals, glucose control, a drug review and a short prokinetic course.
    drug_classes: antiemetic
    refer: To gastroenterology.
    return_if: Unable to keep fluids down.
  cyclic_vomiting_syndrome:
    name: Cyclic vomiting syndrome
    synonyms: Cyclical vomiting syndrome; CVS; Cyclical vomiting; Cyclic vomiting
    icd10: R11.15
    subcategory: Stomach and duodenum
    prevalence: 0.0001
    age: 2y-65y
    peak: 4y-35y
    female_share: 0.55
    onset: sudden
    duration: 4h-5y
    urgency: urgent
    picture: A child or young adult has repeated, near-identical attacks of intense vomiting with pallor and
      listlessness, lasting hours to days and often starting in the early morning. They are entirely well between.
      Migraine runs in the family.
    presents: vomiting nausea
    findings:
      always: vomiting nausea
      usually: recurrent_episodes cyclical_vomiting persistent_vomiting well_between_episodes
      often: abdominal_pain pallor lethargy family_migraine retching stress
      sometimes: headache photophobia history_migraine dehydration fatigue appetite_loss bilious_vomiting
        dry_mucous_membranes morning_nausea
      occasionally: diarrhea
      against: fever peritonism
    tell_apart:
      cannabinoid_hyperemesis: There is no regular cannabis use.
    tests: Electrolytes, glucose and ketones; Pregnancy test; Imaging once to exclude obstruction
    treatment: Early antiemetic, fluids and a quiet room; prophylaxis if frequent.
    drug_classes: antiemetic triptan tricyclic
    refer: The same day if dehydrated.
    return_if: Green vomit, drowsiness or little urine.
  cannabinoid_hyperemesis:
    name: Cannabinoid hyperemesis syndrome
    synonyms: Cannabis hyperemesis syndrome; CHS; Cannabis hyperemesis; Cannabis-induced hyperemesis
    icd10: R11.2
    subcategory: Stomach and duodenum
    prevalence: 0.0003
    age: 13y-70y
    peak: 18y-40y
    female_share: 0.42
    onset: either
    duration: 4h-2y
    urgency: urgent
    picture: A young adult who has used cannabis daily for years has recurring bouts of relentless vomiting and
      cramping
      abdominal pain. Usual antiemetics do little, but long hot showers bring relief. Earlier tests have all been
      normal.
    presents: vomiting nausea abdominal_pain
    findings:
      always: vomiting nausea cannabis_use
      usually: abdominal_pain relieved_by_hot_showers persistent_vomiting recurrent_episodes
      often: cyclical_vomiting retching morning_nausea epigastric_pain dehydration
      sometimes: weight_loss sweating appetite_loss potassium_low abdominal_cramps periumbilical_pain
        diffuse_abdominal_pain well_between_episodes
      occasionally: creatinine_high polydipsia anxiety diarrhea flushing
      against: fever peritonism
    tell_apart:
      cyclic_vomiting_syndrome: It goes with daily cannabis and stops with abstinence.
    tests: Electrolytes, creatinine and lipase; Pregnancy test; ECG before antiemetics
    treatment: Fluids, topical capsaicin or a dopamine antagonist, and stopping cannabis.
    drug_classes: antiemetic antipsychotic
    refer: The same day if dehydrated.
    return_if: Little urine, blood in vomit or chest pain.
  perforated_viscus:
    name: Gastrointestinal perforation
    synonyms: Perforated viscus; Bowel perforation; Intestinal perforation; Hollow viscus perforation; Perforated
      bowel; Perforated hollow viscus; Visceral perforation; GI perforation; Perforated abdominal viscus
    broader: Peritonitis; Acute abdomen
    includes: Colonic perforation; Perforated diverticulitis; Small bowel perforation
    icd10: K63.1 K27.5
    subcategory: Acute abdomen
    prevalence: 0.0002
    age: 0d-110y
    peak: 40y-90y
    female_share: 0.45
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: Severe abdominal pain begins abruptly and spreads over the whole belly. The patient lies rigidly still,
      with a hard, silent abdomen, fever and a fast pulse. It may follow days of bowel inflammation or obstruction, or
      an endoscopy.
    presents: abdominal_pain
    findings:
      always: abdominal_pain abdominal_tenderness
      usually: severe_abdominal_pain sudden_abdominal_pain sudden_onset peritonism tachycardia free_abdominal_air
        wbc_high abdominal_pain_on_movement
      often: rigid_abdomen diffuse_abdominal_pain reduced_bowel_sounds nausea vomiting fever lactate_high
        ill_appearance constant_pain
      sometimes: hypotension abdominal_distension abdominal_pain_to_shoulder sweating tachypnea smoker llq_pain
        lower_abdomen_pain epigastric_pain on_nsaid obstipation
      occasionally: on_corticosteroid history_diverticulosis recent_endoscopy shoulder_tip_pain history_peptic_ulcer
    tell_apart:
      acute_pancreatitis: Onset is instant, with rigidity and free air.
    tests: CT of the abdomen; Upright chest X-ray; Lactate, lipase and blood count
    treatment: Nothing by mouth, fluids, analgesia, piperacillin-tazobactam or ceftriaxone with metronidazole, and
      urgent surgery.
    drug_classes: antibiotic opioid ppi penicillin cephalosporin metronidazole
    refer: To surgery now.
    return_if: Fever or more pain.
    exclude_by: CT of the abdomen.
    not_excluded_by: No free air on X-ray, or a soft abdomen in the old or those on steroids.
    complications: sepsis
    caused_by: diverticulitis bowel_obstruction
  perforated_peptic_ulcer:
    name: Perforated peptic ulcer
    synonyms: Peptic ulcer perforation; Perforated ulcer; Perforated gastroduodenal ulcer; Perforated peptic ulcer
      disease; Ulcer perforation; Perforation of a peptic ulcer
    broader: Gastrointestinal perforation; Perforated viscus; Peritonitis; Acute abdomen; Peptic ulcer disease
    includes: Perforated duodenal ulcer; Perforated gastric ulcer; Duodenal ulcer perforation
    icd10: K27.5
    subcategory: Acute abdomen
    prevalence: 0.00015
    age: 10y-110y
    peak: 35y-85y
    female_share: 0.42
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: Agonizing upper abdominal pain begins in an instant and spreads over the belly and to the shoulder. The
      patient lies still with a board-hard abdomen. Many have had indigestion, smoke or take anti-inflammatory
      painkillers.
    presents: abdominal_pain epigastric_pain
    findings:
      always: abdominal_pain abdominal_tenderness
      usually: severe_abdominal_pain sudden_abdominal_pain epigastric_pain peritonism tachycardia free_abdominal_air
        wbc_high
      often: rigid_abdomen diffuse_abdominal_pain abdominal_pain_on_movement on_nsaid nausea vomiting
        reduced_bowel_sounds smoker constant_pain sharp_pain
      sometimes: history_peptic_ulcer indigestion abdominal_pain_to_shoulder fever sweating hypotension tachypnea
        alcohol_use abdominal_distension shoulder_radiation
      occasionally: on_corticosteroid shoulder_tip_pain abdominal_pain_to_back melena
    tell_apart:
      acute_pancreatitis: Onset is instant, with rigidity and free air.
    tests: CT of the abdomen; Upright chest X-ray; Lipase and lactate; ECG
    treatment: Nothing by mouth, fluids, analgesia, piperacillin-tazobactam or ceftriaxone with metronidazole, an
      intravenous proton pump inhibitor and urgent repair.
    drug_classes: antibiotic opioid ppi penicillin cephalosporin metronidazole
    refer: To surgery now.
    return_if: Fever or more pain.
    exclude_by: CT of the abdomen.
    not_excluded_by: No free air on X-ray, or a soft abdomen in the old or those on steroids.
    complications: sepsis
    caused_by: peptic_ulcer_disease
  hiatal_hernia:
    name: Hiatal hernia
    synonyms: Hiatus hernia; Esophageal hiatal hernia; Sliding hiatal hernia; Sliding hiatus hernia
    broader: Diaphragmatic hernia
    includes: Paraesophageal hernia
    icd10: K44.9
    subcategory: Esophagus
    prevalence: 0.0002
    age: 18y-110y
    peak: 50y-85y
    female_share: 0.58
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: An overweight older adult has long-standing heartburn, with food welling up on bending or lying down.
      Large meals bring chest fullness, belching and sometimes breathlessness or a sense of food sticking.
    presents: heartburn regurgitation chest_pain epigastric_pain dysphagia
    known_as: history_hiatal_hernia
    findings:
      usually: heartburn
      often: belching chest_pain_after_eating epigastric_pain relieved_by_antacid regurgitation overweight
        worse_after_eating
      sometimes: dysphagia early_satiety bloating nausea cough dyspnea multiparous heavy_lifting obesity
        worse_lying_down reflux_when_lying chest_pressure
      occasionally: hemoglobin_low hiccups vomiting
      against: fever
    tell_apart:
      gerd: Regurgitation and fullness after meals stand out, and imaging shows the hernia.
    tests: Endoscopy or barium swallow; Blood count; ECG for chest pain
    treatment: Weight loss, small meals, a raised bed head and a proton pump inhibitor; repair if large and
      troublesome.
    drug_classes: ppi antacid
    refer: For dysphagia, anemia or failed treatment.
    return_if: Severe chest pain with retching, or bleeding.
  esophageal_spasm:
    name: Esophageal spasm
    synonyms: Diffuse esophageal spasm; Distal esophageal spasm; Corkscrew esophagus; Spasm of the esophagus;
      Esophagospasm
    broader: Esophageal motility disorder
    includes: Nutcracker esophagus; Jackhammer esophagus
    icd10: K22.4
    subcategory: Esophagus
    prevalence: 0.0001
    age: 18y-100y
    peak: 40y-78y
    female_share: 0.58
    onset: either
    duration: 2w-5y
    urgency: routine
    picture: Attacks of squeezing pain behind the breastbone come with meals or very hot or cold drinks, and both food
      and liquid stick for a while. Swallowing is normal between attacks, and effort does not bring them on.
    presents: chest_pain dysphagia
    findings:
      usually: chest_pain dysphagia recurrent_episodes central_chest_pain
      often: dysphagia_to_liquids food_sticking chest_pain_after_eating chest_pressure esophageal_pain_on_swallowing
        intermittent_pain intermittent_dysphagia
      sometimes: regurgitation heartburn globus anxiety chest_pain_to_back chest_pain_relieved_by_nitrate
        worse_with_stress episodes_lasting_minutes worse_with_cold history_gerd history_anxiety well_between_episodes
      against: weight_loss exertional_chest_pain fever
    tell_apart:
      stable_angina: Swallowing brings it on, not effort.
    tests: ECG and cardiac assessment first; Endoscopy; Manometry
    treatment: Avoid triggers and treat reflux; a calcium channel blocker may help.
    drug_classes: ppi calcium_channel_blocker
    refer: To gastroenterology once the heart is cleared.
    return_if: Lasting chest pain, or weight loss.
  infectious_esophagitis:
    name: Infectious esophagitis
    synonyms: Infective esophagitis
    broader: Esophagitis
    includes: Candida esophagitis; Esophageal candidiasis; Herpes esophagitis; Cytomegalovirus esophagitis
    icd10: K20.80 B37.81
    subcategory: Esophagus
    prevalence: 0.0001
    age: 5y-110y
    peak: 25y-80y
    female_share: 0.48
    onset: gradual
    duration: 3d-6w
    urgency: urgent
    picture: Someone with weakened immunity or on steroids has days of pain behind the breastbone with each swallow,
      and eats little. White patches are often seen in the mouth.
    presents: dysphagia chest_pain
    findings:
      usually: dysphagia esophageal_pain_on_swallowing
      often: oral_white_patches immunosuppressed central_chest_pain history_hiv reduced_intake odynophagia
      sometimes: weight_loss fever nausea on_corticosteroid on_inhaled_steroid on_chemotherapy history_diabetes
        sore_throat mouth_ulcer heartburn food_sticking
      occasionally: history_transplant on_antibiotic epigastric_pain taste_change
    tell_apart:
      gerd: Each swallow hurts, and immunity is low.
    tests: HIV test, glucose and blood count; Endoscopy if treatment fails
    treatment: A systemic antifungal for Candida; an antiviral if biopsy shows herpes or cytomegalovirus.
    drug_classes: antifungal antiviral
    refer: The same day if unable to drink or neutropenic.
    return_if: Fever, bleeding or no fluids going down.
  gastric_outlet_obstruction:
    name: Gastric outlet obstruction
    synonyms: Pyloric obstruction; Gastric outflow obstruction; Acquired pyloric stenosis
    icd10: K31.1
    subcategory: Stomach and duodenum
    prevalence: 0.00006
    age: 15y-110y
    peak: 50y-85y
    female_share: 0.38
    onset: gradual
    duration: 3d-3mo
    urgency: urgent
    picture: An adult with past ulcers or recent weight loss vomits large amounts of food eaten hours before, without
      bile. The upper belly is full and splashes, and the patient is becoming dry and thin.
    presents: vomiting early_satiety epigastric_pain
    findings:
      always: vomiting
      usually: nausea early_satiety vomiting_after_eating weight_loss
      often: vomiting_old_food epigastric_pain bloating succussion_splash dehydration history_peptic_ulcer chloride_low
        bicarbonate_high
      sometimes: projectile_vomiting abdominal_distension potassium_low on_nsaid appetite_loss constipation
      against: bilious_vomiting fever diarrhea
    tell_apart:
      gastroparesis: Endoscopy shows a blockage.
    tests: Electrolytes; CT; Endoscopy with biopsy
    treatment: Nasogastric drainage, saline with potassium and acid suppression, then treat the cause.
    drug_classes: ppi
    refer: To hospital today.
    return_if: Vomiting returns.
    exclude_by: An open pylorus and duodenum at endoscopy or on a contrast study.
    not_excluded_by: No succussion splash, a normal X-ray or being able to drink.
    caused_by: peptic_ulcer_disease gastric_cancer
  swallowed_foreign_body:
    name: Swallowed foreign body
    synonyms: Foreign body ingestion; Ingested foreign body; Ingestion of a foreign body
    broader: Foreign body
    includes: Esophageal foreign body; Coin ingestion
    icd10: T18.9XXA T18.108A
    subcategory: Esophagus
    prevalence: 0.0008
    age: 4mo-110y
    peak: 6mo-6y
    female_share: 0.46
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: A toddler is seen to swallow a coin, battery or toy, or suddenly gags, drools and refuses food. An adult
      feels a bone or a mouthful lodge and cannot swallow past it.
    presents: swallowed_object dysphagia drooling
    findings:
      usually: swallowed_object sudden_onset
      often: dysphagia drooling foreign_body
      sometimes: vomiting choking_episode poor_feeding globus chest_pain sore_throat food_impaction asymptomatic
        swallowed_bone retching
      occasionally: cough abdominal_pain stridor
      against: fever
    tell_apart:
      foreign_body_aspiration: Drooling and refusing food stand out, not cough or wheeze.
    tests: X-rays of neck, chest and abdomen in two views
    treatment: Emergency removal of a battery or sharp object in the esophagus, or if saliva cannot pass. Several
      magnets need urgent removal. Small blunt objects in the stomach usually pass. Never induce vomiting. A battery in
      the stomach needs specialist advice now.
    refer: To the emergency department now.
    return_if: Pain, vomiting, bleeding, fever or noisy breathing.
    exclude_by: X-rays for a metal object; endoscopy or CT if symptoms persist.
    not_excluded_by: A well child, or a clear X-ray after plastic, wood or a fish bone.
  button_battery_ingestion:
    name: Swallowed button battery or magnets
    synonyms: Button battery ingestion; Swallowed button battery; Disc battery ingestion; Coin cell ingestion
    broader: Foreign body ingestion
    includes: Magnet ingestion
    icd10: T18.198A T18.9XXA
    subcategory: Esophagus
    prevalence: 0.5
    age: 4mo-110y
    peak: 9mo-6y
    female_share: 0.45
    onset: sudden
    duration: 10min-1w
    urgency: emergency
    picture: A small child is seen with a button battery or magnets, or one is missing. The child may seem entirely
      well, or drool, gag and refuse food. A battery in the gullet burns through it within two hours.
    presents: swallowed_battery swallowed_magnets
    requires: swallowed_battery swallowed_magnets
    findings:
      usually: swallowed_battery
      sometimes: drooling vomiting dysphagia feels_well poor_feeding cough
      occasionally: chest_pain stridor hematemesis abdominal_pain swallowed_magnets
    tell_apart:
      swallowed_foreign_body: The object may be a battery or magnets; on X-ray a battery has a double rim.
    tests: X-rays of neck, chest and abdomen at once, from the front and the side
    treatment: A battery in the esophagus needs endoscopic removal within two hours. Over one year old and within twelve
      hours, give honey on the way if the child can swallow. Do not induce vomiting. Two or more magnets need urgent
      removal.
    refer: To a hospital with pediatric endoscopy now, even if the child is well.
    return_if: Any blood in vomit or stool, even weeks later; chest or abdominal pain, fever or refusing food.
    exclude_by: X-rays from the nose to the anus that show no battery or magnet.
    not_excluded_by: A child who seems well, or nobody having seen it swallowed.
  food_bolus_obstruction:
    name: Esophageal food bolus
    synonyms: Food bolus impaction; Esophageal food impaction; Food bolus obstruction; Steakhouse syndrome
    broader: Esophageal foreign body
    icd10: T18.128A
    subcategory: Esophagus
    prevalence: 0.0003
    age: 3y-110y
    peak: 30y-85y
    female_share: 0.35
    onset: sudden
    duration: 20min-2d
    urgency: emergency
    picture: A mouthful of meat sticks behind the breastbone. Nothing more goes down and saliva is spat out, but
      breathing and voice are normal.
    presents: food_impaction dysphagia food_sticking
    findings:
      always: dysphagia
      usually: food_impaction food_sticking sudden_onset
      often: drooling regurgitation chest_pain
      sometimes: retching intermittent_dysphagia history_gerd vomiting globus
      against: stridor fever subcutaneous_emphysema
    tell_apart:
      foreign_body_aspiration: The patient speaks and breathes normally.
    tests: A sip of water; X-ray or CT only for a bone or suspected perforation; Endoscopy with biopsies
    treatment: Keep upright and fasting. Remove by endoscopy, within hours if saliva cannot be swallowed, and look for a
      stricture or eosinophilic esophagitis.
    drug_classes: ppi
    refer: To endoscopy now.
    return_if: Chest pain, fever, breathlessness or food sticking again.
