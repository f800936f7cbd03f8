"""Restarts: the same settings from many random starts, grouped by where they end."""

from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Ints
from separatrix.data.dataset import Part
from separatrix.descent import Descent, Finished
from separatrix.frames import Showing
from separatrix.jobs import Job
from separatrix.methods.base import StatusName
from separatrix.metrics import Score, defined
from separatrix.models.mlp import MLP
from separatrix.settings import InputError, Label, Reply
from separatrix.studies.endings import levels
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_slow

CURVE_POINTS = 80


class Restart(TypedDict):
    seed: int
    """Fitting the model with this seed replays the run."""
    status: StatusName
    steps: int
    objective: float | None
    scores: dict[Part, Score]
    constant: bool
    """Whether it is no better than always answering the class shares, or the mean."""
    curve: list[tuple[int, float | None]]
    """Steps and their objectives, thinned evenly on a log scale."""


class Group(TypedDict):
    """Runs that end at about the same objective. Its scores and matrices are those of its best run."""

    seeds: list[int]
    """Best first."""
    range: tuple[float, float]
    constant: bool
    """Whether all its runs are."""
    scores: dict[Part, Score]
    confusion: dict[Part, list[list[int]]] | None


class RestartsProgress(Progress):
    runs: list[Restart]
    """Those that have just finished."""
    groups: list[Group]
    """So far."""
    classes: list[Label] | None


class Restarts(Reply):
    runs: list[Restart]
    """In order of seed."""
    groups: list[Group]
    """Lowest objective first. A run whose objective overflows is in none."""
    classes: list[Label] | None
    model: MLP
    """The run with the lowest objective, fitted."""


class RestartsEnd(Progress):
    result: Restarts


class RestartsTask(Study):
    """Fit from several random starts, and group the runs by where they end. Start k uses the seed `model.seed` + k."""

    starts: Annotated[int, Field(ge=1, le=1_000)] = 10
    tolerance: Annotated[float, Field(ge=1e-9, le=1e6)] = 0.02
    """A group holds the runs whose objective is within this share of its lowest."""
    most_groups: Annotated[int, Field(ge=1, le=20)] = 6
    """The tolerance widens until there are no more groups than this."""

    def job(self, limited: bool = False) -> Job[RestartsEnd]:
        if self.model.weights is not None:
            raise InputError("model.weights", "Restarts draw their own start weights. Leave the weights out.")
        trainer = Trainer(self.model, self.data.load(), self.method)
        classes, total = trainer.model.classes, self.starts
        if (numbers := total * (trainer.count + 3 * len(classes or ()) ** 2)) > limits.REPLY_NUMBERS:
            raise InputError("starts", f"Those runs hold {numbers:,} numbers; the limit is {limits.REPLY_NUMBERS:,}.")
        if limited:
            refuse_if_slow([trainer], total, "starts")
        record = _Record(trainer, total)
        yield RestartsProgress(done=0, total=total, runs=[], groups=[], classes=classes)
        for finished in trainer.train(total, trainer.drawn, watch=record.watch):
            if finished is None:
                yield None
                continue
            runs = yield from record.add(finished)
            groups = record.groups(self.tolerance, self.most_groups)
            yield RestartsProgress.model_construct(
                done=len(record.runs), total=total, runs=runs, groups=groups, classes=classes
            )
        runs = [record.runs[place] for place in range(total)]
        result = Restarts.model_construct(runs=runs, groups=groups, classes=classes, model=record.best())
        return RestartsEnd(done=total, total=total, result=result)


class _Record:
    """What is known of the runs so far, by their places."""

    def __init__(self, trainer: Trainer, starts: int) -> None:
        self.model, self.dataset = trainer.model, trainer.dataset
        self.marks = np.unique(np.geomspace(1, trainer.max_steps + 1, CURVE_POINTS).round().astype(np.int64)) - 1
        self.curves = np.full((starts, len(self.marks)), np.nan)
        self.objectives = np.full(starts, np.inf)
        self.weights = np.empty((starts, trainer.count))
        self.runs: dict[int, Restart] = {}
        self.matrices: dict[int, dict[Part, list[list[int]]] | None] = {}

    def watch(self, places: Ints, descent: Descent) -> None:
        """Each value overwrites the last, until its run has passed the next mark."""
        self.curves[places, np.searchsorted(self.marks, descent.state.steps)] = descent.state.value

    def add(self, finished: Finished) -> Job[list[Restart]]:
        showing = Showing(include=["scores", "confusion", "notes"])
        frames = yield from showing.frames(self.model, self.dataset, finished.weights)
        self.objectives[finished.places] = np.where(np.isfinite(finished.value), finished.value, np.inf)
        self.weights[finished.places] = finished.weights
        places = finished.places.tolist()
        ends = zip(places, finished.status, finished.steps.tolist(), defined(finished.value), frames, strict=True)
        for place, status, steps, objective, frame in ends:
            passed = self.marks < steps
            curve = zip(self.marks[passed].tolist(), defined(self.curves[place, passed]), strict=True)
            self.matrices[place] = frame.get("confusion")
            self.runs[place] = {
                "seed": self.model.seed + place,
                "status": status,
                "steps": steps,
                "objective": objective,
                "scores": frame["scores"],
                "constant": any(note["code"] == "constant" for note in frame["notes"]),
                "curve": [*curve, (steps, objective)],
            }
        return [self.runs[place] for place in places]

    def groups(self, tolerance: float, most: int) -> list[Group]:
        order = np.argsort(self.objectives, kind="stable")
        cuts = np.searchsorted(self.objectives[order], [*levels(self.objectives, tolerance, most), np.inf])
        return [self._group(order[start:end].tolist()) for start, end in pairwise(cuts)]

    def _group(self, places: list[int]) -> Group:
        runs = [self.runs[place] for place in places]
        return {
            "seeds": [run["seed"] for run in runs],
            "range": (float(self.objectives[places[0]]), float(self.objectives[places[-1]])),
            "constant": all(run["constant"] for run in runs),
            "scores": runs[0]["scores"],
            "confusion": self.matrices[places[0]],
        }

    def best(self) -> MLP:
        place = int(self.objectives.argmin())
        return self.model.with_weights(self.weights[place]).model_copy(update={"seed": self.model.seed + place})
