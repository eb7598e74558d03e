"""Count, delete, back up and restore records."""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ehr_store.database import COLUMNS, FORMAT, renew
from ehr_store.importing.convert import patient_key, plain_id
from ehr_store.store import Progress, RecordStore
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import private_dir


@dataclass(frozen=True)
class DiagnosisCount:
    diagnosis: str
    condition: str | None
    records: int


@dataclass(frozen=True)
class Stats:
    records: int
    patients: int
    with_notes: int
    origins: dict[str, int]
    diagnoses: tuple[DiagnosisCount, ...]  # the commonest first
    bytes_on_disk: int


def stats(store: RecordStore) -> Stats:
    read = store.database.read
    totals = read("SELECT count(*), count(DISTINCT patient_key), total(note != '') FROM records")
    records, patients, with_notes = totals[0] if totals else (0, 0, 0)
    diagnoses = read("SELECT diagnosis, condition, count(*) FROM records GROUP BY 1, 2 ORDER BY 3 DESC, 1")
    return Stats(
        records,
        patients,
        int(with_notes),
        dict(read("SELECT origin, count(*) FROM records GROUP BY origin")),
        tuple(DiagnosisCount(*row) for row in diagnoses),
        sum(map(_size, store.folder.rglob("*"))),
    )


def _size(path: Path) -> int:
    try:
        return path.stat().st_size if path.is_file() else 0
    except OSError:  # an import may be replacing the index
        return 0


def delete_patients(store: RecordStore, ids: Sequence[str], source: str = "", progress: Progress | None = None) -> int:
    """Delete all records of the patients named, and return how many there were.

    An id is the source's own for the patient or for one of their visits, or an `id` or `patient_key` of the export.
    If one of them names nobody, nothing is deleted.
    """
    patients = set()
    for number, given in enumerate(ids, start=1):
        found = _patients_named(store, given.strip(), source) if store.revision() else set()
        if len(found) != 1:
            store.delete(progress=progress)  # an earlier deletion that was cut short is still finished
            which = "this id" if len(ids) == 1 else f"id number {number}"
            raise InputError(
                f"Visits of several patients have {which}, and nothing was deleted. Give the patient's id."
                if found
                else f"No record has {which}, and nothing was deleted. Give the id as it was imported."
            )
        patients |= found
    return store.delete(patient_keys=patients, progress=progress)


def _patients_named(store: RecordStore, given: str, source: str) -> set[str]:
    sql = "SELECT patient_key FROM records WHERE id = ?1 OR patient_key IN (?1, ?2)"
    if found := store.database.read(sql, [given, patient_key(store.key, source, given)]):
        return {key for (key,) in found}
    visit_id = plain_id(given)
    with store.database.connected(create=True) as connection:
        assert connection is not None
        rows = connection.execute("SELECT id, patient_key FROM records WHERE origin = 'site'")
        return {patient for key, patient in rows if key == store.key("visit", patient, visit_id)}


def backup(store: RecordStore, target: Path) -> int:
    """Copy the records and their key to a new file, even during an import. Return how many there are."""
    if not store.revision():
        raise InputError("There are no records to back up. Import some first, or check DXPILOT_HOME.")
    if target.exists():
        raise InputError(f"{target}: this exists already. Name a new file.")
    with _arriving(target) as partial:
        with closing(sqlite3.connect(store.database.path, timeout=120)) as live:
            live.execute("VACUUM INTO ?", [str(partial)])
        return _check(partial, target)


def restore(store: RecordStore, source: Path, *, replace: bool = False, progress: Progress | None = None) -> int:
    """Put a backup in place of the records, all at once or not at all. Return how many it has."""
    if not source.is_file():
        raise InputError(f"{source}: there is no such file.")
    count = _check(source, source)
    try:
        held, damaged = store.count(), False
    except DxPilotError as error:
        if not _is_damage(error.__cause__):
            raise
        held, damaged = 0, True
    if (held or damaged) and not replace:
        raise InputError("This home already holds records. Pass --replace to put the backup in their place.")
    private_dir(store.folder)
    with store.index.locked(wait=True), _arriving(store.database.path) as partial:
        shutil.copyfile(source, partial)
        with closing(sqlite3.connect(partial)) as copy, copy:
            renew(copy, "revision", "epoch")
        store.index.erase()
        store.database.close()
        Path(f"{store.database.path}-journal").unlink(missing_ok=True)
    store.update_index(progress)
    return count


@contextmanager
def _arriving(target: Path) -> Iterator[Path]:
    """Yield a private file that becomes the target only once it is whole."""
    partial = target.with_name(f".{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600)
    except OSError as error:
        raise InputError(f"{target}: {error.strerror}. Name a file in a folder that you can write.") from error
    try:
        yield partial
        with partial.open("rb") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    except sqlite3.DatabaseError as error:
        raise DxPilotError(f"{target}: {error}. Nothing was changed. Check the disk's space.") from error
    finally:
        partial.unlink(missing_ok=True)


def _is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _check(path: Path, place: Path) -> int:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as copy:
            if copy.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise InputError(f"{place}: a newer DxPilot made this backup. Upgrade to restore it.")
            copy.execute(f"SELECT {COLUMNS} FROM records LIMIT 1")
            has_key = copy.execute("SELECT 1 FROM meta WHERE name = 'secret'").fetchone()
            if not has_key or copy.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError
            return int(copy.execute("SELECT count(*) FROM records").fetchone()[0])
    except sqlite3.DatabaseError as error:
        raise InputError(f"{place}: this is not a backup of DxPilot's records, or it is damaged.") from error
