"""What each stretch of a text became, and by which rule."""

import re
from dataclasses import dataclass
from typing import Literal

from kg_builder.reading.note import Note
from kg_builder.reading.types import Mention, Reading, Span

_WORDS = re.compile(r"\w(?:[^\0]*\w)?")


@dataclass(frozen=True)
class Step:
    span: Span | None  # None for a finding that is inferred
    outcome: Literal["patient", "finding", "detail", "working diagnosis", "set aside", "unread"]
    rules: tuple[str, ...] = ()  # for what was set aside, the reason
    mention: Mention | None = None
    value: str = ""


def steps_of(note: Note, reading: Reading) -> list[Step]:
    """Return the steps in the order of the text, with spans into the text as the stages saw it."""
    rules = {(m.finding, m.span): entity.rules for entity in note.entities for m in entity.mentions}
    rules |= {(m.finding, m.span): ("measurement" if m.measurement else "implied",) for m in note.mentions}
    steps = [Step(m.span, "finding", rules.get((m.finding, m.span), ("near match",)), m) for m in reading.mentions]
    steps += _patient_steps(note)
    steps += [Step(span, "working diagnosis") for span in note.working_diagnosis]
    steps += [Step(span, "set aside", (reason,)) for span, reason in dict.fromkeys(note.aside)]
    steps += [Step(phrase.span, "unread") for phrase in reading.unread]
    steps += _details(note, steps)
    return sorted(steps, key=lambda step: step.span or (len(note.text), 0))


def _patient_steps(note: Note) -> list[Step]:
    patient, spans = note.stated, note.patient_spans
    said = {"age": patient.age_years and f"{patient.age_years:g} years", "sex": patient.sex}
    return [
        Step(spans.get(name), "patient", (f"{name}, guessed" if name in note.guessed else name,), value=value)
        for name, value in said.items()
        if value
    ]


def _details(note: Note, steps: list[Step]) -> list[Step]:
    """Return what was understood outside the words of any finding: a length of time, "the pain" again."""
    rest = list(note.text)
    for start, end in filter(None, (step.span for step in steps)):
        rest[start:end] = "\0" * (end - start)
    text = "".join(rest)
    return [Step(words.span(), "detail") for start, end in note.read for words in _WORDS.finditer(text, start, end)]
