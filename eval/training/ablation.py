"""What each part of the ranker is worth, by cross-validation on the shortlists."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from copilot_app.reasoning.ranker.network import Network
from copilot_app.reasoning.ranker.ranker import Ranker
from copilot_app.reasoning.ranker.terms import TERMS
from copilot_app.reasoning.text_similarity import TERM as LIKENESS
from eval.intervals import Estimate
from eval.training.descent import CHANNELS, Schedule, Shortlist, descend, scores_and_gradient, shortlist_rank
from eval.training.dropout import ANOTHER_PACK, deprived, without
from eval.training.examples import Example
from eval.training.report import accuracy
from eval.training.simulation import simulate
from eval.training.train import Training, rank_of

_SOURCES = ("notes", "named notes", "vignettes", "exams", "emergency visits")
_TEXT = [index for index, name in enumerate(TERMS.values()) if name == LIKENESS]
_FOLDS = (0, 1), (2, 3), (4,)  # three fits are quicker than five
_SIMULATED = 1500

Ranks = dict[Example, int | None]


@dataclass(frozen=True)
class Variant:
    left_out: frozenset[str] = frozenset()  # see `Schedule.without`
    fitted_on: Callable[[int, Example], bool] = lambda number, example: True
    changed: Callable[[Shortlist], Shortlist] = lambda case: case
    start: Network | None = None


def _random_text(case: Shortlist) -> Shortlist:
    """Give each candidate the text of another."""
    terms = case.inputs.terms.copy()
    terms[:, _TEXT] = np.random.default_rng(case.columns).permutation(terms[:, _TEXT])
    return replace(case, inputs=replace(case.inputs, terms=terms))


def _share_of_notes(quarters: int) -> Variant:
    return Variant(
        fitted_on=lambda number, example: not example.label.source.endswith("notes") or number % 4 < quarters
    )


def variants(pretrained: Network) -> dict[str, Variant]:
    def channels(word: str) -> frozenset[str]:
        return frozenset(name for name in CHANNELS if word in name)

    return {
        "all parts": Variant(),
        "no gates": Variant(frozenset({"gates"})),
        "no gates or kinds of evidence": Variant(frozenset({"gates", "seeds"})),
        "no salience": Variant(
            frozenset({"complaint", "review", "chronic", "earlier", "presenting", "first", "depth"})
        ),
        "no frequencies from visits": Variant(channels("visits")),
        "nothing learned of each condition from cases": Variant(channels("cases")),
        "no alignment": Variant(channels("aligned")),
        "no text": Variant(frozenset(list(TERMS)[index] for index in _TEXT)),
        "random text": Variant(changed=_random_text),
        "pre-trained on simulated patients": Variant(start=pretrained),
        "network fitted on no real notes": _share_of_notes(0),
        "network fitted on a quarter of them": _share_of_notes(1),
        "network fitted on half of them": _share_of_notes(2),
    }


def _ranks(network: Network, cases: Mapping[Example, Shortlist]) -> Ranks:
    return {e: shortlist_rank(scores_and_gradient(network, [own])[0][0], own, e.right) for e, own in cases.items()}


def cross_validate(shortlists: Mapping[Example, Shortlist], variant: Variant) -> Ranks:
    cases = {example: variant.changed(own) for example, own in shortlists.items()}
    ranks: Ranks = {}
    for folds in _FOLDS:
        seen = [own for n, (e, own) in enumerate(cases.items()) if e.fold not in folds and variant.fitted_on(n, e)]
        network = descend(seen, Schedule(without=variant.left_out), 0, variant.start)
        ranks |= _ranks(network, {e: own for e, own in cases.items() if e.fold in folds and e.label.source in _SOURCES})
    return ranks


def transfer(shortlists: Mapping[Example, Shortlist]) -> Ranks:
    """Rank the cases of a third of the conditions at a time, with a network that was fitted on none of those.

    No table, text or alignment is used, since those have seen every condition.
    """
    ranks: Ranks = {}
    for third in range(3):
        seen = [own for example, own in shortlists.items() if not (example.truth % 3 == third).any()]
        unseen = {e: without(own, ANOTHER_PACK) for e, own in shortlists.items() if e.truth[0] % 3 == third}
        ranks |= _ranks(descend([*seen, *deprived(seen)], Schedule(), 0), unseen)
    return ranks


def _written(training: Training, with_text: bool) -> Ranks:
    text, weights, ranks = training.text, training.reasoner.weights, {}
    for example in (example for example in training.examples if example.label.source in _SOURCES):
        whole = example.queries[0]
        likeness = weights.picture_words * text.by_words(whole) + weights.picture_meaning * text.by_meaning(whole)
        ranks[example] = rank_of(training.reasoner.believe(example.case, {LIKENESS: likeness * with_text}), example)
    return ranks


def _trials(training: Training) -> Iterator[tuple[str, Ranks]]:
    yield "written factors", _written(training, with_text=True)
    yield "written factors, no text", _written(training, with_text=False)
    yield "conditions left out, no text", transfer(training.shortlists)
    simulated: Sequence[Shortlist] = simulate(Ranker(training.reasoner, training.text, training.by_fold[0]), _SIMULATED)
    for name, variant in variants(descend(simulated, Schedule(), 0)).items():
        yield name, cross_validate(training.shortlists, variant)


def measure(training: Training) -> dict[str, Estimate]:
    figures: dict[str, Estimate] = {}
    for name, ranks in _trials(training):
        training.say(f"Measured: {name}.")
        every = {example: ranks.get(example) for example in training.examples}
        figures |= {f"{name}: {what}": figure for what, figure in accuracy(every, _SOURCES).items()}
    return figures
