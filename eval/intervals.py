"""Figures with their 95% intervals."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

import numpy as np
from scipy import stats


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int

    def __str__(self) -> str:
        if not self.n:
            return "n = 0"
        return f"{self.value:.1%} ({self.low * 100:.1f} to {self.high * 100:.1f}, n = {self.n:,})"

    def to_json(self) -> dict[str, float]:
        return {key: round(value, 4) for key, value in asdict(self).items()}


def proportion(hits: int, n: int) -> Estimate:
    """Return a share with Wilson's interval."""
    if not n:
        return Estimate(0.0, 0.0, 1.0, 0)
    interval = stats.binomtest(int(hits), int(n)).proportion_ci(method="wilson")
    return Estimate(hits / n, float(interval.low), float(interval.high), n)


def bootstrap(statistic: Callable[[np.ndarray], float], n: int, resamples: int = 1000) -> Estimate:
    """Return a statistic of `n` cases with a seeded percentile interval. It is given the numbers of the cases drawn."""
    if n < 2:
        value = float(statistic(np.arange(n))) if n else 0.0
        return Estimate(value, value, value, n)
    cases = np.arange(n)
    low, high = stats.bootstrap(
        (cases,), statistic, n_resamples=resamples, vectorized=False, batch=1, method="percentile", rng=0
    ).confidence_interval
    return Estimate(float(statistic(cases)), float(low), float(high), n)


def mean(values: Sequence[float], resamples: int = 1000) -> Estimate:
    data = np.asarray(values, dtype=float)
    return bootstrap(lambda drawn: data[drawn].mean(), len(data), resamples)
