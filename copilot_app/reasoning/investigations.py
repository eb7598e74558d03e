"""What test results, and circumstances such as a removed appendix, do to each condition."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief
from copilot_app.reasoning.evidence import Evidence
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.packs.types import Need, NormalResult
from kg_builder.vocabulary.types import Vocabulary

ONLY_JUST = "a value that is only just abnormal"
OVERRULED = "a typical picture, but a result against it"

# No exclusion is certain: the result may be wrong, or misread.
_EXCLUDED_NATS = math.log(0.002)
_CONFIRMED_NATS = math.log(12)
_BEST_SENSITIVITY = 0.995  # so that an exclusion always outweighs a result that is none
_STRONG_NATS = math.log(0.11)  # a test that shows nine cases in ten, or more
_SUREST_NATS = math.log(9)  # the highest odds that a picture alone earns against such a test
_MILD = 0.2  # of the way from the limit of normal to a grossly abnormal value
_VISIT_DAYS = 1.0  # how long after the first message a later one may come


@dataclass(frozen=True)
class Verdict:
    """What the results say of one condition. With `open`, they only make it more or less likely."""

    state: Literal["open", "confirmed", "excluded"]
    by: str  # the result, in words
    finding: str  # the stated finding that carries the weight
    weight: float  # a natural-log likelihood ratio
    of_degree: bool = False  # it says how abnormal the finding is, and is a term beside the finding's own weight


def verdicts(graph: DiagnosticGraph, case: Case) -> dict[str, Verdict]:
    """Return the strongest result for each condition that has one. A positive result overrules any normal one.

    A test that is unknown, pending, doubtful or from before this illness gives none.
    """
    found: dict[str, Verdict] = {}
    for result in graph.pack.normal_results:
        for condition, verdict in _against(result, case, graph.vocabulary):
            if condition not in found or verdict.weight < found[condition].weight:
                found[condition] = verdict
    # The results that name a single condition come last, and stand.
    for finding, conditions in sorted(graph.pack.confirming_results.items(), key=lambda item: -len(item[1])):
        if _is_now(case, finding, "present"):
            state: Literal["open", "confirmed"] = "confirmed" if len(conditions) == 1 else "open"
            verdict = Verdict(state, graph.vocabulary[finding].name, finding, _CONFIRMED_NATS)
            found |= dict.fromkeys(conditions, verdict)
    return found


def with_results(graph: DiagnosticGraph, case: Case, belief: Belief) -> Belief:
    """Put each verdict's weight among the findings' weights, where "why?" shows it.

    A normal result's weight replaces the one that the graph gave it, so that it counts once. A positive one's is added.
    """
    found = {graph.column[condition]: verdict for condition, verdict in verdicts(graph, case).items()}
    if not found:
        return belief
    if degrees := {column: verdict for column, verdict in found.items() if verdict.of_degree}:
        belief = belief.plus(ONLY_JUST, _weights(degrees, belief))
    results = {column: verdict for column, verdict in found.items() if column not in degrees}
    present = {column: verdict for column, verdict in results.items() if case.status[verdict.finding] != "absent"}
    absent = {column: verdict for column, verdict in results.items() if column not in present}
    belief = replace(
        belief, positive=_rewritten(belief.positive, present), negative=_rewritten(belief.negative, absent)
    )
    return _overruled(belief, found)


def _rewritten(evidence: Evidence, found: Mapping[int, Verdict]) -> Evidence:
    findings = tuple(dict.fromkeys((*evidence.findings, *(verdict.finding for verdict in found.values()))))
    weights = np.pad(evidence.weights, ((0, len(findings) - len(evidence.findings)), (0, 0)))
    for column, verdict in found.items():
        cell = findings.index(verdict.finding), column
        weights[cell] = verdict.weight + (weights[cell] if verdict.weight > 0 else 0.0)
    return replace(evidence, findings=findings, weights=weights)


def _weights(found: Mapping[int, Verdict], belief: Belief) -> Floats:
    weights = np.zeros_like(belief.score)
    weights[list(found)] = [verdict.weight for verdict in found.values()]
    return weights


def _overruled(belief: Belief, found: Mapping[int, Verdict]) -> Belief:
    """Limit the odds that the conditions with a strong result against them had, together, before it.

    A textbook picture scores thousands to one, which is surer than it ever proves, and no test could overturn that.
    """
    against = _weights(found, belief)
    doubted = against <= _STRONG_NATS
    if not doubted.any() or not belief.possible[~doubted].any():
        return belief
    before = belief.score - np.minimum(against, 0)
    excess = np.logaddexp.reduce(before[doubted]) - np.logaddexp.reduce(before[~doubted]) - _SUREST_NATS
    return belief.plus(OVERRULED, np.where(doubted, -excess, 0.0)) if excess > 0 else belief


def _against(result: NormalResult, case: Case, vocabulary: Vocabulary) -> Iterator[tuple[str, Verdict]]:
    finding = _met_by(result.needs[0], case, vocabulary)
    if finding is None or not all(_met_by(need, case, vocabulary) for need in result.needs[1:]):
        return
    if any(case.status.get(other, "absent") != "absent" for other in result.unless):
        return
    if not _is_in_time(result, case, finding):
        return
    for condition, sensitivity in result.sensitivity.items():
        weight = math.log1p(-min(sensitivity, _BEST_SENSITIVITY))
        yield condition, Verdict("open", result.name, finding, weight, of_degree=result.needs[0].state == "mild")
    for condition in result.excludes:
        yield condition, Verdict("excluded", result.name, finding, _EXCLUDED_NATS)


def _met_by(need: Need, case: Case, vocabulary: Vocabulary) -> str | None:
    """Return the stated finding that meets a need, if one does."""
    finding = need.finding
    if case.status.get(finding) != ("absent" if need.state in ("absent", "twice") else "present"):
        return None
    if need.state == "mild":
        return finding if _is_mild(case, finding) else None
    if need.state == "had":
        return finding
    if need.state == "present":
        forms = (finding, *sorted(vocabulary.descendants[finding]))
        return next((form for form in forms if _is_now(case, form, "present")), None)
    today = [m for m in case.mentions if (m.finding, m.subject, m.time) == (finding, "patient", "current")]
    # A value that has come back to normal, as a glucose does with treatment, says nothing against the illness.
    if any(mention.status != "absent" for mention in today):
        return None
    if need.state == "twice":
        readings = {(m.measurement.value, m.measurement.when) for m in today if m.measurement}
        return finding if len(readings) > 1 else None
    # A normal chest X-ray shows no pneumothorax, but "not pregnant" is no negative pregnancy test.
    wider = sorted(f for f in vocabulary.ancestors[finding] if vocabulary[f].kind == vocabulary[finding].kind)
    return next((form for form in (*wider, finding) if _is_now(case, form, "absent")), None)


def _is_mild(case: Case, finding: str) -> bool:
    """Say whether a finding was measured, and only just abnormal. One that was worse before treatment is not."""
    values = {
        m.measurement.value if m.measurement else None
        for m in case.mentions
        if (m.finding, m.subject, m.time, m.status) == (finding, "patient", "current", "present")
    }
    return len(values) == 1 and _is_now(case, finding, "present") and 0 < case.abnormality.get(finding, 0) <= _MILD


def _is_now(case: Case, finding: str, status: str) -> bool:
    mention = case.stated.get(finding)
    if mention is None or mention.resolved or mention.time != "current":
        return False
    return mention.status == status == case.status[finding]


def _is_in_time(result: NormalResult, case: Case, finding: str) -> bool:
    """A result with no time of its own is as old as the illness if they were told together, else up to a day older."""
    exactly = case.duration_of(finding)
    at_least = case.duration_days if exactly is None else exactly
    at_most = at_least + _VISIT_DAYS if exactly is None and at_least is not None else exactly
    early_enough = result.under_days is None or (at_most is not None and at_most <= result.under_days)
    late_enough = result.over_days is None or (at_least is not None and at_least >= result.over_days)
    return early_enough and late_enough
