"""The record store: de-identified records in SQLite, and an index that can always be rebuilt from them."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ehr_store.database import Database
from ehr_store.keys import deletion_mark, keyed_hash
from ehr_store.records import Provenance, Record, SimilarRecord
from ehr_store.saving import Counts, save
from ehr_store.schema import COLUMNS, from_row, marks, renew
from ehr_store.settings import record_settings
from kg_builder.reading.types import Patient
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import home_dir
from kg_builder.vocabulary.load import load_vocabulary

if TYPE_CHECKING:
    from ehr_store.search.index import Index
    from ehr_store.search.searcher import Searcher
    from ehr_store.search.similarity import FindingSpace

ORIGINS = ("site", "ddxplus", "simulated")
Progress = Callable[[str, int], None]  # the stage ("Read", "Saved", "Embedded" or "Indexed") and the records done


class RecordStore:
    """Threads may share a store, and any number of processes may use one folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home_dir() / "records"
        self.settings = record_settings()
        self.database = Database(self.folder)
        self._secret = b""
        self._counted: tuple[str, dict[str, int]] = ("", {})

    def key(self, *parts: object) -> str:
        """Return a hash of the parts that only this store can repeat."""
        if not self._secret:
            with self.database.connected(create=True):
                self._secret = bytes.fromhex(self.database.meta()["secret"])
        return keyed_hash(self._secret, parts)

    def revision(self) -> str:
        """Return a mark that changes whenever the records do."""
        meta = self.database.meta()
        if self._secret.hex() != meta.get("secret"):  # a restore brings its own key
            self._secret = b""
        return meta.get("revision", "")

    def count(self, origins: Iterable[str] = ORIGINS) -> int:
        revision = self.revision()
        if revision != self._counted[0]:
            self._counted = revision, dict(self.database.read("SELECT origin, count(*) FROM records GROUP BY origin"))
        return sum(self._counted[1].get(origin, 0) for origin in set(origins))

    def records(self, origins: Iterable[str] = ORIGINS, *, by_id: bool = False) -> Iterator[Record]:
        """Yield the records in the order of their import, or of their ids. Writers are not held up meanwhile."""
        wanted = list(origins)
        order = "id" if by_id else "seq"
        last: object = "" if by_id else 0
        sql = f"SELECT {COLUMNS}, {order} FROM records WHERE {order} > ? AND +origin IN ({marks(wanted)})"
        while rows := self.database.read(f"{sql} ORDER BY {order} LIMIT 2000", [last, *wanted]):
            yield from map(from_row, rows)
            last = rows[-1][-1]

    def get(self, record_id: str) -> Record | None:
        rows = self.database.read(f"SELECT {COLUMNS} FROM records WHERE id = ?", [record_id])
        return from_row(rows[0]) if rows else None

    def with_differential(self, origins: Sequence[str], limit: int) -> list[Record]:
        """Return the earliest records that carry a differential."""
        sql = f"SELECT {COLUMNS} FROM records WHERE differential != '' AND +origin IN ({marks(origins)})"
        return [from_row(row) for row in self.database.read(f"{sql} ORDER BY seq LIMIT ?", [*origins, limit])]

    def add(self, records: Iterable[Record], progress: Progress | None = None, *, index: bool = True) -> Counts:
        """Save de-identified records in batches, then index them. One with a known id replaces the earlier one.

        A search finds records that are not indexed yet, so a caller that adds only a few may pass `index=False`.
        """
        counts = save(self.database, ((record, Provenance()) for record in records), None, progress)
        if index and self.count():
            self.update_index(progress)
        return counts

    def search(
        self,
        present: Iterable[str],
        absent: Iterable[str],
        patient: Patient,
        *,
        origins: Sequence[str],
        limit: int = 10,
        text: str = "",
        exact: bool = False,
        without: Collection[str] = (),
    ) -> list[SimilarRecord]:
        """Return the records most like a case, best first.

        `exact` compares every record, however many there are. `without` has the ids of records to leave out.
        """
        if limit < 1 or not self.count(origins):
            return []
        found = self._searcher.search(present, absent, patient, origins, limit + len(without), text, exact)
        return [each for each in found if each.record.id not in without][:limit]

    def open_early(self) -> None:
        """Start loading the index in the background, if a search will need it."""
        with suppress(DxPilotError):  # the search reports it
            if any(self.count([origin]) > self.settings.exact_below for origin in ORIGINS):
                self.index.open_early()

    def update_index(
        self,
        progress: Progress | None = None,
        *,
        afresh: bool = False,
        wait: bool = True,
        stop: Callable[[], bool] = lambda: False,
    ) -> None:
        """Bring the index up to date, rebuilding it if it is damaged or stale. One process does so at a time."""
        from ehr_store.search.notes import embed_outdated

        report = progress or (lambda stage, done: None)
        if not self.revision():
            return
        with self.index.locked(wait=wait) as held:
            if not held:
                return
            if deletion := self.database.meta().get("deletion"):
                self._purge(deletion)
            elif afresh or not self.count():
                self.index.erase()
            embed_outdated(self.database, lambda done: report("Embedded", done), stop)
            if self.count():
                self.index.update(self.database, self.space, lambda done: report("Indexed", done), stop)

    def remove(self, *, ids: Iterable[str] = (), origin: str = "", keep_out: Iterable[str] = ()) -> int:
        """Remove records, all at once, and return how many there were. `update_index` then wipes every trace.

        An import passes over the patients and visits whose keys are in `keep_out`.
        """
        if not self.revision():
            return 0
        column, values = ("origin", [origin]) if origin else ("id", list(ids))
        kept_out = [(deletion_mark(self.key, each), time.time()) for each in keep_out]
        with self.database.changing(), self.database.writing() as connection:
            removed = connection.executemany(f"DELETE FROM records WHERE {column} = ?", zip(values)).rowcount
            connection.executemany(f"DELETE FROM replaced WHERE {column} = ?", zip(values))
            connection.executemany("REPLACE INTO deleted VALUES (?, ?)", kept_out)
            renew(connection, "revision", "epoch", "deletion")
        return max(removed, 0)

    def close(self) -> None:
        """Free the files and the memory. The store opens them again if it is used."""
        if "index" in self.__dict__ and self.folder.exists():
            with self.index.locked(wait=False) as held:
                if held:
                    self.index.close()
        self.database.close()

    @cached_property
    def space(self) -> "FindingSpace":
        from ehr_store.search.similarity import finding_space

        return finding_space(load_vocabulary())

    @cached_property
    def index(self) -> "Index":
        from ehr_store.search.index import index_of

        return index_of(self.folder, self.settings)

    @cached_property
    def _searcher(self) -> "Searcher":
        from ehr_store.search.searcher import Searcher

        def repair(stop: Callable[[], bool]) -> None:
            self.update_index(wait=False, stop=stop)

        return Searcher(self.database, self.index, self.space, self.settings, repair)

    def _purge(self, deletion: str) -> None:
        """Finish a deletion. SQLite leaves copies of rows in its pages, and Chroma only marks a vector as deleted."""
        self.database.copy_to(self.database.path)
        self.index.erase()
        with self.database.writing() as connection:
            connection.execute("DELETE FROM meta WHERE name = 'deletion' AND value = ?", [deletion])
