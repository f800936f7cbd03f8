"""Where an RBF network puts its centres, and how wide it makes them, when the caller does not say."""

import warnings
from collections.abc import Callable

import numpy as np

from separatrix.arrays import Floats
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
    from scipy.cluster.vq import kmeans2

    random = np.random.default_rng(seed)
    most = max(2 * count, min(SAMPLE, PRODUCTS // (count * len(encode(x[:1])))))
    x = random.choice(x, most, replace=False) if len(x) > most else x
    features = encode(x).T
    features = features - features[0]
    features /= np.abs(features).max() or 1
    distinct, clusters = np.unique(features.round(12), axis=0, return_inverse=True)
    if len(distinct) > count:
        # A cluster that ends up empty is left out, so SciPy need not warn of it.
        with warnings.catch_warnings(action="ignore"):
            clusters = kmeans2(features, _spread_out(features, count, random), ROUNDS, minit="matrix")[1]
    return np.array([x[clusters == cluster].mean(axis=0) for cluster in np.unique(clusters)])


def _spread_out(points: Floats, count: int, random: np.random.Generator) -> Floats:
    """k-means++: each start is drawn with a chance that grows with its squared distance from those before.

    SciPy's own works out all the distances again for every start, which takes seconds for hundreds of them.
    """
    chosen, nearest = [random.integers(len(points))], np.full(len(points), np.inf)
    for draw in random.random(count - 1):
        gaps = points - points[chosen[-1]]
        totals = np.minimum(nearest, np.einsum("pf,pf->p", gaps, gaps), out=nearest).cumsum()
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
