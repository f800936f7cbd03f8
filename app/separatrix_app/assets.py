"""The browser's files: where they are, and serving them from memory, compressed once."""

import gzip
import zlib
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from fastapi import Request, Response

from separatrix_app.linking import Module, linked, with_imports

_PACKAGE = Path(__file__).parent
# A wheel carries them inside this package; a checkout keeps them at its top.
_ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parents[1]
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Asset(NamedTuple):
    plain: bytes
    compressed: bytes
    media_type: str
    tag: str

    @classmethod
    def of(cls, content: bytes, suffix: str) -> Self:
        return cls(content, gzip.compress(content), MEDIA_TYPES[suffix], f'W/"{zlib.crc32(content):x}"')


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def served(request: Request, asset: Asset) -> Response:
    headers = {"ETag": asset.tag, "Vary": "Accept-Encoding"}
    if asset.media_type == MEDIA_TYPES[".svg"]:
        # Otherwise the browser asks for the icon again whenever the address changes.
        headers["Cache-Control"] = "max-age=3600"
    if request.headers.get("if-none-match") == asset.tag:
        return Response(None, 304, headers)
    if takes_gzip(request):
        return Response(asset.compressed, 200, {**headers, "Content-Encoding": "gzip"}, asset.media_type)
    return Response(asset.plain, 200, headers, asset.media_type)


@cache
def _static_files() -> dict[str, Path]:
    """Only these are ever served, so no path in a request reaches the file system."""
    return {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES}


@lru_cache(1024)
def _read(name: str, modified: int) -> Asset | Module:
    path = _static_files()[name]
    return (
        Module.of(name, path.read_text("utf-8")) if path.suffix == ".js" else Asset.of(path.read_bytes(), path.suffix)
    )


def _current(name: str) -> Any:
    return _read(name, _static_files()[name].stat().st_mtime_ns)


@lru_cache(256)
def _script(modules: tuple[Module, ...]) -> Asset:
    return Asset.of(linked(modules).encode(), ".js")


def static_file(name: str, companions: Sequence[str] = (), without: Collection[str] = ()) -> Asset | None:
    """A script comes after its `companions` and all that they import, `without` the modules that a page has."""
    scripts = [*(f"js/{companion}.js" for companion in companions), name]
    if not all(each in _static_files() for each in scripts):
        return None
    return _script(with_imports(scripts, _current, without)) if name.endswith(".js") else _current(name)
