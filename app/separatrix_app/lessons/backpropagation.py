from separatrix_app.lessons.common import nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene


def line(*weights: float) -> Json:
    return nnet(0, output="linear", decay=0, weights=list(weights))


def axis(weight: int, low: float, high: float, points: int = 121) -> Json:
    return {"weight": weight, "min": low, "max": high, "points": points}


SCATTER = {"x": [[1], [2], [3], [4], [5], [6]], "targets": [[1.2], [2.6], [2.4], [4.2], [4.6], [6.0]]}
TWO_VALLEYS = {
    "data": {"x": [[4], [4], [0.6], [0.7], [0.8]], "targets": [[0.3], [0.3], [1], [1], [1]]},
    "model": nnet(0, output="logistic", decay=0.02, weights=[0, -2.5]),
}

CASES = {"x": [[0.9, 0.3], [0.2, 0.8], [0.7, 0.1], [0.4, 1.0]], "labels": ["A", "B", "A", "B"]}
SMALL = nnet(2, output="logistic", decay=0, weights=[0.2, 1.1, -0.6, -0.4, 0.5, 0.9, 0.1, -1.2, 0.7, -0.3, 1.4, 0.6])

VALLEY = {
    "data": {"x": [[-0.5], [2.0], [0.5], [3.0], [1.0], [2.5]], "targets": [[0.9], [2.6], [1.0], [4.3], [2.4], [3.3]]},
    "model": line(-2, -1),
}
PLANE = [axis(0, -3, 4, 61), axis(1, -2, 4, 61)]

# AND as a linear unit with both weights at 1. Its third input is the constant -1 that a threshold sits on.
GATE = {"x": [[0, 0, -1], [0, 1, -1], [1, 0, -1], [1, 1, -1]], "targets": [[-1], [-1], [-1], [1]]}
BIAS = {"model": line(0.5, 1, 1, 0), "study": {"vary": axis(0, -4, 1), "rate": 0.05}}
THRESHOLD = {"model": line(0, 1, 1, -0.5), "study": {"vary": axis(3, -1, 4), "rate": 0.05}}

LESSON = Lesson(
    number=5,
    slug="backpropagation",
    title="Backpropagation",
    summary="Send a case forwards and its error backwards, and every weight learns its share of the blame.",
    scenes=[
        Scene(
            slug="squares",
            tab="Squares",
            title="Why square the errors?",
            source="errors",
            preset={"data": SCATTER, "model": line(3.5, 0)},
            beats=[
                Beat(
                    set={"model.weights": [5.25, -0.5]},
                    say="This line is worse still, and its errors also add up to 0.",
                ),
                Beat(set={"view.squared": True}, say="A square is never negative, so nothing can cancel."),
                Beat(
                    set={"model.weights": [0.35, 0.9]},
                    say="Only a line that is close to every point has small squares.",
                ),
            ],
        ),
        Scene(
            slug="ball",
            tab="Downhill",
            title="Roll downhill",
            source="error-curve",
            preset={**TWO_VALLEYS, "study": {"vary": axis(1, -3, 6, 201), "rate": 0.4, "steps": 100}},
            pace=12,
            beats=[
                Beat(to=1, say="The slope is negative, so the weight grows."),
                Beat(to=40, say="Steep ground gives long steps. Where it is level, the ball stops."),
                Beat(
                    set={"model.weights.1": 5.8},
                    to="end",
                    say="From the other side it settles in a shallower valley, and never learns of the deep one.",
                ),
            ],
        ),
        Scene(
            slug="slopes",
            tab="Slopes",
            title="A unit needs a slope",
            source="activations",
            preset={"data": {}, "model": {}, "study": {"min": -5, "max": 5, "points": 401, "beta": 1, "at": 1}},
            beats=[
                Beat(
                    set={"study.at": 0},
                    say="The smooth ones are steepest at 0: a quarter for the logistic, 1 for tanh.",
                ),
                Beat(set={"study.at": 4.5}, say="Far out they are nearly flat, so a unit there hardly learns."),
                Beat(set={"study.at": 1, "study.beta": 5}, say="A large β makes the logistic look like the step."),
            ],
        ),
        Scene(
            slug="walk",
            tab="One case",
            title="Forwards, then back",
            source="walk",
            preset={"data": CASES, "model": SMALL, "study": {"row": 0, "rate": 2}},
            pace=0.6,
            beats=[
                Beat(to=1, say="A hidden unit multiplies, adds up and squashes."),
                Beat(
                    to=2,
                    ask="Your turn: what does the second hidden unit make of this case?",
                    say="So does its neighbour, with weights of its own.",
                ),
                Beat(to=3, say="The outputs do the same with the hidden units’ answers."),
                Beat(to=4, say="The wrong output is the larger one."),
                Beat(to=5, say="One number says how bad that is."),
                Beat(to=6, say="Now backwards. This output is too low, so its delta is negative."),
                Beat(
                    to=7,
                    ask="This output should be 0. Is its delta positive or negative?",
                    say="This one is too high, so its delta is positive.",
                ),
                Beat(to=8, say="A hidden unit has no target. It collects the deltas of the units that it feeds."),
                Beat(to=9, say="They come back along the old output weights: nothing has been changed yet."),
                Beat(to=10, say="Each output weight moves against its unit’s delta times its own input."),
                Beat(to=11, say="The hidden weights follow the very same rule."),
                Beat(to=12, say="Forwards again: both outputs are nearer their targets, and the error has fallen."),
            ],
        ),
        Scene(
            slug="chain",
            tab="One weight",
            title="The chain rule, checked",
            source="deltas",
            preset={"data": CASES, "model": SMALL, "study": {"row": 0, "weight": 7, "nudge": 0.001}},
            beats=[
                Beat(
                    set={"study.weight": 1},
                    say="A hidden weight reaches the error by two routes, and its blame adds both.",
                ),
                Beat(set={"study.row": 1}, say="Another case pulls the other way. The sum over the cases is the same."),
                Beat(set={"study.nudge": 1}, say="With a large nudge the check drifts, because the error is curved."),
            ],
        ),
        Scene(
            slug="batch",
            tab="Batches",
            title="After each case, or after all?",
            source="trail-by-case",
            preset={
                **VALLEY,
                "study": {"vary": PLANE, "rate": 0.08},
                "runs": {"case": {"study": {"batch": 1, "steps": 60}}, "batch": {"study": {"steps": 10}}},
            },
            pace=5,
            beats=[
                Beat(to=6, say="One pass over the six cases: six updates case by case, and one for the batch."),
                Beat(
                    to="end", say="Case by case gets there sooner, but never sits still. The batch goes only downhill."
                ),
            ],
        ),
        Scene(
            slug="momentum",
            tab="Momentum",
            title="Let the ball gather speed",
            source="trail",
            preset={
                **VALLEY,
                "model": line(-2.5, 3.5),
                "study": {"vary": PLANE, "rate": 0.04, "steps": 40},
                "runs": {"plain": {"study": {"momentum": 0}}, "heavy": {"study": {"momentum": 0.7}}},
            },
            pace=6,
            beats=[
                Beat(to="end", say="Along the valley’s gentle floor, plain descent crawls and momentum gathers speed."),
                Beat(set={"runs.heavy.study.momentum": 0.95}, to="end", say="With too much, it sails past the bottom."),
            ],
        ),
        Scene(
            slug="notation",
            tab="Notation",
            title="Three notations, one descent",
            source="error-curve",
            preset={
                "data": GATE,
                "model": BIAS["model"],
                "study": {"steps": 8},
                "runs": {
                    "sum": BIAS,
                    "half": {**THRESHOLD, "data": {"case_weights": [1 / 2] * 4}},
                    "mean": {**BIAS, "data": {"case_weights": [1 / 4] * 4}},
                },
            },
            pace=2,
            beats=[
                Beat(to="end", say="At one rate, a shallower bowl means shorter steps towards the same bottom."),
                Beat(
                    set={"runs.half.study.rate": 0.1, "runs.mean.study.rate": 0.2},
                    to="end",
                    say="Twice the rate for the half, four times for the mean: now every step is the same, and θ = −b.",
                ),
            ],
        ),
    ],
)
