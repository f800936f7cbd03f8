"""Random problems, fitted here and by R's nnet."""

import json

import numpy as np
import pytest

import separatrix as sx
from tests.r import has_nnet, run_r
from tests.references import bfgs, nnet

FIT = """lapply(given$problems, function(text) with(fromJSON(text), nnet(
  x, y, weights = case_weights, size = size, skip = skip, decay = decay, Wts = start, maxit = maxit, trace = FALSE,
  linout = output == "linear", entropy = output == "entropy", softmax = output == "softmax")$value))"""


def problem(seed):
    rng = np.random.default_rng(seed)
    cases, inputs, outputs, size = (int(rng.integers(*ends)) for ends in [(8, 60), (1, 5), (2, 4), (0, 5)])
    skip = size == 0 or bool(rng.integers(2))
    count = size * (inputs + 1) + outputs * (1 + size + skip * inputs)
    return {
        "x": (rng.normal(size=(cases, inputs)) * rng.choice([1, 10])).tolist(),
        "y": np.eye(outputs)[rng.integers(outputs, size=cases)].tolist(),
        "case_weights": rng.uniform(0.5, 2, cases).tolist(),
        "start": rng.uniform(-0.7, 0.7, count).tolist(),
        "output": ["linear", "logistic", "entropy", "softmax"][seed % 4],
        "decay": float(rng.choice([0, 0.001, 0.1])),
        "maxit": int(rng.integers(2, 13)),
        "size": size,
        "skip": skip,
    }


@pytest.mark.skipif(not has_nnet(), reason="needs R with nnet and jsonlite")
def test_objectives_agree_on_random_problems():
    problems = [problem(seed) for seed in range(120)]
    expected = run_r(FIT, problems=[json.dumps(each) for each in problems])
    for each, objective in zip(problems, expected, strict=True):
        data = {"x": each["x"], "targets": each["y"], "case_weights": each["case_weights"]}
        model = nnet(each["size"], weights=each["start"], **{key: each[key] for key in ("skip", "output", "decay")})
        assert sx.fit(data, model, bfgs(each["maxit"])).objective == pytest.approx(objective, rel=1e-7)
