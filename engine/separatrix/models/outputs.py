"""The four output types of R's nnet: each is a function, a loss, and the loss's derivative.

Targets t have the shape (outputs, cases), and so do the outputs y of each network. A loss is given for each
output and case. A delta is the derivative of a case's loss by an output's net input.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from separatrix.arrays import Floats
from separatrix.models.activations import logistic, logistic_slope
from separatrix.models.arithmetic import is_within, totals

OutputName = Literal["linear", "logistic", "entropy", "softmax"]

EPSILON = np.float64(1e-80)
"""A double, since single precision would take it for 0."""
UNDERFLOW_LOSS = 1000.0
SAFE_EXPONENT = 40.0
"""Within this, neither exp(net) nor a ratio of two such overflows, even in single precision."""


def squared_error(y: Floats, t: Floats) -> Floats:
    """(y - t)², with no factor ½."""
    error = y - t
    return np.square(error, error)


def linear_delta(y: Floats, t: Floats) -> Floats:
    error = y - t
    return np.add(error, error, error)


def logistic_delta(y: Floats, t: Floats) -> Floats:
    return linear_delta(y, t) * logistic_slope(y)


def entropy(y: Floats, t: Floats) -> Floats:
    """t ln(t / y) + (1 - t) ln((1 - t) / (1 - y)), which is 0 for a perfect fit."""
    return _relative_entropy(y, t) + _relative_entropy(1 - y, 1 - t)


def _relative_entropy(y: Floats, t: Floats) -> Floats:
    return t * np.log(np.where(t > 0, t, 1) / (y + EPSILON))


def entropy_delta(y: Floats, t: Floats) -> Floats:
    return y - t


def softmax(net: Floats) -> Floats:
    """y = exp(net) / Σ exp(net). Where that might overflow, a case's net inputs are shifted, which leaves y alone."""
    if not is_within(net, SAFE_EXPONENT):
        largest = net.max(axis=-2, keepdims=True)
        net = net - np.where(np.abs(largest) > SAFE_EXPONENT, largest, 0)
    y: Floats = np.exp(net)
    y /= totals(y)
    return y


def cross_entropy(y: Floats, t: Floats) -> Floats:
    """-t ln y"""
    loss = np.log(y) * -t
    if not y.item(y.argmin()) > 0:
        np.copyto(loss, UNDERFLOW_LOSS * (t > 0), where=y == 0)
    return loss


def softmax_delta(y: Floats, t: Floats) -> Floats:
    """y - t when a case's targets add up to 1; they may also be counts."""
    total: Floats = np.add.reduce(t)
    return y * total - t


class Output(NamedTuple):
    function: Callable[[Floats], Floats]
    loss: Callable[[Floats, Floats], Floats]
    delta: Callable[[Floats, Floats], Floats]


OUTPUTS: dict[OutputName, Output] = {
    "linear": Output(lambda net: net, squared_error, linear_delta),
    "logistic": Output(logistic, squared_error, logistic_delta),
    "entropy": Output(logistic, entropy, entropy_delta),
    "softmax": Output(softmax, cross_entropy, softmax_delta),
}
