"""The tables of the SQLite file, and a record as a row."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from typing import Any

from ehr_store.records import Record

# Append only: a file's `user_version` is the number of these that it has had.
MIGRATIONS = (
    (
        # A changed record gets a new `seq` and none is reused, so the index only ever appends.
        """CREATE TABLE records (
            seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, origin TEXT NOT NULL,
            patient_key TEXT NOT NULL, diagnosis TEXT NOT NULL, condition TEXT, age_years REAL, sex TEXT,
            present TEXT NOT NULL, absent TEXT NOT NULL, complete INTEGER NOT NULL, note TEXT NOT NULL,
            icd10 TEXT NOT NULL, differential TEXT NOT NULL, embedder TEXT, note_vector BLOB)""",
        "CREATE INDEX by_origin ON records (origin)",
        "CREATE INDEX by_embedder ON records (embedder) WHERE embedder IS NOT NULL",
        "CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE records ADD COLUMN name_mark TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN numbers TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN row_mark TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN import_number INTEGER",
        "CREATE INDEX by_import ON records (import_number)",
        "CREATE TABLE imports (number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, unfinished TEXT)",
        "CREATE TABLE replaced AS SELECT 0 AS replaced_by, * FROM records WHERE 0",
        "CREATE INDEX replaced_by_id ON replaced (id)",
        "CREATE TABLE choices (import_number INTEGER, scope TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL)",
        "CREATE TABLE deleted (mark TEXT PRIMARY KEY, time REAL NOT NULL)",
    ),
)
FORMAT = len(MIGRATIONS)
COLUMNS = (
    "id, origin, patient_key, diagnosis, condition, age_years, sex, "
    "present, absent, complete, note, icd10, differential"
)
PROVENANCE = "name_mark, numbers, row_mark"
WHOLE_ROW = f"{COLUMNS}, {PROVENANCE}, embedder, note_vector, import_number"


def to_row(record: Record) -> tuple[Any, ...]:
    return (
        record.id,
        record.origin,
        record.patient_key,
        record.diagnosis,
        record.condition,
        record.age_years,
        record.sex,
        " ".join(record.present),
        " ".join(record.absent),
        int(record.complete),
        record.note,
        record.icd10,
        json.dumps(record.differential, separators=(",", ":")) if record.differential else "",
    )


def from_row(row: Sequence[Any]) -> Record:
    return Record(
        id=row[0],
        origin=row[1],
        patient_key=row[2],
        diagnosis=row[3],
        condition=row[4],
        age_years=row[5],
        sex=row[6],
        present=tuple(row[7].split()),
        absent=tuple(row[8].split()),
        complete=bool(row[9]),
        note=row[10],
        icd10=row[11],
        differential=tuple(map(tuple, json.loads(row[12]))) if row[12] else (),
    )


def marks(values: Sequence[object]) -> str:
    return ",".join("?" * len(values))


def renew(connection: sqlite3.Connection, *names: str) -> None:
    """Give marks in `meta` new values. `revision` follows any change; a new `epoch` voids the index."""
    connection.executemany("REPLACE INTO meta VALUES (?, ?)", [(name, secrets.token_hex(8)) for name in names])
