"""Confusion matrices and scores. A matrix has predicted classes as rows and true classes as columns."""

from typing import Annotated, NotRequired

import numpy as np
from pydantic import WithJsonSchema
from typing_extensions import TypedDict

from separatrix.arrays import Floats, Ints, defined
from separatrix.data.dataset import Dataset, Part
from separatrix.models.base import Response

Figure = Annotated[float, WithJsonSchema({"type": ["number", "null"]})]
"""A number worked out from a caller's weights. If it overflows, JSON has null for it."""


class Score(TypedDict):
    """How well a model does on one part, in the data's own units. An undefined figure is null."""

    cases: int
    wrong: NotRequired[int]
    accuracy: NotRequired[float]
    rmse: NotRequired[float | None]
    r2: NotRequired[float | None]


class ConfusionMatrix(TypedDict):
    """One part's confusion matrix, indexed [predicted][true]."""

    counts: list[list[int]]
    rows: list[list[list[int]]]
    """The data rows in each cell."""
    predicted_totals: list[int]
    true_totals: list[int]
    accuracy: float
    error: float
    precision: list[float | None]
    recall: list[float | None]


def confusion_counts(predicted: Ints, true: Ints, classes: int) -> Ints:
    """predicted: (networks, cases). true: (cases,). Returns (networks, predicted, true)."""
    cells = (np.arange(len(predicted))[:, None] * classes + predicted) * classes + true
    return np.bincount(cells.ravel(), minlength=len(predicted) * classes**2).reshape(-1, classes, classes)


def confusion_matrix(predicted: Ints, true: Ints, rows: Ints, classes: int) -> ConfusionMatrix:
    """For one network. Each array has an entry for each case of the part."""
    counts = confusion_counts(predicted[None], true, classes)[0]
    by_cell = rows[np.argsort(predicted * classes + true, kind="stable")]
    cells = [cell.tolist() for cell in np.split(by_cell, counts.ravel().cumsum()[:-1])]
    right = int(counts.trace())
    return {
        "counts": counts.tolist(),
        "rows": [cells[start : start + classes] for start in range(0, len(cells), classes)],
        "predicted_totals": counts.sum(axis=1).tolist(),
        "true_totals": counts.sum(axis=0).tolist(),
        "accuracy": right / len(rows),
        "error": (len(rows) - right) / len(rows),
        "precision": defined(counts.diagonal() / counts.sum(axis=1)),
        "recall": defined(counts.diagonal() / counts.sum(axis=0)),
    }


def scores(response: Response, dataset: Dataset) -> list[dict[Part, Score]]:
    """For each network of a stack, given its response to all the rows."""
    by_network: list[dict[Part, Score]] = [{} for _ in response.outputs]
    predicted = None if dataset.labels is None else response.labels
    for part, rows in dataset.parts.items():
        part_scores: list[Score] = [{"cases": len(rows)} for _ in by_network]
        if predicted is not None and dataset.labels is not None:
            mistakes = (predicted[:, rows] != dataset.labels[rows]).sum(axis=1).tolist()
            for score, wrong in zip(part_scores, mistakes, strict=True):
                score["wrong"], score["accuracy"] = wrong, (len(rows) - wrong) / len(rows)
        if dataset.targets is not None:
            errors = _errors(response.outputs[:, :, rows], dataset.targets[rows].T)
            for score, rmse, r2 in zip(part_scores, *errors, strict=True):
                score["rmse"], score["r2"] = rmse, r2
        for network, score in zip(by_network, part_scores, strict=True):
            network[part] = score
    return by_network


def _errors(outputs: Floats, targets: Floats) -> tuple[list[float | None], list[float | None]]:
    mean_square = np.square(outputs - targets).mean(axis=(1, 2))
    variance = (targets - targets[:, :1]).var(axis=1).mean()
    return defined(np.sqrt(mean_square)), defined(1 - mean_square / variance)
