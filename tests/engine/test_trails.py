import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.trails import ErrorCurveTask, TrailTask
from separatrix.jobs import finish
from tests.references import assert_within, nnet

DATA = {"x": [[0], [1], [2]], "targets": [[1], [2], [4]]}
AXES = [{"weight": index, "min": -1, "max": 3, "points": 41} for index in (0, 1)]
LINE = nnet(0, decay=0, weights=[1, 0])


def test_the_curve_and_its_steps_by_hand():
    """With the bias held at 1, E = (w - 1)² + (2w - 3)² and dE/dw = 10w - 14."""
    curve = finish(ErrorCurveTask(data=DATA, model=LINE, vary=AXES[1], rate=0.05, steps=2).job())
    w = np.array(curve.weights)
    assert_within(curve.objectives, (w - 1) ** 2 + (2 * w - 3) ** 2, 1e-12)
    assert_within([[step["weight"], step["slope"]] for step in curve.steps], [[0, -14], [0.7, -7], [1.05, -3.5]], 1e-12)
    assert not curve.diverged


@pytest.mark.parametrize("batch", [1, 2, None])
def test_a_trail_passes_through_the_epochs_of_sgd(batch):
    model, settings = {**LINE, "decay": 0.3, "l1": 0.1}, {"rate": 0.05, "momentum": 0.5}
    method = {"name": "sgd", "batch": batch or "full", "shuffle": False, **settings}
    epochs = sx.steps(DATA, model, method, steps=3).frames
    updates = finish(TrailTask(data=DATA, model=model, vary=AXES, batch=batch, steps=9, **settings).job()).updates
    ends = [update["at"] for update in updates if update["cases_seen"] in (0, 3, 6, 9)]
    assert_within(ends, [frame["weights"] for frame in epochs], 1e-12)


def test_a_contour_keeps_to_its_level():
    contour = finish(TrailTask(data=DATA, model=LINE, vary=AXES, rate=0.1).job()).contours[4]
    b, w = np.concatenate(contour["lines"]).T
    assert_within((b - 1) ** 2 + (b + w - 2) ** 2 + (b + 2 * w - 4) ** 2, contour["objective"], 0.02)


@pytest.mark.parametrize(("task", "vary"), [(ErrorCurveTask, AXES[1]), (TrailTask, AXES)])
def test_a_rate_that_is_too_high_ends_the_steps(task, vary):
    reply = finish(task(data=DATA, model=LINE, vary=vary, rate=10, steps=500).job())
    assert reply.diverged
    assert "null" not in reply.model_dump_json()
