"""The routes. Every module here adds its own to the routers in `declare`."""

import importlib
import pkgutil

from separatrix_app.routes.declare import EXAMPLES, api, site

for _found in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_found.name}")

__all__ = ["EXAMPLES", "api", "site"]
