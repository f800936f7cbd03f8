"""The REST routes. Each hands an engine task to the pool; none computes anything."""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from separatrix.data.listing import BuiltIn, DataTask, Points, datasets
from separatrix.grids import Grid
from separatrix.inference import Confusion, ConfusionTask, Frames, FramesTask, GridTask, Prediction, PredictTask
from separatrix.studies.decay_path import DecayPathTask, PathEnd, PathPoint
from separatrix.task import Task
from separatrix.training import Fit, FitTask, Steps, StepsTask
from separatrix_app.examples import body_with_examples
from separatrix_app.lessons import course
from separatrix_app.lessons.schema import Lesson
from separatrix_app.replies import JSON_LINES, streamed, whole

router = APIRouter(prefix="/api/v1")


class JSONLines(Response):
    media_type = JSON_LINES


def _post(path: str, kind: type[Task], answer: Callable[[Request, Task], Awaitable[Response]], **options: Any) -> None:
    async def route(request: Request, task: Annotated[kind, body_with_examples(path)]) -> Response:  # type: ignore[valid-type]
        return await answer(request, task)

    name = path.replace("/", "_").replace("-", "_")
    router.post(f"/{path}", name=name, operation_id=name, description=inspect.getdoc(kind), **options)(route)


def compute(path: str, task: type[Task], reply: Any, summary: str) -> None:
    _post(path, task, whole, response_model=reply, summary=summary, tags=["Models"])


def study(name: str, task: type[Task], lines: Any, summary: str) -> None:
    responses = {200: {"model": lines, "description": "JSON lines of progress; the last has the `result`."}}
    _post(
        f"studies/{name}",
        task,
        streamed,
        response_class=JSONLines,
        responses=responses,
        summary=summary,
        tags=["Studies"],
    )


compute("steps", StepsTask, Steps, "Take some steps, with frames to show")
compute("fit", FitTask, Fit, "Train to the end")
compute("predict", PredictTask, Prediction, "Outputs and classes for rows of inputs")
compute("grid", GridTask, Grid, "Outputs, classes and boundary lines over a grid")
compute("confusion", ConfusionTask, Confusion, "A confusion matrix for each part")
compute("frames", FramesTask, Frames, "Frames for weights that you already have")
compute("data", DataTask, Points, "The cases of a data set, and their split")

study("decay-path", DecayPathTask, PathPoint | PathEnd, "Follow one network from high decay to low")


class Health(TypedDict):
    status: str
    version: str


built_in_sets = cache(datasets)


@router.get("/datasets", tags=["Catalogue"], summary="The built-in data sets")
async def list_datasets() -> list[BuiltIn]:
    return built_in_sets()


@router.get("/lessons", tags=["Catalogue"], summary="The lessons, with each scene's preset")
async def list_lessons() -> list[Lesson]:
    return list(course().values())


@router.get("/health", tags=["Catalogue"], summary="Whether the server is up")
async def health() -> Health:
    return {"status": "ok", "version": version("separatrix")}
