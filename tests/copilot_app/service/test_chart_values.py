"""A chart's values are read, or else named as they were given. The patient is invented."""

import pytest

from tests.copilot_app.service.test_charts import chart, coded, day, in_words, status
from tests.invented_ehr import observation


def dated(label, value):
    return in_words(label, None, "survey", valueDateTime=value)


@pytest.mark.parametrize(("ago", "read"), [(60, "present"), (12, "absent")])
def test_the_date_of_the_last_period_is_read(ago, read):
    assert status(dated("LMP", day(ago)))["missed_period"] == read


@pytest.mark.parametrize(
    ("label", "value"), [("LMP", day(2000)), ("LMP", day(-5)), ("LMP", day(40)[:7]), ("Last seizure", day(30))]
)
def test_a_date_that_is_not_read_is_named(label, value):
    read = chart(dated(label, value))
    assert read.texts == () and read.notices[0].endswith(f"not counted: {label}.")


def test_a_complaint_that_is_filed_as_a_survey_is_read():
    assert status(in_words("Presenting complaint", "coughing up blood", "survey"))["hemoptysis"] == "present"


def test_a_number_that_is_not_counted_keeps_its_comparator_unit_and_mark():
    level = observation("", 40, "mg/L") | {"code": {"text": "Phenytoin"}, "interpretation": coded("HH")}
    level["valueQuantity"]["comparator"] = ">"
    assert chart(level).notices[0].endswith("Phenytoin >40 mg/L (critically high).")


@pytest.mark.parametrize("test", ["CT Angio Chest", "CHEST CTA W CONTRAST", "CT thorax, PE protocol"])
@pytest.mark.parametrize(
    ("text", "read"), [("Bilateral pulmonary emboli.", "present"), ("No pulmonary embolism.", "absent")]
)
def test_an_embolus_on_a_scan_of_the_chest_is_no_past_history(test, text, read):
    found = status({"resourceType": "DiagnosticReport", "code": {"text": test}, "conclusion": text})
    assert found["ct_pulmonary_embolus"] == read and "history_vte" not in found


@pytest.mark.parametrize(
    ("test", "text", "finding", "read"),
    [
        ("CXR", "Mild scoliosis. Right pneumothorax. Otherwise normal.", "xray_pneumothorax", "present"),
        ("Venous duplex", "1. Soft tissue oedema.\n2. Femoral deep vein thrombosis.", "ultrasound_dvt", "present"),
        ("CTPA", "Atelectasis. Pulmonary embolism. Otherwise unremarkable.", "ct_pulmonary_embolus", "present"),
        ("CXR", "Scoliosis. There is no\npneumothorax.", "xray_pneumothorax", "absent"),
        ("CTA thorax", "Nondiagnostic for pulmonary embolism.", "ct_pulmonary_embolus", None),
        ("CTPA", "Atelectasis. History of pulmonary embolism.", "ct_pulmonary_embolus", None),
    ],
)
def test_each_point_that_finds_something_is_a_result_of_its_scan(test, text, finding, read):
    assert status({"resourceType": "DiagnosticReport", "code": {"text": test}, "conclusion": text}).get(finding) == read


def test_a_name_in_a_conclusion_is_not_parted_from_its_title():
    report = {"resourceType": "DiagnosticReport", "code": {"text": "CXR"}, "conclusion": "Effusion. Told to Dr. Marsh."}
    assert chart(report).texts == ("CXR: Effusion.\nCXR: Told to Dr. [NAME].",)
