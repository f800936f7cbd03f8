"""The forward and backward pass of a stack of multilayer perceptrons that share one shape.

Weights have the shape (networks, count). Each row is in the order of R's nnet, layer by layer: for every
unit its bias, then its weights from the layer below, and for an output with skip links its weights from
the inputs. Signals have the shape (networks, units, cases). A bias is a weight on a constant +1, which
is row 0 of what each layer is fed.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from separatrix.arrays import Floats
from separatrix.models.activations import Activation
from separatrix.models.outputs import Output


class Pass(NamedTuple):
    """What a forward pass leaves behind for the backward pass."""

    matrices: list[Floats]
    """Each layer's weights: (networks, units, 1 + sources)."""
    fed: list[Floats]
    """What each layer was fed: (networks, 1 + sources, cases). The first has no axis for networks."""
    net: Floats
    """The outputs' net inputs."""
    y: Floats


def with_bias(features: Floats) -> Floats:
    """(features, cases) -> (1 + features, cases)"""
    inputs = np.empty((1 + len(features), features.shape[1]))
    inputs[0] = 1
    inputs[1:] = features
    return inputs


class Network:
    def __init__(self, sizes: list[int], activations: list[Activation], output: Output, skip: bool) -> None:
        """`sizes` counts the inputs, each hidden layer's units and the outputs."""
        self.sizes = sizes
        self.activations = activations
        self.output = output
        sources = sizes[:-1]
        if skip and activations:
            sources[-1] += sizes[0]
        self.shapes = [(units, 1 + fed) for units, fed in zip(sizes[1:], sources, strict=True)]
        ends = list(accumulate(units * fed for units, fed in self.shapes))
        self.spans = [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]
        self.count = ends[-1]

    def matrices(self, weights: Floats) -> list[Floats]:
        layers = zip(self.spans, self.shapes, strict=True)
        return [weights[:, span].reshape(-1, units, fed) for span, (units, fed) in layers]

    def forward(self, weights: Floats, inputs: Floats) -> Pass:
        """inputs: (1 + features, cases), as `with_bias` gives them."""
        matrices = self.matrices(weights)
        fed = [inputs]
        for layer, activation in enumerate(self.activations):
            units, width = self.sizes[layer + 1], self.shapes[layer + 1][1]
            above = np.empty((len(weights), width, inputs.shape[1]), inputs.dtype)
            above[:, 0] = 1
            net, outputs = matrices[layer] @ fed[-1], above[:, 1 : 1 + units]
            if len(weights) == 1:
                activation.function(net, outputs)
            else:
                # In a stack these rows have gaps between them, which would slow every pass that the function makes.
                outputs[:] = activation.function(net, None)
            if width > 1 + units:
                above[:, 1 + units :] = inputs[1:]
            fed.append(above)
        net = matrices[-1] @ fed[-1]
        return Pass(matrices, fed, net, self.output.function(net))

    def hidden(self, forward: Pass) -> list[Floats]:
        """The outputs of each hidden layer."""
        return [fed[:, 1 : 1 + units] for fed, units in zip(forward.fed[1:], self.sizes[1:], strict=False)]

    def deltas(self, forward: Pass, output_delta: Floats) -> list[Floats]:
        """Backpropagation: a unit's delta is its slope times the weighted sum of the deltas it feeds."""
        deltas = [output_delta]
        for layer in range(len(self.activations), 0, -1):
            units = slice(1, 1 + self.sizes[layer])
            delta = forward.matrices[layer][:, :, units].mT @ deltas[0]
            delta *= self.activations[layer - 1].slope(forward.fed[layer][:, units])
            deltas.insert(0, delta)
        return deltas

    def gradient(self, forward: Pass, output_delta: Floats) -> Floats:
        """A weight's derivative is its unit's delta times its input, summed over the cases."""
        layers = zip(self.deltas(forward, output_delta), forward.fed, strict=True)
        stack = len(output_delta)
        return np.concatenate([(delta @ fed.mT).reshape(stack, -1) for delta, fed in layers], axis=1)
