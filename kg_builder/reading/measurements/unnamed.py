"""Read the values that a note gives without their names."""

import re
from collections.abc import Iterator
from functools import cache

from kg_builder.reading.clause import Clause
from kg_builder.reading.measurements.ranges import Result, judge, measures, values_of
from kg_builder.reading.measurements.values import Found, value_at
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Patient

_FASTEST_BREATHING = 44
_LOWEST_SATURATION = 75
_VITAL_UNITS = ("°C", "°F", "/min", "mmHg", "%")


def unnamed_values(text: str, clause: Clause, patient: Patient, named: list[Found]) -> list[Found]:
    found = list(_by_unit(text, clause, patient, named))
    found += _bare_observations(text, clause, patient, named + found)
    return [*found, *_unequal_arms(clause, named + found)]


@cache
def _nameless_pattern() -> re.Pattern[str]:
    return re.compile(rf"(?<![\w./])(?:{'|'.join(rules('units')['nameless'])})", re.I)


def _by_unit(text: str, clause: Clause, patient: Patient, named: list[Found]) -> Iterator[Found]:
    """Read the values that their unit names: "38.5 °C", "120/80", "30 units a week"."""
    places = {token.start: index for index, token in enumerate(clause.tokens)}
    for match in _nameless_pattern().finditer(text, clause.tokens[0].start, clause.sentence.end):
        index = places.get(match.start())
        elsewhere = match.lastgroup == "temperature" and clause.marked("other_degrees")
        if index is None or index in clause.taken or not match.lastgroup or elsewhere:
            continue
        measure = measures()[match.lastgroup]
        if measure.id.startswith("alcohol"):
            counted = judge(measure, values_of(match[0]), None, patient)
            result = Found(index, index + 1, counted) if counted and not clause.marked("other_units") else None
        else:
            result = value_at(text, clause, index, index, measure, patient)
        converted = clause.word(index - 1) == "(" and any(index - 2 <= other.stop <= index for other in named)
        if result and not converted:
            yield result


def _bare_observations(text: str, clause: Clause, patient: Patient, found: list[Found]) -> list[Found]:
    """Read the numbers that only their size and place name: "39.3 112 114/68 18 98%"."""
    used = clause.taken | {index for result in found for index in range(result.first, result.stop)}
    free = [index for index, token in enumerate(clause.tokens) if token.word[0].isdigit() and index not in used]
    # A number alone on its line may be a cell of a table.
    alone = len(clause.tokens) == 1 and "\n" in text[max(clause.sentence.start - 3, 0) : clause.sentence.start]
    if not free or alone or clause.sentence.section == "tests":
        return []
    bare: list[Found] = []
    for index in free:
        name = _observation_at(clause, index, found, bare)
        if name and (result := value_at(text, clause, index, index, measures()[name], patient)):
            bare.append(result)
    return bare


def _observation_at(clause: Clause, index: int, found: list[Found], bare: list[Found]) -> str:
    word, before = clause.word(index), clause.word(index - 1)
    per_cent = clause.word(index + 1) == "%"
    stop = index + 1 + per_cent
    after = clause.word(stop)
    named_next = any(hit.first == stop for hit in clause.hits["measure"])
    if not (after in ("", ",", "no") or after[0].isdigit() or named_next):
        return ""
    follows = any(r.stop == index - (before == ",") and r.result.unit in _VITAL_UNITS for r in found + bare)
    if per_cent:
        return "saturation" if (follows or before == "afebrile") and values_of(word)[0] >= _LOWEST_SATURATION else ""
    if re.fullmatch(rules("units")["bare_temperature"], word):
        ended = [*clause.hits["finding"], *clause.hits["denial"], *clause.hits["head"], *clause.marked("normal_after")]
        stands_free = before in ("", ",") or index in {hit.stop for hit in ended} | {result.stop for result in found}
        return "temperature" if stands_free else ""
    if not (word.isdigit() and follows and any(-1 <= index - p.first <= 5 for p in _pressures(clause, found))):
        return ""
    if values_of(word)[0] <= _FASTEST_BREATHING:
        return "breathing"
    # In a row of observations the pulse comes first, and the saturation after the breathing.
    return {0: "pulse", 2: "saturation"}.get(sum(r.result.unit == "/min" for r in found + bare), "")


def _pressures(clause: Clause, found: list[Found]) -> list[Found]:
    return [
        result for result in found if result.result.unit == "mmHg" and "/" in clause.words(result.first, result.stop)
    ]


def _unequal_arms(clause: Clause, found: list[Found]) -> Iterator[Found]:
    pressures, arms = sorted(_pressures(clause, found), key=lambda result: result.first), rules("units")["arms"]
    if len(pressures) == 2:
        first, stop = pressures[0].first, pressures[1].stop
        words = set(clause.words(first - 3, stop + 3))
        one, other = (result.result.value or 0 for result in pressures)
        if words & {"l", "left"} and words & {"r", "right"} and abs(one - other) >= arms["from_mmhg"]:
            yield Found(first, stop, Result(((arms["finding"], "present"),)))
