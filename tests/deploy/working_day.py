"""Use all of DxPilot, with each of its processes under strace. Run in a network namespace by test_nothing_leaves."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import psutil

from eval.speed.serving import DXPILOT, chromium
from tests.deploy.rig import CASE, RECORDS, consult, listening, program

PORT = 8501
BAIT_PORT = 8502  # nothing of DxPilot's may go here; a process of the test's does, to show that the trace sees it
BAIT = f"http://127.0.0.1:{BAIT_PORT}"


def traced(name, command):
    calls = "trace=connect,sendto,sendmsg,sendmmsg,bind"
    return [program("strace"), "-f", "--seccomp-bpf", "-qq", "-s", "0", "-e", calls, "-o", f"{name}.trace", *command]


def run(name, *command):
    return subprocess.run(traced(name, command), check=True, stdout=subprocess.PIPE, text=True).stdout


def lay_bait():
    """Settings that Streamlit and Chroma would find in the working folder."""
    Path(".streamlit").mkdir()
    Path(".streamlit/config.toml").write_text("[browser]\ngatherUsageStats = true\n")
    Path(".env").write_text(
        "ANONYMIZED_TELEMETRY=True\nCHROMA_API_IMPL=chromadb.api.fastapi.FastAPI\n"
        f"CHROMA_SERVER_HOST=127.0.0.1\nCHROMA_SERVER_HTTP_PORT={BAIT_PORT}\n"
    )


def commands():
    Path("visits.csv").write_text(RECORDS)
    Path("guide.html").write_text(
        f'<h1>Pulmonary embolism</h1><img src="{BAIT}/a.png"><h2>Treatment</h2><p>Start anticoagulation at once.</p>'
    )
    Path("cases.jsonl").write_text(json.dumps({"text": CASE, "diagnosis": "Pulmonary embolism"}))
    return {
        "import": run("import", *DXPILOT, "records", "import", "visits.csv", "--json"),
        "add": run("add", *DXPILOT, "library", "add", "guide.html"),
        "search": run("search", *DXPILOT, "library", "search", "treatment of pulmonary embolism"),
        "evaluate": run("evaluate", sys.executable, "-m", "eval", "vignettes", "cases.jsonl", "--json"),
        "doctor": run("doctor", *DXPILOT, "doctor"),
    }


def in_the_browser():
    asked, address = [], f"http://127.0.0.1:{PORT}"
    with listening(traced("serve", [*DXPILOT, "serve"]), PORT, Path("serve.log").resolve()) as strace:
        server = psutil.Process(strace.pid).children()[0]
        try:
            with chromium() as browser:
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(120_000)
                page.context.on("request", lambda request: asked.append(request.url))
                page.on("websocket", lambda opened: asked.append(opened.url.replace("ws:", "http:")))
                # What the page's own policy blocks was still attempted.
                page.on("console", lambda line: "Content Security" in line.text and asked.append(line.text))
                page.goto(address)
                consult(page, f"{CASE} ![x]({BAIT}/b.png) <img src={BAIT}/c.png>")
                explanation = page.locator(".reasoning:not(:empty)").inner_text()
                for tab in ("Graph", "Write up", "Similar records"):
                    page.get_by_role("tab", name=tab).click()
                    page.get_by_role("tab", name=tab, selected=True).wait_for()
                records = page.locator("article.record").count()
                for title in ("Saved", "Knowledge", "Library", "Records", "Error reports", "Evaluation", "Status"):
                    page.get_by_role("link", name=title, exact=True).click()
                    page.locator(f".dx h1:has-text('{title}')").wait_for()
            # An unlisted Origin makes Streamlit look up the machine's public address.
            upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
            headers = upgrade | {"Sec-WebSocket-Key": "A" * 22 + "==", "Origin": "http://unlisted.invalid"}
            unlisted = httpx.get(f"{address}/_stcore/stream", headers=headers).status_code
        finally:
            os.kill(server.pid, signal.SIGTERM)
            strace.wait(30)
    return {"asked": asked, "explanation": explanation, "records": records, "unlisted": unlisted}


if __name__ == "__main__":
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "this must run in a namespace with only loopback"
    subprocess.run([program("ip"), "link", "set", "lo", "up"], check=True)
    lay_bait()
    with socket.create_server(("127.0.0.1", BAIT_PORT)):
        run("bait", sys.executable, "-c", f"import socket; socket.create_connection(('127.0.0.1', {BAIT_PORT}))")
        print(json.dumps(commands() | in_the_browser()))
