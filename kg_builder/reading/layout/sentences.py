"""Divide a note into sentences, each with its section and its speaker."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list

_LONGEST = 700  # characters; what is done within a sentence grows faster than its length
_WRAPPED_FROM = 58
_BACKGROUND = ("past", "family", "social", "drugs", "allergies")
_LINE = re.compile(r"[^\r\n\u2028\u2029\x0b\x0c\x85]*(?:\r\n|[\r\n\u2028\u2029\x0b\x0c\x85]|\Z)")
_BULLET = re.compile(r"\s*(?:(?:[•·*▪◦●‣>#]+|[-–—]\s|\d{1,2}[.)]\s|\[[xX✓]\]|[☑☒✓✔])\s*)*")
_UNTICKED = re.compile(r"(?:\[ ?\]|☐)[^\[☐☑☒\r\n]*")
_END = re.compile(r"(?:(?<![0-9])\.|\.(?![0-9]))+|[;!•]+|(?<=[\w)])\?+(?!\))|(?<=\w )\?(?=\s|$)")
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


def _either(phrases: Iterable[str]) -> str:
    return "|".join(re.escape(phrase).replace(r"\ ", r"[ _]{1,9}") for phrase in sorted(phrases, key=len, reverse=True))


class _Layout:
    def __init__(self) -> None:
        data = rules("sections")
        self.sections = {phrase: name for name, text in data["sections"].items() for phrase in split_list(text)}
        self.soap: dict[str, str] = data["soap"]
        self.speakers = {phrase: name for name, text in data["speakers"].items() for phrase in split_list(text)}
        headings, bare = _either([*self.sections, *self.soap]), split_list(data["bare"])
        self.sbar: dict[str, str] = data["sbar"]
        self.sbar_heading = re.compile(r"(?:^|(?<=\.\s))([SBAR])\s?(?::|[-–]\s)", re.M)
        not_before = rf"(?!\s{{1,3}}(?:{_either(split_list(data['no_heading_before']))})\b|\s?[-/+]\w|(?<=fh)\s\d)"
        self.inner_bare = re.compile(rf"(?<=\s)(?:{_either(split_list(data['inner']))})\b{not_before}", re.I)
        self.no_heading_after = frozenset(split_list(data["no_heading_after"]))
        self.sections |= {phrase: "exam" for phrase in bare if phrase not in self.sections}
        long = _either(phrase for phrase in self.sections if " " in phrase or phrase in bare)
        self.heading = re.compile(
            rf"[\s*_#]*(?:({headings})[ *_]*(?::|\s[-–]\s)[*_]*|({_either(bare)})\b{not_before})", re.I
        )
        self.heading_line = re.compile(rf"[\s*_#=-]*({headings})[\s*_#=-]*", re.I)
        self.inner_heading = re.compile(rf"(?<=[\s,])(?<!family )(?<!past )(?:{long}|plan|impression|imp):", re.I)
        speakers = _either(self.speakers)
        self.speaker = re.compile(rf"\s*(?:\[({speakers})\]:?|({speakers})\s{{0,3}}:)", re.I)
        self.question = re.compile(
            rf"\W*(?:(?:and|so|okay|ok|um|uh|now|alright)\W+)*(?:{_either(split_list(data['questions']))})\b", re.I
        )
        self.spoken_assessment = re.compile(_either(split_list(data["spoken_assessment"])), re.I)
        self.spoken_break = re.compile(
            rf"\b(?:{_either(split_list(data['spoken_breaks']))})\b|(?<=negative )your\b|(?<=normal )your\b", re.I
        )
        self.back_to_today = re.compile(rf"\W{{0,9}}(?:{'|'.join(data['back_to_today'])})", re.I)
        self.abbreviations = frozenset(split_list(data["abbreviations"]))
        self.titles = frozenset(split_list(data["titles"]))
        self.goes_on = frozenset(split_list(data["line_goes_on"]))


_layout = cache(_Layout)


def _key(phrase: str) -> str:
    return " ".join(phrase.casefold().replace("_", " ").split())


def sentences(text: str) -> list[Sentence]:
    layout = _layout()
    lines = list(_lines(text, layout))
    turns = [layout.speaker.match(text, start, end) for start, end in lines]
    roles = [layout.speakers.get((turn[1] or turn[2]).casefold(), "patient") if turn else "" for turn in turns]
    transcript = {"clinician", "patient"} <= set(roles)
    soap = bool(re.search(r"^\W{0,9}(?:s|subjective|o|objective) ?:", text, re.I | re.M))
    sbar = _sbar_headings(text, layout)
    found: list[Sentence] = []
    section = speaker = ""
    listed, new_block, inline, bare = False, True, False, False
    for number, (start, end) in enumerate(lines):
        if not text[start:end].strip():
            listed, new_block = False, True
            if inline and section in ("family", "allergies", "past", "drugs", "complaint"):
                section = ""
            continue
        if transcript and (turn := turns[number]):
            start, speaker = turn.end(), roles[number]
        alone = layout.heading_line.fullmatch(text, start, end) if end - start < 80 and not transcript else None
        if alone and len(alone[1]) > 2:
            section, listed, new_block, inline = layout.sections.get(_key(alone[1]), section), False, True, False
            continue
        ends = section in ("family", "allergies", "complaint") or (bare and section in (*_BACKGROUND, "assessment"))
        if inline and ends and not _is_item(text, start, end):
            section = ""
        start = _after_bullet(text, start, end)
        for first, last, asked in _split(text, start, end, layout, spoken=speaker == "clinician"):
            if letter := next((sbar[place] for place in range(first, first + 3) if place in sbar), None):
                section, first, new_block, inline = layout.sbar[letter[1].lower()], letter.end(), True, False
            elif not transcript and (heading := layout.heading.match(text, first, last)):
                key = _key(heading[1] or heading[2])
                pulse = re.match(r"\s*\d\d", text[heading.end() : last])  # "P: 88" is no plan
                if name := layout.sections.get(key) or (soap and not pulse and layout.soap.get(key)):
                    section, first, new_block, listed = str(name), heading.end(), True, False
                    inline, bare = bool(text[first:end].strip()), bool(heading[2])
            elif inline and (section in _BACKGROUND or (bare and section == "assessment")):
                ends = bool(layout.back_to_today.match(text, first, last)) or (bare and section == "family")
                section = "" if ends else section
            if speaker == "clinician":
                asked = asked or bool(layout.question.match(text, first, last))
                if layout.spoken_assessment.search(text, first, last):
                    section = "assessment"
            if text[first:last].strip():
                found.append(Sentence(first, last, section, speaker, asked, number, listed, new_block))
                new_block = False
                if inline and section == "complaint" and text[last : last + 1] != ";":
                    section = "present"
        listed = listed or text[start:end].rstrip().endswith(":")
    return list(_without_unticked(text, found))


def _sbar_headings(text: str, layout: _Layout) -> dict[int, re.Match[str]]:
    """In a nurse's handover, A stands over the observations, and not over a diagnosis."""
    headings = {match.start(): match for match in layout.sbar_heading.finditer(text)}
    return headings if {"S", "B", "A"} <= {match[1] for match in headings.values()} else {}


def _is_item(text: str, start: int, end: int) -> bool:
    return _after_bullet(text, start, end) > start


def _after_bullet(text: str, start: int, end: int) -> int:
    bullet = _BULLET.match(text, start, end)
    start = bullet.end() if bullet else start
    # "-fever" opens a list item, unless pluses or other minuses show that it is a sign.
    if text[start : start + 1] == "-" and not re.search(
        r"\+[A-Za-z]|[ ,]-[A-Za-z]", text[max(start - 200, 0) : start + 200]
    ):
        return start + 1
    return start


def _lines(text: str, layout: _Layout) -> Iterator[tuple[int, int]]:
    """Yield each line, joined with the next where a sentence was only wrapped."""
    start = None
    for match in _LINE.finditer(text):
        if match.start() == len(text):
            break
        line = match[0].rstrip()
        start = match.start() if start is None else start
        following = text[match.end() : match.end() + 40].lstrip(" \t")
        words = line[-200:].split()
        wrapped = (
            words
            and following[:1].isalnum()
            and not re.match(r"[\w /]{1,25}:|\d{1,2}[.)]\s", following)
            and (
                line.endswith(",")
                or (words[-1].lower() in layout.goes_on and len(words) > 2)
                or (len(" ".join(words)) >= _WRAPPED_FROM and line[-1].isalnum() and following[0].islower())
            )
        )
        if not wrapped:
            yield start, match.start() + len(line)
            start = None


def _split(text: str, start: int, end: int, layout: _Layout, spoken: bool) -> Iterator[tuple[int, int, bool]]:
    marks = [(mark.start(), mark.end()) for mark in _END.finditer(text, start, end)]
    if spoken and not marks:  # speech recognition can leave out all punctuation
        marks = [(mark.start(), mark.start()) for mark in layout.spoken_break.finditer(text, start + 1, end)]
    marks += [(mark.start(), mark.start()) for mark in layout.inner_heading.finditer(text, start + 1, end)]
    for mark in layout.inner_bare.finditer(text, start + 1, end):
        before = text[max(mark.start() - 20, start) : mark.start()].lower().split()
        if layout.no_heading_after.isdisjoint(before[-1:]):
            marks.append((mark.start(), mark.start()))
    for first, last in [*sorted(marks), (end, end)]:
        if first < start or (text[first:last] == "." and _abbreviated(text, first, layout)):
            continue
        while first - start > _LONGEST:
            window = (start + _LONGEST // 2, start + _LONGEST)
            cut = next((place for mark in ", " if (place := text.rfind(mark, *window)) > 0), window[1])
            yield start, cut, False
            start = cut
        yield start, first, "?" in text[first:last]
        start = last


def _abbreviated(text: str, stop: int, layout: _Layout) -> bool:
    word = _LAST_WORD.search(text[max(stop - 9, 0) : stop])
    if not word or word[0].lower() not in layout.abbreviations:
        return False
    # "She has MS. Her legs" ends a sentence, and "Ms. Doe" does not.
    titled = word[0].lower() in layout.titles and not word[0].isupper()
    if len(word[0]) > 1 and not titled and text[stop + 1 : stop + 4].istitle() and text[stop + 1].isspace():
        return "." in word[0]
    # A single letter is an initial ("H. pylori"), unless it is a unit ("38 C.", "for 2 h.").
    return (
        len(word[0]) > 1
        or text[stop + 1 : stop + 2].islower()
        or not re.search(r"[\d°/]\s*$", text[max(stop - 6, 0) : stop - 1])
    )


def _without_unticked(text: str, found: list[Sentence]) -> Iterator[Sentence]:
    """An empty box on a form says nothing."""
    for sentence in found:
        start = sentence.start
        for box in _UNTICKED.finditer(text, sentence.start, sentence.end):
            yield replace(sentence, start=start, end=box.start())
            start = box.end()
        yield sentence if start == sentence.start else replace(sentence, start=start)
