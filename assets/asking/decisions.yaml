# The decisions that are made at the bedside, which an outline passes over.
# Model-written from memory; not reviewed by clinicians. No doses of drugs. British practice where countries differ.
#
# A group holds for a patient who may have a condition of `for`, or has a finding of `when`; with neither, for anyone.
# It is for adults, unless it has `children`. Of two notes with one name, the first that holds is used.
# Each note is named as an answer words it, and has:
#   words   by which a question speaks of it, whatever their endings. After a "+", one of those words is needed too
#   shows   the analytes and the scores on which it turns. The answer gives this patient's; a score that is listed
#           first stands above the note
#   gives   the classes of the drugs that it proposes, whose cautions for this patient stand above it
#   says    the rule, or nothing where a score says it all

groups:
  # ---- Hormones and salts
  - for: diabetic_ketoacidosis
    notes:
      potassium:
        words: potassium; KCl; K
        shows: potassium
        says: None in the first resuscitation bag, or while it is over 5.5 mmol/L. Add it to the fluid from 3.5 to 5.5.
          Under 3.5 needs a senior before any insulin. It will fall once insulin starts.
      fluids:
        words: fluid; saline; bolus; dextrose
        shows: systolic glucose
        says: Saline, a litre over the first hour, after 500 mL boluses if the systolic pressure is under 90. Go slower
          in the young, the old, pregnancy, and heart or kidney failure. Add 10% glucose once glucose is under 14
          mmol/L.
      insulin:
        words: insulin; sliding scale; FRIII; VRIII; lantus; glargine; long acting
        shows: ketones ph potassium
        says: A fixed-rate infusion by weight, once fluid is running and potassium is 3.5 mmol/L or more. Continue the
          usual long-acting insulin. Stop the infusion only after a meal with subcutaneous insulin.
      resolution:
        words: resolved; out of DKA; stop the infusion; fixed rate; target
        shows: ketones ph bicarbonate
        says: Ketones should fall by 0.5 mmol/L an hour. It has resolved when they are under 0.6 and the pH is over 7.3.
      bicarbonate:
        words: bicarbonate; bicarb + give; need; start; role; infusion
        shows: ph
        says: Not routinely. Fluid and insulin correct the acidosis. A pH under 7.0 is for critical care to judge.
      critical care:
        words: HDU; ITU; ICU; critical care; intensive care; outreach
        shows: ph ketones bicarbonate potassium gcs
        says: Ask for it with ketones over 6, bicarbonate under 5, pH under 7.0, potassium under 3.5, GCS under 12 or
          shock.
  - for: diabetic_ketoacidosis
    children: true
    notes:
      abdominal pain:
        words: abdominal; abdo; belly; tummy; abdomen; surgical
        says: Ketoacidosis itself causes it. Look for a surgical cause if there are local signs, or if it outlasts the
          acidosis.
      complications:
        words: complication; kill; die; go wrong; watch for; look out for
        shows: potassium gcs
        says: A falling potassium, hypoglycaemia, aspiration of vomit, and cerebral oedema (headache or a falling
          conscious level, most in the young). Also whatever set it off, such as sepsis.
  - for: hyperosmolar_hyperglycemic_state
    notes:
      fluids and insulin:
        words: fluid; saline; insulin; how fast; how quickly
        shows: glucose osmolality corrected_sodium ketones
        says: Saline first. Start insulin only if there are ketones, or once glucose stops falling on fluid. Osmolality
          should fall by 3 to 8 mOsm/kg an hour, and glucose by no more than 5 mmol/L an hour.
  - for: hypoglycemia
    children: true
    notes:
      giving glucose:
        words: glucagon; dextrose; glucogel; juice; oral; IV; cannula
        shows: glucose gcs
        says: By mouth if awake and able to swallow. Otherwise intravenous glucose, or glucagon if there is no access.
          Glucagon fails in starvation and liver disease. Recheck in 10 to 15 minutes. After a sulfonylurea it recurs.
  - when: glucose_high
    children: true
    notes:
      sodium with a high glucose:
        words: sodium; Na; hyponatraemia; pseudohyponatraemia
        shows: corrected_sodium sodium glucose
        says: A high glucose draws water into the blood and lowers the measured sodium. Go by the corrected value.
  - for: hyponatremia siadh
    when: sodium_low
    notes:
      correcting sodium:
        words: correct; correction; raise; bring; rise; come up; overcorrect + fast; quickly; rate; much; slowly; limit;
          safe; target; speed
        shows: sodium
        says: For a low sodium, no more than 10 mmol/L in the first 24 hours and 8 a day after. Keep to 8 or less with
          alcohol misuse, malnutrition, liver disease or a low potassium. It can overshoot once a thiazide is stopped.
      hypertonic saline:
        words: hypertonic; restrict; restriction; saline
        shows: sodium gcs
        says: Hypertonic saline, with a senior, is for seizure, drowsiness or other severe symptoms of a low sodium,
          aiming at a rise of 5 mmol/L. Otherwise give saline if dry, and restrict fluid if euvolaemic or overloaded.
  - for: hyperkalemia
    when: potassium_high
    notes:
      a false potassium:
        words: haemolysed; haemolysis; spurious; artefact; lab error; pseudohyperkalaemia; believe
        shows: potassium
        says: Haemolysis can raise it falsely, so repeat it on a blood gas. With ECG changes, kidney failure or 6.5
          mmol/L or more, treat without waiting for the repeat.
      calcium for the heart:
        words: calcium; gluconate
        shows: potassium
        says: Give it at once for any ECG change of a high potassium, and repeat the ECG. It lasts under an hour and
          does not lower the potassium.
  - for: hyperkalemia acute_kidney_injury acute_tubular_necrosis rhabdomyolysis
    when: dialysis missed_dialysis
    notes:
      dialysis:
        words: dialyse; dialysis; haemodialysis; filter; haemofiltration; RRT
        shows: potassium bicarbonate ph urea saturation
        says: It is urgent for a high potassium, acidosis or pulmonary oedema that resists treatment, and for uraemic
          pericarditis or confusion. In a patient already on dialysis, drugs only buy time, so call the renal team now.
  - when: potassium_low
    notes:
      replacing potassium:
        words: potassium; KCl; K; sando + replace; give; oral; IV; fast; top up; correct
        shows: potassium magnesium
        says: By mouth if mild. Intravenously, never as a bolus, if under 2.5 mmol/L, with ECG changes, or if vomiting.
          Correct the magnesium too.
  - for: hypercalcemia
    notes:
      lowering calcium:
        words: fluid; saline; bisphosphonate; zoledronate; pamidronate
        shows: corrected_calcium creatinine
        gives: bisphosphonate
        says: Rehydrate with saline first, and send PTH. A bisphosphonate follows if it stays high, and takes two to
          four days.
  - for: adrenal_crisis
    children: true
    notes:
      steroid before the result:
        words: cortisol; synacthen; hydrocortisone; steroid + wait; before; first; now
        says: Do not wait. Take blood for cortisol only if that costs no time.

  # ---- Infection
  - for: neutropenic_sepsis
    children: true
    notes:
      the source:
        words: source; focus; coming from
        says: Often none is found. Examine the line, mouth, chest, skin, abdomen and perianal skin, without a rectal
          examination. Culture each lumen, a vein and the urine.
      the line: &line
        words: line; PICC; hickman; port + out; remove; pull; stay; keep; use
        says: Culture it, and do not remove it by routine. Ask for removal with an infected tunnel or exit, shock with
          no other source, or Staphylococcus aureus or Candida in the blood.
  - for: sepsis neutropenic_sepsis toxic_shock_syndrome cholangitis obstructive_pyelonephritis necrotizing_fasciitis
    notes:
      the source:
        words: source; focus; coming from
        says: Look at the chest, urine, abdomen and bile ducts, skin and wounds, joints and spine, lines and devices,
          and for meningism or a murmur. Pus or an obstruction needs draining.
      the line: *line
      cultures and antibiotics:
        words: culture + before; wait; first; after; delay
        says: Take cultures first if that takes minutes. Never wait for a result, or delay the first dose for a sample.
      fluids:
        words: fluid; bolus; saline; hartmanns; crystalloid
        shows: systolic lactate
        says: For low pressure or a lactate over 2 mmol/L, give 250 to 500 mL of crystalloid over 15 minutes, the less
          if
          frail or in heart or kidney failure. Recheck the pressure and the chest after each. Call a senior if a litre
          has not worked.
      vasopressors:
        words: pressor; vasopressor; inotrope; norad; noradrenaline; MAP
        shows: systolic lactate
        says: Call critical care if the mean pressure stays under 65 mmHg, or the lactate does not fall, after fluid.
  - for: bacterial_meningitis meningococcal_sepsis viral_meningitis encephalitis
    children: true
    notes:
      the order of scan, puncture and antibiotics:
        words: LP; lumbar puncture; CT; scan; antibiotic; abx + before; first; wait; after; safe; delay
        shows: gcs platelets
        says: Antibiotics do not wait for a scan or a delayed puncture. Scan first only for focal signs, seizures,
          papilloedema or a low or falling conscious level. No puncture in shock, a spreading purpura or a bleeding
          risk.
  - for: pneumonia atypical_pneumonia aspiration_pneumonia
    notes:
      the route of antibiotics:
        words: oral; IV; intravenous; PO + antibiotic; abx; or; switch; enough
        shows: curb_65
        says: By mouth if it is mild or moderate and they can swallow. Intravenously if severe. Review the route at 48
          hours.
  - for: cellulitis erysipelas
    notes:
      the route of antibiotics:
        words: oral; IV; intravenous; PO + antibiotic; abx; or; switch; enough
        shows: temperature pulse systolic
        says: By mouth unless systemically unwell, spreading fast, near the eye, immunosuppressed or failing on tablets.
          Mark the edge. Pain out of proportion needs a surgeon now.
  - for: c_difficile_colitis bacterial_gastroenteritis ulcerative_colitis toxic_megacolon
    children: true
    notes:
      drugs that slow the gut:
        words: loperamide; imodium; codeine; antidiarrhoeal; antimotility; lomotil
        says: Avoid them in C. difficile, bloody or febrile diarrhoea and active colitis. They risk toxic megacolon.
  - for: c_difficile_colitis
    notes:
      severity:
        words: severe; severity; how bad; megacolon
        shows: wbc temperature aki_stage
        says: It is severe with white cells over 15, creatinine up by half, a temperature over 38.5 °C or signs of
          colitis. Distension, ileus or shock needs imaging and a surgeon.
  - for: cystitis
    notes:
      urine culture:
        words: MSU; culture; MC&S; send the urine; send a urine
        says: Not for a first simple episode in a woman who is not pregnant. Send it for men, pregnancy, age over 65, a
          catheter, recurrence, failed treatment or signs of kidney infection.
  - for: streptococcal_pharyngitis viral_pharyngitis infectious_mononucleosis
    children: true
    notes:
      antibiotics for a sore throat:
        words: antibiotic; abx; penicillin; amoxicillin; pen v
        shows: centor
        gives: penicillin
        says: Consider them at a Centor score of 3 or more, or if very unwell. Prefer penicillin V, since amoxicillin
          causes a rash in glandular fever.
  - for: streptococcal_pharyngitis viral_pharyngitis infectious_mononucleosis peritonsillar_abscess
    children: true
    notes:
      signs of quinsy:
        words: quinsy; peritonsillar; abscess
        says: Pain on one side, trismus, a muffled voice, drooling, and a uvula pushed across. Any of these needs ENT
          today.
  - for: acute_otitis_media
    children: true
    notes:
      antibiotics for an ear:
        words: antibiotic; abx; amoxicillin; delayed
        gives: antibiotic
        says: Most settle in three days without. Give them if systemically unwell, with discharge, or under two with
          both ears.
  - for: septic_arthritis gout pseudogout
    notes:
      gout or infection:
        words: urate; uric; crystal
        shows: urate crp temperature
        says: Urate can be normal in an attack. Neither it nor crystals exclude infection, for which the fluid is
          cultured.
      aspirating the joint:
        words: tap; aspirate; aspiration; needle
        says: Aspirate before antibiotics, unless that would delay them in sepsis. Send Gram stain, culture and
          crystals. Leave an artificial joint to orthopaedics. An anticoagulant in its usual range need not delay it.
  - for: necrotizing_fasciitis fournier_gangrene
    children: true
    notes:
      imaging:
        words: CT; MRI; scan; imaging; xray; LRINEC
        says: Call the surgeon first. No scan or score excludes it, and none may delay exploration.
  - for: neonatal_sepsis infant_urinary_tract_infection
    children: true
    notes:
      a urine sample:
        words: urine; clean catch; MSU
        says: A clean catch, or else a catheter, and not a bag. In an ill infant, antibiotics do not wait for it.
      the septic screen:
        words: septic screen; sepsis screen; LP; lumbar puncture
        says: Fever under three months needs a blood count, CRP, and blood and urine cultures. Add a lumbar puncture
          under one month, or if unwell or the white count is under 5 or over 15.

  # ---- Chest
  - for: copd_exacerbation copd
    notes:
      the target for oxygen:
        words: &oxygen sats; saturation; oxygen; O2 + target; aim; range; how much
        shows: saturation pco2
        says: 88 to 92%, by a Venturi mask, with a gas 30 to 60 minutes after each change.
      ventilation:
        words: NIV; BiPAP; ventilate; ventilation; intubate; not getting better; not improving; no better; tiring
        shows: ph pco2 blood_gas
        says: Repeat the gas after an hour of nebulisers, steroid and controlled oxygen. Start non-invasive ventilation
          if the pH is still under 7.35 with a pCO2 over 6.5 kPa (49 mmHg). Exclude a pneumothorax, and agree the
          ceiling of care. Under 7.25, involve critical care.
  - for: asthma_exacerbation
    notes:
      severity:
        words: severe; severity; grade; classify; life threatening; how bad; moderate; ITU; ICU; normal CO2; pCO2; CO2
        shows: peak_flow breathing pulse saturation pco2
        says: Severe is a peak flow of half the best or less, a rate of 25, a pulse of 110 or broken sentences. A peak
          flow under a third, saturation under 92%, a normal pCO2, a silent chest or exhaustion threatens life. Call
          critical care.
      a poor response:
        words: magnesium; mag; aminophylline; not getting better; not improving; no better; back to back
        shows: peak_flow saturation
        says: Repeat salbutamol back to back with ipratropium, check that steroid was given, and call a senior for
          intravenous magnesium. Take a gas, and think of pneumothorax.
  - for: pulmonary_embolism
    notes:
      D-dimer or scan:
        words: dimer; ddimer; CTPA
        shows: wells_pe d_dimer
        says: With a Wells score over 4, scan whatever the D-dimer. At 4 or less, a negative D-dimer excludes embolism,
          and the symptoms still need another cause. The score is not for pregnancy.
      thrombolysis:
        words: thrombolyse; thrombolysis; lyse; lysis; alteplase
        shows: systolic troponin
        gives: thrombolytic
        says: It is for arrest, or a systolic pressure that stays under 90 mmHg. Heart strain alone calls for
          anticoagulation and close monitoring. A senior decides.
  - for: deep_vein_thrombosis
    notes:
      D-dimer or scan:
        words: dimer; ddimer; doppler; ultrasound; scan
        shows: wells_dvt d_dimer
        gives: anticoagulant
        says: With a Wells score of 2 or more, scan. Below that, a negative D-dimer excludes it. If the scan is over
          four hours away, anticoagulate meanwhile unless there is a bleeding risk. Repeat a clear scan in a week if the
          D-dimer is raised. In pregnancy, scan without a score or a D-dimer.
  - for: pneumothorax tension_pneumothorax
    notes:
      draining it:
        words: drain; aspirate; needle; decompress; conservative
        shows: saturation systolic
        says: Tension is decompressed at once, before any X-ray. Low oxygen, lung disease or both sides call for a
          drain. A primary one with few symptoms can be watched, and otherwise aspirated.
  - for: croup
    children: true
    notes:
      severity:
        words: severe; severity; mild; how bad; adrenaline; neb
        says: Mild has no stridor at rest, and moderate has it with recession. Agitation or drowsiness is severe, and
          needs nebulised adrenaline and an anaesthetist. Keep the child calm.
      X-ray:
        words: xray; x-ray; CXR; bloods; throat
        says: Typical croup needs no X-ray or blood test. Do not upset the child or examine the throat.
  - for: bronchiolitis
    children: true
    notes:
      what helps:
        words: salbutamol; neb; steroid; antibiotic; abx; xray; x-ray; CXR; inhaler
        says: Bronchodilators, steroids, antibiotics and an X-ray do not help typical bronchiolitis. Support oxygen and
          feeding.
      admission:
        words: admit; admission; home; feed; NG
        shows: saturation breathing
        says: Refer at a saturation under 92%. Admit if it stays under 90% (92% under six weeks or with another
          illness), or for apnoea, marked recession, or under half to three quarters of usual feeds.
          Admit sooner if under three months, premature, or with heart or lung disease.
  - for: asthma_exacerbation copd_exacerbation
    children: true
    notes:
      agitation:
        words: sedate; sedation; calm; anxious; agitated; lorazepam; diazepam; sleeping tablet
        shows: saturation pco2
        says: Give no sedative. Agitation may be low oxygen or a rising carbon dioxide, so check them and call a senior.

  # ---- Heart and vessels
  - for: myocardial_infarction unstable_angina
    notes:
      the timing of angiography:
        words: cath; PCI; PPCI; angio; angiogram; angiography; stent
        shows: troponin systolic
        says: Now for ST elevation, or for pain that will not settle, shock, heart failure or a dangerous rhythm.
          Otherwise within 24 to 72 hours, by risk. Repeat the ECG with any pain.
      the kind of infarct:
        words: NSTEMI; STEMI
        shows: troponin
        says: The ECG decides. ST elevation, or its equivalent, is a STEMI. Ischaemia with a changing troponin and no
          elevation is an NSTEMI. With ST depression in V1 to V3, record posterior leads.
      pain relief:
        words: &pain analgesia; pain relief; painkiller; for the pain; for pain; for his pain; for her pain;
          mask the; hide the
        shows: systolic
        gives: nitrate opioid
        says: Glyceryl trinitrate unless it is contraindicated, then intravenous morphine with an antiemetic. No NSAID.
  - for: atrial_fibrillation atrial_flutter
    notes:
      rate or rhythm:
        words: cardiovert; cardioversion; DCCV; shock; rate control; rhythm control; slow; digoxin; bisoprolol;
          amiodarone
        shows: pulse systolic
        says: Shock, syncope, ischaemia or heart failure due to the rhythm calls for cardioversion. Otherwise treat the
          cause, such as sepsis, and control the rate. If it began over 48 hours ago or at an unknown time,
          anticoagulate for three weeks before a planned cardioversion. No diltiazem or verapamil in heart failure, and
          no drug that blocks the AV node if there is pre-excitation.
  - for: supraventricular_tachycardia
    notes:
      ending it:
        words: adenosine; vagal; valsalva; cardiovert; shock; terminate
        shows: pulse systolic
        says: Cardiovert if shocked. Otherwise a modified Valsalva, and then adenosine with the ECG running. Avoid
          adenosine in asthma, and if the rhythm is broad and irregular.
  - for: heart_block sick_sinus_syndrome
    notes:
      pacing:
        words: pace; pacing; pacemaker; atropine; wire; isoprenaline
        shows: pulse systolic potassium
        says: Atropine for shock, syncope, ischaemia or heart failure, and external pacing if that fails. Mobitz II or
          complete block needs a monitor and cardiology now. Check potassium, and stop drugs that slow the heart.
  - for: acute_pulmonary_edema heart_failure
    notes:
      fluids:
        words: fluid; bolus; saline
        shows: systolic saturation
        says: Fluid worsens congestion. Low pressure with wet lungs needs a senior and critical care.
      a poor response:
        words: CPAP; NIV; GTN; nitrate; not getting better; not improving; no better
        shows: systolic saturation breathing
        gives: nitrate
        says: Sit up, and check the urine output after the diuretic. A senior may add a nitrate if the systolic pressure
          is over 110 mmHg, and CPAP for persisting distress or low oxygen.
  - for: ruptured_aortic_aneurysm
    notes:
      scan or theatre:
        words: CT; scan; stable; theatre
        shows: systolic pulse
        says: Call the vascular surgeon before any scan. A shocked patient has a bedside ultrasound, and goes to CT only
          if the surgeon asks and goes too.
      fluids:
        words: fluid; bolus; BP; pressure; resuscitate
        shows: systolic
        says: Accept a systolic pressure of 70 to 90 mmHg while the patient is awake. Give blood rather than
          crystalloid.
      blood in the urine:
        words: dip; dipstick; haematuria; urine; colic; stone
        says: A leaking aneurysm can cause blood in the urine and mimic colic, so neither counts against it.
  - for: aortic_dissection
    notes:
      blood pressure:
        words: &pressure BP; pressure; labetalol; hypertension; antihypertensive + down; lower; target; aim; treat;
          control; drop; for the; for his; for her; use; give; antihypertensive
        shows: systolic pulse
        gives: beta_blocker
        says: Relieve pain, and then a beta blocker by vein, to a pulse near 60 and a systolic pressure of 100 to 120
          mmHg.
  - for: hypertensive_emergency
    notes:
      blood pressure:
        words: *pressure
        shows: systolic
        says: Lower the mean pressure by no more than a quarter in the first hours, by infusion and on a monitor.
          Stroke, dissection and pregnancy have their own targets.

  # ---- Nerves
  - for: subarachnoid_hemorrhage
    notes:
      blood pressure:
        words: *pressure
        shows: systolic
        says: Treat pain and vomiting first. Once bleeding is shown, agree a target with neurosurgery, commonly a
          systolic pressure under 160 to 180 mmHg. Avoid a sudden fall.
      lumbar puncture:
        words: LP; lumbar puncture; xanthochromia
        says: Not needed after a normal, expertly read CT within six hours of onset in an intact patient. After a later
          CT, do it at least 12 hours from onset.
  - for: ischemic_stroke posterior_circulation_stroke intracerebral_hemorrhage
    notes:
      blood pressure:
        words: *pressure
        shows: systolic
        says: Scan first. In an infarct leave it, unless it is over 220/120, or over 185/110 and thrombolysis is
          planned. In a recent bleed, aim for a systolic pressure near 140 mmHg.
      thrombolysis:
        words: thrombolyse; thrombolysis; lyse; lysis; alteplase; tenecteplase; window
        shows: systolic glucose inr platelets
        gives: thrombolytic
        says: Within 4.5 hours of when last seen well, after a CT without blood. The pressure must be under 185/110.
          Check for anticoagulants, and recent surgery, bleeding, stroke or head injury.
  - for: ischemic_stroke posterior_circulation_stroke intracerebral_hemorrhage transient_ischemic_attack
    notes:
      mimics of stroke:
        words: mimic; mimicking; stroke like
        shows: glucose
        says: Low glucose, weakness after a seizure, migraine, a tumour or subdural, Bell's palsy, functional weakness,
          and an old deficit brought out by infection. Only the glucose is checked before the scan.
  - for: status_epilepticus epilepsy focal_epilepsy febrile_seizure
    children: true
    notes:
      a seizure that goes on:
        words: still fitting; still seizing; fits again; seizes again; another fit; another seizure; second line;
          lorazepam; benzo; midazolam
        shows: glucose
        says: Airway, oxygen and glucose. A benzodiazepine at five minutes, repeated once. Then a second-line drug by
          vein, and call an anaesthetist. From 20 weeks of pregnancy to six weeks after birth, it is magnesium.
  - for: cauda_equina_syndrome spinal_cord_compression spinal_epidural_abscess
    notes:
      the examination:
        words: exam; examine; examination; document; PR; rectal
        says: Record, with the time, the power, reflexes and sensation of both legs, perianal sensation, anal tone, and
          the bladder's volume after voiding. Normal findings do not exclude it.
      the timing of MRI:
        words: MRI; scan + wait; tonight; tomorrow; morning; before; when; soon; overnight
        says: The MRI is an emergency, at any hour, and needs no surgeon's approval first. If it cannot be done here,
          call the spinal unit now.
  - for: subdural_hematoma epidural_hematoma cerebral_contusion intracerebral_hemorrhage minor_head_injury concussion
    notes:
      neurological observations:
        words: neuro obs; nurse; GCS; observations
        shows: gcs
        says: GCS, pupils and limb power every half hour until the GCS is 15, and then half-hourly for two hours, hourly
          for four, and two-hourly. Any sustained fall, or new vomiting or weakness, needs review and a scan.
  - for: delirium
    notes:
      agitation:
        words: sedate; sedation; agitated; agitation; haloperidol; lorazepam; settle; aggressive; wandering
        shows: qtc glucose
        says: Look for pain, retention, constipation, low oxygen, low glucose and withdrawal, and calm without drugs
          first. Sedate only for danger. No haloperidol in Parkinson's disease, Lewy body dementia or a long QT.
  - for: giant_cell_arteritis
    notes:
      steroids and the biopsy:
        words: biopsy; ultrasound; ESR + before; after; wait; first
        says: Steroids come first, after blood is taken. The biopsy stays positive for a week or two.
  - for: epilepsy focal_epilepsy
    notes:
      imaging:
        words: CT; scan; imaging; MRI
        says: CT now for focal signs, incomplete recovery, head injury, fever, lasting headache, cancer,
          immunosuppression or an anticoagulant. Otherwise it is an MRI from the clinic.
  - for: transient_ischemic_attack
    notes:
      imaging:
        words: CT; scan; imaging; MRI
        says: CT now if on an anticoagulant, or if any deficit remains. Otherwise the stroke clinic decides, within 24
          hours.

  # ---- Gut and urinary tract
  - for: variceal_bleeding upper_gi_bleeding
    notes:
      the timing of endoscopy:
        words: scope; endoscopy; OGD; gastroscopy; EGD
        shows: systolic pulse glasgow_blatchford
        says: Straight after resuscitation if unstable, within 12 hours if varices are suspected, and otherwise within
          24.
      transfusion:
        words: transfuse; transfusion; units; blood products; platelet; FFP; give blood; need blood
        shows: hemoglobin systolic pulse platelets inr
        says: In shock go by the bleeding, since the first haemoglobin lags. Otherwise transfuse under 70 g/L, or 80
          with heart disease. Platelets are for active bleeding under 50. Plasma does not mend the INR of cirrhosis.
  - for: acute_pancreatitis
    notes:
      fluids:
        words: fluid; bolus; hartmanns; saline
        shows: systolic pulse urea
        says: Balanced crystalloid, with a bolus only if depleted, to a urine output of 0.5 mL/kg an hour. Too much
          overloads.
      severity:
        words: severe; severity; grade; glasgow; imrie; how bad
        shows: crp calcium urea wbc po2 glucose
        says: Go by failure of the lungs, kidneys or circulation, which is severe past 48 hours. A rising urea, or a CRP
          over 150 at 48 hours, warns of it. The level of lipase does not.
      imaging:
        words: CT; scan; imaging; ultrasound
        shows: lipase amylase
        says: Typical pain with an enzyme three times the limit needs no early CT. Look for gallstones by ultrasound. CT
          is for doubt, or no improvement after three days.
      antibiotics:
        words: antibiotic; abx
        says: Not by routine. They are for cholangitis or infected necrosis.
  - for: appendicitis
    notes:
      imaging:
        words: CT; scan; imaging; ultrasound
        shows: alvarado
        says: Refer without waiting for it. A young man with a typical story often needs none. Ultrasound comes first in
          young women and pregnancy, and CT in older patients or doubt.
  - for: bowel_obstruction large_bowel_obstruction strangulated_hernia
    notes:
      operating:
        words: theatre; operate; surgery; conservative; drip and suck; strangulated; ischaemic
        shows: lactate pulse temperature
        says: Peritonism, constant pain, a tender hernia or a closed loop needs a surgeon now, even with a normal
          lactate. Adhesions without these may have up to three days of a tube and fluids.
  - for: kidney_stones obstructive_pyelonephritis
    notes:
      urgent drainage:
        words: urology; urologist; stent; nephrostomy; pass; admit
        shows: temperature creatinine
        says: Call urology now for fever, kidney injury, a single kidney or uncontrolled pain. Most stones under 5 mm
          pass.
  - for: testicular_torsion
    children: true
    notes:
      imaging:
        words: ultrasound; scan; doppler; USS
        says: Do not wait for a scan. The testis is best saved within six hours, so call the surgeon now.
  - for: urinary_retention
    notes:
      a difficult catheter:
        words: catheter; catheterise + can't; cannot; won't; fail; difficult; stuck; unable
        says: Use more gel, and try once with a larger or curved tip. Never force it. After two tries, or any bleeding,
          call urology.
      care once catheterised:
        words: diuresis; output; pouring; polyuria; draining; TWOC; trial without; take it out; catheter out
        shows: creatinine sodium potassium
        says: Over 200 mL an hour, or a raised creatinine, needs admission for fluid balance and electrolytes, and the
          catheter stays until urology reviews. Otherwise a man has an alpha blocker and a trial without it after two or
          three days.
      PSA:
        words: PSA
        says: Retention and a catheter both raise it. Examine the prostate now, and leave the test for about six weeks.
  - for: cholangitis
    notes:
      the timing of drainage:
        words: ERCP; drain; drainage; PTC
        shows: systolic inr platelets bilirubin
        says: As soon as possible in shock or organ failure, and otherwise within one to two days. Tell the endoscopist
          of any anticoagulant.
  - for: ulcerative_colitis
    notes:
      severity:
        words: severe; severity; truelove; admit
        shows: pulse temperature hemoglobin crp
        says: Six or more bloody stools a day with fever, a pulse over 90, anaemia or a CRP over 30 is severe. Admit,
          send stool, X-ray the abdomen, and prevent clots despite the bleeding.
  - for: cirrhosis spontaneous_bacterial_peritonitis hepatic_encephalopathy alcoholic_hepatitis
    notes:
      tapping ascites:
        words: tap; paracentesis; ascitic
        says: Tap everyone admitted with ascites, whatever the INR. Neutrophils of 250 or more per mm³ mean infection.

  # ---- Pregnancy
  - for: preeclampsia eclampsia hellp_syndrome
    notes:
      a seizure:
        words: fitting; starts to fit; has a fit; she fits; seizure; seize; convulse; eclamptic
        says: That is eclampsia. Put out an obstetric emergency call, turn her on her left, and give oxygen and
          intravenous magnesium sulfate, not a benzodiazepine. Control the pressure, and deliver once she is stable.
      magnesium:
        words: magnesium; mag; MgSO4
        shows: systolic platelets alt
        says: It is for a seizure, or severe features such as severe headache, visual symptoms, pain under the ribs,
          clonus, uncontrolled pressure or worsening blood tests. Watch reflexes, breathing and urine output.
      blood pressure:
        words: *pressure
        shows: systolic
        says: Treat 160/110 or more at once, aiming for 135/85. With asthma, use nifedipine in place of labetalol.
      HELLP:
        words: HELLP
        shows: platelets alt ast ldh bilirubin
        says: It is haemolysis, raised transaminases and platelets under 100, and occurs together with pre-eclampsia.
          Send LDH, a film and clotting. Two of the three are managed as severe disease.
  - for: ectopic_pregnancy ruptured_ectopic_pregnancy
    children: true
    notes:
      waiting for a scan:
        words: scan; ultrasound; EPU; EPAU; hCG + wait; morning; tomorrow; first; before
        shows: pulse systolic
        says: Faintness, shoulder pain, guarding or abnormal vital signs need gynaecology now, without waiting for a
          scan or an hCG. No level of hCG excludes rupture.
  - for: ectopic_pregnancy ruptured_ectopic_pregnancy miscarriage threatened_miscarriage placental_abruption
      placenta_previa
    children: true
    notes:
      anti-D:
        words: anti-D; rhesus; RhoGAM
        says: Only if she is RhD negative, so send a group. Give it within 72 hours of bleeding after 12 weeks. Before
          12 weeks guidance differs, most of all for surgery, so follow the local rule.

  # ---- Poisoning
  - for: paracetamol_poisoning
    children: true
    notes:
      starting acetylcysteine:
        words: NAC; acetylcysteine; parvolex; level; antidote; nomogram
        shows: weight alt inr
        says: After a single overdose, wait for a level taken at four hours or later only if it will be back within
          eight hours of the overdose. Otherwise, or if staggered or of unknown time, start now. For modified-release
          tablets, ask the poisons centre.
      pain relief:
        words: *pain
        says: No paracetamol, alone or in a combination. Pain under the right ribs may be liver injury.
      normal liver tests:
        words: LFT; ALT; liver; INR; in the clear; reassuring
        shows: alt inr
        says: They are expected to be normal on the first day, and do not reassure. The timed level decides treatment.
  - for: paracetamol_poisoning drug_overdose sedative_overdose tricyclic_overdose salicylate_poisoning suicidal_crisis
    children: true
    notes:
      a mental health assessment:
        words: psych; psychiatry; psychiatrist; mental health; liaison; CAMHS; crisis team
        says: Anyone who has harmed themselves on purpose needs one before leaving, and it need not wait for treatment
          to end. Under 18, involve the young people's team and consider safeguarding.
  - for: opioid_overdose
    children: true
    notes:
      naloxone:
        words: naloxone; narcan
        shows: breathing gcs
        says: Support breathing, and titrate to the breathing rather than to waking. It wears off before most opioids,
          so repeated need calls for an infusion.
  - for: anaphylaxis
    children: true
    notes:
      adrenaline and other drugs:
        words: adrenaline; epinephrine; not getting better; not improving; no better; second dose; antihistamine;
          steroid
        shows: systolic saturation
        says: Adrenaline into the thigh comes first, and again after five minutes if no better, with fluid. After two
          doses call critical care. Antihistamines and steroids do not treat the airway or shock.
      tryptase:
        words: tryptase
        says: As soon as treatment allows, again within four hours of onset, and a baseline after 24 hours.
  - for: alcohol_withdrawal delirium_tremens
    when: heavy_alcohol_use
    notes:
      alcohol withdrawal:
        words: withdrawal; withdraw; detox; CIWA; chlordiazepoxide; librium; pabrinex; thiamine; DTs
        gives: benzodiazepine
        says: Ask when the last drink was, since it starts 6 to 24 hours after. Give thiamine, score the symptoms, and
          give a benzodiazepine by the score. In liver failure ask a senior, as it can bring on encephalopathy.

  # ---- Injury
  - for: ankle_sprain knee_sprain wrist_sprain foot_sprain muscle_strain
    children: true
    notes:
      care at home:
        words: advice; advise; ice; crutches; weight bear; strap; physio; rest
        says: Ice, a support and elevation for two days, with simple pain relief. Move it and bear weight as pain
          allows.
  - for: mechanical_back_pain lumbar_radiculopathy
    notes:
      imaging:
        words: MRI; xray; x-ray; scan; imaging
        says: None without red flags, such as saddle numbness, bladder or bowel change, weakness, fever, cancer or
          injury.
  - for: hip_fracture
    notes:
      pain relief:
        words: analgesia; pain relief; painkiller; for the pain; for pain; block; fascia iliaca; FIB
        gives: paracetamol opioid
        says: Paracetamol, a titrated opioid, and an early fascia iliaca block. No NSAID. On an anticoagulant, a senior
          decides on the block.
      the timing of surgery:
        words: operate; operation; theatre; surgery
        shows: hemoglobin creatinine inr
        says: On the day of admission or the next. Meanwhile correct anaemia, dehydration and electrolytes, and plan for
          any anticoagulant.
  - for: scaphoid_fracture hip_fracture
    children: true
    notes:
      a normal X-ray:
        words: xray; x-ray; film + normal; clear; negative; nothing; fine
        says: It does not exclude this fracture. Treat it as one until an MRI or a CT.
  - for: compartment_syndrome
    children: true
    notes:
      pulses and pressures:
        words: pulse; pressure; cast; plaster; elevate; fasciotomy
        says: Pulses are usually present. Split any cast to the skin, keep the limb level with the heart, and call the
          surgeon without waiting to measure a pressure.
  - for: bite_wound laceration hand_laceration arm_laceration leg_laceration facial_laceration scalp_laceration
      thermal_burn
    children: true
    notes:
      tetanus:
        words: tetanus; booster
        says: With under three doses or an unknown history, give the vaccine, and immunoglobulin too for any wound that
          is prone to tetanus. With three or more, such a wound needs a booster if the last was over ten years ago, and
          immunoglobulin as well if it is heavily contaminated. Treat the immunosuppressed as unvaccinated.

  # ---- Pain with a treatment of its own
  - for: kidney_stones biliary_colic gout pseudogout mechanical_back_pain lumbar_radiculopathy pericarditis ankle_sprain
    notes:
      pain relief:
        words: *pain
        shows: creatinine
        gives: nsaid
        says: An NSAID works best, unless there is kidney disease, an ulcer, a bleeding risk, heart failure or
          pregnancy. Then give paracetamol, with an opioid for colic, or colchicine or a steroid for a crystal
          arthritis.
  - for: migraine migraine_with_aura tension_headache
    notes:
      pain relief:
        words: *pain
        gives: nsaid paracetamol
        says: An NSAID or paracetamol, early, with an antiemetic for migraine. Avoid opioids.

  # ---- General practice
  - for: hypothyroidism hashimoto_thyroiditis
    notes:
      starting and checking levothyroxine:
        words: recheck; repeat; titrate; adjust; target; subclinical; how often
        shows: tsh free_t4
        says: Treat a raised TSH with a low free T4. With a normal free T4, repeat in three months, and treat if the TSH
          stays at 10 or more. Recheck six to twelve weeks after each change, and yearly once stable. Take it apart from
          iron and calcium. Pregnancy needs more at once.
  - for: graves_disease hyperthyroidism
    notes:
      antithyroid drugs:
        words: carbimazole; propylthiouracil; PTU; antithyroid; beta blocker; propranolol
        shows: tsh free_t4 pulse
        gives: beta_blocker
        says: A beta blocker eases symptoms. Agree carbimazole with endocrinology, after a blood count, liver tests and
          a check for pregnancy. It is not for thyroiditis. A sore throat or fever on it needs a blood count that day.
  - for: type_2_diabetes
    notes:
      diagnosis and first treatment:
        words: HbA1c; confirm; metformin; target; diet alone
        shows: hba1c glucose egfr
        says: An HbA1c of 48 mmol/mol (6.5%) makes the diagnosis, repeated if there are no symptoms. Metformin is usual
          if the eGFR is over 30. Weight loss or ketones suggest type 1, and need advice today.
  - for: hypertension
    notes:
      when to treat:
        words: start; treat; threshold; target; ABPM; home readings; confirm; first line
        shows: systolic potassium creatinine
        says: Confirm 140/90 or more by ambulatory or home readings, where the limit is 135/85. Start an ACE inhibitor
          or angiotensin blocker under 55 or in diabetes, and otherwise, or with African or Caribbean origin, a calcium
          channel blocker. At 180/120, look for organ damage today. Pregnancy has its own drugs.
  - for: colorectal_cancer iron_deficiency_anemia hemorrhoids irritable_bowel_syndrome
    notes:
      the faecal immunochemical test:
        words: a FIT; the FIT; FIT test; qFIT; FOB; occult; 2ww; two week wait; cancer pathway; fast track
        shows: hemoglobin ferritin
        says: Send one for a changed bowel habit, iron deficiency, an abdominal mass, or unexplained bleeding, pain or
          weight loss in later life. A positive test needs an urgent cancer referral. A rectal mass or strong concern
          needs it without waiting, and a negative test does not exclude cancer.
  - for: gerd functional_dyspepsia peptic_ulcer_disease gastritis
    notes:
      endoscopy for indigestion:
        words: scope; endoscopy; OGD; gastroscopy; pylori; 2ww
        shows: hemoglobin
        says: Refer urgently for difficulty swallowing, or weight loss from 55, and today for bleeding. Otherwise try a
          proton pump inhibitor for a month, or test for H. pylori after two weeks off it.
  - for: heart_failure
    notes:
      the timing of echocardiography:
        words: echo; echocardiogram; BNP; NT-proBNP
        shows: nt_probnp
        says: An NT-proBNP over 2,000 ng/L needs a specialist and an echocardiogram within two weeks, and 400 to 2,000
          within six. If admitted, it is within two days. Under 400 makes it unlikely.
  - for: heart_failure acute_pulmonary_edema
    notes:
      usual drugs in decompensation:
        words: stop; hold; continue; carry on; withhold; keep; omit + beta blocker; bisoprolol; carvedilol; ACE; ACEi;
          ramipril; spironolactone; meds; tablets; drugs
        shows: pulse systolic potassium creatinine
        says: Go on with a beta blocker unless there is shock, heart block or a pulse under 50. Hold an ACE inhibitor or
          spironolactone for low pressure, kidney injury or a potassium over 5.5 mmol/L. Stop NSAIDs, glitazones,
          diltiazem and verapamil.
      what set it off:
        words: &trigger trigger; precipitant; precipitate; tipped; set off; set this off; set it off; brought on;
          brought this on; why now; decompensate
        says: Look for ischaemia, a fast rhythm, infection, anaemia, missed tablets, salt, kidney injury, and drugs such
          as NSAIDs, glitazones and steroids.
  - for: atrial_fibrillation atrial_flutter
    notes:
      what set it off:
        words: *trigger
        shows: potassium magnesium tsh
        says: Look for infection, dehydration, alcohol, thyrotoxicosis, low potassium or magnesium, embolism, ischaemia
          and valve disease.
  - for: diabetic_ketoacidosis hyperosmolar_hyperglycemic_state
    children: true
    notes:
      what set it off:
        words: *trigger
        says: Look for missed insulin or a failed pump, infection, infarction, pancreatitis, pregnancy, steroids and
          SGLT2 inhibitors.
  - for: delirium hepatic_encephalopathy
    notes:
      what set it off:
        words: *trigger
        shows: sodium glucose crp
        says: Look for infection, constipation, retention, pain, dehydration, bleeding, a head injury, low oxygen, and
          drugs begun or stopped.
  - for: benign_paroxysmal_positional_vertigo vestibular_neuritis labyrinthitis
    notes:
      imaging in vertigo:
        words: scan; CT; MRI; imaging; HINTS; central
        says: Typical brief positional attacks need no scan. HINTS is only for continuous vertigo with nystagmus. New
          headache, deafness, vertical nystagmus, inability to stand or any focal sign needs the stroke team, and a
          normal CT does not reassure.
      vestibular sedatives:
        words: prochlorperazine; stemetil; betahistine; cinnarizine; cyclizine; meclizine
        says: They do not treat positional vertigo, which needs a repositioning manoeuvre. In neuritis give them for
          three days at most, since they slow recovery.
  - for: migraine migraine_with_aura tension_headache
    notes:
      imaging in headache:
        words: scan; CT; MRI; imaging
        says: None for a typical, stable pattern with a normal examination. Scan for sudden onset, focal signs,
          papilloedema, fever, a postural or steadily worsening headache, or a new one over 50, in pregnancy, with
          cancer or in immunosuppression.
  - for: migraine_with_aura deep_vein_thrombosis pulmonary_embolism ischemic_stroke transient_ischemic_attack
    notes:
      oestrogen:
        words: combined pill; off the pill; COCP; contraception; contraceptive; HRT; oestrogen
        says: The combined pill is contraindicated, and oral HRT needs review. Change to a method without oestrogen, and
          leave no gap, since
          pregnancy raises the risk too and some anticoagulants harm it.
  - for: cystitis nongonococcal_urethritis chlamydia gonorrhea pelvic_inflammatory_disease epididymitis
    notes:
      testing for sexual infection:
        words: STI; STD; chlamydia; gonorrhoea; sexual health + test; screen; swab; check; send
        says: Offer a nucleic acid test if under 25, with a new partner, discharge or pelvic pain, or if the urine
          culture is negative. It is a vaginal swab or a man's first-catch urine. Offer HIV and syphilis tests with it.
  - for: acute_bronchitis acute_sinusitis common_cold
    notes:
      antibiotics:
        words: antibiotic; abx; delayed; back up
        shows: crp temperature
        says: Most need none. A cough lasts up to three weeks. Consider them if systemically unwell or frail, with a CRP
          over 100, or for sinusitis that is no better after ten days.
  - for: infectious_mononucleosis streptococcal_pharyngitis
    children: true
    notes:
      testing for glandular fever:
        words: monospot; EBV; heterophile; glandular; mono + test; monospot; serology; heterophile; check; bloods
        says: The heterophile test is often negative in the first week and under 12 years. Do it in the second week with
          a blood count, or send EBV serology.
  - for: gout
    notes:
      lowering urate:
        words: allopurinol; febuxostat; urate lowering; prophylaxis
        shows: urate creatinine
        says: Do not stop it in an attack. Offer it for repeated attacks, tophi, kidney disease or a needed diuretic,
          usually once the attack has settled, aiming under 360 µmol/L. Never give it with azathioprine.
  - for: herpes_zoster
    notes:
      antivirals:
        words: antiviral; aciclovir; valaciclovir; too late
        shows: creatinine
        says: Start within 72 hours of the rash if over 50, in much pain, or if it is off the trunk, and up to a week
          while new blisters come. The eye, or immunosuppression, needs advice today.
  - for: bell_palsy
    notes:
      steroids and the eye:
        words: steroid; prednisolone; pred; antiviral; eye
        gives: corticosteroid
        says: Start prednisolone within 72 hours. Lubricate the eye and tape it at night. A spared forehead is a stroke
          until shown otherwise, and blisters in the ear need an antiviral.
  - for: depression generalized_anxiety_disorder
    notes:
      antidepressants:
        words: antidepressant; SSRI; sertraline; citalopram; fluoxetine; CBT; therapy
        says: Ask about suicide and past mania first. Offer talking therapy if mild, and an SSRI as well if more severe.
          It takes about four weeks. Review in two, or in one if under 25 or at risk.
  - for: viral_gastroenteritis bacterial_gastroenteritis
    children: true
    notes:
      rehydration:
        words: fluid; rehydrate; dioralyte; drip
        shows: pulse sodium
        says: Give rehydration solution by mouth, little and often. A drip is for shock, or for worsening despite that.
          Pause diuretics, ACE inhibitors, NSAIDs, metformin and SGLT2 inhibitors until drinking well.

  # ---- Further decisions in hospital
  - for: pneumonia atypical_pneumonia aspiration_pneumonia
    notes:
      antibiotics with a penicillin allergy:
        words: allergy; allergic + antibiotic; abx; penicillin; give; use; instead
        shows: curb_65
        gives: tetracycline macrolide fluoroquinolone
        says: Doxycycline or a macrolide if it is mild or moderate. If severe, levofloxacin is usual, with a
          microbiologist's advice. After anaphylaxis give no cephalosporin without that advice.
  - for: cellulitis erysipelas streptococcal_pharyngitis acute_otitis_media
    children: true
    notes:
      antibiotics with a penicillin allergy:
        words: allergy; allergic + antibiotic; abx; penicillin; give; use; instead
        gives: macrolide
        says: Clarithromycin is usual, or erythromycin in pregnancy. Check for a statin, warfarin and a long QT.
  - for: upper_gi_bleeding
    notes:
      possible varices:
        words: varices; variceal; terlipressin; octreotide
        shows: platelets inr bilirubin
        says: Treat as variceal, with terlipressin and an antibiotic before endoscopy, if there is known cirrhosis, or
          jaundice, ascites, a large spleen or low platelets. Drinking alone calls for a search for those.
  - for: subdural_hematoma epidural_hematoma cerebral_contusion skull_fracture minor_head_injury concussion whiplash
    notes:
      imaging the neck:
        words: neck; c-spine; cervical; collar
        shows: gcs
        says: After a head injury, scan the neck too if the GCS is 12 or less. With any suspicion of a neck injury, scan
          if 65 or over, after a dangerous mechanism, or with weakness or tingling. Keep it still until cleared. A fall
          from standing can break an old neck.
  - for: paracetamol_poisoning
    children: true
    notes:
      the amount taken:
        words: toxic; dangerous; lethal; enough; per kg; per kilo; significant + dose; amount; overdose; ingestion;
          harm; kg; kilo; tablets
        shows: weight
        says: Divide what was taken by the weight, up to 110 kg. Over 150 milligrams per kilogram in 24 hours can be
          serious, and under 75 rarely is. DxPilot has not worked it out. The story may be wrong, so self-harm always
          needs a timed level.
  - for: paracetamol_poisoning drug_overdose sedative_overdose tricyclic_overdose salicylate_poisoning
    children: true
    notes:
      charcoal:
        words: charcoal; lavage; washout; decontaminate
        shows: gcs
        says: Within an hour of a harmful amount, if the airway is safe. Later, it is only on the poisons centre's
          advice, as for modified-release tablets or a very large overdose. It does not bind iron, lithium or alcohols.
  - for: vasovagal_syncope orthostatic_hypotension
    notes:
      a faint that needs admission:
        words: admit; admission; home; discharge; high risk; low risk
        shows: systolic pulse hemoglobin
        says: Everyone needs an ECG. Keep them in for an abnormal one, a faint on exertion or lying down, no warning,
          heart disease, chest pain, bleeding, or a young sudden death in the family.
  - for: diverticulitis cholecystitis
    notes:
      imaging:
        words: CT; scan; imaging; ultrasound
        shows: crp wbc
        says: Ultrasound is first for the gallbladder. CT is for suspected diverticulitis with raised inflammatory
          markers, and for peritonism or sepsis.

  # ---- Results and drugs, whatever the diagnosis
  - when: hemoglobin_low
    notes:
      the kind of anaemia:
        words: kind; type; sort; why; cause; account; explain + anaemia; anaemic; Hb; haemoglobin
        shows: hemoglobin mcv ferritin
        says: Small cells or a ferritin under 30 point to iron deficiency, so look for blood loss and coeliac disease.
          Large cells point to B12, folate, alcohol or the thyroid. Normal cells go with recent bleeding, inflammation
          or kidney disease.
  - when: ferritin_low
    notes:
      replacing iron:
        words: iron; ferrous + start; give; replace; oral; IV; infusion; prescribe
        shows: hemoglobin ferritin
        says: Start it by mouth without waiting for the search for a cause. Recheck the haemoglobin within four weeks,
          and go on for three months after it is normal. Pause it for a week before a colonoscopy.
  - when: potassium_high
    notes:
      a high potassium:
        words: potassium; K; hyperkalaemia + problem; worry; treat; dangerous; high; do about
        shows: potassium creatinine
        says: From 5.5 mmol/L, review the drugs that raise it and repeat it. From 6.0 it needs an ECG and treatment
          today, and from 6.5, or with ECG changes, it is an emergency. In ketoacidosis it falls with insulin.
  - when: confusion
    notes:
      delirium or dementia:
        words: dementia; alzheimer
        shows: sodium glucose
        says: Confusion over hours to weeks, which fluctuates or comes with drowsiness, is delirium until shown
          otherwise. Ask someone who knows the patient what is usual. Dementia is not diagnosed during it, so reassess
          after recovery.
  - when: history_diabetes
    notes:
      steroids in diabetes:
        words: steroid; pred; prednisolone; dexamethasone; dex + sugar; glucose; diabetes; BM
        shows: glucose
        says: Glucose will rise, most in the afternoon and evening. Check it four times a day, and step treatment up if
          it is over 12 mmol/L twice in a day. Step it down again with the steroid.
  - when: on_corticosteroid
    notes:
      long-term steroids in illness:
        words: steroid; prednisolone; pred; hydrocortisone + stop; hold; double; sick day; continue; cover; increase
        shows: systolic sodium
        says: After more than three or four weeks they are never stopped abruptly. Illness needs more, and vomiting or
          shock needs hydrocortisone by injection.
  - when: fall
    notes:
      a fall:
        words: why; cause; mechanical + fall; fallen; fell
        shows: systolic glucose sodium
        says: Ask about a faint, palpitations and the time on the floor. Check lying and standing pressure, an ECG,
          glucose and gait, look for infection, and review sedatives and drugs that lower the pressure.
  - children: true
    notes:
      giving bad news:
        words: bad news; break the news; break this; break it to; tell him it is cancer; tell her it is cancer
        says: Find a private place, with someone of their choice. Ask what they know and want to know. Say plainly what
          is suspected, and that it is not proved until the tests are back. Agree the next step, when it will be, and
          whom to ring.
      safeguarding:
        words: safeguarding; non-accidental; NAI; child abuse; elder abuse; being abused; domestic violence; social
          services
        says: Record the account word for word, and each injury. Speak to the patient alone if you can, ask who else is
          at home, and tell a senior and the safeguarding lead before they leave. Concern is enough, without proof.

  # ---- Whatever the diagnosis
  - when: on_anticoagulant
    notes:
      reversing an anticoagulant:
        words: reverse; reversal; vitamin K; vit K; PCC; beriplex; octaplex; andexanet
        shows: inr hemoglobin
        says: Reverse at once for bleeding in the head or that threatens life. Warfarin takes prothrombin complex with
          vitamin K, and other anticoagulants need haematology's advice. After a head injury, hold it and scan now.
      an anticoagulant in acute illness:
        words: anticoagulant; blood thinner; DOAC; warfarin; apixaban; rivaroxaban; edoxaban; dabigatran + stop; hold;
          withhold; omit; pause; continue; carry on; do about; restart; bridge
        shows: creatinine inr hemoglobin platelets
        says: Hold it for bleeding, a head injury, a new stroke, an INR above its range, or a likely procedure, and note
          the time of the last dose. Otherwise it usually goes on, if the kidneys allow. With a mechanical valve or a
          clot in the last three months, tell a senior of any gap.
  - when: pco2_high
    notes:
      carbon dioxide retention:
        words: retention; retainer; retaining; type 2; acute or chronic; compensated; CO2
        shows: blood_gas
  - when: creatinine_high
    notes:
      kidney injury:
        words: AKI; kidney injury; renal failure; kidney failure; prerenal; pre-renal
        shows: aki_stage creatinine potassium
        says: It is a creatinine 1.5 times the baseline within a week, or up by 26 µmol/L in two days, and often goes
          with another illness. Check fluid status, potassium, a dipstick, the bladder and the drugs.
  - children: true
    notes:
      leaving against advice:
        words: self discharge; against advice; against medical advice; AMA; abscond; refusing; refuses; wants to leave;
          walk out; capacity
        says: Assess and record capacity for this decision, which is to understand, retain, weigh and communicate it.
          Explain the risks, and call a senior. With self-harm, doubtful capacity, or under 18, get urgent senior and
          legal advice before they leave. Otherwise offer what treatment they will take, and a way back.
      a request for imaging:
        words: request; form; vet; radiologist; radiology + CT; MRI; scan; ultrasound; xray; CTPA; imaging
        shows: creatinine
        says: Give the onset and main findings, the diagnosis to be excluded, and how the result changes care. Add
          kidney function, pregnancy, anticoagulants and any reaction to contrast.
  - notes:
      pain relief:
        words: *pain
        shows: pain_score creatinine weight
        gives: paracetamol opioid nsaid
        says: In general, paracetamol first, and a titrated opioid for severe pain, which does not hide abdominal signs.
          An NSAID is not for bleeding, kidney injury, dehydration, heart failure or pregnancy.
      the ceiling of care:
        words: DNACPR; DNAR; DNR; ceiling; escalation plan; resus status; for resus; palliative; respect form
        says: Look for an existing form or advance decision. Ask about usual function and the patient's wishes, and
          decide with a senior and the patient or those close to them. A decision on CPR limits no other treatment.
      preventing clots:
        words: VTE; thromboprophylaxis; prophylactic; prophylaxis; TEDs + VTE; thromboprophylaxis; LMWH; enoxaparin;
          dalteparin; clexane; heparin; TEDs; DVT
        shows: platelets creatinine weight
        gives: anticoagulant
        says: Most who are admitted and less mobile need it. Hold heparin for bleeding, a new stroke, platelets under
          75, another anticoagulant, or an imminent operation or lumbar puncture. Adjust for weight and kidneys.
      the target for oxygen:
        words: *oxygen
        shows: saturation pco2
        says: 94 to 98%, or 88 to 92% with COPD or another risk of retaining carbon dioxide. Give all you can in carbon
          monoxide poisoning, and in critical illness until it can be measured.
      transfusion:
        words: transfuse; transfusion
        shows: hemoglobin
        says: Without active bleeding, transfuse under 70 g/L, or 80 with an acute coronary syndrome, one unit at a
          time. In sickle cell disease ask haematology first.
      low pressure despite fluid:
        words: still low; still hypotensive; still shocked; not responding; hasn't responded; not come up; refractory +
          pressure; BP; hypotensive; shocked; fluid; litre; bolus
        shows: systolic lactate pulse
        says: Call a senior and critical care now, about a vasopressor. Look again for bleeding, undrained infection, a
          cardiac cause, embolism, tension pneumothorax and adrenal failure.
      maintenance fluid:
        words: maintenance
        shows: weight sodium potassium creatinine
        says: In general, 25 to 30 mL/kg a day, with about 1 mmol/kg each of sodium and potassium, and some glucose.
          Give less if frail or in heart or kidney failure, and replace losses on top.
      consent:
        words: consent
        says: It is taken by someone who can do the procedure, or is trained to explain it. Without capacity, look for
          an attorney or an advance decision, consult those close, and act in the patient's best interests.
      calling critical care:
        words: anaesthetist; anaesthetics; outreach; intensivist; MET call; peri-arrest
        shows: news2 gcs saturation systolic
        says: Call now for a threatened airway, exhaustion, low oxygen or a rising pCO2 despite treatment, shock despite
          fluid, a GCS of 8 or less, or a NEWS2 of 7 or more.
      cardiac monitoring:
        words: telemetry; cardiac monitor; monitored bed; on a monitor
        shows: pulse potassium qtc
        says: It is for a suspected coronary syndrome, an uncontrolled or dangerous rhythm, cardiac syncope, a long QT,
          a dangerous potassium, and drugs or poisons that disturb the rhythm.
      low urine output:
        words: oliguria; oliguric; anuric; urine output; not passed urine; not weeing
        shows: creatinine potassium systolic
        says: Under 0.5 mL/kg an hour is low. Scan the bladder or flush the catheter, judge the fluid status, and check
          the creatinine. A diuretic is only for overload.
