"""The library's functions. Each takes what the REST route of the same name takes, as objects or dicts."""

from pathlib import Path
from typing import Any

from separatrix.autoencoder import Codes, DecodeTask, EncodeTask, Rebuilt
from separatrix.data.listing import DataTask, Points
from separatrix.data.source import Data
from separatrix.explanation import ExplainTask, Explanation
from separatrix.forecasting import Forecast, ForecastTask
from separatrix.grids import Grid
from separatrix.inference import Confusion, ConfusionTask, GridTask, Prediction, PredictTask
from separatrix.jobs import finish
from separatrix.methods.choice import Method
from separatrix.models.kinds import Model
from separatrix.tables.reading import ReadTask
from separatrix.tables.table import Table
from separatrix.training import Fit, FitTask, Steps, StepsTask

Plain = dict[str, Any]


def fit(
    data: Data | Plain, model: Model | Plain | None = None, method: Method | Plain | None = None, **options: Any
) -> Fit:
    """Train to the end. With the model left out, it is an MLP with all its defaults."""
    request = {"data": data, "model": model or {"kind": "mlp"}, "method": method, **options}
    return finish(FitTask.model_validate(request).job())


def steps(
    data: Data | Plain, model: Model | Plain, method: Method | Plain | None = None, *, steps: int, **options: Any
) -> Steps:
    """Take some steps, with frames to show. To go on, pass the returned `model` and `state`."""
    request = {"data": data, "model": model, "method": method, "steps": steps, **options}
    return finish(StepsTask.model_validate(request).job())


def predict(model: Model | Plain, x: Any = None, *, table: Any = None) -> Prediction:
    """The outputs and classes for rows of raw inputs, or for a table or data frame, whose columns go by name."""
    if hasattr(x, "columns"):
        x, table = None, x
    return finish(PredictTask.model_validate({"model": model, "x": x, "table": table}).job())


def read_table(path: str | Path, **options: Any) -> Table:
    """A CSV, TSV, text or xlsx file as a table. Its `notes` say all that was skipped or assumed."""
    return finish(ReadTask(content=Path(path).read_bytes(), **options).job())


def grid(model: Model | Plain, axes: list[Plain], **options: Any) -> Grid:
    """The outputs, classes and boundary lines over a grid of inputs."""
    return finish(GridTask.model_validate({"model": model, "axes": axes, **options}).job())


def confusion(model: Model | Plain, data: Data | Plain) -> Confusion:
    """A confusion matrix for each part of the data."""
    return finish(ConfusionTask.model_validate({"model": model, "data": data}).job())


def explain(model: Model | Plain, data: Data | Plain, row: int, **options: Any) -> Explanation:
    """Every product, sum, output, delta and gradient of an MLP for one case."""
    return finish(ExplainTask.model_validate({"model": model, "data": data, "row": row, **options}).job())


def forecast(model: Model | Plain, data: Data | Plain, **options: Any) -> Forecast:
    """A series forecast one step ahead and running free, beside two baselines."""
    return finish(ForecastTask.model_validate({"model": model, "data": data, **options}).job())


def encode(model: Model | Plain, x: Any) -> Codes:
    """An autoencoder's code for each row."""
    return finish(EncodeTask.model_validate({"model": model, "x": x}).job())


def decode(model: Model | Plain, codes: Any) -> Rebuilt:
    """The rows that an autoencoder builds from some codes."""
    return finish(DecodeTask.model_validate({"model": model, "codes": codes}).job())


def load(data: Data | Plain) -> Points:
    """The cases of a data set, and their split."""
    return finish(DataTask.model_validate({"data": data}).job())
