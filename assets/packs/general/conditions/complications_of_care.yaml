# Model-written; not reviewed by clinicians.
category: Complications of care
conditions:
  post_tonsillectomy_bleeding:
    name: Bleeding after tonsillectomy
    synonyms: Post-tonsillectomy hemorrhage; Post-tonsillectomy bleed; Secondary tonsillar hemorrhage;
      Post-tonsillectomy bleeding
    broader: Postoperative hemorrhage
    icd10: J95.830
    subcategory: After an operation
    prevalence: 0.3
    age: 1y-90y
    peak: 4y-40y
    female_share: 0.52
    onset: sudden
    duration: 10min-2d
    urgency: emergency
    picture: Five to ten days after the tonsils were removed, or on the first day, the patient spits or vomits fresh
      blood. A clot or ooze is seen in the tonsil bed. A child may only swallow repeatedly.
    presents: operation_site_bleeding hematemesis hemoptysis
    requires: recent_tonsillectomy
    findings:
      usually: operation_site_bleeding sore_throat history_tonsillectomy tonsil_bed_bleeding
      often: mouth_bleeding postoperative_problem
      sometimes: hematemesis blood_down_throat hemoptysis tachycardia odynophagia
      occasionally: pallor hypotension fever halitosis hemoglobin_low
    tell_apart:
      postoperative_pain: There is blood in the mouth or a clot in the tonsil bed.
    tests: Vital signs and a look at the tonsil beds, without dislodging a clot; Blood count, clotting and cross-match
    treatment: Sit up and spit, nothing by mouth, and intravenous access. Give tranexamic acid. For brisk bleeding,
      press with epinephrine-soaked gauze and call anesthesia.
    drug_classes: tranexamic_acid
    refer: "To ENT now, even if it has stopped: a small bleed may herald a large one."
    return_if: Any more blood, repeated swallowing or faintness.
    exclude_by: ENT examination showing dry tonsil beds without clot, and a period of observation.
    not_excluded_by: Bleeding that has stopped, or a normal hemoglobin.
  postoperative_bleeding:
    name: Postoperative bleeding or hematoma
    synonyms: Postoperative hemorrhage; Postoperative hematoma; Wound hematoma; Post-procedural bleeding; Surgical site
      bleeding; Postoperative bleeding
    includes: Bleeding after tooth extraction
    icd10: L76.22 L76.32
    also_coded: L76.2 L76.3 K91.84 M96.83 N99.82
    subcategory: After an operation
    prevalence: 0.02
    age: 0d-110y
    peak: 25y-85y
    female_share: 0.5
    onset: either
    duration: 30min-1w
    urgency: urgent
    emergency_if: hypotension tachycardia neck_swelling
    picture: Hours or days after an operation or extraction, the wound oozes through its dressing or swells into a
      tense, bruised lump, often in a patient on a blood thinner.
    presents: operation_site_bleeding wound_bleeding
    requires: recent_surgery recent_tooth_extraction
    findings:
      usually: operation_site_bleeding
      often: swelling bruising wound_bleeding postoperative_problem
      sometimes: on_anticoagulant on_antiplatelet operation_site_pain hemoglobin_low tachycardia
        imaging_fluid_collection
      occasionally: lightheadedness hypotension
      against: fever skin_pus recent_tonsillectomy
    tell_apart:
      surgical_site_infection: The swelling is bruised rather than red, and there is no pus or fever.
    tests: Vital signs; Blood count and clotting; Ultrasound or CT for deep bleeding
    treatment: Firm pressure, and review of blood thinners. Resuscitate if shocked. A swelling in the neck threatens the
      airway and needs opening at once.
    drug_classes: tranexamic_acid
    refer: To the operating team today; now if the swelling grows or the pulse rises.
    return_if: Bleeding through the dressing, a growing swelling, faintness or trouble breathing.
  postoperative_pain:
    name: Postoperative pain
    synonyms: Acute postoperative pain; Post-surgical pain; Expected postoperative pain; Post-procedural pain
    icd10: G89.18
    also_coded: G89.1
    subcategory: After an operation
    prevalence: 0.03
    age: 0d-110y
    peak: 20y-80y
    female_share: 0.55
    onset: either
    duration: 6h-4w
    urgency: routine
    picture: Pain at the site of a recent operation, often as the block wears off or the tablets run out. The wound is
      clean and dry, and the vital signs are normal.
    presents: operation_site_pain pain
    requires: recent_surgery
    findings:
      always: pain
      usually: operation_site_pain
      often: postoperative_problem
      sometimes: tenderness on_opioid swelling pain_worse_on_movement abdominal_pain
      occasionally: nausea constipation prescription_request bruising
      against: fever skin_pus spreading_redness peritonism tachycardia dyspnea unilateral_leg_swelling crp_high
    tell_apart:
      surgical_site_infection: The wound is not red or discharging, and the pain is not rising day by day.
    tests: Vital signs and the wound; Blood count, CRP and imaging if the pain is increasing
    treatment: Regular simple pain relief, with a short course of an opioid if needed. First exclude a leak, collection,
      clot or tight cast.
    drug_classes: paracetamol nsaid opioid
    refer: To the operating team if it is getting worse.
    return_if: Rising pain, fever, discharge, vomiting, a swollen calf or breathlessness.
  wound_dehiscence:
    name: Wound dehiscence
    synonyms: Surgical wound dehiscence; Wound breakdown; Disruption of a surgical wound; Dehisced wound
    icd10: T81.31XA
    also_coded: T81.3
    subcategory: After an operation
    prevalence: 0.01
    age: 0d-110y
    peak: 30y-85y
    female_share: 0.52
    onset: either
    duration: 1h-2w
    urgency: urgent
    picture: A week or two after an operation the edges of the wound part, often after a cough or strain, and it leaks
      pink fluid.
    presents: wound_opened
    requires: recent_surgery wound_opened
    findings:
      always: wound_opened
      often: postoperative_problem
      sometimes: operation_site_pain obesity history_diabetes smoker operation_site_bleeding slow_healing
      occasionally: on_corticosteroid skin_pus
      against: high_fever
    tell_apart:
      surgical_site_infection: The wound gapes without spreading redness or pus.
    tests: Gentle probing for depth; A swab if infected
    treatment: Clean and dress a shallow wound. If deep layers or bowel show, cover with moist sterile gauze and keep
      fasting.
    refer: To the operating team today; now if the deep layers have parted.
    return_if: Fever, pus, a gush of fluid or anything bulging through.
  wound_aftercare:
    name: Healing wound
    synonyms: Wound check; Suture removal; Dressing change; Routine postoperative follow-up; Normal postoperative
      course; Surgical aftercare
    icd10: Z48.00 Z48.02 Z48.89
    also_coded: Z48.0 Z48.8 Z47.8
    subcategory: After an operation
    prevalence: 0.1
    age: 0d-110y
    peak: 5y-85y
    female_share: 0.48
    onset: either
    duration: 1d-6w
    urgency: routine
    picture: The patient returns as planned to have a wound checked, a dressing changed or stitches removed. It is
      clean, dry and closing.
    presents: wound_check suture_removal
    requires: wound_check suture_removal recent_surgery
    findings:
      usually: wound_check
      often: suture_removal recent_surgery skin_break
      sometimes: feels_well
      against: fever skin_pus spreading_redness wound_opened severe_pain dyspnea vomiting
    tell_apart:
      wound_infection: There is no spreading redness, pus or rising pain.
    tests: Inspection of the wound
    treatment: Change the dressing, and remove stitches when due.
    refer: Not needed.
    return_if: Redness, swelling, pus, fever or the wound opening.
  urinary_catheter_problem:
    name: Blocked or displaced urinary catheter
    synonyms: Blocked urinary catheter; Foley catheter malfunction; Catheter blockage; Dislodged urinary catheter;
      Urinary catheter malfunction; Blocked catheter
    includes: Nephrostomy tube problem; Suprapubic catheter problem
    icd10: T83.091A T83.021A
    also_coded: T83.0 Z46.6
    subcategory: Tubes and lines
    prevalence: 0.1
    age: 0d-110y
    peak: 60y-100y
    female_share: 0.25
    onset: sudden
    duration: 1h-3d
    urgency: urgent
    picture: A urinary catheter stops draining, leaks around the tube or falls out. The bladder fills and hurts.
    presents: catheter_problem urinary_retention
    requires: urinary_catheter
    findings:
      usually: catheter_problem
      sometimes: suprapubic_pain urinary_retention palpable_bladder hematuria oliguria postoperative_problem
      occasionally: cloudy_urine urine_clots agitation care_home_resident
      against: fever hypotension
    tell_apart:
      urinary_retention: A catheter is already in place.
    tests: Check for kinks; Bladder scan; Urine culture only if there are signs of infection
    treatment: Flush or replace the catheter. Replace a suprapubic one at once, before the track closes.
    refer: To urology if it cannot be replaced, or for clots or a nephrostomy.
    return_if: No drainage, fever, flank pain or heavy bleeding.
  feeding_tube_problem:
    name: Blocked or displaced feeding tube
    synonyms: Gastrostomy tube dislodgement; Gastrostomy malfunction; PEG tube malfunction; Dislodged feeding tube;
      G-tube dislodgement
    icd10: K94.23 Z43.1
    also_coded: K94.2 K94.13
    subcategory: Tubes and lines
    prevalence: 0.1
    age: 0d-110y
    peak: 0d-110y
    female_share: 0.5
    onset: sudden
    duration: 30min-3d
    urgency: urgent
    picture: A gastrostomy or jejunostomy tube falls out, blocks or leaks, in a patient who is otherwise as usual.
    presents: feeding_tube_trouble
    requires: feeding_tube
    findings:
      always: feeding_tube_trouble
      sometimes: care_home_resident history_stroke developmental_delay postoperative_problem
      occasionally: abdominal_pain vomiting
      against: fever peritonism
    tell_apart:
      perforated_viscus: The abdomen is soft, and feeds did not hurt.
    tests: The age of the track; Confirmation of position before feeding
    treatment: Keep a mature track open with a replacement tube within hours. Never replace blindly in a track under
      four weeks old. Flush a blockage with warm water.
    refer: To the team that placed it; now if the track is new.
    return_if: Pain with feeds, fever, leaking or bleeding.
  dialysis_access_failure:
    name: Failed dialysis access
    synonyms: Thrombosed dialysis fistula; Clotted AV fistula; Dialysis access malfunction; Clotted dialysis graft;
      Dialysis catheter malfunction
    icd10: T82.868A T82.590A
    also_coded: T82.4 T82.5 T82.8
    subcategory: Tubes and lines
    prevalence: 0.04
    age: 5y-110y
    peak: 45y-85y
    female_share: 0.45
    onset: sudden
    duration: 1h-1w
    urgency: urgent
    picture: A dialysis fistula loses its thrill, or a line will not run, and the session cannot be done.
    presents: dialysis_access_problem
    requires: dialysis
    findings:
      always: dialysis_access_problem
      often: device_problem
      sometimes: arm_swelling arm_pain missed_dialysis
      occasionally: potassium_high
      against: fever
    tell_apart:
      missed_dialysis_overload: Breathing and potassium are still normal.
    tests: Thrill and bruit; Potassium and ECG; Duplex ultrasound
    treatment: Arrange declotting or other access before the next session is due. Press on a bleeding point.
    refer: To the renal and vascular teams today.
    return_if: Breathlessness, weakness, fever, bleeding or a cold hand.
  missed_dialysis_overload:
    name: Fluid overload in kidney failure
    synonyms: Volume overload from missed dialysis; Fluid overload from missed dialysis; Uremia from missed dialysis
    broader: Fluid overload; End-stage renal disease
    icd10: N18.6 E87.70
    subcategory: Tubes and lines
    prevalence: 0.08
    age: 5y-110y
    peak: 40y-85y
    female_share: 0.45
    onset: either
    duration: 6h-1w
    urgency: emergency
    picture: A patient on dialysis misses a session or drinks too much, and becomes breathless, swollen and
      hypertensive. The potassium may be dangerously high.
    presents: dyspnea missed_dialysis
    requires: dialysis
    findings:
      usually: dyspnea missed_dialysis creatinine_high
      often: bilateral_leg_swelling high_blood_pressure orthopnea basal_crackles potassium_high xray_pulmonary_edema
      sometimes: weight_gain hypoxia nausea general_weakness raised_jvp
      against: fever
    tell_apart:
      acute_pulmonary_edema: It follows missed dialysis, with no sign of ischemia.
    tests: ECG and potassium; Chest X-ray; Weight against dry weight
    treatment: Sit up and give oxygen and nitrates. Treat a high potassium, and dialyze urgently.
    drug_classes: nitrate
    refer: To the renal team now.
    return_if: Breathlessness, weakness or palpitations.
