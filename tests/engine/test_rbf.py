import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel

import separatrix as sx
from tests.references import assert_within


def test_the_weights_are_ridge_regression_on_the_gaussians():
    random = np.random.default_rng(0)
    x, targets, centres = random.normal(size=(40, 2)), random.normal(size=(40, 2)), random.normal(size=(5, 2))
    shares = random.uniform(0.5, 2, 40)
    model = sx.RBF(centres=centres, width=0.8, decay=0.1, scale="none")
    fit = sx.fit({"x": x, "targets": targets, "case_weights": shares}, model)
    design = np.column_stack([np.ones(40), rbf_kernel(x, centres, gamma=0.5 / 0.8**2)])
    peer = Ridge(0.1, fit_intercept=False).fit(design, targets, shares)
    assert (fit.status, fit.steps, fit.method.name) == ("converged", 1, "least_squares")
    assert_within(fit.model.weights, peer.coef_.ravel(), 1e-9)
    assert_within(sx.predict(fit.model, x).outputs, peer.predict(design), 1e-9)


def test_a_centre_on_every_point_interpolates_in_the_datas_units():
    x, targets = [0, 10, 25, 30, 50], [1000, 3000, 2000, 5000, 4000]
    fit = sx.fit({"x": x, "targets": targets}, sx.RBF(centres=99, width=0.4, decay=0))
    assert fit.model.centres.ravel().tolist() == x
    assert_within(np.ravel(sx.predict(fit.model, x).outputs), targets, 1e-6)


def test_k_means_finds_the_clusters():
    x = np.repeat([[0, 0], [10, 0], [0, 10]], 2, axis=0) + np.tile([[-0.5], [0.5]], (3, 2))
    centres = sx.fit({"x": x, "labels": [0, 0, 1, 1, 2, 2]}, sx.RBF(centres=3)).model.centres
    assert sorted(centres.tolist()) == [[0, 0], [0, 10], [10, 0]]


def test_descent_reaches_the_same_minimum():
    data, model = {"name": "moons", "size": 60}, sx.RBF(centres=5, decay=0.1)
    assert sx.fit(data, model, sx.BFGS()).objective == pytest.approx(sx.fit(data, model).objective, rel=1e-6)


@pytest.mark.parametrize("model", [sx.RBF(), sx.SVM()])
@pytest.mark.parametrize("name", ["iris", "flea", "hole", "moons"])
def test_the_defaults_work(name, model):
    assert sx.fit({"name": name}, model).scores["test"]["accuracy"] >= 0.9


def test_equal_rows_share_one_centre():
    fit = sx.fit({"x": [[1, 1]] * 4, "labels": [0, 1, 1, 1]}, sx.RBF())
    assert (len(fit.model.centres), fit.scores["train"]["wrong"]) == (1, 1)


def test_centres_must_fit_the_inputs():
    with pytest.raises(sx.InputError, match="each of the 2 inputs"):
        sx.fit({"name": "xor"}, sx.RBF(centres=[[1, 2, 3]]))
