"""Take one patient through the product. Nothing here sees a label."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from copilot_app.consultation.events import Consultation, Event
from copilot_app.copilot import Copilot
from copilot_app.reasoning.also_consider import LISTED
from copilot_app.reasoning.assessment import Assessment
from ehr_store.sources.ddxplus import evidence_of
from eval.ddxplus.patient import RowPatient, evidences_by_topic

MOST_QUESTIONS = 30
QUESTION_COUNTS = (0, 3, 5, 10, 15)
HIDDEN_SHARES = (0.25, 0.5, 0.75)
_QUESTIONS_AFTER_HIDING = 5


class Protocol(StrEnum):
    WHOLE = "whole"
    INTERVIEW = "interview"
    TEXT = "text"


@dataclass(frozen=True)
class Verdict:
    ranking: tuple[str, ...]
    probability: float | None = None  # of the first


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    differential: tuple[str, ...]
    questions: int = 0
    positives_asked: float | None = None
    stages: Mapping[str, Verdict] = field(default_factory=dict)  # with less known, or after so many questions
    systems: Mapping[str, Verdict] = field(default_factory=dict)  # the baselines


@dataclass(frozen=True)
class _Step:
    assessment: Assessment
    asked: tuple[str, ...]  # evidences


def verdict_of(assessment: Assessment) -> Verdict:
    ranked = assessment.differential
    return Verdict(tuple(candidate.condition.id for candidate in ranked), ranked[0].probability if ranked else 0.0)


def after_questions(count: int) -> str:
    return f"after {count} questions"


def run_protocol(
    copilot: Copilot, protocol: Protocol, patient: RowPatient, release: Mapping[str, Any], stages: bool
) -> tuple[Assessment, Outcome]:
    """`stages` adds the side experiments, which cost more than the protocol does."""
    if protocol is Protocol.INTERVIEW:
        return _interview(copilot, patient)
    if protocol is Protocol.TEXT:
        assessment = copilot.assess_text(patient.as_text(release))
    else:
        assessment = copilot.assess(Consultation((patient.whole(),)))
    hidden = _with_findings_hidden(copilot, patient) if stages and protocol is Protocol.WHOLE else {}
    return assessment, Outcome(verdict_of(assessment), _differential(assessment), stages=hidden)


def _differential(assessment: Assessment) -> tuple[str, ...]:
    likely = (candidate.condition.id for candidate in assessment.differential if candidate.probability > LISTED)
    return (*likely, *assessment.also_consider)


def _steps(copilot: Copilot, patient: RowPatient, start: Event) -> Iterator[_Step]:
    """Answer the first question on screen, for as long as its answer is expected to tell anything."""
    consultation, asked = Consultation((start,)), tuple[str, ...]()
    while len(asked) <= MOST_QUESTIONS:
        assessment = copilot.assess(consultation)
        yield _Step(assessment, asked)
        if not assessment.questions or not assessment.questions[0].gain_bits:
            return
        asked += tuple(evidences_by_topic()[assessment.questions[0].id])
        consultation = consultation.then(patient.answer(assessment.questions[0]))


def _after(steps: Sequence[_Step], count: int) -> Verdict:
    return verdict_of(next(step for step in reversed(steps) if len(step.asked) <= count).assessment)


def _interview(copilot: Copilot, patient: RowPatient) -> tuple[Assessment, Outcome]:
    steps: list[_Step] = []
    stop = None
    for step in _steps(copilot, patient, patient.opening()):
        steps.append(step)
        stop = stop or (step if step.assessment.settled else None)
        if stop and len(step.asked) >= max(QUESTION_COUNTS):  # accuracy by question count goes on past the stop
            break
    stop = stop or steps[-1]
    known = patient.positive.keys() & {evidence_of(patient.seen.initial), *stop.asked}
    return stop.assessment, Outcome(
        verdict_of(stop.assessment),
        _differential(stop.assessment),
        questions=len(stop.asked),
        positives_asked=len(known) / max(len(patient.positive), 1),
        stages={after_questions(count): _after(steps, count) for count in QUESTION_COUNTS},
    )


def _with_findings_hidden(copilot: Copilot, patient: RowPatient) -> dict[str, Verdict]:
    stages = {}
    for share in HIDDEN_SHARES:
        steps: list[_Step] = []
        for step in _steps(copilot, patient, patient.partly_hidden(share)):
            steps.append(step)
            if len(step.asked) >= _QUESTIONS_AFTER_HIDING:
                break
        stages[f"{share:.0%} hidden"] = _after(steps, 0)
        stages[f"{share:.0%} hidden, {after_questions(_QUESTIONS_AFTER_HIDING)}"] = _after(
            steps, _QUESTIONS_AFTER_HIDING
        )
    return stages
