"""What a lesson is made of. Its prose and choice of views are in templates/lessons/<slug>.html."""

from functools import reduce
from typing import Any, Literal

from pydantic import BaseModel, computed_field

Json = dict[str, Any]
LAST_OF_PART_1 = 11
PARTS = {1: "From one unit to a network", 2: "Networks in practice, and their relatives"}


def patched(settings: Any, changes: Json) -> Any:
    """A copy with the values at some dotted paths replaced, as the page does it. None removes a setting."""

    def with_value(group: Any, keys: list[str], value: Any) -> Any:
        if not keys:
            return value
        if isinstance(group, list):
            return [with_value(item, keys[1:], value) if str(i) == keys[0] else item for i, item in enumerate(group)]
        changed = {**(group or {}), keys[0]: with_value((group or {}).get(keys[0]), keys[1:], value)}
        return {key: item for key, item in changed.items() if item is not None}

    return reduce(lambda result, path: with_value(result, path.split("."), changes[path]), changes, settings)


class Beat(BaseModel):
    """What "next" does."""

    say: str = ""
    """Shown only while the settings and the step are the ones that it describes."""
    ask: str = ""
    """A question for the class. The answers on screen stay covered, and `say` waits, until one more click."""
    set: Json = {}
    """Settings to change, by dotted path."""
    to: int | Literal["end"] | None = None
    """The step to play to; from the start, if the beat also changes a setting."""
    reveal: str | None = None
    """Shows the elements whose `data-reveal` has this name."""


class Scene(BaseModel):
    slug: str
    tab: str
    title: str
    preset: Json
    """`data`, `model` and `method` as the API takes them; `runs`, `study` and `view` where needed."""
    source: str = "steps"
    """What fills the timeline: `steps`, a study that a view has registered, or `none`."""
    pace: float = 8
    """Steps a second, at the start."""
    beats: list[Beat] = []
    choices: Json = {}
    """Lists that the scene's template offers and its tests check."""

    def after(self, beats: int = 0, run: str | None = None) -> Json:
        """The data, model and method after so many beats; of the named run, if there are several."""
        settings = reduce(lambda result, beat: patched(result, beat.set), self.beats[:beats], self.preset)
        own = settings["runs"][run] if run else {}
        groups = [group for group in ("data", "model", "method") if group in settings or group in own]
        return {group: {**settings.get(group, {}), **own.get(group, {})} for group in groups}


class Lesson(BaseModel):
    number: int
    slug: str
    title: str
    summary: str
    scenes: list[Scene]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def part(self) -> int:
        return 1 if self.number <= LAST_OF_PART_1 else 2

    def scene(self, slug: str) -> Scene:
        return next(scene for scene in self.scenes if scene.slug == slug)
