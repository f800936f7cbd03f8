"""A true slice of the error surface: the objective over two weights, with the others held and no training."""

import numpy as np

from separatrix.arrays import blocks, defined
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.methods.base import pass_seconds
from separatrix.models.mlp import MLP
from separatrix.settings import Reply
from separatrix.studies.stacks import STACK_NUMBERS, Progress
from separatrix.studies.weight_grid import Vary, WeightGrid, axes_of, extent, in_rows
from separatrix.task import Task, refuse_if_long


class SurfaceProgress(Progress):
    objectives: list[float | None]
    """Of the cells since the last report, in the order [j][i]."""


class ErrorSurface(Reply):
    objectives: list[list[float | None]]
    """[j][i]"""
    axes: list[list[float]]
    range: tuple[float, float] | None


class SurfaceEnd(Progress):
    result: ErrorSurface


class ErrorSurfaceTask(Task):
    """The objective on a grid over two weights. The other weights stay as in `model`, and nothing is trained."""

    data: Data
    model: MLP
    vary: Vary

    def job(self, limited: bool = False) -> Job[SurfaceEnd]:
        model, dataset = self.model.prepared(self.data.load())
        grid, cases = WeightGrid(model, self.vary), len(dataset.train)
        if limited:
            refuse_if_long(pass_seconds(cases * grid.size, model.weight_count), "vary", "Use fewer points or rows.")
        objective, values = model.objective(dataset), np.empty(grid.size)
        for stack in blocks(grid.size, cases * sum(model.sizes) + model.weight_count, STACK_NUMBERS):
            cells = np.arange(*stack.indices(grid.size))
            values[stack] = objective.value(grid.weights(cells))
            if stack.stop < grid.size:
                yield SurfaceProgress(done=stack.stop, total=grid.size, objectives=defined(values[stack]))
        result = ErrorSurface.model_construct(
            objectives=in_rows(values, self.vary), axes=axes_of(self.vary), range=extent(values)
        )
        return SurfaceEnd(done=grid.size, total=grid.size, result=result)
