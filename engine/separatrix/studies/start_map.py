"""The start map: one complete fit from each cell of a grid of start weights."""

import numpy as np
from typing_extensions import TypedDict

from separatrix.arrays import Floats
from separatrix.jobs import Job
from separatrix.metrics import defined
from separatrix.settings import Reply
from separatrix.studies.endings import levels, nearest
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_slow
from separatrix.studies.weight_grid import Vary, WeightGrid, extent

REPORTS = 60
TOLERANCE = 0.004
MOST_ENDINGS = 6
WITNESSES = 3


class Ending(TypedDict):
    """An objective on which several fits agree, with all the fits that end nearest to it."""

    objective: float
    count: int
    share: float
    """Of all the cells."""


class MapProgress(Progress):
    axes: list[list[float]] | None = None
    """Sent first: the values of the two weights."""
    cells: list[int] = []
    """Those that have just finished, each as j × (points of the first axis) + i."""
    objectives: list[float | None] = []
    range: tuple[float, float] | None = None
    """So far, as are the `endings`."""
    endings: list[Ending] = []


class StartMap(Reply):
    objectives: list[list[float | None]]
    """[j][i]: where the fit from each start ends."""
    axes: list[list[float]]
    range: tuple[float, float] | None
    endings: list[Ending]


class MapEnd(Progress):
    result: StartMap


class StartMapTask(Study):
    """Train to the end from every start on a grid over two weights. The other weights start as in `model`."""

    vary: Vary

    def job(self, limited: bool = False) -> Job[MapEnd]:
        trainer = Trainer(self.model, self.data.load(), self.method)
        grid = WeightGrid(trainer.model, self.vary)
        total = grid.size
        if limited:
            refuse_if_slow([trainer], total, "vary")
        yield MapProgress(done=0, total=total, axes=grid.axes)
        objectives, done = np.full(total, np.nan), 0
        fresh: list[int] = []
        for finished in trainer.train(total, grid.weights):
            if finished is not None:
                objectives[finished.places] = finished.value
                fresh += finished.places.tolist()
            if len(fresh) * REPORTS < total:
                yield None
                continue
            done += len(fresh)
            yield MapProgress.model_construct(
                done=done,
                total=total,
                cells=fresh,
                objectives=defined(objectives[fresh]),
                range=extent(objectives),
                endings=_endings(objectives),
            )
            fresh = []
        result = StartMap.model_construct(
            objectives=grid.rows(objectives), axes=grid.axes, range=extent(objectives), endings=_endings(objectives)
        )
        return MapEnd(done=total, total=total, result=result)


def _endings(objectives: Floats) -> list[Ending]:
    known = objectives[np.isfinite(objectives)]
    heights = levels(known, TOLERANCE, MOST_ENDINGS, WITNESSES)
    counts = np.bincount(nearest(known, heights), minlength=len(heights)).tolist()
    return [
        {"objective": height, "count": count, "share": count / len(objectives)}
        for height, count in zip(heights.tolist(), counts, strict=True)
    ]
