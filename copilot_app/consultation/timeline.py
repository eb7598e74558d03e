"""Put a patient's measurements in order, and say which hold now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from copilot_app.consultation.case import Series
from kg_builder.reading.measurements.judging import Verdict
from kg_builder.reading.types import EARLIER, Measurement

_SATURATION = "saturation"
_AIR = {"oxygen_flow": 0, "fio2": 21}


@dataclass(frozen=True)
class Taken:
    """A measurement, what it means for this patient, and the number of the event that gave it."""

    measurement: Measurement
    verdict: Verdict
    turn: int

    @property
    def badness(self) -> float:
        return self.verdict.abnormal + self.verdict.abnormality


def timeline(taken: Sequence[Taken]) -> tuple[dict[str, Series], set[Measurement]]:
    """Return each analyte's series, and the measurements that hold now."""
    by_analyte = defaultdict(list)
    for each in taken:
        if each.measurement.subject == "patient" and not each.verdict.in_doubt:
            by_analyte[each.measurement.analyte].append(each)
    series, holding = {}, set()
    for analyte, own in by_analyte.items():
        series[analyte], now = _series(own)
        if analyte == _SATURATION and now and _is_on_oxygen(now[-1], taken):
            now = _before_oxygen(own, now)
        holding |= {each.measurement for each in now}
    return series, holding


def _is_on_oxygen(saturation: Taken, taken: Sequence[Taken]) -> bool:
    """Say whether the last word on oxygen, in the message of this saturation, is that some is given."""
    said = [each.measurement for each in taken if each.turn == saturation.turn and each.measurement.analyte in _AIR]
    return bool(said) and said[-1].time == "current" and (said[-1].canonical or 0) > _AIR[said[-1].analyte]


def _before_oxygen(saturations: list[Taken], now: list[Taken]) -> list[Taken]:
    """A saturation that is normal on oxygen does not end a low one."""
    low = [each for each in saturations if each.verdict.abnormal and each.measurement.time == "current"]
    return sorted((each for each in low if not each.measurement.baseline), key=_place_in_time)[-1:] or now


def _place_in_time(taken: Taken) -> tuple[bool, bool, int, float]:
    """What is said to be earlier is so, whichever message tells of it."""
    measurement = taken.measurement
    return measurement.time == "current", measurement.order > EARLIER, taken.turn, measurement.order


def _series(own: list[Taken]) -> tuple[Series, list[Taken]]:
    baseline = next((each for each in reversed(own) if each.measurement.baseline), None)
    ordered = sorted((each for each in own if not each.measurement.baseline), key=_place_in_time)
    numbers = [each for each in ordered if each.measurement.value is not None and each.measurement.time == "current"]
    ordered = [each for each in ordered if not (numbers and _adds_nothing(each, numbers[-1]))]
    today = [each for each in ordered if each.measurement.time == "current"]
    usual = baseline.measurement if baseline else None
    if not today:
        return Series(earlier=tuple(each.measurement for each in ordered), baseline=usual), []
    now = _taken_together(today)
    latest = max(reversed(now), key=lambda each: each.badness)
    before = [each for each in ordered if each not in now]
    trend, course = _movement(before[-1] if before else baseline, latest)
    worst = max(reversed(today), key=lambda each: each.badness)
    earlier = tuple(each.measurement for each in ordered if each is not latest)
    return Series(latest.measurement, earlier, worst.measurement, usual, trend, course), now


def _adds_nothing(taken: Taken, number: Taken) -> bool:
    """A word does not take the place of a number that it agrees with, nor "normal" of one in the same message."""
    measurement = taken.measurement
    if measurement.value is not None:
        return False
    agrees = set(taken.verdict.findings) <= set(number.verdict.findings)
    beside = number.turn == taken.turn and measurement.order <= number.measurement.order
    return agrees or measurement.order < 0 or (beside and not taken.verdict.abnormal)


def _taken_together(today: list[Taken]) -> list[Taken]:
    """Lying and standing, or the left and the right, are one examination, and neither replaces the other."""
    last = today[-1]
    if not last.measurement.position:
        return [last]
    return list({each.measurement.position: each for each in today if each.turn == last.turn}.values())


def _movement(
    before: Taken | None, latest: Taken
) -> tuple[Literal["rising", "falling", "steady"] | None, Literal["worse", "better"] | None]:
    if not before:
        return None, None
    course: Literal["worse", "better"] | None = None
    if latest.badness != before.badness:
        course = "worse" if latest.badness > before.badness else "better"
    old, new = before.measurement.canonical, latest.measurement.canonical
    if old is None or new is None:
        return None, course
    return "steady" if new == old else "rising" if new > old else "falling", course


def abnormality(taken: list[Taken], holding: set[Measurement]) -> dict[str, float]:
    """Say how abnormal each finding is that a current value shows."""
    found: dict[str, float] = {}
    for verdict in (
        each.verdict for each in taken if each.measurement in holding and each.measurement.value is not None
    ):
        for finding in (finding for finding, status in verdict.findings if status == "present"):
            found[finding] = max(found.get(finding, 0.0), verdict.abnormality)
    return found
