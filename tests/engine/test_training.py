import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import separatrix as sx
from tests.references import assert_within

LINE = {"x": [1, 2, 3], "targets": [3, 5, 7]}
NOISY = {"name": "hole", "size": 80, "noise": 0.2, "split": {"validation": 0.3}}
RUNS = [
    ({"name": "xor"}, sx.Unit(), sx.Perceptron(max_steps=30)),
    ({"name": "and"}, sx.Unit(), sx.Delta()),
    ({"name": "iris"}, sx.MLP(hidden=[3]), sx.BFGS(max_steps=30)),
    (LINE, sx.MLP(hidden=[], decay=0), None),
    ({"name": "bumps", "size": 40}, sx.MLP(hidden=[4, 3], skip=True), sx.LBFGS(max_steps=30, memory=3)),
    ({"name": "moons", "size": 40}, sx.MLP(hidden=[3], l1=0.1), sx.SGD(max_steps=20, batch=7, momentum=0.8)),
    (NOISY, sx.MLP(hidden=[8], decay=0), sx.Adam(max_steps=30, rate=0.3, patience=4)),
]


def through_json(reply):
    return json.loads(reply.model_dump_json())


@given(run=st.sampled_from(RUNS), cuts=st.lists(st.integers(0, 9), max_size=6), every=st.integers(1, 3))
def test_a_run_cut_into_pieces_equals_one_call(run, cuts, every):
    data, model, method = run
    whole = through_json(sx.steps(data, model, method, steps=1000, every=every))
    frames, piece = [], {"model": model, "state": None}
    for steps in [*cuts, 1000]:
        piece = through_json(sx.steps(data, piece["model"], method, steps=steps, every=every, state=piece["state"]))
        frames += piece["frames"]
    assert {**piece, "frames": frames} == whole
    assert sx.fit(*run).model.weights == whole["model"]["weights"]


def test_the_last_frame_of_a_converged_run_has_the_fitted_weights():
    run = sx.steps(LINE, sx.MLP(hidden=[], decay=0), steps=100)
    assert run.status == "converged"
    assert [frame["step"] for frame in run.frames] == list(range(len(run.frames)))
    assert run.frames[-1]["weights"] == run.model.weights


def test_a_run_goes_on_past_its_limit_when_the_limit_is_raised():
    data, model = {"name": "iris"}, sx.MLP()
    first = sx.steps(data, model, sx.BFGS(max_steps=5), steps=99)
    second = sx.steps(data, first.model, sx.BFGS(max_steps=9), steps=99, state=first.state)
    assert second.model.weights == sx.fit(data, model, sx.BFGS(max_steps=9)).model.weights


@pytest.mark.parametrize("change", ["decay", "weights", "data", "method"])
def test_a_state_from_other_settings_is_refused(change):
    first = sx.steps({"name": "hole"}, sx.MLP(), sx.SGD(), steps=1)
    model = first.model.model_dump() | {"decay": {"decay": 1}, "weights": {"weights": [0.1] * 52}}.get(change, {})
    data, method = {"name": "hole", "seed": int(change == "data")}, sx.SGD(rate=0.5 if change == "method" else 0.05)
    with pytest.raises(sx.InputError, match="belongs to another run"):
        sx.steps(data, model, method, steps=1, state=first.state)


def test_sgd_and_adam_step_on_the_objective_divided_by_the_cases():
    model = sx.MLP(hidden=[], scale="none", decay=0.5, weights=[1, 1])
    # The errors are -1, -2 and -3, so the gradient is 2 (-6, -14) + 2 × 0.5 × (1, 1).
    sgd = sx.fit(LINE, model, sx.SGD(rate=0.03, batch="full", max_steps=1))
    assert_within(sgd.model.weights, [1 + 0.03 * 11 / 3, 1 + 0.03 * 27 / 3], 1e-12)
    assert_within(sx.fit(LINE, model, sx.Adam(rate=0.03, batch=3, max_steps=1)).model.weights, [1.03, 1.03], 1e-9)


def test_momentum_adds_a_share_of_the_last_change():
    model = sx.MLP(hidden=[], scale="none", decay=0, weights=[1, 1])
    plain, heavy = (
        np.array([frame["weights"] for frame in sx.steps(LINE, model, sx.SGD(momentum=m, batch=3), steps=2).frames])
        for m in (0, 0.5)
    )
    assert_within(heavy[2] - plain[2], 0.5 * (plain[1] - plain[0]), 1e-12)


@pytest.mark.parametrize("method", [sx.BFGS(), sx.LBFGS()])
def test_both_quasi_newton_methods_solve_a_convex_problem(method):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(200, 30)), rng.normal(size=200)
    design = np.column_stack([np.ones(200), x])
    ridge = np.linalg.solve(design.T @ design + 3 * np.eye(31), design.T @ y)
    fit = sx.fit({"x": x, "targets": y}, sx.MLP(hidden=[], scale="none", decay=3), method)
    assert fit.status == "converged"
    assert_within(fit.model.weights, ridge, 1e-4)


@pytest.mark.parametrize(
    ("decay", "method", "cause"),
    [(0, sx.SGD(rate=10), "rate of 10"), (1e4, sx.SGD(), "decay is so large"), (0, sx.SGD(rate=1e6, batch=1), "rate")],
)
def test_divergence_is_a_status_with_a_cause(decay, method, cause):
    fit = sx.fit({"name": "slope"}, sx.MLP(hidden=[], decay=decay), method)
    assert fit.status == "diverged"
    assert cause in fit.reason
    assert f"epoch {fit.steps}" in fit.reason
    assert np.isfinite([*fit.model.weights, fit.objective, fit.scores["test"]["rmse"]]).all()


def test_early_stopping_restores_the_step_with_the_lowest_validation_loss():
    run = sx.steps(NOISY, sx.MLP(decay=0), sx.BFGS(patience=15), steps=1000, include=["losses"])
    best = min(run.frames, key=lambda frame: frame["losses"]["validation"])
    assert run.status == "early_stop"
    assert (run.best_step, run.frames[-1]["step"]) == (best["step"], best["step"] + 15)
    assert run.model.weights == best["weights"]
    assert sx.fit(NOISY, sx.MLP(decay=0), sx.BFGS(early_stop=False)).best_step is None


def test_a_method_that_counts_epochs_stops_early_at_an_epoch():
    fit = sx.fit(NOISY, sx.MLP(decay=0), sx.Adam(patience=5))
    assert fit.reason.startswith(f"Stopped early at epoch {fit.steps}:")
    assert f"back at epoch {fit.best_step}," in fit.reason


def test_a_fitted_model_keeps_its_scaling_when_trained_on_other_data():
    fitted = sx.fit(LINE, sx.MLP()).model
    again = sx.fit({"x": [10, 20], "targets": [21, 41]}, fitted).model
    assert (again.scaling, again.target_scaling) == (fitted.scaling, fitted.target_scaling)


@pytest.mark.parametrize(
    ("model", "name"),
    [(sx.Unit(), "perceptron"), (sx.MLP(), "bfgs"), (sx.MLP(hidden=[30, 30]), "lbfgs"), (sx.MLP(l1=1), "adam")],
)
def test_a_method_is_chosen_for_the_model(model, name):
    assert sx.steps({"name": "moons"}, model, steps=0).method.name == name


def test_frames_come_at_chosen_steps_and_the_state_can_be_left_out():
    run = sx.steps({"name": "hole"}, sx.MLP(), steps=12, every=10, at=[1, 4, 99], resumable=False)
    assert [frame["step"] for frame in run.frames] == [0, 1, 4, 10]
    assert run.state is None
    assert run.model.weights == sx.steps({"name": "hole"}, sx.MLP(), steps=12).frames[-1]["weights"]
