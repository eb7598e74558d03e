"""What the audit log is told about a consultation."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from copilot_app.operations import audit
from copilot_app.operations.sign_in import User
from copilot_app.ui.consult.session import Session

_AUDITED: dict[str, audit.Action] = {
    "download": "download_note",
    "save": "save_consultation",
    "confirm": "confirm_diagnosis",
    "withdraw": "withdraw_diagnosis",
    "report": "report_error",
}


def auditing(session: Session, user: User, action: Mapping[str, Any]) -> AbstractContextManager[object]:
    """Log an action that takes the case off the page."""
    name = _AUDITED.get(action["do"])
    return audit.audited(user, name, session.copilot.graph.pack, session.case_id) if name else nullcontext()


def note_shown(session: Session, user: User) -> None:
    """Log a consultation once for each version of the knowledge, and each of the site's records once."""
    pack = session.copilot.graph.pack
    if session.has_case and pack.version not in session.logged:
        session.logged.add(pack.version)
        audit.note(user, "consult", pack, session.case_id)
    shown = session.assessment.similar_records if session.view.tab == "records" else ()
    if new := {match.record.id for match in shown if match.record.origin == "site"} - session.logged:
        session.logged |= new
        audit.note(user, "view_records", pack, session.case_id, records=len(new))
