import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.forecasting import ForecastTask, SeriesTask
from separatrix.jobs import finish
from separatrix.studies.sweep import SweepTask
from tests.app.lessons import claims
from tests.references import reference

LESSON = "time-series"


def settings(slug, beats=0):
    return claims.scene(LESSON, slug).after(beats)


def forecast(data, model, **options):
    return finish(ForecastTask(data=data, model=model, **options).job())


def validated(slug, beats=0, **options):
    run = settings(slug, beats)
    model = finish(SweepTask(**run, **claims.scene(LESSON, slug).preset["study"]).job()).result.model
    return forecast(run["data"], model, **options)


def verdicts(result):
    return [result.standing[name]["verdict"] for name in ("repeat", "linear")]


@pytest.mark.parametrize(("beats", "name", "rows"), [(0, "example", 462), (3, "second_example", 456)])
def test_the_windows_are_the_lectures(beats, name, rows):
    series = finish(SeriesTask(data=settings("window", beats)["data"]).job())
    targets, example = np.array(series.times[:3]) + 1, reference("time_series_windows")[name]
    assert targets.tolist() == example["target_elements"]
    assert (targets[:, None] - series.lags).tolist() == example["input_elements"]
    assert len(series.times) == rows


def test_seasons_hide_the_trend_until_a_year_is_averaged():
    year, wrong = (finish(SeriesTask(data=settings("seasons")["data"], period=period).job()) for period in (12, 8))
    assert year.swing > 4 * year.rise
    assert 39 * year.rise > 7 * year.swing
    falls = [np.mean(np.diff(each.trend[6:-6]) < 0) for each in (year, wrong)]
    assert falls[0] < 0.1 < 0.3 < falls[1]


def test_a_plain_network_flattens_in_the_future_and_skip_links_mend_it():
    data = settings("future")["data"]
    plain, skipping = (forecast(data, claims.fit(LESSON, "future", beats).model) for beats in (0, 2))
    network = plain.forecasters["network"]
    assert network["rmse"]["train"] < 0.5
    assert network["one_step"][-1] < plain.values[-1] - 5
    assert verdicts(plain) == ["worse", "worse"]
    assert verdicts(skipping) == ["better", "worse"]


def test_validation_favours_a_decay_near_thirty():
    scene, run = claims.scene(LESSON, "decay"), settings("decay")
    study = scene.preset["study"]
    decays = np.geomspace(study["low"], study["high"], study["points"])
    models = [sx.fit(**{**run, "model": {**run["model"], "decay": decay}}).model for decay in decays]
    results = [forecast(run["data"], model, horizon=0) for model in models]
    errors, chosen = [result.forecasters["network"]["rmse"] for result in results], scene.beats[0].to
    assert decays[chosen] == pytest.approx(30, rel=0.1)
    assert np.argmin([each["validation"] for each in errors]) == chosen
    assert errors[0]["train"] < errors[chosen]["train"]
    assert errors[0]["validation"] > 1.1 * errors[chosen]["validation"]
    assert verdicts(results[chosen]) == ["better", "level"]
    assert verdicts(results[-1]) == ["worse", "worse"]


def test_running_free_keeps_a_cycle_but_not_its_height():
    result = validated("free", horizon=540)
    network = result.forecasters["network"]
    free, truth = (np.reshape(each[:528], (4, 132)) for each in (network["free"], result.values[result.start :]))
    assert np.corrcoef(free[0], truth[0])[0, 1] > 0.8
    assert np.ptp(free, axis=1).min() > 50
    assert np.ptp(free.max(axis=1)) < 0.3 * np.ptp(truth.max(axis=1))
    assert network["free_rmse"] > 1.3 * network["rmse"]["test"]


def test_the_seasons_of_carbon_dioxide_carry_on_for_years():
    result = validated("free", 3, horizon=90)
    free, truth = result.forecasters["network"]["free"], result.values[result.start : result.start + 90]
    assert np.corrcoef(np.diff(free[48:]), np.diff(truth[48:]))[0, 1] > 0.8
    assert abs(free[-1] - truth[-1]) > 3 * result.forecasters["network"]["rmse"]["test"]


def test_on_sunspots_the_forecast_beats_repeating_and_trails_the_series():
    result = validated("own")
    assert (result.judged_on, verdicts(result)) == ("test", ["better", "level"])
    network, repeat = (np.array(result.forecasters[name]["one_step"][-120:]) for name in ("network", "repeat"))
    assert np.abs(network - repeat).mean() < np.abs(network - result.values[-120:]).mean()
