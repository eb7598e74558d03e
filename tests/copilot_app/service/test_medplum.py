"""The doors against a FHIR server that others wrote, so that its searches are real. The patient is invented."""

import base64
import json
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

from copilot_app.consultation.events import Consultation
from tests.copilot_app.service.test_cds_hooks import call, token
from tests.copilot_app.service.test_smart import launched
from tests.deploy.rig import program
from tests.invented_ehr import PATIENT, observation

SERVER = Path(__file__).parents[2] / "medplum"
DAYS_AGO = [(date.today() - timedelta(days)).isoformat() for days in range(400)]


def of_patient(kind, name, **more):
    return {"resourceType": kind, "id": name, "subject": {"reference": "Patient/p"}} | more


def encounter(name, days_ago, within=None):
    part_of = {"partOf": {"reference": f"Encounter/{within}"}} if within else {}
    began = {"status": "in-progress", "class": {"code": "IMP"}, "period": {"start": DAYS_AGO[days_ago]}}
    return of_patient("Encounter", name, **began, **part_of)


def result(name, days_ago, *reading):
    return observation(*reading) | {
        "encounter": {"reference": f"Encounter/{name}"},
        "effectiveDateTime": DAYS_AGO[days_ago],
    }


def chart():
    """The stay's worst is in a bay of a unit, too long ago to be found by its date."""
    note = {"context": {"encounter": [{"reference": "Encounter/unit"}]}, "date": f"{DAYS_AGO[5]}T09:00:00Z"}
    text = base64.b64encode(b"Ottoline Quennell is short of breath.").decode()
    drug = {"status": "active", "medicationReference": {"reference": "Medication/m"}}
    return [
        PATIENT,
        encounter("last-year", 390) | {"status": "finished"},
        encounter("stay", 6),
        encounter("unit", 5, within="stay"),
        encounter("bay", 5, within="unit"),
        result("last-year", 390, "8310-5", 40.5, "Cel"),
        result("stay", 6, "9279-1", 18, "/min"),
        result("stay", 6, "2823-3", 4.1, "mmol/L"),
        result("stay", 6, "8867-4", 135, "/min"),
        result("stay", 6, "", 40, "mmol/L") | {"code": {"text": "Sodium"}, "specimen": {"reference": "Specimen/s"}},
        result("bay", 4, "59408-5", 82, "%"),
        result("stay", 6, "2345-7", 1.1, "mmol/L") | {"subject": {"reference": "Patient/another"}},
        of_patient("Specimen", "s", type={"text": "Urine"}),
        of_patient("DocumentReference", "d", content=[{"attachment": {"url": "Binary/b"}}], **note),
        {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": text},
        of_patient("MedicationRequest", "r", **drug),
        {"resourceType": "Medication", "id": "m", "code": {"text": "Rivaroxaban"}},
    ]


@pytest.fixture
def medplum(ehr, home, tmp_path):
    """The invented EHR still authorises and signs, and Medplum holds the chart."""
    if not (SERVER / "node_modules").is_dir():
        pytest.skip("Medplum is not installed: run `npm ci` in tests/medplum")
    given = tmp_path / "medplum.json"
    given.write_text(
        json.dumps({"resources": chart(), "smartConfiguration": ehr.answers[".well-known"], "token": "access"})
    )
    with subprocess.Popen([program("node"), SERVER / "server.js", given], stdout=subprocess.PIPE, text=True) as server:
        try:
            address, settings = server.stdout.readline().strip(), home / "settings.toml"
            written = settings.read_text().replace(f'fhir_url = "{ehr.url}"', f'fhir_url = "{address}"')
            settings.write_text(written.replace("timeout_s = 2", "timeout_s = 30"))
            ehr.url = address
            yield ehr
        finally:
            server.kill()


def test_a_launch_and_a_hook_read_the_whole_stay_and_nothing_else(client, medplum, toy):
    for named in ("stay", "bay"):
        medplum.context["encounter"] = named
        events = launched(client, medplum).events
        assert {each.analyte for each in events[-1].measurements} == {"breathing", "potassium", "pulse", "saturation"}
        case = toy.assess(Consultation(events)).case
        assert case.status["dyspnea"] == case.status["on_anticoagulant"] == "present"
        assert not any("could not be read" in notice for notice in case.notices)

    access = {"fhirServer": medplum.url, "fhirAuthorization": {"access_token": "access"}}
    context = {"patientId": "p", "encounterId": "stay"}
    (card,) = call(client, token(medplum.key), context=context, **access).json()["cards"]
    assert card["indicator"] == "critical" and "oxygen" in card["detail"].lower()
