"""Assessments that a clinician marked as wrong, de-identified and kept until the site has reviewed them."""

import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from pathlib import Path

from copilot_app.consultation.kept import is_id
from copilot_app.output import wording
from copilot_app.reasoning.assessment import Assessment
from kg_builder.graph.graph import DiagnosticGraph
from kg_builder.reading.types import Mention
from kg_builder.runtime.errors import DxPilotError, InputError
from kg_builder.runtime.paths import home_dir, private_dir, write_atomically
from kg_builder.vocabulary.types import Vocabulary

FORMAT = 1
_RANKED = 5


@dataclass(frozen=True)
class ErrorReport:
    id: str
    reporter: str
    date: str
    comment: str
    patient: str
    text: str
    findings: list[str]
    ranking: list[str]
    urgency: str
    versions: dict[str, str]
    ruled_out: list[str] = field(default_factory=list)  # by the clinician, and so missing from the ranking
    paused: list[str] = field(default_factory=list)


def file_error_report(
    case_id: str, reporter: str, comment: str, assessment: Assessment, graph: DiagnosticGraph
) -> None:
    """Each report is kept, however many there are about one case."""
    from ehr_store.deidentify.scrub import POOLED_AGE, deidentify, identifiers_in
    from ehr_store.settings import record_settings

    case, model, vocabulary = assessment.case, assessment.model, graph.vocabulary
    pooled = (case.patient.age_years or 0) >= 90
    text = "\n".join(case.texts)
    report = ErrorReport(
        id=f"{case_id}-{secrets.token_hex(4)}",
        reporter=reporter,
        date=date.today().isoformat(),
        comment=deidentify(comment.strip(), identifiers_in(text)),
        patient=f"{POOLED_AGE} years, {case.patient.sex or 'sex not given'}"
        if pooled
        else wording.patient_line(case.patient),
        text=deidentify(text, identifiers_in(comment)) if record_settings().keep_notes else "",
        findings=[_as_read(mention, vocabulary) for mention in case.stated.values()],
        ranking=[f"{c.condition.name}, {wording.chance(c.probability)}" for c in assessment.differential[:_RANKED]],
        urgency=wording.URGENCY.get(assessment.triage.urgency or "", ""),
        versions={
            "DxPilot": assessment.versions["dxpilot"],
            "pack": f"{assessment.pack} {assessment.versions['pack']}",
            **({"model": model.name} if model else {}),
        },
        ruled_out=[condition.name for condition in graph.conditions if condition.id in case.ruled_out],
        paused=[_as_read(mention, vocabulary) for mention in case.paused],
    )
    path = _path(report.id)
    private_dir(path.parent)
    try:
        write_atomically(path, json.dumps({"format": FORMAT, **asdict(report)}).encode())
    except OSError as error:
        raise DxPilotError(f"The report was not filed: {error.strerror}. Tell an administrator.") from error


def _as_read(mention: Mention, vocabulary: Vocabulary) -> str:
    """The error may lie in a finding's time or value, so the reviewer sees those too."""
    phrase = wording.finding_phrase(mention.finding, mention.status, vocabulary)
    details = wording.mention_details(replace(mention, duration_days=None))  # "since birth" would give the age
    return f"{phrase} ({details})" if details else phrase


def open_error_reports() -> tuple[list[ErrorReport], list[str]]:
    """Return the reports, the latest first, and why any others could not be read."""
    reports, problems = [], []
    for path in (home_dir() / "reviews").glob("*.json"):
        try:
            content = json.loads(path.read_bytes())
            if content.pop("format") > FORMAT:
                problems.append(f"{path}: a newer DxPilot filed this report. Upgrade to read it.")
            else:
                reports.append(ErrorReport(**content))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            problems.append(f"{path}: this report is damaged. Delete the file.")
    return sorted(reports, key=lambda report: (report.date, report.id), reverse=True), problems


def close_error_report(report_id: str) -> None:
    _path(report_id).unlink(missing_ok=True)


def _path(report_id: str) -> Path:
    if not is_id(report_id):
        raise InputError("There is no such report.")
    return home_dir() / "reviews" / f"{report_id}.json"
