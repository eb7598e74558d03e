"""Who is using a page or a route, and whether they still may."""

from collections.abc import Mapping
from functools import cache

import streamlit as st
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from copilot_app.operations import audit
from copilot_app.operations.sign_in import AccessSettings, NotAdmitted, Role, User, access_settings, from_headers
from copilot_app.operations.visits import Visit, Visits
from kg_builder.runtime.errors import InputError

ACTIVE_PATH = "/dxpilot/active"
BROWSER_COOKIE = "dxpilot_browser"


@cache
def settings() -> AccessSettings:
    """These are read once, at the start, so that an edit never opens a server that is running."""
    return access_settings()


@cache
def visits() -> Visits:
    return Visits(settings().idle_minutes * 60, must_sign_out=bool(settings().sign_out_url))


def browser_of(cookies: Mapping[str, str]) -> str:
    return cookies.get(BROWSER_COOKIE, "")[:64]


def current_user() -> User:
    return require("clinician")


def is_locked() -> bool:
    visit: Visit | None = st.session_state.get("visit")
    return visit is None or not visits().is_live(visit)


def require(role: Role) -> User:
    """Return the page's user, if they are signed in, not locked out, and have the role."""
    if is_locked():
        raise InputError("This browser is locked. Reload the page.")
    user: User = st.session_state["visit"].user
    if not user.may(role):
        audit.note(user, "refuse")
        raise InputError("Only an administrator can do that.")
    return user


def visit_of(request: HTTPConnection) -> Visit | None:
    """Return the live visit of the browser that sent a request."""
    visit = visits().latest(browser_of(request.cookies))
    if visit and settings().sign_in == "proxy" and (named := _named_by_proxy(request)) != visit.user:
        if named:  # otherwise the tab that was left open would sign this next person out
            visits().arrive(visit.browser, named)
        visits().end(visit, "lock")
    return visit if visit and visits().is_live(visit) else None


def _named_by_proxy(request: HTTPConnection) -> User | None:
    try:
        return from_headers(request.headers.getlist, settings())
    except NotAdmitted:
        return None


def keep_awake(request: Request) -> Response:
    """Hear that a tab is in use. A page that asks for news twice a second is no sign of life, so only this counts."""
    if visits().latest(browser_of(request.cookies)) is None:
        return Response(status_code=404)  # the server has restarted, and the tab is about to connect again
    visit = visit_of(request)
    if visit is None or visit.id != request.headers.get("x-visit"):
        return Response(status_code=403)
    visits().use(visit)
    return Response(status_code=204)


def note_attempt(request: HTTPConnection) -> None:
    visits().note_attempt(browser_of(request.cookies))
