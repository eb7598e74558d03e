"""Find the parts of the body that a sentence names, with their sides."""

from kg_builder.reading.clause import BE, CONJUNCTIONS, JOINS, Clause, Place, longest
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

SIDES = ("left", "right", "bilateral", "unilateral")  # ids of qualities
_POSITIONS = ("upper", "lower", "central")
_QUALIFIER_REACH = 6  # tokens
_SPREAD_REACH = 6
_PAIN_TO_DIRECTION = 4


def find_places(clause: Clause, note: Note) -> None:
    qualifiers = {hit.first: hit for hit in clause.hits["quality"] if hit.value in SIDES and clause.is_free(hit)}
    qualifiers |= {hit.first: hit for hit in clause.marked(*_POSITIONS)}
    for site in _sites(clause):
        first, said = _said_before(clause, site, qualifiers)
        clause.places.append(_place(clause, site, first, said + _said_after(clause, site, qualifiers)))
    if clause.places:
        for cue in clause.marked("radiates"):
            _mark_spread(clause, cue)
        _mark_spared(clause)


def _sites(clause: Clause) -> list[Hit]:
    """Return the names of sites that are not part of a longer phrase."""
    if not clause.hits["site"]:
        return []
    is_course = clause.grammar.is_course
    phrases = [entity for entity in clause.entities if entity.is_phrase and not entity.head]
    longer = [entity.parts[0] for entity in phrases if entity.parts[0].size > 1 or not is_course(entity.finding)]
    longer += [hit for hit in clause.hits["factor"] + clause.hits["measure"] + clause.hits["head"] if hit.size > 1]
    longer += clause.marked("mask")
    return [
        site
        for site in longest(clause.hits["site"])
        if clause.is_free(site) and not any(map(site.within, longer)) and not _names_something_else(clause, site)
    ]


def _names_something_else(clause: Clause, site: Hit) -> bool:
    """ "Back of the knee" is not the back, and an "oral antibiotic" is not the mouth."""
    body = rules("body")
    return (
        _is_adverb(clause, site)
        or (clause.is_a(site.first, "part_of_a_part") and clause.is_a(site.stop, "of"))
        or clause.word(site.stop) in listed(body["not_site_before"])
        or f"{clause.word(site.first - 1)} {clause.word(site.first)}" in listed(body["not_sites"])
    )


def _is_adverb(clause: Clause, site: Hit) -> bool:
    """ "Transferred back", and not "injured back"."""
    if (
        site.size > 1
        or not site.first
        or not clause.is_a(site.first, "also_an_adverb")
        or clause.tokens[site.first].before
    ):
        return False
    touched = any(entity.overlaps(site.first - 1, site.stop + 1) for entity in clause.entities)
    touched |= clause.word(site.stop) in CONJUNCTIONS
    return clause.tokens[site.first - 1].ending == "ed" and not touched and site.first - 1 not in clause.in_qualities


def _said_before(clause: Clause, site: Hit, qualifiers: dict[int, Hit]) -> tuple[int, list[str]]:
    """Return where "the left lower part of the abdomen" starts, and its qualifiers."""
    first, said = site.first, [hit.value for index, hit in qualifiers.items() if site.first <= index < site.stop]
    floor = max(clause.places[-1].stop if clause.places else 0, site.first - _QUALIFIER_REACH)
    for index in reversed(range(floor, site.first)):
        between_sides = clause.word(index) in CONJUNCTIONS and index - 1 in qualifiers and index + 1 in qualifiers
        if index in qualifiers:
            first = index
            said.append(qualifiers[index].value)
        elif not clause.is_a(index, "around_site") and not between_sides:
            break
    return first, said


def _said_after(clause: Clause, site: Hit, qualifiers: dict[int, Hit]) -> list[str]:
    """ "Knee (left)", "the calf on the right side"."""
    side = qualifiers.get(site.stop + 1)
    return (
        [side.value]
        if side and clause.is_a(site.stop, "opens_side") and clause.is_a(site.stop + 2, "ends_side")
        else []
    )


def _place(clause: Clause, hit: Hit, first: int, said: list[str]) -> Place:
    body = rules("body")
    regions = (to for at, words, to in body["regions"] if at == hit.value and set(words.split()) <= set(said))
    site = next(regions, hit.value)
    if clause.is_a(first - 1, "to") and clause.has_a(first - _QUALIFIER_REACH, first, "edema"):
        site = body["extents"].get(site, site)
    sides = tuple(dict.fromkeys(word for word in said if word in SIDES))
    plural = clause.tokens[hit.stop - 1].ending == "s" and site in body["paired"].split()
    if {"left", "right"} <= set(sides) or (plural and not sides and not clause.is_a(first - 1, "of")):
        sides = ("bilateral",)
    return Place(first, hit.stop, site, sides)


def _mark_spread(clause: Clause, cue: Hit) -> None:
    """Mark the places that a pain radiates to. "Down" and "into" say so only just after a pain."""
    weak = clause.is_a(cue.first, "direction")
    pains = (entity for entity in clause.entities if entity.head == "pain")
    if weak and not any(0 <= cue.first - pain.stop <= _PAIN_TO_DIRECTION for pain in pains):
        return
    # In "pain down the leg" the leg is where it is.
    is_origin = weak and not any(place.stop <= cue.first for place in clause.places)
    edge = cue.stop + 2 * (clause.is_a(cue.stop, "of") and clause.is_a(cue.stop + 1, "pain"))
    for place in (place for place in clause.places if place.first >= cue.stop):
        if _ends_spread(clause, edge, place):
            return
        place.spread |= not is_origin and not (edge < place.first and clause.is_a(edge, "from"))
        edge, is_origin = place.stop, False


def _ends_spread(clause: Clause, edge: int, place: Place) -> bool:
    if place.first - edge > _SPREAD_REACH or clause.stopped(edge, place.first):
        return True
    named = [entity for entity in clause.entities if entity.parts[0].kind != "group"]
    owned = any(entity.first == place.stop or entity.covers(place.first, place.first + 1) for entity in named)
    return owned or any(entity.bare and edge <= entity.first < place.first for entity in clause.entities)


def _mark_spared(clause: Clause) -> None:
    """ "Sparing the palms and soles", "arms and legs normal"."""
    sparing, places = listed(rules("body")["sparing"]), clause.places
    for before, place in zip([None, *places], places, strict=False):
        goes_on = before and before.spared and JOINS.issuperset(clause.words(before.stop, place.first))
        place.spared = bool(goes_on) or clause.word(place.first - 1) in sparing
    edge = 0
    for place in reversed(places):
        end = place.stop + (clause.word(place.stop) in BE)
        in_list = place.stop == edge - 1 and clause.word(place.stop) in CONJUNCTIONS
        called_normal = clause.starts(end, "normal_after") and clause.word(end + 1) in JOINS | {""}
        # In "rash on the trunk and arms normal" the list starts after the trunk.
        if (in_list or called_normal) and clause.word(place.first - 1) in JOINS:
            place.spared, edge = True, place.first
