"""Studies at two sizes, beside a loop over R's nnet from the same starts. R's time leaves out starting it."""

from functools import partial
from itertools import product

import numpy as np

import separatrix as sx
from benchmarks.comparison import HEADINGS, Trial, compared, no_worse, training_rows  # noqa: F401
from benchmarks.timing import client_for, fresh_seeds
from tests.r import has_nnet, run_r
from tests.references import bfgs, nnet, reference

DECAY = 0.0005
AS_LOW = no_worse("objective", share=0.05)

TIMED = """x <- given$x; targets <- class.ind(given$labels); started <- Sys.time()
fit <- function(start, size = given$size, decay = given$decay, rows = TRUE) nnet(x[rows, ], targets[rows, ],
  size = size, softmax = given$softmax, decay = decay, Wts = start, maxit = given$maxit, trace = FALSE)
values <- {%s}
c(as.numeric(Sys.time() - started, units = "secs"), median(values))"""
EACH_START = "apply(given$starts, 1, function(start) fit(start)$value)"
PATH = "w <- given$start; sapply(given$decays, function(decay) { f <- fit(w, decay = decay); w <<- f$wts; f$value })"
SWEEP = """held <- given$held + 1
error <- function(network) mean(max.col(predict(network, x[held, ])) - 1 != given$labels[held])
mapply(function(...) error(fit(..., rows = -held)), given$starts, given$sizes, given$decays)"""


def beside_r(api, work, route, request, code, given, answer, check=AS_LOW, repeats=5):
    data, model = request["data"], request["model"]
    settings = {"size": model["hidden"][0], "softmax": model["output"] == "softmax", "decay": DECAY}
    rows = {"x": np.asarray(data["x"]).tolist(), "labels": data["labels"]}
    in_r = partial(run_r, TIMED % code, maxit=request["method"]["max_steps"] + 1, **rows, **settings, **given)
    return compared(api, work, f"studies/{route}", [Trial(request, in_r)] * repeats, "R nnet", answer, check)


def drawn(data, model, offset=0):
    return sx.fit(data, {**model, "seed": model["seed"] + offset}, bfgs(0)).model.weights


def softmax_network(seed):
    return nnet(10, output="softmax", decay=DECAY, start_range=0.7, seed=seed)


def square(weights, points):
    return [{"weight": weight, "min": -0.2, "max": 0.2, "points": points} for weight in weights]


def start_map_request(setup, start, points=81):
    """`start` has "a" and "b" in the places of the two weights that vary."""
    return {
        "data": {"x": setup["x"], "labels": np.argmax(setup["y"], axis=1).tolist()},
        "model": nnet(1, output="logistic", decay=DECAY, weights=[0 if each in ("a", "b") else each for each in start]),
        "method": bfgs(200),
        "vary": square(map(start.index, "ab"), points),
    }


def start_map(api, setup, start, points):
    values, request = np.linspace(-0.2, 0.2, points).round(12).tolist(), start_map_request(setup, start, points)
    starts = [[{"a": a, "b": b}.get(weight, weight) for weight in start] for b in values for a in values]
    work = f"Start map, {points} × {points} ({', '.join(map(str, start))})"
    return beside_r(
        api, work, "start-map", request, EACH_START, {"starts": starts}, lambda result: np.median(result["objectives"])
    )


def restarts(api, count, seed):
    data, model = training_rows("hole", 400, seed), softmax_network(seed)
    request = {"data": data, "model": model, "method": bfgs(1000), "starts": count}
    given = {"starts": [drawn(data, model, offset) for offset in range(count)]}

    def answer(result):
        return np.median([run["objective"] for run in result["runs"]])

    return beside_r(
        api, f"{count} restarts of 2-10-2 softmax, 400 points", "restarts", request, EACH_START, given, answer
    )


def sweep(api, size, seed):
    held = list(range(size // 4))
    data = {**training_rows("hole", size, seed, noise=0.1), "split": {"validation": held, "test": 0}}
    model, sizes, decays, starts = softmax_network(seed), [3, 6, 10], [0.001, 0.01, 0.1], 3
    method = {**bfgs(200), "early_stop": False}
    request = {"data": data, "model": model, "method": method, "sizes": sizes, "decays": decays, "starts": starts}
    fits = list(product(sizes, decays, range(starts)))
    given = {
        "held": held,
        "starts": [drawn(data, {**model, "hidden": [units]}, offset) for units, _, offset in fits],
        "sizes": [units for units, _, _ in fits],
        "decays": [decay for _, decay, _ in fits],
    }

    def answer(result):
        return np.median([setting["validation"]["errors"] for setting in result["settings"]])

    work, check = f"Sweep of 3 sizes, 3 decays and 3 starts, {size:,} points", no_worse("validation error", slack=0.021)
    return beside_r(api, work, "sweep", request, SWEEP, given, answer, check)


def decay_path(api, size, seed):
    data, model = training_rows("hole", size, seed), softmax_network(seed)
    request = {"data": data, "model": model, "method": bfgs(100), "high": 0.1, "low": 0.0001, "points": 31}
    given = {"start": drawn(data, model), "decays": np.geomspace(0.1, 0.0001, 31).tolist()}
    work = f"Decay path of 31 fits, {size:,} points"
    return beside_r(api, work, "decay-path", request, PATH, given, lambda result: np.median(result["objectives"]))


def without_peers(api, seed):
    model = softmax_network(seed)
    for work, route, request in [
        ("Error surface, 81 × 81", "error-surface", {"model": model, "vary": square([1, 2], 81)}),
        ("Learning curve of 24 fits", "learning-curve", {"model": model, "method": bfgs(100)}),
        ("Model search", "search", {}),
    ]:
        for size in (200, 2_000):
            data = {"name": "hole", "size": size, "noise": 0.1, "seed": seed}
            yield compared(api, f"{work}, {size:,} points", f"studies/{route}", [Trial({"data": data, **request})] * 3)


def rows(url):
    [seed] = fresh_seeds(1)
    lecture = reference("flea_local_minima")
    starts = [variant["start"] for variant in lecture["variants"]]
    with client_for(url) as api:
        if has_nnet():
            for start, points in [(starts[0], 26), *product(starts, [81])]:
                yield start_map(api, lecture["setup"], start, points)
            yield from (restarts(api, count, seed) for count in (5, 50))
            yield from (study(api, size, seed) for study in (sweep, decay_path) for size in (200, 2_000))
        yield from without_peers(api, seed)
