import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

import separatrix as sx
from separatrix.analyses.forecasting import ForecastTask, SeriesTask
from separatrix.jobs import finish

WAVE = np.sin(np.arange(100) / 3).tolist()


def by_hand(*weights):
    return {"hidden": [], "scale": "none", "weights": weights}


def forecast(data, model, **options):
    return finish(ForecastTask(data=data, model=model, **options).job(limited=True))


@pytest.mark.parametrize("period", [4, 5])
def test_a_mean_over_one_period_leaves_the_trend(period):
    places = np.arange(40)
    values = 0.5 * places + places % period - (period - 1) / 2
    seasons = finish(SeriesTask(data={"series": values.tolist()}, period=period).job())
    assert seasons.trend[:2] == seasons.trend[-2:] == [None, None]
    assert seasons.trend[2:-2] == pytest.approx(0.5 * places[2:-2])
    assert (seasons.swing, seasons.rise) == pytest.approx((period - 1, 0.5 * period))


def test_a_period_longer_than_the_series_has_no_trend():
    seasons = finish(SeriesTask(data={"series": WAVE}, period=200).job())
    assert (set(seasons.trend), seasons.swing, seasons.rise) == ({None}, None, None)


def test_the_linear_baseline_is_least_squares_on_the_training_windows():
    data = {"name": "sunspots", "window": {"tau": 2, "k": 3}}
    points, result = sx.load(data), forecast(data, by_hand(0, 0, 0, 1))
    train = len(points.parts["train"])
    expected = LinearRegression().fit(points.x[:train], points.targets[:train]).predict(points.x)
    assert result.forecasters["linear"]["one_step"] == pytest.approx(expected[:, 0])
    assert result.forecasters["network"] == result.forecasters["repeat"]
    assert result.standing["repeat"] == {"verdict": "level", "ratio": 1}
    assert result.standing["linear"]["verdict"] == "worse"


def test_one_step_errors_are_the_scores_of_the_fit():
    fit = sx.fit({"name": "co2"}, sx.MLP(hidden=[2]), sx.BFGS(max_steps=10))
    errors = forecast({"name": "co2"}, fit.model).forecasters["network"]["rmse"]
    assert errors == pytest.approx({part: score["rmse"] for part, score in fit.scores.items()})


def test_a_free_run_feeds_on_its_own_forecasts_and_may_pass_the_end():
    data = {"series": [0, 0, 1, 2, 99, None, 99], "window": {"tau": 2, "k": 1}}
    result = forecast(data, by_hand(10, 1), start=4, horizon=5)
    assert result.forecasters["network"]["free"] == [11, 12, 21, 22, 31]
    assert result.forecasters["repeat"]["free"] == [1, 2, 1, 2, 1]
    assert result.forecasters["network"]["free_rmse"] == pytest.approx(np.sqrt((88**2 + 78**2) / 2))
    assert forecast(data, by_hand(10, 1), start=7).free_standing is None


def test_a_free_run_that_overflows_is_null_and_loses():
    result = forecast({"series": WAVE, "window": {"k": 1}}, by_hand(0, 1e40), start=2)
    assert result.forecasters["network"]["free"][-1] is None
    assert result.free_standing["repeat"] == {"verdict": "worse", "ratio": None}


@pytest.mark.parametrize(
    ("data", "model", "options", "cause"),
    [
        ({"x": [1, 2], "targets": [1, 2]}, by_hand(0, 1), {}, "not a series"),
        ({"series": WAVE}, {}, {}, "no weights"),
        ({"series": WAVE, "window": {"k": 1}}, by_hand(0, 1), {"start": 0}, "start from 1 to 100"),
        ({"series": WAVE, "window": {"k": 1}}, by_hand(0, 1), {"start": 101}, "start from 1 to 100"),
    ],
)
def test_refusals_name_the_cause(data, model, options, cause):
    with pytest.raises(sx.InputError, match=cause):
        forecast(data, model, **options)
