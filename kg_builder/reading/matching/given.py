"""Spans that another matcher found, which the context rules then treat as any other entity."""

from dataclasses import dataclass

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.matching.cues import set_cues
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note
from kg_builder.reading.types import Status, Subject, Time


@dataclass(frozen=True)
class Context:
    status: Status = "present"
    subject: Subject = "patient"
    time: Time = "current"
    set_aside: str = ""  # why the phrase is no evidence at all, if it is none


def context_of(entity: Entity | None) -> Context:
    if entity is None:
        return Context(set_aside="a heading, or a question with no answer")
    return Context(entity.status, entity.subject, "past" if entity.past else "current", entity.dropped)


def add_given(clause: Clause, note: Note) -> None:
    if not note.given:
        return
    start, end = clause.span(0, len(clause.tokens))
    waiting = [span for span, entity in note.given.items() if span[0] < end and start < span[1] and not entity]
    for span in waiting:
        if inside := [i for i, token in enumerate(clause.tokens) if token.end > span[0] and token.start < span[1]]:
            hit = Hit(inside[0], inside[-1] + 1, "finding", clause.grammar.stand_in)
            clause.entities = [e for e in clause.entities if e.finding == hit.value or not e.overlaps(*hit[:2])]
            entity = note.given[span] = clause.new_entity(hit.value, (hit,), "given")
            clause.add(entity)
    if waiting:
        set_cues(clause)
