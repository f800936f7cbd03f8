"""Single fits, beside R's nnet and scikit-learn. Times are means; a peer's leaves out starting it."""

import json
import warnings

import numpy as np
from sklearn.datasets import load_digits, make_classification
from sklearn.neural_network import MLPClassifier

import separatrix as sx
from benchmarks.timing import client_for, fresh_seeds, milliseconds, timed
from tests.r import has_nnet, run_r
from tests.references import bfgs, nnet

HEADINGS = ["Work", "Peer", "Peer's time", "Python", "REST", "REST's lead", "Result: ours, peer's"]

NNET = """lapply(given$problems, function(text) with(fromJSON(text), {
  targets <- class.ind(labels); started <- Sys.time()
  fit <- nnet(x, targets, size = 10, softmax = TRUE, decay = 0.0005, Wts = start, maxit = 1000, trace = FALSE)
  c(as.numeric(Sys.time() - started, units = "secs"), fit$value)
}))"""


def training_rows(name, size, seed):
    points = sx.load({"name": name, "size": size, "seed": seed, "split": {"test": 0}})
    return {"x": points.x, "labels": points.labels}


def compared(work, peer, peer_seconds, requests, api, result, peer_results):
    sx.fit(**requests[0])
    api.post("fit", json=requests[0])
    python = [timed(sx.fit, **request)[0] for request in requests]
    rest, replies = zip(*(timed(lambda body=body: api.post("fit", json=body).json()) for body in requests), strict=True)
    times = [np.mean(seconds) for seconds in (peer_seconds, python, rest)]
    quality = f"{np.median([result(reply) for reply in replies]):.3f}, {np.median(peer_results):.3f}"
    return [work, peer, *map(milliseconds, times), f"{times[0] / times[2]:.1f}×", quality]


def beside_nnet(api, size, count):
    problems = [
        {**training_rows("hole", size, seed), "start": np.random.default_rng(seed).uniform(-0.7, 0.7, 52).tolist()}
        for seed in fresh_seeds(count)
    ]
    seconds, objectives = np.transpose(run_r(NNET, problems=[json.dumps(problem) for problem in problems]))
    requests = [
        {"model": nnet(10, decay=0.0005, weights=problem.pop("start")), "data": problem, "method": bfgs(1000)}
        for problem in problems
    ]
    work = f"2-10-2 softmax, {size:,} points, BFGS"
    return compared(work, "R nnet", seconds, requests, api, lambda reply: reply["objective"], objectives)


def beside_scikit_learn(api, work, data, hidden, method, count):
    """Both take the same number of steps, with tanh units and the same penalty on inputs that are already scaled."""
    solver = {"solver": method["name"], "max_iter": method["max_steps"], "tol": 0, "n_iter_no_change": 10**6}
    if "rate" in method:
        solver |= {"learning_rate_init": method["rate"], "batch_size": method["batch"], "momentum": 0}
    x, seconds, accuracies, requests = np.array(data["x"]), [], [], []
    for seed in fresh_seeds(count):
        peer = MLPClassifier(hidden, "tanh", alpha=0.002, random_state=seed, **solver)
        with warnings.catch_warnings(action="ignore"):
            seconds.append(timed(peer.fit, x, data["labels"])[0])
        accuracies.append(peer.score(x, data["labels"]))
        model = {"kind": "mlp", "hidden": hidden, "decay": 0.001, "scale": "none", "seed": seed}
        requests.append({"data": data, "model": model, "method": method})
    return compared(
        work, "scikit-learn", seconds, requests, api, lambda reply: reply["scores"]["train"]["accuracy"], accuracies
    )


def rows(url):
    pixels, digit = load_digits(return_X_y=True)
    digits = {"x": (pixels / 16).tolist(), "labels": digit.tolist()}
    x, labels = make_classification(100_000, 10, n_informative=6, random_state=fresh_seeds(1)[0])
    large = {"x": x.round(4).tolist(), "labels": labels.tolist()}
    circle = training_rows("circle", 250, *fresh_seeds(1))
    with client_for(url) as api:
        if has_nnet():
            yield beside_nnet(api, 400, 30)
            yield beside_nnet(api, 4_000, 6)
        for work, data, hidden, method, count in [
            (
                "2-4-2, 250 points, 200 epochs of SGD",
                circle,
                [4],
                {"name": "sgd", "rate": 0.03, "batch": 10, "max_steps": 200},
                5,
            ),
            (
                "Digits 64-32-10, 100 epochs of Adam",
                digits,
                [32],
                {"name": "adam", "rate": 0.001, "batch": 200, "max_steps": 100},
                5,
            ),
            ("Digits 64-32-10, 100 steps of L-BFGS", digits, [32], {"name": "lbfgs", "max_steps": 100}, 5),
            ("100,000 × 10, 10-10-2, 100 steps of L-BFGS", large, [10], {"name": "lbfgs", "max_steps": 100}, 2),
        ]:
            yield beside_scikit_learn(api, work, data, hidden, method, count)
