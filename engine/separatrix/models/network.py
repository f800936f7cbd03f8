"""The forward and backward pass of a multilayer perceptron, or of a stack of them that share one shape.

A network's weights are in the order of R's nnet, layer by layer: for every unit its bias, then its weights
from the layer below, and for an output with skip links its weights from the inputs. Its signals have the shape
(units, cases). A stack puts an axis for the networks in front of both. A bias is a weight on a constant +1,
which is row 0 of what each layer is fed.
"""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, Self

import numpy as np

from separatrix.arrays import Floats
from separatrix.models.activations import Activation
from separatrix.models.arithmetic import product_for
from separatrix.models.outputs import Output

Order = Literal["C", "F"]


def with_bias(features: Floats, order: Order = "C") -> Floats:
    """(features, cases) -> (1 + features, cases)"""
    inputs = np.empty((1 + len(features), features.shape[1]), np.result_type(features, np.float32), order)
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
        """Each layer's weights, as a view: (units, 1 + sources) for each network."""
        layers = zip(self.spans, self.shapes, strict=True)
        return [weights[..., span].reshape(*weights.shape[:-1], *shape) for span, shape in layers]

    def forward(self, weights: Floats, inputs: Floats) -> "Pass":
        """inputs: (1 + features, cases), as `with_bias` gives them."""
        return Pass(self, weights.shape, inputs).forward(weights, inputs)


@dataclass(slots=True)
class _HiddenLayer:
    """Views of what one hidden layer works on."""

    activation: Activation
    weights: Floats
    y: Floats
    fed_on: Floats
    """What the layer above is fed."""
    fed_on_by_case: Floats
    rows: Floats
    """Where y lies in `fed_on`."""
    onward_weights: Floats
    """(units, units above)"""
    gradient_above: Floats


class Pass:
    """The signals on their way through a network and back.

    On a small network, making arrays and views costs more than the arithmetic. So they are made once, and a
    pass can be run again with other weights and inputs of the same shapes, which overwrites the last results.
    """

    net: Floats
    """The outputs' net inputs."""
    y: Floats
    deltas: list[Floats]
    """Of each layer, after `backward`."""

    def __init__(self, network: Network, shape: tuple[int, ...], inputs: Floats, order: Order = "C") -> None:
        """`shape` is that of the weights. The arithmetic is in the precision of `inputs`."""
        self._weights, self._gradient = np.empty(shape, inputs.dtype, order), np.empty(shape, inputs.dtype, order)
        self._order = order
        self.matrices, gradients = network.matrices(self._weights), network.matrices(self._gradient)
        self._layers = []
        for layer, activation in enumerate(network.activations):
            units, (weights, above) = slice(1, 1 + network.sizes[layer + 1]), self.matrices[layer : layer + 2]
            fed = np.empty((*shape[:-1], above.shape[-1], inputs.shape[1]), inputs.dtype, order)
            fed[..., 0, :] = 1
            rows = fed[..., units, :]
            # In a stack those rows have gaps between them, which would slow every function of them.
            y = rows if rows.flags.c_contiguous else np.empty_like(rows)
            self._layers.append(
                _HiddenLayer(activation, weights, y, fed, fed.mT, rows, above[..., units].mT, gradients[layer + 1])
            )
        self.fed = [inputs, *(layer.fed_on for layer in self._layers)]
        """What each layer is fed: (1 + sources, cases). All networks share the first."""
        self.hidden = [layer.y for layer in self._layers]
        self._skipped = self.fed[-1][..., 1 + network.sizes[-2] :, :]
        self._first_gradient, self._output = gradients[0], network.output.function
        self._product = product_for(self.matrices[0])

    def forward(self, weights: Floats, inputs: Floats) -> Self:
        """Layer by layer, a unit's output is its function of the weighted sum of what it is fed."""
        product = self._product
        self._weights[...] = weights
        self.fed[0] = below = inputs
        for layer in self._layers:
            layer.activation.function(product(layer.weights, below), layer.y)
            if layer.y is not layer.rows:
                layer.rows[...] = layer.y
            below = layer.fed_on
        if self._skipped.size:
            self._skipped[...] = inputs[1:]
        self.net = product(self.matrices[-1], below)
        self.y = self._output(self.net)
        return self

    def backward(self, delta: Floats) -> Floats:
        """Backpropagation, from the outputs' deltas to the gradient.

        A weight's derivative is its unit's delta times its input, summed over the cases. A hidden unit's delta
        is its slope times the weighted sum of the deltas that it feeds.
        """
        product = self._product
        self.deltas = [delta]
        for layer in self._layers[::-1]:
            product(delta, layer.fed_on_by_case, layer.gradient_above)
            delta = product(layer.onward_weights.copy(self._order), delta)
            delta *= layer.activation.slope(layer.y)
            self.deltas.insert(0, delta)
        product(delta, self.fed[0].mT, self._first_gradient)
        return self._gradient
