import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from copilot_app.ui.shell import access
from copilot_app.ui.shell.app import MIDDLEWARE


@pytest.fixture
def client(home):
    async def greet(socket):
        await socket.accept()
        await socket.send_text("hello")

    routes = [
        Route("/", lambda _: PlainTextResponse("page")),
        Route("/auth/login", lambda _: PlainTextResponse("The provider is away.", 400)),
        WebSocketRoute("/stream", greet),
    ]
    yield TestClient(Starlette(routes=routes, middleware=MIDDLEWARE), headers={"accept": "text/html"})
    access.settings.cache_clear()
    access.visits.cache_clear()


def test_no_inline_script_may_run_but_streamlits_own(client):
    policy = dict(rule.split(" ", 1) for rule in client.get("/").headers["content-security-policy"].split("; "))
    assert "unsafe" not in policy["script-src"] + policy["default-src"]
    assert "'sha256-" in policy["script-src"]


def test_only_the_pages_own_origin_gets_a_socket(client):
    with client.websocket_connect("/stream", headers={"origin": "http://testserver"}) as socket:
        assert socket.receive_text() == "hello"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("/stream", headers={"origin": "http://a.test"}):
        pass


def test_a_provider_that_is_away_leads_back_to_the_door(client):
    browser = client.get("/").cookies[access.BROWSER_COOKIE]
    assert client.get("/auth/login").text == "page"
    assert [access.visits().take_attempt(browser) for _ in range(2)] == [True, False]
