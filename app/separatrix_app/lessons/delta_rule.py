from separatrix_app.lessons.common import LECTURE_UNIT
from separatrix_app.lessons.schema import Beat, Lesson, Scene

AND = {"data": {"name": "and"}, "model": LECTURE_UNIT, "method": {"name": "delta", "rate": 0.25}}

LESSON = Lesson(
    number=3,
    slug="delta-rule",
    title="The delta rule",
    summary="Measure how wrong the sum is, and step down the slope of that error.",
    scenes=[
        Scene(
            slug="parabola",
            tab="The parabola",
            title="Step down the slope of the error",
            source="delta-trace",
            preset=AND,
            pace=1.2,
            beats=[
                Beat(
                    to=1, say="(0, 0) gives 0.5 and should give −1. The slope is steep, and the step goes against it."
                ),
                Beat(to=2, say="(0, 1) moves two weights, so its activation goes half of the way to the target."),
                Beat(
                    to=3,
                    ask="(1, 0) is on the correct side. Will the weights move?",
                    say="(1, 0) already has the right sign. It is not yet −1, so there is still a small step.",
                ),
                Beat(to=4, say="(1, 1) wants +1. It has a parabola of its own, and pulls the weights back."),
            ],
        ),
        Scene(
            slug="steps",
            tab="Every step",
            title="Every case moves the line",
            source="delta-trace",
            preset=AND,
            pace=4,
            beats=[
                Beat(to=4, say="One pass. Its four errors add up to 3.86."),
                Beat(to=8, say="The second pass makes 2.83."),
                Beat(
                    to="end", say="No line gives all four targets exactly, so the cases still pull against each other."
                ),
            ],
        ),
        Scene(
            slug="stopping",
            tab="Stopping",
            title="Right first, settled later",
            source="delta-trace",
            preset=AND,
            pace=8,
            beats=[
                Beat(to=20, say="After pass 5 the line has all four cases right, for the first time."),
                Beat(to=32, say="In pass 8 each case is right as it is presented. The error still falls by 8%."),
                Beat(to="end", say="Pass 13 changes the error by under 1%, and there the rule stops."),
            ],
        ),
        Scene(
            slug="rate",
            tab="The rate",
            title="Too long a step overshoots",
            source="delta-trace",
            preset=AND,
            pace=3,
            beats=[
                Beat(to=4, say="At a rate of 0.25, the step for (1, 1) stops short of the bottom."),
                Beat(set={"method.rate": 0.5}, to=4, say="At 0.5 it overshoots, but still lands lower than it began."),
                Beat(set={"method.rate": 1.1}, to=4, say="At 1.1 it lands higher up the other side."),
                Beat(to="end", say="Each pass is worse than the last. The run has diverged."),
            ],
        ),
        Scene(
            slug="compare",
            tab="Both rules",
            title="Two rules, one start",
            preset={
                **AND,
                "method": {"rate": 0.25},
                "runs": {name: {"method": {"name": name}} for name in ("perceptron", "delta")},
            },
            pace=5,
            beats=[
                Beat(to=36, say="After nine passes the perceptron has a line that works, and has stopped."),
                Beat(
                    to="end", say="The delta rule goes on for four more. Its line trembles, but its error has settled."
                ),
                Beat(
                    set={"data.name": "xor", "method.max_steps": 80},
                    to="end",
                    say="On XOR the perceptron cycles, and the delta rule settles on a line that is wrong.",
                ),
            ],
        ),
    ],
)
