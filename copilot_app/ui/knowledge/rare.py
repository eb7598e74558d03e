"""The rare diseases on the Knowledge page. They come from a published release, and cannot be corrected."""

from collections import Counter
from itertools import groupby
from typing import Any

import numpy as np

from copilot_app.rare.search import diseases_named, terms_named
from kg_builder.rare.graph import band, load_rare_graph

_SHOWN_BY = 100


def rare_screen(shown: str, query: str) -> dict[str, Any]:
    """`shown` is a disease's id, an HPO term or the name of a category. Anything else gives the categories."""
    graph = load_rare_graph()
    values: dict[str, Any] = {
        "citation": graph.citation,
        "total": len(graph.diseases),
        "categories": sorted(Counter(disease.category for disease in graph.diseases).items()),
        "found": diseases_named(query),
        "terms_found": terms_named(query),
    }
    if shown in graph.column:
        features = graph.features(graph.column[shown])
        values["disease"] = graph.diseases[graph.column[shown]]
        values["features"] = [(term, graph.names[term], band(share)) for term, share in features.items()]
    elif shown in graph.names:
        frequency = graph.frequency(shown)
        having = np.argsort(-frequency, kind="stable")[: np.count_nonzero(frequency)]
        values["term"] = {"id": shown, "name": graph.names[shown], "count": len(having)}
        values["parents"] = [(parent, graph.names[parent]) for parent in graph.parents[shown]]
        values["shown_by"] = [(graph.diseases[column], band(frequency[column])) for column in having[:_SHOWN_BY]]
    else:
        members = sorted((d for d in graph.diseases if d.category == shown), key=lambda d: (d.subcategory, d.name))
        values["groups"] = [(name, list(group)) for name, group in groupby(members, key=lambda d: d.subcategory)]
    return values
