import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.explanation import ExplainTask
from separatrix.analyses.fitted_values import FittedValuesTask
from separatrix.jobs import finish
from tests.app.lessons import claims
from tests.references import assert_within, reference

LESSON = "flea-beetles"
SPLIT = reference("flea_split")["split"]
POINTS = sx.load({"name": "flea"})
X, LABELS = np.array(POINTS.x), np.array(POINTS.labels)


def answer(task, slug, beats=0, **fields):
    settings = claims.scene(LESSON, slug).after(beats)
    return finish(task(data=settings["data"], model=settings["model"], **fields).job())


def wrong(fit):
    return [fit.scores[part]["wrong"] for part in ("train", "test")]


def test_no_measurement_parts_all_three_but_a_pair_does():
    for values in X.T:
        ranges = sorted((values[label == LABELS].min(), values[label == LABELS].max()) for label in range(3))
        assert ranges[0][1] >= ranges[1][0] or ranges[1][1] >= ranges[2][0]

    def mistakes(*inputs):
        data = {"name": "flea", "inputs": inputs, "split": {"test": 0}}
        return sx.fit(data, sx.MLP(hidden=[], decay=0)).scores["train"]["wrong"]

    assert mistakes("tars2", "head") > mistakes("tars1", "aede2") > 0
    assert mistakes("tars1", "aede1") == 0


def test_indicators():
    targets = np.array(answer(FittedValuesTask, "indicators").targets)
    assert targets[[43, 21]].tolist() == [[0, 1, 0], [0, 0, 1]]
    assert (targets.sum(axis=1) == 1).all()
    assert targets.sum(axis=0).tolist() == SPLIT["all_counts"]


def test_a_species_missing_from_training_is_always_missed():
    assert claims.fit(LESSON, "split").scores["test"] == {"cases": 22, "wrong": 0, "accuracy": 1}
    assert (LABELS[43:] == 1).all()
    assert (LABELS[:43] != 1).all()
    fit = claims.fit(LESSON, "split", 2)
    assert wrong(fit) == [0, 31]
    assert np.array(sx.predict(fit.model, X).outputs)[:, 1].max() < 0.01


@pytest.mark.parametrize(
    ("slug", "name", "mistakes"), [("skip", "flea_6_0_3", [3, 0]), ("hidden", "flea_6_1_3", [0, 0])]
)
def test_the_printed_networks(slug, name, mistakes):
    lecture, fit = reference(name), claims.fit(LESSON, slug)
    assert fit.model.weights == lecture["model"]["weights"]
    assert fit.objective == pytest.approx(lecture["recomputed"]["objective"], abs=1e-9)
    assert wrong(fit) == mistakes
    outputs = np.array(answer(FittedValuesTask, slug).outputs)
    fitted = lecture["printed"].get("train_fitted") or lecture["recomputed"]["train_fitted"]
    assert_within(outputs[np.array(SPLIT["train_rows"]) - 1], fitted, 1e-6)
    assert_within(outputs[np.array(SPLIT["test_rows"]) - 1], lecture["recomputed"]["test_predictions"], 1e-9)


def test_single_beetles_under_the_skip_network():
    values = answer(FittedValuesTask, "mistakes")
    outputs = np.array(values.outputs)
    assert_within(outputs[[0, 43], 1], [0, 1], 1e-3)
    assert outputs[24, 0] > 0.9999
    assert 1e-5 < outputs[24, 2] - outputs[24, 0] < 1e-4
    assert outputs[60, 0] > outputs[60, 1] > 0.999
    assert outputs[[15, 20]].max() < 0.0003
    for beat in claims.scene(LESSON, "mistakes").beats:
        row, cell = beat.set["view.row"], beat.set["view.cell"]
        assert (values.predicted[row], LABELS[row]) == (cell["predicted"], cell["actual"])


def test_one_hidden_unit_lines_the_species_up():
    hidden = np.array([answer(ExplainTask, "hidden", row=row).layers[0].output[0] for row in range(74)])
    assert hidden[LABELS == 2].max() < hidden[LABELS == 0].min() < hidden[LABELS == 0].max() < hidden[LABELS == 1].min()
    assert (LABELS[21], LABELS[43]) == (2, 1)
    assert hidden[21] < 0.02 < 0.7 < hidden[43]
    told = answer(ExplainTask, "hidden", row=0)
    assert np.round(told.outputs, 2).tolist() == [0.37, 0.05, 0]
    assert told.layers[1].weights[1][1] > 0 > told.layers[1].weights[2][1]
    assert np.array(answer(FittedValuesTask, "outputs", 2).outputs)[:, 0].max() < 0.5


@pytest.mark.parametrize(
    ("beats", "objective", "mistakes"), [(1, 3.095, 3), (2, 1.454, 0), (3, 11.00, 0), (4, 34.00, 30)]
)
def test_where_each_start_ends(beats, objective, mistakes):
    for fit in claims.fits_elsewhere(LESSON, "train", beats):
        assert (fit.status, wrong(fit)[0]) == ("converged", mistakes)
        assert fit.objective == pytest.approx(objective, abs=0.002)
        assert ("constant" in [note["code"] for note in fit.notes]) == (objective == 34)
