"""The figures of a cross-validation."""

from collections.abc import Mapping, Sequence

from copilot_app.reasoning.ranker.calibration import Calibration
from eval.intervals import Estimate, proportion
from eval.training.confidence import Ranked
from eval.training.examples import Example
from eval.training.visits import is_diagnosis

SOURCES = ("notes", "named notes", "vignettes", "exams", "emergency visits", "office visits")
_BANDS = ((0.0, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 1.0))


def accuracy(ranks: Mapping[Example, int | None], sources: Sequence[str] = SOURCES) -> dict[str, Estimate]:
    """A diagnosis that the pack lacks counts as a miss. A visit that ended with no diagnosis is left out."""
    figures = {}
    for source in sources:
        own = [
            rank
            for example, rank in ranks.items()
            if example.label.source == source and (not source.endswith("visits") or is_diagnosis(example.label.icd10))
        ]
        for k in (1, 3):
            figures[f"{source}, top-{k}"] = proportion(sum(rank is not None and rank <= k for rank in own), len(own))
    return figures


def confidence(rankings: Sequence[Ranked], calibration: Calibration) -> dict[str, Estimate]:
    def is_good(ranked: Ranked) -> bool:
        return ranked.fit.confidence == "good" and calibration.right(ranked.fit.cues) >= calibration.good

    def probability(ranked: Ranked) -> float:
        return float(ranked.leader @ [1 - calibration.doubt, calibration.doubt]) * calibration.in_pack(ranked.fit.cues)

    def right(among: Sequence[Ranked]) -> Estimate:
        return proportion(sum(ranked.rank == 1 for ranked in among), len(among))

    figures = {}
    for source in ("notes", "named notes", "vignettes", "exams"):
        own = [ranked for ranked in rankings if ranked.example.label.source == source]
        figures[f"{source}, confidence is good"] = proportion(sum(map(is_good, own)), len(own))
        figures[f"{source}, right when good"] = right(list(filter(is_good, own)))
    written = [ranked for ranked in rankings if not ranked.example.label.source.endswith("visits")]
    outside = [ranked for ranked in written if ranked.rank is None]
    figures["good though the label is outside the pack"] = proportion(sum(map(is_good, outside)), len(outside))
    notes = [ranked for ranked in written if ranked.example.label.source.endswith("notes") and ranked.fit.cues]
    for low, high in _BANDS:
        shown = [ranked for ranked in notes if low <= probability(ranked) < high]
        figures[f"all notes, right when shown at {low:.0%} to {high:.0%}"] = right(shown)
    return figures
