import json

import pytest

from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.messages import send
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.consult.session import BOX
from copilot_app.ui.render import render
from kg_builder.runtime.errors import InputError


def test_a_failed_attachment_keeps_the_typed_text(session):
    send(session, "Boy of 6 with a cough", ("scan.png", b"\x89PNG\r\n\x1a\n" + bytes(200)))
    assert "scan.png" in session.view.problem
    assert (session.typed[BOX], session.consultation.events) == ("Boy of 6 with a cough", ())
    send(session, session.typed[BOX], ("note.txt", b"He has a fever."))
    assert (session.typed[BOX], session.view.problem) == ("", "")
    assert set(session.assessment.case.present) == {"cough", "fever"}


@pytest.mark.parametrize("belongs", ["yes", "no"])
def test_another_patients_file_waits_for_the_clinicians_word(session, belongs):
    send(session, "72-year-old man with a cough")
    send(session, "Letter attached", ("letter.txt", b"A 19-year-old woman with a sore throat."))
    assert "letter.txt has not been added" in render("consult", **screen(session))
    assert (session.assessment.case.present, session.typed[BOX]) == (("cough",), "Letter attached")
    act(session, {"do": "settle_file", "belongs": belongs})
    assert ("sore_throat" in session.assessment.case.present) == (belongs == "yes")
    assert session.view.held is None


def test_undo_takes_back_an_uploaded_chart_as_one_step(session):
    send(session, "A cough")
    resources = [
        {"resourceType": "Patient", "id": "1", "gender": "female", "identifier": [{"value": "4471902"}]},
        {"resourceType": "Encounter", "id": "2", "status": "finished", "reasonCode": [{"text": "Fever"}]},
    ]
    bundle = {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": each} for each in resources]}
    send(session, "", ("visit.json", json.dumps(bundle).encode()))
    assert "fever" in session.assessment.case.present
    session.undo()
    assert session.consultation.standing == session.consultation.events[:1]


def test_undo_takes_back_only_the_last_of_two_changes_to_the_patient(session):
    age = {"do": "patient", "age": "70", "unit": "years", "sex": ""}
    act(session, age)
    send(session, "A cough")
    act(session, age)
    session.undo()
    assert session.assessment.case.present == ("cough",)


def test_a_setting_alone_is_no_consultation(session):
    act(session, {"do": "setting", "setting": "primary_care"})
    assert not (session.begun or session.unsaved or screen(session)["turns"])
    send(session, "A cough")
    assert session.unsaved and session.assessment.case.setting == "primary_care"


def test_a_late_report_of_the_emptied_box_does_not_take_the_returned_text(session, monkeypatch):
    before = session.sent

    def refuse_slowly(*_):
        session.keep_typed({BOX: ""}, before)
        raise InputError("No.")

    monkeypatch.setattr("copilot_app.ui.consult.messages.upload_events", refuse_slowly)
    send(session, "Also short of breath", ("film.png", b""))
    session.keep_typed({BOX: "", "title": "Bay 4"}, before)
    assert session.typed == {BOX: "Also short of breath", "title": "Bay 4"}
    session.keep_typed({BOX: "Also wheezy"}, session.sent)
    assert session.typed[BOX] == "Also wheezy"


def test_a_late_report_does_not_bring_back_a_message_that_was_taken(session):
    before = session.sent
    send(session, "Woman of 40 with a cough")
    session.keep_typed({BOX: "Woman of 40 with a cou"}, before)
    assert session.typed[BOX] == ""


def test_a_phone_goes_to_the_chat_to_show_how_a_message_was_read(session):
    act(session, {"do": "tab", "tab": "scores"})
    send(session, "Also a fever")
    assert (session.view.pane, session.view.tab) == ("chat", "scores")


@pytest.mark.parametrize(
    ("message", "asked"),
    [("Girl of 9 with a sore throat", True), ("Sorry, he is 57 and has a fever", False), ("Now a fever", False)],
)
def test_the_next_patients_note_is_queried_until_something_else_is_done(session, message, asked):
    send(session, "75-year-old man with a cough")
    send(session, message)
    assert ("Is this another patient?" in render("consult", **screen(session))) == asked
    act(session, {"do": "undo"})
    assert screen(session)["stray"] is None


def test_a_missing_unit_is_given_with_a_click(session):
    send(session, "60M cough. Glucose 31")
    assert screen(session)["units_wanted"] == {"unread_glucose": ["mmol/L", "mg/dL"]}
    act(session, {"do": "unit", "unit": "mmol/L"})
    assert (session.assessment.case.value("glucose"), screen(session)["units_wanted"]) == (31, {})
