"""The diagnoses that together explain a case: the leading one, and others for what it leaves over."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief
from copilot_app.reasoning.families import relatives
from copilot_app.reasoning.investigations import verdicts
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.types import Condition, Pack
from kg_builder.reading.types import Mention

_OBSERVED = ("symptom", "sign", "test")
_MOST_PROBLEMS = 3
_USUAL = 0.15  # a condition accounts for a finding that this share of its patients have
_OWN_NATS = 6.0  # how surprising the findings, two at least, must be that only a further problem explains
_KNOWN_NATS = 4.0  # the same for a disease that the patient is known to have, or a drug that they take
_LIKELY_ENOUGH = 0.4  # of the further problem and its family, on the findings that were left over
_LIKELY_ENOUGH_EMERGENCY = 0.2  # it costs more to leave one out
_CEILING = 0.9  # a further problem rests on the first one being right


@dataclass(frozen=True)
class Problem:
    condition: Condition
    probability: float  # for a further problem: given the findings that the earlier ones leave over
    findings: tuple[str, ...]  # what it explains, and no earlier problem does
    known: bool = False  # the patient is already known to have it


@dataclass(frozen=True)
class Clash:
    treating: Condition
    harms: Condition
    text: str


def find_problems(
    graph: DiagnosticGraph, case: Case, first: Condition, probability: float, believe: Callable[[Case], Belief]
) -> tuple[Problem, ...]:
    """Return the leading condition, then any that the rest of today's findings call for. `believe` ranks a case."""
    today = _todays_findings(graph, case)
    problems = [Problem(first, probability, _explained(graph, first, today))]
    while len(problems) < _MOST_PROBLEMS:
        left = _left_over(graph, case, today, problems)
        further = _confirmed(graph, case, left, problems) or _likeliest(graph, case, left, problems, believe)
        if further is None:
            break
        problems.append(further)
    return tuple(problems)


def treatment_clashes(pack: Pack, problems: Sequence[Problem]) -> tuple[Clash, ...]:
    """Return where the usual drugs for one problem can harm the patient through another."""
    return tuple(
        Clash(treating, harms, clash.text)
        for treating, harms in permutations((problem.condition for problem in problems), 2)
        for clash in pack.treatment_clashes
        if harms.id in clash.conditions and not set(clash.drug_classes).isdisjoint(treating.drug_classes)
    )


def _todays_findings(graph: DiagnosticGraph, case: Case) -> list[str]:
    """The most specific symptoms, signs and results of this illness, without the review of systems."""
    found = [
        finding
        for finding in case.present
        if graph.vocabulary[finding].kind in _OBSERVED
        and case.stated[finding].time == "current"
        and case.stated[finding].salience in ("complaint", "today")
    ]
    implied = {ancestor for finding in found for ancestor in graph.vocabulary.ancestors[finding]}
    return [finding for finding in found if finding not in implied]


def _explained(
    graph: DiagnosticGraph, condition: Condition, findings: Iterable[str], least: float = 0.0
) -> tuple[str, ...]:
    column = graph.column[condition.id]

    def explains(row: int) -> bool:
        more_than_anyone = graph.log_ratio[row, column] > 0
        return bool(graph.described[row, column] and more_than_anyone and graph.frequency[row, column] >= least)

    return tuple(finding for finding in findings if explains(graph.row[finding]))


def _left_over(graph: DiagnosticGraph, case: Case, today: list[str], problems: Sequence[Problem]) -> list[str]:
    """What no problem so far, nor another of its family, explains in that form or a closely related one."""
    vocabulary = graph.vocabulary
    conditions = [graph.pack.conditions[c] for p in problems for c in relatives(graph.pack, p.condition.id)]
    explained = {finding for condition in conditions for finding in _explained(graph, condition, today)}

    def is_covered(finding: str) -> bool:
        wider = [parent for parent in vocabulary[finding].parents[:1] if parent not in vocabulary.heads]
        return any(_explained(graph, problem.condition, wider, _USUAL) for problem in problems) or any(
            _overlap(case.stated[finding], case.stated[other]) for other in explained
        )

    return [finding for finding in today if finding not in explained and not is_covered(finding)]


def _overlap(one: Mention, other: Mention) -> bool:
    if not (one.span and other.span) or one.message != other.message:
        return False
    return one.span[0] < other.span[1] and other.span[0] < one.span[1]


def _confirmed(graph: DiagnosticGraph, case: Case, left: list[str], problems: Sequence[Problem]) -> Problem | None:
    if graph.pack.confirming_results.keys().isdisjoint(left):
        return None
    for condition_id, verdict in verdicts(graph, case).items():
        if verdict.state == "confirmed" and verdict.finding in left and _is_new(graph.pack, condition_id, problems):
            condition = graph.pack.conditions[condition_id]
            return Problem(condition, _CEILING, _explained(graph, condition, left))
    return None


def _likeliest(
    graph: DiagnosticGraph, case: Case, left: list[str], problems: Sequence[Problem], believe: Callable[[Case], Belief]
) -> Problem | None:
    if _surprise(graph, left) < _KNOWN_NATS:
        return None
    belief = believe(_narrowed(graph, case, left))
    column = int(np.argmax(belief.score))
    condition = graph.conditions[column]
    own = _explained(graph, condition, left, _USUAL)
    known = any(case.status.get(finding) == "present" for finding in condition.known_as)
    from_a_drug = any(
        graph.vocabulary[finding].kind == "drug" and case.status.get(finding) == "present"
        for finding in condition.requires
    )
    surprise = _surprise(graph, own)
    enough = surprise >= _KNOWN_NATS if known or from_a_drug else len(own) > 1 and surprise >= _OWN_NATS
    with_family = sum(belief.probability[graph.column[member]] for member in relatives(graph.pack, condition.id))
    stands = (
        _is_new(graph.pack, condition.id, problems)
        and with_family >= (_LIKELY_ENOUGH_EMERGENCY if condition.urgency == "emergency" else _LIKELY_ENOUGH)
        and enough
        and not graph.vocabulary.with_ancestors(left).isdisjoint(condition.presents)
        and not _is_rival(graph, condition, problems[0])
    )
    probability = _CEILING * float(belief.probability[column])
    return Problem(condition, probability, _explained(graph, condition, left), known) if stands else None


def _is_new(pack: Pack, condition_id: str, problems: Sequence[Problem]) -> bool:
    return all(condition_id not in relatives(pack, problem.condition.id) for problem in problems)


def _is_rival(graph: DiagnosticGraph, condition: Condition, first: Problem) -> bool:
    """One that also explains most of what the first does is an alternative to it, and belongs in the differential."""
    shared = _explained(graph, condition, first.findings)
    return _surprise(graph, shared) >= 0.6 * _surprise(graph, first.findings)


def _surprise(graph: DiagnosticGraph, findings: Iterable[str]) -> float:
    return sum(-math.log(graph.vocabulary[finding].rate) for finding in findings)


def _narrowed(graph: DiagnosticGraph, case: Case, left: list[str]) -> Case:
    """The case with only these complaints. History, drugs and denials stay. The duration was the first problem's."""
    background = [f for f in case.present if graph.vocabulary[f].kind not in _OBSERVED]
    stated = {finding: case.stated[finding] for finding in (*left, *background, *case.absent)}
    there = graph.vocabulary.with_ancestors((*left, *background))
    return replace(
        case,
        mentions=tuple(mention for mention in case.mentions if mention.finding in stated),
        unread=(),
        duration_days=None,
        stated=stated,
        status={finding: status for finding, status in case.status.items() if status == "absent" or finding in there},
        abnormality={finding: degree for finding, degree in case.abnormality.items() if finding in there},
    )
