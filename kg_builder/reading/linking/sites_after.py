"""The sites that follow a symptom: "pain and swelling in the left knee and ankle"."""

from kg_builder.reading.clause import JOINS, Clause, Entity, Place
from kg_builder.reading.linking.placing import give, has_site, is_subject, only_describes

_NEAR = 4  # tokens
_REACH = 9


def take_sites_after(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    sited = has_site(clause.grammar, symptom)
    placed = sited or _follows_subject(clause, symptom, places)
    others = _other_phrases(clause, symptom)
    edge, took = symptom.stop, False
    for place in (place for place in places if place.first >= symptom.stop):
        passed = [other for other in others if edge <= other.first < place.first]
        if _is_anothers(clause, symptom, others, edge, place) or _is_apart(
            clause, symptom, edge, place, took or placed
        ):
            return
        if passed and (took or sited or not all(_is_sibling(clause, other) for other in passed)):
            return
        if not (_is_next_in_list(clause, edge, place) if took else passed or _is_led_to(clause, symptom, edge, place)):
            return
        if not give(clause, symptom, place, clause.scopes[place.first].denied and symptom.status != "absent"):
            return
        edge, took = place.stop, True


def _follows_subject(clause: Clause, symptom: Entity, places: list[Place]) -> bool:
    return any(0 < symptom.first - place.stop <= 3 and is_subject(clause, place) for place in places)


def _other_phrases(clause: Clause, symptom: Entity) -> list[Entity]:
    is_course = clause.grammar.is_course
    later = (e for e in clause.entities if e.first >= symptom.stop and e.parts[0].kind != "group")
    return [e for e in later if (not e.dropped if e.head else e.is_phrase and not is_course(e.finding))]


def _is_anothers(clause: Clause, symptom: Entity, others: list[Entity], edge: int, place: Place) -> bool:
    """In "rash on the knees, nail pitting" the nail belongs to the pitting."""
    # A "painful knee swelling" shares its knee.
    shares = edge == place.first and clause.is_a(symptom.first, "symptom_adjective")
    touching = (other for other in others if other.first <= place.stop and other.stop > place.first)
    if any(not (shares and other.bare and other.first == place.stop) for other in touching):
        return True
    return clause.joined(edge, place.first) and any(
        (other.first == place.first and not other.is_phrase)
        or (other.bare and other.first > place.stop and only_describes(clause, place.stop, other.first))
        for other in clause.entities
    )


def _is_apart(clause: Clause, symptom: Entity, edge: int, place: Place, placed: bool) -> bool:
    """Say whether a later site belongs to another phrase: "the knee is sore, worse with use of the foot"."""
    gap = place.first - edge
    if gap > _REACH or _cut_off(clause, edge, place.first):
        return True
    if placed and clause.has_a(edge, place.first, "accompanying"):
        return True
    # A site that is far off needs its own preposition.
    led = any(edge <= cue.first and 0 <= place.first - cue.stop <= 3 for cue in clause.marked("at", "radiates"))
    acted_on = symptom.head == "injury" and clause.has_a(edge, place.first - 2, "to")
    return gap > _NEAR and (not led or acted_on)


def _cut_off(clause: Clause, first: int, stop: int) -> bool:
    return any(
        ("stop" in has and not clause.is_a(cue.first, "goes_on_describing"))
        or clause.is_a(cue.first, "ends_a_description")
        or (clause.is_a(cue.first, "he_or_she") and clause.word(cue.first - 1) in JOINS)
        for cue, has in clause.cues.items()
        if first <= cue.first < stop
    )


def _is_sibling(clause: Clause, other: Entity) -> bool:
    """Say whether an entity may share a site that follows, having none before it."""
    sited = clause.grammar.site_of(other.finding) or any(d.span[0] < other.span[1] for d in other.said("site"))
    return not sited and (bool(other.head) or clause.word(other.first - 1) not in JOINS)


def _is_next_in_list(clause: Clause, edge: int, place: Place) -> bool:
    return place.first - edge <= _NEAR and not is_subject(clause, place)


def _is_led_to(clause: Clause, symptom: Entity, edge: int, place: Place) -> bool:
    joins = sum(word in JOINS for word in clause.words(edge, place.first))
    linked = any(edge <= cue.first < place.first for cue in clause.marked("at"))
    # "Headache, frontal" goes on about the pain, but "no pain, ankle normal" does not.
    goes_on = symptom.status != "absent" and clause.word(place.stop) in ("", ",") and place.first - edge <= 2
    return not joins or goes_on or (linked and joins < 3 and not is_subject(clause, place))
