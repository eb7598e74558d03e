"""A patient over time. All patients are invented."""

import pytest

from copilot_app.consultation.events import Answered, Confirmed, Consultation, Paused, Recorded, Said
from copilot_app.consultation.replay import build_case
from copilot_app.output.current import current
from kg_builder.reading.types import Measurement, Patient


@pytest.fixture
def case_of(vocabulary):
    def build(*events):
        return build_case(Consultation(tuple(Said(e) if isinstance(e, str) else e for e in events)), vocabulary)

    return build


@pytest.fixture
def now(case_of, vocabulary):
    return lambda *events: {entry["id"]: entry for entry in current(case_of(*events), vocabulary)}


@pytest.mark.parametrize(
    "messages",
    [
        ["Na 133", "repeat sodium 118"],
        ["Na 133 → 118"],
        ["sodium fell from 133 to 118"],
        ["Na dropped from 133 to 118 overnight"],
        ["Na 133", "Na 118 on 14/03/2024"],
        ["Na 118 (was 133)"],
        ["Na 118 (133)"],
        ["Na 118 today, 133 yesterday"],
        ["Na 118. On admission Na 133"],
        ["Na 118", "yesterday Na was 133"],
    ],
)
def test_the_latest_value_is_current(case_of, now, messages):
    case, entry = case_of(*messages), now(*messages)["sodium_low"]
    assert (case.value("sodium"), case.series["sodium"].trend, case.series["sodium"].course) == (
        118,
        "falling",
        "worse",
    )
    assert (entry["status"], entry["value"], [e["value"] for e in entry["earlier"]]) == ("present", 118, [133])
    assert not case.conflicts


def test_recovery_keeps_the_worst_and_stays_evidence(case_of, now):
    messages = "pulse 112", "pulse 150", "after fluids pulse 84"
    case = case_of(*messages)
    assert (case.series["pulse"].worst.value, case.series["pulse"].course) == (150, "better")
    assert (case.stated["tachycardia"].time, "tachycardia" in case.abnormality) == ("past", False)
    assert (now(*messages)["tachycardia"]["status"], now(*messages)["tachycardia"]["value"]) == ("absent", 84)


@pytest.mark.parametrize(
    ("messages", "finding", "status", "conflict"),
    [
        (["wheezy", "the wheeze has settled"], "wheeze", "absent", False),
        (["pleuritic chest pain", "no chest pain now"], "pleuritic_chest_pain", "absent", False),
        (["chest pain", "no chest pain"], "chest_pain", "present", True),
        (["no confusion", "has become confused"], "confusion", "present", False),
        (["No confusion. Confused."], "confusion", "present", True),
        (["tachycardic", "HR 76"], "tachycardia", "absent", False),
        (["fever for two days", "T 36.9"], "fever", "present", False),
        (["K 6.9", "U&E normal"], "potassium_high", "present", False),
        (["K 6.9", "repeat U&E normal"], "potassium_high", "absent", False),
        (["glucose 2.1 mmol/L", "BP right arm 190/100, left arm 126/80"], "high_blood_pressure", "present", False),
        (["takes warfarin", "warfarin was stopped last month"], "on_anticoagulant", "absent", False),
        (["takes edoxaban", "warfarin was stopped last month"], "on_anticoagulant", "present", False),
        (["cough. Lactate 6 in 2019"], "lactate_high", None, False),
        (["cough. Troponin was normal two years ago"], "troponin_high", None, False),
    ],
)
def test_what_holds_now(case_of, now, messages, finding, status, conflict):
    assert now(*messages).get(finding, {}).get("status") == status
    assert bool(case_of(*messages).conflicts) == conflict


def test_current_has_implied_parents_and_comparators(now):
    found = now("Pleuritic chest pain. D-dimer >2000 ng/mL")
    assert found["chest_pain"]["status"] == "present"
    assert [found["d_dimer_high"][key] for key in ("value", "unit", "comparator")] == [2000, "ng/mL", ">"]


def test_a_baseline_is_no_reading_of_today(case_of):
    series = case_of("creatinine 310 (baseline 120)").series["creatinine"]
    assert (series.latest.value, series.baseline.value, series.trend) == (310, 120, "rising")
    usual = case_of("sats 89%, normal for him").series["saturation"]
    assert (usual.latest.value, usual.baseline.value) == (89, 89)


def test_a_corrected_value_leaves_no_trace(case_of):
    case = case_of("lactate 8.1", "sorry, lactate 1.8")
    assert (case.value("lactate"), case.series["lactate"].earlier, case.resolved) == (1.8, (), ())


@pytest.mark.parametrize("change", ["correction: he is 44 years old", Recorded(Patient(44))])
def test_values_are_judged_again_when_the_age_changes(case_of, change):
    assert case_of("4 year old boy, pulse 125").status["tachycardia"] == "absent"
    assert case_of("4 year old boy, pulse 125", change).status["tachycardia"] == "present"


def test_values_are_judged_again_when_she_is_pregnant(case_of):
    assert "severe_hypertension" not in case_of("31F, BP 166/100").status
    assert case_of("31F, BP 166/100", Answered(present=("pregnant",))).status["severe_hypertension"] == "present"


def test_a_new_measurement_wakes_a_paused_finding(case_of):
    paused = "K 6.2", Paused("potassium_high")
    assert (case_of(*paused).value("potassium"), "potassium_high" in case_of(*paused).status) == (None, False)
    assert case_of(*paused, "K 6.8").stated["potassium_high"].value == 6.8


def test_a_click_overrides_a_value(case_of):
    assert case_of("K 6.2", Answered(absent=("potassium_high",))).status["potassium_high"] == "absent"


def test_coded_values_join_the_timeline(case_of):
    case = case_of("Hb 11.2", Recorded(Patient(), measurements=(Measurement("hemoglobin", 64, "g/L", canonical=6.4),)))
    assert (case.value("hemoglobin"), case.series["hemoglobin"].trend) == (6.4, "falling")
    assert case.abnormality["hemoglobin_low"] > 1


def test_a_transcripts_values_wait_to_be_confirmed(case_of):
    said = Said("Doctor: What is wrong?\nPatient: My pulse is 130.", hold_transcript=True)
    assert (case_of(said).value("pulse"), case_of(said, Confirmed()).value("pulse")) == (None, 130)


def test_a_later_value_is_in_the_unit_of_an_earlier_one(case_of):
    assert case_of("glucose 19 mmol/L", "glucose 31").value("glucose") == 31


@pytest.mark.parametrize(
    ("messages", "finding", "side"),
    [
        (["left calf swelling", "my mistake, it's the right"], "calf_swelling", "right"),
        (["left calf swelling", "right, not left"], "calf_swelling", "right"),
        (["left calf swelling", "the right leg looks fine"], "calf_swelling", "left"),
        (["left calf swelling, left ear pain", "sorry, the ear pain is on the right"], "calf_swelling", "left"),
    ],
)
def test_a_correction_of_side(case_of, messages, finding, side):
    assert case_of(*messages).stated[finding].side == side


def test_a_correction_of_side_changes_a_finding_that_is_named_by_its_side(case_of):
    status = case_of("LUQ pain", "oops, right side").status
    assert ("ruq_pain" in status, "luq_pain" in status) == (True, False)


@pytest.mark.parametrize(
    ("message", "days"), [("I meant 2 weeks", 14), ("2 weeks, not 2 days", 14), ("rash for 2 weeks", 2)]
)
def test_a_correction_of_duration(case_of, message, days):
    case = case_of("headache for 2 days", message)
    assert (case.duration_days, case.duration_of("headache")) == (days, days)


def test_each_symptom_has_its_own_duration(case_of):
    case = case_of("cough for a month", "vomiting for 2 days", "also a rash")
    assert [case.duration_of(finding) for finding in ("cough", "vomiting", "rash")] == [30.44, 2, None]


@pytest.mark.parametrize(("later", "status"), [("SpO2 96% on 6 L", "present"), ("SpO2 96% on air", "absent")])
def test_a_saturation_that_needs_oxygen_has_not_recovered(now, later, status):
    assert now("SpO2 86% on air", later)["hypoxia"]["status"] == status
