"""The doors without the pages."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from copilot_app.service import requests
from copilot_app.service.routes import ROUTES
from copilot_app.ui.open_sessions import open_sessions
from tests.invented_ehr import invented_ehr

HOME = "http://127.0.0.1:8501"


@pytest.fixture
def client(toy_pack, monkeypatch):
    monkeypatch.setenv("DXPILOT_KNOWLEDGE_PACK", "toy")
    monkeypatch.setattr(requests, "_allowances", {})
    open_sessions.cache_clear()
    yield TestClient(Starlette(routes=ROUTES), HOME, client=("127.0.0.1", 1), follow_redirects=False)
    open_sessions.cache_clear()


@pytest.fixture
def ehr(home, client):
    with invented_ehr(home) as state:
        yield state
