"""A visit's coded diagnoses that are facts, and no impression. The patient is invented."""

import pytest

from tests.copilot_app.service.test_chart_background import assess, chart, sentences
from tests.copilot_app.service.test_charts import day
from tests.invented_ehr import observation


def diagnosis(name, code="", ago=0, **more):
    codings = [{"system": "http://hl7.org/fhir/sid/icd-10-cm", "code": code}] if code else []
    return {
        "resourceType": "Condition",
        "category": [{"coding": [{"code": "encounter-diagnosis"}]}],
        "code": {"text": name, "coding": codings},
        "encounter": {"reference": "Encounter/then" if ago else "Encounter/now"},
        "recordedDate": day(ago),
    } | more


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (diagnosis("", "Z3A.29"), ["29 weeks pregnant"]),
        (diagnosis("27 weeks gestation of pregnancy", recordedDate=None), ["27 weeks pregnant"]),
        (diagnosis("", "Z3A.22", ago=70), ["32 weeks pregnant"]),
        (diagnosis("Less than 8 weeks gestation of pregnancy", "Z3A.01"), ["Pregnant"]),
        (diagnosis("Supervision of elderly multigravida", "O09.529"), ["Pregnant"]),
        (diagnosis("Mild hyperemesis gravidarum", "O21.0"), ["Pregnant"]),
        (diagnosis("Anemia affecting pregnancy"), ["Pregnant"]),
        (diagnosis("Severe pre-eclampsia, complicating the puerperium", "O14.15"), []),
        (diagnosis("History of cholestasis during pregnancy"), []),
        (diagnosis("Encounter for pregnancy test, result negative", "Z32.02"), []),
        (diagnosis("Pregnancy", verificationStatus={"text": "provisional"}), []),
    ],
)
def test_a_diagnosis_tells_of_a_pregnancy(given, read):
    assert sentences(given) == read


def test_a_coded_delivery_ends_the_pregnancy_that_is_coded_with_it():
    stay = diagnosis("39 weeks gestation of pregnancy", "Z3A.39", 6), diagnosis("Single live birth", "Z37.0", 6)
    assert sentences(*stay) == ["Postpartum, 6 days ago"]
    assert assess(*stay).case.status.get("pregnant") != "present"


@pytest.mark.parametrize(
    "old",
    [
        diagnosis("24 weeks gestation of pregnancy", "Z3A.24", 800),
        diagnosis("Encounter for supervision of other normal pregnancy, second trimester", "Z34.82", 800),
        diagnosis("Anemia complicating pregnancy, third trimester", "O99.013", 800),
    ],
)
def test_a_pregnancy_of_years_ago_is_not_todays(old):
    assert assess(old).case.status.get("pregnant") != "present"


@pytest.mark.parametrize(
    ("given", "finding"),
    [
        (diagnosis("Long term (current) use of systemic steroids", "Z79.52"), "on_corticosteroid"),
        (diagnosis("Kidney transplant status", "Z94.0"), "history_transplant"),
        (diagnosis("Acquired absence of spleen", "Z90.81"), "asplenia"),
        (diagnosis("Chronic anticoagulation"), "on_anticoagulant"),
        (diagnosis("Cirrhosis of liver", "K74.60", recordedDate=day(500)), "history_cirrhosis"),
    ],
)
def test_a_standing_fact_among_the_visits_diagnoses_is_evidence(given, finding):
    assert assess(given).case.status[finding] == "present"


@pytest.mark.parametrize(
    "given", [diagnosis("Status epilepticus"), diagnosis("Lymphoma", "C85.90", onsetDateTime=day(200))]
)
def test_a_new_diagnosis_is_only_the_working_one(given):
    assert chart(given).texts == (f"Assessment:\n- {given['code']['text']}",)


@pytest.mark.parametrize(("ago", "read"), [(100, []), (20, ["23 weeks pregnant"])])
def test_a_coded_loss_ends_a_pregnancy_once_it_is_settled(ago, read):
    assert sentences(diagnosis("", "Z3A.09", 100), diagnosis("", "O03.9", ago)) == read


def test_a_label_may_say_that_a_cuff_was_used():
    pressure = observation("", 55, "mm[Hg]") | {"code": {"text": "Mean BP Cuff"}}
    assert [each.value for each in chart(pressure).measurements] == [55]
