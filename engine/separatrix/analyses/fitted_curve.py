"""A regression network along one input, taken apart into its hidden units' shares."""

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.source import Data
from separatrix.grids import Axis, GridSettings
from separatrix.inference import with_data
from separatrix.jobs import Job
from separatrix.metrics import Figure
from separatrix.models.mlp import MLP
from separatrix.responses import respond
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_large


class FittedCurve(Reply):
    """In the data's own units. At every point, output = level + Σ shares + what any skip links add."""

    x: list[float]
    outputs: list[Figure]
    level: Figure
    """The output's bias, plus the mean that was taken out of each share."""
    shares: list[list[Figure]]
    """[unit][point]: each unit of the last hidden layer times its output weight, less its mean along the axis."""
    fitted: list[Figure]
    """The output for each row of the data."""
    residuals: list[Figure]
    """target - output"""


class FittedCurveTask(Task):
    """The curve of a network with one linear output, each hidden unit's share of it, and the residuals."""

    data: Data
    model: MLP
    axis: Axis
    """Any other inputs are held at their training means."""

    def job(self, limited: bool = False) -> Job[FittedCurve]:
        model, dataset = with_data(self.model, self.data)
        assert isinstance(model, MLP)
        if dataset.targets is None or model.output != "linear" or model.outputs != 1:
            raise InputError("model.output", "A fitted curve needs one column of targets and a linear output.")
        if self.axis.input >= dataset.x.shape[1]:
            raise InputError("axis.input", f"The model has {dataset.x.shape[1]} inputs, counted from 0.")
        if limited:
            refuse_if_large(
                self.axis.points * sum(model.sizes) + 2 * len(dataset.x), "axis", "Use fewer points or rows."
            )
        along = yield from respond(model, model.stack, GridSettings(axes=[self.axis]).points(model), hidden=True)
        fitted = (yield from respond(model, model.stack, dataset.x)).outputs[0, 0]
        bias, shares = _terms(model, along.hidden[-1][0] if model.layers else np.empty((0, self.axis.points)))
        # Large weights of opposite signs cancel, so only the shapes of the shares can be compared, not their heights.
        means = shares.mean(axis=1, keepdims=True)
        return FittedCurve.model_construct(
            x=self.axis.values.tolist(),
            outputs=along.outputs[0, 0].tolist(),
            level=bias + float(means.sum()),
            shares=(shares - means).tolist(),
            fitted=fitted.tolist(),
            residuals=(dataset.targets[:, 0] - fitted).tolist(),
        )


def _terms(model: MLP, hidden: Floats) -> tuple[float, Floats]:
    """The output's bias and its weighted hidden outputs (units, points), in the data's units."""
    weights = model.network.matrices(model.stack)[-1][0, 0]
    scaling = model.target_scaling
    mean, spread = (0.0, 1.0) if scaling is None else (scaling.mean[0], scaling.spread[0])
    return mean + spread * float(weights[0]), spread * weights[1 : 1 + len(hidden), None] * hidden
