"""A curve through given points, as a weighted sum of basis functions."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.source import Data
from separatrix.grids import Span
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.kernels import gaussians
from separatrix.settings import InputError, Reply
from separatrix.task import Task

LEAST_GAP = 1e-9
"""Between two points, as a share of the distance from the first to the last."""


class Interpolation(Reply):
    x: list[float]
    curve: list[Figure]
    pieces: list[list[Figure]]
    """Each basis function times its weight, over `x`. They add up to the curve."""
    weights: list[Figure]
    largest_weight: Figure
    largest_miss: Figure
    """At the given points. It is 0 but for rounding, which very wide Gaussians magnify."""


class InterpolateTask(Task):
    """Pass a curve through the training rows of data with one input and one target."""

    data: Data
    basis: Literal["constant", "linear", "cubic", "gaussian"] = "cubic"
    """Boxes, hats, the B-splines of a natural cubic spline, or a Gaussian on each point."""
    width: Annotated[float, Field(ge=1e-50, le=1e50)] | None = None
    """A Gaussian's standard deviation. Left out, the mean gap between points."""
    axis: Span | None = None
    """Where to draw the curve; from the first point to the last if left out. Beyond those, a spline runs straight."""

    def job(self, limited: bool = False) -> Job[Interpolation]:
        knots, heights = self._points()
        x = np.linspace(knots[0], knots[-1], 200) if self.axis is None else self.axis.values
        weights, basis = self._solved(knots, heights, np.concatenate([knots, x]))
        yield None
        at_knots, pieces = np.split(weights[:, None] * basis, [len(knots)], axis=1)
        return Interpolation.model_construct(
            x=x.tolist(),
            curve=pieces.sum(axis=0).tolist(),
            pieces=pieces.tolist(),
            weights=weights.tolist(),
            largest_weight=float(np.abs(weights).max()),
            largest_miss=float(np.abs(at_knots.sum(axis=0) - heights).max()),
        )

    def _points(self) -> tuple[Floats, Floats]:
        dataset = self.data.load()
        if dataset.targets is None or dataset.x.shape[1] != 1 or dataset.targets.shape[1] != 1:
            raise InputError("data", "A curve needs one input and one numeric target. For more, use an rbf model.")
        if not 2 <= len(dataset.train) <= limits.KNOTS:
            raise InputError("data", f"A curve passes through 2 to {limits.KNOTS} points, not {len(dataset.train):,}.")
        rows = dataset.train[dataset.x[dataset.train, 0].argsort()]
        knots = dataset.x[rows, 0]
        if (gaps := np.diff(knots)).min() <= max(LEAST_GAP * np.ptp(knots), 1 / limits.MAGNITUDE):
            first, second = sorted(rows[gaps.argmin() :][:2])
            raise InputError("data.x", f"Rows {first} and {second} have the same input. Move or remove one.")
        return knots, dataset.targets[rows, 0]

    def _solved(self, knots: Floats, heights: Floats, x: Floats) -> tuple[Floats, Floats]:
        """The weights, and the basis functions over x: (functions, points)."""
        if self.basis == "constant":
            nearest = np.searchsorted((knots[1:] + knots[:-1]) / 2, x)
            return heights, np.eye(len(knots))[:, nearest]
        if self.basis == "gaussian":
            gamma = 0.5 / (self.width or float(np.diff(knots).mean())) ** 2
            weights = np.linalg.lstsq(gaussians(knots[None], knots[None], gamma), heights)[0].astype(np.float64)
            return weights, gaussians(knots[None], x[None], gamma)
        from scipy.interpolate import BSpline, make_interp_spline

        if self.basis == "linear":
            spline = make_interp_spline(knots, heights, k=1)
        else:
            spline = make_interp_spline(knots, heights, k=3, bc_type="natural")
        basis, within = BSpline(spline.t, np.eye(len(spline.c)), spline.k), x.clip(knots[0], knots[-1])
        return spline.c, basis(within).T + basis(within, 1).T * (x - within)
