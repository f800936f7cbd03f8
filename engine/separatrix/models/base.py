"""What every kind of model holds and can do."""

from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field

from separatrix import limits
from separatrix.arrays import Floats, Ints
from separatrix.data.dataset import UNLABELLED, Dataset, class_indices, numbered_inputs
from separatrix.data.features import Feature, Scaling, derive
from separatrix.settings import InputError, Label, Name, Number, Seed, Settings
from separatrix.tables.cases import with_encoding
from separatrix.tables.encoding import Encoding

Weights = Annotated[list[Number], Field(min_length=1, max_length=limits.WEIGHTS, fail_fast=True)]


class Response(NamedTuple):
    """What a stack of models makes of some cases. Each array is (networks, units, cases)."""

    outputs: Floats
    """In the data's own units."""
    evidence: Floats | None
    """A smooth score for each class, of which the largest wins; None for a model of numbers."""
    hidden: list[Floats]

    @property
    def labels(self) -> Ints:
        """(networks, cases). A tie goes to the first class."""
        assert self.evidence is not None
        if self.evidence.shape[1] == 2:
            return (self.evidence[:, 1] > self.evidence[:, 0]).astype(np.int64)
        return self.evidence.argmax(axis=1)


class BaseModel(Settings):
    """A fitted model is the same model with everything filled in, so that it predicts by itself."""

    weights: Weights | None = None
    """The start, or what training found. Left out, `seed` draws them."""
    seed: Seed = 0
    start_range: Annotated[float, Field(ge=0, le=1e6)] | None = None
    """Draw start weights uniformly within plus and minus this (R's `rang`)."""
    features: Annotated[list[Feature], Field(min_length=1, max_length=limits.COLUMNS)] | None = None
    """What the first layer sees, such as `x1`, `x2^2`, `x1*x2` and `sin(x1)`; the inputs if left out."""
    scale: Literal["standard", "none"] = "standard"
    """Whether to standardise features, and the targets of linear outputs, on the training rows."""

    inputs: Annotated[list[Name], Field(min_length=1, max_length=limits.COLUMNS)] | None = None
    """Filled in by training: the names of the raw inputs."""
    encoding: Encoding | None = None
    """Filled in by training on a table: how its columns become those inputs."""
    input_means: Annotated[list[Number], Field(max_length=limits.COLUMNS)] | None = None
    """Filled in by training: where a grid holds the inputs that it does not show."""
    scaling: Scaling | None = None
    """Filled in by training, and kept when a fitted model is trained on."""
    classes: Annotated[list[Label], Field(min_length=2, max_length=limits.CLASSES)] | None = None
    """Filled in by training; null for a model of numbers."""

    def prepared(self, dataset: Dataset) -> tuple[Self, Dataset]:
        """This model with all that the data decides filled in, and the data in this model's classes."""
        if self.encoding is not None and dataset.table is not None and self.encoding != dataset.encoding:
            dataset = with_encoding(dataset, self.encoding)
        self._check_width(dataset.x.shape[1], "data")
        if self.inputs and self.inputs != dataset.inputs and set(self.inputs) == set(dataset.inputs):
            raise InputError("data.inputs", f"The model takes these inputs in another order: {self.inputs[:30]}.")
        if len(dataset.x) * len(self.features or ()) > limits.CELLS:
            raise InputError("model.features", f"Rows × features is past the limit of {limits.CELLS:,}.")
        dataset = self._classified(dataset)
        if self.classes is not None:
            dataset = _in_classes(dataset, self.classes)
        elif dataset.classes is not None and len(dataset.classes) < 2:
            raise InputError("data.labels", _too_few_classes(dataset))
        x = dataset.x[dataset.train]
        scaling = None
        if self.scale == "standard":
            scaling = self.scaling or Scaling.of(derive(self.features, x))
        model = self._with(
            inputs=self.inputs or dataset.inputs,
            encoding=self.encoding or dataset.encoding,
            input_means=self.input_means or x.mean(axis=0).tolist(),
            scaling=scaling,
            classes=dataset.classes,
        )
        model = model._fitted_to(dataset)._checked()
        if len(dataset.x) * model.weight_count > limits.ROWS_BY_WEIGHTS:
            size = f"{len(dataset.x):,} rows × {model.weight_count:,} weights"
            raise InputError("model", f"{size} is past the limit of {limits.ROWS_BY_WEIGHTS:,}. Use fewer of either.")
        return model, dataset

    def ready(self, width: int, field: str) -> Self:
        """This model, checked to predict from `width` inputs. Weights written by hand will do."""
        if self.weights is None:
            raise InputError("model.weights", "The model has no weights. Send the model that a fit returned.")
        if self.scale == "standard" and self.scaling is None:
            message = 'The model has no scaling yet. Fit it first, or set "scale" to "none".'
            raise InputError("model.scale", message)
        self._check_width(width, field)
        scaling = self.scaling if self.scale == "standard" else None
        return self._with(inputs=self.inputs or numbered_inputs(width), scaling=scaling)._inferred()._checked()

    @property
    def feature_names(self) -> list[str]:
        return self.features or self.inputs or []

    @property
    def breadth(self) -> int:
        """About how many numbers one case takes on its way through the model."""
        return sum(self.sizes)

    @property
    def stack(self) -> Floats:
        """The weights as a stack of one."""
        return np.array([self.weights])

    def with_weights(self, weights: Floats) -> Self:
        if np.abs(weights).max() > limits.MAGNITUDE:
            message = f"Training took a weight past the limit of {limits.MAGNITUDE:g}. Standardise the data."
            raise InputError("model.scale", message)
        return self._with(weights=weights.tolist())

    def encode(self, x: Floats) -> Floats:
        """Raw inputs (cases, inputs) -> what the first layer sees (features, cases)."""
        features = derive(self.features, x)
        return features if self.scaling is None else self.scaling.apply(features)

    def lines(self, weights: Floats) -> Floats:
        """Each first-layer unit's net input in the data's units: (networks, units, constant + features)."""
        lines = self._first_layer(weights).copy()
        if self.scaling is not None:
            lines[:, :, 1:] /= self.scaling.spread
            lines[:, :, 0] -= lines[:, :, 1:] @ np.array(self.scaling.mean)
        return lines

    @property
    @abstractmethod
    def sizes(self) -> list[int]:
        """The number of features, of units in each hidden layer, and of outputs."""

    @property
    @abstractmethod
    def weight_count(self) -> int: ...

    @abstractmethod
    def respond(self, weights: Floats, features: Floats) -> Response:
        """weights: (networks, count). features: as `encode` gives them."""

    @abstractmethod
    def _first_layer(self, weights: Floats) -> Floats:
        """(networks, units, 1 + features), with the weight on a constant +1 first."""

    @abstractmethod
    def _classified(self, dataset: Dataset) -> Dataset:
        """The data with labels added, if this model reads its targets as classes."""

    @abstractmethod
    def _fitted_to(self, dataset: Dataset) -> Self:
        """This model with its own defaults and start weights filled in."""

    @abstractmethod
    def _inferred(self) -> Self:
        """This model with whatever its weights imply filled in."""

    def _with(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def _check_width(self, width: int, field: str) -> None:
        if self.inputs is not None and len(self.inputs) != width:
            hint = " A flat list is one column: write a single row as [[...]]." if width == 1 and field == "x" else ""
            raise InputError(field, f"The model takes {len(self.inputs)} inputs a row, not {width}.{hint}")

    def _checked(self) -> Self:
        if self.weights is not None and len(self.weights) != self.weight_count:
            shape = "-".join(map(str, self.sizes))
            message = f"This {shape} model has {self.weight_count} weights, not {len(self.weights)}."
            raise InputError("model.weights", message)
        if self.scaling is not None and len(self.scaling.mean) != self.sizes[0]:
            message = f"The scaling is not for {self.sizes[0]} features. Leave it out to have it worked out."
            raise InputError("model.scaling", message)
        if self.input_means is not None and len(self.input_means) != len(self.inputs or ()):
            raise InputError("model.input_means", "Send one mean for each input, or leave them out.")
        return self


def _too_few_classes(dataset: Dataset) -> str:
    cause = "There is only one row" if len(dataset.x) == 1 else "Every row has the same class"
    return f"{cause}, so there is nothing to separate. Add rows of another class."


def _in_classes(dataset: Dataset, classes: list[Label]) -> Dataset:
    if dataset.labels is None or dataset.classes is None:
        raise InputError("data", "The model tells classes apart, so the data needs labels.")
    if dataset.classes == classes:
        return dataset
    labelled = dataset.labels != UNLABELLED
    labels = np.where(labelled, class_indices(dataset.classes, classes)[dataset.labels], UNLABELLED)
    if len(lost := np.flatnonzero(labelled & (labels == UNLABELLED))):
        name = dataset.classes[dataset.labels[lost[0]]]
        message = f"Row {lost[0] + 1}, counting from 1, has the class {name!r}; the model knows {classes}."
        raise InputError("data.labels", message)
    return replace(dataset, labels=labels, classes=classes)
