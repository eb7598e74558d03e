"""The SQLite file, which is the only copy of the records that matters."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from ehr_store.schema import FORMAT, MIGRATIONS, renew
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import private_dir

FILE_NAME = "records.sqlite"
_WAIT_SECONDS = 120


class Database:
    """One connection, shared by threads in turn. Nothing is created before the first write.

    The rollback journal is used instead of a write-ahead log: it can be read on a full disk, and it keeps no old pages.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._turn = threading.RLock()
        self._locks = {name: FileLock(folder / f"{name}.lock", mode=0o600) for name in ("change", "write")}
        self._connection: sqlite3.Connection | None = None
        self._opened_as: tuple[int, int] | None = None

    def read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self.connected(create=False) as connection:
            return connection.execute(sql, values).fetchall() if connection else []

    def meta(self) -> dict[str, str]:
        return dict(self.read("SELECT name, value FROM meta"))

    def scan(self, sql: str) -> Iterator[Any]:
        """Read many rows on a connection of their own, so that other threads' searches go on."""
        if self.meta():
            with self.frozen(), self._explained(), closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS)) as own:
                yield from own.execute(sql)

    def copy_to(self, target: Path) -> None:
        """Write a copy that holds no trace of deleted rows, while searches go on. It appears only once it is whole."""
        with self.frozen(), self._explained(), arriving(target) as partial:  # noqa: SIM117
            with closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS)) as own:
                own.execute("VACUUM INTO ?", [str(partial)])

    def changing(self) -> AbstractContextManager[None]:
        """Let one import, deletion, undo or restore go on at a time, so that what it planned stays true."""
        return self._locked("change")

    def frozen(self) -> AbstractContextManager[None]:
        """Keep every other writer waiting, and no reader."""
        return self._locked("write")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.frozen(), self.connected(create=True) as connection:
            assert connection is not None
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    @contextmanager
    def connected(self, *, create: bool) -> Iterator[sqlite3.Connection | None]:
        with self._turn, self._explained():
            yield self._connect(create)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            self.close()
            raise DxPilotError(f"{self.path}: {_explain(error)}") from error

    @contextmanager
    def _locked(self, name: str) -> Iterator[None]:
        private_dir(self.path.parent)
        with self._locks[name]:
            yield

    def close(self) -> None:
        with self._turn:
            if self._connection and self._opened_as and self._opened_as[0] == os.getpid():
                self._connection.close()
            self._connection = self._opened_as = None

    def _identity(self) -> tuple[int, int] | None:
        """A connection is good for one process and one file, and a deletion or a restore replaces the file."""
        try:
            return os.getpid(), self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise DxPilotError(f"{self.path}: {error.strerror}.") from error

    def _connect(self, create: bool) -> sqlite3.Connection | None:
        identity = self._identity()
        if identity and identity == self._opened_as:
            return self._connection
        self.close()
        if not identity:
            if not create:
                return None
            private_dir(self.path.parent)
        connection = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            version = _version(connection, self.path)
            if version == 0 and not create:
                connection.close()
                return None
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA cache_size = -64000")
            if version < FORMAT:
                self.path.chmod(0o600)
                _migrate(connection, self.path)
        except BaseException:
            connection.close()
            raise
        self._connection, self._opened_as = connection, self._identity()
        return connection


@contextmanager
def arriving(target: Path) -> Iterator[Path]:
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
    finally:
        partial.unlink(missing_ok=True)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise DxPilotError(f"{path}: these records were written by a newer DxPilot. Upgrade to open them.")
    return version


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = _version(connection, path)
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                connection.execute(statement)
        if version == 0:
            connection.execute("INSERT INTO meta VALUES ('secret', ?)", (secrets.token_hex(32),))
            renew(connection, "revision", "epoch")
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _explain(error: sqlite3.DatabaseError) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return "the disk is full or cannot be written. What was saved is safe: free some space and run this again."
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return "the file is damaged. Run `dxpilot records restore BACKUP --replace`, or move it away and import again."
    if code == sqlite3.SQLITE_BUSY:
        return "another process has held the records for two minutes. Try again when it ends."
    return f"{error}. Check that this user can write to the folder and that the disk has space."
