"""Read a grid with a column for "Yes" and one for "No"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from kg_builder.reading.layout.cells import Cell, cells_of, role_of, under
from kg_builder.reading.layout.columns import (
    HEADING,
    LOST_COLUMN,
    Table,
    headings_of,
    with_names,
)
from kg_builder.reading.layout.headings import stands_alone
from kg_builder.reading.layout.text import SetAside, Text
from kg_builder.reading.layout.tick_boxes import ANSWERS, NOT_TICKED, answered
from kg_builder.reading.layout.words import pattern


def yes_no_grid(rows: Sequence[Text], set_aside: SetAside) -> Table | None:
    headings = with_names(headings_of(rows[0]))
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
            lines.append(row)  # it has words where the ticks should be
        elif cells:
            lines += _grid_row(roles, cells, set_aside)
        else:
            set_aside.add(row, NOT_TICKED if row is not body[-1] and not _ends_in_tick(row) else LOST_COLUMN)
    if body:
        set_aside.add(rows[0], HEADING)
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
    cells = [cell.string for cell in cells_of(row)]
    marked = len(cells) > 1 and any(not cell or pattern("<<tick>>").fullmatch(cell) for cell in cells[1:])
    return marked or _ends_in_tick(row) or _has_box(row) or bool(unanswered)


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
