"""The words for an assessment's values, shared by the page and the text reports."""

from datetime import datetime

from kg_builder.reading.types import Mention, Patient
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
    "low": "There is too little to go on for a firm ranking.",
    "out_of_scope": "No condition that DxPilot knows explains these findings. Do not rely on this ranking.",
}
ORIGIN = {"site": "this site's record", "ddxplus": "synthetic DDXPlus patient", "simulated": "simulated, not a patient"}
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
    return {"absent": f"no {name}", "possible": f"possible {name}"}.get(status, name)


def mention_details(mention: Mention) -> str:
    """Return what was said beyond the finding itself, such as "left, 2 days"."""
    details = [
        f"{mention.value:g} {mention.unit or ''}".strip() if mention.value is not None else "",
        {"both": "both sides"}.get(mention.side or "", mention.side or ""),
        period(mention.duration_days) if mention.duration_days else "",
        "past" if mention.time == "past" else "",
        {"family": "in a relative", "other": "in someone else"}.get(mention.subject, ""),
    ]
    return ", ".join(filter(None, details))
