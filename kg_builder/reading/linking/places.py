"""Find the parts of the body that a sentence names, with their sides."""

from kg_builder.reading.clause import BE, CONJUNCTIONS, JOINS, Clause, Place, longest
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

SIDES = ("left", "right", "bilateral", "unilateral")
_POSITIONS = ("upper", "lower", "central")
AROUND_SITE = frozenset({"side", "sided", "sides", "of", "part", "area", "region", "quadrant", "on", "aspect", "half"})


def find_places(clause: Clause, note: Note) -> None:
    grammar = clause.grammar
    blockers = [
        t.parts[0] for t in clause.entities if len(t.parts) == 1 and not t.head and not grammar.is_course(t.finding)
    ]
    blockers += [hit for hit in clause.hits["factor"] + clause.hits["measure"] + clause.hits["head"] if hit.size > 1]
    blockers += [t.parts[0] for t in clause.entities if grammar.is_course(t.finding) and t.parts[0].size > 1]
    blockers += clause.marked("mask")
    hits = [h for h in longest(clause.hits["site"]) if clause.is_free(h) and not any(h.within(b) for b in blockers)]
    qualifiers = {hit.first: hit for hit in clause.hits["quality"] if hit.value in SIDES and clause.is_free(hit)}
    qualifiers |= {hit.first: hit for hit in clause.marked(*_POSITIONS)}
    places: list[Place] = []
    for hit in hits:
        if _names_something_else(clause, hit):
            continue
        first, said = hit.first, [q.value for i, q in qualifiers.items() if hit.first <= i < hit.stop]
        floor = places[-1].stop if places else 0
        for index in range(hit.first - 1, max(hit.first - 7, floor - 1), -1):
            if index in qualifiers:
                first = index
                said.append(qualifiers[index].value)
            elif clause.word(index) not in AROUND_SITE and not _between_sides(clause, index, qualifiers):
                break
        tail = clause.words(hit.stop, hit.stop + 3)
        if (
            tail[:1] in (["on"], [","], ["("])
            and hit.stop + 1 in qualifiers
            and tail[2:] in ([], ["side"], [")"], [","])
        ):
            said.append(qualifiers[hit.stop + 1].value)
        places.append(_place(clause, hit, first, said))
    if places:
        _mark_spread(clause, places)
        _mark_spared(clause, places)
    clause.places = places


def _names_something_else(clause: Clause, hit: Hit) -> bool:
    """ "Back of the knee" is not the back, and an "oral antibiotic" is not the mouth."""
    body = rules("body")
    word, after = clause.word(hit.first), clause.word(hit.stop)
    return (
        (after == "of" and word in ("back", "backs", "head", "neck"))
        or after in listed(body["not_site_before"])
        or f"{clause.word(hit.first - 1)} {word}" in listed(body["not_sites"])
    )


def _mark_spared(clause: Clause, places: list[Place]) -> None:
    """ "Sparing the palms and soles", "arms and legs normal"."""
    sparing = listed(rules("body")["sparing"])
    for before, place in zip([None, *places], places, strict=False):
        goes_on = before and before.spared and JOINS.issuperset(clause.words(before.stop, place.first))
        place.spared = bool(goes_on) or clause.word(place.first - 1) in sparing
    normal = {cue.first for cue in clause.marked("normal_after")}
    edge = 0
    for place in reversed(places):
        end = place.stop + (clause.word(place.stop) in BE)
        in_list = place.stop == edge - 1 and clause.word(place.stop) in CONJUNCTIONS
        called_normal = end in normal and clause.word(end + 1) in JOINS | {""}
        # In "rash on the trunk and arms normal" the list starts after the trunk.
        if (in_list or called_normal) and clause.word(place.first - 1) in JOINS:
            place.spared, edge = True, place.first


def _between_sides(clause: Clause, index: int, qualifiers: dict[int, Hit]) -> bool:
    return clause.word(index) in CONJUNCTIONS and index - 1 in qualifiers and index + 1 in qualifiers


def _place(clause: Clause, hit: Hit, first: int, said: list[str]) -> Place:
    body = rules("body")
    site = next(
        (to for at, words, to in body["regions"] if at == hit.value and set(words.split()) <= set(said)), hit.value
    )
    sides = tuple(dict.fromkeys(word for word in said if word in SIDES))
    plural = clause.tokens[hit.stop - 1].ending == "s" and site in body["paired"].split()
    if {"left", "right"} <= set(sides) or (plural and not sides and clause.word(first - 1) != "of"):
        sides = ("bilateral",)
    return Place(first, hit.stop, site, sides)


def _mark_spread(clause: Clause, places: list[Place]) -> None:
    for cue in clause.marked("radiates"):
        weak = clause.word(cue.first) in ("down", "into")
        if weak and not any(entity.head == "pain" and 0 <= cue.first - entity.stop <= 4 for entity in clause.entities):
            continue
        edge = cue.stop + 2 * (clause.words(cue.stop, cue.stop + 2) == ["of", "pain"])
        for place in (place for place in places if place.first >= cue.stop):
            between = clause.words(edge, place.first)
            owned = any(
                entity.first == place.stop or entity.first <= place.first < entity.stop
                for entity in clause.entities
                if entity.parts[0].kind != "group"
            )
            if len(between) > 5 or owned or clause.stopped(edge, place.first):
                break
            if any(edge <= entity.first < place.first and entity.bare for entity in clause.entities):
                break
            if between[:1] != ["from"] and not (weak and edge == cue.stop and not _sited_before(places, cue)):
                place.spread = True
            edge = place.stop


def _sited_before(places: list[Place], cue: Hit) -> bool:
    return any(place.stop <= cue.first for place in places)
