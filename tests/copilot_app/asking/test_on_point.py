"""An answer speaks to what was asked, and to the question before. All patients are invented."""

import pytest

from copilot_app.asking import split_message
from copilot_app.asking.reply import reply_text
from copilot_app.conversation import take_messages
from copilot_app.copilot import Copilot
from kg_builder.graph.graph import load_graph

CLOT = "41F sudden pleuritic chest pain and breathlessness, right calf swelling. HR 116, sats 93%. Takes Microgynon"
RETAINER = "69F COPD, breathless and wheezy, purulent sputum. ABG pH 7.29, pCO2 8.8 kPa, HCO3 30"


@pytest.fixture(scope="module")
def graph():
    return load_graph("general")


@pytest.fixture
def turn(graph):
    return lambda *messages: take_messages(Copilot(graph), messages)


@pytest.fixture
def ask(turn):
    return lambda *messages: reply_text(turn(*messages).replies[-1])


@pytest.mark.parametrize("line", ["Anion gap.", "Otherwise fine, eczema"])
def test_a_line_of_a_note_is_kept_however_like_a_question(line):
    note = f"30M sore wrist. {line}"
    assert split_message(note, lambda words: "wrist" not in words) == (note, ())


@pytest.mark.parametrize("text", ["what besides amoxicillin", "who admits this lot", "safe to give codeine"])
def test_grammar_knows_a_terse_question(text):
    assert split_message(text) == ("", (text,))


@pytest.mark.parametrize("text", ["what sounds like a faint", "who collapsed this morning", "ok to start per renal"])
def test_the_same_openings_may_tell(text):
    assert split_message(text) == (text, ())


def test_discharge_asks_only_with_a_mark(turn):
    assert [len(turn("25F dysuria", text).replies) for text in ("discharge", "discharge?")] == [0, 1]


def test_it_is_what_the_question_before_named(ask):
    chain = (CLOT, "could this be pericarditis?", "how do I confirm it?")
    both = ask(*chain, "and how is it treated?")
    assert both.index("Pulmonary embolism: model-written") < both.index("Pericarditis: model-written")
    assert "Pericarditis: model-written" not in ask(*chain, "no fever", "and how is it treated?")
    assert "naproxen" in ask(CLOT, "would naproxen help?", "is it safe?")


@pytest.mark.parametrize("question", ["what else could it be?", "is it safe to send her home?", "how urgent is it?"])
def test_an_it_that_means_the_case_is_left_alone(ask, question):
    assert "question before" not in ask(CLOT, "could this be pericarditis?", question)


def test_a_drug_is_blamed_for_the_leading_condition(ask):
    text = ask(CLOT, "could her tablets be behind this?")
    assert "is a known risk of ethinylestradiol" in text and "None of the findings" not in text


def test_a_result_names_the_drug_that_can_cause_it(ask):
    assert "can cause it: spironolactone" in ask("70M tired. On spironolactone. K 6.1", "why is his potassium high?")


def test_a_test_comes_with_the_score_that_decides_it(ask):
    assert ask(CLOT, "should I send a d-dimer?").startswith("Wells score for pulmonary embolism: 4.5")


def test_the_part_of_treatment_that_was_asked_comes_first(turn):
    assert "non-invasive ventilation" in turn(RETAINER, "should I start bipap?").replies[0].parts[0].text


def test_co2_is_the_gas_when_there_is_one(ask):
    assert "8.8 kPa" in ask(RETAINER, "how bad is the CO2?")


def test_critical_care_is_not_answered_as_going_home(ask):
    text = ask(CLOT, "ward or HDU?")
    assert "Home?" not in text and "NEWS2" in text


def test_a_discharge_letter_asks_for_no_assessment(ask):
    text = ask("24F dysuria and frequency for 2 days", "do me a discharge letter")
    assert "We saw this 24-year-old woman" in text and "grateful" not in text


def test_a_short_duration_is_written_once(ask):
    assert ask("63M crushing chest pain for 50 minutes", "write a handover").count("50 minutes") == 1


def test_an_incomplete_score_gives_the_band_reached_unless_that_reassures(ask):
    assert "Already: Medium risk" in ask("50M cough. RR 26, HR 115", "NEWS2?")
    assert "Low risk" not in ask("50M cough. RR 16, HR 80", "NEWS2?")


def test_a_procedure_is_asked_about_as_treatment(ask):
    assert "on dialysis:" in ask("66F weak. K 7.2, peaked T waves on ECG", "what about haemodialysis?")


def test_a_drug_that_goes_with_the_leading_condition_is_named(ask):
    assert "commoner on furosemide" in ask("70M hot red swollen big toe. On furosemide", "could it be his tablets?")
