from functools import partial

import numpy as np

import separatrix as sx
from separatrix.analyses.hidden_space import HiddenSpaceTask
from separatrix.analyses.response_table import ResponseTableTask
from tests.app.lessons import claims, working
from tests.references import reference

fit, frames = partial(claims.fit, "xor"), partial(claims.frames, "xor")
XOR = [0, 1, 1, 0]


def hidden_points(slug, beats=0):
    [frame] = working.of_scene(HiddenSpaceTask, "xor", slug, model=fit(slug, beats).model).frames
    return np.array(frame["points"])


def test_each_line_leaves_one_case_wrong():
    answers = [fit("no-line", beats, include=["predicted"]).frame["predicted"] for beats in range(3)]
    assert [np.flatnonzero(np.not_equal(each, XOR)).tolist() for each in answers] == [[3], [0], [1]]


def test_the_perceptrons_last_passes_are_alike():
    passes = np.reshape([frame["weights"] for frame in frames("cycle")[1:]], (10, 4, 3))
    assert np.allclose(passes[-4:], passes[-1])
    assert "the same weights return every pass" in fit("cycle").reason


def test_the_wired_network_is_the_lectures():
    [(hidden, output)] = working.of_scene(ResponseTableTask, "xor", "wired").frames
    answers = fit("wired", include=["predicted"]).frame["predicted"]
    for row, case in enumerate(reference("xor_network")["all_cases"]["cases"]):
        assert hidden["activations"][row] + output["activations"][row] == [case[f"{unit}_activation"] for unit in "CDE"]
        assert [*hidden["outputs"][row], answers[row]] == [case[unit] for unit in "CDE"]


def test_the_cases_that_should_fire_land_together():
    assert hidden_points("hidden").tolist() == [[0, 0], [1, 0], [1, 0], [1, 1]]


def test_training_goes_downhill_and_folds_the_firing_cases_into_one_corner():
    steps = frames("learn", include=["predicted", "losses"])
    assert steps[0]["predicted"] != XOR == steps[90]["predicted"] == steps[-1]["predicted"]
    assert (np.diff([frame["losses"]["train"] for frame in steps]) < 0).all()
    assert hidden_points("learn").round().tolist() == [[0, 0], [0, 1], [0, 1], [1, 1]]


def test_the_other_start_presses_opposite_classes_together_and_stays_stuck():
    points = hidden_points("stuck")
    assert np.abs(points[0] - points[2]).max() < 0.05
    settings = claims.scene("xor", "stuck").after()
    longer = sx.fit(**{**settings, "method": {**settings["method"], "max_steps": 2000}})
    assert longer.objective > 1.38
    assert fit("stuck", 2).scores["train"]["wrong"] == 0
