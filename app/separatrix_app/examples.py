"""A working request for each route, shown at /docs."""

from typing import Any

from fastapi import Body

AND_UNIT = {"kind": "unit", "weights": [1, 1, 1.5]}
HOLE = {"name": "hole", "size": 500, "noise": 0, "seed": 1}
NETWORK = {"kind": "mlp", "hidden": [10], "activation": "logistic", "decay": 0.0005, "scale": "none"}
SQUARE = [{"input": index, "min": 0, "max": 1, "points": 5} for index in (0, 1)]

EXAMPLES: dict[str, dict[str, dict[str, Any]]] = {
    "steps": {
        "The perceptron's first pass over AND": {
            "data": {"name": "and"},
            "model": {"kind": "unit", "weights": [-0.2, 0.2, -0.5]},
            "method": {"name": "perceptron", "rate": 0.25},
            "steps": 4,
        },
        "Every tenth step of a network, with its losses": {
            "data": HOLE,
            "model": NETWORK,
            "steps": 50,
            "every": 10,
            "include": ["losses", "confusion"],
        },
    },
    "fit": {
        "Iris, with all defaults": {"data": {"name": "iris"}, "model": {"kind": "mlp"}},
        "The hole, as R's nnet fits it": {"data": HOLE, "model": NETWORK, "method": {"name": "bfgs", "max_steps": 999}},
        "A straight line through your own numbers": {
            "data": {"x": [[1], [2], [3]], "targets": [[3], [5], [7]]},
            "model": {"kind": "mlp", "hidden": [], "decay": 0},
        },
    },
    "predict": {"A unit wired as AND": {"model": AND_UNIT, "x": [[0, 1], [1, 1]]}},
    "grid": {"The regions of AND": {"model": AND_UNIT, "axes": SQUARE}},
    "confusion": {"AND's unit, judged on OR": {"model": AND_UNIT, "data": {"name": "or"}}},
    "frames": {
        "Two sets of weights, judged on AND": {
            "data": {"name": "and"},
            "model": {"kind": "unit"},
            "weights": [[0.2, 0.4, 0.3], [1, 1, 1.5]],
            "include": ["scores", "lines"],
        }
    },
    "data": {"Twenty points of the spiral": {"data": {"name": "spiral", "size": 20}}},
    "studies/decay-path": {
        "The noisy hole": {"data": {**HOLE, "noise": 0.1}, "model": NETWORK, "points": 4, "include": ["scores"]}
    },
}


def body_with_examples(route: str) -> Any:
    return Body(openapi_examples={title: {"value": value} for title, value in EXAMPLES[route].items()})
