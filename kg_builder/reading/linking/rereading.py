"""Words whose meaning the rest of the note changes: after a tonsillectomy, blood that is spat is not coughed up."""

from dataclasses import replace

from kg_builder.reading.clause import Entity, SetAside
from kg_builder.reading.note import Note
from kg_builder.reading.rules import table
from kg_builder.runtime.datafiles import split_list


def reread(note: Note) -> None:
    mentions = (mention for entity in note.entities for mention in entity.mentions)
    own = (m.finding for m in mentions if (m.status, m.subject, m.time) == ("present", "patient", "current"))
    there = note.grammar.vocabulary.with_ancestors(own)
    for row in table("by_note"):
        if there.isdisjoint(split_list(row["with"])):
            continue
        for entity in note.entities:
            words = note.text[slice(*entity.span)].lower().split()
            if entity.finding == row["finding"] and not set(words).isdisjoint(split_list(row["words"])):
                _change(entity, row["means"], note)


def _change(entity: Entity, finding: str, note: Note) -> None:
    if finding:
        entity.mentions = [replace(m, finding=finding) for m in entity.mentions if m.finding == entity.finding]
        entity.rules += ("by the rest of the note",)
    else:
        entity.mentions = []
        note.aside.append(SetAside(entity.span, "another sense of the word"))
