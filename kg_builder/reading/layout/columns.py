"""A table's headings, and what the columns under them hold."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from kg_builder.reading.layout.cells import Cell, cells_of, is_value, role_of
from kg_builder.reading.layout.results import VALUE_ROLES, Column
from kg_builder.reading.layout.text import Text, joined
from kg_builder.reading.layout.tick_boxes import ANSWERS
from kg_builder.reading.layout.times import ANY_TIME, occasions
from kg_builder.reading.layout.words import either, key, meanings, pattern

LOST_COLUMN = "its column cannot be told"
HEADING = "a table's heading"
Table = tuple[list[Text], int]  # the lines written, and the number of rows that they stand for


@cache
def _heading_pattern() -> re.Pattern[str]:
    return pattern(rf"(?:{ANY_TIME}|{either([*meanings('columns'), *occasions()])}):?(?![^\s])")


def headings_of(row: Text) -> list[Cell]:
    """Known headings are told apart even where one space divides them."""
    headings = []
    for cell in cells_of(row):
        parts, done = [], 0
        while part := _heading_pattern().match(cell.string, done):
            parts.append(part)
            done = part.end() + 1
        if cell.column is None or len(parts) < 2 or done < len(cell.string):
            headings.append(cell)
        else:
            headings += [Cell(cell.text[part.start() : part.end()], cell.column + part.start()) for part in parts]
    return headings


def column_of(heading: Text) -> Column:
    role = role_of(heading.string)
    timed = pattern(ANY_TIME).fullmatch(heading.string) or key(heading.string) in occasions()
    return Column(role or ("occasion" if timed else ""), heading)


def with_names(headings: list[Cell]) -> list[Cell]:
    """The column of names often has no heading."""
    return [Cell(Text(), 0), *headings] if column_of(headings[0].text).role in (*VALUE_ROLES, *ANSWERS) else headings


def whole_headings(rows: Sequence[Text]) -> tuple[list[Cell], int]:
    """Dates may have their times of day on the lines below. Return the headings, and the number of their lines."""
    headings = with_names(headings_of(rows[0]))
    dates = [place for place, cell in enumerate(headings) if pattern(ANY_TIME).fullmatch(cell.string)]
    more = list(takewhile(_is_times, rows[1:9])) if dates else []
    clocks = [cell for cell in headings_of(more[0]) if cell.text] if more else []
    if len(more) == 1 and len(clocks) == len(dates) > 1:
        for place, clock in zip(dates, clocks, strict=True):
            headings[place] = Cell(joined([headings[place].text, clock.text], " "), headings[place].column)
    elif more:
        headings = with_names(headings_of(joined([row.strip() for row in (rows[0], *more)], " ")))
    return headings, 1 + len(more)


def _is_times(row: Text) -> bool:
    return bool(pattern(rf"[\s|]*(?:{ANY_TIME}(?![^\s|])[\s|]*){{1,30}}").fullmatch(row.string))


def is_headings(row: Text) -> bool:
    headings = [cell for cell in headings_of(row) if cell.text]
    roles = [column_of(cell.text).role for cell in headings]
    return len(roles) > 1 and all(roles) and not any(is_value(cell.text) for cell in headings[1:] if len(cell.text) < 5)


def completed(columns: list[Column]) -> list[Column]:
    """The first column without a known heading holds the names, and any other a comment."""
    roles = [column.role for column in columns]
    if "name" not in roles:
        roles[roles.index("") if "" in roles else 0] = "name"
    return [Column(role or "comment", column.heading) for role, column in zip(roles, columns, strict=True)]


def is_label(cell: Cell) -> bool:
    return not cell.text or (cell.string[0].isalpha() and not re.search(r"[\s:]\d+(?![\d^])|: *\S", cell.string))


def starts_with_heading_word(row: str) -> bool:
    return bool(_heading_pattern().match(row))
