"""Count, back up and restore records."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ehr_store.database import arriving
from ehr_store.schema import COLUMNS, FORMAT, renew
from ehr_store.store import Progress, RecordStore
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import home_dir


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


@dataclass(frozen=True)
class Restored:
    records: int
    undid_deletions: bool  # patients were deleted after the backup was made

    def describe(self) -> str:
        warning = " Patients were deleted after this backup was made. Any whom it holds are back: delete them again."
        return f"Records restored: {self.records:,}.{warning if self.undid_deletions else ''}"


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


def backup(store: RecordStore, target: Path) -> int:
    """Copy the records and their key to a new file, even during an import. Return how many there are."""
    if not store.revision():
        raise InputError("There are no records to back up. Import some first, or check DXPILOT_HOME.")
    if target.exists():
        raise InputError(f"{target}: this exists already. Name a new file.")
    if target.resolve().is_relative_to(home_dir().resolve()):
        raise InputError(f"{target}: this is inside the home folder, and would be lost with it. Name another place.")
    store.database.copy_to(target)
    return check_backup(target, target)


def restore(store: RecordStore, source: Path, *, replace: bool = False, progress: Progress | None = None) -> Restored:
    """Put a backup in place of the records, all at once or not at all."""
    if not source.is_file():
        raise InputError(f"{source}: there is no such file.")
    count, database = check_backup(source, source), store.database
    with database.changing():
        try:
            held, deleted = store.count() > 0, [mark for (mark,) in database.read("SELECT mark FROM deleted")]
        except DxPilotError as error:
            if not _is_damage(error.__cause__):
                raise
            held, deleted = True, []
        if held and not replace:
            raise InputError("This home already holds records. Pass --replace to put the backup in their place.")
        with store.index.locked(wait=True), database.frozen(), arriving(database.path) as partial:
            shutil.copyfile(source, partial)
            with closing(sqlite3.connect(partial)) as copy, copy:
                renew(copy, "revision", "epoch")
            store.index.erase()
            database.close()
            Path(f"{database.path}-journal").unlink(missing_ok=True)
        still_deleted = {mark for (mark,) in database.read("SELECT mark FROM deleted")}
    store.update_index(progress)
    return Restored(count, undid_deletions=not still_deleted.issuperset(deleted))


def _is_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def check_backup(path: Path, place: Path) -> int:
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
