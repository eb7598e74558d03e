"""A site's own reference ranges, from `ranges.psv` in its home folder."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from kg_builder.reading.measurements.analytes import Unit, analytes, span_of_numbers
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import home_dir

_ADULTS = (18.0, 130.0)
_COLUMNS = ("analyte", "low", "high", "unit", "age in years", "only")
_GROUPS = frozenset({"male", "female", "pregnant", "venous", "arterial", "T", "I", "DDU"})


@dataclass(frozen=True)
class SiteRange:
    analyte: str
    low: float | None
    high: float | None
    unit: Unit
    ages: tuple[float, ...]
    only: frozenset[str]


def site_ranges() -> tuple[SiteRange, ...]:
    """The file is read once, and again only when it has changed."""
    path = home_dir() / "ranges.psv"
    if not path.exists():
        return ()
    status = path.stat()
    return _read(path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4)
def _read(path: Path, _stamp: object) -> tuple[SiteRange, ...]:
    return tuple(_site_range(place, row) for place, row in read_table(path))


def _site_range(place: str, row: dict[str, str]) -> SiteRange:
    if unknown := [column for column in row if column not in _COLUMNS]:
        raise InputError(f'{place}: "{unknown[0]}" is not a column. The columns are {", ".join(_COLUMNS)}.')
    name, low, high, written, ages, only = (row.get(column, "") for column in _COLUMNS)
    analyte = analytes().get(name)
    if not analyte or not analyte.limits:
        judged = ", ".join(analyte.id for analyte in analytes().values() if analyte.limits)
        raise InputError(f'{place}: "{name}" is not an analyte that has a range. Use one of: {judged}.')
    if not (unit := analyte.unit_at(written)):
        raise InputError(f"{place}: give the unit of {name}: {' or '.join(unit.name for unit in analyte.units)}.")
    if not _GROUPS.issuperset(only.split()):
        raise InputError(f'{place}: "only" takes {", ".join(sorted(_GROUPS))}.')
    lowest, highest, years = _numbers(place, low, high, ages)
    return SiteRange(name, lowest, highest, unit[0], years, frozenset(only.split()))


def _numbers(place: str, low: str, high: str, ages: str) -> tuple[float | None, float | None, tuple[float, float]]:
    try:
        lowest, highest = float(low) if low else None, float(high) if high else None
        youngest, oldest = span_of_numbers(ages) or _ADULTS
    except ValueError:
        raise InputError(f"{place}: low and high must be numbers, and the ages a span such as 0-16.") from None
    ends = [end for end in (lowest, highest) if end is not None]
    if not ends or not all(map(math.isfinite, ends)) or ends != sorted(ends):
        raise InputError(f"{place}: give a low limit, a high limit or both, with the low one below the high one.")
    return lowest, highest, (youngest, oldest)
