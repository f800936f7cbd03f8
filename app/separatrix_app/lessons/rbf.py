from separatrix_app.lessons.autoencoder import INKED_PIXELS
from separatrix_app.lessons.schema import Beat, Lesson, Scene

KNOTS = {"inputs": ["x"], "x": [0.7, 2, 3.4, 5, 6.3, 7.8, 9.3], "targets": [1, 2.8, 1.6, -2, -1.2, 2.2, 1.4]}
AXIS = {"min": 0, "max": 10, "points": 501}
# These two are what the scenes that fit no model open in the playground.
EXACT = {"kind": "rbf", "decay": 0, "scale": "none"}
ON_DIGITS = {"data": {"name": "digits"}, "model": {"kind": "rbf"}, "view": {"axes": INKED_PIXELS}}
MOONS = {"name": "moons", "size": 200, "noise": 0.04, "seed": 1}

LESSON = Lesson(
    number=17,
    slug="rbf",
    title="Radial basis functions",
    summary="Build a function from local bumps, and see why that gets hard in many dimensions.",
    scenes=[
        Scene(
            slug="pieces",
            tab="Pieces",
            title="A curve made of pieces",
            source="interpolation",
            preset={"data": KNOTS, "model": EXACT, "study": {"basis": "constant", "axis": AXIS}},
            beats=[
                Beat(
                    set={"study.basis": "linear"},
                    say="Hats join the points with straight lines: no jumps, but corners.",
                ),
                Beat(set={"study.basis": "cubic"}, say="Cubic pieces make a spline: even the slope has no jumps."),
                Beat(
                    set={"study.basis": "gaussian"},
                    say="A Gaussian on each point does it too, and needs only distances.",
                ),
            ],
        ),
        Scene(
            slug="width",
            tab="Width",
            title="How wide a bump?",
            source="interpolation",
            preset={"data": KNOTS, "model": EXACT, "study": {"basis": "gaussian", "width": 1, "axis": AXIS}},
            beats=[
                Beat(set={"study.width": 0.2}, say="Too narrow: between the points, the curve falls back to zero."),
                Beat(set={"study.width": 3}, say="Too wide: the bumps are nearly alike, and huge weights must cancel."),
            ],
        ),
        Scene(
            slug="network",
            tab="Network",
            title="The RBF network",
            source="solved",
            preset={"data": MOONS, "model": {"kind": "rbf", "centres": 2, "width": 1.5, "scale": "none"}},
            beats=[
                Beat(
                    set={"model.centres": 4},
                    say="More centres, placed by k-means where the points are, bend the boundary.",
                ),
                Beat(set={"model.centres": 10}, say="Ten follow both moons, and the weights still take a single step."),
                Beat(set={"model.width": 0.2}, say="Too narrow, and the points between the centres are out of reach."),
            ],
        ),
        Scene(
            slug="local",
            tab="Local",
            title="Local bumps, or endless edges",
            source="probed",
            preset={
                "data": MOONS,
                "model": {},
                "study": {"probe": [7, -7]},
                "view": {"bounds": [[-10, 10], [-10, 10]]},
                "runs": {
                    "rbf": {"model": {"kind": "rbf", "centres": 12, "width": 1.2, "decay": 0.1, "scale": "none"}},
                    "mlp": {"model": {"kind": "mlp", "hidden": [6], "decay": 0.01}},
                },
            },
            beats=[
                Beat(set={"view.unit": [0, 0]}, say="One hidden unit of each: a spot, and half of the plane."),
                Beat(
                    set={"view.unit": None},
                    ask="P is far from all the data. How sure is each network there?",
                    say="There, the RBF network is undecided and the MLP is sure.",
                ),
            ],
        ),
        Scene(
            slug="ball",
            tab="The ball",
            title="The ball vanishes in the cube",
            source="cube",
            preset={**ON_DIGITS, "study": {"dimensions": 2}},
            beats=[
                Beat(set={"study.dimensions": 3}, say="In three dimensions the ball holds about half of the cube."),
                Beat(
                    set={"study.dimensions": 5},
                    ask="Now five dimensions. How many of the 1,000 points are in the ball?",
                    say="In five, a sixth. Most points that look inside are out along another axis.",
                ),
                Beat(
                    set={"study.dimensions": 10},
                    say="In ten, one part in 400. Nearly all of the cube is corners.",
                ),
            ],
        ),
        Scene(
            slug="distances",
            tab="Distances",
            title="Every point is as far as any other",
            source="cube",
            preset={**ON_DIGITS, "study": {"dimensions": 2}},
            beats=[
                Beat(set={"study.dimensions": 10}, say="In ten dimensions, hardly any pair is close."),
                Beat(
                    set={"study.dimensions": 100}, say="In a hundred, the nearest point is 70% as far as the farthest."
                ),
                Beat(set={"study.dimensions": 1000}, say="In a thousand, 90%: near and far mean almost nothing."),
            ],
        ),
    ],
)
