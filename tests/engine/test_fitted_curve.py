import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.fitted_curve import FittedCurveTask
from separatrix.jobs import finish
from tests.references import assert_within

X = np.arange(1.0, 25)[:, None]
WAVE = {"x": X.tolist(), "targets": (500 + 1000 * np.sin(X / 4)).tolist()}


def fitted_curve(data, model, along=0):
    axis = {"input": along, "min": 1, "max": 24, "points": 24}
    return finish(FittedCurveTask.model_validate({"data": data, "model": model, "axis": axis}).job())


def fitted(data, hidden):
    return sx.fit(data, sx.MLP(hidden=hidden), sx.BFGS(max_steps=20))


@pytest.mark.parametrize("hidden", [[3], [4, 2]])
def test_the_shares_add_up_to_the_curve_in_the_datas_units(hidden):
    fit = fitted(WAVE, hidden)
    curve = fitted_curve(WAVE, fit.model)
    assert len(curve.shares) == hidden[-1]
    assert_within(curve.level + np.sum(curve.shares, axis=0), curve.outputs, 1e-9)
    assert_within(curve.outputs, np.ravel(sx.predict(fit.model, X).outputs), 1e-9)
    assert_within(np.add(curve.fitted, curve.residuals), np.ravel(WAVE["targets"]), 1e-9)
    assert np.sqrt(np.mean(np.square(curve.residuals))) == pytest.approx(fit.scores["train"]["rmse"])


def test_a_straight_line_has_no_shares():
    assert fitted_curve(WAVE, fitted(WAVE, []).model).shares == []


def test_a_refusal_names_its_cause():
    with pytest.raises(sx.InputError, match="linear output"):
        fitted_curve({"name": "iris"}, fitted({"name": "iris"}, [2]).model)
    with pytest.raises(sx.InputError, match="has 1 inputs"):
        fitted_curve(WAVE, fitted(WAVE, [2]).model, along=1)
    with pytest.raises(sx.InputError, match="no weights"):
        fitted_curve(WAVE, sx.MLP())
