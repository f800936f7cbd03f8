"""Training one model, and asking questions of it."""

from separatrix.data.listing import DataTask, Points
from separatrix.grids import Grid
from separatrix.inference import Confusion, ConfusionTask, Frames, FramesTask, GridTask, Prediction, PredictTask
from separatrix.training import Fit, FitTask, Steps, StepsTask
from separatrix_app.routes.declare import CORE, DATA

AND_UNIT = {"kind": "unit", "weights": [1, 1, 1.5]}
HOLE = {"name": "hole", "size": 500, "noise": 0, "seed": 1}
NETWORK = {"kind": "mlp", "hidden": [10], "activation": "logistic", "decay": 0.0005, "scale": "none"}
SQUARE = [{"input": index, "min": 0, "max": 1, "points": 5} for index in (0, 1)]
PETS = {
    "columns": [
        {"name": "id", "type": "number", "values": [1, 2, 3, 4]},
        {"name": "mass", "type": "number", "values": [4.1, 22.0, None, 30.5]},
        {"name": "coat", "type": "text", "values": ["short", "long", "short", "short"]},
        {"name": "pet", "type": "text", "values": ["cat", "dog", "cat", "dog"]},
    ]
}


CORE.compute(
    "fit",
    FitTask,
    Fit,
    "Train to the end",
    {
        "Iris, with all defaults": {"data": {"name": "iris"}, "model": {"kind": "mlp"}},
        "The hole, as R's nnet fits it": {"data": HOLE, "model": NETWORK, "method": {"name": "bfgs", "max_steps": 999}},
        "A straight line through your own numbers": {
            "data": {"x": [[1], [2], [3]], "targets": [[3], [5], [7]]},
            "model": {"kind": "mlp", "hidden": [], "decay": 0},
        },
        "Your own table, as /tables returns it": {
            "data": {"table": PETS, "label": "pet", "split": {"test": 0.25}},
            "model": {"kind": "mlp", "hidden": [2]},
        },
        "A support vector machine": {"data": {"name": "moons", "size": 60}, "model": {"kind": "svm", "c": 10}},
        "An RBF network": {"data": {"name": "bumps", "size": 60}, "model": {"kind": "rbf", "centres": 10}},
    },
)
CORE.compute(
    "steps",
    StepsTask,
    Steps,
    "Take some steps, with frames to show",
    {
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
)
CORE.compute(
    "predict",
    PredictTask,
    Prediction,
    "Outputs and classes for rows of inputs",
    {
        "A unit wired as AND": {"model": AND_UNIT, "x": [[0, 1], [1, 1]]},
        "A table, whose columns are found by name": {
            "model": {
                "kind": "unit",
                "weights": [1, 12],
                "inputs": ["mass"],
                "input_means": [19],
                "classes": ["cat", "dog"],
            },
            "table": PETS,
        },
    },
)
CORE.compute(
    "grid",
    GridTask,
    Grid,
    "Outputs, classes and boundary lines over a grid",
    {"The regions of AND": {"model": AND_UNIT, "axes": SQUARE}},
)
CORE.compute(
    "confusion",
    ConfusionTask,
    Confusion,
    "A confusion matrix for each part",
    {"AND's unit, judged on OR": {"model": AND_UNIT, "data": {"name": "or"}}},
)
CORE.compute(
    "frames",
    FramesTask,
    Frames,
    "Frames for weights that you already have",
    {
        "Two sets of weights, judged on AND": {
            "data": {"name": "and"},
            "model": {"kind": "unit"},
            "weights": [[0.2, 0.4, 0.3], [1, 1, 1.5]],
            "include": ["scores", "lines"],
        }
    },
)
DATA.compute(
    "data",
    DataTask,
    Points,
    "The cases of a data set, and their split",
    {"Twenty points of the spiral": {"data": {"name": "spiral", "size": 20}}},
)
