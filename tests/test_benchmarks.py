"""The benchmarks keep up with the API. Nothing is timed here."""

import separatrix_app.routes  # noqa: F401
from benchmarks.analyses import requests
from benchmarks.comparison import function_of
from separatrix_app.routes.declare import EXAMPLES

BESIDE_A_PEER = {"fit", "predict", "confusion", "grid", "denoise", "reconstructions", "forecast"}


def test_every_route_without_a_peer_has_a_working_request():
    answered = set()
    for route, usual, _, request in requests(seed=0):
        function_of(route)(**request(usual))
        answered.add(route)
    assert answered == {route for route in EXAMPLES if not route.startswith("studies/")} - BESIDE_A_PEER
