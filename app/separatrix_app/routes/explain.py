"""The arithmetic of a network, laid open."""

from separatrix.explain import ExplainTask, Explanation
from separatrix_app.routes.declare import compute

SMALL = {"kind": "mlp", "hidden": [2], "activation": "logistic", "output": "logistic", "outputs": 1, "scale": "none"}

compute(
    "explain",
    ExplainTask,
    Explanation,
    "One case through a network and back",
    {
        "A case of XOR, with a step and a check of one weight": {
            "data": {"name": "xor"},
            "model": {**SMALL, "decay": 0, "weights": [0.1, 0.8, -0.5, -0.3, 0.4, 0.9, 0.2, -0.7, 0.6]},
            "row": 1,
            "rate": 0.5,
            "weight": 2,
        },
        "A flower, at the start weights": {"data": {"name": "iris"}, "model": {"kind": "mlp", "hidden": [3]}, "row": 0},
    },
)
