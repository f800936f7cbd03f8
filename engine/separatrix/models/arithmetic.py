"""Quicker forms of a few NumPy calls, whose overhead would otherwise be most of a small network's time."""

from collections.abc import Callable
from functools import cache

import numpy as np

from separatrix.arrays import Floats

FEW_ROWS = 8


def product_for(signals: Floats) -> Callable[..., Floats]:
    """The matrix product. Both give the same bits; `dot` takes no stacks, but is three times quicker to call."""
    return np.ndarray.dot if signals.ndim == 2 else np.matmul


def is_within(values: Floats, reach: float) -> bool:
    """abs(values).max() <= reach"""
    return -reach <= values.item(values.argmin()) and values.item(values.argmax()) <= reach


def totals(signals: Floats) -> Floats:
    """signals.sum(axis=-2, keepdims=True), though a few rows each get their own copy, which spares broadcasting."""
    return product_for(signals)(_ones(signals.shape[-2], signals.dtype), signals)


@cache
def _ones(rows: int, dtype: np.dtype[np.float64]) -> Floats:
    return np.ones((rows if rows <= FEW_ROWS else 1, rows), dtype)
