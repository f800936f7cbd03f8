"""L-BFGS: BFGS from the last few steps alone, for networks too large for a full matrix."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from separatrix.arrays import Floats
from separatrix.methods.base import pass_seconds
from separatrix.methods.quasi_newton import ALL, Chosen, Lesson, QuasiNewton, SearchState, rows


@dataclass
class LBFGSState(SearchState):
    past_steps: Floats
    """S: (networks, memory, count), newest last. Rows not yet filled are zero."""
    past_turns: Floats
    """U: how each of those steps changed the gradient."""
    inverse: Floats
    """Of R, the upper triangle of S Uᵀ: (networks, memory, memory)."""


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
        networks, count = state.weights.shape
        steps, turns = np.empty((2, networks, self.memory, count))
        inverse = np.empty((networks, self.memory, self.memory))
        return LBFGSState(**state.arrays(), past_steps=steps, past_turns=turns, inverse=inverse)

    def _forget(self, state: LBFGSState, networks: Chosen, gradient: Floats) -> Floats:
        """With nothing remembered, the step is at most 1 long."""
        state.past_steps[networks] = state.past_turns[networks] = state.inverse[networks] = 0
        return -gradient / np.maximum(1, np.sqrt(np.vecdot(gradient, gradient)))[..., None]

    def _learn(self, state: LBFGSState, networks: Chosen, lesson: Lesson) -> Floats:
        """The two-loop recursion, with each loop written as a product with the inverse of R."""
        steps, turns, inverse = self._remember(state, networks, lesson)
        scale = lesson.curvature / np.vecdot(lesson.turn, lesson.turn)
        shares = np.matvec(inverse, np.matvec(steps, lesson.gradient))
        direction = scale[..., None] * (lesson.gradient - np.vecmat(shares, turns))
        corrections = np.vecmat(np.matvec(turns, direction) - np.vecdot(steps, turns) * shares, inverse)
        return np.vecmat(corrections, steps) - direction

    def _remember(self, state: LBFGSState, networks: Chosen, lesson: Lesson) -> tuple[Floats, Floats, Floats]:
        """The oldest step leaves and the newest comes in. R, and so its inverse, gains only a last column."""
        steps, turns, inverse = (rows(past, networks) for past in (state.past_steps, state.past_turns, state.inverse))
        steps[..., :-1, :], turns[..., :-1, :] = steps[..., 1:, :], turns[..., 1:, :]
        steps[..., -1, :], turns[..., -1, :] = lesson.step, lesson.turn
        inverse[..., :-1, :-1] = inverse[..., 1:, 1:]
        inverse[..., -1] = 0
        column = -np.matvec(inverse, np.matvec(steps, lesson.turn))
        column[..., -1] = 1
        inverse[..., -1] = column / lesson.curvature[..., None]
        if networks is not ALL:
            state.past_steps[networks], state.past_turns[networks], state.inverse[networks] = steps, turns, inverse
        return steps, turns, inverse
