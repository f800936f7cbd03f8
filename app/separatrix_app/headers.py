"""The content policy: a page may load from, and talk to, this origin only."""

import base64
import hashlib

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from separatrix_app.assets import STATIC
from separatrix_app.compacting import compact_script

BOOT_SCRIPT = compact_script((STATIC / "js/boot.js").read_text("utf-8"))
"""The one script that is written into a page, and allowed by its hash."""

_SOURCES = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'self'; script-src 'self'"
)
POLICY = f"{_SOURCES} 'sha256-{base64.b64encode(hashlib.sha256(BOOT_SCRIPT.encode()).digest()).decode()}'"
DOCS_POLICY = f"{_SOURCES} 'unsafe-inline'"
"""Swagger UI starts from an inline script, which holds nothing that a caller sent."""


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = DOCS_POLICY if scope["path"] == "/docs" else POLICY
                headers["X-Content-Type-Options"] = "nosniff"
                headers["Referrer-Policy"] = "no-referrer"
                # Browsers ask again each time, so that an upgrade never mixes old and new scripts.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        await self.app(scope, receive, send_with_headers)
