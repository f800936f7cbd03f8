"""Small pictures of the built-in data sets, for choosing between them."""

from functools import cache

import numpy as np
from markupsafe import Markup

from separatrix import load
from separatrix.data.catalogue import CATALOGUE, Generated

SIDE = 48
POINTS = 130
SHADE_EDGES = [-0.45, -0.12, 0.12, 0.45]
SHADES = [
    f'stroke="var(--class-{int(level > 0)})" stroke-width="5.6" opacity="{abs(level)}"'
    for level in (-1, -0.45, 0, 0.45, 1)
]


@cache
def thumbnail(name: str) -> Markup:
    """An inline SVG of the set's first two inputs, in the classes' colours."""
    entry = CATALOGUE[name]
    fills_square = entry.group in ("lecture", "surfaces")
    size = {"size": 4000 if fills_square else POINTS} if isinstance(entry, Generated) else {}
    points = load({"name": name, **size})
    low, high = np.array(points.bounds[:2]).T
    dots = SIDE * (np.array(points.x)[:, :2] - low) / (high - low)
    # Numbers are shown in five shades, from the first class's colour through nothing to the second's.
    labels = np.array(points.labels) if points.labels else np.digitize(np.ravel(points.targets or []), SHADE_EDGES)
    inks = [f'stroke="var(--class-{label})"' for label in range(len(points.classes))] if points.classes else SHADES
    if fills_square:
        # At this size a random scatter hides the shape, so each spot of a lattice takes its nearest point.
        lattice = np.mgrid[4:SIDE:4, 4:SIDE:4].reshape(2, -1).T
        dots, labels = lattice, labels[np.square(lattice[:, None] - dots).sum(axis=2).argmin(axis=1)]
    paths = [_path(inks[label], dots[labels == label].round().astype(int).tolist()) for label in np.unique(labels)]
    width = 3.2 if len(labels) > 4 else 10
    return Markup(f'<svg viewBox="0 0 {SIDE} {SIDE}" stroke-width="{width}" aria-hidden="true">{"".join(paths)}</svg>')


def _path(ink: str, dots: list[list[int]]) -> str:
    """Each dot is a move from the last, which repeats more and so compresses better."""
    moves = np.diff([[0, SIDE], *([x, SIDE - y] for x, y in sorted(dots))], axis=0)
    return f'<path {ink} d="M0 {SIDE}{"".join(f"m{x} {y}h0" for x, y in moves)}"/>'
