"""Yes, no and don't know, in words."""

from dataclasses import dataclass
from functools import cache
from typing import cast

from kg_builder.reading.matching.tokens import Token, tokenize
from kg_builder.reading.matching.words import listed, word_class
from kg_builder.reading.periods import find_periods
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Status
from kg_builder.runtime.datafiles import split_list

_LONGEST = 5


@dataclass(frozen=True)
class Answer:
    status: Status | None  # None: not known
    stop: int = 0  # the number of tokens that it takes


@cache
def _answers() -> dict[tuple[str, ...], Status | None]:
    return {
        tuple(token.word for token in tokenize(phrase)): None if status == "unknown" else cast(Status, status)
        for status, phrases in rules("cues")["answers"].items()
        for phrase in split_list(phrases)
    }


def answer_in(tokens: list[Token]) -> Answer | None:
    """Return the answer that the tokens start with."""
    words = [token.word for token in tokens]
    first = 0
    while first < len(words) and (words[first] in listed(rules("cues")["hesitation"]) or words[first] in ",:"):
        first += 1
    periods = [period for period in find_periods(tokens) if period.kind != "lasting"]
    for stop in range(min(first + _LONGEST, len(words)), first, -1):
        said = tuple(words[first:stop])
        if said in _answers():
            # "I have" is an answer, but "I have a cough" is a statement.
            alone = stop == len(words) or words[stop] in word_class("after_an_answer")
            if alone or said[0] in word_class("always_an_answer"):
                return Answer(_answers()[said], stop)
    if periods and words[first] in word_class("opens_a_duration") and periods[0].stop == len(words):
        return Answer("present", first)
    return None
