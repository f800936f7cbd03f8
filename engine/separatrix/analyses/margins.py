"""A support vector machine laid open: the margin of any line, the Gram matrix, and the dual as a surface."""

from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, defined
from separatrix.data.dataset import Dataset
from separatrix.data.source import Data
from separatrix.inference import with_data
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.svm import SVM
from separatrix.models.unit import Unit
from separatrix.settings import InputError, Reply
from separatrix.task import Task

Place = Annotated[int, Field(ge=0, lt=limits.SVM_ROWS)]


class Clearance(Reply):
    margin: float | None
    """The least distance of a training point from the line; null unless every one is on its own side."""
    nearest: list[int]
    """The data rows at that distance."""
    wrong: int


class MarginTask(Task):
    """Measure the margin of a threshold unit's line, in scaled units."""

    data: Data
    model: Unit

    def job(self, limited: bool = False) -> Job[Clearance]:
        model, dataset = with_data(self.model, self.data)
        assert isinstance(model, Unit)
        cases, weights = model.objective(dataset), model.stack
        yield None
        wrong = int(np.count_nonzero(model.respond(weights, cases.inputs[:-1]).labels[0] != cases.fires))
        distances = np.abs(weights[0] @ cases.inputs) / np.linalg.norm(weights[0, :-1])
        if wrong or not np.isfinite(distances).all():
            return Clearance(margin=None, nearest=[], wrong=wrong)
        nearest = cases.rows[distances <= distances.min() * (1 + 1e-9)]
        return Clearance(margin=float(distances.min()), nearest=nearest.tolist(), wrong=0)


class Gram(Reply):
    rows: list[int]
    """The data rows that the matrices are of: the first of the training part."""
    signs: list[int]
    """Their y, -1 or 1."""
    gram: list[list[Figure]]
    """K(x, x')"""
    gram_with_labels: list[list[Figure]]
    """y y' K(x, x')"""


class MachineTask(Task):
    data: Data
    model: SVM
    machine: Annotated[int, Field(ge=0, lt=limits.CLASSES)] = 0
    """With more than two classes: the class that is set against the rest."""

    def prepared(self) -> tuple[SVM, Dataset]:
        model, dataset = self.model.prepared(self.data.load())
        if self.machine >= model.sizes[-1]:
            raise InputError("machine", f"There are {model.sizes[-1]} machines, counted from 0.")
        return model.on_rows_of(dataset), dataset


class GramTask(MachineTask):
    """The kernel of every pair of training rows, which is all that the dual knows of them. It needs no fit."""

    most: Annotated[int, Field(ge=1, le=limits.GRAM_ROWS)] = limits.GRAM_ROWS
    """Rows after so many are left out."""

    def job(self, limited: bool = False) -> Job[Gram]:
        model, dataset = self.prepared()
        vectors, signs = model.vectors[:, : self.most], model.signs[self.machine, : self.most]
        gram = model.kernel_function(vectors, vectors)
        yield None
        return Gram.model_construct(
            rows=dataset.train[: self.most].tolist(),
            signs=signs.astype(int).tolist(),
            gram=gram.tolist(),
            gram_with_labels=(gram * np.outer(signs, signs) + 0.0).tolist(),
        )


class DualSurface(Reply):
    values: list[float]
    """What each of the two multipliers runs through."""
    duals: list[list[float | None]]
    """[j][i], with i for the first multiplier. Null where a multiplier would be out of its bounds."""
    alpha: list[Figure]
    """The model's own three multipliers."""
    dual: Figure
    """The height there."""


class DualSurfaceTask(MachineTask):
    """The dual over two multipliers. A third keeps Σ α y as it is, and the rest stay as in the model."""

    vary: tuple[Place, Place] = (0, 1)
    """Places among the training rows."""
    balance: Place = 2
    max: Annotated[float, Field(gt=0, le=limits.MAGNITUDE)] | None = None
    """The end of both axes. Left out, it is somewhat past the largest of the three multipliers."""
    points: Annotated[int, Field(ge=2, le=256)] = 49

    def job(self, limited: bool = False) -> Job[DualSurface]:
        model, dataset = self.prepared()
        places = np.array([*self.vary, self.balance])
        if len(set(places)) < 3 or places.max() >= len(dataset.train):
            message = f"Name three different places, in vary and balance, among the {len(dataset.train)} training rows."
            raise InputError("vary", message)
        dual, signs = model.dual(dataset), model.signs[self.machine]
        beta = model.unpack(model.stack)[0][0, self.machine] * signs
        [sums] = dual.sums(beta[None])
        yield None
        height = float(beta @ (signs - sums / 2))
        values = np.linspace(0, self.max or 1.6 * np.abs(beta[places]).max() or 1, self.points)
        moves = _moves(values, signs[places], beta[places])
        duals = height + moves @ (signs - sums)[places] - 0.5 * np.vecdot(moves @ dual.rows(places)[:, places], moves)
        moved, slack = beta[places] + moves, 1e-9 * values[-1]
        allowed = (moved >= dual.lower[self.machine, places] - slack) & (
            moved <= dual.upper[self.machine, places] + slack
        )
        return DualSurface.model_construct(
            values=values.tolist(),
            duals=[defined(row) for row in np.where(allowed.all(axis=2), duals, np.nan)],
            alpha=np.abs(beta[places]).tolist(),
            dual=height,
        )


def _moves(values: Floats, signs: Floats, beta: Floats) -> Floats:
    """The changes in three β = α y, which add up to 0, at each point of the surface: (points, points, 3)."""
    first, second = np.meshgrid(values * signs[0] - beta[0], values * signs[1] - beta[1])
    return np.stack([first, second, -first - second], axis=2)
