"""An answer must not look away from an emergency, or from the condition asked about. All patients are invented."""

import pytest

from copilot_app.asking.reply import reply_text
from copilot_app.conversation import take_messages

THUNDERCLAP = "49M thunderclap headache an hour ago, neck stiffness, vomiting"
SHOCK = "60F fever, rigors, flank pain, dysuria. BP 82/50, HR 124"
BACK = "39F lower back pain after heavy lifting, going down both legs, with numbness"
SPRAIN = "25M twisted his ankle, swollen, can bear weight"
NO_DELAY = "This is an emergency, so the patient should not be at home"


@pytest.mark.parametrize("drug", ["ibuprofen", "aspirin", "enoxaparin"])
def test_a_drug_that_worsens_a_suspected_bleed_is_warned_of(ask, drug):
    assert "it can worsen bleeding, and this may be subarachnoid" in ask(THUNDERCLAP, f"is {drug} safe?")


def test_other_drugs_and_other_patients_are_not_warned_of_bleeding(ask):
    assert "worsen bleeding" not in ask(THUNDERCLAP, "is paracetamol safe?")
    assert "worsen bleeding" not in ask(SPRAIN, "is ibuprofen safe?")


def test_an_nsaid_in_shock_is_warned_of(ask):
    reply = ask(SHOCK, "is ketorolac safe?")
    assert "avoid while the blood pressure is low" in reply
    assert "This is an emergency" in reply


@pytest.mark.parametrize(
    "question",
    ["how often should her husband check on her at home?", "could the tests be done as an outpatient?"],
)
def test_an_emergency_is_not_left_at_home(ask, question):
    assert ask(SHOCK, question).startswith((NO_DELAY, "Home? No"))
    assert NO_DELAY not in ask(SPRAIN, question)


def test_life_after_the_emergency_is_no_delay(ask):
    assert NO_DELAY not in ask(SHOCK, "can she drive once she is home?")


def test_a_milder_conditions_note_does_not_open_an_emergencys_answer(ask):
    case = f"{BACK}. Saddle numbness"
    assert "None without red flags" not in ask(case, "is imaging needed?").split("\n")[0]
    assert "None without red flags" in ask("39F lower back pain after heavy lifting", "is imaging needed?")


@pytest.mark.parametrize(
    "messages",
    [
        ["He is scared of a brain tumour. Is that likely?"],
        ["his wife fears a brain tumour", "how likely is it?"],
        ["why not a brain tumour?", "how likely is that?"],
    ],
)
def test_that_is_the_condition_just_feared_or_asked_about(copilot, messages):
    turn = take_messages(copilot, ["30M band-like headache for 2 weeks, stress at work", *messages])
    reply = reply_text(turn.replies[-1])
    assert 'taken to mean "brain tumour"' in reply
    assert " ranks " in reply
