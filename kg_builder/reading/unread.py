"""Nothing vanishes: each number and word of substance that no stage read is set aside for a reason, or is unread."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from kg_builder.reading.clause import Clause, covered
from kg_builder.reading.context.dating import YEAR
from kg_builder.reading.matching.words import listed, normal
from kg_builder.reading.note import Leftover, Note
from kg_builder.reading.rules import english_words, filler_words, rules

_SMALL = 12
_VOLUMES = ("l", "dl")
_SHORT_WORD = 5  # letters
_DIAGNOSIS_ENDINGS = ("itis", "osis", "emia", "onia", "oma", "pathy", "plegia", "algia")


class _Rest(NamedTuple):
    """Tokens that are left over, in one item of a sentence."""

    left: list[int]
    item: range
    understood: bool  # something else in the item was read


def report_unread(clause: Clause, note: Note) -> None:
    read = clause.read | covered(clause.entities) | _patient_tokens(clause, note)
    known = read | clause.taken | covered(clause.cues)
    note.read += [clause.span(run[0], run[-1] + 1) for run in _runs(sorted(read | clause.taken))]
    for item in _items(clause):
        if _is_an_unknown_change(clause, item):
            note.unread.append(Leftover(clause.span(item.start, item.stop), denied=False, current=True, whole=False))
            continue
        for rest in _rests(clause, item, known, understood=not read.isdisjoint(item)):
            if reason := next((reason for applies, reason in _EXCUSES if applies(clause, rest)), None):
                clause.set_aside(rest.left[0], rest.left[-1] + 1, reason)
            else:
                note.unread.append(_leftover(clause, rest))


def _is_an_unknown_change(clause: Clause, item: range) -> bool:
    """ "Calf no longer soft": each word is an everyday one, and together they tell of a new sign."""
    cues = [cue for cue in clause.marked("no_longer") if cue.first in item and not clause.scopes[cue.first].unreal]
    is_of_a_part = any(item.start <= site.first < cue.first for cue in cues for site in clause.hits["site"])
    return is_of_a_part and not any(entity.overlaps(item.start, item.stop) for entity in clause.entities)


def _patient_tokens(clause: Clause, note: Note) -> set[int]:
    spans = note.patient_spans.values()
    return {i for start, end in spans for i, token in enumerate(clause.tokens) if start <= token.start < end}


def _runs(indexes: list[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(indexes), key=lambda pair: pair[1] - pair[0]):
        yield [index for _, index in run]


def _items(clause: Clause) -> Iterator[range]:
    size = len(clause.tokens)
    breaks = [index for index in range(size) if clause.is_a(index, "ends_a_phrase") or 0 < index == clause.asked]
    for before, stop in zip([-1, *breaks], [*breaks, size], strict=True):
        yield range(before + 1, stop)


@cache
def _filler() -> frozenset[str]:
    return frozenset(map(normal, filler_words()))


def _has_substance(clause: Clause, index: int) -> bool:
    word = clause.word(index)
    return (
        word[0].isdigit()
        or index in clause.in_qualities
        or (len(word) > 1 and word[0].isalpha() and word not in _filler())
    )


def _rests(clause: Clause, item: range, known: set[int], understood: bool) -> Iterator[_Rest]:
    """An item of which nothing was read is left whole. Otherwise each stretch between what was read stands alone."""
    stretches = [list(run) for _, run in groupby(item, key=known.__contains__)] if understood else [list(item)]
    for stretch in stretches:
        if left := [index for index in stretch if index not in known and _has_substance(clause, index)]:
            yield _Rest(left, item, understood)


def _leftover(clause: Clause, rest: _Rest) -> Leftover:
    said = rest.left if rest.understood else [index for index in rest.item if _has_substance(clause, index)]
    scope = clause.scopes[rest.left[0]]
    certain = scope.subject == "patient" and not (scope.past or scope.possible or scope.event)
    return Leftover(clause.span(said[0], said[-1] + 1), scope.denied, certain, not rest.understood)


def _is_the_clinicians(clause: Clause, rest: _Rest) -> bool:
    return rest.left[0] < clause.asked or (clause.sentence.speaker == "clinician" and clause.answer != "present")


def _is_label(clause: Clause, rest: _Rest) -> bool:
    """The name of a test that is positive is more than a label."""
    colon = rest.left[-1] + 1
    is_result = clause.is_a(colon + 1, "found_by_a_test") and not any(e.stop > colon for e in clause.entities)
    return clause.word(colon) == ":" and not is_result


def _is_called_normal(clause: Clause, rest: _Rest) -> bool:
    item = rest.item
    verdicts = (
        cue for cue in clause.marked("normal_after") if cue.first in item and not clause.scopes[cue.first].denied
    )
    return any(cue.stop == item.stop or cue.first == item.start for cue in verdicts)


def _is_examined(clause: Clause, rest: _Rest) -> bool:
    normal = any(cue.first in rest.item for cue in clause.marked("normal_after"))
    return bool(normal or clause.marked("examining", "system")) and covered(clause.hits["site"]).issuperset(rest.left)


def _is_dose_or_date(clause: Clause, rest: _Rest) -> bool:
    units = listed(rules("units")["not_values"])

    def is_counted(index: int) -> bool:
        dated = YEAR.fullmatch(clause.word(index)) or clause.words(index, index + 5).count("/") == 2
        if clause.word(index + 2) == "/" and clause.word(index + 3) in _VOLUMES:
            return False  # a concentration is a result
        return bool(dated) or clause.word(index + 1) in units or clause.sentence.section == "drugs"

    numbers_only = all(clause.word(index)[0].isdigit() or clause.word(index) in units for index in rest.left)
    trailing = clause.word(rest.left[-1] - 1) in units and not is_counted(rest.left[-1])  # "after 2 units 91"
    return numbers_only and is_counted(rest.left[0]) and not (trailing and clause.word(rest.left[-1]).isdigit())


def _is_everyday_word(clause: Clause, rest: _Rest) -> bool:
    word = clause.word(rest.left[0])
    if word.isdecimal() and int(word[:3]) > _SMALL and clause.results:
        return False  # it may be a result too
    after_the_age = rest.left[0] == 2 and clause.word(0).isdigit() and clause.is_a(1, "sex_letter")
    if (after_the_age and len(word) > 2) or (word.endswith(_DIAGNOSIS_ENDINGS) and len(word) > _SHORT_WORD):
        return False  # it may be what the patient came with
    return rest.understood and len(rest.left) == 1 and (word in english_words() or len(word) <= 2)


_EXCUSES: tuple[tuple[Callable[[Clause, _Rest], bool], str], ...] = (
    (_is_the_clinicians, "the clinician's words, and not the patient's"),
    (lambda clause, rest: clause.scopes[rest.left[0]].unreal, "advice, a condition, a plan or a fear"),
    (_is_label, "a label"),
    (_is_called_normal, "called normal"),
    (_is_examined, "a part that was examined"),
    (lambda clause, rest: clause.in_qualities.issuperset(rest.left), "a quality or a side that no finding takes"),
    (_is_dose_or_date, "a dose, a count or a date"),
    (_is_everyday_word, "one everyday word or small number, beside what was read"),
)
