"""Entities that turn out to say nothing, once it is known what was said of each."""

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.filters import Filter, apply_filters
from kg_builder.reading.matching.words import word_class
from kg_builder.reading.note import Note

_FRAGMENT = 5  # tokens
_LONGEST_LABEL = 8


def drop_idle(clause: Clause, note: Note) -> None:
    for denial in (entity for entity in clause.entities if entity.denial):
        for excess in (entity for entity in clause.kept if _exceeds(clause, entity, denial)):
            excess.status = "absent"
    apply_filters(clause, FILTERS)
    if clause.asked:
        clause.memory.symptoms = [e for e in clause.memory.symptoms if not (e.asked and e.dropped)]


def _is_only_asked(clause: Clause, entity: Entity) -> bool:
    return entity.asked and not any(d.span[0] >= clause.tokens[clause.asked].start for d in entity.details)


def _is_denied_excess(clause: Clause, entity: Entity) -> bool:
    """ "Does not drink alcohol excessively" denies the excess, and not the drink."""
    return entity.denial and any(_exceeds(clause, other, entity) for other in clause.kept)


def _exceeds(clause: Clause, excess: Entity, denial: Entity) -> bool:
    runs_on = denial.first < excess.first <= denial.stop < excess.stop
    return (
        runs_on
        and clause.is_a(denial.first, "opens_a_denial")
        and denial.finding in clause.grammar.closure(excess.finding)
    )


def _is_denied_phrase(entity: Entity) -> bool:
    return entity.status == "absent" and entity.is_phrase


def _is_part_of_a_denial(clause: Clause, entity: Entity) -> bool:
    """ "No blood in the phlegm" does not deny the phlegm."""
    if not _is_denied_phrase(entity) or entity.said("site"):
        return False
    own = entity.parts[0]
    parts = (part for whole in clause.kept if not whole.is_phrase and whole.status == "absent" for part in whole.parts)
    return any(own.within(part) or (own.overlaps(part) and entity.kind == "exposure") for part in parts)


def _denies_earlier_episodes(clause: Clause, entity: Entity) -> bool:
    """ "No previous episodes of haematuria" leaves today's standing."""
    if not _is_denied_phrase(entity) or not clause.has_a(entity.first - 4, entity.stop + 3, "earlier"):
        return False
    return any(symptom.finding == entity.finding for symptom in clause.memory.symptoms)


def _describes_one_thing(clause: Clause, entity: Entity) -> bool:
    """ "The lump is not painful" denies nothing of the rest of the body."""
    if not entity.bare or entity.status != "absent" or entity.said("site"):
        return False
    return clause.is_a(entity.first, "describing") or (entity.head == "pain" and clause.sentence.section == "exam")


def _is_label(clause: Clause, entity: Entity) -> bool:
    """ "Murmurs: no audible murmurs", "Smoking: has never smoked", and "Substance use:" over the lines below it."""
    if clause.word(entity.stop) != ":":
        return False
    denied = {other.finding for other in clause.kept if other.first > entity.stop and other.status == "absent"}
    if entity.kind != "exposure":
        return entity.finding in denied
    heads_lines = entity.stop + 1 == len(clause.tokens) and clause.grammar.has(entity.finding, "heading")
    return heads_lines or not denied.isdisjoint(clause.grammar.closure(entity.finding))


def _is_topic(clause: Clause, entity: Entity) -> bool:
    """ "SUBSTANCE ABUSE: The patient has a history of depression"."""
    colon = next((index for index in range(entity.stop, entity.stop + _FRAGMENT) if clause.word(index) == ":"), 0)
    if not colon or entity.kind != "exposure" or not all(token.capitals for token in clause.tokens[:colon]):
        return False
    return any(other.first > colon and other.kind != "exposure" for other in clause.kept)


def _is_unanswered_label(clause: Clause, entity: Entity) -> bool:
    """ "Suicidal ideation: the patient denies this", "ALCOHOL HISTORY: unknown"."""
    label = clause.words(0, _LONGEST_LABEL)
    colon = label.index(":") if ":" in label else 0
    if entity.status != "present" or entity.stop > colon or any(other.first > colon for other in clause.entities):
        return False
    return any(0 < cue.first - colon <= _FRAGMENT for cue in clause.marked("empty_answer"))


def _is_long_ago(clause: Clause, entity: Entity) -> bool:
    """ "Was hospitalized in 1996" is no recent stay."""
    if not clause.grammar.has(entity.finding, "recent") or clause.marked("new"):
        return False
    after = range(entity.stop, min(entity.stop + _FRAGMENT, clause.item(entity.first)[1]))
    return "dated" in entity.rules or any(cue.first in after for cue in clause.marked("long_ago"))


def _is_half_denied(clause: Clause, entity: Entity) -> bool:
    """ "Oriented to person but not to time" is confusion."""
    return entity.denial and any(
        other.finding == entity.finding and other.status == "present" and not other.denial and not other.past
        for other in clause.kept
    )


def _is_course(clause: Clause, entity: Entity) -> bool:
    return entity.kind == "symptom" and clause.grammar.is_course(entity.finding)


def _in_its_item(clause: Clause, entity: Entity) -> list[Entity]:
    first, stop = clause.item(entity.first)
    return [other for other in clause.kept if first <= other.first < stop]


def _describes_a_denial(clause: Clause, entity: Entity) -> bool:
    """ "No sudden weakness" does not deny a sudden onset."""
    if not _is_course(clause, entity) or entity.status != "absent" or entity.denial:
        return False
    return any(other.status == "absent" for other in _in_its_item(clause, entity))


def _describes_an_act(clause: Clause, adverb: Entity) -> bool:
    """ "The dose was gradually reduced"."""
    return clause.word(adverb.stop - 1).endswith(tuple(word_class("adverb_ending"))) and clause.is_a(
        adverb.stop, "done_to"
    )


def _describes_no_symptom(clause: Clause, entity: Entity) -> bool:
    """ "A statin at night", "he jogs in the morning", "his diet was gradually advanced"."""
    if not _is_course(clause, entity) or (entity.status == "absent" and not entity.denial):
        return False
    if clause.sentence.section in ("past", "family", "social", "drugs", "tests"):
        return True
    if _describes_an_act(clause, entity):
        return True
    if beside := _in_its_item(clause, entity) or clause.kept:
        return not any(other.status != "absent" and other.is_symptom for other in beside)
    if len(clause.tokens) <= _FRAGMENT or clause.asked or clause.marked("pronoun", "worse"):
        return False
    goes_on = bool(clause.memory.recent) or clause.starts(0, "the_patient") or clause.has_a(0, entity.stop, "illness")
    return not goes_on or clause.grammar.has(entity.finding, "time_of_day")


FILTERS = (
    Filter(_is_only_asked, "only named in a question"),
    Filter(_is_denied_excess, "only the excess is denied"),
    Filter(_is_part_of_a_denial, "part of a longer denial"),
    Filter(_describes_a_denial, "describes something that is denied"),
    Filter(_denies_earlier_episodes, "only earlier episodes are denied"),
    Filter(_describes_no_symptom, "describes no symptom"),
    Filter(_describes_one_thing, "denied of one thing, and not of the body"),
    Filter(_is_label, "a label"),
    Filter(_is_topic, "a label"),
    Filter(_is_unanswered_label, "a label"),
    Filter(_is_long_ago, "too long ago to be recent"),
    Filter(_is_half_denied, "normal only in part"),
)
