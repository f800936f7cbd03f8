from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

HARD = {"kind": "svm", "kernel": "linear", "c": "hard", "scale": "none"}

# The lecture's examples. Its points are called x1, x2 and so on, so the inputs need other names.
INPUTS = ["first input", "second input"]
THREE: Json = {"x": [[1, 2], [-1, 2], [-1, -2]], "labels": [-1, -1, 1], "inputs": INPUTS}
FOUR = {**THREE, "x": [*THREE["x"], [3, 1]], "labels": [*THREE["labels"], 1]}
EXAMPLE = {"data": THREE, "model": HARD, "view": {"bounds": [[-4, 4], [-4, 4]]}}

POINTS = [
    ([1, 4.2], -1), ([5, 6.5], 1), ([1.5, 2], -1), ([3, 6], 1), ([3, 3.5], -1), ([6.5, 5.2], 1),
    ([4.5, 1.4], -1), ([7, 3], 1), ([6, 0.6], -1), ([7.2, 6.8], 1), ([2.8, 0.9], -1), ([3.6, 7.4], 1),
]  # fmt: skip
SQUARE = {"bounds": [[0, 8], [0, 8]]}


def _only(*rows: int) -> Json:
    return {"x": [POINTS[row][0] for row in rows], "labels": [POINTS[row][1] for row in rows], "inputs": INPUTS}


DOZEN = _only(*range(len(POINTS)))
STRAY = {**DOZEN, "x": [*DOZEN["x"], [5.2, 5.2]], "labels": [*DOZEN["labels"], -1]}
WITHOUT_ONE = _only(*(row for row in range(len(POINTS)) if row != 4))
CLOUDS = {"name": "gaussians", "size": 200, "seed": 1, "split": {"test": 0}}

LESSON = Lesson(
    number=18,
    slug="svm",
    title="Support vector machines",
    summary="Of all the lines that work, take the one with the most room. A few points hold it in place.",
    scenes=[
        Scene(
            slug="hand",
            tab="By hand",
            title="Which line is best?",
            source="line-by-hand",
            preset={
                "data": DOZEN,
                "model": {"kind": "unit", "weights": [0.33, 0.944, 4.75]},
                "study": {"widest": HARD},
                "view": SQUARE,
            },
            beats=[
                Beat(
                    set={"model.weights": [0.8, 0.6, 5.7]},
                    reveal="widest",
                    say="This line makes no mistakes either, but it is still well short of the widest margin.",
                ),
                Beat(
                    set={"model.weights": [0.6, 0.8, 5.6]},
                    say="The widest margin: the band touches both classes, and any move would narrow it.",
                ),
            ],
        ),
        Scene(
            slug="widest",
            tab="Widest",
            title="The widest margin",
            source="solved",
            preset={"data": CLOUDS, "model": HARD},
            beats=[
                Beat(set={"data.seed": 2}, say="Another 200 points: again, no more than three touch the margin."),
                Beat(set={"data.noise": 0.08}, say="As the clouds spread, the margin narrows."),
            ],
        ),
        Scene(
            slug="support",
            tab="Support",
            title="A few points hold the line",
            source="svm-tables",
            preset={"data": DOZEN, "model": HARD, "view": SQUARE},
            beats=[
                Beat(set={"data": _only(3, 4, 7)}, say="Delete all nine others, and nothing changes."),
                Beat(set={"data": WITHOUT_ONE}, say="Delete one support vector instead, and the margin widens."),
            ],
        ),
        Scene(
            slug="dual",
            tab="Dual",
            title="From the margin to its dual",
            source="solved",
            preset=EXAMPLE,
            beats=[
                Beat(reveal="lagrangian", say="Each constraint gets a price α, and joins the objective."),
                Beat(reveal="t", say="At the best t, the two classes’ multipliers balance."),
                Beat(reveal="w", say="At the best w, the weights are a sum of the points: here (x₃ − x₂) / 8."),
                Beat(reveal="dual", say="Put both back in, and only the α remain. The two problems meet at 0.125."),
            ],
        ),
        Scene(
            slug="gram",
            tab="Gram",
            title="Only dot products matter",
            source="svm-tables",
            preset=EXAMPLE,
            beats=[
                Beat(reveal="labels", say="The labels flip the sign wherever two points are of different classes."),
                Beat(
                    set={"data.x": [[-2, 1], [-2, -1], [2, -1]]},
                    say="Turn all the points about the origin: the same matrix, and so the same multipliers.",
                ),
            ],
        ),
        Scene(
            slug="surface",
            tab="Hill",
            title="The dual is one hill",
            source="dual-surface",
            preset=EXAMPLE,
            beats=[
                Beat(
                    set={"view.top": True},
                    say="The top is at α₁ = 0 and α₂ = 1/8: x₁ touches the margin, yet does not support it.",
                ),
                Beat(
                    set={"data.x.2": [0, -2]}, say="Move x₃ midway, and the top moves inside: x₁ and x₂ share the load."
                ),
            ],
        ),
        Scene(
            slug="fourth",
            tab="Fourth",
            title="A fourth point turns the line",
            source="svm-tables",
            preset=EXAMPLE,
            beats=[
                Beat(set={"data": FOUR}, say="The margin halves. Now x₁, x₃ and x₄ support it, and x₂ has let go."),
            ],
        ),
        Scene(
            slug="perceptron",
            tab="Mistakes",
            title="Mistakes are multipliers too",
            source="tallies",
            preset={
                "data": DOZEN,
                "model": {},
                "view": SQUARE,
                "runs": {
                    "svm": {"model": HARD},
                    "unit": {
                        "model": {"kind": "unit", "weights": [0, 0, 0]},
                        "method": {"name": "perceptron", "rate": 1},
                    },
                },
            },
            beats=[
                Beat(
                    set={"data": _only(*reversed(range(len(POINTS))))},
                    say="The same points in reverse order: the perceptron’s line changes, and the SVM’s does not.",
                ),
            ],
        ),
        Scene(
            slug="soft",
            tab="Soft",
            title="When no line works",
            source="solved",
            preset={"data": DOZEN, "model": HARD, "view": SQUARE},
            beats=[
                Beat(set={"data": STRAY}, say="One stray point among the other class, and there is no margin at all."),
                Beat(
                    set={"model.c": 1}, reveal="soft", say="At a cost C the stray is given up, and the margin is back."
                ),
                Beat(set={"model.c": 0.05}, say="A lower cost buys a wider margin, with more points inside it."),
            ],
        ),
        Scene(
            slug="kernels",
            tab="Kernels",
            title="Kernels bend the line",
            preset={
                "data": {"name": "moons", "size": 200, "noise": 0.06, "seed": 1},
                "model": {"kind": "svm", "kernel": "linear", "c": 10, "gamma": 1},
            },
            pace=10,
            beats=[
                Beat(to="end", say="The solver climbs the dual, but the best straight line still cuts both moons."),
                Beat(
                    set={"model.kernel": "poly"},
                    to="end",
                    say="The same solver, on a cubic kernel, curves between them.",
                ),
                Beat(
                    set={"model.kernel": "rbf"},
                    to="end",
                    say="So does the RBF kernel: a Gaussian on each support vector.",
                ),
                Beat(
                    set={"model.gamma": 100},
                    to="end",
                    say="A large γ makes the Gaussians narrow, and it learns the points one by one.",
                ),
            ],
        ),
    ],
)
