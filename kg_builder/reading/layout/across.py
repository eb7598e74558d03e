"""Read a table whose names are its headings, as on an observation chart."""

import re
from collections.abc import Sequence
from itertools import takewhile

from kg_builder.reading.layout.cells import Cell, cells_of, is_value, role_of, under
from kg_builder.reading.layout.columns import (
    HEADING,
    LOST_COLUMN,
    Table,
    column_of,
    is_label,
)
from kg_builder.reading.layout.results import VALUE_ROLES, Column, row_by_columns, written
from kg_builder.reading.layout.text import SetAside, Text, joined
from kg_builder.reading.layout.tick_boxes import ANSWERS
from kg_builder.reading.layout.times import TIME
from kg_builder.reading.layout.words import either, listed, pattern


def names_across(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """The names are the headings. Each row holds the values of one time, or their units or ranges."""
    if len(rows) < 2:
        return None
    headings, cut = cells_of(rows[0]), cells_of
    if len(headings) == 1 and re.search(r"\d", rows[1].string):
        headings, cut = _spaced_names(rows[0]), _spaced_values
    if len(headings) < 2 or not all(map(is_label, headings)):
        return None
    if role_of(headings[0].string) == "time" and cut is cells_of:
        cut = _timed_values
    if len(cut(rows[1])) == len(headings) + 1 and column_of(cut(rows[1])[0].text).role:
        headings = [Cell(Text(), 0), *headings]
    labelled = sum(
        1 for _ in takewhile(lambda cell: role_of(cell.string) in ("time", "name") or not cell.text, headings)
    )
    grid = list(
        takewhile(lambda cells: _holds_values(cells, labelled), (under(headings, cut(row)) for row in rows[1:]))
    )
    body = [cells for cells in grid if cells]
    columns = [_row_label(joined(cells[:labelled], " ").strip()) for cells in body]
    if not any(column.role in VALUE_ROLES for column in columns):
        return _unplaced(headings, rows, set_aside)
    lines = []
    for place, name in list(enumerate(headings))[labelled:]:
        row = row_by_columns([Column("name"), *columns], [name.text, *(cells[place] for cells in body)])
        lines += written(row, names_apart=True) if row else []
    set_aside.add(rows[0], HEADING)
    return lines, 1 + len(body)


def _unplaced(headings: list[Cell], rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """With a cell missing and the columns lost, any value could be under any name."""
    values = _spaced_values(rows[1])
    if len(headings) < 3 or len(values) < 3 or not all(is_value(cell.text) for cell in values):
        return None
    if all(cell.string[:1].isupper() for cell in headings) and not rows[0].string.rstrip().endswith(":"):
        set_aside.add(rows[1], LOST_COLUMN)
    return None


def _row_label(label: Text) -> Column:
    column = column_of(label)
    return column if column.role else Column("occasion" if label else "value", label)


def _holds_values(cells: list[Text] | None, labelled: int) -> bool:
    if not cells or not (values := [cell for cell in cells[labelled:] if cell and not _is_dash(cell)]):
        return False
    if labelled and cells[0] and not (column_of(cells[0]).role or re.search(r"^\d", cells[0].string)):
        return False  # the row starts with a name, so the headings are none
    if labelled and role_of(cells[0].string) in ("unit", "range", "flag"):
        return True
    valued = [is_value(cell) or role_of(cell.string) in ANSWERS for cell in values]
    return valued[0] and sum(valued) * 2 >= len(valued)


def _is_dash(cell: Text) -> bool:
    return bool(pattern("<<no_value>>").fullmatch(cell.string))


def _timed_values(row: Text) -> list[Cell]:
    """A time can fill its column, so that one space is left before the first value."""
    first, *rest = cells_of(row) or [Cell(row)]
    timed = pattern(r"(<<clock>>) (?=<<number>>$)").match(first.string)
    if not timed or first.column is None:
        return [first, *rest]
    value = Cell(first.text[timed.end() :], first.column + timed.end())
    return [Cell(first.text[: timed.end(1)], first.column), value, *rest]


def _spaced_names(row: Text) -> list[Cell]:
    name = pattern(rf"\S+(?: (?:{either(listed('heading_endings'))})\b)*(?: \([^()]+\))?")
    names = [Cell(row[match.start() : match.end()], -1000) for match in name.finditer(row.string)]
    return names if len(names) > 2 and not row.string.rstrip().endswith((".", ":", ",")) else []


def _spaced_values(row: Text) -> list[Cell]:
    value = pattern(rf"{TIME}(?: <<short_clock>>)?|(?:\(!\) )?(?:<<number>>(?: ?<<unit>>)?(?!\S)|\S+)")
    cells = [Cell(row[match.start() : match.end()], 0) for match in value.finditer(row.string)]
    worded = [cell for cell in cells if not re.search(r"\d", cell.string) and not _is_dash(cell.text)]
    return cells if len(worded) * 4 < len(cells) else []
