"""The scores on MedCalc-Bench: their arithmetic from its entities, and end to end from its notes."""

import ast
import csv
import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from copilot_app.consultation.events import Consultation, Event, Recorded, Said
from copilot_app.consultation.replay import build_case
from copilot_app.scores import fill
from copilot_app.scores.facts import Facts
from eval.intervals import Estimate, proportion
from eval.written.cases import DATA
from kg_builder.reading.measurements.named import measured
from kg_builder.reading.types import Measurement, Mention, Patient
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.textfile import read_text
from kg_builder.vocabulary.load import load_vocabulary


@dataclass(frozen=True)
class Problem:
    score: str
    note: str
    entities: Mapping[str, Any]
    limits: tuple[float, float]  # of a right answer

    def is_solved_by(self, event: Event) -> bool:
        case = build_case(Consultation((event,)), load_vocabulary())
        value = fill(self.score, Facts(case, load_vocabulary())).value
        return value is not None and self.limits[0] - 1e-6 <= value <= self.limits[1] + 1e-6


@cache
def _names() -> dict[str, Any]:
    return dict(read_yaml(DATA / "calculators.yaml"))


def _ours(table: str, theirs: str) -> str | None:
    return next((ours for start, ours in _names()[table].items() if theirs.lower().startswith(start)), None)


def problems(path: Path) -> Iterator[Problem]:
    for row in csv.DictReader(io.StringIO(read_text(path))):
        if score := _ours("scores", row["Calculator Name"]):
            low, high = sorted(float(row[end]) for end in ("Lower Limit", "Upper Limit"))
            entities = {name.lower(): value for name, value in ast.literal_eval(row["Relevant Entities"]).items()}
            yield Problem(score, row["Patient Note"], entities, (low, high))


def coded(problem: Problem) -> Recorded:
    """The benchmark takes an entity that it does not give to be absent, and so does this."""
    entities = problem.entities
    said = [
        name if value is True else value.lower()
        for name, value in entities.items()
        if value is True or isinstance(value, str)
    ]
    findings = [finding for words in said if (finding := _ours("findings", words))]
    findings += ["cough"] * (problem.score == "centor" and not entities.get("cough absent", True))
    measurements = [
        Measurement(analyte, value, canonical=value, high=1 if analyte == "troponin" else None)
        for start, score, analyte, value in _names()["values"]
        if score == problem.score and any(words.startswith(start) for words in said)
    ]
    for name, value in entities.items():
        if analyte := _ours("analytes", name):
            number, unit = value if isinstance(value, list) else (value, "")
            measurements += filter(None, [measured(Measurement(analyte), number, _names()["units"].get(unit, unit))])
    age, unit = entities.get("age", (None, ""))
    patient = Patient(age / 12 if unit == "months" else age, entities.get("sex", "").lower() or None)
    return Recorded(patient, tuple(map(Mention, findings)), complete=True, measurements=tuple(measurements))


def score_calculators(path: Path) -> dict[str, Estimate]:
    found = list(problems(path))
    return {
        "from the entities": proportion(sum(each.is_solved_by(coded(each)) for each in found), len(found)),
        "from the notes": proportion(sum(each.is_solved_by(Said(each.note)) for each in found), len(found)),
    }
