"""What the reader did not understand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from kg_builder.reading.clause import Clause
from kg_builder.reading.matching.spelling import Speller
from kg_builder.reading.matching.tokens import Token
from kg_builder.reading.matching.words import normal, word_set
from kg_builder.reading.rules import filler_words
from kg_builder.reading.types import Span

_BREAKS = frozenset({",", "and", "or", "but", "(", ")", "with", "nor"})
_FEWEST_WORDS = 3


@dataclass(frozen=True)
class Leftover:
    span: Span
    denied: bool
    current: bool  # said of the patient, now, and for certain
    whole: bool  # nothing else of its item was understood


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(normal, filler_words()))


def leftovers(clause: Clause) -> Iterator[Leftover]:
    """Yield each item of a sentence that has words of substance and gave no finding."""
    found = {index for thing in clause.things for index in range(thing.first, thing.stop)}
    known = clause.read | clause.taken | {index for cue in clause.cues for index in range(cue.first, cue.stop)}
    first, filler = 0, _filler()
    for stop in [*(i for i, token in enumerate(clause.tokens) if token.word in _BREAKS), len(clause.tokens)]:
        item = range(first, stop)
        first = stop + 1
        left = [
            index
            for index in item
            if index not in known
            and index not in found
            and clause.tokens[index].is_word
            and clause.word(index) not in filler
            and len(clause.word(index)) > 1
        ]
        understood = not found.isdisjoint(item) or not clause.read.isdisjoint(item)
        if not left or (understood and len(left) < 2) or clause.word(left[-1] + 1) == ":":
            continue
        if _is_routine(clause, item, left):
            continue
        start, end = left[0], left[-1]
        if understood:
            runs = [[i for i in run if i in left] for _, run in groupby(item, key=lambda i: i in found or i in known)]
            if len(longest := max(runs, key=len)) < 2:
                continue
            start, end = longest[0], longest[-1]
        else:
            said = [i for i in item if clause.tokens[i].is_word and clause.word(i) not in filler]
            start, end = said[0], said[-1]
        scope = clause.scopes[left[0]]
        if not scope.unreal:
            certain = scope.subject == "patient" and not (scope.past or scope.possible or scope.event)
            yield Leftover(clause.span(start, end + 1), scope.denied, certain, not understood)


def _is_routine(clause: Clause, item: range, left: list[int]) -> bool:
    """Something called normal, or a part of the body with nothing said of it, needs no second look."""
    normal_words = [cue for cue in clause.marked("normal_after") if cue.first in item]
    if any(
        not clause.scopes[cue.first].denied and (cue.stop == item.stop or cue.first == item.start)
        for cue in normal_words
    ):
        return True
    sites = {index for site in clause.hits["site"] for index in range(site.first, site.stop)}
    return sites.issuperset(left) and bool(normal_words or clause.marked("examining", "system"))


def is_english(tokens: list[Token], text: str, speller: Speller) -> bool:
    letters = [c for c in text[:4000] if c.isalpha()]
    if len(letters) > 5 and sum(c > "\u024f" for c in letters) > len(letters) / 2:
        return False
    words = [token.word for token in tokens[:600] if token.is_word]
    foreign = sum(word in word_set("foreign") for word in words)
    if len(words) < _FEWEST_WORDS or not foreign:
        return True
    long = [word for word in words if len(word) > 3]
    unknown = sum(not speller.knows(word) for word in long)
    return unknown + foreign < 0.45 * len(words) or unknown < 0.4 * len(long)
