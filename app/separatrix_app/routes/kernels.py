"""Support vector machines and basis functions, laid open. The models themselves use the core routes."""

from separatrix.analyses.dimensions import Cube, CubeTask
from separatrix.analyses.interpolation import InterpolateTask, Interpolation
from separatrix.analyses.margins import Clearance, DualSurface, DualSurfaceTask, Gram, GramTask, MarginTask
from separatrix.analyses.mistakes import Mistakes, MistakesTask
from separatrix_app.routes.declare import INSIDE, TOPICS

THREE = {"x": [[1, 2], [-1, 2], [-1, -2]], "labels": [-1, -1, 1]}
HARD = {"kind": "svm", "kernel": "linear", "c": None, "scale": "none"}

TOPICS.compute(
    "margin",
    MarginTask,
    Clearance,
    "The margin of any line",
    {"A line for AND": {"data": {"name": "and"}, "model": {"kind": "unit", "weights": [1, 1, 1.5]}}},
)
TOPICS.compute(
    "gram",
    GramTask,
    Gram,
    "An SVM's Gram matrix, with and without labels",
    {
        "Three points": {"data": THREE, "model": HARD},
        "Five flowers, under the RBF kernel": {"data": {"name": "iris"}, "model": {"kind": "svm"}, "most": 5},
    },
)
TOPICS.compute(
    "dual-surface",
    DualSurfaceTask,
    DualSurface,
    "An SVM's dual over two multipliers",
    {"Three points": {"data": THREE, "model": HARD, "max": 0.25, "points": 5}},
)
INSIDE.compute(
    "mistakes",
    MistakesTask,
    Mistakes,
    "How often a perceptron gets each case wrong",
    {"AND, from zero weights": {"data": {"name": "and"}, "model": {"kind": "unit", "weights": [0, 0, 0]}}},
)
TOPICS.compute(
    "interpolate",
    InterpolateTask,
    Interpolation,
    "A curve through points, and the basis functions that make it",
    {
        "A cubic spline": {
            "data": {"x": [0, 1, 2, 4], "targets": [1, 3, 2, 4]},
            "axis": {"min": 0, "max": 4, "points": 9},
        }
    },
)
TOPICS.compute(
    "cube",
    CubeTask,
    Cube,
    "The ball's share of a cube, and the distances within it",
    {"Ten dimensions": {"dimensions": 10, "size": 50}},
)
