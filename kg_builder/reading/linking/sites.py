"""Give each symptom its sites: "left calf swelling", "pain and swelling of the knee", "the ankle is tender"."""

from kg_builder.reading.clause import JOINS, Clause, Entity, Place
from kg_builder.reading.linking.placing import give, has_site, only_describes
from kg_builder.reading.linking.sites_after import take_sites_after
from kg_builder.reading.linking.sites_shared import take_shared_site
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_NEAR = 4  # tokens


def attach_sites(clause: Clause, note: Note) -> None:
    """Try each way for all the symptoms before the next way, the surest first."""
    symptoms = [entity for entity in clause.entities if entity.head and not entity.dropped]
    places = [place for place in clause.places if not place.spread and not place.spared]
    for take in (_take_own, _take_before, take_sites_after, _take_listed_before, _take_last):
        for symptom in symptoms:
            take(clause, symptom, places)
    for place in places:
        if not place.claimed:
            _imply_pain(clause, place)


def _take_own(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    parts = [*symptom.parts, *_phrase_described(clause, symptom)]
    for place in places:
        if any(part.first < place.stop and place.first < part.stop for part in parts):
            give(clause, symptom, place)


def _phrase_described(clause: Clause, symptom: Entity) -> tuple[Hit, ...]:
    """The pain of a "painful red eye" is where the next phrase is."""
    if not symptom.bare or not clause.is_a(symptom.first, "symptom_adjective"):
        return ()
    ends = {site.stop for site in clause.hits["site"]}
    return next((e.parts for e in clause.entities if e.first == symptom.stop and e.head and e.stop in ends), ())


def _take_before(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    edge = symptom.first
    for place in reversed(places):
        if place.stop <= edge and only_describes(clause, place.stop, edge):
            if not give(clause, symptom, place):
                return
            edge = place.first


def _take_listed_before(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    """ "Neck and shoulder pain"."""
    edge = min((p.first for p in places if p.claimed and 0 <= symptom.first - p.first <= _NEAR), default=0)
    for place in reversed(places):
        if 0 < edge - place.stop <= 2 and not place.claimed and JOINS.issuperset(clause.words(place.stop, edge)):
            if not give(clause, symptom, place):
                _add_twin(clause, symptom, place)
            edge = place.first


def _add_twin(clause: Clause, symptom: Entity, place: Place) -> None:
    """ "Chest and back pain": the phrase has its own site, so the other site gets the bare head."""
    twin = clause.new_entity(symptom.head, symptom.parts, "a site listed before", bare=True)
    twin.status, twin.subject, twin.past, twin.asked = symptom.status, symptom.subject, symptom.past, symptom.asked
    twin.denial = False
    give(clause, twin, place)
    clause.entities.insert(clause.entities.index(symptom), twin)


def _take_last(clause: Clause, symptom: Entity, places: list[Place]) -> None:
    if not has_site(clause.grammar, symptom):
        take_shared_site(clause, symptom, places)
    # "Weakness of the left side of the face" is not weakness of the left side.
    sites = {detail.value for detail in symptom.said("site")}
    of_site = clause.is_a(symptom.stop, "of") and any(place.first < symptom.stop < place.stop for place in places)
    if of_site and sites and sites.issubset(rules("body")["not_at"].get(symptom.finding, "").split()):
        symptom.finding = symptom.head


def _imply_pain(clause: Clause, place: Place) -> None:
    """ "Burning in the feet" and "RUQ going to the back" are pains, though they don't say so."""
    first, stop = clause.item(place.first)
    moved = _pain_is_elsewhere(clause, place)
    word = moved or _painful_word(clause, place)
    first, stop = max(moved.first if moved else first, place.first - _NEAR), min(stop, place.stop + _NEAR)
    scope, is_course = clause.scopes[place.first], clause.grammar.is_course
    if not word or scope.unreal:
        return
    if any(e.overlaps(first, stop) and e.is_phrase and not is_course(e.finding) for e in clause.entities):
        return
    end = place.stop if word.kind == "cue" else max(word.stop, place.stop)
    pain = clause.new_entity(
        "pain", (Hit(min(word.first, place.first), end, "head", "pain"),), "implied pain", bare=True
    )
    pain.status = "absent" if scope.denied or clause.scopes[word.first].denied else "present"
    pain.subject, pain.past = scope.subject, scope.past
    give(clause, pain, place)
    clause.add(pain)


def _painful_word(clause: Clause, place: Place) -> Hit | None:
    (first, stop), painful = clause.item(place.first), rules("body")["painful_qualities"].split()
    words = [hit for hit in clause.hits["quality"] if hit.value in painful and first <= hit.first < stop]
    spreads = (cue for cue in clause.marked("radiates") if cue.first == place.stop)
    words += [cue for cue in spreads if cue.size > 1 or clause.is_a(cue.first, "radiating")]
    near = (hit for hit in words if max(hit.first - place.stop, place.first - hit.stop) <= 2)
    return next(filter(clause.is_free, near), None)


def _pain_is_elsewhere(clause: Clause, place: Place) -> Hit | None:
    """ "The pain is not in the chest, but in the back"."""
    if not any(e.head == "pain" and e.status == "absent" and e.stop <= place.first for e in clause.entities):
        return None
    leads = (cue for cue in clause.marked("at") if cue.stop == place.first)
    return next((cue for cue in leads if clause.is_a(cue.first - 1, "instead")), None)
