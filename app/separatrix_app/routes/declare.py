"""Declaring a route: it hands an engine task to the pool, and computes nothing itself."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Body, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from separatrix.task import Task
from separatrix_app.errors import REFUSALS, Refusal
from separatrix_app.replies import JSON_LINES, streamed, whole
from separatrix_app.unread import Unread

Examples = dict[str, dict[str, Any]]
"""Working requests by their titles. /docs shows them, and the tests send them."""

Answer = Callable[[Request, Unread[Task]], Awaitable[Response]]

api = APIRouter(prefix="/api/v1")
site = APIRouter(include_in_schema=False)
EXAMPLES: dict[str, Examples] = {}


class JSONLines(JSONResponse):
    media_type = JSON_LINES


class TaskRoute(APIRoute):
    """The endpoint's signature documents its body, but it is handed the bytes."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            body = await request.body()
            # Another site's page cannot send this type without asking, so it cannot set this server to work.
            if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
                raise HTTPException(422, "Send JSON, with the header Content-Type: application/json.")
            return await self.endpoint(request, body)

        return handle


class Section(NamedTuple):
    """A heading of /docs."""

    name: str
    description: str

    def compute(self, path: str, task: type[Task], reply: Any, summary: str, examples: Examples) -> None:
        """A route that answers with the task's result."""
        _post(path, task, whole, examples, response_model=reply, summary=summary, tags=[self.name])


SECTIONS = CORE, DATA, STUDIES, INSIDE, TOPICS, SERVER = (
    Section("Train and predict", "Most scripts need only `/fit` and `/predict`."),
    Section("Data", "The built-in sets, and your own files."),
    Section("Studies", "Many fits that answer one question, streamed as JSON lines."),
    Section("Look inside", "A network's arithmetic, case by case and unit by unit."),
    Section("Special models", "Regression, series, autoencoders and kernels."),
    Section("Server", "The course, and a health check."),
)


def study(name: str, task: type[Task], lines: Any, summary: str, examples: Examples) -> None:
    """A route that streams the task's reports, and then its result."""
    reply = {
        "response_class": JSONLines,
        "response_model": lines | Refusal,
        "response_description": "JSON lines of progress, each of this shape; the last has the `result`.",
    }
    _post(f"studies/{name}", task, streamed, examples, summary=summary, tags=[STUDIES.name], **reply)


def _post(path: str, kind: Any, answer: Answer, examples: Examples, **options: Any) -> None:
    body = Body(openapi_examples={title: {"value": value} for title, value in examples.items()})

    async def route(request: Request, task: Annotated[kind, body]) -> Response:
        return await answer(request, Unread(kind, task))

    EXAMPLES[path] = examples
    name = path.replace("/", "_").replace("-", "_")
    options |= {"name": name, "operation_id": name, "description": inspect.getdoc(kind), "responses": REFUSALS}
    api.add_api_route(f"/{path}", route, methods=["POST"], route_class_override=TaskRoute, **options)
