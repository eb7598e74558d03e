"""Read CSV, workbooks and JSON as one thing: a header and rows of text."""

import csv
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from itertools import compress, islice
from typing import Any

from ehr_store.sources.files import NotRecords, SourceFile
from ehr_store.sources.jsonfiles import read_objects
from ehr_store.sources.values import words_of
from ehr_store.sources.visits import Reject
from kg_builder.runtime.errors import InputError

Rows = Iterator[tuple[str, list[str]]]  # the place, and a cell for each column
HeaderScore = Callable[[Sequence[str]], int]  # how many of these cells are known column names

_HEADER_WITHIN = 50  # rows
_MAX_COLUMNS = 5000
_MAX_CELL_CHARACTERS = 2_000_000
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # in a number format, text that is shown as it stands


@dataclass(frozen=True, eq=False)
class Table:
    place: str
    header: tuple[str, ...]
    rows: Callable[[Reject], Rows]  # can be read again


def ignore(place: str, reason: object) -> None:
    """Pass over a bad row in a first look. It is reported when the rows are imported."""


def text_table(file: SourceFile, score: HeaderScore) -> Table:
    csv.field_size_limit(_MAX_CELL_CHARACTERS)
    start = list(islice(file.lines(), _HEADER_WITHIN))
    if not any(line.strip() for line in start):
        raise NotRecords(f"{file.place}: the file is empty.")
    candidates = [
        (_trimmed(_split(line[:100_000], delimiter)), number, delimiter)
        for number, line in enumerate(start, start=1)
        for delimiter in ",;\t|"
    ]
    header, header_line, delimiter = max(candidates, key=lambda c: (score(c[0]), bool(c[0]), -c[1], len(c[0])))

    def rows(reject: Reject) -> Rows:
        for number, cells in _split_rows(islice(file.lines(), header_line, None), delimiter, len(header)):
            place = f"{file.place}, row {header_line + number}"
            if cells is None:
                reject(place, "a quotation mark is never closed, or a cell is far too long.")
            elif _is_filler(cells, header):
                continue
            elif len(cells) < len(header) or any(cells[len(header) :]):
                reject(place, f"{len(cells)} cells, but the header has {len(header)}.")
            else:
                yield place, cells

    return Table(file.place, header, rows)


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        return []


def _trimmed(cells: list[str]) -> tuple[str, ...]:
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def _split_rows(lines: Iterable[str], delimiter: str, width: int) -> Iterator[tuple[int, list[str] | None]]:
    """Yield each row's first line and its cells. A stray quotation mark costs its own row, not those after it."""
    source, again = iter(lines), deque[str]()
    taken: list[str] = []

    def take() -> str | None:
        line = again.popleft() if again else next(source, None)
        if line is not None:
            taken.append(line)
        return line

    number, reader = 1, csv.reader(iter(take, None), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        try:
            cells = next(reader, None)
            if cells is None:
                return
            if len(taken) > 1 and _holds_a_row(cells, delimiter):
                again.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells = None
        except csv.Error:
            whole = "".join(taken)
            cells = _split(whole, delimiter) if whole.count('"') % 2 == 0 else []
            swallows_a_row = any(len(_split(line, delimiter)) == width for line in taken[1:] if line.count('"') == 1)
            if len(cells) != width or swallows_a_row:
                again.extendleft(reversed(taken[1:]))
                del taken[1:]
                cells = None
            reader = csv.reader(iter(take, None), delimiter=delimiter, skipinitialspace=True, strict=True)
        yield number, cells and [cell.strip() for cell in cells]
        number += len(taken)
        taken.clear()


def _holds_a_row(cells: Sequence[str], delimiter: str) -> bool:
    """Say whether a cell's quotation mark was closed only by a stray one in a later row.

    Such a cell has the end of its own row before its first line break, and the start of the next row after it.
    """
    for column, cell in enumerate(cells):
        first, _, rest = cell.partition("\n")
        after = len(cells) - column - 1
        ending, start = first.split(delimiter), rest.lstrip("\n").partition("\n")[0].split(delimiter)
        if rest and len(cells) > 2 and len(ending) > after and len(start) > column:
            inner, own = start[:column] + ending[len(ending) - after :], [*cells[:column], *cells[column + 1 :]]
            is_prose = any(part.startswith(" ") for part in inner + start[column : column + 1])
            if not is_prose and all(
                not (a and b) or _has_digit(a) == _has_digit(b) for a, b in zip(inner, own, strict=True)
            ):
                return True
    return False


def _has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def _is_filler(cells: Sequence[str], header: Sequence[str]) -> bool:
    """Say whether a row is empty, a rule, a comment or the header again."""
    first = next((cell for cell in cells if cell.strip("-=_*+ ")), None)
    if first is None or (first.startswith(("#", "```")) and sum(map(bool, cells)) == 1):
        return True
    return tuple(cells[: len(header)]) == tuple(header)


def workbook_tables(file: SourceFile, score: HeaderScore) -> list[Table]:
    """Return a table for each sheet that is shown and not empty."""

    def table(name: str, header_row: int, header: tuple[str, ...]) -> Table:
        known = [bool(score([column])) for column in header]

        def rows(reject: Reject) -> Rows:
            with _workbook(file) as book:
                for number, row in islice(enumerate(_sheet_rows(book[name]), start=1), header_row, None):
                    place, cells = f"{file.place}, sheet {name}, row {number}", _texts(row)
                    if _is_filler(cells, header):
                        continue
                    if any(map(_is_struck_out, compress(row, known))):
                        reject(place, "a cell is struck out. Empty it, or remove the line through it.")
                    else:
                        yield place, cells + [""] * (len(header) - len(cells))

        return Table(f"{file.place}, sheet {name}", header, rows)

    tables = []
    with _workbook(file) as book:
        for sheet in book.worksheets:
            start = [_trimmed(_texts(row)) for row in islice(_sheet_rows(sheet), _HEADER_WITHIN)]
            if sheet.sheet_state == "visible" and any(start):
                header = max(filter(None, start), key=score)
                tables.append(table(sheet.title, start.index(header) + 1, header))
    if not tables:
        raise NotRecords(f"{file.place}: the workbook is empty.")
    return tables


@contextmanager
def _workbook(file: SourceFile) -> Iterator[Any]:
    import openpyxl

    warnings.filterwarnings("ignore", module="openpyxl")
    with file.open() as stream:
        try:
            yield openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        except (KeyError, IndexError, TypeError, ValueError, SyntaxError) as error:
            raise InputError(f"{file.place}: the workbook is damaged. Save it again, or as CSV.") from error


def _sheet_rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # some programs state a size that cuts the sheet short
    yield from sheet.iter_rows()


def _texts(row: Sequence[Any]) -> list[str]:
    return [
        f"{cell.value * 100:.10g}%" if _is_percentage(cell) else _as_text(cell.value).replace("_x000D_", "")
        for cell in row
    ]


def _is_percentage(cell: Any) -> bool:
    """Excel stores a typed 88% as 0.88, and only the cell's format says so."""
    if type(cell.value) not in (int, float):
        return False
    try:
        return "%" in cell.number_format and "%" in _LITERAL.sub("", cell.number_format)
    except IndexError:  # some programs write no styles
        return False


def _is_struck_out(cell: Any) -> bool:
    try:
        return cell.value not in (None, "") and bool(cell.font.strike)
    except IndexError:  # some programs write no styles
        return False


def json_table(file: SourceFile) -> Table:
    """Read objects as rows. Nested keys become columns such as `patient name`."""
    names: dict[str, str] = {}
    for _, value in read_objects(file, ignore):
        for name, _ in _flatten(value):
            names.setdefault(words_of(name), name)
        if len(names) > _MAX_COLUMNS:
            raise NotRecords(f"{file.place}: the objects have over {_MAX_COLUMNS:,} different keys.")
    column = {name: number for number, name in enumerate(names)}

    def rows(reject: Reject) -> Rows:
        for place, value in read_objects(file, reject):
            cells = [""] * len(column)
            for name, inner in _flatten(value):
                cells[column[words_of(name)]] = _as_text(inner)
            if any(cells):
                yield place, cells

    return Table(file.place, tuple(names.values()), rows)


def _flatten(value: dict[str, Any], prefix: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    for key, inner in value.items():
        if isinstance(inner, dict) and depth < 3:
            yield from _flatten(inner, f"{prefix}{key} ", depth + 1)
        else:
            yield prefix + key, inner


def _as_text(value: Any, depth: int = 0) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None or depth > 3:
        return ""
    if isinstance(value, list):
        return "; ".join(filter(None, (_as_text(item, depth + 1) for item in value)))
    if isinstance(value, dict):
        named = next(filter(None, map(value.get, ("text", "display", "name", "description", "id", "code"))), "")
        denied = value.get("status") == "absent" or value.get("present") is False
        return ("no " if denied else "") + _as_text(named, depth + 1)
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
