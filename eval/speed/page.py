"""How long a clinician waits in the browser and at the command line, and how much memory the server takes."""

import os
import subprocess
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import psutil

from copilot_app.model.installation.catalog import describe_choice
from copilot_app.model.settings import model_settings
from eval.records.scratch import scratch_store
from eval.speed.model import INVENTED_CASES
from eval.speed.serving import DXPILOT, WAITED, WATCH, chromium, served, store_simulated
from kg_builder.packs.load import load_pack
from kg_builder.runtime.cpus import usable_cpus

_CLICKS = 4  # in each case
_COMMAND_RUNS = 5
_PATIENCE_MS = 180_000
_MEASURES = {
    "message_s": "Message to assessment, s",
    "click_s": "Click to redrawn assessment, s",
    "first_sentence_s": "Message to first checked sentence, s",
    "help_s": "dxpilot --help, s",
    "diagnose_s": "Cold dxpilot diagnose --no-llm, s",
}
_SENTENCE = ".reasoning:not(:empty)"


def measure(records: int, say: Callable[[str], None], cases: Sequence[str] = INVENTED_CASES) -> dict[str, Any]:
    with chromium() as browser, scratch_store() as store:
        pack = load_pack()
        say(f"Storing {records:,} simulated records")
        store_simulated(store, pack, records)
        say("Running the commands")
        _seconds(["diagnose", "--no-llm"], cases[0])  # builds what `dxpilot kg build` would have
        waits = {
            "help_s": [_seconds(["--help"]) for _ in range(_COMMAND_RUNS)],
            "diagnose_s": [_seconds(["diagnose", "--no-llm"], text) for text in cases],
        }
        say("Consulting in Chromium")
        with served(os.environ) as (address, server):
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.set_default_timeout(_PATIENCE_MS)
            page.on("dialog", lambda dialog: dialog.accept())
            time.sleep(0.5)
            page.goto(address)
            _consult(page, cases[-1], {})  # waits for the server to load the model
            memory_mb = []
            for text in cases:
                _consult(page, text, waits)
                memory_mb.append(_memory_mb(psutil.Process(server.pid)))
        return {
            "pack": pack.name,
            "model": describe_choice(model_settings()),
            "cores": usable_cpus(),
            "records": records,
            "server_mb": max(memory_mb),
            **{name: _spread(waits.get(name, [])) for name in _MEASURES},
        }


def _consult(page: Any, text: str, waits: dict[str, list[float]]) -> None:
    def note(name: str, selector: str) -> None:
        waits.setdefault(name, []).append(page.evaluate(WAITED, selector))

    page.wait_for_selector(".welcome")
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(text)
    page.evaluate(WATCH, ["keydown", ".turn"])
    page.evaluate(WATCH, ["keydown", _SENTENCE])
    box.press("Enter")
    page.wait_for_selector("#differential")
    note("message_s", ".turn")
    page.wait_for_selector(f"{_SENTENCE}, #no-explanation, #explanation[aria-busy=false]")
    if page.locator(_SENTENCE).count():
        note("first_sentence_s", _SENTENCE)
    for _ in range(_CLICKS):  # while the model is writing
        if (answers := page.locator(".question button[value=no]")).count():
            turns = page.locator(".turn").count()
            page.evaluate(WATCH, ["click", ".turn"])
            answers.first.click()
            page.locator(".turn").nth(turns).wait_for()
            note("click_s", ".turn")
            time.sleep(1)
    page.get_by_role("button", name="New patient").click()
    page.wait_for_selector(".welcome")
    time.sleep(1)


def _seconds(arguments: list[str], text: str = "") -> float:
    started = time.perf_counter()
    subprocess.run([*DXPILOT, *arguments], input=text, text=True, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def _memory_mb(server: psutil.Process) -> int:
    """Resident memory, with that of the model's process."""
    return round(sum(process.memory_info().rss for process in (server, *server.children(recursive=True))) / 1e6)


def _spread(values: list[float]) -> dict[str, float] | None:
    if not values:
        return None
    least, median, most = (round(float(value), 2) for value in np.quantile(values, [0, 0.5, 1]))
    return {"median": median, "least": least, "most": most, "n": len(values)}


def describe(figures: dict[str, Any]) -> str:
    lines = ["Pack {pack}, {records:,} simulated records, model {model}, {cores} cores.".format(**figures)]
    for key, name in _MEASURES.items():
        spread = "median {median} ({least} to {most}, n = {n})".format(**figures[key]) if figures[key] else "none"
        lines.append(f"{name:<40}{spread}")
    return "\n".join([*lines, f"{'Server and model, resident MB':<40}{figures['server_mb']:,}"])
