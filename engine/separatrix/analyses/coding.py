"""How a table is coded for a network: its inputs as scaled numbers, and its classes as levels of one output."""

import numpy as np

from separatrix import limits
from separatrix.data.dataset import Part
from separatrix.data.source import Data
from separatrix.inference import with_data
from separatrix.jobs import Job
from separatrix.metrics import Figure, confusion_counts
from separatrix.models.kinds import Model
from separatrix.responses import respond
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_large


class Features(Reply):
    names: list[str]
    values: list[list[Figure]]
    """[feature][row]"""


class FeaturesTask(Task):
    """What a model's first layer sees of each row: the derived features, after scaling."""

    data: Data
    model: Model

    def job(self, limited: bool = False) -> Job[Features]:
        model, dataset = self.model.prepared(self.data.load())
        if limited:
            refuse_if_large(len(dataset.x) * model.sizes[0], "data")
        yield None
        return Features.model_construct(names=model.feature_names, values=model.encode(dataset.x).tolist())


class Thresholded(Reply):
    levels: list[float]
    """The distinct targets, lowest first. Each stands for a class."""
    thresholds: list[float]
    """Halfway between neighbouring levels. An output on a threshold goes to the lower level."""
    outputs: list[Figure]
    predicted: list[int]
    """For each row, an index into `levels`."""
    true: list[int]
    counts: dict[Part, list[list[int]]]
    """[predicted][true]"""
    wrong: dict[Part, int]


class ThresholdTask(Task):
    """Read a single output as a class, by cutting it halfway between the values that the targets take."""

    data: Data
    model: Model

    def job(self, limited: bool = False) -> Job[Thresholded]:
        model, dataset = with_data(self.model, self.data)
        if dataset.targets is None or dataset.targets.shape[1] != 1:
            raise InputError("data.targets", "Send one column of targets, with a number for each class.")
        levels, true = np.unique(dataset.targets[:, 0], return_inverse=True)
        if len(levels) > limits.CLASSES:
            message = f"The targets take {len(levels):,} values; the limit is {limits.CLASSES} classes."
            raise InputError("data.targets", message)
        thresholds = (levels[:-1] + levels[1:]) / 2
        outputs = (yield from respond(model, model.stack, dataset.x)).outputs[0, 0]
        predicted = np.searchsorted(thresholds, outputs)
        counts = {
            part: confusion_counts(predicted[None, rows], true[rows], len(levels))[0]
            for part, rows in dataset.parts.items()
        }
        return Thresholded.model_construct(
            levels=levels.tolist(),
            thresholds=thresholds.tolist(),
            outputs=outputs.tolist(),
            predicted=predicted.tolist(),
            true=true.tolist(),
            counts={part: matrix.tolist() for part, matrix in counts.items()},
            wrong={part: int(matrix.sum() - matrix.trace()) for part, matrix in counts.items()},
        )
