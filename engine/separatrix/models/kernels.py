"""Kernels: dot products in a space of features that is never built."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from separatrix.arrays import Floats, blocks
from separatrix.jobs import Job

KernelName = Literal["linear", "poly", "rbf"]

LEAST_EXPONENT = -300.0
"""Below this a Gaussian is as good as 0, and arithmetic on it slows down as it nears underflow."""


def squared_distances(a: Floats, b: Floats, factor: float = 1.0) -> Floats:
    """factor × |a - b|² as one matrix product. a: (features, m). b: (features, n). Returns (m, n)."""
    return np.matmul(*_distance_factors(a, b, factor))


def _distance_factors(a: Floats, b: Floats, factor: float) -> tuple[Floats, Floats]:
    # Measuring from among the points keeps a large common offset from swamping their differences.
    a, b = a - a[:, :1], b - a[:, :1]
    left = np.vstack([-2 * a, np.square(a).sum(axis=0), np.ones(a.shape[1])])
    right = np.vstack([b, np.ones(b.shape[1]), np.square(b).sum(axis=0)])
    return factor * left.T, right


def gaussians(a: Floats, b: Floats, gamma: float) -> Floats:
    """exp(-gamma |a - b|²)"""
    return _heights(squared_distances(a, b, -gamma))


def _heights(exponents: Floats) -> Floats:
    """exp, in place, of exponents that rounding may have left just above 0."""
    return np.exp(exponents.clip(LEAST_EXPONENT, 0, out=exponents), out=exponents)


@dataclass(frozen=True)
class Kernel:
    """linear: a·b. poly: (gamma a·b + offset)^degree. rbf: exp(-gamma |a - b|²)."""

    name: KernelName
    gamma: float
    degree: int
    offset: float

    def __call__(self, a: Floats, b: Floats) -> Floats:
        """a: (features, m). b: (features, n). Returns (m, n)."""
        return gaussians(a, b, self.gamma) if self.name == "rbf" else self._of_products(a.T @ b)

    def diagonal(self, a: Floats) -> Floats:
        """Each point with itself."""
        return np.ones(a.shape[1]) if self.name == "rbf" else self._of_products(np.square(a).sum(axis=0))

    def by_row(self, a: Floats) -> Callable[[int], Floats]:
        """A function that gives one point with all."""
        if self.name != "rbf":
            return lambda point: self._of_products(a[:, point].dot(a))
        left, right = _distance_factors(a, a, -self.gamma)
        return lambda point: _heights(left[point].dot(right))

    def sums(self, factors: Floats, a: Floats, b: Floats) -> Floats:
        """Σ over i of factor_i × K(a_i, b), in bounded memory. factors: (sums, m). Returns (sums, n)."""
        if self.name == "linear":
            return (factors @ a.T) @ b
        used = np.flatnonzero(factors.any(axis=0))
        if not len(used):
            return np.zeros((len(factors), b.shape[1]))
        factors, a = factors[:, used], a[:, used]
        return np.hstack([factors @ self(a, b[:, block]) for block in blocks(b.shape[1], len(used))])

    def sums_on_plane(self, factors: Floats, a: Floats, lines: dict[int, Floats], held: Floats) -> Job[Floats]:
        """`sums` for the rbf kernel, where two features run along `lines` and the others stay at `held`.

        A Gaussian is a product of one Gaussian for each feature, so the whole plane is one matrix product.
        Returns (sums, points of the second line, points of the first).
        """
        used = np.flatnonzero(factors.any(axis=0))
        sums = np.zeros((len(factors), *(len(line) for line in reversed(lines.values()))))
        for block in blocks(len(used), sum(sums.shape[1:])):
            points = a[:, used[block]]
            across, up = (self._of_distances(np.square(line - points[on, :, None])) for on, line in lines.items())
            rest = self._of_distances(np.square(np.delete(points - held[:, None], list(lines), axis=0)).sum(axis=0))
            for total, heights in zip(sums, factors[:, used[block]] * rest, strict=True):
                total += (up.T * heights) @ across
                yield None
        return sums

    def _of_distances(self, squared: Floats) -> Floats:
        return _heights(-self.gamma * squared)

    def _of_products(self, products: Floats) -> Floats:
        if self.name == "linear":
            return products
        base = self.gamma * products + self.offset
        # NumPy's power is tens of times slower than multiplying, above all for negative numbers.
        power = base.copy()
        for _ in range(self.degree - 1):
            power *= base
        return power
