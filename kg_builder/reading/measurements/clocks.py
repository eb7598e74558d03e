"""Put values in the order of their dates or clock times: "At 14:30 BP 82/50. At 12:10 it was 135/80"."""

import re
from collections import defaultdict
from dataclasses import replace

from kg_builder.reading.layout.times import TIME, by_clock, oldest_first
from kg_builder.reading.layout.words import pattern
from kg_builder.reading.note import Note
from kg_builder.reading.types import MEANWHILE, Measurement

_BEFORE_A_TIME = re.compile(r"^(?:at|on|from|@) ?", re.I)
_A_MOMENT = 1e-7  # of order


def order_by_clock(note: Note) -> None:
    """An analyte's values are moved only if each has a date, or each a time of day and no word such as "repeat"."""
    series: dict[str, list[Measurement]] = defaultdict(list)
    for measurement in note.measurements:
        if not measurement.baseline and measurement.subject == "patient":
            series[measurement.analyte].append(measurement)
    moved = {old: new for values in series.values() for old, new in _in_order(values)}
    if moved:
        note.measurements = [moved.get(measurement, measurement) for measurement in note.measurements]
        note.mentions = [
            replace(mention, measurement=moved[mention.measurement]) if mention.measurement in moved else mention
            for mention in note.mentions
        ]


def _in_order(values: list[Measurement]) -> list[tuple[Measurement, Measurement]]:
    if len(values) < 2 or not all(value.when for value in values):
        return []
    times = [_BEFORE_A_TIME.sub("", value.when) for value in values]
    if all(value.order < 0 for value in values) and all(map(pattern(TIME).fullmatch, times)):
        places, latest, step = oldest_first(times), max(value.order for value in values), -_A_MOMENT
    elif not any(value.order for value in values):
        places, latest, step = by_clock(times), 0.0, MEANWHILE / len(values)
    else:
        return []
    if places == sorted(places):
        return []
    newest_first = (values[place] for place in reversed(places))
    return [(value, replace(value, order=latest + step * back)) for back, value in enumerate(newest_first)]
