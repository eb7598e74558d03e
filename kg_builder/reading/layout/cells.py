"""Cut a row into cells, and a cell into values, units, ranges, flags and times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kg_builder.reading.layout.text import Text
from kg_builder.reading.layout.times import TIME
from kg_builder.reading.layout.words import either, key, meanings, pattern

LONGEST_ROW = 400  # characters
_TAB = re.compile(r"\t")
_BAR = re.compile(r"[|│┃¦]")
_COMMA = re.compile(",")
_CSV = re.compile(r"[^,]{0,30}(?:,(?! )[^,]{0,30}){2,}")
_SPACED = re.compile(r"\S+(?: \S+)*")


@dataclass(frozen=True)
class Cell:
    text: Text
    column: int | None = None  # where it starts in its line, if only spaces divide the cells

    @property
    def string(self) -> str:
        return self.text.string


@dataclass(frozen=True)
class Item:
    kind: str  # number, worded_value, no_value, range, unit, flag, time or word
    text: Text


def has_cells(row: str) -> bool:
    return "\t" in row or "  " in row or bool(_BAR.search(row) or _CSV.fullmatch(row))


def cells_of(row: Text) -> list[Cell]:
    if "\t" in row.string:
        return [Cell(cell.strip()) for cell in row.split(_TAB)]
    if _BAR.search(row.string):
        cells = [Cell(cell.strip().strip("*") if "**" in cell.string else cell.strip()) for cell in row.split(_BAR)]
        framed = not cells[0].text
        return cells[framed : -1 if framed and not cells[-1].text else None] or [Cell(Text())]
    if _CSV.fullmatch(row.string):
        return [Cell(cell.strip()) for cell in row.split(_COMMA)]
    return [Cell(row[cell.start() : cell.end()], cell.start()) for cell in _SPACED.finditer(row.string)]


def under(headings: list[Cell], cells: list[Cell]) -> list[Text] | None:
    """Return the cell under each heading, or None if the row does not keep to the columns."""
    texts = [cell.text for cell in cells]
    if len(cells) < 2:
        return None
    if cells[0].column is None:
        while len(texts) > len(headings) and not texts[-1]:
            texts.pop()
        return texts + [Text()] * (len(headings) - len(texts)) if len(texts) <= len(headings) else None
    if len(cells) == len(headings):
        return texts
    places = [_heading_over(cell, headings) for cell in cells]
    if None in places or len(set(places)) < len(places):
        return None
    placed = dict(zip(places, texts, strict=True))
    return [placed.get(place, Text()) for place in range(len(headings))]


def _heading_over(cell: Cell, headings: list[Cell]) -> int | None:
    start = cell.column or 0
    over = [
        place
        for place, heading in enumerate(headings)
        if heading.column is not None
        and heading.column <= start + len(cell.text)
        and start <= heading.column + len(heading.text)
    ]
    return over[0] if len(over) == 1 else None


@cache
def _item() -> re.Pattern[str]:
    flag = either(meanings("flags"))
    bounded = r"(?:<<range>>|[<>≤≥]=? ?[\d.]+)"
    return pattern(
        rf"(?P<time>\(?{TIME}\)?)(?![\w/])"
        rf"|(?:[(\[] ?<<range_label>>?|<<range_label>>)(?P<bracketed>{bounded})(?: ?<<unit>>)?(?: ?[)\]])?"
        r"|(?P<range><<range>>)(?![\d/])"
        r"|\(?(?P<unit><<unit>>)\)?"
        r"|(?P<worded_value><<worded_value>>)"
        r"|(?P<number><<number>>)"
        r"|(?P<no_value><<no_value>>)(?!\S)"
        rf"|[(\[]?(?P<flag>{flag})[)\]]?(?![^\W\d])"
        r"|(?P<word>\([^()]{1,30}\)|[^\s|;,:]+)"
    )


def items_of(text: Text) -> Iterator[Item]:
    for match in _item().finditer(text.string):
        kind = str(match.lastgroup)
        yield Item("range" if kind == "bracketed" else kind, text[match.start(kind) : match.end(kind)])


def is_value(text: Text) -> bool:
    """Say whether a cell starts with a measured value, maybe after its flag."""
    kinds = (item.kind for item in items_of(text) if item.kind != "flag")
    return next(kinds, "") in ("number", "worded_value")


def role_of(heading: str) -> str:
    return meanings("columns").get(key(heading).strip(" :?"), "")
