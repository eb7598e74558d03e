"""The cannot-miss list: what the presentation, the red flags and the ranking oblige a clinician to exclude."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.reasoning.belief import Belief, shares
from copilot_app.reasoning.investigations import Verdict, verdicts
from copilot_app.safety.presentations import Presentation
from copilot_app.safety.state import MAY_BE_PREGNANT, State
from copilot_app.safety.types import Alert, Excluded, RedFlag
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_OPEN_MIND = 0.7  # the evidence counts for less than in the ranking: a likelier rival excludes nothing
_HASTE = {"emergency": 1.0, "urgent": 0.2}  # a cancer must not crowd out what kills today
_LEAST_HASTE = 0.1
_USUAL_ALERTS, _MOST_ALERTS = 3, 6
_WORTH_AN_ALERT, _WORTH_AN_EXTRA_ALERT = 0.004, 0.012
_WORTH_IT_UNASKED = 0.001  # for a presentation that is not what brought the patient in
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
    named: Condition | None,
) -> CannotMiss:
    """`named` is the condition that the urgency's reason names."""
    results = verdicts(graph, state.case)
    plausibility = _plausibility(graph, belief, results)
    owed = {named.id: _RANKED} if named and _is_dangerous(named, state) else {}
    owed |= dict(reversed(list(_owed(graph, flags, presentations, plausibility))))
    owed = {c: why for c, why in owed.items() if c in graph.column and belief.possible[graph.column[c]]}
    plausible = [c.id for c in _plausible(graph, state, belief, plausibility) if c.id not in owed]

    def is_in(condition: str, wanted: str) -> bool:
        return condition in results and results[condition].state == wanted

    confirmed = [
        condition
        for condition in results
        if is_in(condition, "confirmed")
        and _is_dangerous(graph.pack.conditions[condition], state)
        and belief.possible[graph.column[condition]]
    ]
    listed = [*confirmed, *(c for c in owed if c not in confirmed and not is_in(c, "excluded"))]
    for condition in (c for c in plausible if c not in confirmed and not is_in(c, "excluded")):
        needed = _WORTH_AN_ALERT if len(listed) < _USUAL_ALERTS else _WORTH_AN_EXTRA_ALERT
        if len(listed) < _MOST_ALERTS and plausibility[graph.column[condition]] >= needed:
            listed.append(condition)
    listed.sort(key=lambda condition: (condition not in confirmed, -plausibility[graph.column[condition]]))
    conditions = graph.pack.conditions
    return CannotMiss(
        tuple(
            Alert(conditions[c], "confirmed", "A result confirms it.", results[c].by)
            if c in confirmed
            else Alert(conditions[c], "open", owed.get(c, _RANKED))
            for c in listed
        ),
        tuple(Excluded(conditions[c], results[c].by) for c in (*owed, *plausible) if is_in(c, "excluded")),
    )


def _is_dangerous(condition: Condition, state: State) -> bool:
    return bool(condition.exclude_by) or condition.urgency_with(state.current) == "emergency"


def _plausibility(graph: DiagnosticGraph, belief: Belief, results: Mapping[str, Verdict]) -> Floats:
    """An excluded condition is as plausible as it was before its result, so that its exclusion is worth telling."""
    score = belief.score.copy()
    for condition, verdict in results.items():
        if verdict.state == "excluded":
            score[graph.column[condition]] -= verdict.weight
    haste = np.array([_HASTE.get(condition.urgency, _LEAST_HASTE) for condition in graph.conditions])
    return np.asarray(np.maximum(belief.probability, shares(score * _OPEN_MIND)) * haste)


def _owed(
    graph: DiagnosticGraph, flags: Sequence[RedFlag], presentations: Sequence[Presentation], plausibility: Floats
) -> Iterable[tuple[str, str]]:
    """Yield the conditions that are listed however they rank, each with why."""
    for flag in flags:
        for condition in flag.suspects:
            yield condition, f"Red flag: {in_sentence(flag.name)}."
    for presentation in presentations:
        for condition in filter(graph.column.__contains__, presentation.conditions):
            if presentation.is_complaint or plausibility[graph.column[condition]] >= _WORTH_IT_UNASKED:
                yield condition, f"{presentation.name}."


def _plausible(graph: DiagnosticGraph, state: State, belief: Belief, plausibility: Floats) -> list[Condition]:
    """Return the dangerous conditions that the findings point to, the most plausible first."""
    columns = np.flatnonzero(belief.possible & (plausibility >= _WORTH_AN_ALERT))
    ranked = (graph.conditions[column] for column in columns[np.argsort(-plausibility[columns], kind="stable")])
    return [condition for condition in ranked if _is_dangerous(condition, state) and could_be(condition, state)]


def could_be(condition: Condition, state: State) -> bool:
    """Say whether the patient is in the circumstance that a condition requires, such as having just given birth."""
    there = state.current | ({"pregnant"} if MAY_BE_PREGNANT in state.current else set())
    return not condition.requires or not there.isdisjoint(condition.requires)
