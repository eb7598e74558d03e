"""Who is using the page, and the door that every page is behind."""

import time
from dataclasses import dataclass
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from streamlit.runtime.scriptrunner import get_script_run_ctx

from copilot_app.operations import audit
from copilot_app.operations.sign_in import (
    LOCAL,
    AccessSettings,
    Attendance,
    NotAdmitted,
    Role,
    SignIn,
    User,
    access_settings,
    from_claims,
    from_headers,
)
from copilot_app.ui.shell.panel import actions, panel
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import ASSETS

ACTIVE_PATH = "/dxpilot/active"


@dataclass(eq=False)
class _Visit:
    user: User
    sign_in: SignIn


_visits: WeakValueDictionary[str, _Visit] = WeakValueDictionary()  # by session; each goes when its session does


@cache
def settings() -> AccessSettings:
    """These are read once, at the start, so that an edit never opens a server that is running."""
    return access_settings()


@cache
def _attendance() -> Attendance:
    return Attendance(settings().idle_minutes * 60)


def current_user() -> User:
    return require("clinician")


def require(role: Role) -> User:
    """Return the user, if they are signed in, not locked out, and have the role."""
    visit: _Visit | None = st.session_state.get("visit")
    if visit is None or not _attendance().is_live(visit.sign_in):
        raise InputError("This browser is locked. Reload the page.")
    if not visit.user.may(role):
        audit.note(visit.user, "refuse")
        raise InputError("Only an administrator can do that.")
    return visit.user


def is_admitted(session_id: str) -> bool:
    visit = _visits.get(session_id)
    return visit is not None and _attendance().is_live(visit.sign_in)


async def keep_awake(request: Request) -> Response:
    """Hear that a browser is in use. Through Streamlit, this would race with the very click that it reports."""
    if visit := _visits.get(request.headers.get("x-session", "")):
        _attendance().use(visit.sign_in)
    return Response(status_code=204)


def admit() -> User | None:
    """Return the user, or draw the door and return None."""
    asked = {action["do"] for action in actions("door")}
    try:
        visit = _visit(renew="enter" in asked)
    except NotAdmitted as refusal:
        if not st.session_state.get("refused"):
            st.session_state["refused"] = True
            audit.note(refusal.name, "refuse")
        return _door(asked, "No access", str(refusal))
    if visit is None:
        return _door(asked, "Sign in", "Use your hospital account.")
    if not _attendance().is_live(visit.sign_in):
        _end(visit, "lock")
        return _door(asked, "Locked", "This browser was idle. Your consultation is kept for you.")
    # A page that asks for news twice a second is not a sign of life, so only the browser's reports count.
    if st.session_state.get("visit") is not visit:
        if _attendance().use(visit.sign_in) and visit.user != LOCAL:
            audit.note(visit.user, "sign_in")
        st.session_state["visit"] = _visits[get_script_run_ctx().session_id] = visit
    _watch(visit)
    return visit.user


def _visit(renew: bool) -> _Visit | None:
    known: _Visit | None = st.session_state.get("visit")
    if settings().sign_in == "oidc":
        claims = st.user.to_dict()
        if not claims.get("is_logged_in"):
            return None
        # The cookie outlasts a tab, so the lock belongs to the token: a reload or a new tab is locked too.
        user = from_claims(claims, settings())
        sign_in = SignIn(f"{user.name} {claims.get('nonce')}", float(claims.get("iat") or 0))
    else:
        user = from_headers(st.context.headers.get_all, settings()) if settings().sign_in == "proxy" else LOCAL
        kept = known and known.user == user and not (renew and not _leaves_to())
        sign_in = known.sign_in if known and kept else SignIn(get_script_run_ctx().session_id, time.time())
    return known if known and (known.user, known.sign_in) == (user, sign_in) else _Visit(user, sign_in)


def _leaves_to() -> str:
    return settings().proxy_sign_out_url if settings().sign_in == "proxy" else ""


def _end(visit: _Visit, why: audit.Action) -> None:
    if _attendance().end(visit.sign_in) and visit.user != LOCAL:
        audit.note(visit.user, why)


def _door(asked: set[str], title: str, text: str) -> User | None:
    oidc = settings().sign_in == "oidc"
    if oidc and "enter" in asked:
        st.login()
    button = "Sign in" if oidc else "Continue" if title == "Locked" and not _leaves_to() else ""

    def door() -> None:
        panel("door", "door", title=title, text=text, button=button)
        if title == "Locked" and _leaves_to():
            _lock()(key="leave", data={"leave": _leaves_to()})

    # Without its pages, Streamlit would go on showing their menu.
    st.navigation([st.Page(door, title=title, default=True)], position="hidden").run()
    return None


@cache
def _lock() -> Any:
    script = (ASSETS / "pages" / "lock.js").read_text(encoding="utf-8")
    return st.components.v2.component("dxpilot_lock", js=script, isolate_styles=False)


def _watch(visit: _Visit) -> None:
    """Show who is signed in, and hear when the browser locks or signs out."""
    data = {
        "activeUrl": ACTIVE_PATH,
        "session": get_script_run_ctx().session_id,
        "idleMs": settings().idle_minutes * 60_000,
        "user": "" if visit.user == LOCAL else visit.user.name,
        "canSignOut": settings().sign_in == "oidc" or bool(_leaves_to()),
        "signOutUrl": _leaves_to(),
        "visit": visit.sign_in.made_at,
    }
    with st.container(key="who"):
        heard = _lock()(key="watch", data=data, on_event_change=lambda: None).get("event")
    if heard:
        _end(visit, "sign_out" if heard == "sign_out" else "lock")
    if heard == "sign_out" and settings().sign_in == "oidc":
        st.logout()
    elif not _attendance().is_live(visit.sign_in):
        st.rerun()
