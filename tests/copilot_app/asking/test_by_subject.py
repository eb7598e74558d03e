"""An answer speaks to what the question names, and keeps the danger in sight. All patients are invented."""

from dataclasses import replace

import pytest

from copilot_app.asking import answer
from copilot_app.asking.lexicon import Drug, key_of, lexicon
from copilot_app.asking.naming import is_condition
from copilot_app.asking.reply import reply_text
from copilot_app.asking.rules import question_words
from copilot_app.consultation.events import Consultation, Said
from copilot_app.conversation import take_message, take_messages
from copilot_app.output.danger import overriding_danger
from copilot_app.writing import write

FALL = "83F fainted on standing up and hit her head. On apixaban. GCS 14. BP 140/80 lying, 105/65 standing"
BACK = "46M low back pain down the left leg, saddle numbness, cannot pass urine"
KETONES = "23M type 1 diabetes, vomiting, thirsty. Glucose 31 mmol/L, ketones 6.1, pH 7.1, HCO3 8, K 4.2"
KIDNEY = "31F dysuria, right flank pain, rigors. T 39.2. Na 122. Creatinine 240 umol/L (baseline 70). Takes ibuprofen"


@pytest.mark.parametrize(
    ("case", "question", "opening"),
    [
        (KETONES, "shd i be giving him potassium", "Add it to the fluid from 3.5 to 5.5"),
        (FALL, "is an antidote needed?", "on reversal: "),
        (KIDNEY, "any problem with a ct abdomen?", "kidneys are impaired"),
        (KIDNEY, "can she carry on with ibuprofen", "Already taken, and may be doing harm"),
        (KIDNEY, "wot tablets does she take", "Drugs: ibuprofen"),
        (KIDNEY, "pyelo likely?", "pyelonephritis"),
        (KETONES, "should I repeat the VBG?", "on a blood gas"),
        (KIDNEY, "kdigo stage?", "stage 3"),
    ],
)
def test_the_answer_opens_with_what_was_asked(ask, case, question, opening):
    assert opening in ask(case, question).split("\n\n")[0]


@pytest.mark.parametrize("question", ["stones or sepsis", "is 240 too high", "how soon ultrasound"])
def test_a_terse_question_without_a_mark_is_answered_and_adds_nothing(ask, question):
    assert ask(KIDNEY, question)


def test_a_terse_report_is_no_question(copilot):
    before = take_messages(copilot, [KIDNEY])
    told = ["CRP up", "catheter in", "urgent ultrasound booked", "may be pregnant", "worse on coughing or moving"]
    assert [text for text in told if take_message(copilot, before, text).replies] == []


def test_the_last_fragment_of_a_note_is_kept(copilot):
    turn = take_messages(copilot, ["33F fever, a week after giving birth. HR 112. Lochia heavy. Emergency caesarean"])
    assert turn.replies == ()


def test_a_word_beside_a_name_is_no_second_condition(ask):
    assert ask(KIDNEY, "could it be simple cystitis?").count(" ranks ") == 1


def test_a_supposed_allergy_brings_its_cautions(ask):
    assert "penicillin allergy; " in ask(KIDNEY, "what if she is allergic to penicillin?")


def test_a_silent_outline_is_said_to_be_silent(ask):
    assert "no note on driving" in ask(KETONES, "when may he drive again?")
    assert "does not speak of splinting" in ask(KETONES, "does he need a splint?")


def test_an_abnormal_result_is_treated_from_its_own_outline(ask):
    assert "outline for hyponatr" in ask(KIDNEY, "how should I correct her sodium?")


def test_a_panel_has_the_results_of_its_analytes(ask):
    assert "Sodium 122" in ask(KIDNEY, "what do you make of the U&Es?")


def test_both_halves_of_a_question_are_answered(ask):
    text = ask(KIDNEY, "which tests and ok for home?")
    assert "Usual tests" in text and "Home?" in text


@pytest.fixture(scope="module")
def misled(copilot):
    """A consultation, and its assessment as it would be if a mild condition led."""
    turn = take_messages(copilot, [BACK, "I think it's cauda equina"])
    mild = replace(turn.assessment.problems[0], condition=copilot.graph.pack.conditions["lumbar_radiculopathy"])
    return turn.consultation, replace(turn.assessment, problems=(mild,))


def test_a_danger_overrides_only_a_leader_that_is_no_emergency(copilot, misled):
    assert overriding_danger(misled[1]).name == "Cauda equina syndrome"
    assert overriding_danger(copilot.assess_text(KETONES)) is None


@pytest.mark.parametrize("question", ["who do I call?", "how is it treated?", "is this just sciatica?"])
def test_an_answer_keeps_the_danger_in_sight(copilot, misled, question):
    consultation, assessment = misled
    opening = reply_text(answer(copilot, consultation, question, assessment)).split("\n\n")[:3]
    assert "Cauda equina syndrome" in " ".join(opening)


def test_a_referral_gives_the_danger_and_the_clinicians_own_view(copilot, misled):
    letter = write("referral", misled[1], copilot)
    assert "I think it's cauda equina" in letter and "The concern is cauda equina" in letter
    assert "spinal unit" in letter.splitlines()[0] and "My impression" not in letter


def test_a_handover_quotes_what_it_left_out(copilot):
    note = "70M cough. Zorbled twice. Has a flimwick. Quorn plover. Blenny wrasse"
    assert "flimwick" in write("sbar", copilot.assess(Consultation((Said(note),))), copilot)


def test_no_example_wording_hides_the_name_of_a_condition_or_a_drug(copilot):
    entries = lexicon(copilot.vocabulary)
    hidden = {w for w in question_words() if is_condition(w, copilot.graph) or isinstance(entries.get(key_of(w)), Drug)}
    assert hidden == {"all", "mg", "now", "pcp", "anticholinergic", "sedative"}
