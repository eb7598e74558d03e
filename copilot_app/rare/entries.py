"""What is said of each disease on the list: what matches, what doesn't, and what to look for next."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from copilot_app.rare.scoring import Scores, ratios_by_route
from copilot_app.rare.signatures import load_signatures
from copilot_app.rare.types import Feature, RareDisease
from kg_builder.graph.graph import Floats
from kg_builder.rare.graph import RareGraph, band
from kg_builder.vocabulary.types import in_sentence

_PARTIAL_MATCH = 3.0  # the least likelihood ratio that is worth calling one
_USUAL = 0.3  # Orphanet's "frequent" begins here
_LOOK_FOR = 5


def entries(graph: RareGraph, scores: Scores, columns: Sequence[int]) -> tuple[RareDisease, ...]:
    routes = {term: ratios_by_route(graph, term) for term in scores.present}
    return tuple(entry for column in columns if (entry := _entry(graph, scores, routes, column)).matched)


def _entry(graph: RareGraph, scores: Scores, routes: Mapping[str, Mapping[str, Floats]], column: int) -> RareDisease:
    disease = graph.diseases[column]
    signatures = {term for term, signature in load_signatures().items() if signature.disease == disease.id}
    matched, unmatched = [], []
    for row in np.argsort(-scores.support[:, column], kind="stable"):
        term = scores.present[row]
        ratios = {above: float(ratio[column]) for above, ratio in routes[term].items()}
        route, name = max(ratios, key=ratios.__getitem__), graph.names[term]
        if graph.excludes(term)[column]:
            unmatched.append(Feature(term, name, "argues against it"))
        elif ratios[term]:
            matched.append(Feature(term, name))
        elif term in signatures:
            matched.append(Feature(term, name, "typical of it, although Orphanet does not list it"))
        elif listed := [parent for parent in graph.parents[term] if graph.listed(parent)[column]]:
            matched.append(Feature(term, name, f"in part, as {in_sentence(graph.names[listed[0]])}"))
        elif ratios[route] >= _PARTIAL_MATCH:
            matched.append(Feature(term, name, f"in part, as {in_sentence(graph.names[route])}"))
        else:
            unmatched.append(Feature(term, name, "not listed for it"))
    features = graph.features(column)
    return RareDisease(
        id=disease.id,
        name=disease.name,
        matched=tuple(matched),
        unmatched=(*_denied(graph, scores, column), *unmatched),
        look_for=_look_for(graph, scores, features),
    )


def _denied(graph: RareGraph, scores: Scores, column: int) -> Iterator[Feature]:
    for term in scores.absent:
        if (frequency := graph.frequency(term)[column]) >= _USUAL:
            yield Feature(term, graph.names[term], f"denied, but {band(frequency)} in it")


def _look_for(graph: RareGraph, scores: Scores, features: Mapping[str, float]) -> tuple[Feature, ...]:
    known = graph.implied(scores.present)
    telling = {
        term: frequency * np.log(frequency / graph.background(term))
        for term, frequency in features.items()
        if frequency and term not in known and graph.ancestors(term).keys().isdisjoint(scores.absent)
    }
    best = sorted(telling, key=telling.__getitem__, reverse=True)[:_LOOK_FOR]
    return tuple(Feature(term, graph.names[term]) for term in best)
