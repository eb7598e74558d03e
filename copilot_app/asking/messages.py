"""Tell what a message says of the patient from what it asks."""

import re

from copilot_app.asking.rules import bare, intent_patterns, message_pattern
from kg_builder.reading.layout.page import lay_out
from kg_builder.reading.layout.sentences import sentences
from kg_builder.reading.types import MAX_CHARACTERS, Span

_LONGEST_TYPED = 600  # characters
_MOST_TYPED_LINES = 4
_MOST_AROUND_NOTE = 3  # questions at each end
_SENTENCE = re.compile(r"(?:[^.?？!\r\n]|\.(?=[\w,)])|(?<=\bvs)\.|(?<=e\.g)\.|(?<![\w)%])\?(?=\w))+[.?？!]*")
_CLAUSE_END = re.compile(r"[,;:]\s+|\s[-–—]+\s+|\s(?=(?:so|but|and)\s|(?:what|why|how)\b)", re.I)


def split_message(text: str) -> tuple[str, tuple[str, ...]]:
    """Return the statement, which is empty if there is none, and the questions.

    >>> split_message("She has a fever. Why not pneumonia?")
    ('She has a fever.', ('Why not pneumonia?',))
    """
    if len(text) > MAX_CHARACTERS:
        return text, ()
    spans = _questions_around_note(text) if _is_pasted(text) else _questions(text)
    if not spans:
        return text, ()
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    kept = [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]
    statement = "\n".join(piece for piece in kept if re.search(r"\w", bare(piece)))
    return statement, tuple(" ".join(text[start:end].split()) for start, end in spans)


def _is_pasted(text: str) -> bool:
    lines = sum(bool(line.strip()) for line in text.splitlines())
    if len(text) > _LONGEST_TYPED or lines > _MOST_TYPED_LINES or message_pattern("to_the_patient").search(text):
        return True
    found = sentences(lay_out(text).text)
    return len({s.section for s in found} - {""}) > (lines == 1) or any(sentence.speaker for sentence in found)


def _questions_around_note(text: str) -> list[Span]:
    """A note's own question marks ask nothing of DxPilot. A question of a known kind before or after it does."""
    found = [sentence for sentence in _SENTENCE.finditer(text) if sentence[0].strip()]
    spans: set[Span] = set()
    for run in (found[:_MOST_AROUND_NOTE], found[::-1][:_MOST_AROUND_NOTE]):
        for sentence in run:
            if not _is_for_dxpilot(text, sentence):
                break
            spans.add(sentence.span())
    return sorted(spans)


def _is_for_dxpilot(text: str, sentence: re.Match[str]) -> bool:
    words = bare(sentence[0]).rstrip("?.! ") if len(sentence[0]) <= _LONGEST_TYPED else ""
    line = text[text.rfind("\n", 0, sentence.start()) + 1 : sentence.start()]
    if re.match(r"\s*(?:\[\w+\]|\w+ ?:)", line) and any(found.speaker for found in sentences(lay_out(text).text)):
        return False
    known = any(pattern.fullmatch(words) for _, pattern in intent_patterns() if pattern.pattern != "(?P<a>.+?)")
    return known and bool(message_pattern("asks").match(words)) and not _is_answered(text[sentence.end() :])


def _questions(text: str) -> list[Span]:
    spans = []
    for sentence in _SENTENCE.finditer(text):
        marked = sentence[0].rstrip("!.").endswith(("?", "？"))
        if (marked and _is_answered(text[sentence.end() :])) or _is_quoted(text, sentence):
            continue
        start = _question_start(sentence[0], marked)
        if start is not None and re.search(r"\w", sentence[0][start:]):
            spans.append((sentence.start() + start, sentence.end()))
    return spans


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
    framed, ends = message_pattern("frames").match(bare(sentence)), list(_CLAUSE_END.finditer(sentence))
    for end in ends:
        rest, punctuated = sentence[end.end() :], bool(end[0].strip())
        told = message_pattern("tells").search(bare(sentence[: end.start()]))
        if not (punctuated or (told and marked) or re.match(r"(?i)(?:so|but|and|what if|what about)\b", rest)):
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
