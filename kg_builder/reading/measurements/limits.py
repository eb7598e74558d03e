"""Numbers that are limits, and no readings: "call if HR >120", "a troponin >14 suggests injury"."""

import re
from collections.abc import Sequence
from functools import cache

from kg_builder.reading.measurements.pieces import compile_pattern
from kg_builder.reading.measurements.results import Result
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement

_LIMIT = "a limit, and no reading"
_LISTED = re.compile(r"[\s,/]*(?:(?:or|and) )?")
_RECENT = 6  # measurements among which the result that a comment is about is sought


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return compile_pattern(rules("measure_patterns")[name])


def set_apart(results: list[Result], text: str, start: int, earlier: Sequence[Measurement]) -> list[Result]:
    """`start` is that of the sentence, and `earlier` has the measurements of those before it."""
    given = {measurement.analyte for measurement in earlier[-_RECENT:] if not measurement.comparator}
    kept: list[Result] = []
    for result in results:
        if result.measurements and result.measurements[0].comparator:
            first, end = result.span
            goes_on = kept and kept[-1].aside == _LIMIT and _LISTED.fullmatch(text, kept[-1].span[1], first)
            comments = result.measurements[0].analyte in given and _pattern("after_a_limit").match(text, end)
            if goes_on or comments or _pattern("before_a_limit").search(text[start:first]):
                result = Result(result.span, aside=_LIMIT)
        kept.append(result)
    return kept
