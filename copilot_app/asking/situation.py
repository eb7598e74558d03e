"""The case as it stands, worked out once for a question."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.output.danger import overriding_danger
from copilot_app.output.wording import chance
from copilot_app.reasoning.assessment import Assessment
from copilot_app.reasoning.belief import Belief
from copilot_app.safety.first_steps import referral
from kg_builder.graph.graph import Floats
from kg_builder.packs.types import Condition
from kg_builder.vocabulary.types import in_sentence

_CONTENDERS = 3
_CLOSE = 0.25  # of the leader's probability
_FERTILE = (9, 60)  # years
_STATUS = {"present": "present", "absent": "absent", "possible": "possible", None: "not known"}


@dataclass(frozen=True, eq=False)
class Situation:
    copilot: Copilot
    consultation: Consultation
    assessment: Assessment

    @property
    def case(self) -> Case:
        return self.assessment.case

    @property
    def has_findings(self) -> bool:
        return any(mention.status != "absent" for mention in self.case.stated.values())

    @cached_property
    def belief(self) -> Belief:
        return self.assessment.belief or self.copilot.believe(self.case, [])

    @cached_property
    def probability(self) -> Floats:
        """As the differential shows it, with a share kept for conditions outside the pack."""
        return self.belief.probability * self.assessment.in_pack

    @property
    def leader(self) -> Condition:
        return self.copilot.graph.conditions[int(np.argmax(self.belief.score))]

    @property
    def problems(self) -> list[Condition]:
        """What the patient is taken to have: the leading condition, and any further problem."""
        return [problem.condition for problem in self.assessment.problems]

    @property
    def dangers(self) -> list[Condition]:
        """What cannot be missed, and is not yet excluded."""
        return [alert.condition for alert in self.assessment.triage.alerts if alert.state == "open"]

    @cached_property
    def danger(self) -> Condition | None:
        return overriding_danger(self.assessment)

    @property
    def to_manage(self) -> list[Condition]:
        """The problems, and the danger that overrides them. In an emergency, the danger comes first."""
        if not self.danger:
            return self.problems
        is_emergency = self.assessment.triage.urgency == "emergency"
        return [self.danger, *self.problems] if is_emergency else [*self.problems, self.danger]

    @property
    def grave(self) -> Condition | None:
        """In an emergency, the dangerous condition to be managed first."""
        if self.assessment.triage.urgency != "emergency":
            return None
        return next((condition for condition in self.to_manage if condition in self.dangers), None)

    @property
    def contenders(self) -> list[Condition]:
        """What is to be managed, and the conditions that are nearly as likely as the first."""
        ranked = self.assessment.differential[:_CONTENDERS]
        close = [each.condition for each in ranked if each.probability >= _CLOSE * ranked[0].probability]
        return list({condition.id: condition for condition in (*self.to_manage, *close)}.values())

    def refer(self, condition: Condition) -> str:
        return referral(condition, self.case)

    def tests(self, condition: Condition) -> list[str]:
        """The outline's tests, without a pregnancy test for someone who cannot be pregnant."""
        patient = self.case.patient
        if patient.sex != "male" and (patient.age_years is None or _FERTILE[0] <= patient.age_years <= _FERTILE[1]):
            return list(condition.tests)
        return [test for test in condition.tests if test.removesuffix(" if possible") != "Pregnancy test"]

    def names(self, findings: Iterable[str]) -> list[str]:
        return [in_sentence(self.name(finding)) for finding in findings]

    def column(self, condition: Condition) -> int:
        return self.copilot.graph.column[condition.id]

    def rank(self, condition: Condition) -> int:
        return 1 + int(np.flatnonzero(np.argsort(-self.belief.score, kind="stable") == self.column(condition))[0])

    def chance(self, condition: Condition) -> str:
        column = self.column(condition)
        return chance(float(self.probability[column])) if self.belief.possible[column] else "excluded"

    def status(self, finding: str) -> str:
        return _STATUS[self.case.status.get(finding, "absent" if self.case.complete else None)]

    def name(self, finding: str) -> str:
        return self.copilot.vocabulary[finding].name

    def how_often(self, condition: Condition, finding: str) -> str:
        """A model-written frequency is a band, and is never shown as a figure."""
        graph = self.copilot.graph
        edge = next((edge for edge in condition.edges if edge.finding == finding), None)
        if edge is None:
            return "a feature" if graph.described[graph.row[finding], self.column(condition)] else "not a feature"
        if edge.origin.kind == "measured":
            return f"{edge.frequency:.0%}"
        return {"always": "nearly always", "against": "argues against"}.get(edge.band, edge.band)
