import sys

import pytest

from copilot_app.model.backends.interface import load_model
from copilot_app.model.installation import background
from kg_builder.runtime.errors import DxPilotError


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DXPILOT_CACHE", str(tmp_path / "cache"))


def why_no_model():
    with pytest.raises(DxPilotError) as error:
        load_model()
    return str(error.value)


def test_the_page_is_told_each_step_until_the_last_is_done(monkeypatch):
    seen = []

    def fetch(name, say):
        say("Getting a model.")
        seen.append(why_no_model())

    monkeypatch.setattr(background, "fetch_models", fetch)
    background.install([sys.executable, "-c", ""])
    assert "is being installed" in seen[0] and seen[0].endswith("Getting a model.")
    assert background.installation_step() == ""


def test_a_failed_build_is_named():
    background.install([sys.executable, "-c", "raise SystemExit(1)"])
    assert "stopped at: Compiling llama.cpp" in why_no_model()
