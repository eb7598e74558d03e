"""The library's SQLite file: documents, their passages, a keyword index and the passages' vectors."""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock

from kg_builder.library.terms import terms, terms_version
from kg_builder.library.types import Document, Passage
from kg_builder.runtime.errors import DxPilotError
from kg_builder.runtime.paths import private_dir

FORMAT = 1
_SCHEMA = (
    """CREATE TABLE documents (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, title TEXT NOT NULL,
       path TEXT NOT NULL, digest TEXT NOT NULL, passages INTEGER NOT NULL, added TEXT NOT NULL)""",
    """CREATE TABLE passages (id INTEGER PRIMARY KEY AUTOINCREMENT, document INTEGER NOT NULL, entry INTEGER NOT NULL,
       title TEXT NOT NULL, section TEXT NOT NULL, synonyms TEXT NOT NULL, wording BLOB NOT NULL, page INTEGER,
       reference TEXT NOT NULL, text TEXT NOT NULL)""",
    "CREATE INDEX by_document ON passages (document)",
    "CREATE VIRTUAL TABLE keywords USING fts5(heading, body, tokenize = 'ascii')",
    # By a hash of the wording, so that replacing a file embeds only the passages that changed.
    "CREATE TABLE vectors (wording BLOB PRIMARY KEY, embedder TEXT NOT NULL, vector BLOB NOT NULL)",
    "CREATE TABLE revision (token TEXT NOT NULL)",
    "INSERT INTO revision VALUES ('')",
    f"PRAGMA user_version = {FORMAT}",
)
_PASSAGE = (
    "SELECT p.title, section, text, name, page, reference, synonyms, entry, p.id "
    "FROM passages p JOIN documents d ON d.id = document"
)


def wording(title: str, section: str, text: str) -> str:
    """Return what is embedded for a passage."""
    return f"{title}: {section}. {text}"


def _create(path: Path) -> None:
    """Make the file whole before anyone can open it: SQLite does not wait for a lock while it changes its journal."""
    with FileLock(private_dir(path.parent) / ".lock"):
        if not path.exists():
            draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
            with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                for statement in (*_SCHEMA, "PRAGMA journal_mode = WAL"):
                    db.execute(statement)
            draft.rename(path)


@contextmanager
def opened(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Open the file for one transaction, so that a reader sees one state and a crash changes nothing."""
    try:
        if not path.exists():
            _create(path)
        with closing(sqlite3.connect(path, timeout=120, isolation_level=None)) as db:
            stale = db.execute("PRAGMA application_id").fetchone()[0] != terms_version()
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE" if write or stale else "BEGIN")
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise DxPilotError(f"{path}: a newer DxPilot wrote this library. Upgrade DxPilot.")
            for statement in _SCHEMA if version == 0 else ():
                db.execute(statement)
            changes = db.total_changes
            if stale:
                _index_again(db)
            yield db
            if db.total_changes > changes:
                db.execute("UPDATE revision SET token = ?", [secrets.token_hex(8)])
            db.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise DxPilotError(f"{path}: {error}. Check the disk and the folder's permissions, and try again.") from error
    except sqlite3.DatabaseError as error:
        raise DxPilotError(f"{path}: the library is damaged. Delete this file and add the documents again.") from error


def documents(db: sqlite3.Connection) -> list[Document]:
    return [Document(*row) for row in db.execute("SELECT id, name, title, path, passages, added FROM documents")]


def insert(db: sqlite3.Connection, name: str, title: str, path: str, digest: str, passages: Sequence[Passage]) -> None:
    values = [name, title, path, digest, len(passages), date.today().isoformat()]
    document = db.execute("INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?)", values).lastrowid
    for p in passages:
        key = hashlib.sha256(wording(p.title, p.section, p.text).encode()).digest()[:16]
        row = [document, p.entry, p.title, p.section, "\n".join(p.synonyms), key, p.page, p.reference, p.text]
        number = db.execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
        _index(db, number, p.title, p.section, p.text)


def _index(db: sqlite3.Connection, number: int | None, title: str, section: str, text: str) -> None:
    indexed = [number, " ".join(terms(f"{title} {section}")), " ".join(terms(text))]
    db.execute("INSERT INTO keywords (rowid, heading, body) VALUES (?, ?, ?)", indexed)


def _index_again(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM keywords")
    for passage in db.execute("SELECT id, title, section, text FROM passages").fetchall():
        _index(db, *passage)
    db.execute(f"PRAGMA application_id = {terms_version()}")


def text_of(db: sqlite3.Connection, document: int) -> str:
    return "\n".join(row[0] for row in db.execute("SELECT text FROM passages WHERE document = ?", [document]))


def delete(db: sqlite3.Connection, document: int) -> None:
    db.execute("DELETE FROM keywords WHERE rowid IN (SELECT id FROM passages WHERE document = ?)", [document])
    db.execute("DELETE FROM passages WHERE document = ?", [document])
    db.execute("DELETE FROM documents WHERE id = ?", [document])


def tidy(db: sqlite3.Connection) -> None:
    """Drop what deleted passages leave in the index and among the vectors."""
    db.execute("DELETE FROM vectors WHERE wording NOT IN (SELECT wording FROM passages)")
    db.execute("INSERT INTO keywords (keywords) VALUES ('optimize')")


def passages_by_id(db: sqlite3.Connection, ids: Sequence[int]) -> list[Passage]:
    rows = (db.execute(f"{_PASSAGE} WHERE p.id = ?", [number]).fetchone() for number in ids)
    return [
        Passage(r[0], r[1], r[2], _source(db, r[3], r[8]), r[4], r[5], tuple(r[6].splitlines()), r[7], r[8])
        for r in rows
        if r
    ]


def _source(db: sqlite3.Connection, name: str, passage: int) -> str:
    """Tell files of one name apart, by folder or else by number: adult/sepsis.pdf is not child/sepsis.pdf."""
    paths = dict(db.execute("SELECT id, path FROM documents WHERE name = ?", [name]).fetchall())
    if len(paths) < 2:
        return name
    (document,) = db.execute("SELECT document FROM passages WHERE id = ?", [passage]).fetchone()
    own = Path(paths.pop(document)).parts
    for length in range(2, len(own)):
        if all(Path(other).parts[-length:] != own[-length:] for other in paths.values()):
            return "/".join(own[-length:])
    return f"{name}, document {document}"


def unembedded(db: sqlite3.Connection, embedder: str) -> dict[bytes, str]:
    rows = db.execute(
        "SELECT wording, title, section, text FROM passages "
        "WHERE wording NOT IN (SELECT wording FROM vectors WHERE embedder = ?) ORDER BY id DESC",
        [embedder],
    )
    return {key: wording(title, section, text) for key, title, section, text in rows}
