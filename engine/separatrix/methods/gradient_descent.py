"""Stochastic gradient descent and Adam. A step is one epoch; g is the gradient of objective / cases."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.methods.base import (
    DIVERGED,
    GROWTH,
    NetworkMethod,
    Rate,
    State,
    StatusName,
    move_if_finite,
    pass_seconds,
    zeros,
)
from separatrix.models.objective import Batch, Objective
from separatrix.settings import Seed

Fraction = Annotated[float, Field(ge=0, lt=1)]
DEFAULT_UPDATES = 40_000
"""With `max_steps` left out, a run takes about this many batches, in 20 to 1,000 epochs."""


@dataclass
class DescentState(State):
    ceiling: Floats
    velocity: Floats
    """A running sum or mean of past gradients."""


@dataclass
class AdamState(DescentState):
    mean_square: Floats


class GradientDescent(NetworkMethod):
    step_name: ClassVar[str] = "epoch"
    rate: Rate
    batch: Annotated[int, Field(ge=1, le=limits.ROWS)] | Literal["full"] | None = None
    """Cases in each update: 1 for per-case updates. Left out, it grows with the data from 10 to 256."""
    shuffle: bool = True
    """Take the cases in a new order each epoch."""
    seed: Seed = 0

    @abstractmethod
    def _descend(self, objective: Objective, weights: Floats, batches: Iterator[Batch], state: Any) -> None:
        """Move the weights in place, once for each batch."""

    def settled(self, cases: int, weights: int) -> Self:
        method = self._defaults(batch=min(max(10, cases // 40), 256))
        return method._defaults(max_steps=min(max(20, DEFAULT_UPDATES // method._batches(cases)), 1000))

    def seconds_a_step(self, cases: int, weights: int) -> float:
        size = self._batch_size(cases)
        return self._batches(cases) * (pass_seconds(size, weights) + weights * 5e-9) + pass_seconds(cases, weights)

    def start(self, objective: Objective, weights: Floats) -> DescentState:
        value = objective.value(weights)
        ceiling = GROWTH * np.maximum(value, objective.value(0 * weights))
        return DescentState(weights.copy(), value, zeros(weights), zeros(weights), ceiling, 0 * weights)

    def update(self, objective: Objective, state: DescentState) -> None:
        cases, epoch = objective.cases, int(state.steps[0])
        size = self._batch_size(cases.size)
        if self.shuffle and size < cases.size:
            # The order depends on the epoch alone, so a run cut into pieces needs no random state.
            cases = cases.take(np.random.default_rng([self.seed, epoch]).permutation(cases.size))
        state = state.alone if len(state.weights) == 1 else state
        weights = state.weights.copy()
        self._descend(objective, weights, cases.batches(size), state)
        value = objective.value(weights)
        np.copyto(state.value, value, where=move_if_finite(state, weights, np.isfinite(value)))
        state.status[value > state.ceiling] = DIVERGED

    def reason(self, status: StatusName, objective: Objective, state: DescentState) -> str:
        if status != "diverged":
            return f"Stopped at the limit of {state.steps[0]:,} epochs."
        grew = f"The error grew far past its start at epoch {state.steps[0]:,}"
        if self.rate * objective.decay.max() >= objective.cases.size:
            return f"{grew}: the decay is so large that each step overshoots zero. Lower the decay or the rate."
        return f"{grew}: at a rate of {self.rate:g}, each step overshoots. Lower the rate."

    def _batch_size(self, cases: int) -> int:
        return min(self.batch, cases) if isinstance(self.batch, int) else cases

    def _batches(self, cases: int) -> int:
        return -(-cases // self._batch_size(cases))


class SGD(GradientDescent):
    """v ← momentum × v + g;  w ← w - rate × v"""

    name: Literal["sgd"] = "sgd"
    rate: Rate = 0.05
    momentum: Fraction = 0

    def _descend(self, objective: Objective, weights: Floats, batches: Iterator[Batch], state: DescentState) -> None:
        if not self.momentum:
            for step in objective.mean_gradients(weights, batches, self.rate):
                weights -= step
            return
        rate, momentum, velocity = np.array(self.rate), np.array(self.momentum), state.velocity
        for gradient in objective.mean_gradients(weights, batches):
            velocity *= momentum
            velocity += gradient
            weights -= rate * velocity


class Adam(GradientDescent):
    """w ← w - rate × m / (√v + ε), where m and v are running means of g and g², corrected for their start."""

    name: Literal["adam"] = "adam"
    rate: Rate = 0.01
    beta1: Fraction = 0.9
    beta2: Fraction = 0.999

    def start(self, objective: Objective, weights: Floats) -> AdamState:
        return AdamState(**super().start(objective, weights).arrays(), mean_square=0 * weights)

    def _descend(self, objective: Objective, weights: Floats, batches: Iterator[Batch], state: AdamState) -> None:
        beta1, beta2, m, v = self.beta1, self.beta2, state.velocity, state.mean_square
        earlier_updates = state.steps.item(0) * self._batches(objective.cases.size)
        for t, gradient in enumerate(objective.mean_gradients(weights, batches), earlier_updates + 1):
            m += (1 - beta1) * (gradient - m)
            v += (1 - beta2) * (gradient * gradient - v)
            correction = math.sqrt(1 - beta2**t)
            weights -= self.rate * correction / (1 - beta1**t) * m / (np.sqrt(v) + 1e-8 * correction)
