"""A symptom with no site shares its neighbour's ("calf pain or swelling"), or the sentence's ("the knee is hot")."""

from kg_builder.reading.clause import CONJUNCTIONS, JOINS, Clause, Entity, Place, longest
from kg_builder.reading.linking.placing import (
    give,
    has_site,
    is_local,
    is_subject,
    may_borrow,
    only_describes,
    share_sites,
)
from kg_builder.reading.rules import rules

_NEAR = 4  # tokens
_SUBJECT_REACH = 6
_NEIGHBOUR_REACH = 20


def take_shared_site(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    if symptom.bare and (neighbour := _neighbour(clause, symptom, places)):
        share_sites(clause.grammar, symptom, neighbour)
    elif symptom.bare and (inner := _site_inside_neighbour(clause, symptom)):
        if may_borrow(clause.grammar, symptom, inner.site):
            give(clause, symptom, inner)
    else:
        _take_subjects(clause, symptom, places)


def _neighbour(clause: Clause, symptom: Entity, places: list[Place]) -> Entity | None:
    earlier = [
        e for e in clause.entities if 0 <= symptom.first - e.stop <= _NEIGHBOUR_REACH and e.head and not e.dropped
    ]
    neighbour = next((entity for entity in reversed(earlier) if has_site(clause.grammar, entity)), None)
    if neighbour is None or neighbour.status != symptom.status:
        return None
    edge = max([neighbour.stop] + [place.stop for place in places if place.claimed and place.stop <= symptom.first])
    between = [clause.word(i) for i in range(edge, symptom.first) if not only_describes(clause, i, i + 1)]
    return neighbour if between and JOINS.issuperset(between) and _shares(symptom, neighbour, between) else None


def _shares(symptom: Entity, neighbour: Entity, joins: list[str]) -> bool:
    body = rules("body")
    shares = symptom.head in body["sharing_heads"].split()
    shares |= neighbour.bare and symptom.head not in body["unsharing_heads"].split()
    return is_local(symptom) or (shares and (neighbour.head != "pain" or "," not in joins))


def _site_inside_neighbour(clause: Clause, symptom: Entity) -> Place | None:
    """ "Vaginal discharge or itching", and not "neck stiffness and rash"."""
    if clause.word(symptom.first - 1) not in CONJUNCTIONS or symptom.head in rules("body")["unsharing_heads"].split():
        return None
    start = clause.item(symptom.first)[0]
    near = [hit for hit in longest(clause.hits["site"]) if start <= hit.first and 0 < symptom.first - hit.stop <= _NEAR]
    if near and any(near[-1].within(e.parts[0]) and e.status == symptom.status for e in clause.entities):
        return Place(near[-1].first, near[-1].stop, near[-1].value, ())
    return None


def _take_subjects(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    before = (place for place in places if place.stop <= symptom.first)
    subjects = [place for place in before if is_subject(clause, place) or _may_lead(clause, symptom, place)]
    if not subjects or (clause.stopped(subjects[-1].stop, symptom.first) and not is_subject(clause, subjects[-1])):
        return
    edge = subjects[-1].stop
    for place in reversed(subjects):
        if not JOINS.issuperset(clause.words(place.stop, edge)):
            return
        give(clause, symptom, place)
        edge = place.first


def _may_lead(clause: Clause, symptom: Entity, place: Place) -> bool:
    """A site in an earlier item counts only if it opens the sentence: "left knee red, hot and swollen"."""
    if place.claimed or (place.first > _NEAR and symptom.first - place.stop > _SUBJECT_REACH):
        return False
    # In "pus on the tonsils, tender neck nodes" the word describes what follows it.
    describes_next = any(hit.first == symptom.stop for hit in clause.hits["site"] + clause.hits["finding"])
    if describes_next and place.stop <= clause.item(symptom.first)[0]:
        return False
    start = 0 if symptom.status != "absent" and is_local(symptom) else clause.item(symptom.first)[0]
    return place.first >= start or (place.first <= 1 and not clause.scopes[place.first].denied)
