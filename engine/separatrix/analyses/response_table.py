"""The response table: what every unit of a model makes of every case."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, Matrix, defined
from separatrix.data.dataset import Dataset
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.models.network import with_bias
from separatrix.models.unit import Unit, activation, with_threshold
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_large

Column = Literal["products", "sums", "activations", "outputs"]
Layer = dict[Column, list[Any]]


class AtWeights(Task):
    """A question about a model on some data, at one or more sets of weights."""

    data: Data
    model: Model
    weights: Matrix | None = None
    """One row of weights for each frame. Left out, the model's own."""

    def prepared(self) -> tuple[Model, Dataset, Floats]:
        model, dataset = self.model.prepared(self.data.load())
        stack = model.stack if self.weights is None else np.ascontiguousarray(self.weights)
        if stack.shape[1] != model.weight_count:
            raise InputError("weights", f"Each row needs the model's {model.weight_count} weights.")
        if len(stack) > limits.FRAMES:
            raise InputError("weights", f"The limit is {limits.FRAMES:,} frames in one reply.")
        return model, dataset, stack


class ResponseTable(Reply):
    frames: list[list[Layer]]
    """[frame][layer], the outputs' layer last. Each column is [row][unit]; products are [row][unit][source]."""


class ResponseTableTask(AtWeights):
    """For each case and unit: weights times inputs, their sum, that sum less the threshold, and the output."""

    include: Annotated[list[Column], Field(min_length=1, max_length=4)] = ["products", "sums", "activations", "outputs"]

    def job(self, limited: bool = False) -> Job[ResponseTable]:
        model, dataset, stack = self.prepared()
        numbers = len(stack) * len(dataset.x) * (model.weight_count + 2 * sum(model.sizes[1:]))
        refuse_if_large(numbers, "data", "Send fewer rows or frames.")
        features = model.encode(dataset.x)
        frames = []
        for weights in stack:
            layers = _layers(model, weights[None], features)
            frames.append([{name: defined(layer[name]) for name in self.include} for layer in layers])
            yield None
        return ResponseTable.model_construct(frames=frames)


def _layers(model: Model, weights: Floats, features: Floats) -> list[dict[Column, Floats]]:
    """weights: a stack of one."""
    if isinstance(model, Unit):
        total = activation(weights, with_threshold(features))
        return [_layer(weights[:, :-1], features, total, model.respond(weights, features).outputs[0])]
    if not isinstance(model, MLP):
        raise InputError("model.kind", "A response table needs a unit or an mlp.")
    forward = model.network.forward(weights, with_bias(features))
    fed = [forward.fed[0], *(signals[0] for signals in forward.fed[1:])]
    outputs = [*forward.hidden, forward.y]
    return [
        _layer(matrix[0, :, 1:], sources[1:], matrix[0] @ sources, output[0])
        for matrix, sources, output in zip(forward.matrices, fed, outputs, strict=True)
    ]


def _layer(matrix: Floats, sources: Floats, activations: Floats, outputs: Floats) -> dict[Column, Floats]:
    """matrix: (units, sources). sources: (sources, cases). The others: (units, cases)."""
    products = matrix * sources.T[:, None] + 0.0
    return {"products": products, "sums": products.sum(axis=2), "activations": activations.T, "outputs": outputs.T}
