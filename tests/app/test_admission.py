import asyncio

from separatrix import limits
from separatrix_app.admission import SMALL_BODY, Admission
from separatrix_app.pool import Unavailable
from tests.app.loops import in_a_loop


async def reads_and_stalls(scope, receive, send):
    await receive()
    await asyncio.Event().wait()


def request(admission, size):
    async def receive():
        return {"type": "http.request", "body": bytes(size)}

    return admission({"type": "http", "headers": []}, receive, None)


def test_large_bodies_share_a_budget_and_a_stalled_request_gives_its_share_back(monkeypatch):
    monkeypatch.setattr(limits, "HELD_BYTES", 3 * SMALL_BODY)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.01)
    admission = Admission(reads_and_stalls)

    async def scenario():
        sizes = [3 * SMALL_BODY, 2 * SMALL_BODY, SMALL_BODY]
        return await asyncio.gather(*(request(admission, size) for size in sizes), return_exceptions=True)

    assert [isinstance(outcome, Unavailable) for outcome in in_a_loop(scenario())] == [False, True, False]
    assert admission.held_bytes == 0
