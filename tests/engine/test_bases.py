import numpy as np
import pytest
from scipy.interpolate import CubicSpline, RBFInterpolator

import separatrix as sx
from separatrix.analyses.dimensions import CubeTask
from separatrix.analyses.interpolation import InterpolateTask
from separatrix.jobs import finish
from tests.references import assert_within

X, Y = np.array([0, 1, 2.5, 4, 7]), np.array([1, 3, -2, 0, 5])
PEERS = {
    "constant": lambda x: Y[np.abs(x[:, None] - X).argmin(axis=1)],
    "linear": lambda x: np.interp(x, X, Y),
    "cubic": CubicSpline(X, Y, bc_type="natural"),
    "gaussian": lambda x: RBFInterpolator(X[:, None], Y, kernel="gaussian", epsilon=0.5**0.5, degree=-1)(x[:, None]),
}


@pytest.mark.parametrize("basis", PEERS)
def test_a_curve_through_points_in_any_order(basis):
    curve = finish(InterpolateTask(data={"x": X[::-1], "targets": Y[::-1]}, basis=basis, width=1).job())
    assert_within(curve.curve, PEERS[basis](np.array(curve.x)), 1e-9)
    assert curve.largest_miss < 1e-9


def test_two_points_on_one_input_are_named():
    with pytest.raises(sx.InputError, match="Rows 0 and 2"):
        finish(InterpolateTask(data={"x": [1, 0, 1], "targets": [1, 2, 3]}).job())


def test_the_balls_share():
    cube = finish(CubeTask(dimensions=3).job())
    assert_within(cube.shares[:3], [1, np.pi / 4, np.pi / 6], 1e-12)
    assert_within(len(cube.inside) / 1000, cube.share, 0.05)
    assert sum(cube.histogram) == pytest.approx(1)
