"""The curse of dimensionality, on points spread evenly through the cube from -1 to 1."""

import math
from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.jobs import Job
from separatrix.models.kernels import squared_distances
from separatrix.settings import Reply, Seed
from separatrix.task import Task

BINS = 75
WIDEST = 2.5
"""Where the histogram ends, in mean distances. The few longer ones count in its last bin."""


def ball_share(dimensions: int) -> float:
    """The unit ball's volume, π^(d/2) / Γ(d/2 + 1), over the cube's, 2^d."""
    return math.exp(dimensions / 2 * math.log(math.pi / 4) - math.lgamma(dimensions / 2 + 1))


class Cube(Reply):
    share: float
    """Of the cube that lies within the unit ball."""
    shares: list[float]
    """The same for 1, 2, ... dimensions, up to this many and at least 12."""
    shadows: list[list[float]]
    """The first two coordinates of each point; the second is 0 in one dimension."""
    inside: list[int]
    """The points that are within the ball."""
    edges: list[float]
    """Of the histogram's bins, in mean distances."""
    histogram: list[float]
    """The share of all pairs of points in each bin."""
    nearest: float
    """A point's distance from its nearest neighbour, on average."""
    farthest: float
    ratio: float
    """nearest / farthest"""


class CubeTask(Task):
    """Draw points in a cube: see how many lie in its ball, and how far apart they are."""

    dimensions: Annotated[int, Field(ge=1, le=limits.COLUMNS)]
    size: Annotated[int, Field(ge=2, le=limits.GRAM_ROWS)] = 1_000
    seed: Seed = 0

    def job(self, limited: bool = False) -> Job[Cube]:
        # Drawn one dimension after another, so that a further dimension leaves the earlier ones as they were.
        points = np.random.default_rng(self.seed).uniform(-1, 1, (self.dimensions, self.size))
        yield None
        distances = np.sqrt(squared_distances(points, points).clip(min=0))
        others = distances[~np.eye(self.size, dtype=bool)].reshape(self.size, -1)
        counts, edges = np.histogram(np.minimum(others / others.mean(), WIDEST), BINS, (0, WIDEST))
        nearest, farthest = float(others.min(axis=1).mean()), float(others.max(axis=1).mean())
        return Cube.model_construct(
            share=ball_share(self.dimensions),
            shares=[ball_share(count) for count in range(1, max(12, self.dimensions) + 1)],
            shadows=np.vstack([points[:2], np.zeros(self.size)])[:2].T.tolist(),
            inside=np.flatnonzero(np.square(points).sum(axis=0) <= 1).tolist(),
            edges=edges.tolist(),
            histogram=(counts / others.size).tolist(),
            nearest=nearest,
            farthest=farthest,
            ratio=nearest / farthest,
        )
