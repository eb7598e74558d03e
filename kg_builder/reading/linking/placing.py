"""Which sites a symptom can have, and giving it one."""

from kg_builder.reading.clause import Clause, Detail, Entity, Place
from kg_builder.reading.linking.places import SIDES
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.rules import rules


def has_site(grammar: Grammar, entity: Entity) -> bool:
    return bool(entity.said("site") or grammar.site_of(entity.finding))


def is_local(entity: Entity) -> bool:
    """Say whether, with no site of its own, it is at the site last spoken of: "Knee pain. No swelling"."""
    return entity.head in rules("body")["local_heads"].split()


def is_barred(clause: Clause, entity: Entity, site: str) -> bool:
    """Warm hands are no sign of illness, and an effusion in the chest is no swelling."""
    return site in rules("body")["never_at"].get(clause.word(entity.first), "").split()


def may_borrow(grammar: Grammar, entity: Entity, site: str) -> bool:
    """In "sore throat and rash" the rash is not in the throat."""
    barred = rules("body")["not_borrowed"].get(entity.head, "").split()
    return entity.status == "absent" or grammar.around(site).isdisjoint(barred)


def give(clause: Clause, entity: Entity, place: Place, denied: bool = False) -> bool:
    """Add a site to an entity, unless the entity has one of its own that this does not lie in."""
    grammar = clause.grammar
    own = grammar.site_of(entity.finding)
    if own and grammar.around(own).isdisjoint(grammar.around(place.site)):
        return False
    if entity.bare and is_barred(clause, entity, place.site):
        return False
    if entity.head == "pain" and not entity.overlaps(place.first, place.stop) and _is_scanned(clause, place):
        return False
    span = clause.span(place.first, place.stop)
    entity.details.append(Detail("site", place.site, span, denied))
    entity.details += [Detail("is", side, span) for side in place.sides if not denied]
    clause.read.update(range(place.first, place.stop))
    place.claimed = True
    return True


def _is_scanned(clause: Clause, place: Place) -> bool:
    """A "CT of the thorax" does not say that the thorax hurts."""
    names_the_part = clause.is_a(place.first - 1, "of") and clause.follows(place.first - 1, "investigation")
    is_pain = any(entity.first == place.stop for entity in clause.entities)  # "MRI of the knee pain"
    return names_the_part and not is_pain


def share_sites(grammar: Grammar, entity: Entity, source: Entity) -> None:
    sites = [detail.value for detail in source.said("site") if not detail.denied] or [grammar.site_of(source.finding)]
    sites = [site for site in sites if site and (source.head != "pain" or may_borrow(grammar, entity, site))]
    entity.details += [Detail("site", site, entity.span) for site in sites]
    entity.details += [Detail("is", detail.value, entity.span) for detail in source.said("is") if detail.value in SIDES]


def only_describes(clause: Clause, first: int, stop: int) -> bool:
    """Say whether only qualities and the like lie between two tokens."""
    return all(index in clause.in_qualities or clause.is_a(index, "after_site") for index in range(first, stop))


def is_subject(clause: Clause, place: Place) -> bool:
    """ "The knee is", "abdomen: soft"."""
    return clause.is_a(place.stop, "after_a_subject")
