"""From a case to a belief, through the fitted network."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import PREVALENCE, Belief, Reasoner
from copilot_app.reasoning.evidence import Evidence
from copilot_app.reasoning.ranker import exclusion
from copilot_app.reasoning.ranker.fitted import TABLES, Fitted, load_fitted, load_site_table
from copilot_app.reasoning.ranker.network import Inputs, weigh
from copilot_app.reasoning.ranker.paths import PATHS, Paths
from copilot_app.reasoning.ranker.seeds import describe_case, describe_findings, find_focus
from copilot_app.reasoning.ranker.terms import INTERCEPT, TERMS, Terms
from copilot_app.reasoning.text_similarity import Query, TextSimilarity
from kg_builder.graph.graph import Floats
from kg_builder.graph.measured import Lookup


class Ranker:
    """Ranks the conditions of any graph of the four tiers. Unless `fitted` is given, a site's own refit counts too."""

    def __init__(self, reasoner: Reasoner, text: TextSimilarity, fitted: Fitted | None = None) -> None:
        self.reasoner, self.text, self.graph = reasoner, text, reasoner.graph
        self.fitted = fitted or load_fitted()
        tables = self.fitted.tables if self.fitted.pack == self.graph.pack.name else {}
        lookups = {name: Lookup(tables.get(name), self.graph) for name in TABLES}
        site = None if fitted else load_site_table(self.graph.pack.name)
        self._site = Lookup(site, self.graph) if site else None
        self._exclusion = exclusion.Exclusion(self.graph)
        self.paths = Paths(reasoner, lookups)
        self.terms = Terms(reasoner, text, lookups, self.fitted.alignment)

    def inputs(self, case: Case, queries: tuple[Query, Query]) -> Inputs:
        there = self.reasoner.there(case)
        present, (denied, denials) = np.flatnonzero(there), self.reasoner.weigher.denied(case, there)
        evidence = describe_findings(case, self.graph, present, denied)
        focus = find_focus(self.graph, present, evidence)
        return Inputs(
            messages=self.paths.messages(present, denials, focus),
            evidence=evidence,
            terms=self.terms.of(case, there, focus, queries),
            traits=self.terms.traits(queries[0]),
            context=describe_case(case, self.graph, focus),
        )

    def believe(self, case: Case) -> Belief:
        if not self.reasoner.weights.learned:
            return self.reasoner.believe(case, self.text.signals(case))
        return self.weigh(case, self.text.queries(case))

    def weigh(self, case: Case, queries: tuple[Query, Query]) -> Belief:
        weigher, there = self.reasoner.weigher, self.reasoner.there(case)
        by_path, by_term = weigh(self.fitted.networks, self.inputs(case, queries))
        present, denied = np.flatnonzero(there), weigher.denied(case, there)[0]
        leaves, share = weigher.leaves({f for f, m in case.stated.items() if m.status != "absent"}, present)
        terms = _by_name(list(TERMS.values()), by_term.T)
        for name, limit in self.terms.limits(case).items():
            terms[name] = terms.get(name, 0.0) + limit
        terms |= self._exclusion.terms(case, leaves)
        positive = _by_name(list(PATHS.values()), share @ by_path[:, : len(present)])
        negative = _by_name(list(PATHS.values()), by_path[:, len(present) :])
        if self._site:
            positive["this site's records"] = share @ self.paths.fitted_weights(self._site, present)
            terms[PREVALENCE] = terms[PREVALENCE] + self._site.row(INTERCEPT)
        return Belief(
            positive=_evidence(leaves, positive),
            negative=_evidence(tuple(self.graph.findings[row] for row in denied), negative),
            terms=terms,
            there=there,
            doubt=self.fitted.calibration.doubt if self.fitted.calibration else 0.0,
            calibration=self.fitted.calibration,
        )


def _by_name(names: Sequence[str], parts: Floats) -> dict[str, Floats]:
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros(parts.shape[1:]))
    for name, part in zip(names, parts, strict=True):
        sums[name] += part
    return dict(sums)


def _evidence(findings: tuple[str, ...], paths: dict[str, Floats]) -> Evidence:
    return Evidence(findings, np.sum(list(paths.values()), axis=0), paths)
