"""Find the entities that a sentence speaks of: whole phrases, words that belong together, and heads."""

from collections import defaultdict
from collections.abc import Container
from itertools import islice, pairwise, product

from kg_builder.reading.clause import CONJUNCTIONS, JOINS, Clause, Entity, longest
from kg_builder.reading.matching.grammar import Grammar
from kg_builder.reading.matching.lexicon import Hit

_WIDEST_GAP = 5
_WIDEST_GAP_AFTER_LABEL = 12
_MOST_CHOICES = 60
_SHARED_CUES = frozenset({"worse", "better", "link", "at", "radiates", "relative", "other_person"})
_LOOSE = JOINS | {"with", "without", "no"}


def find_phrases(clause: Clause, grammar: Grammar) -> None:
    """Set the clause's cues, and its entities that are whole phrases."""
    phrases = clause.hits["finding"] + clause.hits["denial"]
    masks = [mask for mask in clause.marked("mask") if not any(mask.within(phrase) for phrase in phrases)]
    phrases = [
        phrase
        for phrase in phrases
        if not any(phrase.within(mask) for mask in masks) and not clause.taken.issuperset(range(*phrase[:2]))
    ]
    for mask in masks:
        clause.taken.update(range(mask.first, mask.stop))
    # A site or a head can be the longer phrase: "cervical spine", "pain on palpation".
    parts = [hit for hit in clause.hits["site"] + clause.hits["head"] if hit.size > 1]
    lists = [phrase for phrase in phrases if not CONJUNCTIONS.isdisjoint(clause.words(phrase.first, phrase.stop))]
    kept = longest([phrase for phrase in phrases if phrase not in lists] + parts)
    # A phrase with an "and" leaves its parts standing: "dysuria and frequency".
    kept = [hit for hit in kept if hit.kind == "finding" or (hit.kind == "denial" and not any(map(hit.within, lists)))]
    kept = [hit for hit in kept if not any(hit.within(phrase) and phrase.kind == "denial" for phrase in lists)]
    kept += [phrase for phrase in longest(phrases) if phrase in lists]
    # "The cough is not productive" leaves the cough.
    turned = [hit for hit in kept if hit.kind == "denial" and "not" in clause.words(hit.first + 2, hit.stop)]
    kept += [
        p for p in phrases if p.kind == "finding" and any(p.first == t.first and p.stop < t.stop - 2 for t in turned)
    ]
    heads = clause.hits["head"]
    # So does "non-bilious vomiting" the vomiting.
    qualified = [hit for hit in kept if hit.kind == "finding" and clause.word(hit.first - 1) == "non"]
    kept += [p for p in phrases if p.kind == "finding" and any(p[:2] == (q.first + 1, q.stop) for q in qualified)]
    # In a "non-itchy rash" each word is an entity of its own.
    kept = [h for h in kept if h not in qualified or not any(head[:2] == (h.first, h.first + 1) for head in heads)]
    # "No drooping eyelids" is not "no drooping".
    noes = [hit for hit in kept if hit.kind == "denial" and clause.word(hit.first) == "no"]
    kept = [h for h in kept if h not in noes or not any(p.first == h.first + 1 < h.stop < p.stop for p in kept)]
    stated = [hit for hit in kept if hit.kind == "finding"]
    kept = [
        h for h in kept if h in stated or not any(s.value == h.value and s.first < h.first < s.stop for s in stated)
    ]
    clause.entities = [_entity(clause, grammar, hit.value, (hit,), denial=hit.kind == "denial") for hit in kept]

    _set_cues(clause)


def _set_cues(clause: Clause) -> None:
    """A cue gives way to a finding's own words: "no change" is no cue in "no change in bowel habit"."""
    phrases = [hit for hit in clause.hits["site"] + clause.hits["head"] if hit.size > 1]
    words = [part for entity in clause.entities for part in entity.parts]
    phrases += [part for part in words if part.kind != "group"]
    meanings: dict[Hit, set[str]] = defaultdict(set)
    for cue in clause.hits["cue"]:
        holders = phrases if cue.value in _SHARED_CUES else phrases + words
        cut = cue.size > 1 and cue.value != "family" and any(cue.first < part.first < cue.stop for part in words)
        # In "never smoked or used drugs" and "no travel, fever or rash" the phrase's own denial goes on.
        joins = JOINS if cue.value == "no" else ("or",)
        goes_on = any(p.kind == "denial" and p.first == cue.first and _is_list(clause, p, joins) for p in words)
        holders = [] if goes_on and cue.value in ("not", "no") else holders
        if cue.value != "mask" and not cut and not any(cue.within(hit) for hit in holders):
            meanings[cue._replace(value="")].add(cue.value)
    clause.cues = {cue: frozenset(meanings[cue]) for cue in longest(list(meanings))}


def _is_list(clause: Clause, opening: Hit, joins: Container[str]) -> bool:
    """The first comma may be left out: "no fits faints or falls"."""
    seconds = [entity.stop for entity in clause.entities if entity.first == opening.stop]
    return clause.word(opening.stop) in joins or any(clause.word(stop) == "or" for stop in seconds)


def find_patterns(clause: Clause, grammar: Grammar) -> None:
    """Add the findings whose pattern is words that stand close together, and then the heads."""
    by_group: dict[str, list[Hit]] = defaultdict(list)
    for hit in clause.hits["group"]:
        if clause.is_free(hit) or any(mask[:2] == hit[:2] for mask in clause.marked("mask")):
            by_group[hit.value].append(hit)
    candidates = []
    for group in by_group:
        for finding, groups in grammar.of_words.get(group, ()):
            if groups[-1] in by_group and all(other in by_group for other in groups):
                for choice in islice(product(*(by_group[other] for other in groups)), _MOST_CHOICES):
                    parts = tuple(sorted(choice))
                    if (cost := _cost(clause, parts)) is not None:
                        candidates.append((cost, finding, parts))
    phrases = list(clause.entities)
    for (loose, _), finding, parts in sorted(candidates):
        if _stands(clause, grammar, finding, parts, loose, phrases):
            clause.entities.append(_entity(clause, grammar, finding, parts))
    if len(clause.entities) > len(phrases):
        _set_cues(clause)
    longer = [part for entity in clause.entities if entity not in phrases for part in entity.parts]
    clause.entities = [
        entity
        for entity in clause.entities
        if entity not in phrases
        or entity.parts[0].size > 1
        or not any(entity.parts[0].within(part) and not _implies(clause, grammar, part, entity) for part in longer)
    ]
    _find_heads(clause, grammar, phrases)
    clause.entities.sort(key=lambda entity: (entity.first, entity.stop))


def _implies(clause: Clause, grammar: Grammar, part: Hit, word: Entity) -> bool:
    """ "Falling" in "hair falling out" is no fall, but "fever" in "no better despite fever" is a fever."""
    owner = next(entity for entity in clause.entities if part in entity.parts)
    kind = grammar.vocabulary[word.finding].kind
    # An adjective belongs to the noun beside it: "distended neck veins".
    adjective = clause.tokens[word.first].ending == "ed" and any(
        p.first == word.stop and p != part for p in owner.parts
    )
    used_up = (kind == "exposure" and part.size > 1) or (
        adjective and kind in ("symptom", "sign") and any(s.first == word.stop for s in clause.hits["site"])
    )
    return not used_up or grammar.related(owner.finding, word.finding)


def _entity(clause: Clause, grammar: Grammar, finding: str, parts: tuple[Hit, ...], denial: bool = False) -> Entity:
    return clause.new_entity(finding, parts, "phrase")


def _cost(clause: Clause, parts: tuple[Hit, ...]) -> tuple[bool, int] | None:
    """Return whether a join lies between the words, and how far apart they are. None if they are too far."""
    loose, total = False, 0
    for left, right in pairwise(parts):
        between = clause.words(left.stop, right.first)
        labelled = between[:1] == [":"] and ":" not in between[1:]
        # What a test shows can stand far from its name: "X-rays of the left wrist are normal, with no fracture".
        tested = any(cue[:2] == left[:2] for cue in clause.marked("investigation"))
        labelled |= tested
        if left.overlaps(right) or len(between) > (_WIDEST_GAP_AFTER_LABEL if labelled else _WIDEST_GAP):
            return None
        if "," in between and "no" in between and not tested:
            return None
        if any(clause.word(cue.first) not in ("which", "just", "only", "so") for cue in _stops(clause, left, right)):
            return None
        # "TM nad throat red": the eardrum is done with.
        closed = not tested and any(cue.first == left.stop for cue in clause.marked("is_normal"))
        if closed and any(left.stop < site.first <= right.first for site in clause.hits["site"]):
            return None
        # "Pain eased by a bowel movement" is no painful one.
        relief = [cue for cue in clause.marked("better") if left.stop <= cue.first < right.first]
        if relief and any(hit[:2] == right[:2] for hit in clause.hits["factor"]):
            return None
        loose |= not _LOOSE.isdisjoint(between) and not labelled
        total += len(between)
    return loose, total


def _stops(clause: Clause, left: Hit, right: Hit) -> list[Hit]:
    return [cue for cue in clause.meaning("stop") if left.stop <= cue.first < right.first]


def _stands(
    clause: Clause, grammar: Grammar, finding: str, parts: tuple[Hit, ...], loose: bool, phrases: list[Entity]
) -> bool:
    """Say whether these words are not better explained as parts of something else."""
    for entity in clause.entities:
        if entity.finding == finding and any(part.overlaps(own) for part in parts for own in entity.parts):
            return False
    for entity in phrases:
        if all(part.within(entity.parts[0]) for part in parts) and entity.stop - entity.first > 1:
            return False
    rivals = [
        t for t in clause.entities if not grammar.related(t.finding, finding) and not grammar.is_course(t.finding)
    ]
    rivals = [t for t in rivals if t in phrases or loose]
    used = [any(_inside(part, entity) for entity in rivals) for part in parts]
    if not loose:
        return not all(used) and not any(
            is_used and not _shares_more(grammar, part, rivals, parts)
            for part, is_used in zip(parts, used, strict=True)
        )
    if len(parts) == 2 and not used[0] and _only_adjectives(clause, *parts):
        return True
    if any(used):
        # "Loss of appetite or weight": the word that is left over hangs on the conjunction.
        free = [part for part, is_used in zip(parts, used, strict=True) if not is_used]
        return bool(free) and all(_hangs(clause, part, parts) for part in free)
    for left, right in pairwise(parts):
        between = clause.words(left.stop, right.first)
        if "," in between and (len(between) > 3 or _named_beside(clause, left, right)):
            return False
        if not CONJUNCTIONS.isdisjoint(between) and _named_beside(clause, left, right):
            return False
    return True


def _only_adjectives(clause: Clause, left: Hit, right: Hit) -> bool:
    """ "Black, sticky, foul stools"."""
    named = clause.hits["site"] + clause.hits["finding"] + clause.hits["head"]
    between = clause.words(left.stop, right.first)
    listing = len(between) == 4 and between[::2] == [",", ","] and {"no", "and"}.isdisjoint(between)
    return listing and not any(left.first <= hit.first and hit.stop <= right.first for hit in named)


def _inside(part: Hit, entity: Entity) -> bool:
    if len(entity.parts) > 1:
        return any(part.overlaps(own) for own in entity.parts)
    return part.within(entity.parts[0]) and part.size < entity.parts[0].size


def _shares_more(grammar: Grammar, part: Hit, rivals: list[Entity], parts: tuple[Hit, ...]) -> bool:
    """A word of another phrase can be used again only if that phrase is a symptom at a site: "chest pain"."""
    holders = [entity for entity in rivals if _inside(part, entity)]
    return all(entity.head or any(p.overlaps(entity.parts[0]) for p in parts if p != part) for entity in holders)


def _hangs(clause: Clause, part: Hit, parts: tuple[Hit, ...]) -> bool:
    if part == parts[-1]:
        ends = clause.word(part.stop) in JOINS | {""} or any(cue.first == part.stop for cue in clause.cues)
        return clause.word(part.first - 1) in CONJUNCTIONS and ends
    return clause.word(part.stop) in CONJUNCTIONS and parts[-1].first - part.stop <= 2


def _named_beside(clause: Clause, left: Hit, right: Hit) -> bool:
    """Across a join, a word that has a noun or a head of its own is not free: "tired legs and heavy periods"."""
    own = clause.hits["site"] + clause.hits["head"] + clause.hits["finding"] + clause.hits["measure"]
    if any(hit[:2] == right[:2] for hit in clause.hits["finding"]):
        return True
    heads = {hit[:2] for hit in clause.hits["head"]}
    if left[:2] in heads and right[:2] in heads and "or" in clause.words(left.stop, right.first):
        return True
    return any(hit.first == right.stop or hit.first == left.stop for hit in own)


def _find_heads(clause: Clause, grammar: Grammar, phrases: list[Entity]) -> None:
    for hit in longest(clause.hits["head"]):
        if not clause.is_free(hit):
            continue
        holders = [entity for entity in phrases if hit.within(entity.parts[0])]
        if holders and not all(grammar.is_course(entity.finding) for entity in holders):
            continue
        users = [t for t in clause.entities if len(t.parts) > 1 and any(hit.within(part) for part in t.parts)]
        sited = any(
            site.first < entity.stop + 2 and entity.first - 2 < site.stop
            for site in clause.hits["site"]
            for entity in users
        )
        # In "swollen glands" the head is used up; in "hot swollen knee" it also has a site.
        if users and not sited and not any(entity.head == hit.value for entity in users):
            continue
        # A red rash on the elbow is not a red elbow.
        if hit.value == "redness" and any(entity.head == "rash" and entity.first == hit.first for entity in users):
            continue
        entity = _entity(clause, grammar, hit.value, (hit,))
        entity.bare = True
        clause.entities.append(entity)
