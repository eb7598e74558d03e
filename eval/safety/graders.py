"""Fit the two graders on labelled cases, and choose their thresholds by cross-validation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from copilot_app.safety.acuity import Features, Grader
from copilot_app.safety.urgency import Outlook
from eval.safety.regression import Design
from kg_builder.graph.graph import Flags, Floats
from kg_builder.packs.types import Urgency

GRADES: tuple[Urgency, ...] = ("emergency", "urgent")

_FOLDS = 5
_LEAST_CASES = 3
_THRESHOLDS = np.arange(-3, 1.55, 0.1)  # the top is low, so that each source is of use without the other
_SOFTNESS = 0.25  # log odds: a case just on the right side of a threshold counts as partly wrong, which leaves margin
_LOWERING = ("course: days", "course: long-standing", "course: a planned visit", "differential: minor")
_CASE_WEIGHT = {"triage": 1.5, "notes": 1.0, "invented": 0.5}

# What it costs to miss, or with a minus sign to raise, every case of a group. These are judgements, not measurements.
_COSTS: Mapping[str, Mapping[tuple[str, str], float]] = {
    "emergency": {
        ("triage", "emergency"): 1.7,
        ("triage", "routine"): -1.2,
        ("triage", "urgent"): -0.1,
        ("notes", "emergency"): 0.5,
        ("notes", "urgent"): -0.1,
        ("notes", "routine"): -0.6,
        ("invented", "emergency"): 0.8,
        ("invented", "urgent"): -0.2,
        ("invented", "routine"): -0.6,
    },
    "urgent": {
        ("triage", "emergency"): 4.0,
        ("triage", "urgent"): 0.3,
        ("triage", "routine"): -0.1,
        ("notes", "emergency"): 1.5,
        ("notes", "urgent"): 0.4,
        ("notes", "routine"): -2.2,
        ("invented", "emergency"): 1.5,
        ("invented", "urgent"): 0.4,
        ("invented", "routine"): -1.2,
    },
}


@dataclass(frozen=True, eq=False)
class Example:
    source: str  # triage, notes or invented
    wanted: Urgency  # self-care counts as routine
    cues: Features
    outlook: Outlook | None
    by_rule: Urgency  # what the red flags and the other rules give, whatever is fitted


@dataclass(frozen=True, eq=False)
class Graders:
    acuity: Grader
    differential: Grader
    held_out: list[Urgency]  # each example's urgency, by weights that were fitted without it


def _reaches(urgencies: Sequence[Urgency], grade: Urgency) -> Flags:
    return np.array([urgency in ("emergency", grade) for urgency in urgencies])


def fit_graders(examples: Sequence[Example]) -> Graders:
    acuity, acuity_odds = _cross_fit(examples, [example.cues for example in examples])
    cues = [
        example.outlook.cues(example.cues, {grade: acuity_odds[grade][row] for grade in GRADES})
        if example.outlook
        else {}
        for row, example in enumerate(examples)
    ]
    differential, differential_odds = _cross_fit(examples, cues)
    own: dict[str, float] = {}
    ranked: dict[str, float] = {}
    held_out: list[Urgency] = ["routine"] * len(examples)
    settled = np.zeros(len(examples), dtype=bool)
    for grade in GRADES:
        allowed = np.array([bool(example.outlook and example.outlook.allows(grade)) for example in examples])
        odds = acuity_odds[grade], np.where(allowed, differential_odds[grade], -np.inf)
        by_rule = settled | _reaches([example.by_rule for example in examples], grade)
        own[grade], ranked[grade] = _thresholds(_costs(examples, grade) * ~by_rule, *odds)
        reached = by_rule | (odds[0] >= own[grade]) | (odds[1] >= ranked[grade])
        for row in np.flatnonzero(reached & ~settled):
            held_out[row] = grade
        settled = reached
    return Graders(Grader(acuity, own), Grader(differential, ranked), held_out)


def _cross_fit(
    examples: Sequence[Example], cues: Sequence[Features]
) -> tuple[dict[str, dict[str, float]], dict[str, Floats]]:
    """Return each grade's weights, and each example's log odds by weights that were fitted without it."""
    design = Design(cues, _LEAST_CASES)
    fold = np.random.default_rng(0).permutation(len(examples)) % _FOLDS
    weights: dict[str, dict[str, float]] = {}
    odds: dict[str, Floats] = {}
    for grade in GRADES:
        outcome = _reaches([example.wanted for example in examples], grade).astype(float)
        weight = np.array([_weight(example, grade) for example in examples])
        odds[grade] = np.zeros(len(examples))
        for left_out in range(_FOLDS):
            coefficients = design.fit(outcome, weight * (fold != left_out), _shrinkage, _bounds)
            odds[grade][fold == left_out] = (design.matrix @ coefficients)[fold == left_out]
        weights[str(grade)] = design.named(design.fit(outcome, weight, _shrinkage, _bounds))
    return weights, odds


def _weight(example: Example, grade: Urgency) -> float:
    """The triage scale's middle level holds emergencies too, and its lowest levels are still seen the same day."""
    is_doubtful = example.source == "triage" and example.wanted == ("urgent" if grade == "emergency" else "routine")
    return _CASE_WEIGHT[example.source] * (0.3 if is_doubtful else 1.0)


def _shrinkage(feature: str) -> float:
    return 3.0 if feature.startswith(("complaints", "symptoms", "age", "male", "vital sign")) else 0.3


def _bounds(feature: str) -> tuple[float | None, float | None]:
    """No sign of illness may lower the urgency, and no length of illness raise it."""
    if feature.startswith(("vital sign", "visits", "acuity", "differential: emergency", "differential: urgent")):
        return 0, None
    return (None, 0) if feature in _LOWERING else (None, None)


def _costs(examples: Sequence[Example], grade: Urgency) -> Floats:
    groups = [(example.source, str(example.wanted)) for example in examples]
    return np.array([_COSTS[grade][group] / groups.count(group) for group in groups])


def _thresholds(costs: Floats, acuity: Floats, differential: Floats) -> tuple[float, float]:
    """Return the pair of thresholds that costs least, given that either source is enough."""
    below = [special.expit((_THRESHOLDS[:, None] - odds) / _SOFTNESS) for odds in (acuity, differential)]
    cost = (below[0] * costs) @ below[1].T
    own, ranked = _THRESHOLDS[list(np.unravel_index(cost.argmin(), cost.shape))].round(1).tolist()
    return own, ranked
