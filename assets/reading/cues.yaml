# Words that change what a finding beside them means. The longest cue wins, and a cue inside a finding's own phrase is no cue.

# ---- Negation
"no": no; nil; without; neither; nor; non; absence of; absent; negative; free of; zero; lack of; no history of; no prior; no previous;
  no known; without history of; no further; no longer; ø; (-); no sign of; no signs of; no evidence of; without evidence of; no recent;
  not known case of; not a known; not known history of; not known to have; no new; no personal history of; no past history of; no complaints of; rules out; ruled out for; resolution of; not recall any;
  not remember any; not aware of any; unaware of any; absent of; clear of; free from; cannot elicit; not particularly;
  not been particularly
# These go on over commas.
denies: deny; denies; denied; denying; negative for; unremarkable for; declines any; not complain of; not report; not reported;
  not endorse; denies history of; denies any history of; denied history of; denied any history of; pertinent negatives;
  not reporting; not experiencing; not complaining of; not having signs or symptoms of; not having symptoms of;
  not have history of; not recall any events of; not appreciate; cannot appreciate; negatives; fails to reveal; failed to show; not show; not reveal; not demonstrate; fail to demonstrate; fails to demonstrate;
  failed to demonstrate; fail to show; fails to show; fail to reveal; failed to reveal
# These reach only a finding that follows closely.
not: not; never; none has; none have; none is; none are; nothing; no one; nobody; cannot see; rather than; instead of; failed to; fails to
# These all but deny the word that they stand before: "barely sweats". "Hardly any bleeding" is still bleeding.
hardly: barely; hardly; scarcely; barely ever; hardly ever; scarcely ever
# These deny what stands before them, when nothing else follows.
no_after: no; none; nil; negative; absent; denied; denies; never; not present; not seen; not noted; not elicited; not found;
  not detected; not heard; not felt; not palpable; not appreciated; not identified; not observed; not reported; ruled out; excluded;
  free; n; false; (-); nope; not at all; not really; none reported; not visualized; not currently; none found; none seen;
  none present; none elicited; looked for and not found; looked for but not found; looked for and not seen; looked for but not seen;
  checked for and not found; checked for but not found; sought and not found; sought but not found
# These deny a sign or test just before them.
normal_after: show no abnormalities; shows no abnormalities; normal; nad; ok; okay; fine; unremarkable; within normal limits; wnl; clear; intact; unaffected; spared;
  within functional limits
# Said of something in normal.psv, these deny its findings.
is_normal: normal; nad; ok; okay; fine; nil acute; nonfocal; non focal; unremarkable; intact; wnl; within normal limits; preserved; no abnormalities; no abnormality; no abnormal findings;
  no pathologic findings; no acute abnormalities; no acute findings; without abnormalities
# A symptom that is denied just before one of these has begun since: "no pain until today".
begun_since: until now; until; till; has it now; has one now; does now; now has it
# These deny what an "or" joins to them.
no_findings: no abnormalities; no abnormality; without abnormalities
# These only look like one of the cues.
false_cue: forgot to say; forgot to mention; forgot to add; forgot to tell you; forgot to write; forgot to include;
  grateful if; wonder if you; wondered if you; but not limited to; advised to attend; advised to come; advised by; told to come in; told to attend; told to go to; for advice;
  seeking advice; wants advice; advice please; advice re; advice regarding; should mention; should add; dear colleague; dear colleagues; getting used to; is used to; got used to; no improvement; no change; no changes; no better;
  no worse; no relief; no response; no benefit; no increase; no decrease; no significant change; no interval change; without improvement;
  without relief; without change; without difficulty; not only; not just; not better; not improving; not improved; not settling;
  not settled; not resolving; not resolved; not responding; not responded; not controlled; not well controlled; not helping; not stop; not stopped;
  not go back; not going back; not gone back; not push back; not pop back;
  not go away; not going away; not gone away; not necessarily; not remember; not recall when; not know why; not sure why; not sure when;
  not sure how; not sure what; not tolerate; never had such; never felt such; never experienced such; not had such; no idea; no doubt;
  no matter; no cause for; no reason for; no explanation for; gram negative; gram-negative; rh negative; rhesus negative; non-stop;
  non specific; non-insulin; non-hodgkin; non-small; non-st; non-steroidal; non-contrast; as if; even if; if any; if anything; mother of;
  father of; time mother; time mum; time mom; new mother; new mum; new mom; new father; young mother; nursing mother; breastfeeding mother;
  single mother; single father; old mother; old father; old grandmother; old grandfather; history of present illness;
  history of presenting complaint; prior to; day history of; days history of; week history of; weeks history of; hour history of;
  hours history of; month history of; months history of; year history of; years history of; recent history of; short history of;
  long history of; history of recent; d history of; h history of; 7 history of; 52 history of; 12 history of; presents with history of;
  presented with history of; admitted with history of; in may; last may; past few; past several; not think much of; with or without; family doctor; family physician;
  not shifting; not touching; set off; sets off; setting off; wear off; wears off; wore off; wearing off; time off; day off; days off;
  nodding off; dozing off; dropping off; missed period; without medication; on/off; on and off; off and on; off food; off work; off school; off legs; off color; off balance;
  will continue; would continue; should continue; recommend continuing; advised to continue

# ---- What ends the reach of a cue
stop: but; however; although; though; except; apart from; aside from; other than; besides; yet; whereas; because; due to; secondary to;
  despite; until; until now; positive for; significant for; notable for; remarkable for; endorses; endorsed; admits; admitted to; complains of;
  complaining of; complained of; presents; presented; presenting; instead; (+); which; who; so; therefore; only; just; still;
  now has; now with; followed by; associated with; accompanied by; along with
# These end it once it has reached a finding: "does not have fever" but "no fever and has a cough".
soft_stop: has; had; have; having; he; she; i; it; they; patient; there; reports; reported; notes; noted; noticed; states; says; describes;
  feels; felt; developed; develops; experiences; experienced; with; now; then; today; since; after; when; while; before; shows; showed;
  reveals; revealed; takes; taking; does; positive; some; mild; slight; also; later; subsequently; currently; enjoys; uses; drinks; smokes;
  lives; works; recently; rare; occasional; occasionally
# An item of a list that has one of these is a statement of its own.
verb: is; was; are; were; started; began; persists; continues; present; remains; worse; worsening; ongoing; yes; ++; positive

# After a part of the body, these make a statement of their own, which an earlier "no" does not reach: "no cough, throat red".
state: red; dry; puffy; swollen; tender; hot; cold; stiff; sore; pale; blue; bulging; weak; numb; floppy
# These reach only the item that follows them closely.
next_only: allergy; allergic; ex; (?); off

# In a note without punctuation, these open a new part.
heading: pmh; pmhx; history of; shx; sh; dh; dhx; fhx; meds; o/e; obs

# ---- Doubt
possible: question of; possible; possibly; maybe; perhaps; may have; might have; may be; might be; could be; questionable; query; equivocal;
  unsure if; unsure whether; not sure if; not sure whether; unclear if; unclear whether; uncertain if; uncertain whether; not certain if;
  not know if; not know whether; cannot recall if; cannot exclude; cannot rule out; probable; probably; suspected; suspect; suspects; could suggest; may suggest; likely;
  presumed; concern for; concerning for; suspicious for; suspicion of; suggestive of; consistent with; (?); not sure about;
  unsure about; unsure of; uncertain about; cannot say if; cannot say whether; cannot tell if; possibility of
possible_after: cannot be excluded; cannot be ruled out; not excluded; not ruled out; not been ruled out; unsure; uncertain; unclear;
  not sure; maybe; possible; suspected; equivocal; questionable; (?); unlikely; less likely
# What follows is advice, a condition or a fear, and not a finding.
unreal: scared it is; scared its; worried it is; worried its; awaiting; 2ww; feels like was; unlikely that; unlikely to be; avoids; avoid; avoiding; thought he was having; thought she was having; inquired about; asking about; worried that he has;
  worried that she has; no other; no similar; no more than; believes she is; attempting to; if; unless; in case; whether; advised;
  advise; advice; counseled; warned; told to; instructed; educated; return for; return precautions; watch for; watch out for; look out for;
  monitor for; monitoring for; observe for; screen for; screening for; screened for; test for; tested for; check for; evaluate for;
  assess for; rule out; to exclude; risk of; risk for; to prevent; to avoid; prevention of; prophylaxis; worried about having;
  afraid of having; fear of having; vaccinated against; vaccine against; recommend; recommended; consider; considering;
  plan to; plans to; going to order; side effects include; can cause; may cause; asked about; information on; differential includes;
  trying to get; trying to become; wants to get; no mention of; no information on; no information about; no increase in; belief that;
  convinced that he has; convinced that she has; concerned about side effects; side effects of; desires; desire for; requesting;
  scheduled for; scheduled to; due for; interested in; questioned if; wonders if; afraid that; fears that; worried about getting;
  concerned that he has; concerned that she has; concerned he may have; concerned she may have; workup for; work-up for;
  evaluated for possible; information regarding; to look for; hoping to; candidate for; may reveal; may indicate; may include; may show;
  might reveal; could indicate; cannot assess; cannot examine; cannot test; not assess; not examine; difficult to assess; hard to assess;
  asked to report; to notify; to call for; to call with; call us for; seek attention for;
  seek medical attention for; seek immediate medical attention for; wish to avoid; in the event of; may need; may require; may well need;
  questioned him on; questioned her on; questioned about; asked him about; asked her about; discussed the possibility of; potential for;
  in order to lose; call the office for; contact the office for; predictive value for; worsening advice; safety netted; safety net advice;
  read online about; read up on; for consideration of; possible risks include; possible complications; would like to try; be careful;
  might get; might develop; may develop; could develop; wants to lose; would like to lose; hopes to; trying to lose; goal is to
# What follows these was only read about, unless it is called the patient's own: "googled her headache".
topic: googled; googling; reading about; reading online about; reading up on; read on the internet about; searched online for;
  looked online for; saw a video about; leaflet on; leaflet about; leaflet given on; leaflet given about; leaflet given for; handout on;
  handout about; handout given on
# A bare list after one of these, with no outcome, is unknown.
sought: checked for; looked for; examined for
# These make a plan of what follows, unless they tell of a habit or a refusal.
modal: will; would; should
unreal_after: difficult to assess; hard to assess; unable to assess; unknown; not known; not asked; not assessed; not done; not tested; not checked; not examined; not recorded; pending; awaited;
  ordered; requested; n/a; vaccine; vaccination; jab; screen; screening; referral; pathway; withheld; prophylaxis; precautions; clinic; test; to be done; not mentioned;
  not specified; not provided; not available; not performed; not applicable; not documented

# A diagnosis after one of these is feared, and not known. A symptom is real: "worried about a lump".
fears: worried she has; worried he has; scared she has; scared he has; afraid she has; afraid he has;
  being evaluated for; worried re; concerned re; anxious re; worried about; worries about; concerned about; anxious about; scared of; afraid of; frightened of; fear of; fears; read about

# Advice, at the start of any sentence but the first.
unreal_opening: er for; ed for; to er for; to ed for; go to er for; go to ed for; rtc for; rted for; call for; seek care for;
  safety netted; safety netting; worsening advice
# A list of names that ends with one of these is a list of tests: "HIV, syphilis pending".
test_awaited: pending; sent; ordered; requested; awaited; taken

# ---- Time
past: history of; past history of; previous; previously; prior; in the past; used to; former; formerly; remote; as child; in childhood;
  years ago had; once had; ex; medical history of; history significant for; history is significant for; history notable for;
  history is notable for; history is remarkable for; history is positive for; history includes; reports history of; used to be on;
  used to take; previously on; previously been on
past_after: in the past; as child; in childhood; as teenager; previously
# Those of `past` that go on over commas.
past_list: medical history of; history significant for; history is significant for; history notable for; history is notable for;
  history is remarkable for; history is positive for; history includes; reports history of
onset: start; started; starting; starts; began; begin; beginning; onset; since; developed; noticed; found; discovered; first; appeared; came on; ever since
other_visit: last visit; previous visit; prior visit; last admission; previous admission; prior admission; previous attendance; last attendance;
  previous emergency visit; previous ed visit; prior ed visit; last ed visit; last clinic visit
last_period: lmp; last menstrual period; last period; last menses
correction: correction; actually; sorry; i meant; my mistake; scratch that; to correct; in fact; on second thought; i was wrong; oops;
  typo; make that; ignore; disregard; scratch the; forget the
# At the start of a sentence, these take back the finding that follows.
retraction: ignore; disregard; scratch the; forget the
# These mark a correction at the end of an item too: "no vomiting sorry, just nausea".
apology: sorry; typo; oops; my mistake; actually; after all; wrong patient; wrong pt

# ---- Other people
relative: mother; father; parent; parents; brother; brothers; sister; sisters; sibling; siblings; son; daughter; aunt; uncle; cousin;
  gran; granny; nan; nana; grandad; granddad; sib; grandmother; grandfather; grandparent; grandparents; grandma; grandpa; niece; nephew; twin; relative; relatives; family member;
  family members; grandson; granddaughter; aunts; uncles; cousins; sons; daughters; grandmothers; grandfathers; nieces; nephews
other_person: fetus; fetal mri; fetal echo; fetal echocardiogram; fetal echocardiography; mil; in law; wife; husband; partner; spouse; boyfriend; girlfriend; friend; friends; roommate; flatmate; coworker; coworkers;
  co-worker; colleague; colleagues; classmate; classmates; neighbor; contacts with; contact with; exposed to; exposure to; someone; others;
  kids; children at
# What this stands straight before is not the mother's: "fetal ascites".
fetal: fetal
# These may be the patient's own trade, so they count only as "her teacher has ..." or "my boss is ...".
acquaintance: therapist; counselor; counsellor; psychologist; psychiatrist; physiotherapist; doctor; nurse; midwife; dentist; carer; caregiver;
  nanny; babysitter; childminder; teacher; tutor; coach; boss; manager; employer; landlord; landlady; lodger; tenant; cleaner; hairdresser;
  housemate; teammate; workmate; cellmate; fiance; fiancee; stepmother; stepfather; stepsister; stepbrother; godmother; godfather
family: family history; family history of; fhx; fh; fh of; in the family; runs in the family; family hx
# A person after one of these, or before one of `tells`, is a companion and not the one who is ill.
companion: at; toward; towards; by; bib; biba; w; b; with; per; according to; to; from; for; than; about
brought: brought; presents; bib; biba; accompanied; attends; attended; here with
tells: reports; reported; says; said; states; stated; notes; noted; noticed; notices; describes; described; thinks; thought; feels; felt;
  found; brought; brings; called; mentions; mentioned; denies; denied; concerned; worried; observed; witnessed; saw; heard; complains;
  explains; adds; recalls; gave; tells; told; believes; present; claims; reveals; seen; provides; report; say; state; note; notice;
  describe; think; mention; deny; explain; add; recall; tell; believe; claim; bring; complain; admits; insists; confirms; reporting;
  finds; find; remark; remarks; remarked; comment; comments; commented; gives; giving; stating; saying; requests; asks; suspects
the_patient: this man; this woman; this lady; this gentleman; he; she; patient; i; baby; infant; child; boy; girl; himself; herself; presents; presented

# ---- Drugs and habits
stopped: stopped; stop; discontinued; ceased; quit; gave up; came off; off; no longer takes; no longer taking; no longer on; withdrew from;
  taken off; weaned off; tapered off; held; finished
# These head a list.
stopped_list: stopped; discontinued; ceased; medications stopped; medication stopped; medicines stopped; meds stopped; drugs stopped; stopped medications;
  discontinued medications; medications discontinued; stop taking these medications
stopped_after: stopped; discontinued; ceased; quit; withdrawn; held; on hold; gave up
missed_after: not taking; not taken; not been taking; not using; ran out; run out; noncompliant; non-compliant; nonadherent; non-adherent; poor compliance
missed: refuses; refusing; missed; misses; missing; skipped; skips; skipping; forgot; forgets; ran out of; run out of; not been taking; not taking; not taken;
  not been using; noncompliant with; non-compliant with; nonadherent to; non-adherent to; not compliant with; poor compliance with; omitted;
  not consistent with taking; inconsistent with taking; not adherent to; trouble adhering to; poorly compliant with; nonadherence to;
  noncompliance with; forgetting to take; forgets to take; forgot to take
allergic: allergic to; allergy; allergic; allergy to; allergies to; anaphylaxis to; anaphylaxis with; intolerant of; intolerant to; reaction to; allergies
allergic_after: allergy; allergic; allergies; anaphylaxis

# ---- What is said of a symptom
worse: worse; worst; worsens; worsened; worsening; worsen; aggravated; aggravates; aggravate; aggravating; exacerbated; exacerbates;
  exacerbating; triggered; triggers; brought on; brings on; brings it on; provoked; provokes; precipitated; induced; increases; increased;
  increase; intensifies; intensified; caused; elicited; reproduced; sets off; more intense; more painful; more severe; more pronounced;
  especially; particularly; mostly; mainly
better: better; improvement; alleviation; relieved; relieves; relieve; relief; relieving; improves; improved; improve; improving; eased; eases; ease; alleviated;
  alleviates; alleviate; alleviating; helps; helped; help; resolves; resolved; resolve; subsides; subsided; subside; settles; settled;
  goes away; go away; went away; disappears; lessens; decreases; abates; responds; responded
# "Not relieved by rest" in one word.
not_better: unrelieved; no change; no relief; without relief; no improvement; not improved; not improving; not better; no better; not responded;
  not responding; no response; unchanged; unaffected; not resolved
# These tie a symptom to what brings it on.
link: on; upon; with; when; whenever; while; whilst; after; during; at; by; in; if; following; to; every; each; from
# A factor that needs no link.
factor_adjective: exertional; nocturnal; postprandial; post-prandial; postcoital; morning; night-time; nighttime; positional; inspiratory
radiates: goes round to; going round to; goes around to; going around to; wraps around to; radiate; radiates; radiating; radiated; radiation; spreads to; spreading to; spread to; spreads into; spreads down; goes to;
  going to; goes into; going into; goes down; going down; goes through; going through; goes up; going up; go to; go down; shoots; shooting down;
  shooting into; shooting to; travels; traveling; extends; extending; referred to; runs down; running down; through to; moves down; down; into
# Between a symptom and its site.
at: in; of; on; over; at; around; across; to; behind; under; below; beneath; along; near; involving; affecting; within; inside; between
# May open a sentence that says where the last symptom is.
locating: located; localized; situated; location; site; centered; felt; now; moved; moves; settled; points; initially; then; maximal
upper: upper; superior; top of
lower: lower; low; bottom of
central: central; center; middle; mid; midline; centrally
pronoun: it; this; they; these; which; that; symptoms; symptom; episodes; episode; attacks
scale: how intense; how severe; how bad; severity; scale; rate the; rate your; pain score

# ---- Results
high: high; higher; elevated; elevation; raised; increased; increase; rising; rise; positive; up; markedly elevated; above normal; abnormal; h
low: low; lower; decreased; reduced; decrease; drop; dropped; falling; fallen; depressed; suppressed; deficient; deficiency; undetectable; below normal; l
normal: normal; nad; negative; unremarkable; wnl; within normal limits; within range; in range; within reference range; fine; ok; flat;
  not elevated; not raised; good; reassuring; within the normal limits; within normal range; within the normal range
# A value after one of these is not from blood.
urine: urine; urinalysis; dipstick; dip; ua; urinary; msu; urine dip
# What one of these shows is no symptom: a nodule on an X-ray is not a lump that the patient has felt.
investigation: xray; xrays; radiograph; radiographs; radiography; ct; mri; ultrasound; ultrasonography; scan; scintigraphy; biopsy;
  histology; pathology; ecg; ekg; electrocardiogram; echocardiogram; echocardiography; echo; angiography; angiogram; smear; microscopy;
  mammogram; mammography; imaging; endoscopy; colonoscopy; eeg; arthrogram; mr; doppler; duplex; sonography; sonogram; cytology; autopsy;
  fundoscopy; laparoscopy; bronchoscopy; cystoscopy; barium swallow; culture; aspiration
shows: include; includes; shows; showed; show; showing; reveals; revealed; reveal; demonstrates; demonstrated; demonstrate; confirms; confirmed
# A sentence with one of these tells what was found, and does not go on describing an earlier symptom.
examining: examination; exam; inspection; auscultation; percussion
# A label with one of these ends what was said of the last site.
system: examination; exam; cardiovascular; respiratory; neurological; neurologic; neuro; lymph nodes; lymphatic; psychiatric; gastrointestinal;
  genitourinary; gu; cvs; rs; cns; msk; constitutional; general; heart; lungs; heent
# The number after one of these is not the patient's.
others_value: fetal heart rate; fetal heart tones; fetal heartbeat; fetal pulse; fhr
# Beside one of these, degrees are no temperature.
other_degrees: slr; straight leg; held at; head up; weather; sun; heatwave; outside; outdoors; season; abduction; abducted; flexion; flexed; extension; rotation; angle; angulation; range of motion; leg raise; degrees of; curvature; dorsiflexion
# Beside one of these, units are not of alcohol.
other_units: insulin; lantus; heparin; blood; prbc; transfusion; transfused; epo; vitamin; energy drinks; soft drinks; coffee; soda
less_than: less than; under; below; <
dipstick: urinalysis; dipstick; dip; ua; urine dip; urine dipstick
csf: csf; cerebrospinal fluid; spinal fluid; lumbar puncture; spinal tap; lp
other_fluid: pleural fluid; synovial fluid; joint fluid; ascitic fluid; aspirate; stool; fecal; sweat;
  arthrocentesis; thoracentesis; paracentesis

# ---- Phrases whose words are not the findings, sites or qualities that they look like
mask: tpa checklist; tpa contraindications; thrombolysis checklist; thrombolysis contraindications; pre-injury; vague history; vague historian; aphasia examination; aphasia battery; cannot be pregnant; cannot possibly be pregnant; anti-gad; gad antibodies; gad antibody; dystonic cp; spastic cp; quadriplegic cp; diplegic cp; hemiplegic cp; transplant clinic; noncompliant balloon; weight loss modalities; stopped drinking soda; stopped drinking sodas; stopped drinking coffee;
  alcohol prep; junctional depression; celiac plexus; optokinetic nystagmus; pain service; immobilization device; pet scan; cat scan;
  stressed the importance; nonverbal reasoning; newborn nursery; asa grade; full to count fingers; depression scale;
  temperature sensation; temperature sense; falling into sleep; transplant service; o2 ra; oxygen ra; scratch the; scratch that; worsening advice; on pills; fit of coughing; electrolyte imbalance; asa class;
  insulin level; lithium battery; bipolar cautery; dexamethasone suppression; wants to lose weight; advised to lose weight; about gaining weight; had a cold drink; had a cold shower; irritable hip; sweat chloride; india ink; top to toe;
  fall in blood pressure; membrane retraction; nerve root; ludwig angina; sputum culture; consolidation chemotherapy;
  leukocyte alkaline phosphatase; hemoglobin a2; glandular fever; going to fall; about to fall; might fall; fell pregnant; fell sick; falls sick; falling sick; cannula flushed; line flushed; wound up; blister pack; ice cream; dental scaling; hair transplant;
  aggressive fluids; aggressive resuscitation; aggressive treatment; depressed st; guarded affect; prognosis guarded; guarded prognosis; rebound headache;
  ventricular contractions; atrial contractions; vaccine hesitancy; piles of; flip flops; ivf rl; ivf ns; ivf bolus; ivfs;
  diabetes insipidus; off sick; sick note; sick leave; goes round to; goes around to;
  gravida; vesicoureteral reflux; vesicoureteric reflux; jugular distension; vesicular breathing; vesicular breath sounds; in the fall;
  cranial nerve; optic disc; eye contact; finger to nose; heel to shin; light touch; sternal border; costal margin; an episode; one episode;
  single episode; this episode; current episode; not take any medications; not taking any medications; not take medications;
  not on any medications; trauma assessment; pelvic floor; soft tissue; red blood cell; red cell; red flag; red flags; red meat; red wine;
  bright red; dark red; red reflex; body mass; muscle mass; bone mass; hot drinks; hot water; hot weather; hot shower; hot bath; hot day;
  warm weather; warm water; warm compress; warm and dry; warm and well; right now; right away; right after; right before; all right;
  that is right; left work; left home; left untreated; came back; come back; comes back; coming back; got back; get back; go back;
  went back; push back; pop back; back from; back home; days back; weeks back; months back; years back; back then; back and forth; call back; other hand;
  right handed; left handed; right-hand dominant; left-hand dominant; second hand; head ct; ct head; ct of head; ct chest; chest ct;
  chest xray; abdominal ultrasound; abdominal xray; abdominal ct; ct abdomen; ct abdomen and pelvis; pelvic ultrasound; oral intake; oral temperature;
  rectal temperature; axillary temperature; nasal cannula; nasal spray; by mouth; head of pancreas; pain medication; pain killers;
  pain relief; pain reliever; pain clinic; pain management; pain score; pain scale; cough syrup; cough medicine; cough mixture; cough drops;
  eye drops; ear drops; heart sounds; blood pressure; blood test; blood work; blood count; blood sugar; blood glucose; blood culture;
  blood gas; blood type; blood group; white blood cell; blood cell; blood flow; blood vessel; growth chart; growth hormone;
  growth and development; hearing aid; fever reducer; fall asleep; falling asleep; falls asleep; fell asleep; last fall; this fall;
  fell ill; head to toe; discharge summary; discharge home; on discharge; stress test; stress echo; stress ball; weak positive;
  weakly positive; yellow fever; first period; period of; alcohol gel; alcohol swab; smoke detector; tender age; shock therapy;
  sole of shoe; joint decision; mass effect; ear nose and throat; heavy machinery; blow his nose; blowing nose; pressure support; room air;
  sore loser; weight bearing exercise; lump sum; slowly improving; severe episode; sudden episode; acute episode; initial episode;
  isolated episode; prolonged episode; back tooth; gradually improving; gradually improved; attack rate; sudden infant; hot flash;
  immunizations up to date; normal bowel sounds; sensation to pain; pain sensation; pain and temperature; temperature and pain;
  painful stimuli; painful stimulus; responds to pain; withdraws to pain; worst imaginable pain; insulin-like; suppression test;
  stimulation test; activated charcoal; air hunger; hypertensive urgency; vascular congestion; venous congestion; respiratory depression;
  stroke volume; nervous system; inflammatory infiltrate; lymphocytic infiltrate; neutrophilic infiltrate; cellular infiltrate;
  pupillary reflex; corneal reflex; gag reflex; bulging disc; disc bulge; not take any regular medications; not take regular medications;
  not taking any regular medications; not take any other medications; cancer concern; fear of cancer; cancer screening; time of exam;
  time of examination; quality of pain; pain assessment; opioid assessment; physiologic nystagmus; intentionally lost;
  intentional weight loss; would like to lose; trying to lose weight; depressed fracture; tanner stage iv; antiviral antibodies;
  sweet tooth; no complaints except; no complaints other than; extreme range; straight leg brace; plantar flexion; fall allergies;
  surgical wound; football fan; forgetting to take; forgets to take; forgets to check; interest in sexual activity; hemoglobin adult;
  fetal hemoglobin; adult hemoglobin; capacity for carbon monoxide; capacity of carbon monoxide; not been well controlled;
  not well controlled; slipped capital; slipped upper femoral; sugars fall; levels fall; oral pain medication;
  pain control; court hearing; weight loss program; weight loss surgery; weight loss medication; weight loss diet;
  for weight reduction; attempts at weight loss; minimal junk food; little junk food;
  pre gravid; tobacco exposure; not eating vegetables; wound care; skin retraction; thickening and retraction;
  in preparation for vaccines; normal amount of induration; ongoing care; ongoing management; ongoing treatment; ongoing evaluation;
  ongoing followup; ongoing monitoring

# ---- Answers
answers:
  present: yes; yeah; yep; yup; y; yea; correct; true; present; positive; indeed; absolutely; definitely; sure; uh-huh; mm-hmm; i do; i have;
    i did; i am; he does; she does; he has; she has; he is; she is; it does; it is; a little; a bit; a lot; sometimes; occasionally; a little bit
  absent: no; nope; nah; n; none; never; negative; absent; denies; denied; false; not really; not at all; not that i; not yet; nothing; uh-uh; nil;
    i do not; i have not; i did not; i am not; he does not; she does not; it does not; it is not; nowhere; i do not think so; normal
  possible: maybe; perhaps; possibly; probably; i think so; i guess; could be; kind of; sort of
  unknown: unknown; not known; do not know; i do not know; not sure; i am not sure; unsure; no idea; cannot say; cannot tell; cannot remember;
    i cannot remember; i do not remember; skip; pass; not done; not checked; not asked; not available; pending; idk; dunno; n/a; na
hesitation: uh; um; er; oh; well; hmm; ah; okay; ok; so; erm
