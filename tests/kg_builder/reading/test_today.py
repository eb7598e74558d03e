"""Today's problem, what has gone, and who the patient is. All patients are invented."""

import pytest

from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Patient

LONG_NOTE = """A 68-year-old woman with longstanding tinnitus presents with fever and a cough for two days.
She has also been vomiting. In 2014 she had a rash.
Past medical history: asthma, constipation.
Review of systems: positive for fatigue and the cough. No headache."""


def mentions(text, **options):
    return default_reader().read(text, near_matches=False, **options).mentions


def salience(text):
    return {(mention.finding, mention.salience) for mention in mentions(text)}


def test_each_mention_has_its_part_in_the_visit():
    assert salience(LONG_NOTE) == {
        *[("fever", "complaint"), ("cough", "complaint"), ("vomiting", "today")],
        *[("tinnitus", "chronic"), ("history_asthma", "chronic"), ("constipation", "chronic")],
        *[("rash", "earlier"), ("fatigue", "review"), ("headache", "review")],
    }


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("He has had knee pain for ten years. This morning he woke with palpitations.", "palpitations"),
        ("At the last visit she was wheezy. She now has a headache.", "headache"),
        ("Comes in with a cough for a year. Some nausea for two days.", "cough"),
        ("Nausea all week.\nChief complaint: headache", "headache"),
        ("Longstanding tinnitus, worse today. Nausea for two days.", "tinnitus"),
    ],
)
def test_the_complaint(text, complaint):
    found = {mention.finding for mention in mentions(text) if mention.presenting}
    assert complaint in found
    assert found.isdisjoint({"knee_pain", "wheeze", "nausea"})


def test_a_chronic_symptom_is_not_the_length_of_the_illness():
    assert default_reader().read("Tinnitus for ten years. Vomiting since yesterday.").duration_days == 1


def test_each_symptom_has_its_own_duration():
    found = mentions("Cough for two weeks, and a rash for 3 hours")
    assert {m.finding: m.duration_days for m in found if m.finding in ("cough", "rash")} == {"cough": 14, "rash": 0.125}


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("The nausea has settled.", True),
        ("Nausea all morning, which has since resolved.", True),
        ("She had nausea. It went away after an hour.", True),
        ("No longer has nausea.", True),
        ("The nausea has almost gone.", False),
        ("The nausea settled with rest.", False),
        ("The nausea went away but came back.", False),
        ("The nausea has not resolved.", False),
        ("Nausea, and the bus has gone.", False),
    ],
)
def test_a_symptom_that_has_gone(text, gone):
    found = [mention for mention in mentions(text) if mention.finding == "nausea"]
    assert (found[-1].status, found[-1].resolved) == (("absent", True) if gone else ("present", False))


def test_what_has_gone_is_still_told_in_the_first_message_only():
    assert [mention.status for mention in mentions("Wheeze gone")] == ["present", "absent"]
    assert [mention.status for mention in mentions("Wheeze gone", message=1)] == ["absent"]


def test_a_pain_that_has_settled_at_a_site_is_still_there():
    assert {(m.status, m.time) for m in mentions("The pain has settled in the right iliac fossa")} == {
        ("present", "current")
    }


@pytest.mark.parametrize(
    "text", ["Warfarin stopped two weeks ago", "Used to take warfarin", "Warfarin held for surgery"]
)
def test_a_stopped_drug_is_past(text):
    assert [m.time for m in mentions(text) if m.finding == "on_anticoagulant"] == ["past"]


@pytest.mark.parametrize(
    ("text", "age", "sex", "guessed"),
    [
        ("40sF with a cough", 45, "female", set()),
        ("A man in his late 60s", 68, "male", set()),
        ("3/12 old, off feeds", 0.25, None, set()),
        ("She has a cough", None, "female", {"sex"}),
        ("Elderly, and he is confused", 80, "male", {"age", "sex"}),
        ("Discussed with cardiology, she advises an echo", None, None, set()),
        ("He has a 2 year old daughter", None, "male", {"sex"}),
        ("Tired. Looks after her 6 month old baby", None, "female", {"sex"}),
        ("We have a 6 month old with a fever", 0.5, None, set()),
        ("Her husband, 71, reports a cough", None, None, set()),
        ("Stent to the LAD", None, None, set()),
    ],
)
def test_a_guess_at_the_patient_is_marked(text, age, sex, guessed):
    reading = default_reader().read(text, near_matches=False)
    assert reading.patient == Patient(age and pytest.approx(age, rel=0.01), sex)
    assert reading.guessed == guessed


def test_a_guess_does_not_hide_the_known_patients_findings():
    found = mentions("He thinks that she is pregnant, he says, he is sure, he has asked", patient=Patient(26, "female"))
    assert "pregnant" in [mention.finding for mention in found]


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Chest X-ray normal.", "current"),
        ("Had a cough last year, and the chest X-ray today is normal.", "current"),
        ("Chest X-ray was normal last year.", "past"),
        ("In 2015, the chest X-ray was normal.", "past"),
        ("Previous chest X-ray normal.", "past"),
    ],
)
def test_a_normal_test_that_is_dated_is_not_todays(text, time):
    assert {mention.time for mention in mentions(text) if mention.status == "absent"} == {time}


def test_a_fever_with_its_reading_is_one_mention_and_can_be_the_complaint():
    (fever,) = [mention for mention in mentions("Fever 38.4 for 2 days. Some nausea.") if mention.finding == "fever"]
    assert (fever.value, fever.duration_days, fever.salience) == (38.4, 2, "complaint")
