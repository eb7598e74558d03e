"""Follow what a PDF's page paints, to tell text that is seen from text that is hidden or struck out."""

import math
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any, Literal, NamedTuple

from pypdf import Transformation

from kg_builder.documents.pdf_fonts import Metrics, metrics_of

Point = tuple[float, float]
Visitor = Callable[[bytes, list[Any], list[float], list[float]], None]

_SHOW_TEXT = (b"Tj", b"TJ", b"'", b'"')
_PLACE_TEXT = (b"BT", b"Td", b"TD", b"Tm", b"T*", b"'", b'"')
_EXTEND_PATH = (b"m", b"l", b"c", b"v", b"y")
_FILL = (b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*")
_STROKE = (b"S", b"s")
_SET_COLOUR = (b"g", b"rg", b"k", b"cs", b"sc", b"scn")
_INVISIBLE_MODE = 3
_WHITE_FROM = 0.97
_THIN = 2.0  # points: a rule, on which no text can stand
_STRIKE_HEIGHTS = (0.18, 0.45)  # above the baseline, of the text's size
_STRIKE_SLACK = 0.4  # of the size: a strike may miss the space at either end of its words


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


_WHOLE_PAGE = _Box(-math.inf, -math.inf, math.inf, math.inf)


@dataclass(frozen=True)
class _State:
    """What matters here of the graphics state."""

    resources: Any
    to_page: Transformation  # pypdf's matrices begin afresh within a form
    is_white: bool = False
    is_transparent: bool = False
    render_mode: int = 0
    font_size: float = 0.0
    line_width: float = 1.0
    font: Any = None
    letter_spacing: float = 0.0
    word_spacing: float = 0.0
    stretch: float = 1.0


class Run(NamedTuple):
    """A string that the page shows."""

    start: Point
    size: float
    baseline: float  # as pypdf gives it with the text
    state: _State
    backdrops_before: int
    right: float | None  # where it ends, if that is known


class Paint:
    """Give `before` and `after` to pypdf as its visitors, then ask about the runs."""

    def __init__(self, page: Any) -> None:
        self.runs: list[Run] = []
        self._state = _State(_entry(page, "/Resources"), Transformation())
        self._saved: list[_State] = []
        self._outside_forms: list[tuple[_State, list[_State]]] = []
        self._path: list[Point] = []
        self._backdrops: list[_Box] = []  # all that is not white, in the order painted
        self._rules: list[_Box] = []  # from the lowest
        self._metrics: dict[int, Metrics | None] = {}  # by the font's identity
        self._advance: float | None = 0.0  # since the text was last placed
        self._line_matrix: list[float] = []

    def visibility(self, run: Run) -> Literal["seen", "hidden", "doubtful"]:
        """A run's width may not be known, so it is hidden only if nothing is painted along the rest of its line."""
        state = run.state
        is_invisible = state.render_mode == _INVISIBLE_MODE or (state.render_mode == 0 and state.is_transparent)
        if not is_invisible and not (state.render_mode == 0 and state.is_white):
            return "seen"
        # A scan's recognised text is invisible, and its picture may be painted before or after it.
        backdrops = self._backdrops if is_invisible else self._backdrops[: run.backdrops_before]
        x, y = run.start
        along = [box for box in backdrops if box.bottom <= y + run.size and y <= box.top and x <= box.right]
        if not along:
            return "hidden"
        return "seen" if not is_invisible and any(box.left <= x + run.size for box in along) else "doubtful"

    def is_struck_out(self, run: Run) -> bool:
        """Say whether a rule goes through any part of a run."""
        return bool(self._rules_through(run))

    def cleanly_struck_out(self) -> set[int]:
        """Return the numbers of the runs whose rule begins and ends with them, as a word processor draws it.

        A form's line that happens to cross the text does not, nor does a strike through some words of a run.
        """
        crossed: defaultdict[_Box, list[int]] = defaultdict(list)
        for number, run in enumerate(self.runs):
            for rule in self._rules_through(run):
                crossed[rule].append(number)
        fitted = (numbers for rule, numbers in crossed.items() if _fits(rule, [self.runs[at] for at in numbers]))
        return set(chain.from_iterable(fitted))

    def _rules_through(self, run: Run) -> list[_Box]:
        x, y = run.start
        low, high = (y + share * run.size for share in _STRIKE_HEIGHTS)
        rules = self._rules[bisect_left(self._rules, low, key=_middle) : bisect_right(self._rules, high, key=_middle)]
        if run.right is None:
            return [rule for rule in rules if rule.left <= x + run.size / 4 <= rule.right]
        least = min(run.size * _STRIKE_SLACK, (run.right - x) / 2)
        return [rule for rule in rules if min(rule.right, run.right) - max(rule.left, x) > least]

    def before(self, operator: bytes, operands: list[Any], matrix: list[float], _: list[float]) -> None:
        if operator == b"Do":
            self._outside_forms.append((self._state, self._saved))
            self._saved = []
            self._enter(_entry(self._state.resources, "/XObject", *operands[:1]), matrix)

    def after(self, operator: bytes, operands: list[Any], matrix: list[float], text_matrix: list[float]) -> None:
        numbers = [float(operand) for operand in operands if isinstance(operand, int | float)]
        if operator in _PLACE_TEXT:
            self._advance, self._line_matrix = 0.0, list(text_matrix)
        if operator in _SHOW_TEXT:
            self._show(operands[-1] if operator == b"TJ" and operands else operands[-1:], matrix, text_matrix)
        elif operator in _EXTEND_PATH:
            self._path += self._on_page(list(zip(numbers[::2], numbers[1::2], strict=False)), matrix)
        elif operator == b"re" and len(numbers) == 4:
            self._path += self._on_page(_corners(*numbers), matrix)
        elif operator in (*_FILL, *_STROKE, b"n"):
            self._end_path(operator, matrix)
        elif operator == b"INLINE IMAGE":
            self._add_picture(matrix)
        elif operator == b"sh":  # a gradient, bounded only by the clipping path
            self._backdrops.append(_WHOLE_PAGE)
        elif operator == b"Do":
            self._state, self._saved = self._outside_forms.pop()
        elif operator == b"q":
            self._saved.append(self._state)
        elif operator == b"Q" and self._saved:
            self._state = self._saved.pop()
        else:
            self._state = _changed(self._state, operator, operands, numbers)

    def _enter(self, drawn: Any, matrix: list[float]) -> None:
        if _entry(drawn, "/Subtype") != "/Form":
            self._add_picture(matrix)
            return
        own = _transformation(_entry(drawn, "/Matrix") or (1, 0, 0, 1, 0, 0))
        to_page = own.transform(_transformation(matrix)).transform(self._state.to_page)
        self._state = replace(self._state, resources=_entry(drawn, "/Resources"), to_page=to_page)
        if not self._state.resources:  # pypdf passes over such a form, so what it paints is not known
            self._backdrops.append(_WHOLE_PAGE)

    def _add_picture(self, matrix: list[float]) -> None:
        self._backdrops.append(_around(self._on_page(_corners(0, 0, 1, 1), matrix)))

    def _show(self, shown: Sequence[Any], matrix: list[float], text_matrix: list[float]) -> None:
        left, width = self._advance or 0.0, self._width(shown)
        self._advance = None if self._advance is None or width is None else left + width
        corners = ((left, 0.0), (left, self._state.font_size), (left + (width or 0.0), 0.0))
        ends = [_moved(point, self._line_matrix or text_matrix) for point in corners]
        start, top, end = self._on_page(ends, matrix)
        right = end[0] if self._advance is not None and end[0] > start[0] else None
        baseline = _moved(ends[0], matrix)[1]
        self.runs.append(Run(start, math.dist(start, top), baseline, self._state, len(self._backdrops), right))

    def _width(self, shown: Sequence[Any]) -> float | None:
        state = self._state
        if id(state.font) not in self._metrics:
            self._metrics[id(state.font)] = metrics_of(state.font)
        metrics = self._metrics[id(state.font)]
        if not metrics or not isinstance(shown, list):
            return None
        return metrics.width(shown, state.font_size, state.letter_spacing, state.word_spacing) * state.stretch

    def _end_path(self, operator: bytes, matrix: list[float]) -> None:
        path, self._path = self._path, []
        if not path or operator == b"n" or (operator in _FILL and self._state.is_white):
            return
        width = math.dist(*self._on_page([(0, 0), (0, self._state.line_width)], matrix)) * (operator in _STROKE)
        box = _around(path, margin=width / 2)
        if box.top - box.bottom <= _THIN:
            insort(self._rules, box, key=_middle)
        elif box.right - box.left > _THIN and (operator in _FILL or width > _THIN):
            self._backdrops.append(box)

    def _on_page(self, points: Sequence[Point], matrix: list[float]) -> list[Point]:
        return [_moved(_moved(point, matrix), self._state.to_page.ctm) for point in points]


def _fits(rule: _Box, runs: Sequence[Run]) -> bool:
    rights = [run.right for run in runs if run.right is not None]
    if len(rights) < len(runs):
        return False
    misses = (rule.left - min(run.start[0] for run in runs), rule.right - max(rights))
    return max(map(abs, misses)) <= runs[0].size * _STRIKE_SLACK


def blanking(runs: Collection[int]) -> Visitor:
    """Return a visitor that empties the runs with these numbers before pypdf reads them."""
    numbers = count()

    def blank(operator: bytes, operands: list[Any], *_: list[float]) -> None:
        if operator in _SHOW_TEXT and next(numbers) in runs and operands:
            operands[-1] = type(operands[-1])()

    return blank


def _changed(state: _State, operator: bytes, operands: list[Any], numbers: list[float]) -> _State:
    match operator, numbers:
        case _ if operator in _SET_COLOUR:
            return replace(state, is_white=_is_white(operator, numbers))
        case b"Tr", [mode]:
            return replace(state, render_mode=int(mode))
        case b"Tf", [size]:
            return replace(state, font_size=size, font=_entry(state.resources, "/Font", *operands[:1]))
        case b"Tc", [spacing]:
            return replace(state, letter_spacing=spacing)
        case b"Tw", [spacing]:
            return replace(state, word_spacing=spacing)
        case b"Tz", [percent]:
            return replace(state, stretch=percent / 100)
        case b"w", [width]:
            return replace(state, line_width=width)
        case b"gs", _ if (opacity := _entry(state.resources, "/ExtGState", *operands[:1], "/ca")) is not None:
            return replace(state, is_transparent=opacity == 0)
    return state


def _is_white(operator: bytes, colour: list[float]) -> bool:
    if len(colour) == 4:  # inks
        return max(colour) <= 1 - _WHITE_FROM
    # In a named colour space, a lone 1 may be a spot colour at full strength.
    is_light = len(colour) == 3 or (operator == b"g" and bool(colour))
    return is_light and all(_WHITE_FROM <= part <= 1 for part in colour)


def _entry(dictionary: Any, *keys: str) -> Any:
    for key in keys:
        if not isinstance(dictionary, dict) or key not in dictionary:
            return None
        dictionary = dictionary[key]  # unlike `get`, this follows a reference
    return dictionary


def _transformation(matrix: Sequence[float]) -> Transformation:
    a, b, c, d, e, f = map(float, matrix)
    return Transformation((a, b, c, d, e, f))


def _moved(point: Point, matrix: Sequence[float]) -> Point:
    x, y = point
    return x * matrix[0] + y * matrix[2] + matrix[4], x * matrix[1] + y * matrix[3] + matrix[5]


def _corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]


def _around(points: Sequence[Point], margin: float = 0.0) -> _Box:
    xs, ys = zip(*points, strict=True)
    return _Box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def _middle(box: _Box) -> float:
    return (box.bottom + box.top) / 2
