import numpy as np
import pytest

from separatrix.analyses.activation_curves import ActivationCurvesTask
from separatrix.jobs import finish
from tests.references import assert_within


@pytest.mark.parametrize("name", ["logistic", "tanh", "relu", "linear", "step"])
def test_the_slopes_are_those_of_the_curve(name):
    reply = finish(ActivationCurvesTask(min=0.1, max=1.1, points=1001, beta=2.5, at=0.6).job())
    curve = reply.curves[name]
    assert_within(np.gradient(curve["outputs"], reply.nets)[1:-1], curve["slopes"][1:-1], 1e-5)
    assert_within([curve["output"], curve["slope"]], [curve["outputs"][500], curve["slopes"][500]], 1e-12)
