"""SMART App Launch 2.2, from the EHR, with PKCE. The access token is used once and not kept."""

import base64
import hashlib
import re
import secrets
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode, urlsplit

import httpx
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from copilot_app.consultation.charts import chart_events
from copilot_app.operations import audit
from copilot_app.service.fhir_client import FhirServer, chart_parts, missing_notices
from copilot_app.service.fhir_connection import Connection, http_client
from copilot_app.service.launches import COOKIE, Launch, Waiting, launches
from copilot_app.service.requests import Refusal, door, limit_rate, own_url, refuse
from copilot_app.service.settings import EhrSystem, ehr_settings, is_secure
from ehr_store.sources.fhir.chart import read_chart
from ehr_store.sources.fhir.resources import MALFORMED, as_list
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.network import check_address
from kg_builder.runtime.paths import ASSETS

LAUNCH_PATH, CALLBACK_PATH = "/smart/launch", "/smart/callback"

_V2_SCOPE = re.compile(r"patient/[\w*]+\.c?ru?d?s\b")
_AGAIN = "Open DxPilot from the patient's chart again."


@dataclass(frozen=True)
class _Authorisation:
    system: EhrSystem
    token_url: str
    verifier: str


_authorising: Waiting[_Authorisation] = Waiting()


@door("GET", PlainTextResponse)
async def launch(request: Request) -> Response:
    issuer, home = request.query_params.get("iss", "").rstrip("/"), own_url(request)
    system = next((each for each in ehr_settings().systems if each.client_id and each.fhir_url == issuer), None)
    if system is None:
        await refuse("smart", "This EHR is not one that the site lists. Ask an administrator.", 403)
    if not request.query_params.get("launch"):
        raise Refusal(400, f"The EHR sent no launch context. {_AGAIN}")
    limit_rate(f"smart:{issuer}")
    authorise_url, token_url, scopes = await run_in_threadpool(_configuration, system)
    browser, verifier = request.cookies.get(COOKIE) or secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    query = {
        "response_type": "code",
        "client_id": system.client_id,
        "redirect_uri": home + CALLBACK_PATH,
        "launch": request.query_params["launch"],
        "scope": scopes,
        "state": _authorising.leave(browser, _Authorisation(system, token_url, verifier)),
        "aud": system.fhir_url,
        "code_challenge": base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("="),
        "code_challenge_method": "S256",
    }
    response = RedirectResponse(f"{authorise_url}{'&' if '?' in authorise_url else '?'}{urlencode(query)}", 302)
    response.set_cookie(COOKIE, browser, httponly=True, secure=home.startswith("https"))
    return response


@door("GET", PlainTextResponse)
async def callback(request: Request) -> Response:
    browser, query = request.cookies.get(COOKIE, ""), request.query_params
    if not (authorisation := _authorising.take(browser, query.get("state", ""))):
        raise Refusal(400, f"This launch has expired, or was started in another browser. {_AGAIN}")
    if not query.get("code"):
        raise Refusal(403, "The EHR did not authorise DxPilot. Ask its administrator.")
    opened = await run_in_threadpool(_read, authorisation, query["code"], own_url(request) + CALLBACK_PATH)
    return RedirectResponse(f"/?launch={launches.leave(browser, opened)}", 303)


def _ask(method: str, url: str, purpose: str, **options: Any) -> dict[str, Any]:
    try:
        headers, timeout = {"Accept": "application/json"}, ehr_settings().timeout_s
        response = http_client().request(method, url, headers=headers, timeout=timeout, **options)
        return dict(response.raise_for_status().json())
    except httpx.HTTPStatusError as error:
        raise Refusal(502, f"The EHR refused {purpose} (HTTP {error.response.status_code}). {_AGAIN}") from error
    except (httpx.HTTPError, ValueError, TypeError) as error:
        raise Refusal(502, f"The EHR did not give {purpose}. {_AGAIN}") from error


def _configuration(system: EhrSystem) -> tuple[str, str, str]:
    """Return where to authorise, where to get the token, and the scopes to ask for."""
    given = _ask("GET", f"{system.fhir_url}/.well-known/smart-configuration", "its SMART configuration")
    authorise_url, token_url = (str(given.get(key)) for key in ("authorization_endpoint", "token_endpoint"))
    if not (is_secure(authorise_url) and is_secure(token_url)):
        raise Refusal(502, "The EHR's SMART configuration lacks https addresses to authorise at.")
    if urlsplit(token_url).hostname != urlsplit(system.fhir_url).hostname:
        check_address(token_url)
    scopes: str = read_yaml(ASSETS / "ehr.yaml")["scopes"]
    return authorise_url, token_url, scopes.replace(".rs", ".read") if _takes_only_v1_scopes(given) else scopes


def _takes_only_v1_scopes(configuration: dict[str, Any]) -> bool:
    """A server of SMART 1 lists its capabilities without naming any version of scopes."""
    offered = [str(each) for key in ("capabilities", "scopes_supported") for each in as_list(configuration.get(key))]
    return bool(offered) and not any(each == "permission-v2" or _V2_SCOPE.match(each) for each in offered)


def _read(authorisation: _Authorisation, code: str, redirect_uri: str) -> Launch:
    system = authorisation.system
    form = {"grant_type": "authorization_code", "code": code, "redirect_uri": redirect_uri}
    form |= {"code_verifier": authorisation.verifier} | (
        {} if system.client_secret else {"client_id": system.client_id}
    )
    secret = (system.client_id, system.client_secret) if system.client_secret else None
    granted = _ask("POST", authorisation.token_url, "an access token", data=form, auth=secret)
    if not (granted.get("access_token") and granted.get("patient")):
        raise Refusal(502, f"The EHR named no patient. {_AGAIN}")
    patient, encounter = str(granted["patient"]), str(granted.get("encounter") or "")
    audit.note(f"smart:{system.fhir_url}", "launch_from_ehr")
    deadline = time.monotonic() + ehr_settings().timeout_s
    server = FhirServer(Connection(system.fhir_url, str(granted["access_token"]), deadline))
    try:
        resources, missing = server.read(chart_parts(), patient, encounter)
        resources += server.linked(resources)
    except MALFORMED as error:
        raise Refusal(502, "The EHR's chart does not have the shape that FHIR R4 gives it.") from error
    named = [each for each in resources if each.get("resourceType") == "Patient" and each.get("id") == patient]
    others = [each for each in resources if each.get("resourceType") != "Patient"]
    own = named[0] if named else {"resourceType": "Patient", "id": patient}
    chart = read_chart([own, *others], "The EHR's chart", encounter)
    banner = chart.banner if named else f"Name could not be read. The EHR's id of this patient is {patient}"
    return Launch(chart_events(chart, missing_notices(missing)), banner)
