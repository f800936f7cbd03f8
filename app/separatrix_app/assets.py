"""The browser's files: where they are, and serving them from memory, compressed once."""

import gzip
import re
import zlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from fastapi import Request, Response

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
        return cls(content, gzip.compress(content, 6), MEDIA_TYPES[suffix], f'W/"{zlib.crc32(content):x}"')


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
def _read(path: Path, modified: int) -> Asset:
    return Asset.of(path.read_bytes(), path.suffix)


def static_file(name: str) -> Asset | None:
    path = _static_files().get(name)
    return None if path is None else _read(path, path.stat().st_mtime_ns)


def with_imports(scripts: list[str]) -> list[str]:
    """These modules and all that they import, so that a page can ask for every one at once."""
    found = list(dict.fromkeys(scripts))
    for script in found:
        path = STATIC / script
        for target in re.findall(r'^(?:import|\}).*?"(\.[^"]+)";$', path.read_text("utf-8"), re.MULTILINE):
            imported = (path.parent / target).resolve().relative_to(STATIC.resolve()).as_posix()
            if imported not in found:
                found.append(imported)
    return found
