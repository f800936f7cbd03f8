"""A learning curve: the error against the number of training cases."""

from dataclasses import replace
from typing import Annotated, NotRequired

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
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_slow
from separatrix.studies.sweep import Measure, Spread, error_of, spread_of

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


class LearningCurveTask(Study):
    """Fit one model to more and more of the training part, and judge each fit on the same held-out rows.

    Repeat k draws its start weights and its cases from the seed `model.seed` + k. Its smaller samples lie
    within its larger ones, and each takes from every class alike.
    """

    cases: Annotated[list[Count], Field(min_length=1, max_length=50)] | None = None
    """Left out, up to eight numbers, evenly spaced on a log scale, that end with the whole training part."""
    repeats: Annotated[int, Field(ge=1, le=100)] = 3

    def job(self, limited: bool = False) -> Job[CurveEnd]:
        dataset = self._dataset()
        counts = self._counts(dataset)
        trainers = []
        for count in counts:
            trainers.append(self._trainer(dataset, count, 0))
            yield None
        if limited:
            refuse_if_slow(trainers * self.repeats, 1, "repeats")
        total, weights = len(counts) * self.repeats, trainers[0].count
        measure: Measure = "rmse" if dataset.classes is None else "error_rate"
        curve = LearningCurve(
            measure=measure, weights=weights, advised_cases=CASES_A_WEIGHT * weights, cases=counts, points=[]
        )
        for count in counts:
            yield CurveProgress(done=len(curve.points) * self.repeats, total=total, so_far=curve)
            point = yield from self._point(dataset, count)
            curve = curve.model_copy(update={"points": [*curve.points, point]})
        return CurveEnd(done=total, total=total, result=curve)

    def _dataset(self) -> Dataset:
        if self.model.weights is not None:
            raise InputError("model.weights", "A learning curve draws its own start weights. Leave the weights out.")
        _, dataset = self.model.prepared(self.data.load())
        if len(dataset.parts) == 1:
            message = 'A learning curve is judged on held-out rows. Hold some out, as in "split": {"test": 0.25}.'
            raise InputError("data.split", message)
        return dataset

    def _counts(self, dataset: Dataset) -> list[int]:
        fewest, most = len(np.unique(_strata(dataset))), len(dataset.train)
        if self.cases is None:
            spaced = np.geomspace(min(most, max(2 * fewest, 5, most // 100)), most, USUAL_POINTS)
            return sorted({round(count) for count in spaced.tolist()})
        if max(self.cases) > most:
            raise InputError("cases", f"The training part has {most:,} rows, not {max(self.cases):,}.")
        if min(self.cases) < fewest:
            raise InputError("cases", f"A sample needs a case of each class, so at least {fewest}.")
        return sorted(set(self.cases))

    def _trainer(self, dataset: Dataset, count: int, repeat: int) -> Trainer:
        unused = Split().model_copy(update={"test": 1 - count / len(dataset.train), "seed": self.model.seed + repeat})
        sample = dataset.train[unused.parts(_strata(dataset))["train"]]
        return Trainer(self.model, replace(dataset, parts={**dataset.parts, "train": sample}), self.method)

    def _point(self, dataset: Dataset, count: int) -> Job[Point]:
        scores = []
        for repeat in range(self.repeats):
            scores.append((yield from _scores(self._trainer(dataset, count, repeat), repeat)))

        def spread(part: Part) -> Spread:
            return spread_of(np.array([error_of(score[part]) for score in scores]))

        point: Point = {"cases": count, "train": spread("train")}
        for part in ("validation", "test"):
            if part in dataset.parts:
                point[part] = spread(part)
        return point


def _strata(dataset: Dataset) -> Ints:
    return np.zeros_like(dataset.train) if dataset.labels is None else dataset.labels[dataset.train]


def _scores(trainer: Trainer, repeat: int) -> Job[dict[Part, Score]]:
    for finished in trainer.train(1, lambda fits: trainer.drawn(fits + repeat)):
        yield None
        if finished is not None:
            weights = finished.weights
    [frame] = yield from Showing(include=["scores"]).frames(trainer.model, trainer.dataset, weights)
    return frame["scores"]
