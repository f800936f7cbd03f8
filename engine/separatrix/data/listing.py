"""The cases of a data set and the list of built-in sets, for callers that draw or inspect them."""

import numpy as np

from separatrix.arrays import Floats
from separatrix.data.catalogue import CATALOGUE, Generated, Group
from separatrix.data.dataset import UNLABELLED, Dataset, Note, Part
from separatrix.data.source import Data
from separatrix.jobs import Job
from separatrix.settings import Label, Reply
from separatrix.task import Task, refuse_if_large


class Points(Reply):
    x: list[list[float]]
    inputs: list[str]
    labels: list[int | None] | None
    """Indices into `classes`; null for a blank row."""
    classes: list[Label] | None
    targets: list[list[float]] | None
    parts: dict[Part, list[int]]
    bounds: list[list[float]]
    """For each input, a range that shows all the points with a margin."""
    notes: list[Note]


class DataTask(Task):
    """Generate or check a data set, and split it."""

    data: Data

    def job(self, limited: bool = False) -> Job[Points]:
        dataset = self.data.load()
        if limited:
            refuse_if_large(dataset.x.size + (0 if dataset.targets is None else dataset.targets.size), "data")
        yield None
        return points_of(dataset, self.data.name)


def points_of(dataset: Dataset, name: str | None = None) -> Points:
    labels = None if dataset.labels is None else dataset.labels.tolist()
    return Points.model_construct(
        x=dataset.x.tolist(),
        inputs=dataset.inputs,
        labels=labels and [None if label == UNLABELLED else label for label in labels],
        classes=dataset.classes,
        targets=None if dataset.targets is None else dataset.targets.tolist(),
        parts={part: rows.tolist() for part, rows in dataset.parts.items()},
        bounds=_bounds(dataset.x, name).tolist(),
        notes=dataset.notes,
    )


def _bounds(x: Floats, name: str | None) -> Floats:
    entry = CATALOGUE.get(name or "")
    if isinstance(entry, Generated):
        reach = max(entry.half_width, np.abs(x).max()) * 1.05
        return np.tile([-reach, reach], (x.shape[1], 1))
    low, high = x.min(axis=0), x.max(axis=0)
    width = np.where(high > low, high - low, np.maximum(1, np.abs(high)))
    margin = width * (0.6 if len(x) <= 4 else 0.08)
    return np.column_stack([low - margin, high + margin])


class BuiltIn(Reply):
    name: str
    title: str
    group: Group
    generated: bool
    """Whether it takes `size`, `noise` and `seed`."""
    rows: int
    inputs: list[str]
    classes: list[Label] | None
    credit: str | None


def datasets() -> list[BuiltIn]:
    """The built-in sets."""
    listed = []
    for name, entry in CATALOGUE.items():
        dataset = Data(name=name).load()
        listed.append(
            BuiltIn(
                name=name,
                title=entry.title,
                group=entry.group,
                generated=isinstance(entry, Generated),
                rows=len(dataset.x),
                inputs=dataset.inputs,
                classes=dataset.classes,
                credit=entry.credit,
            )
        )
    return listed
