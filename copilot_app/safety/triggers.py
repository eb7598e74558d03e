"""When a safety rule applies. assets/safety/red_flags/README.md describes how one is written."""

import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from copilot_app.consultation.case import Series
from copilot_app.safety.state import State
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.types import Measurement
from kg_builder.runtime.errors import InputError
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_VALUE_TEST = re.compile(r"(\w+)(?:\.(fall|rise|ratio|worst))?(<=|>=|<|>)([\d.]+)")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Met:
    """What set a rule off."""

    findings: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # in words
    analytes: frozenset[str] = frozenset()  # of those values


@dataclass(frozen=True)
class ValueTest:
    analyte: str
    aspect: str | None  # None for the latest value itself
    comparison: str
    limit: float

    def met_by(self, state: State) -> str | None:
        """Return the measurement in words, if it passes the test."""
        latest = state.readings.get(self.analyte)
        if latest is None or latest.canonical is None:
            return None
        series, name = state.case.series[self.analyte], in_sentence(analytes()[self.analyte].name)
        if self.aspect is None:
            return f"{name} {_written(latest)}" if self._passes(latest) else None
        if self.aspect == "worst":
            earlier = series.worst if series.worst != latest else None
            return f"{name} {_written(earlier)}, now {_written(latest)}" if earlier and self._passes(earlier) else None
        for before in _before(series):
            if _COMPARE[self.comparison](self._change(before.canonical or 0.0, latest.canonical), self.limit):
                return f"{name} from {_written(before)} to {_written(latest)}"
        return None

    def _passes(self, measurement: Measurement) -> bool:
        """A result of "<5" is not known to be above any limit."""
        points_away = measurement.comparator and measurement.comparator[0] != self.comparison[0]
        if measurement.canonical is None or points_away:
            return False
        if measurement.comparator and measurement.canonical == self.limit:
            return True
        return bool(_COMPARE[self.comparison](measurement.canonical, self.limit))

    def _change(self, before: float, latest: float) -> float:
        if self.aspect == "ratio":
            return latest / before
        return round(latest - before if self.aspect == "rise" else before - latest, 6)


def _before(series: Series) -> list[Measurement]:
    """Lying and standing are one examination, and no trend."""
    known = [*series.earlier, *([series.baseline] if series.baseline else [])]
    return [each for each in known if each.canonical and not each.position and not each.comparator]


def _written(measurement: Measurement) -> str:
    if measurement.analyte == "systolic" and "/" in measurement.written:
        return measurement.written
    unit = measurement.unit if measurement.unit not in (None, "points", "ratio", "pH") else ""
    return f"{measurement.comparator or ''}{measurement.value:g} {unit}".replace(" %", "%").strip()


def _values_of(findings: tuple[str, ...], state: State) -> dict[str, str]:
    """Return, by analyte, the numbers that these findings were judged from."""
    mentions = (state.case.stated.get(finding) for finding in findings)
    measured = (mention.measurement for mention in mentions if mention and mention.measurement)
    return {
        each.analyte: f"{in_sentence(analytes()[each.analyte].name)} {_written(each)}"
        for each in measured
        if each.value is not None
    }


@dataclass(frozen=True)
class Line:
    """Any one of its parts is enough."""

    findings: tuple[str, ...]
    denied: tuple[str, ...]
    tests: tuple[ValueTest, ...]

    @classmethod
    def parse(cls, text: str, vocabulary: Vocabulary) -> "Line":
        findings, denied, tests = [], [], []
        for word in text.split():
            if test := _VALUE_TEST.fullmatch(word):
                tests.append(ValueTest(test[1], test[2], test[3], float(test[4])))
            elif word.startswith("-"):
                denied.append(vocabulary.aliases.get(word[1:], word[1:]))
            else:
                findings.append(vocabulary.aliases.get(word, word))
        return cls(tuple(findings), tuple(denied), tuple(tests))

    def met(self, state: State, among: frozenset[str]) -> Met | None:
        findings = tuple(finding for finding in self.findings if finding in among)
        values = _values_of(findings, state)
        values |= {test.analyte: words for test in self.tests if (words := test.met_by(state))}
        is_denied = any(map(state.is_absent, self.denied))
        return Met(findings, tuple(values.values()), frozenset(values)) if findings or values or is_denied else None


@dataclass(frozen=True)
class Trigger:
    when: tuple[Line, ...]
    unless: Line
    over_years: float | None
    under_years: float | None
    under_days: float | None
    sex: str | None
    chronic: bool  # a long-standing finding counts too
    foremost: bool  # the first line's finding is not just told in passing

    @classmethod
    def parse(cls, rule: Mapping[str, Any], vocabulary: Vocabulary) -> "Trigger":
        if isinstance(when := rule.get("when", ()), str):  # read letter by letter, it would never be met
            raise InputError(f"A safety rule has `when: {when}` without square brackets. Run `dxpilot kg lint`.")
        return cls(
            tuple(Line.parse(line, vocabulary) for line in when),
            Line.parse(rule.get("unless", ""), vocabulary),
            rule.get("over_years"),
            rule.get("under_years"),
            rule.get("under_days"),
            rule.get("sex"),
            rule.get("chronic", False),
            rule.get("foremost", False),
        )

    def met(self, state: State) -> Met | None:
        if not self._fits_patient(state):
            return None
        lines: list[Met] = []
        for line in self.when:
            among = state.current if self.chronic else state.foremost if self.foremost and not lines else state.new
            if (met := line.met(state, among)) is None:
                return None
            lines.append(met)
        if (lines and self._is_old(state, lines[0])) or self.unless.met(state, _certain(state)):
            return None
        findings = (finding for line in lines for finding in line.findings if finding in state.vocabulary.findings)
        values = (value for line in lines for value in line.values)
        measured = frozenset().union(*(line.analytes for line in lines))
        return Met(tuple(dict.fromkeys(findings)), tuple(dict.fromkeys(values)), measured)

    def _fits_patient(self, state: State) -> bool:
        """An unknown age is an adult's, and an unknown sex is either."""
        age, sex = state.case.patient.age_years, state.case.patient.sex
        if self.under_years is not None and (age is None or age >= self.under_years):
            return False
        if self.over_years is not None and age is not None and age < self.over_years:
            return False
        return self.sex is None or sex in (self.sex, None)

    def _is_old(self, state: State, first: Met) -> bool:
        if self.under_days is None or first.values or not first.findings:
            return False
        return min(map(state.days, first.findings)) > self.under_days


def _certain(state: State) -> frozenset[str]:
    """What is only possible never silences a rule."""
    return frozenset(finding for finding in state.current if state.case.status.get(finding) == "present")
