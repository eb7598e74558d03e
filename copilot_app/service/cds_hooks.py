"""CDS Hooks 2.0: discovery, and a `patient-view` service that speaks only of danger."""

import time
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from copilot_app.copilot import Copilot
from copilot_app.operations import audit
from copilot_app.service.assessor import assess
from copilot_app.service.cds_card import card_for
from copilot_app.service.cds_token import BadToken, signer
from copilot_app.service.fhir_client import FhirServer, missing_notices
from copilot_app.service.fhir_connection import Connection
from copilot_app.service.prefetch import prefetched, templates
from copilot_app.service.requests import Json, Refusal, bearer_token, door, json_object, limit_rate, own_url, refuse
from copilot_app.service.settings import EhrSystem, ehr_settings
from copilot_app.service.smart import LAUNCH_PATH
from ehr_store.sources.fhir.chart import read_chart
from ehr_store.sources.fhir.resources import MALFORMED, Resource

SERVICE_ID = "dxpilot-patient-view"

_NEEDED = ("encounters", "observations", "reports", "notes")  # without these, to give no card would be false comfort
_STALE_DAYS = 14


@door("GET")
async def discovery(request: Request) -> Response:
    service = {
        "hook": "patient-view",
        "id": SERVICE_ID,
        "title": "DxPilot: red flags and what not to miss",
        "description": "One card when the chart shows a red flag, leaves a dangerous condition open or cannot be read.",
        "prefetch": templates(),
    }
    return Json({"services": [service]})


@door("POST")
async def patient_view(request: Request) -> Response:
    home = own_url(request)
    try:
        system = await run_in_threadpool(signer, bearer_token(request), f"{home}/cds-services/{SERVICE_ID}")
    except BadToken as error:
        await refuse("cds", str(error))
    limit_rate(caller := f"cds:{system.cds_issuer}")
    call = await json_object(request)
    if call.get("hook") != "patient-view":
        raise Refusal(400, "This service takes the hook patient-view.")
    try:
        patient, encounter = str(call["context"]["patientId"]), str(call["context"].get("encounterId") or "")
        resources, missing = await run_in_threadpool(_gather, call, system, patient, encounter)
        if not any(each["resourceType"] == "Patient" and each.get("id") == patient for each in resources):
            cause = missing.get("patient", "the EHR gave no Patient of that id")
            raise Refusal(412, f"The details of the context's Patient could not be read, because {cause}.")
    except MALFORMED as error:
        raise Refusal(400, "The call needs context.patientId, and FHIR resources in its prefetch.") from error
    smart = {"label": "Open in DxPilot", "url": home + LAUNCH_PATH, "type": "smart"}
    link = smart if system.client_id else {"label": "Open DxPilot", "url": home, "type": "absolute"}
    cards = await assess(_cards, caller, resources, encounter, missing_notices(missing), link)
    if not cards and (needed := {part: missing[part] for part in _NEEDED if part in missing}):
        raise Refusal(412, " ".join(missing_notices(needed)))
    return Json({"cards": cards})


def _gather(
    call: dict[str, Any], system: EhrSystem, patient: str, encounter: str
) -> tuple[list[Resource], dict[str, str]]:
    """Fetch each part that is not wholly prefetched. Return the resources, and why any part is still missing."""
    resources, wanted = prefetched(call.get("prefetch") or {}, encounter)
    token = (call.get("fhirAuthorization") or {}).get("access_token")
    if not token or str(call.get("fhirServer")).rstrip("/") != system.fhir_url:
        return resources, dict.fromkeys(wanted, "the EHR did not send them all")
    server = FhirServer(Connection(system.fhir_url, str(token), time.monotonic() + ehr_settings().timeout_s))
    resources, missing = server.read(wanted, patient, encounter, resources)
    return resources + server.linked(resources), missing


def _cards(
    copilot: Copilot,
    caller: str,
    resources: list[Resource],
    encounter: str,
    missing: tuple[str, ...],
    link: dict[str, str],
) -> list[dict[str, Any]]:
    audit.note(caller, "call_cds_hook", copilot.graph.pack)
    chart = read_chart(resources, "The chart", encounter)
    if chart.has_died or (chart.days_old > _STALE_DAYS and not encounter):  # an old visit's danger is no news
        return []
    card = card_for(copilot, chart, missing)
    return [card | {"links": [link]}] if card else []
