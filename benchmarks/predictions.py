"""What is asked of a fitted network, at two sizes, beside scikit-learn's with the very same weights."""

import base64
import warnings
from functools import partial

import numpy as np
from sklearn.decomposition import PCA
from sklearn.metrics import confusion_matrix
from sklearn.neural_network import MLPClassifier, MLPRegressor

from benchmarks.comparison import HEADINGS, Trial, clocked, compared, same, training_rows  # noqa: F401
from benchmarks.fits import digits
from benchmarks.timing import client_for, fresh_seeds

REPEATS = 3
LAGS = 12


def fitted_pair(kind, hidden, x, y, **settings):
    """A network that scikit-learn has trained, and the same one as our model."""
    with warnings.catch_warnings(action="ignore"):
        peer = kind(hidden_layer_sizes=hidden, activation="tanh", solver="lbfgs", max_iter=30).fit(x, y)
    layers = [np.vstack(layer).T.ravel() for layer in zip(peer.intercepts_, peer.coefs_, strict=True)]
    output = "softmax" if kind is MLPClassifier else "linear"
    model = {"kind": "mlp", "hidden": hidden, "output": output, "scale": "none", "decay": 0}
    return peer, {**model, "weights": np.concatenate(layers).tolist(), **settings}


def beside(api, work, route, request, by_peer, answer, tolerance=1e-9):
    trials = [Trial(request, clocked(by_peer))] * REPEATS
    return compared(api, work, route, trials, "scikit-learn", answer, same(tolerance))


def from_bytes(array):
    levels = np.frombuffer(base64.b64decode(array["data"]), np.uint8)
    return array["min"] + levels / 255 * (array["max"] - array["min"])


def classes(api, sets):
    peer, model = fitted_pair(MLPClassifier, [32], *sets[0].values())
    for data in sets:
        x = data["x"]
        work, request = f"Predict digits, {len(x):,} rows", {"model": model, "x": x}
        yield beside(api, work, "predict", request, partial(peer.predict_proba, x), lambda reply: reply["outputs"])

    def matrix(data):
        return confusion_matrix(peer.predict(data["x"]), data["labels"])

    for data in sets:
        work, request = f"Confusion of digits, {len(data['x']):,} rows", {"model": model, "data": data}
        yield beside(
            api, work, "confusion", request, partial(matrix, data), lambda reply: reply["parts"]["train"]["counts"]
        )


def grid(api, points, seed):
    peer, model = fitted_pair(MLPClassifier, [20], *training_rows("three-way", 400, seed).values())
    axes = [{"input": index, "min": -1, "max": 1, "points": points} for index in (0, 1)]
    x = np.stack(np.meshgrid(*[np.linspace(-1, 1, points)] * 2), axis=-1).reshape(-1, 2)
    work, request = (
        f"2-20-3 on a {points} × {points} grid, as bytes",
        {"model": model, "axes": axes, "encoding": "uint8"},
    )
    return beside(
        api, work, "grid", request, partial(peer.predict_proba, x), lambda reply: from_bytes(reply["outputs"]), 0.002
    )


def autoencoder(api, sets):
    peer, model = fitted_pair(MLPRegressor, [8], sets[0]["x"], sets[0]["x"], outputs=64)
    for x in (data["x"] for data in sets):
        work, request = f"Denoise through 64-8-64, {len(x):,} rows", {"model": model, "x": x}
        yield beside(api, work, "denoise", request, partial(peer.predict, x), lambda reply: reply["x"])

    def errors(x):
        pca = PCA(8).fit(x)
        return [
            np.sqrt(np.square(guess - x).mean()) for guess in (peer.predict(x), pca.inverse_transform(pca.transform(x)))
        ]

    def answer(reply):
        return [reply["errors"]["train"][name] for name in ("network", "pca")]

    for x in (data["x"] for data in sets):
        work, request = (
            f"64-8-64 judged beside PCA, {len(x):,} rows",
            {"model": model, "data": {"x": x, "reconstruct": {}}},
        )
        yield beside(api, work, "reconstructions", request, partial(errors, x), answer)


def forecast(api, size, seed):
    series = np.sin(np.arange(size) / 2) + np.random.default_rng(seed).normal(0, 0.1, size)
    windows, horizon = np.lib.stride_tricks.sliding_window_view(series[:-1], LAGS), size // 5
    peer, model = fitted_pair(MLPRegressor, [6], windows, series[LAGS:])

    def by_peer():
        run = series[-LAGS:].tolist()
        for _ in range(horizon):
            run.append(peer.predict([run[-LAGS:]])[0])
        return [*peer.predict(windows), *run[LAGS:]]

    def answer(reply):
        return reply["forecasters"]["network"]["one_step"] + reply["forecasters"]["network"]["free"]

    request = {
        "model": model,
        "data": {"series": series.tolist(), "window": {"k": LAGS}},
        "start": size,
        "horizon": horizon,
    }
    return beside(
        api, f"Forecast {size:,} values, and run free for {horizon:,}", "forecast", request, by_peer, answer, 1e-6
    )


def rows(url):
    [seed] = fresh_seeds(1)
    sets = [digits(times, seed) for times in (1, 10)]
    with client_for(url) as api:
        yield from classes(api, sets)
        yield from (grid(api, points, seed) for points in (100, 316))
        yield from autoencoder(api, sets)
        yield from (forecast(api, size, seed) for size in (500, 5_000))
