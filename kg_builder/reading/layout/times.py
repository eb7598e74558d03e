"""Put a table's times in order."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise

from kg_builder.reading.layout.words import key, pattern
from kg_builder.reading.rules import rules
from kg_builder.runtime.datafiles import split_list

TIME = r"(?:<<date>>(?:[ ,T]{1,2}<<clock>>)?|<<clock>>(?: <<date>>)?)"
# In a heading, or in a column of times, less is needed.
ANY_TIME = (
    r"(?:(?:<<date>>|<<short_date>>)(?:[ ,T]{1,2}(?:<<clock>>|<<short_clock>>))?"
    r"|<<clock>>(?: <<date>>)?|<<short_clock>>|<<counted_time>>)"
)
_DAY_MINUTES = 24 * 60
_UNIT_DAYS = {"mi": 1 / _DAY_MINUTES, "h": 1 / 24, "d": 1, "w": 7, "mo": 30, "y": 365}
_LEAP_YEAR = datetime(2000, 1, 1)


@cache
def occasions() -> dict[str, int]:
    return {phrase: rank for rank, text in enumerate(rules("layout")["occasions"]) for phrase in split_list(text)}


def oldest_first(times: Sequence[str]) -> list[int]:
    """Return the places of the times, in order of time. Times that cannot be compared stay as they are."""
    places = list(range(len(times)))
    if len(set(times)) < 2:
        return places
    ranks = _worded(times) or _counted(times) or _clocks(times) or _dates(times) or _relative_to_now(times)
    return sorted(places, key=ranks.__getitem__) if ranks else places


def by_clock(times: Sequence[str]) -> list[int]:
    """Like `oldest_first`, for times of day in any order. Those over half a day apart may pass midnight, and stay."""
    places = list(range(len(times)))
    if not all(pattern("<<clock>>|<<short_clock>>").fullmatch(time) for time in times):
        return places
    minutes = [moment.hour * 60 + moment.minute for moment in _parsed(times, day_first=False)]
    close = bool(minutes) and max(minutes) - min(minutes) <= _DAY_MINUTES / 2
    return sorted(places, key=minutes.__getitem__) if close else places


def _worded(times: Sequence[str]) -> list[float]:
    return [occasions()[key(time)] for time in times] if all(key(time) in occasions() for time in times) else []


def _counted(times: Sequence[str]) -> list[float]:
    days = []
    for time in map(key, times):
        if not pattern("<<counted_time>>").fullmatch(time):
            return []
        unit = next(days for start, days in _UNIT_DAYS.items() if time.lstrip("0123456789 ").startswith(start))
        days.append(int(re.sub(r"\D", "", time)[:6]) * unit * (-1 if time.endswith("ago") else 1))
    return days


def _relative_to_now(times: Sequence[str]) -> list[float]:
    """A date stands between "baseline" and "today"."""
    return [occasions().get(key(time), occasions()["previous"]) for time in times]


def _clocks(times: Sequence[str]) -> list[float]:
    """Times of day may pass midnight, so they run in whichever direction makes them closest."""
    if not all(pattern("<<clock>>|<<short_clock>>").fullmatch(time) for time in times):
        return []
    minutes = [moment.hour * 60 + moment.minute for moment in _parsed(times, day_first=False)]
    forwards = sum((later - earlier) % _DAY_MINUTES for earlier, later in pairwise(minutes))
    backwards = sum((earlier - later) % _DAY_MINUTES for earlier, later in pairwise(minutes))
    if minutes in (sorted(minutes), sorted(minutes, reverse=True)) and max(forwards, backwards) < _DAY_MINUTES * 2 / 3:
        return list(minutes)
    return [place if forwards <= backwards else -place for place in range(len(minutes))]


def _dates(times: Sequence[str]) -> list[float]:
    """03/04 may be in March or in April: take the reading in which the dates lie closest."""
    readings = [moments for day_first in (False, True) if (moments := _parsed(times, day_first))]
    seconds = [[(moment - _LEAP_YEAR).total_seconds() for moment in moments] for moments in readings]
    return min(seconds, key=lambda each: sum(abs(one - other) for one, other in pairwise(each)), default=[])


def _parsed(times: Sequence[str], day_first: bool) -> list[datetime]:
    from dateutil.parser import parse

    moments = [_LEAP_YEAR]
    for time in times:
        if not pattern(ANY_TIME).fullmatch(time):
            return []
        written = re.sub(r"(^|(?<=[/.-]\d\d )|(?<=[/.-]\d{4} )|(?<=/\d ))(\d\d)(\d\d)$", r"\2:\3", time)
        # A time without a date is on the day of the one before it.
        day = moments[-1].replace(hour=0, minute=0, second=0)
        try:
            moments.append(parse(written, default=day, dayfirst=day_first and time[4:5] != "-", ignoretz=True))
        except (ValueError, OverflowError):
            return []
    return moments[1:]
