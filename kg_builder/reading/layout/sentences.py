"""Divide a note that has been laid out into sentences, each with its section and its speaker."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from kg_builder.reading.layout.headings import is_question, patterns, section_of_line
from kg_builder.reading.layout.sections import Sections
from kg_builder.reading.layout.speakers import LABELS
from kg_builder.reading.layout.words import key, listed
from kg_builder.reading.types import MAX_SENTENCES, Span

_LONGEST = 700  # characters; what is done within a sentence grows faster than its length
_LINE = re.compile(r"^.*$", re.M)
_BULLET = re.compile(r"\s*(?:(?:[•·*▪◦●○■□‣>#]+|[-–—]\s|\d{1,2}[.)]\s)\s*)*")
_SIGNS = re.compile(r"\+[A-Za-z]|[ ,]-[A-Za-z]")
_END = re.compile(r"(?:(?<![0-9])\.|\.(?![0-9]))+|[;•]+|(?<![(!])!+(?![)!])|(?<=[\w)])\?+(?!\))|(?<=\w )\?(?=\s|$)")
# A stop within "p.r.n." or "q.4", or after one where the sentence goes on.
_IN_DOTTED = re.compile(r"(?<=\b[a-z])\.(?=[a-z]\.)|(?<=\bq)\.(?=\d)|(?<=\.[a-z])\.(?=[a-z]\b|,| [a-z])")
_NEXT_WORD = re.compile(r" {1,3}([A-Za-z]+)")
_LAST_WORD = re.compile(r"[A-Za-z.]{1,8}$")


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    section: str = ""
    speaker: str = ""
    question: bool = False
    line: int = 0
    listed: bool = False  # an item under a line that ends with a colon
    new_block: bool = False  # after a blank line or a heading


def sentences(text: str) -> list[Sentence]:
    """Return one more than the limit at most."""
    lines = [(line.start(), line.start() + len(line[0].rstrip())) for line in _LINE.finditer(text)]
    roles = [_role(text, start) for start, _ in lines]
    found = _spoken(text, lines, roles) if set(LABELS) <= set(roles) else _written(text, lines)
    return list(islice(found, MAX_SENTENCES + 1))


def _role(text: str, start: int) -> str:
    return next((role for role, label in LABELS.items() if text.startswith(label, start)), "")


def _spoken(text: str, lines: list[Span], roles: list[str]) -> Iterator[Sentence]:
    section, speaker, new_block = "", "", True
    for number, ((start, end), role) in enumerate(zip(lines, roles, strict=True)):
        speaker = role or speaker
        start = _after_bullet(text, start + len(LABELS.get(role, "")), end)
        for first, last, asked in _split(text, start, end, spoken=speaker == "clinician"):
            if speaker == "clinician":
                asked = asked or is_question(text[first:last])
                section = "assessment" if patterns().spoken_assessment.search(text, first, last) else section
            if text[first:last].strip():
                yield Sentence(first, last, section, speaker, asked, number, new_block=new_block)
                new_block = False


def _written(text: str, lines: list[Span]) -> Iterator[Sentence]:
    sections = Sections(text)
    in_list, new_block = False, True
    for number, (start, end) in enumerate(lines):
        if start == end:
            sections.at_blank_line()
            in_list, new_block = False, True
            continue
        if name := section_of_line(text[start:end]):
            sections.open_at(name, key(text[start:end]).strip(" *#=:-"), end)
            in_list, new_block = text[end - 1] == ":", True
            continue
        content = _after_bullet(text, start, end)
        sections.at_new_line(is_item=content > start)
        for first, last, asked in _split(text, content, end, spoken=False):
            if (after := sections.heading_end(first, last, end)) is not None:
                first, in_list, new_block = after, False, True
            if text[first:last].strip():
                section = sections.of_sentence(first, last, is_item=content > start)
                yield Sentence(first, last, section, "", asked, number, in_list, new_block)
                new_block = False
        in_list = in_list or text[end - 1] == ":"


def _after_bullet(text: str, start: int, end: int) -> int:
    bullet = _BULLET.match(text, start, end)
    start = bullet.end() if bullet else start
    if bullet and bullet[0].count("#") == 1 and patterns().broken_bone.match(text, start, end):
        return text.rindex("#", 0, start)
    # "-fever" opens a list item, unless pluses or other minuses show that it is a sign.
    if text[start : start + 1] == "-" and not _SIGNS.search(text[max(start - 200, 0) : start + 200]):
        return start + 1
    return start


def _split(text: str, start: int, end: int, spoken: bool) -> Iterator[tuple[int, int, bool]]:
    """Yield the start and end of each sentence, and whether it is a question."""
    for first, last in [*_marks(text, start, end, spoken), (end, end)]:
        if first < start or (text[first:last] == "." and _abbreviated(text, first)):
            continue
        while first - start > _LONGEST:
            window = (start + _LONGEST // 2, start + _LONGEST)
            cut = next((place for mark in ", " if (place := text.rfind(mark, *window)) > 0), window[1])
            yield start, cut, False
            start = cut
        yield start, first, "?" in text[first:last]
        start = last


def _marks(text: str, start: int, end: int, spoken: bool) -> list[Span]:
    marks = [mark.span() for mark in _END.finditer(text, start, end)]
    last_colon = text.rfind(":", start, end)
    starts = [mark.start() for mark in patterns().inner_heading.finditer(text, start + 1, last_colon + 1)]
    if spoken and not marks:  # speech recognition can leave out all punctuation
        starts += [mark.start() for mark in patterns().spoken_break.finditer(text, start + 1, end)]
    for mark in patterns().inner_bare.finditer(text, start + 1, end):
        before = text[max(mark.start() - 20, start) : mark.start()].lower().split()
        if listed("no_heading_after", "sections").isdisjoint(before[-1:]):
            starts.append(mark.start())
    return sorted([*marks, *((place, place) for place in starts)])


def _abbreviated(text: str, stop: int) -> bool:
    if _IN_DOTTED.match(text, stop):
        return True
    word = _LAST_WORD.search(text[max(stop - 9, 0) : stop])
    if not word or word[0].lower() not in listed("abbreviations", "sections"):
        return False
    if word[0].lower() in listed("closing_abbreviations", "sections") and _closes(text, stop - len(word[0]), stop):
        return False
    # "She has MS. Her legs" ends a sentence, and "Ms. Doe" does not.
    titled = word[0].lower() in listed("titles", "sections") and not word[0].isupper()
    if len(word[0]) > 1 and not titled and text[stop + 1 : stop + 4].istitle() and text[stop + 1].isspace():
        return "." in word[0]
    # A single letter is an initial ("H. pylori"), unless it is a unit ("38 C.", "for 2 h.").
    return (
        len(word[0]) > 1
        or text[stop + 1 : stop + 2].islower()
        or not re.search(r"[\d°/]\s*$", text[max(stop - 6, 0) : stop - 1])
    )


def _closes(text: str, start: int, stop: int) -> bool:
    """Say whether an abbreviation ends its sentence, as in "migraine hx. sudden headache" and not "no wt. loss"."""
    opens = text[max(start - 9, 0) : start].rstrip(" ")[-1:] in "\n.,;:("
    following = _NEXT_WORD.match(text, stop + 1)
    return (
        not opens and following is not None and following[1].lower() not in listed("after_an_abbreviation", "sections")
    )
