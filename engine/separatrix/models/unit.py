"""The threshold unit: it fires when w1 x1 + ... + wn xn - threshold is strictly above 0."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from separatrix.arrays import Bools, Floats, Ints
from separatrix.data.dataset import Dataset, Part
from separatrix.models.base import BaseModel, Response
from separatrix.settings import InputError, Label

ROUNDING = 1e-10
"""A sum this small beside its terms is a tie that rounding has blurred."""


def with_threshold(features: Floats) -> Floats:
    """(features, cases) -> (features + 1, cases): the threshold is a weight on a constant -1."""
    return np.vstack([features, np.full(features.shape[1], -1.0)])


def activation(weights: Floats, inputs: Floats) -> Floats:
    """The weighted sum, exactly 0 at a tie. weights: (networks, count). inputs: (count, ...)."""
    total: Floats = weights @ inputs
    total[np.abs(total) <= ROUNDING * (np.abs(weights) @ np.abs(inputs))] = 0
    return total


def half_square(miss: Floats) -> Floats:
    """The delta rule's error on one case, where miss = target - activation."""
    return 0.5 * miss**2


@dataclass(frozen=True)
class UnitCases:
    """The cases in the order of presentation. inputs: (count, cases). fires: (cases,)."""

    inputs: Floats
    fires: Bools
    rows: Ints

    def of_networks(self, kept: Bools | Ints) -> Self:
        return self

    def defining_arrays(self) -> list[Floats]:
        return [self.inputs, self.fires.astype(np.float64)]

    def data_term(self, weights: Floats) -> Floats:
        """The delta rule's error, Σ ½ (t - a)² with targets of ±1."""
        return half_square(np.where(self.fires, 1, -1) - weights @ self.inputs).sum(axis=1)

    def mistakes(self, weights: Floats) -> Floats:
        """The perceptron's error: how many cases are on the wrong side of the line."""
        return ((activation(weights, self.inputs) > 0) != self.fires).sum(axis=1, dtype=float)

    def penalty(self, weights: Floats) -> Floats:
        return np.zeros(len(weights))


class Unit(BaseModel):
    """One threshold unit, with the weights [w1, ..., wn, threshold]. It fires for the second class."""

    kind: Literal["unit"] = "unit"
    scale: Literal["standard", "none"] = "none"

    @property
    def sizes(self) -> list[int]:
        return [len(self.feature_names), 1]

    @property
    def weight_count(self) -> int:
        return len(self.feature_names) + 1

    def respond(self, weights: Floats, features: Floats) -> Response:
        total = activation(weights, with_threshold(features))[:, None]
        return Response((total > 0).astype(np.float64), np.concatenate([-total, total], axis=1), [])

    def objective(self, dataset: Dataset, part: Part = "train") -> UnitCases:
        assert dataset.labels is not None
        rows = dataset.parts[part]
        return UnitCases(with_threshold(self.encode(dataset.x[rows])), dataset.labels[rows] == 1, rows)

    def _first_layer(self, weights: Floats) -> Floats:
        return np.concatenate([-weights[:, -1:], weights[:, :-1]], axis=1)[:, None]

    def _classified(self, dataset: Dataset) -> Dataset:
        if dataset.targets is None:
            return dataset
        values = set(np.unique(dataset.targets))
        if dataset.targets.shape[1] > 1 or not (values <= {0, 1} or values <= {-1, 1}):
            message = "A unit's targets are one column of 0 and 1, or of -1 and 1. Other numbers need an mlp."
            raise InputError("data.targets", message)
        classes: list[Label] = self.classes or [-1 if -1 in values else 0, 1]
        return replace(dataset, labels=(dataset.targets[:, 0] > 0).astype(np.int64), classes=classes, targets=None)

    def _fitted_to(self, dataset: Dataset) -> Self:
        if dataset.case_weights is not None and (dataset.case_weights != 1).any():
            raise InputError("data.case_weights", "A unit's rules have no case weights. Use an mlp.")
        reach = 0.5 if self.start_range is None else self.start_range
        drawn = np.random.default_rng(self.seed).uniform(-reach, reach, self.weight_count)
        return self._with(weights=self.weights or drawn.tolist())._inferred()

    def _inferred(self) -> Self:
        if self.classes is not None and len(self.classes) > 2:
            raise InputError("model.kind", f"A unit separates two classes, not {len(self.classes)}. Use an mlp.")
        return self._with(classes=self.classes or [0, 1])
