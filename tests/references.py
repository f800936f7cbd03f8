"""The lectures' printed values and R nnet's results, from tests/reference."""

import csv
import json
from functools import cache
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).parent / "reference"


@cache
def reference(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))


def synthetic_sample():
    return list(csv.DictReader((FOLDER / "synthetic_sample.csv").read_text("utf-8").splitlines()))


def nnet(size, **settings):
    """The model that R's nnet fits."""
    hidden = [size] if size else []
    return {"kind": "mlp", "hidden": hidden, "activation": "logistic", "scale": "none", **settings}


def bfgs(maxit):
    return {"name": "bfgs", "max_steps": max(0, maxit - 1)}


def assert_within(got, expected, tolerance):
    np.testing.assert_allclose(got, expected, rtol=0, atol=tolerance)
