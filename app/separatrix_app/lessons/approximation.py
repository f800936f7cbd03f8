import numpy as np

from separatrix_app.lessons.common import nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

Unit = list[float]
"""A bias, and then a weight from each unit of the layer below."""
STEEPNESS = 20
HALF_WIDTH = 0.25
HILLS = [((-0.5, -0.45), 0.6), ((0.5, -0.3), 1.0), ((-0.1, 0.5), 0.8)]
"""The centres and heights of three bumps."""


def wired(*layers: list[Unit]) -> Json:
    """A network with these hidden layers, and last a linear output."""
    weights = [round(weight, 4) + 0.0 for layer in layers for unit in layer for weight in unit]
    return nnet(0, hidden=[len(layer) for layer in layers[:-1]], output="linear", decay=0, weights=weights)


def edges(angle: float, centre: float = 0, half_width: float = HALF_WIDTH, steepness: float = STEEPNESS) -> list[Unit]:
    """Two parallel sigmoids. The first less the second is a ridge."""
    slopes = [steepness * float(np.cos(angle)), steepness * float(np.sin(angle))]
    return [[-steepness * (centre + side * half_width), *slopes] for side in (-1, 1)]


def crossing(across: float = 0, up: float = 0) -> list[Unit]:
    return [*edges(0, across), *edges(np.pi / 2, up)]


def summit(place: int = 0, count: int = 1) -> Unit:
    """On where the two ridges of one of `count` crossings add up to more than 1.5."""
    return [-18, *[0] * 4 * place, 12, -12, 12, -12, *[0] * 4 * (count - place - 1)]


def star(directions: int) -> Json:
    """Ridges through one point. Each lies in a trough twice as wide and half as deep, which levels the plain."""
    angles = [np.pi * turn / directions for turn in range(directions)]
    units = [unit for angle in angles for unit in (*edges(angle, 0, 0.25, 12), *edges(angle, 0, 0.5, 6))]
    return wired(units, [[0, *[weight / directions for weight in (2, -2, -1, 1)] * directions]])


def by_hand(model: Json) -> Json:
    # Nothing is trained. The two cases only give the diagram its ranges.
    data = {"x": [[-1, -1], [1, 1]], "targets": [[-1], [1]]}
    return {"data": data, "model": model, "method": {"name": "bfgs", "max_steps": 0}, "view": {"bounds": [[-1, 1]] * 2}}


SIGMOID = wired(edges(0)[:1], [[0, 1]])
RIDGE = wired(edges(0), [[0, 1, -1]])
PEAK = wired(crossing(), [[0, 1, -1, 1, -1]])
BUMP = wired(crossing(), [summit()], [[0, 1]])
BUMPS = wired(
    [unit for centre, _ in HILLS for unit in crossing(*centre)],
    [summit(place, len(HILLS)) for place in range(len(HILLS))],
    [[0, *(height for _, height in HILLS)]],
)
HEIGHTS = [f"model.weights.{place}" for place in range(len(BUMPS["weights"]))][-len(HILLS) :]

ALONG = np.linspace(-1, 1, 61)
SKYLINE = (
    1.3 * np.exp(-(((ALONG + 0.55) / 0.16) ** 2)) + np.maximum(0, 1.1 - 4 * np.abs(ALONG - 0.1)) + (ALONG > 0.62) - 0.6
)
NOISY_HOLE = {"name": "hole", "size": 2500, "noise": 0.1, "seed": 1, "split": {"test": 0.4}}

LESSON = Lesson(
    number=12,
    slug="approximation",
    title="Any function at all",
    summary="Sigmoids make ridges, ridges make bumps, and bumps make anything. The price is paid in data.",
    scenes=[
        Scene(
            slug="ridge",
            tab="Ridge",
            title="Two sigmoids make a ridge",
            preset=by_hand(SIGMOID),
            choices={"model": [(SIGMOID, "Sigmoid"), (RIDGE, "Ridge")]},
            beats=[Beat(set={"model": RIDGE}, say="The second step starts later and is subtracted. A ridge is left.")],
        ),
        Scene(
            slug="bump",
            tab="Bump",
            title="Two ridges make a bump",
            preset=by_hand(PEAK),
            choices={"model": [(PEAK, "Peak"), (BUMP, "Bump")]},
            beats=[
                Beat(
                    set={"model": BUMP},
                    say="One more unit, with a threshold of 1.5, keeps the peak and drops the arms.",
                )
            ],
        ),
        Scene(
            slug="bumps",
            tab="Sum",
            title="Bumps add up to anything",
            preset=by_hand(BUMPS),
            choices={"heights": HEIGHTS},
            beats=[
                Beat(set={HEIGHTS[0]: 1.2}, say="One output weight raises one bump, and leaves the others alone."),
                Beat(set={HEIGHTS[1]: -0.7}, say="A negative weight digs a pit."),
            ],
        ),
        Scene(
            slug="wide",
            tab="One layer",
            title="One wide layer will also do",
            preset=by_hand(star(2)),
            choices={"model": [(star(directions), str(directions)) for directions in (2, 4, 10)]},
            beats=[
                Beat(set={"model": star(4)}, say="Twice the directions, and the arms are about half as tall."),
                Beat(set={"model": star(10)}, say="With ten, only ripples are left. All 40 units are in one layer."),
            ],
        ),
        Scene(
            slug="draw",
            tab="Draw",
            title="Draw a curve, and it is fitted",
            preset={
                "data": {
                    "x": ALONG.round(4)[:, None].tolist(),
                    "inputs": ["x"],
                    "targets": SKYLINE.round(3)[:, None].tolist(),
                },
                "model": {
                    "kind": "mlp",
                    "hidden": [2],
                    "activation": "logistic",
                    "decay": 0.00001,
                    "start_range": 3,
                    "seed": 2,
                },
                "method": {"name": "bfgs", "max_steps": 400},
            },
            pace=15,
            beats=[
                Beat(to="end", say="Two units cannot follow all these ups and downs."),
                Beat(set={"model.hidden": [4]}, to="end", say="Four come much closer."),
                Beat(set={"model.hidden": [12]}, to="end", say="Twelve follow it all, even the cliff."),
            ],
        ),
        Scene(
            slug="count",
            tab="Weights",
            title="Every unit costs weights",
            preset={
                "data": {"name": "hole"},
                "model": {"kind": "mlp", "hidden": [5]},
                "method": {"name": "bfgs", "max_steps": 0},
            },
            choices={"sets": [("hole", "The hole"), ("iris", "Iris"), ("flea", "Beetles")]},
            beats=[
                Beat(
                    set={"data.name": "iris"},
                    ask="An iris has 4 measurements and 3 species. How many weights, and how many flowers?",
                    say="A 4-5-3 network has 43 weights. The rule asks for 430 flowers, and only 120 train.",
                ),
                Beat(set={"model.hidden": [20]}, say="Each further unit adds 8 weights, and asks for 80 more flowers."),
            ],
        ),
        Scene(
            slug="cases",
            tab="Cases",
            title="Ten cases a weight?",
            source="none",
            preset={
                "data": NOISY_HOLE,
                "model": {"kind": "mlp", "hidden": [5], "decay": 0.001, "seed": 0},
                "method": {"name": "bfgs", "max_steps": 100},
                "study": {"cases": [10, 20, 40, 80, 160, 320, 640, 1500], "repeats": 5},
            },
            beats=[
                Beat(say="With 27 weights the rule asks for 270 cases. Past that, more data hardly helps."),
                Beat(set={"model.hidden": [20]}, say="102 weights need more cases before the two errors meet."),
            ],
        ),
    ],
)
