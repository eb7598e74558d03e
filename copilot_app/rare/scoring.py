"""Likelihood ratios for each rare disease against the others, with partial matches through HPO's hierarchy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from copilot_app.rare.phenotypes import Phenotype
from kg_builder.graph.graph import Floats
from kg_builder.rare.graph import RareGraph
from kg_builder.rare.release import ROOT, RULES
from kg_builder.runtime.datafiles import read_yaml


@dataclass(frozen=True)
class Rules:
    """Each is explained in assets/rare/ranking.yaml."""

    step_up: float
    other_form: float
    unexplained: float
    size_power: float
    denied: float
    related: float
    possible: float
    least_unusual: int
    shown_from: float
    clearly_better_from: float
    inborn_codes: Sequence[str]
    hallmark_from: float
    close_fit_from: float
    close_fit_each: float
    far_ahead_by: float
    telling_from: float
    least_unified: int
    form_words: str


@cache
def load_rules() -> Rules:
    return Rules(**read_yaml(RULES / "ranking.yaml"))


@dataclass(frozen=True, eq=False)
class Scores:
    present: tuple[str, ...]  # the most specific of the terms that are there
    absent: tuple[str, ...]  # the most general of those that are denied
    support: Floats  # [present term, disease], natural-log likelihood ratios
    doubt: Floats  # [absent term, disease]

    @property
    def total(self) -> Floats:
        return np.asarray(self.support.sum(axis=0) + self.doubt.sum(axis=0))

    def leaders(self, count: int) -> list[int]:
        return [int(column) for column in np.argsort(-self.total, kind="stable")[:count]]


def score(graph: RareGraph, phenotypes: Iterable[Phenotype]) -> Scores:
    rules = load_rules()
    status = {phenotype.term: phenotype.status for phenotype in phenotypes}
    there = [term for term in status if status[term] != "absent"]
    implied = graph.implied(parent for term in there for parent in graph.parents[term])
    present = tuple(term for term in there if term not in implied)
    denied = [term for term in status if status[term] == "absent" and term not in implied]
    absent = tuple(term for term in denied if graph.implied(graph.parents[term]).isdisjoint(denied))

    # A report names a few features, so one feature says less for a disease that has very many.
    brevity = (graph.size / np.median(graph.size)) ** -rules.size_power
    strength = _independence(graph, present) * [rules.possible if status[t] == "possible" else 1 for t in present]
    support = [np.log(rules.unexplained + _ratio(graph, term) * brevity) for term in present]
    doubt = [np.log1p(-rules.denied * graph.frequency(term)) for term in absent]
    columns = len(graph.diseases)
    return Scores(
        present, absent, np.reshape(support, (-1, columns)) * strength[:, None], np.reshape(doubt, (-1, columns))
    )


def ratios_by_route(graph: RareGraph, term: str) -> dict[str, Floats]:
    """Return the likelihood ratio that a term earns in each disease through itself, and through each term above it."""
    rules = load_rules()
    ratios = {}
    for above, steps in graph.ancestors(term).items():
        ratio = graph.frequency(above) / graph.background(above) * (above != ROOT)
        if steps:
            ratio *= rules.step_up**steps * np.where(graph.listed(above), 1, rules.other_form)
        ratios[above] = ratio
    return ratios


def _ratio(graph: RareGraph, term: str) -> Floats:
    return np.asarray(np.max(list(ratios_by_route(graph, term).values()), axis=0) * ~graph.excludes(term))


def _independence(graph: RareGraph, terms: Sequence[str]) -> Floats:
    """Return what share of its weight each term keeps. Terms that are alike, by Lin's similarity, overlap."""
    above = [graph.ancestors(term).keys() for term in terms]
    information = {term: -np.log(graph.background(term)) for term in graph.implied(terms)}
    overlap = np.zeros(len(terms))
    for i, j in combinations(range(len(terms)), 2):
        shared = max(information[term] for term in above[i] & above[j])
        overlap[[i, j]] += (2 * shared / (information[terms[i]] + information[terms[j]])) ** 2
    return 1 / (1 + load_rules().related * overlap)
