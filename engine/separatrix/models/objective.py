"""The one objective that every method minimises, as in R's nnet:

    Σ over cases of (case weight × loss)  +  Σ over weights of (decay × w² + l1 × |w|)

There is no factor ½ and no division by the number of cases, and the penalty covers the biases too.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from separatrix.arrays import Bools, Floats, Ints, blocks
from separatrix.models.arithmetic import inner, is_within
from separatrix.models.network import Network, Order, Pass, with_bias
from separatrix.models.outputs import softmax_delta

LARGE = 1_000_000
"""From this many cases × weights, the arithmetic outweighs the cost of calling NumPy."""
ORDINARY = 100
"""Single precision suits cases whose numbers are no larger than this, and whose spreads reach its inverse."""

Batch = tuple[Floats, Floats, Floats | None]


class Cases(NamedTuple):
    """inputs: (1 + features, cases). targets: (outputs, cases). weights: (cases,)."""

    inputs: Floats
    targets: Floats
    weights: Floats | None

    @classmethod
    def of(cls, features: Floats, targets: Floats, weights: Floats | None) -> Self:
        """A case's inputs lie together in memory, so that blocks need no copying and shuffling is quick."""
        return cls(with_bias(features, order="F"), np.ascontiguousarray(targets), weights)

    @property
    def size(self) -> int:
        return self.inputs.shape[1]

    def take(self, cases: slice | Ints) -> "Cases":
        weights = None if self.weights is None else self.weights[cases]
        if isinstance(cases, slice):
            return Cases(self.inputs[:, cases], self.targets[:, cases], weights)
        return Cases(self.inputs.T.take(cases, axis=0).T, self.targets.take(cases, axis=1), weights)

    def batches(self, size: int) -> Iterator[Batch]:
        """Runs of `size` cases, and then the rest. One reshape is much quicker than a slice for each."""
        count, rest = divmod(self.size, size)
        inputs, targets, weights = self.take(slice(self.size - rest))
        yield from zip(
            inputs.T.reshape(count, size, len(inputs)).mT,
            np.ascontiguousarray(targets.reshape(len(targets), count, size).swapaxes(0, 1)),
            [None] * count if weights is None else weights.reshape(count, size),
            strict=True,
        )
        if rest:
            yield self.take(slice(-rest, None))


@dataclass(frozen=True)
class Objective:
    """Its methods take one network's weights (count,) or a stack (networks, count), and answer in kind."""

    network: Network
    cases: Cases
    decay: Floats
    """(1, count), or (networks, count) if each network of the stack has its own."""
    l1: float = 0.0
    _passes: dict[tuple[object, ...], Pass] = field(default_factory=dict, init=False, repr=False)
    order: ClassVar[Order] = "C"

    def of_networks(self, kept: Bools | Ints) -> Self:
        return self if len(self.decay) == 1 else replace(self, decay=self.decay[kept])

    def defining_arrays(self) -> list[Floats]:
        return [*(array for array in self.cases if array is not None), self.decay, np.array([self.l1])]

    def in_single_precision(self) -> Self:
        """That doubles the speed, but is only for a large job whose numbers are ordinary.

        Weights and sums stay double. So does a network with no hidden layer, whose one minimum can be found exactly.
        """
        if not self.network.activations or self.cases.size * self.network.count < LARGE:
            return self
        inputs, targets, weights = self.cases
        if not all(is_within(array.T, ORDINARY) for array in (inputs, targets.T, weights) if array is not None):
            return self
        sample = self.cases.take(slice(None, None, -(-self.cases.size // 1_000)))
        spreads = np.concatenate([np.ptp(sample.inputs, axis=1), np.ptp(sample.targets, axis=1)])
        if ((spreads > 0) & (spreads < 1 / ORDINARY)).any() or (weights is not None and weights.mean() < 1 / ORDINARY):
            return self
        single: list[Any] = [None if array is None else array.astype(np.float32) for array in self.cases]
        return replace(self, cases=Cases(*single))

    def value(self, weights: Floats) -> Floats:
        return self.data_term(weights) + self.penalty(weights)

    def data_term(self, weights: Floats) -> Floats:
        losses = [self._loss(self._forward(weights, block.inputs), block) for block in self._blocks]
        return sum(losses[1:], losses[0])

    def penalty(self, weights: Floats) -> Floats:
        penalty = inner(self._decay * weights, weights)
        return penalty + self.l1 * np.abs(weights).sum(axis=-1) if self.l1 else penalty

    def evaluate(self, weights: Floats, below: Floats | None = None) -> tuple[Floats, Floats]:
        """The objective and its gradient.

        A line search passes the values that it would accept as `below`. If no network gets there, the
        backward pass is skipped and the gradient means nothing.
        """
        value, gradient = self.penalty(weights), self.penalty_gradient(weights)
        for block in self._blocks:
            forward = self._forward(weights, block.inputs)
            value += self._loss(forward, block)
            if below is None or np.count_nonzero(value <= below):
                gradient += forward.backward(self.output_delta(forward, block))
        return value, gradient

    def mean_gradients(self, weights: Floats, batches: Iterator[Batch], rate: float = 1) -> Iterator[Floats]:
        """`rate` × the gradient of objective / cases, with the data term estimated from each batch in turn.

        Each is taken at `weights` as they then stand, so the caller can move them in place.
        """
        size, count = 0, self.cases.size
        pull, l1 = np.asarray(rate * self._twice_decay / count), rate * self.l1 / count
        for batch in batches:
            inputs = batch[0]
            if inputs.shape[1] != size:
                size = inputs.shape[1]
                signals, share = self._pass(weights, inputs), np.array(rate / size)
            gradient = share * signals.backward(self.output_delta(signals.forward(weights, inputs), batch))
            gradient += pull * weights
            yield gradient + l1 * np.sign(weights) if l1 else gradient

    def penalty_gradient(self, weights: Floats) -> Floats:
        gradient = self._twice_decay * weights
        return gradient + self.l1 * np.sign(weights) if self.l1 else gradient

    def output_delta(self, forward: Pass, cases: Batch) -> Floats:
        _, targets, case_weights = cases
        delta = self._delta(forward.y, targets)
        return delta if case_weights is None else delta * case_weights

    def _loss(self, forward: Pass, cases: Cases) -> Floats:
        loss = self.network.output.loss(forward.y, cases.targets)
        return np.add.reduce(loss if cases.weights is None else loss * cases.weights, (-2, -1), np.float64)

    def _forward(self, weights: Floats, inputs: Floats) -> Pass:
        return self._pass(weights, inputs).forward(weights, inputs)

    def _pass(self, weights: Floats, inputs: Floats) -> Pass:
        """One that has been used before, if it has the right shape. Those of another size of stack are let go."""
        shapes = weights.shape, inputs.shape
        if shapes not in self._passes:
            if any(stack != weights.shape for stack, _ in self._passes):
                self._passes.clear()
            self._passes[shapes] = Pass(self.network, weights.shape, inputs, self.order)
        return self._passes[shapes]

    @cached_property
    def _blocks(self) -> list[Cases]:
        """The cases in pieces that fit the cache, which also bounds the memory of a pass."""
        numbers = 320_000 // self.cases.inputs.itemsize
        pieces = blocks(self.cases.size, min(sum(self.network.sizes[1:]), 400), numbers)
        return [self.cases.take(piece) for piece in pieces]

    @cached_property
    def _delta(self) -> Callable[[Floats, Floats], Floats]:
        """Targets that are shares need not be added up at every pass."""
        delta = self.network.output.delta
        return np.subtract if delta is softmax_delta and (self.cases.targets.sum(axis=0) == 1).all() else delta

    @cached_property
    def _decay(self) -> Floats:
        """With as few axes as will do, since broadcasting is slow."""
        if (self.decay == self.decay[0, 0]).all():
            return np.array(self.decay[0, 0])
        return self.decay[0] if len(self.decay) == 1 else self.decay

    @cached_property
    def _twice_decay(self) -> Floats:
        return np.asarray(2 * self._decay)
