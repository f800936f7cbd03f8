"""Asking for the working that a scene shows."""

from separatrix.jobs import finish
from tests.app.lessons import claims


def of_scene(task, lesson, slug, beats=0, **options):
    settings = claims.scene(lesson, slug).after(beats)
    request = {name: value for name, value in settings.items() if name in task.model_fields}
    return finish(task.model_validate({**request, **options}).job())
