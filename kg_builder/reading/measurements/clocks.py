"""Put values in the order of their clock times: "At 14:30 BP 82/50. At 12:10 it was 135/80"."""

from collections import defaultdict
from dataclasses import replace

from kg_builder.reading.layout.times import by_clock
from kg_builder.reading.note import Note
from kg_builder.reading.types import MEANWHILE, Measurement


def order_by_clock(note: Note) -> None:
    """An analyte's values are moved only if each has a time of day, and no word such as "repeat" has placed one."""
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
    if len(values) < 2 or any(value.order or not value.when for value in values):
        return []
    places = by_clock([value.when.lower().removeprefix("at").strip(" @") for value in values])
    if places == sorted(places):
        return []
    step = MEANWHILE / len(values)
    return [(values[place], replace(values[place], order=step * back)) for back, place in enumerate(reversed(places))]
