import httpx
import pytest
from hypothesis import settings

from tests.serving import serving

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running.url


@pytest.fixture(scope="session")
def api(server):
    with httpx.Client(base_url=f"{server}/api/v1", timeout=60, trust_env=False) as client:
        yield client
