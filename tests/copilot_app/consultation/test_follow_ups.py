"""Later messages that do not name what they are about. All patients are invented."""

import pytest

from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from kg_builder.reading.types import Patient


@pytest.fixture
def case_of(vocabulary):
    return lambda *messages: build_case(Consultation(tuple(map(Said, messages))), vocabulary)


@pytest.mark.parametrize(
    ("messages", "analyte", "oldest_first"),
    [
        (["lactate 4.4", "recheck 1.9"], "lactate", ["4.4", "1.9"]),
        (["sats 84% on air", "on oxygen, now 95"], "saturation", ["84", "95"]),
        (["creatinine 240", "was 95 yesterday"], "creatinine", ["95", "240"]),
        (["HR 128, BP 100/60", "now 90"], "pulse", ["128"]),
        (["HR 128", "has a cough", "now 90"], "pulse", ["128"]),
        (["K 5.9", "now 3 episodes of vomiting"], "potassium", ["5.9"]),
        (["cough, RR 12", "32*"], "breathing", ["32"]),
        (["dizzy, BP 190/60", "oops 90/60"], "systolic", ["90/60"]),
        (["tired, Na 152, K 4.1", "125, not 152"], "sodium", ["125"]),
        (["tired, Na 125, HR 125", "152 not 125"], "sodium", ["125"]),
        (["tired, K 4.0", "K 7.4", "please disregard that potassium result"], "potassium", ["4.0"]),
        (["tired, BP 120/80", "BP 70/40", "ignore the last BP"], "diastolic", ["120/80"]),
        (["tired, K 4.0", "K 7.4", "ignore that K, K 4.4"], "potassium", ["4.0", "4.4"]),
    ],
)
def test_values(case_of, messages, analyte, oldest_first):
    series = case_of(*messages).series[analyte]
    assert [m.written for m in (*series.earlier, series.latest)] == oldest_first


@pytest.mark.parametrize(
    ("reply", "patient"),
    [
        ("she's 73, not 37", Patient(73, "female")),
        ("oops, male", Patient(37, "male")),
        ("cough 3 days, not 37", Patient(37, "female")),
    ],
)
def test_age_and_sex(case_of, reply, patient):
    assert case_of("37F cough", reply).patient == patient


def test_the_other_side(case_of):
    assert case_of("61M right knee pain", "sorry, the other knee").stated["knee_pain"].side == "left"
    assert case_of("61M right knee pain", "other knee").stated["knee_pain"].side == "right"


@pytest.mark.parametrize("reply", ["forget the wheeze", "no wheeze, my mistake"])
def test_a_finding_is_taken_back(case_of, reply):
    case = case_of("cough and wheeze", reply)
    assert (case.status["wheeze"], case.status["cough"], case.conflicts) == ("absent", "present", ())


def test_a_message_about_another_patient_is_queried(case_of):
    assert "another patient" in case_of("71F hip pain", "8 year old boy with earache").notices[0]
    assert not case_of("71F hip pain", "sorry, 17F with hip pain").notices


def test_a_urea_takes_its_unit_from_the_creatinine(case_of):
    assert case_of("urea 22, creatinine 130").status["urea_high"] == "present"
    assert case_of("urea 22, creatinine 0.9").status["urea_high"] == "absent"
    assert case_of("urea 22").unread_values


@pytest.mark.parametrize(
    ("reply", "time"), [("that wheeze was two years ago", "past"), ("he had a wheeze two years ago too", "current")]
)
def test_a_finding_is_put_in_the_past(case_of, reply, time):
    assert case_of("cough and wheeze", reply).stated["wheeze"].time == time


@pytest.mark.parametrize(
    ("messages", "finding", "status"),
    [
        (["chest pain, troponin pending", "came back raised"], "troponin_high", "present"),
        (["30F pelvic pain. hCG sent", "it's negative"], "pregnancy_test_positive", "absent"),
        (["weak, potassium awaited", "back at 6.8"], "potassium_high", "present"),
        (["chest pain, troponin and d-dimer pending", "it's raised"], "d_dimer_high", None),
        (["chest pain, troponin pending, CRP sent", "it's raised"], "troponin_high", None),
        (["tired, HR 130, K 6.8", "those results were another patient's"], "potassium_high", None),
        (["tired, HR 130, K 6.8", "those results were another patient's"], "tachycardia", "present"),
        (["cough and wheeze", "no wheeze after all"], "wheeze", "absent"),
    ],
)
def test_a_message_about_the_one_before(case_of, messages, finding, status):
    assert case_of(*messages).status.get(finding) == status


def test_old_results_are_not_todays(case_of):
    series = case_of("dizzy, Hb 72", "has a cough", "oops, those labs are from 2 years ago").series["hemoglobin"]
    assert (series.latest, [m.written for m in series.earlier]) == (None, ["72"])


def test_a_repeat_goes_back_to_the_last_test(case_of):
    assert case_of("lactate 5.1", "had fluids", "repeat 2.2").series["lactate"].latest.written == "2.2"


@pytest.mark.parametrize(
    ("last", "still_gone"),
    [("it has come back", False), ("the pain's returned", False), ("it's back pain really", True), ("cough", True)],
)
def test_a_symptom_that_returns(case_of, last, still_gone):
    case = case_of("epigastric pain", "the pain has settled", last)
    assert ("epigastric_pain" in {mention.finding for mention in case.resolved}) == still_gone


@pytest.mark.parametrize(
    ("messages", "analyte", "oldest_first"),
    [
        (["faint, HR 80", "that pulse was an estimate, I counted 132"], "pulse", ["132"]),
        (["tired, Na 139", "the sodium was last year's. Today's is 117"], "sodium", ["117"]),
        (["tired, Na 139", "the sodium was fine, his 17 year old son is here"], "sodium", ["139"]),
        (["wheezy, SpO2 96%", "porter says she fell to 86 on room air"], "saturation", ["96", "86"]),
        (["lactate 2.2", "2 hrs later 5.1"], "lactate", ["2.2", "5.1"]),
    ],
)
def test_a_new_value_without_its_name(case_of, messages, analyte, oldest_first):
    series = case_of(*messages).series[analyte]
    assert [m.written for m in (*series.earlier, series.latest)] == oldest_first


@pytest.mark.parametrize(
    ("first", "expected"), [("Fever. No rash", "present"), ("Fever. No rash, no headache", "absent")]
)
def test_the_one_denied_symptom_has_begun(case_of, first, expected):
    assert case_of(first, "she has one now").status["rash"] == expected


def test_one_drugs_level_says_nothing_of_anothers(case_of):
    case = case_of("confused, lithium level 2.9", "acetaminophen level <10")
    assert case.status["drug_level_high"] == "present" and not case.resolved
    assert "drug_level_high" not in case_of("confused, acetaminophen level <10").status
