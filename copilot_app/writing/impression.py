"""What the assessment concludes, as phrases for a document. Doubt is put in words, and never as a probability."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Literal

from copilot_app.consultation.case import Case
from copilot_app.copilot import Copilot
from copilot_app.drugs import review_drugs
from copilot_app.drugs.report import load_lines, suspect_line
from copilot_app.output.danger import overriding_danger
from copilot_app.reasoning.assessment import Assessment
from copilot_app.reasoning.cautions import cautions
from copilot_app.reasoning.problems import Problem
from copilot_app.safety.first_steps import referral
from copilot_app.safety.types import Alert
from copilot_app.scores import Score, offered_scores
from copilot_app.writing.phrases import can_follow_no, is_qualifier, name_of
from copilot_app.writing.prose import rules
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import Vocabulary, in_sentence

Certainty = Literal["confirmed", "likely", "possible"]

_MOST_REASONS, _MOST_ALTERNATIVES, _MOST_SUSPECTS = 4, 2, 3
_WORTH_NAMING = 0.05  # the probability of an alternative
_TELLING_NATS = 0.5
_LOADS_MATTER_YEARS = 65
_NO_BETTER = re.compile(r"(?:,? or |, |^)no better in ([\w ]+? (?:day|week|month)s?)(?=[,.])", re.IGNORECASE)


@dataclass(frozen=True)
class Diagnosis:
    condition: Condition
    certainty: Certainty
    grounds: tuple[str, ...]
    against: tuple[str, ...]
    cautions: tuple[str, ...]

    @property
    def can_be_told(self) -> bool:
        """Whether a leaflet may name it. A guess, or bad news, is for the clinician to give."""
        sensitive = any(code.startswith(tuple(rules()["told_in_person"])) for code in self.condition.icd10)
        return self.certainty != "possible" and not sensitive


@dataclass(frozen=True)
class Impression:
    diagnoses: tuple[Diagnosis, ...]  # none if no known condition explains the findings
    own_words: str  # the clinician's latest working diagnosis
    danger: Condition | None  # what must be dealt with, although the diagnoses are likelier
    alternatives: tuple[Condition, ...]
    not_excluded: tuple[Alert, ...]  # besides the diagnoses themselves
    also_confirmed: tuple[Alert, ...]
    ruled_out: tuple[Condition, ...]  # by the clinician
    unexplained: tuple[str, ...]
    pending: tuple[str, ...]
    scores: tuple[Score, ...]
    clashes: tuple[str, ...]
    drugs: tuple[str, ...]
    red_flags: tuple[str, ...]
    first_actions: tuple[str, ...]
    warnings: tuple[str, ...]  # what should bring the patient back
    at_risk_of_self_harm: bool

    @property
    def danger_signs(self) -> tuple[str, ...]:
        """The warnings without "no better in a week", which is no reason to get help straight away."""
        signs = (_NO_BETTER.sub("", warning).removeprefix(",").strip().removeprefix("or ") for warning in self.warnings)
        return tuple(sign for sign in signs if sign != ".")

    @property
    def review_after(self) -> str:
        """How long to wait for things to get better. Where problems differ in this, each period is given."""
        return " or ".join(dict.fromkeys(period for warning in self.warnings for period in _NO_BETTER.findall(warning)))


def impression(assessment: Assessment, copilot: Copilot) -> Impression:
    vocabulary, triage = copilot.vocabulary, assessment.triage
    problems = () if assessment.confidence == "out_of_scope" else assessment.problems
    named = {problem.condition.id for problem in problems}
    alerts = [alert for alert in triage.alerts if alert.condition.id not in named]
    named |= {alert.condition.id for alert in alerts} | {entry.condition.id for entry in triage.excluded}
    rivals = [c.condition for c in assessment.differential if c.probability >= _WORTH_NAMING and problems]
    review = review_drugs(assessment.case, vocabulary)
    suspects = [suspect for suspect in review.suspects if suspect.timing != "after"][:_MOST_SUSPECTS]
    blamed = vocabulary.with_descendants(finding for suspect in suspects for finding in suspect.findings)
    is_old = (assessment.case.patient.age_years or 0) >= _LOADS_MATTER_YEARS
    loads = load_lines(review, only_high=True) if is_old or suspects else []
    flags = [in_sentence(flag.name) for flag in triage.red_flags]
    return Impression(
        diagnoses=tuple(_diagnosis(problem, assessment, copilot) for problem in problems),
        own_words=next((phrase.text for phrase in reversed(assessment.case.working_diagnosis)), ""),
        danger=overriding_danger(assessment) if triage.urgency in ("emergency", "urgent") else None,
        alternatives=tuple(rival for rival in rivals if rival.id not in named)[:_MOST_ALTERNATIVES],
        not_excluded=tuple(alert for alert in alerts if alert.state == "open"),
        also_confirmed=tuple(alert for alert in alerts if alert.state == "confirmed"),
        ruled_out=tuple(c for c in copilot.graph.conditions if c.id in assessment.case.ruled_out),
        unexplained=_unexplained(assessment, blamed, vocabulary) if problems else (),
        pending=tuple(dict.fromkeys(_check(finding, vocabulary) for finding in triage.pending)),
        scores=tuple(filter(_worth_quoting, offered_scores(assessment, vocabulary) if assessment.differential else ())),
        clashes=tuple(dict.fromkeys(clash.text for clash in assessment.clashes)),
        drugs=(*(suspect_line(suspect, vocabulary) for suspect in suspects), *loads),
        red_flags=tuple(flag for flag in flags if not any(other.startswith(f"{flag} ") for other in flags)),
        first_actions=_first_actions(assessment, problems),
        warnings=tuple(dict.fromkeys(each.condition.return_if for each in problems if each.condition.return_if)),
        at_risk_of_self_harm=any(assessment.case.status.get(f, "absent") != "absent" for f in rules()["crisis_line"]),
    )


def _diagnosis(problem: Problem, assessment: Assessment, copilot: Copilot) -> Diagnosis:
    condition, vocabulary, leader = problem.condition, copilot.vocabulary, assessment.differential[0]
    leads = condition.id == leader.condition.id
    confirming = [a.by for a in assessment.triage.alerts if a.condition.id == condition.id and a.state == "confirmed"]
    applying = cautions(condition, assessment.case, copilot.safety).apply
    if confirming:
        return Diagnosis(condition, "confirmed", tuple(map(in_sentence, confirming)), (), applying)
    supporting = [w.finding for w in leader.supporting if w.status == "present" and w.weight >= _TELLING_NATS]
    opposing = [w for w in leader.opposing if leads and w.status == "absent" and -w.weight >= _TELLING_NATS]
    lacking = [vocabulary[weight.finding] for weight in opposing]
    return Diagnosis(
        condition,
        "likely" if leads and assessment.confidence == "good" else "possible",
        _names(supporting if leads else problem.findings, assessment.case, vocabulary),
        tuple(in_sentence(each.name) for each in lacking[:2] if can_follow_no(each)),
        applying,
    )


def _first_actions(assessment: Assessment, problems: Iterable[Problem]) -> tuple[str, ...]:
    """Leave out an action that only repeats a condition's work-up or referral, which have their own place."""
    triage = assessment.triage
    conditions = [problem.condition for problem in problems] + [alert.condition for alert in triage.alerts]
    repeats = {"; ".join(condition.tests) for condition in conditions}
    repeats |= {referral(condition, assessment.case).rstrip(".") for condition in conditions}
    return tuple(action.text for action in triage.first_actions if action.text.rstrip(".") not in repeats)


def _names(findings: Iterable[str], case: Case, vocabulary: Vocabulary) -> tuple[str, ...]:
    given = list(findings)
    specific = [finding for finding in given if vocabulary.descendants[finding].isdisjoint(given)]
    return tuple(dict.fromkeys(name_of(finding, case, vocabulary) for finding in specific))[:_MOST_REASONS]


def _unexplained(assessment: Assessment, blamed: Container[str], vocabulary: Vocabulary) -> tuple[str, ...]:
    """`blamed` are the findings that the text lays at the door of a drug."""
    findings = [f for f in assessment.unexplained if f not in blamed and f not in vocabulary.heads]
    findings = [finding for finding in findings if not is_qualifier(vocabulary[finding])]
    return _names(findings, assessment.case, vocabulary)


def _check(finding: str, vocabulary: Vocabulary) -> str:
    """Name the check that would settle a finding: "oxygen saturation" for hypoxia."""
    return str(rules()["checks"].get(finding) or f"any {in_sentence(vocabulary[finding].name)}")


def _worth_quoting(score: Score) -> bool:
    """A score that is mostly unknown, or is nil only for want of its items, would mislead."""
    if score.value is None or score.verdict or not score.missing:
        return score.value is not None
    return score.value > 0 and 2 * len(score.missing) < len(score.items)
