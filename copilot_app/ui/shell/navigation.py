"""The pages, and the role that each needs."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from copilot_app.operations import audit
from copilot_app.operations.sign_in import Role
from copilot_app.ui.consult import page as consult
from copilot_app.ui.error_reports import page as error_reports
from copilot_app.ui.evaluation import page as evaluation
from copilot_app.ui.knowledge import page as knowledge
from copilot_app.ui.library import page as library
from copilot_app.ui.records import page as records
from copilot_app.ui.saved import page as saved
from copilot_app.ui.shell.access import current_user, is_locked
from copilot_app.ui.shell.door import admit
from copilot_app.ui.shell.ehr_launch import hold_over_sign_in
from copilot_app.ui.shell.panel import notice, style
from copilot_app.ui.status import page as status
from kg_builder.runtime.errors import DxPilotError, on_page
from kg_builder.runtime.paths import ASSETS

PAGES: dict[str, tuple[Callable[[], None], Role]] = {
    "Consult": (consult.page, "clinician"),
    "Saved": (saved.page, "clinician"),
    "Knowledge": (knowledge.page, "clinician"),
    "Library": (library.page, "clinician"),
    "Records": (records.page, "administrator"),
    "Error reports": (error_reports.page, "administrator"),
    "Evaluation": (evaluation.page, "clinician"),
    "Status": (status.page, "administrator"),
}
_PATHS = {"Error reports": "reviews"}  # sites' bookmarks and proxy rules hold this address


def main() -> None:
    st.set_page_config("DxPilot", str(ASSETS / "pages" / "icon.svg"), layout="wide")
    st.logo(str(ASSETS / "pages" / "logo.svg"))
    style()
    user = admit()
    if user is None:
        hold_over_sign_in()
        return
    pages = [
        st.Page(
            partial(_open, title),
            title=title,
            url_path=_PATHS.get(title, title.lower()),
            default=title == "Consult",
            visibility="visible" if user.may(role) else "hidden",
        )
        for title, (_, role) in PAGES.items()
    ]
    if st.session_state.pop("turned_away", False):
        st.toast("Only an administrator can open that page.")
    st.navigation(pages, position="top").run()


@st.fragment
def _open(title: str) -> None:
    """Draw a page as a fragment, whose runs wait their turn.

    Streamlit abandons any other run as soon as the browser sends more, and a click that had been taken but not yet
    carried out would be lost.
    """
    if is_locked():  # a fragment's run does not pass the door
        st.rerun()
    draw, role = PAGES[title]
    if not current_user().may(role):
        audit.note(current_user(), "refuse")
        st.session_state["turned_away"] = True
        consult.switch_to()
    try:
        draw()
    except DxPilotError as error:
        notice(on_page(error.message), key="failure")
