"""Running a scene's preset in Python, to test what its text claims."""

import numpy as np

import separatrix as sx
from separatrix_app.lessons import course
from separatrix_app.lessons.schema import patched


def scene(lesson, slug):
    return course()[lesson].scene(slug)


def fit(lesson, slug, beats=0, run=None, **options):
    return sx.fit(**scene(lesson, slug).after(beats, run), **options)


def frames(lesson, slug, beats=0, run=None, **options):
    return sx.steps(**scene(lesson, slug).after(beats, run), steps=1_000_000, **options).frames


def fits_elsewhere(lesson, slug, beats=0, run=None, **options):
    """The fit, and three that differ from it by rounding, as another processor's would."""
    settings = scene(lesson, slug).after(beats, run)
    start = np.array(sx.fit(**patched(settings, {"method.max_steps": 0})).model.weights)
    nudged = [start, *(start * (1 + 1e-14 * np.random.default_rng(0).normal(size=(3, start.size))))]
    return [sx.fit(**patched(settings, {"model.weights": weights.tolist()}), **options) for weights in nudged]
