"""Whether a cue reaches over a comma or an "and". The `lists` column of `context.psv` names these."""

from collections.abc import Callable

from kg_builder.reading.context.reach import Reach
from kg_builder.reading.context.rules import NEGATIONS
from kg_builder.reading.matching.words import word_class


def _next_item(reach: Reach, join: int) -> range:
    last = join + 1 >= len(reach.clause.tokens)
    return range(join + 1, join + 1 if last else reach.clause.item(join + 1)[1])


def _has_verb(reach: Reach, join: int) -> bool:
    """An item with a verb is a statement of its own."""
    return any("verb" in reach.marks.meanings(index) for index in _next_item(reach, join))


def _lists_sites(reach: Reach, join: int) -> bool:
    """ "Without arm and leg weakness"."""
    return not reach.reached and join in reach.marks.site_ends


def _is_plain(reach: Reach, join: int) -> bool:
    """An item with a number, a length of time, a quality or an article is told, and not merely listed."""
    clause, item = reach.clause, _next_item(reach, join)
    if any(clause.word(index)[0].isdigit() or clause.is_a(index, "opens_a_duration") for index in item):
        return False
    described = any(hit.first in item and hit.first not in reach.marks.inside for hit in clause.hits["quality"])
    return not described and clause.tokens[min(item.start, item.stop - 1)].before not in word_class("article")


def _any_list(reach: Reach, join: int) -> bool:
    return reach.clause.word(join) == "," or _nouns(reach, join)


def _nouns(reach: Reach, join: int) -> bool:
    return reach.marks.closed_by_or(join) or not _has_verb(reach, join)


def _alternatives(reach: Reach, join: int) -> bool:
    return reach.marks.closed_by_or(join) or (_lists_sites(reach, join) and not _has_verb(reach, join))


def _pairs(reach: Reach, join: int) -> bool:
    return _alternatives(reach, join) if reach.clause.word(join) == "," else _nouns(reach, join)


def _plain_pairs(reach: Reach, join: int) -> bool:
    paired = reach.reached and reach.clause.word(join) != ","
    return _alternatives(reach, join) or (paired and not _has_verb(reach, join) and _is_plain(reach, join))


def _close(reach: Reach, join: int) -> bool:
    """ "Not eating, sleeping or working", and not "not well, with fever or chills"."""
    if reach.marks.closed_by_or(join):
        return reach.reached or join - 1 in reach.marks.details
    return _plain_pairs(reach, join)


def _no_commas(reach: Reach, join: int) -> bool:
    return reach.marks.closed_by_or(join) or (reach.clause.word(join) != "," and _plain_list(reach, join))


def _plain_list(reach: Reach, join: int) -> bool:
    if reach.marks.closed_by_or(join):
        return True
    if not reach.reached and reach.clause.has_a(reach.cue.stop, join, "bodily_function"):
        return False  # "no urine output, vomiting": the lack is itself the complaint
    opens = "soft_stop" in reach.marks.meanings(join + 1) or reach.clause.is_a(join + 1, "tells_a_doing")
    if opens or _has_verb(reach, join) or _tells_an_event(reach, join):
        return False
    if _plain_pairs(reach, join):
        return True
    if reach.clause.word(join) != "," or _follows_an_unknown(reach, join):
        return False
    return _is_plain(reach, join) and not _stands_alone(reach) and not _is_in_a_sketch(reach)


def _follows_an_unknown(reach: Reach, join: int) -> bool:
    """In "no obstruction, faecal loading" nothing shows that the two are alike. "No thrills, murmurs" is one list."""
    named = range(reach.cue.stop, join)
    is_known = any(hit.first in named for hit in reach.clause.hits["broad"]) or join in reach.marks.site_ends
    return not reach.reached and not is_known and len(_next_item(reach, join)) > 1


def _is_in_a_sketch(reach: Reach) -> bool:
    """ "Boy of 6, no fever, limp, rash, tired" lists what the patient has, and the "no" is one item's."""
    clause, first = reach.clause, reach.cue.first
    opening = range(clause.item(0)[1])
    has_age = any(clause.word(index)[0].isdigit() for index in opening)
    introduces = has_age and any(clause.is_a(i, "person") or clause.is_a(i, "sex_letter") for i in opening)
    return introduces and clause.word(first - 1) == "," and clause.words(first, len(clause.tokens)).count(",") > 1


def _tells_an_event(reach: Reach, join: int) -> bool:
    """ "No LOC, vomited once" and "no fever, confused", but not "no fever, swollen glands"."""
    clause, item = reach.clause, _next_item(reach, join)
    if not item or clause.word(join) != ",":
        return False
    verb = clause.tokens[item.start].ending == "ed" and (len(item) == 1 or clause.is_a(item.start + 1, "preposition"))
    return verb or clause.has_a(item.start, item.stop, "how_many_times")


def _stands_alone(reach: Reach) -> bool:
    """ "No fever, chills" is one list. In "cough, no fever, headache" each item stands alone."""
    clause, first = reach.clause, reach.cue.first
    if reach.is_terse or any(cue.first != first and clause.is_a(cue.first, "bare_no") for cue in clause.meaning("no")):
        return True
    earlier = any(entity.stop < first and not entity.denial for entity in reach.marks.entities)
    return earlier and "," in clause.words(0, first)


def _turns_to_patient(reach: Reach, join: int) -> bool:
    has = reach.marks.meanings(join + 1)
    return reach.clause.is_a(join + 1, "now") or "the_patient" in has or not NEGATIONS.isdisjoint(has)


def _advice(reach: Reach, join: int) -> bool:
    return not _turns_to_patient(reach, join)


def _or_only(reach: Reach, join: int) -> bool:
    return not _turns_to_patient(reach, join) and reach.marks.closed_by_or(join)


def _condition(reach: Reach, join: int) -> bool:
    """ "If she walks, her calf aches": the comma ends the condition."""
    ends = reach.cue.first == 0 and reach.reached and reach.clause.word(join) == ","
    return _advice(reach, join) and (not ends or reach.marks.closed_by_or(join))


def _family(reach: Reach, join: int) -> bool:
    clause = reach.clause
    return reach.reached or clause.word(join) != "," or not clause.is_a(join + 1, "bare_no")


def _person(reach: Reach, join: int) -> bool:
    """ "No contact with TB, cough for a month": the cough is the patient's."""
    if not _family(reach, join):
        return False
    if reach.clause.scopes[reach.cue.first].denied or reach.cue.size > 1:
        return reach.marks.closed_by_or(join) or (reach.reached and reach.clause.word(join) != ",")
    return True


LISTS: dict[str, Callable[[Reach, int], bool]] = {
    "any": _any_list,
    "nouns": _nouns,
    "alternatives": _alternatives,
    "pairs": _pairs,
    "plain_pairs": _plain_pairs,
    "close": _close,
    "no_commas": _no_commas,
    "plain": _plain_list,
    "advice": _advice,
    "or_only": _or_only,
    "condition": _condition,
    "family": _family,
    "person": _person,
}
