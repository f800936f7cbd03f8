"""Studies: many fits that answer one question."""

from separatrix.studies.decay_path import DecayPathTask, PathEnd, PathPoint
from separatrix_app.routes.core import HOLE, NETWORK
from separatrix_app.routes.declare import study

study(
    "decay-path",
    DecayPathTask,
    PathPoint | PathEnd,
    "Follow one network from high decay to low",
    {"The noisy hole": {"data": {**HOLE, "noise": 0.1}, "model": NETWORK, "points": 4, "include": ["scores"]}},
)
