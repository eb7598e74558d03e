"""Precision and recall on the public cases that were set aside. The labels hold ids and offsets, and no text."""

import csv
import hashlib
import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from copilot_app.consultation.replay import counts_for_patient
from eval.intervals import Estimate
from eval.written.cases import DATA
from kg_builder.reading.reader import Reader
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.jsonlines import read_json_lines
from kg_builder.runtime.textfile import read_text
from kg_builder.vocabulary.types import Vocabulary

Statement = tuple[str, str]  # a finding and its status

_FILE_BYTES = 200_000_000


def set_aside_texts(folder: Path) -> dict[str, str]:
    lines = read_json_lines(read_text(folder / "vignettes" / "exam_style.jsonl", _FILE_BYTES))
    rows = csv.DictReader(io.StringIO(read_text(folder / "consultations" / "aci_bench.csv", _FILE_BYTES)))
    return {line["id"]: line["text"] for _, line in lines if line} | {row["encounter_id"]: row["note"] for row in rows}


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def labelled_cases(reader: Reader, folder: Path) -> Iterator[tuple[set[Statement], set[Statement]]]:
    """Yield, for each case, what was labelled and what the reader found."""
    texts, vocabulary = set_aside_texts(folder), reader.vocabulary
    for _, line in read_json_lines(read_text(DATA / "reading_labels.jsonl")):
        if not line or fingerprint(texts.get(line["id"], "")) != line["sha256"]:
            raise InputError(f"{folder}: a case that was set aside is missing there, or has changed.")
        labels = {(found, status) for name, status, *_ in line["findings"] if (found := vocabulary.resolve(name))}
        mentions = reader.read(texts[line["id"]]).mentions
        yield labels, {(m.finding, m.status) for m in mentions if counts_for_patient(m, vocabulary)}


def implied(statements: set[Statement], vocabulary: Vocabulary) -> set[Statement]:
    """A finding that is there implies its parents, and one that is absent denies its children."""
    wider = set(statements)
    for finding, status in statements:
        related = vocabulary.descendants if status == "absent" else vocabulary.ancestors
        wider |= {(other, status) for other in related[finding]}
    return wider


def share_by_case(counts: list[tuple[int, int]]) -> Estimate:
    """Pool each case's hits and total. Findings of one case go together, so whole cases are resampled."""
    cases = np.array(counts)
    draws = cases[np.random.default_rng(0).integers(len(cases), size=(1000, len(cases)))].sum(axis=1)
    low, high = np.percentile(draws[:, 0] / draws[:, 1], [2.5, 97.5])
    hits, total = cases.sum(axis=0)
    return Estimate(float(hits / total), float(low), float(high), int(total))


def score_labelled(reader: Reader, folder: Path) -> dict[str, Estimate]:
    vocabulary, cases = reader.vocabulary, list(labelled_cases(reader, folder))
    right = [(len(found & implied(labels, vocabulary)), len(found)) for labels, found in cases]
    recalled = [(len(labels & implied(found, vocabulary)), len(labels)) for labels, found in cases]
    return {"set-aside cases, precision": share_by_case(right), "set-aside cases, recall": share_by_case(recalled)}
