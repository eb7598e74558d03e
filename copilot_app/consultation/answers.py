"""Whether a message answers the question on screen. The chat, a batch and a saved consultation all ask here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import cast

from copilot_app.consultation.words import chat_pattern, chat_words
from kg_builder.reading.matching.tokens import tokenize
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.measurements.judging import with_canonical
from kg_builder.reading.measurements.named import value_alone
from kg_builder.reading.periods import find_periods
from kg_builder.reading.types import Measurement, Reading, Span, Status
from kg_builder.runtime.datafiles import split_list
from kg_builder.vocabulary.types import Vocabulary

_LONGEST_ITEM = 80  # characters
_MOST_ITEMS = 6
_ITEM = re.compile(r"(?:[^,.;:!\n–—-]|(?<=\w)[.-](?=\w)|-(?=ve\b))+")
_SINCE = ("since", "for", "x")


@dataclass(frozen=True)
class Answer:
    status: Status | None  # None: not known
    span: Span
    whole: bool = True  # the message says nothing else
    duration_days: float | None = None
    measurements: tuple[Measurement, ...] = ()  # the value that was asked for


def answer_in(text: str, reading: Reading, asked: Sequence[str], vocabulary: Vocabulary) -> Answer | None:
    """Return the answer that a message is, or opens with.

    "No meds" and "no chest pain" are statements of their own, and answer nothing.
    """
    items = [item for item in _ITEM.finditer(text) if item[0].strip()]
    if not items or not asked:
        return None
    start = len(text) - len(text.lstrip())
    if measurements := _value_asked_for(text, asked):
        return Answer(None, (start, len(text.rstrip())), measurements=measurements)
    if len(items) <= 2 and _is_not_done(text, reading, asked, vocabulary):
        return Answer(None, (start, len(text.rstrip())))
    said: list[Answer] = []
    for item in items[:_MOST_ITEMS]:
        if answer := _item_as_answer(item, asked, vocabulary):
            said.append(answer)
        elif _meaningful(item[0]):
            return _opening_answer(said, text, item.start(), reading, asked)
    return _agreed(said) if len(items) <= _MOST_ITEMS else None


def _agreed(said: list[Answer]) -> Answer | None:
    """ "No, not sure" is not known, and "yes, normal" is no answer."""
    statuses = {answer.status for answer in said}
    if not said or {"present", "absent"} <= statuses:
        return None
    status: Status | None = None if None in statuses else "possible" if "possible" in statuses else said[0].status
    days = next((answer.duration_days for answer in said if answer.duration_days), None)
    return Answer(status, (said[0].span[0], said[-1].span[1]), duration_days=days)


def _opening_answer(said: list[Answer], text: str, rest: int, reading: Reading, asked: Sequence[str]) -> Answer | None:
    """A "no" with more after it may be about that instead. It counts only where it plainly stands apart."""
    answer = _agreed(said)
    if not answer or any(mention.finding in asked for mention in reading.mentions):
        return None
    apart = "." in text[answer.span[1] : rest] or chat_pattern("goes_on").match(text[rest:].lstrip())
    if answer.status == "absent" and (len(asked) > 1 or not apart):
        return None
    return replace(answer, whole=False)


def _is_not_done(text: str, reading: Reading, asked: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Say whether a reply is "not yet" or "haven't done the ECG", and about nothing but what was asked."""
    rest, found = chat_pattern("not_done").subn(" ", text.replace("’", "'"))
    topic = {word for finding in asked for word in _words(vocabulary[finding].name)}
    return bool(found) and not reading.mentions and topic.issuperset(_meaningful(rest))


def without_opening_no(text: str) -> str:
    """The "no" of "no, just a fever" denies nothing that follows it."""
    opening = chat_pattern("opening_no").match(text)
    return " " * opening.end() + text[opening.end() :] if opening else text


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[\w+/'-]+", text.lower().replace("’", "'")))


def _meaningful(text: str) -> list[str]:
    padding = chat_words()["padding"].split()
    return [word for word in _words(text) if word not in padding]


@cache
def _answers() -> dict[tuple[str, ...], Status | None]:
    return {
        _words(phrase): None if status == "unknown" else cast(Status, status)
        for status, phrases in chat_words()["answers"].items()
        for phrase in split_list(phrases)
    }


def _normal_answers(asked: Sequence[str], vocabulary: Vocabulary) -> dict[tuple[str, ...], Status | None]:
    return {
        _words(phrase): "absent"
        for topic, phrases in chat_words()["normal_for"].items()
        if all(topic in vocabulary.with_ancestors([finding]) for finding in asked)
        for phrase in split_list(phrases)
    }


def _item_as_answer(item: re.Match[str], asked: Sequence[str], vocabulary: Vocabulary) -> Answer | None:
    """Read what lies between two commas, if it is nothing but an answer, padding and a duration."""
    if len(item[0]) > _LONGEST_ITEM:
        return None
    span = (item.end() - len(item[0].lstrip()), item.start() + len(item[0].rstrip()))
    text, days = _without_duration(item[0])
    words, known = _words(text), _answers() | _normal_answers(asked, vocabulary)
    padding = set(chat_words()["padding"].split()) - {"no", "not"}
    cuts = [(first, stop) for first in range(len(words)) for stop in range(first + 1, len(words) + 1)]
    for first, stop in sorted(cuts, key=lambda cut: cut[0] - cut[1]):
        core, rest = words[first:stop], words[:first] + words[stop:]
        # The rest may say the same again, as in "no he doesn't". It may not be the "not" of "not normal".
        if core in known and (
            padding.issuperset(rest) or (first == 1 and len(core) > 1 and _repeats(rest, known[core]))
        ):
            status = known[core]
            return Answer(status, span, duration_days=days) if not (days and status == "absent") else None
    return Answer("present", span, duration_days=days) if days and not _meaningful(text) else None


def _repeats(words: tuple[str, ...], status: Status | None) -> bool:
    return words in _answers() and _answers()[words] == status


def _without_duration(text: str) -> tuple[str, float | None]:
    """Take "since Monday" or "for about 3 days" off the end."""
    tokens = tokenize(text)
    for period in find_periods(tokens):
        leads = [token for token in tokens[max(period.first - 3, 0) : period.first] if token.word in _SINCE]
        if leads and period.stop == len(tokens) and period.kind != "lasting":
            return text[: leads[-1].start], period.days
    return text, None


def _value_asked_for(text: str, asked: Sequence[str]) -> tuple[Measurement, ...]:
    """Read "7.1" as the potassium, if that is what the question is about. The first analyte that fits is the usual."""
    if len(text) > _LONGEST_ITEM or not text.lstrip(" <>")[:1].isdigit():
        return ()
    fitting = (a for a in analytes().values() if {limit.finding for limit in a.limits}.issuperset(asked))
    return next((value_alone(text, analyte) for analyte in fitting if "habit" not in analyte.traits), ())


def with_unit(measurement: Measurement, reply: str) -> Measurement | None:
    """Return a measurement in the unit that a reply gives, if the reply is that and no more: "mmol/L"."""
    analyte, lead = analytes()[measurement.analyte], chat_pattern("before_unit").match(reply)
    found = analyte.unit_at(reply, lead.end() if lead else 0)
    if not found or _meaningful(reply[found[1] :]) or measurement.value is None:
        return None
    fits = analyte.possible_units(measurement.value, found[0])
    return with_canonical(replace(measurement, unit=found[0].name, canonical=None)) if fits else None
