"""The paths along which a finding reaches a condition, and the message that each carries."""

from collections.abc import Mapping

import numpy as np

from copilot_app.reasoning.belief import Reasoner
from kg_builder.graph.graph import Flags, Floats, Indices
from kg_builder.graph.measured import Lookup

# Each path, with the words in which "why?" names it.
PATHS = {
    "listed": "its own findings",
    "described": "its own findings",
    "repeated": "its own findings",
    "complaint": "its usual complaints",
    "known": "a known diagnosis",
    "cause": "a condition that can cause it",
    "borrowed": "similar conditions",
    "subcategory": "its subcategory",
    "other form": "another form of the finding",
    "against": "findings against it",
    "visits": "real visits",
    "cases": "training cases",
    "denied": "its own findings",
}


class Paths:
    def __init__(self, reasoner: Reasoner, fitted: Mapping[str, Lookup]) -> None:
        """`fitted` holds, for "visits" and "cases", what they add to the written weight of each finding."""
        self.reasoner, self.fitted = reasoner, fitted
        graph = reasoner.graph
        self._known = reasoner.marks("known_as")
        self._cause = np.zeros_like(self._known)
        self._reviewed = np.zeros_like(self._known)
        for column, condition in enumerate(graph.conditions):
            for cause in graph.column.keys() & condition.caused_by:
                self._cause[graph.rows(graph.pack.conditions[cause].known_as), column] = True
            for effect in graph.column.keys() & condition.complications:
                self._cause[graph.rows(condition.known_as), graph.column[effect]] = True
            for edge in condition.edges:
                if edge.origin.kind == "reviewed" and edge.finding in graph.row:
                    self._reviewed[graph.row[edge.finding], column] = True
        places = [f"{condition.category}/{condition.subcategory}" for condition in graph.conditions]
        _, self._subcategory, sizes = np.unique(places, return_inverse=True, return_counts=True)
        members = self._subcategory[:, None] == np.arange(len(sizes))
        self._mean_of_members = (members / sizes).astype(np.float32)

    def fitted_weights(self, lookup: Lookup, rows: Indices) -> Floats:
        """What a site has corrected stands as the site gave it, and no fitted figure overturns an edge against."""
        fixed = self._reviewed[rows] | self.reasoner.weigher.argues_against(rows)
        return lookup.rows(self.reasoner.graph.findings[row] for row in rows) * ~fixed

    def messages(self, present: Indices, denials: Floats) -> Floats:
        """Return [path, finding, condition], for the findings that are present and then for those that are denied."""
        graph, weigher = self.reasoner.graph, self.reasoner.weigher
        added = weigher.added(present)
        support, doubt = np.maximum(added, 0), np.minimum(added, 0)
        described, repeats = graph.described[present], weigher.repeats(added, present)
        against = weigher.argues_against(present)
        by_path: dict[str, Floats | Flags] = {
            "listed": support * (described & ~repeats),
            "described": described & ~against,
            "repeated": support * (described & repeats),
            "complaint": self.reasoner.presents[present],
            "known": self._known[present],
            "cause": self._cause[present],
            "borrowed": support * ~described,
            "subcategory": (support @ self._mean_of_members)[:, self._subcategory] * ~against,
            "other form": doubt * ~against,
            "against": doubt * against,
            **{name: self.fitted_weights(lookup, present) for name, lookup in self.fitted.items()},
        }
        messages = np.zeros((len(PATHS), len(present) + len(denials), len(graph.conditions)), np.float32)
        for index, path in enumerate(PATHS):
            if path in by_path:
                messages[index, : len(present)] = by_path[path]
        messages[list(PATHS).index("denied"), len(present) :] = denials
        return messages
