import json

import numpy as np
import pytest
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

import separatrix as sx
from separatrix.inference import FramesTask
from separatrix.jobs import finish
from tests.references import assert_within, reference

HARD = {"kind": "svm", "kernel": "linear", "c": None, "scale": "none"}
EXAMPLES = reference("svm_examples")["examples"]
MOONS = {"name": "moons", "size": 80, "noise": 0.2}


def data_of(example):
    return {"x": example["data"]["points"], "labels": example["data"]["labels"]}


def random_problem(seed, cases, classes=2):
    random = np.random.default_rng(seed)
    labels = np.arange(cases) % classes
    return random.normal(size=(cases, 3)) + random.normal(size=(classes, 3))[labels], labels


def through_json(reply):
    return json.loads(reply.model_dump_json())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_the_lectures_examples(example):
    fit, solved = sx.fit(data_of(example), HARD), example["solved"]
    assert fit.status == "converged"
    for name in ("alpha", "w", "t", "margin"):
        assert_within(getattr(fit.model, name), solved[name], solved["abs_tol"])
    assert [row + 1 for row in fit.model.support] == solved["support_vectors"]
    derived = example["derived"]
    assert_within(fit.objective, derived["dual_objective"], derived["abs_tol"])
    scores = np.ravel(sx.predict(fit.model, example["data"]["points"]).outputs)
    assert_within(scores * example["data"]["labels"], derived["label_times_score"], derived["abs_tol"])


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize(("seed", "cases", "c"), [(0, 30, 0.1), (1, 120, 1), (2, 90, 10), (3, 700, 1)])
def test_scores_agree_with_scikit_learn(kernel, seed, cases, c):
    x, labels = random_problem(seed, cases)
    shares = np.random.default_rng(seed).uniform(0.5, 2, cases)
    model = sx.SVM(kernel=kernel, gamma=0.3, c=c, scale="none")
    fit = sx.fit({"x": x, "labels": labels.tolist(), "case_weights": shares}, model)
    peer = SVC(kernel=kernel, gamma=0.3, C=c, coef0=1, tol=1e-8).fit(x, labels, shares)
    assert fit.status == "converged"
    # scikit-learn keeps its kernel in single precision.
    assert_within(np.ravel(sx.predict(fit.model, x).outputs), peer.decision_function(x), 1e-3)


def test_more_classes_have_a_machine_each():
    x, labels = random_problem(4, 90, classes=4)
    fit = sx.fit({"x": x, "labels": labels.tolist()}, sx.SVM(gamma=0.5, c=3, scale="none"))
    peer = OneVsRestClassifier(SVC(gamma=0.5, C=3, tol=1e-8)).fit(x, labels)
    assert_within(sx.predict(fit.model, x).outputs, peer.decision_function(x), 1e-4)
    assert np.shape(fit.model.alpha) == (4, 90)


@pytest.mark.parametrize(
    ("data", "model"),
    [(MOONS, sx.SVM(c=30)), ({"name": "iris"}, sx.SVM(kernel="poly")), (MOONS, HARD), (MOONS, sx.RBF(centres=6))],
)
def test_pieces_equal_one_call(data, model):
    whole = through_json(sx.steps(data, model, steps=5000))
    frames, piece = [], {"model": model, "state": None}
    for steps in [0, 1, 3, 7, 2, 5000]:
        piece = through_json(sx.steps(data, piece["model"], steps=steps, state=piece["state"]))
        frames += piece["frames"]
    assert {**piece, "frames": frames} == whole
    assert through_json(sx.fit(data, model))["model"] == whole["model"]


def test_the_dual_climbs_to_meet_the_primal():
    run = sx.steps(MOONS, sx.SVM(c=5), steps=5000, include=["losses", "machines"])
    duals = np.array([frame["machines"][0]["dual"] for frame in run.frames])
    primals = np.array([frame["losses"]["objective"] for frame in run.frames])
    assert np.diff(duals).min() > -1e-9
    assert (primals >= duals - 1e-9).all()
    assert primals[-1] == pytest.approx(duals[-1], rel=1e-6)


@pytest.mark.parametrize(
    ("data", "kernel"),
    [
        ({"name": "xor"}, "linear"),
        ({"name": "hole"}, "linear"),
        ({"name": "moons", "noise": 0.4}, "poly"),
        *[({"x": [[1, 1], [1, 1], [0, 2]], "labels": [0, 1, 1]}, kernel) for kernel in ("linear", "poly", "rbf")],
        ({"x": [[0], [0]], "labels": [0, 1]}, "linear"),
    ],
)
def test_a_hard_margin_names_inseparable_points(data, kernel):
    fit = sx.fit(data, {**HARD, "kernel": kernel})
    assert (fit.status, fit.steps < 500) == ("diverged", True)
    assert "not separable" in fit.reason
    assert np.isfinite(fit.model.weights).all()


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
@pytest.mark.parametrize("c", [None, 1])
def test_far_off_points_end_at_once(kernel, c):
    fit = sx.fit({"x": [[1, 99999], [2, 99999]], "labels": [0, 1]}, {**HARD, "kernel": kernel, "c": c})
    assert fit.steps < 10
    assert (fit.status, fit.scores["train"]["wrong"]) == ("converged", 0)


def test_a_narrow_hard_margin_is_found():
    fit = sx.fit({"x": [[0, 0], [1e-3, 0], [-5, 3], [5, -4]], "labels": [0, 1, 0, 1]}, {**HARD, "c": "hard"})
    assert (fit.status, fit.model.c) == ("converged", None)
    assert fit.model.margin == pytest.approx(5e-4, rel=1e-5)


def test_a_fitted_machine_is_judged_on_other_rows_and_retrained_on_them():
    model, other = sx.fit(MOONS, sx.SVM(gamma=1, scale="none")).model, {**MOONS, "size": 50, "seed": 9}
    assert sx.confusion(model, other).parts["train"]["accuracy"] > 0.7
    assert sx.fit(other, model).model.alpha == sx.fit(other, sx.SVM(gamma=1, scale="none")).model.alpha


def test_multipliers_from_another_c_are_a_start():
    weights = sx.fit(MOONS, sx.SVM(c=100)).model.weights
    assert_within(sx.fit(MOONS, sx.SVM(weights=weights)).model.alpha, sx.fit(MOONS, sx.SVM()).model.alpha, 1e-4)


@pytest.mark.parametrize("model", [sx.SVM(), sx.RBF()])
def test_tweened_weights_give_tweened_pictures(model):
    run = through_json(sx.steps(MOONS, model, steps=5000))
    first, last = np.array(run["frames"][0]["weights"]), np.array(run["frames"][-1]["weights"])
    axes = [{"input": index, "min": -1, "max": 1, "points": 9} for index in (0, 1)]
    request = {"data": MOONS, "model": {**run["model"], "weights": None}, "grid": {"axes": axes}}
    include = ["predicted", "lines", "units", "notes", "machines", "losses"]
    task = FramesTask(**request, weights=[first, (first + last) / 2, last], include=include)
    start, middle, end = (np.array(frame["grid"]["outputs"]) for frame in finish(task.job()).frames)
    assert_within(middle, (start + end) / 2, 1e-9)
    assert_within(end, sx.grid(run["model"], axes)["outputs"], 1e-9)


def test_a_grid_has_the_edges_of_the_margin():
    axes = [{"input": index, "min": -3, "max": 3, "points": 20} for index in (0, 1)]
    margins = sx.grid(sx.fit(data_of(EXAMPLES[0]), HARD).model, axes)["margins"]
    assert [edge["label"] for edge in margins] == [0, 1]
    for edge, height in zip(margins, [2, -2], strict=True):
        assert_within(np.array(edge["points"])[:, 1], height, 1e-9)


@pytest.mark.parametrize(
    ("data", "model", "method", "words"),
    [
        ({"x": [1, 2], "targets": [1, 2]}, sx.SVM(), None, "needs labels"),
        (MOONS, sx.SVM(), sx.BFGS(), "learns by smo"),
        (MOONS, sx.MLP(), sx.SMO(), "not by smo"),
        ({"name": "moons", "size": 30_000}, sx.SVM(), None, "20,000 training rows"),
        ({"x": [1e40, 2e40], "labels": [0, 1]}, sx.SVM(kernel="poly", gamma=1, scale="none"), None, "overflows"),
        (MOONS, sx.SVM(weights=[1, 2]), None, "weights, not 2"),
    ],
)
def test_refusals_name_their_cause(data, model, method, words):
    with pytest.raises(sx.InputError, match=words):
        sx.fit(data, model, method)


def test_a_plane_of_an_rbf_machine_holds_its_predictions():
    model = sx.fit({"name": "iris"}, sx.SVM()).model
    axes = [{"input": 3, "min": 0, "max": 3, "points": 4}, {"input": 1, "min": 2, "max": 5, "points": 3}]
    points = [[5, up, 4, across] for up in (2, 3.5, 5) for across in range(4)]
    plane = sx.grid(model, axes, at=[5, None, 4, None])["outputs"]
    assert_within(np.reshape(plane, (12, 3)), sx.predict(model, points).outputs, 1e-12)
