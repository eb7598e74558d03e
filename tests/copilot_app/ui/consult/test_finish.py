import json
from dataclasses import replace
from datetime import timedelta

import pytest

from copilot_app.consultation import saved
from copilot_app.consultation.error_reports import close_error_report, open_error_reports
from copilot_app.consultation.events import Answered, Confirmed, Paused, Recorded, Removed, RuledOut, Undone
from copilot_app.ui.consult import finish
from copilot_app.ui.consult.session import Session
from kg_builder.reading.types import Mention, Patient
from kg_builder.runtime.errors import InputError

NOTE = "Mrs Okafor, a 94-year-old woman, has a cough and a fever."


def only_file(home):
    (path,) = (home / "consultations").glob("*/*")
    return path


def test_every_kind_of_event_is_saved_and_reopened(session, toy, home):
    session.say(NOTE)
    events = [
        Answered(("dyspnea",), ("hemoptysis",), ("sneezing",)),
        Recorded(Patient(94.0, "female"), (Mention("tachycardia", span=(1, 2), value=120.0),)),
        *(Confirmed(), Removed("cough"), Undone(), Paused("fever"), RuledOut("cold")),
    ]
    session.show(session.consultation.then(*events))
    finish.save(session, "Bed 4")
    assert not session.unsaved
    assert only_file(home).stat().st_mode & 0o077 == 0
    again = Session(lambda: toy, "ada")
    finish.reopen(again, session.case_id)
    again.stop()
    assert (again.consultation, again.title) == (session.consultation, "Bed 4")
    assert "changed" not in again.view.done


def test_reopening_says_when_the_knowledge_has_changed(session, toy):
    session.say(NOTE)
    finish.save(session, "")
    toy.versions = {**toy.versions, "pack": "newer"}
    finish.reopen(session, session.case_id)
    assert "Pneumonia led then" in session.view.done


def test_only_the_owner_lists_opens_or_deletes(session):
    session.say(NOTE)
    finish.save(session, "")
    assert saved.saved_by("ben") == ([], [])
    for name in (session.case_id, f"../{saved._folder('ada').name}/{session.case_id}"):
        with pytest.raises(InputError):
            saved.load("ben", name)
    saved.delete("ben", session.case_id)
    assert [each.title for each in saved.saved_by("ada")[0]] == ["94 years, female: cough"]


def test_a_saved_consultation_expires(session, home, monkeypatch):
    session.say(NOTE)
    finish.save(session, "")
    kept = saved.load("ada", session.case_id)
    saved.save(replace(kept, saved_at=kept.saved_at - timedelta(days=8)))
    assert len(saved.saved_by("ada")[0]) == 1
    monkeypatch.setenv("DXPILOT_CONSULTATIONS_KEEP_DAYS", "7")
    saved.delete_expired()
    assert not list((home / "consultations").glob("*/*"))
    monkeypatch.setenv("DXPILOT_CONSULTATIONS_KEEP_DAYS", "0")
    with pytest.raises(InputError, match="does not keep"):
        finish.save(session, "")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [(lambda text: text[:50], "damaged"), (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer")],
)
def test_a_file_that_cannot_be_read_is_named_and_kept(session, home, spoil, reason):
    session.say(NOTE)
    finish.save(session, "")
    only_file(home).write_text(spoil(only_file(home).read_text()))
    found, (problem,) = saved.saved_by("ada")
    assert found == []
    assert reason in problem
    assert only_file(home).name in problem


def test_a_report_is_de_identified(session, home):
    session.say(NOTE)
    finish.report(session, "Mrs Okafor had heart failure. Call 555-201-3344.")
    (review,), _ = open_error_reports()
    assert "heart failure" in review.comment
    assert review.ranking[0].startswith("Pneumonia")
    assert not any(secret in review.comment + review.text + review.patient for secret in ("Okafor", "3344", "94"))
    close_error_report(review.id)
    assert open_error_reports() == ([], [])


def test_a_confirmed_case_keeps_the_corrections_and_is_stored_once(session, toy, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    session.say(NOTE)
    session.add(Answered(absent=("fever",)))
    finish.confirm(session, "Common cold")
    finish.confirm(session, "Pneumonia")
    (record,) = toy.store.records()
    assert (record.condition, record.present, record.absent) == ("pneumonia", ("cough",), ("fever",))
    assert "Okafor" not in record.note
