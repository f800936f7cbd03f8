"""Autoencoders: an MLP that rebuilds its inputs. Its narrowest hidden layer is the code."""

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, Ints, Matrix, blocks
from separatrix.data.dataset import UNLABELLED, Dataset, Part
from separatrix.data.source import Data
from separatrix.inference import with_data
from separatrix.jobs import Job
from separatrix.methods.base import pass_seconds
from separatrix.metrics import defined
from separatrix.models.mlp import MLP
from separatrix.models.network import Network, with_bias
from separatrix.responses import respond
from separatrix.settings import InputError, Label, Reply
from separatrix.task import Task, refuse_if_large, refuse_if_long

Rows = list[list[float | None]]
UNLABELLED_SAMPLE = 10


class Autoencoder:
    """The two halves of a fitted MLP, cut at its narrowest hidden layer (the first, in a tie)."""

    def __init__(self, model: MLP) -> None:
        if not model.layers:
            raise InputError("model.hidden", "An autoencoder needs a hidden layer to hold its code.")
        if model.skip:
            raise InputError("model.skip", "Skip links would carry the inputs around the code. Turn them off.")
        if model.outputs != len(model.inputs or ()):
            message = f'{len(model.inputs or ())} inputs need as many outputs. Fit it on data with "reconstruct": {{}}.'
            raise InputError("model", message)
        self.model = model
        self.layer = int(np.argmin(model.layers))
        self.size = model.layers[self.layer]

    def encode(self, x: Floats) -> Job[Floats]:
        """(rows, inputs) -> (rows, code size)"""
        model, codes = self.model, []
        for block in blocks(len(x), sum(model.sizes)):
            codes.append(model.respond(model.stack, model.encode(x[block])).hidden[self.layer][0].T)
            yield None
        return np.concatenate(codes)

    def decode(self, codes: Floats) -> Job[Floats]:
        """(rows, code size) -> (rows, inputs), in the data's own units."""
        model, above, rows = self.model, self.layer + 1, []
        whole = model.network
        decoder = Network(whole.sizes[above:], whole.activations[above:], whole.output, skip=False)
        weights = model.stack[:, whole.spans[above].start :]
        for block in blocks(len(codes), sum(decoder.sizes)):
            outputs = decoder.forward(weights, with_bias(codes[block].T)).y[0]
            rows.append((outputs if model.target_scaling is None else model.target_scaling.undo(outputs)).T)
            yield None
        return np.concatenate(rows)

    def rebuild(self, x: Floats) -> Job[Floats]:
        return (yield from respond(self.model, self.model.stack, x)).outputs[0].T


class Codes(Reply):
    codes: Rows


class Rebuilt(Reply):
    x: Rows
    """In the data's own units."""


class Denoised(Rebuilt):
    change: list[float | None]
    """For each row, the root mean square of what was taken away. It is large for a row unlike any in training."""


class EncodeTask(Task):
    """Squeeze rows into their codes: the outputs of the narrowest hidden layer."""

    model: MLP
    x: Matrix

    def job(self, limited: bool = False) -> Job[Codes]:
        coder = Autoencoder(self.model.ready(self.x.shape[1], "x"))
        _check_size(len(self.x), coder.size, coder.model, "x", limited)
        return Codes.model_construct(codes=_rows((yield from coder.encode(self.x))))


class DecodeTask(Task):
    """Rebuild rows from codes, whether or not any row was ever encoded so."""

    model: MLP
    codes: Matrix

    def job(self, limited: bool = False) -> Job[Rebuilt]:
        width = len(self.model.inputs or ()) or self.model.outputs
        if not width:
            raise InputError("model.outputs", "Say how many outputs there are, or send the model that a fit returned.")
        coder = Autoencoder(self.model.ready(width, "model"))
        if self.codes.shape[1] != coder.size:
            raise InputError("codes", f"This model's code has {coder.size} numbers, not {self.codes.shape[1]}.")
        _check_size(len(self.codes), width, coder.model, "codes", limited)
        return Rebuilt.model_construct(x=_rows((yield from coder.decode(self.codes))))


class DenoiseTask(Task):
    """Pass rows through the code and out again, which keeps only what the model has learnt to expect."""

    model: MLP
    x: Matrix

    def job(self, limited: bool = False) -> Job[Denoised]:
        coder = Autoencoder(self.model.ready(self.x.shape[1], "x"))
        _check_size(len(self.x), self.x.shape[1], coder.model, "x", limited)
        rebuilt = yield from coder.rebuild(self.x)
        change = np.sqrt(np.square(rebuilt - self.x).mean(axis=1))
        return Denoised.model_construct(x=_rows(rebuilt), change=defined(change))


class Errors(TypedDict):
    """Root mean square distances from the clean rows, in the data's own units."""

    given: float | None
    """Of the inputs themselves: the noise."""
    network: float | None
    pca: float | None
    excess: float | None
    """network / pca - 1"""


class Sample(TypedDict):
    row: int
    label: Label | None
    clean: list[float]
    given: list[float]
    code: list[float | None]
    network: list[float | None]
    pca: list[float | None]


class Reconstructions(Reply):
    size: int
    """Of the code, and so the number of principal components."""
    errors: dict[Part, Errors]
    samples: list[Sample]
    codes: Rows | None
    labels: list[Label | None] | None
    """With `codes`, each row's class, if it has one. Training never sees it."""


class ReconstructionsTask(Task):
    """Judge an autoencoder on each part of its data, beside PCA with as many components as the code has units."""

    data: Data
    model: MLP
    sample: Annotated[int, Field(ge=0, le=limits.ROWS)] = 0
    """Which handful of the latest part's rows to show: one of each class, or ten if there are no classes."""
    codes: bool = False
    """Also return the code of every row."""

    def job(self, limited: bool = False) -> Job[Reconstructions]:
        if self.data.reconstruct is None:
            raise InputError("data.reconstruct", 'Add "reconstruct": {} to make each row its own target.')
        model, dataset = with_data(self.model, self.data)
        assert isinstance(model, MLP)
        coder, given = Autoencoder(model), self.data.as_given()
        _check_size(len(dataset.x), coder.size, model, "data", limited, extra_weights=5 * dataset.x.shape[1] ** 2)
        codes = yield from coder.encode(dataset.x)
        network = yield from coder.rebuild(dataset.x)
        pca = _through_pca(given.x[dataset.train], dataset.x, coder)
        names = given.classes or []
        indices = [UNLABELLED] * len(given.x) if given.labels is None else given.labels.tolist()
        labels = [None if index == UNLABELLED else names[index] for index in indices]
        samples: list[Sample] = [
            {
                "row": row,
                "label": labels[row],
                "clean": given.x[row].tolist(),
                "given": dataset.x[row].tolist(),
                "code": defined(codes[row]),
                "network": defined(network[row]),
                "pca": defined(pca[row]),
            }
            for row in _sample_rows(given, self.sample).tolist()
        ]
        misses = np.array([np.square(guess - given.x).mean(axis=1) for guess in (dataset.x, network, pca)])
        return Reconstructions.model_construct(
            size=coder.size,
            errors={part: _errors(misses[:, rows]) for part, rows in dataset.parts.items()},
            samples=samples,
            codes=_rows(codes) if self.codes else None,
            labels=labels if self.codes else None,
        )


def _through_pca(training: Floats, x: Floats, coder: Autoencoder) -> Floats:
    """Project `x` onto the first principal components, found in the units that the model's error is in."""
    scaling = coder.model.target_scaling
    mean, spread = training.mean(axis=0), 1 if scaling is None else np.array(scaling.spread)
    centred = (training - mean) / spread
    components = np.linalg.eigh(centred.T @ centred).eigenvectors[:, -coder.size :]
    return (x - mean) / spread @ components @ components.T * spread + mean


def _errors(misses: Floats) -> Errors:
    errors = np.sqrt(misses.mean(axis=1))
    given, network, pca, excess = defined(np.append(errors, errors[1] / errors[2] - 1))
    return {"given": given, "network": network, "pca": pca, "excess": excess}


def _sample_rows(dataset: Dataset, turn: int) -> Ints:
    rows = list(dataset.parts.values())[-1]
    if dataset.labels is None:
        return rows.take(turn * UNLABELLED_SAMPLE + np.arange(min(UNLABELLED_SAMPLE, len(rows))), mode="wrap")
    labels = dataset.labels[rows]
    return np.array([rows[labels == label].take(turn, mode="wrap") for label in np.unique(labels)])


def _rows(values: Floats) -> Rows:
    return values.tolist() if np.isfinite(values).all() else [defined(row) for row in values]


def _check_size(rows: int, width: int, model: MLP, field: str, limited: bool, extra_weights: int = 0) -> None:
    if not limited:
        return
    refuse_if_large(rows * width, field)
    seconds = pass_seconds(rows, model.weight_count + extra_weights)
    refuse_if_long(seconds, field, "Send fewer rows.", limits.STEP_SECONDS)
