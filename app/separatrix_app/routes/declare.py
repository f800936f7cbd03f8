"""Declaring a route: it hands an engine task to the pool, and computes nothing itself."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse

from separatrix.task import Task
from separatrix_app.errors import REFUSALS, Refusal
from separatrix_app.replies import JSON_LINES, streamed, whole

Examples = dict[str, dict[str, Any]]
"""Working requests by their titles. /docs shows them, and the tests send them."""

api = APIRouter(prefix="/api/v1")
site = APIRouter(include_in_schema=False)
EXAMPLES: dict[str, Examples] = {}


class JSONLines(JSONResponse):
    media_type = JSON_LINES


def compute(path: str, task: type[Task], reply: Any, summary: str, examples: Examples) -> None:
    """A route that answers with the task's result."""
    _post(path, task, whole, examples, response_model=reply, summary=summary, tags=["Models"])


def study(name: str, task: type[Task], lines: Any, summary: str, examples: Examples) -> None:
    """A route that streams the task's reports, and then its result."""
    reply = {
        "response_class": JSONLines,
        "response_model": lines | Refusal,
        "response_description": "JSON lines of progress, each of this shape; the last has the `result`.",
    }
    _post(f"studies/{name}", task, streamed, examples, summary=summary, tags=["Studies"], **reply)


def _post(
    path: str, kind: Any, answer: Callable[[Request, Task], Awaitable[Response]], examples: Examples, **options: Any
) -> None:
    body = Body(openapi_examples={title: {"value": value} for title, value in examples.items()})

    async def route(request: Request, task: Annotated[kind, body]) -> Response:
        return await answer(request, task)

    EXAMPLES[path] = examples
    name = path.replace("/", "_").replace("-", "_")
    options |= {"name": name, "operation_id": name, "description": inspect.getdoc(kind), "responses": REFUSALS}
    api.post(f"/{path}", **options)(route)
