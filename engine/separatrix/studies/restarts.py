"""Restarts: the same settings from many random starts, grouped by where they end."""

from bisect import insort
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, NotRequired

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, Ints, defined
from separatrix.data.dataset import Part
from separatrix.frames import Showing
from separatrix.jobs import Job
from separatrix.methods.base import StatusName
from separatrix.metrics import Score
from separatrix.models.mlp import MLP
from separatrix.settings import InputError, Label, Reply
from separatrix.studies.divisible import Divisible, Share, Tally
from separatrix.studies.endings import levels
from separatrix.studies.stacks import Progress, Study, Trainer, received, refuse_if_slow
from separatrix.task import Task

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


class RestartsTask(Study, Divisible):
    """Fit from several random starts, and group the runs by where they end. Start k uses the seed `model.seed` + k."""

    starts: Annotated[int, Field(ge=1, le=1_000)] = 10
    tolerance: Annotated[float, Field(ge=1e-9, le=1e6)] = 0.02
    """A group holds the runs whose objective is within this share of its lowest."""
    most_groups: Annotated[int, Field(ge=1, le=20)] = 6
    """The tolerance widens until there are no more groups than this."""

    def shares(self, most: int) -> list[Task]:
        return _Share.of(self, min(most, self.starts))

    def tally(self) -> Tally:
        return _Record(self)


class _Ending(TypedDict):
    run: Restart
    confusion: dict[Part, list[list[int]]] | None
    weights: list[float] | None
    """Only if it is the best of its share so far."""


class _Report(TypedDict):
    model: NotRequired[dict[str, Any]]
    """Sent first, with all that the data decides."""
    endings: list[_Ending]


class _Share(Share[RestartsTask]):
    def job(self, limited: bool = False) -> Job[None]:
        trainer = self._trainer(limited)
        offsets = self.places(self.study.starts)
        curves, best = _Curves(len(offsets), trainer.max_steps), (np.inf, np.inf)
        showing = Showing(include=["scores", "confusion", "notes"])
        yield _Report(model=trainer.model.model_dump(), endings=[])
        for ended in trainer.train(len(offsets), lambda places: trainer.drawn(offsets[places]), watch=curves.watch):
            if ended is None:
                yield None
                continue
            frames = yield from showing.frames(trainer.model, trainer.dataset, ended.weights)
            endings = []
            for row, (frame, objective) in enumerate(zip(frames, defined(ended.value), strict=True)):
                place, steps = ended.places[row], int(ended.steps[row])
                run: Restart = {
                    "seed": trainer.model.seed + int(offsets[place]),
                    "status": ended.status[row],
                    "steps": steps,
                    "objective": objective,
                    "scores": frame["scores"],
                    "constant": any(note["code"] == "constant" for note in frame["notes"]),
                    "curve": [*curves.before(place, steps), (steps, objective)],
                }
                best = min(best, _rank(run))
                weights = ended.weights[row].tolist() if best == _rank(run) else None
                endings.append(_Ending(run=run, confusion=frame.get("confusion"), weights=weights))
            yield _Report(endings=endings)

    def _trainer(self, limited: bool) -> Trainer:
        study = self.study
        if study.model.weights is not None:
            raise InputError("model.weights", "Restarts draw their own start weights. Leave the weights out.")
        trainer = Trainer(study.model, study.data.load(), study.method)
        numbers = study.starts * (trainer.count + 3 * len(trainer.model.classes or ()) ** 2)
        if numbers > limits.REPLY_NUMBERS:
            raise InputError("starts", f"Those runs hold {numbers:,} numbers; the limit is {limits.REPLY_NUMBERS:,}.")
        if limited:
            refuse_if_slow([trainer], study.starts, "starts")
        return trainer


class _Curves:
    """Each run's objective at some marked steps."""

    def __init__(self, runs: int, max_steps: int) -> None:
        self.marks = np.unique(np.geomspace(1, max_steps + 1, CURVE_POINTS).round().astype(np.int64)) - 1
        self.values = np.full((runs, len(self.marks)), np.nan)

    def watch(self, places: Ints, steps: Ints, values: Floats) -> None:
        """Each value overwrites the last, until its run has passed the next mark."""
        self.values[places, self.marks.searchsorted(steps)] = values

    def before(self, place: int, step: int) -> Iterator[tuple[int, float | None]]:
        passed = self.marks < step
        return zip(self.marks[passed].tolist(), defined(self.values[place, passed]), strict=True)


class _Record(Tally):
    """What is known of the runs so far."""

    model: MLP

    def __init__(self, study: RestartsTask) -> None:
        self.study, self.started = study, False
        self.endings: list[_Ending] = []
        """Best first."""

    def add(self, report: _Report) -> RestartsProgress | None:
        if "model" in report:
            if self.started:
                return None
            self.started, self.model = True, received(report["model"])
        for ending in report["endings"]:
            # JSON has turned the pairs into lists.
            ending["run"]["curve"] = [(step, objective) for step, objective in ending["run"]["curve"]]
            insort(self.endings, ending, key=lambda each: _rank(each["run"]))
        return RestartsProgress.model_construct(
            done=len(self.endings),
            total=self.study.starts,
            runs=[ending["run"] for ending in report["endings"]],
            groups=self._groups(),
            classes=self.model.classes,
        )

    def end(self) -> RestartsEnd:
        best, runs = self.endings[0], [ending["run"] for ending in self.endings]
        result = Restarts.model_construct(
            runs=sorted(runs, key=lambda run: run["seed"]),
            groups=self._groups(),
            classes=self.model.classes,
            model=self.model.model_copy(update={"weights": best["weights"], "seed": best["run"]["seed"]}),
        )
        return RestartsEnd(done=len(runs), total=len(runs), result=result)

    def _groups(self) -> list[Group]:
        objectives = np.array([_rank(ending["run"])[0] for ending in self.endings])
        cuts = objectives.searchsorted([*levels(objectives, self.study.tolerance, self.study.most_groups), np.inf])
        return [_group(self.endings[start:end]) for start, end in pairwise(cuts)]


def _rank(run: Restart) -> tuple[float, float]:
    return np.inf if run["objective"] is None else run["objective"], run["seed"]


def _group(endings: list[_Ending]) -> Group:
    runs = [ending["run"] for ending in endings]
    return {
        "seeds": [run["seed"] for run in runs],
        "range": (_rank(runs[0])[0], _rank(runs[-1])[0]),
        "constant": all(run["constant"] for run in runs),
        "scores": runs[0]["scores"],
        "confusion": endings[0]["confusion"],
    }
