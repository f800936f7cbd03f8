"""What runs inside a pool process: slices of engine jobs, with their replies ready to send."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import threading
from typing import Any, NamedTuple

from isal import igzip
from pydantic_core import to_json

from separatrix import limits
from separatrix.data.listing import DataTask
from separatrix.inference import FramesTask
from separatrix.jobs import Job, advance, finish
from separatrix.task import Task
from separatrix.training import FitTask, StepsTask
from separatrix_app.unread import Unread

SLICE_SECONDS = 0.02

_paused: dict[int, tuple[Job[Any], bool]] = {}


class Order(NamedTuple):
    task: Task | Unread[Task]
    gzipped: bool = False
    """Whether to compress each line."""


class Output(NamedTuple):
    lines: list[bytes]
    """The job's reports during this slice, and last its result if it is done."""
    done: bool


def prepare() -> None:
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
    """Validators are built on first use. Those that every page needs are built before a page waits for them."""
    run = {"data": {"name": "hole", "size": 20}, "model": {"kind": "mlp"}}
    as_json(finish(StepsTask.model_validate({**run, "steps": 0}).job()))
    for kind in (DataTask, FramesTask, FitTask):
        kind.model_rebuild()


def work(ticket: int, order: Order | None) -> Output:
    """Start `order`, or go on with the job that has this ticket, for one slice."""
    # Nothing can interrupt a call into NumPy, so a slice that never ends takes the process with it.
    faulthandler.dump_traceback_later(limits.JOB_SECONDS, exit=True)
    try:
        job, gzipped = _paused.pop(ticket) if order is None else (task_of(order).job(limited=True), order.gzipped)
        reports, done, result = advance(job, SLICE_SECONDS)
    finally:
        faulthandler.cancel_dump_traceback_later()
    if not done:
        _paused[ticket] = job, gzipped
    lines = [as_json(item) for item in ([*reports, result] if done else reports)]
    return Output([igzip.compress(line, 1) for line in lines] if gzipped else lines, done)


def task_of(order: Order) -> Task:
    return order.task.read() if isinstance(order.task, Unread) else order.task


def as_json(reply: Any) -> bytes:
    return to_json(reply, inf_nan_mode="null")


def drop(ticket: int) -> None:
    _paused.pop(ticket, None)
