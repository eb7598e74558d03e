"""What a wording asks, learnt from examples by kernel ridge regression.

Two wordings are alike by the words, word pairs and letter runs that they share and, if the embedding model is there,
by their embeddings.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from copilot_app.asking.rules import FOLDER, WORD, bare, data, wordings
from kg_builder.reading.matching.nearest import cached_vectors
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.embedding import Embedder, usable_embedder

Vectors = NDArray[np.float32]

_RIDGE = 0.4
_SHARPNESS = 2  # the power of the embeddings' cosine
_MEANING = 3.0  # the weight of the embeddings, against 1 for the words
_LETTERS = 4
_LETTER_RUN = 0.4  # the weight of a run of letters, against 1 for a word


@dataclass(frozen=True, eq=False)
class Classifier:
    intents: tuple[str, ...]
    rarity: dict[str, float]  # each feature's inverse document frequency
    rows: dict[str, int]  # of `by_feature`
    by_feature: Vectors
    by_example: Vectors
    examples: Vectors | None  # their embeddings

    def scores(self, wording: str, vector: Vectors | None = None) -> dict[str, float]:
        """Return each intent's score, the best first. A score is near 1 for a sure match and near 0 for none."""
        total = np.zeros(len(self.intents), np.float32)
        for feature, weight in _weighted(wording, self.rarity).items():
            if feature in self.rows:
                total += weight * self.by_feature[self.rows[feature]]
        if vector is not None and self.examples is not None:
            total += _likeness(self.examples, vector) @ self.by_example
        return {self.intents[at]: float(total[at]) for at in np.argsort(-total, kind="stable")}


def classify(wording: str) -> dict[str, float]:
    """Score a wording whose names are masked."""
    embedder = usable_embedder()
    return _shipped(embedder).scores(wording, embedder.embed([as_sentence(wording)])[0] if embedder else None)


def prepare() -> None:
    _shipped(usable_embedder())


def fit(examples: Sequence[tuple[str, str]], vectors: Vectors | None) -> Classifier:
    """`examples` are wordings with their intents, and `vectors` their embeddings."""
    from scipy import sparse

    intents = tuple(dict.fromkeys(intent for _, intent in examples))
    counts = Counter(feature for wording, _ in examples for feature in _features(wording))
    rarity = {feature: math.log(len(examples) / count) for feature, count in counts.items()}
    rows = {feature: row for row, feature in enumerate(rarity)}
    cells = [(w, at, rows[f]) for at, (text, _) in enumerate(examples) for f, w in _weighted(text, rarity).items()]
    weights, *places = zip(*cells, strict=True)
    features = sparse.csr_array((weights, tuple(places)), shape=(len(examples), len(rows)), dtype=np.float32)
    kernel = (features @ features.T).toarray() + _RIDGE * np.eye(len(examples), dtype=np.float32)
    if vectors is not None:
        kernel += _likeness(vectors, vectors.T)
    targets = np.array([[own == intent for intent in intents] for _, own in examples], np.float32)
    by_example = np.linalg.solve(kernel, targets).astype(np.float32)
    return Classifier(intents, rarity, rows, features.T @ by_example, by_example, vectors)


def example_vectors(embedder: Embedder | None) -> Vectors | None:
    return cached_vectors(embedder, "wordings", [as_sentence(text) for text, _ in wordings()]) if embedder else None


def as_sentence(wording: str) -> str:
    placeholders = data("names")["placeholders"]
    return " ".join(placeholders.get(word, word) for word in _words(wording))


@cache
def _shipped(embedder: Embedder | None) -> Classifier:
    name = f"questions-{embedder.name if embedder else 'words'}"
    return compiled(name, lambda: fit(wordings(), example_vectors(embedder)), FOLDER, Path(__file__))


def _likeness(examples: Vectors, others: Vectors) -> Vectors:
    return _MEANING * np.maximum(examples @ others, 0) ** _SHARPNESS


@cache
def _same_words() -> dict[str, str]:
    return {word: line.split()[0] for line in data("names")["same_words"] for word in line.split()}


def _words(wording: str) -> list[str]:
    placeholders = data("names")["placeholders"]
    words = [word if word in placeholders else word.lower() for word in WORD.findall(bare(wording) or wording)]
    return [_same_words().get(word, re.sub(r"\d[\d./]*", "9", word)) for word in words]


def _features(wording: str) -> dict[str, float]:
    words = [word.replace("'", "") for word in _words(wording)]
    padded = [f"<{word}>" for word in words if word.islower()]
    runs = {f"#{word[at : at + _LETTERS]}": _LETTER_RUN for word in padded for at in range(len(word) - _LETTERS + 1)}
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *words, "$"])]
    return runs | dict.fromkeys([*words, *pairs], 1.0)


def _weighted(wording: str, rarity: dict[str, float]) -> dict[str, float]:
    """Return a vector of length 1. A feature that no example has counts as rare, so that odd wordings score low."""
    weights = {feature: weight * rarity.get(feature, 4.0) for feature, weight in _features(wording).items()}
    length = math.hypot(*weights.values()) or 1.0
    return {feature: weight / length for feature, weight in weights.items()}
