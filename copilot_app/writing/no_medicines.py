"""Whether the note says that the patient takes nothing. That is no finding, so only the note's words have it."""

import re

from copilot_app.consultation.case import Case
from copilot_app.writing.prose import rules
from kg_builder.reading.layout.sentences import sentences

_OTHER_SECTIONS = ("family", "assessment")


def no_medicines(case: Case) -> str:
    """Return "none" or "none regularly", or nothing if the note does not say."""
    for clause in (clause for text in reversed(case.texts) for clause in _own_clauses(text)):
        for pattern in rules()["no_drugs"]:
            if found := re.fullmatch(pattern, clause, re.IGNORECASE):
                return "none regularly" if any(found.groups()) else "none"
    return ""


def _own_clauses(text: str) -> list[str]:
    clauses = []
    for sentence in sentences(text):
        words = text[sentence.start : sentence.end]
        if sentence.section in _OTHER_SECTIONS or re.search(rules()["not_own_drugs"], words, re.IGNORECASE):
            continue
        if sentence.section == "drugs":  # "nil", under its heading
            clauses.append(f"medications: {words}")
        clauses += re.split(r"[,;]| and ", words)
    return [" ".join(clause.split()).strip(".-* ") for clause in clauses]
