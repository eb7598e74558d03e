"""Add what a clause has found to the note."""

from dataclasses import replace

from kg_builder.reading.clause import Clause, SetAside
from kg_builder.reading.linking.assessment import keep_apart
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Status

_TO_DATE = 6  # tokens from "LMP" to its time
_LONGEST_PREGNANCY_DAYS = 300
_LONGEST_CYCLE_DAYS = 31


def report_entities(clause: Clause, note: Note) -> None:
    if clause.sentence.section == "assessment":
        keep_apart(clause, note)
    note.entities += [entity for entity in clause.entities if not entity.dropped and not entity.merged]
    note.aside += [SetAside(entity.span, entity.dropped) for entity in clause.entities if entity.dropped]


def report_last_period(clause: Clause, note: Note) -> None:
    """A last period six weeks ago is a missed one."""
    pregnancy = rules("patient")["pregnancy"]
    for cue in clause.marked("last_period"):
        period = next((p for p in clause.periods if 0 <= p.first - cue.stop <= _TO_DATE), None)
        if not period or period.days >= _LONGEST_PREGNANCY_DAYS or _is_anothers(clause, cue.stop, period.first):
            continue
        if _LONGEST_CYCLE_DAYS < period.days < pregnancy["missed_from_days"]:
            clause.set_aside(cue.first, period.stop, "a period that may or may not be late")
            continue
        status: Status = "present" if period.days >= pregnancy["missed_from_days"] else "absent"
        clause.read.update(range(cue.first, period.stop))
        note.mentions.append(Mention(pregnancy["missed_period"], status, span=clause.span(cue.first, period.stop)))


def _is_anothers(clause: Clause, first: int, stop: int) -> bool:
    """In "LMP unsure, spotting 2 days" the time is the spotting's."""
    return any(first <= symptom.first < stop and clause.joined(first, symptom.first) for symptom in clause.symptoms)


def join_measured(note: Note) -> None:
    """Make one mention of "fever 39 for 3 days". The reading says whether it is a fever, and the words say the rest."""
    measured = {(m.finding, m.span[0]): index for index, m in enumerate(note.mentions) if m.span and m.measurement}
    for entity in note.entities:
        index = measured.get((entity.finding, entity.span[0]))
        told = next((mention for mention in entity.mentions if mention.finding == entity.finding), None)
        if index is None or told is None:
            continue
        agree = note.mentions[index].status == told.status
        entity.mentions = [mention for mention in entity.mentions if agree and mention is not told]
        if agree:
            note.mentions[index] = replace(
                note.mentions[index],
                duration_days=told.duration_days,
                salience=told.salience,
                presenting=told.presenting,
            )
