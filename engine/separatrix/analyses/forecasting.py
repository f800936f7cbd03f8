"""Looking at a series, and forecasting it: by a network, and by two baselines that it ought to beat."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.arrays import Floats, defined
from separatrix.data.dataset import Dataset, Note, Part, Series
from separatrix.data.source import Data
from separatrix.inference import with_data
from separatrix.jobs import Job, finish
from separatrix.methods.base import pass_seconds
from separatrix.models.mlp import MLP
from separatrix.responses import respond
from separatrix.settings import InputError, Reply
from separatrix.task import Task, refuse_if_long

Baseline = Literal["repeat", "linear"]
Rule = Callable[[Floats], Floats]
"""Windows (rows, k) -> a forecast for each (rows,)."""

TIE = 0.02
"""Errors within this share of each other are called level."""


class Outline(Reply):
    values: list[float | None]
    times: list[int]
    """The place in `values` of each window's target."""
    lags: list[int]
    """How long before its target each input of a window comes."""
    spans: dict[Part, tuple[int, int]]
    """The places of each part's first and last target."""
    notes: list[Note]


class Seasons(Outline):
    trend: list[float | None]
    """The mean over one period, centred on each place; null near the ends."""
    swing: float | None
    """From the lowest to the highest point of the average period, once the trend is taken away."""
    rise: float | None
    """How much the trend changes in a period, on average."""


class SeriesTask(Task):
    """A series with its windows and parts, and the trend that is left when one period is averaged away."""

    data: Data
    period: Annotated[int, Field(ge=1, le=limits.COLUMNS)] = 12

    def job(self, limited: bool = False) -> Job[Seasons]:
        dataset = self.data.load()
        series, period = _series_of(dataset), self.period
        yield None
        trend = _moving_mean(series.filled, period)
        places = np.flatnonzero(np.isfinite(series.values - trend))
        swing = rise = None
        if len(places) > period:
            counts = np.bincount(places % period)
            totals = np.bincount(places % period, (series.values - trend)[places])
            swing = float(np.ptp(totals[counts > 0] / counts[counts > 0]))
            rise = float((trend[places[-1]] - trend[places[0]]) / (places[-1] - places[0]) * period)
        return Seasons.model_construct(**dict(_outline(dataset)), trend=defined(trend), swing=swing, rise=rise)


class Forecaster(TypedDict):
    """In the series' own units. A figure that is undefined, or has overflowed, is null."""

    one_step: list[float | None]
    """For each window, from its true values."""
    rmse: dict[Part, float | None]
    free: list[float | None]
    """From `start` on, each from the forecasts before it."""
    free_rmse: float | None


class Standing(TypedDict):
    """The network against a baseline."""

    verdict: Literal["better", "level", "worse"]
    ratio: float | None
    """Of the network's RMSE to the baseline's."""


class Forecast(Outline):
    start: int
    forecasters: dict[Literal["network"] | Baseline, Forecaster]
    judged_on: Part
    """The latest part that the data has."""
    standing: dict[Baseline, Standing]
    """One step ahead, on that part."""
    free_standing: dict[Baseline, Standing] | None
    """Null if the free run meets no known value."""


class ForecastTask(Task):
    """Forecast one step ahead and running free, beside repeating the window's last input and a linear fit."""

    data: Data
    model: MLP
    start: Annotated[int, Field(ge=0, le=limits.ROWS)] | None = None
    """The first place that the free run forecasts, up to the series' length. Left out, the latest part's first."""
    horizon: Annotated[int, Field(ge=0, le=limits.HORIZON)] = 100
    """How many values to run free for. It may pass the end of the series."""

    def job(self, limited: bool = False) -> Job[Forecast]:
        model, dataset = with_data(self.model, self.data)
        series, outline = _series_of(dataset), _outline(dataset)
        part = list(dataset.parts)[-1]
        start = outline.spans[part][0] if self.start is None else self.start
        if not series.times[0] <= start <= len(series.values):
            message = f"A free run needs a window behind it: start from {series.times[0]} to {len(series.values)}."
            raise InputError("start", message)
        if limited:
            rows, k = dataset.x.shape
            seconds = pass_seconds(rows + 10 * self.horizon, model.weight_count + k * k)
            refuse_if_long(seconds, "data", "Use fewer values, a shorter window or horizon.", limits.STEP_SECONDS)
        rules: dict[str, Rule] = {
            "network": lambda windows: finish(respond(model, model.stack, windows)).outputs[0, 0],
            "repeat": lambda windows: windows[:, -1],
            "linear": _linear_fit(dataset),
        }
        forecasters = {}
        for name, rule in rules.items():
            forecasters[name] = yield from _forecaster(rule, dataset, start, self.horizon)
        free_errors = {name: each["free_rmse"] for name, each in forecasters.items()}
        return Forecast.model_construct(
            **dict(outline),
            start=start,
            forecasters=forecasters,
            judged_on=part,
            standing=_standings({name: each["rmse"][part] for name, each in forecasters.items()}),
            free_standing=None if free_errors["repeat"] is None else _standings(free_errors),
        )


def _series_of(dataset: Dataset) -> Series:
    if dataset.series is None:
        raise InputError("data.window", 'This is not a series. Send "series", or a "window" to slide along a column.')
    return dataset.series


def _outline(dataset: Dataset) -> Outline:
    values, _, times, lags = _series_of(dataset)
    spans = {part: (int(times[rows].min()), int(times[rows].max())) for part, rows in dataset.parts.items()}
    return Outline.model_construct(
        values=defined(values), times=times.tolist(), lags=lags.tolist(), spans=spans, notes=dataset.notes
    )


def _moving_mean(values: Floats, period: int) -> Floats:
    """An even period has no middle, so it takes half of each of its two end values."""
    kernel = np.convolve(np.ones(period), [1] if period % 2 else [0.5, 0.5]) / period
    trend = np.full(len(values), np.nan)
    if len(values) >= len(kernel):
        trend[period // 2 : len(values) - period // 2] = np.convolve(values, kernel, "valid")
    return trend


def _linear_fit(dataset: Dataset) -> Rule:
    """Least squares with an intercept, on the training windows."""
    assert dataset.targets is not None
    windows, targets = dataset.x[dataset.train], dataset.targets[dataset.train, 0]
    centre, level = windows.mean(axis=0), targets.mean()
    slopes = np.linalg.lstsq(windows - centre, targets - level)[0]
    return lambda new: level + (new - centre) @ slopes


def _forecaster(rule: Rule, dataset: Dataset, start: int, horizon: int) -> Job[Forecaster]:
    series = _series_of(dataset)
    one_step, targets = rule(dataset.x), series.values[series.times]
    free = yield from _running_free(rule, series, start, horizon)
    truth = series.values[start : start + horizon]
    return {
        "one_step": defined(one_step),
        "rmse": {part: _rmse(one_step[rows], targets[rows]) for part, rows in dataset.parts.items()},
        "free": defined(free),
        "free_rmse": _rmse(free[: len(truth)], truth),
    }


def _running_free(rule: Rule, series: Series, start: int, horizon: int) -> Job[Floats]:
    """A forecast looks τ ahead, so τ of them can be made before any is needed as an input."""
    path, tau = np.concatenate([series.filled[:start], np.empty(horizon)]), series.lags[-1]
    for first in range(start, len(path), tau):
        places = np.arange(first, min(first + tau, len(path)))
        path[places] = rule(path[places[:, None] - series.lags])
        yield None
    return path[start:]


def _rmse(forecasts: Floats, truth: Floats) -> float | None:
    errors = (forecasts - truth)[~np.isnan(truth)]
    return defined(np.sqrt(np.square(errors).mean(keepdims=True)))[0] if len(errors) else None


def _standings(errors: dict[str, float | None]) -> dict[Baseline, Standing]:
    return {name: _standing(errors["network"], errors[name]) for name in ("repeat", "linear")}


def _standing(own: float | None, rival: float | None) -> Standing:
    ratio = own / rival if own is not None and rival else None
    own, rival = (np.inf if error is None else error for error in (own, rival))
    verdict: Literal["better", "level", "worse"] = (
        "better" if own < (1 - TIE) * rival else "worse" if own > (1 + TIE) * rival else "level"
    )
    return {"verdict": verdict, "ratio": ratio}
