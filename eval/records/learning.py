"""How good a pack is that was learnt from DDXPlus's training rows alone."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from math import comb, sqrt
from pathlib import Path
from typing import Any

import numpy as np

from copilot_app.consultation.events import Consultation, Recorded
from copilot_app.consultation.replay import build_case
from copilot_app.copilot import Copilot
from ehr_store.importing.importer import import_records
from ehr_store.learning.build import learn_pack
from ehr_store.sources.ddxplus import code_book
from eval.ddxplus.release import read_patients, split_path
from eval.intervals import Estimate, proportion
from eval.records.scratch import scratch_store
from kg_builder.packs.load import load_pack
from kg_builder.reading.types import Mention, Patient


def measure(data: Path, split: str) -> tuple[dict[str, Estimate], dict[str, Any]]:
    training, scored = split_path(data, "train"), split_path(data, split)
    with scratch_store() as store:
        import_records(store, [training])
        learnt = learn_pack(store)
        copilot, written = Copilot(learnt.name, store), load_pack("ddxplus").conditions
        figures = {f"{split} rows, top-{k}": figure for k, figure in _accuracy(copilot, scored, complete=True).items()}
        for name, own in (("learnt pack", copilot), ("ddxplus pack", Copilot("ddxplus", store))):
            figures |= {f"{name}, {what}": figure for what, figure in _transfer(own, scored).items()}
    conditions = copilot.graph.conditions
    for level in ("category", "subcategory"):
        figures[f"agreement of each {level} (adjusted Rand index)"] = agreement(
            [getattr(condition, level) for condition in conditions],
            [getattr(written[condition.id], level) for condition in conditions],
        )
    return figures, {"records learnt from": learnt.records, "conditions learnt": f"{len(conditions)} of {len(written)}"}


def _accuracy(copilot: Copilot, patients: Path, complete: bool) -> dict[int, Estimate]:
    """In a record that is `complete`, what is not stated is absent."""
    ranks = []
    for seen, label in read_patients(patients):
        mentions = tuple(map(Mention, code_book().stated(seen.codes)))
        recorded = Recorded(Patient(seen.age_years, seen.sex), mentions, complete=complete)
        belief = copilot.believe(build_case(Consultation((recorded,)), copilot.vocabulary), [])
        order = [copilot.graph.conditions[column].id for column in np.argsort(-belief.score)]
        ranks.append(order.index(label.condition) if label.condition in order else np.inf)
    return {k: proportion(sum(rank < k for rank in ranks), len(ranks)) for k in (1, 3)}


def _transfer(copilot: Copilot, patients: Path) -> dict[str, Estimate]:
    """Set the fitted network, which never saw this pack, beside the pack's own scorer. Both get what is present."""
    network = Copilot(copilot.graph, copilot.store, replace(copilot.reasoner.weights, learned=True))
    return {
        f"top-1 from the positive findings, by {name}": _accuracy(own, patients, complete=False)[1]
        for name, own in (("its own factors", copilot), ("the network", network))
    }


def agreement(first: Sequence[Hashable], second: Sequence[Hashable]) -> Estimate:
    """Return the adjusted Rand index of two groupings, 0 by chance and 1 for the same, with a jackknife interval."""
    pairs = list(zip(first, second, strict=True))
    value = _adjusted_rand(pairs)
    half = (
        1.96
        * sqrt(len(pairs) - 1)
        * float(np.std([_adjusted_rand(pairs[:i] + pairs[i + 1 :]) for i in range(len(pairs))]))
    )
    return Estimate(value, max(value - half, -1.0), min(value + half, 1.0), len(pairs))


def _adjusted_rand(pairs: Sequence[tuple[Hashable, Hashable]]) -> float:
    both, first, second = (
        sum(comb(size, 2) for size in Counter(groups).values())
        for groups in (pairs, [a for a, _ in pairs], [b for _, b in pairs])
    )
    by_chance = first * second / max(comb(len(pairs), 2), 1)
    most = (first + second) / 2
    return (both - by_chance) / (most - by_chance) if most != by_chance else 1.0
