import numpy as np
import pytest
from pydantic import ValidationError

import separatrix as sx
from tests.references import reference

RISING = list(range(1, 101))


@pytest.mark.parametrize("name", ["example", "second_example"])
@pytest.mark.parametrize("field", ["series", "x"])
def test_windows_take_the_lectures_elements(name, field):
    example = reference("time_series_windows")[name]
    points = sx.load({field: RISING, "window": {"tau": example["tau"], "k": example["k"]}})
    assert points.x[:3] == example["input_elements"]
    assert [target for [target] in points.targets[:3]] == example["target_elements"]
    assert len(points.x) == 100 - example["k"] * example["tau"]


def test_a_window_slides_along_any_column():
    points = sx.load({"name": "iris", "inputs": [sx.load({"name": "iris"}).inputs[0]], "window": {"k": 2}})
    assert (points.x[0], points.targets[0], points.inputs) == ([5.1, 4.9], [4.7], ["t-2", "t-1"])


@pytest.mark.parametrize(("name", "length", "first"), [("co2", 468, 315.42), ("sunspots", 2820, 58)])
def test_a_built_in_series_holds_out_its_future(name, length, first):
    points = sx.load({"name": name})
    assert (len(points.x), points.x[0][0]) == (length - 12, first)
    assert points.parts["train"] + points.parts["test"] == list(range(length - 12))


def test_a_series_is_split_in_time_order_and_scaled_from_its_past():
    data = {"series": RISING, "window": {"k": 10}, "split": {"validation": 0.2, "test": 0.2, "seed": 5}}
    assert sx.load(data).parts == {
        "train": list(range(54)),
        "validation": list(range(54, 72)),
        "test": list(range(72, 90)),
    }
    model = sx.fit(data, sx.MLP(hidden=[], decay=0)).model
    assert (model.scaling.mean[0], model.target_scaling.mean) == (np.mean(RISING[:54]), [np.mean(RISING[10:64])])
    assert sx.predict(model, [RISING[-10:]]).outputs[0][0] == pytest.approx(101, abs=0.01)


def test_a_gap_takes_the_last_known_value_and_is_never_a_target():
    points = sx.load({"series": [None, 1, 2, 3, None, 9, 10], "window": {"k": 2}})
    assert (points.x, points.targets) == ([[1, 2], [3, 3], [3, 9]], [[3], [9], [10]])
    assert "2 values are missing" in points.notes[0]["text"]


def test_digits_train_as_usual_despite_their_constant_columns():
    fit = sx.fit({"name": "digits"}, sx.MLP(hidden=[]), sx.LBFGS(max_steps=30))
    assert len(set(fit.model.scaling.spread)) == 1
    assert fit.scores["test"]["accuracy"] > 0.93


def test_reconstruction_keeps_the_split_and_makes_clean_rows_the_targets():
    plain, noisy = sx.load({"name": "iris"}), sx.load({"name": "iris", "reconstruct": {"noise": 0.5}})
    assert (noisy.targets, noisy.parts, noisy.labels) == (plain.x, plain.parts, None)
    np.testing.assert_allclose(np.std(np.subtract(noisy.x, plain.x), axis=0) / np.std(plain.x, axis=0), 0.5, atol=0.08)


def test_any_table_can_be_reconstructed():
    line = [[step, 2 * step, 7] for step in range(10)]
    fit = sx.fit({"x": line, "reconstruct": {}}, sx.MLP(hidden=[1], activation="linear", decay=0))
    assert sx.predict(fit.model, [[20, 40, 7]]).outputs[0] == pytest.approx([20, 40, 7], abs=0.1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"series": [1, 2, 3], "window": {"tau": 2, "k": 3}}, "span 7 values, and the series has only 3"),
        ({"series": [None, None]}, "Every value is missing"),
        ({"name": "iris", "window": {}}, "one column, and there are 4"),
        ({"series": RISING, "split": {"test": [3]}}, "split in time order"),
        ({"series": RISING, "targets": RISING}, "only without a window"),
        ({"name": "co2", "reconstruct": {}}, "only without a window"),
        ({"x": [1, 2], "targets": [1, 2], "reconstruct": {}}, "only without reconstruct"),
        ({"name": "co2", "series": RISING}, "send either"),
    ],
)
def test_bad_series_and_reconstructions_name_the_cause(data, cause):
    with pytest.raises((sx.InputError, ValidationError), match=cause):
        sx.load(data)
