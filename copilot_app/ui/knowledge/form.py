"""The form that corrects a condition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.overlay import REMOVE
from kg_builder.packs.types import Condition
from kg_builder.reading.reader import default_reader
from kg_builder.runtime.errors import InputError

TEXTS = {
    "picture": "Picture",
    "tests": "Work-up",
    "treatment": "Treatment",
    "exclude_by": "Excluded by",
    "not_excluded_by": "Not excluded by",
    "refer": "Refer",
    "return_if": "Come back if",
}
FINDING = "finding:"  # begins the name of a finding's field


@dataclass
class Form:
    condition: Condition  # as it was when the form was opened
    told: dict[str, str] = field(default_factory=dict)  # colleagues' changes since, which the reviewer was told of
    draft: Mapping[str, str] = field(default_factory=dict)  # what is in its fields, once anything has been typed

    def changes(self, graph: DiagnosticGraph, filled: Mapping[str, Any]) -> dict[str, str]:
        """Return the fields that the reviewer changed. One that a colleague has changed too is refused, once."""
        opened, now = _fields(self.condition), _fields(graph.pack.conditions[self.condition.id])
        given = {name: " ".join(text.split()) for name, text in filled.items() if name in opened or FINDING in name}
        if added := filled.get("added", "").strip():
            given[FINDING + _finding_named(added, graph)] = filled["added_band"]
        mine = _differences(opened, opened | given)
        theirs = _differences(opened, now)
        vouched_for = theirs if filled.get("reviewed") else mine
        clashes = {
            name: value
            for name, value in theirs.items()
            if name in vouched_for and value not in (mine.get(name), self.told.get(name))
        }
        if clashes:
            self.told |= clashes
            listed = "; ".join(f'{_label(name, graph)} to "{value}"' for name, value in clashes.items())
            raise InputError(
                f"Nothing was saved, because a colleague has meanwhile changed {listed}. "
                "Save again to go ahead with your changes, or cancel to see theirs."
            )
        return _differences(now, now | mine)


def texts(condition: Condition) -> dict[str, str]:
    return {key: "; ".join(condition.tests) if key == "tests" else getattr(condition, key) for key in TEXTS}


def _fields(condition: Condition) -> dict[str, str]:
    written = {key: " ".join(text.split()) for key, text in texts(condition).items()}
    return written | {"urgency": condition.urgency} | {FINDING + edge.finding: edge.band for edge in condition.edges}


def _differences(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    values = {name: after.get(name, REMOVE) for name in before | after}
    return {name: value for name, value in values.items() if value != before.get(name, REMOVE)}


def _label(name: str, graph: DiagnosticGraph) -> str:
    return graph.vocabulary[name.removeprefix(FINDING)].name if FINDING in name else TEXTS.get(name, "Urgency")


def _finding_named(name: str, graph: DiagnosticGraph) -> str:
    for finding in graph.vocabulary.findings.values():
        if name.casefold() == finding.name.casefold():
            return finding.id
    near = "; ".join(graph.vocabulary[finding].name for finding in default_reader().find(name, 4))
    raise InputError(f'No finding is named "{name}".' + f" Did you mean: {near}?" * bool(near))
