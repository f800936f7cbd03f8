"""A grid over two of a network's weights, with the others held."""

import math
from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, Ints, defined
from separatrix.grids import Span
from separatrix.models.mlp import MLP
from separatrix.settings import InputError
from separatrix.studies.stacks import refuse_if_many


class WeightAxis(Span):
    weight: Annotated[int, Field(ge=0, lt=limits.WEIGHTS)]
    points: Annotated[int, Field(ge=2, le=limits.AXIS_POINTS)] = 81

    @property
    def values(self) -> Floats:
        """Without rounding noise, so that a cell starts from exactly the number that one would type for it."""
        digits = 12 - math.floor(math.log10(self.max - self.min))
        return np.array([round(value, digits) + 0.0 for value in super().values.tolist()])


Vary = Annotated[list[WeightAxis], Field(min_length=2, max_length=2)]


class WeightGrid:
    """Cells are counted along the first axis first: cell = j × (points of the first axis) + i."""

    def __init__(self, model: MLP, vary: list[WeightAxis]) -> None:
        self.varied = [axis.weight for axis in vary]
        if max(self.varied) >= model.weight_count:
            raise InputError("vary", f"The model has {model.weight_count} weights, counted from 0.")
        if len(set(self.varied)) == 1:
            raise InputError("vary", "Both axes vary the same weight. Choose two different weights.")
        self.size = cells_in(vary)
        self._across, self._up = (axis.values for axis in vary)
        self._held = model.stack

    def weights(self, cells: Ints) -> Floats:
        weights = self._held.repeat(len(cells), axis=0)
        j, i = np.divmod(cells, len(self._across))
        weights[:, self.varied] = np.column_stack([self._across[i], self._up[j]])
        return weights


def cells_in(vary: list[WeightAxis]) -> int:
    cells = vary[0].points * vary[1].points
    refuse_if_many(cells, "vary")
    return cells


def axes_of(vary: list[WeightAxis]) -> list[list[float]]:
    return [axis.values.tolist() for axis in vary]


def in_rows(values: Floats, vary: list[WeightAxis]) -> list[list[float | None]]:
    """One value a cell -> [j][i], with None for what overflowed."""
    return [defined(row) for row in values.reshape(-1, vary[0].points)]


def extent(values: Floats) -> tuple[float, float] | None:
    finite = values[np.isfinite(values)]
    return (float(finite.min()), float(finite.max())) if len(finite) else None
