"""How urgent a case is, and what must not be missed."""

import numpy as np

from copilot_app.reasoning.assessment import Question, RedFlag, Triage
from copilot_app.reasoning.belief import PREVALENCE, UNREPORTED, Belief, Reasoner, shares
from copilot_app.reasoning.confidence import Fit, judge_fit  # noqa: F401
from kg_builder.packs.types import URGENCIES, Urgency
from kg_builder.vocabulary.types import in_sentence

_MOSTLY_MINOR = 0.7
_ALERTS = 3
_OPEN_MIND = 0.5
_HASTE = {"emergency": 1.0, "urgent": 0.3}  # a cancer must not crowd out what kills today
_MOST_ALERTS = 5
_WORTH_AN_EXTRA_ALERT = 0.05


def cannot_miss(reasoner: Reasoner, belief: Belief) -> list[int]:
    """Return the columns of the dangerous conditions that the findings make plausible, however unlikely."""
    conditions = reasoner.graph.conditions
    fits = reasoner.has_usual_complaint(belief.there) & (belief.positive.weights.sum(axis=0) > 0) & belief.possible
    # Neither a likelier rival nor a feature that the note doesn't mention excludes a dangerous condition.
    evidence = belief.score - belief.terms[PREVALENCE] - belief.terms[UNREPORTED]
    plausibility = np.maximum(belief.probability, shares(evidence * _OPEN_MIND + belief.terms[PREVALENCE]))
    plausibility = plausibility * np.array([_HASTE.get(condition.urgency, 0.2) for condition in conditions])
    plausible = np.flatnonzero(fits & (plausibility >= reasoner.weights.cannot_miss_probability))
    dangerous = sorted((int(c) for c in plausible if conditions[c].exclude_by), key=lambda c: -plausibility[c])
    extra = [column for column in dangerous[_ALERTS:_MOST_ALERTS] if plausibility[column] >= _WORTH_AN_EXTRA_ALERT]
    return dangerous[:_ALERTS] + extra


def triage(
    reasoner: Reasoner, belief: Belief, fit: Fit, red_flags: tuple[RedFlag, ...], checks: tuple[Question, ...]
) -> Triage:
    conditions, weights = reasoner.graph.conditions, reasoner.weights
    level = np.array([URGENCIES.index(condition.urgency) for condition in conditions])
    share = np.bincount(level, weights=belief.probability, minlength=len(URGENCIES))

    def likeliest(worst: int) -> str:
        return in_sentence(conditions[int(np.argmax(belief.probability * (level <= worst)))].name)

    urgency: Urgency
    if share[0] >= weights.emergency_share:
        urgency, reason = "emergency", f"This may be {likeliest(0)}."
    elif share[0] + share[1] >= weights.urgent_share or share[0] >= weights.emergency_share / 2.5:
        urgency, reason = "urgent", f"This may be {likeliest(1)}."
    elif share[3] >= _MOSTLY_MINOR and fit.confidence == "good":
        urgency, reason = "self_care", "The likely conditions are minor."
    else:
        urgency, reason = "routine", "Nothing so far points to an urgent condition."
    if red_flags and URGENCIES.index(red_flags[0].urgency) <= URGENCIES.index(urgency):
        urgency, reason = red_flags[0].urgency, f"{red_flags[0].name}."
    pending = () if urgency == "emergency" else tuple(finding for check in checks for finding in check.findings)
    return Triage(urgency, reason, red_flags, pending)
