"""Running R, for comparisons with nnet."""

import json
import shutil
import subprocess
from functools import cache

PRELUDE = 'suppressMessages({library(nnet); library(jsonlite)}); given <- fromJSON(file("stdin"))'


def run_r(code, **given):
    """The value of `code`, in which `given$name` is each keyword argument."""
    script = f"{PRELUDE}; cat(toJSON({{{code}}}, digits = I(17), auto_unbox = TRUE))"
    ran = subprocess.run(["Rscript", "-e", script], input=json.dumps(given), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@cache
def has_nnet():
    check = ["Rscript", "-e", "library(nnet); library(jsonlite)"]
    return bool(shutil.which("Rscript")) and subprocess.run(check, capture_output=True).returncode == 0
