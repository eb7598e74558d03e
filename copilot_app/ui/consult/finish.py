"""The ways a consultation ends: saved, added to the records, or reported as wrong."""

from datetime import UTC, datetime

from copilot_app.consultation import saved
from copilot_app.consultation.error_reports import file_error_report
from copilot_app.output import wording
from copilot_app.output.as_json import as_json
from copilot_app.output.chart_note import chart_note
from copilot_app.ui.consult.session import Session
from kg_builder.runtime.errors import InputError

_TITLE_LENGTH = 80
_COMMENT_LENGTH = 4000


def default_title(session: Session) -> str:
    case = session.assessment.case
    first = next((f for f, m in case.stated.items() if m.presenting), next(iter(case.present), None))
    complaint = f": {wording.finding_phrase(first, 'present', session.copilot.vocabulary)}" if first else ""
    return wording.patient_line(case.patient) + complaint


def save(session: Session, title: str) -> str:
    assessment, title = session.assessment, " ".join(title.split())[:_TITLE_LENGTH]
    kept = saved.Saved(
        session.case_id,
        session.owner,
        title or default_title(session),
        datetime.now(UTC),
        session.consultation,
        as_json(assessment, session.copilot.vocabulary),
        chart_note(assessment, session.copilot).text,
    )
    saved.save(kept)
    session.title, session.saved_events = title, len(session.consultation.events)
    return f"Saved until {wording.day(kept.expires_at)}. You will find it under Saved."


def reopen(session: Session, saved_id: str) -> None:
    """Put a saved consultation in an empty session, assessed with today's knowledge."""
    kept = saved.load(session.owner, saved_id)
    session.show(kept.consultation)
    session.case_id, session.title, session.saved_events = kept.id, kept.title, len(kept.consultation.events)
    session.view.done = f"Reopened, as saved on {wording.day(kept.saved_at)}."
    if kept.shown["versions"] != dict(session.assessment.versions):
        led = "".join(f" {first['name']} led then." for first in kept.shown["differential"][:1])
        session.view.done += f" DxPilot or its knowledge has changed since, so the case was assessed again.{led}"


def confirm(session: Session, diagnosis: str) -> str:
    from ehr_store.importing.importer import add_confirmed_case

    case = session.assessment.case
    if not diagnosis.strip():
        raise InputError("Choose the final diagnosis, or type its name.")
    if not case.present:
        raise InputError("The case has no findings, so it was not added.")
    record = add_confirmed_case(
        session.copilot.store,
        session.case_id,
        diagnosis,
        text="\n".join(case.texts),
        patient=case.patient,
        present=case.present,
        absent=case.absent,
    )
    unmatched = "" if record.condition else " DxPilot does not know that name, so the record will not affect rankings."
    return f"Added to the records as {record.diagnosis}, de-identified.{unmatched} Its reference is {session.case_id}."


def report(session: Session, comment: str) -> str:
    if not comment.strip():
        raise InputError("Say what was wrong, in a few words.")
    file_error_report(
        session.case_id, session.owner, comment[:_COMMENT_LENGTH], session.assessment, session.copilot.vocabulary
    )
    return "Filed, de-identified, for this site's review. Thank you."
