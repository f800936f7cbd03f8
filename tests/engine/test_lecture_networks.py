"""The printed flea and weight-decay networks."""

import numpy as np
import pytest

import separatrix as sx
from tests.references import assert_within, bfgs, nnet, reference, synthetic_sample

FLEA = {"name": "flea"}
SPLIT = reference("flea_split")["split"]
X = np.array(sx.load(FLEA).x)


def rows(part):
    return np.array(SPLIT[f"{part}_rows"]) - 1


def printed_model(name):
    model = reference(name)["model"]
    return nnet(model["size"], **{key: model[key] for key in ("skip", "output", "decay", "weights")})


def wrong_rows(matrix):
    cells = matrix["rows"]
    return sorted(row + 1 for i, line in enumerate(cells) for j, cell in enumerate(line) if i != j for row in cell)


def test_the_built_in_split_is_the_lectures():
    points = sx.load(FLEA)
    assert points.classes == SPLIT["classes"]
    assert points.x[0] == SPLIT["row_1"]
    for part in ("train", "test"):
        assert points.parts[part] == sorted(rows(part))
        assert np.bincount(np.array(points.labels)[rows(part)]).tolist() == SPLIT[f"{part}_counts"]


@pytest.mark.parametrize("name", ["flea_6_0_3", "flea_6_1_3"])
def test_printed_weights(name):
    printed, recomputed = reference(name)["printed"], reference(name)["recomputed"]
    fit = sx.fit(FLEA, printed_model(name), bfgs(0))
    assert_within(fit.objective, printed["objective"], printed["abs_tol"])
    assert_within(fit.objective, recomputed["objective"], recomputed["abs_tol"])
    fitted = printed if "train_fitted" in printed else recomputed
    assert_within(sx.predict(fit.model, X[rows("train")]).outputs, fitted["train_fitted"], fitted["abs_tol"])
    assert_within(sx.predict(fit.model, X[rows("test")]).outputs, recomputed["test_predictions"], recomputed["abs_tol"])
    parts = sx.confusion(fit.model, FLEA).parts
    assert [parts[part]["counts"] for part in parts] == [printed["train_confusion"], printed["test_confusion"]]
    assert wrong_rows(parts["train"]) == sorted(recomputed.get("misclassified_train_rows", []))


@pytest.mark.parametrize("run", reference("flea_3d")["runs"], ids=lambda run: run["size"])
def test_fits_on_three_variables(run):
    data = {**FLEA, "inputs": ["aede2", "head", "tars2"], "split": {"test": 0}}
    model = nnet(run["size"], output="logistic", decay=0.0005, weights=run["printed"]["start_weights"])
    expected, tolerance = run["recomputed"], run["recomputed"]["abs_tol"]
    trained = sx.steps(data, model, bfgs(500), steps=500, include=["losses", "confusion"])
    objectives = [frame["losses"]["objective"] for frame in trained.frames]
    assert_within(objectives[0], expected["start_objective"], tolerance)
    assert_within([objectives[9], objectives[19]], expected["objective_at_iteration_10_and_20"], tolerance)
    assert_within(objectives[-1], expected["final_objective"], tolerance)
    assert_within(trained.model.weights, expected["final_weights"], expected["weights_abs_tol"])
    assert trained.frames[0]["confusion"]["train"] == expected["start_confusion"]
    assert trained.frames[-1]["confusion"]["train"] == run["printed"]["confusion"]
    assert wrong_rows(sx.confusion(trained.model, data).parts["train"]) == expected["misclassified_rows"]


def test_printed_cells_of_the_start_map():
    expected = reference("flea_local_minima")
    data = {"x": expected["setup"]["x"], "targets": expected["setup"]["y"]}
    for i, j, objective in expected["printed_cells"]["cells"]:
        model = nnet(1, output="logistic", decay=0.0005, weights=[(i - 41) / 200, (j - 41) / 200, 0, 0, 0, 0, 0])
        assert_within(sx.fit(data, model, bfgs(200)).objective, objective, expected["printed_cells"]["abs_tol"])


@pytest.mark.parametrize("fit", reference("weight_decay")["printed_fits"], ids=lambda fit: fit["printed"]["decay"])
def test_printed_weight_decay_networks(fit):
    forward = fit["forward"]
    outputs = sx.predict(nnet(10, output="softmax", weights=fit["printed"]["final_weights"]), forward["points"]).outputs
    assert_within(np.array(outputs)[:, 0], forward["probability_of_class_0"], forward["abs_tol"])


def test_more_decay_gives_smaller_weights_on_the_stand_in_sample():
    expected = reference("weight_decay")
    sample = [row for row in synthetic_sample() if row["part"] == "train"]
    data = {"x": [[float(row["x"]), float(row["y"])] for row in sample], "labels": [row["set7"] for row in sample]}
    sizes = []
    for run in expected["stand_in"]["runs"]:
        model = nnet(10, decay=run["decay"], weights=expected["setup"]["start_weights"])
        assert_within(sx.fit(data, model, bfgs(0)).objective, run["start_objective"], expected["stand_in"]["abs_tol"])
        fit = sx.fit(data, model, bfgs(1000))
        assert fit.scores["train"]["wrong"] == run["train_errors"]
        sizes.append(np.square(fit.model.weights).sum())
    assert sizes[0] > 10 * sizes[1] > 30 * sizes[2]
