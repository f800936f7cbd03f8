"""The course. Every module here that defines LESSON is a lesson."""

import importlib
import pkgutil
from functools import cache

from separatrix_app.lessons.schema import Lesson


@cache
def course() -> dict[str, Lesson]:
    """The lessons by slug, in order."""
    modules = [importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    lessons: list[Lesson] = [module.LESSON for module in modules if hasattr(module, "LESSON")]
    return {lesson.slug: lesson for lesson in sorted(lessons, key=lambda lesson: lesson.number)}
