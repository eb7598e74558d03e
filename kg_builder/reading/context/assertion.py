"""From the scopes of its words, settle each entity's status, subject and time."""

from kg_builder.reading.clause import Clause, Entity, covered
from kg_builder.reading.note import Note
from kg_builder.reading.types import Status, Subject

_OVERDOSE = "overdose"
_NOT_REACH = 5  # tokens
_ADJECTIVE_REACH = 3


def assert_entities(clause: Clause, note: Note) -> None:
    corrects = clause.corrects
    for entity in clause.entities:
        scope = clause.scopes[entity.first]
        entity.status, entity.subject = _status(clause, entity), _subject(clause, entity)
        if note.patient.gestation_weeks and (_is_the_babys(clause, entity) or _is_seen_in_fetus(clause, entity)):
            entity.subject = "other"
        entity.past = entity.status != "absent" and scope.past and _is_over(clause, entity)
        entity.past |= entity.kind == "drug" and _is_withdrawn(clause, entity)
        entity.event = "stopped" if entity.status != "absent" and _was_given_up(clause, entity) else scope.event
        entity.correction, entity.asked = corrects, entity.first < clause.asked
        entity.rules += tuple(dict.fromkeys(rule for part in entity.parts for rule in clause.scopes[part.first].rules))


def _status(clause: Clause, entity: Entity) -> Status:
    scopes = [clause.scopes[part.first] for part in entity.parts]
    denied = any(scope.denied for scope in scopes)
    if entity.denial:
        # "Not feeding well" is poor feeding; in "no distress, feeding well" the "no" has ended.
        start = max(clause.item(entity.first)[0], entity.first - _NOT_REACH)
        nots = [cue for cue in clause.meaning("not") if start <= cue.first < entity.first]
        # In "does not smoke and does not drink", each has its own.
        own = clause.has_a(entity.first, entity.stop, "opens_a_denial") and clause.joined(start, entity.first)
        denied = not (denied and nots and not own)
    elif denied and entity.is_symptom and _has_begun_since(clause, entity):
        denied = False
    return "absent" if denied else "possible" if any(scope.possible for scope in scopes) else "present"


def _has_begun_since(clause: Clause, symptom: Entity) -> bool:
    """ "Never vomited until today". In "no fever until now" and "none till date" there may still be none."""
    return any(
        0 <= cue.first - symptom.stop <= _ADJECTIVE_REACH
        and not any(symptom.stop <= other.first < cue.first for other in clause.kept)
        and (cue.size > 1 or not clause.joined(symptom.stop, cue.first))
        and not clause.is_a(cue.stop, "so_far")
        for cue in clause.marked("begun_since")
    )


def _subject(clause: Clause, entity: Entity) -> Subject:
    """Another person's illness can be the patient's exposure: "sick contacts", "partner smokes"."""
    if entity.kind == "exposure":
        people = clause.marked("relative", "other_person")
        exposed = any(clause.is_a(c.first, "exposed") and 0 <= entity.first - c.stop <= 1 for c in people)
        if (
            exposed
            or clause.grammar.has(entity.finding, "contact")
            or any(c.within(p) for c in people for p in entity.parts)
        ):
            return "patient"
        if entity.finding == _OVERDOSE:  # "got into dad's tablets"
            return clause.scopes[min(part.first for part in entity.parts)].subject
    return clause.scopes[entity.parts[-1].first].subject


def _is_the_babys(clause: Clause, entity: Entity) -> bool:
    """ "The baby has oedema". Its movements and its position are findings of the mother's."""
    first = clause.item(entity.first)[0]
    told = clause.is_a(first, "unborn") and clause.is_a(first + 1, "have") and entity.first > first + 1
    return (
        told
        and entity.is_symptom
        and not clause.grammar.has(entity.finding, "of_the_pregnancy")
        and entity.head != "pain"
    )


def _is_seen_in_fetus(clause: Clause, entity: Entity) -> bool:
    """ "Anomaly scan showed ascites". What else that scan shows, such as a low placenta, is the mother's."""
    if not clause.grammar.has(entity.finding, "of_a_fetus"):
        return False
    findings = covered(other for other in clause.entities if clause.grammar.has(other.finding, "of_a_fetus"))
    for index in reversed(range(entity.first)):
        is_scan = clause.is_a(index - 1, "fetal_survey") and clause.is_a(index, "sonogram")
        if is_scan or (clause.is_a(index - 1, "unborn") and clause.is_a(index, "have")):
            return True
        if not (index in findings or clause.joined(index, index + 1) or clause.is_a(index, "in_a_scan_report")):
            return False
    return False


def _is_over(clause: Clause, entity: Entity) -> bool:
    """Say whether something in the scope of the past has ended. A "history of" a drug or a habit has not."""
    if clause.has_a(entity.first - _ADJECTIVE_REACH, entity.first, "chronic"):
        return False
    ended = [cue for cue in clause.meaning("past") if not clause.is_a(cue.first, "history")]
    if clause.grammar.has(entity.finding, "habit"):
        return any(0 <= entity.first - cue.stop <= 1 for cue in ended)
    if entity.kind in ("exposure", "drug") and not clause.meaning("past_after"):
        return any(cue.first < entity.first for cue in ended)
    return True


def _is_withdrawn(clause: Clause, drug: Entity) -> bool:
    """In "stopped sertraline" the verb is part of a finding, and so is no cue."""
    return any(
        clause.grammar.has(other.finding, "withdrawal")
        and _status(clause, other) == "present"
        and any(map(drug.parts[0].within, other.parts))
        for other in clause.entities
    )


def _was_given_up(clause: Clause, habit: Entity) -> bool:
    """ "Smoked a pack a day for years but quit in 2010": nothing else is named that was given up."""
    if not clause.grammar.has(habit.finding, "habit") or clause.has_a(habit.first - 1, habit.stop, "current"):
        return False
    return any(
        cue.first >= habit.stop
        and clause.is_a(cue.first - 1, "opens_a_clause")
        and (clause.is_a(cue.first, "quit") or clause.tokens[cue.first].ending == "ed")
        and not clause.is_a(cue.stop, "other_habit")
        and not any(entity.first == cue.stop and entity.finding != habit.finding for entity in clause.entities)
        for cue in clause.marked("stopped_after")
    )
