"""Linear outputs on fixed units need no descent: their best weights solve a linear system."""

from typing import Literal, Self

import numpy as np

from separatrix.arrays import Floats
from separatrix.methods.base import CONVERGED, BaseMethod, State, StatusName, move_if_finite, pass_seconds, zeros
from separatrix.models.objective import Objective


class LeastSquares(BaseMethod):
    """Finds an RBF network's output weights in one step. Of equally good weights it takes the smallest."""

    name: Literal["least_squares"] = "least_squares"

    def settled(self, cases: int, weights: int) -> Self:
        return self._defaults(max_steps=1)

    def seconds_a_step(self, cases: int, weights: int) -> float:
        return 10 * pass_seconds(cases, weights)

    def start(self, objective: Objective, weights: Floats) -> State:
        return State(weights.copy(), objective.value(weights), zeros(weights), zeros(weights))

    def update(self, objective: Objective, state: State) -> None:
        """Decay enters as one more case for each weight, which asks for that weight to be 0."""
        inputs, targets, case_weights = objective.cases
        roots = 1 if case_weights is None else np.sqrt(case_weights)
        design = np.hstack([inputs * roots, np.diag(np.sqrt(objective.decay[0, : len(inputs)]))])
        wanted = np.hstack([targets * roots, np.zeros((len(targets), len(inputs)))])
        weights = np.linalg.lstsq(design.T, wanted.T)[0].T.reshape(1, -1)
        state.status[move_if_finite(state, weights, np.isfinite(weights).all(axis=1))] = CONVERGED
        state.value[:] = objective.value(state.weights)

    def reason(self, status: StatusName, objective: Objective, state: State) -> str:
        if status == "diverged":
            return "The weights overflowed. Scale the targets, or add some decay."
        return "Least squares found the best output weights for these centres, in one step."
