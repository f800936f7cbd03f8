"""A task is a request together with the work that answers it. Python and REST run the same tasks."""

from abc import abstractmethod
from typing import Any

from separatrix import limits
from separatrix.jobs import Job
from separatrix.settings import InputError, Settings


class Task(Settings):
    @abstractmethod
    def job(self, limited: bool = False) -> Job[Any]:
        """The work. A server sets `limited`, so that no caller can take too much of its time."""


def refuse_if_long(seconds: float, field: str, remedy: str, limit: float = limits.JOB_SECONDS) -> None:
    if seconds > limit:
        raise InputError(field, f"That could take {seconds:,.0f} s; the server's limit is {limit} s. {remedy}")
