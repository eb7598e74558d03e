"""The weight of each word for each condition, from the texts that describe it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.reasoning.affirmed import stems
from kg_builder.graph.graph import Floats, Indices

_LENGTH_SHARE = 0.8  # how far BM25 marks a long description down
_SATURATION = 2.0

Texts = Sequence[Sequence[str]]  # of each condition


@dataclass(frozen=True, eq=False)
class WordIndex:
    """A sparse matrix with a row for each stem and a column for each condition."""

    row: Mapping[str, int]
    starts: Indices  # where each row begins in `columns` and `weights`
    columns: Indices
    weights: Floats
    rarity: Floats  # of each stem among the conditions, in nats
    width: int

    @classmethod
    def _of_counts(cls, counts: Sequence[Counter[str]]) -> "WordIndex":
        entries = sorted((stem, column, count) for column, own in enumerate(counts) for stem, count in own.items())
        sizes = Counter(stem for stem, _, _ in entries)
        spread = np.array(list(sizes.values()))
        return cls(
            row={stem: row for row, stem in enumerate(sizes)},
            starts=np.concatenate([[0], spread.cumsum()]),
            columns=np.array([column for _, column, _ in entries], np.intp),
            weights=np.array([count for _, _, count in entries], float),
            rarity=np.log(len(counts) / spread),
            width=len(counts),
        )

    @classmethod
    def for_bm25(cls, texts: Texts) -> "WordIndex":
        """A word counts once for each of a condition's texts that has it."""
        index = cls._of_counts([Counter(stem for text in own for stem in set(stems(text))) for own in texts])
        times, lengths = index.weights, np.bincount(index.columns, index.weights, index.width)
        damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * lengths / lengths.mean())
        times[:] = index._entry_rarity * times * (1 + _SATURATION) / (times + damping[index.columns])
        return index

    @classmethod
    def for_cosine(cls, texts: Texts) -> "WordIndex":
        """Each condition's column is a TF-IDF vector of unit length."""
        index = cls._of_counts([Counter(stem for text in own for stem in stems(text)) for own in texts])
        weights = index._entry_rarity * (1 + np.log(index.weights))
        index.weights[:] = weights / np.sqrt(np.bincount(index.columns, weights**2) + 1e-9)[index.columns]
        return index

    @property
    def _entry_rarity(self) -> Floats:
        return np.repeat(self.rarity, np.diff(self.starts))

    def sum(self, query: Mapping[str, float]) -> Floats:
        score = np.zeros(self.width)
        for stem, share in query.items():
            if (row := self.row.get(stem)) is not None:
                entries = slice(self.starts[row], self.starts[row + 1])
                score[self.columns[entries]] += share * self.weights[entries]
        return score

    def cosine(self, query: Mapping[str, float]) -> Floats:
        vector = {stem: share * self.rarity[self.row[stem]] for stem, share in query.items() if stem in self.row}
        return self.sum(vector) / (math.hypot(*vector.values()) or 1)
