"""Each part of a chart is read, named in a notice, or set aside for a stated reason. The patient is invented."""

import base64

import pytest

from copilot_app.consultation.charts import chart_events
from copilot_app.copilot import Copilot
from copilot_app.service.cds_card import card_for
from copilot_app.ui.consult.chat import describe
from tests.copilot_app.service.test_chart_shapes import diagnosis, labelled
from tests.copilot_app.service.test_charts import analytes, chart, coded, day, encounter, in_words, status
from tests.invented_ehr import observation

VISIT = encounter("now", 0, "arrived")
NAMED = {"code": {"text": "Widget"}}
VALUES = [
    {"valueQuantity": {"value": 3}},
    {"valueQuantity": {"unit": "g"}},
    {"valueString": "blue"},
    {"valueString": "See note"},
    {"valueBoolean": False},
    {"valueInteger": 0},
    {"valueCodeableConcept": coded("123")[0]},
    {"valueRatio": {"numerator": {"value": 1}, "denominator": {"value": 8}}},
    {"valueTime": "10:00:00"},
    {"valueSampledData": {"data": "1 2"}},
    {"dataAbsentReason": {"text": "lost"}},
    {"note": [{"text": "Phoned to the ward"}]},
    {"interpretation": coded("HH")},
    {"component": [NAMED | {"valueDateTime": day(3)}]},
]
RESOURCES = [
    *(
        {"resourceType": "Observation", "code": code, "category": coded(category)} | value
        for value in VALUES
        for code in (NAMED["code"], coded("999")[0])
        for category in ("laboratory", "survey")
    ),
    *({"resourceType": kind} for kind in ("Immunization", "ImagingStudy", "RiskAssessment", "Communication", "Media")),
    {"resourceType": "DiagnosticReport", "status": "registered"} | NAMED,
    {"resourceType": "DiagnosticReport", "result": [{"reference": "Observation/not-given"}]} | NAMED,
    {"resourceType": "DocumentReference"},
    {"resourceType": "Condition", "verificationStatus": coded("provisional")[0]} | NAMED,
    {"resourceType": "Procedure", "status": "completed", "performedDateTime": day(0)} | NAMED,
    {"resourceType": "Procedure", "status": "completed", "performedString": "last week"} | NAMED,
    {"resourceType": "Procedure", "status": "in-progress"} | NAMED,
]


def test_no_resource_vanishes():
    assert [each for each in RESOURCES if chart(VISIT, each) == chart(VISIT)] == []


def test_who_treats_and_who_pays_is_set_aside_and_an_odd_kind_is_not_quoted():
    assert chart(VISIT, {"resourceType": "Practitioner"}, {"resourceType": "Coverage"}) == chart(VISIT)
    assert chart({"resourceType": "[a](b)"}).gaps == ("Unknown resources, which DxPilot does not read: 1.",)


def test_a_comment_on_a_problem_is_counted():
    problem = {"resourceType": "Condition", "note": [{"text": "Worse"}]} | NAMED
    assert "Comments on problems" in chart(problem).notices[0]


def scan(name, text, **more):
    form = {"presentedForm": [{"data": base64.b64encode(text.encode()).decode()}]}
    return {"resourceType": "DiagnosticReport", "code": {"text": name}} | form | more


@pytest.mark.parametrize(
    ("impression", "is_found"),
    [
        ("IMPRESSION:\r\n1. No obstruction.\r\n\r\n2. Uncomplicated acute\r\nappendicitis.\r\n\r\nSigned.", True),
        ("Conclusion\nAcute appendicitis", True),
        ("IMPRESSION: No evidence of\nacute appendicitis.", False),
        ("IMPRESSION: NO EVIDENCE OF\nACUTE APPENDICITIS", False),
        ("IMPRESSION:\nNo abscess\nAcute appendicitis", True),
        ("IMPRESSION: Negative for:\n- acute appendicitis", False),
        ("IMPRESSION: Normal.\nQUESTION: appendicitis", False),
    ],
)
def test_a_whole_reports_impression_is_read_under_the_scans_name(impression, is_found):
    read = status(scan("CT abdomen", f"Technique: axial images.\n{impression}"))
    assert (read.get("inflamed_appendix_on_imaging") == "present") == is_found


def test_a_cover_sheet_does_not_hide_the_conclusion():
    assert (
        status(scan("MRI brain", "Open the viewer.", conclusion="Subdural haematoma."))["imaging_subdural"] == "present"
    )


def course(*ends):
    return {"dosageInstruction": [{"timing": {"repeat": {"boundsPeriod": {"end": end}}}} for end in ends]}


@pytest.mark.parametrize(
    ("dates", "is_taken"),
    [
        (course(day(200)), False),
        (course(day(10)), True),
        (course(day(200), None), True),
        ({"dispenseRequest": {"validityPeriod": {"end": day(400)}}}, False),
        ({"dispenseRequest": {"validityPeriod": {"end": day(60)}}}, True),
        ({"resourceType": "MedicationStatement", "effectivePeriod": {"end": day(90)}}, False),
    ],
)
def test_an_order_that_ended_long_ago_is_named_and_not_counted(dates, is_taken):
    order = {"resourceType": "MedicationRequest", "status": "active", "medicationCodeableConcept": {"text": "Naproxen"}}
    read = chart(order | dates)
    assert ("Naproxen" in str(read.texts), "Naproxen" in str(read.notices)) == (is_taken, not is_taken)
    assert not chart(order | dates, order).notices


def test_a_drug_may_be_named_only_by_its_ingredient():
    drug = {"resourceType": "Medication", "id": "m", "ingredient": [{"itemCodeableConcept": {"text": "warfarin"}}]}
    order = {
        "resourceType": "MedicationRequest",
        "status": "active",
        "medicationReference": {"reference": "Medication/m"},
    }
    assert chart(drug, order).texts == ("Medications:\n- warfarin",)


@pytest.mark.parametrize(("result", "is_read"), [("260385009", False), ("10828004", True)])
def test_an_illness_that_a_relative_did_not_have_is_no_history(result, is_read):
    illness = {"code": {"text": "Stroke"}, "modifierExtension": [{"valueCodeableConcept": coded(result)[0]}]}
    assert bool(chart({"resourceType": "FamilyMemberHistory", "condition": [illness]}).texts) == is_read


@pytest.mark.parametrize(("dates", "shown"), [({}, ""), ({"abatementDateTime": "2011-04-02"}, " (2011-04)")])
def test_a_past_illness_is_not_dated_by_its_recording(dates, shown):
    past = {"resourceType": "Condition", "clinicalStatus": coded("resolved")[0], "recordedDate": day(1)} | NAMED
    assert chart(past | dates).texts == (f"Past medical history:\n- Previous Widget{shown}",)


@pytest.mark.parametrize(
    ("name", "is_symptom"),
    [("Slurred speech", True), ("Pain in left leg", True), ("Acute back pain", True), ("Sepsis", False)],
)
def test_the_vocabulary_says_which_diagnoses_are_only_symptoms(name, is_symptom):
    assert chart(VISIT, diagnosis(name)).texts[0].startswith("Reason for visit") == is_symptom


def answer(code, text):
    return observation(code, None, "") | {"category": coded("survey"), "valueCodeableConcept": {"text": text}}


def test_a_yes_on_the_columbia_screen_counts_and_a_no_denies_nothing():
    assert status(answer("93250-9", "Yes"), answer("93249-1", "No"))["suicidal_intent"] == "present"
    assert "suicidal_thoughts" not in status(answer("93247-5", "No"))


@pytest.mark.parametrize(("said", "indicator"), [("Positive", "warning"), ("Negative", None)])
def test_a_worrying_answer_on_another_screen_gives_a_card(said, indicator):
    read = chart(in_words("ASQ suicide screen", said, "survey"))
    assert (card_for(Copilot(), read, []) or {}).get("indicator") == indicator


def test_a_coma_score_may_be_picked_from_a_list():
    parts = [answer("9267-6", "2 - To pain"), answer("9270-0", "2 (sounds)"), answer("9268-4", "4=Withdraws")]
    for given in (parts, [answer("9269-2", "8")]):
        assert [(each.analyte, each.value) for each in chart(*given).measurements] == [("gcs", 8)]


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("AVPU (Alert, Voice, Pain, Unresponsive)", "Alert"),
        ("Confusion Assessment Method (CAM)", "Negative"),
        ("Chest pain pathway", "Started"),
        ("Vomiting", "N/A"),
    ],
)
def test_a_flowsheets_label_is_no_finding(label, text):
    assert "present" not in status(in_words(label, text, "exam")).values()


@pytest.mark.parametrize(
    ("result", "read"),
    [
        (labelled("Bedside Glucose", 38, "mg/dL"), ["glucose"]),
        (labelled("Apical Heart Rate", 150, "/min"), ["pulse"]),
        (labelled("Temperature Temporal Artery", 39, "Cel"), ["temperature"]),
        (labelled("Platelets", 12, "x10E3/uL"), ["platelets"]),
        (labelled("Oral intake", 120, "mL"), []),
        (labelled("Glucose POC", 250, "mg/dL") | {"specimen": {"display": "Urine"}}, []),
    ],
)
def test_how_it_was_measured_is_no_part_of_a_label(result, read):
    assert analytes(result) == read


def test_the_chat_shows_only_the_latest_of_a_flowsheet():
    pulses = [observation("8867-4", 70 + ago, "/min") | {"effectiveDateTime": day(ago)} for ago in range(3)]
    shown = describe(chart_events(chart(encounter("stay", 2, "in-progress"), *pulses))[-1], Copilot())
    assert "70" in shown and "72" not in shown and shown.endswith("also read: 2")
