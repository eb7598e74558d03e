"""The embeddings of notes. They are slow to make, so the database keeps them and the index copies them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ehr_store.database import Database
from ehr_store.schema import renew
from ehr_store.search.similarity import Floats

_CASES_KEPT = 32
_case_vectors: dict[tuple[str, int], Floats] = {}


def current_embedder() -> Any:
    from kg_builder.runtime.embedding import load_embedder

    return load_embedder()


def embed_notes(notes: Sequence[str]) -> list[tuple[str | None, bytes | None]]:
    """Return the embedder's name and the vector for each note. The name is empty while no model has been fetched."""
    written = [note for note in notes if note]
    embedder = current_embedder() if written else None
    if embedder is None:
        return [("" if note else None, None) for note in notes]
    vectors = iter(embedder.embed(written).astype(np.float16))
    return [(embedder.name, next(vectors).tobytes()) if note else (None, None) for note in notes]


def has_notes(database: Database) -> bool:
    return bool(database.read("SELECT 1 FROM records WHERE embedder IS NOT NULL LIMIT 1"))


def outdated_notes(database: Database, limit: int) -> list[tuple[int, str]]:
    """Return notes that today's model has not embedded."""
    embedder = current_embedder() if has_notes(database) else None
    if embedder is None:
        return []
    select = "SELECT seq, note FROM records WHERE embedder"
    return database.read(f"{select} < ?1 UNION ALL {select} > ?1 LIMIT ?2", [embedder.name, limit])


def embed_outdated(database: Database, progress: Callable[[int], None], stop: Callable[[], bool]) -> None:
    done = 0
    while not stop() and (rows := outdated_notes(database, 64)):
        embedded = embed_notes([note for _, note in rows])
        with database.writing() as connection:
            connection.executemany(
                "UPDATE records SET embedder = ?, note_vector = ? WHERE seq = ?",
                [(*made, seq) for made, (seq, _) in zip(embedded, rows, strict=True)],
            )
            renew(connection, "revision", "epoch")
        done += len(rows)
        progress(done)


def embed_case(embedder: Any, text: str) -> Floats:
    """A consultation's text stays the same while its questions are answered. Only its hash is kept."""
    key = embedder.name, hash(text)
    if (vector := _case_vectors.get(key)) is None:
        if len(_case_vectors) >= _CASES_KEPT:
            _case_vectors.clear()
        vector = _case_vectors[key] = embedder.embed([text])[0]
    return vector
