"""Fitting numbers: curves, the coding of inputs and classes, and how many cases a network needs."""

from separatrix.analyses.coding import Features, FeaturesTask, Thresholded, ThresholdTask
from separatrix.analyses.fitted_curve import FittedCurve, FittedCurveTask
from separatrix.studies.learning_curve import CurveEnd, CurveProgress, LearningCurveTask
from separatrix_app.routes.declare import INSIDE, TOPICS, study

STAIRS = {
    "data": {"x": [[-1], [0], [1]], "targets": [[0], [1], [2]]},
    "model": {
        "kind": "mlp",
        "hidden": [2],
        "activation": "logistic",
        "scale": "none",
        "weights": [5, 10, -5, 10, 0, 1, 1],
    },
}

TOPICS.compute(
    "fitted-curve",
    FittedCurveTask,
    FittedCurve,
    "A regression curve, its hidden units' shares and its residuals",
    {"Two sigmoids make two stairs": {**STAIRS, "axis": {"input": 0, "min": -1, "max": 1, "points": 5}}},
)
INSIDE.compute(
    "features",
    FeaturesTask,
    Features,
    "The scaled inputs that the first layer sees",
    {"AND, standardised": {"data": {"name": "and"}, "model": {"kind": "mlp"}}},
)
TOPICS.compute(
    "threshold", ThresholdTask, Thresholded, "Read one output as a class", {"Three classes on two stairs": STAIRS}
)
study(
    "learning-curve",
    LearningCurveTask,
    CurveProgress | CurveEnd,
    "Follow the error as the training part grows",
    {"Iris": {"data": {"name": "iris"}, "model": {"kind": "mlp", "hidden": [2]}, "cases": [6, 30, 120], "repeats": 2}},
)
