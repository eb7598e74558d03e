"""What was found on another occasion: in an earlier stay, or at the peak of a stress test.

To take today's shock for an old one is the worse error, so the words must plainly tie a finding to the occasion.
"""

import re
from functools import cache

from kg_builder.reading.clause import Clause
from kg_builder.reading.context.dating import YEAR
from kg_builder.reading.note import Note
from kg_builder.reading.rules import rules

_OVER_BY_NOW_DAYS = 21
_TO_DATE = 6  # tokens


def mark_occasions(clause: Clause, note: Note) -> None:
    memory = clause.memory
    memory.stress_test = bool(clause.marked("stress_test")) or (memory.stress_test and not _turns_to_today(clause, 0))
    start = _start_of_stay(clause, note)
    memory.earlier_stay = start is not None and not _turns_to_today(clause, start)
    if start is None:
        return
    clause.earlier_stay = _told_of_stay(clause, start)
    for entity in clause.entities:
        if entity.first in clause.earlier_stay and entity.status != "absent" and entity.kind in ("symptom", "sign"):
            entity.past = True
            entity.rules += ("an earlier stay",)


def is_at_peak_effort(clause: Clause, index: int) -> bool:
    """ "Treadmill test. He reached a heart rate of 155"."""
    return clause.memory.stress_test and any(cue.first < index for cue in clause.marked("peak_effort"))


def _turns_to_today(clause: Clause, start: int) -> list[int]:
    return [cue.first for cue in clause.marked("this_visit") if cue.first >= start]


def _start_of_stay(clause: Clause, note: Note) -> int | None:
    """Return the token from which a clause tells of an earlier stay."""
    for cue in clause.marked("other_visit"):
        if clause.is_a(cue.first - 1, "during") or clause.word(cue.stop) == ":":
            return cue.stop
    if clause.memory.earlier_stay and (then := clause.marked("at_that_time")):
        return clause.item(then[0].first)[0]
    for cue in clause.marked("stayed"):
        # A case report dates this very illness so: "was admitted in March with fever".
        if _is_dated_long_ago(clause, cue.first, cue.stop) and _today().search(note.text, clause.tokens[cue.first].end):
            return cue.stop
    return None


@cache
def _today() -> re.Pattern[str]:
    return re.compile(rules("time")["this_visit"], re.I)


def _is_dated_long_ago(clause: Clause, first: int, stop: int) -> bool:
    near = range(max(first - _TO_DATE, clause.item(first)[0]), min(stop + _TO_DATE, clause.item(first)[1]))
    if clause.has_a(near.start, near.stop, "since"):
        return False
    if any(p.first in near and p.kind == "ago" and p.days >= _OVER_BY_NOW_DAYS for p in clause.periods):
        return True
    dated = (index for index in near if _is_a_month(clause, index) or YEAR.fullmatch(clause.word(index)))
    return any(clause.is_a(index - 1, "in") for index in dated)


def _is_a_month(clause: Clause, index: int) -> bool:
    return clause.is_a(index, "month") or clause.is_a(index, "month_or_verb")


def _told_of_stay(clause: Clause, start: int) -> range:
    """After a comma the story goes on only under a label, in the past tense, or to the end of an "and" list."""
    if any(cue.first >= start for cue in clause.marked("not_over")):
        return range(0)
    end, stop = _end_of_story(clause, start), clause.item(start)[1]
    while stop < end:
        following = clause.item(stop + 1)[1]
        listed = clause.has_a(stop, end, "and") and not any(word[0].isdigit() for word in clause.words(stop, end))
        if not (clause.word(start) == ":" or listed or clause.has_a(stop, following, "past_tense")):
            break
        stop = following
    return range(start, min(stop, end))


def _end_of_story(clause: Clause, start: int) -> int:
    """The word for today may close its item: "admitted in June with falls, confused and drowsy today"."""
    turns = [cue.first for cue in clause.marked("this_visit", "goes_on_since") if cue.first >= start]
    if not turns:
        return len(clause.tokens)
    turn = min(turns)
    if (item := clause.item(turn)[0]) > start:
        return item - 1
    return max((index for index in range(start, turn) if clause.is_a(index, "and")), default=start)
