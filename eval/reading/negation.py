"""Negation, given the phrase."""

import numpy as np

from eval.intervals import Estimate, proportion
from eval.reading.cases import Case
from kg_builder.reading.reader import Reader

_RESAMPLES = 1000


def _is_read_as_absent(reader: Reader, case: Case) -> bool:
    """The phrase passes through every stage of the reader, as a finding of the vocabulary does."""
    start = case["text"].index(case["phrase"])
    (context,) = reader.context_of(case["text"], [(start, start + len(case["phrase"]))])
    return context.status == "absent" and not context.set_aside


def score_negation(reader: Reader, cases: list[Case]) -> dict[str, Estimate]:
    wanted = np.array([case["expect"] == "absent" for case in cases])
    said = np.array([_is_read_as_absent(reader, case) for case in cases])

    def f1(rows: np.ndarray) -> float:
        return float(2 * (wanted[rows] & said[rows]).sum() / max(wanted[rows].sum() + said[rows].sum(), 1))

    draws = np.random.default_rng(0).integers(len(cases), size=(_RESAMPLES, len(cases)))
    low, high = np.percentile([f1(rows) for rows in draws], [2.5, 97.5])
    right = int((wanted & said).sum())
    return {
        "negation F1": Estimate(f1(np.arange(len(cases))), float(low), float(high), len(cases)),
        "negation precision": proportion(right, int(said.sum())),
        "negation recall": proportion(right, int(wanted.sum())),
    }
