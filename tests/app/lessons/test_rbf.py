import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.dimensions import CubeTask
from separatrix.analyses.interpolation import InterpolateTask
from separatrix.jobs import finish
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims


def study(slug, beats):
    scene = claims.scene("rbf", slug)
    return patched(scene.preset, scene.beats[beats - 1].set if beats else {})["study"]


def curve(slug, beats):
    return finish(InterpolateTask(data=claims.scene("rbf", slug).preset["data"], **study(slug, beats)).job())


def cubes(slug):
    return [finish(CubeTask(**study(slug, beats)).job()) for beats in range(4)]


def test_each_kind_of_piece_meets_the_points_and_is_smoother():
    curves = [curve("pieces", beats) for beats in range(4)]
    assert all(each.largest_miss < 1e-9 for each in curves)
    assert [np.abs(np.diff(each.curve)).max() > 0.5 for each in curves] == [True, False, False, False]
    assert [np.abs(np.diff(each.curve, 2)).max() > 0.01 for each in curves] == [True, True, False, False]


def test_narrow_bumps_fall_to_zero_and_wide_ones_cancel():
    fitting, narrow, wide = (curve("width", beats) for beats in range(3))
    assert max(each.largest_miss for each in (fitting, narrow, wide)) < 1e-6
    assert abs(np.interp(2.7, narrow.x, narrow.curve)) < 0.05 < 2 < np.interp(2.7, fitting.x, fitting.curve)
    assert wide.largest_weight > 30 * fitting.largest_weight


def test_more_centres_follow_the_moons_unless_too_narrow():
    fits = [claims.fit("rbf", "network", beats) for beats in range(4)]
    two, four, ten, narrow = (fit.scores["train"]["wrong"] for fit in fits)
    assert two > four > ten
    assert ten <= 2 < 10 < narrow
    assert {fit.steps for fit in fits} == {1}


def test_far_away_only_the_mlp_is_sure():
    rbf, mlp = (claims.fit("rbf", "local", run=run) for run in ("rbf", "mlp"))
    far = [study("local", 0)["probe"]]
    assert max(rbf.scores["test"]["wrong"], mlp.scores["test"]["wrong"]) <= 1
    assert sx.predict(rbf.model, far).outputs[0] == pytest.approx(rbf.model.weights[::13], abs=1e-3)
    assert max(sx.predict(rbf.model, far).outputs[0]) < 0.65 < 0.99 < max(sx.predict(mlp.model, far).outputs[0])


def test_the_balls_share_vanishes():
    assert [cube.share for cube in cubes("ball")] == pytest.approx([0.79, 1 / 2, 1 / 6, 1 / 400], rel=0.05)


def test_distances_grow_alike():
    two, ten, hundred, thousand = cubes("distances")
    assert sum(ten.histogram[:15]) < 0.02 < 0.15 < sum(two.histogram[:15])
    assert [hundred.ratio, thousand.ratio] == pytest.approx([0.7, 0.9], abs=0.02)


def test_an_rbf_network_still_reads_real_digits():
    test = claims.fit("rbf", "distances").scores["test"]
    assert test["wrong"] < 0.1 * test["cases"]
