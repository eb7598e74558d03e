"""Real servers on loopback: DxPilot, nginx with the shipped configurations, and those that sign people in."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from copilot_app.model.installation.catalog import known_models
from eval.speed.serving import DXPILOT

ROOT = Path(__file__).resolve().parents[2]
# Invented, like every patient in these tests. The surname is what must never reach a log.
CASE = "Mr Quillfeather, 65 M, sudden shortness of breath and pleuritic chest pain, surgery last week. No fever."
RECORDS = "id,age,sex,note,diagnosis\n" + "".join(
    f"v{n},{60 + n},M,Short of breath with pleuritic chest pain after surgery.,Pulmonary embolism\n" for n in range(3)
)


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def environment(home, **settings):
    own = {key: value for key, value in os.environ.items() if key == "DXPILOT_CACHE" or not key.startswith("DXPILOT_")}
    return own | {"DXPILOT_HOME": str(home)} | {f"DXPILOT_{key.upper()}": value for key, value in settings.items()}


@contextmanager
def listening(command, port, log, env=None):
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=env, stdout=output, stderr=output, cwd=log.parent)
    try:
        deadline = time.monotonic() + 120
        while not _is_open(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        finally:
            process.kill()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def dxpilot(home, port, *options, **settings):
    command = [*DXPILOT, "serve", "--port", str(port), *options]
    return listening(command, port, home.parent / "serve.log", environment(home, **settings))


def nginx(name, folder, port, changes):
    """Run a file of deploy/, with only its ports and paths changed."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "tls.key"]
    request = [program("openssl"), "req", "-x509", *key, "-out", "tls.crt", "-subj", "/CN=localhost"]
    subprocess.run(request, cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy" / name).read_text()
    for old, new in {"listen 443": f"listen 127.0.0.1:{port}", "/etc/dxpilot": str(folder), **changes}.items():
        assert old in site
        site = site.replace(old, new)
    paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {paths}\n{site} }}"
    (folder / "nginx.conf").write_text(whole)
    return listening([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port, folder / "nginx.log")


class Authenticator(BaseHTTPRequestHandler):
    """Stands for a site's own. /oauth2/start?user=NAME signs in, and only `ada` is in a group."""

    def do_GET(self):
        url, cookie = urlsplit(self.path), SimpleCookie(self.headers.get("Cookie", "")).get("user")
        chosen = parse_qs(url.query).get("user", [""])[0]
        if url.path == "/oauth2/auth":
            user = cookie.value if cookie else ""
            groups = {"X-Auth-Request-Groups": "staff, informatics"} if user == "ada" else {}
            self.answer(202 if user else 401, {"X-Auth-Request-User": user, **groups})
        elif chosen or url.path == "/oauth2/sign_out":
            self.answer(302, {"Set-Cookie": f"user={chosen}; Path=/", "Location": "/"})
        else:
            self.answer(200, {"Content-Type": "text/html"}, b"<h1>Hospital sign-in</h1>")

    def answer(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


def consult(page, text=CASE):
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(text)
    box.press("Enter")
    page.locator("#urgency").wait_for()


def menu(page):
    page.get_by_test_id("stTopNavLink").first.wait_for()
    return {text.strip() for text in page.locator("[data-testid=stTopNavLink]:visible").all_inner_texts()}


def need_models():
    if not all(known_models()[name].fetched for name in ("small", "embeddings")):
        pytest.skip("the small model is not installed: run `dxpilot models fetch small`")
