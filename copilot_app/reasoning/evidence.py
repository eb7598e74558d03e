"""What each finding of a case says for and against each condition."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass, field

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.weights import Weights
from kg_builder.graph.graph import DiagnosticGraph, Flags, Floats, Indices
from kg_builder.reading.types import Mention
from kg_builder.runtime.datafiles import read_table
from kg_builder.runtime.paths import ASSETS

OBSERVED = ("symptom", "sign", "test")


@dataclass(frozen=True, eq=False)
class Evidence:
    findings: tuple[str, ...]
    weights: Floats  # [finding, condition], natural-log likelihood ratios
    paths: Mapping[str, Floats] = field(default_factory=dict)  # the same weights, split by the path that carried them


class Weigher:
    """Findings form chains (pain, chest pain, pleuritic chest pain), and each link counts for what it adds."""

    def __init__(self, graph: DiagnosticGraph, weights: Weights) -> None:
        self.graph, self.weights = graph, weights
        vocabulary = graph.vocabulary
        self._related = {
            graph.row[current]: row["group"]
            for _, row in read_table(ASSETS / "vocabulary" / "related.psv")
            for finding in row["findings"].split()
            if (current := vocabulary.resolve(finding))
        }
        self._floor = graph.pack.floor or 0.02

    def positive(self, case: Case) -> Evidence:
        """Weigh the most specific findings that are there. Each carries its share of the findings that it implies."""
        graph, vocabulary = self.graph, self.graph.vocabulary
        mentions = {finding: mention for finding, mention in case.stated.items() if mention.status != "absent"}
        rows = graph.rows(vocabulary.with_ancestors(mentions))
        position = {row: index for index, row in enumerate(rows.tolist())}

        strength = np.zeros(len(rows))
        for finding, mention in mentions.items():
            own = self._strength(mention)
            for ancestor in vocabulary.ancestors[finding]:
                index = position[graph.row[ancestor]]
                strength[index] = max(strength[index], own * self.weights.second_parent)
            row = graph.row[finding]
            while row >= 0:
                strength[position[row]] = max(strength[position[row]], own)
                row = int(graph.parent[row])

        added = self.added(rows)
        added = np.where((added < 0) & ~self.argues_against(rows), added * self.weights.other_form, added)
        added = added * strength[:, None]
        if self.weights.related != 1:
            added = np.where(self.repeats(added, rows), added * self.weights.related, added)
        leaves, share = self.leaves(mentions.keys(), rows)
        return Evidence(leaves, share @ added)

    def added(self, rows: Indices) -> Floats:
        """Return what each finding adds to the log-likelihood ratio of its closest parent."""
        log_ratio, parents = self.graph.log_ratio, self.graph.parent[rows]
        return np.asarray(log_ratio[rows] - log_ratio[parents] * (parents >= 0)[:, None])

    def argues_against(self, rows: Indices) -> Flags:
        return self.graph.listed[rows] & (self.graph.log_ratio[rows] < 0)

    def leaves(self, stated: Set[str], rows: Indices) -> tuple[tuple[str, ...], Floats]:
        """Return the most specific of the stated findings, and the share that each carries of each of the rows."""
        graph, ancestors = self.graph, self.graph.vocabulary.ancestors
        implied = frozenset().union(*(ancestors[finding] for finding in stated))
        leaves = tuple(sorted(stated - implied, key=graph.row.__getitem__))
        share = np.zeros((len(leaves), len(rows)), np.float32)
        for index, leaf in enumerate(leaves):
            share[index, np.searchsorted(rows, graph.rows((leaf, *ancestors[leaf])))] = 1
        return leaves, share / np.maximum(share.sum(axis=0), 1)

    def _strength(self, mention: Mention) -> float:
        kind, weights = self.graph.vocabulary[mention.finding].kind, self.weights
        strength = float(getattr(weights, kind)) if kind in OBSERVED else weights.history
        if mention.presenting and kind in OBSERVED:
            strength *= weights.presenting
        if mention.time == "past" and kind in OBSERVED:
            strength *= weights.past
        return strength * (weights.possible if mention.status == "possible" else 1.0)

    def repeats(self, added: Floats, rows: Indices) -> Flags:
        """Among forms of one finding, and within a related group, mark all the support but the strongest."""
        groups: dict[object, list[int]] = defaultdict(list)
        for index, (row, parent) in enumerate(zip(rows.tolist(), self.graph.parent[rows].tolist(), strict=True)):
            if row in self._related or parent >= 0:
                groups[self._related.get(row, parent)].append(index)
        weaker = np.zeros(added.shape, dtype=bool)
        for members in groups.values():
            if len(members) > 1:
                weaker[members] = np.arange(len(members))[:, None] != added[members].argmax(axis=0)
        return weaker & (added > 0)

    def denied(self, case: Case, there: Flags) -> tuple[Indices, Floats]:
        """Return the most general findings that are absent, and their log-likelihood ratios."""
        graph, vocabulary = self.graph, self.graph.vocabulary
        if case.complete:
            rows = np.flatnonzero(graph.used & ~there & ((graph.parent < 0) | there[graph.parent]))
        else:
            absent = set(case.absent)
            rows = graph.rows(
                f for f in absent if graph.used[graph.row[f]] and absent.isdisjoint(vocabulary.ancestors[f])
            )
        chance, usual = self.chances(rows, there)
        return rows, np.log1p(-chance) - np.log1p(-usual)[:, None]

    def negative(self, case: Case, there: Flags) -> Evidence:
        """Weigh the findings that are absent. `there` marks what is present or possible."""
        rows, ratios = self.denied(case, there)
        findings, weights = tuple(self.graph.findings[row] for row in rows), ratios * self.weights.absent
        if not case.complete:
            written = np.array([case.stated[finding].message is not None for finding in findings], dtype=bool)
            weights[written] /= 1 + self.weights.routine_negatives * max(int(written.sum()) - 1, 0)
        return Evidence(findings, weights)

    def chances(self, rows: Indices, there: Flags, columns: Indices | slice = slice(None)) -> tuple[Floats, Floats]:
        """Return how likely these findings are, given those that are there: for these conditions, and at large."""
        graph, frequency = self.graph, self.graph.frequency[:, columns]
        given = graph.parent[rows]
        while (climb := (given >= 0) & ~there[given]).any():
            given = np.where(climb, graph.parent[given], given)
        known = given >= 0
        usual = np.clip(graph.background[rows] / np.where(known, graph.background[given], 1), 0, 0.9)
        chance = frequency[rows] / np.where(known[:, None], frequency[given], 1)
        if graph.pack.floor is not None:
            # Where the condition has neither finding, both sit at the floor, and their ratio means nothing.
            described = graph.described[:, columns]
            chance = np.where(described[rows], chance, self._floor)
            chance = np.where(known[:, None] & ~described[given], usual[:, None], chance)
        return np.minimum(chance, 1 - self._floor), usual
