"""Cases for an autoencoder: each row is its own target."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset
from separatrix.data.features import Scaling
from separatrix.settings import Seed, Settings


class Reconstruction(Settings):
    """The targets are the inputs, as they were before any noise."""

    noise: Annotated[float, Field(ge=0, le=10)] = 0
    """Standard deviation of the Gaussian noise on each input, in units of that input's spread."""
    seed: Seed = 0

    def cases(self, dataset: Dataset) -> Dataset:
        """`dataset` is already split. Its labels are dropped."""
        noisy = dataset.x
        if self.noise:
            spread = np.array(scaling_of(dataset.x[dataset.train], dataset.same_units).spread)
            noisy = noisy + self.noise * spread * np.random.default_rng(self.seed).standard_normal(noisy.shape)
        return replace(dataset, x=noisy, targets=dataset.x, labels=None, classes=None)


def scaling_of(rows: Floats, same_units: bool) -> Scaling:
    """Columns in the same units share one spread, so that a pixel which is nearly always blank stays faint."""
    own = Scaling.of(rows.T)
    if not same_units:
        return own
    shared = Scaling.of((rows - own.mean).reshape(1, -1))
    return Scaling(mean=own.mean, spread=shared.spread * len(own.mean))
