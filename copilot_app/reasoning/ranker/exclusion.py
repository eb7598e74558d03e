"""Lesser diagnoses give way: one of exclusion to anything worrying or unexplained, and any to a grave finding.

This is policy, and is not fitted: visits often end in a lesser diagnosis, but only after a work-up that was normal.
"""

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.evidence import OBSERVED
from kg_builder.graph.graph import DiagnosticGraph, Floats
from kg_builder.runtime.datafiles import read_yaml
from kg_builder.runtime.paths import ASSETS

TERM = "it is a diagnosis of exclusion"
GRAVE_TERM = "it leaves a grave finding unexplained"


class Exclusion:
    def __init__(self, graph: DiagnosticGraph) -> None:
        self.graph, rules = graph, read_yaml(ASSETS / "reasoning.yaml")
        self._rules, self._grave = rules["diagnoses_of_exclusion"], rules["grave_findings"]
        self._applies = np.array([condition.category == self._rules["category"] for condition in graph.conditions])
        self._alarms = graph.rows(self._rules["alarms"].split())

    def terms(self, case: Case, leaves: tuple[str, ...]) -> dict[str, Floats]:
        """`leaves` are the most specific findings that are there."""
        graph, rules = self.graph, self._rules
        today = [
            finding
            for finding in leaves
            if case.stated[finding].time == "current" and case.stated[finding].salience in ("complaint", "today")
        ]
        observed = [finding for finding in today if graph.vocabulary[finding].kind in OBSERVED]
        rows = graph.rows(graph.vocabulary.with_ancestors(observed))
        against = graph.listed[rows] & (graph.log_ratio[rows] < 0)
        alarms = against | (np.isin(rows, self._alarms)[:, None] & ~graph.described[rows])
        unexplained = graph.log_ratio[graph.rows(observed)] < rules["explained_nats"]
        nats = rules["alarm_nats"] * np.minimum(alarms.sum(axis=0), rules["most_counted"])
        nats = nats + rules["unexplained_nats"] * np.minimum(unexplained.sum(axis=0), rules["most_counted"])
        implied = graph.vocabulary.with_ancestors(today)
        unlisted = (~graph.described[graph.rows(implied & set(self._grave["findings"].split()))]).sum(axis=0)
        is_lesser = graph.urgency_ranks(implied) > 0
        return {TERM: -nats * self._applies, GRAVE_TERM: -self._grave["nats"] * unlisted * is_lesser}
