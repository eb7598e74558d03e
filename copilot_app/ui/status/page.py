"""The Status page."""

import streamlit as st

from copilot_app.operations.doctor import examine
from copilot_app.ui.jobs import Job
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.panel import actions, panel
from copilot_app.ui.status.state import calibration, facts


def page() -> None:
    copilot = open_sessions().copilot()
    for action in actions("status"):
        if action["do"] == "check":
            st.session_state["checking"] = Job(lambda _: [list(examine())])
        elif action["do"] == "calibrate":
            calibration.start(copilot)
    checking = st.session_state.get("checking")
    busy = any(job and job.running for job in (checking, calibration.job))
    panel("status", "status", busy=busy, checking=checking, calibrating=calibration.job, facts=facts(copilot))
