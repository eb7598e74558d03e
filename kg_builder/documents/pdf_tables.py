"""Find a PDF's tables, of which only the gaps and the alignment are left."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

_MOST_ROW_LINES = 5
_FEWEST_ROWS = 3  # of a table that is known only by its alignment, or has only two columns
_ALIGNED_SHARE = 0.8  # of a table's runs; in prose that is set word by word, a few align by chance
_SHORT_ROW = "[columns unclear: see the page]"
_LIST_MARKER = re.compile(r"\W*(?:[\d.]*|[a-z]|[ivx]+)\W*", re.I)


@dataclass(frozen=True)
class Line:
    text: str
    size: float
    bold: bool
    page: int
    cells: tuple[str, ...] = ()  # its text, parted at wide gaps
    runs: tuple[tuple[int, str], ...] = ()  # its text, parted wherever a word is placed afresh, with that place
    is_row: bool = False
    baselines: frozenset[int] = frozenset()
    is_struck_out: bool = False


def with_columns(lines: list[Line]) -> list[Line]:
    """Show a table's columns. An empty cell leaves no trace, so a child's dose could pass for the adult's: say so."""
    lines = [line for group in _aligned_groups(lines) for line in _parted(group)]
    shown = list(lines)
    for table in _tables(lines):
        rows = [lines[at] for at in table]
        columns = max(len(row.cells) for row in rows)
        if columns == 2 and (len(rows) < _FEWEST_ROWS or _is_list(rows)):
            continue
        for at, row in zip(table, rows, strict=True):
            warning = f" {_SHORT_ROW}" if len(row.cells) < columns else ""
            shown[at] = replace(row, text=" | ".join(row.cells) + warning, is_row=True)
        second_column = {left for row in rows for left in _starts(row)} if columns == 2 else set()
        for at in range(table[0], min(table[-1] + _MOST_ROW_LINES, len(lines))):
            if not shown[at].is_row and shown[at - 1].is_row and lines[at].runs[0][0] in second_column:
                shown[at] = replace(lines[at], text=f"| {lines[at].text}", is_row=True)
    return shown


def _is_list(rows: Sequence[Line]) -> bool:
    return any(_LIST_MARKER.fullmatch(row.cells[0]) for row in rows)


def _starts(line: Line) -> set[int]:
    return {left for left, _ in line.runs[1:]}


def _aligned_groups(lines: list[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        if not groups or _starts(line).isdisjoint(_starts(groups[-1][-1])):
            groups.append([])
        groups[-1].append(line)
    return groups


def _parted(group: list[Line]) -> list[Line]:
    """Part lines at the places that most of them share, however narrow the gaps."""
    counts = Counter(left for line in group for left in _starts(line))
    columns = {left for left, count in counts.items() if count * 2 > len(group)}
    if len(group) < _FEWEST_ROWS or sum(counts[left] for left in columns) < counts.total() * _ALIGNED_SHARE:
        return group
    parted = []
    for line in group:
        cells: list[str] = []
        for left, text in line.runs:
            cells.append(text if left in columns or not cells else f"{cells.pop()} {text}")
        parted.append(replace(line, cells=max(line.cells, tuple(cells), key=len)))
    return group if len(columns) == 1 and _is_list(parted) else parted


def _tables(lines: list[Line]) -> list[list[int]]:
    """Return where each table's rows are. A cell that wraps puts lines without a gap between them."""
    tables: list[list[int]] = []
    for at in (at for at, line in enumerate(lines) if len(line.cells) > 1):
        if not tables or at - tables[-1][-1] > _MOST_ROW_LINES:
            tables.append([])
        tables[-1].append(at)
    return [table for table in tables if len(table) > 1]
