"""The votes that join the graph's own score."""

from collections.abc import Sequence

import numpy as np

from ehr_store.records import SimilarRecord
from kg_builder.graph.graph import DiagnosticGraph, Floats

_SMOOTHING = 0.5


def records_vote(graph: DiagnosticGraph, similar: Sequence[SimilarRecord]) -> Floats:
    """Return a log-likelihood ratio for each condition. Only records of the pack's own origins vote."""
    votes = np.zeros(len(graph.conditions))
    for match in similar:
        condition = graph.pack.aliases.get(match.record.condition or "", match.record.condition or "")
        if (
            match.record.origin != "simulated"
            and match.record.origin in graph.pack.record_origins
            and condition in graph.column
        ):
            votes[graph.column[condition]] += match.similarity
    return np.log1p(votes / _SMOOTHING)
