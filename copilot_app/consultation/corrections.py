"""Corrections that need not name their finding: "actually it's the left side", "sorry, three weeks"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from copilot_app.consultation.course import Told
from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.matching.tokens import tokenize
from kg_builder.reading.periods import find_periods
from kg_builder.reading.types import Mention, Reading
from kg_builder.vocabulary.types import Vocabulary

Side = Literal["left", "right"]

_LONGEST = 120  # characters
_OTHER: dict[Side, Side] = {"left": "right", "right": "left"}


def _right_and_wrong(text: str) -> tuple[str, str]:
    """Divide a short message into what is meant and what was wrong."""
    if len(text) > _LONGEST or not (contrast := chat_pattern("instead_of").search(text)):
        return text if len(text) <= _LONGEST else "", ""
    wrong, _, rest = text[contrast.end() :].replace(" but ", ",").partition(",")
    return text[: contrast.start()] + rest, wrong


def corrected_side(text: str, told: Sequence[Told]) -> Side | None:
    """Return the side that a message puts in place of the other."""
    if len(text) <= _LONGEST and chat_pattern("other_side").match(text):
        return next((_OTHER[side] for each in reversed(told) for side in _OTHER if each.mention.side == side), None)
    meant, wrong = (
        [side for side in _OTHER if chat_pattern("sides", side).search(part)] for part in _right_and_wrong(text)
    )
    if len(meant) != 1:
        return None
    return meant[0] if wrong == [_OTHER[meant[0]]] or chat_pattern("correction").match(text) else None


def corrected_days(text: str) -> float | None:
    meant, wrong = (
        [p.days for p in find_periods(tokenize(part)) if p.kind != "lasting"] for part in _right_and_wrong(text)
    )
    return meant[0] if len(meant) == 1 and (wrong or chat_pattern("correction").match(text)) else None


def with_recurrence(text: str, reading: Reading, told: Sequence[Told], vocabulary: Vocabulary, message: int) -> Reading:
    """Read "it's back" as the symptoms that were last said to have gone, and "the pain is back" as the pains."""
    match = chat_pattern("came_back").match(text)
    if not match:
        return reading
    named = {m.finding for m in reading.mentions if m.span and m.span[0] < match.end()}
    ended = [each for each in told if each.mention.resolved or each.mention.status == "absent"]
    there = [each for each in told if each.mention.status == "present" and each.mention.subject == "patient"]
    for turn in sorted({each.turn for each in ended}, reverse=True):
        gone = vocabulary.with_descendants(
            e.mention.finding for e in ended if e.turn == turn and not e.mention.measurement
        )
        back = {e.mention.finding: e.mention for e in there if e.turn <= turn and e.mention.finding in gone}
        if back := {f: m for f, m in back.items() if not named or named & vocabulary.with_ancestors([f])}:
            again = (Mention(f, message=message, span=match.span(), side=m.side) for f, m in back.items())
            unread = tuple(phrase for phrase in reading.unread if phrase.span[0] >= match.end())
            return replace(reading, mentions=(*reading.mentions, *again), unread=unread)
    return reading


def with_side(told: list[Told], side: Side, named: Sequence[Mention], vocabulary: Vocabulary) -> list[Told] | None:
    """Move to a side what the latest message that spoke of the other side put there. None if there is nothing."""
    mirrors = _mirrors(vocabulary, side)
    wrong = [each for each in told if each.mention.side == _OTHER[side] or each.mention.finding in mirrors]
    wrong = [each for each in wrong if each.mention.status != "absent" and _is_meant(each, named, mirrors, vocabulary)]
    if not wrong:
        return None
    moved = {each for each in wrong if each.turn == wrong[-1].turn}

    def move(mention: Mention) -> Mention:
        return replace(mention, finding=mirrors.get(mention.finding, mention.finding), side=mention.side and side)

    return [replace(each, mention=move(each.mention)) if each in moved else each for each in told]


def _is_meant(told: Told, named: Sequence[Mention], mirrors: dict[str, str], vocabulary: Vocabulary) -> bool:
    """A correction that names a finding is about that finding only."""
    finding = told.mention.finding
    related = vocabulary.with_ancestors({finding, mirrors.get(finding, finding)})
    return not named or any(m.finding in related or finding in vocabulary.ancestors[m.finding] for m in named)


@cache
def _mirrors(vocabulary: Vocabulary, side: Side) -> dict[str, str]:
    """For each finding with the other side in its name, or below such a one, the finding on this side."""
    by_name = {finding.name.lower(): finding.id for finding in vocabulary.findings.values()}
    mirrors: dict[str, str] = {}
    for finding in vocabulary.findings.values():
        name = finding.name.lower()
        twin = by_name.get(name.replace(_OTHER[side], side)) if _OTHER[side] in name else None
        if twin := twin or next((mirrors[parent] for parent in finding.parents if parent in mirrors), None):
            mirrors[finding.id] = twin
    return mirrors


def with_duration(told: list[Told], days: float, named: Sequence[Mention], vocabulary: Vocabulary) -> list[Told]:
    """Give a duration to the findings that are named or, if none is, to those that last got one."""
    meant = vocabulary.with_descendants(mention.finding for mention in named)
    timed = [each for each in told if each.mention.duration_days and (not named or each.mention.finding in meant)]
    first = next((each for each in timed if each.turn == timed[-1].turn), None)
    wrong = {
        e
        for e in timed
        if first and (named or (e.turn, e.mention.duration_days) == (first.turn, first.mention.duration_days))
    }
    return [
        replace(each, mention=replace(each.mention, duration_days=days)) if each in wrong else each for each in told
    ]
