"""The radial basis function network: y = bias + Σ w exp(-|x - centre|² / (2 width²))."""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Discriminator, Field, Tag

from separatrix import limits
from separatrix.arrays import Floats, Matrix
from separatrix.data.dataset import Dataset, Part
from separatrix.data.features import Scaling
from separatrix.models.base import BaseModel, Response
from separatrix.models.centres import k_means, suitable_count, suitable_width
from separatrix.models.kernels import gaussians
from separatrix.models.mlp import Penalty
from separatrix.models.network import Network, with_bias
from separatrix.models.objective import Cases, Objective
from separatrix.models.outputs import OUTPUTS
from separatrix.settings import InputError


def _form(centres: Any) -> str:
    return "count" if isinstance(centres, int | float | str) else "points"


Centres = Annotated[
    Annotated[int, Field(ge=1, le=limits.CENTRES), Tag("count")] | Annotated[Matrix, Tag("points")],
    Discriminator(_form),
]


class RBF(BaseModel):
    """One layer of Gaussian units, and linear outputs: one for each target, or for each class's indicator.

    The weights are, output by output, a bias and then a weight for each centre. They start at 0.
    """

    kind: Literal["rbf"] = "rbf"
    centres: Centres | None = None
    """How many k-means is to place, from `seed`; or the centres, as raw inputs. Training fills in the latter."""
    width: Annotated[float, Field(ge=1e-50, le=1e50)] | None = None
    """Each Gaussian's standard deviation, in scaled units. Left out, neighbouring ones overlap."""
    decay: Penalty = 1e-4
    """The factor on each squared weight."""
    outputs: Annotated[int, Field(ge=1, le=limits.COLUMNS)] | None = None
    """Filled in by training."""
    target_scaling: Scaling | None = None
    """Filled in by training, for numbers."""

    @property
    def sizes(self) -> list[int]:
        units = len(self.centres) if isinstance(self.centres, np.ndarray) else self.centres
        return [len(self.feature_names), units or 1, self.outputs or 1]

    @property
    def weight_count(self) -> int:
        return self._output_layer.count

    def units(self, features: Floats) -> Floats:
        """Each Gaussian's output: (centres, cases)."""
        assert isinstance(self.centres, np.ndarray)
        assert self.width is not None
        return np.nan_to_num(gaussians(self.encode(self.centres), features, 0.5 / self.width**2), copy=False)

    def respond(self, weights: Floats, features: Floats) -> Response:
        units = self.units(features)
        y = self._output_layer.forward(weights, with_bias(units)).y
        outputs = y if self.target_scaling is None else self.target_scaling.undo(y)
        hidden = np.broadcast_to(units, (len(weights), *units.shape))
        return Response(outputs, None if self.classes is None else y, [hidden])

    def objective(self, dataset: Dataset, part: Part = "train") -> Objective:
        """That of a network with no hidden layer, whose inputs are the Gaussians."""
        rows = dataset.parts[part]
        if dataset.targets is None:
            assert dataset.labels is not None
            targets = np.eye(self.sizes[-1])[:, dataset.labels[rows]]
        else:
            targets = dataset.targets[rows].T
            targets = targets if self.target_scaling is None else self.target_scaling.apply(targets)
        case_weights = None if dataset.case_weights is None else dataset.case_weights[rows]
        cases = Cases.of(self.units(self.encode(dataset.x[rows])), targets, case_weights)
        return Objective(self._output_layer, cases, np.full((1, self.weight_count), self.decay))

    @property
    def _output_layer(self) -> Network:
        return Network(self.sizes[1:], [], OUTPUTS["linear"], skip=False)

    def _first_layer(self, weights: Floats) -> Floats:
        """A Gaussian has no line."""
        return np.empty((len(weights), 0, 1 + self.sizes[0]))

    def _classified(self, dataset: Dataset) -> Dataset:
        return dataset

    def _fitted_to(self, dataset: Dataset) -> Self:
        x, targets = dataset.x[dataset.train], dataset.targets
        outputs = len(dataset.classes or ()) if targets is None else targets.shape[1]
        if self.outputs not in (None, outputs):
            raise InputError("data", f"The model has {self.outputs} outputs, not {outputs}.")
        centres = suitable_count(len(x)) if self.centres is None else self.centres
        model = self._with(outputs=outputs, centres=centres, weights=None, target_scaling=None)._checked()
        if len(dataset.x) * max(model.sizes[1:]) > limits.CELLS:
            raise InputError("model.centres", f"Rows × centres (or outputs) is past the limit of {limits.CELLS:,}.")
        if isinstance(centres, int):
            centres = k_means(x, self.encode, centres, self.seed)
        model = model._with(centres=centres, width=self.width or suitable_width(self.encode(centres), self.encode(x)))
        if targets is not None and self.scale == "standard":
            model = model._with(target_scaling=self.target_scaling or Scaling.of(targets[dataset.train].T))
        return model._with(weights=self.weights or [0.0] * model.weight_count)

    def _inferred(self) -> Self:
        if not isinstance(self.centres, np.ndarray) or self.width is None:
            raise InputError("model.centres", "Weights need their centres and width. Send a model from a fit.")
        outputs = self.outputs or max(1, len(self.weights or ()) // (1 + len(self.centres)))
        return self._with(outputs=outputs, target_scaling=self.target_scaling if self.scale == "standard" else None)

    def _checked(self) -> Self:
        (_, units, outputs), width = self.sizes, len(self.inputs or ())
        if units > limits.CENTRES or self.weight_count > limits.WEIGHTS:
            raise InputError(
                "model.centres", f"The limits are {limits.CENTRES} centres and {limits.WEIGHTS:,} weights."
            )
        if units * self.sizes[0] > limits.WEIGHTS:
            raise InputError("model.centres", f"Centres × features is past the limit of {limits.WEIGHTS:,}.")
        if isinstance(self.centres, np.ndarray) and self.centres.shape[1] != width:
            raise InputError("model.centres", f"Each centre needs a value for each of the {width} inputs.")
        if self.classes is not None and len(self.classes) != outputs:
            raise InputError("model.outputs", f"{len(self.classes)} classes need an output each, not {outputs} in all.")
        if self.target_scaling is not None and len(self.target_scaling.mean) != outputs:
            raise InputError("model.target_scaling", f"The scaling is not for {outputs} outputs.")
        return super()._checked()
