from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import separatrix as sx
from tests.references import assert_within, reference

AND = {"name": "and"}
START = sx.Unit(weights=[-0.2, 0.2, -0.5])


def whole_run(method, data=AND, model=START, **options):
    return sx.steps(data, model, method, steps=10_000, **options)


def test_perceptron_reproduces_all_36_rows():
    trace = reference("perceptron_and")["trace"]
    run = whole_run(sx.Perceptron(rate=0.25))
    rows = [row for each in trace["passes"] for row in each["rows"]]
    assert run.status == "converged"
    assert len(rows) == 36
    for frame, row in zip(run.frames[1:], rows, strict=True):
        for name in ("weights", "activation", "output", "target", "factor"):
            assert_within(frame["case"][name], row[name], trace["abs_tol"])
        assert frame["case"]["inputs"] == row["input"]
    for frame, printed in zip(run.frames[4::4], trace["passes"], strict=True):
        assert_within(frame["weights"], printed["weights_after"], trace["abs_tol"])
        assert (frame["case"]["pass_error"], frame["case"]["ends_pass"]) == (printed["errors"], True)


def test_delta_rule_reproduces_all_52_rows():
    expected = reference("delta_rule_and")
    trace, further = expected["trace"], expected["further"]
    run = whole_run(sx.Delta(rate=0.25))
    rows = [row for each in trace["passes"] for row in each["rows"]]
    assert run.status == "converged"
    assert len(rows) == 52
    for frame, row in zip(run.frames[1:], rows, strict=True):
        case = frame["case"]
        got = [*case["weights"], *case["inputs"], case["activation"], case["target"], case["factor"]]
        assert_within(got, row, trace["row_abs_tol"])
    for frame, printed in zip(run.frames[4::4], trace["passes"], strict=True):
        assert_within(frame["weights"], printed["weights_after"], trace["abs_tol"])
        assert_within(frame["case"]["pass_error"], printed["error"], trace["abs_tol"])
    assert_within(run.model.weights, further["weights_after_pass_13"], further["abs_tol"])


@given(
    weights=st.lists(st.integers(-10, 10), min_size=3, max_size=3),
    rate=st.sampled_from([1, 2, 3, 7]),
    gate=st.sampled_from(["and", "or", "nand", "xor"]),
)
def test_ties_are_decided_as_in_exact_arithmetic(weights, rate, gate):
    model, method = sx.Unit(weights=[w / 10 for w in weights]), sx.Perceptron(rate=rate / 10, max_steps=120)
    exact = np.array([Fraction(w, 10) for w in weights])
    for frame in whole_run(method, {"name": gate}, model).frames[1:]:
        inputs, target = np.array(frame["case"]["inputs"], dtype=int), int(frame["case"]["target"])
        fires = exact @ inputs > 0
        assert frame["case"]["output"] == fires
        exact = exact + Fraction(rate, 10) * (target - fires) * inputs


@pytest.mark.parametrize("rate", [1.0, 1.1, 2, 1e6])
def test_delta_rule_diverges_at_high_rates(rate):
    fit = sx.fit(AND, START, sx.Delta(rate=rate))
    assert fit.status == "diverged"
    assert "Lower the rate" in fit.reason
    assert np.isfinite(fit.model.weights).all()


def test_delta_rule_says_when_it_settles_above_its_start():
    assert "worse than at the start" in sx.fit(AND, START, sx.Delta(rate=0.9)).reason


def test_perceptron_on_xor_stops_at_its_limit_and_says_that_it_cycles():
    fit = sx.fit({"name": "xor"}, START)
    assert (fit.status, fit.steps) == ("limit", 800)
    assert fit.reason.startswith("The rule cycles")


@pytest.mark.parametrize(
    "answers", [{"labels": ["no", "no", "no", "yes"]}, {"targets": [0, 0, 0, 1]}, {"targets": [-1, -1, -1, 1]}]
)
@pytest.mark.parametrize("method", [sx.Perceptron(), sx.Delta()])
def test_labels_and_either_pair_of_targets_train_alike(answers, method):
    data = {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], **answers}
    assert sx.fit(data, START, method).model.weights == sx.fit(AND, START, method).model.weights


@pytest.mark.parametrize(
    ("weights", "line"),
    [
        ([1, 1, 1.5], {"kind": "sloped", "slope": -1, "intercept": 1.5}),
        ([2, 0, 1], {"kind": "vertical", "intercept": 0.5}),
        ([0, 0, 1], {"kind": "none"}),
    ],
)
def test_lines(weights, line):
    [got] = sx.fit(AND, sx.Unit(weights=weights), sx.Perceptron(max_steps=0)).lines
    assert got == {"constant": -weights[2], "coefficients": weights[:2], **line}


@pytest.mark.parametrize(("noise", "max_steps"), [(0, 9_000), (0.2, 1_234), (0.2, 1_400)])
def test_a_fit_that_passes_over_right_answers_equals_presenting_every_case(noise, max_steps):
    data = {"name": "halves-rotated", "size": 700, "noise": noise, "split": {"test": 0}}
    run = {"data": data, "model": {"kind": "unit"}, "method": {"name": "perceptron", "max_steps": max_steps}}
    fit, stepped = sx.fit(**run), sx.steps(**run, steps=max_steps, every=max_steps)
    assert (fit.steps, fit.reason, fit.model) == (stepped.state.step, stepped.reason, stepped.model)


def test_a_perceptron_that_is_right_at_its_limit_is_not_suspected_of_cycling():
    fit = sx.fit(AND, START, sx.Perceptron(max_steps=31))
    assert (fit.status, fit.scores["train"]["wrong"]) == ("limit", 0)
    assert "Every case is now right" in fit.reason


@pytest.mark.parametrize(("name", "steps"), [("hole", 437), ("gaussians", 1_000), ("hole", 1)])
def test_the_mistakes_counted_are_those_of_the_run_case_by_case(name, steps):
    data, method = {"name": name, "size": 60}, sx.Perceptron(max_steps=steps)
    cases = [frame["case"] for frame in whole_run(method, data).frames[1:]]
    wrong = [case["row"] for case in cases if case["error"]]
    assert sx.mistakes(data=data, model=START, method=method).counts == np.bincount(wrong, minlength=60).tolist()
