"""Typed messages, through the path that the chat and a batch use. All patients are invented."""

import pytest

from copilot_app.consultation.identity import other_patient
from copilot_app.conversation import take_messages
from copilot_app.copilot import Copilot
from kg_builder.graph.graph import load_graph

VITALS = "T 36.8 HR 74 BP 128/78 RR 14 sats 99"
ASKS_VITALS = "44M vomiting"
ASKS_ECG = f"71M palpitations. {VITALS}"
ASKS_SUICIDE = "52M feels hopeless"


@pytest.fixture(scope="module")
def graph():
    return load_graph("general")


@pytest.fixture
def after(graph):
    copilot = Copilot(graph)
    return lambda *messages: take_messages(copilot, messages)


@pytest.mark.parametrize(
    ("opening", "reply", "finding", "status"),
    [
        (ASKS_SUICIDE, "Nope.", "suicidal_thoughts", "absent"),
        (ASKS_SUICIDE, "no, never", "suicidal_thoughts", "absent"),
        (ASKS_SUICIDE, "no, but he drinks heavily", "suicidal_thoughts", "absent"),
        (ASKS_SUICIDE, "yes, for two weeks", "suicidal_thoughts", "present"),
        (ASKS_SUICIDE, "no allergies", "suicidal_thoughts", None),
        (ASKS_SUICIDE, "none of his family know", "suicidal_thoughts", None),
        (ASKS_SUICIDE, "no, he lives alone", "suicidal_thoughts", None),
        (ASKS_SUICIDE, "haven't asked", "suicidal_thoughts", None),
        (ASKS_VITALS, "they are all fine", "tachycardia", "absent"),
        (ASKS_VITALS, "not normal", "tachycardia", None),
        (ASKS_VITALS, "nil regular medication", "tachycardia", None),
        (ASKS_VITALS, "no, only tachycardic", "tachycardia", "present"),
        (ASKS_VITALS, "sinus rhythm", "hypoxia", None),
        (ASKS_ECG, "NSR", "ecg_atrial_fibrillation", "absent"),
        (ASKS_ECG, "no, not done yet", "ecg_atrial_fibrillation", None),
        (ASKS_ECG, "ECG still pending", "ecg_atrial_fibrillation", None),
    ],
)
def test_only_an_answer_answers(after, opening, reply, finding, status):
    assert after(opening, reply).assessment.case.status.get(finding) == status


def test_what_is_not_done_is_not_asked_again_and_stays_provisional(after):
    assessment = after(ASKS_ECG, "not been done").assessment
    assert assessment.questions[0].id != "ecg"
    assert "ecg_st_elevation" in assessment.triage.pending


@pytest.mark.parametrize(
    ("reply", "finding"), [("mg/dl", "glucose_low"), ("sorry, that's in mmol", "glucose_very_high"), ("mmHg", None)]
)
def test_a_unit_answers_for_a_value_without_one(after, reply, finding):
    assessment = after("60M sweating, glucose 34", reply).assessment
    assert {"glucose_low", "glucose_very_high"} & set(assessment.case.present) == ({finding} - {None})
    assert bool(assessment.notices) == bool(assessment.case.unread_values) == (finding is None)


def test_an_unread_number_is_asked_about_and_keeps_the_urgency_provisional(after):
    note = "33M sore throat and runny nose. Sodium 1180"
    asked = after(note).assessment
    assert "Sodium 1180" in asked.questions[0].text
    assert "sodium_low" in asked.triage.pending
    answered = after(note, "118").assessment
    assert (answered.case.value("sodium"), answered.case.unread_values) == (118, ())


@pytest.mark.parametrize(
    ("message", "age", "sex"),
    [
        ("Rang the surgeon and he will review", 29, "female"),
        ("elderly neighbour brought her in", 29, "female"),
        ("correction, 92 year old man", 92, "male"),
    ],
)
def test_a_guess_only_fills_a_blank(after, message, age, sex):
    patient = after("29F pelvic pain", message).assessment.case.patient
    assert (patient.age_years, patient.sex) == (age, sex)


def test_a_guess_does_fill_a_blank(after):
    assert after("cough", "he is wheezy").assessment.case.patient.sex == "male"


@pytest.mark.parametrize(
    ("message", "opinion"),
    [
        ("I reckon this is gout", "I reckon this is gout"),
        ("Looks like a DVT to me", "Looks like a DVT"),
        ("I suspect he has septic arthritis", "I suspect he has septic arthritis"),
        ("my money is on flibbertigibbet disease", "my money is on flibbertigibbet disease"),
        ("I think it's worse at night", None),
        ("I think she has a fever", None),
        ("he has gout", None),
    ],
)
def test_an_opinion_is_a_working_diagnosis_and_no_evidence(after, message, opinion):
    before, case = after("66M swollen knee").assessment.case, after("66M swollen knee", message).assessment.case
    assert [phrase.text for phrase in case.working_diagnosis] == [opinion] * bool(opinion)
    assert (message in case.evidence_text) == (opinion is None)
    assert (case.present == before.present) == bool(opinion)


@pytest.mark.parametrize(
    ("message", "guess"),
    [
        ("19F fever headache stiff neck meningitis?", ["meningitis?"]),
        ("80M cough and fever?", []),
        ("cough with fever in pneumonia?", None),
        ("what causes cough and fever in a 40 year old man?", None),
    ],
)
def test_a_guess_at_the_end_does_not_make_a_statement_a_question(after, message, guess):
    turn = after(message)
    assert ("fever" in turn.assessment.case.present, bool(turn.replies)) == (guess is not None, guess is None)
    assert [phrase.text for phrase in turn.assessment.case.working_diagnosis] == (guess or [])


@pytest.mark.parametrize(("message", "asks"), [("gout or septic arthritis", True), ("no gout or diabetes", False)])
def test_a_choice_of_conditions_is_a_question(after, message, asks):
    turn = after("66M swollen knee", message)
    assert (bool(turn.replies), len(turn.assessment.case.texts)) == (asks, 1 if asks else 2)


def test_a_new_deficit_is_an_emergency_however_old_the_first_complaint(after):
    flags = after("64F cough for two months", "aphasia since this morning").assessment.triage.red_flags
    assert "aphasia" in [finding for flag in flags for finding in flag.findings]


@pytest.mark.parametrize(
    ("file", "differs"),
    [
        ("71 year old woman, cough", "sex"),
        ("34 year old man, cough", "age"),
        ("MRN: 7700123\nCough", "record number"),
        ("Name: Bea Sample\nCough", "name"),
        ("70 year old man. MRN 0044-1122\nName: EXAMPLE, Adam", None),
        ("She said the cough is worse", None),
    ],
)
def test_a_file_that_seems_to_be_another_patients(after, file, differs):
    reason = other_patient(after("Name: Adam Example\nMRN: 441122\n71M cough").assessment.case, file)
    assert reason.endswith(f"different {differs}.") if differs else reason == ""
