"""The door that every page is behind: sign-in, the lock and sign-out."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from copilot_app.operations import audit
from copilot_app.operations.sign_in import LOCAL, NotAdmitted, SignIn, User, from_claims, from_headers
from copilot_app.operations.visits import Visit
from copilot_app.ui.shell.access import ACTIVE_PATH, browser_of, is_locked, settings, visits
from copilot_app.ui.shell.panel import actions, component, panel

_CHECK_S = 30
_LOCKED = "This browser was idle, or was signed out. Your consultation is kept for you."
_NO_COOKIE = "DxPilot needs a cookie to keep this browser's tabs together. Allow cookies, and reload the page."
_FAILED = (
    "The sign-in did not succeed: it was refused, cancelled or too slow, or the identity provider could not be "
    "reached. Try again. If it goes on, the server's log tells an administrator why."
)


def admit() -> User | None:
    """Return the user, or draw the door and return None."""
    browser = browser_of(st.context.cookies)
    attempted = visits().take_attempt(browser)
    try:
        visit = _visit(browser)
    except NotAdmitted as refusal:
        if not st.session_state.get("refused"):
            st.session_state["refused"] = True
            audit.note(refusal.name, "refuse")
        _door("No access", str(refusal))
        return None
    if visit and visits().is_live(visit):
        _watch(visit)
        return visit.user
    if attempted:
        st.session_state["sign_in_failed"] = True
        audit.note("", "refuse")
    if visit:
        _locked(visit)
    else:
        _door("Sign in", "Use your hospital account.")
    return None


def _visit(browser: str) -> Visit | None:
    """A tab belongs to one visit for good. To get back in it is loaded again, which leaves nothing of the last."""
    known: Visit | None = st.session_state.get("visit")
    user, sign_in = _identity()
    if known:
        if known.user != user:  # it has connected again, as somebody else
            visits().end(known, "lock")
        return known
    if user is None:
        return None
    if not browser:
        raise NotAdmitted(_NO_COOKIE, user.name)
    visit = st.session_state["visit"] = visits().arrive(browser, user, sign_in)
    return visit


def _identity() -> tuple[User | None, SignIn | None]:
    if settings().sign_in == "none":
        return LOCAL, None
    if settings().sign_in == "proxy":
        return from_headers(st.context.headers.get_all, settings()), None
    claims = st.user.to_dict()
    if not claims.get("is_logged_in"):
        return None, None
    user = from_claims(claims, settings())
    return user, SignIn(f"{user.name} {claims.get('nonce')}", float(claims.get("iat") or 0))


def _locked(visit: Visit) -> None:
    visits().end(visit, "lock")
    for key in set(st.session_state) - {"visit", "session", "door", "door_done", "sign_in_failed"}:
        del st.session_state[key]
    replaced = visits().latest(visit.browser) not in (visit, None)
    if not replaced and settings().sign_in == "oidc":
        _door("Locked", _LOCKED)
    elif not replaced and settings().sign_out_url:
        visits().send_to_sign_out(visit)
        _only_page("Locked", lambda: _leave({"leave": settings().sign_out_url}))
    else:
        _only_page("Locked", _continue)


def _door(title: str, text: str) -> None:
    oidc = settings().sign_in == "oidc"
    if oidc and actions("door"):
        st.login()
    problem = _FAILED if st.session_state.get("sign_in_failed") else ""
    _only_page(title, lambda: panel("door", "door", title=title, text=text, problem=problem, button="Sign in" * oidc))


def _continue() -> None:
    if actions("door"):
        _leave({"reload": True})
    else:
        panel("door", "door", title="Locked", text=_LOCKED, problem="", button="Continue")


def _leave(data: dict[str, Any]) -> None:
    component("lock")(key="leave", data=data)


def _only_page(title: str, draw: Callable[[], None]) -> None:
    """Without its pages, Streamlit would go on showing their menu."""
    st.navigation([st.Page(draw, title=title, url_path="door", default=True)], position="hidden").run()


def _watch(visit: Visit) -> None:
    """Show who is signed in, and hear when the browser locks or signs out."""
    data = {
        "activeUrl": ACTIVE_PATH,
        "visit": visit.id,
        "idleMs": settings().idle_minutes * 60_000,
        "user": "" if visit.user == LOCAL else visit.user.name,
        "canSignOut": settings().sign_in == "oidc" or bool(settings().sign_out_url),
        "signOutUrl": settings().sign_out_url,
    }
    with st.container(key="who"):
        heard = component("lock")(key="watch", data=data, on_event_change=lambda: None).get("event")
        _check_now_and_then()
    if not heard or heard["visit"] != visit.id:
        return
    visits().end(visit, "sign_out" if heard["why"] == "sign_out" else "lock")
    if heard["why"] == "sign_out" and settings().sign_in == "oidc":
        st.logout()
        st.stop()
    st.rerun()


@st.fragment(run_every=_CHECK_S)
def _check_now_and_then() -> None:
    """Clear a tab whose visit is over, whatever its browser does.

    A timer also makes the browser ask for the whole page when it connects again. Without that it would go on asking a
    restarted server for a fragment that it never drew.
    """
    if is_locked():
        st.rerun()
