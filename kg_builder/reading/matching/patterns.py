"""Find the entities whose pattern is words that stand close together: "stools ... black"."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from kg_builder.reading.clause import CONJUNCTIONS, JOINS, Clause, Entity
from kg_builder.reading.matching.cues import set_cues
from kg_builder.reading.matching.lexicon import Hit
from kg_builder.reading.note import Note

_WIDEST_GAP = 5  # tokens
_WIDEST_GAP_AFTER_LABEL = 12
_MOST_CHOICES = 60


class _Match(NamedTuple):
    """In the order in which matches are tried."""

    loose: bool  # a join lies between its words
    gaps: int
    finding: str
    parts: tuple[Hit, ...]


def find_patterns(clause: Clause, note: Note) -> None:
    phrases = list(clause.entities)
    for match in sorted(_matches(clause)):
        if not _is_found(clause, match, phrases) and _stands(clause, match, phrases):
            clause.entities.append(clause.new_entity(match.finding, match.parts, "pattern"))
    if patterns := clause.entities[len(phrases) :]:
        set_cues(clause)
        for word in phrases:
            if any(_uses_up(clause, pattern, word) for pattern in patterns):
                clause.entities.remove(word)


def _matches(clause: Clause) -> Iterator[_Match]:
    by_group: dict[str, list[Hit]] = defaultdict(list)
    for hit in clause.hits["group"]:
        if not clause.taken or clause.is_free(hit) or any(mask[:2] == hit[:2] for mask in clause.marked("mask")):
            by_group[hit.value].append(hit)
    for finding, groups in (pattern for group in by_group for pattern in clause.grammar.of_words.get(group, ())):
        if groups[-1] in by_group and all(group in by_group for group in groups):
            for choice in islice(product(*(by_group[group] for group in groups)), _MOST_CHOICES):
                parts = tuple(sorted(choice))
                pairs = list(pairwise(parts))
                if all(_belong_together(clause, *pair) for pair in pairs):
                    loose = any(_is_loose(clause, *pair) for pair in pairs)
                    yield _Match(loose, sum(right.first - left.stop for left, right in pairs), finding, parts)


def _is_test(clause: Clause, hit: Hit) -> bool:
    """What a test shows can stand far from its name: "X-rays of the left wrist are normal, with no fracture"."""
    return any(cue[:2] == hit[:2] for cue in clause.marked("investigation"))


def _is_label(clause: Clause, left: Hit, right: Hit) -> bool:
    between = clause.words(left.stop, right.first)
    # In "Bones and joints: he has had back pain" the pain has a site of its own.
    sited = any(site.stop == right.first and site.first > left.stop + 2 for site in clause.hits["site"])
    return (between[:1] == [":"] and ":" not in between[1:] and not sited) or _is_test(clause, left)


def _is_loose(clause: Clause, left: Hit, right: Hit) -> bool:
    return clause.has_a(left.stop, right.first, "loosens") and not _is_label(clause, left, right)


def _belong_together(clause: Clause, left: Hit, right: Hit) -> bool:
    gap = range(left.stop, right.first)
    if left.overlaps(right) or len(gap) > _WIDEST_GAP_AFTER_LABEL:
        return False
    if len(gap) > _WIDEST_GAP and not _is_label(clause, left, right):
        return False
    if any(cue.first in gap and not clause.is_a(cue.first, "within_a_pattern") for cue in clause.meaning("stop")):
        return False
    # "Pain eased by a bowel movement" is no painful one.
    if any(cue.first in gap for cue in clause.marked("better")) and _is_named(clause.hits["factor"], right):
        return False
    return _is_test(clause, left) or not _is_done_with(clause, left, right)


def _is_named(hits: list[Hit], words: Hit) -> bool:
    return any(hit[:2] == words[:2] for hit in hits)


def _is_done_with(clause: Clause, left: Hit, right: Hit) -> bool:
    """ "TM nad throat red", "stools hard, no blood"."""
    if "," in clause.words(left.stop, right.first) and clause.has_a(left.stop, right.first, "bare_no"):
        return True
    return clause.starts(left.stop, "is_normal") and any(
        left.stop < s.first <= right.first for s in clause.hits["site"]
    )


def _is_found(clause: Clause, match: _Match, phrases: list[Entity]) -> bool:
    same = (part for entity in clause.entities if entity.finding == match.finding for part in entity.parts)
    if any(part.overlaps(own) for own in same for part in match.parts):
        return True
    # One name can be two findings: "co-codamol", "hernia repair".
    others = (e for e in phrases if match.parts[0][:2] != (e.first, e.stop))
    return any(e.covers(match.parts[0].first, match.parts[-1].stop) and e.stop - e.first > 1 for e in others)


def _stands(clause: Clause, match: _Match, phrases: list[Entity]) -> bool:
    """Say whether these words are not better explained as parts of something else."""
    grammar, parts = clause.grammar, match.parts
    others = clause.entities if match.loose else phrases
    rivals = [e for e in others if not grammar.related(e.finding, match.finding) and not grammar.is_course(e.finding)]
    holders = {part: [rival for rival in rivals if _inside(part, rival)] for part in parts}
    free = [part for part in parts if not holders[part]]
    if match.loose:
        return _stands_across_joins(clause, parts, free)
    return bool(free) and all(_may_share(holder, part, parts) for part in parts for holder in holders[part])


def _inside(part: Hit, entity: Entity) -> bool:
    if not entity.is_phrase:
        return any(map(part.overlaps, entity.parts))
    return part.within(entity.parts[0]) and part.size < entity.parts[0].size


def _may_share(holder: Entity, part: Hit, parts: tuple[Hit, ...]) -> bool:
    """A word of another phrase can be used again only if that phrase is a symptom at a site: "chest pain"."""
    return bool(holder.head) or any(other.overlaps(holder.parts[0]) for other in parts if other != part)


def _stands_across_joins(clause: Clause, parts: tuple[Hit, ...], free: list[Hit]) -> bool:
    if len(parts) == 2 and parts[0] in free and _only_adjectives(clause, *parts):
        return True
    if len(free) < len(parts):
        # "Loss of appetite or weight": the word that is left over hangs on the conjunction.
        return bool(free) and all(_hangs(clause, part, parts) for part in free)
    for left, right in pairwise(parts):
        between = clause.words(left.stop, right.first)
        if ("," in between and len(between) > 3) or (
            not JOINS.isdisjoint(between) and _has_its_own(clause, left, right)
        ):
            return False
    return True


def _only_adjectives(clause: Clause, left: Hit, right: Hit) -> bool:
    """ "Black, sticky, foul stools"."""
    named = clause.hits["site"] + clause.hits["finding"] + clause.hits["head"]
    between = clause.words(left.stop, right.first)
    listing = len(between) == 4 and between[::2] == [",", ","] and not clause.has_a(left.stop, right.first, "no_or_and")
    return listing and not any(left.first <= hit.first and hit.stop <= right.first for hit in named)


def _hangs(clause: Clause, part: Hit, parts: tuple[Hit, ...]) -> bool:
    if part == parts[-1]:
        ends = clause.word(part.stop) in JOINS | {""} or any(cue.first == part.stop for cue in clause.cues)
        return clause.word(part.first - 1) in CONJUNCTIONS and ends
    return clause.word(part.stop) in CONJUNCTIONS and parts[-1].first - part.stop <= 2


def _has_its_own(clause: Clause, left: Hit, right: Hit) -> bool:
    """Across a join, a word that has a noun or a head of its own is not free: "tired legs and heavy periods"."""
    hits = clause.hits
    both_heads = _is_named(hits["head"], left) and _is_named(hits["head"], right)
    if _is_named(hits["finding"], right) or (both_heads and clause.has_a(left.stop, right.first, "or")):
        return True
    return any(
        hit.first in (left.stop, right.stop) for hit in hits["site"] + hits["head"] + hits["finding"] + hits["measure"]
    )


def _uses_up(clause: Clause, pattern: Entity, word: Entity) -> bool:
    """ "Falling" in "hair falling out" is no fall, but "fever" in "no better despite fever" is a fever."""
    part = next(filter(word.parts[0].within, pattern.parts), None)
    if not part or word.stop - word.first > 1 or clause.grammar.related(pattern.finding, word.finding):
        return False
    if word.kind == "exposure":
        return part.size > 1
    # An adjective belongs to the noun beside it: "distended neck veins".
    adjective = word.kind in ("symptom", "sign") and clause.tokens[word.first].ending == "ed"
    return adjective and all(
        any(hit.first == word.stop for hit in hits) for hits in (pattern.parts, clause.hits["site"])
    )
