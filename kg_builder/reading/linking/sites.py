"""Give each symptom its sites: "left calf swelling", "pain and swelling of the knee", "the ankle is tender"."""

from kg_builder.reading.clause import BE, CONJUNCTIONS, JOINS, Clause, Detail, Entity, Place, longest
from kg_builder.reading.linking.places import AROUND_SITE, SIDES
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.matching.words import listed
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_ADJECTIVES = ("painful", "tender", "itchy", "red")
_NEAR = 4
_REACH = 9
_SUBJECT_REACH = 6


def attach_sites(clause: Clause, note: Note) -> None:
    """Give the entities of this clause the sites that it names for them."""
    grammar, places = clause.grammar, clause.places
    for entity in clause.entities:
        if entity.bare and (_is_idiom(clause, entity) or _is_look_of_rash(clause, grammar, entity)):
            entity.dropped = "no symptom"
    entities = [entity for entity in clause.entities if entity.head and not entity.dropped]
    fixed = [place for place in places if not place.spread and not place.spared]
    others = [t for t in clause.entities if not t.head and not grammar.is_course(t.finding) and len(t.parts) == 1]
    for entity in entities:
        parts = [*entity.parts, *_phrase_described(clause, entity)]
        for place in fixed:
            if any(part.first < place.stop and place.first < part.stop for part in parts):
                give(clause, grammar, entity, place)
    for entity in entities:
        _take_before(clause, grammar, entity, fixed)
    for entity in entities:
        _take_after(clause, grammar, entity, fixed, entities, others)
    for entity in entities:
        _take_listed_before(clause, grammar, entity, fixed)
    for entity in entities:
        if not has_site(grammar, entity):
            _take_subject(clause, grammar, entity, fixed, entities)
        _narrow_to_site(clause, entity, fixed)
    for place in fixed:
        if not place.claimed:
            _imply_pain(clause, grammar, place)


def _is_idiom(clause: Clause, entity: Entity) -> bool:
    """ "Speed bumps" are no rash."""
    pairs = (" ".join(clause.words(first, first + 2)) for first in (entity.first - 1, entity.first))
    return not listed(rules("body")["not_symptoms"]).isdisjoint(pairs)


def _is_look_of_rash(clause: Clause, grammar: Grammar, entity: Entity) -> bool:
    """A "red, itchy rash on the elbow" is not a red elbow."""
    if entity.status == "absent" or clause.word(entity.first) not in listed(rules("body")["looks"]):
        return False
    return clause.word(entity.first - 1) not in BE and any(
        0 <= other.first - entity.stop <= 2
        and "rash" in grammar.closure(other.finding)
        and clause.word(other.first - 1) not in CONJUNCTIONS | {"with"}
        and not any(entity.stop <= site.first < other.first for site in clause.hits["site"])
        for other in clause.entities
    )


def _narrow_to_site(clause: Clause, entity: Entity, places: list[Place]) -> None:
    """ "Weakness of the left side of the face" is not weakness of the left side."""
    barred = rules("body")["not_at"].get(entity.finding, "").split()
    sites = {detail.value for detail in entity.said("site")}
    of_site = clause.word(entity.stop) == "of" and any(p.first < entity.stop < p.stop for p in places)
    if of_site and sites and sites.issubset(barred):
        entity.finding = entity.head


def _phrase_described(clause: Clause, entity: Entity) -> tuple[Hit, ...]:
    """The pain of a "painful red eye" is where the next phrase is."""
    if not entity.bare or clause.word(entity.first) not in _ADJECTIVES:
        return ()
    ends = {hit.stop for hit in clause.hits["site"]}
    return next((t.parts for t in clause.entities if t.first == entity.stop and t.head and t.stop in ends), ())


def _imply_pain(clause: Clause, grammar: Grammar, place: Place) -> None:
    """ "Burning in the feet" and "RUQ going to the back" are pains, though they don't say so."""
    first, stop = clause.item(place.first)
    painful = rules("body")["painful_qualities"].split()
    words = [hit for hit in clause.hits["quality"] if hit.value in painful and first <= hit.first < stop]
    words += [
        cue
        for cue in clause.marked("radiates")
        if cue.first == place.stop and (cue.size > 1 or clause.word(cue.first).startswith("radiat"))
    ]
    word = next(
        (hit for hit in words if max(hit.first - place.stop, place.first - hit.stop) <= 2 and clause.is_free(hit)), None
    )
    # "The pain is not in the chest, but in the back."
    if any(t.head == "pain" and t.status == "absent" and t.stop <= place.first for t in clause.entities):
        led = [
            cue
            for cue in clause.marked("at")
            if cue.stop == place.first and clause.word(cue.first - 1) in ("is", "but")
        ]
        word, first = next(iter(led), word), led[0].first if led else first
    first, stop = max(first, place.first - _NEAR), min(stop, place.stop + _NEAR)
    taken = any(
        entity.first < stop and first < entity.stop and not grammar.is_course(entity.finding) and len(entity.parts) == 1
        for entity in clause.entities
    )
    scope = clause.scopes[place.first]
    if word and not taken and not scope.unreal:
        part = Hit(
            min(word.first, place.first),
            place.stop if word.kind == "cue" else max(word.stop, place.stop),
            "head",
            "pain",
        )
        entity = clause.new_entity("pain", (part,), "implied pain", bare=True)
        entity.status = "absent" if scope.denied or clause.scopes[word.first].denied else "present"
        entity.subject, entity.past = scope.subject, scope.past
        give(clause, grammar, entity, place)
        clause.entities.append(entity)
        clause.entities.sort(key=lambda entity: (entity.first, entity.stop))


def has_site(grammar: Grammar, entity: Entity) -> bool:
    return bool(entity.said("site") or grammar.site_of(entity.finding))


def is_barred(clause: Clause, entity: Entity, site: str) -> bool:
    """Warm hands are no sign of illness, and an effusion in the chest is no swelling."""
    return site in rules("body")["never_at"].get(clause.word(entity.first), "").split()


def may_borrow(grammar: Grammar, entity: Entity, site: str) -> bool:
    """In "sore throat and rash" the rash is not in the throat."""
    barred = rules("body")["not_borrowed"].get(entity.head, "").split()
    return entity.status == "absent" or grammar.around(site).isdisjoint(barred)


def give(clause: Clause, grammar: Grammar, entity: Entity, place: Place, denied: bool = False) -> bool:
    """Add a site to an entity, unless the entity has one of its own that this does not lie in."""
    own = grammar.site_of(entity.finding)
    if own and grammar.around(own).isdisjoint(grammar.around(place.site)):
        return False
    if entity.bare and is_barred(clause, entity, place.site):
        return False
    span = clause.span(place.first, place.stop)
    entity.details.append(Detail("site", place.site, span, denied))
    entity.details += [Detail("is", side, span) for side in place.sides if not denied]
    clause.read.update(range(place.first, place.stop))
    place.claimed = True
    return True


def _describes(clause: Clause, first: int, stop: int) -> bool:
    """Say whether only qualities and the like lie between two tokens."""
    covered = {i for hit in clause.hits["quality"] for i in range(hit.first, hit.stop)}
    return all(
        i in covered or clause.word(i) in AROUND_SITE - {"of", "on"} | {"wall", "muscle", "skin"}
        for i in range(first, stop)
    )


def _take_before(clause: Clause, grammar: Grammar, entity: Entity, places: list[Place]) -> None:
    edge = entity.first
    for place in reversed(places):
        if place.stop <= edge and _describes(clause, place.stop, edge):
            if not give(clause, grammar, entity, place):
                return
            edge = place.first


def _take_listed_before(clause: Clause, grammar: Grammar, entity: Entity, places: list[Place]) -> None:
    """ "Neck and shoulder pain"."""
    starts = [place.first for place in places if place.claimed and entity.first - 4 <= place.first <= entity.first]
    if not starts:
        return
    edge = min(starts)
    for place in reversed(places):
        between = clause.words(place.stop, edge)
        if place.stop < edge and not place.claimed and len(between) <= 2 and all(word in JOINS for word in between):
            if not give(clause, grammar, entity, place):
                _add_twin(clause, grammar, entity, place)
            edge = place.first


def _add_twin(clause: Clause, grammar: Grammar, entity: Entity, place: Place) -> None:
    """ "Chest and back pain": the phrase has its own site, so the other site gets the bare head."""
    twin = clause.new_entity(entity.head, entity.parts, "listed site", bare=True)
    twin.denial = False
    twin.status, twin.subject, twin.past, twin.asked = entity.status, entity.subject, entity.past, entity.asked
    give(clause, grammar, twin, place)
    clause.entities.insert(clause.entities.index(entity), twin)


def _take_after(
    clause: Clause, grammar: Grammar, entity: Entity, places: list[Place], entities: list[Entity], others: list[Entity]
) -> None:
    edge, took = entity.stop, False
    sited = has_site(grammar, entity)
    for place in (place for place in places if place.first >= entity.stop):
        between = clause.words(edge, place.first)
        passed = [t for t in entities + others if edge <= t.first < place.first and t.parts[0].kind != "group"]
        leads_on = any(
            other is not entity
            and other.first <= place.stop
            and other.stop > place.first
            and other.parts[0].kind != "group"
            and other.first >= entity.stop
            and not (
                other.first == place.stop and other.bare and not between and clause.word(entity.first) in _ADJECTIVES
            )
            for other in entities + others
        )
        # In "rash on the knees, nail pitting" the nail belongs to the pitting.
        leads_on |= not JOINS.isdisjoint(between) and any(
            (other.first == place.first and len(other.parts) > 1)
            or (other.bare and other.first > place.stop and _describes(clause, place.stop, other.first))
            for other in clause.entities
        )
        if leads_on or len(between) > _REACH or _cut_off(clause, edge, place.first):
            return
        if took and (passed or len(between) > 4 or _is_subject(clause, place)):
            return
        if _is_elsewhere(clause, entity, edge, place, placed=took or sited or _follows_site(clause, entity, places)):
            return
        if passed and (sited or not all(_is_sibling(clause, grammar, other) for other in passed)):
            return
        joined = [word for word in between if word in JOINS]
        linked = any(edge <= cue.first < place.first for cue in clause.marked("at"))
        led_to = took or passed or (linked and len(joined) < 3 and not _is_subject(clause, place))
        # "Headache, frontal" goes on about the pain, but "no pain, ankle normal" does not.
        goes_on = entity.status != "absent" and clause.word(place.stop) in ("", ",") and len(between) <= 2
        if joined and not led_to and not goes_on:
            return
        denied = clause.scopes[place.first].denied and entity.status != "absent"
        if not give(clause, grammar, entity, place, denied):
            return
        edge, took = place.stop, True


def _follows_site(clause: Clause, entity: Entity, places: list[Place]) -> bool:
    return any(0 < entity.first - place.stop <= 3 and _is_subject(clause, place) for place in places)


def _is_elsewhere(clause: Clause, entity: Entity, edge: int, place: Place, placed: bool) -> bool:
    """Say whether a later site belongs to another phrase: "the knee is sore, worse with use of the foot"."""
    between = clause.words(edge, place.first)
    if placed and "with" in between:
        return True
    # A site that is far off needs its own preposition.
    led = any(edge <= cue.first and 0 <= place.first - cue.stop <= 3 for cue in clause.marked("at", "radiates"))
    acted_on = "to" in between[:-2]
    return len(between) > _NEAR and (not led or (entity.head == "injury" and acted_on))


def _is_sibling(clause: Clause, grammar: Grammar, other: Entity) -> bool:
    """An entity that may share a site that follows: one with no site before it."""
    own = [detail for detail in other.said("site") if detail.span[0] < other.span[1]]
    return (
        not own
        and not grammar.site_of(other.finding)
        and (bool(other.head) or clause.word(other.first - 1) not in JOINS)
    )


def _cut_off(clause: Clause, first: int, stop: int) -> bool:
    for cue, has in clause.cues.items():
        if first <= cue.first < stop:
            word = clause.word(cue.first)
            if word in ("he", "she") and clause.word(cue.first - 1) in JOINS:
                return True
            if ("stop" in has and word not in ("which", "just", "only")) or word in (
                "no",
                "when",
                "while",
                "after",
                "since",
                "without",
                "denies",
            ):
                return True
    return False


def _is_subject(clause: Clause, place: Place) -> bool:
    return clause.word(place.stop) in (
        "is",
        "was",
        "are",
        "were",
        "feels",
        "looks",
        ":",
        "not",
        "normal",
        "soft",
        "clear",
        "has",
        "exam",
        "examination",
    )


def _take_subject(
    clause: Clause, grammar: Grammar, entity: Entity, places: list[Place], entities: list[Entity]
) -> None:
    """A head with no site shares its neighbour's ("calf pain or swelling"), or the sentence's ("the knee is hot")."""
    earlier = [other for other in entities if other.stop <= entity.first and has_site(grammar, other)]
    if earlier and entity.bare:
        neighbour = earlier[-1]
        edge = max([neighbour.stop] + [p.stop for p in places if p.claimed and p.stop <= entity.first])
        between = [w for i, w in enumerate(clause.words(edge, entity.first), edge) if not _describes(clause, i, i + 1)]
        local = entity.head in rules("body")["local_heads"].split()
        same = neighbour.status == entity.status and between and all(word in JOINS for word in between)
        shares = entity.head in ("pain", "itch", "lump") or (neighbour.bare and entity.head not in ("injury", "rash"))
        if same and (local or (shares and (neighbour.head != "pain" or "," not in between))):
            share_sites(grammar, entity, neighbour)
            return
    start = clause.item(entity.first)[0]
    if entity.bare and clause.word(entity.first - 1) in CONJUNCTIONS:
        # "Vaginal discharge or itching": the site is inside the neighbour's phrase.
        inner = [hit for hit in longest(clause.hits["site"]) if start <= hit.first and 0 < entity.first - hit.stop <= 4]
        if inner and any(inner[-1].within(t.parts[0]) and t.status == entity.status for t in clause.entities):
            if may_borrow(grammar, entity, inner[-1].value):
                give(clause, grammar, entity, Place(inner[-1].first, inner[-1].stop, inner[-1].value, ()))
            return
    subjects = [
        p
        for p in places
        if p.stop <= entity.first
        and (
            _is_subject(clause, p)
            or (
                not p.claimed
                and (p.first <= _NEAR or entity.first - p.stop <= _SUBJECT_REACH)
                and _may_lead(
                    clause,
                    p,
                    0 if entity.status != "absent" and entity.head in rules("body")["local_heads"].split() else start,
                )
            )
        )
    ]
    if (subjects and not clause.stopped(subjects[-1].stop, entity.first)) or (
        subjects and _is_subject(clause, subjects[-1])
    ):
        last = subjects[-1]
        for place in reversed(subjects):
            if place is not last and not all(word in JOINS for word in clause.words(place.stop, last.first)):
                break
            give(clause, grammar, entity, place)
            last = place


def _may_lead(clause: Clause, place: Place, item_start: int) -> bool:
    """A site in an earlier item counts only if it opens the sentence: "left knee red, hot and swollen"."""
    return place.first >= item_start or (place.first <= 1 and not clause.scopes[place.first].denied)


def share_sites(grammar: Grammar, entity: Entity, source: Entity) -> None:
    sites = [detail.value for detail in source.said("site") if not detail.denied] or [grammar.site_of(source.finding)]
    sites = [site for site in sites if site and (source.head != "pain" or may_borrow(grammar, entity, site))]
    entity.details += [Detail("site", site, entity.span) for site in sites]
    entity.details += [Detail("is", d.value, entity.span) for d in source.said("is") if d.value in SIDES]
