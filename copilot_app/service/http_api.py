"""`/api/v1`: assess a batch line or a FHIR bundle."""

import json
from typing import Any
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from copilot_app.api import assess_line
from copilot_app.copilot import Copilot
from copilot_app.operations import audit
from copilot_app.operations.sign_in import access_settings, is_loopback
from copilot_app.service import tokens
from copilot_app.service.assessor import assess, versions
from copilot_app.service.requests import Json, Refusal, bearer_token, door, json_object, limit_rate, refuse
from copilot_app.ui.open_sessions import open_sessions
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


@door("POST")
async def assessments(request: Request) -> Response:
    caller = await _caller(request)
    limit_rate(caller)
    use_model = request.query_params.get("model", "false")
    if use_model not in ("true", "false"):
        raise Refusal(400, "The parameter model must be true or false.")
    body = await json_object(request)
    if use_model == "true":  # the server's own process holds the one model, and its queue
        return Json(await run_in_threadpool(lambda: _assessment(open_sessions().copilot(), caller, body, True)))
    return Json(await assess(_assessment, caller, body, False))


@door("GET")
async def health(request: Request) -> Response:
    return Json({"status": "ok", "versions": await run_in_threadpool(lambda: versions(open_sessions().copilot()))})


@door("GET")
async def description(request: Request) -> Response:
    return Json(read_yaml(ASSETS / "openapi.yaml"))


async def _caller(request: Request) -> str:
    origin = request.headers.get("origin")
    if origin is not None and urlsplit(origin).netloc != request.headers.get("host"):
        await refuse("api", "A web page of another site may not call this.", 403)
    if token := bearer_token(request):
        name = tokens.name_of(token) or await refuse("api", "This token is unknown, or was revoked.")
        return f"api:{name}"
    if access_settings().sign_in != "none" or not _is_from_this_machine(request):
        await refuse("api", "Send `Authorization: Bearer TOKEN`. An administrator runs `dxpilot tokens issue NAME`.")
    return "api:local"


def _is_from_this_machine(request: Request) -> bool:
    """A proxy also connects from here, and a web site can point its own name at 127.0.0.1."""
    local = request.client and is_loopback(request.client.host) and is_loopback(request.url.hostname or "")
    return bool(local) and not any(header in request.headers for header in _FORWARDED)


def _assessment(copilot: Copilot, caller: str, body: dict[str, Any], use_model: bool) -> dict[str, Any]:
    audit.note(caller, "call_api", copilot.graph.pack)
    line = {"id": body.get("id"), "text": json.dumps(body)} if "resourceType" in body else body
    return assess_line(copilot, line, use_model)
