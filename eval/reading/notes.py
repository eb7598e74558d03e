"""Precision and recall on real notes. Each was model-labelled twice, before the reader ran.

A label is a finding that is present in the patient, now or in the past. The file holds ids and hashes, and no text.
"""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from copilot_app.consultation.replay import counts_for_patient
from eval.intervals import Estimate
from eval.reading.labelled import fingerprint, share_by_case
from eval.written.cases import DATA
from kg_builder.reading.reader import Reader
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text

Findings = frozenset[str]


@dataclass(frozen=True)
class LabelledNote:
    first: Findings
    second: Findings
    read: Findings
    read_then: Findings  # those of `read` that could have been labelled


# Each measure is the share of one set of findings that is in another, or is implied by it.
_MEASURES: dict[str, Callable[[LabelledNote], tuple[Findings, Findings]]] = {
    "precision, against either pass": lambda note: (note.read, note.first | note.second),
    "precision, against either pass, of findings that could be labelled": lambda note: (
        note.read_then,
        note.first | note.second,
    ),
    "recall, of what both passes gave": lambda note: (note.first & note.second, note.read),
    "precision, against the first pass": lambda note: (note.read, note.first),
    "recall, of the first pass": lambda note: (note.first, note.read),
    "precision, against the second pass": lambda note: (note.read, note.second),
    "recall, of the second pass": lambda note: (note.second, note.read),
    "agreement, the first pass in the second": lambda note: (note.first, note.second),
    "agreement, the second pass in the first": lambda note: (note.second, note.first),
}


def labelled_notes(reader: Reader, folder: Path) -> list[LabelledNote]:
    vocabulary, path = reader.vocabulary, folder / "notes" / "unlabelled.jsonl.gz"
    lines = read_json_lines(gzip.decompress(path.read_bytes()).decode())
    texts = {line["id"]: line["text"] for _, line in lines if line}
    ids = read_text(DATA / "reading_notes_findings.txt").partition("\n")[2].split()
    labelable = frozenset(filter(None, map(vocabulary.resolve, ids)))
    notes = []
    for _, line in read_json_lines(read_text(DATA / "reading_notes.jsonl")):
        if not line or fingerprint(texts.get(line["id"], "")) != line["sha256"]:
            raise InputError(f"{path}: a note that was set aside is missing there, or has changed.")
        first, second = (frozenset(filter(None, map(vocabulary.resolve, labels))) for labels in line["passes"])
        mentions = reader.read(texts[line["id"]]).mentions
        read = frozenset(m.finding for m in mentions if m.status == "present" and counts_for_patient(m, vocabulary))
        notes.append(LabelledNote(first, second, read, read & labelable))
    return notes


def score_notes(reader: Reader, folder: Path) -> dict[str, Estimate]:
    notes, implied = labelled_notes(reader, folder), reader.vocabulary.with_ancestors
    return {
        f"real notes, {name}": share_by_case(
            [(len(some & implied(all_)), len(some)) for some, all_ in map(sets, notes)]
        )
        for name, sets in _MEASURES.items()
    }
