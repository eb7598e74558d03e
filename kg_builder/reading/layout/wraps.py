"""Join the lines that were only broken at a margin.

A wrong join is as bad as a wrong break, since "no cough" would then reach the next line's "fever". So a break is undone
only where the words demand it, or where the note as a whole was wrapped and the next word would not have fitted.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from kg_builder.reading.layout.headings import stands_alone, starts_with_heading
from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.words import listed
from kg_builder.reading.rules import english_words

_NARROWEST = 28  # characters
_WIDEST = 200
_WIDE = 58  # one line of this length, broken inside a sentence, is taken as wrapped
_RAGGED = 0.8  # in a proportional font, a full line may hold only this share of the longest one's characters
_ITEM = re.compile(r"(?:[•·*▪◦●‣#]|[-–—+](?!\d)|\d{1,2}[.)]\s|\[)")
_LABEL = re.compile(r"[\w /]{1,25}:(?!\d)")
_STOP = re.compile(r"[.?!](?:\s|$)")
_OPEN_DENIAL = re.compile(r"(?:(?:[.,;]|\b(?:has|had|have|with|is|was|are|were)) +no|n't)$", re.I)
_HYPHENATED = re.compile(r"([A-Za-z]{2,40})-$")


@dataclass(frozen=True)
class _Break:
    before: str
    after: str
    in_sentence: bool  # a full stop follows within a few lines

    @property
    def reach(self) -> int:
        """The width that the next word would have needed."""
        return len(self.before) + 1 + len(self.after.split(maxsplit=1)[0])

    @property
    def is_open(self) -> bool:
        return not self.before.endswith((".", "?", "!", ":"))

    @property
    def is_demanded(self) -> bool:
        """The words cannot end, or start, a line of their own."""
        words, small = self.before[-80:].split(), self.after[0].islower()
        if _ITEM.match(self.after) or _LABEL.match(self.after):
            return False
        if self.before.endswith(",") or (self.is_open and self.after.split()[0] in listed("line_goes_back")):
            return True
        may_go_on = words[-1] in listed("line_may_go_on") or bool(_OPEN_DENIAL.search(self.before[-12:]))
        last = words[-1] if len(words[-1]) == 1 else words[-1].lower()  # "hepatitis A" may end a line
        return len(words) > 2 and (last in listed("line_goes_on") or (small and may_go_on))

    @property
    def looks_wrapped(self) -> bool:
        if not _NARROWEST <= len(self.before) <= _WIDEST or self.reach < len(self.after) * _RAGGED:
            return False
        runs_on = self.is_open and self.after[0].islower() and self.in_sentence and not _LABEL.match(self.after)
        return runs_on or self.is_demanded


@dataclass(frozen=True)
class _Margin:
    width: int
    full_from: int  # the reach from which a line is full
    punctuated: bool  # the note's paragraphs end with a stop, so a line without one goes on

    def forced(self, place: _Break) -> bool:
        return len(place.before) <= self.width and place.reach >= self.full_from


def unwrap(lines: list[Line], _: SetAside) -> list[Line]:
    breaks = _breaks(lines)
    margin = _margin([place for number, (last, place) in breaks.items() if number - last == 1])
    runs: list[list[Line]] = []
    for number, line in enumerate(lines):
        last, place = breaks.get(number, (0, None))
        if place and number - last == 1 and _is_wrap(place, margin):
            runs[-1].append(line)
        elif place and number - last == 2 and place.is_demanded and place.after[0].islower():
            runs.pop()  # a doubled line end
            runs[-1].append(line)
        else:
            runs.append([line])
    return [replace(run[0], text=_rejoined(run)) if len(run) > 1 else run[0] for run in runs]


def _breaks(lines: list[Line]) -> dict[int, tuple[int, _Break]]:
    """For each line that could go on from an earlier one: the number of that line, and the break."""
    filled = [number for number, line in enumerate(lines) if not line.is_blank]
    breaks = {}
    stops = [bool(_STOP.search(lines[number].string)) for number in filled]
    for index, (last, number) in enumerate(pairwise(filled)):
        if lines[last].kind != "row" and lines[number].kind == "prose":
            in_sentence = any(stops[index + 1 : index + 5])
            breaks[number] = (last, _Break(lines[last].string.rstrip(), lines[number].string.strip(), in_sentence))
    return breaks


def _margin(breaks: list[_Break]) -> _Margin | None:
    wrapped = [place for place in breaks if place.looks_wrapped]
    if not wrapped or (len(wrapped) == 1 and not wrapped[0].is_demanded and len(wrapped[0].before) < _WIDE):
        return None
    longest = max(len(place.before) for place in wrapped)
    width = max(len(place.before) for place in breaks if len(place.before) * _RAGGED <= longest)
    reaches = sorted(place.reach for place in wrapped if place.reach >= width * _RAGGED)
    # With a fixed margin, no line would have had room for the next word.
    full_from = min([width + 1, *reaches[len(reaches) // 10 :]])
    ends = [place for place in breaks if place.reach < full_from and not place.looks_wrapped]
    left_open = sum(place.is_open and not stands_alone(place.before) for place in ends)
    if len(wrapped) * 4 < sum(len(place.before) > width for place in breaks):
        return None
    return _Margin(width, full_from, len(wrapped) > 2 and left_open * 5 <= len(ends))


def _is_wrap(place: _Break, margin: _Margin | None) -> bool:
    if place.is_demanded or _is_hyphenated(place.before, place.after):
        return True
    if margin is None or stands_alone(place.before):
        return False
    first = place.after.split(maxsplit=1)[0]
    if not margin.forced(place):  # mail that is wrapped twice has long and short lines by turns
        return margin.punctuated and place.is_open and first[0].islower() and not _LABEL.match(place.after)
    if place.is_open and margin.punctuated:
        return not (starts_with_heading(place.after) and first[0].isupper() and not place.before[-1].isupper())
    if _ITEM.match(place.after) or _LABEL.match(place.after) or starts_with_heading(place.after):
        return False
    return not (place.is_open and first.istitle() and first[0].isalpha())


def _is_hyphenated(before: str, after: str) -> bool:
    return len(before) >= _NARROWEST and after[0].islower() and bool(_HYPHENATED.search(before[-41:]))


def _rejoined(run: list[Line]) -> Text:
    pieces: list[Text | str] = []
    for line, following in pairwise(run):
        before, after = line.string.rstrip(), following.string.strip()
        if not _is_hyphenated(before, after):
            pieces += [line.text.strip(), " "]
            continue
        # The hyphen of "short-ness" goes, and that of "left-sided" stays.
        start, end = re.split(r"[^A-Za-z]", before[:-1])[-1].lower(), re.split(r"\W", after)[0]
        one_word = start + end in english_words() or end not in english_words()
        pieces.append(line.text.strip()[: -1 if one_word else None])
    return joined([*pieces, run[-1].text.strip()])
