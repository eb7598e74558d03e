"""Fit the weight of a model's choice in a pack's ranking, on cases whose diagnosis is known."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.explanation.opinion import ask_choice
from copilot_app.model.explanation.votes import save_vote
from copilot_app.reasoning.assessment import Assessment
from eval.ddxplus.bench import Options, open_bench
from eval.ddxplus.fit import PACK
from eval.ddxplus.patient import RowPatient
from eval.ddxplus.protocols import Protocol
from eval.ddxplus.release import read_patients, split_path
from eval.ddxplus.subset import Stratified
from eval.intervals import proportion
from eval.written.cases import accepted, read_cases
from eval.written.vignettes import assess_case
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError

LEAST_CASES = 20
_WEIGHTS = np.arange(0, 5.01, 0.05)
_SIGNIFICANT = 1.92  # nats: half the 95th percentile of chi-squared with one degree of freedom
_HIDDEN = 0.75  # a whole DDXPlus record leaves no doubt, and so nothing to measure

Labelled = tuple[Assessment, frozenset[str]]


@dataclass(frozen=True)
class Vote:
    probability: float  # that the ranking gave to the model's choice
    right: bool


def fit_weight(votes: Sequence[Vote]) -> float:
    """Return the likeliest weight, or 0 unless it beats 0 by more than chance would.

    The weight multiplies the chosen condition's odds, so this is a logistic intercept over the ranking's own odds.
    """
    chance = np.clip([vote.probability for vote in votes], 0.005, 0.995)
    odds = np.log(chance / (1 - chance)) + _WEIGHTS[:, None]
    likelihood = -np.logaddexp(0, np.where([vote.right for vote in votes], -odds, odds)).sum(axis=1)
    return round(float(_WEIGHTS[likelihood.argmax()]), 2) if likelihood.max() - likelihood[0] > _SIGNIFICANT else 0.0


def calibrate(
    model: LanguageModel, data: Path, pack: str | None, limit: int, progress: Callable[[str, int], None]
) -> dict[str, Any]:
    """Measure the model, store its weight in the home folder, and return the figures."""
    if data.is_dir():
        if pack not in (None, PACK):
            raise InputError(f"{data}: DDXPlus calibrates only the {PACK} pack. Give a file of written cases.")
        split_path(data, "validate")
        with open_bench(Options(data, Protocol.WHOLE, split="validate"), lambda line: None, vectors=False) as bench:
            return _measure(model, bench.copilot, list(_coded(bench.copilot, data, limit)), progress)
    copilot = Copilot(pack)
    return _measure(model, copilot, list(islice(_written(copilot, data), limit)), progress)


def _coded(copilot: Copilot, data: Path, limit: int) -> Iterator[Labelled]:
    subset = Stratified(limit)
    for row, (seen, label) in enumerate(read_patients(split_path(data, "validate"))):
        subset.offer(row, seen, label.condition)
    for row, seen, truth in subset.patients():
        yield copilot.assess(Consultation((RowPatient(row, seen).partly_hidden(_HIDDEN),))), frozenset([truth])


def _written(copilot: Copilot, path: Path) -> Iterator[Labelled]:
    names = ConditionNames(copilot.graph.pack)
    for case in read_cases(path):
        if (truth := accepted(names, case.diagnosis)) and (assessment := assess_case(copilot, case)).differential:
            yield assessment, truth


def _measure(
    model: LanguageModel, copilot: Copilot, cases: Sequence[Labelled], progress: Callable[[str, int], None]
) -> dict[str, Any]:
    if len(cases) < LEAST_CASES:
        raise InputError(f"Only {len(cases)} cases have findings and a diagnosis in the pack. Give {LEAST_CASES}.")
    votes, shown = [], []
    for done, (assessment, truth) in enumerate(cases, start=1):
        choice = ask_choice(model, assessment, copilot.vocabulary)
        shown.append(({c.condition.id: c.probability for c in assessment.differential}, choice, truth))
        if choice:
            votes.append(Vote(shown[-1][0][choice], choice in truth))
        progress("Cases", done)
    weight = fit_weight(votes)

    def right_with(weight: float) -> int:
        return sum(
            max(ranked, key=lambda c: ranked[c] * np.exp(weight * (c == choice))) in truth
            for ranked, choice, truth in shown
        )

    pack = copilot.graph.pack.name
    path = save_vote(pack, model.name, {"weight": weight, "cases": len(cases)})
    figures = {
        "ranking alone": proportion(right_with(0), len(cases)),
        "the model's choice": proportion(sum(vote.right for vote in votes), len(cases)),
        "together, on the cases fitted": proportion(right_with(weight), len(cases)),
    }
    return {"figures": figures, "pack": pack, "model": model.name, "weight": weight, "saved in": str(path)}
