from separatrix_app.lessons.common import LECTURE_UNIT
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

RULE = {"name": "perceptron", "rate": 0.25}
AND = {"data": {"name": "and"}, "model": LECTURE_UNIT, "method": RULE}


def clouds(seed: int, noise: float) -> Json:
    return {"name": "gaussians", "size": 24, "seed": seed, "noise": noise, "split": {"test": 0}}


APART, CLOSE, OVERLAPPING = clouds(4, 0), clouds(2, 0.1), clouds(2, 0.3)

LESSON = Lesson(
    number=2,
    slug="perceptron",
    title="The perceptron",
    summary="One case at a time, each mistake moves the line, until no mistake is left.",
    scenes=[
        Scene(
            slug="rule",
            tab="The rule",
            title="A wrong answer moves the line",
            preset=AND,
            pace=2.5,
            beats=[
                Beat(to=1, say="(0, 0) fires, but should not. Both inputs are 0, so only the threshold can change."),
                Beat(
                    to=2,
                    ask="Next is (0, 1), with a target of 0. Does it fire, and which weights change?",
                    say="(0, 1) fires too. Its second input is on, so w₂ falls as the threshold rises.",
                ),
                Beat(to=3, say="(1, 0) does not fire, which is right. The line stays where it is."),
                Beat(
                    to=4,
                    ask="Now (1, 1), with a target of 1. What is the update?",
                    say="(1, 1) should fire but does not, so all three weights move the other way.",
                ),
                Beat(to="end", say="Round and round the four cases, until a whole pass has no mistake: the ninth."),
            ],
        ),
        Scene(
            slug="line",
            tab="The line",
            title="Three weights are one line",
            source="response-table",
            preset={
                **AND,
                "model": {"kind": "unit", "weights": [0.55, 0.45, 0.75]},
                "method": {**RULE, "max_steps": 0},
            },
            beats=[
                Beat(set={"model.weights": [1.1, 0.9, 1.5]}, say="Double all three, and the line is the same line."),
                Beat(
                    set={"model.weights": [1.1, 0.9, 0.5]},
                    say="The threshold slides it without turning it. Now it is OR, and fails two targets of AND.",
                ),
                Beat(set={"model.weights": [-1.1, -0.9, -0.5]}, say="Change every sign, and the other side fires."),
                Beat(
                    set={"model.weights": [1.1, 0, 0.5]},
                    say="With w₂ at 0 the unit ignores x₂, and its line is vertical.",
                ),
                Beat(set={"model.weights": [0, 0, 0.5]}, say="With both at 0 it ignores everything. There is no line."),
            ],
        ),
        Scene(
            slug="passes",
            tab="Passes",
            title="A pass with no mistake ends it",
            preset=AND,
            pace=4,
            beats=[
                Beat(to=12, say="Three passes, and still three mistakes in each."),
                Beat(to=24, say="Down to two, then back up to three in the sixth pass."),
                Beat(to="end", say="The line last moves at step 30. The ninth pass only confirms it."),
            ],
        ),
        Scene(
            slug="gates",
            tab="Other gates",
            title="Other gates, and one that fails",
            preset={**AND, "data": {"name": "or"}, "method": {**RULE, "max_steps": 48}},
            pace=4,
            beats=[
                Beat(to="end", say="OR takes four passes."),
                Beat(
                    set={"data.name": "nand"}, to="end", say="NAND fires on the other side, so its arrow turns round."
                ),
                Beat(set={"data.name": "xor"}, to="end", say="On XOR it cycles: every pass undoes its own changes."),
            ],
        ),
        Scene(
            slug="clouds",
            tab="Clouds",
            title="Clouds of points",
            preset={
                "data": APART,
                "model": {"kind": "unit", "weights": [-1, 0.6, -1]},
                "method": {"name": "perceptron", "rate": 0.02, "max_steps": 960},
            },
            pace=20,
            choices={"data": [(APART, "Apart"), (CLOSE, "Close"), (OVERLAPPING, "Overlapping")]},
            beats=[
                Beat(to="end", say="Each mistake turns the line a little, until the clouds lie on either side of it."),
                Beat(
                    set={"data": OVERLAPPING}, to=240, say="Here no line works: ten passes, and mistakes in every one."
                ),
            ],
        ),
    ],
)
