# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  appendicitis:
    name: Appendicitis
    synonyms: Acute appendicitis; Inflamed appendix; Acute uncomplicated appendicitis
    broader: Acute abdomen
    includes: Perforated appendicitis; Ruptured appendix; Appendiceal abscess; Retrocecal appendicitis
    icd10: K35.80
    also_coded: K35 K36 K37
    subcategory: Acute abdomen
    prevalence: 0.003
    age: 1y-110y
    peak: 7y-40y
    female_share: 0.45
    onset: gradual
    duration: 3h-5d
    urgency: emergency
    picture: A young person has a vague ache around the navel that moves within a day to the right lower abdomen and
      becomes sharp and constant. They lose their appetite, feel sick and have a slight fever. Walking and coughing
      hurt.
    presents: abdominal_pain rlq_pain
    findings:
      always: abdominal_pain abdominal_tenderness inflamed_appendix_on_imaging
      usually: rlq_pain rlq_tenderness appetite_loss nausea wbc_high crp_high
      often: pain_migrating_to_rlq periumbilical_pain vomiting fever low_grade_fever peritonism appendix_signs
        abdominal_pain_on_movement severe_abdominal_pain neutrophils_high progressive_course sharp_pain constant_pain
      sometimes: tachycardia malaise chills dull_pain abdominal_cramps sudden_onset lower_abdomen_pain
        diffuse_abdominal_pain pain_worse_on_coughing fatigue diarrhea one_sided_pelvic_pain pain_worse_on_movement
      occasionally: constipation dysuria rigid_abdomen ruq_pain upper_abdomen_pain urine_leukocytes urinary_frequency
        epigastric_pain bloating flank_pain sweating night_abdominal_pain headache imaging_fluid_collection
      against: history_appendectomy vaginal_discharge recurrent_abdominal_pain
    tell_apart:
      viral_gastroenteritis: Pain came before vomiting and settles on the right.
      ectopic_pregnancy: The pregnancy test is negative.
    tests: Blood count and CRP; Pregnancy test; Urinalysis; Ultrasound or CT
    treatment: Nothing by mouth, fluids, analgesia, amoxicillin-clavulanate or ceftriaxone with metronidazole, and
      usually appendectomy.
    drug_classes: antibiotic opioid paracetamol penicillin cephalosporin metronidazole
    refer: To surgery now.
    return_if: Pain worsens or settles on the right, or fever appears.
    exclude_by: Imaging that shows a normal appendix, or resolution on serial examination.
    not_excluded_by: A normal white count, no fever, or an appendix not seen on ultrasound.
    complications: perforated_viscus sepsis
  viral_gastroenteritis:
    name: Viral gastroenteritis
    synonyms: Stomach flu; Stomach bug; Acute viral gastroenteritis; Gastric flu; Viral enteritis; Viral diarrhea;
      Viral stomach infection
    broader: Infectious gastroenteritis; Infectious diarrhea; Acute diarrhea; Gastroenteritis; Acute gastroenteritis
    includes: Norovirus infection; Rotavirus gastroenteritis; Norovirus gastroenteritis; Rotavirus infection; Winter
      vomiting disease
    icd10: K52.9 A08.4
    subcategory: Gut infections
    prevalence: 0.025
    age: 0d-110y
    peak: 3mo-60y
    female_share: 0.5
    onset: sudden
    duration: 4h-8d
    urgency: self_care
    picture: Nausea and vomiting start abruptly, followed by frequent watery stools without blood, mild cramps and
      perhaps a slight fever. Others at home, school or work have had the same. The abdomen is soft, and it settles
      within a few days.
    presents: diarrhea vomiting nausea
    findings:
      usually: diarrhea watery_diarrhea nausea vomiting
      often: abdominal_pain abdominal_cramps fever low_grade_fever sick_contact appetite_loss malaise fatigue
      sometimes: myalgia headache dehydration daycare diffuse_abdominal_pain active_bowel_sounds chills sudden_onset
        bloating general_weakness dry_mucous_membranes periumbilical_pain loud_bowel_noises reduced_intake
        persistent_vomiting stomach_bug_reported
      occasionally: oliguria lightheadedness tachycardia irritability poor_feeding foul_stool fewer_wet_diapers lethargy
        polydipsia runny_nose recent_travel epigastric_pain suspect_food fecal_urgency flatulence dry_mouth dizziness
        lower_abdomen_pain sweating dark_urine weight_loss pain_related_to_defecation vomiting_after_eating
      against: rectal_bleeding peritonism bilious_vomiting chronic_diarrhea
    tell_apart:
      bacterial_gastroenteritis: There is no blood or high fever.
      appendicitis: Pain is diffuse and follows the vomiting.
    tests: None if mild; Electrolytes and glucose if dehydrated
    treatment: Oral rehydration, early feeding and hand washing; ondansetron if vomiting prevents drinking.
    drug_classes: antiemetic
    refer: If dehydrated, very young or frail.
    return_if: Blood in stool, little urine, drowsiness or localized pain.
  bacterial_gastroenteritis:
    name: Bacterial gastroenteritis
    synonyms: Bacterial enteritis; Bacterial dysentery; Bacterial colitis; Bacterial diarrhea; Acute bacterial
      gastroenteritis; Bacterial enterocolitis
    broader: Gastroenteritis; Infectious gastroenteritis; Infectious diarrhea; Acute diarrhea; Foodborne illness; Acute
      gastroenteritis; Colitis; Dysentery; Infectious colitis
    includes: Campylobacter enteritis; Salmonella gastroenteritis; Salmonellosis; Shigellosis; Bacillary dysentery;
      Campylobacteriosis; Campylobacter gastroenteritis; Yersiniosis; E. coli O157 infection
    icd10: A04.9 A04.5 A02.0
    subcategory: Gut infections
    prevalence: 0.003
    age: 0d-110y
    peak: 1y-65y
    female_share: 0.5
    onset: sudden
    duration: 12h-10d
    urgency: urgent
    picture: One to three days after undercooked poultry, eggs or a doubtful meal come fever, strong abdominal cramps
      and many loose stools, often with blood and mucus. The patient feels ill and aching. Others who shared the food
      may be affected.
    presents: diarrhea bloody_diarrhea abdominal_pain
    findings:
      always: diarrhea
      usually: abdominal_pain abdominal_cramps fever stool_pathogen
      often: bloody_diarrhea watery_diarrhea nausea suspect_food undercooked_food malaise appetite_loss
        abdominal_tenderness crp_high
      sometimes: vomiting mucus_in_stool tenesmus chills headache myalgia dehydration recent_travel sick_contact
        wbc_high fatigue fecal_urgency lower_abdomen_pain general_weakness foul_stool severe_abdominal_pain
        sudden_onset diffuse_abdominal_pain shared_meal_illness
      occasionally: high_fever unpasteurized_dairy farm_animal_contact tachycardia rlq_pain lightheadedness
        weight_loss nocturnal_diarrhea bloating oliguria sweating polydipsia dry_mouth animal_contact
      against: chronic_diarrhea
    tell_apart:
      ulcerative_colitis: It began abruptly within days, with fever and an exposure.
    tests: Stool culture or PCR with Shiga toxin; Electrolytes and blood count if ill
    treatment: Rehydrate. Azithromycin or ciprofloxacin only if severe and Shiga toxin is unlikely. Avoid antimotility
      drugs.
    drug_classes: macrolide fluoroquinolone
    refer: If dehydrated, septic or immunosuppressed.
    return_if: Less urine, pallor, bruising or worse pain.
  food_poisoning:
    name: Food poisoning
    synonyms: Foodborne intoxication; Acute food poisoning; Bacterial food poisoning; Toxin-mediated food poisoning
    broader: Gastroenteritis; Foodborne illness; Acute gastroenteritis
    includes: Staphylococcal food poisoning; Bacillus cereus food poisoning; Clostridium perfringens food poisoning
    icd10: A05.9
    subcategory: Gut infections
    prevalence: 0.004
    age: 6mo-110y
    peak: 5y-65y
    female_share: 0.5
    onset: sudden
    duration: 1h-3d
    urgency: self_care
    picture: Within hours of a picnic, buffet or reheated rice, violent nausea and vomiting begin, with cramps and some
      watery diarrhea but little or no fever. Others who ate the same dish are ill too. It is over in about a day.
    presents: vomiting nausea diarrhea
    findings:
      usually: nausea vomiting suspect_food abdominal_pain abdominal_cramps diarrhea
      often: watery_diarrhea sudden_onset sick_contact shared_meal_illness
      sometimes: malaise sweating dehydration persistent_vomiting undercooked_food appetite_loss fatigue
        onset_soon_after_food abdominal_pain_after_eating general_weakness chills low_grade_fever epigastric_pain
        diffuse_abdominal_pain bloating retching fever headache vomiting_after_eating stomach_bug_reported
      occasionally: lightheadedness myalgia periumbilical_pain severe_abdominal_pain loud_bowel_noises fecal_urgency
        polydipsia dry_mouth flatulence
      against: rectal_bleeding high_fever peritonism
    tell_apart:
      viral_gastroenteritis: It starts within hours of a shared meal.
    tests: None if mild
    treatment: Oral rehydration, and an antiemetic if needed.
    drug_classes: antiemetic
    refer: If dehydrated; report outbreaks.
    return_if: It lasts over two days, or blood, weakness or double vision appears.
  travelers_diarrhea:
    name: Traveler's diarrhea
    synonyms: Traveller's diarrhoea; Travelers' diarrhea; Turista; Travel-associated diarrhea
    broader: Gastroenteritis; Infectious diarrhea; Bacterial gastroenteritis; Acute gastroenteritis; Acute diarrhea
    includes: Enterotoxigenic E. coli infection
    icd10: A09 A04.1
    subcategory: Gut infections
    prevalence: 0.02
    age: 6mo-100y
    peak: 16y-65y
    female_share: 0.5
    onset: sudden
    duration: 6h-10d
    urgency: self_care
    picture: During or just after a trip to a warm, lower-income country, a traveler has sudden, urgent watery stools
      with cramps and nausea, often after street food or tap water. Fever is slight, and it clears in three to five
      days.
    presents: diarrhea
    requires: recent_travel
    findings:
      always: diarrhea recent_travel
      usually: watery_diarrhea abdominal_cramps abdominal_pain tropical_travel
      often: nausea fecal_urgency suspect_food malaise appetite_loss
      sometimes: vomiting fever bloating untreated_water dehydration travel_latin_america travel_south_asia
        travel_southeast_asia fatigue travel_africa flatulence sick_contact general_weakness low_grade_fever
        loud_bowel_noises sudden_onset
      occasionally: bloody_diarrhea headache myalgia mucus_in_stool tenesmus chills foul_stool lightheadedness
      against: chronic_diarrhea jaundice
    tell_apart:
      giardiasis: It is abrupt and short, without greasy stools.
    tests: Stool tests if bloody or over two weeks; Malaria test if febrile
    treatment: Rehydrate; loperamide if there is no blood or fever; azithromycin if severe.
    drug_classes: macrolide
    refer: If dehydrated or febrile after a malarial area.
    return_if: Blood, high fever or over a week of diarrhea.
  giardiasis:
    name: Giardiasis
    synonyms: Giardia infection; Giardia lamblia infection; Giardia enteritis; Giardia; Lambliasis; Giardia duodenalis
      infection; Beaver fever
    broader: Parasitic gastroenteritis; Infectious diarrhea; Parasitic infection; Intestinal parasitic infection
    icd10: A07.1
    subcategory: Gut infections
    prevalence: 0.0004
    age: 6mo-100y
    peak: 1y-50y
    female_share: 0.5
    onset: gradual
    duration: 5d-3mo
    urgency: routine
    picture: A week or two after camping, travel or drinking from a stream, loose, greasy, foul-smelling stools begin
      and drag on, with bloating, much wind, eggy burps and some weight loss. There is no blood and seldom fever.
    presents: diarrhea bloating
    findings:
      always: diarrhea stool_parasites
      usually: bloating flatulence foul_stool abdominal_pain
      often: steatorrhea abdominal_cramps nausea weight_loss fatigue untreated_water watery_diarrhea chronic_diarrhea
        appetite_loss recent_travel
      sometimes: belching outdoor_exposure freshwater_exposure daycare abdominal_distension malaise sulfurous_belching
        loud_bowel_noises tropical_travel pale_stools epigastric_pain fecal_urgency
      occasionally: vomiting fever symptoms_after_dairy sick_contact swimming headache failure_to_thrive
        sex_between_men
      against: rectal_bleeding
    tell_apart:
      celiac_disease: It began after travel or untreated water.
    tests: Stool antigen or PCR
    treatment: Tinidazole or metronidazole, with fluids and hygiene.
    drug_classes: metronidazole
    refer: If it persists after treatment.
    return_if: Weight keeps falling, or blood appears.
  c_difficile_colitis:
    name: Clostridioides difficile colitis
    synonyms: Clostridium difficile colitis; C. difficile infection; C. diff; Pseudomembranous colitis; Clostridium
      difficile infection; Clostridioides difficile infection; C. diff colitis; C. difficile colitis; CDI; Clostridium
      difficile-associated diarrhea; C. diff infection; C. difficile diarrhea; Antibiotic-associated colitis;
      Pseudomembranous enterocolitis; CDAD
    broader: Infectious colitis; Colitis; Infectious diarrhea
    icd10: A04.72
    subcategory: Gut infections
    prevalence: 0.0007
    age: 2y-110y
    peak: 55y-95y
    female_share: 0.57
    onset: either
    duration: 1d-3w
    urgency: urgent
    picture: During or within weeks of a course of antibiotics or a hospital stay, an older person develops profuse,
      foul, watery diarrhea with lower abdominal cramps and fever. The white count is high, and they may become dry and
      confused.
    presents: diarrhea abdominal_pain
    findings:
      always: diarrhea c_difficile_toxin
      usually: watery_diarrhea on_antibiotic abdominal_pain wbc_high
      often: abdominal_cramps fever recent_hospital_stay foul_stool abdominal_tenderness appetite_loss
        recent_infection lower_abdomen_pain
      sometimes: nausea on_ppi dehydration mucus_in_stool care_home_resident abdominal_distension creatinine_high
        malaise tachycardia fatigue bloating low_grade_fever fecal_urgency general_weakness nocturnal_diarrhea
        on_penicillin on_cephalosporin on_fluoroquinolone
      occasionally: bloody_diarrhea history_ibd confusion recent_surgery immunosuppressed weight_loss
        fecal_incontinence chills vomiting
    tell_apart:
      viral_gastroenteritis: It follows antibiotics, with little vomiting.
    tests: Stool toxin test; Blood count and creatinine; Imaging if distended
    treatment: Stop the causative antibiotic, isolate, and give oral vancomycin or fidaxomicin.
    drug_classes: antibiotic
    refer: To hospital if severe or distended.
    return_if: Swollen abdomen, faintness or relapse.
  pinworm_infection:
    name: Pinworm infection
    synonyms: Enterobiasis; Threadworms; Pinworms; Threadworm infection; Enterobius vermicularis infection; Oxyuriasis;
      Pinworm infestation
    broader: Intestinal worms; Helminth infection; Parasitic infection
    icd10: B80
    subcategory: Gut infections
    prevalence: 0.002
    age: 1y-80y
    peak: 3y-11y
    female_share: 0.5
    onset: gradual
    duration: 3d-2mo
    urgency: self_care
    picture: A well child scratches at the bottom, mostly at night, and sleeps badly. Tiny white threads may be seen
      around the anus or on the stool. Siblings or classmates itch too, and girls may have vulval irritation.
    presents: anal_itch worms_seen
    findings:
      usually: anal_itch night_anal_itch
      often: worms_seen insomnia daycare night_itch
      sometimes: irritability vulval_itch itchy_contact anus_redness excoriations wakes_from_sleep sick_contact
        worse_at_night
      occasionally: abdominal_pain bedwetting vulval_soreness nail_biting appetite_loss dysuria fatigue anal_pain
        bruxism nausea vaginal_discharge
      against: fever
    tell_apart:
      hemorrhoids: The itch is at night, in a child, without bleeding.
    tests: Morning tape test if in doubt
    treatment: Treat the whole household, repeat in two weeks, and wash hands and bedding.
    drug_classes: anthelmintic
    refer: Rarely needed.
    return_if: Itch persists after two treatments.
  irritable_bowel_syndrome:
    name: Irritable bowel syndrome
    synonyms: IBS; Spastic colon; Irritable colon; Irritable bowel; Spastic colitis; Mucous colitis
    broader: Functional bowel disorder; Functional gastrointestinal disorder; Disorder of gut-brain interaction
    includes: IBS with diarrhea; IBS with constipation; Diarrhea-predominant irritable bowel syndrome;
      Constipation-predominant irritable bowel syndrome
    icd10: K58.9 K58.0 K58.1
    subcategory: Bowel
    prevalence: 0.007
    age: 6y-100y
    peak: 18y-50y
    female_share: 0.68
    onset: gradual
    duration: 2mo-15y
    urgency: routine
    picture: For months or years a young adult has had cramping lower abdominal pain that eases after a bowel movement,
      with bloating and stools that swing between loose and hard. Stress and meals make it worse. Weight is steady, and
      there is no blood.
    presents: abdominal_pain diarrhea constipation bloating
    known_as: history_ibs
    findings:
      always: abdominal_pain bowel_habit_change
      usually: bloating recurrent_abdominal_pain pain_related_to_defecation abdominal_cramps
      often: diarrhea constipation alternating_bowel_habit lower_abdomen_pain stress flatulence chronic_diarrhea
        abdominal_pain_after_eating recurrent_episodes intermittent_pain worse_with_stress
      sometimes: mucus_in_stool tenesmus fecal_urgency abdominal_distension anxiety history_anxiety fatigue nausea
        hard_stools llq_pain watery_diarrhea loud_bowel_noises diffuse_abdominal_pain fluctuating_course
        history_depression worse_after_eating
      occasionally: recent_gut_infection belching indigestion history_fibromyalgia insomnia headache history_migraine
        symptoms_after_dairy symptoms_after_gluten spicy_food_trigger pain_after_fatty_food rlq_pain lower_back_pain
        heartburn low_mood worse_in_morning worse_in_evening sharp_pain dull_pain
      against: weight_loss rectal_bleeding fever nocturnal_diarrhea hemoglobin_low calprotectin_high crp_high
    tell_apart:
      crohn_disease: There is no weight loss, night diarrhea or inflammation.
      celiac_disease: Celiac serology is negative.
    tests: Blood count and CRP; Celiac serology; Fecal calprotectin
    treatment: Explain; try soluble fiber, a low-FODMAP diet and an antispasmodic.
    drug_classes: anticholinergic laxative tricyclic
    refer: With alarm features or onset after 50.
    return_if: Bleeding, weight loss or night symptoms.
  crohn_disease:
    name: Crohn disease
    synonyms: Crohn's disease; Regional enteritis; Crohns; Regional ileitis; Granulomatous enteritis; Crohn disease
      flare; Morbus Crohn
    broader: Inflammatory bowel disease; IBD
    includes: Crohn's ileitis; Crohn's colitis
    icd10: K50.90
    subcategory: Bowel
    prevalence: 0.0006
    age: 4y-100y
    peak: 14y-40y
    female_share: 0.53
    onset: gradual
    duration: 3w-3y
    urgency: urgent
    picture: A young adult, often a smoker, has had months of cramping right lower abdominal pain and loose stools,
      with weight loss, tiredness and slight fevers. There may be mouth ulcers, sore joints, tender shin lumps or a
      draining sore by the anus.
    presents: abdominal_pain diarrhea weight_loss
    known_as: history_ibd
    findings:
      usually: abdominal_pain diarrhea chronic_diarrhea weight_loss fatigue calprotectin_high crp_high skip_lesions
      often: rlq_pain abdominal_cramps recurrent_abdominal_pain appetite_loss hemoglobin_low esr_high
        abdominal_tenderness bowel_wall_thickening intermittent_pain recurrent_episodes
      sometimes: fever bloody_diarrhea mouth_ulcer joint_pain anal_discharge anal_pain smoker family_ibd
        nocturnal_diarrhea nausea mucus_in_stool rlq_tenderness bloating abdominal_pain_after_eating watery_diarrhea
        lower_abdomen_pain low_grade_fever pallor malaise recurrent_mouth_ulcers periumbilical_pain rectal_bleeding
        fecal_urgency general_weakness history_anemia progressive_course
      occasionally: tender_shin_nodules eye_redness abdominal_mass vomiting b12_low failure_to_thrive short_stature
        night_sweats anal_lump painful_defecation lower_back_pain history_anal_abscess night_abdominal_pain tenesmus
        family_autoimmune diffuse_abdominal_pain
    tell_apart:
      ulcerative_colitis: Pain, weight loss and perianal disease outweigh bleeding.
    tests: Blood count and CRP; Fecal calprotectin and stool culture; Ileocolonoscopy
    treatment: Specialist-led steroids for a flare, then immunomodulators or biologics; stop smoking.
    drug_classes: corticosteroid immunosuppressant
    refer: To gastroenterology; the same day if systemically ill.
    return_if: Fever, vomiting, distension or severe pain.
    complications: bowel_obstruction perianal_abscess
  ulcerative_colitis:
    name: Ulcerative colitis
    synonyms: UC; Ulcerative colitis flare; Colitis ulcerosa
    broader: Inflammatory bowel disease; IBD; Colitis
    includes: Ulcerative proctitis; Ulcerative pancolitis; Acute severe ulcerative colitis
    icd10: K51.90
    subcategory: Bowel
    prevalence: 0.0006
    age: 3y-100y
    peak: 15y-45y
    female_share: 0.48
    onset: gradual
    duration: 10d-2y
    urgency: urgent
    emergency_if: fever tachycardia
    picture: Over weeks a young adult develops frequent loose stools with blood and mucus, urgency and a feeling of
      never having finished, even at night. Cramps in the left lower abdomen ease after passing stool. They are tired,
      and joints or eyes may be inflamed.
    presents: bloody_diarrhea diarrhea rectal_bleeding
    known_as: history_ibd
    findings:
      always: diarrhea calprotectin_high continuous_colitis
      usually: bloody_diarrhea rectal_bleeding chronic_diarrhea fecal_urgency abdominal_pain
      often: mucus_in_stool tenesmus abdominal_cramps fatigue nocturnal_diarrhea lower_abdomen_pain weight_loss
        hemoglobin_low crp_high esr_high
      sometimes: llq_pain fever joint_pain family_ibd appetite_loss abdominal_tenderness ex_smoker pallor
        pain_related_to_defecation recurrent_episodes recurrent_abdominal_pain progressive_course general_weakness
        bloating nausea malaise watery_diarrhea low_grade_fever
      occasionally: eye_redness tender_shin_nodules mouth_ulcer tachycardia lower_back_pain fecal_incontinence
        family_autoimmune night_sweats lightheadedness history_anemia anal_pain on_nsaid
    tell_apart:
      bacterial_gastroenteritis: It has lasted weeks, and stool cultures are negative.
      crohn_disease: Blood and urgency dominate.
    tests: Stool culture, C. difficile and calprotectin; Blood count and CRP; Sigmoidoscopy
    treatment: Mesalamine, with steroids for a flare that does not respond.
    drug_classes: corticosteroid immunosuppressant
    refer: To gastroenterology; admit for six bloody stools a day with fever or a fast pulse.
    return_if: Fever, distension or heavier bleeding.
  celiac_disease:
    name: Celiac disease
    synonyms: Coeliac disease; Celiac sprue; Gluten-sensitive enteropathy; Gluten enteropathy; Nontropical sprue;
      Non-tropical sprue; Gluten-induced enteropathy
    broader: Malabsorption; Malabsorption syndrome
    icd10: K90.0
    subcategory: Bowel
    prevalence: 0.0007
    age: 6mo-100y
    peak: 1y-55y
    female_share: 0.63
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: Months of bloating, wind and loose, pale, bulky stools come with tiredness, weight loss or poor growth,
      and iron deficiency that resists tablets. Bread and pasta may make it worse. Some have an intensely itchy rash on
      the elbows and knees.
    presents: diarrhea bloating fatigue weight_loss abdominal_pain
    known_as: history_celiac
    findings:
      always: celiac_serology
      usually: bloating fatigue
      often: chronic_diarrhea weight_loss abdominal_pain flatulence steatorrhea ferritin_low hemoglobin_low
        recurrent_abdominal_pain symptoms_after_gluten diarrhea
      sometimes: foul_stool abdominal_distension pallor family_celiac mouth_ulcer itchy_rash history_autoimmune
        folate_low mcv_low abdominal_cramps vitamin_d_low nausea failure_to_thrive history_anemia general_weakness
        appetite_loss abdominal_pain_after_eating watery_diarrhea family_autoimmune history_thyroid_disease
        loud_bowel_noises recurrent_episodes
      occasionally: constipation history_type_1_diabetes extensor_rash irritability history_osteoporosis pale_stools
        short_stature bone_pain vomiting glossitis headache joint_pain poor_concentration infertility family_diabetes
        family_thyroid_disease history_ibs hair_loss low_mood indigestion on_iron exertional_dyspnea
        alternating_bowel_habit
      against: rectal_bleeding fever
    tell_apart:
      irritable_bowel_syndrome: There is weight loss or anemia, and serology is positive.
    tests: Tissue transglutaminase IgA with total IgA while eating gluten; Blood count and ferritin; Duodenal biopsy
    treatment: A lifelong gluten-free diet once confirmed; replace deficiencies.
    drug_classes: iron
    refer: To gastroenterology and a dietitian.
    return_if: Symptoms or weight loss persist on the diet.
  lactose_intolerance:
    name: Lactose intolerance
    synonyms: Lactase deficiency; Lactose malabsorption; Hypolactasia; Lactase non-persistence
    broader: Food intolerance; Carbohydrate malabsorption
    icd10: E73.9
    subcategory: Bowel
    prevalence: 0.0015
    age: 1y-100y
    peak: 8y-50y
    female_share: 0.52
    onset: gradual
    duration: 2w-10y
    urgency: self_care
    picture: Within a few hours of milk or ice cream, an otherwise healthy person has bloating, rumbling, cramps, wind
      and loose stools. They are well on days without dairy food. There is no blood, fever or loss of weight.
    presents: bloating diarrhea abdominal_pain flatulence
    findings:
      usually: symptoms_after_dairy bloating flatulence abdominal_pain diarrhea
      often: abdominal_cramps loud_bowel_noises watery_diarrhea abdominal_pain_after_eating recurrent_episodes
        chronic_diarrhea recurrent_abdominal_pain intermittent_pain
      sometimes: nausea abdominal_distension periumbilical_pain lower_abdomen_pain well_between_episodes
        mediterranean_or_asian_ancestry pain_related_to_defecation foul_stool worse_after_eating onset_soon_after_food
        fecal_urgency
      occasionally: recent_gut_infection vomiting belching african_ancestry headache fatigue
      against: weight_loss rectal_bleeding fever
    tell_apart:
      irritable_bowel_syndrome: Symptoms follow dairy food and stop without it.
    tests: A trial without lactose; Hydrogen breath test if unclear
    treatment: Limit lactose or use lactase, and keep up calcium.
    refer: If the diet does not help.
    return_if: Weight loss or blood in the stool.
  functional_constipation:
    name: Constipation
    synonyms: Functional constipation; Chronic constipation; Chronic idiopathic constipation; Simple constipation;
      Idiopathic constipation; Primary constipation; Chronic functional constipation
    includes: Slow-transit constipation; Opioid-induced constipation
    icd10: K59.00 K59.04
    also_coded: K59.0
    subcategory: Bowel
    prevalence: 0.01
    age: 1mo-110y
    peak: 1y-95y
    female_share: 0.6
    onset: gradual
    duration: 3d-5y
    urgency: self_care
    picture: Stools are infrequent, hard and passed with straining, with bloating and cramps that ease afterwards. Diet
      is low in fiber and fluid, or a constipating drug has been started. Children hold on and may soil. The patient is
      otherwise well.
    presents: constipation abdominal_pain
    findings:
      always: constipation
      usually: hard_stools
      often: abdominal_pain bloating fecal_loading low_fluid_intake abdominal_cramps painful_defecation low_fiber_diet
      sometimes: tenesmus lower_abdomen_pain pain_related_to_defecation abdominal_distension on_opioid
        stool_withholding appetite_loss sedentary llq_pain recurrent_abdominal_pain flatulence intermittent_pain
        poor_diet on_laxative
      occasionally: fecal_incontinence blood_on_wiping nausea on_iron on_anticholinergic anal_pain pregnant
        on_calcium_channel_blocker immobility fatigue stress rectal_bleeding history_hemorrhoids periumbilical_pain
        bedwetting excess_cow_milk irritability new_medication
      against: fever weight_loss bilious_vomiting peritonism
    tell_apart:
      bowel_obstruction: Wind still passes and there is no vomiting.
      colorectal_cancer: There is no bleeding, anemia or weight loss.
    tests: Abdominal and, in adults, rectal examination; Calcium, TSH and blood count if new
    treatment: Fiber, fluid, activity and macrogol (polyethylene glycol), adding senna or bisacodyl if needed; review
      drugs.
    drug_classes: laxative
    refer: If new after 50, or with alarm features.
    return_if: Vomiting, no wind, bleeding or weight loss.
    complications: anal_fissure hemorrhoids
  diverticulitis:
    name: Diverticulitis
    synonyms: Acute diverticulitis; Sigmoid diverticulitis; Colonic diverticulitis; Acute sigmoid diverticulitis; Acute
      colonic diverticulitis; Uncomplicated diverticulitis; Diverticulitis of the colon
    broader: Diverticular disease
    includes: Diverticular abscess; Complicated diverticulitis
    icd10: K57.92 K57.32
    subcategory: Bowel
    prevalence: 0.0025
    age: 22y-110y
    peak: 50y-88y
    female_share: 0.54
    onset: gradual
    duration: 8h-2w
    urgency: urgent
    emergency_if: peritonism hypotension
    picture: An older adult has a few days of steady, worsening pain in the left lower abdomen, with fever, nausea and
      a change in bowel habit, more often constipation. The spot is tender, sometimes with guarding. There may have
      been similar attacks.
    presents: abdominal_pain llq_pain
    findings:
      always: abdominal_pain abdominal_tenderness diverticulitis_on_imaging
      usually: llq_pain llq_tenderness crp_high wbc_high bowel_wall_thickening
      often: fever low_grade_fever nausea constipation appetite_loss history_diverticulosis bloating constant_pain
        progressive_course abdominal_cramps
      sometimes: diarrhea chills peritonism obesity malaise abdominal_pain_on_movement tachycardia vomiting
        low_fiber_diet sharp_pain severe_abdominal_pain recurrent_episodes abdominal_distension fatigue
        lower_abdomen_pain dull_pain one_sided_pelvic_pain imaging_fluid_collection
      occasionally: urinary_frequency dysuria rectal_bleeding abdominal_mass pneumaturia urinary_urgency rlq_pain
        suprapubic_pain smoker on_nsaid flatulence sudden_onset pain_related_to_defecation sedentary mucus_in_stool
    tell_apart:
      irritable_bowel_syndrome: Pain is constant and localized, with fever.
    tests: Blood count and CRP; Urinalysis; CT of the abdomen
    treatment: Fluids and paracetamol. Amoxicillin-clavulanate, or a cephalosporin with metronidazole, if systemically
      ill, frail or complicated.
    drug_classes: penicillin metronidazole paracetamol cephalosporin
    refer: To hospital with guarding, vomiting or immunosuppression.
    return_if: Worse pain, high fever or unable to drink.
    complications: perforated_viscus
  diverticular_bleeding:
    name: Diverticular bleeding
    synonyms: Diverticular hemorrhage; Diverticulosis with bleeding; Bleeding diverticulosis; Diverticular bleed;
      Colonic diverticular bleeding; Bleeding diverticulum
    broader: Lower gastrointestinal bleeding; Diverticulosis; Diverticular disease; Gastrointestinal bleeding; Lower GI
      bleed
    icd10: K57.31
    subcategory: Bowel
    prevalence: 0.0005
    age: 35y-110y
    peak: 62y-95y
    female_share: 0.48
    onset: sudden
    duration: 30min-2w
    urgency: emergency
    picture: An elderly person, often on aspirin or a blood thinner, has a sudden urge to pass stool and fills the bowl
      with red or maroon blood and clots. There is no pain or fever. They may feel faint.
    presents: rectal_bleeding
    findings:
      always: rectal_bleeding
      usually: painless_rectal_bleeding heavy_rectal_bleeding
      often: sudden_onset history_diverticulosis hemoglobin_low lightheadedness gi_bleeding_reported
      sometimes: on_antiplatelet on_anticoagulant on_nsaid tachycardia pallor constipation fatigue history_hypertension
        recurrent_episodes low_fiber_diet fecal_urgency general_weakness dizziness postural_symptoms
      occasionally: hypotension syncope abdominal_cramps palpitations bloating obesity
      against: fever weight_loss abdominal_tenderness
    tell_apart:
      hemorrhoids: The volume is large, with clots.
      ischemic_colitis: There is no pain.
    tests: Blood count, clotting and crossmatch; CT angiography if brisk; Colonoscopy
    treatment: Resuscitate and review antithrombotics; endoscopic or radiological control if it goes on.
    refer: To the emergency department now.
    return_if: More bleeding or faintness.
    exclude_by: Stable observations and hemoglobin, then colonoscopy.
    not_excluded_by: A normal first hemoglobin, or visible hemorrhoids.
  colorectal_cancer:
    name: Colorectal cancer
    synonyms: Colon cancer; Bowel cancer; Colorectal carcinoma; Colon carcinoma; Colonic adenocarcinoma; Colorectal
      adenocarcinoma; Cancer of the colon; CRC; Large bowel cancer; Carcinoma of the colon; Colonic carcinoma; Colonic
      cancer; Colon adenocarcinoma; Adenocarcinoma of the colon; Colorectal malignancy; Malignant neoplasm of the
      colon
    broader: Gastrointestinal cancer; Colorectal neoplasm
    includes: Rectal cancer; Sigmoid cancer; Cecal cancer; Rectal carcinoma; Right-sided colon cancer
    icd10: C18.9 C20
    subcategory: Bowel
    prevalence: 0.0009
    age: 20y-110y
    peak: 52y-88y
    female_share: 0.45
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: Over a few months an older adult's bowel habit changes, with blood mixed in the stool, narrower stools or
      a sense of incomplete emptying. They lose weight and tire easily. Some have only iron deficiency anemia and vague
      abdominal discomfort.
    presents: rectal_bleeding bowel_habit_change weight_loss abdominal_pain fatigue
    findings:
      always: fecal_occult_blood
      usually: bowel_habit_change
      often: rectal_bleeding weight_loss fatigue abdominal_pain hemoglobin_low ferritin_low constipation mcv_low
        progressive_course
      sometimes: diarrhea alternating_bowel_habit narrow_stools tenesmus appetite_loss pallor family_bowel_cancer
        bloating painless_rectal_bleeding history_colon_polyps smoker recurrent_abdominal_pain abdominal_cramps
        lower_abdomen_pain general_weakness exertional_dyspnea history_anemia chronic_diarrhea ever_smoked
        family_cancer
      occasionally: abdominal_mass melena mucus_in_stool hepatomegaly history_ibd dyspnea low_fiber_diet
        abdominal_distension obesity night_sweats llq_pain rlq_pain anal_pain blood_on_wiping nausea bloody_diarrhea
        flatulence lightheadedness hard_stools
    tell_apart:
      hemorrhoids: Blood is mixed in, with altered habit or anemia.
    tests: Rectal examination; Blood count and ferritin; Fecal immunochemical test; Colonoscopy
    treatment: Staging and specialist treatment.
    refer: On the urgent cancer pathway. It is not excluded by visible hemorrhoids, or a normal hemoglobin.
    return_if: Vomiting, distension or heavy bleeding.
    complications: bowel_obstruction
    exclude_by: Colonoscopy or CT colonography.
    not_excluded_by: Visible hemorrhoids, or a normal hemoglobin.
  bowel_obstruction:
    name: Small bowel obstruction
    synonyms: Bowel obstruction; Intestinal obstruction; SBO; Mechanical bowel obstruction; Small intestinal
      obstruction; Acute intestinal obstruction; Mechanical small bowel obstruction; Acute small bowel obstruction;
      Mechanical ileus
    broader: Acute abdomen
    includes: Adhesive small bowel obstruction; Partial small bowel obstruction
    icd10: K56.609 K56.50
    subcategory: Acute abdomen
    prevalence: uncommon
    age: 0d-110y
    peak: 45y-90y
    female_share: 0.53
    onset: either
    duration: 4h-5d
    urgency: emergency
    picture: Someone with an old abdominal operation or a hernia has waves of central abdominal pain and repeated green
      vomiting. The belly swells, and neither stool nor wind passes. Bowel sounds are high-pitched at first, and the
      patient becomes dry.
    presents: abdominal_pain vomiting abdominal_distension
    findings:
      always: abdominal_pain dilated_bowel_loops
      usually: vomiting nausea abdominal_distension abdominal_cramps history_abdominal_surgery constipation
        obstipation abdominal_tenderness
      often: bilious_vomiting active_bowel_sounds bloating diffuse_abdominal_pain appetite_loss dehydration
        tachycardia severe_abdominal_pain persistent_vomiting intermittent_pain
      sometimes: periumbilical_pain reduced_bowel_sounds history_hernia wbc_high progressive_course oliguria
        history_appendectomy history_hysterectomy history_cesarean sudden_onset
      occasionally: feculent_vomiting history_cancer history_ibd fever peritonism loud_bowel_noises
        history_cholecystectomy belching epigastric_pain history_radiotherapy
      against: watery_diarrhea
    tell_apart:
      large_bowel_obstruction: Vomiting is early, after past surgery.
      viral_gastroenteritis: Nothing passes and the abdomen is distended.
    tests: Examine the groins; CT of the abdomen; Electrolytes and lactate
    treatment: Nothing by mouth, nasogastric tube, fluids and analgesia; surgery if strangulated, perforated or not
      settling.
    drug_classes: opioid
    refer: To surgery now.
    return_if: Pain becomes constant, or vomiting returns.
    exclude_by: CT of the abdomen.
    not_excluded_by: A normal X-ray, or an early bowel movement.
    complications: perforated_viscus
  large_bowel_obstruction:
    name: Large bowel obstruction
    synonyms: Colonic obstruction; LBO; Large intestinal obstruction; Colon obstruction
    broader: Bowel obstruction; Intestinal obstruction; Acute abdomen
    includes: Cecal volvulus
    icd10: K56.609 K56.2
    subcategory: Acute abdomen
    prevalence: 0.0003
    age: 18y-110y
    peak: 65y-95y
    female_share: 0.45
    onset: gradual
    duration: 12h-10d
    urgency: emergency
    picture: An elderly, often frail and long-constipated person has passed no stool or wind for days. The abdomen is
      hugely swollen and drum-like, with lower cramps. Vomiting comes late. Weight loss or a changed bowel habit may
      have preceded it.
    presents: abdominal_distension abdominal_pain constipation
    findings:
      always: abdominal_distension dilated_bowel_loops
      usually: abdominal_pain constipation obstipation
      often: abdominal_cramps nausea bloating lower_abdomen_pain abdominal_tenderness appetite_loss vomiting
      sometimes: active_bowel_sounds care_home_resident weight_loss tachycardia dehydration progressive_course
        diffuse_abdominal_pain intermittent_pain
      occasionally: feculent_vomiting rectal_bleeding history_parkinson history_dementia history_diverticulosis
        peritonism coffee_bean_sign narrow_stools history_cancer on_laxative fatigue family_bowel_cancer
    tell_apart:
      bowel_obstruction: Distension is great and vomiting late.
    tests: CT of the abdomen; Rectal examination; Electrolytes and lactate
    treatment: Nothing by mouth, fluids, and endoscopic or surgical decompression.
    drug_classes: opioid
    refer: To surgery now.
    return_if: Swelling or pain returns.
    exclude_by: CT of the abdomen.
    not_excluded_by: Passing a little liquid stool.
    complications: perforated_viscus
    caused_by: colorectal_cancer
  mesenteric_ischemia:
    name: Acute mesenteric ischemia
    synonyms: Mesenteric ischemia; Mesenteric infarction; Bowel ischemia; Intestinal ischemia; Ischemic bowel; Acute
      intestinal ischemia; Acute bowel ischemia; Bowel infarction; Intestinal infarction; Acute mesenteric infarction;
      Acute mesenteric artery occlusion; Mesenteric artery occlusion; Acute mesenteric arterial occlusion
    broader: Acute abdomen
    includes: Superior mesenteric artery embolism; Mesenteric venous thrombosis; Mesenteric artery thrombosis;
      Non-occlusive mesenteric ischemia
    icd10: K55.059
    subcategory: Acute abdomen
    prevalence: 0.00015
    age: 25y-110y
    peak: 62y-95y
    female_share: 0.57
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: An elderly person with atrial fibrillation or arterial disease has sudden, agonizing central abdominal
      pain, yet the belly is soft and hardly tender. They vomit and empty the bowel, later passing blood and sliding
      into shock.
    presents: abdominal_pain
    findings:
      always: abdominal_pain
      usually: severe_abdominal_pain abdominal_pain_out_of_proportion lactate_high wbc_high
      often: sudden_abdominal_pain sudden_onset history_atrial_fibrillation diffuse_abdominal_pain periumbilical_pain
        nausea vomiting tachycardia history_hypertension ph_low
      sometimes: diarrhea rectal_bleeding abdominal_distension smoker abdominal_pain_after_eating weight_loss
        hypotension peritonism reduced_bowel_sounds history_coronary_disease irregular_pulse
        history_peripheral_arterial_disease history_diabetes history_hyperlipidemia constant_pain bloody_diarrhea
        ill_appearance dilated_bowel_loops
      occasionally: pneumatosis confusion fever recent_mi history_heart_failure missed_medication sweating
        fecal_urgency history_stroke palpitations
    tell_apart:
      perforated_viscus: The abdomen is soft at first despite severe pain.
    tests: CT angiography at once; Lactate and blood gas; ECG
    treatment: Fluids, antibiotics, heparin and urgent revascularization or resection.
    drug_classes: anticoagulant antibiotic opioid
    refer: To surgery now.
    return_if: Any return of pain.
    exclude_by: CT angiography.
    not_excluded_by: A normal lactate, a soft abdomen or a CT without contrast.
    complications: sepsis
  ischemic_colitis:
    name: Ischemic colitis
    synonyms: Colonic ischemia; Colon ischemia; Acute ischemic colitis
    broader: Intestinal ischemia; Colitis; Bowel ischemia
    icd10: K55.9
    subcategory: Bowel
    prevalence: 0.00015
    age: 30y-110y
    peak: 62y-92y
    female_share: 0.65
    onset: sudden
    duration: 3h-5d
    urgency: emergency
    picture: An older adult with arterial disease has abrupt cramping pain in the left abdomen and an urgent need to
      pass stool, followed within a day by bloody diarrhea. Tenderness is moderate. It may follow a spell of low blood
      pressure.
    presents: abdominal_pain bloody_diarrhea rectal_bleeding
    findings:
      usually: abdominal_pain rectal_bleeding abdominal_tenderness bowel_wall_thickening
      often: bloody_diarrhea diarrhea llq_pain abdominal_cramps sudden_onset history_hypertension fecal_urgency
        wbc_high
      sometimes: nausea history_coronary_disease history_diabetes smoker lactate_high vomiting sudden_abdominal_pain
        lower_abdomen_pain history_hyperlipidemia history_atrial_fibrillation history_peripheral_arterial_disease
        bloating appetite_loss ever_smoked
      occasionally: fever hypotension recent_surgery peritonism luq_pain constipation on_diuretic
        history_heart_failure dehydration tenesmus
    tell_apart:
      diverticular_bleeding: Pain comes before the blood.
    tests: CT of the abdomen; Lactate and blood count; Stool tests; Colonoscopy
    treatment: Bowel rest, fluids and antibiotics if severe; surgery for gangrene.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Worse pain, fever or more blood.
    exclude_by: CT of the abdomen, with lower endoscopy if doubt remains.
    not_excluded_by: A normal lactate or a soft abdomen.
  sigmoid_volvulus:
    name: Sigmoid volvulus
    synonyms: Volvulus of the sigmoid colon; Sigmoid colon volvulus
    broader: Volvulus; Colonic volvulus; Large bowel obstruction; Bowel obstruction; Intestinal obstruction
    icd10: K56.2
    subcategory: Acute abdomen
    prevalence: 0.00008
    age: 15y-110y
    peak: 68y-95y
    female_share: 0.35
    onset: either
    duration: 6h-5d
    urgency: emergency
    picture: A frail, long-constipated old person, often in a care home or with a neurological illness, quickly
      develops a huge, drum-like abdomen with cramps, and passes no stool or wind. It may have happened before.
    presents: abdominal_distension abdominal_pain constipation
    findings:
      always: abdominal_distension dilated_bowel_loops
      usually: abdominal_pain constipation obstipation coffee_bean_sign
      often: abdominal_cramps nausea care_home_resident lower_abdomen_pain vomiting bloating
      sometimes: history_parkinson history_dementia on_antipsychotic on_laxative recurrent_episodes sudden_onset
        immobility abdominal_tenderness tachycardia severe_abdominal_pain on_anticholinergic appetite_loss llq_pain
        frailty
      occasionally: peritonism fever dyspnea
      against: weight_loss
    tell_apart:
      large_bowel_obstruction: Swelling is fast and great, without weight loss or bleeding.
    tests: Abdominal X-ray or CT; Lactate and electrolytes
    treatment: Fluids and endoscopic untwisting, then planned resection; emergency surgery for dead or perforated
      bowel.
    drug_classes: opioid
    refer: To surgery now.
    return_if: Swelling or pain returns.
    exclude_by: CT of the abdomen.
    not_excluded_by: Little pain, or a little liquid stool.
    complications: perforated_viscus
  paralytic_ileus:
    name: Paralytic ileus
    synonyms: Ileus; Adynamic ileus; Functional ileus
    includes: Postoperative ileus
    icd10: K56.0
    subcategory: Acute abdomen
    prevalence: 0.0002
    age: 1y-110y
    peak: 50y-92y
    female_share: 0.48
    onset: gradual
    duration: 12h-6d
    urgency: urgent
    picture: In the days after an operation, or with opioids or a severe illness, the abdomen becomes swollen and
      silent, with nausea and no wind. There is dull discomfort rather than colic.
    presents: abdominal_distension vomiting constipation
    findings:
      usually: abdominal_distension reduced_bowel_sounds nausea obstipation recent_surgery dilated_bowel_loops
      often: vomiting bloating diffuse_abdominal_pain on_opioid history_abdominal_surgery appetite_loss
      sometimes: potassium_low dull_pain immobility on_anticholinergic
      against: active_bowel_sounds peritonism fever abdominal_cramps severe_abdominal_pain
    tell_apart:
      bowel_obstruction: The abdomen is silent, without colic or a transition point.
    tests: Electrolytes and magnesium; CT to exclude obstruction or a leak
    treatment: Fluids, correct electrolytes, cut opioids and mobilize; a nasogastric tube for vomiting.
    refer: To the surgical team today.
    return_if: Fever or worsening pain.
  toxic_megacolon:
    name: Toxic megacolon
    synonyms: Toxic dilatation of the colon; Toxic colonic dilation
    broader: Megacolon
    icd10: K59.31
    subcategory: Acute abdomen
    prevalence: 0.00003
    age: 5y-110y
    peak: 20y-80y
    female_share: 0.5
    onset: either
    duration: 1d-2w
    urgency: emergency
    picture: During a bad attack of colitis the abdomen swells and becomes tender, with high fever, a racing pulse and
      prostration. The bloody diarrhea may lessen as the patient worsens.
    presents: abdominal_distension abdominal_pain bloody_diarrhea fever
    findings:
      always: abdominal_distension dilated_bowel_loops
      usually: abdominal_pain fever tachycardia diarrhea abdominal_tenderness wbc_high ill_appearance
      often: bloody_diarrhea history_ibd severe_abdominal_pain dehydration reduced_bowel_sounds hemoglobin_low
      sometimes: hypotension confusion on_antibiotic peritonism vomiting potassium_low
    tell_apart:
      ulcerative_colitis: The abdomen is distended and the patient is toxic.
    tests: Abdominal X-ray or CT; Blood count, electrolytes and lactate; C. difficile test
    treatment: Bowel rest, fluids and intravenous antibiotics, with steroids for inflammatory colitis or oral
      vancomycin for C. difficile, and early colectomy if failing. No antimotility drugs, opioids, anticholinergics or
      colonoscopy.
    drug_classes: antibiotic corticosteroid
    refer: To surgery now.
    return_if: Swelling, fever or pain.
    exclude_by: Imaging that shows a colon of normal width, repeated daily in severe colitis.
    not_excluded_by: Fewer stools, or a soft abdomen on steroids.
    complications: perforated_viscus sepsis
    caused_by: ulcerative_colitis c_difficile_colitis
  fecal_impaction:
    name: Fecal impaction
    synonyms: Impacted stool; Stool impaction; Fecal loading; Impacted feces; Coprostasis
    broader: Constipation
    includes: Fecaloma
    icd10: K56.41
    subcategory: Bowel
    prevalence: 0.0005
    age: 1y-110y
    peak: 72y-105y
    female_share: 0.55
    onset: gradual
    duration: 3d-2mo
    urgency: urgent
    picture: A frail, immobile old person, often on opioids, has passed no proper stool for days and now leaks liquid
      stool. The rectum feels full and is packed hard. There may be confusion or trouble passing urine.
    presents: constipation abdominal_pain fecal_incontinence
    findings:
      always: constipation fecal_loading
      often: hard_stools abdominal_pain abdominal_distension fecal_incontinence appetite_loss immobility tenesmus
      sometimes: diarrhea anal_pain nausea on_opioid care_home_resident history_dementia confusion low_fluid_intake
        bloating on_laxative lower_abdomen_pain frailty reduced_intake painful_defecation
      occasionally: urinary_retention vomiting urinary_incontinence on_anticholinergic history_parkinson agitation
        stool_withholding
      against: fever peritonism
    tell_apart:
      large_bowel_obstruction: Hard stool fills the rectum.
    tests: Rectal examination; Bladder scan; Calcium and electrolytes
    treatment: Once obstruction and perforation are ruled out, an oral macrogol, with enemas or manual removal in
      adults if needed. No phosphate enema in kidney disease or frailty. Then maintenance and a drug review.
    drug_classes: laxative
    refer: For vomiting, tenderness or failed clearance.
    return_if: Fever, severe pain or vomiting.
    caused_by: functional_constipation
  diverticulosis:
    name: Symptomatic diverticulosis
    synonyms: Diverticulosis; Colonic diverticulosis; Symptomatic uncomplicated diverticular disease; Diverticulosis of
      the colon; Diverticulosis coli; Sigmoid diverticulosis
    broader: Diverticular disease
    icd10: K57.30
    subcategory: Bowel
    prevalence: 0.0004
    age: 35y-110y
    peak: 58y-90y
    female_share: 0.52
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: An older adult who eats little fiber has months of on-and-off cramps low on the left, with bloating and
      constipation. Passing stool or wind eases it. There is no fever or weight loss.
    presents: abdominal_pain constipation bloating
    known_as: history_diverticulosis
    findings:
      usually: abdominal_pain llq_pain
      often: constipation bloating recurrent_abdominal_pain abdominal_cramps intermittent_pain low_fiber_diet
        pain_related_to_defecation history_diverticulosis
      sometimes: flatulence hard_stools alternating_bowel_habit llq_tenderness obesity abdominal_pain_after_eating
        diarrhea dull_pain
      occasionally: rectal_bleeding
      against: fever weight_loss peritonism crp_high
    tell_apart:
      diverticulitis: Pain comes and goes, without fever.
    tests: Blood count and CRP; Fecal immunochemical test; Colonoscopy or CT colonography
    treatment: Fiber, fluids and a bulking laxative; avoid NSAIDs and opioids.
    drug_classes: laxative paracetamol
    refer: To exclude cancer if symptoms are new.
    return_if: Fever, constant pain or bleeding.
    complications: diverticulitis diverticular_bleeding
  microscopic_colitis:
    name: Microscopic colitis
    broader: Colitis
    includes: Collagenous colitis; Lymphocytic colitis
    icd10: K52.839
    subcategory: Bowel
    prevalence: 0.0002
    age: 20y-100y
    peak: 55y-82y
    female_share: 0.75
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: An older woman has months of watery, bloodless diarrhea with urgency, also at night, often while taking an
      acid suppressant, an anti-inflammatory or an antidepressant. The bowel looks normal at colonoscopy.
    presents: diarrhea
    findings:
      always: diarrhea
      usually: watery_diarrhea chronic_diarrhea fecal_urgency
      often: nocturnal_diarrhea fatigue abdominal_cramps
      sometimes: fecal_incontinence weight_loss on_ppi on_nsaid on_ssri history_autoimmune smoker bloating
        history_thyroid_disease
      occasionally: history_celiac joint_pain on_statin flatulence nausea
      against: rectal_bleeding fever constipation
    tell_apart:
      irritable_bowel_syndrome: It starts late in life and wakes the patient.
    tests: Celiac serology and stool tests; Colonoscopy with biopsies
    treatment: Stop suspect drugs and smoking; oral budesonide.
    drug_classes: corticosteroid
    refer: To gastroenterology.
    return_if: Bleeding or dehydration.
  chronic_mesenteric_ischemia:
    name: Chronic mesenteric ischemia
    synonyms: Intestinal angina; Abdominal angina; Mesenteric angina; Chronic intestinal ischemia; Chronic mesenteric
      insufficiency
    broader: Mesenteric ischemia; Intestinal ischemia
    icd10: K55.1
    subcategory: Bowel
    prevalence: 0.00004
    age: 40y-110y
    peak: 60y-88y
    female_share: 0.68
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: An older smoker with arterial disease has cramping central abdominal pain soon after every meal, lasting
      an hour or two. They have become afraid to eat and have lost much weight.
    presents: abdominal_pain weight_loss
    findings:
      always: abdominal_pain abdominal_pain_after_eating
      usually: weight_loss recurrent_abdominal_pain ever_smoked
      often: epigastric_pain periumbilical_pain history_hypertension history_hyperlipidemia history_coronary_disease
        history_peripheral_arterial_disease arterial_bruit reduced_intake
      sometimes: nausea diarrhea abdominal_cramps dull_pain history_diabetes early_satiety
      against: fever peritonism
    tell_apart:
      peptic_ulcer_disease: Every meal hurts, antacids fail and there is arterial disease.
    tests: CT angiography; Endoscopy
    treatment: Revascularization, an antiplatelet, a statin and no smoking.
    drug_classes: antiplatelet statin
    refer: Urgently to vascular surgery.
    return_if: Pain that is severe or does not settle.
    exclude_by: Open mesenteric arteries on CT angiography.
    not_excluded_by: No bruit, a soft abdomen, or a normal endoscopy or lactate.
    complications: mesenteric_ischemia
  amebiasis:
    name: Intestinal amebiasis
    synonyms: Amebiasis; Amebic dysentery; Amebic colitis; Entamoeba histolytica infection; Amebic enteritis;
      Entamebiasis
    broader: Dysentery; Infectious colitis; Infectious diarrhea; Parasitic gastroenteritis; Parasitic infection
    icd10: A06.0
    subcategory: Gut infections
    prevalence: 0.00005
    age: 1y-100y
    peak: 15y-60y
    female_share: 0.42
    onset: gradual
    duration: 5d-2mo
    urgency: urgent
    picture: Weeks after living or traveling in the tropics, lower abdominal cramps and frequent small stools with
      blood and mucus build up gradually, with straining and some weight loss but little fever.
    presents: diarrhea bloody_diarrhea abdominal_pain
    findings:
      always: diarrhea
      usually: bloody_diarrhea abdominal_pain recent_travel stool_parasites
      often: tropical_travel mucus_in_stool tenesmus abdominal_cramps weight_loss lower_abdomen_pain
        abdominal_tenderness
      sometimes: fever fatigue untreated_water suspect_food immigrant chronic_diarrhea appetite_loss nausea
        travel_south_asia travel_africa travel_latin_america bloating flatulence foul_stool
      occasionally: sex_between_men rlq_pain
    tell_apart:
      ulcerative_colitis: It follows tropical exposure, and the stool test is positive.
    tests: Stool PCR or antigen; Stool culture; Liver ultrasound if febrile
    treatment: Metronidazole or tinidazole, then a luminal agent. Avoid steroids.
    drug_classes: metronidazole
    refer: If dehydrated or distended.
    return_if: Fever, right upper pain or a swollen abdomen.
    complications: liver_abscess
  antibiotic_associated_diarrhea:
    name: Antibiotic-associated diarrhea
    synonyms: Antibiotic-induced diarrhea; Simple antibiotic-associated diarrhea
    broader: Drug-induced diarrhea
    icd10: K52.1
    subcategory: Bowel
    prevalence: 0.008
    age: 1mo-110y
    peak: 6mo-75y
    female_share: 0.53
    onset: either
    duration: 1d-10d
    urgency: self_care
    picture: A few days into a course of antibiotics, someone who is otherwise recovering passes several loose stools
      a day, with some wind and mild cramps. They have no fever and look well.
    presents: diarrhea
    requires: on_antibiotic
    findings:
      always: diarrhea on_antibiotic
      often: watery_diarrhea recent_infection on_penicillin new_medication symptoms_since_new_medicine
      sometimes: abdominal_cramps bloating flatulence nausea loud_bowel_noises mild_pain on_macrolide on_cephalosporin
      occasionally: appetite_loss fecal_urgency diaper_area_rash
      against: fever rectal_bleeding c_difficile_toxin wbc_high severe_abdominal_pain dehydration
    tell_apart:
      c_difficile_colitis: The diarrhea is mild, with no fever, tenderness or raised white count, and stops with the
        drug.
    tests: None if mild; Stool C. difficile test if frequent, persistent, or with fever or a recent hospital stay
    treatment: Fluids. Stop or change the antibiotic if it can be spared. Avoid loperamide until C. difficile is ruled
      out.
    refer: The same day if there is fever, blood, marked pain or dehydration.
    return_if: Fever, blood, worsening pain, or diarrhea that goes on after the course.
  abdominal_wall_pain:
    name: Abdominal wall pain
    synonyms: Anterior cutaneous nerve entrapment syndrome; Chronic abdominal wall pain
    icd10: G58.8
    subcategory: Bowel
    prevalence: 0.0003
    age: 8y-95y
    peak: 16y-60y
    female_share: 0.75
    onset: either
    duration: 2w-3y
    urgency: routine
    picture: For months one fingertip-sized spot at the edge of the rectus muscle has hurt on sitting up, twisting or
      lifting. Meals and bowels make no difference. It is more tender when the muscles are tensed.
    presents: abdominal_pain
    findings:
      always: abdominal_pain abdominal_tenderness
      usually: carnett_sign abdominal_pain_on_movement pain_worse_on_movement
      often: sharp_pain recurrent_abdominal_pain rlq_pain pain_worse_on_touch pain_worse_with_activity
      sometimes: burning_pain pain_worse_on_lifting pain_worse_on_bending pain_worse_on_sitting pain_worse_on_coughing
        history_abdominal_surgery llq_pain ruq_pain constant_pain abdomen_numbness
      occasionally: nausea bloating sports_activity
      against: fever weight_loss vomiting diarrhea abdominal_pain_after_eating pain_related_to_defecation crp_high
    tell_apart:
      irritable_bowel_syndrome: One small fixed spot hurts with movement, whatever the bowels do.
      appendicitis: Weeks of pain in a well patient, more tender with the muscles tensed.
    tests: Carnett test; Examination for a hernia; Response to local anesthetic
    treatment: Explanation, and injection of the spot with local anesthetic, with or without a steroid.
    refer: To a pain clinic or surgeon if repeated injections fail.
    return_if: Fever, vomiting, weight loss, a bulge or a change in bowel habit.
