"""Assembling the application."""

import threading
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from separatrix import limits
from separatrix_app import routes
from separatrix_app.admission import Admission
from separatrix_app.classroom import Classroom
from separatrix_app.described import describe_fields
from separatrix_app.errors import handle_errors
from separatrix_app.headers import SafeHeaders
from separatrix_app.pool import Pool
from separatrix_app.routes.declare import SECTIONS
from separatrix_app.routes.pages import render_ahead

WARM_UP_SECONDS = 0.5
"""Long enough for the home page to have been served."""

DESCRIPTION = """Train small neural networks a step at a time, and see what they have learnt.

A run is three values: `data`, `model` and `method`. The server stores nothing: a fitted model predicts by
itself, and `/steps` returns a state to go on from. Every example here works as it stands.

The usual path is `/tables` to read a file, `/fit` to train and `/predict` to use the model:

```python
from pathlib import Path

import httpx

api = httpx.Client(base_url="http://localhost:8000/api/v1", timeout=200)
table = api.post("tables", content=Path("pets.csv").read_bytes()).json()
data = {"table": table, "label": "pet", "split": {"test": 0.25}}
fit = api.post("fit", json={"data": data, "model": {"kind": "mlp"}}).json()
print(fit["scores"]["test"], fit["reason"])
print(api.post("predict", json={"model": fit["model"], "table": table}).json()["labels"])
```"""


# FastAPI silences this warning about its own doing, but not when a model's validator is built on first use.
warnings.filterwarnings("ignore", "The 'alias' attribute with value 'task'")


def create_app(pool: Pool, classroom: Classroom | None = None) -> ASGIApp:
    """The application takes `pool` over, and closes it on shutdown."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        threading.Timer(WARM_UP_SECONDS, render_ahead).start()
        yield
        pool.close()

    app = FastAPIOffline(
        title="Separatrix",
        version=version("separatrix"),
        description=DESCRIPTION,
        lifespan=lifespan,
        openapi_tags=[section._asdict() for section in SECTIONS],
        redoc_url=None,
        favicon_url="/static/icon.svg",
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True, "defaultModelsExpandDepth": 0},
        separate_input_output_schemas=False,
        max_body_size=limits.BODY_BYTES,
    )
    app.state.pool, app.state.classroom = pool, classroom
    handle_errors(app)
    describe_fields(app)
    # `include_router` would build every route a second time, while the first visitor waits.
    app.router.routes += [*routes.api.routes, *routes.site.routes]
    # Pages and whole replies come compressed already; this is for the rest, such as a study's lines.
    return SafeHeaders(Admission(GZipMiddleware(app, compresslevel=1)))
