"""The Evaluation page."""

import streamlit as st

from copilot_app.ui.shell.panel import actions, download, panel
from copilot_app.ui.status.state import reports
from kg_builder.runtime.textfile import read_text


def page() -> None:
    found = reports()
    for action in actions("evaluation"):
        st.session_state["report"] = action.get("value", st.session_state.get("report"))
        if action["do"] == "download" and (report := found.get(action["value"])):
            download(report.path.name, report.path.read_bytes())
    name = st.session_state["report"] if st.session_state.get("report") in found else next(iter(found), "")
    panel("evaluation", "evaluation", found=found, name=name, html=read_text(found[name].path) if name else "")
