"""Principal component analysis: the best that any linear autoencoder can do."""

import numpy as np

from separatrix.arrays import Floats, Ints, blocks


class PrincipalComponents:
    """The `count` directions in which some rows of `x` vary most, with each column in units of its `spread`."""

    def __init__(self, x: Floats, rows: Ints, count: int, spread: Floats) -> None:
        width = x.shape[1]
        self._mean = np.bincount(rows, minlength=len(x)) / len(rows) @ x
        scatter = np.zeros((width, width))
        for block in blocks(len(rows), width):
            centred = x[rows[block]]
            centred -= self._mean
            scatter += centred.T @ centred
        directions = np.linalg.eigh(scatter / np.outer(spread, spread)).eigenvectors[:, -count:]
        self._encoder, self._decoder = directions / spread[:, None], directions.T * spread

    def rebuild(self, x: Floats) -> Floats:
        """Project rows onto those directions."""
        rebuilt = (x - self._mean) @ self._encoder @ self._decoder
        rebuilt += self._mean
        return rebuilt
