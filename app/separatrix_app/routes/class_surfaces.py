"""Class boundaries in three dimensions."""

from separatrix.analyses.class_surfaces import ClassSurfaces, ClassSurfacesTask
from separatrix_app.routes.declare import INSIDE

INSIDE.compute(
    "class-surfaces",
    ClassSurfacesTask,
    ClassSurfaces,
    "Find where the classes meet in a 3-D grid, as triangles",
    {
        "The plane of a unit with three inputs": {
            "model": {"kind": "unit", "weights": [1, 1, 1, 1.4]},
            "axes": [{"input": index, "min": 0, "max": 1, "points": 3} for index in range(3)],
        }
    },
)
