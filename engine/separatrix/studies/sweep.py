"""A sweep: every decay with every size, from several starts each, judged on the validation part."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NotRequired

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.data.dataset import Dataset, Part
from separatrix.frames import Showing
from separatrix.jobs import Job
from separatrix.metrics import Score, defined
from separatrix.models.mlp import MLP, Penalty
from separatrix.settings import InputError, Reply
from separatrix.studies.stacks import Progress, Study, Trainer, refuse_if_many, refuse_if_slow

Size = Annotated[int, Field(ge=0, le=limits.UNITS)]
Measure = Literal["error_rate", "rmse"]


class Spread(TypedDict):
    """One part's error over the starts: the share of cases wrong, or the RMSE in the data's units."""

    mean: float | None
    sd: float | None
    """The sample standard deviation; null for one start."""
    best: float | None
    worst: float | None
    errors: list[float | None]
    """In order of seed."""


class Setting(TypedDict):
    place: int
    """Among the result's settings, which go through the decays for each size in turn."""
    hidden: list[int]
    decay: float | None
    """Null if the model has several."""
    seed: int
    """Of the start with the lowest validation error. Fitting the model with it replays that run."""
    train: Spread
    validation: Spread
    test: NotRequired[Spread]


class SweepProgress(Progress):
    measure: Measure
    setting: Setting | None = None
    """The one whose last start has just finished."""


class Sweep(Reply):
    measure: Measure
    settings: list[Setting]
    best: int
    """The place of the setting with the lowest mean validation error; the first, in a tie."""
    model: MLP
    """The best start of that setting, fitted."""


class SweepEnd(Progress):
    result: Sweep


class SweepTask(Study):
    """Compare decays and sizes on the validation part. Start k of each setting uses the seed `model.seed` + k."""

    decays: Annotated[list[Penalty], Field(min_length=1, max_length=200)] | None = None
    """Left out, the model's own."""
    sizes: Annotated[list[Size], Field(min_length=1, max_length=200)] | None = None
    """Units in a single hidden layer, where 0 is no layer. Left out, the model's own layers."""
    starts: Annotated[int, Field(ge=1, le=1_000)] = 5
    test: bool = False
    """Also report errors on the test part. They play no part in the choice."""

    def job(self, limited: bool = False) -> Job[SweepEnd]:
        fits_a_size = len(self.decays or [0]) * self.starts
        total = fits_a_size * len(self.sizes or [0])
        refuse_if_many(total, "starts")
        trainers = yield from self._trainers()
        if (numbers := fits_a_size * max(trainer.count for trainer in trainers)) > limits.CELLS:
            raise InputError("starts", f"One size would hold {numbers:,} weights; the limit is {limits.CELLS:,}.")
        if limited:
            refuse_if_slow(trainers, fits_a_size, "starts")
        measure: Measure = "rmse" if trainers[0].model.classes is None else "error_rate"
        yield SweepProgress(done=0, total=total, measure=measure)
        settings: list[Setting] = []
        leader = None
        for trainer in trainers:
            for judged in self._settings(trainer, len(settings)):
                if judged is None:
                    yield None
                    continue
                setting, model = judged
                settings.append(setting)
                if leader is None or _rank(setting) < _rank(leader[0]):
                    leader = setting, model
                yield SweepProgress(done=len(settings) * self.starts, total=total, measure=measure, setting=setting)
        assert leader is not None
        settings.sort(key=lambda setting: setting["place"])
        result = Sweep(measure=measure, settings=settings, best=leader[0]["place"], model=leader[1])
        return SweepEnd(done=total, total=total, result=result)

    def _trainers(self) -> Job[list[Trainer]]:
        """One for each size."""
        if self.model.weights is not None:
            raise InputError("model.weights", "A sweep draws its own start weights. Leave the weights out.")
        dataset = self.data.load()
        self._check_parts(dataset)
        model = self.model.model_copy(update={"decay": 0, "layer_decay": None} if self.decays else {})
        if self.sizes and (model.layer_decay or isinstance(model.decay, list) or isinstance(model.activation, list)):
            raise InputError("sizes", "To vary the size, give the model one activation and one decay, not lists.")
        trainers = []
        for hidden in [[size] if size else [] for size in self.sizes] if self.sizes else [model.hidden]:
            trainers.append(Trainer(model.model_copy(update={"hidden": hidden}), dataset, self.method))
            yield None
        return trainers

    def _check_parts(self, dataset: Dataset) -> None:
        if "validation" not in dataset.parts:
            message = 'A sweep is judged on a validation part. Hold one out, as in "split": {"validation": 0.25}.'
            raise InputError("data.split.validation", message)
        if self.test and "test" not in dataset.parts:
            raise InputError("test", "The data has no test part to report on.")

    def _settings(self, trainer: Trainer, first: int) -> Iterator[tuple[Setting, MLP] | None]:
        """Train all the decays of one size together, and yield each with its best fit once its starts have ended."""
        decays: Sequence[float | list[float] | None] = self.decays if self.decays else (trainer.model.decay,)
        starts = self.starts
        weights = np.empty((len(decays) * starts, trainer.count))
        waiting = np.full(len(decays), starts)
        each_decay = None if self.decays is None else np.repeat(self.decays, starts)
        for finished in trainer.train(len(weights), lambda fits: trainer.drawn(fits % starts), each_decay):
            yield None
            if finished is None:
                continue
            weights[finished.places] = finished.weights
            ended = np.bincount(finished.places // starts, minlength=len(decays))
            waiting -= ended
            for place in np.flatnonzero((waiting == 0) & (ended > 0)).tolist():
                model = trainer.model.model_copy(update={"decay": decays[place]})
                fitted = weights[place * starts : (place + 1) * starts]
                yield (yield from self._judged(first + place, model, trainer.dataset, fitted))

    def _judged(self, place: int, model: MLP, dataset: Dataset, weights: Floats) -> Job[tuple[Setting, MLP]]:
        frames = yield from Showing(include=["scores"]).frames(model, dataset, weights)

        def errors(part: Part) -> Floats:
            return np.array([error_of(frame["scores"][part]) for frame in frames])

        best = int(errors("validation").argmin())
        setting: Setting = {
            "place": place,
            "hidden": model.hidden,
            "decay": None if isinstance(model.decay, list) else model.decay,
            "seed": model.seed + best,
            "train": spread_of(errors("train")),
            "validation": spread_of(errors("validation")),
        }
        if self.test:
            setting["test"] = spread_of(errors("test"))
        return setting, model.with_weights(weights[best]).model_copy(update={"seed": setting["seed"]})


def error_of(score: Score) -> float:
    if "wrong" in score:
        return score["wrong"] / score["cases"]
    return np.inf if score["rmse"] is None else score["rmse"]


def spread_of(errors: Floats) -> Spread:
    deviation = errors.std(ddof=1) if len(errors) > 1 else np.nan
    mean, sd, best, worst = defined(np.array([errors.mean(), deviation, errors.min(), errors.max()]))
    return {"mean": mean, "sd": sd, "best": best, "worst": worst, "errors": defined(errors)}


def _rank(setting: Setting) -> tuple[float, int]:
    """Means that differ only by rounding are a tie."""
    mean = setting["validation"]["mean"]
    return np.inf if mean is None else float(f"{mean:.12g}"), setting["place"]
