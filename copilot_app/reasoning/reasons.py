"""The reasons behind a ranking: findings for and against, subcategories, and what tells the leaders apart."""

from collections import Counter
from collections.abc import Sequence

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Candidate, Difference, Weight
from copilot_app.reasoning.belief import Belief
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.graph.queries import differences
from kg_builder.packs.types import Condition

_WORTH_SHOWING = 0.1


def known_conditions(graph: DiagnosticGraph, case: Case) -> tuple[Condition, ...]:
    present = set(case.present)
    return tuple(condition for condition in graph.conditions if not present.isdisjoint(condition.known_as))


def finding_weights(case: Case, belief: Belief, column: int) -> list[Weight]:
    """Return every finding's weight for one condition, the strongest support first."""
    weights = [
        Weight(finding, weight, case.status.get(finding, "absent"))
        for evidence in (belief.positive, belief.negative)
        for finding, weight in zip(evidence.findings, evidence.weights[:, column].tolist(), strict=True)
        if weight
    ]
    return sorted(weights, key=lambda weight: -weight.weight)


def _is_own(graph: DiagnosticGraph, weight: Weight, column: int) -> bool:
    """A weight that is only borrowed from look-alikes is no reason that a clinician could check in the pack."""
    vocabulary = graph.vocabulary
    forms = {weight.finding} | (vocabulary.ancestors[weight.finding] - vocabulary.heads.keys())
    return weight.status == "absent" or bool(graph.described[graph.rows(forms), column].any())


def candidate(
    graph: DiagnosticGraph, case: Case, belief: Belief, column: int, in_pack: float, causes: Sequence[Condition]
) -> Candidate:
    """`causes` are the conditions that are known or rank higher, of which this one may be a complication."""
    condition = graph.conditions[column]
    weights = [weight for weight in finding_weights(case, belief, column) if abs(weight.weight) >= _WORTH_SHOWING]
    return Candidate(
        condition=condition,
        probability=float(belief.probability[column]) * in_pack,
        supporting=tuple(w for w in weights if w.weight > 0 and w.finding in case.stated and _is_own(graph, w, column)),
        opposing=tuple(w for w in reversed(weights) if w.weight < 0),
        complicates=tuple(
            dict.fromkeys(c.id for c in causes if c.id in condition.caused_by or condition.id in c.complications)
        ),
    )


def leading_subcategories(graph: DiagnosticGraph, belief: Belief, in_pack: float) -> tuple[tuple[str, float], ...]:
    totals: Counter[str] = Counter()
    for condition, probability in zip(graph.conditions, belief.probability.tolist(), strict=True):
        totals[condition.subcategory] += probability * in_pack
    return tuple(totals.most_common(3))


def leading_differences(graph: DiagnosticGraph, case: Case, ranked: Sequence[Candidate]) -> tuple[Difference, ...]:
    return tuple(
        Difference(c.finding, c.favours, c.over, case.status.get(c.finding, "absent" if case.complete else None))
        for rival in ranked[1:3]
        for c in differences(graph, ranked[0].condition.id, rival.condition.id, limit=3)
    )
