"""Support vector machines: a fit and its picture beside scikit-learn, and a drag in the browser. Times are medians."""

import numpy as np
from playwright.sync_api import sync_playwright
from sklearn.svm import SVC

from benchmarks.fits import training_rows
from benchmarks.pages import NEW_PICTURE, opened
from benchmarks.timing import client_for, fresh_seeds, milliseconds, timed
from tests.chromium import launch

HEADINGS = ["Work", "scikit-learn", "Separatrix", "Lead"]

MODEL = {"kind": "svm", "kernel": "rbf", "gamma": 2, "c": 10, "scale": "none"}
AXES = [{"input": index, "min": -1, "max": 1, "points": 200} for index in (0, 1)]


def by_peer(data):
    grid = np.mgrid[-1:1:200j, -1:1:200j].reshape(2, -1).T
    return SVC(gamma=MODEL["gamma"], C=MODEL["c"]).fit(data["x"], data["labels"]).decision_function(grid)


def by_rest(api, data):
    model = api.post("fit", json={"data": data, "model": MODEL}).json()["model"]
    return api.post("grid", json={"model": model, "axes": AXES, "encoding": "uint8"}).json()["outputs"]


def drag_times(url):
    """From a point's new place to the frame that shows the new boundary."""
    data = training_rows("gaussians", 200, 1)
    with sync_playwright() as playwright:
        page = opened(launch(playwright), url, "/lessons/svm#scene=widest").page
        for place in np.linspace(data["x"][0], [0, 0], 30).tolist():
            page.wait_for_timeout(50)
            yield page.evaluate(NEW_PICTURE, {"data": {**data, "x": [place, *data["x"][1:]]}}) / 1000


def rows(url):
    problems = [training_rows("hole", 400, seed) for seed in fresh_seeds(15)]
    with client_for(url) as api:
        peer, ours = np.median([[timed(by_peer, data)[0], timed(by_rest, api, data)[0]] for data in problems], axis=0)
    work = "RBF SVM, 400 points: fit and packed 200 × 200 grid, over REST"
    yield [work, milliseconds(peer), milliseconds(ours), f"{peer / ours:.1f}×"]
    yield ["Dragging one of 200 points: refit and redraw", "", milliseconds(np.median(list(drag_times(url)))), ""]
