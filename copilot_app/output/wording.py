"""The words for an assessment's values, shared by the page and the text reports."""

import re
from datetime import datetime

from copilot_app.consultation.case import Case, Series
from kg_builder.reading.measurements.analytes import analytes, shown_as
from kg_builder.reading.types import Measurement, Mention, Patient
from kg_builder.vocabulary.types import Vocabulary, in_sentence

DISCLAIMER = "Decision support for clinicians. Not clinically validated."
URGENCY = {
    "emergency": "Emergency: needs care now",
    "urgent": "Urgent: needs care within a day",
    "routine": "Routine",
    "self_care": "Self-care is likely to be enough",
}
CONFIDENCE = {
    "good": "",
    "low": "The findings so far do not make this ranking firm.",
    "out_of_scope": "No condition that DxPilot knows explains these findings. Do not rely on this ranking.",
}
ORIGIN = {"site": "this site's record", "ddxplus": "synthetic DDXPlus patient", "simulated": "simulated, not a patient"}
_IS_A_CLAUSE = re.compile(r"^(?:cannot|unable|not?|too|looks|feels|has) |^\w+ing too ")
_EARLIER_SHOWN = 2
_PERIODS = ((365.25, "year"), (30.44, "month"), (7, "week"), (1, "day"), (1 / 24, "hour"), (1 / 1440, "minute"))


def chance(probability: float) -> str:
    """Show a probability no more exactly than it is known."""
    if probability >= 0.925:
        return "over 90%"
    if probability < 0.01:
        return "under 1%"
    return "under 5%" if probability < 0.04 else f"about {5 * round(probability * 20)}%"


def period(days: float) -> str:
    length, unit = next(((length, unit) for length, unit in _PERIODS if days >= 1.99 * length), _PERIODS[-1])
    count = max(1, round(days / length))
    return f"{count} {unit}{'s' * (count > 1)}"


def day(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%B %Y}"


def patient_line(patient: Patient) -> str:
    age = (
        "age not given"
        if patient.age_years is None
        else period(int(patient.age_years) * 365.25 if patient.age_years >= 2 else max(patient.age_years * 365.25, 1))
    )
    return f"{age}, {patient.sex or 'sex not given'}".capitalize()


def finding_phrase(finding: str, status: str, vocabulary: Vocabulary) -> str:
    name = in_sentence(vocabulary[finding].name)
    if status == "absent" and _IS_A_CLAUSE.search(name):  # "no cannot open the mouth"
        return f'"{name}" is denied'
    return {"absent": f"no {name}", "possible": f"possible {name}"}.get(status, name)


def value_as_given(measurement: Measurement) -> str:
    """Return "118/105", "<0.04 ng/mL" or "102/60 standing"."""
    unit = measurement.unit or ""
    value = measurement.written + ("" if unit in ("", "%") else " ") + unit
    return " ".join(filter(None, (value, measurement.assay * (measurement.assay == "DDU"), measurement.position)))


def measurement_name(measurement: Measurement) -> str:
    name = analytes()[shown_as(measurement)].name
    name += f" {measurement.assay}" * (len(measurement.assay) == 1)
    return name + " (venous)" * (measurement.specimen == "venous" and "enous" not in name)


def measurement_line(measurement: Measurement) -> str:
    return f"{measurement_name(measurement)} {value_as_given(measurement)}"


def measurement_lines(case: Case) -> list[str]:
    """Return each latest value once, with its history."""
    lines: dict[str, str] = {}
    for series in case.series.values():
        if series.latest and series.latest.value is not None:
            lines.setdefault(measurement_line(series.latest), series_details(series))
    return [line + f" ({details})" * bool(details) for line, details in lines.items()]


def series_details(series: Series) -> str:
    """Return what is known beyond the latest value, such as "rising from 5.6, usually 4.1"."""
    latest, earlier = series.latest, [_dated(measurement) for measurement in series.earlier[-_EARLIER_SHOWN:]]
    lead = {"rising": "rising from", "falling": "falling from"}.get(series.trend or "", "earlier")
    together = latest and latest.position and not series.trend
    worst = series.worst if series.worst not in (latest, *series.earlier[-_EARLIER_SHOWN:]) else None
    details = [
        _reference(latest) if latest else "",
        f"{'and' if together else lead} {' and before that '.join(reversed(earlier))}" if earlier else "",
        f"worst {value_as_given(worst)}" if worst else "",
        f"usually {value_as_given(series.baseline)}" if series.baseline else "",
    ]
    return ", ".join(filter(None, details))


def _dated(measurement: Measurement) -> str:
    return value_as_given(measurement) + f" ({measurement.when})" * bool(measurement.when)


def _reference(measurement: Measurement) -> str:
    low, high = measurement.low, measurement.high
    if low is None or high is None:
        return f"ref >{low:g}" if low is not None else f"ref <{high:g}" if high is not None else ""
    return f"ref {low:g}-{high:g}"


def _value(mention: Mention) -> str:
    if mention.measurement and (mention.value is not None or "+" in mention.measurement.written):
        return in_sentence(measurement_line(mention.measurement))
    return f"{mention.value:g} {mention.unit or ''}".strip() if mention.value is not None else ""


def mention_details(mention: Mention) -> str:
    """Return what was said beyond the finding itself, such as "left, 2 days"."""
    details = [
        _value(mention),
        {"both": "both sides"}.get(mention.side or "", mention.side or ""),
        period(mention.duration_days) if mention.duration_days else "",
        "no longer" if mention.resolved else "past" if mention.time == "past" else "",
        {"family": "in a relative", "other": "in someone else"}.get(mention.subject, ""),
    ]
    return ", ".join(filter(None, details))
