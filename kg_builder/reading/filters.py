"""Named filters. An entity is dropped only by one of these, and keeps the reason."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kg_builder.reading.clause import Clause, Entity


class Filter(NamedTuple):
    applies: Callable[[Clause, Entity], bool]
    reason: str


def apply_filters(clause: Clause, filters: Iterable[Filter]) -> None:
    if not clause.entities:
        return
    for applies, reason in filters:
        for entity in clause.entities:
            if not entity.dropped and applies(clause, entity):
                entity.dropped = reason
