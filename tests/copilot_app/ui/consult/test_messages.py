import pytest

from copilot_app.ui.consult.actions import act
from copilot_app.ui.consult.messages import BOX, send
from copilot_app.ui.consult.screen import screen
from copilot_app.ui.render import render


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
