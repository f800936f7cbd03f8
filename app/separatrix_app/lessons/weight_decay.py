from separatrix_app.lessons.common import bfgs, nnet
from separatrix_app.lessons.schema import Beat, Lesson, Scene

# The lecture's start weights.
START = [
    -0.076, 0.034, -0.046, 0.076, -0.056, 0.024, 0.029, -0.002, -0.013, 0.096, 0.02, -0.1, -0.03,
    0.094, 0.079, -0.077, 0.092, 0.021, -0.1, -0.029, 0.067, -0.005, -0.066, -0.036, 0.07, -0.045,
    -0.073, -0.05, -0.002, 0.006, 0.026, -0.027, -0.004, -0.01, -0.067, 0.073, -0.028, 0.016, -0.002,
    0.048, -0.004, -0.06, 0.0, 0.085, -0.084, 0.012, -0.076, -0.048, -0.088, -0.029, 0.017, 0.076,
]  # fmt: skip

NETWORK = nnet(10, output="softmax", weights=START)
NOISY = {"data": {"name": "hole", "seed": 1, "noise": 0.1}, "model": NETWORK, "method": bfgs(1000)}
UNDECAYED = {key: value for key, value in NETWORK.items() if key != "decay"}

LESSON = Lesson(
    number=9,
    slug="weight-decay",
    title="Weight decay",
    summary="Put a price on large weights, and a jagged boundary relaxes into a smooth one.",
    scenes=[
        Scene(
            slug="three",
            tab="Three decays",
            title="A price on large weights",
            preset={
                **NOISY,
                "data": {"name": "hole", "seed": 0},
                "runs": {name: {"model": {"decay": decay}} for name, decay in {"a": 0, "b": 0.0005, "c": 0.02}.items()},
            },
            beats=[
                Beat(to=40, say="For the first steps the penalty is tiny, and all three find the hole."),
                Beat(to="end", say="Then they part: the more decay, the smaller the weights and the softer the edge."),
            ],
        ),
        Scene(
            slug="slider",
            tab="The slider",
            title="Smooth it by hand",
            source="decay-path",
            preset={**NOISY, "method": bfgs(100), "study": {"high": 0.1, "low": 0.0001, "points": 25}},
            pace=3,
            beats=[
                Beat(to=12, say="As the decay grows, the boundary lets go of single points."),
                Beat(
                    to="end",
                    ask="More training points are now wrong. Has the test got better or worse?",
                    say="It relaxes to the circle that made the data: more training mistakes, but fewer in the test.",
                ),
            ],
        ),
        Scene(
            slug="terms",
            tab="Two terms",
            title="Two terms pull against each other",
            preset={**NOISY, "model": {**NETWORK, "decay": 0.02}},
            beats=[
                Beat(to="end", say="The data term falls, and the penalty rises to pay for it."),
                Beat(
                    set={"model.decay": 0.06},
                    to="end",
                    say="At three times the price it buys less weight, and fits less closely.",
                ),
                Beat(set={"model.decay": 1}, to="end", say="At fifty times, the hole is not worth its weights."),
            ],
        ),
        Scene(
            slug="layers",
            tab="By layer",
            title="A decay for each layer",
            preset={**NOISY, "model": {**UNDECAYED, "layer_decay": [0.0001, 0.02]}},
            beats=[
                Beat(
                    to="end", say="Decay on the outputs alone: the hidden units turn sharp, and so does the boundary."
                ),
                Beat(
                    set={"model.layer_decay": [0.02, 0.0001]},
                    to="end",
                    say="The same decay on the hidden layer instead: soft units, and a smooth boundary.",
                ),
            ],
        ),
    ],
)
