"""A sweep: every decay with every size, from several starts each, judged on the validation part."""

from bisect import insort
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NotRequired

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, Ints, defined
from separatrix.data.dataset import Dataset, Part
from separatrix.frames import Showing
from separatrix.jobs import Job
from separatrix.metrics import Score
from separatrix.models.mlp import MLP, Penalty
from separatrix.settings import InputError, Reply
from separatrix.studies.divisible import Divisible, Share, Tally
from separatrix.studies.stacks import Progress, Study, Trainer, received, refuse_if_many, refuse_if_slow
from separatrix.task import Task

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


class SweepTask(Study, Divisible):
    """Compare decays and sizes on the validation part. Start k of each setting uses the seed `model.seed` + k."""

    decays: Annotated[list[Penalty], Field(min_length=1, max_length=200)] | None = None
    """Left out, the model's own."""
    sizes: Annotated[list[Size], Field(min_length=1, max_length=200)] | None = None
    """Units in a single hidden layer, where 0 is no layer. Left out, the model's own layers."""
    starts: Annotated[int, Field(ge=1, le=1_000)] = 5
    test: bool = False
    """Also report errors on the test part. They play no part in the choice."""

    @property
    def setting_count(self) -> int:
        return len(self.decays or [0]) * len(self.sizes or [0])

    def shares(self, most: int) -> list[Task]:
        return _Share.of(self, min(most, self.setting_count))

    def tally(self) -> Tally:
        return Standings(self.setting_count, self.starts)


class SweepReport(TypedDict):
    measure: Measure
    setting: Setting | None
    model: dict[str, Any] | None
    """The setting's best fit, if the setting is the best of its share so far."""


class _Share(Share[SweepTask]):
    def job(self, limited: bool = False) -> Job[None]:
        study = self.study
        refuse_if_many(study.setting_count * study.starts, "starts")
        trainers = yield from self._trainers()
        decays = len(study.decays or [0])
        if (numbers := decays * study.starts * max(trainer.count for trainer in trainers)) > limits.CELLS:
            raise InputError("starts", f"One size would hold {numbers:,} weights; the limit is {limits.CELLS:,}.")
        if limited:
            refuse_if_slow(trainers, decays * study.starts, "starts")
        measure: Measure = "rmse" if trainers[0].model.classes is None else "error_rate"
        yield SweepReport(measure=measure, setting=None, model=None)
        places, best = self.places(study.setting_count), (np.inf, study.setting_count)
        for size, trainer in enumerate(trainers):
            for judged in self._settings(trainer, places[places // decays == size]):
                if judged is None:
                    yield None
                    continue
                setting, model = judged
                best = min(best, _rank(setting))
                fitted = model.model_dump() if best == _rank(setting) else None
                yield SweepReport(measure=measure, setting=setting, model=fitted)

    def _trainers(self) -> Job[list[Trainer]]:
        """One for each size."""
        study = self.study
        if study.model.weights is not None:
            raise InputError("model.weights", "A sweep draws its own start weights. Leave the weights out.")
        dataset = study.data.load()
        self._check_parts(dataset)
        model = study.model.model_copy(update={"decay": 0, "layer_decay": None} if study.decays else {})
        if study.sizes and (model.layer_decay or isinstance(model.decay, list) or isinstance(model.activation, list)):
            raise InputError("sizes", "To vary the size, give the model one activation and one decay, not lists.")
        trainers = []
        for hidden in [[size] if size else [] for size in study.sizes] if study.sizes else [model.hidden]:
            trainers.append(Trainer(model.model_copy(update={"hidden": hidden}), dataset, study.method))
            yield None
        return trainers

    def _check_parts(self, dataset: Dataset) -> None:
        if "validation" not in dataset.parts:
            message = 'A sweep is judged on a validation part. Hold one out, as in "split": {"validation": 0.25}.'
            raise InputError("data.split.validation", message)
        if self.study.test and "test" not in dataset.parts:
            raise InputError("test", "The data has no test part to report on.")

    def _settings(self, trainer: Trainer, places: Ints) -> Iterator[tuple[Setting, MLP] | None]:
        """Train these decays of one size together, and yield each with its best fit once its starts have ended."""
        given, starts = self.study.decays, self.study.starts
        decays = [given[place % len(given)] if given else trainer.model.decay for place in places]
        weights = np.empty((len(decays) * starts, trainer.count))
        waiting = np.full(len(decays), starts)
        each_decay = np.array(decays).repeat(starts) if given else None
        for finished in trainer.train(len(weights), lambda fits: trainer.drawn(fits % starts), each_decay):
            yield None
            if finished is None:
                continue
            weights[finished.places] = finished.weights
            ended = np.bincount(finished.places // starts, minlength=len(decays))
            waiting -= ended
            for done in np.flatnonzero((waiting == 0) & (ended > 0)).tolist():
                model = trainer.model.model_copy(update={"decay": decays[done]})
                fitted = weights[done * starts : (done + 1) * starts]
                yield (yield from self._judged(int(places[done]), model, trainer.dataset, fitted))

    def _judged(self, place: int, model: MLP, dataset: Dataset, weights: Floats) -> Job[tuple[Setting, MLP]]:
        frames = yield from Showing(include=["scores"]).frames(model, dataset, weights)

        def errors(part: Part) -> Floats:
            return np.array([error_of(frame["scores"][part]) for frame in frames])

        best = int(errors("validation").argmin())
        setting: Setting = {
            "place": place,
            "hidden": model.layers,
            "decay": None if isinstance(model.decay, list) else model.decay,
            "seed": model.seed + best,
            "train": spread_of(errors("train")),
            "validation": spread_of(errors("validation")),
        }
        if self.study.test:
            setting["test"] = spread_of(errors("test"))
        return setting, model.with_weights(weights[best]).model_copy(update={"seed": setting["seed"]})


class Standings(Tally):
    measure: Measure

    def __init__(self, settings: int, starts: int) -> None:
        self.starts, self.total, self.started = starts, starts * settings, False
        self.settings: list[Setting] = []
        """Best first."""
        self.best_model: dict[str, Any] = {}

    def add(self, report: SweepReport) -> SweepProgress | None:
        self.measure, setting = report["measure"], report["setting"]
        if setting is None and self.started:
            return None
        self.started = True
        if setting is not None:
            insort(self.settings, setting, key=_rank)
            if self.settings[0] is setting and report["model"]:
                self.best_model = report["model"]
        done = len(self.settings) * self.starts
        return SweepProgress(done=done, total=self.total, measure=self.measure, setting=setting)

    def end(self) -> SweepEnd:
        best, settings = self.settings[0], sorted(self.settings, key=lambda setting: setting["place"])
        result = Sweep(measure=self.measure, settings=settings, best=best["place"], model=received(self.best_model))
        return SweepEnd(done=self.total, total=self.total, result=result)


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
