"""Logistic regression over named features."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy import optimize, sparse, special

from kg_builder.graph.graph import Floats

_LEAST_WEIGHT = 0.005


class Design:
    """Cases as a sparse matrix, with a column for each feature that enough of them have."""

    def __init__(self, cases: Sequence[Mapping[str, float]], least_cases: int) -> None:
        counts = Counter(name for case in cases for name in case)
        self.names = sorted(name for name, count in counts.items() if count >= least_cases)
        column = {name: index for index, name in enumerate(self.names)}
        cells = [(r, column[name], x) for r, case in enumerate(cases) for name, x in case.items() if name in column]
        rows, columns, values = zip(*cells, strict=True)
        self.matrix = sparse.csr_matrix((values, (rows, columns)), shape=(len(cases), len(self.names)))

    def fit(
        self,
        outcome: Floats,
        weight: Floats,
        shrinkage: Callable[[str], float],
        bounds: Callable[[str], tuple[float | None, float | None]],
    ) -> Floats:
        """Return each feature's coefficient. A case of weight 0 is left out."""
        penalty = np.array([shrinkage(name) for name in self.names])
        # Columns of one scale take far fewer steps.
        scale = 1 / np.sqrt(self.matrix.power(2).T @ weight / 4 + penalty)

        def loss(scaled: Floats) -> tuple[float, Floats]:
            coefficients = scaled * scale
            odds = self.matrix @ coefficients
            misfit = weight @ (np.logaddexp(0, odds) - outcome * odds)
            slope = self.matrix.T @ (weight * (special.expit(odds) - outcome)) + penalty * coefficients
            return float(misfit + penalty @ coefficients**2 / 2), slope * scale

        limits = [bounds(name) for name in self.names]
        start = np.zeros(len(self.names))
        best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", bounds=limits, options={"ftol": 1e-7})
        return np.asarray(best.x * scale)

    def named(self, coefficients: Floats) -> dict[str, float]:
        pairs = zip(self.names, coefficients.tolist(), strict=True)
        return {name: round(value, 3) for name, value in pairs if abs(value) >= _LEAST_WEIGHT}
