"""A site's model server: llama.cpp's own, and loopback stand-ins for the ways in which one fails."""

import json
import re
import shutil
import socket
import subprocess
import time
from http.server import BaseHTTPRequestHandler

import httpx
import pytest

from copilot_app.api import with_opinion
from copilot_app.model.backends.interface import load_model
from copilot_app.model.backends.server import ServerModel
from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.vote_weights import save_vote
from copilot_app.model.explanation.voting import vote
from copilot_app.model.settings import ModelSettings
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.network import check_address
from tests.loopback import serving


@pytest.fixture
def llama_server(small_file, monkeypatch):
    program = shutil.which("llama-server") or pytest.skip("llama-server is not on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "-c", "2048", "-np", "1", "-t", "2", "--api-key", "key"]
    with subprocess.Popen([program, "-m", small_file, *options], stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not is_up(f"http://127.0.0.1:{port}/health"):
                time.sleep(0.1)
            monkeypatch.setenv("DXPILOT_MODEL_SERVER_URL", f"http://127.0.0.1:{port}")
            monkeypatch.setenv("DXPILOT_MODEL_SERVER_KEY", "key")
            yield process
        finally:
            process.kill()


def is_up(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.HTTPError:
        return False


def test_llama_server_explains_and_its_death_is_a_notice(llama_server, toy, embolism):
    assessment = with_opinion(toy, embolism)
    assert assessment.notices == () and assessment.model.name == "SmolLM2-360M-Instruct"
    assert "is supported by" in assessment.model.reasoning and assessment.model.question

    stream = load_model().generate("Talk.", "Talk.", grammar='root ::= "word "{400}', max_tokens=800)
    next(stream)
    llama_server.kill()
    with pytest.raises(DxPilotError, match="mid-answer"):
        list(stream)
    llama_server.wait()
    after = with_opinion(toy, embolism)
    assert after.differential == embolism.differential and "cannot be reached" in after.notices[-1]


def piece(text):
    return f'data: {{"choices": [{{"delta": {{"content": "{text}"}}}}]}}\n\n'


@pytest.mark.parametrize(
    ("status", "body", "pause_s", "notice"),
    [
        (401, "", 0, "model.server_key"),
        (307, "", 0, "HTTP 307"),
        (200, "data: <html>\n\n", 0, "could not be read"),
        (200, "", 0.8, "nothing in time"),
        (200, piece("Reason: He has chest pain."), 0, "mid-answer"),
        (200, piece("He has a rash.") + "data: [DONE]\n\n", 0, "passed the checks"),
    ],
)
def test_a_failing_server_gives_a_notice(toy, embolism, monkeypatch, status, body, pause_s, notice):
    save_vote("toy", "theirs", {"weight": 0})
    paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            paths.append(self.path)
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body.encode())
            time.sleep(pause_s)

        def log_message(self, *args):
            pass

    with serving(Handler) as address:
        monkeypatch.setenv("DXPILOT_MODEL_SERVER_URL", address)
        monkeypatch.setenv("DXPILOT_MODEL_SERVER_MODEL", "theirs")
        monkeypatch.setenv("DXPILOT_MODEL_TIMEOUT_S", "0.3" if pause_s else "30")
        assessment = with_opinion(toy, embolism)
    assert notice in assessment.notices[-1] and paths == ["/v1/chat/completions"]
    assert assessment.model is None


def test_a_server_that_refuses_template_options_is_asked_without_them(embolism, vocabulary):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(400 if "chat_template_kwargs" in request else 200)
            self.end_headers()
            letter = re.search(r"(\w)\. Pneumonia", request["messages"][1]["content"])[1]
            logprobs = {"content": [{"top_logprobs": [{"token": f" {letter}", "logprob": -0.1}]}]}
            self.wfile.write(
                f"data: {json.dumps({'choices': [{'logprobs': logprobs, 'finish_reason': 'length'}]})}\n".encode()
            )

    with serving(Handler) as address:
        model = ServerModel(ModelSettings(server_url=address, server_model="theirs"))
        assert vote(model, Briefing(embolism, vocabulary))[0].id == "pneumonia"


def test_an_address_off_the_site_is_refused_unless_it_is_allowed(monkeypatch):
    """The resolver is a stand-in, and the check opens no connection."""
    check_address("http://model.invalid", lambda host: ["10.0.0.5"])
    with pytest.raises(InputError, match="allowed_hosts"):
        check_address("http://model.invalid", lambda host: ["10.0.0.5", "203.0.113.5"])
    monkeypatch.setenv("DXPILOT_NETWORK_ALLOWED_HOSTS", "model.invalid")
    check_address("http://model.invalid", lambda host: ["203.0.113.5"])
