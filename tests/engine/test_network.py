import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import separatrix as sx
from separatrix.descent import Descent
from separatrix.models.activations import ACTIVATIONS, logistic
from separatrix.models.outputs import OUTPUTS
from tests.references import assert_within, reference


def objective_for(seed, cases=12, **settings):
    rng = np.random.default_rng(seed)
    targets = rng.dirichlet(np.ones(3), cases)
    data = sx.Data(x=rng.normal(size=(cases, 2)), targets=targets, case_weights=rng.uniform(0.5, 2, cases))
    model, dataset = sx.MLP(seed=seed, decay=0.01, **settings).prepared(data.load())
    return model, model.objective(dataset)


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize(("hidden", "skip"), [([], False), ([3], False), ([4, 3], True)])
def test_gradient_agrees_with_finite_differences(activation, output, hidden, skip):
    settings = {"hidden": hidden, "skip": skip, "activation": activation, "output": output, "l1": 0.03}
    model, objective = objective_for(1, features=["x1", "x2^2", "x1*x2", "sin(x2)"], **settings)
    nudges = 1e-6 * np.eye(model.weight_count)
    differences = (objective.value(model.stack + nudges) - objective.value(model.stack - nudges)) / 2e-6
    assert_within(objective.evaluate(model.stack)[1][0], differences, 1e-6)


def test_cases_in_blocks_give_the_sum_of_the_blocks():
    model, objective = objective_for(2, cases=9_000, hidden=[20])
    forward = objective.network.forward(model.stack, objective.cases.inputs)
    at_once = objective.network.gradient(forward, objective.output_delta(forward, objective.cases))
    np.testing.assert_allclose(objective.evaluate(model.stack)[1], at_once + 0.02 * model.stack, rtol=1e-9)


@given(
    seed=st.integers(0, 1000),
    method=st.sampled_from([sx.BFGS(), sx.LBFGS(memory=4), sx.SGD(batch=5, momentum=0.5), sx.Adam(batch=4)]),
    activation=st.sampled_from(["logistic", "tanh"]),
    output=st.sampled_from(list(OUTPUTS)),
)
def test_a_network_in_a_stack_takes_the_same_ten_steps_as_alone(seed, method, activation, output):
    model, objective = objective_for(seed, hidden=[3, 2], activation=activation, output=output)
    method = method.model_copy(update={"max_steps": 10})
    starts = np.array([model.draw(seed + offset) for offset in range(4)])

    def ends(weights):
        result = np.empty_like(weights)
        with np.errstate(all="ignore"):
            for finished in filter(None, Descent(objective, method, weights).to_the_end()):
                result[finished.places] = finished.weights
        return result

    assert_within(ends(starts), [ends(start[None])[0] for start in starts], 1e-8)


def test_the_logistic_function_is_clamped_beyond_15():
    with np.errstate(over="ignore"):
        y = logistic(np.array([-1e9, -15.001, -15, 15, 15.001, 1e9]))
    assert y.tolist() == [0, 0, pytest.approx(3.059e-7, rel=1e-3), pytest.approx(1 - 3.059e-7, abs=1e-10), 1, 1]


def test_step_units_fire_strictly_above_zero():
    wired = [-0.5, 1, 1, -1, 1, 1, -0.5, 1, -1]
    model = sx.MLP(hidden=[2], activation="step", output="logistic", scale="none", weights=wired)
    assert sx.predict(model, [[0, 0], [0, 1], [1, 0], [1, 1]]).labels == [0, 1, 1, 0]


def test_a_decay_for_each_layer_is_a_decay_for_each_weight():
    start = reference("weight_decay")["setup"]["start_weights"]
    fits = [
        sx.fit({"name": "hole"}, sx.MLP(weights=start, **decay), sx.BFGS(max_steps=5))
        for decay in ({"layer_decay": [0.1, 2]}, {"decay": [0.1] * 30 + [2] * 22})
    ]
    assert fits[0].model.weights == fits[1].model.weights
