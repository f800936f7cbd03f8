"""Autoencoders: an MLP that rebuilds its inputs. Its narrowest hidden layer is the code."""

from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.analyses.principal_components import PrincipalComponents
from separatrix.arrays import Floats, Ints, Matrix, Packable, Rows, blocks, defined
from separatrix.data.dataset import UNLABELLED, Dataset, Part
from separatrix.data.source import Data
from separatrix.inference import with_data
from separatrix.jobs import Job
from separatrix.methods.base import pass_seconds
from separatrix.models.mlp import MLP
from separatrix.models.network import Network, with_bias
from separatrix.settings import InputError, Label, Reply
from separatrix.task import Task, refuse_if_large, refuse_if_long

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
        self._weights = model.stack

    def squeeze(self, x: Floats) -> tuple[Floats, Floats]:
        """One block of rows -> their codes (rows, code size), and the rows rebuilt from those."""
        response = self.model.respond(self._weights, self.model.encode(x))
        return response.hidden[self.layer][0].T, response.outputs[0].T

    def blocks(self, x: Floats) -> list[slice]:
        return blocks(len(x), self.model.breadth)

    def encode(self, x: Floats) -> Job[Floats]:
        """(rows, inputs) -> (rows, code size)"""
        codes = np.empty((len(x), self.size))
        for block in self.blocks(x):
            codes[block] = self.squeeze(x[block])[0]
            yield None
        return codes

    def decode(self, codes: Floats) -> Job[Floats]:
        """(rows, code size) -> (rows, inputs), in the data's own units."""
        model, above, rows = self.model, self.layer + 1, []
        whole = model.network
        decoder = Network(whole.sizes[above:], whole.activations[above:], whole.output, skip=False)
        weights = self._weights[:, whole.spans[above].start :]
        for block in blocks(len(codes), sum(decoder.sizes)):
            outputs = decoder.forward(weights, with_bias(codes[block].T)).y[0]
            rows.append((outputs if model.target_scaling is None else model.target_scaling.undo(outputs)).T)
            yield None
        return np.concatenate(rows)


class Codes(Reply):
    codes: Rows


class Rebuilt(Reply):
    x: Rows
    """In the data's own units."""


class Denoised(Rebuilt):
    change: list[float | None]
    """For each row, the root mean square of what was taken away. It is large for a row unlike any in training."""


class EncodeTask(Task, Packable):
    """Squeeze rows into their codes: the outputs of the narrowest hidden layer."""

    model: MLP
    x: Matrix

    def job(self, limited: bool = False) -> Job[Codes]:
        coder = Autoencoder(self.model.ready(self.x.shape[1], "x"))
        _check_size(len(self.x), coder.size, coder.model, "x", limited)
        return Codes.model_construct(codes=self.encoded((yield from coder.encode(self.x))))


class DecodeTask(Task, Packable):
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
        return Rebuilt.model_construct(x=self.encoded((yield from coder.decode(self.codes))))


class DenoiseTask(Task, Packable):
    """Pass rows through the code and out again, which keeps only what the model has learnt to expect."""

    model: MLP
    x: Matrix

    def job(self, limited: bool = False) -> Job[Denoised]:
        coder = Autoencoder(self.model.ready(self.x.shape[1], "x"))
        _check_size(len(self.x), self.x.shape[1], coder.model, "x", limited)
        rows, squares = np.empty(self.x.shape), np.empty(len(self.x))
        for block in coder.blocks(self.x):
            _, rows[block] = coder.squeeze(self.x[block])
            squares[block] = _mean_square_gaps(rows[block], self.x[block])
            yield None
        return Denoised.model_construct(x=self.encoded(rows), change=defined(np.sqrt(squares)))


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
    codes: list[list[float | None]] | None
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
        coder, x, clean = Autoencoder(model), dataset.x, self.data.as_given()
        _check_size(len(x), coder.size, model, "data", limited, extra_weights=5 * x.shape[1] ** 2)
        # The components are found in the units that the model's error is in.
        spread = np.ones(x.shape[1]) if model.target_scaling is None else np.array(model.target_scaling.spread)
        pca = PrincipalComponents(clean.x, dataset.train, coder.size, spread)
        codes, misses = np.empty((len(x), coder.size)), np.empty((3, len(x)))
        for block in coder.blocks(x):
            codes[block], rebuilt = coder.squeeze(x[block])
            guesses = (x[block], rebuilt, pca.rebuild(x[block]))
            misses[:, block] = [_mean_square_gaps(guess, clean.x[block]) for guess in guesses]
            yield None
        shown = _sample_rows(clean, self.sample)
        samples: list[Sample] = [
            {
                "row": row,
                "label": label,
                "clean": clean.x[row].tolist(),
                "given": x[row].tolist(),
                "code": defined(codes[row]),
                "network": defined(by_network),
                "pca": defined(by_pca),
            }
            for row, label, by_network, by_pca in zip(
                shown.tolist(), _labels(clean, shown), coder.squeeze(x[shown])[1], pca.rebuild(x[shown]), strict=True
            )
        ]
        return Reconstructions.model_construct(
            size=coder.size,
            errors={part: _errors(misses[:, rows]) for part, rows in dataset.parts.items()},
            samples=samples,
            codes=defined(codes) if self.codes else None,
            labels=_labels(clean, np.arange(len(x))) if self.codes else None,
        )


def _mean_square_gaps(guesses: Floats, rows: Floats) -> Floats:
    gaps = guesses - rows
    squares: Floats = np.einsum("ij,ij->i", gaps, gaps)
    return squares / rows.shape[1]


def _labels(dataset: Dataset, rows: Ints) -> list[Label | None]:
    if dataset.labels is None or dataset.classes is None:
        return [None] * len(rows)
    return [None if index == UNLABELLED else dataset.classes[index] for index in dataset.labels[rows].tolist()]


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


def _check_size(rows: int, width: int, model: MLP, field: str, limited: bool, extra_weights: int = 0) -> None:
    if not limited:
        return
    refuse_if_large(rows * width, field)
    seconds = pass_seconds(rows, model.weight_count + extra_weights)
    refuse_if_long(seconds, field, "Send fewer rows.", limits.STEP_SECONDS)
