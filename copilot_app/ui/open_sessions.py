"""What all browsers share: the copilot, and the consultations that are open, which are held only in memory."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from copilot_app.consultation.saved import consultation_settings, delete_expired
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import load_model, unload_model
from copilot_app.ui.consult.examples import examples
from copilot_app.ui.consult.session import Session
from copilot_app.ui.jobs import Job, stop_jobs
from ehr_store.store import RecordStore
from kg_builder.packs.load import find_pack
from kg_builder.packs.overlay import overlay_path
from kg_builder.runtime.errors import DxPilotError

_OPEN_AT_ONCE = 500
_SWEEP_S = 600
_STOP_S = 5


class OpenSessions:
    def __init__(self) -> None:
        self.store = RecordStore()
        self._settings = consultation_settings()
        self._folder = find_pack(None)
        self._copilot: tuple[object, Copilot] | None = None
        self._sessions: dict[str, Session] = {}
        self._loading, self._lock = threading.Lock(), threading.Lock()
        self._upkeep: Job[None] | None = None

    def copilot(self) -> Copilot:
        """Return the copilot, which is made again once the pack has been corrected or learnt anew."""
        files = (overlay_path(self._folder.name), self._folder / "pack.yaml")
        stamp = [path.stat().st_mtime_ns if path.exists() else 0 for path in files]
        with self._loading:
            if not self._copilot or self._copilot[0] != stamp:
                self._copilot = stamp, Copilot(None, self.store)
            return self._copilot[1]

    def new_session(self, owner: str) -> Session:
        session = Session(self.copilot, owner)
        with self._lock:
            self._sessions[session.token] = session
        self._close_idle()
        return session

    def session(self, token: str, owner: str) -> Session | None:
        """Return an open consultation, but only to its owner."""
        self._close_idle()
        session = self._sessions.get(token)
        if session is None or session.owner != owner:
            return None
        session.used_at = time.time()
        return session

    def close_session(self, token: str) -> None:
        with self._lock:
            session = self._sessions.pop(token, None)
        if session:
            session.stop()

    def open(self) -> None:
        self._upkeep = Job(self._keep_up)

    def close(self) -> None:
        if self._upkeep:
            self._upkeep.cancel.set()
        for token in list(self._sessions):
            self.close_session(token)
        stop_jobs(_STOP_S)
        unload_model()
        self.store.close()

    def _close_idle(self) -> None:
        with self._lock:
            sessions = sorted(
                self._sessions.values(), key=lambda session: (not session.consultation.events, -session.used_at)
            )
        oldest = time.time() - self._settings.open_hours * 3600
        for place, session in enumerate(sessions):
            if session.used_at < oldest or (place >= _OPEN_AT_ONCE and time.time() - session.used_at > 60):
                self.close_session(session.token)

    def _keep_up(self, job: Job[None]) -> Iterator[None]:
        """Load what the first consultation will need, then delete what has expired, now and then."""
        delete_expired()
        with suppress(DxPilotError):  # the page says what is missing
            self.copilot().assess_text(examples()[0].text)
            load_model()
        while not job.cancel.wait(_SWEEP_S):
            self._close_idle()
            delete_expired()
            yield


@cache
def open_sessions() -> OpenSessions:
    return OpenSessions()
