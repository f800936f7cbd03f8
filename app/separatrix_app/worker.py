"""What runs inside a pool process: slices of engine jobs, with their replies already turned into JSON."""

import multiprocessing
import os
import signal
import threading
from typing import Any, NamedTuple

from pydantic_core import to_json

from separatrix.jobs import Job, advance
from separatrix.task import Task

SLICE_SECONDS = 0.03

_paused: dict[int, Job[Any]] = {}


class Output(NamedTuple):
    lines: list[bytes]
    """The job's reports during this slice, and last its result if it is done."""
    done: bool


def prepare() -> None:
    # Ctrl-C reaches the whole process group; the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def work(ticket: int, task: Task | None) -> Output:
    """Start `task`, or go on with the job that has this ticket, for one slice."""
    job = _paused.pop(ticket) if task is None else task.job(limited=True)
    reports, done, result = advance(job, SLICE_SECONDS)
    if not done:
        _paused[ticket] = job
    items = [*reports, result] if done else reports
    return Output([as_json(item) for item in items], done)


def as_json(reply: Any) -> bytes:
    return to_json(reply, inf_nan_mode="null")


def drop(ticket: int) -> None:
    _paused.pop(ticket, None)
