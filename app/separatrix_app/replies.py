"""Turning a task into an HTTP reply, by way of the pool."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from separatrix.settings import InputError
from separatrix.task import Task
from separatrix_app.assets import takes_gzip
from separatrix_app.classroom import Audience
from separatrix_app.errors import detail_of
from separatrix_app.pool import Pool, Unavailable
from separatrix_app.unread import Unread
from separatrix_app.worker import Order

Slices = AsyncGenerator[list[bytes]]

JSON_LINES = "application/jsonl"
CALLER_LEFT = 499


async def whole(request: Request, task: Task | Unread[Task]) -> Response:
    """The task's result as JSON."""
    order = Order(task, gzipped=takes_gzip(request))
    async with aclosing(_slices(request, order)) as slices:
        lines = await _first_lines(request, slices)
    if not lines:
        return Response(status_code=CALLER_LEFT)
    return Response(lines[0], 200, {"Content-Encoding": "gzip"} if order.gzipped else None, "application/json")


async def streamed(request: Request, task: Task | Unread[Task]) -> Response:
    """The task's reports as JSON lines, and then its result. Bad input still gets an error status."""
    slices = _slices(request, Order(task))
    return _Lines(await _first_lines(request, slices), slices)


class _Lines(StreamingResponse):
    def __init__(self, first: list[bytes], slices: Slices) -> None:
        self.slices = slices
        super().__init__(self._body(first), media_type=JSON_LINES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self.slices):
            await super().__call__(scope, receive, send)

    async def _body(self, first: list[bytes]) -> AsyncIterator[bytes]:
        yield b"".join(line + b"\n" for line in first)
        try:
            async for lines in self.slices:
                if lines:
                    yield b"".join(line + b"\n" for line in lines)
        except (InputError, Unavailable) as error:
            yield to_json({"detail": detail_of(error)}) + b"\n"


def _slices(request: Request, order: Order) -> Slices:
    pool: Pool = request.app.state.pool
    return pool.run(order, urgent=Audience.of(request).seat == "lecturer")


async def _first_lines(request: Request, slices: Slices) -> list[bytes]:
    """Nothing, if the caller leaves first, whether the job has started or still waits for its turn."""

    async def first() -> list[bytes]:
        async for lines in slices:
            if lines:
                return lines
        return []

    # The body has been read, so the only message still to come is that the caller has left.
    work, leaving = asyncio.create_task(first()), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        leaving.cancel()
        if work.cancel():
            await asyncio.wait([work])
    return [] if work.cancelled() else work.result()
