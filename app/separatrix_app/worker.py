"""What runs inside a pool process: slices of engine jobs, with their replies ready to send."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import threading
import time
from ctypes import c_int64
from typing import Any, NamedTuple

from isal import igzip
from pydantic_core import to_json

from separatrix import limits
from separatrix.data.listing import DataTask
from separatrix.inference import FramesTask
from separatrix.jobs import Job, Slice, advance
from separatrix.task import Task, answer
from separatrix.training import FitTask, StepsTask
from separatrix_app.unread import Unread

SLICE_SECONDS = 0.02
LONE_SLICES = 25
"""A job that nobody waits behind takes this many slices at a go, which spares the trips to the server."""
REPORTING_SLICES = 3
"""Or this many, if it has progress to report."""

_paused: dict[int, tuple[Job[Any], bool]] = {}
_lone_ticket = c_int64()
"""Shared with the server, which clears it as soon as anything else wants this process."""


class Order(NamedTuple):
    task: Task | Unread[Task]
    gzipped: bool = False
    """Whether to compress each line."""


class Output(NamedTuple):
    lines: list[bytes]
    """The job's reports during this slice, and last its result if it is done."""
    done: bool
    seconds: float


def prepare(lone_ticket: c_int64) -> None:
    global _lone_ticket
    _lone_ticket = lone_ticket
    # Ctrl-C reaches the whole process group; the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    _warm_up()
    gc.freeze()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _warm_up() -> None:
    """A request's validator and its reply's writer are built on first use. Most pages need these, and need not wait."""
    run = {"data": {"name": "hole", "size": 20}, "model": {"kind": "mlp"}}
    fit = answer(FitTask, **run, method={"name": "bfgs", "max_steps": 0})
    frames = answer(FramesTask, data=run["data"], model=fit.model, weights=[fit.model.weights])
    as_json([fit, frames, answer(StepsTask, **run, steps=0), answer(DataTask, data=run["data"])])


def work(ticket: int, order: Order | None) -> Output:
    """Start `order`, or go on with the job that has this ticket, for a slice or more."""
    started = time.monotonic()
    # Nothing can interrupt a call into NumPy, so a slice that never ends takes the process with it.
    faulthandler.dump_traceback_later(limits.JOB_SECONDS, exit=True)
    try:
        job, gzipped = _paused.pop(ticket) if order is None else (task_of(order).job(limited=True), order.gzipped)
        reports, done, result = _advance(job, ticket)
    finally:
        faulthandler.cancel_dump_traceback_later()
    if not done:
        _paused[ticket] = job, gzipped
    lines = [as_json(item) for item in ([*reports, result] if done else reports)]
    return Output([igzip.compress(line, 1) for line in lines] if gzipped else lines, done, time.monotonic() - started)


def _advance(job: Job[Any], ticket: int) -> Slice:
    reports: list[Any] = []
    for taken in range(1, LONE_SLICES + 1):
        latest = advance(job, SLICE_SECONDS)
        reports += latest.reports
        if latest.done or _lone_ticket.value != ticket or (reports and taken >= REPORTING_SLICES):
            break
    return latest._replace(reports=reports)


def task_of(order: Order) -> Task:
    return order.task.read() if isinstance(order.task, Unread) else order.task


def as_json(reply: Any) -> bytes:
    return to_json(reply, inf_nan_mode="null")


def drop(ticket: int) -> None:
    _paused.pop(ticket, None)
