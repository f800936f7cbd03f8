"""The lessons' routes that a library also offers, each at a usual size and at ten times that."""

from operator import itemgetter

import numpy as np
from scipy.interpolate import CubicSpline
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from benchmarks.comparison import HEADINGS, Trial, clocked, compared, same, training_rows  # noqa: F401
from benchmarks.fits import digits
from benchmarks.predictions import fitted_pair
from benchmarks.timing import client_for, fresh_seeds

REPEATS = 7


def gram(size, seed):
    data = training_rows("gaussians", round(size**0.5), seed)
    request = {"data": data, "model": {"kind": "svm", "kernel": "rbf", "gamma": 2, "scale": "none"}}
    return request, lambda: rbf_kernel(data["x"], gamma=2), "gram"


def features(size, seed):
    data = training_rows("hole", size, seed)
    return {"data": data, "model": {"kind": "mlp"}}, lambda: StandardScaler().fit_transform(data["x"]).T, "values"


def interpolate(size, seed):
    x, heights = np.linspace(0, 1, size), np.random.default_rng(seed).normal(size=size)

    def by_peer():
        return CubicSpline(x, heights, bc_type="natural")(np.linspace(0, 1, 200))

    return {"data": {"x": x, "targets": heights}}, by_peer, "curve"


def _autoencoder(size, seed):
    """scikit-learn cannot run half a network, so its weights are applied in NumPy."""
    x = digits(10, seed)["x"][:size]
    peer, model = fitted_pair(MLPRegressor, [8], x[:500], x[:500], outputs=64)
    (into, out_of), (hidden_bias, output_bias) = peer.coefs_, peer.intercepts_
    return x, model, lambda x: np.tanh(x @ into + hidden_bias), lambda codes: codes @ out_of + output_bias


def encode(size, seed):
    x, model, encoder, _ = _autoencoder(size, seed)
    return {"model": model, "x": x}, lambda: encoder(x), "codes"


def decode(size, seed):
    x, model, encoder, decoder = _autoencoder(size, seed)
    codes = encoder(x)
    return {"model": model, "codes": codes}, lambda: decoder(codes), "x"


ROUTES = {
    gram: (10_000, "pairs", "scikit-learn"),
    features: (400, "rows", "scikit-learn"),
    interpolate: (20, "knots", "SciPy"),
    encode: (1_797, "rows", "NumPy"),
    decode: (1_797, "rows", "NumPy"),
}
"""Each function is named after its route. It gives a request, the peer's call, and the field that they share."""


def rows(url):
    [seed] = fresh_seeds(1)
    with client_for(url) as api:
        for job, (usual, counted, peer) in ROUTES.items():
            for size in (usual, 10 * usual):
                route, (request, by_peer, field) = job.__name__, job(size, seed)
                trials, work = [Trial(request, clocked(by_peer))] * REPEATS, f"`/{route}`, {size:,} {counted}"
                yield compared(api, work, route, trials, peer, itemgetter(field), same(1e-9))
