"""A pool of processes that share their time fairly between engine jobs.

A job runs in slices on the worker that started it. A free worker takes the lecturer's job first, then one that has
not started, so that a short request never waits for a long one to end. Started jobs get every few turns whatever
else waits: the oldest first, except that its work so far moves a job back.
"""

import asyncio
import itertools
import multiprocessing
import os
import time
from collections.abc import AsyncGenerator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import aclosing, suppress
from ctypes import c_int64
from dataclasses import dataclass
from typing import cast

from pydantic_core import from_json

from separatrix import limits
from separatrix.settings import InputError
from separatrix.studies.divisible import Divisible
from separatrix.task import Task
from separatrix_app import worker
from separatrix_app.unread import Unread
from separatrix_app.worker import Order

BLAS_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
SETBACK = 3
"""Seconds that a job moves back for each second of work."""
PATIENCE_SECONDS = 1.0
"""A started job gives way to those that come after it for no longer than this."""
NEW_IN_A_ROW = 3
URGENT_SECONDS = 1.0
"""An urgent job goes before all others for this much work, and then takes its turn. A slow laptop's refit needs it."""
URGENT_SHARE_SECONDS = 0.16
"""The same for a share of a study, which shows its progress, and would otherwise hold every worker."""


class Unavailable(Exception):
    """The request was sound, and may succeed if it is sent again."""


class Worker:
    def __init__(self) -> None:
        self.busy = False
        self.jobs = 0
        self.new_in_a_row = 0
        self.lone_ticket = multiprocessing.RawValue(c_int64)
        self.process = self._spawn()

    def _spawn(self) -> ProcessPoolExecutor:
        process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.prepare, (self.lone_ticket,))
        process.submit(worker.drop, 0)  # Starts the process now, rather than on the first request.
        return process

    def choice(self, turns: list["Turn"], fewest_jobs: int) -> "Turn":
        # A job cannot move once it has started, so a worker that holds more than others first works those off.
        takes_new = self.new_in_a_row < NEW_IN_A_ROW and self.jobs <= fewest_jobs + 1
        return min(turns, key=lambda turn: (not turn.urgent, (turn.worker is None) != takes_new, turn.due))

    def submit(self, ticket: int, order: Order | None) -> Future[worker.Output]:
        try:
            return self.process.submit(worker.work, ticket, order)
        except BrokenProcessPool:
            self.process = self._spawn()
            return self.process.submit(worker.work, ticket, order)


@dataclass
class Turn:
    """A job waiting for its own worker, or for any."""

    worker: Worker | None
    urgent: bool
    due: float
    granted: asyncio.Future[Worker]


class Pool:
    def __init__(self, size: int) -> None:
        # Workers inherit these. With a BLAS thread for each core in each worker, they slow each other down.
        os.environ.update(dict.fromkeys(BLAS_THREAD_SETTINGS, "1"))
        self.workers = [Worker() for _ in range(size)]
        self._waiting: list[Turn] = []
        self._tickets = itertools.count(1)

    def close(self) -> None:
        for member in self.workers:
            member.process.shutdown(cancel_futures=True)

    def run(self, order: Order, urgent: bool = False) -> AsyncGenerator[list[bytes]]:
        """The JSON that each slice of the task gives. Closing the generator ends the job."""
        kind = order.task.kind if isinstance(order.task, Unread) else type(order.task)
        if issubclass(kind, Divisible):
            return self._divided(cast(Divisible, worker.task_of(order)), urgent)
        return self._whole(order, urgent * URGENT_SECONDS)

    async def _divided(self, task: Divisible, urgent: bool) -> AsyncGenerator[list[bytes]]:
        """One share for each idle worker, so that a study is quick when alone and modest in a crowd."""
        idle = sum(not (member.jobs or member.busy) for member in self.workers)
        tally, arrivals = task.tally(), asyncio.Queue[list[bytes] | Exception | None](len(self.workers))

        async def relay(share: Task) -> None:
            try:
                async with aclosing(self._whole(Order(share), urgent * URGENT_SHARE_SECONDS)) as slices:
                    async for lines in slices:
                        await arrivals.put(lines)
                await arrivals.put(None)
            except Exception as error:
                await arrivals.put(error)

        relays = [asyncio.create_task(relay(share)) for share in task.shares(max(1, idle))]
        try:
            for _ in relays:
                while (lines := await arrivals.get()) is not None:
                    if isinstance(lines, Exception):
                        raise lines
                    reports = [tally.add(report) for report in map(from_json, lines) if report]
                    yield [worker.as_json(report) for report in reports if report]
            yield [worker.as_json(tally.end())]
        finally:
            for each in relays:
                each.cancel()

    async def _whole(self, order: Order, urgent_seconds: float) -> AsyncGenerator[list[bytes]]:
        if len(self._waiting) >= limits.QUEUE and not urgent_seconds:
            raise Unavailable("The server is too busy. Try again in a moment.")
        ticket, arrival = next(self._tickets), time.monotonic()
        member, done = await self._turn(None, urgent_seconds > 0, arrival), False
        member.jobs += 1
        try:
            lines, done, worked = await self._slice(member, ticket, order)
            process = member.process
            yield lines
            while not done:
                _refuse_if_overdue(arrival)
                due = min(arrival + SETBACK * worked, time.monotonic() + PATIENCE_SECONDS)
                await self._turn(member, worked < urgent_seconds, due)
                lines, done, seconds = await self._slice(member, ticket, None, process)
                worked += seconds
                yield lines
        except BrokenProcessPool:
            _refuse_if_overdue(arrival)
            raise Unavailable("A worker stopped, and is being replaced. Send the request again.") from None
        finally:
            member.jobs -= 1
            if not done:
                with suppress(RuntimeError):  # The process has already ended, and the job with it.
                    member.process.submit(worker.drop, ticket)

    async def _slice(
        self, member: Worker, ticket: int, order: Order | None, home: ProcessPoolExecutor | None = None
    ) -> worker.Output:
        """Use the turn that has been granted. `home` is the process that holds a started job."""
        try:
            if home not in (None, member.process):
                raise BrokenProcessPool
            member.lone_ticket.value = 0 if self._turns_for(member) else ticket
            return await asyncio.wrap_future(member.submit(ticket, order))
        finally:
            member.lone_ticket.value = 0
            self._release(member)

    async def _turn(self, member: Worker | None, urgent: bool, due: float) -> Worker:
        turn = Turn(member, urgent, due, asyncio.get_running_loop().create_future())
        self._waiting.append(turn)
        self._grant()
        try:
            return await turn.granted
        except asyncio.CancelledError:
            if not turn.granted.cancelled():
                self._release(turn.granted.result())
            raise

    def _release(self, member: Worker) -> None:
        member.busy = False
        # The job that has just had a slice asks for its next one first, and so is among the candidates.
        asyncio.get_running_loop().call_soon(self._grant)

    def _grant(self) -> None:
        for member in sorted(self.workers, key=lambda member: member.jobs):
            if not member.busy and (turns := self._turns_for(member)):
                turn = member.choice(turns, min(each.jobs for each in self.workers))
                member.busy, member.new_in_a_row = True, 0 if turn.worker else member.new_in_a_row + 1
                turn.granted.set_result(member)
        self._waiting = [turn for turn in self._waiting if not turn.granted.done()]
        for member in filter(self._turns_for, self.workers):
            member.lone_ticket.value = 0

    def _turns_for(self, member: Worker) -> list[Turn]:
        return [turn for turn in self._waiting if turn.worker in (None, member) and not turn.granted.done()]


def _refuse_if_overdue(arrival: float) -> None:
    if time.monotonic() - arrival > limits.JOB_SECONDS:
        message = f"The job ran past the limit of {limits.JOB_SECONDS} s. Train in pieces with /steps."
        raise InputError("method.max_steps", message)
