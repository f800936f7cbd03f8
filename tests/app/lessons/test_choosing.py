import numpy as np

import separatrix as sx
from separatrix import studies
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims

LESSON = "choosing"


def sweep(slug, seed=None, **options):
    scene = claims.scene(LESSON, slug)
    run = scene.after() if seed is None else patched(scene.after(), {"data.seed": seed})
    return studies.sweep(**run, **{**scene.preset["study"], **options})


def means(found, part):
    return np.array([setting[part]["mean"] for setting in found.settings])


def chosen(slug, beat):
    return claims.scene(LESSON, slug).beats[beat].set["view.setting"]


def test_more_decay_is_worse_in_training_and_better_in_validation():
    little, more = (claims.fit(LESSON, "three-sets", beats).scores for beats in (1, 2))
    assert little["train"]["wrong"] <= 1 < more["train"]["wrong"]
    assert more["validation"]["wrong"] < little["validation"]["wrong"]


def test_validation_error_is_a_valley_and_training_error_favours_little_decay():
    found = sweep("decay")
    validation = means(found, "validation")
    assert means(found, "train").argmin() < found.best - 1
    assert min(validation[0], validation[-1]) > validation[found.best] + 0.015
    too_much = {"model.decay": found.settings[chosen("decay", 0)]["decay"]}
    fit = sx.fit(**patched(claims.scene(LESSON, "decay").after(), too_much), include=["predicted"])
    assert len(set(fit.frame["predicted"])) == 1


def test_three_units_are_needed_and_then_decay_matters_more_than_size():
    found = sweep("size")
    table = means(found, "validation").reshape(6, 5)
    assert table[:2].min() > 2 * table[2:, 2].max()
    assert np.ptp(table[2:], axis=1).min() > np.ptp(table[2:], axis=0).max()
    loose, tamed = (found.settings[chosen("size", beat)] for beat in (0, 1))
    assert loose["hidden"] == tamed["hidden"] == [20]
    assert loose["train"]["mean"] < tamed["train"]["mean"]
    assert loose["validation"]["mean"] > tamed["validation"]["mean"]
    assert tamed["validation"]["mean"] < table.min() + 0.015


def flattery(seed=None, **options):
    found = sweep("test", seed, test=True, **options)
    winner = found.settings[found.best]
    return winner["test"]["errors"][winner["seed"]] - winner["validation"]["best"]


def test_the_winner_does_worse_in_the_test_here_and_on_average():
    assert flattery() > 0
    assert np.mean([flattery(seed, sizes=[3, 5], starts=3) for seed in range(3, 23)]) > 0
