"""How like each condition's picture and stories the note is, in words and in meaning. This sees unread text too."""

import threading
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.affirmed import affirmed, emphasis, stems
from copilot_app.reasoning.weights import Weights
from copilot_app.reasoning.word_index import WordIndex
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.load import sources
from kg_builder.reading.matching.nearest import cached_vectors
from kg_builder.reading.rules import SOURCES
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.embedding import Embedder, usable_embedder

TERM = "likeness to its usual picture"

_LEADERS = 10


@dataclass(frozen=True, eq=False)
class Query:
    """Words of a note, as stems and as a unit vector. The vector is None without the embedding model."""

    words: tuple[str, ...] = ()
    vector: Floats | None = None


class TextSimilarity:
    def __init__(self, graph: DiagnosticGraph, weights: Weights) -> None:
        self.graph, self.weights = graph, weights
        own = [(c.picture, *graph.pack.stories.get(c.id, ())) for c in graph.conditions]
        self._texts = [[text for text in texts if text] for texts in own]
        self.has_text = np.array([bool(texts) for texts in self._texts])
        self.described = bool(self.has_text.mean() > 0.5)
        self.vectors: Floats | None = None  # of each condition's texts, once prepared
        self._each: Floats = np.zeros(0)  # the same for each text by itself
        self._names: Floats = np.zeros(0)
        self._owner = np.repeat(np.arange(len(self._texts)), [len(texts) for texts in self._texts])
        self._building = threading.Lock()
        self.query = lru_cache(maxsize=64)(self._query)

    def _query(self, text: str) -> Query:
        embedder = self.prepare() if text else None
        return Query(tuple(dict.fromkeys(stems(text))), embedder.embed([text])[0] if embedder else None)

    def queries(self, case: Case) -> tuple[Query, Query]:
        """Return all that the note affirms, and its opening."""
        whole, opening = (affirmed(case, self.graph.vocabulary, opening) for opening in (False, True))
        return self.query(whole), self.query(opening)

    def signals(self, case: Case) -> dict[str, Floats]:
        """Return the likeness as one term, for a pack that is scored by its own factors."""
        weights = self.weights
        if not self.described or not (weights.picture_words or weights.picture_meaning):
            return {}
        query = self.query(affirmed(case, self.graph.vocabulary))
        return {TERM: weights.picture_words * self.by_words(query) + weights.picture_meaning * self.by_meaning(query)}

    def for_all(self, likeness: Floats) -> Floats:
        """A condition that a site added has no description, and must neither gain nor lose much by that."""
        return np.where(self.has_text, likeness, np.sort(likeness)[-_LEADERS:].mean())

    @cached_property
    def _indexes(self) -> tuple[WordIndex, WordIndex]:
        def build() -> tuple[WordIndex, WordIndex]:
            names = [(condition.name, *condition.synonyms) for condition in self.graph.conditions]
            named = [[*own, *texts] for own, texts in zip(names, self._texts, strict=True)]
            return WordIndex.for_bm25(self._texts), WordIndex.for_cosine(named)

        pack = self.graph.pack
        if not pack.shipped:
            return build()
        code = (Path(__file__).with_stem(name) for name in ("affirmed", "text_similarity", "word_index"))
        return compiled(f"words-{pack.name}", build, *sources(pack.name), *SOURCES, *code)

    def by_words(self, query: Query) -> Floats:
        """Return the rarity, in nats, of the words that the query shares with each description."""
        if not self.described:
            return np.zeros(len(self.graph.conditions))
        return self.for_all(self._indexes[0].sum(dict.fromkeys(query.words, 1.0)))

    def by_topic(self, case: Case) -> Floats:
        """Return the cosine similarity of what the note dwells on to each condition's names and descriptions."""
        if not self.described:
            return np.zeros(len(self.graph.conditions))
        return self.for_all(self._indexes[1].cosine(emphasis(case, self.graph.vocabulary)))

    def prepare(self) -> Embedder | None:
        if not self.described:
            return None
        embedder = usable_embedder()
        with self._building:
            if embedder and self.vectors is None:
                every = [text for texts in self._texts for text in texts]
                vectors = cached_vectors(embedder, f"pictures-{self.graph.pack.name}", every)
                self._each = vectors
                names = [condition.name for condition in self.graph.conditions]
                self._names = cached_vectors(embedder, f"names-{self.graph.pack.name}", names)
                sums = np.zeros((len(self._texts), vectors.shape[1]), np.float32)
                np.add.at(sums, self._owner, vectors)
                self.vectors = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9)
        return embedder

    def by_meaning(self, query: Query, alignment: Floats | None = None) -> Floats:
        """Return the cosine similarity to each description, less its mean. Without the embedding model it is 0.

        An `alignment` is a fitted linear map from a note's vector to those of descriptions.
        """
        if query.vector is None or self.vectors is None:
            return np.zeros(len(self.graph.conditions))
        likeness = self.vectors @ (query.vector if alignment is None else query.vector @ alignment)
        return self.for_all(likeness - likeness.mean())

    def by_nearest(self, query: Query) -> tuple[Floats, Floats]:
        """Return the same for the nearest of each condition's texts, and for its name."""
        nearest = np.zeros(len(self.graph.conditions), np.float32)
        if query.vector is None or self.vectors is None:
            return nearest, nearest
        np.maximum.at(nearest, self._owner, self._each @ query.vector)
        name = self._names @ query.vector
        return self.for_all(nearest - nearest.mean()), self.for_all(name - name.mean())
