import numpy as np
import pytest

import separatrix as sx
from separatrix.jobs import advance, finish
from separatrix.studies.learning_curve import LearningCurveTask

IRIS = {"data": {"name": "iris"}, "model": {"hidden": [2], "decay": 0.01}, "method": {"name": "bfgs", "max_steps": 40}}


def task(**changes):
    return LearningCurveTask.model_validate({**IRIS, **changes})


def curve(**changes):
    return finish(task(**changes).job()).result


def test_the_last_point_is_the_plain_fit_from_each_seed():
    [point] = curve(cases=[120], repeats=2).points
    fits = [sx.fit(**{**IRIS, "model": {**IRIS["model"], "kind": "mlp", "seed": seed}}) for seed in (0, 1)]
    for part in ("train", "test"):
        assert point[part]["errors"] == [fit.scores[part]["wrong"] / fit.scores[part]["cases"] for fit in fits]


def test_samples_are_nested_stratified_and_never_held_out_rows():
    [share] = task().shares(1)
    dataset = share.study.data.load()
    small, large, other = (share._trainer(dataset, *which).dataset.train for which in [(3, 0), (30, 0), (30, 1)])
    assert set(small) < set(large) < set(dataset.train)
    assert set(large) != set(other)
    assert [np.bincount(dataset.labels[rows]).tolist() for rows in (small, large)] == [[1, 1, 1], [10, 10, 10]]


def test_numbers_are_judged_by_rmse_on_every_held_out_part():
    x = np.linspace(-1, 1, 200)[:, None]
    data = {"x": x.tolist(), "targets": np.sin(4 * x).tolist(), "split": {"test": 0.25, "validation": 0.25}}
    result = curve(data=data, model={"hidden": [4], "decay": 0.0001}, repeats=1)
    assert (result.measure, result.weights, result.advised_cases) == ("rmse", 13, 130)
    assert (result.cases[0], len(result.cases), result.cases[-1]) == (5, 8, 100)
    for part in ("validation", "test"):
        assert result.points[-1][part]["mean"] < result.points[0][part]["mean"] / 3


def test_each_report_holds_the_points_so_far():
    reports = advance(task(cases=[30, 6, 30], repeats=2).job(), np.inf).reports
    assert [(report.done, report.total, len(report.so_far.points)) for report in reports] == [(0, 4, 0), (2, 4, 1)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cases": [121]}, "has 120 rows"),
        ({"cases": [2]}, "at least 3"),
        ({"data": {"name": "iris", "split": {"test": 0}}}, "held-out rows"),
        ({"model": {"hidden": [], "weights": [0] * 15}}, "its own start weights"),
        ({"method": {"name": "bfgs", "max_steps": 10_000_000}}, "limit"),
    ],
)
def test_a_refusal_names_its_cause(changes, cause):
    with pytest.raises(sx.InputError, match=cause):
        finish(task(**changes).job(limited=True))
