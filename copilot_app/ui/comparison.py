"""Conditions side by side, and how a ranking has moved."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from copilot_app.consultation.case import Case
from copilot_app.output import wording
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.graph.queries import differences
from kg_builder.packs.types import BANDS, Condition

_WORDS = {band: share for band, share in BANDS.items() if share}


@dataclass(frozen=True)
class Cell:
    word: str
    level: int  # 0 to 4


@dataclass(frozen=True)
class Row:
    finding: str
    status: str | None  # in this patient
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Move:
    up: bool
    was: str


def compare(graph: DiagnosticGraph, conditions: Sequence[Condition], case: Case, limit: int = 9) -> list[Row]:
    """Return the findings that best tell the conditions apart, taking each pair in turn. Known ones come first."""
    lists = [
        [contrast.finding for contrast in differences(graph, a.id, b.id, limit=2 * limit) if contrast.favours == c.id]
        for a, b in combinations(conditions, 2)
        for c in (a, b)
    ]
    ranked = list(dict.fromkeys(found[n] for n in range(2 * limit) for found in lists if n < len(found)))
    known = [finding for finding in ranked if finding in case.status][: (limit + 1) // 2]
    chosen: list[str] = []
    for finding in (*known, *(finding for finding in ranked if finding not in case.status)):
        chain = graph.vocabulary.ancestors[finding] | graph.vocabulary.descendants[finding]
        if len(chosen) < limit and chain.isdisjoint(chosen):
            chosen.append(finding)
    return [Row(f, case.status.get(f), tuple(cell(graph, c.id, f) for c in conditions)) for f in chosen]


def cell(graph: DiagnosticGraph, condition: str, finding: str) -> Cell:
    """Say in a word how often a condition shows a finding."""
    place = graph.row[finding], graph.column[condition]
    own = next((e.frequency for e in graph.pack.conditions[condition].edges if e.finding == finding), None)
    if own == 0:
        return Cell("argues against", 0)
    if not graph.described[place]:
        return Cell("not typical", 0)
    word = min(_WORDS, key=lambda band: abs(_WORDS[band] - (own or graph.frequency[place])))
    return Cell("nearly always" if word == "always" else word, max(1, 4 - list(_WORDS).index(word)))


def moves(before: Assessment | None, after: Assessment) -> dict[str, Move]:
    """Return the conditions whose chance, as it is shown, has changed."""
    if before is None or not before.differential:
        return {}
    earlier = {c.condition.id: c.probability for c in (*before.cannot_miss, *before.differential)}
    moved = {}
    for candidate in after.differential:
        was = earlier.get(candidate.condition.id)
        if was is None:
            if candidate.probability >= 0.01:
                moved[candidate.condition.id] = Move(True, "new")
        elif wording.chance(was) != wording.chance(candidate.probability):
            shown = wording.chance(was).removeprefix("about ")
            moved[candidate.condition.id] = Move(candidate.probability > was, f"was {shown}")
    return moved
