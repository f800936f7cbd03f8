"""What any one request may hold: a bounded body, a bounded share of memory, and a bounded time."""

import asyncio
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from separatrix import limits
from separatrix_app.errors import refusal_of
from separatrix_app.pool import Unavailable

SMALL_BODY = 2**18
"""So that a few large uploads cannot lock a class out, a body below this is always let in."""


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.held_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        # Starlette would refuse a declared length in plain text; this answers first, in JSON and naming the limit.
        if int(Headers(scope=scope).get("content-length", 0)) > limits.BODY_BYTES:
            return await refusal_of(HTTPException(413))(scope, receive, send)
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += (arrived := len(message.get("body", b"")))
            self.held_bytes += arrived
            if arrived and size > SMALL_BODY and self.held_bytes > limits.HELD_BYTES:
                raise Unavailable("The server is busy with other large requests. Try again in a moment.")
            return message

        try:
            # A job ends itself sooner. This is for a caller who stops sending or reading; uvicorn then hangs up.
            with suppress(TimeoutError, ClientDisconnect):
                async with asyncio.timeout(limits.REQUEST_SECONDS):
                    await self.app(scope, counted, send)
        finally:
            self.held_bytes -= size
        return None
