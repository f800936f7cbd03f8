"""The line search and stopping rules of R's nnet, which BFGS and L-BFGS share.

One update tries one point for every network of the stack. So a network that needs a shorter step does not
hold up those that have already found theirs, and their step counts drift apart.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from separatrix.arrays import Bools, Floats, Ints
from separatrix.methods.base import CONVERGED, DIVERGED, NetworkMethod, State, StatusName, zeros
from separatrix.models.objective import Objective

Tolerance = Annotated[float, Field(ge=0, le=1e6)]
Chosen = slice | Ints
"""Some networks of a stack."""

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


def chosen(mask: Bools) -> Chosen | None:
    """The networks where `mask` holds. A slice is much faster than a list when that is all of them."""
    count = np.count_nonzero(mask)
    if count == 0:
        return None
    return slice(None) if count == len(mask) else np.flatnonzero(mask)


def _among(networks: Chosen, mask: Bools) -> Ints:
    return np.flatnonzero(mask) if isinstance(networks, slice) else networks[mask]


class QuasiNewton(NetworkMethod):
    abstol: Tolerance = 1e-4
    """Converged when the objective is at most this."""
    reltol: Tolerance = 1e-8
    """Converged when even a step straight downhill gains no more than this share of the objective."""

    @abstractmethod
    def _with_memory(self, state: SearchState) -> SearchState:
        """The state, with room for a curvature estimate."""

    @abstractmethod
    def _forget(self, state: Any, networks: Chosen) -> None: ...

    @abstractmethod
    def _learn(self, state: Any, networks: Chosen, step: Floats, turn: Floats, curvature: Floats) -> None:
        """Improve the estimate, given that `step` changed the gradient by `turn`; curvature = step · turn."""

    @abstractmethod
    def _newton_step(self, state: Any, networks: Chosen) -> Floats:
        """-H g, where H estimates the inverse of the objective's second derivatives."""

    def start(self, objective: Objective, weights: Floats) -> SearchState:
        value, gradient = objective.evaluate(weights)
        counter = zeros(weights)
        state = self._with_memory(
            SearchState(weights.copy(), value, counter, +counter, gradient, 0 * weights, 0 * value, +counter)
        )
        self._restart(state, slice(None))
        state.status[~np.isfinite(value + state.slope)] = DIVERGED
        return state

    def update(self, objective: Objective, state: SearchState) -> None:
        trial = state.weights + state.move
        enough = state.value + SUFFICIENT * state.slope
        value, gradient = objective.evaluate(trial, below=enough)
        accepted = value <= enough
        gained = accepted & (value > self.abstol)
        gained &= state.value - value > self.reltol * (state.value + self.reltol)
        if (networks := chosen(accepted)) is not None:
            state.weights[networks], state.value[networks] = trial[networks], value[networks]
        if (networks := chosen(gained)) is not None:
            self._count(state, networks, gradient[networks])
        if not isinstance(networks, slice):
            if (networks := chosen(accepted & ~gained)) is not None:
                self._stall(state, networks)
            if (networks := chosen(~accepted)) is not None:
                self._shorten(state, networks)

    def _count(self, state: SearchState, networks: Chosen, gradient: Floats) -> None:
        """A step that gained: learn from it, and aim the next one."""
        step, turn = state.move[networks], gradient - state.gradient[networks]
        curvature = np.vecdot(step, turn)
        self._learn(state, networks, step, turn, curvature)
        state.gradient[networks] = gradient
        state.steps[networks] += 1
        state.learnt[networks] += 1
        slope = self._aim(state, networks)
        trusted = (curvature > 0) & (slope < 0) & (state.learnt[networks] <= 2 * gradient.shape[1])
        if np.count_nonzero(trusted) < len(trusted):
            self._restart(state, _among(networks, ~trusted))

    def _shorten(self, state: SearchState, networks: Chosen) -> None:
        state.move[networks] *= SHRINK
        state.slope[networks] *= SHRINK
        weights = state.weights[networks]
        change = np.einsum("nw->n", np.abs((10 + (weights + state.move[networks])) - (10 + weights)))
        moves = (change > 0) & (change < np.inf)
        if np.count_nonzero(moves) < len(moves):
            self._stall(state, _among(networks, ~moves))

    def _stall(self, state: SearchState, networks: Chosen) -> None:
        """No gain: go straight downhill instead, or if that was just tried, end with this closing step."""
        ended = _among(networks, state.learnt[networks] == 0)
        state.status[ended] = CONVERGED
        state.steps[ended] += 1
        self._restart(state, networks)

    def _restart(self, state: SearchState, networks: Chosen) -> None:
        self._forget(state, networks)
        state.learnt[networks] = 0
        self._aim(state, networks)

    def _aim(self, state: SearchState, networks: Chosen) -> Floats:
        state.move[networks] = move = self._newton_step(state, networks)
        slope: Floats = np.vecdot(move, state.gradient[networks])
        state.slope[networks] = slope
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
