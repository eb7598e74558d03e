"""A note's own assessment is no evidence, apart from the facts that it states."""

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note

OWN_ASSESSMENT = "the note's own assessment or plan"
_AROUND_AN_ITEM = 2  # tokens, as in "morbid obesity, unchanged"
_TO_OPERATION = 4


def keep_apart(clause: Clause, note: Note) -> None:
    is_first = not note.working_diagnosis
    note.working_diagnosis.append(clause.span(0, len(clause.tokens)))
    clause.memory.recent, clause.memory.symptoms = [], []
    for entity in clause.entities:
        is_fact = _is_plain_denial(clause, entity) or _is_established(clause, entity)
        if not is_fact and (is_first or not _is_comorbidity(clause, entity)):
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
        return _is_taken(clause, entity)
    if entity.kind not in ("history", "family_history"):
        return entity.past and clause.follows(entity.first, "known_illness")
    named = any(0 <= entity.first - cue.stop <= 1 or cue.first == entity.first for cue in clause.marked("established"))
    done = any(0 <= entity.first - cue.stop <= _TO_OPERATION for cue in clause.marked("undergone"))
    in_check = _is_theirs(clause, entity) or any(cue.first >= entity.stop for cue in clause.marked("kept_in_check"))
    return named or done or (in_check and clause.grammar.has(entity.finding, "background"))


def _is_taken(clause: Clause, drug: Entity) -> bool:
    """ "Increase his furosemide" says that he takes it."""
    cues = (cue for cue in clause.marked("goes_on") if cue.stop <= drug.first)
    goes_on = any(not clause.has_a(cue.stop, drug.first, "changes_a_drug") for cue in cues)
    return goes_on or _is_theirs(clause, drug)


def _is_theirs(clause: Clause, entity: Entity) -> bool:
    """ "Increase her insulin", and not "give her insulin"."""
    is_object = clause.follows(entity.first, "gives_to")
    return clause.tokens[entity.first].before in word_class("possessive") and not is_object


def _is_comorbidity(clause: Clause, entity: Entity) -> bool:
    """After the diagnosis, a list often goes on with what else the patient has: "2. Obesity. 3. Tobacco abuse"."""
    is_item = entity.first <= 1 and len(clause.tokens) - (entity.stop - entity.first) <= _AROUND_AN_ITEM
    is_plan = bool(entity.event or clause.marked("tackles"))
    return is_item and not is_plan and entity.status == "present" and clause.grammar.has(entity.finding, "comorbidity")
