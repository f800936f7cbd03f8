"""BFGS, step for step as in R's nnet, so that both end in the same minimum."""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.methods.base import pass_seconds
from separatrix.methods.quasi_newton import ALL, Chosen, Lesson, QuasiNewton, SearchState, rows
from separatrix.models.arithmetic import add_both_ways, applied, inner, laid_out
from separatrix.models.interleaved import interleaved_if_tiny
from separatrix.models.objective import Objective
from separatrix.settings import InputError


@dataclass
class BFGSState(SearchState):
    inverse: Floats
    """H: (networks, count, count)."""


class BFGS(QuasiNewton):
    """Keeps a full estimate H of the inverse Hessian. R's `maxit` is `max_steps` + 1."""

    name: Literal["bfgs"] = "bfgs"

    def quickened(self, objective: Objective) -> Objective:
        """Never in single precision, which would part from nnet."""
        return interleaved_if_tiny(objective)

    def settled(self, cases: int, weights: int) -> Self:
        if weights > limits.BFGS_WEIGHTS:
            message = f"BFGS takes up to {limits.BFGS_WEIGHTS:,} weights, not {weights:,}. Use lbfgs."
            raise InputError("method.name", message)
        return self._defaults(max_steps=1000)

    def seconds_a_step(self, cases: int, weights: int) -> float:
        return 1.3 * pass_seconds(cases, weights) + weights**2 * 1.5e-9

    def _with_memory(self, state: SearchState) -> BFGSState:
        networks, count = state.weights.shape
        arrays = {**state.arrays(), "inverse": np.empty((networks, count, count))}
        return BFGSState(**{name: laid_out(array) for name, array in arrays.items()})

    def _forget(self, state: BFGSState, networks: Chosen, gradient: Floats) -> Floats:
        state.inverse[networks] = np.eye(gradient.shape[-1])
        return -gradient

    def _learn(self, state: BFGSState, networks: Chosen, lesson: Lesson) -> Floats:
        """H ← H + ((1 + u·Hu / s·u) s sᵀ - s (Hu)ᵀ - Hu sᵀ) / s·u, for the step s and the turn u.

        That is H + s vᵀ + v sᵀ for a suitable v.
        """
        step, turn, curvature, gradient = lesson
        inverse = rows(state.inverse, networks)
        bent = applied(inverse, turn)
        gain = 0.5 + 0.5 * inner(turn, bent) / curvature
        add_both_ways(inverse, step, ((gain * step.T - bent.T) / curvature).T)
        if networks is not ALL:
            state.inverse[networks] = inverse
        return -applied(inverse, gradient)
