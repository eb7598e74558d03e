import sys

import pytest

from copilot_app.cli.main import main
from ehr_store.store import RecordStore


@pytest.fixture
def store(home, toy_pack, monkeypatch):
    """An empty store, whose diagnoses are matched to the toy pack. Commands that a test starts share it."""
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    opened = RecordStore()
    yield opened
    opened.close()


@pytest.fixture
def dxpilot(store, monkeypatch, capsys):
    """Runs a command in this process, and gives its exit code and all that it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dxpilot", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(reversed(capsys.readouterr()))

    return run
