"""The written cases that the ranker is fitted on."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from eval.written.cases import DATA, read_cases, set_aside_ids
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.errors import InputError

# Cases in the proportions of real visits; the dangerous causes of each complaint beside its usual ones; and long notes.
INVENTED = ("invented", "contrasting", "dictated")

_STUDY_FILES = {
    "notes/study.jsonl": "notes",
    "notes/study_names_its_diagnosis.jsonl": "named notes",
    "vignettes/tune.jsonl": "vignettes",
    "vignettes/exam_study.jsonl": "exams",
}


@dataclass(frozen=True)
class LabelledCase:
    id: str
    source: str  # the set that it belongs to. "named notes" give their diagnosis away
    text: str
    diagnosis: str = ""
    icd10: str = ""
    accepted: tuple[str, ...] = ()  # the conditions that count as the diagnosis, where the label lists them
    setting: str = ""
    urgency: str = ""


def invented_cases() -> list[LabelledCase]:
    """Return the model-written cases of invented patients."""
    return [
        LabelledCase(f"{source}-{number}", source, accepted=(), **row)
        for source in INVENTED
        for number, (_, row) in enumerate(read_table(DATA / "training" / f"{source}_cases.psv"), start=1)
    ]


def labelled_notes(data: Path) -> list[LabelledCase]:
    """Return the real notes for which the project keeps model-made labels, each cut before its assessment."""
    path = data / "notes" / "unlabelled.jsonl.gz"
    if not path.is_file():
        raise InputError(f"{path}: no such file. Give the folder that holds notes/, vignettes/ and visits/.")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        whole = {note["id"]: note["text"] for note in map(json.loads, lines)}
    cases = []
    for place, row in read_table(DATA / "training" / "note_labels.psv"):
        text = whole.get(row["id"], "")[int(row["start"]) : int(row["end"])]
        if not hashlib.sha256(text.encode()).hexdigest().startswith(row["sha256"]):
            raise InputError(f"{path}: {row['id']} is not the note that was labelled ({place}).")
        source = "named notes" if row["named"] == "yes" else "notes"
        labels = {key: row[key] for key in ("diagnosis", "icd10", "setting", "urgency")}
        cases.append(LabelledCase(row["id"], source, text, accepted=tuple(row["accepted"].split()), **labels))
    return cases


def study_cases(data: Path) -> list[LabelledCase]:
    """Return the public cases that are free to study: real notes, vignettes and exam cases."""
    kept_back = set_aside_ids()
    cases = [
        LabelledCase(
            case.id,
            source,
            case.text,
            case.diagnosis,
            accepted=tuple(case.fields.get("accepted", ())),
            urgency=case.fields.get("urgency", ""),
        )
        for file, source in _STUDY_FILES.items()
        for case in read_cases(data / file)
        if case.id not in kept_back
    ]
    return labelled_notes(data) + cases
