"""Wordings that the vocabulary must read, each kind with near misses that it must not. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader


def present(text):
    """Return the findings that the text gives the patient, and all that they imply."""
    reader = default_reader()
    mentions = reader.read(text, near_matches=False).mentions
    return reader.vocabulary.with_ancestors(
        m.finding for m in mentions if (m.status, m.subject) == ("present", "patient")
    )


INJURIES = [
    ("Laceration of the left thumb.", "laceration thumb_injury skin_break"),
    ("3 cm lac L forearm.", "laceration forearm_injury"),
    ("Fractured ankle.", "broken_bone ankle_injury"),
    ("L wrist #.", "broken_bone wrist_injury"),
    ("Knee sprain.", "sprain knee_injury"),
    ("Burn to the right thigh.", "burn_injury thigh_injury"),
    ("Stabbed twice in the abdomen.", "penetrating_injury abdomen_injury"),
    ("Gunshot wound to the leg.", "penetrating_injury leg_injury"),
    ("Slipped and banged his head on the sink.", "head_injury fall"),
    ("Fell from a roof.", "fall high_energy_trauma"),
    ("Belted passenger, airbags deployed.", "road_accident"),
    ("Injury, other and unspecified, of the left heel.", "heel_injury"),
]
TERSE_COMPLAINTS = [
    ("Right side motor weakness.", "hemiparesis"),
    ("Stuporous mentality.", "reduced_consciousness"),
    ("Only responds to pain.", "reduced_consciousness"),
    ("Sudden mental change.", "confusion"),
    ("Passed clots and tissue.", "passed_tissue"),
    ("Chilling sense.", "chills"),
    ("Still convulsing for 20 mins.", "prolonged_seizure"),
    ("Speech is incomprehensible.", "aphasia"),
    ("FB in left eye.", "eye_particle_exposure"),
    ("Has not PU'd today.", "urinary_retention"),
    ("Fresh PV loss this morning.", "vaginal_bleeding"),
    ("Reduced BS on the left.", "unilateral_reduced_breath_sounds"),
    ("Thumb problem.", "hand_complaint"),
    ("Has a cold.", "common_cold_symptoms"),
]
SIGNS_AND_STUDIES = [
    ("CXR: the aortic knuckle is enlarged.", "xray_wide_mediastinum"),
    ("CT shows diverticula with adjacent stranding.", "diverticulitis_on_imaging"),
    ("MRI: tear of the posterior horn.", "imaging_meniscal_tear"),
    ("Severe lateral recess stenosis at L4-5.", "imaging_spinal_stenosis"),
    ("6 mm of midline shift.", "imaging_mass_effect"),
    ("Apprehension test is positive.", "apprehension_sign"),
    ("Bright red spot on the white of the right eye.", "blood_patch_eye"),
    ("JVP 16 cm.", "raised_jvp"),
    ("Bladder scan 700 ml.", "incomplete_bladder_emptying"),
]
HISTORY_AND_DRUGS = [
    ("Takes candesartan.", "on_arb on_raas_blocker"),
    ("Takes ramipril.", "on_ace_inhibitor on_raas_blocker"),
    ("Takes cyclobenzaprine.", "on_muscle_relaxant"),
    ("Cortisone shot in the shoulder.", "recent_joint_injection"),
    ("RA on methotrexate.", "history_rheumatoid_arthritis"),
    ("Known MS.", "history_multiple_sclerosis"),
    ("Going through a divorce.", "life_event"),
]
DICTATED = [
    ("The lips were noted to be dry.", "dry_mucous_membranes"),
    ("Her breathing remains fairly labored.", "respiratory_distress"),
    ("Dilatation of both pupils.", "dilated_pupils"),
    ("Takes Novolog and MiraLax.", "on_insulin on_laxative"),
    ("Umbilical hernia repair as an adult.", "history_hernia history_abdominal_surgery"),
    ("Troubled by chronic low back pain.", "lower_back_pain history_back_problems"),
    ("Severe mitral regurgitation.", "echo_regurgitation history_valve_disease"),
    ("A 3 cm mass lies in the right parietal lobe.", "imaging_brain_mass"),
    ("Insight seems limited and she is unkempt.", "poor_insight self_neglect"),
    ("He used to work as a driver, and lives in a nursing home.", "care_home_resident"),
    ("Headache: no trigger that she knows of.", "headache"),
    ("The knee is swollen, but the marrow is normal.", "knee_swelling"),
    ("Power in the right leg is 3 out of 5.", "leg_weakness"),
    ("Feels that her children would be better off without her.", "suicidal_thoughts"),
    ("Thunderclap headache.", "sudden_headache"),
    ("Assessment:\n1. Pneumonia.\n2. Morbid obesity.\n3. Tobacco abuse.", "obesity smoker"),
    ("Impression: ileus, status post open cholecystectomy.", "history_cholecystectomy"),
    ("Plan: double his furosemide.", "on_diuretic"),
    ("The needle was withdrawn when she began to wheeze.", "wheeze"),
    ("He can hardly swallow.", "dysphagia"),
    ("Barely conscious.", "reduced_consciousness"),
    ("Medications: digoxin, potassium, iron.", "on_potassium on_iron"),
    ("She was hospitalized last week.", "recent_hospital_stay"),
    ("Has a foreign body in the left ear.", "object_in_nose_or_ear"),
    ("Palpation over the left calf causes discomfort.", "calf_tenderness"),
]
NEAR_MISSES = [
    ("Brudzinski and Babinski were negative.", "meningism"),
    ("Brudzinski and Babinski were negative.", "babinski_sign"),
    ("It feels like something is stuck in his throat.", "irreducible_lump"),
    ("Had unprotected SI last week.", "suicidal_thoughts"),
    ("Swelling of the left ankle.", "bilateral_leg_swelling"),
    ("She was hospitalized in 1984.", "recent_hospital_stay"),
    ("Had an ERCP ten years ago.", "recent_endoscopy"),
    ("The back was prepped with alcohol.", "alcohol_use"),
    ("Hip pain. She was watched continuously throughout the procedure.", "constant_pain"),
    ("Impression: hypertension.", "history_hypertension"),
    ("Differential:\n1. Anemia.\n2. Hypothyroidism.", "history_hypothyroidism"),
    ("Assessment: bronchitis.\nPlan: smoking cessation.", "smoker"),
    ("Plan: give her furosemide.", "on_diuretic"),
    ("Plan: cholecystectomy.", "history_cholecystectomy"),
    ("Leg pain since 3/5.", "leg_weakness"),
    ("Back pain, for which she had an ultrasound of the abdomen.", "abdominal_pain"),
    ("Shoulder pain. It is difficult to reach behind her head.", "headache"),
    ("She is employed at a nursing home.", "care_home_resident"),
    ("Homicidal ideation: the patient denies this.", "thoughts_of_harming_others"),
    ("Marrow edema of the ankle.", "ankle_swelling"),
    ("The guidewire crossed the lesion.", "rash"),
    ("Spirometry is within normal limits.", "spirometry_restrictive"),
    ("Pain in the left side of the chest.", "flank_pain"),
    ("Poor at spelling, and has a headache.", "recurrent_episodes"),
    ("Lac 3.9, pH 7.21.", "laceration"),
    ("It feels like being stabbed in the back.", "penetrating_injury"),
    ("Stabbing in the left chest.", "penetrating_injury"),
    ("Flu shot in the arm.", "penetrating_injury"),
    ("Burning in the thigh.", "burn_injury"),
    ("Heart burn, worse at night.", "burn_injury"),
    ("She banged her head on a shelf.", "headache"),
    ("Stepped off a kerb.", "bony_step"),
    ("Fit for surgery.", "seizure"),
    ("Abdomen distended, absent BS.", "reduced_breath_sounds"),
    ("Has a cold foot.", "common_cold_symptoms"),
    ("Bladder scan 30 ml.", "incomplete_bladder_emptying"),
    ("Takes candesartan.", "on_ace_inhibitor"),
    ("Tylenol 3 times a day.", "on_opioid"),
    ("Cortisone shot in the shoulder.", "joint_prosthesis"),
    ("Ms. Example has a cough.", "history_multiple_sclerosis"),
    ("He is divorced.", "life_event"),
    ("She has been sick since Monday with a cough.", "vomiting"),
    ("Nose and throat are clear.", "throat_clearing"),
    ("Knee: no heat.", "cold_exposure"),
    ("Retina flat with no tears.", "sunken_eyes"),
    ("Shoulder shrug is strong.", "tics"),
    ("The line was flushed with saline.", "flushing"),
    ("Prognosis is guarded.", "peritonism"),
    ("The neck veins are not distended.", "raised_jvp"),
    ("Babinski is downgoing.", "babinski_sign"),
    ("Hematocrit fell to 24.", "fall"),
    ("Polyp at the hepatic flexure.", "flexural_rash"),
    ("Found with heat stroke.", "history_stroke"),
    ("Stands for prolonged periods.", "heavy_periods"),
    ("Abdomen: scaphoid and soft.", "bowel_sounds_in_chest"),
    ("The needle was passed through the soft tissue.", "passed_tissue"),
    ("Vaccination status: unknown.", "unvaccinated"),
    ("Extraocular movements are within normal limits.", "ophthalmoplegia"),
    ("Small bumps on the chest.", "direct_blow"),
    ("Sats 96% OA.", "history_osteoarthritis"),
]


WORDINGS = INJURIES + TERSE_COMPLAINTS + SIGNS_AND_STUDIES + HISTORY_AND_DRUGS + DICTATED


@pytest.mark.parametrize(("text", "findings"), WORDINGS)
def test_a_wording_is_read(text, findings):
    assert set(findings.split()) <= present(text)


@pytest.mark.parametrize(("text", "finding"), NEAR_MISSES)
def test_a_near_miss_is_not_read(text, finding, vocabulary):
    assert vocabulary.resolve(finding)
    assert finding not in present(text)
