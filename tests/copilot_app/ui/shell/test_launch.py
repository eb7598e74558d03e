import socket

import pytest

from copilot_app.ui.shell.launch import launch
from kg_builder.runtime.errors import DxPilotError


def test_a_port_in_use_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(DxPilotError, match="another with --port"):
        launch("127.0.0.1", taken.getsockname()[1])
