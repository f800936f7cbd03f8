"""A learning curve: the error against the number of training cases."""

from collections import defaultdict
from dataclasses import replace
from itertools import product, takewhile
from typing import Annotated, Any, NotRequired, cast

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Ints
from separatrix.data.dataset import Dataset, Part
from separatrix.data.splits import Split
from separatrix.frames import Showing
from separatrix.jobs import Job
from separatrix.metrics import Score
from separatrix.settings import InputError, Reply
from separatrix.studies.divisible import Divisible, Share, Tally
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_slow
from separatrix.studies.sweep import Measure, Spread, error_of, spread_of
from separatrix.task import Task

CASES_A_WEIGHT = 10
USUAL_POINTS = 8
Count = Annotated[int, Field(ge=2, le=limits.ROWS)]


class Point(TypedDict):
    cases: int
    train: Spread
    """On the cases that each fit was given."""
    validation: NotRequired[Spread]
    test: NotRequired[Spread]


class LearningCurve(Reply):
    measure: Measure
    weights: int
    advised_cases: int
    """By the rule of thumb of ten cases a weight."""
    cases: list[int]
    points: list[Point]
    """One for each of `cases` that has been fitted."""


class CurveProgress(Progress):
    so_far: LearningCurve


class CurveEnd(Progress):
    result: LearningCurve


class LearningCurveTask(Study, Divisible):
    """Fit one model to more and more of the training part, and judge each fit on the same held-out rows.

    Repeat k draws its start weights and its cases from the seed `model.seed` + k. Its smaller samples lie
    within its larger ones, and each takes from every class alike.
    """

    cases: Annotated[list[Count], Field(min_length=1, max_length=50)] | None = None
    """Left out, up to eight numbers, evenly spaced on a log scale, that end with the whole training part."""
    repeats: Annotated[int, Field(ge=1, le=100)] = 3

    def shares(self, most: int) -> list[Task]:
        return _Share.of(self, min(most, self.repeats * (len(self.cases or ()) or USUAL_POINTS)))

    def tally(self) -> Tally:
        return _Curve(self.repeats)


class _Fit(TypedDict):
    cases: int
    repeat: int
    scores: dict[Part, Score]


class _Share(Share[LearningCurveTask]):
    """Reports the curve with no points, and then each of its fits."""

    def job(self, limited: bool = False) -> Job[None]:
        dataset = self._dataset()
        counts = self._counts(dataset)
        trainers = []
        for count in counts:
            trainers.append(self._trainer(dataset, count, 0))
            yield None
        if limited:
            refuse_if_slow(trainers * self.study.repeats, 1, "repeats")
        weights, measure = trainers[0].count, "rmse" if dataset.classes is None else "error_rate"
        yield {"measure": measure, "weights": weights, "advised_cases": CASES_A_WEIGHT * weights, "cases": counts}
        for count, repeat in list(product(counts, range(self.study.repeats)))[self.first :: self.stride]:
            scores = yield from _scores(self._trainer(dataset, count, repeat), repeat)
            yield _Fit(cases=count, repeat=repeat, scores=scores)

    def _dataset(self) -> Dataset:
        if self.study.model.weights is not None:
            raise InputError("model.weights", "A learning curve draws its own start weights. Leave the weights out.")
        _, dataset = self.study.model.prepared(self.study.data.load())
        if len(dataset.parts) == 1:
            message = 'A learning curve is judged on held-out rows. Hold some out, as in "split": {"test": 0.25}.'
            raise InputError("data.split", message)
        return dataset

    def _counts(self, dataset: Dataset) -> list[int]:
        fewest, most = len(np.unique(_strata(dataset))), len(dataset.train)
        if self.study.cases is None:
            spaced = np.geomspace(min(most, max(2 * fewest, 5, most // 100)), most, USUAL_POINTS)
            return sorted({round(count) for count in spaced.tolist()})
        if max(self.study.cases) > most:
            raise InputError("cases", f"The training part has {most:,} rows, not {max(self.study.cases):,}.")
        if min(self.study.cases) < fewest:
            raise InputError("cases", f"A sample needs a case of each class, so at least {fewest}.")
        return sorted(set(self.study.cases))

    def _trainer(self, dataset: Dataset, count: int, repeat: int) -> Trainer:
        unused = Split().model_copy(
            update={"test": 1 - count / len(dataset.train), "seed": self.study.model.seed + repeat}
        )
        sample = dataset.train[unused.parts(_strata(dataset))["train"]]
        return Trainer(self.study.model, replace(dataset, parts={**dataset.parts, "train": sample}), self.study.method)


class _Curve(Tally):
    curve: LearningCurve

    def __init__(self, repeats: int) -> None:
        self.repeats, self.started = repeats, False
        self.scores: dict[int, dict[int, dict[Part, Score]]] = defaultdict(dict)

    def add(self, report: Any) -> CurveProgress | None:
        if not self.started:
            self.started, self.curve = True, LearningCurve(**report, points=[])
            return CurveProgress(done=0, total=self.total, so_far=self.curve)
        if "scores" not in report:
            return None
        self.scores[report["cases"]][report["repeat"]] = report["scores"]
        ready = list(takewhile(lambda count: len(self.scores[count]) == self.repeats, self.curve.cases))
        if len(ready) == len(self.curve.points):
            return None
        self.curve = self.curve.model_copy(update={"points": list(map(self._point, ready))})
        done = len(ready) * self.repeats
        return CurveProgress(done=done, total=self.total, so_far=self.curve) if done < self.total else None

    def end(self) -> CurveEnd:
        return CurveEnd(done=self.total, total=self.total, result=self.curve)

    @property
    def total(self) -> int:
        return len(self.curve.cases) * self.repeats

    def _point(self, count: int) -> Point:
        scores = [self.scores[count][repeat] for repeat in range(self.repeats)]
        spreads = {part: spread_of(np.array([error_of(score[part]) for score in scores])) for part in scores[0]}
        return cast(Point, {"cases": count, **spreads})


def _strata(dataset: Dataset) -> Ints:
    return np.zeros_like(dataset.train) if dataset.labels is None else dataset.labels[dataset.train]


def _scores(trainer: Trainer, repeat: int) -> Job[dict[Part, Score]]:
    for finished in trainer.train(1, lambda fits: trainer.drawn(fits + repeat)):
        yield None
        if finished is not None:
            weights = finished.weights
    [frame] = yield from Showing(include=["scores"]).frames(trainer.model, trainer.dataset, weights)
    return frame["scores"]
