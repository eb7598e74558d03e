"""Back up the whole home folder as one zip file, and restore it. The server may be running."""

import json
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from ehr_store import upkeep
from ehr_store.database import arriving
from ehr_store.store import Progress, RecordStore
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import cache_dir, home_dir, private_dir, write_atomically

FORMAT = 1
_MANIFEST = "dxpilot-backup.json"
_STAGING = ".staging"  # copies on their way into a backup, or out of one
_RESTORING = ".restoring"  # exists while the home folder is part old and part new
_RECORDS = Path("records/records.sqlite")
_AUDIT = Path("audit")


def back_up(store: RecordStore, target: Path) -> int:
    """Write a new file, which appears only once it is whole. Return how many files it holds."""
    home = home_dir()
    if target.exists():
        raise InputError(f"{target}: this exists already. Name a new file.")
    if target.resolve().is_relative_to(home.resolve()):
        raise InputError(f"{target}: this is inside the home folder, and would be lost with it. Name another place.")
    if not any(path.parts[0] != _AUDIT.name for path in _kept_files(home)):
        raise InputError(f"{home} holds nothing to back up. Check DXPILOT_HOME.")
    if restore_was_cut_short():
        raise DxPilotError("A restore was cut short, so this home is not whole. Run `dxpilot restore` again first.")
    with (
        _staging(store) as staging,
        arriving(target) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        for path in _kept_files(home):
            with suppress(FileNotFoundError):  # a saved consultation may expire meanwhile
                archive.write(_steady_copy(store, home / path, staging / "copy"), path)
        manifest = {"format": FORMAT, "dxpilot": version("dxpilot"), "made_at": datetime.now(UTC).isoformat()}
        archive.writestr(_MANIFEST, json.dumps(manifest))
        return len(archive.namelist()) - 1


def restore(store: RecordStore, source: Path, *, replace: bool, progress: Progress | None = None) -> upkeep.Restored:
    """Make the home folder what the backup holds. Nothing changes until all of that has been unpacked and checked."""
    home = home_dir()
    held = [path for path in _kept_files(home) if path.parts[0] != _AUDIT.name]
    if held and not replace:
        raise InputError(
            f"{home} already holds data, such as {held[0]}. Pass --replace to put the backup in its place."
        )
    with _staging(store) as staging:
        _unpack(source, staging)
        arrived = list(_kept_files(staging))
        if _RECORDS in arrived:
            upkeep.check_backup(staging / _RECORDS, source)
        write_atomically(home / _RESTORING, b"")
        restored = _restore_records(store, staging / _RECORDS, progress)
        _restore_audit(home, staging)
        for path in arrived:
            if path != _RECORDS and path.parts[0] != _AUDIT.name:
                _move_in(staging / path, home / path)
        for path in set(held) - {*arrived, _RECORDS}:
            (home / path).unlink(missing_ok=True)
        _remove_empty_folders(home / "packs")
        (home / _RESTORING).unlink()
    return restored


def restore_was_cut_short() -> bool:
    return (home_dir() / _RESTORING).exists()


def discard_unfinished_restore() -> None:
    """Remove the copies that a killed backup or restore left. The caller makes sure that none is running."""
    if (staging := home_dir() / _STAGING).exists():
        shutil.rmtree(staging)


def _kept_files(home: Path) -> Iterator[Path]:
    """Yield all but locks, half-written files, SQLite's journals, the models, and the index, which is rebuilt."""
    models = cache_dir().resolve()
    for path in sorted(home.rglob("*")):
        relative = path.relative_to(home)
        passing = path.name.endswith((".lock", "-journal", "-wal", "-shm")) or path.name == _MANIFEST
        hidden = any(part.startswith(".") for part in relative.parts)
        rebuilt = relative.parts[:2] == ("records", "index") or (
            models != home.resolve() and models.is_relative_to(home.resolve()) and path.resolve().is_relative_to(models)
        )
        if path.is_file() and not (passing or hidden or rebuilt):
            yield relative


@contextmanager
def _staging(store: RecordStore) -> Iterator[Path]:
    with store.database.changing():
        discard_unfinished_restore()
        try:
            yield private_dir(home_dir() / _STAGING)
        finally:
            discard_unfinished_restore()


def _steady_copy(store: RecordStore, path: Path, spare: Path) -> Path:
    """A database may be in the middle of a change. Every other file is replaced whole, or only added to."""
    if path.suffix != ".sqlite":
        return path
    spare.unlink(missing_ok=True)
    if path == store.database.path:
        store.database.copy_to(spare)
        return spare
    try:
        with closing(sqlite3.connect(path, timeout=120)) as database:
            database.execute("VACUUM INTO ?", [str(spare)])
    except sqlite3.DatabaseError as error:
        raise DxPilotError(f"{path}: {error}. No backup was made. Run `dxpilot doctor`.") from error
    return spare


def _unpack(source: Path, staging: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            if json.loads(archive.read(_MANIFEST))["format"] > FORMAT:
                raise InputError(f"{source}: a newer DxPilot made this backup. Upgrade to restore it.")
            if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(staging).free:
                raise DxPilotError(f"{source}: the disk has no room to unpack this. Nothing was changed.")
            archive.extractall(staging)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(
            f"{source}: this is not a backup that `dxpilot backup` made, or it is damaged. "
            "For a backup of the records alone, use `dxpilot records restore`."
        ) from error


def _restore_records(store: RecordStore, copy: Path, progress: Progress | None) -> upkeep.Restored:
    if not copy.exists():
        with closing(RecordStore(copy.parent)) as empty:
            empty.key()  # makes the file
    return upkeep.restore(store, copy, replace=True, progress=progress)


def _restore_audit(home: Path, staging: Path) -> None:
    """No entry is lost. A log that goes on from the backup's stays, and any other moves to a folder beside it."""
    arrived = sorted((staging / _AUDIT).glob("*.jsonl"))
    live = home / _AUDIT
    latest = live / arrived[-1].name if arrived else None
    if latest and not (latest.exists() and latest.read_bytes().startswith(arrived[-1].read_bytes())):
        aside = live / f"before-restore-{datetime.now(UTC):%Y%m%dT%H%M%S%f}"
        for path in list(live.glob("*.jsonl")):
            _move_in(path, aside / path.name)
    for path in _kept_files(staging / _AUDIT):
        if not (live / path).exists():
            _move_in(staging / _AUDIT / path, live / path)


def _move_in(path: Path, target: Path) -> None:
    private_dir(target.parent)
    path.chmod(0o600)
    for ending in ("-journal", "-wal", "-shm"):  # the old file's would be played into the new
        target.with_name(target.name + ending).unlink(missing_ok=True)
    shutil.move(path, target)


def _remove_empty_folders(folder: Path) -> None:
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
