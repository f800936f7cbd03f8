from functools import partial
from itertools import product

import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.response_table import ResponseTableTask
from separatrix_app.lessons.threshold_unit import COURSE, gate
from tests.app.lessons import claims, working

fit, frames = partial(claims.fit, "threshold-unit"), partial(claims.frames, "threshold-unit")


def table(slug, beats=0):
    [[layer]] = working.of_scene(ResponseTableTask, "threshold-unit", slug, beats).frames
    return {name: np.ravel(column).tolist() for name, column in layer.items()}


def test_the_student_passes_only_above_50_per_cent():
    tables = [table("marks", beats) for beats in range(4)]
    assert [each["sums"][0] for each in tables] == pytest.approx([0.475, 0.49, 0.5, 0.67])
    assert [each["outputs"] for each in tables] == [[0], [0], [0], [1]]
    assert COURSE[6] == 10 * COURSE[4]


def test_the_tenth_pass_gives_the_same_verdicts_from_other_weights():
    learnt = fit("learn")
    assert (learnt.status, learnt.steps) == ("converged", 300)
    assert (learnt.scores["train"]["cases"], learnt.scores["train"]["wrong"]) == (30, 0)
    rescaled = np.multiply(learnt.model.weights, COURSE[-1] / learnt.model.weights[-1])
    assert np.abs(rescaled - COURSE).max() > 0.05


def test_with_the_twin_no_pass_is_free_of_mistakes():
    steps = frames("twins", include=["scores"])[1:]
    passes = [frame["case"]["pass_error"] for frame in steps if frame["case"]["ends_pass"]]
    assert (len(passes), min(passes) > 0) == (30, True)
    assert min(frame["scores"]["train"]["wrong"] for frame in steps) > 0


def test_the_first_weights_are_and_and_the_second_fail():
    assert (table("and")["sums"], table("and")["outputs"]) == ([0, 1, 1, 2], [0, 0, 0, 1])
    assert (table("and", 3)["sums"][1], table("and", 3)["outputs"]) == (0.4, [0, 1, 0, 1])


def test_and_becomes_or_and_then_nor():
    assert [fit("gates", beats).scores["train"]["wrong"] for beats in range(4)] == [2, 0, 4, 0]


def test_one_unit_can_be_14_of_the_16_gates():
    gates = [{**gate("and"), "labels": labels} for labels in product([0, 1], repeat=4)]
    failed = [data["labels"] for data in gates if sx.fit(data, sx.Unit()).status != "converged"]
    assert failed == [(0, 1, 1, 0), (1, 0, 0, 1)]


@pytest.mark.parametrize(("beats", "threshold"), [(1, 1.5), (2, 0.5)])
def test_the_activation_is_the_sum_less_the_threshold(beats, threshold):
    columns = table("bias", beats)
    assert columns["activations"] == [total - threshold for total in columns["sums"]]
    assert columns["outputs"] == [total > threshold for total in columns["sums"]]
