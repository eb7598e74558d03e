"""A fair, bounded queue for the one embedded model."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kg_builder.runtime.errors import DxPilotError

BUSY = "The language model is busy with other requests. Try again in a moment."


@dataclass(eq=False)
class _Ticket:
    owner: str
    turned_away: bool = False


class Turns:
    """Owners take turns, so one who asks many times cannot keep another waiting or fill the queue."""

    def __init__(self, limit: int, timeout_s: float) -> None:
        self._limit = limit
        self._timeout_s = timeout_s
        self._changed = threading.Condition()
        self._lines: dict[str, list[_Ticket]] = {}  # in the order in which the owners will be served
        self._serving: _Ticket | None = None

    @property
    def waiting(self) -> int:
        with self._changed:
            return sum(map(len, self._lines.values()))

    @contextmanager
    def turn(self, owner: str, stopped: Callable[[], bool] = lambda: False) -> Iterator[bool]:
        """Wait for the model. Gives False if `stopped` came true first; raises if the queue is full or too slow."""
        ticket = _Ticket(owner)
        try:
            yield self._wait(ticket, stopped)
        finally:
            with self._changed:
                self._leave_line(ticket)
                if self._serving is ticket:
                    self._serve_next(owner)

    def _wait(self, ticket: _Ticket, stopped: Callable[[], bool]) -> bool:
        deadline = time.monotonic() + self._timeout_s
        with self._changed:
            if self._serving is None:
                self._serving = ticket
            else:
                self._join_line(ticket)
            while self._serving is not ticket and not stopped():
                if ticket.turned_away or time.monotonic() > deadline:
                    raise DxPilotError(BUSY)
                self._changed.wait(0.05)
        return not stopped()

    def _join_line(self, ticket: _Ticket) -> None:
        if self.waiting >= self._limit:
            longest = max(self._lines.values(), key=len, default=[])
            if len(longest) < len(self._lines.get(ticket.owner, [])) + 2:
                raise DxPilotError(BUSY)
            longest.pop().turned_away = True
        self._lines.setdefault(ticket.owner, []).append(ticket)

    def _leave_line(self, ticket: _Ticket) -> None:
        line = self._lines.get(ticket.owner, [])
        if ticket in line:
            line.remove(ticket)
            if not line:
                del self._lines[ticket.owner]

    def _serve_next(self, last_owner: str) -> None:
        if last_owner in self._lines:
            self._lines[last_owner] = self._lines.pop(last_owner)
        self._serving = next((line[0] for line in self._lines.values()), None)
        if self._serving:
            self._leave_line(self._serving)
        self._changed.notify_all()
