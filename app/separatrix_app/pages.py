"""The pages. Each is the same for everyone, so it is rendered once."""

import gzip
from functools import cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from separatrix_app.lessons import course
from separatrix_app.lessons.schema import PARTS, Scene
from separatrix_app.rendering import render

router = APIRouter(include_in_schema=False)

EXAMPLE = Scene(
    slug="example",
    tab="Example",
    title="A live example",
    preset={
        "data": {"name": "spiral", "noise": 0.02},
        "model": {"kind": "mlp", "hidden": [6, 6, 5], "seed": 1},
        "method": {"name": "bfgs", "max_steps": 400},
    },
    pace=12,
)
EXAMPLE_SETS = ["spiral", "three-spiral", "circle", "blobs", "moons"]


@cache
def _home() -> str:
    lessons = list(course().values())
    data = {"spec": EXAMPLE.model_dump(), "sets": EXAMPLE_SETS, "first": f"/lessons/{lessons[0].slug}"}
    return render("home.html", "js/pages/home.js", styles=["home"], lessons=lessons, parts=PARTS, page_data=data)


@cache
def _lesson(slug: str) -> str:
    paths = [None, *(f"/lessons/{each}" for each in course()), None]
    place, lesson = paths.index(f"/lessons/{slug}"), course()[slug]
    scenes = [scene.model_dump(exclude={"choices"}) for scene in lesson.scenes]
    data = {"scenes": scenes, "previous": paths[place - 1], "next": paths[place + 1]}
    styles = ["stage", f"lessons/{slug}"]
    return render(f"lessons/{slug}.html", "js/pages/lesson.js", styles=styles, lesson=lesson, page_data=data)


@cache
def _compressed(page: str) -> bytes:
    return gzip.compress(page.encode())


def _reply(request: Request, page: str) -> HTMLResponse:
    if "gzip" in request.headers.get("accept-encoding", ""):
        return HTMLResponse(_compressed(page), headers={"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
    return HTMLResponse(page)


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    return _reply(request, _home())


@router.get("/lessons/{slug}")
async def lesson(request: Request, slug: str) -> HTMLResponse:
    if slug not in course():
        return HTMLResponse(render("missing.html", "js/stage/shell.js", styles=["home"], page_data={}), 404)
    return _reply(request, _lesson(slug))
