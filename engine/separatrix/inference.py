"""Asking questions of a model whose weights are known."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from separatrix.arrays import Floats, Matrix, Packable, Rows
from separatrix.data.dataset import Dataset, Note, Part
from separatrix.data.source import Data
from separatrix.frames import Frame, Showing
from separatrix.grids import Grid, GridSettings, grids
from separatrix.jobs import Job
from separatrix.methods.base import pass_seconds
from separatrix.metrics import ConfusionMatrix, confusion_matrix
from separatrix.models.kinds import Model
from separatrix.responses import respond
from separatrix.settings import InputError, Label, Reply
from separatrix.tables.encoding import ColumnCode, encode
from separatrix.tables.table import Table
from separatrix.task import Task, refuse_if_large, refuse_if_long


class Prediction(Reply):
    outputs: Rows
    """[row][k], in the data's own units. A unit's output is 1 if it fires, else 0."""
    labels: list[Label] | None
    """The class of each row; null for a model of numbers."""
    classes: list[Label] | None
    notes: list[Note]


class PredictTask(Task, Packable):
    """Apply a fitted model, or one with weights written by hand, to new rows."""

    model: Model
    """The `model` of a reply from /fit or /steps."""
    x: Matrix | None = None
    """Raw inputs: the model derives its features and scales them itself."""
    table: Table | None = None
    """In place of `x`. Its columns are found by name, and treated as they were in training."""

    @model_validator(mode="after")
    def _has_rows(self) -> Self:
        if (self.x is None) == (self.table is None):
            raise ValueError("send the rows either as x or as a table")
        return self

    def job(self, limited: bool = False) -> Job[Prediction]:
        x, notes = self._inputs()
        model = self.model.ready(x.shape[1], "x")
        if limited:
            refuse_if_large(len(x) * model.sizes[-1], "x")
        response = yield from respond(model, model.stack, x)
        classes, outputs = model.classes, self.encoded(response.outputs[0].T)
        labels = classes and [classes[index] for index in response.labels[0].tolist()]
        return Prediction.model_construct(outputs=outputs, labels=labels, classes=classes, notes=notes)

    def _inputs(self) -> tuple[Floats, list[Note]]:
        if self.table is None:
            assert self.x is not None
            return self.x, []
        model = self.model
        if model.encoding is None and not (model.inputs and model.input_means):
            raise InputError("table", "Only a fitted model knows which columns it needs. Send x instead.")
        named = zip(model.inputs or (), model.input_means or (), strict=False)
        encoding = model.encoding or [ColumnCode(column=name, fill=mean) for name, mean in named]
        return encode(self.table, encoding, slice(None), "table")


class GridTask(Task, GridSettings):
    """Apply a model to a grid over one to three of its inputs."""

    model: Model

    def job(self, limited: bool = False) -> Job[Grid]:
        model = self.model.ready(len(self.model.inputs or ()) or self.width, "axes")
        refuse_if_large(self.numbers(model), "axes", "Use fewer points.")
        [grid] = yield from grids(model, model.stack, self)
        return grid


class Confusion(Reply):
    classes: list[Label]
    parts: dict[Part, ConfusionMatrix]
    notes: list[Note]


class ConfusionTask(Task):
    """Count how often each true class is taken for each other. Rows are the predicted classes."""

    model: Model
    data: Data

    def job(self, limited: bool = False) -> Job[Confusion]:
        model, dataset = with_data(self.model, self.data)
        if dataset.labels is None or dataset.classes is None:
            raise InputError("data", "A confusion matrix needs classes, and these targets are numbers.")
        predicted = (yield from respond(model, model.stack, dataset.x)).labels[0]
        parts = {
            part: confusion_matrix(predicted[rows], dataset.labels[rows], rows, len(dataset.classes))
            for part, rows in dataset.parts.items()
        }
        return Confusion.model_construct(classes=dataset.classes, parts=parts, notes=dataset.notes)


class Frames(Reply):
    frames: list[Frame]


class FramesTask(Task, Showing):
    """Describe or draw a model at several sets of weights, without training it."""

    data: Data | None = None
    """A fitted model needs none for its `grid`, `units` and `lines`."""
    model: Model
    weights: Annotated[Matrix, Field(description="One row of weights for each frame.")]

    def job(self, limited: bool = False) -> Job[Frames]:
        model, dataset = (self._alone(), None) if self.data is None else self.model.prepared(self.data.load())
        if self.weights.shape[1] != model.weight_count:
            raise InputError("weights", f"Each row needs the model's {model.weight_count} weights.")
        if len(self.weights) > (most := self.most_frames(model, dataset)):
            raise InputError("weights", f"The limit is {most:,} such frames in one reply.")
        if limited:
            cases = (len(dataset.x) if dataset and self.include else 0) + (self.grid.size if self.grid else 0)
            refuse_if_long(len(self.weights) * pass_seconds(cases, model.weight_count), "weights", "Send fewer frames.")
        frames = yield from self.frames(model, dataset, np.ascontiguousarray(self.weights))
        return Frames.model_construct(frames=frames)

    def _alone(self) -> Model:
        if judged := [extra for extra in self.include if extra not in ("units", "lines")]:
            raise InputError("data", f"Send the data: {judged[0]} cannot be found without it.")
        if not self.model.inputs:
            raise InputError("data", "Send the data, or the model that a fit returned.")
        return self.model.with_weights(self.weights[0]).ready(len(self.model.inputs), "model")


def with_data(model: Model, data: Data) -> tuple[Model, Dataset]:
    """A model that has weights, and the data to judge it on."""
    if model.weights is None:
        raise InputError("model.weights", "The model has no weights. Send the model that a fit returned.")
    return model.prepared(data.load())
