"""The rare graph: organ system, part of that system, disease and HPO term, in sparse arrays."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from kg_builder.graph.graph import Flags, Floats, Indices
from kg_builder.rare.release import ROOT, Annotated, Release, data_folder, kept, read_diseases, read_ontology

_CEILING = 0.99
_BANDS = ((1.0, "always present"), (0.8, "very frequent"), (0.3, "frequent"), (0.05, "occasional"), (1e-9, "very rare"))


class Disease(NamedTuple):
    id: str
    name: str
    category: str  # the organ system of which its terms say most. Orphanet's own classification is not in the release
    subcategory: str


@dataclass(frozen=True, eq=False)
class RareGraph:
    """An edge joins a disease to each term that Orphanet lists for it, and to each term that those imply."""

    version: str  # of HPO
    names: Mapping[str, str]
    parents: Mapping[str, tuple[str, ...]]
    replaced: Mapping[str, str]
    diseases: tuple[Disease, ...]
    starts: Indices  # where each term's edges begin, in the order of `names`
    edge_disease: Indices
    edge_frequency: Floats  # P(term | disease), through the term itself or any form of it
    edge_listed: Floats  # Orphanet's own figure, 0 where the term excludes the disease, and NaN where it is implied

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return tuple(self.names)

    @cached_property
    def row(self) -> Mapping[str, int]:
        return {term: row for row, term in enumerate(self.terms)}

    @cached_property
    def column(self) -> Mapping[str, int]:
        return {disease.id: column for column, disease in enumerate(self.diseases)}

    @cached_property
    def size(self) -> Floats:
        """How many of its listed terms a patient with each disease has, on average."""
        return np.asarray(np.bincount(self.edge_disease, np.nan_to_num(self.edge_listed)), float)

    @property
    def citation(self) -> str:
        return f"Diseases and frequencies from Orphanet (CC BY 4.0); Human Phenotype Ontology, release {self.version}."

    def resolve(self, term: str) -> str | None:
        """Return today's id of a phenotypic abnormality, or None if the release has no such term."""
        return term if term in self.names else self.replaced.get(term)

    def ancestors(self, term: str) -> dict[str, int]:
        """Return the term and all that it implies, the nearest first, each with the number of steps up to it."""
        steps, waiting = {term: 0}, [term]
        for below in waiting:
            for parent in self.parents[below]:
                if parent not in steps:
                    steps[parent] = steps[below] + 1
                    waiting.append(parent)
        return steps

    def implied(self, terms: Iterable[str]) -> set[str]:
        return {above for term in terms for above in self.ancestors(term)}

    def frequency(self, term: str) -> Floats:
        """Return P(term | disease) for every disease."""
        return self._spread(term, self.edge_frequency, 0.0)

    def listed(self, term: str) -> Flags:
        return self._spread(term, self.edge_listed, np.nan) > 0

    def excludes(self, term: str) -> Flags:
        return np.asarray(self._spread(term, self.edge_listed, np.nan) == 0)

    def features(self, column: int) -> dict[str, float]:
        """Return the terms that Orphanet lists for a disease, the most frequent first."""
        edges = np.flatnonzero(self.edge_disease == column)
        edges = edges[~np.isnan(self.edge_listed[edges])]
        edges = edges[np.argsort(-self.edge_listed[edges], kind="stable")]
        rows = np.searchsorted(self.starts, edges, side="right") - 1
        return {self.terms[row]: float(share) for row, share in zip(rows, self.edge_listed[edges], strict=True)}

    def background(self, term: str) -> float:
        """Return the term's mean frequency in the diseases, as if one more of them had it."""
        return float(self.edge_frequency[self._edges(term)].sum() + 1) / len(self.diseases)

    def _edges(self, term: str) -> slice:
        row = self.row[term]
        return slice(self.starts[row], self.starts[row + 1])

    def _spread(self, term: str, values: Floats, elsewhere: float) -> Floats:
        edges = self._edges(term)
        spread = np.full(len(self.diseases), elsewhere, np.float32)
        spread[self.edge_disease[edges]] = values[edges]
        return spread


def band(frequency: float) -> str:
    """Return Orphanet's word for a frequency."""
    return next((word for least, word in _BANDS if frequency >= least), "excluded")


@cache
def load_rare_graph() -> RareGraph:
    def build() -> RareGraph:
        release = read_ontology(data_folder() / "hp.obo")
        return compile_rare_graph(release, read_diseases(data_folder() / "phenotype.hpoa", release))

    return kept("graph", build)


def compile_rare_graph(release: Release, annotated: Sequence[Annotated]) -> RareGraph:
    implied: dict[str, frozenset[str]] = {}
    for term in release.terms.values():
        implied[term.id] = frozenset([term.id]).union(*(implied[parent] for parent in term.parents))
    edges: dict[str, list[tuple[int, float, float]]] = {term: [] for term in release.terms}
    for column, disease in enumerate(annotated):
        for term_id, frequency in _with_implied(disease, implied).items():
            edges[term_id].append((column, frequency, disease.frequencies.get(term_id, np.nan)))
    table = np.array([edge for own in edges.values() for edge in own], np.float32)
    information = {term: float(np.log(len(annotated) / len(own))) for term, own in edges.items() if own}
    return RareGraph(
        version=release.version,
        names={term.id: term.name for term in release.terms.values()},
        parents={term.id: term.parents for term in release.terms.values()},
        replaced=release.replaced,
        diseases=tuple(_classified(disease, release, implied, information) for disease in annotated),
        starts=np.cumsum([0, *map(len, edges.values())]),
        edge_disease=table[:, 0].astype(np.int16),
        edge_frequency=table[:, 1].copy(),
        edge_listed=table[:, 2].copy(),
    )


def _with_implied(disease: Annotated, implied: Mapping[str, frozenset[str]]) -> dict[str, float]:
    """A patient has a term if he or she has any form of it."""
    without: dict[str, float] = defaultdict(lambda: 1.0)
    for term, frequency in disease.frequencies.items():
        for above in implied[term] if frequency else [term]:
            without[above] *= 1 - frequency
    return {term: min(1 - chance, _CEILING) for term, chance in without.items()}


def _classified(
    disease: Annotated, release: Release, implied: Mapping[str, frozenset[str]], information: Mapping[str, float]
) -> Disease:
    weight: dict[str, float] = defaultdict(float)
    for term, frequency in disease.frequencies.items():
        for above in implied[term]:
            weight[above] += frequency * information[term]

    def heaviest_child(parent: str) -> str:
        children = sorted(term for term in weight if parent in release.terms[term].parents)
        return max(children, key=weight.__getitem__, default=parent)

    system = heaviest_child(ROOT)
    return Disease(disease.id, disease.name, release.terms[system].name, release.terms[heaviest_child(system)].name)
