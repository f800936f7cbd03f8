"""The arithmetic of a network, laid open."""

from separatrix.analyses.activation_curves import ActivationCurves, ActivationCurvesTask
from separatrix.analyses.explanation import ExplainTask, Explanation
from separatrix.analyses.fitted_values import FittedValues, FittedValuesTask
from separatrix.analyses.trails import ErrorCurve, ErrorCurveTask, Trail, TrailTask
from separatrix_app.routes.declare import INSIDE

SMALL = {"kind": "mlp", "hidden": [2], "activation": "logistic", "output": "logistic", "outputs": 1, "scale": "none"}
POINTS = {"x": [[0], [1], [2]], "targets": [[1], [2], [3]]}
LINE = {"kind": "mlp", "hidden": [], "scale": "none", "decay": 0, "weights": [0, 0]}
AXES = [{"weight": index, "min": -1, "max": 3, "points": 5} for index in (0, 1)]

INSIDE.compute(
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
INSIDE.compute(
    "fitted-values",
    FittedValuesTask,
    FittedValues,
    "Outputs, targets and errors for every row",
    {"A line whose errors cancel": {"data": POINTS, "model": {**LINE, "weights": [2, 0]}}},
)
INSIDE.compute(
    "activations",
    ActivationCurvesTask,
    ActivationCurves,
    "The activation functions and their derivatives",
    {"Twice as steep": {"min": -2, "max": 2, "points": 5, "beta": 2, "at": 0.5}},
)
INSIDE.compute(
    "error-curve",
    ErrorCurveTask,
    ErrorCurve,
    "Gradient descent along one weight",
    {"The slope of a line": {"data": POINTS, "model": LINE, "vary": AXES[1], "rate": 0.05, "steps": 3}},
)
INSIDE.compute(
    "trail",
    TrailTask,
    Trail,
    "Every update of SGD, on the contours of two weights",
    {"A line, case by case": {"data": POINTS, "model": LINE, "vary": AXES, "rate": 0.1, "batch": 1, "steps": 6}},
)
