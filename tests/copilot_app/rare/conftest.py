import pytest

from copilot_app.copilot import Copilot


@pytest.fixture
def copilot():
    return Copilot("general")
