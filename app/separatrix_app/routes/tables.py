"""Bringing one's own table, and taking the results away."""

from typing import Annotated

from fastapi import Query, Request, Response

from separatrix.export import Code, CodeTask
from separatrix.settings import InputError
from separatrix.studies.search import SearchEnd, SearchTask
from separatrix.studies.sweep import SweepProgress
from separatrix.tables.reading import ReadingOptions, ReadTask
from separatrix.tables.summary import Summary, SummaryTask
from separatrix.tables.table import Table
from separatrix_app.errors import REFUSALS
from separatrix_app.replies import whole
from separatrix_app.routes.core import PETS
from separatrix_app.routes.declare import CORE, DATA, api, study

FILE = {
    "required": True,
    "content": {
        "text/plain": {"schema": {"type": "string"}, "example": "x;y;class\n28,7;1,5;a\n30,1;NA;b\n"},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}


@api.post(
    "/tables",
    response_model=Table,
    responses=REFUSALS,
    tags=[DATA.name],
    summary="Read a file as a table",
    openapi_extra={"requestBody": FILE},
)
async def read_table(request: Request, options: Annotated[ReadingOptions, Query()]) -> Response:
    """The body is the file: CSV, TSV, text separated by spaces, or xlsx. The reply can be sent as `data.table`."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise InputError("file", "Send the file's bytes as the body, as curl's --data-binary does, and not in a form.")
    return await whole(request, ReadTask(content=await request.body(), **options.model_dump()))


DATA.compute(
    "tables/summary", SummaryTask, Summary, "Look a table over before training", {"Four pets": {"table": PETS}}
)
CORE.compute(
    "code",
    CodeTask,
    Code,
    "A run as curl, Python and R",
    {
        "A network that nnet can fit": {
            "data": {"table": PETS, "label": "pet"},
            "model": {"kind": "mlp", "hidden": [2], "activation": "logistic"},
        }
    },
)
study(
    "search",
    SearchTask,
    SweepProgress | SearchEnd,
    "Find a good network",
    {"Sixty noisy points": {"data": {"name": "moons", "size": 60, "noise": 0.1}}},
)
