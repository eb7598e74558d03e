"""How far a ranking can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Confidence
from copilot_app.reasoning.belief import Belief, Reasoner, shares
from copilot_app.reasoning.evidence import OBSERVED
from copilot_app.reasoning.text_similarity import TERM as LIKENESS
from kg_builder.graph.graph import Floats, Indices
from kg_builder.reading.types import Mention

_ENOUGH_FINDINGS = 3
_UNREAD_FOR_EACH_FINDING = 2
_CLOSE_BEHIND = 0.08
_LEADERS = 3
_UNEXPLAINED = 0.3
_SUREST = 0.995


@dataclass(frozen=True)
class Fit:
    """How well the leading conditions account for what was found."""

    explained: float  # the share of the findings' information
    unexplained: tuple[str, ...]
    confidence: Confidence
    in_pack: float  # the probability that the condition is one that the pack knows
    cues: tuple[float, ...] = ()  # what a `Calibration` is fitted on


def judge_fit(reasoner: Reasoner, case: Case, belief: Belief) -> Fit:
    graph, weights = reasoner.graph, reasoner.weights
    observed = [
        finding
        for finding in belief.positive.findings
        if graph.vocabulary[finding].kind in OBSERVED and case.stated[finding].time == "current"
    ]
    if not observed:
        return Fit(0.0, (), "low", 1 - weights.outside_pack)
    leaders = np.argsort(-belief.score)[:_LEADERS]
    by_leader = reasoner.explained(observed)[:, leaders]
    information = -np.log([graph.vocabulary[finding].rate for finding in observed])
    information *= [2.0 if case.stated[finding].presenting else 1.0 for finding in observed]
    accounted = information @ by_leader / information.sum()
    explained, chance = float(accounted[0]), float(belief.probability[leaders[0]])
    unread = sum(phrase.affirmed for phrase in case.unread)
    sure = float(shares(belief.score)[leaders[0]])
    parts = (belief.score, belief.positive.weights.sum(axis=0), belief.terms.get(LIKENESS))
    leads = [_lead(part, leaders[0], belief) for part in parts]
    cues = (1.0, _log_odds(sure), explained, *leads, *np.log1p([len(observed), unread, len(case.absent)]).tolist())
    if belief.calibration:
        in_pack = belief.calibration.in_pack(cues)
        trusted = belief.calibration.right(cues) >= belief.calibration.good and explained >= weights.scope_explained
    else:
        in_pack = 1 - weights.outside_pack * (1 - explained)
        trusted = explained >= weights.good_explained and chance * in_pack >= weights.good_probability
    read_enough = len(belief.positive.findings) >= max(_ENOUGH_FINDINGS, unread / _UNREAD_FOR_EACH_FINDING)
    confidence: Confidence = "low"
    if len(observed) >= 2 and accounted.max() < weights.scope_explained:
        confidence = "out_of_scope"
    elif trusted and read_enough and not _has_graver_rival(reasoner, belief, leaders):
        confidence = "good"
    return Fit(explained, _unexplained(case, observed, by_leader[:, 0]), confidence, in_pack, cues)


def _lead(part: Floats | None, leader: int, belief: Belief) -> float:
    """Return, from -1 to 1, how far the leader leads on the score, or on one part of it alone."""
    rivals = belief.possible.copy()
    rivals[leader] = False
    return float(np.tanh((part[leader] - part[rivals].max()) / 2)) if part is not None and rivals.any() else 0.0


def _log_odds(chance: float) -> float:
    return float(np.log(min(chance, _SUREST) / (1 - min(chance, _SUREST))))


def _unexplained(case: Case, observed: Sequence[str], explained: Floats) -> tuple[str, ...]:
    odd = [finding for finding, share in zip(observed, explained, strict=True) if share < _UNEXPLAINED]
    # "Throbbing pain" is explained if the same words also gave a "throbbing headache" that is.
    fitting = [case.stated[finding] for finding in observed if finding not in odd]
    return tuple(f for f in odd if not any(_same_words(case.stated[f], other) for other in fitting))


def _has_graver_rival(reasoner: Reasoner, belief: Belief, leaders: Indices) -> bool:
    """The ranking is not to be trusted while an emergency is close behind a lesser condition."""
    grave = [reasoner.graph.conditions[column].urgency == "emergency" for column in leaders]
    return not grave[0] and bool(belief.probability[leaders] @ grave >= _CLOSE_BEHIND)


def _same_words(one: Mention, other: Mention) -> bool:
    if not (one.span and other.span) or one.message != other.message:
        return False
    return other.span[0] <= one.span[0] and one.span[1] <= other.span[1]
