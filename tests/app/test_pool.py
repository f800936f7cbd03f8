import asyncio
import json
import os
from contextlib import closing

import pytest

from separatrix import limits
from separatrix.data.listing import DataTask
from separatrix.jobs import finish
from separatrix.settings import InputError
from separatrix.studies.start_map import StartMapTask
from separatrix.training import FitTask
from separatrix_app.pool import Pool, Unavailable
from separatrix_app.worker import Order
from tests.app.loops import in_a_loop

LONG = FitTask(data={"name": "spiral"}, model={"kind": "mlp"}, method={"name": "sgd", "max_steps": 50_000})
SHORT = DataTask(data={"name": "and"})


@pytest.fixture(scope="module")
def pool():
    one = Pool(1)
    yield one
    one.close()


async def result_of(pool, task, urgent=False):
    return json.loads([line async for lines in pool.run(Order(task), urgent) for line in lines][-1])


def test_a_short_request_passes_a_long_one_whose_job_ends_when_it_is_dropped(pool):
    async def scenario():
        long = asyncio.create_task(result_of(pool, LONG))
        await asyncio.sleep(0.1)
        assert (await result_of(pool, SHORT))["labels"] == [0, 0, 0, 1]
        assert not long.done()
        long.cancel()
        await asyncio.wait([long])
        assert [(member.jobs, member.busy) for member in pool.workers] == [(0, False)]

    in_a_loop(scenario())


def test_a_worker_that_dies_is_replaced(pool):
    async def scenario():
        slices = pool.run(Order(LONG))
        await anext(slices)
        pool.workers[0].process.submit(os._exit, 1)
        with pytest.raises(Unavailable):
            await anext(slices)
        assert (await result_of(pool, SHORT))["classes"] == [0, 1]

    in_a_loop(scenario())


def test_a_full_queue_refuses_at_once(pool, monkeypatch):
    monkeypatch.setattr(limits, "QUEUE", 2)

    async def scenario():
        return await asyncio.gather(*(result_of(pool, SHORT) for _ in range(5)), return_exceptions=True)

    assert [isinstance(result, Unavailable) for result in in_a_loop(scenario())] == [False] * 3 + [True] * 2


def test_the_lecturer_goes_before_a_full_queue(pool, monkeypatch):
    monkeypatch.setattr(limits, "QUEUE", 3)

    async def scenario():
        requests = [asyncio.create_task(result_of(pool, SHORT, urgent=place == 4)) for place in range(5)]
        order = []
        for request in requests:
            request.add_done_callback(lambda done: order.append(requests.index(done)))
        await asyncio.gather(*requests)
        return order

    assert in_a_loop(scenario()) == [0, 4, 1, 2, 3]


def test_the_lecturers_fit_stays_first_for_longer_than_a_share_of_a_study(pool, monkeypatch):
    monkeypatch.setattr("separatrix_app.pool.URGENT_SECONDS", 1e6)
    monkeypatch.setattr("separatrix_app.pool.URGENT_SHARE_SECONDS", 1e-6)

    async def scenario():
        slices = pool.run(Order(LONG), urgent=True)
        await anext(slices)
        student = asyncio.create_task(result_of(pool, SHORT))
        for _ in range(12):
            await anext(slices)
        assert not student.done()
        await slices.aclose()
        assert (await student)["classes"] == [0, 1]

    in_a_loop(scenario())


def test_a_flood_of_short_requests_neither_waits_for_long_jobs_nor_starves_them(pool):
    async def scenario():
        events = []

        async def long():
            async for _ in pool.run(Order(LONG)):
                events.append("slice")

        async def short():
            await result_of(pool, SHORT)
            events.append("reply")

        longs = [asyncio.create_task(long()) for _ in range(5)]
        while len(events) < 15:
            await asyncio.sleep(0.01)
        events.clear()
        await asyncio.gather(*(short() for _ in range(12)))
        slices = events.count("slice")
        for each in longs:
            each.cancel()
        await asyncio.wait(longs)
        return slices

    assert 3 <= in_a_loop(scenario()) <= 5


def test_a_job_is_ended_at_the_time_limit(pool, monkeypatch):
    monkeypatch.setattr(limits, "JOB_SECONDS", 0)
    with pytest.raises(InputError, match="ran past the limit"):
        in_a_loop(result_of(pool, LONG))


def start_map(points, weights=(0, 1)):
    vary = [{"weight": weight, "min": -1, "max": 1, "points": points} for weight in weights]
    return StartMapTask(
        data={"name": "xor"}, model={"hidden": [2]}, method={"name": "bfgs", "max_steps": 40}, vary=vary
    )


def test_a_map_is_shared_among_idle_workers_and_all_stop_when_it_is_dropped():
    async def scenario():
        alone = finish(start_map(30).job()).result.objectives
        assert (await result_of(pair, start_map(30)))["result"]["objectives"] == alone
        slices = pair.run(Order(start_map(200)))
        for _ in range(4):
            await anext(slices)
        assert [member.jobs for member in pair.workers] == [1, 1]
        await slices.aclose()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)
        assert [(member.jobs, member.busy) for member in pair.workers] == [(0, False)] * 2
        with pytest.raises(InputError, match="has 12 weights"):
            await result_of(pair, start_map(30, (0, 12)))

    with closing(Pool(2)) as pair:
        in_a_loop(scenario())
