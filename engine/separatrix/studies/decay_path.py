"""One network followed from high decay to low, each fit starting where the last one ended.

Fresh fits at neighbouring decays land in different minima. Along a path, the boundary changes smoothly.
"""

from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.frames import Frame
from separatrix.jobs import Job
from separatrix.methods.base import StatusName
from separatrix.metrics import Figure
from separatrix.models.mlp import MLP
from separatrix.run import Run
from separatrix.settings import InputError, Reply
from separatrix.task import refuse_if_long
from separatrix.training import Training

Decay = Annotated[float, Field(ge=1e-12, le=1e12)]


class PathPoint(Reply):
    done: int
    total: int
    decay: float
    status: StatusName
    frame: Frame
    """Its `step` is the point's place on the path."""
    model: MLP | None = None
    """Sent with the first point. With a frame's weights, it is that point's fitted model."""


class PathEnd(Reply):
    class Result(Reply):
        decays: list[float]
        objectives: list[Figure]

    done: int
    total: int
    result: Result


class DecayPathTask(Training):
    """Fit at falling decays, each fit starting from the last, so that the boundary changes smoothly."""

    model: MLP
    high: Decay = 0.1
    low: Decay = 0.0001
    points: Annotated[int, Field(ge=2, le=200)] = 31
    """Spaced evenly on a log scale. `method.max_steps` applies to each."""

    def job(self, limited: bool = False) -> Job[PathEnd]:
        if self.low >= self.high:
            raise InputError("low", "The low decay must be below the high one.")
        decays, objectives = np.geomspace(self.high, self.low, self.points).tolist(), []
        model, dataset = self.model, self.data.load()
        for place, decay in enumerate(decays):
            start = model.model_copy(update={"decay": decay, "layer_decay": None})
            run = Run(dataset, start, self.method, limited=limited)
            self.most_frames(run.start, run.dataset)
            if limited:
                seconds = run.seconds_a_step * run.descent.max_steps * self.points
                refuse_if_long(seconds, "points", "Use fewer points, or lower max_steps.")
            yield from run.train_to(limits.STEPS)
            fitted = run.model()
            assert isinstance(fitted, MLP)
            model = fitted
            objectives.append(run.objective())
            [frame] = yield from self.frames(model, run.dataset, model.stack)
            yield PathPoint.model_construct(
                done=place + 1,
                total=self.points,
                decay=decay,
                status=run.status,
                frame={"step": place, "weights": model.weights or [], **frame},
                model=None if place else model,
            )
        result = PathEnd.Result(decays=decays, objectives=objectives)
        return PathEnd(done=self.points, total=self.points, result=result)
