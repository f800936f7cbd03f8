import base64

import numpy as np
import pytest

import separatrix as sx
from tests.references import assert_within


def axes(*points, low=-1, high=1):
    return [{"input": index, "min": low, "max": high, "points": count} for index, count in enumerate(points)]


def linear(*weights, output="softmax", **settings):
    return sx.MLP(hidden=[], output=output, scale="none", weights=list(weights), **settings)


def decoded(packed):
    levels = np.frombuffer(base64.b64decode(packed["data"]), np.uint8).reshape(packed["shape"])
    return packed["min"] + levels * ((packed["max"] - packed["min"]) / 255)


def test_a_class_at_top_left_of_a_grid_that_is_not_square():
    grid = sx.grid(sx.Unit(weights=[-1, 1, 1.75]), axes(5, 3))
    assert grid["labels"] == [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]]
    [boundary] = grid["boundaries"]
    assert_within([y - x for x, y in boundary["points"]], 1.75, 1e-12)


@pytest.mark.parametrize("points", [(7,), (5, 3), (4, 3, 2)])
def test_a_grid_is_the_prediction_at_its_points_in_either_encoding(points):
    model = sx.fit({"name": "iris"}, sx.MLP()).model
    grid, packed = (sx.grid(model, axes(*points, low=0, high=8), encoding=encoding) for encoding in ("list", "uint8"))
    places = [[8 * i / (n - 1) for i, n in zip(index[::-1], points, strict=True)] for index in np.ndindex(points[::-1])]
    expected = sx.predict(model, [place + model.input_means[len(points) :] for place in places])
    assert_within(np.reshape(grid["outputs"], (-1, 3)), expected.outputs, 1e-12)
    assert [grid["classes"][label] for label in np.ravel(grid["labels"])] == expected.labels
    assert grid["at"] == [None] * len(points) + model.input_means[len(points) :]
    assert_within(decoded(packed["outputs"]), grid["outputs"], 1 / 510)
    assert decoded(packed["labels"]).tolist() == grid["labels"]


def test_the_boundary_of_the_hole_is_its_circle():
    model = sx.fit({"name": "hole", "size": 2000}, sx.MLP()).model
    [boundary] = sx.grid(model, axes(60, 60))["boundaries"]
    assert_within(np.hypot(*np.transpose(boundary["points"])), 0.5, 0.03)


def test_all_zero_weights_tie_for_the_first_class_and_say_why_there_is_no_line():
    model = linear(*[0] * 9, classes=["a", "b", "c"])
    assert sx.predict(model, [[1, 2], [3, 4]]).labels == ["a", "a"]
    grid = sx.grid(model, axes(4, 4))
    assert grid["boundaries"] == []
    assert "tie goes to the first class" in grid["notes"][0]["text"]


def test_outputs_clamped_to_one_tie_although_their_net_inputs_differ():
    assert sx.predict(linear(20, 0, 30, 0, output="logistic"), [[0]]).labels == [0]


def test_a_confusion_matrix_is_square_when_one_class_is_always_predicted():
    matrix = sx.confusion(linear(0, 0, 1, 0, 0, 0), {"x": [1, 2, 3], "labels": ["A", "B", "C"]}).parts["train"]
    assert matrix["counts"] == [[0, 0, 0], [1, 1, 1], [0, 0, 0]]
    assert matrix["rows"][1] == [[0], [1], [2]]
    assert matrix["error"] == 2 / 3
    assert (matrix["precision"], matrix["recall"]) == ([None, 1 / 3, None], [0, 1, 0])


def test_data_with_fewer_classes_is_judged_in_the_models_classes():
    model = sx.fit({"name": "iris"}, sx.MLP()).model
    counts = sx.confusion(model, {"x": [[7.5, 3, 6.5, 2.2]], "labels": ["virginica"]}).parts["train"]["counts"]
    assert counts == [[0, 0, 0], [0, 0, 0], [0, 0, 1]]


def test_a_fitted_model_derives_and_scales_its_own_features():
    fit = sx.fit({"name": "circle"}, sx.MLP(hidden=[], features=["x1^2", "x2^2"]))
    assert sx.predict(fit.model.model_dump(), [[0, 1], [0, -5]]).labels == [0, 1]


def test_unit_maps_are_the_hidden_units_outputs():
    model = sx.MLP(hidden=[2], scale="none", weights=[0, 1, 0, 0, 0, 2, 0, 1, 1, 0, -1, -1])
    grid = {"axes": axes(9, 9), "unit_points": 3}
    [frame] = sx.steps({"name": "hole"}, model, steps=0, include=["units"], grid=grid).frames
    across, up = np.meshgrid([-1, 0, 1], [-1, 0, 1])
    assert_within(frame["units"][:2], [[across, up], [np.tanh(across), np.tanh(2 * up)]], 1e-12)


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        (sx.MLP(), "no weights"),
        (sx.MLP(weights=[0] * 52), "no scaling yet"),
        (sx.Unit(weights=[1, 2]), "has 3 weights, not 2"),
        (linear(1, 2, 3, 4, 5, 6, features=["x1", "x3"]), "x3 needs more inputs"),
    ],
)
def test_a_model_that_cannot_predict_says_why(model, cause):
    with pytest.raises(sx.InputError, match=cause):
        sx.predict(model, [[1, 2]])


def test_a_large_grid_through_a_model_of_many_inputs_is_a_slice_like_any_other():
    model = {"kind": "mlp", "hidden": [], "output": "linear", "scale": "none", "weights": [0, *range(1, 301)]}
    axes = [{"input": index, "min": 0, "max": 1, "points": 512} for index in (299, 4)]
    outputs = sx.grid(model, axes=axes, at=[1] + [0] * 299)["outputs"]
    assert (outputs[0][0], outputs[0][-1], outputs[-1][0]) == ([1], [301], [6])


def test_packed_outputs_are_the_listed_ones():
    model, x = sx.fit({"name": "iris"}, {"kind": "mlp"}).model, sx.load({"name": "iris"}).x
    listed, packed = sx.predict(model, x), sx.predict(model, x, encoding="packed")
    assert packed.outputs.unpacked().tolist() == listed.outputs
    assert packed.labels == listed.labels


def test_the_usual_slips_in_a_script_are_named():
    fit = sx.fit({"name": "iris"}, {"kind": "mlp"})
    with pytest.raises(ValueError, match=r"write a single row as \[\[\.\.\.\]\]"):
        sx.predict(fit.model, [5.1, 3.5, 1.4, 0.2])
    with pytest.raises(ValueError, match='whole reply; send only its "model"'):
        sx.predict(fit.model_dump(), [[5.1, 3.5, 1.4, 0.2]])


@pytest.mark.parametrize("model", [{"kind": "mlp", "hidden": [3, 2]}, {"kind": "rbf", "centres": 4}])
def test_a_fitted_model_is_drawn_the_same_without_its_data(model):
    data = {"name": "iris"}
    fitted = sx.fit(data, model).model
    axes = [{"input": column, "min": 0, "max": 7, "points": 9} for column in (0, 2)]
    request = {"weights": np.outer([0.5, 1], fitted.weights), "include": ["units", "lines"], "grid": {"axes": axes}}
    assert sx.frames_at(fitted, None, **request) == sx.frames_at(fitted, data, **request)
    with pytest.raises(sx.InputError, match="Send the data: predicted cannot"):
        sx.frames_at(fitted, None, [fitted.weights], include=["lines", "predicted"])
    with pytest.raises(sx.InputError, match="or the model that a fit returned"):
        sx.frames_at(model, None, [fitted.weights])


@pytest.mark.parametrize(("scale", "offset", "is_exact"), [("standard", 0, False), ("none", 1e6, True)])
def test_a_rough_grid_is_single_precision_only_on_ordinary_numbers(scale, offset, is_exact):
    points = sx.load({"name": "moons", "size": 60})
    data = {"x": np.array(points.x) + offset, "labels": points.labels}
    model = sx.fit(data, sx.MLP(hidden=[5, 4], scale=scale), sx.BFGS(max_steps=30)).model
    exact, rough = (
        sx.grid(model, axes(20, 20, low=offset - 2, high=offset + 2), rough=rough)["outputs"] for rough in (False, True)
    )
    assert_within(rough, exact, 1e-5)
    assert (rough == exact) == is_exact
