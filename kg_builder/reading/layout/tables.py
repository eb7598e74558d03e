"""Find a note's tables, and write each as plain lines.

A table is known by its first row. Each kind is a function that takes the lines from there on, and returns what it
wrote and how many lines it used, or None.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile

from kg_builder.reading.layout.across import names_across
from kg_builder.reading.layout.cells import LONGEST_ROW, cells_of, has_cells, is_value, role_of, under
from kg_builder.reading.layout.columns import (
    HEADING,
    Table,
    column_of,
    completed,
    is_headings,
    is_label,
    starts_with_heading_word,
    whole_headings,
)
from kg_builder.reading.layout.grids import yes_no_grid
from kg_builder.reading.layout.headings import stands_alone
from kg_builder.reading.layout.results import VALUE_ROLES, Column, Row, row_by_columns, row_by_content, written
from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.tick_boxes import ANSWERS, answered
from kg_builder.reading.layout.times import oldest_first
from kg_builder.reading.layout.words import key, listed, pattern

_RULE = re.compile(r"[\s|:+=_─-╿-]*[-=_─═]{3}[\s|:+=_─-╿-]*|(?:\| ?:?-+:? ?)+\|")
_CAPTION = 60  # characters
_MOST_ROWS = 300
_LISTS = {"drugs": "Medications:", "allergies": "Allergies:"}


def read_tables(lines: list[Line], set_aside: SetAside) -> list[Line]:
    lines = [line for line in lines if not (len(line.string) <= LONGEST_ROW and _RULE.fullmatch(line.string))]
    read: list[Line] = []
    for could_be_rows, group in groupby(lines, _could_be_row):
        run = list(group)
        read += _with_tables([line.text for line in run], set_aside) if could_be_rows else run
    return read


def _could_be_row(line: Line) -> bool:
    return line.kind == "prose" and not line.is_blank and len(line.string) <= LONGEST_ROW


def _with_tables(rows: list[Text], set_aside: SetAside) -> list[Line]:
    read: list[Line] = []
    start = 0
    while start < len(rows):
        kinds = _KINDS if _could_start_table(rows[start : start + 2]) else ()
        tables = (kind(rows[start : start + _MOST_ROWS], set_aside) for kind in kinds)
        if table := next(filter(None, tables), None):
            if read and pattern(r"(?:^|[.,;] )<<specimen_caption>>$").search(read[-1].string.strip()[-_CAPTION:]):
                read[-1] = Line(joined([read[-1].text.strip(), ":"]), "row")
            read += [Line(text, "row") for text in table[0]]
        else:
            read.append(Line(rows[start]))
        start += table[1] if table else 1
    return read


def _could_start_table(rows: list[Text]) -> bool:
    first, second = rows[0].string.strip(" "), rows[-1].string.strip()
    if has_cells(first) or second[0] in "0123456789<>(":
        return True
    return starts_with_heading_word(first)


def _headed_list(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """A table of drugs or of allergies becomes a list under that heading."""
    headings = cells_of(rows[0])
    heading = _LISTS.get(role_of(headings[0].string)) if len(headings) > 1 else None
    body = list(takewhile(lambda row: len(cells_of(row)) > 1, rows[1:])) if heading else []
    if not heading or not body or headings[0].string.endswith(":") or not all(is_label(cell) for cell in headings):
        return None
    if not any(key(cell.string) in listed("list_columns") for cell in headings):
        return None
    set_aside.add(rows[0], HEADING)
    items = [joined(["-", *(cell.text for cell in cells_of(row) if cell.text)], " ") for row in body]
    return [Text.written(heading), *items, Text()], 1 + len(body)


def _names_down(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """A name starts each row, under headings such as "Result", "Range" or a time."""
    headings, used = whole_headings(rows)
    columns = [column_of(heading.text) for heading in headings]
    known = sum(bool(column.role) for column in columns)
    if known < max(2, len(columns) / 2) or not any(column.role in VALUE_ROLES for column in columns):
        return None
    if stands_alone(rows[0].string):  # "Lab results"
        return None
    columns = completed(columns)
    read: list[Row | Text] = []
    for row in rows[used:]:
        cells = None if is_headings(row) else under(headings, cells_of(row))
        if found := (row_by_columns(columns, cells) if cells else None) or _loose_row(columns, row):
            read.append(found)
        elif _is_between_results(row) and sum(isinstance(each, Text) for each in read[-3:]) < 3:
            read.append(row)
        else:
            break
    while read and isinstance(read[-1], Text):
        read.pop()
    if not read:
        return None
    set_aside.add(joined(rows[:used]), HEADING)
    section = [columns[0].heading] if stands_alone(columns[0].heading.string) else []
    return section + _lines(read), used + len(read)


def _is_between_results(row: Text) -> bool:
    """The name of a panel, or a row with no result, does not end a table."""
    is_short = len(cells_of(row)) > 1 or len(row.string.split()) <= 4
    return is_short and row.string.strip(" |")[:1].isalpha() and not is_headings(row) and not stands_alone(row.string)


def _loose_row(columns: Sequence[Column], row: Text) -> Row | None:
    return None if row.string.rstrip().endswith(".") or is_headings(row) else row_by_content(columns, row)


def _lines(read: Sequence[Row | Text]) -> list[Text]:
    if all(isinstance(row, Row) and row.time for row in read):
        read = [read[place] for place in oldest_first([row.time.string for row in read if isinstance(row, Row)])]
    return [line for row in read for line in (written(row) if isinstance(row, Row) else [row])]


def _without_headings(rows: Sequence[Text], _: SetAside) -> Table | None:
    """Rows in columns, each with one value and its range, flag or time."""
    read: list[Row] = []
    for text in rows:
        row = row_by_content((), text) if len(cells_of(text)) > 1 else None
        if not row or len(row.results) > 1 or row.results[0].words or row.comments:
            break
        if not (row.range or row.time or row.results[0].flag or read):
            break
        read.append(row)
    return (_lines(read), len(read)) if read else None


def _pairs_in_a_row(rows: Sequence[Text], _: SetAside) -> Table | None:
    """Several results on one line: "BP 118/70 | Pulse 138", or each name and value in a cell of its own."""
    cells = [cell for cell in cells_of(rows[0]) if cell.text]
    if len(cells) < 2 or cells[0].column is not None:
        return None
    if all(cell.string[0].isalpha() and re.search(r"[\s:]\S*\d", cell.string) for cell in cells):
        return [cell.text for cell in cells], 1
    names, values = cells[::2], cells[1::2]
    answers = all(is_value(cell.text) or role_of(cell.string) in ANSWERS for cell in values)
    if len(names) == len(values) and answers and all(map(is_label, names)):
        return [answered(name.text, value.text) for name, value in zip(names, values, strict=True)], 1
    return None


_KINDS: tuple[Callable[[Sequence[Text], SetAside], Table | None], ...] = (
    yes_no_grid,
    _headed_list,
    _names_down,
    names_across,
    _without_headings,
    _pairs_in_a_row,
)
