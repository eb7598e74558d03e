"""Fit the network to shortlists, by a listwise loss and Adam."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from copilot_app.reasoning.ranker.network import GATE_RANGE, SEED_RANGE, Inputs, Network
from copilot_app.reasoning.ranker.paths import PATHS
from copilot_app.reasoning.ranker.seeds import CONTEXT, EVIDENCE
from copilot_app.reasoning.ranker.terms import TERMS, TRAITS
from eval.training.regression import listwise
from kg_builder.graph.graph import Floats, Indices

CHANNELS = (*PATHS, *TERMS)
_LEADERS, _OTHERS = 48, 16
_FIRST_WEIGHT = 0.25
_BATCH = 64
_MEMORY = (0.9, 0.99)


@dataclass(frozen=True, eq=False)
class Shortlist:
    """One case, cut down to its leaders, its true conditions and a sample that stands for all the others."""

    inputs: Inputs
    columns: Indices
    truth: np.ndarray
    offset: Floats  # what is not learned, and the log of how many conditions each of the sample stands for
    weight: float


@dataclass(frozen=True)
class Schedule:
    epochs: int = 6
    rate: float = 0.02
    units: int = 16
    seed_decay: float = 0.02
    gate_decay: float = 0.04
    without: frozenset[str] = frozenset()  # channels or kinds of evidence to leave out; or "seeds", or "gates"


def shortlist(inputs: Inputs, limits: Floats, truth: Indices, weight: float, random: np.random.Generator) -> Shortlist:
    rough = inputs.messages.sum(axis=(0, 1)) + 2 * inputs.terms.sum(axis=1) + limits
    rough[truth] = np.inf
    order, count = np.argsort(-rough, kind="stable"), len(rough)
    others = random.choice(order[_LEADERS:], _OTHERS, replace=False)
    columns = np.concatenate([order[:_LEADERS], others])
    offset = limits[columns] + np.repeat([0, np.log((count - _LEADERS) / _OTHERS)], [_LEADERS, _OTHERS])
    return Shortlist(inputs.of_conditions(columns), columns, np.isin(columns, truth), offset.astype("f"), weight)


def shortlist_rank(scores: Floats, case: Shortlist, right: Indices) -> int | None:
    """Return the rank of the best right condition, from 1. The sample counts as itself here, and stands for no more."""
    scores = np.concatenate([scores[:_LEADERS], scores[_LEADERS:] - case.offset[_LEADERS:].max()])
    is_right = np.isin(case.columns, right)
    return int((scores > scores[is_right].max()).sum()) + 1 if is_right.any() else None


def untrained(schedule: Schedule, random: np.random.Generator) -> Network:
    seen = len(CHANNELS) + len(TRAITS) + len(CONTEXT)
    return Network(
        seed=np.zeros((len(EVIDENCE), len(PATHS)), np.float32),
        hidden=random.normal(0, seen**-0.5, (seen, schedule.units)).astype(np.float32),
        hidden_bias=np.zeros(schedule.units, np.float32),
        gate=np.zeros((schedule.units + len(CONTEXT), len(CHANNELS)), np.float32),
        weight=np.array([_FIRST_WEIGHT * (name not in schedule.without) for name in CHANNELS], np.float32),
    )


def scores_and_gradient(network: Network, batch: Sequence[Shortlist]) -> tuple[Floats, Network]:
    """Return the scores, [case, candidate], and the gradient of the cases' weighted loss."""
    inputs, width, paths = [one.inputs for one in batch], len(batch[0].columns), len(PATHS)
    evidence = np.concatenate([one.evidence for one in inputs])
    strengths = network.strengths(evidence)
    by_case = np.split(strengths, np.cumsum([len(one.evidence) for one in inputs])[:-1])
    sums = [(own.T[:, None, :] @ one.messages)[:, 0].T for own, one in zip(by_case, inputs, strict=True)]
    channels = np.hstack([np.concatenate(sums), np.concatenate([one.terms for one in inputs])])
    context = np.repeat([one.context for one in inputs], width, axis=0)
    seen, units, gates = network.gates(channels, np.concatenate([one.traits for one in inputs]), context)
    gated = channels * gates
    scores = (gated @ network.weight).reshape(len(batch), width) + np.array([one.offset for one in batch])

    errors = listwise(scores, np.array([one.truth for one in batch]))[1] * np.array(
        [[one.weight] for one in batch], "f"
    )
    errors = errors.reshape(-1, 1)
    by_factor = errors * network.weight
    by_gate = by_factor * gated * (1 - (np.log(gates) / GATE_RANGE) ** 2)
    count = len(network.hidden_bias)
    by_unit = (by_gate @ network.gate[:count].T) * (1 - units[:, :count] ** 2)
    spread = 4 + channels[:, :paths] ** 2
    by_sum = (by_factor * gates)[:, :paths] + (by_unit @ network.hidden[:paths].T) * 4 / (spread * np.sqrt(spread))
    by_sum = np.ascontiguousarray(by_sum.reshape(len(batch), width, paths).transpose(0, 2, 1))
    by_strength = np.concatenate(
        [(one.messages @ own[:, :, None])[:, :, 0].T for one, own in zip(inputs, by_sum, strict=True)]
    )
    by_seed = by_strength * strengths * (1 - (np.log(strengths) / SEED_RANGE) ** 2)
    return scores, Network(
        evidence.T @ by_seed, seen.T @ by_unit, by_unit.sum(axis=0), units.T @ by_gate, errors[:, 0] @ gated
    )


def _penalty(network: Network, schedule: Schedule) -> Network:
    """A kind of evidence should count alike on every path, and a gate should stay as it is, unless the cases insist."""
    shared = network.seed.mean(axis=1, keepdims=True)
    return Network(
        seed=schedule.seed_decay * (network.seed - 0.9 * shared),
        hidden=schedule.gate_decay / 10 * network.hidden,
        hidden_bias=0 * network.hidden_bias,
        gate=schedule.gate_decay * network.gate,
        weight=0.01 * network.weight,
    )


def _constrain(network: Network, schedule: Schedule) -> None:
    left_out = [name in schedule.without for name in CHANNELS]
    np.maximum(network.weight, 0, out=network.weight)
    network.weight[left_out] = 0
    network.hidden[: len(CHANNELS)][left_out] = 0
    network.seed[[name in schedule.without or "seeds" in schedule.without for name in EVIDENCE]] = 0
    if "gates" in schedule.without:
        network.gate[:] = 0


def descend(cases: Sequence[Shortlist], schedule: Schedule, seed: int, start: Network | None = None) -> Network:
    """An epoch draws as many cases as there are, each in proportion to the root of its weight."""
    random = np.random.default_rng(seed)
    start = start or untrained(schedule, random)
    names = [field.name for field in fields(Network)]
    network = Network(*(getattr(start, name).copy() for name in names))
    moments = {name: np.zeros((2, *getattr(network, name).shape), np.float32) for name in names}
    roots = np.sqrt([case.weight for case in cases])
    evened = [
        Shortlist(c.inputs, c.columns, c.truth, c.offset, r / roots.mean() / _BATCH)
        for c, r in zip(cases, roots, strict=True)
    ]
    steps = max(schedule.epochs * len(cases) // _BATCH, 1)
    for step, drawn in enumerate(random.choice(len(cases), (steps, _BATCH), p=roots / roots.sum()), start=1):
        gradient, penalty = scores_and_gradient(network, [evened[i] for i in drawn])[1], _penalty(network, schedule)
        for name, (mean, square) in moments.items():
            slope = getattr(gradient, name) + getattr(penalty, name)
            mean += (1 - _MEMORY[0]) * (slope - mean)
            square += (1 - _MEMORY[1]) * (slope**2 - square)
            change = mean / (1 - _MEMORY[0] ** step) / (np.sqrt(square / (1 - _MEMORY[1] ** step)) + 1e-6)
            getattr(network, name)[...] -= schedule.rate * (1 - step / steps) * change
        _constrain(network, schedule)
    return network
