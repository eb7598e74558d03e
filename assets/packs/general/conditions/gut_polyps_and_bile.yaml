# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  colorectal_polyp:
    name: Colorectal polyp
    synonyms: Colonic polyp; Colon polyp; Polyp of the colon
    includes: Adenomatous polyp; Colonic adenoma; Villous adenoma; Juvenile polyp; Hyperplastic polyp
    icd10: K63.5 D12.6
    subcategory: Bowel
    prevalence: 0.0002
    age: 2y-100y
    peak: 50y-78y
    female_share: 0.42
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: A growth in the bowel is found at screening, or after a little painless bleeding.
    presents: rectal_bleeding fecal_occult_blood polyps_seen
    findings:
      always: polyps_seen
      often: asymptomatic fecal_occult_blood history_colon_polyps
      sometimes: rectal_bleeding painless_rectal_bleeding family_bowel_cancer routine_checkup
      occasionally: mucus_in_stool hemoglobin_low
      against: weight_loss abdominal_mass
    tell_apart:
      colorectal_cancer: Histology shows no invasion.
    tests: Colonoscopy with histology
    treatment: Remove at colonoscopy, and set a surveillance interval.
    refer: To gastroenterology.
    return_if: Bleeding, pain or weight loss.
  familial_adenomatous_polyposis:
    name: Familial adenomatous polyposis
    synonyms: FAP; Familial polyposis coli; Adenomatous polyposis coli
    broader: Polyposis syndrome
    includes: Gardner syndrome; Turcot syndrome
    icd10: D13.91
    subcategory: Bowel
    prevalence: 0.000004
    age: 5y-60y
    peak: 14y-35y
    female_share: 0.5
    onset: gradual
    duration: 1mo-3y
    urgency: urgent
    picture: A young person whose parent had early bowel cancer has bleeding and a colon full of polyps.
    presents: rectal_bleeding diarrhea
    findings:
      always: polyps_seen
      usually: countless_polyps family_bowel_cancer
      often: rectal_bleeding diarrhea hemoglobin_low
      sometimes: osteomas abdominal_pain skin_lump jaw_lump
      occasionally: imaging_brain_mass
    tell_apart:
      lynch_syndrome: There are hundreds of adenomas.
    tests: Colonoscopy; APC testing; Upper endoscopy
    treatment: Planned colectomy and screening of relatives.
    refer: To a polyposis service.
    return_if: Bleeding or weight loss.
  peutz_jeghers_syndrome:
    name: Peutz-Jeghers syndrome
    synonyms: Hereditary intestinal polyposis with pigmentation
    broader: Polyposis syndrome
    icd10: Q85.89
    subcategory: Bowel
    prevalence: 0.000002
    age: 1y-55y
    peak: 7y-28y
    female_share: 0.5
    onset: either
    duration: 1d-5y
    urgency: routine
    picture: A young person with dark freckles on the lips has bouts of colic and anemia.
    presents: abdominal_pain lip_freckles rectal_bleeding
    findings:
      always: lip_freckles
      usually: polyps_seen
      often: abdominal_pain recurrent_abdominal_pain hemoglobin_low family_cancer
      sometimes: rectal_bleeding bowel_target_sign melena vomiting
    tell_apart:
      familial_adenomatous_polyposis: The lips are pigmented and the polyps are hamartomas.
    tests: Endoscopy and small bowel imaging; STK11 testing
    treatment: Remove large polyps, with lifelong cancer surveillance.
    refer: To gastroenterology and genetics.
    return_if: Severe pain or vomiting.
  lynch_syndrome:
    name: Lynch syndrome
    synonyms: Hereditary nonpolyposis colorectal cancer; HNPCC
    icd10: Z15.09
    subcategory: Bowel
    prevalence: 0.000006
    age: 18y-75y
    peak: 30y-52y
    female_share: 0.52
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: Right-sided bowel or womb cancer occurs before fifty, in several generations.
    presents: family_bowel_cancer rectal_bleeding fatigue
    findings:
      always: family_cancer
      usually: family_bowel_cancer mismatch_repair_loss colonoscopy_abnormal
      often: hemoglobin_low family_breast_ovarian_cancer fatigue
      sometimes: rectal_bleeding weight_loss abdominal_pain history_cancer
      against: countless_polyps
    tell_apart:
      familial_adenomatous_polyposis: There are few polyps.
    tests: Colonoscopy; Tumor mismatch repair and germline testing
    treatment: Frequent colonoscopy, gynecological risk reduction and testing of relatives.
    refer: To genetics and gastroenterology.
    return_if: Rectal or abnormal vaginal bleeding.
  tropical_sprue:
    name: Tropical sprue
    synonyms: Postinfective tropical malabsorption
    broader: Malabsorption
    icd10: K90.1
    subcategory: Bowel
    prevalence: 0.000002
    age: 5y-85y
    peak: 20y-60y
    female_share: 0.48
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: After months in the tropics there is lasting fatty diarrhea, a sore tongue and a large-celled anemia.
    presents: diarrhea weight_loss
    findings:
      always: chronic_diarrhea diarrhea
      usually: tropical_travel weight_loss steatorrhea folate_low
      often: mcv_high b12_low glossitis bloating fatigue
      against: celiac_serology stool_parasites
    tell_apart:
      celiac_disease: Serology is negative and there was tropical residence.
    tests: Stool parasites; Celiac serology; Folate and B12; Duodenal biopsy
    treatment: Tetracycline and folic acid for months.
    drug_classes: tetracycline
    refer: To gastroenterology.
    return_if: More weight loss.
  radiation_proctitis:
    name: Radiation proctitis
    synonyms: Radiation proctopathy; Chronic radiation proctitis
    includes: Radiation enteritis
    icd10: K62.7
    subcategory: Bowel
    prevalence: 0.000015
    age: 25y-100y
    peak: 58y-85y
    female_share: 0.35
    onset: gradual
    duration: 1w-2y
    urgency: routine
    picture: Months after pelvic radiotherapy there is rectal bleeding with urgency.
    presents: rectal_bleeding tenesmus
    requires: history_radiotherapy
    findings:
      always: history_radiotherapy
      usually: rectal_bleeding pelvic_radiotherapy history_cancer colonoscopy_abnormal
      often: tenesmus fecal_urgency diarrhea
      sometimes: mucus_in_stool hemoglobin_low anal_pain
      against: fever
    tell_apart:
      colorectal_cancer: The lining is pale with telangiectasia, and there is no mass.
    tests: Sigmoidoscopy; Blood count
    treatment: Sucralfate enemas or argon coagulation.
    drug_classes: iron
    refer: To gastroenterology.
    return_if: Heavy bleeding.
  gallstone_ileus:
    name: Gallstone ileus
    synonyms: Gallstone bowel obstruction
    broader: Bowel obstruction
    includes: Bouveret syndrome
    icd10: K56.3
    subcategory: Acute abdomen
    prevalence: 0.000006
    age: 40y-105y
    peak: 68y-90y
    female_share: 0.8
    onset: gradual
    duration: 1d-8d
    urgency: emergency
    picture: An old woman with gallstones has stop-start bowel obstruction, with air in the bile ducts.
    presents: vomiting abdominal_pain
    findings:
      always: dilated_bowel_loops
      usually: vomiting abdominal_pain abdominal_distension air_in_bile_ducts
      often: history_gallstones obstipation abdominal_cramps intermittent_pain dehydration
      sometimes: bilious_vomiting active_bowel_sounds
      against: history_cholecystectomy
    tell_apart:
      bowel_obstruction: There is pneumobilia and an ectopic stone.
    tests: CT; Electrolytes
    treatment: Fluids, a nasogastric tube and surgical removal.
    refer: To the emergency department now.
    return_if: Vomiting or pain.
    exclude_by: CT of the abdomen.
    not_excluded_by: A plain X-ray without a stone or air in the bile ducts.
  epiploic_appendagitis:
    name: Epiploic appendagitis
    synonyms: Appendagitis; Primary epiploic appendagitis
    includes: Omental infarction
    icd10: K63.89
    subcategory: Acute abdomen
    prevalence: 0.000025
    age: 10y-85y
    peak: 28y-55y
    female_share: 0.42
    onset: sudden
    duration: 6h-5d
    urgency: urgent
    picture: A well adult has sharp pain at one small spot in the lower abdomen, without fever or bowel upset.
    presents: abdominal_pain
    findings:
      always: abdominal_pain
      usually: fat_ring_lesion abdominal_tenderness constant_pain
      often: llq_pain sharp_pain obesity sudden_onset
      sometimes: rlq_pain abdominal_pain_on_movement
      against: fever vomiting wbc_high diverticulitis_on_imaging
    tell_apart:
      diverticulitis: The patient is well, and CT shows a fatty ring.
    tests: CT
    treatment: An NSAID. It settles in a week or so.
    drug_classes: nsaid
    refer: None once CT confirms it.
    return_if: Fever or vomiting.
  splenic_infarction:
    name: Splenic infarction
    synonyms: Splenic infarct; Infarction of the spleen
    icd10: D73.5
    subcategory: Acute abdomen
    prevalence: very_rare
    age: 5y-100y
    peak: 35y-78y
    female_share: 0.45
    onset: sudden
    duration: 2h-7d
    urgency: urgent
    picture: Sudden left upper abdominal pain, worse on breathing, strikes someone with emboli or a blood disorder.
    presents: luq_pain abdominal_pain
    findings:
      always: spleen_wedge_defect
      usually: luq_pain abdominal_pain luq_tenderness ldh_high
      often: sudden_onset wbc_high nausea
      sometimes: fever shoulder_tip_pain history_atrial_fibrillation splenomegaly history_sickle_cell high_altitude
        pleuritic_chest_pain
    tell_apart:
      splenic_rupture: There is no injury or blood loss.
    tests: Contrast CT; ECG and echocardiogram; Blood count and cultures
    treatment: Analgesia and treatment of the cause.
    drug_classes: opioid anticoagulant
    refer: Same-day assessment.
    return_if: Fever or faintness.
  intra_abdominal_abscess:
    name: Intra-abdominal abscess
    synonyms: Abdominal abscess; Intraperitoneal abscess
    includes: Subphrenic abscess; Pelvic abscess
    icd10: K65.1
    subcategory: Acute abdomen
    prevalence: 0.00004
    age: 1y-100y
    peak: 25y-78y
    female_share: 0.48
    onset: gradual
    duration: 3d-3w
    urgency: emergency
    picture: A week after abdominal surgery or a perforation there is swinging fever, pain and a slow gut.
    presents: fever abdominal_pain
    findings:
      always: imaging_fluid_collection
      usually: fever abdominal_pain wbc_high crp_high abdominal_tenderness recent_surgery
      often: appetite_loss chills tachycardia history_abdominal_surgery
      sometimes: diarrhea shoulder_tip_pain hiccups abdominal_mass xray_pleural_effusion
    tell_apart:
      surgical_site_infection: The wound is clean and the collection is deep.
    tests: Contrast CT; Cultures
    treatment: Drainage and antibiotics.
    drug_classes: antibiotic metronidazole
    refer: To the emergency department now.
    return_if: Fever or more pain.
    exclude_by: Contrast CT of the abdomen and pelvis.
    not_excluded_by: A normal ultrasound, or no fever while on antibiotics.
  gallbladder_cancer:
    name: Gallbladder cancer
    synonyms: Gallbladder carcinoma; Carcinoma of the gallbladder; Gallbladder adenocarcinoma; Adenocarcinoma of the
      gallbladder
    icd10: C23
    subcategory: Gallbladder and bile ducts
    prevalence: 0.000008
    age: 35y-105y
    peak: 62y-85y
    female_share: 0.72
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: An older woman with long-standing gallstones has constant right upper pain, weight loss and a hard mass.
    presents: ruq_pain weight_loss jaundice
    findings:
      usually: gallbladder_mass ruq_pain weight_loss
      often: history_gallstones gallstones_on_imaging jaundice appetite_loss alp_high gallbladder_wall_thickening
      sometimes: palpable_gallbladder abdominal_mass liver_lesion
      occasionally: porcelain_gallbladder
      against: fever
    tell_apart:
      cholecystitis: The pain is chronic, with weight loss and a mass.
    tests: Ultrasound; CT or MRI
    treatment: Resection if early, otherwise stenting and chemotherapy.
    drug_classes: chemotherapy
    refer: To hepatobiliary surgery urgently.
    return_if: Fever with jaundice.
    exclude_by: Contrast CT or MRI, with histology of any mass.
    not_excluded_by: Gallstones that could explain the pain.
  choledochal_cyst:
    name: Choledochal cyst
    synonyms: Biliary cyst; Bile duct cyst; Congenital bile duct dilatation
    includes: Caroli disease
    icd10: Q44.4
    subcategory: Gallbladder and bile ducts
    prevalence: 0.000004
    age: 0d-60y
    peak: 1mo-12y
    female_share: 0.77
    onset: either
    duration: 2d-1y
    urgency: urgent
    picture: A girl has bouts of abdominal pain and jaundice, with a mass under the right ribs.
    presents: jaundice abdominal_pain
    findings:
      always: dilated_bile_duct
      usually: bile_duct_cyst bilirubin_high
      often: jaundice abdominal_pain ruq_pain recurrent_episodes alp_high
      sometimes: abdominal_mass pale_stools vomiting fever lipase_high
    tell_apart:
      biliary_atresia: The duct is dilated.
    tests: Ultrasound; MRCP; Liver tests
    treatment: Complete excision, because of the risk of cancer.
    refer: To hepatobiliary surgery.
    return_if: Fever with jaundice.
  portal_vein_thrombosis:
    name: Portal vein thrombosis
    synonyms: Portal venous thrombosis; Portal vein occlusion
    icd10: I81
    subcategory: Liver
    prevalence: 0.000012
    age: 0d-95y
    peak: 35y-70y
    female_share: 0.42
    onset: either
    duration: 1d-3mo
    urgency: urgent
    emergency_if: hematemesis melena peritonism
    picture: A patient with cirrhosis or a clotting tendency has new abdominal pain, a large spleen or bleeding
      varices.
    presents: abdominal_pain hematemesis
    findings:
      always: portal_vein_clot
      usually: abdominal_pain
      often: splenomegaly history_cirrhosis platelets_low
      sometimes: ascites hematemesis fever history_thrombophilia on_estrogen history_pancreatitis jak2_mutation
      against: hepatomegaly
    tell_apart:
      budd_chiari_syndrome: The liver is not enlarged and the hepatic veins are open.
    tests: Doppler ultrasound; Contrast CT; Thrombophilia and JAK2 tests
    treatment: Anticoagulate after assessing varices.
    drug_classes: anticoagulant
    refer: Same-day liver or hematology review.
    return_if: Severe pain or bleeding.
    exclude_by: Contrast CT or MRI in the portal phase.
    not_excluded_by: Normal liver tests.
  benign_liver_tumor:
    name: Benign liver tumor
    synonyms: Benign hepatic neoplasm; Benign liver lesion
    includes: Hepatic hemangioma; Hepatic adenoma; Focal nodular hyperplasia; Cavernous hemangioma of the liver
    icd10: D13.4 D18.03
    subcategory: Liver
    prevalence: 0.00003
    age: 10y-90y
    peak: 28y-55y
    female_share: 0.8
    onset: gradual
    duration: 1w-3y
    urgency: routine
    picture: A well woman has a liver lesion found by chance, with normal liver tests.
    presents: liver_lesion ruq_pain
    findings:
      always: liver_lesion
      usually: benign_liver_pattern
      often: asymptomatic on_estrogen abnormal_test_referral
      sometimes: ruq_pain hepatomegaly
      against: weight_loss afp_high history_cirrhosis history_cancer fever
    tell_apart:
      liver_metastases: The patient is well and the enhancement is typical.
    tests: Contrast MRI; Liver tests
    treatment: Leave hemangiomas alone. For an adenoma stop estrogen and resect if large.
    refer: To hepatology.
    return_if: Sudden abdominal pain.
  dubin_johnson_syndrome:
    name: Dubin-Johnson syndrome
    synonyms: Chronic idiopathic conjugated jaundice
    broader: Hereditary conjugated hyperbilirubinemia
    icd10: E80.6
    subcategory: Liver
    prevalence: 0.000002
    age: 0d-60y
    peak: 14y-30y
    female_share: 0.42
    onset: either
    duration: 2d-10y
    urgency: routine
    picture: A well young adult has mild recurrent jaundice with dark urine and normal enzymes.
    presents: jaundice
    findings:
      always: bilirubin_high
      usually: jaundice direct_bilirubin_high
      often: dark_urine recurrent_episodes jaundice_with_stress asymptomatic
      sometimes: on_estrogen fatigue
      against: transaminases_high alp_high generalized_itch hemoglobin_low
    tell_apart:
      gilbert_syndrome: The bilirubin is conjugated and the urine dark.
    tests: Split bilirubin; Liver enzymes; Urine coproporphyrins
    treatment: Reassure.
    refer: To hepatology if in doubt.
    return_if: Itch or pale stools.
  crigler_najjar_syndrome:
    name: Crigler-Najjar syndrome
    synonyms: Crigler-Najjar disease
    broader: Hereditary unconjugated hyperbilirubinemia
    includes: Crigler-Najjar syndrome type I; Crigler-Najjar syndrome type II
    icd10: E80.5
    subcategory: Liver
    prevalence: 0.000002
    age: 0d-20y
    peak: 2d-2mo
    female_share: 0.5
    onset: gradual
    duration: 2d-3mo
    urgency: emergency
    picture: Deep unconjugated jaundice from the first days does not clear, with no hemolysis.
    presents: jaundice
    findings:
      always: jaundice bilirubin_high
      usually: present_since_birth progressive_course
      often: lethargy related_parents poor_feeding
      sometimes: floppy_infant high_pitched_cry seizure
      against: coombs_positive reticulocytes_high pale_stools transaminases_high direct_bilirubin_high
    tell_apart:
      neonatal_jaundice: It is severe and persists despite phototherapy.
    tests: Split bilirubin; Hemolysis screen; UGT1A1 testing
    treatment: Intensive phototherapy or exchange, and transplant for type I.
    refer: To the emergency department now.
    return_if: Drowsiness or arching.
  barrett_esophagus:
    name: Barrett esophagus
    synonyms: Barrett's esophagus; Barrett metaplasia; Columnar-lined esophagus
    icd10: K22.70
    subcategory: Esophagus
    prevalence: 0.00005
    age: 20y-100y
    peak: 50y-75y
    female_share: 0.3
    onset: gradual
    duration: 1y-25y
    urgency: routine
    picture: After years of reflux, endoscopy shows salmon-pink lining above the stomach.
    presents: heartburn barrett_lining
    findings:
      always: barrett_lining
      usually: history_gerd heartburn
      often: regurgitation obesity on_ppi ever_smoked
      sometimes: history_hiatal_hernia asymptomatic
      against: weight_loss progressive_dysphagia
    tell_apart:
      gerd: Biopsy shows intestinal metaplasia.
    tests: Endoscopy with biopsies
    treatment: A proton pump inhibitor and surveillance, with ablation for dysplasia.
    drug_classes: ppi
    refer: To gastroenterology.
    return_if: Trouble swallowing or weight loss.
  anastomotic_leak:
    name: Anastomotic leak
    synonyms: Anastomotic leakage; Anastomotic dehiscence; Anastomotic breakdown
    broader: Postoperative complication
    includes: Staple line leak
    icd10: K91.89
    subcategory: Acute abdomen
    prevalence: 0.0015
    age: 0d-105y
    peak: 40y-82y
    female_share: 0.45
    onset: either
    duration: 3h-5d
    urgency: emergency
    picture: Days after bowel or stomach surgery the pulse rises, with fever, worsening pain and a gut that will not
      start.
    presents: abdominal_pain fever
    requires: recent_surgery
    findings:
      always: recent_surgery
      usually: abdominal_pain tachycardia fever crp_high abdominal_tenderness wbc_high history_abdominal_surgery
      often: bowel_join leak_on_imaging peritonism abdominal_distension free_abdominal_air imaging_fluid_collection
      sometimes: hypotension history_gastric_surgery
    tell_apart:
      paralytic_ileus: There is fever, tachycardia and a rising CRP.
    tests: CT with contrast; Lactate and cultures
    treatment: Nothing by mouth, fluids and antibiotics, with drainage or reoperation.
    drug_classes: antibiotic metronidazole
    refer: The operating team now.
    return_if: Fever or more pain.
    exclude_by: Contrast CT with a settling course, or reoperation.
    not_excluded_by: A soft abdomen or a clear drain.
  retroperitoneal_hematoma:
    name: Retroperitoneal hematoma
    synonyms: Retroperitoneal hemorrhage; Retroperitoneal bleed
    icd10: K68.3
    subcategory: Acute abdomen
    prevalence: 0.000012
    age: 16y-105y
    peak: 60y-88y
    female_share: 0.5
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: An anticoagulated or recently catheterized patient has back or flank pain and a falling pressure and
      hemoglobin.
    presents: back_pain flank_pain abdominal_pain
    findings:
      usually: retroperitoneal_blood hemoglobin_low tachycardia on_anticoagulant
      often: flank_pain back_pain hypotension abdominal_pain pallor
      sometimes: arterial_puncture flank_bruising groin_pain thigh_numbness inr_high
      against: melena
    tell_apart:
      ruptured_aortic_aneurysm: The aorta is normal.
    tests: CT angiography; Blood count, clotting and crossmatch
    treatment: Reverse anticoagulation, transfuse and embolize active bleeding.
    refer: To the emergency department now.
    return_if: Faintness or leg weakness.
    exclude_by: CT of the abdomen and pelvis.
    not_excluded_by: A normal first hemoglobin, no bruising or a normal bedside ultrasound.
  biliary_dyskinesia:
    name: Biliary dyskinesia
    synonyms: Functional gallbladder disorder; Gallbladder dyskinesia
    icd10: K82.8
    subcategory: Gallbladder and bile ducts
    prevalence: 0.00005
    age: 10y-80y
    peak: 22y-52y
    female_share: 0.8
    onset: either
    duration: 1mo-2y
    urgency: routine
    picture: Typical gallbladder attacks recur, but there are no stones and the gallbladder empties poorly.
    presents: ruq_pain abdominal_pain
    findings:
      always: abdominal_pain
      usually: ruq_pain gallbladder_ejection_low recurrent_episodes nausea
      often: pain_after_fatty_food abdominal_pain_after_eating
      sometimes: vomiting bloating
      against: gallstones_on_imaging fever jaundice lipase_high
    tell_apart:
      biliary_colic: Ultrasound shows no stones.
    tests: Ultrasound; Liver tests and lipase; Stimulated cholescintigraphy
    treatment: Cholecystectomy if the pain is typical and persists.
    drug_classes: nsaid
    refer: To general surgery.
    return_if: Fever or jaundice.
  autoimmune_pancreatitis:
    name: Autoimmune pancreatitis
    synonyms: IgG4-related pancreatitis; Lymphoplasmacytic sclerosing pancreatitis
    broader: IgG4-related disease
    icd10: K86.1
    subcategory: Pancreas
    prevalence: 0.000003
    age: 18y-90y
    peak: 55y-75y
    female_share: 0.25
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: An older man has painless jaundice and a diffusely swollen pancreas that shrinks on steroids.
    presents: jaundice
    findings:
      usually: igg4_high jaundice alp_high
      often: painless_jaundice weight_loss dilated_bile_duct pancreatic_mass new_onset_diabetes
      sometimes: epigastric_pain submandibular_swelling history_autoimmune
      against: heavy_alcohol_use
    tell_apart:
      pancreatic_cancer: The gland is diffusely enlarged and IgG4 is high.
    tests: Pancreatic CT; IgG4; Biopsy to exclude cancer
    treatment: Steroids once cancer is excluded.
    drug_classes: corticosteroid
    refer: To a pancreatic center urgently.
    return_if: Fever with jaundice.
