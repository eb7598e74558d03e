"""The consultation page."""

import streamlit as st

from copilot_app.output.chart_note import chart_note
from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.auditing import auditing, note_shown
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.consult.session import Session
from copilot_app.ui.consult.uploads import NOTE_MEGABYTES, note_text
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import current_user
from copilot_app.ui.shell.panel import Action, actions, download, panel
from kg_builder.runtime.errors import DxPilotError

_CLOSED = "The last consultation is no longer open: it expired, or the server restarted. If you saved it, see Saved."
_PLACEHOLDER = "A case, an answer or a question"


def page() -> None:
    session = current_session()
    done = actions("consult")
    for action in done:
        if action["token"] == session.token:  # else it was meant for an earlier patient
            session = _act(session, action)
    board = st.container(key="board")
    with st.container(key="composer"):
        # The key changes with the patient, which takes a half-typed message with it.
        message = st.chat_input(_PLACEHOLDER, key=session.token, accept_file=True, max_upload_size=NOTE_MEGABYTES)
    if message:
        session.view.problem = session.view.done = ""
        try:
            for file in message.files:
                session.add_note(note_text(file.name, file.getvalue()))
            if message.text.strip() or not message.files:
                session.say(message.text)
        except DxPilotError as error:
            session.view.problem = str(error)
    if all(action["do"] not in ("poll", "search") for action in done):  # an import would restart the model each time
        session.refresh()
    note_shown(session, current_user())
    with board:
        busy, begun = session.busy, bool(session.consultation.events or session.exchanges)
        extra = {"token": session.token, "begun": begun, "resumable": not (begun or st.session_state.get("resumed"))}
        panel("consult", "consult", busy=busy, extra=extra, **screen(session))


def switch_to() -> None:
    st.switch_page(st.Page(page, url_path="consult", default=True))


def current_session() -> Session:
    return open_sessions().session(st.session_state.get("token", ""), current_user().name) or _use(None)


def may_be_unsaved() -> bool:
    """After a refresh on another page, the server does not know yet which consultation this tab has."""
    return "token" not in st.session_state or current_session().unsaved


def replace_session(session: Session) -> Session:
    """Leave nothing of the last patient."""
    open_sessions().close_session(st.session_state.get("token", ""))
    st.session_state["resumed"] = True
    for left_over in ("library_state", "knowledge_state", "download"):
        st.session_state.pop(left_over, None)
    return _use(session)


def _use(session: Session | None) -> Session:
    session = session or open_sessions().new_session(current_user().name)
    st.session_state["token"] = session.token
    return session


def _act(session: Session, action: Action) -> Session:
    if action["do"] != "poll":
        session.view.problem = session.view.done = ""
    try:
        with auditing(session, current_user(), action):
            match action:
                case {"do": "new"}:
                    return replace_session(open_sessions().new_session(session.owner))
                case {"do": "resume", "earlier": token}:
                    st.session_state["resumed"] = True
                    if (earlier := open_sessions().session(token, session.owner)) and not session.consultation.events:
                        open_sessions().close_session(session.token)
                        return _use(earlier)
                    session.view.problem = "" if earlier else _CLOSED
                case {"do": "download", "format": "pdf"}:
                    download("assessment.pdf", chart_note(session.assessment, session.copilot).pdf())
                case {"do": "download"}:
                    download("assessment.txt", chart_note(session.assessment, session.copilot).text.encode())
                case _:
                    act(session, action)
    except DxPilotError as error:
        session.view.problem = str(error)
    return session
