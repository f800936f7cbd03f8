"""The routes that the lessons and the player call, without a peer: each at a usual size and at ten times that."""

import numpy as np

import separatrix as sx
from benchmarks.comparison import Trial, compared
from benchmarks.timing import client_for, fresh_seeds, median_time, milliseconds

HEADINGS = ["Route", "Usual size", "Python", "Its memory", "REST", "REST, packed", "Answers"]
REPEATS = 7
SHOWN = ["losses", "confusion"]
LISTINGS = ["datasets", "lessons", "health"]


def axes(key, places, count, low=-1, high=1):
    """About `count` points in all."""
    points = round(count ** (1 / len(places)))
    return [{key: place, "min": low, "max": high, "points": points} for place in places]


def of_classifier(seed):
    def rows(size):
        return {"name": "hole", "size": size, "noise": 0.1, "seed": seed}

    model = sx.fit(rows(400), {"kind": "mlp", "hidden": [10], "seed": seed}).model.model_dump(mode="json")

    def judged(size):
        return {"model": model, "data": rows(size)}

    def pictures(count):
        weights = np.random.default_rng(seed).normal(model["weights"], 0.1, (count, len(model["weights"])))
        grid = {"axes": axes("input", [0, 1], 10_000), "encoding": "uint8", "rough": True}
        return {**judged(400), "weights": weights, "include": SHOWN, "grid": grid}

    start = {"kind": "mlp", "hidden": [10], "seed": seed}
    yield "data", 400, "rows", lambda size: {"data": rows(size)}
    yield "steps", 400, "rows", lambda size: {"data": rows(size), "model": start, "steps": 100, "include": SHOWN}
    yield "frames", 10, "pictures", pictures
    yield "code", 400, "rows", lambda size: {"data": {"table": table(size, seed), "label": "class"}, "model": start}
    yield "tables/summary", 400, "rows", lambda size: {"table": table(size, seed)}
    yield "explain", 400, "rows", lambda size: {**judged(size), "row": 0, "rate": 0.1, "weight": 1}
    yield from ((route, 400, "rows", judged) for route in ("fitted-values", "response-table"))
    yield "hidden-space", 400, "rows", lambda size: {**judged(size), "axes": axes("input", [0, 1], size)}
    solid = sx.fit({"name": "iris"}, start).model.model_dump(mode="json")
    yield "class-surfaces", 27_000, "points", lambda size: {"model": solid, "axes": axes("input", range(3), size, 0, 8)}


def table(size, seed):
    x = np.random.default_rng(seed).normal(size=(5, size)).round(3)
    columns = [{"name": f"x{place}", "type": "number", "values": values} for place, values in enumerate(x.tolist())]
    answer = np.where(x[0] * x[1] > 0, "alike", "unlike").tolist()
    return {"columns": [*columns, {"name": "class", "type": "text", "values": answer}]}


def of_curve(seed):
    def rows(size):
        x = np.random.default_rng(seed).uniform(-1, 1, (size, 1))
        return {"x": x, "targets": np.round(x + 1), "split": {"test": 0}}

    model = sx.fit(rows(200), {"kind": "mlp", "hidden": [5], "seed": seed}).model.model_dump(mode="json")

    def judged(size):
        return {"model": model, "data": rows(size)}

    def series(size):
        return {"data": {"series": np.random.default_rng(seed).normal(size=size).cumsum().tolist()}}

    [line], [weight], plane = axes("input", [0], 200), axes("weight", [1], 100), axes("weight", [0, 1], 1_600)
    yield "fitted-curve", 200, "rows", lambda size: {**judged(size), "axis": line}
    yield "threshold", 200, "rows", judged
    yield "error-curve", 200, "rows", lambda size: {**judged(size), "vary": weight, "rate": 1e-5}
    yield "trail", 20, "rows", lambda size: {**judged(size), "vary": plane, "rate": 0.01, "batch": 10, "steps": 100}
    yield "activations", 100, "points", lambda size: {"min": -5, "max": 5, "points": size}
    yield "series", 500, "values", series


def of_line(seed):
    unit, svm = {"kind": "unit", "weights": [0.3, -0.2, 0.1]}, {"kind": "svm"}

    def rows(size):
        return {"name": "gaussians", "size": size, "seed": seed, "split": {"test": 0}}

    def passes(size):
        """No line separates these, so all five passes are taken."""
        data = {**rows(size), "name": "hole"}
        return {"model": unit, "data": data, "method": {"rate": 0.01, "max_steps": 5 * size}}

    yield from ((route, 40, "rows", passes) for route in ("mistakes", "delta-trace"))
    yield "margin", 400, "rows", lambda size: {"model": unit, "data": rows(size)}
    yield "dual-surface", 2_400, "points", lambda size: {"model": svm, "data": rows(40), "points": round(size**0.5)}
    yield "cube", 100, "dimensions", lambda size: {"dimensions": size, "seed": seed}


def requests(seed):
    """For each route: its usual size, what that counts, and the request for a size."""
    for group in (of_classifier, of_curve, of_line):
        yield from group(seed)


def rows(url):
    with client_for(url) as api:
        for route, usual, counted, request in requests(*fresh_seeds(1)):
            small, large = (compared(api, "", route, [Trial(request(size))] * REPEATS) for size in (usual, 10 * usual))
            cells = [(getattr(small, cell), getattr(large, cell)) for cell in ("python", "memory", "rest", "packed")]
            pairs = [" → ".join(pair) if all(pair) else "" for pair in cells]
            yield [f"`/{route}`", f"{usual:,} {counted}", *pairs, "; ".join({small.verdict, large.verdict})]
        for route in LISTINGS:
            yield [f"`/{route}`", "", "", "", milliseconds(median_time(REPEATS, api.get, route)), "", ""]
