"""Many signed-in clinicians at once, each in a browser: how long a turn takes, and whether anything goes wrong."""

import asyncio
import os
import random
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
import psutil

from copilot_app.model.installation.catalog import describe_choice
from copilot_app.model.settings import model_settings
from eval.intervals import bootstrap
from eval.records.scratch import scratch_store
from eval.speed.model import INVENTED_CASES
from eval.speed.serving import LOOPBACK_ONLY, WAITED, WATCH, require_chromium, served, store_simulated
from kg_builder.packs.load import load_pack
from kg_builder.runtime.cpus import usable_cpus

THINKING_S = (5.0, 15.0)  # before each turn
RECORDS = 1000

_ANSWERS = 4  # in each case
_PATIENCE_MS = 120_000
_SAMPLE_S = 2
_BED = re.compile(r"Bed Z\d+x\d+")
_SEEN = """() => {
  const text = selector => [...document.querySelectorAll(selector)].map(node => node.textContent.trim()).join(" ");
  return {
    page: document.body.textContent,
    understood: text(".patient summary, #finding-list li"),
    failure: text("[data-testid=stAlert], .chat .problem"),
    model: text(".reasoning") ? "explained" : text("#no-explanation") ? "refused" : "waiting",
  };
}"""


@dataclass
class Tally:
    turns_s: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    mixed_up: int = 0
    model: Counter[str] = field(default_factory=Counter)  # its state when the clinician moved on
    memory_mb: list[tuple[float, float]] = field(default_factory=list)  # of the server, and of the model's process
    understood: dict[str, str] = field(default_factory=dict)  # by case, as the first browser to send it was shown

    def check(self, seen: dict[str, str], bed: str, case: str | None) -> None:
        """A page must hold its own bed number and no other, and a case must read the same in every browser."""
        own_findings = case is None or self.understood.setdefault(case, seen["understood"]) == seen["understood"]
        self.mixed_up += set(_BED.findall(seen["page"])) != {bed} or not own_findings
        self.errors += [seen["failure"]] * bool(seen["failure"])


def measure(browsers: int, seconds: float, say: Callable[[str], None]) -> dict[str, Any]:
    tally = Tally()
    with scratch_store() as store, tempfile.TemporaryFile("w+") as log:
        pack = load_pack()
        say(f"Storing {RECORDS:,} simulated records")
        store_simulated(store, pack, RECORDS)
        own = {name: value for name, value in os.environ.items() if not name.startswith("DXPILOT_ACCESS_")}
        signed_in = own | {"DXPILOT_ACCESS_SIGN_IN": "proxy", "DXPILOT_ACCESS_URL": "http://127.0.0.1"}
        with served(signed_in, log) as (address, server):
            asyncio.run(_drive(address, psutil.Process(server.pid), browsers, seconds, tally, say))
        log.seek(0)
        tally.errors += ["The server logged an exception."] * ('File "' in log.read())
        about = {"pack": pack.name, "model": describe_choice(model_settings()), "cores": usable_cpus()}
    fifths = [part for part in np.array_split(np.array(tally.memory_mb), 5) if len(part)]
    return about | {
        "browsers": browsers,
        "seconds": seconds,
        "turns": len(tally.turns_s),
        "median_s": _quantile(tally.turns_s, 0.5),
        "p95_s": _quantile(tally.turns_s, 0.95),
        "errors": dict(Counter(tally.errors)),
        "mixed_up": tally.mixed_up,
        "model_states": {state: tally.model[state] for state in ("explained", "waiting", "refused")},
        "server_mb": [round(float(np.median(part[:, 0]))) for part in fifths],
        "model_mb": [round(float(np.median(part[:, 1]))) for part in fifths],
    }


async def _drive(
    address: str, server: psutil.Process, browsers: int, seconds: float, tally: Tally, say: Callable[[str], None]
) -> None:
    program = require_chromium()
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        say(f"Opening {browsers} browsers")
        await asyncio.sleep(0.5)
        pages = [await _arrive(chromium, address, number, tally) for number in range(browsers)]
        say(f"Consulting for {seconds:g} seconds")
        until = time.monotonic() + seconds
        clinicians = asyncio.gather(*(_work(page, number, until, tally) for number, page in enumerate(pages)))
        while time.monotonic() < until:
            try:
                model = sum(child.memory_info().rss for child in server.children(recursive=True))
                tally.memory_mb.append((server.memory_info().rss / 1e6, model / 1e6))
            except psutil.NoSuchProcess:
                tally.errors.append("A process of the server ended.")
            await asyncio.sleep(_SAMPLE_S)
        await clinicians
        await chromium.close()


async def _arrive(chromium: Any, address: str, number: int, tally: Tally) -> Any:
    page = await chromium.new_page(
        viewport={"width": 1366, "height": 768},
        extra_http_headers={"X-Forwarded-User": f"clinician{number}"},
        reduced_motion="reduce",
    )
    page.set_default_timeout(_PATIENCE_MS)
    page.on("dialog", lambda dialog: dialog.accept())
    page.on("pageerror", lambda error: tally.errors.append(str(error)))
    await page.goto(address)
    await page.wait_for_selector(".welcome")
    return page


async def _work(page: Any, number: int, until: float, tally: Tally) -> None:
    """Type a case, answer a few questions, start a new patient, and so on."""
    chance = random.Random(number)

    async def think() -> bool:
        await asyncio.sleep(min(chance.uniform(*THINKING_S), max(0, until - time.monotonic())))
        return time.monotonic() < until

    async def turn(event: str, act: Callable[[], Any]) -> dict[str, str]:
        await page.evaluate(WATCH, [event, ".turn"])
        await act()
        tally.turns_s.append(await asyncio.wait_for(page.evaluate(WAITED, ".turn"), _PATIENCE_MS / 1000))
        return dict(await page.evaluate(_SEEN))

    box, answers = page.get_by_test_id("stChatInputTextArea"), page.locator(".question button[value=no]")
    try:
        for patient in count():
            if not await think():
                return
            case, bed = chance.choice(INVENTED_CASES), f"Bed Z{number}x{patient}"
            await box.fill(f"{case}\n{bed}.")
            tally.check(await turn("keydown", lambda: box.press("Enter")), bed, case)
            for _ in range(_ANSWERS):
                if not await think():
                    return
                tally.model[(await page.evaluate(_SEEN))["model"]] += 1
                if await answers.count():
                    tally.check(await turn("click", answers.first.click), bed, None)
            await page.get_by_role("button", name="New patient").click()
            await page.wait_for_selector(".welcome")
    except Exception as error:  # whatever stops a clinician is a result
        tally.errors.append(str(error).partition("\n")[0] or type(error).__name__)


def _quantile(values: list[float], share: float) -> dict[str, float] | None:
    """With a bootstrap's 95% interval."""
    if not values:
        return None
    data = np.array(values)
    estimate = bootstrap(lambda drawn: float(np.quantile(data[drawn], share)), len(data))
    return {"value": round(estimate.value, 2), "low": round(estimate.low, 2), "high": round(estimate.high, 2)}


def describe(figures: dict[str, Any]) -> str:
    def seconds(key: str) -> str:
        return "{value} s ({low} to {high})".format(**figures[key]) if figures[key] else "none"

    rows = {
        "Turns": f"{figures['turns']:,}",
        "Median turn": seconds("median_s"),
        "95th-percentile turn": seconds("p95_s"),
        "Errors": "; ".join(f"{text} ({times})" for text, times in figures["errors"].items()) or "0",
        "Mixed-up cases": figures["mixed_up"],
        "The model, at the next turn": ", ".join(f"{state} {n}" for state, n in figures["model_states"].items()),
        "Server's MB, in each fifth": ", ".join(map(str, figures["server_mb"])),
        "Model's MB, in each fifth": ", ".join(map(str, figures["model_mb"])),
    }
    title = "{browsers} browsers for {seconds:g} s. Pack {pack}, model {model}, {cores} cores.".format(**figures)
    return "\n".join([title, *(f"{name:<30}{value}" for name, value in rows.items())])
