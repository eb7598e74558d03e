"""A real `dxpilot serve` on a free loopback port, and a Chromium to drive it."""

import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from typing import Any, cast

from ehr_store.records import RecordOrigin
from ehr_store.simulated import simulate
from ehr_store.store import RecordStore
from kg_builder.packs.types import Pack
from kg_builder.runtime.errors import DxPilotError

DXPILOT = (sys.executable, "-m", "copilot_app")
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Chromium has errands of its own on the internet.
LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1", "--no-proxy-server"]
# Timed in the page, from the input event to the first frame after the change, so the driver's delays don't count.
WATCH = """([event, selector]) => {
  const count = () => document.querySelectorAll(selector).length, before = count();
  (window.waits ??= {})[selector] = new Promise(resolve => {
    let started;
    addEventListener(event, e => started = e.timeStamp, {capture: true, once: true});
    const observer = new MutationObserver(() => {
      if (count() <= before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - started) / 1000)));
    });
    observer.observe(document.body, {childList: true, subtree: true});
  });
}"""
WAITED = "selector => window.waits[selector]"  # in seconds


def store_simulated(store: RecordStore, pack: Pack, count: int) -> None:
    """Store them as a site's own, so that they are searched and vote, and leave the store to the server."""
    origin = cast(RecordOrigin, pack.record_origins[0])
    store.add(replace(record, origin=origin) for record in simulate(pack, count, seed=1))
    store.close()


@contextmanager
def served(environment: Mapping[str, str], log: Any = None) -> Iterator[tuple[str, "subprocess.Popen[str]"]]:
    """Yield the server's address and its process. `log` takes its standard error."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*DXPILOT, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as server:
        try:
            assert server.stdout is not None
            if not any(line.startswith("DxPilot is at") for line in server.stdout):
                raise DxPilotError("The server did not start, as it says above.")
            yield f"http://127.0.0.1:{port}", server
        finally:
            server.terminate()
            try:
                server.wait(20)
            except subprocess.TimeoutExpired:
                server.kill()


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def require_chromium() -> str:
    if not find_spec("playwright"):
        raise DxPilotError("Driving the page needs Playwright. Run `pip install playwright`.")
    if not (program := find_chromium()):
        raise DxPilotError("Driving the page needs Chromium. Install it, with `chromium` on the PATH.")
    return program


@contextmanager
def chromium() -> Iterator[Any]:
    program = require_chromium()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        try:
            yield browser
        finally:
            browser.close()
