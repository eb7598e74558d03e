"""The `current` and `measurements` of an assessment's JSON: what holds for the patient now."""

from typing import Any

from copilot_app.consultation.case import Case, Series
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.reading.measurements.analytes import analytes
from kg_builder.reading.measurements.judging import units_of
from kg_builder.reading.types import Measurement, Mention, Status
from kg_builder.vocabulary.types import Vocabulary


def current(case: Case, vocabulary: Vocabulary) -> list[dict[str, Any]]:
    """Return each finding that counts, with all that it implies. What has resolved is absent, and the past left out."""
    standing = {f: m for f, m in case.stated.items() if m.resolved or not _is_over(m, vocabulary)}
    status: dict[str, Status] = {f: "absent" if m.resolved else m.status for f, m in standing.items()}
    for strength in ("possible", "present"):
        there = [
            finding for finding, mention in standing.items() if mention.status == strength and not mention.resolved
        ]
        status |= dict.fromkeys(sorted(vocabulary.with_ancestors(there)), strength)
    return [_entry(finding, status[finding], standing.get(finding), case, vocabulary) for finding in status]


def _is_over(mention: Mention, vocabulary: Vocabulary) -> bool:
    return mention.time == "past" and vocabulary[mention.finding].kind in (*OBSERVED, "drug")


def _entry(finding: str, status: Status, mention: Mention | None, case: Case, vocabulary: Vocabulary) -> dict[str, Any]:
    measurement = mention.measurement if mention else None
    series = case.series.get(measurement.analyte, Series()) if measurement else Series()
    shown = series.latest if mention and mention.resolved else measurement
    given = {"value": as_number(mention.value), "unit": mention.unit} if mention and not measurement else {}
    return {
        "id": finding,
        "name": vocabulary[finding].name,
        "status": status,
        **_value(shown) | given,
        "earlier": [_value(earlier) for earlier in series.earlier if earlier != shown],
        "trend": series.trend,
        "resolved": bool(mention and mention.resolved),
        "side": mention.side if mention else None,
        "duration_days": as_number(mention.duration_days) if mention else None,
    }


def measurements(case: Case) -> list[dict[str, Any]]:
    """Return each analyte that was measured, whether or not it shows a finding."""
    return [
        {
            "id": analyte,
            "name": analytes()[analyte].name,
            **_value(series.latest),
            "earlier": [_value(earlier) for earlier in series.earlier],
            "worst": _value(series.worst) if series.worst else None,
            "baseline": _value(series.baseline) if series.baseline else None,
            "trend": series.trend,
        }
        for analyte, series in case.series.items()
    ]


def _value(measurement: Measurement | None) -> dict[str, Any]:
    """A unit that was not written is given where the value can be in no other."""
    if not measurement:
        return dict.fromkeys(("value", "unit", "comparator", "text", "when"))
    units = units_of(measurement)
    return {
        "value": as_number(measurement.value),
        "unit": units[0].name if len(units) == 1 else None,
        "comparator": measurement.comparator,
        "text": measurement.written,
        "when": measurement.when or None,
    }


def as_number(value: float | None) -> float | None:
    """A whole number is given without a decimal point."""
    return None if value is None else int(value) if value == int(value) else round(value, 6)
