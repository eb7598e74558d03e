"""Lengths of time: "for 3 days", "x2d", "2/52", "since Monday", "an hour ago"."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Literal

from kg_builder.reading.matching.tokens import Token, tokenize
from kg_builder.reading.matching.words import listed, normal
from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list

_SOME = 3  # "for days"
_SHORTEST_ILLNESS_DAYS = 0.0001  # a unit under this, a second, measures one attack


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
        self.of_age = listed(data["of_age"])
        self.classes = {name: frozenset(words.split()) for name, words in data["classes"].items()}
        self.hedges = listed(data["hedges"])


time_words = cache(_Time)


def number(word: str) -> float | None:
    if word[:1].isdigit():
        try:
            return float(word.replace(",", ".")) if len(word) < 12 else None
        except ValueError:
            return None
    return time_words().numbers.get(word)


class _Words:
    """Tokens that can be asked about beyond their ends."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.all = tokens, [token.word for token in tokens]

    def __getitem__(self, index: int) -> str:
        return self.all[index] if 0 <= index < len(self.all) else ""

    def is_a(self, index: int, name: str) -> bool:
        return self[index] in time_words().classes[name]

    def has_article(self, index: int, name: str) -> bool:
        return self.tokens[index].before in time_words().classes[name]


def find_periods(tokens: list[Token]) -> list[Period]:
    time, words = time_words(), _Words(tokens)
    found: list[Period] = []
    for index, word in enumerate(words.all):
        if (word in time.named_starts or word in time.units or word == "/") and not (found and index < found[-1].stop):
            forms = (form(words, index) for form in (_named, _numbered_day, _with_unit, _fraction))
            found += islice(filter(None, forms), 1)
    return found


def _named(words: _Words, index: int) -> Period | None:
    """Read "since Monday" and "last night"."""
    for stop in range(min(index + 3, len(words.all)), index, -1):
        if days := time_words().named.get(tuple(words.all[index:stop])):
            if words.is_a(index, "today") and not words.is_a(index - 1, "starts"):
                return None
            spans = words.is_a(index - 1, "through") or words.has_article(index, "the") or not words.is_a(index, "last")
            return Period(
                index, stop, days, "for" if (spans and days != 1) or words.is_a(index - 1, "since") else "ago"
            )
    return None


def _numbered_day(words: _Words, index: int) -> Period | None:
    """Read "day 6 of fever", and not "on day 2" or "twice a day 3 times"."""
    time, before, count, after = time_words(), words[index - 1], words[index + 1], words[index + 2]
    if not words.is_a(index, "day") or words.tokens[index].before or not count.isdigit() or len(count) > 2:
        return None
    if (
        words.is_a(index - 1, "per")
        or number(before) is not None
        or after in time.units
        or words.is_a(index + 2, "rate")
    ):
        return None
    if "never" in (time.before.get(before), time.after.get(after)) or before in time.not_months:
        return None
    return Period(index, index + 2, int(count), "for")


def _fraction(words: _Words, slash: int) -> Period | None:
    """Read "3/7" and "2/52". "6/12" is also a date, an age and a visual acuity."""
    time, count, unit = time_words(), number(words[slash - 1]), words[slash + 1]
    if words[slash] != "/" or not count or unit not in time.fractions:
        return None
    near = words.all[max(slash - 5, 0) : slash + 4]
    in_doubt = not words[slash - 2].isalpha() or words[slash + 2] == "/" or not time.not_months.isdisjoint(near)
    marked = words.is_a(slash - 2, "for") or words.is_a(slash + 2, "history") or words.is_a(slash + 2, "ago")
    if not (marked or unit in ("7", "52") or (unit == "12" and not in_doubt)):
        return None
    return Period(slash - 1, slash + 2, count * time.fractions[unit], "ago" if words.is_a(slash + 2, "ago") else "for")


def _with_unit(words: _Words, unit: int) -> Period | None:
    """Read "for 3 days", "an hour ago" and "lasting minutes"."""
    time = time_words()
    if words[unit] not in time.units or not (counted := _count(words, unit)):
        return None
    (first, count), lead = counted, counted[0] - 1
    while words[lead] in time.hedges:
        lead -= 1
    before, after = _role_before(words, lead), _role_after(words, lead, unit)
    days = count * time.units[words[unit]]
    if after == "never" or (not before and not after and _is_flag(words, first, unit)):
        return None
    if after == "ago":
        each = words.is_a(unit + 2, "each")  # "ten minutes before each meal"
        return Period(first, unit + 1, days, "lasting") if each else Period(first, unit + 2, days, "ago")
    if before == "never" or words.tokens[unit].after in time.classes["a"]:
        return None
    if first == unit and not _is_a_length(words, lead, unit, before, after):
        return None
    lasting = before == "lasting" or words.is_a(unit + 1, "how_often") or days / count < _SHORTEST_ILLNESS_DAYS
    return Period(first, unit + 1, days, "lasting" if lasting else "for")


def _count(words: _Words, unit: int) -> tuple[int, float] | None:
    """Return where the count of a unit starts, and its value. With no number, the unit is its own count."""
    first, token = unit - 1 - words.is_a(unit - 1, "of"), words.tokens[unit]
    count = number(words[first]) if not token.before or words.is_a(first, "half") else None
    if count is None:
        often = words.is_a(unit - 1, "per") and words[unit - 2].isdigit()  # "15x day"
        uncounted = len(token.word) < 3 or words.is_a(unit, "night") or often
        return None if uncounted else (unit, _SOME if token.ending == "s" else 1.0)
    if words.is_a(first - 1, "range") and (low := number(words[first - 2])) is not None:
        first, count = first - 2, (count + low) / 2
    elif count < 10 and (tens := time_words().numbers.get(words[first - 1], 0)) >= 20:
        first, count = first - 1, count + tens
    return (first, count) if count else None


def _role_before(words: _Words, lead: int) -> str | None:
    """Tell "attacks last 5 minutes" from "over the last 5 minutes"."""
    time = time_words()
    if lead > 0 and not words.has_article(lead, "the"):
        lasts = words.is_a(lead, "last") and not words.tokens[lead].before and not words.is_a(lead - 1, "within")
        if lasts or (time.before.get(words[lead - 1]) == "lasting" and words.is_a(lead, "for_or_last")):
            return "lasting"
    return time.before.get(words[lead])


def _role_after(words: _Words, lead: int, unit: int) -> str | None:
    time = time_words()
    if f"{words[unit + 1]} {words[unit + 2]}" in time.of_age:
        return "never"
    # "For three weeks after a cold" is a length.
    return None if words.is_a(unit + 1, "after") and words.is_a(lead, "for") else time.after.get(words[unit + 1])


def _is_flag(words: _Words, first: int, unit: int) -> bool:
    """The "H" of "12 H" marks a high result."""
    token = words.tokens[unit]
    return token.word == "h" and token.capitals and token.start > words.tokens[first].end


def _is_a_length(words: _Words, lead: int, unit: int, before: str | None, after: str | None) -> bool:
    """Say whether a unit with no number is a length of time: "for days", "a week of fever"."""
    if before is None and after is None:
        return False
    if not words.has_article(unit, "a"):
        return before == "lasting" or words.is_a(lead, "spans")
    if before or words.is_a(unit + 1, "history"):
        return True
    return lead < 0 or words.is_a(lead, "introduces") or (words.is_a(lead, "had") and words.is_a(unit + 1, "of"))
