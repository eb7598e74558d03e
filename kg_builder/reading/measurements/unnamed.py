"""Read the values that a note gives without their names."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from kg_builder.reading.measurements.analytes import Analyte, analytes
from kg_builder.reading.measurements.judging import with_canonical
from kg_builder.reading.measurements.pieces import Pieces, compile_pattern, numbers_in
from kg_builder.reading.measurements.quantities import quantity_at
from kg_builder.reading.measurements.results import Result
from kg_builder.reading.measurements.specimens import GASES
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Span

_FASTEST_BREATHING = 44
_LOWEST_SATURATION = 75


@dataclass(frozen=True)
class _Nameless:
    analyte: Analyte
    pattern: re.Pattern[str]
    needs: re.Pattern[str]
    unless: re.Pattern[str]


class _Patterns:
    def __init__(self) -> None:
        data = rules("measure_patterns")
        self.shorthand = [compile_pattern(rf"(?<![\w.]){pattern}") for pattern in data["shorthand"]]
        self.sums = {analyte: compile_pattern(rf"\b{pattern}") for analyte, pattern in data["sums"].items()}
        self.on_air, self.bare_temperature = compile_pattern(data["on_air"]), compile_pattern(data["bare_temperature"])
        self.air_row = compile_pattern(data["air_row"])
        self.nameless = [
            _Nameless(
                analytes()[row["analyte"]],
                compile_pattern(rf"(?<![\w./]){row['pattern']}"),
                compile_pattern(row.get("needs", "")),
                compile_pattern(row.get("unless", "(?!)")),
            )
            for row in data["nameless"]
        ]


_patterns = cache(_Patterns)


def analyte_at(text: str, pieces: Pieces, index: int) -> Analyte | None:
    """Return the analyte that a number's unit or form names: "38.5 °C", "120/80", "30 units a week"."""
    start, end = pieces[0].start, pieces[-1].end
    for row in _patterns().nameless:
        fits = row.pattern.match(text, pieces[index].start) and row.needs.search(text, start, end)
        if fits and not row.unless.search(text, start, end):
            return row.analyte
    return None


def shorthand(text: str, pieces: Pieces, specimens: list[str]) -> list[Result]:
    """Read values that their order names: "CBC 15.1 > 6.8 / 21 < 18", "E3 V4 M5"."""
    results: list[Result] = []
    start, end = pieces[0].start, pieces[-1].end
    for match in (match for pattern in _patterns().shorthand for match in pattern.finditer(text, start, end)):
        if not any(result.span[0] < match.end() and match.start() < result.span[1] for result in results):
            given = {analyte: match.span(analyte) for analyte, value in match.groupdict().items() if value}
            specimen = specimens[min(pieces.after(match.start()), len(pieces) - 1)]
            results += in_fixed_order(text, match.span(), given, specimen)
    if air := _patterns().air_row.match(text, start, end):
        results.append(Result(air.span(), (_no_oxygen(air.span()),)))
    for analyte, pattern in _patterns().sums.items():
        for match in pattern.finditer(text, start, end):
            total = sum(map(int, match.groups()))
            measurement = Measurement(analyte, total, written=str(total), span=match.span())
            results.append(Result(match.span(), (with_canonical(measurement),)))
    return results


def in_fixed_order(text: str, span: Span, given: Mapping[str, Span], specimen: str) -> list[Result]:
    """One value that is not believable shows that the order is another, and then none is read."""
    measurements = []
    for analyte, (start, end) in given.items():
        value = next((v for v in numbers_in(text[start:end]) if analytes()[analyte].possible_units(v)), None)
        if value is None:
            return [Result(span, unread=analyte)]
        gas = specimen if specimen in GASES else ""
        measurement = Measurement(analyte, value, written=text[start:end], specimen=gas, span=(start, end))
        measurements.append(with_canonical(measurement))
    return [Result(span, tuple(measurements))]


def on_air(text: str, results: list[Result]) -> Iterator[Result]:
    for result in results:
        for last in (m for m in result.measurements if m.analyte == "saturation" and m.span and not m.baseline):
            if last.span and (air := _patterns().on_air.match(text, last.span[1])):
                span = (air.end() - len(air[0].lstrip(" ,")), air.end())
                yield Result(span, (replace(_no_oxygen(span), time=last.time, order=last.order),))


def _no_oxygen(span: Span) -> Measurement:
    return Measurement("oxygen_flow", 0, canonical=0, written="none (air)", span=span)


def row_of_observations(text: str, pieces: Pieces, results: list[Result]) -> list[Result]:
    """Read the numbers that only their size and place name: "39.3 112 114/68 18 98%"."""
    found: list[Result] = []
    for index, piece in enumerate(pieces):
        if not piece.means("number") or any(r.span[0] <= piece.start < r.span[1] for r in results):
            continue
        vitals = [r for r in results + found if r.analyte and "vital" in r.analyte.traits]
        name = _observation_at(pieces, index, vitals)
        if name and (quantity := quantity_at(text, pieces, index, analytes()[name], ranges=False)):
            span = (quantity.start, quantity.end)
            found.append(Result(span, tuple(quantity.measurements(Measurement(name, span=span)))))
    return found


def _observation_at(pieces: Pieces, index: int, vitals: list[Result]) -> str:
    piece, before = pieces[index], pieces.at(index - 1 - (pieces.at(index - 1).text == ","))
    per_cent = pieces.at(index + 1).text == "%"
    after = pieces.at(index + 1 + per_cent)
    if not (after.means("end", "number", "name", "negator") or after.text == ",") or not numbers_in(piece.text):
        return ""
    value, follows = numbers_in(piece.text)[0], any(r.span[1] == before.end for r in vitals)
    if per_cent:
        return "saturation" if (follows or before.text.lower() == "afebrile") and value >= _LOWEST_SATURATION else ""
    if _patterns().bare_temperature.fullmatch(piece.text):
        return "temperature"
    known = [r.measurements[0].analyte for r in vitals]
    leads = any(r.span[0] == pieces.at(index + 1 + (after.text == ",")).start for r in vitals)
    if not (piece.text.isdigit() and "systolic" in known and (follows or (leads and pieces.at(index - 1).text == ":"))):
        return ""
    # In a row of observations the pulse comes first, and the saturation after the breathing.
    wanted = ["breathing"] if value <= _FASTEST_BREATHING else ["pulse", *["saturation"] * ("breathing" in known)]
    return next((name for name in wanted if name not in known), "")
