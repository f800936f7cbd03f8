import numpy as np
import pytest

import separatrix as sx
from tests.references import bfgs, nnet, reference

ORACLE = reference("nnet_oracle")
TOLERANCE = ORACLE["tolerance"]
pytestmark = pytest.mark.parametrize("case", ORACLE["cases"], ids=lambda case: case["id"])


def problem(case):
    data = sx.Data(x=case["x"], targets=case["y"], case_weights=case["case_weights"])
    settings = {key: case[key] for key in ("output", "skip", "decay")}
    return data, sx.MLP(**nnet(case["size"], weights=case["start_weights"], **settings))


def assert_close(got, expected, tolerance):
    expected = np.array(expected)
    assert np.shape(got) == expected.shape
    assert (np.abs(got - expected) <= tolerance * np.maximum(1, np.abs(expected))).all()


def assert_predicts(model, case, expected, tolerance):
    assert_close(sx.predict(model, case["x"]).outputs, expected["predictions"], tolerance)
    assert_close(sx.predict(model, case["x_new"]).outputs, expected["predictions_new"], tolerance)


def test_objective_gradient_and_predictions_at_the_start(case):
    data, model = problem(case)
    expected, tolerance = case["at_start"], TOLERANCE["at_start"]
    assert_close(sx.fit(data, model, bfgs(0)).objective, expected["objective"], tolerance)
    assert_predicts(model, case, expected, tolerance)
    prepared, dataset = model.prepared(data.load())
    with np.errstate(all="ignore"):
        _, gradient = prepared.objective(dataset).evaluate(prepared.stack)
    assert_close(gradient[0], expected["gradient"], tolerance)


def test_objective_when_cut_off_early(case):
    got = [sx.fit(*problem(case), bfgs(maxit)).objective for maxit in case["early"]["maxit"]]
    assert_close(got, case["early"]["objective"], TOLERANCE["early"])


def test_end_of_the_fit(case):
    expected = case["fitted"]
    fit = sx.fit(*problem(case), bfgs(expected["maxit"]))
    assert (fit.status == "converged") == expected["converged"]
    assert_close(fit.objective, expected["objective"], TOLERANCE["fitted_objective"])
    assert_close(fit.model.weights, expected["weights"], TOLERANCE["fitted_weights"])
    assert_predicts(fit.model, case, expected, TOLERANCE["fitted_predictions"])
