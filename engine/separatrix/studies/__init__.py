"""Studies: many fits that answer one question.

Each function takes what the REST route of the same name takes, as objects or dicts, and returns its `result`.

>>> from separatrix import studies
>>> len(studies.restarts({"name": "iris"}, {"hidden": [2]}, starts=3).runs)
3
"""

from typing import Any

from separatrix.data.source import Data
from separatrix.methods.choice import Method
from separatrix.models.mlp import MLP
from separatrix.studies.decay_path import DecayPathTask, PathEnd
from separatrix.studies.error_surface import ErrorSurface, ErrorSurfaceTask
from separatrix.studies.learning_curve import LearningCurve, LearningCurveTask
from separatrix.studies.restarts import Restarts, RestartsTask
from separatrix.studies.search import Search, SearchTask
from separatrix.studies.start_map import StartMap, StartMapTask
from separatrix.studies.sweep import Sweep, SweepTask
from separatrix.task import Plain, Task, answer


def _result(task: type[Task], **request: Any) -> Any:
    return answer(task, **request).result


def start_map(
    data: Data | Plain, model: MLP | Plain, method: Method | Plain | None = None, *, vary: list[Plain]
) -> StartMap:
    """Where the fit ends from each start on a grid over two weights."""
    return _result(StartMapTask, data=data, model=model, method=method, vary=vary)


def error_surface(data: Data | Plain, model: MLP | Plain, *, vary: list[Plain]) -> ErrorSurface:
    """The objective on a grid over two weights, with no training."""
    return _result(ErrorSurfaceTask, data=data, model=model, vary=vary)


def restarts(data: Data | Plain, model: MLP | Plain, method: Method | Plain | None = None, **options: Any) -> Restarts:
    """Fits from several random starts, grouped by where they end."""
    return _result(RestartsTask, data=data, model=model, method=method, **options)


def sweep(data: Data | Plain, model: MLP | Plain, method: Method | Plain | None = None, **options: Any) -> Sweep:
    """Decays and sizes, compared on the validation part."""
    return _result(SweepTask, data=data, model=model, method=method, **options)


def decay_path(
    data: Data | Plain, model: MLP | Plain, method: Method | Plain | None = None, **options: Any
) -> PathEnd.Result:
    """Fits at falling decays, each starting from the last."""
    return _result(DecayPathTask, data=data, model=model, method=method, **options)


def learning_curve(
    data: Data | Plain, model: MLP | Plain, method: Method | Plain | None = None, **options: Any
) -> LearningCurve:
    """The error against the number of training cases."""
    return _result(LearningCurveTask, data=data, model=model, method=method, **options)


def search(data: Data | Plain, **options: Any) -> Search:
    """A good size and decay for the data, beside two simple baselines."""
    return _result(SearchTask, data=data, **options)
