"""One case through a network and back, with every number on the way, from the code that trains.

A delta is the derivative of the case's loss by a unit's net input. It has two factors: the unit's `blame`,
which is the derivative of the loss by its output, and its `slope`.
"""

from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, blocks
from separatrix.data.dataset import UNLABELLED, Dataset, Part
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.methods.base import Rate, pass_seconds
from separatrix.metrics import Figure
from separatrix.models.activations import linear_slope, logistic_slope
from separatrix.models.kinds import Model
from separatrix.models.mlp import MLP
from separatrix.models.network import Pass
from separatrix.models.objective import Objective
from separatrix.models.outputs import linear_delta
from separatrix.settings import InputError, Label, Reply
from separatrix.task import Task, refuse_if_long

WeightIndex = Annotated[int, Field(ge=0, lt=limits.WEIGHTS)]
LISTED_CASES = 1_000
SQUARED_ERROR_SLOPES = {"linear": linear_slope, "logistic": logistic_slope}


class Layer(Reply):
    """A list has one number a unit, and a table is [unit][source]."""

    function: str
    sources: list[Figure]
    """What it is fed: +1 for the bias, the layer below, and with skip links the features."""
    weights: list[list[Figure]]
    products: list[list[Figure]]
    net: list[Figure]
    output: list[Figure]
    blame: list[Figure] | None
    """Null, as is `slope`, for entropy and softmax outputs: their delta is simply output - target."""
    slope: list[Figure] | None
    delta: list[Figure]
    gradient: list[list[Figure]]
    """Of this case's loss: delta × source."""


class Update(Reply):
    """One step on this case's loss alone. The lists of weights are in the model's order."""

    changes: list[Figure]
    weights: list[Figure]
    outputs: list[Figure]
    loss: Figure


class Derivative(Reply):
    """Of the objective, by one weight: `total` = `data` + `penalty`."""

    index: int
    layer: int
    unit: int
    source: int
    """With `layer` and `unit`, where to find its chain-rule factors in `layers`."""
    rows: list[int]
    shares: list[Figure]
    """Each training row's share of `data`, for the first 1,000 of them."""
    data: Figure
    penalty: Figure
    total: Figure
    above: Figure
    below: Figure
    """The objective with the weight nudged up, and down."""
    nudge: float
    finite_difference: Figure
    """(above - below) / (2 × nudge), which should agree with `total`."""


class Explanation(Reply):
    row: int
    part: Part | None
    inputs: list[float]
    feature_names: list[str]
    features: list[Figure]
    """The values that the first layer sees."""
    layers: list[Layer]
    """From the first hidden layer to the outputs. They are in scaled units, as are targets and loss."""
    outputs: list[Figure]
    """In the data's own units."""
    label: Label | None
    true_label: Label | None
    targets: list[Figure]
    loss: Figure
    update: Update | None
    derivative: Derivative | None


class ExplainTask(Task):
    """Every product, sum, output, delta and gradient of a multilayer perceptron, for one row of the data."""

    data: Data
    model: Model
    row: Annotated[int, Field(ge=0, lt=limits.ROWS)]
    rate: Rate | None = None
    """Also take one step of this size on the case."""
    weight: WeightIndex | None = None
    """Also sum this weight's derivative over the training cases, and check it by a finite difference."""
    nudge: Annotated[float, Field(ge=1e-12, le=1e3)] = 1e-5

    def job(self, limited: bool = False) -> Job[Explanation]:
        model, dataset = prepared_network(self.model, self.data, self.weight)
        case = model.objective(self._only_the_row(dataset))
        derivative = None
        if self.weight is not None:
            if limited:
                seconds = 4 * pass_seconds(len(dataset.train), model.weight_count)
                refuse_if_long(seconds, "weight", "Use fewer rows.", limits.STEP_SECONDS)
            derivative = yield from _derivative(model, dataset, self.weight, self.nudge)
        features = case.cases.inputs[1:]
        response = model.respond(model.stack, features)
        classes = model.classes
        return Explanation.model_construct(
            row=self.row,
            part=next((part for part, rows in dataset.parts.items() if self.row in rows), None),
            inputs=dataset.x[self.row].tolist(),
            feature_names=model.feature_names,
            features=_listed(features),
            layers=_layers(model, case),
            outputs=_listed(response.outputs),
            label=classes[response.labels[0, 0]] if classes else None,
            true_label=classes[dataset.labels[self.row]] if classes and dataset.labels is not None else None,
            targets=_listed(case.cases.targets),
            loss=float(case.data_term(model.stack)[0]),
            update=None if self.rate is None else _update(model, case, self.rate),
            derivative=derivative,
        )

    def _only_the_row(self, dataset: Dataset) -> Dataset:
        if self.row >= len(dataset.x):
            raise InputError("row", f"There is no such row: the rows count from 0 to {len(dataset.x) - 1}.")
        if dataset.labels is not None and dataset.labels[self.row] == UNLABELLED:
            raise InputError("row", f"Row {self.row} has a blank label, so it has no error to explain.")
        return replace(dataset, parts={"train": np.array([self.row])})


def prepared_network(model: Model, data: Data, weight: int | None = None) -> tuple[MLP, Dataset]:
    """The model with all filled in, and its data. It must be an MLP that has the weight in question."""
    if not isinstance(model, MLP):
        raise InputError("model.kind", f"This needs an mlp, not a model of the kind {model.kind}.")
    model, dataset = model.prepared(data.load())
    if weight is not None and weight >= model.weight_count:
        raise InputError("weight", f"There is no such weight: they count from 0 to {model.weight_count - 1}.")
    return model, dataset


def _listed(values: Floats) -> list[float]:
    # Adding 0.0 turns -0.0 into 0.0.
    numbers: list[float] = (values.ravel() + 0.0).tolist()
    return numbers


def _layers(model: MLP, case: Objective) -> list[Layer]:
    network = case.network
    forward = network.forward(model.stack, case.cases.inputs)
    gradients = network.matrices(forward.backward(case.output_delta(forward, case.cases)))
    outputs, deltas = [*forward.hidden, forward.y], forward.deltas
    factors = _factors(model, case, forward, deltas)
    return [
        Layer.model_construct(
            function=function,
            sources=_listed(fed),
            weights=matrix[0].tolist(),
            products=[_listed(weights * fed.ravel()) for weights in matrix[0]],
            net=_listed(matrix @ fed),
            output=_listed(outputs[layer]),
            blame=_listed(factors[layer][0]) if layer < len(factors) else None,
            slope=_listed(factors[layer][1]) if layer < len(factors) else None,
            delta=_listed(deltas[layer]),
            gradient=[_listed(unit) for unit in gradients[layer][0]],
        )
        for layer, (function, matrix, fed) in enumerate(
            zip([*model.activations, model.output], forward.matrices, forward.fed, strict=True)
        )
    ]


def _factors(model: MLP, case: Objective, forward: Pass, deltas: list[Floats]) -> list[tuple[Floats, Floats]]:
    """The blame and the slope of each layer whose delta is their product."""
    network, (_, targets, case_weights) = case.network, case.cases
    factors = [
        (forward.matrices[layer + 1][:, :, 1 : 1 + y.shape[1]].mT @ deltas[layer + 1], activation.slope(y))
        for layer, (activation, y) in enumerate(zip(network.activations, forward.hidden, strict=True))
    ]
    if slope := SQUARED_ERROR_SLOPES.get(model.output or ""):
        blame = linear_delta(forward.y, targets)
        factors.append((blame if case_weights is None else blame * case_weights, slope(forward.y)))
    return factors


def _update(model: MLP, case: Objective, rate: float) -> Update:
    forward = case.network.forward(model.stack, case.cases.inputs)
    changes = -rate * forward.backward(case.output_delta(forward, case.cases))
    weights = model.stack + changes
    return Update.model_construct(
        changes=_listed(changes),
        weights=_listed(weights),
        outputs=_listed(model.respond(weights, case.cases.inputs[1:]).outputs),
        loss=float(case.data_term(weights)[0]),
    )


def _derivative(model: MLP, dataset: Dataset, index: int, nudge: float) -> Job[Derivative]:
    objective = model.objective(dataset)
    network = objective.network
    layer = next(layer for layer, span in enumerate(network.spans) if index < span.stop)
    unit, source = divmod(index - network.spans[layer].start, network.shapes[layer][1])
    pieces = []
    for block in blocks(objective.cases.size, sum(model.sizes)):
        cases = objective.cases.take(block)
        forward = network.forward(model.stack, cases.inputs)
        forward.backward(objective.output_delta(forward, cases))
        pieces.append((forward.deltas[layer][0, unit] * forward.fed[layer][..., source, :]).ravel())
        yield None
    shares = np.concatenate(pieces)
    nudged = np.repeat(model.stack, 2, axis=0)
    nudged[:, index] += [nudge, -nudge]
    above, below = objective.value(nudged).tolist()
    data, penalty = float(shares.sum()), float(objective.penalty_gradient(model.stack)[0, index])
    return Derivative.model_construct(
        index=index,
        layer=layer,
        unit=unit,
        source=source,
        rows=dataset.train[:LISTED_CASES].tolist(),
        shares=_listed(shares[:LISTED_CASES]),
        data=data,
        penalty=penalty,
        total=data + penalty,
        above=above,
        below=below,
        nudge=nudge,
        finite_difference=(above - below) / (2 * nudge),
    )
