"""The learned ranker's networks on the rare graph, which they were never trained on.

The graph is too large for the ranker's dense arrays, so the messages are worked out for one case's terms, by the rules
of `kg_builder.graph.graph`. What the rare graph lacks is left at zero: prevalence, ages, texts and look-alikes.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from copilot_app.rare.scoring import Scores
from copilot_app.reasoning.ranker.fitted import load_fitted
from copilot_app.reasoning.ranker.network import Inputs, weigh
from copilot_app.reasoning.ranker.paths import PATHS
from copilot_app.reasoning.ranker.seeds import CONTEXT, EVIDENCE
from copilot_app.reasoning.ranker.terms import TERMS, TRAITS
from kg_builder.graph.graph import Flags, Floats
from kg_builder.rare.graph import RareGraph
from kg_builder.rare.release import ROOT
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

_USUAL_RARITY, _USUAL_EDGES, _REPORTED = 5.0, 30, 0.5  # as in the ranker's own seeds and terms
_LIKELIEST = 0.9


class LearnedRanker:
    def __init__(self, graph: RareGraph) -> None:
        self.graph, self.networks = graph, load_fitted().networks
        self._rules = read_yaml(ASSETS / "reasoning.yaml")["graph"]
        _, self._subcategory, sizes = np.unique(
            [f"{d.category}/{d.subcategory}" for d in graph.diseases], return_inverse=True, return_counts=True
        )
        self._mean_of_members = ((self._subcategory[:, None] == np.arange(len(sizes))) / sizes).astype(np.float32)
        listed = np.nan_to_num(graph.edge_listed)
        self._all_unreported = np.bincount(graph.edge_disease, np.log1p(-_REPORTED * listed))
        edges = np.log((1 + np.bincount(graph.edge_disease, listed > 0)) / _USUAL_EDGES)
        self._traits = np.array([edges if trait == "edges" else np.ones_like(edges) for trait in TRAITS]).T

    def score(self, case: Scores) -> Floats:
        """Return each disease's score. Only the terms of `case` are used, and not its ratios."""
        by_path, by_term = weigh(self.networks, self._inputs(case.present, case.absent))
        return np.asarray(by_path.sum(axis=(0, 1)) + by_term.sum(axis=1))

    def _inputs(self, stated: Sequence[str], denied: Sequence[str]) -> Inputs:
        graph = self.graph
        there = sorted(graph.implied(stated) - {ROOT}, key=graph.row.__getitem__)
        seeds = [{"implied": term not in stated} for term in there] + [{"denials": np.log(len(denied))} for _ in denied]
        for term, seed in zip([*there, *denied], seeds, strict=True):
            seed |= {"sign": 1, "rarity": (-np.log(self._rate(term)) - _USUAL_RARITY) / 2}
        reported = sum(np.log1p(-_REPORTED * graph.frequency(term) * graph.listed(term)) for term in there)
        terms = np.zeros((len(graph.diseases), len(TERMS)), np.float32)
        terms[:, list(TERMS).index("signs unreported")] = np.minimum(self._all_unreported - reported, 0)
        counts = {"observed": len(stated), "signs": len(stated), "denials": len(denied), "length": 1}
        rarest = max(seed["rarity"] for seed in seeds[: len(there)])
        others = {"emergency": 0, "primary_care": 0, "rarest": rarest, "measured": -0.5}
        return Inputs(
            messages=self._messages(there, denied),
            evidence=np.array([[seed.get(kind, 0) for kind in EVIDENCE] for seed in seeds], np.float32),
            terms=terms,
            traits=self._traits,
            context=np.array([others.get(name, np.log1p(counts.get(name, 0)) - 1) for name in CONTEXT]),
        )

    def _rate(self, term: str) -> float:
        return min(self.graph.background(term), _LIKELIEST)

    def _messages(self, there: Sequence[str], denied: Sequence[str]) -> Floats:
        graph = self.graph
        frequency = self._frequencies(there)
        ratio = {term: np.log(frequency[term] / self._rate(term)) for term in there}
        added = np.array([ratio[term] - ratio.get(graph.parents[term][0], 0) for term in there])
        support, doubt = np.maximum(added, 0), np.minimum(added, 0)
        described = np.array([graph.frequency(term) > 0 for term in there])
        against = np.array([graph.excludes(term) for term in there])
        repeats = self._repeats(there, added)
        by_path = {
            "listed": support * (described & ~repeats),
            "described": described,
            "repeated": support * (described & repeats),
            "borrowed": support * ~described,
            "subcategory": (support @ self._mean_of_members)[:, self._subcategory] * ~against,
            "other form": doubt * ~against,
            "against": doubt * against,
        }
        messages = np.zeros((len(PATHS), len(there) + len(denied), len(graph.diseases)), np.float32)
        for path, values in by_path.items():
            messages[list(PATHS).index(path), : len(there)] = values
        for row, term in enumerate(denied, start=len(there)):
            messages[list(PATHS).index("denied"), row] = np.log1p(-np.minimum(graph.frequency(term), _LIKELIEST))
        return messages

    def _frequencies(self, there: Sequence[str]) -> dict[str, Floats]:
        """A patient has a term through the disease, as another form of a term above it, or as anyone might."""
        graph, rules = self.graph, self._rules
        frequency: dict[str, Floats] = {}
        unaccounted: dict[str, Floats] = defaultdict(lambda: np.zeros(len(graph.diseases), np.float32))
        for term in there:
            parent, own, rate = graph.parents[term][0], graph.frequency(term), self._rate(term)
            inherited = unaccounted[parent] * min(rate / self._rate(parent), 1)
            share = np.where(graph.listed(term), rules["other_forms_of_listed"], rules["other_forms_of_implied"])
            unaccounted[term] = np.where(own > 0, own * share, inherited)
            chance = 1 - (1 - np.where(own > 0, own, inherited)) * (1 - rate)
            frequency[term] = np.where(graph.excludes(term), rate * rules["against"], chance)
        return frequency

    def _repeats(self, there: Sequence[str], added: Floats) -> Flags:
        """Among the forms of one term, mark all the support but the strongest."""
        forms = defaultdict(list)
        for row, term in enumerate(there):
            forms[self.graph.parents[term][0]].append(row)
        weaker = np.zeros(added.shape, dtype=bool)
        for rows in (rows for parent, rows in forms.items() if parent != ROOT):
            weaker[rows] = np.arange(len(rows))[:, None] != added[rows].argmax(axis=0)
        return weaker & (added > 0)
