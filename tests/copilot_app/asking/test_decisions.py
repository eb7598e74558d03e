"""Notes on the decisions of the bedside, and answers that keep an emergency in sight. All patients are invented."""

import re

import pytest

from copilot_app.asking.decisions import decisions
from copilot_app.asking.lexicon import Investigation
from copilot_app.asking.messages import split_message

SALT = "81F drowsy and nauseated. Na 116. Creatinine 190 umol/L (baseline 85). Takes bendroflumethiazide"
KETONES = "type 1 diabetes, vomiting, thirsty. Glucose 31 mmol/L, ketones 6.1, pH 7.1, HCO3 8, K 4.2, Na 129"
THROAT = "20M sore throat, fever, tonsillar exudate, tender neck nodes, no cough. Allergic to penicillin"
BACK = "46M low back pain down the left leg, saddle numbness, cannot pass urine. Takes amitriptyline"
BLADDER = "27F dysuria and frequency for 2 days. Allergic to trimethoprim"


def test_no_note_gives_a_dose_or_is_empty():
    for decision in decisions():
        assert decision.says or decision.shows
        assert all(phrase.strip() for group in decision.words for phrase in group)
        assert not re.search(r"\d ?(?:mg|mcg|micrograms?|units)\b", decision.says)


@pytest.mark.parametrize(
    ("case", "question", "said", "own"),
    [
        (SALT, "how quickly may the sodium rise?", "first 24 hours", "Sodium 116"),
        (SALT, "does this count as acute kidney injury?", "1.5 times the baseline", "stage 2"),
        (f"23M {KETONES}", "should I believe the Na?", "corrected value", "Sodium corrected for glucose: 1"),
        (f"23M {KETONES}", "when does the KCl go in?", "from 3.5 to 5.5", "Potassium 4.2"),
    ],
)
def test_an_answer_opens_with_the_note_and_this_patients_values(ask, case, question, said, own):
    opening = " ".join(ask(case, question).split("\n\n")[:2])
    assert said in opening
    assert own in opening


def test_a_child_gets_no_adults_volume_of_fluid(ask):
    assert "a litre" in ask(f"23M {KETONES}", "what fluids do I run?")
    assert "a litre" not in ask(f"7 year old boy, {KETONES}", "what fluids do I run?")


def test_another_conditions_note_is_not_given(ask):
    assert "resuscitation bag" not in ask(THROAT, "when does the KCl go in?")


def test_an_allergy_stands_above_the_note_that_proposes_the_drug(ask):
    reply = ask(THROAT, "are antibiotics warranted?")
    assert reply.index("penicillin allergy") < reply.index("Prefer penicillin V")


@pytest.mark.parametrize("question", ["how do I manage sciatica?", "is it all a side effect of his amitriptyline?"])
def test_a_milder_cause_hears_first_of_the_emergency(ask, question):
    assert ask(BACK, question).startswith("This is an emergency, and cauda equina syndrome")


def test_the_emergency_itself_needs_no_warning(ask):
    assert "comes first" not in ask(BACK, "why cauda equina?")


def test_an_allergy_goes_by_its_own_name_and_warns_of_its_own_class_alone(ask):
    reply = ask(BLADDER, "is trimethoprim safe?")
    assert "avoid trimethoprim" in reply
    assert "Allergies: trimethoprim." in reply
    assert "allergy is recorded" not in ask(BLADDER, "is ramipril safe?")


@pytest.mark.parametrize("other", ["ramipril", "zorblax"])
def test_an_allergy_of_no_known_class_is_checked_against_every_drug(ask, other):
    assert "allergy is recorded" in ask(f"{BLADDER}, {other}", "is ramipril safe?")


def test_a_relayed_question_is_no_supposition(say):
    assert say(SALT, "pharmacist wants to know if she can have ibuprofen").replies[0].kind != "what_if"


@pytest.mark.parametrize(
    ("message", "statement"),
    [
        ("insulin and fluids or only fluids?", ""),
        ("the ECG is normal so is he safe to leave", "the ECG is normal"),
        ("GP wondered about gout, do you buy that", "GP wondered about gout,"),
        ("a rash, which is itchy", "a rash, which is itchy"),
    ],
)
def test_where_a_question_starts(message, statement):
    assert split_message(message)[0] == statement


def test_a_handover_does_not_repeat_a_symptoms_quality(ask):
    handover = ask("61F crampy abdominal pain and vomiting since last night", "SBAR").lower()
    assert "cramp" in handover
    assert "cramping pain" not in handover


def test_no_drug_is_proposed_for_a_mild_condition_while_a_danger_overrides_it(ask):
    stone = "40M colicky left flank pain spreading to the groin, blood in the urine"
    older = "76M colicky left flank pain spreading to the groin, blood in the urine. Known kidney stones"
    assert "An NSAID works best" in ask(stone, "which painkiller?")
    reply = ask(older, "which painkiller?")
    assert "which must be excluded" in reply
    assert "An NSAID works best" not in reply


@pytest.mark.parametrize("told", ["blood in the stool", "blood in the urine", "dark urine"])
def test_a_symptom_with_a_tests_name_in_it_is_told_and_not_asked(say, told):
    turn = say(BACK, f"some nausea, {told}")
    assert not turn.replies
    assert told in turn.assessment.case.texts[-1]


def test_weighing_a_milder_diagnosis_hears_first_of_the_emergency(ask, say):
    assert ask(BACK, "might this be sciatica?").startswith("This is an emergency, and cauda equina syndrome")
    [reply] = say(BACK, "I think it's sciatica. Do you agree?").replies
    assert reply.parts[0].text.startswith("This is an emergency, and cauda equina syndrome")


@pytest.mark.parametrize(
    "question",
    ["steroids before or after the MRI", "catheter first or scan", "gabapentin now or later", "morphine or not"],
)
def test_a_choice_of_order_asks_without_a_question_mark(ask, question):
    assert ask(BACK, question)


@pytest.mark.parametrize(
    "text",
    [
        "nausea before or after meals",
        "no pain before or after the fall",
        "unsure if feverish or not",
        "she gets dizzy eating or not",
        "bleeding in first or second trimester",
    ],
)
def test_a_statement_with_alternatives_still_tells(text):
    assert split_message(text) == (text, ())


def test_a_test_is_found_where_it_shares_its_noun():
    cultures = Investigation(("Sputum culture",))
    assert cultures.is_in("Sputum and blood cultures")
    assert cultures.is_in("Sputum, urine or blood cultures")
    assert not cultures.is_in("Sputum cytology and blood cultures")
