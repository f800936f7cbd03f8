"""Looking inside threshold units and small networks."""

from separatrix.analyses.delta_trace import DeltaTrace, DeltaTraceTask
from separatrix.analyses.hidden_space import HiddenSpace, HiddenSpaceTask
from separatrix.analyses.response_table import ResponseTable, ResponseTableTask
from separatrix_app.lessons.common import LECTURE_UNIT
from separatrix_app.routes.core import AND_UNIT, SQUARE
from separatrix_app.routes.declare import INSIDE

INSIDE.compute(
    "response-table",
    ResponseTableTask,
    ResponseTable,
    "Every unit's products, sum and output, for every case",
    {"A unit wired as AND": {"data": {"name": "and"}, "model": AND_UNIT}},
)
INSIDE.compute(
    "delta-trace",
    DeltaTraceTask,
    DeltaTrace,
    "The delta rule's steps on their parabolas, and its passes",
    {"Two passes over AND": {"data": {"name": "and"}, "model": LECTURE_UNIT, "method": {"max_steps": 8}}},
)
INSIDE.compute(
    "hidden-space",
    HiddenSpaceTask,
    HiddenSpace,
    "The cases and a mesh, as the last hidden layer gives them",
    {"XOR before training": {"data": {"name": "xor"}, "model": {"kind": "mlp", "hidden": [2]}, "axes": SQUARE}},
)
