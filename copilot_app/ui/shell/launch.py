"""Check that the server can start, and run it until it is stopped."""

import os
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from copilot_app.operations.settings import check_settings
from copilot_app.operations.sign_in import check_listening
from copilot_app.service.assessor import start_workers, stop_workers
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell import access
from copilot_app.ui.shell.app import make_app
from copilot_app.ui.shell.streamlit_settings import streamlit_options
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir, private_dir


def launch(address: str, port: int) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    check_settings()
    settings = access.settings()
    check_listening(address, settings)
    _check_port(address, port)
    private_dir(home_dir())
    open_sessions().copilot()  # a bad pack or setting is refused here, not in the first clinician's browser

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        open_sessions().open()
        start_workers()
        host = f"[{address}]" if ":" in address else address
        outside = f", for browsers at {settings.url}" if settings.url else ""
        print(f"DxPilot is at http://{host}:{port}{outside}. Ctrl-C stops it.", flush=True)
        yield
        stop_workers()
        open_sessions().close()

    for stop in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises it again once it has stopped
        signal.signal(stop, _exit)
    make_app(settings, lifespan).run(config=streamlit_options(address, port, settings))


def _exit(*_: object) -> None:
    """Skip Python's own ending, which aborts if a thread is in native code, and a core dump would hold patients."""
    sys.stderr.flush()
    os._exit(0)


def _check_port(address: str, port: int) -> None:
    try:
        socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise DxPilotError(f"{address}, port {port}: {reason}. Choose another with --port.") from error
