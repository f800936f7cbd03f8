"""Settings that several lessons share."""

from typing import Any

from separatrix.data.catalogue import CATALOGUE
from separatrix_app.lessons.schema import Json

LECTURE_SETS = [name for name, entry in CATALOGUE.items() if entry.group == "lecture"]
LECTURE_UNIT = {"kind": "unit", "weights": [-0.2, 0.2, -0.5]}


def nnet(size: int, **settings: Any) -> Json:
    """The network that R's nnet fits: logistic hidden units on unscaled inputs."""
    model = {"kind": "mlp", "hidden": [size] if size else [], "activation": "logistic", "scale": "none"}
    return {**model, "decay": 0.0005, **settings}


def bfgs(maxit: int) -> Json:
    """nnet's optimiser, which counts the start as its first iteration."""
    return {"name": "bfgs", "max_steps": maxit - 1}
