"""Each presenting complaint's short list of what must not be missed."""

from dataclasses import dataclass

from copilot_app.safety.state import State
from copilot_app.safety.triggers import Trigger
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.types import Vocabulary

_BRIEF = 8  # symptoms and signs


@dataclass(frozen=True)
class Presentation:
    name: str
    conditions: tuple[str, ...]
    actions: tuple[str, ...]
    is_urgent: bool  # as a complaint, it is at least urgent while an entry of its list is open
    is_complaint: bool  # it brought the patient in, and is not just mentioned
    is_foremost: bool  # it is the complaint, or the note tells of little else


class Presentations:
    def __init__(self, vocabulary: Vocabulary) -> None:
        rules = read_yaml(ASSETS / "safety" / "presentations.yaml")
        self._rules = [(rule, Trigger.parse(rule, vocabulary)) for rule in rules]

    def of(self, state: State) -> list[Presentation]:
        """Return the presentations that fit the patient, the complaints first."""
        is_brief = len(state.symptoms) <= _BRIEF
        found = [
            Presentation(
                rule["name"],
                tuple(rule["list"].split()),
                tuple(rule.get("do", "").split()),
                is_urgent=rule.get("urgent", False),
                is_complaint=not state.complaints.isdisjoint(met.findings),
                is_foremost=is_brief or not state.complaints.isdisjoint(met.findings),
            )
            for rule, trigger in self._rules
            if (met := trigger.met(state))
        ]
        return sorted(found, key=lambda presentation: not presentation.is_complaint)
