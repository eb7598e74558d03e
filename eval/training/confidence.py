"""Fit the calibration to rankings of cases that the ranker was not fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from copilot_app.reasoning.confidence import Fit
from copilot_app.reasoning.ranker.calibration import Calibration
from eval.training.examples import Example
from kg_builder.graph.graph import Floats

_WANTED = 0.85  # how often `good` should be right on real notes
_THRESHOLDS = np.arange(0.6, 0.761, 0.01)
_DOUBTS = np.arange(0, 0.6, 0.05)
_RIDGE = 1.0
_NOTES_COUNT = 3.0  # a lead means less in a real note than in a written case, and real notes are few


@dataclass(frozen=True, eq=False)
class Ranked:
    example: Example
    rank: int | None  # of the first right condition, from 1; None if the pack lacks it
    leader: Floats  # its probability as the score has it, and as it is when doubted
    truth: Floats  # the same for the right conditions together
    fit: Fit  # as if any chance of being right were good enough
    weight: float


def calibrate(rankings: Sequence[Ranked]) -> Calibration:
    """`good` gets the lowest threshold that makes it right as often as wanted on real notes, or else the highest."""
    judged = [ranked for ranked in rankings if ranked.fit.cues]
    cues = np.array([r.fit.cues for r in judged])
    weights = np.array([r.weight * (_NOTES_COUNT if r.example.label.source == "notes" else 1) for r in judged])
    right = np.array([ranked.rank == 1 for ranked in judged])
    for_right = _logistic(cues, right, weights)
    for_in_pack = _logistic(cues, np.array([ranked.rank is not None for ranked in judged]), weights)
    offered = np.array([r.fit.confidence == "good" and r.example.label.source.endswith("notes") for r in judged])
    chance, right = expit(cues @ for_right)[offered], right[offered]
    enough = (t for t in _THRESHOLDS if right[chance >= t].sum() >= _WANTED * (chance >= t).sum())
    truths = np.array([r.truth for r in rankings if r.rank and r.example.label.source.endswith("notes")])
    doubt = max(_DOUBTS, key=lambda share: np.log(truths @ [1 - share, share] + 1e-5).sum())
    return Calibration(for_right, for_in_pack, float(next(enough, _THRESHOLDS[-1])), float(doubt))


def _logistic(cues: Floats, outcomes: np.ndarray, weights: Floats) -> Floats:
    def loss(slopes: Floats) -> tuple[float, Floats]:
        odds = cues @ slopes
        value = weights @ (np.logaddexp(0, odds) - outcomes * odds) + _RIDGE * slopes @ slopes / 2
        return float(value), cues.T @ (weights * (expit(odds) - outcomes)) + _RIDGE * slopes

    return np.asarray(minimize(loss, np.zeros(cues.shape[1]), jac=True, method="L-BFGS-B").x)
