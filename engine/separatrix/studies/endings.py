"""Sorting fits into groups by the objective at which they end."""

import numpy as np

from separatrix.arrays import Floats, Ints

AGREEMENT = 2e-5
"""Fits that converge to one minimum differ by about this share of the objective."""
NOTHING = 1e-3
"""Differences among objectives smaller than this count as shares of it, since all those fits are near perfect."""


def levels(objectives: Floats, tolerance: float, most: int, witnesses: int = 1) -> Floats:
    """The distinct heights at which fits end, lowest first, each more than `tolerance` above the last.

    The tolerance is a share, and widens until there are at most `most` levels. A level needs `witnesses`
    fits that agree on it, so that in a crowd those that merely stopped short of a minimum make none.
    """
    values = np.sort(objectives[np.isfinite(objectives)])
    agreeing = np.searchsorted(values, values + AGREEMENT * (values + NOTHING), "right") - np.arange(len(values))
    candidates = values[agreeing >= witnesses] if (agreeing >= witnesses).any() else values
    while True:
        found: list[float] = []
        place = 0
        while place < len(candidates) and len(found) <= most:
            found.append(level := candidates[place])
            place = int(np.searchsorted(candidates, level + tolerance * (abs(level) + NOTHING), "right"))
        if len(found) <= most:
            return np.array(found)
        tolerance *= 1.5


def nearest(objectives: Floats, heights: Floats) -> Ints:
    """The place of the nearest of the rising `heights`."""
    return np.searchsorted((heights[1:] + heights[:-1]) / 2, objectives)
