"""The multilayer perceptron: its settings, and how they become a network and an objective."""

from dataclasses import replace
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset, Part
from separatrix.data.features import Scaling
from separatrix.data.reconstruction import scaling_of
from separatrix.models.activations import ACTIVATIONS, CLAMP, ActivationName
from separatrix.models.base import BaseModel, Response
from separatrix.models.defaults import USUAL_UNITS, start_weights, suitable_decay, suitable_units
from separatrix.models.network import Network, with_bias
from separatrix.models.objective import Cases, Objective
from separatrix.models.outputs import OUTPUTS, OutputName
from separatrix.settings import InputError

Penalty = Annotated[float, Field(ge=0, le=1e12)]
Penalties = Annotated[list[Penalty], Field(max_length=limits.WEIGHTS, fail_fast=True)]
Units = Annotated[int, Field(ge=1, le=limits.UNITS)]


class MLP(BaseModel):
    """A multilayer perceptron, with the weight order and objective of R's nnet."""

    kind: Literal["mlp"] = "mlp"
    hidden: Annotated[list[Units], Field(max_length=limits.LAYERS)] | None = None
    """Units in each hidden layer. An empty list joins the inputs straight to the outputs. Left out: one layer
    of 10, or of up to 40 for many classes and inputs."""
    activation: ActivationName | list[ActivationName] = "tanh"
    """For all hidden layers, or one for each."""
    output: OutputName | None = None
    """Left out: softmax for classes, linear for numbers."""
    outputs: Annotated[int, Field(ge=1, le=limits.COLUMNS)] | None = None
    """Left out, it follows from the data and the weights. Two classes may share one output."""
    skip: bool = False
    """Also join the inputs straight to the outputs."""
    decay: Penalty | Penalties | None = None
    """The factor on each squared weight: one number, or one per weight. Left out, it follows from the data."""
    layer_decay: Penalties | None = None
    """In place of `decay`: one number for each layer of weights, the outputs' last."""
    l1: Penalty = 0
    """The factor on each weight's size; for `sgd` and `adam` only."""
    target_scaling: Scaling | None = None
    """Filled in by training, for linear outputs."""

    @model_validator(mode="after")
    def _agrees_with_layers(self) -> Self:
        if isinstance(self.activation, list) and len(self.activation) != len(self.layers):
            raise ValueError(f"activation needs one name for each of the {len(self.layers)} hidden layers")
        if self.layer_decay is not None and len(self.layer_decay) != len(self.layers) + 1:
            raise ValueError(f"layer_decay needs {len(self.layers) + 1} numbers, the outputs' last")
        if self.layer_decay is not None and self.decay is not None:
            raise ValueError("send either decay or layer_decay")
        return self

    @property
    def layers(self) -> list[int]:
        """`hidden`, or the usual layer until the data has decided."""
        return [USUAL_UNITS] if self.hidden is None else self.hidden

    @property
    def activations(self) -> list[ActivationName]:
        return self.activation if isinstance(self.activation, list) else [self.activation] * len(self.layers)

    @property
    def sizes(self) -> list[int]:
        return [len(self.feature_names), *self.layers, self.outputs or 1]

    @property
    def network(self) -> Network:
        activations = [ACTIVATIONS[name] for name in self.activations]
        return Network(self.sizes, activations, OUTPUTS[self.output or "linear"], self.skip)

    @property
    def weight_count(self) -> int:
        return self.network.count

    def prepared(self, dataset: Dataset) -> tuple[Self, Dataset]:
        model = self
        if dataset.same_units and self.scale == "standard" and self.scaling is None and self.features is None:
            model = self._with(scaling=scaling_of(dataset.x[dataset.train], same_units=True))
        return super(MLP, model).prepared(dataset)

    def respond(self, weights: Floats, features: Floats) -> Response:
        forward = self.network.forward(weights, with_bias(features))
        outputs = forward.y if self.target_scaling is None else self.target_scaling.undo(forward.y)
        evidence = None if self.classes is None else self._evidence(forward.net)
        return Response(outputs, evidence, forward.hidden)

    def objective(self, dataset: Dataset, part: Part = "train") -> Objective:
        rows = dataset.parts[part]
        case_weights = None if dataset.case_weights is None else dataset.case_weights[rows]
        cases = Cases.of(self.encode(dataset.x[rows]), self._targets(dataset, part), case_weights)
        network = self.network
        decay = np.full(network.count, self.decay or 0.0)
        if self.layer_decay is not None:
            decay = np.repeat(self.layer_decay, [units * fed for units, fed in network.shapes])
        return Objective(network, cases, decay[None], self.l1)

    def draw(self, seed: int) -> Floats:
        """The start weights that `seed` gives."""
        return start_weights(self.network, self.activations, self.start_range, seed)

    def lines(self, weights: Floats) -> Floats:
        lines = super().lines(weights)
        if not self.layers and self.target_scaling is not None:
            lines *= np.array(self.target_scaling.spread)[:, None]
            lines[:, :, 0] += self.target_scaling.mean
        return lines

    def _first_layer(self, weights: Floats) -> Floats:
        return self.network.matrices(weights)[0]

    def _evidence(self, net: Floats) -> Floats:
        """Net inputs rank the classes as the outputs do, and vary smoothly where the outputs are steep."""
        if net.shape[1] == 1:
            lean = net - 0.5 if self.output == "linear" else net
            return np.concatenate([-lean, lean], axis=1)
        if self.output in ("logistic", "entropy"):
            edge = np.nextafter(CLAMP, np.inf)
            return np.clip(net, -edge, edge)
        return net

    def _targets(self, dataset: Dataset, part: Part) -> Floats:
        rows = dataset.parts[part]
        if dataset.targets is not None:
            targets = dataset.targets[rows].T
            return targets if self.target_scaling is None else self.target_scaling.apply(targets)
        assert dataset.labels is not None
        indicated = np.arange(self.sizes[-1]) if self.sizes[-1] > 1 else np.array([1])
        return (dataset.labels[rows] == indicated[:, None]).astype(np.float64)

    def _classified(self, dataset: Dataset) -> Dataset:
        """Targets name classes if they are softmax targets, or class indicators for logistic units."""
        targets = dataset.targets
        if targets is None or self.output in (None, "linear") or targets.shape[1] > limits.CLASSES:
            return dataset
        single = targets.shape[1] == 1
        indicators = np.isin(targets, (0, 1)).all() and (single or (targets.sum(axis=1) == 1).all())
        if not (indicators or self.output == "softmax" or self.classes):
            return dataset
        labels = (targets[:, 0] > 0.5).astype(np.int64) if single else targets.argmax(axis=1)
        return replace(dataset, labels=labels, classes=self.classes or list(range(max(2, targets.shape[1]))))

    def _fitted_to(self, dataset: Dataset) -> Self:
        output = self.output or ("softmax" if dataset.targets is None else "linear")
        hidden = self.layers
        if self.hidden is None and self.weights is None and not isinstance(self.decay, list):
            hidden = [suitable_units(self.sizes[0], len(dataset.classes or ()))]
        model = self._with(output=output, hidden=hidden)._with_outputs_for(dataset)._checked()
        if len(dataset.x) * model.sizes[-1] > limits.CELLS:
            raise InputError("data", f"Rows × outputs is past the limit of {limits.CELLS:,}.")
        scaling = None
        if dataset.targets is not None:
            _check_targets(dataset.targets, output)
            if output == "linear" and self.scale == "standard":
                scaling = self.target_scaling or scaling_of(dataset.targets[dataset.train], dataset.same_units)
        model = model._with(target_scaling=scaling, weights=self.weights or model.draw(self.seed).tolist())
        if self.decay is None and self.layer_decay is None:
            model = model._with(decay=suitable_decay(model.objective(dataset).cases, model.classes is not None))
        return model

    def _with_outputs_for(self, dataset: Dataset) -> Self:
        if dataset.targets is not None:
            if self.outputs not in (None, width := dataset.targets.shape[1]):
                raise InputError("data.targets", f"The model has {self.outputs} outputs, not {width}.")
            return self._with(outputs=width)
        shared = self._with(outputs=1)
        fits_one = self.output != "softmax" and len(self.weights or ()) == shared.weight_count
        classes = len(dataset.classes or ())
        return self._with(outputs=self.outputs or (1 if classes == 2 and fits_one else classes))

    def _inferred(self) -> Self:
        network = self._with(outputs=1).network
        hidden_weights, per_output = network.spans[-1].start, network.shapes[-1][1]
        outputs = self.outputs or max(1, (len(self.weights or ()) - hidden_weights) // per_output)
        if self.output is None:
            raise InputError("model.output", "Say which output the weights are for, such as linear or softmax.")
        numbered = list(range(max(2, outputs))) if self.outputs is None else None
        classes = self.classes or (None if self.output == "linear" else numbered)
        scaling = self.target_scaling if self.scale == "standard" else None
        return self._with(hidden=self.layers, outputs=outputs, classes=classes, target_scaling=scaling)

    def _checked(self) -> Self:
        count, outputs = self.weight_count, self.sizes[-1]
        if count > limits.WEIGHTS:
            raise InputError("model.hidden", f"That is {count:,} weights; the limit is {limits.WEIGHTS:,}.")
        if isinstance(self.decay, list) and len(self.decay) != count:
            raise InputError("model.decay", f"Send one number, or one for each of the {count} weights.")
        if self.output == "softmax" and outputs < 2:
            raise InputError("model.output", "Softmax needs at least two outputs. For one, use entropy.")
        if self.classes is not None and len(self.classes) != max(2, outputs):
            raise InputError("model.outputs", f"{outputs} outputs cannot tell {len(self.classes)} classes apart.")
        if self.target_scaling is not None and len(self.target_scaling.mean) != outputs:
            raise InputError("model.target_scaling", f"The scaling is not for {outputs} outputs.")
        return super()._checked()


def _check_targets(targets: Floats, output: OutputName) -> None:
    outside = (targets < 0) | (targets > (np.inf if output == "softmax" else 1))
    if output != "linear" and outside.any():
        row, column = np.argwhere(outside)[0]
        raise InputError(
            "model.output",
            f"Row {row + 1}, counting from 1, has the target {targets[row, column]:g}, "
            f"which {output} outputs cannot reach: "
            'they lie between 0 and 1. Use the output "linear".',
        )
