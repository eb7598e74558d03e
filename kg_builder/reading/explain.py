"""What each stretch of a text became, and by which rule."""

from dataclasses import dataclass
from typing import Literal

from kg_builder.reading.note import Note
from kg_builder.reading.types import Mention, Reading, Span


@dataclass(frozen=True)
class Step:
    span: Span
    outcome: Literal["patient", "finding", "working diagnosis", "set aside", "unread"]
    rules: tuple[str, ...] = ()  # for what was set aside, the reason
    mention: Mention | None = None


def steps_of(note: Note, reading: Reading) -> list[Step]:
    rules = {(m.finding, m.span): entity.rules for entity in note.entities for m in entity.mentions}
    rules |= {(m.finding, m.span): ("measurement" if m.measurement else "implied",) for m in note.mentions}
    steps = [Step(span, "patient", (name,)) for name, span in note.patient_spans.items()]
    steps += [
        Step(m.span, "finding", rules.get((m.finding, m.span), ("near match",)), m) for m in reading.mentions if m.span
    ]
    steps += [Step(phrase.span, "working diagnosis") for phrase in reading.working_diagnosis]
    steps += [Step(span, "set aside", (reason,)) for span, reason in dict.fromkeys(note.aside)]
    steps += [Step(phrase.span, "unread") for phrase in reading.unread]
    return sorted(steps, key=lambda step: step.span)
