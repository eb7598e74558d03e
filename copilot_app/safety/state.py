"""The patient's state now, as the safety rules see it: what is new, what is long-standing, and the latest values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from copilot_app.consultation.case import Case, Series
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.reading.types import Measurement, Mention
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary

MAY_BE_PREGNANT = "may_be_pregnant"

_OPENING_CHARACTERS = 1200
_FOREMOST = 10  # symptoms and signs
_RECENT_DAYS = 14


@dataclass(frozen=True, eq=False)
class State:
    """Each set holds what is or may be there, with all that it implies."""

    case: Case
    vocabulary: Vocabulary
    current: frozenset[str]
    new: frozenset[str]  # without what is long-standing, usual for this patient, or a value that has recovered
    foremost: frozenset[str]  # the new, less what a long note tells only in passing
    symptoms: tuple[Mention, ...]  # this visit's symptoms and signs as told, the complaints first
    complaints: frozenset[str]  # what brought the patient in
    readings: Mapping[str, Measurement]  # by analyte: the latest number, unless it is usual for this patient

    @property
    def has_complaint(self) -> bool:
        told = {mention.finding for mention in self.symptoms} | self.named_illnesses
        return not told <= named_in("no_complaint")

    @property
    def named_illnesses(self) -> frozenset[str]:
        """Return the illnesses that are given as the complaint, as in "having a stroke"."""
        if self.is_review:
            return frozenset()
        complaints = (m.finding for m in self.case.stated.values() if m.salience == "complaint")
        return frozenset(f for f in complaints if f in self.current and self.vocabulary[f].kind == "history")

    @property
    def is_review(self) -> bool:
        """Say whether this is a regular review, and names no illness that is recent or may be today's emergency."""
        illnesses = (m for m in self.case.stated.values() if self.vocabulary[m.finding].kind == "history")
        told = [mention for mention in illnesses if mention.status != "absent"]
        is_grave = any(m.finding in patient_rules()["as_the_complaint"] and not _is_background(m) for m in told)
        return self.is_said("reviewed") and not is_grave and not any(map(_is_dated_recent, told))

    @property
    def is_history_alone(self) -> bool:
        holding = [mention for mention in self.case.stated.values() if mention.status != "absent"]
        return all(_is_background(mention) or self._is_expected(mention) for mention in holding)

    @property
    def has_new_result(self) -> bool:
        results = (m for m in self.case.stated.values() if m.finding in self.new and m.status != "absent")
        return any(self.vocabulary[m.finding].kind == "test" and not self._is_expected(m) for m in results)

    @property
    def has_new_sign(self) -> bool:
        """An abnormal vital sign is one, apart from a raised pressure."""
        found = self.new.intersection(self.case.stated) - {"high_blood_pressure"}
        return any(self.vocabulary[finding].kind == "sign" for finding in found)

    @cached_property
    def opening(self) -> str:
        return self.case.evidence_text[:_OPENING_CHARACTERS]

    def is_said(self, course: str) -> bool:
        """Say whether the note's opening tells of this course of the complaint."""
        return _is_said(course, self.opening)

    def is_absent(self, finding: str) -> bool:
        """A test that was normal before this illness says nothing of it."""
        mention = self.case.stated.get(finding)
        is_old = mention is not None and mention.time != "current" and self.vocabulary[finding].kind == "test"
        return self.case.status.get(finding) == "absent" and not is_old

    def days(self, finding: str) -> float:
        """Return how long a finding has lasted, in its newest form. An unknown duration is short."""
        if finding in self.complaints and self.is_said("acutely_worse"):
            return 0.0
        forms = self.vocabulary.with_descendants([finding]) & self.case.stated.keys() & self.current
        return min((_days(self.case, self.case.stated[form]) for form in forms), default=0.0)

    def _is_expected(self, mention: Mention) -> bool:
        """Say whether a treatment explains this result, as warfarin does an INR of 2.5."""
        result = mention.measurement
        if result is None or result.canonical is None:
            return False
        treatments = (ranges for cause, ranges in patient_rules()["expected_with"].items() if cause in self.current)
        limits = (ranges[result.analyte] for ranges in treatments if result.analyte in ranges)
        return any(low <= result.canonical <= high for low, high in limits)


def _is_said(course: str, text: str) -> bool:
    return bool(re.search(patient_rules()["course"][course], text, re.IGNORECASE))


def _days(case: Case, mention: Mention) -> float:
    return 0.0 if _is_number(mention) else case.duration_of(mention.finding) or 0.0


@cache
def patient_rules() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "safety" / "patient.yaml"))


@cache
def named_in(rule: str) -> frozenset[str]:
    """Return the ids that one of the patient rules lists."""
    return frozenset(patient_rules()[rule].split())


def state_of(case: Case, vocabulary: Vocabulary) -> State:
    holding = [
        mention
        for mention in case.stated.values()
        if mention.status != "absent"
        and (mention.time == "current" or vocabulary[mention.finding].kind not in (*OBSERVED, "drug"))
    ]
    usual = {analyte for analyte, series in case.series.items() if _is_usual(analyte, series)}
    new = [mention for mention in holding if _is_new(mention, vocabulary, usual)]
    if _is_at_baseline(case, new, vocabulary):
        new = [mention for mention in new if vocabulary[mention.finding].kind not in OBSERVED]
    pregnancy = {MAY_BE_PREGNANT} if _may_be_pregnant(case) else set()
    symptoms = _symptoms(case, vocabulary, {mention.finding for mention in new})
    complaints = [mention for mention in symptoms if _is_complaint(mention, symptoms[0])] or symptoms[:1]
    in_passing = {m.finding for m in symptoms[_FOREMOST:] if m not in complaints and not _is_dated_recent(m)}
    in_passing |= {m.finding for m in new if vocabulary[m.finding].kind == "exposure" and _is_background(m)}
    return State(
        case,
        vocabulary,
        current=vocabulary.with_ancestors(mention.finding for mention in holding) | pregnancy,
        new=vocabulary.with_ancestors(mention.finding for mention in new) | pregnancy,
        foremost=vocabulary.with_ancestors(m.finding for m in new if m.finding not in in_passing) | pregnancy,
        symptoms=symptoms,
        complaints=vocabulary.with_ancestors(mention.finding for mention in complaints),
        readings={
            analyte: series.latest
            for analyte, series in case.series.items()
            if series.latest and series.latest.canonical is not None and analyte not in usual
        },
    )


def _is_number(mention: Mention) -> bool:
    return mention.measurement is not None and mention.measurement.value is not None


def _is_dated_recent(mention: Mention) -> bool:
    return mention.duration_days is not None and mention.duration_days <= _RECENT_DAYS


def _is_new(mention: Mention, vocabulary: Vocabulary, usual: set[str]) -> bool:
    """A symptom that has gone, such as a faint or a passing weakness, is still this visit's."""
    if vocabulary[mention.finding].kind not in OBSERVED:
        return True
    if mention.measurement and _is_number(mention):
        return not mention.resolved and mention.measurement.analyte not in usual
    return not _is_background(mention)


def _is_at_baseline(case: Case, new: list[Mention], vocabulary: Vocabulary) -> bool:
    """Say whether a known illness accounts for all that is found, and the note says that it is as usual."""
    rules = patient_rules()["usual_with"]
    known = (findings for illness, findings in rules.items() if case.status.get(illness) == "present")
    usual = {finding for findings in known for finding in findings.split()}
    found = [mention for mention in new if vocabulary[mention.finding].kind in OBSERVED]
    if not usual or any(mention.finding not in usual or _is_dated_recent(mention) for mention in found):
        return False
    return _is_said("breathing_as_usual", case.evidence_text) and not _is_said("changed", case.evidence_text)


def _is_background(mention: Mention) -> bool:
    return not mention.presenting and mention.salience in ("chronic", "earlier")


def _is_usual(analyte: str, series: Series) -> bool:
    margin = patient_rules()["usual_within"].get(analyte)
    latest, baseline = (each.canonical if each else None for each in (series.latest, series.baseline))
    if margin is None or latest is None or baseline is None:
        return False
    return bool(abs(latest - baseline) <= margin)


def _symptoms(case: Case, vocabulary: Vocabulary, new: set[str]) -> tuple[Mention, ...]:
    told: dict[str, Mention] = {}
    for mention in sorted(case.mentions, key=lambda mention: (not mention.presenting, mention.salience == "review")):
        is_the_patients = mention.subject == "patient" and mention.time == "current" and mention.status != "absent"
        is_told = vocabulary[mention.finding].kind in ("symptom", "sign", "exposure") and not _is_number(mention)
        if is_the_patients and is_told and mention.finding in new and not _is_background(mention):
            told.setdefault(mention.finding, mention)
    return tuple(told.values())


def _is_complaint(mention: Mention, first: Mention) -> bool:
    """What a later message adds, or a click, is as much to the point as the opening complaint."""
    return mention.presenting or mention.message is None or mention.message != first.message


def _may_be_pregnant(case: Case) -> bool:
    """Unknown pregnancy is possible pregnancy."""
    rule = patient_rules()["pregnancy"]
    tests = [case.status.get(finding) for finding in rule["tests"].split()]
    if "present" in tests or "possible" in tests:
        return True
    youngest, oldest = rule["ages"]
    age = case.patient.age_years
    ruled_out = any(case.status.get(finding) == "present" for finding in rule["not_with"].split())
    fertile = case.patient.sex != "male" and (age is None or youngest <= age <= oldest)
    return fertile and not ruled_out and "absent" not in tests
