"""What all browsers share: the copilot, and the consultations that are open."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from copilot_app.consultation.drafts import Draft, delete_draft, delete_expired_drafts, read_draft, write_draft
from copilot_app.consultation.events import Recorded, Said
from copilot_app.consultation.kept import as_typed
from copilot_app.consultation.saved import consultation_settings, delete_expired
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import load_model, unload_model
from copilot_app.operations.erasure import is_erased, link_to_patient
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
        self._written: dict[str, Draft] = {}
        self._loading, self._lock, self._writing = threading.Lock(), threading.Lock(), threading.Lock()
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
        return self._add(Session(self.copilot, owner))

    def copy_of(self, session: Session) -> Session:
        copy = Session(self.copilot, session.owner)
        copy.restore(session.draft)
        return self._add(copy)

    def session(self, token: str, owner: str) -> Session | None:
        """Return an open consultation, but only to its owner. After a restart, it comes from its draft."""
        self._close_idle()
        session = self._sessions.get(token)
        if session is None and (draft := read_draft(token, owner)):
            session = Session(self.copilot, owner, token)
            session.restore(draft)
            session = self._add(session)
        if session is None or session.owner != owner or self._close_if_erased(session):
            return None
        session.used_at = time.time()
        return session

    def keep(self, session: Session) -> None:
        """Write a consultation's draft, if it has changed. Once it has left a report or a record, note whose it is."""
        with self._writing:
            if session.token in self._sessions and (session.view.reports or session.confirmed):
                with suppress(DxPilotError, OSError):  # the next turn tries again
                    link_to_patient(self.store, session.case_id, _sent_text(session))
            draft, last = session.draft, self._written.get(session.token)
            if session.token in self._sessions and draft != last and (session.begun or last):
                write_draft(session.token, session.owner, draft)
                self._written[session.token] = draft

    def close_session(self, token: str) -> None:
        """Forget a consultation for good."""
        with self._writing:
            self._unload(token)
            delete_draft(token)

    def open(self) -> None:
        self._upkeep = Job(self._keep_up)

    def close(self) -> None:
        if self._upkeep:
            self._upkeep.cancel.set()
        for token in list(self._sessions):
            self._unload(token)
        stop_jobs(_STOP_S)
        unload_model()
        self.store.close()

    def sweep(self) -> None:
        """Delete what has expired, or is a deleted patient's. A failure stops neither the rest nor the next sweep."""
        for chore in (self._close_idle, self.close_erased, delete_expired, delete_expired_drafts):
            try:
                chore()
            except Exception as error:  # its message is left out, as it may quote a note
                logging.error("%s failed with %s, and will be tried again.", chore.__name__, type(error).__name__)

    def close_erased(self) -> None:
        for session in list(self._sessions.values()):
            self._close_if_erased(session)

    def _close_if_erased(self, session: Session) -> bool:
        text = "\n".join([_sent_text(session), *session.typed.values()])
        with suppress(DxPilotError):  # a consultation goes on without the records
            if session.begun and is_erased(self.store, session.case_id, text, session.opened_at):
                self.close_session(session.token)
                return True
        return False

    def _add(self, session: Session) -> Session:
        with self._lock:
            session = self._sessions.setdefault(session.token, session)
        self._close_idle()
        return session

    def _unload(self, token: str) -> None:
        with self._lock:
            session = self._sessions.pop(token, None)
            self._written.pop(token, None)
        if session:
            session.stop()

    def _close_idle(self) -> None:
        with self._lock:
            sessions = sorted(self._sessions.values(), key=lambda session: (not session.begun, -session.used_at))
        oldest = time.time() - self._settings.open_hours * 3600
        for place, session in enumerate(sessions):
            if session.used_at < oldest:
                self.close_session(session.token)
            elif place >= _OPEN_AT_ONCE and time.time() - session.used_at > 60:
                self._unload(session.token)

    def _keep_up(self, job: Job[None]) -> Iterator[None]:
        """Sweep now and then, while what the first consultation will need is loaded."""
        Job(self._warm_up)
        self.sweep()
        while not job.cancel.wait(_SWEEP_S):
            self.sweep()
            yield

    def _warm_up(self, _: Job[None]) -> Iterator[None]:
        """If this fails, the page says what is missing."""
        self.copilot().assess_text(examples()[0].text)
        load_model()
        yield


def _sent_text(session: Session) -> str:
    events = session.consultation.events
    said = [event.text for event in events if isinstance(event, Said)]
    numbers = [number for event in events if isinstance(event, Recorded) for number in event.patient_numbers]
    questions = [exchange.reply.question for exchange in session.exchanges]
    return "\n".join([*said, *as_typed(numbers), *questions, session.title])


@cache
def open_sessions() -> OpenSessions:
    return OpenSessions()
