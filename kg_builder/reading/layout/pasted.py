"""Undo what pasting and mailing do to a note: markup, odd characters, doubled line ends and quote marks."""

import re
import unicodedata
from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

from kg_builder.documents.characters import COLOUR_CODE
from kg_builder.documents.markup import without_markup
from kg_builder.reading.layout.text import Line, SetAside, Text
from kg_builder.reading.layout.words import pattern
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Span

_LINE_END = re.compile(r"\r*\n|[\r\u2028\u2029\x0b\x0c\x85]")
_APOSTROPHE = re.compile(r"(?<=[^\W\d_])(?:[’‘´`ʼʹ′‛\x92]|'')(?=[^\W\d_])|(?<=n) ?['’´] ?(?=t\b)")
_UNSEEN = re.compile(rf"{COLOUR_CODE.pattern}|[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_COMPATIBLE = re.compile("[\xa0\u2000-\u200a\u202f\u3000\ufb00-\ufb04\uff01-\uff5e]")  # spaces, ligatures, wide forms
_QUOTE = re.compile(r" {0,3}>(?: ?>(?![\d=]))* ?")
_WORD = re.compile(r"[A-Za-z0-9]+")
_MARKUP_OR_LETTER = re.compile(r"</?[a-zA-Z!][^<>]*>|&#?\w+;|\\'\w\w|\\[a-z]+-?\d*|([A-Za-z0-9])")
_ANCHOR = 12  # letters that must agree for a place in the markup to be found again


def plain_lines(given: str) -> list[Line]:
    plain = without_markup(given)
    text = Text.given(given) if plain == given else _placed(plain, given)
    text = text.replace(_garbled(), rules("layout")["garbled"].get)
    text = text.replace(_UNSEEN, lambda _: "").replace(_APOSTROPHE, lambda _: "'")
    text = text.replace(_COMPATIBLE, lambda character: unicodedata.normalize("NFKC", character))
    return [Line(line) for line in text.split(_LINE_END)]


@cache
def _garbled() -> re.Pattern[str]:
    return re.compile("|".join(rules("layout")["garbled"]))


def _placed(plain: str, markup: str) -> Text:
    """Find each word of the text in the markup that it came from. The parsers don't say."""
    places = [match.span() for match in _MARKUP_OR_LETTER.finditer(markup) if match[1]]
    letters, wanted = "".join(markup[start] for start, _ in places), "".join(_WORD.findall(plain))
    origins: list[Span | None] = [None] * len(plain)
    at = done = 0
    for word in _WORD.finditer(plain):
        found = at if letters.startswith(word[0], at) else letters.find(wanted[done : done + _ANCHOR], at)
        if found < 0:
            found = letters.find(word[0], at, at + 2000)
        if found >= 0 and letters.startswith(word[0], found):
            at = found + len(word[0])
            origins[word.start() : word.end()] = places[found:at]
        done += len(word[0])
    return Text(plain, tuple(origins))


def unquote(lines: list[Line], _: SetAside) -> list[Line]:
    """A ">" on one line alone, before a number, means "more than"."""
    plain = []
    for quoted, group in groupby(lines, lambda line: bool(_QUOTE.match(line.string))):
        run = list(group)
        for line in run:
            mark = _QUOTE.match(line.string) if quoted else None
            if mark and (len(run) > 1 or not line.string[mark.end() :][:1].isdigit()):
                line = Line(line.text[mark.end() :])
            plain.append(line)
    return plain


def undouble(lines: list[Line], _: SetAside) -> list[Line]:
    """Halve the line ends where all are doubled, unless the lines are whole paragraphs."""
    filled = [number for number, line in enumerate(lines) if not line.is_blank]
    gaps = [after - before for before, after in pairwise(filled)]
    if len(gaps) < 2 or any(gap % 2 for gap in gaps):
        return lines
    broken = sum(not lines[number].string.rstrip().endswith((".", "?", "!")) for number in filled)
    return lines[filled[0] :: 2] if broken * 2 > len(filled) or max(gaps) > 2 else lines


def drop_mail_headers(lines: list[Line], set_aside: SetAside) -> list[Line]:
    """The subject stays. Among the fields of a mail, "Cc:" is no chief complaint."""
    kept = []
    for is_header, group in groupby(lines, _could_be_header):
        run = list(group)
        is_mail = is_header and len(run) > 1 and any(line.string.lstrip().lower().startswith("from:") for line in run)
        for line in run:
            if is_mail and (subject := pattern(r"\s*<<mail_subject>>").match(line.string)):
                kept.append(replace(line, text=line.text[subject.end() :], kind="row"))
            elif is_mail or pattern("<<mail_mark>>").fullmatch(line.string[:200].strip()):
                set_aside.add(line.text, "the header of a mail")
                kept.append(Line(Text()))
            else:
                kept.append(line)
    return kept


def _could_be_header(line: Line) -> bool:
    return bool(pattern(r"\s*(?:<<mail_field>>|<<mail_subject>>)").match(line.string))
