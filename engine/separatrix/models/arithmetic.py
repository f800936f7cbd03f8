"""Quicker forms of a few NumPy calls, whose overhead would otherwise be most of a small network's time."""

from collections.abc import Callable
from functools import cache

import numpy as np

from separatrix.arrays import Floats

FEW_ROWS = 8


def product_for(signals: Floats) -> Callable[..., Floats]:
    """The matrix product. `dot` gives the same bits as `matmul`, and takes no stacks, but is far quicker to call."""
    if signals.ndim == 2:
        return np.ndarray.dot
    return _across_networks if len(signals) > 1 and signals.strides[0] == signals.itemsize else np.matmul


def _across_networks(a: Floats, b: Floats, out: Floats | None = None) -> Floats:
    """For an interleaved stack, where `matmul` would call BLAS once for each network."""
    return np.einsum("...ik,...kj->...ij", a, b, out=out, order="F")


def is_within(values: Floats, reach: float) -> bool:
    """abs(values).max() <= reach"""
    values = values if values.flags.c_contiguous else values.T
    return -reach <= values.item(values.argmin()) and values.item(values.argmax()) <= reach


def totals(signals: Floats) -> Floats:
    """signals.sum(axis=-2, keepdims=True), though a few rows each get their own copy, which spares broadcasting."""
    return product_for(signals)(_ones(signals.shape[-2], signals.dtype), signals)


@cache
def _ones(rows: int, dtype: np.dtype[np.float64]) -> Floats:
    return np.ones((rows if rows <= FEW_ROWS else 1, rows), dtype)
