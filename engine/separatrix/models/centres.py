"""Where an RBF network puts its centres, and how wide it makes them, when the caller does not say."""

from collections.abc import Callable

import numpy as np

from separatrix.arrays import Floats, Ints
from separatrix.models.kernels import squared_distances

SAMPLE = 4_000
PRODUCTS = 50_000_000
"""Rows × centres × features in one round of k-means."""
ROUNDS = 20
OVERLAP = 1.5
"""Widths, in distances between neighbouring centres."""


def suitable_count(cases: int) -> int:
    return min(100, round(2 * cases**0.5))


def k_means(x: Floats, encode: Callable[[Floats], Floats], count: int, seed: int) -> Floats:
    """The means, as raw inputs, of up to `count` clusters. The rows x are clustered as the model sees them."""
    random = np.random.default_rng(seed)
    most = max(2 * count, min(SAMPLE, PRODUCTS // (count * len(encode(x[:1])))))
    x = random.choice(x, most, replace=False) if len(x) > most else x
    features = encode(x).T
    features = features - features[0]
    features /= np.abs(features).max() or 1
    clusters = _if_few(features.round(12), count)
    if clusters is None:
        clusters = _settled(features, _spread_out(features, count, random))
    return _means(x, clusters)


def _if_few(points: Floats, count: int) -> Ints | None:
    """A cluster for each distinct point, if there are at most `count`. One feature is usually enough to tell."""
    if len(np.unique(points[:, 0])) > count:
        return None
    distinct, clusters = np.unique(points, axis=0, return_inverse=True)
    return clusters if len(distinct) <= count else None


def _settled(points: Floats, centres: Floats) -> Ints:
    """Lloyd's rounds, until no point changes its cluster. SciPy's take every round, each at twice the cost."""
    extended, clusters = np.column_stack([points, np.full(len(points), -0.5)]), np.full(len(points), -1)
    for _ in range(ROUNDS):
        # The nearest centre c has the largest x·c - ½ |c|².
        nearest = (extended @ np.vstack([centres.T, np.vecdot(centres, centres)])).argmax(axis=1)
        if np.array_equal(nearest, clusters):
            break
        clusters, centres = nearest, _means(points, nearest)
    return clusters


def _means(points: Floats, clusters: Ints) -> Floats:
    """Of each cluster that is not empty."""
    sizes = np.bincount(clusters)
    totals = np.array([np.bincount(clusters, feature) for feature in points.T])
    return (totals[:, sizes > 0] / sizes[sizes > 0]).T


def _spread_out(points: Floats, count: int, random: np.random.Generator) -> Floats:
    """k-means++: each start is drawn with a chance that grows with its squared distance from those before.

    SciPy's own works out all the distances again for every start, which takes seconds for hundreds of them.
    """
    chosen, nearest = [random.integers(len(points))], np.full(len(points), np.inf)
    features = np.ascontiguousarray(points.T)
    for draw in random.random(count - 1):
        gaps = features - features[:, chosen[-1], None]
        totals = np.minimum(nearest, np.einsum("fp,fp->p", gaps, gaps), out=nearest).cumsum()
        chosen.append(totals.searchsorted(draw * totals[-1]))
    return points[chosen]


def suitable_width(centres: Floats, features: Floats) -> float:
    """Wide enough to reach the neighbouring centres, and the cases. Both are (features, points)."""
    between = squared_distances(centres, centres).clip(min=0)
    np.fill_diagonal(between, np.inf)
    spacing = np.sqrt(between.min(axis=1)).mean() if len(between) > 1 else 0
    sample = features[:, :: -(-features.shape[1] // SAMPLE)]
    reach = np.sqrt(squared_distances(centres, sample).min(axis=0).clip(min=0).mean())
    return float(np.clip(OVERLAP * max(spacing, reach) or 1, 1e-50, 1e50))
