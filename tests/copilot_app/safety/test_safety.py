"""Triage with the shipped pack, through the product's own path. All patients are invented."""

import pytest

from copilot_app.consultation.events import Consultation, Said, SettingChosen
from copilot_app.copilot import Copilot
from copilot_app.output.as_json import as_json
from copilot_app.output.chart_note import chart_note
from copilot_app.reasoning.cautions import class_cautions
from ehr_store.store import RecordStore


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DXPILOT_HOME", str(tmp_path_factory.mktemp("home")))
        return Copilot("general", RecordStore())


@pytest.fixture
def assess(copilot):
    return lambda *messages: copilot.assess(Consultation(tuple(map(Said, messages))))


def listed(assessment):
    return {alert.condition.id: alert.state for alert in assessment.triage.alerts}


@pytest.mark.parametrize(
    ("text", "urgencies"),
    [
        ("22M periumbilical pain moving to RIF since yesterday, off food, tender RIF. T 37 HR 76", "emergency"),
        ("78M known heart failure, breathless at rest, orthopnoea, swollen legs 3 days. HR 84 sats 96%", "emergency"),
        ("68M chest pain. HR 72 BP 130/80", "emergency"),
        ("70F FAST +ve", "emergency"),
        ("40M with priapism since midnight", "emergency"),
        ("88M only responding to voice", "emergency"),
        ("29F headaches for two months, obese, swollen optic discs", "urgent emergency"),
        ("61F having a heart attack", "emergency"),
        ("74M stroke", "emergency"),
        ("74M stroke follow-up", "routine urgent"),
        ("59F\nPast medical history:\n- Previous pulmonary embolism\n- Stroke (2018)\n\nHR 72, SpO2 98%", "routine"),
        ("55F zorblax in the flimflam", "urgent"),
        ("68M stroke 3 years ago with residual right arm weakness. Here for flu shot", "routine"),
        ("55F. HR 70 BP 120/80", "routine"),
        ("70F here for a repeat prescription, feels well", "routine"),
        ("70M COPD review, at baseline, no new symptoms. sats 90% RA, RR 22 as usual", "routine"),
        ("24F sore throat 2 days, well, eating. T 36.8 HR 64 BP 94/60, usual for her", "routine self_care"),
        ("30M cough and cold. T 37.0 HR 80 BP 120/80 RR 21 sats 99%", "routine self_care"),
    ],
)
def test_urgency(assess, text, urgencies):
    triage = assess(text).triage
    assert triage.urgency in urgencies.split()
    assert triage.level.urgency == triage.reasons[0].urgency == triage.urgency


def test_words_about_nobody_have_no_urgency(assess):
    assert assess("hello").triage.urgency is None


def test_a_worse_vital_sign_never_makes_admission_less_likely(assess):
    chances = [assess(f"60F vomiting. HR {pulse} BP 124/80").triage.admission for pulse in (76, 104, 128)]
    assert chances[0] < chances[1] < chances[2]
    assert assess("60F vomiting").triage.admission == pytest.approx(chances[0])


def test_the_chance_of_admission_is_withheld_beside_a_critical_result(assess):
    assessment = assess("28M tired. K 7.2")
    assert assessment.triage.admission is None
    assert listed(assessment)["hyperkalemia"] == "confirmed"


@pytest.mark.parametrize(
    ("messages", "wanted"),
    [
        (["24F RIF pain 1 day, nausea, T 37.8, WCC 13, CRP 40", "serum hCG 2400"], "ectopic_pregnancy"),
        (["13M sudden lower abdominal pain and vomiting at 4am. No testicular pain"], "testicular_torsion"),
        (
            ["58F sudden pain in jaw and throat, 8/10 at onset. ECG nil acute."],
            "aortic_dissection myocardial_infarction",
        ),
        (["19M stab wound L chest, BP 80/50"], "tension_pneumothorax hemothorax"),
        (["70F FAST +ve"], "ischemic_stroke"),
    ],
)
def test_a_presentation_has_its_list_and_is_never_routine_with_it(assess, messages, wanted):
    assessment = assess(*messages)
    assert set(wanted.split()) <= set(listed(assessment))
    assert assessment.triage.urgency in ("emergency", "urgent")


def test_the_list_holds_nothing_impossible(assess):
    assert "ectopic_pregnancy" not in listed(assess("24M right lower abdominal pain"))
    assert "postpartum_hemorrhage" not in listed(assess("27F 7 weeks pregnant, heavy vaginal bleeding"))


def test_only_a_proper_result_excludes(assess, copilot):
    story = "44F pleuritic chest pain and SOB. On COCP. HR 104. D-dimer 1450"
    assert listed(assess(story, "CXR normal"))["pulmonary_embolism"] == "open"
    after = as_json(assess(story, "CTPA: no PE"), copilot.vocabulary)
    assert "pulmonary_embolism" in [entry["id"] for entry in after["excluded"] if entry["by"]]
    assert "pulmonary_embolism" not in [entry["id"] for entry in after["cannot_miss"]]


def test_first_actions_leave_out_what_is_done_and_the_place_fits_the_setting(assess, copilot):
    story = "62M chest pain and sweating for an hour"
    assert "ECG" in assess(story).triage.first_actions[0].text
    assert "ECG" not in assess(story, "ECG normal").triage.first_actions[0].text
    assert "ambulance" in assess(story).triage.disposition.where
    in_hospital = copilot.assess(Consultation((Said(story), SettingChosen("emergency"))))
    assert "ambulance" not in in_hospital.triage.disposition.where


@pytest.mark.parametrize(
    ("text", "silly"),
    [
        ("61M abdominal pain. BP 196/88 HR 92 RR 20 sats 97% T 36.6", "hypotension"),
        ("23M asthmatic, wheezy and breathless. HR 110 BP 120/80 T 37 sats 91% RR 30", "submersion"),
        ("27F 7 weeks pregnant, PV spotting, no abdominal pain", "sharp_pain"),
    ],
)
def test_no_question_is_answered_already_or_absurd(assess, text, silly):
    questions = assess(text).questions
    assert questions and not any(silly in question.findings for question in questions)


def test_an_open_entry_is_asked_about_before_the_ranking(assess):
    assessment = assess("61M abdominal pain. BP 196/88 HR 92 RR 20 sats 97% T 36.6")
    assert assessment.questions[0].why in [f"{a.condition.name} is not excluded." for a in assessment.triage.alerts]


def test_a_vague_opener_gets_an_opening_question(assess):
    assert assess("40F unwell").questions[0].id == "opening"
    assert "opening" not in [question.id for question in assess("40F unwell", "cough").questions]


def test_a_chart_note_calls_nothing_open_excluded_and_tells_of_an_unconfirmed_transcript(copilot):
    transcript = Said("Doctor: Any cough?\nPatient: Yes.\nDoctor: Any fever?\nPatient: No.", hold_transcript=True)
    text = chart_note(copilot.assess(Consultation((Said("60M chest pain"), transcript))), copilot).text
    assert "not yet excluded" in text and "Excluded by" not in text
    assert "transcript was given but not confirmed" in text


def test_normal_results_calm_a_grave_complaint_only_with_normal_vital_signs(assess):
    story = "47F pleuritic chest pain since yesterday, after a long flight"
    results = "CTPA: no PE. ECG normal. Troponin negative"
    assert assess(story, "HR 74 BP 126/78 sats 99%").triage.urgency == "emergency"
    assert assess(story, "HR 74 BP 126/78 sats 99%", results).triage.urgency != "emergency"
    assert assess(story, "HR 112 BP 126/78 sats 99%", results).triage.urgency == "emergency"


def test_a_review_lists_no_danger_that_the_patient_once_had(assess):
    assert listed(assess("70M annual review. Previous MI. Feels well")) == {}


def test_a_man_is_offered_no_pregnancy_test(assess):
    actions = assess("20M right iliac fossa pain since last night").triage.first_actions
    assert actions and not any("regnancy" in action.text for action in actions)


def test_an_unlikely_entry_makes_the_case_urgent_but_orders_no_test(assess):
    triage = assess("32F headache and fever for 2 days, aching all over").triage
    assert triage.urgency == "urgent" and triage.alerts
    assert not any("umbar puncture" in action.text for action in triage.first_actions)


def test_only_the_missing_vital_signs_are_asked_for(assess):
    assert "other vital signs" in assess("50F vomiting. HR 80").questions[0].text


@pytest.mark.parametrize(
    "text",
    [
        "68M previous stroke, residual right leg weakness. Repeat prescription",
        "52M low mood. He took an overdose at the age of 19",
        "8 week well baby visit. HR 145 RR 40",
    ],
)
def test_what_is_old_or_normal_for_the_age_raises_no_flag(assess, text):
    assert assess(text).triage.red_flags == ()


def test_a_child_who_takes_a_relatives_tablets_is_the_one_poisoned(assess):
    assert "overdose" in {flag.id for flag in assess("3 year old got into her aunt's pills").triage.red_flags}
    assert not assess("30F headache. Her brother took an overdose").triage.red_flags


def test_st_elevation_with_a_raised_troponin_confirms_infarction_unless_it_is_in_doubt(assess):
    story = "66M chest pain. Troponin raised"
    assert listed(assess(story, "ECG: anterior ST elevation"))["myocardial_infarction"] == "confirmed"
    assert listed(assess(story, "ECG: possible ST elevation"))["myocardial_infarction"] == "open"


def test_what_nobody_misses_is_not_listed(assess):
    entries = listed(assess("80M on warfarin, bumped his head"))
    assert "subdural_hematoma" in entries and "minor_head_injury" not in entries


def test_new_chest_pain_after_forty_is_an_emergency_until_there_is_an_ecg(assess):
    story = "52F chest discomfort since last night. HR 70 BP 124/76 sats 99%"
    assert ("cannot_miss", "emergency") in [(r.source, r.urgency) for r in assess(story).triage.reasons]
    after = assess(story, "ECG normal").triage
    assert ("cannot_miss", "urgent") in [(r.source, r.urgency) for r in after.reasons]
    assert "non-specific" not in after.reason
    assert assess("45M a cold and a cough, sore chest. T 37 HR 72 sats 99%").triage.urgency != "emergency"


def test_a_time_critical_condition_is_listed_without_its_usual_complaint(assess):
    assert "myocardial_infarction" in listed(assess("84F with diabetes and coronary disease, weak and nauseated"))


def test_what_a_red_flag_suspects_heads_the_list(assess):
    assert next(iter(listed(assess("55M known adrenal insufficiency, vomiting all day")))) == "adrenal_crisis"


def test_the_more_specific_of_two_flags_gives_the_reason(assess):
    assert assess("64M tearing chest pain, sweating").triage.reason == "Tearing pain."


def test_a_negative_pregnancy_test_is_named_as_what_excludes_an_ectopic(assess):
    triage = assess("31F pelvic pain since Monday. Urine hCG negative").triage
    assert "ectopic_pregnancy" in [entry.condition.id for entry in triage.excluded]


def test_an_errand_is_not_made_urgent_by_what_the_patient_once_had(assess):
    triage = assess("74F needs a repeat prescription. Previous pulmonary embolism and TIA").triage
    assert (triage.urgency, triage.alerts, triage.first_actions) == ("routine", (), ())


@pytest.mark.parametrize(
    ("story", "answer", "check"),
    [
        ("41M headache since yesterday", "it came on gradually", "headache_onset"),
        ("39F low back pain with sciatica", "no saddle anaesthesia", "cauda_equina"),
        ("5 year old with a fever and a rash", "non-blanching rash", "blanching"),
        ("79M hit his head on a door", "takes warfarin", "anticoagulant"),
    ],
)
def test_the_question_that_decides_urgency_is_asked_until_it_is_answered(assess, story, answer, check):
    assert check in [question.id for question in assess(story).questions]
    assert check not in [question.id for question in assess(story, answer).questions]


@pytest.mark.parametrize(
    ("note", "drug_class", "warning"),
    [
        ("28F wheezy, sats 90%", "benzodiazepine", "asthma attack"),
        ("31F breastfeeding, swollen calf", "anticoagulant", "while breastfeeding"),
        ("71M vomiting blood", "anticoagulant", "active bleeding"),
        ("77F orthopnoea, raised JVP", "calcium_channel_blocker", "heart failure"),
    ],
)
def test_a_caution_follows_the_present_illness(assess, copilot, note, drug_class, warning):
    assert warning in " ".join(class_cautions([drug_class], assess(note).case, copilot.safety).apply)


@pytest.mark.parametrize(
    ("text", "urgency"),
    [
        ("81F for her repeat medication. Past history: heart attack 2011, stroke 2016, heart failure", "routine"),
        ("74M, former smoker. Past history: hypertension, diabetes", "routine"),
        ("67F exertional chest pain for 3 years, now also at rest", "emergency"),
        ("66M takes warfarin. INR 2.9", "routine"),
        ("66M takes warfarin. INR 6.1", "urgent"),
        ("49F on haemodialysis. Creatinine 810 umol/L, urea 24", "routine"),
        ("49F on haemodialysis. Creatinine 810 umol/L, potassium 7.0", "emergency"),
        ("81F for her repeat medication. BP 78/40", "emergency"),
        ("76F on rivaroxaban, banged her head. Normal CT head", "urgent"),
        ("76F on rivaroxaban, banged her head today. Normal CT head two years ago", "emergency"),
    ],
)
def test_only_what_is_new_and_unexplained_calls_for_haste(assess, text, urgency):
    assert assess(text).triage.urgency == urgency


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("64M ?stroke", True),
        ("64M backache, ?aortic dissection please see", True),
        ("64M tired, r/o PE", True),
        ("64M tired. Any fever? Meningitis jab is up to date", False),
        ("64M off his food.\nImpression: probable sepsis", True),
        ("64M dizzy, referred as ?stroke", True),
        ("64M off his food.\nImpression: pulmonary embolism, less likely", False),
        ("64M off his food.\nImpression: no sign of meningitis, sepsis or stroke", False),
        ("64M with a cough. CTPA negative.\nImpression: possible pulmonary embolism", False),
        ("64M, annual review, feels well.\nImpression: stroke", False),
    ],
)
def test_a_working_diagnosis_keeps_the_urgency_up(copilot, text, counts):
    reasons = copilot.assess_text(text).triage.reasons
    assert any("working diagnosis" in reason.text and reason.urgency == "emergency" for reason in reasons) == counts


@pytest.mark.parametrize(
    ("text", "is_referral"),
    [
        ("72F rectal bleeding and change in bowel habit for 4 months, weight loss", True),
        ("58F bleeding after the menopause", True),
        ("58F bleeding after the menopause, soaking pads", False),
        ("72F rectal bleeding and change in bowel habit for 4 months, weight loss. Hb 76 g/L", False),
        ("72F rectal bleeding and change in bowel habit for 4 months, weight loss. HR 118", False),
        ("72M painless jaundice and weight loss for 3 weeks", False),
    ],
)
def test_a_stable_suspected_cancer_is_referred_and_not_sent_to_hospital(assess, text, is_referral):
    triage = assess(text).triage
    assert triage.urgency in ("urgent", "emergency")
    assert ("suspected-cancer referral" in triage.disposition.where) == is_referral


def test_an_old_complaint_is_new_only_once_it_is_acutely_worse(assess):
    assert "pulmonary_embolism" in listed(assess("66F short of breath for 4 years, worse since yesterday"))
    assert assess("66F known angina, chest pressure on stairs for 3 years, no change").triage.urgency != "emergency"


def test_no_chance_of_admission_stands_beside_a_grave_working_diagnosis(assess):
    assert assess("58M dizzy").triage.admission is not None
    assert assess("58M dizzy, ?stroke").triage.admission is None


LOW_RISK = "pleuritic chest pain. HR 80. No leg swelling. D-dimer negative"


@pytest.mark.parametrize(
    "operation",
    [
        "3 weeks after a hip replacement",
        "one week after knee arthroplasty",
        "day 6 after THR",
        "a fortnight after TKA",
        "3 weeks after an ACL reconstruction",
    ],
)
def test_a_d_dimer_does_not_exclude_an_embolism_in_the_weeks_after_an_operation(assess, operation):
    assert listed(assess(f"57F {operation}, {LOW_RISK}")).get("pulmonary_embolism") == "open"


def test_an_old_operation_does_not_keep_an_embolism_open(assess):
    assert "pulmonary_embolism" not in listed(assess(f"57F 9 years after a hip replacement, {LOW_RISK}"))


@pytest.mark.parametrize("story", ["51M exploding headache at the gym", "38F, a headache that exploded at lunch"])
def test_a_headache_that_explodes_is_an_emergency(assess, story):
    assessment = assess(story)
    assert assessment.triage.urgency == "emergency"
    assert "subarachnoid_hemorrhage" in listed(assessment)


def actions(assessment):
    return [action.text for action in assessment.triage.first_actions]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("51F adrenal insufficiency, vomiting all night", "Hydrocortisone"),
        ("70F history of breast cancer, upper back pain, both legs weak", "whole spine"),
        ("18 month old girl swallowed a coin battery", "X-ray"),
        ("50F took an overdose of glipizide", "glucose"),
    ],
)
def test_the_action_that_cannot_wait_comes_first(assess, text, first):
    assert first in actions(assess(text))[0]


def test_a_test_that_was_done_is_no_first_action(assess):
    story = "50M thunderclap headache 3 days ago"
    first, *later = actions(assess(story))
    assert "CT of the head" in first and "CT of the head" not in " ".join(later)
    assert not any("CT of the head" in action for action in actions(assess(story, "CT head normal")))


@pytest.mark.parametrize(
    ("onset", "results", "is_open"),
    [
        ("2 days ago", "CT head normal. Lumbar puncture normal", False),
        ("3 weeks ago", "CT head normal. Lumbar puncture normal", True),
        ("5 hours ago", "CT head normal", True),
    ],
)
def test_a_result_told_later_excludes_only_well_within_its_window(assess, onset, results, is_open):
    assert ("subarachnoid_hemorrhage" in listed(assess(f"50M thunderclap headache {onset}", results))) == is_open


@pytest.mark.parametrize(
    ("text", "moot"),
    [
        ("2 year old boy, accidental overdose", "suicidal_thoughts"),
        ("30F one week postpartum, severe headache, BP 170/112", "pregnant"),
        ("58F sudden hearing loss in the left ear", "sudden_onset"),
        ("60F on chemotherapy, T 38.4", "history_cancer"),
    ],
)
def test_a_moot_question_is_not_asked(assess, text, moot):
    asked = {finding for question in assess(text).questions for finding in question.findings}
    assert asked
    assert moot not in asked


def test_a_case_that_was_all_read_as_someone_elses_is_not_left_without_an_urgency(assess):
    assessment = assess("40F. Her neighbour has chest pain")
    assert assessment.triage.urgency == "urgent"
    assert assessment.questions[0].id == "opening"


def test_the_glucose_is_checked_whatever_was_swallowed(assess):
    assert "Check the bedside glucose." in actions(assess("2 year old girl swallowed her uncle's tablets"))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("69M temporal headache, tender scalp, jaw claudication", "steroid"),
        ("30F on fluoxetine and linezolid, agitated, sweaty, inducible clonus, T 39", "Stop the drugs"),
        ("44M dentist, needlestick 30 minutes ago", "HIV prophylaxis"),
        ("56F deaf in the right ear since yesterday", "tuning-fork"),
        ("19F took an overdose", "Ask whether it was meant"),
    ],
)
def test_what_cannot_wait_for_a_test_is_a_first_action(assess, text, wanted):
    assert any(wanted in action for action in actions(assess(text)))


def test_a_likely_condition_in_which_minutes_matter_is_seen_as_soon_as_a_flagged_one(assess):
    triage = assess("8 month old girl, episodes of screaming, drawing up her legs, pale, vomiting").triage
    assert not triage.red_flags
    assert triage.level.id == "within_15_minutes"


def test_no_action_is_repeated_or_beside_the_point(assess):
    assert " ".join(actions(assess("60M tearing chest pain"))).count("Pressure in both arms") == 1
    assert "paracetamol" not in " ".join(actions(assess("3 year old swallowed a button battery")))


@pytest.mark.parametrize(
    ("text", "is_routine"),
    [
        ("80F routine review. Atrial fibrillation, on warfarin. Stroke in 2012", True),
        ("80F routine review. Atrial fibrillation, on warfarin. Had a TIA yesterday", False),
        ("75M COPD, breathless on stairs as usual. sats 90% HR 76", True),
        ("75M COPD, breathless on stairs as usual. sats 84% HR 76", False),
        ("75M COPD, breathless on stairs as usual. sats 90% HR 118", False),
        ("75M COPD, usual breathlessness but worse this week. sats 90%", False),
        ("75M COPD, breathless, took his inhalers as usual. sats 90%", False),
        ("55M tight chest last night, gone now. ECG normal", False),
    ],
)
def test_a_known_illness_is_routine_only_while_nothing_has_changed(assess, text, is_routine):
    assert (assess(text).triage.urgency == "routine") == is_routine


def test_an_unlikely_entry_needs_its_grounds(assess):
    assert "snakebite_envenoming" not in listed(assess("50M dog bite to the hand, swollen and red"))
    assert "sickle_cell_disease" not in listed(assess("30M low back pain for 2 days"))
    assert "sickle_cell_disease" in listed(assess("30M with sickle cell disease, low back pain for 2 days"))


@pytest.mark.parametrize(("operation", "is_open"), [("left oophorectomy", True), ("both ovaries removed", False)])
def test_one_ovary_can_still_twist(assess, operation, is_open):
    entries = listed(assess(f"34F sudden right pelvic pain. Past history: {operation}"))
    assert ("ovarian_torsion" in entries) == is_open


def test_a_bowel_change_with_iron_deficiency_is_referred(assess):
    triage = assess("57M tired, with loose stools for 4 months. Lost 5 kg. Hb 106 g/L, ferritin 7").triage
    assert triage.level.id == "urgent_referral"


def test_cystitis_is_seen_the_same_day_once_there_is_a_fever(assess):
    story = "24F stinging on passing urine and frequency for 2 days. Not pregnant"
    assert assess(story).triage.urgency == "routine"
    assert assess(story, "now has a fever").triage.urgency == "urgent"


@pytest.mark.parametrize(
    ("story", "is_flagged"),
    [
        ("was caught sucking on his nan's verapamil", True),
        ("with no medical history helped herself to the sertraline", True),
        ("previously well, ate several of the capsules", True),
        ("drank some lamp oil", True),
        ("accidentally given tramadol", True),
        ("was alone with the box and four pills are unaccounted for", True),
        ("has never got into the medicines", False),
        ("got hold of some aspirin last summer. Earache today", False),
        ("ate lunch after ibuprofen", False),
        ("took her own montelukast", False),
        ("has a cough. Her brother got into the tablets", False),
    ],
)
def test_a_small_child_who_reached_a_medicine_may_be_poisoned(assess, story, is_flagged):
    flags = assess(f"3 year old {story}").triage.red_flags
    assert ("overdose" in {flag.id for flag in flags}) == is_flagged


def test_an_adult_who_got_hold_of_a_medicine_is_not_poisoned(assess):
    assert not assess("40M with a cough, got hold of some amoxicillin").triage.red_flags


@pytest.mark.parametrize(
    ("report", "is_open"),
    [
        ("Urgent MRI done: no compression of the cauda equina", False),
        ("MRI two years ago showed no cauda equina compression", True),
        ("MRI cannot exclude cauda equina compression", True),
        ("Awaiting MRI for cauda equina compression", True),
        ("MRI confirms cauda equina compression", True),
    ],
)
def test_only_this_illness_s_clear_scan_excludes_a_cauda_equina_syndrome(assess, report, is_open):
    assert ("cauda_equina_syndrome" in listed(assess("52F sciatica and saddle numbness", report))) == is_open


def test_labour_is_not_at_term_before_37_weeks(assess):
    assessment = assess("35F 32 weeks pregnant, contracting every 4 minutes")
    assert assessment.differential[0].condition.id == "preterm_labor"
    assert not any("term_pregnancy" in question.findings for question in assessment.questions)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("77M acute urinary retention, palpable bladder", "catheter"),
        ("20M threw a punch, has a cut on the knuckle", "hand surgeon"),
        ("25M type 1 diabetes, vomiting. Glucose 30 mmol/L, ketones 6, pH 7.1", "insulin infusion"),
        ("63F chest pain spreading to the left arm, sweating", "Aspirin"),
    ],
)
def test_first_actions_treat_as_well_as_test(assess, text, words):
    assert any(words in action.text for action in assess(text).triage.first_actions)
