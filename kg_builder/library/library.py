"""The library: add, list, remove and search."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from kg_builder.documents.characters import clean
from kg_builder.documents.extract import SUFFIXES, read_bytes
from kg_builder.library.types import Document, Found, Outcome, Passage
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import home_dir

if TYPE_CHECKING:
    from kg_builder.graph.graph import DiagnosticGraph
    from kg_builder.library.search import Searcher
    from kg_builder.packs.types import Condition

Progress = Callable[[str, int, int], None]  # the stage, how much is done, and how much there is

MAX_QUERY_CHARACTERS = 1000
_EMBEDDED_AT_ONCE = 64


def _quiet(stage: str, done: int, total: int) -> None:
    pass


class Library:
    """Serves any number of threads, and sees what other processes add. An empty one loads nothing."""

    def __init__(self, graph: "DiagnosticGraph | None" = None, folder: Path | None = None) -> None:
        """`graph` supplies synonyms and links to the search. The default is the configured pack's."""
        self.path = (folder or home_dir() / "library") / "library.sqlite"
        self._graph = graph
        self._searcher: Searcher | None = None
        self._opening = threading.Lock()

    def documents(self) -> list[Document]:
        if not self.path.exists():
            return []
        from kg_builder.library import database

        with database.opened(self.path) as db:
            return database.documents(db)

    def add(self, paths: Iterable[Path], progress: Progress = _quiet) -> list[Outcome]:
        """Add files, and the files within folders. One that cannot be read is skipped, and the rest go on."""
        files, outcomes = list(dict.fromkeys(_files(paths))), []
        for done, (path, wanted) in enumerate(files):
            progress("Reading", done, len(files))
            try:
                if not wanted:
                    raise InputError(f"{path}: this is not a PDF, Word, HTML, Markdown, text or JSON Lines file.")
                outcomes.append(self._store(read_bytes(path), _line(path.name), _line(os.path.abspath(path))))
            except InputError as error:
                outcomes.append(Outcome(_line(path.name), "skipped", notice=_line(str(error))))
        self._finish(outcomes, progress)
        return outcomes

    def add_upload(self, name: str, data: bytes, progress: Progress = _quiet) -> Outcome:
        """Add a file that has no path. It replaces an earlier edition of the same name."""
        name = _line(PurePath(name.replace("\\", "/")).name)
        try:
            outcome = self._store(data, name, "")
        except InputError as error:
            return Outcome(name, "skipped", notice=str(error))
        self._finish([outcome], progress)
        return outcome

    def _store(self, data: bytes, name: str, path: str) -> Outcome:
        from kg_builder.library import database
        from kg_builder.library.editions import is_edition, said_of
        from kg_builder.library.passages import split_file

        digest = hashlib.sha256(data).hexdigest()
        with database.opened(self.path, write=True) as db:
            same = db.execute("SELECT name, path, passages FROM documents WHERE digest = ?", [digest]).fetchone()
            if same and same[:2] == (name, path):
                return Outcome(name, "unchanged", same[2])
        title, passages, notice = split_file(data, name)
        with database.opened(self.path, write=True) as db:
            twins = {row[0] for row in db.execute("SELECT id FROM documents WHERE digest = ?", [digest])}
            known = database.documents(db)
            namesakes = [d for d in known if d.id not in twins and _has_its_place(d, name, path)]
            older = [d for d in namesakes if is_edition(d, database.text_of(db, d.id), title, passages)]
            notice = " ".join(filter(None, [notice, said_of(namesakes, older)]))
            for document in older:
                database.delete(db, document.id)
            if twin := next((document for document in known if document.id in twins), None):
                if twin.path and not os.path.exists(twin.path):  # it has moved
                    db.execute("UPDATE documents SET name = ?, path = ? WHERE id = ?", [name, path, twin.id])
                notice = f"{name}: the same as {twin.path or twin.name}, which is in the library."
            else:
                database.insert(db, name, title, path, digest, passages)
        return Outcome(name, "replaced" if older else "unchanged" if twin else "added", len(passages), notice)

    def _finish(self, outcomes: list[Outcome], progress: Progress) -> None:
        """Embed what has no vector yet. Each batch is saved, so the next `add` resumes one that was stopped."""
        from kg_builder.library import database
        from kg_builder.library.index import pack_vector
        from kg_builder.runtime.embedding import load_embedder

        if not self.path.exists():
            return
        embedder = load_embedder()
        with database.opened(self.path, write=True) as db:
            if any(outcome.result == "replaced" for outcome in outcomes):
                database.tidy(db)
            waiting = list(database.unembedded(db, embedder.name).items()) if embedder else []
        for start in range(0, len(waiting), _EMBEDDED_AT_ONCE):
            assert embedder is not None
            progress("Embedding", start, len(waiting))
            keys, texts = zip(*waiting[start : start + _EMBEDDED_AT_ONCE], strict=True)
            rows = [(key, embedder.name, pack_vector(v)) for key, v in zip(keys, embedder.embed(texts), strict=True)]
            with database.opened(self.path, write=True) as db:
                db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)

    def remove(self, which: int | str) -> Document:
        """Remove the document with this number, path, file name or title."""
        from kg_builder.library import database

        known, wanted = self.documents(), str(which)
        found = [d for d in known if wanted == str(d.id) or d.path == os.path.abspath(wanted)]
        found = found or [d for d in known if wanted.casefold() in (d.name.casefold(), d.title.casefold())]
        if len(found) != 1:
            cause = f"{len(found)} documents are" if found else "No document is"
            raise InputError(f'{cause} named "{wanted}". Give its number from `dxpilot library list`.')
        with database.opened(self.path, write=True) as db:
            database.delete(db, found[0].id)
            database.tidy(db)
        return found[0]

    def search(self, query: str, limit: int = 5) -> Found:
        """Return the passages that bear on a question, the best first."""
        if not query.strip() or len(query) > MAX_QUERY_CHARACTERS:
            raise InputError(f"A search takes from 1 to {MAX_QUERY_CHARACTERS:,} characters. Ask one short question.")
        query = _line(query)
        return self.searcher().search(query, limit) if self.documents() else Found(unsupported=(query,))

    def about(self, condition: "Condition", aspect: str, limit: int = 2) -> list[Passage]:
        """Return passages on one aspect, such as "treatment", that stand under a heading which names the condition."""
        return self.searcher().about(condition, aspect, limit) if self.documents() else []

    def searcher(self) -> "Searcher":
        from kg_builder.graph.graph import load_graph
        from kg_builder.library.search import Searcher

        with self._opening:
            self._searcher = self._searcher or Searcher(self.path, self._graph or load_graph())
            return self._searcher


def _line(text: str) -> str:
    return " ".join(clean(text).split())


def _has_its_place(document: Document, name: str, path: str) -> bool:
    """Two folders may each hold an index.html or a sepsis.pdf of their own, so a name alone is not enough."""
    return document.name == name and (document.path == path or not (path and os.path.exists(document.path)))


def _files(paths: Iterable[Path]) -> Iterator[tuple[Path, bool]]:
    """Yield each file, and whether to read it: one that is named always is, one in a folder if its kind is known."""
    from kg_builder.library.passages import COLLECTION_SUFFIXES

    for path in paths:
        if not path.is_dir():
            yield path, True
            continue
        for file in sorted(path.rglob("*")):
            hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts)
            if not hidden and not file.is_dir():
                yield file, file.name.lower().endswith(SUFFIXES + COLLECTION_SUFFIXES)
