"""Read plain text as headings and paragraphs."""

import re
from collections.abc import Sequence

from kg_builder.documents.types import Block, Contents

_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)[.)]?\s+[A-Z]")
_DOSE = re.compile(r"\d\s*(?:mg|g|mcg|micrograms?|ml|units?|mmol|%)(?!\w)", re.I)
_MOST_HEADING_WORDS = 10


def could_be_heading(line: str) -> bool:
    return (
        0 < len(line.split()) <= _MOST_HEADING_WORDS
        and not line.rstrip().endswith((".", ",", ";"))
        and bool(re.match(r"(?:[\d.)]+\s+)?[^\W\d_]", line))
        and not line[0].islower()
        and not _DOSE.search(line)
    )


def heading_level(line: str, stands_alone: bool) -> int:
    """Tell a heading by its wording, where there is no markup to go by."""
    if not could_be_heading(line) or re.search(r":\s*\S", line):
        return 0
    numbered = _NUMBERED.match(line)
    if numbered and (stands_alone or "." in numbered[1] or line.isupper()):
        return 2 + numbered[1].count(".")
    if line.isupper() and len(line) > 4:
        return 2
    return 5 if stands_alone and len(line.split()) <= 6 else 0


def read_plain(text: str) -> Contents:
    blocks: list[Block] = []
    pages = text.split("\f")
    for number, page in enumerate(pages, start=1):
        place = number if len(pages) > 1 else None
        for paragraph in re.split(r"\n\s*\n", page):
            lines = [line.strip() for line in paragraph.splitlines() if line.strip()]
            if len(lines) > 1 and re.fullmatch(r"={3,}|-{3,}", lines[1]):
                blocks.append(Block(lines[0], 1 if lines[1][0] == "=" else 2, place))
                lines = lines[2:]
            elif lines and (marked := re.match(r"(#{1,6})\s+(.+)", lines[0])):
                blocks.append(Block(marked[2], len(marked[1]), place))
                lines = lines[1:]
            elif lines and (level := heading_level(lines[0], _stands_alone(lines))):
                blocks.append(Block(lines.pop(0), level if blocks else 1, place))
            blocks.append(Block(unwrap(lines), 0, place))
    return Contents(tuple(blocks))


def _stands_alone(lines: list[str]) -> bool:
    return len(lines) == 1 or (len(lines[0].split()) <= 4 and not (lines[1][0].islower() or could_be_heading(lines[1])))


def unwrap(lines: Sequence[str]) -> str:
    """Join the lines that were only broken at the margin."""
    pieces: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        listed = re.match(r"[-•*▪◦\uf0b7]\s|\d{1,2}[.)]\s", line)
        if re.search(r"[a-z]{2}-$", before) and line[:1].islower():
            pieces.append(line)
        else:
            goes_on = line[:1].islower() or (len(before) > 55 and not before.endswith((".", ":")))
            pieces.append((" " if goes_on and not listed else "\n") + line)
    return "".join(pieces).strip()
