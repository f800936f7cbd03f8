import numpy as np
import pytest

import separatrix as sx
from separatrix import class_surfaces
from tests.app.lessons import claims
from tests.references import assert_within, reference

LESSON = "surfaces"
SMALL, LARGE = reference("flea_3d")["runs"]


@pytest.mark.parametrize(
    ("slug", "run", "lecture"), [("space", None, SMALL), ("sizes", "small", SMALL), ("sizes", "large", LARGE)]
)
def test_the_runs_are_the_lectures(slug, run, lecture):
    first, *_, last = claims.frames(LESSON, slug, run=run, include=["losses", "confusion"])
    assert first["weights"] == lecture["printed"]["start_weights"]
    assert last["confusion"] == {"train": lecture["printed"]["confusion"]}
    assert_within(last["losses"]["objective"], lecture["recomputed"]["final_objective"], 1e-6)


def test_the_surfaces_of_two_units_are_drawn_out_straight():
    fit, bounds = claims.fit(LESSON, "space"), sx.load(claims.scene(LESSON, "space").preset["data"]).bounds
    axes = [{"input": index, "min": low, "max": high, "points": 30} for index, (low, high) in enumerate(bounds)]
    vertices = np.concatenate([mesh["vertices"] for mesh in class_surfaces(fit.model, axes).surfaces])
    along = np.cross(fit.model.weights[1:4], fit.model.weights[5:8])
    assert len(vertices) > 500
    assert_within(sx.predict(fit.model, vertices + along).outputs, sx.predict(fit.model, vertices).outputs, 1e-9)


def test_two_other_measurements_let_two_units_get_every_beetle_right():
    overlapping, apart = (claims.fit(LESSON, "any", beats, include=["confusion"]) for beats in (1, 2))
    counts = np.array(overlapping.frame["confusion"]["train"])
    assert counts[0, 1] + counts[1, 0] >= 3
    assert len(set(apart.model.inputs) - set(overlapping.model.inputs)) == 2
    assert (apart.model.hidden, apart.scores["train"]["wrong"]) == ([2], 0)
