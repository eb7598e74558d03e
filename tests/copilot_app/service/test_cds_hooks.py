import secrets
import time
from datetime import date, timedelta

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey

from tests.copilot_app.service.conftest import HOME
from tests.invented_ehr import PATIENT, bundle, observation

PATH = "/cds-services/dxpilot-patient-view"


def token(key, **changes):
    now = int(time.time())
    claims = {"iss": "the-ehr", "aud": HOME + PATH, "iat": now, "exp": now + 60, "jti": secrets.token_hex()}
    return jwt.encode({"alg": "ES384", "kid": key.kid}, claims | changes, key, ["ES384"])


def call(client, signed, **body):
    body = {"hook": "patient-view", "context": {"patientId": "p"}, **body}
    return client.post(PATH, json=body, headers={"Authorization": f"Bearer {signed}"})


def prefetched(client, *observations):
    (service,) = client.get("/cds-services").json()["services"]
    return dict.fromkeys(service["prefetch"]) | {"patient": PATIENT, "observations": bundle(*observations)}


def test_danger_gives_one_card_with_its_reasons_and_a_link(client, ehr):
    (card,) = call(client, token(ehr.key), prefetch=prefetched(client, observation("59408-5", 82, "%"))).json()["cards"]
    assert card["indicator"] == "critical" and len(card["summary"]) < 140 and "oxygen" in card["detail"].lower()
    assert card["links"] == [{"label": "Open in DxPilot", "url": f"{HOME}/smart/launch", "type": "smart"}]
    assert [path for _, path in ehr.asked] == ["/fhir/keys.json"]


@pytest.mark.parametrize(
    "result", [observation("59408-5", 98, "%"), observation("59408-5", 82, "%") | {"effectiveDateTime": "2020-01-01"}]
)
def test_it_is_quiet_about_the_well_and_the_long_past(client, ehr, result):
    assert call(client, token(ehr.key), prefetch=prefetched(client, result)).json() == {"cards": []}


def test_what_is_not_prefetched_is_fetched_from_the_listed_server_only(client, ehr):
    access = {"fhirAuthorization": {"access_token": "access"}}
    assert call(client, token(ehr.key), fhirServer=f"{ehr.url}/other", **access).status_code == 412
    assert len(ehr.asked) == 1
    assert len(call(client, token(ehr.key), fhirServer=ehr.url, **access).json()["cards"]) == 1


def test_only_a_fresh_token_of_a_listed_issuer_opens_it(client, ehr):
    forger, used = ECKey.generate_key("P-384", {"kid": ehr.key.kid}), token(ehr.key)
    data = prefetched(client)
    assert call(client, used, prefetch=data).status_code == 200
    wrong = [token(ehr.key, **change) for change in ({"iss": "other"}, {"aud": HOME}, {"exp": 1})]
    assert {call(client, each, prefetch=data).status_code for each in ("x", used, token(forger), *wrong)} == {401}


WITHHELD = {"resourceType": "OperationOutcome", "issue": [{"severity": "warning", "code": "suppressed"}]}


@pytest.mark.parametrize(
    "gap",
    [
        {"notes": WITHHELD},
        {"observations": WITHHELD},
        {"observations": bundle(WITHHELD)},
        {"encounters": bundle(following="more")},
    ],
)
def test_a_chart_that_could_not_be_read_is_not_passed_as_quiet(client, ehr, gap):
    response = call(client, token(ehr.key), prefetch=prefetched(client) | gap)
    assert response.status_code == 412 and "could not be read" in response.json()["error"]


def test_an_encounter_that_is_not_there_is_not_passed_as_quiet(client, ehr):
    context = {"patientId": "p", "encounterId": "unsent"}
    assert call(client, token(ehr.key), prefetch=prefetched(client), context=context).status_code == 412


def test_a_card_gives_the_value_and_says_that_a_note_was_not_read(client, ehr):
    data = prefetched(client, observation("59408-5", 82, "%")) | {"notes": ehr.answers["DocumentReference"]}
    (card,) = call(client, token(ehr.key), prefetch=data).json()["cards"]
    assert "82" in card["detail"] and "could not be read: 1" in card["detail"]


def test_it_is_quiet_about_the_dead(client, ehr):
    data = prefetched(client, observation("59408-5", 82, "%")) | {"patient": PATIENT | {"deceasedBoolean": True}}
    assert call(client, token(ehr.key), prefetch=data).json() == {"cards": []}


def test_a_problem_list_alone_gives_no_card(client, ehr, monkeypatch):
    monkeypatch.delenv("DXPILOT_KNOWLEDGE_PACK")
    past = [{"resourceType": "Condition", "code": {"text": name}} for name in ("Deep vein thrombosis", "Heart attack")]
    assert call(client, token(ehr.key), prefetch=prefetched(client) | {"problems": bundle(*past)}).json()["cards"] == []


@pytest.mark.parametrize(("mark", "indicators"), [("LL", ["warning"]), ("L", [])])
def test_a_critical_result_that_could_not_be_read_is_not_passed_as_quiet(client, ehr, mark, indicators):
    marked = {"code": {"text": "NA-WB2`\n<b>"}, "interpretation": [{"coding": [{"code": mark}]}]}
    data = prefetched(client, observation("", 109, "mmol/L") | marked)
    cards = call(client, token(ehr.key), prefetch=data).json()["cards"]
    assert [card["indicator"] for card in cards] == indicators
    assert all("could not read" in card["summary"] and "NA-WB2" not in card["summary"] for card in cards)
    assert all("`NA-WB2 <b> 109 mmol/L (critically low)`" in card["detail"] for card in cards)


@pytest.mark.parametrize(("days_ago", "status"), [((0, 0), 412), ((30, 0), 412), ((0, 30), 200)])
def test_a_first_page_of_results_is_enough_only_if_it_runs_back_past_the_visit(client, ehr, days_ago, status):
    days = [(date.today() - timedelta(each)).isoformat() for each in days_ago]
    page = bundle(*(observation("8867-4", 70, "/min") | {"effectiveDateTime": day} for day in days), following="more")
    data = prefetched(client) | {"observations": page}
    assert call(client, token(ehr.key), prefetch=data).status_code == status
    access = {"fhirServer": ehr.url, "fhirAuthorization": {"access_token": "access"}}
    assert bool(call(client, token(ehr.key), prefetch=data, **access).json()["cards"]) == (status == 412)


def test_a_critical_result_in_words_gives_a_card(client, ehr):
    marked = {"code": {"text": "Smear"}, "interpretation": [{"coding": [{"code": "AA"}]}], "valueString": "Rods seen"}
    data = prefetched(client, observation("", None, "") | marked)
    (card,) = call(client, token(ehr.key), prefetch=data).json()["cards"]
    assert "critical" in card["summary"] and "Rods" not in str(card)


def test_old_symptoms_on_the_problem_list_give_no_card(client, ehr, monkeypatch):
    monkeypatch.delenv("DXPILOT_KNOWLEDGE_PACK")
    names = ("Heart attack", "Dyspnea", "Fainting", "Melena")
    past = [{"resourceType": "Condition", "code": {"text": name}, "recordedDate": "2021-02-03"} for name in names]
    assert call(client, token(ehr.key), prefetch=prefetched(client) | {"problems": bundle(*past)}).json()["cards"] == []


def test_a_condition_that_a_result_confirms_is_not_called_open(client, ehr, monkeypatch):
    monkeypatch.delenv("DXPILOT_KNOWLEDGE_PACK")
    report = {
        "resourceType": "DiagnosticReport",
        "code": {"text": "CT brain"},
        "conclusion": "Acute subdural haematoma.",
    }
    (card,) = call(client, token(ehr.key), prefetch=prefetched(client) | {"reports": bundle(report)}).json()["cards"]
    assert "**Confirmed: subdural" in card["detail"] and "Not excluded: subdural" not in card["detail"]
    assert card["indicator"] == "critical"


def test_smoking_gives_no_card(client, ehr, monkeypatch):
    monkeypatch.delenv("DXPILOT_KNOWLEDGE_PACK")
    smokes = observation("72166-2", None, "") | {"valueQuantity": None, "valueString": "Current some day smoker"}
    past = [{"resourceType": "Condition", "code": {"text": name}} for name in ("Emphysema", "Heart attack")]
    data = prefetched(client, smokes) | {"problems": bundle(*past)}
    assert call(client, token(ehr.key), prefetch=data).json()["cards"] == []


def test_the_audience_is_blamed_only_when_it_is_wrong(client, ehr):
    errors = [call(client, token(ehr.key, **change)).json()["error"] for change in ({"aud": HOME}, {"exp": 1})]
    assert ["audience" in error for error in errors] == [True, False]


def note(media_type, data):
    return {"resourceType": "DocumentReference", "content": [{"attachment": {"contentType": media_type, "data": data}}]}


FAX, WELL = note("image/tiff", "SUkqAA=="), note("text/plain", "RmVlbHMgd2VsbC4=")
X_RAY = {"resourceType": "DiagnosticReport", "code": {"text": "XR wrist"}, "conclusion": "Normal."}
BARE = {"resourceType": "Condition", "code": {"coding": [{"code": "267036007"}]}}


@pytest.mark.parametrize(
    ("parts", "indicators"),
    [
        ({"notes": bundle(FAX)}, ["info"]),
        ({"notes": bundle(FAX), "reports": bundle(X_RAY)}, ["info"]),
        ({"problems": bundle(BARE)}, ["info"]),
        ({"notes": bundle(FAX, WELL), "problems": bundle(BARE)}, []),
    ],
)
def test_a_chart_whose_story_is_unread_is_not_passed_as_quiet(client, ehr, parts, indicators):
    cards = call(client, token(ehr.key), prefetch=prefetched(client) | parts).json()["cards"]
    assert [card["indicator"] for card in cards] == indicators
    assert all("could not read why" in card["summary"] and ": 1." in card["detail"] for card in cards)


@pytest.mark.parametrize(("saturation", "indicator"), [(98, "info"), (82, "critical")])
def test_a_card_gives_a_number_that_was_left_out_for_lacking_a_unit(client, ehr, saturation, indicator):
    data = prefetched(client, observation("2345-7", 25, ""), observation("59408-5", saturation, "%"))
    (card,) = call(client, token(ehr.key), prefetch=data).json()["cards"]
    assert card["indicator"] == indicator and "Glucose 25: is that" in card["detail"]


@pytest.mark.parametrize(("answer", "is_missed"), [(404, False), (400, False), (403, True)])
def test_a_server_need_not_have_an_optional_part(client, ehr, answer, is_missed):
    ehr.answers["MedicationStatement"] = answer
    access = {"fhirServer": ehr.url, "fhirAuthorization": {"access_token": "access"}}
    (card,) = call(client, token(ehr.key), **access).json()["cards"]
    assert ("other prescribers" in card["detail"]) == is_missed
    assert {"/fhir/MedicationStatement", "/fhir/Device"} <= {path.partition("?")[0] for _, path in ehr.asked}


def test_nothing_is_fetched_for_optional_parts_alone(client, ehr):
    data = prefetched(client)
    del data["statements"], data["devices"]
    access = {"fhirServer": ehr.url, "fhirAuthorization": {"access_token": "access"}}
    assert call(client, token(ehr.key), prefetch=data, **access).json() == {"cards": []} and len(ehr.asked) == 1


def clinic(client, *observations):
    visit = {"resourceType": "Encounter", "id": "clinic", "period": {"start": date.today().isoformat()}}
    return prefetched(client, *observations) | {"encounters": bundle(visit)}


@pytest.mark.parametrize(("ago", "mark", "count"), [(0, "LL", 1), (1, "LL", 1), (5, "LL", 0), (0, "L", 0)])
def test_a_fresh_critical_result_of_another_encounter_is_not_passed_over(client, ehr, ago, mark, count):
    sodium = observation("2951-2", 114, "mmol/L") | {
        "code": {"text": "Sodium"},
        "encounter": {"reference": "Encounter/phlebotomy"},
        "effectiveDateTime": (date.today() - timedelta(ago)).isoformat(),
        "interpretation": [{"coding": [{"code": mark}]}],
    }
    cards = call(client, token(ehr.key), prefetch=clinic(client, sodium)).json()["cards"]
    assert [card["indicator"] for card in cards] == ["warning"] * count
    assert all("another encounter" in card["summary"] and "`Sodium`" in card["detail"] for card in cards)


@pytest.mark.parametrize(
    ("conclusion", "summaries"),
    [("Acute myocardial infarction.", ["Reported: myocardial infarction"]), ("No acute myocardial infarction.", [])],
)
def test_a_danger_that_a_report_concludes_gives_a_card(client, ehr, monkeypatch, conclusion, summaries):
    monkeypatch.delenv("DXPILOT_KNOWLEDGE_PACK")
    report = {"resourceType": "DiagnosticReport", "code": {"text": "EKG"}, "conclusion": conclusion}
    cards = call(client, token(ehr.key), prefetch=prefetched(client) | {"reports": bundle(report)}).json()["cards"]
    assert [card["summary"] for card in cards] == summaries
