"""From the cues of a ranking (see confidence.py) to the chance that it is right."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kg_builder.graph.graph import Floats

CUES = (
    "constant",
    "log odds of the leader",
    "share explained",
    "lead",
    "lead by findings",
    "lead by text",
    "findings",
    "unread phrases",
    "denials",
)


@dataclass(frozen=True, eq=False)
class Calibration:
    for_right: Floats  # logistic weights, one for each cue
    for_in_pack: Floats
    good: float  # the least chance of being right at which confidence is good
    doubt: float = 0.0  # see `Belief.probability`

    @classmethod
    def lenient(cls) -> "Calibration":
        """Return one that trusts every ranking, to fit a real one with."""
        return cls(np.zeros(len(CUES)), np.zeros(len(CUES)), 0.0)

    def right(self, cues: Sequence[float]) -> float:
        """Return the chance that the leading condition is the diagnosis."""
        return float(1 / (1 + np.exp(-self.for_right @ cues)))

    def in_pack(self, cues: Sequence[float]) -> float:
        """Return the chance that the diagnosis is any condition of the pack."""
        return float(1 / (1 + np.exp(-self.for_in_pack @ cues)))
