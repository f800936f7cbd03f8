import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import separatrix as sx
from separatrix.descent import Descent
from separatrix.models.activations import ACTIVATIONS, logistic, tanh
from separatrix.models.outputs import OUTPUTS, softmax
from tests.references import assert_within, reference


def objective_for(seed, cases=12, outputs=3, **settings):
    rng = np.random.default_rng(seed)
    targets = rng.dirichlet(np.ones(outputs), cases)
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
    at_once = forward.backward(objective.output_delta(forward, objective.cases))
    np.testing.assert_allclose(objective.evaluate(model.stack)[1], at_once + 0.02 * model.stack, rtol=1e-9)


def ends(objective, method, starts):
    result = np.empty_like(starts)
    with np.errstate(all="ignore"):
        for finished in filter(None, Descent(objective, method, starts).to_the_end()):
            result[finished.places] = finished.weights
    return result.tolist()


@given(
    seed=st.integers(0, 1000),
    method=st.sampled_from([sx.BFGS(), sx.LBFGS(memory=4), sx.SGD(batch=5, momentum=0.5), sx.Adam(batch=11)]),
    hidden=st.sampled_from([[], [1], [3, 2], [9, 1]]),
    outputs=st.sampled_from([2, 3, 11]),
    activation=st.sampled_from(["logistic", "tanh"]),
    output=st.sampled_from(list(OUTPUTS)),
    skip=st.booleans(),
    start_range=st.sampled_from([None, 30]),
)
def test_a_network_in_a_stack_takes_the_same_ten_steps_as_alone(seed, method, **settings):
    model, objective = objective_for(seed, **settings)
    method = method.model_copy(update={"max_steps": 10})
    starts = np.array([model.draw(seed + offset) for offset in range(4)])
    assert ends(objective, method, starts) == [ends(objective, method, start[None])[0] for start in starts]


@pytest.mark.parametrize("hidden", [[], [1], [2], [3]])
@pytest.mark.parametrize("method", [sx.BFGS(max_steps=40, reltol=1e-3), sx.SGD(max_steps=30, rate=0.9, batch=5)])
def test_networks_that_end_at_different_times_each_end_as_they_would_alone(hidden, method):
    """The stack is large enough to carry those that have ended, and the rows are short or, with three units, long."""
    model, objective = objective_for(3, outputs=2, hidden=hidden, output="linear")
    starts = np.array([model.draw(seed) * seed / 10 for seed in range(80)])
    assert ends(objective, method, starts) == [ends(objective, method, start[None])[0] for start in starts]


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_large_job_is_quickened_and_keeps_its_gradient(output):
    model, objective = objective_for(3, cases=9_000, hidden=[20], output=output)
    quick = objective.in_single_precision()
    assert quick.cases.inputs.dtype == np.float32
    for weights in (model.stack, 12 * model.stack):
        with np.errstate(all="ignore"):
            (value, gradient), (exact_value, exact_gradient) = quick.evaluate(weights), objective.evaluate(weights)
        assert value == pytest.approx(exact_value, rel=1e-4)
        assert_within(gradient, exact_gradient, 1e-4 * np.abs(exact_gradient).max())


@pytest.mark.parametrize(("factor", "offset"), [(1e40, 0), (1e-9, 0), (1, 1e7), (1e-4, 50)])
@pytest.mark.parametrize("field", ["x", "targets"])
def test_numbers_on_extreme_scales_stay_in_double_precision(field, factor, offset):
    x = np.random.default_rng(0).normal(size=9_000)
    data = sx.Data(**{"x": x, "targets": x, field: factor * x + offset})
    model, dataset = sx.MLP(hidden=[40], scale="none", decay=0).prepared(data.load())
    objective = model.objective(dataset)
    assert objective.in_single_precision() is objective


def test_a_quickened_run_reports_its_exact_objective_and_can_be_cut_into_pieces():
    data, model, method = {"name": "hole", "size": 4_000}, sx.MLP(hidden=[80]), sx.LBFGS(max_steps=4)
    fit, first = sx.fit(data, model, method, include=["losses"]), sx.steps(data, model, method, steps=2)
    assert fit.objective == fit.frame["losses"]["objective"]
    assert sx.steps(data, first.model, method, steps=2, state=first.state).model.weights == fit.model.weights


def test_softmax_takes_net_inputs_of_any_size():
    y = softmax(np.array([[0, 1000, -1000, 30], [np.log(3), 1000, -1e300, -30]]))
    np.testing.assert_allclose(y, [[0.25, 0.5, 1, 1], [0.75, 0.5, 0, np.exp(-60)]], rtol=1e-14)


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


@pytest.mark.parametrize("cases", [3, 500])
def test_tanh_equals_numpys_for_few_cases_and_many(cases):
    net = np.random.default_rng(0).normal(size=(7, cases)) * np.array([[0], [1e-9], [0.1], [1], [10], [1e3], [1e300]])
    with np.errstate(over="ignore"):
        y = tanh(net)
    assert_within(y, np.tanh(net), 1e-15)
    assert (y[0] == 0).all()
    assert (y[-1] == np.sign(net[-1])).all()
