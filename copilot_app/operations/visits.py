"""Visits: one person at one browser, from sign-in until it locks or they sign out. All its tabs end together."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from copilot_app.operations import audit
from copilot_app.operations.sign_in import LOCAL, Attendance, SignIn, User

_BROWSERS = 10_000
_ATTEMPTS = 500


@dataclass(frozen=True)
class Visit:
    browser: str
    user: User
    sign_in: SignIn
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Visits:
    """With `must_sign_out`, a browser whose visit is over gets no other until it has been sent to sign out."""

    def __init__(self, idle_s: float, *, must_sign_out: bool, clock: Callable[[], float] = time.time) -> None:
        self._attendance = Attendance(idle_s, clock)
        self._must_sign_out, self._clock = must_sign_out, clock
        self._latest: dict[str, Visit] = {}  # by browser, the oldest first
        self._attempts: deque[str] = deque(maxlen=_ATTEMPTS)
        self._lock = threading.Lock()

    def arrive(self, browser: str, user: User, sign_in: SignIn | None = None) -> Visit:
        """Return the visit that a new tab joins, which may be over. Only an OpenID provider vouches for a `sign_in`."""
        with self._lock:
            last = self._latest.get(browser)
            if last and self._goes_on(last, user, sign_in):
                visit = last
            else:
                if last:
                    self.end(last, "lock")
                    del self._latest[browser]
                sign_in = sign_in or SignIn(secrets.token_hex(8), self._clock())
                visit = self._latest[browser] = Visit(browser, user, sign_in)
            if len(self._latest) > _BROWSERS:
                self.end(self._latest.pop(next(iter(self._latest))), "lock")
        self.use(visit)
        return visit

    def _goes_on(self, last: Visit, user: User, sign_in: SignIn | None) -> bool:
        if sign_in:
            return last.sign_in == sign_in
        return last.user == user and (self.is_live(last) or self._must_sign_out)

    def latest(self, browser: str) -> Visit | None:
        return self._latest.get(browser)

    def is_live(self, visit: Visit) -> bool:
        return self._attendance.is_live(visit.sign_in)

    def use(self, visit: Visit) -> None:
        if self._attendance.use(visit.sign_in) and visit.user != LOCAL:
            audit.note(visit.user, "sign_in")

    def end(self, visit: Visit, why: Literal["lock", "sign_out"]) -> None:
        if self._attendance.end(visit.sign_in) and visit.user != LOCAL:
            audit.note(visit.user, why)

    def send_to_sign_out(self, visit: Visit) -> None:
        """Whoever the proxy names at this browser from now on has signed in afresh."""
        with self._lock:
            if self._latest.get(visit.browser) == visit:
                del self._latest[visit.browser]

    def note_attempt(self, browser: str) -> None:
        with self._lock:
            if browser and browser not in self._attempts:
                self._attempts.append(browser)

    def take_attempt(self, browser: str) -> bool:
        """Return whether a browser has tried to sign in since this was last asked."""
        with self._lock:
            if tried := browser in self._attempts:
                self._attempts.remove(browser)
            return tried
