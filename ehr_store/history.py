"""What the store remembers of its imports: how to undo them, and the choices that were made for them."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from ehr_store.database import Database
from ehr_store.schema import WHOLE_ROW, renew
from kg_builder.runtime.errors import InputError

UNDOABLE = 10  # imports
SOURCES = "sources"  # the scope under which each source's name is remembered

Choices = Mapping[str, Mapping[str, str]]  # by scope: roles by column, or conditions by diagnosis


@dataclass(frozen=True)
class PastImport:
    number: int
    time: datetime
    added: int
    replaced: int
    removed: int

    @property
    def counts(self) -> dict[str, int]:
        return {"added": self.added, "replaced": self.replaced, "removed": self.removed}

    def describe(self) -> str:
        return (
            f"Undoing the import of {self.time.astimezone():%Y-%m-%d %H:%M} takes away the records that it added "
            f"({self.added:,}), and puts back those that it replaced ({self.replaced:,}) or removed ({self.removed:,})."
        )


def begin_import(database: Database, files_mark: str) -> int:
    """Return the import's number. One that goes on after an interruption keeps its number, and is undone whole."""
    with database.writing() as connection:
        last = connection.execute("SELECT number, unfinished FROM imports ORDER BY number DESC").fetchone()
        if last and last[1] == files_mark:
            return int(last[0])
        now = datetime.now(UTC).isoformat(timespec="seconds")
        return connection.execute("INSERT INTO imports VALUES (NULL, ?, ?)", [now, files_mark]).lastrowid or 0


def finish_import(database: Database, number: int, withdrawn: Iterable[str]) -> None:
    with database.writing() as connection:
        ids = list(withdrawn)
        set_aside(connection, number, ids)
        if connection.executemany("DELETE FROM records WHERE id = ?", zip(ids)).rowcount > 0:
            renew(connection, "revision")
        connection.execute("UPDATE imports SET unfinished = NULL WHERE number = ?", [number])
        changed_nothing = (
            "NOT EXISTS (SELECT 1 FROM records WHERE import_number = ?1) "
            "AND NOT EXISTS (SELECT 1 FROM replaced WHERE replaced_by = ?1)"
        )
        connection.execute(f"DELETE FROM imports WHERE number = ?1 AND {changed_nothing}", [number])
        kept = f"(SELECT number FROM imports ORDER BY number DESC LIMIT {UNDOABLE})"
        connection.execute(f"DELETE FROM replaced WHERE replaced_by NOT IN {kept}")
        connection.execute(f"DELETE FROM imports WHERE number NOT IN {kept}")


def set_aside(connection: sqlite3.Connection, number: int, ids: Iterable[str]) -> None:
    """Keep records as they were before this import."""
    connection.executemany(
        f"INSERT INTO replaced (replaced_by, {WHOLE_ROW}) "
        f"SELECT ?1, {WHOLE_ROW} FROM records WHERE id = ?2 AND import_number IS NOT ?1",
        [(number, each) for each in ids],
    )


def drop_earlier_notes(database: Database, ids: Iterable[str]) -> None:
    """A site that keeps no text does not keep it for undoing either."""
    with database.writing() as connection:
        sql = "UPDATE replaced SET note = '', embedder = NULL, note_vector = NULL WHERE id = ? AND note != ''"
        if connection.executemany(sql, zip(ids)).rowcount > 0:
            renew(connection, "epoch", "deletion")


def last_import(database: Database) -> PastImport | None:
    """Return the latest import that has left anything to undo."""
    for number, time in database.read("SELECT number, time FROM imports ORDER BY number DESC"):
        written, earlier, replaced = database.read(
            "SELECT (SELECT count(*) FROM records WHERE import_number = ?1), count(*), count(records.id) "
            "FROM replaced LEFT JOIN records ON records.id = replaced.id AND records.import_number = ?1 "
            "WHERE replaced_by = ?1",
            [number],
        )[0]
        if written or earlier:
            return PastImport(number, datetime.fromisoformat(time), written - replaced, replaced, earlier - replaced)
    return None


def undo_import(database: Database, shown: PastImport) -> None:
    """Undo the latest import, all at once, if it is still the one that the user was shown."""
    with database.changing(), database.writing() as connection:
        if last_import(database) != shown:
            raise InputError("The records have changed meanwhile, so nothing was undone. Look again.")
        number = [shown.number]
        connection.execute("DELETE FROM records WHERE import_number = ?", number)
        connection.execute(
            f"INSERT OR IGNORE INTO records ({WHOLE_ROW}) SELECT {WHOLE_ROW} FROM replaced WHERE replaced_by = ?",
            number,
        )
        connection.execute("DELETE FROM replaced WHERE replaced_by = ?", number)
        connection.execute("DELETE FROM imports WHERE number >= ?", number)
        connection.execute(f"DELETE FROM choices WHERE import_number = ? AND scope != '{SOURCES}'", number)
        renew(connection, "revision", "epoch", "deletion")


def remember(database: Database, number: int | None, choices: Choices) -> None:
    known = remembered(database)
    new = [
        (number, scope, name, value)
        for scope, chosen in choices.items()
        for name, value in chosen.items()
        if known.get(scope, {}).get(name) != value
    ]
    if new:
        with database.writing() as connection:
            connection.executemany("INSERT INTO choices VALUES (?, ?, ?, ?)", new)


def remembered(database: Database) -> Choices:
    choices: dict[str, dict[str, str]] = {}
    for scope, name, value in database.read("SELECT scope, name, value FROM choices ORDER BY rowid"):
        choices.setdefault(scope, {})[name] = value
    return choices


def forget_choices(database: Database) -> None:
    if remembered(database):
        with database.writing() as connection:
            connection.execute("DELETE FROM choices WHERE scope != ?", [SOURCES])


def known_sources(database: Database) -> list[str]:
    return ["", *remembered(database).get(SOURCES, ())]
