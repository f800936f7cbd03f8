"""The pages. Each is rendered once for each audience."""

from functools import cache

from fastapi import HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from separatrix.data.catalogue import CATALOGUE, Generated
from separatrix_app.assets import Asset, served, static_file
from separatrix_app.classroom import Audience
from separatrix_app.lessons import course
from separatrix_app.lessons.schema import PARTS, Scene
from separatrix_app.rendering import render
from separatrix_app.routes.declare import site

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
PLAYGROUND = Scene(
    slug="playground",
    tab="Playground",
    title="Playground",
    preset={"data": {"name": "spiral"}, "model": {"kind": "mlp", "hidden": [8, 8, 8]}},
    pace=12,
)
PLAYGROUND_SETS = [
    name
    for group in ("classes", "surfaces", "lecture", "measured", "gates")
    for name, entry in CATALOGUE.items()
    if entry.group == group
]
PLAYGROUND_STYLES = ["layout", "data", "model", "picture", "notices", "share"]
EXAMPLE_SETS = ["spiral", "three-spiral", "circle", "blobs", "moons"]


@cache
def _home(audience: Audience) -> Asset:
    lessons = list(course().values())
    data = {"spec": EXAMPLE.model_dump(), "sets": EXAMPLE_SETS, "first": f"/lessons/{lessons[0].slug}"}
    return Asset.of(
        render(
            "home.html", "js/pages/home.js", ["home"], audience, lessons=lessons, parts=PARTS, page_data=data
        ).encode(),
        ".html",
    )


@cache
def _playground(audience: Audience) -> Asset:
    generated = [name for name in PLAYGROUND_SETS if isinstance(CATALOGUE[name], Generated)]
    titles = {name: entry.title for name, entry in CATALOGUE.items()}
    data = {"spec": PLAYGROUND.model_dump(), "generated": generated, "titles": titles}
    styles = ["stage", "question", *(f"playground/{name}" for name in PLAYGROUND_STYLES)]
    page = render("playground.html", "js/pages/playground.js", styles, audience, sets=PLAYGROUND_SETS, page_data=data)
    return Asset.of(page.encode(), ".html")


@cache
def _lesson(slug: str, audience: Audience) -> Asset:
    paths = [None, *(f"/lessons/{each}" for each in course()), None]
    place, lesson = paths.index(f"/lessons/{slug}"), course()[slug]
    scenes = [scene.model_dump(exclude={"choices"}) for scene in lesson.scenes]
    data = {"scenes": scenes, "previous": paths[place - 1], "next": paths[place + 1]}
    styles = ["stage", "question", f"lessons/{slug}"]
    return Asset.of(
        render(f"lessons/{slug}.html", "js/pages/lesson.js", styles, audience, lesson=lesson, page_data=data).encode(),
        ".html",
    )


def render_ahead() -> None:
    """Compiling a page's template and formulas takes some hundredths of a second, which no visitor need wait for."""
    _home(Audience())
    _playground(Audience())
    for slug in course():
        _lesson(slug, Audience())


@site.get("/")
async def home(request: Request) -> Response:
    return served(request, _home(Audience.of(request)))


@site.get("/playground")
async def playground(request: Request) -> Response:
    return served(request, _playground(Audience.of(request)))


@site.get("/lessons/{slug}")
async def lesson(request: Request, slug: str) -> Response:
    if slug not in course():
        return HTMLResponse(render("missing.html", "js/stage/shell.js", ["home"], Audience(), page_data={}), 404)
    return served(request, _lesson(slug, Audience.of(request)))


@site.get("/static/{path:path}")
async def static(request: Request, path: str) -> Response:
    companions, without = (request.query_params.get(key, "").split() for key in ("with", "without"))
    if (asset := static_file(path, companions, without)) is None:
        raise HTTPException(404)
    return served(request, asset)
