"""Quicker forms of a few NumPy calls, whose overhead would otherwise be most of a small network's time."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.arrays import Floats, Ints

FEW_ROWS = 8
FEW_VALUES = 40
"""Among so few, the sum of squares is often a tight enough bound, and takes one call."""
SHORT_ROW = 12
"""Calling BLAS for each of many rows this short takes several times as long as their arithmetic.

So a stack of them is interleaved: its networks lie side by side in memory, and NumPy's loops run across them.
"""


def is_interleaved(stack: NDArray[Any]) -> bool:
    return stack.ndim > 1 and len(stack) > 1 and stack.strides[0] == stack.itemsize


def laid_out(stack: NDArray[Any]) -> NDArray[Any]:
    """A copy, in the order in memory that suits the length of its rows."""
    return stack.copy("F" if stack.shape[-1] <= SHORT_ROW else "C")


def taken(stack: NDArray[Any], networks: Ints) -> NDArray[Any]:
    """stack[networks], but several times quicker for short rows, and in the same order in memory."""
    return stack.T.take(networks, axis=-1).T if is_interleaved(stack) else stack.take(networks, axis=0)


def product_for(signals: Floats) -> Callable[..., Floats]:
    """The matrix product. `dot` gives the same bits as `matmul`, and takes no stacks, but is far quicker to call."""
    if signals.ndim == 2:
        return np.ndarray.dot
    return _across_networks if is_interleaved(signals) else np.matmul


def _across_networks(a: Floats, b: Floats, out: Floats | None = None) -> Floats:
    """For an interleaved stack, where `matmul` would call BLAS once for each network."""
    return np.einsum("...ik,...kj->...ij", a, b, out=out, order="F")


def inner(a: Floats, b: Floats) -> Floats:
    """a · b, for one network or for each of a stack. Both ways give the same bits."""
    if a.shape[-1] <= SHORT_ROW:
        terms = np.multiply(a, b, order="F")
        # Along a single row, `reduce` would add up in another order.
        return np.add.reduce(terms, -1) if terms.size > a.shape[-1] else np.add.accumulate(terms, -1).T[-1]
    return a.dot(b) if a.ndim == 1 else np.vecdot(a, b)


def applied(matrix: Floats, vector: Floats) -> Floats:
    """A matrix times a vector, for one network or for each of a stack."""
    if vector.shape[-1] <= SHORT_ROW:
        return inner(matrix, vector[..., None, :])
    return matrix.dot(vector) if vector.ndim == 1 else np.matvec(matrix, vector)


def add_both_ways(matrix: Floats, a: Floats, b: Floats) -> None:
    """matrix += a bᵀ + b aᵀ, for one network or for each of a stack."""
    if a.shape[-1] <= SHORT_ROW:
        outer = np.multiply(a[..., None], b[..., None, :], order="F")
        matrix += outer
        matrix += outer.mT
    else:
        pair = np.array([a, b, a]).swapaxes(0, -2)
        matrix += product_for(matrix)(pair[..., :2, :].mT, pair[..., 1:, :])


def is_within(values: Floats, reach: float) -> bool:
    """abs(values).max() <= reach"""
    if values.size <= FEW_VALUES and np.vdot(values, values) <= reach * reach:
        return True
    values = values if values.flags.c_contiguous else values.T
    return -reach <= values.item(values.argmin()) and values.item(values.argmax()) <= reach


def totals(signals: Floats) -> Floats:
    """signals.sum(axis=-2, keepdims=True), though a few rows each get their own copy, which spares broadcasting."""
    ones = _ones(signals.shape[-2], signals.dtype)
    return ones.dot(signals) if signals.ndim == 2 else product_for(signals)(ones, signals)


@cache
def _ones(rows: int, dtype: np.dtype[np.float64]) -> Floats:
    return np.ones((rows if rows <= FEW_ROWS else 1, rows), dtype)
