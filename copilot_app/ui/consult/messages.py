"""What is sent from the message box: text, an attachment, or both."""

from copilot_app.ui.consult.session import Session
from copilot_app.ui.consult.uploads import note_text
from kg_builder.runtime.errors import DxPilotError, on_page

BOX = "message"  # its name in `Session.typed`


def send(session: Session, text: str, file: tuple[str, bytes] | None = None) -> None:
    """Take a message. If its attachment is refused or queried, or its text is refused, the text stays in the box."""
    view = session.view
    view.problem = view.done = ""
    session.typed[BOX] = text
    try:
        if file:
            view.held = None
            note = note_text(*file)
            session.add_note(note)
        if text.strip() or not file:
            session.say(text)
        session.typed[BOX] = ""
    except DxPilotError as error:
        view.problem = on_page(error.message)


def settle_file(session: Session, belongs: bool) -> None:
    if session.view.held and belongs:
        session.add_note(session.view.held.text)
    session.view.held = None
