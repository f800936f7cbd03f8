"""Early stopping: watch the loss on cases that are not trained on, and remember where it was lowest."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from separatrix.arrays import Floats, Ints
from separatrix.methods.base import EARLY_STOP, RUNNING, Stack, State
from separatrix.models.objective import Objective


@dataclass
class Best(Stack):
    best_weights: Floats
    best_loss: Floats
    best_step: Ints

    @classmethod
    def at_start(cls, validation: Objective, state: State) -> Self:
        return cls(state.weights.copy(), validation.data_term(state.weights), state.steps.copy())

    def judge(self, validation: Objective, state: State, stepped: Ints, patience: int) -> None:
        """Look at the networks that have just finished a step."""
        loss = validation.data_term(state.weights[stepped])
        lower = loss < self.best_loss[stepped]
        better = stepped[lower]
        self.best_weights[better] = state.weights[better]
        self.best_loss[better] = loss[lower]
        self.best_step[better] = state.steps[better]
        np.putmask(state.status, (state.steps - self.best_step >= patience) & (state.status == RUNNING), EARLY_STOP)
