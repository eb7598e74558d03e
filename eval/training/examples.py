"""Cases as the product reads them. Readings of public and invented text are kept until the reader changes."""

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import copilot_app.consultation
from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Said
from copilot_app.consultation.replay import build_case
from copilot_app.reasoning.affirmed import affirmed, stems
from copilot_app.reasoning.text_similarity import Query, TextSimilarity
from eval.training.cases import LabelledCase
from eval.training.labels import Labeller
from kg_builder.graph.graph import DiagnosticGraph, Indices
from kg_builder.reading.matching.nearest import cached_vectors
from kg_builder.reading.rules import SOURCES
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.errors import DxPilotError
from kg_builder.vocabulary.types import Vocabulary

FOLDS = 5

_REPLAY = Path(copilot_app.consultation.__file__).parent


@dataclass(frozen=True, eq=False)
class Example:
    label: LabelledCase
    case: Case
    queries: tuple[Query, Query]
    truth: Indices  # the columns to fit towards; none if the pack lacks the diagnosis
    right: Indices  # the columns that are scored as right

    @property
    def fold(self) -> int:
        """Cases with the same ending stay together, since the public sets repeat some of each other's."""
        return zlib.crc32(self.label.text[-60:].encode()) % FOLDS


def read_texts(name: str, texts: Sequence[str], vocabulary: Vocabulary) -> list[Case]:
    def read() -> list[Case]:
        return [build_case(Consultation((Said(text),)), vocabulary) for text in texts]

    digest = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:8]
    return compiled(f"training-{name}-{digest}", read, *SOURCES, _REPLAY)


def read_examples(name: str, labels: Sequence[LabelledCase], text: TextSimilarity) -> list[Example]:
    graph, embedder = text.graph, text.prepare()
    if embedder is None:
        raise DxPilotError("Training needs the embedding model. Run `dxpilot models fetch`.")
    cases = read_texts(name, [label.text for label in labels], graph.vocabulary)
    wordings = [affirmed(case, graph.vocabulary, opening) for case in cases for opening in (False, True)]
    vectors = cached_vectors(embedder, f"training-{name}", wordings)
    queries = [Query(tuple(dict.fromkeys(stems(w))), v if w else None) for w, v in zip(wordings, vectors, strict=True)]
    labeller, examples = Labeller(graph.pack), []
    for label, case, whole, opening in zip(labels, cases, queries[::2], queries[1::2], strict=True):
        truth = labeller.conditions(label)
        right = labeller.in_category(label.icd10) if label.source.endswith("visits") else truth
        examples.append(Example(label, case, (whole, opening), columns(graph, truth), columns(graph, right)))
    return examples


def columns(graph: DiagnosticGraph, ids: frozenset[str]) -> Indices:
    return np.array(sorted(graph.column[id_] for id_ in ids), dtype=np.intp)


def with_setting(example: Example) -> Example:
    """Return the example as if the clinician had said where the patient is seen."""
    if example.label.setting not in ("emergency", "primary_care"):
        return example
    return replace(example, case=replace(example.case, setting=example.label.setting))  # type: ignore[arg-type]
