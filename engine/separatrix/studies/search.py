"""Finding a good network for some data: a sweep of size and decay, judged beside two simple baselines."""

from typing import Any, Literal

import numpy as np
from typing_extensions import TypedDict

from separatrix import metrics
from separatrix.data.dataset import Dataset, Part
from separatrix.data.source import Data
from separatrix.data.splits import Split
from separatrix.jobs import Job
from separatrix.methods.lbfgs import LBFGS
from separatrix.models.base import Response
from separatrix.models.mlp import MLP
from separatrix.settings import InputError, Reply
from separatrix.studies.divisible import Divisible, Share, Tally
from separatrix.studies.stacks import Progress, received
from separatrix.studies.sweep import Measure, Setting, Standings, SweepProgress, SweepTask, error_of
from separatrix.task import Task
from separatrix.training import FitTask

SIZES = [10, 3, 30]
DECAY_FACTORS = [1, 3, 0.3, 10, 0.1]
"""Times the decay that the data suggests. The usual size and decay come first, so that they win a tie."""
LINEAR_FACTORS = [*DECAY_FACTORS, 0.01, 0.001]
"""With no hidden layer there is less to overfit, and a clean linear law wants next to no decay."""
SETTINGS = len(SIZES) * len(DECAY_FACTORS)
STARTS = 3
STEPS = 200
MOST_ROWS = 2_000
"""The sweep trains on at most this many rows; the winner is then trained on all."""


class Contender(TypedDict):
    name: Literal["constant", "linear", "network"]
    validation: float | None
    test: float | None
    """After training on all the training rows. It played no part in the choice."""


class Search(Reply):
    measure: Measure
    settings: list[Setting]
    best: int
    model: MLP
    """The winner, not yet fitted. Fitting it on the same data gives its test score."""
    linear: MLP
    """The baseline with no hidden layer, at the decay that did best on validation."""
    contenders: list[Contender]


class SearchEnd(Progress):
    result: Search


class SearchTask(Divisible):
    """Choose a hidden layer and a decay on a quarter of the training rows, and only then look at the test part."""

    data: Data
    model: MLP = MLP()

    def shares(self, most: int) -> list[Task]:
        return _Share.of(self, min(most, SETTINGS))

    def tally(self) -> Tally:
        return _Choice()


class _Verdict(TypedDict):
    """How a share's best setting does on all the data. Only that of the sweep's winner is used."""

    place: int
    model: dict[str, Any]
    network: Contender


class _Baselines(TypedDict):
    linear: dict[str, Any]
    baselines: list[Contender]


class _Share(Share[SearchTask]):
    def job(self, limited: bool = False) -> Job[None]:
        data, dataset = self.study.data, self.study.data.load()
        if len(dataset.train) < 12:
            raise InputError("data", "With under 12 training rows there are too few to hold any out for choosing.")
        if isinstance(self.study.model.activation, list):
            raise InputError("model.activation", "The search chooses the layers, so give one activation, not a list.")
        base = self.study.model.model_copy(update={"hidden": [], "decay": None, "layer_decay": None, "weights": None})
        trial = _with_validation(data, dataset)
        suggested = base.prepared(dataset)[0].decay
        assert isinstance(suggested, float)
        decays, method = _decays(suggested, DECAY_FACTORS), LBFGS(max_steps=STEPS, early_stop=False)
        sweep = SweepTask(data=trial, model=base, method=method, sizes=SIZES, decays=decays, starts=STARTS)
        standings = Standings(SETTINGS, STARTS)
        for report in sweep.shares(self.stride)[self.first].job(limited):
            if report:
                standings.add(report)
            yield report
        best = standings.settings[0]
        winner = base.model_copy(update={"hidden": best["hidden"], "decay": best["decay"], "seed": best["seed"]})
        test = yield from _error_of_fit(FitTask(data=data, model=winner), "test", limited)
        network: Contender = {"name": "network", "validation": best["validation"]["mean"], "test": test}
        yield _Verdict(place=best["place"], model=winner.model_dump(), network=network)
        # The last share has the fewest settings.
        if self.first == self.stride - 1:
            yield (yield from _baselines(data, dataset, sweep, _decays(suggested, LINEAR_FACTORS), limited))


def _decays(suggested: float, factors: list[float]) -> list[float]:
    return [float(f"{suggested * factor:.2g}") for factor in factors]


def _baselines(data: Data, dataset: Dataset, sweep: SweepTask, decays: list[float], limited: bool) -> Job[_Baselines]:
    """They are judged on the sweep's rows, and trained by its method."""
    linear_models, errors = [sweep.model.model_copy(update={"decay": decay}) for decay in decays], []
    for model in linear_models:
        task = FitTask(data=sweep.data, model=model, method=sweep.method)
        errors.append((yield from _error_of_fit(task, "validation", limited)))
    best = int(np.argmin([np.inf if error is None else error for error in errors]))
    test = yield from _error_of_fit(FitTask(data=data, model=linear_models[best]), "test", limited)
    constant: Contender = {
        "name": "constant",
        "validation": _constant(sweep.data.load(), "validation"),
        "test": _constant(dataset, "test"),
    }
    linear: Contender = {"name": "linear", "validation": errors[best], "test": test}
    return _Baselines(linear=linear_models[best].model_dump(), baselines=[constant, linear])


def _error_of_fit(task: FitTask, part: Part, limited: bool) -> Job[float | None]:
    fit = yield from task.job(limited)
    return _error(fit.scores.get(part))


class _Choice(Tally):
    simple: _Baselines

    def __init__(self) -> None:
        self.standings = Standings(SETTINGS, STARTS)
        self.verdicts: dict[int, _Verdict] = {}

    def add(self, report: Any) -> SweepProgress | None:
        if "baselines" in report:
            self.simple = report
        elif "network" in report:
            self.verdicts[report["place"]] = report
        else:
            return self.standings.add(report)
        return None

    def end(self) -> SearchEnd:
        end = self.standings.end()
        swept, verdict = end.result, self.verdicts[end.result.best]
        result = Search(
            measure=swept.measure,
            settings=swept.settings,
            best=swept.best,
            model=received(verdict["model"]),
            linear=received(self.simple["linear"]),
            contenders=[*self.simple["baselines"], verdict["network"]],
        )
        return SearchEnd(done=end.total, total=end.total, result=result)


def _with_validation(data: Data, dataset: Dataset) -> Data:
    rows = dataset.train
    strata = np.zeros(len(rows), dtype=np.int64) if dataset.labels is None else dataset.labels[rows]
    parts = Split(test=0, validation=0.25).parts(strata, in_time_order=dataset.series is not None)
    rng = np.random.default_rng(0)
    train, validation = (np.sort(rng.permutation(rows[parts[part]])[:MOST_ROWS]).tolist() for part in parts)
    return data.model_copy(update={"split": Split(train=train, validation=validation, test=0)})


def _error(score: metrics.Score | None) -> float | None:
    return None if score is None else error_of(score)


def _constant(dataset: Dataset, part: Part) -> float | None:
    """The error of always answering the commonest class, or the mean, of the training rows."""
    if dataset.labels is not None:
        answer = np.bincount(dataset.labels[dataset.train], minlength=len(dataset.classes or ())).astype(np.float64)
    else:
        assert dataset.targets is not None
        answer = dataset.targets[dataset.train].mean(axis=0)
    outputs = np.broadcast_to(answer[None, :, None], (1, len(answer), len(dataset.x)))
    return _error(metrics.scores(Response(outputs, outputs, []), dataset)[0].get(part))
