"""What the reader did not understand."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from kg_builder.reading.clause import Clause
from kg_builder.reading.matching.words import normal
from kg_builder.reading.note import Leftover, Note
from kg_builder.reading.rules import filler_words

_BREAKS = frozenset({",", "and", "or", "but", "(", ")", "with", "nor"})


def report_unread(clause: Clause, note: Note) -> None:
    note.aside += clause.aside
    if clause.sentence.speaker != "clinician" or clause.answer == "present":
        note.unread += [left for left in leftovers(clause) if left.span[0] >= clause.tokens[clause.asked].start]


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(normal, filler_words()))


def leftovers(clause: Clause) -> Iterator[Leftover]:
    """Yield each item of a sentence that has words of substance and gave no finding."""
    found = {index for entity in clause.entities for index in range(entity.first, entity.stop)}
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
