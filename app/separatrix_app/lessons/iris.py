import numpy as np

from separatrix.arrays import Floats
from separatrix.data.source import Data
from separatrix_app.lessons.common import nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

SHUFFLED = {"validation": 0.253, "test": 0.247, "seed": 1}
IN_ORDER = {"validation": list(range(75, 113)), "test": list(range(113, 150))}
IRIS = {"name": "iris", "split": SHUFFLED}
FLOWERS = Data.model_validate(IRIS).load()


def book_scaling(x: Floats) -> Json:
    """Centre each column, and divide it by the largest size that is left."""
    return {"mean": x.mean(axis=0).tolist(), "spread": np.abs(x - x.mean(axis=0)).max(axis=0).tolist()}


NETWORK = nnet(
    5, output="logistic", decay=0, start_range=0.5, seed=0, scale="standard", scaling=book_scaling(FLOWERS.x)
)
# The book's rate is 0.1, on half the squared error summed over the 75 cases.
BOOK_METHOD = {"name": "sgd", "rate": 3.75, "momentum": 0.9, "batch": "full", "max_steps": 1000}
BOOK = {"data": IRIS, "model": NETWORK, "method": BOOK_METHOD}
UNTRAINED = {**BOOK, "method": {**BOOK_METHOD, "max_steps": 0}}
SETTLED = {"model": {**NETWORK, "decay": 0.01}, "method": {"name": "bfgs", "max_steps": 500, "early_stop": False}}


def numbered(levels: list[int]) -> list[list[int]]:
    """One target a flower, given a number for each species."""
    assert FLOWERS.labels is not None
    return [[levels[label]] for label in FLOWERS.labels.tolist()]


ONE_OUTPUT = {"x": FLOWERS.x.tolist(), "targets": numbered([0, 1, 2])}
SETOSA_BETWEEN = numbered([1, 0, 2])

LESSON = Lesson(
    number=14,
    slug="iris",
    title="Iris, step by step",
    summary="The whole recipe on Fisher’s flowers: encode, normalise, split, train and judge.",
    scenes=[
        Scene(
            slug="raw",
            tab="Raw",
            title="150 flowers, three species",
            preset={**UNTRAINED, "view": {"pair": [0, 1], "row": 0}},
            beats=[Beat(set={"view.pair": [2, 3]}, say="The petals set setosa far apart. The other two still touch.")],
        ),
        Scene(
            slug="encoded",
            tab="Encoded",
            title="One target for each name",
            preset={**UNTRAINED, "view": {"row": 0}},
            beats=[
                Beat(set={"view.row": 50}, say="A versicolor is 0, 1, 0."),
                Beat(
                    set={"view.row": 100},
                    say="A virginica is 0, 0, 1. In this code, no species lies between the other two.",
                ),
            ],
        ),
        Scene(
            slug="normalised",
            tab="Normalised",
            title="Put the inputs on one scale",
            preset={
                **BOOK,
                "model": {**NETWORK, "scale": "none"},
                "method": {**BOOK_METHOD, "max_steps": 200, "early_stop": False},
            },
            pace=15,
            beats=[
                Beat(to="end", say="On raw centimetres, the book’s rate never tells all three species apart."),
                Beat(
                    set={"model.scale": "standard"},
                    to="end",
                    say="Normalised, the same start and the same rate learn them all.",
                ),
            ],
        ),
        Scene(
            slug="split",
            tab="Split",
            title="Shuffle, then split",
            source="solved",
            preset={**BOOK, "data": {**IRIS, "split": IN_ORDER}},
            choices={"split": [(IN_ORDER, "In order"), (SHUFFLED, "Shuffled")]},
            beats=[
                Beat(
                    reveal="matrix",
                    ask="Cut in order, what will the virginicas be called?",
                    say="Training has no virginica, so the network never gives that answer.",
                ),
                Beat(set={"data.split": SHUFFLED}, say="Shuffled, every part has its share of every species."),
            ],
        ),
        Scene(
            slug="trained",
            tab="Trained",
            title="Train until validation says stop",
            preset=BOOK,
            beats=[
                Beat(to=48, say="About here, the validation loss is as low as it will get."),
                Beat(to="end", say="A hundred more epochs do no better, so training stops."),
                Beat(to=48, say="It goes back to epoch 48, and keeps those weights."),
            ],
        ),
        Scene(
            slug="judged",
            tab="Judged",
            title="Open the test part last",
            source="solved",
            preset=BOOK,
            beats=[
                Beat(
                    reveal="test",
                    ask="None wrong so far. How many of the 37 test flowers will be?",
                    say="Two are wrong. As the petals warned, versicolor and virginica are confused.",
                )
            ],
        ),
        Scene(
            slug="one-output",
            tab="One output",
            title="Why not one output?",
            source="solved",
            preset={
                **SETTLED,
                "data": {"split": {part: rows.tolist() for part, rows in FLOWERS.parts.items()}},
                "runs": {
                    "one": {"data": ONE_OUTPUT, "model": {"output": "linear"}},
                    "each": {"data": {"name": "iris"}, "model": {"output": "softmax"}},
                },
            },
            choices={"targets": [(ONE_OUTPUT["targets"], "Versicolor"), (SETOSA_BETWEEN, "Setosa")]},
            beats=[
                Beat(say="Versicolor really does lie between the others, so this numbering happens to work."),
                Beat(
                    set={"runs.one.data.targets": SETOSA_BETWEEN},
                    say="Now a flower halfway from versicolor to virginica is called setosa, which it is nothing like.",
                ),
            ],
        ),
        Scene(
            slug="softmax",
            tab="Softmax",
            title="Hardmax or softmax?",
            source="solved",
            preset={**SETTLED, "data": IRIS, "model": {**SETTLED["model"], "output": "softmax"}, "view": {"row": 0}},
            choices={"rows": [(row, f"Row {row + 1}") for row in range(len(FLOWERS.x))]},
            beats=[
                Beat(say="On a clear flower the two agree."),
                Beat(
                    set={"view.row": 127},
                    ask="Two of these sums are close. What will each rule make of them?",
                    say="On a doubtful one, hardmax is just as sure. Softmax shows a near tie.",
                ),
            ],
        ),
    ],
)
