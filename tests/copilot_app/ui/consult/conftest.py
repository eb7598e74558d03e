import pytest

from copilot_app.ui.consult.session import Session


@pytest.fixture(autouse=True)
def no_model(home, monkeypatch):
    monkeypatch.setenv("DXPILOT_MODEL_NAME", "none")


@pytest.fixture
def session(toy):
    opened = Session(lambda: toy, "ada")
    yield opened
    opened.stop()
    if opened.explanation:
        opened.explanation.finished.wait(10)
