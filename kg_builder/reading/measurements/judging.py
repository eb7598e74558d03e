"""Judge a measurement for a patient.

The laboratory's flag or the clinician's word comes first, then the laboratory's range, the site's, and our table.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from kg_builder.reading.measurements.analytes import Analyte, Direction, Limit, Unit, analytes
from kg_builder.reading.measurements.site_ranges import SiteRange, site_ranges
from kg_builder.reading.rules import rules
from kg_builder.reading.types import Measurement, Mention, Patient, Span, Status

UNIT_WANTED = "It is left out until its unit is given."

_ADULT = 40.0
_MOST_ABNORMAL = 2.0
_JUST = 1e-6

Findings = tuple[tuple[str, Status], ...]
Row = TypeVar("Row", Limit, SiteRange)


@dataclass(frozen=True)
class Verdict:
    findings: Findings = ()  # what it shows or, if it is normal, what it denies
    abnormality: float = 0.0  # 0 up to the limit of normal, 1 at a grossly abnormal value, 2 at most
    units: tuple[Unit, ...] = ()  # those that it can be in
    in_doubt: bool = False  # its meaning turns on a unit that was not given

    @property
    def abnormal(self) -> bool:
        return any(status == "present" for _, status in self.findings)


def judge(measurement: Measurement, patient: Patient) -> Verdict:
    """A value without a unit is judged in every unit that it can be in, and says what they all agree on."""
    analyte = analytes()[measurement.analyte]
    verdict = _in_every_unit(analyte, measurement, patient)
    return replace(verdict, findings=()) if "partial" in analyte.traits and not verdict.abnormal else verdict


def _in_every_unit(analyte: Analyte, measurement: Measurement, patient: Patient) -> Verdict:
    if measurement.value is None:
        return Verdict(_in_words(measurement.flag, _limits(analyte, measurement, None, patient)))
    units = tuple(units_of(measurement))
    verdicts = [_judge_in(unit, measurement.value, measurement, patient) for unit in units]
    if not verdicts:
        return Verdict()
    shared = tuple(item for item in verdicts[0].findings if all(item in other.findings for other in verdicts))
    in_doubt = any(verdict.abnormal for verdict in verdicts) and not Verdict(shared).abnormal
    return Verdict(() if in_doubt else shared, min(verdict.abnormality for verdict in verdicts), units, in_doubt)


def units_of(measurement: Measurement) -> list[Unit]:
    """Return the units that a value can be in, as far as the value, its range, its flag and the site's ranges tell."""
    analyte, value = analytes()[measurement.analyte], measurement.value
    if value is None:
        return []
    if written := analyte.unit_named(measurement.unit):
        return [written]
    units = analyte.possible_units(value)
    if measurement.canonical is not None:
        return [min(units or analyte.units, key=lambda unit: abs(unit.convert(value) - (measurement.canonical or 0)))]
    return _narrowed(units, measurement, value)


def _narrowed(units: list[Unit], measurement: Measurement, value: float) -> list[Unit]:
    analyte = analytes()[measurement.analyte]
    for end in filter(None, (measurement.low, measurement.high)):
        units = [unit for unit in units if unit in analyte.possible_units(end)] or units
    if len(units) > 1 and measurement.flag in ("high", "low"):
        flagged = set(_in_words(measurement.flag, list(analyte.limits)))
        units = [u for u in units if flagged & set(_judge_in(u, value, measurement, Patient()).findings)] or units
    local = {row.unit for row in site_ranges() if row.analyte == analyte.id} if len(units) > 1 else set()
    return [unit for unit in units if unit in local] or units


def with_canonical(measurement: Measurement) -> Measurement:
    """Fill in the value in the analyte's first unit, unless the unit is in doubt."""
    units = units_of(measurement)
    if len(units) != 1 or measurement.value is None:
        return measurement
    return replace(measurement, canonical=units[0].convert(measurement.value))


def _fitting(rows: Sequence[Row], measurement: Measurement, unit: Unit | None, patient: Patient) -> Iterator[Row]:
    age = _ADULT if patient.age_years is None else patient.age_years
    groups = {patient.sex, measurement.specimen, measurement.assay, unit and unit.name}
    groups |= {"pregnant"} if patient.gestation_weeks else set()
    return (row for row in rows if (not row.ages or row.ages[0] <= age < row.ages[1]) and row.only <= groups)


def _limits(analyte: Analyte, measurement: Measurement, unit: Unit | None, patient: Patient) -> list[Limit]:
    """For each finding, the first row of our table that fits the patient."""
    chosen: dict[str, Limit] = {}
    for limit in _fitting(analyte.limits, measurement, unit, patient):
        grown = limit.per_year * int(patient.age_years or 0)
        chosen.setdefault(limit.finding, replace(limit, values=(limit.values[0] + grown,)) if grown else limit)
    return list(chosen.values())


def _ends(limits: list[Limit]) -> dict[Direction, Limit]:
    """The limits of normal. Those beyond them are degrees: a very fast pulse."""
    ends: dict[Direction, Limit] = {}
    for limit in limits:
        if limit.direction:
            ends.setdefault(limit.direction, limit)
    return ends


def _in_words(flag: str | None, limits: list[Limit]) -> Findings:
    ends = _ends(limits)
    if flag == "normal":
        return tuple((limit.finding, "absent") for limit in ends.values())
    meant = [limit for way, limit in ends.items() if way == flag or (flag == "abnormal" and len(ends) == 1)]
    return tuple((limit.finding, "present") for limit in meant)


def _local_limits(measurement: Measurement, unit: Unit, patient: Patient) -> list[Limit]:
    """Return our limits, with those of normal moved to the laboratory's or the site's."""
    limits = _limits(analytes()[measurement.analyte], measurement, unit, patient)
    low, high = measurement.low, measurement.high
    if low is None and high is None:
        own = [row for row in site_ranges() if row.analyte == measurement.analyte]
        if not (site := next(_fitting(own, measurement, unit, patient), None)):
            return limits
        low, high, unit = site.low, site.high, site.unit
    given = {"low": ("<", low), "high": (">", high)}
    for direction, limit in _ends(limits).items():
        test, end = given[direction]
        if end is not None:
            limits[limits.index(limit)] = replace(limit, test=test, values=(unit.convert(end),))
    return limits


def _judge_in(unit: Unit, given: float, measurement: Measurement, patient: Patient) -> Verdict:
    analyte, limits = analytes()[measurement.analyte], _local_limits(measurement, unit, patient)
    ends, comparator = _ends(limits), measurement.comparator or ""
    value = unit.convert(given) + {"<": -_JUST, ">": _JUST}.get(comparator, 0)
    # "Under 20" shows nothing that is raised, and "over 90" nothing that is low.
    unshown = {"<": "high", ">": "low"}.get(comparator[:1])
    passed = [limit for limit in limits if limit.passed(value) and (not unshown or limit.direction != unshown)]
    beyond = [(way, end) for way, end in ends.items() if end in passed]
    abnormality = max((_abnormality(analyte, value, way, end) for way, end in beyond), default=0.0)
    flag = _credible_flag(measurement, value, ends, abnormality)
    if flag == "normal":
        return Verdict(_in_words(flag, limits))
    if flag and not beyond:
        passed += [end for way, end in ends.items() if way == flag]
    if passed:
        return Verdict(tuple((limit.finding, "present") for limit in passed), abnormality)
    # "Over 300" may well be over a limit of 500.
    open_end = {"<": "low", ">": "high"}.get(comparator[:1])
    return Verdict(tuple((end.finding, "absent") for way, end in ends.items() if way != open_end))


def _credible_flag(measurement: Measurement, value: float, ends: dict[Direction, Limit], abnormality: float) -> str:
    """A flag is believed unless the value lies on the other side of normal, or is gross and called normal."""
    if measurement.flag in (None, "normal"):
        return "normal" if measurement.flag and abnormality < 1 else ""
    if len(ends) == 2:
        side = "high" if value > (ends["low"].values[0] + ends["high"].values[0]) / 2 else "low"
    else:
        side = next(iter(ends), "")
    return side if measurement.flag in (side, "abnormal") else ""


def _abnormality(analyte: Analyte, value: float, direction: Direction, limit: Limit) -> float:
    """Compare on a logarithmic scale, so that a child's limit, or a laboratory's, moves the whole scale with it."""
    if direction not in analyte.gross or limit.values[0] <= 0:
        return 0.0
    adult = [row for row in analyte.limits if row.finding == limit.finding][-1].values[0]
    steps = math.log(max(value, _JUST) / limit.values[0]) / math.log(analyte.gross[direction] / adult)
    return round(min(max(steps, 0.0), _MOST_ABNORMAL), 3)


def reading_key(measurement: Measurement) -> object:
    """The same for the two numbers of one blood pressure, and for the tests of one panel."""
    if measurement.span:
        return measurement.message, measurement.span
    return (measurement.when, measurement.order, measurement.written) if "/" in measurement.written else measurement


def mentions_of(measurements: Sequence[Measurement], patient: Patient) -> list[Mention]:
    """Return what some measurements show. Of the two numbers of a blood pressure, an abnormal one speaks for both."""
    said: dict[tuple[object, str], Mention] = {}
    for measurement in measurements:
        verdict = judge(measurement, patient)
        unit = verdict.units[0].name if len(verdict.units) == 1 else None
        for finding, status in verdict.findings:
            key = (reading_key(measurement), finding)
            if key not in said or (said[key].status, status) == ("absent", "present"):
                said[key] = _mention(finding, status, measurement, unit)
    return list(said.values())


def differences(measurements: Sequence[Measurement]) -> list[Mention]:
    """Return what readings in two positions show: a postural drop, or unequal arms."""
    said: dict[str, Mention] = {}
    today = [m for m in measurements if m.canonical is not None and m.time == "current" and not m.baseline]
    for rule in rules("measure_words")["differences"]:
        first = [m for position in rule["from"] for m in _taken_in(today, rule["analyte"], position)[::-1]]
        second = _taken_in(today, rule["analyte"], rule["to"])
        if not first or not second:
            continue
        falls = [((first[0].canonical or 0) - (m.canonical or 0)) / rule["falls"] for m in second]
        shown = max(falls if rule.get("signed") else map(abs, falls)) >= 1
        if rule["finding"] not in said or (shown and said[rule["finding"]].status == "absent"):
            mention = _mention(rule["finding"], "present" if shown else "absent", second[-1], None)
            span = _both_spans(first[0], second[-1])
            said[rule["finding"]] = replace(mention, span=span, value=None, measurement=None)
    return list(said.values())


def _taken_in(measurements: list[Measurement], analyte: str, position: str) -> list[Measurement]:
    return [m for m in measurements if (m.analyte, m.position) == (analyte, position)]


def _both_spans(one: Measurement, other: Measurement) -> Span | None:
    if not (one.span and other.span) or one.message != other.message:
        return other.span
    return min(one.span[0], other.span[0]), max(one.span[1], other.span[1])


def _mention(finding: str, status: Status, measurement: Measurement, unit: str | None) -> Mention:
    return Mention(
        finding,
        status,
        measurement.subject,
        "past" if measurement.baseline else measurement.time,
        measurement.message,
        measurement.span,
        measurement.value,
        unit,
        correction=measurement.correction,
        measurement=measurement,
    )


def unit_question(measurement: Measurement, verdict: Verdict) -> str:
    name, choices = analytes()[measurement.analyte].name, " or ".join(unit.name for unit in verdict.units)
    return f"{name} {measurement.written}: is that {choices}? {UNIT_WANTED}"
