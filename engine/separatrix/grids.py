"""A model's outputs over a regular grid of inputs, with the lines where its classes meet."""

import math
from typing import Annotated, Any, NotRequired, Self

import contourpy
import numpy as np
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Bytes, Encoding, Floats, to_bytes
from separatrix.data.dataset import Note
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.base import Response
from separatrix.models.kinds import Model
from separatrix.models.svm import SVM
from separatrix.responses import respond
from separatrix.settings import InputError, Label, Number, Settings

Index = Annotated[int, Field(ge=0, lt=limits.COLUMNS)]


class Span(Settings):
    """Evenly spaced values, ends included."""

    min: Number
    max: Number
    points: Annotated[int, Field(ge=2, le=limits.AXIS_POINTS)] = 100

    @model_validator(mode="after")
    def _runs_upwards(self) -> Self:
        if not self.min < self.max:
            raise ValueError("min must be below max")
        return self

    @property
    def values(self) -> Floats:
        return np.linspace(self.min, self.max, self.points)


class Axis(Span):
    input: Index


class Boundary(TypedDict):
    """A piece of the outline of one class's region."""

    label: int
    points: list[list[Figure]]


class Grid(TypedDict):
    """Arrays are indexed [j][i]: i runs up the first axis and j up the second. A third axis comes first."""

    outputs: list[Any] | Bytes
    """[j][i][k], in the data's own units."""
    labels: list[Any] | Bytes | None
    """[j][i], indices into `classes`."""
    classes: list[Label] | None
    boundaries: list[Boundary]
    """For two axes. With two classes, the second's outline is the whole boundary."""
    margins: NotRequired[list[Boundary]]
    """For an SVM on two axes: the edge of the margin on the side of each class."""
    at: list[float | None]
    """Where the inputs that are not on an axis are held. If there are any, the grid is only a slice."""
    notes: NotRequired[list[Note]]


class GridSettings(Settings):
    axes: Annotated[list[Axis], Field(min_length=1, max_length=3)]
    at: Annotated[list[Number | None], Field(max_length=limits.COLUMNS)] | None = None
    """A value for each input, used for those not on an axis. Null, or left out, is the training mean."""
    encoding: Encoding = "list"
    shades: Annotated[int, Field(ge=2, le=256)] = 256
    """How many of a byte's values the outputs use. Fewer compress better."""
    rough: bool = False
    """Lets an MLP work in single precision, which is about twice as quick and will do for a picture in motion."""
    unit: tuple[Index, Index] | None = None
    """A hidden layer and a unit in it, whose output is to be mapped in place of the model's."""
    unit_points: Annotated[int, Field(ge=2, le=128)] = 24
    """Points an axis in the small map of every unit, when frames include `units`."""

    @model_validator(mode="after")
    def _is_a_grid(self) -> Self:
        if len({axis.input for axis in self.axes}) < len(self.axes):
            raise ValueError("each axis needs an input of its own")
        if self.size > limits.GRID_POINTS:
            raise ValueError(f"that is {self.size:,} grid points; the limit is {limits.GRID_POINTS:,}")
        return self

    @property
    def size(self) -> int:
        return math.prod(axis.points for axis in self.axes)

    @property
    def width(self) -> int:
        """The fewest inputs that a model on this grid can have."""
        return max(len(self.at or ()), *(axis.input + 1 for axis in self.axes))

    def coarse(self) -> Self:
        axes = [axis.model_copy(update={"points": self.unit_points}) for axis in self.axes]
        return self.model_copy(update={"axes": axes})

    def held(self, model: Model) -> list[float | None]:
        """The value of each input that is not on an axis; None for those that are."""
        width = len(model.inputs or ())
        if self.width > width or len(self.at or range(width)) != width:
            field = "axes" if max(axis.input for axis in self.axes) >= width else "at"
            raise InputError(field, f"The model has {width} inputs, counted from 0.")
        shown = {axis.input for axis in self.axes}
        unknown: list[float | None] = [None] * width
        given, means = self.at or unknown, model.input_means or unknown
        held = [mean if value is None else value for value, mean in zip(given, means, strict=True)]
        if missing := [index for index in range(width) if held[index] is None and index not in shown]:
            raise InputError("at", f"Input {missing[0]} is not on an axis, so it needs a value.")
        return [None if index in shown else value for index, value in enumerate(held)]

    def points(self, model: Model) -> "GridPoints":
        return GridPoints(self.axes, [value or 0 for value in self.held(model)])

    @property
    def shape(self) -> list[int]:
        return [axis.points for axis in reversed(self.axes)]

    def numbers(self, model: Model) -> int:
        """How many numbers one grid takes to work out and send."""
        return self.size * (1 if self.unit else model.sizes[-1] + 1)


class GridPoints:
    """The rows (points, inputs) of a grid, with the first axis running fastest. Only those asked for are made."""

    def __init__(self, axes: list[Axis], held: list[float]) -> None:
        self.held = np.array(held, dtype=np.float64)
        self.inputs = [axis.input for axis in axes]
        mesh = np.meshgrid(*(axis.values for axis in reversed(axes)), indexing="ij", copy=False)
        self.coordinates = np.reshape(mesh[::-1], (len(axes), -1))

    def __len__(self) -> int:
        return self.coordinates.shape[1]

    def __getitem__(self, rows: slice) -> Floats:
        coordinates = self.coordinates[:, rows]
        if coordinates.shape[1] * len(self.held) > limits.CELLS:
            raise InputError("axes", f"Grid points × inputs is past the limit of {limits.CELLS:,}.")
        x = np.empty((len(self.held), coordinates.shape[1]))
        x[:], x[self.inputs] = self.held[:, None], coordinates
        return x.T


def grids(model: Model, weights: Floats, settings: GridSettings) -> Job[list[Grid]]:
    """One grid for each network of the stack `weights`."""
    layers = model.sizes[1:-1]
    if settings.unit and not (settings.unit[0] < len(layers) and settings.unit[1] < layers[settings.unit[0]]):
        raise InputError("unit", f"There is no such unit: the hidden layers have {layers} units.")
    x, held = settings.points(model), settings.held(model)
    results: list[Grid] = []
    for network in weights:
        if isinstance(model, SVM) and model.factors_by_input and len(settings.axes) == 2:
            axes = {axis.input: axis.values for axis in settings.axes}
            response = yield from model.respond_on_plane(network[None], axes, x.held)
        else:
            response = yield from respond(model, network[None], x, unit=settings.unit, rough=settings.rough)
        outlines = _Outlines(response, settings, x)
        results.append(_grid(response, settings, model.classes, held, outlines))
        if isinstance(model, SVM) and len(settings.axes) == 2:
            results[-1]["margins"] = outlines.margins()
    return results


def unit_maps(model: Model, weights: Floats, settings: GridSettings) -> Job[list[list[list[Any] | Bytes]]]:
    """For each network, small maps [unit][j][i] of the features, of each hidden layer and of the outputs."""
    coarse = settings.coarse()
    x = coarse.points(model)[:]
    response = yield from respond(model, weights, x, hidden=True, rough=settings.rough)
    features = _encoded(model.encode(x).reshape(-1, *coarse.shape), settings)
    return [
        [features, *(_encoded(layer.reshape(-1, *coarse.shape), settings) for layer in layers)]
        for layers in zip(*response.hidden, response.outputs, strict=True)
    ]


def _encoded(values: Floats, settings: GridSettings) -> list[Any] | Bytes:
    if settings.encoding == "list":
        return values.tolist()
    low, high = float(values.min()), float(values.max())
    if not math.isfinite(high - low):
        return _encoded(np.nan_to_num(values).clip(-1e300, 1e300), settings)
    return to_bytes(values, low, high, settings.shades)


def _grid(
    response: Response,
    settings: GridSettings,
    classes: list[Label] | None,
    at: list[float | None],
    outlines: "_Outlines",
) -> Grid:
    outputs = _encoded(response.outputs[0].T.reshape(*settings.shape, -1), settings)
    grid: Grid = {"outputs": outputs, "labels": None, "classes": None, "boundaries": [], "at": at}
    if response.evidence is None:
        return grid
    labels = response.labels[0].reshape(settings.shape)
    grid["labels"] = labels.tolist() if settings.encoding == "list" else to_bytes(labels, 0, 255)
    grid["classes"] = classes
    evidence = response.evidence[0].reshape(-1, *settings.shape)
    if (evidence == evidence[0]).all():
        text = "There is no boundary: the outputs tie everywhere, and a tie goes to the first class."
        grid["notes"] = [{"code": "tie", "text": text}]
    elif len(settings.axes) == 2:
        present = [label for label in range(len(evidence)) if (labels == label).any()]
        for label in present[1:] if len(present) <= 2 else present:
            grid["boundaries"] += outlines.boundary(label)
    return grid


class _Outlines:
    """The level lines of one response on a plane."""

    def __init__(self, response: Response, settings: GridSettings, x: GridPoints) -> None:
        self._response, self._settings, self._x = response, settings, x
        self._leads: dict[int, Any] = {}

    def boundary(self, label: int) -> list[Boundary]:
        return self._lines(self._lead(label), label, 0)

    def margins(self) -> list[Boundary]:
        """Where the score for each class is 1. Two classes share a machine, and the second leads by twice its score."""
        scores = self._response.outputs[0]
        if len(scores) == 1:
            return self._lines(self._lead(1), 0, -2) + self._lines(self._lead(1), 1, 2)
        return [piece for label, score in enumerate(scores) for piece in self._lines(self._tracer(score), label, 1)]

    def _lead(self, label: int) -> Any:
        """Positive where class `label` wins. It beats later classes on a tie, but not earlier ones."""
        if label not in self._leads:
            assert self._response.evidence is not None
            evidence = self._response.evidence[0]
            lead = evidence[label] - evidence[:label].max(axis=0, initial=-np.inf)
            if label + 1 < len(evidence):
                lead = np.minimum(lead, evidence[label] - evidence[label + 1 :].max(axis=0) + 1e-300)
            self._leads[label] = self._tracer(lead)
        return self._leads[label]

    def _tracer(self, heights: Floats) -> Any:
        across, up = self._x.coordinates.reshape(2, *self._settings.shape)
        return contourpy.contour_generator(across, up, heights.reshape(across.shape), line_type="Separate")

    def _lines(self, tracer: Any, label: int, level: float) -> list[Boundary]:
        lines = tracer.lines(level)
        if self._settings.encoding == "uint8":
            digits = 4 - math.floor(math.log10(min(axis.max - axis.min for axis in self._settings.axes)))
            lines = [line.round(min(digits, 300)) for line in lines]
        return [{"label": label, "points": line.tolist()} for line in lines]
