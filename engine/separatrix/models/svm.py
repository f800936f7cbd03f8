"""The support vector machine: score(x) = Σ α y K(x_i, x) - t, summed over the training rows x_i."""

from functools import partial
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BeforeValidator, Field

from separatrix import limits
from separatrix.arrays import Floats, Ints, Matrix
from separatrix.data.dataset import Dataset, Part
from separatrix.jobs import Job
from separatrix.models.base import BaseModel, Response
from separatrix.models.defaults import suitable_gamma
from separatrix.models.dual import Dual, Primal
from separatrix.models.kernels import Kernel, KernelName
from separatrix.settings import InputError

Cost = Annotated[float, Field(ge=1e-12, le=1e12)] | None
Numbers = Annotated[list[float], Field(max_length=limits.WEIGHTS, fail_fast=True)]
Tables = Annotated[list[Numbers], Field(max_length=limits.CLASSES, fail_fast=True)]
Indices = Annotated[
    list[Annotated[int, Field(ge=0, le=limits.ROWS)]], Field(max_length=limits.SVM_ROWS, fail_fast=True)
]

LARGEST_KERNEL = 1e150


class SVM(BaseModel):
    """A support vector machine. Two classes share one machine; more have one each, against all the rest.

    The weights are, machine by machine, a multiplier for each training row and then t. They start at 0.
    """

    kind: Literal["svm"] = "svm"
    kernel: KernelName = "rbf"
    """linear: x·x'. poly: (gamma x·x' + offset)^degree. rbf: exp(-gamma |x - x'|²)."""
    gamma: Annotated[float, Field(gt=0, le=1e120)] | None = None
    """Left out: 1 / the sum of the features' variances; for rbf, up to 64 times that if the classes are intricate."""
    degree: Annotated[int, Field(ge=1, le=10)] = 3
    offset: Annotated[float, Field(ge=0, le=1e6)] = 1
    c: Annotated[
        Cost, BeforeValidator(lambda c: None if c == "hard" else c, json_schema_input_type=Cost | Literal["hard"])
    ] = 1
    """The cost of a point inside its margin. Null is a hard margin; so is "hard", for forms that cannot say null."""

    rows: Matrix | None = None
    """Filled in by training: the training rows, as raw inputs."""
    row_labels: Indices | None = None
    """Filled in by training: their classes, as indices."""

    alpha: Numbers | Tables | None = None
    """A multiplier for each training row. This and the fields below are read off the weights, never the
    reverse. With more than two classes, all but `support` have an entry for each machine."""
    t: float | Numbers | None = None
    support: Indices | None = None
    """The support vectors, as places among the training rows."""
    w: Numbers | Tables | None = None
    """For the linear kernel, in scaled units."""
    margin: float | Annotated[list[float | None], Field(max_length=limits.CLASSES)] | None = None
    """For the linear kernel: 1 / |w|."""

    @property
    def sizes(self) -> list[int]:
        classes = len(self.classes or ())
        return [len(self.feature_names), classes if classes > 2 else 1]

    @property
    def weight_count(self) -> int:
        return self.sizes[-1] * (len(self.row_labels or ()) + 1)

    @property
    def breadth(self) -> int:
        # Kernel sums bound their own memory; the rows count here only so that a long job can pause.
        return sum(self.sizes) + len(self.row_labels or ()) // 32

    @property
    def kernel_function(self) -> Kernel:
        return Kernel(self.kernel, self.gamma or 1, self.degree, self.offset)

    @property
    def vectors(self) -> Floats:
        """The training rows as the kernel sees them: (features, rows)."""
        assert self.rows is not None
        return self.encode(self.rows)

    @property
    def signs(self) -> Floats:
        """Each training row's y in each machine: (machines, rows)."""
        return self._signs_of(np.array(self.row_labels))

    def unpack(self, weights: Floats) -> tuple[Floats, Floats]:
        """α: (networks, machines, rows), and t: (networks, machines)."""
        by_machine = weights.reshape(len(weights), self.sizes[-1], -1)
        return by_machine[:, :, :-1], by_machine[:, :, -1]

    def scores(self, weights: Floats, features: Floats) -> Floats:
        """(networks, machines, cases)"""
        alpha, t = self.unpack(weights)
        sums = self.kernel_function.sums((alpha * self.signs).reshape(t.size, -1), self.vectors, features)
        return sums.reshape(*t.shape, -1) - t[:, :, None]

    def normals(self, weights: Floats) -> Floats:
        """For the linear kernel, w = Σ α y x: (networks, machines, features)."""
        return (self.unpack(weights)[0] * self.signs) @ self.vectors.T + 0.0

    def squared_norms(self, weights: Floats) -> Floats:
        """|w|² = Σ Σ α α' y y' K(x, x'): (networks, machines)."""
        if self.kernel == "linear":
            return np.square(self.normals(weights)).sum(axis=2)
        alpha, t = self.unpack(weights)
        return np.vecdot(alpha * self.signs, self.scores(weights, self.vectors) + t[:, :, None]).clip(min=0)

    def respond(self, weights: Floats, features: Floats) -> Response:
        return _response(self.scores(weights, features))

    @property
    def factors_by_input(self) -> bool:
        return self.kernel == "rbf" and self.features is None

    def respond_on_plane(self, weights: Floats, axes: dict[int, Floats], held: Floats) -> Job[Response]:
        """A quick `respond` for a model that `factors_by_input`, on a grid whose first axis runs fastest.

        `axes` has the raw values of two inputs, and `held` has a value for every input.
        """
        lines = {
            on: self.encode(np.where(np.arange(len(held)) == on, values[:, None], held))[on]
            for on, values in axes.items()
        }
        alpha, t = self.unpack(weights)
        factors, centre = (alpha * self.signs).reshape(t.size, -1), self.encode(held[None])[:, 0]
        sums = yield from self.kernel_function.sums_on_plane(factors, self.vectors, lines, centre)
        return _response(sums.reshape(*t.shape, -1) - t[:, :, None])

    def objective(self, dataset: Dataset, part: Part = "train") -> Primal:
        """A hard margin's shortfalls, which vanish at its answer, are counted at a cost of 1."""
        assert dataset.labels is not None
        rows = dataset.parts[part]
        scores = partial(self.scores, features=self.encode(dataset.x[rows]))
        costs = (self.c or 1) * _case_weights(dataset, part)
        return Primal(scores, self.squared_norms, self._signs_of(dataset.labels[rows]), costs)

    def dual(self, dataset: Dataset) -> Dual:
        shares = _case_weights(dataset, "train")
        caps = np.where(shares > 0, np.inf, 0) if self.c is None else self.c * shares
        return Dual(self.kernel_function, self.vectors, self.signs, caps)

    def has_rows_of(self, dataset: Dataset) -> bool:
        assert dataset.labels is not None
        assert self.rows is not None
        rows = dataset.train
        return np.array_equal(self.rows, dataset.x[rows]) and self.row_labels == dataset.labels[rows].tolist()

    def on_rows_of(self, dataset: Dataset) -> Self:
        """Ready to train on this data. Multipliers belong to their rows, so on other rows they start again."""
        return self if self.has_rows_of(dataset) else self._with(weights=None)._fitted_to(dataset)

    def with_weights(self, weights: Floats) -> Self:
        [alpha], [t] = self.unpack(weights[None])
        read = {"alpha": alpha.tolist(), "t": t.tolist()}
        if self.kernel == "linear":
            [w] = self.normals(weights[None])
            read |= {"w": w.tolist(), "margin": [margin_of(float(normal @ normal)) for normal in w]}
        if len(t) == 1:
            read = {name: values[0] for name, values in read.items()}
        support = np.flatnonzero(alpha.any(axis=0)).tolist()
        return self._with(weights=weights.tolist(), support=support, **{"w": None, "margin": None, **read})

    def _signs_of(self, labels: Ints) -> Floats:
        machines = self.sizes[-1]
        positive = np.arange(machines) if machines > 1 else np.array([1])
        return np.where(labels == positive[:, None], 1.0, -1.0)

    def _first_layer(self, weights: Floats) -> Floats:
        if self.kernel != "linear":
            return np.empty((len(weights), 0, 1 + self.sizes[0]))
        return np.concatenate([-self.unpack(weights)[1][:, :, None], self.normals(weights)], axis=2)

    def _classified(self, dataset: Dataset) -> Dataset:
        if dataset.labels is None:
            message = "An SVM separates classes, so it needs labels. For numbers, use a network: an MLP or an RBF."
            raise InputError("data.targets", message)
        return dataset

    def _fitted_to(self, dataset: Dataset) -> Self:
        if self.weights is not None and self.rows is not None:
            return self._inferred()
        assert dataset.labels is not None
        cases, width = len(dataset.train), max(dataset.x.shape[1], self.sizes[0])
        most = min(limits.SVM_ROWS, limits.SVM_CELLS // width, limits.WEIGHTS // self.sizes[-1] - 1)
        if cases > most:
            message = f"With these inputs and classes an svm takes {most:,} training rows, not {cases:,}. Use an mlp."
            raise InputError("data", message)
        model = self._with(rows=dataset.x[dataset.train], row_labels=dataset.labels[dataset.train].tolist())
        return model._with(weights=self.weights or [0.0] * model.weight_count)._inferred()

    def _inferred(self) -> Self:
        if self.rows is None or self.row_labels is None or len(self.rows) != len(self.row_labels):
            raise InputError("model.rows", "An svm needs its rows, and a label for each. Send a model from a fit.")
        if self.rows.shape[1] != len(self.inputs or ()):
            raise InputError("model.rows", f"Each row needs the model's {len(self.inputs or ())} inputs.")
        if len(self.rows) * self.sizes[0] > limits.SVM_CELLS:
            raise InputError("model.rows", f"Rows × features is past the limit of {limits.SVM_CELLS:,}.")
        model = self._with(classes=self.classes or list(range(min(limits.CLASSES, max(1, *self.row_labels) + 1))))
        if max(self.row_labels) >= len(model.classes or ()):
            raise InputError("model.row_labels", "Each must be an index into the model's classes.")
        model = model._checked()._with(gamma=self.gamma or model._suitable_gamma())
        if not model.kernel_function.diagonal(model.vectors).max() <= LARGEST_KERNEL:
            raise InputError("model.kernel", "The kernel overflows. Scale the inputs, or lower gamma or the degree.")
        return model

    def _suitable_gamma(self) -> float:
        variance = float(self.vectors.var(axis=1).sum())
        if not 1e-100 < variance < 1e300:
            return 1
        return suitable_gamma(self.vectors, self.signs, 1 / variance) if self.kernel == "rbf" else 1 / variance


def margin_of(squared_norm: float) -> float | None:
    """1 / |w|, the distance from the boundary to either edge of the margin."""
    return squared_norm**-0.5 if squared_norm > 0 else None


def _response(scores: Floats) -> Response:
    return Response(scores, np.concatenate([-scores, scores], axis=1) if scores.shape[1] == 1 else scores, [])


def _case_weights(dataset: Dataset, part: Part) -> Floats:
    rows = dataset.parts[part]
    return np.ones(len(rows)) if dataset.case_weights is None else dataset.case_weights[rows]
