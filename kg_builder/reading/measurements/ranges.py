"""Judge a value against the range for the patient's age and sex."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from kg_builder.reading.rules import rules, table
from kg_builder.reading.types import Patient, Status
from kg_builder.runtime.datafiles import split_list

_ADULT = 40.0
_WHOLE_FROM = 15

Verdict = tuple[tuple[str, Status], ...]


@dataclass(frozen=True)
class Unit:
    name: str
    factor: str
    lowest: float
    highest: float
    spellings: tuple[str, ...]
    decimal: bool  # only a value with decimals is taken to be in it

    def convert(self, value: float) -> float:
        if self.factor == "F":
            return round((value - 32) / 1.8, 1)
        return value * 0.0915 + 2.15 if self.factor == "IFCC" else value * float(self.factor)


@dataclass(frozen=True)
class Limit:
    finding: str
    test: str
    values: tuple[float, ...]
    ages: tuple[float, ...]
    sex: str

    def passed(self, value: float) -> bool:
        low = self.values[0]
        return {">": value > low, ">=": value >= low, "<": value < low}.get(self.test, low <= value <= self.values[-1])


@dataclass(frozen=True)
class Measure:
    id: str
    name: str
    units: tuple[Unit, ...]
    limits: tuple[Limit, ...]
    fluid: str

    def unit_of(self, text: str) -> tuple[Unit, int] | None:
        """Return the unit that a text starts with, and the number of characters that it takes."""
        places = [index for index, c in enumerate(text) if not c.isspace()]
        squeezed = "".join(text[index].lower()[0] for index in places).replace("µ", "u").replace("μ", "u")
        for spelling, unit in sorted(((s, u) for u in self.units for s in u.spellings), key=lambda pair: -len(pair[0])):
            if squeezed.startswith(spelling):
                end = places[len(spelling) - 1] + 1
                if len(spelling) > 2 or not (spelling[-1].isalpha() and text[end : end + 1].isalpha()):
                    return unit, end
        return None

    def judge(self, value: float, unit: Unit, patient: Patient) -> Verdict:
        """Return the findings that a value shows or, if it is normal, those that it denies."""
        limits = self._for(patient)
        passed = [limit.finding for limit in limits if limit.passed(unit.convert(value))]
        if passed:
            return tuple((finding, "present") for finding in passed)
        return self.in_words("normal", patient)

    def in_words(self, word: str, patient: Patient) -> Verdict:
        """Return what "high", "low" or "normal" says."""
        ends: dict[str, str] = {}
        for limit in self._for(patient):
            if limit.test != "in":
                ends.setdefault("low" if limit.test == "<" else "high", limit.finding)
        if word == "normal":
            return tuple((finding, "absent") for finding in ends.values())
        return ((ends[word], "present"),) if word in ends else ()

    def _for(self, patient: Patient) -> list[Limit]:
        age = _ADULT if patient.age_years is None else patient.age_years
        chosen: dict[str, Limit] = {}
        for limit in self.limits:
            if (not limit.ages or limit.ages[0] <= age < limit.ages[1]) and limit.sex in ("", patient.sex):
                chosen.setdefault(limit.finding, limit)
        return list(chosen.values())


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(float(part) for part in text.split("-") if part)


@cache
def measures() -> dict[str, Measure]:
    limits = defaultdict(list)
    for row in table("ranges"):
        limit = Limit(row["finding"], row["is"], _numbers(row["value"]), _numbers(row["age in years"]), row["sex"])
        limits[row["measure"]].append(limit)
    found = {}
    for row in table("measures"):
        units = []
        for name, factor, believable, *decimal in (text.split() for text in split_list(row["units"])):
            spellings = (name.lower().replace("µ", "u"), *split_list(rules("units")["spellings"].get(name, "")))
            lowest, highest = _numbers(believable)
            units.append(Unit(name, factor, lowest, highest, spellings, bool(decimal)))
        found[row["id"]] = Measure(row["id"], row["name"], tuple(units), tuple(limits[row["id"]]), row["in"])
    return found


def values_of(written: str) -> list[float]:
    """Return what a number can mean. "12,500" has a thousands mark, and "12,5" a decimal comma."""
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", written):
        return [float(written.replace(",", ""))]
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3}){2,}|[1-9]\d{0,2}\.\d00", written):
        return [float(written.replace(".", ""))] + ([float(written)] if written.count(".") == 1 else [])
    match = re.match(r"\d{1,9}(?:[.,]\d{1,6})?", written)
    return [float(match[0].replace(",", "."))] if match else []


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    value: float | None = None
    unit: str | None = None
    notice: str = ""


def judge(measure: Measure, values: list[float], unit: Unit | None, patient: Patient) -> Result | None:
    """Judge a value in its unit or, without one, in each unit that it could be in. None if it is not believable."""
    units = [unit] if unit else list(measure.units)
    readings = [(value, u) for value in values for u in units if u.lowest <= value <= u.highest and u.highest]
    if not unit:
        readings = [(v, u) for v, u in readings if u.decimal and v % 1] or [
            (v, u) for v, u in readings if not u.decimal
        ]
    # Units whose values are large are written without decimals: glucose 17.2 is in mmol/L.
    readings = [(value, u) for value, u in readings if not (value % 1 and u.lowest >= _WHOLE_FROM)] or readings
    if not readings and unit and values and (len(measure.units) > 1 or not unit.highest) and unit.factor not in ("F",):
        readings = [(values[-1], unit)] if measure.id != "temperature" else []
    if not readings:
        return None
    verdicts = [measure.judge(value, u, patient) for value, u in readings]
    shared = tuple(item for item in verdicts[0] if all(item in verdict for verdict in verdicts))
    value, first = readings[0]
    if not shared and any(verdicts):
        choices = " or ".join(dict.fromkeys(u.name for _, u in readings))
        return Result(
            (), notice=f"{measure.name} {value:g}: is that {choices}? It is left out until its unit is given."
        )
    return Result(shared, value, first.name if len(readings) == 1 else None)
