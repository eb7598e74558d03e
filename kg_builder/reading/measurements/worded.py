"""Read results that are given in words: "raised CRP and ESR", "U&E normal", "nitrites positive"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import cast

from kg_builder.reading.measurements.analytes import Analyte
from kg_builder.reading.measurements.cues import Fields, fields_of, flag_of
from kg_builder.reading.measurements.judging import with_canonical
from kg_builder.reading.measurements.pieces import Name, Piece, Pieces, numbers_in
from kg_builder.reading.measurements.results import Result
from kg_builder.reading.types import EARLIER, Flag, Measurement

_LONGEST_LIST = 24  # pieces
_WORDS = ("high", "low", "normal")
_BETWEEN = ("filler", "qualifier", "join", "open", "close", "name", "panel", "later", "earlier", "when", "origin")
_GRADE = re.compile(
    r"\s?:?\s?(?:(?:is|was|are|were) )?"
    r"(?P<grade>[1-4]\s?\+(?!\w)|\+[1-4]\b|\++(?!\w)|-(?=[\s,;.]|$)(?!\s?[\d+]))"
)
_COUNT = re.compile(r"\s?[:=]?\s?(?:of )?[<>]?\s?(?P<count>\d+(?:\.\d+)?)(?:\s?(?:-|to)\s?(?P<upper>\d+))?(?![\d/])")


def worded_results(pieces: Pieces, unvalued: Mapping[int, tuple[Name | None, Fields]]) -> Iterator[Result]:
    """`unvalued` has the names and panels that got no number, each with what was said before it."""
    for index, (name, context) in unvalued.items():
        piece = pieces[index]
        choices = [choice for step in (1, -1) if (choice := _word_beside(pieces, index, step))]
        if not choices or (name and (name.role not in ("", "peak") and len(piece.text) != 2)):
            continue
        listed, _, place, negated = min(choices)
        word = pieces[place]
        flag = flag_of(word) or "normal"
        span = (piece.start, piece.end) if listed else (min(piece.start, word.start), max(piece.end, word.end))
        fields = dict(context)
        for beside in pieces[min(index, place) : max(index, place) + 2]:
            fields |= fields_of(beside) if beside.means("later", "earlier", "when") else {}
        # A word for a whole panel does not take the place of a number, unless it is said to be newer.
        fields = fields if name else {"order": EARLIER} | fields
        measurements = tuple(
            Measurement(analyte, flag=cast(Flag, flag), written=word.text.lower(), span=span, **fields)
            for analyte in _analytes(piece, name, flag)
        )
        if measurements and not (negated and flag == "normal"):
            yield Result(span, measurements, (piece.start, piece.end), (word.start, word.end), negated)


def _analytes(piece: Piece, name: Name | None, flag: str) -> tuple[str, ...]:
    if name:
        return () if name.role == "terse" or "numeric" in name.analyte.traits else (name.analyte.id,)
    assert piece.panel
    return {"normal": piece.panel.analytes, "high": piece.panel.raised}.get(flag, ())


def _word_beside(pieces: Pieces, index: int, step: int) -> tuple[int, bool, int, bool] | None:
    """Find "raised" or "normal" on one side of a name, past nothing but a list of other names.

    Return how many joins lie between, whether it stands before, its index, and whether it is negated.
    """
    joins, negated = 0, False
    for place in range(index + step, index + step * _LONGEST_LIST, step):
        piece = pieces.at(place)
        if piece.means(*_WORDS) or (piece.means("pad_negative") and pieces[index].means("urine") and step > 0):
            # In "sodium low, potassium high" each word has a name of its own.
            owned = _names_next(pieces, place, step) and (joins or (step > 0 and place == index + 1))
            touches_join = pieces.at(place - step).means("join")
            leads_on = (
                step > 0 and piece.text.lower() in ("positive", "negative", "no") and pieces.at(place + 1).text == "for"
            )
            return None if owned or touches_join or leads_on else (joins, step < 0, place, negated)
        if step > 0 and not joins and pieces[index].means("urine") and _is_a_pad(piece):
            return None  # "dip: nitrites negative" says nothing of the other pads
        if piece.text.lower() == "not":
            negated = True
        elif not piece.means(*_BETWEEN, "urine", "blood"):
            return None
        joins += piece.means("join")
    return None


def _is_a_pad(piece: Piece) -> bool:
    return any("pad" in name.analyte.traits for name in piece.names)


def _names_next(pieces: Pieces, word: int, step: int) -> bool:
    """Say whether a word touches a name on its far side."""
    place = word + step
    while step < 0 and pieces.at(place).means("filler"):
        place += step
    return pieces.at(place).means("name", "panel") or (step < 0 and pieces.at(place).means("number"))


def pad_result(text: str, pieces: Pieces, index: int, analyte: Analyte) -> Result | None:
    """Read one pad of a dipstick. With nothing after it, it is as the last word before it says, or else present."""
    piece = pieces[index]
    if pieces.at(index + 1).means("not_pad"):
        return None
    word_at = index + 1 + (pieces.at(index + 1).means("filler") and not pieces.at(index + 1).means("pad_positive"))
    word, start, end = pieces.at(word_at), piece.start, piece.end
    like = Measurement(analyte.id)
    if grade := _GRADE.match(text, end):
        flag: Flag = "normal" if grade["grade"] == "-" else "high"
        like, end = Measurement(analyte.id, flag=flag, written=grade["grade"].replace("-", "negative")), grade.end()
    elif word.means("pad_positive", "pad_negative") and not _leads_on(pieces, word_at):
        flag = "high" if word.means("pad_positive") else "normal"
        like, end = Measurement(analyte.id, flag=flag, written=word.text.lower()), word.end
    elif count := _COUNT.match(text, end):
        like, end = _counted(analyte, count["upper"] or count["count"], count[0].strip(" :=")), count.end()
    elif (before := pieces.at(index - 1)).means("number") and not pieces.at(index - 2).names:
        like, start = _counted(analyte, before.text, before.text), before.start
    else:
        flag = _standing(pieces, index)
        like = Measurement(analyte.id, flag=flag, written="positive" if flag == "high" else "negative")
    return Result((start, end), (with_canonical(replace(like, span=(start, end))),))


def _counted(analyte: Analyte, number: str, written: str) -> Measurement:
    value = next(iter(numbers_in(number)), 0.0)
    if analyte.possible_units(value):
        return Measurement(analyte.id, value, written=written)
    return Measurement(analyte.id, flag="high" if value else "normal", written=written)


def _leads_on(pieces: Pieces, index: int) -> bool:
    """The "no" of "blood no nitrites", and "negative for", belong to what follows."""
    following = pieces.at(index + 1)
    return following.text == "for" or (pieces[index].text.lower() == "no" and following.text.isalpha())


def _standing(pieces: Pieces, index: int) -> Flag:
    """Read "negative for blood, protein and nitrites", and "blood and protein negative"."""
    for place in range(index - 1, -1, -1):
        piece = pieces[place]
        if piece.means("pad_positive", "but") or piece.means("urine"):
            break
        owned = pieces.at(place - 1).names and not _leads_on(pieces, place)
        if piece.means("negator", "pad_negative") or (piece.text == "-" and piece.end == pieces[place + 1].start):
            return "high" if owned else "normal"
    place = index + 1
    while pieces.at(place).means("join", "name") or pieces.at(place).text.lower() in ("all", "both", "are", "were"):
        place += 1
    shared = pieces.at(place).means("pad_negative") and not pieces.at(place - 1).means("join")
    led = pieces.at(index - 1).means("pad_positive") or pieces.at(index - 1).text == "for"
    return "normal" if shared and not led and not _leads_on(pieces, place) else "high"
