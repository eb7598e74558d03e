"""Softmax regression of the diagnosis on words and findings, shrunk towards a score that is already given."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from kg_builder.graph.graph import Floats, Indices

_BATCH = 512


def design(rows: Sequence[Mapping[str, float]], least: int = 1) -> tuple[list[str], csr_array]:
    """Return the keys that at least `least` rows have, and the rows as a sparse matrix over those."""
    keys = sorted(key for key, count in Counter(key for row in rows for key in row).items() if count >= least)
    place = {key: index for index, key in enumerate(keys)}
    entries = [(n, place[key], value) for n, row in enumerate(rows) for key, value in row.items() if key in place]
    at, columns, values = zip(*entries, strict=True)
    return keys, csr_array((np.array(values, np.float32), (at, columns)), shape=(len(rows), len(keys)))


def marked(truths: Sequence[Indices], width: int) -> np.ndarray:
    marks = np.zeros((len(truths), width), dtype=bool)
    for row, truth in enumerate(truths):
        marks[row, truth] = True
    return marks


def listwise(scores: Floats, truth: np.ndarray) -> tuple[Floats, Floats]:
    """Return each row's negative log-probability of its true conditions together, and the gradient of that."""
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -50))
    true_odds = odds * truth
    total, true_total = odds.sum(axis=1, keepdims=True), true_odds.sum(axis=1, keepdims=True)
    return np.log(total / true_total)[:, 0], odds / total - true_odds / true_total


def fit_residual(
    features: csr_array, given: Floats, truth: np.ndarray, weights: Floats, shrinkage: float, epochs: int = 6
) -> Floats:
    """Return [feature, condition]: what to add to the `given` scores, under a normal prior of precision `shrinkage`.

    This is AdaGrad. Each step touches only the features of its batch, with their share of the prior.
    """
    random = np.random.default_rng(0)
    fitted = np.zeros((features.shape[1], given.shape[1]), np.float32)
    squares = np.full_like(fitted, shrinkage)
    occurrences = np.maximum(np.bincount(features.indices, minlength=features.shape[1]), 1)
    for epoch in range(epochs):
        rate = 0.6 * (1 - epoch / (epochs + 1))
        for batch in np.array_split(random.permutation(len(given)), -(-len(given) // _BATCH)):
            used, counts = np.unique(features[batch].indices, return_counts=True)
            block, current = features[batch][:, used], fitted[used]
            errors = listwise(given[batch] + block @ current, truth[batch])[1] * weights[batch, None]
            gradient = block.T @ errors.astype(np.float32)
            gradient += (shrinkage * counts / occurrences[used]).astype(np.float32)[:, None] * current
            seen = squares[used] + gradient**2
            squares[used], fitted[used] = seen, current - rate * gradient / np.sqrt(seen)
    return fitted
