from dataclasses import fields, replace

import numpy as np
import pytest

from copilot_app.reasoning.ranker.network import Inputs, Network, weigh
from copilot_app.reasoning.ranker.paths import PATHS
from copilot_app.reasoning.ranker.seeds import CONTEXT, EVIDENCE
from copilot_app.reasoning.ranker.terms import TERMS, TRAITS
from eval.training.descent import CHANNELS, Schedule, descend, scores_and_gradient, shortlist, untrained
from eval.training.regression import design, fit_residual, listwise, marked

CONDITIONS = 80


def made_up(random):
    """A case in which only the path "listed" points to the truth."""
    messages, truth = random.normal(size=(len(PATHS), 3, CONDITIONS)), random.integers(CONDITIONS, size=1)
    messages[0, :, truth] += 2
    shapes = [(3, len(EVIDENCE)), (CONDITIONS, len(TERMS)), (CONDITIONS, len(TRAITS)), len(CONTEXT)]
    inputs = Inputs(messages, *(random.normal(size=shape) for shape in shapes))
    return shortlist(inputs, np.zeros(CONDITIONS), truth, 1.0, random)


def some_network(random):
    start = untrained(Schedule(), random)
    return Network(*(random.normal(0, 0.2, getattr(start, field.name).shape) for field in fields(Network)))


@pytest.mark.parametrize("name", [field.name for field in fields(Network)])
def test_the_gradient_is_that_of_the_loss(name):
    random = np.random.default_rng(0)
    network, batch = some_network(random), [made_up(random) for _ in range(3)]
    step = 1e-6 * random.normal(size=getattr(network, name).shape)

    def loss(change):
        scores, _ = scores_and_gradient(replace(network, **{name: getattr(network, name) + change}), batch)
        return listwise(scores, np.array([case.truth for case in batch]))[0].sum()

    slope = getattr(scores_and_gradient(network, batch)[1], name)
    assert (loss(step) - loss(-step)) / 2 == pytest.approx((slope * step).sum(), rel=1e-4)


def test_training_scores_a_case_as_the_product_does():
    random = np.random.default_rng(1)
    network, case = some_network(random), made_up(random)
    by_path, by_term = weigh([network, network], case.inputs)
    expected = by_path.sum(axis=(0, 1)) + by_term.sum(axis=1) + case.offset
    assert scores_and_gradient(network, [case])[0][0] == pytest.approx(expected)


def test_descent_finds_the_telling_path_and_repeats_itself():
    random = np.random.default_rng(2)
    cases = [made_up(random) for _ in range(200)]
    first, second = (descend(cases, Schedule(epochs=8), seed=0) for _ in range(2))
    assert CHANNELS[first.weight.argmax()] == "listed"
    assert np.array_equal(first.seed, second.seed)


def test_few_cases_move_a_written_figure_less_than_many():
    rows = [{"often": 1.0}] * 60 + [{"seldom": 1.0}] * 2
    keys, features = design(rows)
    truth, given = marked([np.array([0])] * len(rows), 3), np.zeros((len(rows), 3), np.float32)
    fitted = dict(zip(keys, fit_residual(features, given, truth, np.ones(len(rows)), 3.0, epochs=30), strict=True))
    assert fitted["often"][0] > 3 * fitted["seldom"][0] > 0
