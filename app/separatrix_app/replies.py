"""Turning a task into an HTTP reply, by way of the pool."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json
from starlette.background import BackgroundTask

from separatrix.settings import InputError
from separatrix.task import Task
from separatrix_app.errors import detail_of
from separatrix_app.pool import Pool, Unavailable

JSON_LINES = "application/jsonl"
CALLER_LEFT = 499


def _slices(request: Request, task: Task) -> AsyncGenerator[list[bytes]]:
    pool: Pool = request.app.state.pool
    return pool.run(task)


async def whole(request: Request, task: Task) -> Response:
    """The task's result as JSON."""
    async with aclosing(_slices(request, task)) as slices:
        lines = await _first_lines(request, slices)
        return Response(lines[0], media_type="application/json") if lines else Response(status_code=CALLER_LEFT)


async def streamed(request: Request, task: Task) -> Response:
    """The task's reports as JSON lines, and then its result. Bad input still gets an error status."""
    slices = _slices(request, task)
    first = await _first_lines(request, slices)

    async def body() -> AsyncIterator[bytes]:
        yield b"".join(line + b"\n" for line in first)
        try:
            async for lines in slices:
                if lines:
                    yield b"".join(line + b"\n" for line in lines)
        except (InputError, Unavailable) as error:
            yield to_json({"detail": detail_of(error)}) + b"\n"

    return StreamingResponse(body(), media_type=JSON_LINES, background=BackgroundTask(_close, slices))


async def _close(slices: AsyncGenerator[list[bytes]]) -> None:
    await slices.aclose()


async def _first_lines(request: Request, slices: AsyncGenerator[list[bytes]]) -> list[bytes]:
    """Nothing, if the caller leaves first."""
    async for lines in slices:
        if lines:
            return lines
        if await request.is_disconnected():
            await slices.aclose()
    return []
