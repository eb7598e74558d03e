"""CDS Hooks 2.0: discovery, and a `patient-view` service that speaks only of danger."""

import time
import uuid
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.operations import audit
from copilot_app.output.wording import DISCLAIMER
from copilot_app.reasoning.assessment import Assessment
from copilot_app.service.assessor import assess
from copilot_app.service.cds_token import BadToken, signer
from copilot_app.service.fhir_client import FhirServer, chart_parts, missing_notice, resources_in
from copilot_app.service.requests import Json, Refusal, bearer_token, door, json_object, limit_rate, own_url, refuse
from copilot_app.service.settings import EhrSystem, ehr_settings
from copilot_app.service.smart import LAUNCH_PATH
from ehr_store.sources.fhir.chart import RECENT_DAYS, read_chart
from ehr_store.sources.fhir.resources import MALFORMED, Resource
from kg_builder.vocabulary.types import in_sentence

SERVICE_ID = "dxpilot-patient-view"

_STALE_DAYS = 14
_SUMMARY_CHARACTERS = 139
_REASONS = 3


@door("GET")
async def discovery(request: Request) -> Response:
    service = {
        "hook": "patient-view",
        "id": SERVICE_ID,
        "title": "DxPilot: red flags and what not to miss",
        "description": "One card when the chart shows a red flag or leaves a dangerous condition open, else none.",
        "prefetch": {
            name: part["query"].format(patient="{{context.patientId}}") for name, part in chart_parts().items()
        },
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
            raise Refusal(412, "The Patient of the context is not prefetched, and could not be fetched.")
    except MALFORMED as error:
        raise Refusal(400, "The call needs context.patientId, and FHIR resources in its prefetch.") from error
    smart = {"label": "Open in DxPilot", "url": home + LAUNCH_PATH, "type": "smart"}
    link = smart if system.client_id else {"label": "Open DxPilot", "url": home, "type": "absolute"}
    return Json({"cards": await assess(_cards, caller, resources, encounter, tuple(missing), link)})


def _gather(call: dict[str, Any], system: EhrSystem, patient: str, encounter: str) -> tuple[list[Resource], list[str]]:
    """A key that is null has no data. One that is left out, or holds an error, is fetched."""
    prefetch = {name: value for name, value in (call.get("prefetch") or {}).items() if name in chart_parts()}
    given = {name: v for name, v in prefetch.items() if not (v and v["resourceType"] == "OperationOutcome")}
    resources = [each for value in given.values() if value for each in resources_in(value)]
    wanted = [name for name in chart_parts() if name not in given]
    token = (call.get("fhirAuthorization") or {}).get("access_token")
    if not token or str(call.get("fhirServer")).rstrip("/") != system.fhir_url:
        return resources, [missing_notice(name, "the EHR did not send them") for name in wanted]
    server = FhirServer(system.fhir_url, str(token), time.monotonic() + ehr_settings().timeout_s)
    fetched, missing = server.read(wanted, patient, encounter)
    return resources + fetched + server.binaries(resources + fetched), missing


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
    if chart.days_old > _STALE_DAYS and not encounter:  # an old visit's danger is no news
        return []
    assessment = copilot.assess(Consultation(chart_events(chart)))
    flags, open_conditions = assessment.triage.red_flags, assessment.cannot_miss
    if not flags and not open_conditions:
        return []
    names = [flag.name for flag in flags] or [candidate.condition.name for candidate in open_conditions]
    summary = f"{'Red flag' if flags else 'Not excluded'}: {'; '.join(map(in_sentence, names[:_REASONS]))}"
    stale = [f"This visit is {chart.days_old} days old."] if chart.days_old > RECENT_DAYS else []
    card = {
        "uuid": str(uuid.uuid4()),
        "summary": summary if len(summary) <= _SUMMARY_CHARACTERS else summary[: _SUMMARY_CHARACTERS - 1] + "…",
        "indicator": "critical" if any(flag.urgency == "emergency" for flag in flags) else "warning",
        "detail": "\n\n".join(["\n".join(_reasons(copilot, assessment)), *stale, *missing, DISCLAIMER]),
        "source": {"label": "DxPilot"},
        "links": [link],
    }
    return [card]


def _reasons(copilot: Copilot, assessment: Assessment) -> list[str]:
    """These are Markdown, and so hold only our own names, and no text of the chart."""

    def line(name: str, findings: list[str]) -> str:
        return f"- **{name}**: {'; '.join(in_sentence(copilot.vocabulary[f].name) for f in findings[:_REASONS])}"

    flags = [line(flag.name, list(flag.findings)) for flag in assessment.triage.red_flags[:_REASONS]]
    return flags + [
        line(
            f"Not excluded: {in_sentence(c.condition.name)}", [w.finding for w in c.supporting if w.status != "absent"]
        )
        for c in assessment.cannot_miss[:_REASONS]
    ]
