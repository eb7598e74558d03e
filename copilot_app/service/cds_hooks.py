"""CDS Hooks 2.0: discovery, and a `patient-view` service that speaks only of danger."""

import time
import uuid
from collections.abc import Iterable, Sequence
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.operations import audit
from copilot_app.output.wording import DISCLAIMER
from copilot_app.reasoning.assessment import Assessment, Candidate
from copilot_app.safety.types import RedFlag
from copilot_app.service.assessor import assess
from copilot_app.service.cds_token import BadToken, signer
from copilot_app.service.fhir_client import FhirServer, missing_notices
from copilot_app.service.fhir_connection import Connection
from copilot_app.service.prefetch import prefetched, templates
from copilot_app.service.requests import Json, Refusal, bearer_token, door, json_object, limit_rate, own_url, refuse
from copilot_app.service.settings import EhrSystem, ehr_settings
from copilot_app.service.smart import LAUNCH_PATH
from ehr_store.sources.fhir.chart import RECENT_DAYS, read_chart
from ehr_store.sources.fhir.resources import MALFORMED, Resource
from kg_builder.vocabulary.types import in_sentence

SERVICE_ID = "dxpilot-patient-view"

_NEEDED = ("encounters", "observations")  # without these, to give no card would be false comfort
_PRESENTING = ("symptom", "sign", "test", "exposure")
_STALE_DAYS = 14
_SUMMARY_CHARACTERS = 139
_REASONS = 3
_UNREAD_CRITICAL = "The laboratory marks a result as critical, and DxPilot could not read it. Check the results."
_CRITICAL_IN_WORDS = "The laboratory marks a result in words as critical. Check the results."


@door("GET")
async def discovery(request: Request) -> Response:
    service = {
        "hook": "patient-view",
        "id": SERVICE_ID,
        "title": "DxPilot: red flags and what not to miss",
        "description": "One card when the chart shows a red flag or leaves a dangerous condition open, else none.",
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
    assessment = copilot.assess(Consultation(chart_events(chart)))
    flags, open_conditions = assessment.triage.red_flags, _open_conditions(copilot, assessment)
    unread = [_UNREAD_CRITICAL] * chart.has_unread_critical + [_CRITICAL_IN_WORDS] * chart.has_critical_in_words
    if not flags and not open_conditions and not unread:
        return []
    names = [flag.name for flag in flags] or [candidate.condition.name for candidate in open_conditions]
    summary = f"{'Red flag' if flags else 'Not excluded'}: {'; '.join(map(in_sentence, names[:_REASONS]))}"
    if not names:
        summary = unread[0]
    stale = [f"This visit is {chart.days_old} days old."] if chart.days_old > RECENT_DAYS else []
    card = {
        "uuid": str(uuid.uuid4()),
        "summary": summary if len(summary) <= _SUMMARY_CHARACTERS else summary[: _SUMMARY_CHARACTERS - 1] + "…",
        "indicator": "critical" if any(flag.urgency == "emergency" for flag in flags) else "warning",
        "detail": "\n\n".join(
            ["\n".join(_reasons(copilot, flags, open_conditions)), *unread, *stale, *missing, *chart.gaps, DISCLAIMER]
        ).lstrip(),
        "source": {"label": "DxPilot"},
        "links": [link],
    }
    return [card]


def _support(candidate: Candidate) -> list[str]:
    return [weight.finding for weight in candidate.supporting if weight.status != "absent"]


def _open_conditions(copilot: Copilot, assessment: Assessment) -> list[Candidate]:
    """One that only the problem list or a drug suggests would give a card at every opening of the chart."""
    old = {f for f, each in assessment.case.stated.items() if (each.time, each.salience) == ("past", "chronic")}
    return [
        candidate
        for candidate in assessment.cannot_miss
        if any(copilot.vocabulary[finding].kind in _PRESENTING for finding in set(_support(candidate)) - old)
    ]


def _reasons(copilot: Copilot, flags: Sequence[RedFlag], open_conditions: Sequence[Candidate]) -> list[str]:
    """These are Markdown, and so hold only measurements and our own names, and no text of the chart."""

    def line(name: str, findings: Iterable[str], values: Iterable[str] = ()) -> str:
        grounds = [*values, *(in_sentence(copilot.vocabulary[finding].name) for finding in findings)]
        return f"- **{name}**: {'; '.join(grounds[:_REASONS])}"

    return [
        *(line(flag.name, flag.findings, flag.values) for flag in flags[:_REASONS]),
        *(line(f"Not excluded: {in_sentence(c.condition.name)}", _support(c)) for c in open_conditions[:_REASONS]),
    ]
