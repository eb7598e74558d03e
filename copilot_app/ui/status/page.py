"""The Status page."""

import streamlit as st

from copilot_app.operations.doctor import examine
from copilot_app.ui.jobs import Job
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.panel import actions, panel
from copilot_app.ui.status.state import facts


def page() -> None:
    if any(action["do"] == "check" for action in actions("status")):
        st.session_state["checking"] = Job(lambda _: [list(examine())])
    job = st.session_state.get("checking")
    busy = bool(job and job.running)
    panel("status", "status", busy=busy, checking=job, facts=facts(open_sessions().copilot()))
