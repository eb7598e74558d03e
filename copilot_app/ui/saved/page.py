"""The Saved page: a clinician's own saved consultations."""

from copilot_app.consultation import saved
from copilot_app.consultation.kept import case_of
from copilot_app.operations.audit import audited
from copilot_app.ui.consult import page as consult
from copilot_app.ui.consult.finish import reopen
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell.access import current_user
from copilot_app.ui.shell.panel import Action, handle, panel


def page() -> None:
    owner = current_user().name

    def act(action: Action) -> str | None:
        match action:
            case {"do": "reopen", "id": saved_id}:
                session = open_sessions().new_session(owner)
                reopen(session, saved_id)
                consult.replace_session(session)
                consult.switch_to()
            case {"do": "delete", "id": saved_id}:
                with audited(current_user(), "delete_consultation", consultation=case_of(saved_id)):
                    saved.delete(owner, saved_id)
                return "Deleted."
        return None

    outcome = handle("saved", act)
    found, problems = saved.saved_by(owner)
    days = saved.consultation_settings().keep_days
    panel("saved", "saved", found=found, problems=problems, days=days, unsaved=consult.may_be_unsaved(), **outcome)
