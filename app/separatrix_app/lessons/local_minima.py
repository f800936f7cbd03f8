from separatrix_app.lessons.common import bfgs, nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene, patched

# Two measurements of the first nine beetles. All are of one species: the lecture makes the classes up.
NINE = {
    "x": [[191, 131], [185, 134], [200, 137], [173, 127], [171, 118], [160, 118], [188, 134], [186, 129], [174, 131]],
    "labels": [0] * 5 + [1] * 4,
    "inputs": ["tars1", "tars2"],
}
WEIGHT_NAMES = ["bias → h", "tars1 → h", "tars2 → h", "bias → y₀", "h → y₀", "bias → y₁", "h → y₁"]
VARIANTS = ["a b 0 0 0 0 0", "a b .5 .5 .5 .5 .5", "a b 1 1 1 1 1", "0 a b 0 0 0 0", "1 a b 1 1 1 1", "0 0 0 a b 1 1"]
"""The lecture's start weights, of which a and b vary."""


def start(variant: int, a: float, b: float) -> list[float]:
    return [float({"a": a, "b": b}.get(weight, weight)) for weight in VARIANTS[variant].split()]


def mapped(variant: int, a: float = -0.15, b: float = -0.15) -> Json:
    """The changes that show a variant's map, with the run starting from one of its cells."""
    varied = [VARIANTS[variant].split().index(name) for name in "ab"]
    return {"study.variant": variant, "study.weights": varied, "model.weights": start(variant, a, b)}


def tiny(weights: list[float]) -> Json:
    return {"data": NINE, "model": nnet(1, output="logistic", weights=weights), "method": bfgs(200)}


def map_preset(variant: int, **view: str) -> Json:
    return patched(tiny([]), {**mapped(variant), "study.reach": 0.2, "view": view or None})


def starting(a: float, b: float, say: str) -> Beat:
    return Beat(set={"model.weights": start(0, a, b)}, to="end", say=say)


CHOICES = {"names": WEIGHT_NAMES, "variants": [(name, mapped(place)) for place, name in enumerate(VARIANTS)]}

LESSON = Lesson(
    number=7,
    slug="local-minima",
    title="Local minima",
    summary="The same network, the same data, another answer. Watch 6,561 fits show why.",
    scenes=[
        Scene(
            slug="restarts",
            tab="Restarts",
            title="Same settings, other answers",
            preset={
                "data": {"name": "flea"},
                "model": nnet(1, output="logistic", start_range=0.1, seed=6),
                "method": bfgs(500),
                "study": {"starts": 10},
            },
            pace=14,
            beats=[
                Beat(to="end", say="This start pauses on a plateau, finds a way down, and gets every beetle right."),
                Beat(
                    set={"model.seed": 8},
                    to="end",
                    say="This one “converged” too, yet it gives every beetle the same answer: the class shares.",
                ),
                Beat(set={"study.starts": 100}, say="Of a hundred starts, more than half never leave the plateau."),
                Beat(
                    set={"data.split": {"test": 0}},
                    say="With all 74 beetles the heights change, but the lesson stands: always restart.",
                ),
            ],
        ),
        Scene(
            slug="nine",
            tab="Nine points",
            title="Four minima and a plateau",
            preset=patched(tiny(start(0, -0.2, 0.005)), {"method": bfgs(1000)}),
            pace=14,
            choices=CHOICES,
            beats=[
                Beat(to="end", say="From this start, training reaches the lowest minimum: 2.765."),
                starting(-0.2, -0.2, "Another start, another minimum: 2.780. Every hidden weight has changed sign."),
                starting(-0.2, -0.19, "Move one start weight by 0.01, and it ends at 2.968."),
                starting(-0.185, 0.005, "The fourth minimum, 2.982. Like the others, it gets two points wrong."),
                starting(-0.2, 0, "This run stops at 4.444, with no boundary at all. Is it a fifth minimum?"),
                Beat(
                    set={"method.reltol": 0},
                    to="end",
                    say="No, a plateau: told never to give up, the same run finds its way down.",
                ),
            ],
        ),
        Scene(
            slug="map",
            tab="The start map",
            title="Every start at once",
            preset=map_preset(0),
            pace=14,
            choices=CHOICES,
            beats=[
                Beat(to="end", say="The ringed cell is one complete fit. Its colour is where that fit ends."),
                starting(0.1, 0.1, "Pale cells give up on the plateau. They are more than half of this map."),
                Beat(set=mapped(1), to="end", say="Start the other five weights at 0.5, and the plateau shrinks."),
                Beat(set=mapped(2), to="end", say="Start them at 1, and most fits reach the lowest minimum."),
                Beat(set=mapped(3), to="end", say="Vary the two input weights instead: another landscape."),
                Beat(set=mapped(4), to="end", say="In the speckle, next-door starts end in different minima."),
                Beat(set=mapped(5), to="end", say="Six maps, and each runs from the same floor to the same plateau."),
            ],
        ),
        Scene(
            slug="relief",
            tab="In relief",
            title="Cliffs between the endings",
            preset=map_preset(3, look="surface"),
            pace=14,
            choices=CHOICES,
            beats=[
                Beat(to="end", say="The pin marks one start, and its foot is at the height where that fit ends."),
                Beat(set={"view.look": "contours"}, say="As contours, the cliffs are lines that crowd together."),
            ],
        ),
        Scene(
            slug="slice",
            tab="A true slice",
            title="Not the error surface",
            preset=map_preset(4),
            pace=14,
            choices=CHOICES,
            beats=[
                Beat(to="end", say="The slice moves with the run, and ends as a narrow valley. The map never changes."),
                Beat(set={"view.look": "surface"}, say="Training walks on the true slice, never on the start map."),
            ],
        ),
    ],
)
