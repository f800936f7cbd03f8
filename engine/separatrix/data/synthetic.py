"""Generators of two-dimensional sets. Each returns points (size, 2) and a class or number for each."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from separatrix.arrays import Floats

Sample = tuple[Floats, NDArray[Any]]
Sampler = Callable[[Generator, int], Sample]
Rule = Callable[[Floats, Floats], NDArray[Any]]

WIDE = 6.0
"""Half the width of the playground's sets: about two periods of the sine features."""


def halves(x: Floats, y: Floats) -> NDArray[Any]:
    return x > 0


def quadrants(x: Floats, y: Floats) -> NDArray[Any]:
    return x * y < 0


def three_way(x: Floats, y: Floats) -> NDArray[Any]:
    return np.where(x <= 0, 0, np.where(y > 0, 2, 1))


def hole(x: Floats, y: Floats) -> NDArray[Any]:
    return x**2 + y**2 >= 0.25


def parabola(x: Floats, y: Floats) -> NDArray[Any]:
    return x > y**2 + 0.25


def rotated(rule: Rule) -> Rule:
    """The same rule, turned by 45 degrees."""
    return lambda x, y: rule((x + y) / np.sqrt(2), (y - x) / np.sqrt(2))


def slope(x: Floats, y: Floats) -> Floats:
    return (x + y) / (2 * WIDE)


def bumps(x: Floats, y: Floats) -> Floats:
    """Three hills and three hollows, in a chequered pattern."""
    centres = [(across, up, (-1) ** (i + j)) for i, across in enumerate((-4, 0, 4)) for j, up in enumerate((-2.5, 2.5))]
    return np.add.reduce([sign * np.exp(-((x - a) ** 2 + (y - b) ** 2) / 3) for a, b, sign in centres])


def uniform(rule: Rule, half_width: float = 1.0) -> Sampler:
    """Points spread evenly over a square and judged by `rule`. One seed gives every rule the same points."""

    def sample(rng: Generator, size: int) -> Sample:
        points = rng.uniform(-half_width, half_width, (size, 2))
        return points, rule(points[:, 0], points[:, 1])

    return sample


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])


def circle(rng: Generator, size: int) -> Sample:
    labels = np.arange(size) % 2
    radius = np.where(labels, rng.uniform(3.5, 5, size), 2.5 * np.sqrt(rng.uniform(0, 1, size)))
    return _polar(radius, rng.uniform(0, 2 * np.pi, size)), labels


def xor_clouds(rng: Generator, size: int) -> Sample:
    points = rng.uniform(0.3, 5.3, (size, 2)) * rng.choice([-1, 1], (size, 2))
    return points, quadrants(points[:, 0], points[:, 1])


def blobs(count: int, distance: float, spread: float) -> Sampler:
    """Round Gaussian clouds, evenly spaced on a ring."""

    def sample(rng: Generator, size: int) -> Sample:
        labels = np.arange(size) % count
        centres = _polar(np.full(size, distance), 2 * np.pi * (labels / count + 5 / 8))
        return centres + rng.normal(0, spread, (size, 2)), labels

    return sample


def spiral(arms: int, turns: float) -> Sampler:
    def sample(rng: Generator, size: int) -> Sample:
        place, labels = np.divmod(np.arange(size), arms)
        along = (place + rng.uniform(0.5, 1, size)) * arms / size
        return _polar(5 * along, 2 * np.pi * (turns * along + labels / arms)), labels

    return sample


def moons(rng: Generator, size: int) -> Sample:
    labels = np.arange(size) % 2
    arc = _polar(rng.normal(3.3, 0.25, size), rng.uniform(-np.pi / 2, np.pi / 2, size)) - [1.65, 0.8]
    return arc * (1 - 2 * labels)[:, None], labels
