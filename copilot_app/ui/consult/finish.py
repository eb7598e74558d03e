"""The ways a consultation ends: saved, added to the records, or reported as wrong."""

from datetime import UTC, datetime

from copilot_app.consultation import saved
from copilot_app.consultation.error_reports import file_error_report
from copilot_app.consultation.kept import case_of
from copilot_app.operations.erasure import link_to_patient
from copilot_app.output import wording
from copilot_app.output.as_json import as_json
from copilot_app.output.chart_note import chart_note
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.consult.session import LastSave, Session
from ehr_store.importing.confirmed import add_confirmed_case, withdraw_confirmed_case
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
    wanted = saved.Saved(
        session.last_save.id or session.case_id,
        session.owner,
        title or default_title(session),
        datetime.now(UTC),
        session.consultation,
        as_json(assessment, session.copilot.vocabulary),
        chart_note(assessment, session.copilot).text,
        tuple(exchange.asked for exchange in session.exchanges),
    )
    kept = saved.save_over(wanted, session.last_save.time)
    session.title, session.last_save = title, LastSave(kept.id, kept.saved_at.isoformat(), session.progress)
    until = f"Saved until {wording.day(kept.expires_at)}."
    if kept.id != wanted.id:
        return f"{until} Another tab has saved this consultation meanwhile, so you will find both copies under Saved."
    return f"{until} You will find it under Saved."


def reopen(session: Session, saved_id: str) -> None:
    """Put a saved consultation in an empty session, assessed with today's knowledge."""
    kept = saved.load(session.owner, saved_id)
    session.case_id, session.title = case_of(kept.id), kept.title
    session.show(kept.consultation)
    session.exchanges = [Exchange.restored(asked) for asked in kept.questions]
    session.last_save = LastSave(kept.id, kept.saved_at.isoformat(), session.progress)
    session.view.begin_action("assessment")
    session.view.pane = "assessment"
    session.view.done = f"Reopened, as saved on {wording.day(kept.saved_at)}."
    if kept.shown["versions"] != dict(session.assessment.versions):
        led = "".join(f" {first['name']} led then." for first in kept.shown["differential"][:1])
        session.view.done += f" DxPilot or its knowledge has changed since, so the case was assessed again.{led}"


def confirm(session: Session, diagnosis: str) -> str:
    case = session.assessment.case
    present = [finding for finding in case.present if case.stated[finding].time == "current"]
    if not diagnosis.strip():
        raise InputError("Choose the final diagnosis, or type its name.")
    if not present:
        raise InputError("The case has no current findings, so it was not added.")
    session.refresh()
    earlier = session.confirmed
    record = add_confirmed_case(
        session.copilot.store,
        session.case_id,
        diagnosis,
        text="\n".join(case.texts),
        patient=case.patient,
        present=present,
        absent=case.absent,
        known_only=True,
    )
    session.refresh()
    instead = f", in place of {earlier.diagnosis}" if earlier and earlier.diagnosis != record.diagnosis else ""
    unmatched = "" if record.condition else " It is no single condition of the pack, so it will not affect rankings."
    added = f"Added to the records as {record.diagnosis}{instead}, de-identified."
    return f"{added}{unmatched} Its reference is {session.case_id}."


def withdraw(session: Session) -> str:
    was_there = withdraw_confirmed_case(session.copilot.store, session.case_id)
    session.refresh()
    return "Withdrawn: the case is no longer in the records." if was_there else "The case is not in the records."


def report(session: Session, comment: str) -> str:
    if not comment.strip():
        raise InputError("Say what was wrong, in a few words.")
    link_to_patient(session.copilot.store, session.case_id, comment)  # the report will not hold an MRN given here
    file_error_report(
        session.case_id, session.owner, comment[:_COMMENT_LENGTH], session.assessment, session.copilot.graph
    )
    session.view.reports += 1
    session.typed.pop("comment", None)
    return "Filed, de-identified, for this site's review. Thank you."
