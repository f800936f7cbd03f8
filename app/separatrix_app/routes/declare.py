"""Declaring a route: it hands an engine task to the pool, and computes nothing itself."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from separatrix.task import Task
from separatrix_app.replies import JSON_LINES, streamed, whole

Examples = dict[str, dict[str, Any]]
"""Working requests by their titles. /docs shows them, and the tests send them."""

api = APIRouter(prefix="/api/v1")
site = APIRouter(include_in_schema=False)
EXAMPLES: dict[str, Examples] = {}


class JSONLines(Response):
    media_type = JSON_LINES


def compute(path: str, task: type[Task], reply: Any, summary: str, examples: Examples) -> None:
    """A route that answers with the task's result."""
    _post(path, task, whole, examples, response_model=reply, summary=summary, tags=["Models"])


def study(name: str, task: type[Task], lines: Any, summary: str, examples: Examples) -> None:
    """A route that streams the task's reports, and then its result."""
    responses = {200: {"model": lines, "description": "JSON lines of progress; the last has the `result`."}}
    options = {"response_class": JSONLines, "responses": responses, "summary": summary, "tags": ["Studies"]}
    _post(f"studies/{name}", task, streamed, examples, **options)


def _post(
    path: str, kind: Any, answer: Callable[[Request, Task], Awaitable[Response]], examples: Examples, **options: Any
) -> None:
    body = Body(openapi_examples={title: {"value": value} for title, value in examples.items()})

    async def route(request: Request, task: Annotated[kind, body]) -> Response:
        return await answer(request, task)

    EXAMPLES[path] = examples
    name = path.replace("/", "_").replace("-", "_")
    api.post(f"/{path}", name=name, operation_id=name, description=inspect.getdoc(kind), **options)(route)
