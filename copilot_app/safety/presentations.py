"""Each presenting complaint's short list of what must not be missed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from copilot_app.safety.state import State
from copilot_app.safety.triggers import Met, Trigger
from kg_builder.packs.types import Urgency
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary

_BRIEF = 8  # symptoms and signs


@dataclass(frozen=True)
class Presentation:
    name: str
    conditions: tuple[str, ...]
    actions: tuple[str, ...]
    at_least: Urgency | None  # the urgency while an entry of its list is open; None unless it is the complaint
    is_complaint: bool  # it brought the patient in, and is not just mentioned
    is_foremost: bool  # it is the complaint, or the note tells of little else


class Presentations:
    def __init__(self, vocabulary: Vocabulary) -> None:
        rules = read_yaml(ASSETS / "safety" / "presentations.yaml")
        self._rules = [(rule, Trigger.parse(rule, vocabulary)) for rule in rules]

    def of(self, state: State) -> list[Presentation]:
        """Return the presentations that fit the patient, the complaints first."""
        found = [_presentation(rule, met, state) for rule, trigger in self._rules if (met := trigger.met(state))]
        return sorted(found, key=lambda presentation: not presentation.is_complaint)


def _presentation(rule: Mapping[str, Any], met: Met, state: State) -> Presentation:
    is_complaint = not state.complaints.isdisjoint(met.findings)
    return Presentation(
        rule["name"],
        tuple(rule["list"].split()),
        tuple(rule.get("do", "").split()),
        at_least=rule.get("at_least") if is_complaint else None,
        is_complaint=is_complaint,
        is_foremost=is_complaint or len(state.symptoms) <= _BRIEF,
    )
