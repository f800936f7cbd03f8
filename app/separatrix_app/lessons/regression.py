import numpy as np

from separatrix_app.lessons.common import nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene


def sine(seed: int) -> Json:
    """The book's forty points. Of every four, the first and third train, the second tests and the last validates."""
    u = np.linspace(0, 1, 40)
    targets = np.sin(2 * np.pi * u) + np.cos(4 * np.pi * u) + np.random.default_rng(seed).normal(0, 0.2, len(u))
    return {
        "x": (2 * u - 1)[:, None].tolist(),
        "inputs": ["x"],
        "targets": targets[:, None].tolist(),
        "split": {"test": list(range(1, 40, 4)), "validation": list(range(3, 40, 4))},
    }


def network(size: int) -> Json:
    return nnet(size, output="linear", decay=0, start_range=1, seed=0)


SINE = sine(1)
# The book's rate is 0.25, on an error that is half of ours.
BOOK_METHOD = {"name": "sgd", "rate": 0.125, "momentum": 0.9, "batch": "full", "max_steps": 3000, "early_stop": False}
QUICK = {"name": "bfgs", "max_steps": 500, "early_stop": True, "patience": 100}

LESSON = Lesson(
    number=13,
    slug="regression",
    title="Regression",
    summary="Fit a curve to forty noisy points, and stop before it learns the noise.",
    scenes=[
        Scene(
            slug="sine",
            tab="The fit",
            title="A curve through noisy points",
            preset={"data": SINE, "model": network(3), "method": BOOK_METHOD},
            pace=25,
            beats=[
                Beat(to=101, say="Marsland’s book stops at epoch 101. The curve has barely started to bend."),
                Beat(to="end", say="By 3,000 it follows the wave, and the residuals are down to the noise."),
            ],
        ),
        Scene(
            slug="shares",
            tab="Shares",
            title="Each hidden unit adds one step",
            preset={"data": SINE, "model": network(3), "method": BOOK_METHOD},
            pace=40,
            beats=[
                Beat(to="end", say="Three S-shapes, pulling against each other, add up to the wave."),
                Beat(set={"model.hidden": [1]}, to="end", say="One unit can only rise or fall, never both."),
                Beat(
                    set={"model.hidden": [10]}, to="end", say="Ten are more than it needs, and some stay almost flat."
                ),
            ],
        ),
        Scene(
            slug="stopping",
            tab="Early stopping",
            title="Stop before it learns the noise",
            preset={"data": SINE, "model": network(25), "method": {**QUICK, "early_stop": False}},
            pace=6,
            beats=[
                Beat(to=35, say="Early on, the curve is smooth, and the validation error is low."),
                Beat(
                    to="end",
                    ask="The training error keeps falling. What does the validation error do?",
                    say="It chases the training points, and the validation error turns up.",
                ),
                Beat(
                    set={"method.early_stop": True},
                    to="end",
                    say="Early stopping waits 100 steps for a lower validation error, then restores the best step.",
                ),
            ],
        ),
        Scene(
            slug="sizes",
            tab="Sizes",
            title="How many hidden units?",
            preset={
                "data": SINE,
                "model": network(1),
                "method": QUICK,
                "view": {"sweep": {"sizes": [1, 2, 3, 5, 10, 25, 50], "starts": 10, "seed": 0}},
            },
            pace=30,
            beats=[
                Beat(to="end", say="One unit is too few from every start."),
                Beat(set={"model.hidden": [2]}, to="end", say="With two, the result depends most on the start."),
                Beat(set={"model.hidden": [10]}, to="end", say="By ten, every run is close to the noise, 0.2."),
                Beat(set={"model.hidden": [50]}, to="end", say="Stopped early, fifty do no harm, and little good."),
            ],
        ),
    ],
)
