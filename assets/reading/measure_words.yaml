# The words around a measurement, by what they mean. The longest phrase wins, and one phrase may have several meanings.
meanings:
  # ---- Between a name and its value
  filler: "lvl; estimation; a little; a bit; somewhat; to be; is; was; are; were; of; at; the; a; an; his; her; their; my; level; levels; count; concentration; value; values; reading; readings;
    measured; measures; about; around; approximately; approx; ~; has; been; had; have; rate; serum; plasma; came back; returned; shows; showed;
    show; revealed; recorded; noted; found; be; as; on; in; only; still; also; markedly; mildly; slightly; very; significantly; moderately;
    relatively; grossly; borderline; remains; remained; result; results; both; all; test; tests; that; which; reviewed; running; number; measure;
    looks; look; arm; eye; position; with; he; she; patient; labs; bloods; stable; equals; estimated; calculated; achieved; trending; like; gone; went; back;
    at that time; at this time; so far; thus far; in office; in clinic; in the low; in the mid; in the high; ranged; ranging; between; as well; :; =; |; -; +; ++; room air; ra; air; finger; x2; x3"
  # These may also follow a comma: "Bilirubin, total 2.1".
  qualifier: total; fasting; random; serum; plasma; oral; orally; rectal; axillary; tympanic; temporal; core; hs; high sensitivity; quantitative;
    absolute; abs; regular; irregular; reg; irreg; resting; at rest; manual; poc; bedside; capillary; feu; sitting; seated
  join: "and; ,; /; &; or; nor"
  open: "(; ["
  close: "); ]"
  negator: not; no; nil; without; never
  but: but; with; however

  # ---- Between one value and the next
  link: "->; -->; =>; →; ⟶; ⇒; ➔; >>; to; then; followed by; later; subsequently; up to; down to; dropped to; dropping to; drops to; fell to;
    falling to; falls to; rose to; rising to; risen to; rises to; increased to; increasing to; decreased to; decreasing to; reduced to;
    improved to; improving to; came down to; come down to; came up to; went up to; settled to; settling to; climbed to; recovered to; now"
  after: after; post; following
  # A number after one of these is a change, and no value: "Hb dropped 2".
  change: by; dropped; drop; drops; fell; fall; rose; rise; down; up; increase; decrease; gain; loss; lost; gained; delta
  less: "<; less than; under; below"
  at_most: "<=; ≤; =<"
  more: ">; more than; greater than; over; above"
  at_least: ">=; ≥"

  # ---- When, and how
  later: now; currently; today; repeat; repeated; rpt; recheck; rechecked; on repeat; here; todays; today's; latest; most recent; this morning; tonight; at present; at discharge;
    discharge labs; discharge bloods; discharge obs; discharge vitals
  # Unlike "now", these are said of the value after them, if there is one.
  again: repeat; repeated; rpt; recheck; rechecked
  earlier: initially; initial; previously; previous; prev; prior; earlier; admission labs; admission bloods; admission obs; admission vitals;
    before; on arrival; on admission; at triage; in triage; at home; at scene;
    on scene; prehospital; at presentation
  # These are earlier than the rest of their own message, but may be later than the message before.
  meanwhile: overnight; max; maximum; peak; peaked at; peaking at; highest; lowest; nadir; as high as; as low as
  # These mark an earlier value only beside another: "K 7.1, was 4.2".
  origin: was; were; from; up from; down from; dropped from; fell from; fallen from; rose from; risen from; increased from; decreased from;
    improved from; had been; compared with; compared to; last
  baseline: baseline; b/l; usually; usual; normally; best; personal best; normally runs; usually runs
  # The value before one of these is today's, and is also the baseline.
  usual: unchanged from baseline; same as baseline; same as usual; stable at baseline; usual for her; usual for him; usual for them; usual for patient; normal for her; normal for him; normal for them; as usual; at baseline;
    her usual; his usual; her baseline; his baseline; her normal; his normal; baseline for her; baseline for him; at her baseline; at his baseline
  target: target; targets; aim; aim for; aiming; aiming for; goal; keep; maintain; predicted; expected; ideal
  lying: lying; supine; lying down; recumbent
  standing: standing; upright; erect; stood
  left: left; lt; l; os
  right: right; rt; r; od
  DDU: ddu

  # ---- Results in words
  high: high; hi; higher; elevated; elevation; raised; increased; increase; rising; rise; positive; pos; +ve; up; above normal; prolonged; deranged; abnormal; ↑; ↑↑; ^
  low: low; lo; lower; decreased; reduced; decrease; drop; dropped; falling; fallen; depressed; suppressed; deficient; deficiency; undetectable;
    below normal; ↓; ↓↓
  normal: normal; nl; nad; negative; neg; -ve; unremarkable; wnl; within normal limits; within range; in range; within reference range; fine; ok;
    flat; not elevated; not raised; good; reassuring; within the normal limits; within normal range; within the normal range; normalized
  # These tell a movement, so beside a number they do not say that it is out of range.
  moving: higher; lower; increase; rising; rise; up; decrease; drop; dropped; falling; fallen; good; fine; ok; flat; reassuring; abnormal; deranged
  # The laboratory's marks. A bare letter counts only as a capital.
  high_mark: "(h); (hh); [h]; [hh]; h; hh; hi"
  low_mark: "(l); (ll); [l]; [ll]; l; ll; lo"
  abnormal_mark: "(!); (!!); (a); (aa); (c); (*); *; **; critical"
  pad_positive: positive; pos; +ve; (+); +; ++; +++; ++++; trace; small; moderate; large; present
  pad_negative: negative; neg; -ve; (-); absent; none; nil; normal; no; clear; nad; unremarkable
  # After a pad's name these make it something else: "red cell casts".
  not_pad: casts; cast; pressure; culture; cultures; test; tests; gas
  irregular: irregular; irreg; irregularly irregular
  regular: regular; reg

  # ---- Specimens
  urine: urinalysis; dipstick; dip; ua; u/a; msu; urine dip; urine dipstick; urine; urinary
  csf: csf; cerebrospinal fluid; spinal fluid; lumbar puncture; spinal tap; lp
  other_fluid: pleural fluid; synovial fluid; joint fluid; ascitic fluid; aspirate; stool; fecal; sweat; arthrocentesis; thoracentesis; paracentesis
  venous: vbg; venous; venous blood gas; venous gas
  arterial: abg; arterial; arterial blood gas; arterial gas
  blood: "serum; plasma; bloods; cbc; fbc; capillary; gas; blood gas; bmp; cmp; labs; panel; u&e; u&es; lft; lfts; blood tests; blood work"
  # These name a specimen only where a test of it follows: "urine protein", but not "dark urine, protein 60".
  everyday: urine; urinary; stool; fecal; sweat; venous; arterial
  tested: ":; shows; showed; test; analysis; positive; negative; pos; neg; microscopy; no"

  # The number after one of these is no value of the patient's that DxPilot knows.
  other_value: fetal heart rate; fetal heart tones; fetal heartbeat; fetal pulse; fhr; fetal hr; pulse pressure; pulse width; vitamin k; vit k;
    direct bilirubin; indirect bilirubin; conjugated bilirubin; unconjugated bilirubin; bilirubin direct; mean corpuscular hemoglobin;
    mean cell hemoglobin; creatinine clearance; creatinine ratio; ck-mb; birth weight; dry weight; dry wt; fetal weight; fundal height; hemoglobin a2;
    fetal hemoglobin; mean platelet volume; pulmonary artery pressure; artery systolic pressure; ventricular systolic pressure;
    pulmonary systolic pressure; pulmonary artery systolic pressure; pa systolic pressure; rv systolic pressure; pa systolic; rv systolic;
    pulmonary arterial systolic pressure; predicted heart rate; artery saturation; transferrin saturation; iron saturation; end-tidal co2; potassium chloride; sodium chloride; calcium score; k-dur; k-lyte; calcium carbonate

# After a number these make it a dose, besides `not_values` of units.yaml.
doses: one; two; meq; mmol; iu; daily; bd; bid; tds; tid; qds; qid; qd; po; iv; prn; tablet; tab; min; mins; ms; mm; µg; ug; gram; grams; drops; puffs; sets

# What a word after a value says besides: "pulse 130, irregular".
after_value:
  pulse: {irregular: [irregular_pulse, present], regular: [irregular_pulse, absent]}

# Two readings in different positions that differ by this much are a finding. Without `signed`, either may be the higher.
differences:
  - {analyte: systolic, from: [lying, ""], to: standing, falls: 20, finding: postural_drop, signed: true}
  - {analyte: diastolic, from: [lying, ""], to: standing, falls: 10, finding: postural_drop, signed: true}
  - {analyte: pulse, from: [lying], to: standing, falls: -30, finding: postural_tachycardia, signed: true}
  - {analyte: systolic, from: [left], to: right, falls: 20, finding: pulse_deficit}

# What is called high for years, or in the past history, is a diagnosis.
standing: {systolic: history_hypertension}

# The second number of "120/80".
pairs: {systolic: diastolic}
# The second number of "14/15".
scales: {gcs: 15, pain_score: 10}
# A result that is older than this is from before the present illness.
past_from_days: 28
# A column with one of these in its name is not the analyte that it starts with: "Platelet distribution width".
names_something_else: ratio distribution direct indirect 100 mean motor verbal eye percentile
