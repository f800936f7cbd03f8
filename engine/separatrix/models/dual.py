"""The two problems of a support vector machine, which have the same answer. Labels y are ±1.

    primal: minimise  ½ |w|² + C Σ max(0, 1 - y (w·x - t))
    dual:   maximise  Σ α - ½ Σ Σ α α' y y' K(x, x'),  with 0 ≤ α ≤ C and Σ α y = 0

They are joined by w = Σ α y x. A hard margin has no C: no point may fall short.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from separatrix.arrays import Bools, Floats, Ints
from separatrix.models.kernels import Kernel

CACHED_NUMBERS = 12_000_000


@dataclass(frozen=True)
class Primal:
    """The primal's two terms on some cases, for a stack of weights, added up over the machines."""

    scores: Callable[[Floats], Floats]
    """Weights -> (networks, machines, cases)."""
    squared_norms: Callable[[Floats], Floats]
    """Weights -> |w|²: (networks, machines)."""
    signs: Floats
    costs: Floats

    def data_term(self, weights: Floats) -> Floats:
        return (np.maximum(0, 1 - self.signs * self.scores(weights)) @ self.costs).sum(axis=1)

    def penalty(self, weights: Floats) -> Floats:
        return 0.5 * self.squared_norms(weights).sum(axis=1)


class Dual:
    """The dual in the signed multipliers β = α y, each of which lies between `lower` and `upper`."""

    def __init__(self, kernel: Kernel, features: Floats, signs: Floats, caps: Floats) -> None:
        """features: (features, cases). signs: (machines, cases). caps: each case's C, infinite for a hard margin."""
        self.kernel, self.signs = kernel, signs
        self.lower, self.upper = np.where(signs < 0, -caps, 0), np.where(signs > 0, caps, 0)
        self.is_hard = bool(np.isinf(caps).any())
        # Moving the origin changes only a linear machine's t, and keeps far-off points from losing digits.
        origin = features.mean(axis=1) * (kernel.name == "linear")
        self.features = np.ascontiguousarray(features - origin[:, None])
        self.shift: Floats = origin @ self.features
        """What each β adds to t when the origin is moved back."""
        self.diagonal = kernel.diagonal(self.features)
        self.size = float(self.diagonal.max()) or 1.0
        """No entry of the Gram matrix is larger."""
        self.row = lru_cache(CACHED_NUMBERS // signs.shape[1])(kernel.by_row(self.features))
        """One case's row of the Gram matrix. A solver comes back to the same few."""

    def rows(self, cases: Ints) -> Floats:
        return np.array(list(map(self.row, cases.tolist())))

    def sums(self, beta: Floats) -> Floats:
        """w·x for every case. beta: (machines, cases)."""
        return self.kernel.sums(beta, self.features, self.features)

    def of_networks(self, kept: Bools | Ints) -> Self:
        return self

    def defining_arrays(self) -> list[Floats]:
        kernel = self.kernel
        return [self.features, self.lower, self.upper, np.array([kernel.gamma, kernel.degree, kernel.offset])]
