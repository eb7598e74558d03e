"""A document's table as rows that each make sense alone."""

from collections.abc import Iterator, Sequence

from kg_builder.documents.types import Block

MOST_MERGED = 100  # columns or rows that one cell may cover


def table_blocks(rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    """Yield each row. A passage may start in the middle of a table, so a cell carries its column's name."""
    names: list[str] = []
    for given in rows:
        row = [" ".join(cell.split()) for cell in given]
        filled = [cell for cell in row if cell]
        if len(filled) < 2:  # a caption, or a heading across the table
            yield from (Block(cell, cells=tuple(row)) for cell in filled)
            continue
        if len(row) == len(names) > 2:
            pairs = zip(names, row, strict=True)
            labelled = "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
        else:
            labelled = " | ".join(filled) if len(filled) > 2 else ""
        names = names or row
        yield Block(f"{filled[0].rstrip(':')}: {' '.join(filled[1:])}", labelled=labelled, cells=tuple(row))
