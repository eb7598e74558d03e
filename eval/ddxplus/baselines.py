"""The baselines that need no language model."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.copilot import Copilot
from copilot_app.model.explanation.briefing import describe_patient
from ehr_store.records import Record, SimilarRecord
from eval.ddxplus.protocols import Verdict
from kg_builder.graph.graph import Floats
from kg_builder.runtime.embedding import load_embedder
from kg_builder.vocabulary.types import Vocabulary

_NEIGHBOURS = 10


@dataclass(frozen=True, eq=False)
class TextIndex:
    """Plain vector search: each record is one embedded text, and no graph or reader is involved."""

    records: Sequence[Record]
    vectors: Floats

    def nearest(self, text: str) -> list[SimilarRecord]:
        likeness = self.vectors @ embed(text)
        best = np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]
        return [SimilarRecord(self.records[index], float(likeness[index]), ()) for index in best]


def embed(text: str) -> Floats:
    embedder = load_embedder()
    assert embedder is not None
    return np.asarray(embedder.embed([text])[0])


def case_text(case: Case, vocabulary: Vocabulary) -> str:
    """Return the text as it was given, or for a coded case the names of what the patient has."""
    return "\n".join(case.texts or describe_patient(case, vocabulary, whole=True)[:2])


def majority(similar: Iterable[SimilarRecord]) -> Verdict:
    votes: Counter[str] = Counter()
    for rank, match in enumerate(similar, start=1):
        votes[match.record.condition or ""] += match.similarity / rank  # type: ignore[assignment]
    return Verdict(tuple(condition for condition, _ in votes.most_common()))


def without_model(copilot: Copilot, case: Case, index: TextIndex | None) -> dict[str, Verdict]:
    """Rank the same case by each part alone."""
    belief = copilot.reasoner.believe(case)
    order = np.argsort(-belief.score, kind="stable")[:_NEIGHBOURS]
    graph_only = Verdict(tuple(copilot.graph.conditions[c].id for c in order), float(belief.probability[order[0]]))
    found = {"graph only": graph_only, "records only": majority(copilot.similar_records(case))}
    if index:
        found["vector search, no model"] = majority(index.nearest(case_text(case, copilot.vocabulary)))
    return found
