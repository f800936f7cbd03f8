from separatrix_app.lessons.common import bfgs, nnet
from separatrix_app.lessons.schema import Beat, Lesson, Scene

# The lecture's start weights, for 2 and for 10 hidden units.
SMALL_START = [
    -0.99, 10.71, -4.93, 0.95, -15.76, -1.8, 0.37, 0.16, -15.34, 13.5, 11.89, 10.6, -8.59, -13.63, -9.84, -6.11,
    12.75,
]  # fmt: skip
LARGE_START = [
    16.54, 2.17, -0.53, -0.17, -0.01, 0.05, 0.07, 0.18, 7.36, 2.86, 2.32, -1.3, 17.5, -0.87, 1.29, -0.54, -1.03,
    5.59, -0.82, -0.2, 0.0, 0.01, 0.05, 0.14, 1.78, -3.16, -10.6, 4.61, -5.24, 5.15, 6.69, -3.25, -6.26, 0.58, 8.4,
    -3.23, -2.99, 8.87, -4.52, 0.98, -4.44, -12.29, -4.47, -3.67, -15.14, 1.44, -1.77, 7.25, 11.69, 13.3, 8.87,
    0.71, 12.26, 0.74, 4.37, 14.72, 8.72, -0.75, -7.52, -11.99, -13.7, -8.6, 0.76, -0.38, 0.76, -0.65, 1.88, -7.29,
    0.84, 1.77, -0.55, 0.73, -4.73,
]  # fmt: skip

BEETLES = {"name": "flea", "inputs": ["aede2", "head", "tars2"], "split": {"test": 0}}
SMALL = nnet(2, output="logistic", weights=SMALL_START)
LARGE = nnet(10, output="logistic", weights=LARGE_START)

LESSON = Lesson(
    number=11,
    slug="surfaces",
    title="Surfaces in space",
    summary="With three inputs a boundary is a surface. Turn it in your hand.",
    scenes=[
        Scene(
            slug="space",
            tab="Three inputs",
            title="A boundary becomes a surface",
            preset={"data": BEETLES, "model": SMALL, "method": bfgs(500), "view": {"surfaces": False}},
            beats=[
                Beat(set={"view.surfaces": True}, say="These are the surfaces of the lecture’s start weights."),
                Beat(to="end", say="Training shifts them, but two units leave 7 of the 74 beetles on the wrong side."),
                Beat(set={"view.turn": 90}, say="From another side: three sheets, one for each pair of species."),
            ],
        ),
        Scene(
            slug="sizes",
            tab="Two or ten",
            title="More units, more folds",
            preset={
                "data": BEETLES,
                "model": SMALL,
                "method": bfgs(500),
                "runs": {"small": {}, "large": {"model": LARGE}},
            },
            beats=[
                Beat(to="end", say="Two units get 7 beetles wrong. Ten fold their surfaces round all but 1."),
                Beat(
                    set={"view.turn": -90},
                    say="From the side, the sheets of two units are plain, and those of ten are creased.",
                ),
            ],
        ),
        Scene(
            slug="any",
            tab="Any three",
            title="Better inputs need fewer units",
            preset={
                "data": BEETLES,
                "model": nnet(2, output="softmax", scale="standard", decay=0.01),
                "method": bfgs(500),
            },
            choices={"inputs": ["tars1", "tars2", "head", "aede1", "aede2", "aede3"]},
            beats=[
                Beat(to="end", say="In the lecture’s three measurements, two of the species overlap."),
                Beat(
                    set={"data.inputs": ["tars1", "head", "aede1"]},
                    to="end",
                    say="Swap two measurements, and the same two units get every beetle right.",
                ),
                Beat(set={"view.turn": 180}, say="Each species has a part of this space to itself."),
            ],
        ),
    ],
)
