"""The library's functions. Each takes what the REST route of the same name takes, as objects or dicts."""

from pathlib import Path
from typing import Any

from separatrix.analyses.activation_curves import ActivationCurves, ActivationCurvesTask
from separatrix.analyses.autoencoder import (
    Codes,
    DecodeTask,
    Denoised,
    DenoiseTask,
    EncodeTask,
    Rebuilt,
    Reconstructions,
    ReconstructionsTask,
)
from separatrix.analyses.class_surfaces import ClassSurfaces, ClassSurfacesTask
from separatrix.analyses.coding import Features, FeaturesTask, Thresholded, ThresholdTask
from separatrix.analyses.delta_trace import DeltaTrace, DeltaTraceTask
from separatrix.analyses.dimensions import Cube, CubeTask
from separatrix.analyses.explanation import ExplainTask, Explanation
from separatrix.analyses.fitted_curve import FittedCurve, FittedCurveTask
from separatrix.analyses.fitted_values import FittedValues, FittedValuesTask
from separatrix.analyses.forecasting import Forecast, ForecastTask, Seasons, SeriesTask
from separatrix.analyses.hidden_space import HiddenSpace, HiddenSpaceTask
from separatrix.analyses.interpolation import InterpolateTask, Interpolation
from separatrix.analyses.margins import Clearance, DualSurface, DualSurfaceTask, Gram, GramTask, MarginTask
from separatrix.analyses.mistakes import Mistakes, MistakesTask
from separatrix.analyses.response_table import ResponseTable, ResponseTableTask
from separatrix.analyses.trails import ErrorCurve, ErrorCurveTask, Trail, TrailTask
from separatrix.data.listing import DataTask, Points
from separatrix.data.source import Data
from separatrix.export import Code, CodeTask
from separatrix.grids import Grid
from separatrix.inference import Confusion, ConfusionTask, Frames, FramesTask, GridTask, Prediction, PredictTask
from separatrix.methods.choice import Method
from separatrix.models.kinds import Model
from separatrix.tables.reading import ReadTask
from separatrix.tables.summary import Summary, SummaryTask
from separatrix.tables.table import Table
from separatrix.task import Plain, answer
from separatrix.training import Fit, FitTask, Steps, StepsTask

AnyData = Data | Plain
AnyModel = Model | Plain
AnyMethod = Method | Plain | None


def fit(data: AnyData, model: AnyModel | None = None, method: AnyMethod = None, **options: Any) -> Fit:
    """Train to the end. With the model left out, it is an MLP with all its defaults."""
    return answer(FitTask, data=data, model={"kind": "mlp"} if model is None else model, method=method, **options)


def steps(data: AnyData, model: AnyModel, method: AnyMethod = None, *, steps: int, **options: Any) -> Steps:
    """Take some steps, with frames to show. To go on, pass the returned `model` and `state`."""
    return answer(StepsTask, data=data, model=model, method=method, steps=steps, **options)


def predict(model: AnyModel, x: Any = None, *, table: Any = None, **options: Any) -> Prediction:
    """The outputs and classes for rows of raw inputs, or for a table or data frame, whose columns go by name."""
    if hasattr(x, "columns"):
        x, table = None, x
    return answer(PredictTask, model=model, x=x, table=table, **options)


def grid(model: AnyModel, axes: list[Plain], **options: Any) -> Grid:
    """The outputs, classes and boundary lines over a grid of inputs."""
    return answer(GridTask, model=model, axes=axes, **options)


def confusion(model: AnyModel, data: AnyData) -> Confusion:
    """A confusion matrix for each part of the data."""
    return answer(ConfusionTask, model=model, data=data)


def frames_at(model: AnyModel, data: AnyData | None, weights: Any, **options: Any) -> Frames:
    """A frame for each row of `weights`, with no training."""
    return answer(FramesTask, model=model, data=data, weights=weights, **options)


def load(data: AnyData) -> Points:
    """The cases of a data set, and their split."""
    return answer(DataTask, data=data)


def read_table(path: str | Path, **options: Any) -> Table:
    """A CSV, TSV, text or xlsx file as a table. Its `notes` say all that was skipped or assumed."""
    return answer(ReadTask, content=Path(path).read_bytes(), **options)


def table_summary(table: Any, **options: Any) -> Summary:
    """Each column of a table or data frame described and flagged, with a likely answer and its inputs."""
    return answer(SummaryTask, table=table, **options)


def code(data: AnyData, model: AnyModel, method: AnyMethod = None, **options: Any) -> Code:
    """A run as a curl call, a Python script and, where nnet can express it, an R script."""
    return answer(CodeTask, data=data, model=model, method=method, **options)


def explain(model: AnyModel, data: AnyData, row: int, **options: Any) -> Explanation:
    """Every product, sum, output, delta and gradient of an MLP for one case."""
    return answer(ExplainTask, model=model, data=data, row=row, **options)


def fitted_values(model: AnyModel, data: AnyData) -> FittedValues:
    """An MLP's outputs, targets and errors for every row."""
    return answer(FittedValuesTask, model=model, data=data)


def activations(min: float, max: float, **options: Any) -> ActivationCurves:
    """Each activation function and its derivative."""
    return answer(ActivationCurvesTask, min=min, max=max, **options)


def error_curve(model: AnyModel, data: AnyData, *, vary: Plain, rate: float, **options: Any) -> ErrorCurve:
    """The objective along one weight, and gradient descent on that weight alone."""
    return answer(ErrorCurveTask, model=model, data=data, vary=vary, rate=rate, **options)


def trail(model: AnyModel, data: AnyData, *, vary: list[Plain], rate: float, **options: Any) -> Trail:
    """Every update of SGD, on the contours of two weights."""
    return answer(TrailTask, model=model, data=data, vary=vary, rate=rate, **options)


def response_table(model: AnyModel, data: AnyData, **options: Any) -> ResponseTable:
    """Every unit's products, sum and output, for every case."""
    return answer(ResponseTableTask, model=model, data=data, **options)


def delta_trace(data: AnyData, model: AnyModel, **options: Any) -> DeltaTrace:
    """A run of the delta rule, with each step's parabola and each pass's error."""
    return answer(DeltaTraceTask, data=data, model=model, **options)


def mistakes(data: AnyData, model: AnyModel, **options: Any) -> Mistakes:
    """A run of the perceptron, with how often it gets each case wrong."""
    return answer(MistakesTask, data=data, model=model, **options)


def hidden_space(model: AnyModel, data: AnyData, **options: Any) -> HiddenSpace:
    """The cases, and a mesh of inputs, as the last hidden layer gives them."""
    return answer(HiddenSpaceTask, model=model, data=data, **options)


def class_surfaces(model: AnyModel, axes: list[Plain], **options: Any) -> ClassSurfaces:
    """Triangles where the classes meet, on a grid over three inputs."""
    return answer(ClassSurfacesTask, model=model, axes=axes, **options)


def features(model: AnyModel, data: AnyData) -> Features:
    """What the first layer sees of each row: the derived features, after scaling."""
    return answer(FeaturesTask, model=model, data=data)


def threshold(model: AnyModel, data: AnyData) -> Thresholded:
    """A single output read as a class, by cutting it halfway between the targets' values."""
    return answer(ThresholdTask, model=model, data=data)


def fitted_curve(model: AnyModel, data: AnyData, axis: Plain) -> FittedCurve:
    """A regression network's curve along one input, its hidden units' shares and its residuals."""
    return answer(FittedCurveTask, model=model, data=data, axis=axis)


def series(data: AnyData, **options: Any) -> Seasons:
    """A series with its windows, and its trend once a period is averaged away."""
    return answer(SeriesTask, data=data, **options)


def forecast(model: AnyModel, data: AnyData, **options: Any) -> Forecast:
    """A series forecast one step ahead and running free, beside two baselines."""
    return answer(ForecastTask, model=model, data=data, **options)


def encode(model: AnyModel, x: Any, **options: Any) -> Codes:
    """An autoencoder's code for each row."""
    return answer(EncodeTask, model=model, x=x, **options)


def decode(model: AnyModel, codes: Any, **options: Any) -> Rebuilt:
    """The rows that an autoencoder builds from some codes."""
    return answer(DecodeTask, model=model, codes=codes, **options)


def denoise(model: AnyModel, x: Any, **options: Any) -> Denoised:
    """Rows passed through an autoencoder's code and out again."""
    return answer(DenoiseTask, model=model, x=x, **options)


def reconstructions(model: AnyModel, data: AnyData, **options: Any) -> Reconstructions:
    """An autoencoder's errors on each part, beside those of PCA."""
    return answer(ReconstructionsTask, model=model, data=data, **options)


def margin(model: AnyModel, data: AnyData) -> Clearance:
    """The margin of a threshold unit's line."""
    return answer(MarginTask, model=model, data=data)


def gram(model: AnyModel, data: AnyData, **options: Any) -> Gram:
    """An SVM's kernel for every pair of training rows."""
    return answer(GramTask, model=model, data=data, **options)


def dual_surface(model: AnyModel, data: AnyData, **options: Any) -> DualSurface:
    """An SVM's dual over two of its multipliers."""
    return answer(DualSurfaceTask, model=model, data=data, **options)


def interpolate(data: AnyData, **options: Any) -> Interpolation:
    """A curve through some points, and the basis functions that make it."""
    return answer(InterpolateTask, data=data, **options)


def cube(dimensions: int, **options: Any) -> Cube:
    """Points drawn in a cube: the share within its ball, and how far apart they are."""
    return answer(CubeTask, dimensions=dimensions, **options)
