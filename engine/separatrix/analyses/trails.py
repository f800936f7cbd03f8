"""Gradient descent where it can be seen: along one weight's error curve, or across the contours of two weights."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice, starmap
from typing import Annotated, Any

import contourpy
import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.analyses.explanation import prepared_network
from separatrix.arrays import Floats, Ints, blocks
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.methods.base import GROWTH, Rate, pass_seconds
from separatrix.methods.gradient_descent import SGD, Fraction
from separatrix.metrics import Figure
from separatrix.models.kinds import Model
from separatrix.models.objective import Cases, Objective
from separatrix.settings import Reply
from separatrix.studies.weight_grid import Vary, WeightAxis, WeightGrid
from separatrix.task import Task, refuse_if_long

Steps = Annotated[int, Field(ge=0, le=limits.FRAMES)]
CONTOURS = 12


def _values(objective: Objective, count: int, weights_of: Callable[[Ints], Floats]) -> Job[Floats]:
    """The objective at `count` sets of weights, which `weights_of(places)` makes a few at a time."""
    values, network = np.empty(count), objective.network
    for block in blocks(count, objective.cases.size * sum(network.sizes) + network.count):
        values[block] = objective.value(weights_of(np.arange(*block.indices(count))))
        yield None
    return values


def _refuse_if_long(objective: Objective, passes: int) -> None:
    seconds = passes * pass_seconds(objective.cases.size, objective.network.count)
    refuse_if_long(seconds, "steps", "Use fewer steps, points or rows.", limits.STEP_SECONDS)


class Roll(TypedDict):
    weight: Figure
    objective: Figure
    slope: Figure
    change: Figure
    """-rate × slope, which leads to the next step."""


class ErrorCurve(Reply):
    weights: list[float]
    objectives: list[Figure]
    steps: list[Roll]
    diverged: bool
    """If so, the steps end early."""


class ErrorCurveTask(Task):
    """The objective along one weight, and gradient descent on that weight alone. The others are held."""

    data: Data
    model: Model
    vary: WeightAxis
    rate: Rate
    steps: Steps = 20

    def job(self, limited: bool = False) -> Job[ErrorCurve]:
        model, dataset = prepared_network(self.model, self.data, self.vary.weight)
        objective, index, axis = model.objective(dataset), self.vary.weight, self.vary.values
        if limited:
            _refuse_if_long(objective, len(axis) + self.steps)
        is_varied = np.arange(model.weight_count) == index
        weights = model.stack
        curve = yield from _values(objective, len(axis), lambda at: np.where(is_varied, axis[at, None], model.stack))
        ceiling = GROWTH * max(curve.max(), objective.value(weights)[0])
        steps: list[Roll] = []
        for _ in range(self.steps + 1):
            [value], [gradient] = objective.evaluate(weights)
            if steps and not value <= ceiling:
                break
            slope = float(gradient[index])
            change = -self.rate * slope
            steps.append(
                {"weight": weights[0, index].item(), "objective": value.item(), "slope": slope, "change": change}
            )
            weights[0, index] += change
            yield None
        return ErrorCurve.model_construct(
            weights=axis.tolist(), objectives=curve.tolist(), steps=steps, diverged=len(steps) <= self.steps
        )


class Footprint(TypedDict):
    cases_seen: int
    at: list[Figure]
    """The two weights of `vary`."""
    objective: Figure


class Contour(TypedDict):
    objective: Figure
    lines: list[list[list[Figure]]]


class Trail(Reply):
    updates: list[Footprint]
    """The start, and then every update."""
    contours: list[Contour]
    """From the lowest. They are of the objective over the two weights, with any others at their start."""
    diverged: bool


class TrailTask(Task):
    """SGD one update at a time, where /steps gives only whole epochs. The cases come in row order."""

    data: Data
    model: Model
    vary: Vary
    rate: Rate
    momentum: Fraction = 0
    batch: Annotated[int, Field(ge=1, le=limits.ROWS)] | None = None
    """Cases in each update; all of them if left out."""
    steps: Steps = 20
    """How many updates to make."""

    def job(self, limited: bool = False) -> Job[Trail]:
        model, dataset = prepared_network(self.model, self.data)
        objective, grid = model.objective(dataset), WeightGrid(model, self.vary)
        if limited:
            _refuse_if_long(objective, grid.size + 3 * self.steps)
        values = yield from _values(objective, grid.size, grid.weights)
        updates = yield from self._updates(objective, model.stack, grid.varied)
        contours = _contours(self.vary, values)
        return Trail.model_construct(updates=updates, contours=contours, diverged=len(updates) <= self.steps)

    def _updates(self, objective: Objective, weights: Floats, varied: list[int]) -> Job[list[Footprint]]:
        method = SGD(rate=self.rate, momentum=self.momentum, batch="full")
        state, size = method.start(objective, weights), objective.cases.size
        updates: list[Footprint] = [
            {"cases_seen": 0, "at": weights[0, varied].tolist(), "objective": state.value.item()}
        ]
        for batch in islice(cycle(starmap(Cases, objective.cases.batches(self.batch or size))), self.steps):
            # An epoch on one batch, with that batch's share of the penalty, is one update on the whole.
            share = batch.size / size
            method.update(
                replace(objective, cases=batch, decay=objective.decay * share, l1=objective.l1 * share), state
            )
            value = objective.value(state.weights).item()
            if state.status[0] or not value <= state.ceiling[0]:
                break
            seen = updates[-1]["cases_seen"] + batch.size
            updates.append({"cases_seen": seen, "at": state.weights[0, varied].tolist(), "objective": value})
            yield None
        return updates


def _contours(vary: list[WeightAxis], values: Floats) -> list[Contour]:
    """Levels crowd towards the lowest, so that those of a bowl are evenly spaced on the page."""
    if not np.isfinite(values).all():
        return []
    across, up = (axis.values for axis in vary)
    tracer: Any = contourpy.contour_generator(across, up, values.reshape(len(up), -1), line_type="Separate")
    levels = values.min() + np.ptp(values) * np.square((np.arange(CONTOURS) + 0.4) / CONTOURS)
    return [{"objective": level, "lines": [line.tolist() for line in tracer.lines(level)]} for level in levels.tolist()]
