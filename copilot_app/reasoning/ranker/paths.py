"""The paths along which a finding reaches a condition, and the message that each carries."""

from collections.abc import Mapping

import numpy as np

from copilot_app.reasoning.belief import Reasoner
from copilot_app.reasoning.ranker.seeds import Focus
from kg_builder.graph.graph import Flags, Floats, Indices
from kg_builder.graph.measured import Lookup

# Each path, with the words in which "why?" names it.
PATHS = {
    "listed": "its own findings",
    "described": "its own findings",
    "repeated": "its own findings",
    "strongest": "its own findings",
    "complaint": "its usual complaints",
    "today's complaint": "its usual complaints",
    "explains the complaint": "its usual complaints",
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

    def messages(self, present: Indices, denials: Floats, focus: Focus) -> Floats:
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
        for path, (places, sent) in self._from_focus(present, focus).items():
            messages[list(PATHS).index(path), places] = sent
        messages[list(PATHS).index("denied"), len(present) :] = denials
        return messages

    def _from_focus(self, present: Indices, focus: Focus) -> dict[str, tuple[Indices, Floats]]:
        """Return the paths that only today's findings take. One telling finding says more than several weak ones."""
        graph, today, complaint = self.reasoner.graph, present[focus.today], present[focus.complaint]
        ratio = np.maximum(graph.log_ratio[today], 0) * graph.described[today]
        is_strongest = np.arange(len(today))[:, None] == (ratio.argmax(axis=0) if len(today) else 0)
        usual, information = self.reasoner.presents[complaint], focus.information[focus.complaint, None]
        explained = self.reasoner.explained([graph.findings[row] for row in complaint])
        return {
            "strongest": (focus.today, ratio * is_strongest / 2),
            "today's complaint": (focus.complaint, usual / np.maximum(usual.sum(axis=0), 1)),
            "explains the complaint": (focus.complaint, 3 * explained * information / (information.sum() or 1)),
        }
