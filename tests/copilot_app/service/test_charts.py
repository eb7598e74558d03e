"""What of a chart is part of the case. The patient is invented."""

from datetime import date, timedelta

import pytest

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from ehr_store.sources.fhir.chart import read_chart
from tests.invented_ehr import PATIENT, observation


def day(ago):
    return (date.today() - timedelta(ago)).isoformat()


def encounter(name, ago, status, kind="AMB", **more):
    start = {"period": {"start": day(ago)}}
    return {"resourceType": "Encounter", "id": name, "status": status, "class": {"code": kind}} | start | more


def pulse(name):
    return observation("8867-4", 140, "/min") | {"encounter": {"reference": f"Encounter/{name}"}}


def chart(*resources, named=""):
    return read_chart([PATIENT, *resources], "chart", named)


def analytes(*resources, named=""):
    return [each.analyte for each in chart(*resources, named=named).measurements]


def test_a_stay_that_goes_on_is_not_hidden_by_an_appointment_during_it():
    physio = encounter("physio", 1, "finished")
    assert analytes(encounter("ward", 5, "in-progress", "IMP"), physio, pulse("ward")) == ["pulse"]
    assert analytes(encounter("ward", 400, "in-progress", "IMP"), physio, pulse("ward")) == []


def test_the_parts_of_an_encounter_count_and_another_encounter_is_said_to_be_left_out():
    ward, theatre = encounter("ward", 2, "in-progress"), encounter("theatre", 1, "in-progress")
    part = theatre | {"partOf": {"reference": "Encounter/ward"}}
    assert analytes(ward, part, pulse("theatre"), named="ward") == ["pulse"]
    apart = chart(ward, theatre, pulse("theatre"), named="ward")
    assert not apart.measurements and "another encounter: 1" in apart.notices[0]


@pytest.mark.parametrize(("ago", "counted"), [(1, ["sodium"]), (9, [])])
def test_a_result_of_no_encounter_counts_from_the_day_before(ago, counted):
    result = observation("2951-2", 116, "mmol/L") | {"effectiveDateTime": day(ago)}
    assert analytes(encounter("clinic", 0, "arrived"), result) == counted


@pytest.mark.parametrize(
    ("change", "read"),
    [
        ({}, ["glucose"]),
        ({"specimen": {"display": "Pleural fluid"}}, []),
        ({"code": {"text": "Glucose", "coding": [{"display": "Glucose [Moles/volume] in Urine"}]}}, []),
        ({"focus": [{"reference": "Patient/newborn"}]}, []),
    ],
)
def test_a_result_known_only_by_name_is_of_the_patients_blood_unless_it_says_otherwise(change, read):
    assert analytes(observation("", 1.9, "mmol/L") | {"code": {"text": "Glucose"}} | change) == read


def test_a_forbidden_drug_is_not_taken_and_one_without_a_name_is_counted():
    order = {"resourceType": "MedicationRequest", "status": "active"}
    forbidden = order | {"doNotPerform": True, "medicationCodeableConcept": {"text": "Ibuprofen"}}
    read = chart(forbidden, order | {"medicationReference": {"reference": "Medication/absent"}})
    assert read.texts == () and read.notices == ("Active drugs whose names the chart does not give: 1.",)


def test_a_reason_for_the_visit_may_be_a_link():
    visit = encounter("clinic", 0, "arrived", reasonReference=[{"reference": "Condition/c"}])
    read = chart(visit, {"resourceType": "Condition", "id": "c", "code": {"text": "Haemoptysis"}})
    assert read.texts[0] == "Reason for visit:\n- Haemoptysis"


@pytest.mark.parametrize(
    ("code", "label", "value", "unit", "read"),
    [
        ("2955-3", "Na", 110, "mmol/L", []),
        ("11948-7", "HR", 155, "/min", []),
        ("32717-1", "Na", 110, "mmol/L", ["sodium"]),
        ("99999-9", "Blood glucose", 2, "mmol/L", ["glucose"]),
        ("99999-9", "Plasma sodium", 110, "mmol/L", ["sodium"]),
        ("99999-9", "SpO2", 80, "%", ["saturation"]),
    ],
)
def test_a_label_that_urine_or_a_fetus_shares_is_not_trusted_under_an_unknown_code(code, label, value, unit, read):
    result = observation(code, value, unit)
    result["code"]["text"] = label
    assert analytes(result) == read
    assert any(label in notice for notice in chart(result).notices) == (not read)


def test_an_unknown_code_counts_where_the_specimen_is_blood():
    result = observation("99999-9", 110, "mmol/L") | {"specimen": {"display": "Venous blood"}}
    result["code"]["text"] = "Na"
    assert analytes(result) == ["sodium"]


@pytest.mark.parametrize(("name", "read"), [("Spot urine electrolytes", []), ("Renal profile", ["sodium"])])
def test_a_result_without_a_code_is_of_its_panels_specimen(name, read):
    result = observation("", 110, "mmol/L") | {"id": "na", "code": {"text": "Sodium"}}
    panel, links = {"code": {"text": name}, "effectiveDateTime": day(0)}, [{"reference": "Observation/na"}]
    assert analytes(result, panel | {"resourceType": "DiagnosticReport", "result": links}) == read
    assert analytes(result, panel | {"resourceType": "Observation", "hasMember": links}) == read
    assert analytes(panel | {"resourceType": "Observation", "component": [result]}) == read


def test_a_ward_brings_its_stay_and_a_session_does_not_bring_its_series():
    within = {"partOf": {"reference": "Encounter/whole"}}
    for kind, read in (("IMP", ["pulse"]), ("AMB", [])):
        whole, part = encounter("whole", 30, "in-progress", kind), encounter("part", 0, "arrived", **within)
        assert analytes(whole, part, pulse("whole"), named="part") == read


def test_encounters_that_are_part_of_each_other_are_read_once():
    one, other = (encounter(a, 0, "arrived", "IMP", partOf={"reference": f"Encounter/{b}"}) for a, b in ("ab", "ba"))
    assert analytes(one, other, pulse("b"), named="a") == ["pulse"]


@pytest.mark.parametrize(("kind", "read"), [("Cerebrospinal fluid", []), ("Venous blood", ["glucose"])])
def test_a_specimen_may_be_a_link_of_the_result_or_of_its_report(kind, read):
    result = observation("", 1.9, "mmol/L") | {"id": "g", "code": {"text": "Glucose"}}
    specimen, link = {"resourceType": "Specimen", "id": "s", "type": {"text": kind}}, {"reference": "Specimen/s"}
    report = {"resourceType": "DiagnosticReport", "specimen": [link], "result": [{"reference": "Observation/g"}]}
    assert analytes(result | {"specimen": link}, specimen) == read
    assert analytes(result | {"specimen": {"reference": "#s"}, "contained": [specimen]}) == read
    assert analytes(result, report, specimen) == read


def test_the_latest_value_is_the_latest_in_any_time_zone():
    earlier = observation("8867-4", 70, "/min") | {"effectiveDateTime": f"{day(0)}T12:00:00Z"}
    later = observation("8867-4", 140, "/min") | {"effectiveDateTime": f"{day(0)}T09:00:00-05:00"}
    assert [each.value for each in chart(later, earlier).measurements] == [70, 140]


@pytest.mark.parametrize(
    ("code", "label", "value", "line"),
    [
        ("5794-3", "Blood", "2+", "Urine Blood: 2+"),
        ("", "BP", "190/118", "BP: 190/118"),
        ("", "Platelets", "12,000", "Platelets: 12,000"),
    ],
)
def test_a_value_that_only_starts_with_a_number_is_read_whole(code, label, value, line):
    result = observation(code, None, "") | {"valueString": value}
    result["code"]["text"] = label
    assert chart(result).texts == (f"Results:\n- {line}",)


def test_a_test_that_failed_is_named_until_it_is_repeated():
    failed = observation("", None, "") | {"code": {"text": "Na (S)"}, "dataAbsentReason": {"text": "Clotted"}}
    repeated = observation("", 131, "mmol/L") | {"code": {"text": "Na (S)"}}
    assert chart(failed).notices == ("These tests gave no result: Na (S) (Clotted).",)
    assert chart(failed, repeated).notices == () and analytes(failed, repeated) == ["sodium"]


@pytest.mark.parametrize("value", ["n/a", None, float("nan")])
def test_a_quantity_without_a_number_is_named_and_the_rest_is_read(value):
    result = observation("2951-2", value, "mmol/L")
    result["code"]["text"] = "Sodium"
    read = chart(result, observation("8867-4", "140", "/min"))
    assert read.notices == ("These tests gave no result: Sodium.",) and read.measurements[0].value == 140


@pytest.mark.parametrize("written", ["01/31/2020", "31.01.2020"])
def test_a_result_with_a_date_of_another_form_is_said_to_be_left_out(written):
    read = chart(
        encounter("clinic", 0, "arrived"), observation("2951-2", 116, "mmol/L") | {"effectiveDateTime": written}
    )
    assert not read.measurements and "not written as FHIR requires: 1" in read.notices[0]


def test_a_range_is_read_as_words():
    cells = {"valueRange": {"low": {"value": 50}, "high": {"value": 100, "unit": "/hpf"}}, "valueQuantity": None}
    assert "Urine WBC: 50-100 /hpf" in chart(observation("", 0, "") | cells | {"code": {"text": "Urine WBC"}}).texts[0]


def test_only_a_recent_operation_that_was_done_is_read_and_the_rest_is_named():
    def procedure(name, ago, status="completed"):
        done = {"status": status, "performedDateTime": day(ago), "category": {"coding": [{"code": "387713003"}]}}
        return {"resourceType": "Procedure", "code": {"text": name}} | done

    others = [procedure("Appendectomy", 900), procedure("Splenectomy", 5, "not-done"), {"resourceType": "Composition"}]
    others.append(procedure("Syphilis screen", 3) | {"category": None})
    read = chart(encounter("clinic", 0, "arrived"), procedure("Knee replacement", 12), *others)
    assert read.texts == ("Surgical history:\n- Knee replacement 12 days ago",)
    assert read.notices == (
        "These procedures are not counted: Syphilis screen 3 days ago.",
        "Composition resources, which DxPilot does not read: 1.",
    )


def test_a_resolved_infarction_does_not_make_a_well_patient_urgent():
    resolved = {"clinicalStatus": {"coding": [{"code": "resolved"}]}, "onsetDateTime": "2019-03-01"}
    infarction = {"resourceType": "Condition", "code": {"text": "Myocardial infarction"}} | resolved
    read = chart(encounter("clinic", 0, "arrived"), infarction, observation("8867-4", 70, "/min"))
    assessment = Copilot().assess(Consultation(chart_events(read)))
    assert (assessment.case.status["history_mi"], assessment.triage.urgency) == ("present", "routine")


def coded(code):
    return [{"coding": [{"code": code}]}]


def in_words(label, text, category="laboratory", **more):
    given = {"code": {"text": label}, "valueString": text, "category": coded(category)}
    return observation("", None, "") | {"valueQuantity": None} | given | more


def status(*resources):
    return Copilot().assess(Consultation(chart_events(chart(*resources)))).case.status


def test_a_complaint_given_as_a_condition_is_the_reason_for_its_own_visit_only():
    def complaint(text, visit):
        link = {"encounter": {"reference": f"Encounter/{visit}"}}
        return {"resourceType": "Condition", "category": coded("reason-for-visit"), "code": {"text": text}} | link

    read = chart(encounter("now", 0, "arrived"), complaint("Headache", "now"), complaint("Rash", "then"))
    assert read.texts == ("Reason for visit:\n- Headache",)


@pytest.mark.parametrize("tags", ["(HCC)", "(CMS-HCC)", "(CMS/HCC V24) (HHS-HCC)"])
def test_a_tag_for_billing_is_no_part_of_a_problem(tags):
    read = chart({"resourceType": "Condition", "code": {"text": f"Emphysema {tags}"}})
    assert read.texts == ("Past medical history:\n- Emphysema",)


@pytest.mark.parametrize("label", ["Ketones, UA", "Ketones, Ur, POC", "Urine ketones, Qual"])
@pytest.mark.parametrize(("text", "read"), [("Negative", "absent"), ("Positive", "present")])
def test_a_comma_in_a_label_does_not_part_the_test_from_its_result(label, text, read):
    found = status(in_words(label, text))
    assert found["urine_ketones"] == read and "urine_nitrites" not in found


def test_the_impression_of_each_report_is_a_result():
    def report(name, text):
        links = {"code": {"text": name}, "result": [{"reference": f"Observation/{name[:2]}"}]}
        return {"resourceType": "DiagnosticReport"} | links, in_words("Impression", text, "imaging", id=name[:2])

    found = status(
        *report("XR Chest", "1. Clear bases. 2. Left pneumothorax."), *report("CT Brain", "Subdural haematoma.")
    )
    assert found["xray_pneumothorax"] == found["imaging_subdural"] == "present"


def test_a_culture_that_names_an_organism_is_positive_and_a_sterile_bottle_does_not_hide_it():
    grown = in_words("Culture, Blood", "Escherichia coli", interpretation=coded("AA"))
    assert status(grown)["blood_culture_positive"] == "present"
    assert "Escherichia coli" in chart(grown, in_words("Culture, Blood", "No growth")).notices[0]


def test_a_questionnaire_is_said_to_be_unread():
    score = observation("", 19, "") | {"code": {"text": "GAD-7 total"}, "category": coded("survey")}
    read = chart(score, in_words("Trouble relaxing", "Several days", "survey"))
    assert read.texts == () and "GAD-7 total 19" in read.notices[0] and "questionnaires" in read.notices[1]


def test_a_comment_on_a_spoilt_specimen_is_shown():
    result = observation("777-3", 31, "10*3/uL") | {"note": [{"text": "Run at the main site. Platelets clumped."}]}
    result["code"]["text"] = "PLT"
    assert chart(result).notices[0].endswith(": PLT (Platelets clumped).")


def test_an_operation_during_the_stay_is_read():
    done = {"status": "completed", "performedDateTime": day(3), "category": coded("387713003")[0]}
    operation = {"resourceType": "Procedure", "code": {"text": "Hip fixation"}} | done
    read = chart(encounter("ward", 5, "in-progress", "IMP"), pulse("ward"), operation)
    assert read.texts == ("Surgical history:\n- Hip fixation 3 days ago",)
