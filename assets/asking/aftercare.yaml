# What an outline leaves out: the course of a condition, and advice for the days after.
# Model-written from memory; not reviewed by clinicians. No doses. Periods follow British practice where countries
# differ, and local rules come first.

# name        as an answer words it
# words       by which a question or an outline speaks of it. wordings.yaml has whole questions, under the same key
# goes_with   the other kinds of answer that end with it
# in_general  what is said where a condition has no note
topics:
  course:
    name: the expected course
    goes_with: [outlook]
    words: it last; this last; to get better; recovery; self-limiting; happens again; happen again; recur; recurrence;
      prognosis; go away
  treatment_length:
    name: how long to treat
    words: long a course; length of course; course length; duration of treatment; step down; switch to oral; subcut
  monitoring:
    name: observation and repeat tests
    goes_with: [outlook, disposition]
    words: observe; observation; monitoring; recheck; how often; when to repeat; do i repeat; i keep her; i keep him;
      watch her; watch him
    in_general: Observe until the vital signs are normal or back to baseline, the dangerous causes are excluded, and the
      patient can drink and walk as usual.
  follow_up:
    name: follow-up
    goes_with: [return_advice, referral]
    words: follow up; followup; follows her up; follows him up; f/u; clinic; test of cure; repeat xray; repeat x-ray;
      repeat CXR; vaccine; see her again; see him again; stitches out; sutures out
    in_general: Agree who checks the pending results, and review if it is not settling as expected.
  driving:
    name: driving
    words: drive; driving; driver; DVLA; DMV; licence; HGV; lorry
    in_general: No driving while faint, dizzy, drowsy, confused, on sedating drugs or unable to make an emergency stop.
      A blackout, a seizure or loss of sight has its own rules, and so do lorry and bus drivers.
  work:
    name: work, school and sport
    words: school; nursery; daycare; off work; to work; sick note; fit note; sport; swim; swimming; gym; rugby;
      football; lifting
    in_general: Stay off while feverish or too unwell for the task, and for 48 hours after diarrhoea or vomiting.
  flying:
    name: flying
    words: fly; flying; plane; go on holiday
    in_general: No flying while unstable, infectious, short of oxygen or waiting for urgent tests. The airline and the
      insurer have their own rules.
  contacts:
    name: isolation and contacts
    words: isolate; be isolated; isolation;
      isolating; contagious; infectious; catching; side room; PPE; barrier; any precautions;
      notify; notifiable; public health; contacts; household; flatmates; housemates; partner need; pregnant wife;
      pregnant daughter; pregnant partner
    in_general: Standard precautions for all. Isolate for diarrhoea, vomiting, or fever with a cough, a rash or recent
      travel, until the cause is known.
  pregnancy:
    name: pregnancy and fertility
    words: in pregnancy; the pregnancy; while pregnant; get pregnant; is pregnant; breastfeed; breastfeeding; baby at
      risk; baby ok; to the baby; for the baby; for baby; fetus; fetal; CTG; fertility; have kids; have children;
      conceive
    in_general: Check each drug and scan for pregnancy, do not withhold what is urgent, and tell obstetrics of any acute
      illness.
  diet:
    name: eating and drinking
    words: eat; diet; dietary; feeding; NBM; NPO; nil by mouth; nothing by mouth; starve; starved; drink alcohol
    in_general: Nil by mouth if drowsy, unable to swallow safely, or likely to need an operation or sedation soon.

# A condition that stands in several entries gets the notes of them all.
notes:
  # Heart and vessels
  - for: myocardial_infarction unstable_angina
    course: Most stay two to four days. The risk of arrhythmia is highest in the first two days, and of another event in
      the first months. Recovery takes weeks.
    treatment_length: Two antiplatelets usually for up to a year, then one for life, with a statin for life.
    monitoring: Continuous ECG monitoring for at least 24 hours. Repeat the ECG every 15 to 30 minutes while pain lasts.
      Repeat a high-sensitivity troponin at one to three hours, by the local pathway.
    follow_up: An echocardiogram before discharge, cardiac rehabilitation, and review of drugs, kidney function and
      lipids within four to eight weeks.
    driving: No car driving for one week after successful angioplasty, and otherwise for four. Lorry and bus drivers
      stop for at least six weeks, tell the licensing authority and need tests first.
    work: Desk work after two to four weeks, and heavy work after six or more. Build up exercise through rehabilitation.
    flying: Not until stable. After about a week if uncomplicated, and later with heart failure or treatment still to
      come.
    pregnancy: Treat as urgently as ever, with cardiology and obstetrics. Think of coronary dissection. Avoid ACE
      inhibitors, and review statins.
    diet: No food while urgent angiography is being decided, but do not delay it to fast. Later, a Mediterranean diet
      and no smoking.
  - for: stable_angina
    course: Long-term, and usually controlled by drugs. Pain at rest, or on less and less effort, is unstable angina.
    follow_up: A chest pain clinic within two weeks, and review two to four weeks after each change of drug.
    driving: No driving if pain comes at rest, with emotion or at the wheel. Lorry and bus drivers stop and tell the
      licensing authority.
    work: Stay active below the level that brings pain on. Heavy work waits for the assessment.
  - for: heart_failure acute_pulmonary_edema
    course: Congestion usually eases over days of diuresis. The condition is long-term, and readmission is commonest in
      the first month.
    treatment_length: Usually for life, even if the heart recovers.
    monitoring: While unwell, frequent observations, and daily weight, fluid balance, creatinine and potassium. Home
      once stable on tablets for a day or two.
    follow_up: The heart failure team within two weeks. Kidney function and potassium one to two weeks after each change
      of drug.
    driving: No driving with symptoms at rest. Lorry and bus drivers tell the licensing authority.
    flying: Not until stable, and about six weeks after an acute episode.
    pregnancy: High risk, and needs a joint cardiac and obstetric team. Avoid ACE inhibitors, angiotensin blockers and
      spironolactone.
    diet: Avoid much salt, salt substitutes with potassium, and much alcohol. Weigh daily, and report a gain of 2 kg in
      three days.
  - for: atrial_fibrillation atrial_flutter
    course: A new episode often stops by itself within two days, but tends to come back. The risk of stroke stays, even
      in sinus rhythm.
    treatment_length: Anticoagulation is long-term if the stroke risk calls for it, and for at least four weeks after
      cardioversion.
    monitoring: ECG monitoring until the rate is controlled, and for a few hours after cardioversion. Home if the
      resting rate is under about 110, with no heart failure or acute cause.
    follow_up: Review the rate and anticoagulation within one to two weeks. An echocardiogram and thyroid tests.
    driving: No driving if it has caused faintness, until controlled for four weeks, or three months for lorry and bus
      drivers.
    diet: Cut down alcohol, and lose excess weight.
  - for: supraventricular_tachycardia
    course: Episodes stop abruptly and often come back. Ablation cures most.
    monitoring: Monitor for an hour or two after it stops, and repeat the ECG for pre-excitation.
    follow_up: Cardiology as an outpatient, with a copy of the ECG. Soon if there was syncope or pre-excitation.
    driving: No driving if it has caused faintness, until controlled for four weeks.
    pregnancy: Vagal manoeuvres, adenosine and cardioversion can all be used.
  - for: ventricular_tachycardia heart_block sick_sinus_syndrome
    course: Can come back without warning, and cause arrest, until the cause is treated or a device is fitted.
    monitoring: Continuous ECG monitoring in hospital, with pads at hand, until definitive treatment. Check potassium
      and magnesium.
    follow_up: Cardiology before discharge, and a device clinic if one is fitted.
    driving: No driving until cardiology allows it. At least a week after a pacemaker, and often six months after a
      defibrillator. Tell the licensing authority.
  - for: pericarditis
    course: Pain usually settles in one to two weeks. It comes back in up to a third, less often with colchicine.
    treatment_length: An anti-inflammatory for one to two weeks and then tapered, and colchicine for three months.
    monitoring: Admit for fever, a large effusion, a raised troponin, anticoagulation or immunosuppression.
    follow_up: Review with CRP at one week.
    work: No strenuous exercise until symptoms and CRP have settled, and longer for athletes.
  - for: myocarditis
    course: Most mild cases recover in weeks. A few develop heart failure or arrhythmia.
    monitoring: ECG monitoring in hospital, with serial troponin and an echocardiogram.
    follow_up: Cardiology, with repeat imaging within six months.
    work: No strenuous exercise until cardiology allows it, commonly for three to six months.
  - for: infective_endocarditis
    course: Fever should settle within a week of the right antibiotic. If not, look for an abscess or emboli.
    treatment_length: Four to six weeks of antibiotics, as microbiology advises.
    monitoring: Repeat blood cultures until clear, and ECGs for a lengthening PR interval.
    follow_up: An echocardiogram at the end of treatment, cardiology follow-up and a dental review.
  - for: vasovagal_syncope
    course: Recovery is complete within minutes, though tiredness may last hours. It often comes back, and is benign.
    monitoring: Home once recovered and walking, with a normal ECG and no red flag.
    follow_up: None after a single typical faint. Refer if it is frequent, injures, or comes without warning.
    driving: Usually no restriction for a car after a typical faint while standing. Stop and seek advice if it came
      while sitting or without warning, and for lorry and bus drivers.
    work: Back when well. Take care with heights and machinery if it recurs.
    diet: Drink enough, do not skip meals, and lie down at the first warning.
  - for: orthostatic_hypotension
    course: Often improves within days of fluids or of stopping the drug at fault.
    follow_up: Repeat the lying and standing pressure within two weeks, with a review of drugs and falls.
    driving: No driving while dizzy when seated.
    diet: Drink enough, eat smaller meals, limit alcohol and stand up in stages.
  - for: hypertension
    treatment_length: Usually for life.
    follow_up: Confirm with home or ambulatory readings. Review monthly until controlled, then yearly. At 180/120 or
      more without organ damage, within a week.
    pregnancy: From 20 weeks, exclude pre-eclampsia the same day. Replace ACE inhibitors and angiotensin blockers.
    diet: Less salt and alcohol, more exercise, and loss of excess weight.
  - for: hypertensive_emergency
    monitoring: Continuous pressure monitoring in a high-dependency bed, with urine output and neurological
      observations.
    follow_up: Review within a week of discharge, and look for a secondary cause.
  - for: aortic_dissection ruptured_aortic_aneurysm
    course: Often fatal within hours without treatment. Recovery from repair takes months.
    monitoring: Continuous monitoring in resuscitation or critical care, with blood crossmatched, until surgeons take
      over.
    follow_up: Lifelong control of blood pressure and repeat imaging. Relatives may need screening.
    driving: No driving until the surgeon allows it.
  - for: acute_limb_ischemia
    course: Muscle and nerve start to die within about six hours. Numbness or weakness means that the limb is threatened
      now.
    monitoring: Check pulses, sensation and power at least hourly. After flow returns, watch for compartment syndrome
      and a rise in potassium.
    follow_up: A vascular clinic, and a search for the source of an embolus.
  - for: deep_vein_thrombosis upper_extremity_deep_vein_thrombosis
    course: Pain and swelling ease over days to weeks. Up to half keep some aching or swelling. It comes back more often
      if nothing provoked it.
    monitoring: Most are treated at home. If the scan cannot be done within four hours, anticoagulate meanwhile unless
      bleeding forbids it, and scan as soon as possible.
    follow_up: Repeat a negative scan in a week if the D-dimer was raised and a clot was likely. Review early for
      bleeding, and at three months to decide on stopping. Thrombophilia tests are not done in the acute phase.
    driving: Once an emergency stop is painless.
    work: Walk as comfort allows. No contact sport while anticoagulated.
  - for: pulmonary_embolism
    course: Breathlessness and pain ease over weeks. The risk of death is highest in the first days. It comes back more
      often if nothing provoked it.
    monitoring: Home only if low risk by a validated score, with normal saturation and no right heart strain. With
      strain or a raised troponin, monitor in hospital for two to three days.
    follow_up: Contact within a week if treated at home. Review at three months to decide on stopping, with an
      echocardiogram if still breathless.
    driving: Not while faint or breathless at rest. Syncope has its own rules.
    work: Light work in one to two weeks if well. No contact sport while anticoagulated.
  - for: deep_vein_thrombosis upper_extremity_deep_vein_thrombosis pulmonary_embolism
    treatment_length: Anticoagulate for at least three months. Longer if it was unprovoked or recurrent, or while cancer
      is active. Review any oestrogen before stopping.
    flying: Usually put off for at least two weeks, until anticoagulated and free of symptoms.
    pregnancy: Use low-molecular-weight heparin, and not warfarin or a direct oral anticoagulant, until six weeks after
      birth and for at least three months. Do not withhold imaging. Later pregnancies need prophylaxis.

  # Lungs and airways
  - for: pneumonia atypical_pneumonia legionnaires_disease aspiration_pneumonia
    course: Fever should ease in two to three days and be gone in a week. Cough and breathlessness take four to six
      weeks, and tiredness up to three months.
    treatment_length: Usually five days of antibiotics if stable by then. Longer for Legionella, an abscess or empyema.
      Review an intravenous drug at 48 hours.
    monitoring: Observations at least every four hours in hospital. Home once temperature, pulse, breathing, pressure,
      saturation and mental state have been stable for a day. If no better at three days, repeat the CRP and X-ray.
    follow_up: Review in two to three days if treated at home. Repeat the chest X-ray at six weeks if over 50, a smoker,
      or still unwell. Offer vaccines.
    work: Back once the fever has gone and strength allows, often in one to two weeks.
    flying: Not until the fever has gone and saturation is normal on air.
    contacts: Standard precautions are usually enough. Use a side room and droplet precautions while influenza, COVID-19
      or Mycoplasma is possible, and airborne ones for tuberculosis. Notify Legionella.
    pregnancy: Admit more readily, and do not withhold an X-ray. Avoid doxycycline and fluoroquinolones.
  - for: acute_bronchitis post_infectious_cough
    course: The cough lasts about three weeks, and sometimes up to eight. Antibiotics hardly shorten it.
    follow_up: None if improving. A chest X-ray if the cough passes three weeks in a smoker or someone over 40, or there
      is blood.
  - for: common_cold viral_pharyngitis viral_illness laryngitis
    course: Worst on the second or third day, and mostly gone in seven to ten. A cough may last three weeks.
    follow_up: None, unless worse after a first improvement, feverish beyond five days, or hoarse beyond three weeks.
  - for: common_cold viral_pharyngitis viral_illness laryngitis acute_bronchitis
    work: Stay off only while feverish or too unwell.
    contacts: Most catching in the first few days. Wash hands, cover coughs, and keep away from newborns and the
      immunosuppressed.
    pregnancy: Paracetamol is the usual choice. Avoid NSAIDs and oral decongestants.
    diet: Eat as wished, and drink enough. Honey may ease a cough, but not under one year of age.
  - for: influenza covid_19
    course: Fever lasts three to five days, and cough and tiredness two weeks or more. Worsening at about a week
      suggests pneumonia.
    treatment_length: An antiviral, where one is indicated, usually for five days.
    follow_up: None if improving. Review those at high risk within two days.
    work: Stay off until the fever has been gone for a day and the patient feels well, commonly five days. Health
      workers follow their employer's rule.
    flying: Not while feverish or infectious.
    contacts: Catching from a day before symptoms to about five to seven days after, and longer if immunosuppressed. A
      side room, a mask, and a respirator for aerosol procedures. Contacts at high risk may need an antiviral.
    pregnancy: Severe illness is more likely. Offer treatment early, and admit more readily.
  - for: asthma_exacerbation asthma viral_induced_wheeze
    course: An attack eases within hours of treatment and settles over several days. One attack makes another more
      likely.
    treatment_length: An oral steroid, if given, for five to seven days in adults and three to five in children. The
      preventer is long-term.
    monitoring: Reassess 15 to 30 minutes after each treatment. Home if the peak flow is over 75% of best an hour later
      and nothing was life-threatening. A child should manage four hours between inhalers.
    follow_up: Primary care within two working days, with inhaler technique and a written plan. A specialist within a
      month of an admission.
    work: Back when the reliever is needed less than every four hours. Ask whether work sets it off.
    flying: Not during an attack. Carry inhalers in the cabin.
    pregnancy: Treat as usual, including steroids, and keep the preventer going. An attack is the greater danger to the
      fetus.
  - for: copd_exacerbation copd
    course: An exacerbation eases in one to two weeks, and full recovery can take eight. Readmission is common.
    treatment_length: A steroid for five days, and an antibiotic for five if one is needed.
    monitoring: Repeat the blood gas 30 to 60 minutes after a change of oxygen, and an hour after starting ventilation.
      Home once stable on usual inhalers for a day.
    follow_up: Review within two to four weeks, with inhaler technique, help to stop smoking, vaccines and pulmonary
      rehabilitation.
    flying: Not until recovered, usually six weeks. Assess the need for oxygen in flight if resting saturation is under
      95%.
  - for: pneumothorax tension_pneumothorax
    course: A small one absorbs over weeks. About a third come back, more often in smokers.
    monitoring: Observe for about four hours and repeat the X-ray before discharge. Admit if there is lung disease or a
      drain.
    follow_up: Review within days if not drained, and an X-ray in a respiratory clinic at two to four weeks.
    work: No heavy exertion until it has resolved. No scuba diving ever, unless after definitive surgery.
    flying: No flying until a week after an X-ray shows that it has resolved, or two weeks if traumatic.
  - for: tuberculosis
    course: Fever and cough improve within weeks. Nearly all drug-sensitive disease is cured if the course is finished.
    treatment_length: At least six months, and twelve for the nervous system.
    follow_up: The tuberculosis team, with an HIV test, liver tests and support to finish.
    work: Off work or school with lung disease until the team agrees, usually after two weeks of treatment.
    flying: No flying while infectious.
    contacts: Airborne precautions, with a single room and respirators. Lung disease is infectious until at least two
      weeks of effective treatment. Notify, so that close contacts are screened.
  - for: pertussis
    course: The cough lasts two to three months. Antibiotics cut spread, and hardly shorten it.
    monitoring: Admit infants under six months who are unwell, and watch for apnoea.
    work: Off until two to five days of antibiotics, by the local rule, or for up to three weeks from the start of the
      cough.
    contacts: Droplet precautions. Notify. Households with an infant or a woman in late pregnancy need prophylaxis.
  - for: bronchiolitis
    course: Worst on days three to five. The cough goes within three weeks in most.
    monitoring: Watch a feed. Home if there is no apnoea, saturation holds on air through sleep, and at least half to
      three quarters of feeds are taken.
    follow_up: Review next day if early in the illness, under three months or born early.
    work: Back to nursery once feeding well and without fever.
    contacts: Very catching by hands and droplets for about a week. Isolate in hospital, and keep away from newborns.
    diet: Smaller feeds more often. Tube feeds if under half is taken.
  - for: croup
    course: Worse at night. The bark usually goes in two days, and sometimes lasts a week. It may come back with later
      colds.
    treatment_length: One dose of steroid is usually enough.
    monitoring: Mild croup can go home after the steroid. After stridor at rest or nebulised adrenaline, observe for two
      to four hours, and send home only with no stridor at rest.
    follow_up: None if it settles. Refer if it recurs often or lasts over a week.
    work: Back to nursery or school once well and without fever.
    contacts: The virus spreads like a cold, most in the first three days. Wash hands and keep away from young babies.
      Contacts need no treatment.
  - for: epiglottitis bacterial_tracheitis retropharyngeal_abscess ludwig_angina
    course: The airway can close within minutes. With treatment, swelling eases over two to three days.
    monitoring: Never leave alone or lay flat. Continuous observation where the airway can be secured.
  - for: streptococcal_pharyngitis scarlet_fever
    course: Better within a week. Antibiotics shorten it by about a day.
    treatment_length: Penicillin for five to ten days, and ten for scarlet fever.
    follow_up: None if it settles. Review if no better in three days, or swallowing gets harder.
    work: Off until 24 hours after the first antibiotic dose, and without fever.
    contacts: Catching until 24 hours of antibiotics. Well contacts need no treatment. Notify scarlet fever.
  - for: peritonsillar_abscess
    course: Much better within a day or two of drainage. About one in ten comes back.
    monitoring: Observe for a few hours after drainage. Home if swallowing fluids and tablets.
    follow_up: Review in one to two days.
  - for: acute_otitis_media
    course: Pain settles in about three days, and within a week. Hearing may be dull for some weeks.
    treatment_length: An antibiotic, if needed, for five to seven days, and up to ten in the very young.
    follow_up: Review if no better in three days. Check a perforation, or dull hearing, at six weeks.
    work: Back once the fever has gone. No swimming while the ear discharges.
    flying: Flying can be very painful until it settles.
    contacts: The ear infection is not catching, though the cold behind it is.
  - for: otitis_externa
    course: Better in two to three days of drops, and gone in one to two weeks.
    treatment_length: Drops for seven to ten days.
    follow_up: Review if no better in three days, and sooner with diabetes or immunosuppression.
    work: Keep the ear dry, with no swimming for seven to ten days.
  - for: acute_sinusitis
    course: Lasts two to three weeks, with or without antibiotics.
    follow_up: Review if no better after ten days, or worse after improving.
    flying: Flying can be painful until it settles.
  - for: anterior_epistaxis posterior_epistaxis
    course: May bleed again in the first days, while the scab heals.
    monitoring: Observe for 30 to 60 minutes after it stops. Admit with a posterior pack.
    follow_up: Remove a pack in one to three days. Refer if it recurs or is always on one side.
    work: No nose blowing, straining or heavy lifting for a week.
    diet: No hot drinks or alcohol for a day.
  - for: infectious_mononucleosis
    course: The throat and fever settle in two to three weeks. Tiredness can last months.
    follow_up: Repeat abnormal liver tests in about a month.
    work: Back when well enough. No contact sport or heavy lifting for at least four weeks, because the spleen can
      rupture.
    contacts: Spread by saliva, for months. No isolation, but no kissing or shared cups while ill.
    diet: No alcohol while unwell, or while liver tests are raised.

  # Infections
  - for: sepsis neutropenic_sepsis toxic_shock_syndrome neonatal_sepsis
    course: Can worsen within hours. A response should show in the first hours, and fever should ease in two to three
      days. Weakness and poor memory can last months.
    treatment_length: Review antibiotics at 48 to 72 hours with the cultures. The source sets the length, often about
      seven days.
    monitoring: Observations at least every 30 minutes at first, hourly urine output, and a repeat lactate within two to
      four hours if raised. Senior or critical care review if no better within an hour.
    follow_up: Review within two weeks of discharge, with kidney function and any drugs that were held.
    pregnancy: Tell a senior obstetrician now, and monitor the fetus. A pregnant woman can look well until late.
  - for: neutropenic_sepsis
    contacts: A single room, to protect the patient, and no visitors who are unwell.
  - for: bacterial_meningitis meningococcal_sepsis
    course: Can kill within hours. Survivors may be left with deafness, seizures, poor memory or loss of limbs.
    treatment_length: About five to seven days for meningococcus, ten to fourteen for pneumococcus, and three weeks for
      Listeria.
    monitoring: Vital signs and consciousness at least every 30 minutes at first, with early critical care review.
    follow_up: A hearing test within four weeks, and a clinic at four to six. Offer an HIV test.
    contacts: A side room and droplet precautions until 24 hours of antibiotics, with a surgical mask, gloves and apron.
      Notify public health now, on suspicion. For meningococcus, household and kissing contacts of the last seven days
      need prophylaxis within a day, and staff only if exposed to airway secretions.
  - for: viral_meningitis
    course: Most recover in one to two weeks. Headache and tiredness can last longer.
    monitoring: Treat as bacterial until the spinal fluid shows otherwise.
    contacts: Precautions as for bacterial meningitis until that is excluded, then hand washing. Contacts need no
      treatment. Notify.
  - for: encephalitis
    course: Recovery takes months, and problems of memory, behaviour or seizures often remain.
    treatment_length: Aciclovir for two to three weeks if herpes simplex is confirmed.
    monitoring: Hourly neurological observations at first, and daily kidney function on aciclovir.
    driving: No driving until a specialist allows it.
  - for: necrotizing_fasciitis
    course: Spreads within hours, and is often fatal without surgery.
    monitoring: Critical care, and a second look in theatre within a day.
    contacts: Isolate until 24 hours of antibiotics. Notify invasive group A streptococcus, as close contacts may need
      prophylaxis.
  - for: cellulitis erysipelas wound_infection surgical_site_infection
    course: Redness may spread for a day or two after antibiotics start, and should then recede. Discoloration lasts
      weeks. It often comes back.
    treatment_length: Five to seven days, and up to fourteen if slow. Review an intravenous drug at 48 hours.
    monitoring: Mark the edge, and look again at 48 hours. Look at once if pain is out of proportion or it spreads fast.
    follow_up: Review in two to three days. Treat athlete's foot and swelling, to prevent another.
    work: Rest with the limb raised for the first days, and go back as swelling allows.
    contacts: It does not usually spread to others. Cover wounds, and use contact precautions for MRSA.
  - for: skin_abscess perianal_abscess pilonidal_disease
    course: Pain eases soon after drainage, and the cavity heals over two to six weeks.
    follow_up: A wound check in two days. Test for diabetes if it recurs, and look for a fistula near the anus.
    contacts: Keep it covered, and do not share towels.
  - for: impetigo
    course: Clears in seven to ten days, without scars.
    treatment_length: Five days, and up to seven.
    work: Off until the sores have crusted and healed, or 48 hours after treatment starts.
    contacts: Very catching by touch. Wash hands, and do not share towels.
  - for: scabies
    course: The itch can last four weeks after successful treatment.
    treatment_length: Two applications, a week apart.
    work: Back after the first application.
    contacts: Treat the household and sexual contacts on the same day, even without symptoms. Wash clothes and bedding
      hot. Gloves and an apron for staff.
  - for: herpes_zoster ramsay_hunt_syndrome herpes_zoster_ophthalmicus
    course: Blisters crust in seven to ten days and heal in two to four weeks. Pain usually fades with them, but lasts
      over three months in one or two in ten, more in the old.
    treatment_length: An antiviral for seven days. If immunosuppressed, until two days after crusting.
    follow_up: Review pain at one to two weeks, and within two days if immunosuppressed. Offer the recombinant vaccine
      after recovery if eligible, and no live one if immunosuppressed.
    work: Off only while a weeping rash cannot be covered.
    contacts: Blister fluid can give chickenpox until all has crusted, in about a week. Cover the rash. Keep away from
      pregnant women who have not had chickenpox, newborns and the immunosuppressed. Isolate in hospital if widespread
      or immunosuppressed.
    pregnancy: A mother's shingles does not harm the fetus. A pregnant contact who is not immune needs advice the same
      day.
  - for: chickenpox
    course: New spots come for three to five days, and crust within a week. Fever that returns suggests bacterial
      infection.
    work: Off until every spot has crusted, usually five days from the rash.
    flying: No flying until every spot has crusted.
    contacts: Airborne, from two days before the rash until crusted. Isolate. Pregnant, newborn or immunosuppressed
      contacts who are not immune need advice on prophylaxis the same day.
    pregnancy: A danger to mother and fetus. Get obstetric advice the same day, and offer aciclovir.
  - for: measles
    course: Fever settles about three days after the rash. Pneumonia, otitis and encephalitis may follow.
    work: Off until four full days after the rash began.
    contacts: Airborne, from four days before the rash to four after. Isolate at once, with respirators, and notify on
      suspicion. Contacts who are not immune need vaccine within three days, or immunoglobulin within six if pregnant,
      infants or immunosuppressed.
    pregnancy: Risks miscarriage, early birth and severe pneumonia. Get obstetric advice the same day.
  - for: mumps
    course: The swelling settles in seven to ten days.
    work: Off for five days from the start of swelling.
    contacts: Droplet precautions for five days from the start of swelling. Notify, and offer vaccine to contacts who
      lack it.
  - for: hand_foot_and_mouth_disease herpangina
    course: Clears in seven to ten days. Nails may shed weeks later.
    work: No need to stay off once well.
    contacts: Most catching in the first five days, and in stool for weeks. Wash hands.
    diet: Cool drinks and soft food. Watch for dehydration.
  - for: erythema_infectiosum
    course: The rash fades in one to three weeks, and may return with heat.
    work: No need to stay off.
    contacts: No longer catching once the rash is out. Contacts who are pregnant, immunosuppressed or have a haemolytic
      anaemia need advice.
    pregnancy: Can cause fetal anaemia, most before 20 weeks. Test promptly, and refer if infected.
  - for: kawasaki_disease
    course: Fever usually stops within two days of immunoglobulin. Untreated, a quarter get coronary aneurysms.
    follow_up: Echocardiograms at diagnosis, about two weeks and six weeks. Put off live vaccines after immunoglobulin.
    contacts: It is not catching.
  - for: malaria
    course: Fever should clear within three days of treatment. Falciparum can worsen within hours. Vivax and ovale
      relapse unless the liver stage is treated.
    monitoring: Admit falciparum for at least a day, with daily parasite counts and frequent glucose checks. If
      negative, repeat films on each of the next two days.
    follow_up: A blood count at two weeks after artesunate, for late haemolysis.
    contacts: It does not spread between people. Notify, and warn fellow travellers. Isolate if a viral haemorrhagic
      fever is possible.
    pregnancy: More often severe, with hypoglycaemia and fetal loss. Admit, with specialist advice. No primaquine.
  - for: dengue
    course: The danger comes as the fever falls, on days three to seven. Tiredness can last weeks.
    monitoring: Review daily, with haematocrit and platelets, until two days after the fever.
    contacts: It does not spread by contact. Avoid mosquito bites, and notify by the local rule.
  - for: lyme_disease
    course: The rash fades over days to weeks. Tiredness and aches may take months.
    treatment_length: Ten to twenty-one days for the rash, by the local guideline, and longer for arthritis.
    contacts: It does not spread between people.
    pregnancy: Treat, but not with doxycycline.
  - for: viral_conjunctivitis bacterial_conjunctivitis
    course: Bacterial clears in about a week, and viral in up to three.
    follow_up: Review if no better in a week, and at once for pain, photophobia or blurred sight.
    work: No need to stay off if well. No contact lenses until a day after it has cleared.
    contacts: Catching while the eye is red and runs. Wash hands, and do not share towels.
  - for: chlamydia gonorrhea nongonococcal_urethritis trichomoniasis
    course: Symptoms settle within one to two weeks of treatment.
    follow_up: A sexual health clinic, with HIV and syphilis tests. A test of cure for gonorrhoea and in pregnancy, and
      a repeat test at three months.
    contacts: Partners need testing and treatment. No sex until a week after both have been treated.
    pregnancy: Treat promptly, but not with doxycycline, and test for cure.
  - for: genital_herpes
    course: A first attack heals in two to three weeks. Later ones are milder and shorter.
    treatment_length: An antiviral for five to ten days.
    contacts: No sex until healed. It can spread between attacks, so partners should be told.
    pregnancy: Refer to obstetrics. A first attack in the last trimester usually calls for caesarean birth.

  # Gut and liver
  - for: viral_gastroenteritis bacterial_gastroenteritis food_poisoning travelers_diarrhea
    course: Vomiting usually stops in one to three days, and diarrhoea within a week.
    monitoring: Watch a trial of oral fluids for one to four hours. Home once drinking and passing urine.
    follow_up: None if it settles. Send stool if there is blood, travel, recent antibiotics, immunosuppression, a food
      handler or an outbreak, or it lasts over a week.
    work: Off until 48 hours after the last diarrhoea or vomiting. Food handlers and carers tell their employer, and
      some germs need clear samples first. No swimming for two weeks.
    flying: Not while vomiting or with uncontrolled diarrhoea.
    contacts: Catching until 48 hours after symptoms stop. A side room, gloves and apron, and soap and water. No shared
      towels or cooking for others, above all the pregnant, very young or frail. Notify suspected food poisoning or
      bloody diarrhoea.
    pregnancy: Dehydration comes sooner. With fever, think of Listeria, and get obstetric advice.
    diet: Small, frequent drinks, and normal food as soon as it is wanted. Keep breastfeeding. Avoid fruit juice and
      fizzy drinks.
  - for: c_difficile_colitis
    course: Should improve within a week. About one in five relapses.
    treatment_length: Ten days.
    monitoring: Review daily, with a stool chart, the abdomen, white count and creatinine.
    follow_up: No test of cure. Test again only if diarrhoea returns.
    contacts: A side room, gloves and apron until 48 hours after diarrhoea stops. Use soap and water, as alcohol does
      not kill the spores.
  - for: appendicitis
    course: Perforation grows likelier after a day or two. After simple keyhole surgery, most are home within two days.
    monitoring: If in doubt, examine again in four to six hours, and repeat the blood tests within a day.
    follow_up: If sent home in doubt, review within 24 hours. Check the histology after surgery.
    pregnancy: The pain may lie higher. Use ultrasound and then MRI, and do not delay surgery, as perforation endangers
      the fetus.
  - for: cholecystitis biliary_colic
    course: Colic passes within hours, and cholecystitis eases over days. Both tend to come back until the gallbladder
      is out.
    monitoring: Colic can go home once pain has gone, with no fever and normal liver tests and lipase. Cholecystitis is
      admitted.
    follow_up: Surgery within a week for cholecystitis, and an outpatient ultrasound and surgical clinic for colic.
    pregnancy: Use ultrasound. Keyhole surgery is possible, best in the second trimester.
    diet: No food while surgery is being decided. Afterwards, avoid the fatty meals that bring it on.
  - for: appendicitis cholecystitis strangulated_hernia ovarian_torsion
    driving: After surgery, once an emergency stop is painless and no sedating drug is taken, usually in one to two
      weeks.
    work: After keyhole surgery, desk work or school in one to two weeks, and heavy lifting or sport in four to six.
    flying: About five days after keyhole surgery, and ten after open surgery.
  - for: appendicitis strangulated_hernia perforated_viscus perforated_peptic_ulcer mesenteric_ischemia
      esophageal_rupture ovarian_torsion testicular_torsion ectopic_pregnancy ruptured_ectopic_pregnancy
      aortic_dissection ruptured_aortic_aneurysm acute_limb_ischemia necrotizing_fasciitis compartment_syndrome
      cauda_equina_syndrome intussusception epiglottitis placental_abruption splenic_rupture
    diet: Nil by mouth until the surgeon or anaesthetist says otherwise. An emergency operation does not wait for
      fasting.
  - for: cholangitis choledocholithiasis
    course: Cholangitis can turn to shock within hours, and improves quickly once the duct is drained.
    monitoring: Hourly observations while septic, and daily liver tests. Drain within one to three days, and sooner with
      organ failure.
    follow_up: Removal of the gallbladder, and of any stent.
    diet: No food for six hours before ERCP.
  - for: acute_pancreatitis
    course: Four in five are mild, and settle within a week. Organ failure beyond two days marks a severe attack.
    monitoring: Frequent observations and urine output for two days, with daily urea, calcium and CRP. Repeating the
      lipase does not help.
    follow_up: For gallstones, remove the gallbladder in the same admission or within two weeks. Image again if pain
      lasts beyond four weeks.
    diet: Eat as soon as it is tolerated, and feed by tube if not within three days. No alcohol.
  - for: diverticulitis
    course: Improves in two to three days, and settles in one to two weeks. It comes back in about a quarter.
    treatment_length: An antibiotic, if needed, for about five days.
    follow_up: Review at 48 hours if treated at home. Look at the colon after six to eight weeks if it was complicated
      or there are signs of cancer.
    diet: Fluids and light food at first, and more fibre once well. Nuts and seeds need not be avoided.
  - for: bowel_obstruction large_bowel_obstruction sigmoid_volvulus paralytic_ileus
    course: Obstruction by adhesions often settles within three days. Other causes usually need a procedure.
    monitoring: Examine the abdomen every few hours, with fluid balance and daily electrolytes. Constant pain, fever or
      a rising lactate suggests strangulation.
    diet: Nil by mouth, with intravenous fluids, and a nasogastric tube if vomiting.
  - for: perforated_viscus perforated_peptic_ulcer mesenteric_ischemia esophageal_rupture strangulated_hernia
    course: The risk of death rises with each hour before surgery.
    monitoring: Continuous monitoring, hourly urine output and repeated lactate until theatre.
  - for: upper_gi_bleeding variceal_bleeding
    course: Rebleeding is likeliest in the first three days.
    monitoring: Observations every 15 minutes until stable. Repeat the haemoglobin within six hours, as the first may be
      normal. Endoscopy within a day, within 12 hours for varices,
      or straight after resuscitation if unstable. Home only with a Glasgow-Blatchford
      score of 0 or 1.
    follow_up: Test for Helicobacter, and plan when to restart any antithrombotic. Repeat the endoscopy for a gastric
      ulcer at six to eight weeks, and for varices within four.
    diet: Nil by mouth until endoscopy.
  - for: gerd gastritis peptic_ulcer_disease functional_dyspepsia
    course: Usually eases within two weeks of acid suppression, and often returns on stopping.
    treatment_length: Four to eight weeks, then the least that controls it.
    follow_up: Review at four to eight weeks. Endoscopy for dysphagia, weight loss or anaemia, or if it persists over
      the age of 55.
    pregnancy: Alginates first, and omeprazole if needed. Upper abdominal pain after 20 weeks may be pre-eclampsia.
    diet: Smaller meals, none within three hours of bed, less alcohol and coffee, and no smoking.
  - for: functional_constipation fecal_impaction
    course: Laxatives work in one to three days. In children, treatment often takes months.
    follow_up: Review in one to two weeks. Investigate a new change of habit over the age of 50.
    diet: More fibre, built up slowly, with enough fluid and exercise.
  - for: irritable_bowel_syndrome
    course: Comes and goes over years, and does not damage the bowel.
    follow_up: Review in one to two months. Think again if there is weight loss, bleeding or waking at night.
    diet: Regular meals, soluble fibre, and less caffeine and alcohol. A low-FODMAP diet with a dietitian if that fails.
  - for: ulcerative_colitis crohn_disease
    course: Lifelong, with flares. A flare should respond to steroids within days.
    treatment_length: Steroids are tapered over about eight weeks. Maintenance is long-term.
    monitoring: In a severe flare, a stool chart and daily examination and CRP. Decide on rescue treatment or surgery on
      the third day.
    follow_up: Tell the bowel disease team now, and review within two weeks.
    pregnancy: Active disease is the greater risk, so most drugs go on. Methotrexate must not.
  - for: hepatitis_a
    course: Most recover within two months, and it never becomes chronic.
    follow_up: Liver tests and INR every week or two until improving.
    work: Off for seven days from the start of jaundice.
    contacts: Spread by stool, from two weeks before jaundice to one after. Notify. Close contacts need vaccine within
      two weeks.
    diet: No alcohol until liver tests are normal.
  - for: cirrhosis hepatic_encephalopathy spontaneous_bacterial_peritonitis alcoholic_hepatitis
    course: An episode often improves within days once its trigger is treated, but marks advanced disease and tends to
      come back.
    monitoring: Daily mental state, weight, creatinine, sodium, liver tests and INR.
    follow_up: A liver clinic within weeks, with screening for varices and six-monthly ultrasound.
    driving: No driving with encephalopathy. Tell the licensing authority.
    diet: No alcohol, with cover for withdrawal. Do not restrict protein. A snack at bedtime, and no added salt with
      ascites.
  - for: nonspecific_abdominal_pain mesenteric_adenitis
    course: Most settle within days. A few turn out to be early appendicitis or another surgical cause.
    monitoring: Examine again after pain relief and a few hours. Home if the abdomen is soft, observations are normal
      and fluids stay down.
    follow_up: Review within 24 hours if the pain goes on.
  - for: intussusception
    course: An enema reduces most. About one in ten comes back, often within two days.
    monitoring: Observe for some hours after reduction, until feeding.

  # Kidney and urology
  - for: cystitis
    course: Better within two days of an antibiotic, and gone within a week. It comes back in about a quarter of women.
    treatment_length: Usually three to five days for women, and seven for men, in pregnancy or with a catheter.
    follow_up: Review, with a culture, if no better in 48 hours. No test of cure unless pregnant. Investigate blood that
      persists, and repeated infection.
    work: No need to stay off.
    diet: Drink enough to avoid thirst. Cranberry does not treat an attack.
  - for: pyelonephritis urinary_infection_in_pregnancy obstructive_pyelonephritis infant_urinary_tract_infection
    course: Fever should settle within two to three days of the right antibiotic. If not, image for obstruction or an
      abscess.
    treatment_length: Seven to fourteen days for a kidney infection, by the drug. Start intravenously if vomiting,
      septic or pregnant and unwell, and review at 48 hours.
    monitoring: Observations at least every four hours. Home once stable, and keeping fluids and tablets down.
    follow_up: Check the culture and the response at 48 hours. Repeat the culture after treatment in pregnancy. Men,
      infants and those with repeated attacks need imaging.
    work: Back once the fever has gone, usually in one to two weeks.
  - for: cystitis pyelonephritis urinary_infection_in_pregnancy obstructive_pyelonephritis
    contacts: It is not catching. Contact precautions only for a resistant organism.
    pregnancy: Risks early labour and sepsis. With fever or loin pain, admit, tell obstetrics and check the fetus.
      Cephalosporins are usual. Avoid fluoroquinolones, trimethoprim early, and nitrofurantoin at term. Image by
      ultrasound.
  - for: kidney_stones
    course: Most stones under 5 mm pass within four weeks, and larger ones less often. Up to half have another within
      ten years.
    monitoring: Home once pain is controlled, with no fever, normal kidney function and two working kidneys.
    follow_up: Urology within four weeks, to confirm that it has passed. Check calcium, and keep the stone for analysis.
    driving: Not during colic, or on sedating painkillers.
    flying: Best put off until the stone has passed.
    pregnancy: Use ultrasound, avoid NSAIDs, and involve urology and obstetrics.
    diet: Once the pain is over, drink two and a half to three litres a day, with less salt and normal calcium.
  - for: acute_kidney_injury acute_tubular_necrosis dehydration
    course: If from fluid loss, it improves within one to three days of fluids. Tubular injury takes one to three weeks.
    monitoring: Fluid balance and urine output, with creatinine and electrolytes daily, and sooner if potassium is
      raised. Reassess after each fluid bolus.
    follow_up: Repeat kidney function within one to two weeks, and decide on restarting the drugs that were held. Check
      again at three months.
  - for: urinary_retention
    course: About half pass urine at a first trial without the catheter.
    monitoring: Record the volume drained. If over a litre, or creatinine is raised, watch hourly output for a diuresis.
    follow_up: A trial without the catheter after at least two to three days of an alpha blocker in men, and a urology
      clinic.
  - for: testicular_torsion
    course: The testis is usually saved within six hours, and seldom after twenty-four.
    monitoring: Do not observe, or wait for a scan.
    work: After surgery, school or desk work in a week, and sport in four to six.
    pregnancy: One healthy testis is usually enough for fertility.
  - for: epididymitis orchitis
    course: Pain eases within three days. Swelling can take six weeks.
    treatment_length: Ten to fourteen days.
    follow_up: Review if no better in three days, and at two weeks. Ultrasound if a swelling remains.
    contacts: If sexually transmitted, partners need treatment, and no sex until both have finished it.

  # Nerves
  - for: ischemic_stroke posterior_circulation_stroke intracerebral_hemorrhage
    course: It may worsen in the first days. Most recovery comes in the first three months.
    treatment_length: Prevention is for life.
    monitoring: A stroke unit, with neurological observations and blood pressure at least hourly at first, and every 15
      minutes after thrombolysis. Scan again for any decline.
    follow_up: Rehabilitation, and review at six weeks and six months.
    diet: Nil by mouth until a swallow screen is passed, which should be within four hours.
  - for: transient_ischemic_attack
    course: The risk of stroke is highest in the first two days, and about one in twenty within a week if untreated.
      Prompt treatment removes most of it.
    treatment_length: Two antiplatelets, if used, for about three weeks, then one for life. With atrial fibrillation, an
      anticoagulant for life instead.
    monitoring: Admit for repeated attacks, any remaining deficit, or if urgent specialist review cannot be had.
    follow_up: A stroke specialist within 24 hours, with carotid imaging. Surgery for a tight stenosis within two weeks.
  - for: ischemic_stroke posterior_circulation_stroke intracerebral_hemorrhage transient_ischemic_attack
    driving: No driving, including home today, for at least a month, and longer if a deficit remains. Lorry and bus
      drivers stop for a year and tell the licensing authority.
    work: By recovery, and by whether the job needs driving, heights or machinery.
    flying: Usually not for two weeks after a stroke, or some days after a transient attack, and only once assessed.
  - for: subarachnoid_hemorrhage
    course: Rebleeding is likeliest in the first day, and vasospasm on days four to fourteen. Tiredness and headache
      last months.
    treatment_length: Nimodipine for three weeks.
    monitoring: Neurological observations at least hourly, and daily sodium, in a neurosurgical centre.
    driving: No driving until the neurosurgeon allows it.
  - for: subdural_hematoma epidural_hematoma skull_fracture
    course: A bleed can grow, over hours if acute and over weeks if chronic.
    monitoring: Neurological observations every half hour at first. Scan again at once for any fall in consciousness.
    driving: No driving until the neurosurgeon allows it, often for six months or more.
    flying: Not until the neurosurgeon agrees, and never with air in the skull.
  - for: concussion minor_head_injury head_contusion post_concussion_syndrome
    course: Most recover in two weeks, and children in four. Some have headache, dizziness or poor concentration for
      longer.
    monitoring: Observe half-hourly until fully alert, and for about four hours from the injury if there is a risk
      factor and no scan. Home only with a responsible adult for 24 hours.
    follow_up: Review if symptoms last beyond two weeks.
    driving: Not for at least 24 hours, and not until concentration and vision are normal.
    work: Rest for a day or two, then go back by steps. No contact sport until free of symptoms and cleared, commonly at
      least three weeks.
    diet: No alcohol or sedatives until recovered.
  - for: epilepsy focal_epilepsy juvenile_myoclonic_epilepsy status_epilepticus
    course: Drowsiness clears within hours. After a first unprovoked seizure, about four in ten have another within two
      years, more with an abnormal EEG or scan.
    treatment_length: Drugs are not usually started after one seizure. Once started they go on for years, and are never
      stopped abruptly.
    monitoring: Observe until fully back to normal, commonly two to four hours, and send home with an adult. Admit for a
      second seizure, a prolonged one, slow recovery or a deficit. Scan now for a deficit, head injury, fever,
      anticoagulation or lasting confusion.
    follow_up: A first seizure clinic within two weeks, with a witness's account, for MRI and EEG.
    driving: Stop driving now, and tell the licensing authority. Commonly six months after a first seizure, and a year
      with epilepsy. Years for lorry and bus drivers.
    work: No swimming alone, baths, heights or dangerous machinery until reviewed. Other work can go on.
    pregnancy: From 20 weeks to six weeks after birth, a seizure is eclampsia until shown otherwise. Do not stop
      antiseizure drugs abruptly. Valproate and topiramate harm the fetus, so get specialist advice at once.
    diet: Avoid heavy drinking and lost sleep.
  - for: febrile_seizure
    course: About a third have another with a later fever. Few go on to epilepsy. Antipyretics do not prevent it.
    monitoring: Observe until back to normal and the source of fever is found, commonly two to four hours. Admit if it
      was long, focal or repeated, or the child is very young.
    follow_up: None after a simple one. Teach the parents first aid, and to call an ambulance at five minutes.
  - for: migraine migraine_with_aura
    course: An attack lasts four hours to three days, and attacks recur.
    treatment_length: Keep triptans under ten days a month, and simple painkillers under fifteen. Try a preventer for
      three months.
    monitoring: Home once the pain is easing, fluids stay down and the examination is normal.
    follow_up: Review in one to two months, with a headache diary.
    driving: Not during an attack or aura, or after a sedating drug.
    pregnancy: Paracetamol first, and sumatriptan if needed. No valproate or topiramate. A new headache may be
      pre-eclampsia or venous thrombosis. With aura, no combined contraceptive.
    diet: Regular meals, fluids and sleep, and little caffeine.
  - for: tension_headache nonspecific_headache
    course: Lasts hours to days, and often recurs.
    treatment_length: Keep painkillers under fifteen days a month, or they cause headache.
    follow_up: Review in a month with a diary, and sooner if the pattern changes.
  - for: bell_palsy
    course: Recovery starts within three weeks, and most recover fully in three to four months.
    treatment_length: A steroid for ten days, and eye care until the lid closes.
    follow_up: Review the eye within a week. Refer if it worsens, or has not begun to improve at three weeks.
    contacts: It is not catching.
    pregnancy: Commoner in late pregnancy. Check the blood pressure.
  - for: benign_paroxysmal_positional_vertigo vestibular_neuritis labyrinthitis
    course: Positional vertigo often stops after one or two repositioning manoeuvres, and may return. Neuritis is worst
      for two to three days and clears over weeks.
    treatment_length: A vestibular sedative for three days at most, as it slows recovery.
    monitoring: Home only if able to walk unaided and to drink.
    follow_up: Review in one to four weeks if it persists, and at once for deafness or a neurological sign.
    driving: No driving while dizzy, or while attacks come without warning.
    work: No heights or machinery while dizzy. Moving about speeds recovery.
  - for: delirium
    course: Usually clears over days to weeks once the cause is treated. In the frail it can take months, and some never
      fully recover.
    monitoring: Screen daily, and check fluids, bowels, bladder, pain and drugs.
    follow_up: Tell the patient's own doctor, and test memory again in one to three months.
    driving: No driving until it has cleared and the patient has been reviewed.
    diet: Help with meals and drinks, and check the swallow if drowsy.
  - for: guillain_barre_syndrome myasthenic_crisis
    course: Breathing can fail within hours. Recovery takes weeks to months.
    monitoring: Vital capacity about every four hours, with ECG monitoring. Saturation falls late. Call critical care as
      it nears 20 mL/kg.
    diet: Check the swallow before any food.
  - for: cauda_equina_syndrome spinal_cord_compression spinal_epidural_abscess
    course: What is lost before decompression may never return. Bladder and sexual function recover slowly.
    monitoring: Repeat the leg, perineal and bladder examination every few hours until the MRI, which must not wait.

  # Hormones, salts and blood
  - for: diabetic_ketoacidosis
    course: Ketosis should clear within 24 hours. It is over when ketones are under 0.6 mmol/L and pH is over 7.3.
    treatment_length: Keep the usual long-acting insulin going throughout. Change to subcutaneous insulin once ketosis
      is over and the patient is eating, and stop the infusion 30 to 60 minutes after the mealtime injection.
    monitoring: Glucose and ketones hourly. A venous gas with potassium at one hour, two hours and then every two. Home
      once eating and stable on subcutaneous insulin, and seen by the diabetes team.
    follow_up: The diabetes team before discharge, with sick-day rules and ketone strips, and again within a month.
    pregnancy: An emergency for the fetus too, and it can come with near-normal glucose. Call obstetrics now.
    diet: Eat once alert and no longer vomiting.
  - for: hyperosmolar_hyperglycemic_state
    course: Correction takes up to three days, and confusion may clear later still.
    monitoring: Glucose, sodium and osmolality hourly for six hours, then every two to four, with urine output. Avoid a
      fast fall.
    follow_up: The diabetes team before discharge.
  - for: hypoglycemia
    course: Recovery should come within 15 minutes of glucose. It can return for a day or more after a sulfonylurea or
      long-acting insulin.
    monitoring: Glucose every 10 to 15 minutes until over 4 mmol/L, then hourly for some hours. Admit for 24 hours after
      a sulfonylurea or an overdose.
    follow_up: Review the diabetes drugs before discharge, and again within a week.
    driving: After an episode that needed help, stop driving and check the licensing rules. After a mild one, not until
      45 minutes after glucose is over 5 mmol/L.
    diet: A starchy snack or meal as soon as the patient is awake.
  - for: type_2_diabetes type_1_diabetes
    course: Lifelong. Type 2 can remit with loss of weight.
    follow_up: New type 1 is seen the same day. HbA1c every three months until stable, and eyes, feet and kidneys
      yearly.
    driving: On insulin, tell the licensing authority, and test before driving and every two hours.
    pregnancy: Refer to the joint diabetes and antenatal clinic at once, and review every drug.
    diet: Fewer sugary drinks and refined starches, and a dietitian's advice.
  - for: hyperkalemia
    course: Insulin and salbutamol lower potassium for four to six hours only, so it rebounds unless it is removed.
    monitoring: Continuous ECG. Potassium at about 1, 2, 4, 6 and 24 hours, and glucose regularly for at least six hours
      after insulin.
    follow_up: Repeat within a week, and after restarting any drug that raises it.
    diet: Less potassium, and no salt substitutes.
  - for: hypokalemia
    monitoring: ECG monitoring if under 2.5 mmol/L or replaced quickly. Repeat every few hours during intravenous
      replacement, and check magnesium.
    follow_up: Repeat within a week.
  - for: hyponatremia siadh
    course: Corrects over days once the cause is removed. Too fast a rise can damage the brain.
    monitoring: Sodium every two to six hours during active treatment, and otherwise daily. Let it rise by no more than
      8 to 10 mmol/L in 24 hours.
    follow_up: Repeat within one to two weeks, with a review of the drugs.
    diet: Restrict fluid for SIADH, but not if the patient is dry.
  - for: hypercalcemia
    course: Fluids lower it within a day or two, and a bisphosphonate in two to four days.
    monitoring: Calcium, creatinine and fluid balance daily.
    diet: Drink well, and stop calcium and vitamin D supplements.
  - for: adrenal_crisis adrenal_insufficiency
    course: Blood pressure should respond within hours of hydrocortisone.
    treatment_length: Replacement is usually for life, and is raised during illness.
    monitoring: Hourly observations at first, with glucose, sodium and potassium.
    follow_up: Endocrinology, with a steroid card, sick-day rules and an emergency injection before discharge.
  - for: hypothyroidism
    course: Symptoms improve over weeks to months.
    treatment_length: Usually for life.
    follow_up: TSH six to eight weeks after each change, then yearly.
    pregnancy: The need for levothyroxine rises early. Test and get advice as soon as she is pregnant.
  - for: hyperthyroidism graves_disease
    course: Improves over four to eight weeks. About half of Graves disease relapses after a course of tablets.
    treatment_length: Twelve to eighteen months for Graves disease.
    follow_up: Endocrinology, with thyroid tests every four to six weeks. A blood count at once for a sore throat or
      fever on treatment.
    pregnancy: Get specialist advice now. Propylthiouracil is preferred early, and radioiodine is forbidden.
  - for: iron_deficiency_anemia
    course: Haemoglobin should rise by about 20 g/L in a month.
    treatment_length: Iron until three months after the haemoglobin is normal.
    follow_up: A blood count in two to four weeks. Test for coeliac disease, and examine the gut in men and after the
      menopause.
    diet: More meat, pulses and greens. Keep tea and milk apart from the tablets.
  - for: sickle_cell_disease acute_chest_syndrome
    course: A painful crisis lasts days to a week. Chest syndrome often starts on the second or third day.
    monitoring: Pain every 30 minutes until controlled, then with saturation, breathing and sedation every one to four
      hours.
    follow_up: Tell the haemoglobinopathy team now.
    pregnancy: High risk. Admit under obstetrics and haematology.

  # Pregnancy and gynaecology
  - for: ectopic_pregnancy ruptured_ectopic_pregnancy
    course: Can rupture at any time until it has resolved, even with a low hCG. About one in ten later pregnancies is
      ectopic too.
    monitoring: Observations every 15 minutes if in pain or unstable, with large cannulas and blood crossmatched. If
      stable and the scan shows no site, repeat the hCG at 48 hours.
    follow_up: Weekly hCG until negative, unless the tube was removed. An early scan in the next pregnancy.
    work: One to two weeks off after keyhole surgery, and longer if needed.
    flying: No travel until it has resolved.
    pregnancy: This pregnancy cannot survive. Most women conceive again, even with one tube. Wait three months after
      methotrexate.
  - for: miscarriage threatened_miscarriage
    course: Bleeding from a miscarriage settles within about two weeks. If a heartbeat is seen, most pregnancies go on.
    monitoring: Home if bleeding is light, observations are normal and ectopic pregnancy is excluded.
    follow_up: An early pregnancy unit. A pregnancy test three weeks after a miscarriage, or a scan if bleeding passes
      two weeks.
    work: Rest does not change the outcome. Offer time off.
    pregnancy: One miscarriage hardly lowers the chance of a healthy pregnancy next time. Check the need for anti-D.
  - for: hyperemesis_gravidarum morning_sickness
    course: Worst at about nine weeks, and over by 16 to 20 in most.
    monitoring: Daily electrolytes on intravenous fluids. Home once fluids and tablets stay down.
    pregnancy: The baby is usually unharmed, unless the mother keeps losing weight. Usual antiemetics can be given.
    diet: Small, frequent, plain meals and sips.
  - for: preeclampsia eclampsia hellp_syndrome
    course: Ends only after delivery, and can worsen or first appear in the days after it. About one in six has it
      again.
    treatment_length: Magnesium, if given, until 24 hours after delivery or the last seizure.
    monitoring: Blood pressure every 15 minutes while severe, then four-hourly. Urine output, reflexes and breathing on
      magnesium. Monitor the fetus.
    follow_up: Blood pressure every day or two for two weeks after birth, and with urine at six to eight weeks. Aspirin
      in the next pregnancy.
    pregnancy: Risks poor growth, abruption, early birth and stillbirth. Stabilise the mother first. A senior
      obstetrician times the delivery.
  - for: placental_abruption placenta_previa preterm_labor
    monitoring: The labour ward, with continuous fetal monitoring. With bleeding, crossmatch blood, as the loss may be
      hidden.
    pregnancy: The fetus is at risk now. Call obstetrics and the neonatal team. No digital examination until the
      placenta's site is known.
  - for: pelvic_inflammatory_disease tubo_ovarian_abscess
    course: Should improve within three days.
    treatment_length: Fourteen days.
    follow_up: Review at 72 hours, and at two to four weeks.
    contacts: Partners need testing and treatment. No sex until both have finished it.
    pregnancy: Exclude ectopic pregnancy, and admit if pregnant. Delay and repeated attacks raise the risk of
      infertility.
  - for: ovarian_torsion
    course: The ovary can often be saved by prompt surgery.
    pregnancy: Commoner in pregnancy, and still needs surgery. One ovary is usually enough for fertility.
  - for: ruptured_ovarian_cyst ovarian_cyst
    course: Pain from a rupture eases over a few days. Most simple cysts go within three cycles.
    monitoring: After a rupture, observe for some hours, and repeat the haemoglobin if there is free fluid.
    follow_up: Repeat the ultrasound in two to three months if large or complex. Refer any cyst after the menopause.
  - for: mastitis
    course: Improves within two days of treatment.
    treatment_length: An antibiotic, if needed, for ten to fourteen days.
    follow_up: Ultrasound for an abscess if no better in 48 hours. Refer a lump that remains.
    pregnancy: Keep breastfeeding from both sides. It is safe for the baby.

  # Joints and injuries
  - for: gout pseudogout
    course: An attack eases within a day or two of treatment, and is over in one to two weeks. Most have another.
    treatment_length: Treat until a day or two after the attack has settled.
    follow_up: Review in two to three days if no better, and at four to six weeks with kidney function and, for gout,
      urate.
    driving: Once an emergency stop is painless.
    work: Rest and raise the joint. Back once it can be used, usually within a week.
  - for: gout
    treatment_length: Urate lowering is long-term. It is usually started two to four weeks after an attack, and is not
      stopped during one.
    diet: Less alcohol, above all beer, and fewer sugary drinks, offal and shellfish. Drink enough, and lose excess
      weight slowly.
  - for: septic_arthritis osteomyelitis
    course: Cartilage or bone can be destroyed within days. Fever and CRP should fall within a week of treatment.
    treatment_length: Commonly four to six weeks of antibiotics, intravenous at first.
    monitoring: Examine daily, with CRP every two to three days.
    diet: Nil by mouth until orthopaedics has decided on a washout.
  - for: giant_cell_arteritis
    course: Headache eases within days of steroids, and if not, doubt the diagnosis. Lost sight seldom returns. About
      half relapse during the taper.
    follow_up: A specialist within three days, and an eye doctor today for any visual symptom. Ultrasound or biopsy
      within about a week. Then symptoms and CRP every two to eight weeks.
    driving: No driving with any visual symptom, until an eye doctor allows it.
  - for: polymyalgia_rheumatica
    course: Much better within a week of steroids, and if not, doubt the diagnosis. Relapse is common.
    follow_up: Review at one week and at three to four, asking each time about headache, jaw pain and sight.
  - for: giant_cell_arteritis polymyalgia_rheumatica
    treatment_length: Steroids are tapered over one to two years, and never stopped abruptly. Give a steroid card and
      bone protection, and consider stomach protection.
    monitoring: Blood pressure, glucose and CRP at each review.
  - for: mechanical_back_pain lumbar_radiculopathy neck_strain whiplash
    course: Most are much better in two to six weeks, and sciatica in six to twelve. It often comes back.
    follow_up: Review at two to six weeks if no better, and at once for weakness, saddle numbness or a change in bladder
      control.
    driving: Once able to turn and brake freely, and not on sedating drugs.
    work: Stay active, and go back early, with lighter duties if need be. Bed rest slows recovery.
  - for: ankle_sprain knee_sprain wrist_sprain foot_sprain muscle_strain
    course: Much better in two weeks. A bad one takes two to three months.
    follow_up: Review at five to seven days if the limb still cannot be used.
    driving: Once in full control, with a painless emergency stop.
    work: Use it as pain allows. Back to sport once strength and balance are normal, commonly in two to eight weeks.
  - for: distal_radius_fracture scaphoid_fracture ankle_fracture metatarsal_fracture metacarpal_fracture
      clavicle_fracture
    course: Heals in about six weeks, and a scaphoid in up to twelve. Stiffness lasts months.
    monitoring: Check circulation, sensation and the X-ray after any reduction or cast.
    follow_up: A fracture clinic within a week. Image a suspected scaphoid again within two weeks. Assess for
      osteoporosis after a low fall over the age of 50.
    driving: Not in a cast or sling that limits control. Check with the insurer.
    work: Desk work as comfort allows. Heavy work and contact sport after two to three months.
    flying: A cast under two days old must be split. A leg cast raises the risk of thrombosis.
  - for: hip_fracture
    course: Recovery takes months, and many do not regain their former mobility.
    monitoring: Surgery on the day of admission or the next. Check pain, pressure areas and delirium daily.
    follow_up: Rehabilitation, a falls assessment and treatment for osteoporosis.
    work: Up and bearing weight on the day after surgery.
    diet: Fast only for the planned operation, and support nutrition.
  - for: rib_fracture chest_wall_contusion costochondritis chest_wall_strain
    course: Pain eases over three to six weeks.
    follow_up: Review if pain prevents deep breaths, or for fever or breathlessness.
    work: Keep moving and breathing deeply. No heavy lifting or contact sport until it is painless.
  - for: shoulder_dislocation
    course: Recovery takes about three months. It often recurs in the young.
    monitoring: Repeat the X-ray and nerve examination after reduction, and observe until sedation has worn off.
    follow_up: A clinic within two weeks, with a check of the rotator cuff over the age of 40.
    driving: Not in a sling, or for a day after sedation.
    work: Contact sport after about three months.
  - for: compartment_syndrome
    course: Muscle starts to die within about six hours.
    monitoring: Examine at least hourly if in doubt, or measure the pressure. Pulses are lost late.
  - for: laceration facial_laceration scalp_laceration hand_laceration arm_laceration leg_laceration
    course: Closes in one to two weeks. The scar fades over a year.
    follow_up: Stitches come out at five days on the face, seven on the scalp, and ten to fourteen on limbs. Check
      tetanus cover.
    work: Keep it dry for two days, with no swimming until healed.
  - for: bite_wound
    course: Infection usually shows within one to three days.
    treatment_length: An antibiotic for three days to prevent infection, or five to treat it.
    follow_up: Review in one to two days. Check the need for tetanus, rabies and hepatitis B cover.
  - for: thermal_burn
    course: A superficial burn heals within two weeks. A deeper one scars.
    follow_up: Review the depth and dressing at 48 hours. Refer if not healed in two weeks.

  # Eyes
  - for: corneal_abrasion corneal_foreign_body
    course: Heals in one to three days.
    follow_up: Review next day if large, no better, or in a contact lens wearer.
    driving: Not while sight is blurred.
    work: No contact lenses until it has healed and the drops are finished.
  - for: angle_closure_glaucoma retinal_detachment retinal_artery_occlusion
    course: Sight can be lost for good within hours to days.
    driving: No driving, including to hospital, until an eye doctor allows it.
  - for: retinal_detachment
    flying: No flying, and no nitrous oxide, while there is a gas bubble in the eye.

  # Allergy, poisons and the mind
  - for: anaphylaxis
    course: Usually reverses within minutes to hours. About one in twenty has a second wave, mostly within twelve hours.
    monitoring: Observe for at least six hours from recovery, or two if one prompt dose worked fully and the patient has
      injectors. At least twelve after a severe reaction, over two doses, or severe asthma. Take tryptase early, and
      again within four hours.
    follow_up: An allergy clinic. Two adrenaline injectors with training, unless a drug was the cause, and a written
      plan.
    pregnancy: Give adrenaline as usual, and lay her on her left side.
    diet: Avoid the suspected food strictly until tested.
  - for: urticaria allergic_reaction angioedema
    course: Each weal fades within a day, and an attack within days to weeks.
    monitoring: Observe swelling of the lips, tongue or throat until it is clearly receding, for at least four to six
      hours.
    follow_up: Refer if it lasts six weeks, or a food or drug is suspected. Stop an ACE inhibitor for good after
      angioedema.
    contacts: It is not catching.
  - for: paracetamol_poisoning
    course: Liver injury peaks at three to four days, and is nearly always prevented by treatment within eight hours.
    treatment_length: Acetylcysteine for 12 or 21 hours, by the local regimen, and longer if the blood tests call for
      it.
    monitoring: Take the level at four hours, and not before. Repeat INR, ALT, creatinine and the level at the end of
      the infusion.
    pregnancy: Treat as usual, without delay.
  - for: opioid_overdose
    course: Naloxone wears off in 30 to 90 minutes, before most opioids do.
    monitoring: Watch breathing and consciousness for at least four to six hours after the last naloxone, and for twelve
      to twenty-four after a long-acting opioid.
    follow_up: Offer take-home naloxone and a drug service.
  - for: drug_overdose sedative_overdose tricyclic_overdose salicylate_poisoning
    monitoring: At least six hours with repeated ECGs, and longer for slow-release drugs or any symptom. Ask a poison
      centre.
  - for: paracetamol_poisoning opioid_overdose drug_overdose sedative_overdose tricyclic_overdose salicylate_poisoning
      suicidal_crisis
    follow_up: After self-harm, a psychosocial assessment and a safety plan before leaving, and contact within 48 hours.
      Limit the supply of tablets.
    driving: Not while sedated, or while at risk of self-harm.
  - for: suicidal_crisis
    course: The risk is highest in the days and weeks after a crisis or a discharge.
    monitoring: Do not leave alone. Remove the means, and agree the level of observation with the mental health team.
  - for: carbon_monoxide_poisoning
    course: Memory and mood can be affected weeks later.
    treatment_length: Oxygen until symptoms have gone and the level is normal, commonly six hours.
    follow_up: Review at one to two months.
    contacts: Everyone who shares the building needs assessment, and nobody goes back until the source is made safe.
    pregnancy: The fetus is more at risk than the mother. Give oxygen for longer, and get specialist advice.
  - for: alcohol_withdrawal delirium_tremens
    course: Starts 6 to 24 hours after the last drink. Seizures come within two days, and delirium at two to four. It is
      over in about a week.
    treatment_length: A benzodiazepine tapered over five to seven days, with thiamine.
    monitoring: A withdrawal score every one to two hours until settled, then every four. Check glucose, magnesium and
      phosphate.
    follow_up: An alcohol service before discharge.
    driving: No driving. Dependence must be told to the licensing authority.
  - for: alcohol_intoxication
    course: Should improve hour by hour. If not, look for head injury, low glucose or another drug.
    monitoring: Observe until walking, talking and safe, with consciousness checked at least hourly.
    driving: No driving until sober, which may be well into the next day.
  - for: depression generalized_anxiety_disorder panic_disorder
    course: Treatment takes two to six weeks to help. Most improve, and relapse is common. A panic attack passes within
      half an hour.
    treatment_length: An antidepressant for at least six months after recovery, or a year for anxiety, and then tapered.
    follow_up: Review in two weeks, or in one if under 25 or at risk of suicide.
    driving: Not if concentration is poor, or with agitation, suicidal thoughts or sedation.
    pregnancy: Do not stop an antidepressant abruptly. Get perinatal mental health advice.
