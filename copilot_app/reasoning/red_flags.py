"""Rules that hold whatever the ranking is: red flags, and the checks that come first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.reasoning.assessment import Question, RedFlag
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary, in_sentence

MAY_BE_PREGNANT = "may_be_pregnant"


@dataclass(frozen=True)
class _Trigger:
    when: tuple[tuple[str, ...], ...]
    unless: tuple[str, ...]
    over_years: float | None
    under_years: float | None
    under_days: float | None

    def findings(self, case: Case, current: frozenset[str]) -> tuple[str, ...] | None:
        """Return the findings that set it off, or None. An unknown age is an adult's, an unknown duration is short."""
        age = case.patient.age_years
        if self.under_years is not None and (age is None or age >= self.under_years):
            return None
        if self.over_years is not None and age is not None and age < self.over_years:
            return None
        if not current.isdisjoint(self.unless) or any(current.isdisjoint(line) for line in self.when):
            return None
        findings = tuple(f for line in self.when for f in line if f in current and f != MAY_BE_PREGNANT)
        days = (case.duration_of(f) or 0 for f in findings)
        return None if self.under_days is not None and min(days) > self.under_days else findings


class SafetyRules:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        rules = read_yaml(ASSETS / "safety" / "red_flags.yaml")
        self._pregnancy = rules["pregnancy"]
        self._flags = [(self._trigger(rule), rule["name"], rule["urgency"]) for rule in rules["red_flags"]]
        self._checks = [(self._trigger(rule), rule) for rule in rules["first_checks"]]

    def _ids(self, text: str) -> tuple[str, ...]:
        return tuple(self.vocabulary.aliases.get(finding, finding) for finding in text.split())

    def _trigger(self, rule: dict[str, Any]) -> _Trigger:
        when, unless = tuple(map(self._ids, rule["when"])), self._ids(rule.get("unless", ""))
        return _Trigger(when, unless, rule.get("over_years"), rule.get("under_years"), rule.get("under_days"))

    def may_be_pregnant(self, case: Case) -> bool:
        """Unknown pregnancy is possible pregnancy."""
        tests = [case.status.get(finding) for finding in self._ids(self._pregnancy["tests"])]
        if "present" in tests or "possible" in tests:
            return True
        youngest, oldest = self._pregnancy["ages"]
        age = case.patient.age_years
        ruled_out = any(case.status.get(finding) == "present" for finding in self._ids(self._pregnancy["not_with"]))
        fertile = case.patient.sex != "male" and (age is None or youngest <= age <= oldest)
        return fertile and not ruled_out and "absent" not in tests

    def current(self, case: Case) -> frozenset[str]:
        """Return what is or may be there now, with all that it implies."""
        now = self.vocabulary.with_ancestors(
            finding
            for finding, mention in case.stated.items()
            if mention.status != "absent"
            and (mention.time == "current" or self.vocabulary[finding].kind not in (*OBSERVED, "drug"))
        )
        return now | {MAY_BE_PREGNANT} if self.may_be_pregnant(case) else now

    def red_flags(self, case: Case) -> tuple[RedFlag, ...]:
        current = self.current(case)
        raised: dict[str, RedFlag] = {}
        for trigger, name, urgency in self._flags:
            if (findings := trigger.findings(case, current)) is not None:
                raised.setdefault(name, RedFlag(name, urgency, findings))
        flags = sorted(raised.values(), key=lambda flag: flag.urgency != "emergency")
        # A milder flag on the very findings of a graver one says nothing new.
        return tuple(
            flag
            for index, flag in enumerate(flags)
            if flag.urgency == "emergency" or not any(set(flag.findings) <= set(f.findings) for f in flags[:index])
        )

    def first_checks(self, case: Case) -> tuple[Question, ...]:
        """Return what decides urgency in this case and is still unknown, whether or not it has been asked."""
        current = self.current(case)
        checks = list(_unread_values(case))
        for trigger, rule in self._checks:
            unknown = tuple(finding for finding in self._ids(rule["findings"]) if finding not in case.status)
            answered = rule.get("choose") == "one" and len(unknown) < len(rule["findings"].split())
            if unknown and not answered and not case.complete and trigger.findings(case, current) is not None:
                text = rule["text"] if len(unknown) > 1 else self.vocabulary[unknown[0]].question
                checks.append(Question(rule["id"], text, unknown, rule["why"]))
        return tuple(checks)


def _unread_values(case: Case) -> Iterator[Question]:
    """A number that could not be read may be a dangerous one."""
    for analyte_id, phrase in {phrase.analyte: phrase for phrase in case.unread_values}.items():
        analyte = analytes()[analyte_id]
        if findings := analyte.findings:
            text = f"“{phrase.text}” could not be read. What is the {in_sentence(analyte.name)}, with its unit?"
            yield Question(f"unread_{analyte_id}", text, findings, "It may decide how urgent this is.", single=True)
