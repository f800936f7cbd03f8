"""Browser libraries that arrive inside Python packages, so that they work with no internet."""

from functools import cache
from importlib.resources import files

from fastapi import Request, Response

from separatrix_app.assets import Asset, served
from separatrix_app.routes.declare import site


@cache
def _plotly() -> Asset:
    return Asset.of((files("plotly") / "package_data" / "plotly.min.js").read_bytes(), ".js")


# Not async: compressing 5 MB for the first caller must not hold up the event loop.
@site.get("/vendor/plotly.js")
def plotly(request: Request) -> Response:
    return served(request, _plotly())
