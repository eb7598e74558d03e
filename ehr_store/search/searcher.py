"""Search: Chroma proposes candidates, records that it lacks are scanned, and all are scored exactly."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ehr_store.database import Database
from ehr_store.records import Record, SimilarRecord
from ehr_store.schema import COLUMNS, from_row, marks
from ehr_store.search import notes
from ehr_store.search.chroma_process import IndexFault, ServerAway
from ehr_store.search.index import PROFILE, Index, purpose
from ehr_store.search.similarity import Cohort, FindingSpace, Profile, Query, best
from ehr_store.settings import RecordSettings
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import DxPilotError

CANDIDATES = 400
NOTE_CANDIDATES = 100
SCAN_LIMIT = 20_000  # while the index cannot be used, only this many of the newest records are searched
_NOTES_WHILE_WAITING = 200
_RETRY_SECONDS = 5.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Scan:
    seqs: list[int]
    cohort: Cohort | None


@dataclass(frozen=True)
class _Snapshot:
    """What holds for one revision of the records. It keeps no text, which would outlive a deletion."""

    revision: str
    sizes: dict[str, int]
    has_notes: bool
    scan: Callable[[str, int], _Scan]


class Searcher:
    def __init__(
        self,
        database: Database,
        index: Index,
        space: FindingSpace,
        settings: RecordSettings,
        repair: Callable[[Callable[[], bool]], None],
    ) -> None:
        self._database, self._index, self._space, self._settings = database, index, space, settings
        self._repair = repair
        self._turn = threading.Lock()
        self._snapshot: _Snapshot | None = None
        self._ready_for = ""  # the revision for which the index was last found good
        self._made_for = ""
        self._notes_checked_for = ""
        self._retry_at = 0.0

    def search(
        self,
        present: Iterable[str],
        absent: Iterable[str],
        patient: Patient,
        origins: Sequence[str],
        limit: int,
        text: str,
        exact: bool,
    ) -> list[SimilarRecord]:
        with self._turn:
            snapshot = self._current()
            embedder = notes.current_embedder() if text.strip() and snapshot.has_notes else None
            if embedder and self._notes_checked_for != snapshot.revision:
                snapshot = self._check_notes(snapshot)
            use_notes = embedder and self._notes_checked_for == snapshot.revision
            large = [o for o in origins if snapshot.sizes.get(o, 0) > self._settings.exact_below and not exact]
            if large:
                self._prepare_index(snapshot)
        query = Query.of(self._space, present, absent, patient, notes.embed_case(embedder, text) if use_notes else None)
        if not query.present and query.note_vector is None:
            return []
        scored: dict[int, float] = {}
        for origin in origins:
            if snapshot.sizes.get(origin):
                indexed_to, scans = self._candidates(origin, query, limit) if origin in large else (0, [])
                for scan in [*scans, snapshot.scan(origin, -1 if exact else indexed_to)]:
                    if scan.cohort:
                        scored |= {scan.seqs[row]: value for row, value in best(scan.cohort.similarities(query), limit)}
        leaders = sorted(scored, key=lambda seq: (-scored[seq], seq))[:limit]
        return [query.describe(record, scored[seq]) for seq in leaders if (record := self._read_record(seq))]

    def _current(self) -> _Snapshot:
        revision = self._database.meta().get("revision", "")
        if not self._snapshot or self._snapshot.revision != revision:
            self._snapshot = _Snapshot(
                revision,
                sizes=dict(self._database.read("SELECT origin, count(*) FROM records GROUP BY origin")),
                has_notes=notes.has_notes(self._database),
                scan=lru_cache(maxsize=4)(self._read_newest),
            )
        return self._snapshot

    def _read_record(self, seq: int) -> Record | None:
        rows = self._database.read(f"SELECT {COLUMNS} FROM records WHERE seq = ?", [seq])
        return from_row(rows[0]) if rows else None

    def _read_newest(self, origin: str, after_seq: int) -> _Scan:
        """Read the newest records after one, or all of them for -1."""
        limit = -1 if after_seq < 0 else max(SCAN_LIMIT, self._settings.exact_below)
        sql = f"SELECT seq, {PROFILE} FROM records WHERE origin = ? AND seq > ? ORDER BY seq DESC LIMIT ?"
        return self._lay_out(self._database.read(sql, [origin, after_seq, limit])[::-1])

    def _lay_out(self, rows: list[tuple]) -> _Scan:
        cohort = Cohort(self._space, [Profile(*row[1:]) for row in rows]) if rows else None
        return _Scan([row[0] for row in rows], cohort)

    def _candidates(self, origin: str, query: Query, limit: int) -> tuple[int, list[_Scan]]:
        """Return the last record that the index covers, and its candidates."""
        view = self._index.view
        if not view or view.made_for != self._made_for:
            return 0, []
        try:
            seqs = self._index.nearest(origin, query.vector(), max(CANDIDATES, 4 * limit)) if query.present else []
            if query.note_vector is not None:
                seqs += self._index.nearest(f"{origin}-notes", query.note_vector, max(NOTE_CANDIDATES, 2 * limit))
        except IndexFault as fault:
            log.warning("%s Searching the newest %d records without it.", fault, SCAN_LIMIT)
            self._ready_for = self._made_for = ""
            return 0, []
        rows = self._database.read(
            f"SELECT seq, {PROFILE} FROM records WHERE seq IN ({marks(seqs)}) ORDER BY seq", seqs
        )
        return view.last_seq, [self._lay_out(rows)]

    def _check_notes(self, snapshot: _Snapshot) -> _Snapshot:
        """Vectors of two models cannot be compared, so notes are left out until all are embedded by today's."""
        outdated = len(notes.outdated_notes(self._database, _NOTES_WHILE_WAITING + 1))
        if outdated and time.monotonic() >= self._retry_at:
            self._start_repair(
                in_background=outdated > _NOTES_WHILE_WAITING or sum(snapshot.sizes.values()) > SCAN_LIMIT
            )
            snapshot, outdated = self._current(), len(notes.outdated_notes(self._database, 1))
        if not outdated:
            self._notes_checked_for = snapshot.revision
        return snapshot

    def _prepare_index(self, snapshot: _Snapshot) -> None:
        if self._ready_for == snapshot.revision and self._index.view:
            return
        made_for = purpose(self._database, self._space, self._settings)
        if self._made_for and self._backlog(made_for) <= self._settings.exact_below:
            self._ready_for, self._made_for = snapshot.revision, made_for
            return
        if time.monotonic() < self._retry_at:
            return
        try:
            with self._index.locked(wait=False) as held:
                fault = self._index.open(made_for, trust_view=True) if held else ""
        except ServerAway as away:
            log.warning("%s Searching the newest %d records without it.", away, SCAN_LIMIT)
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            return
        except IndexFault as unusable:
            log.warning("%s", unusable)
            self._retry_at = time.monotonic() + 12 * _RETRY_SECONDS
            return
        self._made_for = made_for
        backlog = self._backlog(made_for)
        if held and (fault or backlog > self._settings.exact_below):
            log.warning("The index of the records %s. Bringing it up to date.", fault or "is behind")
            self._start_repair(in_background=backlog > SCAN_LIMIT)
        elif not held and backlog > SCAN_LIMIT:
            log.info("The index is being written. Until it is done, not every record is searched.")

    def _backlog(self, made_for: str) -> int:
        """Count the records that this process's view of the index lacks, as far as it matters."""
        view = self._index.view
        after_seq = view.last_seq if view and view.made_for == made_for else 0
        sql = "SELECT count(*) FROM (SELECT 1 FROM records WHERE seq > ? LIMIT ?)"
        return int(self._database.read(sql, [after_seq, max(SCAN_LIMIT, self._settings.exact_below) + 1])[0][0])

    def _start_repair(self, *, in_background: bool) -> None:
        def repair() -> None:
            try:
                # A command that has finished leaves the rest of a long repair to the next one.
                self._repair(lambda: not threading.main_thread().is_alive())
            except DxPilotError as error:
                log.warning("%s", error)
                self._retry_at = time.monotonic() + 12 * _RETRY_SECONDS

        if in_background:
            log.warning("Until that is done, not every record is searched. `dxpilot records reindex` finishes it.")
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            threading.Thread(target=repair, name="record-index", daemon=False).start()
        else:
            repair()
