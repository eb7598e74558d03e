"""Today's problem."""

from kg_builder.reading.clause import Entity
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list

_PRESENTING = 3
_HISTORY_SECTIONS = ("", "complaint", "present")


def _complaints(note: Note) -> list[Entity]:
    return [
        e
        for e in note.entities
        if (e.status, e.subject, e.past) == ("present", "patient", False)
        and e.kind in ("symptom", "sign")
        and not note.grammar.is_course(e.finding)
        and e.sentence.section in _HISTORY_SECTIONS
    ]


def mark_salience(note: Note) -> None:
    told = _complaints(note)
    first = [e for e in told if e.sentence.section == "complaint"] or [
        e for e in told if e.sentence == told[0].sentence
    ]
    starts = sorted({e.span[0] for e in first})[:_PRESENTING]
    for entity in first:
        entity.presenting = entity.span[0] in starts
        entity.salience = "complaint"


def illness_days(note: Note) -> float | None:
    """Return the length of the presenting illness."""
    grammar = note.grammar
    named = {entity.finding for entity in note.entities if entity.presenting}
    ranked = sorted(_complaints(note), key=lambda entity: named.isdisjoint(grammar.closure(entity.finding)))
    days = (d.days for entity in ranked for d in entity.said("days") if d.value != "lasting")
    causes = split_list(rules("time")["starts_illness"])
    events = (e for e in note.entities if not e.past and not grammar.closure(e.finding).isdisjoint(causes))
    since = (d.days for e in events if e.sentence == note.entities[0].sentence for d in e.said("days"))
    return next(days, note.memory.days or next(since, None))
