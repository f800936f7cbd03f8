"""The built-in data sets."""

import csv
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np

from separatrix.data import course_marks, synthetic
from separatrix.data.dataset import Dataset, class_indices, natural_order, numbered_inputs
from separatrix.data.recorded import RECORDED
from separatrix.data.splits import Split
from separatrix.data.synthetic import WIDE, Sampler, rotated, uniform

Group = Literal["gates", "lecture", "classes", "surfaces", "measured", "series", "images", "teaching"]
DEFAULT_SIZE = 500

# The first lecture's test beetles; the other 52 are its training rows.
FLEA_TEST_ROWS = [10, 13, 14, 16, 19, 24, 25, 28, 29, 30, 34, 35, 38, 43, 45, 48, 52, 54, 58, 62, 69, 71]


@dataclass(frozen=True)
class Fixed:
    """A set whose rows never change."""

    title: str
    group: Group
    load: Callable[[], Dataset]
    split: Split | None = None
    credit: str | None = None


@dataclass(frozen=True)
class Generated:
    """A set drawn afresh for each size and seed, about a square of the given half width."""

    title: str
    group: Group
    sample: Sampler
    half_width: float = WIDE
    split: Split = field(default_factory=Split)
    credit: str | None = None

    def draw(self, size: int, noise: float, seed: int) -> Dataset:
        """Noise moves each point after it has been judged, so that classes overlap at their borders."""
        rng = np.random.default_rng(seed)
        points, answers = self.sample(rng, size)
        x = points + rng.normal(0, noise * self.half_width, points.shape)
        if self.group == "surfaces":
            return Dataset(x, numbered_inputs(2), targets=answers[:, None])
        labels = answers.astype(np.int64)
        return Dataset(x, numbered_inputs(2), labels, list(range(max(2, labels.max() + 1))))


def _gate(title: str, truth: list[int]) -> Fixed:
    def load() -> Dataset:
        x = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
        return Dataset(x, numbered_inputs(2), np.array(truth), [0, 1])

    return Fixed(title, "gates", load)


def _lecture(title: str, rule: synthetic.Rule) -> Generated:
    credit = "Reconstructed from the results in S. Mills, Data Mining (2018), section 9."
    return Generated(title, "lecture", uniform(rule), half_width=1, credit=credit)


@cache
def _measured(file: str, inputs: int, label: str) -> Dataset:
    header, *rows = csv.reader((files(__package__) / "files" / file).read_text("utf-8").splitlines())
    names = [row[header.index(label)] for row in rows]
    classes = natural_order(names)
    x = np.array([row[:inputs] for row in rows], dtype=np.float64)
    return Dataset(x, header[:inputs], class_indices(names, classes), classes)


CATALOGUE: dict[str, Fixed | Generated] = {
    "and": _gate("AND", [0, 0, 0, 1]),
    "or": _gate("OR", [0, 1, 1, 1]),
    "nand": _gate("NAND", [1, 1, 1, 0]),
    "nor": _gate("NOR", [1, 0, 0, 0]),
    "xor": _gate("XOR", [0, 1, 1, 0]),
    "xnor": _gate("XNOR", [1, 0, 0, 1]),
    "halves": _lecture("Halves", synthetic.halves),
    "quadrants": _lecture("Quadrants", synthetic.quadrants),
    "three-way": _lecture("Three-way", synthetic.three_way),
    "halves-rotated": _lecture("Halves, turned", rotated(synthetic.halves)),
    "quadrants-rotated": _lecture("Quadrants, turned", rotated(synthetic.quadrants)),
    "three-way-rotated": _lecture("Three-way, turned", rotated(synthetic.three_way)),
    "hole": _lecture("Hole", synthetic.hole),
    "parabola": _lecture("Parabola", synthetic.parabola),
    "circle": Generated("Circle", "classes", synthetic.circle),
    "xor-clouds": Generated("XOR clouds", "classes", synthetic.xor_clouds),
    "gaussians": Generated("Two Gaussians", "classes", synthetic.blobs(2, distance=3, spread=0.85)),
    "spiral": Generated("Spiral", "classes", synthetic.spiral(arms=2, turns=1.75)),
    "moons": Generated("Moons", "classes", synthetic.moons),
    "blobs": Generated("Five blobs", "classes", synthetic.blobs(5, distance=3.5, spread=0.7)),
    "three-spiral": Generated("Three-arm spiral", "classes", synthetic.spiral(arms=3, turns=1)),
    "slope": Generated("Slope", "surfaces", uniform(synthetic.slope, WIDE)),
    "bumps": Generated("Bumps", "surfaces", uniform(synthetic.bumps, WIDE)),
    "course-marks": Fixed("Course marks", "teaching", course_marks.students),
    "course-marks-twins": Fixed("Course marks, with twins", "teaching", course_marks.with_twin),
    "flea": Fixed(
        "Flea beetles",
        "measured",
        lambda: _measured("flea.csv", 6, "code"),
        Split(test=FLEA_TEST_ROWS),
        "A. A. Lubischew (1962), Biometrics 18, 455-477.",
    ),
    "iris": Fixed(
        "Iris",
        "measured",
        lambda: _measured("iris.csv", 4, "species"),
        Split(),
        "Measured by E. Anderson (1935); published by R. A. Fisher (1936), Annals of Eugenics 7, 179-188.",
    ),
}
CATALOGUE |= {name: Fixed(*entry) for name, entry in RECORDED.items()}
