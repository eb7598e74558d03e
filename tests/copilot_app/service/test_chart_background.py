"""What a chart says beyond the visit's own notes and results. The patient is invented."""

import base64

import pytest

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from ehr_store.sources.fhir.chart import read_chart
from tests.copilot_app.service.test_charts import coded, day, encounter, in_words
from tests.invented_ehr import PATIENT, observation


def assess(*resources):
    return Copilot().assess(Consultation(chart_events(chart(*resources))))


def chart(*resources, **patient):
    young = PATIENT | {"birthDate": day(30 * 365)} | patient
    return read_chart([young, encounter("now", 0, "arrived"), *resources], "chart")


def earlier(resource, ago):
    return resource | {"effectiveDateTime": day(ago), "encounter": {"reference": "Encounter/then"}}


def answer(loinc, code="", text=""):
    value = coded(code)[0] if code else {"text": text}
    return observation(loinc, None, "") | {"valueQuantity": None, "valueCodeableConcept": value}


def drug(name, status, kind="MedicationRequest", **more):
    return {"resourceType": kind, "status": status, "medicationCodeableConcept": {"text": name}} | more


def procedure(name, ago):
    return {"resourceType": "Procedure", "status": "completed", "code": {"text": name}, "performedDateTime": day(ago)}


def ended_pregnancy(began, ended):
    dates = {"onsetDateTime": day(began), "abatementDateTime": day(ended)}
    return {"resourceType": "Condition", "code": {"text": "Pregnancy"}} | dates


def sentences(*resources, **patient):
    texts = [text for text in chart(*resources, **patient).texts if text.startswith("From the chart")]
    return [line.removeprefix("- ") for text in texts for line in text.splitlines()[1:]]


@pytest.mark.parametrize(
    ("given", "smoker"), [({"code": "266919005"}, "absent"), ({"text": "Smokes tobacco daily"}, "present")]
)
def test_the_latest_smoking_status_of_any_visit_counts(given, smoker):
    records = earlier(answer("72166-2", **given), 200), earlier(answer("72166-2", "8517006"), 900)
    assert assess(*records).case.status["smoker"] == smoker


def test_a_smoking_status_that_is_not_known_is_named_and_makes_no_smoker():
    read = chart(in_words("Smoking status", "Declined to say", "social-history"))
    assert read.texts == () and "Declined to say" in read.notices[0]


@pytest.mark.parametrize(
    ("records", "read"),
    [
        ([observation("49051-6", 26, "wk")], ["26 weeks pregnant"]),
        ([earlier(observation("18185-9", 140, "d"), 70)], ["30 weeks pregnant"]),
        ([answer("11778-8") | {"valueDateTime": day(-28)}], ["36 weeks pregnant"]),
        ([earlier(answer("82810-3", "77386006"), 40)], ["Pregnant"]),
        ([earlier(answer("82810-3", "77386006"), 400)], []),
        ([earlier(answer("82810-3", "60001007"), 60)], []),
        ([earlier(answer("82810-3", "77386006"), 130), earlier(observation("49051-6", 38, "wk"), 100)], []),
        ([earlier(observation("49051-6", 8, "wk"), 40), answer("82810-3", "60001007")], ["Not pregnant"]),
        ([earlier(observation("49051-6", 8, "wk"), 40), ended_pregnancy(90, 20)], []),
        ([earlier(observation("49051-6", 36, "wk"), 20), procedure("Vaginal delivery", 9)], ["Postpartum, 9 days ago"]),
        ([ended_pregnancy(290, 15)], ["Postpartum, 15 days ago"]),
    ],
)
def test_a_pregnancy_is_carried_forward_until_it_ends(records, read):
    assert sentences(*records) == read


def test_a_pregnancy_from_an_earlier_visit_counts_and_says_so():
    case = assess(earlier(observation("11884-4", 25, "wk"), 35)).case
    assert case.status["late_pregnancy"] == "present" and "35 days before" in case.notices[0]


def test_an_infants_gestational_age_is_no_pregnancy():
    assert sentences(observation("18185-9", 32, "wk"), birthDate=day(20)) == []


@pytest.mark.parametrize(
    ("item", "is_flagged"),
    [
        (answer("44260-8", "LA6569-3"), True),
        (observation("44260-8", 2, "{score}"), True),
        (answer("44260-8", text="Not at all"), False),
        (earlier(answer("44260-8", "LA6571-9"), 300), False),
    ],
)
def test_this_visits_suicide_item_raises_a_flag(item, is_flagged):
    assert bool(assess(item | {"category": coded("survey")}).triage.red_flags) == is_flagged


def test_a_held_drug_counts_a_proposed_one_does_not_and_a_doubtful_one_is_named():
    given = drug("Haloperidol", "completed", "MedicationAdministration", effectiveDateTime=day(0))
    others = drug("Naproxen", "active", intent="proposal"), drug("Cefalexin", "completed", authoredOn=day(300))
    read = chart(drug("Dabigatran", "on-hold"), drug("Phenytoin", "unknown"), given, *others)
    assert read.texts == ("Medications:\n- Dabigatran (on hold)",)
    assert read.notices == ("These drugs are not on the active list, and are not counted: Phenytoin; Haloperidol.",)


@pytest.mark.parametrize(("ago", "is_flagged"), [(0, True), (12, True), (70, False)])
def test_recent_chemotherapy_counts(ago, is_flagged):
    flags = assess(procedure("Chemotherapy infusion", ago), observation("8310-5", 38.7, "Cel")).triage.red_flags
    assert ("neutropenic_fever" in [flag.id for flag in flags]) == is_flagged


def test_the_usual_creatinine_is_the_median_of_the_year_before():
    past = [earlier(observation("2160-0", value, "mg/dL"), ago) for value, ago in ((1, 30), (3, 90), (0.8, 200))]
    beyond = [earlier(observation("2160-0", 6, "mg/dL"), ago) for ago in (3, 500, 600)]
    read = chart(*past, *beyond, observation("2160-0", 2.2, "mg/dL"))
    assert [(each.value, each.baseline) for each in read.measurements] == [(1, True), (2.2, False)]
    assert chart(*past).measurements == ()


@pytest.mark.parametrize(
    ("first", "second", "values"),
    [
        ({"note": [{"text": "Sample haemolysed"}]}, {"effectiveDateTime": f"{day(0)}T10:00:00Z"}, [4]),
        ({"note": [{"text": "Not haemolysed"}]}, {"effectiveDateTime": f"{day(0)}T10:00:00Z"}, [6.8, 4]),
        ({}, {"status": "corrected"}, [4]),
        ({}, {"status": "corrected", "effectiveDateTime": f"{day(0)}T10:00:00Z"}, [6.8, 4]),
    ],
)
def test_a_correction_or_the_repeat_of_a_spoilt_specimen_replaces_the_result(first, second, values):
    taken = {"effectiveDateTime": f"{day(0)}T08:00:00Z"}
    read = chart(
        observation("2823-3", 6.8, "mmol/L") | taken | first, observation("2823-3", 4, "mmol/L") | taken | second
    )
    assert [each.value for each in read.measurements] == values
    assert any("6.8" in notice for notice in read.notices) == (values == [4])


@pytest.mark.parametrize("value", [{"valueBoolean": True}, {"valueCodeableConcept": coded("10828004")[0]}])
def test_a_result_without_words_is_read(value):
    assert assess(in_words("Urine pregnancy test", "", **value)).case.status["pregnant"] == "present"


def test_what_has_only_a_code_is_said_to_be_left_out():
    allergy = {"resourceType": "AllergyIntolerance", "code": coded("7980")[0]}
    notices = chart(allergy, in_words("Lyme screen", "", valueCodeableConcept=coded("1")[0])).notices
    assert "Lyme screen" in notices[0] and notices[1].endswith("does not give: 1.")


def test_a_critical_number_without_a_unit_is_unread():
    assert chart(observation("2345-7", 22, "") | {"interpretation": coded("AA")}).unread_critical


def test_a_goal_is_no_measurement():
    goal = observation("8480-6", 90, "mm[Hg]")
    goal["code"]["text"] = "Systolic goal"
    assert chart(goal).measurements == () and "Systolic goal 90" in chart(goal).notices[0]


def test_a_handout_is_named_and_not_read():
    content = [{"attachment": {"data": base64.b64encode(b"Signs of meningitis:\n- stiff neck").decode()}}]
    read = chart({"resourceType": "DocumentReference", "type": {"text": "Discharge Instructions"}, "content": content})
    assert read.texts == () and "written for the patient" in read.notices[0]


def test_the_sex_at_birth_counts_and_the_difference_is_said():
    born = {"url": "http://hl7.org/fhir/us/core/StructureDefinition/us-core-birthsex", "valueCode": "M"}
    read = chart(extension=[born])
    assert read.patient.sex == "male" and "gender is female" in read.notices[0]
    assert chart(extension=[born | {"valueCode": "UNK"}]).patient.sex == "female"


def test_a_device_in_use_is_history():
    devices = [("Pacemaker", "active"), ("Urinary catheter", "inactive")]
    read = chart(*({"resourceType": "Device", "type": {"text": name}, "status": status} for name, status in devices))
    assert read.texts == ("Past medical history:\n- Pacemaker",)
