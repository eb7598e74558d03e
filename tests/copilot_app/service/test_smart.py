from datetime import date, timedelta
from urllib.parse import parse_qsl, urlsplit

import pytest

from copilot_app.consultation.events import Consultation
from copilot_app.service.launches import COOKIE, launches
from tests.invented_ehr import PATIENT, bundle, observation
from tests.loopback import file_server


def query(response):
    return dict(parse_qsl(urlsplit(response.headers["location"]).query))


def authorise(client, ehr):
    asked = query(client.get("/smart/launch", params={"iss": ehr.url, "launch": "context"}))
    ehr.challenge = asked["code_challenge"]
    return asked


def launched(client, ehr):
    ticket = query(client.get("/smart/callback", params={"code": "c", "state": authorise(client, ehr)["state"]}))
    assert launches.take("another browser", ticket["launch"]) is None
    return launches.take(client.cookies[COOKIE], ticket["launch"])


def test_a_launch_reads_pages_and_binaries_and_keeps_the_name_out_of_the_case(client, ehr, toy):
    launch = launched(client, ehr)
    case = toy.assess(Consultation(launch.events)).case
    assert {"dyspnea", "tachycardia", "hypoxia"} <= {f for f, status in case.status.items() if status == "present"}
    assert "Quennell" in launch.banner and "Quennell" not in repr(launch.events)
    assert not any("incomplete" in notice for notice in case.notices)


def test_it_asks_only_to_read(client, ehr):
    assert {scope.rpartition(".")[2] for scope in authorise(client, ehr)["scope"].split()} == {"launch", "rs"}


@pytest.mark.parametrize(("answer", "cause"), [(401, "expired"), (403, "did not grant"), (2.5, "too slow")])
def test_a_part_that_fails_is_named_and_the_rest_opens(client, ehr, toy, answer, cause):
    ehr.answers["AllergyIntolerance"] = answer
    case = toy.assess(Consultation(launched(client, ehr).events)).case
    assert any("allergies" in notice and cause in notice for notice in case.notices) and "tachycardia" in case.status


def test_a_link_to_another_server_is_not_followed(client, ehr, toy):
    with file_server({}) as (elsewhere, asked):
        linked = {"resourceType": "DocumentReference", "content": [{"attachment": {"url": f"{elsewhere}/Binary/b"}}]}
        ehr.answers["DocumentReference"] = bundle(linked, following=f"{elsewhere}/page2")
        notices = " ".join(toy.assess(Consultation(launched(client, ehr).events)).case.notices)
    assert asked == [] and "another server" in notices and "documents could not be read" in notices


def test_an_unlisted_ehr_and_another_browsers_state_are_refused(client, ehr):
    assert client.get("/smart/launch", params={"iss": f"{ehr.url}2", "launch": "x"}).status_code == 403
    assert ehr.asked == []
    state = authorise(client, ehr)["state"]
    client.cookies.clear()
    assert client.get("/smart/callback", params={"code": "c", "state": state}).status_code == 400


def test_a_drug_that_the_search_did_not_include_is_fetched(client, ehr):
    order = {"resourceType": "MedicationRequest", "status": "active"}
    ehr.answers["MedicationRequest"] = bundle(order | {"medicationReference": {"reference": "Medication/m"}})
    ehr.answers["Medication"] = {"resourceType": "Medication", "id": "m", "code": {"text": "Rivaroxaban"}}
    assert "Rivaroxaban" in repr(launched(client, ehr).events)


def test_a_search_that_holds_results_back_is_named(client, ehr):
    ehr.answers["Condition"] = bundle({"resourceType": "OperationOutcome", "issue": [{"code": "suppressed"}]})
    assert "problems could not be read, because the EHR held some back" in repr(launched(client, ehr).events)


@pytest.mark.parametrize(
    ("offered", "permission"),
    [
        ({"capabilities": ["launch-ehr", "permission-v1"]}, "read"),
        ({"capabilities": ["launch-ehr", "permission-patient"], "scopes_supported": ["patient/*.read"]}, "read"),
        ({"capabilities": ["permission-v1", "permission-v2"]}, "rs"),
        ({"scopes_supported": ["patient/*.read", "patient/*.cruds"]}, "rs"),
    ],
)
def test_the_scopes_are_of_the_version_that_the_server_offers(client, ehr, offered, permission):
    ehr.answers[".well-known"] |= offered
    assert {scope.rpartition(".")[2] for scope in authorise(client, ehr)["scope"].split()} == {"launch", permission}


@pytest.mark.parametrize(
    ("laboratory", "is_whole"), [(bundle(observation("2951-2", 119, "mmol/L")), True), (400, False)]
)
def test_a_server_that_insists_on_a_category_is_asked_for_each(client, ehr, laboratory, is_whole):
    by_category = {"vital-signs": bundle(observation("8867-4", 135, "/min")), "laboratory": laboratory}
    ehr.answers["Observation"] = lambda asked: by_category.get(asked.get("category"), 400)
    recorded = launched(client, ehr).events[-1]
    assert [each.analyte for each in recorded.measurements] == ["pulse", "sodium"][: 1 + is_whole]
    assert any("vital signs and results could not" in notice for notice in recorded.notices) != is_whole


def test_a_busy_server_is_asked_again(client, ehr):
    answers = [429, bundle(observation("8867-4", 135, "/min"))]
    ehr.answers["Observation"] = lambda asked: answers.pop(0)
    assert launched(client, ehr).events[-1].measurements[0].value == 135


def test_a_recent_operation_is_fetched(client, ehr):
    done = {"status": "completed", "performedDateTime": (date.today() - timedelta(6)).isoformat()}
    surgery = {"category": {"coding": [{"code": "387713003"}]}, "code": {"text": "Hemicolectomy"}}
    ehr.answers["Procedure"] = bundle({"resourceType": "Procedure"} | done | surgery)
    assert "Hemicolectomy 6 days ago" in repr(launched(client, ehr).events)


def test_family_history_and_an_earlier_visits_pregnancy_are_fetched(client, ehr):
    aunt = {"relationship": {"text": "Aunt"}, "condition": [{"code": {"text": "Glaucoma"}}]}
    ehr.answers["FamilyMemberHistory"] = bundle({"resourceType": "FamilyMemberHistory"} | aunt)
    earlier = {"effectiveDateTime": (date.today() - timedelta(21)).isoformat()}
    ehr.answers["by code"] = bundle(observation("11884-4", 12, "wk") | earlier)
    events = repr(launched(client, ehr).events)
    assert "aunt had Glaucoma" in events and "15 weeks pregnant" in events


def test_the_banner_has_the_name_in_use(client, ehr):
    ehr.answers["Patient"] = PATIENT | {"name": [{"use": "maiden", "family": "Thrupp"}, *PATIENT["name"]]}
    assert launched(client, ehr).banner.startswith("Ottoline Quennell")


def test_parts_that_fail_for_one_cause_share_a_notice_and_the_patient_is_still_told_apart(client, ehr):
    ehr.answers |= dict.fromkeys(("Patient", "Condition", "AllergyIntolerance"), 401)
    launch = launched(client, ehr)
    (notice,) = launch.events[-1].notices
    assert "age and sex, problems, allergies" in notice and launch.banner.endswith("id of this patient is p")
