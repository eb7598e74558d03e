"""What is sent from the message box: text, an attachment, or both."""

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Event, Recorded, Said
from copilot_app.consultation.identity import differing_details, other_patient
from copilot_app.consultation.words import chat_pattern
from copilot_app.ui.consult.session import Session
from copilot_app.ui.consult.uploads import upload_events
from copilot_app.ui.consult.view import HeldFile, StrayMessage
from kg_builder.runtime.errors import DxPilotError, on_page


def send(session: Session, text: str, file: tuple[str, bytes] | None = None) -> None:
    """Take a message. If its attachment is refused or queried, or its text is refused, the text stays in the box."""
    view = session.view
    view.begin_action("chat")
    view.pane = "chat"  # where a phone shows how it was read
    session.note_sending(left_in_box=text)
    try:
        if file:
            view.held = None
            events = upload_events(*file)
            if doubt := _doubt(session.assessment.case, events):
                view.held = HeldFile(file[0], events, doubt)
                return
            session.add_upload(events)
        if text.strip() or not file:
            _say(session, text)
        session.note_sending(left_in_box="")
    except DxPilotError as error:
        view.problem = on_page(error.message)


def _say(session: Session, text: str) -> None:
    before = session.assessment.case
    session.say(text)
    after = session.assessment.case
    differing = differing_details(before.patient, after.patient)
    if differing and len(after.mentions) > len(before.mentions) and not chat_pattern("correction").match(text):
        session.view.stray = StrayMessage(text, tuple(differing), len(session.consultation.events))


def stray_message(session: Session) -> StrayMessage | None:
    """Return the last message, if it may be another patient's and nothing has been done since."""
    stray = session.view.stray
    return stray if stray and stray.events == len(session.consultation.events) else None


def settle_file(session: Session, belongs: bool) -> None:
    if session.view.held and belongs:
        session.add_upload(session.view.held.events)
    session.view.held = None


def _doubt(case: Case, events: tuple[Event, ...]) -> str:
    text = "\n".join(event.text for event in events if isinstance(event, Said))
    return other_patient(case, text, next((event.patient for event in events if isinstance(event, Recorded)), None))
