from typing import Any

from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene

DIGITS = {"name": "digits", "reconstruct": {}}
METHOD = {"name": "lbfgs", "max_steps": 80}
INKED_PIXELS = [28, 43]
"""For the playground's plane. The first two pixels, in a corner, are nearly always blank."""
SAMPLE = 4
"""The most typical handwriting among the test digits."""
VIEW = {"sample": SAMPLE, "axes": INKED_PIXELS}


def _coder(*hidden: int, **settings: Any) -> Json:
    model = {"kind": "mlp", "hidden": list(hidden), "activation": "tanh", "decay": 0.1, **settings}
    return {"data": DIGITS, "model": model, "method": METHOD, "view": VIEW}


def _drawing(picture: str) -> list[int]:
    return [{".": 0, "+": 8, "#": 16}[pixel] for pixel in "".join(picture.split())]


THREE = _drawing("..####.. .....#+. .....#.. ...##+.. .....#+. ......#. .....+#. ..####..")
CROSS = _drawing("#......# .#....#. ..#..#.. ...##... ...##... ..#..#.. .#....#. #......#")

LESSON = Lesson(
    number=16,
    slug="autoencoder",
    title="Autoencoders",
    summary="Squeeze a digit through a few hidden units and rebuild it: compression, a map, and a cure for noise.",
    scenes=[
        Scene(
            slug="squeeze",
            tab="The squeeze",
            title="Learn to copy, through a gap",
            preset={**_coder(16), "view": {**VIEW, "digit": 2}},
            pace=5,
            beats=[
                Beat(to=4, say="A few steps in, the noise has become a blur."),
                Beat(to="end", say="Sixteen numbers now hold enough to rebuild all 64 pixels."),
                Beat(set={"view.digit": 6}, say="Another digit, another code. The network was trained on neither."),
            ],
        ),
        Scene(
            slug="bottleneck",
            tab="The bottleneck",
            title="How narrow can it be?",
            preset={
                **_coder(16),
                "runs": {name: {"model": {"hidden": [size]}} for name, size in {"a": 2, "b": 6, "c": 16}.items()},
            },
            pace=6,
            beats=[
                Beat(to="end", say="Two units give smudges, six give rough shapes, and sixteen give the handwriting."),
                Beat(set={"runs.c.model.hidden": [32]}, to="end", say="With 32, little is lost, and little is saved."),
            ],
        ),
        Scene(
            slug="decoder",
            tab="The decoder",
            title="Throw the encoder away",
            source="trained",
            preset={**_coder(6), "view": {**VIEW, "digit": 0}},
            beats=[
                Beat(
                    set={"view.digit": 4, "view.code": None}, say="Six other numbers, and the same decoder draws a 4."
                ),
                Beat(
                    set={"view.code": [0] * 6},
                    say="With every unit at 0, it draws roughly the average of all the digits.",
                ),
            ],
        ),
        Scene(
            slug="map",
            tab="The map",
            title="A map of all the digits",
            preset={
                **_coder(32, 2, 32, decay=1),
                "method": {"name": "adam", "rate": 0.005, "batch": 32, "max_steps": 60},
            },
            pace=3,
            beats=[
                Beat(to="end", say="Like digits gather, though the network was never told which is which."),
                Beat(set={"view.atlas": True}, say="Decode a grid of points, and one digit melts into the next."),
            ],
        ),
        Scene(
            slug="denoise",
            tab="Noise",
            title="Noise does not fit through",
            preset={**_coder(24, decay=10), "data": {**DIGITS, "reconstruct": {"noise": 0.8}}},
            pace=6,
            beats=[
                Beat(to="end", say="The rebuilt digits are much nearer the clean ones than its inputs were."),
                Beat(
                    set={"data.reconstruct.noise": 1.6},
                    to="end",
                    say="With twice the noise it has to guess more, and its guesses blur.",
                ),
            ],
        ),
        Scene(
            slug="draw",
            tab="Draw",
            title="Draw a digit",
            source="trained",
            preset={**_coder(16), "view": {**VIEW, "drawing": THREE}},
            beats=[
                Beat(
                    set={"view.drawing": CROSS},
                    ask="It has never seen a cross. What will come back?",
                    say="It changes more than twice as much as the 3 did. So a large change flags an oddity.",
                )
            ],
        ),
        Scene(
            slug="pca",
            tab="PCA",
            title="A linear one matches PCA",
            preset=_coder(8, activation="linear", decay=0),
            pace=5,
            beats=[
                Beat(to=5, say="PCA is solved in one go. The network has to work its way there."),
                Beat(to="end", say="It ends with the same pictures, and the same error."),
            ],
        ),
    ],
)
