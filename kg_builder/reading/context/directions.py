"""The tokens that a cue governs. The `direction` column of `context.psv` names these."""

from collections.abc import Callable

from kg_builder.reading.clause import CONJUNCTIONS, JOINS, Entity
from kg_builder.reading.context.lists import LISTS
from kg_builder.reading.context.reach import Reach
from kg_builder.reading.context.terminators import TERMINATORS

_NEAR = 3  # tokens
_BACK = 4
_LONGEST_ASIDE = 8
_NOTHING = range(0)


def _forward(reach: Reach) -> range:
    clause, cue, marks, rule = reach.clause, reach.cue, reach.marks, reach.rule
    terminators, goes_on = [TERMINATORS[name] for name in rule.terminators], LISTS[rule.lists]
    for index in range(cue.stop, len(clause.tokens)):
        too_far = not reach.reached and index - cue.stop >= rule.reach
        if too_far or _takes_over(reach, index) or any(ends(reach, index) for ends in terminators):
            return range(cue.stop, index)
        if clause.is_a(index, "list_join") and index not in marks.inside and not goes_on(reach, index):
            return range(cue.stop, index)
        reach.reached = reach.reached or index in marks.starts
    return range(cue.stop, len(clause.tokens))


def _takes_over(reach: Reach, index: int) -> bool:
    """The same denial again has a reach of its own."""
    clause, cue = reach.clause, reach.cue
    same = clause.word(index) == clause.word(cue.first) and reach.marks.meanings(index) == clause.cues[cue]
    return same and reach.rule.sets == "denied" and not clause.is_a(index, "negative")


def _first_item(reach: Reach) -> range:
    """Go forward, but only to the first entity, and those that overlap it or are joined to it."""
    tokens, stop = _forward(reach), 0
    for entity in reach.marks.entities:
        if entity.first in tokens:
            if stop and entity.first >= stop and reach.clause.word(entity.first - 1) not in CONJUNCTIONS:
                return range(tokens.start, entity.first)
            stop = max(stop, entity.stop)
    return tokens


def _end_of_entity(reach: Reach, first: int) -> int:
    """Return where the entities that start at a token end, or 0 if none does."""
    entities = reach.marks.entities
    stop = max((entity.stop for entity in entities if entity.first == first), default=0)
    return max([stop, *(entity.stop for entity in entities if first < entity.first < stop)])


def _next(reach: Reach) -> range:
    start = reach.cue.stop
    return range(start, min(_end_of_entity(reach, start) or start + 1, len(reach.clause.tokens)))


def _prefix(reach: Reach) -> range:
    """ "Non-bilious vomiting" and a "non-itchy rash" deny only the qualifier."""
    start, heads = reach.cue.stop, reach.clause.hits["head"]
    if any(head[:2] == (start, start + 1) for head in heads):
        qualifies = any(0 < head.first - start <= _NEAR for head in heads)
    else:
        phrases = {entity.parts[0][:2] for entity in reach.marks.entities if entity.parts[0].kind == "finding"}
        qualifies = any(first == start and (first + 1, stop) in phrases for first, stop in phrases)
    return _next(reach)[:1] if qualifies else _next(reach)


def _next_listed(reach: Reach) -> range:
    """Return the next entity, with those joined to it by slashes: "-N/V/D"."""
    clause, start = reach.clause, reach.cue.stop
    stop = start
    while stop < len(clause.tokens):
        if end := _end_of_entity(reach, stop):
            if end not in reach.marks.starts and not clause.is_a(end, "slash"):
                return range(start, end)
            stop = end + (end not in reach.marks.starts)
        elif stop - start <= _NEAR and clause.word(stop) not in ",:":
            stop += 1
        else:
            return range(start, max(stop, start + 1))
    return range(start, stop)


def _subject_end(reach: Reach, free_words: int) -> tuple[int, bool] | None:
    """Return the last token of the entity before a cue, and whether the verb between them is plural."""
    clause, index, plural = reach.clause, reach.cue.first - 1, False
    for _ in range(_BACK):
        if clause.word(index) == ")" and "(" in (aside := clause.words(index - _LONGEST_ASIDE, index)):
            index -= aside[::-1].index("(") + 2  # "Murphy's sign (on inspiration) negative"
        if index < 0 or index in reach.marks.inside:
            break
        if clause.word(index) in JOINS or not (free_words > 0 or clause.is_a(index, "before_a_verdict")):
            return None
        plural |= clause.is_a(index, "plural_verb")
        index, free_words = index - 1, free_words - 1
    return (index, plural) if index in reach.marks.inside else None


def _backward(reach: Reach, free_words: int = 0) -> range:
    if not (found := _subject_end(reach, free_words)):
        return _NOTHING
    (last, plural), clause = found, reach.clause
    first, plural = last, plural or _closes_a_list(reach, last)
    before = sorted((entity for entity in reach.marks.entities if entity.first <= last), key=lambda e: -e.stop)
    for entity in before:
        if entity.stop == first and not entity.bare and (first != last or entity.kind != before[0].kind):
            break
        joins = "join" if plural else "pairing" if _are_elicited(entity, before[0]) else "slash"
        if not all(clause.is_a(index, joins) for index in range(entity.stop, first)):
            break
        first = min(first, entity.first)
    # What stands in brackets is the sign's own parts: "meningism (neck stiffness, photophobia) negative".
    if clause.word(last + 1) == "(" and before[0].kind == "sign":
        last = max(index for index in reach.marks.inside if index < reach.cue.first)
    return range(first, last + 1)


def _closes_a_list(reach: Reach, last: int) -> bool:
    """ "Cough, wheeze, haemoptysis: negative" and "HIV and hepatitis B negative", where all are of one kind."""
    clause, cue = reach.clause, reach.cue
    if not clause.is_a(cue.first, "verdict_on_a_list") or cue.stop < len(clause.tokens):
        return False
    marked = clause.word(last + 1) == ":" or clause.has_a(clause.item(last)[0], last, "and")
    return marked and len({entity.kind for entity in reach.marks.entities}) == 1


def _whole_list(reach: Reach) -> range:
    """ "Cough, wheeze and fever: none". With no "and" before the last item, the others may be the complaint."""
    clause, cue, marks = reach.clause, reach.cue, reach.marks
    colon = cue.first - 1
    if clause.word(colon) != ":" or cue.stop < len(clause.tokens):
        return _NOTHING
    first = max((sought.stop for sought in clause.marked("sought") if sought.stop < colon), default=0)
    joins = [index for index in range(first, colon) if index not in marks.inside]
    conjunctions = [index for index in joins if clause.word(index) in CONJUNCTIONS]
    is_one_list = bool(first) or (bool(joins) and conjunctions == joins[-1:])
    return range(first, colon) if is_one_list and marks.is_bare_list(first, colon) else _NOTHING


def _are_elicited(one: Entity, other: Entity) -> bool:
    """ "Kernig and Brudzinski negative" is said of both, and "cough and fever gone" may not be."""
    return one.kind == other.kind and one.kind in ("sign", "test")


def _closing(reach: Reach) -> range:
    """Go backward, from a cue that ends its item."""
    clause, cue = reach.clause, reach.cue
    # So does the next row of a table: "HBsAg negative anti-HCV positive".
    result = clause.is_a(cue.first, "negative") and cue.first - 1 in reach.marks.inside
    # On a form that has lost its line breaks, the next label follows: "Cough: no Fever: yes".
    field = clause.word(cue.first - 1) == ":" and ":" in clause.words(cue.stop + 1, cue.stop + 4)
    ends = clause.is_a(cue.stop, "ends_item") or field or (result and not clause.is_a(cue.stop, "for"))
    return _backward(reach) if ends else _NOTHING


def _back_over_a_dose(reach: Reach) -> range:
    """Return the drug of "furosemide 40 mg bd (not taking)"."""
    clause, cue = reach.clause, reach.cue
    last = max(
        (entity for entity in reach.marks.entities if entity.stop <= cue.first), key=lambda e: e.stop, default=None
    )
    if not last or last.kind != "drug" or not clause.is_a(cue.stop, "ends_a_reaction"):
        return _NOTHING
    between = range(last.stop, cue.first)
    dosed = all(clause.word(index)[0].isdigit() or clause.is_a(index, "in_a_dose") for index in between)
    return range(last.first, last.stop) if dosed else _NOTHING


DIRECTIONS: dict[str, Callable[[Reach], range]] = {
    "forward": _forward,
    "first_item": _first_item,
    "next": _next,
    "prefix": _prefix,
    "next_listed": _next_listed,
    "backward": _backward,
    "back_over_in": lambda reach: _backward(reach, free_words=2),
    "back_over_a_dose": _back_over_a_dose,
    "closing": _closing,
    "whole_list": _whole_list,
}
