"""With settings left out, a stranger's data gets a good fit and honest notes."""

import numpy as np
import pytest
from sklearn.datasets import make_classification

import separatrix as sx
from tests.references import assert_within

X = np.arange(1, 25)
WAVE = {"x": X, "targets": 1000 * np.sin(2 * np.pi * X / 48)}


def codes(fit):
    return [note["code"] for note in fit.notes]


def test_a_large_wave_is_fitted_in_its_own_units():
    fit = sx.fit(WAVE, sx.MLP())
    assert fit.scores["train"]["rmse"] < 10
    assert_within(sx.predict(fit.model, [12]).outputs, [[1000]], 15)
    assert codes(fit) == []


def test_without_scaling_a_flat_fit_is_called_no_better_than_a_constant():
    fit = sx.fit(WAVE, sx.MLP(scale="none"), sx.SGD())
    assert "constant" in codes(fit)
    assert "Scaling is off" in fit.notes[0]["text"]


def test_slope_and_intercept_can_be_read_in_the_datas_units():
    [line] = sx.fit({"x": [1, 2, 3], "targets": [3, 5, 7]}, sx.MLP(hidden=[], decay=0)).lines
    assert_within([line["constant"], *line["coefficients"]], [1, 2], 0.01)


def test_a_constant_column_trains_as_usual():
    points = sx.load({"name": "iris"})
    x = np.column_stack([points.x, np.full(150, 0.1)])
    fit = sx.fit({"x": x, "labels": points.labels}, sx.MLP())
    assert fit.model.scaling.spread[-1] == 1
    assert fit.scores["train"]["accuracy"] > 0.95


@pytest.mark.parametrize("seed", range(5))
def test_xor_is_not_mistaken_for_noise(seed):
    assert sx.fit({"name": "xor"}, sx.MLP(seed=seed)).scores["train"]["wrong"] == 0


def test_the_spiral_is_learnt_from_every_seed():
    losses = []
    for seed in range(20):
        data = {"name": "spiral", "seed": seed}
        fit, points = sx.fit(data, sx.MLP(hidden=[8, 8, 8], seed=seed)), sx.load(data)
        test = points.parts["test"]
        outputs = np.array(sx.predict(fit.model, np.array(points.x)[test]).outputs)
        losses.append(np.mean(0.5 * (outputs[:, 1] - outputs[:, 0] - (2 * np.array(points.labels)[test] - 1)) ** 2))
        assert fit.scores["test"]["accuracy"] >= 0.95
    assert np.median(losses) < 0.02


def test_many_classes_get_more_hidden_units_unless_weights_or_units_are_given():
    x, labels = make_classification(1_000, 12, n_informative=8, n_classes=6, random_state=2)
    data = {"x": x, "labels": labels.tolist(), "split": {"test": 0.25}}
    wide, narrow = sx.fit(data, sx.MLP()), sx.fit(data, sx.MLP(hidden=[10]))
    assert (wide.model.hidden, narrow.model.hidden) == ([40], [10])
    assert wide.scores["test"]["accuracy"] > narrow.scores["test"]["accuracy"] + 0.03
    assert sx.steps(data, sx.MLP(weights=narrow.model.weights), steps=0).model.hidden == [10]
    assert sx.steps({"name": "three-way"}, sx.MLP(), steps=0).model.hidden == [10]


def test_an_svm_narrows_its_kernel_for_the_spiral_but_not_for_noise():
    assert sx.fit({"name": "spiral"}, sx.SVM()).scores["test"]["accuracy"] > 0.97
    assert sx.steps({"name": "hole", "noise": 0.3}, sx.SVM(), steps=0).model.gamma == pytest.approx(0.5)


def test_noisier_data_gets_more_decay():
    decays = [sx.steps({"name": "hole", "noise": noise}, sx.MLP(), steps=0).model.decay for noise in (0, 0.1, 0.3)]
    assert decays == sorted(set(decays))


NOISE = {"x": np.random.default_rng(0).normal(size=(200, 10)), "labels": [0, 1] * 100, "split": {"test": 0.5}}
"""Classes that can be learnt only by heart."""


@pytest.mark.parametrize(
    ("code", "data", "model", "steps"),
    [
        ("overfit", NOISE, sx.MLP(hidden=[20], decay=0), 200),
        ("dead", {"name": "hole"}, sx.MLP(hidden=[1], activation="relu", weights=[-9, 1, 1, 0, 1, 0, -1]), 5),
        ("saturated", {"name": "flea"}, sx.MLP(scale="none"), 0),
        ("step", {"name": "hole"}, sx.MLP(activation="step"), 5),
    ],
)
def test_notes_name_what_is_wrong(code, data, model, steps):
    assert code in codes(sx.fit(data, model, sx.BFGS(max_steps=steps)))


def test_a_short_wide_table_is_not_decayed_to_a_constant():
    random = np.random.default_rng(0)
    labels = np.arange(100) % 2
    x = random.normal(size=(100, 150)) + 0.5 * labels[:, None] * (np.arange(150) < 75)
    scores = sx.fit({"x": x, "labels": labels, "split": {"test": 0.4}}, sx.MLP()).scores
    assert scores["train"]["accuracy"] == 1
    assert scores["test"]["accuracy"] >= 0.9
