import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from separatrix.models.activations import ACTIVATIONS
from separatrix.models.interleaved import Interleaved, interleaved_if_tiny
from separatrix.models.network import Network
from separatrix.models.objective import Cases, Objective
from separatrix.models.outputs import OUTPUTS


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("output", OUTPUTS)
@given(
    sizes=st.lists(st.integers(1, 3), min_size=2, max_size=4),
    activation=st.sampled_from(["logistic", "tanh", "relu"]),
    skip=st.booleans(),
    weighted=st.booleans(),
    cases=st.integers(1, 40),
    networks=st.sampled_from([2, 3, 9, 700, 9_000]),
)
def test_a_network_gives_the_same_bits_alone_as_in_any_stack(
    output, sizes, activation, skip, weighted, cases, networks
):
    sizes[-1] += output == "softmax"
    network = Network(sizes, [ACTIVATIONS[activation]] * (len(sizes) - 2), OUTPUTS[output], skip)
    random = np.random.default_rng(cases)
    x, targets, shares = random.normal(size=(sizes[0], cases)), random.random((sizes[-1], cases)), random.random(cases)
    parts = network, Cases.of(x, targets, shares if weighted else None), np.full((1, network.count), 0.01)
    weights = random.normal(size=(networks, network.count)) * 3

    values, gradients = Interleaved(*parts).evaluate(weights)
    for place in (0, networks // 2, -1):
        for alone in (weights[place], weights[[place]]):
            value, gradient = Interleaved(*parts).evaluate(alone)
            assert (value == values[place]).all()
            assert (gradient == gradients[place]).all()
    np.testing.assert_allclose(gradients, Objective(*parts).evaluate(weights)[1], rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize(("cases", "kind"), [(9, Interleaved), (400, Objective)])
def test_only_a_tiny_problem_is_interleaved(cases, kind):
    network = Network([2, 1, 2], [ACTIVATIONS["logistic"]], OUTPUTS["logistic"], skip=False)
    objective = Objective(network, Cases.of(np.ones((2, cases)), np.ones((2, cases)), None), np.zeros((1, 7)))
    assert type(interleaved_if_tiny(objective)) is kind
