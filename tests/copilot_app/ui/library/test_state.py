from copilot_app.operations.sign_in import User
from copilot_app.ui.library.state import LibraryState
from copilot_app.ui.render import render
from kg_builder.library.library import Library


def test_an_upload_that_fails_after_a_removal_is_shown():
    library, state = Library(), LibraryState()

    def upload(name, content):
        state.add(library, [(name, content)], User("ada", "administrator"))
        assert state.adding.finished.wait(30)

    def page():
        return render("library_documents", adding=state.adding, documents=[], may_edit=True, problem="", done=done)

    upload("gout.md", b"# Gout\n\nRest it.")
    done = f"Removed {state.remove(library, library.documents()[0].id)}."
    assert "Removed gout.md" in page() and "added" not in page()
    upload("scan.pdf", b"not a PDF")
    assert "Skipped scan.pdf" in page() and "Removed" not in page()
