"""Refit the ranking to a site's own records, and keep the result only if it helps on patients that it has not seen."""

import zlib
from dataclasses import dataclass
from itertools import islice

import numpy as np

from copilot_app.consultation.case import Case
from copilot_app.consultation.events import Consultation, Recorded
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from copilot_app.reasoning.ranker.fitted import load_fitted, site_path
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.reasoning.ranker.terms import INTERCEPT
from ehr_store.records import Record
from eval.intervals import Estimate, mean, proportion
from eval.training.examples import FOLDS
from eval.training.regression import design, fit_residual, listwise, marked
from kg_builder.graph.measured import Table, save_arrays
from kg_builder.reading.types import Mention, Patient
from kg_builder.runtime.errors import InputError
from kg_builder.runtime.paths import private_dir
from kg_builder.vocabulary.types import Vocabulary

LEAST_RECORDS = 100
_LEAST_WITH_FINDING = 5  # so that no weight rests on one patient
_SHRINKAGE = 3.0
_LEAST_WEIGHT = 0.03
_LOWEST_SCORE = -30.0
_LEAST_GAIN_NATS = 0.001


@dataclass(frozen=True)
class Refit:
    figures: dict[str, Estimate]
    kept: bool


def refit(copilot: Copilot, limit: int) -> Refit:
    """Save the refit if it raises the probability of the diagnosis by more than chance would. Else remove any."""
    graph = copilot.graph
    if not copilot.reasoner.weights.learned:
        raise InputError(f"The {graph.pack.name} pack is scored by its own factors, so there is no ranker to refit.")
    usable = (r for r in copilot.store.records(["site"]) if r.condition in graph.column and r.present)
    records = list(islice(usable, limit))
    if len(records) < LEAST_RECORDS:
        raise InputError(
            f"Only {len(records)} records have findings and a diagnosis in the pack. Import {LEAST_RECORDS}."
        )
    shipped = Ranker(copilot.reasoner, copilot.text_similarity, load_fitted())
    cases = [_case(record, graph.vocabulary) for record in records]
    before = np.array([np.maximum(shipped.believe(case).score, _LOWEST_SCORE) for case in cases], np.float32)
    truth = marked([np.array([graph.column[record.condition or ""]]) for record in records], len(graph.conditions))
    rows = [{INTERCEPT: 1.0} | {f: 1.0 for f, status in case.status.items() if status != "absent"} for case in cases]
    keys, features = design(rows, _LEAST_WITH_FINDING)

    def fit(kept: np.ndarray) -> np.ndarray:
        return fit_residual(features[kept], before[kept], truth[kept], np.ones(kept.sum()), _SHRINKAGE, epochs=10)

    folds, after = np.array([zlib.crc32(record.patient_key.encode()) % FOLDS for record in records]), before.copy()
    if len(set(folds)) < FOLDS:
        raise InputError("The records are of too few patients to test a refit on patients that it has not seen.")
    for fold in range(FOLDS):
        after[folds == fold] += features[folds == fold] @ fit(folds != fold)
    figures = {
        f"top-{k}, {name}": proportion(int(((scores > scores[truth][:, None]).sum(axis=1) < k).sum()), len(records))
        for k in (1, 3)
        for name, scores in (("as shipped", before), ("refitted", after))
    }
    helped = mean((listwise(before, truth)[0] - listwise(after, truth)[0]).tolist()).low > _LEAST_GAIN_NATS
    kept = helped and figures["top-1, refitted"].value >= figures["top-1, as shipped"].value
    path = site_path(graph.pack.name)
    if kept:
        table = Table.of(keys, [c.id for c in graph.conditions], fit(folds >= 0), _LEAST_WEIGHT)
        save_arrays(private_dir(path.parent) / path.name, table.arrays("site"))
    else:
        path.unlink(missing_ok=True)
    return Refit(figures, kept)


def _case(record: Record, vocabulary: Vocabulary) -> Case:
    mentions = [Mention(finding) for finding in filter(None, map(vocabulary.resolve, record.present))]
    mentions += [Mention(finding, "absent") for finding in filter(None, map(vocabulary.resolve, record.absent))]
    recorded = Recorded(Patient(record.age_years, record.sex), tuple(mentions), complete=record.complete)
    return build_case(Consultation((recorded,)), vocabulary)
