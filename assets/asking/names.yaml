# Names that a question may use, beyond those of the pack, the vocabulary, the analytes and the scores. Model-written.

# Each test as the pack words it, and then as clinicians do.
tests:
  - CT pulmonary angiogram; CT pulmonary angiography; CTPA; CT PA; CTA chest; CT PE
  - CT angiogram; CT angiography; CTA; CT aortogram; CT aorta; CT angio
  - CT head; head CT; CT brain; CT of the head; CTH; CTB; brain imaging
  - CT abdomen; abdominal CT; CT of the abdomen; CT abdo; CTAP; CT abdo pelvis; CT KUB
  - CT; CT scan; cat scan
  - MRI; MR; MRCP; magnetic resonance
  - Chest X-ray; CXR; chest xray; chest film; chest radiograph
  - X-ray; xray; XR; radiograph; plain film; AXR
  - Ultrasound; USS; sono; sonogram; doppler; duplex; POCUS; TVUS
  - ECG; EKG; 12 lead; electrocardiogram
  - Echocardiogram; echocardiography; echo; TTE
  - Lumbar puncture; LP; spinal tap; CSF
  - Endoscopy; OGD; EGD; gastroscopy; colonoscopy; scope
  - EEG
  - Blood count; FBC; CBC
  - Electrolytes; U&E; U&Es; UEs; BMP; CMP; lytes; renal function
  - Liver tests; liver function; LFT; LFTs; liver enzymes
  - Thyroid tests; thyroid function; TFT; TFTs
  - Clotting; coagulation; coags; coag
  - Blood cultures; cultures; culture
  - Urinalysis; urine dip; dipstick; UA; urine culture; MSU; urine
  - Pregnancy test; hCG; bhCG; beta hCG; preg test
  - Swab; throat swab; strep test
  - Biopsy
  - Joint aspiration; arthrocentesis
  - Spirometry; PFTs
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
  on_penicillin: amox; fluclox; taz; pip-taz; benpen
  on_epinephrine: adrenaline; epinephrine; epi
  on_tranexamic_acid: tranexamic acid; TXA
  on_magnesium: magnesium sulfate; magnesium sulphate

# Scores that DxPilot cannot work out. It says so.
other_scores: PESI; sPESI; GRACE; TIMI; ABCD2; NIHSS; ROSIER; MELD; Child-Pugh; Ranson; Rockall; APACHE; SOFA; SIRS;
  PEWS; MEWS; PECARN; NEXUS; FeverPAIN; QRISK; ASCVD; FRAX; CIWA; PHQ-9; Geneva; ORBIT; 4AT; PSI; BISAP; Westley

# A name only when it is typed in capitals.
everyday_words: heart men ten sad hit pots aids fit fits years ago mum dad us gap head chest arm leg add pat
  mr tips pad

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
  Rheumatology: autoimmune rheumatological
