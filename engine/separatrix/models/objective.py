"""The one objective that every method minimises, as in R's nnet:

    Σ over cases of (case weight × loss)  +  Σ over weights of (decay × w² + l1 × |w|)

There is no factor ½ and no division by the number of cases, and the penalty covers the biases too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from separatrix.arrays import Bools, Floats, Ints, blocks
from separatrix.models.network import Network, Pass


class Cases(NamedTuple):
    """inputs: (1 + features, cases). targets: (outputs, cases). weights: (cases,)."""

    inputs: Floats
    targets: Floats
    weights: Floats | None

    @property
    def size(self) -> int:
        return self.inputs.shape[1]

    def take(self, cases: slice | Ints) -> "Cases":
        weights = None if self.weights is None else self.weights[cases]
        return Cases(self.inputs[:, cases], self.targets[:, cases], weights)


@dataclass(frozen=True)
class Objective:
    network: Network
    cases: Cases
    decay: Floats
    """(1, count), or (networks, count) if each network of the stack has its own."""
    l1: float = 0.0

    def of_networks(self, kept: Bools | Ints) -> Self:
        return self if len(self.decay) == 1 else replace(self, decay=self.decay[kept])

    def defining_arrays(self) -> list[Floats]:
        return [*(array for array in self.cases if array is not None), self.decay, np.array([self.l1])]

    def value(self, weights: Floats) -> Floats:
        return self.data_term(weights) + self.penalty(weights)

    def data_term(self, weights: Floats) -> Floats:
        losses = [self._loss(self.network.forward(weights, block.inputs), block) for block in self._blocks]
        return sum(losses[1:], losses[0])

    def penalty(self, weights: Floats) -> Floats:
        penalty: Floats = np.vecdot(self.decay * weights, weights)
        return penalty + self.l1 * np.abs(weights).sum(axis=1) if self.l1 else penalty

    def evaluate(self, weights: Floats, below: Floats | None = None) -> tuple[Floats, Floats]:
        """The objective (networks,) and its gradient (networks, count).

        A line search passes the values that it would accept as `below`. If no network gets there, the
        backward pass is skipped and the gradient means nothing.
        """
        value, gradient = self.penalty(weights), self.penalty_gradient(weights)
        for block in self._blocks:
            forward = self.network.forward(weights, block.inputs)
            value += self._loss(forward, block)
            if below is None or np.count_nonzero(value <= below):
                gradient += self._backward(forward, block)
        return value, gradient

    def mean_gradient(self, weights: Floats, batch: Cases) -> Floats:
        """The gradient of objective / cases, with the data term estimated from one batch."""
        gradient = self._backward(self.network.forward(weights, batch.inputs), batch)
        gradient /= batch.size
        if self._is_penalised:
            gradient += self.penalty_gradient(weights) / self.cases.size
        return gradient

    def batches(self, size: int, order: Ints | None) -> Iterator[Cases]:
        cases = self.cases if order is None else self.cases.take(order)
        return (cases.take(slice(start, start + size)) for start in range(0, cases.size, size))

    def penalty_gradient(self, weights: Floats) -> Floats:
        gradient = self._twice_decay * weights
        return gradient + self.l1 * np.sign(weights) if self.l1 else gradient

    def output_delta(self, forward: Pass, cases: Cases) -> Floats:
        delta = self.network.output.delta(forward.y, cases.targets)
        return delta if cases.weights is None else delta * cases.weights

    def _loss(self, forward: Pass, cases: Cases) -> Floats:
        loss = self.network.output.loss(forward.y, cases.targets)
        return np.add.reduce(loss if cases.weights is None else loss * cases.weights, axis=(1, 2))

    def _backward(self, forward: Pass, cases: Cases) -> Floats:
        return self.network.gradient(forward, self.output_delta(forward, cases))

    @cached_property
    def _blocks(self) -> list[Cases]:
        """The cases in pieces that fit the cache, which also bounds the memory of a pass."""
        pieces = blocks(self.cases.size, min(sum(self.network.sizes[1:]), 400), budget=40_000)
        return [self.cases.take(piece) for piece in pieces]

    @cached_property
    def _twice_decay(self) -> Floats:
        return 2 * self.decay

    @cached_property
    def _is_penalised(self) -> bool:
        return bool(self.l1 or self.decay.any())
