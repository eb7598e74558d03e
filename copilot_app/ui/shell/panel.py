"""Draw a template, and hear what was clicked in it.

All text reaches the browser through here, escaped by Jinja. None goes through Streamlit's Markdown, which would fetch
an image that a note names.
"""

import base64
import secrets
from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st

from copilot_app.ui.render import render
from kg_builder.runtime.errors import DxPilotError, on_page
from kg_builder.runtime.paths import ASSETS

Action = dict[str, Any]  # `do` names it; the rest is a button's or a form's data


@cache
def _asset(name: str) -> str:
    return (ASSETS / "pages" / name).read_text(encoding="utf-8")


@cache
def component(name: str) -> Callable[..., Any]:
    """Return what draws the script of that name in assets/pages."""
    return st.components.v2.component(f"dxpilot_{name}", js=_asset(f"{name}.js"), isolate_styles=False)


def style() -> None:
    st.html(f"<style>{_asset('base.css')}{_asset('consult.css')}</style>")


def actions(key: str) -> list[Action]:
    """Return what was done in a panel since it was last asked, in order. Call this before drawing it.

    The browser repeats an action until it is acknowledged, so a quick second click is neither lost nor doubled.
    """
    sent = (st.session_state.get(key) or {}).get("actions") or []
    done = st.session_state.get(f"{key}_done", 0)
    new = [action for action in sent if action["n"] > done and action["session"] == _session()]
    if new:
        st.session_state[f"{key}_done"] = new[-1]["n"]
    if any(action.get("got") == st.session_state.get("download", {}).get("id", "") for action in new):
        del st.session_state["download"]
    return new


def handle(key: str, act: Callable[[Action], str | None]) -> dict[str, Any]:
    """Carry out a panel's actions. Return the last one's `problem`, or the line `done` that `act` returned."""
    outcome = {"problem": "", "done": ""}
    if key in st.session_state:  # the panel is still on screen, and so is what it said
        outcome = st.session_state.get(f"{key}_outcome", outcome)
    for action in actions(key):
        try:
            if action["do"] == "draft":  # typing leaves the last outcome on screen
                act(action)
            elif action["do"] != "poll":
                outcome = {"problem": "", "done": act(action) or ""}
        except DxPilotError as error:
            outcome = {"problem": on_page(error.message), "done": ""}
    st.session_state[f"{key}_outcome"] = outcome
    return outcome


def panel(key: str, template: str, *, busy: bool = False, extra: dict[str, Any] | None = None, **values: Any) -> None:
    """Draw a template. While `busy`, the browser asks for it again twice a second."""
    data = {
        "html": render(template, **values),
        "session": _session(),
        "done": st.session_state.get(f"{key}_done", 0),
        "busy": busy,
        "download": st.session_state.get("download"),
    }
    component("panel")(key=key, data=data | (extra or {}), on_actions_change=lambda: None)


def download(name: str, content: bytes) -> None:
    """Send a file with each panel, until the browser has it. It has no address that another could open."""
    st.session_state["download"] = {
        "id": secrets.token_hex(4),
        "name": name,
        "bytes": base64.b64encode(content).decode(),
    }


def notice(text: str, key: str) -> None:
    panel(key, "notice", text=text)


def _session() -> str:
    return str(st.session_state.setdefault("session", secrets.token_hex(8)))
