"""The clinician's opinions in a typed message. An opinion is a working diagnosis, and never evidence."""

import re
from collections.abc import Callable, Iterator

from copilot_app.consultation.words import chat_pattern
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import Span

IsCondition = Callable[[str], bool]

_LONGEST_NAME = 5  # words
_LONGEST_TYPED = 2_000  # characters; a longer text is a note, whose own assessment the reader sets apart
_CLAUSE = re.compile(r"(?:(?!\s(?:because|as|but|given|since|with|and)\s)[^,.;:!?\n])*", re.I)
_WORD = re.compile(r"[\w'’-]+")


def opinions_in(text: str, is_condition: IsCondition) -> tuple[Span, ...]:
    """Return the places of "I think it's pericarditis" and "looks like gout"."""
    if len(text) > _LONGEST_TYPED:
        return ()
    spans: list[Span] = []
    for span in sorted(_framed(text.replace("’", "'"), is_condition), key=lambda span: (span[0], -span[1])):
        if not spans or spans[-1][1] <= span[0]:
            spans.append(span)
    return tuple(spans)


def opinions_in_note(text: str, is_condition: IsCondition) -> tuple[Span, ...]:
    """Like `opinions_in`, with the guess that closes a text in which nothing is a question: "sweaty. STEMI?"."""
    body = text.rstrip()
    guess = closing_guess(body, is_condition) if len(body) <= _LONGEST_TYPED else None
    if guess is None or not body[guess:].strip("?! "):
        return opinions_in(text, is_condition)
    return (*opinions_in(body[:guess], is_condition), (guess, len(body)))


def _framed(text: str, is_condition: IsCondition) -> Iterator[Span]:
    for name in ("opinion", "opinion_of_condition"):
        for frame in chat_pattern(name).finditer(text):
            clause = _CLAUSE.match(text, frame.end())
            words = clause[0].rstrip() if clause else ""
            end = _condition_end(words, is_condition)
            if end is not None and not chat_pattern("history").match(words, end):
                yield frame.start(), frame.end() + end
            elif name == "opinion" and words and not _tells_a_symptom(words):
                yield frame.start(), frame.end() + len(words)


def _condition_end(words: str, is_condition: IsCondition) -> int | None:
    """Return where the condition, or the choice of conditions, that these words start with ends."""
    lead = chat_pattern("qualifiers").match(words)
    start = lead.end() if lead else 0
    ends = [word.end() for word in _WORD.finditer(words, start)][:_LONGEST_NAME]
    end = next((end for end in reversed(ends) if is_condition(words[start:end]) or is_condition(words[:end])), None)
    if end is not None and (more := chat_pattern("alternatives").match(words, end)):
        following = _condition_end(words[more.end() :], is_condition)
        return end if following is None else more.end() + following
    return end


def _tells_a_symptom(words: str) -> bool:
    reader = default_reader()
    reading = reader.read(words, message=1, near_matches=False)
    kinds = {reader.vocabulary[mention.finding].kind for mention in reading.mentions}
    return bool(reading.measurements) or not kinds.isdisjoint({"symptom", "sign"})


def closing_guess(sentence: str, is_condition: IsCondition) -> int | None:
    """Return where the guess starts in "58M chest pain 2h STEMI?", or None if the sentence is a question."""
    if not sentence.endswith("?") or chat_pattern("asking").search(sentence):
        return None
    body = sentence.rstrip("?! ")
    starts = [word.start() for word in _WORD.finditer(body)][1:][-_LONGEST_NAME * 2 :]
    guess = next((s for s in starts if _condition_end(body[s:], is_condition) == len(body) - s), len(body))
    reading = default_reader().read(body[:guess], near_matches=False)
    told = {mention.span for mention in reading.mentions if mention.status == "present"}
    described = reading.patient.age_years is not None or (guess < len(body) and len(told) > 1)
    return guess if told and described and not chat_pattern("dangling").search(body[:guess]) else None


def is_choice_of_conditions(text: str, is_condition: IsCondition) -> bool:
    """ "PE or MI" asks which, with or without a question mark."""
    words = text.strip(" .?!")
    offers = len(words) < 100 and re.search(r"\b(?:or|vs|versus)\b", words, re.I) and not words.lower().startswith("no")
    return bool(offers) and _condition_end(words, is_condition) == len(words)
