"""The urgency that acuity gives, and the one that the differential gives, each with its reason."""

import math
from collections.abc import Mapping

import numpy as np

from copilot_app.reasoning.belief import Belief
from copilot_app.safety.acuity import Arrival, Features, Grader, features_of, log_odds
from copilot_app.safety.cannot_miss import could_be
from copilot_app.safety.state import State
from copilot_app.safety.types import Reason
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.types import URGENCIES, Urgency
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.vocabulary.types import in_sentence

NOTHING_URGENT = "Nothing so far points to an urgent condition."

_LIKELY = 0.6  # an emergency this likely is one whatever the vital signs are
_ENOUGH_FINDINGS = 3
_LEAST_SHARE = 0.01
_WORTH_NAMING = 0.08  # below this, the differential has no say
_OLD_YEARS = 65


def acuity_cues(state: State, arrival: Arrival, outcomes: Mapping[str, Mapping[str, float]]) -> Features:
    """Return what real visits say of such an arrival, beside its own features and its course."""
    features = features_of(arrival)
    visits = {f"visits: {outcome}": log_odds(weights, features) for outcome, weights in outcomes.items()}
    return {name: value for name, value in features.items() if not name.startswith("history")} | visits | _course(state)


def _course(state: State) -> Features:
    """Real visits are told in a line, with no duration. A long illness, or a full note, is another matter."""
    case = state.case
    days = min((state.days(mention.finding) for mention in state.symptoms if mention.presenting), default=0.0)
    return {
        "course: days": math.log1p(min(days, 365)),
        "course: findings told": math.log1p(len(case.stated) - _measured(state)),
        "course: findings denied": math.log1p(sum(not case.stated[f].measurement for f in case.absent)),
        "course: long-standing": math.log1p(len(state.current - state.new)),
        "course: no complaint": float(not state.symptoms),
    }


def _measured(state: State) -> int:
    return sum(mention.measurement is not None for mention in state.case.stated.values())


def by_acuity(state: State, arrival: Arrival, cues: Features, grader: Grader) -> Reason:
    urgency = grader.urgency(cues)
    if urgency == "routine":
        if is_unread_complaint(state):
            return Reason("acuity", "urgent", "The complaint was not understood, so it cannot be called routine.")
        return Reason("acuity", urgency, NOTHING_URGENT)
    usually = "need care at once" if urgency == "emergency" else "need care the same day"
    return Reason(
        "acuity", urgency, f"Patients like this often {usually}: {', '.join(_grounds(state, arrival, cues))}."
    )


def is_unread_complaint(state: State) -> bool:
    """In a brief note with nothing else to it, the words that were not read must be the complaint."""
    case = state.case
    is_brief = not state.symptoms and len(case.stated) == _measured(state)
    return is_brief and any(phrase.affirmed for phrase in case.unread)


def _grounds(state: State, arrival: Arrival, cues: Features) -> list[str]:
    grounds = [in_sentence(state.vocabulary[mention.finding].name) for mention in state.symptoms[:2]]
    for analyte, reading in state.readings.items():
        if any(name.startswith(f"vital sign: {analyte} ") and value == 1 for name, value in cues.items()):
            grounds.append(f"{in_sentence(analytes()[analyte].name)} {reading.value:g}")
    if arrival.age_years is not None and arrival.age_years >= _OLD_YEARS:
        grounds.append(f"age {arrival.age_years:.0f}")
    return grounds or ["the history and age"]


class Outlook:
    """The differential's probability, by how urgent each condition would be in this patient."""

    def __init__(self, graph: DiagnosticGraph, state: State, belief: Belief) -> None:
        self._graph, self._state = graph, state
        self._rank = np.array([URGENCIES.index(c.urgency_with(state.new)) for c in graph.conditions])
        self._probability = belief.probability
        self.shares: Floats = np.bincount(self._rank, weights=belief.probability, minlength=len(URGENCIES))
        self._told = len(belief.positive.findings)

    def cues(self, acuity: Features, acuity_odds: Mapping[str, float]) -> Features:
        shares = np.clip(np.cumsum(self.shares)[:2], _LEAST_SHARE, 1 - _LEAST_SHARE)
        emergency, urgent = np.log(shares / (1 - shares)).tolist()
        return {
            "constant": 1.0,
            "differential: emergency": emergency,
            "differential: urgent or worse": urgent,
            "differential: minor": float(self.shares[-1]),
            **{f"acuity: {urgency}": odds for urgency, odds in acuity_odds.items()},
            **{name: value for name, value in acuity.items() if name.startswith("course")},
        }

    def allows(self, urgency: Urgency) -> bool:
        """Say whether enough lies on conditions this urgent for the differential to be the reason."""
        return bool(self.shares[: URGENCIES.index(urgency) + 1].sum() >= _WORTH_NAMING)

    @property
    def is_likely_emergency(self) -> bool:
        return bool(self.shares[0] >= _LIKELY) and self._told >= _ENOUGH_FINDINGS

    def graded(self, cues: Features, grader: Grader) -> Urgency:
        if self.is_likely_emergency or (grader.margin("emergency", cues) >= 0 and self.allows("emergency")):
            return "emergency"
        return "urgent" if grader.margin("urgent", cues) >= 0 and self.allows("urgent") else "routine"

    def by_shares(self, emergency_share: float, urgent_share: float) -> Urgency:
        """For a pack that nothing was fitted for."""
        if self.shares[0] >= emergency_share:
            return "emergency"
        is_urgent = self.shares[:2].sum() >= urgent_share or self.shares[0] >= emergency_share / 2.5
        return "urgent" if is_urgent else "routine"

    def reason(self, urgency: Urgency) -> Reason:
        if urgency == "routine":
            return Reason("differential", urgency, NOTHING_URGENT)
        grave = self._probability * (self._rank <= URGENCIES.index(urgency))
        ranked = [self._graph.conditions[column] for column in np.argsort(-grave)[:_ENOUGH_FINDINGS]]
        likeliest = next((condition for condition in ranked if could_be(condition, self._state)), ranked[0])
        return Reason("differential", urgency, f"This may be {in_sentence(likeliest.name)}.", likeliest)
