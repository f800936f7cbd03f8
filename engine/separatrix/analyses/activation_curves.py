"""The activation functions and their derivatives, as curves to draw."""

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix.grids import Span
from separatrix.jobs import Job
from separatrix.models.activations import ACTIVATIONS, ActivationName
from separatrix.settings import Number, Reply
from separatrix.task import Task


class ActivationCurve(TypedDict):
    outputs: list[float]
    slopes: list[float]
    output: float
    slope: float
    """With `output`, the values at the net input `at`."""


class ActivationCurves(Reply):
    nets: list[float]
    curves: dict[ActivationName, ActivationCurve]


class ActivationCurvesTask(Task, Span):
    """Every activation g(β a), and its derivative by the net input a, from `min` to `max`."""

    beta: Annotated[float, Field(gt=0, le=1e6)] = 1
    """The steepness. A network does without it, since it is the same as scaling a unit's weights."""
    at: Number = 0

    def job(self, limited: bool = False) -> Job[ActivationCurves]:
        curves: dict[ActivationName, ActivationCurve] = {}
        for name, activation in ACTIVATIONS.items():
            y = activation.function(self.beta * np.append(self.values, self.at), None)
            (*outputs, output), (*slopes, slope) = y.tolist(), (self.beta * activation.slope(y)).tolist()
            curves[name] = {"outputs": outputs, "slopes": slopes, "output": output, "slope": slope}
        yield None
        return ActivationCurves.model_construct(nets=self.values.tolist(), curves=curves)
