"""A pack compiled to arrays, with a row for each finding and a column for each condition."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg_builder.packs.load import load_pack, sources
from kg_builder.packs.types import URGENCIES, Condition, Pack
from kg_builder.runtime.compiled import compiled
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS
from kg_builder.vocabulary.load import load_vocabulary
from kg_builder.vocabulary.types import Vocabulary

Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

_CEILING = 0.99
_LONELY = 0.1


@dataclass(frozen=True, eq=False)
class DiagnosticGraph:
    pack: Pack
    vocabulary: Vocabulary
    conditions: tuple[Condition, ...]
    findings: tuple[str, ...]
    column: Mapping[str, int]
    row: Mapping[str, int]
    parent: Indices  # the row of each finding's closest parent, or -1
    frequency: Floats  # P(finding | condition)
    background: Floats  # P(finding) in patients at large
    listed: Flags  # the condition has an edge to this very finding
    described: Flags  # it has an edge to this finding or to one that implies it

    @cached_property
    def log_ratio(self) -> Floats:
        return np.log(self.frequency / self.background[:, None])

    @cached_property
    def used(self) -> Flags:
        """Which findings some condition describes."""
        return np.asarray(self.described.any(axis=1))

    def rows(self, finding_ids: Iterable[str]) -> Indices:
        return np.array(sorted(self.row[finding] for finding in finding_ids), dtype=np.intp)

    def urgency_ranks(self, present: Set[str]) -> Indices:
        """Return each condition's place in `URGENCIES`, in a patient who has these findings. An emergency's is 0."""
        ranks = self._usual_ranks.copy()
        for column in self._may_escalate:
            ranks[column] = URGENCIES.index(self.conditions[column].urgency_with(present))
        return ranks

    @cached_property
    def _may_escalate(self) -> list[int]:
        return [column for column, condition in enumerate(self.conditions) if condition.emergency_if]

    @cached_property
    def _usual_ranks(self) -> Indices:
        return np.array([URGENCIES.index(condition.urgency) for condition in self.conditions], dtype=np.intp)


def load_graph(pack_name: str | None = None) -> DiagnosticGraph:
    pack, vocabulary = load_pack(pack_name), load_vocabulary()
    if not pack.shipped:
        return compile_graph(pack, vocabulary)

    def arrays() -> dict[str, Any]:
        graph = compile_graph(pack, vocabulary)
        return {name: value for name, value in vars(graph).items() if name not in ("pack", "vocabulary", "conditions")}

    kept = compiled(f"graph-{pack.name}", arrays, *sources(pack.name), ASSETS / "reasoning.yaml", Path(__file__))
    return DiagnosticGraph(pack, vocabulary, tuple(pack.conditions.values()), **kept)


def compile_graph(pack: Pack, vocabulary: Vocabulary) -> DiagnosticGraph:
    rules = read_yaml(ASSETS / "reasoning.yaml")["graph"]
    conditions = tuple(pack.conditions.values())
    findings = tuple(vocabulary.findings)
    row = {finding: index for index, finding in enumerate(findings)}
    parents = [[row[parent] for parent in vocabulary[finding].parents] for finding in findings]
    rate = np.array([vocabulary[finding].rate for finding in findings], dtype=np.float32)
    for index, above in enumerate(parents):
        if above:
            rate[index] = min(rate[index], 0.95 * rate[above[0]])

    stated = np.full((len(findings), len(conditions)), np.nan, dtype=np.float32)
    for column, condition in enumerate(conditions):
        for finding, share in _edges(condition, rules).items():
            if finding in row:
                stated[row[finding], column] = share
    listed = ~np.isnan(stated)
    own = np.nan_to_num(stated)

    # Upward: a finding is at least as frequent as the findings that imply it.
    through_children = np.zeros_like(own)
    commonest_child = np.zeros_like(own)
    lifted = own.copy()
    for index in reversed(range(len(findings))):
        lifted[index] = np.where(
            own[index] > 0, np.maximum(own[index], commonest_child[index]), through_children[index]
        )
        if lifted[index].any():
            for parent in parents[index]:
                through_children[parent] = 1 - (1 - through_children[parent]) * (1 - lifted[index])
                commonest_child[parent] = np.maximum(commonest_child[parent], lifted[index])
    described = listed | (lifted > 0)

    if pack.floor is None:
        # The cases of a finding that its listed children don't account for may take any other form of it.
        unaccounted = np.maximum(own - through_children, own * rules["other_forms_of_listed"])
        unaccounted = np.where(listed, unaccounted, lifted * rules["other_forms_of_implied"])
        observed = np.array([vocabulary[finding].kind in ("symptom", "sign") for finding in findings])
        borrowed = _from_look_alikes(lifted, rate, observed, rules["look_alikes"]) * rules["borrowed"]
        background = rate + rules["misread"] * (1 - rate) * observed
        against = listed & (own == 0)
        frequency = _over_background(lifted, borrowed, unaccounted, against, background, parents, rules["against"])
    else:
        frequency = _over_floor(lifted, np.asarray(described.any(axis=1)), rate, parents, pack.floor)
        background = frequency.mean(axis=1)
    return DiagnosticGraph(
        pack=pack,
        vocabulary=vocabulary,
        conditions=conditions,
        findings=findings,
        column={condition.id: index for index, condition in enumerate(conditions)},
        row=row,
        parent=np.array([above[0] if above else -1 for above in parents], dtype=np.intp),
        frequency=frequency,
        background=background,
        listed=listed,
        described=described,
    )


def _edges(condition: Condition, rules: dict[str, Any]) -> dict[str, float]:
    """Return a condition's edges, with those that its other keys imply."""
    implied: dict[str, float] = dict(rules["onset"].get(condition.onset, {}))
    implied |= dict.fromkeys(condition.presents, rules["presenting"])
    implied |= dict.fromkeys(condition.known_as, rules["already_known"])
    edges = implied | {edge.finding: edge.frequency for edge in condition.edges}
    for finding in condition.requires:
        edges[finding] = max(edges.get(finding, 0.0), 0.95 / len(condition.requires))
    return edges


def _from_look_alikes(lifted: Floats, rate: Floats, observed: Flags, count: int) -> Floats:
    """Return how frequent each finding is in the conditions that most resemble each condition.

    No list of findings is complete, and what is left out of one is often in its neighbours' lists.
    """
    rows = np.flatnonzero(observed & lifted.any(axis=1))
    profiles = np.sqrt(lifted[rows]) * -np.log(rate[rows, None])
    profiles /= np.maximum(np.linalg.norm(profiles, axis=0), 1e-9)
    likeness = profiles.T @ profiles
    np.fill_diagonal(likeness, 0)
    cutoff = np.sort(likeness, axis=0)[-min(count, len(likeness))]
    weights = np.where(likeness >= cutoff, likeness**2, 0)
    borrowed = np.zeros_like(lifted)
    # The constant keeps a condition that resembles no other from borrowing much.
    borrowed[rows] = lifted[rows] @ (weights / (weights.sum(axis=0) + _LONELY))
    return borrowed


def _over_background(
    lifted: Floats,
    borrowed: Floats,
    unaccounted: Floats,
    against: Flags,
    rate: Floats,
    parents: list[list[int]],
    against_ratio: float,
) -> Floats:
    """A patient has a finding through the condition, or as anyone might."""
    frequency = np.empty_like(lifted)
    rarer = against.copy()
    for index, above in enumerate(parents):
        caused = lifted[index]
        if above:
            inherited = unaccounted[above[0]] * (rate[index] / rate[above[0]])
            silent = caused == 0
            caused = np.where(silent, inherited, caused)
            unaccounted[index] = np.where(silent, inherited, unaccounted[index])
            rarer[index] |= rarer[above[0]] & silent
        caused = np.where(lifted[index] > 0, caused, np.maximum(caused, borrowed[index]))
        frequency[index] = np.where(rarer[index], rate[index] * against_ratio, 1 - (1 - caused) * (1 - rate[index]))
        if above:
            frequency[index] = np.minimum(frequency[index], frequency[above[0]])
    return np.minimum(frequency, _CEILING)


def _over_floor(lifted: Floats, used: Flags, rate: Floats, parents: list[list[int]], floor: float) -> Floats:
    """Measured frequencies already hold the background. A finding that was never counted adds nothing to its parent."""
    frequency = np.clip(lifted, floor, 1 - floor)
    for index in np.flatnonzero(used):
        if above := parents[index]:
            # A condition that lacks the parent has it at the floor, and then in the same forms as other conditions.
            share = lifted[index].sum() / max(lifted[above[0]].sum(), floor)
            frequency[index] = np.where(lifted[above[0]] > 0, frequency[index], frequency[above[0]] * max(share, floor))
    for index in np.flatnonzero(~used):
        above = parents[index]
        frequency[index] = frequency[above[0]] * (rate[index] / rate[above[0]]) if above else rate[index]
    return frequency
