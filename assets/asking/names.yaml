# Names that a question may use, beyond those of the pack, the vocabulary, the analytes and the scores. Model-written.

# Each test as the pack words it, and then as clinicians do.
tests:
  - CT pulmonary angiogram; CT pulmonary angiography; CTPA; CT PA; CTA chest; CT PE
  - CT angiogram; CT angiography; CTA; CT aortogram; CT aorta; CT angio
  - CT head; head CT; CT brain; CT of the head; CTH; CTB; brain imaging; brain CT; CT of the brain; head scan;
    brain scan; scan her head; scan his head; head scanned
  - CT abdomen; abdominal CT; CT of the abdomen; CT abdo; CTAP; CT abdo pelvis
  - Non-contrast CT; CT KUB; CTKUB
  - CT; CT scan; cat scan
  - MRI; MR; MRCP; magnetic resonance
  - Chest X-ray; CXR; chest xray; chest film; chest radiograph
  - X-ray; xray; XR; radiograph; plain film; AXR
  - Ultrasound; USS; sono; sonogram; doppler; duplex; POCUS; TVUS
  - ECG; EKG; 12 lead; electrocardiogram
  - Echocardiogram; echocardiography; echo; TTE
  - Lumbar puncture; LP; spinal tap; CSF
  - Endoscopy; OGD; EGD; gastroscopy; colonoscopy; scope; scoping; scoped
  - EEG
  - Blood count; FBC; CBC
  - Electrolytes; U&E; U&Es; UEs; BMP; CMP; lytes; renal function
  - Liver tests; liver function; LFT; LFTs; liver enzymes
  - Thyroid tests; thyroid function; TFT; TFTs
  - Clotting; coagulation; coags; coag
  - Blood cultures; septic screen; sepsis screen
  - Culture; cultures
  - Urinalysis; urine dip; dipstick; UA; urine culture; MSU; urine
  - Heterophile antibody; monospot; EBV serology; Paul-Bunnell; glandular fever test
  - Fecal immunochemical test; FIT; qFIT; FIT test; FOB; faecal occult blood
  - Calprotectin; faecal calprotectin
  - Celiac serology; tissue transglutaminase; tTG; coeliac screen
  - Helicobacter test; H pylori test; breath test; stool antigen
  - Nucleic acid test; NAAT; STI screen; STD screen
  - Blood film; blood smear
  - Autoantibodies; autoimmune screen; ANA; ANCA; anti-CCP; rheumatoid factor
  - Bone density; DEXA; DXA
  - Nerve conduction; EMG; NCS
  - Mammography; mammogram
  - Cystoscopy
  - Bronchoscopy
  - Stress test; exercise test; treadmill test
  - Sleep study; polysomnography
  - Audiometry; audiogram; hearing test
  - Pregnancy test; hCG; bhCG; beta hCG; preg test
  - Swab; throat swab; strep test; PCR
  - Biopsy
  - Joint aspiration; arthrocentesis
  - Spirometry; PFTs
  - Bladder scan; post-void residual; PVR
  - V/Q scan; VQ; V/Q; VQ scan; perfusion scan
  - HIV test; HIV serology
  - Stool culture; stool sample; stool test; stool MC&S; stool PCR; stool
  - Sputum culture; sputum sample
  - Carotid imaging; carotids; carotid doppler; carotid duplex
  - Thrombophilia screen; thrombophilia testing
  - Holter; ambulatory ECG
  - Troponin; trop; trops
  - D-dimer; dimer; ddimer

# Words for a class of drugs, by its finding.
drugs:
  on_anticoagulant: anticoagulate; DOAC; NOAC; LMWH; thinners
  on_thrombolytic: thrombolyse; thrombolyze; lyse; lysis; lytics; TNK
  on_bronchodilator: nebs; nebuliser; nebulizer
  on_corticosteroid: steroid; pred; dex
  on_aminoglycoside: gent
  on_tetracycline: doxy
  on_penicillin: amox; fluclox; taz; pip-taz; benpen; pen v; pen g; co-amox
  on_epinephrine: adrenaline; epinephrine; epi; epipen; auto-injector
  on_acetylcysteine: acetylcysteine; NAC; parvolex
  on_thiamine: thiamine; pabrinex
  on_digoxin: dig
  on_iron: iron
  on_estrogen: the pill; her pill; COCP
  on_tranexamic_acid: tranexamic acid; TXA
  on_magnesium: magnesium sulfate; magnesium sulphate; mag sulph; mag sulf; mag sulphate; mag sulfate; MgSO4

# Parts of care that a question may single out, each with the words that a question or an outline has for it.
topics:
  fluids: fluid; saline; crystalloid; rehydration; rehydrate; bolus; drip; fill; IVF; hartmanns
  oxygen: oxygen; o2; sats; saturation; high flow
  ventilation: NIV; BiPAP; CPAP; ventilation; ventilate; intubate; intubation; airway; tube her; tube him
  transfusion: transfuse; transfusion; transfusing; red cells; need blood; give blood; crossmatch; cross match;
    units of blood; group and save; group and Rh
  pain relief: pain relief; analgesia; analgesic; painkiller; for pain; for the pain; for her pain; for his pain;
    an NSAID
  potassium: potassium; KCl; the K; her K; his K
  calcium: calcium gluconate; calcium chloride; intravenous calcium; give calcium
  bicarbonate: bicarbonate; bicarb
  insulin: insulin
  magnesium: magnesium; mag; MgSO4
  lowering the blood pressure: antihypertensive; for the BP; for her BP; for his BP; BP target; target BP; what BP;
    BP down; lower the BP; lower the pressure; lower the blood pressure; labetalol; systolic pressure to;
    blood pressure control
  vasopressors: pressor; vasopressor; inotrope; norad; noradrenaline; norepinephrine
  reversal: reverse; reversal; reversing; antidote; vitamin K; vit K; PCC; prothrombin complex; beriplex; octaplex
  dialysis: dialysis; haemodialysis; haemofiltration; RRT; dialyse; dialysing; dialysed; filter
  drainage: drainage; drain; draining; drained; ERCP; nephrostomy; I&D; incise; incision; decompress; decompression
  aspiration: tap; needle in; aspirate; aspiration; arthrocentesis; paracentesis; thoracentesis
  a catheter: catheter; catheterise; catheterize; catheterization
  a nasogastric tube: NG; NGT; nasogastric; ryles; tube feeding
  angiography and angioplasty: cath; PCI; PPCI; angioplasty; early angiography; coronary angiography; stent
  thrombectomy: thrombectomy; clot retrieval
  cardioversion: cardiovert; cardioversion; DCCV; shock her; shock him
  rate control: rate control; slow the rate; control the rate; rate or rhythm
  pacing: pacing; pace; pacemaker
  an operation: theatre; operate; operation; operative; surgery; laparotomy; laparoscopy;
    appendectomy; cholecystectomy; surgical repair; exploration
  splinting: splint; cast; plaster; sling; backslab; boot; immobilise; immobilize
  delivery: deliver; delivery; birth; caesarean; induce
  sight: sight; go blind; blindness; visual; vision
  a blood gas: gas; ABG; VBG
  decontamination: charcoal; lavage; washout
  anti-D: anti-D; RhoGAM
  nebulised drugs: neb; nebulized; nebulised
  bone protection: bone protection
  atypical cover: atypicals; atypical cover; macrolide

# The analytes of each panel, by the test's first name.
panels:
  Liver tests: bilirubin alt ast alp ggt albumin
  Blood count: hemoglobin wbc platelets
  Electrolytes: sodium potassium urea bun creatinine
  Thyroid tests: tsh free_t4
  Clotting: inr aptt

# What must be weighed before a test, in a patient with any finding of `when`.
test_cautions:
  - tests: CT pulmonary angiogram; CT angiogram; CT abdomen
    when: creatinine_high history_kidney_disease
    text: the kidneys are impaired, so tell radiology before contrast. That should not delay a scan in an emergency.
  - tests: CT pulmonary angiogram; CT angiogram; CT abdomen; CT; X-ray
    when: pregnant
    text: she is pregnant. Ask radiology whether ultrasound or MRI would answer, but do not withhold a scan she needs.
  - tests: D-dimer
    when: recent_surgery pregnant history_cancer
    text: surgery, pregnancy and cancer each raise a D-dimer, so a raised one says little.
  - tests: Lumbar puncture
    when: on_anticoagulant platelets_low reduced_consciousness papilledema
    text: a bleeding risk or signs of raised pressure must be dealt with before a lumbar puncture.

# The parts of the case that a question may ask to have read back.
recalled:
  Allergies: allergy; allergies; allergic
  Drugs: meds; medication; drugs; tablets; taking; she on; he on
  Background: history; PMH; comorbidities; background
  Vital signs: obs; vitals; observations; vital signs

# A short name of several drugs.
shared_by_drugs:
  nitro: nitroglycerin; nitrofurantoin

# What a question means by these, although in a note they are a symptom or too vague. Of several, the likeliest.
conditions:
  reflux: gastroesophageal reflux disease
  strep: streptococcal pharyngitis
  septic: sepsis; septic arthritis
  inhaled something: foreign body aspiration
  aspirated something: foreign body aspiration
  swallowed something: swallowed foreign body
  nec fasc: necrotizing fasciitis
  septic hip: septic arthritis
  septic knee: septic arthritis
  a cold: common cold
  aorta: ruptured abdominal aortic aneurysm; abdominal aortic aneurysm; aortic dissection
  ischaemic bowel: acute mesenteric ischemia
  ischaemic gut: acute mesenteric ischemia
  viral: &viral viral pharyngitis; viral gastroenteritis; common cold; viral illness
  just viral: *viral
  something viral: *viral
  a virus: *viral
  something surgical: &surgical appendicitis; cholecystitis; perforated viscus; bowel obstruction; acute mesenteric ischemia
  surgical cause: *surgical
  surgical abdomen: *surgical
  acute abdomen: *surgical
any_cancer: cancer malignancy malignant tumour tumor neoplasm

# Conditions that often go with another illness, and the findings that show them.
shown_by:
  acute_kidney_injury: creatinine_high
  hyperkalemia: potassium_high
  hypokalemia: potassium_low
  hyponatremia: sodium_low
  hypercalcemia: calcium_high
  hypoglycemia: glucose_low
  delirium: confusion

# The scores that decide whether a test is needed, by the test's first name.
decided_by:
  CT pulmonary angiogram: [wells_pe]
  D-dimer: [wells_pe, wells_dvt]
  Ultrasound: [wells_dvt]
  X-ray: [ottawa_ankle]
  CT head: [canadian_ct_head]
  CT: [canadian_ct_head]
  Endoscopy: [glasgow_blatchford]
  Swab: [centor]

# The scores that bear on where a patient is looked after.
severity_scores: [news2, curb_65, glasgow_blatchford, heart, aki_stage]

# A supposition that ends so gives a test's result.
as_a_result: normal; negative; clear; positive; fine; raised; high; low

# A name that means another test once the case has a result of that one.
on_a_gas: {co2: pCO2, carbon dioxide: pCO2}

# What may be asked of an "it" that the question before named.
asked_of:
  CONDITION: [why, rule_out, tests, care, about, causes, outlook, misfit, next, referral, library, course,
    treatment_length, monitoring, follow_up, contacts, certainty, likeliest]
  DRUG: [dose, drug_safety, drug_need, drug_causes, treatment_length]
  TEST: [tests, result]

# Conditions in which the patient may be bleeding, and the classes of drug that would worsen it.
bleeding:
  conditions: ruptured_aortic_aneurysm aortic_dissection retroperitoneal_hematoma subarachnoid_hemorrhage
    intracerebral_hemorrhage subdural_hematoma epidural_hematoma cerebral_contusion pituitary_apoplexy
    ectopic_pregnancy ruptured_ectopic_pregnancy placental_abruption placenta_previa uterine_rupture
    postpartum_hemorrhage upper_gi_bleeding variceal_bleeding diverticular_bleeding splenic_rupture liver_laceration
    hemothorax postoperative_bleeding post_tonsillectomy_bleeding
  worsened_by: nsaid antiplatelet anticoagulant thrombolytic

# Scores that DxPilot cannot work out. It says so.
other_scores: PESI; sPESI; GRACE; TIMI; ABCD2; NIHSS; ROSIER; MELD; Child-Pugh; Ranson; Rockall; APACHE; SOFA; SIRS;
  PEWS; MEWS; PECARN; NEXUS; FeverPAIN; QRISK; ASCVD; FRAX; CIWA; PHQ-9; Geneva; ORBIT; 4AT; PSI; BISAP; Westley

# A name only when it is typed in capitals.
everyday_words: nerve; block; heart; men; ten; sad; hit; pots; aids; fit; fits; years; ago; mum; dad; us; gap; head; chest; arm; leg;
  add; pat; mr; tips; pad; baby; babies; underneath; medical; clearance; medical clearance

# The classifier reads each of these as the first.
same_words:
  - she he they pt
  - her him his them their
  - she's he's shes hes they're
  - what's whats wats
  - please pls plz
  - you u

# How each placeholder of the wordings is put to the embedding model.
placeholders: {CONDITION: illness, FINDING: symptom, TEST: test, DRUG: drug, SCORE: score}

# Who usually looks after the conditions of a subcategory, or else of a category.
specialties:
  Infections: general medicine, or infectious diseases
  Sexually transmitted infections: sexual health
  Childhood fevers and rashes: paediatrics
  Gut and liver: gastroenterology
  Acute abdomen: general surgery
  Anus and rectum: colorectal surgery
  Bowel: gastroenterology, or general surgery
  Gallbladder and bile ducts: general surgery
  Hernias: general surgery
  Pancreas: general surgery, or gastroenterology
  Children's gut: paediatrics, or paediatric surgery
  Injuries: emergency medicine
  Fractures and dislocations: orthopaedics
  Serious injuries: the trauma team
  Breast: breast surgery
  Heart and vessels: cardiology
  Arteries: vascular surgery, or cardiac surgery for the thoracic aorta
  Veins and lymphatics: general medicine, or vascular surgery
  Poisoning and environment: emergency medicine, with a poison centre's advice for poisoning
  Skin: dermatology
  Bacterial skin infections: general medicine, or surgery for pus or necrosis
  Pregnancy and birth: obstetrics
  Early pregnancy: gynaecology
  Mental health: psychiatry
  Bones and joints: orthopaedics
  Back and neck: spinal surgery, or physiotherapy
  Chest wall: primary care
  Nerves: neurology
  Stroke: the stroke team, or neurosurgery for a bleed
  Spinal cord: spinal surgery or neurosurgery for compression, and otherwise neurology
  Head injury: neurosurgery
  Lungs: respiratory or general medicine
  Children's lungs: paediatrics
  Hormones and metabolism: endocrinology, or general medicine
  Rheumatology: rheumatology
  Non-specific and minor: primary care
  Eyes: ophthalmology
  Complications of care: the team that did the procedure
  Ear, nose and throat: ear, nose and throat surgery
  Gynecology: gynaecology
  Blood: haematology
  Mouth and teeth: dentistry, or oral and maxillofacial surgery
  Kidney and urology: urology
  Glomerular disease: nephrology
  Kidney failure: nephrology, or general medicine
  Urinary infections: general medicine, or urology for obstruction
  Allergy and drug reactions: general medicine, or allergy

# A word for a whole category or subcategory means this patient's likeliest condition in it.
systems:
  Heart and vessels: cardiac heart cardiovascular
  Coronary disease: ischaemic ischemic coronary
  Lungs: respiratory pulmonary lungs
  Gut and liver: gastrointestinal
  Nerves: neurological
  Bones and joints: musculoskeletal msk mechanical
  Mental health: psychiatric psychological
  Gynecology: gynaecological gynecological
  Kidney and urology: urological
  Hormones and metabolism: endocrine hormonal
  Thyroid: thyroid
  Rheumatology: autoimmune rheumatological
