"""Put back in rows a table that was pasted one cell to a line, as from a web page."""

import re

from kg_builder.reading.layout.cells import is_value, items_of, role_of
from kg_builder.reading.layout.text import Line, SetAside, Text, joined

_LONGEST_CELL = 40
_STARTS_VALUE = re.compile(r"\s*(?:[<>]?\d|(?:yes|no)\s*$)", re.I)
# In a line's code, "n" is a name, "v" a value, "d" its unit, range or flag, and "h" a column's heading.
_ROWS = re.compile(
    r"(?<!h)(?P<headings>h{2,8})?(?P<rows>(?:nd?v[vd]{0,8}){2,})|(?<!n)(?P<names>n{3,})(?P<values>v{3,})"
)


def unstack(lines: list[Line], _: SetAside) -> list[Line]:
    if not any(_STARTS_VALUE.match(line.string) for line in lines):
        return lines
    codes = "".join(map(_code, lines))
    rows, done = [], 0
    for table in _ROWS.finditer(codes):
        start, end = table.span()
        if table["names"]:
            count = len(table["values"])
            if len(table["names"]) < count:
                continue
            start = end - 2 * count
            edges = [start, start + count]
        else:
            edges = sorted({start, *(place for place in range(start, end) if codes[place] == "n")})
        rows += lines[done:start]
        rows += [_row(lines[first:last]) for first, last in zip(edges, [*edges[1:], end], strict=True)]
        done = end
    return rows + lines[done:]


def _row(cells: list[Line]) -> Line:
    return Line(joined((cell.text.strip() for cell in cells), "\t"))


def _code(line: Line) -> str:
    text = line.text.strip() if len(line.string) <= _LONGEST_CELL else Text()
    if not text or line.kind != "prose" or "\t" in text.string:
        return "-"
    kinds = {item.kind for item in items_of(text)}
    if "word" not in kinds:
        return "v" if is_value(text) else "d"
    if role_of(text.string) in ("present", "absent"):
        return "v"
    if role_of(text.string):
        return "h"
    return "n" if text.string[0].isalpha() and "number" not in kinds and not text.string.endswith(".") else "-"
