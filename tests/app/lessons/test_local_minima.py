import numpy as np
import pytest

import separatrix as sx
from separatrix import studies
from separatrix_app.lessons.local_minima import NINE, VARIANTS, start
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims
from tests.references import assert_within, reference

LESSON = "local-minima"
PRINTED = reference("flea_local_minima")
CUTS = PRINTED["groups"]["objective_cut_points"]


def restarts(beats, starts):
    return studies.restarts(**patched(claims.scene(LESSON, "restarts").after(beats), {"model.seed": 0}), starts=starts)


def vary(weights, centre=(0, 0), points=21):
    return [
        {"weight": weight, "min": middle - 0.2, "max": middle + 0.2, "points": points}
        for weight, middle in zip(weights, centre, strict=True)
    ]


def endings(slug, beats):
    """The lecture's group, 0 to 4, at every fourth cell of the scene's map."""
    scene = claims.scene(LESSON, slug)
    changes = {path: value for beat in scene.beats[:beats] for path, value in beat.set.items()}
    found = studies.start_map(**scene.after(beats), vary=vary(patched(scene.preset, changes)["study"]["weights"]))
    return np.searchsorted(CUTS, found.objectives)


def test_the_points_and_the_six_variants_are_the_lectures():
    assert NINE["x"] == PRINTED["setup"]["x"]
    assert NINE["labels"] == np.argmax(PRINTED["setup"]["y"], axis=1).tolist()
    for place, variant in zip(range(len(VARIANTS)), PRINTED["variants"], strict=True):
        assert start(place, 7, 9) == [{"a": 7, "b": 9}.get(weight, weight) for weight in variant["start"]]


def test_one_start_pauses_and_gets_all_right_and_another_only_learns_the_shares():
    frames = claims.frames(LESSON, "restarts", include=["losses", "scores"])
    assert sum(abs(frame["losses"]["objective"] - 34) < 0.2 for frame in frames) >= 2
    assert frames[-1]["scores"]["train"]["wrong"] == 0
    stuck = claims.fit(LESSON, "restarts", 2)
    assert stuck.status == "converged"
    beetles = sx.load({"name": "flea"}).x
    assert_within(sx.predict(stuck.model, beetles).outputs, [np.array([16, 22, 14]) / 52] * 74, 0.01)
    assert len(restarts(0, 10).groups) > 1


@pytest.mark.parametrize(("beats", "floor", "plateau"), [(3, 11.0006, 34.0005), (4, 15.0077, 48.5144)])
def test_more_than_half_of_a_hundred_stay_on_the_plateau(beats, floor, plateau):
    best, *_, stuck = restarts(beats, 100).groups
    assert stuck["constant"]
    assert len(stuck["seeds"]) > 50
    assert_within([best["range"][0], stuck["range"][0]], [floor, plateau], 1e-3)


@pytest.mark.parametrize(("beats", "name"), list(enumerate("ABCD", 1)))
def test_four_starts_reach_the_four_minima(beats, name):
    minimum, fit = PRINTED["minima"]["values"][name], claims.fit(LESSON, "nine", beats)
    assert f"{minimum['objective']:.3f}" == f"{fit.objective:.3f}"
    assert f"{fit.objective:.3f}" in claims.scene(LESSON, "nine").beats[beats - 1].say
    assert fit.scores["train"]["wrong"] == 2
    exact = sx.fit(**patched(claims.scene(LESSON, "nine").after(beats), {"method.reltol": 0}))
    assert_within(exact.objective, minimum["objective"], PRINTED["minima"]["abs_tol"])
    assert_within(exact.model.weights, minimum["weights"], PRINTED["minima"]["weights_abs_tol"])


def test_the_hidden_weights_change_sign_between_the_first_two_minima():
    first, second = (claims.fit(LESSON, "nine", beats).model.weights[:3] for beats in (1, 2))
    assert (np.multiply(first, second) < 0).all()


def test_the_plateau_is_no_minimum():
    stopped = claims.fit(LESSON, "nine", 5)
    assert (f"{stopped.objective:.3f}", stopped.status) == ("4.444", "converged")
    assert set(sx.predict(stopped.model, NINE["x"]).labels) == {0}
    assert claims.fit(LESSON, "nine", 6).objective < 3


def test_the_plateau_shrinks_as_the_other_weights_grow():
    at_zero, at_half, at_one = (endings("map", beats) for beats in (2, 3, 4))
    assert claims.fit(LESSON, "map", 2).objective > CUTS[-1]
    assert np.mean(at_zero == 4) > 0.5 > np.mean(at_half == 4) > np.mean(at_one == 4)
    assert np.mean(at_one == 0) > 0.5


def test_neighbours_in_the_speckle_end_in_different_minima():
    speckle = endings("map", 6)[:6, :6]
    assert (speckle < 4).all()
    assert np.mean(np.diff(speckle) != 0) > 0.2


def test_the_relief_has_no_slopes():
    scene = claims.scene(LESSON, "relief")
    heights = np.array(studies.start_map(**scene.after(), vary=vary(scene.preset["study"]["weights"])).objectives)
    assert not ((heights > 3.1) & (heights < 4.4)).any()


def test_the_slice_ends_as_a_narrow_valley_and_the_first_variants_is_a_shallow_bowl():
    fit = claims.fit(LESSON, "slice")
    heights = np.array(studies.error_surface(NINE, fit.model, vary=vary([1, 2], fit.model.weights[1:3])).objectives)
    assert heights.argmin() == heights.size // 2
    assert np.mean(heights < fit.objective + 0.5) < 0.15
    bowl = studies.error_surface(NINE, claims.scene(LESSON, "map").preset["model"], vary=vary([0, 1]))
    assert_within(bowl.range, [4.5, 4.5 + 0.0005 * 0.08], 1e-12)
