"""What written cases teach of each condition's words and findings, and the alignment of notes with descriptions."""

from collections.abc import Sequence

import numpy as np

from copilot_app.reasoning.belief import Reasoner
from copilot_app.reasoning.ranker.terms import AMONG_NOTES, INTERCEPT, word_keys, word_share
from eval.training.examples import Example
from eval.training.regression import design, fit_residual, listwise, marked
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import Table

_WRITTEN_SHARE = 0.4  # of the written score, which the fit is shrunk towards
_SHRINKAGE, _MIX_SHRINKAGE = 1.0, 0.3
_PRIOR_NOTES = 0.3  # how many real notes every condition is taken to have had
_LEAST_CASES = 3
_LEAST_WEIGHT = 0.02
_SHARPNESS = 20.0  # the inverse temperature of the contrastive loss
_STEPS, _RATE, _PULL = 25, 0.6, 0.02


class Casebook:
    """Examples whose diagnosis the pack has, as arrays."""

    def __init__(self, examples: Sequence[Example], reasoner: Reasoner) -> None:
        self.examples, self._ids = examples, [condition.id for condition in reasoner.graph.conditions]
        self.truth = marked([example.truth for example in examples], len(self._ids))
        self.written = np.array([reasoner.believe(example.case).score for example in examples], np.float32)
        self.keys, self.features = design([_features(example) for example in examples], _LEAST_CASES)
        self._sources = design([{example.label.source: 1} for example in examples])[1]
        self._is_note = np.array([example.label.source.endswith("notes") for example in examples])

    def fit(self, kept: np.ndarray) -> Table:
        """Each set of cases has its own mix of conditions, which is fitted apart so that no word learns it."""
        given, weights = _WRITTEN_SHARE * np.maximum(self.written[kept], -50), np.ones(int(kept.sum()), np.float32)
        sources, truth = self._sources[kept], self.truth[kept]
        given += sources @ fit_residual(sources, given, truth, weights, _MIX_SHRINKAGE, epochs=8)
        residual = fit_residual(self.features[kept], given, truth, weights, _SHRINKAGE, epochs=4)
        notes = self.truth[kept & self._is_note]
        among_notes = np.log1p((notes / notes.sum(axis=1, keepdims=True)).sum(axis=0) / _PRIOR_NOTES) / 2
        return Table.of([*self.keys, AMONG_NOTES], self._ids, np.vstack([residual, among_notes]), _LEAST_WEIGHT)

    def align(self, kept: np.ndarray, descriptions: Floats) -> Floats:
        """Return the map that brings a note's vector nearest to its own condition's, and away from the others'.

        It starts as the identity, and is pulled back towards that. It knows no condition, so it serves any.
        """
        rows = [row for row in np.flatnonzero(kept).tolist() if self.examples[row].queries[0].vector is not None]
        notes = np.array([self.examples[row].queries[0].vector for row in rows], np.float32)
        identity, centred = np.eye(notes.shape[1], dtype=np.float32), descriptions - descriptions.mean(axis=0)
        change, momentum = np.zeros_like(identity), np.zeros_like(identity)
        for _ in range(_STEPS):
            errors = listwise(_SHARPNESS * (notes @ (identity + change)) @ centred.T, self.truth[rows])[1]
            momentum = 0.8 * momentum + _SHARPNESS * notes.T @ (errors @ centred) / len(rows) + _PULL * change
            change -= _RATE * momentum
        return identity + change


def _features(example: Example) -> dict[str, float]:
    there = [finding for finding, status in example.case.status.items() if status != "absent"]
    whole = example.queries[0]
    findings = dict.fromkeys(there, 1.5 / np.sqrt(max(len(there), 4)))
    return findings | dict.fromkeys(word_keys(whole), word_share(whole)) | {INTERCEPT: 0.5}
