"""The one card that CDS Hooks gives. It is Markdown, and so holds the chart's words only as literal code spans."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from copilot_app.consultation.charts import chart_events
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.output.wording import DISCLAIMER
from copilot_app.reasoning.assessment import Assessment, Candidate
from copilot_app.safety.types import PRESSING
from ehr_store.sources.fhir.chart import RECENT_DAYS, Chart
from ehr_store.sources.fhir.notices import listed
from kg_builder.packs.types import Condition
from kg_builder.reading.measurements.judging import UNIT_WANTED
from kg_builder.vocabulary.types import in_sentence

_PRESENTING = ("symptom", "sign", "test", "exposure")
_SUMMARY_CHARACTERS = 139
_REASONS = 3
_UNREAD_CRITICAL = "The laboratory marks a result as critical, and DxPilot could not read it. Check the results."
_CRITICAL_IN_WORDS = "The laboratory marks a result in words as critical. Check the results."
_CRITICAL_ELSEWHERE = "A result of another encounter is marked critical, and is not counted. Check the results."
_ALARMING_ANSWER = "A question about suicide has a worrying answer that DxPilot does not count. Check the screening."
_LABEL_CHARACTERS = 80
_UNREAD_STORY = "DxPilot could not read why the patient came, and so may have missed a danger."
_IN_A_REPORT = "a report's conclusion names it, which the ranking does not count"
_RED_FLAG = "Red flag"


@dataclass(frozen=True)
class _Danger:
    kind: str
    name: str
    grounds: Sequence[str]
    is_emergency: bool = False

    @property
    def line(self) -> str:
        title = self.name if self.kind == _RED_FLAG else f"{self.kind}: {in_sentence(self.name)}"
        return f"- **{title}**: {'; '.join(self.grounds[:_REASONS])}"


def card_for(copilot: Copilot, chart: Chart, missing: Sequence[str]) -> dict[str, Any] | None:
    """`missing` says what the EHR did not give. There is no card unless a danger shows, or may have gone unread."""
    assessment = copilot.assess(Consultation(chart_events(chart)))
    groups = _dangers(copilot, assessment, chart)
    marked = {
        _UNREAD_CRITICAL: chart.unread_critical,
        _CRITICAL_IN_WORDS: chart.critical_in_words,
        _CRITICAL_ELSEWHERE: chart.critical_elsewhere,
    }
    critical = [sentence for sentence, results in marked.items() if results]
    critical += [_ALARMING_ANSWER] * chart.has_alarming_answer
    named = listed("Marked critical", (_literal(label) for labels in marked.values() for label in labels))
    without_unit = [notice for notice in assessment.case.notices if notice.endswith(UNIT_WANTED)]
    unread = critical + [_UNREAD_STORY] * chart.has_unread_story + without_unit
    if not groups and not unread:
        return None
    summary = _summary(groups[0]) if groups else unread[0]
    reasons = "\n".join(danger.line for group in groups for danger in group[:_REASONS])
    stale = [f"This visit is {chart.days_old} days old."] * (chart.days_old > RECENT_DAYS)
    is_emergency = any(danger.is_emergency for group in groups for danger in group)
    return {
        "uuid": str(uuid.uuid4()),
        "summary": summary if len(summary) <= _SUMMARY_CHARACTERS else summary[: _SUMMARY_CHARACTERS - 1] + "…",
        "indicator": "critical" if is_emergency else "warning" if groups or critical else "info",
        "detail": "\n\n".join([reasons, *unread, *named, *stale, *missing, *chart.gaps, DISCLAIMER]).lstrip(),
        "source": {"label": "DxPilot"},
    }


def _literal(text: str) -> str:
    plain = " ".join(text.replace("`", " ").split())
    return f"`{plain[:_LABEL_CHARACTERS]}`"


def _summary(group: Sequence[_Danger]) -> str:
    return f"{group[0].kind}: {'; '.join(in_sentence(danger.name) for danger in group[:_REASONS])}"


def _dangers(copilot: Copilot, assessment: Assessment, chart: Chart) -> list[list[_Danger]]:
    """Return the red flags, the confirmed, reported and open conditions, leaving out a group that is empty."""

    def named(findings: Iterable[str]) -> list[str]:
        return [in_sentence(copilot.vocabulary[finding].name) for finding in findings]

    triage = assessment.triage
    confirmed = {alert.condition.id: alert for alert in triage.alerts if alert.state == "confirmed"}
    flags = [
        _Danger(_RED_FLAG, flag.name, [*flag.values, *named(flag.findings)], flag.urgency == "emergency")
        for flag in triage.red_flags
    ]
    found = [
        _Danger("Confirmed", alert.condition.name, [in_sentence(alert.by)], triage.urgency == "emergency")
        for alert in confirmed.values()
    ]
    reported = {each.id: each for each in _reported(copilot, assessment, chart) if each.id not in confirmed}
    in_reports = [_Danger("Reported", each.name, [_IN_A_REPORT]) for each in reported.values()]
    still_open = [
        _Danger("Not excluded", candidate.condition.name, named(_support(candidate)))
        for candidate in _presenting(copilot, assessment)
        if candidate.condition.id not in confirmed
    ]
    return [group for group in (flags, found, in_reports, still_open) if group]


def _reported(copilot: Copilot, assessment: Assessment, chart: Chart) -> list[Condition]:
    """Return the pressing conditions that a report concludes, and that were read as an opinion and so as no finding."""
    case = assessment.case
    concluding = {message for message, text in enumerate(case.texts) if text in chart.conclusions}
    phrases = [phrase.text for phrase in case.working_diagnosis if phrase.message in concluding]
    return [each for text in phrases for each in copilot.safety.suspicions.named(text) if each.urgency in PRESSING]


def _support(candidate: Candidate) -> list[str]:
    return [weight.finding for weight in candidate.supporting if weight.status != "absent"]


def _presenting(copilot: Copilot, assessment: Assessment) -> list[Candidate]:
    """One that only the problem list, a habit or a drug suggests would give a card at every opening of the chart."""
    chronic = {finding: each for finding, each in assessment.case.stated.items() if each.salience == "chronic"}
    old = {f for f, each in chronic.items() if each.time == "past" or copilot.vocabulary[f].kind == "exposure"}
    return [
        candidate
        for candidate in assessment.cannot_miss
        if any(copilot.vocabulary[finding].kind in _PRESENTING for finding in set(_support(candidate)) - old)
    ]
