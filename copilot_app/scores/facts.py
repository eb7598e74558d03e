"""What the names in a score's expressions stand for, in one case."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any

from copilot_app.consultation.case import Case
from copilot_app.output import wording
from copilot_app.scores.expressions import evaluate, names_in
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary, in_sentence

_PASSING = ("symptom", "sign", "test", "drug", "exposure")  # kinds of finding that count only while they are current


@cache
def definitions() -> dict[str, Any]:
    return dict(read_yaml(ASSETS / "scores.yaml"))


def inputs_of(expressions: Iterable[str]) -> Iterator[str]:
    """Yield the analytes, findings, `age` and `female` that expressions rest on."""
    terms = definitions()["terms"]
    for name in dict.fromkeys(name for expression in expressions for name in names_in(expression)):
        yield from inputs_of([terms[name]]) if name in terms else [name]


class Facts:
    def __init__(
        self, case: Case, vocabulary: Vocabulary, considered: Collection[str] = (), confirmed: Collection[str] = ()
    ) -> None:
        self.case, self.vocabulary = case, vocabulary
        self._present = vocabulary.with_ancestors(
            finding
            for finding, mention in case.stated.items()
            if mention.status == "present" and (mention.time == "current" or vocabulary[finding].kind not in _PASSING)
        )
        self._known: dict[str, Any] = {
            "age": case.patient.age_years,
            "female": case.patient.sex and case.patient.sex == "female",
            "considered": lambda *conditions: any(each in considered for each in conditions),
            "suspected": lambda condition: condition in considered and condition not in confirmed,
            "baseline": self._baseline,
            "times_limit": self._times_limit,
        }

    def __call__(self, name: str) -> Any:
        if name not in self._known:
            self._known[name] = self._look_up(name)
        return self._known[name]

    def finding(self, name: str) -> str | None:
        return None if name in analytes() else self.vocabulary.resolve(name)

    def _look_up(self, name: str) -> Any:
        if term := definitions()["terms"].get(name):
            return evaluate(term, self)
        if name in analytes():
            return self.case.value(name)
        finding = self.vocabulary.aliases.get(name, name)
        if finding in self._present:
            return True
        return False if self.case.status.get(finding) == "absent" or self.case.complete else None

    def _baseline(self, analyte: str) -> float | None:
        series = self.case.series.get(analyte)
        return series.baseline.canonical if series and series.baseline else None

    def _times_limit(self, analyte: str) -> float | None:
        """Return a value as a multiple of its laboratory's upper limit, or else of ours."""
        if (value := self.case.value(analyte)) is None or not (latest := self.case.series[analyte].latest):
            return None
        if latest.high and latest.value is not None:
            return latest.value / latest.high
        limits = (each for each in analytes()[analyte].limits if each.only <= {latest.assay, self.case.patient.sex})
        return value / next(limits).values[0]

    def label(self, name: str) -> str:
        if finding := self.finding(name):
            return in_sentence(self.vocabulary[finding].name)
        return in_sentence(analytes()[name].name) if name in analytes() else {"age": "age", "female": "sex"}[name]

    def as_given(self, name: str) -> str:
        """Say what the case holds of an input that is known."""
        if finding := self.finding(name):
            return wording.finding_phrase(finding, "present" if self(name) else "absent", self.vocabulary)
        if name in analytes() and (latest := self.case.series[name].latest):
            return wording.measurement_line(latest)
        return wording.patient_line(self.case.patient)
