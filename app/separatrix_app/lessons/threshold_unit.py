from separatrix.data.course_marks import PASS_MARK, PIECES, VERDICTS, WEIGHTS
from separatrix.data.source import Data
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

COURSE = [*WEIGHTS, PASS_MARK]
UNTRAINED = {"name": "perceptron", "max_steps": 0}
CLASS_LIST = {
    "data": {"name": "course-marks"},
    "model": {"kind": "unit", "weights": [0] * len(COURSE)},
    "method": {"name": "perceptron", "rate": 0.1, "max_steps": 900},
    "study": {"reference": COURSE, "include": ["sums", "activations"]},
}


def gate(name: str) -> Json:
    """A gate written out, so that its targets can be edited."""
    cases = Data(name=name).load()
    assert cases.labels is not None
    return {"x": cases.x.astype(int).tolist(), "labels": cases.labels.tolist(), "classes": [0, 1]}


def wired(data: Json, weights: list[float], row: int = 3) -> Json:
    return {"data": data, "model": {"kind": "unit", "weights": weights}, "method": UNTRAINED, "view": {"row": row}}


LESSON = Lesson(
    number=1,
    slug="threshold-unit",
    title="The threshold unit",
    summary="Weigh the inputs, add them up and compare: a course mark, a logic gate, a line.",
    scenes=[
        Scene(
            slug="marks",
            tab="A course mark",
            title="You have met a neuron before",
            source="response-table",
            preset={
                "data": {
                    "x": [[0.7, 0.55, 0.8, 0.65, 0.9, 0.8, 0.24]],
                    "labels": VERDICTS[:1],
                    "classes": VERDICTS,
                    "inputs": PIECES,
                },
                "model": {"kind": "unit", "weights": COURSE},
                "method": UNTRAINED,
            },
            beats=[
                Beat(
                    set={"data.x.0.4": 1, "data.x.0.5": 1},
                    say="Full marks in both assignments add only 1.5 points. Their weights are small.",
                ),
                Beat(
                    set={"data.x.0.6": 0.26},
                    ask="Two more points in the exam. Is that a pass?",
                    say="Exactly 50% is not above 50%. The unit still does not fire.",
                ),
                Beat(set={"data.x.0.6": 0.6}, say="The exam has ten times an assignment’s weight. The unit fires."),
            ],
        ),
        Scene(
            slug="learn",
            tab="Hidden weights",
            title="Hide the weights, and learn them",
            source="response-table",
            preset=CLASS_LIST,
            pace=24,
            beats=[
                Beat(to=30, say="Once through the class. Each wrong verdict has nudged the weights."),
                Beat(to="end", say="The tenth time through, all 30 verdicts are right."),
                Beat(
                    reveal="truth", say="Yet these are not the course’s weights. Many weights give the same verdicts."
                ),
            ],
        ),
        Scene(
            slug="twins",
            tab="Twins",
            title="Equal marks, opposite results",
            source="response-table",
            preset={
                **CLASS_LIST,
                "data": {"name": "course-marks-twins"},
                "method": {"name": "perceptron", "rate": 0.1, "max_steps": 930},
            },
            pace=70,
            beats=[Beat(to="end", say="Thirty times through, and never without a mistake: one twin is always wrong.")],
        ),
        Scene(
            slug="and",
            tab="Two inputs",
            title="With two inputs, a unit is a line",
            source="response-table",
            preset=wired(gate("and"), [1, 1, 1.5], row=0),
            beats=[
                Beat(set={"view.row": 1}, say="One input on makes a sum of 1, which is short of 1.5."),
                Beat(
                    set={"view.row": 3},
                    ask="Both inputs are on. What is the sum, and does it fire?",
                    say="Only both together pass the threshold. This unit is AND.",
                ),
                Beat(
                    set={"model.weights": [0.2, 0.4, 0.3], "view.row": 1},
                    say="These weights fail: x₂ alone makes 0.4, which is above 0.3.",
                ),
            ],
        ),
        Scene(
            slug="gates",
            tab="Any gate",
            title="Other targets, another line",
            source="response-table",
            preset=wired(gate("or"), [1, 1, 1.5], row=1),
            choices={"gates": [(gate(name), name.upper()) for name in ("and", "or", "nand", "nor", "xor")]},
            beats=[
                Beat(set={"model.weights": [1, 1, 0.5]}, say="A lower threshold slides the line, and AND becomes OR."),
                Beat(set={"data": gate("nor")}, say="NOR wants the opposite answers, so now all four are wrong."),
                Beat(set={"model.weights": [-1, -1, -0.5]}, say="Change every sign: the same line, sides swapped."),
            ],
        ),
        Scene(
            slug="bias",
            tab="One more weight",
            title="The threshold is one more weight",
            source="response-table",
            preset=wired(gate("and"), [1, 1, 1.5]),
            beats=[
                Beat(set={"view.row": 2}, say="1 is not above 1.5, and 1 − 1.5 is not above 0: the same test."),
                Beat(
                    set={"model.weights.2": 0.5},
                    say="Lower θ, and both fire. So a rule that can learn weights can learn the threshold too.",
                ),
            ],
        ),
    ],
)
