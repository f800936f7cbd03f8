import numpy as np
import pytest
from pydantic import ValidationError

import separatrix as sx
from separatrix import class_surfaces
from tests.references import assert_within, nnet

BOX = [{"input": index, "min": -1, "max": 1, "points": points} for index, points in enumerate((21, 26, 30))]


def normals(mesh):
    """Each is as long as its triangle's area."""
    first, second, third = np.array(mesh["vertices"])[np.transpose(mesh["triangles"])]
    return np.cross(second - first, third - first) / 2


def test_a_unit_gives_its_plane_from_side_to_side_of_the_box():
    [mesh] = class_surfaces({"kind": "unit", "weights": [0.3, -0.2, 1, 0.11]}, BOX).surfaces
    assert_within(np.array(mesh["vertices"]) @ [0.3, -0.2, 1], 0.11, 1e-9)
    assert_within(normals(mesh).sum(axis=0), 4 * np.array([0.3, -0.2, 1]), 1e-2)


def test_a_ball_gives_a_closed_sphere():
    squares = ["x1^2", "x2^2", "x3^2"]
    [mesh] = class_surfaces(nnet(0, output="logistic", features=squares, weights=[-0.5, 1, 1, 1]), BOX).surfaces
    assert_within(np.linalg.norm(mesh["vertices"], axis=1), 0.5**0.5, 0.01)
    assert len(mesh["vertices"]) - len(mesh["triangles"]) / 2 == 2  # Euler's formula.


def test_each_pair_of_classes_has_its_own_surface_in_a_slice():
    model = nnet(0, output="softmax", weights=[0, -1, 0, 0, 1, 0.33, 0, 0, 0, 0, 0, 1, 0, 0, 0])
    found = class_surfaces(model, BOX, at=[None, None, None, 0.1])
    assert [mesh["between"] for mesh in found.surfaces] == [[0, 1], [1, 2]]
    for mesh, place in zip(found.surfaces, (-0.23, 0.33), strict=True):
        assert_within(np.array(mesh["vertices"])[:, 0], place, 1e-9)


def test_one_class_everywhere_has_no_surface():
    assert class_surfaces({"kind": "unit", "weights": [0, 0, 0, 0]}, BOX).surfaces == []


def test_numbers_and_repeated_axes_are_refused():
    with pytest.raises(sx.InputError, match="need classes"):
        class_surfaces(nnet(0, output="linear", weights=[0, 1, 1, 1]), BOX)
    with pytest.raises(ValidationError, match="an input of its own"):
        class_surfaces({"kind": "unit", "weights": [1, 1, 1, 0]}, [BOX[0]] * 3)
