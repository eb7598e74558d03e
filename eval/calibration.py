"""Calibrate a model's vote on public cases, and score the calibrated vote on others."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from copilot_app.consultation.events import Consultation
from copilot_app.copilot import Copilot
from copilot_app.model import calibration
from copilot_app.model.backends.interface import LanguageModel
from copilot_app.model.calibration import Ballot, Labelled
from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.vote_weights import vote_weight, votes_path
from copilot_app.model.explanation.voting import vote
from eval.ddxplus.bench import Options, open_bench
from eval.ddxplus.fit import PACK
from eval.ddxplus.patient import RowPatient
from eval.ddxplus.protocols import Protocol
from eval.ddxplus.release import read_patients, split_path
from eval.ddxplus.subset import Stratified
from eval.intervals import Estimate, mean, proportion
from eval.written.cases import accepted, read_cases
from eval.written.vignettes import assess_case
from kg_builder.packs.names import ConditionNames
from kg_builder.runtime.errors import InputError

_HIDDEN = 0.75  # a whole DDXPlus record leaves no doubt, and so nothing to measure

Progress = Callable[[str, int], None]


def calibrate(model: LanguageModel, data: Path, pack: str | None, limit: int, progress: Progress) -> dict[str, Any]:
    """Measure the model, store its weight in the home folder, and return the figures."""
    with _labelled(data, pack, limit) as (copilot, cases):
        known = list(islice(((assessment, truth) for assessment, truth in cases if truth), limit))
        result = calibration.calibrate(model, copilot, known, progress)
    ballots = result.ballots
    figures = {
        "ranking alone": _top1(ballots, 0),
        "the model's choice": proportion(sum(b.right[b.model.index(max(b.model))] for b in ballots), len(ballots)),
        "together, on the cases fitted": _top1(ballots, result.weight),
    }
    about = {"pack": result.pack, "model": model.name, "weight": result.weight, "saved in": str(votes_path())}
    return {"figures": figures, **about}


def score_vote(model: LanguageModel, data: Path, pack: str | None, limit: int, progress: Progress) -> dict[str, Any]:
    """Score the stored weight, paired with the ranking alone. Nothing is fitted or stored."""
    with _labelled(data, pack, limit) as (copilot, cases):
        measured = vote_weight(copilot.graph.pack.name, model.name)
        if measured is None or measured.weighs != "probabilities":
            raise InputError(f"{model.name} has no weight for this pack yet. Run this without --score first.")
        ballots = []
        for done, (assessment, truth) in enumerate(islice(cases, limit), start=1):
            briefing = Briefing(assessment, copilot.vocabulary)
            # Where no option is right, no vote can change the outcome.
            if truth.isdisjoint(candidate.condition.id for candidate in briefing.candidates):
                ballots.append(Ballot([1.0], [1.0], [False]))
            else:
                ballots.append(calibration.ballot(assessment, vote(model, briefing), truth))
            progress("Cases", done)
    gain = mean([ballot.is_right(measured.weight) - ballot.is_right(0) for ballot in ballots])
    figures = {"ranking alone": _top1(ballots, 0), "together": _top1(ballots, measured.weight), "gain, paired": gain}
    return {"figures": figures, "model": model.name, "weight": measured.weight}


def _top1(ballots: Sequence[Ballot], weight: float) -> Estimate:
    return proportion(sum(ballot.is_right(weight) for ballot in ballots), len(ballots))


@contextmanager
def _labelled(data: Path, pack: str | None, limit: int) -> Iterator[tuple[Copilot, Iterator[Labelled]]]:
    if not data.is_dir():
        copilot = Copilot(pack)
        yield copilot, _written(copilot, data)
        return
    if pack not in (None, PACK):
        raise InputError(f"{data}: DDXPlus calibrates only the {PACK} pack. Give a file of written cases.")
    split_path(data, "validate")
    with open_bench(Options(data, Protocol.WHOLE, split="validate"), lambda line: None, vectors=False) as bench:
        yield bench.copilot, _coded(bench.copilot, data, limit)


def _coded(copilot: Copilot, data: Path, limit: int) -> Iterator[Labelled]:
    subset = Stratified(limit)
    for row, (seen, label) in enumerate(read_patients(split_path(data, "validate"))):
        subset.offer(row, seen, label.condition)
    for row, seen, truth in subset.patients():
        yield copilot.assess(Consultation((RowPatient(row, seen).partly_hidden(_HIDDEN),))), frozenset([truth])


def _written(copilot: Copilot, path: Path) -> Iterator[Labelled]:
    pack = copilot.graph.pack
    names = ConditionNames(pack)
    for case in read_cases(path):
        assessment = assess_case(copilot, case)
        listed = {pack.aliases.get(condition, condition) for condition in case.fields.get("accepted", ())}
        yield assessment, (accepted(names, case.diagnosis) | listed) if assessment.differential else frozenset()
