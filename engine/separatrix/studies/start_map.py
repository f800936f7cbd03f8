"""The start map: one complete fit from each cell of a grid of start weights."""

import numpy as np
from typing_extensions import TypedDict

from separatrix.arrays import Floats, defined
from separatrix.jobs import Job
from separatrix.settings import Reply
from separatrix.studies.divisible import Divisible, Share, Tally
from separatrix.studies.endings import levels, nearest
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_slow
from separatrix.studies.weight_grid import Vary, WeightAxis, WeightGrid, axes_of, cells_in, extent, in_rows
from separatrix.task import Task

REPORTS = 20
LEAST_SHARE = 400
"""Fewer cells than this are not worth another process."""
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


class StartMapTask(Study, Divisible):
    """Train to the end from every start on a grid over two weights. The other weights start as in `model`."""

    vary: Vary

    def shares(self, most: int) -> list[Task]:
        return _Share.of(self, min(most, -(-cells_in(self.vary) // LEAST_SHARE)))

    def tally(self) -> Tally:
        return _MapTally(self.vary)


class _Cells(TypedDict):
    cells: list[int]
    objectives: list[float | None]


class _Share(Share[StartMapTask]):
    def job(self, limited: bool = False) -> Job[None]:
        trainer = Trainer(self.study.model, self.study.data.load(), self.study.method)
        grid = WeightGrid(trainer.model, self.study.vary)
        if limited:
            refuse_if_slow([trainer], grid.size, "vary")
        cells = self.places(grid.size)
        yield _Cells(cells=[], objectives=[])
        for ended in trainer.train(len(cells), lambda places: grid.weights(cells[places])):
            yield ended and _Cells(cells=cells[ended.places].tolist(), objectives=defined(ended.value))


class _MapTally(Tally):
    def __init__(self, vary: list[WeightAxis]) -> None:
        self.vary, self.total = vary, cells_in(vary)
        self.objectives = np.full(self.total, np.nan)
        self.started, self.done = False, 0
        self.fresh: list[int] = []

    def add(self, report: _Cells) -> MapProgress | None:
        if not self.started:
            self.started = True
            return MapProgress(done=0, total=self.total, axes=axes_of(self.vary))
        self.objectives[report["cells"]] = report["objectives"]
        self.fresh += report["cells"]
        self.done += len(report["cells"])
        if not self.fresh or (len(self.fresh) * REPORTS < self.total and self.done < self.total):
            return None
        cells, self.fresh = self.fresh, []
        return MapProgress.model_construct(
            done=self.done,
            total=self.total,
            cells=cells,
            objectives=defined(self.objectives[cells]),
            range=extent(self.objectives),
            endings=_endings(self.objectives),
        )

    def end(self) -> MapEnd:
        result = StartMap.model_construct(
            objectives=in_rows(self.objectives, self.vary),
            axes=axes_of(self.vary),
            range=extent(self.objectives),
            endings=_endings(self.objectives),
        )
        return MapEnd(done=self.total, total=self.total, result=result)


def _endings(objectives: Floats) -> list[Ending]:
    known = objectives[np.isfinite(objectives)]
    heights = levels(known, TOLERANCE, MOST_ENDINGS, WITNESSES)
    counts = np.bincount(nearest(known, heights), minlength=len(heights)).tolist()
    return [
        {"objective": height, "count": count, "share": count / len(objectives)}
        for height, count in zip(heights.tolist(), counts, strict=True)
    ]
