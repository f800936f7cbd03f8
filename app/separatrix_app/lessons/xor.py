from separatrix_app.lessons.common import LECTURE_UNIT, nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene
from separatrix_app.lessons.threshold_unit import gate, wired

# C, D and E in turn. Each unit's bias, which is minus its threshold, comes before its two weights.
HAND_WIRED = {
    "data": {**gate("xor"), "inputs": ["A", "B"]},
    "model": nnet(2, activation="step", output="entropy", decay=0, weights=[-0.5, 1, 1, -1, 1, 1, -0.5, 1, -1]),
    "method": {"name": "sgd", "max_steps": 0},
}
CLOSE_UP = {"bounds": [[-0.25, 1.25], [-0.25, 1.25]]}
WORKS, STICKS = 388, 35


def learning(seed: int) -> Json:
    return {
        "data": {"name": "xor"},
        "model": nnet(2, output="entropy", outputs=1, decay=0, start_range=3, seed=seed),
        "method": {"name": "sgd", "rate": 1.2, "momentum": 0.5, "batch": "full", "max_steps": 200},
        "study": {"axes": [{"input": index, "min": 0, "max": 1, "points": 17} for index in (0, 1)]},
        "view": CLOSE_UP,
    }


LESSON = Lesson(
    number=4,
    slug="xor",
    title="XOR and hidden units",
    summary="No line separates XOR, until a hidden layer moves the points.",
    scenes=[
        Scene(
            slug="no-line",
            tab="No line",
            title="No line gets all four right",
            source="response-table",
            preset=wired(gate("xor"), [1, 1, 0.5]),
            beats=[
                Beat(set={"model.weights": [-1, -1, -1.5], "view.row": 0}, say="Mend (1, 1), and (0, 0) goes wrong."),
                Beat(set={"model.weights": [1, -1, 0.5], "view.row": 1}, say="Mend both, and (0, 1) is lost."),
                Beat(reveal="proof", say="Three out of four is the best that any line can do."),
            ],
        ),
        Scene(
            slug="cycle",
            tab="A cycle",
            title="The perceptron goes round in circles",
            preset={
                "data": {"name": "xor"},
                "model": LECTURE_UNIT,
                "method": {"name": "perceptron", "rate": 0.25, "max_steps": 40},
            },
            pace=4,
            beats=[
                Beat(to="end", say="The last columns are all alike: each pass ends on the weights that it began with.")
            ],
        ),
        Scene(
            slug="wired",
            tab="Three units",
            title="Three units can do it",
            source="response-table",
            preset={**HAND_WIRED, "view": {"row": 2, "worked": 3, "hard": True}},
            beats=[
                Beat(
                    set={"view.row": 1},
                    ask="Now (0, 1). Which of C, D and E fire?",
                    say="(0, 1) goes the same way as (1, 0): C fires, D does not, and E fires.",
                ),
                Beat(set={"view.row": 0}, say="With both inputs off, nothing fires."),
                Beat(set={"view.row": 3, "view.worked": 1}, say="With both on, C fires as before."),
                Beat(set={"view.worked": 2}, say="But now D fires as well."),
                Beat(set={"view.worked": 3}, say="Its weight of −1 cancels C, and E stays off. That is XOR."),
            ],
        ),
        Scene(
            slug="hidden",
            tab="Hidden space",
            title="The hidden units move the points",
            source="hidden-space",
            preset={**HAND_WIRED, "view": {**CLOSE_UP, "moved": False, "line": False, "hard": True}},
            beats=[
                Beat(
                    set={"view.moved": True}, say="Each case moves to (C, D). The two that should fire land together."
                ),
                Beat(set={"view.line": True}, say="Now one line is enough, and it is the line of E."),
            ],
        ),
        Scene(
            slug="learn",
            tab="Learning it",
            title="Training folds the square",
            source="hidden-space",
            preset=learning(WORKS),
            pace=6,
            beats=[
                Beat(to=90, say="The square is stretched and folded, until the line can pass between the classes."),
                Beat(to="end", say="(0, 1) and (1, 0) end in one corner, much as in the network wired by hand."),
            ],
        ),
        Scene(
            slug="stuck",
            tab="Stuck",
            title="From another start, it sticks",
            source="hidden-space",
            preset=learning(STICKS),
            pace=6,
            beats=[
                Beat(to="end", say="Two cases of opposite classes have landed together. No line can part them."),
                Beat(set={"model.seed": WORKS}, to="end", say="Only the start differs, and this one finds the way."),
            ],
        ),
    ],
)
