"""L-BFGS: BFGS from the last few steps alone, for networks too large for a full matrix."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from separatrix.arrays import Floats
from separatrix.methods.base import pass_seconds
from separatrix.methods.quasi_newton import Chosen, QuasiNewton, SearchState


@dataclass
class LBFGSState(SearchState):
    past_steps: Floats
    """S: (networks, memory, count), newest last. Rows not yet filled are zero."""
    past_turns: Floats
    """U: how each of those steps changed the gradient."""


class LBFGS(QuasiNewton):
    """Time and memory a step grow with the number of weights, not with its square."""

    name: Literal["lbfgs"] = "lbfgs"
    memory: Annotated[int, Field(ge=1, le=20)] = 10
    """How many steps to remember."""

    def settled(self, cases: int, weights: int) -> Self:
        return self._defaults(max_steps=min(max(200, int(2 / self.seconds_a_step(cases, weights))), 1000))

    def seconds_a_step(self, cases: int, weights: int) -> float:
        return 1.2 * pass_seconds(cases, weights) + 4e-5 + weights * self.memory * 3e-9

    def _with_memory(self, state: SearchState) -> LBFGSState:
        shape = (len(state.weights), self.memory, state.weights.shape[1])
        return LBFGSState(**state.arrays(), past_steps=np.empty(shape), past_turns=np.empty(shape))

    def _forget(self, state: LBFGSState, networks: Chosen) -> None:
        state.past_steps[networks] = state.past_turns[networks] = 0

    def _learn(self, state: LBFGSState, networks: Chosen, step: Floats, turn: Floats, curvature: Floats) -> None:
        for past, newest in ((state.past_steps, step), (state.past_turns, turn)):
            past[networks, :-1] = past[networks, 1:]
            past[networks, -1] = newest

    def _newton_step(self, state: LBFGSState, networks: Chosen) -> Floats:
        """The two-loop recursion, with each loop written as a product with the inverse of R = upper(S Uᵀ)."""
        steps, turns, gradient = state.past_steps[networks], state.past_turns[networks], state.gradient[networks]
        products = np.triu(steps @ turns.mT)
        curvatures = np.diagonal(products, axis1=1, axis2=2)
        inverse = np.linalg.inv(products + (curvatures == 0)[:, None] * np.eye(self.memory))
        # With nothing remembered, the step is straight downhill and at most 1 long.
        fresh = 1 / np.maximum(1, np.sqrt(np.vecdot(gradient, gradient)))
        scale = np.where(curvatures[:, -1] > 0, curvatures[:, -1] / np.vecdot(turns[:, -1], turns[:, -1]), fresh)
        shares = np.matvec(inverse, np.matvec(steps, gradient))
        direction = scale[:, None] * (gradient - np.vecmat(shares, turns))
        corrections = np.vecmat(curvatures * shares - np.matvec(turns, direction), inverse)
        return -(direction + np.vecmat(corrections, steps))
