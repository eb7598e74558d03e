"""The cannot-miss list: what the presentation, the red flags and the ranking oblige a clinician to exclude."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.reasoning.belief import Belief, shares
from copilot_app.reasoning.investigations import Verdict, verdicts
from copilot_app.safety.presentations import Presentation
from copilot_app.safety.state import MAY_BE_PREGNANT, State, named_in, patient_rules
from copilot_app.safety.types import Alert, Excluded, RedFlag
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_OPEN_MIND = 0.7  # the evidence counts for less than in the ranking: a likelier rival excludes nothing
_HASTE = {"emergency": 1.0, "urgent": 0.1}  # a cancer must not crowd out what kills today
_LEAST_HASTE = 0.05
_TIME_CRITICAL_HASTE = 2.0
_WORSENED_HASTE = 0.3  # an emergency only in this patient, who shows why: it is less easily missed
_USUAL_ALERTS, _MOST_ALERTS = 3, 6
_WORTH_AN_ALERT, _WORTH_AN_EXTRA_ALERT = 0.0045, 0.009
_WORTH_IT_UNHURRIED = 0.015  # in a case that is not urgent
_WORTH_IT_UNASKED = 0.001  # for a presentation that is not what brought the patient in
_CONTENDS = 0.1  # listed even without its usual grounds
_RANKED = "The findings make it plausible."


@dataclass(frozen=True)
class CannotMiss:
    alerts: tuple[Alert, ...] = ()
    excluded: tuple[Excluded, ...] = ()


def cannot_miss(
    graph: DiagnosticGraph,
    state: State,
    belief: Belief,
    flags: Sequence[RedFlag],
    presentations: Sequence[Presentation],
    named: Sequence[Condition],
    is_pressing: bool,
) -> CannotMiss:
    """`named` are the conditions that the urgency's reasons name. A pressing case gets a longer list."""
    results = verdicts(graph, state.case)
    plausibility = _plausibility(graph, state, belief, results)
    possible = {graph.conditions[column].id: graph.conditions[column] for column in np.flatnonzero(belief.possible)}
    confirmed = {
        c: by for c, by in _confirmed(results, flags, state) if c in possible and _is_dangerous(possible[c], state)
    }
    excluded = {c: verdict.by for c, verdict in results.items() if verdict.state == "excluded" and c not in confirmed}

    owed: dict[str, str] = {}
    for condition, why in _owed(flags, presentations, plausibility):
        owed.setdefault(condition, why)
    owed = {c.id: _RANKED for c in named if _is_worth_naming(c, state)} | owed
    owed = {condition: why for condition, why in owed.items() if condition in possible}
    plausible = [c for c in _plausible(possible, state, plausibility, is_pressing) if c not in owed]

    listed = [condition for condition in owed if condition not in confirmed and condition not in excluded]
    for condition in (c for c in plausible if c not in confirmed and c not in excluded):
        count = len(confirmed) + len(listed)
        if count < _USUAL_ALERTS or (count < _MOST_ALERTS and plausibility[condition] >= _WORTH_AN_EXTRA_ALERT):
            listed.append(condition)
    suspected = {condition for flag in flags for condition in flag.suspects}
    listed.sort(key=lambda condition: (condition not in suspected, -plausibility.get(condition, 0)))
    return CannotMiss(
        (
            *(Alert(possible[c], "confirmed", "A result confirms it.", by) for c, by in confirmed.items()),
            *(Alert(possible[c], "open", owed.get(c, _RANKED)) for c in listed),
        ),
        tuple(Excluded(possible[c], excluded[c]) for c in (*owed, *plausible) if c in excluded),
    )


def _confirmed(results: Mapping[str, Verdict], flags: Sequence[RedFlag], state: State) -> Iterable[tuple[str, str]]:
    for flag in (flag for flag in flags if flag.confirms):
        names = [in_sentence(state.vocabulary[finding].name) for finding in flag.findings]
        is_certain = all(state.case.status.get(finding) == "present" for finding in flag.findings)
        if is_certain:
            yield flag.confirms, ", ".join(flag.values) or " with ".join(names)
    for condition, verdict in results.items():
        is_plainest = verdict.weight > 0 and patient_rules()["plainest_form"].get(verdict.finding) == condition
        if verdict.state == "confirmed" or is_plainest:
            yield condition, verdict.by


def _is_dangerous(condition: Condition, state: State) -> bool:
    return bool(condition.exclude_by) or condition.urgency_with(state.new) == "emergency"


def _is_worth_naming(condition: Condition, state: State) -> bool:
    return _is_dangerous(condition, state) and could_be(condition, state) and condition.id not in named_in("obvious")


def _plausibility(
    graph: DiagnosticGraph, state: State, belief: Belief, results: Mapping[str, Verdict]
) -> dict[str, float]:
    """An excluded condition is as plausible as it was before its result, so that its exclusion is worth telling."""
    score = belief.score.copy()
    for condition_id, verdict in results.items():
        if verdict.state == "excluded":
            score[graph.column[condition_id]] -= verdict.weight
    open_minded = np.maximum(belief.probability, shares(score * _OPEN_MIND))
    plausibility = {}
    for column in np.flatnonzero(open_minded >= _WORTH_IT_UNASKED):
        condition = graph.conditions[column]
        chances = open_minded if _deserves_an_open_mind(condition, state) else belief.probability
        plausibility[condition.id] = float(chances[column]) * _haste(condition, state)
    return plausibility


def _deserves_an_open_mind(condition: Condition, state: State) -> bool:
    """What is time-critical often comes with none of its usual complaints. Anything else needs one."""
    presents_so = not condition.presents or not state.current.isdisjoint(condition.presents)
    return presents_so or condition.id in named_in("time_critical")


def _haste(condition: Condition, state: State) -> float:
    """Return how much a delay costs, as a multiple of what it costs in most emergencies."""
    if condition.id in named_in("time_critical"):
        return _TIME_CRITICAL_HASTE
    if condition.urgency_with(state.new) != condition.urgency:
        return _WORSENED_HASTE
    return _HASTE.get(condition.urgency, _LEAST_HASTE)


def _owed(
    flags: Sequence[RedFlag], presentations: Sequence[Presentation], plausibility: Mapping[str, float]
) -> Iterable[tuple[str, str]]:
    """Yield the conditions that are listed however they rank, each with why."""
    for flag in flags:
        for condition in flag.suspects:
            yield condition, f"Red flag: {in_sentence(flag.name)}."
    for presentation in presentations:
        for condition in presentation.conditions:
            if presentation.is_foremost or plausibility.get(condition, 0) >= _WORTH_IT_UNASKED:
                yield condition, f"{presentation.name}."


def _plausible(
    possible: Mapping[str, Condition], state: State, plausibility: Mapping[str, float], is_pressing: bool
) -> list[str]:
    """Return the dangerous conditions that the findings point to, the most plausible first."""
    if not is_pressing and not state.has_complaint and not state.has_new_result:
        return []  # a review: what the patient once had is no alert
    least = _WORTH_AN_ALERT if is_pressing else _WORTH_IT_UNHURRIED
    likely_enough = (possible[c] for c, worth in plausibility.items() if worth >= least and c in possible)
    found = [condition.id for condition in likely_enough if _is_worth_naming(condition, state)]
    found = [condition for condition in found if plausibility[condition] >= _CONTENDS or _has_grounds(condition, state)]
    return sorted(found, key=lambda condition: -plausibility[condition])


def _has_grounds(condition: str, state: State) -> bool:
    """A snake bite is not worth excluding after a dog's."""
    grounds = patient_rules()["listed_only_with"].get(condition)
    return grounds is None or not state.current.isdisjoint(grounds.split())


def could_be(condition: Condition, state: State) -> bool:
    """Say whether the patient is in the circumstance that a condition requires, such as having just given birth."""
    there = state.current | ({"pregnant"} if MAY_BE_PREGNANT in state.current else set())
    return not condition.requires or not there.isdisjoint(condition.requires)
