"""Advice for the days after, and the facts that a question holds. All patients are invented."""

import re

import pytest

from copilot_app.asking import aftercare
from copilot_app.asking.rules import data
from copilot_app.conversation import take_messages

LUNG = "24M sudden right pleuritic pain and breathlessness. Chest X-ray shows a pneumothorax"
BLADDER = "27F dysuria and frequency for 2 days, no fever. HR 72, BP 118/74, RR 14, sats 99%"
THROAT = "20M sore throat, fever, tonsillar exudate, tender neck nodes, no cough. Allergic to penicillin"


def test_no_note_gives_a_dose():
    for entry in data("aftercare")["notes"]:
        assert not re.search(r"\d ?(?:mg|mcg|micrograms?|units)\b", " ".join(entry.values()))


@pytest.mark.parametrize(
    ("case", "question", "opening"),
    [
        (LUNG, "when is he allowed on a plane", "No flying until a week after"),
        (LUNG, "might he get another one?", "About a third come back"),
        (BLADDER, "how many days should the course be", "three to five days"),
        (BLADDER, "do I have to see her again", "no better in 48 hours"),
        (THROAT, "time off college how long", "24 hours after the first antibiotic"),
    ],
)
def test_the_answer_opens_with_the_note_and_says_whose_it_is(ask, case, question, opening):
    text = ask(case, question)
    assert opening in text.split("\n\n")[0] and aftercare.NOT_REVIEWED in text


def test_advice_for_later_keeps_the_urgency_in_sight(ask):
    assert "needs care" in ask(LUNG, "when can he go back to the gym?")


def test_without_a_note_it_says_so_and_offers_what_there_is(ask):
    text = ask(BLADDER, "is she fit to fly?")
    assert text.startswith("DxPilot has no note on flying for acute cystitis")
    assert "In general:" in text and "What follow-up is needed?" in text


def test_a_named_condition_needs_no_patient(copilot):
    reply = take_messages(copilot, ["how long is measles contagious?"]).replies[0]
    assert "four days before the rash" in reply.parts[0].text


def test_going_home_comes_with_how_long_to_observe(ask):
    assert "repeat the X-ray before discharge" in ask(LUNG, "can he go home?")


def test_a_value_in_a_question_is_supposed_and_said_not_to_be_added(ask):
    text = ask(BLADDER, "can she go home with a BP of 78/40?")
    assert "not added to the case" in text and "78/40" in text and "Home? No" in text


def test_a_supposed_value_replaces_the_known_one(ask):
    assert "Home? No" in ask(BLADDER, "could she go home if her BP were 76/42?")
    assert "Supposing: low blood pressure" in ask(BLADDER, "should I give fluids with a BP of 80/55?")


def test_a_fact_given_as_a_reason_is_not_lost_in_silence(ask):
    assert 'not added to the case: "epilepsy"' in ask(BLADDER, "is ciprofloxacin safe given her epilepsy?")


@pytest.mark.parametrize("question", ["why not sepsis?", "what if she has a fever?", "trimethoprim?", "fever?"])
def test_what_a_question_is_about_is_not_called_a_lost_fact(ask, question):
    assert "Fact:" not in ask(BLADDER, question)


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("is epileptic", "history_epilepsy"),
        ("was swimming when she fainted", "syncope"),
        ("h/o cystitis but this pain is different, with rigors since this morning", "rigors"),
        ("Fact: does she ever have rigors, yes she has rigors", "rigors"),
    ],
)
def test_a_statement_that_is_like_a_question_reaches_the_case(say, text, finding):
    turn = say(BLADDER, text)
    assert turn.replies == () and finding in turn.assessment.case.status


def test_a_question_after_a_statement_is_answered(say):
    assert [reply.kind for reply in say(LUNG, "he is a smoker, when can he fly").replies] == ["flying"]


def test_a_short_name_is_the_drug_that_fits_the_case(ask):
    assert '"nitro" is taken to mean nitrofurantoin' in ask(BLADDER, "can I give nitro?")


def test_an_allergy_stands_before_the_usual_drug(ask):
    text = ask(THROAT, "does he need antibiotics?")
    assert text.index("penicillin allergy") < text.index("The outline for")
