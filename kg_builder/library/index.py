"""One state of the library, held in arrays with a row for each passage."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kg_builder.library.terms import WORD, terms
from kg_builder.library.wording import aspects_in, subject_terms
from kg_builder.runtime.embedding import DIMENSIONS

Scores = NDArray[np.float32]
Phrase = tuple[str, ...]

_HEADING_WEIGHT = 3.0
_REMEMBERED_PHRASES = 4000
_BY_SYNONYM = 0.9


def pack_vector(vector: Scores) -> bytes:
    return vector.astype("<f2").tobytes()


class Index:
    def __init__(self, db: sqlite3.Connection, revision: str) -> None:
        self.revision = revision
        query = "SELECT id, document, entry, reference != '', title, section, synonyms FROM passages ORDER BY id"
        rows = db.execute(query).fetchall()
        self.size = len(rows)
        self.ids = np.array([row[0] for row in rows], np.int64)
        self.entries = np.array([row[1] << 32 | row[2] for row in rows], np.int64)
        self.in_collection = np.array([row[3] for row in rows], bool)  # as against a document of the site's own
        groups: dict[tuple[str, str, str], int] = {}
        self.group = np.array([groups.setdefault(row[4:], len(groups)) for row in rows], np.intp)
        self.headings = list(groups)  # each distinct title, section and synonyms
        self._vectors: Scores | None = None
        self._matches: dict[Phrase, tuple[NDArray[np.int32], Scores]] = {}

    def similarity(self, db: sqlite3.Connection, embedder: str, vector: Scores) -> Scores:
        """Return each passage's cosine to the vector, or NaN where it has not been embedded."""
        if self._vectors is None:
            vectors = np.full((self.size, DIMENSIONS), np.nan, np.float32)
            query = "SELECT p.id, vector FROM passages p JOIN vectors USING (wording) WHERE embedder = ?"
            if rows := db.execute(query, [embedder]).fetchall():
                stored = np.frombuffer(b"".join(row[1] for row in rows), "<f2").reshape(-1, DIMENSIONS)
                vectors[np.searchsorted(self.ids, [row[0] for row in rows])] = stored
            self._vectors = vectors
        return np.asarray(np.einsum("ij,j->i", self._vectors, vector))

    def keyword(self, db: sqlite3.Connection, phrase: Phrase) -> Scores:
        """Return each passage's BM25 score for a phrase of terms."""
        if (match := self._matches.get(phrase)) is None:
            query = f"SELECT rowid, -bm25(keywords, {_HEADING_WEIGHT}, 1.0) FROM keywords WHERE keywords MATCH ?"
            found = np.array(db.execute(query, [f'"{" ".join(phrase)}"']).fetchall()).reshape(-1, 2)
            # FTS5 gives next to nothing for a term that half the passages have, which in a small library is the topic.
            share = (self.size - len(found) + 0.5) / (len(found) + 0.5)
            scores = found[:, 1] / (math.log(share) if share > 1 else 1e-6) * math.log1p(share)
            match = np.searchsorted(self.ids, found[:, 0]).astype(np.int32), scores.astype(np.float32)
            if len(self._matches) >= _REMEMBERED_PHRASES:
                self._matches = {}
            self._matches[phrase] = match
        dense = np.zeros(self.size, np.float32)
        dense[match[0]] = match[1]
        return dense

    def rarity(self, matching: int) -> float:
        """Return the weight of a term that so many passages have. A small library says little about rarity."""
        return math.log1p((self.size + 200) / (matching + 2))

    @cached_property
    def topics(self) -> "Topics":
        return Topics(self.headings)

    @cached_property
    def _aspects(self) -> tuple[list[frozenset[str]], NDArray[np.intp]]:
        """The distinct sets of aspects, and which of them each passage has."""
        kinds: dict[frozenset[str], int] = {}
        of = {s: kinds.setdefault(_section_aspects(s), len(kinds)) for s in {heading[1] for heading in self.headings}}
        return list(kinds), np.array([of[section] for _, section, _ in self.headings], np.intp)[self.group]

    def on_aspects(self, aspects: Iterable[str]) -> Scores:
        """Return 1 where a passage's section is on one of the aspects, -1 where on another, and 0 where on none."""
        wanted = frozenset(aspects)
        kinds, kind = self._aspects
        return np.array([1 if own & wanted else -bool(own - {"overview"}) for own in kinds], np.float32)[kind]


def _section_aspects(section: str) -> frozenset[str]:
    """The nearest heading that names an aspect decides."""
    return next(filter(None, (aspects_in(terms(heading)) for heading in reversed(section.split(" > ")))), frozenset())


def _other_names(title: str, synonyms: str) -> list[str]:
    """A long title also goes by its initials."""
    initials = "".join(word[0] for word in WORD.findall(title))
    return synonyms.splitlines() + [initials] * (3 <= len(initials) <= 6)


class Topics:
    """What passages are about: each title, heading and synonym, as a set of terms."""

    def __init__(self, headings: Sequence[tuple[str, str, str]]) -> None:
        names: dict[frozenset[str], int] = {}
        known: dict[str, int] = {}
        pairs = []
        for group, (title, section, synonyms) in enumerate(headings):
            for weight, texts in ((1.0, [title, *section.split(" > ")]), (_BY_SYNONYM, _other_names(title, synonyms))):
                for text in texts:
                    if text not in known:
                        known[text] = names.setdefault(frozenset(subject_terms(text)), len(names))
                    pairs.append((known[text], group, weight))
        table = np.array(pairs).reshape(-1, 3)
        self._name, self._group, self._weight = table[:, 0].astype(np.intp), table[:, 1].astype(np.intp), table[:, 2]
        self._groups = len(headings)
        self._having: dict[str, list[int]] = defaultdict(list)
        for name, number in names.items():
            for word in name:
                self._having[word].append(number)
        self._rarity = {word: math.log1p((len(names) + 50) / (len(found) + 1)) for word, found in self._having.items()}
        self._unseen = math.log1p(len(names) + 50) / 2
        self._size = np.array([sum(self._rarity[word] for word in name) or 1.0 for name in names])

    def likeness(self, subjects: Iterable[Iterable[str]]) -> Scores:
        """Return, for each group of headings, how nearly one of its names is one of the subjects, from 0 to 1."""
        best = np.zeros(len(self._size))
        for subject in set(map(frozenset, subjects)):
            shared = np.zeros(len(self._size))
            for word in subject & self._rarity.keys():
                shared[self._having[word]] += self._rarity[word]
            size = sum(self._rarity.get(word, self._unseen) for word in subject) or 1.0
            best = np.maximum(best, shared / np.sqrt(self._size * size))
        scores, hit = np.zeros(self._groups, np.float32), np.flatnonzero(best[self._name])
        np.maximum.at(scores, self._group[hit], best[self._name[hit]] * self._weight[hit])
        return scores
