"""The objective of a tiny problem, with the networks of a stack side by side in memory.

With a handful of cases and weights, NumPy's loops over one network are too short to be quick. Interleaved, every
loop runs across the networks instead. Shapes and formulas stay as they are; only the order in memory differs.
"""

from typing import ClassVar

from separatrix.arrays import Floats
from separatrix.models.network import Order
from separatrix.models.objective import Objective

TINY = 200
"""Cases × weights, up to which this is the quicker order."""


class Interleaved(Objective):
    order: ClassVar[Order] = "F"

    def evaluate(self, weights: Floats, below: Floats | None = None) -> tuple[Floats, Floats]:
        """A lone network goes beside a copy of itself, so that it adds up in the same order as in a stack."""
        if weights.size > self.network.count:
            return super().evaluate(weights, below)
        value, gradient = super().evaluate(weights.reshape(1, -1).repeat(2, axis=0), below)
        return value[0].reshape(weights.shape[:-1]), gradient[0].reshape(weights.shape)


def interleaved_if_tiny(objective: Objective) -> Objective:
    if objective.cases.size * objective.network.count > TINY:
        return objective
    return Interleaved(objective.network, objective.cases, objective.decay, objective.l1)
