"""What a document holds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph or a table's row."""

    text: str
    level: int = 0  # of a heading, 1 being the highest; 0 for anything else
    page: int | None = None
    labelled: str = ""  # a row with its columns' names, or an item with the one above it, which makes sense on its own
    cells: tuple[str, ...] = ()  # of a row, the empty ones included
    depth: int = 0  # of a list's item, 1 being the outermost; 0 for anything else


@dataclass(frozen=True)
class Contents:
    blocks: tuple[Block, ...]
    title: str = ""
    notice: str = ""  # what could not be read

    @property
    def text(self) -> str:
        """The whole as a note: a blank line before each heading, and tabs between a table's cells."""
        return "\n".join("\n" * bool(block.level) + ("\t".join(block.cells) or block.text) for block in self.blocks)
