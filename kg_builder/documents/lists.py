"""A document's nested list as items that each make sense alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kg_builder.documents.types import Block

_MOST_LABEL_WORDS = 8


def with_outer_items(blocks: Iterable[Block]) -> Iterator[Block]:
    """Put before each item the short ones that it stands under, so that a dose keeps its drug."""
    outer: list[Block] = []
    for block in blocks:
        outer = [item for item in outer if item.depth < block.depth]
        labels = [_unmarked(item).rstrip(":") for item in outer if len(_unmarked(item).split()) <= _MOST_LABEL_WORDS]
        yield replace(block, labelled="- " + ": ".join([*labels, _unmarked(block)])) if labels else block
        if block.depth:
            outer.append(block)


def _unmarked(item: Block) -> str:
    return item.text.removeprefix("- ")
