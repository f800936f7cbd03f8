"""Users' own tables."""

from typing import Annotated

from fastapi import Query, Request, Response

from separatrix.tables.reading import ReadingOptions, ReadTask
from separatrix.tables.table import Table
from separatrix_app.replies import whole
from separatrix_app.routes.declare import api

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
    tags=["Models"],
    summary="Read a file as a table",
    openapi_extra={"requestBody": FILE},
)
async def read_table(request: Request, options: Annotated[ReadingOptions, Query()]) -> Response:
    """The body is the file: CSV, TSV, text separated by spaces, or xlsx. The reply can be sent as `data.table`."""
    return await whole(request, ReadTask(content=await request.body(), **options.model_dump()))
