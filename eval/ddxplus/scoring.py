"""Compare outcomes with the labels, which reach no other module. It keeps a few bytes for each patient."""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from copilot_app.reasoning.also_consider import LISTED
from ehr_store.sources.ddxplus import Label, Presentation
from eval.ddxplus.protocols import Outcome, Verdict
from eval.intervals import Estimate, mean, proportion
from kg_builder.packs.types import Pack

_BINS = 10
_RESAMPLES = 500
_AGE_GROUPS = ((18, "under 18"), (40, "18 to 39"), (65, "40 to 64"), (np.inf, "65 and over"))


@dataclass
class Ranks:
    """How one system did."""

    first: "array[int]" = field(default_factory=lambda: array("b"))
    confidence: "array[float]" = field(default_factory=lambda: array("f"))
    in_three: int = 0

    def add(self, verdict: Verdict, truth: str) -> None:
        self.first.append(verdict.ranking[:1] == (truth,))
        self.in_three += truth in verdict.ranking[:3]
        if verdict.probability is not None:
            self.confidence.append(verdict.probability)

    def figures(self) -> dict[str, Estimate]:
        n = len(self.first)
        found = {"top1": proportion(sum(self.first), n), "top3": proportion(self.in_three, n)}
        return found | ({"ece": calibration_error(self)} if self.confidence else {})

    def reliability(self) -> list[dict[str, Any]]:
        hits, confidence = np.array(self.first), np.array(self.confidence)
        bins = _bins(confidence)
        return [
            {
                "confidence": round(float(confidence[bins == b].mean()), 4),
                "top1": proportion(int(hits[bins == b].sum()), int((bins == b).sum())),
            }
            for b in np.unique(bins)
        ]


def _bins(confidence: np.ndarray) -> np.ndarray:
    return np.minimum((confidence * _BINS).astype(int), _BINS - 1)


def calibration_error(ranks: Ranks) -> Estimate:
    """Return the expected calibration error of the first condition, over ten bins of equal width."""
    confidence = np.array(ranks.confidence, float)
    gap, bins, n = np.array(ranks.first) - confidence, _bins(confidence), len(confidence)

    def error(rows: Any) -> float:
        return float(np.abs(np.bincount(bins[rows], gap[rows])).sum() / n)

    random = np.random.default_rng(0)
    low, high = np.percentile([error(random.integers(n, size=n)) for _ in range(_RESAMPLES)], [2.5, 97.5])
    value = error(slice(None))
    return Estimate(value, min(float(low), value), float(high), n)


def macro_average(hits: Counter[str], totals: Counter[str]) -> Estimate:
    """Give each condition the same weight. The interval comes from resampling within each condition."""
    n = np.array(list(totals.values()))
    shares = np.array([hits[condition] for condition in totals]) / n
    draws = (np.random.default_rng(0).binomial(n, shares, (_RESAMPLES, len(n))) / n).mean(axis=1)
    low, high = np.percentile(draws, [2.5, 97.5])
    return Estimate(float(shares.mean()), float(low), float(high), int(n.sum()))


class Scorer:
    def __init__(self, pack: Pack) -> None:
        self._conditions = pack.conditions
        self.ours = Ranks()
        self._stages: dict[str, Ranks] = defaultdict(Ranks)
        self._systems: dict[str, Ranks] = defaultdict(Ranks)
        self._means: dict[str, array[float]] = defaultdict(lambda: array("f"))
        self._hits: dict[str, Counter[str]] = defaultdict(Counter)  # by table, then row
        self._totals: dict[str, Counter[str]] = defaultdict(Counter)
        self._confusions: Counter[tuple[str, str]] = Counter()

    def add(self, seen: Presentation, label: Label, outcome: Outcome) -> None:
        truth, ranking = self._conditions[label.condition], outcome.verdict.ranking
        first = self._conditions[ranking[0]] if ranking else None
        self.ours.add(outcome.verdict, truth.id)
        for stage, verdict in outcome.stages.items():
            self._stages[stage].add(verdict, truth.id)
        for system, verdict in (
            {"ours, no model": outcome.verdict, **outcome.systems} if outcome.systems else {}
        ).items():
            self._systems[system].add(verdict, truth.id)
        if first is not truth:
            self._confusions[truth.name, first.name if first else "no differential"] += 1

        age = next(name for below, name in _AGE_GROUPS if seen.age_years < below)
        for table, row in (("condition", truth.id), ("group", age), ("group", seen.sex)):
            self._count(table, row, first is truth)
        self._count("figure", "subcategory", first is not None and first.subcategory == truth.subcategory)
        self._count("figure", "category", first is not None and first.category == truth.category)
        self._count("figure", "gtpa", truth.id in outcome.differential)

        if reference := {condition for condition, probability in label.differential if probability > LISTED}:
            shared, offered = len(reference.intersection(outcome.differential)), len(outcome.differential)
            self._means["ddr"].append(shared / len(reference))
            self._means["ddp"].append(shared / max(offered, 1))
            self._means["ddf1"].append(2 * shared / (len(reference) + offered))
        if outcome.positives_asked is not None:
            self._means["il"].append(outcome.questions + 1)
            self._means["per"].append(outcome.positives_asked)

    def _count(self, table: str, row: str, hit: bool) -> None:
        self._hits[table][row] += hit
        self._totals[table][row] += 1

    def _shares(self, table: str) -> dict[str, Estimate]:
        return {row: proportion(self._hits[table][row], n) for row, n in self._totals[table].items()}

    def results(self) -> dict[str, Any]:
        groups, calibrated = self._shares("group"), {"as scored": self.ours, **self._stages}
        return {
            "figures": {
                **self.ours.figures(),
                "macro": macro_average(self._hits["condition"], self._totals["condition"]),
                **self._shares("figure"),
                **{name: mean(values) for name, values in self._means.items()},
            },
            "stages": {name: ranks.figures() for name, ranks in self._stages.items()},
            "systems": {name: ranks.figures() for name, ranks in self._systems.items()},
            "calibration": {
                name: calibrated[name].reliability()
                for name in ("as scored", "50% hidden", "after 3 questions")
                if name in calibrated
            },
            "groups": {
                name: {"top1": groups[name]}
                for name in (*dict(_AGE_GROUPS).values(), "female", "male")
                if name in groups
            },
            "confusions": [
                {"truth": truth, "ranked_first": first, "patients": count}
                for (truth, first), count in self._confusions.most_common(10)
            ],
        }
