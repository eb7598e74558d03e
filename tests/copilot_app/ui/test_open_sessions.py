import json
import os
import time

import pytest

from copilot_app.consultation import saved
from copilot_app.operations.erasure import erase, plan_erasure
from copilot_app.ui.consult import finish, messages
from copilot_app.ui.open_sessions import OpenSessions
from ehr_store.deletion import Target
from tests.ehr_store.helpers import all_bytes


@pytest.fixture
def sessions(toy_pack, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    monkeypatch.setenv("DXPILOT_MODEL_NAME", "none")
    opened = OpenSessions()
    yield opened
    opened.close()


def begin(sessions, text="Mrs Quillfeather, MRN 48151623, has a cough. Why not pneumonia?"):
    session = sessions.new_session("ada")
    session.say(text)
    session.typed["message"] = "Quillfeather also"
    sessions.keep(session)
    return session


def test_a_restart_keeps_the_case_for_its_owner_and_the_disk_cannot_be_read(sessions, home):
    before = begin(sessions)
    sessions.close()
    assert not [path for path in home.rglob("*") if path.is_file() and b"Quillfeather" in path.read_bytes()]
    restarted = OpenSessions()
    assert restarted.session(before.token, "ben") is None
    assert restarted.session(before.token, "ada").draft == before.draft
    restarted.close_session(before.token)
    assert list((home / "drafts").iterdir()) == []


def test_a_draft_lasts_no_longer_than_the_settings_allow(sessions, home, monkeypatch):
    token, later = begin(sessions).token, time.time() + 13 * 3600
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: later)
        assert OpenSessions().session(token, "ada") is None
        OpenSessions().sweep()
    monkeypatch.setenv("DXPILOT_CONSULTATIONS_KEEP_DAYS", "0")
    begin(sessions)
    assert list((home / "drafts").iterdir()) == []


def test_the_sweep_goes_on_past_errors(sessions, home, monkeypatch):
    def close_erased():
        raise RuntimeError("Quillfeather")

    session = begin(sessions)
    finish.save(session, "")
    for name in ("0.json", "z.json"):
        (saved._folder("ada") / name).mkdir()
    monkeypatch.setattr(sessions, "close_erased", close_erased)
    monkeypatch.setenv("DXPILOT_CONSULTATIONS_KEEP_DAYS", "0")
    sessions.sweep()
    assert sorted(os.listdir(saved._folder("ada"))) == ["0.json", "z.json"]
    assert os.listdir(home / "drafts") == []


def test_deleting_a_patient_closes_their_open_consultation_and_no_other(sessions, home):
    theirs, other = begin(sessions), begin(sessions, "Mr Lindqvist, MRN 27182818, has a fever.")
    finish.save(theirs, "")
    erase(sessions.store, plan_erasure(sessions.store, [Target("48151623")]))
    assert sessions.session(theirs.token, "ada") is None
    assert sessions.session(other.token, "ada") is other
    assert saved.saved_by("ada") == ([], [])
    assert len(os.listdir(home / "drafts")) == 1


def uploaded(sessions, number):
    resources = [
        {"resourceType": "Patient", "id": "p", "gender": "male", "identifier": [{"value": number}]},
        {"resourceType": "Encounter", "id": "e", "reasonCode": [{"text": "Cough after cleaning an aviary"}]},
    ]
    bundle = {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}
    session = sessions.new_session("ada")
    messages.send(session, "", ("chart.json", json.dumps(bundle).encode()))
    return session


def test_a_case_that_came_as_a_chart_is_deleted_by_the_charts_mrn(sessions, home):
    theirs, other = uploaded(sessions, "K 662/607"), begin(sessions)
    finish.save(theirs, "")
    assert b"aviary" in all_bytes(home)
    erase(sessions.store, plan_erasure(sessions.store, [Target("K662607")]))
    assert b"aviary" not in all_bytes(home)
    assert (sessions.session(theirs.token, "ada"), sessions.session(other.token, "ada")) == (None, other)


@pytest.mark.parametrize(("end", "words"), [(finish.report, "Too sure."), (finish.confirm, "Pneumonia")])
def test_what_an_unsaved_case_left_behind_goes_with_its_patient(sessions, home, end, words):
    theirs = begin(sessions, "MRN 16180339. Cough after cleaning an aviary.")
    other = begin(sessions, "MRN 14142135. Cough after cleaning a stable.")
    for session in (theirs, other):
        end(session, words)
        sessions.keep(session)
        sessions.close_session(session.token)
    assert b"aviary" in all_bytes(home) and b"16180339" not in all_bytes(home)
    erase(sessions.store, plan_erasure(sessions.store, [Target("16180339")]))
    assert b"aviary" not in all_bytes(home) and b"a stable" in all_bytes(home)
    assert os.listdir(home / "case_links") == [other.case_id]


def test_a_report_goes_with_the_patient_whom_only_its_comment_names(sessions, home):
    session = begin(sessions, "Cough after cleaning an aviary.")
    finish.report(session, "Hosp no 27182818 turned out to have psittacosis.")
    sessions.close_session(session.token)
    assert b"aviary" in all_bytes(home) and b"27182818" not in all_bytes(home)
    erase(sessions.store, plan_erasure(sessions.store, [Target("27182818")]))
    assert b"aviary" not in all_bytes(home)
