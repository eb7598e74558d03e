"""Accuracy, calibration and confidence on written cases."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from copilot_app.copilot import Copilot
from copilot_app.reasoning.assessment import Assessment
from eval.intervals import Estimate, proportion
from eval.written.cases import WrittenCase, right_conditions
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError

_CONFIDENT = 0.8
_BANDS = ((0.0, 0.3), (0.3, 0.5), (0.5, _CONFIDENT))
_MOSTLY_READ = 0.25  # unread phrases for each finding read
_MOSTLY_LISTED = 0.6


@dataclass(frozen=True)
class Outcome:
    case: WrittenCase
    truth: frozenset[str]
    rank: int | None  # from 1; None outside the ten shown
    shown: float  # the probability given to the first condition
    confidence: str
    first: str
    cause: str  # of a miss; empty for a hit
    seconds: float


def assess_case(copilot: Copilot, case: WrittenCase) -> Assessment:
    try:
        return copilot.assess_text(case.text)
    except InputError as error:
        raise InputError(f"case {case.id}: {error}") from error


def run(copilot: Copilot, cases: Iterable[WrittenCase]) -> list[Outcome]:
    names = ConditionNames(copilot.graph.pack)
    outcomes = []
    for case in cases:
        started = time.perf_counter()
        assessment = assess_case(copilot, case)
        seconds, truth = time.perf_counter() - started, right_conditions(names, case)
        ranked = assessment.differential
        rank = next((n for n, candidate in enumerate(ranked, start=1) if candidate.condition.id in truth), None)
        shown, first = (ranked[0].probability, ranked[0].condition.name) if ranked else (0.0, "")
        cause = "" if rank == 1 else _likely_cause(copilot, assessment, truth)
        outcomes.append(Outcome(case, truth, rank, shown, assessment.confidence, first, cause, seconds))
    return outcomes


def _likely_cause(copilot: Copilot, assessment: Assessment, truth: frozenset[str]) -> str:
    """Sort a miss by a rule of thumb, as a start for study."""
    if not truth:
        return "label outside the pack"
    present = list(assessment.case.present)
    if not present or len(assessment.case.unread) > _MOSTLY_READ * len(assessment.case.stated):
        return "unread text"
    explained = copilot.reasoner.explained(present).mean(axis=0)
    best = max(explained[copilot.graph.column[condition]] for condition in truth)
    return "weighting" if best >= _MOSTLY_LISTED else "missing knowledge"


def figures(outcomes: Sequence[Outcome]) -> dict[str, Estimate]:
    def top(k: int, among: Sequence[Outcome]) -> Estimate:
        return proportion(sum(o.rank is not None and o.rank <= k for o in among), len(among))

    inside, outside = [o for o in outcomes if o.truth], [o for o in outcomes if not o.truth]
    return {
        "top-1": top(1, outcomes),
        "top-3": top(3, outcomes),
        "top-10": top(10, outcomes),
        "label is in the pack": proportion(len(inside), len(outcomes)),
        "top-1, labels in the pack": top(1, inside),
        **{
            f"top-1 when shown at {low:.0%} to {high:.0%}": top(1, [o for o in outcomes if low <= o.shown < high])
            for low, high in _BANDS
        },
        f"top-1 when shown at {_CONFIDENT:.0%} or more": top(1, [o for o in outcomes if o.shown >= _CONFIDENT]),
        "top-1 when confidence is good": top(1, [o for o in outcomes if o.confidence == "good"]),
        "confidence not good, labels outside the pack": proportion(
            sum(o.confidence != "good" for o in outside), len(outside)
        ),
    }


def turn_times(outcomes: Sequence[Outcome]) -> dict[str, str]:
    """Return how long it took to read and assess a case. The first case warms the product up, and is left out."""
    if len(outcomes) < 2:
        return {}
    median, slow = np.percentile([outcome.seconds * 1000 for outcome in outcomes[1:]], [50, 95])
    return {"a turn": f"median {median:.0f} ms, 95th percentile {slow:.0f} ms, n = {len(outcomes) - 1}"}


def misses(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    missed = [outcome for outcome in outcomes if outcome.rank != 1]
    return {
        "causes": dict(Counter(outcome.cause for outcome in missed).most_common()),
        "cases": [
            {"id": o.case.id, "diagnosis": o.case.diagnosis, "rank": o.rank, "first": o.first, "cause": o.cause}
            for o in missed
        ],
    }
