"""Single fits, beside R's nnet and scikit-learn, each at its usual size and at ten times that."""

from functools import partial

import numpy as np
from sklearn.datasets import load_digits, make_classification
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier, MLPRegressor

from benchmarks.comparison import HEADINGS, Trial, clocked, compared, no_worse, same, training_rows  # noqa: F401
from benchmarks.timing import client_for, fresh_seeds
from tests.r import has_nnet, run_r
from tests.references import bfgs, nnet

NNET = """x <- given$x; targets <- class.ind(given$labels)
fit <- function(maxit) nnet(x, targets, size = 10, softmax = TRUE, decay = 0.0005, Wts = given$start, maxit = maxit,
  trace = FALSE)
for (warming in 1:3) fit(1)
started <- Sys.time(); value <- fit(1000)$value
c(as.numeric(Sys.time() - started, units = "secs"), value)"""

SGD = {"name": "sgd", "rate": 0.03, "batch": 10, "max_steps": 200}
ADAM = {"name": "adam", "rate": 0.001, "batch": 200, "max_steps": 100}
LBFGS = {"name": "lbfgs", "max_steps": 100}
AS_ACCURATE = no_worse("training error", slack=0.01)


def digits(times, seed):
    """The 8 × 8 digits; beyond the first copy, with a little noise."""
    pixels, labels = load_digits(return_X_y=True)
    noise = np.random.default_rng(seed).integers(-2, 3, (times, *pixels.shape))
    noise[0] = 0
    return {"x": np.vstack(pixels + noise).clip(0, 16) / 16, "labels": labels.tolist() * times}


def table(size, seed):
    x, labels = make_classification(size, 10, n_informative=6, random_state=seed)
    return {"x": x.round(4), "labels": labels.tolist()}


def training_error(reply):
    return 1 - reply["scores"]["train"]["accuracy"]


def classifying(peer, data):
    labels = np.array(data["labels"])
    return clocked(partial(peer.fit, data["x"], labels), lambda fitted: 1 - fitted.score(data["x"], labels))


def beside_nnet(api, size, count):
    """Both start from the same weights. R's time leaves out starting it and loading nnet."""
    trials = []
    for seed in fresh_seeds(count):
        data, start = training_rows("hole", size, seed), np.random.default_rng(seed).uniform(-0.7, 0.7, 52).tolist()
        request = {"data": data, "model": nnet(10, decay=0.0005, weights=start), "method": bfgs(1000)}
        trials.append(Trial(request, partial(run_r, NNET, x=data["x"].tolist(), labels=data["labels"], start=start)))
    work, check = f"2-10-2 softmax, {size:,} points, BFGS", no_worse("objective", share=0.05)
    return compared(api, work, "fit", trials, "R nnet", lambda reply: reply["objective"], check)


def twins(kind, hidden, method, seed):
    """Ours and scikit-learn's: tanh units, the same penalty and as many steps, on inputs that are already scaled."""
    solver = {"solver": method["name"], "max_iter": method["max_steps"], "tol": 0, "n_iter_no_change": 10**6}
    if "rate" in method:
        solver |= {"learning_rate_init": method["rate"], "batch_size": method["batch"], "momentum": 0}
    ours = {"kind": "mlp", "hidden": hidden, "decay": 0.001, "scale": "none", "seed": seed}
    return ours, kind(hidden_layer_sizes=hidden, activation="tanh", alpha=0.002, random_state=seed, **solver)


def beside_scikit_learn(api, work, data, hidden, method, count):
    pairs = [twins(MLPClassifier, hidden, method, seed) for seed in fresh_seeds(count)]
    trials = [Trial({"data": data, "model": ours, "method": method}, classifying(peer, data)) for ours, peer in pairs]
    work = f"{work}, {len(data['x']):,} rows"
    return compared(api, work, "fit", trials, "scikit-learn", training_error, AS_ACCURATE)


def autoencoder(api, x, count):
    def error(fitted):
        return np.sqrt(np.square(fitted.predict(x) - x).mean())

    trials = [
        Trial(
            {"data": {"x": x, "reconstruct": {}}, "model": ours, "method": LBFGS},
            clocked(partial(peer.fit, x, x), error),
        )
        for ours, peer in (twins(MLPRegressor, [8], LBFGS, seed) for seed in fresh_seeds(count))
    ]
    work, check = f"Autoencoder 64-8-64, 100 steps of L-BFGS, {len(x):,} rows", no_worse("RMSE", share=0.05)
    return compared(api, work, "fit", trials, "scikit-learn", lambda reply: reply["scores"]["train"]["rmse"], check)


def perceptron(api, size):
    """Both start from the same weights, and take the cases in order."""

    def by_peer(data, start):
        peer = Perceptron(max_iter=10, tol=None, shuffle=False, eta0=0.25)
        peer.fit(data["x"], data["labels"], np.array(start[:-1]), -start[-1])
        return np.append(peer.coef_, -peer.intercept_)

    trials = []
    for seed in fresh_seeds(5):
        data, start = training_rows("halves-rotated", size, seed), np.random.default_rng(seed).normal(size=3).tolist()
        model = {"kind": "unit", "weights": start, "scale": "none"}
        request = {"data": data, "model": model, "method": {"name": "perceptron", "max_steps": 10 * size}}
        trials.append(Trial(request, clocked(partial(by_peer, data, start))))
    work = f"Perceptron, up to 10 passes, {size:,} points"
    return compared(api, work, "fit", trials, "scikit-learn", lambda reply: reply["model"]["weights"], same(1e-9))


def rows(url):
    [seed] = fresh_seeds(1)
    with client_for(url) as api:
        if has_nnet():
            yield beside_nnet(api, 400, 25)
            yield beside_nnet(api, 4_000, 5)
        for size, count in [(250, 11), (2_500, 3)]:
            yield beside_scikit_learn(
                api, "2-4-2, 200 epochs of SGD", training_rows("circle", size, seed), [4], SGD, count
            )
        sets = [(digits(1, seed), 11), (digits(10, seed), 3)]
        for work, method in [("100 epochs of Adam", ADAM), ("100 steps of L-BFGS", LBFGS)]:
            for data, count in sets:
                yield beside_scikit_learn(api, f"Digits 64-32-10, {work}", data, [32], method, count)
        for size, count in [(10_000, 5), (100_000, 3)]:
            yield beside_scikit_learn(api, "10-10-2, 100 steps of L-BFGS", table(size, seed), [10], LBFGS, count)
        for data, count in sets:
            yield autoencoder(api, data["x"], count)
        for size in (100, 1_000):
            yield perceptron(api, size)
