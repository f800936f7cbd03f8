"""Studies: many fits that answer one question."""

from separatrix.studies.decay_path import DecayPathTask, PathEnd, PathPoint
from separatrix.studies.error_surface import ErrorSurfaceTask, SurfaceEnd, SurfaceProgress
from separatrix.studies.restarts import RestartsEnd, RestartsProgress, RestartsTask
from separatrix.studies.start_map import MapEnd, MapProgress, StartMapTask
from separatrix.studies.sweep import SweepEnd, SweepProgress, SweepTask
from separatrix_app.routes.core import HOLE, NETWORK
from separatrix_app.routes.declare import study

XOR_SQUARE = {
    "data": {"name": "xor"},
    "model": {**NETWORK, "hidden": [2]},
    "vary": [{"weight": weight, "min": -2, "max": 2, "points": 9} for weight in (1, 2)],
}

study(
    "start-map",
    StartMapTask,
    MapProgress | MapEnd,
    "Map where training ends, by where two weights start",
    {"XOR from 9 × 9 starts": {**XOR_SQUARE, "method": {"name": "bfgs", "max_steps": 100}}},
)
study(
    "error-surface",
    ErrorSurfaceTask,
    SurfaceProgress | SurfaceEnd,
    "Slice the error surface along two weights",
    {"XOR at 9 × 9 pairs of weights": XOR_SQUARE},
)
study(
    "restarts",
    RestartsTask,
    RestartsProgress | RestartsEnd,
    "Fit from many starts, and group the runs by where they end",
    {"Flea beetles, one hidden unit": {"data": {"name": "flea"}, "model": {**NETWORK, "hidden": [1]}, "starts": 5}},
)
study(
    "sweep",
    SweepTask,
    SweepProgress | SweepEnd,
    "Compare decays and sizes on the validation part",
    {
        "Two decays by two sizes, on iris": {
            "data": {"name": "iris", "split": {"validation": 0.25, "test": 0.25}},
            "model": {"kind": "mlp"},
            "decays": [0.01, 1],
            "sizes": [1, 4],
            "starts": 3,
        }
    },
)
study(
    "decay-path",
    DecayPathTask,
    PathPoint | PathEnd,
    "Follow one network from high decay to low",
    {"The noisy hole": {"data": {**HOLE, "noise": 0.1}, "model": NETWORK, "points": 4, "include": ["scores"]}},
)
