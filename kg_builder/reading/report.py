"""Add what a clause has found to the note."""

from dataclasses import replace

from kg_builder.reading.clause import Clause, Entity, SetAside
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Mention, Status

OWN_ASSESSMENT = "the note's own assessment or plan"
_TO_DATE = 6  # tokens from "LMP" to its time
_LONGEST_PREGNANCY_DAYS = 300


def report_entities(clause: Clause, note: Note) -> None:
    if clause.sentence.section == "assessment":
        _keep_apart(clause, note)
    note.entities += [entity for entity in clause.entities if not entity.dropped and not entity.merged]
    note.aside += [SetAside(entity.span, entity.dropped) for entity in clause.entities if entity.dropped]


def _keep_apart(clause: Clause, note: Note) -> None:
    note.working_diagnosis.append(clause.span(0, len(clause.tokens)))
    clause.memory.recent, clause.memory.symptoms = [], []
    for entity in clause.entities:
        if not (_is_plain_denial(clause, entity) or _is_established(clause, entity)):
            entity.dropped = OWN_ASSESSMENT


def _is_plain_denial(clause: Clause, entity: Entity) -> bool:
    """ "No further chest pain" is an observation anywhere."""
    opens = any(cue.first == 0 for cue in clause.meaning("no", "denies"))
    return opens and entity.status == "absent" and entity.kind == "symptom"


def _is_established(clause: Clause, entity: Entity) -> bool:
    """ "History of gout", "hypertension, well controlled" and "continue warfarin" are nobody's opinion."""
    if entity.status != "present":
        return False
    if entity.kind == "drug":
        cues = (cue for cue in clause.marked("goes_on") if cue.stop <= entity.first)
        return any(not clause.has_a(cue.stop, entity.first, "changes_a_drug") for cue in cues)
    if entity.kind not in ("history", "family_history"):
        return False
    in_check = any(cue.first >= entity.stop for cue in clause.marked("kept_in_check"))
    named = any(0 <= entity.first - cue.stop <= 1 or cue.first == entity.first for cue in clause.marked("established"))
    return named or (in_check and clause.grammar.has(entity.finding, "background"))


def report_last_period(clause: Clause, note: Note) -> None:
    """A last period six weeks ago is a missed one."""
    pregnancy = rules("patient")["pregnancy"]
    for cue in clause.marked("last_period"):
        period = next((p for p in clause.periods if 0 <= p.first - cue.stop <= _TO_DATE), None)
        if period and period.days < _LONGEST_PREGNANCY_DAYS:
            status: Status = "present" if period.days >= pregnancy["missed_from_days"] else "absent"
            clause.read.update(range(cue.first, period.stop))
            note.mentions.append(Mention(pregnancy["missed_period"], status, span=clause.span(cue.first, period.stop)))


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
