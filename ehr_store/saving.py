"""Write records to the database in batches, each of which is saved whole or not at all."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ehr_store.database import Database
from ehr_store.history import set_aside
from ehr_store.records import Provenance, Record
from ehr_store.schema import COLUMNS, PROVENANCE, WHOLE_ROW, marks, renew, to_row

Entry = tuple[Record, Provenance]

_BATCH = 5000
_BATCH_OF_NOTES = 100  # notes are slow to embed, so little is lost with an import that is killed


@dataclass
class Counts:
    added: int = 0
    updated: int = 0
    unchanged: int = 0


def save(
    database: Database, entries: Iterable[Entry], import_number: int | None, progress: Callable[[str, int], None] | None
) -> Counts:
    """A record with a known id replaces the earlier one, which an import keeps so that it can be undone."""
    counts = Counts()
    for batch in _batches(entries):
        _save_batch(database, batch, import_number, counts)
        if progress:
            progress("Saved", counts.added + counts.updated + counts.unchanged)
    return counts


def _save_batch(database: Database, batch: dict[str, Entry], import_number: int | None, counts: Counts) -> None:
    from ehr_store.search.notes import embed_notes

    ids = list(batch)
    rows = database.read(f"SELECT {COLUMNS}, {PROVENANCE} FROM records WHERE id IN ({marks(ids)})", ids)
    stored = {row[0]: (row[:-3], Provenance(*row[-3:])) for row in rows}
    changed, marked = [], []
    for record, given in batch.values():
        earlier_row, earlier = stored.get(record.id, (None, Provenance()))
        provenance = Provenance(given.name_mark or earlier.name_mark, given.numbers or earlier.numbers, given.row_mark)
        if (row := to_row(record)) != earlier_row:
            changed.append((record, (*row, *provenance)))
        elif given.row_mark and provenance != earlier:
            marked.append((*provenance, record.id))
    updated = [record.id for record, _ in changed if record.id in stored]
    embedded = embed_notes([record.note for record, _ in changed])  # slow, so outside the transaction
    whole_rows = [(*row, *made, import_number) for (_, row), made in zip(changed, embedded, strict=True)]
    if whole_rows or marked:
        with database.writing() as connection:
            connection.executemany(f"UPDATE records SET ({PROVENANCE}) = (?, ?, ?) WHERE id = ?", marked)
            if import_number is not None:
                set_aside(connection, import_number, updated)
            if whole_rows:
                sql = f"REPLACE INTO records ({WHOLE_ROW}) VALUES ({marks(whole_rows[0])})"
                connection.executemany(sql, whole_rows)
                renew(connection, "revision")
    counts.added += len(changed) - len(updated)
    counts.updated += len(updated)
    counts.unchanged += len(batch) - len(changed)


def _batches(entries: Iterable[Entry]) -> Iterator[dict[str, Entry]]:
    """Split the records so that no batch holds an id twice."""
    batch: dict[str, Entry] = {}
    notes = 0
    for record, provenance in entries:
        if record.id in batch or len(batch) >= _BATCH or notes >= _BATCH_OF_NOTES:
            yield batch
            batch, notes = {}, 0
        batch[record.id] = record, provenance
        notes += bool(record.note)
    if batch:
        yield batch
