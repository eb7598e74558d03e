"""Start the server, with settings that travel with the package."""

import logging
import os
import secrets
import signal
import socket
import sys
import tomllib
import traceback
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import net_util

from copilot_app.operations.settings import check_settings
from copilot_app.operations.sign_in import AccessSettings, check_listening
from copilot_app.ui.open_sessions import open_sessions
from copilot_app.ui.shell import access
from copilot_app.ui.shell.navigation import main
from copilot_app.ui.shell.runs import let_runs_finish
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import ASSETS, home_dir, private_dir

_LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"]
# Whatever gets into a page, the browser will fetch nothing from another host.
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'; "
        b"base-uri 'self'; object-src 'none'; frame-ancestors 'self'",
    ),
    (b"referrer-policy", b"no-referrer"),
    (b"x-dns-prefetch-control", b"off"),
]


def launch(address: str, port: int) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    check_settings()
    settings = access.settings()
    check_listening(address, settings)
    _check_port(address, port)
    private_dir(home_dir())
    open_sessions().copilot()  # a bad pack or setting is refused here, not in the first clinician's browser
    # Streamlit asks an outside service for this machine's address when a request has an unknown Origin.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None
    let_runs_finish()

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        open_sessions().open()
        host = f"[{address}]" if ":" in address else address
        outside = f", for browsers at {settings.url}" if settings.url else ""
        print(f"DxPilot is at http://{host}:{port}{outside}. Ctrl-C stops it.", flush=True)
        yield
        open_sessions().close()

    for stop in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises it again once it has stopped
        signal.signal(stop, _exit)
    routes = [Route(access.ACTIVE_PATH, access.keep_awake, methods=["POST"])]
    middleware = [Middleware(_WithHeaders), Middleware(_UploadsOfUsers)]
    app = st.App(
        main,
        secrets=_secrets(settings),
        lifespan=lifespan,
        routes=routes,
        middleware=middleware,
        on_script_error=_on_error,
    )
    app.run(config=streamlit_options(address, port))


def _exit(*_: object) -> None:
    """Skip Python's own ending, which aborts if a thread is in native code, and a core dump would hold patients."""
    sys.stderr.flush()
    os._exit(0)


def _secrets(settings: AccessSettings) -> dict[str, Any]:
    """Return what Streamlit's own login reads."""
    if settings.sign_in != "oidc":
        return {}
    auth = {
        "redirect_uri": f"{settings.url.rstrip('/')}/oauth2callback",
        "cookie_secret": secrets.token_hex(32),  # never stored, so a restart signs everyone out
        "client_id": settings.oidc_client_id,
        "client_secret": settings.oidc_client_secret,
        "server_metadata_url": settings.discovery_url,
        # Without this prompt the provider would unlock an idle browser for whoever sat down at it.
        "client_kwargs": {"scope": " ".join(settings.oidc_scopes), "prompt": "login"},
    }
    return {"auth": auth}


def streamlit_options(address: str, port: int) -> dict[str, Any]:
    options = dict(_flat(tomllib.loads((ASSETS / "pages" / "streamlit.toml").read_text(encoding="utf-8"))))
    # Without a list of hosts, a web site could point its own name at 127.0.0.1 and use the page.
    return options | {
        "server.address": address,
        "server.port": port,
        "server.allowedHosts": [*_LOOPBACK_NAMES, urlsplit(access.settings().url).hostname or address],
    }


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def _check_port(address: str, port: int) -> None:
    try:
        socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET).close()
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise DxPilotError(f"{address}, port {port}: {reason}. Choose another with --port.") from error


def _on_error(error: Exception) -> bool:
    st.error("Something went wrong. Reload the page: the consultation is kept.")
    return True


def _without_message(record: logging.LogRecord) -> bool:
    """Keep an exception's type and place, and drop its message, which may quote a note."""
    if record.exc_info and record.exc_info[0]:
        frames = "".join(traceback.format_tb(record.exc_info[2]))
        record.msg, record.args, record.exc_info = f"{frames}{record.exc_info[0].__name__}", (), None
    return True


logging.getLogger("streamlit.error_util").addFilter(_without_message)


class _WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        await self.app(scope, receive, send_with_headers)


class _UploadsOfUsers:
    """Streamlit takes a file from any session, and a browser at the door has one."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _, upload, rest = scope.get("path", "").partition("/_stcore/upload_file/")
        if upload and not access.is_admitted(rest.partition("/")[0]):
            await PlainTextResponse("Sign in first.", 403)(scope, receive, send)
        else:
            await self.app(scope, receive, send)
