"""What every door does with a request: limits of size and rate, and errors that name their cause."""

import json
import logging
import math
import time
import traceback
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, NoReturn

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from copilot_app.operations import audit
from copilot_app.operations.sign_in import access_settings, is_loopback
from copilot_app.service.settings import api_settings
from kg_builder.runtime.errors import DxPilotError, InputError

Endpoint = Callable[[Request], Awaitable[Response]]

METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"]
NO_STORE = {"Cache-Control": "no-store"}


class Refusal(Exception):
    def __init__(self, status: int, cause: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(cause)
        self.status, self.headers = status, headers or {}


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()  # in ASCII, since a note may hold half a surrogate pair


def door(
    method: str, show: Callable[[str], Response] = lambda cause: Json({"error": cause})
) -> Callable[[Endpoint], Endpoint]:
    """Take one method, and turn each error into a response. No log gets its message, which may quote a note."""

    def decorate(endpoint: Endpoint) -> Endpoint:
        @wraps(endpoint)
        async def answer(request: Request) -> Response:
            try:
                if request.method != method:
                    raise Refusal(405, f"Use {method}.", {"Allow": method})
                response = await endpoint(request)
            except Exception as error:
                refusal = _as_refusal(error)
                response = show(str(refusal))
                response.status_code = refusal.status
                response.headers.update(refusal.headers)
            response.headers.update(NO_STORE)
            return response

        return answer

    return decorate


async def not_found(request: Request) -> Response:
    return Json({"error": "There is no such address. See /api/v1/openapi.json and /cds-services."}, 404)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DxPilotError):
        return Refusal(422 if isinstance(error, InputError) else 503, str(error))
    if isinstance(error, ClientDisconnect):
        return Refusal(400, "The request was cut short.")
    logging.error("%s%s", "".join(traceback.format_tb(error.__traceback__)), type(error).__name__)
    return Refusal(500, "DxPilot failed on this request. Its log says where.")


async def refuse(door_name: str, cause: str, status: int = 401) -> NoReturn:
    """Turn away someone whom the site has not named. A flood of them does not flood the audit log."""
    limit_rate(f"strangers at {door_name}", per_minute=60)
    await run_in_threadpool(audit.note, f"{door_name}:unknown", "refuse")
    raise Refusal(status, cause, {"WWW-Authenticate": "Bearer"} if status == 401 else {})


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def own_url(request: Request) -> str:
    """Return where others find DxPilot. A Host header counts only if it names this machine."""
    if url := access_settings().url:
        return url.rstrip("/")
    if not is_loopback(request.url.hostname or ""):
        raise Refusal(403, "DxPilot does not know this host name. Set access.url.")
    return f"{request.url.scheme}://{request.url.netloc}"


async def json_object(request: Request) -> dict[str, Any]:
    limit, body = api_settings().request_megabytes, bytearray()
    too_large = Refusal(413, f"The request is over the limit of {limit:g} MB.")
    if float(request.headers.get("content-length") or 0) > limit * 1e6:
        raise too_large
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit * 1e6:
            raise too_large
    try:
        content = json.loads(body, parse_constant=_no_constant)
    except json.JSONDecodeError as error:
        raise Refusal(400, f"The body is not JSON: {error.msg}, at line {error.lineno}.") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(400, "The body is not JSON in UTF-8.") from error
    if not isinstance(content, dict):
        raise Refusal(400, "The body must be a JSON object.")
    return content


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


_allowances: dict[str, tuple[float, float]] = {}  # for each caller, the requests left and when that was so


def limit_rate(caller: str, per_minute: int | None = None) -> None:
    """A token bucket that holds a minute's requests."""
    most, now = per_minute or api_settings().requests_per_minute, time.monotonic()
    left, then = _allowances.get(caller, (most, now))
    left = min(most, left + (now - then) * most / 60)
    if left < 1:
        wait_s = math.ceil((1 - left) * 60 / most)
        raise Refusal(429, f"This is over the limit of {most:,} requests a minute.", {"Retry-After": str(wait_s)})
    _allowances[caller] = (left - 1, now)
