"""A document's table as rows that each make sense alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg_builder.documents.types import Block

MOST_MERGED = 100  # columns or rows that one cell may cover
_BREAK_BETWEEN_NUMBERS = re.compile(r"(?<=\d) *[\n\u2028]\s*(?=\d)")  # 1 above 500 is not "1 500"


def table_blocks(rows: Sequence[Sequence[str]], header_rows: int = 0) -> Iterator[Block]:
    """Yield each row. A passage may start in the middle of a table, so a cell carries its column's name.

    `header_rows` is how many rows the document itself marks as the header.
    """
    header: list[list[str]] = []
    names: list[str] = []
    for number, given in enumerate(rows):
        row = [" ".join(_BREAK_BETWEEN_NUMBERS.sub("; ", cell).split()) for cell in given]
        filled = [cell for cell in row if cell]
        if len(filled) < 2:  # a caption, or a heading across the table
            yield from (Block(cell, cells=tuple(row)) for cell in filled)
            continue
        goes_on = bool(header) and len(row) == len(names) and (number < header_rows or _divides(header[-1], row))
        header = [*header, row] if goes_on or not names else []
        if header:
            names = [", ".join(filter(None, dict.fromkeys(column))) for column in zip(*header, strict=True)]
        if not header and len(row) == len(names) > 2:
            pairs = zip(names, row, strict=True)
            labelled = "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
        else:
            labelled = " | ".join(filled) if len(filled) > 2 or (header and len(row) > 2) else ""
        yield Block(f"{filled[0].rstrip(':')}: {' '.join(filled[1:])}", labelled=labelled, cells=tuple(row))


def _divides(above: Sequence[str], row: Sequence[str]) -> bool:
    """Say whether a row names the columns within the groups above it, and has nothing new in any other column."""
    groups = {left for left, right in pairwise(above) if left and left == right}
    within = [cell for name, cell in zip(above, row, strict=True) if name in groups]
    outside = [(name, cell) for name, cell in zip(above, row, strict=True) if name not in groups]
    if not groups or any(name and cell and name != cell for name, cell in outside):
        return False
    # A column that is merged downwards settles it. Otherwise a row of doses could pass for names.
    return any(name and name == cell for name, cell in outside) or not any(cell[:1].isdigit() for cell in within)
