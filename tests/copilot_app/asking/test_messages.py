import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_app.asking import split_message

NOTE = "HPI: 34F (invented), RLQ pain. Pregnant?\nExam: guarding.\nImpression: appendicitis? torsion?"


@pytest.mark.parametrize(
    "text",
    [
        "Why not PE?",
        "what if she has a fever, a cough and sputum",
        "ok, but is haemoptysis common in PE",
        "Does fever make PE less likely",
        "With a normal CRP, is infection still likely?",
        "Pericarditis vs. MI",
        "causes of clubbing",
        "fever?",
    ],
)
def test_a_question_leaves_no_statement(text):
    assert split_message(text) == ("", (text,))


@pytest.mark.parametrize(
    "text",
    [
        "Chest pain ?cardiac, troponin 0.8",
        "Fever? No. Cough? Yes.",
        "Does not smoke",
        "Has the flu",
        "Vomited twice (blood?)",
        "Can walk only 20 metres",
        "When she stands up she feels dizzy",
        "A rash, which is itchy",
        'She asks "is it cancer?" and reports weight loss',
        "Doctor: Any chest pain?\nPatient: Yes. Could it be a heart attack?",
        "Do you have chest pain? It hurts when I walk. How long? Three days.",
        NOTE,
        "",
    ],
)
def test_a_statement_comes_back_untouched(text):
    assert split_message(text) == (text, ())


@pytest.mark.parametrize(
    ("statement", "gap", "question"),
    [
        ("She has a fever.", " ", "Why not pneumonia?"),
        ("no calf swelling,", " ", "could it still be PE?"),
        ("45M with RLQ pain, fever,", " ", "appendicitis?"),
        ("D-dimer is raised", " ", "what next?"),
        ("CRP is 90;", " ", "which test for fever"),
        (NOTE, "\n", "What if she has a fever?"),
    ],
)
def test_a_mixed_message_is_split(statement, gap, question):
    assert split_message(statement + gap + question) == (statement, (question,))


def test_a_finding_may_follow_a_question():
    statement, questions = split_message("Why PE? No fever.")
    assert (statement.strip(), statement.index("No"), questions) == ("No fever.", 8, ("Why PE?",))


@given(
    st.lists(st.sampled_from(["what if", "fever", "why", "she has", "?", ".", ",", "\n", "Plan:", "PE"]), max_size=25)
)
def test_every_word_goes_to_one_side(words):
    text = " ".join(words)
    statement, questions = split_message(text)
    assert sorted(re.findall(r"\w+", " ".join([statement, *questions]))) == sorted(re.findall(r"\w+", text))
