"""The surfaces where a model's classes meet in a 3-D grid, as triangles.

They are surface nets: each cube of the grid that a boundary passes through gets one vertex, at the mean of the
points where the boundary cuts its edges, and each cut edge joins the vertices of the four cubes around it.
"""

from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, Ints
from separatrix.grids import Axis, GridSettings
from separatrix.jobs import Job
from separatrix.models.kinds import Model
from separatrix.responses import respond
from separatrix.settings import InputError, Label, Number, Reply
from separatrix.task import Task, refuse_if_large

AROUND = np.array([[0, 0, 0], [0, -1, 0], [0, -1, -1], [0, 0, -1]])
"""The four cubes that share an edge along the first axis, in order round it."""
NUMBERS_A_CUT = 12
FEWER_POINTS = "Use fewer points."


class Mesh(TypedDict):
    between: list[int]
    """Two classes, as indices into `classes`."""
    vertices: list[list[float]]
    """In the order of the axes, and in the data's units."""
    triangles: list[list[int]]


class ClassSurfaces(Reply):
    classes: list[Label]
    surfaces: list[Mesh]
    """One for each pair of classes that meet."""
    at: list[float | None]
    """Where the inputs that are not on an axis are held."""


class ClassSurfacesTask(Task):
    """Find where a model's classes meet, on a grid over three of its inputs."""

    model: Model
    axes: Annotated[list[Axis], Field(min_length=3, max_length=3)]
    at: Annotated[list[Number | None], Field(max_length=limits.COLUMNS)] | None = None
    """A value for each input, used for those not on an axis. Null, or left out, is the training mean."""

    @model_validator(mode="after")
    def _is_a_grid(self) -> Self:
        self._grid()
        return self

    def _grid(self) -> GridSettings:
        return GridSettings(axes=self.axes, at=self.at)

    def job(self, limited: bool = False) -> Job[ClassSurfaces]:
        grid = self._grid()
        model = self.model.ready(len(self.model.inputs or ()) or grid.width, "axes")
        if model.classes is None:
            raise InputError("model", "Class surfaces need classes, and this model predicts numbers.")
        refuse_if_large(grid.numbers(model), "axes", FEWER_POINTS)
        response = yield from respond(model, model.stack, grid.points(model))
        assert response.evidence is not None
        # Transposed, the arrays are indexed in the order of the axes, with classes last.
        evidence, labels = response.evidence[0].reshape(-1, *grid.shape).T, response.labels[0].reshape(grid.shape).T
        cuts = [_cuts(evidence, labels, axis) for axis in range(3)]
        joined = Cuts(*(np.concatenate(arrays) for arrays in zip(*cuts, strict=True)))
        refuse_if_large(NUMBERS_A_CUT * len(joined.points), "axes", FEWER_POINTS)
        surfaces = _meshes(joined, self.axes, len(model.classes))
        return ClassSurfaces.model_construct(classes=model.classes, surfaces=surfaces, at=grid.held(model))


class Cuts(NamedTuple):
    """Edges of the grid whose ends are in different classes."""

    points: Floats
    """(cuts, 3): where the two classes draw level, in grid steps."""
    cubes: Ints
    """(cuts, 4, 3). Those outside the grid are flat against its side, so that a surface reaches the side."""
    classes: Ints
    """(cuts, 2), the lower first."""


def _cuts(evidence: Floats, labels: Ints, axis: int) -> Cuts:
    step = np.eye(3, dtype=np.int64)[axis]
    starts = np.argwhere(np.diff(labels, axis=axis))
    here, there = tuple(starts.T), tuple((starts + step).T)
    first, second = labels[here], labels[there]
    lead, lag = (evidence[(*end, first)] - evidence[(*end, second)] for end in (here, there))
    share = np.nan_to_num(lead / (lead - lag), nan=0.5)
    # Every triangle faces the later class of its pair, so that a renderer can shade the surface smoothly.
    cubes = starts[:, None] + np.roll(np.where((first < second)[:, None, None], AROUND, AROUND[::-1]), axis, axis=2)
    return Cuts(starts + share[:, None] * step, cubes, np.sort(np.column_stack([first, second])))


def _meshes(cuts: Cuts, axes: list[Axis], classes: int) -> list[Mesh]:
    keys = np.ravel_multi_index(tuple(cuts.cubes.reshape(-1, 3).T + 1), [axis.points + 1 for axis in axes])
    _, corners, counts = np.unique(keys, return_inverse=True, return_counts=True)
    means = [np.bincount(corners, steps.repeat(4)) / counts for steps in cuts.points.T]
    vertices = np.column_stack(
        [np.interp(mean, np.arange(axis.points), axis.values) for mean, axis in zip(means, axes, strict=True)]
    )
    quads, pairs = corners.reshape(-1, 4), cuts.classes @ [classes, 1]
    meshes: list[Mesh] = []
    for pair in np.unique(pairs).tolist():
        used, triangles = np.unique(quads[pairs == pair][:, [0, 1, 2, 0, 2, 3]], return_inverse=True)
        meshes.append(
            {
                "between": list(divmod(pair, classes)),
                "vertices": vertices[used].tolist(),
                "triangles": triangles.reshape(-1, 3).tolist(),
            }
        )
    return meshes
