"""What a model makes of raw inputs before its first layer: derived features, then scaling."""

import re
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.settings import InputError, Settings

_INPUT = r"x[1-9][0-9]{0,3}"
Feature = Annotated[str, Field(pattern=rf"^({_INPUT}(\^2|\*{_INPUT})?|sin\({_INPUT}\))$")]
"""Written as `x1`, `x1^2`, `x1*x2` or `sin(x1)`, where x1 is the first input."""


def columns_of(feature: str) -> list[int]:
    return [int(number) - 1 for number in re.findall(r"x([0-9]+)", feature)]


def derive(features: list[str] | None, x: Floats) -> Floats:
    """x: (cases, inputs) -> (features, cases). With no features listed, they are the inputs themselves."""
    return x.T if features is None else np.array([_derived(feature, x) for feature in features])


def _derived(feature: str, x: Floats) -> Floats:
    columns = columns_of(feature)
    if max(columns) >= x.shape[1]:
        raise InputError("model.features", f"{feature} needs more inputs than the {x.shape[1]} there are.")
    value: Floats = x[:, columns].prod(axis=1)
    if feature.startswith("sin"):
        return np.sin(value)
    return value**2 if feature.endswith("^2") else value


class Scaling(Settings):
    """Standardisation: (value - mean) / spread, for each feature or target."""

    mean: Annotated[list[float], Field(max_length=limits.COLUMNS)]
    spread: Annotated[list[Annotated[float, Field(gt=0)]], Field(max_length=limits.COLUMNS)]

    @model_validator(mode="after")
    def _pairs_up(self) -> Self:
        if len(self.mean) != len(self.spread):
            raise ValueError("mean and spread must be equally long")
        return self

    @classmethod
    def of(cls, values: Floats) -> Self:
        """values: (columns, cases). A column that is constant, to rounding, is only shifted."""
        mean, spread = values.mean(axis=1), values.std(axis=1)
        varies = spread > np.maximum(1e-13 * np.abs(mean), 1 / limits.MAGNITUDE)
        return cls(mean=mean.tolist(), spread=np.where(varies, spread, 1).tolist())

    def apply(self, values: Floats) -> Floats:
        centred = values - np.array(self.mean)[:, None]
        return np.divide(centred, np.array(self.spread)[:, None], centred)

    def undo(self, values: Floats) -> Floats:
        return values * np.array(self.spread)[:, None] + np.array(self.mean)[:, None]
