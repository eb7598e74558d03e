"""The analytes: every vital sign and test that has a value, with its units and its limits."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from kg_builder.reading.rules import rules, table
from kg_builder.reading.types import Measurement
from kg_builder.runtime.datafiles import split_list

Direction = Literal["high", "low"]

_WHOLE_FROM = 15  # a unit whose values start here is written without decimals: glucose 17.2 is in mmol/L
_LONGEST_UNIT = 24
_FORMULAS = {"F": (1 / 1.8, -32 / 1.8), "IFCC": (0.0915, 2.15)}  # a factor and an offset


@dataclass(frozen=True)
class Unit:
    name: str
    factor: float
    offset: float
    lowest: float
    highest: float
    decimal: bool  # any value with decimals in its range is in this unit, and no other value

    def convert(self, value: float) -> float:
        """Return the value in the analyte's first unit."""
        return round(value * self.factor + self.offset, 1 if self.name == "°F" else 6)

    def holds(self, value: float) -> bool:
        return bool(self.highest) and self.lowest <= value <= self.highest


@dataclass(frozen=True)
class Limit:
    finding: str
    test: str
    values: tuple[float, ...]
    per_year: float
    ages: tuple[float, ...]
    only: frozenset[str]

    @property
    def direction(self) -> Direction | None:
        """A band of values, such as a low-grade fever, has none."""
        return None if self.test == "in" else "low" if self.test == "<" else "high"

    def passed(self, value: float) -> bool:
        low = self.values[0]
        return {">": value > low, ">=": value >= low, "<": value < low}.get(self.test, low <= value <= self.values[-1])


@dataclass(frozen=True, eq=False)
class Analyte:
    id: str
    name: str
    units: tuple[Unit, ...]
    limits: tuple[Limit, ...]
    specimen: str
    traits: frozenset[str]
    gross: dict[Direction, float]
    loinc: dict[str, str]  # each code, with the assay or specimen that it implies

    @property
    def findings(self) -> tuple[str, ...]:
        """What "raised" and "low" mean."""
        ends = {limit.direction: limit.finding for limit in reversed(self.limits) if limit.direction}
        return tuple(reversed(ends.values()))

    def unit_at(self, text: str, start: int = 0) -> tuple[Unit, int] | None:
        """Return the unit that is written at a place, and where it ends."""
        window = text[start : start + _LONGEST_UNIT].split("\n")[0]
        places = [index for index, c in enumerate(window) if not c.isspace()]
        squeezed = "".join(window[index].lower()[0] for index in places).replace("µ", "u").replace("μ", "u")
        for spelling, unit in self._spellings:
            if squeezed.startswith(spelling):
                end = start + places[len(spelling) - 1] + 1
                if len(spelling) > 2 or not (spelling[-1].isalpha() and text[end : end + 1].isalpha()):
                    ending = _unit_ending().match(text, end)
                    return unit, ending.end() if ending else end
        return None

    def unit_named(self, name: str | None) -> Unit | None:
        return next((unit for unit in self.units if unit.name == name), None)

    def possible_units(self, value: float, written: Unit | None = None) -> list[Unit]:
        """Return the units that a value can be in. There are none if it is not believable."""
        if written:
            first = self.units[0]
            fits = written.holds(value) or not first.highest or first.holds(written.convert(value))
            return [written] if fits or (value == 0 and "vital" not in self.traits) else []
        units = [unit for unit in self.units if unit.holds(value)]
        units = [unit for unit in units if unit.decimal and value % 1] or [unit for unit in units if not unit.decimal]
        return [unit for unit in units if not (value % 1 and unit.lowest >= _WHOLE_FROM)] or units

    @cached_property
    def _spellings(self) -> list[tuple[str, Unit]]:
        others = rules("units")["spellings"]
        spellings = [
            (spelling, unit)
            for unit in self.units
            for spelling in (unit.name.lower().replace("µ", "u"), *split_list(others.get(unit.name, "")))
        ]
        return sorted(spellings, key=lambda pair: -len(pair[0]))


@cache
def _unit_ending() -> re.Pattern[str]:
    return re.compile(rules("units")["unit_ends"], re.I)


def span_of_numbers(text: str) -> tuple[float, ...]:
    """Read "3.5-5.1", "-40-40" or "7"."""
    return tuple(map(float, re.split(r"(?<=\d)-", text))) if text else ()


def _unit(text: str) -> Unit:
    name, factor, believable, *decimal = text.split()
    lowest, highest = span_of_numbers(believable)
    scale, offset = _FORMULAS.get(factor) or (float(factor), 0.0)
    return Unit(name, scale, offset, lowest, highest, bool(decimal))


def _limit(row: dict[str, str]) -> Limit:
    values, _, per_year = row["value"].removesuffix("y").partition("+")
    ages, only = span_of_numbers(row["age in years"]), frozenset(row["only"].split())
    return Limit(row["finding"], row["is"], span_of_numbers(values), float(per_year or 0), ages, only)


@cache
def analytes() -> dict[str, Analyte]:
    limits = defaultdict(list)
    for row in table("ranges"):
        limits[row["measure"]].append(_limit(row))
    return {
        row["id"]: Analyte(
            row["id"],
            row["name"],
            tuple(map(_unit, split_list(row["units"]))),
            tuple(limits[row["id"]]),
            row["in"],
            frozenset(row["traits"].split()),
            {"low" if end[0] == "<" else "high": float(end[1:]) for end in row["gross"].split()},
            {code: implied for code, _, implied in (item.partition("=") for item in row["loinc"].split())},
        )
        for row in table("measures")
    }


@cache
def measurable_findings() -> frozenset[str]:
    return frozenset(limit.finding for analyte in analytes().values() for limit in analyte.limits)


def shown_as(measurement: Measurement) -> str:
    """Return the analyte under whose name a measurement goes. The 80 of "120/80" is part of a blood pressure."""
    firsts = {second: first for first, second in rules("measure_words")["pairs"].items()}
    return (
        str(firsts.get(measurement.analyte, measurement.analyte)) if "/" in measurement.written else measurement.analyte
    )
