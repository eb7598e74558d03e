"""What is done to requests and responses, around Streamlit."""

import base64
import hashlib
import re
import secrets
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from copilot_app.ui.shell import access
from copilot_app.ui.shell.streamlit_settings import CALLBACK_PATH


@cache
def content_security_policy() -> str:
    """Whatever gets into a page, the browser runs no script in it and fetches nothing from another host."""
    page = (files("streamlit") / "static" / "index.html").read_text(encoding="utf-8")
    digests = [hashlib.sha256(script.encode()).digest() for script in re.findall(r"(?s)<script>(.*?)</script>", page)]
    inline = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return "; ".join(
        [
            "default-src 'self' data: blob:",
            f"script-src 'self' blob: {inline}",  # Streamlit loads a component's script as a blob
            "style-src 'self' 'unsafe-inline'",  # it writes its styles as it draws
            "base-uri 'self'",
            "object-src 'none'",
            "frame-ancestors 'self'",
        ]
    )


def _adding(headers: dict[str, str], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            for name, value in headers.items():
                MutableHeaders(scope=message).append(name, value)
        await send(message)

    return send_with_headers


@dataclass
class SecurityHeaders:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {
            "content-security-policy": content_security_policy(),
            "referrer-policy": "no-referrer",
            "x-dns-prefetch-control": "off",
        }
        await self.app(scope, receive, _adding(headers, send))


@dataclass
class SameOriginSockets:
    """Refuse another site's WebSocket first: Streamlit would ask an outside service for this machine's address."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope) if scope["type"] == "websocket" else Headers()
        foreign = "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
        await (WebSocketClose(1008) if foreign else self.app)(scope, receive, send)


@dataclass
class BrowserCookie:
    """Name each browser at random, so that the server knows which tabs belong together."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and "text/html" in Headers(scope=scope).get("accept", "")
        if is_page and not access.browser_of(HTTPConnection(scope).cookies):
            cookie = f"{access.BROWSER_COOKIE}={secrets.token_urlsafe(24)}; Path=/; HttpOnly; SameSite=Lax"
            send = _adding({"set-cookie": cookie}, send)
        await self.app(scope, receive, send)


@dataclass
class UploadsOfUsers:
    """Streamlit takes a file from any session, and a browser at the door has one."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = "/_stcore/upload_file/" in scope.get("path", "")
        refused = is_upload and not await run_in_threadpool(access.visit_of, HTTPConnection(scope))
        await (PlainTextResponse("Sign in first.", 403) if refused else self.app)(scope, receive, send)


@dataclass
class SignInAttempts:
    """Tell the door of each attempt to sign in, since Streamlit sends a failed one back to it without a word."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") == "/auth/login":
            await self._start(scope, receive, send)
            return
        # The provider also comes back here after a sign-out, with neither of these.
        if scope.get("path") == CALLBACK_PATH and {"code", "error"} & HTTPConnection(scope).query_params.keys():
            access.note_attempt(HTTPConnection(scope))
        await self.app(scope, receive, send)

    async def _start(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Go to the provider, or back to the door if it cannot be reached."""
        response: list[Message] = []

        async def hold(message: Message) -> None:
            response.append(message)

        await self.app(scope, receive, hold)
        if response[0]["status"] >= 400:
            access.note_attempt(HTTPConnection(scope))
            await RedirectResponse("/", 302)(scope, receive, send)
            return
        for message in response:
            await send(message)
