"""The Library page."""

import streamlit as st

from copilot_app.asking import site_library
from copilot_app.operations.audit import audited
from copilot_app.ui.library.state import LibraryState
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import current_user, require
from copilot_app.ui.shell.panel import Action, handle, panel


def page() -> None:
    state, library = (
        st.session_state.setdefault("library_state", LibraryState()),
        site_library(open_sessions().copilot().graph),
    )
    user = current_user()
    may_edit = user.may("administrator")

    def act(action: Action) -> str | None:
        match action:
            case {"do": "search", "question": question}:
                state.search(library, question)
            case {"do": "ask_model"} if state.exchange:
                state.exchange.ask_model(user.name)
            case {"do": "remove", "document": document}:
                with audited(require("administrator"), "remove_document"):
                    return f"Removed {state.remove(library, int(document))}."
        return None

    searched, edited = handle("library", act), handle("library_documents", act)
    left, right = st.columns([3, 2], gap="large")
    with right:
        panel("library_title", "library_title", may_edit=may_edit)
        place, adding = st.empty(), bool(state.adding and state.adding.running)
        if may_edit and not adding:
            key = f"documents_{state.uploads}"
            if files := place.file_uploader(
                "Documents", accept_multiple_files=True, key=key, label_visibility="collapsed"
            ):
                state.add(library, [(file.name, file.getvalue()) for file in files], require("administrator"))
                st.rerun()
        panel(
            "library_documents",
            "library_documents",
            adding=state.adding,
            documents=library.documents(),
            may_edit=may_edit,
            **edited,
        )
    with left:
        panel("library", "library", busy=adding or state.busy, exchange=state.exchange, **searched)
