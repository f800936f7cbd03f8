from functools import partial

import numpy as np

import separatrix as sx
from separatrix import studies
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims
from tests.references import assert_within, reference

BOOK = reference("sine_regression")
NOISE = 0.2
fit = partial(claims.fit, "regression")
frames = partial(claims.frames, "regression")


def errors(run, part):
    return np.array([frame["scores"][part]["rmse"] for frame in run])


def sweep():
    scene = claims.scene("regression", "sizes")
    sizes, starts = (scene.preset["view"]["sweep"][key] for key in ("sizes", "starts"))
    settings = studies.sweep(**scene.after(), sizes=sizes, starts=starts).settings
    return {setting["hidden"][0]: setting["validation"] for setting in settings}


def in_our_order(*matrices):
    """The book has a row for each source, and last the weight on a constant -1."""
    return np.concatenate([np.column_stack([-np.array(rows[-1]), *rows[:-1]]).ravel() for rows in matrices])


def test_the_preset_is_the_books_set_up():
    scene, printed = claims.scene("regression", "sine"), BOOK["printed"]
    points = sx.load(scene.preset["data"])
    assert points.parts == {part: [row - 1 for row in printed[f"{part}_rows"]] for part in points.parts}
    assert [len(rows) for rows in points.parts.values()] == [20, 10, 10]
    assert_within(np.ravel(points.x), BOOK["curve"]["network_input"], BOOK["curve"]["abs_tol"])
    noise = np.random.default_rng(1).normal(0, NOISE, printed["points"])
    assert_within(np.ravel(points.targets) - noise, BOOK["curve"]["noise_free_target"], BOOK["curve"]["abs_tol"])
    assert (scene.preset["model"]["hidden"], scene.beats[0].to) == ([printed["hidden"]], printed["iterations"])
    assert 2 * scene.preset["method"]["rate"] == printed["rate"]


def test_the_presets_method_reproduces_the_books_run():
    book = BOOK["fixed_run"]
    changes = {
        "data.targets": np.add(BOOK["curve"]["noise_free_target"], book["noise"])[:, None].tolist(),
        "model.weights": in_our_order(book["start_hidden_weights"], book["start_output_weights"]).tolist(),
    }
    run = sx.steps(**patched(claims.scene("regression", "sine").after(), changes), steps=101, include=["losses"]).frames
    halved = [run[step]["losses"]["data"] / 2 for step in book["updates"]]
    assert_within(halved, book["train_error_after_updates"], book["abs_tol"])
    weights = in_our_order(book["hidden_weights_after_101"], book["output_weights_after_101"])
    assert_within(run[101]["weights"], weights, book["abs_tol"])
    assert_within(10 * run[101]["losses"]["validation"] / 2, book["validation_error_after_101"], book["abs_tol"])


def test_101_iterations_barely_start_and_3000_reach_the_noise():
    run = frames("sine", include=["scores"])
    assert errors(run, "train")[101] > 3.5 * NOISE
    assert run[-1]["step"] == 3000
    assert max(score["rmse"] for score in run[-1]["scores"].values()) < 1.25 * NOISE


def test_three_shares_pull_against_each_other_one_cannot_turn_and_ten_leave_some_idle():
    data, axis = claims.scene("regression", "shares").preset["data"], {"input": 0, "min": -1, "max": 1}
    three, one, ten = (sx.fitted_curve(fit("shares", beats).model, data, axis=axis) for beats in (1, 2, 3))
    directions = [set(np.sign(np.diff(share))) - {0} for share in three.shares]
    assert sorted(map(len, directions)) == [1, 1, 1]
    assert set.union(*directions) == {-1, 1}
    assert not {-1, 1} <= set(np.sign(np.diff(one.outputs)))
    assert (np.ptp(ten.shares, axis=1) < NOISE).sum() >= 2


def test_validation_error_turns_up_and_early_stopping_restores_its_lowest():
    run = frames("stopping", include=["scores"])
    train, validation = errors(run, "train"), errors(run, "validation")
    assert len(run[0]["weights"]) == 76
    assert (np.diff(train) <= 0).all()
    assert validation[35] < 1.25 * NOISE
    assert train[-1] < NOISE / 2
    assert validation[-1] > 1.5 * validation.min()
    stopped = fit("stopping", 3)
    assert (stopped.status, stopped.steps) == ("early_stop", stopped.best_step + 100)
    assert stopped.best_step == validation[: stopped.steps + 1].argmin()
    assert stopped.model.weights == run[stopped.best_step]["weights"]


def test_the_table_of_sizes():
    table = sweep()
    assert list(table) == BOOK["book_setup"]["hidden_sizes_compared"]
    assert {len(row["errors"]) for row in table.values()} == {BOOK["book_setup"]["runs_per_size"]}
    assert table[1]["best"] > 4 * NOISE
    assert max(table, key=lambda size: table[size]["sd"]) == 2
    assert table[10]["worst"] < 1.3 * NOISE
    assert abs(table[50]["mean"] - table[10]["mean"]) < 0.03
