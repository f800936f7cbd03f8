"""Studies, beside a loop over R's nnet. Times are medians; R's leaves out starting it."""

import json

import numpy as np

import separatrix as sx
from benchmarks.fits import training_rows
from benchmarks.timing import client_for, fresh_seeds, milliseconds, timed
from separatrix import studies
from tests.r import has_nnet, run_r
from tests.references import bfgs, nnet, reference

HEADINGS = ["Study", "R's loop", "Python", "REST", "REST's share of R's time", "Median objective: ours, R's"]
REPEATS = 3

LOOP = """x <- given$x; targets <- class.ind(given$labels); starts <- given$starts; started <- Sys.time()
values <- apply(starts, 1, function(start) nnet(x, targets, size = given$size, softmax = given$softmax,
  decay = 0.0005, Wts = start, maxit = given$maxit, trace = FALSE)$value)
c(as.numeric(Sys.time() - started, units = "secs"), median(values))"""


def compared(work, api, route, request, starts, objectives):
    """The three take turns, so that a busy moment is shared between them."""
    model, maxit = request["model"], request["method"]["max_steps"] + 1
    in_r = {"size": model["hidden"][0], "softmax": model["output"] == "softmax", "maxit": maxit, "starts": starts}
    seconds = []
    for _ in range(REPEATS):
        peer, peer_objective = run_r(LOOP, **request["data"], **in_r)
        python, _ = timed(getattr(studies, route.replace("-", "_")), **request)
        rest, reply = timed(api.post, f"studies/{route}", json=request)
        seconds.append([peer, python, rest])
    times, result = np.median(seconds, axis=0), json.loads(reply.text.splitlines()[-1])["result"]
    quality = f"{np.median(objectives(result)):.3f}, {peer_objective:.3f}"
    return [work, *map(milliseconds, times), f"{times[2] / times[0]:.2f}", quality]


def start_map(api, setup, start):
    values = (np.arange(-40, 41) / 200).tolist()
    starts = [[{"a": a, "b": b}.get(weight, weight) for weight in start] for b in values for a in values]
    request = {
        "data": {"x": setup["x"], "labels": np.argmax(setup["y"], axis=1).tolist()},
        "model": nnet(1, output="logistic", decay=0.0005, weights=starts[0]),
        "method": bfgs(200),
        "vary": [{"weight": start.index(name), "min": -0.2, "max": 0.2, "points": 81} for name in "ab"],
    }
    work = f"Start map, 81 × 81 ({', '.join(map(str, start))})"
    return compared(work, api, "start-map", request, starts, lambda result: result["objectives"])


def restarts(api):
    [seed] = fresh_seeds(1)
    data = training_rows("hole", 400, seed)
    model = nnet(10, output="softmax", decay=0.0005, start_range=0.7, seed=seed)
    starts = [sx.fit(data, {**model, "seed": seed + k}, bfgs(0)).model.weights for k in range(50)]
    request = {"data": data, "model": model, "method": bfgs(1000), "starts": 50}
    work = "50 restarts of 2-10-2 softmax, 400 points"
    return compared(work, api, "restarts", request, starts, lambda result: [run["objective"] for run in result["runs"]])


def rows(url):
    if not has_nnet():
        return
    lecture = reference("flea_local_minima")
    with client_for(url) as api:
        for variant in lecture["variants"]:
            yield start_map(api, lecture["setup"], variant["start"])
        yield restarts(api)
