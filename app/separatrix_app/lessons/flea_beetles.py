from separatrix_app.lessons.common import bfgs, nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

# The lecture's fitted weights.
SKIP_WEIGHTS = [
    -3.16234631, 0.64955583, -0.02654692, -9.87994802, 2.79725402, -3.83345049, 0.52646205,
    0.02468363, 0.79217231, -0.25674016, 0.19259577, -0.48754806, 0.57420624, -0.751522,
    0.02583289, -0.57245962, 0.23516685, 0.23850064, 0.19531903, -0.14429595, 0.21283729,
]  # fmt: skip
HIDDEN_WEIGHTS = [
    3.239477309, 0.069190234, -0.098314207, 0.026150991, -0.06449857, 0.318486158, -0.009023526,
    -0.01884662, -1.74534267, -7.132326, 14.4971, 2.385936, -34.257359,
]  # fmt: skip

FLEA = {"name": "flea"}
SKIP = nnet(0, output="logistic", skip=True, weights=SKIP_WEIGHTS)
HIDDEN = nnet(1, output="logistic", weights=HIDDEN_WEIGHTS)
PRINTED = {"data": FLEA, "model": SKIP, "method": bfgs(1)}
# Most starts end elsewhere on another processor. These seeds are among those that do not.
AFRESH = {"data": FLEA, "model": nnet(0, output="logistic", start_range=0.1, seed=17), "method": bfgs(500)}
NETWORKS = {"model": [(SKIP, "6-0-3"), (HIDDEN, "6-1-3")]}
LAST_ROWS = {"test": list(range(43, 74))}


def cell(predicted: int, actual: int) -> Json:
    return {"part": "train", "predicted": predicted, "actual": actual}


LESSON = Lesson(
    number=6,
    slug="flea-beetles",
    title="Flea beetles",
    summary="A real table, start to finish: encode it, split it, fit it, and trace each mistake to its arithmetic.",
    scenes=[
        Scene(
            slug="beetles",
            tab="Data",
            title="74 beetles, three species",
            preset={**PRINTED, "view": {"pair": [1, 2], "row": 0}},
            beats=[
                Beat(
                    set={"view.pair": [0, 4]},
                    say="tars1 and aede2 do better than tars2 and head, but some beetles still mix.",
                ),
                Beat(set={"view.pair": [0, 3]}, say="With tars1 and aede1, straight lines part all three species."),
            ],
        ),
        Scene(
            slug="indicators",
            tab="Targets",
            title="One output for each species",
            preset={**PRINTED, "view": {"row": 0}},
            beats=[
                Beat(set={"view.row": 43}, say="Row 44 is Hk, so its targets are 0, 1, 0."),
                Beat(set={"view.row": 21}, say="Row 22 is Hp: 0, 0, 1. Every beetle has exactly one 1."),
            ],
        ),
        Scene(
            slug="split",
            tab="Split",
            title="Hold some back, from every species",
            preset=AFRESH,
            pace=30,
            choices={"split": [(None, "The lecture’s"), (LAST_ROWS, "Last 31 rows")]},
            beats=[
                Beat(to="end", say="Trained on 52 beetles, it names all of the 22 that it has never seen."),
                Beat(
                    set={"data.split": LAST_ROWS},
                    to="end",
                    ask="Hold back the last 31 rows instead. Training is perfect; how will the test go?",
                    say="The table is sorted, so its last 31 rows are all the Hk. Never taught, they are all missed.",
                ),
            ],
        ),
        Scene(
            slug="skip",
            tab="Skip links",
            title="No hidden layer: 21 weights",
            preset={**PRINTED, "view": {"row": 0}},
            beats=[
                Beat(set={"view.node": [0, 1]}, say="The Hk unit weighs the same six numbers, and stays near 0."),
                Beat(set={"view.row": 43}, say="For row 44, which is an Hk, the same weights drive it to 1."),
            ],
        ),
        Scene(
            slug="outputs",
            tab="Outputs",
            title="The largest output names the species",
            preset=PRINTED,
            choices=NETWORKS,
            beats=[
                Beat(set={"view.row": 24}, say="Two outputs can both be near 1. Row 25 is won in the fifth decimal."),
                Beat(
                    set={"model": HIDDEN, "view.row": 0},
                    say="With one hidden unit the C output never reaches a half, yet no beetle is wrong.",
                ),
            ],
        ),
        Scene(
            slug="mistakes",
            tab="Mistakes",
            title="From a cell to its beetles",
            preset={**PRINTED, "view": {"row": 0}},
            choices=NETWORKS,
            beats=[
                Beat(
                    set={"view.cell": cell(0, 1), "view.row": 60},
                    say="One Hk is taken for a C: row 61. Both outputs are near 1, and C’s is nearer.",
                ),
                Beat(
                    set={"view.cell": cell(1, 0), "view.row": 15},
                    say="Row 16 is a C that no output claims. The largest, under 0.0003, still wins.",
                ),
                Beat(
                    set={"view.cell": cell(2, 0), "view.row": 20}, say="Row 21 is the third mistake, of the same kind."
                ),
            ],
        ),
        Scene(
            slug="hidden",
            tab="Hidden",
            title="One hidden unit: 13 weights",
            preset={**PRINTED, "model": HIDDEN, "view": {"row": 0, "node": [0, 0]}},
            beats=[
                Beat(set={"view.node": [1, 0]}, say="Each output sees only that one number. C’s comes to 0.37."),
                Beat(set={"view.node": [1, 1]}, say="Hk’s output wants the hidden unit high, and gets 0.05."),
                Beat(set={"view.node": [1, 2]}, say="Hp’s wants it low, and gets almost 0. So C wins, in the middle."),
                Beat(set={"view.node": [0, 0], "view.row": 21}, say="For row 22, an Hp, the hidden unit is near 0."),
                Beat(set={"view.row": 43}, say="For row 44, an Hk, it is high. One number has lined the species up."),
            ],
        ),
        Scene(
            # Most seeds end elsewhere now and then when rounding differs, as on another processor. These seldom do.
            slug="train",
            tab="Train",
            title="Train it yourself",
            preset=AFRESH,
            beats=[
                Beat(to="end", say="This start ends where the lecture’s did: 3.095, with three beetles wrong."),
                Beat(set={"model.seed": 1}, to="end", say="Another start does better: 1.454, and none wrong."),
                Beat(
                    set={"model.hidden": [1], "model.seed": 414},
                    to="end",
                    say="With one hidden unit, this start finds the lecture’s 11.00.",
                ),
                Beat(
                    set={"model.seed": 4},
                    to="end",
                    say="This one “converges” at 34.00, where it only gives each species’ share of the beetles.",
                ),
            ],
        ),
    ],
)
