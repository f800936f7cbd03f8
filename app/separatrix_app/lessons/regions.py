from separatrix.data.catalogue import CATALOGUE
from separatrix_app.lessons.common import LECTURE_SETS, bfgs, nnet
from separatrix_app.lessons.schema import Beat, Json, Lesson, Scene


def run(name: str, size: int, decay: float = 0.0005) -> Json:
    model = nnet(size, output="softmax", decay=decay, start_range=0.7, seed=0)
    return {"data": {"name": name, "seed": 1}, "model": model, "method": bfgs(1000)}


LESSON = Lesson(
    number=8,
    slug="regions",
    title="Decision regions",
    summary="Each hidden unit draws one line. Together they bend a boundary round any shape.",
    scenes=[
        Scene(
            slug="straight",
            tab="Straight",
            title="Straight boundaries need no hidden layer",
            preset=run("halves-rotated", 0),
            pace=5,
            beats=[
                Beat(to="end", say="Two classes, one line."),
                Beat(
                    set={"data.name": "three-way"},
                    to="end",
                    say="Three classes: three straight edges that meet at a point.",
                ),
                Beat(set={"data.name": "quadrants"}, to="end", say="No line separates opposite quadrants."),
                Beat(
                    set={"data.name": "hole"},
                    to="end",
                    say="Nor can one enclose a hole. It gives every point to the larger class.",
                ),
            ],
        ),
        Scene(
            slug="hidden",
            tab="Hidden units",
            title="Hidden units fence a region in",
            preset=run("hole", 4),
            beats=[
                Beat(to="end", say="Four lines take up their places round the hole, and the boundary closes."),
                Beat(set={"model.hidden": [2]}, to="end", say="Two lines cannot enclose anything."),
                Beat(set={"data.name": "parabola"}, to="end", say="But two are enough for a single bend."),
                Beat(
                    set={"data.name": "quadrants-rotated", "model.hidden": [10]},
                    to="end",
                    say="With ten, opposite quadrants are easy.",
                ),
                Beat(set={"view.unit": [0, 0]}, say="Yet each of them, by itself, still only cuts the plane in two."),
            ],
        ),
        Scene(
            slug="starts",
            tab="Starts",
            title="The hole depends on the start",
            preset={
                **run("hole", 3, decay=0),
                "runs": {name: {"model": {"seed": seed}} for name, seed in {"a": 0, "b": 13, "c": 1}.items()},
            },
            beats=[
                Beat(to="end", say="Only A closes the hole. B and C are stuck, with far higher objectives."),
                Beat(
                    set={"model.hidden": [10]},
                    to="end",
                    say="With ten units there are more ways down, and all three close it.",
                ),
            ],
        ),
        Scene(
            slug="gallery",
            tab="Gallery",
            title="How many units does a shape need?",
            preset=run("hole", 4),
            source="none",
            choices={"sets": [(name, CATALOGUE[name].title) for name in LECTURE_SETS], "sizes": [0, 1, 2, 4, 10]},
        ),
    ],
)
