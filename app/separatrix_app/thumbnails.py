"""Small pictures of the built-in data sets, for choosing between them."""

from functools import cache

import numpy as np
from markupsafe import Markup

from separatrix import load
from separatrix.data.catalogue import CATALOGUE, Generated

SIDE = 48
POINTS = 130


@cache
def thumbnail(name: str) -> Markup:
    """An inline SVG of the set's first two inputs, in the classes' colours."""
    size = {"size": POINTS} if isinstance(CATALOGUE[name], Generated) else {}
    points = load({"name": name, **size})
    low, high = np.array(points.bounds[:2]).T
    across, up = (SIDE * (np.array(points.x)[:, :2] - low) / (high - low)).round().astype(int).T
    labels = np.array(points.labels) if points.labels else (np.ravel(points.targets or []) > 0).astype(int)
    paths = [
        f'<path stroke="var(--class-{label})" d="{"".join(f"M{x} {SIDE - y}h0" for x, y in sorted(dots))}"/>'
        for label in np.unique(labels)
        for dots in [zip(across[labels == label], up[labels == label], strict=True)]
    ]
    width = 3.4 if len(labels) > 4 else 10
    return Markup(f'<svg viewBox="0 0 {SIDE} {SIDE}" stroke-width="{width}" aria-hidden="true">{"".join(paths)}</svg>')
