"""The Knowledge page."""

from functools import cache

import streamlit as st

from copilot_app.operations.audit import audited
from copilot_app.ui.knowledge.form import Form
from copilot_app.ui.knowledge.rare import rare_screen
from copilot_app.ui.knowledge.state import KnowledgeState, browse, correct, knowledge_screen
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import current_user, require
from copilot_app.ui.shell.panel import Action, handle, panel
from kg_builder.packs.overlay import undo_correction


@cache
def _unfinished_forms(user: str) -> dict[str, Form]:
    """These outlast a tab's state, which the lock clears."""
    return {}


def page() -> None:
    may_edit = current_user().may("administrator")
    unfinished = _unfinished_forms(current_user().name) if may_edit else {}
    state = st.session_state.setdefault("knowledge_state", KnowledgeState.resumed(unfinished))

    def act(action: Action) -> str | None:
        if action["do"] == "correct":
            with audited(require("administrator"), "correct_knowledge"):
                return correct(state, open_sessions().copilot().graph, action)
        if action["do"] == "undo":
            with audited(user := require("administrator"), "undo_correction"):
                undo_correction(open_sessions().copilot().graph.pack.name, int(action["number"]), user.name)
            return f"Correction {action['number']} is undone."
        if may_edit or action["do"] != "edit":
            browse(state, open_sessions().copilot().graph, action)
        return None

    outcome = handle("knowledge", act)
    if state.rare:
        panel("knowledge", "knowledge_rare", state=state, **rare_screen(state.rare, state.query))
        return
    panel(
        "knowledge",
        "knowledge",
        extra={"draft": state.form.draft if state.form else {}},
        may_edit=may_edit,
        **outcome,
        **knowledge_screen(state, open_sessions().copilot().graph),
    )
