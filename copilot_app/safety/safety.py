"""The one entry point: a case's triage, and what to ask next."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Confidence, Question
from copilot_app.reasoning.belief import Belief, Reasoner
from copilot_app.reasoning.investigations import verdicts
from copilot_app.reasoning.problems import Problem
from copilot_app.reasoning.questions import Interviewer
from copilot_app.safety.acuity import Features, arrival_of, chance, load_fitted
from copilot_app.safety.cannot_miss import CannotMiss, cannot_miss
from copilot_app.safety.first_checks import FirstChecks
from copilot_app.safety.first_steps import disposition, first_actions, level_of, likely_conditions, referral_level
from copilot_app.safety.presentations import Presentations
from copilot_app.safety.red_flags import RedFlags
from copilot_app.safety.state import State, state_of
from copilot_app.safety.suspicions import Suspicions
from copilot_app.safety.types import PRESSING, Reason, RedFlag, Triage
from copilot_app.safety.urgency import (
    Outlook,
    acuity_cues,
    by_acuity,
    by_alerts,
    by_named_illness,
    by_problems,
    is_worked_up,
    tells_only_of_others,
)
from kg_builder.graph.measured import FITTED_PACK
from kg_builder.packs.types import URGENCIES

_QUESTIONS = 3
_VITAL_SIGNS = ("temperature", "pulse", "systolic", "breathing", "saturation")


class Safety:
    def __init__(self, reasoner: Reasoner) -> None:
        self.graph, self.vocabulary = reasoner.graph, reasoner.graph.vocabulary
        self._weights = reasoner.weights
        self._interviewer = Interviewer(reasoner)
        self.red_flags = RedFlags(self.vocabulary)
        self.presentations = Presentations(self.vocabulary)
        self._checks = FirstChecks(self.vocabulary)
        self.suspicions = Suspicions(self.graph)

    def triage(
        self, case: Case, belief: Belief | None = None, confidence: Confidence = "low", problems: Sequence[Problem] = ()
    ) -> Triage:
        """Judge a case, with its ranking if it has one. The gravest urgency of any source stands."""
        state, fitted = state_of(case, self.vocabulary), load_fitted()
        suspected = self.suspicions.reasons(state)
        if belief is None and not suspected and not _tells_of_a_patient(case):
            return Triage()
        flags, presentations, arrival = self.red_flags.raised(state), self.presentations.of(state), arrival_of(state)
        cues = acuity_cues(state, arrival, fitted.outcomes)
        worked_up = is_worked_up(state, presentations, verdicts(self.graph, case))
        reasons = _gravest_first(
            *(Reason("red_flag", flag.urgency, f"{flag.name}.") for flag in flags[:1]),
            *([self._by_differential(state, belief, cues, confidence)] if belief else []),
            *by_problems(state, problems),
            *by_named_illness(self.graph, state),
            *suspected,
            by_acuity(state, arrival, cues, fitted.acuity, worked_up),
        )
        listed = CannotMiss()
        if belief:
            named = [reason.condition for reason in reasons if reason.condition]
            listed = cannot_miss(self.graph, state, belief, flags, presentations, named, reasons[0].urgency in PRESSING)
            reasons = _gravest_first(*reasons, *by_alerts(state, listed.alerts, presentations))
        urgency, admission = reasons[0].urgency, chance(cues["visits: admission"])
        checks = () if urgency == "emergency" else self._checks.unknown(state)
        leader = self.graph.conditions[int(belief.probability.argmax())] if belief else None
        likely = likely_conditions(listed.alerts, leader, float(belief.probability.max()) if belief else 0.0)
        level = referral_level(state, reasons) or level_of(urgency, flags, likely, admission)
        return Triage(
            urgency=urgency,
            reason=reasons[0].text,
            red_flags=flags,
            pending=tuple(dict.fromkeys(finding for check in checks for finding in check.findings)),
            level=level,
            admission=None if suspected or self._rests_on_a_test(flags, listed) else admission,
            reasons=reasons,
            alerts=listed.alerts,
            excluded=listed.excluded,
            first_actions=first_actions(state, urgency, flags, likely, presentations, listed.alerts, leader),
            disposition=disposition(level, case),
        )

    def _rests_on_a_test(self, flags: Sequence[RedFlag], listed: CannotMiss) -> bool:
        """The chance of admission knows nothing of results, so beside a grave one it would mislead."""
        is_flagged = any(self.vocabulary[finding].kind == "test" for flag in flags for finding in flag.findings)
        return is_flagged or any(alert.state == "confirmed" for alert in listed.alerts)

    def _by_differential(self, state: State, belief: Belief, acuity: Features, confidence: Confidence) -> Reason:
        outlook, fitted = Outlook(self.graph, state, belief), load_fitted()
        if self.graph.pack.name == FITTED_PACK:
            urgency = outlook.graded(outlook.cues(acuity, fitted.acuity.odds(acuity)), fitted.differential)
        else:
            urgency = outlook.by_shares(self._weights.emergency_share, self._weights.urgent_share)
        if urgency == "routine" and outlook.is_minor and _is_enough_to_reassure(state, confidence):
            return Reason("differential", "self_care", "The likely conditions are minor.")
        return outlook.reason(urgency)

    def questions(self, case: Case, belief: Belief | None, triage: Triage) -> tuple[tuple[Question, ...], bool]:
        """Return what to ask next, and whether the case is settled: more answers are unlikely to change it."""
        first: list[Question] = []
        if self.graph.pack.floor is None:
            state = state_of(case, self.vocabulary)
            first = self._first_questions(state, triage)
            case = replace(case, skipped=case.skipped | self._checks.moot(state))
        if belief is None:
            return tuple(first), False
        telling = self._interviewer.questions(case, belief, _QUESTIONS + len(first))
        settled = not first and self._interviewer.settled(belief, telling)
        if self.graph.pack.floor is None and not case.complete:
            open_entries = [alert.condition for alert in triage.alerts if alert.state == "open"]
            first += self._interviewer.to_exclude(case, belief, open_entries, asked=first)
        asked = {finding for question in first for finding in question.findings}
        return (*first, *(q for q in telling if asked.isdisjoint(q.findings)))[:_QUESTIONS], settled

    def _first_questions(self, state: State, triage: Triage) -> list[Question]:
        if triage.urgency is None:
            return []
        opening = None if triage.red_flags else self._checks.opening(state)
        unasked = [
            replace(check, findings=findings)
            for check in self._checks.unknown(state)
            if (findings := tuple(finding for finding in check.findings if finding not in state.case.skipped))
        ]
        return [*filter(None, [opening]), *unasked][: _QUESTIONS - 1]


def _tells_of_a_patient(case: Case) -> bool:
    """Words that were not read are taken for a complaint once there is an age or a sex to go with them."""
    is_somebody = case.patient.age_years is not None or case.patient.sex is not None
    has_complaint = is_somebody and (any(phrase.affirmed for phrase in case.unread) or tells_only_of_others(case))
    return has_complaint or bool(case.unread_values) or any(series.latest for series in case.series.values())


def _is_enough_to_reassure(state: State, confidence: Confidence) -> bool:
    """Which minor illness it is may be in doubt, if every word was read and most vital signs were measured."""
    is_measured = sum(analyte in state.readings for analyte in _VITAL_SIGNS) >= 3
    is_read = not any(phrase.affirmed for phrase in state.case.unread)
    return confidence == "good" or (confidence == "low" and is_measured and is_read and bool(state.symptoms))


def _gravest_first(*reasons: Reason) -> tuple[Reason, ...]:
    """Acuity cannot tell routine from self-care, so its `routine` gives way to the differential's `self_care`."""
    if any(reason.urgency == "self_care" for reason in reasons):
        reasons = tuple(reason for reason in reasons if (reason.source, reason.urgency) != ("acuity", "routine"))
    return tuple(sorted(reasons, key=lambda reason: (URGENCIES.index(reason.urgency), _names_a_symptom(reason))))


def _names_a_symptom(reason: Reason) -> bool:
    """ICD-10's chapter R holds labels such as non-specific chest pain, which explain no haste."""
    codes = reason.condition.icd10 if reason.condition else ()
    return bool(codes) and all(code.startswith("R") for code in codes)
