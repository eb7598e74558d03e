"""Diagnoses of exclusion, such as non-specific chest pain, give way to anything that is worrying or unexplained.

This is policy, and is not fitted: visits often end in such a diagnosis, but only after a work-up that was normal.
"""

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

TERM = "it is a diagnosis of exclusion"


class Exclusion:
    def __init__(self, graph: DiagnosticGraph) -> None:
        self.graph, self._rules = graph, read_yaml(ASSETS / "reasoning.yaml")["diagnoses_of_exclusion"]
        self._applies = np.array([condition.category == self._rules["category"] for condition in graph.conditions])
        self._alarms = graph.rows(self._rules["alarms"].split())

    def term(self, case: Case, leaves: tuple[str, ...]) -> Floats:
        """`leaves` are the most specific findings that are there."""
        graph, rules = self.graph, self._rules
        today = [
            finding
            for finding in leaves
            if graph.vocabulary[finding].kind in OBSERVED
            and case.stated[finding].time == "current"
            and case.stated[finding].salience in ("complaint", "today")
        ]
        rows = graph.rows(graph.vocabulary.with_ancestors(today))
        against = graph.listed[rows] & (graph.log_ratio[rows] < 0)
        alarms = against | (np.isin(rows, self._alarms)[:, None] & ~graph.described[rows])
        unexplained = graph.log_ratio[graph.rows(today)] < rules["explained_nats"]
        nats = rules["alarm_nats"] * np.minimum(alarms.sum(axis=0), rules["most_counted"])
        nats = nats + rules["unexplained_nats"] * np.minimum(unexplained.sum(axis=0), rules["most_counted"])
        return np.asarray(-nats * self._applies)
