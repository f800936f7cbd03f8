from functools import reduce

import numpy as np
import pytest

from separatrix.analyses.activation_curves import ActivationCurvesTask
from separatrix.analyses.explanation import ExplainTask
from separatrix.analyses.fitted_values import FittedValuesTask
from separatrix.analyses.trails import ErrorCurveTask, TrailTask
from separatrix.jobs import finish
from separatrix_app.lessons.schema import patched
from tests.app.lessons import claims
from tests.references import assert_within


def study(slug, beats=0, run=None):
    scene = claims.scene("backpropagation", slug)
    settings = reduce(lambda result, beat: patched(result, beat.set), scene.beats[:beats], scene.preset)
    return {**settings.get("study", {}), **(settings["runs"][run]["study"] if run else {})}


def answer(task, slug, beats=0, run=None, **changes):
    request = {**claims.scene("backpropagation", slug).after(beats, run), **study(slug, beats, run)}
    return finish(task.model_validate(patched(request, changes)).job())


def column(rows, name):
    return np.array([row[name] for row in rows])


def test_errors_cancel_but_squares_do_not():
    flat, worse, close = (answer(FittedValuesTask, "squares", beats) for beats in (0, 1, 3))
    assert np.abs(flat.errors).min() > 0.5
    assert_within([flat.sums["train"]["errors"], worse.sums["train"]["errors"]], 0, 1e-12)
    assert worse.sums["train"]["squares"] > flat.sums["train"]["squares"] > 10 * close.sums["train"]["squares"]


def test_the_ball_stops_in_the_valley_on_its_own_side():
    left, right = (answer(ErrorCurveTask, "ball", beats).steps for beats in (0, 3))
    assert left[0]["slope"] < 0 < left[0]["change"]
    assert abs(left[40]["slope"]) < 1e-3
    assert abs(right[-1]["slope"]) < 0.01
    assert right[-1]["weight"] > 2
    assert right[-1]["objective"] > left[40]["objective"] + 0.3
    assert answer(ErrorCurveTask, "ball", rate=10).steps[-1]["weight"] > 2


def test_slopes():
    middle, far, steep = (finish(ActivationCurvesTask(**study("slopes", beats)).job()).curves for beats in (1, 2, 3))
    assert not any(middle["step"]["slopes"])
    for name, greatest in [("logistic", 0.25), ("tanh", 1)]:
        assert middle[name]["slope"] == max(middle[name]["slopes"]) == greatest
        assert far[name]["slope"] < greatest / 20
    assert np.abs(np.subtract(steep["logistic"]["outputs"], steep["step"]["outputs"])).mean() < 0.03


def test_the_walk():
    told = answer(ExplainTask, "walk")
    hidden, outputs = told.layers
    assert (told.label, told.true_label) == ("B", "A")
    assert outputs.delta[0] < 0 < outputs.delta[1]
    assert_within(hidden.blame, np.array(outputs.weights)[:, 1:].T @ outputs.delta, 1e-15)
    assert (
        np.abs(np.subtract(told.update.outputs, told.targets)) < np.abs(np.subtract(told.outputs, told.targets))
    ).all()
    assert told.update.loss < told.loss


def test_the_chain_rule_and_its_check():
    first, hidden, other, coarse = (answer(ExplainTask, "chain", beats).derivative for beats in range(4))
    assert (first.layer, hidden.layer) == (1, 0)
    assert hidden.shares[0] > 0 > hidden.shares[1]
    assert other.total == hidden.total == pytest.approx(hidden.finite_difference, abs=1e-6)
    assert abs(coarse.total - coarse.finite_difference) > 1e-3


def test_per_case_is_sooner_and_the_batch_is_steady():
    case, batch = (answer(TrailTask, "batch", run=run).updates for run in ("case", "batch"))
    assert case[6]["cases_seen"] == batch[1]["cases_seen"] == 6
    assert case[-1]["cases_seen"] == batch[-1]["cases_seen"]
    assert case[-1]["objective"] < batch[-1]["objective"] / 2
    assert np.diff(column(case[-7:], "objective")).max() > 0.1
    assert np.diff(column(batch, "objective")).max() < 0


def test_momentum_is_faster_and_can_overshoot():
    plain, heavy = (answer(TrailTask, "momentum", run=run).updates for run in ("plain", "heavy"))
    assert heavy[-1]["objective"] < plain[-1]["objective"] / 4
    assert column(answer(TrailTask, "momentum", 2, "heavy").updates, "at")[:, 0].max() > heavy[-1]["at"][0] + 1


def test_notations_only_mirror_the_weight_and_rescale_the_rate():
    def weights(beats):
        runs = [
            column(answer(ErrorCurveTask, "notation", beats, run).steps, "weight") for run in ("sum", "half", "mean")
        ]
        return np.array(runs) * [[1], [-1], [1]]

    assert (np.diff(weights(0)[:, -1]) > 0.1).all()
    assert_within(weights(2), weights(2)[[0, 0, 0]], 1e-12)
    assert weights(2)[0, -1] == pytest.approx(-1.5, abs=0.05)
