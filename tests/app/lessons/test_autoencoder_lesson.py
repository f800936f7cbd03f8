from functools import cache

import numpy as np
import pytest

import separatrix as sx
from separatrix.analyses.autoencoder import DecodeTask, DenoiseTask, ReconstructionsTask
from separatrix.jobs import finish
from separatrix_app.lessons.autoencoder import CROSS, SAMPLE, THREE
from tests.app.lessons import claims

DIGITS = sx.load({"name": "digits"})
TEST = DIGITS.parts["test"]


@cache
def reader():
    return sx.fit({"name": "digits"}, sx.MLP(hidden=[]), sx.LBFGS(max_steps=50)).model


def read(images):
    return sx.predict(reader(), images).labels


def trained(slug, beats=0, run=None):
    settings = claims.scene("autoencoder", slug).after(beats, run)
    model = sx.fit(**settings).model
    return model, finish(ReconstructionsTask(data=settings["data"], model=model, codes=True, sample=SAMPLE).job())


def legibility(model):
    """The share of rebuilt test digits that a classifier of the clean ones reads rightly."""
    rebuilt = sx.predict(model, np.array(DIGITS.x)[TEST]).outputs
    return np.mean(read(rebuilt) == np.array(DIGITS.labels)[TEST])


def test_sixteen_numbers_rebuild_recognisable_digits():
    model, report = trained("squeeze")
    assert model.sizes == [64, 16, 64]
    assert legibility(model) > 0.9
    assert all(sample["row"] in TEST for sample in report.samples)
    assert read([sample["network"] for sample in report.samples]) == list(range(10))


def test_a_few_steps_turn_noise_into_a_blur():
    errors = [frame["scores"]["test"]["rmse"] for frame in claims.frames("autoencoder", "squeeze", include=["scores"])]
    mean_digit = np.sqrt(np.var(DIGITS.x, axis=0).mean())
    assert errors[0] > mean_digit > errors[4] > 1.5 * errors[-1]


def test_a_narrower_code_loses_more():
    fits = [trained("bottleneck", 0, run) for run in "abc"] + [trained("bottleneck", 2, "c")]
    errors = [report.errors["test"]["network"] for _, report in fits]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < 1
    assert legibility(fits[0][0]) < 0.5 < 0.7 < legibility(fits[1][0])


def test_the_decoder_draws_a_four_and_the_average_digit():
    model, report = trained("decoder")
    four, middle = finish(DecodeTask(model=model, codes=[report.samples[4]["code"], [0] * 6]).job()).x
    assert read([four]) == [4]
    assert np.abs(middle - np.mean(DIGITS.x, axis=0)).mean() < 0.5


def test_like_digits_gather_on_the_map():
    model, report = trained("map")
    codes, labels = np.array(report.codes), np.array(report.labels)
    distances = np.linalg.norm(codes[:, None] - codes, axis=2) + np.diag(np.full(1797, np.inf))
    assert model.classes is None
    assert np.mean(labels[distances.argmin(axis=1)] == labels) > 0.55


def test_noise_does_not_fit_through():
    some, twice = (trained("denoise", beats)[1].errors["test"] for beats in (0, 2))
    assert some["network"] < 0.7 * some["given"]
    assert twice["given"] == pytest.approx(2 * some["given"])
    assert some["network"] < twice["network"] < twice["given"]


def test_a_drawn_three_comes_back_and_a_cross_does_not():
    cleaned = finish(DenoiseTask(model=trained("draw")[0], x=[THREE, CROSS]).job())
    assert read(cleaned.x)[0] == 3
    assert cleaned.change[1] > 2 * cleaned.change[0]


def test_a_linear_autoencoder_ends_where_pca_does():
    _, report = trained("pca")
    assert all(abs(errors["excess"]) < 0.02 for errors in report.errors.values())
    assert max(np.abs(np.subtract(sample["network"], sample["pca"])).max() for sample in report.samples) < 1
