"""Figures fitted from real visits and from cases. They are keyed by permanent ids, and say nothing of other ids."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg_builder.graph.graph import DiagnosticGraph, Flags, Floats, Indices
from kg_builder.runtime.paths import ASSETS, write_atomically

FITTED = ASSETS / "fitted"
COUNTS = FITTED / "visit_counts.npz"
FITTED_PACK = "general"
SURVEYS = "NHAMCS and NAMCS"

Arrays = Mapping[str, NDArray[Any]]


def save_arrays(path: Path, arrays: Arrays) -> None:
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, **arrays)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content.getvalue())


@dataclass(frozen=True, eq=False)
class Table:
    """A sparse table with a row for each key, such as a finding or a word, and a column for each condition."""

    keys: Sequence[str]
    conditions: Sequence[str]
    starts: NDArray[Any]  # where each row begins in `columns` and `values`
    columns: NDArray[Any]
    values: Floats

    @classmethod
    def of(cls, keys: Sequence[str], conditions: Sequence[str], dense: Floats, least: float = 0.0) -> "Table":
        """Keep the entries that are larger than `least`, of either sign."""
        kept = np.abs(dense) > least
        filled = np.flatnonzero(kept.any(axis=1))
        starts = np.concatenate([[0], kept[filled].sum(axis=1).cumsum()])
        columns = np.nonzero(kept)[1].astype(np.uint16)
        return cls([keys[row] for row in filled.tolist()], conditions, starts, columns, dense[kept].astype(np.float16))

    @classmethod
    def load(cls, arrays: Arrays, name: str) -> "Table":
        keys, conditions = (arrays[f"{name}.{part}"].item().decode().split("\n") for part in ("keys", "conditions"))
        return cls(keys, conditions, *(arrays[f"{name}.{part}"] for part in ("starts", "columns", "values")))

    def arrays(self, name: str) -> Arrays:
        labels = {part: np.array("\n".join(getattr(self, part)).encode()) for part in ("keys", "conditions")}
        numbers = {part: getattr(self, part) for part in ("starts", "columns", "values")}
        return {f"{name}.{part}": array for part, array in (labels | numbers).items()}


class Lookup:
    """A table laid over a graph. What the table lacks is 0."""

    def __init__(self, table: Table | None, graph: DiagnosticGraph) -> None:
        self._table = table or Table.of([], [], np.zeros((0, 0)))
        self._graph = graph

    @cached_property
    def _row(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self._table.keys)}

    @cached_property
    def _column(self) -> Indices:
        """A condition that has left the pack goes to a spare last column."""
        return np.array([self._graph.column.get(id_, -1) for id_ in self._table.conditions], dtype=np.intp)

    @property
    def covered(self) -> Flags:
        """Which of the graph's conditions were in the pack when the table was fitted."""
        return np.isin(np.arange(len(self._graph.conditions)), self._column)

    def rows(self, keys: Iterable[str]) -> Floats:
        table, wanted = self._table, [self._row.get(key) for key in keys]
        dense = np.zeros((len(wanted), len(self._graph.conditions) + 1), np.float32)
        for index, row in enumerate(wanted):
            if row is not None:
                entries = slice(table.starts[row], table.starts[row + 1])
                dense[index, self._column[table.columns[entries]]] = table.values[entries]
        return dense[:, :-1]

    def row(self, key: str) -> Floats:
        return np.asarray(self.rows([key])[0])


@dataclass(frozen=True)
class VisitCounts:
    """How many of the surveyed visits ended in a condition, and how many of those gave each finding."""

    emergency: int
    office: int
    findings: Mapping[str, int]  # a visit gives five reasons at most, so these are lower bounds

    def __str__(self) -> str:
        return f"{self.emergency:,} emergency and {self.office:,} office visits of {SURVEYS}"

    def of(self, finding: str) -> str:
        """Return "given in 31% of 412 visits (NHAMCS and NAMCS)", or nothing where too few gave it."""
        if finding not in self.findings:
            return ""
        visits = max(self.emergency + self.office, self.findings[finding])
        return f"given in {self.findings[finding] / visits:.0%} of {visits:,} visits ({SURVEYS})"


@cache
def _counts() -> Table:
    with np.load(COUNTS) as arrays:
        return Table.load(arrays, "counts")


def visit_counts(graph: DiagnosticGraph, condition: str) -> VisitCounts | None:
    """Return None for a condition that was hardly seen, or that is of another pack."""
    table = _counts()
    if graph.pack.name != FITTED_PACK or condition not in table.conditions:
        return None
    entries = np.flatnonzero(table.columns == table.conditions.index(condition))
    rows = np.searchsorted(table.starts, entries, side="right") - 1
    counts = {table.keys[row]: int(table.values[entry]) for row, entry in zip(rows, entries, strict=True)}
    return VisitCounts(counts.pop("#emergency", 0), counts.pop("#primary_care", 0), counts) if counts else None
