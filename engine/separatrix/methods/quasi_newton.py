"""The line search and stopping rules of R's nnet, which BFGS and L-BFGS share.

One update tries one point for every network of the stack. So a network that needs a shorter step does not
hold up those that have already found theirs, and their step counts drift apart.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import Field

from separatrix.arrays import Bools, Floats, Ints
from separatrix.methods.base import CONVERGED, DIVERGED, NetworkMethod, State, StatusName, zeros
from separatrix.models.arithmetic import inner, taken
from separatrix.models.objective import Objective

Tolerance = Annotated[float, Field(ge=0, le=1e6)]
Chosen = tuple[()] | Ints
"""Some networks of a stack."""
ALL: Chosen = ()
"""As an index, it gives a whole array without copying, or the number of a network that is `alone`."""

SUFFICIENT = 1e-4
"""A step is accepted if it gains this share of what the slope promised."""
SHRINK = 0.2


@dataclass
class SearchState(State):
    gradient: Floats
    move: Floats
    """The step to try next."""
    slope: Floats
    """move · gradient: the change in the objective that the move promises."""
    learnt: Ints
    """Steps since the curvature estimate was last forgotten."""


class Lesson(NamedTuple):
    """What a step has shown about the objective."""

    step: Floats
    turn: Floats
    """How the step changed the gradient."""
    curvature: Floats
    """step · turn"""
    gradient: Floats
    """After the step."""


def chosen(mask: Bools, among: Chosen = ALL) -> Chosen | None:
    """The networks where `mask` holds, if there are any. `mask` has an entry for each network of `among`."""
    if not mask.ndim:
        return among if mask else None
    [places] = mask.nonzero()
    if len(places) in (0, len(mask)):
        return among if len(places) else None
    return places if isinstance(among, tuple) else among[places]


def rows(array: Floats, networks: Chosen) -> Floats:
    return array if isinstance(networks, tuple) else taken(array, networks)


class QuasiNewton(NetworkMethod):
    abstol: Tolerance = 1e-4
    """Converged when the objective is at most this."""
    reltol: Tolerance = 1e-8
    """Converged when even a step straight downhill gains no more than this share of the objective."""

    @abstractmethod
    def _with_memory(self, state: SearchState) -> SearchState:
        """The state, with room for a curvature estimate."""

    @abstractmethod
    def _forget(self, state: Any, networks: Chosen, gradient: Floats) -> Floats:
        """Start the estimate afresh. Returns the step to try, which is straight downhill."""

    @abstractmethod
    def _learn(self, state: Any, networks: Chosen, lesson: Lesson) -> Floats:
        """Improve the estimate H of the inverse of the second derivatives. Returns the step to try, -H g."""

    def start(self, objective: Objective, weights: Floats) -> SearchState:
        value, gradient = objective.evaluate(weights)
        counter = zeros(weights)
        state = self._with_memory(
            SearchState(weights.copy(), value, counter, +counter, gradient, 0 * weights, 0 * value, +counter)
        )
        self._restart(state, ALL)
        state.status[~np.isfinite(value + state.slope)] = DIVERGED
        return state

    def update(self, objective: Objective, state: SearchState) -> None:
        state = state.alone if len(state.weights) == 1 else state
        trial, before = state.weights + state.move, state.value[ALL]
        enough = before + SUFFICIENT * state.slope[ALL]
        value, gradient = objective.evaluate(trial, below=enough)
        accepted = value <= enough
        gained = accepted & (value > self.abstol) & (before - value > self.reltol * (before + self.reltol))
        if (networks := chosen(accepted)) is not None:
            state.weights[networks], state.value[networks] = rows(trial, networks), rows(value, networks)
        if (networks := chosen(gained)) is not None:
            self._count(state, networks, rows(gradient, networks))
        if networks is not ALL:
            if (networks := chosen(accepted & ~gained)) is not None:
                self._stall(state, networks)
            if (networks := chosen(~accepted)) is not None:
                self._shorten(state, networks)

    def _count(self, state: SearchState, networks: Chosen, gradient: Floats) -> None:
        """A step that gained: learn from it, and aim the next one."""
        step, turn = rows(state.move, networks), gradient - rows(state.gradient, networks)
        curvature = inner(step, turn)
        move = self._learn(state, networks, Lesson(step, turn, curvature, gradient))
        slope = self._aim(state, networks, move, gradient)
        state.gradient[networks] = gradient
        state.steps[networks] += 1
        state.learnt[networks] = learnt = state.learnt[networks] + 1
        trusted = (curvature > 0) & (slope < 0) & (learnt <= 2 * gradient.shape[-1])
        if (doubtful := chosen(~trusted, networks)) is not None:
            self._restart(state, doubtful)

    def _shorten(self, state: SearchState, networks: Chosen) -> None:
        weights = rows(state.weights, networks)
        state.move[networks] = move = SHRINK * rows(state.move, networks)
        state.slope[networks] *= SHRINK
        change = (10.0 + (weights + move)) - (10.0 + weights)
        size = inner(np.sign(change), change)
        if (stuck := chosen(~((size > 0) & (size < np.inf)), networks)) is not None:
            self._stall(state, stuck)

    def _stall(self, state: SearchState, networks: Chosen) -> None:
        """No gain: go straight downhill instead, or if that was just tried, end with this closing step."""
        if (ended := chosen(state.learnt[networks] == 0, networks)) is not None:
            state.status[ended] = CONVERGED
            state.steps[ended] += 1
        self._restart(state, networks)

    def _restart(self, state: SearchState, networks: Chosen) -> None:
        gradient = rows(state.gradient, networks)
        self._aim(state, networks, self._forget(state, networks, gradient), gradient)
        state.learnt[networks] = 0

    def _aim(self, state: SearchState, networks: Chosen, move: Floats, gradient: Floats) -> Floats:
        slope = inner(move, gradient)
        state.move[networks], state.slope[networks] = move, slope
        return slope

    def reason(self, status: StatusName, objective: Objective, state: SearchState) -> str:
        steps = state.steps[0]
        if status == "diverged":
            return "The objective overflows at the start weights. Scale the data, or start from smaller weights."
        if status == "limit":
            return f"Stopped at the limit of {steps:,} steps."
        if state.value[0] <= self.abstol:
            return f"Converged at step {steps:,}: the fit is as good as perfect."
        return f"Converged at step {steps:,}: going further downhill gains almost nothing."
