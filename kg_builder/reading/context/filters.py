"""Entities that their context shows to be no evidence."""

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.filters import Filter, apply_filters
from kg_builder.reading.note import Note

GUESS = "a guess at the diagnosis"
_TO_AWAITED = 5  # tokens
_TEST_TO_VERB = 14


def drop_by_context(clause: Clause, note: Note) -> None:
    apply_filters(clause, FILTERS)
    if clause.sentence.section != "assessment":
        note.working_diagnosis += [entity.span for entity in clause.entities if entity.dropped == GUESS]


def _after(clause: Clause, entity: Entity, *meanings: str) -> bool:
    near = (cue for cue in clause.marked(*meanings) if 0 <= entity.first - cue.stop <= 1)
    return any(not clause.joined(cue.stop, entity.first) for cue in near)


def _is_guess(clause: Clause, entity: Entity) -> bool:
    """ "?DVT"."""
    guessed = entity.status == "possible" and entity.subject == "patient" and not entity.past
    return guessed and clause.grammar.is_diagnosis(entity.finding) and not clause.sentence.question


def _is_unreal(clause: Clause, entity: Entity) -> bool:
    return any(clause.scopes[part.first].unreal for part in entity.parts)


def _is_reaction(clause: Clause, entity: Entity) -> bool:
    """ "Allergic to penicillin (rash)"."""
    return entity.event == "allergic" and entity.kind != "drug" and clause.word(entity.first - 1) == "("


def _is_shown_by_a_test(clause: Clause, entity: Entity) -> bool:
    """A nodule on an X-ray is not a lump that the patient has felt."""
    if not (entity.kind == "symptom" or entity.bare or entity.head == "rash"):
        return False
    if entity.bare and clause.sentence.section == "tests" and entity.head != "pain":
        return True
    return any(_leads_to(clause, test.stop, entity.first) for test in clause.marked("investigation"))


def _leads_to(clause: Clause, test_end: int, index: int) -> bool:
    shows = any(test_end <= cue.first <= min(test_end + _TEST_TO_VERB, index) for cue in clause.marked("shows"))
    returns = any(test_end < cue.first < index for cue in clause.marked("the_patient"))
    return shows and not returns and not clause.stopped(test_end, index)


def _is_awaited(clause: Clause, entity: Entity) -> bool:
    """ "HIV, syphilis pending"."""
    last = len(clause.tokens) - 1
    if entity.kind != "history" or clause.sentence.section == "past" or last - entity.stop > _TO_AWAITED:
        return False
    return clause.starts(last, "test_awaited") and not any(cue.first < last for cue in clause.cues)


def _is_feared(clause: Clause, entity: Entity) -> bool:
    return entity.kind == "history" and _after(clause, entity, "fears")


def _is_relief(clause: Clause, entity: Entity) -> bool:
    """ "Better at night" is not worse at night."""
    return clause.grammar.has(entity.finding, "aggravation") and _after(clause, entity, "better", "normal_after")


FILTERS = (
    Filter(_is_guess, GUESS),
    Filter(_is_unreal, "advice, a condition, a plan or a fear"),
    Filter(_is_reaction, "the reaction of an allergy"),
    Filter(_is_shown_by_a_test, "shown by a test, and not felt by the patient"),
    Filter(_is_awaited, "a test that is awaited"),
    Filter(_is_feared, "a diagnosis that is feared"),
    Filter(_is_relief, "what eases a symptom"),
)
