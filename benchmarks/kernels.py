"""Support vector machines and RBF networks beside scikit-learn, at two sizes, and a drag in the browser."""

from functools import partial

import numpy as np
from playwright.sync_api import sync_playwright
from sklearn.cluster import KMeans
from sklearn.linear_model import RidgeClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import SVC

from benchmarks.comparison import HEADINGS, Trial, clocked, compared, same, training_rows
from benchmarks.fits import AS_ACCURATE, classifying, training_error
from benchmarks.pages import NEW_PICTURE, opened
from benchmarks.predictions import from_bytes
from benchmarks.timing import client_for, fresh_seeds, milliseconds
from tests.chromium import launch

SVM = {"kind": "svm", "kernel": "rbf", "gamma": 2, "c": 10, "scale": "none"}
GRID = {"axes": [{"input": index, "min": -1, "max": 1, "points": 200} for index in (0, 1)], "encoding": "uint8"}
RBF = {"kind": "rbf", "centres": 30, "width": 0.3, "decay": 1e-4, "scale": "none"}


def shades(scores):
    """From 0 to 1, as a picture shows them."""
    return (scores - scores.min()) / np.ptp(scores)


def svm(api, size, count):
    points = np.mgrid[-1:1:200j, -1:1:200j][::-1].reshape(2, -1).T

    def by_peer(data):
        return SVC(gamma=SVM["gamma"], C=SVM["c"]).fit(data["x"], data["labels"]).decision_function(points)

    def answer(reply):
        return shades(from_bytes(reply["frame"]["grid"]["outputs"]))

    sets = [training_rows("hole", size, seed) for seed in fresh_seeds(count)]
    trials = [
        Trial({"data": data, "model": SVM, "grid": GRID}, clocked(partial(by_peer, data), shades)) for data in sets
    ]
    work = f"RBF SVM, {size:,} points: fit and packed 200 × 200 grid"
    return compared(api, work, "fit", trials, "scikit-learn", answer, same(0.005))


def svm_scored(api, size, count):
    """Noisy classes, so that half the points are support vectors."""

    def by_peer(data):
        return 1 - SVC(gamma=SVM["gamma"], C=SVM["c"]).fit(data["x"], data["labels"]).score(data["x"], data["labels"])

    sets = [training_rows("hole", size, seed, noise=0.25) for seed in fresh_seeds(count)]
    trials = [Trial({"data": data, "model": SVM}, clocked(partial(by_peer, data))) for data in sets]
    work = f"RBF SVM, {size:,} noisy points: fit and score"
    return compared(api, work, "fit", trials, "scikit-learn", training_error, AS_ACCURATE)


def rbf_network(api, size):
    gaussians = FunctionTransformer(lambda distances: np.exp(-0.5 * (distances / RBF["width"]) ** 2))
    trials = []
    for seed in fresh_seeds(7):
        data = training_rows("hole", size, seed)
        peer = make_pipeline(KMeans(RBF["centres"], random_state=seed), gaussians, RidgeClassifier(RBF["decay"]))
        trials.append(Trial({"data": data, "model": {**RBF, "seed": seed}}, classifying(peer, data)))
    work = f"RBF network of 30 centres, {size:,} points"
    return compared(api, work, "fit", trials, "scikit-learn", training_error, AS_ACCURATE)


def drag_times(url):
    """From a point's new place to the frame that shows the new boundary."""
    data = training_rows("gaussians", 200, 1)
    first, *others = data["x"].tolist()
    with sync_playwright() as playwright:
        page = opened(launch(playwright), url, "/lessons/svm#scene=widest").page
        for place in np.linspace(first, [0, 0], 30).tolist():
            page.wait_for_timeout(50)
            yield page.evaluate(NEW_PICTURE, {"data": {**data, "x": [place, *others]}}) / 1000


def rows(url):
    with client_for(url) as api:
        yield from (svm(api, size, count) for size, count in [(400, 15), (4_000, 5)])
        yield from (svm_scored(api, size, count) for size, count in [(500, 7), (5_000, 3)])
        yield from (rbf_network(api, size) for size in (400, 4_000))
    drag = milliseconds(np.median(list(drag_times(url))))
    cells = {"Work": "In the page, dragging one of 200 points: refit and redraw", "REST": drag}
    yield [cells.get(heading, "") for heading in HEADINGS]
