"""When a test was done. A normal test can exclude a danger, so one that is dated at all is not taken for today's."""

import re
from datetime import date

from kg_builder.reading.clause import Clause, Entity
from kg_builder.reading.note import Note
from kg_builder.reading.periods import number, time_words

YEAR = re.compile(r"(?:19|20)\d\d")
_STALE_DAYS = 2
_LONGEST_DATE = 5  # tokens
_TO_OLD = 4


def is_dated(clause: Clause, index: int) -> bool:
    """Say whether the statement at a token is put in the past: "last year", "in 2015", "previous"."""
    if clause.scopes[index].past:
        return True
    times = [period.first for period in clause.periods if period.kind == "ago" and period.days >= _STALE_DAYS]
    times += [
        cue.first
        for cue in clause.marked("earlier_episode", "past", "past_after")
        if not clause.is_a(cue.first, "history")
    ]
    times += [at for at in range(len(clause.tokens)) if _is_date(clause, at)]
    first, stop = clause.item(index)
    # "In 2015, a colonoscopy was normal" and "MRI, 2/19/96, was normal" are dated from an item of their own.
    return any(first <= at < stop or _holds_only_a_time(clause, at) for at in times)


def _is_date(clause: Clause, index: int) -> bool:
    word = clause.word(index)
    slashes = word.isdigit() and clause.words(index + 1, index + _LONGEST_DATE)[::2] == ["/", "/"]
    return slashes or (bool(YEAR.fullmatch(word)) and index not in clause.taken) or clause.is_a(index, "month")


def _holds_only_a_time(clause: Clause, index: int) -> bool:
    first, stop = clause.item(index)
    return not any(entity.overlaps(first, stop) for entity in clause.kept)


def date_normal_tests(clause: Clause, note: Note) -> None:
    for entity in clause.entities:
        if entity.kind == "test" and entity.status == "absent" and is_dated(clause, entity.first):
            entity.past = True
            entity.rules += ("dated",)


def is_from_another_year(clause: Clause, index: int) -> bool:
    """Say whether a token is in the result of an old test: "Echo 2021: ...". In "ECG 2015: ..." it may be the hour."""
    tests = [cue for cue in clause.marked("investigation") if cue.stop <= index]
    if not tests or clause.marked("onset", "new") or clause.has_a(0, index, "compares"):
        return False
    test = max(tests, key=lambda cue: cue.stop)
    at = test.stop + clause.is_a(test.stop, "before_a_test_year")
    old = bool(YEAR.fullmatch(clause.word(at))) and int(clause.word(at)) < date.today().year - 1
    return old and (clause.is_a(test.stop, "before_a_year") or clause.is_a(test.first, "booked_test"))


def _is_called_old(clause: Clause, entity: Entity) -> bool:
    """ "An old left frontal infarct", and not "a 70 year old with an infarct"."""
    last = entity.parts[-1].first
    before = range(max(clause.item(last)[0], last - _TO_OLD), last)
    old = next((index for index in before if clause.is_a(index, "long_healed")), None)
    if old is None or clause.word(old - 1) in time_words().units or entity.status != "present":
        return False
    return not clause.joined(old, last) and not clause.has_a(old, last, "accompanying")


def date_old_tests(clause: Clause, note: Note) -> None:
    for entity in clause.entities:
        if entity.kind != "test" or entity.past:
            continue
        if is_from_another_year(clause, entity.stop - 1) or _is_called_old(clause, entity):
            entity.past = True
            entity.rules += ("dated",)


def date_events(clause: Clause, note: Note) -> None:
    """ "Last seizure 2018" and "a fall in 2015" are over. "Cough since 2018" is not."""
    if clause.marked("onset"):
        return
    for entity in clause.entities:
        year = clause.word(entity.stop + clause.is_a(entity.stop, "before_a_year"))
        dated = bool(YEAR.fullmatch(year)) and int(year) < date.today().year - 1
        # Without a word before it, "2000" may be a time of day.
        told = clause.is_a(entity.stop, "before_a_year") or clause.is_a(entity.first - 1, "earlier_one")
        if dated and told and entity.kind in ("symptom", "sign", "exposure") and entity.status == "present":
            entity.past = True
            entity.rules += ("dated",)


def days_from_onset(clause: Clause, start: int) -> float | None:
    """Read the "at 3 hours" or "3 h after onset" that follows a test."""
    units = time_words().units
    for index in range(start, clause.item(start)[1]):
        count, unit = number(clause.word(index)), clause.word(index + 1)
        if count and unit in units and (clause.is_a(index - 1, "at") or clause.is_a(index + 2, "after")):
            return round(count * units[unit], 4)
    return None
