# Words that tell the de-identifier what their neighbours are. Model-written. Lower case; _ stands for a space.
grammar: >-
  a an the and or but nor of in on at to for from by with without into onto over under about after before during since
  until upon via per as than then if so not no yes is are was were be been being am has have had having does did he she
  it they we you i him her his hers its their them our your my me us this that these those who whom whose which what
  when where why how there here also both each all any some such would should could can must shall very too now
  up out off down because while although however other another per vs etc
titles: dr drs doctor mr mrs ms miss mx prof professor sir dame rev reverend nurse sister
# These are also clinical abbreviations or words, so the next word must look like a name.
weak_titles: mr ms dr miss nurse sister doctor
credentials: md rn np phd mbbs frcp pa-c lpn crna dds jr sr
name_labels: name named called surname forename firstname lastname signed dictated author attn cc dear aka alias
people: >-
  patient pt wife husband spouse partner son daughter mother father mom mum dad brother sister aunt uncle niece nephew
  grandson granddaughter grandmother grandfather friend neighbour neighbor carer caregiver guardian attending resident
  surgeon physician provider pcp gp consultant interpreter kin contact male female man woman boy girl baby child hi hello
relatives: wife husband spouse partner son daughter mother father brother sister niece nephew grandson granddaughter friend
personal_verbs: reports reported denies denied states says said complains complained describes presents presented came tells told lives phoned rang visited
auxiliaries: has had is was
# Syllables of names that are also words of grammar: "Nguyen Van An".
short_names: an do
particles: de del della di da dos das du la le van von der den bin ibn al el ben abu mc mac st
# A name before one of these is an eponym.
eponym_heads: >-
  sign signs disease diseases syndrome syndromes score scores criteria criterion scale index test tests testing reflex
  maneuver manoeuvre palsy lymphoma sarcoma tumor tumour fracture ulcer ulcers cyst cysts node nodes nodule nodules
  lesion lesions spot spots triad classification procedure operation catheter tube drain stain virus fever encephalitis
  encephalopathy phenomenon esophagus oesophagus diverticulum thyroiditis arteritis angina ataxia chorea dementia
  anemia anaemia aphasia contracture neuroma hernia tear bodies body cells cell rule rules formula equation
  questionnaire inventory trial study protocol position point pupil ring rings murmur monitor wort dystrophy
  disorder tenosynovitis neuralgia respiration respirations breathing fundoplication pouch gland duct tendon
  tendinitis tendinopathy lactate solution rods jerk block grade stage staging smear agar lines papules anomaly
  malformation aneurysm purpura deficiency gangrene granulomatosis macroglobulinemia calculator assessment diet
# These are surnames too. They are eponyms as a possessive that owns nothing, or before one of the `results`.
bare_eponyms: >-
  addison allen alzheimer baker barlow barrett bell bowen buerger colles conn crohn cushing fournier graves hashimoto
  hawkins hodgkin hoffmann horner huntington kawasaki ludwig meniere morton murphy neer ortolani paget parkinson pott
  raynaud simmonds still thompson turner weber wernicke whipple wilson
results: positive negative pos neg equivocal
# Up to two of these may stand between an eponym and its head: "Framingham Risk Score", "Glasgow Coma Scale".
eponym_links: >-
  risk coma pain depression anxiety rating heart ankle knee spotted mountain sleepiness stroke cognitive fall severity
  stool chest head ct syncope muscular disability symptom prognostic functional performance balance activity
eponym_phrases: >-
  new_york_heart_association austin_flint_murmur graham_steell_murmur carey_coombs_murmur bristol_type bristol_stool
  sister_mary_joseph marcus_gunn argyll_robertson ramsay_hunt mallory_weiss stevens_johnson charcot_marie_tooth
# A name after one of these and "of" is an eponym: "circle of Willis".
eponym_owners: circle tetralogy loop sphincter ampulla pouch ligament ligaments islets bundle angle foramen organ crypts
drug_cues: taking takes take took started starting prescribed given using use dose allergic on tablet tablets
dose_units: mg mcg g ml units unit iu puffs daily bid tid qid prn po iv
clinical_endings: >-
  mab nib pril sartan olol statin azole cillin mycin micin cycline floxacin gliptin gliflozin glutide xaban prazole
  vir dipine zepam triptan itis osis emia aemia pathy ectomy otomy ostomy plasty scopy graphy algia uria penia plegia
  pnea pnoea rrhea rrhoea megaly coccus cocci bacter bacillus monas viridae genic ized ised ness tion tional ically
facilities: >-
  hospital hospitals hosp clinic clinics center centre ctr cntr institute infirmary hospice healthcare healthcenter
  university college school pharmacy practice sanatorium associates
# These end a facility's name only after a proper name: "Harborview Medical", "Chicago General".
facility_words: >-
  medical med health general gen memorial regional community county city children childrens women womens university
  care group system va presbyterian methodist baptist lutheran mercy veterans district royal national central downtown
  nursing home rehabilitation rehab cancer heart senior partners network hospital er office facility branch campus
# A facility made of these words alone is not named: "the pain clinic".
services: >-
  outpatient inpatient outside local nearby nearest same different referring teaching tertiary primary urgent care walk
  emergency medical med health community specialist specialty day pain sleep memory fracture wound eye dental heart
  failure cancer trauma burn stroke dialysis infusion transplant rehab rehabilitation travel sexual family diabetes
  chest breast lipid anticoagulation fertility antenatal prenatal student poison control public private rural mental
  psychiatric pediatric paediatric surgical orthopedic orthopaedic high middle elementary nursing new current previous
  prior recent last next first return returns best clinical standard daycare detention renal liver skin foot hand spine
  asthma allergy headache methadone hiv ent gi oncology free home office work rest night risk baseline bedside
  age birth term time times once least length noon midnight dawn presentation admission onset triage follow followup review
  autopsy surgery delivery screening diagnosis discharge arrival scene weeks week months regular frequent intervals
  sheltered supported assisted shared temporary poor crowded damp housing accommodation shelter hostel fear poverty
  college school university prison hospice town country countryside person
saints: st saint mt mount ft fort
streets: >-
  street st road rd avenue ave boulevard blvd lane ln drive dr court ct way place pl terrace crescent close circle
  parkway pkwy highway hwy square trail row gardens grove mews wharf quay parade esplanade plaza
areas: >-
  county parish township borough village heights valley springs falls beach creek hills hill park city bay lake lakes
  bridge gardens junction crossing ridge harbor harbour island river forest grove
place_openers: north south east west new port lake fort
place_links: of upon aux la le du des de del
locatives: at in from near to of
care_verbs: >-
  seen treated admitted evaluated presented diagnosed transferred discharged hospitalized hospitalised operated visited
  attended attending followed reviewed managed examined assessed consulted appointment visit
dwelling_verbs: lives live lived living resides reside resided residing resident born moved located based address
employers: employer employed works worked working
states: >-
  al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh nj nm ny nc nd oh ok or pa
  ri sc sd tn tx ut vt va wa wv wi wy
# Places that the lists lack, or hold only as states or words.
places: new_york nyc bronx mass_general johns_hopkins cedars_sinai cedar_sinai kaiser_permanente
# A letter after one of these is not an initial.
lettered: vitamin hepatitis type group factor protein stage class grade influenza troponin lead apolipoprotein hemoglobin
modals: will may mark
