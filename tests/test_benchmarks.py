"""The benchmarks keep up with the API. Nothing is timed here."""

import numpy as np
import pytest

import separatrix_app.routes  # noqa: F401
from benchmarks.analyses import requests
from benchmarks.comparison import function_of
from benchmarks.transforms import ROUTES
from separatrix_app.routes.declare import EXAMPLES

BESIDE_A_PEER = {"fit", "predict", "confusion", "grid", "denoise", "reconstructions", "forecast"}


def test_every_route_has_a_benchmark():
    answered = {job.__name__ for job in ROUTES}
    for route, usual, _, request in requests(seed=0):
        function_of(route)(**request(usual))
        answered.add(route)
    assert answered == {route for route in EXAMPLES if not route.startswith("studies/")} - BESIDE_A_PEER


@pytest.mark.parametrize("job", ROUTES)
def test_a_transform_and_its_peer_give_the_same_answer(job):
    request, by_peer, field = job(ROUTES[job][0], seed=0)
    np.testing.assert_allclose(getattr(function_of(job.__name__)(**request), field), by_peer(), atol=1e-9)
