"""A network's outputs beside their targets, for every row of the data."""

from dataclasses import replace

import numpy as np
from typing_extensions import TypedDict

from separatrix.analyses.explanation import prepared_network
from separatrix.data.dataset import Part
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.kinds import Model
from separatrix.responses import respond
from separatrix.settings import Reply
from separatrix.task import Task, refuse_if_large


class ErrorSums(TypedDict):
    errors: Figure
    squares: Figure


class FittedValues(Reply):
    """Tables are [row][output], in the data's own units."""

    outputs: list[list[Figure]]
    targets: list[list[Figure]]
    """For classes, the indicators: 1 for the row's own class, and 0 for the others."""
    errors: list[list[Figure]]
    """output - target"""
    squares: list[list[Figure]]
    predicted: list[int] | None
    """Indices into the model's classes."""
    sums: dict[Part, ErrorSums]


class FittedValuesTask(Task):
    """The outputs, targets and errors of a multilayer perceptron on every row, and their sums by part."""

    data: Data
    model: Model

    def job(self, limited: bool = False) -> Job[FittedValues]:
        model, dataset = prepared_network(self.model, self.data)
        if limited:
            refuse_if_large(4 * len(dataset.x) * model.sizes[-1], "data")
        response = yield from respond(model, model.stack, dataset.x)
        outputs, targets = response.outputs[0].T, dataset.targets
        if targets is None:
            targets = model.objective(replace(dataset, parts={"train": np.arange(len(dataset.x))})).cases.targets.T
        errors = outputs - targets
        squares = np.square(errors)
        return FittedValues.model_construct(
            outputs=outputs.tolist(),
            targets=targets.tolist(),
            errors=errors.tolist(),
            squares=squares.tolist(),
            predicted=response.labels[0].tolist() if model.classes else None,
            sums={
                part: {"errors": float(errors[rows].sum()), "squares": float(squares[rows].sum())}
                for part, rows in dataset.parts.items()
            },
        )
