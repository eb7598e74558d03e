"""From a case to a belief, through the fitted network."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief, Reasoner
from copilot_app.reasoning.evidence import Evidence
from copilot_app.reasoning.ranker.fitted import TABLES, Fitted, load_fitted
from copilot_app.reasoning.ranker.network import Inputs
from copilot_app.reasoning.ranker.paths import PATHS, Paths
from copilot_app.reasoning.ranker.seeds import describe_case, describe_findings
from copilot_app.reasoning.ranker.terms import TERMS, Terms
from copilot_app.reasoning.text_similarity import Query, TextSimilarity
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import Lookup


class Ranker:
    """Ranks the conditions of any graph of the four tiers."""

    def __init__(self, reasoner: Reasoner, text: TextSimilarity, fitted: Fitted | None = None) -> None:
        self.reasoner, self.text, self.graph = reasoner, text, reasoner.graph
        self.fitted = fitted or load_fitted()
        tables = self.fitted.tables if self.fitted.pack == self.graph.pack.name else {}
        lookups = {name: Lookup(tables.get(name), self.graph) for name in TABLES}
        self.paths = Paths(reasoner, lookups)
        self.terms = Terms(reasoner, text, lookups, self.fitted.alignment)

    def inputs(self, case: Case, queries: tuple[Query, Query]) -> Inputs:
        there = self.reasoner.there(case)
        present, (denied, denials) = np.flatnonzero(there), self.reasoner.weigher.denied(case, there)
        return Inputs(
            messages=self.paths.messages(present, denials),
            evidence=describe_findings(case, self.graph, present, denied),
            terms=self.terms.of(case, there, queries),
            traits=self.terms.traits(queries[0]),
            context=describe_case(case, self.graph),
        )

    def believe(self, case: Case) -> Belief:
        if not self.reasoner.weights.learned:
            return self.reasoner.believe(case, self.text.signals(case))
        return self.weigh(case, self.text.queries(case))

    def weigh(self, case: Case, queries: tuple[Query, Query]) -> Belief:
        weigher, there = self.reasoner.weigher, self.reasoner.there(case)
        inputs, networks = self.inputs(case, queries), self.fitted.networks
        by_path, by_term = (
            sum(parts) / len(networks) for parts in zip(*(n.weigh(inputs) for n in networks), strict=True)
        )
        present, denied = np.flatnonzero(there), weigher.denied(case, there)[0]
        leaves, share = weigher.leaves({f for f, m in case.stated.items() if m.status != "absent"}, present)
        terms = _by_name(list(TERMS.values()), by_term.T)
        for name, limit in self.terms.limits(case).items():
            terms[name] = terms.get(name, 0.0) + limit
        return Belief(
            positive=_evidence(leaves, share @ by_path[:, : len(present)]),
            negative=_evidence(tuple(self.graph.findings[row] for row in denied), by_path[:, len(present) :]),
            terms=terms,
            there=there,
            calibration=self.fitted.calibration,
        )


def _by_name(names: Sequence[str], parts: Floats) -> dict[str, Floats]:
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros(parts.shape[1:]))
    for name, part in zip(names, parts, strict=True):
        sums[name] += part
    return dict(sums)


def _evidence(findings: tuple[str, ...], by_path: Floats) -> Evidence:
    return Evidence(findings, by_path.sum(axis=0, dtype=float), _by_name(list(PATHS.values()), by_path))
