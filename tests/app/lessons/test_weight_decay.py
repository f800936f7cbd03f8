from functools import partial
from itertools import pairwise

import numpy as np

import separatrix as sx
from separatrix.jobs import advance
from separatrix.studies.decay_path import DecayPathTask
from tests.app.lessons import claims
from tests.references import reference

fit = partial(claims.fit, "weight-decay")
GRID = {"axes": [{"input": index, "min": -1, "max": 1, "points": 120} for index in (0, 1)]}


def boundary_length(frame):
    """A circle round the hole is π long."""
    return sum(np.hypot(*np.diff(line["points"], axis=0).T).sum() for line in frame["grid"]["boundaries"])


def test_from_one_start_more_decay_gives_smaller_weights_and_a_softer_edge():
    assert (
        claims.scene("weight-decay", "three").after()["model"]["weights"]
        == reference("weight_decay")["setup"]["start_weights"]
    )
    fits = [fit("three", run=run, grid=GRID) for run in "abc"]
    largest = [np.abs(each.model.weights).max() for each in fits]
    doubtful = [(np.max(each.frame["grid"]["outputs"], axis=2) < 0.9).mean() for each in fits]
    assert largest[0] > 100 > largest[1] > largest[2]
    assert doubtful[0] < doubtful[1] < doubtful[2]
    for run in "abc":
        assert claims.frames("weight-decay", "three", run=run, include=["scores"])[40]["scores"]["train"]["wrong"] < 20


def test_along_the_path_the_boundary_smooths_and_generalises_better():
    scene = claims.scene("weight-decay", "slider")
    task = DecayPathTask(**scene.after(), **scene.preset["study"], include=["scores", "losses"], grid=GRID)
    frames = [point.frame for point in advance(task.job(), 600).reports]
    high, low = frames[0], frames[-1]
    assert abs(boundary_length(high) - np.pi) < 0.2
    assert boundary_length(low) > 1.5 * np.pi
    assert high["scores"]["train"]["wrong"] > low["scores"]["train"]["wrong"]
    assert high["scores"]["test"]["wrong"] < low["scores"]["test"]["wrong"]
    assert all(a["losses"]["squared_weights"] < b["losses"]["squared_weights"] for a, b in pairwise(frames))


def test_a_higher_price_buys_less_weight_until_the_hole_is_gone():
    usual, dearer, dearest = (fit("terms", beats, include=["losses", "predicted"]).frame for beats in (1, 2, 3))
    assert dearer["losses"]["squared_weights"] < usual["losses"]["squared_weights"]
    assert dearer["losses"]["data"] > usual["losses"]["data"]
    assert (set(dearer["predicted"]), set(dearest["predicted"])) == ({0, 1}, {1})
    # Nor is that a matter of the start: a network that has the hole gives it up at this price.
    settings = claims.scene("weight-decay", "terms").after(3)
    settings["model"]["weights"] = fit("terms").model.weights
    assert set(sx.fit(**settings, include=["predicted"]).frame["predicted"]) == {1}


def test_it_is_decay_on_the_hidden_layer_that_smooths():
    on_outputs, on_hidden = (fit("layers", beats, grid=GRID) for beats in (1, 2))
    assert boundary_length(on_outputs.frame) > 1.15 * boundary_length(on_hidden.frame)
    assert np.abs(on_outputs.model.weights[:30]).max() > 5 * np.abs(on_hidden.model.weights[:30]).max()
