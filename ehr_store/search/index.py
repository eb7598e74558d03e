"""Keep the Chroma index in step with the database, across processes and crashes.

Embedded Chroma allows one writer, and a process sees only what was there when it opened the files. So opening and
writing happen under one file lock, and `state.json` says what the files hold. Whatever does not match it is rebuilt.
"""

import hashlib
import json
import os
import secrets
import shutil
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from ehr_store.database import Database
from ehr_store.search.chroma_process import Chroma, IndexFault, ServerAway, running_process
from ehr_store.search.similarity import DIMENSIONS, NOTE_DIMENSIONS, Cohort, FindingSpace, Floats, Profile
from ehr_store.settings import RecordSettings
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import private_dir, write_atomically

FORMAT = 2  # the files of format 1 were written by a process that held text
PROFILE = "present, absent, complete, age_years, sex, note_vector"
_BATCH = 5000
_BLOCK_BYTES = 1 << 24  # after each, a thread waits for its turn beside the one that loads the knowledge


@dataclass(frozen=True)
class IndexState:
    made_for: str  # see `purpose`
    build: str  # new with each rebuild
    last_seq: int = 0  # records up to this one are in the index
    counts: dict[str, int] = field(default_factory=dict)  # vectors by part: "site", "site-notes"
    checksums: dict[str, int] = field(default_factory=dict)
    writing: bool = False  # still set when the lock is free: the writer died


def purpose(database: Database, space: FindingSpace, settings: RecordSettings) -> str:
    """Name all that an index depends on."""
    parts = (FORMAT, database.meta().get("epoch"), space.version, settings.chroma_url)
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class Index:
    def __init__(self, folder: Path, settings: RecordSettings) -> None:
        self.folder = folder / "index"
        self.view: IndexState | None = None  # what this process can search
        self._settings = settings
        self._lock_path = folder / "index.lock"
        self._prefix = f"dxpilot-{hashlib.sha256(bytes(folder)).hexdigest()[:8]}-"
        self._chroma: Chroma | None = None
        self._swapping = threading.RLock()
        self._opening: threading.Thread | None = None

    def open_early(self) -> None:
        """Start loading the index while the caller does other work. Whether it fits the records is checked later."""

        def load() -> None:
            with suppress(DxPilotError), self.locked(wait=False) as held:  # the first search reports any fault
                if held and (state := self.state()):
                    self.open(state.made_for)

        if not (self.view or self._opening):
            running_process()  # first, since importing Chroma takes longer than all the rest
            self._opening = threading.Thread(target=load, name="record-index-opening", daemon=True)
            self._opening.start()

    @contextmanager
    def locked(self, *, wait: bool) -> Iterator[bool]:
        """Yield whether the lock is held. Every method below `nearest` needs it."""
        if self._opening and self._opening is not threading.current_thread():
            self._opening.join()
        lock = FileLock(self._lock_path, mode=0o600)
        try:
            lock.acquire(timeout=-1 if wait else 0)
        except Timeout:
            yield False
            return
        except OSError as error:
            raise self._unwritable(error) from error
        try:
            yield True
        except OSError as error:
            raise self._unwritable(error) from error
        finally:
            lock.release()

    def state(self) -> IndexState | None:
        try:
            state = IndexState(**json.loads((self.folder / "state.json").read_bytes()))
        except (OSError, ValueError, TypeError):
            return None
        return state if isinstance(state.last_seq, int) and isinstance(state.counts, dict) else None

    def close(self) -> None:
        with self._swapping:
            if self._chroma:
                self._chroma.close()
            self._chroma = self.view = None

    def nearest(self, part: str, vector: Floats, limit: int) -> list[int]:
        with self._swapping:
            if not self._chroma or not self.view:
                raise IndexFault("The index is closed.")
            if part not in self.view.counts:
                return []
            return self._chroma.nearest(self._name(self.view, part), vector, limit)

    def open(self, made_for: str, *, trust_view: bool = False) -> str:
        """Open the index as it is on disk. Return what is wrong with it, or nothing."""
        state = self.state()
        already_checked = trust_view and state == self.view
        fault = ""
        if state is None:
            fault = "is missing"
        elif state.made_for != made_for:
            fault = "was made by another version, or for other records, vocabulary or embedding model"
        elif state.writing and not self._settings.chroma_url:
            fault = "was left half written"
        elif not already_checked and state.checksums != self._checksums(state):  # Chroma may not notice damage
            fault = "is damaged"
        else:
            try:
                self._load(state)
            except ServerAway:
                self.close()
                raise
            except IndexFault:
                fault = "is damaged"
        if fault:
            self.close()
        return fault

    def erase(self) -> None:
        self.close()
        if self.folder.exists():
            (self.folder / "state.json").unlink(missing_ok=True)
            shutil.rmtree(self.folder)
        if self._settings.chroma_url:
            server = Chroma(self.folder, self._settings)
            server.drop_all(self._prefix)
            server.close()

    def update(
        self,
        database: Database,
        space: FindingSpace,
        progress: Callable[[int], None],
        stop: Callable[[], bool] = lambda: False,
    ) -> None:
        """Add the records that the index lacks, starting afresh if it is unsound or largely holds replaced records."""
        made_for = purpose(database, space, self._settings)
        if self.open(made_for) or self._is_wasteful(database):
            self.erase()
            private_dir(self.folder)
            self._load(IndexState(made_for, secrets.token_hex(4)))
        assert self.view is not None
        state, done = self.view, 0
        sql = f"SELECT seq, origin, {PROFILE} FROM records WHERE seq > ? ORDER BY seq LIMIT {_BATCH}"
        try:
            while not stop() and (rows := database.read(sql, [state.last_seq])):
                self._save(replace(state, writing=True))
                self.view = state = self._append(state, space, rows)
                done += len(rows)
                progress(done)
            state = replace(state, writing=False, checksums=self._checksums(state) if done else state.checksums)
            self._save(state)
            self.view = state
        except BaseException:
            self.close()
            raise

    def _append(self, state: IndexState, space: FindingSpace, rows: list[tuple]) -> IndexState:
        assert self._chroma is not None
        by_origin = defaultdict(list)
        for row in rows:
            by_origin[row[1]].append(row)
        counts = dict(state.counts)
        for origin, group in by_origin.items():
            cohort = Cohort(space, [Profile(*row[2:]) for row in group])
            for part, numbers, vectors in (
                (origin, [row[0] for row in group], cohort.vectors()),
                (f"{origin}-notes", [group[row][0] for row in cohort.with_note], cohort.note_vectors),
            ):
                if numbers:
                    self._chroma.add(self._name(state, part), numbers, vectors)
                    counts[part] = counts.get(part, 0) + len(numbers)
        return replace(state, last_seq=rows[-1][0], counts=counts)

    def _load(self, state: IndexState) -> None:
        with self._swapping:
            if state != self.view or not (self._chroma and self._chroma.alive):
                self.close()
                self._chroma = Chroma(self.folder / state.build, self._settings)
            for part, count in state.counts.items():
                # Chroma reads a collection's files at its first query, which must happen under the lock.
                probe = np.ones(NOTE_DIMENSIONS if part.endswith("-notes") else DIMENSIONS, np.float32)
                name = self._name(state, part)
                if self._chroma.count(name) < count or not self._chroma.nearest(name, probe, 1):
                    raise IndexFault(f"{name} has lost vectors.")
            self.view = state

    def _is_wasteful(self, database: Database) -> bool:
        assert self.view is not None
        held = sum(count for part, count in self.view.counts.items() if not part.endswith("-notes"))
        return bool(
            database.read("SELECT count(*) FROM records WHERE seq <= ?", [self.view.last_seq])[0][0] < held * 0.8
        )

    def _name(self, state: IndexState, part: str) -> str:
        return f"{self._prefix if self._settings.chroma_url else ''}{state.build}-{part}"

    def _save(self, state: IndexState) -> None:
        write_atomically(self.folder / "state.json", json.dumps(asdict(state)).encode())

    def _checksums(self, state: IndexState) -> dict[str, int]:
        checksums = {}
        for path in sorted(self.folder.glob(f"{state.build}/*/*")):
            checksum = 0
            with path.open("rb") as file:
                while block := file.read(_BLOCK_BYTES):
                    checksum = zlib.crc32(block, checksum)
            checksums[f"{path.parent.name}/{path.name}"] = checksum
        return checksums

    def _unwritable(self, error: OSError) -> IndexFault:
        return IndexFault(f"{self.folder}: {error.strerror}. Mend that, then run `dxpilot records reindex`.")


_making = threading.Lock()


def index_of(folder: Path, settings: RecordSettings) -> Index:
    """Return the process's one index for a folder, since Chroma shares its state between clients of one path."""
    with _making:
        return _index_of(folder.resolve(), settings, os.getpid())


@cache
def _index_of(folder: Path, settings: RecordSettings, _process: int) -> Index:
    return Index(folder, settings)
