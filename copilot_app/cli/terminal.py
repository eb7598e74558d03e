"""Progress, plans and questions at the terminal, for the commands that change records."""

import re
import sys
import time
from collections.abc import Iterable

from ehr_store.store import Progress
from kg_builder.runtime.errors import DxPilotError

_PROGRESS_SECONDS = 2


def printable(line: str) -> str:
    """Keep a file's text from steering the terminal, or from failing in its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line).encode(encoding, "replace").decode(encoding)


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()


def announce(plan: Iterable[str], *, ask: bool) -> None:
    """Say what is about to happen. Only a person at a terminal is asked, so a script never waits."""
    for line in plan:
        print(printable(line), file=sys.stderr)
    if ask and at_terminal():
        print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise DxPilotError("Nothing was changed.")


def record_progress() -> Progress:
    shown_at = time.monotonic()

    def show(stage: str, done: int) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at >= _PROGRESS_SECONDS:
            shown_at = time.monotonic()
            print(f"{stage} {done:,} records", file=sys.stderr)

    return show
