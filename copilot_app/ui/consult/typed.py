"""The route by which a tab tells the server what is typed and not yet sent, so that a lock or a restart keeps it."""

from typing import Literal

from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import visit_of

PATH = "/dxpilot/typed"
_MOST_BYTES = 2_000_000


class _Typed(BaseModel):
    token: str
    sent: int = 0  # `Session.sent`, as it was when the tab last filled its message box
    boxes: dict[Literal["message", "title", "diagnosis", "comment"], str]


async def keep_typed(request: Request) -> Response:
    visit = await run_in_threadpool(visit_of, request)
    if visit is None:
        return Response(status_code=403)
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > _MOST_BYTES:
        return Response(status_code=413)
    try:
        typed = _Typed.model_validate_json(await request.body())
    except ValidationError:
        return Response(status_code=400)
    return Response(status_code=204 if await run_in_threadpool(_keep, visit.user.name, typed) else 404)


def _keep(owner: str, typed: _Typed) -> bool:
    session = open_sessions().session(typed.token, owner)
    if session:
        session.keep_typed({str(name): text for name, text in typed.boxes.items()}, typed.sent)
        open_sessions().keep(session)
    return session is not None
