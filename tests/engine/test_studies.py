import numpy as np
import pytest
from pydantic_core import from_json, to_json

import separatrix as sx
from separatrix import studies
from separatrix.jobs import advance
from separatrix.studies import stacks
from separatrix.studies.endings import levels
from separatrix.studies.error_surface import ErrorSurfaceTask
from separatrix.studies.learning_curve import LearningCurveTask
from separatrix.studies.restarts import RestartsTask
from separatrix.studies.search import SearchTask
from separatrix.studies.start_map import StartMapTask
from separatrix.studies.sweep import SweepTask
from tests.references import assert_within, bfgs, nnet, reference

MINIMA = reference("flea_local_minima")
NINE = {"x": MINIMA["setup"]["x"], "targets": MINIMA["setup"]["y"]}
FLEA = {"data": {"name": "flea"}, "model": nnet(1, output="logistic", decay=0.0005, start_range=0.1)}
THREE_WAYS = {"validation": 0.25, "test": 0.25}
IRIS = {"name": "iris", "split": THREE_WAYS}


def tiny(weights):
    return nnet(1, output="logistic", decay=0.0005, weights=weights)


def square(first=0, second=1, points=(7, 5)):
    return [
        {"weight": weight, "min": -0.2, "max": 0.2, "points": count}
        for weight, count in zip((first, second), points, strict=True)
    ]


def lecture_map(start):
    model = tiny([0 if isinstance(weight, str) else weight for weight in start])
    return studies.start_map(NINE, model, bfgs(200), vary=square(start.index("a"), start.index("b"), (81, 81)))


@pytest.mark.parametrize("variant", MINIMA["variants"], ids=lambda variant: str(variant["start"]))
def test_the_six_maps_have_the_printed_range_and_agree_with_r(variant):
    found, printed, in_r = lecture_map(variant["start"]), variant["printed"], variant["recomputed"]
    assert_within(found.range, printed["range"], printed["abs_tol"])
    groups = np.searchsorted(MINIMA["groups"]["objective_cut_points"], np.transpose(found.objectives))
    expected = [["ABCDE".index(letter) for letter in line] for line in in_r["map"]]
    assert np.mean(groups == expected) >= in_r["map_min_agreement"]


def test_the_first_map_has_the_printed_cells_and_finds_the_five_endings():
    found, cells = lecture_map(MINIMA["variants"][0]["start"]), MINIMA["printed_cells"]
    for i, j, objective in cells["cells"]:
        assert_within(found.objectives[j - 1][i - 1], objective, cells["abs_tol"])
    in_r = MINIMA["variants"][0]["recomputed"]
    groups = in_r["groups"].values()
    assert_within([each["objective"] for each in found.endings], [group["range"][0] for group in groups], 2e-6)
    assert_within([each["share"] for each in found.endings], [group["share"] for group in groups], 0.01)


def test_each_cell_is_the_fit_from_its_start_however_the_stacks_are_cut(monkeypatch):
    monkeypatch.setattr(stacks, "STACK_NUMBERS", 1_000)
    found = studies.start_map(NINE, tiny([1] * 7), bfgs(200), vary=square(2, 1))
    across, up = found.axes
    fits = [[sx.fit(NINE, tiny([1, b, a, 1, 1, 1, 1]), bfgs(200)).objective for a in across] for b in up]
    assert found.objectives == fits


def test_a_map_reports_each_cell_as_it_finishes():
    task = StartMapTask(data=NINE, model=tiny([0] * 7), vary=square())
    (first, *reports), _, end = advance(task.job(), np.inf)
    assert first.axes == end.result.axes
    sent = {cell: value for report in reports for cell, value in zip(report.cells, report.objectives, strict=True)}
    assert [sent[cell] for cell in range(35)] == np.ravel(end.result.objectives).tolist()
    assert len(reports) > 3


def test_a_slice_is_the_objective_with_no_training():
    found = studies.error_surface(NINE, tiny([1] * 7), vary=square(1, 2))
    across, up = found.axes
    at_rest = [[sx.fit(NINE, tiny([1, a, b, 1, 1, 1, 1]), bfgs(0)).objective for a in across] for b in up]
    assert_within(found.objectives, at_rest, 1e-12)


@pytest.mark.parametrize("method", [bfgs(100), {"name": "lbfgs", "max_steps": 30}, {"name": "adam", "max_steps": 9}])
def test_a_restart_is_replayed_by_its_seed(method):
    model = {"kind": "mlp", "hidden": [2], "seed": 5}
    found = studies.restarts(IRIS, model, method, starts=4)
    assert [run["seed"] for run in found.runs] == [5, 6, 7, 8]
    for run in found.runs:
        replay = sx.steps(IRIS, {**model, "seed": run["seed"]}, method, steps=1000, include=["losses"])
        fit = sx.fit(IRIS, {**model, "seed": run["seed"]}, method)
        assert (run["objective"], run["steps"], run["scores"]) == (fit.objective, fit.steps, fit.scores)
        steps, objectives = zip(*run["curve"][:-1], strict=True)
        assert_within(objectives, [replay.frames[step]["losses"]["objective"] for step in steps], 1e-5)
    assert sx.fit(IRIS, found.model, bfgs(0)).objective == pytest.approx(min(run["objective"] for run in found.runs))


def test_restarts_are_grouped_and_class_shares_are_flagged():
    found = studies.restarts(**FLEA, method=bfgs(500), starts=30)
    assert sorted(seed for group in found.groups for seed in group["seeds"]) == list(range(30))
    assert np.all(np.diff(np.ravel([group["range"] for group in found.groups])) >= 0)
    best, stuck = found.groups[0], found.groups[-1]
    assert (best["constant"], stuck["constant"]) == (False, True)
    assert_within([best["range"][0], stuck["range"][0]], [11.0006, 34.0005], 1e-3)
    assert stuck["confusion"]["train"] == [[0, 0, 0], [16, 22, 14], [0, 0, 0]]


def test_levels_widen_to_fit_and_need_witnesses():
    assert levels(np.array([1, 1.01, 2, np.nan, 4]), 0.02, 6).tolist() == [1, 2, 4]
    assert levels(np.array([1, 1.1, 4]), 0.02, 2).tolist() == [1, 4]
    assert levels(np.array([1, 1, 2, 4, 4]), 0.02, 6, witnesses=2).tolist() == [1, 4]
    assert levels(np.array([np.inf]), 0.02, 6).tolist() == []


def wave():
    x = np.linspace(0, 1, 40)
    noise = np.random.default_rng(0).normal(0, 0.2, 40)
    return {"x": x, "targets": np.sin(6 * x) + noise, "split": THREE_WAYS}


@pytest.mark.parametrize(("data", "measure"), [(IRIS, "error_rate"), (wave(), "rmse")])
def test_a_sweep_summarises_the_fits_that_it_stands_for(data, measure):
    method = {"name": "bfgs", "max_steps": 60, "patience": 5}
    found = studies.sweep(data, {}, method, sizes=[0, 3], decays=[0.001, 30], starts=3)
    assert found.measure == measure
    assert [(each["hidden"], each["decay"]) for each in found.settings] == [
        (hidden, decay) for hidden in ([], [3]) for decay in (0.001, 30)
    ]
    for setting in found.settings:
        model = {"kind": "mlp", "hidden": setting["hidden"], "decay": setting["decay"]}
        scores = [sx.fit(data, {**model, "seed": seed}, method).scores["validation"] for seed in range(3)]
        errors = np.array([score.get("rmse") or 1 - score["accuracy"] for score in scores])
        summary = [setting["validation"][key] for key in ("mean", "sd", "best", "worst")]
        assert_within(summary, [errors.mean(), errors.std(ddof=1), errors.min(), errors.max()], 1e-12)
        assert setting["seed"] == errors.argmin()
    assert found.best == np.argmin([each["validation"]["mean"] for each in found.settings])
    assert sx.fit(data, found.model.model_copy(update={"weights": None}), method).model.weights == found.model.weights


def test_a_sweep_keeps_the_test_part_closed_unless_asked():
    request = {"data": IRIS, "model": {"hidden": [2]}, "decays": [0.1, 10], "starts": 2}
    reports, _, end = advance(SweepTask(**request).job(), np.inf)
    assert not any('"test"' in line.model_dump_json() for line in [*reports, end])
    opened = studies.sweep(**request, test=True)
    assert all(len(setting["test"]["errors"]) == 2 for setting in opened.settings)
    assert opened.best == end.result.best


@pytest.mark.parametrize(
    "task",
    [
        RestartsTask(data=IRIS, model={"hidden": [2], "seed": 3}, method=bfgs(20), starts=5),
        SweepTask(data=IRIS, model={}, method=bfgs(20), sizes=[0, 2], decays=[0.1, 1], starts=2),
        SweepTask(data=wave(), model={}, method=bfgs(20), sizes=[0, 1, 2, 3], starts=2),
        SearchTask(data={"name": "halves", "size": 30}),
        LearningCurveTask(data=IRIS, model={"hidden": [2]}, method=bfgs(10), cases=[6, 12, 30], repeats=2),
    ],
)
def test_a_study_has_the_same_result_however_it_is_shared(task):
    tally, shares = task.tally(), task.shares(3)
    reports = [report for share in shares[::-1] for report in advance(share.job(), np.inf).reports]
    progress = list(filter(None, (tally.add(from_json(to_json(report))) for report in reports)))
    assert len(shares) == 3
    assert [line.done for line in progress].count(0) == 1
    assert tally.end().model_dump_json() == advance(task.job(), np.inf).result.model_dump_json()


def test_a_decay_path_is_a_function_too():
    assert studies.decay_path(IRIS, {"hidden": [2]}, high=1, low=0.01, points=3).decays == pytest.approx([1, 0.1, 0.01])


@pytest.mark.parametrize(
    ("task", "request_", "message"),
    [
        (StartMapTask, {**FLEA, "vary": square(0, 13)}, "has 13 weights"),
        (StartMapTask, {**FLEA, "vary": square(1, 1)}, "same weight"),
        (ErrorSurfaceTask, {**FLEA, "vary": square(points=(300, 300))}, "the limit is 40,000"),
        (StartMapTask, {"data": {"name": "hole"}, "model": {}, "vary": square(points=(200, 200))}, "could take"),
        (RestartsTask, {"data": NINE, "model": tiny([0] * 7)}, "Leave the weights out"),
        (SweepTask, FLEA, "validation part"),
        (SweepTask, {"data": IRIS, "model": {"layer_decay": [1, 1]}, "sizes": [0]}, "one decay"),
        (SweepTask, {"data": IRIS, "model": {}, "decays": [1] * 50, "starts": 1000}, "the limit is 40,000"),
    ],
)
def test_a_study_is_refused_before_it_reports_anything(task, request_, message):
    with pytest.raises(sx.InputError, match=message):
        next(report for report in task(**request_).job(limited=True) if report is not None)
