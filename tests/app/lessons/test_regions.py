from functools import partial

import numpy as np

import separatrix as sx
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims

fit = partial(claims.fit, "regions")
STRAIGHT = {"halves", "three-way", "halves-rotated", "three-way-rotated"}


def accuracy(fitted):
    return fitted.scores["test"]["accuracy"]


def test_without_a_hidden_layer_only_straight_boundaries_are_learnt():
    halves, three_way, quadrants, hole = (fit("straight", beats, include=["predicted"]) for beats in (1, 2, 3, 4))
    assert [score["cases"] for score in halves.scores.values()] == [400, 100]
    assert min(accuracy(halves), accuracy(three_way)) >= 0.97
    assert accuracy(quadrants) < 0.7
    assert set(hole.frame["predicted"]) == {1}


def test_four_units_close_the_hole_and_two_make_one_bend():
    four, two, bend, quadrants = (accuracy(fit("hidden", beats)) for beats in (1, 2, 3, 4))
    assert min(four, bend, quadrants) >= 0.97
    assert two <= 0.85


def test_the_hole_depends_on_the_start():
    for a, b, c in zip(*(claims.fits_elsewhere("regions", "starts", run=run) for run in "abc"), strict=True):
        assert a.scores["train"]["wrong"] == 0
        assert a.objective < 1 < 100 < min(b.objective, c.objective)
    assert set(fit("starts", run="c", include=["predicted"]).frame["predicted"]) == {1}


def test_with_ten_units_every_start_closes_the_hole():
    for run in "abc":
        assert {each.scores["train"]["wrong"] for each in claims.fits_elsewhere("regions", "starts", 2, run)} == {0}


def test_the_gallery_shows_how_many_units_each_shape_needs():
    scene = claims.scene("regions", "gallery")
    scores = {
        name: np.array(
            [
                accuracy(sx.fit(**patched(scene.after(), {"data.name": name, "model.hidden": [size] if size else []})))
                for size in scene.choices["sizes"]
            ]
        )
        for name, _ in scene.choices["sets"]
    }
    fewest = {name: scene.choices["sizes"][np.argmax(row >= 0.95)] for name, row in scores.items()}
    assert {name for name, size in fewest.items() if size == 0} == STRAIGHT
    assert (fewest["parabola"], fewest["hole"]) == (2, 4)
    assert scores["three-way"][1] < scores["three-way"][0]
