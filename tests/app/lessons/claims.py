"""Running a scene's preset in Python, to test what its text claims."""

import separatrix as sx
from separatrix_app.lessons import course


def scene(lesson, slug):
    return course()[lesson].scene(slug)


def fit(lesson, slug, beats=0, run=None, **options):
    return sx.fit(**scene(lesson, slug).after(beats, run), **options)


def frames(lesson, slug, beats=0, run=None, **options):
    return sx.steps(**scene(lesson, slug).after(beats, run), steps=1_000_000, **options).frames
