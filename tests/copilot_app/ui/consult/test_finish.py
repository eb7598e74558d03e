import json
from dataclasses import replace
from datetime import timedelta

import pytest

from copilot_app.asking.reply import Quote, Reply
from copilot_app.consultation import saved
from copilot_app.consultation.error_reports import close_error_report, open_error_reports
from copilot_app.consultation.events import Answered, Confirmed, Paused, Recorded, Removed, RuledOut, Undone
from copilot_app.consultation.kept import forget_cases, kept_cases
from copilot_app.consultation.stored import Asked
from copilot_app.ui.consult import finish
from copilot_app.ui.consult.exchange import Exchange
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.consult.session import Session
from copilot_app.ui.render import render
from kg_builder.library.types import Passage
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


def reopened(session, saved_id=""):
    again = Session(session.get_copilot, session.owner)
    finish.reopen(again, saved_id or session.case_id)
    again.stop()
    return again


def test_questions_are_saved_with_their_answers(session):
    session.say(NOTE)
    finish.save(session, "")
    session.say("Pneumonia or common cold?")
    passage = Passage("Cough", "Care", "Rest.", synonyms=("tussis",))
    session.exchanges.append(
        Exchange.restored(Asked("a1", Reply("How?", "library", (Quote(1, passage),)), 1, ("Rest [1].",)))
    )
    assert session.unsaved
    finish.save(session, "")
    again = reopened(session)
    assert [each.asked for each in again.exchanges] == [each.asked for each in session.exchanges]
    assert again.exchanges[1].sentences == [("Rest", "1")]
    assert not again.unsaved


def test_a_save_from_a_second_tab_keeps_both_and_says_so(session):
    session.say(NOTE)
    finish.save(session, "")
    second = reopened(session)
    session.add(Answered(("dyspnea",)))
    assert "both" not in finish.save(session, "First tab")
    second.add(Answered(("sneezing",)))
    assert "both" in finish.save(second, "Second tab")
    assert "both" not in finish.save(second, "Second tab, again")
    kept = saved.saved_by("ada")[0]
    assert [each.title for each in kept] == ["Second tab, again", "First tab"]
    assert [each.is_copy for each in kept] == [True, False]
    assert {reopened(session, each.id).case_id for each in kept} == {session.case_id}


def test_a_second_report_is_kept_too_and_shows_what_was_ruled_out(session):
    session.say(NOTE)
    finish.report(session, "Too confident.")
    session.add(RuledOut("pneumonia"))
    finish.report(session, "Nothing else fits.")
    found, _ = open_error_reports()
    assert {each.comment: each.ruled_out for each in found} == {
        "Too confident.": [],
        "Nothing else fits.": ["Pneumonia"],
    }
    assert "<dt>Ruled out</dt><dd>Pneumonia" in render("error_reports", found=found, problems=[], problem="", done="")


def test_a_case_without_findings_can_be_saved_and_reported(session):
    session.say("hello")
    session.view.tab = "finish"
    page = render("consult", **screen(session))
    assert "Save consultation" in page and "File for review" in page and "Add to the records" not in page
    finish.save(session, "")
    finish.report(session, "It read nothing.")
    assert reopened(session).consultation == session.consultation
    assert open_error_reports()[0][0].findings == []


def test_a_confirmed_case_holds_what_is_current_never_votes_for_itself_and_can_be_withdrawn(session, toy, monkeypatch):
    def own_records(shown):
        return [match for match in shown.assessment.similar_records if match.record.origin == "site"]

    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    session.add(Recorded(Patient(50, "male"), (Mention("cough"), Mention("hemoptysis", time="past"))))
    with pytest.raises(InputError, match="does not know that diagnosis"):
        finish.confirm(session, "qwerty")
    finish.confirm(session, "Pneumonia")
    finish.save(session, "")
    assert [record.present for record in toy.store.records()] == [("cough",)]
    another = Session(lambda: toy, "ben")
    another.show(session.consultation)
    another.stop()
    assert own_records(another) and not own_records(session) and not own_records(reopened(session))
    finish.withdraw(reopened(session))
    assert list(toy.store.records()) == []


def test_forgetting_a_case_takes_every_file_of_it_and_no_other(session, toy, home):
    other = Session(lambda: toy, "ben")
    for each, note in ((session, NOTE), (other, "Mr Lindqvist has a cough.")):
        each.say(note)
        finish.save(each, "")
        finish.report(each, "Wrong.")
    other.stop()
    (saved._folder("ada") / f".{session.case_id}.json.killed").write_text('{"title": "Okafor')
    assert {case for case, text in kept_cases() if "Okafor" in text} == {session.case_id}
    forget_cases({session.case_id})
    assert [case for case, _ in kept_cases()] == [other.case_id] * 2


def test_a_name_in_the_case_goes_from_the_reports_comment(session):
    session.say("Mrs Thornquist, 70F, cough and fever")
    finish.report(session, "Thornquist had heart failure")
    (review,), _ = open_error_reports()
    assert review.comment == "[NAME] had heart failure"


def test_a_report_tells_a_past_finding_from_a_current_one(session):
    session.show(session.consultation.then(Recorded(Patient(40.0), (Mention("fever", time="past"), Mention("cough")))))
    finish.report(session, "The fever was years ago.")
    assert open_error_reports()[0][0].findings == ["fever (past)", "cough"]
