"""Charts that an EHR launch has read, which wait in memory for the page to open them."""

import secrets
import threading
import time
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from copilot_app.consultation.events import Event

T = TypeVar("T")

COOKIE = "dxpilot_launch"
WAIT_S = 300

_MOST_WAITING = 500


@dataclass(frozen=True)
class Launch:
    events: tuple[Event, ...]
    banner: str = field(repr=False)  # who the patient is: shown, and never stored


class Waiting(Generic[T]):
    """Each item can be taken once, within five minutes, by the browser that it was left for."""

    def __init__(self) -> None:
        self._items: dict[str, tuple[str, float, T]] = {}
        self._lock = threading.Lock()

    def leave(self, browser: str, item: T, ticket: str = "") -> str:
        ticket = ticket or secrets.token_urlsafe(24)
        with self._lock:
            self._forget_expired()
            self._items[ticket] = (browser, time.monotonic() + WAIT_S, item)
            for oldest in list(self._items)[:-_MOST_WAITING]:
                del self._items[oldest]
        return ticket

    def take(self, browser: str, ticket: str) -> T | None:
        with self._lock:
            self._forget_expired()
            return self._items.pop(ticket)[2] if self._items.get(ticket, (None,))[0] == browser else None

    def _forget_expired(self) -> None:
        self._items = {ticket: kept for ticket, kept in self._items.items() if kept[1] > time.monotonic()}


launches: Waiting[Launch] = Waiting()
