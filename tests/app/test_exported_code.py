"""The exported Python, curl and R are run, and their numbers compared."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

import separatrix as sx
from tests.r import has_nnet

NAMES = ["<b>x</b>", "=1+1", 'it\'s "x" $(exit 1) `y`\\\nJSON\né']
RNG = np.random.default_rng(0)
TABLE = {
    "columns": [
        {"name": NAMES[2], "type": "number", "values": [None, *RNG.normal(size=59).tolist()]},
        {"name": "kind", "type": "text", "values": RNG.choice(NAMES, 60).tolist()},
        {"name": "y", "type": "number", "values": RNG.normal(50, 9, 60).tolist()},
    ]
}
NETWORK = {"kind": "mlp", "hidden": [3], "activation": "logistic"}
METHOD = {"name": "bfgs", "max_steps": 15}
RUNS = {
    "classes": {"data": {"table": TABLE, "label": "kind", "split": {}}, "model": NETWORK, "method": METHOD},
    "numbers": {
        "data": {"table": TABLE, "target": "y", "split": {}},
        "model": {**NETWORK, "skip": True},
        "method": METHOD,
    },
    "built in": {
        "data": {"name": "circle"},
        "model": {"kind": "mlp", "hidden": [], "features": ["x1^2", "x2"], "output": "entropy"},
    },
}
pytestmark = pytest.mark.parametrize("run", RUNS.values(), ids=RUNS)


def output_of(api, server, tmp_path, run, language, *command):
    script = tmp_path / "script"
    script.write_text(api.post("code", json={**run, "server": server}).json()[language], "utf-8")
    return subprocess.run([*command, script], capture_output=True, check=True).stdout.decode()


def test_python(api, server, tmp_path, run):
    printed = output_of(api, server, tmp_path, run, "python", sys.executable)
    fit = sx.fit(**run)
    assert f"objective {fit.objective}" in printed
    assert f"test {fit.scores['test']}" in printed


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_curl(api, server, tmp_path, run):
    assert json.loads(output_of(api, server, tmp_path, run, "curl", "sh")) == api.post("fit", json=run).json()


@pytest.mark.skipif(not has_nnet(), reason="needs R with nnet")
def test_r(api, server, tmp_path, run):
    printed = output_of(api, server, tmp_path, run, "r", "Rscript")
    fit = sx.fit(**run)
    assert float(re.search(r"objective (\S+)", printed)[1]) == pytest.approx(fit.objective, rel=1e-7)
    scores = re.findall(r"(train|test) (wrong|rmse) (\S+)", printed)
    assert len(scores) == 2
    for part, name, value in scores:
        assert float(value) == pytest.approx(fit.scores[part][name], rel=1e-6)


def test_a_model_that_nnet_cannot_express_says_why(api, run):
    code = api.post("code", json={**run, "model": {"kind": "mlp", "hidden": [2, 2]}}).json()
    assert (code["r"], code["no_r"]) == (None, "R's nnet needs one hidden layer at most and logistic hidden units.")
