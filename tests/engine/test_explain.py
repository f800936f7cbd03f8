import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.explanation import ExplainTask
from separatrix.jobs import finish
from tests.references import assert_within, nnet, reference

IRIS = {"name": "iris"}
NUMBERS = {"x": [[1, 2], [2, 0], [3, 5]], "targets": [[30], [50], [90]], "case_weights": [1, 2, 3]}
RUNS = [
    (IRIS, {"hidden": [3, 2], "activation": ["tanh", "logistic"], "skip": True, "decay": 0.1}),
    (IRIS, {"hidden": [], "output": "entropy", "features": ["x1", "x2*x3"]}),
    (IRIS, {"hidden": [3], "activation": "relu", "output": "logistic", "l1": 0.2}),
    (NUMBERS, {"hidden": [2], "skip": True}),
]


def explain(data, model, row, **options):
    return finish(ExplainTask(data=data, model={"kind": "mlp", **model}, row=row, **options).job())


def test_the_lectures_forward_pass():
    lecture = reference("flea_6_1_3")
    printed = lecture["forward_pass_row_1"]
    told = explain({"name": "flea"}, nnet(1, output="logistic", weights=lecture["model"]["weights"]), 0)
    hidden, outputs = told.layers
    assert told.features == printed["input"]
    assert_within(hidden.net + hidden.output, [printed["hidden_input"], printed["hidden_output"]], printed["abs_tol"])
    assert_within(outputs.net + told.outputs, printed["output_inputs"] + printed["outputs"], printed["abs_tol"])
    assert (told.label, told.true_label, told.part, told.targets) == ("C", "C", "train", [1, 0, 0])


@pytest.mark.parametrize(("data", "model"), RUNS)
def test_the_arithmetic_adds_up_and_ends_in_the_prediction(data, model):
    fitted = sx.fit(data, {"kind": "mlp", **model}, {"name": "sgd", "max_steps": 2}).model
    told = explain(data, fitted.model_dump(), 2)
    for layer in told.layers:
        assert_within(np.sum(layer.products, axis=1), layer.net, 1e-12)
        assert_within(np.outer(layer.delta, layer.sources), layer.gradient, 1e-12)
        if layer.function not in ("softmax", "entropy"):
            assert_within(np.multiply(layer.blame, layer.slope), layer.delta, 1e-12)
    predicted = sx.predict(fitted, [told.inputs])
    assert_within(told.outputs, predicted.outputs[0], 1e-12)
    assert [told.label] == (predicted.labels or [None])


@pytest.mark.parametrize(("data", "model"), RUNS)
def test_every_derivative_agrees_with_its_finite_difference(data, model):
    row = sx.load(data).parts["train"][1]
    count = sum(np.size(layer.weights) for layer in explain(data, model, row).layers)
    for weight in range(count):
        told = explain(data, model, row, weight=weight)
        found = told.derivative
        assert found.total == pytest.approx(found.finite_difference, abs=1e-6)
        assert found.data == pytest.approx(sum(found.shares))
        assert found.shares[1] == pytest.approx(told.layers[found.layer].gradient[found.unit][found.source])


def test_its_update_is_the_step_that_training_takes():
    data, model = {"x": [[1, 0.5]], "targets": [[1]]}, nnet(2, output="logistic", decay=0)
    told = explain(data, model, 0, rate=0.5)
    trained = sx.fit(data, model, {"name": "sgd", "rate": 0.5, "max_steps": 1})
    assert_within(told.update.weights, trained.model.weights, 1e-15)
    assert told.update.loss == pytest.approx(trained.objective)
    assert told.update.loss < told.loss


@pytest.mark.parametrize(
    ("data", "model", "options", "message"),
    [
        (IRIS, {}, {"row": 150}, "from 0 to 149"),
        (IRIS, {}, {"row": 0, "weight": 83}, "from 0 to 82"),
        ({"name": "and"}, {"kind": "unit"}, {"row": 0}, "needs an mlp"),
        ({"x": [[0], [1], [2]], "labels": ["a", "b", None]}, {}, {"row": 2}, "blank label"),
    ],
)
def test_what_cannot_be_explained_is_named(data, model, options, message):
    with pytest.raises(sx.InputError, match=message):
        explain(data, model, **options)
