"""The urgency that acuity gives, and the one that the differential gives, each with its reason."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief
from copilot_app.reasoning.investigations import Verdict
from copilot_app.reasoning.problems import Problem
from copilot_app.safety.acuity import Arrival, Features, Grader, features_of, log_odds
from copilot_app.safety.cannot_miss import could_be
from copilot_app.safety.presentations import Presentation
from copilot_app.safety.state import State, named_in, patient_rules
from copilot_app.safety.types import PRESSING, Alert, Reason
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.types import URGENCIES, Urgency
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.vocabulary.types import in_sentence

NOTHING_URGENT = "Nothing so far points to an urgent condition."

_LIKELY = 0.55  # an emergency this likely is one whatever the vital signs are
_LEADS = 0.15  # an emergency that leads with this much is at least urgent
_MOSTLY_MINOR = 0.6
_SELDOM_EMERGENCY = 0.05
_ENOUGH_FINDINGS = 3
_LEAST_SHARE = 0.01
_WORTH_NAMING = 0.08  # below this, the differential has no say
_ACUTE_DAYS = 3
_LONG_DAYS = 180
_FULL_NOTE = 10  # findings
_OLD_YEARS = 65
_CIRCULATION = ("tachycardia", "hypotension")
_UNSTABLE = ("bradycardia", "severe_hypertension", "tachypnea", "hypoxia", "fever", "hypothermia")
_WELL = ("asymptomatic", "feels_well")


def acuity_cues(state: State, arrival: Arrival, outcomes: Mapping[str, Mapping[str, float]]) -> Features:
    """Return what real visits say of such an arrival, beside its own features and its course."""
    features = features_of(arrival)
    visits = {f"visits: {outcome}": log_odds(weights, features) for outcome, weights in outcomes.items()}
    return {name: value for name, value in features.items() if not name.startswith("history")} | visits | _course(state)


def _course(state: State) -> Features:
    """Real visits are told in a line, with no duration. A long illness, or a full note, is another matter."""
    case = state.case
    days = min((state.days(mention.finding) for mention in state.symptoms if mention.presenting), default=0.0)
    told = math.log1p(len(case.stated) - _measured(state))
    return {
        "course: days": math.log1p(min(days, 365)),
        "course: began in the last days": float(0 < days <= _ACUTE_DAYS),
        "course: findings told": told,
        "course: a full note with no duration": max(told - math.log(_FULL_NOTE), 0.0) * (not days),
        **{f"course: {name}": float(bool(words.search(state.opening))) for name, words in _kinds_of_visit().items()},
        "course: findings denied": math.log1p(sum(not case.stated[f].measurement for f in case.absent)),
        "course: long-standing": math.log1p(len(state.current - state.new)),
        "course: no complaint": float(not state.symptoms),
    }


@cache
def _kinds_of_visit() -> dict[str, re.Pattern[str]]:
    kinds = patient_rules()["kinds_of_visit"]
    return {name: re.compile(rf"\b(?:{words})\b", re.IGNORECASE) for name, words in kinds.items()}


def _measured(state: State) -> int:
    return sum(mention.measurement is not None for mention in state.case.stated.values())


def by_acuity(state: State, arrival: Arrival, cues: Features, grader: Grader, worked_up: bool) -> Reason:
    """Acuity knows a patient only as they arrive, so normal results outweigh its `emergency`."""
    urgency = grader.urgency(cues)
    if urgency == "emergency" and worked_up:
        return Reason("acuity", "urgent", "Such a complaint can be grave, but the results so far are reassuring.")
    if urgency == "routine" or _is_well(state):
        if is_unread_complaint(state):
            return Reason("acuity", "urgent", "The complaint was not understood, so it cannot be called routine.")
        return Reason("acuity", "routine", NOTHING_URGENT)
    grounds = ", ".join(_grounds(state, arrival, cues))
    usually = "need care at once" if urgency == "emergency" else "need care the same day"
    return Reason("acuity", urgency, f"Patients like this often {usually}: {grounds}.")


def is_unread_complaint(state: State) -> bool:
    """In a brief note with nothing else to it, the words that were not read must be the complaint."""
    case = state.case
    is_brief = not state.symptoms and len(case.stated) == _measured(state)
    return is_brief and (any(phrase.affirmed for phrase in case.unread) or tells_only_of_others(case))


def tells_only_of_others(case: Case) -> bool:
    """If all that is wrong today was read as someone else's, it may well be the patient's."""
    today = {m.subject for m in case.mentions if m.status != "absent" and m.time == "current" and not m.measurement}
    return today == {"other"}


def _grounds(state: State, arrival: Arrival, cues: Features) -> list[str]:
    grounds = [in_sentence(state.vocabulary[mention.finding].name) for mention in state.symptoms[:2]]
    for analyte, reading in state.readings.items():
        if any(name.startswith(f"vital sign: {analyte} ") and value == 1 for name, value in cues.items()):
            grounds.append(f"{in_sentence(analytes()[analyte].name)} {reading.value:g}")
    if arrival.age_years is not None and arrival.age_years >= _OLD_YEARS:
        grounds.append(f"age {arrival.age_years:.0f}")
    return grounds or ["the history and age"]


def _is_as_usual(state: State) -> bool:
    """Say whether this is a review of someone with no complaint and no new result, who is as usual."""
    case = state.case
    is_said = not state.new.isdisjoint(_WELL) or any(series.baseline for series in case.series.values())
    is_errand = not state.new.isdisjoint(named_in("no_complaint"))
    is_review = is_errand or state.is_review or state.is_history_alone or state.current != state.new
    is_read = not any(phrase.affirmed for phrase in case.unread)
    return (is_said or (is_review and is_read)) and not state.has_new_result and not state.has_complaint


def _is_well(state: State) -> bool:
    """Age and history alone are no reason for haste, if every word was read."""
    is_read = not any(phrase.affirmed for phrase in state.case.unread)
    return _is_as_usual(state) and is_read and not state.has_new_sign


def _is_long_standing(state: State) -> bool:
    """Say whether every symptom is months old and said to be unchanged, with no new sign or result."""
    is_old = min((state.days(mention.finding) for mention in state.symptoms), default=0) >= _LONG_DAYS
    is_steady = state.is_said("unchanged") and "progressive_course" not in state.new
    return is_old and is_steady and not state.has_new_sign and not state.has_new_result


def is_planned_visit(state: State) -> bool:
    return bool(_kinds_of_visit()["a planned visit"].search(state.opening))


def by_problems(state: State, problems: Sequence[Problem]) -> list[Reason]:
    """A further problem beside the first is as urgent as it would be alone."""
    urgencies = [(problem.condition, problem.condition.urgency_with(state.new)) for problem in problems[1:]]
    known = {problem.condition.id for problem in problems if problem.known}
    return [
        Reason("differential", urgency, f"There may also be {in_sentence(condition.name)}.", condition)
        for condition, urgency in urgencies
        if urgency == "emergency" and condition.id not in known
    ]


def by_named_illness(graph: DiagnosticGraph, state: State) -> list[Reason]:
    """A grave illness that is given as the complaint is taken at its word, unless the visit was planned."""
    if is_planned_visit(state):
        return []
    ids = [c for finding, c in patient_rules()["as_the_complaint"].items() if finding in state.named_illnesses]
    conditions = [graph.pack.conditions[c] for c in ids if c in graph.pack.conditions]
    return [Reason("cannot_miss", "emergency", f"The complaint may be {in_sentence(c.name)}.", c) for c in conditions]


def by_alerts(state: State, alerts: Sequence[Alert], presentations: Sequence[Presentation]) -> list[Reason]:
    """The banner agrees with the list: with what is confirmed, and with what a pressing complaint leaves open."""
    reasons = [
        Reason("cannot_miss", urgency, f"{alert.condition.name} is confirmed.", alert.condition)
        for alert in alerts
        if alert.state == "confirmed" and (urgency := alert.condition.urgency_with(state.new)) in PRESSING
    ]
    still_open = [
        Reason("cannot_miss", presentation.at_least, f"{alert.condition.name} is not excluded.", alert.condition)
        for alert in alerts
        for presentation in presentations
        if presentation.at_least and alert.state == "open" and alert.condition.id in presentation.conditions
    ]
    return reasons + sorted(still_open, key=lambda reason: URGENCIES.index(reason.urgency))[:1]


def is_worked_up(state: State, presentations: Sequence[Presentation], results: Mapping[str, Verdict]) -> bool:
    """Say whether tests speak against all that the complaint obliges one to exclude, and the vital signs are normal."""
    owed = [results.get(c) for each in presentations if each.is_complaint for c in each.conditions]
    against = [verdict for verdict in owed if verdict and verdict.weight < 0]
    if len(against) < len(owed) or not any(verdict.state == "excluded" for verdict in against):
        return False
    is_measured = all(state.case.status.get(finding) == "absent" for finding in _CIRCULATION)
    return is_measured and state.new.isdisjoint(_UNSTABLE)


class Outlook:
    """The differential's probability, by how urgent each condition would be in this patient."""

    def __init__(self, graph: DiagnosticGraph, state: State, belief: Belief) -> None:
        self._graph, self._state = graph, state
        self._rank = graph.urgency_ranks(state.new).copy()
        for condition, test in patient_rules()["emergency_until_normal"].items():
            if condition in graph.column and state.is_absent(test):
                column = graph.column[condition]
                self._rank[column] = max(self._rank[column], URGENCIES.index("urgent"))
        self._probability = belief.probability
        self.shares: Floats = np.asarray(
            np.bincount(self._rank, weights=belief.probability, minlength=len(URGENCIES)), float
        )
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
        if urgency == "emergency" and _is_long_standing(self._state):
            return False
        is_enough = self.shares[: URGENCIES.index(urgency) + 1].sum() >= _WORTH_NAMING
        return bool(is_enough) and not _is_as_usual(self._state)

    @property
    def is_likely_emergency(self) -> bool:
        return bool(self.shares[0] >= _LIKELY) and self._told >= _ENOUGH_FINDINGS and self.allows("emergency")

    @property
    def is_led_by_emergency(self) -> bool:
        leader = int(self._probability.argmax())
        is_grave = self._rank[leader] == 0 and self._probability[leader] >= _LEADS
        return bool(is_grave and self._state.symptoms) and could_be(self._graph.conditions[leader], self._state)

    @property
    def is_minor(self) -> bool:
        return bool(self.shares[-1] >= _MOSTLY_MINOR and self.shares[0] < _SELDOM_EMERGENCY)

    def graded(self, cues: Features, grader: Grader) -> Urgency:
        if self.is_likely_emergency or (grader.margin("emergency", cues) >= 0 and self.allows("emergency")):
            return "emergency"
        is_urgent = self.is_led_by_emergency or self.shares[0] >= _LIKELY or grader.margin("urgent", cues) >= 0
        return "urgent" if is_urgent and self.allows("urgent") else "routine"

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
