"""Find a note's tables, and write each as plain lines.

A table is known by its first row. Each kind is a function that takes the lines from there on, and returns what it
wrote and how many lines it used, or None.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile

from kg_builder.reading.layout.cells import LONGEST_ROW, Cell, cells_of, is_value, role_of, under
from kg_builder.reading.layout.headings import stands_alone
from kg_builder.reading.layout.results import VALUE_ROLES, Column, Row, row_by_columns, row_by_content, written
from kg_builder.reading.layout.text import Line, SetAside, Text, joined
from kg_builder.reading.layout.tick_boxes import ANSWERS, NOT_TICKED, answered
from kg_builder.reading.layout.times import ANY_TIME, occasions, oldest_first
from kg_builder.reading.layout.words import either, key, listed, meanings, pattern

LOST_COLUMN = "its column cannot be told"
Table = tuple[list[Text], int]
_HEADING = "a table's heading"
_RULE = re.compile(r"[\s|:+=_─-╿-]*[-=_─═]{3}[\s|:+=_─-╿-]*")
_MOST_ROWS = 300
_LISTS = {"drugs": "Medications:", "allergies": "Allergies:"}


def read_tables(lines: list[Line], set_aside: SetAside) -> list[Line]:
    lines = [line for line in lines if not (len(line.string) <= LONGEST_ROW and _RULE.fullmatch(line.string))]
    read: list[Line] = []
    start = 0
    while start < len(lines):
        rows = [line.text for line in takewhile(_could_be_row, lines[start : start + _MOST_ROWS])]
        tables = (kind(rows, set_aside) for kind in _KINDS if rows)
        if table := next(filter(None, tables), None):
            if read and pattern("<<specimen_caption>>").fullmatch(read[-1].string.strip()):
                read[-1] = Line(joined([read[-1].text.strip(), ":"]), "row")
            read += [Line(text, "row") for text in table[0]]
        else:
            read.append(lines[start])
        start += table[1] if table else 1
    return read


def _could_be_row(line: Line) -> bool:
    return line.kind == "prose" and not line.is_blank and len(line.string) <= LONGEST_ROW


@cache
def _heading_pattern() -> re.Pattern[str]:
    return pattern(rf"(?:{ANY_TIME}|{either([*meanings('columns'), *occasions()])}):?(?![^\s])")


def _headings(row: Text) -> list[Cell]:
    """Known headings are told apart even where one space divides them."""
    headings = []
    for cell in cells_of(row):
        parts = list(_heading_pattern().finditer(cell.string))
        if cell.column is None or len(parts) < 2 or _heading_pattern().sub("", cell.string).strip():
            headings.append(cell)
        else:
            headings += [Cell(cell.text[part.start() : part.end()], cell.column + part.start()) for part in parts]
    return headings


def _column(heading: Text) -> Column:
    role = role_of(heading.string)
    timed = pattern(ANY_TIME).fullmatch(heading.string) or key(heading.string) in occasions()
    return Column(role or ("occasion" if timed else ""), heading)


def _with_names(headings: list[Cell]) -> list[Cell]:
    """The column of names often has no heading."""
    return [Cell(Text(), 0), *headings] if _column(headings[0].text).role in (*VALUE_ROLES, *ANSWERS) else headings


def _yes_no_grid(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    headings = _with_names(_headings(rows[0]))
    roles = [role_of(heading.string) for heading in headings]
    if not {"present", "absent"} <= set(roles) or roles.count("") > len(roles) - 2 or _has_box(rows[0]):
        return None
    lines: list[Text] = []
    body = list(takewhile(_could_be_in_grid, rows[1:]))
    for row in body:
        cells = under(headings, cells_of(row))
        if cells is None and headings[-1].column is not None:  # two boxes, one space apart
            cells = under(headings, _cells_at_boxes(row))
        if cells and any(len(cell) > 3 for cell, role in zip(cells, roles, strict=True) if role in ANSWERS):
            cells = None
        if cells:
            lines += _grid_row(roles, cells, set_aside)
        else:
            set_aside.add(row, NOT_TICKED if row is not body[-1] and not _ends_in_tick(row) else LOST_COLUMN)
    if body:
        set_aside.add(rows[0], _HEADING)
    return (lines, 1 + len(body)) if body else None


def _has_box(row: Text) -> bool:
    return bool(pattern("<<empty_box>>|<<ticked_box>>").search(row.string))


def _ends_in_tick(row: Text) -> bool:
    return bool(pattern(r"\s(?:<<tick>>|<<ticked_box>>)[\s|]*$").search(row.string))


def _could_be_in_grid(row: Text) -> bool:
    roles = {role_of(cell.string) for cell in cells_of(row)}
    if {"present", "absent"} <= roles:
        return False
    # A row that was not answered may be nothing but its question.
    unanswered = re.fullmatch(r"\s*[A-Za-z/'-]+(?: [A-Za-z/'-]+){0,3}\??\s*", row.string) and not stands_alone(
        row.string
    )
    return len(cells_of(row)) > 1 or _ends_in_tick(row) or _has_box(row) or bool(unanswered)


def _cells_at_boxes(row: Text) -> list[Cell]:
    boxes = list(pattern("<<empty_box>>|<<ticked_box>>").finditer(row.string))
    label = row[: boxes[0].start() if boxes else None].strip()
    return [Cell(label, 0), *(Cell(row[box.start() : box.end()], box.start()) for box in boxes)]


def _grid_row(roles: list[str], cells: list[Text], set_aside: SetAside) -> list[Text]:
    """Two grids may stand side by side, and a comment may follow the answers."""
    lines = []
    for place, label in enumerate(cells):
        if roles[place] in ANSWERS or not label:
            continue
        answers = list(takewhile(lambda at: roles[at] in ANSWERS, range(place + 1, len(cells))))
        ticked = [at for at in answers if cells[at] and not pattern("<<empty_box>>|-").fullmatch(cells[at].string)]
        if not answers:
            lines.append(label)
        elif len(ticked) == 1 and (answer := ANSWERS[roles[ticked[0]]]):
            lines.append(answered(label, Text.written(answer, cells[ticked[0]].span)))
        else:
            set_aside.add(label, NOT_TICKED)
    return lines


def _headed_list(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """A table of drugs or of allergies becomes a list under that heading."""
    headings = cells_of(rows[0])
    heading = _LISTS.get(role_of(headings[0].string)) if len(headings) > 1 else None
    body = list(takewhile(lambda row: len(cells_of(row)) > 1, rows[1:])) if heading else []
    if not heading or not body or headings[0].string.endswith(":") or not all(_is_label(cell) for cell in headings):
        return None
    if not any(key(cell.string) in listed("list_columns") for cell in headings):
        return None
    set_aside.add(rows[0], _HEADING)
    items = [joined(["-", *(cell.text for cell in cells_of(row) if cell.text)], " ") for row in body]
    return [Text.written(heading), *items, Text()], 1 + len(body)


def _is_label(cell: Cell) -> bool:
    return not cell.text or (cell.string[0].isalpha() and not re.search(r"[\s:]\d+(?![\d^])|: *\S", cell.string))


def _names_down(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """A name starts each row, under headings such as "Result", "Range" or a time."""
    headings, used = _whole_headings(rows)
    columns = [_column(heading.text) for heading in headings]
    known = sum(bool(column.role) for column in columns)
    if known < max(2, len(columns) / 2) or not any(column.role in VALUE_ROLES for column in columns):
        return None
    if stands_alone(rows[0].string):  # "Lab results"
        return None
    columns = _completed(columns)
    read: list[Row | Text] = []
    for row in rows[used:]:
        cells = None if _is_headings(row) else under(headings, cells_of(row))
        if found := (row_by_columns(columns, cells) if cells else None) or _loose_row(columns, row):
            read.append(found)
        elif not _is_headings(row) and len(row.string.split()) <= 4 and not stands_alone(row.string):
            read.append(row)  # the name of a panel, or a row with no result
        else:
            break
    while read and isinstance(read[-1], Text):
        read.pop()
    if not read:
        return None
    set_aside.add(joined(rows[:used]), _HEADING)
    section = [columns[0].heading] if stands_alone(columns[0].heading.string) else []
    return section + _lines(read), used + len(read)


def _whole_headings(rows: Sequence[Text]) -> tuple[list[Cell], int]:
    """Dates may have their times of day on the lines below. Return the headings, and the number of their lines."""
    headings = _with_names(_headings(rows[0]))
    dates = [place for place, cell in enumerate(headings) if pattern(ANY_TIME).fullmatch(cell.string)]
    more = list(takewhile(_is_times, rows[1:20])) if dates else []
    clocks = [cell for cell in _headings(more[0]) if cell.text] if more else []
    if len(more) == 1 and len(clocks) == len(dates) > 1:
        for place, clock in zip(dates, clocks, strict=True):
            headings[place] = Cell(joined([headings[place].text, clock.text], " "), headings[place].column)
    elif more:
        headings = _with_names(_headings(joined([row.strip() for row in (rows[0], *more)], " ")))
    return headings, 1 + len(more)


def _is_times(row: Text) -> bool:
    return bool(pattern(rf"[\s|]*(?:{ANY_TIME}(?![^\s|])[\s|]*){{1,30}}").fullmatch(row.string))


def _is_headings(row: Text) -> bool:
    headings = [cell for cell in _headings(row) if cell.text]
    roles = [_column(cell.text).role for cell in headings]
    return len(roles) > 1 and all(roles) and not any(is_value(cell.text) for cell in headings[1:] if len(cell.text) < 5)


def _completed(columns: list[Column]) -> list[Column]:
    """The first column without a known heading holds the names, and any other a comment."""
    roles = [column.role for column in columns]
    if "name" not in roles:
        roles[roles.index("") if "" in roles else 0] = "name"
    return [Column(role or "comment", column.heading) for role, column in zip(roles, columns, strict=True)]


def _loose_row(columns: Sequence[Column], row: Text) -> Row | None:
    return None if row.string.rstrip().endswith(".") or _is_headings(row) else row_by_content(columns, row)


def _lines(read: Sequence[Row | Text]) -> list[Text]:
    if all(isinstance(row, Row) and row.time for row in read):
        read = [read[place] for place in oldest_first([row.time.string for row in read if isinstance(row, Row)])]
    return [line for row in read for line in (written(row) if isinstance(row, Row) else [row])]


def _names_across(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    """The names are the headings. Each row holds the values of one time, or their units or ranges."""
    if len(rows) < 2:
        return None
    headings, cut = cells_of(rows[0]), cells_of
    if len(headings) == 1 and re.search(r"\d", rows[1].string):
        headings, cut = _spaced_names(rows[0]), _spaced_values
    if len(headings) < 2 or not all(map(_is_label, headings)):
        return None
    if len(cut(rows[1])) == len(headings) + 1 and _column(cut(rows[1])[0].text).role:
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
    set_aside.add(rows[0], _HEADING)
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
    column = _column(label)
    return column if column.role else Column("occasion" if label else "value", label)


def _holds_values(cells: list[Text] | None, labelled: int) -> bool:
    if not cells or not (values := [cell for cell in cells[labelled:] if cell]):
        return False
    if labelled and role_of(cells[0].string) in ("unit", "range", "flag"):
        return True
    valued = [is_value(cell) or role_of(cell.string) in ANSWERS for cell in values]
    return valued[0] and sum(valued) * 2 >= len(valued)


def _spaced_names(row: Text) -> list[Cell]:
    name = pattern(rf"\S+(?: (?:{either(listed('heading_endings'))})\b)*(?: \([^()]+\))?")
    names = [Cell(row[match.start() : match.end()], -1000) for match in name.finditer(row.string)]
    return names if len(names) > 2 and not row.string.rstrip().endswith((".", ":", ",")) else []


def _spaced_values(row: Text) -> list[Cell]:
    value = pattern(r"(?:\(!\) )?(?:<<number>>(?: ?<<unit>>)?(?!\S)|\S+)")
    cells = [Cell(row[match.start() : match.end()], 0) for match in value.finditer(row.string)]
    return cells if all(re.search(r"\d", cell.string) for cell in cells) else []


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
    if len(names) == len(values) and answers and all(map(_is_label, names)):
        return [answered(name.text, value.text) for name, value in zip(names, values, strict=True)], 1
    return None


_KINDS: tuple[Callable[[Sequence[Text], SetAside], Table | None], ...] = (
    _yes_no_grid,
    _headed_list,
    _names_down,
    _names_across,
    _without_headings,
    _pairs_in_a_row,
)
