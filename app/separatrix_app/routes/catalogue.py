"""What the server has: its data sets, its lessons, and its health."""

from functools import cache
from importlib.metadata import version

from typing_extensions import TypedDict

from separatrix.data.listing import BuiltIn, datasets
from separatrix_app.lessons import course
from separatrix_app.lessons.schema import Lesson
from separatrix_app.routes.declare import DATA, SERVER, api

VERSION = version("separatrix")
built_in_sets = cache(datasets)


class Health(TypedDict):
    status: str
    version: str


@api.get("/datasets", tags=[DATA.name], summary="The built-in data sets")
async def list_datasets() -> list[BuiltIn]:
    return built_in_sets()


@api.get("/lessons", tags=[SERVER.name], summary="The lessons, with each scene's preset")
async def list_lessons() -> list[Lesson]:
    return list(course().values())


@api.get("/health", tags=[SERVER.name], summary="Whether the server is up")
async def health() -> Health:
    return {"status": "ok", "version": VERSION}
