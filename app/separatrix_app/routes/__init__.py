"""The routes. Every module here adds its own to the routers in `declare`."""

import importlib
import pkgutil

from separatrix_app.routes.declare import EXAMPLES, api, site

# /docs lists the routes in this order, so those that every caller needs come first.
for _name in ["core", "tables", *(found.name for found in pkgutil.iter_modules(__path__))]:
    importlib.import_module(f"{__name__}.{_name}")

__all__ = ["EXAMPLES", "api", "site"]
