"""The wider differential: what else was considered for patients like this one, where records say so."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.reasoning.belief import Belief
from ehr_store.records import Record
from ehr_store.store import RecordStore
from kg_builder.graph.graph import DiagnosticGraph, Floats, Indices
from kg_builder.reading.types import Patient

MOST_RECORDS = 4000  # fitting takes the cube of this
LISTED = 0.01  # a condition is in a differential if it is likelier than this
_LEAST_RECORDS = 100
# Chosen by leaving out one of DDXPlus's validation patients at a time.
_LINEAR_RIDGE, _KERNEL_RIDGE, _SHARPNESS, _THRESHOLD = 20.0, 0.05, 1.2, 0.42


@dataclass(frozen=True, eq=False)
class AlsoConsider:
    """Kernel ridge regression from findings, age and sex to membership of the differential."""

    rows: Indices  # of the findings that it uses
    scale: Floats
    examples: Floats  # [record, feature], scaled
    lengths: Floats  # of the examples, squared
    coefficients: Floats  # [record, condition]
    usual: Floats  # the share of differentials that list each condition

    def also_consider(self, graph: DiagnosticGraph, case: Case, belief: Belief) -> tuple[str, ...]:
        """Return the conditions that such a differential would list and the ranking puts under 1%, likeliest first."""
        findings = belief.there.astype(np.float32)
        if not case.complete:
            # The records are whole, so what is still unknown here takes its expected value.
            unknown = ~belief.there
            unknown[graph.rows(case.status)] = False
            rows = self.rows[unknown[self.rows]]
            findings[rows] = graph.frequency[rows] @ belief.probability
        point = np.concatenate([findings[self.rows], _person(case.patient)]) * self.scale
        distances = self.lengths + point @ point - 2 * (self.examples @ point)
        listed = self.usual + np.exp(-distances) @ self.coefficients
        wanted = (listed > _THRESHOLD) & belief.possible & (belief.probability <= LISTED)
        return tuple(graph.conditions[column].id for column in np.argsort(-listed, kind="stable") if wanted[column])


def _person(patient: Patient | Record) -> Floats:
    age = 40.0 if patient.age_years is None else patient.age_years
    sex = {"female": 0.0, "male": 0.3, None: 0.15}[patient.sex]
    return np.array([min(age, 90) / 60, min(age / 18, 1), sex], np.float32)


def learn_also_consider(graph: DiagnosticGraph, records: Sequence[Record]) -> AlsoConsider | None:
    """Learn from records that carry a differential. Too few of them teach nothing."""
    records = [record for record in records if record.differential and record.origin != "simulated"][:MOST_RECORDS]
    if len(records) < _LEAST_RECORDS:
        return None
    vocabulary = graph.vocabulary
    found = np.zeros((len(records), len(graph.findings)), bool)
    listed = np.zeros((len(records), len(graph.conditions)), np.float32)
    for index, record in enumerate(records):
        found[index, graph.rows(vocabulary.with_ancestors(filter(None, map(vocabulary.resolve, record.present))))] = 1
        for condition, probability in record.differential:
            if (column := graph.column.get(graph.pack.aliases.get(condition, condition))) is not None:
                listed[index, column] = probability > LISTED
    rows = np.flatnonzero(found.any(axis=0))
    features, usual = np.hstack([found[:, rows], [_person(record) for record in records]]), listed.mean(axis=0)

    # A linear fit says how much each feature matters, and distances are measured on that scale.
    centred = features - features.mean(axis=0)
    linear = np.linalg.solve(centred.T @ centred + _LINEAR_RIDGE * np.eye(len(centred.T)), centred.T @ (listed - usual))
    scale = np.linalg.norm(linear, axis=1)
    scale = (scale * np.sqrt(_SHARPNESS / max(2 * (centred * scale).var(axis=0).sum(), 1e-9))).astype(np.float32)
    examples = features * scale
    lengths = (examples**2).sum(axis=1)
    kernel = np.exp(2 * (examples @ examples.T) - lengths - lengths[:, None])
    kernel[np.diag_indices_from(kernel)] += _KERNEL_RIDGE
    return AlsoConsider(rows, scale, examples, lengths, np.linalg.solve(kernel, listed - usual), usual)


class AlsoConsiderFromStore:
    """Learns again whenever the records change. It keeps nothing on disk, so a deleted record leaves no trace."""

    def __init__(self, graph: DiagnosticGraph, store: RecordStore) -> None:
        self._graph, self._store = graph, store
        self._learning = threading.Lock()
        self._revision = ""
        self._learned: AlsoConsider | None = None

    def __call__(self) -> AlsoConsider | None:
        with self._learning:
            if (revision := self._store.revision()) != self._revision:
                records = self._store.with_differential(self._graph.pack.record_origins, MOST_RECORDS)
                self._learned, self._revision = learn_also_consider(self._graph, records), revision
            return self._learned
