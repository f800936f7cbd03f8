from functools import partial

import numpy as np
import pytest

import separatrix as sx
from separatrix.jobs import finish
from separatrix.studies.learning_curve import LearningCurveTask
from separatrix_app.lessons.approximation import HILLS
from tests.app.lessons import claims
from tests.references import assert_within

scene = partial(claims.scene, "approximation")
fit = partial(claims.fit, "approximation")
ALONG = np.linspace(-1, 1, 41)
RADIUS = np.hypot(*np.meshgrid(ALONG, ALONG))


def surface(slug, beats=0):
    """Heights [x2][x1], in which [20][20] is the centre."""
    axes = [{"input": index, "min": -1, "max": 1, "points": len(ALONG)} for index in (0, 1)]
    return np.array(sx.grid(scene(slug).after(beats)["model"], axes)["outputs"])[:, :, 0]


def learning_curve(beats):
    cases = scene("cases")
    return finish(LearningCurveTask(**cases.after(beats), **cases.preset["study"]).job()).result


def test_a_sigmoid_is_a_step_and_two_make_a_ridge():
    step, ridge = surface("ridge"), surface("ridge", 1)
    assert_within(step[:, [0, 20, 40]], np.tile([0, 1, 1], (41, 1)), 0.02)
    assert_within(ridge[:, [0, 20, 40]], np.tile([0, 1, 0], (41, 1)), 0.02)


def test_two_ridges_peak_at_two_and_a_second_layer_drops_the_arms():
    peak, bump = surface("bump"), surface("bump", 1)
    assert_within([peak[20, 20], peak[20, 0], peak[0, 20], peak[0, 0]], [2, 1, 1, 0], 0.03)
    assert bump[20, 20] > 0.99
    assert bump[RADIUS > 0.4].max() < 0.01
    bias, weight = scene("bump").after(1)["model"]["weights"][12:14]
    assert (-bias / weight, 6 / weight) == (1.5, 0.5)


@pytest.mark.parametrize(("beats", "heights"), [(0, [0.6, 1, 0.8]), (1, [1.2, 1, 0.8]), (2, [1.2, -0.7, 0.8])])
def test_each_output_weight_is_the_height_of_one_bump(beats, heights):
    model = scene("bumps").after(beats)["model"]
    assert sum(model["hidden"]) == 5 * len(HILLS)
    outputs = sx.predict(model, [*(centre for centre, _ in HILLS), (0.9, 0.9)]).outputs
    assert_within(np.ravel(outputs), [*heights, 0], 0.02)


def test_more_directions_level_the_arms():
    stars = [surface("wide", beats) for beats in range(3)]
    two, four, ten = (np.abs(star[RADIUS > 0.7]).max() for star in stars)
    assert min(star[20, 20] for star in stars) > 0.9
    assert four < 0.6 * two
    assert ten < stars[2].max() / 10
    assert scene("wide").after(2)["model"]["hidden"] == [40]


def test_more_units_follow_more_turns():
    two, four, twelve = (fit("draw", beats).scores["train"]["rmse"] for beats in (1, 2, 3))
    assert two > four > 0.05 > twelve


def test_the_count_of_weights():
    fits = [fit("count", beats) for beats in range(3)]
    for fitted in fits:
        inputs, hidden, outputs = fitted.model.sizes
        assert len(fitted.model.weights) == (inputs + 1) * hidden + (hidden + 1) * outputs
    assert [len(fitted.model.weights) for fitted in fits[1:]] == [43, 43 + 15 * 8]
    assert fits[1].scores["train"]["cases"] == 120


def test_ten_cases_a_weight_are_about_enough():
    small, large = learning_curve(1), learning_curve(2)
    assert (small.weights, small.advised_cases, large.weights) == (27, 270, 102)
    assert len(sx.load(scene("cases").preset["data"]).parts["test"]) == 1000
    assert small.points[0]["train"]["mean"] == 0
    assert small.points[0]["test"]["mean"] > 0.2
    assert np.ptp([point["test"]["mean"] for point in small.points if point["cases"] > 270]) < 0.01

    def meeting(curve):
        return next(each["cases"] for each in curve.points if each["test"]["mean"] - each["train"]["mean"] < 0.025)

    assert meeting(small) < meeting(large)
