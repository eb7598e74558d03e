"""The consultation page."""

import hashlib

import streamlit as st

from copilot_app.consultation.events import SettingChosen
from copilot_app.operations.sign_in import User
from copilot_app.ui.consult import messages, typed
from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.auditing import auditing, note_shown
from copilot_app.ui.consult.exports import exported
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.consult.session import BOX, Session
from copilot_app.ui.consult.uploads import NOTE_MEGABYTES
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import current_user
from copilot_app.ui.shell.ehr_launch import take_launch
from copilot_app.ui.shell.panel import Action, actions, download, panel
from kg_builder.runtime.errors import DxPilotError, on_page

_CLOSED = (
    "The last consultation is no longer open: it was closed, deleted or unused too long. If you saved it, see Saved."
)
_PLACEHOLDER = "A case, an answer or a question"


def page() -> None:
    user, is_new_tab = current_user(), "token" not in st.session_state
    session = current_session()
    if is_new_tab:
        _open_launch(session)
    done = actions("consult")
    for action in done:
        if action["token"] == session.token:  # else it was meant for an earlier patient
            session = _act(session, user, action)
    message = st.session_state.pop(f"sent_{session.token}", None)
    if message:
        file = next(((file.name, file.getvalue()) for file in message.files), None)
        messages.send(session, message.text, file)
    if all(action["do"] not in ("poll", "search") for action in done):  # an import would restart the model each time
        session.refresh()
    open_sessions().keep(session)
    note_shown(session, user)
    with st.container(key="board"):
        busy = session.busy  # first, so that a page that stops asking has all that was written
        extra = {
            "token": session.token,
            "owner": hashlib.sha256(user.name.encode()).hexdigest()[:16],
            "typedUrl": typed.PATH,
            "box": {"sent": session.sent, "text": session.typed.get(BOX, "")},
            "begun": session.begun,
            "resumable": not (session.begun or st.session_state.get("resumed")),
        }
        panel("consult", "consult", busy=busy, extra=extra, **screen(session))
    with st.container(key="composer"):
        _message_box(session)


def _open_launch(session: Session) -> None:
    """Fill a new consultation from the EHR. Whatever the tab had before is not taken up again."""
    try:
        if not (launch := take_launch()):
            return
        session.add_upload(launch.events)
        session.view.banner = launch.banner
    except DxPilotError as error:
        session.view.problem = on_page(error.message)
    st.session_state["resumed"] = True


def _message_box(session: Session) -> None:
    """The key changes with the patient, which takes a half-typed message with it. The panel fills the box."""
    key = session.token

    def hand_over() -> None:
        st.session_state[f"sent_{key}"] = st.session_state[key]

    st.chat_input(_PLACEHOLDER, key=key, accept_file=True, max_upload_size=NOTE_MEGABYTES, on_submit=hand_over)


def switch_to() -> None:
    st.switch_page(st.Page(page, url_path="consult", default=True))


def current_session() -> Session:
    token = st.session_state.get("token", "")
    if token and (session := open_sessions().session(token, current_user().name)):
        return session
    st.session_state.pop("download", None)
    session = _use(open_sessions().new_session(current_user().name))
    if token:
        session.view.problem, st.session_state["resumed"] = _CLOSED, True
    return session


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


def _next_patient(last: Session) -> Session:
    """The clinician is still in the same place."""
    session = open_sessions().new_session(last.owner)
    if setting := last.assessment.case.setting:
        session.add(SettingChosen(setting))
    return session


def _resume(session: Session, token: str, *, in_use: bool) -> Session:
    """Take up what this tab had before it was loaded again. A duplicated tab gets a copy of its own."""
    st.session_state["resumed"] = True
    earlier = open_sessions().session(token, session.owner)
    if earlier is None:
        session.view.problem = _CLOSED
    if earlier is None or session.consultation.events:
        return session
    open_sessions().close_session(session.token)
    return _use(open_sessions().copy_of(earlier) if in_use else earlier)


def _use(session: Session) -> Session:
    st.session_state["token"] = session.token
    return session


def _act(session: Session, user: User, action: Action) -> Session:
    if action["do"] != "poll":
        session.view.begin_action(action.get("place", "chat"))
    try:
        with auditing(session, user, action):
            match action:
                case {"do": "new"}:
                    return replace_session(_next_patient(session))
                case {"do": "move_to_new"} if stray := messages.stray_message(session):
                    following = _next_patient(session)
                    messages.send(following, stray.text)
                    return replace_session(following)
                case {"do": "resume", "earlier": token, "inUse": in_use}:
                    return _resume(session, token, in_use=in_use)
                case {"do": "download", "format": file_format}:
                    download(*exported(session, file_format))
                case _:
                    act(session, action)
    except DxPilotError as error:
        session.view.problem = on_page(error.message)
    return session
