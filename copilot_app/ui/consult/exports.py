"""The texts and files that take a case off the page."""

import json

from copilot_app.output.chart_note import chart_note
from copilot_app.rare.phenopacket import as_phenopacket
from copilot_app.ui.consult.session import Session
from copilot_app.writing import KINDS, write

DOCUMENTS = {**{str(kind): title for kind, title in KINDS.items()}, "chart": "Chart note"}


def document_text(session: Session) -> str:
    """Return the text that is chosen under Write up."""
    for kind in KINDS:
        if kind == session.view.document:
            return write(kind, session.assessment, session.copilot)
    return chart_note(session.assessment, session.copilot).text


def exported(session: Session, file_format: str) -> tuple[str, bytes]:
    """Return a file's name, which says nothing of the patient, and its content."""
    if file_format == "phenopacket":
        return "phenopacket.json", json.dumps(as_phenopacket(session.assessment.case), indent=2).encode()
    if file_format == "pdf":
        return "assessment.pdf", chart_note(session.assessment, session.copilot).pdf()
    name = "assessment" if session.view.document == "chart" else session.view.document
    return f"{name}.txt", document_text(session).encode()
