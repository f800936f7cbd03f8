from functools import partial

import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.coding import FeaturesTask, ThresholdTask
from separatrix.jobs import finish
from separatrix_app.lessons.iris import book_scaling
from tests.app.lessons import claims
from tests.references import assert_within, reference

BOOK = reference("iris_setup")
scene = partial(claims.scene, "iris")
fit = partial(claims.fit, "iris")
SETOSA, VERSICOLOR, VIRGINICA = range(3)


def flowers(slug="raw", beats=0):
    points = sx.load(scene(slug).after(beats)["data"])
    return np.array(points.x), np.array(points.labels), points.parts


def features(data, model):
    return np.array(finish(FeaturesTask(data=data, model=model).job()).values).T


def thresholded(beats):
    data = scene("one-output").after(beats, "one")["data"]
    return finish(ThresholdTask(data=data, model=fit("one-output", beats, "one").model).job())


def test_the_preset_is_the_books_set_up():
    setup, trained = BOOK["book_setup"], fit("trained")
    assert trained.model.sizes == [BOOK["printed"]["inputs"], setup["hidden"], BOOK["printed"]["classes"]]
    assert (trained.model.output, trained.model.classes) == (setup["output"], list(setup["class_ids"]))
    assert len(trained.model.weights) == BOOK["scaled"]["weights_in_4_5_3_network"]
    assert {part: score["cases"] for part, score in trained.scores.items()} == {
        part: setup[part] for part in ("train", "validation", "test")
    }
    # The book halves the error, and does not divide its gradient by the cases.
    assert trained.method.rate == pytest.approx(setup["rate"] * setup["train"] / 2)


def test_the_scaling_is_the_books():
    book, run = BOOK["scaled"], scene("normalised").after(2)
    assert_within(run["model"]["scaling"]["mean"], book["means"], book["abs_tol"])
    assert_within(run["model"]["scaling"]["spread"], book["divisors"], book["abs_tol"])
    scaled = features(run["data"], run["model"])
    assert_within(scaled[:5], book["first_five_rows"], book["abs_tol"])
    assert_within(np.abs(scaled).max(axis=0), 1, 1e-12)


def test_the_books_uncorrected_table_gives_its_printed_rows():
    book, (x, labels, _) = BOOK["scaled_uncorrected"], flowers()
    x[[34, 37]] = [4.9, 3.1, 1.5, 0.1]
    scaled = features({"x": x, "labels": labels.tolist()}, {"kind": "mlp", "scaling": book_scaling(x)})
    assert_within(scaled[:5], book["first_five_rows"], book["abs_tol"])


def test_petals_part_setosa_but_not_the_others():
    x, labels, _ = flowers()
    assert labels.tolist() == [SETOSA] * 50 + [VERSICOLOR] * 50 + [VIRGINICA] * 50
    setosa, versicolor, virginica = np.split(x[:, 2:], 3)
    assert (setosa.max(axis=0) < versicolor.min(axis=0)).all()
    assert (versicolor.max(axis=0) > virginica.min(axis=0)).all()
    assert [labels[beat.set["view.row"]] for beat in scene("encoded").beats] == [VERSICOLOR, VIRGINICA]


def test_only_normalised_inputs_are_learnt_at_the_books_rate():
    assert (
        min(frame["scores"]["train"]["wrong"] for frame in claims.frames("iris", "normalised", include=["scores"])) > 10
    )
    assert fit("normalised", 2).scores["train"]["wrong"] == 0


def test_a_sorted_table_must_be_shuffled():
    x, labels, parts = flowers("split")
    assert VIRGINICA not in labels[parts["train"]]
    assert "virginica" not in sx.predict(fit("split").model, x).labels
    assert [np.ptp(np.bincount(labels[rows])) <= 1 for rows in flowers("split", 2)[2].values()] == [True] * 3


def test_training_keeps_its_best_epoch_and_gets_few_test_flowers_wrong():
    trained, best = fit("trained"), scene("trained").beats[0].to
    assert (trained.status, trained.best_step, trained.steps) == ("early_stop", best, best + 100)
    assert scene("trained").beats[-1].to == best
    assert trained.scores["train"]["wrong"] == trained.scores["validation"]["wrong"] == 0
    counts = np.array(fit("judged", include=["confusion"]).frame["confusion"]["test"])
    assert (counts.sum(), counts.trace()) == (37, 35)
    assert counts[SETOSA].sum() == counts[:, SETOSA].sum() == counts[SETOSA, SETOSA]


def test_one_output_depends_on_the_numbering():
    natural, setosa_between = thresholded(1), thresholded(2)
    one_of_n = sum(score["wrong"] for score in fit("one-output", run="each").scores.values())
    assert natural.thresholds == [0.5, 1.5]
    assert max(one_of_n, sum(natural.wrong.values())) <= 4
    called_setosa = sum(np.array(counts) for counts in setosa_between.counts.values())[1]
    assert called_setosa[0] + called_setosa[2] >= 8


def test_softmax_shows_the_doubt():
    rows = [0, scene("softmax").beats[1].set["view.row"]]
    clear, doubtful = np.sort(sx.predict(fit("softmax").model, flowers()[0][rows]).outputs)
    assert clear[-1] > 0.98
    assert doubtful[-1] - doubtful[-2] < 0.15


def test_raw_inputs_can_be_learnt_at_a_lower_rate():
    settings = scene("normalised").after()
    assert sx.fit(**{**settings, "method": {**settings["method"], "rate": 0.3}}).scores["train"]["wrong"] <= 2
