"""Words of the vocabulary that are used in another sense."""

from kg_builder.reading.clause import BE, CONJUNCTIONS, Clause, Entity
from kg_builder.reading.filters import Filter, apply_filters
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_TO_SITE = 3  # tokens


def drop_other_senses(clause: Clause, note: Note) -> None:
    apply_filters(clause, _OTHER_SENSES)
    if clause.marked("procedural"):  # "monitored continuously" does not go on about the last pain
        clause.memory.recent = []


def _is_idiom(clause: Clause, entity: Entity) -> bool:
    """ "Speed bumps" are no rash."""
    pairs = (" ".join(clause.words(first, first + 2)) for first in (entity.first - 1, entity.first))
    is_adjective = entity.finding == "ulcer" and clause.is_a(entity.first, "describing")  # "a sore ear"
    if is_adjective and any(place.first == entity.stop for place in clause.places):
        return True
    if clause.word(entity.first) in listed(rules("body")["never_symptoms"]) and entity.stop - entity.first == 1:
        return True
    return entity.bare and not listed(rules("body")["not_symptoms"]).isdisjoint(pairs)


def _is_look_of_rash(clause: Clause, entity: Entity) -> bool:
    """A "red, itchy rash on the elbow" is not a red elbow."""
    if not entity.bare or entity.status == "absent" or clause.word(entity.first) not in listed(rules("body")["looks"]):
        return False
    return clause.word(entity.first - 1) not in BE and any(
        0 <= rash.first - entity.stop <= 2
        and "rash" in clause.grammar.closure(rash.finding)
        and not clause.is_a(rash.first - 1, "adds_a_symptom")
        and clause.word(rash.first - 1) not in CONJUNCTIONS
        and not any(entity.stop <= site.first < rash.first for site in clause.hits["site"])
        for rash in clause.entities
    )


def _is_seen_inside(clause: Clause, entity: Entity) -> bool:
    """ "There is marrow edema", "the wire crossed the lesion"."""
    if not entity.bare or entity.head not in rules("body")["seen_inside"].split():
        return False
    return any(not clause.stopped(*sorted((cue.first, entity.first))) for cue in clause.marked("technical"))


def _is_part_of_a_procedure(clause: Clause, entity: Entity) -> bool:
    """ "The skin was prepped with alcohol". A symptom that comes on meanwhile still counts."""
    is_seen = entity.bare and entity.head in rules("body")["seen_inside"].split()
    is_used = entity.kind in ("drug", "exposure") and not entity.past and not entity.head
    is_loose = entity.is_symptom and not entity.is_phrase  # "the stomach, which distended"
    return (is_seen or is_used or is_loose) and bool(clause.marked("procedural"))


def _is_workplace(clause: Clause, entity: Entity) -> bool:
    """ "She works at a nursing home"."""
    if not clause.grammar.has(entity.finding, "residence"):
        return False
    jobs = (cue for cue in clause.marked("works") if cue.stop <= entity.first)
    return any(not any(cue.stop <= home.first < entity.first for home in clause.marked("lives")) for cue in jobs)


def _is_of_the_skin(clause: Clause, entity: Entity) -> bool:
    """ "Cellulitis of the ankle, hot and swollen" is no hot joint. "A hot, swollen knee with cellulitis" is one."""
    if not clause.grammar.has(entity.finding, "of_a_joint") or clause.has_a(0, len(clause.tokens), "joint_itself"):
        return False
    sites = (site for site in clause.hits["site"] if entity.overlaps(site.first, site.stop))
    return any(
        clause.is_a(index, "skin_itself") and not clause.joined(index, site.first)
        for site in sites
        for index in range(site.first - _TO_SITE, site.stop + 1)
    )


_OTHER_SENSES = (
    Filter(_is_idiom, "another sense of the word"),
    Filter(_is_look_of_rash, "how a rash looks"),
    Filter(_is_seen_inside, "seen on a scan or in an operation, and not felt by the patient"),
    Filter(_is_part_of_a_procedure, "part of the account of a procedure"),
    Filter(_is_of_the_skin, "said of the skin, and not of the joint"),
    Filter(_is_workplace, "a place of work"),
)
