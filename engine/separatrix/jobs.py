"""Long work as a generator, so that a server can run it in slices and drop it when its caller leaves.

A job yields None wherever it can pause, or a report of its progress, and returns its result.
"""

import math
import time
from collections.abc import Generator
from typing import Any, NamedTuple, TypeVar

import numpy as np

Result = TypeVar("Result")
Job = Generator[Any, None, Result]


class Slice(NamedTuple):
    reports: list[Any]
    done: bool
    result: Any = None


def advance(job: Job[Any], seconds: float) -> Slice:
    """Run `job` until it is done or about `seconds` have passed."""
    deadline, reports = time.perf_counter() + seconds, []
    # Overflow is an outcome of training, which a status reports; NumPy need not warn of it as well.
    with np.errstate(all="ignore"):
        try:
            while True:
                if (report := next(job)) is not None:
                    reports.append(report)
                if time.perf_counter() >= deadline:
                    return Slice(reports, done=False)
        except StopIteration as stop:
            return Slice(reports, done=True, result=stop.value)


def finish(job: Job[Result]) -> Result:
    return advance(job, math.inf).result
