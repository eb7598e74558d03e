"""The Error reports page: assessments that clinicians marked as wrong."""

import streamlit as st

from copilot_app.consultation.error_reports import close_error_report, open_error_reports
from copilot_app.operations.audit import audited, note
from copilot_app.ui.shell.access import require
from copilot_app.ui.shell.panel import Action, handle, panel


def page() -> None:
    user = require("administrator")

    def close(action: Action) -> None:
        with audited(user, "close_review"):
            close_error_report(action["id"])

    outcome = handle("error_reports", close)
    found, problems = open_error_reports()
    seen = st.session_state.setdefault("reviews_seen", set())
    if new := {review.id for review in found} - seen:
        seen |= new
        note(user, "view_reviews", reviews=len(new))
    panel("error_reports", "error_reports", found=found, problems=problems, **outcome)
