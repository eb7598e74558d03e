"""The network. Its parameters belong to kinds of path and of evidence, so it serves any graph.

1. Each finding is a seed, whose strength on each path depends on what kind of evidence it is.
2. Each condition sums the messages that reach it, path by path. These sums and its terms are its channels.
3. From its channels and the case's context, each condition opens a gate on each channel.

The score is the sum of the gated channels. Strengths and gates are positive factors, so the score splits exactly into
a weight for each finding, and no message changes its sign on the way.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kg_builder.graph.graph import Floats

SEED_RANGE, GATE_RANGE = 2.5, 1.2  # each factor lies within e to the power of plus or minus this


@dataclass(frozen=True, eq=False)
class Inputs:
    messages: Floats  # [path, finding, condition]
    evidence: Floats  # [finding, kind of evidence]
    terms: Floats  # [condition, term]
    traits: Floats  # [condition, trait]
    context: Floats

    def of_conditions(self, columns: np.ndarray) -> "Inputs":
        messages = np.ascontiguousarray(self.messages[:, :, columns])
        return Inputs(messages, self.evidence, self.terms[columns], self.traits[columns], self.context)


@dataclass(frozen=True, eq=False)
class Network:
    seed: Floats  # [kind of evidence, path]
    hidden: Floats  # [channel, trait or context; unit]
    hidden_bias: Floats
    gate: Floats  # [unit or context, channel]
    weight: Floats  # of each channel

    def strengths(self, evidence: Floats) -> Floats:
        """Return [finding, path]."""
        return np.asarray(np.exp(SEED_RANGE * np.tanh(evidence @ self.seed / SEED_RANGE)))

    def gates(self, channels: Floats, traits: Floats, context: Floats) -> tuple[Floats, Floats, Floats]:
        """Return [condition, channel], and before it the two layers that lead to it. Each row has its context."""
        seen = np.hstack([channels / np.sqrt(4 + channels**2), traits, context])
        units = np.hstack([np.tanh(seen @ self.hidden + self.hidden_bias), context])
        return seen, units, np.exp(GATE_RANGE * np.tanh(units @ self.gate / GATE_RANGE))


def weigh(networks: Sequence[Network], inputs: Inputs) -> tuple[Floats, Floats]:
    """Return the parts of the networks' mean score: [path, finding, condition] and [condition, term]."""
    paths, context = len(inputs.messages), np.tile(inputs.context, (len(inputs.terms), 1))
    strengths = np.array([network.strengths(inputs.evidence) for network in networks]).transpose(2, 0, 1)
    sums = strengths @ inputs.messages  # [path, network, condition]
    gated = [
        network.gates(np.hstack([sums[:, index].T, inputs.terms]), inputs.traits, context)[-1] * network.weight
        for index, network in enumerate(networks)
    ]
    factors = np.array(gated) / len(networks)  # [network, condition, channel]
    on_messages = strengths.transpose(0, 2, 1) @ np.ascontiguousarray(factors.transpose(2, 0, 1)[:paths])
    return inputs.messages * on_messages, inputs.terms * factors[:, :, paths:].sum(axis=0)
