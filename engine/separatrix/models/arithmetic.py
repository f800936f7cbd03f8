"""Quicker forms of a few NumPy calls, whose overhead would otherwise be most of a small network's time."""

from collections.abc import Callable
from functools import cache

import numpy as np

from separatrix.arrays import Floats

FEW_ROWS = 8
FEW_VALUES = 40
"""Among so few, the sum of squares is often a tight enough bound, and takes one call."""
SHORT_ROW = 12
"""Calling BLAS for each of many rows this short takes several times as long as their arithmetic."""


def product_for(signals: Floats) -> Callable[..., Floats]:
    """The matrix product. `dot` gives the same bits as `matmul`, and takes no stacks, but is far quicker to call."""
    if signals.ndim == 2:
        return np.ndarray.dot
    return _across_networks if len(signals) > 1 and signals.strides[0] == signals.itemsize else np.matmul


def _across_networks(a: Floats, b: Floats, out: Floats | None = None) -> Floats:
    """For an interleaved stack, where `matmul` would call BLAS once for each network."""
    return np.einsum("...ik,...kj->...ij", a, b, out=out, order="F")


def inner(a: Floats, b: Floats) -> Floats:
    """a · b, for one network or for each of a stack. Both ways give the same bits."""
    if a.shape[-1] <= SHORT_ROW:
        return np.einsum("...i,...i->...", np.ascontiguousarray(a), np.ascontiguousarray(b))
    return a.dot(b) if a.ndim == 1 else np.vecdot(a, b)


def applied(matrix: Floats, vector: Floats) -> Floats:
    """A matrix times a vector, for one network or for each of a stack."""
    return matrix.dot(vector) if vector.ndim == 1 else np.matvec(matrix, vector)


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
