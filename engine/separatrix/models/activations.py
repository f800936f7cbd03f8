"""Activation functions of hidden units, each beside its derivative.

A function takes net inputs and writes to `out`, as a NumPy function does. A slope is written in terms of
the unit's output y, which the forward pass has already worked out.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from separatrix.arrays import Floats
from separatrix.models.arithmetic import is_within

ActivationName = Literal["logistic", "tanh", "relu", "linear", "step"]

CLAMP = 15.0
"""As in R's nnet, the logistic function is exactly 0 or 1 for net inputs beyond ±15."""
TIE = 1e-12
"""A step unit does not fire on a net input this small, which is rounding noise."""
FEW_CASES = 64


def logistic(net: Floats, out: Floats | None = None) -> Floats:
    """y = 1 / (1 + exp(-net))"""
    y = np.negative(net, out)
    np.exp(y, y)
    if is_within(net, CLAMP):
        y += 1.0
        return np.divide(1.0, y, y)
    # The comparisons count as 0 or 1, and so do the clamping without a branch for each value.
    y *= net <= CLAMP
    y += 1.0
    return np.divide(net >= -CLAMP, y, y)


def logistic_slope(y: Floats) -> Floats:
    return y * (1.0 - y)


def tanh(net: Floats, out: Floats | None = None) -> Floats:
    """y = 2 / (1 + exp(-2 net)) - 1, which on doubles takes half the time of NumPy's own, unless they are few."""
    if net.shape[-1] < FEW_CASES or net.dtype == np.float32:
        return np.tanh(net, out)
    y = np.multiply(net, -2.0, out)
    np.exp(y, y)
    y += 1.0
    np.divide(2.0, y, y)
    y -= 1.0
    return y


def tanh_slope(y: Floats) -> Floats:
    return 1.0 - y * y


def relu(net: Floats, out: Floats | None = None) -> Floats:
    return np.maximum(net, 0.0, out=out)


def relu_slope(y: Floats) -> Floats:
    return (y > 0).astype(y.dtype)


def linear(net: Floats, out: Floats | None = None) -> Floats:
    return np.positive(net, out=out)


def linear_slope(y: Floats) -> Floats:
    return np.ones_like(y)


def step(net: Floats, out: Floats | None = None) -> Floats:
    return np.heaviside(net - TIE, 0, out=out)


def step_slope(y: Floats) -> Floats:
    """Zero wherever it exists, which is why gradients cannot train step units."""
    return np.zeros_like(y)


class Activation(NamedTuple):
    function: Callable[[Floats, Floats | None], Floats]
    slope: Callable[[Floats], Floats]
    bounds: tuple[float, float] | None
    """The least and the greatest output, if there are such."""


ACTIVATIONS: dict[ActivationName, Activation] = {
    "logistic": Activation(logistic, logistic_slope, (0, 1)),
    "tanh": Activation(tanh, tanh_slope, (-1, 1)),
    "relu": Activation(relu, relu_slope, None),
    "linear": Activation(linear, linear_slope, None),
    "step": Activation(step, step_slope, (0, 1)),
}
