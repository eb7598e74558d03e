"""Lay out a small part of the graph in four columns: category, subcategory, condition, finding."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from copilot_app.consultation.case import Case
from copilot_app.ui.comparison import cell
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.packs.types import Condition

_COLUMNS = {"Category": (0, 96), "Subcategory": (108, 112), "Condition": (232, 136), "Finding": (428, 200)}  # x, width
_CHARACTER, _BOLD_CHARACTER, _LINE, _GAP, _TOP = 6.3, 7.0, 14, 9, 24
_SIGNS = {"present": "✓ ", "absent": "✗ ", "possible": "? "}


@dataclass(frozen=True)
class Box:
    lines: list[str]
    kind: str
    x: float
    middle: float
    width: float
    findings: tuple[str, ...] = ()  # pointing at a box lights up those that share one of these

    @property
    def height(self) -> float:
        return len(self.lines) * _LINE + 9


@dataclass(frozen=True)
class Link:
    start: Box
    end: Box
    level: int = 1  # 1 to 4 by how often; 0 for a finding that argues against
    meaning: str = ""

    @property
    def path(self) -> str:
        x, half = self.start.x + self.start.width, (self.start.x + self.start.width + self.end.x) / 2
        a, b = round(self.start.middle), round(self.end.middle)
        return f"M{x},{a} C{half},{a} {half},{b} {self.end.x},{b}"


@dataclass(frozen=True)
class Diagram:
    headings: dict[str, int]
    boxes: list[Box]
    links: list[Link]
    height: float
    width: float = 629


def diagram(graph: DiagnosticGraph, conditions: Sequence[Condition], findings: Sequence[str], case: Case) -> Diagram:
    categories = list(dict.fromkeys(c.category for c in conditions))
    groups = list(dict.fromkeys((c.category, c.subcategory) for c in conditions))
    ordered = sorted(
        conditions, key=lambda c: (categories.index(c.category), groups.index((c.category, c.subcategory)))
    )
    cells = {(n, f): cell(graph, c.id, f) for n, c in enumerate(ordered) for f in findings}
    edges = {pair: found for pair, found in cells.items() if found.word != "not typical"}
    linked = dict.fromkeys(finding for _, finding in edges)

    y, ends = float(_TOP), {}
    for finding in sorted(linked, key=lambda finding: fmean(n for n, f in edges if f == finding)):
        status = case.status.get(finding, "unknown")
        label = _SIGNS.get(status, "") + graph.vocabulary[finding].name
        height = _box(label, "Finding", 0).height
        ends[finding] = _box(label, "Finding", y + height / 2, status, (finding,))
        y += height + _GAP
    step = max((y - _TOP) / max(len(ordered), 1), 72)
    middles = [_box(c.name, "Condition", _TOP + step * (n + 0.5), "condition") for n, c in enumerate(ordered)]

    def above(name: str, tier: str, below: list[Box]) -> Box:
        box = _box(name, tier, fmean(each.middle for each in below))
        links.extend(Link(box, each) for each in below)
        return box

    links = [Link(middles[n], ends[f], found.level, found.word) for (n, f), found in edges.items()]
    subcategories = {
        group: above(
            group[1],
            "Subcategory",
            [b for b, c in zip(middles, ordered, strict=True) if (c.category, c.subcategory) == group],
        )
        for group in groups
    }
    tops = [
        above(name, "Category", [b for group, b in subcategories.items() if group[0] == name]) for name in categories
    ]
    boxes = [*tops, *subcategories.values(), *middles, *ends.values()]
    return Diagram({tier: x for tier, (x, _) in _COLUMNS.items()}, boxes, links, max(y, _TOP + step * len(ordered)))


def _box(label: str, tier: str, middle: float, kind: str = "", findings: tuple[str, ...] = ()) -> Box:
    x, width = _COLUMNS[tier]
    lines = textwrap.wrap(
        label, int((width - 8) / (_BOLD_CHARACTER if kind == "condition" else _CHARACTER)), max_lines=4, placeholder="…"
    )
    return Box(lines, kind, x, middle, width, findings)
