from copilot_app.ui.consult.messages import BOX, send


def test_a_failed_attachment_keeps_the_typed_text(session):
    send(session, "Boy of 6 with a cough", ("scan.png", b"\x89PNG\r\n\x1a\n" + bytes(200)))
    assert "scan.png" in session.view.problem
    assert (session.typed[BOX], session.consultation.events) == ("Boy of 6 with a cough", ())
    send(session, session.typed[BOX], ("note.txt", b"He has a fever."))
    assert (session.typed[BOX], session.view.problem) == ("", "")
    assert set(session.assessment.case.present) == {"cough", "fever"}
