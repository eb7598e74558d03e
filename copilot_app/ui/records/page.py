"""The Records page."""

import streamlit as st

from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.records.state import RecordsState
from copilot_app.ui.shell.access import require
from copilot_app.ui.shell.panel import handle, panel


def page() -> None:
    sessions, store = open_sessions(), open_sessions().store
    state = st.session_state.setdefault("records_state", RecordsState(after_deletion=sessions.close_erased))
    user = require("administrator")
    outcome = handle("import", lambda action: state.act(store, action, user))
    store_outcome = handle("records", lambda action: state.act_on_store(store, action, user))
    left, right = st.columns([3, 2], gap="large")
    with left:
        panel("records_title", "records_title")
        files = st.file_uploader(
            "Files of records", accept_multiple_files=True, key=f"files_{state.imports}", label_visibility="collapsed"
        )
        if (chosen := [file.file_id for file in files]) != st.session_state.get("chosen_files", []):
            st.session_state["chosen_files"] = chosen
            state.choose(store, [(file.name, file.getvalue()) for file in files])
        busy = state.busy  # a job that ends while the page is drawn needs one more drawing
        values = state.screen(store)
        panel("import", "import", busy=busy or state.busy, **outcome, **values)
    with right:
        panel("records", "records", **store_outcome, **values)
