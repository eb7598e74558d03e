# Words that stay unless something marks them as a name: the public lists lack them, or hold them as names only.
# Model-written. Lower case, without accents or apostrophes.
eponyms: >-
  achilles addison addisons adie adson alport alzheimer alzheimers apgar apley arnold asperger auer babinski baker
  barre barrett barretts bartholin bartter behcet behcets bence boerhaave bouchard bowen brudzinski brugada budd buerger
  burkitt chagas charcot cheyne chiari churg chvostek colles conn coombs creutzfeldt crigler crohn crohns cullen
  cushing cushings danlos descemet digeorge dix doppler dressler dubin duchenne dupuytren ebstein ehlers eisenmenger
  epley epstein ewing fabry fallot fanconi felty finkelstein foley fournier fowler friedreich gaucher gehrig giemsa
  gitelman gleason goodpasture gottron graves guillain hallpike hashimoto hashimotos heberden heimlich henoch
  hirschsprung hodgkin hodgkins holter homan homans horner huntington huntingtons jakob janeway kallmann kaposi kartagener
  kawasaki kayser fleischer kegel kerley kernig klinefelter koplik korsakoff kussmaul lachman langerhans legg calve
  perthes lewy lhermitte lisfranc lyme mallampati mantoux marfan marfans mcardle mcburney mcburneys mcmurray meckel meniere
  menieres mobitz mohs nikolsky nissen osgood schlatter osler paget pagets pancoast papanicolaou parkinson parkinsons
  peutz jeghers peyronie phalen prader willi prinzmetal purkinje quervain raynaud raynauds reiter reye rinne romberg rovsing
  schatzki schonlein sheehan sjogren sjogrens snellen spurling stemmer takayasu takotsubo tinel tourette trendelenburg
  trousseau tzanck valsalva virchow waldenstrom wegener wenckebach wernicke whipple willebrand wilms zenker zollinger
  kikuchi castleman lemierre kienbock ogilvie dieulafoy mirizzi caroli erdheim rosai dorfman moyamoya brodie
  ziehl neelsen leiden coxsackie ebola zika dengue marburg lassa norwalk roux tanner framingham centor sachs meissner auerbach
drugs: >-
  abilify adderall advair advil aleve allegra ambien aricept ativan augmentin bactrim benadryl biktarvy breo brilinta
  calpol celexa cialis cipro claritin coreg coumadin crestor cymbalta depo dilaudid dupixent effexor eliquis ellipta entresto
  epipen farxiga flagyl flomax flonase gaviscon humalog humira imodium januvia jardiance keflex keppra keytruda lantus lasix
  levaquin lexapro lipitor lovenox lyrica macrobid miralax mirena motrin mounjaro mucinex narcan nexium nexplanon norco
  norvasc novolog ocrevus opdivo ozempic panadol paxlovid pepcid percocet plavix pradaxa prilosec prolia protonix provera
  prozac repatha rinvoq robitussin rocephin rybelsus senna seroquel skyrizi spiriva stelara suboxone sudafed symbicort
  synthroid tamiflu trelegy tresiba trulicity tums tylenol ultram valium ventolin viagra vicodin victoza voltaren
  wegovy wellbutrin xanax xarelto zepbound zofran zoloft zosyn zyrtec vanc vanco pred nitro amox doxy
abbreviations: >-
  abd abg abx ace acs adl adls afib aki alk alkphos alp alt ama ami ana anca ards asa ast bid bili bmi bmp bnp bpm bun cabg cad cath
  cbc ccu chem chf ckd cmp cns copd covid cpap creat crp csf cta ctab ctpa cva cxr dka dm dmard dnr doac dob doe dvt dx ebm ecg echo
  eeg efr egfr ekg ent eomi ercp esr esrd etoh fhx gcs gerd gord gyn hba hcg hct hdl heent hfpef hfref hgb hiv hld hpi htn hx
  ibd ibs icu inr intol iud jvd jvp labs lad ldl lft lfts llq lmp loc luq lvef mcv meds mgmt mmhg mmol mri mrn mrsa msk nad
  neg neuro nicu nka nkda npo nsaid nsaids nstemi obs occ ortho osa otc pcos pcp peds perrl perrla phos plt pmh pmhx pna pnd pos ppi
  prn psa psh psych pts ptsd qid rbc rec recs resp rlq ros rrr rsv ruq rx sao sats sig sle sob soboe spo ssn ssri stemi sti sx tachy brady
  temp tia tid trop tsh tte tx uri urti uti vte wbc wcc wnl yo yom yof yr yrs wk wks hrs mins mos appt approx eval preop postop
  nih cdc fda aha acc ada nice uspstf nyha nhs idsa nccn acog esc kdigo gold sofa qsofa meld curb chads vasc timi ascvd ecog
  llsb lusb rusb rlsb osh elisa ige igg igm iga vitro vivo slough acei aceis arbs
  ckmb lac lat ant med mod sev bilat ext vit tab tabs cap neb nebs sub supp gen derm endo onc pulm rehab uro hep peri cardio
laboratory_labels: >-
  qual quant qnt ql qn lvl bld ser plas fld abs auto calc est rel pct conc cnt scrn spec specimen grav leuk neut lymph baso eos
  gran retic gluc sed amorph squam epi morph titr rflx poc
anatomy_and_organisms: >-
  coli aureus pylori difficile diff candida giardia listeria shigella salmonella klebsiella legionella neisseria borrelia
  rickettsia brucella bartonella yersinia serratia proteus vibrio strep staph gondii jirovecii tinea pedis vera
  alba nigra rubra bifida cava vena mater dura pia hilar hila fossa cervix colon lumen villi ostia media interna
  externa corpus pectoris gravida para rales rhonchi bruit bruits melena malar petit mal caput tarda cor torsades de pointes
calendar_and_peoples: >-
  monday tuesday wednesday thursday friday saturday sunday mondays january february march april may june july august
  september october november december christmas easter thanksgiving ramadan african american asian caucasian hispanic nonhispanic
  latino latina european indian chinese japanese korean english spanish french german italian irish british mexican
  jewish ashkenazi mediterranean caribbean africa asia europe america pacific atlantic saharan arabic russian greek
  vietnamese filipino jehovah medicare medicaid midwest usa uk celsius fahrenheit
