"""How like each condition's picture and stories the note is, in words and in meaning. This sees unread text too."""

import re
import threading
from collections import Counter, defaultdict
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.weights import Weights
from kg_builder.graph.graph import DiagnosticGraph, Floats, Indices
from kg_builder.packs.load import sources
from kg_builder.reading.matching.nearest import cached_vectors
from kg_builder.reading.matching.words import inflection, normal
from kg_builder.reading.rules import SOURCES, filler_words
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.embedding import Embedder, load_embedder
from kg_builder.runtime.errors import DxPilotError

TERM = "likeness to its usual picture"

_LENGTH_SHARE = 0.8  # how far a long description is marked down
_SATURATION = 2.0
_LEADERS = 10


class TextSimilarity:
    def __init__(self, graph: DiagnosticGraph, weights: Weights) -> None:
        self.graph, self.weights = graph, weights
        own = [(c.picture, *graph.pack.stories.get(c.id, ())) for c in graph.conditions]
        self._texts = [[text for text in texts if text] for texts in own]
        self._has_text = np.array([bool(texts) for texts in self._texts])
        self._described = self._has_text.mean() > 0.5
        self._vectors: Floats | None = None
        self._building = threading.Lock()
        self._by_meaning = lru_cache(maxsize=64)(self.by_meaning)

    def signals(self, case: Case) -> dict[str, Floats]:
        if not self._described or not (self.weights.picture_words or self.weights.picture_meaning):
            return {}
        if not (text := self.affirmed(case)):
            return {}
        term = self.weights.picture_words * self.by_words(text)
        if self.weights.picture_meaning:
            term = term + self.weights.picture_meaning * self._by_meaning(text)
        # A condition that a site added has no description, and must neither gain nor lose much by that.
        return {TERM: np.where(self._has_text, term, np.sort(term)[-_LEADERS:].mean())}

    def affirmed(self, case: Case) -> str:
        """Return what is said to be there, in the note's own words. A finding that was removed is left out."""
        spans = [(phrase.message, phrase.span) for phrase in case.unread if phrase.affirmed]
        named = []
        for mention in case.mentions:
            if mention.status == "present" and mention.subject == "patient" and mention.time == "current":
                finding = self.graph.vocabulary[mention.finding]
                if case.status.get(finding.id) != "present":
                    continue
                if mention.span and mention.value is None:
                    spans.append((mention.message, mention.span))
                else:
                    named.append(finding.name)
        merged: list[tuple[int, int, int]] = []
        for message, (start, end) in sorted((message, span) for message, span in spans if message is not None):
            if merged and merged[-1][0] == message and start <= merged[-1][2] + 1:
                merged[-1] = (message, merged[-1][1], max(end, merged[-1][2]))
            else:
                merged.append((message, start, end))
        parts = [case.texts[message][start:end] for message, start, end in merged] + named
        return ", ".join(dict.fromkeys(" ".join(part.lower().split()) for part in parts))

    @cached_property
    def _index(self) -> dict[str, tuple[Indices, Floats]]:
        pack = self.graph.pack
        if not pack.shipped:
            return self._weigh_words()
        return compiled(f"words-{pack.name}", self._weigh_words, *sources(pack.name), *SOURCES, Path(__file__))

    def _weigh_words(self) -> dict[str, tuple[Indices, Floats]]:
        """Weigh each word for each condition as BM25 does, counting the condition's texts that have it."""
        counts = [Counter(word for text in texts for word in set(_stems(text))) for texts in self._texts]
        lengths = np.array([own.total() for own in counts])
        damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * lengths / lengths.mean())
        found = defaultdict(list)
        for column, own in enumerate(counts):
            for word, count in own.items():
                found[word].append((column, count))
        index = {}
        for word, pairs in found.items():
            columns, times = np.array(pairs).T
            rarity = np.log(len(counts) / len(pairs))
            index[word] = (columns, rarity * times * (1 + _SATURATION) / (times + damping[columns]))
        return index

    def by_words(self, text: str) -> Floats:
        """Return the rarity, in nats, of the words that the text shares with each description."""
        score = np.zeros(len(self.graph.conditions))
        for word in dict.fromkeys(_stems(text)):
            if word in self._index:
                columns, weights = self._index[word]
                score[columns] += weights
        return score

    def prepare(self) -> Embedder | None:
        if not self._described or not self.weights.picture_meaning:
            return None
        try:
            embedder = load_embedder()
        except DxPilotError:
            return None
        with self._building:
            if embedder and self._vectors is None:
                every = [text for texts in self._texts for text in texts]
                vectors = cached_vectors(embedder, f"pictures-{self.graph.pack.name}", every)
                sums = np.zeros((len(self._texts), vectors.shape[1]), np.float32)
                np.add.at(sums, np.repeat(np.arange(len(self._texts)), [len(t) for t in self._texts]), vectors)
                self._vectors = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9)
        return embedder

    def by_meaning(self, text: str) -> Floats:
        """Return the cosine similarity to each description, less its mean. Without the embedding model it is 0."""
        embedder = self.prepare()
        if embedder is None or self._vectors is None:
            return np.zeros(len(self.graph.conditions))
        likeness = self._vectors @ embedder.embed([text])[0]
        return np.asarray(likeness - likeness.mean())


def _stems(text: str) -> list[str]:
    return [inflection(normal(word))[0] for word in re.findall("[a-z]{3,}", text.lower()) if word not in filler_words()]
