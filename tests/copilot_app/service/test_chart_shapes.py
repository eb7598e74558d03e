"""The less usual shapes in which EHRs give a chart's facts. The patient is invented."""

import base64

import pytest

from tests.copilot_app.service.test_charts import analytes, chart, coded, day, encounter, in_words, status
from tests.invented_ehr import observation


def labelled(label, value, unit, code=""):
    result = observation(code, value, unit)
    result["code"]["text"] = label
    return result


def report(name, *results, **more):
    held = [{key: value for key, value in each.items() if key != "effectiveDateTime"} | {"id": "1"} for each in results]
    dated = {"code": {"text": name}, "effectiveDateTime": day(0)}
    return {"resourceType": "DiagnosticReport", "contained": held, "result": [{"reference": "#1"}]} | dated | more


def test_a_result_inside_a_report_has_that_reports_time_and_specimen():
    blood, urine = report("U&E", labelled("K", 6.8, "mmol/L")), report("Urine salts", labelled("Na", 110, "mmol/L"))
    (potassium,) = chart(blood, urine).measurements
    assert (potassium.analyte, potassium.value, potassium.when) == ("potassium", 6.8, day(0))


@pytest.mark.parametrize("change", [{"status": "entered-in-error"}, {"encounter": {"reference": "Encounter/old"}}])
def test_a_result_inside_a_report_that_does_not_count_does_not_count(change):
    assert analytes(encounter("now", 0, "arrived"), report("U&E", labelled("K", 6.8, "mmol/L"), **change)) == []


@pytest.mark.parametrize(
    ("label", "code", "read"),
    [
        ("Plasma sodium level", "", ["sodium"]),
        ("SODIUM LVL", "", ["sodium"]),
        ("Blood sodium concentration", "99999-9", ["sodium"]),
        ("Urine sodium level", "", []),
        ("Sodium level", "2955-3", []),
    ],
)
def test_a_laboratorys_filler_words_are_no_part_of_a_label(label, code, read):
    assert analytes(labelled(label, 118, "mmol/L", code)) == read


def test_a_saturation_may_be_a_fraction():
    assert [each.value for each in chart(observation("2708-6", 0.79, "1")).measurements] == [79]


@pytest.mark.parametrize(("points", "read"), [((2, 3, 5), [10]), ((2, 3), []), ((2, 0, 5), [])])
def test_the_three_parts_of_a_coma_score_are_summed(points, read):
    parts = [observation(code, each, "") for code, each in zip(("9267-6", "9270-0", "9268-4"), points, strict=False)]
    for given in (parts, [in_words("Neuro checks", None, component=parts)]):
        assert [each.value for each in chart(*given).measurements] == read
        assert bool(chart(*given).notices) == (not read)
    assert [each.value for each in chart(*parts, observation("9269-2", 11, "")).measurements] == [11]


@pytest.mark.parametrize(
    ("marks", "read"),
    [
        ({"interpretation": coded("H")}, "present"),
        ({"referenceRange": [{"high": {"value": 2.0}}]}, "present"),
        ({"referenceRange": [{"high": {"value": 4.0}}]}, None),
        ({}, None),
    ],
)
def test_a_drugs_level_counts_when_the_laboratory_finds_it_high(marks, read):
    level = labelled("Digoxin Level, Random", 3.6, "ng/mL") | marks
    assert status(level).get("drug_level_high") == read
    assert any("3.6" in notice for notice in chart(level).notices) == (not read)


def diagnosis(text, icd10="", **more):
    coding = [{"system": "http://hl7.org/fhir/sid/icd-10-cm", "code": icd10}] * bool(icd10)
    return {
        "resourceType": "Condition",
        "code": {"text": text, "coding": coding},
        "encounter": {"reference": "Encounter/now"},
    } | more


@pytest.mark.parametrize(
    ("condition", "heading"),
    [
        (diagnosis("Slurred speech", "R47.81"), "Reason for visit"),
        (diagnosis("Dyspnea, unspecified type"), "Reason for visit"),
        (diagnosis("Septic shock", "R65.21"), "Assessment"),
        (diagnosis("Migraine"), "Assessment"),
        (diagnosis("Cough", "R05", category=coded("problem-list-item")), "Past medical history"),
        (diagnosis("Cough", "R05", encounter={"reference": "Encounter/then"}), "Past medical history"),
    ],
)
def test_a_diagnosis_of_the_visit_that_is_only_a_symptom_is_its_reason(condition, heading):
    assert chart(encounter("now", 0, "arrived"), condition).texts == (f"{heading}:\n- {condition['code']['text']}",)


def note(name, text, **more):
    content = [{"attachment": {"data": base64.b64encode(text.encode()).decode()}}]
    return {"resourceType": "DocumentReference", "id": name, "content": content} | more


def test_a_replaced_note_is_read_only_for_want_of_another_and_with_a_warning():
    replaces = [{"code": "replaces", "target": {"reference": "DocumentReference/first"}}]
    assert chart(note("first", "Wheeze."), note("second", "Stridor.", relatesTo=replaces)).texts == ("Stridor.",)
    alone = chart(note("first", "Wheeze.", status="superseded"))
    assert alone.texts == ("Wheeze.",) and "superseded" in alone.notices[0] and "superseded" in alone.gaps[0]


def test_a_comment_on_a_vital_sign_is_shown():
    pulse = labelled("Pulse", 70, "/min") | {"category": coded("vital-signs"), "note": [{"text": "thready, mottled"}]}
    assert chart(pulse).notices == ("These comments on vital signs are not read: Pulse (thready, mottled).",)


@pytest.mark.parametrize(("end", "written"), [("low", ">=50"), ("high", "<=50")])
def test_a_range_may_be_open(end, written):
    assert chart(in_words("Casts", None, valueRange={end: {"value": 50}})).texts == (f"Results:\n- Casts: {written}",)


@pytest.mark.parametrize(("lost", "is_pregnant"), [(60, False), (5, True), (400, True)])
def test_a_miscarriage_of_some_weeks_ago_ends_an_earlier_visits_pregnancy(lost, is_pregnant):
    booked = observation("11884-4", 8, "wk") | {"effectiveDateTime": day(90)}
    loss = {"resourceType": "Condition", "code": {"text": "Miscarriage"}, "onsetDateTime": day(lost)}
    assert ("weeks pregnant" in str(chart(encounter("now", 0, "arrived"), booked, loss).texts)) == is_pregnant


def test_an_arterial_lines_pressure_stands_over_an_earlier_cuffs():
    cuff = observation("8480-6", 132, "mm[Hg]") | {"effectiveDateTime": day(1)}
    assert status(cuff, observation("76215-3", 68, "mm[Hg]"))["hypotension"] == "present"
