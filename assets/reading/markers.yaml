# Phrases that the stages look for beside a finding. Unlike the cues of cues.yaml, they have no reach and hide no other phrase.

# ---- Today's problem
# What follows is why the patient has come.
complaint: presents; presented; presenting; complains of; complaining of; complained of; complaint of; complaints of; complaint is;
  comes in; came in; comes to; came to; coming in; here for; here with; here today; evaluation of; referred for; referred with;
  admitted with; admitted for; brought in; brought to; attends; attended; seen for; seen today; main problem; main concern; consultation for
long_standing: chronic; chronically; longstanding; long standing; long term; lifelong; baseline; usual; known; for years; for many years;
  long history; always; stable; unchanged; residual; since childhood; since birth
# After a diagnosis that comes in attacks, these stand for its symptom: "Has migraines. This one is different".
this_attack: this one; this attack; this episode
left_over: residual
new: new; newly; now; today; acute; acutely; recent; recently; worse; worsening; worsened; increasing; increased; flare; currently; than usual
changed: worse; worsening; much worse; now worse; getting worse; flared; different
# The sentence tells of another illness, or of another visit.
earlier_episode: last visit; previous visit; prior visit; previous admission; prior admission; last admission; last seen; at that time;
  last year; as child; as teenager; years ago; in the past; previous episode; prior episode; similar episode; last time; once before;
  previous pregnancy; last pregnancy; first pregnancy; at age; at the age of

# With a date, these tell of an earlier stay, and the next sentence goes on about it with one of those.
stayed: admitted; hospitalized; admission; hospitalization; inpatient; in hospital
at_that_time: at that time; at the time; that admission; that stay; that hospitalization; on that occasion; back then
# These end the story of an earlier stay or of a stress test.
this_visit: today; now; currently; tonight; this morning; this time; this admission; presents; presenting; complains of; on arrival; on examination
goes_on_since: since; again; still; recurred; returned; readmitted
# With one of these, what began in that stay is not over.
not_over: ongoing; persists; persisted; continues; ever since
stress_test: stress test; stress testing; stress echo; stress ecg; exercise test; exercise tolerance test; exercise ecg; treadmill test; treadmill stress;
  bruce protocol; dobutamine stress; exercise stress
peak_effort: peak; maximum; maximal; max; reached; reaching; achieved; achieving; attained; rose to; increased to; increased from

long_ago: years ago; as child; as teenager; in childhood

# ---- What the patient is known to have
# These open a list of standing illnesses.
known_illness: history of; history includes; history significant for; history is significant for; known; suffers from; followup of;
  followup on; followup for; follow up of; follow up on; follow up for
kin_has: mother has; mother had; mother with; father has; father had; father with; sister has; sister had; sister with; brother has;
  brother had; brother with
# Even under an assessment, a diagnosis after one of these is a fact, and so is a drug after one of those.
established: history of; known; previous; prior; background of; after
goes_on: continue; continues; continuing; continued on; remain on; remains on; stay on; usual; is on; currently on; refill; refilled
undergone: status post; underwent; has undergone
# After one of these, "her" is who gets a drug, and not whose it is.
gives_to: give; gave; given; giving; prescribe; prescribed; offer; offered; start; started; get; write; wrote; sent; send
# With one of these, a habit or an illness is only the subject of a plan.
tackles: cessation; stop; quit; check; screen; screening; advice; counseling; exclude; monitor
# So is a background illness before one of these.
kept_in_check: stable; controlled; uncontrolled; under control; good control; excellent control; at goal

# ---- What is over
resolved: resolved; gone; settled; subsided; cleared; cleared up; went away; gone away; disappeared; abated; stopped; worn off; wore off
no_longer: no longer; resolution of; no further; no more
negative_assay: negative; neg; nonreactive; non reactive; non-reactive; not reactive; not detected; none detected
recurred: recurred; returned; came back; come back; comes back; again; restarted; recurs; recurring

# ---- Drugs
as_needed: prn; p r n; as needed; as required; when required; if needed; when needed; if required
wanted: declined; declines; give; wants; want; wanting; wanted; would like; requests; requested; requesting; asking for; asks for; asked for; needs; hoping for; keen for
given: given; gave; administered; received; prescribed; prescribe; prescribing; started; start; commenced; treated with; loaded with; dose of
# With one of these, a drug that is given is part of this visit's treatment.
on_the_spot: i prescribed; i have prescribed; i gave; i have given; i started; i have started; we gave; we started; we prescribed; stat;
  in emergency; in ed; in er; in department; at triage; in triage; in resus; on arrival; paramedics; paramedic; ems; ambulance; en route;
  administered; bolus; iv; intravenously; here; dextrose; calcium gluconate; calcium chloride; nebs; nebulized; nebulizers

# ---- Not meant as it stands
simile: like; as if; as though; similar to; resembles; resembling; mimics; mimicking
# A diagnosis after one of these is the clinician's own idea.
opinion: think it is; think this is; think its; think he has; think she has; think it could be; think it might be; looks like; sounds like;
  seems like; impression is; impression of; treating as; treat as; treating for; thought to be; felt to be; could this be; could it be;
  guess is; working diagnosis; in keeping with; points to; favor; favors; suggests; probably has; picture of; thinks; reckons;
  reckon; reckon it is; surely; must be; suspect it is; believes it is
# After one of these, a list is of findings if it has an `outcome`, of advice if it is `advised`, and else may be either.
warning_signs: red flags; red flag symptoms; warning signs; alarm symptoms
outcome: y; n; yes; no; nil; none; denies; denied; present; positive; negative; absent; (+); (-); has; reports; noted; identified
advised: discussed; explained; given; advised; advice; if; return; watch; look out; warned; understood; understands; aware; reviewed; covered; leaflet
# A sentence with one of each tells what a patient was warned of.
risks: risks; risk of; complications; side effects
discussed: discussed; explained; informed; understands; understood; consent; consented; reviewed with; include; including; included
# With one of these, a lesion or a mass was seen inside the body.
internal: artery; arteries; arterial; coronary; lad; circumflex; carotid; vessel; stent; stenosis; lobe; brain; cerebellum; cerebellar; cord;
  enhancing; enhancement; white matter; lytic; osseous; bony; hepatic; pancreas; pancreatic; adrenal; renal; bile duct; colon; cecum; bladder;
  esophagus; hilar; mediastinal; scope; marrow; hemisphere; ventricle; splenic; hypodense; density; retroperitoneal; left main; antral;
  signal; hypoechoic; contrast; "%"
# A sentence with one of these tells of a scan or an operation, where "edema" and "lesion" are not what a patient feels.
technical: signal; hyperintense; hypointense; hyperintensity; t2 weighted; t1 weighted; t2 images; stir; flair; enhancement; enhancing; attenuation; hypodense; hypoechoic;
  echogenic; series; marrow; thecal; subcutis; intratendinous; tendinosis; sella; sellar; intrasellar; subdural; epidural;
  intracranial; parenchyma; parenchymal; lobe; hemisphere; cortex; cortical; pole; antrum; antral; ampulla; duodenum; duodenal; lumen;
  wire; guidewire; balloon; sheath; french; trocar; cautery; electrocautery; dissection; dissected; debulk; debulking; ligated; vicryl;
  forceps; retractor; suctioned; snare; angioplasty; left main; lad; circumflex; mci; spiculation; spiculated; cecal; cecum; ileum; rectosigmoid; subpleural; lobulated
# A sentence with one of these tells how a procedure was done, under whatever heading.
procedural: prepped; draped; to prep; betadine; povidone; sterile technique; aseptic technique; sterile fashion; hemostasis; was anesthetized;
  were anesthetized; conscious sedation; for sedation; sedated using; divided doses; throughout the procedure; scope was; endoscope was;
  colonoscope was; needle was; catheter was advanced; was excised; were excised; were dressed; was dressed; radiopharmaceutical; millicuries;
  bolus of contrast; isovue; optiray; ultravist; omnipaque; marcaine; xylocaine; injectate; apgar scores
# After a finding's name and a colon, these say that nothing is known of it, or that it is not there.
empty_answer: not any more; not anymore; drinks none; denies; denied; unknown; cannot; not assessed; not elicited; not known; deferred
# With one of these before it, a place where people live is where somebody works.
works: works; worked; working; work as; work at; work in; employed; job; volunteers
lives: lives; living; lived; resides; resident; now; from
# With one of these, "4/5" is a grade of weakness.
strength: strength; power; motor; mrc; grip
# A pain in a sentence that opens with one of these is a tenderness.
palpating: palpation of; palpation over; palpation to; palpation along; deep palpation; direct pressure
# Here "it" is not the last symptom.
empty_it: it is hard; it was hard; it is difficult; it was difficult; it was noted; it is noted; it was felt; it was thought; it seems that;
  it appears that; it is possible; it is unclear; it is not clear; it sounds
# Nobody feels a swelling or a redness of one of these.
organ: brain; cord; spinal cord; pancreas; pancreatic; esophagus; colon; bowel; duodenum; antrum; mesentery; marrow; lung; lungs; kidney; kidneys
# A test or a manoeuvre counts as positive only with one of these.
result: positive; (+); ++; present; elicited; abnormal; reactive; raised; elevated; high; detected; titer; with; has; had; noted; upgoing
# Said of a test, these call it normal.
normal_test: negative; clear; nothing acute; no acute pathology; no acute process; all clear
