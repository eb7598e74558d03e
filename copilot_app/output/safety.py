"""A case's triage, as JSON and as lines of text."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from copilot_app.output import wording
from copilot_app.safety.types import Alert, RedFlag, Triage
from kg_builder.vocabulary.types import Vocabulary, in_sentence


def triage_json(triage: Triage) -> dict[str, Any]:
    level = triage.level
    return {
        "cannot_miss": [_alert_json(alert) for alert in triage.alerts],
        "excluded": [{"id": e.condition.id, "name": e.condition.name, "by": e.by} for e in triage.excluded],
        "urgency": triage.urgency,
        "urgency_provisional": bool(triage.pending),
        "urgency_level": {"rank": level.rank, "id": level.id, "name": level.name} if level else None,
        "urgency_reasons": [{"source": r.source, "urgency": r.urgency, "text": r.text} for r in triage.reasons],
        "admission_probability": None if triage.admission is None else round(triage.admission, 3),
        "red_flags": [
            {"id": f.id, "name": f.name, "urgency": f.urgency, "findings": list(f.findings), "values": list(f.values)}
            for f in triage.red_flags
        ],
        "first_actions": [asdict(action) for action in triage.first_actions],
        "disposition": asdict(triage.disposition) if triage.disposition else None,
    }


def _alert_json(alert: Alert) -> dict[str, Any]:
    return {
        "id": alert.condition.id,
        "name": alert.condition.name,
        "state": alert.state,
        "why": alert.why,
        "confirmed_by": alert.by or None,
        "exclude_by": alert.exclude_by,
        "not_excluded_by": alert.condition.not_excluded_by,
    }


def triage_sections(triage: Triage, vocabulary: Vocabulary) -> dict[str, list[str]]:
    """Return the lines under each heading, some of them empty."""
    return {
        "Urgency": _urgency(triage, vocabulary) if triage.urgency else [],
        "First actions": [action.text for action in triage.first_actions],
        "Cannot miss": [_alert(alert) for alert in triage.alerts],
        "Excluded": [f"{entry.condition.name}. {entry.by}." for entry in triage.excluded],
    }


def flag_grounds(flag: RedFlag, vocabulary: Vocabulary) -> str:
    """Return what raised a red flag: "potassium 7.2; raised potassium"."""
    return "; ".join(filter(None, [*flag.values, _names(flag.findings, vocabulary)]))


def _names(findings: Iterable[str], vocabulary: Vocabulary) -> str:
    return "; ".join(in_sentence(vocabulary[finding].name) for finding in findings)


def _urgency(triage: Triage, vocabulary: Vocabulary) -> list[str]:
    lines = [f"{wording.URGENCY[triage.urgency or 'routine']}. {triage.reason}"]
    lines += [f"Red flag: {flag.name} ({flag_grounds(flag, vocabulary)})" for flag in triage.red_flags]
    if triage.pending:
        lines.append(f"Provisional until known: {_names(triage.pending, vocabulary)}")
    if triage.disposition:
        lines.append(f"Where: {triage.disposition.where}. When: {in_sentence(triage.disposition.when)}.")
    return [*lines, *filter(None, [admission_line(triage)])]


def admission_line(triage: Triage) -> str:
    """Return the likely need for admission in words, or nothing for a patient who is not going to hospital."""
    if triage.admission is None or triage.urgency not in ("emergency", "urgent"):
        return ""
    return f"Going by complaint, age and vital signs alone, {_in_ten(triage.admission)} such patients are admitted."


def _in_ten(share: float) -> str:
    return "fewer than 1 in 10" if share < 0.08 else f"about {min(round(share * 10), 9)} in 10"


def _alert(alert: Alert) -> str:
    condition = alert.condition
    if alert.state == "confirmed":
        return f"{condition.name}: confirmed, by {in_sentence(alert.by)}."
    not_enough = f" Not enough: {condition.not_excluded_by}" if condition.not_excluded_by else ""
    return f"{condition.name}: not yet excluded. To exclude it: {alert.exclude_by}{not_enough}"
