"""Frames: what there is to show of a model at each of a stack of weights."""

from typing import Annotated, Any, Literal, NotRequired, cast

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits, metrics
from separatrix.arrays import Bytes, Floats, blocks, defined
from separatrix.data.dataset import Dataset, Note, Part
from separatrix.diagnosis import diagnose
from separatrix.grids import Grid, GridSettings, grids, unit_maps
from separatrix.jobs import Job
from separatrix.machines import Machine, machines
from separatrix.metrics import Figure, Score
from separatrix.models.kinds import Model
from separatrix.models.svm import SVM
from separatrix.responses import respond
from separatrix.settings import InputError, Settings

Extra = Literal["losses", "scores", "confusion", "predicted", "lines", "units", "notes", "machines"]


class Losses(TypedDict):
    """In scaled units: objective = data + penalty. Each part has its mean loss a case."""

    objective: float | None
    data: float | None
    penalty: float | None
    squared_weights: float | None
    train: float | None
    validation: NotRequired[float | None]
    test: NotRequired[float | None]


class Line(TypedDict):
    """A first-layer unit's net input in the data's units: constant + coefficients · features.

    With two features, the unit's line is where that is 0: sloped (x2 = slope × x1 + intercept), vertical
    (x1 = intercept), or none if both coefficients are 0.
    """

    constant: Figure
    coefficients: list[Figure]
    kind: NotRequired[Literal["sloped", "vertical", "none"]]
    slope: NotRequired[Figure]
    intercept: NotRequired[Figure]


class Case(TypedDict):
    """The case presented to a unit in one step. `weights` are from before its update."""

    row: int
    pass_index: int
    inputs: list[Figure]
    weights: list[Figure]
    products: list[Figure]
    activation: Figure
    output: int
    target: Figure
    factor: Figure
    changes: list[Figure]
    error: Figure
    pass_error: Figure
    """The errors of this pass so far, added up."""
    ends_pass: bool


class Frame(TypedDict, total=False):
    step: int
    weights: list[float]
    case: Case
    losses: Losses
    scores: dict[Part, Score]
    confusion: dict[Part, list[list[int]]]
    predicted: list[int]
    """The class given to each row, as an index into the model's classes."""
    lines: list[Line]
    notes: list[Note]
    machines: list[Machine]
    """Only for an SVM."""
    grid: Grid
    units: list[list[Any] | Bytes]
    """Maps [unit][j][i] of the features, of each hidden layer and of the outputs."""


class Showing(Settings):
    """What each frame should carry."""

    include: Annotated[list[Extra], Field(max_length=20)] = []
    """What to add to each frame. `units` needs a `grid`."""
    grid: GridSettings | None = None
    """With this, each frame carries its picture."""

    def most_frames(self, model: Model, dataset: Dataset | None) -> int:
        """How many frames fit in one reply."""
        numbers = model.weight_count * (1 + ("lines" in self.include) + 3 * ("machines" in self.include))
        numbers += len(dataset.x) if dataset and "predicted" in self.include else 0
        numbers += 3 * len(model.classes or ()) ** 2 if "confusion" in self.include else 0
        if self.grid is not None:
            self.grid.held(model)
            numbers += self.grid.numbers(model)
            numbers += self.grid.coarse().size * sum(model.sizes) if "units" in self.include else 0
        elif "units" in self.include:
            raise InputError("include", "Maps of the units need a grid to be drawn on.")
        if numbers > limits.REPLY_NUMBERS:
            raise InputError("grid", f"A frame would hold {numbers:,} numbers; the limit is {limits.REPLY_NUMBERS:,}.")
        return min(limits.FRAMES, limits.REPLY_NUMBERS // numbers)

    def frames(self, model: Model, dataset: Dataset | None, weights: Floats) -> Job[list[Frame]]:
        """One frame for each row of `weights`, with neither step nor weights."""
        columns: dict[str, list[Any]] = {}
        wanted = set(self.include)
        if dataset and "losses" in wanted:
            columns["losses"] = yield from _losses(model, dataset, weights)
        if dataset and wanted & {"scores", "confusion", "predicted", "notes"}:
            for block in blocks(len(weights), len(dataset.x) * model.breadth):
                judged = yield from _judged(model, dataset, weights[block], wanted)
                for name, values in judged.items():
                    columns.setdefault(name, []).extend(values)
        if "lines" in wanted:
            columns["lines"] = [[_line(*unit) for unit in units] for units in model.lines(weights).tolist()]
        if dataset and "machines" in wanted and isinstance(model, SVM):
            columns["machines"] = yield from machines(model, dataset, weights)
        if self.grid is not None:
            columns["grid"] = yield from grids(model, weights, self.grid)
            if "units" in wanted:
                columns["units"] = yield from unit_maps(model, weights, self.grid)
        return [cast(Frame, {name: column[row] for name, column in columns.items()}) for row in range(len(weights))]


def _losses(model: Model, dataset: Dataset, weights: Floats) -> Job[list[dict[str, float | None]]]:
    objectives = {part: model.objective(dataset, part) for part in dataset.parts}
    totals = {part: np.empty(len(weights)) for part in objectives}
    for block in blocks(len(weights), len(dataset.x) * model.breadth):
        for part, objective in objectives.items():
            totals[part][block] = objective.data_term(weights[block])
        yield None
    penalty = objectives["train"].penalty(weights)
    columns: dict[str, Floats] = {
        "objective": totals["train"] + penalty,
        "data": totals["train"],
        "penalty": penalty,
        "squared_weights": np.vecdot(weights, weights),
        **{str(part): total / len(dataset.parts[part]) for part, total in totals.items()},
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*map(defined, columns.values()), strict=True)]


def _judged(model: Model, dataset: Dataset, weights: Floats, wanted: set[Extra]) -> Job[dict[str, list[Any]]]:
    response = yield from respond(model, weights, dataset.x)
    scores = metrics.scores(response, dataset)
    columns: dict[str, list[Any]] = {"scores": scores} if "scores" in wanted else {}
    if "notes" in wanted:
        columns["notes"] = [diagnose(model, dataset, *pair) for pair in zip(weights[:, None], scores, strict=True)]
    if dataset.labels is None or dataset.classes is None:
        return columns
    predicted = response.labels
    if "predicted" in wanted:
        columns["predicted"] = predicted.tolist()
    if "confusion" in wanted:
        counts = [
            metrics.confusion_counts(predicted[:, rows], dataset.labels[rows], len(dataset.classes)).tolist()
            for rows in dataset.parts.values()
        ]
        columns["confusion"] = [dict(zip(dataset.parts, parts, strict=True)) for parts in zip(*counts, strict=True)]
    return columns


def _line(constant: float, *coefficients: float) -> Line:
    line: Line = {"constant": constant, "coefficients": list(coefficients)}
    if len(coefficients) != 2:
        return line
    across, up = coefficients
    # Adding 0.0 turns -0.0 into 0.0.
    if up:
        return {**line, "kind": "sloped", "slope": -across / up + 0.0, "intercept": -constant / up + 0.0}
    if across:
        return {**line, "kind": "vertical", "intercept": -constant / across + 0.0}
    return {**line, "kind": "none"}
