"""Fit the weight of a model's vote in a pack's ranking, on cases whose diagnosis is known."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from copilot_app.consultation.events import Consultation, Recorded
from copilot_app.copilot import Copilot
from copilot_app.model.backends.interface import LanguageModel, load_model
from copilot_app.model.explanation.briefing import Briefing
from copilot_app.model.explanation.vote_weights import save_vote
from copilot_app.model.explanation.voting import vote
from copilot_app.reasoning.assessment import Assessment, Option
from kg_builder.reading.types import Mention, Patient
from kg_builder.runtime.errors import InputError

LEAST_CASES = 20
_WEIGHTS = np.arange(0, 3.01, 0.05)
_SIGNIFICANT = 1.35  # nats: half the one-sided 95th percentile of the likelihood-ratio test

Labelled = tuple[Assessment, frozenset[str]]  # with the conditions that count as right


@dataclass(frozen=True)
class Ballot:
    """One case's leading conditions, in the ranking's order."""

    ranking: Sequence[float]
    model: Sequence[float]
    right: Sequence[bool]

    def together(self, weight: float) -> np.ndarray:
        odds = np.clip(self.ranking, 1e-4, 1) * np.clip(self.model, 1e-4, 1) ** weight
        return np.asarray(odds / odds.sum())

    def is_right(self, weight: float) -> bool:
        return self.right[int(self.together(weight).argmax())]


@dataclass(frozen=True)
class Calibration:
    model: str
    pack: str
    weight: float
    ballots: Sequence[Ballot]

    def __str__(self) -> str:
        if not self.weight:
            return f"On {len(self.ballots)} cases {self.model} did not improve the ranking, so its vote is not used."
        alone, together = (sum(ballot.is_right(weight) for ballot in self.ballots) for weight in (0, self.weight))
        return (
            f"The vote of {self.model} now counts, with a weight of {self.weight:g}. Of the {len(self.ballots)} "
            f"cases that it was fitted on, {together} have the right condition first, and {alone} without it."
        )


def ballot(assessment: Assessment, options: Iterable[Option], truth: frozenset[str]) -> Ballot:
    voted = {option.id: option.probability for option in options}
    leaders = [candidate for candidate in assessment.differential if candidate.condition.id in voted]
    ids = [candidate.condition.id for candidate in leaders]
    return Ballot([c.probability for c in leaders], [voted[id] for id in ids], [id in truth for id in ids])


def fit_weight(ballots: Sequence[Ballot]) -> float:
    """Return the likeliest power for the model's probabilities, or 0 unless it beats 0 by more than chance would."""
    telling = [each for each in ballots if any(each.right)]
    likelihood = np.array([sum(np.log(each.together(w) @ each.right) for each in telling) for w in _WEIGHTS])
    return round(float(_WEIGHTS[likelihood.argmax()]), 2) if likelihood.max() - likelihood[0] > _SIGNIFICANT else 0.0


def calibrate(
    model: LanguageModel, copilot: Copilot, cases: Sequence[Labelled], progress: Callable[[str, int], None]
) -> Calibration:
    """Measure the model, and store its weight in the home folder."""
    if len(cases) < LEAST_CASES:
        raise InputError(f"Only {len(cases)} cases have findings and a diagnosis in the pack. Give {LEAST_CASES}.")
    ballots = []
    for done, (assessment, truth) in enumerate(cases, start=1):
        ballots.append(ballot(assessment, vote(model, Briefing(assessment, copilot.vocabulary)), truth))
        progress("Cases", done)
    result = Calibration(model.name, copilot.graph.pack.name, fit_weight(ballots), ballots)
    save_vote(result.pack, model.name, {"weight": result.weight, "weighs": "probabilities", "cases": len(cases)})
    return result


def calibrate_on_records(copilot: Copilot, progress: Callable[[str, int], None], limit: int = 200) -> Calibration:
    return calibrate(load_model(), copilot, list(islice(_site_cases(copilot), limit)), progress)


def _site_cases(copilot: Copilot) -> Iterator[Labelled]:
    """Yield the site's records in a seeded random order, each assessed as if it were not among them."""
    pack = copilot.graph.pack
    records = list(copilot.store.records(pack.record_origins))
    random.Random(0).shuffle(records)
    for record in records:
        condition = pack.aliases.get(record.condition or "", record.condition or "")
        mentions = (*map(Mention, record.present), *(Mention(finding, "absent") for finding in record.absent))
        if condition in pack.conditions:
            coded = Consultation((Recorded(Patient(record.age_years, record.sex), mentions),))
            if (assessment := copilot.without_record(record.id).assess(coded)).differential:
                yield assessment, frozenset([condition])
