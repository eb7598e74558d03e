"""Tell what a message says of the patient from what it asks."""

import re
from collections.abc import Callable, Sequence

from copilot_app.asking.rules import bare, message_pattern
from kg_builder.reading.layout.page import lay_out
from kg_builder.reading.layout.sentences import sentences
from kg_builder.reading.reader import default_reader
from kg_builder.reading.types import MAX_CHARACTERS, Span

Asks = Callable[[str], bool | None]  # whether some words ask, to judge by their meaning; None if that is unclear

_LONGEST_TYPED = 600  # characters
_MOST_TYPED_LINES = 4
_NOTE_SENTENCES = 3  # from which a last fragment that states a finding is part of the note
_MOST_AROUND_NOTE = 3  # questions at each end
_SENTENCE = re.compile(r"(?:[^.?？!\r\n]|\.(?=[\w,)])|(?<=\bvs)\.|(?<=e\.g)\.|(?<![\w)%])\?(?=\w))+[.?？!]*")


def split_message(text: str, asks: Asks | None = None) -> tuple[str, tuple[str, ...]]:
    """Return the statement, which is empty if there is none, and the questions.

    >>> split_message("She has a fever. Why not pneumonia?")
    ('She has a fever.', ('Why not pneumonia?',))
    """
    spans = question_spans(text, asks)
    return statement_in(text, spans), questions_in(text, spans)


def question_spans(text: str, asks: Asks | None = None) -> list[Span]:
    """Return the places of the questions. Without `asks`, grammar alone decides."""
    if len(text) > MAX_CHARACTERS or message_pattern("only_states").match(text):
        return []
    asks = asks or (lambda _: None)
    return _questions_around_note(text, asks) if _is_pasted(text) else _questions(text, asks)


def questions_in(text: str, spans: Sequence[Span]) -> tuple[str, ...]:
    return tuple(" ".join(text[start:end].split()) for start, end in spans)


def statement_in(text: str, questions: Sequence[Span]) -> str:
    """Blank the questions out, so that the rest keeps its offsets. A line break stops a denial from reaching across."""
    if not questions:
        return text
    statement, start = "", 0
    for end, resume in (*questions, (len(text), len(text))):
        if re.search(r"\w", bare(text[start:end])):
            statement = (statement.ljust(start - 1) + "\n" if start else "") + text[start:end]
        start = resume
    return statement.rstrip()


def _is_pasted(text: str) -> bool:
    lines = sum(bool(line.strip()) for line in text.splitlines())
    if len(text) > _LONGEST_TYPED or lines > _MOST_TYPED_LINES or message_pattern("to_the_patient").search(text):
        return True
    found = sentences(lay_out(text).text)
    return len({s.section for s in found} - {""}) > (lines == 1) or any(sentence.speaker for sentence in found)


def _questions_around_note(text: str, asks: Asks) -> list[Span]:
    """A note's own question marks ask nothing of DxPilot. A question of a known kind before or after it does."""
    found = [sentence for sentence in _SENTENCE.finditer(text) if sentence[0].strip()]
    spans: set[Span] = set()
    for run in (found[:_MOST_AROUND_NOTE], found[::-1][:_MOST_AROUND_NOTE]):
        for sentence in run:
            if not _is_for_dxpilot(text, sentence, asks):
                break
            spans.add(sentence.span())
    return sorted(spans)


def _is_for_dxpilot(text: str, sentence: re.Match[str], asks: Asks) -> bool:
    words = bare(sentence[0]) if len(sentence[0]) <= _LONGEST_TYPED else ""
    if not (message_pattern("asks").match(words) or words.endswith("?")) or _is_answered(text[sentence.end() :]):
        return False
    start = sentence.end() - len(sentence[0].lstrip())
    line = text[text.rfind("\n", 0, start) + 1 : sentence.end()]
    if re.match(r"\s*(?:\[\w+\]|\w+ ?:)", line) and any(found.speaker for found in sentences(lay_out(text).text)):
        return False
    if message_pattern("asks").match(words):
        return (
            not message_pattern("to_the_patient").search(text, start, sentence.end() + 3) and asks(words) is not False
        )
    return ":" not in line and bool(asks(words))


def _questions(text: str, asks: Asks) -> list[Span]:
    spans = []
    found = [sentence for sentence in _SENTENCE.finditer(text) if sentence[0].strip()]
    for sentence in found:
        marked = sentence[0].rstrip("!.").endswith(("?", "？"))
        if (marked and _is_answered(text[sentence.end() :])) or _is_quoted(text, sentence):
            continue
        by_grammar = _question_start(sentence[0], marked)
        if by_grammar is None and len(found) > 1 and _is_line_of_note(sentence[0], len(found) >= _NOTE_SENTENCES):
            continue
        start = _by_meaning(sentence[0], marked, by_grammar, asks)
        if start is not None and re.search(r"\w", sentence[0][start:]):
            spans.append((sentence.start() + start, sentence.end()))
    return spans


def _is_line_of_note(sentence: str, is_in_note: bool) -> bool:
    """Among other sentences, "Tolerating fluids." tells, however like a terse question it is."""
    if any(_opens_question(sentence[end.end() :]) for end in message_pattern("clause_end").finditer(sentence)):
        return False
    return not _opens_question(sentence) and (
        sentence.endswith(".") or ((is_in_note or "," in sentence) and _states_something(sentence))
    )


def _by_meaning(sentence: str, marked: bool, by_grammar: int | None, asks: Asks) -> int | None:
    """Correct the grammar: "wells score" asks, "was the driver" tells, and "K 6.8 what now" does both."""
    words = bare(sentence)
    if marked and message_pattern("joins_options").match(words):
        return 0
    if by_grammar:
        before, rest = sentence[:by_grammar], bare(sentence[by_grammar:])
        if not marked and message_pattern("relays").match(rest) and asks(rest) is False:
            return None
        is_request = not _states_something(before) and not message_pattern("reports").search(bare(before))
        return 0 if is_request and asks(before) else by_grammar
    if message_pattern("asks").match(words) or (marked and _opens_question(sentence)):
        tells = not marked and not message_pattern("always_asks").match(words) and asks(words) is False
        return None if tells else 0
    for end in () if message_pattern("frames").match(words) else message_pattern("clause_end").finditer(sentence):
        told, rest = sentence[: end.start()], sentence[end.end() :]
        runs_on = not end[0].strip() and re.match(r"(?i)wh|how", rest) and not _states_something(told)  # "no idea what"
        if not runs_on and asks(rest) and asks(told) is False:
            return end.end()
    return 0 if marked or (not message_pattern("reports").search(words) and asks(words)) else None


def _states_something(words: str) -> bool:
    reading = default_reader().read(words, message=1, near_matches=False)
    return bool(reading.mentions or reading.measurements)


def _is_answered(rest: str) -> bool:
    """A form has "Fever? No.", but "Why PE? No fever." is a question and a finding."""
    answer = message_pattern("answered").match(rest)
    return answer is not None and bool(re.match(r"[ \t]*(?:[.,;\r\n]|$|known\b|\w[\w ]{0,20}\?)", rest[answer.end() :]))


def _is_quoted(text: str, sentence: re.Match[str]) -> bool:
    """The patient's own question, or a doubt in brackets, is part of the statement around it."""
    end = sentence.end()
    if message_pattern("asks").match(bare(sentence[0])) and not re.search(r"[\"“(]$", text[: sentence.start()]):
        return False
    return text[end : end + 1] in ('"', "”", ")") and bool(re.search(r"\w\W{0,2} [\"“(]", text[:end]))


def _question_start(sentence: str, marked: bool) -> int | None:
    """Return where the question starts. In doubt it is all question, because a question must never add a finding."""
    if message_pattern("asks").match(bare(sentence)) or (marked and _opens_question(sentence)):
        return 0
    framed, ends = (
        message_pattern("frames").match(bare(sentence)),
        list(message_pattern("clause_end").finditer(sentence)),
    )
    for end in ends:
        rest, punctuated = sentence[end.end() :], bool(end[0].strip())
        told = message_pattern("tells").search(bare(sentence[: end.start()]))
        if not (punctuated or (told and marked) or message_pattern("turns_to_ask").match(rest)):
            continue
        goes_on = end[0].strip() != ";" and message_pattern("goes_on").match(bare(rest))
        asks = message_pattern("asks").match(bare(rest)) and not goes_on
        # "45M with chest pain and sweating, MI?"
        guess = told and punctuated and end is [e for e in ends if e[0].strip()][-1]
        if asks or (marked and (_opens_question(rest) or guess)):
            return 0 if framed else end.end()
    return 0 if marked else None


def _opens_question(text: str) -> bool:
    return bool(message_pattern("asks_with_mark").match(bare(text)))
