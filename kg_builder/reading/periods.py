"""Lengths of time: "for 3 days", "x2d", "2/52", "since Monday", "an hour ago"."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from kg_builder.reading.matching.tokens import Token, tokenize
from kg_builder.reading.matching.words import listed, normal
from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list

_SOME = 3  # "for days"
_SPANS = ("for", "past", "last", "since", "x")


@dataclass(frozen=True)
class Period:
    first: int
    stop: int
    days: float
    kind: Literal["for", "ago", "lasting"]  # `lasting` is the length of one attack


class _Time:
    def __init__(self) -> None:
        data = rules("time")
        self.units = {word: float(days) for days, words in data["units"].items() for word in listed(words)}
        self.numbers = {normal(word): float(value) for word, value in data["numbers"].items()}
        self.fractions: dict[str, float] = data["fractions"]
        self.named = {
            tuple(token.word for token in tokenize(phrase)): float(days)
            for days, phrases in data["named"].items()
            for phrase in split_list(phrases)
        }
        self.named_starts = {words[0] for words in self.named}
        self.before = {word: kind for kind, words in data["before"].items() for word in listed(words)}
        self.after = {word: kind for kind, words in data["after"].items() for word in listed(words)}
        self.not_months = listed(data["not_months"])
        self.hedges = listed(data["hedges"])


time_words = cache(_Time)


def number(word: str) -> float | None:
    if word[:1].isdigit():
        try:
            return float(word.replace(",", ".")) if len(word) < 12 else None
        except ValueError:
            return None
    return time_words().numbers.get(word)


def find_periods(tokens: list[Token]) -> list[Period]:
    time, words = time_words(), [token.word for token in tokens]
    found: list[Period] = []
    for index, word in enumerate(words):
        if found and index < found[-1].stop:
            continue
        period = None
        if word in time.named_starts:
            period = _named(tokens, words, index)
        if not period and word == "day" and not tokens[index].before:
            period = _numbered_day(words, index)
        if not period and word in time.units:
            period = _counted(tokens, words, index)
        if not period and word == "/" and 0 < index < len(words) - 1 and words[index + 1] in time.fractions:
            count, beside = number(words[index - 1]), words[max(index - 2, 0)]
            ends = words[index + 2 :][:1]
            # "6/12" is also a date, an age and a visual acuity.
            in_doubt = (
                index < 2 or ends == ["/"] or not time.not_months.isdisjoint(words[max(index - 5, 0) : index + 4])
            )
            if count and (
                words[index + 1] in ("7", "52")
                or beside in ("for", "x")
                or ends in (["history"], ["ago"])
                or (words[index + 1] == "12" and not in_doubt and beside.isalpha())
            ):
                kind: Literal["for", "ago"] = "ago" if ends == ["ago"] else "for"
                period = Period(index - 1, index + 2, count * time.fractions[words[index + 1]], kind)
        if period:
            found.append(period)
    return found


def _named(tokens: list[Token], words: list[str], index: int) -> Period | None:
    for size in (3, 2, 1):
        if index + size <= len(words) and (days := time_words().named.get(tuple(words[index : index + size]))):
            before = words[index - 1] if index else ""
            if words[index] == "today" and before not in ("since", "started", "began", "onset"):
                return None
            since = before in ("since", "for", "over") or tokens[index].before == "the" or "last" not in words[index]
            return Period(index, index + size, days, "for" if (since and days != 1) or before == "since" else "ago")
    return None


def _numbered_day(words: list[str], index: int) -> Period | None:
    """Read "day 6 of fever", and not "on day 2" or "twice a day 3 times"."""
    time, (count, after) = time_words(), [*words[index + 1 : index + 3], "", ""][:2]
    before = words[index - 1] if index else ""
    counted = before in ("x", "/") or number(before) is not None
    if not count.isdigit() or len(count) > 2 or counted or after in time.units or after in ("/", "times", "to"):
        return None
    if time.before.get(before) == "never" or time.after.get(after) == "never" or before in time.not_months:
        return None
    return Period(index, index + 2, int(count), "for")


def _counted(tokens: list[Token], words: list[str], unit: int) -> Period | None:
    time = time_words()
    first = unit - 1 - (words[unit - 1] == "of" if unit > 1 else 0)
    count = number(words[first]) if first >= 0 and not (tokens[unit].before and words[first] != "half") else None
    if count is None:
        often = unit > 1 and words[unit - 1] == "x" and words[unit - 2].isdigit()  # "15x day"
        if len(words[unit]) < 3 or words[unit].startswith("night") or often:
            return None
        first, count = unit, _SOME if tokens[unit].ending == "s" else 1.0
    elif first > 1 and words[first - 1] in ("to", "or", "and") and (low := number(words[first - 2])) is not None:
        first, count = first - 2, (count + low) / 2
    elif first > 0 and count < 10 and (tens := time.numbers.get(words[first - 1], 0)) >= 20:
        first, count = first - 1, count + tens
    lead = first - 1
    while lead >= 0 and words[lead] in time.hedges:
        lead -= 1
    before = time.before.get(words[lead]) if lead >= 0 else None
    if lead > 0 and (
        time.before.get(words[lead - 1]) == "lasting" or (words[lead] == "last" and _is_verb(tokens, lead))
    ):
        before = "lasting" if words[lead] in ("for", "last") and tokens[lead].before != "the" else before
    after = time.after.get(words[unit + 1]) if unit + 1 < len(words) else None
    if words[unit + 1 : unit + 2] == ["after"] and words[max(lead, 0)] == "for":
        after = None  # "for three weeks after a cold"
    if after == "ago" and words[unit + 2 : unit + 3] in (["each"], ["every"]):
        return Period(first, unit + 1, count * time.units[words[unit]], "lasting")
    if words[unit + 1 : unit + 3] == ["of", "age"] or after == "never" or words[unit + 1 : unit + 3] == ["/", "o"]:
        return None
    if (
        words[unit] == "h"
        and tokens[unit].capitals
        and tokens[unit].start > tokens[first].end
        and not (before or after)
    ):
        return None  # the flag of a high result
    days = count * time.units[words[unit]]
    if after == "ago":
        return Period(first, unit + 2, days, "ago")
    if tokens[unit].after in ("a", "an") or before == "never" or (first == unit and before is None and after is None):
        return None
    if first == unit and tokens[unit].before in ("a", "an") and before is None and words[unit + 1 :][:1] != ["history"]:
        led = lead < 0 or words[lead] in (",", "with", "after") or words[lead : unit + 2 : 2] == ["had", "of"]
        return Period(first, unit + 1, days, "for") if led else None
    if (
        first == unit
        and not tokens[unit].before.startswith("a")
        and before != "lasting"
        and words[max(lead, 0)] not in _SPANS
    ):
        return None
    if words[unit + 1 : unit + 2] in (["each"], ["every"], ["most"]) or words[unit].startswith("sec"):
        before = "lasting"
    return Period(first, unit + 1, days, "lasting" if before == "lasting" else "for")


def _is_verb(tokens: list[Token], last: int) -> bool:
    """Tell "attacks last 5 minutes" from "over the last 5 minutes"."""
    return not tokens[last].before and tokens[last - 1].word not in ("for", "over", "in", "since", "during")
